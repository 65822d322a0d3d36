package rbaclint.hosts.conftest_test

import data.main

_role(rule) := {
	"apiVersion": "rbac.authorization.k8s.io/v1",
	"kind": "Role",
	"metadata": {"name": "app"},
	"rules": [rule],
}

_sound := _role({"apiGroups": [""], "resources": ["pods"], "verbs": ["get"]})

_with_nodes := _role({"apiGroups": [""], "resources": ["nodes"], "verbs": ["get"]})

_without_verbs := _role({"apiGroups": [""], "resources": ["pods"]})

_dangling := {
	"apiVersion": "rbac.authorization.k8s.io/v1",
	"kind": "ClusterRoleBinding",
	"metadata": {"name": "app"},
	"roleRef": {"apiGroup": "rbac.authorization.k8s.io", "kind": "ClusterRole", "name": "elsewhere"},
	"subjects": [{"kind": "Group", "name": "team"}],
}

_combine(documents) := [{"path": sprintf("%d.yaml", [i]), "contents": doc} | some i, doc in documents]

_rules(results) := {result.rule | some result in results}

_given(options, documents) := results if {
	# regal ignore:with-outside-test-context
	results := {"denied": main.deny, "warned": main.warn} with input as _combine(documents)
		with data.rbaclint_options as options # regal ignore:unresolved-reference,with-outside-test-context
}

test_an_error_is_denied_with_its_metadata if {
	results := main.deny with input as _combine([null, _without_verbs])
	[result] := sort(results)
	startswith(result.msg, "[invalid-object] ")
	object.remove(result, {"msg"}) == {
		"rule": "invalid-object",
		"severity": "error",
		"object": {"kind": "Role", "namespace": "default", "name": "app"},
		"denied": [],
		"_loc": {"file": "1.yaml", "line": 1},
	}
}

test_a_warning_only_warns if {
	documents := _combine([_with_nodes, _dangling])
	main.deny == set() with input as documents
	_rules(main.warn) == {"cluster-scoped-in-role", "role-not-found"} with input as documents
}

test_a_clean_input_is_quiet if {
main.deny | main.warn == set() with input as _combine([_sound, null, {"values": 1}, "text"])}

test_an_untyped_item_of_a_list_is_located if {
	item := object.remove(_with_nodes, {"apiVersion", "kind"})
	list := {"apiVersion": "rbac.authorization.k8s.io/v1", "kind": "RoleList", "items": [item]}
	results := main.warn with input as _combine([null, list])
	[result._loc.file | some result in results] == ["1.yaml"]
}

test_an_object_in_two_files_is_not_located if {
	results := main.deny with input as _combine([_without_verbs, _without_verbs])
	{object.get(result, "_loc", "nowhere") | some result in results} == {"nowhere"}
}

test_no_object_fails if {
	every documents in [[], [null], [{"replicas": 1}]] {
		results := main.deny with input as _combine(documents)
		contains(min(results).msg, "no Kubernetes object")
	}
}

test_one_document_gets_the_single_object_rules if {
	results := main.warn with input as {"kind": "List", "items": [_with_nodes, _dangling]}
	_rules(results) == {"cluster-scoped-in-role"}
	some result in results
	contains(result.msg, "need --combine")
}

test_options_give_the_namespace_and_severities if {
	options := {"namespace": "shop", "config": {"severities": {"cluster-scoped-in-role": "error"}}}
	results := _given(options, [_with_nodes]).denied
	[result.object.namespace | some result in results] == ["shop"]
}

test_notes_warn_on_request if {
	documents := [_role({"apiGroups": ["shop.example.com"], "resources": ["carts"], "verbs": ["get"]})]
	_given({}, documents).warned == set()
	_rules(_given({"notes": true}, documents).warned) == {"unchecked-resource"}
}

test_a_misspelt_option_fails if {
	results := _given({"namespce": "shop"}, [_sound]).denied
	contains(min(results).msg, `"namespce"`)
}
