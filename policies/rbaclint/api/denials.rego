package rbaclint.api

import data.rbaclint.api.denials

# METADATA
# description: The logged denials of `input.requests`, in groups that share a cause.
# entrypoint: true
why := denials.explained
