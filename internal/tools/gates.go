package tools

import (
	"errors"
	"slices"

	"chiron-mcp/internal/access"
)

// Gates are the checks that a tool's calls must pass. The zero Gates refuses every call.
type Gates struct {
	// user is checked before the tool runs, and dataset whenever it turns to a dataset.
	user    []func(*Request) error
	dataset []func(*Request, *access.Identity) error
	stated  bool
}

// The gates that tools start from. Every dataset also needs a grant.
var (
	// Granted needs nothing more.
	Granted = Gates{stated: true}
	// Workspace is for the tools that read the dictionary, or count.
	Workspace = Granted.And(access.Workspace)
	// SubjectLevel is for the tools that return rows.
	SubjectLevel = Workspace.And(access.SubjectLevel)
	// Operator is for staff, on a server that offers the operator's tools.
	Operator = Granted.Before(func(r *Request) error { return r.Policy.CheckOperator(r.State, r.User) })
)

// And adds a check of the user's standing on a dataset.
func (g Gates) And(gate access.Gate) Gates {
	return g.Then(func(_ *Request, identity *access.Identity) error { return gate(identity) })
}

// Then is [Gates.And] for a check that needs the deployment's settings.
func (g Gates) Then(gate func(*Request, *access.Identity) error) Gates {
	g.dataset = append(slices.Clip(g.dataset), gate)
	return g
}

// Before adds a check that needs no dataset.
func (g Gates) Before(gate func(*Request) error) Gates {
	g.user = append(slices.Clip(g.user), gate)
	return g
}

var errNoGates = errors.New("tools: the request has no gates")

func (g Gates) checkUser(r *Request) error {
	if !g.stated {
		return errNoGates
	}
	for _, gate := range g.user {
		if err := gate(r); err != nil {
			return err
		}
	}
	return nil
}

func (g Gates) checkDataset(r *Request, identity *access.Identity) error {
	if !g.stated {
		return errNoGates
	}
	for _, gate := range g.dataset {
		if err := gate(r, identity); err != nil {
			return err
		}
	}
	return nil
}

// reachesADataset reports whether the request's gates let the user into any dataset.
func (r *Request) reachesADataset() bool {
	return slices.ContainsFunc(r.Identities(), func(identity *access.Identity) bool { return r.gates.checkDataset(r, identity) == nil })
}
