package rbaclint.rules.wiring["role-not-found_test"]

import data.rbaclint.rules.wiring["role-not-found"] as rule
import data.rbaclint.util.fixtures_test as f

test_no_similar_name if {
	found := rule.findings with input as f.given([f.binding("ClusterRole", "platform")])
	f.severities(found) == ["warning"]
	f.says(found, `--context`)
	f.edits(found) == set()
}

test_built_in if {
	found := rule.findings with input as f.given([f.binding("ClusterRole", "view")])
	found == set()
}

test_other_kind if {
	found := rule.findings with input as f.given([f.role([]), f.binding("ClusterRole", "app")])
	f.edits(found) == {["replace", ["roleRef", "kind"], "Role"]}
}

test_prefix if {
	found := rule.findings with input as f.given([f.renamed(f.role([]), "release-app"), f.binding("Role", "app")])
	f.edits(found) == {["replace", ["roleRef", "name"], "release-app"]}
}

test_numbered_siblings_are_not_similar if {
	found := rule.findings with input as f.given([f.renamed(f.role([]), "shard-1"), f.binding("Role", "shard-2")])
	f.edits(found) == set()
}

test_said_to_exist if {
	listed := [
		{"kind": "Role", "name": "a*"},
	]
	found := rule.findings with input as {"objects": [f.binding("Role", "app")], "config": {"external": listed}}
	found == set()
}

test_built_into_openshift if {
	found := rule.findings with input as f.given([f.binding("ClusterRole", "system:openshift:scc:anyuid")])
	f.severities(found) == ["note"]
}
