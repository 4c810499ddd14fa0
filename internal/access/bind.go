package access

import (
	"chiron-mcp/internal/call"
	"chiron-mcp/internal/catalog"
	"chiron-mcp/internal/cohort"
)

const wholeYears = " Without PHI access, give whole years, and days ago in multiples of 365."

// Cohort is a cohort that an identity may ask for, limited to the subjects that
// it may see. The zero Cohort selects nobody.
type Cohort struct {
	model    *cohort.Cohort
	subjects Subjects
}

// Model returns what the cohort asks for. It must not be changed.
func (c Cohort) Model() *cohort.Cohort {
	if c.model == nil {
		return &cohort.Cohort{}
	}
	return c.model
}

// Subjects returns who the identity may see.
func (c Cohort) Subjects() Subjects { return c.subjects }

// Everybody returns the cohort of all the subjects that the same identity may see.
func (c Cohort) Everybody() Cohort { return Cohort{subjects: c.subjects} }

// Bind checks every part of a cohort, and ties it to the identity's subjects.
func (v *View) Bind(model *cohort.Cohort) (Cohort, error) {
	for _, set := range model.Sets {
		if err := v.checkSet(model, set); err != nil {
			return Cohort{}, err
		}
	}
	subjects, err := v.subjects()
	if err != nil {
		return Cohort{}, err
	}
	return Cohort{model: model, subjects: subjects}, nil
}

func (v *View) checkSet(model *cohort.Cohort, set *cohort.Set) error {
	if err := v.CheckCollection(set.Collection); err != nil {
		return err
	}
	for entry := range set.Entries() {
		if err := v.checkEntry(entry); err != nil {
			return err
		}
	}
	if set.Event == nil {
		return nil
	}
	yearOnly, err := v.CheckEvents(set.Collection, model.Name(set))
	if err != nil {
		return err
	}
	for _, limit := range set.EventEntries() {
		if yearOnly && !limit.OnWholeYears() {
			return eventPHI(model.Name(set), wholeYears)
		}
	}
	if window := set.Window(); window != nil {
		_, err = v.CheckEvents(window.Target.Collection, model.Name(window.Target))
	}
	return err
}

func (v *View) checkEntry(entry *cohort.Entry) error {
	if err := v.Check(entry.Concept); err != nil {
		return err
	}
	if v.YearOnly(entry.Concept) && !entry.OnWholeYears() {
		return call.Deniedf("%s: This cohort def entry is set up in a way that could expose PHI.%s", entry.Concept.Name, wholeYears)
	}
	if entry.Prefilter != "" {
		return v.CheckPrefilter(entry.Concept)
	}
	return nil
}

// Field is a concept whose values an identity may read. The zero Field has no
// concept, and cannot be read.
type Field struct {
	concept   *catalog.Concept
	yearOnly  bool
	prefilter string
}

// Field checks a concept for reading.
func (v *View) Field(concept *catalog.Concept) (Field, error) {
	if err := v.Check(concept); err != nil {
		return Field{}, err
	}
	return Field{concept: concept, yearOnly: v.YearOnly(concept)}, nil
}

// FieldFor checks a concept for reading on the records that have a prefilter
// value. An empty value is no prefilter.
func (v *View) FieldFor(concept *catalog.Concept, prefilter string) (Field, error) {
	field, err := v.Field(concept)
	if err == nil && prefilter != "" {
		field.prefilter, err = prefilter, v.CheckPrefilter(concept)
	}
	if err != nil {
		return Field{}, err
	}
	return field, nil
}

// CountedField checks a concept for a column that only counts its values. The
// subject's id may be counted even where it may not be read.
func (v *View) CountedField(concept *catalog.Concept) (Field, error) {
	if concept != v.Catalog.Root.RecordID || !v.Knows(concept) {
		return v.Field(concept)
	}
	if err := v.Served(concept); err != nil {
		return Field{}, err
	}
	return Field{concept: concept}, nil
}

// Concept returns the concept.
func (f Field) Concept() *catalog.Concept { return f.concept }

// YearOnly reports whether only the year of each date may leave the warehouse.
func (f Field) YearOnly() bool { return f.yearOnly }

// Prefilter returns the value that a record's prefilter concept must have, or "".
func (f Field) Prefilter() string { return f.prefilter }
