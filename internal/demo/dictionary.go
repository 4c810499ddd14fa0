package demo

import (
	"cmp"

	"chiron-mcp/internal/demo/synthetic"
)

func categories() []synthetic.CategoryNode {
	return []synthetic.CategoryNode{
		{ID: "demographics", Name: "Demographics"},
		{ID: "identifiers", Name: "Identifiers", Parent: "demographics"},
		{ID: "clinical", Name: "Clinical"},
		{ID: "conditions", Name: "Conditions", Parent: "clinical"},
		{ID: "encounters", Name: "Encounters", Parent: "clinical"},
		{ID: "procedures", Name: "Procedures", Parent: "encounters"},
		{ID: "medications", Name: "Medications", Parent: "clinical"},
		{ID: "notes", Name: "Notes", Parent: "clinical"},
		{ID: "labs", Name: "Labs"},
		{ID: "research", Name: "Research"},
	}
}

func collections() []synthetic.Collection {
	return []synthetic.Collection{
		subjects(), conditions(), encounters(), labs(), medications(), procedures(), notes(), studies(),
	}
}

// qualify turns a collection's short keys into concept ids, and files under
// category the concepts that name none.
func qualify(category string, k synthetic.Collection) synthetic.Collection {
	keys := []*string{&k.RecordID, &k.EventName, &k.EventStart, &k.EventEnd}
	for i := range k.Concepts {
		c := &k.Concepts[i]
		c.Category = cmp.Or(c.Category, category)
		keys = append(keys, &c.ID, &c.Prefilter)
	}
	for _, key := range keys {
		if *key != "" {
			*key = ConceptID(k.ID, *key)
		}
	}
	return k
}

func subjects() synthetic.Collection {
	k := qualify("demographics", synthetic.Collection{ID: "subject", Plural: "subjects", RecordID: "id", Concepts: []synthetic.Concept{
		{ID: "id", Name: "Subject ID", Handler: synthetic.SubjectHyperlink, Category: "identifiers", Description: "A study number that identifies nobody."},
		{ID: "former_ids", Name: "Former IDs", Handler: synthetic.SubjectHyperlink, Multi: true, Category: "identifiers"},
		{ID: "last_name", Name: "Last name", Handler: synthetic.Text, PHI: true, Category: "identifiers"},
		{ID: "mrn", Name: "Medical record number", Handler: synthetic.SubjectMatchingToText, PHI: true, Category: "identifiers"},
		{ID: "birth_date", Name: "Birth date", Handler: synthetic.Date, PHI: true},
		{ID: "last_contact_date", Name: "Date of last contact", Handler: synthetic.Date, PHI: true, Description: "The last day on which the subject was known to be alive."},
		{ID: "death_date", Name: "Date of death", Handler: synthetic.Date, PHI: true},
		{ID: "zip", Name: "ZIP code", Handler: synthetic.Category, PHI: true},
		{ID: "gender", Name: "Gender", Handler: synthetic.Category, Description: "Sex as registered: <b>F</b> or <b>M</b>."},
		{ID: "race", Name: "Race", Handler: synthetic.Category, Multi: true, Description: "As reported; a subject may give several."},
		{ID: "language", Name: "Preferred language", Handler: synthetic.Category},
		{ID: "age", Name: "Age", Handler: synthetic.CurrentAgeFromDOB, Description: "In whole years, at the last load."},
		{ID: "household_ages", Name: "Ages in household", Handler: synthetic.CurrentAge, Multi: true},
		{ID: "age_at_enrollment", Name: "Age at enrollment", Handler: synthetic.DetailedAgeFromDates},
		{ID: "children", Name: "Children", Handler: synthetic.IntegerWithCategories},
		{ID: "smoker", Name: "Smoker", Handler: synthetic.Boolean, Description: "Has ever smoked tobacco."},
		{ID: "income", Name: "Household income", Handler: synthetic.Float, NoAggregate: true, Description: "In dollars a year."},
		{ID: "site_a", Name: "Seen at site A", Handler: synthetic.Boolean},
		{ID: "site_b", Name: "Seen at site B", Handler: synthetic.Boolean},
		{ID: "import_batch", Name: "Import batch", Handler: synthetic.Integer, Unpublished: true},
	}})
	// With no category, a group must list the concept itself.
	k.Concepts = append(k.Concepts, synthetic.Concept{
		ID: ConceptID("subject", "enrollment_year"), Name: "Enrollment year", Handler: synthetic.Integer,
		Args: []synthetic.Arg{{Name: "number_is_year", Type: "boolean", Value: "True"}},
	})
	return k
}

