package config

import (
	"cmp"
	"fmt"
	"maps"
	"os"
	"slices"
	"strings"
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
	// prefix is empty for a program that gives each name in full.
	prefix string
	values map[string]string
	// lines are the env file's, whether or not the environment overrides them.
	lines map[string]line
	// known holds every variable that was asked for, under any of its names.
	known map[string]bool
	// settings are our own among them, in the order of reading.
	settings []Setting
	problems []error
	warnings []string
}

// A Setting is a variable that the server reads.
type Setting struct {
	Name string
	// Default is empty if there is none, or if it depends on the machine.
	Default string
}

// Settings lists the variables by reading an empty environment, so the list
// cannot differ from what [Load] does.
func Settings() []Setting {
	vars := fromEnviron(prefix, nil)
	_, _ = read(vars)
	return vars.listed()
}

// listed adds OpenTelemetry's variables to our own.
func (v *variables) listed() []Setting {
	settings := slices.Clone(v.settings)
	for _, name := range slices.Sorted(maps.Keys(v.known)) {
		if strings.HasPrefix(name, "OTEL_") {
			settings = append(settings, Setting{Name: name})
		}
	}
	return settings
}

func fromEnviron(prefix string, environ []string) *variables {
	v := &variables{prefix: prefix, values: map[string]string{}, known: map[string]bool{}}
	for _, pair := range environ {
		name, value, _ := strings.Cut(pair, "=")
		if strings.TrimSpace(value) != "" {
			v.values[name] = value
		}
	}
	return v
}

// newVariables gives the server's variables. The environment overrides the env file.
func newVariables(environ []string, envFile string) (v *variables, err error) {
	v = fromEnviron(prefix, environ)
	if envFile != "" {
		v.lines, err = readEnvFile(envFile)
	}
	for name, line := range v.lines {
		v.values[name] = cmp.Or(v.values[name], line.value)
	}
	return v, err
}

// declare notes a setting when it is first read.
func (v *variables) declare(name, fallback string) {
	if !v.known[v.prefix+name] {
		v.known[v.prefix+name] = true
		v.settings = append(v.settings, Setting{v.prefix + name, fallback})
	} else if at := slices.Index(v.settings, Setting{Name: v.prefix + name}); at >= 0 {
		v.settings[at].Default = fallback
	}
	for _, alias := range chironNames[name] {
		v.known[alias] = true
	}
}

// ignore accepts a variable that means nothing to us.
func (v *variables) ignore(name string) { v.known[v.prefix+name] = true }

// lookup returns a setting's trimmed value and the variable that gave it.
func (v *variables) lookup(name string) (value, variable string) {
	v.declare(name, "")
	for _, variable := range append([]string{v.prefix + name}, chironNames[name]...) {
		if value := strings.TrimSpace(v.values[variable]); value != "" {
			return value, variable
		}
	}
	return "", v.prefix + name
}

func (v *variables) text(name, fallback string) string {
	v.declare(name, fallback)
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
		v.failf(name, "and %s%s_FILE are both set: keep one", v.prefix, name)
		return value
	}
	if CheckPath(path) != nil {
		return "" // checkPaths reports it
	}
	content, err := readSecret(path)
	switch {
	case err == nil:
	case name == "AUDIT_KEY" && content != "":
		// A log may already be keyed with these very bytes.
		v.warnf(name+"_FILE", "%v. All of it is used as the key, so change it only when you start a new log", err)
	default:
		v.failf(name+"_FILE", "%v", err)
		return ""
	}
	return content
}

// checkPaths must run after every setting has been read.
func (v *variables) checkPaths() {
	for _, setting := range v.settings {
		value := strings.TrimSpace(v.values[setting.Name])
		if err := CheckPath(value); err != nil && (namesPath(setting.Name) || strings.HasPrefix(value, "~/")) {
			v.problems = append(v.problems, fmt.Errorf("%s %w", setting.Name, err))
		}
	}
}

func namesPath(variable string) bool {
	return slices.ContainsFunc([]string{"_FILE", "_DIR", "_LOG", "_DB"}, func(end string) bool { return strings.HasSuffix(variable, end) })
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
	v.warnings = append(v.warnings, v.prefix+name+" "+fmt.Sprintf(format, args...))
}

// userDirectory finds a per-user directory in the given environment, and only
// then in the process's own.
func (v *variables) userDirectory(variable string) string {
	v.known[variable] = true
	if dir := v.values[variable]; dir != "" {
		return dir
	}
	return os.Getenv(variable)
}

// fromFile reports whether a secret, already read, was given by NAME_FILE.
func (v *variables) fromFile(name string) bool {
	return v.known[v.prefix+name+"_FILE"] && v.text(name+"_FILE", "") != ""
}
