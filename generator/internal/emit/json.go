package emit

import (
	"bytes"
	"encoding/json"
	"strings"
)

// lineWidth is the size of the largest object or array that stays on one line.
// It gives each concept a line, which suits a diff and keeps files small.
const lineWidth = 440

// JSON encodes a value for a file that people review.
func JSON(value any) ([]byte, error) {
	var compact, out bytes.Buffer
	encoder := json.NewEncoder(&compact)
	encoder.SetEscapeHTML(false)
	if err := encoder.Encode(value); err != nil {
		return nil, err
	}
	if err := layOut(&out, bytes.TrimSpace(compact.Bytes()), 0); err != nil {
		return nil, err
	}
	return append(out.Bytes(), '\n'), nil
}

func layOut(out *bytes.Buffer, value json.RawMessage, depth int) error {
	opening := value[0]
	if len(value) <= lineWidth || opening != '{' && opening != '[' {
		out.Write(value)
		return nil
	}
	members := json.NewDecoder(bytes.NewReader(value))
	if _, err := members.Token(); err != nil {
		return err
	}
	for separator := opening; members.More(); separator = ',' {
		out.WriteByte(separator)
		out.WriteString("\n" + strings.Repeat("\t", depth+1))
		if opening == '{' {
			start := members.InputOffset()
			if _, err := members.Token(); err != nil {
				return err
			}
			out.Write(bytes.TrimPrefix(value[start:members.InputOffset()], []byte(",")))
			out.WriteString(": ")
		}
		var member json.RawMessage
		if err := members.Decode(&member); err != nil {
			return err
		}
		if err := layOut(out, member, depth+1); err != nil {
			return err
		}
	}
	out.WriteString("\n" + strings.Repeat("\t", depth))
	out.WriteByte(value[len(value)-1])
	return nil
}
