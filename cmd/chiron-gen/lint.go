package main

import (
	"context"
	"io"
	"slices"

	"github.com/spf13/cobra"

	"chiron-mcp/generator"
	"chiron-mcp/internal/catalog/dictionary"
	"chiron-mcp/internal/codegen/findings"
	"chiron-mcp/internal/codegen/input"
)

func lintCommand() *cobra.Command {
	c := newCommand("lint --metadata PATH|URL", "Report mistakes in the dictionary", 0)
	var format findings.Format
	source := c.sourceFlags()
	c.formatFlag(&format)
	return c.runs(func(ctx context.Context, _ []string) error { return lint(ctx, c.OutOrStdout(), source, format) })
}

func lint(ctx context.Context, out io.Writer, source *generator.Options, format findings.Format) error {
	p, err := input.Load(ctx, source.Metadata, source.Config, source.Datasets)
	if err != nil {
		return err
	}
	mistakes := p.Lint()
	if err := findings.WriteMistakes(out, format, mistakes); err != nil {
		return err
	}
	if slices.ContainsFunc(mistakes, func(m dictionary.Mistake) bool { return m.Severity == dictionary.Error }) {
		return errFound
	}
	return nil
}
