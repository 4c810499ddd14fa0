package query

import (
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"

	"chiron-mcp/internal/call"
)

// The limits of an expression.
const (
	MaxSyntaxLength = 4000 // characters
	MaxDepth        = 32
	MaxOperators    = 100 // of + - * /
)

// Syntax is a word, a text, or a function with its arguments. The signs, and the
// words and, or, not and in, are functions.
type Syntax struct {
	Word string
	// Quoted says that Word is a text.
	Quoted bool
	// Args is nil for a word or a text.
	Args []Syntax
	// At is where the term starts, in characters from 1.
	At int
}

// IsWord reports whether the term is a name or a constant that has no quotes.
func (t Syntax) IsWord() bool { return t.Args == nil && !t.Quoted }

// Function returns the name of the function that the term calls, in lower case, or "".
func (t Syntax) Function() string {
	if t.Args == nil {
		return ""
	}
	return strings.ToLower(t.Word)
}

// IsSign reports whether the term is arithmetic or a comparison.
func (t Syntax) IsSign() bool { return len(t.Args) == 2 && strings.Trim(t.Word, Signs) == "" }

// String writes the term, with brackets round each sign that is inside another.
func (t Syntax) String() string {
	if t.Quoted {
		return "'" + strings.ReplaceAll(t.Word, "'", "''") + "'"
	}
	if t.Args == nil {
		return t.Word
	}
	args := make([]string, len(t.Args))
	for i, arg := range t.Args {
		args[i] = arg.String()
		if t.IsSign() && arg.IsSign() {
			args[i] = "(" + args[i] + ")"
		}
	}
	if t.IsSign() {
		return args[0] + " " + t.Word + " " + args[1]
	}
	return t.Word + "(" + strings.Join(args, ", ") + ")"
}

// Refuse says what is wrong at the term.
func (t Syntax) Refuse(format string, args ...any) error {
	return call.Invalidf("at character %d: %s", t.At, fmt.Sprintf(format, args...))
}

// Parse reads a column or a condition. From the tightest, the signs are * /, then + -,
// then the comparisons and in, then not, and, or. Keywords may be in any case.
// isName says whether a word that holds a sign is to be read whole.
func Parse(text string, isName func(string) bool) (Syntax, error) {
	if length := utf8.RuneCountInString(text); length > MaxSyntaxLength {
		return Syntax{}, call.Limitedf("it has %d characters; the limit is %d.", length, MaxSyntaxLength)
	}
	tokens, err := tokenize(text, isName)
	if err != nil {
		return Syntax{}, err
	}
	if len(tokens) == 2 && tokens[0].IsWord() && isName(tokens[0].Word) { // which may be a keyword too
		return tokens[0], nil
	}
	p := &parser{tokens: tokens}
	term := p.or()
	if rest := p.peek(); len(p.tokens) > 1 {
		p.fail(rest, "%s was not expected. %s", call.Quote(rest.Word), adviceAfter(rest.Word))
	}
	return term, p.err
}

// adviceAfter shows our form of what SQL would allow after a column.
func adviceAfter(word string) string {
	switch strings.ToLower(word) {
	case "is":
		return "For no value, write missing(c); for some, not missing(c)."
	case "not":
		return "Write not c in (…), which also holds where c has no value."
	case "between", "<", "<=", ">", ">=":
		return "For a range, write c >= 1 and c <= 2."
	case "like", "ilike":
		return "To search a text, use contains or starts_with in a group's match."
	case "day", "days":
		return "A number that is added to a date is in days: write d + 30."
	}
	return `A string holds one column or condition, joined by signs or by "and", "or" and "not". A name cannot hold a space, a comma or a bracket, and a text needs 'quotes'.`
}

// parser keeps its first error, and from then on sees only the end of the text.
type parser struct {
	tokens           []Syntax
	depth, operators int
	err              error
}

func (p *parser) peek() Syntax { return p.tokens[0] }

func (p *parser) fail(at Syntax, format string, args ...any) {
	if p.err == nil {
		p.err, p.tokens = at.Refuse(format, args...), p.tokens[len(p.tokens)-1:]
	}
}

