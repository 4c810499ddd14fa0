package postgres

import (
	"fmt"
	"slices"

	"chiron-mcp/internal/catalog"
	"chiron-mcp/internal/query"
)

// A group that cannot be tested on the tables themselves is computed in stages.
// Each is made once from the one before, so a chain costs in proportion to its length.
//
// A stage is keyed by the subject, "s", and by the keys of its [level]. One of records has
// each once for each key, as "id", with its start "d" and its end "e" as day numbers.
// Those two are NULL if nothing reads them: see [builder.edgesOf].

// isCounted is false of a group that holds wherever it keeps a record.
func isCounted(group *query.Records) bool { return group.Count.Min > 1 || group.Count.Max != nil }

// isPlain reports whether one reading of the tables finds the records that meet a group's Where and lie in its window.
func isPlain(group *query.Records) bool {
	if group.Collection == nil || group.End != nil || group.KeepIf != nil {
		return false
	}
	return group.Window == nil || isField(group.Window.Date)
}

// passed is the stage of the records that pass a group.
func (b *builder) passed(group *query.Records, in scope) relation {
	in = in.without(group) // what passes the index group does not depend on the day that it keeps
	var records relation
	switch {
	case group.Fixed != nil:
		records.name = b.stage("fixed", group, func() string { return b.fixed(group, b.meetingDirectly(nil, false)) })
	case group.Of != nil:
		records = b.combined(group, in)
	default:
		records = b.matched(group, in)
	}
	if group.End != nil {
		records = b.ended(group, in, records)
	}
	if group.KeepIf != nil || group.Window != nil && !isPlain(group) {
		records = b.filtered(group, in, records)
	}
	if group.MergeDays != nil {
		records = b.episodes(group, in, records)
	}
	return records
}

// matched is the stage of the stored records that meet a group's Where and, if the group is plain, lie in its window.
func (b *builder) matched(group *query.Records, in scope) relation {
	if !isPlain(group) {
		in = nil
	}
	return b.groupStage("matched", group, in, func(in scope) (string, *level) {
		tested, window := query.Records{Collection: group.Collection, Where: group.Where}, group.Window
		switch {
		case !isPlain(group):
			window = nil
		case len(in) == 0 && hasDirectWindow(group): // a test of the tables sees to it
			tested.Window, window = window, nil
		}
		from, where, r, shared := b.sharedScan(group)
		if !shared {
			from, where, r = b.passing(&tested, true)
		}
		dates := b.edgeConcepts(group)
		from += b.joinValues(&r, dates...)
		if group.Pick != "" && !isCounted(group) {
			where = and(where, isDated(group.Start, r))
		}
		keys, having := r.subject, always
		var own *level
		if window != nil {
			anchors, a := b.anchors(window, in), b.alias("a")
			date := dateConcept(window.Date)
			from += b.joinValues(&r, date) + fmt.Sprintf(" JOIN %s %s ON %[2]s.s = %s", anchors.name, a, r.subject)
			where = and(where, isDated(window.Date, r))
			near := and(b.inWindow(window, instant(window.Date, r), a+".opens", a+".closes"), b.isNotPartner(group, r, a))
			// An edge is the earliest of all a record's dates, in the window or not.
			if date.Multi && slices.Contains(dates, date) {
				having = "bool_or(" + near + ")"
			} else {
				where = and(where, near)
			}
			keys, own = anchors.level.keys(a+"."), anchors.level
		}
		selected := keys
		if window == nil {
			selected += " AS s"
		}
		return fmt.Sprintf("SELECT %s, %s AS id, %s FROM %s WHERE %s GROUP BY %s, %[2]s HAVING %[7]s",
			selected, r.id, b.edges(group, r), from, where, keys, having), own
	})
}

// kept is the stage of the records that a group keeps.
func (b *builder) kept(group *query.Records, in scope) relation {
	if f, ok := in.find(group); ok {
		return relation{fmt.Sprintf("(SELECT %s, id%s AS id, d%[2]s AS d, e%[2]s AS e FROM %s)", f.level.keys(""), f.suffix, f.level.stage), f.level}
	}
	if group.Pick == "" {
		return b.passed(group, in)
	}
	return b.groupStage("kept", group, in, func(in scope) (string, *level) {
		passed := b.passed(group, in)
		if group.Pick == query.FirstQualifying {
			if len(in) != 1 || !in[0].isIndex() {
				b.unknown("first_qualifying")
			}
			return "SELECT s, d AS q, id, d, e FROM " + passed.name + " days WHERE d IS NOT NULL", in.level()
		}
		order := "d"
		if group.Pick == query.Last {
			order = "d DESC"
		}
		return fmt.Sprintf(`SELECT %s, id, d, e FROM (SELECT *, dense_rank() OVER (PARTITION BY %s ORDER BY %s) AS nth FROM %s p WHERE d IS NOT NULL) days WHERE nth = %s`,
			passed.level.keys(""), passed.level.partition(), order, passed.name, b.bind(max(group.Nth, 1), "bigint")), passed.level
	})
}

