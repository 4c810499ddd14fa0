package audit

import (
	"errors"
	"flag"
	"fmt"
	"io"
	"os"

	"chiron-mcp/internal/config"
)

const usage = `Usage: chiron-mcp audit verify [--anchor HASH] [--env-file FILE] FILE

Checks an audit log's chain, and names the first record that was changed,
removed or reordered. A keyed log needs CHIRON_MCP_AUDIT_KEY_FILE.

  --anchor HASH    a head that an earlier run printed; fail if the log has lost it
  --env-file FILE  read the key's setting from this .env file too

Exit status: 0 if the chain holds, 1 if not or if it cannot be read, 2 for wrong usage.
`

// Command runs `chiron-mcp audit` on the arguments that follow that word, and
// returns the exit status.
func Command(args, environ []string, stdout, stderr io.Writer) int {
	flags := flag.NewFlagSet("audit", flag.ContinueOnError)
	flags.SetOutput(io.Discard)
	anchor, envFile := flags.String("anchor", "", ""), flags.String("env-file", "", "")
	words, err := parseAnywhere(flags, args)
	if errors.Is(err, flag.ErrHelp) {
		fmt.Fprint(stdout, usage)
		return 0
	}
	if err == nil && (len(words) != 2 || words[0] != "verify") {
		err = errors.New("expected verify and one file")
	}
	if err != nil {
		fmt.Fprintf(stderr, "chiron-mcp audit: %v\n\n%s", err, usage)
		return 2
	}

	summary, err := verifyFile(words[1], *anchor, environ, *envFile)
	if err != nil {
		fmt.Fprintf(stderr, "chiron-mcp audit verify: %v\n", err)
		return 1
	}
	for _, line := range summary.TornLines {
		fmt.Fprintf(stdout, "line %d is the remains of an interrupted write\n", line)
	}
	for _, head := range summary.EarlierHeads {
		fmt.Fprintf(stdout, "the log was rotated or emptied: the file before it must hold record %d, with the hash %s\n", head.Sequence, head.Hash)
	}
	if summary.Records == 0 {
		fmt.Fprintln(stdout, "ok: no records")
		return 0
	}
	fmt.Fprintf(stdout, "ok: %d records, head %s\n", summary.Records, summary.Head)
	return 0
}

// parseAnywhere lets flags follow the other words, which it returns.
func parseAnywhere(flags *flag.FlagSet, args []string) ([]string, error) {
	var words []string
	for {
		if err := flags.Parse(args); err != nil || flags.NArg() == 0 {
			return words, err
		}
		words, args = append(words, flags.Arg(0)), flags.Args()[1:]
	}
}

func verifyFile(path, anchor string, environ []string, envFile string) (Summary, error) {
	key, err := config.LoadAuditKey(environ, envFile)
	if err != nil {
		return Summary{}, err
	}
	file, err := os.Open(path)
	if err != nil {
		return Summary{}, err
	}
	defer file.Close()
	return Verify(file, key, anchor)
}
