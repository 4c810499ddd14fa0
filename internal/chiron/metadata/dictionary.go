package metadata

import (
	"cmp"
	"context"
	"reflect"
	"slices"

	"chiron-mcp/internal/catalog/dictionary"
	"chiron-mcp/internal/chiron/metadata/queries"
)

// Dictionary reads the dictionary, sorted by slug, so that it is the same from
// either database whatever the row ids. It is shared and must not be changed.
func (s *Store) Dictionary(ctx context.Context) (d *dictionary.Dictionary, err error) {
	err = s.read(ctx, func(at snapshot) error {
		d, err = s.dictionaryAt(at)
		return err
	})
	return d, err
}

// dictionaryAt returns the same pointer for as long as the content is the same.
func (s *Store) dictionaryAt(at snapshot) (*dictionary.Dictionary, error) {
	version, err := at.dictionaryVersion()
	if err != nil {
		return nil, err
	}
	s.mu.Lock()
	known, knownVersion := s.dictionary, s.dictionaryVersion
	s.mu.Unlock()
	if version == knownVersion {
		return known, nil
	}
	rows, err := readDictionaryRows(at)
	if err != nil {
		return nil, err
	}
	fresh := rows.assemble()
	s.mu.Lock()
	defer s.mu.Unlock()
	if !reflect.DeepEqual(fresh, s.dictionary) {
		s.dictionary = fresh
	}
	s.dictionaryVersion = version
	return s.dictionary, nil
}

type dictionaryRows struct {
	datasets      []queries.DatasetsRow
	collections   []queries.ChironCollection
	concepts      []queries.ConceptsRow
	args          []queries.HandlerArgsRow
	categories    []queries.ChironCategory
	relationships []queries.RelationshipsRow
	columns       []queries.DefaultColumnsRow
}

// fetch runs a query unless an earlier one has failed.
func fetch[Row any](at snapshot, err *error, query func(context.Context) ([]Row, error)) (rows []Row) {
	if *err == nil {
		rows, *err = query(at.ctx)
	}
	return rows
}

func readDictionaryRows(at snapshot) (*dictionaryRows, error) {
	var err error
	rows := &dictionaryRows{
		datasets:      fetch(at, &err, at.Datasets),
		collections:   fetch(at, &err, at.Collections),
		concepts:      fetch(at, &err, at.Concepts),
		args:          fetch(at, &err, at.HandlerArgs),
		categories:    fetch(at, &err, at.Categories),
		relationships: fetch(at, &err, at.Relationships),
		columns:       fetch(at, &err, at.DefaultColumns),
	}
	return rows, err
}

// slug is the name of a row that is unique only within its dataset.
type slug struct {
	dataset int64
	name    string
}

// assembler holds the rows by their owner's id, and the slugs by row id. No row
// has the id 0, which is what a NULL reads as.
type assembler struct {
	conceptsOf map[int64][]queries.ConceptsRow
	argsOf     map[int64][]dictionary.HandlerArg

	datasets, concepts      map[int64]string
	collections, categories map[int64]slug
}

func (r *dictionaryRows) index() *assembler {
	a := &assembler{
		conceptsOf: map[int64][]queries.ConceptsRow{}, argsOf: map[int64][]dictionary.HandlerArg{},
		datasets: map[int64]string{}, concepts: map[int64]string{}, collections: map[int64]slug{}, categories: map[int64]slug{},
	}
	for _, row := range r.datasets {
		a.datasets[row.ID] = row.UniqueID
	}
	for _, row := range r.collections {
		a.collections[row.ID] = slug{row.DatasetID, row.PermanentID}
	}
	for _, row := range r.categories {
		a.categories[row.ID] = slug{row.DatasetID, row.UniqueID}
	}
	for _, row := range r.concepts {
		a.concepts[row.ID] = row.PermanentID
		a.conceptsOf[row.CollectionID] = append(a.conceptsOf[row.CollectionID], row)
	}
	for _, row := range r.args {
		a.argsOf[row.ConceptID] = append(a.argsOf[row.ConceptID], dictionary.HandlerArg{Name: row.Name, Type: row.DataType, Value: row.Value})
	}
	return a
}

