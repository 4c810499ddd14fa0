package app

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"log/slog"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"chiron-mcp/internal/call"
	"chiron-mcp/internal/catalog/dictionary"
	"chiron-mcp/internal/chiron/metadata"
	"chiron-mcp/internal/chiron/pgurl"
	"chiron-mcp/internal/cli"
	"chiron-mcp/internal/config"
	"chiron-mcp/internal/engine/postgres"
	"chiron-mcp/internal/version"
)

// maxListed is how many changes or tables the doctor names for a dataset.
const maxListed = 10

var errUnreachable = errors.New("no dataset is reachable")

// diagnosis is what decides the doctor's exit status.
type diagnosis struct {
	failed   []string // labels
	warnings int
	drift    []dictionary.Grade
}

// thresholds are the values of --fail-on.
var thresholds = []string{"error", "security", "breaking", "additive", "cosmetic", "warning", "any"}

// verdict fails at or above a threshold. Drift that refuses calls is a warning too.
func (d diagnosis) verdict(threshold string) error {
	if len(d.failed) > 0 {
		return fmt.Errorf("these checks failed: %s", strings.Join(d.failed, ", "))
	}
	least := dictionary.Cosmetic
	switch threshold {
	case "error":
		return nil
	case "warning", "any":
		if d.warnings > 0 {
			return fmt.Errorf("there are warnings, and --fail-on is %s", threshold)
		}
		if threshold == "warning" {
			least = dictionary.Breaking
		}
	default:
		if err := least.UnmarshalText([]byte(threshold)); err != nil {
			return err
		}
	}
	if len(d.drift) > 0 && slices.Max(d.drift) >= least {
		return fmt.Errorf("there is %s drift, and --fail-on is %s", slices.Max(d.drift), threshold)
	}
	return nil
}

func (c *command) doctorCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "doctor",
		Short: "Check the settings, both databases and each dataset",
		Long: `Makes every check that start-up does, says how the server would run, and counts each
dataset's subjects as a call would. Run it as the account that the server runs as.

It exits 1 if a check fails or no dataset is reachable. --fail-on adds to that: a grade
fails on drift of that grade or worse, "warning" on a warning or on drift that refuses
calls, and "any" on a warning or any drift.`,
		Args: cli.Operands(0, 0),
	}
	user := cmd.Flags().String("user", "", "check the datasets as the Django user with this `NAME` (default: CHIRON_MCP_USERNAME)")
	failOn := cmd.Flags().String("fail-on", "error", "the least `FINDING` that exits 1: "+strings.Join(thresholds, ", "))
	cli.Choices(cmd, "fail-on", thresholds...)
	cmd.RunE = func(cmd *cobra.Command, _ []string) error {
		threshold := strings.ToLower(*failOn)
		if !slices.Contains(thresholds, threshold) {
			return cli.Misusef("--fail-on must be one of %s, not %q", strings.Join(thresholds, ", "), *failOn)
		}
		cfg, err := config.Load(c.Environ, c.envFile)
		if err != nil {
			return err
		}
		if cfg.Username == "" && *user != "" && !cfg.IdentityFromToken() {
			cfg.Warnings = append(cfg.Warnings, "The server itself would not start: "+cfg.RequireUsername().Error())
		}
		cfg.Username = cmp.Or(*user, cfg.Username)
		return errors.Join(c.examine(cmd.Context(), cfg), c.found.verdict(threshold))
	}
	return cmd
}

