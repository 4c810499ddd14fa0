package main

import (
	"context"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"time"

	"github.com/modelcontextprotocol/go-sdk/mcp"
)

// client is a session with a server process that has just started.
type client struct {
	*mcp.ClientSession
	process *exec.Cmd
	// ready is the time from the start of the process to its first list of tools.
	ready time.Duration
}

// The modes of the index.
const (
	off  = "off"
	lazy = "lazy"
)

// command runs a server that keeps no answers. But for that and any settings given, it has the defaults.
func (t *trial) command(mode string, settings ...string) *exec.Cmd {
	command := exec.Command(t.server)
	command.Env = append([]string{
		"CHIRON_MCP_USERNAME=demouser", "CHIRON_MCP_METADATA_DB=" + t.metadata, "CHIRON_MCP_WAREHOUSE_URL=" + t.warehouse,
		"CHIRON_MCP_AUDIT_LOG=" + filepath.Join(t.work, "audit.jsonl"), "CHIRON_MCP_CACHE_BYTES=0", "CHIRON_MCP_INDEX=" + mode,
	}, settings...)
	return command
}

func (t *trial) start(ctx context.Context, mode string, settings ...string) (*client, error) {
	c := &client{process: t.command(mode, settings...)}
	began := time.Now()
	session, err := mcp.NewClient(&mcp.Implementation{Name: "bench"}, nil).Connect(ctx, &mcp.CommandTransport{Command: c.process}, nil)
	if err != nil {
		return nil, err
	}
	c.ClientSession = session
	if _, err := c.ListTools(ctx, nil); err != nil {
		c.Close()
		return nil, err
	}
	c.ready = time.Since(began)
	return c, nil
}

// startWithMetrics also gives the address of the server's metrics.
func (t *trial) startWithMetrics(ctx context.Context) (c *client, metrics string, err error) {
	metrics, err = freeAddress()
	if err != nil {
		return nil, "", err
	}
	c, err = t.start(ctx, lazy, "CHIRON_MCP_METRICS_ADDRESS="+metrics)
	return c, metrics, err
}

// withNew runs calls on a server that has been asked nothing.
func (t *trial) withNew(ctx context.Context, mode string, calls func(*client) error) error {
	c, err := t.start(ctx, mode)
	if err != nil {
		return err
	}
	defer c.Close()
	return calls(c)
}

// with runs calls on a new server, once it has connected to the warehouse and loaded any index.
func (t *trial) with(ctx context.Context, mode string, calls func(*client) error) error {
	return t.withNew(ctx, mode, func(c *client) error {
		if err := c.warm(ctx, t.prefix+"_count", object{}); err != nil {
			return err
		}
		return calls(c)
	})
}

// warm makes a call, and waits until the index has loaded its columns.
func (c *client) warm(ctx context.Context, tool string, arguments object) error {
	_, _, err := c.call(ctx, tool, arguments)
	if err == nil {
		_, err = c.awaitIndex(ctx)
	}
	return err
}

func (c *client) awaitIndex(ctx context.Context) (bytes float64, err error) {
	for {
		reply, _, err := c.call(ctx, "chiron_server_info", object{})
		if err != nil || at(reply, "index.state") != "loading" {
			bytes, _ = at(reply, "index.bytes").(float64)
			return bytes, err
		}
		time.Sleep(25 * time.Millisecond)
	}
}

func (c *client) call(ctx context.Context, tool string, arguments object) (reply any, took time.Duration, err error) {
	began := time.Now()
	result, err := c.CallTool(ctx, &mcp.CallToolParams{Name: tool, Arguments: arguments})
	took = time.Since(began)
	if err != nil {
		return nil, 0, fmt.Errorf("%s: %w", tool, err)
	}
	if result.IsError {
		return nil, took, fmt.Errorf("%s: %s", tool, result.Content[0].(*mcp.TextContent).Text)
	}
	return result.StructuredContent, took, nil
}

// memory reads a field of the server's status, such as VmRSS. Only Linux has it.
func (c *client) memory(field string) string {
	status, _ := os.ReadFile(fmt.Sprintf("/proc/%d/status", c.process.Process.Pid))
	found := regexp.MustCompile(field + `:\s+(\d+) kB`).FindSubmatch(status)
	if found == nil {
		return "not measured"
	}
	kilobytes, _ := strconv.Atoi(string(found[1]))
	return megabytes(float64(kilobytes) * 1024)
}

func megabytes(bytes float64) string { return fmt.Sprintf("%.0f MB", bytes/1e6) }

// at returns the part of a reply at a path such as "values.0.count", or nil.
func at(reply any, path string) any {
	for step := range strings.SplitSeq(path, ".") {
		list, _ := reply.([]any)
		if index, err := strconv.Atoi(step); err == nil && index < len(list) {
			reply = list[index]
		} else {
			fields, _ := reply.(object)
			reply = fields[step]
		}
	}
	return reply
}
