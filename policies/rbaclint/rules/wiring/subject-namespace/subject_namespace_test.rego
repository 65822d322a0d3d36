package rbaclint.rules.wiring["subject-namespace_test"]

import data.rbaclint.rules.wiring["subject-namespace"] as rule
import data.rbaclint.util.fixtures_test as f

test_other_namespace if {
	listed := [
		f.account,
		f.with_subject(f.cluster_binding("view"), "other", "app"),
	]
	found := rule.findings with input as f.given(listed)
	f.severities(found) == ["warning"]
	f.edits(found) == {["set", ["subjects", 0, "namespace"], "shop"]}
}

test_namespace_is_inferred if {
	listed := [
		json.remove(f.account, ["metadata/namespace"]),
		f.with_subject(f.cluster_binding("view"), "other", "app"),
	]
	found := rule.findings with input as f.given(listed)
	found == set()
}

test_namespace_is_given if {
	listed := [
		json.remove(f.account, ["metadata/namespace"]),
		f.with_subject(f.cluster_binding("view"), "other", "app"),
	]
	found := rule.findings with input as {"namespace": "shop", "objects": listed}
	f.severities(found) == ["warning"]
}

test_default_account_elsewhere if {
	listed := [
		f.with_pod(f.job({}), {"serviceAccountName": "default"}),
		f.with_subject(f.cluster_binding("view"), "other", "default"),
	]
	found := rule.findings with input as f.given(listed)
	f.severities(found) == ["warning"]
}

test_the_account_beside_the_binding_is_the_one_meant if {
	binding := f.with_subject(f.binding("ClusterRole", "view"), "default", "app")
	found := rule.findings with input as f.given([f.moved(f.account, "other"), f.account, binding])
	f.says(found, `set the subject's namespace to "shop"`)
}
