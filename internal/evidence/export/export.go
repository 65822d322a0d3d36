// Package export writes workloads' needs in the forms that other tools read: roles, the rbaclint/needs annotation,
// kubebuilder markers and profile files. The same needs always give the same text.
package export

import (
	"maps"
	"slices"
	"strings"

	"github.com/rbaclint/rbaclint/internal/engine"
	"github.com/rbaclint/rbaclint/internal/model"
	"github.com/rbaclint/rbaclint/internal/profile"
	"github.com/rbaclint/rbaclint/internal/report"
)

// Workload is a workload with its needs.
type Workload struct {
	engine.Workload
	// Profiles are those that --source and --needs-from gave it.
	Profiles profile.Set
}

// permission is some verbs on one target. Its request has no verb.
type permission struct {
	target model.Request
	verbs  []string
}

// active leaves out the needs that were guessed from the workload's roles, and those for an API that is not installed.
func active(needs []engine.Need) []engine.Need {
	return slices.DeleteFunc(slices.Clone(needs), func(need engine.Need) bool { return need.Guessed || need.Dormant })
}

// ownNeeds leaves out the needs of other accounts, such as a driver's that the workload starts. Only a role can name them.
func ownNeeds(workload Workload) []engine.Need {
	return slices.DeleteFunc(active(workload.Needs), func(need engine.Need) bool {
		return workload.Subject != "" && need.Request.Subject != workload.Subject
	})
}

// toGrant gives the requests that a role must allow. One in an unknown namespace has to be allowed in all of them.
func toGrant(needs []engine.Need) (requests []model.Request) {
	for _, need := range active(needs) {
		if need.Anywhere && need.Purpose != "election" {
			need.Request.Namespace = ""
		}
		requests = append(requests, need.Request)
	}
	return requests
}

// smallest merges requests by target, and leaves out each that a wider one covers.
func smallest(requests []model.Request) (merged []permission) {
	wanted := map[model.Request]bool{}
	for _, request := range requests {
		wanted[request] = true
	}
	for _, request := range slices.SortedFunc(maps.Keys(wanted), model.CompareRequests) {
		if isCovered(request, wanted) {
			continue
		}
		verb := request.Verb
		if request.Verb = ""; len(merged) == 0 || merged[len(merged)-1].target != request {
			merged = append(merged, permission{target: request})
		}
		last := &merged[len(merged)-1]
		last.verbs = model.InUsualOrder(append(last.verbs, verb))
	}
	return merged
}

func isCovered(request model.Request, wanted map[model.Request]bool) bool {
	for _, namespace := range []string{request.Namespace, ""} {
		for _, name := range []string{request.Name, ""} {
			for _, verb := range []string{request.Verb, "*"} {
				for _, resource := range []string{request.Resource, "*"} {
					wider := request
					wider.Namespace, wider.Name, wider.Verb, wider.Resource = namespace, name, verb, resource
					if wider != request && wanted[wider] {
						return true
					}
				}
			}
		}
	}
	return false
}

// remarks say what the output leaves out for a workload. Each is one line, whatever the input held.
func remarks(workload Workload) (lines []string) {
	var dormant []model.Request
	for _, need := range workload.Needs {
		if need.Dormant {
			dormant = append(dormant, need.Request)
		}
	}
	for _, left := range smallest(dormant) {
		lines = append(lines, "left out, as the install does not mention its API: "+strings.Join(left.verbs, ", ")+" on "+left.target.Target())
	}
	for _, part := range workload.Unchecked {
		lines = append(lines, "not known: "+part)
	}
	for i, line := range lines {
		lines[i] = report.Visible(line)
	}
	return lines
}

func label(workload Workload) string {
	return report.Visible(workload.Place.String())
}
