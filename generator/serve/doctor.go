package serve

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"log/slog"
	"strings"

	"github.com/spf13/cobra"

	"chiron-mcp/internal/chiron/metadata"
	"chiron-mcp/internal/chiron/pgurl"
	"chiron-mcp/internal/cli"
	"chiron-mcp/internal/codegen/findings"
	"chiron-mcp/internal/config"
	"chiron-mcp/internal/engine/postgres"
	"chiron-mcp/internal/tools/session"
	"chiron-mcp/internal/version"
)

// maxListed is how many changes or tables the doctor names for a dataset.
const maxListed = 10

var errUnreachable = errors.New("no dataset is reachable")

func (c *command) doctorCommand() *cobra.Command {
	cmd := &cobra.Command{Use: "doctor", Short: "Check the settings, both databases and each dataset", Args: cli.Operands(0, 0)}
	user := cmd.Flags().String("user", "", "check the datasets as the Django user with this `NAME` (default: CHIRON_MCP_USERNAME)")
	cmd.RunE = func(cmd *cobra.Command, _ []string) error {
		cfg, err := config.Load(c.Environ, c.envFile)
		if err != nil {
			return err
		}
		cfg.Username = cmp.Or(*user, cfg.Username)
		return c.examine(cmd.Context(), cfg)
	}
	return cmd
}

func (c *command) examine(ctx context.Context, cfg *config.Config) error {
	c.say("chiron-mcp", version.Version)
	for _, warning := range cfg.Warnings {
		c.say("warning", warning)
	}
	// Both are tried, so that one run tells all that is wrong.
	metadataOK := c.sayDatabase("metadata", cfg.MetadataDB, tryMetadata(ctx, cfg))
	warehouseOK := c.sayDatabase("warehouse", cfg.WarehouseURL, tryWarehouse(ctx, cfg))
	if !metadataOK || !warehouseOK {
		return errUnreachable
	}
	if command := regeneration(cfg, true); command != "" {
		c.say("made with", "`"+command+"`"+place())
	}
	if cfg.Username == "" {
		return errors.New("name a user to check the datasets as: set CHIRON_MCP_USERNAME, or give --user")
	}
	c.say("user", fmt.Sprintf("%s, with the ceiling %s", cfg.Username, cfg.Ceiling))
	service, err := c.open(ctx, cfg, slog.New(slog.DiscardHandler))
	if err != nil {
		return err
	}
	defer service.Close()
	checkups, err := service.Examine(ctx, cfg.Username)
	if err != nil {
		return err
	}
	reachable := 0
	for _, checkup := range checkups {
		if c.sayCheckup(checkup); checkup.Refused == nil {
			reachable++
		}
	}
	if fmt.Fprintf(c.Stdout, "\nReachable: %d of %d.\n", reachable, len(checkups)); reachable == 0 {
		return errUnreachable
	}
	return nil
}

func tryMetadata(ctx context.Context, cfg *config.Config) error {
	store, err := openMetadata(ctx, cfg)
	if err != nil {
		return err
	}
	defer store.Close()
	_, err = store.State(ctx, cfg.Username)
	return err
}

func openMetadata(ctx context.Context, cfg *config.Config) (*metadata.Store, error) {
	if err := cfg.RequireMetadata(); err != nil {
		return nil, err
	}
	return metadata.Open(ctx, cfg.MetadataDB)
}

func tryWarehouse(ctx context.Context, cfg *config.Config) error {
	if err := cfg.RequireWarehouse(); err != nil {
		return err
	}
	w, err := postgres.New(ctx, postgres.Options{URL: cfg.WarehouseURL})
	if err != nil {
		return err
	}
	defer w.Close()
	if err := w.Ping(ctx); err != nil {
		return fmt.Errorf("%s: %w", pgurl.Describe(cfg.WarehouseURL), err)
	}
	return nil
}

func (c *command) say(label, text string) {
	fmt.Fprintf(c.Stdout, "%-11s %s\n", label, findings.OneLine(text))
}

func (c *command) sayDatabase(label, source string, err error) (ok bool) {
	if err != nil {
		c.say(label, "FAILED: "+err.Error())
	} else {
		c.say(label, "ok: "+pgurl.Describe(source))
	}
	return err == nil
}

func (c *command) sayCheckup(checkup session.Checkup) {
	fmt.Fprintln(c.Stdout)
	if checkup.Refused != nil {
		c.say("dataset", checkup.Dataset+": refused: "+checkup.Refused.Error())
	} else {
		c.say("dataset", fmt.Sprintf("%s: reachable, %v subjects at the level %s", checkup.Dataset, checkup.Subjects, checkup.Level))
	}
	var drift []string
	for _, change := range checkup.Drift {
		drift = append(drift, change.Grade.String()+" "+change.String())
	}
	for _, line := range firstFew(drift) {
		c.say("  drift", line)
	}
	if len(drift) > 0 {
		c.say("  drift", "Calls that touch a security or breaking change are refused. Regenerate this server with `chiron-gen build`.")
	}
	for _, warning := range firstFew(checkup.Warnings) {
		c.say("  warning", warning)
	}
	if tables := checkup.Unanalyzed; len(tables) > 0 {
		c.say("  warning", "Queries may be slow, because these tables have no statistics: "+strings.Join(firstFew(tables), ", ")+
			". Run ANALYZE after each ETL; `chiron-gen indexes` prints the statements.")
	}
}

func firstFew(items []string) []string {
	if len(items) <= maxListed {
		return items
	}
	return append(items[:maxListed:maxListed], fmt.Sprintf("and %d more", len(items)-maxListed))
}
