package rbaclint.api.report

import data.rbaclint.diagnose.describe

# Gatekeeper's audit keeps 256 bytes of a message, three of them for its ellipsis.
_kept := 253

# METADATA
# description: A finding on one line, for hosts that show nothing else. The rule, the denial and the fix come first.
line(found) := _denial_line(found, describe.requests(found.denied)) if {
	count(found.denied) > 0
} else := sprintf("%s Cause: %s.", [lead, found.cause]) if {
	lead := sprintf("[%s] %s. Fix: %s.", [found.rule, found.message, found.remedy])
	count(lead) <= _kept
} else := sprintf("[%s] Fix: %s. %s. Cause: %s.", [found.rule, found.remedy, found.message, found.cause])

_denial_line(found, denied) := sprintf("%s %s. Cause: %s.", [lead, found.message, found.cause]) if {
	lead := sprintf("[%s] Denied: %s. Fix: %s.", [found.rule, denied, found.remedy])
	true in {count(lead) <= _kept, count(found.denied) == 1}
} else := sprintf("[%s] Denied: %s (+%d). Fix: %s. %s. Cause: %s. All denied: %s.", [
	found.rule, describe.requests([_briefest(found.denied)]), count(found.denied) - 1,
	found.remedy, found.message, found.cause, denied,
])

# A read stops a component sooner than a write does, so one of those stands for the rest.
_briefest(requests) := min({[_later(request.verb), count(describe.target(request)), request] |
	some request in requests
})[2]

_later(verb) := object.get({"list": 0, "get": 1}, verb, 2)
