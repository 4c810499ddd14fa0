package config

import (
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/agnivade/levenshtein"
)

// commonNames are settings whose names, less the prefix, other programs use too.
// In the environment they are no sign of a forgotten prefix.
var commonNames = []string{"PATH", "HOST", "PORT", "USERNAME", "LOG_LEVEL", "API_KEY", "PUBLIC_URL", "ALLOWED_HOSTS", "ALLOWED_ORIGINS"}

// warnOfUnused tells of each line of the env file that has no effect, and of each
// variable that was evidently meant for us. It must run after every setting has been read.
func (v *variables) warnOfUnused() {
	for _, variable := range slices.Sorted(maps.Keys(v.values)) {
		line, inFile := v.lines[variable]
		subject := variable
		if inFile {
			subject = fmt.Sprintf("%s, on line %d of the env file,", variable, line.number)
		}
		switch winner := v.overrider(variable); {
		case inFile && winner != "":
			v.warnings = append(v.warnings, subject+" is overridden by "+winner)
		case v.known[variable]:
		case inFile && strings.Trim(line.value, "=") == "" && !v.meantForUs(variable):
			// What looks like a name may be a stray secret that ends in =.
			v.warnings = append(v.warnings, fmt.Sprintf("line %d of the env file sets nothing and is ignored", line.number))
		case inFile || v.meantForUs(variable):
			v.warnings = append(v.warnings, subject+" is not a setting and is ignored"+v.suggestion(variable))
		}
	}
}

// overrider names what gives a line's setting another value, if anything does.
func (v *variables) overrider(variable string) string {
	written := strings.TrimSpace(v.lines[variable].value)
	if written == "" || !v.known[variable] {
		return ""
	}
	if strings.TrimSpace(v.values[variable]) != written {
		return "the environment"
	}
	for name, aliases := range chironNames {
		if value, winner := v.lookup(name); slices.Contains(aliases, variable) && value != written {
			return winner
		}
	}
	return ""
}

// meantForUs also knows a name that lacks the prefix, because systemd and Docker
// read an env file themselves.
func (v *variables) meantForUs(variable string) bool {
	if strings.HasPrefix(strings.ToUpper(variable), prefix) {
		return true
	}
	name := strings.TrimPrefix(variable, "CHIRON_")
	return v.known[prefix+name] && v.values[prefix+name] == "" && !slices.Contains(commonNames, name)
}

func (v *variables) suggestion(variable string) string {
	name := strings.TrimPrefix(strings.TrimPrefix(strings.ToUpper(variable), "CHIRON_"), "MCP_")
	distance := func(s Setting) int { return levenshtein.ComputeDistance(name, strings.TrimPrefix(s.Name, prefix)) }
	nearest := slices.MinFunc(v.listed(), func(a, b Setting) int { return distance(a) - distance(b) })
	if furthestTypo := min(3, len(name)/3); distance(nearest) <= furthestTypo {
		return "; did you mean " + nearest.Name + "?"
	}
	if strings.HasPrefix(name, "PG") || strings.HasSuffix(name, "_PROXY") || strings.HasPrefix(name, "SSL_CERT_") || strings.HasPrefix(name, "GOMEM") {
		return "; it works only in the process's own environment"
	}
	return ""
}

// failure is nil if no setting is wrong. It includes the warnings, since an
// ignored line is often why a setting is missing.
func (v *variables) failure() error {
	err := errors.Join(v.problems...)
	if err == nil || len(v.warnings) == 0 {
		return err
	}
	return fmt.Errorf("%w\nwarning: %s", err, strings.Join(v.warnings, "\nwarning: "))
}
