package config

import (
	"strings"
	"time"
)

// Limits bound what one identity and one call may use.
type Limits struct {
	CallsPerMinute, ReplyBytesPerHour Allowance
	// These two also bound the calls that are served with strict counts.
	StrictCallsPerMinute, StrictCallsPerDay Allowance

	// CallMemory bounds the working memory of all calls together, and their replies until they are sent.
	CallMemory int64
	// StallTimeout is how long an HTTP client may leave its reply unread.
	StallTimeout time.Duration

	CallTimeout   time.Duration
	ArgumentBytes int64
	ArgumentDepth int

	ConcurrentQueries int
	CohortGroups      int
	CohortValues      int
	RegexLength       int
}

// Allowance is what each identity may use in a period. The tools in ByTool each
// have their own; all others share Default.
type Allowance struct {
	Default int64
	ByTool  map[string]int64
}

func readLimits(vars *variables) Limits {
	calls := Allowance{
		Default: int64(vars.integer("CALLS_PER_MINUTE", 12_000, 1)),
		ByTool:  readByTool(vars, "TOOL_CALLS_PER_MINUTE", "10", parseCount),
	}
	return Limits{
		CallsPerMinute:       calls,
		StrictCallsPerMinute: readStrictCalls(vars, calls),
		StrictCallsPerDay:    Allowance{Default: int64(vars.integer("STRICT_CALLS_PER_DAY", 300, 1))},
		ReplyBytesPerHour: Allowance{
			Default: vars.size("REPLY_BYTES_PER_HOUR", 2<<30, 1),
			ByTool:  readByTool(vars, "TOOL_REPLY_BYTES_PER_HOUR", "100MiB", parseSize),
		},
		CallMemory:   readCallMemory(vars),
		StallTimeout: vars.duration("STALL_TIMEOUT", 15*time.Second, time.Hour),
		// Under the 60 s after which common clients give up, so that they get our error.
		CallTimeout:       vars.duration("CALL_TIMEOUT", 50*time.Second, time.Hour),
		ArgumentBytes:     vars.size("MAX_ARGUMENT_BYTES", 1<<20, 1),
		ArgumentDepth:     vars.integer("MAX_ARGUMENT_DEPTH", 32, 1),
		ConcurrentQueries: vars.integer("MAX_CONCURRENT_QUERIES", 8, 1),
		CohortGroups:      vars.integer("MAX_COHORT_GROUPS", 64, 1),
		CohortValues:      vars.integer("MAX_COHORT_VALUES", 20_000, 1),
		RegexLength:       vars.integer("MAX_REGEX_LENGTH", 1000, 1),
	}
}

// readStrictCalls gives 30 calls a minute, unless the operator has set any limit
// that applies: the strict one, the general one, or a tool's own.
func readStrictCalls(vars *variables, calls Allowance) Allowance {
	fallback := 30
	if vars.text("CALLS_PER_MINUTE", "") != "" {
		fallback = max(int(calls.Default), 1)
	}
	return Allowance{Default: int64(vars.integer("STRICT_CALLS_PER_MINUTE", fallback, 1)), ByTool: calls.ByTool}
}

func readByTool(vars *variables, name, example string, parse func(string) (int64, bool)) map[string]int64 {
	byTool := map[string]int64{}
	for _, item := range vars.list(name) {
		tool, text, _ := strings.Cut(item, "=")
		tool = strings.TrimSpace(tool)
		amount, ok := parse(strings.TrimSpace(text))
		if _, repeated := byTool[tool]; !ok || amount < 1 || tool == "" || repeated {
			vars.reject(name, "a comma-separated list such as chiron_export_table="+example+", with each tool once")
			return nil
		}
		byTool[tool] = amount
	}
	return byTool
}
