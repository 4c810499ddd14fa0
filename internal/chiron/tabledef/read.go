package tabledef

import (
	"bytes"
	"fmt"
	"slices"
	"strings"

	"chiron-mcp/generator/kit"
	"chiron-mcp/internal/call"
	"chiron-mcp/internal/catalog"
	"chiron-mcp/internal/catalog/dictionary"
	"chiron-mcp/internal/query"
)

// ColumnArg is one item of a tool's `columns`.
type ColumnArg struct {
	ConceptID   string     `json:"concept_id"`
	Method      string     `json:"aggregation_method,omitempty" jsonschema_description:"Absent: a row for each value. Any concept: list_distinct, list_all, count_distinct, count_all. By kind: most_frequent, earliest, latest, min, max, average, median, sum, std_dev, min_date, max_date, has_value, has_value_text."`
	Aggregate   bool       `json:"aggregate,omitempty"`
	Settings    kit.Object `json:"aggregation_settings,omitempty" jsonschema_description:"Such as {\"values\": [\"x\"]} for has_value, or {\"latest_ordinal_position\": 2}."`
	CriteriaSet string     `json:"aggregation_criteria_set,omitempty"`
	Where       kit.Object `json:"where,omitempty" jsonschema_description:"Reads only these records and loses no subject: one group of the concept's collection, such as {\"match\": {\"test\": {\"in\": [\"HbA1c\"]}}}."`
	Alias       string     `json:"alias,omitempty"`
	// EntryID lets a table_def's fields be passed as columns. Each gets a new id.
	EntryID string `json:"entry_id,omitempty"`
}

// SortArg is one item of a tool's `sort`.
type SortArg struct {
	Column    int    `json:"column,omitempty" jsonschema:"minimum=1" jsonschema_description:"Its position, from 1. Or give concept_id."`
	ConceptID string `json:"concept_id,omitempty"`
	Direction string `json:"direction,omitempty" jsonschema:"enum=asc,enum=desc"`
}

// Rights says what an identity may have in a column.
type Rights interface {
	// Knows is false of a concept that must read as absent.
	Knows(*catalog.Concept) bool
	// CheckColumn refuses a column that the identity may not see.
	CheckColumn(*Column) error
}

// Reader reads the table of one cohort, with one identity's rights.
type Reader struct {
	Catalog *catalog.Dataset
	Rights  Rights
	Cohort  *query.Cohort
	// Group reads and checks a column's `where`.
	Group func(*catalog.Collection, kit.Object) (*query.Set, error)
	// Warnings gathers what the table's reader should know.
	Warnings []string
}

// Columns reads a tool's arguments, and refuses any fault in them. No columns
// stands for the dataset's default ones.
func (r *Reader) Columns(columns []ColumnArg, sort []SortArg) (t *Table, err error) {
	if err := checkWidth(len(columns)); err != nil {
		return nil, err
	}
	t = &Table{}
	if len(columns) == 0 {
		if t, err = r.defaults(); err != nil {
			return nil, err
		}
	}
	for i, arg := range columns {
		column, err := r.fromArg(arg)
		if err == nil {
			err = t.checkWhere(column)
		}
		if err != nil {
			return nil, call.At(fmt.Sprintf("column %d", i+1), err)
		}
		t.Columns = append(t.Columns, column)
	}
	for _, arg := range sort {
		column, err := t.find(arg)
		if err != nil {
			return nil, call.At("sort", err)
		}
		t.Sort = append(t.Sort, Order{column, arg.Direction == "desc"})
	}
	return t, nil
}

// Crosstab reads the concepts of a crosstab as stacked columns, in bins.
func (r *Reader) Crosstab(ids []string) (*Table, error) {
	if len(ids) == 0 {
		return nil, call.Invalidf("A crosstab needs at least one concept id, in rows or in cols.")
	}
	if err := checkWidth(len(ids)); err != nil {
		return nil, err
	}
	t := &Table{}
	for _, id := range ids {
		column, err := r.fromArg(ColumnArg{ConceptID: id})
		if err != nil {
			return nil, err
		}
		if slices.ContainsFunc(t.Columns, func(other *Column) bool { return other.Concept == column.Concept }) {
			return nil, call.Invalidf("In a crosstab, concepts can't be used multiple times. Name '%s' once.", id)
		}
		column.Categorize = true
		t.Columns = append(t.Columns, column)
	}
	return t, nil
}

func checkWidth(columns int) error {
	if columns > MaxColumns {
		return call.Limitedf("The table has %d columns; the limit is %d. Ask for it in parts.", columns, MaxColumns)
	}
	return nil
}

func (r *Reader) defaults() (*Table, error) {
	t := &Table{}
	for _, id := range r.Catalog.DefaultColumns {
		concept := r.known(id)
		if concept == nil {
			continue
		}
		arg := ColumnArg{ConceptID: id, Aggregate: !concept.Collection.IsRoot()}
		if column, err := r.fromArg(arg); err == nil {
			t.Columns = append(t.Columns, column)
		} else {
			r.Warnings = append(r.Warnings, err.Error())
		}
	}
	if t.Columns == nil {
		return nil, call.Invalidf("No columns were given, and dataset '%s' has no default ones for this user. "+
			"Name some in `columns`; chiron_find_concepts lists the concepts.", r.Catalog.ID)
	}
	return t, checkWidth(len(t.Columns))
}

