package rbaclint.diagnose.explain

import data.rbaclint.document
import data.rbaclint.subjects

_words("refused", miss, _) := {
	"cause": sprintf("the API server refuses %s, which was to grant it", [document.label(miss.other)]),
	"remedy": sprintf("fix %s, as its invalid-object finding says", [document.label(miss.other)]),
}

_words("overwritten", miss, _) := {
	"cause": sprintf("%s grants it, but is overwritten by a later object of that name", [document.label(miss.other)]),
	"remedy": "give the two objects different names",
}

_words("aggregation", miss, _) := {
	"cause": sprintf("%s lists it, but its aggregationRule replaces its own rules", [document.label(miss.role)]),
	"remedy": "move the rule to a ClusterRole that the aggregationRule selects",
}

_words("role", miss, _) := {
	"cause": sprintf("%s refers to %s, which does not exist%s; %s would grant it", [
		document.label(miss.binding),
		miss.name,
		concat("", {" in its namespace" | miss.differs == "namespace"}),
		document.label(miss.other),
	]),
	"remedy": role_reference_remedy(miss.binding, miss.other, miss.differs),
}

_words("subject", miss, _) := {
	"cause": sprintf("%s would grant it, but names %s%s, not %s", [
		document.label(miss.binding),
		concat("", {"the account in another namespace: " | miss.differs == "namespace"}),
		miss.name,
		_who(miss),
	]),
	"remedy": _subject_remedy(miss, subjects.account(miss.request.subject)),
}

_words("account", miss, _) := {
	"cause": sprintf("it runs as %s, while %s holds the grant", [_who(miss), document.label(miss.other)]),
	"remedy": sprintf("set serviceAccountName: %s in the pod spec", [miss.other.name]),
}

_words("binding", miss, _) := {
	"cause": sprintf("%s grants it, but nothing binds that role", [document.label(miss.role)]),
	"remedy": sprintf("bind %s to %s", [document.label(miss.role), _who(miss)]),
}

_words("unknown-role", miss, group) := {
	"cause": sprintf("%s refers to %s, which was not found", [document.label(miss.binding), miss.name]),
	"remedy": sprintf("create %s with %s, or pass it with --context if it exists", [miss.name, _needed(group)]),
}

_subject_field(miss) := {"namespace": "namespace", "spelling": "name", "prefix": "name"}[miss.differs]

_subject_remedy(miss, account) := sprintf("set the subject's %s to %q", [field, value]) if {
	field := _subject_field(miss)
	value := account[field]
} else := account_subject(account)

# METADATA
# description: How to name a ServiceAccount in a binding.
account_subject(account) := sprintf("write the subject as {kind: ServiceAccount, name: %s, namespace: %s}", [
	account.name,
	account.namespace,
])

# METADATA
# description: How to make a binding refer to the role that it most likely means.
role_reference_remedy(binding, meant, differs) := sprintf("move the binding to namespace %q", [meant.namespace]) if {
	differs == "namespace"
} else := sprintf("set roleRef.name to %q", [meant.name]) if {
	differs != "kind"
} else := sprintf("set roleRef.kind to %s", [meant.kind]) if {
	binding.kind == "RoleBinding"
} else := sprintf("make %s a ClusterRole, or remove this binding", [document.label(meant)])
