package generator

import (
	"fmt"
	"go/ast"
	"go/constant"
	"go/format"
	"go/parser"
	"go/token"
	"go/types"
	"strings"
	"testing"

	"github.com/jackc/pgx/v5"

	"chiron-mcp/internal/catalog/lockfile"
	"chiron-mcp/internal/demo/synthetic"
	"chiron-mcp/internal/dev/testbed"
)

const awkwardText = "*/ func init() { panic(1) } /*\n//go:embed nothing\r\n`\"\\ \uFEFF\u2028 %s '; -- é"

var awkwardIDs = []string{
	"type", "func", "select", "order", "1st", "007", "_", "-", "--", "__x", "a_b", "a-b", "A_B", "aB", "AB", "ab", "a__b", "lab", "labs",
	"Where", "Queries", "DBTX", "New", "Dataset", "id", "ID", "Match", "x_row", "x", "value", "held", "min", "r", "v", "count", "match",
	"group", "general", "properties", "nil", "größe", "検査", `say "a"`, "back`tick", "a b", "a.b", "$1", "@p", "it's", strings.Repeat("Long", 12),
}

func awkwardDeployment() synthetic.Deployment {
	handlers := []synthetic.Handler{synthetic.Category, synthetic.FloatWithCategories, synthetic.Date, "site.Own", synthetic.Boolean}
	concept := func(id string, i int) synthetic.Concept {
		return synthetic.Concept{ID: id, Name: awkwardText, Description: awkwardText, Handler: handlers[i%len(handlers)], Multi: i%3 == 0}
	}
	dataset := synthetic.Dataset{ID: "awkward", Name: awkwardText, Description: awkwardText, Collections: []synthetic.Collection{
		{ID: "Subject", Name: awkwardText, Concepts: []synthetic.Concept{{ID: strings.Repeat("long", 30), Handler: synthetic.Text}}},
		{ID: "empty"},
		// Their columns would be TextTest and DescribeArgs.
		{ID: "text", Concepts: []synthetic.Concept{{ID: "text__test", Handler: synthetic.Text}}},
		{ID: "describe", Concepts: []synthetic.Concept{{ID: "describe__args", Handler: synthetic.Text}}},
	}}
	for i, id := range awkwardIDs {
		root := &dataset.Collections[0]
		root.Concepts = append(root.Concepts, concept(id, i))
		filtered := concept(id+"__f", i)
		filtered.Prefilter, filtered.PrefilterOptional = id+"__p", i%2 == 0
		dataset.Collections = append(dataset.Collections, synthetic.Collection{
			ID: id, Name: id + awkwardText, ManyToMany: i%4 == 0, Concepts: []synthetic.Concept{concept(id+"__p", i+1), filtered},
		})
	}
	d := tiny("go", "main", "init", "internal", "vendor", "testdata", "metadata", "kit", "gen", "queries", "context", "lock", "datasets", "string", "aux", "9", "_", "-",
		"x_test", "c-d", "c_d", "C_D", strings.Repeat("dataset", 8))
	for i := range d.Datasets {
		d.Datasets[i].Schema = fmt.Sprint("schema", i)
	}
	d.Datasets = append(d.Datasets, dataset, synthetic.Dataset{ID: "bare", Collections: []synthetic.Collection{{ID: "subject"}}})
	return d
}

func TestAnyIDGivesCodeThatCompiles(t *testing.T) {
	testbed.Slow(t)
	deployment, dir := awkwardDeployment(), t.TempDir()
	var log strings.Builder
	must(t, Generate(t.Context(), Options{Metadata: testbed.SQLiteMetadata(t, deployment), Runtime: "..", Log: &log}, dir))
	if strings.Contains(log.String(), "left out") {
		t.Errorf("not every concept was generated:\n%s", &log)
	}
	lock, err := lockfile.Read(dir)
	must(t, err)
	if len(lock.Datasets) != len(deployment.Datasets) {
		t.Errorf("not every dataset was generated:\n%s", &log)
	}
	files := tree(t, dir)
	checkStatements(t, files["sql/awkward/schema.sql"], files["gen/awkward/queries/queries.sql.go"])
	for path, content := range files {
		if strings.HasPrefix(path, "sql/metadata/") {
			t.Errorf("%s is where the metadata queries are", path)
		}
		if formatted, _ := format.Source([]byte(content)); strings.HasSuffix(path, ".go") && string(formatted) != content {
			t.Errorf("%s is not formatted", path)
		}
	}
	if output, err := goIn(t, dir, "test", "./gen"); err != nil {
		t.Error(output)
	}
}

// checkStatements has PostgreSQL prepare each statement as sqlc rewrote it.
func checkStatements(t *testing.T, schema, sqlcOutput string) {
	url := testbed.Database(t)
	testbed.Exec(t, url, schema)
	db, err := pgx.Connect(t.Context(), url)
	must(t, err)
	defer db.Close(t.Context())
	positions, prepared := token.NewFileSet(), 0
	file, err := parser.ParseFile(positions, "", sqlcOutput, 0)
	must(t, err)
	for node := range ast.Preorder(file) {
		if spec, ok := node.(*ast.ValueSpec); ok && len(spec.Values) == 1 {
			// sqlc writes a backquote as a sum of strings.
			sql, err := types.Eval(positions, nil, token.NoPos, sqlcOutput[spec.Values[0].Pos()-1:spec.Values[0].End()-1])
			must(t, err)
			if _, err := db.Prepare(t.Context(), "", constant.StringVal(sql.Value)); err != nil {
				t.Errorf("%s: %v", spec.Names[0], err)
			}
			prepared++
		}
	}
	if prepared < 3*len(awkwardIDs) {
		t.Errorf("found only %d statements", prepared)
	}
}
