package web

import (
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"
	"testing/fstest"

	"chiron-mcp/internal/ask/chat"
)

func serve(site Site, method, url, body string, header ...string) *httptest.ResponseRecorder {
	site.Page = fstest.MapFS{"index.html": {Data: []byte("page")}}
	if site.Chat == nil {
		site.Chat = chat.New(nil, chat.Options{})
	}
	if site.People == nil {
		site.People = &Person{}
	}
	request := httptest.NewRequest(method, url, strings.NewReader(body))
	for i := 0; i < len(header); i += 2 {
		request.Header.Set(header[i], header[i+1])
	}
	response := httptest.NewRecorder()
	site.Handler().ServeHTTP(response, request)
	return response
}

func TestGuard(t *testing.T) {
	const own = "http://127.0.0.1:8900"
	for _, c := range []struct {
		method, url string
		header      []string
		want        int
	}{
		{"GET", own + "/api/status", nil, http.StatusOK},
		{"GET", "http://localhost:9000/api/status", []string{"Sec-Fetch-Site", "same-origin"}, http.StatusOK},
		{"POST", own + "/api/conversations", []string{"Origin", own}, http.StatusCreated},
		{"GET", own + "/", []string{"Sec-Fetch-Site", "cross-site"}, http.StatusOK},
		{"GET", "http://rebound.example:8900/", []string{"Sec-Fetch-Site", "same-origin"}, http.StatusForbidden},
		{"GET", own + "/api/status", []string{"Sec-Fetch-Site", "cross-site"}, http.StatusForbidden},
		{"POST", own + "/api/conversations", []string{"Sec-Fetch-Site", "same-site"}, http.StatusForbidden},
		{"POST", own + "/api/conversations", []string{"Origin", "http://127.0.0.1:3000"}, http.StatusForbidden},
		{"POST", own + "/api/conversations", []string{"Origin", "null"}, http.StatusForbidden},
	} {
		response := serve(Site{Chat: chat.New(nil, chat.Options{})}, c.method, c.url, "", c.header...)
		if response.Code != c.want || !strings.HasSuffix(response.Header().Get("Content-Security-Policy"), "frame-ancestors 'none'") {
			t.Errorf("%s %s %q: got %d, %v", c.method, c.url, c.header, response.Code, response.Header())
		}
	}
}

func TestBadRequestsNameTheirCause(t *testing.T) {
	site := Site{Chat: chat.New(nil, chat.Options{})}
	base := "http://127.0.0.1/api/conversations/" + site.Chat.Start("").ID
	question := func(length int) string { return `{"question":"` + strings.Repeat("x", length) + `"}` }
	for _, c := range []struct{ method, path, body, want string }{
		{"POST", "/questions", `{"question":" "}`, "this has 0"},
		{"POST", "/questions", question(maxQuestionLength + 1), "this has 20001"},
		{"POST", "/questions", question(maxBodyBytes), "at most 256 KiB"},
		{"POST", "/questions", `question`, "JSON"},
		{"POST", "/decisions/x", `{"approved":true}`, "Nothing is waiting"},
		{"POST", "/reports/x", "", "no longer held"},
		{"GET", "/rows/x", "", "no longer held"},
		{"PATCH", "", `{"title":" "}`, "this has 0"},
		{"DELETE", "", "", ""},
		{"POST", "/questions", question(1), "no longer held"},
	} {
		if got := serve(site, c.method, base+c.path, c.body).Body.String(); !strings.Contains(got, c.want) {
			t.Errorf("%s %s: got %q, want %q", c.method, c.path, got, c.want)
		}
	}
}
