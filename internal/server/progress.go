package server

import (
	"context"
	"fmt"
	"time"

	"github.com/modelcontextprotocol/go-sdk/mcp"
)

const progressInterval = time.Second

// reportProgress tells a client that gave a token that its call still runs.
// PostgreSQL cannot say how much is left, so progress is seconds, with no total.
// Nothing is sent once stop has returned.
func reportProgress(ctx context.Context, session *mcp.ServerSession, token any) (stop func()) {
	if token == nil {
		return func() {}
	}
	finished, stopped := make(chan struct{}), make(chan struct{})
	go func() {
		defer close(stopped)
		ticker := time.NewTicker(progressInterval)
		defer ticker.Stop()
		for elapsed := progressInterval; ; elapsed += progressInterval {
			select {
			case <-finished:
				return
			case <-ticker.C:
			}
			progress := &mcp.ProgressNotificationParams{
				ProgressToken: token,
				Progress:      elapsed.Seconds(),
				Message:       fmt.Sprintf("Still running after %v.", elapsed),
			}
			if session.NotifyProgress(ctx, progress) != nil {
				return
			}
		}
	}()
	return func() {
		close(finished)
		<-stopped
	}
}
