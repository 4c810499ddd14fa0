package postgres

import (
	"fmt"
	"slices"
	"strings"

	"chiron-mcp/internal/query"
)

// These are the steps of [builder.passed] that read other stages, and no table.

// fixed writes a query that gives a group's fixed records to each of some subjects.
func (b *builder) fixed(group *query.Records, subjects string) string {
	var starts, ends []int64
	for _, span := range group.Fixed {
		starts, ends = append(starts, span.Start), append(ends, span.End)
	}
	// Lists that are unnested side by side need no nested loop, which a cross join would.
	return fmt.Sprintf("SELECT id AS s, unnest(%[1]s::text[]) AS id, unnest(%[1]s::float8[]) AS d, unnest(%s::float8[]) AS e FROM (%s) subjects",
		b.bind(starts, "bigint[]"), b.bind(ends, "bigint[]"), subjects)
}

// combined is the stage of the records that a combine's members keep. Their ids are those of [builder.globalID].
func (b *builder) combined(group *query.Records, in scope) relation {
	return b.groupStage("combined", group, in, func(in scope) (string, *level) {
		var own *level
		for _, member := range group.Of {
			own = deeper(own, b.kept(member, in).level)
		}
		var parts []string
		for place, member := range group.Of {
			from, row, keyed := b.atLevel(b.kept(member, in), own)
			parts = append(parts, fmt.Sprintf("SELECT %s, %s AS id, %s.d, %[3]s.e, %d AS place FROM %s WHERE %s",
				own.keys(keyed+"."), b.globalID(member, row+".id", row+".s"), row, place, from, b.whereHolds(member, in, row)))
		}
		return fmt.Sprintf("SELECT DISTINCT ON (%[1]s) %s, id, d, e FROM (%s) members ORDER BY %[1]s, place",
			own.partition()+", "+inBytes("id"), own.keys(""), strings.Join(parts, " UNION ALL ")), own
	})
}

// globalID tells a record that a group keeps from any of another collection or group.
// Stored records sort by their collections' ids, and then by their own.
func (b *builder) globalID(group *query.Records, id, subject string) string {
	switch {
	case group.HasConcepts():
		return b.bind(group.Collection.ID+"\x01", "text") + " || " + id
	case !makesRecords(group):
		return id
	}
	if !slices.Contains(b.makers, group) {
		b.makers = append(b.makers, group)
	}
	return fmt.Sprintf("'#%d ' || %s || ' ' || %s", slices.Index(b.makers, group), id, subject)
}

// makesRecords reports whether a group keeps records of its own making, whose ids are their starts.
func makesRecords(group *query.Records) bool { return group.Fixed != nil || group.MergeDays != nil }

// isNotPartner is true where one of a group's records, before any is merged, is not that row of its window's anchors.
func (b *builder) isNotPartner(group *query.Records, r record, anchor string) string {
	own, target := *group, group.Window.Target
	own.MergeDays = nil
	switch {
	case group.Window.Pair:
		return always
	case own.Of != nil || target.Of != nil && !makesRecords(target):
		return b.globalID(&own, r.id, r.subject) + " <> " + b.globalID(target, anchor+".id", anchor+".s")
	case target.HasConcepts() && target.Collection == own.Collection:
		return anchor + ".id <> " + r.id
	}
	return always
}

// focusOn gives rows in which a group is in focus, and the subject to ask about them. The query
// has the keys of the parent level, and the record's columns. If the scope has the group's anchor
// at no level yet, the query has that record's columns too.
func (b *builder) focusOn(group *query.Records, in scope, parent *level, rows string) (from string, s *subject) {
	own, alias := b.newLevel(parent, rows), b.alias("f")
	in = append(slices.Clone(in), focus{group: group})
	for i := range in {
		if in[i].level == nil {
			in[i].level = own
		}
	}
	return own.stage + " " + alias, &subject{id: alias + ".s", keyed: alias, level: own, scope: in}
}

// othersIn lists the groups that one of a group's own rules reads.
func othersIn(rule query.Node, group *query.Records) []*query.Records {
	return slices.DeleteFunc(query.GroupsIn(rule), func(other *query.Records) bool { return other == group })
}

// ended gives each record the end that the group sets.
func (b *builder) ended(group *query.Records, in scope, records relation) relation {
	return b.groupStage("ended", group, in, func(in scope) (string, *level) {
		in = in.of(othersIn(group.End, group)...)
		own := deeper(records.level, in.level())
		from, row, keyed := b.atLevel(records, own)
		from, s := b.focusOn(group, in, own, fmt.Sprintf("SELECT %s, %s.id, %[2]s.d, %[2]s.e FROM %s", own.keys(keyed+"."), row, from))
		end := b.let(func(x ...string) string { return notBefore(x[0], s.keyed+".d") }, "floor("+b.least(group.End, s, nil)+")::float8")
		return fmt.Sprintf("SELECT %s, %s.id, %[2]s.d, %s AS e FROM %s%s", own.keys(s.keyed+"."), s.keyed, end, from, s.joins), own
	})
}

