package rbaclint.rules.inputs["unread-value_test"]

import data.rbaclint.rules.inputs["unread-value"] as rule
import data.rbaclint.util.fixtures_test as f

test_suggests_the_key if {
	listed := [
		{
			"chart": {"kind": "Chart", "name": "c"},
			"key": "a", "nearest": "b", "origin": "-f", "source": 0,
		},
	]
	found := rule.findings with input as {"facts": {"unread_values": listed}}
	f.severities(found) == ["warning"]
	f.says(found, `did you mean b?`)
}
