package access

import (
	"sync"
	"time"

	"chiron-mcp/internal/catalog"
	"chiron-mcp/internal/catalog/dictionary"
	"chiron-mcp/internal/query"
)

// Evaluate answers a plan with true counts.
type Evaluate func(Plan) (query.Answer, error)

// Data is how a view reads what its own rules depend on. Its answers never leave this package.
type Data struct {
	// Cached keeps each answer for as long as the data stay the same.
	Cached Evaluate
	// Quick uses the evaluator that will answer the call itself.
	Quick Evaluate

	// capNotes tells of the ages and years that the call's answers have had capped.
	capNotes []string
}

// DataEnd is when the data end, as one identity sees them.
type DataEnd struct {
	// Day is a midnight in UTC. It is an open date.
	Day time.Time
	// Found is false if no record gives the day, which is then today.
	Found bool
}

// Reading returns the view with a way to read the warehouse, for the length of one call.
func (v *View) Reading(data Data) *View {
	reading := *v
	reading.data = &data
	reading.dataEnd = sync.OnceValues(reading.findDataEnd)
	return &reading
}

// DataEnd gives the last day of the month of the latest record, or today if that is
// sooner. The warehouse is read only when this is first called.
func (v *View) DataEnd() (DataEnd, error) {
	if v.data == nil {
		return DataEnd{Day: v.today}, nil
	}
	return v.dataEnd()
}

// Today is the site's date, as a midnight in UTC.
func (id *Identity) Today() time.Time { return id.today }

// afterPlaceholders is the first day after those that spreadsheets and databases store for "no date".
var afterPlaceholders = time.Date(1900, time.January, 2, 0, 0, 0, 0, time.UTC)

func (v *View) findDataEnd() (DataEnd, error) {
	end := DataEnd{Day: v.today}
	if v.IsMasked() {
		everybody, err := v.measure(v.data.Cached, query.Breakdown{Subjects: true})
		// Among so few, the month would be one known subject's own.
		if err != nil || everybody[0].Subjects <= int64(v.policy.MaskLimit) {
			return end, err
		}
	}
	from := afterPlaceholders
	for _, collection := range v.Collections() {
		start := collection.DefaultStart()
		if collection.IsRoot() || collection.ManyToMany || start == nil || !start.Is(dictionary.Dates) || !v.Allows(start) || from.After(v.today) {
			continue
		}
		latest, err := v.latestDate(start, from)
		if err != nil {
			return DataEnd{}, err
		}
		if !latest.IsZero() {
			// The collections that follow need only be searched for a later month.
			from = time.Date(latest.Year(), latest.Month()+1, 1, 0, 0, 0, 0, time.UTC)
			end.Found = true
		}
	}
	if end.Found && !from.After(v.today) {
		end.Day = from.AddDate(0, 0, -1)
	}
	return end, nil
}

// latestDate finds a concept's latest date from a day up to today. With none it is zero.
// It first searches the month of the latest date that anybody has, which SQL finds in its index.
func (v *View) latestDate(concept *catalog.Concept, from time.Time) (time.Time, error) {
	ofAnybody := query.Plan{Visible: query.And{}}.With(query.Breakdown{Summary: &query.Summarize{Of: query.Field{Concept: concept}, Range: true}})
	answer, err := v.data.Cached(Plan{plan: ofAnybody, view: v})
	if err != nil {
		return time.Time{}, err
	}
	last := v.today
	for _, cell := range answer.Frames[0].Cells {
		if date := cell.Summary.Max; date.Kind == query.Date && date.Time().Before(last) {
			last = date.Time()
		}
	}
	visible, err := v.visible()
	if err != nil {
		return time.Time{}, err
	}
	if len(query.Conjuncts(visible)) == 0 && last.Before(v.today) && !last.Before(from) {
		return last, nil // the identity sees everybody
	}
	month := time.Date(last.Year(), last.Month(), 1, 0, 0, 0, 0, time.UTC)
	if month.After(from) {
		latest, err := v.searchDates(concept, month)
		if err != nil || !latest.IsZero() {
			return latest, err
		}
	}
	return v.searchDates(concept, from)
}

// searchDates reads all the visible dates from a day up to today, and returns the latest.
func (v *View) searchDates(concept *catalog.Concept, from time.Time) (latest time.Time, err error) {
	field := query.Field{Concept: concept}
	breakdown := query.Breakdown{
		Joins:   []query.Join{{Source: field.Source(), Keep: query.Test{Of: field, Match: query.Match{From: from, To: v.today}}}},
		Summary: &query.Summarize{Of: field, Range: true},
	}
	if concept.Multi { // a record that passes may have other dates that do not
		breakdown.By = []query.Expr{field}
	}
	cells, err := v.measure(v.data.Cached, breakdown)
	for _, cell := range cells {
		date := cell.Summary.Max
		if date.Kind == query.Date && !date.Time().Before(from) && !date.Time().After(v.today) && date.Time().After(latest) {
			latest = date.Time()
		}
	}
	return latest, err
}

// measure gives the true cells of a breakdown of the visible subjects who meet some steps.
func (v *View) measure(evaluate Evaluate, breakdown query.Breakdown, steps ...query.Pred) ([]query.Cell, error) {
	visible, err := v.visible()
	if err != nil {
		return nil, err
	}
	answer, err := evaluate(Plan{plan: query.Plan{Visible: visible, Steps: steps}.With(breakdown), view: v})
	if err != nil {
		return nil, err
	}
	return answer.Frames[0].Cells, nil
}
