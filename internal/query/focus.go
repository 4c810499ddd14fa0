package query

import "slices"

// A group is in focus when it stands for one of its records. It then keeps just
// that record, whatever its pick. Three things put a group in focus:
//
//   - its own End and KeepIf, in which it holds;
//   - the KeepIf of a group whose window it anchors, in which it holds too;
//   - [Plan.Per], under which it holds if it would with nothing in focus.
//
// Any other group is worked out afresh, with only those groups still in focus that it [Records.Sees].

// Sees reports whether the group is worked out from the record of another that is
// in focus. It is if it depends on that group, unless that group's own records depend on
// it. A group that hangs on the other always is, though the other's KeepIf may read it.
func (r *Records) Sees(focus *Records) bool {
	return r.HangsOn(focus) || r.DependsOn(focus) && !focus.DependsOn(r)
}

// HangsOn reports whether a chain of windows and members leads from the group to another.
func (r *Records) HangsOn(other *Records) bool { return r.reaches(other, (*Records).Bases) }

// DependsOn reports whether the group reads another in any way, directly or through others.
func (r *Records) DependsOn(other *Records) bool { return r.reaches(other, (*Records).Reads) }

// DependsOnIndex reports whether what the group keeps depends on which day the
// plan's [Plan.Index] keeps.
func (r *Records) DependsOnIndex() bool {
	found := false
	Walk(r, func(node Node) bool {
		switch node := node.(type) {
		case *Records:
			found = found || node.Pick == FirstQualifying && (node == r || r.Sees(node))
		case *Window:
			return !node.Pair // whose partners are the target's before any pick
		}
		return !found
	})
	return found
}

// Bases lists the group's members and its window's target.
func (r *Records) Bases() []*Records {
	if r.Window == nil || r.Window.Target == nil {
		return r.Of
	}
	return append(slices.Clip(r.Of), r.Window.Target)
}

// Reads lists the other groups that the group reads directly: its bases, and those in End and KeepIf.
func (r *Records) Reads() []*Records {
	read := slices.Concat(r.Bases(), GroupsIn(r.End), GroupsIn(r.KeepIf))
	return slices.DeleteFunc(read, func(other *Records) bool { return other == r })
}

// GroupsIn lists the groups that an expression or a predicate names, but not those that they read.
func GroupsIn(node Node) (groups []*Records) {
	Walk(node, func(node Node) bool {
		group, isGroup := node.(*Records)
		if isGroup {
			groups = append(groups, group)
		}
		return !isGroup
	})
	return groups
}

func (r *Records) reaches(other *Records, next func(*Records) []*Records) bool {
	found := slices.Clip(next(r))
	for i := 0; i < len(found); i++ {
		if found[i] == other {
			return true
		}
		for _, group := range next(found[i]) {
			if !slices.Contains(found, group) {
				found = append(found, group)
			}
		}
	}
	return false
}
