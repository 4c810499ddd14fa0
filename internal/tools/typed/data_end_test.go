package typed_test

import (
	"fmt"
	"testing"
	"time"

	"chiron-mcp/generator/kit"
	"chiron-mcp/internal/demo/synthetic"
	"chiron-mcp/internal/dev/mcptest"
	"chiron-mcp/internal/dev/testbed"
)

func TestDataEndIsReadFromWhatTheIdentityMaySee(t *testing.T) {
	t.Parallel()
	date := func(id string) synthetic.Concept { return synthetic.Concept{ID: id, Handler: synthetic.Date} }
	var subjects []synthetic.Subject
	for n, visit := range []string{"2019-02-03", "2020-04-05", "2031-01-01", "2018-01-01", "2018-01-01", "1900-01-01"} {
		subjects = append(subjects, synthetic.Subject{
			Values: synthetic.Record{synthetic.IDKey: fmt.Sprint("s", n), "died": "2024-01-01", "near": n == 0, "blank": n == 5},
			Records: synthetic.Records{
				"visit": {{synthetic.IDKey: fmt.Sprint("v", n), "visited": visit}},
				"lab":   {{synthetic.IDKey: fmt.Sprint("l", n), "drawn": []any{"2022-06-07", "2040-01-01"}}},
				"trial": {{synthetic.IDKey: "t", "opened": "2023-01-01"}},
			},
		})
	}
	visits := []string{"died", "visited", "opened"}
	deployment := synthetic.Deployment{Datasets: []synthetic.Dataset{{
		ID: "site", Subjects: synthetic.List(subjects...),
		Collections: []synthetic.Collection{
			{ID: "subject", Concepts: []synthetic.Concept{date("died"), {ID: "near", Handler: synthetic.Boolean}, {ID: "blank", Handler: synthetic.Boolean}}},
			{ID: "visit", EventStart: "visited", Concepts: []synthetic.Concept{date("visited")}},
			{ID: "lab", Concepts: []synthetic.Concept{{ID: "drawn", Handler: synthetic.Date, Multi: true}}},
			{ID: "trial", ManyToMany: true, EventStart: "opened", Concepts: []synthetic.Concept{date("opened")}},
		},
		Groups: []synthetic.Group{
			{Name: "all", AllSubjects: true, Concepts: append(visits, "drawn")}, {Name: "nolabs", AllSubjects: true, Concepts: visits},
			{Name: "near", SubjectConcept: "near", Concepts: visits}, {Name: "blank", SubjectConcept: "blank", Concepts: visits},
		},
	}}}
	for _, group := range deployment.Datasets[0].Groups {
		deployment.Users = append(deployment.Users, synthetic.User{Name: group.Name, Grants: []synthetic.Grant{{Dataset: "site", Level: "deid", Groups: []string{group.Name}}}})
	}
	site := testbed.Install(t, deployment)
	generated := mcptest.Generate(t, site, kit.Overrides{})
	for _, c := range []struct {
		user, level, today string
		want               any
	}{
		{"all", "deid", "2025-01-01", `"2022-06-30"`},
		{"all", "deid", "2022-06-10", `"2022-06-10"`},
		{"all", "agg", "2025-01-01", `"2022-06-30"`},
		{"nolabs", "deid", "2025-01-01", `"2020-04-30"`},
		{"near", "deid", "2025-01-01", `"2019-02-28"`},
		{"near", "agg", "2025-01-01", nil},
		{"blank", "deid", "2025-01-01", nil},
	} {
		today, _ := time.Parse(time.DateOnly, c.today)
		server := mcptest.Server{Site: site, User: c.user, Datasets: generated, Now: func() time.Time { return today }, Settings: []string{"MAX_ACCESS_LEVEL=" + c.level}}
		server.Connect(t).Call("site_describe", `{}`).Want("data_end", c.want)
	}
}
