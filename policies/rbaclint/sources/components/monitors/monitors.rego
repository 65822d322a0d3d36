# METADATA
# description: |
#   A Prometheus that its operator runs must discover the targets of each monitor that it selects. From
#   prometheus-operator/prometheus-operator 0.50.0 and 0.93.0, pkg/prometheus.
# custom:
#   cli_only: It joins a Prometheus to its monitors.
package rbaclint.sources.components.monitors

import data.rbaclint.authorizer
import data.rbaclint.document
import data.rbaclint.host
import data.rbaclint.need
import data.rbaclint.sources.components.prometheus
import data.rbaclint.subjects
import data.rbaclint.util.index
import data.rbaclint.util.selectors
import data.rbaclint.util.text

_group := "monitoring.coreos.com"

_monitor_kinds := {
	"ServiceMonitor": {"field": "serviceMonitor", "endpoints": "endpoints"},
	"PodMonitor": {"field": "podMonitor", "endpoints": "podMetricsEndpoints"},
}

# The operator may be kept to other namespaces, or may refuse a monitor, so no need is certain.
needs contains found if {
	some server in _servers
	_is_bound(server)
	some [role, namespace], labels in _discoveries(server)
	some found in need.of_document(server, {
		"subject": _subject(server),
		"path": ["spec", "serviceAccountName"],
		"verbs": ["list", "watch"],
		"resources": prometheus.kinds[role],
		"namespaces": [namespace],
		"level": "likely",
		"evidence": sprintf("discovering the targets of %s", [min(labels)]),
	})
}

unchecked contains need.unchecked(server, ["spec"], "what it needs to discover its targets", why) if {
	some server in _servers
	not _is_bound(server)
	why := "no binding in the input names its account"
}

_servers := [doc |
	some doc in host.judged.custom
	doc.group == _group
	doc.kind in {"Prometheus", "PrometheusAgent"}
	is_object(doc.object.spec)
	not is_object(object.get(doc.object.spec, "apiserverConfig", null))
	not doc.object.spec.mode == "DaemonSet"
]

_subject(server) := subjects.user(server.namespace, name) if {
	name := text.or_empty(server.object.spec.serviceAccountName)
	name != ""
} else := subjects.user(server.namespace, "default")

_is_bound(server) if authorizer.own_bindings(_subject(server)) != []

_monitors := [doc |
	some doc in host.install.custom
	doc.group == _group
	doc.object.spec[_monitor_kinds[doc.kind].endpoints][0]
]

_discoveries(server) := index.of({[[_role(server, monitor), namespace], document.label(monitor)] |
	some monitor in _monitors
	_selects(server, monitor)
	some namespace in _target_namespaces(server, monitor)
})

# Without a selector it takes no monitor.
_selects(server, monitor) if {
	field := _monitor_kinds[monitor.kind].field
	selector := server.object.spec[concat("", [field, "Selector"])]
	is_object(selector)
	selectors.selects(selector, object.get(monitor.object, ["metadata", "labels"], {}))
	_looks_in(server, object.get(server.object.spec, concat("", [field, "NamespaceSelector"]), null), monitor.namespace)
}

_looks_in(server, null, namespace) if server.namespace == namespace

# A namespace's other labels are not known.
_looks_in(_, selector, namespace) if {
	is_object(selector)
	labels := {"kubernetes.io/metadata.name": namespace}
	{expression.key | some expression in selector.matchExpressions} - object.keys(labels) == set()
	selectors.selects(selector, labels)
}

_role(server, monitor) := "pod" if monitor.kind == "PodMonitor"

else := "endpointslice" if {
	written := [doc.object.spec.serviceDiscoveryRole | some doc in [monitor, server]]
	written[0] == "EndpointSlice"
} else := "endpoints"

_target_namespaces(server, monitor) := {monitor.namespace} if {
	server.object.spec.ignoreNamespaceSelectors == true
} else := {""} if {
	monitor.object.spec.namespaceSelector.any == true
} else := named if {
	named := {name | some name in monitor.object.spec.namespaceSelector.matchNames; is_string(name)}
	named != set()
} else := {monitor.namespace}
