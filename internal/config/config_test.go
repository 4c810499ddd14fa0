package config

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"
)

const (
	goodKey  = "0123456789abcdef0123456789abcdef"
	overHTTP = "TRANSPORT=streamable-http;"
	oauth    = overHTTP + "AUTH_MODE=oauth;OAUTH_ISSUER=https://id.example.org;AUDIT_KEY=" + goodKey + ";COUNT_KEY=" + goodKey + ";"
)

// environ prefixes each of the settings, which semicolons separate.
func environ(settings string) []string {
	var pairs []string
	for setting := range strings.SplitSeq(settings, ";") {
		if setting != "" {
			pairs = append(pairs, prefix+setting)
		}
	}
	return pairs
}

func load(t *testing.T, environ []string, envFile string) *Config {
	t.Helper()
	c, err := Load(environ, envFile)
	if err != nil {
		t.Fatal(err)
	}
	return c
}

func write(t *testing.T, content string) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), "file")
	if err := os.WriteFile(path, []byte(content), 0o600); err != nil {
		t.Fatal(err)
	}
	return path
}

func contents(t *testing.T, path string) string {
	t.Helper()
	content, err := readText(path)
	if err != nil {
		t.Fatal(err)
	}
	return content
}

func TestValues(t *testing.T) {
	state := t.TempDir()
	c := load(t, append(environ("USERNAME=ann;MAX_ACCESS_LEVEL= PHI ;DATASETS=a , b,;OPERATOR= Yes;UI_URL=https://ui.example.org/app//;"+
		"TOOLSETS=Typed;CACHE_BYTES=0;CALL_TIMEOUT=2.5;TOOL_REPLY_BYTES_PER_HOUR=x=1KiB, y = 2MB;CHIRON_SRC=/src;MASK_LIMIT=9;"+
		"WAREHOUSE_URL_FILE="+write(t, "postgresql://db\r\n")),
		"CHIRON_AGG_SUBJECT_COUNT_MIN_LIMIT=7", "CHIRON_SHOW_ANALYSIS_VIEW=False", "CHIRON_POSTGRES_SCHEMA_NAME_PREPEND=p_",
		"TIME_ZONE=America/New_York", "XDG_STATE_HOME="+state), "")
	for name, pair := range map[string][2]any{
		"ceiling":         {c.Ceiling, "phi"},
		"datasets":        {c.Datasets, []string{"a", "b"}},
		"switches":        {[]bool{c.Operator, c.AllowSave, c.Crosstabs, c.Tools.Typed, c.Tools.Chiron}, []bool{true, false, false, true, false}},
		"UI":              {c.UIURL, "https://ui.example.org/app"},
		"cache":           {c.CacheBytes, int64(0)},
		"timeout":         {c.Limits.CallTimeout, 2500 * time.Millisecond},
		"overrides":       {c.Limits.ReplyBytesPerHour.ByTool, map[string]int64{"x": 1024, "y": 2_000_000}},
		"secret file":     {c.WarehouseURL, "postgresql://db"},
		"our name wins":   {c.MaskLimit, 9},
		"Chiron's prefix": {c.SchemaPrefix, "p_"},
		"zone":            {c.TimeZone.String(), "America/New_York"},
		"audit log":       {c.Audit.Path, filepath.Join(state, "chiron-mcp", "audit.jsonl")},
		"synced":          {c.Audit.Sync, true},
		"scopes":          {c.Auth.OAuth.Scopes, []string{"chiron:read"}},
		"warnings":        {len(c.Warnings), 0},
	} {
		if diff := cmp.Diff(pair[1], pair[0]); diff != "" {
			t.Errorf("%s: %s", name, diff)
		}
	}
}

