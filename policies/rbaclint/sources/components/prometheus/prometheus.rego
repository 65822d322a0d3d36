package rbaclint.sources.components.prometheus

import data.rbaclint.need
import data.rbaclint.needs.components
import data.rbaclint.util.text

# METADATA
# description: What each role of service discovery watches.
kinds := {
	"pod": ["pods"],
	"service": ["services"],
	"node": ["nodes"],
	"ingress": ["ingresses.networking.k8s.io"],
	"endpoints": ["endpoints", "services", "pods"],
	"endpointslice": ["endpointslices.discovery.k8s.io", "services", "pods"],
}

_scrapers := [match | some match in components.matches; match.name in {"prometheus", "promtail", "vmagent"}]

needs contains found if {
	some match in _scrapers
	config := components.yaml_object(components.config(match.container, match.name))
	some found in discovering(match.container, match.name, config)
}

# Promtail's chart keeps the configuration in a Secret. One that mounts the logs of pods finds them by discovery.
needs contains found if {
	some match in components.recognised
	match.name == "promtail"
	components.hidden(match.container, match.name)
	components.setting(match.container, match.name, "pod_logs").values == ["true"]
	some found in need.of(match.container, {
		"verbs": ["list", "watch"], "resources": ["pods"], "anywhere": true, "level": "likely",
		"evidence": sprintf("discovering targets (%s)", [components.title(match.container, match.name)]),
	})
}

unchecked contains need.unchecked(match.container.owner, match.container.path, what, why) if {
	some match in _scrapers
	not _readable(components.config(match.container, match.name))
	what := sprintf("part of what %s needs", [components.profile(match.name).title])
	why := "its configuration is not plain YAML, names further files, or finds targets as someone else"
}

# METADATA
# description: The needs of the Kubernetes service discovery in a Prometheus configuration, run by any component.
discovering(container, name, config) := {found |
	evidence := sprintf("discovering targets (%s)", [components.title(container, name)])
	some [resource, namespace] in {[resource, namespace] |
		some discovery in _discoveries(config)
		_plain(discovery)
		some resource in array.concat(kinds[discovery.role], ["nodes" | discovery.attach_metadata.node == true])
		some namespace in _namespaces(container, discovery)
	}
	some found in need.of(container, {
		"verbs": ["list", "watch"], "resources": [resource], "namespaces": [namespace],
		"level": components.highest_level(container, name), "evidence": evidence,
	})
}

_readable(file) if {
	config := components.yaml_object(file)
	object.get(config, "scrape_config_files", null) in {null, []}
	every discovery in _discoveries(config) {
		_plain(discovery)
	}
}

_discoveries(config) := {discovery |
	some jobs in [object.get(config, path, []) | some path in [["scrape_configs"], ["alerting", "alertmanagers"]]]
	some job in jobs
	some discovery in job.kubernetes_sd_configs
}

_plain(discovery) if {
	{object.get(discovery, key, "") | some key in ["api_server", "kubeconfig_file"]} - {"", null} == set()
	[name | some name in discovery.namespaces.names; text.unresolved(name)] == []
}

_namespaces(container, discovery) := named if {
	named := {name | some name in discovery.namespaces.names; is_string(name)} | {container.namespace |
		discovery.namespaces.own_namespace == true
	}
	named != set()
} else := {""}
