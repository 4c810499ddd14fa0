package pgurl_test

import (
	"testing"

	"chiron-mcp/internal/chiron/pgurl"
)

func TestWithoutPassword(t *testing.T) {
	for source, want := range map[string]string{
		"postgresql+psycopg2://ann:p@ss:w/d@a:1,b:2/db?sslmode=require": "postgresql://ann@a:1,b:2/db?sslmode=require",
		"postgres://db/meta?password=x&sslpassword=y":                   "postgresql://db/meta",
		"postgresql://ann:secret@/meta?host=/run/pg":                    "postgresql://ann@/meta?host=/run/pg",
		"site.sqlite3": "site.sqlite3",
	} {
		if got := pgurl.WithoutPassword(source); got != want {
			t.Errorf("%s gave %s, want %s", source, got, want)
		}
	}
}
