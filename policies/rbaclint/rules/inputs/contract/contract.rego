# METADATA
# title: Contract that does not hold
# description: |
#   A contract file given to `--needs-from` says that a subject must be allowed, or must be denied, some request, and
#   the input says otherwise. It is a warning where roles outside the input could change the answer.
# custom:
#   severity: error
#   cli_only: only the CLI reads contract files
package rbaclint.rules.inputs.contract

import data.rbaclint.api.contracts
import data.rbaclint.authorizer
import data.rbaclint.diagnose.describe
import data.rbaclint.diagnose.explain
import data.rbaclint.diagnose.misses
import data.rbaclint.document
import data.rbaclint.finding
import data.rbaclint.subjects

findings contains finding.outside(rego.metadata.chain(), _subject(clause), clause.source, object.union(explained, {
	"severity": finding.error_if([miss | some miss in group; miss.doubt] == []),
	"message": sprintf(
		"the contract says that %s must be allowed %s",
		[subjects.label(clause.user), describe.requests(denied)],
	),
	"denied": sort(denied),
	"unmet": [{"request": request, "level": "required", "evidence": "the contract"} | some request in denied],
	"about": {describe.requests({request}) | some request in denied},
})) if {
	some clause in contracts.clauses
	clause.allow
	all_misses := {object.union(misses.nearest(request), {"request": request}) |
		some request in clause.requests
		not authorizer.allows(request)
	}
	some key in {miss.key | some miss in all_misses}
	group := {miss | some miss in all_misses; miss.key == key}
	denied := {miss.request | some miss in group}
	explained := explain.misses(group, "")
}

findings contains finding.outside(rego.metadata.chain(), _subject(clause), clause.source, {
	"message": sprintf(
		"the contract says that %s must be denied %s",
		[subjects.label(clause.user), describe.requests(allowed)],
	),
	"cause": sprintf("%s grants it through %s", [document.label(grant.role), document.label(grant.binding)]),
	"remedy": "take it out of the role, or out of the contract",
	"related": [document.at(grant.role, ["rules", grant.index]), document.at(grant.binding, [])],
	"about": {describe.requests({request}) | some request in allowed},
}) if {
	some clause in contracts.clauses
	not clause.allow
	allowed := {request | some request in clause.requests; authorizer.allows(request)}
	grant := authorizer.allowing(min(allowed))[0]
}

findings contains finding.outside(rego.metadata.chain(), _subject(clause), clause.source, {
	"severity": "warning",
	"message": sprintf("cannot prove that %s is denied %s", [subjects.label(clause.user), describe.requests(open)]),
	"cause": misses.unknown_role(min(open)),
	"remedy": "pass that role with --context",
	"about": {describe.requests({request}) | some request in open},
}) if {
	some clause in contracts.clauses
	not clause.allow
	open := {request | some request in clause.requests; not authorizer.allows(request); misses.unknown_role(request)}
}

_subject(clause) := object.union(subjects.account(clause.user), {"kind": "ServiceAccount"}) if {
	subjects.account(clause.user)
} else := {"kind": "User", "name": clause.user}
