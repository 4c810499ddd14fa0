package typed

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"chiron-mcp/internal/call"
	"chiron-mcp/internal/query"
	"chiron-mcp/internal/study"
	"chiron-mcp/internal/tools"
)

const (
	maxEnds = 10
	maxDays = 200 // of at_days
)

type followUpArgs struct {
	studyArgs
	By      string   `json:"by,omitempty" jsonschema_description:"One column, whose values are the arms."`
	Start   string   `json:"start" jsonschema_description:"A date column, or a group's name. Its earliest date is day 0."`
	Event   string   `json:"event" jsonschema_description:"Its earliest date from day 0 on is the event."`
	End     []string `json:"end,omitempty" jsonschema_description:"Follow-up stops at the earliest of these dates. Give this, max_days or both."`
	MaxDays *int64   `json:"max_days,omitempty" jsonschema:"minimum=0,maximum=1700000"`
	AtDays  []int64  `json:"at_days,omitempty" jsonschema_description:"The days to give survival on."`
}

type followUpReply struct {
	Description string        `json:"description"`
	By          *titledColumn `json:"by,omitempty"`
	Arms        []followedArm `json:"arms"`
	LogRank     *logRank      `json:"log_rank,omitempty"`
	LeftOut     notFollowed   `json:"left_out"`
	Note        string        `json:"note"`
	Warnings    []string      `json:"warnings,omitempty"`
}

// notFollowed counts each member that is left out under the first reason that applies.
type notFollowed struct {
	leftOut
	NoStart         int64 `json:"no_start"`
	NoEnd           int64 `json:"no_end"`
	EndsBeforeStart int64 `json:"ends_before_start"`
}

type followedArm struct {
	armSize
	Events      int64      `json:"events"`
	PersonYears float64    `json:"person_years"`
	Rate        *float64   `json:"rate_per_1000,omitempty"`
	RateLow     *float64   `json:"rate_low,omitempty"`
	RateHigh    *float64   `json:"rate_high,omitempty"`
	MedianDays  *float64   `json:"median_days,omitempty"`
	Survival    []survival `json:"survival"`
}

type survival struct {
	Day      int64    `json:"day"`
	AtRisk   int64    `json:"at_risk"`
	Survival *float64 `json:"survival,omitempty"`
	Low      *float64 `json:"low,omitempty"`
	High     *float64 `json:"high,omitempty"`
}

type logRank struct {
	ChiSquare float64 `json:"chi_square"`
	DF        int     `json:"df"`
	P         float64 `json:"p"`
}

// The labels of the breakdown that follow-up is computed from, after the arm. The
// days from the start to each end come last.
const (
	hasStartLabel = 1 + iota
	earlierEventLabel
	eventLabel
	firstEndLabel
)

func followUp(ctx context.Context, r *tools.Request, args followUpArgs) (reply followUpReply, err error) {
	q, err := args.open(ctx, r)
	if err != nil {
		return reply, err
	}
	arms, err := q.readArms(ctx, args.By)
	if err != nil {
		return reply, err
	}
	times, english, err := q.readTimes(args)
	if err != nil {
		return reply, err
	}
	frames, err := q.ask(ctx, arms.sized(), query.Breakdown{By: append([]query.Expr{arms.expr}, times...), Subjects: true})
	if err == nil {
		err = arms.fill(q, frames[0])
	}
	if err != nil {
		return reply, err
	}

	reply = followUpReply{Description: q.describe(arms.english(), english), By: arms.titled(), Arms: []followedArm{}, Note: unadjusted}
	reply.LeftOut.leftOut = arms.leftOut
	followed := make([]study.Arm, len(arms.values))
	var earlier int64
	for _, cell := range frames[1].Cells {
		subjects, _ := cell.Subjects.Number()
		if arm := arms.of(cell); arm >= 0 && reply.LeftOut.follow(&followed[arm], subjects, cell.Labels, args.MaxDays) {
			earlier += subjects * cell.Labels[earlierEventLabel].Int
		}
	}
	if earlier > 0 {
		q.warn("%d of the subjects followed had the event before day 0, which is not counted. To leave them out, "+
			`add a group for the event with "count": {"max": 0} and "when": {"relative_to": …, "to_days": -1}.`, earlier)
	}
	reply.addArms(arms, followed, args.AtDays)
	reply.Warnings, r.Trace.Rows = q.allWarnings(), len(reply.Arms)
	return reply, nil
}

