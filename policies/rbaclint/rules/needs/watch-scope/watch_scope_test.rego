package rbaclint.rules.needs["watch-scope_test"]

import data.rbaclint.rules.needs["watch-scope"] as rule
import data.rbaclint.util.fixtures_test as f

test_flag if {
	listed := [
		f.job({"args": ["--all-namespaces"]}),
	]
	found := rule.findings with input as f.granted([f.rule("", "pods", "list,watch")], listed)
	f.severities(found) == ["error"]
	f.says(found, `pass --namespace=shop in place of --all-namespaces`)
	f.about(found) == {"list pods", "watch pods"}
}

test_kopf_with_no_scope if {
	listed := [
		f.job({"command": ["sh", "-c", "kopf run main.py"]}),
	]
	found := rule.findings with input as f.granted([f.rule("", "pods", "list,watch")], listed)
	f.severities(found) == ["error"]
}

test_kopf_in_its_namespace if {
	listed := [
		f.job({"args": ["kopf", "run", "-n", "shop"]}),
	]
	found := rule.findings with input as f.granted([f.rule("", "pods", "list,watch")], listed)
	found == set()
}

test_empty_variable if {
	listed := [
		f.job({"env": [{"name": "WATCH_NAMESPACE", "value": ""}]}),
	]
	found := rule.findings with input as f.granted([f.rule("", "pods", "list,watch")], listed)
	f.severities(found) == ["error"]
}

test_another_namespace if {
	listed := [
		f.job({"env": [{"name": "WATCH_NAMESPACE", "value": "shop,depot"}]}),
	]
	found := rule.findings with input as f.granted([f.rule("", "pods", "list,watch")], listed)
	f.severities(found) == ["error"]
	f.about(found) == {"list pods depot", "watch pods depot"}
}

test_switched_off if {
	listed := [
		f.job({"args": ["--all-namespaces=false"]}),
	]
	found := rule.findings with input as f.granted([f.rule("", "pods", "list,watch")], listed)
	found == set()
}

test_built_in_role_is_no_evidence if {
	listed := [
		f.account,
		f.binding("ClusterRole", "view"),
		f.job({"env": [{"name": "WATCH_NAMESPACE", "value": ""}]}),
	]
	found := rule.findings with input as f.given(listed)
	found == set()
}

test_some_watch_is_cluster_wide if {
	listed := [
		f.job({"args": ["--all-namespaces"]}),
		f.cluster_role([f.rule("", "services", "list,watch")]),
		f.cluster_binding("app"),
	]
	found := rule.findings with input as f.granted([f.rule("", "pods", "list,watch")], listed)
	found == set()
}

test_leases_are_no_evidence if {
	listed := [
		f.rule("coordination.k8s.io", "leases", "list,watch"),
	]
	found := rule.findings with input as f.granted(listed, [f.job({"args": ["--all-namespaces"]})])
	found == set()
}

test_never_suggests_a_wildcard if {
	rules := [f.rule("*", "*", "*"), f.rule("a.example.com", "*", "*")]
	found := rule.findings with input as f.granted(rules, [f.job({"args": ["--all-namespaces"]})])
	f.severities(found) == ["error"]
	not f.says(found, "*")
}
