package pgurl

import (
	"context"
	"crypto/tls"
	"errors"
	"io"
	"io/fs"
	"net"
	"strings"
	"syscall"

	"github.com/jackc/pgx/v5/pgconn"
)

// Describe names a database for a message or a log: a URL by its hosts and
// database alone, a path as it is.
func Describe(source string) string {
	if !Is(source) {
		if strings.Contains(source, "://") || strings.Contains(strings.ToLower(source), "password=") {
			return "(a connection string that is not a PostgreSQL URL)"
		}
		return source
	}
	options, err := readOptions(source)
	if err != nil {
		return "(a malformed PostgreSQL URL)"
	}
	hosts, ports := strings.Split(options["host"], ","), strings.Split(options["port"], ",")
	for i, host := range hosts {
		if port := ports[min(i, len(ports)-1)]; port != "" {
			hosts[i] = net.JoinHostPort(host, port)
		}
	}
	return "postgresql://" + strings.Join(hosts, ",") + "/" + options["dbname"]
}

// Failure says why PostgreSQL could not be reached, or why the connection was
// lost, in words that name no user, password, host or statement. It returns ""
// for any other error, such as that of a statement.
func Failure(err error) string {
	_, connecting := errors.AsType[*pgconn.ConnectError](err)
	if refusal, ok := errors.AsType[*pgconn.PgError](err); ok {
		return serverFailure(refusal.Code, connecting)
	}
	switch {
	case errors.Is(err, ErrSilent):
		return ErrSilent.Error()
	case is[*net.DNSError](err):
		return "its host name does not resolve"
	case errors.Is(err, syscall.ECONNREFUSED), connecting && errors.Is(err, fs.ErrNotExist):
		return "nothing is listening at its address"
	case is[*tls.CertificateVerificationError](err):
		return "its TLS certificate is not trusted"
	case connecting && (errors.Is(err, context.DeadlineExceeded) || pgconn.Timeout(err)):
		return "it did not answer within connect_timeout"
	case connecting:
		return "no connection could be made; check the URL's host, port, sslmode and target_session_attrs"
	case errors.Is(err, context.Canceled), errors.Is(err, context.DeadlineExceeded):
		return ""
	case is[*net.OpError](err), errors.Is(err, io.EOF), errors.Is(err, io.ErrUnexpectedEOF), errors.Is(err, pgconn.ErrConnClosed):
		return "the connection was lost"
	}
	return ""
}

func serverFailure(code string, connecting bool) string {
	switch {
	case strings.HasPrefix(code, "28"):
		return "it refused the user name or password"
	case code == "3D000":
		return "the server has no database of that name"
	case code == "53300":
		return "it has too many connections"
	case strings.HasPrefix(code, "57P"):
		return "it is starting or shutting down"
	case connecting:
		return "it refused the connection (SQLSTATE " + code + ")"
	case strings.HasPrefix(code, "08") && code != "08P01":
		return "the connection was lost"
	}
	return ""
}

func is[E error](err error) bool {
	_, ok := errors.AsType[E](err)
	return ok
}
