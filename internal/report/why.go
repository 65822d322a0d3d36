package report

import (
	"cmp"
	"fmt"
	"io"
	"slices"

	"github.com/rbaclint/rbaclint/internal/engine"
	"github.com/rbaclint/rbaclint/internal/evidence/logs"
	"github.com/rbaclint/rbaclint/internal/model"
)

// Why is a log's denials with their causes, whose Members index them.
type Why struct {
	Log    logs.Result
	Causes []engine.Cause
	// CallSites says where the Go source makes a request, where that is known.
	CallSites map[model.Request]model.Trace
}

// Text tells the denials of each cause together.
func (why Why) Text(w io.Writer, colour bool) error {
	p := newPage(w, colour)
	messages := 0
	for _, cause := range why.Causes {
		first := why.Log.Denials[cause.Members[0]]
		fmt.Fprintf(p, "%s %s (from line %d)\n", p.paint(red, "denied"), Visible(cmp.Or(first.Subject, "to an account that the log does not name")), first.Line)
		for _, member := range cause.Members {
			d := why.Log.Denials[member]
			fmt.Fprintf(p, "  %s %s\n", p.paint(faint, fmt.Sprintf("%5d×", d.Count)), Visible(loggedLine(d)))
			traceFields(why.CallSites[d.Request], p.field)
			// One refusal lists many permissions.
			if cause.State != "escalation" || member == cause.Members[0] {
				messages += d.Count
			}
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

func loggedLine(d logs.Denial) string {
	switch {
	case d.Unlisted || d.Kind == logs.Aggregation:
		return fmt.Sprintf("writing %s", cmp.Or(d.Refused, model.Object{Kind: "a", Name: "ClusterRole"}))
	case d.Kind == logs.Escalation && d.Name != "":
		return fmt.Sprintf("granting %s on %s %q", d.Verb, d.Target(), d.Name)
	case d.Kind == logs.Escalation:
		return fmt.Sprintf("granting %s on %s", d.Verb, d.Target())
	case d.ScopeUnknown:
		return fmt.Sprintf("%s on %s, in a namespace that the log does not name", d.Verb, d.Target())
	}
	return Denied([]model.Request{d.Request})[0]
}

type explainedDenial struct {
	model.Request
	model.Trace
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
		denials[i] = explainedDenial{Request: d.Request, Trace: why.CallSites[d.Request], Count: d.Count, Line: d.Line, Next: []model.Request{}}
	}
	for _, cause := range why.Causes {
		next, named := map[model.Request][]model.Request{}, map[model.Request][]model.Request{}
		for _, request := range cause.Next {
			next[place(request)] = append(next[place(request)], request)
			if request.Name != "" {
				named[anyName(request)] = append(named[anyName(request)], request)
			}
		}
		for _, member := range cause.Members {
			d := &denials[member]
			d.Cause, d.Remedy = cause.Cause, cause.Remedy
			// A request for one object does not follow the denial of another.
			d.Next = append(d.Next, next[anyName(d.Request)]...)
			if d.Name == "" {
				d.Next = append(d.Next, named[anyName(d.Request)]...)
			} else {
				d.Next = append(d.Next, next[place(d.Request)]...)
			}
			slices.SortFunc(d.Next, model.CompareRequests)
		}
	}
	return JSON(w, struct {
		Denials []explainedDenial `json:"denials"`
		Lines   int               `json:"lines"`
		Unread  int               `json:"unread"`
		Dropped int               `json:"dropped"`
	}{denials, why.Log.Lines, why.Log.Unread, why.Log.Dropped})
}

// place is what a request is about, whatever its verb.
func place(r model.Request) model.Request {
	r.Subject, r.Verb = "", ""
	return r
}

func anyName(r model.Request) model.Request {
	r.Name = ""
	return place(r)
}
