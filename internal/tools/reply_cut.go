package tools

import (
	"cmp"
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"

	"chiron-mcp/internal/call"
)

// Advice on a reply that is too long.
const (
	PassNextOffset = "Pass next_offset as offset for the next items."
	RaiseTheLimit  = "An operator can raise CHIRON_MCP_MAX_REPLY_BYTES."
)

const (
	// noticeRoom is kept for the words that say what was cut, and keysRoom for the keys that mark a cut list.
	noticeRoom, keysRoom = 1000, 64
	// leastShare is what each long part of an object gets, whatever its neighbours need.
	leastShare = 200
	maxNotes   = 4
)

// indivisible are the keys of what would mean something else with a part missing.
var indivisible = []string{"cohort_def", "unchanged_cohort_def", "partly_repaired_cohort_def", "table_def", "header", "schema", "example"}

// FitReply cuts an encoded reply to a limit: lists lose their last items, and texts
// their ends. An object whose list is cut gets `truncated`, and its count and
// paging are corrected. The reply's `cut` says what is missing and, with the
// tool's advice, how to get it.
func FitReply(data json.RawMessage, limit int, advice string) (json.RawMessage, error) {
	if len(data) <= limit {
		return data, nil
	}
	var c cutter
	reply := c.object(parseObject(data), limit-noticeRoom, "")
	if c.paged {
		advice = strings.TrimSpace(PassNextOffset + " " + advice)
	}
	reply.set("truncated", true)
	reply.set("cut", CutNotice(limit, strings.Join(c.notes[:min(len(c.notes), maxNotes)], "; "), cmp.Or(advice, "Ask for less at a time.")))
	data = reply.json()
	if len(data) > limit {
		return nil, call.Limitedf("The reply cannot be cut to %d bytes. Ask for less at a time. %s", limit, RaiseTheLimit)
	}
	return data, nil
}

// CutNotice words a reply's `cut`.
func CutNotice(limit int, what, advice string) string {
	return fmt.Sprintf("This reply is cut to fit %d bytes: %s. %s %s", limit, what, advice, RaiseTheLimit)
}

type cutter struct {
	notes []string
	paged bool
}

func (c *cutter) note(path, format string, args ...any) {
	note := fmt.Sprintf("%.80s ", strings.TrimPrefix(path, ".")) + fmt.Sprintf(format, args...)
	if !slices.Contains(c.notes, note) {
		c.notes = append(c.notes, note)
	}
}

// value cuts anything that is not a member of an object. A list there is a row, which must keep all its cells.
func (c *cutter) value(data json.RawMessage, room int, path string) json.RawMessage {
	switch {
	case len(data) <= room:
	case data[0] == '{':
		return c.object(parseObject(data), room, path).json()
	case data[0] == '[':
		cells := parseList(data)
		share(cells, room-len(cells)-1, func(i, room int) {
			if cells[i][0] == '[' {
				cells[i], _, _ = c.list(cells[i], room, path+"[]")
			} else {
				cells[i] = c.value(cells[i], room, path+"[]")
			}
		})
		return joinList(cells)
	case data[0] == '"':
		c.note(path, "ends early, at …")
		return cutText(data, room)
	}
	return data
}

// list keeps the first items that fit. It always keeps one, so that paging moves on.
func (c *cutter) list(data json.RawMessage, room int, path string) (cut json.RawMessage, kept, had int) {
	items, size := parseList(data), len("[]")
	for ; kept < len(items) && size+len(items[kept]) < room; kept++ {
		size += len(items[kept]) + len(",")
	}
	if kept == 0 && len(items) > 0 {
		items[0], kept = c.value(items[0], room-len("[]"), path+"[0]"), 1
	}
	if kept < len(items) {
		c.note(path, "has only the first %d of %d", kept, len(items))
	}
	return joinList(items[:kept]), kept, len(items)
}

func (c *cutter) object(o *object, room int, path string) *object {
	room -= keysRoom + o.frameSize()
	spare := room
	for _, value := range o.values {
		spare -= min(len(value), leastShare)
	}
	// What cannot be cut is served first, and is left out if it does not fit.
	var keys []string
	var values []json.RawMessage
	for _, key := range slices.Clone(o.keys) {
		switch value := o.get(key); {
		case !slices.Contains(indivisible, key):
			keys, values = append(keys, key), append(values, value)
		case len(value)-leastShare <= max(spare, 0):
			room, spare = room-len(value), spare-max(len(value)-leastShare, 0)
		default:
			c.note(path+"."+key, "is left out")
			o.delete(key)
		}
	}
	share(values, room, func(i, room int) {
		if values[i][0] != '[' {
			values[i] = c.value(values[i], room, path+"."+keys[i])
		} else {
			var kept, had int
			values[i], kept, had = c.list(values[i], room, path+"."+keys[i])
			if kept < had {
				c.markCut(o, kept, had)
			}
		}
		o.set(keys[i], values[i])
	})
	return o
}

// markCut corrects what an object says of a list of its own.
func (c *cutter) markCut(o *object, kept, had int) {
	o.set("truncated", true)
	if count, ok := o.integer("count"); !ok || count != had {
		return
	}
	o.set("count", kept)
	if offset, ok := o.integer("offset"); ok {
		o.set("has_more", true)
		o.set("next_offset", offset+kept)
		c.paged = true
	}
}

// share divides room among values, the shortest first, and has cut replace each
// that is longer than its share. What one leaves unused goes to the rest.
func share(values []json.RawMessage, room int, cut func(i, room int)) {
	order := make([]int, len(values))
	for i := range order {
		order[i] = i
	}
	slices.SortStableFunc(order, func(a, b int) int { return cmp.Compare(len(values[a]), len(values[b])) })
	for done, i := range order {
		if own := room / (len(order) - done); len(values[i]) > own {
			cut(i, own)
		}
		room -= len(values[i])
	}
}

// cutText shortens a JSON string, between two characters.
func cutText(data json.RawMessage, room int) json.RawMessage {
	const end = `…"`
	for size := max(room-len(end), 1); ; size-- {
		if cut := append(slices.Clip(data[:size]), end...); utf8.Valid(cut) && json.Valid(cut) {
			return cut
		}
	}
}
