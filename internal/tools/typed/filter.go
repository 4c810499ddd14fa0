package typed

import (
	"context"

	"chiron-mcp/generator/kit"
	"chiron-mcp/internal/args"
	"chiron-mcp/internal/call"
	"chiron-mcp/internal/chiron/cohortdef"
	"chiron-mcp/internal/query"
	"chiron-mcp/internal/tools"
)

// leaveOneOut is the one argument of a filter that is not part of its question.
const leaveOneOut = "leave_one_out"

func (d dataset) filter(ctx context.Context, r *tools.Request, arguments args.Document) (any, error) {
	q, err := d.readQuestion(ctx, r, d.Tools().Filter.Input, arguments)
	if err != nil {
		return nil, err
	}
	if q.cohort.IsEverybody() && len(q.groups)+len(q.tests) > 0 {
		return nil, call.Invalidf("Nothing here is required of a subject, so there is no funnel. Take optional off a group or a test, or call %s.", d.Catalog.Tools.Count)
	} else if q.cohort.IsEverybody() {
		return nil, call.Invalidf("There is no filter. Give where, having, report or cohort_def; to count everybody, call %s.", d.Catalog.Tools.Count)
	}
	// A funnel of one step is a count, which may be cached already. Strict counts have no funnel.
	frames, err := q.ask(ctx, query.Breakdown{Subjects: true, Funnel: len(q.members.Steps) > 1 && !q.IsStrict()})
	if err != nil {
		return nil, err
	}
	funnel := frames[0]
	reply := kit.FilterReply{DatasetID: d.Catalog.ID, Loaded: q.Loaded()}
	reply.Description, reply.Criteria, err = q.describe().finish()
	if err != nil {
		return nil, err
	}
	reply.Tally = funnel.Cells[len(funnel.Cells)-1].Subjects.Tally()
	if !q.IsStrict() {
		for i, step := range q.cohort.Steps() {
			reply.Funnel = append(reply.Funnel, kit.FunnelStep{Step: q.cohort.StepInEnglish(step), Tally: funnel.Cells[i].Subjects.Tally()})
		}
	}
	if r.Arguments.Get(leaveOneOut) == true {
		if err := q.leaveEachOut(ctx, reply.Funnel); err != nil {
			return nil, err
		}
	}
	if reply.NotInChiron, err = q.NotInChiron(ctx, q.cohort); err != nil {
		return nil, err
	}
	if reply.NotInChiron == "" {
		q.warnOfFrozenValues()
		reply.CohortDef = q.args.CohortDef
		for _, set := range cohortdef.Write(q.cohort, tools.Marshal(q.args.CohortDef)) {
			reply.CohortDef = append(reply.CohortDef, tools.Marshal(set))
		}
	}
	reply.Warnings = q.allWarnings()
	reply.Disclosure = q.Disclose(false, &reply.Warnings)
	r.Trace.Rows = len(funnel.Cells)
	r.Figure, err = q.filterFigure(ctx, reply)
	return reply, err
}

// leaveEachOut gives each step of a funnel the count if that step alone were dropped.
func (q *question) leaveEachOut(ctx context.Context, funnel []kit.FunnelStep) error {
	for i := range funnel {
		count, err := q.Count(ctx, q.members.Without(i))
		if err != nil {
			return err
		}
		funnel[i].Without, funnel[i].WithoutMasked = count.Tally().SubjectCount, count.Masked()
	}
	return nil
}
