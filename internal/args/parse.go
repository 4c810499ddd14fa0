package args

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"strings"

	"chiron-mcp/internal/call"
)

// maxDepth bounds the parser's recursion, whatever limit the server sets.
const maxDepth = 64

// Document is the result of parsing.
type Document struct {
	// Root is nil if the text is not JSON.
	Root any
	// Depth is how deep objects and lists nest, counting those inside strings.
	Depth int
	// Err says why the document must be refused. Valid JSON has a Root even
	// then, so that the refused call can be audited.
	Err error
}

// Parse reads JSON. Empty input is an empty object. A repeated key is an error:
// dropping either value could widen a filter.
func Parse(data []byte) Document {
	if len(bytes.TrimSpace(data)) == 0 {
		return Document{Root: Object{}}
	}
	return parse(bytes.NewReader(data), 0)
}

// parse reads a document that sits inside level objects and lists.
func parse(text io.Reader, level int) Document {
	p := parser{decoder: json.NewDecoder(text)}
	p.decoder.UseNumber()
	root, err := p.value(level)
	if err == nil {
		if _, next := p.decoder.Token(); !errors.Is(next, io.EOF) {
			err = errors.New("there is more after the value")
		}
	}
	if err != nil {
		return Document{Err: cmp.Or(p.fault, err)}
	}
	return Document{Root: root, Depth: max(p.deepest-level, 0), Err: p.fault}
}

type parser struct {
	decoder *json.Decoder
	deepest int
	// fault is the first reason to refuse the text, other than its syntax.
	fault error
}

func (p *parser) faultf(format string, args ...any) {
	if p.fault == nil {
		p.fault = fmt.Errorf(format, args...)
	}
}

func (p *parser) value(level int) (any, error) {
	if level > maxDepth {
		p.faultf("it is nested more than %d deep", maxDepth)
		var skipped json.RawMessage
		return nil, p.decoder.Decode(&skipped)
	}
	token, err := p.decoder.Token()
	switch token := token.(type) {
	case json.Delim:
		p.deepest = max(p.deepest, level+1)
		if token == '[' {
			return p.list(level + 1)
		}
		return p.object(level + 1)
	case string:
		return p.text(token, level), nil
	}
	return token, err
}

func (p *parser) text(text string, level int) any {
	trimmed := strings.TrimSpace(text)
	if trimmed == "" || trimmed[0] != '{' && trimmed[0] != '[' {
		return text
	}
	inner := parse(strings.NewReader(trimmed), level)
	p.deepest = max(p.deepest, level+inner.Depth)
	return &Quoted{Text: text, Document: inner}
}

func (p *parser) list(level int) (any, error) {
	items := []any{}
	for p.decoder.More() {
		item, err := p.value(level)
		if err != nil {
			return nil, err
		}
		items = append(items, item)
	}
	_, err := p.decoder.Token()
	return items, err
}

func (p *parser) object(level int) (any, error) {
	object, seen := Object{}, map[string]bool{}
	for p.decoder.More() {
		token, err := p.decoder.Token()
		if err != nil {
			return nil, err
		}
		key, _ := token.(string)
		if seen[key] {
			p.faultf("the key %s is given twice", call.Quote(key))
		}
		seen[key] = true
		value, err := p.value(level)
		if err != nil {
			return nil, err
		}
		object = append(object, Member{key, value})
	}
	_, err := p.decoder.Token()
	return object, err
}
