package tools

import "chiron-mcp/generator/kit"

// OneReply returns the session for a reply that shows the counts of several plans: see [access.View.OneReply].
func (s *Session) OneReply() *Session {
	one := *s
	one.View = s.View.OneReply()
	return &one
}

// Disclose says how a reply with counts falls short of the whole truth, and adds that to its warnings.
func (s *Session) Disclose(omitted bool, warnings *[]string) kit.Disclosure {
	if omitted {
		*warnings = append(*warnings, "Groups or values that few subjects have are left out, so those listed are not the whole. "+
			"Do not read a missing one as zero.\nCoarser groups leave out fewer.")
	}
	if s.IsStrict() {
		*warnings = append(*warnings, "Counts are approximate: each has noise and is rounded to 5, so they need not add up. "+
			"A masked count may be zero.\nThere is no funnel, minimum, maximum, mean or count of records.")
	}
	return kit.Disclosure{SmallGroupsOmitted: omitted, Approximate: s.IsStrict()}
}