// known returns nil for a concept that is absent or hidden. Whether one that is
// known may be read depends on its column's method.
func (r *Reader) known(id string) *catalog.Concept {
	if concept := r.Catalog.Concept(id); concept != nil && r.Rights.Knows(concept) {
		return concept
	}
	return nil
}

func (r *Reader) fromArg(arg ColumnArg) (*Column, error) {
	concept := r.known(arg.ConceptID)
	if concept == nil {
		return nil, call.Unknownf(arg.ConceptID, "No published concept '%.200s' in dataset '%s'. chiron_find_concepts lists them.", arg.ConceptID, r.Catalog.ID)
	}
	if arg.Method == "" && arg.Aggregate {
		arg.Method = string(ListDistinct)
	}
	arg.EntryID = newID()
	column, err := r.column(concept, arg, false)
	if err != nil || len(arg.Where) == 0 {
		return column, err
	}
	if arg.CriteriaSet != "" {
		return nil, call.Invalidf("give where or aggregation_criteria_set, not both.")
	}
	if column.Where, err = r.Group(concept.Collection, arg.Where); err != nil {
		return nil, err
	}
	column.where, column.setName = arg.Where, column.Where.Alias
	return column, nil
}

// column checks what tools' columns and stored ones have in common.
func (r *Reader) column(concept *catalog.Concept, arg ColumnArg, stored bool) (c *Column, err error) {
	method := Method(arg.Method)
	if method == "stack" {
		method = ""
	}
	c = &Column{ID: arg.EntryID, Concept: concept, Of: query.Field{Concept: concept, Part: query.Display}, alias: arg.Alias}
	c.Method = method
	if err := r.Rights.CheckColumn(c); err != nil {
		return nil, err
	}
	if c.Stacked() {
		if !stored && (len(arg.Settings) > len("{}") || arg.CriteriaSet != "") {
			return nil, call.Invalidf("%s: aggregation_settings and aggregation_criteria_set need an aggregation_method.", concept.Name)
		}
		return c, nil
	}
	if offered := Methods(concept); !slices.Contains(offered, arg.Method) {
		return nil, call.Invalidf("%s has no aggregation_method %s. Use one of: %s.", concept.Name, call.Quote(arg.Method), strings.Join(offered, ", "))
	}
	if c.Aggregate, err = readAggregate(method, arg.Settings, stored); err != nil {
		return nil, call.At(concept.Name+": aggregation_settings", err)
	}
	if c.OrdersByDate() || c.ReturnsDates() {
		if err := r.addEvent(c); err != nil {
			return nil, err
		}
	}
	r.nameSet(c, arg.CriteriaSet)
	return c, nil
}

func (r *Reader) addEvent(c *Column) error {
	collection := c.Concept.Collection
	if collection.Start == nil {
		return call.Invalidf("%s: %s has no event date. Choose a setting that needs none.", c.Concept.Name, collection.Name)
	}
	c.Event = query.Field{Concept: collection.Start}
	err := r.Rights.CheckColumn(c)
	if err == nil && c.ReturnsDates() && !collection.Start.Is(dictionary.Dates) {
		err = call.Invalidf("%s: the events of %s are kept by age, so there are no dates to return.", c.Concept.Name, collection.Name)
	}
	return err
}

func (r *Reader) nameSet(c *Column, id string) {
	c.setID = id
	if id == "" {
		return
	}
	if i := slices.IndexFunc(r.Cohort.Sets, func(set *query.Set) bool { return set.ID == id }); i >= 0 {
		set := r.Cohort.Sets[i]
		c.setName = r.Cohort.Name(set)
		if set.Collection == c.Concept.Collection && !set.Count.IsNone() {
			c.Set = set
			return
		}
	}
	c.Unrestricted = true
	r.Warnings = append(r.Warnings, fmt.Sprintf("%s: its aggregation_criteria_set, %s, is no criteria set that selects %s in this cohort, "+
		"so it narrows nothing.", c.header(), call.Quote(id), c.Concept.Collection.Plural))
}

// checkWhere refuses a `where` that the new column could not honour.
func (t *Table) checkWhere(column *Column) error {
	switch {
	case column.Where == nil:
		return nil
	case !column.Where.Count.IsDefault():
		return call.Invalidf("a column's where chooses records, so it takes no count. Put that in the cohort.")
	case !column.Stacked():
		return nil
	case column.Where.Collection.IsRoot():
		return call.Invalidf("a stacked column of %s takes no where. Put the test in the cohort, or give an aggregation_method.", column.Where.Collection.Name)
	}
	for _, other := range t.Columns {
		if other.Stacked() && other.Where != nil && other.Where.Collection == column.Where.Collection && !bytes.Equal(other.where, column.where) {
			return call.Invalidf("the stacked columns of %s show one record in each row, so they share one where. "+
				"Give it once, or give each column an aggregation_method.", column.Where.Collection.Name)
		}
	}
	return nil
}

func (t *Table) find(arg SortArg) (*Column, error) {
	var found []*Column
	for i, column := range t.Columns {
		if (arg.Column == 0 || arg.Column == i+1) && (arg.ConceptID == "" || arg.ConceptID == column.Concept.ID || arg.ConceptID == column.Concept.Path()) {
			found = append(found, column)
		}
	}
	if len(found) != 1 {
		return nil, call.Invalidf("each item must name one of the table's columns: by `column`, from 1 to %d, "+
			"or by a `concept_id` that only one of them has.", len(t.Columns))
	}
	return found[0], nil
}
