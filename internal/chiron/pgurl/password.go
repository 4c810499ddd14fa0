package pgurl

import (
	"slices"
	"strings"
)

// WithoutPassword returns a URL that connects as source does, once PGPASSWORD or
// ~/.pgpass gives the password. What [Parse] would refuse comes back as [Describe] has it.
func WithoutPassword(source string) string {
	if _, err := readOptions(source); err != nil {
		return Describe(source)
	}
	rest := strings.TrimSpace(scheme.ReplaceAllString(source, ""))
	var query []string
	if at := queryStart.FindStringIndex(rest); at != nil {
		rest, query = rest[:at[0]], strings.Split(rest[at[0]+1:], "&")
	}
	if at := strings.LastIndex(rest, "@"); at >= 0 {
		user, _, _ := strings.Cut(rest[:at], ":")
		rest = user + rest[at:]
	}
	query = slices.DeleteFunc(query, func(option string) bool { return strings.Contains(strings.ToLower(unescape(option)), "password=") })
	return strings.TrimSuffix("postgresql://"+rest+"?"+strings.Join(query, "&"), "?")
}
