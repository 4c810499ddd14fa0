package query

import "slices"

// afterTheirBases holds each step back until those that it depends on have come. Otherwise a
// funnel would blame a washout for the subjects who never had the drug that it is measured from.
func afterTheirBases(steps []Step) []Step {
	waitsFor := make([][]int, len(steps))
	for i, step := range steps {
		read := step.reads()
		for j, other := range steps {
			if i != j && slices.ContainsFunc(other.Sets, func(set *Set) bool { return read[&set.Records] }) {
				waitsFor[i] = append(waitsFor[i], j)
			}
		}
	}
	ordered, placed := make([]Step, 0, len(steps)), make([]bool, len(steps))
	for range steps {
		next := slices.Index(placed, false) // if those that are left wait for each other
		for i := range steps {
			if !placed[i] && !slices.ContainsFunc(waitsFor[i], func(j int) bool { return !placed[j] }) {
				next = i
				break
			}
		}
		ordered, placed[next] = append(ordered, steps[next]), true
	}
	return ordered
}

// reads gathers the groups that a step's sets depend on, directly or through others.
func (s Step) reads() map[*Records]bool {
	read := map[*Records]bool{}
	var add func(*Records)
	add = func(group *Records) {
		for _, other := range group.Reads() {
			if !read[other] {
				read[other] = true
				add(other)
			}
		}
	}
	for _, set := range s.Sets {
		add(&set.Records)
	}
	return read
}

// Without returns the plan less one step. If that is the step of the group that is picked by
// [FirstQualifying], it stays for as long as another step depends on that group.
func (p Plan) Without(step int) Plan {
	rest := slices.Delete(slices.Clone(p.Steps), step, step+1)
	index := p.Index()
	if index != nil && slices.ContainsFunc(Conjuncts(p.Steps[step]), func(pred Pred) bool { return isHas(pred, index) }) {
		if slices.ContainsFunc(GroupsIn(And(rest)), (*Records).DependsOnIndex) {
			return p
		}
		p.Groups = slices.DeleteFunc(slices.Clone(p.Groups), (*Records).DependsOnIndex)
	}
	p.Steps = rest
	return p
}

func isHas(pred Pred, group *Records) bool {
	has, ok := pred.(Has)
	return ok && has.Group == group
}
