package warehouse

import (
	"bytes"
	"encoding/json"
	"fmt"

	"chiron-mcp/internal/access"
	"chiron-mcp/internal/catalog/dictionary"
	"chiron-mcp/internal/catalog/kit"
)

// keysOf gives the expressions by which a field's value is grouped and ordered.
// All are NULL where there is no value. Numbers come before words, a custom
// sort goes by its sort key, and a PHI date is already its year.
func keysOf(field access.Field, row string) []string {
	switch concept := field.Concept(); {
	case field.YearOnly():
		return []string{yearOf(concept.ValueSQL(row))}
	case concept.Is(dictionary.NumbersOrStrings):
		return []string{concept.ValueSQL(row), concept.ListedSQL(row)}
	case concept.Hierarchy:
		return []string{fmt.Sprintf("COALESCE(%s, %s)", concept.ColumnSQL(row, "label"), concept.ValueSQL(row))}
	case concept.Kind == kit.CustomSort:
		stored, value := concept.ColumnSQL(row, ""), concept.ValueSQL(row)
		return []string{
			fmt.Sprintf("substring(%s, '%s')::numeric", stored, customSortNumber),
			fmt.Sprintf("COALESCE(substring(%s, '%s')::json #>> '{}', %s)", stored, customSortText, value),
			value,
		}
	default:
		return []string{concept.ValueSQL(row)}
	}
}

// These capture the JSON number, or string, under "sort".
const (
	customSortNumber = `[{,] ?"sort": ?(-?[0-9]+(?:\.[0-9]+)?(?:[eE][-+]?[0-9]{1,3})?)[,}]`
	customSortText   = `[{,] ?"sort": ?("(?:[^"\\]|\\["\\/bfnrt]|\\u(?!0000)[0-9a-fA-F]{4})*")`
)

func yearOf(date string) string { return "date_part('year', " + date + ")" }

// jsonOf gives the value that has those keys as json, or NULL. [decodeJSON]
// reads it for package cell.
func jsonOf(field access.Field, keys []string) string {
	if field.Concept().Is(dictionary.NumbersOrStrings) && len(keys) == 2 {
		return fmt.Sprintf("COALESCE(to_json(%s), to_json(%s))", keys[0], keys[1])
	}
	return "to_json(" + keys[len(keys)-1] + ")"
}

// decodeJSON keeps numbers as [json.Number], so that a bigint stays exact.
func decodeJSON(data []byte, into any) error {
	decoder := json.NewDecoder(bytes.NewReader(data))
	decoder.UseNumber()
	return decoder.Decode(into)
}
