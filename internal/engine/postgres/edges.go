package postgres

import (
	"fmt"

	"chiron-mcp/internal/catalog"
	"chiron-mcp/internal/query"
)

// edgesRead says which edges of a group's records are read. Each may cost a join to a lookup table.
type edgesRead int

const (
	noEdge edgesRead = iota
	startOnly
	startAndEnd // an end before the start reads as the start
)

// edgesOf finds what the plan reads of a group's edges.
func (b *builder) edgesOf(group *query.Records) edgesRead {
	if b.edgesRead == nil {
		b.edgesRead = findEdges(b.plan)
	}
	return b.edgesRead[group]
}

func findEdges(plan *query.Plan) map[*query.Records]edgesRead {
	found := map[*query.Records]edgesRead{}
	var note func(*query.Records, edgesRead)
	note = func(group *query.Records, read edgesRead) {
		if read > found[group] {
			found[group] = read
			for _, member := range group.Of {
				note(member, read)
			}
		}
	}
	visit := func(node query.Node) bool {
		switch node := node.(type) {
		case query.Edge:
			note(node.Group, startOnly)
			if node.End {
				note(node.Group, startAndEnd)
			}
		case *query.Records:
			if node.Pick != "" || node.End != nil || node == plan.Per && plan.Table != nil {
				note(node, startOnly)
			}
			if node.MergeDays != nil || node.Window != nil && node.Window.Overlaps {
				note(node, startAndEnd)
			}
		}
		return true
	}
	query.Walk(everythingIn(plan), visit)
	return found
}

// everythingIn gathers a plan's nodes under one, so that a walk visits each group once.
func everythingIn(plan *query.Plan) query.Node {
	all := append(query.And{plan.Visible, query.Has{Group: plan.Per}}, plan.Steps...)
	add := func(exprs []query.Expr) {
		for _, expr := range exprs {
			all = append(all, query.Test{Of: expr})
		}
	}
	for _, group := range plan.Groups {
		all = append(all, query.Has{Group: group})
	}
	for _, breakdown := range plan.Breakdowns {
		add(breakdown.Exprs())
		for _, join := range breakdown.AllJoins() {
			all = append(all, query.Has{Group: join.Group})
		}
	}
	if plan.Table != nil {
		add(plan.Table.Values)
		add(plan.Table.Numbers)
	}
	return all
}

// edgeConcepts lists the concepts that [builder.edges] needs joined.
func (b *builder) edgeConcepts(group *query.Records) (concepts []*catalog.Concept) {
	read := b.edgesOf(group)
	if read >= startOnly && group.Start != nil {
		concepts = append(concepts, dateConcept(group.Start))
	}
	if read == startAndEnd && group.Stop != nil {
		concepts = append(concepts, dateConcept(group.Stop))
	}
	return concepts
}

// edges writes the aggregates "d" and "e" over the dates of one stored record.
func (b *builder) edges(group *query.Records, r record) string {
	read, start, end := b.edgesOf(group), "NULL::float8", "NULL::float8"
	if read >= startOnly && group.Start != nil {
		start = "floor(min(" + instant(group.Start, r) + "))::float8"
	}
	switch {
	case read < startAndEnd:
	case group.Stop == nil:
		end = start
	default:
		stop, counts := instant(group.Stop, r), always
		if group.Stop.Kind() == query.Date {
			counts = isReal(stop)
		}
		end = notBefore(fmt.Sprintf("floor(min(%s) FILTER (WHERE %s))::float8", stop, counts), start)
	}
	return start + " AS d, " + end + " AS e"
}

// notBefore raises an end to the start. Unlike GREATEST, it leaves an ongoing record with no end.
func notBefore(end, start string) string {
	return fmt.Sprintf("CASE WHEN %[1]s < %[2]s THEN %[2]s ELSE %[1]s END", end, start)
}

// isReal is true of a day number that is no placeholder: see [query.IsPlaceholder].
func isReal(day string) string { return isRealFrom(day, "") }

// isRealDate is [isReal] for a date, which may be infinite.
func isRealDate(date string) string { return isRealFrom(date, epoch+" + ") }

func isRealFrom(day, origin string) string {
	return fmt.Sprintf("(%[1]s BETWEEN %[2]s%[3]d AND %[2]s%[4]d AND %[1]s NOT BETWEEN %[2]s%[5]d AND %[2]s%[6]d)",
		day, origin, query.FirstRealDay, query.LastRealDay, query.FirstEpochDay, query.LastEpochDay)
}
