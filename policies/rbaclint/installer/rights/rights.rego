# METADATA
# description: |
#   What the installer holds at each step. It answers as the authorizer does, from a table of rule parts and their
#   periods, since the install may add to the installer's rights and take from them.
package rbaclint.installer.rights

import data.rbaclint.authorizer
import data.rbaclint.authorizer.escalation
import data.rbaclint.installer
import data.rbaclint.installer.history
import data.rbaclint.installer.objects
import data.rbaclint.installer.steps
import data.rbaclint.subjects
import data.rbaclint.util.index

# METADATA
# description: Whether the installer may make a request at a time. With `any_name`, a grant for any one name will do.
allows(request, moment) if {
	_always(request.verb, request.group, request.resource, request.namespace)
} else if {
	holds(_as_permission(request), moment)
}

# Most rights are for any name and at all times. That answer is shared by all the objects of a kind.
_always(verb, group, resource, namespace) if {
	history.always in _periods({"verb": verb, "group": group, "resource": resource, "name": "", "namespace": namespace})
} else := false

# METADATA
# description: Whether the installer holds a permission at a time, as escalation prevention sees it.
holds(permission, moment) if {
	some period in _periods(permission)
	history.during(period, moment)
}

# METADATA
# description: The periods in which the installer may make a request.
periods(request) := _periods(_as_permission(request))

# The authorizer takes a request without a name to have the empty name.
_as_permission(request) := object.union(request, {"blank_name": true}) if request.name == ""

else := request

_periods(permission) := {period |
	some namespace in {"", permission.namespace}
	some period in _periods_in(_tables[namespace], _keys(permission))
}

# These two take no namespace, so that many share the cached result.
_periods_in(table, keys) := {period | some key in keys; some period in table[key]}

_for_any_name(keys) := {array.concat(array.slice(key, 0, 3), [name]) | some key in keys; some name in [null, true]}

_keys(permission) := _for_any_name(escalation.covering_keys(permission)) if {
	permission.any_name
} else := escalation.covering_keys(permission)

# METADATA
# description: The versions of the bindings that name the installer, by namespace.
bindings := {namespace: [_bindings[position] | some position in positions] |
	some namespace, positions in index.of({[bound.doc.namespace, position] | some position, bound in _bindings})
}

_bindings := array.concat(
	[{"doc": binding, "period": history.always} |
		some binding in authorizer.bindings(installer.user)
		not history.versions[objects.rbac_identity("binding", binding.namespace, binding.name)]
		not objects.sent[binding.id]
	],
	[version |
		some found in history.versions
		some version in found
		version.doc.class == "binding"
		names_any(version.doc, subjects.keys(installer.user))
	],
)

# METADATA
# description: Whether a binding has a subject with one of the keys.
names_any(binding, keys) if {
	some subject in binding.object.subjects
	subjects.key(subject, binding.namespace) in keys
}

_namespaces := {"", objects.release_namespace, objects.target("release").namespace} | {namespace |
	some id, _ in objects.sent
	some namespace in [objects.target(id).namespace, objects.target(id).name]
}

# Namespaces that bind the same roles share one table.
_tables := {namespace: _table({[subjects.role_key(bound.doc), bound.period] | some bound in listed}) |
	some namespace, listed in object.filter(bindings, _namespaces)
}

_table(bound_roles) := {key: _merged(found) | some key, found in index.of({[key, period] |
	some [[namespace, name], bound] in bound_roles
	some held in history.role_rules(namespace, name)
	period := history.overlap(bound, held.period)
	some part in escalation.parts(held.rule)
	some key in _part_keys(part)
})}

# A part for one name is also filed under `true`, which stands for any name.
_part_keys(part) := {escalation.key(part)} if part.name == ""

else := {escalation.key(part), [part.group, part.resource, part.verb, true]}

# Periods that outlast the install overlap, so one stands for all of them, however many bindings there are.
_merged(found) := found if {
	count(found) == 1
} else := (found - lasting) | {{"from": from, "until": until} |
	from := min({period.from | some period in lasting})
	until := max({period.until | some period in lasting})
} if {
	lasting := {period | some period in found; history.during(period, steps.installed)}
}

# METADATA
# description: Whether any rule of the installer's reaches an API group, in any namespace.
reaches_group(group) if {"*", group} & _groups != set()

_groups := {group |
	some key in {subjects.role_key(bound.doc) | some bound in _bindings}
	some held in history.role_rules(key[0], key[1])
	some group in held.rule.apiGroups
}
