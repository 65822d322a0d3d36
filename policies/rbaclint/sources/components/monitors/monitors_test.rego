package rbaclint.sources.components.monitors_test

import data.rbaclint.sources.components.monitors
import data.rbaclint.util.fixtures_test as f

_custom(kind, namespace, spec) := {
	"apiVersion": "monitoring.coreos.com/v1",
	"kind": kind,
	"metadata": {"name": "app", "namespace": namespace, "labels": {"team": "shop"}},
	"spec": spec,
}

_server(spec) := _custom("Prometheus", "shop", object.union({"serviceAccountName": "app"}, spec))

_service_monitor(spec) := _custom("ServiceMonitor", "billing", object.union({"endpoints": [{"port": "web"}]}, spec))

_watched(needs) := {[need.request.resource, need.request.namespace] | some need in needs}

_everything := {"serviceMonitorSelector": {}, "serviceMonitorNamespaceSelector": {}}

_in(namespace) := {[resource, namespace] | some resource in ["endpoints", "services", "pods"]}

_by_name := {"matchLabels": {"kubernetes.io/metadata.name": "billing"}}

_by_other_label := {"matchExpressions": [{"key": "hidden", "operator": "DoesNotExist"}]}

test_which_monitors_are_selected[name] if {
	some name, [spec, wanted] in {
		"all": [{}, _in("billing")],
		"by label": [{"serviceMonitorSelector": {"matchLabels": {"team": "shop"}}}, _in("billing")],
		"another label": [{"serviceMonitorSelector": {"matchLabels": {"team": "other"}}}, set()],
		"no selector": [{"serviceMonitorSelector": null}, set()],
		"its own namespace": [{"serviceMonitorNamespaceSelector": null}, set()],
		"a namespace by name": [{"serviceMonitorNamespaceSelector": _by_name}, _in("billing")],
		"a namespace by unseen labels": [{"serviceMonitorNamespaceSelector": _by_other_label}, set()],
		"another cluster": [{"apiserverConfig": {"host": "other"}}, set()],
	}
	needs := monitors.needs with input as f.granted([], [_server(object.union(_everything, spec)), _service_monitor({})])
	_watched(needs) == wanted
}

_slices := {["endpointslices", "billing"], ["services", "billing"], ["pods", "billing"]}

test_where_targets_are_found[name] if {
	some name, [server, monitor, wanted] in {
		"named namespaces": [{}, {"namespaceSelector": {"matchNames": ["till"]}}, _in("till")],
		"any namespace": [{}, {"namespaceSelector": {"any": true}}, _in("")],
		"selectors ignored": [{"ignoreNamespaceSelectors": true}, {"namespaceSelector": {"any": true}}, _in("billing")],
		"slices": [{"serviceDiscoveryRole": "EndpointSlice"}, {}, _slices],
		"its own role": [{"serviceDiscoveryRole": "EndpointSlice"}, {"serviceDiscoveryRole": "Endpoints"}, _in("billing")],
		"no endpoint": [{}, {"endpoints": []}, set()],
	}
	given := f.granted([], [_server(object.union(_everything, server)), _service_monitor(monitor)])
	needs := monitors.needs with input as given
	_watched(needs) == wanted
}

test_a_pod_monitor_needs_only_pods if {
	monitor := _custom("PodMonitor", "shop", {"podMetricsEndpoints": [{"port": "web"}]})
	needs := monitors.needs with input as f.granted([], [_server({"podMonitorSelector": {}}), monitor])
	_watched(needs) == {["pods", "shop"]}
}

test_an_account_without_bindings_is_unchecked if {
	given := f.given([_server(_everything), _service_monitor({})])
	monitors.needs == set() with input as given
	count(monitors.unchecked) == 1 with input as given
}
