package main

import (
	"context"
	"fmt"
	"slices"
	"strconv"

	"github.com/jackc/pgx/v5"
)

// expect finds the right headline of each question.
func (t *trial) expect(ctx context.Context) error {
	conn, err := pgx.Connect(ctx, t.warehouse)
	if err != nil {
		return err
	}
	defer conn.Close(ctx)
	t.headlines = map[string]any{}
	for _, q := range t.questions {
		if t.headlines[q.Name] = q.Expected[strconv.Itoa(t.subjects)]; t.headlines[q.Name] != nil {
			continue
		}
		if q.truth == "" {
			return fmt.Errorf("the workload has no answer to %s at %d subjects; choose another size", q.Name, t.subjects)
		}
		var truth float64
		if err := conn.QueryRow(ctx, "SELECT first::float8 FROM ("+q.truth+") AS answer (first) LIMIT 1").Scan(&truth); err != nil {
			return err
		}
		t.headlines[q.Name] = truth
	}
	return nil
}

func (t *trial) check(q question, reply any) error {
	if got, want := at(reply, q.Headline), t.headlines[q.Name]; !holds(got, want) {
		return fmt.Errorf("%s: %s is %v, not %v", q.Name, q.Headline, got, want)
	}
	if detail := q.Detail[strconv.Itoa(t.subjects)]; detail != nil && !holds(reply, detail) {
		return fmt.Errorf("%s: the reply %v does not hold %v", q.Name, reply, detail)
	}
	return nil
}

// holds reports whether got has all that want has. An object may have more
// keys, and {"$includes": items} asks for those items in any order.
func holds(got, want any) bool {
	list, _ := got.([]any)
	switch want := want.(type) {
	case []any:
		return slices.EqualFunc(list, want, holds)
	case object:
		if items, ok := want["$includes"].([]any); ok {
			return !slices.ContainsFunc(items, func(item any) bool {
				return !slices.ContainsFunc(list, func(candidate any) bool { return holds(candidate, item) })
			})
		}
		fields, _ := got.(object)
		for key, value := range want {
			if !holds(fields[key], value) {
				return false
			}
		}
		return true
	}
	return got == want
}
