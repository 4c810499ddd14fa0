package compat

import (
	"context"
	"fmt"
	"math"
	"time"

	"chiron-mcp/internal/chiron/metadata"
	"chiron-mcp/internal/tools"
)

func init() {
	define(tools.Spec{
		Name: "chiron_etl_history", Title: "List ETL runs",
		Description: "For operators. Lists the runs that loaded the warehouse, latest first.",
	}, tools.Operator, etlHistory)
}

const defaultRuns = 20

type historyArgs struct {
	DatasetID string `json:"dataset_id,omitempty" jsonschema_description:"Default: all that this user may use."`
	Limit     *int   `json:"limit,omitempty" jsonschema:"minimum=1,default=20"`
}

type historyReply struct {
	Runs      []etlRun `json:"runs"`
	Truncated bool     `json:"truncated"`
	Note      string   `json:"note"`
}

type etlRun struct {
	LogID         int64   `json:"log_id"`
	Dataset       string  `json:"dataset"`
	Status        string  `json:"status"`
	StartDate     string  `json:"start_date"`
	EndDate       *string `json:"end_date"`
	Comment       *string `json:"comment"`
	Duration      *string `json:"duration"`
	SourcesLoaded int64   `json:"sources_loaded"`
}

func etlHistory(ctx context.Context, r *tools.Request, args historyArgs) (reply historyReply, err error) {
	datasets, err := historyOf(r, args.DatasetID)
	if err != nil {
		return reply, err
	}
	limit := defaultRuns
	if args.Limit != nil {
		limit = min(*args.Limit, math.MaxInt-1)
	}
	runs, err := r.Metadata.Runs(ctx, datasets, limit+1)
	if err != nil {
		return reply, err
	}
	reply = historyReply{
		Runs: []etlRun{}, Truncated: len(runs) > limit,
		Note: "A run with no end_date is under way or has crashed: Chiron's log cannot tell which.",
	}
	for _, run := range runs[:min(len(runs), limit)] {
		reply.Runs = append(reply.Runs, shownRun(r, run))
	}
	r.Trace.Rows = len(reply.Runs)
	return reply, nil
}

// historyOf returns the dataset asked for or, with none, all that the user may use.
func historyOf(r *tools.Request, datasetID string) (datasets []string, err error) {
	if datasetID != "" {
		_, _, err := operator(r, datasetID)
		return []string{datasetID}, err
	}
	for _, identity := range r.Identities() {
		datasets = append(datasets, identity.Dataset.ID)
	}
	return datasets, nil
}

func shownRun(r *tools.Request, run metadata.Run) etlRun {
	shown := etlRun{
		LogID: run.ID, Dataset: run.Dataset, Status: run.Status, StartDate: pythonTime(r, run.Start),
		Comment: run.Comment, SourcesLoaded: run.Sources,
	}
	if run.End != nil {
		shown.EndDate = new(pythonTime(r, *run.End))
		if took := run.End.Sub(run.Start); took >= time.Second {
			shown.Duration = new(pythonDuration(took))
		}
	}
	return shown
}

// pythonTime writes a time as Python prints the one that Django would read.
func pythonTime(r *tools.Request, t time.Time) string {
	if r.Config.UseTZ {
		return metadata.PythonTime(t) + "+00:00"
	}
	return metadata.PythonTime(r.Metadata.WallTime(t, r.Config.TimeZone))
}

// pythonDuration writes whole seconds as Python prints a timedelta.
func pythonDuration(d time.Duration) string {
	clock := fmt.Sprintf("%d:%02d:%02d", d/time.Hour%24, d/time.Minute%60, d/time.Second%60)
	switch days := int(d / time.Hour / 24); days {
	case 0:
		return clock
	case 1:
		return "1 day, " + clock
	default:
		return fmt.Sprintf("%d days, %s", days, clock)
	}
}
