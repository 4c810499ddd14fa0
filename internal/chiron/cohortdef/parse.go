// Package cohortdef reads and writes Chiron's cohort_def, and knows which cohorts
// Chiron cannot express or would miscount.
package cohortdef

import (
	"bytes"
	"encoding/json"

	"chiron-mcp/internal/call"
	"chiron-mcp/internal/catalog"
	"chiron-mcp/internal/query"
)

// Names finds what a cohort_def names. Whatever the identity may not use is
// absent, which is nil with no error, or is refused.
type Names interface {
	Concept(id string) (*catalog.Concept, error)
	Collection(id string) (*catalog.Collection, error)
}

// The words of a cohort_def.
const (
	CriteriaSet = "criteria_set"
	OrGroup     = "or_group"

	AtLeast = "at least"
	AtMost  = "at most"
	Exactly = "exactly"
)

// Parse is [Read] for a cohort_def in JSON. An empty or null one is everybody.
func Parse(definition []byte, names Names) (*query.Cohort, error) {
	var sets []any
	if len(bytes.TrimSpace(definition)) > 0 {
		decoder := json.NewDecoder(bytes.NewReader(definition))
		decoder.UseNumber()
		if decoder.Decode(&sets) != nil {
			return nil, malformed("it must be a list of criteria sets.")
		}
	}
	return Read(sets, names)
}

// Read reads a decoded cohort_def, whose numbers are json.Numbers. It is strict
// where Chiron would skip a part, since a skipped filter widens the cohort.
func Read(sets []any, names Names) (*query.Cohort, error) {
	p := parser{names: names, ids: map[string]bool{}, sets: map[string]*query.Set{}}
	cohort := &query.Cohort{}
	var rules []any
	for _, value := range sets {
		set, rule, err := p.set(value)
		if err != nil {
			return nil, err
		}
		cohort.Sets, rules = append(cohort.Sets, set), append(rules, rule)
	}
	// Event rules come second, because one may aim at a later set.
	for i, rule := range rules {
		if err := p.event(cohort.Sets[i], rule); err != nil {
			return nil, err
		}
	}
	return cohort, nil
}

type parser struct {
	names Names
	ids   map[string]bool
	sets  map[string]*query.Set
}

func (p *parser) id(n *node) string {
	id := n.requiredText("entry_id")
	if p.ids[id] {
		n.fail(malformed("entry_id %s is used twice.", call.Quote(id)))
	}
	p.ids[id] = true
	return id
}

func (p *parser) set(value any) (set *query.Set, eventRule any, err error) {
	n := newNode(value, "a criteria set")
	if n.requiredText("entry_type") != CriteriaSet {
		n.fail(malformed("each item at the top must have the entry_type %q.", CriteriaSet))
	}
	id, alias := p.id(n), n.text("alias")
	collectionID, items := n.requiredText("collection_id"), n.requiredList("list")
	restriction, eventRule := n.take("subcol_count_restriction"), n.take("event_rule")
	if err := n.finish(); err != nil {
		return nil, nil, err
	}
	collection, err := p.names.Collection(collectionID)
	if err != nil {
		return nil, nil, err
	}
	if collection == nil || collection.ID != collectionID {
		return nil, nil, p.noCollection(collectionID, items)
	}
	set = query.NewSet(collection)
	set.ID, set.Alias = id, alias
	for _, value := range items {
		item, err := p.item(set, value)
		if err != nil {
			return nil, nil, err
		}
		set.Items = append(set.Items, item)
	}
	p.sets[set.ID] = set
	return set, eventRule, parseCount(set, restriction)
}

// noCollection names an absent concept of the set too, as Chiron would: groups
// that hide a collection's concepts hide the collection with them.
func (p *parser) noCollection(id string, items []any) error {
	for _, item := range items {
		n := newNode(item, "an entry")
		if members, _ := n.fields["list"].([]any); len(members) > 0 {
			n = newNode(members[0], "an entry")
		}
		if wanted := n.text("concept_id"); wanted != "" {
			if concept, err := p.names.Concept(wanted); concept == nil && err == nil {
				return call.Unknownf(wanted, "%v. %v", NoCollection(id), NoConcept(wanted))
			}
		}
	}
	return NoCollection(id)
}

// NoCollection refuses a collection that is absent or hidden, in Chiron's words.
func NoCollection(id string) error {
	return call.Unknownf(id, "Couldn't find data definition for collection ID %s", call.Quote(id))
}

// NoConcept refuses a concept that is absent or hidden, in Chiron's words.
func NoConcept(id string) error {
	return call.Unknownf(id, "Can't find concept %s in system", call.Quote(id))
}

func (p *parser) item(set *query.Set, value any) (query.Item, error) {
	n := newNode(value, "an entry")
	members, item := []any{value}, query.Item{}
	if n.fields["entry_type"] == OrGroup {
		n.take("entry_type")
		p.id(n)
		members, item.IsGroup = n.requiredList("list"), true
		if len(members) == 0 {
			n.fail(malformed("an or_group is empty."))
		}
		if err := n.finish(); err != nil {
			return query.Item{}, err
		}
	}
	for _, member := range members {
		entry, err := p.entry(set, member)
		if err != nil {
			return query.Item{}, err
		}
		item.Entries = append(item.Entries, entry)
	}
	return item, nil
}

func parseCount(set *query.Set, restriction any) error {
	if restriction == nil {
		return nil
	}
	n := newNode(restriction, "subcol_count_restriction")
	operator, value := n.requiredText("type"), n.requiredInteger("value")
	if err := n.finish(); err != nil {
		return err
	}
	switch {
	case value < 0:
		return malformed("a count rule cannot be negative.")
	case operator == AtLeast:
		set.Count = query.Count{Min: value}
	case operator == AtMost:
		set.Count = query.Count{Max: &value}
	case operator == Exactly:
		set.Count = query.Count{Min: value, Max: &value}
	default:
		return malformed("the count type %s is not one of %q, %q and %q.", call.Quote(operator), AtLeast, AtMost, Exactly)
	}
	if set.Collection.IsRoot() && !set.Count.IsDefault() {
		return malformed("a set on %s cannot have a count rule: each subject has one such record.", set.Collection.Name)
	}
	return nil
}
