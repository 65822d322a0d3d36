# METADATA
# description: The known routes to escalation, which are permissions whose holder can gain more than they say.
package rbaclint.authorizer.change.risk

_reads := {"get", "list", "watch"}

_writes := {"create", "update", "patch", "delete", "deletecollection"}

_workloads := {
	"": {"pods", "replicationcontrollers"},
	"apps": {"deployments", "daemonsets", "statefulsets", "replicasets"},
	"batch": {"jobs", "cronjobs"},
}

# `on` has resources by group. Without `verbs` or `scopes`, a route is open for any.
_routes := [
	{"verbs": {"bind"}, "on": _roles, "risk": "bind hands out roles that its holder does not have"},
	{"verbs": {"escalate"}, "on": _roles, "risk": "escalate writes any permission into a role"},
	{
		"verbs": {"impersonate"},
		"on": {"": {"users", "groups", "serviceaccounts"}, "authentication.k8s.io": {"uids", "userextras/scopes"}},
		"risk": "impersonate acts as another identity",
	},
	{"on": {"": {"secrets"}}, "scopes": {""}, "risk": "secrets cluster-wide hold every namespace's credentials"},
	{
		"verbs": (_reads | {"create"}),
		"on": {"": {"secrets"}},
		"scopes": {"kube-system"},
		"risk": "secrets in kube-system can hold the control plane's credentials",
	},
	{
		"on": {"": {"pods/exec", "pods/attach", "pods/ephemeralcontainers"}},
		"risk": "this runs commands in pods, with their tokens",
	},
	{"on": {"": {"nodes/proxy"}}, "scopes": {""}, "risk": "nodes/proxy reaches the kubelet, and every pod on the node"},
	{"on": {"": {"serviceaccounts/token"}}, "risk": "this mints tokens for other accounts"},
	{
		"verbs": _writes,
		"on": {"rbac.authorization.k8s.io": {"roles", "clusterroles", "rolebindings", "clusterrolebindings"}},
		"risk": "this writes RBAC",
	},
	{
		"verbs": _writes,
		"on": {"admissionregistration.k8s.io": {
			"mutatingwebhookconfigurations", "mutatingadmissionpolicies", "mutatingadmissionpolicybindings",
			"validatingwebhookconfigurations", "validatingadmissionpolicies", "validatingadmissionpolicybindings",
		}},
		"scopes": {""},
		"risk": "this controls admission, which sees and can change every write",
	},
	{
		"on": {"certificates.k8s.io": {"certificatesigningrequests/approval", "signers"}},
		"scopes": {""},
		"risk": "this approves client certificates",
	},
	{
		"verbs": {"create", "update", "patch"},
		"on": _workloads,
		"scopes": {""},
		"risk": "writing workloads cluster-wide runs pods as any account",
	},
	{
		"verbs": {"create", "update", "patch"},
		"on": _workloads,
		"scopes": {"kube-system"},
		"risk": "writing workloads in kube-system runs pods as the control plane's accounts",
	},
]

_roles := {"rbac.authorization.k8s.io": {"roles", "clusterroles"}}

# METADATA
# description: How a permission, which has a request's fields and may hold wildcards, is a route to escalation.
of(permission) := _of_grant(permission.verb, permission.group, permission.resource, _scope(permission.namespace)) | {
"this is anyone who can reach the API server" |
	permission.subject in {"system:anonymous", "system:unauthenticated"}
}

# All other namespaces are alike, so that their answers are worked out once.
_scope(namespace) := namespace if namespace in {"", "kube-system"}

else := "other"

_of_grant("*", "*", "*", _) := {"this allows everything"}

_of_grant(verb, group, resource, scope) := {route.risk |
	some route in _routes
	scope in object.get(route, "scopes", {scope})
	verb in (object.get(route, "verbs", {verb}) | {"*"})
	_reaches(route.on, group, resource)
} if {
	[verb, group, resource] != ["*", "*", "*"]
}

_reaches(targets, group, resource) if {
	some risky_group, risky_resources in targets
	group in {"*", risky_group}
	some risky in risky_resources
	resource in {"*", risky, regex.replace(risky, `^[^/]*/`, "*/")}
}
