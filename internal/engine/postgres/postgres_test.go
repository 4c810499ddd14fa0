package postgres_test

import (
	"testing"
	"time"

	"chiron-mcp/generator/kit"
	"chiron-mcp/internal/dev/mcptest"
	"chiron-mcp/internal/dev/testbed"
	"chiron-mcp/internal/engine/enginetest"
	"chiron-mcp/internal/engine/postgres"
)

func TestMain(m *testing.M) { testbed.Main(m) }

func TestEvaluator(t *testing.T) {
	site := testbed.Install(t, enginetest.Deployment())
	warehouse, err := postgres.New(t.Context(), postgres.Options{URL: site.Warehouse, Timeout: time.Minute, ConcurrentQueries: 1})
	if err != nil {
		t.Fatal(err)
	}
	defer warehouse.Close()
	reader, err := warehouse.Open(t.Context(), &mcptest.Generate(t, site, kit.Overrides{})[0], nil)
	if err != nil {
		t.Fatal(err)
	}
	enginetest.Run(t, reader.Catalog, reader)
}
