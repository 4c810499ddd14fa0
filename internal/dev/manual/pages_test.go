package manual_test

import (
	"os"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"chiron-mcp/internal/dev/testbed"
)

func TestMain(m *testing.M) { testbed.Main(m) }

const (
	repository = "../../.."
	// wordBudget bounds the README and docs/ together, so that the manual can still be read.
	wordBudget = 32000
)

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func read(t *testing.T, path string) string {
	t.Helper()
	content, err := os.ReadFile(path)
	must(t, err)
	return string(content)
}

func readPage(t *testing.T, name string) string {
	t.Helper()
	return strings.ReplaceAll(read(t, filepath.Join(repository, name)), "\r\n", "\n")
}

// manualPages lists the README and the pages under docs/, by their paths in the repository.
func manualPages(t *testing.T) []string {
	files, err := filepath.Glob(repository + "/docs/*.md")
	must(t, err)
	names := []string{"README.md"}
	for _, file := range files {
		names = append(names, "docs/"+filepath.Base(file))
	}
	return names
}

func TestTheManualFitsItsBudget(t *testing.T) {
	words := 0
	for _, name := range manualPages(t) {
		words += len(strings.Fields(readPage(t, name)))
	}
	if words > wordBudget {
		t.Errorf("the manual has %d words, and may have %d", words, wordBudget)
	}
}

var (
	codeBlock   = regexp.MustCompile("(?s)```.*?```")
	localLink   = regexp.MustCompile(`\]\(([^):#\s]*)(?:#([^)]*))?\)`)
	heading     = regexp.MustCompile(`(?m)^#+ (.*)$`)
	punctuation = regexp.MustCompile(`[^\pL\pN _-]`)
)

func prose(t *testing.T, name string) string {
	return codeBlock.ReplaceAllString(readPage(t, name), "")
}

// anchors lists a page's headings as GitHub names them in a link.
func anchors(t *testing.T, name string) (names []string) {
	for _, match := range heading.FindAllStringSubmatch(prose(t, name), -1) {
		words := punctuation.ReplaceAllString(strings.ToLower(match[1]), "")
		names = append(names, strings.ReplaceAll(words, " ", "-"))
	}
	return names
}

func TestEveryLinkLeadsSomewhere(t *testing.T) {
	for _, name := range append(manualPages(t), "CHANGELOG.md", "CONTRIBUTING.md") {
		for _, link := range localLink.FindAllStringSubmatch(prose(t, name), -1) {
			target, anchor := name, link[2]
			if link[1] != "" {
				target = path.Join(path.Dir(name), link[1])
			}
			_, err := os.Stat(filepath.Join(repository, target))
			if err != nil {
				t.Errorf("%s links to %s: %v", name, target, err)
			} else if anchor != "" && !slices.Contains(anchors(t, target), anchor) {
				t.Errorf("%s links to %s, which has no heading #%s", name, target, anchor)
			}
		}
	}
}

func TestTheReadmeLeadsToEveryPage(t *testing.T) {
	readme := readPage(t, "README.md")
	for _, name := range manualPages(t)[1:] {
		if !strings.Contains(readme, "]("+name+")") {
			t.Errorf("README.md has no link to %s", name)
		}
	}
}
