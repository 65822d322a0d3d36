package rbaclint.sources.reference

import data.rbaclint.catalog
import data.rbaclint.diagnose.diagnosis
import data.rbaclint.host
import data.rbaclint.util.text

# METADATA
# description: What a marker has `written` that matches no request, `why`, and the `remedy`.
dead contains object.union(object.filter(marker, {"origin", "source"}), fault) if {
	some marker in host.facts.reference.rules
	some fault in union({_group_faults(marker.rule), _resource_faults(marker.rule), _verb_faults(marker.rule)})
}

_group_faults(rule) := {_fault(written, "a group is written without a version", sprintf("write %q", [meant])) |
	some written in rule.apiGroups
	meant := diagnosis.meant_group(written)
	meant != written
}

_resource_faults(rule) := {_fault(written, _reasons[fault.kind], _respelling(fault)) |
	some written in rule.resources
	fault := diagnosis.resource({diagnosis.meant_group(group) | some group in rule.apiGroups}, written)
}

_verb_faults(rule) := {_fault(written, "no request carries that verb", remedy) |
	count(rule.resources) > 0
	some written in rule.verbs
	meant := diagnosis.verb(written).meant
	remedy := concat(" ", ["write", text.joined({true: catalog.standard_verbs, false: meant}[meant == []])])
}

_fault(written, why, remedy) := {"written": text.quoted(written), "why": why, "remedy": remedy}

_reasons := {
	"wildcard": "RBAC expands a star only as a whole entry, or before a subresource",
	"moved": "Kubernetes no longer serves it in that group",
	"removed": "Kubernetes no longer serves it",
	"misspelt": "a rule matches only a resource's lower-case plural",
	"wrong-group": "that group does not serve it",
	"no-such": "that group has no such resource",
}

_respelling(fault) := sprintf("write groups=%q,resources=%s", [fault.group, fault.resource]) if fault.group

else := "correct it or take it out"
