package lint

import (
	"cmp"
	"context"
	"fmt"
	"maps"
	"slices"

	"github.com/rbaclint/rbaclint/internal/engine"
	"github.com/rbaclint/rbaclint/internal/evidence/logs"
	"github.com/rbaclint/rbaclint/internal/model"
)

// Explained is a cause of logged denials, as one install tells it. Its Cause names files and lines.
type Explained struct {
	engine.Cause
	Install *Install
}

// Why explains the denials, in the order of their first appearance. Of several installs, the one that knows most
// about a denial explains it.
func (w *Workspace) Why(ctx context.Context, denials []logs.Denial) ([]Explained, error) {
	requests := make([]engine.Request, len(denials))
	for i, d := range denials {
		requests[i] = engine.Request{Request: d.Request, Groups: d.Groups, Kind: string(d.Kind), MissingRoles: d.MissingRoles, Log: &d.Logged}
		if namespace, _, ok := model.SplitServiceAccount(d.Subject); ok && d.ScopeUnknown {
			// The narrowest reading of a log that does not say.
			requests[i].Namespace = namespace
		}
	}
	perInstall, err := VisitDefaults(ctx, w, func(install *Install) ([]Explained, error) {
		install.Input.Requests = requests
		if namespace := install.Options.Namespace; namespace != "" {
			install.Input.Requests = inNamespace(requests, denials, namespace)
		}
		causes, err := w.whyInstall(ctx, install)
		explained := make([]Explained, len(causes))
		for i, cause := range causes {
			cause.Cause = install.Cause(cause.Explanation)
			explained[i] = Explained{cause, install}
		}
		return explained, err
	})
	all := slices.Concat(perInstall...)
	byKnowledge := []string{"denied", "allowed", "escalation", "stranger", "vague", "alone"}
	slices.SortStableFunc(all, func(a, b Explained) int {
		return cmp.Or(slices.Index(byKnowledge, a.State)-slices.Index(byKnowledge, b.State), escalationDetail(b)-escalationDetail(a))
	})
	var chosen []Explained
	told := make([]bool, len(denials))
	for _, explained := range all {
		explained.Members = slices.DeleteFunc(explained.Members, func(member int) bool { return told[member] })
		for _, member := range explained.Members {
			told[member] = true
		}
		if len(explained.Members) > 0 {
			chosen = append(chosen, explained)
		}
	}
	if untold := slices.Index(told, false); err == nil && untold >= 0 {
		return nil, fmt.Errorf("the policy gave no cause for the denial on line %d", denials[untold].Line)
	}
	slices.SortFunc(chosen, func(a, b Explained) int { return a.Members[0] - b.Members[0] })
	return chosen, err
}

// escalationDetail counts the objects that an install knows of an escalation.
func escalationDetail(explained Explained) int {
	if explained.State != "escalation" {
		return 0
	}
	return len(explained.Related)
}

// inNamespace puts the escalations whose namespace the log does not name into the one given with -n.
func inNamespace(requests []engine.Request, denials []logs.Denial, namespace string) []engine.Request {
	requests = slices.Clone(requests)
	for i, d := range denials {
		if d.Kind == logs.Escalation && d.ScopeUnknown {
			requests[i].Namespace = namespace
		}
	}
	return requests
}

// LoggedCallSites finds where in the Go source each logged request is made, asking each install once.
func (w *Workspace) LoggedCallSites(ctx context.Context, explained []Explained, denials []logs.Denial) (map[model.Request]model.Trace, error) {
	byInstall := map[*Install][]model.Request{}
	for _, cause := range explained {
		for _, member := range cause.Members {
			byInstall[cause.Install] = append(byInstall[cause.Install], denials[member].Request)
		}
	}
	all := map[model.Request]model.Trace{}
	for install, requests := range byInstall {
		sites, err := w.CallSites(ctx, install, requests)
		if err != nil {
			return nil, err
		}
		maps.Copy(all, sites)
	}
	return all, nil
}
