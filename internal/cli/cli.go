// Package cli runs a tree of cobra commands in the way that all our programs
// share: the same exit statuses, and the same messages for a wrong command line.
package cli

import (
	"context"
	"errors"
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"chiron-mcp/internal/chiron/pgurl"
	"chiron-mcp/internal/version"
)

// Misused is the exit status for a wrong command line.
const Misused = 2

// Exit ends a command that has already said why, with this status.
type Exit int

func (e Exit) Error() string { return fmt.Sprintf("exit status %d", int(e)) }

type misuse struct{ error }

// Misusef reports a wrong command line. The command's usage is printed after it.
func Misusef(format string, args ...any) error { return misuse{fmt.Errorf(format, args...)} }

func init() {
	cobra.EnableCommandSorting = false
	cobra.MousetrapHelpText = "" // a desktop client may start a server as Explorer would
}

type extraKey struct{}

// WithCommands makes [Run] add commands to its root. It lets one of our programs
// extend package serve without putting cobra in that package's public API.
func WithCommands(ctx context.Context, commands ...*cobra.Command) context.Context {
	return context.WithValue(ctx, extraKey{}, commands)
}

// Run adds version, help and completion to root, and runs what args name. It
// returns the exit status, which is failure for an ordinary error.
func Run(ctx context.Context, root *cobra.Command, args []string, failure int) int {
	extra, _ := ctx.Value(extraKey{}).([]*cobra.Command)
	root.AddCommand(extra...)
	addVersion(root)
	root.SilenceErrors, root.SilenceUsage = true, true
	root.SetFlagErrorFunc(flagError)
	root.SetArgs(append([]string{}, args...)) // cobra takes nil to mean the process's own arguments
	if err := refuseOneDash(root, args); err != nil {
		return report(root, err, failure)
	}

	cmd, err := root.ExecuteContextC(WithCommands(ctx))
	return report(cmd, err, failure)
}

// report prints a command's error, and returns the exit status.
func report(cmd *cobra.Command, err error, failure int) int {
	if err == nil {
		return 0
	}
	if status, said := errors.AsType[Exit](err); said {
		return int(status)
	}
	fmt.Fprintf(cmd.ErrOrStderr(), "%s: %v\n", cmd.CommandPath(), err)
	if _, wrong := errors.AsType[misuse](err); wrong {
		fmt.Fprintf(cmd.ErrOrStderr(), "Usage: %s\nRun `%s --help` for more.\n", cmd.UseLine(), cmd.CommandPath())
		return Misused
	}
	return failure
}

// refuseOneDash refuses a long flag with one dash, since cobra would read -output as -o utput.
func refuseOneDash(root *cobra.Command, args []string) error {
	cmd, _, _ := root.Find(args)
	for _, arg := range args {
		if arg == "--" {
			break
		}
		name, _, _ := strings.Cut(strings.TrimPrefix(arg, "-"), "=")
		if strings.HasPrefix(arg, "-") && len(name) > 1 && cmd.Flag(name) != nil {
			return Misusef("-%s needs two dashes: --%s", name, name)
		}
	}
	return nil
}

func addVersion(root *cobra.Command) {
	say := func(cmd *cobra.Command, _ []string) error {
		_, err := fmt.Fprintln(cmd.OutOrStdout(), root.Name(), version.Version)
		return err
	}
	root.AddCommand(&cobra.Command{Use: "version", Short: "Print the version", RunE: say})
	asked, run := root.Flags().Bool("version", false, "print the version"), root.RunE
	root.RunE = func(cmd *cobra.Command, args []string) error {
		if *asked {
			return say(cmd, args)
		}
		return run(cmd, args)
	}
}

// flagError blames a misspelt command before the flags that it would have had.
func flagError(cmd *cobra.Command, err error) error {
	if words := cmd.Flags().Args(); cmd.HasSubCommands() && len(words) > 0 {
		return Operands(0, 0)(cmd, words)
	}
	return misuse{err}
}

// Operands accepts from least to most arguments beside the flags. An argument
// that it quotes shows no password.
func Operands(least, most int) cobra.PositionalArgs {
	return func(cmd *cobra.Command, args []string) error {
		switch {
		case len(args) > 0 && cmd.HasSubCommands():
			var names []string
			for _, sub := range cmd.Commands() {
				if sub.IsAvailableCommand() {
					names = append(names, sub.Name())
				}
			}
			return Misusef("there is no command %q; the commands are %s", pgurl.Describe(args[0]), strings.Join(names, ", "))
		case len(args) > most:
			return Misusef("unexpected argument %q", pgurl.Describe(args[most]))
		case len(args) < least && least == 1:
			return Misusef("it needs an argument")
		case len(args) < least:
			return Misusef("it needs %d arguments", least)
		}
		return nil
	}
}

// Choices makes the shell offer these words for a flag of cmd.
func Choices(cmd *cobra.Command, flag string, words ...string) {
	if err := cmd.RegisterFlagCompletionFunc(flag, cobra.FixedCompletions(words, cobra.ShellCompDirectiveNoFileComp)); err != nil {
		panic(err) // the flag is not declared
	}
}
