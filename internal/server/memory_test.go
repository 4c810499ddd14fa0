package server

import (
	"errors"
	"sync"
	"testing"
	"testing/synctest"
	"time"
)

func TestGrowingRepliesAllFinishWithinTheBound(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		const limit, step = 8 << 20, 100 << 10
		memory := NewMemory(limit, time.Minute)
		var running sync.WaitGroup
		for range 4 {
			running.Go(func() {
				for range 5 {
					hold := memory.Hold()
					for size := int64(step); size < 5<<20; size += step {
						if err := hold.Reserve(t.Context(), size); err != nil || memory.Held() > limit*3/2 {
							t.Errorf("%v, with %d bytes held", err, memory.Held())
						}
						time.Sleep(time.Millisecond)
					}
					hold.Finish()
					time.Sleep(time.Second)
					hold.Release()
				}
			})
		}
		running.Wait()
		if memory.Held() != 0 {
			t.Errorf("%d bytes are still held", memory.Held())
		}
	})
}

func TestWhatPassesAFullMemory(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		memory := NewMemory(2<<20, time.Second)
		for i, step := range []struct {
			size int64
			want error
		}{{50 << 20, nil}, {2 << 20, errNoRoom}, {600 << 10, nil}, {600 << 10, errNoRoom}, {400 << 10, nil}, {tinyReply, nil}, {tinyReply, nil}} {
			hold := memory.Hold()
			if err := hold.Reserve(t.Context(), step.size); !errors.Is(err, step.want) {
				t.Errorf("step %d: got %v", i, err)
			}
			hold.Finish()
		}
		held, ended := memory.Held(), memory.Hold()
		ended.Release()
		if err := ended.Reserve(t.Context(), 9<<20); err != nil || memory.Held() != held {
			t.Errorf("a hold that had ended got %v, and took %d bytes", err, memory.Held()-held)
		}
	})
}
