package config

import (
	"errors"
	"fmt"
	"io"
	"os"
	"regexp"
	"strings"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

var (
	assignment      = regexp.MustCompile(`^(?:export\s+)?(\w+)\s*=(.*)$`)
	quoted          = regexp.MustCompile(`^(?:"([^"]*)"|'([^']*)')\s*(?:#.*)?$`)
	trailingComment = regexp.MustCompile(`\s+#.*$`)
)

// line is an assignment in an env file.
type line struct {
	number int
	value  string
}

// readEnvFile takes values literally. The usual libraries expand $ and \, which
// changes passwords and Windows paths, and quote secrets in their errors.
func readEnvFile(path string) (map[string]line, error) {
	if err := CheckPath(path); err != nil {
		return nil, fmt.Errorf("the env file's path %w", err)
	}
	content, err := readText(path)
	if err != nil {
		return nil, fmt.Errorf("cannot read the env file: %w", err)
	}
	lines := map[string]line{}
	for i, text := range strings.Split(strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(content), "\n") {
		text = strings.TrimSpace(text)
		if text == "" || text[0] == '#' {
			continue
		}
		if err := addAssignment(lines, i+1, text); err != nil {
			return nil, fmt.Errorf("%s, line %d: %w", path, i+1, err)
		}
	}
	return lines, nil
}

func addAssignment(lines map[string]line, number int, text string) error {
	match := assignment.FindStringSubmatch(text)
	if match == nil {
		return errors.New("write NAME=value, or start a comment with #")
	}
	name, value := match[1], strings.TrimSpace(trailingComment.ReplaceAllString(match[2], ""))
	if written := strings.TrimSpace(match[2]); strings.HasPrefix(written, `"`) || strings.HasPrefix(written, "'") {
		inner := quoted.FindStringSubmatch(written)
		if inner == nil {
			return fmt.Errorf("the value of %s has an unclosed quote, or text after its closing quote", name)
		}
		value = inner[1] + inner[2]
	}
	if earlier, set := lines[name]; set && earlier.value != value {
		return fmt.Errorf("%s was already set to another value: keep one", name)
	}
	lines[name] = line{number, value}
	return nil
}

// readText reads a small file as UTF-8, or as its byte order mark says.
func readText(path string) (string, error) {
	const largest = 1 << 20
	file, err := os.Open(path)
	if err != nil {
		return "", err
	}
	defer file.Close()
	content, err := io.ReadAll(io.LimitReader(transform.NewReader(file, unicode.BOMOverride(transform.Nop)), largest+1))
	if len(content) > largest {
		return "", errors.New("it is larger than 1 MiB")
	}
	return string(content), err
}
