package config

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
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

// readEnvFile takes values literally. The usual libraries expand $ and \, which
// changes passwords and Windows paths, and quote secrets in their errors.
func readEnvFile(path string) (map[string]string, error) {
	content, err := readText(path)
	if err != nil {
		return nil, fmt.Errorf("cannot read the env file: %w", err)
	}
	values := map[string]string{}
	lines := strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(content)
	for i, line := range strings.Split(lines, "\n") {
		if line = strings.TrimSpace(line); line == "" || line[0] == '#' {
			continue
		}
		if err := addAssignment(values, line); err != nil {
			return nil, fmt.Errorf("%s, line %d: %w", path, i+1, err)
		}
	}
	return values, nil
}

func addAssignment(values map[string]string, line string) error {
	match := assignment.FindStringSubmatch(line)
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
	if earlier, set := values[name]; set && earlier != value {
		return fmt.Errorf("%s was already set to another value: keep one", name)
	}
	values[name] = value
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

// ReadSecret reads the file that a _FILE variable names. An error reads on from
// the variable's name. It omits the path, which may be the secret under the wrong name.
func ReadSecret(path string) (string, error) {
	content, err := readText(path)
	if pathErr, ok := errors.AsType[*fs.PathError](err); ok {
		err = pathErr.Err
	}
	if err != nil {
		return "", fmt.Errorf("must name a readable file: %w", err)
	}
	if content = strings.TrimSpace(content); content == "" {
		return "", errors.New("names an empty file")
	}
	return content, nil
}
