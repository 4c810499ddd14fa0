package postgres

import (
	"fmt"
	"strings"

	"chiron-mcp/internal/chiron/tabledef"
)

// aggregation is how one column is computed: aggregate expressions over a FROM
// clause that has the column g.
type aggregation struct {
	output
	from string
	// none, unless empty, stands in where a group has no input. It needs one key.
	none string
}

// joinAggregates joins each aggregated column to the groups p, and sets its output.
func (b *tableBuilder) joinAggregates(j *rows, carried *selection, outputs map[*tabledef.Column]output) string {
	var joins strings.Builder
	for _, column := range b.table.Columns {
		if column.Stacked() {
			continue
		}
		a, alias, selected := aggregationOf(column, b.inputOf(column, j, carried)), b.alias("a"), selection{}
		out := output{alias + "." + selected.add(a.cell), selected.addAll(alias+".", a.keys)}
		if a.none != "" {
			out.keys[0] = "COALESCE(" + out.keys[0] + ", " + a.none + ")"
			out.cell = "to_json(" + out.keys[0] + ")"
		}
		outputs[column] = out
		// This is a left join, as every g is in p. But a full one is never run as a
		// nested loop, which a poor estimate of the groups would make quadratic.
		fmt.Fprintf(&joins, " FULL JOIN (SELECT g, %s FROM %s GROUP BY g) %s ON %[3]s.g = p.g", selected, a.from, alias)
	}
	return joins.String()
}

func aggregationOf(column *tabledef.Column, in input) aggregation {
	value, byValue := in.keys[0], strings.Join(in.keys, ", ")
	if column.OrdersByDate() {
		in.sql += " WHERE d IS NOT NULL"
	}
	switch column.Method {
	case tabledef.CountAll, tabledef.CountDistinct:
		return counted("count(*)", in.sql)
	case tabledef.ListAll, tabledef.ListDistinct:
		if column.ByDate {
			return listValues(column, in, "d, "+byValue)
		}
		return listValues(column, in, byValue)
	case tabledef.MostFrequent:
		return mostFrequent(column, in)
	case tabledef.Earliest, tabledef.Latest:
		return byDate(column, in)
	case tabledef.Min, tabledef.Max, tabledef.MinDate, tabledef.MaxDate:
		return extreme(column, in)
	case tabledef.HasValue, tabledef.HasValueText:
		return ofMatches(column, in)
	case tabledef.Median:
		middle := "(percentile_disc(0.5) WITHIN GROUP (ORDER BY " + value + "%s))::numeric"
		return scalar(fmt.Sprintf("trim_scale(("+middle+" + "+middle+") * 0.5)", "", " DESC"), in.sql)
	case tabledef.Average:
		// The places of a quotient follow those of its operands, unless one has many. Equal means must tie.
		return scalar(fmt.Sprintf("trim_scale((sum(%s::numeric) + 0::numeric(41, 40)) / count(*))", value), in.sql)
	default:
		// Decimal sums do not depend on the order of the rows, so neither do pages.
		function := map[tabledef.Method]string{tabledef.Sum: "sum", tabledef.StdDev: "stddev_samp"}[column.Method]
		return scalar(fmt.Sprintf("trim_scale(%s(%s::numeric))", function, value), in.sql)
	}
}

func scalar(expression, from string) aggregation {
	return aggregation{output: output{"to_json(" + expression + ")", []string{expression}}, from: from}
}

func counted(expression, from string) aggregation {
	a := scalar(expression, from)
	a.none = "0"
	return a
}

// listOf lists the values in an order. Lists are compared item by item.
func listOf(item string, keys []string, order, from string) aggregation {
	compared := keys[0]
	if len(keys) > 1 {
		compared = "ROW(" + strings.Join(keys, ", ") + ")"
	}
	return aggregation{from: from, output: output{
		cell: fmt.Sprintf("json_agg(%s ORDER BY %s)", item, order),
		keys: []string{fmt.Sprintf("array_agg(%s ORDER BY %s)", compared, order)},
	}}
}

func listValues(column *tabledef.Column, in input, order string) aggregation {
	return listOf(jsonOf(column.Of, in.keys), in.keys, order, in.sql)
}

func nth(expression, order string, position int) string {
	return fmt.Sprintf("(array_agg(%s ORDER BY %s))[%d]", expression, order, position)
}

func nthValue(column *tabledef.Column, in input, order string) aggregation {
	var keys []string
	for _, key := range in.keys {
		keys = append(keys, nth(key, order, column.Position))
	}
	return aggregation{output: output{jsonOf(column.Of, keys), keys}, from: in.sql}
}

func byDate(column *tabledef.Column, in input) aggregation {
	order := "d, "
	if looksForLatest(column) {
		order = "d DESC, "
	}
	return nthValue(column, in, order+strings.Join(in.keys, ", "))
}

func mostFrequent(column *tabledef.Column, in input) aggregation {
	keys := strings.Join(in.keys, ", ")
	in.sql = fmt.Sprintf("(SELECT g, %[1]s, count(*) AS n FROM %s GROUP BY g, %[1]s) tallies", keys, in.sql)
	order := "n DESC, " + keys
	a, count := nthValue(column, in, order), nth("n", order, column.Position)
	switch column.Result {
	case tabledef.Count:
		return counted(count, in.sql)
	case tabledef.ValueAndCount:
		a.output = output{fmt.Sprintf("json_build_array(%s, %s)", count, a.cell), append([]string{count}, a.keys...)}
	}
	return a
}

func extreme(column *tabledef.Column, in input) aggregation {
	value := in.keys[0]
	function, order := "min", value
	if column.Is(tabledef.Max, tabledef.MaxDate) {
		function, order = "max", value+" DESC"
	}
	switch {
	case column.Result == tabledef.Count || column.ReturnsDates():
		in.sql = fmt.Sprintf(`(SELECT * FROM (SELECT *, nth_value(%[1]s, %d) OVER (PARTITION BY g ORDER BY %s
	ROWS BETWEEN UNBOUNDED PRECEDING AND UNBOUNDED FOLLOWING) AS found FROM %s) ranked WHERE %[1]s = found) input`, value, column.Position, order, in.sql)
		return ofMatches(column, in)
	case column.Position > 1:
		return nthValue(column, in, order)
	}
	return scalar(function+"("+value+")", in.sql)
}

// ofMatches describes an input that holds only the values that were looked for.
func ofMatches(column *tabledef.Column, in input) aggregation {
	keys := strings.Join(in.keys, ", ")
	switch column.Result {
	case tabledef.Count:
		return counted("count(*)", in.sql)
	case tabledef.EarliestDate:
		return scalar("min(d)", in.sql)
	case tabledef.LatestDate:
		return scalar("max(d)", in.sql)
	case tabledef.AllDates:
		repeats := "ALL"
		if column.Is(tabledef.HasValue, tabledef.HasValueText) {
			repeats = "DISTINCT"
		}
		dates := fmt.Sprintf("(SELECT %s g, event FROM %s, unnest(d) event WHERE event IS NOT NULL) dates", repeats, in.sql)
		return listOf("event", []string{"event"}, "event", dates)
	case tabledef.EarliestValue, tabledef.LatestValue:
		return byDate(column, in)
	case tabledef.AllValues:
		in.sql = fmt.Sprintf("(SELECT DISTINCT g, %s FROM %s) matches", keys, in.sql)
		return listValues(column, in, keys)
	default:
		a := scalar("count(*) > 0", in.sql)
		a.none = never
		return a
	}
}
