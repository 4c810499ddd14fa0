package postgres

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"chiron-mcp/internal/catalog"
	"chiron-mcp/internal/query"
)

// measured groups a breakdown's rows into a query of the labels' keys, subjects,
// records (or units, in a plan that has them), digest and, if there is a summary, its figures as a text[].
func (b *builder) measured(breakdown *query.Breakdown, read reading) string {
	var keys []string
	for _, label := range read.labels {
		keys = append(keys, label.keys()...)
	}
	labels, grouped := strings.Join(append(keys, ""), ", "), ""
	if keys != nil {
		grouped = " GROUP BY " + strings.Join(keys, ", ")
	}
	rows := "SELECT DISTINCT " + read.selected
	if read.distinct {
		rows = "SELECT " + read.selected
	}
	subjects, records, digest := "count(*)", "0", b.digest(breakdown, "found.subject")
	switch source := breakdown.Records; {
	case breakdown.Summary != nil:
		return b.summarized(breakdown, read, labels, rows, digest) + grouped
	case b.plan.Per != nil && breakdown.Subjects:
		// Most cells have a row or two for each subject, so grouping twice would gain nothing.
		subjects, records, rows = "count(DISTINCT subject)", "count(DISTINCT unit)", "SELECT "+read.selected
	case !breakdown.Subjects && keys != nil:
		subjects, rows = "0", "SELECT "+read.selected
	case source == nil:
		// Grouping twice lets PostgreSQL hash, where count(DISTINCT) would sort.
		rows = "SELECT DISTINCT " + read.selected
	case isShared(*source) || slices.ContainsFunc(breakdown.Joins, func(join query.Join) bool { return join.Link != nil }):
		subjects, records = "count(DISTINCT subject)", "count(DISTINCT record)"
	case source.Collection.IsRoot():
		records = "count(record)"
	default:
		// One sort, which workers can share, serves both the DISTINCT and the inner
		// groups. Those are nearly as many as the rows, and too many to hash quickly.
		rows = fmt.Sprintf("SELECT %[1]ssubject, count(record) AS records FROM (%s ORDER BY subject, %[1]srecord) found GROUP BY subject%[3]s",
			labels, rows, strings.TrimSuffix(", "+labels, ", "))
		records = "COALESCE(sum(records), 0)"
	}
	return fmt.Sprintf("SELECT %s%s AS subjects, %s AS records, %s AS digest FROM (%s) found%s", labels, subjects, records, digest, rows, grouped)
}

func (b *builder) summarized(breakdown *query.Breakdown, read reading, labels, rows, digest string) string {
	summary, kind := breakdown.Summary, breakdown.Summary.Of.Kind()
	isFinite, once := isFinite(kind, "value"), always
	if source, ok := query.SourceOf(summary.Of); ok && isShared(source) && b.plan.Per == nil {
		rows = fmt.Sprintf("SELECT *, row_number() OVER (PARTITION BY %srecord, value) = 1 AS once FROM (%s) shared", labels, rows)
		once = "once"
	}
	of := func(aggregate string) string { return aggregate + " FILTER (WHERE " + and(isFinite, once) + ")" }
	figures := slices.Repeat([]string{"NULL"}, summaryFigures)
	if summary.Count {
		figures[0], figures[1] = of("count(*)"), "count(*) FILTER (WHERE "+and("NOT "+isFinite, once)+")"
	}
	if summary.Range {
		figures[2], figures[3] = encodeMain(kind, of("min(value)")), encodeMain(kind, of("max(value)"))
	}
	if summary.Mean {
		total := of("sum(value)")
		if kind == query.Float {
			total = fmt.Sprintf("CASE WHEN %s = 0 THEN 0 ELSE %s END", rounded(total, of("max(abs(value))")), total)
		}
		// Not avg, which also squares each float and so overflows far sooner.
		figures[4], figures[5] = total, total+" / "+of("count(*)")
	}
	if summary.Spread {
		figures[6], figures[7] = of("stddev_samp(value)"), of("percentile_cont('{0.25, 0.5, 0.75}'::float8[]) WITHIN GROUP (ORDER BY value)")
	}
	subjects := "0"
	if breakdown.Subjects {
		subjects = cmp.Or(read.subjects, "count(DISTINCT subject) FILTER (WHERE "+isFinite+")")
	}
	units := "0"
	if breakdown.Units {
		units = "count(DISTINCT unit) FILTER (WHERE " + isFinite + ")"
	}
	if breakdown.Digest != nil {
		digest = b.digestWhere(breakdown.Digest, "found.subject", isFinite)
	}
	return fmt.Sprintf("SELECT %s%s AS subjects, %s AS records, %s AS digest, ARRAY[(%s)::text] AS figures FROM (%s) found",
		labels, subjects, units, digest, strings.Join(figures, ")::text, ("), rows)
}

