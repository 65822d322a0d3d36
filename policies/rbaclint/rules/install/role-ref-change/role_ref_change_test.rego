package rbaclint.rules.install["role-ref-change_test"]

import data.rbaclint.rules.install["role-ref-change"] as rule
import data.rbaclint.util.fixtures_test as fixtures

_view := fixtures.binding("ClusterRole", "view")

_edit := fixtures.binding("ClusterRole", "edit")

test_another_role_is_refused if {
	findings := rule.findings with input as {"objects": [_edit], "context": [_view]}
	fixtures.severities(findings) == ["error"]
	fixtures.says(findings, "exists and refers to ClusterRole view")
}

test_what_is_left_alone[name] if {
	some name, binding in {
		"the same role": fixtures.with_subject(_view, "shop", "other"),
		"another binding": fixtures.renamed(_edit, "other"),
		"a hook": fixtures.annotated(_edit, {"helm.sh/hook": "pre-upgrade"}),
		"forced by Flux": fixtures.annotated(_edit, {"kustomize.toolkit.fluxcd.io/force": "enabled"}),
	}
	rule.findings == set() with input as {"objects": [binding], "context": [_view]}
}
