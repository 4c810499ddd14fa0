package main

import (
	"context"
	"io"
	"slices"

	"github.com/spf13/cobra"

	"chiron-mcp/generator"
	"chiron-mcp/internal/catalog/dictionary"
)

func lintCommand() *cobra.Command {
	c := newCommand("lint --metadata PATH|URL", "Report mistakes in the dictionary", 0)
	var format generator.FindingsFormat
	source := c.sourceFlags()
	c.formatFlag(&format)
	return c.runs(func(ctx context.Context, _ []string) error { return lint(ctx, c.OutOrStdout(), source, format) })
}

func lint(ctx context.Context, out io.Writer, source *generator.Options, format generator.FindingsFormat) error {
	p, err := generator.LoadInput(ctx, source.Metadata, source.Config, source.Datasets)
	if err != nil {
		return err
	}
	mistakes := p.Lint()
	if err := generator.WriteMistakes(out, format, mistakes); err != nil {
		return err
	}
	if slices.ContainsFunc(mistakes, func(m dictionary.Mistake) bool { return m.Severity == dictionary.Error }) {
		return errFound
	}
	return nil
}
