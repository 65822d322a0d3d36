package rbaclint.rules.wiring["account-not-found_test"]

import data.rbaclint.rules.wiring["account-not-found"] as rule
import data.rbaclint.util.fixtures_test as f

test_may_exist_elsewhere if {
	found := rule.findings with input as f.given([f.job({})])
	f.severities(found) == ["warning"]
}

test_typo if {
	found := rule.findings with input as f.given([f.job({}), f.renamed(f.account, "apps")])
	f.severities(found) == ["error"]
}

test_whole_cluster_is_known if {
	found := rule.findings with input as {"objects": [f.job({})], "complete": true}
	f.severities(found) == ["error"]
}

test_old_field if {
	listed := [
		f.with_pod(f.job({}), {"serviceAccountName": "", "serviceAccount": "old"}),
	]
	found := rule.findings with input as f.given(listed)
	f.about(found) == {"old"}
}

test_custom_resource if {
	listed := [
		{"apiVersion": "a.example.com/v1", "kind": "Till", "spec": {"serviceAccountName": "till"}},
	]
	found := rule.findings with input as f.given(listed)
	f.severities(found) == ["warning"]
}