// examine goes on after a failure where it can, so that one run tells all that is wrong.
func (c *command) examine(ctx context.Context, cfg *config.Config) error {
	c.say("chiron-mcp", version.Version)
	if command := regeneration(cfg, c.datasets, true); command != "" {
		c.say("made with", command)
	}
	for _, warning := range cfg.Warnings {
		c.say("warning", warning)
	}
	metadataOK := c.sayCheck("metadata", "ok: "+pgurl.Describe(cfg.MetadataDB), tryMetadata(ctx, cfg))
	warehouseOK := c.sayCheck("warehouse", "ok: "+pgurl.Describe(cfg.WarehouseURL), tryWarehouse(ctx, cfg))
	if !metadataOK || !warehouseOK {
		c.sayServing(ctx, cfg, nil)
		return errUnreachable
	}
	service, err := Open(ctx, Options{Config: cfg, Datasets: c.datasets, Logger: slog.New(slog.DiscardHandler)})
	if err != nil {
		c.sayServing(ctx, cfg, nil)
		return err
	}
	defer service.Close()
	c.sayServing(ctx, cfg, service)
	return errors.Join(c.sayMeaning(ctx, service), c.warnOfExactCounts(ctx, service), c.sayDatasets(ctx, service))
}

func (c *command) sayDatasets(ctx context.Context, service *Service) error {
	cfg := service.Config
	switch {
	case cfg.Username != "":
		c.say("user", fmt.Sprintf("%s, with the ceiling %s", cfg.Username, cfg.Ceiling))
	case cfg.IdentityFromToken():
		c.say("user", "each token's; give --user to count the subjects as one")
	default:
		return errors.New("name a user to check the datasets as: set CHIRON_MCP_USERNAME, or give --user")
	}
	checkups, err := service.examine(ctx, cfg.Username)
	if err != nil {
		return err
	}
	c.sayUnflagged(service)
	reachable := 0
	for _, checkup := range checkups {
		generated := service.Datasets[checkup.Dataset] != nil
		switch {
		case cfg.Username == "" && !generated:
			continue
		case cfg.Username == "":
			c.sayCheckup(cfg, checkup, "generated")
		case checkup.Refused == nil:
			c.sayCheckup(cfg, checkup, fmt.Sprintf("reachable, %v subjects at the level %s", checkup.Subjects, checkup.Level))
			reachable++
		default:
			c.sayCheckup(cfg, checkup, "refused: "+checkup.Refused.Error())
			if generated && call.IsUnavailable(checkup.Refused) {
				c.found.warnings++
			}
		}
	}
	if cfg.Username == "" {
		return nil
	}
	fmt.Fprintf(c.Stdout, "\nReachable: %d of %d.\n", reachable, len(checkups))
	if reachable == 0 {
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
	if err != nil || !pgurl.Is(cfg.MetadataDB) {
		return err
	}
	return pgurl.CheckVersion(ctx, cfg.MetadataDB)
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
	ctx, cancel := context.WithTimeout(ctx, cfg.Limits.CallTimeout)
	defer cancel()
	if err := w.Ping(ctx); err != nil {
		return fmt.Errorf("%s: %w", pgurl.Describe(cfg.WarehouseURL), err)
	}
	return pgurl.CheckVersion(ctx, cfg.WarehouseURL)
}

// say prints a line of the report, and counts it if it is labelled as a warning.
func (c *command) say(label, text string) {
	if strings.TrimSpace(label) == "warning" {
		c.found.warnings++
	}
	fmt.Fprintf(c.Stdout, "%-11s %s\n", label, cli.OneLine(text))
}

func (c *command) sayCheck(label, ifOK string, err error) (ok bool) {
	if err != nil {
		c.found.failed = append(c.found.failed, label)
		c.say(label, "FAILED: "+strings.ReplaceAll(err.Error(), "\n", "; "))
	} else {
		c.say(label, ifOK)
	}
	return err == nil
}

func (c *command) sayCheckup(cfg *config.Config, checkup checkup, state string) {
	fmt.Fprintln(c.Stdout)
	c.say("dataset", checkup.Dataset+": "+state)
	var drift []string
	for _, change := range checkup.Drift {
		drift = append(drift, change.Grade.String()+" "+change.String())
		c.found.drift = append(c.found.drift, change.Grade)
	}
	for _, line := range firstFew(drift) {
		c.say("  drift", line)
	}
	if len(drift) > 0 {
		how := "`chiron-gen build`, and any --config and --dataset that it was made with"
		if command := regeneration(cfg, c.datasets, true); command != "" {
			how = command
		}
		c.say("  drift", "Calls that touch a security or breaking change are refused. Regenerate this server with "+how+".")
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
