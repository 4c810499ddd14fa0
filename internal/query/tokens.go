package query

import (
	"regexp"
	"strings"
	"unicode"
	"unicode/utf8"
)

// Signs end a word, unless the word with them is a name that exists.
const Signs = "+-*/<>=!&|≤≥≠−×"

// mostSignsInName bounds the names that are tried at each word.
const mostSignsInName = 16

var (
	// literal is a day or a number, whose own signs do not end it.
	literal = regexp.MustCompile(`^(\d{4}-\d\d?-\d\d?|[\d.]+[eE][-+]\d+)`)
	sign    = regexp.MustCompile(`^(<=|>=|!=|<>|==|&&|\|\||.)`)
	// respelt gives our spelling of the signs of other languages, and of print.
	respelt = map[string]string{"==": "=", "<>": "!=", "&&": "and", "||": "or", "!": "not", "≤": "<=", "≥": ">=", "≠": "!=", "−": "-", "×": "*"}
)

func endsName(r rune) bool { return unicode.IsSpace(r) || r == '(' || r == ')' || r == ',' }

func endsWord(r rune) bool { return endsName(r) || strings.ContainsRune(Signs+`'"`, r) }

// tokenize ends its tokens with an empty one.
func tokenize(text string, isName func(string) bool) (tokens []Syntax, err error) {
	for at := 1; ; {
		rest := strings.TrimLeftFunc(text, unicode.IsSpace)
		at += utf8.RuneCountInString(text[:len(text)-len(rest)])
		if rest == "" {
			return append(tokens, Syntax{At: at}), nil
		}
		token, length := nextToken(rest, isName)
		token.At = at
		if !token.Quoted && strings.IndexAny(token.Word, "‘“") == 0 && !isName(token.Word) {
			return nil, token.Refuse("this quote is curly. Write a text in straight ones, as in 'Asthma'.")
		}
		if length == 0 {
			return nil, token.Refuse("this text has no closing quote. A quote inside a text is doubled, as in 'Crohn''s'.")
		}
		tokens = append(tokens, token)
		text, at = rest[length:], at+utf8.RuneCountInString(rest[:length])
	}
}

// nextToken reads the first token of a text, and gives its length in bytes: 0 for an unclosed text.
func nextToken(text string, isName func(string) bool) (Syntax, int) {
	if text[0] == '\'' || text[0] == '"' {
		return quotedText(text)
	}
	if name := longestName(text, isName); name != "" {
		return Syntax{Word: name}, len(name)
	}
	length := len(literal.FindString(text))
	length += lengthUntil(text[length:], endsWord)
	if length > 0 {
		return Syntax{Word: text[:length]}, length
	}
	written := sign.FindString(text)
	if ours, ok := respelt[written]; ok {
		return Syntax{Word: ours}, len(written)
	}
	return Syntax{Word: written}, len(written)
}

func lengthUntil(text string, ends func(rune) bool) int {
	if length := strings.IndexFunc(text, ends); length >= 0 {
		return length
	}
	return len(text)
}

// longestName finds a name that holds a sign or a quote, such as follow-up, at the start of a text.
func longestName(text string, isName func(string) bool) (name string) {
	run := text[:lengthUntil(text, endsName)]
	end := lengthUntil(run, endsWord)
	for range mostSignsInName {
		if end == len(run) {
			break
		}
		_, sign := utf8.DecodeRuneInString(run[end:])
		end += sign + lengthUntil(run[end+sign:], endsWord)
		if isName(run[:end]) {
			name = run[:end]
		}
	}
	return name
}

func quotedText(text string) (Syntax, int) {
	quote := text[:1]
	for at := 1; at < len(text); at++ {
		switch {
		case strings.HasPrefix(text[at:], quote+quote):
			at++
		case text[at] == text[0]:
			return Syntax{Word: strings.ReplaceAll(text[1:at], quote+quote, quote), Quoted: true}, at + 1
		}
	}
	return Syntax{}, 0
}
