package generator

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"os"
	"slices"
	"strings"

	"go.yaml.in/yaml/v3"

	"chiron-mcp/generator/kit"
	"chiron-mcp/internal/catalog/dictionary"
)

const (
	configVersion = "1"
	maxSize       = 4 << 20
)

// LoadConfig reads a configuration file and checks it against the dictionary. The
// error names every mistake by line. An empty path is an empty configuration.
func LoadConfig(path string, d *dictionary.Dictionary) (Config, error) {
	if path == "" {
		return Config{}, nil
	}
	root, err := parseYAML(path)
	if err != nil {
		return Config{}, fmt.Errorf("configuration file %s: %w", path, err)
	}
	r := &configReader{path: path, concepts: conceptsOf(d)}
	r.document(root)
	if len(r.mistakes) > 0 {
		return Config{}, errors.Join(r.mistakes...)
	}
	return Config{r.overrides, r.acknowledged}, nil
}

func parseYAML(path string) (*yaml.Node, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, errors.Unwrap(err)
	}
	defer file.Close()
	data, err := io.ReadAll(io.LimitReader(file, maxSize+1))
	if err != nil {
		return nil, err
	}
	if len(data) > maxSize {
		return nil, fmt.Errorf("it is over %d MiB", maxSize>>20)
	}
	var first, second yaml.Node
	decoder := yaml.NewDecoder(bytes.NewReader(data))
	if err := decoder.Decode(&first); errors.Is(err, io.EOF) {
		return nil, errors.New("it is empty; it needs at least the line `version: " + configVersion + "`")
	} else if err != nil {
		return nil, fmt.Errorf("it is not valid YAML; look for a tab, a no-break space or a stray mark (%w)", err)
	}
	if err := decoder.Decode(&second); err == nil {
		return nil, fmt.Errorf("line %d starts a second document; remove the ---", second.Line)
	} else if !errors.Is(err, io.EOF) {
		return nil, err
	}
	return first.Content[0], nil
}

type configReader struct {
	path      string
	concepts  map[string]*dictionary.Concept
	overrides kit.Overrides
	mistakes  []error

	acknowledged map[string][]string
}

func (r *configReader) reject(at *yaml.Node, format string, args ...any) {
	r.mistakes = append(r.mistakes, fmt.Errorf("%s: line %d: %s", r.path, at.Line, fmt.Sprintf(format, args...)))
}

func (r *configReader) document(root *yaml.Node) {
	var given *yaml.Node
	for key, value := range r.entries(root, "the file") {
		switch key.Value {
		case "version":
			given = value
		case "acknowledge":
			r.acknowledge(value)
		case "events":
			r.events(value)
		case "kinds":
			r.kinds(value)
		case "synonyms":
			r.synonyms(value)
		case "phi":
			r.overrides.PHI = r.conceptList(key.Value, value)
		case "omit":
			r.overrides.Omit = r.conceptList(key.Value, value)
		default:
			r.reject(key, "unknown key %q; the keys are version, acknowledge, events, kinds, synonyms, phi and omit", key.Value)
		}
	}
	if given == nil {
		r.reject(root, "there is no version; add the line `version: %s`", configVersion)
	} else if given.Value != configVersion {
		// What looks like a mistake may be right in that version.
		r.mistakes = nil
		r.reject(given, "version is %q, and this chiron-gen reads only %s; correct it or install a newer chiron-gen", given.Value, configVersion)
	}
}

func (r *configReader) events(mode *yaml.Node) {
	switch strings.ToLower(mode.Value) {
	case "date":
	case "age", "detailed_age": // the second is Chiron's own word
		r.overrides.EventAges = true
	default:
		r.reject(mode, "events is %q; it must be date or age", mode.Value)
	}
}

func (r *configReader) kinds(mapping *yaml.Node) {
	for key, value := range r.entries(mapping, "kinds") {
		concept, kind := r.concept(key), kit.Kind(strings.ToLower(value.Value))
		if concept == nil {
			continue
		}
		if builtIn, ok := dictionary.BuiltInKind(concept.Handler); ok {
			r.reject(key, "%s has one of Chiron's own handlers, so its kind is %s; remove the line", concept.ID, builtIn)
		} else if dictionary.TraitsOf(kind) == nil {
			r.reject(value, "unknown kind %q; the kinds are %s", kind, kindNames())
		}
		if r.overrides.Kinds == nil {
			r.overrides.Kinds = map[string]kit.Kind{}
		}
		r.overrides.Kinds[concept.ID] = kind
	}
}

func kindNames() string {
	names := make([]string, len(dictionary.Kinds))
	for i, traits := range dictionary.Kinds {
		names[i] = string(traits.Kind)
	}
	return strings.Join(names, ", ")
}

func (r *configReader) conceptList(name string, list *yaml.Node) []string {
	if list.Kind != yaml.SequenceNode {
		if !isNull(list) {
			r.reject(list, "%s must be a list of concept ids, such as [first_name, last_name]", name)
		}
		return nil
	}
	var ids []string
	for _, item := range list.Content {
		if concept := r.concept(resolveAlias(item)); concept != nil {
			ids = append(ids, concept.ID)
		}
	}
	slices.Sort(ids)
	return slices.Compact(ids)
}
