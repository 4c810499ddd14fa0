package dictionary

import (
	"cmp"
	"fmt"
	"strings"
)

// Source is one step of a dataset's ETL.
type Source struct {
	Dataset, Name string
	Order         int64
	Excluded      bool
}

// Loaded is one end of a [Dependency]: a concept or, with no Concept, a source.
type Loaded struct {
	Dataset, Collection, Concept string
	Published                    bool
	Source                       *Source // nil if the concept has none
}

// Dependency says that the ETL must load Needed before Dependent.
type Dependency struct {
	Dependent, Needed Loaded
}

// Dependencies holds those of sources on sources, then of concepts on sources,
// then of concepts on concepts.
type Dependencies []Dependency

func (s *Source) String() string { return objectName(s.Dataset, s.Name) }

func (l Loaded) String() string {
	if l.Concept == "" {
		return "source " + l.Source.String()
	}
	return "concept " + objectName(l.Dataset, l.Collection, l.Concept)
}

// Validate makes the checks of Chiron's own validator that need no Python, in
// its order. Callers match on its phrases, so those are Chiron's.
func Validate(dataset *Dataset, dependencies Dependencies) []string {
	problems := underscoredIDs(dataset)
	for _, d := range dependencies {
		if source := d.Dependent.Source; source != nil && !source.Excluded && d.Dependent.dataset() == dataset.ID {
			problems = append(problems, d.problems()...)
		}
	}
	return append(problems, multiValuedKeys(dataset)...)
}

func (l Loaded) dataset() string { return cmp.Or(l.Dataset, l.Source.Dataset) }

func underscoredIDs(dataset *Dataset) []string {
	var concepts, collections []string
	const fault = " has an id that starts with an underscore, which is kept for Chiron's own columns."
	for _, k := range dataset.Collections {
		for _, c := range k.Concepts {
			if c.Published && strings.HasPrefix(c.ID, "_") {
				concepts = append(concepts, "The concept "+objectName(dataset.ID, k.ID, c.ID)+fault)
			}
		}
		if strings.HasPrefix(k.ID, "_") {
			collections = append(collections, "The collection "+objectName(dataset.ID, k.ID)+fault)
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

func multiValuedKeys(dataset *Dataset) (problems []string) {
	multi := map[string]string{} // the names of the multi-valued concepts, by id
	for _, k := range dataset.Collections {
		for _, c := range k.Concepts {
			if c.Multi {
				multi[c.ID] = objectName(dataset.ID, k.ID, c.ID)
			}
		}
	}
	for _, k := range dataset.Collections {
		for _, id := range []string{k.EventStart, k.EventEnd} {
			if name := multi[id]; name != "" {
				problems = append(problems, fmt.Sprintf("The concept %s is multi-value, which is not allowed for collection event concepts (%s).",
					name, objectName(dataset.ID, k.ID)))
			}
		}
	}
	for _, r := range dataset.Relationships {
		if name := multi[r.Primary]; name != "" {
			problems = append(problems, fmt.Sprintf("The relationship with %s defines a primary key concept, %s, that is multi-value.", r.Foreign, name))
		}
	}
	return problems
}
