package kit

import (
	"bytes"
	"encoding/json"
	"maps"
)

// A Reader reads the arguments of a filter or a count into a dataset's generated
// structs, and returns their general form. Of a filter's, it takes the [Question].
type Reader func(arguments []byte) (CountArgs, error)

// ReaderOf returns the reader for A, a generated CountArgs. Whatever A cannot hold is an error.
func ReaderOf[A any](general func(*A) CountArgs) Reader {
	return func(arguments []byte) (CountArgs, error) {
		var typed A
		decoder := json.NewDecoder(bytes.NewReader(arguments))
		decoder.DisallowUnknownFields()
		if err := decoder.Decode(&typed); err != nil {
			return CountArgs{}, err
		}
		// A struct forgets the order of its keys, which a funnel and a description follow.
		var written struct{ Where objectKeys }
		if err := json.Unmarshal(arguments, &written); err != nil {
			return CountArgs{}, err
		}
		args := general(&typed)
		args.WhereOrder = written.Where
		maps.DeleteFunc(args.Where, func(_ string, groups []Group) bool { return len(groups) == 0 })
		return args, nil
	}
}

// objectKeys reads the keys of a JSON object, in order.
type objectKeys []string

func (keys *objectKeys) UnmarshalJSON(object []byte) error {
	decoder := json.NewDecoder(bytes.NewReader(object))
	if _, err := decoder.Token(); err != nil {
		return err
	}
	for decoder.More() {
		token, err := decoder.Token()
		if err != nil {
			return err
		}
		key, _ := token.(string)
		*keys = append(*keys, key)
		if err := decoder.Decode(new(json.RawMessage)); err != nil {
			return err
		}
	}
	return nil
}

// Each converts a list of generated structs to their general form.
//
//go:noinline
func Each[T, G any](typed []T, general func(*T) G) (all []G) {
	for i := range typed {
		all = append(all, general(&typed[i]))
	}
	return all
}

// Maybe converts a generated struct to its general form, and nil to nil.
func Maybe[T, G any](typed *T, general func(*T) G) *G {
	if typed == nil {
		return nil
	}
	return new(general(typed))
}
