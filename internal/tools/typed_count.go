package tools

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strconv"

	"chiron-mcp/internal/access"
	"chiron-mcp/internal/call"
	"chiron-mcp/internal/call/jsontree"
	"chiron-mcp/internal/catalog"
	"chiron-mcp/internal/catalog/dictionary"
	"chiron-mcp/internal/catalog/kit"
	"chiron-mcp/internal/cohort"
	"chiron-mcp/internal/warehouse"
)

func typedCount(ctx context.Context, s *session, arguments jsontree.Document) (any, error) {
	typed, err := s.readCall(ctx, s.served.schemas().count.Input, arguments)
	if err != nil {
		return nil, err
	}
	dimensions, err := s.dimensions(typed.Breakdown)
	if err != nil {
		return nil, err
	}
	summarized, spellings, err := s.statsField(ctx, typed.Stats)
	if err != nil {
		return nil, call.At("stats", err)
	}
	count, err := s.reader.Count(ctx, typed.cohort)
	if err != nil {
		return nil, err
	}
	model := typed.cohort.Model()
	reply := kit.CountReply{
		Tally: s.Tally(count), Description: model.English(), IsWholeDataset: model.IsEverybody(),
		Warnings: slices.Concat(typed.warnings, spellings, mixedPrefilters(s.View, dimensions)),
	}
	s.request.trace.Rows = 1
	if reply.Masked {
		return reply, nil
	}
	if dimensions != nil {
		groups, err := s.reader.Groups(ctx, typed.cohort, dimensions)
		if err != nil {
			return nil, err
		}
		var shown []warehouse.Group
		shown, reply.Page = page(maskGroups(s.Identity, dimensions, groups), typed.Paging)
		reply.Groups, s.request.trace.Rows = labelGroups(s.Identity, dimensions, shown), len(shown)
	}
	if typed.Stats != nil {
		reply.Stats, err = s.stats(ctx, typed.cohort, summarized)
	}
	return reply, err
}

// mixedPrefilters warns of a breakdown that lumps together, say, all lab tests.
func mixedPrefilters(view *access.View, dimensions []warehouse.Dimension) (warnings []string) {
	for _, dimension := range dimensions {
		concept := dimension.Field.Concept()
		separated := slices.ContainsFunc(dimensions, func(other warehouse.Dimension) bool { return other.Field.Concept() == concept.Prefilter })
		if concept.Prefilter != nil && !separated && view.Allows(concept.Prefilter) {
			warnings = append(warnings, fmt.Sprintf("The groups of %s mix every %s. Add %s to by to keep them apart.",
				concept.Path(), concept.Prefilter.Name, concept.Prefilter.Path()))
		}
	}
	return warnings
}

// maskGroups drops the groups that must not be named, and orders the rest so
// that the place of a masked one tells nothing of its size.
func maskGroups(identity *access.Identity, dimensions []warehouse.Dimension, groups []warehouse.Group) []warehouse.Group {
	kept := slices.DeleteFunc(slices.Clone(groups), func(group warehouse.Group) bool {
		for i, label := range group.Labels {
			concept := dimensions[i].Field.Concept()
			if label != nil && identity.WithholdsLabel(concept, isBareNumber(concept, *label), group.Subjects) {
				return true
			}
		}
		return false
	})
	rank := func(group warehouse.Group) int64 {
		if identity.Masks(group.Subjects) {
			return 0
		}
		return group.Subjects
	}
	slices.SortFunc(kept, func(a, b warehouse.Group) int {
		if order := cmp.Compare(rank(b), rank(a)); order != 0 {
			return order
		}
		return slices.CompareFunc(a.Labels, b.Labels, compareLabels)
	})
	return kept
}

func isBareNumber(concept *catalog.Concept, label string) bool {
	_, err := strconv.ParseFloat(label, 64)
	return err == nil && concept.Is(dictionary.Numbers, dictionary.NumbersOrStrings)
}

// compareLabels puts no value last.
func compareLabels(a, b *string) int {
	switch {
	case a != nil && b != nil:
		return cmp.Compare(*a, *b)
	case a != nil:
		return -1
	case b != nil:
		return 1
	}
	return 0
}

func labelGroups(identity *access.Identity, dimensions []warehouse.Dimension, groups []warehouse.Group) []kit.GroupCount {
	labelled := make([]kit.GroupCount, len(groups))
	for i, group := range groups {
		labelled[i] = kit.GroupCount{Values: map[string]string{}, Tally: identity.Tally(group.Subjects)}
		for j, label := range group.Labels {
			if label != nil {
				labelled[i].Values[dimensions[j].Field.Concept().Path()] = *label
			}
		}
	}
	return labelled
}

func (s *session) statsField(ctx context.Context, of *kit.StatsOf) (field access.Field, warnings []string, err error) {
	if of == nil {
		return field, nil, nil
	}
	concept, err := conceptByPath(s.View, of.Concept)
	switch {
	case err != nil:
		return field, nil, err
	case !concept.IsNumeric():
		return field, nil, call.Invalidf("%s is of kind %s, not a number or an age. Put it in by instead.", concept.Path(), concept.Traits.Label)
	case of.For == nil && concept.Prefilter != nil && concept.PrefilterRequired:
		return field, nil, cmp.Or(s.CheckPrefilter(concept),
			call.Invalidf("`for` is required: the value of %s that the statistics are about.", concept.Prefilter.Path()))
	case concept.Kind == kit.CurrentAge:
		warnings = []string{fmt.Sprintf("The statistics of %s leave out ages stored as %q.", concept.Path(), cohort.OldestCategory)}
	}
	field, spellings, err := s.fieldFor(ctx, concept, of.For)
	return field, append(warnings, spellings...), err
}

func (s *session) stats(ctx context.Context, c access.Cohort, field access.Field) (*kit.Stats, error) {
	summary, err := s.reader.Summarize(ctx, c, field)
	if err != nil {
		return nil, err
	}
	stats := &kit.Stats{Concept: field.Concept().Path()}
	if stats.Masked = s.Masks(summary.Subjects) || s.Masks(summary.Values); stats.Masked {
		return stats, nil
	}
	unit := 1.0
	if field.Concept().Is(dictionary.Ages) {
		stats.Unit, unit = "years", cohort.DaysPerYear
	}
	if stats.Count = &summary.Values; summary.Mean == nil {
		return stats, nil
	}
	stats.Mean = new(*summary.Mean / unit)
	// Each quartile is some subject's own value, or lies between two.
	if access.SubjectLevel(s.Identity) == nil {
		for i, into := range []**float64{&stats.Min, &stats.Q1, &stats.Median, &stats.Q3, &stats.Max} {
			*into = new(summary.Quartiles[i] / unit)
		}
	}
	return stats, nil
}
