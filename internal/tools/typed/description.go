package typed

import (
	"fmt"
	"slices"
	"strings"

	"chiron-mcp/internal/access"
	"chiron-mcp/internal/query"
	"chiron-mcp/internal/tools"
)

// description is a reply's account of its question. Each tool adds what it measured to who was counted.
type description struct {
	*query.Criteria
	q *question
	// read lists the columns that the lines have named.
	read []query.Node
}

// describe starts with who is in the cohort.
func (q *question) describe() *description {
	return &description{Criteria: q.cohort.Criteria(nil, ""), q: q}
}

// addColumns adds a line about some columns.
func (d *description) addColumns(label, text string, columns ...column) {
	d.Add(label, text)
	for _, c := range columns {
		d.read = append(d.read, c.expr)
	}
}

// finish counts the visible subjects, and is otherwise [description.finishAmong].
func (d *description) finish() (text string, criteria []string, err error) {
	visible, err := d.q.Count(d.q.ctx, tools.Everybody)
	text, criteria = d.finishAmong(visible)
	return text, criteria, err
}

// finishAmong adds how the data were read, and gives the lines as one text and as a list.
func (d *description) finishAmong(visible access.Count) (text string, criteria []string) {
	q, read := d.q, d.fields()
	if q.cohort.HasTies(read) {
		d.Add("Ties", "a day may have several records, and all are kept. A test passes if one of them does, and arithmetic takes their mean")
	}
	if q.args.MergeSpellings {
		d.Add("Spellings", "values that differ only in case, Unicode form or spacing are one value")
	}
	data := fmt.Sprintf("%s, in which this user may see %s", q.Catalog.Name, q.subjectsInEnglish(visible))
	if slices.ContainsFunc(read, func(field query.Field) bool { return field.Kind() == query.Date && q.YearOnly(field.Concept) }) {
		data += ". Dates that are PHI are given by year"
	}
	d.Add("Data", data)
	return strings.Join(d.Lines(), "\n"), d.Lines()
}

// fields lists the concepts that the question and its columns read.
func (d *description) fields() (fields []query.Field) {
	nodes := append(slices.Clip(d.read), query.And(d.q.members.Steps))
	for _, node := range nodes {
		query.Walk(node, func(node query.Node) bool {
			if field, isField := node.(query.Field); isField {
				fields = append(fields, field)
			}
			return true
		})
	}
	return fields
}

func (q *question) subjectsInEnglish(count access.Count) string {
	switch n, shown := count.Number(); {
	case !shown:
		return "too few subjects to count"
	case q.IsStrict():
		return "about " + subjectCount(n)
	default:
		return subjectCount(n)
	}
}

// counted is the word for what a share or a rate counts.
func (q *question) counted() string {
	if q.cohort.Per != nil {
		return "units"
	}
	return "subjects"
}

// describeCount adds what the count tool measured.
func (q *question) describeCount(by dimensions, stats *statistics) *description {
	d := q.describe()
	for _, dimension := range by {
		d.addColumns("Grouped by", q.labelsInEnglish(dimension.column, dimension.label)+q.eachValue(dimension.column), dimension.column)
	}
	if stats != nil {
		text := "statistics of " + stats.title
		if q.args.Stats.For != "" {
			text += fmt.Sprintf(" (for %s %q)", query.ConceptOf(stats.expr).Prefilter.Name, stats.prefilter)
		}
		d.addColumns("Measured", text+q.valuesTaken(stats.expr), stats.column)
	}
	if share := q.measures.share; share.expr != nil {
		d.addColumns("Measured", fmt.Sprintf("out of all these %s, the share for which %s", q.counted(), share.title), share)
	}
	if m := q.measures; m.events.expr != nil {
		d.addColumns("Measured", fmt.Sprintf("a rate, whose events are %s, and whose days are %s. Both are added up over the %s that have both and whose days are not negative",
			m.events.title, m.days.title, q.counted()), m.events, m.days)
	}
	return d
}

