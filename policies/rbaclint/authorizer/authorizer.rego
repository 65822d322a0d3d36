# METADATA
# description: |
#   Answers as the API server's RBAC authorizer does. A request has `subject`, `verb`, `group`, `resource`, `name`
#   and `namespace`, or `subject`, `verb` and `path`; pass one with absent fields through `normal` first.
package rbaclint.authorizer

import data.rbaclint.authorizer.roles
import data.rbaclint.catalog
import data.rbaclint.host
import data.rbaclint.subjects
import data.rbaclint.util.index

_blank := {"subject": "", "verb": "", "group": "", "resource": "", "name": "", "namespace": ""}

# METADATA
# description: The request with every field present. A named Namespace is judged inside itself.
normal(request) := object.union(full, {"namespace": full.name}) if {
	full := _filled(request)
	[full.group, catalog.parent(full.resource)] == ["", "namespaces"]
	full.namespace == ""
	not full.verb in {"list", "watch"}
} else := _filled(request)

_filled(request) := object.union(_blank, {key: value | some key, value in request; value != ""})

# METADATA
# description: Whether RBAC allows the request. With `any_name` set, a grant for any one name will do.
# scope: document
allows(request) if allowing(request)[0]

allows(request) if "system:masters" in request.groups

# METADATA
# description: The grants that allow the request.
allowing(request) := [grant | some grant in in_scope(request); permits(grant.rule, request)] if {
	object.filter(request, {"path", "groups"}) != {}
} else := [grant |
	some grant in _on_resource(request.subject, request.group, request.resource, request.namespace)
	_allows_verb_and_name(grant.rule, object.filter(request, {"verb", "name", "any_name"}))
]

# Accounts with rules of one shape share the cached result, which is why it is never undefined.
_allows_verb_and_name(rule, request) if {
	matches_verb(rule, request)
	matches_name(rule, request)
} else := false

# This is the same for each verb and name, so it is worked out once for all of them.
_on_resource(subject, group, resource, namespace) := [grant |
	some grant in reaching(_resource_grants(subjects.keys(subject), resource), namespace)
	matches_group(grant.rule, {"group": group})
]

# METADATA
# description: Those of the `candidates` that apply in the request's scope.
in_scope(request) := reaching(candidates(request), request.namespace)

# METADATA
# description: Those of some grants that apply in a namespace, in order. A long list is indexed.
reaching(listed, namespace) := [grant | some grant in listed; grant.binding.namespace in {"", namespace}] if {
	count(listed) <= 20
} else := index.at(listed, index.under(_by_scope(listed), ["", namespace]))

_by_scope(listed) := index.of({[grant.binding.namespace, position] | some position, grant in listed})

# METADATA
# description: The requester's grants, in any scope, that cover the request's resource or hold URLs.
candidates(request) := _url_grants(_keys(request)) if {
	request.path
} else := _resource_grants(_keys(request), request.resource)

_keys(request) := subjects.keys(request.subject) if not request.groups

else := subjects.keys(request.subject) | {concat(":", ["Group", group]) | some group in request.groups}

_url_grants(keys) := [grant |
	some grant in _grants(keys)
	grant.rule.nonResourceURLs
	grant.binding.namespace == ""
]

_resource_grants(keys, resource) := index.at(_grants(keys), covering(_resource_lists(keys), resource))

_resource_lists(keys) := [object.get(grant.rule, "resources", []) | some grant in _grants(keys)]

# METADATA
# description: |
#   The positions of the rules' `resources` lists that cover a resource. It takes only the lists, so that roles of one
#   shape share the cached result. Many lists are indexed.
covering(lists, resource) := {position |
	some pattern in _resource_patterns(resource)
	some position, listed in lists
	pattern in listed
} if {
	count(lists) <= 60
} else := index.under(_by_resource(lists), _resource_patterns(resource))

_by_resource(lists) := index.of({[resource, position] | some position, listed in lists; some resource in listed})

# METADATA
# description: Every rule that a user holds, each with its `binding`, the `role` that lists it, and its `index` there.
grants(username) := _grants(subjects.keys(username))

_grants(keys) := [{"binding": binding, "role": held.role, "index": held.index, "rule": held.rule} |
	some binding in _bindings(keys)
	some held in roles.rules(roles.of(binding))
]

# METADATA
# description: The bindings that apply to a user, those of the input first.
bindings(username) := _bindings(subjects.keys(username))

_bindings(keys) := array.concat(_installed(keys), [binding |
	some key in keys
	some binding in catalog.bindings(key)
	not host.find("binding", binding.namespace, binding.name)
])

# METADATA
# description: The bindings that single a user out, leaving aside those that every cluster has.
own_bindings(username) := _installed(subjects.own_keys(username))

_installed(keys) := array.concat(host.bindings_of(keys), [host.implied_bindings[key] | some key in keys])

# METADATA
# description: Whether one rule covers the request, wherever it is bound.
# scope: document
permits(rule, request) if {
	matches_verb(rule, request)
	matches_group(rule, request)
	matches_resource(rule, request)
	matches_name(rule, request)
	not request.path
}

permits(rule, request) if {
	request.path
	matches_verb(rule, request)
	some url in rule.nonResourceURLs
	_matches_path(url, request.path)
}

# METADATA
# description: Whether the rule has the request's verb.
# scope: document
matches_verb(rule, request) if request.verb in rule.verbs

matches_verb(rule, _) if "*" in rule.verbs

# METADATA
# description: Whether the rule has the request's group. A null in a list of strings decodes to the empty string.
# scope: document
matches_group(rule, request) if request.group in rule.apiGroups

matches_group(rule, _) if "*" in rule.apiGroups

matches_group(rule, request) if {
	request.group == ""
	null in rule.apiGroups
}

# METADATA
# description: Whether the rule has the request's resource.
matches_resource(rule, request) if {
	some pattern in _resource_patterns(request.resource)
	pattern in rule.resources
}

_resource_patterns(resource) := {"*", resource} | {concat("", ["*", substring(resource, slash, -1)]) |
	slash := indexof(resource, "/")
	slash >= 0
}

# METADATA
# description: Whether the rule's resourceNames, if it has any, hold the request's name.
# scope: document
matches_name(rule, _) if not name_limited(rule)

matches_name(rule, request) if request.name in rule.resourceNames

matches_name(rule, request) if {
	request.name == ""
	null in rule.resourceNames
}

matches_name(_, request) if request.any_name

# METADATA
# description: Whether the rule has resourceNames.
name_limited(rule) if count(rule.resourceNames) > 0

_matches_path(url, path) if url == path

_matches_path(url, path) if {
	endswith(url, "*")
	startswith(path, trim_right(url, "*"))
}
