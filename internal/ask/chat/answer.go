package chat

import (
	"context"
	"crypto/rand"
	_ "embed"
	"errors"
	"fmt"
	"log/slog"
	"runtime/debug"
	"slices"
	"strings"
	"time"

	"chiron-mcp/internal/ask/model"
)

//go:embed prompt.txt
var prompt string

const correction = "(From the page, not the researcher.) No tool returned these figures, as you used them: %s. " +
	"Give the whole answer again. Get each from a tool, or leave it out. Do not mention this message."

// answer is the work on one question.
type answer struct {
	*Conversation
	toolbox  *Toolbox
	exchange *Exchange
	// listed are the tools that may be called. The model is told only of those offered.
	listed, offered []model.Tool
	steps           int
	usage           model.Usage
	// lookUpsFail saves waiting again on a server that has been lost.
	lookUpsFail bool
	// told holds the notices that have been shown.
	told map[string]bool
}

// noReply marks a failure of the model's endpoint.
type noReply struct{ error }

// do prepares an answer and does its work. It returns an error that is fit to show.
func (a *answer) do(ctx context.Context, work func(*answer, context.Context) error) (err error) {
	defer func() { // others' conversations must outlive a fault in this one
		if fault := recover(); fault != nil {
			slog.Error("an answer panicked", "fault", fault, "stack", string(debug.Stack()))
			err = errors.New("chiron-ask failed on this question. Start a new conversation.")
		}
	}()
	a.service.grow(a.Conversation, len(a.exchange.Question))
	a.waitFor("Waiting for the Chiron server")
	instructions, tools, err := a.toolbox.List(ctx)
	if err != nil {
		return err
	}
	a.chooseTools(tools)
	if a.system == "" {
		a.system = fmt.Sprintf("%s\nToday is %s.\n\n%s", prompt, time.Now().Format(time.DateOnly), instructions)
	}
	return work(a, ctx)
}

// give has the model answer the question.
func (a *answer) give(ctx context.Context) error {
	a.history = append(a.history, []model.Message{{Text: a.exchange.Question}})
	draft, unchecked, err := a.run(ctx)
	if _, failed := errors.AsType[noReply](err); failed && ctx.Err() == nil {
		// An endpoint that refused this question, or a result, would refuse every later request that held it.
		a.history = a.history[:len(a.history)-1]
	}
	if err == nil && len(unchecked) > 0 {
		return a.correct(ctx, draft, unchecked)
	}
	return err
}

// correct asks once for an answer without its unchecked figures. If none comes, the first stands, with its marks.
func (a *answer) correct(ctx context.Context, draft string, unchecked []string) error {
	slices.Sort(unchecked)
	last := len(a.history) - 1
	answered := a.history[last]
	a.remember(model.Message{Text: fmt.Sprintf(correction, strings.Join(slices.Compact(unchecked), "; "))})
	_, _, err := a.run(ctx)
	switch {
	case err == nil:
		a.emit(Event{ID: draft, Withdrawn: true})
	case ctx.Err() == nil:
		a.history[last] = answered
		a.notice("The model was asked to correct its unchecked figures, but did not. " + err.Error())
		return nil
	}
	return err
}

// run goes on until the model answers in words, and returns their id and the unchecked figures in them.
func (a *answer) run(ctx context.Context) (id string, unchecked []string, err error) {
	defer func() {
		if err != nil { // some endpoints refuse a history in which the sides do not take turns
			a.remember(model.Message{FromModel: true, Text: "(This answer was stopped before its end.)"})
		}
	}()
	for {
		id = rand.Text()
		reply, err := a.reply(ctx, id)
		if err != nil {
			return "", nil, noReply{err}
		}
		a.steps += len(reply.Calls)
		if a.steps > a.service.options.MaxSteps {
			return "", nil, fmt.Errorf("Stopped: one question may take %d steps, and this needs more. "+
				"Ask to go on, or ask something narrower.", a.service.options.MaxSteps)
		}
		a.remember(reply)
		if len(reply.Calls) == 0 {
			return id, Unchecked(RenderProse(reply.Text, a.evidence)), nil
		}
		if err := a.callAll(ctx, reply.Calls); err != nil {
			return "", nil, err
		}
	}
}

func (a *answer) remember(message model.Message) {
	last := &a.history[len(a.history)-1]
	*last = append(*last, message)
	a.service.grow(a.Conversation, message.Size())
}

func (a *answer) reply(ctx context.Context, id string) (model.Message, error) {
	for roomBefore := a.learntRoom; ; {
		request := a.request()
		writer := &proseWriter{id: id, evidence: a.evidence, emit: a.emit}
		reply, err := a.service.model.Reply(ctx, request, model.Watcher{
			Send: func() { a.waitFor("Waiting for the model") },
			Text: writer.write,
			Retry: func(reason string, after time.Duration) {
				a.waitFor(fmt.Sprintf("Waiting %s to try the model again, after %s", max(after.Round(time.Second), time.Second), reason))
			},
		})
		writer.close(err == nil)
		a.usage.Input, a.usage.Output = a.usage.Input+reply.Usage.Input, a.usage.Output+reply.Usage.Output
		if errors.Is(err, model.ErrTooLong) && a.shrink(request) {
			continue
		}
		if err != nil {
			a.learntRoom = roomBefore // trimming was not the cure
			return reply, err
		}
		a.checkWasRead(request, reply.Usage)
		if len(reply.Calls) == 0 && strings.TrimSpace(reply.Text) == "" {
			return reply, errors.New("The model ended its turn without an answer.")
		}
		return reply, nil
	}
}

func (a *answer) emit(event Event) { a.emitTo(a.exchange, event) }

// emitTo records an event, in place of any that it replaces.
func (c *Conversation) emitTo(exchange *Exchange, event Event) {
	c.change(func() {
		exchange.revision++
		event.revision = exchange.revision
		if at := slices.IndexFunc(exchange.Events, event.replaces); at >= 0 {
			exchange.Events[at] = event
		} else {
			exchange.Events = append(exchange.Events, event)
		}
	})
}

func (a *answer) waitFor(what string) { a.emit(Event{Waiting: what}) }

// notice says something once in an answer.
func (a *answer) notice(text string) {
	if !a.told[text] {
		a.told[text] = true
		a.emit(Event{ID: rand.Text(), Notice: text})
	}
}
