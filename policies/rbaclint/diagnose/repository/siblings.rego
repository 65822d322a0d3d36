package rbaclint.diagnose.repository

import data.rbaclint.authorizer
import data.rbaclint.diagnose.similar
import data.rbaclint.host

# A sibling is a role or an account that this install lacks and another has. It is `shared` where the two installs may
# be applied together, and not where one is another version or flavour of the other.
_with_siblings(found) := _reference_to(found, siblings[0]) if {
	siblings := [sibling | some sibling in host.facts.repository.siblings; _is_about(found, sibling)]
} else := _need_with(found, siblings) if {
	not found.single_object
	siblings := [sibling |
		some sibling in host.facts.repository.siblings
		sibling.shared
		not _has_better_answer(found, sibling)
		_serves(sibling, found.denied[0].subject)
		_matters(sibling, found.denied)
	]
	siblings != []
} else := found

_is_about(found, sibling) if {
	found.rule == "role-not-found"
	reference := host.judged_by_id[found.place.id].object.roleRef
	[reference.kind, reference.name] == [sibling.kind, sibling.name]
	sibling.namespace in {"", found.place.namespace}
}

_is_about(found, sibling) if {
	[found.rule, sibling.kind] == ["account-not-found", "ServiceAccount"]
	sibling.name in found.about
	sibling.namespace in {"", found.place.namespace}
}

_is_about(found, sibling) if {
	found.rule in {"subject-not-found", "subject-namespace"}
	sibling.kind == "ServiceAccount"
	binding := host.judged_by_id[found.place.id]
	subject := binding.object.subjects[found.place.path[1]]
	subject.name == sibling.name
	sibling.namespace in {"", object.get(subject, "namespace", binding.namespace)}
}

# A similar name in this install is a better answer than a sibling that is there only by a guess.
_reference_to(found, sibling) := found if {
	sibling.guessed
	found.related != []
} else := object.union(found, {
	"severity": "note",
	"cause": sibling.where,
	"remedy": sibling.remedy,
	"related": [],
	"edits": [],
}) if {
	sibling.shared
} else := object.union(found, {"cause": concat("; ", [found.cause, sibling.where])})

# An account that is only guessed to exist elsewhere does not excuse a typo of one that is here.
_has_better_answer(found, sibling) if {
	sibling.guessed
	sibling.kind == "ServiceAccount"
	similar.accounts(found.place.namespace, sibling.name) != []
}

_serves(sibling, username) if {
	some account in sibling.accounts
	endswith(username, concat("", [":", account]))
}

# An account that has bindings here is excused only by a sibling that may grant what they lack.
_matters(sibling, _) if not sibling.adds

_matters(sibling, _) if sibling.open

_matters(sibling, denied) if {
	some request in denied
	_may_allow([sibling], request)
}

_need_with(found, siblings) := _lowered(found, "note", _may_be_granted(siblings[0])) if {
	every request in found.denied {
		_may_allow(siblings, request)
	}
} else := object.union(found, {
	"severity": _at_most_warning(found.severity),
	"cause": concat("", [found.cause, "; ", siblings[0].where, _not_enough(siblings[0])]),
})

_not_enough(sibling) := ", which does not allow it either" if {
	sibling.rules
	not sibling.adds
} else := ""

_at_most_warning("error") := "warning"

_at_most_warning(severity) := severity if severity != "error"

_may_allow(siblings, _) if {
	some sibling in siblings
	sibling.open
	not sibling.adds
}

_may_allow(siblings, request) if {
	some sibling in siblings
	some rule in sibling.rules
	authorizer.permits(rule, request)
}

_may_be_granted(sibling) := concat("", [sibling.where, ", where it may be granted"])
