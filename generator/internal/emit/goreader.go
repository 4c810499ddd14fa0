package emit

import (
	"reflect"

	"github.com/dave/jennifer/jen"

	"chiron-mcp/internal/catalog"
)

// readerFile gives each struct that the server reads a method `general`, which
// converts it to the kit type that it was made from.
func (p goPackage) readerFile() *jen.File {
	f := newFile(p.name)
	p.convert(f, countShape, nil)

	var groups []jen.Code
	for _, k := range p.dataset.Collections {
		each := jen.Qual(kitPath, "Each").Call(jen.Id("v").Dot(p.names.collections[k.ID]), generalOf(p.names.group(k)))
		groups = append(groups, jen.Lit(k.Key).Op(":").Add(each))
	}
	method(f.Line(), "Where", "general").Params().Qual(kitPath, "Where").Block(jen.Return(jen.Qual(kitPath, "Where").Add(lines(groups))))

	for _, k := range p.dataset.Collections {
		p.convert(f, groupShape(k, p.names.group(k)), k)
		method(f.Line(), p.names.match(k), "general").Params().Qual(kitPath, "Match").BlockFunc(func(g *jen.Group) {
			g.Id("match").Op(":=").Qual(kitPath, "Match").Values()
			for _, c := range k.Concepts {
				g.Id("v").Dot(p.names.fields[c.ID]).Dot("addTo").Call(jen.Id("match"), jen.Lit(c.Key))
			}
			g.Return(jen.Id("match"))
		})
	}
	for _, s := range p.nested {
		p.convert(f, s, nil)
	}
	for _, s := range p.sortedTests() {
		p.convert(f, s, nil)
		// A dataset may call it thousands of times, and inlining those would slow the compiler.
		method(f.Line().Comment("//go:noinline").Line(), s.name, "addTo").Params(jen.Id("match").Qual(kitPath, "Match"), jen.Id("key").String()).Block(
			jen.If(jen.Id("v").Op("!=").Nil()).Block(jen.Id("match").Index(jen.Id("key")).Op("=").Id("v").Dot("general").Call()),
		)
	}
	return f
}

// method starts a method whose receiver is v.
func method(at *jen.Statement, receiver, name string) *jen.Statement {
	return at.Func().Params(jen.Id("v").Op("*").Id(receiver)).Id(name)
}

func generalOf(name string) jen.Code { return jen.Parens(jen.Op("*").Id(name)).Dot("general") }

func (p goPackage) convert(f *jen.File, s shape, k *catalog.Collection) {
	method(f.Line(), s.name, "general").Params().Params(jen.Id("g").Add(typeOf(s.general))).BlockFunc(func(g *jen.Group) {
		for _, field := range s.fields {
			g.Id("g").Dot(field.Name).Op("=").Add(p.converted(field, k))
		}
		g.Return(jen.Id("g"))
	})
}

func (p goPackage) converted(field reflect.StructField, k *catalog.Collection) jen.Code {
	value := jen.Id("v").Dot(field.Name)
	if p.generatedName(field.Type, k) != "" {
		return value.Dot("general").Call()
	}
	helper := map[reflect.Kind]string{reflect.Slice: "Each", reflect.Pointer: "Maybe"}[field.Type.Kind()]
	if helper == "" {
		return value
	}
	if element := p.generatedName(field.Type.Elem(), k); element != "" {
		return jen.Qual(kitPath, helper).Call(value, generalOf(element))
	}
	return value
}
