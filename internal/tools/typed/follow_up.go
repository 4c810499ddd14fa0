package typed

import (
	"context"
	"fmt"
	"math"
	"slices"

	"chiron-mcp/internal/access"
	"chiron-mcp/internal/call"
	"chiron-mcp/internal/query"
	"chiron-mcp/internal/study"
	"chiron-mcp/internal/tools"
)

const (
	maxEnds = 10  // of end, and of competing
	maxDays = 200 // of at_days
)

type followUpArgs struct {
	studyArgs
	By        string   `json:"by,omitempty" jsonschema_description:"One column, whose values are the arms."`
	Start     string   `json:"start" jsonschema_description:"A date column, or a group's name. Its earliest date is day 0."`
	Event     string   `json:"event" jsonschema_description:"Its earliest date from day 0 on is the event."`
	End       []string `json:"end,omitempty" jsonschema_description:"Follow-up stops at the earliest of these dates. Default: data_end."`
	Competing []string `json:"competing,omitempty" jsonschema_description:"Dates that rule the event out, such as death. Adds cumulative incidence."`
	MaxDays   *int64   `json:"max_days,omitempty" jsonschema:"minimum=0,maximum=1700000"`
	AtDays    []int64  `json:"at_days,omitempty" jsonschema_description:"The days to give survival on."`
	Reference string   `json:"reference,omitempty" jsonschema_description:"The arm that hazard ratios compare with. Default: the first."`
	Format    string   `json:"format,omitempty" jsonschema:"enum=json,enum=csv" jsonschema_description:"csv adds each subject's arm, days, status and columns, for R."`
	Columns   []string `json:"columns,omitempty"`
}

// following is a call of cohort_follow_up, read.
type following struct {
	*question
	arms            *arms
	start, event    column
	ends, competing []column
	maxDays         *int64
	// csv is nil unless the rows are exported.
	csv *followUpCSV

	// These are set by [following.follow].
	table    *query.Table
	times    study.Times
	followed study.FollowUp
}

func followUp(ctx context.Context, r *tools.Request, args followUpArgs) (followUpReply, error) {
	f, err := readFollowing(ctx, r, args)
	if err != nil {
		return followUpReply{}, err
	}
	if err := f.follow(ctx); err != nil {
		return followUpReply{}, err
	}
	reply, err := f.reply(args)
	r.Trace.Rows = len(reply.Arms)
	if err == nil && f.csv != nil {
		reply.csvReply, err = f.export(ctx)
	}
	if err != nil {
		return reply, err
	}
	reply.Loaded = f.Loaded()
	reply.Warnings = f.allWarnings()
	r.Figure = f.figure(reply)
	return reply, nil
}

func readFollowing(ctx context.Context, r *tools.Request, args followUpArgs) (*following, error) {
	q, err := args.open(ctx, r)
	switch {
	case err != nil:
		return nil, err
	case max(len(args.End), len(args.Competing)) > maxEnds || len(args.AtDays) > maxDays:
		return nil, call.Limitedf("end and competing take at most %d columns each, and at_days %d days.", maxEnds, maxDays)
	case slices.ContainsFunc(args.AtDays, func(day int64) bool { return day < 0 }):
		return nil, call.Invalidf("at_days counts from day 0, so none can be negative.")
	}
	f := &following{question: q, maxDays: args.MaxDays}
	f.arms, err = q.readArms(ctx, args.By)
	if err != nil {
		return nil, err
	}
	f.csv, err = q.readFollowUpCSV(ctx, args)
	if err != nil {
		return nil, err
	}
	return f, f.readDates(args)
}

func (f *following) readDates(args followUpArgs) (err error) {
	f.start, err = f.readDate(args.Start)
	if err != nil {
		return call.At("start", err)
	}
	events, err := f.readLaterDates(args.Event)
	if err != nil {
		return call.At("event", err)
	}
	f.event = events[0]
	f.competing, err = f.readLaterDates(args.Competing...)
	if err != nil {
		return call.At("competing", err)
	}
	f.ends, err = f.readLaterDates(args.End...)
	switch {
	case err != nil || len(f.ends) > 0:
		return call.At("end", err)
	case !query.IsAge(f.start.expr):
		return f.addDataEnd()
	case f.maxDays == nil:
		return call.Invalidf("Give end, max_days or both. These events are ages, so follow-up cannot stop where the data end.")
	}
	return nil
}

