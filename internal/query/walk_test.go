package query_test

import (
	"os"
	"reflect"
	"regexp"
	"testing"

	"chiron-mcp/internal/query"
)

// fillChildren puts a node in each place of a value that can hold one, and counts those places.
func fillChildren(t *testing.T, value reflect.Value) (children int) {
	switch value.Kind() {
	case reflect.Struct:
		for _, field := range value.Fields() {
			if field.CanSet() {
				children += fillChildren(t, field)
			}
		}
		return children
	case reflect.Slice:
		value.Set(reflect.MakeSlice(value.Type(), 2, 2))
		return fillChildren(t, value.Index(0)) + fillChildren(t, value.Index(1))
	}
	if !value.Type().Implements(reflect.TypeFor[query.Node]()) {
		return 0
	}
	for _, child := range []query.Node{query.Const{}, query.And{}, &query.Records{}, &query.Window{}} {
		if reflect.TypeOf(child).AssignableTo(value.Type()) {
			value.Set(reflect.ValueOf(child))
			return 1
		}
	}
	t.Fatalf("the test has no child of the type %s", value.Type())
	return 0
}

func TestWalkReachesEveryChild(t *testing.T) {
	pointers := []query.Node{
		&query.Records{}, &query.Window{}, &query.Field{}, &query.Const{}, &query.Holds{}, &query.Each{}, &query.Call{}, &query.Edge{}, &query.Comparison{},
		&query.And{}, &query.Or{}, &query.Not{}, &query.AtLeast{}, &query.Has{}, &query.Admits{}, &query.Test{}, &query.For{}, &query.SameValue{}, &query.Paired{},
	}
	source, err := os.ReadFile("walk.go")
	if err != nil {
		t.Fatal(err)
	}
	if nodes := regexp.MustCompile(`(?m)^func \(.*\) rewritten\(`).FindAll(source, -1); len(nodes) != len(pointers) {
		t.Errorf("there are %d types of node, and this test lists %d", len(nodes), len(pointers))
	}
	for _, node := range pointers {
		want, visited := 1+fillChildren(t, reflect.ValueOf(node).Elem()), 0
		query.Walk(node, func(query.Node) bool { visited++; return true })
		if visited != want {
			t.Errorf("%T: Walk visits %d nodes, not %d", node, visited, want)
		}
	}
}

func TestWalkVisitsAGroupOnce(t *testing.T) {
	group := &query.Records{}
	group.Window = &query.Window{Target: group}
	visits := 0
	query.Walk(query.And{query.Has{Group: group}, query.Has{Group: group}}, func(node query.Node) bool {
		if _, isGroup := node.(*query.Records); isGroup {
			visits++
		}
		return true
	})
	if visits != 1 {
		t.Errorf("it was visited %d times", visits)
	}
}
