package engine

import "reflect"

// entryOverhead covers an entry, its list element and its place in the map.
const entryOverhead = 200

// indirectSize adds up the bytes that a value points to. The value must be a
// tree. Unexported pointers, such as a time's zone, are taken to be shared.
func indirectSize(v reflect.Value) (size int64) {
	switch v.Kind() {
	case reflect.String:
		return int64(v.Len())
	case reflect.Pointer, reflect.Interface:
		if !v.IsNil() && (v.CanInterface() || v.Kind() == reflect.Interface) {
			return int64(v.Elem().Type().Size()) + indirectSize(v.Elem())
		}
	case reflect.Slice:
		size = int64(v.Cap()) * int64(v.Type().Elem().Size())
		for i := range v.Len() {
			size += indirectSize(v.Index(i))
		}
	case reflect.Map:
		for key, value := range v.Seq2() {
			size += int64(key.Type().Size()+value.Type().Size()) + indirectSize(key) + indirectSize(value)
		}
	case reflect.Struct:
		for i := range v.NumField() {
			size += indirectSize(v.Field(i))
		}
	}
	return size
}
