package rbaclint.workload.containers

import data.rbaclint.host
import data.rbaclint.util.text

# METADATA
# description: |
#   A variable's `value` and `path`; undefined where the manifests do not set it. A value that only run time gives
#   reads `$(NAME)`, which `text.unresolved` knows.
env(container, name) := object.union(found, {"value": _expanded(container, found.value)}) if {
	found := _raw_env(container, name)
}

# METADATA
# description: The names of the variables that the manifests may set.
env_names(container) := {entry.name | some entry in container.spec.env} | {name |
	some source in container.spec.envFrom
	some key, _ in _config_map_data(container, source)
	name := concat("", [text.or_empty(object.get(source, "prefix", "")), key])
}

# METADATA
# description: Whether envFrom may set variables that the input does not show.
env_is_open(container) if {
	some source in container.spec.envFrom
	not _config_map_data(container, source)
}

_config_map_data(container, source) := object.get(config_map.object, "data", {}) if {
	config_map := host.find("configmap", container.namespace, source.configMapRef.name)
}

_raw_env(container, name) := {"value": value, "path": array.concat(container.path, ["env", index])} if {
	index := max({index | some index, entry in container.spec.env; entry.name == name})
	value := _env_value(container, container.spec.env[index])
} else := found[count(found) - 1] if {
	found := [{"value": value, "path": array.concat(container.path, ["envFrom", index])} |
		some index, source in container.spec.envFrom
		prefix := text.or_empty(object.get(source, "prefix", ""))
		startswith(name, prefix)
		value := _as_text(_config_map_data(container, source)[trim_prefix(name, prefix)])
	]
}

_env_value(container, entry) := _as_text(object.get(entry, "value", "")) if {
	object.get(entry, "valueFrom", null) == null
} else := container.namespace if {
	entry.valueFrom.fieldRef.fieldPath == "metadata.namespace"
} else := _as_text(value) if {
	reference := entry.valueFrom.configMapKeyRef
	value := host.find("configmap", container.namespace, reference.name).object.data[reference.key]
} else := sprintf("$(%s)", [entry.name]) if {
	not _left_unset(container, entry)
}

_left_unset(container, entry) if {
	entry.valueFrom.configMapKeyRef.optional == true
	host.find("configmap", container.namespace, entry.valueFrom.configMapKeyRef.name)
}

_as_text(value) := value if is_string(value)

else := "" if value == null

else := json.marshal(value)

# Rego has no recursion, so a variable's value is expanded once more and no further.
_expanded(container, value) := _substituted(container, _substituted(container, value)) if contains(value, "$(")

else := value

_substituted(container, value) := strings.replace_n(
	{reference[0]: _raw_env(container, reference[1]).value |
		some reference in regex.find_all_string_submatch_n(`\$\(([-.\w]+)\)`, value, -1)
	},
	value,
)
