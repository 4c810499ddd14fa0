package postgres

import (
	"context"
	"sync"
	"time"
)

// reply keeps the figures of one reply to one state of the data. While nothing is committed, each of its
// statements has a transaction of its own, and may be answered from the cache. Otherwise they share one.
type reply struct {
	shares bool

	mu sync.Mutex
	// era is that of the figures that have been read. Mixed says that some were of another.
	era   *Era
	mixed bool
	// shared is open from the first statement to the end of the reply, and keeps its turn until then.
	shared  *transaction
	endTurn func()
}

// BeginReply has all that the reader reads from now on come from one era, or else fail with
// [ErrChanged]. Careful makes that failure unlikely, and does without the cache. [Reader.EndReply] must follow.
func (r *Reader) BeginReply(careful bool) {
	r.reply = &reply{shares: careful || r.warehouse.timeline.isBusy()}
}

// EndReply ends any transaction of the reply. It gives [ErrChanged] if figures of two eras were read.
func (r *Reader) EndReply(ctx context.Context) error {
	if r.reply == nil {
		return nil
	}
	r.reply.mu.Lock()
	defer r.reply.mu.Unlock()
	r.reply.release(ctx)
	if r.reply.mixed {
		return ErrChanged
	}
	return nil
}

// Aside returns the reader for what is no figure of the reply, and so may come from another era.
func (r *Reader) Aside() *Reader {
	aside := *r
	aside.isAside = true
	return &aside
}

// Era is that of the figures that SQL has given the reply, or nil if there are none.
func (r *Reader) Era() *Era {
	if r.reply == nil {
		return nil
	}
	r.reply.mu.Lock()
	defer r.reply.mu.Unlock()
	return r.reply.era
}

// InTransaction reports whether the reply is keeping a connection. It must then not wait for work that needs another.
func (r *Reader) InTransaction() bool {
	if r.reply == nil {
		return false
	}
	r.reply.mu.Lock()
	defer r.reply.mu.Unlock()
	return r.reply.shared != nil
}

// sharesTransaction reports whether the reader's next statement goes to the reply's own transaction.
func (r *Reader) sharesTransaction() bool {
	return r.reply != nil && r.reply.shares && (!r.isAside || r.InTransaction())
}

// note records the era of a figure.
func (r *Reader) note(era *Era) error {
	if r.reply == nil || r.isAside {
		return nil
	}
	r.reply.mu.Lock()
	defer r.reply.mu.Unlock()
	if r.reply.era != nil && r.reply.era != era {
		r.reply.mixed = true
		return ErrChanged
	}
	r.reply.era = era
	return nil
}

// transactShared runs read in the reply's transaction, which it begins if need be and ends if read fails.
func (r *Reader) transactShared(ctx context.Context, read func(*transaction) error) (era *Era, err error) {
	p := r.reply
	p.mu.Lock()
	defer p.mu.Unlock()
	err = r.warehouse.retrying(ctx, func() (err error) {
		defer func() {
			if err != nil {
				p.release(ctx)
			}
		}()
		if p.shared == nil {
			p.endTurn, err = r.warehouse.turns.take(ctx)
			if err != nil {
				return err
			}
			t, err := r.warehouse.begin(ctx, r.schema, "")
			if err != nil {
				return err
			}
			p.shared = t
		}
		era = p.shared.era
		if err := read(p.shared); err != nil {
			return err
		}
		return p.shared.unlock(ctx)
	})
	return era, err
}

func (p *reply) release(ctx context.Context) {
	if p.shared != nil {
		// The connection is worth keeping, even if the call was cancelled between two statements.
		ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), time.Second)
		defer cancel()
		p.shared.end(ctx)
	}
	if p.endTurn != nil {
		p.endTurn()
	}
	p.shared, p.endTurn = nil, nil
}

// Detached returns the reader for work that may outlast the reply.
func (r *Reader) Detached() *Reader {
	detached := *r
	detached.reply = nil
	return &detached
}
