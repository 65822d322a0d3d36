package rbaclint.api.report_test

import data.rbaclint.api.report

_many := [{"verb": verb, "group": "widgets.example.com", "resource": sprintf("kind%d", [n]), "namespace": ""} |
	some verb in ["create", "list"]
	some n in numbers.range(1, 9)
]

_plain := {"rule": "r", "message": "m", "cause": "c", "remedy": "fix it", "denied": []}

test_a_long_denial_leaves_room_for_the_fix if {
	line := report.line(object.union(_plain, {"denied": _many}))
	startswith(line, "[r] Denied: list on kind1.widgets.example.com at the cluster scope (+17). Fix: fix it. m.")
	contains(line, "All denied: create, list on kind1")
}

test_a_long_message_follows_the_fix if {
	report.line(_plain) == "[r] m. Fix: fix it. Cause: c."
	startswith(report.line(object.union(_plain, {"message": sprintf("%250s", ["m"])})), "[r] Fix: fix it.")
}
