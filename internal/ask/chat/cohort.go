package chat

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"slices"
	"time"

	"chiron-mcp/internal/args"
	"chiron-mcp/internal/figure"
)

// grantsLast is how long the page goes by what it has read of a person's rights.
// They only decide what is offered: the server checks every call.
const grantsLast = time.Minute

// cohort is what the server has said of a cohort_def.
type cohort struct {
	description string
	// checked is true once the server has said whether Chiron would select the same subjects.
	checked, inChiron bool
}

type grants struct {
	read      time.Time
	AllowSave bool `json:"allow_save"`
	Datasets  []grant
}

type grant struct {
	DatasetID        string `json:"dataset_id"`
	AccessLevel      string `json:"access_level"`
	SubjectLevelData bool   `json:"subject_level_data"`
	Tools            struct{ Describe, Filter, Count string }
}

// grantFor returns the person's rights on a call's dataset, or none if they are not known.
func (a *answer) grantFor(ctx context.Context, call finished) grant {
	if time.Since(a.grants.read) > grantsLast {
		a.grants = grants{read: time.Now()}
		var info grants
		_ = json.Unmarshal(a.lookUp(ctx, "chiron_datasets", nil), &a.grants)
		if a.hasTool(handoffTool) {
			_ = json.Unmarshal(a.lookUp(ctx, "chiron_server_info", args.Object{{Key: "limit", Value: 1}}), &info)
		}
		a.grants.AllowSave = info.AllowSave
	}
	id := cmp.Or(stringOf(call.arguments.Get("dataset_id")), stringOf(call.reply["dataset_id"]))
	for _, g := range a.grants.Datasets {
		if g.DatasetID == id || id == "" && slices.Contains([]string{g.Tools.Describe, g.Tools.Filter, g.Tools.Count}, call.tool) {
			return g
		}
	}
	return grant{}
}

func (a *answer) learnCohort(call finished) {
	if definition := call.reply["cohort_def"]; definition != nil && call.reply["report_id"] == nil {
		isFilter := call.reply["funnel"] != nil
		description := cmp.Or(stringOf(call.reply["describe"]), stringOf(call.reply["description"]))
		a.cohorts[cohortKey(definition)] = cohort{description, isFilter, isFilter}
	}
}

// describe says which cohort a call is about, in the server's words. It is empty if the server has none.
func (a *answer) describe(ctx context.Context, arguments args.Object) string {
	key := cohortKey(arguments.Get("cohort_def"))
	if key == "[]" || key == "null" {
		return figure.Everyone
	}
	if a.cohorts[key].description == "" {
		a.examine(ctx, arguments)
	}
	return a.cohorts[key].description
}

// examine asks the server about a cohort_def that it did not write.
func (a *answer) examine(ctx context.Context, arguments args.Object) {
	filter := a.grantFor(ctx, finished{arguments: arguments}).Tools.Filter
	reply := decodeObject(string(a.lookUp(ctx, filter, pick(arguments, "cohort_def"))))
	if reply == nil {
		reply = decodeObject(string(a.lookUp(ctx, "chiron_count_cohort", pick(arguments, "dataset_id", "cohort_def"))))
	}
	a.cohorts[cohortKey(arguments.Get("cohort_def"))] = cohort{stringOf(reply["description"]), reply != nil, reply != nil && reply["not_in_chiron"] == nil}
}

// cohortKey is equal for equal definitions, even one sent as a JSON string.
func cohortKey(definition any) string {
	if text, ok := args.Text(definition); ok {
		definition = decodeObject(`{"definition":` + text + `}`)["definition"]
	}
	key, _ := json.Marshal(args.Plain(definition))
	return string(key)
}

// CheckAccess returns an error, fit to show, if the toolbox's identity can use no dataset.
func (b *Toolbox) CheckAccess(ctx context.Context) error {
	_, tools, err := b.List(ctx)
	if err != nil {
		return err
	}
	const noGrant = "You are signed in, but Chiron gives you access to no dataset. Ask a Chiron administrator for access."
	if !slices.ContainsFunc(tools, func(tool Tool) bool { return tool.Name == "chiron_datasets" }) {
		if slices.ContainsFunc(tools, func(tool Tool) bool { return tool.Name != "chiron_server_info" }) {
			return nil
		}
		return errors.New(noGrant)
	}
	result := b.Call(ctx, "chiron_datasets", nil)
	if result.Failed {
		return result.err()
	}
	for _, dataset := range listOf(decodeObject(result.Text)["datasets"]) {
		if fields, _ := dataset.(object); fields["accessible"] == true {
			return nil
		}
	}
	return errors.New(noGrant)
}
