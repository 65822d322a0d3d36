package rbaclint.diagnose.similar

import data.rbaclint.host
import data.rbaclint.util.index

# Comparing each missing name with every name is quadratic, so a long list is indexed. Two names that are one typo
# apart become equal once a character is dropped from either or both, and a prefixed name has the other as its tail.
# The result is a shortlist of positions in `names`, which the caller must still compare.
_shortlist(names, name) := {position |
	some key in union({_typo_keys(lower(name)), _tails(lower(name)), {_as_tail(lower(name))}})
	some position in _by_key(names)[key]
} if {
	count(names) > 12
	not one_object
} else := {position | some position, other in names; other != name}

_documents_like(class, namespace, name) := [doc |
	docs := host.within(class, namespace)
	some position in _shortlist(_names(class, namespace), name)
	doc := docs[position]
]

_names(class, namespace) := [doc.name | some doc in host.within(class, namespace)]

# METADATA
# description: Whether one object is judged, as in a Gatekeeper review, so that an index costs more than it saves.
one_object if count(host.judged_by_id) == 1

_by_key(names) := index.of({[key, position] |
	some position, name in names
	some key in (_typo_keys(lower(name)) | {_as_tail(tail) | some tail in _tails(lower(name))})
})

_typo_keys(name) := {name} | {concat("", [substring(name, 0, at), substring(name, at + 1, -1)]) |
	some at, _ in split(name, "")
}

_tails(name) := {substring(name, at + 1, -1) | some mark in ["-", ":"]; some at in indexof_n(name, mark)}

# No name has a slash, so a tail's key is never a whole name's.
_as_tail(name) := concat("", ["/", name])
