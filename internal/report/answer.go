package report

import (
	"fmt"
	"io"

	"github.com/rbaclint/rbaclint/internal/engine"
	"github.com/rbaclint/rbaclint/internal/model"
)

// Answer writes yes or no on a line of its own, and then why.
func Answer(w io.Writer, answer engine.Answer, colour bool) error {
	p := newPage(w, colour)
	verdict, reason := p.paint(red, "no"), "cause"
	if answer.Allowed {
		verdict, reason = p.paint(green, "yes"), "since"
	}
	fmt.Fprintln(p, verdict)
	p.field("asked", Denied([]model.Request{answer.Request})[0])
	p.field(reason, answer.Cause)
	p.field("fix", answer.Remedy)
	return p.Flush()
}
