package chat

import (
	"slices"

	"chiron-mcp/internal/ask/model"
)

const (
	// bytesInAToken is on the low side for JSON, so that a request that seems to fit does.
	bytesInAToken = 3
	// No tokenizer packs this many bytes of a request into a token.
	impossibleBytesInAToken = 8
	// The reply is left this fraction of the context.
	repliesInAContext = 8
	// leastResultBytes is what a result of the question in hand is never cut below.
	leastResultBytes = 1000

	droppedResult = `{"note":"Left out to save room. Call the tool again if you need it."}`
)

// request is the conversation, trimmed to the model's context.
func (a *answer) request() model.Request {
	request := model.Request{System: a.system, Tools: a.offered}
	tokens := a.service.options.ContextTokens
	room := (tokens-tokens/repliesInAContext)*bytesInAToken - request.Size()
	if a.learntRoom > 0 {
		room = min(room, a.learntRoom)
	}
	var dropped bool
	request.Messages, dropped = trim(a.history, room)
	if dropped {
		a.notice("This conversation is long, so the model no longer sees its earliest questions. Repeat anything that matters from them.")
	}
	return request
}

// shrink halves the history after a refusal, and reports whether that gives a shorter request.
func (a *answer) shrink(refused model.Request) bool {
	a.learntRoom = max(1, size(refused.Messages)/2)
	shorter, _ := trim(a.history, a.learntRoom)
	return size(shorter) < size(refused.Messages)
}

// checkWasRead notices a server that cuts a request to its context without saying so.
func (a *answer) checkWasRead(request model.Request, usage model.Usage) {
	if usage.Input > 0 && usage.Input < request.Size()/impossibleBytesInAToken {
		a.notice("The model read only part of what it was sent, so do not rely on this answer. Its server's context is probably too small: " +
			"with Ollama, raise OLLAMA_CONTEXT_LENGTH. Then set CHIRON_ASK_CONTEXT_TOKENS to match.")
	}
}

// trim fits a history into so many bytes, as far as it can. It gives up earlier
// questions' results, then those questions, and last the ends of the latest
// question's results. A call always keeps its result, as endpoints require.
func trim(history [][]model.Message, room int) (messages []model.Message, dropped bool) {
	history = slices.Clone(history)
	last := len(history) - 1
	excess := size(slices.Concat(history...)) - room
	replace := func(i int, with []model.Message) {
		excess -= size(history[i]) - size(with)
		history[i] = with
	}
	for i := 0; i < last && excess > 0; i++ {
		replace(i, withResults(history[i], func(text string) string {
			if len(text) > len(droppedResult) {
				return droppedResult
			}
			return text
		}))
	}
	for i := 0; i < last && excess > 0; i++ {
		replace(i, nil)
		dropped = true
	}
	whole := history[last]
	for most := maxResultBytes / 2; most >= leastResultBytes && excess > 0; most /= 2 {
		replace(last, withResults(whole, func(text string) string { return fit(text, most) }))
	}
	return slices.Concat(history...), dropped
}

func withResults(messages []model.Message, change func(string) string) []model.Message {
	messages = slices.Clone(messages)
	for i := range messages {
		results := slices.Clone(messages[i].Results)
		for j := range results {
			results[j].Text = change(results[j].Text)
		}
		messages[i].Results = results
	}
	return messages
}

func size(messages []model.Message) (bytes int) {
	for _, message := range messages {
		bytes += message.Size()
	}
	return bytes
}
