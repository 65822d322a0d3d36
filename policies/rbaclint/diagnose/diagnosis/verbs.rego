package rbaclint.diagnose.diagnosis

import data.rbaclint.catalog
import data.rbaclint.util.text

_known_verbs := union({catalog.standard_verbs, catalog.special_verbs, {"*"}})

_synonyms := {
	"post": ["create"],
	"put": ["update"],
	"head": ["get"],
	"read": ["get", "list", "watch"],
	"view": ["get", "list", "watch"],
	"describe": ["get"],
	"write": ["create", "update", "patch"],
	"edit": ["update", "patch"],
	"apply": ["create", "patch"],
	"replace": ["update"],
	"remove": ["delete"],
	"delete-collection": ["deletecollection"],
	"delete_collection": ["deletecollection"],
}

# METADATA
# description: |
#   What is wrong with a verb in a rule for resources; undefined where nothing is. `meant` lists the verbs that it
#   stands for, and is empty where it resembles none.
verb(written) := {"meant": _meant_verbs(lower(trim_space(written)))} if {
	is_string(written)
	not written in _known_verbs

	# Constrained impersonation and node-bound requests have verbs such as `impersonate-on:user-info:get`.
	not regex.match(`^(impersonate|impersonate-on|associated-node|arbitrary-node):`, written)
}

_meant_verbs(word) := [word] if {
	word in _known_verbs
} else := _synonyms[word] if {
	word in object.keys(_synonyms)
} else := parts if {
	parts := regex.split(`\s*[,;\s]\s*`, word)
	every part in parts {
		part in _known_verbs
	}
} else := [known | some known in _known_verbs; text.typo(word, known)]

# METADATA
# description: The verbs that a rule was meant to have.
meant_verbs(rule) := {meant |
	some written in rule.verbs
	is_string(written)
	some meant in _readings(written)
}

_readings(written) := verb(written).meant if verb(written)

else := [written]
