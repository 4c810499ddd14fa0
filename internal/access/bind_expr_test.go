package access_test

import (
	"slices"
	"strings"
	"testing"
	"time"

	"chiron-mcp/internal/access"
	"chiron-mcp/internal/query"
)

// callsOn calls every function with each expression in each place, whether or not it suits.
func callsOn(exprs []query.Expr) (calls []query.Expr) {
	others := []query.Expr{field("born"), field("open"), query.Day(time.Time{}), query.Const{Value: query.IntegerValue(1)}}
	for _, function := range query.Funcs {
		for _, expr := range exprs {
			if len(function.Takes) == 1 {
				calls = append(calls, function.Of(expr))
				continue
			}
			for _, other := range others {
				for place := range function.Takes {
					args := slices.Repeat([]query.Expr{other}, len(function.Takes))
					args[place] = expr
					calls = append(calls, function.Of(args...))
				}
			}
		}
	}
	return calls
}

// isExact reports whether an expression gives PHI dates, and fails the test if it uses one in
// a way that privacy does not allow. It goes by names, so as not to rely on the types that it checks.
func isExact(t *testing.T, expr query.Expr, capped bool) bool {
	call, isCall := expr.(query.Call)
	if !isCall {
		field, isField := expr.(query.Field)
		return isField && field.Concept.PHI
	}
	exact := 0
	for _, arg := range call.Args {
		if moved, ok := arg.(query.Call); ok && slices.Contains([]string{"days", "days_to_next", "count_distinct"}, call.Func.Name) && strings.HasSuffix(moved.Func.Name, "_days") {
			arg = moved.Args[0] // these alone may read a moved date
		}
		if isExact(t, arg, call.Func.Name == "capped") {
			exact++
		}
	}
	switch name := call.Func.Name; {
	case exact == 0, name == "year":
	case name == "min", name == "max", name == "real", name == "coalesce" && exact == len(call.Args):
		return true
	case name == "count_distinct":
	case name == "add_days", name == "subtract_days":
		t.Errorf("%s is shown or tested, though it is moved", query.Title(expr))
	case !slices.Contains([]string{"days", "years", "days_to_next"}, name) || exact != 2 || !capped:
		t.Errorf("%s reads an exact PHI date", query.Title(expr))
	}
	return false
}

func TestNoExpressionGivesAPHIDateAway(t *testing.T) {
	v, accepted := view(t, access.Deidentified), 0
	once := callsOn([]query.Expr{field("date")})
	for _, expr := range slices.Concat(once, callsOn(once)) {
		bound, err := v.Bind(query.Plan{}.With(query.Breakdown{By: []query.Expr{expr}, Summary: &query.Summarize{Of: expr, Mean: true}}))
		if err != nil {
			continue
		}
		accepted++
		for _, shown := range bound.Query().Breakdowns[0].Exprs() {
			if isExact(t, shown, false) {
				t.Errorf("%s is shown uncut", query.Title(shown))
			}
		}
		day := query.Match{From: time.Date(2020, time.March, 1, 0, 0, 0, 0, time.UTC)}
		if tested, err := v.Bind(where(query.Test{Of: expr, Match: day})); err == nil && isExact(t, tested.Query().Steps[0].(query.Test).Of, false) {
			t.Errorf("%s is tested by the day", query.Title(expr))
		}
	}
	if accepted < 50 {
		t.Errorf("only %d expressions were accepted", accepted)
	}
}

func TestBindRefusesWhatItCannotJudge(t *testing.T) {
	visit := dataset.Collection("visit")
	for want, plan := range map[string]query.Plan{
		"of mean must be a number": by(query.Mean.Of(field("date"))),
		"is not an expression":     by(struct{ query.Field }{field("date")}),
		"cannot bring its own":     where(struct{ query.And }{}),
		"one of its own concepts":  {Groups: []*query.Records{{Collection: visit, Start: query.Max.Of(field("date")), Pick: query.First}}},
	} {
		if _, err := view(t, access.Deidentified).Bind(plan); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}
