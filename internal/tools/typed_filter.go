package tools

import (
	"context"

	"chiron-mcp/internal/call"
	"chiron-mcp/internal/call/jsontree"
	"chiron-mcp/internal/catalog/kit"
)

func typedFilter(ctx context.Context, s *session, arguments jsontree.Document) (any, error) {
	typed, err := s.readCall(ctx, s.served.schemas().filter.Input, arguments)
	if err != nil {
		return nil, err
	}
	model := typed.cohort.Model()
	if model.IsEverybody() {
		return nil, call.Invalidf("There is no filter. Give where or cohort_def; to count everybody, call %s.", s.Catalog.Tools.Count)
	}
	counts, err := s.reader.Funnel(ctx, typed.cohort)
	if err != nil {
		return nil, err
	}
	reply := kit.FilterReply{
		Tally: s.Tally(counts[len(counts)-1]), DatasetID: s.Dataset.ID, Description: model.English(), Warnings: typed.warnings,
	}
	for i, step := range model.Steps() {
		reply.Funnel = append(reply.Funnel, kit.FunnelStep{Step: model.StepInEnglish(step), Tally: s.Tally(counts[i])})
	}
	if reply.NotInChiron, err = s.notInChiron(ctx, typed.cohort); err != nil {
		return nil, err
	}
	if reply.NotInChiron == "" {
		reply.CohortDef = typed.CohortDef
		for _, set := range model.Definition(marshal(typed.CohortDef)) {
			reply.CohortDef = append(reply.CohortDef, marshal(set))
		}
	}
	s.request.trace.Rows = len(reply.Funnel)
	return reply, nil
}
