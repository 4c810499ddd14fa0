package query

import (
	"slices"

	"chiron-mcp/internal/catalog"
)

// Plan lowers the cohort to the plan that chooses its subjects. Here the two
// front ends meet: nothing that reads the plan can tell which one wrote it.
func (c *Cohort) Plan() Plan {
	var plan Plan
	for _, set := range c.Sets {
		set.Name = c.Name(set)
		if set.Collection != nil {
			set.Where = set.tests(nil)
		}
		if set.IsCriteriaSet() {
			set.Where = sharingValues(set)
		}
		if set.Pick != "" && set.Collection != nil {
			set.Start = Field{Concept: set.Date}
		}
		plan.Groups = append(plan.Groups, &set.Records)
	}
	if c.Per != nil {
		plan.Per = &c.Per.Records
	}
	for _, step := range c.Steps() {
		switch {
		case step.Sets != nil:
			plan.Steps = append(plan.Steps, step.lower())
		case step.Condition != nil:
			plan.Steps = append(plan.Steps, step.Condition.Pred())
		default:
			plan.Steps = append(plan.Steps, c.Logic.Pred)
		}
	}
	return plan
}

func (s Step) lower() Pred {
	var all []Pred
	var roots []*Set
	for _, set := range s.Sets {
		together := set.IsCriteriaSet() && set.Collection.IsRoot()
		if together {
			roots = append(roots, set)
		}
		if !together || set.Window != nil {
			all = append(all, Has{&set.Records})
		}
	}
	if s.Either {
		return Or(all)
	}
	if roots != nil { // Chiron's root sets act as one
		all = append(all, Has{&Records{Name: roots[0].Name, Collection: roots[0].Collection, Where: sharingValues(roots...), Count: Count{Min: 1}}})
	}
	return And(all)
}

// sharingValues is the tests of criteria sets, in which every mention of a
// multi-valued concept sees the same value.
func sharingValues(sets ...*Set) Pred {
	var same SameValue
	var all And
	for _, set := range sets {
		all = append(all, set.tests(nil)...)
		for _, mention := range set.Mentions() {
			if !slices.Contains(same.Concepts, mention.Concept) {
				same.Concepts = append(same.Concepts, mention.Concept)
			}
		}
	}
	if same.Concepts == nil {
		return all
	}
	same.Of = all
	return same
}

// TestsOn lowers the set's tests for a table's column. Those of the column's own
// concept must be passed by the value at hand, not by another of the record's.
func (s *Set) TestsOn(concept *catalog.Concept) Pred { return s.tests(concept) }

func (s *Set) tests(atHand *catalog.Concept) And {
	all := And{}
	for _, limit := range s.EventEntries() {
		all = append(all, Test{Of: Field{Concept: limit.Concept}, Match: limit.Match, Event: s.UsesEvents})
	}
	for _, item := range s.Items {
		var options Or
		for _, entry := range item.Entries {
			pred := entry.lower()
			if entry.Concept == atHand {
				pred = SameValue{[]*catalog.Concept{atHand}, pred}
			}
			options = append(options, pred)
		}
		if len(options) == 1 {
			all = append(all, options[0])
		} else {
			all = append(all, options)
		}
	}
	return all
}

func (e *Entry) lower() Pred {
	if e.Prefilter != "" {
		return And{e.lowerFor(e.Concept), e.lowerOn(Field{Concept: e.Concept})}
	}
	return e.lowerOn(Field{Concept: e.Concept})
}

func (e *Entry) lowerOn(expr Expr) Pred {
	test := Test{Of: expr, Match: e.Match}
	test.Values = e.Listed()
	switch {
	case e.WithRare: // the searches stay, and the match's own ExceptRanges take values away
		test.Values = slices.Concat(e.Values, e.Spellings, test.Values)
	case e.Childless:
		test.AnyCase, test.Values, test.Contains, test.StartsWith = test.Values, nil, nil, nil
	case e.FoundAll:
		test.Contains, test.StartsWith = nil, nil
	}
	if e.Exclude {
		return Not{test}
	}
	return test
}

func (e *Entry) lowerFor(concept *catalog.Concept) Pred {
	if e.Prefilters == nil {
		return For{concept, e.Prefilter}
	}
	return ForAny(concept, e.Prefilters)
}

// ForAny is met by a record that has one of some values of the concept's prefilter.
func ForAny(concept *catalog.Concept, values []string) Pred {
	var options Or
	for _, value := range values {
		options = append(options, For{concept, value})
	}
	if len(options) == 1 {
		return options[0]
	}
	return options
}

// Pred lowers the test.
func (c *Condition) Pred() Pred {
	column := c.Column
	if field, ok := column.(Field); ok && c.Entry.Prefilter != "" {
		field.Group = &Records{Collection: field.Concept.Collection, Where: c.Entry.lowerFor(field.Concept)}
		column = field
	}
	return c.Entry.lowerOn(column)
}
