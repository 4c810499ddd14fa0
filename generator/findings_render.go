package generator

import (
	"fmt"
	"io"
	"strings"

	"chiron-mcp/internal/cli"
)

func (r findings) write(w io.Writer, format FindingsFormat) error {
	var out strings.Builder
	if format == MarkdownFormat && len(r.rows) > 0 {
		fmt.Fprintf(&out, "| %s | Where | What | Id |\n| --- | --- | --- | --- |\n", r.rankTitle)
	}
	for _, row := range r.rows {
		switch format {
		case MarkdownFormat:
			fmt.Fprintf(&out, "| %s | %s | %s | %s |\n", row.rank, codeSpan(row.subject), codeSpan(row.message), row.id)
		case GitHubFormat:
			fmt.Fprintf(&out, "::%s title=%s %s::%s\n", row.annotation, row.rank, row.id, strings.ReplaceAll(row.sentence(), "%", "%25"))
		default:
			fmt.Fprintf(&out, "%-8s  %s [%s]\n", row.rank, row.sentence(), row.id)
		}
	}
	if format == MarkdownFormat && len(r.rows) > 0 {
		out.WriteByte('\n')
	}
	_, err := fmt.Fprintln(w, out.String()+r.summary())
	return err
}

// sentence breaks up ##[, the older mark of a workflow command, which a runner
// obeys anywhere in a line.
func (r finding) sentence() string {
	text := r.message
	if r.subject != "" {
		text = r.subject + ": " + text
	}
	return strings.ReplaceAll(cli.OneLine(text), "##[", "## [")
}

// summary counts the rows by rank, in the order in which the ranks first occur.
func (r findings) summary() string {
	if len(r.rows) == 0 {
		return r.none
	}
	var ranks []string
	counts := map[string]int{}
	for _, row := range r.rows {
		if counts[row.rank]++; counts[row.rank] == 1 {
			ranks = append(ranks, row.rank)
		}
	}
	for i, rank := range ranks {
		ranks[i] = fmt.Sprint(counts[rank], " ", rank)
	}
	noun := r.noun
	if len(r.rows) > 1 {
		noun += "s"
	}
	return fmt.Sprintf("%d %s (%s).", len(r.rows), noun, strings.Join(ranks, ", "))
}

// codeSpan is the one form in which GitHub makes no link, mention or markup of a text.
func codeSpan(text string) string {
	if text == "" {
		return ""
	}
	text = strings.ReplaceAll(cli.OneLine(text), "|", `\|`)
	fence := "`"
	for strings.Contains(text, fence) {
		fence += "`"
	}
	if fence != "`" {
		text = " " + text + " "
	}
	return fence + text + fence
}
