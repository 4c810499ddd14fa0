package tools

import (
	"context"
	"encoding/json"
	"strings"

	"chiron-mcp/internal/access"
	"chiron-mcp/internal/call"
	"chiron-mcp/internal/chiron/tabledef"
	"chiron-mcp/internal/engine/memory"
	"chiron-mcp/internal/engine/postgres"
	"chiron-mcp/internal/query"
)

// Session is one identity reading one load of one dataset.
type Session struct {
	*access.View
	Generated *Served
	Request   *Request

	reader *postgres.Reader
	// index is nil if that is off.
	index *memory.Evaluator
}

// AskTable is the one way through: it binds a plan, evaluates it and releases the
// answer. The table is nil unless the plan asks for one.
func (s *Session) AskTable(ctx context.Context, plan query.Plan) (*query.Table, []access.Frame, error) {
	bound, err := s.Bind(withinMemory(ctx, plan))
	if err != nil {
		return nil, nil, err
	}
	answer, err := s.evaluate(ctx, bound)
	if err != nil {
		return nil, nil, err
	}
	if err := reserveRelease(ctx, answer); err != nil {
		return nil, nil, err
	}
	bound.NoteTable(answer.Table)
	return answer.Table, bound.Release(answer.Frames), nil
}

// Ask is [Session.AskTable] for a plan that has only breakdowns.
func (s *Session) Ask(ctx context.Context, plan query.Plan) ([]access.Frame, error) {
	_, frames, err := s.AskTable(ctx, plan)
	return frames, err
}

// AskOne is [Session.Ask] for one breakdown of a plan's members.
func (s *Session) AskOne(ctx context.Context, members query.Plan, breakdown query.Breakdown) (access.Frame, error) {
	frames, err := s.Ask(ctx, members.With(breakdown))
	if err != nil {
		return access.Frame{}, err
	}
	return frames[0], nil
}

// Screen is [Session.AskOne] of everybody, for an answer that only decides what else to ask. It is
// kept between calls, even if the index gave it, and may be as old as the index may.
func (s *Session) Screen(ctx context.Context, breakdown query.Breakdown) (access.Frame, error) {
	bound, err := s.Bind(Everybody.With(breakdown))
	if err != nil {
		return access.Frame{}, err
	}
	answer, err := s.reader.Remember(ctx, bound, s.evaluate)
	if err != nil {
		return access.Frame{}, err
	}
	return bound.Release(answer.Frames)[0], nil
}

// Prepare waits for the index to load what a plan reads, if asking the plan would. It leaves any refusal to that.
func (s *Session) Prepare(ctx context.Context, plan query.Plan) {
	if s.index == nil {
		return
	}
	if bound, err := s.Bind(plan); err == nil {
		s.index.Prepare(ctx, bound)
	}
}

// Everybody is the plan of all the subjects that the identity may see.
var Everybody query.Plan

// Count counts a plan's members.
func (s *Session) Count(ctx context.Context, members query.Plan) (access.Count, error) {
	frame, err := s.AskOne(ctx, members, query.Breakdown{Subjects: true})
	if err != nil {
		return access.Count{}, err
	}
	return frame.Cells[0].Subjects, nil
}

// Page reads rows of a lowered table.
func (s *Session) Page(ctx context.Context, members query.Plan, table *tabledef.Table, paging postgres.Paging) (postgres.Page, error) {
	bound, err := s.BindTable(members, table)
	if err != nil {
		return postgres.Page{}, err
	}
	return s.page(ctx, bound, paging)
}

// CheckPattern refuses a regular expression that PostgreSQL cannot compile.
func (s *Session) CheckPattern(ctx context.Context, pattern string) error {
	return s.reader.CheckPattern(ctx, pattern)
}

// LoadWarnings tells what a reader of any count should know about the load. It is never nil.
func (s *Session) LoadWarnings() []string {
	if last := s.Dataset.LastLoad; last != nil && last.Completed && last.Abbreviated {
		return []string{"The last ETL was abbreviated, so the warehouse holds only a sample of this dataset."}
	}
	return []string{}
}

// Marshal writes values that came from JSON, or are made of its types.
func Marshal(value any) []byte {
	data, err := json.Marshal(value)
	if err != nil {
		panic(err)
	}
	return data
}

// CheckText refuses an argument that PostgreSQL cannot take as text.
func CheckText(argument, text string) error {
	if strings.ContainsRune(text, 0) {
		return call.Invalidf("%s holds a NUL character. Remove it.", argument)
	}
	return nil
}
