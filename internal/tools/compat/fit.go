package compat

import (
	"fmt"

	"chiron-mcp/internal/tools"
)

// fixedKeysRoom is kept for the keys of a reply that are always short.
const fixedKeysRoom = 2000

// fitting says how many of the items a reply has room for. It is at least one, if there is one.
func fitting[T any](items []T, room int, size func(T) int) int {
	room -= fixedKeysRoom
	for i, item := range items {
		if room -= size(item) + len(","); room < 0 {
			return max(i, 1)
		}
	}
	return len(items)
}

func encodedSize[T any](item T) int { return len(tools.Marshal(item)) }

// continuation is embedded in a reply whose list has no pages until it is too long.
type continuation struct {
	NextOffset int    `json:"next_offset,omitempty"`
	Cut        string `json:"cut,omitempty"`
}

// fitList gives the items after those skipped that fit beside the rest of a reply. It is never nil.
func fitList[T any](r *tools.Request, items []T, skip tools.Skip, rest any) ([]T, continuation) {
	items, limit := append([]T{}, items[min(skip.Offset, len(items)):]...), r.Config.Tools.ReplyBytes
	// A big integer gains two quotes, and takes at least 16 bytes without them.
	kept := fitting(items, limit-encodedSize(rest), func(item T) int { return encodedSize(item) * 9 / 8 })
	if kept == len(items) {
		return items, continuation{}
	}
	return items[:kept], continuation{
		NextOffset: skip.Offset + kept,
		Cut:        tools.CutNotice(limit, fmt.Sprintf("it has only the first %d of %d items", kept, len(items)), tools.PassNextOffset),
	}
}
