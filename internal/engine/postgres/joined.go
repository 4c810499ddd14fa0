package postgres

import (
	"context"
	"errors"
	"fmt"
	"math/bits"
	"slices"
	"strconv"
	"sync"

	"github.com/jackc/pgx/v5"

	"chiron-mcp/internal/catalog"
	"chiron-mcp/internal/query"
)

// A lookup table joins its collection on long random keys, which takes
// PostgreSQL several times as long as reading both. So up to a size, the two are
// streamed and joined here. Past it, PostgreSQL joins them.

// maxJoinedRows bounds both the records and their values, and so the memory: some 80 MB.
const maxJoinedRows = 1_000_000

// rowsInPage is about how many lookup rows a page holds.
const rowsInPage = 100

// joining lets one such join hold memory at a time.
var joining sync.Mutex

var errTooLarge = errors.New("too large to join in memory")

// tallies holds a value and its counts at each index.
type tallies struct {
	Values            []string
	Records, Subjects []int64
}

// joinedInMemory answers a breakdown that counts the records and subjects under
// each value of a multi-valued category. It gives nil where PostgreSQL must do the join.
func (r *Reader) joinedInMemory(ctx context.Context, plan *query.Plan, breakdown *query.Breakdown) (*query.Frame, error) {
	join, ok := onlyJoin(breakdown)
	if !ok || len(breakdown.By) != 1 || !breakdown.Labelled || breakdown.Records == nil || breakdown.Digest != nil || join.Collection.IsRoot() || join.Collection.ManyToMany {
		return nil, nil
	}
	field, ok := breakdown.By[0].(query.Field)
	if !ok || !field.Concept.Multi || field.Kind() != query.Text || field.Concept.Traits.FreeText || field.Part == query.Hierarchy {
		return nil, nil
	}
	found, err := r.joinInMemory(ctx, r.build(plan), join, field)
	if found == nil {
		return nil, err
	}
	// PostgreSQL still orders and cuts the cells, since only it knows its collation.
	c := compiled{builder: r.build(plan), breakdowns: []query.Breakdown{*breakdown}}
	c.queries = []string{c.listed(breakdown, []value{{main: "label"}}, fmt.Sprintf("SELECT *, 0 AS digest FROM unnest(%s, %s, %s) joined (label, records, subjects)",
		c.bind(found.Values, "text[]"), c.bind(found.Records, "bigint[]"), c.bind(found.Subjects, "bigint[]")))}
	frames, err := c.frames(ctx)
	if err != nil {
		return nil, err
	}
	return &frames[0], nil
}

func (r *Reader) joinInMemory(ctx context.Context, b *builder, of query.Join, field query.Field) (*tallies, error) {
	rows := b.recordRows(of, nil)
	if b.err != nil {
		return nil, b.err
	}
	record, lookup := rows.records[0], catalog.Quote(field.Concept.Table())
	records := b.statement(fmt.Sprintf("SELECT %s, hashtext(%[1]s), %s FROM %s LIMIT %d", record.id, record.subject, rows.clauses(), maxJoinedRows+1))
	source := joinSource{
		records: records.SQL, recordArgs: records.Args, allRecords: rows.where == always, lookup: lookup,
		values: fmt.Sprintf("SELECT v._collection_id, %s FROM %s v", fieldValue(field, "v").main, lookup),
	}
	return cached(ctx, r, []any{source}, func(ctx context.Context, tx pgx.Tx) (*tallies, error) {
		if !joining.TryLock() {
			return nil, nil
		}
		defer joining.Unlock()
		var j join
		switch err := j.read(ctx, tx, source); {
		case errors.Is(err, errTooLarge):
			return nil, nil
		case err != nil:
			return nil, err
		}
		return j.count(), nil
	})
}

// joinSource is what a [join] reads.
type joinSource struct {
	// records selects a record's id, the id's hash, and its subject.
	records    string
	recordArgs []any
	allRecords bool
	// values selects a record's id and a value from lookup.
	values, lookup string
}

// join numbers subjects, records and values as it meets them.
type join struct {
	records keySet
	// subjects and hashes have an entry for each record.
	subjects, hashes []uint32
	values           []string
	pairs            []pair
}

