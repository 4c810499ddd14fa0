package limits

import (
	"bytes"
	"encoding/json"

	"chiron-mcp/internal/call"
	"chiron-mcp/internal/config"
)

// CheckArguments refuses JSON that is too large or too deeply nested.
func CheckArguments(arguments []byte, limits config.Limits) error {
	if int64(len(arguments)) > limits.ArgumentBytes {
		return call.Limitedf("The arguments are %d bytes, over the limit of %d (CHIRON_MCP_MAX_ARGUMENT_BYTES). Send fewer values.",
			len(arguments), limits.ArgumentBytes)
	}
	if depth(arguments) > limits.ArgumentDepth {
		return call.Limitedf("The arguments nest more than %d deep (CHIRON_MCP_MAX_ARGUMENT_DEPTH). Follow the tool's input schema.",
			limits.ArgumentDepth)
	}
	return nil
}

// depth measures valid JSON. Clients send objects as strings, which the tools
// parse, so a string that holds JSON counts as that JSON.
func depth(data []byte) int {
	var level, deepest int
	for i := 0; i < len(data); i++ {
		switch data[i] {
		case '{', '[':
			level++
			deepest = max(deepest, level)
		case '}', ']':
			level--
		case '"':
			end := stringEnd(data, i)
			deepest = max(deepest, level+embeddedDepth(data[i:end]))
			i = end - 1
		}
	}
	return deepest
}

// stringEnd returns the index after the string that opens at start.
func stringEnd(data []byte, start int) int {
	for i := start + 1; i < len(data); i++ {
		switch data[i] {
		case '\\':
			i++
		case '"':
			return i + 1
		}
	}
	return len(data)
}

func embeddedDepth(quoted []byte) int {
	var text string
	if !bytes.ContainsAny(quoted, `{[\`) || json.Unmarshal(quoted, &text) != nil || !json.Valid([]byte(text)) {
		return 0
	}
	return depth([]byte(text))
}
