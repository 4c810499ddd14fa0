package app

import (
	"fmt"

	"github.com/spf13/cobra"

	"chiron-mcp/internal/config"
)

// listSettingsInHelp ends the root's help with the variables.
func listSettingsInHelp(root *cobra.Command) {
	help := root.HelpFunc()
	root.SetHelpFunc(func(cmd *cobra.Command, args []string) {
		help(cmd, args)
		if cmd != root {
			return
		}
		out := cmd.OutOrStdout()
		fmt.Fprintln(out, "\nVariables, with their defaults (docs/configuration.md describes each):")
		for _, setting := range config.Settings() {
			fmt.Fprintf(out, "  %s=%s\n", setting.Name, setting.Default)
		}
	})
}
