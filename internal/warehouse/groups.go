package warehouse

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/jackc/pgx/v5"

	"chiron-mcp/internal/access"
	"chiron-mcp/internal/call"
	"chiron-mcp/internal/catalog"
	"chiron-mcp/internal/catalog/dictionary"
	"chiron-mcp/internal/catalog/kit"
	"chiron-mcp/internal/cohort"
)

// MaxGroups bounds a breakdown, which is ordered and masked in memory.
const MaxGroups = 100_000

// Dimension is a concept to group by. With Edges or a Width, its numbers go
// into bins, each of which holds its lower edge. Ages are in completed years.
type Dimension struct {
	Field access.Field
	Edges []cohort.Number // ascending
	Width *cohort.Number
}

// Group counts the subjects that have one label, or nil for no value, in each dimension.
type Group struct {
	Labels   []*string
	Subjects int64
}

// Groups breaks a cohort down, in no order. A subject counts once in each group
// that any of its records reaches. Dimensions of one collection read one record.
func (r *Reader) Groups(ctx context.Context, c access.Cohort, dimensions []Dimension) ([]Group, error) {
	b := r.build()
	var collections []*catalog.Collection
	var from string
	var labels []string
	for i, dimension := range dimensions {
		labels = append(labels, fmt.Sprintf("label%d", i))
		collection := dimension.Field.Concept().Collection
		switch {
		case collections == nil:
			from = b.labelled(collection, dimensions)
		case !slices.Contains(collections, collection):
			from += " JOIN " + b.labelled(collection, dimensions) + " USING (id)"
		}
		collections = append(collections, collection)
	}
	sql := fmt.Sprintf(`WITH "#members" AS (%s) SELECT ARRAY[%[2]s], count(*) FROM %s GROUP BY %[2]s LIMIT %[4]d`,
		b.members(c), strings.Join(labels, ", "), from, MaxGroups+1)
	groups, err := collect(ctx, b, sql, pgx.RowToStructByPos[Group])
	if len(groups) > MaxGroups {
		return nil, call.Limitedf("The breakdown has more than %d groups. Use bins, a coarser concept or a narrower cohort.", MaxGroups)
	}
	return groups, err
}

// labelled gives each member's distinct labels in the dimensions of one collection.
func (b *builder) labelled(collection *catalog.Collection, dimensions []Dimension) string {
	joins, r := b.joinRecords(collection, "m.id")
	var labels string
	for i, dimension := range dimensions {
		if concept := dimension.Field.Concept(); concept.Collection == collection {
			joins += b.joinValues(&r, concept)
			labels += fmt.Sprintf(", %s AS label%d", b.label(dimension, r.rowOf(concept)), i)
		}
	}
	return fmt.Sprintf(`(SELECT DISTINCT m.id%s FROM "#members" m%s) %s`, labels, joins, b.alias("g"))
}

func (b *builder) label(dimension Dimension, row string) string {
	concept := dimension.Field.Concept()
	number, plain := concept.ValueSQL(row), concept.TextSQL(row)
	if concept.Is(dictionary.Ages) {
		number = completedYears(number)
		plain = number + "::text"
	}
	switch {
	case concept.Is(dictionary.Dates):
		return yearText(concept, row)
	case dimension.Edges != nil:
		return b.labelByEdges(dimension, number, plain, row)
	case dimension.Width != nil:
		width := b.bind(dimension.Width.String(), "numeric")
		low := fmt.Sprintf("floor(%s::numeric / %[2]s) * %[2]s", number, width)
		high := low + " + " + width
		if concept.Kind == kit.CurrentAge {
			high = fmt.Sprintf("LEAST(%s, %d)", high, cohort.OldestAge)
		}
		return fmt.Sprintf("CASE WHEN %s THEN trim_scale(%s) || ' to <' || trim_scale(%s) ELSE %s END", concept.FiniteSQL(row), low, high, plain)
	}
	return plain
}

func (b *builder) labelByEdges(dimension Dimension, number, plain, row string) string {
	concept, edges := dimension.Field.Concept(), dimension.Edges
	names, bounds := []string{"<" + edges[0].String()}, []float64{}
	for i, edge := range edges {
		bounds = append(bounds, edge.Float())
		if i+1 < len(edges) {
			names = append(names, edge.String()+" to <"+edges[i+1].String())
		} else {
			names = append(names, ">="+edge.String())
		}
	}
	sql := fmt.Sprintf("CASE WHEN %s THEN (%s)[width_bucket(%s::float8, %s) + 1]",
		concept.FiniteSQL(row), b.bind(names, "text[]"), number, b.bind(bounds, "float8[]"))
	if concept.Kind == kit.CurrentAge {
		sql += fmt.Sprintf(" WHEN %s = %s THEN %s", concept.ListedSQL(row), b.bind(cohort.OldestCategory, "text"), b.bind(names[len(edges)], "text"))
	}
	return sql + " ELSE " + plain + " END"
}

func yearText(concept *catalog.Concept, row string) string {
	return "date_part('year', " + concept.ValueSQL(row) + ")::text"
}

// completedYears is [cohort.CompletedYears] in SQL.
func completedYears(days string) string {
	return fmt.Sprintf("(ceil((floor(%s) + 1) / %v) - 1)", days, cohort.DaysPerYear)
}
