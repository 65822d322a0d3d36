# METADATA
# description: When the correction of a dead rule or a broken reference is a guess.
package rbaclint.api.corrections

import data.rbaclint.catalog
import data.rbaclint.document
import data.rbaclint.host
import data.rbaclint.subjects
import data.rbaclint.util.text

# METADATA
# description: |
#   `why` an edit may not be what was meant, or the empty string. With `unless_needed`, an unmet need that the edit
#   meets settles the doubt, and with `only_risk` the user may accept it.
doubt(edit) := {"why": why, "unless_needed": false} if {
	why := _taken(edit)
} else := {"why": why, "unless_needed": true} if {
	why := _guess(edit, host.judged_by_id[edit.place.id])
} else := {"why": _secrets_unasked, "unless_needed": true, "only_risk": true} if {
	edit.op == "add-rule"
	"secrets" in edit.rule.resources
} else := {"why": "", "unless_needed": false}

_secrets_unasked := "the rule works for its other resources and no need asks for secrets; --allow-risky writes it"

# An account with bindings of its own is somebody's working identity, and may be another tenant's.
_taken(edit) := sprintf("%s has a binding of its own, %s", [subjects.label(username), document.label(own[0])]) if {
	account := _new_account(edit)
	username := subjects.user(account.namespace, account.name)
	own := _own_bindings(username)
}

_own_bindings(username) := host.bindings_of({concat(":", ["User", username])})

_old_account(edit) := {"namespace": subjects.namespace_of(subject, binding.namespace), "name": subject.name} if {
	["subjects", position, _] = edit.place.path
	binding := host.judged_by_id[edit.place.id]
	subject := binding.object.subjects[position]
}

_new_account(edit) := object.union(_old_account(edit), {edit.place.path[2]: edit.value})

_guess(edit, doc) := sprintf("namespace %q is in use, so the account may be made there by other means", [old]) if {
	old := _old_account(edit).namespace
	not _new_account(edit).namespace in {old, doc.namespace}
	old in _namespaces_in_use
} else := sprintf("a Role %q may be installed separately, and the built-in role grants much", [name]) if {
	edit.place.path == ["roleRef", "kind"]
	name := doc.object.roleRef.name
	catalog.role("", name)
} else := "the kubelet has its own subresources of nodes, and may have this one" if {
	["rules", _, "resources", _] = edit.place.path
	startswith(object.get(doc.object, edit.place.path, ""), "nodes/")
} else := sprintf("the group %q may be served by something outside the input", [old]) if {
	["rules", _, "apiGroups", _] = edit.place.path
	old := object.get(doc.object, edit.place.path, "")
	_may_be_served(old, edit.value)
}

_may_be_served(written, meant) if {
	regex.match(`^[-a-z0-9]+(\.[-a-z0-9]+)+$`, written)
	not catalog.builtin_group(written)
	not text.typo(written, meant)
	not startswith(meant, written)
	not startswith(written, meant)
	not catalog.builtin_group(meant)
}

_namespaces_in_use := {doc.namespace | some doc in host.judged_by_id} | {doc.name |
	some doc in host.judged_by_id
	doc.kind == "Namespace"
}
