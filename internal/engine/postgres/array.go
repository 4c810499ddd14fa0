package postgres

import "strings"

// arrayReader reads a text[] as PostgreSQL writes it, such as {1,NULL,"a \"b\""}.
// It reuses its memory. pgx's reader allocates for each element, and took as long
// over a table of subjects as PostgreSQL took to work the table out.
type arrayReader struct {
	elements []string
	texts    texts
}

// read returns texts that are valid until the next reading.
func (r *arrayReader) read(literal string) texts {
	r.elements, r.texts = r.elements[:0], r.texts[:0]
	for rest := literal[1 : len(literal)-1]; rest != ""; {
		var element string
		quoted := rest[0] == '"'
		if quoted {
			element, rest = cutQuoted(rest[1:])
		} else {
			element, rest, _ = strings.Cut(rest, ",")
		}
		if !quoted && element == "NULL" {
			r.texts = append(r.texts, nil)
			continue
		}
		r.elements = append(r.elements, element)
		r.texts = append(r.texts, &r.elements[len(r.elements)-1])
	}
	return r.texts
}

var unescape = strings.NewReplacer(`\\`, `\`, `\"`, `"`)

// cutQuoted cuts an element off at its closing quote, and drops any comma after that.
func cutQuoted(text string) (element, rest string) {
	end, escaped := 0, false
	for ; text[end] != '"'; end++ {
		if text[end] == '\\' {
			escaped = true
			end++
		}
	}
	element = text[:end]
	if escaped {
		element = unescape.Replace(element)
	}
	return element, strings.TrimPrefix(text[end+1:], ",")
}
