package chat

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strings"

	"chiron-mcp/internal/args"
	"chiron-mcp/internal/ask/model"
	"chiron-mcp/internal/call"
	"chiron-mcp/internal/figure"
)

// Study gives the conversation's questions and the calls that answered them, and a name for their file.
func (c *Conversation) Study() (study call.Study, name string) {
	study.Title = c.summary().Title
	for _, exchange := range c.Transcript() {
		if len(exchange.calls) > 0 || exchange.Ending == (Ending{Done: true}) {
			calls := append([]call.StudyCall{}, exchange.calls...)
			study.Questions = append(study.Questions, call.StudyQuestion{Question: exchange.Question, Calls: calls})
		}
	}
	return study, cmp.Or(figure.FileName(study.Title), "study")
}

// keep adds a call that succeeded to those that a saved study will hold.
func (a *answer) keep(done finished, card *Card) {
	if a.exchange.Reopened || done.tool == handoffTool {
		return
	}
	kept := call.StudyCall{Tool: done.tool, Arguments: args.Encode(done.arguments), Criteria: criteriaOf(done, card)}
	a.change(func() { a.exchange.calls = append(a.exchange.calls, kept) })
}

// criteriaOf gives the server's words for a call's cohort, or none.
func criteriaOf(done finished, card *Card) []string {
	var lines []string
	for _, item := range listOf(done.reply["criteria"]) {
		if line, isText := item.(string); isText {
			lines = append(lines, line)
		}
	}
	if lines == nil && card != nil && card.Description != "" {
		return []string{card.Description}
	}
	return lines
}

// Reopen starts to run a saved study in a new conversation, with the opener's own tools and no model.
func (s *Service) Reopen(ctx context.Context, owner string, tools *Toolbox, study call.Study) (*Conversation, error) {
	var exchanges []*Exchange
	for _, question := range study.Questions {
		// The calls are kept even if they are refused, so that saving again loses nothing.
		exchanges = append(exchanges, &Exchange{Question: question.Question, Events: []Event{}, Reopened: true, calls: question.Calls})
	}
	c := s.Start(owner)
	c.change(func() { c.title = cmp.Or(shortened(study.Title, maxTitle), "A saved study") })
	if err := c.begin(ctx, tools, (*answer).rerun, exchanges...); err != nil {
		s.Forget(c)
		return nil, err
	}
	return c, nil
}

// rerun makes a saved question's calls. The file may be anybody's, so nothing that writes is run.
func (a *answer) rerun(ctx context.Context) error {
	told := "This question is from a saved study. Its results are on the page, but I must call again to read them. Its calls were:"
	for _, saved := range a.exchange.calls {
		told += fmt.Sprintf("\n%s %s", saved.Tool, args.Encode(args.Parse(saved.Arguments).Root))
	}
	a.history = append(a.history, []model.Message{{Text: cmp.Or(a.exchange.Question, "(No question.)")}})
	a.remember(model.Message{FromModel: true, Text: told})

	for _, saved := range a.exchange.calls {
		if err := cmp.Or(ctx.Err(), a.service.checkRoom(a.Conversation)); err != nil {
			return err
		}
		if saved.Tool == handoffTool || !a.hasTool(saved.Tool) {
			a.notice(call.NotForAStudy(saved.Tool).Error())
			continue
		}
		result, criteria := a.call(ctx, model.Call{Tool: saved.Tool, Arguments: saved.Arguments})
		if result.Lost {
			return result.err()
		}
		if !result.Failed && len(saved.Criteria) > 0 && !slices.Equal(criteria, saved.Criteria) {
			a.notice("The server now describes this in other words than the file does. The file says: " + strings.Join(saved.Criteria, " "))
		}
	}
	return ctx.Err()
}
