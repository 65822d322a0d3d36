package rbaclint.diagnose.explain

import data.rbaclint.catalog
import data.rbaclint.finding
import data.rbaclint.subjects

# An edit is offered only where it grants no more than was asked, and no other edit could be meant.
_edits(kind, group) := {edit |
	some miss in group
	not miss.doubt
	edit := _edit(kind, miss, group)
}

_edit("verb", miss, group) := finding.addition(miss.role, _field(miss, "verbs"), miss.request.verb) if {
	miss.editable
	_asked_of_whole_rule(miss, group)
} else := _rule_beside(miss, group)

_edit("name", miss, group) := finding.addition(miss.role, _field(miss, "resourceNames"), miss.request.name) if {
	miss.editable
	miss.request.name != ""
} else := _rule_beside(miss, group)

_edit("group", miss, group) := finding.replacement(miss.role, path, miss.request.group) if {
	miss.editable
	[written] := miss.rule.apiGroups
	not catalog.serves(written, miss.request.resource)
	{catalog.parent(resource) | some resource in miss.rule.resources} == {catalog.parent(miss.request.resource)}
	path := array.concat(_field(miss, "apiGroups"), [0])
} else := _rule_beside(miss, group)

_edit("resource", miss, group) := finding.replacement(miss.role, path, miss.request.resource) if {
	miss.editable
	[position] := sort(miss.near)
	written := miss.rule.resources[position]
	contains(written, "/") == contains(miss.request.resource, "/")
	not contains(written, "*")
	not catalog.serves(miss.request.group, written)
	path := array.concat(_field(miss, "resources"), [position])
} else := _rule_beside(miss, group)

_edit("subject", miss, _) := finding.assignment(miss.binding, array.concat(miss.binding.path, [field]), value) if {
	field := _subject_field(miss)
	value := subjects.account(miss.request.subject)[field]
}

_field(miss, field) := array.concat(miss.role.path, [field])

_asked_of_whole_rule(miss, group) if {
	asked := {request.resource | some request in _requests(group); request.verb == miss.request.verb}
	{resource | some resource in miss.rule.resources} - asked == set()
	not "*" in miss.rule.apiGroups
}

_rule_beside(miss, group) := finding.new_rule(miss.role, {
	"apiGroups": [miss.request.group],
	"resources": sort({request.resource | some request in same_group; _verbs(request, same_group) == verbs}),
	"verbs": sort(verbs),
	"resourceNames": [name | some name in miss.rule.resourceNames; name == miss.request.name; name != ""],
}) if {
	miss.editable
	not miss.request.path
	same_group := {other.request |
		some other in group
		[other.request.group, other.rule] == [miss.request.group, miss.rule]
	}
	verbs := _verbs(miss.request, same_group)
}

_verbs(request, requests) := {other.verb | some other in requests; other.resource == request.resource}
