package serve

import (
	"github.com/spf13/cobra"

	"chiron-mcp/internal/cli"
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
		RunE: func(_ *cobra.Command, operands []string) error {
			args := []string{"verify", "--anchor=" + *anchor, "--env-file=" + c.envFile, "--", operands[0]}
			return cli.Exit(audit.Command(args, c.Environ, c.Stdout, c.Stderr))
		},
	})
	return cmd
}
