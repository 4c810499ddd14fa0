package access

import (
	"crypto/hmac"
	"crypto/sha256"
	"encoding/binary"
	"maps"
	"math"
	"strconv"

	"chiron-mcp/internal/call"
	"chiron-mcp/internal/query"
)

// Under strict counts, a cell of n subjects is released as n + 2a + 2b, rounded to
// the nearest 5. Both a and b are standard normal draws that depend only on the key
// and on what follows, so asking again gives the same answer.
//
// a depends on which subjects are in the cell, so rewording a question does not
// average it away. b depends on the question, so two different answers do not prove
// two different sets of subjects. Cells of one reply that hold the same subjects
// share one b, since the mean of many would have none.
const (
	noiseScale    = 2
	roundedTo     = 5
	leastReleased = 10
)

// IsStrict reports whether the identity's counts have noise.
func (id *Identity) IsStrict() bool { return id.Level < Deidentified && id.policy.CountKey != nil }

// questions holds the question that seeds b for each set of subjects in a reply, by its digest.
type questions map[uint64]string

// OneReply returns a view for a reply that shows the counts of several plans. Cells
// that hold the same subjects then share their noise, as those of one plan always do.
func (v *View) OneReply() *View {
	one := *v
	one.questions = questions{}
	return &one
}

// prepareNoise has the plan measure which subjects each cell holds, and nothing else that counts.
func (p *Plan) prepareNoise() (err error) {
	for i := range p.plan.Breakdowns {
		bound := &p.plan.Breakdowns[i]
		if bound.Funnel {
			return call.Deniedf("Counts at the level '%s' are approximate, so there is no funnel. Count each step by itself.", p.view.Level)
		}
		bound.Subjects, bound.Units, bound.Records, bound.Digest = true, false, nil, p.view.digest()
	}
	p.countKey, err = p.view.policy.CountKey()
	return err
}

// noisyCounts releases the subjects of each of a breakdown's cells.
func (p Plan) noisyCounts(written *query.Breakdown, cells []query.Cell, seen questions) []Count {
	var canonical query.Canonical
	rows, first := canonical.Rows(p.steps, written)+canonical.Per(p.plan.Per), questions{}
	isSmall := func(cell query.Cell) bool { return cell.Subjects <= int64(p.view.policy.MaskLimit) }
	for _, cell := range cells {
		if isSmall(cell) || seen[cell.Digest] != "" {
			continue
		}
		// The least question stands for all, since each evaluator has its own order of cells.
		question := rows + canonical.Labels(written.By, cell.Labels)
		if other := first[cell.Digest]; other == "" || question < other {
			first[cell.Digest] = question
		}
	}
	maps.Copy(seen, first)
	counts := make([]Count, len(cells))
	for i, cell := range cells {
		counts[i] = p.view.small()
		if isSmall(cell) {
			continue
		}
		noise := p.draw("subjects", strconv.FormatUint(cell.Digest, 10)) + p.draw("question", seen[cell.Digest])
		released := roundedTo * int64(math.Round((float64(cell.Subjects)+noiseScale*noise)/roundedTo))
		if released >= leastReleased {
			counts[i] = Count{number: released}
		}
	}
	return counts
}

// draw turns a keyed hash into a standard normal number.
func (p Plan) draw(layer, seed string) float64 {
	mac := hmac.New(sha256.New, []byte(p.countKey))
	mac.Write([]byte(layer + "\x00" + seed))
	uniform := (float64(binary.BigEndian.Uint64(mac.Sum(nil))>>12) + 0.5) / (1 << 52)
	return math.Sqrt2 * math.Erfinv(2*uniform-1)
}

// digest names subjects by the dataset's own id, which lasts from one load to the next.
func (v *View) digest() *query.Digest {
	if id := v.Catalog.Root.RecordID; id != nil && v.Served(id) == nil {
		return &query.Digest{ID: id}
	}
	return &query.Digest{}
}
