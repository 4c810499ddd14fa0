package main

import (
	"context"

	"github.com/spf13/cobra"

	"chiron-mcp/generator"
)

func (c *command) generatorFlags() *generator.Options {
	o := c.sourceFlags()
	c.Flags().StringVar(&o.Runtime, "runtime", "", "build against the chiron-mcp checkout in `DIR`, not the runtime that chiron-gen carries")
	c.Flags().BoolVar(&o.Force, "force", false, "replace what is there even if that drops its configuration")
	return o
}

func generateCommand() *cobra.Command {
	c := newCommand("generate --metadata PATH|URL --out DIR", "Write a server's source, as a Go module", 0)
	options, dir := c.generatorFlags(), c.Flags().String("out", "", "the `DIR` to write")
	c.required = append(c.required, "out")
	return c.runs(func(ctx context.Context, _ []string) error { return generator.Generate(ctx, *options, *dir) })
}

func buildCommand() *cobra.Command {
	c := newCommand("build --metadata PATH|URL -o FILE", "Generate and compile a server in one step", 0)
	options, output := c.generatorFlags(), c.Flags().StringP("output", "o", "", "the `FILE` to write")
	c.required = append(c.required, "output")
	return c.runs(func(ctx context.Context, _ []string) error { return generator.Build(ctx, *options, *output) })
}

func bundleCommand() *cobra.Command {
	c := newCommand("bundle --metadata PATH|URL -o FILE.mcpb", "Generate a server, and pack it for Claude Desktop to install", 0)
	options := c.generatorFlags()
	output := c.Flags().StringP("output", "o", "", "the `FILE` to write, whose name is the extension's")
	c.required = append(c.required, "output")
	var bundle generator.BundleOptions
	c.Flags().StringVar(&bundle.EnvFile, "env-file", "", "the `FILE` of the site's settings; its secrets are asked for, not packed")
	c.listFlag(&bundle.Platforms, "platform", "compile for each `OS/ARCH` (default: darwin/arm64,darwin/amd64,windows/amd64)")
	return c.runs(func(ctx context.Context, _ []string) error { return generator.Bundle(ctx, *options, bundle, *output) })
}
