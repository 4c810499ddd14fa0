package main

import (
	"context"
	"fmt"
	"io"
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"

	"chiron-mcp/internal/ask/chat"
)

var numberPattern = regexp.MustCompile(`\b\d+(?:,\d{3})*(?:\.\d+)?\b`)

// score is for one question, or the sum for several.
type score struct{ right, calls, refused, input, output int }

// evaluate asks each question in a conversation of its own, and writes a line for it.
func evaluate(ctx context.Context, service *chat.Service, tools *chat.Toolbox, questions []question, out io.Writer) (total score, err error) {
	fmt.Fprintf(out, "%3s %-5s %5s %7s %9s %10s %7s  %s\n", "#", "", "calls", "refused", "tokens in", "tokens out", "seconds", "question")
	for _, q := range questions {
		began, conversation := time.Now(), service.Start("")
		exchange, err := conversation.Ask(ctx, tools, q.Ask)
		if err != nil {
			return total, err
		}
		ending := conversation.Follow(ctx, exchange, func(chat.Event) {})
		if ctx.Err() != nil {
			return total, ctx.Err()
		}
		s, said := judge(q, exchange)
		fmt.Fprintf(out, "%3d %-5s %5d %7d %9d %10d %7.1f  %s\n", q.number, []string{"wrong", "right"}[s.right], s.calls, s.refused, s.input, s.output, time.Since(began).Seconds(), q.Ask)
		if s.right == 0 {
			fmt.Fprintf(out, "    The answer is %.6g. It said: %.200q %s\n", q.want, said, ending.Error)
		}
		total = score{total.right + s.right, total.calls + s.calls, total.refused + s.refused, total.input + s.input, total.output + s.output}
	}
	return total, nil
}

// judge calls an answer right if its last words have the right number, and the page does not mark it unchecked.
func judge(q question, exchange *chat.Exchange) (s score, said string) {
	s.input, s.output = exchange.Usage.Input, exchange.Usage.Output
	var last []chat.ProseNode
	for _, event := range exchange.Events {
		switch {
		case event.Prose != nil:
			last = event.Prose
		case event.Call != nil:
			s.calls++
		case event.Result != nil && event.Result.Refusal != "":
			s.refused++
		}
	}
	numbers := numberPattern.FindAllString(words(last, false), -1)
	if exchange.Error == "" && slices.ContainsFunc(numbers, q.isAnswer) {
		s.right = 1
	}
	return s, strings.Join(strings.Fields(words(last, true)), " ")
}

// isAnswer allows rounding, to one decimal or more.
func (q question) isAnswer(written string) bool {
	value, _ := strconv.ParseFloat(strings.ReplaceAll(written, ",", ""), 64)
	_, fraction, _ := strings.Cut(written, ".")
	if fraction == "" || q.want == math.Trunc(q.want) {
		return value == q.want
	}
	return math.Abs(value-q.want) <= 0.5001*math.Pow10(-len(fraction))
}

func words(nodes []chat.ProseNode, withUnchecked bool) string {
	var text strings.Builder
	for _, node := range nodes {
		if node.Tag != "mark" || withUnchecked {
			text.WriteString(node.Text + " " + words(node.Children, withUnchecked))
		}
	}
	return text.String()
}
