package rbaclint.installer.objects

import data.rbaclint.authorizer.escalation
import data.rbaclint.subjects

# METADATA
# description: Whether writing a document is sure to change the version that exists. A write that changes nothing
#   is not sent by a client-side apply, and is not checked for escalation.
# scope: document
changes(doc, existing) if {
	not existing.implied
	some field in ["labels", "annotations"]
	some key, value in doc.object.metadata[field]
	object.get(existing.object, ["metadata", field, key], null) != value
}

changes(doc, existing) if {
	doc.class == "role"
	_selectors(doc) != _selectors(existing)
}

changes(doc, existing) if {
	doc.class == "role"
	not escalation.aggregates(doc)
	_rules(doc) != _rules(existing)
}

changes(doc, existing) if {
	doc.class == "binding"
	_wiring(doc) != _wiring(existing)
}

changes(doc, existing) if {
	not doc.class in {"role", "binding"}
	not existing.implied
	walk(object.remove(doc.object, {"apiVersion", "metadata", "status", "stringData"}), [path, value])
	_kept_as_written(path, value)
	object.get(existing.object, path, null) != value
}

_selectors(role) := [selector | some selector in role.object.aggregationRule.clusterRoleSelectors]

_rules(role) := [escalation.parts(rule) | some rule in role.object.rules]

_wiring(binding) := [
	subjects.role_key(binding),
	[subjects.key(subject, binding.namespace) | some subject in binding.object.subjects],
]

# The server drops empty values and respells quantities, and others may add to a list.
_kept_as_written(path, value) if {
	type_name(value) in {"string", "number", "boolean"}
	not value in {"", 0, false}
	{step | some step in path} & {"resources", "hard", "limits", "capacity", "sizeLimit", "env", "volumes"} == set()
}
