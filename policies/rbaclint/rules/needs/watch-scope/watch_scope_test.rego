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

_watching(name, value) := f.job({"env": [{"name": name, "value": value}]})

test_names_like_watch_namespace if {
	every name, severities in {
		"WATCH_NAMESPACE": ["error"], "WATCHED_NAMESPACES": ["warning"], "APP_WATCH_NAMESPACE": ["warning"],
		"NAMESPACES_TO_WATCH": ["warning"], "EXCLUDE_WATCH_NAMESPACES": [], "STOPWATCH_NAMESPACE": [],
	} {
		given := f.granted([f.rule("", "pods", "list,watch")], [_watching(name, "east")])
		f.severities(rule.findings) == severities with input as given
	}
}

test_two_quote_marks_mean_all_namespaces if {
	given := f.granted([f.rule("", "pods", "list,watch")], [_watching("WATCH_NAMESPACE", `""`)])
	f.says(rule.findings, "watches all namespaces") with input as given
}

test_the_cluster_role_lags_behind_the_role if {
	found := rule.findings with input as f.granted(
		[f.rule("till.io", "tills,drawers", "list,watch"), f.rule("", "pods,secrets", "list,watch")],
		[
			f.cluster_role([f.rule("till.io", "tills", "list,watch"), f.rule("", "pods", "list,watch")]),
			f.cluster_binding("app"),
			_watching("WATCH_NAMESPACE", ""),
		],
	)
	f.severities(found) == ["warning"]
	{request.resource | some request in min(found).denied} == {"drawers"}
}