func TestErrorsNameTheSettingAndNoSecret(t *testing.T) {
	for settings, want := range map[string]string{
		"MAX_ACCESS_LEVEL=root":           "MAX_ACCESS_LEVEL must be one of",
		"MAX_EXPORT_ROWS=5k":              "MAX_EXPORT_ROWS must be a whole number",
		"MAX_EXPORT_ROWS=0;MASK_LIMIT=-1": "MASK_LIMIT must be",
		"DATASETS=,":                      "DATASETS must be",
		"TOOLSETS=all":                    "TOOLSETS must be",
		"TIME_ZONE=Mars/Olympus":          "TIME_ZONE must be",
		"CROSSTABS=maybe":                 "CROSSTABS must be true or false",
		"CACHE_BYTES=1,5GB":               "CACHE_BYTES must be",
		"CALL_TIMEOUT=0":                  "CALL_TIMEOUT must be",
		"TOOL_CALLS_PER_MINUTE=x":         "TOOL_CALLS_PER_MINUTE must be",
		"TOOL_CALLS_PER_MINUTE=x=1,x=2":   "each tool once",
		"LOG_LEVEL=loud":                  "LOG_LEVEL must be",
		"METRICS_ADDRESS=9464":            "METRICS_ADDRESS must be",
		"PORT=70000":                      "PORT must be",
		"PATH=mcp":                        "PATH must be",
		"PATH=/health/":                   "PATH must be",
		"ALLOWED_HOSTS=*":                 "ALLOWED_HOSTS must be",
		"ALLOWED_ORIGINS=example.org":     "ALLOWED_ORIGINS must be",
		"PUBLIC_URL=https://a:hunter2@h/": "PUBLIC_URL must be",
		"TLS_KEY_FILE=key.pem":            "set both or neither",
		overHTTP + "AUTH_MODE=api-key;API_KEY=" + goodKey: "AUDIT_KEY is required with authentication",
		overHTTP + "AUTH_MODE=oauth;PORT=1":               "AUDIT_KEY is required with authentication",
		"AUDIT_KEY=hunter2":                               "at least 32",
		"API_KEY=hunter2;API_KEY_FILE=f":                  "both set",
		"WAREHOUSE_URL_FILE=//a:hunter2@h/db":             "must name a readable file",
		"AUDIT_KEY_FILE=" + write(t, "\n"):                "empty file",
		"AUTH_MODE=api-key;API_KEY=" + goodKey:            "stdio cannot check",
		"AUTH_MODE=oauth":                                 "stdio cannot check",
		overHTTP + "HOST=0.0.0.0":                         "allowed only when",
		overHTTP + "HOST=localhost.example.org":           "allowed only when",
		overHTTP + "ALLOWED_HOSTS=mcp.example.eu":         "allowed only when",
		overHTTP + "API_KEY=" + goodKey:                   "would not be checked",
		overHTTP + "AUTH_MODE=api-key":                    "API_KEY is required",
		overHTTP + "AUTH_MODE=oauth":                      "OAUTH_ISSUER is required",

		oauth + "HOST=0.0.0.0":                                "PUBLIC_URL is required",
		oauth + "PUBLIC_URL=http://mcp.example.org":           "PUBLIC_URL must be an https",
		oauth + "OAUTH_ISSUER=http://id.example.org":          "OAUTH_ISSUER must be an https",
		oauth + "OAUTH_JWKS_URL=http://id.example.org":        "OAUTH_JWKS_URL must be an https",
		oauth + "OAUTH_INTROSPECTION_URL=http://idp/check":    "ALLOW_HTTP is on",
		oauth + "OAUTH_INTROSPECTION_URL=https://idp/inspect": "OAUTH_CLIENT_SECRET is required",
	} {
		_, err := Load(environ(settings), "")
		if err == nil || !strings.Contains(err.Error(), want) || strings.Contains(err.Error(), "hunter2") {
			t.Errorf("%s: got %v, want %q", settings, err, want)
		}
	}
}

func TestWarnings(t *testing.T) {
	for settings, want := range map[string]string{
		"DATASET=a":              "did you mean CHIRON_MCP_DATASETS?",
		"ALLOW_REPORT_CHANGES=1": "no effect until",
		"ALLOW_SAVE=y":           "so it is off",
		oauth + "USERNAME=ann":   "each token names its user",
		overHTTP + "HOST=::;AUTH_MODE=api-key;AUDIT_KEY=" + goodKey + ";COUNT_KEY=" + goodKey + ";API_KEY=" + goodKey: "in clear",
	} {
		c := load(t, environ(settings), "")
		if len(c.Warnings) != 1 || !strings.Contains(c.Warnings[0], want) || c.AllowSave {
			t.Errorf("%s: got %q, want %q", settings, c.Warnings, want)
		}
	}
}

