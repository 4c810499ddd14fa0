package app

import (
	"crypto/rand"
	"errors"
	"fmt"
	"io/fs"
	"log/slog"
	"os"
	"path/filepath"
	"strings"
	"sync"

	"chiron-mcp/internal/call"
	"chiron-mcp/internal/config"
)

// countKey returns the source of the key of strict counts, or nil if those are off.
// If the settings give no key, the server's own is read, or made, when first needed.
func countKey(privacy config.Privacy, logger *slog.Logger) func() (string, error) {
	if !privacy.StrictCounts {
		return nil
	}
	var mu sync.Mutex
	key := privacy.CountKey
	return func() (string, error) {
		mu.Lock()
		defer mu.Unlock()
		if key != "" {
			return key, nil
		}
		own, err := ownCountKey(privacy.OwnCountKeyPath)
		if err != nil {
			logger.Error("cannot keep a key for strict counts", "error", err.Error())
			return "", call.Unavailablef("Counts at the level 'agg' need a key, and the server cannot keep one in its state directory; " +
				"its log says why. Set CHIRON_MCP_COUNT_KEY, or XDG_STATE_HOME.")
		}
		key = own
		return key, nil
	}
}

func ownCountKey(path string) (string, error) {
	if path == "" {
		return "", errors.New("the user has no home directory")
	}
	content, err := os.ReadFile(path)
	if errors.Is(err, fs.ErrNotExist) {
		if err := createCountKey(path); err != nil {
			return "", err
		}
		content, err = os.ReadFile(path)
	}
	if err != nil {
		return "", err
	}
	key := strings.TrimSpace(string(content))
	if len(key) < config.ShortestKey {
		return "", fmt.Errorf("%s holds fewer than %d characters; restore it, or delete it to get a new key", path, config.ShortestKey)
	}
	return key, nil
}

// createCountKey links a finished file into place, so that servers that start
// together all read the same whole key.
func createCountKey(path string) error {
	if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
		return err
	}
	draft, err := os.CreateTemp(filepath.Dir(path), ".count_key-") // only its owner may read it
	if err != nil {
		return err
	}
	defer os.Remove(draft.Name())
	_, err = draft.WriteString(rand.Text() + rand.Text() + "\n")
	if err := errors.Join(err, draft.Sync(), draft.Close()); err != nil {
		return err
	}
	if err := os.Link(draft.Name(), path); !errors.Is(err, fs.ErrExist) {
		return err
	}
	return nil
}
