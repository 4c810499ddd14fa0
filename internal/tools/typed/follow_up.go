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

func followUp(ctx context.Context, r *tools.Request, args followUpArgs) (reply followUpReply, err error) {
	q, err := args.open(ctx, r)
	if err != nil {
		return reply, err
	}
	arms, err := q.readArms(ctx, args.By)
	if err != nil {
		return reply, err
	}
	dates, err := q.readFollowUp(args)
	if err != nil {
		return reply, err
	}
	table, err := arms.tabulate(ctx, q, dates.tabulation())
	if err != nil {
		return reply, err
	}
	followed := arms.Follow(study.Times{
		HasStart: &table.Values[0], EarlierEvent: &table.Values[1],
		Event: table.Numbers[0], Ends: table.Numbers[1:], MaxDays: args.MaxDays,
	})
	if followed.EarlierEvents > 0 {
		q.warn("%d of the subjects followed had the event before day 0, which is not counted. To leave them out, "+
			`add a group for the event with "count": {"max": 0} and "when": {"relative_to": …, "to_days": -1}.`, followed.EarlierEvents)
	}

	reply = followUpReply{
		Description: q.describe(arms.english(), dates.english(args.MaxDays)), By: arms.titled(), Arms: []followedArm{}, Note: unadjusted,
		LeftOut: notFollowed{arms.leftOut(), followed.NoStart, followed.NoEnd, followed.EndsBeforeStart},
	}
	reply.addArms(arms, followed.Arms, args.AtDays)
	reply.Warnings = q.allWarnings()
	r.Trace.Rows = len(reply.Arms)
	return reply, nil
}

// followUpDates are the date columns of a follow-up.
type followUpDates struct {
	start, event column
	ends         []column
}

func (q *question) readFollowUp(args followUpArgs) (dates followUpDates, err error) {
	switch {
	case len(args.End) == 0 && args.MaxDays == nil:
		return dates, call.Invalidf("Give end, max_days or both. Without an end to follow-up, the time of a subject with no event is not known.")
	case len(args.End) > maxEnds || len(args.AtDays) > maxDays:
		return dates, call.Limitedf("end takes at most %d columns, and at_days %d days.", maxEnds, maxDays)
	case slices.ContainsFunc(args.AtDays, func(day int64) bool { return day < 0 }):
		return dates, call.Invalidf("at_days counts from day 0, so none can be negative.")
	}
	dates.start, err = q.readDate(args.Start)
	if err != nil {
		return dates, call.At("start", err)
	}
	dates.event, err = q.readDateAfter(dates.start, args.Event)
	if err != nil {
		return dates, call.At("event", err)
	}
	q.warnOfRequiredEvent(dates.event)
	for _, text := range args.End {
		end, err := q.readDateAfter(dates.start, text)
		if err != nil {
			return dates, call.At("end", err)
		}
		dates.ends = append(dates.ends, end)
	}
	return dates, nil
}

// readDateAfter reads a date to which days can be counted from the start.
func (q *question) readDateAfter(start column, text string) (column, error) {
	date, err := q.readDate(text)
	if err != nil {
		return date, err
	}
	_, err = apply(query.Days, start, date)
	return date, err
}

// tabulation asks for the columns of [study.Times], in its order. They are spans,
// not dates, so an identity that may see only the years of dates can have them.
func (d followUpDates) tabulation() query.Tabulation {
	hasStart := query.Test{Of: d.start.expr, Match: query.Match{Present: true}}
	earlierEvent := query.Test{Of: query.Days.Of(d.start.expr, d.event.expr), Match: query.Match{High: &query.Bound{Value: query.Whole(-1)}}}
	asked := query.Tabulation{
		Values:  []query.Expr{query.Holds{Pred: hasStart}, query.Holds{Pred: earlierEvent}},
		Numbers: []query.Expr{query.DaysToNext.Of(d.start.expr, d.event.expr)},
	}
	for _, end := range d.ends {
		asked.Numbers = append(asked.Numbers, query.Days.Of(d.start.expr, end.expr))
	}
	return asked
}

func (d followUpDates) english(maxDays *int64) string {
	var stops []string
	for _, end := range d.ends {
		stops = append(stops, end.title)
	}
	if maxDays != nil {
		stops = append(stops, fmt.Sprint("day ", *maxDays))
	}
	return fmt.Sprintf("Each is followed from %s (day 0) to %s on or after that day, or else to the earliest of: %s.",
		firstOf(d.start.title), firstOf(d.event.title), strings.Join(stops, "; "))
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

// addArms describes each arm in which somebody was followed, and compares them.
func (reply *followUpReply) addArms(arms *arms, followed []study.Arm, days []int64) {
	var present []*study.Arm
	var curves []study.Curve
	var longest int64
	for i := range followed {
		arm := &followed[i]
		if arm.Subjects == 0 {
			continue
		}
		curve, rate := arm.KaplanMeier(), study.RateOf(arm.Events, arm.PersonDays)
		present = append(present, arm)
		curves = append(curves, curve)
		longest = max(longest, curve.LastDay())
		reply.Arms = append(reply.Arms, followedArm{
			armSize: armSize{arms.label(i), arm.Subjects}, Events: arm.Events, PersonYears: *rounded(rate.PersonYears),
			Rate: rounded(rate.Per1000), RateLow: rounded(rate.Low), RateHigh: rounded(rate.High),
		})
	}
	if len(days) == 0 {
		days = study.RoundDays(longest)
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
