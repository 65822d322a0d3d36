package boundary

import (
	"context"
	"errors"
	"runtime"
	"strings"
	"testing"
	"time"
)

func setLimits(t *testing.T, limits Limits) {
	t.Helper()
	old := RenderLimits
	RenderLimits = limits
	t.Cleanup(func() { RenderLimits = old })
}

// untilTestEnds is what work waits for that does not stop when it is told to.
func untilTestEnds(t *testing.T) { <-t.Context().Done() }

func wantLimit(t *testing.T, err error, words string) {
	t.Helper()
	if !errors.Is(err, ErrLimit) || !strings.Contains(err.Error(), words) {
		t.Errorf("got %v, want the limit %q", err, words)
	}
}

func TestRenderLeavesSlowWorkBehind(t *testing.T) {
	setLimits(t, Limits{Time: 20 * time.Millisecond, Memory: 1 << 30})
	_, err := Render("chart", func(context.Context) (int, error) { untilTestEnds(t); return 1, nil })
	wantLimit(t, err, "20ms")
}

func TestRenderSurvivesAPanic(t *testing.T) {
	_, err := Render("chart", func(context.Context) (int, error) { panic("broken") })
	if err == nil || !strings.Contains(err.Error(), "broken") {
		t.Errorf("got %v", err)
	}
}

// grow takes memory until ctx is done.
func grow(ctx context.Context) (held [][]byte) {
	for ; ctx.Err() == nil; time.Sleep(time.Millisecond) {
		held = append(held, make([]byte, 1<<20))
	}
	return held
}

func TestWorkThatCannotBeStoppedEndsTheRun(t *testing.T) {
	setLimits(t, Limits{Time: time.Minute, Memory: 16 << 20})
	err := Supervise(t.Context(), func(context.Context) error {
		_, _ = Render("chart", func(ctx context.Context) (int, error) {
			held := grow(ctx)
			untilTestEnds(t)
			runtime.KeepAlive(held)
			return 0, nil
		})
		untilTestEnds(t)
		return nil
	})
	wantLimit(t, err, "chart: rendering was stopped at the limit of 16 MiB")
}

func TestTimeout(t *testing.T) {
	err := Supervise(t.Context(), func(ctx context.Context) error {
		SetTimeout(ctx, 10*time.Millisecond)
		untilTestEnds(t)
		return nil
	})
	wantLimit(t, err, "10ms that --timeout sets")
	own := errors.New("the command's own error")
	if err := Supervise(t.Context(), func(ctx context.Context) error { SetTimeout(ctx, time.Hour); return own }); !errors.Is(err, own) {
		t.Errorf("got %v", err)
	}
}
