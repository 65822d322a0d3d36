package rbaclint.api

import data.rbaclint.authorizer
import data.rbaclint.diagnose.unread
import data.rbaclint.host

# METADATA
# description: For each of `input.requests`, why the part of a cluster that was read cannot decide it, or "".
# entrypoint: true
undecided := [_why_undecided(authorizer.normal(request)) | some request in host.requests]

_why_undecided(request) := doubt if {
	doubt := unread.doubt(request)
	not authorizer.allows(request)
} else := ""
