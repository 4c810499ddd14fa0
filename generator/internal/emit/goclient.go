package emit

import "github.com/dave/jennifer/jen"

// clientFile writes the functions and constants with which a Go program asks a server.
func (p goPackage) clientFile() *jen.File {
	f := newFile(p.name)
	tools := p.dataset.Tools
	for _, call := range []struct{ name, tool, doc string }{
		{"Count", tools.Count, "counts subjects: in total, by columns, or with the statistics of a column"},
		{"Filter", tools.Filter, "builds a cohort, and says how many subjects are left after each step"},
		{"Describe", tools.Describe, "shows the concepts that the session may use, or one concept's values"},
	} {
		reply := jen.Qual(kitPath, call.name+"Reply")
		f.Comment(comment("%s %s.", call.name, call.doc))
		f.Comment(comment("It calls the tool %s. If the server refuses, the error wraps a [*kit.Refusal].", call.tool))
		f.Func().Id(call.name).
			Params(jen.Id("ctx").Qual("context", "Context"), jen.Id("session").Qual(kitPath, "Session"), jen.Id("args").Id(call.name+"Args")).
			Params(jen.Op("*").Add(reply), jen.Error()).
			Block(jen.Return(jen.Qual(kitPath, "Call").Types(reply).Call(jen.Id("ctx"), jen.Id("session"), jen.Lit(call.tool), jen.Id("args"))))
	}
	for _, k := range p.dataset.Collections {
		if len(k.Concepts) == 0 {
			continue
		}
		f.Comment(comment("The columns of %s, for By, Bins, Stats, Having and a group's Date, and for the Values of a reply's groups.", k.Name))
		f.Const().DefsFunc(func(g *jen.Group) {
			for _, c := range k.Concepts {
				g.Id(p.names.concepts[c.ID]).Op("=").Lit(c.Path())
			}
		})
	}
	return f
}
