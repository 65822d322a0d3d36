package rbaclint.rules.grants["cluster-role-bound-in-namespace_test"]

import data.rbaclint.rules.grants["cluster-role-bound-in-namespace"] as rule
import data.rbaclint.util.fixtures_test as f

test_only_role_bindings if {
	listed := [
		f.cluster_role([f.rule("", "nodes", "get")]),
		f.binding("ClusterRole", "app"),
	]
	found := rule.findings with input as f.given(listed)
	f.severities(found) == ["warning"]
	f.about(found) == {"nodes"}
}

test_also_bound_cluster_wide if {
	listed := [
		f.cluster_role([f.rule("", "nodes", "get")]),
		f.binding("ClusterRole", "app"),
		f.cluster_binding("app"),
	]
	found := rule.findings with input as f.given(listed)
	found == set()
}

test_built_in_role_with_nothing_else if {
	found := rule.findings with input as f.given([f.binding("ClusterRole", "system:auth-delegator")])
	f.severities(found) == ["warning"]
}

test_admin_is_made_for_it if {
	found := rule.findings with input as f.given([f.binding("ClusterRole", "admin")])
	found == set()
}
