package demo_test

import (
	"bytes"
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"

	"chiron-mcp/internal/catalog/dictionary"
	"chiron-mcp/internal/demo"
	"chiron-mcp/internal/demo/synthetic"
	"chiron-mcp/internal/dev/testbed"
)

func TestMain(m *testing.M) { testbed.Main(m) }

func dataset() synthetic.Dataset { return demo.Deployment(demo.DefaultSubjects).Datasets[0] }

// valuesOf returns a concept's values in every record of the subjects.
func valuesOf(subjects []synthetic.Subject, collection string, c synthetic.Concept) (values []any) {
	for _, subject := range subjects {
		for _, record := range append(subject.Records[collection], subject.Values) {
			values = append(values, c.Values(record)...)
		}
	}
	return values
}

func TestTheSameBytesEveryTime(t *testing.T) {
	digest := func(size int) [sha256.Size]byte {
		encoded, err := json.Marshal(slices.Collect(demo.Deployment(size).Datasets[0].Subjects)[:50])
		if err != nil {
			t.Fatal(err)
		}
		return sha256.Sum256(encoded)
	}
	if digest(50) != digest(80) {
		t.Error("the first subjects differ")
	}
	metadata := func() []byte {
		content, err := os.ReadFile(testbed.SQLiteMetadata(t, demo.Deployment(0)))
		if err != nil {
			t.Fatal(err)
		}
		return content
	}
	if first, second := metadata(), metadata(); !bytes.Equal(first, second) {
		t.Error("the metadata differs")
	}
}

func TestEveryBuiltInKindHasValuesSingleAndMultiple(t *testing.T) {
	subjects, covered := slices.Collect(dataset().Subjects), map[string]bool{}
	for _, collection := range dataset().Collections {
		for _, c := range collection.Concepts {
			if c.Unpublished {
				continue
			}
			if len(valuesOf(subjects, collection.ID, c)) == 0 {
				t.Errorf("%s has no value", c.ID)
			}
			kind, _ := dictionary.BuiltInKind(string(c.Handler))
			covered[fmt.Sprint(kind, c.Multi)] = true
		}
	}
	for _, traits := range dictionary.Kinds {
		for _, multi := range []bool{false, true} {
			if len(traits.Handlers) > 0 && !covered[fmt.Sprint(traits.Kind, multi)] {
				t.Errorf("no concept is of kind %v with Multi %v", traits.Kind, multi)
			}
		}
	}
}

// text is every value of the subjects' concepts that are, or are not, PHI.
func text(subjects []synthetic.Subject, phi bool) string {
	var all strings.Builder
	for _, collection := range dataset().Collections {
		for _, c := range collection.Concepts {
			if c.PHI == phi {
				fmt.Fprintln(&all, c.Name, c.Description, valuesOf(subjects, collection.ID, c))
			}
		}
	}
	return all.String()
}

func TestSecretsOccurOnlyWhereTheyAreSecret(t *testing.T) {
	subjects := slices.Collect(dataset().Subjects)
	siteA := slices.DeleteFunc(slices.Clone(subjects), func(s synthetic.Subject) bool { return s.Values["demo__subject__site_a"] != true })
	for name, c := range map[string]struct {
		secrets, includes []string
		open              string
	}{
		"PHI":    {demo.PHI(demo.DefaultSubjects), []string{"MRN-70000001X", "Zorethorpe", "Ottergate"}, text(subjects, false)},
		"site A": {demo.HiddenFromSiteA(demo.DefaultSubjects), []string{"Tigrinya"}, text(siteA, false)},
	} {
		for _, secret := range c.secrets {
			if strings.Contains(c.open, secret) {
				t.Errorf("%s: %q occurs in what may be seen", name, secret)
			}
		}
		for _, want := range c.includes {
			if !slices.Contains(c.secrets, want) {
				t.Errorf("%s: %q is not listed", name, want)
			}
		}
	}
}

func TestReportsAreJSON(t *testing.T) {
	for _, report := range dataset().Reports {
		if !json.Valid([]byte(report.Definition)) {
			t.Errorf("%s is not JSON", report.Name)
		}
	}
}

func BenchmarkLoad100000Subjects(b *testing.B) {
	url := testbed.Database(b)
	for b.Loop() {
		if err := demo.Deployment(100_000).WriteWarehouse(b.Context(), url); err != nil {
			b.Fatal(err)
		}
	}
}
