package rbaclint.rules.grants["invalid-object_test"]

import data.rbaclint.rules.grants["invalid-object"] as rule
import data.rbaclint.util.fixtures_test as f

test_string_for_a_list if {
	listed := [
		f.role([{"apiGroups": [""], "resources": ["pods"], "verbs": "get"}]),
	]
	found := rule.findings with input as f.given(listed)
	f.severities(found) == ["error"]
	f.says(found, `write it as ["get"]`)
	min(found).place.path == ["rules", 0, "verbs"]
}

test_misspelt_field if {
	listed := [
		f.role([{"apiGroup": [""], "resources": ["pods"], "verbs": ["get"]}]),
	]
	found := rule.findings with input as f.given(listed)
	f.severities(found) == ["error"]
	f.says(found, `rename apiGroup to apiGroups`)
}

test_unknown_field if {
	listed := [
		object.union(f.binding("Role", "app"), {"roleRef": {"namespace": "shop"}}),
	]
	found := rule.findings with input as f.given(listed)
	f.severities(found) == ["warning"]
}

test_old_version if {
	listed := [
		object.union(f.role([]), {"apiVersion": "rbac.authorization.k8s.io/v1beta1"}),
	]
	found := rule.findings with input as f.given(listed)
	f.severities(found) == ["warning"]
}

test_misspelt_kind if {
	found := rule.findings with input as f.given([object.union(f.role([]), {"kind": "Rolebinding"})])
	f.severities(found) == ["error"]
}

test_role_of_another_api if {
	listed := [
		{"apiVersion": "iam.example.com/v1", "kind": "Role", "rules": 1},
	]
	found := rule.findings with input as f.given(listed)
	found == set()
}
