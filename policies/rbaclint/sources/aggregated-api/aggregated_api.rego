# METADATA
# description: |
#   What an aggregated API server needs to delegate authentication and authorization. It is the workload behind an
#   APIService, or one whose profile says `aggregated`. A plain HTTP server can stand there too, so the needs are
#   certain only on a sign of Kubernetes' library. From kubernetes/apiserver, pkg/server/options.
package rbaclint.sources["aggregated-api"]

import data.rbaclint.authorizer
import data.rbaclint.document
import data.rbaclint.host
import data.rbaclint.need
import data.rbaclint.needs.components
import data.rbaclint.workload.containers
import data.rbaclint.workload.settings

_evidence := "delegated authentication (an aggregated API server)"

_reviews := {
	"authentication-kubeconfig": "tokenreviews.authentication.k8s.io",
	"authorization-kubeconfig": "subjectaccessreviews.authorization.k8s.io",
}

needs contains found if {
	some server in _servers
	resources := [resource | some flag, resource in _reviews; not _on(server, flag)]
	level := _review_level(server)
	some found in need.of(server, {"verbs": ["create"], "resources": resources, "level": level, "evidence": _evidence})
}

needs contains found if {
	some server in _servers
	not _on(server, "authentication-kubeconfig")
	not _on(server, "authentication-skip-lookup")
	some found in need.of(server, {
		# A server that is not built on Kubernetes' library may read it once and never watch it.
		"verbs": array.concat(["get"], [verb | server in _profiled; some verb in ["list", "watch"]]),
		"resources": ["configmaps"],
		"name": "extension-apiserver-authentication",
		"namespaces": ["kube-system"],
		"level": _lookup_level(server),
		"evidence": _evidence,
	})
}

unchecked contains need.unchecked(api, ["spec", "service"], "what its server needs", why) if {
	some api in host.judged.apiservice
	is_string(api.object.spec.service.name)
	not _service(api)
	why := "its Service is not in the input"
}

_matches := [match | some match in components.matches; components.profile(match.name).aggregated]

_profiled := [match.container | some match in _matches]

_profiled_ids := {server.owner.id | some server in _profiled}

_servers := array.concat(_profiled, [server |
	_services != []
	some workload in host.judged.workload
	_selected(workload)
	not workload.id in _profiled_ids
	every container in containers.of(workload) {
		not containers.other_identity(container)
	}
	server := containers.of(workload)[0]
])

_services := [_service(api) | some api in host.within("apiservice", "")]

_service(api) := host.find("service", object.get(reference, "namespace", api.namespace), reference.name) if {
	reference := api.object.spec.service
}

# A hook's pods often carry the labels of the whole chart, and serve nothing.
_selected(workload) if {
	not workload.kind in {"Job", "CronJob"}
	not document.hook(workload)
	pod_path := document.pod_path(workload.kind)
	labels := object.get(workload.object, array.concat(array.slice(pod_path, 0, count(pod_path) - 1), _labels), {})
	some service in _services
	service.namespace == workload.namespace
	count(service.object.spec.selector) > 0
	object.subset(labels, service.object.spec.selector)
	_listens(workload, service)
}

_labels := ["metadata", "labels"]

# A Service sends nothing to a selected pod that lacks its named port.
_listens(_, service) if [port | some port in service.object.spec.ports; is_string(port.targetPort)] == []

_listens(workload, service) if {
	some port in service.object.spec.ports
	some container in containers.of(workload)
	some declared in container.spec.ports
	port.targetPort in {object.get(declared, "name", ""), declared.containerPort}
}

_on(server, flag) if {
	some container in containers.of(server.owner)
	flag in containers.flag_names(container)
	settings.on(settings.read(container, {"switch": true, "flags": [flag]}))
}

# The API server presents a certificate. Only a caller that comes directly, as Prometheus does, has a token to review.
_review_level(server) := "likely" if {
	_may_create(server, _reviews["authorization-kubeconfig"])
	not _may_create(server, _reviews["authentication-kubeconfig"])
} else := _level(server, "system:auth-delegator")

_may_create(server, resource) if authorizer.allows(need.request_on_any(server.subject, "create", resource, ""))

_lookup_level(server) := "optional" if _on(server, "authentication-tolerate-lookup-failure")

else := _level(server, "extension-apiserver-authentication-reader")

# A binding that was meant to give the usual role shows the need, even where that binding is broken.
_level(server, role) := "required" if {
	some match in _matches
	match.container == server
	components.highest_level(server, match.name) == "required"
} else := "required" if {
	some container in containers.of(server.owner)
	some flag in containers.flag_names(container)
	regex.match(`^(secure-port|etcd-servers|(requestheader|authentication|authorization|audit-log)-.*)$`, flag)
} else := "required" if {
	some binding in authorizer.own_bindings(server.subject)
	binding.object.roleRef.name == role
} else := "likely"
