package main

import (
	"context"
	"slices"

	"chiron-mcp/internal/catalog/dictionary"
	"chiron-mcp/internal/codegen/findings"
	"chiron-mcp/internal/codegen/input"
)

func runLint(ctx context.Context, c *invocation) error {
	var format findings.Format
	source := c.sourceFlags()
	c.formatFlag(&format)
	if _, err := c.parse(0); err != nil {
		return err
	}
	p, err := input.Load(ctx, source.Metadata, source.Config, source.Datasets)
	if err != nil {
		return err
	}
	var mistakes []dictionary.Mistake
	for _, id := range p.Datasets() {
		mistakes = append(mistakes, dictionary.Lint(p.Dictionary, id, p.Config)...)
	}
	if err := findings.WriteMistakes(c.stdout, format, mistakes); err != nil {
		return err
	}
	if slices.ContainsFunc(mistakes, func(m dictionary.Mistake) bool { return m.Severity == dictionary.Error }) {
		return errFound
	}
	return nil
}
