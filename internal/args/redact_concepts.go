package args

import (
	"cmp"
	"slices"
	"strings"

	"chiron-mcp/internal/query"
)

// concept is a key in a collection or, with no collection, a full id.
type concept struct{ collection, key string }

func (r *redactor) isCollection(name string) bool { return name != "" && r.concepts.Exists(name, "") }

func (r *redactor) isConcept(c concept) bool {
	return c.key != "" && r.concepts.Exists(c.collection, c.key)
}

// all reports whether there is a concept, and each one passes.
func all(concepts []concept, passes func(collection, key string) bool) bool {
	fails := func(c concept) bool { return c.key == "" || !passes(c.collection, c.key) }
	return len(concepts) > 0 && !slices.ContainsFunc(concepts, fails)
}

// collectionOf returns the collection that an object is about, or "".
func (r *redactor) collectionOf(p *place) string {
	switch {
	case p.kind == topLevel:
		return p.text("collection")
	case p.kind == aGroup && p.in.kind == "where":
		return p.key
	case p.kind == aGroup:
		return r.concepts.CollectionOf(p.in.text("concept_id"))
	}
	return ""
}

// conceptsOf returns the concepts that an object's values are compared with. A kind
// of object that is not listed here has none, so its values are redacted.
func (r *redactor) conceptsOf(p *place) []concept {
	concepts, known := r.tested[p]
	if known {
		return concepts
	}
	switch p.kind {
	case aTest:
		concepts = []concept{{r.collectionOf(p.in.in), p.key}}
	case "having":
		concepts = r.conceptsIn(p.text("column"))
	case "bins", "stats":
		concepts = r.conceptsIn(p.text("concept"))
	case "list", "transformation", "columns", "add_columns":
		concepts = []concept{{key: p.text("concept_id")}}
	case "terms", "aggregation_settings":
		concepts = r.conceptsOf(p.in)
	case topLevel:
		concepts = []concept{{p.text("collection"), p.text("concept")}}
		if p.members.Get("concept_id") != nil {
			concepts = []concept{{key: p.text("concept_id")}}
		}
	}
	r.tested[p] = concepts
	return concepts
}

// datesNotPHI judges the dates in a group's when, or in an event rule.
func (r *redactor) datesNotPHI(p *place) bool {
	var collection string
	switch {
	case p.kind == "when" && p.in.members.Get("date") != nil:
		return all([]concept{{r.collectionOf(p.in), p.in.text("date")}}, r.concepts.NotPHI)
	case p.kind == "when" && p.in.kind == aGroup:
		collection = r.collectionOf(p.in)
	case p.kind == "event_rule" && p.key == "transformation":
		collection = r.sets[p.text("entry_id")]
	case p.kind == "event_rule" && p.in.kind == "cohort_def":
		collection = p.in.text("collection_id")
	}
	return collection != "" && r.concepts.EventsNotPHI(collection)
}

// expression keeps the functions and the dictionary's names in a column or a logic,
// and numbers the caller's own names. Every other word is redacted, and so is every
// constant: a date or a bin's edge may be a subject's own.
func (r *redactor) expression(text string) string {
	if whole := r.name(text); whole != Redacted {
		return whole
	}
	term, err := query.Parse(text, r.isName)
	if err != nil {
		return Redacted
	}
	return r.term(term).String()
}

func (r *redactor) term(term query.Syntax) query.Syntax {
	if term.Quoted {
		return query.Syntax{Word: Redacted}
	}
	if term.Args == nil {
		return query.Syntax{Word: r.name(term.Word)}
	}
	kept := query.Syntax{Word: Redacted}
	if term.IsSign() || isFunction(term.Word) {
		kept.Word = term.Word
	}
	for _, arg := range term.Args {
		kept.Args = append(kept.Args, r.term(arg))
	}
	return kept
}

func isFunction(word string) bool {
	return query.FuncNamed(word) != nil || slices.Contains([]string{"and", "or", "not", "at_least", "in", "missing", "start", "end"}, strings.ToLower(word))
}

func (r *redactor) isName(word string) bool {
	_, isGroup := r.groups[word]
	return isGroup || r.isCollection(word) || cmp.Or(r.atPath(word), r.inGroup(word)).key != ""
}

// name returns what may be kept of a word that is no function.
func (r *redactor) name(word string) string {
	if r.isCollection(word) || r.atPath(word).key != "" || word == "data_end" {
		return word
	}
	if _, isGroup := r.groups[word]; isGroup {
		return r.label(word)
	}
	if word == "period" {
		return word
	}
	if c := r.inGroup(word); c.key != "" {
		return r.label(strings.TrimSuffix(word, "."+c.key)) + "." + c.key
	}
	return Redacted
}

// conceptsIn returns the concept of each operand of a column. An operand that is
// no concept, such as a constant or a group's dates, gives an empty one.
func (r *redactor) conceptsIn(column string) (concepts []concept) {
	term, err := query.Parse(column, r.isName)
	if err != nil {
		return []concept{r.atPath(column)}
	}
	var visit func(query.Syntax)
	visit = func(term query.Syntax) {
		for _, arg := range term.Args {
			visit(arg)
		}
		if term.Args != nil {
			return
		}
		var c concept
		if !term.Quoted {
			c = cmp.Or(r.atPath(term.Word), r.inGroup(term.Word))
		}
		concepts = append(concepts, c)
	}
	visit(term)
	return concepts
}

// counting are the functions that give a number of records or a span of time.
var counting = []*query.Func{query.RecordCount, query.Days, query.Years}

// testsACount reports whether a test's column is a call of one of those.
func (r *redactor) testsACount(p *place) bool {
	term, err := query.Parse(p.text("column"), r.isName)
	return p.kind == "having" && err == nil && term.Args != nil && slices.Contains(counting, query.FuncNamed(term.Word))
}

// atPath finds a full id, or collection.concept, where either key may hold dots.
func (r *redactor) atPath(path string) concept {
	const longest = 600
	if len(path) > longest {
		return concept{}
	}
	for i := 1; i < len(path); i++ {
		if path[i] == '.' && r.isConcept(concept{path[:i], path[i+1:]}) {
			return concept{path[:i], path[i+1:]}
		}
	}
	if r.isConcept(concept{key: path}) {
		return concept{key: path}
	}
	return concept{}
}

// inGroup finds group.concept.
func (r *redactor) inGroup(path string) concept {
	group, key, _ := strings.Cut(path, ".")
	c := concept{r.groups[group], key}
	if c.collection == "" || !r.isConcept(c) {
		return concept{}
	}
	return c
}
