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
of(group) := {edit |
	some miss in group
	not miss.doubt
	edit := _edit(miss, group)
}

_edit(miss, group) := finding.assignment(miss.binding, array.concat(miss.binding.path, [field]), value) if {
	miss.kind == "subject"
	field := {"namespace": "namespace", "spelling": "name", "prefix": "name"}[miss.differs]
	value := subjects.account(miss.request.subject)[field]
} else := _role_edit(miss, group) if {
	miss.kind in {"verb", "name", "group", "resource"}
	miss.editable
	homes.can_extend(miss)
	not miss.request.path
}

_role_edit(miss, group) := finding.addition(miss.role, _field(miss, "verbs"), miss.request.verb) if {
	miss.kind == "verb"
	_all_asked(object.union(miss.rule, {"verbs": [miss.request.verb]}), _asked(group))
} else := finding.addition(miss.role, _field(miss, "resourceNames"), miss.request.name) if {
	name_fits(miss, group)
} else := _rule_beside(miss, _verbs_by_target(_asked(group)))

# METADATA
# description: Whether the name can join those of the rule that it missed, as all of that rule is asked for.
name_fits(miss, group) if {
	miss.kind == "name"
	miss.request.name != ""
	homes.can_extend(miss)
	_all_asked(object.union(miss.rule, {"resourceNames": [miss.request.name]}), _asked(group))
}

_field(miss, field) := array.concat(miss.role.path, [field])

# Each request as [group, resource, name, verb]. A name counts only where the rule that it missed has names too.
_asked(group) := {[miss.request.group, miss.request.resource, _kept_name(miss), miss.request.verb] | some miss in group}

_kept_name(miss) := miss.request.name if authorizer.name_limited(miss.rule)

else := ""

_all_asked(rule, asked) if {
	count(rule.resources) <= count(asked)
	names := {name | some name in rule.resourceNames} | {"" | not authorizer.name_limited(rule)}
	{[group, resource, name, verb] |
		some group in rule.apiGroups
		some resource in rule.resources
		some name in names
		some verb in rule.verbs
	} - asked == set()
}

_verbs_by_target(asked) := index.of({[[group, resource, name], verb] | some [group, resource, name, verb] in asked})

# One rule takes every resource of the group that lacks the same verbs.
_rule_beside(miss, verbs_by_target) := finding.new_rule(miss.role, {
	"apiGroups": [miss.request.group],
	"resources": sort(_resources_by_verbs(verbs_by_target)[[miss.request.group, name, verbs]]),
	"verbs": sort(verbs),
	"resourceNames": [name | name != ""],
}) if {
	name := _kept_name(miss)
	verbs := verbs_by_target[[miss.request.group, miss.request.resource, name]]
}

_resources_by_verbs(verbs_by_target) := index.of({[[group, name, verbs], resource] |
	some [group, resource, name], verbs in verbs_by_target
})
