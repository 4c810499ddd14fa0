package compat

import (
	"context"

	"chiron-mcp/generator/kit"
	"chiron-mcp/internal/access"
	"chiron-mcp/internal/call"
	"chiron-mcp/internal/chiron/metadata"
	"chiron-mcp/internal/tools"
)

func init() {
	define(tools.Spec{
		Name: "chiron_datasets", Title: "List datasets",
		Description: "Lists the datasets, and what this user may do in each or why not.",
	}, tools.Granted, listDatasets)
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

func listDatasets(_ context.Context, r *tools.Request, args datasetsArgs) (datasetsReply, error) {
	reply := datasetsReply{Identity: r.User, AccessCeiling: r.Policy.Ceiling.String(), Datasets: []listedDataset{}}
	for i := range r.State.Datasets {
		if dataset := &r.State.Datasets[i]; r.Policy.Lists(r.State, dataset) && (args.DatasetID == "" || args.DatasetID == dataset.ID) {
			reply.Datasets = append(reply.Datasets, listed(r.Aside(), dataset))
		}
	}
	if r.Trace.Rows = len(reply.Datasets); args.DatasetID != "" && len(reply.Datasets) == 0 {
		return reply, call.Invalidf("No dataset '%.100s'. Leave dataset_id out to list them.%s", args.DatasetID, r.Policy.DatasetHint(r.State, args.DatasetID))
	}
	return reply, nil
}

func listed(r *tools.Request, dataset *metadata.Dataset) listedDataset {
	entry := listedDataset{DatasetID: dataset.ID, Name: dataset.Name}
	if dataset.Description != "" {
		entry.Description = &dataset.Description
	}
	identity, err := r.Identify(dataset.ID)
	if err != nil {
		entry.Reason = err.Error()
		return entry
	}
	entry.Accessible, entry.AccessLevel, entry.RawAccessLevel = true, identity.Level.String(), identity.Grant.Level
	entry.CanViewWorkspace, entry.CanViewSubjectDetails = &identity.Grant.Workspace, &identity.Grant.SubjectDetails
	entry.SubjectLevelData = new(access.SubjectLevel(identity) == nil)
	if view, err := r.View(dataset.ID); err != nil {
		entry.Unavailable = err.Error()
	} else if r.Config.Tools.Typed {
		entry.Tools = &view.Catalog.Tools
	}
	return entry
}
