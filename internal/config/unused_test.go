package config_test

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"chiron-mcp/internal/config"
)

func fileHolding(t *testing.T, content string) string {
	path := filepath.Join(t.TempDir(), "file")
	if err := os.WriteFile(path, []byte(content), 0o600); err != nil {
		t.Fatal(err)
	}
	return path
}

// said returns the error or, if there is none, the warnings.
func said(environ []string, envFile string) string {
	cfg, err := config.Load(environ, envFile)
	if err != nil {
		return "error: " + err.Error()
	}
	return strings.Join(cfg.Warnings, "\n")
}

func TestEveryLineWithoutThePrefixNamesItsVariable(t *testing.T) {
	for _, setting := range config.Settings() {
		name, ours := strings.CutPrefix(setting.Name, "CHIRON_MCP_")
		if !ours || name == "TIME_ZONE" || name == "USE_TZ" {
			continue // others' own names, which are read
		}
		for _, written := range []string{name, "CHIRON_" + name, "MCP_" + name, strings.ToLower(setting.Name)} {
			got := said(nil, fileHolding(t, "\n"+written+"=x"))
			if !strings.Contains(got, "line 2") || !strings.Contains(got, "did you mean "+setting.Name+"?") {
				t.Errorf("%s: %q", written, got)
			}
		}
	}
}

func TestUnusedLinesAndVariables(t *testing.T) {
	for _, test := range []struct{ file, environ, want string }{
		{"", "MAX_ACCESS_LEVEL=agg", "did you mean CHIRON_MCP_MAX_ACCESS_LEVEL?"},
		{"", "PATH=/bin USERNAME=ann PORT=1 EDITOR=vi", ""},
		{"MAX_ACESS_LEVEL=agg", "", "did you mean CHIRON_MCP_MAX_ACCESS_LEVEL?"},
		{"CHIRON_MCP_MAX_ACCESS_LEVEL=agg", "CHIRON_MCP_MAX_ACCESS_LEVEL=phi", "overridden by the environment"},
		{"CHIRON_MCP_MAX_ACCESS_LEVEL=agg", "CHIRON_MCP_MAX_ACCESS_LEVEL=agg", ""},
		{"CHIRON_AGG_SUBJECT_COUNT_MIN_LIMIT=10\nCHIRON_MCP_MASK_LIMIT=5", "", "overridden by CHIRON_MCP_MASK_LIMIT"},
		{"TIME_ZONE=UTC\nXDG_STATE_HOME=/var/lib\nCHIRON_MCP_CHIRON_SRC=x", "", ""},
		{"OTEL_SERVICE_NAME=x", "", ""},
		{"OTEL_SERVICENAME=x", "", "did you mean OTEL_SERVICE_NAME?"},
		{"PGPASSWORD=hunter2", "", "process's own environment"},
		{"hunter2==", "", "line 1 of the env file sets nothing"},
		{"TRANSPORT=streamable-http\nCHIRON_MCP_AUTH_MODE=api-key", "", "did you mean CHIRON_MCP_TRANSPORT?"},
	} {
		got := said(strings.Fields(test.environ), fileHolding(t, test.file))
		if !strings.Contains(got, test.want) || test.want == "" && got != "" || strings.Contains(got, "hunter2") {
			t.Errorf("%q with %q: %q, want %q", test.file, test.environ, got, test.want)
		}
	}
}

func TestAPathForAShellIsRefused(t *testing.T) {
	for _, name := range []string{"AUDIT_LOG", "METADATA_DB", "API_KEY_FILE", "TLS_CERT_FILE"} {
		for _, path := range []string{"~/x", "~ann/x", "$HOME/x", "${HOME}/x", `%APPDATA%\x`} {
			got := said([]string{"CHIRON_MCP_" + name + "=" + path}, "")
			if !strings.HasPrefix(got, "error") || strings.Count(got, name+" starts with") != 1 {
				t.Errorf("%s=%s: %q", name, path, got)
			}
		}
	}
}

func TestAKeyFileHoldsOnlyItsKey(t *testing.T) {
	key := strings.Repeat("hunter2_", 5)
	for content, want := range map[string]string{
		key + "==\r\n":              "",
		"#" + key:                   "",
		"aB=" + key:                 "",
		"# the key\n" + key:         "a comment",
		key + " # the key":          "a comment",
		key + "\n" + key:            "more than one line",
		`"` + key + `"`:             "quotes",
		"CHIRON_MCP_API_KEY=" + key: "NAME=",
		"export key='" + key + "'":  "NAME=",
	} {
		path := fileHolding(t, content)
		got := said([]string{"CHIRON_MCP_TRANSPORT=streamable-http", "CHIRON_MCP_AUTH_MODE=api-key", "CHIRON_MCP_COUNT_PRIVACY=chiron", "CHIRON_MCP_AUDIT_KEY=" + strings.Repeat("k", 32), "CHIRON_MCP_API_KEY_FILE=" + path}, "")
		if strings.HasPrefix(got, "error") != (want != "") || !strings.Contains(got, want) || strings.Contains(got, "hunter2") {
			t.Errorf("%q: %q, want %q", content, got, want)
		}
		// A log that was keyed with the whole file must still verify.
		if got, err := config.LoadAuditKey([]string{"CHIRON_MCP_AUDIT_KEY_FILE=" + path}, ""); err != nil || got != strings.TrimSpace(content) {
			t.Errorf("%q as the audit key: %q, %v", content, got, err)
		}
	}
}

func TestSettingsHaveTheirDefaults(t *testing.T) {
	for _, want := range []config.Setting{{Name: "CHIRON_MCP_MAX_ACCESS_LEVEL", Default: "deid"}, {Name: "CHIRON_MCP_MAX_ARGUMENT_BYTES", Default: "1MiB"}, {Name: "CHIRON_MCP_API_KEY_FILE"}} {
		if !slices.Contains(config.Settings(), want) {
			t.Errorf("%v is not listed", want)
		}
	}
}
