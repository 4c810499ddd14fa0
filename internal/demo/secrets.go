package demo

import (
	"maps"
	"slices"
	"time"

	"chiron-mcp/internal/demo/synthetic"
)

// PHI lists text that no reply below the level phi may contain: the subjects'
// names, record numbers, ZIP codes and exact dates (as 2006-01-02 and as
// 01/02/2006), and words that only their notes have.
func PHI(subjects int) []string {
	dataset, found := Deployment(subjects).Datasets[0], map[string]bool{}
	for _, word := range noteWords {
		found[word] = true
	}
	for subject := range dataset.Subjects {
		eachValue(dataset, subject, func(c *synthetic.Concept, value any) {
			if !c.PHI || c.ID == ConceptID("note", "text") {
				return
			}
			switch v := value.(type) {
			case string:
				found[v] = true
			case time.Time:
				found[v.Format(time.DateOnly)], found[v.Format("01/02/2006")] = true, true
			}
		})
	}
	return slices.Sorted(maps.Keys(found))
}

// HiddenFromSiteA lists text that no reply to the user sitea may contain: the
// ids of the subjects it cannot see, and each text value that only they have.
func HiddenFromSiteA(subjects int) []string {
	dataset := Deployment(subjects).Datasets[0]
	visible := map[string]bool{}
	for subject := range dataset.Subjects {
		seen := subject.Values[ConceptID("subject", "site_a")] == true
		visible[subject.Values[synthetic.IDKey].(string)] = seen
		eachValue(dataset, subject, func(c *synthetic.Concept, value any) {
			if text, is := value.(string); is && !c.PHI {
				visible[text] = visible[text] || seen
			}
		})
	}
	maps.DeleteFunc(visible, func(_ string, seen bool) bool { return seen })
	return slices.Sorted(maps.Keys(visible))
}

func eachValue(dataset synthetic.Dataset, subject synthetic.Subject, visit func(*synthetic.Concept, any)) {
	for i, collection := range dataset.Collections {
		records := subject.Records[collection.ID]
		if i == 0 {
			records = []synthetic.Record{subject.Values}
		}
		for _, concept := range collection.Concepts {
			for _, record := range records {
				for _, value := range concept.Values(record) {
					visit(&concept, value)
				}
			}
		}
	}
}
