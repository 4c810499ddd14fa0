package auth

import (
	"context"
	"errors"

	"chiron-mcp/internal/config"
)

// ProbeIssuer fetches the issuer's keys, as the first signed token would.
func ProbeIssuer(ctx context.Context, settings config.OAuth) error {
	provider := newIssuer(settings)
	defer provider.client.CloseIdleConnections()
	keys, err := provider.fetchKeys(ctx)
	if err == nil && len(keys) == 0 {
		return errors.New("it publishes no signing key that this server can use")
	}
	return err
}
