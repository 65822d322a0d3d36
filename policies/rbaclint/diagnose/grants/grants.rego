# METADATA
# description: Facts about the rules of the judged roles, which the `grants` rules share.
package rbaclint.diagnose.grants

import data.rbaclint.authorizer
import data.rbaclint.catalog
import data.rbaclint.diagnose.diagnosis
import data.rbaclint.document
import data.rbaclint.finding
import data.rbaclint.host
import data.rbaclint.util.index
import data.rbaclint.util.text

# METADATA
# description: The judged roles that the API server accepts. Those that it has filled by aggregation only repeat others.
accepted_roles := [role | some role in host.judged.role; not host.problems[role.id]; not _filled(role)]

_filled(role) if {
	is_object(role.object.aggregationRule)
	document.stored(role)
}

# METADATA
# description: Each of their rules for resources, with its `role`, `index` and the `groups` that it means.
resource_rules := [held | some role in accepted_roles; some held in rules_of(role)]

# METADATA
# description: |
#   The distinct `rule`s of `resource_rules`, each with its `groups`. Roles repeat the same few rules, so a check that
#   needs no more than these runs once for each, and then asks for the `copies` of those that fail it.
distinct_rules := [{"rule": held.rule, "groups": held.groups} |
	some positions in _positions_by_rule
	held := resource_rules[min(positions)]
]

# METADATA
# description: Those of `resource_rules` that are one of `distinct_rules`.
copies(distinct) := [resource_rules[position] | some position in _positions_by_rule[distinct.rule]]

_positions_by_rule := index.of({[held.rule, position] | some position, held in resource_rules})

# METADATA
# description: A role's rules for resources, as in `resource_rules`.
rules_of(role) := [{"role": role, "index": at, "rule": rule, "groups": _groups(written)} |
	some at, rule in role.object.rules
	written := rule.apiGroups
	is_array(written)
]

# METADATA
# description: Which of a rule's groups a resource is meant for. With several, most pairs are nothing.
groups_meant(groups, resource) := groups if count(groups) == 1

else := {group | some group in groups; catalog.serves(group, resource)}

_groups(written) := {diagnosis.meant_group(group) | some group in written}

# METADATA
# description: |
#   The entries of `resources` that match nothing, in sets that share a role and a cause. Each has the role's `id`,
#   its `path`, the `rule`, what is `written`, the `fault` that `diagnosis.resource` gives, and whether the role has
#   `covered` what was meant in another rule.
unmatched(kinds) := [entries | some key, entries in _unmatched; key[1] in kinds]

_unmatched := index.of(_unmatched_rows)

_unmatched_rows contains [[held.role.id, fault.kind, _cause(fault), covered], entry] if {
	some distinct in distinct_rules
	some position, diagnosed in _faults(distinct.groups, distinct.rule.resources)
	some held in copies(distinct)
	written := held.rule.resources[position]
	fault := _with_plural(diagnosed, held, written)
	covered := _covered(held, fault)
	entry := {
		"id": held.role.id,
		"path": ["rules", held.index, "resources", position],
		"rule": held.rule,
		"groups": held.groups,
		"written": written,
		"fault": fault,
		"covered": covered,
	}
}

_faults(groups, resources) := {position: diagnosis.resource(groups, written) | some position, written in resources}

# Of a group beyond the catalog, the role itself may show the plural: `till` beside `tills/status`.
_with_plural(fault, held, written) := {"kind": "misspelt", "group": min(held.groups), "resource": plural} if {
	fault.kind == "unknown"
	spellings := {concat("", [written, "s"]), concat("", [written, "es"]), regex.replace(written, `y$`, "ies")}
	plural := min((spellings - {written}) & _resources_by_groups(held.role)[held.groups])
} else := fault

_resources_by_groups(role) := index.of({[held.groups, catalog.parent(resource)] |
	some held in rules_of(role)
	some resource in held.rule.resources
})

_cause(fault) := fault.group if fault.kind in {"moved", "wrong-group"}

else := ""

_covered(held, fault) if {
	target := {"group": fault.group, "resource": fault.resource, "name": "", "any_name": true}
	every verb in diagnosis.meant_verbs(held.rule) {
		permits(held.role, object.union(target, {"verb": verb}))
	}
} else := false

