package dictionary

import (
	"crypto/sha256"
	"encoding/hex"
	"regexp"
	"strings"
)

// A name depends on the set of ids, never on their order.

// A NameForm is one way to name an id.
type NameForm func(id string) string

// DistinctNames names each id by the first form under which no other id has that
// name. An empty name is passed over. The last form must tell all ids apart.
func DistinctNames(ids []string, forms ...NameForm) map[string]string {
	names, holders := make(map[string]string, len(ids)), make(map[string][]string, len(ids))
	next := make(map[string]int, len(ids))
	for pending := ids; len(pending) > 0; {
		var taken []string
		for _, id := range pending {
			name := forms[next[id]](id)
			next[id]++
			names[id], holders[name] = name, append(holders[name], id)
			taken = append(taken, name)
		}
		pending = nil
		for _, name := range taken {
			if name != "" && len(holders[name]) < 2 {
				continue
			}
			var settled []string
			for _, id := range holders[name] {
				if next[id] < len(forms) {
					pending = append(pending, id)
				} else {
					settled = append(settled, id)
				}
			}
			holders[name] = settled
		}
	}
	return names
}

// HashedName cuts an ASCII name and ends it with a hash of id, in at most limit bytes.
func HashedName(name, id string, limit int) string {
	sum := sha256.Sum256([]byte(id))
	suffix := "_" + hex.EncodeToString(sum[:4])
	return name[:min(len(name), limit-len(suffix))] + suffix
}

var separators = regexp.MustCompile(`[^a-z0-9]+`)

// SnakeCase lowers text and replaces each run of characters outside a-z0-9 with _.
func SnakeCase(text string) string { return separators.ReplaceAllString(strings.ToLower(text), "_") }
