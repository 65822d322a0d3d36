package rbaclint.hosts.gatekeeper.host

import data.rbaclint.document
import data.rbaclint.hosts.gatekeeper.tables
import data.rbaclint.util.text

_unplaced := document.new("", input.review.object, text.or_empty(object.get(input.review, "namespace", "")))

_placed := _unplaced if _unplaced.namespace != ""

else := document.new("", input.review.object, install_namespace) if _namespaced(_unplaced)

else := _unplaced

_namespaced(doc) if document.new("", doc.object, "anywhere").namespace != ""

_reviewed_id := concat("/", [_placed.kind, _placed.namespace, _placed.name])

_judged := [object.union(_placed, {"id": _reviewed_id}) | not _exempt]

_exempt if input.review.operation == "DELETE"

# Refusing the removal of a finalizer would leave the object stuck.
_exempt if text.or_empty(input.review.object.metadata.deletionTimestamp) != ""

_exempt if tables.is_part(input.review.object)

_exempt if _controlled(input.review.object)

# The aggregation controller copies in other roles' rules, which are judged where they are written.
_exempt if {
	document.stored(_unplaced)
	_unplaced.kind == "ClusterRole"
	is_object(input.review.object.aggregationRule)
}

# The API server writes its own roles and bindings anew whenever it starts.
_exempt if {
	document.stored(_unplaced)
	input.review.object.metadata.labels["kubernetes.io/bootstrapping"] == "rbac-defaults"
	document.annotation(_unplaced, "rbac.authorization.kubernetes.io/autoupdate") == "true"
}

_controlled(obj) if {
	obj.kind in {"Pod", "ReplicaSet", "ReplicationController", "Job"}
	some owner in obj.metadata.ownerReferences
	owner.controller == true
}
