# METADATA
# description: |
#   What a constraint reports. Its parameters are `skipRules`, which are switched off, and `denyRules` with `mode`:
#   in the mode `deny` it reports only the certain findings of those rules, and in any other mode all the rest.
package rbaclint.hosts.gatekeeper

import data.rbaclint.api.report
import data.rbaclint.hosts.gatekeeper.host
import data.rbaclint.hosts.gatekeeper.tables

# METADATA
# description: The findings for this constraint, each with its `msg` and `details`.
violations := _findings | _notices

# METADATA
# description: The same, for a template whose tables are in the inventory.
violations_from_tables := violations if tables.present

else := _notices | {_notice("data-missing", _data_missing) | _synced; _tells("data-missing")}

_findings contains {"msg": report.line(found), "details": _details(found)} if {
	host.has_objects
	some found in report.findings
	found.severity != "note"
	not _skipped(found.rule)
	_in_reach(found)
	_refusable(found) == _denying
}

_in_reach(_) if _synced

_in_reach(found) if found.single_object

_notices := {_notice("not-synced", _unsynced) | not _synced; _tells("not-synced")}

_notice(rule, message) := {"msg": message, "details": {"rule": rule, "severity": "warning", "denied": []}}

_tells(rule) if {
	host.has_objects
	not _denying
	not _skipped(rule)
}

_data_missing := concat(" ", [
	"[data-missing] Gatekeeper's inventory lacks rbaclint's profiles and catalog, so this constraint checked nothing.",
	"Fix: apply the template's file whole, with its ClusterRoles rbaclint-data-*.",
])

_unsynced := concat(" ", [
	"[not-synced] Gatekeeper's inventory holds no RBAC object or ServiceAccount, so at most the single-object rules ran.",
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
