package fix

import (
	"slices"

	"github.com/rbaclint/rbaclint/internal/model"
)

// route is a kind of grant with which its holder can gain more than it says.
type route struct {
	// An empty list matches anything.
	groups, resources, verbs []string
	clusterWideOnly          bool
	danger                   string
}

var writes = []string{"create", "update", "patch", "delete", "deletecollection"}

var routes = []route{
	{verbs: []string{"bind"}, danger: "bind hands out roles that its holder does not have"},
	{verbs: []string{"escalate"}, danger: "escalate writes any permission into a role"},
	{verbs: []string{"impersonate"}, danger: "impersonate acts as another identity"},
	{[]string{""}, []string{"secrets"}, nil, true, "secrets cluster-wide hold every namespace's credentials"},
	{[]string{""}, []string{"pods/exec", "pods/attach", "pods/ephemeralcontainers"}, nil, false, "this runs commands in pods, with their tokens"},
	{[]string{""}, []string{"nodes/proxy"}, nil, false, "nodes/proxy reaches the kubelet, and every pod on the node"},
	{[]string{""}, []string{"serviceaccounts/token"}, nil, false, "this mints tokens for other accounts"},
	{[]string{"rbac.authorization.k8s.io"}, nil, writes, false, "this writes RBAC"},
	{[]string{"admissionregistration.k8s.io"}, nil, writes, false, "this controls admission, which sees and can change every write"},
	{[]string{"certificates.k8s.io"}, []string{"certificatesigningrequests/approval", "signers"}, nil, false, "this approves client certificates"},
	{
		[]string{"", "apps", "batch"}, []string{"pods", "deployments", "daemonsets", "statefulsets", "replicasets", "jobs", "cronjobs"},
		[]string{"create", "update", "patch"}, true, "writing workloads cluster-wide runs pods as any account",
	},
}

// dangers says how a rule is a known route to escalation.
func dangers(rule model.PolicyRule, clusterWide bool) []string {
	meets := func(listed, granted []string) bool {
		return len(listed) == 0 || slices.ContainsFunc(granted, func(word string) bool { return slices.Contains(listed, word) })
	}
	var found []string
	for _, r := range routes {
		if meets(r.groups, rule.APIGroups) && meets(r.resources, rule.Resources) && meets(r.verbs, rule.Verbs) &&
			(clusterWide || !r.clusterWideOnly) {
			found = append(found, r.danger)
		}
	}
	return found
}
