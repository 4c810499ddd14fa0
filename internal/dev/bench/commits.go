package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"net"
	"net/http"
	"os"
	"regexp"
	"strconv"
	"time"

	"github.com/jackc/pgx/v5"
)

// commitEvery is how often an unrelated table is written to.
const commitEvery = 100 * time.Millisecond

// askAmidCommits times the questions that have a baseline, while another database of the cluster is written to.
// It fails if SQL answers any.
func (t *trial) askAmidCommits(ctx context.Context, w io.Writer) error {
	progress("%d subjects: amid unrelated commits", t.subjects)
	c, metrics, err := t.startWithMetrics(ctx)
	if err != nil {
		return err
	}
	defer c.Close()
	if err := c.warm(ctx, t.prefix+"_count", object{}); err != nil {
		return err
	}
	ask := func(times timings, rounds int, pause time.Duration) error {
		for range rounds {
			for _, q := range t.questions {
				if q.Baseline == "" {
					continue
				}
				time.Sleep(pause)
				if err := t.time(ctx, c, q, q.Tool, q.Arguments, times); err != nil {
					return err
				}
			}
		}
		return nil
	}
	quiet, steady, paused := timings{}, timings{}, timings{}
	if err := ask(quiet, t.rounds*quickRepeats, 0); err != nil {
		return err
	}
	before, err := answersBySQL(ctx, metrics)
	if err != nil {
		return err
	}
	err = t.whileCommitting(ctx, func() error {
		return errors.Join(ask(paused, t.rounds, commitEvery*3/2), ask(steady, t.rounds*quickRepeats, 0))
	})
	if err != nil {
		return err
	}
	after, err := answersBySQL(ctx, metrics)
	if err != nil {
		return err
	}
	if after != before {
		return errors.New("amid unrelated commits, SQL answered a question")
	}

	fmt.Fprintf(w, "\n## Amid unrelated commits, %d subjects\n\nMedians in ms, with a commit every %v. The index gave every answer.\n\n", t.subjects, commitEvery)
	fmt.Fprintln(w, "| Question | No commits | Asked without a pause | Each after a commit |\n| --- | ---: | ---: | ---: |")
	for _, q := range t.questions {
		if q.Baseline != "" {
			fmt.Fprintf(w, "| `%s` |%s\n", q.Name, cells(q.Name, quiet, steady, paused))
		}
	}
	return nil
}

// whileCommitting runs ask while it writes to a database of its own, which it then drops.
func (t *trial) whileCommitting(ctx context.Context, ask func() error) (err error) {
	owner, err := pgx.Connect(ctx, t.warehouse)
	if err != nil {
		return err
	}
	defer owner.Close(ctx)
	config := owner.Config()
	config.Database = fmt.Sprint("chiron_bench_commits_", os.Getpid())
	if _, err := owner.Exec(ctx, "CREATE DATABASE "+config.Database); err != nil {
		return err
	}
	defer func() {
		_, dropped := owner.Exec(context.WithoutCancel(ctx), "DROP DATABASE "+config.Database+" WITH (FORCE)")
		err = errors.Join(err, dropped)
	}()
	writer, err := pgx.ConnectConfig(ctx, config)
	if err != nil {
		return err
	}
	defer writer.Close(ctx)
	_, err = writer.Exec(ctx, "CREATE TABLE unrelated (n integer)")
	if err != nil {
		return err
	}
	asked := make(chan error)
	go func() { asked <- ask() }()
	for tick := time.Tick(commitEvery); err == nil; {
		select {
		case err := <-asked:
			return err
		case <-tick:
			_, err = writer.Exec(ctx, "INSERT INTO unrelated VALUES (1)")
		}
	}
	return errors.Join(err, <-asked)
}

func freeAddress() (string, error) {
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		return "", err
	}
	return listener.Addr().String(), listener.Close()
}

var bySQL = regexp.MustCompile(`chiron_mcp_answers_total\{[^}]*"sql"\} (\d+)`)

// answersBySQL reads from the server's metrics how many answers SQL has given.
func answersBySQL(ctx context.Context, address string) (int, error) {
	request, err := http.NewRequestWithContext(ctx, http.MethodGet, "http://"+address+"/metrics", nil)
	if err != nil {
		return 0, err
	}
	response, err := http.DefaultClient.Do(request)
	if err != nil {
		return 0, err
	}
	defer response.Body.Close()
	if response.StatusCode != http.StatusOK {
		return 0, fmt.Errorf("the server's metrics: %s", response.Status)
	}
	text, err := io.ReadAll(response.Body)
	found := bySQL.FindSubmatch(text)
	if found == nil || err != nil {
		return 0, err
	}
	return strconv.Atoi(string(found[1]))
}
