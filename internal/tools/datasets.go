package tools

import (
	"context"

	"chiron-mcp/internal/access"
	"chiron-mcp/internal/call"
	"chiron-mcp/internal/catalog/dictionary"
	"chiron-mcp/internal/catalog/kit"
	"chiron-mcp/internal/chiron/metadata"
)

func init() {
	define(spec{
		name: "chiron_datasets", title: "List datasets",
		description: "Lists the datasets, and what this user may do in each or why not.",
	}, listDatasets)
}

type datasetsArgs struct {
	DatasetID string `json:"dataset_id,omitempty" jsonschema_description:"Only this one."`
}

type datasetsReply struct {
	Identity      string          `json:"identity"`
	AccessCeiling string          `json:"access_ceiling"`
	Datasets      []listedDataset `json:"datasets"`
}

// listedDataset has a Reason, or else the fields that follow it.
type listedDataset struct {
	DatasetID   string  `json:"dataset_id"`
	Name        string  `json:"name"`
	Description *string `json:"description"`
	Accessible  bool    `json:"accessible"`
	Reason      string  `json:"reason,omitempty"`

	AccessLevel           string         `json:"access_level,omitempty"`
	RawAccessLevel        string         `json:"raw_access_level,omitempty"`
	CanViewWorkspace      *bool          `json:"can_view_workspace,omitempty"`
	CanViewSubjectDetails *bool          `json:"can_view_subject_details,omitempty"`
	SubjectLevelData      *bool          `json:"subject_level_data,omitempty"`
	Tools                 *kit.ToolNames `json:"tools,omitempty"`
	// Unavailable says why this server cannot serve a dataset that the user may use.
	Unavailable string `json:"unavailable,omitempty"`
}

func listDatasets(_ context.Context, r *request, args datasetsArgs) (datasetsReply, error) {
	reply := datasetsReply{Identity: r.user, AccessCeiling: r.policy.Ceiling.String(), Datasets: []listedDataset{}}
	for i := range r.state.Datasets {
		if dataset := &r.state.Datasets[i]; r.policy.Lists(r.state, dataset) && (args.DatasetID == "" || args.DatasetID == dataset.ID) {
			reply.Datasets = append(reply.Datasets, r.aside().listed(dataset))
		}
	}
	if r.trace.Rows = len(reply.Datasets); args.DatasetID != "" && len(reply.Datasets) == 0 {
		return reply, call.Invalidf("No dataset '%.100s'. Leave dataset_id out to list them.", args.DatasetID)
	}
	return reply, nil
}

// aside is the request with a trace of its own, for a call that looks at every
// dataset and so is about none of them.
func (r *request) aside() *request {
	return &request{Service: r.Service, user: r.user, state: r.state, trace: &call.Trace{}}
}

// identities returns the user's standing on each dataset that it may use.
func (r *request) identities() (identities []*access.Identity) {
	for _, dataset := range r.state.Datasets {
		if identity, err := r.policy.Identify(r.state, r.user, dataset.ID); err == nil {
			identities = append(identities, identity)
		}
	}
	return identities
}

func (r *request) listed(dataset *metadata.Dataset) listedDataset {
	listed := listedDataset{DatasetID: dataset.ID, Name: dataset.Name}
	if dataset.Description != "" {
		listed.Description = new(dictionary.PlainText(dataset.Description))
	}
	identity, err := r.identify(dataset.ID)
	if err != nil {
		listed.Reason = err.Error()
		return listed
	}
	listed.Accessible, listed.AccessLevel, listed.RawAccessLevel = true, identity.Level.String(), identity.Grant.Level
	listed.CanViewWorkspace, listed.CanViewSubjectDetails = &identity.Grant.Workspace, &identity.Grant.SubjectDetails
	listed.SubjectLevelData = new(access.SubjectLevel(identity) == nil)
	if view, err := r.view(dataset.ID); err != nil {
		listed.Unavailable = err.Error()
	} else if r.cfg.TypedTools {
		listed.Tools = &view.Catalog.Tools
	}
	return listed
}