// digest is the aggregate that gives [query.Cell.Digest], or 0 if that is not wanted.
func (b *builder) digest(breakdown *query.Breakdown, subject string) string {
	if breakdown.Digest == nil {
		return "0"
	}
	return b.digestWhere(breakdown.Digest, subject, always)
}

func (b *builder) digestWhere(digest *query.Digest, subject, condition string) string {
	return fmt.Sprintf("COALESCE(sum(DISTINCT %s) FILTER (WHERE %s) %% %d, 0)", b.nameHash(digest, subject), condition, uint64(1)<<query.DigestBits)
}

// nameHash is what one subject adds to a digest.
func (b *builder) nameHash(digest *query.Digest, subject string) string {
	name := subject
	if digest.ID != nil {
		name = fmt.Sprintf("COALESCE(%s, %s)", b.shownID(digest.ID, subject+` COLLATE "default"`), subject)
	}
	return fmt.Sprintf("('x' || encode(sha256(convert_to(%s, 'UTF8')), 'hex'))::bit(%d)::bigint", name, query.DigestBits)
}

// shownID gives the id that a subject is shown by: the least, if it has several.
func (b *builder) shownID(concept *catalog.Concept, subject string) string {
	row, key := b.alias("v"), "_id"
	if concept.Multi {
		key = "_collection_id"
	}
	return fmt.Sprintf("(SELECT min(%s) FROM %s %s WHERE %[3]s.%s = %s)", inBytes(concept.TextSQL(row)), catalog.Quote(concept.Table()), row, key, subject)
}

// listed cuts and orders what [builder.measured] gives, and packs each cell.
func (b *builder) listed(breakdown *query.Breakdown, labels []value, measured string) string {
	var order, texts []string
	for i, label := range labels {
		texts = append(texts, encode(breakdown.By[i], label)...)
		collation := ` COLLATE "C"`
		if breakdown.Collated {
			collation = ` COLLATE "default"`
		}
		if breakdown.By[i].Kind() == query.Text {
			label.main += collation
		}
		if label.category != "" {
			label.category += collation
		}
		order = append(order, label.keys()...)
	}
	cell := "ARRAY[" + strings.Join(append(texts, "subjects::text", "records::text", "digest::text"), ", ") + "]"
	if breakdown.Summary != nil {
		cell += " || figures"
	}
	if order == nil {
		return fmt.Sprintf("SELECT 0::bigint, %s FROM (%s) cells", cell, measured)
	}
	byLabel, byRank := strings.Join(order, ", "), strings.Join(order, ", ")
	if !breakdown.KeepFirst {
		byRank = "subjects DESC, " + byLabel
		if breakdown.Records != nil {
			byRank = "records DESC, " + byLabel
		}
	}
	if breakdown.Limit > 0 {
		// One cell more than the limit shows that there are more. Its position is -1.
		limit := b.bind(breakdown.Limit, "bigint")
		return fmt.Sprintf(`SELECT CASE WHEN row_number() OVER (ORDER BY %[1]s) > %s THEN -1 ELSE row_number() OVER (ORDER BY %s) END, %s
	FROM (SELECT * FROM (%s) cells ORDER BY %[1]s LIMIT %[2]s + 1) cells`, byRank, limit, byLabel, cell, measured)
	}
	return fmt.Sprintf("SELECT row_number() OVER (ORDER BY %s), %s FROM (%s) cells", byLabel, cell, measured)
}
