package enginetest

import (
	"time"

	"chiron-mcp/internal/catalog"
	"chiron-mcp/internal/query"
)

type testCase struct {
	name      string
	admitting []string
	groups    []*query.Records
	steps     []query.Pred
	per       *query.Records
	// A case asks for a breakdown or, if it has one, a table.
	breakdown query.Breakdown
	table     *query.Tabulation
	want      string
}

func cases(dataset *catalog.Dataset) []testCase {
	t := terms{dataset}
	field, of, is, each := t.field, t.of, t.is, t.each
	date, visit := field("date"), dataset.Collection("visit")
	visits := func(kind string, pick query.Pick) *query.Records {
		return &query.Records{Collection: visit, Where: is("kind", kind), Start: date, Pick: pick, Count: query.Count{Min: 1}}
	}
	after := func(target *query.Records, kind string, from, to int, count query.Count) *query.Records {
		group := visits(kind, "")
		group.Count, group.Window = count, &query.Window{Target: target, Date: date, Opens: date, Closes: date, From: &from, To: &to}
		return group
	}
	root := func(where query.Pred) []query.Pred {
		return []query.Pred{query.Has{Group: &query.Records{Collection: dataset.Root, Where: where, Count: query.Count{Min: 1}}}}
	}
	some, none, width := query.Count{Min: 1}, query.Count{Max: new(0)}, query.Whole(10)
	er, gp, first, last, index := visits("er", ""), visits("gp", ""), visits("er", query.First), visits("er", query.Last), visits("er", query.FirstQualifying)
	second := visits("gp", query.First)
	second.Nth = 2
	repeats := summary(field("scores"))
	repeats.Summary.Repeats = true
	bothRaces := query.And{is("race", "a"), is("race", "b")}

	return []testCase{
		{name: "everybody", breakdown: by(), want: "n=4"},
		{name: "the visible", admitting: []string{"site"}, breakdown: by(field("sex")), want: "F n=1; M n=1"},
		{name: "any value passes each test", steps: root(bothRaces), breakdown: by(), want: "n=1"},
		{name: "one value must pass both", steps: root(query.SameValue{Concepts: []*catalog.Concept{dataset.Concept("race")}, Of: bothRaces}), breakdown: by(), want: "n=0"},
		{name: "not includes no value", steps: root(query.Not{Of: is("sex", "F")}), table: each(), want: "[bob]; [dan]"},
		{name: "at least", steps: []query.Pred{query.AtLeast{N: 2, Of: append(root(is("sex", "F")), has(er), query.Not{Of: has(gp)})}}, table: each(), want: "[ann]"},
		{name: "funnel", steps: []query.Pred{has(gp), has(first), root(is("sex", "M"))[0]}, breakdown: query.Breakdown{Funnel: true, Subjects: true}, want: "n=3; n=2; n=1"},

		{name: "several values and none", breakdown: by(field("race")), want: "a n=2; b n=1; - n=2"},
		{name: "one record gives both labels", breakdown: by(field("kind"), query.Year.Of(field("date"))),
			want: "er 2019 n=1; er 2020 n=2; er 2021 n=1; gp 2019 n=1; gp 2020 n=2; gp 2021 n=1; gp - n=1; - - n=1"},
		{name: "two collections", breakdown: by(field("size"), field("scores")), want: "10 1 n=1; 10 5 n=1; 10 9 n=1; 10 - n=2; 30 9 n=1; 30 - n=1; - - n=2"},
		{name: "the commonest value", breakdown: query.Breakdown{By: []query.Expr{field("kind")}, Labelled: true, Subjects: true, Records: new(field("kind").Source()), Limit: 1},
			want: "gp n=3 records=5; more"},
		{name: "bins by width", breakdown: by(query.Bin{Of: field("cost"), Width: &width}.Call()),
			want: "-10 to <0 n=1; 0 to <10 n=2; 10 to <20 n=1; 30 to <40 n=1; NaN n=1; - n=3"},
		{name: "the oldest are in the last bin", breakdown: by(query.Bin{Of: field("age"), Edges: []query.Number{query.Whole(64)}}.Call()), want: "<64 n=1; >=64 n=2; - n=1"},
		{name: "a summary leaves out NaN", breakdown: summary(field("cost")), want: "n=3 values=6+1 -5..30 mean=7.05 quartiles=[0.125 3.6 9.25]"},
		{name: "a repeated value counts once", breakdown: summary(field("scores")), want: "n=2 values=3+0 1..9 mean=5 quartiles=[3 5 7]"},
		{name: "or as often as it is stored", breakdown: repeats, want: "n=2 values=4+0 1..9 mean=4 quartiles=[1 3 6]"},
		{name: "a sum has every repeat", table: each(query.Sum.Of(field("scores"))), want: "[ann] [7]; [bob] [9]; [cat] []; [dan] []"},
		{name: "a shared record counts once", breakdown: summary(field("size")), want: "n=2 values=2+0 10..30 mean=20 quartiles=[15 20 25]"},

		{name: "picks", table: each(of(first, "date"), of(last, "date"), of(second, "date")),
			want: "[ann] [2020-01-01] [2021-02-28] [2021-03-05]; [bob] [2019-05-05] [2020-06-01] [2020-06-20]; [cat] [] [] []; [dan] [] [] []"},
		{name: "a window from any record", steps: []query.Pred{has(after(er, "gp", 10, 30, some))}, table: each(), want: "[bob]"},
		{name: "a record is not its own partner", steps: []query.Pred{has(after(er, "er", 0, 0, some))}, breakdown: by(), want: "n=0"},
		{name: "none in a window needs its target", steps: []query.Pred{has(after(first, "gp", 1, 30, none))}, table: each(), want: "[bob]"},
		{name: "a chain", steps: []query.Pred{has(after(after(er, "gp", 1, 30, some), "er", 1, 999, some))}, table: each(), want: "[ann]"},
		{name: "the first day that qualifies", groups: []*query.Records{index}, steps: []query.Pred{has(index), has(after(index, "gp", 1, 30, some))},
			table: each(of(index, "date")), want: "[ann] [2020-01-01]; [bob] [2020-06-01]"},

		{name: "aggregates", table: each(query.Sum.Of(field("cost")), query.RecordCount.Of(query.Each{Source: query.Source{Collection: visit, Group: gp}})),
			want: "[ann] [0.3] [2]; [bob] [35] [2]; [cat] [7] [1]; [dan] [] [0]"},
		{name: "spans", steps: []query.Pred{has(er)}, table: each(
			query.Capped.Of(query.Years.Of(field("born"), of(last, "date")), query.Const{Value: query.IntegerValue(90)}),
			query.Days.Of(of(last, "date"), field("date")),
			query.DaysToNext.Of(of(last, "date"), of(gp, "date"))),
			want: "[ann] [20] [-424] [5]; [bob] [90] [-393] [19]"},
		{name: "a test of a column", steps: []query.Pred{query.Test{Of: of(last, "cost"), Match: query.Match{Missing: true}}}, table: each(), want: "[ann]; [cat]; [dan]"},
		{name: "a row's distinct values", table: each(field("race"), field("scores"), field("cost"), field("age"), query.Holds{Pred: has(er)}),
			want: "[ann] [a b] [1 5] [0.1 0.2 NaN] [20] [true]; [bob] [a] [9] [-5 10 30] [90 and above] [true]; [cat] [] [] [7] [64] [false]; [dan] [] [] [] [] [false]"},
		{name: "a limited year", table: &query.Tabulation{Offset: 3, Values: []query.Expr{
			query.Limited.Of(query.Year.Of(query.Day(time.Time{})), query.Const{Value: query.IntegerValue(1935)}, query.Const{Value: query.IntegerValue(2000)}),
		}, Limit: 1}, want: "[1935]; of 4"},
		{name: "a row's numbers", table: &query.Tabulation{Numbers: []query.Expr{query.Mean.Of(field("cost")), query.Max.Of(field("scores"))}},
			want: "0.15 5; 11.7 9; 7 NaN; NaN NaN"},
		{name: "a table has only the values of the visible", admitting: []string{"site"}, table: each(field("age")), want: "[ann] [20]; [bob] [90 and above]"},
		{name: "a page of a table", table: &query.Tabulation{Values: []query.Expr{query.Holds{Pred: query.And{}}}, Offset: 3, Limit: 2}, want: "[true]; of 4"},
		{name: "a page past the end", table: &query.Tabulation{Values: []query.Expr{field("id")}, Offset: 9}, want: "of 4"},
		{name: "a table with too many rows", table: &query.Tabulation{Numbers: []query.Expr{query.Max.Of(field("cost"))}, MaxBytes: 31}, want: "too large"},
		{name: "a table with too many values", table: &query.Tabulation{Values: []query.Expr{field("date")}, MaxBytes: 200}, want: "too large"},
	}
}
