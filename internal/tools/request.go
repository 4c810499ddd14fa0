package tools

import (
	"context"
	"errors"
	"slices"

	"chiron-mcp/internal/access"
	"chiron-mcp/internal/args"
	"chiron-mcp/internal/call"
	"chiron-mcp/internal/chiron/metadata"
	"chiron-mcp/internal/figure"
	"chiron-mcp/internal/query"
)

// Request is one call, with the metadata as it was when the call began.
type Request struct {
	*Deployment
	User  string
	State *metadata.State
	Trace *call.Trace
	// Arguments are the call's, in their clean form, once they have been read.
	Arguments args.Object
	// Figure is set by a tool that draws its reply. It may hold only what the same call, or its other pages, would give.
	Figure *figure.Figure

	logged args.Log
	gates  Gates
	// opened holds the sessions that the call has opened, by dataset id.
	opened map[string]*Session
	// attempt counts the runs of the handler, from 1. It is 0 outside [Request.consistently].
	attempt int
}

// NewRequest reads the metadata for a call. It reaches no dataset until it is given gates.
func (d *Deployment) NewRequest(ctx context.Context, user string, trace *call.Trace) (*Request, error) {
	state, err := d.Metadata.State(ctx, user)
	if err != nil {
		return nil, err
	}
	return &Request{Deployment: d, User: user, State: state, Trace: trace, opened: map[string]*Session{}}, nil
}

// ReadArguments cleans the call's arguments, and notes them for the audit log. A tool may
// read some of them again with a fuller schema, which replaces those in r.Arguments.
func (r *Request) ReadArguments(input *args.Schema, arguments args.Document, resolve args.Resolver) (args.Object, error) {
	r.Trace.Parameters = r.logged.Redact
	clean, err := r.logged.Clean(input, arguments, resolve)
	others := slices.DeleteFunc(slices.Clone(r.Arguments), func(m args.Member) bool { return clean.Get(m.Key) != nil })
	r.Arguments = slices.Concat(others, clean)
	return clean, err
}

// Through returns the same call behind other gates.
func (r *Request) Through(gates Gates) *Request {
	gated := *r
	gated.gates = gates
	return &gated
}

// Aside returns the request with a trace of its own, for a call that looks at
// every dataset and so is about none of them.
func (r *Request) Aside() *Request {
	aside := *r
	aside.Trace, aside.opened = &call.Trace{Checks: r.Trace.Checks, Answered: r.Trace.Answered}, map[string]*Session{}
	aside.attempt = 0
	return &aside
}

// Identities returns the user's standing on each dataset that it has a grant on.
func (r *Request) Identities() (identities []*access.Identity) {
	for _, dataset := range r.State.Datasets {
		if identity, err := r.Policy.Identify(r.State, r.User, dataset.ID); err == nil {
			identities = append(identities, identity)
		}
	}
	return identities
}

// NeverLoaded lists the user's datasets that have no run in the ETL log, and no schema in a
// warehouse that answers. The first run changes the log, and so the tool lists.
func (r *Request) NeverLoaded(ctx context.Context) (ids []string) {
	for _, identity := range r.Identities() {
		served := r.Datasets[identity.Dataset.ID]
		if served == nil || identity.Dataset.LastLoad != nil {
			continue
		}
		if found, err := r.engines.Warehouse.HasSchema(ctx, &served.Dataset); err == nil && !found {
			ids = append(ids, identity.Dataset.ID)
		}
	}
	return ids
}

// Identify resolves the user's grant on a dataset, and passes it through the gates.
func (r *Request) Identify(datasetID string) (*access.Identity, error) {
	if r.State.Dataset(datasetID) != nil {
		r.Trace.Dataset = datasetID
	}
	identity, err := r.Policy.Identify(r.State, r.User, datasetID)
	if err != nil {
		return nil, err
	}
	r.Trace.Level = identity.Level.String()
	if identity.IsStrict() {
		if err := r.Trace.AdmitStrict(); err != nil {
			return nil, err
		}
	}
	if err := r.gates.checkDataset(r, identity); err != nil {
		return nil, err
	}
	return identity, nil
}

// View is [Request.Identify] for a call that reads the catalog but not the warehouse.
func (r *Request) View(datasetID string) (*access.View, error) {
	identity, err := r.Identify(datasetID)
	if err != nil {
		return nil, err
	}
	dataset := r.Datasets[datasetID]
	if dataset == nil {
		return nil, call.Unavailablef("This server was generated without dataset '%s'. %s", datasetID, r.Regenerate())
	}
	drift := dataset.DriftFrom(r.State.Dictionary)
	if drift.Whole != "" {
		if r.engines.Index != nil {
			r.engines.Index.Drop(datasetID)
		}
		return nil, call.Unavailablef("Dataset '%s': %s", datasetID, drift.Whole)
	}
	r.Trace.Concepts = auditedConcepts{dataset.Linked(), drift.Unserved}
	return identity.View(dataset.Linked(), drift.Unserved), nil
}

// Open is [Request.View] for a call that reads the warehouse. The session has
// its own catalog: do not mix its concepts with a view's.
func (r *Request) Open(ctx context.Context, datasetID string) (*Session, error) {
	view, err := r.View(datasetID)
	if err != nil {
		return nil, err
	}
	return r.openView(ctx, view)
}

func (r *Request) openView(ctx context.Context, view *access.View) (*Session, error) {
	dataset := r.Datasets[view.Dataset.ID]
	if s := r.opened[view.Dataset.ID]; s != nil {
		return s, nil
	}
	reader, err := r.engines.Warehouse.Open(ctx, &dataset.Dataset, view.Dataset.LastLoad)
	if err != nil {
		return nil, err
	}
	if r.attempt > 0 {
		reader.BeginReply(r.attempt > 1)
	}
	drifted := dataset.DriftFrom(r.State.Dictionary).Unserved
	view = view.View(reader.Catalog, drifted, reader.Unstored)
	s := &Session{View: view, Generated: dataset, Request: r, reader: reader}
	if r.attempt < lastAttempt {
		s.index = r.openIndex(view, reader, drifted)
	}
	s.View = view.Reading(access.Data{
		Cached: func(bound access.Plan) (query.Answer, error) { return s.reader.Remember(ctx, bound, s.evaluateAside) },
		Quick:  func(bound access.Plan) (query.Answer, error) { return s.evaluate(ctx, bound) },
	})
	r.opened[view.Dataset.ID] = s
	return s, nil
}

// OpenOrOffline is [Request.Open] for a call that the dictionary alone can partly
// answer. If outage is not nil, it says why the session has no reader.
func (r *Request) OpenOrOffline(ctx context.Context, datasetID string) (s *Session, outage *call.Refusal, err error) {
	view, err := r.View(datasetID)
	if err != nil {
		return nil, nil, err
	}
	s, err = r.openView(ctx, view)
	if refusal, ok := errors.AsType[*call.Refusal](err); ok && refusal.Reason == call.Unavailable {
		return &Session{View: view, Generated: r.Datasets[datasetID], Request: r}, refusal, nil
	}
	return s, nil, err
}
