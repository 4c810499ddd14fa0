package config

import "strings"

// Tools says which tools a server has, and how much they may send a model.
type Tools struct {
	// Typed and Chiron are the toolsets.
	Typed, Chiron bool
	// Added and Excluded name single tools. Excluded wins.
	Added, Excluded []string
	// ListBytes bounds the typed toolset's names, descriptions and input schemas.
	ListBytes int
	// ReplyBytes bounds every reply but an export.
	ReplyBytes int
}

// leastReplyBytes leaves room for a reply's fixed keys, and for the words that say it was cut.
const leastReplyBytes = 4000

func readTools(vars *variables) Tools {
	sets := vars.list("TOOLSETS")
	tools := Tools{
		Typed: sets == nil, Chiron: sets == nil, Added: vars.list("TOOLS"), Excluded: vars.list("EXCLUDE_TOOLS"),
		ListBytes:  int(vars.size("TOOL_LIST_BYTES", 32<<10, 0)),
		ReplyBytes: int(vars.size("MAX_REPLY_BYTES", 49_000, leastReplyBytes)),
	}
	for _, set := range sets {
		set = strings.ToLower(set)
		switch {
		case set == "typed":
			tools.Typed = true
		case set == "chiron":
			tools.Chiron = true
		case set != "none" || tools.Added == nil:
			vars.reject("TOOLSETS", "typed, chiron or typed,chiron (or none, beside "+prefix+"TOOLS)")
			return tools
		}
	}
	return tools
}
