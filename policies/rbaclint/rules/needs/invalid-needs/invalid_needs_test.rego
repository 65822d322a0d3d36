package rbaclint.rules.needs["invalid-needs_test"]

import data.rbaclint.rules.needs["invalid-needs"] as rule
import data.rbaclint.util.fixtures_test as f

test_verb if {
	found := rule.findings with input as f.given([f.declaring("lsit pods")])
	f.severities(found) == ["warning"]
	f.says(found, `did you mean "list"`)
}

test_resource if {
	found := rule.findings with input as f.given([f.declaring("get podz")])
	f.says(found, `did you mean "pods"`)
}

test_grammar if {
	found := rule.findings with input as f.given([f.declaring("get pods everywhere")])
	f.says(found, `is not a need`)
}

test_every_form if {
	listed := [
		f.declaring("get, list deploy,svc named a in x,y optional; get /metrics # why"),
	]
	found := rule.findings with input as f.given(listed)
	found == set()
}
