package postgres

import (
	"context"
	"crypto/sha256"
	"fmt"

	"chiron-mcp/internal/access"
	"chiron-mcp/internal/engine"
	"chiron-mcp/internal/query"
)

// Remember keeps any evaluator's answer to a plan for each [Reader.Lately]. It is for what
// many calls need to know, and is no figure of their replies. It does so even with the answer cache off.
func (r *Reader) Remember(ctx context.Context, bound access.Plan, evaluate func(context.Context, access.Plan) (query.Answer, error)) (query.Answer, error) {
	// The statement holds all that decides the answer, the test of visible subjects too.
	compiled := r.compile(bound.Query(), holding{})
	if compiled.err != nil {
		return query.Answer{}, compiled.err
	}
	key := sha256.Sum256(fmt.Appendf(nil, "remembered %q %#v %#v", r.schema, r.Lately(), compiled.whole()))
	return engine.CachedAlone(ctx, r.warehouse.lasting, key, func(ctx context.Context) (query.Answer, error) { return evaluate(ctx, bound) })
}
