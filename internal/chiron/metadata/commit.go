package metadata

import "context"

type beforeCommitKey struct{}

// BeforeCommit returns a context in which each write calls check once all its
// statements have succeeded, and is rolled back if check fails.
func BeforeCommit(ctx context.Context, check func() error) context.Context {
	return context.WithValue(ctx, beforeCommitKey{}, check)
}

func mayCommit(ctx context.Context) error {
	if check, _ := ctx.Value(beforeCommitKey{}).(func() error); check != nil {
		return check()
	}
	return nil
}
