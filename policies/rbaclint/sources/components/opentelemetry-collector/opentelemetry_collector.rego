package rbaclint.sources.components["opentelemetry-collector"]

import data.rbaclint.need
import data.rbaclint.needs.components
import data.rbaclint.sources.components.prometheus
import data.rbaclint.util.text
import data.rbaclint.util.versions
import data.rbaclint.workload.containers

_name := "opentelemetry-collector"

needs contains found if {
	some container in components.running(_name)
	some processor in _enrichers(container)
	namespace := _namespace(container, processor)
	some [resource, level] in _watched(container, processor)
	some found in need.of(container, {
		"verbs": ["list", "watch"], "resources": [resource], "namespaces": [namespace], "level": level,
		"evidence": sprintf("its k8sattributes processor (%s)", [components.title(container, _name)]),
		"narrow": "set the processor's filter.namespace to %s",
	})
}

# The cluster's UID is that of kube-system, which it selects by name.
needs contains found if {
	some container in components.running(_name)
	some processor in _enrichers(container)
	"k8s.cluster.uid" in processor.extract.metadata
	not _reads_metadata_of(processor, "namespace")
	some found in need.of(container, {
		"verbs": ["list", "watch"], "resources": ["namespaces"], "name": "kube-system",
		"level": components.highest_level(container, _name),
		"evidence": sprintf("its k8sattributes processor (%s)", [components.title(container, _name)]),
	})
}

needs contains found if {
	some container in components.running(_name)
	some receiver in _in_pipelines(container, "receivers", `^prometheus(/|$)`)
	not receiver.target_allocator
	some found in prometheus.discovering(container, _name, receiver.config)
}

unchecked contains need.unchecked(container.owner, container.path, "what its k8sattributes processor needs", why) if {
	some container in components.running(_name)
	not _readable(container)
	why := "its configuration is not plain YAML, or its namespace is set at run time"
}

_readable(container) if {
	components.yaml_object(components.config(container, _name))
	every processor in _enrichers(container) {
		_namespace(container, processor)
	}
}

_in_pipelines(container, section, pattern) := [_or_empty(settings) |
	config := components.yaml_object(components.config(container, _name))
	some id, settings in config[section]
	regex.match(pattern, id)
	[true | some pipeline in config.service.pipelines; id in pipeline[section]] != []
]

_or_empty(settings) := settings if is_object(settings)

else := {}

_enrichers(container) := [processor |
	some processor in _in_pipelines(container, "processors", `^k8s_?attributes(/|$)`)
	object.get(processor, "passthrough", false) == false
	object.get(processor, "auth_type", "serviceAccount") == "serviceAccount"
]

_namespace(container, processor) := written if {
	written := text.or_empty(object.get(processor, ["filter", "namespace"], ""))
	not text.unresolved(written)
} else := value if {
	[[_, variable]] := regex.find_all_string_submatch_n(`^\$\{(?:env:)?(\w+)\}$`, processor.filter.namespace, 1)
	value := containers.env(container, variable).value
	not text.unresolved(value)
}

_watched(container, processor) := union({
	{["pods", level]},
	{["namespaces", level] | _reads_metadata_of(processor, "namespace")},
	{["nodes", level] | _reads_metadata_of(processor, "node")},
	{["nodes", level] | "k8s.node.uid" in processor.extract.metadata},
	{["replicasets.apps", "likely"] |
		"k8s.deployment.name" in object.get(processor, ["extract", "metadata"], ["k8s.deployment.name"])
		versions.within(components.tag(container, _name), {"since": "0.80.0"})
		_looks_up_deployments(container, processor)
	},
}) if {
	level := components.highest_level(container, _name)
}

# It can take a Deployment's name from its ReplicaSet's. That became the default between 0.151 and 0.156.
_looks_up_deployments(_, processor) if processor.extract.deployment_name_from_replicaset == false

_looks_up_deployments(container, processor) if {
	not processor.extract.deployment_name_from_replicaset
	versions.within(components.tag(container, _name), {"before": "0.152.0"})
}

_reads_metadata_of(processor, kind) if {
	some field in ["labels", "annotations"]
	some rule in processor.extract[field]
	rule.from == kind
}
