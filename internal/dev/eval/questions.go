package main

import (
	"context"
	_ "embed"
	"fmt"

	"github.com/jackc/pgx/v5"
	"go.yaml.in/yaml/v3"
)

var (
	//go:embed questions.yaml
	questionsFile []byte
	//go:embed views.sql
	views string
)

type question struct {
	Ask, SQL string
	// Count is the arguments of a demo_count call that answers it.
	Count map[string]any

	number int
	want   float64
}

// readQuestions gives each question its answer, from the demo's warehouse.
func readQuestions(ctx context.Context, warehouse string) (questions []question, err error) {
	if err := yaml.Unmarshal(questionsFile, &questions); err != nil {
		return nil, err
	}
	conn, err := pgx.Connect(ctx, warehouse)
	if err != nil {
		return nil, err
	}
	defer conn.Close(ctx)
	if _, err := conn.Exec(ctx, views); err != nil {
		return nil, err
	}
	for i := range questions {
		q := &questions[i]
		q.number = i + 1
		if err := conn.QueryRow(ctx, "SELECT ("+q.SQL+")::float8").Scan(&q.want); err != nil {
			return nil, fmt.Errorf("question %d: %w", q.number, err)
		}
	}
	return questions, nil
}
