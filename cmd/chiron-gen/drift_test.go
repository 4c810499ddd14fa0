package main

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"chiron-mcp/internal/catalog/lockfile"
	"chiron-mcp/internal/demo"
	"chiron-mcp/internal/demo/synthetic"
	"chiron-mcp/internal/dev/testbed"
)

func TestCheckExitsByGrade(t *testing.T) {
	gender := demo.ConceptID("subject", "gender")
	grades := []string{"cosmetic", "additive", "breaking", "security"}
	for rank, change := range []func(synthetic.Dataset){
		func(d synthetic.Dataset) { d.Concept(gender).Name = "Sex" },
		func(d synthetic.Dataset) { d.Concept(demo.ConceptID("subject", "import_batch")).Unpublished = false },
		func(d synthetic.Dataset) { d.Concept(gender).Multi = true },
		func(d synthetic.Dataset) { d.Concept(gender).PHI = true },
	} {
		check := []string{"check", "--out", repository, "--metadata", demoMetadata(t, func(d *synthetic.Deployment) { change(d.Datasets[0]) })}
		expect(t, exitFound, check, grades[rank], "demo__subject__")
		expect(t, exitFound, append(check, "--fail-on", "any", "--format", "json"), `"grade": "`+grades[rank])
		expect(t, exitFound, append(check, "--fail-on", grades[rank]))
		if rank+1 < len(grades) {
			expect(t, exitOK, append(check, "--fail-on", grades[rank+1]), grades[rank])
		}
	}
	withUser := demoMetadata(t, func(d *synthetic.Deployment) { d.Users = append(d.Users, synthetic.User{Name: "new"}) })
	expect(t, exitOK, []string{"check", "--out", repository, "--metadata", withUser}, "No drift")
}

func TestCheckAndDiffRememberHowATreeWasGenerated(t *testing.T) {
	testbed.Slow(t)
	gender, dir := demo.ConceptID("subject", "gender"), t.TempDir()
	metadata := demoMetadata(t, func(d *synthetic.Deployment) { d.Datasets = append(d.Datasets, synthetic.Wide("other", 1)) })
	config := writeFile(t, dir, "chiron-gen.yaml", "version: 1\nphi: ["+gender+"]\n")
	expect(t, exitOK, []string{"generate", "--metadata", metadata, "--out", dir, "--runtime", repository, "--config", config, "--dataset", demo.ID})

	check := []string{"check", "--out", dir, "--metadata", metadata}
	expect(t, exitOK, check)
	expect(t, exitFound, append(check, "--dataset", "other,demo"), "dataset-added")
	expect(t, exitError, append(check, "--dataset", "neither"), "neither")
	expect(t, exitFound, append(check, "--config", writeFile(t, dir, "loose.yaml", "version: 1")), "security", gender)
	emptied := demoMetadata(t, func(d *synthetic.Deployment) { *d = synthetic.Deployment{} })
	expect(t, exitFound, []string{"check", "--out", dir, "--metadata", emptied, "--dataset", demo.ID}, "dataset-removed")
	expect(t, exitOK, []string{"diff", dir, dir})
	expect(t, exitFound, []string{"diff", repository, dir, "--format", "github"}, "::error title=security", gender)

	queries, err := os.ReadFile(filepath.Join(dir, "sql/demo/queries.sql"))
	must(t, err)
	writeFile(t, dir, "sql/demo/queries.sql", strings.ReplaceAll(string(queries), "\n", "\r\n"))
	expect(t, exitOK, check)
	writeFile(t, dir, "gen/demo/types.go", "package demo")
	writeFile(t, dir, "gen/demo/extra.go", "package demo")
	must(t, os.Remove(filepath.Join(dir, "sqlc.yaml")))
	expect(t, exitFound, check, "types.go was edited by hand", "extra.go was not generated", "sqlc.yaml is missing")

	lock, err := os.ReadFile(filepath.Join(dir, lockfile.Path))
	must(t, err)
	writeFile(t, dir, lockfile.Path, strings.Replace(string(lock), `"release"`, `"unknown"`, 1))
	expect(t, exitFound, check, "older runtime", "runtime-changed")
	for want, edit := range map[string][2]string{
		"install a newer":   {`"version": 1`, `"version": 2`},
		"is damaged":        {`"files"`, "<<<<<<<"},
		"unknown kind":      {`"category"`, `"colour"`},
		"no generated file": {`"sqlc.yaml"`, `"main.go"`},
	} {
		writeFile(t, dir, lockfile.Path, strings.ReplaceAll(string(lock), edit[0], edit[1]))
		expect(t, exitError, check, want)
	}
}

func TestCheckComparesTheWarehouse(t *testing.T) {
	deployment := demo.Deployment(5)
	deployment.SchemaPrefix = "site"
	deployment.Datasets[0].Concept(demo.ConceptID("condition", "code")).Terms = map[string]synthetic.Term{"J45": {}}
	site := testbed.Install(t, deployment)
	check := []string{"check", "--out", repository, "--metadata", site.Metadata, "--warehouse", site.Warehouse}
	expect(t, exitFound, check, "warehouse-schema-missing")
	t.Setenv("CHIRON_MCP_SCHEMA_PREFIX", "site")
	expect(t, exitOK, check)

	testbed.Exec(t, site.Warehouse, `SET search_path = site_demo;
		ALTER TABLE subject DROP demo__subject__gender, ALTER demo__subject__smoker TYPE text, ADD extra text;
		ALTER TABLE condition DROP demo__condition__code__label;
		DROP TABLE lkp_demo__subject__race, m2m_subject_study`)
	expect(t, exitFound, check, "5 breaking", "gender: table", "is text, not boolean", "code__label", "race: the warehouse has no table", "demo::study: ")
	expect(t, exitError, append(check, "--warehouse", "postgresql://ann:hunter2@/chiron?host=/nowhere"), "cannot read the warehouse")
}
