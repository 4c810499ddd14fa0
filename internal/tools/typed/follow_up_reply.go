package typed

import (
	"slices"

	"chiron-mcp/internal/call"
	"chiron-mcp/internal/query"
	"chiron-mcp/internal/study"
)

type followUpReply struct {
	Description string        `json:"description"`
	Criteria    []string      `json:"criteria"`
	By          *titledColumn `json:"by,omitempty"`
	Arms        []followedArm `json:"arms"`
	// Reference is given with the hazard ratios.
	Reference      *string         `json:"reference,omitempty"`
	LogRank        *logRank        `json:"log_rank,omitempty"`
	LeftOut        followUpLeftOut `json:"left_out"`
	EventsAfterEnd int64           `json:"events_after_end"`
	Note           string          `json:"note"`
	csvReply
	Warnings []string `json:"warnings,omitempty"`
}

// followUpLeftOut counts each member that is left out under the first reason that applies.
type followUpLeftOut struct {
	leftOut
	notFollowed
}

type followedArmLeftOut struct {
	armLeftOut
	notFollowed
}

// notFollowed is [study.NotFollowed] in a reply.
type notFollowed struct {
	NoStart         int64 `json:"no_start"`
	NoEnd           int64 `json:"no_end"`
	EndsBeforeStart int64 `json:"ends_before_start"`
}

type followedArm struct {
	armSize
	Events          int64              `json:"events"`
	CompetingEvents *int64             `json:"competing_events,omitempty"`
	PersonYears     float64            `json:"person_years"`
	Rate            *float64           `json:"rate_per_1000,omitempty"`
	RateLow         *float64           `json:"rate_low,omitempty"`
	RateHigh        *float64           `json:"rate_high,omitempty"`
	HazardRatio     *float64           `json:"hazard_ratio,omitempty"`
	HazardRatioLow  *float64           `json:"hazard_ratio_low,omitempty"`
	HazardRatioHigh *float64           `json:"hazard_ratio_high,omitempty"`
	MedianDays      *float64           `json:"median_days,omitempty"`
	Survival        []survival         `json:"survival"`
	LeftOut         followedArmLeftOut `json:"left_out"`
	// Curve has every step, for drawing. It is too long to send to a model.
	Curve study.Curve `json:"-"`
}

type survival struct {
	Day       int64    `json:"day"`
	AtRisk    int64    `json:"at_risk"`
	Survival  *float64 `json:"survival,omitempty"`
	Low       *float64 `json:"low,omitempty"`
	High      *float64 `json:"high,omitempty"`
	Incidence *float64 `json:"cumulative_incidence,omitempty"`
}

type logRank struct {
	ChiSquare float64 `json:"chi_square"`
	DF        int     `json:"df"`
	P         float64 `json:"p"`
}

// reply describes each arm in which somebody was followed, and compares them.
func (f *following) reply(args followUpArgs) (followUpReply, error) {
	reply := followUpReply{
		By: f.arms.titled(), Arms: []followedArm{}, Note: unadjusted,
		LeftOut: followUpLeftOut{f.arms.leftOut(), notFollowed(f.followed.AllLeftOut())}, EventsAfterEnd: f.followed.EventsAfterEnd,
	}
	var err error
	reply.Description, reply.Criteria, err = f.describeFollowUp().finish()
	if err != nil {
		return reply, err
	}
	var present []*study.Arm
	for i := range f.followed.Arms {
		if f.followed.Arms[i].Subjects > 0 {
			present = append(present, &f.followed.Arms[i])
			reply.Arms = append(reply.Arms, f.followedArm(i))
		}
	}
	reply.readCurves(args.AtDays)
	if test, ok := study.CompareSurvival(present); ok {
		reply.LogRank = &logRank{*rounded(test.ChiSquare), test.DF, *rounded(test.P)}
	}
	err = reply.addHazardRatios(present, args.Reference)
	return reply, err
}

func (f *following) followedArm(i int) followedArm {
	arm := &f.followed.Arms[i]
	rate := study.RateOf(arm.Events, arm.PersonDays)
	described := followedArm{
		armSize: armSize{f.arms.label(i), arm.Subjects}, Events: arm.Events, Curve: arm.Curve(),
		PersonYears: *rounded(rate.PersonYears), Rate: rounded(rate.Per1000), RateLow: rounded(rate.Low), RateHigh: rounded(rate.High),
		LeftOut: followedArmLeftOut{armLeftOut{f.arms.Shared[i]}, notFollowed(f.followed.LeftOut[i])},
	}
	if len(f.competing) > 0 {
		described.CompetingEvents = &arm.CompetingEvents
	}
	if median, ok := described.Curve.Median(); ok {
		described.MedianDays = &median
	}
	return described
}

// readCurves gives every arm's survival on the same days.
func (reply *followUpReply) readCurves(days []int64) {
	if len(days) == 0 {
		var longest int64
		for _, arm := range reply.Arms {
			longest = max(longest, arm.Curve.LastDay())
		}
		days = study.RoundDays(longest)
	}
	for i := range reply.Arms {
		arm := &reply.Arms[i]
		for _, day := range days {
			at := arm.Curve.At(day)
			point := survival{Day: day, AtRisk: at.AtRisk, Survival: rounded(at.Survival), Low: rounded(at.Low), High: rounded(at.High)}
			if arm.CompetingEvents != nil {
				point.Incidence = rounded(at.Incidence)
			}
			arm.Survival = append(arm.Survival, point)
		}
	}
}

func (reply *followUpReply) addHazardRatios(arms []*study.Arm, named string) error {
	var labels []string
	for _, arm := range reply.Arms {
		labels = append(labels, arm.Value)
	}
	reference := 0
	if named != "" && labels != nil {
		reference = slices.Index(labels, named)
	}
	if reference < 0 {
		return call.Invalidf("reference %s is not an arm in which anybody was followed. The arms are %s.", call.Quote(named), query.ListOfValues(labels))
	}
	ratios, _ := study.HazardRatios(arms, reference)
	for i, ratio := range ratios {
		arm := &reply.Arms[i]
		if i == reference {
			reply.Reference = &arm.Value
		} else {
			arm.HazardRatio, arm.HazardRatioLow, arm.HazardRatioHigh = rounded(ratio.Ratio), rounded(ratio.Low), rounded(ratio.High)
		}
	}
	return nil
}
