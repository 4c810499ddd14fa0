package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"net"
	"net/http"
	"slices"
	"time"

	"github.com/modelcontextprotocol/go-sdk/mcp"
	"golang.org/x/sync/errgroup"
)

const (
	manyClients = 32
	// mostHTTPRounds keeps all the calls within one identity's default allowance for a minute.
	mostHTTPRounds = 5
)

// askOverHTTP compares the calls a second that many clients get with one client's. They ask the questions that have a baseline.
func (t *trial) askOverHTTP(ctx context.Context, w io.Writer) (err error) {
	progress("%d subjects: clients over HTTP", t.subjects)
	address, err := freeAddress()
	if err != nil {
		return err
	}
	_, port, _ := net.SplitHostPort(address)
	server := t.command(lazy, "CHIRON_MCP_TRANSPORT=streamable-http", "CHIRON_MCP_PORT="+port)
	if err := server.Start(); err != nil {
		return err
	}
	defer func() {
		err = errors.Join(err, server.Process.Kill())
		_ = server.Wait() // it only says that the server was killed
	}()
	clients := make([]*client, manyClients)
	for i := range clients {
		clients[i], err = connectHTTP(ctx, "http://"+address+"/mcp")
		if err != nil {
			return err
		}
		defer clients[i].Close()
	}
	if err := clients[0].warm(ctx, t.prefix+"_count", object{}); err != nil {
		return err
	}

	questions := slices.DeleteFunc(slices.Clone(t.questions), func(q question) bool { return q.Baseline == "" })
	const passes = 3 * manyClients // shared out between the clients
	rounds, took := min(t.rounds, mostHTTPRounds), timings{}
	for range rounds {
		for _, asking := range [][]*client{clients[:1], clients} {
			began := time.Now()
			if err := t.askTogether(ctx, asking, slices.Repeat(questions, passes/len(asking))); err != nil {
				return err
			}
			took.add(fmt.Sprint(len(asking)), time.Since(began))
		}
	}
	rate := func(clients int) float64 {
		return float64(passes*len(questions)) * 1000 / took.median(fmt.Sprint(clients))
	}
	fmt.Fprintf(w, "\n## Clients over HTTP, %d subjects\n\nMedians of %d rounds of %d calls. The clients share the server's cores.\n\n", t.subjects, rounds, passes*len(questions))
	fmt.Fprintf(w, "- One client: %.0f calls a second\n- %d clients: %.0f calls a second, which is %s that\n", rate(1), manyClients, rate(manyClients), ratio(rate(manyClients), rate(1)))
	return nil
}

func (t *trial) askTogether(ctx context.Context, clients []*client, questions []question) error {
	group, ctx := errgroup.WithContext(ctx)
	for _, c := range clients {
		group.Go(func() error {
			for _, q := range questions {
				if err := t.time(ctx, c, q, q.Tool, q.Arguments, timings{}); err != nil {
					return err
				}
			}
			return nil
		})
	}
	return group.Wait()
}

// connectHTTP gives a client with a connection of its own. It waits for a server that is starting.
func connectHTTP(ctx context.Context, endpoint string) (*client, error) {
	transport := &mcp.StreamableClientTransport{Endpoint: endpoint, HTTPClient: &http.Client{Transport: &http.Transport{}}, DisableStandaloneSSE: true}
	for deadline := time.Now().Add(30 * time.Second); ; time.Sleep(50 * time.Millisecond) {
		session, err := mcp.NewClient(&mcp.Implementation{Name: "bench"}, nil).Connect(ctx, transport, nil)
		if err == nil || ctx.Err() != nil || time.Now().After(deadline) {
			return &client{ClientSession: session}, err
		}
	}
}
