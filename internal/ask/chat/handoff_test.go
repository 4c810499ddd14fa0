package chat_test

import (
	"context"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"chiron-mcp/internal/ask/chat"
	"chiron-mcp/internal/ask/model"
	"chiron-mcp/internal/ask/model/modeltest"
)

func TestTheWorkspaceNeedsThePersonsWord(t *testing.T) {
	f := newFixture(t, model.OpenAI)
	for _, arguments := range []string{
		`{"mode":"workspace"}`, `{"mode":" WORKSPACE"}`, `{"Mode":"workspace"}`, `{"mode":["workspace"]}`,
		`{"mode":"workspace","confirmed":true}`,
	} {
		for _, approved := range []bool{true, false} {
			f.model.Script(modeltest.Use("chiron_open_in_ui", arguments), modeltest.Say("Done."))
			var asked string
			err := f.answer(t.Context(), "Load it.", func(event chat.Event) {
				if event.Confirm == nil {
					return
				}
				asked = event.ID
				if early := f.received(); len(early) > 0 || f.Decide(asked, approved) != nil {
					t.Errorf("%s: called before the decision, or not waiting for it", arguments)
				}
			})
			if called := len(f.received()) == 1; err != nil || asked == "" || called != approved {
				t.Errorf("%s, approved %v: asked %q, called %v, %v", arguments, approved, asked, called, err)
			}
			if f.Decide(asked, true) == nil {
				t.Error("a decision was taken twice")
			}
		}
	}
}

func TestStopWithdrawsAConfirmation(t *testing.T) {
	f := newFixture(t, model.Anthropic)
	ctx, stop := context.WithCancel(t.Context())
	defer stop()
	f.model.Script(modeltest.Use("chiron_open_in_ui", `{"mode":"workspace"}`))
	var asked string
	_ = f.answer(ctx, "Load it.", func(event chat.Event) {
		if event.Confirm != nil {
			asked = event.ID
			stop()
		}
	})
	if asked == "" || f.Decide(asked, true) == nil || len(f.received()) > 0 {
		t.Error("the confirmation outlived its question")
	}
}

func TestOpenSavesTheCardsCohortAsAReport(t *testing.T) {
	const save = `chiron_open_in_ui {"dataset_id":"d","cohort_def":[{"a":1,"b":2}],"description":"Women.","mode":"report","name":"Women."}`
	f := newFixture(t, model.Anthropic)
	for _, c := range []struct {
		tool, arguments string
		want            []string
	}{
		{"d_filter", `{"where":{}}`, []string{save}},
		{"d_count", `{"where":{"s":[]},"by":["s.a"]}`, []string{save}},
		{"chiron_count_cohort", `{"dataset_id":"d","cohort_def":[{"a":1,"b":2}],"mode":"workspace"}`, []string{save}},
	} {
		id := f.use(c.tool, c.arguments).ID
		f.received()
		link, err := f.Open(t.Context(), f.tools, id)
		if err != nil || link.URL != reportURL {
			t.Fatalf("%s: got %v, %v", c.tool, link, err)
		}
		if again, err := f.Open(t.Context(), f.tools, id); err != nil || again != link || !strings.Contains(shown(f.Latest().Events), reportURL) {
			t.Errorf("%s: opening again gave %v, %v", c.tool, again, err)
		}
		if diff := cmp.Diff(c.want, f.received()); diff != "" {
			t.Errorf("%s: %s", c.tool, diff)
		}
	}
}

func TestOpenIsOfferedOnlyWhereItCanWork(t *testing.T) {
	const filtered, defined = `{"where":{"s":[]}}`, `{"dataset_id":"d","cohort_def":[{"c":3}]`
	calls := [][2]string{{"d_count", filtered}, {"d_filter", filtered}, {"chiron_count_cohort", defined + `}`}}
	for name, change := range map[string]func(*fixture){
		"as it is":      func(*fixture) {},
		"at agg":        func(f *fixture) { f.grant("agg", true) },
		"saving is off": func(f *fixture) { f.grant("deid", false) },
		"Chiron cannot": func(f *fixture) {
			f.reply("d_filter", `{"subject_count":3,"description":"Either.","not_in_chiron":"It has no OR."}`)
		},
	} {
		f := newFixture(t, model.Anthropic)
		change(f)
		for _, call := range calls {
			card := f.use(call[0], call[1])
			_, err := f.Open(t.Context(), f.tools, card.ID)
			if want := name == "as it is"; card.CanOpen != want || (card.OpenNote == "") != want || (err == nil) != want {
				t.Errorf("%s, %s: offered %v, %v", name, call[0], card.CanOpen, err)
			}
		}
		if f.use("chiron_count_cohort", defined+`,"columns":[{"where":{}}]}`).CanOpen {
			t.Errorf("%s: offered for a column with a where", name)
		}
	}
}

func TestOpenIsNotOfferedForOtherSubjectsThanTheCardCounts(t *testing.T) {
	f := newFixture(t, model.Anthropic)
	f.reply("d_count", `{"subject_count":56,"description":"Women."}`)
	if card := f.use("d_count", `{"where":{"s":[]}}`); card.CanOpen || !strings.Contains(card.OpenNote, "all 142 subjects who meet the criteria, and this counts 56") {
		t.Errorf("offered %v: %s", card.CanOpen, card.OpenNote)
	}
}
