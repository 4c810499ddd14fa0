// Package server serves a [Backend] over MCP, on stdio or Streamable HTTP.
//
// The backend's tools and resources are registered with the SDK. One middleware gives
// each identity its own lists. Another takes every call and read along one path:
//
//	request id -> limits -> deadline, progress -> handler -> memory, reply budget -> audit -> reply
package server

import (
	"context"
	"fmt"
	"log/slog"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"github.com/modelcontextprotocol/go-sdk/mcp"
	"go.opentelemetry.io/otel/trace"

	"chiron-mcp/internal/call"
	"chiron-mcp/internal/config"
	"chiron-mcp/internal/server/audit"
)

// listsPerMinute bounds an identity's list requests, which read the metadata
// but are not calls.
const listsPerMinute = 6000

type server struct {
	cfg     *config.Config
	backend Backend
	logger  *slog.Logger
	// strangersLog is for what anybody who can reach the port can cause.
	strangersLog *slog.Logger

	calls, strictCalls, strictDaily, lists, replyBytes *Meter
	metrics                                            *metrics

	memory *call.Budget
	// tracer is nil when traces are off.
	tracer       trace.Tracer
	lastHealth   lastHealth
	lastLogCheck lastLogCheck

	protocol *mcp.Server
	// register has a function for each tool's name, which registers it with the SDK once.
	register map[string]func()
	// These are watched only on stdio, which has one identity.
	shownTools     shownList[*mcp.Tool]
	shownResources shownList[*mcp.Resource]

	audit *audit.Log
	// unrecorded counts the calls whose audit records failed, since the last gap record.
	unrecorded atomic.Int64
	gapMu      sync.Mutex
}

// Run serves until ctx ends or, on stdio, the input does. Both are a clean end.
func Run(ctx context.Context, cfg *config.Config, backend Backend, streams Streams, logger *slog.Logger) error {
	if err := cfg.RequireUsername(); err != nil {
		return err
	}
	for _, warning := range cfg.Warnings {
		logger.Warn(warning)
	}
	if err := checkOverrides(cfg.Limits, backend); err != nil {
		return err
	}
	auditLog, err := audit.Open(cfg.Audit)
	if err != nil {
		return err
	}
	defer auditLog.Close()
	if err := auditLog.BeginKey(); err != nil {
		return fmt.Errorf("cannot write the audit log %s (CHIRON_MCP_AUDIT_LOG): %w", cfg.Audit.Path, err)
	}

	s := &server{
		audit:        auditLog,
		cfg:          cfg,
		backend:      backend,
		logger:       logger,
		strangersLog: rationed(logger),
		calls:        NewMeter(cfg.Limits.CallsPerMinute, time.Minute),
		strictCalls:  NewMeter(cfg.Limits.StrictCallsPerMinute, time.Minute),
		strictDaily:  NewMeter(cfg.Limits.StrictCallsPerDay, 24*time.Hour),
		lists:        NewMeter(config.Allowance{Default: listsPerMinute}, time.Minute),
		replyBytes:   NewMeter(cfg.Limits.ReplyBytesPerHour, time.Hour),
		// A call waits long enough to outlast a reply whose reader has stalled.
		memory: call.NewBudget(cfg.Limits.CallMemory, cfg.Limits.StallTimeout*3/2),
	}
	stopMetrics, err := s.serveMetrics()
	if err != nil {
		return err
	}
	defer stopMetrics()
	stopTraces, err := s.startTraces()
	if err != nil {
		return err
	}
	defer stopTraces()
	s.startProtocol()
	if cfg.Transport == config.StreamableHTTP {
		return s.serveHTTP(ctx)
	}
	return s.serveStdio(ctx, streams)
}

// checkOverrides refuses a limit on a misspelt tool, which would limit nothing.
func checkOverrides(settings config.Limits, backend Backend) error {
	for variable, allowance := range map[string]config.Allowance{
		"CHIRON_MCP_TOOL_CALLS_PER_MINUTE":     settings.CallsPerMinute,
		"CHIRON_MCP_TOOL_REPLY_BYTES_PER_HOUR": settings.ReplyBytesPerHour,
	} {
		for tool := range allowance.ByTool {
			if !slices.ContainsFunc(backend.Tools(), func(t Tool) bool { return t.Name == tool }) {
				return fmt.Errorf("%s names %q, which is not a tool of this server: correct or remove it", variable, tool)
			}
		}
	}
	return nil
}

// largestMessage leaves room above the argument limit, so that most oversized
// calls get that limit's refusal, and an audit record.
func (s *server) largestMessage() int64 { return s.cfg.Limits.ArgumentBytes + 3<<20 }

// drainTime is how long an ending server waits for calls in flight.
func (s *server) drainTime() time.Duration { return s.cfg.Limits.CallTimeout + 10*time.Second }
