package config

import (
	"errors"
	"fmt"
	"io/fs"
	"regexp"
	"strings"
)

var shellVariable = regexp.MustCompile(`^(\$\{?[A-Za-z_]\w*\}?|%\w+%)[/\\]`)

// CheckPath refuses a path that was written for a shell to expand, and that would
// otherwise name a directory called ~ or $HOME. An error's text is meant to follow the setting's name.
func CheckPath(path string) error {
	switch {
	case strings.HasPrefix(path, "~"):
		return errors.New("starts with ~, which only a shell expands: write the full path")
	case shellVariable.MatchString(path):
		return errors.New("starts with a variable, which only a shell expands: write the full path")
	}
	return nil
}

// decorations are what people put around a secret in its file.
var decorations = []struct {
	what    string
	pattern *regexp.Regexp
}{
	{"a comment", regexp.MustCompile(`(?m)^#\s|^#.*\n|\s#`)},
	{"more than one line", regexp.MustCompile(`[\r\n]`)},
	// Base64 has = only at its end, and a provider's secret may have one anywhere.
	{"NAME=", regexp.MustCompile(`^(export\s+\w+|[A-Z0-9]*_[A-Z0-9_]+|(?i:\w*(key|secret|token|url)))\s*=\s*[^=]`)},
	{"quotes", regexp.MustCompile(`^["'“‘].*["'”’]$`)},
}

// readSecret reads the file that a _FILE variable names. An error's text is meant
// to follow the variable's name. It omits the path, which may be the secret under the wrong
// name. If the file holds more than the secret, its content comes with the error.
func readSecret(path string) (string, error) {
	if err := CheckPath(path); err != nil {
		return "", err
	}
	content, err := readText(path)
	if pathErr, ok := errors.AsType[*fs.PathError](err); ok {
		err = pathErr.Err
	}
	if err != nil {
		return "", fmt.Errorf("must name a readable file: %w", err)
	}
	content = strings.TrimSpace(content)
	if content == "" {
		return "", errors.New("names an empty file")
	}
	for _, decoration := range decorations {
		if decoration.pattern.MatchString(content) {
			return content, fmt.Errorf("names a file that holds %s, where the value should stand alone", decoration.what)
		}
	}
	return content, nil
}