// pair packs the numbers of a value, a subject and a record, to sort in that order.
type pair uint64

const numberBits = 20 // enough for maxJoinedRows

func (j *join) read(ctx context.Context, tx pgx.Tx, source joinSource) error {
	var pages int
	if err := tx.QueryRow(ctx, "SELECT pg_relation_size($1::regclass) / current_setting('block_size')::int", source.lookup).Scan(&pages); err != nil {
		return err
	}
	if source.allRecords && pages*rowsInPage > maxJoinedRows {
		return errTooLarge
	}
	if err := j.readRecords(ctx, tx, source.records, source.recordArgs); err != nil {
		return err
	}
	if source.allRecords {
		return j.readValues(ctx, tx, source.values, nil)
	}
	filter, arg := j.filter(pages)
	return j.readValues(ctx, tx, source.values+" WHERE "+filter, []any{arg})
}

// stream gives each row's columns as text, which is valid only during the
// visit. That returns how many rows it has kept so far.
func stream(ctx context.Context, tx pgx.Tx, sql string, args []any, visit func(columns [][]byte) (kept int)) error {
	rows, _ := tx.Query(ctx, sql, args...)
	defer rows.Close()
	for rows.Next() {
		if visit(rows.RawValues()) > maxJoinedRows {
			return errTooLarge
		}
	}
	return rows.Err()
}

// number returns the number of a text, and gives a new one the next.
func number(numbers map[string]uint32, text []byte) uint32 {
	n, known := numbers[string(text)]
	if !known {
		n = uint32(len(numbers))
		numbers[string(text)] = n
	}
	return n
}

func (j *join) readRecords(ctx context.Context, tx pgx.Tx, sql string, args []any) error {
	subjects := map[string]uint32{}
	return stream(ctx, tx, sql, args, func(columns [][]byte) int {
		hash, _ := strconv.ParseInt(string(columns[1]), 10, 32)
		j.records.add(columns[0])
		j.subjects, j.hashes = append(j.subjects, number(subjects, columns[2])), append(j.hashes, uint32(hash))
		return len(j.hashes)
	})
}

// filter passes the lookup rows of all the records, and few others. For a few
// records it names them, for the index. Otherwise it is a Bloom filter.
func (j *join) filter(pages int) (condition string, arg any) {
	// Scanning a page costs about as much as finding two records by the index.
	if len(j.hashes) < 2*pages {
		ids := make([]string, len(j.hashes))
		for i := range ids {
			ids[i] = string(j.records.key(i))
		}
		return "v._collection_id = ANY ($1::text[])", ids
	}
	filter := make([]byte, 1<<bits.Len(uint(len(j.hashes))))
	mask := uint32(8*len(filter) - 1)
	for _, hash := range j.hashes {
		filter[hash&mask/8] |= 1 << (hash % 8)
	}
	return fmt.Sprintf("get_bit($1::bytea, hashtext(v._collection_id) & %d) = 1", mask), filter
}

func (j *join) readValues(ctx context.Context, tx pgx.Tx, sql string, args []any) error {
	values := map[string]uint32{}
	err := stream(ctx, tx, sql, args, func(columns [][]byte) int {
		if record, shown := j.records.find(columns[0]); shown && columns[1] != nil {
			value, subject := pair(number(values, columns[1])), pair(j.subjects[record])
			j.pairs = append(j.pairs, value<<(2*numberBits)|subject<<numberBits|pair(record))
		}
		return len(j.pairs)
	})
	if err == nil && len(values) > query.MaxCells/10 {
		return errTooLarge
	}
	j.values = make([]string, len(values))
	for value, n := range values {
		j.values[n] = value
	}
	return err
}

func (j *join) count() *tallies {
	t := &tallies{j.values, make([]int64, len(j.values)), make([]int64, len(j.values))}
	slices.Sort(j.pairs)
	pairs := slices.Compact(j.pairs)
	for i, p := range pairs {
		value := p >> (2 * numberBits)
		if t.Records[value]++; i == 0 || p>>numberBits != pairs[i-1]>>numberBits {
			t.Subjects[value]++
		}
	}
	return t
}
