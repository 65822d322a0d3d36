package rbaclint.api

import data.rbaclint.needs.components

# METADATA
# description: Each profile's name, its source, and how its component is recognised.
# entrypoint: true
profiles := [object.union(
	object.filter(profile, {"title", "source", "images", "programs", "recognised"}),
	{"name": name},
) |
	some name, profile in components.known
]
