//go:build linux

package manual_test

import (
	"encoding/json"
	"fmt"
	"net/url"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"go.yaml.in/yaml/v3"

	"chiron-mcp/internal/demo"
	"chiron-mcp/internal/demo/localpg"
	"chiron-mcp/internal/dev/testbed"
	"chiron-mcp/internal/server/auth/authtest"
)

const deploying = "../../../docs/deploying.md"

const nginxConf = `master_process off; pid nginx.pid; events {}
http {
	access_log off; client_body_temp_path tmp; proxy_temp_path tmp; fastcgi_temp_path tmp; uwsgi_temp_path tmp; scgi_temp_path tmp;
	include etc/nginx/conf.d/*.conf;
}`

func TestDeploying(t *testing.T) {
	for _, program := range []string{"nginx", "curl", "openssl", "git"} {
		testbed.Need(t, program)
	}
	postgres := testbed.PrivateServer(t, localpg.Options{})
	superuser, err := url.Parse(postgres.URL("postgres"))
	must(t, err)
	password, _ := superuser.User.Password()
	for _, statement := range []string{"CREATE ROLE chiron LOGIN PASSWORD '" + password + "'", "CREATE DATABASE chiron OWNER chiron", "CREATE DATABASE chiron_meta OWNER chiron"} {
		testbed.Exec(t, superuser.String(), statement)
	}
	asChiron := "postgresql://chiron:" + password + "@" + postgres.Address()
	site, metadata := demo.Deployment(40), asChiron+"/chiron_meta"
	must(t, site.WriteMetadata(t.Context(), metadata))
	must(t, site.WriteWarehouse(t.Context(), asChiron+"/chiron"))

	root, provider := t.TempDir(), authtest.Start(t)
	public, port := "127.0.0.1:"+freePort(t), freePort(t)
	page := strings.NewReplacer(
		"/etc/", root+"/etc/", "/srv/", root+"/srv/", "/var/", root+"/var/", "/usr/local/", root+"/usr/local/",
		"db.example.org", postgres.Address(), "sslmode=verify-full", "sslmode=disable", "8000", port,
		"server_name mcp.example.org", "server_name 127.0.0.1", "listen 443", "listen "+public, "mcp.example.org", public,
		"https://id.example.org/realms/research", provider.URL, "chiron.example.org", "127.0.0.1",
	).Replace(read(t, deploying))
	token := func(user string) string {
		return provider.JWT(user, authtest.Claims{"aud": "https://" + public + "/mcp", "preferred_username": user})
	}
	h := newHost(t, root, "PATH="+root+"/usr/local/bin:"+postgres.BinDir()+":"+os.Getenv("PATH"), "PGPASSWORD="+password, "CGO_ENABLED=0",
		"TOKEN="+token("demouser"), "CURL_CA_BUNDLE="+root+"/etc/ssl/certs/chiron-mcp.pem", "GIT_CONFIG_GLOBAL="+root+"/gitconfig")
	write(t, root+"/nginx.conf", nginxConf)
	write(t, root+"/gitconfig", "[user]\nname = Test\nemail = test@localhost\n")
	h.run(`mkdir -p usr/local/bin etc/ssl/{certs,private} runner made/chiron-mcp_test_linux_any
		openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN=test -addext subjectAltName=IP:127.0.0.1 \
			-keyout etc/ssl/private/chiron-mcp.key -out etc/ssl/certs/chiron-mcp.pem
		cp '` + testbed.Binary(t, "chiron-gen") + `' made/chiron-mcp_test_linux_any/
		tar -c -C made chiron-mcp_test_linux_any | gzip -1 > chiron-mcp_test_linux_any.tar.gz`)

	h.follow(page, 1)
	h.follow(page, 2)
	wantIn(t, h.follow(page, 3), "40 subjects at the level deid", "counts at agg are strict", "chiron-gen generate", "--config chiron-gen.yaml")
	wantIn(t, h.run(`! psql "$(cat "$ROOT/etc/chiron-mcp/metadata_url")" -c 'SELECT password FROM auth_user'`), "permission denied")
	if _, err := exec.LookPath("systemd-analyze"); err == nil {
		if said := h.run(`systemd-analyze verify "$ROOT/etc/systemd/system/chiron-mcp.service"`); strings.Contains(said, "chiron-mcp.service") {
			t.Errorf("systemd finds fault with the unit: %s", said)
		}
	}
	wantIn(t, h.follow(page, 4), provider.URL)
	wantIn(t, h.follow(page, 5), `"subject_count":40`, "ok: 1 records")
	wantIn(t, read(t, root+"/var/lib/chiron-mcp/audit.jsonl"), `"identity":"demouser"`, `"proxy_request_id"`)

	_, block, _ := strings.Cut(h.follow(page, 6), "\n")
	var client struct {
		MCPServers map[string]struct{ URL string }
	}
	must(t, json.NewDecoder(strings.NewReader(block)).Decode(&client)) // advice follows the block
	count := func(token, arguments string) string {
		return h.run(fmt.Sprintf(`curl -isS --retry 5 %s -H 'Authorization: Bearer %s' -H 'Content-Type: application/json' -H 'Accept: application/json, text/event-stream' `+
			`-d '{"jsonrpc": "2.0", "id": 1, "method": "tools/call", "params": {"name": "demo_count", "arguments": %s}}'`, client.MCPServers["chiron"].URL, token, arguments))
	}
	wantIn(t, count("wrong", "{}"), " 401 ", "https://"+public+"/.well-known/oauth-protected-resource")
	wantIn(t, count(token("agguser"), "{}"), `"approximate":true`)

	h.follow(page, 7)
	job := ciJob(t, root)
	wantIn(t, h.run(job), "job status 0")

	// One change needs only a new server, and the other an ETL too.
	batch, language := demo.ConceptID("subject", "import_batch"), demo.ConceptID("subject", "language")
	testbed.Exec(t, metadata, "UPDATE chiron_concept SET has_phi = true WHERE permanent_id = $1", language)
	testbed.Exec(t, metadata, "UPDATE chiron_concept SET published = true WHERE permanent_id = $1", batch)
	wantIn(t, h.run(job), "job status 1", "::error", language)
	wantIn(t, count(token("demouser"), `{"by": ["subject.language"]}`), `"isError":true`)
	site.Datasets[0].Concept(batch).Unpublished = false
	must(t, site.WriteWarehouse(t.Context(), asChiron+"/chiron"))

	wantIn(t, h.follow(page, 8), language, batch, "Reachable: 1 of 1.")
	wantIn(t, h.run(job), "job status 0")
	wantIn(t, count(token("demouser"), `{"by": ["subject.import_batch"]}`), `"subject_count":40`)
	wantIn(t, count(token("demouser"), `{"by": ["subject.language"]}`), "PHI")
	if tracked := h.run("git ls-files"); strings.Contains(tracked, "bin/") {
		t.Errorf("the binary is committed:\n%s", tracked)
	}
}

// ciJob returns commands that run the workflow's own, and print their status.
func ciJob(t *testing.T, root string) string {
	var workflow struct {
		Jobs map[string]struct{ Steps []struct{ Run string } }
	}
	must(t, yaml.Unmarshal([]byte(read(t, root+"/srv/chiron-server/.github/workflows/drift.yml")), &workflow))
	var script string
	for _, step := range workflow.Jobs["check"].Steps {
		script += step.Run + "\n"
	}
	write(t, filepath.Join(root, "job.sh"), script)
	return `status=0; ARCHIVE_URL=file://$ROOT/chiron-mcp_test_linux_any.tar.gz RUNNER_TEMP=$ROOT/runner GITHUB_PATH=$ROOT/runner/path \
		bash -eo pipefail "$ROOT/job.sh" || status=$?; echo "job status $status"`
}
