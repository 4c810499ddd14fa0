package compat_test

import (
	"testing"

	"chiron-mcp/internal/dev/testbed"
)

func TestMain(m *testing.M) { testbed.Main(m) }

// harmless are the concepts of the fixtures that only look like identifiers.
var harmless = []string{"name", "town"}
