// Package call is the vocabulary that the server's middleware and the tools
// share: a request, what it leaves for the audit log, and a refusal.
package call

import (
	"errors"
	"fmt"
)

// Trace is what a call learnt that its audit record needs. A backend fills it
// in as it goes, so a refused call has one too.
type Trace struct {
	Dataset string
	Level   string
	Rows    int
	// Parameters gives what the log may keep of the arguments. It is nil until a tool
	// has read them.
	Parameters func(*Trace) any
	// Concepts is nil until the call's dataset is known.
	Concepts Concepts
	// Checks is set by the server. It is nil for work that is no call, such as a listing.
	Checks Checks
	// Answered, unless nil, is told which evaluator answered each of the call's plans.
	Answered func(evaluator string)
}

// CountAnswer calls Answered, if there is one.
func (t *Trace) CountAnswer(evaluator string) {
	if t.Answered != nil {
		t.Answered(evaluator)
	}
}

// Checks are what the server must be asked in the course of a call, because it
// cannot know beforehand that they apply. An error ends the call.
type Checks interface {
	// RecordWrite puts the call's audit record on the disk. A write to Chiron
	// commits only after it.
	RecordWrite() error
	// AdmitStrict applies the rate limit of an identity that gets strict counts.
	// A call is charged once, however often it asks.
	AdmitStrict() error
}

// RecordWrite is that of [Checks], if there are any.
func (t *Trace) RecordWrite() error {
	if t.Checks == nil {
		return nil
	}
	return t.Checks.RecordWrite()
}

// AdmitStrict is that of [Checks], if there are any.
func (t *Trace) AdmitStrict() error {
	if t.Checks == nil {
		return nil
	}
	return t.Checks.AdmitStrict()
}

// Concepts tells the audit log whose values it may keep. A collection is an id
// or a key. A concept is a key of that collection or, with none, a full id.
// Whatever is unknown, or has changed since generation, counts as PHI.
type Concepts interface {
	// Exists reports whether the names are real. Concept may be empty.
	Exists(collection, concept string) bool
	// CollectionOf returns the id of a concept's collection, or "".
	CollectionOf(conceptID string) string
	NotPHI(collection, concept string) bool
	PrefilterNotPHI(collection, concept string) bool
	EventsNotPHI(collection string) bool
}

// Refusal is an error whose text is written for the caller and safe to show.
// The text of any other error never leaves the server. A refusal may quote the
// caller's values, so it is never logged.
type Refusal struct {
	Reason  Reason
	Message string
	// Cause is for the log. It holds no value from a filter or the warehouse.
	Cause error
	// Unknown, unless empty, is the name of a concept or collection that was not found.
	Unknown string
}

// Reason sorts refusals for the audit log and the metrics.
type Reason string

// The reasons for a refusal.
const (
	Invalid     Reason = "invalid"     // the arguments are wrong
	Denied      Reason = "denied"      // the identity may not
	Limited     Reason = "limited"     // past a stated limit
	Unavailable Reason = "unavailable" // a database is down, half loaded or has drifted
)

func (r *Refusal) Error() string { return r.Message }

func (r *Refusal) Unwrap() error { return r.Cause }

// Invalidf refuses wrong arguments. Name the cause and the fix.
func Invalidf(format string, args ...any) error { return refusef(Invalid, format, args) }

// Unknownf is [Invalidf] for a name that no concept or collection has.
func Unknownf(name, format string, args ...any) error {
	return &Refusal{Reason: Invalid, Message: fmt.Sprintf(format, args...), Unknown: name}
}

// Deniedf refuses what the identity may not do.
func Deniedf(format string, args ...any) error { return refusef(Denied, format, args) }

// Limitedf refuses what is past a limit.
func Limitedf(format string, args ...any) error { return refusef(Limited, format, args) }

// Unavailablef refuses what the deployment cannot answer rightly at present.
func Unavailablef(format string, args ...any) error { return refusef(Unavailable, format, args) }

func refusef(reason Reason, format string, args []any) error {
	return &Refusal{Reason: reason, Message: fmt.Sprintf(format, args...)}
}

// At says where in the arguments a refusal arose. Other errors, and nil, pass
// unchanged.
func At(place string, err error) error {
	refusal, ok := errors.AsType[*Refusal](err)
	if !ok {
		return err
	}
	return &Refusal{Reason: refusal.Reason, Message: place + ": " + refusal.Message, Cause: refusal.Cause, Unknown: refusal.Unknown}
}
