package emit

import (
	"bytes"
	"fmt"
	"path"
	"strings"
	"unicode"

	"github.com/dave/jennifer/jen"

	"chiron-mcp/generator/kit"
	"chiron-mcp/internal/catalog"
	"chiron-mcp/internal/catalog/lockfile"
)

// RuntimeModule is the Go module that generated code imports.
const RuntimeModule = "chiron-mcp"

const (
	kitPath      = RuntimeModule + "/generator/kit"
	servePath    = RuntimeModule + "/generator/serve"
	locktestPath = RuntimeModule + "/generator/locktest"
)

// goPackage is the Go package of one dataset.
type goPackage struct {
	name, path string
	dataset    *catalog.Dataset
	names      identifiers
	nested     []shape
	tests      map[string]shape
}

func (p goPackage) files() map[string]*jen.File {
	return map[string]*jen.File{
		"catalog.go": p.catalogFile(), "dataset.go": p.datasetFile(), "queries.go": p.queriesFile(), "types.go": p.typesFile(),
		"client.go": p.clientFile(), "reader.go": p.readerFile(),
	}
}

func newFile(name string) *jen.File {
	f := jen.NewFile(name)
	f.HeaderComment(Header)
	f.ImportName(kitPath, "kit")
	return f
}

func render(f *jen.File) ([]byte, error) {
	var out bytes.Buffer
	err := f.Render(&out)
	return out.Bytes(), err
}

// comment makes a line comment of text from the dictionary. jennifer escapes
// nothing in a comment, so a line break there would start code.
func comment(format string, args ...any) string {
	words := strings.FieldsFunc(fmt.Sprintf(format, args...), func(r rune) bool { return r == ' ' || !unicode.IsPrint(r) })
	return "// " + strings.Join(words, " ")
}

// lines is a composite literal with one item on each line.
func lines(items []jen.Code) *jen.Statement {
	return jen.Custom(jen.Options{Open: "{", Close: "}", Separator: ",", Multi: true}, items...)
}

func keyed(name string, value jen.Code) jen.Code { return jen.Id(name).Op(":").Add(value) }

func (p goPackage) catalogFile() *jen.File {
	f := newFile(p.name)
	// This file sorts first, so the guard's error is not among those that the compiler cuts off.
	f.Add(formatGuard())
	f.Line()
	f.Var().Id("catalog").Op("=").Add(literalOf(p.dataset.Catalog))
	return f
}

// formatGuard fails to compile unless the runtime's kit.Format is ours. The
// compiler prints the expression that overflows, and with it the advice. The guard
// is a type, because the compiler checks types first and stops after ten errors.
func formatGuard() jen.Code {
	distance := jen.Parens(jen.Qual(kitPath, "Format").Op("-").Lit(kit.Format))
	advice := jen.Uint().Call(jen.Len(jen.Lit("incompatible runtime: regenerate with its chiron-gen")))
	return jen.Comment("This compiles only against a runtime of the same format.").Line().
		Type().Id("_").Index(jen.Lit(0).Op("-").Add(distance).Op("*").Add(distance).Op("*").Add(advice)).Byte()
}

func (p goPackage) datasetFile() *jen.File {
	f := newFile(p.name)
	f.PackageComment(comment("Package %s is the Chiron dataset %s (%s): what a server needs to serve it, and a typed client.", p.name, p.dataset.ID, p.dataset.Name))
	f.Anon("embed")
	var schemas []jen.Code
	f.Var().DefsFunc(func(g *jen.Group) {
		for _, tool := range []string{"describe", "filter", "count"} {
			g.Comment("//go:embed " + tool + ".json")
			g.Id(tool + "Tool").String()
			schemas = append(schemas, keyed(exported(tool), jen.Id(tool+"Tool")))
		}
	})
	f.Comment("Dataset returns what a server needs to register the dataset's tools.")
	f.Func().Id("Dataset").Params().Qual(kitPath, "Dataset").Block(
		jen.Return(jen.Qual(kitPath, "Dataset").Add(lines([]jen.Code{
			keyed("Catalog", jen.Id("catalog")),
			keyed("Schemas", jen.Qual(kitPath, "Schemas").Values(schemas...)),
			keyed("Queries", jen.Id("allQueries").Call()),
			keyed("Read", jen.Qual(kitPath, "ReaderOf").Call(generalOf(countShape.name))),
		}))),
	)
	return f
}

func indexFile(module string, packages []string) *jen.File {
	f := newFile("gen")
	f.PackageComment("Package gen lists the generated datasets.")
	datasets := make([]jen.Code, len(packages))
	for i, name := range packages {
		f.ImportName(path.Join(module, "gen", name), name)
		datasets[i] = jen.Qual(path.Join(module, "gen", name), "Dataset").Call()
	}
	f.Anon("embed")
	f.Comment("//go:embed " + path.Base(lockfile.Path))
	f.Var().Id("lockFile").String()
	f.Comment("Datasets returns every generated dataset.")
	f.Func().Id("Datasets").Params().Index().Qual(kitPath, "Dataset").Block(
		jen.Id("datasets").Op(":=").Index().Qual(kitPath, "Dataset").Add(lines(datasets)),
		jen.For(jen.Id("i").Op(":=").Range().Id("datasets")).Block(jen.Id("datasets").Index(jen.Id("i")).Dot("Lock").Op("=").Id("lockFile")),
		jen.Return(jen.Id("datasets")),
	)
	return f
}

// GoldenTest returns the test that holds gen/ to its lock file.
func GoldenTest() ([]byte, error) {
	f := newFile("gen")
	f.ImportName(locktestPath, "locktest")
	f.Func().Id("TestGolden").Params(jen.Id("t").Op("*").Qual("testing", "T")).Block(
		jen.Qual(locktestPath, "Check").Call(jen.Id("t"), jen.Lit(".."), jen.Id("Datasets").Call()),
	)
	return render(f)
}

// Main returns the first main.go of a module, which is its owner's from then on.
func Main(module string) ([]byte, error) {
	f := jen.NewFile("main")
	f.PackageComment("// This command is an MCP server for the datasets under gen/.")
	f.PackageComment("// The file is yours to edit: chiron-gen writes it only where there is none.")
	f.ImportNames(map[string]string{servePath: "serve", module + "/gen": "gen"})
	f.Func().Id("main").Params().Block(
		jen.Qual(servePath, "Main").Call(jen.Qual(module+"/gen", "Datasets").Call().Op("...")),
	)
	return render(f)
}
