package app

import (
	"fmt"
	"os"

	"github.com/spf13/cobra"

	"chiron-mcp/internal/cli"
	"chiron-mcp/internal/config"
	"chiron-mcp/internal/server/audit"
)

func (c *command) auditCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use: "audit", Short: "Work with the audit log", Args: cli.Operands(0, 0),
		RunE: func(*cobra.Command, []string) error { return cli.Misusef("it needs a command: verify") },
	}
	anchor := cmd.PersistentFlags().String("anchor", "", "fail if the log has lost this `HASH`, a head that an earlier run printed")
	cmd.AddCommand(&cobra.Command{
		Use:   "verify FILE",
		Short: "Check an audit log's hash chain",
		Long: `Checks an audit log's chain, and names the first record that was changed, removed
or reordered. A keyed log needs CHIRON_MCP_AUDIT_KEY_FILE.

It exits 0 if the chain holds, and 1 if it does not or cannot be read.`,
		Args: cli.Operands(1, 1),
		RunE: func(_ *cobra.Command, operands []string) error { return c.verifyLog(operands[0], *anchor) },
	})
	return cmd
}

func (c *command) verifyLog(path, anchor string) error {
	key, err := config.LoadAuditKey(c.Environ, c.envFile)
	if err != nil {
		return err
	}
	file, err := os.Open(path)
	if err != nil {
		return err
	}
	defer file.Close()
	summary, err := audit.Verify(file, key, anchor)
	if err != nil {
		return err
	}
	for _, line := range summary.TornLines {
		fmt.Fprintf(c.Stdout, "line %d is the remains of an interrupted write\n", line)
	}
	for _, head := range summary.EarlierHeads {
		fmt.Fprintf(c.Stdout, "the log was rotated or emptied: the file before it must hold record %d, with the hash %s\n", head.Sequence, head.Hash)
	}
	if summary.BeforeKey > 0 {
		fmt.Fprintf(c.Stdout, "the key begins after record %d: it shows only that the records up to there have not changed since\n", summary.BeforeKey)
	}
	if summary.Records == 0 {
		fmt.Fprintln(c.Stdout, "ok: no records")
	} else {
		fmt.Fprintf(c.Stdout, "ok: %d records, head %s\n", summary.Records, summary.Head)
	}
	return nil
}
