package emit

import (
	"slices"

	"github.com/dave/jennifer/jen"
)

// clausesFile writes the functions by which the generated structs hand a call to
// the runtime. They are not methods, whose names a field could take.
func (p goPackage) clausesFile() *jen.File {
	f := newFile(p.name)
	f.Func().Id("clauses").Params(jen.Id("w").Id("Where")).Params(jen.Id("all").Index().Qual(kitPath, "Clause")).BlockFunc(func(g *jen.Group) {
		for _, k := range p.dataset.Collections {
			name := p.names.collections[k.ID]
			g.Id("all").Op("=").Qual(kitPath, "AppendClauses").Call(jen.Id("all"), jen.Lit(k.Key), jen.Id("w").Dot(name), jen.Id("testsOf"+name))
		}
		g.Return(jen.Id("all"))
	})
	for _, k := range p.dataset.Collections {
		f.Line()
		f.Func().Id("testsOf" + p.names.collections[k.ID]).Params(jen.Id("m").Op("*").Id(p.matchName(k))).
			Params(jen.Id("all").Index().Qual(kitPath, "KeyedTest")).BlockFunc(func(g *jen.Group) {
			for part := range slices.Chunk(k.Concepts, callsPerFunction) {
				var tests []jen.Code
				for _, c := range part {
					tests = append(tests, jen.Qual(kitPath, "Keyed").Call(jen.Lit(c.Key), jen.Id("m").Dot(p.names.fields[c.ID])))
				}
				g.Id("all").Op("=").Append(jen.Id("all"), jen.Index().Qual(kitPath, "KeyedTest").Add(lines(tests)).Op("..."))
			}
			g.Return(jen.Id("all"))
		})
	}
	return f
}
