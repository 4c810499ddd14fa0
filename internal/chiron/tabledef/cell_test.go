package tabledef_test

import (
	"encoding/json"
	"math"
	"testing"

	"chiron-mcp/internal/chiron/tabledef"
)

func check(t *testing.T, render func(float64) any, cases map[float64]string) {
	t.Helper()
	for x, want := range cases {
		if got, err := json.Marshal(render(x)); err != nil || string(got) != want {
			t.Errorf("%v gave %s (%v), want %s", x, got, err, want)
		}
	}
}

func TestFloat(t *testing.T) {
	check(t, tabledef.FloatCell, map[float64]string{
		0: "0.0", 158: "158.0", 129.16: "129.16", 1e-7: "1e-07", 1e300: "1e+300",
		math.NaN(): `"NaN"`, math.Inf(1): `"Infinity"`, math.Inf(-1): `"-Infinity"`,
	})
}

func TestT13RoundsBySizeAndKeepsTheSign(t *testing.T) {
	check(t, tabledef.RoundedCell, map[float64]string{
		1249.92: "1250", 100.5: "100", 101.5: "102", 49.16: "49.2", 77: "77.0", 0.2473: "0.25", 0.125: "0.12", 0.012345: "0.0123",
		2.675: "2.68", 12.45: "12.4", 0.012350: "0.0124", 5e-324: "5e-324",
		0: "0.0", 0.00001234: "1.23e-05", -164.5: "-164", -3.833: "-3.83", math.NaN(): `"NaN"`, math.Inf(-1): `"-Infinity"`,
	})
}

func TestAge(t *testing.T) {
	check(t, tabledef.AgeCell, map[float64]string{
		0: `"0 years, 0 days"`, 364.9: `"0 years, 364 days"`, 365: `"1 years, 0 days"`, 731: `"2 years, 1 days"`,
		-400: `"-1 years, -35 days"`, math.NaN(): `"NaN"`, math.Inf(1): `"Infinity"`,
	})
}
