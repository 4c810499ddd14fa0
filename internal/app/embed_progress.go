package app

import (
	"fmt"
	"io"
	"os"
	"strings"
	"time"

	"github.com/mattn/go-isatty"

	"chiron-mcp/internal/catalog"
	"chiron-mcp/internal/engine/search"
)

// embedProgress draws a bar on a terminal. In a log, it writes a line for each tenth.
type embedProgress struct {
	stdout, stderr io.Writer
	terminal       bool
	// begun says that sending has begun, and drawn that a bar is on the current line.
	begun, drawn bool
	start        time.Time
	tenths       int
}

func newEmbedProgress(stdout, stderr io.Writer) *embedProgress {
	file, isFile := stderr.(*os.File)
	return &embedProgress{stdout: stdout, stderr: stderr, terminal: isFile && isatty.IsTerminal(file.Fd())}
}

func (p *embedProgress) Sending(concept *catalog.Concept, destination string) {
	what := "text"
	if concept.PHI {
		what = "text, which is PHI,"
	}
	fmt.Fprintf(p.stderr, "%s: new %s goes to %s\n", concept.ID, what, destination)
}

func (p *embedProgress) Progress(now search.Progress) {
	const width = 30
	p.begun = true
	if now.Embedded == 0 {
		p.start, p.tenths = time.Now(), -1
	}
	filled := width * now.Embedded / now.New
	line := fmt.Sprintf("[%s%s] %d of %d texts", strings.Repeat("#", filled), strings.Repeat(" ", width-filled), now.Embedded, now.New)
	if now.Embedded > 0 && now.Embedded < now.New {
		left := time.Since(p.start) / time.Duration(now.Embedded) * time.Duration(now.New-now.Embedded)
		line += ", about " + left.Round(time.Second).String() + " left"
	}
	if p.terminal {
		p.clear()
		fmt.Fprint(p.stderr, line)
		p.drawn = true
	} else if tenths := 10 * now.Embedded / now.New; tenths > p.tenths {
		fmt.Fprintln(p.stderr, line)
		p.tenths = tenths
	}
}

func (p *embedProgress) Retrying(err error, wait time.Duration) {
	p.clear()
	fmt.Fprintf(p.stderr, "warning: %v; trying again in %s\n", err, wait.Round(100*time.Millisecond))
}

func (p *embedProgress) Finished(done search.Progress) {
	p.clear()
	fmt.Fprintf(p.stdout, "%s: %d texts embedded in %d passages, %d kept, %d dropped\n", done.Concept, done.Embedded, done.Passages, done.Kept, done.Dropped)
}

func (p *embedProgress) Indexing() { fmt.Fprintln(p.stderr, "Indexing the vectors.") }

func (p *embedProgress) clear() {
	if p.drawn {
		fmt.Fprint(p.stderr, "\r\x1b[K")
	}
	p.drawn = false
}
