package search_test

import (
	"bytes"
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"io"
	"net/http"
	"net/http/httptest"
	"os/exec"
	"slices"
	"strings"
	"sync/atomic"
	"testing"
	"unicode/utf8"

	"github.com/jackc/pgx/v5"

	"chiron-mcp/gen"
	"chiron-mcp/internal/dev/testbed"
	"chiron-mcp/internal/engine/enginetest"
)

// sent lists the texts that were embedded since it was last called, less the probe.
func (c *clinic) sent() []string {
	return slices.DeleteFunc(slices.Sorted(slices.Values(c.endpoint.Sent())), func(text string) bool { return strings.Contains(text, "quick brown fox") })
}

func (c *clinic) wantSent(want ...string) {
	c.Helper()
	if got := c.sent(); !slices.Equal(got, want) {
		c.Errorf("the endpoint was sent %q, want %q", got, want)
	}
}

func (c *clinic) inStore(sql string) (text string) {
	c.Helper()
	conn, err := pgx.Connect(c.Context(), c.store)
	if err != nil {
		c.Fatal(err)
	}
	defer conn.Close(c.Context())
	if err := conn.QueryRow(c.Context(), sql).Scan(&text); err != nil {
		c.Fatal(err)
	}
	return text
}

func TestEmbedSendsOnlyWhatIsNewAndDropsWhatHasGone(t *testing.T) {
	c := newClinic(t, "Knee hurts", "Cough", "Cough")
	c.run("embed --concept visit.remark, tags", 0, "remark: 2 texts embedded in 2 passages, 0 kept, 0 dropped")
	c.wantSent("Cough", "Knee hurts", "diet", "sleep")
	c.run("embed --concept remark", 0, "0 texts embedded in 0 passages, 2 kept")
	c.wantSent()

	c.change("UPDATE reg.visit SET _id = 'new' || _id WHERE secret IS NOT NULL; UPDATE reg.visit SET remark = 'Hip hurts' WHERE remark = 'Knee hurts'")
	reply := c.as("deid").Call(tool, searchNotes("meaning", "knee hurts"))
	if reply.Want("texts_not_embedded", "1"); slices.Contains(ofHits(reply, "snippet"), "Knee hurts") {
		t.Error("a text that has gone is found")
	}
	c.endpoint.Sent()
	c.run("embed --concept remark", 0, "1 texts embedded in 1 passages, 1 kept, 1 dropped")
	c.wantSent("Hip hurts")
	c.run("doctor", 0, "remark: 2 texts\n  embedded  tags: 2 texts")

	stored := c.inStore("SELECT schema_to_xml('chiron_vectors', true, false, '')::text")
	key := sha256.Sum256([]byte("remark\nCough"))
	if strings.Contains(stored, "Cough") || !strings.Contains(strings.ReplaceAll(stored, "-", ""), hex.EncodeToString(key[:16])) {
		t.Error("the store holds a text, or its keys are not those of format 1")
	}
	c.run("embed --forget tags", 0, "tags: 2 texts dropped")
	c.run("embed --forget tags", 1, `has no concept "tags"`)
	if passages := c.inStore("SELECT count(*)::text FROM chiron_vectors.passages"); passages != "2" {
		t.Errorf("%s passages are left, want 2", passages)
	}
}

