package chat

import (
	"slices"
	"strings"

	"chiron-mcp/internal/args"
)

const fitNotice = "This result is too long to read, so its longest lists and texts have lost their ends. " +
	"Do not take them for whole. The page shows the researcher all of it."

// meaningKeys say what a result means, so they are cut only when nothing else is left to cut.
var meaningKeys = []string{"warnings", "description", "describe", "criteria", "not_in_chiron", "error"}

// fit shortens a result to at most so many bytes. It stays JSON, and keeps its totals and warnings.
func fit(text string, most int) string {
	if len(text) <= most {
		return text
	}
	result, isObject := args.Parse([]byte(text)).Root.(args.Object)
	if !isObject {
		result = args.Object{{Key: "text", Value: text}}
	}
	// Half a cohort_def is another cohort, and next_offset would skip what is cut here.
	result = without(result, "cohort_def", "table_def", "next_offset", "shortened")
	for {
		encoded := args.Encode(with(result, "shortened", fitNotice))
		if len(encoded) <= most || len(result) == 0 {
			return string(encoded)
		}
		meaning, data := pick(result, meaningKeys...), without(result, meaningKeys...)
		if len(args.Encode(data)) > most/10 || len(meaning) == 0 {
			data = halveObject(data)
		} else {
			meaning = halveObject(meaning)
		}
		result = slices.Concat(meaning, data)
	}
}

// halveObject shortens the longest member, or drops it if it cannot be shorter.
func halveObject(from args.Object) args.Object {
	if len(from) == 0 {
		return from
	}
	sizes := make([]int, len(from))
	for i, member := range from {
		sizes[i] = len(args.Encode(member.Value))
	}
	longest := slices.Index(sizes, slices.Max(sizes))
	from[longest].Value = halve(from[longest].Value)
	if len(args.Encode(from[longest].Value)) >= sizes[longest] {
		return slices.Delete(from, longest, longest+1)
	}
	return from
}

func halve(value any) any {
	// A study has a few long arms. Each loses its end, so that none goes missing.
	const fewItems = 20
	switch value := value.(type) {
	case args.Object:
		return halveObject(value)
	case []any:
		if len(value) > fewItems {
			return value[:len(value)/2]
		}
		before := len(args.Encode(value))
		for i, item := range value {
			if len(args.Encode(item)) > leastResultBytes {
				value[i] = halve(item)
			}
		}
		if len(args.Encode(value)) == before {
			return value[:len(value)/2]
		}
	}
	if text, isText := args.Text(value); isText {
		return strings.ToValidUTF8(text[:len(text)/2], "") + "…"
	}
	return value
}
