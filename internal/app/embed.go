package app

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"slices"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"chiron-mcp/internal/cli"
	"chiron-mcp/internal/config"
)

// maxBatch is the most inputs that OpenAI's API takes at once.
const maxBatch = 2048

func (c *command) embedCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "embed --concept ID...",
		Short: "Embed text concepts, so that they can be searched by meaning",
		Long: `Sends the texts of some concepts to CHIRON_MCP_EMBEDDINGS_URL, and keeps their vectors
in CHIRON_MCP_VECTOR_URL. It sends only what is not embedded yet and drops what has gone,
so run it after each ETL. If it is stopped, the same command carries on from there.`,
		Example:           "  chiron-mcp embed --concept demo__note__summary",
		Args:              cobra.ArbitraryArgs,
		ValidArgsFunction: cobra.NoFileCompletions,
	}
	var run embedding
	var forget []string
	flags := cmd.Flags()
	flags.StringSliceVar(&run.concepts, "concept", nil, "embed the text concept with this `ID`; more may follow")
	flags.BoolVar(&run.allowPHI, "allow-phi", false, "send text that is PHI to CHIRON_MCP_EMBEDDINGS_URL")
	flags.IntVar(&run.batch, "batch", 32, "send up to `N` passages in a request")
	flags.UintVar(&run.tries, "tries", 8, "try each request up to `N` times")
	flags.DurationVar(&run.timeout, "timeout", time.Minute, "give each try this much `TIME`")
	flags.StringSliceVar(&forget, "forget", nil, "drop the vectors of the concept with this `ID`")
	embed := c.configured(func(ctx context.Context, cfg *config.Config, _ []string) error { return c.embed(ctx, cfg, run, forget) })
	cmd.RunE = func(cmd *cobra.Command, operands []string) error {
		switch {
		case forget != nil && run.concepts != nil:
			return cli.Misusef("give --concept or --forget, not both")
		case forget == nil && run.concepts == nil:
			return cli.Misusef("name a text concept to embed, with --concept ID")
		case run.batch < 1 || run.batch > maxBatch:
			return cli.Misusef("--batch must be from 1 to %d", maxBatch)
		case run.tries < 1 || run.timeout <= 0:
			return cli.Misusef("--tries and --timeout must be more than 0")
		case forget != nil:
			forget = distinctNames(forget, operands)
		default:
			run.concepts = distinctNames(run.concepts, operands)
		}
		return embed(cmd, nil)
	}
	return cmd
}

// distinctNames reads "a, b" as it does "a,b".
func distinctNames(flagged, operands []string) (names []string) {
	for _, name := range strings.Fields(strings.ReplaceAll(strings.Join(slices.Concat(flagged, operands), " "), ",", " ")) {
		if !slices.Contains(names, name) {
			names = append(names, name)
		}
	}
	return names
}

func (c *command) embed(ctx context.Context, cfg *config.Config, run embedding, forget []string) error {
	if err := errors.Join(cfg.RequireMetadata(), cfg.RequireWarehouse()); err != nil {
		return err
	}
	// Listing every text may take longer than a call is given, and is done only once.
	cfg.Limits.CallTimeout, cfg.CacheBytes = time.Hour, 0
	service, err := Open(ctx, Options{Config: cfg, Datasets: c.datasets, Logger: slog.New(slog.DiscardHandler)})
	if err != nil {
		return err
	}
	defer service.Close()
	for _, id := range forget {
		texts, err := service.forget(ctx, id)
		if err != nil {
			return err
		}
		fmt.Fprintf(c.Stdout, "%s: %d texts dropped\n", id, texts)
	}
	if forget != nil {
		return nil
	}
	progress := newEmbedProgress(c.Stdout, c.Stderr)
	err = service.embed(ctx, run, progress)
	progress.clear()
	if err != nil && progress.begun {
		if ctx.Err() != nil {
			err = errors.New("stopped")
		}
		return fmt.Errorf("%w\nWhat was embedded is kept. Run the same command again to carry on.", err)
	}
	return err
}
