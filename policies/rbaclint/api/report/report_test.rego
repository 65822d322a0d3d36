package rbaclint.api.report_test

import data.rbaclint.api.report
import data.rbaclint.util.fixtures_test as f

test_shown if {
	found := report.findings with input as f.given([f.role([f.rule("", "pod", "get")])])
	f.severities(found) == ["warning"]
	startswith(report.line(min(found)), "[unknown-resource] Role shop/app")
}

test_annotation if {
	listed := [
		f.annotated(f.role([f.rule("", "pod", "get")]), {"rbaclint/ignore": "wrong-group, unknown-resource"}),
	]
	found := report.findings with input as f.given(listed)
	found == set()
}

test_severity if {
	listed := [
		f.role([f.rule("", "pod", "get")]),
	]
	found := report.findings with input as {"objects": listed, "config": {"severities": {"unknown-resource": "error"}}}
	f.severities(found) == ["error"]
}

test_switched_off if {
	listed := [
		f.role([f.rule("", "pod", "get")]),
	]
	found := report.findings with input as {"objects": listed, "config": {"severities": {"unknown-resource": "off"}}}
	found == set()
}

test_ignore if {
	listed := [
		{"rule": "unknown-resource", "name": "a*"},
	]
	found := report.findings with input as {"objects": [f.role([f.rule("", "pod", "get")])], "config": {"ignore": listed}}
	found == set()
}

test_ignore_of_another_object if {
	listed := [
		{"rule": "unknown-resource", "kind": "ClusterRole"},
	]
	found := report.findings with input as {"objects": [f.role([f.rule("", "pod", "get")])], "config": {"ignore": listed}}
	f.severities(found) == ["warning"]
}

test_baseline_that_holds_more if {
	listed := [
		{
			"rule": "unknown-resource", "severity": "warning", "kind": "Role", "namespace": "shop", "name": "app",
			"about": ["pod", "svc"],
		},
	]
	found := report.findings with input as {
		"objects": [f.role([f.rule("", "pod", "get")])],
		"config": {"baseline": listed},
	}
	found == set()
}

test_baseline_that_holds_less if {
	listed := [
		{
			"rule": "unknown-resource", "severity": "warning", "kind": "Role", "namespace": "shop", "name": "app",
			"about": ["svc"],
		},
	]
	found := report.findings with input as {
		"objects": [f.role([f.rule("", "pod", "get")])],
		"config": {"baseline": listed},
	}
	f.severities(found) == ["warning"]
}
