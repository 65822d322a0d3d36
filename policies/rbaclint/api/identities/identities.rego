# METADATA
# description: Reads the subjects that people type, and finds them in the input.
package rbaclint.api.identities

import data.rbaclint.catalog
import data.rbaclint.host
import data.rbaclint.subjects
import data.rbaclint.util.text

# METADATA
# description: The user name for `system:serviceaccount:NS:NAME`, for the short `NS/NAME`, or for any other user.
user(typed) := subjects.user(found[1], found[2]) if {
	found := regex.find_all_string_submatch_n(`^([a-z0-9][-a-z0-9]*)/([a-z0-9][-a-z0-9.]*)$`, typed, 1)[0]
} else := typed

# METADATA
# description: Whether the input has the user as an account, as a workload's account, or as a binding's subject.
# scope: document
appears(username) if host.bindings_of({concat(":", ["User", username])}) != []

appears(username) if catalog.bindings(concat(":", ["User", username])) != []

appears(username) if subjects.account(username) in _accounts

_accounts := {{"namespace": doc.namespace, "name": doc.name} | some doc in host.everything("account")} | {{
	"namespace": key[0],
	"name": key[1],
} |
	some key in host.accounts_in_use
}

# METADATA
# description: The input's ServiceAccount that is most like a user that it lacks; undefined where it has none.
nearest(username) := subjects.user(best.namespace, best.name) if {
	asked := subjects.account(username)
	best := max({[_likeness(asked, account), account] | some account in _accounts})[1]
}

_likeness(asked, account) := [
	asked.name == account.name,
	_typo(asked.name, account.name),
	count(_words(asked.name) & _words(account.name)),
	asked.namespace == account.namespace,
	host.runs_as(account.namespace, account.name) != [],
	0 - count(account.name),
]

_typo(name, other) if text.typo(name, other)

else := false

_words(name) := {word | some word in regex.split(`[-.]`, name)}

# METADATA
# description: Says that a typed subject appears nowhere in the input; undefined where it does.
problem(typed) := sprintf("%s appears nowhere in the input%s", [subjects.label(username), hint]) if {
	username := user(typed)
	not appears(username)
	hint := concat("", [sprintf("; the nearest is %s", [subjects.label(near)]) | near := nearest(username)])
}
