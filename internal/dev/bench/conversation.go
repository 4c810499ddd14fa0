package main

import (
	"context"
	"fmt"
	"io"
	"slices"
	"time"

	"github.com/jackc/pgx/v5"
)

// turn is one call of a conversation.
type turn struct {
	Name, Tool string
	Arguments  object
	Refused    bool
}

// sitting is what a new user meets: a conversation with a server that has just started.
type sitting struct {
	*trial
	// chiron is T, what Chiron's statements for the questions take together.
	chiron      time.Duration
	first, warm timings
	// tableOne is a Table 1 as a server's first call. Loading is the time from a first call until the index is ready.
	tableOne, loading time.Duration
	resident, peak    string
}

func (t *trial) converse(ctx context.Context, w io.Writer) error {
	if t.conversation == nil {
		return nil
	}
	s := &sitting{trial: t, first: timings{}, warm: timings{}}
	for _, part := range []func(context.Context) error{s.timeChiron, s.timeLoading, s.timeTableOne, s.timeTurns} {
		if err := part(ctx); err != nil {
			return err
		}
	}
	s.print(w)
	return nil
}

// timeChiron takes the second of two passes, when PostgreSQL's buffers are warm.
func (s *sitting) timeChiron(ctx context.Context) error {
	progress("%d subjects: Chiron's statements", s.subjects)
	conn, err := pgx.Connect(ctx, s.warehouse)
	if err != nil {
		return err
	}
	defer conn.Close(ctx)
	for range 2 {
		began := time.Now()
		for _, q := range s.questions {
			if _, err := conn.PgConn().Exec(ctx, q.Baseline).ReadAll(); err != nil {
				return fmt.Errorf("the baseline of %s: %w", q.Name, err)
			}
		}
		s.chiron = time.Since(began)
	}
	return nil
}

func (s *sitting) timeLoading(ctx context.Context) error {
	progress("%d subjects: loading the index", s.subjects)
	return s.withNew(ctx, lazy, func(c *client) error {
		began := time.Now()
		err := c.warm(ctx, s.prefix+"_count", object{})
		s.loading = time.Since(began)
		return err
	})
}

func (s *sitting) timeTableOne(ctx context.Context) error {
	table := s.study(tableOne)
	return s.withNew(ctx, lazy, func(c *client) (err error) {
		_, s.tableOne, err = c.call(ctx, table.tool, table.arguments)
		return err
	})
}

func (s *sitting) timeTurns(ctx context.Context) error {
	progress("%d subjects: the conversation", s.subjects)
	return s.withNew(ctx, lazy, func(c *client) error {
		if err := s.pass(ctx, c, s.first, s.pause); err != nil {
			return err
		}
		s.resident, s.peak = c.memory("VmRSS"), c.memory("VmHWM")
		if _, err := c.awaitIndex(ctx); err != nil {
			return err
		}
		for range s.rounds {
			if err := s.pass(ctx, c, s.warm, 0); err != nil {
				return err
			}
		}
		return nil
	})
}

func (s *sitting) pass(ctx context.Context, c *client, times timings, pause time.Duration) error {
	for _, turn := range s.conversation {
		_, took, err := c.call(ctx, turn.Tool, turn.Arguments)
		switch {
		case turn.Refused && err == nil:
			return fmt.Errorf("%s was not refused", turn.Name)
		case !turn.Refused && err != nil:
			return fmt.Errorf("%s: %w", turn.Name, err)
		}
		times.add(turn.Name, took)
		select {
		case <-time.After(pause):
		case <-ctx.Done():
			return ctx.Err()
		}
	}
	return nil
}

func (s *sitting) print(w io.Writer) {
	fmt.Fprintf(w, "\n## A conversation, %d subjects\n\nIn ms. The first pass is put to a new server, with %v between calls. The warm one is the median of %d.\n\n", s.subjects, s.pause, s.rounds)
	fmt.Fprintln(w, "| Call | First pass | Warm |\n| --- | ---: | ---: |")
	var first, warm []float64
	for _, turn := range s.conversation {
		fmt.Fprintf(w, "| %s |%s\n", turn.Name, cells(turn.Name, s.first, s.warm))
		first = append(first, s.first.median(turn.Name))
		warm = append(warm, s.warm.median(turn.Name))
	}
	chiron := inMilliseconds(s.chiron)
	fmt.Fprintf(w, "\nT, Chiron's statements together, is %s ms.\n\n", milliseconds(chiron))
	line := func(title string, took float64) {
		fmt.Fprintf(w, "- %s: %s ms, %.2f T\n", title, milliseconds(took), took/chiron)
	}
	line("The whole wait of the first pass", sum(first))
	line("Its slowest call", slices.Max(first))
	line("The whole wait when warm", sum(warm))
	line("Its slowest call", slices.Max(warm))
	line(tableOne+" as a new server's first call", inMilliseconds(s.tableOne))
	line("From a first call until the whole index is ready", inMilliseconds(s.loading))
	fmt.Fprintf(w, "- Resident memory after the first pass: %s, and at its peak: %s\n", s.resident, s.peak)
}

func sum(values []float64) (total float64) {
	for _, value := range values {
		total += value
	}
	return total
}
