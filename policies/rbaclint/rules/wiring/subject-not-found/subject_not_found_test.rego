package rbaclint.rules.wiring["subject-not-found_test"]

import data.rbaclint.rules.wiring["subject-not-found"] as rule
import data.rbaclint.util.fixtures_test as f

test_no_similar_name if {
	listed := [
		f.account,
		f.with_subject(f.cluster_binding("view"), "shop", "auditor"),
	]
	found := rule.findings with input as f.given(listed)
	f.severities(found) == ["warning"]
	f.edits(found) == set()
}

test_an_operator_may_create_the_account[resources] if {
	some resources, severity in {"serviceaccounts": "note", "*": "warning", "pods": "warning"}
	listed := [f.job({}), f.with_subject(f.cluster_binding("view"), "shop", "auditor")]
	found := rule.findings with input as f.granted([f.rule("", resources, "create")], listed)
	f.severities(found) == [severity]
}

test_typo if {
	listed := [
		f.account,
		f.with_subject(f.cluster_binding("view"), "shop", "apps"),
	]
	found := rule.findings with input as f.given(listed)
	f.edits(found) == {["replace", ["subjects", 0, "name"], "app"]}
}

test_supplied_by_the_cluster if {
	listed := [
		f.with_subject(f.cluster_binding("view"), "kube-system", "horizontal-pod-autoscaler"),
	]
	found := rule.findings with input as f.given(listed)
	found == set()
}

test_wrong_namespace_is_another_rule if {
	listed := [
		f.account,
		f.with_subject(f.cluster_binding("view"), "other", "app"),
	]
	found := rule.findings with input as f.given(listed)
	found == set()
}

test_made_by_an_operator[kind] if {
	some kind, severity in {"OpenTelemetryCollector": "note", "ServiceMonitor": "warning"}
	listed := [
		object.union(f.account, {"apiVersion": "example.com/v1", "kind": kind}),
		f.with_subject(f.cluster_binding("view"), "shop", "app-collector"),
	]
	found := rule.findings with input as f.given(listed)
	f.severities(found) == [severity]
}

test_account_written_as_a_user if {
	binding := object.union(f.cluster_binding("view"), {"subjects": [{"kind": "User", "name": "app"}]})
	found := rule.findings with input as f.given([f.account, binding])
	f.says(found, "{kind: ServiceAccount, name: app, namespace: shop}")
}

test_account_under_its_user_name if {
	binding := object.union(f.cluster_binding("view"), {"subjects": [{"kind": "User", "name": f.user}]})
	found := rule.findings with input as f.given([f.account, binding])
	found == set()
}

test_a_custom_resource_runs_as_it if {
	workflow := {
		"apiVersion": "argoproj.io/v1alpha1",
		"kind": "Workflow",
		"metadata": {"generateName": "firing-", "namespace": "shop"},
		"spec": {"serviceAccountName": "app"},
	}
	given := f.given([f.binding("ClusterRole", "view"), workflow])
	rule.findings == set() with input as given
	found := data.rbaclint.rules.wiring["account-not-found"].findings with input as given
	f.says(found, "Workflow shop/firing- runs as")
}

test_similar_names_are_found_among_many if {
	many := [f.renamed(f.account, sprintf("account-%d", [number])) | some number in numbers.range(1, 20)]
	every written, meant in {
		"wroker": "worker", "xworker": "worker", "orker": "worker", "workes": "worker",
		"release-worker": "worker", "sweeper": "old-sweeper",
	} {
		binding := f.with_subject(f.binding("ClusterRole", "view"), "shop", written)
		found := rule.findings with input as f.given(array.concat(many, [f.renamed(f.account, meant), binding]))
		f.says(found, sprintf("set the subject's name to %q", [meant]))
	}
}

test_a_template_names_it_deep_inside if {
	template := {
		"apiVersion": "argoproj.io/v1alpha1",
		"kind": "WorkflowTemplate",
		"metadata": {"name": "firing", "namespace": "shop"},
		"spec": {"templates": [{"serviceAccountName": "app"}]},
	}
	found := rule.findings with input as f.given([f.binding("ClusterRole", "view"), template])
	f.says(found, "WorkflowTemplate shop/firing names that account too")
}

test_an_extension_of_cert_manager[namespace] if {
	some namespace, wanted in {"cert-manager": ["note"], "cert-manger": ["warning"]}
	binding := f.with_subject(f.binding("ClusterRole", "view"), namespace, "cert-manager")
	found := rule.findings with input as f.given([binding])
	f.severities(found) == wanted
}
