# METADATA
# description: Every rule's findings, with the user's severities and suppressions applied.
package rbaclint.api.report

import data.rbaclint.diagnose.repository
import data.rbaclint.document
import data.rbaclint.host
import data.rbaclint.rules
import data.rbaclint.util.index

# METADATA
# description: The findings to show.
findings contains object.union(found, {"severity": _severity(found)}) if {
	some found in _all
	not _suppressed(found)
}

# METADATA
# description: The findings that an annotation, the config or the baseline hides.
suppressed contains found if {
	some found in _all
	_suppressed(found)
}

_all contains _weighed(found) if {
	of_one_rule := rules[_][_].findings
	some found in of_one_rule
	not _kubernetes_own(found.place.id)
	not repository.refuted(found)
}

_weighed(found) := weighed if weighed := repository.weighed(found)

else := found

# The API server puts its own roles and bindings back as they were, so nobody can act on a finding there.
_kubernetes_own(id) if {
	doc := host.judged_by_id[id]
	doc.object.metadata.labels["kubernetes.io/bootstrapping"] == "rbac-defaults"
	document.stored(doc)
}

_severity(found) := chosen if chosen := host.config.severities[found.rule]

else := found.severity

_suppressed(found) if _severity(found) == "off"

_suppressed(found) if found.rule in document.annotation_items(host.judged_by_id[found.place.id], "rbaclint/ignore")

_suppressed(found) if {
	some ignore in host.config.ignore
	ignore.rule == found.rule
	every field in ["kind", "namespace", "name"] {
		glob.match(object.get(ignore, field, "*"), null, found.place[field])
	}
}

# A finding that has shrunk stays accepted; one that has grown, or grown more severe, is new.
_suppressed(found) if {
	some accepted in _baseline[[found.rule, found.place.kind, found.place.namespace, found.place.name]]
	accepted.severity in {"error", _severity(found)}
	found.about - {word | some word in accepted.about} == set()
}

_baseline := index.of(_baseline_rows)

_baseline_rows contains [[entry.rule, entry.kind, entry.namespace, entry.name], entry] if {
	some entry in host.config.baseline
}
