package config

import (
	"maps"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
)

// A Given is a variable that [Load] would use.
type Given struct {
	Name string
	// Value is empty for a secret. A path is absolute.
	Value string
	// InFile means that it comes from the env file, and not from the environment.
	InFile bool
	// Relative means that it was written as a path from the working directory.
	Relative bool
}

var urlPassword = regexp.MustCompile(`(?i)://[^/@]*:.*@|password=`)

// Givens lists the settings that have a value, by name, for a process that is to
// be started elsewhere with the same.
func Givens(environ []string, envFile string) ([]Given, error) {
	vars, err := newVariables(environ, envFile)
	if err != nil {
		return nil, err
	}
	if _, err := read(vars); err != nil {
		return nil, err
	}
	var givens []Given
	for _, name := range slices.Sorted(maps.Keys(vars.values)) {
		value := strings.TrimSpace(vars.values[name])
		if value == "" || !vars.known[name] || name == "HOME" || name == "LOCALAPPDATA" {
			continue
		}
		given := Given{Name: name, Value: value, InFile: vars.lines[name].value == vars.values[name]}
		switch isURL := strings.Contains(value, "://"); {
		case urlPassword.MatchString(value), vars.known[name+"_FILE"] && !isURL && !namesPath(name), strings.HasSuffix(name, "_HEADERS"):
			given.Value = ""
		case namesPath(name) && !isURL && !filepath.IsAbs(value):
			given.Relative = true
			if given.Value, err = filepath.Abs(value); err != nil {
				return nil, err
			}
		}
		givens = append(givens, given)
	}
	return givens, nil
}
