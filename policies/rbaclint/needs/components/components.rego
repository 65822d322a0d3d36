# METADATA
# description: |
#   Reads profiles, whose keys docs/extending.md describes: tells which containers run a profile's component, and
#   whether its conditions hold for them. `sources.profiled` turns its entries into needs.
package rbaclint.needs.components

import data.rbaclint.authorizer
import data.rbaclint.catalog
import data.rbaclint.host
import data.rbaclint.needs.assigned
import data.rbaclint.profiles
import data.rbaclint.util.text
import data.rbaclint.workload.containers
import data.rbaclint.workload.settings

# METADATA
# description: A profile, by name. One that was made for this run, or written in Rego, hides the library's.
profile(name) := found if {
	found := host.facts.profiles[name].profile
} else := found if {
	found := in_rego[name]
} else := host.profile(name)

# METADATA
# description: The profiles that users wrote in Rego, by name.
in_rego := {name: found | some name; found := profiles[name].profile}

# METADATA
# description: Each pair of a `container` and the `name` of a profile that it matches, whose needs are in sight.
matches := [match | some match in recognised; not hidden(match.container, match.name)]

# METADATA
# description: The same as `matches`, with the pairs whose needs are hidden.
recognised := [{"container": container, "name": name} |
	some container in containers.judged
	some name in (assigned.profiles(container) | _as_its_own_account(container))
]

_as_its_own_account(container) := {name | some name in _found(container); _uses_its_account(container, name)}

_uses_its_account(container, _) if not containers.other_identity(container)

# Such a profile says, with `when`, which kubeconfig changes nothing.
_uses_its_account(_, name) if profile(name).settings.kubeconfig

# METADATA
# description: The containers that run a component.
running(name) := [match.container | some match in matches; match.name == name]

# METADATA
# description: The names of the profiles that a container matches.
of(container) := assigned.profiles(container) | _found(container)

# METADATA
# description: Why a component's needs cannot be read, and the `path` that says so; undefined where they can.
hidden(container, name) := {"why": sprintf("%s may change them", [reads[0].text]), "path": reads[0].path} if {
	reads := [read | some key in profile(name).hidden_by; read := setting(container, name, key); settings.on(read)]
} else := {"why": "its configuration is not one file of a ConfigMap in the input", "path": read.path} if {
	read := setting(container, name, profile(name).config)
	not config(container, name)
}

# METADATA
# description: The scopes in which a container holds a rule that names the `verb` and `resource`, wildcards aside.
granted_in(container, granted) := {grant.binding.namespace |
	request := object.union(catalog.parse(granted.resource), {"subject": container.subject, "verb": granted.verb})
	some grant in authorizer.candidates(request)
	not grant.role.builtin
	request.resource in grant.rule.resources
	request.group in grant.rule.apiGroups
	authorizer.matches_verb(grant.rule, request)
}

# METADATA
# description: |
#   What a reference in a profile stands for: `$own` is the pod's namespace, `$cluster` the cluster scope, `$granted`
#   the scopes of the profile's `granted` rule, and any other `$key` that setting's values. Undefined where only run
#   time can tell.
values(container, name, reference) := [_literal(container, reference)] if {
	not setting_key(name, reference)
	reference != "$granted"
} else := sort(granted_in(container, profile(name).granted)) if {
	reference == "$granted"
} else := [resolved | some value in read.values; some resolved in _default(container, name, value)] if {
	read := setting(container, name, setting_key(name, reference))
	read.known
}

# A setting may fall back on another.
_default(container, name, value) := [_literal(container, other) | some other in read.values] if {
	read := setting(container, name, setting_key(name, value))
} else := [_literal(container, value)]

_literal(container, value) := container.namespace if value in {"$own", "$anywhere"}

else := "" if value == "$cluster"

else := value

# METADATA
# description: The setting that a reference names; undefined for any other value.
setting_key(name, reference) := key if {
	startswith(reference, "$")
	key := trim_prefix(reference, "$")
	profile(name).settings[key]
}

# METADATA
# description: How evidence names a component.
title(container, name) := title_at(name, tag(container, name))

# METADATA
# description: The same as `title`, for a tag.
title_at(name, version) := concat(" ", [profile(name).title, version]) if {
	object.filter(profile(name), {"images", "generic_images"}) != {}
	text.or_empty(version) != ""
} else := profile(name).title
