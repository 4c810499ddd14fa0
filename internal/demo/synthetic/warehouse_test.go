package synthetic_test

import (
	"fmt"
	"math"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/jackc/pgx/v5"

	"chiron-mcp/internal/demo/synthetic"
	"chiron-mcp/internal/dev/testbed"
)

func TestMain(m *testing.M) { testbed.Main(m) }

// expectRows compares the rows of a query with one text column.
func expectRows(t *testing.T, url, sql string, want ...string) {
	t.Helper()
	conn, err := pgx.Connect(t.Context(), url)
	if err != nil {
		t.Fatal(err)
	}
	defer conn.Close(t.Context())
	rows, _ := conn.Query(t.Context(), sql)
	got, err := pgx.CollectRows(rows, pgx.RowTo[string])
	if err != nil {
		t.Fatalf("%s: %v", sql, err)
	}
	if diff := cmp.Diff(want, got); diff != "" {
		t.Errorf("%s\n%s", sql, diff)
	}
}

func rootOnly(concepts []synthetic.Concept, subjects ...synthetic.Subject) synthetic.Deployment {
	return synthetic.Deployment{Datasets: []synthetic.Dataset{{
		ID: "d", Collections: []synthetic.Collection{{ID: "subject", Concepts: concepts}}, Subjects: synthetic.List(subjects...),
	}}}
}

func TestValuesAreStoredAsChironStoresThem(t *testing.T) {
	terms := map[string]synthetic.Term{"J": {Label: "Lung"}, "J45": {Label: "Asthma", Parent: "J"}}
	url := testbed.Install(t, rootOnly([]synthetic.Concept{
		{ID: "link", Handler: synthetic.SubjectHyperlink},
		{ID: "day", Handler: synthetic.Date},
		{ID: "hidden", Handler: synthetic.Text, Unpublished: true},
		{ID: "own", Handler: "site.CountHandler", StoredAs: synthetic.Integer},
		{ID: "f", Handler: synthetic.Float, Multi: true},
		{ID: "mixed", Handler: synthetic.FloatWithCategories, Multi: true},
		{ID: "sorted", Handler: "site.NameHandler", Multi: true},
		{ID: "code", Handler: synthetic.Ontology, Terms: terms, Multi: true},
	}, synthetic.Subject{Values: synthetic.Record{
		synthetic.IDKey: "A", "link": "P1", "day": "2020-02-29", "hidden": "x", "own": int64(1<<53 + 1),
		"f": []float64{1, 1, math.NaN()}, "mixed": []any{3, math.Inf(1), "<0.1"},
		"sorted": []any{synthetic.Sorted{Value: "Zoë 😀", Sort: 3}, nil}, "code": []string{"J45", "X"},
	}}, synthetic.Subject{Values: synthetic.Record{synthetic.IDKey: "B"}})).Warehouse

	expectRows(t, url, "SELECT s::text FROM d.subject s ORDER BY _id", "(A,A,P1,,,2020-02-29,9007199254740993)", "(B,B,,,,,)")
	expectRows(t, url, "SELECT l::text FROM d.lkp_f l ORDER BY _id", "(1,A,1)", "(2,A,1)", "(3,A,NaN)")
	expectRows(t, url, "SELECT format('%s|%s|%s|%s', mixed, mixed__val, mixed__num, mixed__txt) FROM d.lkp_mixed ORDER BY _id",
		`{"num": 3.0, "val": 3.0, "txt": null}|3.0|3|`,
		`{"num": Infinity, "val": Infinity, "txt": null}|Infinity|Infinity|`,
		`{"num": null, "val": "<0.1", "txt": "<0.1"}|<0.1||<0.1`)
	expectRows(t, url, "SELECT coalesce(sorted, 'NULL') FROM d.lkp_sorted ORDER BY _id", `{"value": "Zo\u00eb \ud83d\ude00", "sort": 3}`, "NULL")
	expectRows(t, url, "SELECT concat_ws('|', code__code, code__label, code__hierarchy) FROM d.lkp_code ORDER BY _id",
		"J45|Asthma|{J,J45}", "X|unmapped X|{chiron_unrecognized_code}")
}

