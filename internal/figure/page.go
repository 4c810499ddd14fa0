package figure

import (
	"embed"
	"fmt"
	"io/fs"
	"regexp"
	"strings"
	"sync"

	"github.com/modelcontextprotocol/go-sdk/mcp"
)

// Painters holds the scripts and styles that draw a figure, in the folder painters.
//
//go:embed painters
var Painters embed.FS

//go:embed view
var view embed.FS

// Extension is the name of MCP Apps, by which a client shows [Page].
const Extension = "io.modelcontextprotocol/ui"

// PageResource lists [Page]. Clients cache it, so its URI has the figure's version.
var PageResource = &mcp.Resource{
	URI: fmt.Sprintf("ui://chiron/figure-%d.html", Version), Name: "figure", Title: "Charts and downloads", MIMEType: "text/html;profile=mcp-app",
	Description: "The page that draws a tool's result. It holds no data.",
}

// moduleSyntax matches an import, and the keyword of an export.
var moduleSyntax = regexp.MustCompile(`(?m)^import .*$|^export \{\};$|^export `)

// Page gives one whole HTML document, since a client lets it load nothing else.
// The scripts are joined into one module, so no two may declare the same name.
var Page = sync.OnceValue(func() []byte {
	styles := joined(Painters, "painters/*.css") + joined(view, "view/*.css")
	// The last, view.js, is the only one that uses another's names as it loads.
	scripts := moduleSyntax.ReplaceAllString(joined(Painters, "painters/*.js")+joined(view, "view/*.js"), "")
	return fmt.Appendf(nil, `<!doctype html>
<html lang="en">
<head><meta charset="utf-8"><meta name="viewport" content="width=device-width, initial-scale=1"><title>Chiron</title>
<style>%s</style></head>
<body><script type="module">%s</script></body>
</html>
`, styles, scripts)
})

// joined reads embedded files in the order of their names, which cannot fail.
func joined(files fs.FS, pattern string) string {
	var all strings.Builder
	names, _ := fs.Glob(files, pattern)
	for _, name := range names {
		content, _ := fs.ReadFile(files, name)
		all.Write(content)
	}
	return all.String()
}
