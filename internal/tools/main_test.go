package tools_test

import (
	"testing"

	"chiron-mcp/internal/testbed"
)

func TestMain(m *testing.M) { testbed.Main(m) }
