package args

import (
	"bytes"
	"cmp"
	"encoding/json"
	"maps"
	"reflect"
	"slices"

	"github.com/invopop/jsonschema"
)

// Schema is a JSON Schema. An object with no Properties is open and is not checked.
type Schema struct {
	Type        string             `json:"type,omitempty"`
	Description string             `json:"description,omitempty"`
	Properties  map[string]*Schema `json:"properties,omitzero"`
	Required    []string           `json:"required,omitempty"`
	Additional  json.RawMessage    `json:"additionalProperties,omitempty"`
	Items       *Schema            `json:"items,omitempty"`
	Enum        []any              `json:"enum,omitempty"`
	Default     any                `json:"default,omitempty"`
	Minimum     json.Number        `json:"minimum,omitempty"`
	Maximum     json.Number        `json:"maximum,omitempty"`
	// MinLength is 0 where an empty text means something, and otherwise absent.
	MinLength *int `json:"minLength,omitempty"`
}

// anyType marks a value of any type during reflection, which would otherwise
// give the schema `true`. Clients reject that.
const anyType = "any"

// InputSchema returns the closed schema of an arguments struct.
func InputSchema[T any]() *Schema { return reflectOn(reflect.TypeFor[T](), false) }

// OutputSchema returns the open schema of a reply struct. A pointer or an interface
// that is not omitted when empty may be null, so it is given no type.
func OutputSchema[T any]() *Schema {
	node := reflectOn(reflect.TypeFor[T](), true)
	loosen(node, reflect.TypeFor[T]())
	return node
}

func reflectOn(t reflect.Type, open bool) *Schema {
	reflector := jsonschema.Reflector{
		DoNotReference: true, Anonymous: true, AllowAdditionalProperties: open,
		Mapper: func(t reflect.Type) *jsonschema.Schema {
			if t.Kind() == reflect.Interface || t == reflect.TypeFor[json.RawMessage]() {
				return &jsonschema.Schema{Type: anyType}
			}
			return nil
		},
	}
	data, err := json.Marshal(reflector.ReflectFromType(t))
	node := &Schema{}
	if err == nil {
		err = json.Unmarshal(data, node)
	}
	if err != nil {
		panic("schema: " + t.String() + ": " + err.Error())
	}
	node.describeAny()
	return node
}

func (n *Schema) describeAny() {
	if n.Type == anyType {
		n.Type, n.Description = "", cmp.Or(n.Description, "Any value.")
	}
	if n.Items != nil {
		n.Items.describeAny()
	}
	for _, property := range n.Properties {
		property.describeAny()
	}
	if bytes.Contains(n.Additional, []byte(`"`+anyType+`"`)) {
		n.Additional = nil
	}
}

// With returns a copy of an object's schema with one property replaced or,
// given nil, left out.
func (n *Schema) With(key string, property *Schema) *Schema {
	changed := *n
	changed.Properties = maps.Clone(n.Properties)
	changed.Properties[key] = property
	if property == nil {
		delete(changed.Properties, key)
		changed.Required = slices.DeleteFunc(slices.Clone(n.Required), func(required string) bool { return required == key })
	}
	return &changed
}

// Described returns a copy with another description.
func (n *Schema) Described(description string) *Schema {
	changed := *n
	changed.Description = description
	return &changed
}

// Undescribed returns a copy with no description at any depth.
func (n *Schema) Undescribed() *Schema {
	if n == nil {
		return nil
	}
	bare := n.Described("")
	bare.Items, bare.Properties = n.Items.Undescribed(), maps.Clone(n.Properties)
	for key, property := range n.Properties {
		bare.Properties[key] = property.Undescribed()
	}
	return bare
}

// JSON returns the schema with its properties in order.
func (n *Schema) JSON() json.RawMessage {
	data, err := json.Marshal(n)
	if err != nil {
		panic("schema: " + err.Error()) // a Schema holds only what JSON gave it
	}
	return data
}
