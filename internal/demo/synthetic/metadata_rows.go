package synthetic

import (
	"cmp"
	"slices"
	"strconv"
	"time"
)

// ref names a row before it has an id. Scope is a dataset, unless the name is global.
type ref struct{ scope, name string }

// fields holds a row's values by column. A column that is left out is NULL if it
// may be, and otherwise zero.
type fields map[string]any

type metaRow struct {
	ref
	fields
}

// metaRows holds a deployment's rows, by table.
type metaRows map[string][]metaRow

func global(name string) ref { return ref{name: name} }

func (r metaRows) add(table string, name ref, values fields) {
	r[table] = append(r[table], metaRow{name, values})
}

// addOnce adds a row that many others share.
func (r metaRows) addOnce(table string, name ref, values fields) {
	if !slices.ContainsFunc(r[table], func(row metaRow) bool { return row.ref == name }) {
		r.add(table, name, values)
	}
}

// link adds a row for each name, in the scope given, that ties it to the owner.
func (r metaRows) link(table, ownerColumn string, owner ref, column, scope string, names []string) {
	for _, name := range names {
		r.add(table, ref{}, fields{ownerColumn: owner, column: ref{scope, name}})
	}
}

func (d Deployment) rows() metaRows {
	r := metaRows{}
	for _, dataset := range d.Datasets {
		r.addDataset(dataset)
		r.addGroups(dataset)
		r.addReports(dataset)
		r.addETL(dataset)
	}
	for _, user := range d.Users {
		r.addUser(user)
	}
	return r
}

func (r metaRows) addDataset(d Dataset) {
	dataset, root := global(d.ID), ref{}
	if len(d.Collections) > 0 && !d.NoRoot {
		root = ref{d.ID, d.Collections[0].ID}
	}
	r.add("dataset", dataset, fields{
		"unique_id": d.ID, "display_name": cmp.Or(d.Name, d.ID), "database_name": d.databaseName(), "description": d.Description,
		"root_collection_id": root, "list_visible": !d.Unlisted, "auto_access_level": "deid",
	})
	for i, c := range d.Categories {
		r.add("category", ref{d.ID, c.ID}, fields{
			"dataset_id": dataset, "parent_id": ref{d.ID, c.Parent}, "unique_id": c.ID, "name": cmp.Or(c.Name, c.ID), "order": float64(i + 1),
		})
	}
	for _, k := range d.Collections {
		r.add("collection", ref{d.ID, k.ID}, fields{
			"dataset_id": dataset, "permanent_id": k.ID, "name": cmp.Or(k.Name, k.ID), "name_plural": k.Plural,
			"many_to_many_with_subject": k.ManyToMany, "event_id_field_id": global(k.RecordID), "event_name_field_id": global(k.EventName),
			"event_date_field_id": global(k.EventStart), "event_end_date_field_id": global(k.EventEnd),
		})
		for i, c := range k.Concepts {
			r.addConcept(c, ref{d.ID, k.ID}, i+1)
		}
	}
	for _, link := range d.Relationships {
		r.add("collectionrelationship", ref{}, fields{"pk_concept_id": global(link.Primary), "fk_concept_id": global(link.Foreign)})
	}
	r.link("defaulttabledefconcept", "dataset_id", dataset, "concept_id", "", d.DefaultColumns)
}

func (r metaRows) addConcept(c Concept, collection ref, order int) {
	concept, handler, mode := global(c.ID), global(string(c.Handler)), "required"
	if c.PrefilterOptional {
		mode = "optional"
	}
	if c.Handler != "" {
		r.addOnce("concepthandler", handler, fields{"name": c.Handler.class(), "python_path": string(c.Handler)})
	}
	r.add("concept", concept, fields{
		"permanent_id": c.ID, "name": cmp.Or(c.Name, c.ID), "description": c.Description, "order": float64(order),
		"collection_id": collection, "category_id": ref{collection.scope, c.Category}, "source_id": ref{collection.scope, c.Source},
		"concept_handler_id": handler, "multivalue": c.Multi, "published": !c.Unpublished, "has_phi": c.PHI,
		"exclude_from_aggregated": c.NoAggregate, "concept_for_prefilter_id": global(c.Prefilter), "prefilter_mode": mode,
		"include_in_cohort_def": true, "include_in_table_def": true, "include_in_analysis_def": true,
	})
	for _, arg := range c.Args {
		r.add("concepthandlerarg", ref{}, fields{"concept_id": concept, "name": arg.Name, "data_type": arg.Type, "value": arg.Value})
	}
	r.link("conceptconceptdependency", "concept_id", concept, "depends_on_concept_id", "", c.DependsOnConcepts)
	r.link("conceptsourcedependency", "concept_id", concept, "depends_on_source_id", collection.scope, c.DependsOnSources)
}

