package tabledef

import (
	"encoding/json"
	"slices"
)

// Shown returns a saved table_def that [Reader.Stored] accepts, less the fields
// that it drops: their settings may hold values that the identity may not see.
func (r *Reader) Shown(stored json.RawMessage) (shown json.RawMessage, dropped int) {
	var parts map[string]json.RawMessage
	var fields []json.RawMessage
	if json.Unmarshal(stored, &parts) != nil || json.Unmarshal(parts["fields"], &fields) != nil {
		return stored, 0
	}
	trial := Reader{Catalog: r.Catalog, Rights: r.Rights, Cohort: r.Cohort}
	kept := slices.DeleteFunc(slices.Clone(fields), func(raw json.RawMessage) bool {
		var f field
		err := json.Unmarshal(raw, &f)
		if err == nil {
			_, err = trial.fromField(f)
		}
		return err != nil
	})
	if len(kept) == len(fields) {
		return stored, 0
	}
	parts["fields"] = marshal(kept)
	return marshal(parts), len(fields) - len(kept)
}

// NamesNoFields reports whether a saved table_def stands for the default columns.
func NamesNoFields(stored json.RawMessage) bool {
	var d definition
	return len(stored) == 0 || json.Unmarshal(stored, &d) == nil && len(d.Fields) == 0
}
