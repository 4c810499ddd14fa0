package released_test

import (
	"fmt"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"chiron-mcp/internal/demo/synthetic"
	"chiron-mcp/internal/dev/testbed"
	"chiron-mcp/internal/server/auth/authtest"
	"chiron-mcp/internal/version"
)

// lastRelease is the commit of the last of [releases].
const lastRelease = "7b9f0fa"

func TestASiteUpgradesByTheChangelogAlone(t *testing.T) {
	testbed.Slow(t)
	if recording() {
		t.Skip("it records nothing")
	}
	t.Parallel()
	steps := upgradeSteps(t)
	site := setUpWithLastRelease(t)
	const report = `{"dataset_id": "tiny", "report_id": 1}`
	const byPhone = `{"by": ["subject.phone"]}`
	type page struct {
		Header  []string
		Records [][]any
	}

	var before page
	t.Run("before", func(t *testing.T) {
		client := overHTTP(t, http.DefaultTransport, site.serve(t)+"/mcp", site.tokenWithoutScope())
		client.call("chiron_open_in_ui", `{"name": "Saved", "dataset_id": "tiny", "columns": [{"concept_id": "sex"}, {"concept_id": "smoker"}],
			"cohort_def": [{"entry_type": "criteria_set", "entry_id": "s", "collection_id": "subject",
				"list": [{"entry_id": "e", "concept_id": "sex", "categories": ["F"]}]}]}`)
		before = decode[page](t, client.call("chiron_run_saved_report", report))
		client.call("tiny_count", byPhone)
	})
	oldLog := read(t, site.AuditLog)
	lastRecord := lines(oldLog)[len(lines(oldLog))-1]

	site.generatorDir = filepath.Dir(testbed.Binary(t, "chiron-gen"))
	const check = `chiron-gen check --metadata "$METADATA" --out .`
	wantIn(t, site.shell(t, 1, check), "runtime-changed")
	script := regexp.MustCompile("(?s)```sh\n(.*?)```").FindStringSubmatch(steps)[1]
	printed := site.shell(t, 0, script)
	wantIn(t, printed, `- "phone"`)
	// The site finds the phone a false alarm, and pastes the lines that were printed.
	wantIn(t, steps, "`acknowledge`")
	acknowledgement := regexp.MustCompile(`acknowledge:\n(  .*\n)+`).FindString(printed)
	configuration := filepath.Join(site.tree, "chiron-gen.yaml")
	write(t, configuration, read(t, configuration)+acknowledgement)
	site.shell(t, 0, script)
	site.shell(t, 0, check)
	wantIn(t, site.shell(t, 0, "git diff runtime/generator/serve"), "Binary files")

	// Until it has its keys the server stays down, and names them.
	wantIn(t, site.shell(t, 1, "bin/chiron-mcp"), "CHIRON_MCP_AUDIT_KEY", "CHIRON_MCP_COUNT_KEY")
	wantIn(t, steps, "openssl rand -hex 32")
	for name, value := range map[string]string{
		"CHIRON_MCP_AUDIT_KEY_FILE":       tempFile(t, strings.Repeat("0a", 32)+"\n"),
		"CHIRON_MCP_COUNT_KEY_FILE":       tempFile(t, strings.Repeat("0b", 32)+"\n"),
		"CHIRON_MCP_ALLOW_REPORT_CHANGES": "1",
	} {
		wantIn(t, steps, name)
		site.environ = append(site.environ, name+"="+value)
	}
	// The advice after drift builds the same binary.
	build := regexp.MustCompile(`CGO_ENABLED=0 go build .*`).FindString(script)
	wantIn(t, site.shell(t, 0, "bin/chiron-mcp doctor --user ann --fail-on cosmetic"), "--config chiron-gen.yaml --out . && "+build+"`")
	// The changelog of 0.2.0 advised this setting.
	site.shell(t, 0, "CHIRON_MCP_ALLOW_REPORT_CHANGES= CHIRON_MCP_EXCLUDE_TOOLS=chiron_update_report,chiron_delete_report bin/chiron-mcp doctor --user ann")

	t.Run("after", func(t *testing.T) {
		origin := site.serve(t)
		wantIn(t, steps, authtest.Scope)
		stranger := visitor{t, http.DefaultClient, origin, facts{}}
		wantIn(t, stranger.visit("POST /mcp", listTools, "Authorization", "Bearer "+site.tokenWithoutScope()), "scope")

		client := overHTTP(t, http.DefaultTransport, origin+"/mcp", site.provider.JWT("ann", nil))
		after := decode[page](t, client.call("chiron_run_saved_report", report))
		if diff := cmp.Diff(before, after); diff != "" || len(after.Records) != 2 {
			t.Errorf("the saved report has %d rows (-before +after):\n%s", len(after.Records), diff)
		}
		client.call("tiny_count", byPhone)
		askTiny(t, client)
		if client.tools()["chiron_delete_report"] == nil {
			t.Error("reports can no longer be deleted")
		}
	})
	if !strings.HasPrefix(read(t, site.AuditLog), oldLog) {
		t.Error("the release's audit records were changed")
	}
	anchor := decode[struct{ Hash string }](t, lastRecord).Hash
	wantIn(t, site.shell(t, 0, `bin/chiron-mcp audit verify "$CHIRON_MCP_AUDIT_LOG" --anchor `+anchor),
		fmt.Sprint("the key begins after record ", len(lines(oldLog))))
}

