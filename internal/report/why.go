package report

import (
	"cmp"
	"fmt"
	"io"

	"github.com/rbaclint/rbaclint/internal/engine"
	"github.com/rbaclint/rbaclint/internal/evidence/logs"
	"github.com/rbaclint/rbaclint/internal/model"
)

// Why is a log's denials with their causes, whose Members index them.
type Why struct {
	Log    logs.Result
	Causes []engine.Cause
}

// Text tells the denials of each cause together.
func (why Why) Text(w io.Writer, colour bool) error {
	p := newPage(w, colour)
	messages := 0
	for _, cause := range why.Causes {
		first := why.Log.Denials[cause.Members[0]]
		fmt.Fprintf(p, "%s %s (from line %d)\n", p.paint(red, "denied"), Visible(cmp.Or(first.Subject, "to a controller")), first.Line)
		for _, member := range cause.Members {
			d := why.Log.Denials[member]
			line := Denied([]model.Request{d.Request})[0]
			if d.ScopeUnknown {
				line = fmt.Sprintf("%s on %s, in a namespace that the log does not name", d.Verb, d.Target())
			}
			fmt.Fprintf(p, "  %s %s\n", p.paint(faint, fmt.Sprintf("%5d×", d.Count)), Visible(line))
			messages += d.Count
		}
		p.field("cause", cause.Cause)
		for _, next := range Denied(cause.Next) {
			p.field("next", next+" will be denied too")
		}
		p.field("fix", cause.Remedy)
		fmt.Fprintln(p)
	}
	if len(why.Causes) == 0 {
		fmt.Fprintf(p, "no RBAC denial in %s\n", Counted(why.Log.Lines, "line"))
	} else {
		fmt.Fprintf(p, "%s with %s, from %s in %s\n", Counted(len(why.Log.Denials), "denied request"),
			Counted(len(why.Causes), "cause"), Counted(messages, "message"), Counted(why.Log.Lines, "line"))
	}
	return p.Flush()
}

type explainedDenial struct {
	model.Request
	Count  int             `json:"count"`
	Line   int             `json:"line"`
	Cause  string          `json:"cause"`
	Remedy string          `json:"remedy"`
	Next   []model.Request `json:"next"`
}

// JSON lists the denials in the order of their first appearance.
func (why Why) JSON(w io.Writer) error {
	denials := make([]explainedDenial, len(why.Log.Denials))
	for i, d := range why.Log.Denials {
		denials[i] = explainedDenial{Request: d.Request, Count: d.Count, Line: d.Line, Next: []model.Request{}}
	}
	for _, cause := range why.Causes {
		for _, member := range cause.Members {
			d := &denials[member]
			d.Cause, d.Remedy = cause.Cause, cause.Remedy
			for _, next := range cause.Next {
				if next.Target() == d.Target() {
					d.Next = append(d.Next, next)
				}
			}
		}
	}
	return JSON(w, struct {
		Denials []explainedDenial `json:"denials"`
		Lines   int               `json:"lines"`
		Unread  int               `json:"unread"`
		Dropped int               `json:"dropped"`
	}{denials, why.Log.Lines, why.Log.Unread, why.Log.Dropped})
}
