package rbaclint.rules.grants["partial-wildcard_test"]

import data.rbaclint.rules.grants["partial-wildcard"] as rule
import data.rbaclint.util.fixtures_test as f

test_resource if {
	found := rule.findings with input as f.given([f.role([f.rule("", "pods/*", "get")])])
	f.severities(found) == ["warning"]
	f.says(found, `"pods/*"`)
}

test_group if {
	found := rule.findings with input as f.given([f.role([f.rule("*.k8s.io", "ingresses", "get")])])
	f.says(found, `"*.k8s.io"`)
}

test_real_wildcards if {
	found := rule.findings with input as f.given([f.role([f.rule("*", "*,*/scale", "get")])])
	found == set()
}
