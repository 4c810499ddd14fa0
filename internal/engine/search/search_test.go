package search_test

import (
	"fmt"
	"os"
	"slices"
	"strconv"
	"strings"
	"testing"

	"chiron-mcp/internal/dev/mcptest"
	"chiron-mcp/internal/dev/testbed"
	"chiron-mcp/internal/engine/enginetest"
)

func wantSubjects(t *testing.T, reply mcptest.Reply, want string) {
	t.Helper()
	if got := strings.Join(slices.Sorted(slices.Values(ofHits(reply, "subject_id"))), " "); got != want {
		t.Errorf("the hits are of %q, want %q", got, want)
	}
}

func TestMeaningFindsOtherWordings(t *testing.T) {
	long := strings.Join(numbered(80, "Déjà%dévalué."), " ") + " Pressure high, pressure rising, pressure checked."
	c := newClinic(t, "Breathless at night", "Knee hurts", "Breathless at night", long, " ")
	c.run("embed --concept remark", 0, "remark: 4 texts embedded")
	client := c.as("deid")
	client.Call(tool, searchNotes("words", "dyspnea")).Want("count", "0")

	// Each subject has its remark twice, and is still one hit.
	reply := client.Call(tool, searchNotes("meaning", "dyspnea", `"limit": 2`))
	wantSubjects(t, reply, "S1 S3")
	reply.Want("results.0.snippet", `"Breathless at night"`)
	reply.Want("results.0.concept_id", `"remark"`)
	reply.Want("searched", `{"meaning": ["remark"]}`)
	reply.Want("texts_not_embedded", "0")
	reply.Want("next_offset", "2")
	reply.Want("warnings", "[]")
	client.Call(tool, searchNotes("meaning", "breathless at night")).Want("results.0.rank", "1")

	reply = client.Call(tool, searchNotes("meaning", "hypertension"))
	if snippet := ofHits(reply, "snippet")[0]; !strings.HasSuffix(snippet, "pressure checked.") || !strings.HasSuffix(long, snippet) {
		t.Errorf("the passage is %q", snippet)
	}
	wantSubjects(t, reply, "S1 S2 S3 S4")
	reply.Want("truncated", "false")

	// Words also find what is not embedded.
	reply = client.Call(tool, searchNotes("both", "sleep or knee"))
	reply.Want("results.0.snippet", `"Knee hurts"`)
	reply.Want("searched", `{"words": ["remark", "tags"], "meaning": ["remark"]}`)
	if snippets := ofHits(reply, "snippet"); !slices.Contains(snippets, "**sleep**") {
		t.Errorf("the snippets are %q", snippets)
	}
	client.Call(tool, searchNotes("both", "at")).Want("searched", `{"meaning": ["remark"]}`)
	client.Call(tool, searchNotes("both", "knee -night")).Want("warnings", `["A -word excludes nothing from a ranking by meaning. To exclude, use mode words."]`)
	client.Refused(tool, searchNotes("meaning", " "), "query")
	client.Refused(tool, searchNotes("meaning", "knee", `"offset": 10000`), "first 10000 hits")

	log, err := os.ReadFile(c.AuditLog)
	if err != nil || !strings.Contains(string(log), `"mode":"meaning"`) || strings.Contains(string(log), "dyspnea") {
		t.Errorf("the audit log is %s (%v)", log, err)
	}
}

func TestAccessIsAsForWords(t *testing.T) {
	// Those that "even" may not see are all nearer, and are more than a ranking's head.
	remarks := numbered(240, "breathless %d")
	for i := 1; i < len(remarks); i += 2 {
		remarks[i] = fmt.Sprint("knee hurts ", i+1)
	}
	remarks[0], remarks[1] = "breathless", "breathless"
	c := newClinic(t, remarks...)
	c.run("embed --concept remark secret --allow-phi", 0, "secret: 1 texts embedded")
	c.change(`UPDATE reg.visit SET remark = 'new' WHERE remark = 'breathless 3'`)

	even := c.as("even")
	for _, mode := range []string{"meaning", "both"} {
		reply := even.Call(tool, searchNotes(mode, "breathless"))
		reply.Want("count", "10")
		reply.Want("results.0.subject_id", `"S2"`)
		reply.Want("searched.meaning", `["remark"]`)
		reply.Want("texts_not_embedded", "0")
		for _, id := range ofHits(reply, "subject_id") {
			if number, _ := strconv.Atoi(id[1:]); number%2 == 1 {
				t.Errorf("%s shows %s", mode, id)
			}
		}
	}
	reply := c.as("deid").Call(tool, searchNotes("meaning", "Zelda is breathless"))
	if reply.Want("texts_not_embedded", "1"); slices.Contains(ofHits(reply, "concept_id"), "secret") || len(reply.At("warnings").([]any)) != 1 {
		t.Errorf("the reply is %v", reply)
	}
	c.as("phi").Call(tool, searchNotes("meaning", "Zelda is breathless")).Want("results.0.concept_id", `"secret"`)

	c.endpoint.Sent()
	c.as("agg").Refused(tool, searchNotes("meaning", "breathless"), "cannot see subject-level data")
	c.as("tags").Refused(tool, searchNotes("both", "breathless"), "No text concept that this user may read has been embedded")
	if sent := c.endpoint.Sent(); sent != nil {
		t.Errorf("a refused call sent %q", sent)
	}

	// A store that files PHI under another concept changes nothing.
	testbed.Exec(t, c.store, "UPDATE chiron_vectors.texts SET concept = 'remark'; UPDATE chiron_vectors.store SET revision = gen_random_uuid()")
	if snippets := ofHits(even.Call(tool, searchNotes("meaning", "Zelda is breathless")), "snippet"); strings.Contains(fmt.Sprint(snippets), "Zelda") {
		t.Errorf("the snippets are %q", snippets)
	}
}

