package rbaclint.rules.grants["unknown-verb_test"]

import data.rbaclint.rules.grants["unknown-verb"] as rule
import data.rbaclint.util.fixtures_test as f

test_http_methods if {
	found := rule.findings with input as f.given([f.role([f.rule("", "pods", "GET,post,put")])])
	f.severities(found) == ["warning"]
	{edit[2] | some edit in f.edits(found)} == {"get", "create", "update"}
}

test_verbs_of_admission if {
	listed := [
		f.role([f.rule("", "users", "impersonate,bind,use,impersonate:user-info")]),
	]
	found := rule.findings with input as f.given(listed)
	found == set()
}

test_own_verb_of_a_custom_group if {
	found := rule.findings with input as f.given([f.role([f.rule("a.example.com", "tills", "open")])])
	f.severities(found) == ["note"]
}

test_own_verb_of_a_built_in_group[verb] if {
	some verb, wanted in {"open": ["note", "note"], "get": ["warning"], "put": ["warning", "warning"]}
	role := f.role([f.rule("a.example.com", "tills", verb), f.rule("apps", "deployments", "restart")])
	found := rule.findings with input as f.given([role])
	f.severities(found) == wanted
}

test_url_with_no_method if {
	listed := [
		f.cluster_role([{"nonResourceURLs": ["/metrics"], "verbs": ["list"]}]),
	]
	found := rule.findings with input as f.given(listed)
	f.severities(found) == ["warning"]
}
