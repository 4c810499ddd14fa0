package query_test

import (
	"strings"
	"testing"
	"time"

	"chiron-mcp/generator/kit"
	"chiron-mcp/internal/catalog"
	"chiron-mcp/internal/query"
)

var typed = catalog.New(kit.Catalog{ID: "d", Collections: []kit.Collection{
	{ID: "person", Concepts: []kit.Concept{{ID: "born", Kind: kit.Date, PHI: true}, {ID: "age", Kind: kit.Age}, {ID: "note", Kind: kit.Text}}},
	{ID: "visit", Concepts: []kit.Concept{{ID: "date", Kind: kit.Date, PHI: true}, {ID: "open", Kind: kit.Date}, {ID: "cost", Kind: kit.Integer}}},
}})

func field(id string) query.Field { return query.Field{Concept: typed.Concept(id)} }

func TestTypeOf(t *testing.T) {
	visits, days := field("date").Source(), query.Days.Of(field("born"), field("date"))
	first := query.Field{Concept: typed.Concept("date"), Group: &query.Records{Collection: visits.Collection, Pick: query.First}}
	week := query.Const{Value: query.IntegerValue(7)}
	moved, longer := query.AddDays.Of(field("born"), week), &query.Records{Collection: visits.Collection, Start: field("date")}
	longer.End = query.AddDays.Of(query.Edge{Group: longer, End: true}, week)
	for name, c := range map[string]struct {
		expr query.Expr
		want query.Type
	}{
		"a visit's date":            {field("date"), query.Type{Kind: query.Date, Over: visits, From: query.PHIDate}},
		"a picked one":              {first, query.Type{Kind: query.Date, From: query.PHIDate}},
		"the latest":                {query.Max.Of(field("date")), query.Type{Kind: query.Date, From: query.PHIDate}},
		"its year":                  {query.Year.Of(field("date")), query.Type{Kind: query.Float, Over: visits, From: query.PHIYear}},
		"an open year":              {query.Year.Of(field("open")), query.Type{Kind: query.Float, Over: visits}},
		"a written date":            {query.Day(time.Time{}), query.Type{Kind: query.Date, From: query.OpenDate | query.ChosenDate | query.NotYearEnd}},
		"a span":                    {query.Mean.Of(days), query.Type{Kind: query.Float, From: query.PHIDays}},
		"a test of one":             {query.Holds{Pred: query.Not{Of: query.Test{Of: days}}}, query.Type{Kind: query.Boolean, From: query.PHIDays}},
		"a span in years":           {query.Years.Of(field("born"), field("date")), query.Type{Kind: query.Integer}},
		"a span to an open day":     {query.Years.Of(field("born"), field("open")), query.Type{Kind: query.Integer, From: query.PHIDate | query.OpenDate | query.NotYearStart | query.NotYearEnd}},
		"a moved date":              {moved, query.Type{Kind: query.Date, From: query.PHIDate | query.MovedDate}},
		"an end that is set to one": {query.Edge{Group: longer, End: true}, query.Type{Kind: query.Date, Over: query.Source{Collection: visits.Collection, Group: longer}, From: query.PHIDate | query.MovedDate}},
		"a span from one":           {query.Days.Of(moved, field("born")), query.Type{Kind: query.Integer, From: query.PHIDays}},
		"a fractional age":          {query.InYears.Of(field("age")), query.Type{Kind: query.Float, From: query.DetailedAge}},
		"a whole one":               {query.Year.Of(field("age")), query.Type{Kind: query.Float}},
		"a text":                    {query.Merged.Of(field("note")), query.Type{Kind: query.Text, From: query.FreeText}},
		"a count":                   {query.RecordCount.Of(query.Each{Source: visits}), query.Type{Kind: query.Integer}},
	} {
		if got, err := query.TypeOf(c.expr); err != nil || got != c.want {
			t.Errorf("%s: got %+v and %v, want %+v", name, got, err, c.want)
		}
	}
}

func TestTypeOfRefuses(t *testing.T) {
	for want, expr := range map[string]query.Expr{
		"argument 1 of mean must be a number": query.Max.Of(query.Mean.Of(field("date"))),
		"both a date and an age":              query.Days.Of(field("born"), field("age")),
		"takes 1 arguments, not 0":            query.Holds{Pred: query.Test{Of: query.Min.Of()}},
		"not in the table":                    new(*query.Min).Of(field("cost")),
		"is not an expression":                struct{ query.Field }{field("born")},
	} {
		if _, err := query.TypeOf(expr); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}
