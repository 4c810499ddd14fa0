package enginetest

import "chiron-mcp/internal/query"

func expressionCases(t terms) []testCase {
	cost, dose, scores := t.field("cost"), t.field("dose"), t.field("scores")
	first, last := t.drugs("a", picking(query.First)), t.drugs("a", picking(query.Last))
	er, firstER := t.visits("er"), t.visits("er", picking(query.First))
	some := []query.Pred{has(er)}
	fall := query.Subtract.Of(t.of(first, "dose"), t.of(last, "dose"))
	scoresOrCost := byRecord(query.Coalesce, scores, cost)
	repeats := summary(scoresOrCost)
	repeats.Summary.Repeats = true
	far := query.SubtractDays.Of(query.SubtractDays.Of(t.field("born"), number(query.MaxDays)), number(query.MaxDays))

	return []testCase{
		{name: "numbers are decimals", steps: some, table: t.each(fall, holds(compare(number(0.3), query.AtMost, fall)), query.Sum.Of(dose)),
			want: "[ann] [0.3] [true] [0]; [bob] [1e+200] [true] [1e+200]"},
		{name: "a summary's sum cancels too", steps: []query.Pred{has(t.drugs("b"))}, breakdown: summary(byRecord(query.Subtract, query.Abs.Of(dose), number(1.4))),
			want: "n=1 values=3+0 -0.5..0.7 mean=0 quartiles=[-0.35 -0.2 0.25]"},
		{name: "no quotient by zero, and no product too large", steps: some,
			table: t.each(query.Divide.Of(t.of(first, "dose"), t.of(last, "dose")), query.Multiply.Of(t.of(first, "dose"), t.of(first, "dose"))),
			want:  "[ann] [1.33333333333] [1.44]; [bob] [] []"},
		{name: "an operator takes the mean of several values", table: t.each(byRecord(query.Multiply, scores, number(3)), query.Add.Of(t.of(firstER, "scores"), number(1))),
			want: "[ann] [6.99999999999] [3.33333333333]; [bob] [27] [10]; [cat] [] []; [dan] [] []"},
		{name: "record by record, beside an aggregate", table: t.each(byRecord(query.Subtract, cost, query.Min.Of(cost))),
			want: "[ann] [0 0.1]; [bob] [0 15 35]; [cat] [0]; [dan] []"},
		{name: "a computed label is read from the same record", breakdown: by(t.field("kind"), byRecord(query.Add, cost, number(1))),
			want: "er -4 n=1; er 1.1 n=1; er 11 n=1; er - n=1; gp 1.2 n=1; gp 8 n=1; gp 31 n=1; gp - n=2; - - n=1"},
		{name: "for each value", table: t.each(query.Abs.Of(cost), query.Floor.Of(cost)),
			want: "[ann] [0.1 0.2] [0]; [bob] [5 10 30] [-5 10 30]; [cat] [7] [7]; [dan] [] []"},
		{name: "median, distinct values and the least of several", table: t.each(query.Median.Of(cost), query.Median.Of(scores), query.CountDistinct.Of(scores),
			query.CountDistinct.Of(t.field("age")), query.Min.Of(cost, scores, number(8))),
			want: "[ann] [0.15] [1] [2] [1] [0.1]; [bob] [10] [9] [1] [1] [-5]; [cat] [7] [] [0] [1] [7]; [dan] [] [] [0] [0] [8]"},
		{name: "coalesce and if hand on every value", table: t.each(scoresOrCost, query.If.Of(holds(has(er)), t.of(firstER, "scores"), number(0)), query.If.Of(holds(has(er)), t.field("sex"))),
			want: "[ann] [0.2 1 5] [1 5] [F]; [bob] [-5 9 30] [9] [M]; [cat] [7] [0] []; [dan] [] [0] []"},
		{name: "with their repeats", breakdown: repeats, want: "n=3 values=8+0 -5..30 mean=6.025 quartiles=[0.8 3 7.5]"},
		{name: "a call has no value without a record", breakdown: by(byRecord(query.Coalesce, t.field("size"), number(0))), want: "10 n=2; 30 n=1; - n=2"},
		{name: "any pair passes a comparison, but none may be equal", table: t.each(
			holds(compare(t.of(firstER, "scores"), query.Less, number(2))), holds(compare(t.of(firstER, "scores"), query.Equal, number(5))),
			holds(compare(t.of(firstER, "scores"), query.Unequal, number(5))), holds(compare(t.field("race"), query.Equal, t.of(first, "name")))),
			want: "[ann] [true] [true] [false] [true]; [bob] [false] [false] [true] [true]; [cat] [false] [false] [false] [false]; [dan] [false] [false] [false] [false]"},
		{name: "moved dates", steps: some, table: t.each(query.AddDays.Of(t.field("born"), number(1)), query.AddMonths.Of(t.field("born"), number(12)), query.AddMonths.Of(end(last), number(1))),
			want: "[ann] [2000-03-01] [2001-03-01] [2020-03-01]; [bob] [1920-01-02] [1921-01-01] []"},
		{name: "no move is too far", steps: some, table: t.each(query.Days.Of(far, t.field("born"))), want: "[ann] [3400000]; [bob] [3400000]"},
		{name: "the length of each record, less placeholders", table: t.each(byRecord(query.Days, query.Real.Of(t.field("start")), query.Real.Of(t.field("stop")))),
			want: "[ann] [9 16]; [bob] [-30]; [cat] []; [dan] []"},
		{name: "a shared record's computed value counts once", breakdown: summary(byRecord(query.Add, t.field("size"), number(1))),
			want: "n=2 values=2+0 11..31 mean=21 quartiles=[16 21 26]"},
	}
}

