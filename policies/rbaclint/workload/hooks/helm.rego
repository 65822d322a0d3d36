package rbaclint.workload.hooks

import data.rbaclint.document

# For each event, the events that are sure to have come before it.
_earlier_events := {
	"pre-install": set(),
	"release": {"pre-install", "post-install"},
	"post-install": {"pre-install"},
	"test": {"pre-install", "post-install"},
	"pre-upgrade": {"pre-install", "post-install"},
	"post-upgrade": {"pre-install", "post-install", "pre-upgrade"},
	"pre-rollback": {"pre-install", "post-install", "pre-upgrade"},
	"post-rollback": {"pre-install", "post-install", "pre-upgrade", "pre-rollback"},
	"pre-delete": {"pre-install", "post-install"},
	"post-delete": {"pre-install", "post-install", "pre-delete"},
}

# One unknown event makes Helm skip the whole object.
_events(doc) := _parsed_events(document.annotation_items(doc, _helm))

_parsed_events(items) := events if {
	events := {replace(lower(event), "test-success", "test") | some event in items}
	events - (object.keys(_earlier_events) - {"release"}) == set()
} else := set()

_weight(doc) := weight if weight := _number(doc, "helm.sh/hook-weight")

else := 0

_rank(doc) := [_weight(doc), doc.name]

_deleted_after_event(doc) if "hook-succeeded" in document.annotation_items(doc, "helm.sh/hook-delete-policy")

_present_for_helm(doc, _, event) if {
	not document.annotation(doc, _helm)
	not event in {"pre-install", "post-delete"}
}

_present_for_helm(doc, _, "post-delete") if {
	not document.annotation(doc, _helm)
	document.annotation(doc, "helm.sh/resource-policy") == "keep"
}

# Hooks of one event run by weight and then by name; between equal names, accounts and RBAC come before pods.
_present_for_helm(doc, workload, event) if {
	event in _events(doc)
	_rank(doc) <= _rank(workload)
}

_present_for_helm(doc, _, event) if {
	_events(doc) & _earlier_events[event] != set()
	not _deleted_after_event(doc)
}

# Helm goes on at once after a hook of another kind, whose pods are retried until the rest has arrived.
_present_for_helm(doc, workload, event) if {
	event != "release"
	not _helm_waits_for(workload)
	_arrives_soon(doc, event)
}

_helm_waits_for(workload) := workload.kind in {"Job", "Pod"}

_arrives_soon(doc, event) if event in _events(doc)

_arrives_soon(doc, "pre-install") if not document.annotation(doc, _helm)

_arrives_soon(doc, event) if replace(event, "pre-", "post-") in _events(doc)

_helm_absence(doc, workload, event) := sprintf("Helm %s", [_ordinary_absence[event]]) if {
	not document.annotation(doc, _helm)
} else := sprintf("hooks run by weight and then by name, and %s (weight %d) comes after %q (weight %d)", [
	document.label(doc), _weight(doc), workload.name, _weight(workload),
]) if {
	event in _events(doc)
} else := sprintf("the hook-succeeded policy deletes %s once its own event is over", [document.label(doc)]) if {
	_events(doc) & _earlier_events[event] != set()
} else := sprintf("Helm creates %s only for the hook %q", [document.label(doc), document.annotation(doc, _helm)])

_ordinary_absence := {
	"pre-install": "creates ordinary objects only after the pre-install hooks",
	"post-delete": "deletes ordinary objects before the post-delete hooks",
}
