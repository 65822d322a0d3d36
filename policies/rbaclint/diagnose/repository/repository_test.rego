package rbaclint.diagnose.repository_test

import data.rbaclint.api.report
import data.rbaclint.util.fixtures_test as f

_denied := [f.account, f.role([f.rule("", "pods", "get")]), f.binding("Role", "app"), f.declaring("list pods")]

_unresolved := [f.account, f.binding("ClusterRole", "reader"), f.declaring("list pods")]

_sibling := {
	"kind": "ClusterRole", "namespace": "", "name": "reader", "where": "it is in platform", "remedy": "",
	"shared": true, "guessed": false, "open": false, "accounts": ["app"], "rules": [f.rule("", "pods", "list")],
}

_given(objects, facts) := {"objects": objects, "facts": {"repository": facts}}

test_a_gap_proves_nothing if {
	f.severities(report.findings) == ["error"] with input as _given(_denied, {})
	f.severities(report.findings) == ["warning"] with input as _given(_denied, {"gaps": [{"why": "x", "rbac": false}]})
	f.severities(report.findings) == ["note"] with input as _given(_denied, {"gaps": [{"why": "x", "rbac": true}]})
}

test_a_sibling_that_grants_it_leaves_notes if {
	found := report.findings with input as _given(_unresolved, {"siblings": [_sibling]})
	f.severities(found) == ["note", "note"]
	f.says(found, "it is in platform")
}

test_another_flavour_excuses_nothing if {
	found := report.findings with input as _given(_unresolved, {"siblings": [object.union(_sibling, {"shared": false})]})
	f.severities(found) == ["warning", "warning"]
	f.says(found, "it is in platform")
}

test_an_unknown_name_is_spelt_as_written if {
	given := _given([f.binding("ClusterRole", "unknown-r-value"), f.account], {"unknown": {"unknown-r-value": "${R}"}})
	found := report.findings with input as given
	f.severities(found) == ["note"]
	f.says(found, `ClusterRole "${R}"`)
}

test_a_fixture_keeps_its_errors if {
	f.severities(report.findings) == ["error"] with input as _given(_denied, {"fixture": true, "test": true})
}