func recordCases(t terms) []testCase {
	a, b, er := t.drugs("a"), t.drugs("b"), t.visits("er")
	some := []query.Pred{has(er)}
	edges := func(group *query.Records) *query.Tabulation { return t.each(start(group), end(group), countOf(group)) }
	dates := func(group *query.Records) *query.Tabulation { return t.each(start(group)) }
	visits := func(edits ...edit) *query.Records { return t.group("date", nil, edits...) }
	ages := func(edits ...edit) *query.Records {
		return t.group("from_age", nil, append([]edit{t.until("to_age")}, edits...)...)
	}

	extended := t.drugs("a")
	extended.End = byRecord(query.AddDays, byRecord(query.Coalesce, end(extended), start(extended)), number(14))
	// A visit with another in the next ten days.
	followed := visits()
	followed.KeepIf = compare(number(1), query.AtMost, countOf(visits(relativeTo(start(followed), 0, 10))))
	// A dose that is 0.3 lower than one in the month before.
	lower := t.drugs("a", relativeTo(start(a), 1, 30))
	lower.KeepIf = compare(number(0.3), query.AtMost, query.Subtract.Of(t.of(a, "dose"), t.of(lower, "dose")))
	// An emergency whose next visit is to the GP, which is in turn followed by no drug.
	outer := t.visits("er")
	next := t.visits("gp", relativeTo(start(outer), 1, 30))
	next.KeepIf = has(t.drugs("a", relativeTo(start(next), 0, 30), counting(query.Count{Max: new(0)})))
	outer.KeepIf = has(next)
	never := t.visits("er", counting(query.Count{Max: new(0)}))
	never.KeepIf = compare(t.of(never, "cost"), query.Less, number(0))
	index := t.visits("er", picking(query.FirstQualifying))
	dearer := t.visits("gp", relativeTo(start(index), 1, 30))
	dearer.KeepIf = query.Not{Of: compare(t.of(dearer, "cost"), query.Less, number(1))}
	both := combine(er, visits(lasting(5)))
	trials := t.group("opened", nil, lasting(10))

	return []testCase{
		{name: "starts and ends", table: edges(t.group("start", nil, t.until("stop"))), want: "[ann] [2020-01-01 2020-01-15 2020-01-20] [2020-01-10 2020-01-31] [3]; " +
			"[bob] [2019-05-01 2020-06-10] [2019-05-01] [2]; [cat] [] [2020-03-01] [1]; [dan] [] [] [0]"},
		{name: "an end that is set", steps: some, table: t.each(end(extended), end(t.drugs("b", lasting(-3)))),
			want: "[ann] [2020-01-24 2020-02-14] [2020-01-20]; [bob] [2019-05-15 2020-06-24] []"},
		{name: "during a record, which may be ongoing", steps: some, table: t.each(start(visits(during(a))), start(visits(during(b)))),
			want: "[ann] [2020-01-01 2020-01-10] [2021-02-28 2021-03-05]; [bob] [2020-06-20] []"},
		{name: "an ongoing record has no end to count from", steps: some, table: dates(visits(relativeTo(end(a), 0, 30))), want: "[ann] [2020-01-10]; [bob] [2019-05-05]"},
		{name: "overlaps", steps: some, table: t.each(start(t.drugs("a", overlapping(b))), start(t.drugs("a", overlapping(t.visits("gp")))), countOf(t.drugs("a", overlapping(a)))),
			want: "[ann] [2020-01-15] [2020-01-01] [0]; [bob] [] [2020-06-10] [0]"},
		{name: "episodes", table: edges(t.drugs("a", merging(5))),
			want: "[ann] [2020-01-01] [2020-01-31] [1]; [bob] [2019-05-01 2020-06-10] [2019-05-01] [2]; [cat] [] [] [0]; [dan] [] [] [0]"},
		{name: "a gap of one day more", steps: some, table: edges(t.group("start", nil, t.until("stop"), merging(4), picking(query.Last))),
			want: "[ann] [2020-01-15] [] [1]; [bob] [2020-06-10] [] [1]"},
		{name: "episodes of ages", steps: some, table: edges(ages(merging(5))), want: "[ann] [100 140] [130] [2]; [bob] [500 900] [500] [2]"},
		{name: "a window of ages", steps: some, table: dates(ages(relativeTo(end(ages(lasting(20))), 0, 10))), want: "[ann] [140]; [bob] []"},
		{name: "of several starts the earliest counts, but any may lie in a window", steps: some, table: dates(t.group("filled", nil, during(b))), want: "[ann] [2020-01-16]; [bob] []"},
		{name: "and only the earliest can overlap", steps: []query.Pred{has(t.group("filled", nil, overlapping(b)))}, breakdown: by(), want: "n=0"},
		{name: "a shared record is an anchor for each subject", steps: some, table: dates(visits(during(trials))), want: "[ann] [2020-01-10]; [bob] [2020-06-20]"},

		{name: "a window for each record", table: dates(followed), want: "[ann] [2020-01-01 2021-02-28]; [bob] [2019-05-05]; [cat] []; [dan] []"},
		{name: "the anchor is in focus too", steps: []query.Pred{has(lower)}, table: dates(lower), want: "[ann] [2020-01-15]"},
		{name: "one condition within another", steps: some, table: dates(outer), want: "[ann] [2021-02-28]; [bob] [2020-06-01]"},
		{name: "no record meets a condition", steps: []query.Pred{has(never)}, table: t.each(), want: "[ann]; [cat]; [dan]"},
		{name: "a condition decides the first day that qualifies", groups: []*query.Records{index}, steps: []query.Pred{has(index), has(dearer)}, table: dates(index),
			want: "[ann] [2021-02-28]; [bob] [2020-06-01]"},

		{name: "a combine has each record once, as its first member has it", steps: some, table: t.each(countOf(both), end(both)),
			want: "[ann] [4] [2020-01-01 2020-01-15 2021-02-28 2021-03-10]; [bob] [4] [2019-05-05 2019-05-10 2020-06-01 2020-06-25]"},
		{name: "of the members that hold", steps: some, table: dates(edited(combine(trials, t.group("start", nil, counting(query.Count{Min: 3}))), picking(query.First))),
			want: "[ann] [2020-01-01]; [bob] [2020-01-05]"},
		{name: "a record is itself in a combine, but an episode is new", steps: some,
			table: t.each(countOf(edited(combine(er), relativeTo(start(er), 0, 0))), countOf(t.visits("er", during(t.visits("er", merging(0)))))),
			want:  "[ann] [0] [2]; [bob] [0] [2]"},
	}
}

