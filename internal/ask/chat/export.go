package chat

import (
	"context"
	"encoding/json"
	"errors"
	"maps"
	"slices"

	"chiron-mcp/internal/args"
	"chiron-mcp/internal/figure"
)

// File is a CSV.
type File struct {
	// Name has no extension.
	Name, Text string
}

// Download gives the CSV of the card's part that has this file name or, with none, of its first.
// A whole export is read from the server now, with the person's present rights.
func (c *Conversation) Download(ctx context.Context, tools *Toolbox, cardID, name string) (File, error) {
	card := c.card(cardID)
	if card == nil {
		return File{}, ErrGone
	}
	at := slices.IndexFunc(card.downloads, func(part figure.Part) bool { return name == "" || name == part.File })
	if at < 0 {
		return File{}, ErrGone
	}
	part := card.downloads[at]
	if part.Export == nil {
		return File{part.File, part.CSV}, nil
	}
	text, err := readExport(ctx, tools, part.Export)
	return File{part.File, text}, err
}

func readExport(ctx context.Context, tools *Toolbox, export *figure.Export) (string, error) {
	if export.URI != "" {
		result := tools.Read(ctx, export.URI)
		if result.Failed {
			return "", result.err()
		}
		return result.Text, nil
	}
	var arguments args.Object
	for _, key := range slices.Sorted(maps.Keys(export.Arguments)) {
		arguments = append(arguments, args.Member{Key: key, Value: export.Arguments[key]})
	}
	result := tools.Call(ctx, export.Tool, arguments)
	if result.Failed {
		return "", result.err()
	}
	var reply struct{ CSV string }
	if json.Unmarshal([]byte(result.Text), &reply) != nil || reply.CSV == "" {
		return "", errors.New("The Chiron server's export holds no CSV.")
	}
	return reply.CSV, nil
}
