package typed

import (
	"context"
	"encoding/base64"
	"net/url"
	"strings"

	"github.com/modelcontextprotocol/go-sdk/mcp"

	"chiron-mcp/internal/args"
	"chiron-mcp/internal/call"
	"chiron-mcp/internal/tools"
)

const scheme = "chiron://"

// CSVLink is a kind of link to a large CSV. Its query holds the whole call, so the
// server keeps no state, and the reader's own rights apply.
type CSVLink struct {
	// Tool makes the links. A server that does not offer it must not serve them either.
	Tool string
	// path follows the dataset's id.
	path, title string
}

var (
	rowsLink     = CSVLink{rowsTool, "rows", "Rows of a cohort"}
	followUpLink = CSVLink{followUpTool, "follow_up", "Follow-up of a cohort"}

	// CSVLinks lists the kinds of link.
	CSVLinks = []CSVLink{rowsLink, followUpLink}
)

// Template is the form of the links.
func (l CSVLink) Template() *mcp.ResourceTemplate {
	return &mcp.ResourceTemplate{
		URITemplate: scheme + "{+dataset_id}/" + l.path + "{?q}", Name: l.path, Title: l.title, MIMEType: csvType,
		Description: "A CSV file. Only " + l.Tool + " makes these links.",
	}
}

func (l CSVLink) beforeCall() string { return "/" + l.path + "?q=" }

func (l CSVLink) uri(dataset string, arguments args.Object) string {
	return scheme + url.PathEscape(dataset) + l.beforeCall() + base64.RawURLEncoding.EncodeToString(args.Encode(arguments))
}

// RowsTool returns the name of the tool whose link a URI is, or "".
func RowsTool(uri string) string {
	for _, link := range CSVLinks {
		if strings.HasPrefix(uri, scheme) && strings.Contains(uri, link.beforeCall()) {
			return link.Tool
		}
	}
	return ""
}

// ReadRows reads the link that a tool gave, as that tool would answer the user now.
func ReadRows(ctx context.Context, r *tools.Request, uri string) (call.Reply, error) {
	if RowsTool(uri) == followUpTool {
		return readLink(ctx, r, uri, followUpLink, followUpFile)
	}
	return readLink(ctx, r, uri, rowsLink, rowsFile)
}

func (a studyArgs) dataset() string { return a.DatasetID }

func readLink[Args interface{ dataset() string }](
	ctx context.Context, r *tools.Request, uri string, link CSVLink, write func(context.Context, *tools.Request, Args) (call.Text, error),
) (call.Reply, error) {
	damaged := call.Invalidf("This link is damaged. Call %s again with the format csv, and read its link exactly as given.", link.Tool)
	location, encoded, _ := strings.Cut(uri, link.beforeCall())
	arguments, err := base64.RawURLEncoding.DecodeString(encoded)
	if err != nil || int64(len(arguments)) > r.Config.Limits.ArgumentBytes {
		return call.Reply{}, damaged
	}
	return tools.Define(tools.Spec{Name: link.Tool}, tools.SubjectLevel, func(ctx context.Context, r *tools.Request, given Args) (call.Text, error) {
		if location != scheme+url.PathEscape(given.dataset()) {
			return call.Text{}, damaged
		}
		return write(ctx, r, given)
	}).Run(ctx, r, args.Parse(arguments))
}
