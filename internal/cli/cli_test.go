package cli_test

import (
	"errors"
	"fmt"
	"strings"
	"testing"

	"github.com/spf13/cobra"

	"chiron-mcp/internal/cli"
	"chiron-mcp/internal/version"
)

func TestCommandLines(t *testing.T) {
	for line, want := range map[string]struct {
		status int
		text   string
	}{
		"make --output a --all x":    {0, "a true [x]"},
		"make x -o a":                {0, "a false [x]"},
		"make -- -all":               {0, " false [-all]"},
		"make -output a":             {2, "-output needs two dashes: --output"},
		"make --help":                {0, "--output"},
		"--version":                  {0, "tool " + version.Version},
		"completion bash":            {0, "__start_tool"},
		"__complete make --output l": {0, "left"},
		"make --outpt a":             {2, "unknown flag: --outpt\nUsage: tool make"},
		"mkae --output a":            {2, `no command "mkae"; the commands are make, `},
		"make x postgres://u:pw@h/d": {2, `unexpected argument "postgresql://h/d"`},
		"":                           {7, "tool: it failed"},
	} {
		root := &cobra.Command{Use: "tool", Args: cli.Operands(0, 0), RunE: func(*cobra.Command, []string) error { return errors.New("it failed") }}
		sub := &cobra.Command{Use: "make", Args: cli.Operands(0, 1)}
		output, all := sub.Flags().StringP("output", "o", "", ""), sub.Flags().Bool("all", false, "")
		cli.Choices(sub, "output", "left", "right")
		var written strings.Builder
		sub.Run = func(_ *cobra.Command, args []string) { fmt.Fprintln(&written, *output, *all, args) }
		root.SetOut(&written)
		root.SetErr(&written)
		status := cli.Run(cli.WithCommands(t.Context(), sub), root, strings.Fields(line), 7)
		if status != want.status || !strings.Contains(written.String(), want.text) {
			t.Errorf("%q exited with %d: %s", line, status, &written)
		}
	}
}
