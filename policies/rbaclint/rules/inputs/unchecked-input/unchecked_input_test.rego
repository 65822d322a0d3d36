package rbaclint.rules.inputs["unchecked-input_test"]

import data.rbaclint.rules.inputs["unchecked-input"] as rule
import data.rbaclint.util.fixtures_test as f

test_is_a_note if {
	listed := [
		{"input": {"kind": "Chart", "name": "c"}, "what": "a=b", "why": "nil", "source": 0},
	]
	found := rule.findings with input as {"facts": {"unchecked": listed}}
	f.severities(found) == ["note"]
	f.says(found, `could not check a=b`)
}