// holders is the stage of the keys for which a group holds.
func (b *builder) holders(group *query.Records, in scope) relation {
	if f, ok := in.find(group); ok {
		if f.mayFail && isCounted(group) {
			return b.holders(group, nil)
		}
		return b.rowsOf(f.level)
	}
	return b.groupStage("holders", group, in, func(in scope) (string, *level) {
		if in.isDirect(group) {
			return "SELECT id AS s FROM (" + b.meetingDirectly(query.And{query.Has{Group: group}}, false) + ") holders", nil
		}
		counted := func(count query.Count) relation {
			passed := b.passed(group, in)
			sql := fmt.Sprintf("(SELECT %[1]s FROM %s p GROUP BY %[1]s HAVING %[3]s)", passed.level.keys(""), passed.name, b.isWithin(count, "count(*)"))
			return relation{sql, passed.level}
		}
		count := group.Count
		switch {
		case group.Pick != "":
			kept := b.kept(group, in)
			sql := fmt.Sprintf("SELECT DISTINCT %s FROM %s k", kept.level.keys("k."), kept.name)
			if isCounted(group) {
				enough := counted(count)
				sql += fmt.Sprintf(" JOIN %s c ON %s", enough.name, enough.level.matches("c", "k", "k.s"))
			}
			return sql, kept.level
		case count.Min > 0:
			enough := counted(count)
			return enough.name, enough.level
		}
		possible, tooMany := b.rowsOf(nil), relation{}
		if group.Window != nil {
			possible = b.holders(group.Window.Partners(), in)
		}
		if count.Max != nil {
			tooMany = counted(query.Count{Min: *count.Max + 1})
		}
		own := deeper(possible.level, tooMany.level)
		from, _, keyed := b.atLevel(possible, own)
		sql := fmt.Sprintf("SELECT %s FROM %s", own.keys(keyed+"."), from)
		if count.Max != nil {
			sql += " WHERE NOT " + exists(tooMany.name+" c", tooMany.level.matches("c", keyed, keyed+".s"))
		}
		return sql, own
	})
}

// whereHolds narrows the records that a group keeps, under that alias, to those for which it holds.
func (b *builder) whereHolds(group *query.Records, in scope, alias string) string {
	if !isCounted(group) {
		return always
	}
	holders, h := b.holders(group, in), b.alias("h")
	return exists(holders.name+" "+h, holders.level.matches(h, alias, alias+".s"))
}

// anchors is the stage of a window's partners, with the instants that it opens and closes from.
// A partner with several dates has a row for each.
func (b *builder) anchors(window *query.Window, in scope) relation {
	target := window.Partners()
	write := func(in scope) (string, *level) {
		kept, alias := b.kept(target, in), b.alias("g")
		join, r := b.keptRecord(target, kept, alias)
		join += b.joinValues(&r, dateConcept(window.Opens), dateConcept(window.Closes))
		closes := instant(window.Closes, r)
		if window.OverSpan() {
			closes = "COALESCE(" + closes + ", 'Infinity')"
		}
		return fmt.Sprintf("SELECT %s.*, %s AS opens, %s AS closes FROM %s %[1]s%[5]s WHERE %s",
			alias, instant(window.Opens, r), closes, kept.name, join, b.whereHolds(target, in, alias)), kept.level
	}
	if !isField(window.Opens) && !isField(window.Closes) && !isCounted(target) {
		sql, own := write(in) // which joins nothing, and is not worth a stage
		return relation{"(" + sql + ")", own}
	}
	return b.groupStage(fmt.Sprintf("anchors %#v %#v", window.Opens, window.Closes), target, in, write)
}

// keptRecord finds a record of one of a group's stages again, given the stage's alias.
func (b *builder) keptRecord(group *query.Records, stage relation, alias string) (join string, r record) {
	join, r = b.rejoin(group.Collection, alias+".id", alias+".s")
	r.start, r.end, r.among = alias+".d", alias+".e", "id FROM "+stage.name+" among"
	return join, r
}

// valuesAmong returns the table that holds a concept's values or, for a record that is among
// those of a stage, a stage of their rows. In a plain join to a stage, PostgreSQL would hash the
// whole table, once for each reader.
func (b *builder) valuesAmong(r record, concept *catalog.Concept) string {
	table := catalog.Quote(concept.Table())
	if r.among == "" || !concept.Multi {
		return table
	}
	return b.stage("values of "+concept.ID, r.among, func() string {
		return fmt.Sprintf("SELECT * FROM %s WHERE _collection_id IN (SELECT id FROM %s)", table, probing(r.among))
	})
}

// probing turns a query of ids, less the word SELECT, into a FROM item to probe a table with.
// The planner takes an array to be short, so it hashes that, and parallel workers can read one.
func probing(ids string) string { return "unnest(ARRAY(SELECT " + ids + ")) id" }

// isDated leaves out the records with no date. Said outright, that makes an inner join
// of the dates, and PostgreSQL can then hash the records in place of all the dates.
func isDated(date query.Expr, r record) string {
	concept := dateConcept(date)
	return concept.ValueSQL(r.rowOf(concept)) + " IS NOT NULL"
}
