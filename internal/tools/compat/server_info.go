package compat

import (
	"context"

	"chiron-mcp/generator/kit"
	"chiron-mcp/internal/access"
	"chiron-mcp/internal/catalog/dictionary"
	"chiron-mcp/internal/config"
	"chiron-mcp/internal/tools"
	"chiron-mcp/internal/version"
)

func init() {
	define(tools.Spec{
		Name: "chiron_server_info", Title: "About this server",
		Description: "Gives the server's version, this user, the limits, and how each dictionary has changed since the server was generated.",
	}, tools.Granted.Before(userAllowed), serverInfo)
}

type serverInfoReply struct {
	Version       string        `json:"version"`
	Identity      string        `json:"identity"`
	AccessCeiling string        `json:"access_ceiling"`
	Operator      bool          `json:"operator"`
	AllowSave     bool          `json:"allow_save"`
	Limits        statedLimits  `json:"limits"`
	Index         indexInfo     `json:"index"`
	Datasets      []datasetInfo `json:"datasets"`
}

type indexInfo struct {
	State string `json:"state" jsonschema:"enum=off,enum=loading,enum=ready"`
	// Bytes is only for operators, because it tells how many subjects there are, hidden ones too.
	Bytes *int64 `json:"bytes,omitempty"`
}

// statedLimits leaves out the allowances of single tools, whose names could tell of a hidden dataset.
type statedLimits struct {
	MaskLimit          int     `json:"mask_limit"`
	MaxExportRows      int     `json:"max_export_rows"`
	CallTimeoutSeconds float64 `json:"call_timeout_seconds"`
	CallsPerMinute     int64   `json:"calls_per_minute"`
	ReplyBytesPerHour  int64   `json:"reply_bytes_per_hour"`
	MaxArgumentBytes   int64   `json:"max_argument_bytes"`
	MaxCohortGroups    int     `json:"max_cohort_groups"`
	MaxCohortValues    int     `json:"max_cohort_values"`
	MaxRegexLength     int     `json:"max_regex_length"`
}

type datasetInfo struct {
	DatasetID   string `json:"dataset_id"`
	Fingerprint string `json:"fingerprint"`
	// LiveFingerprint is nil if the dataset can no longer be served.
	LiveFingerprint *string       `json:"live_fingerprint"`
	Drift           []shownChange `json:"drift"`
	DriftPage       *kit.Page     `json:"drift_page,omitempty"`
}

type shownChange struct {
	ID         string `json:"id"`
	Grade      string `json:"grade"`
	Collection string `json:"collection,omitempty"`
	Concept    string `json:"concept,omitempty"`
	Refused    bool   `json:"refused"`
	Message    string `json:"message,omitempty"`
}

func userAllowed(r *tools.Request) error { return r.Policy.CheckUser(r.State, r.User) }

// serverInfo pages each dataset's drift.
func serverInfo(_ context.Context, r *tools.Request, paging kit.Paging) (reply serverInfoReply, err error) {
	if err := tools.CheckPaging(paging); err != nil {
		return reply, err
	}
	index := r.IndexStatus()
	reply = serverInfoReply{
		Version: version.Version, Identity: r.User, AccessCeiling: r.Policy.Ceiling.String(),
		Operator: r.Policy.CheckOperator(r.State, r.User) == nil, AllowSave: r.Config.AllowSave,
		Limits: stateLimits(r.Config), Index: indexInfo{State: index.State}, Datasets: []datasetInfo{},
	}
	if reply.Operator {
		reply.Index.Bytes = &index.Bytes
	}
	for _, identity := range r.Identities() {
		dataset := r.Datasets[identity.Dataset.ID]
		if dataset == nil {
			continue
		}
		info := datasetInfo{DatasetID: dataset.Catalog.ID, Fingerprint: dictionary.Fingerprint(dataset.Catalog)}
		if live, err := liveCatalog(r, info.DatasetID); err == nil {
			info.LiveFingerprint = new(dictionary.Fingerprint(live))
		}
		changes := shownChanges(identity.View(dataset.Linked()), dataset.DriftFrom(r.State.Dictionary).Changes, reply.Operator)
		if info.Drift, info.DriftPage = tools.Page(changes, paging); len(changes) == 0 {
			info.DriftPage = nil
		}
		reply.Datasets = append(reply.Datasets, info)
	}
	return reply, nil
}

// shownChanges gives messages only to an operator: one may name a hidden concept.
func shownChanges(view *access.View, changes []dictionary.Change, operator bool) (shown []shownChange) {
	for _, change := range changes {
		if !operator {
			change.Message = ""
		}
		if operator || view.KnowsChange(change) {
			shown = append(shown, shownChange{change.ID, change.Grade.String(), change.Collection, change.Concept, change.Blocks(), change.Message})
		}
	}
	return shown
}

func stateLimits(cfg *config.Config) statedLimits {
	limits := cfg.Limits
	return statedLimits{
		MaskLimit: cfg.MaskLimit, MaxExportRows: cfg.MaxExportRows, CallTimeoutSeconds: limits.CallTimeout.Seconds(),
		CallsPerMinute: limits.CallsPerMinute.Default, ReplyBytesPerHour: limits.ReplyBytesPerHour.Default,
		MaxArgumentBytes: limits.ArgumentBytes, MaxCohortGroups: limits.CohortGroups,
		MaxCohortValues: limits.CohortValues, MaxRegexLength: limits.RegexLength,
	}
}
