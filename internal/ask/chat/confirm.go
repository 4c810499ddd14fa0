package chat

import (
	"cmp"
	"context"
	"errors"
	"strings"
	"time"

	"chiron-mcp/internal/args"
)

// decisionTime is how long a confirmation waits. No decision is a no.
const decisionTime = 10 * time.Minute

// Confirm asks the person whether a Call may replace their workspace.
type Confirm struct {
	Dataset     string `json:"dataset"`
	Description string `json:"description"`
}

// replacesWorkspace is true of any hand-off that is not plainly a report, so
// it does not depend on how leniently the server reads a mode.
func replacesWorkspace(tool string, arguments args.Object) bool {
	if tool != handoffTool {
		return false
	}
	for _, member := range arguments {
		if strings.EqualFold(strings.TrimSpace(member.Key), "mode") && member.Value != nil && member.Value != "report" {
			return true
		}
	}
	return false
}

// confirm waits for the person's decision. The model never sees id, and has no
// way to call Decide.
func (a *answer) confirm(ctx context.Context, id string, arguments args.Object) bool {
	decision := make(chan bool, 1)
	a.mu.Lock()
	a.confirmations[id] = decision
	a.mu.Unlock()
	defer a.takeConfirmation(id)

	description := cmp.Or(a.describe(ctx, arguments), "The server could not describe it. Open the call above to read its definition.")
	a.emit(Event{ID: id, Confirm: &Confirm{Dataset: stringOf(arguments.Get("dataset_id")), Description: description}})
	defer a.emit(Event{ID: id, Decided: true})
	select {
	case approved := <-decision:
		return approved
	case <-time.After(decisionTime):
		return false
	case <-ctx.Done():
		return false
	}
}

// Decide gives the person's decision on a Confirm. It holds for that one call.
func (c *Conversation) Decide(id string, approved bool) error {
	decision := c.takeConfirmation(id)
	if decision == nil {
		return errors.New("Nothing is waiting for this decision.")
	}
	decision <- approved
	return nil
}

func (c *Conversation) takeConfirmation(id string) chan bool {
	c.mu.Lock()
	defer c.mu.Unlock()
	decision := c.confirmations[id]
	delete(c.confirmations, id)
	return decision
}
