package typed

import (
	"fmt"
	"strconv"
	"strings"

	"chiron-mcp/internal/call"
	"chiron-mcp/internal/query"
)

func (q *question) readLogic() error {
	if strings.TrimSpace(q.args.Logic) == "" {
		return nil
	}
	term, err := query.ParseLogic(q.args.Logic)
	if err != nil {
		return err
	}
	q.cohort.Logic = &query.Logic{}
	q.cohort.Logic.Pred, q.cohort.Logic.English, err = q.logic(term)
	return err
}

// logic returns a term's meaning, and its wording with every bracket that matters.
func (q *question) logic(term query.Syntax) (pred query.Pred, english string, err error) {
	if term.Args == nil {
		if set := q.groups[term.Word]; set != nil && set.Pick == query.FirstQualifying {
			return nil, "", term.Refuse("%s", firstQualifyingMustHold)
		}
		q.cohort.Logic.Names = append(q.cohort.Logic.Names, term.Word)
		pred, err = q.holds(term)
		return pred, term.Word, err
	}
	function, args, least := strings.ToLower(term.Word), term.Args, 0
	switch function {
	case "and", "or", "not":
	case "at_least":
		least, err = strconv.Atoi(args[0].String())
		if err != nil || least < 1 || least >= len(args) {
			return nil, "", args[0].Refuse("at_least starts with a number from 1 to that of the names after it, as in at_least(2, a, b, c).")
		}
		args = args[1:]
	default:
		return nil, "", term.Refuse("there is no function %s. Logic has not, and, or, brackets and at_least(2, a, b, c).", call.Quote(term.Word))
	}
	parts, words := make([]query.Pred, len(args)), make([]string, len(args))
	for i, arg := range args {
		if parts[i], words[i], err = q.logic(arg); err != nil {
			return nil, "", err
		}
		if arg.Args != nil {
			words[i] = "(" + words[i] + ")"
		}
	}
	switch function {
	case "and":
		return query.And(parts), strings.Join(words, " and "), nil
	case "or":
		return query.Or(parts), strings.Join(words, " or "), nil
	case "not":
		return query.Not{Of: parts[0]}, "not " + words[0], nil
	}
	return query.AtLeast{N: least, Of: parts}, fmt.Sprintf("at least %d of %s", least, strings.Join(words, ", ")), nil
}
