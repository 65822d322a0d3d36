package boundary

import (
	"context"
	"errors"
	"fmt"
	"runtime"
	"runtime/metrics"
	"time"
)

// Limits are what one rendering may use.
type Limits struct {
	Time time.Duration
	// Memory is in bytes. It is measured as the growth of the whole process.
	Memory int64
}

// RenderLimits apply to one chart under one set of values, and to one kustomization.
var RenderLimits = Limits{Time: 20 * time.Second, Memory: 1 << 30}

// ErrLimit is in the error of work that was stopped at a limit.
var ErrLimit = errors.New("stopped at the limit")

const (
	sampleEvery = 10 * time.Millisecond
	// stopWithin is the time that work has to end by itself, once it has too much memory.
	stopWithin = 100 * time.Millisecond
	// maxStack is far below the size at which Go ends the process with a dump.
	maxStack = 200 << 20
)

// Render runs work within RenderLimits, and turns its panic into an error. Its errors do not repeat name.
//
// Go cannot stop a goroutine, so work should end once ctx is done. If it does not, it is left behind. Should it then
// hold too much memory, the whole run is ended: see Supervise.
func Render[T any](name string, work func(ctx context.Context) (T, error)) (T, error) {
	var result T
	var err error
	ctx, stop := context.WithCancelCause(context.Background())
	defer stop(nil)
	ended, gaveUp := make(chan struct{}), make(chan struct{})
	go func() {
		defer close(ended)
		defer func() {
			if cause := recover(); cause != nil {
				err = fmt.Errorf("rendering failed: %v", cause)
			}
		}()
		result, err = work(ctx)
	}()
	go RenderLimits.watch(name, stop, ended, gaveUp)
	select {
	case <-ended:
		if err == nil || ctx.Err() == nil {
			return result, err
		}
	case <-gaveUp:
	}
	var nothing T
	return nothing, context.Cause(ctx)
}

// watch lasts as long as the work does. It closes gaveUp when it is of no use to wait for the work.
func (l Limits) watch(name string, stop context.CancelCauseFunc, ended <-chan struct{}, gaveUp chan<- struct{}) {
	timer, samples := time.NewTimer(l.Time), time.NewTicker(sampleEvery)
	defer timer.Stop()
	defer samples.Stop()
	start := readMemory()
	for {
		select {
		case <-ended:
			return
		case <-timer.C:
			stop(fmt.Errorf("rendering was %w of %s", ErrLimit, l.Time))
			close(gaveUp)
			gaveUp = nil
		case <-samples.C:
			if cause := l.checkMemory(start); cause != nil {
				stop(cause)
				select {
				case <-ended:
				case <-time.After(stopWithin):
					endRun(fmt.Errorf("%s: %w; to check the rest, leave it out with --exclude", name, cause))
					if gaveUp != nil {
						close(gaveUp)
					}
				}
				return
			}
		}
	}
}

func (l Limits) checkMemory(start memory) error {
	now := readMemory()
	if now.stacks-start.stacks > maxStack {
		return fmt.Errorf("rendering was %w of nested calls: a template or a value contains itself", ErrLimit)
	}
	// In a process that is large already, that much can be the garbage of other work.
	if now.total-start.total > l.Memory && start.total > l.Memory/4 {
		runtime.GC()
		now = readMemory()
	}
	if now.total-start.total > l.Memory {
		return fmt.Errorf("rendering was %w of %s of memory", ErrLimit, sizeOf(l.Memory))
	}
	return nil
}

type memory struct{ stacks, total int64 }

func readMemory() memory {
	samples := []metrics.Sample{{Name: "/memory/classes/heap/stacks:bytes"}, {Name: "/memory/classes/heap/objects:bytes"}}
	metrics.Read(samples)
	stacks, objects := int64(samples[0].Value.Uint64()), int64(samples[1].Value.Uint64())
	return memory{stacks: stacks, total: stacks + objects}
}

func sizeOf(bytes int64) string {
	if bytes%(1<<30) == 0 {
		return fmt.Sprintf("%d GiB", bytes>>30)
	}
	return fmt.Sprintf("%d MiB", bytes>>20)
}
