package chat

import (
	"bytes"
	"fmt"

	"github.com/yuin/goldmark"
	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/extension"
	table "github.com/yuin/goldmark/extension/ast"
	"github.com/yuin/goldmark/text"
	"github.com/yuin/goldmark/util"
)

// The tree of a model's Markdown is built up from a fixed set of tags, rather than cleaned
// after the fact, and the page never parses HTML. Raw HTML stays text, an image is its
// alternative text, and only a URL that a tool returned becomes a link.

// ProseNode is an element or, with no Tag, a piece of text. An unchecked figure has
// the tag "mark".
type ProseNode struct {
	Tag  string `json:"tag,omitempty"`
	Text string `json:"text,omitempty"`
	Href string `json:"href,omitempty"`
	// Start is the first number of a list that does not begin at 1.
	Start    *int        `json:"start,omitempty"`
	Children []ProseNode `json:"children,omitempty"`
}

// maxDepth is the nesting past which markup is flattened to its text.
const maxDepth = 20

var markdown = goldmark.New(goldmark.WithExtensions(extension.Table))

var tags = map[ast.NodeKind]string{
	ast.KindParagraph:     "p",
	ast.KindHeading:       "h3",
	ast.KindBlockquote:    "blockquote",
	ast.KindListItem:      "li",
	ast.KindThematicBreak: "hr",
	ast.KindCodeSpan:      "code",
	table.KindTable:       "table",
	table.KindTableHeader: "tr",
	table.KindTableRow:    "tr",
}

// RenderProse parses source and checks its figures against the evidence.
func RenderProse(source string, evidence *Evidence) []ProseNode {
	r := renderer{[]byte(source), evidence}
	return evidence.check(r.children(markdown.Parser().Parse(text.NewReader(r.source)), 0), "")
}

type renderer struct {
	source   []byte
	evidence *Evidence
}

// children joins neighbouring text, which the parser may split inside a figure.
func (r renderer) children(parent ast.Node, depth int) []ProseNode {
	var nodes []ProseNode
	for child := parent.FirstChild(); child != nil; child = child.NextSibling() {
		for _, node := range r.convert(child, depth+1) {
			if last := len(nodes) - 1; last >= 0 && node.Tag == "" && nodes[last].Tag == "" {
				nodes[last].Text += node.Text
			} else {
				nodes = append(nodes, node)
			}
		}
	}
	return nodes
}

func (r renderer) convert(n ast.Node, depth int) []ProseNode {
	switch n := n.(type) {
	case *ast.Text:
		return r.text(n)
	case *ast.RawHTML:
		return plain(n.Segments.Value(r.source))
	case *ast.HTMLBlock:
		content := n.Lines().Value(r.source)
		if n.HasClosure() {
			content = append(content, n.ClosureLine.Value(r.source)...)
		}
		return []ProseNode{{Tag: "p", Children: plain(bytes.TrimSpace(content))}}
	case *ast.CodeBlock, *ast.FencedCodeBlock:
		return []ProseNode{{Tag: "pre", Children: plain(n.Lines().Value(r.source))}}
	case *ast.List:
		if n.IsOrdered() && n.ChildCount() == 1 && n.Start != 1 && depth == 1 && !continuesList(n) {
			// "42. That is all." parses as a list, whose marker would be lost.
			answer := ProseNode{Tag: "p", Children: plain(fmt.Appendf(nil, "%d%c ", n.Start, n.Marker))}
			answer.Children = append(answer.Children, r.children(n.FirstChild(), depth)...)
			return []ProseNode{answer}
		}
	case *ast.AutoLink:
		return r.link(string(n.URL(r.source)), plain(n.Label(r.source)))
	case *ast.Link:
		return r.link(string(n.Destination), r.children(n, depth))
	}
	children := r.children(n, depth)
	if tag := tagOf(n); tag != "" && depth <= maxDepth {
		node := ProseNode{Tag: tag, Children: children}
		if list, ok := n.(*ast.List); ok && list.IsOrdered() && list.Start != 1 {
			node.Start = &list.Start
		}
		return []ProseNode{node}
	}
	return children
}

// continuesList reports whether a list takes up the numbers of an earlier one.
func continuesList(list *ast.List) bool {
	for n := list.PreviousSibling(); n != nil; n = n.PreviousSibling() {
		if earlier, ok := n.(*ast.List); ok && earlier.IsOrdered() {
			return earlier.Start+earlier.ChildCount() == list.Start
		}
	}
	return false
}

func tagOf(n ast.Node) string {
	switch n := n.(type) {
	case *ast.Emphasis:
		if n.Level > 1 {
			return "strong"
		}
		return "em"
	case *ast.List:
		if n.IsOrdered() {
			return "ol"
		}
		return "ul"
	case *table.TableCell:
		if n.Parent().Kind() == table.KindTableHeader {
			return "th"
		}
		return "td"
	}
	return tags[n.Kind()]
}

func (r renderer) text(n *ast.Text) []ProseNode {
	content := n.Value(r.source)
	if !n.IsRaw() {
		content = util.ResolveEntityNames(util.ResolveNumericReferences(util.UnescapePunctuations(content)))
	}
	if n.SoftLineBreak() || n.HardLineBreak() {
		return append(plain(content), ProseNode{Tag: "br"})
	}
	return plain(content)
}

// link drops any other URL: text in the data can talk a model into writing one
// that carries results away with a click.
func (r renderer) link(url string, label []ProseNode) []ProseNode {
	if !r.evidence.links[url] {
		return label
	}
	return []ProseNode{{Tag: "a", Href: url, Children: label}}
}

func plain(content []byte) []ProseNode { return []ProseNode{{Text: string(content)}} }
