package args

import (
	"reflect"
	"slices"
	"strings"
)

// loosen corrects a reply's schema where reflection promises more than
// encoding/json delivers.
func loosen(node *Schema, t reflect.Type) {
	for t.Kind() == reflect.Pointer {
		t = t.Elem()
	}
	switch {
	case t.Kind() == reflect.Slice && node.Items != nil:
		loosen(node.Items, t.Elem())
	case t.Kind() == reflect.Struct:
		loosenFields(node, t, false)
	}
}

func loosenFields(node *Schema, t reflect.Type, optional bool) {
	for field := range t.Fields() {
		key, options, _ := strings.Cut(field.Tag.Get("json"), ",")
		isPointer := field.Type.Kind() == reflect.Pointer
		switch property := node.Properties[key]; {
		case field.Anonymous && key == "" && isPointer:
			loosenFields(node, field.Type.Elem(), true)
		case field.Anonymous && key == "":
			loosenFields(node, field.Type, optional)
		case property == nil:
		case isPointer && !strings.Contains(options, "omit"):
			node.Properties[key] = &Schema{Description: strings.TrimSpace(property.Description + " Null or " + property.Type + ".")}
		default:
			loosen(property, field.Type)
		}
		if optional {
			node.Required = slices.DeleteFunc(node.Required, func(required string) bool { return required == key })
		}
	}
}
