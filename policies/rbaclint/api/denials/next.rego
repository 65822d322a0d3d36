package rbaclint.api.denials

import data.rbaclint.authorizer
import data.rbaclint.diagnose.describe
import data.rbaclint.host
import data.rbaclint.installer
import data.rbaclint.installer.refusals
import data.rbaclint.needs
import data.rbaclint.util.index

# The requests that will be denied once a group's are allowed.
_next(group) := {request |
	some request in union({_foreseen(group)} | {_predicted(reading) | some reading in group})
	not _identity(request) in _logged
	not authorizer.allows(request)
}

_foreseen(group) := {request |
	some reading in group
	reading.logged.kind == "forbidden"
	some request in (_following(reading.request, _client(reading)) | _installer_calls(reading.request))
}

_logged := {_identity(logged) | some logged in host.requests}

_identity(request) := [request.subject, request.verb, describe.target(request), request.namespace]

# What check predicts for the same account, from the same cause. Where a cause is told in parts, the first has it.
_predicted(reading) := {request |
	reading.logged.kind == "forbidden"
	cause := [reading.request.subject, reading.state, reading.key]
	reading.position == _first_positions[cause]
	some request in _gaps[[reading.request.subject, reading.key]]
}

_gaps := index.of({[[gap.need.request.subject, gap.miss.key], object.remove(gap.need.request, {"any_name"})] |
	some gap in needs.gaps
	gap.need.level == "required"
})

# With --installer, the rest of what the install asks of the same resource.
_installer_calls(request) := object.get(_calls_by_resource, [_resource_of(request)], set())

_calls_by_resource := index.of({[_resource_of(call.request), object.remove(call.request, {"any_name"})] |
	some call in refusals.denied
	call.phase == "install"
	not call.doubt
})

_resource_of(request) := [request.subject, request.group, request.resource, request.namespace]

# kubectl words a server-side apply as it does any patch. It is one if the object is among the manifests.
_client(reading) := "server-side-apply" if {
	reading.logged.log.client == "kubectl"
	[reading.request.name, reading.request.group] in _manifest_names
} else := "server-side-apply" if {
	reading.request.verb == "patch"
	reading.request.subject == installer.user
	installer.server_side
} else := object.get(reading.logged, ["log", "client"], "")

_manifest_names := {[doc.name, doc.group] | some doc in host.judged_by_id; not doc.object.metadata.resourceVersion}

_following(request, client) := {object.union(request, step) | some step in _steps(request, client)}

_steps(request, client) := [{"verb": "watch"}] if {
	[request.verb, client] == ["list", "informer"]
} else := [{"verb": "create"}, {"verb": "update"}] if {
	client == "helm-storage"
} else := [{"verb": "create"}] if {
	client == "server-side-apply"
	not contains(request.resource, "/")
} else := [{"verb": "list"}] if {
	request.verb == "watch"
} else := [{"verb": "get"}, {"verb": "create", "name": ""}, {"verb": "update"}] if {
	[request.group, request.resource] == ["coordination.k8s.io", "leases"]
	request.verb in {"get", "create", "update"}
} else := [{"verb": "patch", "name": ""}] if {
	[request.verb, request.resource] == ["create", "events"]
} else := []
