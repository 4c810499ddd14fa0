package session

import (
	"chiron-mcp/internal/call"
	"chiron-mcp/internal/catalog/kit"
)

const (
	defaultPageSize = 50
	// MaxPageSize is the greatest limit of a paged list.
	MaxPageSize = 500
)

// CheckPaging refuses a limit or an offset that is out of range.
func CheckPaging(paging kit.Paging) error {
	if paging.Limit != nil && (*paging.Limit < 1 || *paging.Limit > MaxPageSize) {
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
	if paging.Limit != nil {
		info.Limit = *paging.Limit
	}
	start := min(info.Offset, len(items))
	end := min(start+info.Limit, len(items))
	if info.Count, info.HasMore = end-start, end < len(items); info.HasMore {
		info.NextOffset = end
	}
	return append([]T{}, items[start:end]...), info
}
