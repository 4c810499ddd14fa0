package config

// Privacy is what a deployment withholds beyond Chiron's own rules.
type Privacy struct {
	// StrictCounts adds noise to every count at the level agg, from CountKey.
	StrictCounts bool
	CountKey     string
	// SpansInYears refuses days between PHI dates below the level phi.
	SpansInYears bool
}

func readPrivacy(vars *variables) Privacy {
	privacy := Privacy{
		StrictCounts: choice(vars, "COUNT_PRIVACY", "chiron", "strict") == "strict",
		CountKey:     vars.key("COUNT_KEY"),
		SpansInYears: choice(vars, "PHI_SPANS", "days", "years") == "years",
	}
	switch {
	case privacy.StrictCounts && privacy.CountKey == "":
		vars.failf("COUNT_KEY", "is required with %sCOUNT_PRIVACY=strict: make one with `openssl rand -hex 32`, keep it secret, and give every replica the same", prefix)
	case !privacy.StrictCounts && privacy.CountKey != "":
		vars.warnf("COUNT_KEY", "has no effect, and counts are exact, until %sCOUNT_PRIVACY is strict", prefix)
	}
	return privacy
}
