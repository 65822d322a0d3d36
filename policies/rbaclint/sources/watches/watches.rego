# METADATA
# description: |
#   The watches of a container that has no profile. Its kinds are not in the manifest, so they are taken from what
#   its own roles let it list and watch in some namespace.
package rbaclint.sources.watches

import data.rbaclint.authorizer
import data.rbaclint.authorizer.roles
import data.rbaclint.catalog
import data.rbaclint.need
import data.rbaclint.needs.components
import data.rbaclint.workload.containers
import data.rbaclint.workload.watching

# What kopf watches for itself.
_framework := {"customresourcedefinitions", "namespaces", "clusterkopfpeerings", "kopfpeerings"}

needs contains found if {
	some container in _unprofiled
	scope := watching.scope(container)
	scope.known
	some namespace in scope.namespaces
	watched := _watched(container.subject)
	there := {kind | some kind in watched; kind.namespace in {"", namespace}}
	some found in need.of(container, {
		"verbs": ["list", "watch"],
		"resources": _missing(watched, there),
		"namespaces": [namespace],
		"level": _level(scope, there),
		"evidence": sprintf("its watches (%s)", [scope.text]),
		"path": scope.path,
		"narrow": scope.narrow,
	})
}

unchecked contains need.unchecked(container.owner, scope.path, "the scope of its watches", why) if {
	some container in _unprofiled
	scope := watching.scope(container)
	not scope.known
	why := sprintf("%s names no fixed namespace", [scope.text])
}

_unprofiled := [container |
	some container in containers.judged
	watching.scope(container)
	not containers.other_identity(container)
	every name in components.of(container) {
		not components.profile(name).settings.scope
	}
]

# With no watch at all in the scope, whatever it watches is denied. With some, a namespaced grant is ordinary (its own
# Secrets, say), unless it is for the install's own custom resources, or the scope has others of the same API group.
_missing(watched, there) := {kind.spelling | some kind in watched; kind.namespace != ""; not kind.cluster_scoped} if {
	every kind in there {
		kind.cluster_scoped
	}
} else := _own_kinds(watched, there) | _left_behind(watched, there)

_own_kinds(watched, there) := {kind.spelling | some kind in watched; kind.own; not kind.cluster_scoped} if {
	every kind in there {
		not kind.own
	}
} else := set()

# A Role and its cluster-wide copy list the same kinds, and the copy was not updated when a kind was added.
_left_behind(watched, there) := {kind.spelling |
	in_scope := {kind.spelling | some kind in there}
	copied := {[kind.namespace, kind.group] | some kind in (watched - there); kind.spelling in in_scope}
	some kind in (watched - there)
	kind.group != ""
	not kind.cluster_scoped
	[kind.namespace, kind.group] in copied
}

_level(scope, there) := "required" if {
	scope.certain
	every kind in there {
		kind.cluster_scoped
		kind.namespace != ""
	}
} else := "likely"

_watched(subject) := {_kind(grant.binding.namespace, group, resource) |
	some grant in authorizer.grants(subject)
	_evidence_of_watching(grant)
	some resource in grant.rule.resources
	not contains(resource, "/")
	not resource in _framework
	not _for_election(grant, resource)
	some group in _serving(grant.rule.apiGroups, resource)
}

# A built-in role is no evidence of what is watched, but bound widely enough it may well cover it.
_evidence_of_watching(grant) if {
	authorizer.matches_verb(grant.rule, {"verb": "list"})
	authorizer.matches_verb(grant.rule, {"verb": "watch"})
	not authorizer.name_limited(grant.rule)
	not _builtin_in_namespace(grant.binding)
}

_builtin_in_namespace(binding) if {
	binding.namespace != ""
	roles.of(binding).builtin
}

_for_election(_, resource) if resource in {"leases", "events"}

_for_election(grant, resource) if {
	resource in {"configmaps", "endpoints"}
	regex.match(`leader|election`, grant.role.name)
}

_serving(groups, resource) := served if {
	served := {group | some group in groups; catalog.entry(group, resource)}
	served != set()
} else := {group | some group in groups; is_string(group); _beyond_catalog(group, resource)}

_beyond_catalog(_, "*")

_beyond_catalog("*", _)

_beyond_catalog(group, _) if {
	regex.match(`^[^/]+\.[^/]+$`, group)
	not catalog.builtin_group(group)
}

_kind(namespace, group, resource) := {
	"namespace": namespace,
	"group": group,
	"spelling": _spelling(group, resource),
	"cluster_scoped": _cluster_scoped(group, resource),
	"own": group in object.keys(catalog.input_crds),
}

_cluster_scoped(group, resource) if catalog.cluster_scoped(group, resource)

else := false

# A wildcard stands for some real kind, of which the request names one.
_spelling(group, resource) := catalog.spell(group, resource) if {
	not "*" in {group, resource}
} else := catalog.spell(group, min({name |
	some name, described in catalog.resources(group)
	described.namespaced
	not name in {"bindings", "controllerrevisions"}
})) if {
	group != "*"
} else := catalog.spell(found.group, found.resource) if {
	found := catalog.resolve(resource)
} else := "pods" if {
	[group, resource] == ["*", "*"]
} else := catalog.spell(group, resource)