// sees reports whether the next token is one of these words.
func (p *parser) sees(words ...string) bool {
	return !p.peek().Quoted && slices.Contains(words, strings.ToLower(p.peek().Word))
}

// take consumes the next token if it is one of these words.
func (p *parser) take(words ...string) bool {
	if !p.sees(words...) {
		return false
	}
	p.tokens = p.tokens[1:]
	return true
}

func (p *parser) expected(what string) {
	if next := p.peek(); len(p.tokens) == 1 {
		p.fail(next, "%s is missing at the end.", what)
	} else {
		p.fail(next, "%s is wanted in place of %s.", what, call.Quote(next.Word))
	}
}

// nested parses a part that lies one level deeper.
func (p *parser) nested(part func() Syntax) Syntax {
	p.depth++
	if p.depth > MaxDepth {
		p.fail(p.peek(), "it nests more than %d deep.", MaxDepth)
	}
	term := part()
	p.depth--
	return term
}

func (p *parser) or() Syntax { return p.joined("or", p.and) }

func (p *parser) and() Syntax { return p.joined("and", p.not) }

func (p *parser) joined(keyword string, part func() Syntax) Syntax {
	all := Syntax{Word: keyword, At: p.peek().At}
	for more := true; more; more = p.take(keyword) {
		all.Args = append(all.Args, part())
	}
	if len(all.Args) == 1 {
		return all.Args[0]
	}
	return all
}

func (p *parser) not() Syntax {
	at := p.peek().At
	if p.take("not") {
		return Syntax{Word: "not", At: at, Args: []Syntax{p.nested(p.not)}}
	}
	left := p.sum()
	switch next := p.peek(); {
	case p.take("<", "<=", ">", ">=", "=", "!="):
		return Syntax{Word: next.Word, At: at, Args: []Syntax{left, p.sum()}}
	case p.take("in"):
		if !p.take("(") {
			p.expected(`"("`)
		}
		return Syntax{Word: "in", At: at, Args: append([]Syntax{left}, p.arguments()...)}
	}
	return left
}

func (p *parser) sum() Syntax { return p.arithmetic(p.product, "+", "-") }

func (p *parser) product() Syntax { return p.arithmetic(p.operand, "*", "/") }

func (p *parser) arithmetic(part func() Syntax, signs ...string) Syntax {
	left := part()
	for next := p.peek(); p.take(signs...); next = p.peek() {
		p.operators++
		if p.operators > MaxOperators {
			p.fail(next, "it has more than %d signs of arithmetic.", MaxOperators)
		}
		left = Syntax{Word: next.Word, At: left.At, Args: []Syntax{left, part()}}
	}
	return left
}

func (p *parser) operand() Syntax {
	term := p.peek()
	switch {
	case p.take("("):
		inner := p.nested(p.or)
		if !p.take(")") {
			p.expected(`"and", "or" or ")"`)
		}
		return inner
	case p.take("-"):
		return negated(term.At, p.nested(p.operand))
	case p.take("+"):
		return p.nested(p.operand)
	case p.sees("and", "or", "not", ")", ",") || !term.Quoted && strings.Trim(term.Word, Signs) == "":
		p.expected("a name")
		return term
	}
	p.tokens = p.tokens[1:]
	if term.Quoted || !p.take("(") {
		return term
	}
	if strings.EqualFold(term.Word, "count") && p.sees("distinct") && p.tokens[1].Word != ")" {
		term.Word, p.tokens = CountDistinct.Name, p.tokens[1:]
	}
	term.Args = p.arguments()
	return term
}

// negated keeps a negative number as one word.
func negated(at int, term Syntax) Syntax {
	if _, err := ParseNumber(term.Word); err == nil && term.IsWord() && term.Word[0] != '-' {
		return Syntax{Word: "-" + term.Word, At: at}
	}
	return Syntax{Word: "-", At: at, Args: []Syntax{{Word: "0", At: at}, term}}
}

// arguments parses what follows an opening bracket.
func (p *parser) arguments() (args []Syntax) {
	for more := true; more; more = p.take(",") {
		args = append(args, p.nested(p.or))
	}
	if !p.take(")") {
		p.expected(`"," or ")"`)
	}
	return args
}