# METADATA
# description: Whether one of a role's own rules covers a request for a resource.
permits(role, request) if {
	some position in authorizer.covering(_resource_lists(role), request.resource)
	authorizer.permits(role.object.rules[position], request)
}

_resource_lists(role) := [object.get(rule, "resources", []) | some rule in role.object.rules]

# METADATA
# description: |
#   The finding for a set of unmatched entries. It is a note where the role also has the right spelling.
report(chain, entries, details) := finding.on(chain, role_of(entries), first(entries).path, object.union_n([
	{"about": {entry.written | some entry in entries}},
	{"severity": "note" | first(entries).covered},
	{"intent": intent(role_of(entries), {_meant_rule(entry) | some entry in entries}) | not first(entries).covered},
	details,
]))

_meant_rule(entry) := {
	"apiGroups": [entry.fault.group],
	"resources": [entry.fault.resource],
	"verbs": entry.rule.verbs,
}

# METADATA
# description: Says that some rules were meant for whoever is bound to a role.
intent(role, rules) := {"role": [role.namespace, role.name], "rules": rules}

# METADATA
# description: The role of a set of entries.
role_of(entries) := host.judged_by_id[min(entries).id]

# METADATA
# description: The entry that comes first in its role.
first(entries) := min({[entry.path, entry] | some entry in entries})[1]

# METADATA
# description: What a set of entries says, as a list.
written(entries) := text.listed({entry.written | some entry in entries})

# METADATA
# description: The groups that a set of entries stands under, as a list.
written_groups(entries) := text.listed({text.quoted(group) | some entry in entries; some group in entry.groups})

# METADATA
# description: Edits that put entries in their right group, in place where the whole rule belongs there.
regrouping(entries) := sort({_regroup(entry, entries) |
	some entry in entries
	not entry.covered
	entry.groups == {group | some group in entry.rule.apiGroups}
})

_regroup(entry, entries) := finding.replacement(role_of(entries), path, entry.fault.group) if {
	count(entry.rule.apiGroups) == 1
	count(_by_rule(entries)[entry.path[1]]) == count(entry.rule.resources)
	path := ["rules", entry.path[1], "apiGroups", 0]
} else := finding.new_rule(role_of(entries), {
	"apiGroups": [entry.fault.group],
	"resources": _written_in(entries, entry.path[1]),
	"verbs": entry.rule.verbs,
	"resourceNames": [name | some name in entry.rule.resourceNames],
})

_by_rule(entries) := index.of({[entry.path[1], [entry.path[3], entry.written]] | some entry in entries})

_written_in(entries, position) := sort({pair[1] | some pair in _by_rule(entries)[position]})

# METADATA
# description: |
#   A role's entries for cluster-scoped kinds, which grant nothing through a RoleBinding. Each has its `path`, its
#   `spelling`, and the `rule` that it was meant to be.
cluster_scoped_entries(role) := {{
	"path": ["rules", held.index, "resources", position],
	"spelling": catalog.spell(group, resource),
	"rule": {"apiGroups": [group], "resources": [resource], "verbs": verbs},
} |
	some held in rules_of(role)
	some position, group in _cluster_scoped_groups(held.groups, held.rule.resources)
	resource := held.rule.resources[position]
	verbs := _beyond_a_namespace(resource, {verb | some verb in held.rule.verbs})
	verbs != set()
}

_cluster_scoped_groups(groups, resources) := {position: _cluster_scoped_group(groups, resource) |
	some position, resource in resources
}

_cluster_scoped_group(groups, resource) := min(serving) if {
	serving := {group | some group in _spelt_out(groups, resource); catalog.entry(group, catalog.parent(resource))}
	every group in serving {
		catalog.cluster_scoped(group, resource)
	}
}

_spelt_out(groups, resource) := catalog.builtin_homes(resource) - {"authentication.k8s.io"} if "*" in groups

else := groups

# A Namespace counts as inside itself, and `bind` and `use` are asked in the namespace of the object that needs them.
_beyond_a_namespace(resource, verbs) := verbs & {"list", "watch", "create"} if {
	resource == "namespaces"
} else := set() if {
	startswith(resource, "namespaces/")
} else := set() if {
	"use" in verbs
} else := verbs & (catalog.standard_verbs | {"*", "impersonate", "escalate", "approve", "sign"})
