package memory

import "chiron-mcp/internal/query"

// names holds the hash of each subject's name: see [query.Cell.Digest].
type names struct {
	*codedColumn
	// shared says that two subjects have one name.
	shared bool
}

func (r *run) names(digest *query.Digest) *names {
	if digest == nil {
		return nil
	}
	hashes := r.column(namesOf(r.reader.Catalog, digest))
	return &names{hashes, len(hashes.values.numbers) < r.root.rows}
}

func (n *names) hash(code uint32) uint64 { return n.values.numbers[code-1] ^ signBit }

// countOf is the cell that counts a set of subjects.
func (r *run) countOf(subjects set, digest *query.Digest) query.Cell {
	cell := query.Cell{Subjects: int64(subjects.size())}
	if names := r.names(digest); names != nil {
		codes := newSet(names.values.size())
		for subject := range subjects.all {
			codes.add(int(names.code(uint32(subject))))
		}
		for code := range codes.all {
			cell.Digest += names.hash(uint32(code))
		}
		cell.Digest %= 1 << query.DigestBits
	}
	return cell
}
