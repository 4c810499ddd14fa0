package app

import (
	"cmp"
	"context"
	"io"
	"log/slog"

	"github.com/modelcontextprotocol/go-sdk/mcp"

	"chiron-mcp/internal/server"
	"chiron-mcp/internal/version"
)

// Connect serves one client in this process, over pipes, so that its calls get the
// same limits and audit records as any other's. The settings must be for stdio.
// Stop ends the session, and returns the server's error.
func (s *Service) Connect(ctx context.Context, logger *slog.Logger) (session *mcp.ClientSession, stop func() error, err error) {
	serverIn, clientOut := io.Pipe()
	clientIn, serverOut := io.Pipe()
	served := make(chan error, 1)
	go func() {
		served <- server.Run(ctx, s.Config, s, server.Streams{In: serverIn, Out: serverOut}, logger)
		serverIn.Close()
		serverOut.Close()
	}()
	stopServer := func() error {
		clientOut.Close()
		clientIn.Close()
		return <-served
	}
	client := mcp.NewClient(&mcp.Implementation{Name: "chiron-mcp-call", Version: version.Version}, nil)
	session, err = client.Connect(ctx, &mcp.IOTransport{Reader: clientIn, Writer: clientOut, MaxLineLength: -1}, nil)
	if err != nil {
		return nil, nil, cmp.Or(stopServer(), err)
	}
	return session, func() error {
		session.Close()
		return stopServer()
	}, nil
}
