package rbaclint.rules.inputs["breaks-existing-workload_test"]

import data.rbaclint.rules.inputs["breaks-existing-workload"] as rule
import data.rbaclint.util.fixtures_test as f

_request := {"subject": f.user, "verb": "list", "group": "", "resource": "pods", "name": "", "namespace": "shop"}

_replacing(rules, level) := {
	"context": [f.account, f.role([f.rule("", "pods", "list")]), f.binding("Role", "app")],
	"objects": [f.role(rules)],
	"facts": {"broken": [{
		"workload": {"kind": "Job", "namespace": "shop", "name": "app"},
		"need": {"request": _request, "level": level, "evidence": "its cache"},
		"through": [
			{"kind": "RoleBinding", "namespace": "shop", "name": "app"},
			{"kind": "Role", "namespace": "shop", "name": "app"},
		],
	}]},
}

test_the_replaced_object_is_at_fault if {
	found := rule.findings with input as _replacing([f.rule("", "pods", "get")], "required")
	{[one.severity, one.place.kind, one.denied] | some one in found} == {["error", "Role", [_request]]}
	f.says(found, "the existing Job shop/app needs")
}

test_an_optional_need_is_a_warning if {
	f.severities(rule.findings) == ["warning"] with input as _replacing([], "optional")
}

test_a_request_that_is_still_allowed_is_no_finding if {
	rule.findings == set() with input as _replacing([f.rule("", "*", "list")], "required")
}
