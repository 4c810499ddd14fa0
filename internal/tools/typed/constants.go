package typed

import (
	"regexp"
	"strconv"
	"strings"
	"time"

	"chiron-mcp/internal/call"
	"chiron-mcp/internal/query"
)

// dataEndName is the constant, and the anchor, for the day on which the data end.
const dataEndName = "data_end"

var looksLikeDay = regexp.MustCompile(`^\d{4}-\d\d?-\d\d?$`)

func isTruthValue(term query.Syntax) bool {
	return term.IsWord() && (strings.EqualFold(term.Word, "true") || strings.EqualFold(term.Word, "false"))
}

// constant reads a word or a text as a constant. If it is none, the column has no expression.
func (q *question) constant(term query.Syntax) (column, error) {
	day, notDay := time.Parse(time.DateOnly, term.Word)
	number, notNumber := query.ParseNumber(term.Word)
	switch {
	case term.Args != nil:
	case notDay == nil && day.Year() > 0:
		return column{title: term.Word, expr: query.Day(day)}, nil
	case term.Quoted && strings.ContainsRune(term.Word, 0):
		return column{}, term.Refuse("a text cannot hold a NUL character.")
	case term.Quoted:
		return column{title: call.Quote(term.Word), expr: query.Const{Value: query.TextValue(term.Word)}}, nil
	case looksLikeDay.MatchString(term.Word):
		return column{}, term.Refuse("%s is not a day. Write YYYY-MM-DD.", call.Quote(term.Word))
	case notNumber == nil:
		return column{title: number.String(), expr: query.Const{Value: numberValue(number)}}, nil
	case isTruthValue(term):
		truth := query.BooleanValue(strings.EqualFold(term.Word, "true"))
		return column{title: truth.String(), expr: query.Const{Value: truth}}, nil
	case term.Word == dataEndName:
		end, err := q.DataEnd()
		return column{title: "the end of the data (" + end.Day.Format(time.DateOnly) + ")", expr: query.Day(end.Day)}, err
	}
	return column{}, nil
}

func numberValue(number query.Number) query.Value {
	if whole, err := strconv.ParseInt(number.String(), 10, 64); err == nil {
		return query.IntegerValue(whole)
	}
	return query.FloatValue(number.Float())
}
