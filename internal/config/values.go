package config

import (
	"fmt"
	"math"
	"net"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/dustin/go-humanize"
)

// choice reads one of a few words, in any case. The first is the default.
func choice[T ~string](v *variables, name string, words ...T) T {
	value := T(strings.ToLower(v.text(name, string(words[0]))))
	if slices.Contains(words, value) {
		return value
	}
	v.reject(name, fmt.Sprintf("one of %v", words))
	return words[0]
}

// list reads comma-separated items. It is nil only when the setting is unset.
func (v *variables) list(name string) []string {
	value := v.text(name, "")
	var items []string
	for item := range strings.SplitSeq(value, ",") {
		item = strings.TrimSpace(item)
		if item != "" {
			items = append(items, item)
		}
	}
	if value != "" && items == nil {
		v.reject(name, "a comma-separated list")
	}
	return items
}

const booleanWords = "true or false (or 1, yes, on, 0, no, off)"

func parseBoolean(text string) (value, ok bool) {
	switch strings.ToLower(text) {
	case "1", "true", "yes", "on":
		return true, true
	case "0", "false", "no", "off":
		return false, true
	}
	return false, false
}

func (v *variables) boolean(name string, fallback bool) bool {
	value, ok := parseBoolean(v.text(name, strconv.FormatBool(fallback)))
	if !ok {
		v.reject(name, booleanWords)
	}
	return value
}

// optIn reads a switch of the Python server, where any unknown word means off.
func (v *variables) optIn(name string) bool {
	value, ok := parseBoolean(v.text(name, "off"))
	if !ok {
		v.warnf(name, "is not %s, so it is off", booleanWords)
	}
	return value
}

func (v *variables) integer(name string, fallback, least int) int {
	value, err := strconv.Atoi(v.text(name, strconv.Itoa(fallback)))
	if err != nil || value < least {
		v.reject(name, fmt.Sprintf("a whole number, at least %d", least))
	}
	return value
}

// duration takes a bare number as seconds. Longest is in whole hours.
func (v *variables) duration(name string, fallback, longest time.Duration) time.Duration {
	text := v.text(name, fallback.String())
	if _, err := strconv.ParseFloat(text, 64); err == nil {
		text += "s"
	}
	length, err := time.ParseDuration(text)
	if err != nil || length < time.Millisecond || length > longest {
		v.reject(name, fmt.Sprintf("a time from 1ms to %.0fh, such as 90s or 5m", longest.Hours()))
	}
	return length
}

func (v *variables) size(name string, fallback, least int64) int64 {
	value, ok := parseSize(v.text(name, formatSize(fallback)))
	if !ok || value < least {
		v.reject(name, fmt.Sprintf("a size such as 1048576 or 64MiB, at least %d", least))
	}
	return value
}

// formatSize is exact, where the library would round.
func formatSize(size int64) string {
	unit := ""
	for _, larger := range []string{"KiB", "MiB", "GiB"} {
		if size == 0 || size%1024 != 0 {
			break
		}
		size, unit = size/1024, larger
	}
	return strconv.FormatInt(size, 10) + unit
}

func parseSize(text string) (int64, bool) {
	size, err := humanize.ParseBytes(text)
	// The library drops commas, and would read 1,5GB as 15 GB.
	return int64(size), err == nil && size <= math.MaxInt64 && !strings.Contains(text, ",")
}

func parseCount(text string) (int64, bool) {
	count, err := strconv.ParseInt(text, 10, 64)
	return count, err == nil
}

func (v *variables) address(name string) string {
	value := v.text(name, "")
	if _, _, err := net.SplitHostPort(value); value != "" && err != nil {
		v.reject(name, "a host and port such as 127.0.0.1:9464")
	}
	return value
}
