package tools

import (
	"context"
	"slices"
	"strings"

	"chiron-mcp/internal/access"
	"chiron-mcp/internal/catalog"
	"chiron-mcp/internal/catalog/kit"
	"chiron-mcp/internal/cohort"
)

// editedDataset implements [edit.Dataset].
type editedDataset struct {
	*session
	visible access.Cohort
}

func (d editedDataset) Read(definition []byte) (*cohort.Cohort, error) {
	model, err := cohort.Parse(definition, d.View)
	if err == nil {
		_, err = d.bind(model)
	}
	return model, err
}

func (d editedDataset) CheckPattern(ctx context.Context, pattern string) error {
	return d.reader.CheckPattern(ctx, pattern)
}

func (d editedDataset) Held(ctx context.Context, concept *catalog.Concept, values []string) (held []string, err error) {
	field, err := d.Field(concept)
	if err != nil {
		return nil, err
	}
	found, err := d.reader.Spellings(ctx, d.visible, field, values)
	isJSON := func(value string) bool { return strings.HasPrefix(value, "{") }
	if err == nil && concept.Kind == kit.CustomSort && slices.ContainsFunc(values, isJSON) {
		var whole []kit.ValueCount
		whole, err = d.reader.WholeTexts(ctx, d.visible, field, values)
		found = slices.Concat(found, whole)
	}
	for _, value := range found {
		held = append(held, value.Value)
	}
	return held, err
}

func (d editedDataset) Terms(ctx context.Context, concept *catalog.Concept, names []string) (map[string]string, error) {
	field, err := d.Field(concept)
	if err != nil {
		return nil, err
	}
	terms, err := d.reader.Terms(ctx, d.visible, field, names)
	labels := make(map[string]string, len(terms))
	for _, term := range terms {
		labels[term.Code] = term.Label
	}
	return labels, err
}
