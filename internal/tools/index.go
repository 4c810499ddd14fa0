package tools

import (
	"context"
	"errors"

	"chiron-mcp/internal/access"
	"chiron-mcp/internal/catalog"
	"chiron-mcp/internal/engine"
	"chiron-mcp/internal/engine/memory"
	"chiron-mcp/internal/engine/postgres"
	"chiron-mcp/internal/query"
)

// The evaluators' names in the metrics.
const (
	byIndex = "index"
	bySQL   = "sql"
)

// openIndex gives a call's evaluator, or nil if the index is off. It
// starts loading all that the identity may use.
func (d *Deployment) openIndex(view *access.View, reader *postgres.Reader, drifted catalog.Unserved) *memory.Evaluator {
	if d.engines.Index == nil {
		return nil
	}
	evaluator := d.engines.Index.Open(reader, drifted)
	if !view.SeesNobody() {
		evaluator.Preload(view.User, func() (usable []*catalog.Concept) {
			for _, collection := range view.Collections() {
				usable = append(usable, view.Concepts(collection)...)
			}
			return usable
		})
	}
	return evaluator
}

// IndexStatus is what a caller is told of the index.
type IndexStatus struct {
	State string `json:"state" jsonschema:"enum=off,enum=loading,enum=ready"`
	// Bytes is rounded up, because an exact size would tell how many subjects there are, hidden ones too.
	Bytes int64 `json:"bytes"`
}

// IndexStatus says whether columns are being loaded, and how much memory they take.
func (d *Deployment) IndexStatus() IndexStatus {
	if d.engines.Index == nil {
		return IndexStatus{State: "off"}
	}
	starting := d.engines.Preloading.Load() // read first, so that "ready" is never said between start-up and loading
	bytes, loading := d.engines.Index.Status()
	step := int64(1000)
	for bytes > 100*step {
		step *= 10
	}
	status := IndexStatus{State: "ready", Bytes: min((bytes+step-1)/step*step, d.engines.IndexBytes)}
	if starting || loading {
		status.State = "loading"
	}
	return status
}

// evaluate answers from the index if it can, and otherwise by SQL.
func (s *Session) evaluate(ctx context.Context, bound access.Plan) (query.Answer, error) {
	if s.index != nil {
		answer, err := s.index.Run(ctx, bound)
		if !errors.Is(err, engine.ErrDeclined) {
			s.Request.Trace.CountAnswer(byIndex)
			return answer, err
		}
	}
	s.Request.Trace.CountAnswer(bySQL)
	return s.reader.Run(ctx, bound)
}

// evaluateAside answers what is no figure of the reply, and has no column loaded for it.
func (s *Session) evaluateAside(ctx context.Context, bound access.Plan) (query.Answer, error) {
	if s.index != nil && s.index.HasColumns(bound.Query()) {
		answer, err := s.index.Run(ctx, bound)
		if !errors.Is(err, engine.ErrDeclined) {
			return answer, err
		}
	}
	return s.reader.Aside().Run(ctx, bound)
}

// page reads a page of a table. The index finds it if it can, and SQL works out what the index cannot.
func (s *Session) page(ctx context.Context, bound access.Table, paging postgres.Paging) (page postgres.Page, err error) {
	if s.index != nil {
		at, err := s.index.Locate(ctx, bound, paging)
		if err == nil {
			page, err = s.reader.PageAt(ctx, bound, at)
		}
		if !errors.Is(err, engine.ErrDeclined) {
			s.Request.Trace.CountAnswer(byIndex)
			return page, err
		}
	}
	s.Request.Trace.CountAnswer(bySQL)
	return s.reader.Page(ctx, bound, paging)
}