func TestEmbedRefusesBeforeItSends(t *testing.T) {
	c := newClinic(t, "Knee hurts")
	c.run("embed --concept remark secret", 1, "secret is PHI, and its text would be sent to "+c.endpoint.Base()+"/embeddings. If that may receive PHI, add --allow-phi.")
	c.run("embed --concept remrak", 1, `"remark"`)
	c.run("embed --concept even", 1, "not free text")
	c.run("embed", 2, "--concept ID")
	c.run("embed --concept remark --batch 0", 2, "--batch")
	c.run("embed --concept remark", 1, "Not set: CHIRON_MCP_VECTOR_URL.", "VECTOR_URL=")
	c.run("embed --concept remark", 1, "must be an http or https URL", "EMBEDDINGS_URL=localhost:8080/v1")
	c.run("embed --concept remark", 1, "leads to the warehouse", "VECTOR_URL="+c.Warehouse+"&application_name=other")
	c.run("embed --concept remark", 1, "has no concept", "DATASETS=other")
	c.ExecMetadata(t, "UPDATE chiron_concept SET has_phi = 1 WHERE permanent_id = 'remark'")
	c.run("embed --concept remark", 1, "changed in Chiron's dictionary")
	c.wantSent()
	c.run("embed --concept secret --allow-phi", 0, "secret: new text, which is PHI, goes to "+c.endpoint.Base())
}

func TestEmbedCarriesOnAfterFaults(t *testing.T) {
	remarks := numbered(9, "cough %d")
	c := newClinic(t, remarks...)
	const command = "embed --concept remark --batch 3"
	// The first two requests are probes.
	c.endpoint.Next(nil, nil, enginetest.Answer(429, ""), nil, enginetest.Answer(200, `{"data": [{"embedding": [1]}, {"embedding": [1]}, {"embedding": [1]}]}`))
	c.run(command, 1, "a vector of 1 dimensions")
	c.endpoint.Next(nil, nil, enginetest.Hang)
	c.run(command+" --timeout 1s --tries 1", 1, "did not answer within 1s\nWhat was embedded is kept.")
	c.run(command, 0, "3 texts embedded in 3 passages, 6 kept")
	c.wantSent(remarks...)

	c.change("UPDATE reg.visit SET remark = 'new'")
	c.run(command, 1, `filled by the model "bag"`, "EMBEDDINGS_MODEL=other")
	c.endpoint.Swap(enginetest.BagOfWords(256, 2, nil))
	c.run(command, 1, "another model under the name")
	c.wantSent()
}

func TestEmbedCarriesOnAfterAKill(t *testing.T) {
	testbed.Slow(t)
	c := &clinic{T: t, Site: testbed.Demo(t), store: testbed.VectorDatabase(t), endpoint: enginetest.StartEmbedder(model), datasets: gen.Datasets()}
	defer c.endpoint.Close()
	const command = "embed --concept demo__note__summary --batch 4"
	process := exec.CommandContext(t.Context(), testbed.Binary(t, "chiron-mcp"), strings.Fields(command)...)
	process.Env = c.Environ("", c.settings()...)
	midRun := make(chan struct{})
	c.endpoint.Next(nil, nil, nil, nil, func(w http.ResponseWriter, r *http.Request) { close(midRun); enginetest.Hang(w, r) })
	if err := process.Start(); err != nil {
		t.Fatal(err)
	}
	ended := make(chan error)
	go func() { ended <- process.Wait() }()
	select {
	case err := <-ended:
		t.Fatalf("it ended by itself: %v", err)
	case <-midRun:
		_ = process.Process.Kill()
		<-ended
	}
	c.run(command, 0, "8 kept")
	if sent := c.sent(); len(slices.Compact(slices.Clone(sent))) != len(sent) {
		t.Errorf("some were sent twice: %q", sent)
	}
	c.as("sitea").Call(tool, `{"dataset_id": "demo", "mode": "meaning", "query": "wheezing"}`).Want("texts_not_embedded", "0")
}

