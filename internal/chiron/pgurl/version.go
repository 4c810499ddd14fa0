package pgurl

import (
	"cmp"
	"context"
	"fmt"

	"github.com/jackc/pgx/v5/pgconn"
)

// leastVersion is the oldest PostgreSQL that is supported. It is the first that can read a part of a table by its pages.
const leastVersion = 14

// CheckVersion connects to a server, and fails if its PostgreSQL is too old.
func CheckVersion(ctx context.Context, url string) error {
	config, err := Parse(url)
	if err != nil {
		return err
	}
	conn, err := pgconn.ConnectConfig(ctx, &config.ConnConfig.Config)
	if err != nil {
		return fmt.Errorf("%s: %s", Describe(url), cmp.Or(Failure(err), "the connection failed"))
	}
	defer conn.Close(ctx)
	version := conn.ParameterStatus("server_version")
	var major int
	_, err = fmt.Sscanf(version, "%d", &major)
	if err != nil || major < leastVersion {
		return fmt.Errorf("%s runs PostgreSQL %q: upgrade it to %d or later", Describe(url), version, leastVersion)
	}
	return nil
}
