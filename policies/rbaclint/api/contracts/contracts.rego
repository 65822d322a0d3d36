# METADATA
# description: The lines of the contract files that the CLI read.
package rbaclint.api.contracts

import data.rbaclint.api.identities
import data.rbaclint.catalog
import data.rbaclint.host
import data.rbaclint.need
import data.rbaclint.subjects

# METADATA
# description: Each line's `user`, its `requests`, whether they must be allowed (`allow`), and its `source`.
clauses contains {"user": user, "requests": requests, "allow": line.allow, "source": line.source} if {
	some line in host.facts.contracts
	_problems(line) == set()
	user := identities.user(line.subject)
	home := {"id": -1, "namespace": _home(user)}
	spec := object.union(need.parse_line(line.text).spec, {"subject": user})
	requests := {found.request | some found in need.of_document(home, spec)}
}

_home(user) := subjects.account(user).namespace if subjects.account(user)

else := ""

# METADATA
# description: What keeps a line from meaning anything. A mistyped denial would hold for ever, so each stops the run.
problems contains {"source": line.source, "problem": problem} if {
	some line in host.facts.contracts
	some problem in _problems(line)
}

_problems(line) := union({
	{problem | problem := identities.problem(line.subject)},
	{problem | problem := need.parse_line(line.text).problem},
	{sprintf("%q is not a known resource; if it is a CRD, pass that with --context", [spelling]) |
		some spelling in need.parse_line(line.text).spec.resources
		parsed := catalog.parse(spelling)
		not catalog.serves(parsed.group, parsed.resource)
	},
})
