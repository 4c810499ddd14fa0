// Package engine says what it takes to answer a plan. An evaluator holds no
// policy: it is given only plans that access.Bind has made safe, and its true
// counts reach a caller only through access.Release.
package engine

import (
	"context"
	"errors"

	"chiron-mcp/internal/access"
	"chiron-mcp/internal/query"
)

// ErrDeclined is how Run leaves a plan to the next evaluator, because it is not supported,
// proves too large, or would be answered sooner there.
var ErrDeclined = errors.New("engine: the evaluator declined the plan")

// Evaluator answers plans from one load of one dataset.
type Evaluator interface {
	// Supports reports whether Run knows every form in the plan.
	Supports(*query.Plan) bool
	// Run gives all that the plan asks for.
	Run(context.Context, access.Plan) (query.Answer, error)
}
