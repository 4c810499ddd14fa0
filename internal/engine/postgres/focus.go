package postgres

import (
	"fmt"
	"slices"
	"strings"

	"chiron-mcp/internal/query"
)

// What a group keeps may depend on which record of another is in focus, or on which day
// the plan's index group keeps. Its stages are then computed for all the choices at once:
// each choice is a row of a level, and the stages carry that row's key beside the subject.

// level is a stage with a row for each choice. The nil level has the subjects themselves.
type level struct {
	// parent is the level of the choices that were made first.
	parent *level
	// key names the column that numbers the rows, or is indexKey.
	key string
	// stage is empty for the index's level: see [builder.rowsOf].
	stage string
}

// indexKey names the day that the plan's index group keeps.
const indexKey = "q"

// keys lists the key columns of a stage at this level, each after the prefix.
func (l *level) keys(prefix string) string {
	if l == nil {
		return prefix + "s"
	}
	return l.parent.keys(prefix) + ", " + prefix + l.key
}

// partition lists the fewest keys that tell the level's rows apart, for sorting by.
func (l *level) partition() string {
	switch {
	case l == nil:
		return inBytes("s")
	case l.key == indexKey:
		return inBytes("s") + ", " + l.key
	}
	return l.key
}

// matches ties a stage at this level to a row of this level or a deeper one, which is about the subject with that id.
func (l *level) matches(stage, row, id string) string {
	switch {
	case l == nil:
		return stage + ".s = " + id
	case l.key == indexKey:
		return and(stage+".s = "+id, stage+".q = "+row+".q")
	}
	return stage + "." + l.key + " = " + row + "." + l.key
}

func (l *level) depth() int {
	if l == nil {
		return 0
	}
	return l.parent.depth() + 1
}

// deeper returns the one of two levels that has the other's keys too.
func deeper(a, b *level) *level {
	if b.depth() > a.depth() {
		return b
	}
	return a
}

// relation is a stage, and the level by which it is keyed.
type relation struct {
	name  string
	level *level
}

// focus says that each row of a level stands for one record of a group. The level's
// columns "id", "d" and "e", with the suffix, are that record's: see [builder.passed].
type focus struct {
	group  *query.Records
	level  *level
	suffix string
	// mayFail says that the group need not hold, as the plan's Per need not.
	mayFail bool
}

func (f focus) isIndex() bool { return f.level.key == indexKey }

// scope is all that is in focus, with the plan's index group if a day of it is chosen.
type scope []focus

// of returns what is still in focus when the groups are worked out.
func (c scope) of(groups ...*query.Records) scope {
	return slices.DeleteFunc(slices.Clone(c), func(f focus) bool {
		return !slices.ContainsFunc(groups, func(group *query.Records) bool {
			if f.isIndex() {
				return group.DependsOnIndex()
			}
			// The index group keeps its chosen day, whatever else is in focus.
			return group == f.group || group.Pick != query.FirstQualifying && group.Sees(f.group)
		})
	})
}

func (c scope) without(group *query.Records) scope {
	return slices.DeleteFunc(slices.Clone(c), func(f focus) bool { return f.group == group })
}

// find returns the focus of a group that stands for one record.
func (c scope) find(group *query.Records) (focus, bool) {
	for _, f := range c {
		if f.group == group && !f.isIndex() {
			return f, true
		}
	}
	return focus{}, false
}

// level is the deepest of the scope's.
func (c scope) level() (deepest *level) {
	for _, f := range c {
		deepest = deeper(deepest, f.level)
	}
	return deepest
}

// String tells scopes apart, in the purpose of a stage.
func (c scope) String() string {
	var names []string
	for _, f := range c {
		names = append(names, f.level.key+f.suffix)
	}
	return strings.Join(names, " ")
}

// planScope is the scope of the plan's steps, breakdowns and table.
func (b *builder) planScope() scope {
	switch index := b.plan.Index(); {
	case b.scope != nil:
	case index != nil:
		b.scope = scope{{group: index, level: &level{key: indexKey}}}
	case b.plan.Per != nil:
		b.scope = scope{{group: b.plan.Per, level: b.newLevel(nil, b.possibleUnits()), suffix: unitSuffix, mayFail: true}}
	}
	return b.scope
}

// newLevel numbers the rows of a query, which has the parent's keys and the records in focus.
func (b *builder) newLevel(parent *level, rows string) *level {
	l := &level{parent: parent, key: b.alias("q")}
	l.stage = b.stage("level", l.key, func() string {
		return fmt.Sprintf("SELECT row_number() OVER () AS %s, * FROM (%s) choices", l.key, rows)
	})
	return l
}

// rowsOf gives a row for each of a level's keys.
func (b *builder) rowsOf(l *level) relation {
	switch {
	case l == nil:
		return relation{name: "(SELECT id AS s FROM (" + b.meetingDirectly(nil, false) + ") everybody)"}
	case l.key == indexKey:
		return b.holders(b.plan.Index(), b.planScope())
	}
	return relation{l.stage, l}
}

// atLevel returns a FROM item that repeats a relation's rows for each choice of a level, if that is deeper
// than its own. Row is the alias that has the relation's columns, and keyed the one that has the keys.
func (b *builder) atLevel(r relation, l *level) (from, row, keyed string) {
	row = b.alias("g")
	from = r.name + " " + row
	if deeper(r.level, l) == r.level {
		return from, row, row
	}
	keyed = b.alias("l")
	return fmt.Sprintf("%s JOIN %s %s ON %s", from, b.rowsOf(l).name, keyed, r.level.matches(row, keyed, keyed+".s")), row, keyed
}

// groupStage is [builder.stage] for what a group gives in a scope. Write is handed what the group sees of that.
func (b *builder) groupStage(kind string, group *query.Records, in scope, write func(scope) (string, *level)) relation {
	in = in.of(group)
	var own *level
	name := b.stage(kind+" in "+in.String(), group, func() (sql string) {
		sql, own = write(in)
		return sql
	})
	if own != nil {
		b.levels[name] = own
	}
	return relation{name, b.levels[name]}
}

// focusedRecord finds the record in focus again, given the alias of its level.
func (b *builder) focusedRecord(f focus, row string) (join string, r record) {
	join, r = b.rejoin(f.group.Collection, row+".id"+f.suffix, row+".s")
	r.start, r.end = row+".d"+f.suffix, row+".e"+f.suffix
	r.among = "id" + f.suffix + " FROM " + f.level.stage
	return join, r
}
