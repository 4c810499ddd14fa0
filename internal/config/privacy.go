package config

import "path/filepath"

// Privacy is what a deployment withholds beyond Chiron's own rules.
type Privacy struct {
	// StrictCounts adds noise to every count at the level agg, from CountKey.
	StrictCounts bool
	CountKey     string
	// OwnCountKeyPath is where the server keeps a key of its own, if CountKey is empty.
	// It is empty if the user has no home.
	OwnCountKeyPath string
	// SpansInYears refuses days between PHI dates below the level phi.
	SpansInYears bool
	// ShowAgesOver89 leaves ages, and the years of PHI dates, uncapped below the level phi.
	ShowAgesOver89 bool
}

func readPrivacy(vars *variables, auth AuthMode) Privacy {
	privacy := Privacy{
		StrictCounts:   choice(vars, "COUNT_PRIVACY", "strict", "chiron") == "strict",
		CountKey:       vars.key("COUNT_KEY"),
		SpansInYears:   choice(vars, "PHI_SPANS", "days", "years") == "years",
		ShowAgesOver89: choice(vars, "AGES_OVER_89", "grouped", "shown") == "shown",
	}
	if dir := stateDirectory(vars); dir != "" {
		privacy.OwnCountKeyPath = filepath.Join(dir, "chiron-mcp", "count_key")
	}
	// Replicas that each made a key would give independent noise, which averages away.
	if privacy.StrictCounts && privacy.CountKey == "" && auth != AuthNone {
		vars.failf("COUNT_KEY", "is required with authentication: make one with `openssl rand -hex 32`, keep it secret, and give every replica the same")
	}
	return privacy
}
