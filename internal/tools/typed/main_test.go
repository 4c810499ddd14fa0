package typed_test

import (
	"testing"

	"chiron-mcp/internal/dev/testbed"
)

func TestMain(m *testing.M) { testbed.Main(m) }