// labelsInEnglish words a column whose values label groups, arms or rows.
func (q *question) labelsInEnglish(c column, label query.Expr) string {
	text := valueInEnglish(c)
	if c.expr.Kind() == query.Date || query.IsAge(c.expr) {
		text = query.Year.Of(c.expr).English(c.title)
	}
	if label.Kind() == query.BinIndex && c.text != periodName {
		text += ", in bins"
	}
	return text
}

// valueInEnglish words a column as a noun that stands alone. The title of a condition is a clause.
func valueInEnglish(c column) string {
	switch expr := c.expr.(type) {
	case query.Holds:
		return "whether " + c.title
	case query.Call:
		if expr.Func.ByRecord && strings.HasPrefix(c.title, "(") {
			return c.title[1 : len(c.title)-1]
		}
	}
	return c.title
}

// eachValue says that groups overlap, if a subject may have several values of a column.
func (q *question) eachValue(c column) string {
	if q.hasSeveral(c.expr) {
		return ". A subject counts under each value that it has"
	}
	return ""
}

// valuesTaken says what the statistics of a column weigh equally.
func (q *question) valuesTaken(expr query.Expr) string {
	source, _ := query.SourceOf(expr)
	switch {
	case q.hasSeveral(expr) || source.Group != nil && !q.isPer(source.Group):
		return ", over all the records"
	case q.cohort.Per != nil:
		return ", one value for each unit"
	}
	return ", one value for each subject"
}

func (d *description) addArms(a *arms) {
	if a.expr != nil {
		d.addColumns("Arms", "by "+d.q.labelsInEnglish(a.by, a.expr)+". A subject with no value, or with several, is left out", a.by)
	}
}

// describeComparison adds the arms and the rows of Table 1.
func (q *question) describeComparison(a *arms, columns []column) *description {
	d := q.describe()
	d.addArms(a)
	for _, c := range columns {
		text := q.labelsInEnglish(c, c.expr) + q.eachValue(c)
		if isNumber(c.expr) {
			text = valueInEnglish(c)
			if source, _ := query.SourceOf(c.expr); q.hasSeveral(c.expr) || source.Group != nil {
				text += ", taking each subject's mean"
			}
		}
		d.addColumns("Measured", text, c)
	}
	return d
}

// addListed adds the columns of a table of subjects.
func (d *description) addListed(columns []column) {
	for _, c := range columns {
		text := valueInEnglish(c)
		if c.expr.Kind() == query.BinIndex && c.text != periodName {
			text += ", in bins"
		}
		if d.q.hasSeveral(c.expr) {
			text += ", as a list of the different values"
		}
		d.addColumns("Listed", text, c)
	}
}

// describeFollowUp says who was followed, from when, to what and for how long.
func (f *following) describeFollowUp() *description {
	d := &description{Criteria: f.cohort.Criteria(f.start.expr, valueInEnglish(f.earliest(f.start))), q: f.question, read: []query.Node{f.start.expr}}
	d.addArms(f.arms)
	d.addColumns("Outcome", f.earliest(f.event).title+" on or after the index date, up to the end of follow-up", f.event)
	for _, date := range f.competing {
		d.addColumns("Competing event", f.earliest(date).title+" on or after the index date. If it comes before the outcome, it ends follow-up", date)
	}
	var stops []string
	for _, end := range f.ends {
		text := valueInEnglish(f.earliest(end))
		if f.inWholeYears(end) {
			text = "the last whole year (of 365 days from the index date) before " + text + ", since exact dates are PHI"
		}
		stops = append(stops, text)
	}
	if f.maxDays != nil {
		stops = append(stops, fmt.Sprintf("day %d after the index date", *f.maxDays))
	}
	until := stops[0]
	if len(stops) > 1 {
		until = "the earliest of: " + strings.Join(stops, "; ")
	}
	d.addColumns("End of follow-up", until+". A subject with no index date or no end, or whose end is before the index date, is left out", f.ends...)
	measured := "the days from the index date to the outcome, or else to the end of follow-up"
	if len(f.competing) > 0 {
		measured += ". Only the cumulative incidence allows for competing events; the other figures take them as censoring"
	}
	d.Add("Measured", measured)
	if f.csv != nil {
		d.addListed(f.csv.columns)
	}
	return d
}
