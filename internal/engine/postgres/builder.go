package postgres

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"chiron-mcp/internal/call"
	"chiron-mcp/internal/query"
)

// builder collects the parameters, aliases and stages of one statement. Each
// parameter that it hands out must be used: PostgreSQL rejects a spare one.
type builder struct {
	reader *Reader
	plan   *query.Plan

	args    []any
	aliases int
	stages  []string          // the WITH clause, in order
	named   map[string]string // the name of each stage, by what it is for
	levels  map[string]*level // the level of each stage of a group, by its name
	begun   int               // how many stages have been begun
	// These are found when they are first needed.
	scope     scope
	edgesRead map[*query.Records]edgesRead
	makers    []*query.Records // numbered for [builder.globalID]
	// hashJoins says that the statement joins stages: see [builder.stage].
	hashJoins bool
	err       error
}

// statement is SQL with its parameters.
type statement struct {
	SQL       string
	Args      []any
	HashJoins bool
}

func (r *Reader) build(plan *query.Plan) *builder {
	return &builder{reader: r, plan: plan, named: map[string]string{}, levels: map[string]*level{}}
}

// statement puts the stages before a query.
func (b *builder) statement(sql string) statement {
	if b.stages != nil {
		sql = "WITH " + strings.Join(b.stages, ",\n") + "\n" + sql
	}
	return statement{sql, b.args, b.hashJoins}
}

// bind adds a parameter, which must be a plain value or a slice of them.
func (b *builder) bind(value any, sqlType string) string {
	b.args = append(b.args, value)
	return "$" + strconv.Itoa(len(b.args)) + "::" + sqlType
}

func (b *builder) alias(prefix string) string {
	b.aliases++
	return prefix + strconv.Itoa(b.aliases)
}

// A group is written once for each set of records in focus that it is read from, and a few
// functions write an argument several times. These bound what nesting can make of that.
const (
	maxStages          = 4000
	maxExpressionBytes = 1 << 20
)

var errTooIntricate = call.Limitedf("The question nests too many conditions in one another to be put to the warehouse. Ask it in parts.")

// limited fails the statement if an expression has grown too long.
func (b *builder) limited(sql string) string {
	if len(sql) > maxExpressionBytes {
		b.err = errTooIntricate
		return "NULL"
	}
	return sql
}

// with names a query in the WITH clause, and writes it only once for each purpose.
func (b *builder) with(purpose, how string, write func() string) string {
	if b.named[purpose] == "" {
		b.begun++
		if b.begun > maxStages {
			b.err = errTooIntricate
			return "none"
		}
		sql := write()
		// No table's name holds a #, so this hides none.
		b.named[purpose] = `"#` + strconv.Itoa(len(b.stages)) + `"`
		b.stages = append(b.stages, b.named[purpose]+" AS "+how+"("+sql+")")
	}
	return b.named[purpose]
}

// stage is [builder.with] for a result that is computed once, whoever reads it.
// The planner has no statistics of a stage and no index on it, so a nested loop
// over one could take quadratic time. A statement with a stage forbids them.
func (b *builder) stage(kind string, of any, write func() string) string {
	purpose := fmt.Sprintf("%s %#v", kind, of)
	if group, ok := of.(*query.Records); ok {
		purpose = fmt.Sprintf("%s %p", kind, group)
	}
	b.hashJoins = true
	return b.with(purpose, "MATERIALIZED ", write)
}

const (
	always = "TRUE"
	never  = "FALSE"
)

func and(conditions ...string) string { return combine(" AND ", always, conditions) }

func or(conditions ...string) string { return combine(" OR ", never, conditions) }

func combine(operator, neutral string, conditions []string) string {
	conditions = slices.DeleteFunc(slices.Clone(conditions), func(condition string) bool { return condition == neutral })
	switch len(conditions) {
	case 0:
		return neutral
	case 1:
		return conditions[0]
	}
	return "(" + strings.Join(conditions, operator) + ")"
}

// connective writes an And, an Or, an AtLeast or a Not, given how to write its parts.
func connective(pred query.Pred, write func(query.Pred) string) string {
	var parts []string
	for _, part := range query.Parts(pred) {
		parts = append(parts, write(part))
	}
	switch pred := pred.(type) {
	case nil, query.And:
		return and(parts...)
	case query.Or:
		return or(parts...)
	case query.Not:
		return "(" + parts[0] + ") IS NOT TRUE"
	case query.AtLeast:
		sum := "0"
		for _, part := range parts {
			sum += " + ((" + part + ") IS TRUE)::integer"
		}
		return fmt.Sprintf("%s >= %d", sum, pred.N)
	}
	panic(fmt.Sprintf("postgres: a %T cannot stand here", pred))
}

func exists(from string, conditions ...string) string {
	return "EXISTS (SELECT FROM " + from + " WHERE " + and(conditions...) + ")"
}

// inBytes compares a text by its bytes, which is far quicker than by a locale.
func inBytes(text string) string { return "(" + text + `) COLLATE "C"` }
