package chat

import (
	"slices"
	"strings"
)

var inline = []string{"", "strong", "em", "code", "a", "br"}

// check marks the unchecked figures among nodes. A run of inline nodes is read
// as one text, since emphasis may stand between a number and its noun.
func (e *Evidence) check(nodes []ProseNode, heading string) []ProseNode {
	var checked []ProseNode
	for len(nodes) > 0 {
		run := slices.IndexFunc(nodes, func(n ProseNode) bool { return !slices.Contains(inline, n.Tag) })
		if run < 0 {
			run = len(nodes)
		}
		if run > 0 {
			m := marker{figures: e.unchecked(heading, textOf(nodes[:run]))}
			checked, nodes = append(checked, m.mark(nodes[:run])...), nodes[run:]
			continue
		}
		block := nodes[0]
		if block.Tag == "table" {
			e.checkTable(block.Children)
		} else {
			block.Children = e.check(block.Children, "")
		}
		checked, nodes = append(checked, block), nodes[1:]
	}
	return checked
}

// checkTable reads each cell after its column's heading and, if that names a statistic, its row's.
func (e *Evidence) checkTable(rows []ProseNode) {
	for r, row := range slices.Backward(rows) {
		for c, cell := range slices.Backward(row.Children) {
			heading := ""
			if r > 0 && c < len(rows[0].Children) {
				heading = textOf(rows[0].Children[c].Children) + ": "
			}
			if first := textOf(row.Children[0].Children); c > 0 && (measureLeads.MatchString(plainly(first)) || percentHeading.MatchString(plainly(first))) {
				heading = first + " " + heading
			}
			if cell.Tag != "" {
				row.Children[c].Children = e.check(cell.Children, heading)
			}
		}
	}
}

func textOf(nodes []ProseNode) string {
	var text strings.Builder
	for _, node := range nodes {
		if node.Tag == "br" {
			text.WriteByte('\n')
		}
		text.WriteString(node.Text)
		text.WriteString(textOf(node.Children))
	}
	return text.String()
}

// marker walks nodes in the order of their text.
type marker struct {
	figures []statedNumber
	offset  int
}

// mark marks a figure that spans several nodes in the first of them, moving the rest of it there.
func (m *marker) mark(nodes []ProseNode) []ProseNode {
	var marked []ProseNode
	for _, node := range nodes {
		if node.Tag == "br" {
			m.offset++
		}
		if node.Tag != "" {
			node.Children = m.mark(node.Children)
			marked = append(marked, node)
			continue
		}
		for text := node.Text; text != ""; {
			length := len(text)
			switch {
			case len(m.figures) == 0:
				marked = append(marked, ProseNode{Text: text})
			case m.offset < m.figures[0].start:
				length = min(length, m.figures[0].start-m.offset)
				marked = append(marked, ProseNode{Text: text[:length]})
			default:
				found := m.figures[0]
				if m.offset == found.start {
					marked = append(marked, ProseNode{Tag: "mark", Children: []ProseNode{{Text: found.text}}})
				}
				length = min(length, found.end-m.offset)
				if m.offset+length == found.end {
					m.figures = m.figures[1:]
				}
			}
			text, m.offset = text[length:], m.offset+length
		}
	}
	return marked
}

// Unchecked lists the figures that Render marked.
func Unchecked(nodes []ProseNode) []string {
	var figures []string
	for _, node := range nodes {
		if node.Tag == "mark" {
			figures = append(figures, textOf(node.Children))
		}
		figures = append(figures, Unchecked(node.Children)...)
	}
	return figures
}