func (r *dictionaryRows) assemble() *dictionary.Dictionary {
	a := r.index()
	byRow := map[int64]dictionary.Dataset{}
	add := func(dataset int64, change func(*dictionary.Dataset)) {
		if d, ok := byRow[dataset]; ok {
			change(&d)
			byRow[dataset] = d
		}
	}
	for _, row := range r.datasets {
		byRow[row.ID] = dictionary.Dataset{
			ID: row.UniqueID, Name: row.DisplayName, Description: row.Description.String, DatabaseName: row.DatabaseName,
			Root: a.within(row.ID, a.collections[row.RootCollectionID.Int64]),
		}
	}
	for _, row := range r.collections {
		add(row.DatasetID, func(d *dictionary.Dataset) { d.Collections = append(d.Collections, a.collection(row)) })
	}
	for _, row := range r.categories {
		category := dictionary.Category{ID: row.UniqueID, Parent: a.within(row.DatasetID, a.categories[row.ParentID.Int64])}
		add(row.DatasetID, func(d *dictionary.Dataset) { d.Categories = append(d.Categories, category) })
	}
	for _, row := range r.relationships {
		link := dictionary.Relationship{Primary: a.concepts[row.PkConceptID], Foreign: a.concepts[row.FkConceptID]}
		add(row.DatasetID, func(d *dictionary.Dataset) { d.Relationships = append(d.Relationships, link) })
	}
	for _, row := range r.columns {
		add(row.DatasetID, func(d *dictionary.Dataset) { d.DefaultColumns = append(d.DefaultColumns, row.PermanentID) })
	}
	whole := &dictionary.Dictionary{}
	for _, d := range byRow {
		sortBy(d.Collections, func(k dictionary.Collection) string { return k.ID })
		sortBy(d.Categories, func(c dictionary.Category) string { return c.ID })
		sortBy(d.Relationships, func(r dictionary.Relationship) string { return r.Primary + "\x00" + r.Foreign })
		whole.Datasets = append(whole.Datasets, d)
	}
	sortBy(whole.Datasets, func(d dictionary.Dataset) string { return d.ID })
	return whole
}

// within names a row as seen from a dataset. Another dataset's row is qualified,
// lest it pass for a namesake: a group permits concepts by their category.
func (a *assembler) within(dataset int64, s slug) string {
	if s.name == "" || s.dataset == dataset {
		return s.name
	}
	return a.datasets[s.dataset] + "::" + s.name
}

func (a *assembler) collection(row queries.ChironCollection) dictionary.Collection {
	k := dictionary.Collection{
		ID: row.PermanentID, Name: row.Name, Plural: row.NamePlural.String, ManyToMany: row.ManyToManyWithSubject,
		RecordID:   a.concepts[row.EventIDFieldID.Int64],
		EventStart: a.concepts[row.EventDateFieldID.Int64],
		EventEnd:   a.concepts[row.EventEndDateFieldID.Int64],
	}
	for _, c := range a.conceptsOf[row.ID] {
		args := a.argsOf[c.ID]
		sortBy(args, func(arg dictionary.HandlerArg) string { return arg.Name + "\x00" + arg.Type + "\x00" + arg.Value })
		prefilter := a.concepts[c.ConceptForPrefilterID.Int64]
		k.Concepts = append(k.Concepts, dictionary.Concept{
			ID: c.PermanentID, Name: c.Name, Description: c.Description.String,
			Category: a.within(row.DatasetID, a.categories[c.CategoryID.Int64]),
			Handler:  c.PythonPath.String, HandlerArgs: args,
			Multi: c.Multivalue, Published: c.Published, PHI: c.HasPhi, NoAggregate: c.ExcludeFromAggregated,
			Prefilter: prefilter, PrefilterRequired: prefilter != "" && c.PrefilterMode == "required",
		})
	}
	sortBy(k.Concepts, func(c dictionary.Concept) string { return c.ID })
	return k
}

// sortBy sorts in byte order. The two databases collate differently.
func sortBy[T any](items []T, key func(T) string) {
	slices.SortFunc(items, func(a, b T) int { return cmp.Compare(key(a), key(b)) })
}
