// Package fix turns unmet needs into the smallest RBAC that meets them, or into edits of the user's files.
package fix

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"github.com/rbaclint/rbaclint/internal/model"
)

// Want is a request to allow, with the reason why.
type Want struct {
	Request  model.Request
	Evidence string
}

// Grant is one role and its binding: all that a subject lacks in one scope.
type Grant struct {
	Subject, Namespace string
	Rules              []GrantRule
}

// GrantRule is a rule with its evidence.
type GrantRule struct {
	model.PolicyRule
	Evidence []string
}

// Grants merges the wants into as few rules as allow them and nothing else. Wants that only a wildcard could meet
// are returned instead.
func Grants(wants []Want) (grants []Grant, wildcards []Want) {
	evidence := map[model.Request][]string{}
	for _, want := range wants {
		if r := want.Request; strings.Contains(r.Verb+r.Group+r.Resource+r.Path, "*") {
			wildcards = append(wildcards, want)
		} else {
			evidence[r] = append(evidence[r], want.Evidence)
		}
	}
	for _, request := range slices.SortedFunc(maps.Keys(evidence), model.CompareRequests) {
		if wider, ok := widest(request, evidence); ok {
			evidence[wider] = append(evidence[wider], evidence[request]...)
			delete(evidence, request)
		}
	}
	requests := slices.SortedFunc(maps.Keys(evidence), model.CompareRequests)
	for len(requests) > 0 {
		first := requests[0]
		end := slices.IndexFunc(requests, func(r model.Request) bool {
			return r.Subject != first.Subject || r.Namespace != first.Namespace
		})
		if end < 0 {
			end = len(requests)
		}
		grants = append(grants, Grant{first.Subject, first.Namespace, rules(requests[:end], evidence)})
		requests = requests[end:]
	}
	return grants, wildcards
}

// widest finds another wanted request whose grant covers this one: without its name, cluster-wide, or both.
func widest(request model.Request, wanted map[model.Request][]string) (model.Request, bool) {
	for _, scope := range [][2]string{{"", ""}, {"", request.Name}, {request.Namespace, ""}} {
		wider := request
		wider.Namespace, wider.Name = scope[0], scope[1]
		if wider != request && wanted[wider] != nil {
			return wider, true
		}
	}
	return request, false
}

// rules merges sorted requests: first the verbs on each target, then the targets that have the same verbs.
func rules(requests []model.Request, evidence map[model.Request][]string) []GrantRule {
	var targets []model.Request
	verbs, reasons := map[model.Request][]string{}, map[model.Request][]string{}
	for _, request := range requests {
		target := request
		if target.Verb = ""; verbs[target] == nil {
			targets = append(targets, target)
		}
		verbs[target], reasons[target] = append(verbs[target], request.Verb), append(reasons[target], evidence[request]...)
	}
	type shape struct {
		group, name, verbs string
		url                bool
	}
	var merged []GrantRule
	position := map[shape]int{}
	for _, target := range targets {
		key := shape{target.Group, target.Name, strings.Join(verbs[target], "\x00"), target.Path != ""}
		if _, ok := position[key]; !ok {
			position[key], merged = len(merged), append(merged, GrantRule{PolicyRule: newRule(target, verbs[target])})
		}
		rule := &merged[position[key]]
		if key.url {
			rule.NonResourceURLs = append(rule.NonResourceURLs, target.Path)
		} else {
			rule.Resources = append(rule.Resources, target.Resource)
		}
		rule.Evidence = slices.Compact(slices.Sorted(slices.Values(append(rule.Evidence, reasons[target]...))))
	}
	return merged
}

func newRule(target model.Request, verbs []string) model.PolicyRule {
	usual := []string{"get", "list", "watch", "create", "update", "patch", "delete", "deletecollection"}
	rule := model.PolicyRule{Verbs: slices.SortedStableFunc(slices.Values(verbs), func(a, b string) int {
		return cmp.Compare(uint(slices.Index(usual, a)), uint(slices.Index(usual, b)))
	})}
	if target.Path == "" {
		rule.APIGroups = []string{target.Group}
		if target.Name != "" {
			rule.ResourceNames = []string{target.Name}
		}
	}
	return rule
}
