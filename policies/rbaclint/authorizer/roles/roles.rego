# METADATA
# description: Which role a binding refers to, and which rules that role ends up with.
package rbaclint.authorizer.roles

import data.rbaclint.catalog
import data.rbaclint.document
import data.rbaclint.host
import data.rbaclint.subjects
import data.rbaclint.util.index
import data.rbaclint.util.selectors

# METADATA
# description: A role of the input or of every cluster; the namespace is empty for a ClusterRole.
find(namespace, name) := role if role := host.find("role", namespace, name)

else := catalog.role(namespace, name)

# METADATA
# description: The role that a binding refers to; undefined where there is none.
of(binding) := find(key[0], key[1]) if key := subjects.role_key(binding)

# METADATA
# description: The rules that a role itself lists, each with its `role` and `index`.
own_rules(role) := [{"role": role, "index": at, "rule": rule} | some at, rule in role.object.rules]

# METADATA
# description: The rules that a role holds once the control plane has aggregated it.
rules(role) := own_rules(role) if {
	not aggregated(role)
} else := [held |
	some name in graph.reachable(_selection, {role.name})
	source := find("", name)
	not overwritten(source)
	some held in own_rules(source)
]

# METADATA
# description: Whether the control plane fills the role from others.
aggregated(role) if {
	role.kind == "ClusterRole"
	is_object(role.object.aggregationRule)
}

# METADATA
# description: Whether aggregation will replace the role's own rules. It leaves them alone while it selects no rule.
overwritten(role) if {
	aggregated(role)
	not document.stored(role)
	some name in graph.reachable(_selection, {role.name})
	name != role.name
	count(find("", name).object.rules) > 0
}

# METADATA
# description: Whether some aggregated role takes this one's rules.
selected(role) if {
	role.kind == "ClusterRole"
	role.name in _selected_names
}

_selected_names := union({names | some names in _selection})

_cluster_roles := host.within("role", "")

_labels := object.union(catalog.cluster_role_labels, {role.name: labels |
	some role in _cluster_roles
	labels := {key: value | some key, value in role.object.metadata.labels}
})

_aggregated_names := {"admin", "edit", "view"} | {role.name | some role in _cluster_roles; aggregated(role)}

_selection := {name: _selected_by(name) | some name, _ in _labels}

_selected_by(name) := set() if {
	not name in _aggregated_names
} else := {other |
	some selector in find("", name).object.aggregationRule.clusterRoleSelectors
	some other in _candidates(selector)
	other != name
	selectors.selects(selector, _labels[other])
}

_by_label := index.of(_by_label_rows)

_by_label_rows contains [[key, value], name] if {
	some name, labels in _labels
	some key, value in labels
}

_candidates(selector) := object.get(_by_label, [[key, selector.matchLabels[key]]], set()) if {
	key := min(object.keys(selector.matchLabels))
} else := object.keys(_labels)
