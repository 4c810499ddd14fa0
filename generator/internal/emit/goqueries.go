package emit

import (
	"fmt"
	"slices"

	"github.com/dave/jennifer/jen"

	"chiron-mcp/internal/catalog"
)

// callsPerFunction bounds a generated function, because the time to compile
// one grows faster than its length.
const callsPerFunction = 200

// queriesFile hands sqlc's methods to the runtime.
func (p goPackage) queriesFile() *jen.File {
	f, sqlcPath := newFile(p.name), p.path+"/queries"
	f.ImportName(sqlcPath, "queries")
	parts := slices.Collect(slices.Chunk(p.queryAssignments(), callsPerFunction))
	partName := func(i int) string { return fmt.Sprint("addQueries", i+1) }

	f.Func().Id("allQueries").Params().Qual(kitPath, "Queries").BlockFunc(func(g *jen.Group) {
		g.Id("q").Op(":=").Qual(sqlcPath, "New").Call()
		g.Id("all").Op(":=").Qual(kitPath, "Queries").Add(lines([]jen.Code{
			keyed("SubjectCount", jen.Qual(kitPath, "SubjectCountOf").Call(jen.Id("q").Dot(subjectCountName))),
			keyed("Values", jen.Map(jen.String()).Qual(kitPath, "ValuesQuery").Values()),
			keyed("Ranges", jen.Map(jen.String()).Qual(kitPath, "RangeQuery").Values()),
		}))
		for i := range parts {
			g.Id(partName(i)).Call(jen.Id("all"), jen.Id("q"))
		}
		g.Return(jen.Id("all"))
	})
	for i, part := range parts {
		f.Line()
		f.Func().Id(partName(i)).Params(jen.Id("all").Qual(kitPath, "Queries"), jen.Id("q").Op("*").Qual(sqlcPath, "Queries")).Block(part...)
	}
	return f
}

func (p goPackage) queryAssignments() []jen.Code {
	var assignments []jen.Code
	assign := func(c *catalog.Concept, field, adapter, method string) {
		if c.Prefilter != nil {
			adapter = "Prefiltered" + adapter
		}
		assignments = append(assignments,
			jen.Id("all").Dot(field).Index(jen.Lit(c.ID)).Op("=").Qual(kitPath, adapter).Call(jen.Id("q").Dot(method)))
	}
	for _, k := range p.dataset.Collections {
		for _, c := range k.Concepts {
			if c.HasValueList() {
				assign(c, "Values", "ValuesOf", p.names.valuesQuery(c))
			}
			if c.HasRange() {
				assign(c, "Ranges", "RangeOf", p.names.rangeQuery(c))
			}
		}
	}
	return assignments
}
