package rbaclint.needs.components

import data.rbaclint.host

# OpenShift gives its builds its own version.
_openshift := `^openshift\d*/(?:origin|ose)-(.+?)(?:-rhel\d+)?$`

_is_renumbered(names) if {
	some name in names
	regex.match(_openshift, name)
}

# An image's names, with those that it had before somebody repackaged it.
_spellings(names) := union({names, _before_renaming(names), _before_mirroring(names)})

# A profile may know better: Rancher's hardened-cluster-autoscaler is not Cluster Autoscaler.
_before_renaming(names) := {earlier |
	some earlier in ({_undecorated(name) | some name in names} - names)
	[name | some name in names; host.profiles_by(concat("", ["image:", name]))] == []
}

_undecorated(name) := regex.replace(name, _openshift, "$1") if {
	regex.match(_openshift, name)
} else := regex.replace(renamed, `^hardened-|(-linux)?-(amd64|arm64)$|-fips$`, "") if {
	renamed := regex.replace(name, `^bitnami(legacy|secure)/`, "bitnami/")
}

# Rancher's mirrors put `mirrored-` and the organisation before the name.
_before_mirroring(names) := {concat("-", array.slice(parts, start, count(parts))) |
	some name in names
	startswith(name, "mirrored-")
	parts := split(name, "-")
	some start in numbers.range(1, count(parts) - 1)
}
