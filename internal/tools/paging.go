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

// PageOf says which of total items a page of at most limit holds.
func PageOf(total, offset, limit int) *kit.Page {
	page := &kit.Page{Total: total, Offset: offset, Limit: limit, Count: min(max(total-offset, 0), limit)}
	page.HasMore = offset+page.Count < total
	if page.HasMore {
		page.NextOffset = offset + page.Count
	}
	return page
}

// PageSize is the limit that paging asks for, or the default.
func PageSize(paging kit.Paging) int {
	if paging.Limit == nil || *paging.Limit == 0 {
		return defaultPageSize
	}
	return *paging.Limit
}

// Page gives one page of a list. Neither limit nor offset may be negative. The part is never nil.
func Page[T any](items []T, paging kit.Paging) ([]T, *kit.Page) {
	page := PageOf(len(items), paging.Offset, PageSize(paging))
	start := min(page.Offset, len(items))
	return append([]T{}, items[start:start+page.Count]...), page
}
