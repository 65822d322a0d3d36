# METADATA
# description: Why an entry of a rule's apiGroups, resources or verbs matches no request.
package rbaclint.diagnose.diagnosis

import data.rbaclint.catalog
import data.rbaclint.host
import data.rbaclint.util.text

# METADATA
# description: The group that an apiGroups entry was meant to be. It differs from the entry where that is malformed.
meant_group(written) := "" if {
	not is_string(written)
} else := written if {
	catalog.builtin_group(written)
} else := "" if {
	regex.match(`^(?i)\s*(core|v1|core/v1|api/v1|/v1|""|'')?\s*$`, written)
} else := regex.replace(lower(trim_space(written)), `/.*$`, "")

# METADATA
# description: |
#   What is wrong with a resource under a set of groups; undefined where one of them serves it. The `kind` is
#   `wildcard`, `moved`, `removed`, `misspelt`, `wrong-group`, `no-such`, `no-subresource` or `unknown`. Where the
#   right spelling is known, `group` and `resource` give it.
resource(groups, written) := _diagnose(groups, written) if {
	is_string(written)
	not _served(groups, written)
}

_served(groups, written) if {
	some group in groups
	catalog.serves(group, written)
}

_served(groups, written) if {
	regex.match(`^\*(/[^*]+)?$`, written)
	some group in groups
	not _partial_wildcard(group)
}

_served(groups, written) if {
	"*" in groups
	not contains(written, "*")
	_any_homes(written) != set()
}

# A group that holds nothing, whatever resource is asked for.
_partial_wildcard(group) if {
	group != "*"
	contains(group, "*")
}

_any_homes(written) := union({
	catalog.builtin_homes(written),
	catalog.input_homes(written),
	catalog.wellknown_homes(written),
})

_diagnose(groups, written) := {"kind": "wildcard"} if {
	contains(written, "*")
} else := {"kind": "wildcard"} if {
	every group in groups {
		_partial_wildcard(group)
	}
} else := {"kind": "unknown"} if {
	# Beside a group that nothing is known of, any resource may be real.
	count(groups) > 1
	some group in groups
	not _known_group(group)
	not _right_group({group}, written)
} else := {"kind": "unknown"} if {
	_wholly_unknown(groups, written)
} else := found if {
	found := _gone(groups, written)
} else := found if {
	found := _subresource(groups, written)
} else := found if {
	found := _respelt(groups, written)
} else := found if {
	found := _right_group(groups, written)
} else := {"kind": "no-such"} if {
	every group in groups {
		_closed(group)
	}
} else := {"kind": "unknown"}

# The usual case, another project's resource, has nothing to be compared with.
_wholly_unknown(groups, written) if {
	count(groups) == 1
	groups != {"*"}
	not _known_group(min(groups))
	not regex.match(_miswritten, written)
	_any_homes(written) == set()
}

_miswritten := `[A-Z,\s]`

_closed(group) if catalog.builtin_group(group)

_closed(group) if catalog.removed[group]

_known_group(group) if _closed(group)

_known_group(group) if count(catalog.resources(group)) > 0

_gone(groups, written) := object.union(where, {"release": min(removals).release}) if {
	removals := {catalog.removed[group][catalog.parent(written)] | some group in groups}
	where := _successor(min(removals), written)
}

_successor(removal, written) := {"kind": "moved", "group": removal.successor, "resource": written} if removal.successor

else := {"kind": "removed"}

_subresource(groups, written) := _subresource_fault(min(homes), written) if {
	contains(written, "/")
	homes := {group | some group in groups; catalog.entry(group, catalog.parent(written))}
}

_subresource_fault(group, written) := {"kind": "misspelt", "group": group, "resource": min(near)} if {
	finalizers := concat("/", [catalog.parent(written), "finalizers"])
	near := {name |
		some name in (object.keys(catalog.resources(group)) | {finalizers})
		catalog.parent(name) == catalog.parent(written)
		text.typo(written, name)
	}
	near != set()
} else := {"kind": "no-subresource"}

_respelt(groups, written) := {"kind": "misspelt", "group": group, "resource": concat("", [plural, sub])} if {
	name := catalog.parent(written)
	sub := trim_prefix(written, name)
	[group, plural] := min({[candidate_group, candidate] |
		some candidate_group in _searched(groups)
		some candidate in _spellings(candidate_group, name)
	})
} else := {"kind": "misspelt"} if {
	regex.match(_miswritten, catalog.parent(written))
}

_searched(groups) := groups if not "*" in groups

else := {"", "apps", "batch", "networking.k8s.io", "coordination.k8s.io"} | object.keys(catalog.input_crds)

_spellings(group, name) := called if {
	# kubectl's `deployments.apps` is a spelling too.
	called := catalog.called(group, lower(trim_suffix(trim_space(name), concat("", [".", group])))) - {name}
	called != set()
} else := set() if {
	catalog.builtin_homes(name) != set()
} else := {plural |
	some plural, _ in catalog.resources(group)
	not contains(plural, "/")
	_resembles(lower(name), plural)
}

_resembles(name, plural) if {
	count(name) >= 4
	text.typo(name, plural)
}

_resembles(name, plural) if plural in ({
	concat("", [name, "s"]),
	concat("", [name, "es"]),
	concat("", [trim_suffix(name, "y"), "ies"]),
	concat("", [trim_suffix(name, "ys"), "ies"]),
	replace(replace(name, "-", ""), "_", ""),
} - {name})

_right_group(groups, written) := {"kind": "wrong-group", "group": min(homes), "resource": written} if {
	homes := _homes(groups, written)
	homes != set()
}

_homes(groups, written) := homes if {
	homes := {home | some home in catalog.builtin_homes(written); some group in groups; _mistaken_for_builtin(group, home)}
	homes != set()
} else := homes if {
	homes := {home | some home in catalog.input_homes(written); some group in groups; _mistaken_for_own(group, home)}
	homes != set()
} else := {home |
	some home in catalog.wellknown_homes(written)
	some group in groups
	_mistaken_for_wellknown(group, home)
}

# A CRD's group must have a dot in it, so any other is built in or is nothing.
_mistaken_for_builtin(group, _) if not contains(group, ".")

_mistaken_for_builtin(group, _) if _closed(group)

_mistaken_for_builtin(group, home) if _near_group(group, home)

_mistaken_for_own(group, home) if _mistaken_for_builtin(group, home)

# An aggregated API, or a sibling project, often lives in a subdomain or the parent domain, with the same plurals.
# A CRD under a name such as `crd.` or `store.` is the storage of such an API.
_mistaken_for_own(group, home) if {
	_words(group) & _words(home) != set()
	not endswith(group, concat("", [".", home]))
	not endswith(home, concat("", [".", group]))
	not regex.match(`^(crds?|store|storage|internal)\.`, home)
	count(catalog.resources(group)) == 0
	not group in {service.object.spec.group | some service in host.within("apiservice", "")}
}

_mistaken_for_wellknown(group, home) if {
	not _closed(group)
	_near_group(group, home)
}

_near_group(group, home) if text.typo(group, home)

_near_group(group, home) if startswith(home, concat("", [group, "."]))

_near_group(group, home) if group in ({concat("", [home, ".k8s.io"]), trim_prefix(home, "rbac.")} - {home})

_near_group("core.k8s.io", "")

# The words that tell one project's groups from another's.
_words(group) := {word | some word in split(group, "."); count(word) > 3} - {
	"apps", "cloud", "config", "core", "example", "github", "networking", "operator", "operators", "x-k8s",
}
