// Package fix turns unmet needs into the smallest RBAC that meets them, or into edits of the user's files.
//
// An edit is never trusted for how it was made. The edited text is read or rendered again, the policy says what every
// subject gains by it, and the edit is kept only if each gain is an unmet need. The correction of a dead rule or a broken
// reference may grant more, so it is made only where the intent is clear. Subjects outside the input are stood in for
// by the roles that they could hold: view, edit, admin and those that nothing binds.
package fix

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/rbaclint/rbaclint/internal/engine"
	"github.com/rbaclint/rbaclint/internal/evidence/logs"
	"github.com/rbaclint/rbaclint/internal/lint"
	"github.com/rbaclint/rbaclint/internal/model"
)

// Options say what to fix besides the predicted faults, and how far a fix may go.
type Options struct {
	Denials []logs.Denial
	// AllowRisky permits a wildcard, and a known route to escalation.
	AllowRisky bool
	// TrustAnnotations permits the needs that a cluster's workloads declare for themselves.
	TrustAnnotations bool
}

// Fault is one cause to fix, predicted or logged.
type Fault struct {
	engine.Explanation
	Install *lint.Install
	// Title says what is wrong.
	Title   string
	Remarks []string
	// Needs would fix it by a new grant; there are none where only an edit can.
	Needs []Need
	// Stale says that the manifests allow what the log denies.
	Stale bool
}

// Need is a request to allow, with the reason why.
type Need struct {
	Request model.Request
	// Name is the name that a logged request had, where Request is for every name.
	Name     string
	Evidence string
	// Logged says that a log reports it, and Exact that even a wildcard in it is meant.
	Logged, Exact bool
	// Value is the chart value that would grant it.
	Value string
	// Risks says how granting it is a route to escalation.
	Risks []string
}

// asked is the request as the workload makes it.
func (n Need) asked() model.Request {
	if n.Name != "" {
		n.Request.Name = n.Name
	}
	return n.Request
}

func isDeclared(evidence string) bool {
	return strings.Contains(evidence, "rbaclint/needs")
}

// findFaults gathers what check predicts, and what the log reports. Notes are no faults.
func findFaults(ctx context.Context, w *lint.Workspace, logged []logs.Denial) ([]Fault, error) {
	predicted, err := lint.VisitDefaults(ctx, w, func(install *lint.Install) (faults []Fault, err error) {
		outcome, err := w.CheckInstall(ctx, install)
		values := chartValues(install)
		for _, found := range outcome.Findings {
			if found.Severity != model.Note {
				faults = append(faults, predictedFault(install, found, values))
			}
		}
		return faults, err
	})
	if err != nil {
		return nil, err
	}
	faults := slices.Concat(predicted...)
	if len(logged) > 0 {
		causes, err := w.Why(ctx, logged)
		if err != nil {
			return nil, err
		}
		values := map[*lint.Install]map[model.Request]string{}
		for _, cause := range causes {
			if values[cause.Install] == nil {
				values[cause.Install] = chartValues(cause.Install)
			}
			faults = append(faults, loggedFault(cause, logged, values[cause.Install]))
		}
	}
	return faults, addRisks(ctx, w.Engine, faults)
}

func chartValues(install *lint.Install) map[model.Request]string {
	values := map[model.Request]string{}
	for _, found := range install.Input.Facts.ChartValues {
		values[found.Request] = found.Value
	}
	return values
}

func predictedFault(install *lint.Install, found engine.Finding, values map[model.Request]string) Fault {
	fault := Fault{
		Explanation: found.Explanation, Install: install, Remarks: found.Remarks,
		Title: fmt.Sprintf("%s: %s", install.Finding(found).Location, found.Message),
	}
	for _, need := range found.Unmet {
		evidence := fmt.Sprintf("%s: %s", found.Place.Object, need.Evidence)
		if need.Level != "required" {
			evidence += " [" + need.Level + "]"
		}
		fault.Needs = append(fault.Needs, Need{Request: need.Request, Evidence: evidence, Exact: need.Exact, Value: values[need.Request]})
	}
	return fault
}

func loggedFault(cause lint.Explained, logged []logs.Denial, values map[model.Request]string) Fault {
	fault := Fault{
		Explanation: cause.Explanation, Install: cause.Install, Stale: cause.State == "allowed",
		Title: fmt.Sprintf("log line %d: %s", logged[cause.Members[0]].Line, cause.Explanation.Cause),
	}
	denials, named := map[[2]string]logs.Denial{}, map[string]bool{}
	for _, member := range cause.Members {
		denials[[2]string{logged[member].Verb, logged[member].Target()}] = logged[member]
	}
	for _, edit := range cause.Edits {
		for _, name := range append(edit.Rule.ResourceNames, edit.Value) {
			named[name] = named[name] || edit.Op == "add-rule" || lastKey(edit.Place.Path) == "resourceNames"
		}
	}
	for _, request := range cause.Missing {
		need := Need{Request: request, Evidence: "will be denied next", Exact: cause.State == "escalation", Value: values[request]}
		if denial, ok := denials[[2]string{request.Verb, request.Target()}]; ok {
			need.Logged, need.Evidence = true, fmt.Sprintf("denied on log line %d", denial.Line)
			if denial.ScopeUnknown {
				need.Evidence += ", which names no namespace: check this one"
			}
		}
		// The next request is likely to have another name, unless it is a lock's or the role lists names already.
		if !need.Exact && !namesLock(request) && !named[request.Name] {
			need.Name, need.Request.Name = request.Name, ""
		}
		need.Evidence = fmt.Sprintf("%s %s: %s", request.Verb, request.Target(), need.Evidence)
		fault.Needs = append(fault.Needs, need)
	}
	return fault
}

func namesLock(request model.Request) bool {
	return request.Group == "coordination.k8s.io" && request.Resource == "leases" &&
		slices.Contains([]string{"get", "update", "patch"}, request.Verb)
}

func addRisks(ctx context.Context, e *engine.Engine, faults []Fault) error {
	var needs []*Need
	var requests []model.Request
	for _, fault := range faults {
		for i := range fault.Needs {
			needs, requests = append(needs, &fault.Needs[i]), append(requests, fault.Needs[i].Request)
		}
	}
	if len(needs) == 0 {
		return nil
	}
	risks, err := e.Risks(ctx, requests)
	if err != nil {
		return err
	}
	for i, need := range needs {
		need.Risks = withWildcardRisk(risks[i], need.Request)
	}
	return nil
}

func hasWildcard(request model.Request) bool {
	return strings.Contains(request.Verb+request.Group+request.Resource+request.Path, "*")
}

func withWildcardRisk(risks []string, request model.Request) []string {
	if hasWildcard(request) {
		return append(slices.Clone(risks), "a wildcard grants more than can be listed")
	}
	return risks
}
