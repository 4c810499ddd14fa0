package server

import (
	"cmp"
	"context"
	"crypto/tls"
	"errors"
	"fmt"
	"log/slog"
	"net"
	"net/http"
	"net/url"
	"strconv"
	"time"

	"github.com/modelcontextprotocol/go-sdk/mcp"

	"chiron-mcp/internal/server/auth"
)

// serveHTTP stops listening when ctx ends, and lets the calls in flight finish.
func (s *server) serveHTTP(ctx context.Context) error {
	settings := s.cfg.HTTP
	web := s.newWebServer()
	scheme := "http"
	if settings.TLSCertFile != "" {
		certificate, err := loadCertificate(settings)
		if err != nil {
			return err
		}
		scheme, web.TLSConfig = "https", &tls.Config{Certificates: []tls.Certificate{certificate}, MinVersion: tls.VersionTLS12}
	}
	listener, err := net.Listen("tcp", net.JoinHostPort(settings.Host, strconv.Itoa(settings.Port)))
	if err != nil {
		return fmt.Errorf("cannot listen on CHIRON_MCP_HOST and CHIRON_MCP_PORT: %w", err)
	}
	defer listener.Close()

	port := strconv.Itoa(listener.Addr().(*net.TCPAddr).Port)
	local := (&url.URL{Scheme: scheme, Host: net.JoinHostPort(settings.Host, port), Path: settings.Path}).String()
	guard, err := auth.New(s.cfg, cmp.Or(settings.PublicURL, local))
	if err != nil {
		return err
	}
	gate := newGate(s, guard)
	defer gate.close()
	web.Handler = &endpoint{server: s, gate: gate, metadata: guard.Metadata(), sdk: s.protocolHandler()}

	failed := make(chan error, 1)
	go func() {
		if web.TLSConfig != nil {
			failed <- web.ServeTLS(listener, "", "")
		} else {
			failed <- web.Serve(listener)
		}
	}()
	s.logger.Info("listening", "url", local, "auth_mode", s.cfg.Auth.Mode)
	select {
	case err := <-failed:
		return err
	case <-ctx.Done():
		return s.drainHTTP(web)
	}
}

func (s *server) drainHTTP(web *http.Server) error {
	s.logger.Info("draining")
	ctx, cancel := context.WithTimeout(context.Background(), s.drainTime())
	defer cancel()
	if err := web.Shutdown(ctx); err != nil {
		return errors.Join(fmt.Errorf("requests were still open after %v", s.drainTime()), web.Close())
	}
	return nil
}

// requestTime is the most that one request may take, with its transfer.
func (s *server) requestTime() time.Duration { return s.cfg.Limits.CallTimeout + 2*time.Minute }

// newWebServer bounds what a slow or silent peer can hold.
func (s *server) newWebServer() *http.Server {
	return &http.Server{
		ReadHeaderTimeout: 10 * time.Second,
		ReadTimeout:       s.requestTime(),
		WriteTimeout:      s.requestTime(),
		IdleTimeout:       2 * time.Minute,
		MaxHeaderBytes:    64 << 10,
		ErrorLog:          slog.NewLogLogger(s.strangersLog.Handler(), slog.LevelWarn),
	}
}

func (s *server) protocolHandler() http.Handler {
	return mcp.NewStreamableHTTPHandler(func(*http.Request) *mcp.Server { return s.protocol }, &mcp.StreamableHTTPOptions{
		Stateless:           true,
		MaxRequestBodyBytes: s.largestMessage(),
		// The endpoint checks Host itself, and allows a local reverse proxy's.
		DisableLocalhostProtection: true,
	})
}
