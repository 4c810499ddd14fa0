package tools

import (
	"chiron-mcp/generator/kit"
	"chiron-mcp/internal/call"
)

const (
	defaultPageSize = 50
	// MaxPageSize is the greatest limit of a paged list.
	MaxPageSize = 500
)

// CheckPaging refuses a limit or an offset that is out of range. A limit of 0 is as none.
func CheckPaging(paging kit.Paging) error {
	if paging.Limit != nil && (*paging.Limit < 0 || *paging.Limit > MaxPageSize) {
		return call.Invalidf("limit must be from 1 to %d. Use offset for the next page.", MaxPageSize)
	}
	if paging.Offset < 0 {
		return call.Invalidf("offset cannot be negative.")
	}
	return nil
}

// Page cuts a list by paging that has passed [CheckPaging]. The part is never nil.
func Page[T any](items []T, paging kit.Paging) ([]T, *kit.Page) {
	info := &kit.Page{Total: len(items), Offset: paging.Offset, Limit: defaultPageSize}
	if paging.Limit != nil && *paging.Limit > 0 {
		info.Limit = *paging.Limit
	}
	start := min(info.Offset, len(items))
	end := min(start+info.Limit, len(items))
	if info.Count, info.HasMore = end-start, end < len(items); info.HasMore {
		info.NextOffset = end
	}
	return append([]T{}, items[start:end]...), info
}

// Skip is embedded in the arguments of a tool whose list has no pages until it is too long.
type Skip struct {
	Offset int `json:"offset,omitempty" jsonschema:"minimum=0"`
}

// Part says which items a reply has, if it says how many.
type Part struct {
	Count      int  `json:"count"`
	Offset     int  `json:"offset"`
	HasMore    bool `json:"has_more"`
	NextOffset int  `json:"next_offset,omitempty"`
}

// PartOf gives up to limit items, after those skipped. The part is never nil.
func PartOf[T any](items []T, skip Skip, limit int) ([]T, Part) {
	items, page := Page(items, kit.Paging{Offset: skip.Offset, Limit: new(min(limit, len(items)))})
	return items, Part{page.Count, page.Offset, page.HasMore, page.NextOffset}
}
