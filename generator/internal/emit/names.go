package emit

import (
	"go/token"
	"regexp"
	"strings"

	"chiron-mcp/generator/kit"
	"chiron-mcp/internal/catalog"
	"chiron-mcp/internal/catalog/dictionary"
)

// maxName keeps paths and Go names readable, whatever the ids.
const maxName = 64

// unusablePackage matches names that mean something else to the go command, to
// Windows, or under sql/, where the metadata queries are.
var unusablePackage = regexp.MustCompile(
	`^([0-9].*|main|init|internal|vendor|testdata|documentation|metadata|con|prn|aux|nul|com[0-9]|lpt[0-9]|)$`)

// packageNames names each dataset's directory under gen/ and sql/.
func packageNames(catalogs []kit.Catalog) []string {
	ids := make([]string, len(catalogs))
	for i := range catalogs {
		ids[i] = catalogs[i].ID
	}
	names := distinct(ids, func(id string) string {
		name := strings.Trim(dictionary.SnakeCase(id), "_")
		if token.IsKeyword(name) || unusablePackage.MatchString(name) {
			name = "dataset_" + name
		}
		if strings.HasSuffix(name, "_test") {
			name += "_dataset"
		}
		return name
	})
	packages := make([]string, len(ids))
	for i, id := range ids {
		packages[i] = names[id]
	}
	return packages
}

// identifiers holds exported Go names, by id.
type identifiers struct {
	collections map[string]string
	fields      map[string]string // of concepts; distinct in their collection
	concepts    map[string]string // of columns; distinct in the package
}

func (n identifiers) group(k *catalog.Collection) string { return n.collections[k.ID] + "Group" }
func (n identifiers) match(k *catalog.Collection) string { return n.collections[k.ID] + "Match" }

// identifiersOf names a dataset's parts, apart from the shapes that its package declares.
func identifiersOf(dataset *catalog.Dataset, shapes []shape) identifiers {
	names := identifiers{fields: map[string]string{}}
	var collections, concepts []string
	for _, k := range dataset.Collections {
		first := len(concepts)
		for _, c := range k.Concepts {
			concepts = append(concepts, c.ID)
		}
		for id, name := range distinct(concepts[first:], func(id string) string { return exported(dataset.Concept(id).Key) }) {
			names.fields[id] = name
		}
		collections = append(collections, k.ID)
	}
	names.collections = distinct(collections, exported)

	taken := map[string]bool{"Dataset": true, "Where": true, "Count": true, "Filter": true, "Describe": true}
	for _, s := range shapes {
		taken[s.name] = true
	}
	for _, k := range dataset.Collections {
		taken[names.group(k)], taken[names.match(k)] = true, true
	}
	names.concepts = distinct(concepts, func(id string) string {
		name := exported(dataset.Concept(id).Path())
		if taken[name] {
			return name + "Column"
		}
		return name
	})
	return names
}

// distinct names ids by form, with a hash where that is too long or not enough.
func distinct(ids []string, form dictionary.NameForm) map[string]string {
	short := func(id string) string {
		if name := form(id); len(name) <= maxName {
			return name
		}
		return ""
	}
	return dictionary.DistinctNames(ids, short, func(id string) string { return dictionary.HashedName(form(id), id, maxName) })
}

var word = regexp.MustCompile(`[A-Za-z0-9]+`)

// exported turns birth_date into BirthDate, and 1st into X1st.
func exported(text string) string {
	var name strings.Builder
	for _, part := range word.FindAllString(text, -1) {
		if part == "id" {
			part = "ID"
		}
		name.WriteString(strings.ToUpper(part[:1]) + part[1:])
	}
	if !token.IsExported(name.String()) {
		return "X" + name.String()
	}
	return name.String()
}
