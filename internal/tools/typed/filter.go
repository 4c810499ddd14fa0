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
	funnel, err := q.AskOne(ctx, q.members, query.Breakdown{Subjects: true, Funnel: len(q.members.Steps) > 1 && !q.IsStrict()})
	if err != nil {
		return nil, err
	}
	reply := kit.FilterReply{DatasetID: d.Catalog.ID, Warnings: q.allWarnings()}
	reply.Description, reply.Criteria = q.describe()
	reply.Tally = funnel.Cells[len(funnel.Cells)-1].Subjects.Tally()
	if !q.IsStrict() {
		for i, step := range q.cohort.Steps() {
			reply.Funnel = append(reply.Funnel, kit.FunnelStep{Step: q.cohort.StepInEnglish(step), Tally: funnel.Cells[i].Subjects.Tally()})
		}
	}
	if reply.NotInChiron, err = q.NotInChiron(ctx, q.cohort); err != nil {
		return nil, err
	}
	if reply.NotInChiron == "" {
		reply.CohortDef = q.args.CohortDef
		for _, set := range cohortdef.Write(q.cohort, tools.Marshal(q.args.CohortDef)) {
			reply.CohortDef = append(reply.CohortDef, tools.Marshal(set))
		}
	}
	reply.Disclosure = q.Disclose(false, &reply.Warnings)
	r.Trace.Rows = len(funnel.Cells)
	return reply, nil
}
