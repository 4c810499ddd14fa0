package chat

import (
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"
	"time"

	"github.com/modelcontextprotocol/go-sdk/mcp"
)

func TestOverHTTP(t *testing.T) {
	server := mcp.NewServer(&mcp.Implementation{Name: "test"}, nil)
	handler := mcp.NewStreamableHTTPHandler(func(*http.Request) *mcp.Server { return server }, &mcp.StreamableHTTPOptions{Stateless: true})
	busy := false
	listening := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		switch {
		case r.Header.Get("Authorization") != "Bearer fresh":
			w.WriteHeader(http.StatusUnauthorized)
		case busy:
			w.Header().Set("Retry-After", "7")
			w.WriteHeader(http.StatusTooManyRequests)
		default:
			handler.ServeHTTP(w, r)
		}
	}))
	defer listening.Close()

	if err := NewToolbox(DialHTTP(listening.URL, FixedToken("stale")), time.Minute).Connect(t.Context()); err == nil || !strings.Contains(err.Error(), "refused the token") {
		t.Errorf("a stale token gave %v", err)
	}
	box := NewToolbox(DialHTTP(listening.URL, func(refused string) (string, error) {
		return map[string]string{"": "stale", "stale": "fresh"}[refused], nil
	}), time.Minute)
	defer box.Close()
	expect := func(lost bool, want string) {
		t.Helper()
		if result := box.Call(t.Context(), "absent", nil); result.Lost != lost || !strings.Contains(result.Reason(), want) {
			t.Errorf("got %+v, want %q", result, want)
		}
	}
	expect(false, "unknown tool")
	busy = true
	expect(true, "Retry-After: 7")
	busy = false
	expect(false, "unknown tool")
	listening.Close()
	expect(true, "server stopped")
}
