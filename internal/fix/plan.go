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

// Fault is one cause to repair, predicted or logged.
type Fault struct {
	engine.Explanation
	Install *lint.Install
	// Title says what is wrong.
	Title string
	// Wants would mend it by a new grant; there are none where only an edit can.
	Wants []Want
	// Stale says that the manifests allow what the log denies.
	Stale bool
}

// Faults gathers what check predicts, and what the log reports. Notes are no faults.
func Faults(ctx context.Context, w *lint.Workspace, logged []logs.Denial) ([]Fault, error) {
	if err := w.ConfirmWants(ctx); err != nil {
		return nil, err
	}
	predicted, err := lint.VisitDefaults(ctx, w, func(install *lint.Install) (faults []Fault, err error) {
		outcome, err := w.Engine.Check(ctx, install.Input)
		for _, found := range outcome.Findings {
			if found.Severity != model.Note {
				faults = append(faults, predictedFault(install, found))
			}
		}
		return faults, err
	})
	faults := slices.Concat(predicted...)
	if err != nil || len(logged) == 0 {
		return faults, err
	}
	causes, err := w.Why(ctx, logged)
	for _, cause := range causes {
		faults = append(faults, loggedFault(cause, logged))
	}
	return faults, err
}

func predictedFault(install *lint.Install, found engine.Finding) Fault {
	fault := Fault{Explanation: found.Explanation, Install: install, Title: fmt.Sprintf("%s: %s", install.Finding(found).Location, found.Message)}
	for _, need := range found.Unmet {
		evidence := fmt.Sprintf("%s: %s", found.Place.Object, need.Evidence)
		if need.Level != "required" {
			evidence += " [" + need.Level + "]"
		}
		fault.Wants = append(fault.Wants, Want{need.Request, evidence})
	}
	return fault
}

func loggedFault(cause lint.Explained, logged []logs.Denial) Fault {
	first := logged[cause.Members[0]]
	fault := Fault{
		Explanation: cause.Explanation, Install: cause.Install, Stale: cause.State == "allowed",
		Title: fmt.Sprintf("log line %d: %s", first.Line, cause.Explanation.Cause),
	}
	for _, request := range cause.Missing {
		evidence := "will be denied next"
		for _, member := range cause.Members {
			if d := logged[member]; d.Verb == request.Verb && d.Target() == request.Target() {
				evidence = fmt.Sprintf("denied on log line %d", d.Line)
				if d.ScopeUnknown {
					evidence += ", which names no namespace: check this one"
				}
			}
		}
		if !namesLock(request) {
			request.Name = ""
		}
		fault.Wants = append(fault.Wants, Want{request, fmt.Sprintf("%s %s: %s", request.Verb, request.Target(), evidence)})
	}
	return fault
}

// namesLock tells the one kind of logged name that will be the same next time.
func namesLock(request model.Request) bool {
	return request.Group == "coordination.k8s.io" && request.Resource == "leases" &&
		slices.Contains([]string{"get", "update", "patch"}, request.Verb)
}

// Proposal is the RBAC that meets the faults' wants, with what to say first.
func Proposal(faults []Fault) (remarks []string, grants []Grant) {
	var wants []Want
	var better, rest []string
	for _, fault := range faults {
		wants = append(wants, fault.Wants...)
		switch {
		case fault.Narrowing != "":
			better = append(better, "Better than a wider grant: "+fault.Narrowing+".")
		case fault.Stale:
			better = append(better, "Better than a new grant: "+fault.Remedy+"; they allow what the log denies.")
		case len(fault.Wants) == 0:
			rest = append(rest, fmt.Sprintf("Not mended by a new grant: %s. Fix: %s.", fault.Title, fault.Remedy))
		}
		if template := fault.template(); template != "" && len(fault.Wants) > 0 {
			rest = append(rest, fmt.Sprintf("In the source, the rules for %s belong in %s.", targets(fault.Wants), template))
		}
	}
	grants, wildcards := Grants(wants)
	for _, want := range wildcards {
		rest = append(rest, fmt.Sprintf("Left out, as only a wildcard would grant it: %s.", want.Evidence))
	}
	slices.Sort(better)
	slices.Sort(rest)
	return slices.Compact(append(better, rest...)), grants
}

func targets(wants []Want) string {
	var names []string
	for _, want := range wants {
		names = append(names, want.Request.Target())
	}
	slices.Sort(names)
	return strings.Join(slices.Compact(names), ", ")
}

// template is where a rendered install keeps the role, of the kind that the wants take, that is nearest to the fault.
func (f Fault) template() string {
	kind := "Role"
	if slices.ContainsFunc(f.Wants, func(want Want) bool { return want.Request.Namespace == "" }) {
		kind = "ClusterRole"
	}
	beside := ""
	for _, place := range f.Related {
		object := f.Install.Input.Object(place)
		if object == nil || object.Origin == nil {
			continue
		}
		if place.Kind == kind {
			return f.Install.Locate(place).String()
		}
		beside = fmt.Sprintf("a %s beside %s", kind, f.Install.Locate(place).File)
	}
	for _, object := range f.Install.Input.Objects {
		if beside == "" && object.Origin != nil && strings.HasSuffix(object.Kind, "Role") {
			beside = fmt.Sprintf("a %s beside %s", kind, object.Locate(nil).File)
		}
	}
	return beside
}
