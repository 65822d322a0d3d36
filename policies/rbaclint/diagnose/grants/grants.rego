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
# description: A role's rules for resources, as in `resource_rules`.
rules_of(role) := [{"role": role, "index": at, "rule": rule, "groups": _groups(rule.apiGroups)} |
	some at, rule in role.object.rules
	is_array(rule.apiGroups)
]

_groups(written) := {diagnosis.meant_group(group) | some group in written}

# METADATA
# description: |
#   The entries of `resources` that match nothing, in sets that share a role and a cause. Each has the role's `id`,
#   its `path`, the `rule`, what is `written`, the `fault` that `diagnosis.resource` gives, and whether the role has
#   `covered` what was meant in another rule.
unmatched(kinds) := [entries | some key, entries in _unmatched; key[1] in kinds]

_unmatched := index.of(_unmatched_rows)

_unmatched_rows contains [[held.role.id, fault.kind, _cause(fault), covered], entry] if {
	some held in resource_rules
	some position, written in held.rule.resources
	fault := _sharpened(diagnosis.resource(held.groups, written), held, written)
	covered := [true | _covered(held, fault)] != []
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

# Of a group beyond the catalog, the role itself may show the plural: `till` beside `tills/status`.
_sharpened(fault, held, written) := {"kind": "misspelt", "group": min(held.groups), "resource": min(plurals)} if {
	fault.kind == "unknown"
	plurals := {plural |
		some other in rules_of(held.role)
		other.groups == held.groups
		some resource in other.rule.resources
		plural := catalog.parent(resource)
		plural in ({concat("", [written, "s"]), concat("", [written, "es"]), regex.replace(written, `y$`, "ies")} - {written})
	}
	plurals != set()
} else := fault

_cause(fault) := fault.group if fault.kind in {"moved", "wrong-group"}

else := ""

_covered(held, fault) if {
	target := {"group": fault.group, "resource": fault.resource, "name": "", "any_name": true}
	every verb in diagnosis.meant_verbs(held.rule) {
		some rule in held.role.object.rules
		authorizer.permits(rule, object.union(target, {"verb": verb}))
	}
}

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
	count([other | some other in entries; other.path[1] == entry.path[1]]) == count(entry.rule.resources)
	path := ["rules", entry.path[1], "apiGroups", 0]
} else := finding.new_rule(role_of(entries), {
	"apiGroups": [entry.fault.group],
	"resources": sort({other.written | some other in entries; other.path[1] == entry.path[1]}),
	"verbs": entry.rule.verbs,
	"resourceNames": [name | some name in entry.rule.resourceNames],
})

# METADATA
# description: |
#   A role's entries for cluster-scoped kinds, which grant nothing through a RoleBinding. Each has its `path`, its
#   `spelling`, and the `rule` that it was meant to be.
cluster_scoped_entries(role) := {{
	"path": ["rules", held.index, "resources", position],
	"spelling": spelling,
	"rule": rule,
} |
	some held in rules_of(role)
	some position, resource in held.rule.resources
	group := _cluster_scoped_group(held.groups, resource)
	verbs := _beyond_a_namespace(resource, {verb | some verb in held.rule.verbs})
	verbs != set()
	spelling := catalog.spell(group, resource)
	rule := {"apiGroups": [group], "resources": [resource], "verbs": verbs}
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
	true in {startswith(resource, "namespaces/"), "use" in verbs}
} else := verbs & (catalog.standard_verbs | {"*", "impersonate", "escalate", "approve", "sign"})
