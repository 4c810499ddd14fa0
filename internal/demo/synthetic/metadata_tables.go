package synthetic

import (
	"fmt"
	"strings"
)

// metaTable is a table of the metadata database, less its key "id".
type metaTable struct {
	name string // less the prefix "chiron_"
	// fields are "name:type". The type is a SQL type or ">table", and ends in "?" if nullable.
	fields string
	unique []string
	// ordered says that the order of the row ids has a meaning.
	ordered bool
}

const stamps = "created:datetime modified:datetime "

// metaTables are the tables that this project reads or writes, and those they
// require, each with all of its NOT NULL columns.
var metaTables = []metaTable{
	{name: "auth_user", unique: []string{"username"}, fields: `username:varchar(150) password:varchar(128) first_name:varchar(150)
		last_name:varchar(150) email:varchar(254) is_active:bool is_staff:bool is_superuser:bool date_joined:datetime last_login:datetime?`},
	{name: "dataset", unique: []string{"unique_id", "display_name", "database_name"}, fields: `unique_id:varchar(60)
		display_name:varchar(120) database_name:varchar(30) description:text? root_collection_id:>collection? list_visible:bool
		contact_email:varchar(254) autocreate_chiron_user:bool auto_access_level:varchar(4) auto_can_view_workspace:bool
		auto_can_view_subject_details:bool subject_id_fields_to_index:text?`},
	{name: "collection", unique: []string{"dataset_id, permanent_id", "dataset_id, name"}, fields: `dataset_id:>dataset
		permanent_id:varchar(120) name:varchar(120) name_plural:varchar(120)? many_to_many_with_subject:bool collection_id_is_integer:bool
		event_id_field_id:>concept? event_name_field_id:>concept? event_date_field_id:>concept? event_end_date_field_id:>concept?`},
	{name: "category", unique: []string{"dataset_id, unique_id"}, fields: `dataset_id:>dataset parent_id:>category?
		unique_id:varchar(255) name:varchar(120) order:float`},
	{name: "concepthandler", fields: "name:varchar(120) python_path:text description:text?"},
	{name: "concept", unique: []string{"permanent_id"}, fields: `permanent_id:varchar(120) name:varchar(120) name_plural:varchar(120)?
		description:text? collection_id:>collection category_id:>category? concept_handler_id:>concepthandler? source_id:>source?
		order:float multivalue:bool published:bool has_phi:bool exclude_from_aggregated:bool include_in_cohort_def:bool
		include_in_table_def:bool include_in_analysis_def:bool concept_for_prefilter_id:>concept? prefilter_mode:varchar(20)`},
	{name: "concepthandlerarg", fields: "concept_id:>concept name:varchar(120) data_type:varchar(20) value:text"},
	{name: "collectionrelationship", fields: "pk_concept_id:>concept fk_concept_id:>concept"},
	{name: "defaulttabledefconcept", ordered: true, fields: "dataset_id:>dataset concept_id:>concept?"},

	{name: "processor", unique: []string{"name"}, fields: `name:varchar(255) python_path:text description:text? is_source_processor:bool
		is_etl_processor:bool is_cohort_def_processor:bool is_display_processor:bool is_permission_processor:bool`},
	{name: "source", fields: "name:varchar(120) collection_id:>collection processor_id:>processor execution_order:integer exclude_from_etl:bool"},
	{name: "sourcesourcedependency", fields: "source_id:>source depends_on_source_id:>source description:text?"},
	{name: "conceptsourcedependency", fields: "concept_id:>concept depends_on_source_id:>source description:text?"},
	{name: "conceptconceptdependency", fields: "concept_id:>concept depends_on_concept_id:>concept description:text?"},
	{name: "etllog", ordered: true, fields: `dataset:varchar(60)? status:varchar(20) start_date:datetime end_date:datetime?
		using_staging:bool abbreviated_load:bool tracking_subject_matching:bool comment:text?`},
	{name: "sourceetllog", ordered: true, fields: `etl_log_id:>etllog source:varchar(120) destination_collection:varchar(120)
		load_start_date:datetime load_end_date:datetime? data_last_updated_date:datetime`},

	{name: "permissiongroup", unique: []string{"dataset_id, name"}, fields: `dataset_id:>dataset name:varchar(255) description:text?
		allow_all_subjects_override:bool concept_for_allowed_subjects_id:>concept?`},
	joinTable("permissiongroup_allowed_concepts", "permissiongroup", "concept"),
	joinTable("permissiongroup_allowed_data_categories", "permissiongroup", "category"),
	joinTable("permissiongroup_allowed_collections", "permissiongroup", "collection"),
	{name: "chironuser", unique: []string{"dataset_id, user_id"}, fields: `dataset_id:>dataset user_id:>auth_user
		access_level:varchar(4) can_view_workspace:bool can_view_subject_details:bool`},
	joinTable("chironuser_permission_groups", "chironuser", "permissiongroup"),

	{name: "project", fields: stamps + "dataset_id:>dataset name:varchar(255)"},
	{name: "usercreatedcontent", ordered: true, fields: stamps + `dataset_id:>dataset creator_id:>chironuser project_id:>project?
		name:varchar(255) description:text? type:varchar(60) public:bool definition:text`},
	{name: "contentsharing", fields: stamps + "content_id:>usercreatedcontent chironuser_id:>chironuser"},
	{name: "contentflag", fields: stamps + "content_id:>usercreatedcontent chironuser_id:>chironuser flag_type:varchar(10)"},
	{name: "cohortdefsnapshot", fields: stamps + "chironuser_id:>chironuser is_active:bool cohort_def:text"},
	{name: "tabledefsnapshot", fields: stamps + "chironuser_id:>chironuser is_active:bool table_def:text"},
	{name: "analysisdefsnapshot", fields: stamps + "chironuser_id:>chironuser is_active:bool analysis_def:text"},
}

