package study

import "math"

// Times holds the columns that follow-up reads. Days count from each row's day 0,
// and are NaN where there is no such date.
type Times struct {
	// Start is NaN for a row that has no day 0.
	Start []float64
	// Event holds the days to the first event from day 0 on, and FirstEvent those to the first of all.
	Event, FirstEvent []float64
	// Competing holds the days to the first of each competing event from day 0 on.
	Competing [][]float64
	// Follow-up stops at the earliest of Ends, or after MaxDays. At least one must be given.
	Ends    [][]float64
	MaxDays *int64
}

// Outcome is how one row's follow-up ended.
type Outcome struct {
	Row    int
	Arm    int32
	Status Status
	Days   int64
}

// FollowUp is how long each arm was followed, and who could not be.
type FollowUp struct {
	// Arms and LeftOut have an entry for each of the [Arms]. An arm may be empty.
	Arms    []Arm
	LeftOut []NotFollowed
	// Outcomes has an entry for each row that is followed, in order.
	Outcomes []Outcome
	// EarlierEvents counts the rows that are followed although they had the event before day 0.
	EarlierEvents int64
	// EventsAfterEnd counts those whose event came after their stop, and within MaxDays.
	EventsAfterEnd int64
}

// NotFollowed counts each row that is not followed under the first reason that applies.
type NotFollowed struct{ NoStart, NoEnd, EndsBeforeStart int64 }

// AllLeftOut adds up the rows that are not followed, over the arms.
func (f FollowUp) AllLeftOut() (all NotFollowed) {
	for _, arm := range f.LeftOut {
		all.NoStart += arm.NoStart
		all.NoEnd += arm.NoEnd
		all.EndsBeforeStart += arm.EndsBeforeStart
	}
	return all
}

// Count counts the rows that are followed and pass a test.
func (f FollowUp) Count(passes func(row int) bool) (rows int64) {
	for _, outcome := range f.Outcomes {
		if passes(outcome.Row) {
			rows++
		}
	}
	return rows
}

// Follow follows each row of an arm to its event, a competing event or its stop, whichever is first.
func (a *Arms) Follow(times Times) FollowUp {
	f := FollowUp{Arms: make([]Arm, len(a.Sizes)), LeftOut: make([]NotFollowed, len(a.Sizes)), Outcomes: make([]Outcome, 0, len(a.ofRow))}
	longest := math.Inf(1)
	if times.MaxDays != nil {
		longest = float64(*times.MaxDays)
	}
	for row, arm := range a.ofRow {
		end := earliest(times.Ends, row)
		switch {
		case arm == leftOut:
		case math.IsNaN(times.Start[row]):
			f.LeftOut[arm].NoStart++
		case len(times.Ends) > 0 && math.IsInf(end, 1):
			f.LeftOut[arm].NoEnd++
		case end < 0:
			f.LeftOut[arm].EndsBeforeStart++
		default:
			days, status := times.outcome(row, min(end, longest))
			f.Arms[arm].Add(int64(days), status)
			f.Outcomes = append(f.Outcomes, Outcome{row, arm, status, int64(days)})
			if times.FirstEvent[row] < 0 {
				f.EarlierEvents++
			}
			if end < times.Event[row] && times.Event[row] <= longest {
				f.EventsAfterEnd++
			}
		}
	}
	return f
}

// outcome gives what happens first to a row. The event wins a tie with a competing one, and both count on the day of the stop.
func (t *Times) outcome(row int, stop float64) (days float64, status Status) {
	competing := earliest(t.Competing, row)
	switch {
	case t.Event[row] <= min(stop, competing):
		return t.Event[row], Event
	case competing <= stop:
		return competing, Competing
	}
	return stop, Censored
}

// earliest is the least number that a row has in any of the columns, or infinity.
func earliest(columns [][]float64, row int) float64 {
	day := math.Inf(1)
	for _, column := range columns {
		if column[row] < day {
			day = column[row]
		}
	}
	return day
}
