package query

// A Node is a part of a question's tree: an [Expr], a [Pred], a group (*[Records]) or
// a *[Window]. Only this package can define one.
type Node interface {
	// rewritten returns a copy with each child replaced. It is the one place that
	// says what a node's children are.
	rewritten(replace func(Node) Node) Node
}

// Walk visits a node and, if visit returns true, its children, depth first. A group
// is visited once, however many nodes refer to it. A nil node is not visited.
func Walk(node Node, visit func(Node) bool) {
	seen := map[*Records]bool{}
	var walk func(Node) Node
	walk = func(node Node) Node {
		if group, ok := node.(*Records); ok {
			if seen[group] {
				return node
			}
			seen[group] = true
		}
		if visit(node) {
			node.rewritten(walk)
		}
		return node
	}
	child(node, walk)
}

// Rewrite returns a copy of a node in which each child is replaced. A replacement must
// be of the child's sort: an Expr for an Expr, and so on. To go deeper, replace calls Rewrite.
func Rewrite[N Node](node N, replace func(Node) Node) N { return node.rewritten(replace).(N) }

// child replaces one child, unless it is absent.
func child[N Node](node N, replace func(Node) Node) N {
	switch Node(node) {
	case nil, (*Records)(nil), (*Window)(nil):
		return node
	}
	return replace(node).(N)
}

func children[N Node](nodes []N, replace func(Node) Node) (replaced []N) {
	for _, node := range nodes {
		replaced = append(replaced, child(node, replace))
	}
	return replaced
}

func (r *Records) rewritten(replace func(Node) Node) Node {
	copied := *r
	copied.Where = child(r.Where, replace)
	copied.Of = children(r.Of, replace)
	copied.Start = child(r.Start, replace)
	copied.Stop = child(r.Stop, replace)
	copied.End = child(r.End, replace)
	copied.KeepIf = child(r.KeepIf, replace)
	copied.Window = child(r.Window, replace)
	return &copied
}

func (w *Window) rewritten(replace func(Node) Node) Node {
	copied := *w
	copied.Target = child(w.Target, replace)
	copied.Date = child(w.Date, replace)
	copied.Opens = child(w.Opens, replace)
	copied.Closes = child(w.Closes, replace)
	return &copied
}

func (c Const) rewritten(func(Node) Node) Node  { return c }
func (a Admits) rewritten(func(Node) Node) Node { return a }
func (f For) rewritten(func(Node) Node) Node    { return f }

func (a And) rewritten(replace func(Node) Node) Node { return And(children(a, replace)) }
func (o Or) rewritten(replace func(Node) Node) Node  { return Or(children(o, replace)) }

func (f Field) rewritten(replace func(Node) Node) Node {
	f.Group = child(f.Group, replace)
	return f
}

func (h Holds) rewritten(replace func(Node) Node) Node {
	h.Pred = child(h.Pred, replace)
	return h
}

func (e Each) rewritten(replace func(Node) Node) Node {
	e.Group = child(e.Group, replace)
	return e
}

func (e Edge) rewritten(replace func(Node) Node) Node {
	e.Group = child(e.Group, replace)
	return e
}

func (c Comparison) rewritten(replace func(Node) Node) Node {
	c.Left = child(c.Left, replace)
	c.Right = child(c.Right, replace)
	return c
}

func (c Call) rewritten(replace func(Node) Node) Node {
	c.Over.Group = child(c.Over.Group, replace)
	c.Args = children(c.Args, replace)
	return c
}

func (n Not) rewritten(replace func(Node) Node) Node {
	n.Of = child(n.Of, replace)
	return n
}

func (a AtLeast) rewritten(replace func(Node) Node) Node {
	a.Of = children(a.Of, replace)
	return a
}

func (h Has) rewritten(replace func(Node) Node) Node {
	h.Group = child(h.Group, replace)
	return h
}

func (t Test) rewritten(replace func(Node) Node) Node {
	t.Of = child(t.Of, replace)
	return t
}

func (s SameValue) rewritten(replace func(Node) Node) Node {
	s.Of = child(s.Of, replace)
	return s
}

func (p Paired) rewritten(replace func(Node) Node) Node {
	p.Group = child(p.Group, replace)
	return p
}
