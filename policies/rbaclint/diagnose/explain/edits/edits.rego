# METADATA
# description: The changes to the manifests that would allow denied requests.
# custom:
#   cli_only: only the CLI makes edits
package rbaclint.diagnose.explain.edits

import data.rbaclint.authorizer
import data.rbaclint.diagnose.explain.homes
import data.rbaclint.finding
import data.rbaclint.subjects
import data.rbaclint.util.index

# METADATA
# description: |
#   The edits for misses that share a key. An addition grants the requester no more than was asked, but others may hold
#   the role too, so `fix` checks each one.
of(group) := union({_corrections(certain), {_addition(entry) | some entry in fitting}, _new_rules(rest)}) if {
	certain := {miss | some miss in group; not miss.doubt}
	extendable := {miss | some miss in certain; _extendable(miss)}
	fitting := _fitting_entries(extendable)
	rest := extendable - {miss | some miss in extendable; _entry(miss) in fitting}
}

# METADATA
# description: Whether every miss is met by adding its name to the rule that it missed, with nothing more granted.
names_fit(group) if {
	fitting := _fitting_entries(group)
	every miss in group {
		_extendable(miss)
		_entry(miss) in fitting
	}
}

_corrections(group) := {finding.assignment(miss.binding, array.concat(miss.binding.path, [field]), value) |
	some miss in group
	miss.kind == "subject"
	field := {"namespace": "namespace", "spelling": "name", "prefix": "name"}[miss.differs]
	value := subjects.account(miss.request.subject)[field]
}

_extendable(miss) if {
	miss.kind in {"verb", "name", "group", "resource"}
	miss.editable
	homes.can_extend(miss)
	not miss.request.path
}

# The one entry that the rule lacks.
_entry(miss) := {"role": miss.role, "rule": miss.rule, "field": "verbs", "value": miss.request.verb} if {
	miss.kind == "verb"
} else := {"role": miss.role, "rule": miss.rule, "field": "resourceNames", "value": miss.request.name} if {
	miss.kind == "name"
	miss.request.name != ""
}

_addition(entry) := finding.addition(entry.role, array.concat(entry.role.path, [entry.field]), entry.value)

# An entry fits if all that the rule would allow through it is asked for.
_fitting_entries(group) := {entry |
	asked := {_asked(miss) | some miss in group}
	some entry in {_entry(miss) | some miss in group}
	count(entry.rule.resources) <= count(asked)
	every permission in _permissions(object.union(entry.rule, {entry.field: [entry.value]})) {
		permission in asked
	}
}

# A name counts only where the rule that was missed has names too.
_asked(miss) := [miss.request.group, miss.request.resource, miss.request.name, miss.request.verb] if {
	authorizer.name_limited(miss.rule)
} else := [miss.request.group, miss.request.resource, "", miss.request.verb]

_permissions(rule) := {[group, resource, name, verb] |
	some group in rule.apiGroups
	some resource in rule.resources
	some name in _names(rule)
	some verb in rule.verbs
}

_names(rule) := rule.resourceNames if authorizer.name_limited(rule)

else := [""]

# One rule takes all the resources of a group that lack the same verbs.
_new_rules(misses) := {finding.new_rule(role, rule) |
	verbs_by_target := index.of({[[object.remove(miss.role, {"path"}), group, resource, name], verb] |
		some miss in misses
		[group, resource, name, verb] := _asked(miss)
	})
	resources_by_verbs := index.of({[[role, group, name, verbs], resource] |
		some [role, group, resource, name], verbs in verbs_by_target
	})
	some [role, group, name, verbs], resources in resources_by_verbs
	rule := {
		"apiGroups": [group], "resources": sort(resources),
		"verbs": sort(verbs), "resourceNames": [name | name != ""],
	}
}
