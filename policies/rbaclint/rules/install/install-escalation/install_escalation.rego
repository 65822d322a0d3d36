# METADATA
# title: Role or binding that the installer may not grant
# description: |
#   The API server lets an account write a role only if it holds all of the role's rules, or has `escalate`. It lets
#   it write a binding only if it holds the rules of a role that exists by then, or has `bind`. Otherwise it answers
#   "attempting to grant RBAC permissions not currently held", or 404 for a binding that comes before its role.
#   It is a warning where only a later upgrade would be refused, or where the account's rights are not all in the input.
# custom:
#   severity: error
#   not_in_gatekeeper: it needs a whole install, and admission sees one object at a time
package rbaclint.rules.install["install-escalation"]

import data.rbaclint.authorizer.roles
import data.rbaclint.diagnose.describe
import data.rbaclint.document
import data.rbaclint.finding
import data.rbaclint.installer
import data.rbaclint.installer.objects
import data.rbaclint.installer.refusals
import data.rbaclint.installer.repair
import data.rbaclint.installer.words
import data.rbaclint.util.index

findings contains words.on(rego.metadata.chain(), id, _path(doc, refusal), object.union(repair.for_escalation(id), {
	"severity": finding.error_if([refusal.phase, doubts] == ["install", []]),
	"message": sprintf("%s %s %s: %s", [installer.label, _verb(refusal), document.label(doc), _summaries[refusal.reason]]),
	"cause": concat("; ", array.concat([_cause(refusal.reason, doc)], doubts)),
	"remedy": _remedy(refusal.reason, doc, refusal),
	"denied": sort(denied),
	"about": words.about(denied),
	"related": [document.at(role, []) | doc.class == "binding"; role := roles.of(doc)],
})) if {
	words.judged
	some id, found in index.of({[refusal.id, [refusal.time, refusal]] | some refusal in refusals.escalations})
	refusal := min(found)[1]
	doc := objects.sent[id]
	doubts := [doubt | doubt := refusal.doubt]
	denied := _denied(refusal)
}

_denied(refusal) := {refusal.instead} if refusal.missing == set()

else := {words.shown(permission) | some permission in refusal.missing}

_path(doc, refusal) := ["roleRef"] if doc.class == "binding"

else := ["aggregationRule"] if refusal.reason == "aggregation"

else := ["rules"]

_verb(refusal) := "cannot later upgrade" if refusal.phase != "install"

else := "may be unable to install" if refusal.doubt

else := "cannot install"

_summaries := {
	"not-held": "it grants permissions that the account does not hold",
	"aggregation": "an aggregationRule takes cluster-admin privileges",
	"too-early": "its role does not exist yet",
	"no-role": "its role was not found",
}

_cause("not-held", doc) := sprintf("escalation prevention: whoever writes a role must hold all of its rules %s", [
	describe.scope(doc.namespace),
]) if {
	doc.class == "role"
} else := sprintf("escalation prevention: whoever binds %s must hold all of its rules %s, or have bind on it", [
	repair.role_label(doc), describe.scope(doc.namespace),
])

_cause("aggregation", _) := "escalation prevention: an aggregated role can come to hold any permission"

_cause("too-early", doc) := sprintf("the server looks for %s to check its rules, and answers 404 since %s %s", [
	repair.role_label(doc), installer.tool, _order,
])

_cause("no-role", doc) := sprintf("the server looks for %s to check its rules, and answers 404 if it is not there", [
	repair.role_label(doc),
])

default _order := "has not written it by then"

_order := "tries the binding in a dry run before it writes the role" if installer.settings["with"] == "flux"

_remedy("not-held", doc, refusal) := sprintf("grant the account these permissions %s, or remove them from the role", [
	describe.scope(doc.namespace),
]) if {
	repair.by_holding(refusal)
} else := sprintf("%s, or else these permissions", [_bind(doc)])

_remedy("aggregation", _, _) := "have an administrator apply this role, or grant the account escalate on clusterroles"

_remedy("too-early", doc, _) := _bind(doc) if installer.settings["with"] == "flux"

else := sprintf("put %s before this binding, or %s", [repair.role_label(doc), _bind(doc)])

_remedy("no-role", doc, _) := sprintf("create %s first, or %s", [repair.role_label(doc), _bind(doc)])

_bind(doc) := sprintf("grant the account bind on %s", [repair.role_label(doc)])
