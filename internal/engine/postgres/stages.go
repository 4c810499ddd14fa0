package postgres

import (
	"fmt"

	"chiron-mcp/internal/catalog"
	"chiron-mcp/internal/query"
)

// A group with a pick, or at the end of a chain of windows, is computed in stages.
// Each is made once from the one before, so a chain costs in proportion to its length.
//
// A stage is keyed by the subject, "s". If it depends on which day the plan's index
// group keeps, it is computed for every day that the group could keep, as "q".

// keys lists a stage's keys, each after the prefix.
func keys(prefix string, byIndex bool) string {
	if byIndex {
		return prefix + "s, " + prefix + "q"
	}
	return prefix + "s"
}

// windowByIndex reports whether the records that pass depend on the index day.
func windowByIndex(group *query.Records) bool {
	return group.Window != nil && group.Window.Partners().DependsOnIndex()
}

// isCounted is false of a group that holds wherever it keeps a record.
func isCounted(group *query.Records) bool { return group.Count.Min > 1 || group.Count.Max != nil }

// passed is the stage of the records that pass a group, each once, as "id". If the
// group has a pick, "d" is the record's day, and one with none is there only to be counted.
func (b *builder) passed(group *query.Records) string {
	return b.stage("passed", group, func() string {
		unpicked, day, having := *group, "NULL", always
		unpicked.Pick = ""
		window := group.Window
		if hasDirectWindow(group) {
			window = nil // a test of the tables sees to it
		} else {
			unpicked.Window = nil
		}
		from, where, r, shared := b.sharedScan(group)
		if !shared {
			from, where, r = b.passing(&unpicked, true)
		}
		if group.Pick != "" {
			from += b.joinValues(&r, dateConcept(group.Start))
			day = "floor(min(" + instant(group.Start, r) + "))::float8"
			if !isCounted(group) {
				where = and(where, isDated(group.Start, r))
			}
		}
		selected, grouped := r.subject+" AS s, "+r.id+" AS id", "1, 2"
		if window != nil {
			a := b.alias("a")
			from += b.joinValues(&r, dateConcept(window.Date)) + fmt.Sprintf(" JOIN %s %s ON %[2]s.s = %s", b.anchors(window), a, r.subject)
			where = and(where, isDated(window.Date, r))
			near := b.inWindow(window, instant(window.Date, r), a+".opens", a+".closes")
			if window.Target.Collection == group.Collection {
				near = and(near, a+".id <> "+r.id)
			}
			// A pick reads the earliest of all a record's dates, in the window or not.
			if group.Pick != "" && dateConcept(group.Start).Multi {
				having = "bool_or(" + near + ")"
			} else {
				where = and(where, near)
			}
			if windowByIndex(group) {
				selected, grouped = selected+", "+a+".q", "1, 2, 3"
			}
		}
		return fmt.Sprintf("SELECT %s, %s AS d FROM %s WHERE %s GROUP BY %s HAVING %s", selected, day, from, where, grouped, having)
	})
}

// kept is the stage of the records that a group keeps, each once, as "id".
func (b *builder) kept(group *query.Records) string {
	passed := b.passed(group)
	if group.Pick == "" {
		return passed
	}
	return b.stage("kept", group, func() string {
		if group.Pick == query.FirstQualifying {
			return "SELECT s, d AS q, id FROM " + passed + " WHERE d IS NOT NULL"
		}
		order := "d"
		if group.Pick == query.Last {
			order = "d DESC"
		}
		own := keys("", windowByIndex(group))
		return fmt.Sprintf(`SELECT %[1]s, id FROM (SELECT *, dense_rank() OVER (PARTITION BY %[1]s ORDER BY %s) AS nth FROM %s WHERE d IS NOT NULL) days WHERE nth = %s`,
			own, order, passed, b.bind(max(group.Nth, 1), "bigint"))
	})
}

// holders is the stage of the subjects for whom a group holds.
func (b *builder) holders(group *query.Records) string {
	return b.stage("holders", group, func() string {
		if isDirect(group) {
			return "SELECT id AS s FROM (" + b.meetingDirectly(query.And{query.Has{Group: group}}, false) + ") holders"
		}
		counted := func(count query.Count) string {
			return fmt.Sprintf("SELECT %[1]s FROM %s GROUP BY %[1]s HAVING %[3]s", keys("", windowByIndex(group)), b.passed(group), b.isWithin(count, "count(*)"))
		}
		own := keys("", group.DependsOnIndex())
		switch count := group.Count; {
		case group.Pick != "" && !isCounted(group):
			return "SELECT DISTINCT " + own + " FROM " + b.kept(group)
		case group.Pick != "":
			return fmt.Sprintf("SELECT DISTINCT %s FROM %s k JOIN (%s) counted USING (%s)", own, b.kept(group), counted(count), keys("", windowByIndex(group)))
		case count.Min > 0:
			return counted(count)
		case count.Max == nil:
			return "SELECT " + own + " FROM " + b.holders(group.Window.Target)
		default:
			return "SELECT " + own + " FROM " + b.holders(group.Window.Target) + " EXCEPT " + counted(query.Count{Min: *count.Max + 1})
		}
	})
}

// anchors is the stage of a window's partners, with the instants that it opens and closes from.
func (b *builder) anchors(window *query.Window) string {
	target := window.Target
	return b.stage("anchors", query.Window{Target: target, Opens: window.Opens, Closes: window.Closes}, func() string {
		from, r, alias := b.keptRecords(target)
		from += b.joinValues(&r, dateConcept(window.Opens), dateConcept(window.Closes))
		own := keys(alias+".", target.DependsOnIndex())
		where := always
		if isCounted(target) {
			where = fmt.Sprintf("(%s) IN (SELECT %s FROM %s)", own, keys("", target.DependsOnIndex()), b.holders(target))
		}
		return fmt.Sprintf("SELECT %s, %s AS id, %s AS opens, %s AS closes FROM %s WHERE %s",
			own, r.id, instant(window.Opens, r), instant(window.Closes, r), from, where)
	})
}

// keptRecords returns a FROM item of the records that a group keeps, and the alias that has its keys.
func (b *builder) keptRecords(group *query.Records) (from string, r record, alias string) {
	alias = b.alias("g")
	join, r := b.rejoin(group.Collection, alias+".id", alias+".s")
	r.keptBy = group
	return "(" + b.kept(group) + " " + alias + join + ")", r, alias
}

// keptValues is the stage of those rows of a lookup table whose records a group keeps.
// In a plain join to a stage, PostgreSQL would hash the whole table, once for each reader.
func (b *builder) keptValues(group *query.Records, concept *catalog.Concept) string {
	return b.stage("values of "+concept.ID, group, func() string {
		return fmt.Sprintf("SELECT * FROM %s WHERE _collection_id IN (SELECT id FROM %s)", catalog.Quote(concept.Table()), probing("id FROM "+b.kept(group)))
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
