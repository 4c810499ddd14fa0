package chat_test

import (
	"encoding/json"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"chiron-mcp/internal/ask/chat"
	"chiron-mcp/internal/ask/model"
	"chiron-mcp/internal/ask/model/modeltest"
	"chiron-mcp/internal/call"
)

func savedCall(tool, arguments string, criteria ...string) call.StudyCall {
	return call.StudyCall{Tool: tool, Arguments: json.RawMessage(arguments), Criteria: criteria}
}

func TestAStudyHoldsTheCallsThatReadAndNoResults(t *testing.T) {
	f := newFixture(t, model.OpenAI)
	f.reply("listed", `{"subject_count":142,"description":"Adult women.","criteria":["Women","Adults"]}`)
	f.ask(modeltest.Use("d_count", `{"z":1,"a":2}`), modeltest.Use("d_count", `[]`), modeltest.Use("listed", `{}`),
		modeltest.Use("chiron_open_in_ui", `{}`), modeltest.Say("142 women."))
	study, name := f.Study()
	want := call.Study{Title: "A question.", Questions: []call.StudyQuestion{{Question: "A question.", Calls: []call.StudyCall{
		savedCall("d_count", `{"z":1,"a":2}`, "Women."), savedCall("listed", `{}`, "Women", "Adults"),
	}}}}
	if diff := cmp.Diff(want, study); diff != "" || name != "a-question" {
		t.Error(name, diff)
	}
}

func TestAStudyReopensWithNoModelAndWritesNothing(t *testing.T) {
	f := newFixture(t, model.Anthropic)
	study := call.Study{Title: "Handed over", Questions: []call.StudyQuestion{
		{Question: "Save it.", Calls: []call.StudyCall{savedCall("chiron_open_in_ui", `{}`)}},
		{Question: "How many?", Calls: []call.StudyCall{savedCall("d_count", `{"z":1,"a":2}`, "Men.")}},
	}}
	for _, service := range []*chat.Service{chat.New(nil, chat.Options{}), f.service} {
		var err error
		f.Conversation, err = service.Reopen(t.Context(), "you", f.tools, study)
		if err != nil {
			t.Fatal(err)
		}
		ending := f.Follow(t.Context(), f.Latest(), ignore)
		if got := f.received(); ending.Error != "" || !slices.Equal(got, []string{`d_count {"z":1,"a":2}`}) {
			t.Errorf("the server got %q: %s", got, ending.Error)
		}
		got := shown(slices.Concat(f.Exchange(0).Events, f.Exchange(1).Events))
		for _, want := range []string{"was not run", `"value":142`, "The file says: Men."} {
			if !strings.Contains(got, want) {
				t.Errorf("no %q in %s", want, got)
			}
		}
		if again, _ := f.Study(); !cmp.Equal(study, again) {
			t.Errorf("saved again, it is %+v", again)
		}
	}
	f.ask(modeltest.Say("Still 142."))
	if sent := f.model.Last().Messages; len(sent) != 5 || !strings.Contains(sent[3].Text, `d_count {"z":1,"a":2}`) {
		t.Errorf("a later question carried %+v", sent)
	}
}
