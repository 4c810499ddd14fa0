// Package study computes the statistics of a cohort study. They are pure functions
// of the columns of a [query.Table], so they are the same whichever evaluator made it.
// Where R or its survival package has a convention, they follow it.
// A figure that does not exist is NaN.
package study

import (
	"slices"

	"chiron-mcp/internal/query"
)

// Arms divides a table's rows by the one value that each has of a column.
type Arms struct {
	// Values and Sizes have an entry for each arm, in natural order. No arm is empty.
	Values []query.Value
	Sizes  []int64
	// NoArm counts the rows that have no value, and SeveralArms those that have several.
	NoArm, SeveralArms int64
	// Shared counts, for each arm, the rows that are left out because they have its value and another.
	Shared []int64

	// ofRow holds each row's arm, or leftOut.
	ofRow []int32
}

const leftOut = -1

// OneArm puts all of so many rows into one arm.
func OneArm(rows int) *Arms {
	if rows == 0 {
		return &Arms{}
	}
	return &Arms{Values: []query.Value{{}}, Sizes: []int64{int64(rows)}, Shared: []int64{0}, ofRow: make([]int32, rows)}
}

// Divide makes an arm of each value that is some row's only one. It reports false
// if those are more than most.
func Divide(by *query.Column, most int) (*Arms, bool) {
	arms := &Arms{ofRow: make([]int32, by.Len())}
	sizes, shared := make([]int64, len(by.Values)), make([]int64, len(by.Values))
	var used []uint32
	for row := range arms.ofRow {
		switch codes := by.Row(row); len(codes) {
		case 0:
			arms.NoArm++
		case 1:
			if sizes[codes[0]] == 0 {
				used = append(used, codes[0])
			}
			sizes[codes[0]]++
			arms.ofRow[row] = int32(codes[0])
		default:
			arms.SeveralArms++
			for _, code := range codes {
				shared[code]++
			}
		}
	}
	if len(used) > most {
		return nil, false
	}
	slices.SortFunc(used, func(a, b uint32) int { return query.Compare(by.Values[a], by.Values[b]) })
	armOfCode := slices.Repeat([]int32{leftOut}, len(by.Values))
	for arm, code := range used {
		armOfCode[code] = int32(arm)
		arms.Values = append(arms.Values, by.Values[code])
		arms.Sizes = append(arms.Sizes, sizes[code])
		arms.Shared = append(arms.Shared, shared[code])
	}
	for row, code := range arms.ofRow {
		arms.ofRow[row] = armOfCode[code]
	}
	return arms, true
}
