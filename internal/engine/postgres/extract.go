package postgres

import (
	"encoding/binary"
	"errors"
	"math"
	"slices"

	"chiron-mcp/internal/catalog"
	"chiron-mcp/internal/query"
)

// Extract names something that a [Copier] can read for each record of a collection.
type Extract struct {
	Use        Use
	Collection *catalog.Collection
	Concept    *catalog.Concept
	Part       query.Part
}

// Use is what an [Extract] gives.
type Use int

// The uses of an extract.
const (
	// Records are the records themselves, and their subjects. They need no concept.
	Records Use = iota
	// Values are those of the concept's Part.
	Values
	// Admits is whether the concept admits the subject: see [query.Admits].
	Admits
	// Names is the hash of the subject's name: see [query.Cell.Digest]. The concept may be nil.
	Names
)

// Tables names the tables that are read. The one that is scanned comes first.
func (e Extract) Tables() []string {
	switch own := e.Collection.Table(); {
	case e.Use == Records && e.Collection.ManyToMany:
		return []string{own, e.Collection.LinkTable()}
	case e.Concept == nil:
		return []string{own}
	case e.Use == Names:
		return slices.Compact([]string{own, e.Concept.Table()})
	}
	return []string{e.Concept.Table()}
}

// CanCopy reports whether the load stores an extract as its kind says.
func (r *Reader) CanCopy(e Extract) bool { return e.Concept == nil || r.layout.stores(e.Concept) }

// Records visits each record's id and, unless it is the root or many-to-many, its subject's.
// What is visited is valid only during the visit.
func (c *Copier) Records(collection *catalog.Collection, visit func(id, subject []byte) error) error {
	if collection.IsRoot() || collection.ManyToMany {
		return c.copy(source{table: collection.Table(), columns: []string{"v._id::text"}}, func(row [][]byte) error { return visit(row[0], nil) })
	}
	ids := source{table: collection.Table(), columns: []string{"v._id::text", "v._subject_id::text"}}
	return c.copy(ids, func(row [][]byte) error { return visit(row[0], row[1]) })
}

// Links is [Copier.Records] for the links of a many-to-many collection, which may repeat.
func (c *Copier) Links(collection *catalog.Collection, visit func(id, subject []byte) error) error {
	ids := source{table: collection.LinkTable(), columns: []string{"v._collection_id::text", "v._subject_id::text"}}
	return c.copy(ids, func(row [][]byte) error { return visit(row[0], row[1]) })
}

var errNumberAndCategory = errors.New("a value has both a number and a category")

// Values visits each stored value of an extract, with its record's id. A text comes
// as bytes, beside a zero value.
func (c *Copier) Values(e Extract, visit func(id []byte, value query.Value, text []byte) error) error {
	b, field := c.reader.build(nil), query.Field{Concept: e.Concept, Part: e.Part}
	id, joined := "v._id", ""
	var v value
	var kind query.Kind
	switch e.Use {
	case Admits:
		v.main, kind = b.admits(e.Concept, "v"), query.Boolean
	case Names:
		v.main, kind = b.nameHash(&query.Digest{ID: e.Concept}, id), query.Integer
	default:
		v, kind = fieldValue(field, "v"), field.Kind()
		if e.Concept.Multi {
			id = "v._collection_id"
		}
		if e.Part == query.Hierarchy {
			joined = " LEFT JOIN " + unnestHierarchy(e.Concept, "v", "vh") + " ON TRUE"
		}
	}
	values := source{table: e.Tables()[0], joined: joined, columns: []string{id + "::text", inBinary(v.main, kind)}}
	values.long = kind == query.Text && e.Concept.Traits.FreeText
	if v.category != "" {
		values.columns = append(values.columns, v.category+"::text")
	}
	return c.copy(values, func(row [][]byte) error {
		switch hasCategory := len(row) > 2 && row[2] != nil; {
		case hasCategory && row[1] != nil:
			return errNumberAndCategory
		case hasCategory:
			return visit(row[0], query.Value{}, row[2])
		case kind == query.Text || row[1] == nil:
			return visit(row[0], query.Value{}, row[1])
		}
		return visit(row[0], decodeBinary(kind, row[1]), nil)
	})
}

// postgresEpoch is 1 January 2000, in days since 1970.
const postgresEpoch = 10957

func decodeBinary(kind query.Kind, data []byte) query.Value {
	switch kind {
	case query.Boolean:
		return query.BooleanValue(data[0] != 0)
	case query.Integer:
		return query.IntegerValue(int64(binary.BigEndian.Uint64(data)))
	case query.Float:
		return query.FloatValue(math.Float64frombits(binary.BigEndian.Uint64(data)))
	}
	days := int32(binary.BigEndian.Uint32(data))
	if days == math.MaxInt32 || days == math.MinInt32 {
		return query.DateValue(math.Inf(int(days)))
	}
	return query.DateValue(float64(days) + postgresEpoch)
}
