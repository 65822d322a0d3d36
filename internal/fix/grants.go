package fix

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"github.com/rbaclint/rbaclint/internal/model"
)

// Grant is one role and its binding: all that a subject lacks in one scope.
type Grant struct {
	Subject, Namespace string
	Rules              []GrantRule
}

// GrantRule is a rule with the needs that it meets.
type GrantRule struct {
	model.PolicyRule
	Needs []Need
}

// Grants merges the needs into few rules that allow them and nothing else.
func Grants(needs []Need) (grants []Grant) {
	byRequest := map[model.Request][]Need{}
	for _, need := range needs {
		byRequest[need.Request] = append(byRequest[need.Request], need)
	}
	for _, request := range slices.SortedFunc(maps.Keys(byRequest), model.CompareRequests) {
		if wider, ok := widest(request, byRequest); ok {
			byRequest[wider] = append(byRequest[wider], byRequest[request]...)
			delete(byRequest, request)
		}
	}
	requests := slices.SortedFunc(maps.Keys(byRequest), model.CompareRequests)
	for len(requests) > 0 {
		first := requests[0]
		end := slices.IndexFunc(requests, func(r model.Request) bool {
			return r.Subject != first.Subject || r.Namespace != first.Namespace
		})
		if end < 0 {
			end = len(requests)
		}
		grants = append(grants, Grant{first.Subject, first.Namespace, rules(requests[:end], byRequest)})
		requests = requests[end:]
	}
	return grants
}

// widest finds another needed request whose grant covers this one: without its name, cluster-wide, or both.
func widest(request model.Request, needed map[model.Request][]Need) (model.Request, bool) {
	for _, scope := range [][2]string{{"", ""}, {"", request.Name}, {request.Namespace, ""}} {
		wider := request
		wider.Namespace, wider.Name = scope[0], scope[1]
		if wider != request && needed[wider] != nil {
			return wider, true
		}
	}
	return request, false
}

// rules starts with a rule for each request, and merges those that differ in one list: verbs, names, resources, URLs.
func rules(requests []model.Request, needs map[model.Request][]Need) []GrantRule {
	all := make([]GrantRule, len(requests))
	for i, request := range requests {
		all[i] = GrantRule{ruleFor(request), needs[request]}
	}
	all = mergeList(all, func(rule *model.PolicyRule) *[]string { return &rule.Verbs })
	all = mergeList(all, func(rule *model.PolicyRule) *[]string { return &rule.ResourceNames })
	all = mergeList(all, func(rule *model.PolicyRule) *[]string { return &rule.Resources })
	all = mergeList(all, func(rule *model.PolicyRule) *[]string { return &rule.NonResourceURLs })
	usual := []string{"get", "list", "watch", "create", "update", "patch", "delete", "deletecollection"}
	for _, rule := range all {
		// As unsigned, the -1 of any other verb comes last.
		slices.SortStableFunc(rule.Verbs, func(a, b string) int {
			return cmp.Compare(uint(slices.Index(usual, a)), uint(slices.Index(usual, b)))
		})
	}
	return all
}

func mergeList(all []GrantRule, list func(*model.PolicyRule) *[]string) (merged []GrantRule) {
	position := map[string]int{}
	for _, rule := range all {
		rest := rule.PolicyRule
		*list(&rest) = nil
		key := strings.Join(fields(rest), "\n")
		switch i, seen := position[key]; {
		case len(*list(&rule.PolicyRule)) == 0:
			merged = append(merged, rule)
		case seen:
			*list(&merged[i].PolicyRule) = append(*list(&merged[i].PolicyRule), *list(&rule.PolicyRule)...)
			merged[i].Needs = append(merged[i].Needs, rule.Needs...)
		default:
			position[key], merged = len(merged), append(merged, rule)
		}
	}
	return merged
}

func ruleFor(request model.Request) model.PolicyRule {
	if request.Path != "" {
		return model.PolicyRule{NonResourceURLs: []string{request.Path}, Verbs: []string{request.Verb}}
	}
	rule := model.PolicyRule{APIGroups: []string{request.Group}, Resources: []string{request.Resource}, Verbs: []string{request.Verb}}
	if request.Name != "" {
		rule.ResourceNames = []string{request.Name}
	}
	return rule
}
