package query

import (
	"fmt"
	"strings"
)

// Title says what an expression gives, in the dictionary's names. It calls a group what the
// caller did, and so suits a refusal. A description uses [Cohort.Title].
func Title(expr Expr) string {
	switch expr := expr.(type) {
	case Field:
		if expr.Group != nil {
			return expr.Concept.Name + " of " + expr.Group.Name
		}
		return expr.Concept.Name
	case Edge:
		return expr.english(expr.Group.Name)
	case Const:
		return expr.Value.String()
	case Holds:
		return "whether a condition holds"
	case Each:
		if expr.Group != nil {
			return expr.Group.Name
		}
		return expr.Collection.Name
	case Call:
		args := make([]string, len(expr.Args))
		for i, arg := range expr.Args {
			for IsCall(arg, Real) { // which is understood
				arg = Unwrap(arg)
			}
			args[i] = Title(arg)
		}
		return expr.English(args...)
	}
	panic(fmt.Sprintf("query: a %T has no English", expr))
}

func (e Edge) english(group string) string {
	switch fixed := e.Group.Fixed; {
	case fixed != nil && !e.Group.IsPeriods():
		return "the end of the data (" + DateValue(float64(fixed[0].End)).String() + ")"
	case e.End:
		return "the end of " + group
	}
	return "the start of " + group
}

const ofTheSubject = "the subject's "

// Title words a [Field], an [Edge] or an [Each] for a researcher: a concept
// with its collection, and a group by its term.
func (c *Cohort) Title(expr Expr) string {
	switch expr := expr.(type) {
	case Field:
		switch concept := expr.Concept; {
		case expr.Group != nil:
			return "the " + concept.Name + " of " + c.termOf(expr.Group)
		case concept.Collection.IsRoot():
			return ofTheSubject + concept.Name
		default:
			return "the " + concept.Name + " of all " + concept.Collection.Name + " records"
		}
	case Edge:
		return expr.english(c.termOf(expr.Group))
	case Each:
		if expr.Group != nil {
			return c.termOf(expr.Group)
		}
	}
	return Title(expr)
}

// WithoutArticle takes "the", or "the subject's", off the start of a title.
func WithoutArticle(title string) string {
	return strings.TrimPrefix(strings.TrimPrefix(title, ofTheSubject), "the ")
}

// Qualified puts a word such as "earliest" before a title.
func Qualified(word, title string) string {
	switch {
	case strings.HasPrefix(title, ofTheSubject):
		return ofTheSubject + word + " " + WithoutArticle(title)
	case strings.HasPrefix(title, "("):
		return "the " + word + " of " + title
	}
	return "the " + word + " " + WithoutArticle(title)
}

// English words the call, given the words for each argument.
func (c Call) English(args ...string) string {
	format := c.Func.english
	if c.Func.englishOfDates != "" && c.Args[0].Kind() == Date {
		format = c.Func.englishOfDates
	}
	if last := len(c.Func.Takes) - 1; len(args) > last+1 {
		rest := "of (" + strings.Join(args[last:], "; ") + ")"
		if c.Func.ByRecord {
			rest = strings.Join(args[last:], ", or else ")
		}
		args = append(args[:last:last], rest)
	}
	if words := strings.Fields(format); len(words) == 3 && words[0] == "the" { // as in "the mean %s"
		return Qualified(words[1], args[0])
	}
	return fill(format, args)
}