func TestTablesKeysAndIndexes(t *testing.T) {
	long := strings.Repeat("n", 59)
	shared := synthetic.Records{"a-study": {{synthetic.IDKey: "S1"}}, "order": {{}}}
	url := testbed.Install(t, synthetic.Deployment{SchemaPrefix: "site", Datasets: []synthetic.Dataset{{
		ID: "Odd-one",
		Collections: []synthetic.Collection{
			{ID: "Subject", Concepts: []synthetic.Concept{{ID: "Sex", Handler: synthetic.Category}, {ID: "sex", Handler: synthetic.Category}}},
			{ID: "order", Concepts: []synthetic.Concept{{ID: long, Handler: synthetic.CurrentAge, Multi: true}}},
			{ID: "a-study", ManyToMany: true},
		},
		Subjects: synthetic.List(synthetic.Subject{Records: shared, Identifiers: map[string]string{"mrn": "7"}}, synthetic.Subject{Records: shared}),
		Unlinked: synthetic.Records{"a-study": {{synthetic.IDKey: "S2"}}},
	}, {ID: "absent", NeverLoaded: true, Collections: []synthetic.Collection{{ID: "subject"}}}}}).Warehouse

	expectRows(t, url, "SELECT nspname::text FROM pg_namespace WHERE nspname LIKE 'site%'", "site_odd-one")
	expectRows(t, url, `SELECT table_name || ': ' || string_agg(column_name, ' ' ORDER BY ordinal_position) FROM information_schema.columns
		WHERE table_schema = 'site_odd-one' AND table_name <> 'concept_search' GROUP BY table_name ORDER BY table_name`,
		"Subject: _id _subject_id Sex sex", "a-study: _id",
		fmt.Sprintf("lkp_%[1]s: _id _collection_id %[1]s %[1]s__va %[1]s__nu %[1]s__tx", long),
		"m2m_subject_a-study: _id _subject_id _collection_id", "order: _id _subject_id", "subject_identification: _id _subject_id id_name id_value")
	expectRows(t, url, "SELECT indexname::text FROM pg_indexes WHERE tablename = 'Subject' ORDER BY 1", "Subject_pkey", "idx_sex", "ix_Subject__subject_id")
	expectRows(t, url, "SELECT count(*)::text FROM pg_constraint WHERE contype = 'f'", "5")
	expectRows(t, url, `SELECT s._id || count(l._id) FROM "site_odd-one"."a-study" s
		LEFT JOIN "site_odd-one"."m2m_subject_a-study" l ON l._collection_id = s._id GROUP BY s._id ORDER BY 1`, "S12", "S20")
}

func TestSubjectsAreStreamedAndALoadReplacesTheLast(t *testing.T) {
	url := testbed.Database(t)
	for _, count := range []int{4500, 3} {
		d := rootOnly(nil, make([]synthetic.Subject, count)...)
		if err := d.WriteWarehouse(t.Context(), url); err != nil {
			t.Fatal(err)
		}
		expectRows(t, url, "SELECT count(*)::text FROM d.subject", fmt.Sprint(count))
	}
}

func TestWideDatasetLoads(t *testing.T) {
	site := testbed.Install(t, synthetic.Deployment{Datasets: []synthetic.Dataset{synthetic.Wide("wide", 210)}})
	expectRows(t, site.Warehouse, `SELECT count(*)::text FROM information_schema.columns WHERE column_name ~ '__item_\d+$'`, "210")
}

func TestMistakesInRecordsAreNamed(t *testing.T) {
	url, sex := testbed.Database(t), []synthetic.Concept{{ID: "sex", Handler: synthetic.Category}}
	for want, d := range map[string]synthetic.Deployment{
		`no concept "sx"`:         rootOnly(sex, synthetic.Subject{Values: synthetic.Record{"sx": "F"}}),
		`no subcollection "labs"`: rootOnly(sex, synthetic.Subject{Records: synthetic.Records{"labs": {{}}}}),
		"is not Multi":            rootOnly(sex, synthetic.Subject{Values: synthetic.Record{"sex": []string{"F", "M"}}}),
		"has no handler":          rootOnly([]synthetic.Concept{{ID: "sex"}}),
		"over 63 bytes":           rootOnly([]synthetic.Concept{{ID: strings.Repeat("n", 60), Handler: synthetic.Text, Multi: true}}),
	} {
		if err := d.WriteWarehouse(t.Context(), url); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %s", err, want)
		}
	}
}
