package dictionary

import (
	"fmt"
	"strings"
	"unicode"
	"unicode/utf8"

	"chiron-mcp/generator/kit"
)

// maxIdentifier is where PostgreSQL cuts a name, in bytes.
const maxIdentifier = 63

// Identifier returns a table's or column's name as PostgreSQL stores it.
func Identifier(name string) string {
	if len(name) <= maxIdentifier {
		return name
	}
	end := maxIdentifier
	for end > 0 && !utf8.RuneStart(name[end]) {
		end--
	}
	return name[:end]
}

// isStorable reports whether an id can name a table or column.
func isStorable(id string) bool {
	return id != "" && utf8.ValidString(id) && !strings.ContainsFunc(id, unicode.IsControl)
}

// A place is a table, or with a column, a column of it.
type place struct{ table, column string }

func (p place) String() string {
	if p.column == "" {
		return fmt.Sprintf("table %q", p.table)
	}
	return fmt.Sprintf("column %q", p.column)
}

// claims counts the parts of a dictionary that would be stored in each place.
// Chiron's ETL fails where there are two, but the warehouse may be older than
// the second, which would then read the data of the first.
type claims map[place]int

// claimTables claims the tables of the collections, beside Chiron's own.
func claimTables(collections []Collection) (claims, error) {
	claimed := claims{{table: "subject_identification"}: 1, {table: "concept_search"}: 1}
	for _, collection := range collections {
		if !isStorable(collection.ID) {
			return nil, fmt.Errorf("the collection id %q cannot name a table", collection.ID)
		}
		tables := []string{collection.ID}
		if collection.ManyToMany {
			tables = append(tables, "m2m_subject_"+collection.ID)
		}
		for _, table := range tables {
			at := place{table: Identifier(table)}
			if claimed[at]++; claimed[at] > 1 {
				return nil, fmt.Errorf("collection %s needs the %s, which has another use; give it another id", collection.ID, at)
			}
		}
	}
	return claimed, nil
}

// clash returns one of the places that is not the claimant's alone.
func (c claims) clash(places []place) (place, bool) {
	for _, at := range places {
		switch at.column {
		case "_id", "_subject_id", "_collection_id", "tableoid", "xmin", "cmin", "xmax", "cmax", "ctid":
			return at, true
		}
		if c[at] > 1 {
			return at, true
		}
	}
	return place{}, false
}

// placesOf lists where Chiron stores a concept.
func placesOf(concept *kit.Concept, collectionID string) []place {
	var places []place
	table := Identifier(collectionID)
	if concept.Multi {
		table = Identifier("lkp_" + concept.ID)
		places = append(places, place{table: table})
	}
	suffixes := []string{""}
	if TraitsOf(concept.Kind).Domain == NumbersOrStrings {
		suffixes = []string{"", "__val", "__num", "__txt"}
	} else if concept.Kind == kit.Hyperlink {
		suffixes = []string{"", "__val", "__link"}
	}
	for _, suffix := range suffixes {
		places = append(places, place{table, Identifier(concept.ID + suffix)})
	}
	return places
}
