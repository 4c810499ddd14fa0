package postgres

import (
	"context"

	"chiron-mcp/internal/access"
	"chiron-mcp/internal/engine"
)

// Located is a page of a table that another evaluator has found.
type Located struct {
	// Values, unless nil, gives the values of each of the page's rows, and SQL is not needed.
	Values func(row int) []any
	// IDs are those of the subjects that have a row on the page.
	IDs []string
	// Offset is where the page starts in a table of those subjects alone, and Rows is its length.
	Offset, Rows int64
	// These are the size of the whole table.
	Records, Subjects int64
}

// PageAt is [Reader.Page] for a page that has been located. It reads at most that page's
// subjects, and declines if they are no longer the members that they were found to be.
func (r *Reader) PageAt(ctx context.Context, bound access.Table, at Located) (Page, error) {
	if at.Values != nil {
		w := newPageWriter(ctx, bound.Table())
		for row := range int(at.Rows) {
			if err := w.write(at.Values(row)); err != nil {
				return Page{}, err
			}
		}
		return Page{Rows: w.rows, Records: at.Records, Subjects: at.Subjects}, nil
	}
	b := &tableBuilder{r.build(bound.Query()), bound.Table()}
	b.with("members", "", func() string {
		return "SELECT id FROM (" + b.meeting(b.plan.Steps...) + ") found WHERE id = ANY (" + b.bind(at.IDs, "text[]") + ")"
	})
	page, err := b.page(ctx, Paging{Offset: at.Offset, Limit: at.Rows})
	if err == nil && (page.Subjects != int64(len(at.IDs)) || int64(len(page.Rows)) != at.Rows) {
		return Page{}, engine.ErrDeclined
	}
	page.Records, page.Subjects = at.Records, at.Subjects
	return page, err
}
