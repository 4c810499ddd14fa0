package query

import (
	"fmt"
	"strings"
	"unicode"
	"unicode/utf8"

	"chiron-mcp/internal/call"
)

// The limits of a column or a logic.
const (
	MaxSyntaxLength = 4000 // characters
	MaxDepth        = 32
)

// Syntax is a word, or a function with its arguments. In logic, and, or and not are functions.
type Syntax struct {
	Word string
	// Args is nil for a word.
	Args []Syntax
	// At is where the word starts, in characters from 1.
	At int
}

// String writes the term in the form of a column.
func (t Syntax) String() string {
	if t.Args == nil {
		return t.Word
	}
	args := make([]string, len(t.Args))
	for i, arg := range t.Args {
		args[i] = arg.String()
	}
	return t.Word + "(" + strings.Join(args, ", ") + ")"
}

// Refuse says what is wrong at the term.
func (t Syntax) Refuse(format string, args ...any) error {
	return call.Invalidf("at character %d: %s", t.At, fmt.Sprintf(format, args...))
}

// ParseColumn parses a word, or a function of columns.
func ParseColumn(text string) (Syntax, error) {
	return parse(text, (*parser).column, "A string holds one column, with no arithmetic or comparison.")
}

// ParseLogic parses names joined by not, and, or, which bind in that order, with
// brackets and functions. Its keywords may be in any case.
func ParseLogic(text string) (Syntax, error) {
	return parse(text, (*parser).or, `Names are joined by "and", "or" and "not".`)
}

// parse gives the advice where text is left over.
func parse(text string, whole func(*parser) Syntax, advice string) (Syntax, error) {
	if length := utf8.RuneCountInString(text); length > MaxSyntaxLength {
		return Syntax{}, call.Limitedf("it has %d characters; the limit is %d.", length, MaxSyntaxLength)
	}
	p := &parser{tokens: tokenize(text)}
	term := whole(p)
	if rest := p.peek(); rest.Word != "" {
		p.fail(rest, "%s was not expected. %s A name cannot hold a space, a comma or a bracket.", call.Quote(rest.Word), advice)
	}
	return term, p.err
}

func isPunctuation(word string) bool { return word == "(" || word == ")" || word == "," }

// tokenize ends its tokens with an empty one.
func tokenize(text string) (tokens []Syntax) {
	runes := []rune(text)
	ends := func(r rune) bool { return unicode.IsSpace(r) || isPunctuation(string(r)) }
	for at := 0; at < len(runes); {
		end := at + 1
		for !ends(runes[at]) && end < len(runes) && !ends(runes[end]) {
			end++
		}
		if !unicode.IsSpace(runes[at]) {
			tokens = append(tokens, Syntax{Word: string(runes[at:end]), At: at + 1})
		}
		at = end
	}
	return append(tokens, Syntax{At: len(runes) + 1})
}

// parser keeps its first error, and from then on sees only the end of the text.
type parser struct {
	tokens []Syntax
	depth  int
	err    error
}

func (p *parser) peek() Syntax { return p.tokens[0] }

func (p *parser) fail(at Syntax, format string, args ...any) {
	if p.err == nil {
		p.err, p.tokens = at.Refuse(format, args...), p.tokens[len(p.tokens)-1:]
	}
}

// take consumes the next token if it is that one.
func (p *parser) take(word string) bool {
	if !strings.EqualFold(p.peek().Word, word) {
		return false
	}
	p.tokens = p.tokens[1:]
	return true
}

func (p *parser) expected(what string) {
	if next := p.peek(); next.Word == "" {
		p.fail(next, "%s is missing at the end.", what)
	} else {
		p.fail(next, "%s is wanted in place of %s.", what, call.Quote(next.Word))
	}
}

// nested parses a part that lies one level deeper.
func (p *parser) nested(part func(*parser) Syntax) Syntax {
	p.depth++
	if p.depth > MaxDepth {
		p.fail(p.peek(), "it nests more than %d deep.", MaxDepth)
	}
	term := part(p)
	p.depth--
	return term
}

// call parses a word and any arguments that follow it.
func (p *parser) call(argument func(*parser) Syntax) Syntax {
	term := p.peek()
	if term.Word == "" || isPunctuation(term.Word) {
		p.expected("a name")
		return term
	}
	p.tokens = p.tokens[1:]
	if !p.take("(") {
		return term
	}
	for more := true; more; more = p.take(",") {
		term.Args = append(term.Args, p.nested(argument))
	}
	if !p.take(")") {
		p.expected(`"," or ")"`)
	}
	return term
}

func (p *parser) column() Syntax { return p.call((*parser).column) }

func (p *parser) or() Syntax { return p.joined("or", (*parser).and) }

func (p *parser) and() Syntax { return p.joined("and", (*parser).not) }

func (p *parser) joined(keyword string, part func(*parser) Syntax) Syntax {
	all := Syntax{Word: keyword, At: p.peek().At, Args: []Syntax{part(p)}}
	for p.take(keyword) {
		all.Args = append(all.Args, part(p))
	}
	if len(all.Args) == 1 {
		return all.Args[0]
	}
	return all
}

func (p *parser) not() Syntax {
	switch next := p.peek(); {
	case p.take("not"):
		return Syntax{Word: "not", At: next.At, Args: []Syntax{p.nested((*parser).not)}}
	case p.take("("):
		inner := p.nested((*parser).or)
		if !p.take(")") {
			p.expected(`"and", "or" or ")"`)
		}
		return inner
	case strings.EqualFold(next.Word, "and") || strings.EqualFold(next.Word, "or"):
		p.expected("a name")
	}
	return p.call((*parser).or)
}
