package app

import (
	"cmp"
	"context"
	"fmt"
	"net"
	"net/url"
	"slices"
	"strconv"
	"strings"

	"chiron-mcp/internal/catalog/dictionary"
	"chiron-mcp/internal/config"
	"chiron-mcp/internal/server"
	"chiron-mcp/internal/server/auth"
)

// sayServing says how the server would run, and why it would not. Backend is nil
// if it could not be opened.
func (c *command) sayServing(ctx context.Context, cfg *config.Config, backend server.Backend) {
	checks := server.Rehearse(ctx, cfg, backend)
	c.sayCheck("transport", describeTransport(cfg), checks.Transport)
	c.say("auth", describeAuth(cfg))
	// Start-up does without the issuer, which may be down for a moment.
	if settings := cfg.Auth.OAuth; cfg.IdentityFromToken() && settings.IntrospectionURL == "" {
		if err := auth.ProbeIssuer(ctx, settings); err != nil {
			c.say("warning", "No token can be checked, because the issuer's keys cannot be fetched: "+strings.ReplaceAll(err.Error(), "\n", "; "))
		}
	}
	chain := "keyed"
	if cfg.Audit.Key == "" {
		chain = "not keyed"
	}
	if !cfg.Audit.Sync {
		chain += ", not synced"
	}
	c.sayCheck("audit log", fmt.Sprintf("ok: %s, %s", cfg.Audit.Path, chain), checks.Audit)
	if cfg.MetricsAddress != "" {
		c.sayCheck("metrics", "ok: http://"+cfg.MetricsAddress+"/metrics", checks.Metrics)
	}
	if collector, err := url.Parse(cfg.Traces.Endpoint); err == nil && collector.Host != "" {
		c.sayCheck("traces", "sent to "+collector.Host, checks.Traces)
	}
	if backend != nil {
		c.sayCheck("limits", fmt.Sprintf("ok: %d calls a minute for each identity, and %v for each call; %d MiB for all calls together",
			cfg.Limits.CallsPerMinute.Default, cfg.Limits.CallTimeout, cfg.Limits.CallMemory>>20), checks.Limits)
	}
	c.say("privacy", describePrivacy(cfg))
}

func describeTransport(cfg *config.Config) string {
	if cfg.Transport == config.Stdio {
		return string(cfg.Transport)
	}
	h, scheme := cfg.HTTP, "http"
	if h.TLSCertFile != "" {
		scheme = "https"
	}
	text := fmt.Sprintf("%s on %s://%s%s", cfg.Transport, scheme, net.JoinHostPort(h.Host, strconv.Itoa(h.Port)), h.Path)
	if h.PublicURL != "" {
		text += ", published as " + h.PublicURL
	}
	if len(h.TrustedProxies) > 0 {
		text += fmt.Sprintf(", behind the proxies %v", h.TrustedProxies)
	}
	return text
}

func describeAuth(cfg *config.Config) string {
	switch o := cfg.Auth.OAuth; {
	case cfg.IdentityFromToken():
		return fmt.Sprintf("oauth: tokens from %s for %s, with the scopes %v and the user in the claim %s",
			o.Issuer, cmp.Or(o.Audience, cfg.HTTP.PublicURL, "the server's own URL"), o.Scopes, o.UserClaim)
	case cfg.Auth.Mode == config.AuthAPIKey:
		return "api-key: whoever has the key is the user"
	case cfg.Transport == config.Stdio:
		return "none: whoever starts the server is the user"
	}
	return "none: every account on this machine can call"
}

func describePrivacy(cfg *config.Config) string {
	counts, spans := fmt.Sprintf("exact, and masked from 1 to %d", cfg.MaskLimit), "days"
	if cfg.StrictCounts {
		counts = "strict: noisy, rounded, and masked when small"
	}
	if cfg.SpansInYears {
		spans = "years"
	}
	ages := "grouped"
	if cfg.ShowAgesOver89 {
		ages = "shown"
	}
	return fmt.Sprintf("the ceiling is %s; counts at agg are %s; spans between PHI dates are in %s; ages over 89 are %s", cfg.Ceiling, counts, spans, ages)
}

// warnOfExactCounts names those who would be served at agg without strict counts.
func (c *command) warnOfExactCounts(ctx context.Context, service *Service) error {
	cfg := service.Config
	if cfg.StrictCounts {
		return nil
	}
	grants, err := service.Metadata.Grants(ctx)
	var users []string
	for _, grant := range grants {
		served := grant.Active && service.Datasets[grant.Dataset] != nil && service.Policy.Serves(grant.Dataset) &&
			(cfg.IdentityFromToken() || grant.User == cfg.Username)
		if served && (grant.Level == "agg" || cfg.Ceiling == "agg") {
			users = append(users, grant.User)
		}
	}
	slices.Sort(users)
	if len(users) > 0 {
		c.say("warning", "Counts are exact, so two of them can give a masked one away, and these users are served at the level agg: "+
			strings.Join(firstFew(slices.Compact(users)), ", ")+". Set CHIRON_MCP_COUNT_PRIVACY=strict, which is the default.")
	}
	return err
}

// sayUnflagged names the concepts that are served as PHI although Chiron does not flag them.
func (c *command) sayUnflagged(service *Service) {
	for _, dataset := range c.datasets {
		ids := dictionary.Unflagged(dataset.Catalog)
		if ids != nil && service.Policy.Serves(dataset.Catalog.ID) {
			c.say("privacy", fmt.Sprintf("%s: served as PHI, because they look like identifiers that Chiron does not flag: %s",
				dataset.Catalog.ID, strings.Join(firstFew(ids), ", ")))
		}
	}
}
