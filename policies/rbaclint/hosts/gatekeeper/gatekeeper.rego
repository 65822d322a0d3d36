# METADATA
# description: |
#   What a constraint reports. Its parameters are `skipRules`, which are switched off, and `denyRules` with `mode`:
#   in the mode `deny` it reports only the firm findings of those rules, and in any other mode all the rest.
package rbaclint.hosts.gatekeeper

import data.rbaclint.api.report
import data.rbaclint.hosts.gatekeeper.host

# METADATA
# scope: document
# description: The findings for this constraint, each with its `msg` and `details`.
violations contains {"msg": report.line(found), "details": _details(found)} if {
	host.has_objects
	some found in report.findings
	found.severity != "note"
	not _skipped(found.rule)
	true in {found.single_object, _synced}
	_refusable(found) == _denying
}

violations contains {"msg": _unsynced, "details": {"rule": "not-synced", "severity": "warning", "denied": []}} if {
	host.has_objects
	not _synced
	not _denying
	not _skipped("not-synced")
}

_unsynced := concat(" ", [
	"[not-synced] Gatekeeper's inventory holds no RBAC object or ServiceAccount, so only single-object rules ran.",
	"Fix: apply rbaclint's SyncSet, or give gator the roles and bindings too.",
])

default _synced := false

_synced if host.synced

default _denying := false

_denying if input.parameters.mode == "deny"

_skipped(rule) if rule in input.parameters.skipRules

_refusable(found) if {
	found.rule in input.parameters.denyRules
	not found.provisional
} else := false

_details(found) := {
	"rule": found.rule,
	"severity": found.severity,
	"object": object.filter(found.place, {"kind", "namespace", "name"}),
	"denied": found.denied,
}
