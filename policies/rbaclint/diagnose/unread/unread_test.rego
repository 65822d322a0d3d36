package rbaclint.diagnose.unread_test

import data.rbaclint.diagnose.unread

_objects := [
	{
		"apiVersion": "rbac.authorization.k8s.io/v1", "kind": "RoleBinding",
		"metadata": {"name": "app", "namespace": "shop"},
		"roleRef": {"apiGroup": "rbac.authorization.k8s.io", "kind": "ClusterRole", "name": "reader"},
		"subjects": [{"kind": "ServiceAccount", "name": "app", "namespace": "shop"}],
	},
	{"apiVersion": "v1", "kind": "ServiceAccount", "metadata": {"name": "app", "namespace": "shop"}},
]

_doubts(list, namespace) := [doubt |
	request := {"subject": "system:serviceaccount:shop:app", "verb": "list", "resource": "pods", "namespace": namespace}

	# regal ignore:with-outside-test-context
	doubt := unread.doubt(request) with input as {"objects": _objects, "facts": {"unread": [list]}}
]

test_unread_bindings_leave_a_doubt_where_they_apply if {
	_doubts({"resource": "rolebindings"}, "shop") == ["rolebindings could not be listed, and may allow it"]
	_doubts({"resource": "rolebindings"}, "") == []
	_doubts({"resource": "rolebindings", "except": "shop"}, "shop") == []
	_doubts({"resource": "rolebindings", "except": "shop"}, "other") != []
	_doubts({"resource": "clusterrolebindings"}, "") != []
}

test_unread_roles_leave_a_doubt_only_through_a_binding if {
	_doubts({"resource": "clusterroles"}, "shop") == ["clusterroles could not be listed, and may allow it"]
	_doubts({"resource": "clusterroles"}, "other") == []
	_doubts({"resource": "roles"}, "shop") == []
}

test_unread_objects_may_exist_outside_the_namespace_that_was_read if {
	facts := {"unread": [{"resource": "serviceaccounts", "except": "shop"}, {"resource": "jobs"}]}
	unread.may_exist("ServiceAccount", "other") with input.facts as facts
	not unread.may_exist("ServiceAccount", "shop") with input.facts as facts
	not unread.may_exist("Role", "other") with input.facts as facts
	unread.workloads("shop") with input.facts as facts
}
