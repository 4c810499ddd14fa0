package query

import "chiron-mcp/internal/call"

// Limits bounds the size of a cohort, and so the work that it can cause.
type Limits struct {
	Groups      int
	Values      int
	RegexLength int
}

// Check refuses a cohort that is past a limit. A test with no values counts as
// one value.
func (l Limits) Check(c *Cohort) error {
	groups := len(c.Sets)
	for _, list := range c.Either {
		groups = max(groups, len(list), len(c.Either))
	}
	if err := l.CheckGroups(groups); err != nil {
		return err
	}
	values := 0
	for _, condition := range c.Having {
		values += max(1, len(condition.Entry.Values)+len(condition.Entry.Contains)+len(condition.Entry.StartsWith)+len(condition.Entry.Codes)+len(condition.Entry.Except))
	}
	for _, set := range c.Sets {
		for entry := range set.Entries() {
			values += max(1, len(entry.Values)+len(entry.Patterns)+len(entry.Contains)+len(entry.StartsWith)+len(entry.Codes)+len(entry.Except))
			for _, pattern := range entry.Patterns {
				if len(pattern) > l.RegexLength {
					return call.Limitedf("A regular expression is %d bytes long; the limit is %d. Split it into several terms.", len(pattern), l.RegexLength)
				}
			}
		}
	}
	if values > l.Values {
		return call.Limitedf("The cohort has %d values; the limit is %d. Ask it in parts.", values, l.Values)
	}
	return nil
}

// CheckGroups refuses too many groups.
func (l Limits) CheckGroups(groups int) error {
	if groups > l.Groups {
		return call.Limitedf("The cohort has %d groups; the limit is %d. Ask it in parts.", groups, l.Groups)
	}
	return nil
}
