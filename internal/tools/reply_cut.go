package tools

import (
	"cmp"
	"encoding/json"
	"fmt"
	"slices"
	"sort"
	"strings"
	"unicode/utf8"

	"chiron-mcp/generator/kit"
	"chiron-mcp/internal/call"
)

// Advice on a reply that is too long.
const (
	passNextOffset = "Pass next_offset as offset for the next items."
	RaiseTheLimit  = "An operator can raise CHIRON_MCP_MAX_REPLY_BYTES."
)

const (
	// NoticeRoom is the bytes that are kept for the words that say what was cut.
	NoticeRoom = 1000
	// keysRoom is the bytes that are kept for the keys that mark a cut list.
	keysRoom = 64
	// leastShare is the bytes that are kept for each member of an object, however long the others are.
	leastShare = 200
	// maxNotes is how many cuts a notice names.
	maxNotes = 4
)

// indivisible names the values that are sent whole or not at all: half a cohort_def is another cohort.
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
	reply := c.object(parseObject(data), limit-NoticeRoom, "")
	if c.paged {
		advice = strings.TrimSpace(passNextOffset + " " + advice)
	}
	reply.set("truncated", true)
	reply.set("cut", cutNotice(limit, strings.Join(c.notes[:min(len(c.notes), maxNotes)], "; "), cmp.Or(advice, "Ask for less at a time.")))
	data = reply.json()
	if len(data) > limit {
		return nil, call.Limitedf("The reply cannot be cut to %d bytes. Ask for less at a time. %s", limit, RaiseTheLimit)
	}
	return data, nil
}

// ItemsThatFit says how many of n items a reply has room for, where reply(k) gives
// it with the first k. It is at least one if there is one, so that paging moves on.
//
// It is for a reply that must word its own next page, such as by a page number or
// a URI. [FitReply] can correct only the keys of a [kit.Page].
func (r *Request) ItemsThatFit(n int, reply func(kept int) any) int {
	tooLong := func(kept int) bool {
		data, _ := EncodeReply(reply(kept)) // an error comes again when the reply is sent
		return len(data) > r.Config.Tools.ReplyBytes-NoticeRoom
	}
	// Doubling finds the range without encoding much more than fits.
	fits, tried := 0, min(n, MaxPageSize)
	for !tooLong(tried) {
		if tried == n {
			return n
		}
		fits, tried = tried, min(n, 2*tried)
	}
	fits += sort.Search(tried-fits, func(i int) bool { return tooLong(fits + i + 1) })
	return min(max(fits, 1), n)
}

// FitPage gives the items from offset on that fit beside the rest of a reply, and a
// notice if that is not all of them. The part is never nil.
func FitPage[T any](r *Request, items []T, offset int, rest any) (part []T, page *kit.Page, notice string) {
	asked := items[min(offset, len(items)):]
	kept := r.ItemsThatFit(len(asked), func(kept int) any { return []any{rest, asked[:kept]} })
	part, page = Page(items, kit.Paging{Offset: offset, Limit: &kept})
	if page.HasMore {
		notice = r.CutNotice(fmt.Sprintf("it has only the first %d of %d items", kept, len(asked)), passNextOffset)
	}
	return part, page, notice
}

// CutNotice words a reply's `cut`: what is missing, and how to get it.
func (r *Request) CutNotice(what, advice string) string {
	return cutNotice(r.Config.Tools.ReplyBytes, what, advice)
}

func cutNotice(limit int, what, advice string) string {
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
	// An indivisible value gets its room first, or is left out.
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

// markCut corrects an object's count and paging, after one of its lists was cut.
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
