package cli

import (
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"
)

// twoDashes respells flags as Go's flag package takes them, where -name and
// --name are the same, for cobra, which would read -output as -o utput.
func twoDashes(root *cobra.Command, args []string) []string {
	// Never nil, which cobra would take to mean the process's own arguments.
	spelt := append([]string{}, args...)
	if len(args) > 0 && strings.HasPrefix(args[0], cobra.ShellCompRequestCmd) {
		return spelt
	}
	takesValue := map[string]bool{}
	noteValueFlags(root, takesValue)
	for i := 0; i < len(args) && args[i] != "--"; i++ {
		word := strings.TrimPrefix(strings.TrimPrefix(args[i], "-"), "-")
		name, _, hasValue := strings.Cut(word, "=")
		switch {
		case word == args[i] || name == "":
			continue
		case len(name) == 1:
			spelt[i] = "-" + word
		default:
			spelt[i] = "--" + word
		}
		if takesValue[name] && !hasValue {
			i++ // a value may itself start with a dash
		}
	}
	return spelt
}

func noteValueFlags(cmd *cobra.Command, takesValue map[string]bool) {
	note := func(flag *pflag.Flag) {
		if flag.NoOptDefVal == "" {
			takesValue[flag.Name], takesValue[flag.Shorthand] = true, true
		}
	}
	cmd.Flags().VisitAll(note)
	cmd.PersistentFlags().VisitAll(note)
	for _, sub := range cmd.Commands() {
		noteValueFlags(sub, takesValue)
	}
}
