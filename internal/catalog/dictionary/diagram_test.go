package dictionary_test

import (
	"testing"

	"github.com/google/go-cmp/cmp"

	"chiron-mcp/internal/catalog/dictionary"
)

func TestDiagramNamesTheForeignKeyT16(t *testing.T) {
	type concepts = []dictionary.Concept
	got, err := dictionary.Diagram(&dictionary.Dataset{
		Root: "person",
		Collections: []dictionary.Collection{
			{ID: "file\"]\nx", ManyToMany: true, Concepts: concepts{{ID: "of_visits", Multi: true, Published: true}, {ID: "old", Multi: true}}},
			{ID: "person"},
			{ID: "visit", EventStart: "from", EventEnd: "to", Concepts: concepts{{ID: "vid", Published: true}}},
		},
		Relationships: []dictionary.Relationship{{Primary: "vid", Foreign: "of_visits"}, {Primary: "vid", Foreign: "elsewhere"}},
	}, true)
	want := `erDiagram
person["person [concepts: 0 (0mv)]"] {
 various subject_id PK ""}
file___x["file___x [concepts: 1 (1mv)]"] {
 various collection_id PK ""
 various[] subject_ids FK ""
 various[] of_visits FK "link to visit"}
visit["visit [concepts: 1 (0mv)]"] {
 various collection_id PK ""
 various subject_id FK ""
 detailed_age from  "event date field"
 detailed_age to  "event end date field"
 various vid PK "subcol relationship"}
person }|--o{ file___x : "non-event collection"
person ||--o{ visit : "interval event"
visit }o--o{ file___x : ""`
	if diff := cmp.Diff(want, got); err != nil || diff != "" {
		t.Error(err, diff)
	}
}