func TestDoctorChecksTheEndpointAndTheStore(t *testing.T) {
	c := newClinic(t, "Knee hurts")
	c.run("doctor", 0, "embeddings  not set up", "EMBEDDINGS_URL=", "EMBEDDINGS_MODEL=", "VECTOR_URL=")
	c.run("doctor", 0, "off until you also set CHIRON_MCP_EMBEDDINGS_MODEL", "EMBEDDINGS_MODEL=")
	c.run("doctor", 0, "Nothing is embedded yet")
	c.run("embed --concept remark", 0, "")
	c.run("doctor", 0, "ok: bag at "+c.endpoint.Base()+"/embeddings, 256 dimensions")
	c.run("doctor", 1, "vectors     FAILED: The vector store was filled by", "EMBEDDINGS_MODEL=other")
	c.endpoint.Next(enginetest.Answer(401, "bad key hunter2"))
	c.run("doctor", 1, `check CHIRON_MCP_EMBEDDINGS_KEY. It said: "bad key (the key)"`, "EMBEDDINGS_KEY=hunter2")
	c.endpoint.Close()
	c.run("doctor", 1, "nothing is listening")
}

func TestEmbedSplitsOrSkipsWhatTheEndpointRefuses(t *testing.T) {
	form, note := strings.Repeat("血压正常", 70)+" wheezing", strings.Repeat("The knee is stiff. ", 60)+"Gout, gout, gout, gout, gout. Gout."
	c := newClinic(t, "Cough", form, note, note+" Forbidden.", "Forbidden")
	var refusesAll atomic.Bool
	strict := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		body, _ := io.ReadAll(r.Body)
		var request struct{ Input []string }
		_ = json.Unmarshal(body, &request)
		switch isLong := func(text string) bool { return utf8.RuneCountInString(text) > 100 }; {
		case len(request.Input) > 4:
			w.WriteHeader(http.StatusRequestEntityTooLarge)
		case slices.ContainsFunc(request.Input, isLong):
			http.Error(w, "input is too large to process", http.StatusInternalServerError)
		case bytes.Contains(body, []byte("Fatal")), refusesAll.Load():
			refusesAll.Store(true)
			w.WriteHeader(http.StatusBadRequest)
		case bytes.Contains(body, []byte("Forbidden")):
			w.WriteHeader(http.StatusUnprocessableEntity)
		default:
			r.Body = io.NopCloser(bytes.NewReader(body))
			c.endpoint.Config.Handler.ServeHTTP(w, r)
		}
	}))
	defer strict.Close()
	through := "EMBEDDINGS_URL=" + strict.URL + "/v1"

	c.run("embed --concept remark", 0, "remark: 2 texts skipped", through)
	c.run("embed --concept remark", 0, "0 texts embedded in 0 passages, 3 kept", through)
	client := c.as("deid")
	for query, want := range map[string]string{"wheezing": "wheezing", "gout": "Gout."} {
		reply := client.Call(tool, searchNotes("meaning", query))
		reply.Want("texts_not_embedded", "2")
		if got := ofHits(reply, "snippet")[0]; !strings.HasSuffix(got, want) || utf8.RuneCountInString(got) > 100 {
			t.Errorf("the first hit for %s is %q", query, got)
		}
	}
	c.change("UPDATE reg.visit SET remark = 'Fatal'")
	c.run("embed --concept remark", 1, "400 Bad Request", through)
}

func TestPgvectorMayBeOffTheSearchPath(t *testing.T) {
	c := newClinic(t, "Knee hurts", "Cough")
	testbed.Exec(t, c.store, `CREATE SCHEMA "Vendor extensions"; CREATE EXTENSION vector SCHEMA "Vendor extensions";
		UPDATE pg_extension SET extversion = '0.8.0.google-3' WHERE extname = 'vector'`)
	c.run("embed --concept remark", 0, "2 texts embedded")
	c.run("doctor", 0, "pgvector 0.8.0.google-3")
	if got := ofHits(c.as("deid").Call(tool, searchNotes("both", "cough")), "snippet"); !slices.Equal(got, []string{"Cough", "Knee hurts"}) {
		t.Errorf("the hits are %q", got)
	}
	testbed.Exec(t, c.store, "UPDATE pg_extension SET extversion = '0.6.2.google-1' WHERE extname = 'vector'")
	c.run("doctor", 1, "lacks pgvector 0.7 or later")
}
