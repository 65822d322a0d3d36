# METADATA
# description: |
#   The judged workloads' containers. Each has its `owner` document, its `path`, its own `spec`, the `pod` spec, the
#   pod's `namespace`, the `subject` that it runs as, and its `image`.
package rbaclint.workload.containers

import data.rbaclint.document
import data.rbaclint.host
import data.rbaclint.subjects
import data.rbaclint.util.text

# METADATA
# description: Every container and init container.
judged := [container | some workload in host.judged.workload; some container in of(workload)]

# METADATA
# description: A workload's containers and init containers.
of(workload) := [{
	"id": [workload.id, field, index],
	"owner": workload,
	"path": array.concat(pod_path, [field, index]),
	"spec": spec,
	"pod": pod,
	"namespace": workload.namespace,
	"subject": subjects.user(workload.namespace, document.account(workload).name),
	"image": image(text.or_empty(object.get(spec, "image", ""))),
} |
	pod_path := document.pod_path(workload.kind)
	pod := object.get(workload.object, pod_path, {})
	some field in ["containers", "initContainers"]
	is_array(pod[field])
	some index, spec in pod[field]
	is_object(spec)
]

# METADATA
# description: |
#   An image's `tag`, and its `names`: the last one and two path elements, which survive mirroring. Mirrors that
#   flatten the path, as `ingress-nginx-controller` for `ingress-nginx/controller`, are matched by the profiles.
image(reference) := {"names": names, "tag": found[2]} if {
	found := regex.find_all_string_submatch_n(`^([^@]*?)(?::([^:/@]+))?(?:@.*)?$`, reference, 1)[0]
	elements := split(found[1], "/")
	names := {concat("/", array.slice(elements, count(elements) - length, count(elements))) | some length in [1, 2]}
} else := {"names": set(), "tag": ""}

# METADATA
# description: The files of mounted ConfigMaps that are in the input, each with its `path`, `text` and `config_map`.
files(container) := [{"path": path, "text": content, "key": key, "config_map": config_map} |
	some mount in container.spec.volumeMounts
	some volume in container.pod.volumes
	volume.name == mount.name
	some source in _config_map_sources(volume)
	config_map := host.find("configmap", container.namespace, source.name)
	some key, content in config_map.object.data
	is_string(content)
	some name in _file_names(source, key)
	path := _mounted_at(mount, name)
]

_config_map_sources(volume) := [source.configMap |
	some source in array.concat([volume], [projected | some projected in volume.projected.sources])
]

_file_names(source, key) := {item.path | some item in source.items; item.key == key} if count(source.items) > 0

else := {key}

_mounted_at(mount, name) := mount.mountPath if mount.subPath == name

else := concat("/", [trim_right(mount.mountPath, "/"), name]) if object.get(mount, "subPath", "") in {null, ""}
