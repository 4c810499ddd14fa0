package study_test

import (
	"math"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"testing"

	"chiron-mcp/internal/query"
	"chiron-mcp/internal/study"
)

// column reads a word for each row: its values with commas between, or a dash for none.
func column(rows string) *query.Column {
	var c query.Column
	writer := query.NewColumnWriter(&c, 0)
	for row := range strings.FieldsSeq(rows) {
		var values []query.Value
		for text := range strings.SplitSeq(row, ",") {
			if text != "-" {
				values = append(values, query.TextValue(text))
			}
		}
		writer.Add(values...)
	}
	return &c
}

// numbers reads a number for each row, or a dash for none.
func numbers(rows string) (column []float64) {
	for row := range strings.FieldsSeq(rows) {
		number, err := strconv.ParseFloat(row, 64)
		if err != nil {
			number = math.NaN()
		}
		column = append(column, number)
	}
	return column
}

func divide(t *testing.T, rows string) *study.Arms {
	t.Helper()
	arms, ok := study.Divide(column(rows), 3)
	if !ok {
		t.Fatal("there are too many arms")
	}
	return arms
}

func TestAnArmIsSomeRowsOnlyValue(t *testing.T) {
	arms := divide(t, "b - a,c b a a,b,d")
	want(t, "[[a b] [1 2] 1 2]", arms.Values, floats(arms.Sizes), float64(arms.NoArm), float64(arms.SeveralArms))
	want(t, "[[2 1]]", floats(arms.Shared))
	if _, ok := study.Divide(column("a b c"), 2); ok {
		t.Error("three arms passed for two")
	}
	want(t, "[[3] []]", floats(study.OneArm(3).Sizes), study.OneArm(0).Sizes)
}

func floats(counts []int64) (converted []float64) {
	for _, count := range counts {
		converted = append(converted, float64(count))
	}
	return converted
}

func figures(s study.Summary) []float64 {
	return []float64{float64(s.Count), s.Mean, s.SD, s.Min, s.Q1, s.Median, s.Q3, s.Max}
}

func TestNumbersAreSummarizedByArm(t *testing.T) {
	arms := divide(t, " a  a a a a b b c -   a,b")
	found := arms.Summarize(numbers("10 1 - 4 2 7 - - 100 100"))
	want(t, "[[4 4.25 4.031 1 1.75 3 5.5 10]]", figures(found[0]))
	want(t, "[[1 7 NaN 7 7 7 7 7]]", figures(found[1]))
	want(t, "[[0 NaN NaN NaN NaN NaN NaN NaN]]", figures(found[2]))

	equal := study.OneArm(3).Summarize(numbers("0.1 0.1 0.1"))[0]
	huge := study.OneArm(2).Summarize(numbers("1e300 -1e300"))[0]
	if equal.SD != 0 || equal.Overflowed() || found[1].Overflowed() || !huge.Overflowed() {
		t.Errorf("equal numbers gave %+v, and huge ones %+v", equal, huge)
	}
}

func TestQuartilesAreThoseOfTheSortedNumbers(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	for size := 1; size < 200; size++ {
		sample := make([]float64, size)
		for i := range sample {
			sample[i] = float64(random.IntN(1 + size%40))
		}
		got := study.OneArm(size).Summarize(sample)[0]
		slices.Sort(sample)
		for i, quartile := range []float64{got.Q1, got.Median, got.Q3} {
			place := float64((i+1)*(size-1)) / 4
			low, high := sample[int(place)], sample[int(math.Ceil(place))]
			if quartile != low+(place-math.Floor(place))*(high-low) {
				t.Fatalf("quartile %d of %v is not %v", i+1, sample, quartile)
			}
		}
	}
}

func TestValuesAreCountedByArm(t *testing.T) {
	arms := divide(t, "a a   a b b -")
	values := column("y x,y - y - z")
	found, _ := arms.Frequencies(values, 2)
	want(t, "[2 x [1 0] y [2 1]]", float64(len(found)), found[0].Value, floats(found[0].Rows), found[1].Value, floats(found[1].Rows))
	want(t, "[[1 1]]", floats(arms.Missing(values)))
	if _, ok := arms.Frequencies(values, 1); ok {
		t.Error("two values passed for one")
	}
	want(t, "[1.5 NaN]", study.StandardizedDifference(study.Share(0.2), study.Share(0.8)), study.StandardizedDifference(study.Share(0), study.Share(1)))
}

func TestWhoIsFollowedAndForHowLong(t *testing.T) {
	const ( // an event, one on the last day, one too late, the longest stay, no start, no end, an early end, no arm
		arm     = "a   a   a   b   b   b   b   -"
		start   = "0   0   0   0   -   0   0   0"
		first   = "-4  20  31  -1  -   -1  -1  -1"
		event   = "5   20  31  -   -   3   3   1"
		death   = "9   -   30  -   -   -   -1  9"
		visit   = "40  20  50  400 -   -   50  9"
		dataEnd = "60  60  60  60  -   60  60  60"
		rival   = "4   20  30  200 -   -   -   -"
	)
	times := study.Times{
		Start: numbers(start), FirstEvent: numbers(first), Event: numbers(event),
		Ends: [][]float64{numbers(death), numbers(visit)}, MaxDays: new(int64(100)),
	}
	check := func(expected string) {
		t.Helper()
		f := divide(t, arm).Follow(times)
		totals := func(a study.Arm) []float64 {
			return floats([]int64{a.Subjects, a.Events, a.CompetingEvents, a.PersonDays})
		}
		out := f.AllLeftOut()
		want(t, expected, totals(f.Arms[0]), totals(f.Arms[1]), floats([]int64{out.NoStart, out.NoEnd, out.EndsBeforeStart, f.EarlierEvents, f.EventsAfterEnd}))
	}
	check("[[3 2 0 55] [1 0 0 100] [1 1 1 2 1]]")
	times.Ends = append(times.Ends, numbers(dataEnd))
	check("[[3 2 0 55] [2 1 0 63] [1 0 1 3 1]]")
	times.Competing = [][]float64{numbers(rival)}
	check("[[3 1 2 54] [2 1 0 63] [1 0 1 3 1]]")
	times.Ends, times.Competing = nil, nil
	check("[[3 3 0 56] [3 2 0 106] [1 0 0 4 0]]")
}

func TestRates(t *testing.T) {
	const thousandYears = 365_250
	want(t, "[{1000 10 4.795 18.39} {1000 0 0 3.689} {0 NaN NaN NaN}]", study.RateOf(10, thousandYears), study.RateOf(0, thousandYears), study.RateOf(1, 0))
	want(t, "[[0] [0 14 28 42 56 70 84 98 100]]", floats(study.RoundDays(0)), floats(study.RoundDays(100)))
}
