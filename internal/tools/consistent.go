package tools

import (
	"context"
	"errors"

	"chiron-mcp/internal/engine/postgres"
)

// lastAttempt does without the index, so that no edit of rows can spoil it.
const lastAttempt = 3

// consistently runs a handler until all its figures come from one state of the data.
// After the first attempt, its statements share one transaction.
func (r *Request) consistently(ctx context.Context, handle func() (any, error)) (any, error) {
	for r.attempt = 1; ; r.attempt++ {
		answer, err := r.attemptOnce(ctx, handle)
		if !errors.Is(err, postgres.ErrChanged) || r.attempt == lastAttempt {
			return answer, err
		}
		clear(r.opened)
	}
}

func (r *Request) attemptOnce(ctx context.Context, handle func() (any, error)) (answer any, err error) {
	defer func() {
		for _, s := range r.opened {
			if mixed := s.reader.EndReply(ctx); mixed != nil {
				err = mixed
			}
		}
	}()
	answer, err = handle()
	for _, s := range r.opened {
		if err == nil && s.index != nil {
			err = s.index.Confirm(ctx)
		}
	}
	return answer, err
}

// CheckLoadsAgain refuses what was read while an ETL rewrote the tables in place.
func (r *Request) CheckLoadsAgain(ctx context.Context) error {
	if len(r.opened) == 0 {
		return nil
	}
	state, err := r.Metadata.State(ctx, r.User)
	if err != nil {
		return err
	}
	for _, s := range r.opened {
		before := s.Dataset
		if after := state.Dataset(before.ID); after != nil {
			if err := postgres.CheckUndisturbed(before.ID, before.LastLoad, after.LastLoad); err != nil {
				return err
			}
		}
	}
	return nil
}
