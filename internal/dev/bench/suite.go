package main

import (
	"bytes"
	"compress/gzip"
	"context"
	"encoding/json"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
)

// suite is a deployment, and the questions to ask of it.
type suite struct {
	server, metadata string
	dataset          string
	// prefix starts the names of the dataset's typed tools.
	prefix string
	// questions start with the count of everybody.
	questions    []question
	studies      []study
	conversation []turn
	// export names the columns of a table with about one row for each subject.
	export []string
	// largeTables names the tables that the questions and Table 1 read.
	largeTables []string
	load        func(ctx context.Context, psql, url string, subjects int) error
}

// question is one tool call, with the means to check its answer.
type question struct {
	Name      string
	Tool      string
	Arguments map[string]any
	// Headline is the path of the part of the reply that is checked.
	Headline string
	// Expected holds that part by number of subjects, and Detail more of the reply.
	Expected, Detail map[string]any
	// Baseline is the SQL that Chiron would send, or is empty.
	Baseline string
	// truth is SQL that gives the headline, where Expected does not.
	truth string
}

func sharedSuite(ctx context.Context, shared, bin, work string) (*suite, error) {
	bench, reference := filepath.Join(shared, "bench"), filepath.Join(shared, "chiron", "reference")
	s := &suite{
		server: filepath.Join(work, "server"), metadata: filepath.Join(reference, "metadata.sqlite3"),
		dataset: "synthea-small", prefix: "synthea_small",
	}
	for _, key := range []string{"healthcare_expenses", "healthcare_coverage", "gender", "race", "birthdate", "state", "zip", "income"} {
		s.export = append(s.export, "synthea_small__subject__"+key)
	}
	for _, read := range [][]string{
		{"observation", "description", "value", "date"}, {"encounter", "encounterclass", "start"}, {"condition", "description", "start"},
		{"medication", "description", "totalcost", "start"}, {"subject", "gender", "race", "ethnicity", "birthdate", "income", "healthcare_expenses"},
	} {
		s.largeTables = append(s.largeTables, "synthea_small."+read[0])
		for _, key := range read[1:] {
			s.largeTables = append(s.largeTables, "synthea_small.lkp_synthea_small__"+read[0]+"__"+key)
		}
	}
	is := func(date, key string, values ...string) string {
		return fmt.Sprintf(`"date": %q, "match": {%q: {"in": ["%s"]}}`, date, key, strings.Join(values, `", "`))
	}
	s.studies = append(studyWords{
		dataset: s.dataset, prefix: s.prefix, labs: "observation", arm: "rx.description", visits: `"date": "start"`,
		drugs: is("start", "description", "Lisinopril 10 MG Oral Tablet", "Amlodipine 5 MG Oral Tablet"), acute: is("start", "encounterclass", "emergency", "inpatient"),
		diabetes: is("start", "description", "Type 2 diabetes mellitus"), hypertension: is("start", "description", "Hypertension"),
		hba1c: is("date", "description", "HbA1c"), secondLab: is("date", "description", "Systolic Blood Pressure"),
		inpatient: `"match": {"encounterclass": {"in": ["inpatient"]}}`,
		columns:   []string{"subject.gender", "subject.race", "subject.ethnicity", "subject.income", "years(subject.birthdate, rx)"},
	}.studies(), chains("clinic", 4, 16)...)
	s.load = func(ctx context.Context, psql, url string, subjects int) error {
		dump, err := gunzip(filepath.Join(reference, "warehouse.sql.gz"))
		if err == nil {
			_, err = execute(ctx, dump, psql, "-qX", "-v", "ON_ERROR_STOP=1", url)
		}
		if err == nil {
			_, err = execute(ctx, nil, psql, "-qX", "-v", "subjects="+strconv.Itoa(subjects), "-f", filepath.Join(bench, "scale.sql"), url)
		}
		return err
	}
	if err := s.readWorkload(bench); err != nil {
		return nil, err
	}
	progress("building the server")
	_, err := execute(ctx, nil, filepath.Join(bin, "chiron-gen"), "build", "--metadata", s.metadata,
		"--config", filepath.Join(reference, "chiron-gen.yaml"), "--runtime", ".", "-o", s.server)
	return s, err
}

func (s *suite) readWorkload(dir string) error {
	for file, into := range map[string]any{"workload.json": &s.questions, "conversation.json": &s.conversation} {
		data, err := os.ReadFile(filepath.Join(dir, file))
		if err != nil {
			return err
		}
		if err := json.Unmarshal(data, into); err != nil {
			return fmt.Errorf("%s: %w", file, err)
		}
	}
	for i, q := range s.questions {
		if q.Baseline != "" {
			sql, err := os.ReadFile(filepath.Join(dir, q.Baseline))
			if err != nil {
				return err
			}
			s.questions[i].Baseline = string(sql)
		}
	}
	return nil
}

func gunzip(path string) ([]byte, error) {
	packed, err := os.ReadFile(path)
	if err != nil {
		return nil, err
	}
	reader, err := gzip.NewReader(bytes.NewReader(packed))
	if err != nil {
		return nil, err
	}
	return io.ReadAll(reader)
}

func execute(ctx context.Context, input []byte, program string, args ...string) ([]byte, error) {
	var stderr bytes.Buffer
	command := exec.CommandContext(ctx, program, args...)
	command.Stdin, command.Stderr = bytes.NewReader(input), &stderr
	output, err := command.Output()
	if err != nil {
		return nil, fmt.Errorf("%s: %w\n%s", filepath.Base(program), err, &stderr)
	}
	return output, nil
}