func unitCases(t terms) []testCase {
	er, gp, period := t.visits("er"), t.visits("gp"), years(2019, 2021)
	back := t.visits("gp", relativeTo(start(er), 1, 10))
	treated := t.drugs("a", overlapping(period))
	seen := t.group("date", nil, during(period))
	bySometime := t.visits("er")
	bySometime.KeepIf = compare(start(bySometime), query.AtMost, end(period))
	later := t.visits("gp", relativeTo(start(er), 1, 999))
	spell, trials := t.drugs("a", merging(5)), t.group("opened", nil)
	thrice := t.group("start", nil, counting(query.Count{Min: 3}))
	untilGP := t.visits("er")
	untilGP.End = start(gp)
	sizes := summary(t.of(trials, "size"))
	sizes.Units = true

	return []testCase{
		{name: "units", per: er, breakdown: unitsBy(), want: "n=2 units=4"},
		{name: "the units of the visible", admitting: []string{"site"}, per: gp, breakdown: unitsBy(), want: "n=2 units=4"},
		{name: "each unit is followed or not", per: er, breakdown: unitsBy(query.Year.Of(start(er)), holds(has(back))),
			want: "2019 false n=1 units=1; 2020 false n=1 units=1; 2020 true n=1 units=1; 2021 true n=1 units=1"},
		{name: "a unit's row", per: er, steps: []query.Pred{has(er)}, table: t.each(start(er), t.of(er, "scores"), countOf(er), countOf(later), countOf(gp)),
			want: "[ann] [2020-01-01] [1 5] [1] [2] [2]; [ann] [2021-02-28] [] [1] [1] [2]; [bob] [2019-05-05] [9] [1] [1] [2]; [bob] [2020-06-01] [] [1] [1] [2]"},
		{name: "a page of units", per: er, steps: []query.Pred{has(back)}, table: &query.Tabulation{Values: []query.Expr{t.of(er, "cost")}, Offset: 1}, want: "[NaN]; of 2"},
		{name: "a funnel of units counts subjects", per: er, steps: []query.Pred{has(er), has(back), compare(number(1), query.Less, t.of(er, "cost"))},
			breakdown: query.Breakdown{Funnel: true, Subjects: true}, want: "n=2; n=1; n=0"},
		{name: "the group of the units must still hold", per: thrice, steps: []query.Pred{has(thrice)}, breakdown: unitsBy(), want: "n=1 units=3"},
		{name: "what the units depend on is not in focus", per: later, table: t.each(start(later), countOf(er)),
			want: "[ann] [2020-01-10] [2]; [ann] [2021-03-05] [2]; [bob] [2020-06-20] [2]"},
		{name: "another group's end reads the unit", per: gp, steps: []query.Pred{has(er)}, table: t.each(end(untilGP)),
			want: "[ann] [2020-01-10 2021-02-28]; [ann] [2021-03-05]; [bob] [2019-05-05 2020-06-01]; [bob] [2020-06-20]"},
		{name: "a row for each episode", per: spell, table: t.each(byRecord(query.Days, start(spell), end(spell))), want: "[ann] [30]; [bob] [0]; [bob] []"},
		{name: "a shared record is a unit of each subject", per: trials, breakdown: sizes, want: "n=2 units=3 values=3+0 10..30 mean=16.67 quartiles=[10 10 20]"},
		{name: "two sources beside a unit", per: er, steps: []query.Pred{has(back)}, breakdown: unitsBy(t.of(back, "cost"), t.field("name")),
			want: "0.2 a n=1 units=1; 0.2 b n=1 units=1; - a n=1 units=1; - b n=1 units=1"},

		{name: "everybody is in every period", per: period, breakdown: unitsBy(query.Year.Of(start(period)), holds(has(treated))),
			want: "2019 false n=3 units=3; 2019 true n=1 units=1; 2020 false n=2 units=2; 2020 true n=2 units=2; 2021 false n=3 units=3; 2021 true n=1 units=1"},
		{name: "those who had a record by then", per: period, steps: []query.Pred{has(bySometime)}, breakdown: unitsBy(query.Year.Of(start(period)), countOf(seen)),
			want: "2019 2 n=1 units=1; 2020 2 n=2 units=2; 2021 0 n=1 units=1; 2021 2 n=1 units=1"},
		{name: "a fixed anchor", table: t.each(countOf(t.group("date", nil, during(years(2020, 2020))))), want: "[ann] [2]; [bob] [2]; [cat] [0]; [dan] [0]"},
	}
}
