package rbaclint.authorizer.change.risk_test

import data.rbaclint.authorizer.change.risk

_rbac := "rbac.authorization.k8s.io"

_risks([verb, group, resource, namespace]) := risk.of({
	"subject": "someone",
	"verb": verb,
	"group": group,
	"resource": resource,
	"namespace": namespace,
})

test_routes_are_marked if {
	every permission in [
		["get", "", "secrets", ""],
		["get", "", "secrets", "kube-system"],
		["create", "", "pods/exec", "shop"],
		["get", "", "nodes/proxy", ""],
		["bind", _rbac, "roles", "shop"],
		["escalate", _rbac, "roles", "shop"],
		["impersonate", "", "users", ""],
		["create", _rbac, "rolebindings", "shop"],
		["patch", "apps", "deployments", ""],
		["get", "*", "*/exec", "shop"],
		["*", _rbac, "*", "shop"],
		["*", "*", "*", "shop"],
	] {
		_risks(permission) != set()
	}
}

test_ordinary_grants_are_not if {
	every permission in [
		["get", "", "secrets", "shop"],
		["list", _rbac, "roles", ""],
		["list", "", "pods", ""],
		["patch", "apps", "deployments", "shop"],
		["*", "acme.example", "*", ""],
		["get", "", "*/proxy", "shop"],
		["*", "certificates.k8s.io", "*", "shop"],
	] {
		_risks(permission) == set()
	}
}