// readTimes returns the labels that follow-up needs of each subject, and says what they mean.
func (q *question) readTimes(args followUpArgs) (times []query.Expr, english string, err error) {
	switch {
	case len(args.End) == 0 && args.MaxDays == nil:
		return nil, "", call.Invalidf("Give end, max_days or both. Without an end to follow-up, the time of a subject with no event is not known.")
	case len(args.End) > maxEnds || len(args.AtDays) > maxDays:
		return nil, "", call.Limitedf("end takes at most %d columns, and at_days %d days.", maxEnds, maxDays)
	case slices.ContainsFunc(args.AtDays, func(day int64) bool { return day < 0 }):
		return nil, "", call.Invalidf("at_days counts from day 0, so none can be negative.")
	}
	start, err := q.readDate(args.Start)
	if err != nil {
		return nil, "", call.At("start", err)
	}
	var titles []string
	for i, text := range append([]string{args.Event}, args.End...) {
		date, err := q.readDate(text)
		var span column
		if err == nil {
			span, err = apply(query.Days, start, date)
		}
		if err != nil {
			return nil, "", call.At([]string{"event", "end"}[min(i, 1)], err)
		}
		if titles = append(titles, date.title); i == 0 {
			q.warnOfRequiredEvent(date)
			hasStart := query.Test{Of: start.expr, Match: query.Match{Present: true}}
			before := query.Test{Of: span.expr, Match: query.Match{High: &query.Bound{Value: query.Whole(-1)}}}
			times = []query.Expr{query.Holds{Pred: hasStart}, query.Holds{Pred: before}}
			span.expr = query.DaysToNext.Of(start.expr, date.expr)
		}
		times = append(times, span.expr)
	}
	stops := titles[1:]
	if args.MaxDays != nil {
		stops = append(stops, fmt.Sprint("day ", *args.MaxDays))
	}
	return times, fmt.Sprintf("Each is followed from %s (day 0) to %s on or after that day, or else to the earliest of: %s.",
		firstOf(start.title), firstOf(titles[0]), strings.Join(stops, "; ")), nil
}

// firstOf words the earliest date of a column. The title of a min or a max names one date already.
func firstOf(title string) string {
	if strings.HasPrefix(title, "the ") {
		return title
	}
	return "the first " + title
}

// warnOfRequiredEvent finds an event that every member must have had.
func (q *question) warnOfRequiredEvent(event column) {
	if field, ok := event.expr.(query.Field); ok && field.Group != nil && field.Group.Count.Min > 0 && q.cohort.Requires(q.cohort.SetOf(field.Group)) {
		q.warn(`The group %s is required, so only subjects who had the event are followed. To follow the others too, give it "optional": true.`, field.Group.Name)
	}
}

// follow adds subjects with the same labels to their arm, or counts why it cannot.
func (n *notFollowed) follow(arm *study.Arm, subjects int64, labels []query.Value, maxDays *int64) bool {
	var stops []int64
	for _, end := range labels[firstEndLabel:] {
		if end.Kind != query.None {
			stops = append(stops, end.Int)
		}
	}
	noEnd := len(labels) > firstEndLabel && stops == nil
	if maxDays != nil {
		stops = append(stops, *maxDays)
	}
	switch event := labels[eventLabel]; {
	case labels[hasStartLabel].Int == 0:
		n.NoStart += subjects
	case noEnd:
		n.NoEnd += subjects
	case slices.Min(stops) < 0:
		n.EndsBeforeStart += subjects
	case event.Kind != query.None && event.Int <= slices.Min(stops):
		arm.Add(subjects, event.Int, true)
		return true
	default:
		arm.Add(subjects, slices.Min(stops), false)
		return true
	}
	return false
}

func (reply *followUpReply) addArms(arms *arms, followed []study.Arm, days []int64) {
	var present []*study.Arm
	var curves []study.Curve
	var longest int64
	for i := range followed {
		if arm := &followed[i]; arm.Subjects > 0 {
			present, curves = append(present, arm), append(curves, arm.KaplanMeier())
			longest = max(longest, curves[len(curves)-1].LastDay())
			reply.Arms = append(reply.Arms, rates(arms.label(i), arm))
		}
	}
	if len(days) == 0 {
		days = roundDays(longest)
	}
	for i, curve := range curves {
		if median, ok := curve.Median(); ok {
			reply.Arms[i].MedianDays = &median
		}
		for _, day := range days {
			at := curve.At(day)
			reply.Arms[i].Survival = append(reply.Arms[i].Survival, survival{day, at.AtRisk, rounded(at.Survival), rounded(at.Low), rounded(at.High)})
		}
	}
	if test, ok := study.CompareSurvival(present); ok {
		reply.LogRank = &logRank{*rounded(test.ChiSquare), test.DF, *rounded(test.P)}
	}
}

func rates(label string, arm *study.Arm) followedArm {
	years := float64(arm.PersonDays) / query.DaysPerYear
	low, high := study.PoissonInterval(arm.Events)
	return followedArm{
		armSize: armSize{label, arm.Subjects}, Events: arm.Events, PersonYears: *rounded(years),
		Rate: rounded(1000 * float64(arm.Events) / years), RateLow: rounded(1000 * low / years), RateHigh: rounded(1000 * high / years),
	}
}

// roundDays gives about ten round days from 0 to the longest follow-up, which is the last.
func roundDays(longest int64) (days []int64) {
	step := max(longest/10, 1)
	for _, round := range []int64{1, 2, 5, 7, 14, 30, 60, 90, 180, 365, 730, 1825, 3650} {
		if 13*round > longest {
			step = round
			break
		}
	}
	for day := int64(0); day < longest; day += step {
		days = append(days, day)
	}
	return append(days, longest)
}
