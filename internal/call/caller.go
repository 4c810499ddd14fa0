package call

import "context"

// Caller is what the layers that spend shared resources know of the call they work for.
type Caller struct {
	// Account is whose share of the query slots the call uses. It is empty if the
	// server has only one identity, which may then use them all.
	Account string
	// Memory is what [Reserve] counts against. It is nil for work that has no bound.
	Memory *Hold
}

type callerKey struct{}

// WithCaller returns a context for work on behalf of the caller.
func WithCaller(ctx context.Context, caller Caller) context.Context {
	return context.WithValue(ctx, callerKey{}, caller)
}

// CallerOf returns one without limits for work that is no call.
func CallerOf(ctx context.Context) Caller {
	caller, _ := ctx.Value(callerKey{}).(Caller)
	return caller
}