func conditions() synthetic.Collection {
	return qualify("conditions", synthetic.Collection{
		ID: "condition", EventName: "description", EventStart: "start_date", EventEnd: "end_date",
		Concepts: []synthetic.Concept{
			{ID: "description", Name: "Condition", Handler: synthetic.Category, Description: "The diagnosis, as it was entered."},
			{ID: "code", Name: "Diagnosis code", Handler: synthetic.Ontology, Description: "ICD-10-CM."},
			{ID: "related_codes", Name: "Related codes", Handler: synthetic.Ontology, Multi: true},
			{ID: "start_date", Name: "Onset date", Handler: synthetic.Date, PHI: true},
			{ID: "end_date", Name: "Resolution date", Handler: synthetic.Date, PHI: true},
			{ID: "flare_ages", Name: "Age at each flare", Handler: synthetic.DetailedAge, Multi: true},
		},
	})
}

func encounters() synthetic.Collection {
	return qualify("encounters", synthetic.Collection{
		ID: "encounter", RecordID: "id", EventName: "type", EventStart: "start_date", EventEnd: "end_date",
		Concepts: []synthetic.Concept{
			{ID: "id", Name: "Encounter ID", Handler: synthetic.AutoSubcollectionID},
			{ID: "type", Name: "Encounter type", Handler: synthetic.Category},
			{ID: "department", Name: "Department", Handler: synthetic.Category},
			{ID: "start_date", Name: "Admission date", Handler: synthetic.Date, PHI: true},
			{ID: "end_date", Name: "Discharge date", Handler: synthetic.Date, PHI: true},
			{ID: "cost", Name: "Cost", Handler: synthetic.Float, Description: "The total billed, in dollars."},
			{ID: "reasons", Name: "Reasons for visit", Handler: synthetic.Category, Multi: true},
			{ID: "pain_scores", Name: "Pain scores", Handler: synthetic.Integer, Multi: true, Description: "From 0 to 10, each time it was asked."},
			{ID: "copays", Name: "Copays", Handler: synthetic.Float, Multi: true},
			{ID: "screen_positive", Name: "Screening positive", Handler: synthetic.Boolean, Multi: true},
			{ID: "followup_dates", Name: "Follow-up dates", Handler: synthetic.Date, Multi: true, PHI: true},
		},
	})
}

func labs() synthetic.Collection {
	return qualify("labs", synthetic.Collection{ID: "lab", EventName: "test", EventStart: "date", Concepts: []synthetic.Concept{
		{ID: "test", Name: "Lab test", Handler: synthetic.Category},
		{ID: "date", Name: "Lab date", Handler: synthetic.Date, PHI: true},
		{ID: "value", Name: "Lab value", Handler: synthetic.Float, Prefilter: "test", Description: "The numeric result, in the test's own unit."},
		{
			ID: "result", Name: "Lab result", Handler: synthetic.FloatWithCategories, Prefilter: "test", PrefilterOptional: true,
			Description: "The result as reported: a number, or why there is none.",
		},
		{ID: "repeats", Name: "Repeat results", Handler: synthetic.FloatWithCategories, Multi: true},
		{ID: "abnormal", Name: "Abnormal", Handler: synthetic.Boolean},
	}})
}

func medications() synthetic.Collection {
	return qualify("medications", synthetic.Collection{
		ID: "medication", EventName: "name", EventStart: "start_date", EventEnd: "end_date",
		Concepts: []synthetic.Concept{
			{ID: "name", Name: "Medication", Handler: synthetic.Category},
			{ID: "start_date", Name: "Start date", Handler: synthetic.Date, PHI: true},
			{ID: "end_date", Name: "Stop date", Handler: synthetic.Date, PHI: true},
			{ID: "refills", Name: "Refills", Handler: synthetic.IntegerWithCategories, Multi: true, Description: "As allowed by each prescription."},
		},
	})
}

func procedures() synthetic.Collection {
	return qualify("procedures", synthetic.Collection{ID: "procedure", EventName: "name", EventStart: "date", Concepts: []synthetic.Concept{
		{ID: "name", Name: "Procedure", Handler: synthetic.Category},
		{ID: "date", Name: "Procedure date", Handler: synthetic.Date, PHI: true},
		{ID: "encounter_id", Name: "Procedure's encounter", Handler: synthetic.Text},
	}})
}

func notes() synthetic.Collection {
	return qualify("notes", synthetic.Collection{ID: "note", EventStart: "date", Concepts: []synthetic.Concept{
		{ID: "date", Name: "Note date", Handler: synthetic.Date, PHI: true},
		{ID: "summary", Name: "Note summary", Handler: synthetic.Text, Description: "One line, with no identifiers."},
		{ID: "keywords", Name: "Note keywords", Handler: synthetic.Text, Multi: true},
		{ID: "text", Name: "Note text", Handler: synthetic.Text, PHI: true},
	}})
}

func studies() synthetic.Collection {
	return qualify("research", synthetic.Collection{ID: "study", Plural: "studies", ManyToMany: true, Concepts: []synthetic.Concept{
		{ID: "name", Name: "Study", Handler: synthetic.Category},
		{ID: "opened", Name: "Opening date", Handler: synthetic.Date},
		{ID: "target_size", Name: "Target size", Handler: synthetic.Integer},
	}})
}
