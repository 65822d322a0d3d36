package boundary

import (
	"context"
	"fmt"
	"time"
)

// runaway carries the error of a rendering that cannot be stopped. Memory belongs to the process, and so does this.
var runaway = make(chan error, 1)

func endRun(cause error) {
	select {
	case runaway <- cause:
	default: // One cause is enough.
	}
}

type runKey struct{}

type run struct {
	start   time.Time
	timeOut context.CancelCauseFunc
}

// Supervise runs a command, and returns early if that passes its timeout or a rendering cannot be stopped. The command
// may then still be running, so the caller should print the error and end the process.
func Supervise(parent context.Context, command func(context.Context) error) error {
	ctx, stop := context.WithCancelCause(parent)
	defer stop(nil)
	timedOut, timeOut := context.WithCancelCause(context.Background())
	defer timeOut(nil)
	ended := make(chan error, 1)
	go func() { ended <- command(context.WithValue(ctx, runKey{}, run{time.Now(), timeOut})) }()
	select {
	case err := <-ended:
		return err
	case err := <-runaway:
		return err
	case <-timedOut.Done():
		stop(context.Cause(timedOut))
		// A moment for the command to end the programs that it started, and to remove its temporary files.
		select {
		case <-ended:
		case <-time.After(stopWithin):
		}
		return context.Cause(timedOut)
	}
}

// SetTimeout ends the supervised run that ctx belongs to, once it has lasted this long. Zero sets no limit.
func SetTimeout(ctx context.Context, timeout time.Duration) {
	r, supervised := ctx.Value(runKey{}).(run)
	if !supervised || timeout <= 0 {
		return
	}
	timer := time.AfterFunc(timeout-time.Since(r.start), func() {
		r.timeOut(fmt.Errorf("the run was %w of %s that --timeout sets", ErrLimit, timeout))
	})
	context.AfterFunc(ctx, func() { timer.Stop() })
}
