package pgurl

import (
	"net"
	"strings"
	"testing"

	"github.com/jackc/pgx/v5/pgproto3"
)

// serveVersion answers one connection as a PostgreSQL of that version would, and returns its URL.
func serveVersion(t *testing.T, version string) string {
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	go func() {
		defer listener.Close()
		conn, err := listener.Accept()
		if err != nil {
			return
		}
		defer conn.Close()
		backend := pgproto3.NewBackend(conn, conn)
		_, _ = backend.ReceiveStartupMessage()
		backend.Send(&pgproto3.AuthenticationOk{})
		backend.Send(&pgproto3.ParameterStatus{Name: "server_version", Value: version})
		backend.Send(&pgproto3.ReadyForQuery{TxStatus: 'I'})
		_ = backend.Flush()
		_, _ = backend.Receive()
	}()
	return "postgresql://reader@" + listener.Addr().String() + "/chiron?sslmode=disable"
}

func TestCheckVersion(t *testing.T) {
	for version, tooOld := range map[string]bool{"9.6.24": true, "13.21 (Debian 13.21-1)": true, "14.0": false, "19beta1": false} {
		err := CheckVersion(t.Context(), serveVersion(t, version))
		if (err != nil) != tooOld || tooOld && !strings.Contains(err.Error(), "14 or later") {
			t.Errorf("version %s gives %v", version, err)
		}
	}
}
