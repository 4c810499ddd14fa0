package main

import (
	"errors"
	"flag"
	"fmt"
	"io"
	"strings"

	"chiron-mcp/generator"
	"chiron-mcp/internal/chiron/pgurl"
	"chiron-mcp/internal/codegen/findings"
)

// invocation is one run of a command. The command declares its flags on it,
// then calls parse.
type invocation struct {
	*flag.FlagSet
	command        command
	args           []string
	required       []string
	stdout, stderr io.Writer
}

func newInvocation(c command, args []string, stdout, stderr io.Writer) *invocation {
	flags := flag.NewFlagSet(c.name, flag.ContinueOnError)
	flags.SetOutput(io.Discard)
	return &invocation{FlagSet: flags, command: c, args: args, stdout: stdout, stderr: stderr}
}

func (c *invocation) requiredString(target *string, name, usage string) {
	c.StringVar(target, name, "", usage)
	c.required = append(c.required, name)
}

// sourceFlags declares the flags that say what to read.
func (c *invocation) sourceFlags() *generator.Options {
	o := &generator.Options{Log: c.stderr}
	c.requiredString(&o.Metadata, "metadata", "the `PATH|URL` of Chiron's metadata database, in SQLite or PostgreSQL")
	c.StringVar(&o.Config, "config", "", "the configuration `FILE`")
	c.Func("dataset", "only the dataset with this unique_id; repeat the flag or separate each `ID` with commas", func(list string) error {
		for id := range strings.SplitSeq(list, ",") {
			o.Datasets = append(o.Datasets, strings.TrimSpace(id))
		}
		return nil
	})
	return o
}

func (c *invocation) formatFlag(format *findings.Format) {
	c.TextVar(format, "format", findings.Text, "the output `FORMAT`: text, json, markdown or github")
}

// parse reads the flags, which may stand before or after the operands, and
// returns the operands, of which there must be want.
func (c *invocation) parse(want int) (operands []string, err error) {
	for rest := c.args; ; rest = c.Args()[1:] {
		if err := c.Parse(rest); errors.Is(err, flag.ErrHelp) {
			c.printHelp()
			return nil, err
		} else if err != nil {
			return nil, c.misuse("%v", err)
		}
		if c.NArg() == 0 {
			break
		}
		operands = append(operands, c.Arg(0))
	}
	if len(operands) > want {
		return nil, c.misuse("unexpected argument %q", shown(operands[want]))
	}
	if len(operands) < want {
		return nil, c.misuse("it needs %d arguments", want)
	}
	for _, name := range c.required {
		if c.Lookup(name).Value.String() == "" {
			return nil, c.misuse("%s is required", dashed(name))
		}
	}
	// An unset shell variable must not quietly turn a configuration or a check off.
	c.Visit(func(f *flag.Flag) {
		if getter, ok := f.Value.(flag.Getter); ok && getter.Get() == "" && f.Name != prefixFlag {
			err = c.misuse("%s is empty; give it a value or leave it out", dashed(f.Name))
		}
	})
	return operands, err
}

func (c *invocation) misuse(format string, args ...any) error {
	return fmt.Errorf("%s\n%s", fmt.Sprintf(format, args...), c.usageLine())
}

func (c *invocation) usageLine() string {
	return strings.TrimSpace("Usage: chiron-gen " + c.command.name + " " + c.command.arguments)
}

func (c *invocation) printHelp() {
	fmt.Fprintf(c.stdout, "%s.\n\n%s\n\n", c.command.summary, c.usageLine())
	c.VisitAll(func(f *flag.Flag) {
		value, usage := flag.UnquoteUsage(f)
		if f.DefValue != "" {
			usage += " (default: " + f.DefValue + ")"
		}
		fmt.Fprintf(c.stdout, "  %-24s %s\n", dashed(f.Name)+" "+value, usage)
	})
}

func dashed(name string) string {
	if len(name) == 1 {
		return "-" + name
	}
	return "--" + name
}

// shown is a stray argument as a message may quote it: a URL has no password.
func shown(argument string) string { return pgurl.Describe(argument) }
