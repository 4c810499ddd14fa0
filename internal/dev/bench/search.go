package main

import (
	"context"
	"encoding/json"
	"errors"
	"log/slog"
	"os"
	"path/filepath"

	"chiron-mcp/generator/kit"
	"chiron-mcp/internal/app"
	"chiron-mcp/internal/args"
	"chiron-mcp/internal/call"
	"chiron-mcp/internal/config"
	"chiron-mcp/internal/demo/localpg"
	"chiron-mcp/internal/demo/synthetic"
)

// measureSearch measures chiron_search_text on a private PostgreSQL. If the installed one
// lacks pgvector, CHIRON_TEST_PGVECTOR names the programs of one that has it.
func measureSearch(ctx context.Context, what string) error {
	measures := map[string]func(context.Context, *localpg.Server) error{"recall": recall, "scale": scale}
	if measures[what] == nil {
		return errors.New("--search takes recall or scale")
	}
	server, err := localpg.Start(ctx, localpg.Options{BinDir: os.Getenv("CHIRON_TEST_PGVECTOR"), Settings: map[string]string{"shared_buffers": "1GB"}})
	if err != nil {
		return err
	}
	defer server.Close()
	return measures[what](ctx, server)
}

// searchSite is a deployment of one dataset, whose tools are called in this process.
type searchSite struct {
	*app.Service
	dataset string
}

// installSearch loads a deployment, embeds some of its concepts and serves it.
func installSearch(ctx context.Context, server *localpg.Server, deployment synthetic.Deployment, datasets []kit.Dataset, environ []string, concepts ...string) (*searchSite, error) {
	metadata, warehouse := filepath.Join(server.Dir(), "metadata.sqlite3"), server.URL("postgres")
	store, err := server.CreateDatabase(ctx, "vectors")
	if err := errors.Join(err, deployment.WriteMetadata(ctx, metadata), deployment.WriteWarehouse(ctx, warehouse)); err != nil {
		return nil, err
	}
	environ = append(environ, "CHIRON_MCP_METADATA_DB="+metadata, "CHIRON_MCP_WAREHOUSE_URL="+warehouse,
		"CHIRON_MCP_VECTOR_URL="+store, "CHIRON_MCP_MAX_ACCESS_LEVEL=phi")
	embed := app.Process{Args: append([]string{"embed", "--allow-phi", "--concept"}, concepts...), Environ: environ, Stdout: os.Stderr, Stderr: os.Stderr}
	if app.Run(ctx, embed, datasets...) != 0 {
		return nil, errors.New("embed failed")
	}
	cfg, err := config.Load(environ, "")
	if err != nil {
		return nil, err
	}
	service, err := app.Open(ctx, app.Options{Config: cfg, Datasets: datasets, Logger: slog.Default()})
	return &searchSite{service, deployment.Datasets[0].ID}, err
}

// search returns the snippets of a page.
func (s *searchSite) search(ctx context.Context, user, mode, query string, limit int) (snippets []string, err error) {
	arguments, err := json.Marshal(map[string]any{"dataset_id": s.dataset, "mode": mode, "query": query, "limit": limit})
	if err != nil {
		return nil, err
	}
	answer, err := s.Call(ctx, user, "chiron_search_text", args.Parse(arguments), &call.Trace{})
	if err != nil {
		return nil, err
	}
	var reply struct{ Results []struct{ Snippet string } }
	if err := json.Unmarshal(answer.Body, &reply); err != nil {
		return nil, err
	}
	for _, hit := range reply.Results {
		snippets = append(snippets, hit.Snippet)
	}
	return snippets, nil
}
