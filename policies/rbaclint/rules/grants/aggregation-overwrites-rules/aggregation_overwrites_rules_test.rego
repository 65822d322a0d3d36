package rbaclint.rules.grants["aggregation-overwrites-rules_test"]

import data.rbaclint.rules.grants["aggregation-overwrites-rules"] as rule
import data.rbaclint.util.fixtures_test as f

test_own_rules if {
	listed := [
		object.union(f.cluster_role([f.rule("", "tills", "get")]), {"aggregationRule": {"clusterRoleSelectors": [{}]}}),
	]
	found := rule.findings with input as f.given(listed)
	f.severities(found) == ["warning"]
	f.about(found) == {"tills"}
}

test_no_own_rules if {
	listed := [
		object.union(f.cluster_role([]), {"aggregationRule": {"clusterRoleSelectors": [{}]}}),
	]
	found := rule.findings with input as f.given(listed)
	found == set()
}
