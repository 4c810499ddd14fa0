package app_test

import (
	"encoding/json"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"
	"testing"
)

const lineWidth = 160

var (
	requestID = regexp.MustCompile(`"request_id":\s*"[^"]*"`)
	entryID   = regexp.MustCompile(`"entry_id":\s*"([A-Za-z0-9]{12})"`)
	// The last digits of a mean depend on the order in which rows were added up.
	longMean = regexp.MustCompile(`("(?:mean|avg)":\s*)(-?[0-9.]{13,})`)
)

// formatReply writes a reply with sorted keys, on lines short enough for a diff,
// and without what changes from run to run.
func formatReply(t *testing.T, reply, arguments string) string {
	t.Helper()
	reply = requestID.ReplaceAllString(reply, `"request_id":"…"`)
	reply = longMean.ReplaceAllStringFunc(reply, func(field string) string {
		parts := longMean.FindStringSubmatch(field)
		mean, _ := json.Number(parts[2]).Float64()
		return fmt.Sprintf("%s%.10g", parts[1], mean)
	})
	decoder := json.NewDecoder(strings.NewReader(reply))
	decoder.UseNumber()
	var value any
	if err := decoder.Decode(&value); err != nil {
		t.Fatal(err)
	}
	return numberEntries(layOut(value, ""), arguments)
}

// numberEntries numbers the entry ids that the server made up, wherever they occur.
func numberEntries(reply, arguments string) string {
	number := 0
	for _, match := range entryID.FindAllStringSubmatch(reply, -1) {
		if id := match[1]; strings.Contains(reply, id) && !strings.Contains(arguments, id) {
			number++
			reply = strings.ReplaceAll(reply, id, fmt.Sprint("#", number))
		}
	}
	return reply
}

// layOut writes a value on one line if it fits, and otherwise a part on each line.
func layOut(value any, indent string) string {
	line := compact(value)
	if len(indent)+len(line) <= lineWidth {
		return line
	}
	inner := indent + " "
	var lines []string
	switch value := value.(type) {
	case map[string]any:
		for _, key := range slices.Sorted(maps.Keys(value)) {
			lines = append(lines, compact(key)+":"+layOut(value[key], inner))
		}
	case []any:
		for _, item := range value {
			// Short items, such as a histogram's bins, share lines.
			text, last := layOut(item, inner), len(lines)-1
			if last >= 0 && len(text) < lineWidth/5 && len(lines[last])+len(text) < lineWidth {
				lines[last] += "," + text
			} else {
				lines = append(lines, text)
			}
		}
	default:
		return line
	}
	return line[:1] + "\n" + inner + strings.Join(lines, ",\n"+inner) + line[len(line)-1:]
}

func compact(value any) string {
	var text strings.Builder
	encoder := json.NewEncoder(&text)
	encoder.SetEscapeHTML(false)
	if err := encoder.Encode(value); err != nil {
		panic(err) // the value was decoded from JSON
	}
	return strings.TrimSpace(text.String())
}
