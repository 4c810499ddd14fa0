package dictionary

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"chiron-mcp/generator/kit"
)

// Severity says how sure and how grave a [Mistake] is.
type Severity string

// The severities.
const (
	Error   Severity = "error"
	Warning Severity = "warning"
)

// Mistake is something wrong in a dictionary. It is placed as a [Change] is.
type Mistake struct {
	// ID names the rule, and is stable across releases.
	ID         string   `json:"id"`
	Severity   Severity `json:"severity"`
	Dataset    string   `json:"dataset"`
	Collection string   `json:"collection,omitempty"`
	Concept    string   `json:"concept,omitempty"`
	Message    string   `json:"message"`
}

// Lint finds the mistakes in a dataset as it would be served under the
// overrides, errors first.
func Lint(d *Dictionary, datasetID string, o kit.Overrides) []Mistake {
	catalog, warnings, err := Resolve(d, datasetID, o)
	if err != nil {
		return []Mistake{{ID: "unservable", Severity: Error, Dataset: datasetID, Message: "cannot be served: " + err.Error()}}
	}
	dataset := d.Dataset(datasetID)
	mistakes := slices.Concat(unflaggedIdentifiers(catalog), underscoredIDs(dataset), multiValuedKeys(dataset),
		unloadable(dataset), lostCategories(catalog, dataset), namesakes(catalog))
	if root := catalog.Collections[0]; root.RecordID == "" {
		mistakes = append(mistakes, Mistake{"no-subject-id", Warning, datasetID, root.ID, "",
			"has no id field, so nothing can cite or summarise a subject; set its event_id_field"})
	}
	for _, warning := range warnings {
		mistakes = append(mistakes, Mistake{ID: "served-differently", Severity: Warning, Dataset: datasetID, Message: warning})
	}
	slices.SortStableFunc(mistakes, func(a, b Mistake) int { return cmp.Compare(a.Severity, b.Severity) })
	return mistakes
}

// unloadable finds the names that Chiron's admin pages accept and its ETL fails on.
func unloadable(dataset *Dataset) (mistakes []Mistake) {
	check := func(fails bool, collection, concept, what string) {
		if fails {
			mistakes = append(mistakes, Mistake{"fails-etl", Error, dataset.ID, collection, concept, "has " + what + ", which fails Chiron's ETL"})
		}
	}
	check(dataset.DatabaseName != strings.ToLower(dataset.DatabaseName), "", "", "upper case in its database_name")
	const tooLong = "an id that makes a table's name longer than 63 bytes"
	for _, k := range dataset.Collections {
		check(len(k.ID) > maxIdentifier || k.ManyToMany && len("m2m_subject_"+k.ID) > maxIdentifier, k.ID, "", tooLong)
		for _, c := range k.Concepts {
			if c.Published {
				check(strings.Contains(c.ID, "-"), k.ID, c.ID, "a hyphen in its id")
				check(c.Multi && len("lkp_"+c.ID) > maxIdentifier, k.ID, c.ID, tooLong)
				check(c.Handler == "", k.ID, c.ID, "no handler")
			}
		}
	}
	return mistakes
}

func lostCategories(catalog kit.Catalog, dataset *Dataset) (mistakes []Mistake) {
	tops := topCategories(dataset.Categories)
	for _, k := range catalog.Collections {
		for _, c := range k.Concepts {
			if c.Category != "" && tops[c.Category] == "" {
				mistakes = append(mistakes, Mistake{"lost-category", Warning, catalog.ID, k.ID, c.ID,
					fmt.Sprintf("is in the category %q, which leads to no top-level category of this dataset", c.Category)})
			}
		}
	}
	return mistakes
}

func namesakes(catalog kit.Catalog) (mistakes []Mistake) {
	for _, k := range catalog.Collections {
		first := map[string]string{}
		for _, c := range k.Concepts {
			name := strings.ToLower(c.Name)
			if other, taken := first[name]; taken {
				mistakes = append(mistakes, Mistake{"duplicate-name", Warning, catalog.ID, k.ID, c.ID,
					fmt.Sprintf("is named %q, as %s is, so a reader cannot tell their columns apart", c.Name, other)})
			} else {
				first[name] = c.ID
			}
		}
	}
	return mistakes
}
