package postgres

import (
	"fmt"
	"regexp"
	"slices"
	"strings"

	"chiron-mcp/internal/query"
)

const (
	// searchedLength is how many characters of a text are searched. PostgreSQL
	// fails on a text with more than a megabyte of distinct words.
	searchedLength = 100_000
	language       = "'pg_catalog.english'::regconfig"
)

// searchedPart spares a short text the call of left, which counts every character.
func searchedPart(text string) string {
	return fmt.Sprintf("CASE WHEN octet_length(%[1]s) <= %[2]d THEN %[1]s ELSE left(%[1]s, %[2]d) END", text, searchedLength)
}

// wordSearch writes the SQL of one full-text query. PostgreSQL drops very common words and
// signs, and would read "hepatitis A" as any hepatitis. So those that the query has are
// first respelt, in it and in the text, as words that PostgreSQL keeps.
type wordSearch struct {
	*builder
	alternatives [][]query.Term
	// terms is the array of every term's text, and common a pattern for the very common words among them.
	terms, common string
	// signed says that a term has a sign as HER2+ does, and compared as <7 does.
	signed, compared bool
}

// respelt ends a word that stands for a common one, or for a sign.
const respelt = "0qq"

var (
	endsInSign = regexp.MustCompile(`\+|-([^\pL\pN]|$)`)
	compares   = regexp.MustCompile(`[<>]=? *\d`)
)

func (b *builder) wordSearch(words string) wordSearch {
	w := wordSearch{builder: b, alternatives: query.ParseWords(words)}
	var texts []string
	for _, term := range slices.Concat(w.alternatives...) {
		texts = append(texts, term.Text)
	}
	w.terms, w.signed = b.bind(texts, "text[]"), slices.ContainsFunc(texts, endsInSign.MatchString)
	w.compared = slices.ContainsFunc(texts, compares.MatchString)
	w.common = fmt.Sprintf(`(SELECT '\m(' || coalesce(string_agg(word, '|'), '') || ')\M'
	FROM unnest(%s) term, regexp_split_to_table(%s, '[^[:alnum:]]+') word WHERE word ~ '^[A-Za-z]+$' AND to_tsvector(%s, word) = '')`,
		w.terms, plainText("term"), language)
	return w
}

// hasWords is true of a text that matches a full-text query.
func (b *builder) hasWords(text, words string) string { return b.wordSearch(words).matches(text) }

func (w wordSearch) matches(text string) string {
	return and(w.mayMatch(text), w.vector(searchedPart(text))+" @@ "+w.query(w.exactText))
}

func (w wordSearch) rank(text string) string {
	return "ts_rank(" + w.vector(text) + ", " + w.query(w.exactText) + ", 1)::float8"
}

func (w wordSearch) vector(text string) string {
	return "to_tsvector(" + language + ", " + w.exactText(text) + ")"
}

// mayMatch passes every text that has the words, and few others. The warehouse
// has no text index, and this costs far less than parsing a text: a word begins with
// its stem, but for the stem's ending, as "dying" does with "die".
func (w wordSearch) mayMatch(text string) string {
	// Beyond ASCII, a word may be spelt otherwise than its stem. This form of length is the quicker on ASCII.
	passes := []string{"(SELECT getdatabaseencoding() <> 'UTF8')", fmt.Sprintf("octet_length(%[1]s) <> length(convert_to(%[1]s, 'UTF8'), 'UTF8')", text)}
	for _, terms := range w.alternatives {
		passes = append(passes, fmt.Sprintf(`lower(%s) LIKE ALL (ARRAY(SELECT '%%' || regexp_replace(stem, '([il]e|.)$', '') || '%%'
	FROM unnest(%s) term, unnest(tsvector_to_array(%s)) stem WHERE stem ~ '^[a-z0-9]+$'))`, inBytes(text), w.bind(query.Required(terms), "text[]"), textVector("term")))
	}
	return or(passes...)
}

// query writes the tsquery, from terms that are spelt in the given way. PostgreSQL's
// own reader of such queries takes any dash to exclude.
func (w wordSearch) query(spell func(text string) string) string {
	var alternatives []string
	place := 0
	for _, terms := range w.alternatives {
		var all []string
		for _, term := range terms {
			place++
			operand := fmt.Sprintf("terms[%d]", place)
			if term.Excluded {
				operand = "(!! " + operand + ")"
			}
			all = append(all, operand)
		}
		alternatives = append(alternatives, "("+strings.Join(all, " && ")+")")
	}
	if alternatives == nil {
		return "''::tsquery"
	}
	return fmt.Sprintf(`(SELECT %s FROM (SELECT ARRAY(
	SELECT phraseto_tsquery(%s, %s) FROM unnest(%s) WITH ORDINALITY typed (term, n) ORDER BY n) OFFSET 0) parsed (terms))`,
		strings.Join(alternatives, " || "), language, spell("term"), w.terms)
}

// exactText is [plainText] with the query's common words, and any signs, respelt.
func (w wordSearch) exactText(text string) string {
	text = unaccented(text)
	if w.signed {
		// A dash is a minus only after a short word or a number, as in ER- and HER2-. In "psoriasis- worse" it is not.
		text = replaced(text, `(\m[[:alnum:]]{1,4}|[0-9])[-\u2010-\u2013\u2212](?![[:alnum:]-])`, `\1 minus`+respelt+" ")
		text = replaced(text, `(?<=[[:alnum:]+])\+`, " plus"+respelt+" ")
	}
	if w.compared {
		for _, sign := range [][2]string{{`<=|\u2264`, "atmost"}, {`>=|\u2265`, "atleast"}, {"<", "less"}, {">", "more"}} {
			text = replaced(text, "("+sign[0]+") *(?=[0-9])", " "+sign[1]+respelt+" ")
		}
	}
	return fmt.Sprintf(`regexp_replace(%s, %s, '\1%s', 'gi')`, unpunctuated(text), w.common, respelt)
}

func textVector(text string) string { return "to_tsvector(" + language + ", " + plainText(text) + ")" }

// plainText evens out how a text is typed. Its SQL needs no extension, and holds
// only ASCII, so that a warehouse in any encoding can read it.
func plainText(text string) string { return unpunctuated(unaccented(text)) }

func unaccented(text string) string {
	return fmt.Sprintf(`CASE WHEN getdatabaseencoding() IN ('LATIN1', 'WIN1252') THEN to_ascii(%[1]s, 'LATIN1')`+
		` WHEN getdatabaseencoding() = 'UTF8' AND %[1]s ~ '[^\x01-\x7f]' THEN regexp_replace(normalize(%[1]s, NFKD), '[\u0300-\u036f]', '', 'g') ELSE %[1]s END`, text)
}

// unpunctuated takes out a possessive, and the punctuation with which PostgreSQL would
// read "nausea/vomiting" as a path and "COVID-19" as holding a negative number.
func unpunctuated(text string) string {
	return replaced(text, `[''\u02bc\u2019][sS]\M|\.(?=[[:alpha:]])|[-/\u02bc\u2010-\u201f\u2212]`, " ")
}

func replaced(text, pattern, with string) string {
	return fmt.Sprintf("regexp_replace(%s, '%s', '%s', 'g')", text, pattern, with)
}
