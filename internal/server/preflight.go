package server

import (
	"context"
	"crypto/tls"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"log/slog"
	"net"
	"net/http"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"syscall"
	"time"

	"chiron-mcp/internal/config"
	"chiron-mcp/internal/server/audit"
)

// Preflight holds why [Run] would not start, by subject. All nil means that it would.
type Preflight struct {
	Limits, Audit, Transport, Metrics, Traces error
}

// Rehearse makes the checks that [Run] starts with, and leaves nothing behind. It
// may run beside the server that it checks. Without a backend it skips the limits.
func Rehearse(ctx context.Context, cfg *config.Config, backend Backend) (p Preflight) {
	if backend != nil {
		p.Limits = checkOverrides(cfg.Limits, backend)
	}
	p.Audit = tryAuditLog(cfg.Audit)
	if h := cfg.HTTP; cfg.Transport == config.StreamableHTTP {
		scheme := "http"
		if h.TLSCertFile != "" {
			scheme = "https"
			_, p.Transport = loadCertificate(h)
		}
		if err := tryAddress(ctx, scheme, net.JoinHostPort(h.Host, strconv.Itoa(h.Port)), config.HealthPath, `{"status":"ok"`); err != nil {
			p.Transport = errors.Join(p.Transport, fmt.Errorf("cannot listen on CHIRON_MCP_HOST and CHIRON_MCP_PORT: %w", err))
		}
	}
	if cfg.MetricsAddress != "" {
		if err := tryAddress(ctx, "http", cfg.MetricsAddress, "/metrics", "chiron_mcp_"); err != nil {
			p.Metrics = fmt.Errorf("cannot listen on CHIRON_MCP_METRICS_ADDRESS: %w", err)
		}
	}
	stop, err := (&server{cfg: cfg, logger: slog.New(slog.DiscardHandler)}).startTraces()
	p.Traces = err
	if err == nil {
		stop()
	}
	return p
}

// tryAuditLog creates no log, which would belong to whoever ran the check.
func tryAuditLog(settings config.Audit) error {
	if _, err := os.Lstat(settings.Path); settings.Path == "" || !errors.Is(err, fs.ErrNotExist) {
		log, err := audit.Open(settings)
		if err != nil {
			return err
		}
		return log.Close()
	}
	dir := filepath.Dir(settings.Path)
	for _, err := os.Lstat(dir); errors.Is(err, fs.ErrNotExist) && dir != filepath.Dir(dir); _, err = os.Lstat(dir) {
		dir = filepath.Dir(dir)
	}
	probe, err := os.CreateTemp(dir, ".chiron-mcp-")
	if err != nil {
		return fmt.Errorf("cannot create the audit log %s (CHIRON_MCP_AUDIT_LOG) under %s: %w", settings.Path, dir, errors.Unwrap(err))
	}
	return errors.Join(probe.Close(), os.Remove(probe.Name()))
}

// tryAddress passes an address that is free, or on which a server of ours answers at path.
func tryAddress(ctx context.Context, scheme, address, path, sign string) error {
	listener, taken := net.Listen("tcp", address)
	if taken == nil {
		return listener.Close()
	}
	if !errors.Is(taken, syscall.EADDRINUSE) {
		return taken
	}
	request, err := http.NewRequestWithContext(ctx, http.MethodGet, scheme+"://"+address+path, nil)
	if err != nil {
		return taken
	}
	client := http.Client{
		Timeout:       2 * time.Second,
		CheckRedirect: func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse },
		// The certificate is for the public name, and the request holds nothing to protect.
		Transport: &http.Transport{DisableKeepAlives: true, TLSClientConfig: &tls.Config{InsecureSkipVerify: true}},
	}
	response, err := client.Do(request)
	if err != nil {
		return taken
	}
	defer response.Body.Close()
	if body, _ := io.ReadAll(io.LimitReader(response.Body, 1<<20)); !strings.Contains(string(body), sign) {
		return taken
	}
	return nil
}

func loadCertificate(settings config.HTTP) (tls.Certificate, error) {
	certificate, err := tls.LoadX509KeyPair(settings.TLSCertFile, settings.TLSKeyFile)
	if err != nil {
		err = fmt.Errorf("cannot load CHIRON_MCP_TLS_CERT_FILE and CHIRON_MCP_TLS_KEY_FILE: %w", err)
	}
	return certificate, err
}
