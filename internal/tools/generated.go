package tools

import (
	"encoding/json"

	"chiron-mcp/generator/kit"
	"chiron-mcp/internal/args"
)

// GeneratedTools holds a dataset's generated tools, which name every concept.
type GeneratedTools struct {
	Describe, Filter, Count GeneratedTool
}

// Where is the schema of the argument `where`.
func (t *GeneratedTools) Where() *args.Schema { return t.Count.Input.Properties["where"] }

// GeneratedTool is a tool as the generator wrote it.
type GeneratedTool struct {
	Name         string          `json:"name"`
	Title        string          `json:"title"`
	Description  string          `json:"description"`
	Input        *args.Schema    `json:"inputSchema"`
	OutputSchema json.RawMessage `json:"outputSchema"`
}

func readSchemas(generated kit.Schemas) *GeneratedTools {
	read := func(text string) (tool GeneratedTool) {
		if err := json.Unmarshal([]byte(text), &tool); err != nil {
			panic("a generated schema is damaged; regenerate the server: " + err.Error())
		}
		tool.OutputSchema = Marshal(tool.OutputSchema) // without the indentation
		return tool
	}
	// Filter and Count each name every concept, and a client is waiting, so they are read side by side.
	filter := make(chan GeneratedTool, 1)
	go func() { filter <- read(generated.Filter) }()
	schemas := &GeneratedTools{Describe: read(generated.Describe), Count: read(generated.Count), Filter: <-filter}
	schemas.Filter.Input = schemas.Filter.Input.With("where", schemas.Where())
	return schemas
}
