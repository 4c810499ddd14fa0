package config

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"regexp"
	"strings"

	"github.com/joho/godotenv"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

var assignment = regexp.MustCompile(`^(?:export\s+)?(\w+)\s*=\s*(.*)$`)

// readEnvFile parses a line at a time, so that an error can give the line's
// number in place of its text, which may be a secret.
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
	name, written := match[1], match[2]
	if !strings.HasPrefix(written, "'") {
		// Other readers of the file would expand $NAME; a password must not change.
		written = strings.ReplaceAll(strings.ReplaceAll(written, `\$`, "$"), "$", `\$`)
	}
	if strings.HasPrefix(written, "#") {
		written = ""
	}
	parsed, err := godotenv.Unmarshal("VALUE=" + written + "\n")
	if err != nil || len(parsed) != 1 {
		return fmt.Errorf("the value of %s has an unclosed quote, or text after its closing quote", name)
	}
	if earlier, set := values[name]; set && earlier != parsed["VALUE"] {
		return fmt.Errorf("%s was already set to another value: keep one", name)
	}
	values[name] = parsed["VALUE"]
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

func withoutPath(err error) error {
	if pathErr, ok := errors.AsType[*fs.PathError](err); ok {
		return pathErr.Err
	}
	return err
}
