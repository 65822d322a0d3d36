package rbaclint.api

import data.rbaclint.authorizer.change
import data.rbaclint.authorizer.change.rights as holdings
import data.rbaclint.authorizer.change.risk
import data.rbaclint.host

# METADATA
# description: What every subject holds, for `changes`.
# entrypoint: true
rights := holdings.summary

# METADATA
# description: The permissions lost and gained between two answers of `rights`, `input.facts.before` and `after`.
# entrypoint: true
changes := {"changes": change.permissions, "unknown": change.unknown}

# METADATA
# description: For each of `input.requests`, how granting it is a known route to escalation.
# entrypoint: true
risks := [risk.of(request) | some request in host.requests]
