# METADATA
# description: |
#   Weighs a finding by what the CLI knows of the repository around the install: which other installs have what this
#   one lacks, which values are unknown, and what could not be read. A finding can only become less severe here.
# custom:
#   cli_only: only the CLI reads a repository
package rbaclint.diagnose.repository

import data.rbaclint.authorizer
import data.rbaclint.host

# METADATA
# description: The finding with its severity and cause adjusted. Undefined where the CLI gave no such facts.
weighed(found) := _with_unknown_values(_with_gaps(_as_fixture(_with_siblings(found)))) if host.facts.repository

# METADATA
# description: |
#   Whether the finding does not hold under OLM, which may also grant a Role's rules at the cluster scope, and adds the
#   rule for OperatorConditions itself.
# scope: document
refuted(found) if {
	found.rule == "cluster-scoped-in-role"
	found.place.name in host.facts.repository.cluster_wide
}

refuted(found) if {
	host.facts.repository.olm
	found.rule == "unchecked-resource"
	count(found.about) == 1
	contains(found.message, "operatorconditions.operators.coreos.com")
}

_not_found := {"role-not-found", "account-not-found", "subject-not-found"}

# A fixture is applied on top of something else, which may have what it lacks.
_as_fixture(found) := _lowered(found, "note", "tests and examples are often applied on top of another install") if {
	_in_fixture(found)
	found.severity == "warning"
	_rests_on_absence(found)
} else := _lowered(found, "note", "it is input for a test, which is often incomplete or wrong on purpose") if {
	host.facts.repository.test
	true in {found.severity == "warning", found.rule == "invalid-object"}
} else := found

_in_fixture(_) if host.facts.repository.fixture

_in_fixture(found) if concat("/", [found.place.kind, found.place.name]) in host.facts.repository.samples

_has_no_similar_name(found) if {
	found.rule in _not_found
	found.related == []
}

_rests_on_absence(found) if _has_no_similar_name(found)

_rests_on_absence(found) if _has_no_rbac(found)

_has_no_rbac(found) if {
	found.denied != []
	every request in found.denied {
		authorizer.own_bindings(request.subject) == []
	}
}

_with_gaps(found) := _lowered(found, "note", gap.why) if {
	_needs_all_objects(found)
	some gap in host.facts.repository.gaps
	gap.rbac
} else := _lowered(found, "note", host.facts.repository.gaps[0].why) if {
	host.facts.repository.partial_chart
	_may_come_from_gap(found)
} else := _lowered(found, "warning", host.facts.repository.gaps[0].why) if {
	found.severity == "error"
} else := found

# A missing dependency may have the role or the account, and a missing value may be a part of the name.
_may_come_from_gap(found) if _has_no_similar_name(found)

_may_come_from_gap(found) if {
	found.rule == "invalid-object"
	regex.match(`^"(-.*|.*-|)" is not a valid`, found.cause)
}

_needs_all_objects(found) if found.provisional

_needs_all_objects(found) if {
	found.denied != []
	not found.single_object
}

# The CLI puts a valid name in place of each value that it does not know. Where a whole install is in one unknown
# namespace, its objects still meet, and only a finding about that very name is a guess.
_with_unknown_values(found) := found if {
	_unknown_in(found) == {}
} else := _spelt(_lowered(found, "note", _depends_on(found))) if {
	_rests_on_unknown(found)
} else := _spelt(_lowered(found, "warning", _depends_on(found)))

_unknown_in(found) := {name: spelling |
	some name, spelling in host.facts.repository.unknown
	contains(concat(" ", [found.message, found.cause]), name)
}

_rests_on_unknown(found) if found.rule in (_not_found | {"subject-namespace", "duplicate-name", "invalid-object"})

_rests_on_unknown(found) if {
	some name, _ in _unknown_in(found)
	not contains(concat(" ", [found.place.namespace, found.place.name]), name)
}

_depends_on(found) := sprintf("the value of %s is not known", [concat(", ", {text | some text in _unknown_in(found)})])

_spelt(found) := object.union(found, {field: strings.replace_n(host.facts.repository.unknown, found[field]) |
	some field in ["message", "cause", "remedy"]
})

# No edit is beyond doubt any more.
_lowered(found, severity, why) := found if {
	found.severity in {"note", severity}
} else := object.union(found, {"severity": severity, "cause": concat("; ", [found.cause, why]), "edits": []})
