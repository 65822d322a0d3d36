package rbaclint.rules.needs["list-without-watch_test"]

import data.rbaclint.rules.needs["list-without-watch"] as rule
import data.rbaclint.util.fixtures_test as f

test_known_watch if {
	found := rule.findings with input as f.granted([f.rule("", "pods", "list")], [f.declaring("list,watch pods")])
	f.severities(found) == ["error", "note"]
}

test_shape_alone if {
	found := rule.findings with input as f.given([f.role([f.rule("", "pods", "list")])])
	f.severities(found) == ["note"]
}

test_watch_in_another_rule if {
	listed := [
		f.role([f.rule("", "pods", "list"), f.rule("", "pods", "watch")]),
	]
	found := rule.findings with input as f.given(listed)
	found == set()
}
