package released_test

import (
	"fmt"
	"go/importer"
	"go/token"
	"go/types"
	"io"
	"os"
	"os/exec"
	"reflect"
	"strings"
	"testing"
)

var publicPackages = []string{
	"chiron-mcp/generator", "chiron-mcp/generator/kit", "chiron-mcp/generator/serve",
	"chiron-mcp/generator/locktest", "chiron-mcp/generator/generatortest",
}

func TestExportedGoAPI(t *testing.T) {
	t.Parallel()
	list := exec.CommandContext(t.Context(), "go", append([]string{"list", "-export", "-f={{.ImportPath}} {{.Export}}"}, publicPackages...)...)
	list.Dir = checkout(t)
	stdout, _ := run(t, list, 0)
	compiled := map[string]string{}
	for _, line := range lines(stdout) {
		path, file, _ := strings.Cut(line, " ")
		compiled[path] = file
	}
	compiler := importer.ForCompiler(token.NewFileSet(), "gc", func(path string) (io.ReadCloser, error) { return os.Open(compiled[path]) })

	found := facts{}
	for _, path := range publicPackages {
		pkg, err := compiler.Import(path)
		must(t, err)
		for _, name := range pkg.Scope().Names() {
			if object := pkg.Scope().Lookup(name); object.Exported() {
				found.add(path, declaration(object)...)
			}
		}
	}
	found.keep(t, "api")
}

// declaration states what code that uses the object may rely on.
func declaration(object types.Object) []string {
	name := object.Name()
	switch object := object.(type) {
	case *types.Const:
		return []string{fmt.Sprintf("const %s %s = %s", name, spell(object.Type()), object.Val().ExactString())}
	case *types.TypeName:
		return typeDeclaration(name, object.Type())
	default:
		return []string{name + " " + spell(object.Type())}
	}
}

// typeDeclaration makes no difference between a type and an alias of it.
func typeDeclaration(name string, t types.Type) []string {
	head := "type " + name
	if generic, ok := t.(interface{ TypeParams() *types.TypeParamList }); ok {
		head += typeParameters(generic.TypeParams())
	}
	var statements []string
	if structure, ok := t.Underlying().(*types.Struct); ok {
		statements = append(statements, head+" struct")
		for i := range structure.NumFields() {
			if field := structure.Field(i); field.Exported() {
				statement := fmt.Sprintf("%s.%s %s", name, field.Name(), spell(field.Type()))
				if field.Embedded() {
					statement += ", embedded"
				}
				if key, _, _ := strings.Cut(reflect.StructTag(structure.Tag(i)).Get("json"), ","); key != "" {
					statement += ", as " + key
				}
				statements = append(statements, statement)
			}
		}
	} else {
		statements = append(statements, head+" "+spell(t.Underlying()))
	}
	for receiver, methods := range map[string]*types.MethodSet{name: types.NewMethodSet(t), "(*" + name + ")": types.NewMethodSet(types.NewPointer(t))} {
		for method := range methods.Methods() {
			if method.Obj().Exported() {
				statements = append(statements, fmt.Sprintf("%s.%s %s", receiver, method.Obj().Name(), spell(method.Type())))
			}
		}
	}
	return statements
}

// spell writes a type without its parameters' names, and with packages by name
// alone, so that the internal ones may move.
func spell(t types.Type) string {
	switch t := t.(type) {
	case *types.Signature:
		return spellSignature(t)
	case *types.Interface:
		return spellInterface(t)
	default:
		return types.TypeString(t, (*types.Package).Name)
	}
}

// spellInterface writes all the exported methods in one statement, since a new
// one would break the interface's implementations.
func spellInterface(t *types.Interface) string {
	var parts []string
	for embedded := range t.EmbeddedTypes() {
		parts = append(parts, spell(embedded))
	}
	for method := range t.ExplicitMethods() {
		if method.Exported() {
			parts = append(parts, method.Name()+" "+spell(method.Type()))
		}
	}
	return "interface{" + strings.Join(parts, "; ") + "}"
}

func spellSignature(signature *types.Signature) string {
	tuple := func(variables *types.Tuple, end string) string {
		var parts []string
		for variable := range variables.Variables() {
			parts = append(parts, spell(variable.Type()))
		}
		return "(" + strings.Join(parts, ", ") + end + ")"
	}
	variadic := ""
	if signature.Variadic() {
		variadic = "..."
	}
	return "func" + typeParameters(signature.TypeParams()) + tuple(signature.Params(), variadic) + " " + tuple(signature.Results(), "")
}

func typeParameters(list *types.TypeParamList) string {
	if list.Len() == 0 {
		return ""
	}
	var parts []string
	for parameter := range list.TypeParams() {
		constraint := parameter.Constraint()
		if named, ok := constraint.(*types.Named); ok && !named.Obj().Exported() {
			constraint = named.Underlying()
		}
		parts = append(parts, parameter.Obj().Name()+" "+spell(constraint))
	}
	return "[" + strings.Join(parts, ", ") + "]"
}
