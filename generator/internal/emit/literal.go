package emit

import (
	"cmp"
	"reflect"
	"slices"

	"github.com/dave/jennifer/jen"

	"chiron-mcp/generator/kit"
)

// literalOf writes a catalog as a composite literal. It goes by reflection, so
// that a field added to the catalog cannot be forgotten here.
func literalOf(catalog kit.Catalog) jen.Code { return literal(reflect.ValueOf(catalog)) }

func literal(v reflect.Value) jen.Code {
	switch v.Kind() {
	case reflect.Struct, reflect.Slice, reflect.Map:
		return jen.Add(typeOf(v.Type()), element(v))
	default:
		return element(v)
	}
}

// element writes a value whose type the enclosing literal gives.
func element(v reflect.Value) jen.Code {
	var items []jen.Code
	switch v.Kind() {
	case reflect.String:
		return jen.Lit(v.String())
	case reflect.Struct:
		flat := true
		for field, value := range v.Fields() {
			if !value.IsZero() {
				items = append(items, keyed(field.Name, literal(value)))
				flat = flat && value.Kind() != reflect.Slice && value.Kind() != reflect.Map
			}
		}
		if flat {
			return jen.Values(items...)
		}
	case reflect.Slice:
		for _, item := range v.Seq2() {
			items = append(items, element(item))
		}
	case reflect.Map:
		for _, key := range slices.SortedFunc(v.Seq(), func(a, b reflect.Value) int { return cmp.Compare(a.String(), b.String()) }) {
			items = append(items, jen.Add(element(key)).Op(":").Add(element(v.MapIndex(key))))
		}
	default:
		return jen.Lit(v.Interface())
	}
	return lines(items)
}

func typeOf(t reflect.Type) jen.Code {
	switch {
	case t.PkgPath() != "":
		return jen.Qual(kitPath, t.Name())
	case t.Kind() == reflect.Slice:
		return jen.Index().Add(typeOf(t.Elem()))
	case t.Kind() == reflect.Map:
		return jen.Map(typeOf(t.Key())).Add(typeOf(t.Elem()))
	default:
		return jen.Id(t.Name())
	}
}
