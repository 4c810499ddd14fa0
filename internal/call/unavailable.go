package call

import "errors"

// IsUnavailable reports whether err is a refusal that blames the deployment.
func IsUnavailable(err error) bool {
	refusal, ok := errors.AsType[*Refusal](err)
	return ok && refusal.Reason == Unavailable
}
