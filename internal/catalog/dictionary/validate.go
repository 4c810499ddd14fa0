package dictionary

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
)

// ETLStep is what Chiron calls a source: one step of a dataset's ETL.
type ETLStep struct {
	Dataset, Name string
	Order         int64
	Excluded      bool
}

// Loaded is one end of a [Dependency]: a concept or, with no Concept, a source.
type Loaded struct {
	Dataset, Collection, Concept string
	Published                    bool
	Source                       *ETLStep // nil if the concept has none
}

// Dependency says that the ETL must load Needed before Dependent.
type Dependency struct {
	Dependent, Needed Loaded
}

// Dependencies holds those of sources on sources, then of concepts on sources,
// then of concepts on concepts.
type Dependencies []Dependency

func (s *ETLStep) String() string { return ObjectName(s.Dataset, s.Name) }

func (l Loaded) String() string {
	if l.Concept == "" {
		return "source " + l.Source.String()
	}
	return "concept " + ObjectName(l.Dataset, l.Collection, l.Concept)
}

// Validate makes the checks of Chiron's own validator that need no Python, in
// its order. Callers match on its phrases, so those are Chiron's.
func Validate(dataset *Dataset, dependencies Dependencies) []string {
	problems := sentences(underscoredIDs(dataset))
	for _, d := range dependencies {
		if source := d.Dependent.Source; source != nil && !source.Excluded && cmp.Or(d.Dependent.Dataset, source.Dataset) == dataset.ID {
			problems = append(problems, d.problems()...)
		}
	}
	return append(problems, sentences(multiValuedKeys(dataset))...)
}

func sentences(mistakes []Mistake) []string {
	texts := []string{}
	for _, m := range mistakes {
		texts = append(texts, ObjectName(m.Dataset, m.Collection, m.Concept)+" "+m.Message+".")
	}
	return texts
}

func underscoredIDs(dataset *Dataset) []Mistake {
	var concepts, collections []Mistake
	const message = "has an id that starts with an underscore, which is kept for Chiron's own names"
	for _, k := range dataset.Collections {
		for _, c := range k.Concepts {
			if c.Published && strings.HasPrefix(c.ID, "_") {
				concepts = append(concepts, Mistake{"reserved-id", Error, dataset.ID, k.ID, c.ID, message})
			}
		}
		if strings.HasPrefix(k.ID, "_") {
			collections = append(collections, Mistake{"reserved-id", Error, dataset.ID, k.ID, "", message})
		}
	}
	return append(concepts, collections...)
}

func (d Dependency) problems() (problems []string) {
	needed, source := d.Needed, d.Needed.Source
	add := func(applies bool, format string) {
		if applies {
			problems = append(problems, fmt.Sprintf(format, needed, d.Dependent, source))
		}
	}
	excluded, late := source != nil && source.Excluded, source != nil && source.Order >= d.Dependent.Source.Order
	if needed.Concept == "" {
		add(excluded, "The %[1]s is excluded from the ETL but required by %[2]s.")
		add(late, "The %[1]s is required by %[2]s but run afterward.")
		return problems
	}
	add(!needed.Published, "The %[1]s is unpublished but required by %[2]s.")
	add(source == nil, "The %[1]s has no source but is required by %[2]s.")
	add(excluded, "The %[1]s is required by %[2]s, but its source %[3]s is excluded from the ETL.")
	add(late, "The %[1]s is required by %[2]s, but its source %[3]s is run afterward.")
	return problems
}

func multiValuedKeys(dataset *Dataset) (mistakes []Mistake) {
	multi := map[string]string{} // the collection of each multi-valued concept
	for _, k := range dataset.Collections {
		for _, c := range k.Concepts {
			if c.Multi {
				multi[c.ID] = k.ID
			}
		}
	}
	check := func(id, concept, message string) {
		if collection, isMulti := multi[concept]; isMulti {
			mistakes = append(mistakes, Mistake{id, Error, dataset.ID, collection, concept, message})
		}
	}
	for _, k := range dataset.Collections {
		for _, concept := range slices.Compact([]string{k.EventStart, k.EventEnd}) {
			check("multivalue-event-date", concept, "is multi-value, which is not allowed for collection event concepts")
		}
	}
	for _, r := range dataset.Relationships {
		check("multivalue-key", r.Primary, "is multi-value, but the relationship with "+r.Foreign+" defines a primary key concept with it")
	}
	return mistakes
}
