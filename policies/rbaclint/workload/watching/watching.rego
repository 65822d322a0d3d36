# METADATA
# description: Which namespaces a container watches, by the conventions that operators share.
package rbaclint.workload.watching

import data.rbaclint.workload.containers
import data.rbaclint.workload.settings

_all_namespaces := {"switch": true, "flags": ["all-namespaces", "watch-all-namespaces"]}

# kopf's `-A` and `-n` mean other things to other programs.
_kopf_all_namespaces := {"switch": true, "flags": ["all-namespaces", "A"], "env": ["KOPF_RUN_CLUSTERWIDE"]}

_kopf_namespaces := {"flags": ["namespace", "n"], "repeats": true, "env": ["KOPF_RUN_NAMESPACE"]}

_watch_flags := {"pattern": `(?i)^(watch(ed)?-?namespaces?|namespaces?-?to-?watch)$`, "repeats": true}

# The Operator SDK's convention.
_watch_variable := {"env": ["WATCH_NAMESPACE", "WATCH_NAMESPACES"]}

# Names that say the same, but that no framework defines.
_similar_variables(names) := [name |
	some name in names
	regex.match(`(^|_)(WATCH(ED|ING)?_?NAMESPACES?(_LIST)?|NAMESPACES?_TO_WATCH)$`, name)
	not regex.match(`(^|_)(EXCLUDED?|IGNORED?|SKIP|DENY|DISABLED?|ENABLED?|NOT?|DONT)_`, name)
]

# Their `--all-namespaces` belongs to one request, not to a watch.
_clients := {"kubectl", "oc", "helm", "flux", "velero", "argo", "istioctl", "calicoctl", "stern"}

# METADATA
# description: Whether the container runs `kopf run`.
kopf(container) if {
	"kopf" in containers.programs(container)
	"run" in containers.programs(container)
}

# METADATA
# description: |
#   The watched `namespaces` (the empty one is all of them), whether they are `known`, whether the convention is
#   `certain`, the `text` and `path` that say so, and how to `narrow` the watch. Undefined where nothing says.
scope(container) := kopf_scope(container) if {
	kopf(container)
} else := _scope(read, [""], true, sprintf("pass --namespace=%%s in place of %s", [read.text])) if {
	read := settings.read(container, _all_namespaces)
	settings.on(read)
	not _client(container)
} else := _scope(read, _or_all(read.values), false, sprintf("pass --%s=%%s", [_flag_name(read.text)])) if {
	read := settings.read(container, _watch_flags)
	read.given
} else := _scope(read, _or_all(read.values), true, "set WATCH_NAMESPACE to %s") if {
	read := settings.read(container, _watch_variable)
	read.given
} else := _scope(read, _or_all(read.values), false, sprintf("set %s to %%s", [name])) if {
	[name] := _similar_variables(containers.env_names(container))
	read := settings.read(container, {"env": [name]})
	read.given
	not read.values in {["true"], ["false"]}
}

_flag_name(written) := regex.split(`[= ]`, trim_left(written, "-"))[0]

# METADATA
# description: The scope of a container known to run kopf, which watches every namespace unless it is given some.
kopf_scope(container) := _scope(read, [""], true, sprintf("pass --namespace=%%s in place of %s", [read.text])) if {
	read := settings.read(container, _kopf_all_namespaces)
	settings.on(read)
} else := _scope(read, read.values, true, "") if {
	read := settings.read(container, _kopf_namespaces)
	read.values != []
} else := object.union(_scope(read, [""], true, "pass --namespace=%s"), {"text": "kopf without --namespace"}) if {
	read := settings.read(container, _kopf_namespaces)
}

_client(container) if (containers.programs(container) | container.image.names) & _clients != set()

_or_all(values) := [""] if values in {[], ["*"]}

else := values

_scope(read, namespaces, certain, narrow) := {
	"namespaces": namespaces,
	"known": _names_namespaces(read, namespaces),
	"certain": certain,
	"text": read.text,
	"path": read.path,
	"narrow": narrow,
}

_names_namespaces(read, namespaces) if {
	read.known
	not regex.match(`[^-a-z0-9]`, concat("", namespaces))
} else := false
