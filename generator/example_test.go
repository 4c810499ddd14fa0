package generator_test

import (
	"context"
	"fmt"
	"io"

	"chiron-mcp/gen/demo"
	"chiron-mcp/generator/kit"
)

// This file stands in docs/generator.md, from the next comment on.

// report counts, by gender, the subjects with two or more HbA1c results over 6.5 and no asthma.
func report(ctx context.Context, session kit.Session, out io.Writer) error {
	reply, err := demo.Count(ctx, session, demo.CountArgs{
		Where: demo.Where{
			Lab: []demo.LabGroup{{
				Match: demo.LabMatch{Value: &demo.NumberTestFor{For: "HbA1c", GT: "6.5"}},
				Count: &kit.Count{Min: new(2)},
			}},
			Condition: []demo.ConditionGroup{{
				Match: demo.ConditionMatch{Description: &demo.TextTest{In: []string{"Asthma"}}},
				Count: &kit.Count{Max: new(0)},
			}},
		},
		By: []string{demo.SubjectGender},
	})
	if err != nil {
		return err
	}
	for _, group := range reply.Groups {
		if !group.Masked {
			fmt.Fprintln(out, group.Values[demo.SubjectGender], *group.SubjectCount)
		}
	}
	return nil
}
