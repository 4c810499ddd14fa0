package main

import (
	"fmt"
	"net/http"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"syscall"
	"testing"

	"chiron-mcp/internal/ask/model"
	"chiron-mcp/internal/ask/model/modeltest"
	"chiron-mcp/internal/demo"
	"chiron-mcp/internal/dev/testbed"
)

func TestConversations(t *testing.T) {
	scripted := modeltest.New(t, model.OpenAI)
	b := newTab(t, scripted)
	url := start(t, scripted, append(testbed.Demo(t).Environ(demo.DefaultUser, "ALLOW_SAVE=1"), "CHIRON_ASK_KEEP=2h"))
	b.run("return, rename and delete", url, returnRenameDelete)
	b.run("a reload during an answer", url, func(_ *testing.T, b tab) {
		b.send("Load them.", use("demo_filter", diabetics), loadWorkspace, say("Kept."))
		b.wait(".confirm")
		b.leave("location.reload()")
		b.click(".confirm button:not(.danger)")
		b.finish()
		b.leave("location.reload()")
		b.finish()
		b.expectExactly(".prose", "Kept.")
		b.expectExactly(".confirm")
		b.expectExactly(".card .open", "Open in Chiron")
	})
	b.run("a question after a restart", url, func(_ *testing.T, b tab) {
		b.ask("Hello", say("Hello."))
		evaluate[bool](b, `fetch("api/conversations/" + location.hash.slice(1), {method: "DELETE"}).then(r => r.ok)`)
		b.send("And now?", say("Back."))
		b.await(latest+"[role=alert]", "Sending it again starts one")
		b.enter()
		b.await(latest+".prose", "Back.")
	})
	b.run("a download that is no longer held", url, func(_ *testing.T, b tab) {
		b.ask("By department?", use("demo_count", byDepartment), say("Here."))
		evaluate[bool](b, `fetch("api/conversations/" + location.hash.slice(1), {method: "DELETE"}).then(r => r.ok)`)
		b.click("button.csv")
		b.await(".card [role=alert]", "chiron-ask was restarted")
		b.leave("location.reload()")
		b.await("#log", "no longer held")
		b.ask("Hello", say("Hello."))
	})
}

func returnRenameDelete(t *testing.T, b tab) {
	count := fmt.Sprint(subjects(isDiabetic))
	b.expect("#retention", "patient data", "only in memory", "2 hours")
	b.ask("How many?", use("demo_count", diabetics), say("Here."))
	b.leave("location.reload()")
	b.await(".count strong", count)
	b.ask("Again?", say("Still "+count+"."))
	if sent := b.model.Last().Messages; len(sent) != 5 || len(b.texts("mark")) > 0 {
		t.Errorf("after a reload, the model was sent %+v", sent)
	}

	b.click("#reset")
	b.wait("#welcome")
	evaluate[bool](b, "history.back(), true")
	b.await(".count strong", count)
	b.click("#reset")
	b.ask("Another", say("Hello."))
	b.await("nav a", "Another")
	b.expectExactly("nav a", "Another", "How many?")

	b.click("nav li:last-child .rename")
	b.press("<b>Diabetes")
	b.enter()
	b.await("nav a", "<b>Diabetes")
	b.click("nav li:last-child a")
	b.await(".count strong", count)
	b.await("nav [aria-current]", "Diabetes")
	b.click("nav li:last-child .delete")
	evaluate[bool](b, `document.querySelector("nav .danger").dispatchEvent(new MouseEvent("click", {detail: 2}))`)
	b.expectExactly("nav .danger:not([aria-disabled])", "Delete for good") // the second click of a double one does nothing
	b.click("nav .danger")
	b.wait("#welcome")
	b.wait("nav li:only-child")
	b.expectExactly("nav a", "Another")
}

func TestNothingHangsInSilence(t *testing.T) {
	scripted := modeltest.New(t, model.OpenAI)
	b := newTab(t, scripted)
	environ := testbed.Demo(t).Environ(demo.DefaultUser)
	b.run("the model", start(t, scripted, append(environ, "CHIRON_ASK_MODEL_TIMEOUT=5s")), func(_ *testing.T, b tab) {
		b.send("Hello", play(modeltest.Turn{Status: http.StatusTooManyRequests, Text: "Slow down.", RetryAfter: "2"}), play(modeltest.Turn{Hold: make(chan struct{})}))
		b.await(".pending", "Waiting 2s to try the model again, after 429 Too Many Requests: Slow down.")
		b.await(".pending", "Waiting for the model · ")
		b.await("[role=alert]", "sent nothing for 5s")
		b.ask("Again", say("Back."))
		b.expectExactly(latest+".answer", "Back.")
	})

	pidFile := filepath.Join(t.TempDir(), "pid")
	url := startWith(t, scripted, append(environ, "CHIRON_ASK_SERVER_TIMEOUT=5s"), "--", "sh", "-c", `echo $$ >"$0"; exec "$1"`, pidFile, testbed.Binary(t, "chiron-mcp"))
	b.run("the server", url, func(t *testing.T, b tab) {
		signal := func(signal syscall.Signal) {
			written, _ := os.ReadFile(pidFile)
			if pid, err := strconv.Atoi(strings.TrimSpace(string(written))); err != nil || syscall.Kill(pid, signal) != nil {
				t.Errorf("cannot signal the server %q", written)
			}
		}
		freezeAndCount := func(request modeltest.Request) modeltest.Turn {
			signal(syscall.SIGSTOP)
			return use("demo_count", diabetics)(request)
		}
		b.ask("Frozen?", freezeAndCount)
		b.expect(latest+"[role=alert]", "did not answer within 5s")
		b.send("Dead?", freezeAndCount)
		b.wait(latest + ".chip.running")
		signal(syscall.SIGKILL)
		b.finish()
		b.expect(latest+"[role=alert]", "The Chiron server stopped")
		b.ask("Back?", use("demo_count", diabetics), say("Yes."))
		b.expectExactly(".count strong", fmt.Sprint(subjects(isDiabetic)))
	})
}
