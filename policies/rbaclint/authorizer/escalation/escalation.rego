# METADATA
# description: |
#   Escalation prevention, as the API server applies it on top of the verb that writes a role or a binding. The writer
#   must hold all that the object grants, in the object's namespace, or else have `escalate` (for a role) or `bind`
#   (for a binding) on the role.
#
#   Rules are compared as text, so `*` is held only through `*`, and a rule that grants nothing must be held too.
#   A permission has the shape of a request: one verb on one resource or URL, with at most one name.
package rbaclint.authorizer.escalation

import data.rbaclint.authorizer
import data.rbaclint.authorizer.roles
import data.rbaclint.document
import data.rbaclint.util.text

# METADATA
# description: The permissions that a user must hold in order to grant some rules in a namespace, or everywhere.
permissions(username, rules, namespace) := {object.union(part, {"subject": username, "namespace": namespace}) |
	some rule in rules
	some part in parts(rule)
}

# METADATA
# description: |
#   A rule taken apart. A part has `verb`, `group`, `resource` and `name`. It has `path` if it is for a URL, and
#   `blank_name` if the rule lists the empty name, which is not the same as listing none.
parts(rule) := {object.union(name, {"verb": verb, "group": group, "resource": resource}) |
	some verb in _strings(rule, "verbs")
	some group in _strings(rule, "apiGroups")
	some resource in _strings(rule, "resources")
	some name in _names(rule)
} | {{"verb": verb, "group": "", "resource": "", "name": "", "path": url} |
	some verb in _strings(rule, "verbs")
	some url in _strings(rule, "nonResourceURLs")
}

# A null in a list of strings decodes to the empty string.
_strings(rule, field) := {text.or_empty(value) | some value in rule[field]}

_names(rule) := {_named(name) | some name in _strings(rule, "resourceNames")} if {
	authorizer.name_limited(rule)
} else := {{"name": ""}}

_named(name) := {"name": "", "blank_name": true} if name == ""

else := {"name": name}

# METADATA
# description: The key of a rule's part in an index of what somebody holds.
key(part) := ["url", part.verb, part.path] if part.path

else := [part.group, part.resource, part.verb, _name_key(part)]

_name_key(part) := part.name if part.name != ""

else := "" if part.blank_name

else := null

# METADATA
# description: The keys of all the parts that cover a permission.
covering_keys(permission) := {["url", verb, url] |
	some verb in {permission.verb, "*"}
	some url in _url_patterns(permission.path)
} if {
	permission.path
} else := _keys_covering(permission.group, permission.resource, permission.verb, _name_key(permission))

# It takes no namespace and no subject, so that many permissions share the cached result.
_keys_covering(own_group, own_resource, own_verb, own_name) := {[group, resource, verb, name] |
	some group in {own_group, "*"}
	some resource in _resource_patterns(own_resource)
	some verb in {own_verb, "*"}
	some name in {own_name, null}
}

_resource_patterns(resource) := {resource, "*", regex.replace(resource, `^[^/]*/`, "*/")}

_url_patterns(path) := {path} | {concat("", [substring(path, 0, length), stars]) |
	some length in numbers.range(0, count(path))
	some stars in ["*", "**"]
}

# METADATA
# description: Whether the permission's subject holds it. Unlike a request, a URL can be held through a RoleBinding.
holds(permission) if {
	some namespace in {"", permission.namespace}
	covering_keys(permission) & _held(permission.subject, namespace) != set()
}

_held(username, namespace) := {key(part) |
	some binding in authorizer.bindings(username)
	binding.namespace == namespace
	some held in roles.rules(roles.of(binding))
	some part in parts(held.rule)
}

# METADATA
# description: The permissions in some rules that a user does not hold in a namespace, or everywhere.
missing(username, rules, namespace) := {permission |
	some permission in permissions(username, rules, namespace)
	not holds(permission)
}

# METADATA
# description: The rules that count as cluster-admin privileges, which an aggregationRule takes.
full_authority := [
	{"verbs": ["*"], "apiGroups": ["*"], "resources": ["*"]},
	{"verbs": ["*"], "nonResourceURLs": ["*"]},
]

# METADATA
# description: Whether writing the role takes `full_authority`. The server looks for selectors, not for the field.
aggregates(role) if {
	role.kind == "ClusterRole"
	count(role.object.aggregationRule.clusterRoleSelectors) > 0
}

# METADATA
# description: |
#   The request that lets a user write a role without holding its rules. `role` has `kind`, `namespace` and `name`.
#   Pass an empty name for a plain create, whose URL has none, so that resourceNames cannot allow it.
escalate(username, role) := _on_role(username, "escalate", role.kind, role.name, role.namespace)

# METADATA
# description: The request that lets a user write a binding without holding the rules of its role.
bind(username, binding) := _on_role(username, "bind", reference.kind, reference.name, binding.namespace) if {
	reference := binding.object.roleRef
}

_on_role(username, verb, kind, name, namespace) := {
	"subject": username,
	"verb": verb,
	"group": document.rbac_group,
	"resource": concat("", [lower(kind), "s"]),
	"name": name,
	"namespace": namespace,
}

# METADATA
# description: |
#   Why the server refuses a role from a user; undefined where it accepts it. `role` has `kind`, `namespace`, `name`
#   and `object`. The answer has the `reason` (`not-held` or `aggregation`), the `missing` permissions, and the one
#   request that would do `instead` of them.
role_refusal(username, role) := refusal if {
	instead := escalate(username, role)
	not authorizer.allows(instead)
	refusal := object.union(_role_fault(username, role), {"instead": instead})
}

_role_fault(username, role) := {"reason": "aggregation", "missing": lacking} if {
	aggregates(role)
	lacking := missing(username, full_authority, "")
	lacking != set()
} else := {"reason": "not-held", "missing": lacking} if {
	lacking := missing(username, role.object.rules, role.namespace)
	lacking != set()
}

# METADATA
# description: |
#   The same for a binding, which has `namespace` and `object.roleRef`. The `reason` is `not-held`, or `no-role` where
#   the input lacks the role, for which the server answers 404 unless the role exists by then.
binding_refusal(username, binding) := refusal if {
	instead := bind(username, binding)
	not authorizer.allows(instead)
	refusal := object.union(_binding_fault(username, binding), {"instead": instead})
}

_binding_fault(username, binding) := {"reason": "not-held", "missing": lacking} if {
	rules := [held.rule | some held in roles.rules(roles.of(binding))]
	lacking := missing(username, rules, binding.namespace)
	lacking != set()
} else := {"reason": "no-role", "missing": set()} if {
	not roles.of(binding)
}