func joinTable(name, from, to string) metaTable {
	return metaTable{name: name, unique: []string{from + "_id, " + to + "_id"}, fields: fmt.Sprintf("%[1]s_id:>%[1]s %[2]s_id:>%[2]s", from, to)}
}

type metaField struct {
	name, sqlType string
	parent        string // the table that it refers to
	nullable      bool
}

func (t metaTable) parse() []metaField {
	var fields []metaField
	for spec := range strings.FieldsSeq(t.fields) {
		var f metaField
		spec, f.nullable = strings.CutSuffix(spec, "?")
		f.name, f.sqlType, _ = strings.Cut(spec, ":")
		if parent, is := strings.CutPrefix(f.sqlType, ">"); is {
			f.sqlType, f.parent = "integer", parent
		}
		fields = append(fields, f)
	}
	return fields
}

func metaName(table string) string {
	if table == "auth_user" {
		return table
	}
	return "chiron_" + table
}

// dialect is what Django does differently on SQLite and on PostgreSQL.
type dialect struct {
	postgres bool
	key      string
	types    map[string]string
}

var (
	sqlite   = dialect{key: "integer NOT NULL PRIMARY KEY AUTOINCREMENT", types: map[string]string{"float": "real"}}
	postgres = dialect{
		postgres: true, key: "integer GENERATED BY DEFAULT AS IDENTITY PRIMARY KEY",
		types: map[string]string{"float": float, "datetime": "timestamptz"},
	}
)

// statements returns what to run before a table's rows are inserted, and after every table's.
func (d dialect) statements(t metaTable) (create string, finish []string) {
	name := metaName(t.name)
	definitions := []string{"id " + d.key}
	for _, f := range t.parse() {
		definition := quote(f.name) + " " + f.sqlType
		if own, differs := d.types[f.sqlType]; differs {
			definition = quote(f.name) + " " + own
		}
		if !f.nullable {
			definition += " NOT NULL"
		}
		if f.parent != "" {
			references := fmt.Sprintf(" REFERENCES %s (id) DEFERRABLE INITIALLY DEFERRED", metaName(f.parent))
			if d.postgres { // which cannot refer to a table that is yet to come
				finish = append(finish, fmt.Sprintf("ALTER TABLE %s ADD FOREIGN KEY (%s)%s", name, f.name, references))
			} else {
				definition += references
			}
			finish = append(finish, fmt.Sprintf("CREATE INDEX %s ON %s (%s)", quote(t.name+"_"+f.name), name, f.name))
		}
		definitions = append(definitions, definition)
	}
	for _, columns := range t.unique {
		definitions = append(definitions, "UNIQUE ("+columns+")")
	}
	if d.postgres {
		finish = append(finish, fmt.Sprintf("SELECT setval(pg_get_serial_sequence('%[1]s', 'id'), max(id)) FROM %[1]s", name))
	}
	return fmt.Sprintf("CREATE TABLE %s (%s)", name, strings.Join(definitions, ", ")), finish
}
