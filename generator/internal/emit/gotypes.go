package emit

import (
	"cmp"
	"maps"
	"reflect"
	"slices"
	"strings"

	"github.com/dave/jennifer/jen"

	"chiron-mcp/generator/kit"
	"chiron-mcp/internal/catalog"
)

// typesFile declares the structs in which a call is written.
func (p goPackage) typesFile() *jen.File {
	f := newFile(p.name)
	for _, s := range []shape{countShape, filterShape, describeShape} {
		p.declare(f, s, nil)
	}
	f.Comment("Where selects subjects. Every group must hold, and separate groups may be met by separate records.")
	f.Type().Id("Where").StructFunc(func(g *jen.Group) {
		for _, k := range p.dataset.Collections {
			g.Id(p.names.collections[k.ID]).Index().Id(p.names.group(k)).Tag(jsonTag(k.Key))
		}
	})
	for _, k := range p.dataset.Collections {
		p.declare(f, groupShape(k, p.names.group(k)), k)
		f.Comment(comment("%s tests one record of %s.", p.names.match(k), k.Name))
		f.Type().Id(p.names.match(k)).StructFunc(func(g *jen.Group) {
			for _, c := range k.Concepts {
				g.Id(p.names.fields[c.ID]).Op("*").Id(testName(c)).Tag(jsonTag(c.Key)).Comment(comment("%s", conceptDoc(c)))
			}
		})
	}
	for _, s := range slices.Concat(p.nested, p.sortedTests()) {
		p.declare(f, s, nil)
	}
	return f
}

func (p goPackage) sortedTests() []shape {
	return slices.SortedFunc(maps.Values(p.tests), func(a, b shape) int { return cmp.Compare(a.name, b.name) })
}

func conceptDoc(c *catalog.Concept) string {
	switch {
	case c.Prefilter == nil:
		return c.Name
	case c.PrefilterRequired:
		return c.Name + "; For is required, and is a value of " + c.Prefilter.Name
	}
	return c.Name + "; For is a value of " + c.Prefilter.Name
}

// declare writes a shape as a struct. The collection is a group's, and otherwise nil.
func (p goPackage) declare(f *jen.File, s shape, k *catalog.Collection) {
	f.Comment(comment("%s %s", s.name, s.doc))
	f.Type().Id(s.name).StructFunc(func(g *jen.Group) {
		for _, field := range s.fields {
			if doc := cmp.Or(field.Tag.Get("doc"), field.Tag.Get("jsonschema_description")); doc != "" {
				g.Comment(comment("%s", doc))
			}
			key, _, _ := strings.Cut(field.Tag.Get("json"), ",")
			g.Id(field.Name).Add(p.fieldType(field.Type, k)).Tag(jsonTag(key))
		}
	})
}

// jsonTag has omitzero, because omitempty would drop an empty list of values, which the server must refuse.
func jsonTag(key string) map[string]string { return map[string]string{"json": key + ",omitzero"} }

func (p goPackage) fieldType(t reflect.Type, k *catalog.Collection) jen.Code {
	switch name := p.generatedName(t, k); {
	case name != "":
		return jen.Id(name)
	case t.PkgPath() == "" && t.Kind() == reflect.Pointer:
		return jen.Op("*").Add(p.fieldType(t.Elem(), k))
	case t.PkgPath() == "" && t.Kind() == reflect.Slice:
		return jen.Index().Add(p.fieldType(t.Elem(), k))
	}
	return typeOf(t)
}

// generatedName names the generated struct that stands for a kit type, or is "" if none does.
func (p goPackage) generatedName(t reflect.Type, k *catalog.Collection) string {
	switch t {
	case reflect.TypeFor[kit.Where]():
		return "Where"
	case reflect.TypeFor[kit.Match]():
		return p.names.match(k)
	}
	for _, s := range p.nested {
		if s.general == t {
			return s.name
		}
	}
	return ""
}
