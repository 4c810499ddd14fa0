package tools

import (
	"context"
	"errors"

	"chiron-mcp/internal/access"
	"chiron-mcp/internal/call"
	"chiron-mcp/internal/chiron/metadata"
	"chiron-mcp/internal/warehouse"
)

// request is one call, with the metadata as it was when the call began.
type request struct {
	*Service
	user  string
	state *metadata.State
	trace *call.Trace
	// opened holds the datasets whose warehouse the call has read.
	opened []*metadata.Dataset
}

func (s *Service) newRequest(ctx context.Context, user string, trace *call.Trace) (*request, error) {
	state, err := s.metadata.State(ctx, user)
	if err != nil {
		return nil, err
	}
	return &request{Service: s, user: user, state: state, trace: trace}, nil
}

// identify resolves the user's grant on a dataset, and passes it through the gates.
func (r *request) identify(datasetID string, gates ...access.Gate) (*access.Identity, error) {
	if r.state.Dataset(datasetID) != nil {
		r.trace.Dataset = datasetID
	}
	identity, err := r.policy.Identify(r.state, r.user, datasetID)
	if err != nil {
		return nil, err
	}
	r.trace.Level = identity.Level.String()
	for _, gate := range gates {
		if err := gate(identity); err != nil {
			return nil, err
		}
	}
	return identity, nil
}

// view is [request.identify] for a call that reads the catalog but not the warehouse.
func (r *request) view(datasetID string, gates ...access.Gate) (*access.View, error) {
	identity, err := r.identify(datasetID, gates...)
	if err != nil {
		return nil, err
	}
	dataset := r.datasets[datasetID]
	if dataset == nil {
		return nil, call.Unavailablef("This server was generated without dataset '%s'. %s", datasetID, regenerate)
	}
	drift := dataset.driftFrom(r.state.Dictionary)
	if drift.whole != "" {
		return nil, call.Unavailablef("Dataset '%s': %s", datasetID, drift.whole)
	}
	r.trace.Concepts = auditedConcepts{dataset.linked(), drift.unserved}
	return identity.View(dataset.linked(), drift.unserved), nil
}

// open is [request.view] for a call that reads the warehouse. The session has
// its own catalog: do not mix its concepts with a view's.
func (r *request) open(ctx context.Context, datasetID string, gates ...access.Gate) (*session, error) {
	view, err := r.view(datasetID, gates...)
	if err != nil {
		return nil, err
	}
	return r.openView(ctx, view)
}

func (r *request) openView(ctx context.Context, view *access.View) (*session, error) {
	dataset := r.datasets[view.Dataset.ID]
	reader, err := r.warehouse.Open(ctx, &dataset.Dataset, view.Dataset.LastLoad)
	if err != nil {
		return nil, err
	}
	r.opened = append(r.opened, view.Dataset)
	view = view.View(reader.Catalog, dataset.driftFrom(r.state.Dictionary).unserved, reader.Unstored)
	return &session{View: view, reader: reader, served: dataset, request: r}, nil
}

// openOrOffline is [request.open] for a call that the dictionary alone can partly
// answer. If outage is not nil, it says why the session has no reader.
func (r *request) openOrOffline(ctx context.Context, datasetID string, gates ...access.Gate) (s *session, outage *call.Refusal, err error) {
	view, err := r.view(datasetID, gates...)
	if err != nil {
		return nil, nil, err
	}
	s, err = r.openView(ctx, view)
	if refusal, ok := errors.AsType[*call.Refusal](err); ok && refusal.Reason == call.Unavailable {
		return &session{View: view, served: r.datasets[datasetID], request: r}, refusal, nil
	}
	return s, nil, err
}

// checkLoadsAgain refuses what was read while an ETL rewrote the tables in place.
func (r *request) checkLoadsAgain(ctx context.Context) error {
	if r.opened == nil {
		return nil
	}
	state, err := r.metadata.State(ctx, r.user)
	if err != nil {
		return err
	}
	for _, before := range r.opened {
		if after := state.Dataset(before.ID); after != nil {
			if err := warehouse.CheckUndisturbed(before.ID, before.LastLoad, after.LastLoad); err != nil {
				return err
			}
		}
	}
	return nil
}
