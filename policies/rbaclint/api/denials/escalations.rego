package rbaclint.api.denials

import data.rbaclint.authorizer
import data.rbaclint.authorizer.escalation
import data.rbaclint.authorizer.roles
import data.rbaclint.diagnose.explain
import data.rbaclint.document
import data.rbaclint.host
import data.rbaclint.installer
import data.rbaclint.installer.repair
import data.rbaclint.util.index

# Escalation prevention refuses one role or binding, however many permissions the message lists.
_escalations := [_escalation(key, positions) | some key, positions in index.of({[key, position] |
	some position, logged in host.requests
	_is_escalation(logged)
	refused := object.get(logged, ["log", "refused"], {"kind": "", "namespace": "", "name": ""})
	key := {"kind": logged.kind, "subject": _writer(logged), "refused": refused, "fallback": logged.namespace}
})]

_is_escalation(logged) if logged.kind in {"escalation", "aggregation"}

_writer(logged) := installer.user if {
	logged.subject == ""
} else := logged.subject

_escalation(key, positions) := object.union_n([
	{"state": "escalation", "members": sort(positions), "next": [], "edits": [], "missing": sort(missing)},
	{"related": sort(_places(key))},
	_escalation_words(key, missing, wanted),
]) if {
	wanted := {object.union(permission, {"namespace": _holding_scope(permission, namespace)}) |
		some namespace in _scopes(key).namespaces
		some permission in _not_held(key, positions)
	}
	missing := _left_to_grant(wanted)
}

_holding_scope(permission, _) := "" if permission.path

_holding_scope(permission, namespace) := namespace if not permission.path

# Where the manifests grant all of it, the cluster still lacks it.
_left_to_grant(wanted) := lacking if {
	lacking := {permission | some permission in wanted; not escalation.holds(permission)}
	lacking != set()
} else := wanted

# A plain create names no object, so escalate must be granted without a name.
_not_held(key, _) := {escalation.escalate(key.subject, any_role) | key.subject != ""} if {
	key.kind == "aggregation"
	any_role := {"kind": "ClusterRole", "namespace": "", "name": ""}
}

_not_held(key, positions) := listed if {
	key.kind == "escalation"
	listed := {object.filter(logged, {"subject", "verb", "group", "resource", "name", "path"}) |
		some position in positions
		logged := host.requests[position]
		not logged.log.unlisted
	}
	listed != set()
} else := {permission |
	some doc in _refused_documents(key.refused)
	some permission in escalation.permissions(key.subject, _granted_rules(doc), "")
} if {
	key.kind == "escalation"
}

_granted_rules(doc) := [rule | some rule in doc.object.rules] if doc.class == "role"

else := [held.rule | some held in roles.rules(roles.of(doc))]

_refused_documents(refused) := [doc |
	some class in ["role", "binding"]
	some doc in host.named(class, refused.name)
	doc.kind == refused.kind
	refused.namespace in {"", doc.namespace}
]

# The `namespaces` in which the permissions must be held. The server does not name that of a Role or a RoleBinding,
# so where the client does not either, `note` says how they were chosen.
_scopes(key) := {"namespaces": {""}, "note": ""} if {
	true in {key.kind == "aggregation", startswith(key.refused.kind, "Cluster")}
} else := {"namespaces": {key.refused.namespace}, "note": ""} if {
	key.refused.namespace != ""
} else := {"namespaces": namespaces, "note": ""} if {
	namespaces := {doc.namespace | some doc in _refused_documents(key.refused)}
	namespaces != set()
} else := {"namespaces": {""}, "note": "; the log names no namespace, and the account may write it in any"} if {
	"" in _writable(key.subject, key.refused.kind)
} else := {"namespaces": namespaces, "note": "; the log names no namespace, so these are where it may write it"} if {
	namespaces := _writable(key.subject, key.refused.kind)
	namespaces != set()
} else := {"namespaces": {key.fallback}, "note": "; the log names no namespace, so this one is a guess: pass -n"}

_writable(username, kind) := {grant.binding.namespace |
	some grant in authorizer.grants(username)
	some verb in ["create", "update", "patch"]
	authorizer.permits(grant.rule, {
		"verb": verb,
		"group": document.rbac_group,
		"resource": concat("", [lower(kind), "s"]),
		"name": "",
		"any_name": true,
	})
}

_places(key) := {document.at(doc, []) | some doc in _refused_documents(key.refused)} | {document.at(binding, []) |
	some binding in array.slice(authorizer.own_bindings(key.subject), 0, 1)
}

_escalation_words(key, _, _) := {
	"cause": sprintf("escalation prevention: %s has an aggregationRule, and only a cluster-admin may write one", [
		_refused_label(key.refused),
	]),
	"remedy": "have an administrator apply it, or grant the account that writes it escalate on clusterroles",
} if {
	key.kind == "aggregation"
}

_escalation_words(key, missing, wanted) := {
	"cause": sprintf("escalation prevention: to write %s, the account must itself hold all that it grants%s%s", [
		_refused_label(key.refused), _held_note(wanted), _scopes(key).note,
	]),
	"remedy": concat(", or ", [_holding_remedy(key, missing), _other_remedy(key)]),
} if {
	key.kind == "escalation"
}

_refused_label(refused) := document.label(docs[0]) if {
	docs := _refused_documents(refused)
} else := document.label(refused) if {
	refused.name != ""
} else := "a role or a binding"

_held_note(wanted) := "; the log has lost the list of what it lacks, so pass the manifests" if {
	wanted == set()
} else := "; the manifests give it all of that, so the cluster differs from them or has changed since" if {
	every permission in wanted {
		escalation.holds(permission)
	}
} else := ""

_holding_remedy(key, missing) := explain.grant(missing) if {
	missing != set()
} else := "grant the account every rule of the role that it binds" if {
	endswith(key.refused.kind, "Binding")
} else := "grant the account every rule of that role"

_other_remedy(key) := sprintf("grant it bind on %s, which lets it hand that role out without holding it", [role]) if {
	endswith(key.refused.kind, "Binding")
	role := _bound_role(key.refused)
} else := "take those rules out of the role"

# A binding is often named after its role.
_bound_role(refused) := repair.role_label(_refused_documents(refused)[0]) if {
	_refused_documents(refused) != []
} else := sprintf("the bound role (probably %s)", [document.label(role)]) if {
	role := roles.find("", refused.name)
} else := "the bound role by name"
