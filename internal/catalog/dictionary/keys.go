package dictionary

import (
	"strings"

	"chiron-mcp/generator/kit"
)

const (
	// Clients put a prefix before a tool's name and cap the whole at 64.
	maxToolName = 48
	maxKey      = 64
)

// toolNames judges collisions over the whole dictionary, so that a name does
// not depend on which datasets a server was built with.
func toolNames(d *Dictionary, datasetID string) kit.ToolNames {
	ids := make([]string, len(d.Datasets))
	for i := range d.Datasets {
		ids[i] = d.Datasets[i].ID
	}
	name := func(verb string) string {
		room := maxToolName - len(verb)
		plain := func(id string) string {
			if name := SnakeCase(id); len(name) <= room {
				return name
			}
			return ""
		}
		hashed := func(id string) string { return HashedName(SnakeCase(id), id, room) }
		return DistinctNames(ids, plain, hashed)[datasetID] + verb
	}
	return kit.ToolNames{Describe: name("_describe"), Filter: name("_filter"), Count: name("_count")}
}

// assignKeys gives each collection and concept its key in the typed tools.
func assignKeys(catalog *kit.Catalog) {
	ids := make([]string, len(catalog.Collections))
	for i := range catalog.Collections {
		ids[i] = catalog.Collections[i].ID
	}
	keys := DistinctNames(ids, func(id string) string { return asKey(id, id) }, hashedID)
	for i := range catalog.Collections {
		collection := &catalog.Collections[i]
		collection.Key = keys[collection.ID]
		assignConceptKeys(collection, catalog.Schema)
	}
}

func assignConceptKeys(collection *kit.Collection, schema string) {
	ids, isID := make([]string, len(collection.Concepts)), make(map[string]bool, len(collection.Concepts))
	for i := range collection.Concepts {
		ids[i], isID[collection.Concepts[i].ID] = collection.Concepts[i].ID, true
	}
	full := func(id string) string { return asKey(id, id) }
	short := func(id string) string {
		key := strings.TrimPrefix(strings.TrimPrefix(id, schema+"__"), collection.ID+"__")
		// A full id is always accepted, so it cannot be another concept's key.
		if key == "" || isID[key] {
			return full(id)
		}
		return asKey(key, id)
	}
	keys := DistinctNames(ids, short, full, hashedID)
	for i := range collection.Concepts {
		collection.Concepts[i].Key = keys[ids[i]]
	}
}

// asKey returns name if every model API takes it as a property name.
func asKey(name, id string) string {
	if clean := keyCharacters(name); clean != name || len(name) > maxKey {
		return HashedName(clean, id, maxKey)
	}
	return name
}

func hashedID(id string) string { return HashedName(keyCharacters(id), id, maxKey) }

func keyCharacters(name string) string {
	return strings.Map(func(r rune) rune {
		if 'a' <= r && r <= 'z' || 'A' <= r && r <= 'Z' || '0' <= r && r <= '9' || r == '.' || r == '-' {
			return r
		}
		return '_'
	}, name)
}
