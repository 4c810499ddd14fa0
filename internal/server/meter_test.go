package server

import (
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"chiron-mcp/internal/args"
	"chiron-mcp/internal/config"
)

func taken(m *Meter, user, tool string) (n int) {
	for m.Take(user, tool, 1) == 0 {
		n++
	}
	return n
}

func TestTake(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		m := NewMeter(config.Allowance{Default: 60, ByTool: map[string]int64{"export": 7}}, time.Minute)
		for _, step := range []struct {
			name       string
			after      time.Duration
			user, tool string
			want       int
		}{
			{"whole allowance", 0, "ann", "count", 60},
			{"shared between tools", 0, "ann", "table", 0},
			{"a tool's own", 0, "ann", "export", 7},
			{"another identity", 0, "bob", "count", 60},
			{"refills evenly", 10 * time.Second, "ann", "count", 10},
			{"does not pile up", time.Hour, "ann", "count", 60},
		} {
			time.Sleep(step.after)
			if got := taken(m, step.user, step.tool); got != step.want {
				t.Errorf("%s: took %d, want %d", step.name, got, step.want)
			}
		}
		if wait := m.Take("ann", "count", 1); wait != time.Second {
			t.Errorf("wait = %v, want 1s", wait)
		}
		if len(m.buckets) != 1 {
			t.Errorf("%d accounts are kept, want only the active one", len(m.buckets))
		}
	})
}

func TestOverdraw(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		m := NewMeter(config.Allowance{Default: 100}, time.Hour)
		if m.Overdraw("ann", "", 90) != 0 || m.Overdraw("ann", "", 60) != 0 {
			t.Fatal("refused before the account was overdrawn")
		}
		wait := m.Overdraw("ann", "", 0)
		if wait != 30*time.Minute {
			t.Fatalf("wait = %v, want 30m", wait)
		}
		time.Sleep(wait)
		if m.Overdraw("ann", "", 1) != 0 {
			t.Error("still refused after the wait")
		}
	})
}

func TestCheckArguments(t *testing.T) {
	limits := config.Limits{ArgumentBytes: 40, ArgumentDepth: 3}
	for arguments, want := range map[string]string{
		``:                                  "",
		`{"a":[{"b":1}],"c":[[]]}`:          "",
		`{"a":"[[[[ \" {{{{"}`:              "",
		`{"a":"[[1]]"}`:                     "",
		`{"a":[{"b":[]}]}`:                  "nest more than 3",
		`{"a":"[[[1]]]"}`:                   "nest more than 3",
		`"{\"a\":\"[[[1]]]\"}"`:             "nest more than 3",
		`{"a":"\u005b\u005b\u005b]]]"}`:     "nest more than 3",
		`"` + strings.Repeat("a", 38) + `"`: "",
		`"` + strings.Repeat("a", 39) + `"`: "41 bytes",
	} {
		err := checkArguments(t.Context(), len(arguments), func() args.Document { return args.Parse([]byte(arguments)) }, limits)
		if (err == nil) != (want == "") || err != nil && !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %q", arguments, err, want)
		}
	}
}