// anchorSuffix ends the names of an anchor's columns, in a level that has its group's too.
const anchorSuffix = "_anchor"

// filtered keeps the records that lie in the group's window, and meet its KeepIf with some partner.
func (b *builder) filtered(group *query.Records, in scope, records relation) relation {
	return b.groupStage("filtered", group, in, func(in scope) (string, *level) {
		window, read := group.Window, othersIn(group.KeepIf, group)
		inner := in.of(read...)
		own := deeper(records.level, inner.level())
		var p pairs
		if window == nil {
			p.from, p.row, p.keyed = b.atLevel(records, own)
			p.where = always
		} else {
			anchors := b.anchors(window, in)
			own = deeper(own, anchors.level)
			p = b.pairs(group, records, anchors, own)
		}
		selected := fmt.Sprintf("%s, %s.id, %[2]s.d, %[2]s.e", own.keys(p.keyed+"."), p.row)
		if window != nil && readsAnew(read, window.Target, in) {
			selected += fmt.Sprintf(", %[1]s.id AS id%[2]s, %[1]s.d AS d%[2]s, %[1]s.e AS e%[2]s", p.anchor, anchorSuffix)
			inner = append(inner.without(window.Target), focus{group: window.Target, suffix: anchorSuffix})
		}
		verb := "SELECT DISTINCT" // a record may lie in several windows
		if window == nil {
			verb = "SELECT"
		}
		rows := fmt.Sprintf("%s %s FROM %s WHERE %s", verb, selected, p.from, p.where)
		if group.KeepIf == nil {
			return rows, own
		}
		from, s := b.focusOn(group, inner, own, rows)
		meets := b.holds(group.KeepIf, s)
		return fmt.Sprintf("%s %s, %s.id, %[3]s.d, %[3]s.e FROM %s%s WHERE %s", verb, own.keys(s.keyed+"."), s.keyed, from, s.joins, meets), own
	})
}

// readsAnew reports whether some groups are worked out from an anchor that is not in focus yet.
func readsAnew(groups []*query.Records, anchor *query.Records, in scope) bool {
	_, inFocus := in.find(anchor)
	return !inFocus && slices.ContainsFunc(groups, func(group *query.Records) bool { return group == anchor || group.Sees(anchor) })
}

// pairs is a query of records, each beside every anchor in whose window it lies.
type pairs struct {
	from, where string
	// These are the aliases that have the record, the anchor, and the keys.
	row, anchor, keyed string
}

func (b *builder) pairs(group *query.Records, records, anchors relation, own *level) (p pairs) {
	if records.level == own {
		p.from, p.row, p.keyed = b.atLevel(records, own)
		p.anchor = b.alias("a")
		p.from += fmt.Sprintf(" JOIN %s %s ON %s", anchors.name, p.anchor, anchors.level.matches(p.anchor, p.keyed, p.keyed+".s"))
	} else {
		p.from, p.anchor, p.keyed = b.atLevel(anchors, own)
		p.row = b.alias("g")
		p.from += fmt.Sprintf(" JOIN %s %s ON %s", records.name, p.row, records.level.matches(p.row, p.keyed, p.keyed+".s"))
	}
	window := group.Window
	join, r := b.keptRecord(group, records, p.row)
	p.from += join + b.joinValues(&r, dateConcept(window.Date))
	if window.Overlaps {
		p.where = b.overlapsWindow(window, r, p.anchor+".opens", p.anchor+".closes")
	} else {
		p.where = b.inWindow(window, instant(window.Date, r), p.anchor+".opens", p.anchor+".closes")
	}
	p.where = and(p.where, b.isNotPartner(group, r, p.anchor))
	return p
}

// episodes joins records. One begins an episode if it starts too long after all before it have ended.
func (b *builder) episodes(group *query.Records, in scope, records relation) relation {
	return b.groupStage("episodes", group, in, func(scope) (string, *level) {
		const episodes = `SELECT %[1]s, min(d)::text AS id, min(d) AS d, NULLIF(max(COALESCE(e, 'Infinity')), 'Infinity') AS e FROM (
	SELECT *, count(*) FILTER (WHERE d > reached + %[4]s) OVER (PARTITION BY %[2]s ORDER BY d) AS episode FROM (
		SELECT *, max(COALESCE(e, 'Infinity')) OVER (PARTITION BY %[2]s ORDER BY d ROWS BETWEEN UNBOUNDED PRECEDING AND 1 PRECEDING) AS reached
		FROM %[3]s p WHERE d IS NOT NULL) ordered) numbered GROUP BY %[1]s, episode`
		own := records.level
		return fmt.Sprintf(episodes, own.keys(""), own.partition(), records.name, b.bind(*group.MergeDays, "bigint")), own
	})
}
