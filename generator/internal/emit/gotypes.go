package emit

import (
	"strings"

	"github.com/dave/jennifer/jen"

	"chiron-mcp/internal/catalog"
)

func (p goPackage) typesFile() *jen.File {
	f := newFile(p.name)
	f.Comment("Where selects subjects: every group must hold.")
	f.Type().Id("Where").StructFunc(func(g *jen.Group) {
		for _, k := range p.dataset.Collections {
			group, _, _ := strings.Cut(groupType(k).Name(), "[")
			arguments := []jen.Code{jen.Id(p.matchName(k))}
			if when, _ := groupType(k).FieldByName("When"); k.Start != nil {
				arguments = append(arguments, jen.Qual(kitPath, when.Type.Elem().Name()))
			}
			g.Id(p.names.collections[k.ID]).Index().Qual(kitPath, group).Types(arguments...).Tag(jsonTag(k.Key))
		}
	})
	for _, k := range p.dataset.Collections {
		f.Comment(comment("%s tests one record of %s.", p.matchName(k), k.Name))
		f.Type().Id(p.matchName(k)).StructFunc(func(g *jen.Group) {
			for _, c := range k.Concepts {
				g.Id(p.names.fields[c.ID]).Op("*").Add(testType(c)).Tag(jsonTag(c.Key)).Comment(comment("%s", c.Name))
			}
		})
	}
	p.declarePrefilteredTests(f)
	return f
}

func (p goPackage) matchName(k *catalog.Collection) string {
	return p.names.collections[k.ID] + "Match"
}

func jsonTag(key string) map[string]string { return map[string]string{"json": key + ",omitempty"} }

func testType(c *catalog.Concept) jen.Code {
	if c.Prefilter == nil {
		return jen.Qual(kitPath, testName(c))
	}
	return jen.Id(testName(c))
}

// testName is NumberTest, or with a prefilter, NumberTestWithRequiredFor.
func testName(c *catalog.Concept) string {
	var names []string
	for _, part := range testParts(c) {
		names = append(names, part.Name())
	}
	return strings.Join(names, "With")
}

func (p goPackage) declarePrefilteredTests(f *jen.File) {
	declared := map[string]bool{}
	for _, k := range p.dataset.Collections {
		for _, c := range k.Concepts {
			name := testName(c)
			if c.Prefilter == nil || declared[name] {
				continue
			}
			declared[name] = true
			f.Comment(name + " tests a concept that has a prefilter.")
			f.Type().Id(name).StructFunc(func(g *jen.Group) {
				for _, part := range testParts(c) {
					g.Qual(kitPath, part.Name())
				}
			})
		}
	}
}
