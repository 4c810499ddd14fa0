package dictionary

import (
	"fmt"
	"slices"
	"strings"
)

// Diagram draws a dataset's collections as a Mermaid entity-relationship
// diagram, in Chiron's own layout. Event dates are ages if eventAges is set.
func Diagram(dataset *Dataset, eventAges bool) (string, error) {
	collections, err := rootFirst(dataset)
	if err != nil {
		return "", err
	}
	fields, relationships := drawRelationships(dataset)
	eventType := "date"
	if eventAges {
		eventType = "detailed_age"
	}
	root := collections[0]
	entities, links := []string{"erDiagram", drawEntity(root, []string{`various subject_id PK ""`}, fields[root.ID])}, []string{}
	for _, k := range collections[1:] {
		own, cardinality, event := []string{`various collection_id PK ""`, `various subject_id FK ""`}, "||--o{", "non-event collection"
		if k.ManyToMany {
			own[1], cardinality = `various[] subject_ids FK ""`, "}|--o{"
		}
		if k.EventStart != "" {
			own, event = append(own, fmt.Sprintf(`%s %s  "event date field"`, eventType, mermaidName(k.EventStart))), "point event"
			if k.EventEnd != "" {
				own, event = append(own, fmt.Sprintf(`%s %s  "event end date field"`, eventType, mermaidName(k.EventEnd))), "interval event"
			}
		}
		entities = append(entities, drawEntity(k, own, fields[k.ID]))
		links = append(links, fmt.Sprintf("%s %s %s : %q", mermaidName(root.ID), cardinality, mermaidName(k.ID), event))
	}
	return strings.Join(slices.Concat(entities, links, relationships), "\n"), nil
}

func drawEntity(k Collection, own, related []string) string {
	published, multi := 0, 0
	for _, c := range k.Concepts {
		if c.Published {
			published++
		}
		if c.Published && c.Multi {
			multi++
		}
	}
	return fmt.Sprintf("%[1]s[\"%[1]s [concepts: %d (%dmv)]\"] {\n %s}",
		mermaidName(k.ID), published, multi, strings.Join(slices.Concat(own, related), "\n "))
}

// drawRelationships returns the fields that they add to each collection, and their lines.
func drawRelationships(dataset *Dataset) (fields map[string][]string, lines []string) {
	fields = map[string][]string{}
	add := func(k *Collection, field string) {
		if !slices.Contains(fields[k.ID], field) {
			fields[k.ID] = append(fields[k.ID], field)
		}
	}
	for _, r := range dataset.Relationships {
		one, _ := dataset.Concept(r.Primary)
		many, foreign := dataset.Concept(r.Foreign)
		if one == nil || many == nil {
			continue
		}
		fieldType, cardinality := "various", "||--o{"
		if foreign.Multi {
			fieldType, cardinality = "various[]", "}o--o{"
		}
		add(one, fmt.Sprintf(`various %s PK "subcol relationship"`, mermaidName(r.Primary)))
		add(many, fmt.Sprintf(`%s %s FK "link to %s"`, fieldType, mermaidName(r.Foreign), mermaidName(one.ID)))
		lines = append(lines, fmt.Sprintf(`%s %s %s : ""`, mermaidName(one.ID), cardinality, mermaidName(many.ID)))
	}
	return fields, lines
}

// Concept returns the concept with that id and its collection, or two nils.
func (d *Dataset) Concept(id string) (*Collection, *Concept) {
	for i := range d.Collections {
		k := &d.Collections[i]
		if at := slices.IndexFunc(k.Concepts, func(c Concept) bool { return c.ID == id }); at >= 0 {
			return k, &k.Concepts[at]
		}
	}
	return nil, nil
}

// mermaidName changes only an id that is not a slug, which could be read as syntax.
func mermaidName(id string) string {
	return strings.Map(func(r rune) rune {
		if r == '-' || '0' <= r && r <= '9' || 'a' <= r && r <= 'z' || 'A' <= r && r <= 'Z' {
			return r
		}
		return '_'
	}, id)
}
