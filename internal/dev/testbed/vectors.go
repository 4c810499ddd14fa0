package testbed

import (
	"context"
	"fmt"
	"os"
	"sync"
	"testing"

	"github.com/jackc/pgx/v5"

	"chiron-mcp/internal/demo/localpg"
)

// startVectorServer gives nil if no PostgreSQL here has pgvector.
var startVectorServer = sync.OnceValues(func() (*localpg.Server, error) {
	ctx := context.Background()
	if dir := os.Getenv("CHIRON_TEST_PGVECTOR"); dir != "" {
		server, err := localpg.Start(ctx, localpg.Options{BinDir: dir, Settings: map[string]string{"max_connections": "300"}})
		if err == nil {
			cleanUps.Store("PostgreSQL with pgvector", server.Close)
		}
		return server, err
	}
	server, err := startServer()
	if err != nil {
		return nil, err
	}
	conn, err := pgx.Connect(ctx, server.URL("postgres"))
	if err != nil {
		return nil, err
	}
	defer conn.Close(ctx)
	if found, err := conn.Exec(ctx, "SELECT FROM pg_available_extensions WHERE name = 'vector'"); err != nil || found.RowsAffected() == 0 {
		return nil, err
	}
	return server, nil
})

// VectorDatabase is [Database] on a server that has pgvector: the one whose programs
// are in CHIRON_TEST_PGVECTOR or else, if it has it, the shared one.
func VectorDatabase(t testing.TB) string {
	t.Helper()
	needMain(t)
	server, err := startVectorServer()
	if check(t, err); server == nil {
		Unavailable(t, "PostgreSQL lacks pgvector, and CHIRON_TEST_PGVECTOR names no other")
	}
	url, err := server.CreateDatabase(t.Context(), fmt.Sprint("vectors_", databases.Add(1)))
	check(t, err)
	return url
}
