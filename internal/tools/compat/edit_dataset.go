package compat

import (
	"context"
	"slices"
	"strings"

	"chiron-mcp/generator/kit"
	"chiron-mcp/internal/catalog"
	"chiron-mcp/internal/query"
	"chiron-mcp/internal/tools"
)

// editedDataset implements [edit.Dataset].
type editedDataset struct{ *tools.Session }

func (d editedDataset) Read(definition []byte) (*query.Cohort, error) {
	cohort, err := d.StoredCohort(definition)
	return cohort.Cohort, err
}

func (d editedDataset) Held(ctx context.Context, concept *catalog.Concept, values []string) ([]string, error) {
	held, err := d.Spellings(ctx, concept, values)
	isJSON := func(value string) bool { return strings.HasPrefix(value, "{") }
	// Chiron's own filters on custom-sort text hold the whole of the stored JSON.
	if err != nil || concept.Kind != kit.CustomSort || !slices.ContainsFunc(values, isJSON) {
		return held, err
	}
	whole, _, err := d.Find(ctx, query.Field{Concept: concept, Part: query.Stored}, query.Match{Values: values}, isJSON, values)
	return append(held, whole...), err
}

// Terms labels a code by itself unless a record holds it: the warehouse has no other labels.
func (d editedDataset) Terms(ctx context.Context, concept *catalog.Concept, names []string) (map[string]string, error) {
	term, own, label := query.Field{Concept: concept, Part: query.Hierarchy}, query.Field{Concept: concept}, query.Field{Concept: concept, Part: query.Display}
	named := query.Match{Values: names}
	frame, err := d.AskOne(ctx, tools.Everybody, query.Breakdown{
		By: []query.Expr{term, own, label}, Labelled: true,
		Joins: tools.Only(concept, query.Or{query.Test{Of: term, Match: named}, query.Test{Of: label, Match: named}}),
	})
	labels := map[string]string{}
	for _, cell := range slices.Backward(frame.Cells) { // so that the least of a code's labels stands
		code, isOwn, label := cell.Labels[0].Text, cell.Labels[0] == cell.Labels[1], cell.Labels[2].Text
		switch isNamed := slices.Contains(names, code); {
		case isOwn && (isNamed || slices.Contains(names, label)):
			labels[code] = label
		case isNamed && labels[code] == "":
			labels[code] = code
		}
	}
	return labels, err
}
