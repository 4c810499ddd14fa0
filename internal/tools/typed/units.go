package typed

import (
	"cmp"
	"fmt"
	"strconv"
	"time"

	"chiron-mcp/generator/kit"
	"chiron-mcp/internal/call"
	"chiron-mcp/internal/query"
)

const (
	// periodName is the group that `periods` makes.
	periodName = "period"
	maxPeriods = 240
)

var monthsIn = map[string]int{"year": 12, "quarter": 3, "month": 1}

// addPeriods reads `periods`.
func (q *question) addPeriods(given kit.Periods) error {
	from, errFrom := query.ParseISODate(given.From, query.FirstOfPeriod)
	to, errTo := query.ParseISODate(given.To, query.LastOfPeriod)
	months := monthsIn[given.Every]
	switch err := cmp.Or(call.At("from", errFrom), call.At("to", errTo)); {
	case err != nil:
		return err
	case months == 0:
		return call.Invalidf("every must be year, quarter or month.")
	case from.After(to):
		return call.Invalidf("from is after to.")
	case q.groups[periodName] != nil:
		return call.Invalidf("it makes the group %s, so no other may have that name.", periodName)
	}
	set := &query.Set{Records: query.Records{Name: periodName, Count: query.Count{Min: 1}}, Alias: periodName, Excused: true}
	start := time.Date(from.Year(), from.Month()-(from.Month()-1)%time.Month(months), 1, 0, 0, 0, 0, time.UTC)
	for ; !start.After(to); start = start.AddDate(0, months, 0) {
		if len(set.Fixed) == maxPeriods {
			return call.Limitedf("there are more than %d periods, which is the limit. Use longer ones, or a shorter range.", maxPeriods)
		}
		set.Fixed = append(set.Fixed, query.Span{Start: query.DayOf(start), End: query.DayOf(start.AddDate(0, months, -1))})
	}
	q.groups[periodName], q.cohort.Per, q.cohort.Every = set, set, given.Every
	q.cohort.Sets = append(q.cohort.Sets, set)
	return nil
}

// hasPeriods reports whether the units are calendar periods.
func (q *question) hasPeriods() bool { return q.args.Periods != nil }

// periodColumn gives each period its label. It is a bin, so that periods keep their order.
func (q *question) periodColumn() column {
	bin := query.Bin{Of: query.Edge{Group: &q.cohort.Per.Records}, Names: map[string]string{}}
	for i, span := range q.cohort.Per.Fixed {
		start := query.DateValue(float64(span.Start)).Time()
		bin.Edges = append(bin.Edges, query.Whole(span.Start))
		bin.Names[strconv.Itoa(i+1)] = map[string]string{
			"year":    start.Format("2006"),
			"quarter": fmt.Sprintf("%04d-Q%d", start.Year(), (start.Month()+2)/3),
			"month":   start.Format("2006-01"),
		}[q.cohort.Every]
	}
	return column{title: "calendar " + q.cohort.Every, expr: bin.Call()}
}

// readPer reads `per`.
func (q *question) readPer() error {
	if name := q.args.Per; name != "" {
		set, err := findGroup(name, q.groups)
		switch {
		case q.hasPeriods() && name != periodName:
			return call.Invalidf(`periods already asks once for each period. To count a group's records by year, leave periods out, and put year(%s) in by.`, name)
		case err != nil:
			return err
		case set.Optional:
			return call.Invalidf("the group %s is optional, but each unit is one of its records. Take optional off it.", call.Quote(name))
		}
		q.cohort.Per, set.Cited = set, true
	}
	for _, set := range q.cohort.Sets {
		if q.cohort.Per != nil && set.Pick == query.FirstQualifying {
			return call.Invalidf("per and periods ask about every record, and the pick first_qualifying about only the first that qualifies. Use one of them.")
		}
	}
	return nil
}