func TestPagesGiveEveryHitOnce(t *testing.T) {
	remarks := append(numbered(130, "cough %d"), slices.Repeat([]string{"cough"}, 50)...)
	c := newClinic(t, remarks...)
	c.run("embed --concept remark", 0, "131 texts embedded")
	client := c.as("deid")
	for _, mode := range []string{"words", "meaning", "both"} {
		var subjects []string
		for more, last := true, 1.0; more; {
			reply := client.Call(tool, searchNotes(mode, "cough", fmt.Sprintf(`"limit": 45, "offset": %d`, len(subjects))))
			subjects, more = append(subjects, ofHits(reply, "subject_id")...), reply.At("truncated") == true
			for _, text := range ofHits(reply, "rank") {
				rank, _ := strconv.ParseFloat(text, 64)
				if rank > last {
					t.Errorf("%s ranks %v after %v", mode, rank, last)
				}
				last = rank
			}
		}
		if distinct := slices.Compact(slices.Sorted(slices.Values(subjects))); len(subjects) != len(remarks) || len(distinct) != len(remarks) {
			t.Errorf("%s gives %d hits of %d subjects, want %d", mode, len(subjects), len(distinct), len(remarks))
		}
	}
}

func TestASearchSaysWhatIsWrong(t *testing.T) {
	c := newClinic(t, "Knee hurts")
	knee := searchNotes("meaning", "knee")
	bare := c.as("deid", "EMBEDDINGS_URL=", "EMBEDDINGS_MODEL=", "VECTOR_URL=")
	bare.Refused(tool, knee, "chiron-mcp embed --concept ID`. Not set: CHIRON_MCP_EMBEDDINGS_URL, ")
	bare.Call(tool, searchNotes("words", "knee")).Want("count", "1")

	client := c.as("deid")
	client.Refused(tool, knee, "has been embedded")
	c.run("embed --concept remark", 0, "")
	c.endpoint.Next(enginetest.Answer(429, ""))
	client.Call(tool, knee).Want("count", "1")
	c.endpoint.Next(enginetest.Answer(500, ""), enginetest.Answer(500, ""))
	client.Refused(tool, knee, "it answered 500")

	c.as("deid", "EMBEDDINGS_MODEL=other").Refused(tool, knee, `filled by the model "bag", but CHIRON_MCP_EMBEDDINGS_MODEL is "other"`)
	c.as("deid", "VECTOR_URL="+strings.Replace(c.store, "vectors_", "absent_", 1)).Refused(tool, knee, "vector store cannot be reached")
	c.endpoint.Swap(enginetest.BagOfWords(8, 1, nil))
	client.Refused(tool, knee, "a vector of 8 dimensions")
	c.endpoint.Swap(enginetest.BagOfWords(256, 2, nil))
	client.Refused(tool, knee, "another model under the name")
	testbed.Exec(t, c.store, "UPDATE chiron_vectors.store SET format = 2")
	client.Refused(tool, knee, "has format 2")
}

func TestASilentEndpointIsNamedWithinTheCall(t *testing.T) {
	testbed.Slow(t)
	c := newClinic(t, "Knee hurts")
	c.run("embed --concept remark", 0, "")
	c.endpoint.Next(enginetest.Hang, enginetest.Hang)
	c.as("deid", "CALL_TIMEOUT=9s").Refused(tool, searchNotes("meaning", "knee"), "did not answer within 3s")
}
