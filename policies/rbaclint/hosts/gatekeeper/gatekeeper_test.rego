package rbaclint.hosts.gatekeeper_test

import data.rbaclint.api.report
import data.rbaclint.hosts.gatekeeper
import data.rbaclint.util.fixtures_test as f

_finding(rule, fields) := object.union(
	{
		"rule": rule, "severity": "warning", "single_object": false, "provisional": false, "denied": [],
		"message": "m", "cause": "c", "remedy": "r", "place": {"id": 0, "kind": "Role", "namespace": "shop", "name": "app"},
	},
	fields,
)

_findings := {
	_finding("single", {"single_object": true}),
	_finding("certain", {}),
	_finding("early", {"provisional": true}),
	_finding("remark", {"severity": "note"}),
}

_synced := {"namespace": {"shop": {"v1": {"ServiceAccount": {"app": f.account}}}}}

_reported(parameters, stock) := {found.details.rule | some found in violations} if {
	given := {"review": {"object": f.role([])}, "parameters": parameters}

	# regal ignore:with-outside-test-context
	violations := gatekeeper.violations with input as given with data.inventory as stock with report.findings as _findings
}

test_all_but_notes_are_shown if _reported({}, _synced) == {"single", "certain", "early"}

test_skip_rules if _reported({"skipRules": ["certain", "early"]}, _synced) == {"single"}

test_each_finding_denies_or_warns_and_provisional_ones_warn if {
	_reported({"mode": "deny", "denyRules": ["certain", "early"]}, _synced) == {"certain"}
	_reported({"mode": "warn", "denyRules": ["certain", "early"]}, _synced) == {"single", "early"}
}

test_not_synced if {
	_reported({}, {}) == {"single", "not-synced"}
	_reported({"skipRules": ["not-synced"]}, {}) == {"single"}
	_reported({"mode": "deny", "denyRules": ["single", "certain"]}, {}) == {"single"}
}
