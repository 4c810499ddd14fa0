package access

import (
	"crypto/hmac"
	"crypto/sha256"
	"encoding/binary"
	"math"
	"strconv"

	"chiron-mcp/internal/query"
)

// Under strict counts, a cell of n subjects is released as n + 2a + 2b, rounded to
// the nearest 5. Both a and b are standard normal draws that depend only on the key
// and on what follows, so asking again gives the same answer.
//
// a depends on which subjects are in the cell, so rewording a question does not
// average it away. b depends on the question, so two different answers do not prove
// two different sets of subjects.
const (
	noiseScale    = 2
	roundedTo     = 5
	leastReleased = 10
)

// IsStrict reports whether the identity's counts have noise.
func (id *Identity) IsStrict() bool { return id.Level < Deidentified && id.policy.CountKey != "" }

// noisyCount releases a cell's subjects. Question says what the cell counts.
func (id *Identity) noisyCount(cell query.Cell, question string) Count {
	if cell.Subjects <= int64(id.policy.MaskLimit) {
		return id.small()
	}
	noise := id.draw("subjects", strconv.FormatUint(cell.Digest, 10)) + id.draw("question", question)
	released := roundedTo * int64(math.Round((float64(cell.Subjects)+noiseScale*noise)/roundedTo))
	if released < leastReleased {
		return id.small()
	}
	return Count{number: released}
}

// draw turns a keyed hash into a standard normal number.
func (id *Identity) draw(layer, seed string) float64 {
	mac := hmac.New(sha256.New, []byte(id.policy.CountKey))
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
