package rbaclint.api

import data.rbaclint.api.corrections
import data.rbaclint.diagnose.explain.homes as explain_homes
import data.rbaclint.document
import data.rbaclint.host
import data.rbaclint.subjects

# METADATA
# description: For each of `input.facts.corrections`, why it may not be what was meant.
# entrypoint: true
doubts := [corrections.doubt(edit) | some edit in host.facts.corrections]

# METADATA
# description: |
#   For the subject and namespace of each of `input.requests`, the `roles` that can take a new rule, and the object
#   that a new role can stand `beside`.
# entrypoint: true
homes := [{
	"roles": [document.at(role, ["rules"]) |
		some role in explain_homes.of(request.subject, request.namespace)
		host.judged_by_id[role.id]
	],
	"beside": _neighbours(request.subject),
} |
	some request in host.requests
]

_neighbours(username) := array.slice(
	[document.at(doc, []) |
		some doc in array.concat(host.bindings_of({concat(":", ["User", username])}), _of_account(username))
		host.judged_by_id[doc.id]
	],
	0, 1,
)

_of_account(username) := array.concat(
	host.definitions("account", account.namespace, account.name),
	host.runs_as(account.namespace, account.name),
) if {
	account := subjects.account(username)
} else := []
