package query

import (
	"crypto/sha256"
	"fmt"
	"slices"
	"strings"
)

// Canonical writes out what a cell counts, so that two wordings of one question read
// alike: names, order, repeats and nested Ands make no difference. It takes only what access.Bind
// has accepted. The zero value is ready to use.
type Canonical struct {
	groups map[*Records]string
}

// Rows describes the rows of a breakdown of the subjects that meet some steps.
func (c *Canonical) Rows(steps []Pred, breakdown *Breakdown) string {
	parts := []string{c.pred(And(steps))}
	for _, join := range breakdown.Joins {
		if join.Link != nil || join.On != nil || join.Keep != nil {
			parts = append(parts, fmt.Sprintf("join(%s %t %s %s)", c.source(join.Source), join.Link != nil, c.pred(join.On), c.pred(join.Keep)))
		}
	}
	if breakdown.Summary != nil {
		parts = append(parts, "has "+c.expr(breakdown.Summary.Of))
	}
	return unordered("rows", parts)
}

// Per describes the group for whose records the question is asked. It is empty for nil.
func (c *Canonical) Per(group *Records) string { return c.group(group) }

// Labels describes one cell of those rows.
func (c *Canonical) Labels(by []Expr, labels []Value) string {
	parts := make([]string, len(labels))
	for i, label := range labels {
		parts[i] = fmt.Sprintf("%s=%d%q", c.expr(by[i]), label.Kind, Label(by[i], label))
	}
	return unordered("labels", parts)
}

func unordered(name string, parts []string) string {
	return name + "(" + strings.Join(slices.Compact(slices.Sorted(slices.Values(parts))), ",") + ")"
}

func (c *Canonical) preds(preds []Pred) (parts []string) {
	for _, pred := range preds {
		parts = append(parts, c.pred(pred))
	}
	return parts
}

func (c *Canonical) pred(pred Pred) string {
	switch pred := pred.(type) {
	case nil, And:
		parts := slices.Compact(slices.Sorted(slices.Values(c.preds(Conjuncts(pred)))))
		if len(parts) == 1 {
			return parts[0]
		}
		return unordered("and", parts)
	case SameValue: // where it matters, the subjects differ too
		return c.pred(pred.Of)
	case Or:
		return unordered("or", c.preds(pred))
	case Not:
		return "not " + c.pred(pred.Of)
	case AtLeast:
		return unordered(fmt.Sprint("least", pred.N), c.preds(pred.Of))
	case Has:
		return c.group(pred.Group)
	case Paired:
		return fmt.Sprintf("paired(%s %t %t)", c.group(pred.Group), pred.AsTarget, pred.Beside)
	case Comparison:
		sides := []string{c.expr(pred.Left), c.expr(pred.Right)}
		if pred.Op == Equal || pred.Op == Unequal {
			slices.Sort(sides)
		}
		return fmt.Sprintf("%s(%s %s)", pred.Op, sides[0], sides[1])
	case For:
		return fmt.Sprintf("for(%q %q)", pred.Concept.ID, pred.Value)
	case Test:
		return "test(" + c.expr(pred.Of) + " " + canonicalMatch(pred.Match) + ")"
	}
	panic(fmt.Sprintf("query: a %T has no canonical form", pred))
}

func canonicalMatch(m Match) string {
	set := func(values []string) []string { return slices.Compact(slices.Sorted(slices.Values(values))) }
	bound := func(b *Bound, inward int) any {
		if b == nil {
			return nil
		}
		return b.Inclusive(inward)
	}
	ranges := func(all []CodeRange) (texts []string) {
		for _, r := range all {
			texts = append(texts, fmt.Sprintf("%#v", r))
		}
		return set(texts)
	}
	return fmt.Sprintf("%q %q %q %q %q %q %q %q %v %v %d %d %v %t %t %t %t",
		set(m.Values), set(m.Patterns), set(m.AnyCase), set(m.Contains), set(m.StartsWith), ranges(m.Ranges), ranges(m.ExceptRanges), m.Words,
		bound(m.Low, 1), bound(m.High, -1), m.From.Unix(), m.To.Unix(), orNil(m.DaysAgo), m.Onward, m.NaN, m.Present, m.Missing)
}

func orNil(n *int) any {
	if n == nil {
		return nil
	}
	return *n
}

// group gives a hash, so that a chain of windows is not written out again at each link.
func (c *Canonical) group(group *Records) string {
	if group == nil {
		return ""
	}
	if c.groups[group] != "" {
		return c.groups[group]
	}
	if c.groups == nil {
		c.groups = map[*Records]string{}
	}
	// End and KeepIf may lead back to the group, and then find what it is without them.
	c.groups[group] = "itself"
	text := c.rules(group)
	c.groups[group] = hash(text)
	if group.End != nil || group.KeepIf != nil {
		c.groups[group] = hash(text + " " + c.pred(group.KeepIf) + " " + c.expr(group.End))
	}
	return c.groups[group]
}

func hash(text string) string { return fmt.Sprintf("%x", sha256.Sum256([]byte(text))) }

// rules writes out all of a group but End and KeepIf.
func (c *Canonical) rules(group *Records) string {
	text := fmt.Sprint(group.Fixed)
	if group.Collection != nil {
		text = fmt.Sprintf("%q", group.Collection.ID)
	}
	for _, member := range group.Of {
		text += " " + c.group(member) + c.edges(member)
	}
	text += fmt.Sprintf(" %s %d %v", c.pred(group.Where), group.Count.Min, orNil(group.Count.Max))
	if group.Pick != "" {
		text += fmt.Sprintf(" %s %d %s", group.Pick, max(group.Nth, 1), c.expr(group.Start))
	}
	if w := group.Window; w != nil {
		text += fmt.Sprintf(" %s %s %s %s %v %v", c.group(w.Target), c.expr(w.Date), c.expr(w.Opens), c.expr(w.Closes), orNil(w.From), orNil(w.To))
		if w.Overlaps {
			text += " overlaps"
		}
	}
	if group.MergeDays != nil {
		text += fmt.Sprintf(" merge %d %s", *group.MergeDays, c.edges(group))
	}
	return text
}

func (c *Canonical) edges(group *Records) string { return c.expr(group.Start) + c.expr(group.Stop) }

func (c *Canonical) source(source Source) string {
	if source.Collection == nil {
		return c.group(source.Group)
	}
	return fmt.Sprintf("%q%s", source.Collection.ID, c.group(source.Group))
}

func (c *Canonical) expr(expr Expr) string {
	switch expr := expr.(type) {
	case nil:
		return ""
	case Field:
		return fmt.Sprintf("%q%s", expr.Concept.ID, c.group(expr.Group))
	case Holds:
		return c.pred(expr.Pred)
	case Edge:
		return fmt.Sprintf("edge(%s %t %s)", c.group(expr.Group), expr.End, c.edges(expr.Group))
	case Each:
		return c.source(expr.Source)
	case Const:
		if expr.Kind() == Text {
			return fmt.Sprintf("text %q", expr.Value.Text)
		}
		return expr.Value.String()
	case Call:
		args := make([]string, len(expr.Args))
		for i, arg := range expr.Args {
			args[i] = c.expr(arg)
		}
		last := len(expr.Func.Takes) - 1
		text := fill(expr.Func.canonical, append(args[:last:last], strings.Join(args[last:], ",")))
		if expr.Over != (Source{}) {
			return "each " + text
		}
		return text
	}
	panic(fmt.Sprintf("query: a %T has no canonical form", expr))
}
