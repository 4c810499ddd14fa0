package main

import (
	"context"

	"chiron-mcp/generator"
)

func generatorFlags(c *invocation) *generator.Options {
	o := c.sourceFlags()
	c.StringVar(&o.Runtime, "runtime", "", "build against the chiron-mcp checkout in `DIR`, not the runtime that chiron-gen carries")
	return o
}

func runGenerate(ctx context.Context, c *invocation) error {
	var dir string
	options := generatorFlags(c)
	c.requiredString(&dir, "out", "the `DIR` to write")
	if _, err := c.parse(0); err != nil {
		return err
	}
	return generator.Generate(ctx, *options, dir)
}

func runBuild(ctx context.Context, c *invocation) error {
	var output string
	options := generatorFlags(c)
	c.requiredString(&output, "o", "the `FILE` to write")
	if _, err := c.parse(0); err != nil {
		return err
	}
	return generator.Build(ctx, *options, output)
}
