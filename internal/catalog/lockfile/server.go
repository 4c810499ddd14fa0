package lockfile

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"regexp"

	"chiron-mcp/generator/kit"
)

// ErrNoRecord means that a file is no server, or one from before servers held their locks.
var ErrNoRecord = errors.New("it holds no record of how it was made")

// Of returns the lock of the module that datasets were generated in, or nil if they carry none.
func Of(datasets []kit.Dataset) *Lock {
	if len(datasets) == 0 {
		return nil
	}
	lock, _ := decode("the server's record", []byte(datasets[0].Lock))
	return lock
}

var lockStart = regexp.MustCompile(`\{\s*"version":\s*\d+,\s*"recipe":\s*\{`)

// ReadServer finds the lock in a compiled server. It does not run the file,
// which may be anything, or for another platform.
func ReadServer(path string) (*Lock, error) {
	program, err := os.ReadFile(path)
	if err != nil {
		return nil, err
	}
	for _, at := range lockStart.FindAllIndex(program, -1) {
		var content json.RawMessage
		if json.NewDecoder(bytes.NewReader(program[at[0]:])).Decode(&content) == nil {
			return decode("the record in "+path, content)
		}
	}
	return nil, fmt.Errorf("%s: %w; build it with this chiron-gen", path, ErrNoRecord)
}
