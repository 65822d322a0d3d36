# METADATA
# description: The objects that an install writes, where their requests go, and which of them exist already.
package rbaclint.installer.objects

import data.rbaclint.catalog
import data.rbaclint.document
import data.rbaclint.host
import data.rbaclint.installer
import data.rbaclint.subjects
import data.rbaclint.util.index

# METADATA
# description: The judged documents that are sent to the server, by id.
sent := {id: doc |
	installer.user
	some id, doc in host.judged_by_id
	doc.class != "stray-rbac"
	doc.group != "kustomize.config.k8s.io"
}

# METADATA
# description: A document by id. Helm adds two of its own, with the ids `release` and `namespace`.
find(id) := sent[id] if is_number(id)

else := _added(id, "Secret", _release_secret) if id == "release"

else := _added(id, "Namespace", release_namespace)

_added(id, kind, name) := document.new(id, {"apiVersion": "v1", "kind": kind, "metadata": {"name": name}}, _storage)

_storage := release_namespace if installer.settings.storage_namespace == ""

else := installer.settings.storage_namespace

_release_secret := "sh.helm.release.v1" if installer.settings.release == ""

else := sprintf("sh.helm.release.v1.%s.v1", [installer.settings.release])

# METADATA
# description: The namespace of the Helm release. Unless it is given, it is the namespace with the most objects.
release_namespace := installer.settings.namespace if {
	installer.settings.namespace != ""
} else := max({[count(ids), namespace] | some namespace, ids in _by_namespace; namespace != ""})[1] if {
	object.keys(_by_namespace) - {""} != set()
} else := host.install_namespace

_by_namespace := index.of({[_target(doc).namespace, id] | some id, doc in sent})

# METADATA
# description: The `group`, `resource`, `namespace` and `name` of the requests for an object.
target(id) := _target(find(id))

_target(doc) := {"group": doc.group, "resource": resource, "namespace": _scope(doc, resource), "name": doc.name} if {
	resource := _resource(doc.group, doc.kind)
}

_scope(doc, resource) := "" if catalog.cluster_scoped(doc.group, resource)

else := doc.namespace

_resource(group, kind) := resource if resource := _plurals(group)[kind]

else := _guess_plural(lower(kind))

_guess_plural(word) := concat("", [word, "es"]) if regex.match(`(s|x|ch|sh)$`, word)

else := concat("", [trim_suffix(word, "y"), "ies"]) if regex.match("[^aeiou]y$", word)

else := concat("", [word, "s"])

_plurals(group) := {kind: min(names) | some kind, names in index.of({[entry.kind, name] |
	some name, entry in catalog.resources(group)
	not contains(name, "/")
})}

# METADATA
# description: Whether the catalog lacks the object's kind, so that its resource and its scope are guesses.
unknown_kind(id) if {
	doc := find(id)
	plurals := _plurals(doc.group)
	not plurals[doc.kind]
} else := false

# METADATA
# description: What all the versions of one object share. Objects with a generated name share nothing.
identity(id) := [place.group, place.resource, place.namespace, place.name] if {
	place := target(id)
	place.name != ""
} else := ["generated", id]

# METADATA
# description: The identity of a role or a binding, which is cluster-scoped where the namespace is empty.
# scope: document
rbac_identity(class, "", name) := [document.rbac_group, _cluster_resources[class], "", name]

rbac_identity(class, namespace, name) := [document.rbac_group, _resources[class], namespace, name] if namespace != ""

_resources := {"role": "roles", "binding": "rolebindings"}

_cluster_resources := {"role": "clusterroles", "binding": "clusterrolebindings"}

# METADATA
# description: The version of a document that exists before the install; undefined where there is none.
before(doc) := found if {
	doc.name != ""
	found := _existing(doc.class, doc.group, doc.kind, doc.namespace, doc.name)
}

_existing(class, group, kind, namespace, name) := earlier[count(earlier) - 1] if {
	earlier := [doc |
		some doc in host.definitions(class, namespace, name)
		not host.judged_by_id[doc.id]
		[doc.group, doc.kind] == [group, kind]
	]
} else := catalog.role(namespace, name) if {
	class == "role"
} else := {"class": "other", "object": {}, "implied": true} if {
	[group, kind] == ["", "Namespace"]
	name in _inhabited_namespaces
} else := {"class": "account", "object": {}, "implied": true} if {
	[class, name] == ["account", "default"]
}

# A namespace exists if anything exists in it.
_inhabited_namespaces := union({
	{"default", "kube-system", "kube-public", "kube-node-lease"},
	{doc.namespace |
		some class in ["account", "role", "binding"]
		some doc in host.everything(class)
		not host.judged_by_id[doc.id]
	},
	{account.namespace | account := subjects.account(installer.user)},
})

# METADATA
# description: The namespaces that do not exist until the install creates them.
new_namespaces := {doc.name |
	some id in (object.keys(sent) | {"namespace" | installer.uses_helm; installer.settings.create_namespace})
	doc := find(id)
	[doc.group, doc.kind] == ["", "Namespace"]
	not before(doc)
}

# METADATA
# description: Whether the object may exist unseen. A cluster is asked only for its RBAC, and some of that is there.
may_exist(id) if {
	host.complete
	_installed_before
	not sent[id].class in {"role", "binding", "account", "crd"}
	is_number(id)
}

_installed_before if {
	some doc in sent
	document.stored(before(doc))
}

# METADATA
# description: Whether the objects belong to a Helm release that exists, so that installing them is an upgrade.
released if {
	some doc in sent
	document.annotation(before(doc), "meta.helm.sh/release-namespace") == release_namespace
}

# METADATA
# description: Whether the object's real name is unknown, as it holds the name of a release that was not given.
name_unknown(id) if {
	installer.settings.release_guessed
	contains(find(id).name, installer.settings.release)
}
