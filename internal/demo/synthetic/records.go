package synthetic

import (
	"iter"
	"reflect"
	"slices"
	"time"
)

// IDKey holds a [Record]'s own id. A record without one is numbered.
const IDKey = "_id"

// Subject is one person and everything recorded about them.
type Subject struct {
	Values  Record // the root record
	Records Records
	// Identifiers are the source's ids, by name. They are never to be served.
	Identifiers map[string]string
}

// Records holds records by collection id. Subjects share a many-to-many record
// by each listing it under the same [IDKey].
type Records map[string][]Record

// Record holds values by concept id: a string, bool, int, int64, float64,
// time.Time or [Sorted], or for a multi-valued concept also a slice of them.
// A date may be written "2006-01-02". Nil, like an absent key, is no value.
type Record map[string]any

// Sorted is what a site's custom-sort handler stores.
type Sorted struct {
	Value string
	Sort  any
}

// List makes a [Dataset]'s subjects from a list.
func List(subjects ...Subject) iter.Seq[Subject] { return slices.Values(subjects) }

// Values returns the concept's values in a record. A whole number is an int64,
// any other number a float64, and a date a time.Time. A nil in a slice stays,
// as the NULL lookup row that a site's handler may write.
func (c *Concept) Values(record Record) []any {
	value := record[c.ID]
	if value == nil {
		return nil
	}
	list := reflect.ValueOf(value)
	if list.Kind() != reflect.Slice {
		return []any{c.normalize(value)}
	}
	values := make([]any, list.Len())
	for i := range values {
		values[i] = c.normalize(list.Index(i).Interface())
	}
	return values
}

func (c *Concept) normalize(value any) any {
	sqlType := c.layout().sqlType
	switch v := value.(type) {
	case int:
		return c.normalize(int64(v))
	case int64:
		if sqlType == float {
			return float64(v)
		}
	case string:
		if sqlType == date {
			if day, err := time.Parse(time.DateOnly, v); err == nil {
				return day
			}
		}
	}
	return value
}
