package main

import (
	"fmt"
	"io"
	"net/http"
	"net/url"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
	"time"

	"golang.org/x/oauth2/clientcredentials"

	"chiron-mcp/internal/dev/testbed"
)

const (
	keycloakPassword = "only-for-this-test"
	// keycloakPatience is for its start, which takes about 70 s on two idle cores.
	keycloakPatience = 15 * time.Minute
)

// keycloak is a real Keycloak with the realm of deploy/keycloak/research-realm.json.
type keycloak struct {
	t            *testing.T
	base, issuer string
	asAdmin      *http.Client
}

// startKeycloak follows the manual, on a fresh copy of the archive that CHIRON_TEST_KEYCLOAK names.
func startKeycloak(t *testing.T, serverURL, pageURL string) keycloak {
	testbed.Need(t, "java")
	archive, home := os.Getenv("CHIRON_TEST_KEYCLOAK"), t.TempDir()
	if archive == "" {
		testbed.Unavailable(t, "CHIRON_TEST_KEYCLOAK names no archive of Keycloak")
	}
	output, err := exec.CommandContext(t.Context(), "tar", "-xzf", archive, "-C", home, "--strip-components=1").CombinedOutput()
	if err != nil {
		t.Fatalf("%v: %s", err, output)
	}
	realm, err := os.ReadFile(filepath.Join("..", "..", "deploy", "keycloak", "research-realm.json"))
	if err != nil {
		t.Fatal(err)
	}
	imports := filepath.Join(home, "data", "import")
	if err := os.MkdirAll(imports, 0o700); err != nil {
		t.Fatal(err)
	}
	if err := os.WriteFile(filepath.Join(imports, "research-realm.json"), realm, 0o600); err != nil {
		t.Fatal(err)
	}

	address := freeAddress(t)
	// With SSSD on, Keycloak would probe the system's D-Bus.
	process := exec.CommandContext(t.Context(), filepath.Join(home, "bin", "kc.sh"), "start-dev", "--import-realm",
		"--http-host=127.0.0.1", fmt.Sprint("--http-port=", address.Port), "--spi-storage--sssd--enabled=false")
	process.Env = append(os.Environ(), "CHIRON_MCP_PUBLIC_URL="+serverURL, "CHIRON_ASK_URL="+pageURL,
		"KC_BOOTSTRAP_ADMIN_USERNAME=admin", "KC_BOOTSTRAP_ADMIN_PASSWORD="+keycloakPassword, "JAVA_OPTS_APPEND=-XX:TieredStopAtLevel=1")
	process.Stdout, process.Stderr = t.Output(), t.Output()
	// kc.sh passes this signal on to Java, which a kill would leave running.
	process.Cancel = func() error { return process.Process.Signal(syscall.SIGTERM) }
	process.WaitDelay = patience
	if err := process.Start(); err != nil {
		t.Fatal(err)
	}
	ended := make(chan struct{})
	go func() {
		_ = process.Wait()
		close(ended)
	}()
	t.Cleanup(func() { <-ended })

	k := newKeycloak(t, "http://"+address.String())
	for deadline := time.After(keycloakPatience); !k.isReady(); {
		select {
		case <-ended:
			t.Fatal("Keycloak ended by itself")
		case <-deadline:
			t.Fatal("gave up waiting for Keycloak")
		case <-time.After(time.Second):
		}
	}
	return k
}

func newKeycloak(t *testing.T, base string) keycloak {
	admin := clientcredentials.Config{
		ClientID: "admin-cli", TokenURL: base + "/realms/master/protocol/openid-connect/token",
		EndpointParams: url.Values{"grant_type": {"password"}, "username": {"admin"}, "password": {keycloakPassword}},
	}
	return keycloak{t, base, base + "/realms/research", admin.Client(t.Context())}
}

func (k keycloak) isReady() bool {
	response, err := k.asAdmin.Get(k.base + "/admin/realms/research")
	return err == nil && response.Body.Close() == nil && response.StatusCode == http.StatusOK
}

func (k keycloak) send(client *http.Client, method, address, body string) (status int, reply string) {
	k.t.Helper()
	request, err := http.NewRequestWithContext(k.t.Context(), method, address, strings.NewReader(body))
	if err != nil {
		k.t.Fatal(err)
	}
	request.Header.Set("Content-Type", "application/json")
	response, err := client.Do(request)
	if err != nil {
		k.t.Fatal(err)
	}
	defer response.Body.Close()
	read, err := io.ReadAll(response.Body)
	if err != nil {
		k.t.Fatal(err)
	}
	return response.StatusCode, string(read)
}

// admin calls the realm's administration API.
func (k keycloak) admin(method, path, body string) string {
	k.t.Helper()
	status, reply := k.send(k.asAdmin, method, k.base+"/admin/realms/research"+path, body)
	if status >= http.StatusMultipleChoices {
		k.t.Fatalf("%s %s gave %d: %s", method, path, status, reply)
	}
	return reply
}

func (k keycloak) addUser(name string) {
	k.t.Helper()
	k.admin(http.MethodPost, "/users", fmt.Sprintf(`{"username": %[1]q, "enabled": true, "firstName": "Test", "lastName": "User",
		"email": "%[1]s@example.org", "credentials": [{"type": "password", "value": %[2]q}]}`, name, keycloakPassword))
}

// awaitEvent waits until Keycloak has logged an event of the chat page.
func (k keycloak) awaitEvent(kind string) {
	k.t.Helper()
	eventually(k.t, "Keycloak to log "+kind, func() bool {
		return strings.Contains(k.admin(http.MethodGet, "/events?client=chiron-ask&type="+kind, ""), kind)
	})
}
