package postgres

import (
	"errors"
	"strings"
	"testing"

	"chiron-mcp/generator/kit"
	"chiron-mcp/internal/catalog"
	"chiron-mcp/internal/query"
)

var visits = catalog.New(kit.Catalog{ID: "visits", Collections: []kit.Collection{
	{ID: "subject"}, {ID: "visit", Concepts: []kit.Concept{{ID: "date", Kind: kit.Date}, {ID: "cost", Kind: kit.Float}}},
}})

func sizeOf(step query.Pred) (int, error) {
	plan := query.Plan{Steps: []query.Pred{step}}.With(query.Breakdown{Subjects: true})
	c := (&Reader{Catalog: visits}).compile(&plan, holding{})
	return len(c.statement(strings.Join(c.queries, "")).SQL), c.err
}

// nestedGroups hangs each group on the one before. Its condition reads so many of those after it.
func nestedGroups(depth, reads int) query.Pred {
	date := query.Field{Concept: visits.Concept("date")}
	groups := make([]*query.Records, depth)
	for i := range groups {
		groups[i] = &query.Records{Collection: visits.Collection("visit"), Start: date, Count: query.Count{Min: 1}}
		if i > 0 {
			groups[i].Window = &query.Window{Target: groups[i-1], Date: date, Opens: date, Closes: date, From: new(1)}
		}
	}
	for i, group := range groups[:depth-1] {
		var all query.And
		for _, later := range groups[i+1 : min(i+1+reads, depth)] {
			all = append(all, query.Has{Group: later})
		}
		group.KeepIf = all
	}
	return query.Has{Group: groups[0]}
}

func nestedArithmetic(depth int) query.Pred {
	var expr query.Expr = query.Max.Of(query.Field{Concept: visits.Concept("cost")})
	for range depth {
		expr = query.Abs.Of(query.Divide.Of(query.Mean.Of(expr), query.Const{Value: query.IntegerValue(3)}))
	}
	return query.Test{Of: expr, Match: query.Match{Present: true}}
}

func TestSQLGrowsInProportionToTheQuestion(t *testing.T) {
	for name, nested := range map[string]func(depth int) query.Pred{
		"conditions": func(depth int) query.Pred { return nestedGroups(depth, 1) },
		"arithmetic": nestedArithmetic,
	} {
		small, smallErr := sizeOf(nested(6))
		large, largeErr := sizeOf(nested(12))
		if err := errors.Join(smallErr, largeErr); err != nil || large > small*5/2 {
			t.Errorf("%s twice as deep take %d bytes after %d: %v", name, large, small, err)
		}
	}
}

func TestConditionsThatAllReadOneAnotherAreRefused(t *testing.T) {
	if _, err := sizeOf(nestedGroups(16, 16)); !errors.Is(err, errTooIntricate) {
		t.Errorf("got %v", err)
	}
}