// readLaterDates reads dates to which days can be counted from the start.
func (f *following) readLaterDates(texts ...string) (dates []column, err error) {
	for _, text := range texts {
		date, err := f.readDate(text)
		if err != nil {
			return nil, err
		}
		if query.IsAge(date.expr) != query.IsAge(f.start.expr) {
			return nil, call.Invalidf("one of %s and %s is an age and the other a date, so there is no time between them.", f.start.title, date.title)
		}
		dates = append(dates, date)
	}
	return dates, nil
}

func (f *following) addDataEnd() error {
	end, err := f.DataEnd()
	day := query.Day(end.Day)
	f.ends = append(f.ends, column{text: "data_end", title: fmt.Sprintf("the end of the data (%s)", day.Value), expr: day})
	return err
}

// follow follows the cohort, and warns of what the figures do not show.
func (f *following) follow(ctx context.Context) error {
	checks := f.newChecks()
	frames, err := f.measure(ctx, checks)
	if err == nil && f.needsDataEnd() {
		// It ends everybody's follow-up, or those who have an end would be followed further than the others.
		err = f.addDataEnd()
		if err == nil {
			frames, err = f.measure(ctx, checks)
		}
	}
	if err != nil {
		return err
	}
	return f.warnOfFollowUp(checks, frames)
}

// needsDataEnd reports whether somebody has no end although nothing says that they were lost, as the living have no death date.
func (f *following) needsDataEnd() bool {
	return f.followed.AllLeftOut().NoEnd > 0 && !query.IsAge(f.start.expr) &&
		!slices.ContainsFunc(f.ends, func(end column) bool { return isLastContact(end.expr) })
}

// isLastContact reports whether a date is a max, perhaps with days added.
func isLastContact(date query.Expr) bool {
	if query.IsCall(date, query.Real, query.AddDays, query.SubtractDays, query.AddMonths) {
		return isLastContact(date.(query.Call).Args[0])
	}
	return query.IsCall(date, query.Max)
}

// measure reads spans, not dates, so that an identity that may see only the years of dates can have them.
func (f *following) measure(ctx context.Context, checks followUpChecks) (frames []access.Frame, err error) {
	start := f.start.expr
	asked := query.Tabulation{Numbers: slices.Clone(checks.armDays)}
	asked.Numbers = append(asked.Numbers, query.Days.Of(start, start), query.DaysToNext.Of(start, f.event.expr), query.Days.Of(start, f.event.expr))
	for _, competing := range f.competing {
		asked.Numbers = append(asked.Numbers, query.DaysToNext.Of(start, competing.expr))
	}
	for _, end := range f.ends {
		asked.Stops = append(asked.Stops, query.Stop{Start: start, End: end.expr})
	}
	if f.csv != nil {
		// A limit puts the rows in a stable order.
		asked.Values, asked.Listed, asked.Limit = f.csv.exprs, true, math.MaxInt32
	}
	f.table, frames, err = f.arms.tabulate(ctx, f.question, asked, f.passedOver(checks.dates)...)
	if err != nil {
		return nil, err
	}
	days := f.table.Numbers[len(checks.armDays):len(asked.Numbers)]
	f.times = study.Times{
		Start: days[0], Event: days[1], FirstEvent: days[2], Competing: days[3:],
		Ends: f.table.Numbers[len(asked.Numbers):], MaxDays: f.maxDays,
	}
	f.followed = f.arms.Follow(f.times)
	return frames, nil
}

func (f *following) inWholeYears(end column) bool {
	return f.StopsInWholeYears(query.Stop{Start: f.start.expr, End: end.expr})
}
