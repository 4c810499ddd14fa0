package released_test

import (
	"encoding/json"
	"path/filepath"
	"strings"
	"testing"

	"chiron-mcp/internal/dev/testbed"
)

// A variable that is refused by name is still read. One that takes any text is
// shown to have its effect, below or in a test that needs it.
func TestAWrongValueOfEachVariableIsRefused(t *testing.T) {
	t.Parallel()
	wrong := "MAX_ACCESS_LEVEL TOOLSETS MASK_LIMIT CROSSTABS TIME_ZONE USE_TZ CALLS_PER_MINUTE TOOL_CALLS_PER_MINUTE " +
		"REPLY_BYTES_PER_HOUR TOOL_REPLY_BYTES_PER_HOUR CALL_TIMEOUT MAX_CONCURRENT_QUERIES MAX_ARGUMENT_BYTES MAX_ARGUMENT_DEPTH " +
		"MAX_COHORT_GROUPS MAX_COHORT_VALUES MAX_REGEX_LENGTH MAX_EXPORT_ROWS CACHE_BYTES AUDIT_KEY AUDIT_SYNC LOG_LEVEL METRICS_ADDRESS " +
		"TRANSPORT PORT PATH PUBLIC_URL ALLOWED_HOSTS ALLOWED_ORIGINS TLS_CERT_FILE TLS_KEY_FILE AUTH_MODE API_KEY " +
		"OAUTH_ISSUER OAUTH_JWKS_URL OAUTH_INTROSPECTION_URL OAUTH_INTROSPECTION_ALLOW_HTTP " +
		"METADATA_DB_FILE WAREHOUSE_URL_FILE AUDIT_KEY_FILE API_KEY_FILE OAUTH_CLIENT_SECRET_FILE"
	variables := strings.Fields("CHIRON_AGG_SUBJECT_COUNT_MIN_LIMIT CHIRON_SHOW_ANALYSIS_VIEW CHIRON_TIME_ZONE TIME_ZONE CHIRON_USE_TZ USE_TZ")
	for name := range strings.FieldsSeq(wrong) {
		variables = append(variables, "CHIRON_MCP_"+name)
	}
	for _, variable := range variables {
		_, stderr := run(t, command(t, []string{variable + "=not this"}, "chiron-mcp"), 1)
		if !strings.Contains(stderr, " "+variable+" ") {
			t.Errorf("%s is not refused by name: %s", variable, stderr)
		}
	}
	for _, name := range strings.Fields("API LISTEN SERVER_URL MAX_STEPS FRAME_ANCESTORS") {
		_, stderr := run(t, command(t, []string{"CHIRON_ASK_" + name + "=not this"}, "chiron-ask"), 1)
		wantIn(t, stderr, "CHIRON_ASK_"+name)
	}
}

func TestSettingsHaveTheirEffect(t *testing.T) {
	t.Parallel()
	site := testbed.Demo(t)
	environ := site.Environ("agguser",
		"METADATA_DB=", "METADATA_DB_FILE="+tempFile(t, site.Metadata+"\n"),
		"WAREHOUSE_URL=", "WAREHOUSE_URL_FILE="+tempFile(t, strings.Replace(site.Warehouse, "postgresql:", "postgresql+psycopg2:", 1)),
		"DATASETS=demo", "MAX_ACCESS_LEVEL=agg", "TOOLSETS=chiron", "MASK_LIMIT=2", "CROSSTABS=off", "TIME_ZONE=Europe/Oslo", "USE_TZ=yes",
		"CALLS_PER_MINUTE=500", "TOOL_CALLS_PER_MINUTE=chiron_datasets=1", "REPLY_BYTES_PER_HOUR=2GB", "TOOL_REPLY_BYTES_PER_HOUR=chiron_export_table=100MiB",
		"CALL_TIMEOUT=40", "MAX_CONCURRENT_QUERIES=3", "MAX_ARGUMENT_BYTES=64KiB", "MAX_ARGUMENT_DEPTH=20", "MAX_COHORT_GROUPS=9", "MAX_COHORT_VALUES=99",
		"MAX_REGEX_LENGTH=77", "MAX_EXPORT_ROWS=1234", "CACHE_BYTES=0", "AUDIT_LOG=", "AUDIT_SYNC=on", "AUDIT_KEY_FILE="+tempFile(t, exampleKey), "LOG_LEVEL=warning",
		"CHIRON_SRC=a", "PROJECT_DIR=b", "BASE_SETTINGS=c")
	state := t.TempDir()
	client := overStdio(t, command(t, append(environ, "XDG_STATE_HOME="+state), "chiron-mcp"))

	found := facts{}
	info := decode[struct{ Limits map[string]json.RawMessage }](t, client.call("chiron_server_info", `{}`))
	for name, value := range info.Limits {
		found.add("limits", name+" "+string(value))
	}
	found.keep(t, "settings")
	wantIn(t, read(t, filepath.Join(state, "chiron-mcp", "audit.jsonl")), `"key_id"`)
	if tools := client.tools(); tools["demo_count"] != nil || tools["chiron_count_cohort"] == nil {
		t.Error("TOOLSETS=chiron did not choose the tools")
	}
	// Three subjects speak Icelandic, which the usual limit would mask.
	rare := client.call("chiron_count_cohort", `{"dataset_id": "demo", "cohort_def": [{"entry_type": "criteria_set", "entry_id": "s",
		"collection_id": "subject", "list": [{"entry_id": "e", "concept_id": "demo__subject__language", "categories": ["Icelandic"]}]}]}`)
	if decode[map[string]any](t, rare)["subject_count"] != 3.0 {
		t.Errorf("MASK_LIMIT=2 did not let a count of 3 through: %s", rare)
	}
	client.call("chiron_datasets", `{}`)
	if result, _ := client.try("chiron_datasets", `{}`); !result.IsError {
		t.Error("TOOL_CALLS_PER_MINUTE did not limit the calls")
	}

	if overStdio(t, command(t, site.Environ("demouser", "DATASETS=elsewhere"), "chiron-mcp")).tools()["demo_count"] != nil {
		t.Error("DATASETS=elsewhere did not leave the demo out")
	}

	saver := overStdio(t, command(t, site.Environ("demouser", "ALLOW_SAVE=true", "UI_URL=https://chiron.example.org/"), "chiron-mcp"))
	wantIn(t, saver.call("chiron_open_in_ui", `{"dataset_id": "demo", "cohort_def": []}`), `"url":"https://chiron.example.org/`)
}
