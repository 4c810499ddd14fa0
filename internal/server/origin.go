package server

import (
	"context"
	"sync/atomic"

	"chiron-mcp/internal/server/audit"
)

// origin is what a transport knows of the requests that it carries.
type origin struct {
	user string
	// alive ends when nobody waits for the answers. The SDK passes on a
	// transport's context values, but not its cancellation.
	alive context.Context
	// peer is zero on stdio.
	peer peer
	// traceparent is that HTTP header.
	traceparent string
	// firstID, if set, is the id already sent in the X-Request-ID header.
	firstID     string
	firstIDUsed atomic.Bool
	tickets     tickets
}

type originKey struct{}

func withOrigin(ctx context.Context, o *origin) context.Context {
	return context.WithValue(ctx, originKey{}, o)
}

func originOf(ctx context.Context) *origin { return ctx.Value(originKey{}).(*origin) }

// nextID gives each call of a batch its own id.
func (o *origin) nextID() string {
	if o.firstID != "" && !o.firstIDUsed.Swap(true) {
		return o.firstID
	}
	return audit.NewRequestID()
}
