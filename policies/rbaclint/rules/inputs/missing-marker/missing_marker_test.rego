package rbaclint.rules.inputs["missing-marker_test"]

import data.rbaclint.rules.inputs["missing-marker"] as rule
import data.rbaclint.util.fixtures_test as f

_entry(verb, resource) := {"verbs": [verb], "resources": [resource], "why": "x", "reached_from": ["main"]}

_install := f.granted([f.rule(",coordination.k8s.io", "*", "*")], [f.job({})])

_given(markers) := object.union(_install, {"facts": {"profiles": {"app": {
	"target": {"workload": ""},
	"markers": markers,
	"profile": {
		"title": "app",
		"needs": [_entry("get", "pods"), _entry("delete", "secrets"), _entry("create", "jobs.batch")],
		"election": [{"name": "lock", "reached_from": ["main"]}],
	},
}}}})

# The Job is denied, which is another rule's finding, and the lock needs no marker.
test_allowed_without_a_marker if {
	found := rule.findings with input as _given([f.rule("", "pods,secrets", "get")])
	f.severities(found) == ["warning"]
	f.says(found, `add // +kubebuilder:rbac:groups="",resources=secrets,verbs=delete`)
}

test_covered if {
	found := rule.findings with input as _given([f.limited(f.rule("", "pods,secrets", "*"), "one")])
	found == set()
}
