# METADATA
# description: The needs that kubebuilder markers or a reference role give a workload, as the CLI read them.
# custom:
#   cli_only: only the CLI reads markers
package rbaclint.sources.reference

import data.rbaclint.authorizer
import data.rbaclint.catalog
import data.rbaclint.diagnose.diagnosis
import data.rbaclint.document
import data.rbaclint.host
import data.rbaclint.need
import data.rbaclint.needs.choice
import data.rbaclint.subjects
import data.rbaclint.workload.containers
import data.rbaclint.workload.watching

needs contains found if {
	some marker in host.facts.reference.rules
	some target in _targets(marker.rule)
	some scope in _scopes(marker, target)
	some name in _names(marker.rule)
	some found in need.of_document(workload, object.union(scope, {
		"subject": _user(workload),
		"verbs": _verbs(marker.rule, target, name),
		"resources": [target],
		"name": name,
		"evidence": marker.origin,
		"source": marker.source,
		"path": [],
	}))
}

unchecked contains need.unchecked(workload, [], marker.origin, "its wildcard covers kinds that are not known") if {
	some marker in host.facts.reference.rules
	some group in marker.rule.apiGroups
	some resource in marker.rule.resources
	"*" in {group, catalog.parent(resource)}
	_spelt_out(group, resource) == set()
}

unchecked contains need.unchecked(workload, [], "the scope of its markers", why) if {
	host.facts.reference
	not _stated_scope
	_may_be_narrowed
	why := "its settings may narrow its watches, so a grant in any one namespace was taken as enough"
}

# METADATA
# description: The workload that the markers are for; undefined where none can be chosen.
workload := choice.workloads(host.facts.reference)[0]

_user(doc) := subjects.user(doc.namespace, document.account(doc).name)

_targets(rule) := {url | some url in rule.nonResourceURLs} | {target |
	some group in rule.apiGroups
	some resource in rule.resources
	_meant_in(group, resource, rule.apiGroups)
	some target in _spelt_out(group, resource)
}

# A marker is the product of its groups and resources, so some pairs are nothing.
_meant_in(group, resource, groups) if {
	diagnosis.meant_group(group) == group
	_alive({group}, resource)
	every other in groups {
		not catalog.serves(other, resource)
	}
}

_meant_in(group, resource, _) if catalog.serves(group, resource)

_alive(groups, resource) if not diagnosis.resource(groups, resource)

_alive(groups, resource) if diagnosis.resource(groups, resource).kind == "unknown"

_spelt_out(group, resource) := set() if {
	group == "*"
} else := {catalog.spell(group, name) | some name, _ in catalog.resources(group)} if {
	resource == "*"
} else := {catalog.spell(group, subresource) |
	some name, _ in catalog.resources(group)
	subresource := concat("", [catalog.parent(name), trim_prefix(resource, "*")])
	catalog.serves(group, subresource)
} if {
	catalog.parent(resource) == "*"
} else := {catalog.spell(group, resource)}

_names(rule) := rule.resourceNames if authorizer.name_limited(rule)

else := [""]

_verbs(rule, target, _) := {verb |
	some verb in rule.verbs
	verb in catalog.http_methods
} | {"get" | "*" in rule.verbs} if {
	startswith(target, "/")
}

_verbs(rule, target, name) := (named | {verb | "*" in rule.verbs; some verb in _all_verbs(target)}) - nameless if {
	not startswith(target, "/")
	named := {verb | some verb in rule.verbs; verb != "*"; not diagnosis.verb(verb)}
	nameless := {verb | name != ""; not contains(target, "/"); some verb in ["create", "deletecollection"]}
}

_all_verbs(target) := catalog.entry(parsed.group, parsed.resource).verbs if {
	parsed := catalog.parse(target)
} else := {"get", "update", "patch"} if {
	contains(target, "/")
} else := catalog.standard_verbs

# kubebuilder's `system` is a placeholder, which kustomize replaces.
_scopes(marker, target) := [{"namespaces": [marker.namespace]}] if {
	marker.namespace != ""
	host.within("binding", marker.namespace) != []
} else := [{"anywhere": true}] if {
	marker.namespace != ""
} else := [{"anywhere": true}] if {
	target == need.leases
} else := [object.filter(_stated_scope, {"namespaces", "narrow"})] if {
	_stated_scope
} else := [{"namespaces": [""]}] if {
	not _may_be_narrowed
} else := [{"namespaces": [""], "anywhere": true}]

_stated_scope := scope if {
	scope := [watching.scope(container) | some container in containers.of(workload)][0]
	scope.known
}

# A manager watches every namespace unless something tells it otherwise, in a way that may be all its own.
_may_be_narrowed if {
	some container in containers.of(workload)
	some name in (containers.flag_names(container) | {entry.name | some entry in container.spec.env})
	regex.match(`(?i)namespace|scope|config`, name)
	not regex.match(`(?i)^(my_)?pod_namespace$|leader|lock|webhook`, name)
}

_may_be_narrowed if {
	some container in containers.of(workload)
	some file in containers.files(container)
	regex.match(`(?i)namespace`, file.text)
}

_may_be_narrowed if containers.of(workload)[_].spec.envFrom[_]