// upgradeSteps returns the changelog's steps for the newest release.
func upgradeSteps(t *testing.T) string {
	_, steps, _ := strings.Cut(read(t, filepath.Join(checkout(t), "CHANGELOG.md")), "### Upgrade steps")
	steps, _, _ = strings.Cut(steps, "\n##")
	return steps
}

// upgradingSite is a deployment with OAuth, whose server is built from a tree in git.
type upgradingSite struct {
	*testbed.Site
	provider *authtest.Provider
	tree     string
	environ  []string
	// generatorDir holds the chiron-gen that is installed.
	generatorDir string
}

// setUpWithLastRelease follows that release's deployment guide, but sets no key.
func setUpWithLastRelease(t *testing.T) *upgradingSite {
	generatorDir := buildLastGenerator(t)
	deployment := tiny()
	dataset := &deployment.Datasets[0]
	dataset.Collections[0].Concepts = append(dataset.Collections[0].Concepts, synthetic.Concept{ID: "phone", Handler: synthetic.Category})
	dataset.Groups[0].Concepts = append(dataset.Groups[0].Concepts, "phone")
	s := &upgradingSite{Site: testbed.Install(t, deployment), provider: authtest.Start(t), tree: t.TempDir(), generatorDir: generatorDir}
	s.environ = s.Environ("", append(s.provider.Environ(),
		"PORT=0", "PUBLIC_URL=https://mcp.example.org/mcp", "ALLOW_SAVE=1", "AUDIT_KEY=", "COUNT_KEY=", "COUNT_PRIVACY=", "AGES_OVER_89=", "INDEX=")...)
	write(t, filepath.Join(s.tree, "chiron-gen.yaml"), read(t, filepath.Join("testdata", releases[len(releases)-1], "chiron-gen.yaml")))
	s.shell(t, 0, `git init -q
		chiron-gen generate --metadata "$METADATA" --config chiron-gen.yaml --out .
		CGO_ENABLED=0 go build -o bin/chiron-mcp .
		git add .`)
	return s
}

// buildLastGenerator returns a directory that holds the last release's chiron-gen.
func buildLastGenerator(t *testing.T) string {
	source, archive := t.TempDir(), filepath.Join(t.TempDir(), "release.tar")
	output, err := exec.Command(testbed.Need(t, "git"), "-C", checkout(t), "archive", "-o", archive, lastRelease).CombinedOutput()
	if err != nil {
		t.Skipf("this needs the commit %s, which a shallow clone or a source archive lacks: %s", lastRelease, output)
	}
	run(t, exec.Command("tar", "-xf", archive, "-C", source), 0)
	build := exec.CommandContext(t.Context(), "go", version.BuildArgs(releases[len(releases)-1], "-o", "bin/", "./cmd/chiron-gen")...)
	build.Dir = source
	build.Env = cleanEnviron("CGO_ENABLED=0")
	run(t, build, 0)
	return filepath.Join(source, "bin")
}

// shell runs a script in the tree, and returns all that it printed.
func (s *upgradingSite) shell(t *testing.T, status int, script string) string {
	t.Helper()
	cmd := exec.CommandContext(t.Context(), "sh", "-ec", script)
	cmd.Dir = s.tree
	cmd.Env = append(slices.Clone(s.environ),
		"METADATA="+s.Metadata, "PATH="+s.generatorDir+":"+os.Getenv("PATH"), "CHIRON_GEN_SQLC="+os.Getenv("CHIRON_GEN_SQLC"))
	stdout, stderr := run(t, cmd, status)
	return stdout + stderr
}

// serve runs the tree's server until the test ends, and returns its origin.
func (s *upgradingSite) serve(t *testing.T) string {
	server := exec.CommandContext(t.Context(), filepath.Join(s.tree, "bin", "chiron-mcp"))
	server.Env = s.environ
	return listen(t, server, listening)[0]
}

func (s *upgradingSite) tokenWithoutScope() string {
	return s.provider.JWT("ann", authtest.Claims{"scope": "openid"})
}
