package main

import (
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"chiron-mcp/generator"
	"chiron-mcp/internal/cli"
	"chiron-mcp/internal/config"
)

// command is a cobra command with the flags that ours have in common.
type command struct {
	*cobra.Command
	required []string
}

func newCommand(use, summary string, operands int) *command {
	c := &command{Command: &cobra.Command{Use: use, Short: summary, Args: cli.Operands(operands, operands)}}
	c.Flags().SortFlags = false
	return c
}

// sourceFlags declares the flags that say what to read.
func (c *command) sourceFlags() *generator.Options {
	o := &generator.Options{}
	c.PreRun = func(*cobra.Command, []string) { o.Log = c.ErrOrStderr() }
	c.required = append(c.required, "metadata")
	c.Flags().StringVar(&o.Metadata, "metadata", "", "the `PATH|URL` of Chiron's metadata database, in SQLite or PostgreSQL")
	c.Flags().StringVar(&o.Config, "config", "", "the configuration `FILE`")
	c.listFlag(&o.Datasets, "dataset", "only the dataset with this unique_id; repeat the flag or separate each `ID` with commas")
	return o
}

func (c *command) listFlag(items *[]string, name, usage string) {
	c.Flags().Func(name, usage, func(list string) error {
		for item := range strings.SplitSeq(list, ",") {
			*items = append(*items, strings.TrimSpace(item))
		}
		return nil
	})
}

func (c *command) formatFlag(format *generator.FindingsFormat) {
	c.Flags().TextVar(format, "format", generator.TextFormat, "the output `FORMAT`: text, json, markdown or github")
	cli.Choices(c.Command, "format", "text", "json", "markdown", "github")
}

func (c *command) checkFlags() (err error) {
	for _, name := range c.required {
		if f := c.Flag(name); f.Value.String() == "" {
			return cli.Misusef("%s is required", dashed(f))
		}
	}
	c.Flags().Visit(func(f *pflag.Flag) {
		if f.Value.Type() != "string" || f.Name == prefixFlag {
			return
		}
		// An unset shell variable must not quietly turn a configuration or a check off.
		if f.Value.String() == "" {
			err = cli.Misusef("%s is empty; give it a value or leave it out", dashed(f))
		} else if wrong := config.CheckPath(f.Value.String()); wrong != nil {
			err = cli.Misusef("%s %v", dashed(f), wrong)
		}
	})
	return err
}

func dashed(f *pflag.Flag) string {
	if f.Shorthand != "" {
		return "-" + f.Shorthand
	}
	return "--" + f.Name
}
