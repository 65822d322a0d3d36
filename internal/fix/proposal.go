package fix

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/rbaclint/rbaclint/internal/lint"
	"github.com/rbaclint/rbaclint/internal/model"
)

// Proposal is new RBAC that meets the unmet needs.
type Proposal struct {
	// Remarks are to be read first.
	Remarks []string
	Grants  []Grant
	// Warnings must not go unseen, even where the rest is piped to kubectl.
	Warnings []string
}

// Propose finds the faults, and the roles and bindings that would fix them.
func Propose(ctx context.Context, w *lint.Workspace, opts Options) (Proposal, error) {
	if err := w.ConfirmEvidence(ctx); err != nil {
		return Proposal{}, err
	}
	faults, err := findFaults(ctx, w, opts.Denials)
	if err != nil {
		return Proposal{}, err
	}
	judge, err := newNeedJudge(ctx, w, faults, opts)
	if err != nil {
		return Proposal{}, err
	}
	var needs []Need
	var values, better, rest, warnings []string
	roles := renderedRoles{}
	for _, fault := range faults {
		var ofFault []Need
		for _, need := range fault.Needs {
			if why := judge.leaveOut(need); why != "" {
				warnings = append(warnings, fmt.Sprintf("Left out, as %s: %s.", why, describe(need.Request)))
				continue
			}
			if needs = append(needs, need); need.Value == "" {
				ofFault = append(ofFault, need)
			} else {
				values = append(values, fmt.Sprintf("Better than a new grant: set the chart value %s.", need.Value))
			}
		}
		better = append(better, fault.Remarks...)
		switch {
		case fault.Narrowing != "":
			better = append(better, "Better than a wider grant: "+fault.Narrowing+".")
		case fault.Stale:
			better = append(better, "Better than a new grant: "+fault.Remedy+"; they allow what the log denies.")
		case len(fault.Needs) == 0:
			rest = append(rest, fmt.Sprintf("Not fixed by a new grant: %s. Fix: %s.", fault.Title, fault.Remedy))
		}
		if place := roles.placeFor(fault, ofFault); place != "" {
			rest = append(rest, fmt.Sprintf("In the source, the rules for %s belong in %s.", targets(ofFault), place))
		}
	}
	proposal := Proposal{Remarks: slices.Concat(sortedSet(values), sortedSet(better), sortedSet(rest), sortedSet(warnings)), Grants: Grants(needs)}
	proposal.Warnings = append(sortedSet(warnings), riskLines(needs)...)
	return proposal, nil
}

// needJudge says which needs are not granted without a flag.
type needJudge struct {
	Options
	// fromCluster says that the workloads are a cluster's, so that any tenant may have written them.
	fromCluster bool
	// declared has the requests that a cluster's annotations ask for.
	declared map[model.Request]bool
}

func newNeedJudge(ctx context.Context, w *lint.Workspace, faults []Fault, opts Options) (needJudge, error) {
	judge := needJudge{Options: opts, fromCluster: len(w.Options().Paths) == 0 && w.Options().Cluster, declared: map[model.Request]bool{}}
	if !judge.fromCluster || len(opts.Denials) == 0 || len(faults) == 0 {
		return judge, nil
	}
	// A logged denial brings along the predicted ones of the same cause, even those whose finding is suppressed.
	workloads, err := w.Engine.Workloads(ctx, faults[0].Install.Input)
	for _, workload := range workloads {
		for _, need := range workload.Needs {
			judge.declared[need.Request] = judge.declared[need.Request] || isDeclared(need.Evidence)
		}
	}
	return judge, err
}

// leaveOut says why a need is not granted, or returns "".
func (j needJudge) leaveOut(need Need) string {
	tenants := j.fromCluster && !need.Logged
	switch {
	case tenants && !j.TrustAnnotations && (isDeclared(need.Evidence) || j.declared[need.asked()]):
		return "only an annotation in the cluster asks for it, and tenants write those; --trust-annotations grants it"
	case j.AllowRisky:
		return ""
	case hasWildcard(need.Request) && !need.Exact:
		return "only a wildcard would grant it; --allow-risky does"
	case tenants && len(need.Risks) > 0:
		return "a workload in the cluster asks for an ESCALATION RISK (" + strings.Join(need.Risks, "; ") + "); --allow-risky grants it"
	}
	return ""
}

func sortedSet(lines []string) []string {
	return slices.Compact(slices.Sorted(slices.Values(lines)))
}

func targets(needs []Need) string {
	var names []string
	for _, need := range needs {
		names = append(names, need.Request.Target())
	}
	return strings.Join(sortedSet(names), ", ")
}
