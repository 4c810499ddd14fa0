// Package pgurl reads the PostgreSQL URLs that Chiron sites have, in libpq's or
// SQLAlchemy's dialect, and speaks of them without showing a credential.
package pgurl

import (
	"errors"
	"fmt"
	"maps"
	"net"
	"net/url"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/jackc/pgx/v5/pgconn"
	"github.com/jackc/pgx/v5/pgxpool"
)

var (
	scheme     = regexp.MustCompile(`^(?i)\s*postgres(ql)?(\+\w+)?://`)
	queryStart = regexp.MustCompile(`\?[\w.]+=`)
	optionName = regexp.MustCompile(`^[\w.]+$`)
)

// defaults apply where the URL is silent.
var defaults = map[string]string{
	"application_name": "chiron-mcp",
	"connect_timeout":  "5",
	// It keeps nothing on a connection, so it works through PgBouncer in
	// transaction mode and after a column has changed type.
	"default_query_exec_mode": "exec",
}

// socketTuning are libpq options that pgx would send to the server, which
// rejects them. Go keeps connections alive by itself.
var socketTuning = []string{"keepalives", "keepalives_idle", "keepalives_interval", "keepalives_count", "tcp_user_timeout"}

// Is reports whether source is a PostgreSQL URL rather than a path.
func Is(source string) bool { return scheme.MatchString(source) }

// Parse reads a URL. Several hosts may be given as a:1,b:2 or as
// ?host=a:1&host=b:2. No error shows any part of the user name or password.
func Parse(url string) (*pgxpool.Config, error) {
	given, err := readOptions(url)
	if err != nil {
		return nil, fmt.Errorf("bad PostgreSQL URL: %w", err)
	}
	options := maps.Clone(defaults)
	maps.Copy(options, given)
	// Go's text is UTF-8 whatever the database's is, and pgx converts nothing.
	options["client_encoding"] = "UTF8"
	for _, name := range socketTuning {
		delete(options, name)
	}
	if options["gssencmode"] != "require" {
		delete(options, "gssencmode")
	}
	config, err := pgxpool.ParseConfig(connectionString(options))
	if err != nil {
		return nil, fmt.Errorf("bad PostgreSQL URL: %s", complaint(err))
	}
	return config, nil
}

// complaint is pgx's error without the connection string that it quotes.
func complaint(err error) string {
	parseErr, ok := errors.AsType[*pgconn.ParseConfigError](err)
	if !ok {
		return "an option has a value that cannot be used"
	}
	bare := *parseErr
	bare.ConnString = ""
	return strings.TrimPrefix(bare.Error(), "cannot parse ``: ")
}

func connectionString(options map[string]string) string {
	escape := strings.NewReplacer(`\`, `\\`, `'`, `\'`)
	var pairs []string
	for _, name := range slices.Sorted(maps.Keys(options)) {
		pairs = append(pairs, name+"='"+escape.Replace(options[name])+"'")
	}
	return strings.Join(pairs, " ")
}

// readOptions turns a URL into libpq's keywords. It does without net/url, which
// rejects host lists and the unescaped passwords that SQLAlchemy allows.
func readOptions(source string) (map[string]string, error) {
	if !Is(source) {
		return nil, errors.New("it must look like postgresql://user:password@host:port/database")
	}
	rest := strings.TrimSpace(scheme.ReplaceAllString(source, ""))
	query := ""
	if at := queryStart.FindStringIndex(rest); at != nil {
		rest, query = rest[:at[0]], rest[at[0]+1:]
	}
	options := map[string]string{}
	if at := strings.LastIndex(rest, "@"); at >= 0 {
		user, password, _ := strings.Cut(rest[:at], ":")
		options["user"], options["password"], rest = unescape(user), unescape(password), rest[at+1:]
	}
	hosts, database, _ := strings.Cut(strings.TrimSuffix(rest, "?"), "/")
	options["dbname"] = unescape(database)
	queryHosts, err := readQuery(query, options)
	if err != nil {
		return nil, err
	}
	if queryHosts == "" {
		queryHosts = unescape(hosts)
	}
	if err := readHosts(queryHosts, options); err != nil {
		return nil, err
	}
	maps.DeleteFunc(options, func(_, value string) bool { return value == "" })
	return options, nil
}

// readQuery adds the query's options, and returns its hosts as one list.
func readQuery(query string, options map[string]string) (string, error) {
	var hosts []string
	for pair := range strings.FieldsFuncSeq(query, func(r rune) bool { return r == '&' }) {
		name, value, found := strings.Cut(pair, "=")
		if name != "password" && name != "sslpassword" {
			value = strings.ReplaceAll(value, "+", " ")
		}
		switch {
		case !found || !optionName.MatchString(name):
			return "", errors.New("each option after ? must be name=value; percent-encode & in a value")
		case name == "host":
			hosts = append(hosts, unescape(value))
		default:
			options[name] = unescape(value)
		}
	}
	return strings.Join(hosts, ","), nil
}

// readHosts sets the host and port lists. A port option wins, as in libpq.
func readHosts(list string, options map[string]string) error {
	var hosts, ports []string
	for address := range strings.SplitSeq(list, ",") {
		host, port, err := net.SplitHostPort(address)
		if err != nil || strings.HasPrefix(address, "/") && !isPort(port) {
			host, port = strings.Trim(address, "[]"), ""
		}
		hosts, ports = append(hosts, host), append(ports, port)
	}
	if given := options["port"]; given != "" {
		ports = strings.Split(given, ",")
	}
	options["host"] = strings.Join(hosts, ",")
	if strings.Join(ports, "") == "" {
		return nil
	}
	for i, port := range ports {
		if port == "" {
			ports[i] = "5432"
		} else if !isPort(port) {
			return errors.New("a port must be a number from 1 to 65535; percent-encode any special character in the password")
		}
	}
	options["port"] = strings.Join(ports, ",")
	return nil
}

func isPort(text string) bool {
	port, err := strconv.ParseUint(text, 10, 16)
	return err == nil && port > 0
}

// unescape leaves a stray % as it is, as SQLAlchemy does.
func unescape(text string) string {
	if plain, err := url.PathUnescape(text); err == nil {
		return plain
	}
	return text
}
