package args

import "slices"

// unquoteCohort returns a cohort_def argument with the lists and objects that a client
// sent as JSON strings in their clean form, which is the only one that Chiron reads.
func unquoteCohort(value any) any {
	if quoted, ok := value.(*Quoted); ok && quoted.Err == nil {
		value = quoted.Root
	}
	switch value := value.(type) {
	case []any:
		items := make([]any, len(value))
		for i, item := range value {
			items[i] = unquoteCohort(item)
		}
		return items
	case Object:
		members := slices.Clone(value)
		for i, member := range members {
			switch member.Key {
			case "list", "event_rule", "subcol_count_restriction":
				members[i].Value = unquoteCohort(member.Value)
			case "categories", "terms":
				members[i].Value = unquoteValues(member.Value)
			}
		}
		return members
	}
	return value
}

// unquoteValues leaves the items alone: a stored value may itself be JSON text.
func unquoteValues(value any) any {
	if quoted, ok := value.(*Quoted); ok && quoted.Err == nil {
		if list, isList := quoted.Root.([]any); isList {
			return list
		}
	}
	return value
}
