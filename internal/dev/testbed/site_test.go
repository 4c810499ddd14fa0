package testbed_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"chiron-mcp/internal/demo/synthetic"
	"chiron-mcp/internal/dev/testbed"
)

func TestMain(m *testing.M) { testbed.Main(m) }

func TestEachSiteHasItsOwnMetadata(t *testing.T) {
	first, second := testbed.Demo(t), testbed.Demo(t)
	if first.Warehouse != second.Warehouse {
		t.Error("the demo's warehouse was loaded twice")
	}
	// Were the metadata shared, a later site would find the user gone.
	for _, site := range []*testbed.Site{first, second, first.OnPostgres(t)} {
		count := func() (n int) {
			if err := site.MetadataDB(t).QueryRow("SELECT count(*) FROM auth_user WHERE username = 'stranger'").Scan(&n); err != nil {
				t.Fatal(err)
			}
			return n
		}
		before := count()
		site.ExecMetadata(t, "DELETE FROM auth_user WHERE username = $1", "stranger")
		if after := count(); before != 1 || after != 0 {
			t.Errorf("%d users before and %d after", before, after)
		}
	}
}

func TestEnvironHoldsOnlyTheSiteAndTheSettings(t *testing.T) {
	t.Setenv("CHIRON_MCP_MAX_ACCESS_LEVEL", "phi")
	t.Setenv("CHIRON_TEST_INDEX", "")
	site := testbed.Site{Deployment: synthetic.Deployment{SchemaPrefix: "p"}, Metadata: "m", Warehouse: "w", AuditLog: "a"}
	got := site.Environ("ann", "OPERATOR=1", "CHIRON_MCP_WAREHOUSE_URL=x?a=b")
	got = slices.DeleteFunc(got, func(v string) bool { return !strings.HasPrefix(v, "CHIRON_") })
	want := []string{
		"CHIRON_MCP_USERNAME=ann", "CHIRON_MCP_METADATA_DB=m", "CHIRON_MCP_AUDIT_LOG=a",
		"CHIRON_MCP_SCHEMA_PREFIX=p", "CHIRON_MCP_INDEX=off", "CHIRON_MCP_COUNT_PRIVACY=chiron", "CHIRON_MCP_AGES_OVER_89=shown",
		"CHIRON_MCP_OPERATOR=1", "CHIRON_MCP_WAREHOUSE_URL=x?a=b",
	}
	if diff := cmp.Diff(want, got); diff != "" {
		t.Error(diff)
	}
}