func TestRequirements(t *testing.T) {
	bare := load(t, nil, "")
	if bare.RequireUsername() == nil || bare.RequireMetadata() == nil || bare.RequireWarehouse() == nil {
		t.Error("an empty configuration meets a requirement")
	}
	remote := load(t, environ(oauth+"HOST=0.0.0.0;PUBLIC_URL=https://MCP.example.org;OAUTH_INTROSPECTION_URL=http://idp/check;"+
		"OAUTH_INTROSPECTION_ALLOW_HTTP=1;OAUTH_CLIENT_ID=c;OAUTH_CLIENT_SECRET_FILE="+write(t, "s")), "")
	if remote.RequireUsername() != nil || remote.HTTP.PublicURL != "https://MCP.example.org/mcp" || !slices.Equal(remote.HTTP.AllowedHosts, []string{"mcp.example.org"}) {
		t.Errorf("got %+v", remote.HTTP)
	}
}

func TestEnvFile(t *testing.T) {
	const name = prefix + "USERNAME"
	for content, want := range map[string]string{
		"# note\n\n" + name + "=ann":         "ann",
		"\uFEFF" + name + "=ann\r\n":         "ann",
		"export " + name + " = ann # note\n": "ann",
		name + "=\"ann # lee\" # note\n":     "ann # lee",
		name + "=pa$SWORD#1=${X}\n":          "pa$SWORD#1=${X}",
		name + "=\"pa$SWORD\"\n":             "pa$SWORD",
		name + "='pa$SWORD'\n":               "pa$SWORD",
		name + `=C:\new\table`:               `C:\new\table`,
		name + `="C:\new\table"`:             `C:\new\table`,
		name + "= # none\n":                  "",
		name + "=ann\n" + name + "=ann\n":    "ann",
		"\xff\xfe" + utf16(name+"=ann\r\n"):  "ann",
	} {
		if got := load(t, nil, write(t, content)).Username; got != want {
			t.Errorf("%q: got %q, want %q", content, got, want)
		}
	}
	if got := load(t, environ("USERNAME=bob"), write(t, name+"=ann")).Username; got != "bob" {
		t.Errorf("got %q, want the environment to win", got)
	}
	for _, content := range []string{"\nhunter2", "\nA=\"hunter2", "\nA='a' hunter2", "A=1\nA=hunter2"} {
		_, err := Load(nil, write(t, content))
		if err == nil || !strings.Contains(err.Error(), "line 2") || strings.Contains(err.Error(), "hunter2") {
			t.Errorf("%q: got %v, want line 2 named and not shown", content, err)
		}
	}
}

func utf16(ascii string) string { return strings.Join(strings.Split(ascii, ""), "\x00") + "\x00" }

func TestExampleShowsTheDefaults(t *testing.T) {
	const example = "../../.env.example"
	uncommented := write(t, strings.ReplaceAll(contents(t, example), "#"+prefix, prefix))
	sameZone := cmp.Comparer(func(a, b *time.Location) bool { return a.String() == b.String() })
	if diff := cmp.Diff(load(t, nil, example), load(t, nil, uncommented), sameZone); diff != "" {
		t.Error(diff)
	}
}

func TestEverySettingIsDocumented(t *testing.T) {
	manual := contents(t, "../../docs/configuration.md")
	for _, setting := range Settings() {
		name := setting.Name
		if strings.HasPrefix(name, prefix) && !strings.Contains(manual, "`"+name+"`") && !strings.Contains(manual, "`"+strings.TrimSuffix(name, "_FILE")+"` †") {
			t.Errorf("docs/configuration.md lacks %s, by its full name", name)
		}
	}
}
