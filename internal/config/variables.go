package config

import (
	"fmt"
	"maps"
	"os"
	"slices"
	"strings"

	"github.com/agnivade/levenshtein"
)

const prefix = "CHIRON_MCP_"

// chironNames are Chiron's own names for the settings that we share with it,
// so that one environment can serve both. Ours wins.
var chironNames = map[string][]string{
	"SCHEMA_PREFIX": {"CHIRON_POSTGRES_SCHEMA_NAME_PREPEND"},
	"MASK_LIMIT":    {"CHIRON_AGG_SUBJECT_COUNT_MIN_LIMIT"},
	"CROSSTABS":     {"CHIRON_SHOW_ANALYSIS_VIEW"},
	"TIME_ZONE":     {"CHIRON_TIME_ZONE", "TIME_ZONE"},
	"USE_TZ":        {"CHIRON_USE_TZ", "USE_TZ"},
}

// variables hands out settings by their names less the prefix, and collects
// what is wrong with them.
type variables struct {
	values   map[string]string
	known    map[string]bool
	problems []error
	warnings []string
}

func newVariables(environ []string, envFile string) (*variables, error) {
	values := map[string]string{}
	if envFile != "" {
		var err error
		if values, err = readEnvFile(envFile); err != nil {
			return nil, err
		}
	}
	for _, pair := range environ {
		if name, value, _ := strings.Cut(pair, "="); strings.TrimSpace(value) != "" {
			values[name] = value
		}
	}
	return &variables{values: values, known: map[string]bool{}}, nil
}

// lookup returns a setting's trimmed value and the variable that gave it.
func (v *variables) lookup(name string) (value, variable string) {
	v.known[prefix+name] = true
	for _, variable := range append([]string{prefix + name}, chironNames[name]...) {
		if value := strings.TrimSpace(v.values[variable]); value != "" {
			return value, variable
		}
	}
	return "", prefix + name
}

func (v *variables) text(name, fallback string) string {
	if value, _ := v.lookup(name); value != "" {
		return value
	}
	return fallback
}

// secret reads a setting that may also come from the file named by NAME_FILE.
func (v *variables) secret(name string) string {
	value, path := v.text(name, ""), v.text(name+"_FILE", "")
	if path == "" {
		return value
	}
	if value != "" {
		v.failf(name, "and %s%s_FILE are both set: keep one", prefix, name)
		return value
	}
	content, err := ReadSecret(path)
	if err != nil {
		v.failf(name+"_FILE", "%v", err)
	}
	return content
}

// reject reports a value that is not what the setting takes. It quotes the
// value, so it is not for secrets.
func (v *variables) reject(name, want string) {
	value, _ := v.lookup(name)
	v.failf(name, "must be %s, not %q", want, value)
}

func (v *variables) failf(name, format string, args ...any) {
	_, variable := v.lookup(name)
	v.problems = append(v.problems, fmt.Errorf("%s %s", variable, fmt.Sprintf(format, args...)))
}

func (v *variables) warnf(name, format string, args ...any) {
	v.warnings = append(v.warnings, prefix+name+" "+fmt.Sprintf(format, args...))
}

// warnOfUnknown must run after every setting has been read.
func (v *variables) warnOfUnknown() {
	const furthestTypo = 3
	for _, variable := range slices.Sorted(maps.Keys(v.values)) {
		name, ours := strings.CutPrefix(strings.ToUpper(variable), prefix)
		if !ours || v.known[variable] {
			continue
		}
		distance := func(known string) int { return levenshtein.ComputeDistance(prefix+name, known) }
		nearest := slices.MinFunc(slices.Sorted(maps.Keys(v.known)), func(a, b string) int { return distance(a) - distance(b) })
		warning := variable + " is not a setting and is ignored"
		if distance(nearest) <= furthestTypo {
			warning += "; did you mean " + nearest + "?"
		}
		v.warnings = append(v.warnings, warning)
	}
}

// userDirectory finds a per-user directory in the given environment, and only
// then in the process's own.
func (v *variables) userDirectory(variable string) string {
	if dir := v.values[variable]; dir != "" {
		return dir
	}
	return os.Getenv(variable)
}

// fromFile reports whether a secret, already read, was given by NAME_FILE.
func (v *variables) fromFile(name string) bool {
	return v.known[prefix+name+"_FILE"] && v.text(name+"_FILE", "") != ""
}
