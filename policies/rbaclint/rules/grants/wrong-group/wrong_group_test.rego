package rbaclint.rules.grants["wrong-group_test"]

import data.rbaclint.rules.grants["wrong-group"] as rule
import data.rbaclint.util.fixtures_test as f

test_whole_rule if {
	found := rule.findings with input as f.given([f.role([f.rule("", "deployments", "get")])])
	f.severities(found) == ["warning"]
	f.edits(found) == {["replace", ["rules", 0, "apiGroups", 0], "apps"]}
}

test_part_of_a_rule if {
	found := rule.findings with input as f.given([f.role([f.rule("", "pods,jobs", "get")])])
	f.severities(found) == ["warning"]
	min(f.edits(found))[0] == "add-rule"
}

test_subresource if {
	found := rule.findings with input as f.given([f.role([f.rule("policy", "pods/eviction", "create")])])
	f.severities(found) == ["warning"]
	f.says(found, `in the group ""`)
}

test_short_group if {
	found := rule.findings with input as f.given([f.role([f.rule("networking", "ingresses", "get")])])
	f.says(found, `"networking.k8s.io"`)
}

test_product_of_groups_and_resources if {
	found := rule.findings with input as f.given([f.role([f.rule(",apps", "pods,deployments", "get")])])
	found == set()
}

test_covered_by_another_rule if {
	listed := [
		f.role([f.rule("", "deployments", "get"), f.rule("apps", "deployments", "get")]),
	]
	found := rule.findings with input as f.given(listed)
	f.severities(found) == ["note"]
}

test_same_plural_in_an_unknown_group if {
	found := rule.findings with input as f.given([f.role([f.rule("storage.example.com", "nodes", "get")])])
	found == set()
}

test_sibling_api_of_an_own_crd if {
	listed := [
		f.role([f.rule("views.till.io", "tills", "get")]),
		f.crd("till.io", "tills", "Namespaced"),
	]
	found := rule.findings with input as f.given(listed)
	found == set()
}

test_aggregated_api_over_a_storage_crd if {
	listed := [f.role([f.rule("till.io", "tills", "get")]), f.crd("store.till.io", "tills", "Namespaced")]
	rule.findings == set() with input as f.given(listed)
}