func (r metaRows) addGroups(d Dataset) {
	for _, g := range d.Groups {
		group := ref{d.ID, g.Name}
		r.add("permissiongroup", group, fields{
			"dataset_id": global(d.ID), "name": g.Name,
			"allow_all_subjects_override": g.AllSubjects, "concept_for_allowed_subjects_id": global(g.SubjectConcept),
		})
		r.link("permissiongroup_allowed_concepts", "permissiongroup_id", group, "concept_id", "", g.Concepts)
		r.link("permissiongroup_allowed_data_categories", "permissiongroup_id", group, "category_id", d.ID, g.Categories)
		r.link("permissiongroup_allowed_collections", "permissiongroup_id", group, "collection_id", d.ID, g.Collections)
	}
}

func (r metaRows) addUser(u User) {
	r.add("auth_user", global(u.Name), fields{
		"username": u.Name, "password": "!", "is_active": !u.Inactive, "is_staff": u.Staff, "is_superuser": u.Superuser,
	})
	for _, g := range u.Grants {
		grant := ref{g.Dataset, u.Name}
		r.add("chironuser", grant, fields{
			"dataset_id": global(g.Dataset), "user_id": global(u.Name), "access_level": g.Level,
			"can_view_workspace": !g.NoWorkspace, "can_view_subject_details": !g.NoDetails,
		})
		r.link("chironuser_permission_groups", "chironuser_id", grant, "permissiongroup_id", g.Dataset, g.Groups)
	}
}

func (r metaRows) addReports(d Dataset) {
	for i, report := range d.Reports {
		content := ref{d.ID, strconv.Itoa(i)}
		r.add("usercreatedcontent", content, fields{
			"dataset_id": global(d.ID), "creator_id": ref{d.ID, report.Creator}, "name": report.Name, "description": report.Description,
			"type": cmp.Or(report.Type, "table"), "public": report.Public, "definition": report.Definition,
		})
		r.link("contentsharing", "content_id", content, "chironuser_id", d.ID, report.SharedWith)
	}
}

func (r metaRows) addETL(d Dataset) {
	processor, destinations := global("SourceSynthetic"), map[string]string{}
	for i, s := range d.Sources {
		source := ref{d.ID, s.Name}
		destinations[s.Name] = s.Collection
		r.addOnce("processor", processor, fields{
			"name": processor.name, "python_path": "chiron_config.processors." + processor.name, "is_source_processor": true,
		})
		r.add("source", source, fields{
			"name": s.Name, "collection_id": ref{d.ID, s.Collection}, "processor_id": processor,
			"execution_order": i + 1, "exclude_from_etl": s.Excluded,
		})
		r.link("sourcesourcedependency", "source_id", source, "depends_on_source_id", d.ID, s.DependsOn)
	}
	for i, load := range d.Loads {
		run, status := ref{d.ID, strconv.Itoa(i)}, "ETL completed"
		if load.End.IsZero() {
			status = "ETL started"
		}
		r.add("etllog", run, fields{
			"dataset": d.ID, "status": status, "start_date": load.Start, "end_date": load.End,
			"using_staging": load.Staging, "abbreviated_load": load.Abbreviated, "comment": load.Comment,
		})
		for _, name := range load.Sources {
			r.add("sourceetllog", ref{}, fields{
				"etl_log_id": run, "source": name, "destination_collection": destinations[name],
				"load_start_date": load.Start, "load_end_date": load.End,
			})
		}
	}
}

// defaultTime stands in for a required time that was not given.
var defaultTime = time.Date(2026, time.January, 1, 9, 0, 0, 0, time.UTC)
