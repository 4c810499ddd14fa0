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
	done := now.Embedded + now.Skipped
	if done == 0 {
		p.start, p.tenths = time.Now(), -1
	}
	filled, tenths := width*done/now.New, 10*done/now.New
	line := fmt.Sprintf("[%s%s] %d of %d texts", strings.Repeat("#", filled), strings.Repeat(" ", width-filled), done, now.New)
	if done > 0 && done < now.New {
		left := time.Since(p.start) / time.Duration(done) * time.Duration(now.New-done)
		line += ", about " + left.Round(time.Second).String() + " left"
	}
	if p.terminal {
		p.clear()
		fmt.Fprint(p.stderr, line)
		p.drawn = true
	} else if tenths > p.tenths {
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
	if done.Skipped > 0 {
		fmt.Fprintf(p.stderr, "warning: %s: %d texts skipped, because the endpoint refuses even a short part of each. "+
			"They are found only by their words, and the next run tries them again.\n", done.Concept, done.Skipped)
	}
}

func (p *embedProgress) Indexing() { fmt.Fprintln(p.stderr, "Indexing the vectors.") }

func (p *embedProgress) clear() {
	if p.drawn {
		fmt.Fprint(p.stderr, "\r\x1b[K")
	}
	p.drawn = false
}
