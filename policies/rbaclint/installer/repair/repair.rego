# METADATA
# description: |
#   Chooses what to grant, so that nothing is refused. Where there are two ways, it takes the safer:
#
#   - To write a role, the installer holds its rules. `escalate` would let it write any rule.
#   - To bind a role that it writes, it holds the rules too. `bind` would give away whatever it can write there.
#   - To bind any other role, it gets `bind` on that one name, and holds none of the rules itself.
#   - An aggregationRule takes `escalate`, as the only other way is cluster-admin.
package rbaclint.installer.repair

import data.rbaclint.authorizer.escalation
import data.rbaclint.authorizer.roles
import data.rbaclint.document
import data.rbaclint.installer
import data.rbaclint.installer.objects
import data.rbaclint.installer.refusals
import data.rbaclint.subjects
import data.rbaclint.util.index

# METADATA
# description: The `unmet` needs and the `remarks` that `fix` prints for the denied calls on some objects.
for_calls(ids) := _advice({grant | some id in ids; some grant in _by_object[["call", id]]})

# METADATA
# description: The same for an object that escalation prevention refuses.
for_escalation(id) := _advice(object.get(_by_object, [["escalation", id]], set()))

_advice(grants) := {
	"unmet": sort({{"request": grant.request, "level": "required", "evidence": grant.why, "exact": true} |
		some grant in grants
	}),
	"remarks": sort({remark | some grant in grants; some remark in grant.remarks}),
}

# A request that a wider one covers is replaced by it, so that no rule is printed in vain.
_by_object := index.of({[grant.about, object.union(grant, {"request": _widest(grant.request)})] |
	some grant in _grants
})

_grants := union({_call_grants, _held_grants, _special_grants, _shared_grants})

_call_grants := {_grant(["call", call.id], _lasting(call), _purpose(call), _call_remarks(call)) |
	some call in refusals.denied
}

_purpose(call) := call.why if startswith(call.why, "to wait")

else := sprintf("written by %s", [installer.tool])

_held_grants := {_holding(refusal, permission) |
	some refusal in refusals.escalations
	by_holding(refusal)
	not _escalated_anyway(refusal)
	some permission in refusal.missing
}

_holding(refusal, permission) := _grant(
	["escalation", refusal.id], permission,
	"held in order to grant it", {_holding_risk},
)

_special_grants := {_grant(["escalation", refusal.id], refusal.instead, why, _special_remarks(refusal)) |
	some refusal in refusals.escalations
	not by_holding(refusal)
	not _held_anyway(refusal)
	why := _special_reasons[refusal.reason]
}

# What other objects call for may be enough for this one.
_shared_grants := {_holding(refusal, permission) |
	some refusal in refusals.escalations
	_held_anyway(refusal)
	not by_holding(refusal)
	some permission in refusal.missing
} | {_grant(["escalation", refusal.id], object.union(refusal.instead, {"name": ""}), "to write it", set()) |
	some refusal in refusals.escalations
	by_holding(refusal)
	_escalated_anyway(refusal)
}

_special_reasons := {
	"aggregation": "to write its aggregationRule, which otherwise takes cluster-admin",
	"not-held": "to bind its role, in place of holding all of that role's rules",
	"no-role": "to bind its role, which is not in the input",
	"too-early": "to bind its role before that exists",
}

# METADATA
# description: Whether holding the missing permissions is the safer way past a refusal.
# scope: document
by_holding(refusal) if {
	refusal.reason == "not-held"
	objects.sent[refusal.id].class == "role"
}

by_holding(refusal) if {
	refusal.reason == "not-held"
	role := roles.of(objects.sent[refusal.id])
	role.id in _written_roles
	not escalation.aggregates(role)
}

_written_roles := {id | some id, doc in objects.sent; doc.class == "role"}

_escalates_any_cluster_role if {
	some refusal in refusals.escalations
	[refusal.reason, refusal.instead.name] == ["aggregation", ""]
}

_escalated_anyway(refusal) if {
	_escalates_any_cluster_role
	objects.sent[refusal.id].kind == "ClusterRole"
}

_held_keys := _keys_by_namespace({grant.request | some grant in (_call_grants | _held_grants)})

_held_anyway(refusal) if {
	refusal.reason == "not-held"
	not roles.aggregated(roles.of(objects.sent[refusal.id]))
	every permission in refusal.missing {
		some namespace in {"", permission.namespace}
		escalation.covering_keys(permission) & _held_keys[namespace] != set()
	}
}

_keys_by_namespace(requests) := index.of({[request.namespace, escalation.key(request)] | some request in requests})

_requests := {grant.request | some grant in _grants}

_request_keys := _keys_by_namespace(_requests)

_requests_by_key := {[request.namespace, escalation.key(request)]: request | some request in _requests}

_widest(request) := min({wider | some wider in _covering(request); not _covered(wider)}) if {
	_covered(request)
} else := request

_covered(request) if count(_covering(request)) > 1

_covering(request) := {_requests_by_key[[namespace, key]] |
	some namespace in {"", request.namespace}
	some key in (escalation.covering_keys(request) & _request_keys[namespace])
}

_grant(about, request, why, remarks) := {
	"about": about,
	"request": object.union(object.remove(request, {"any_name", "blank_name"}), {"namespace": _scope(request)}),
	"why": why,
	"remarks": (remarks | {sprintf(_new_namespace, [request.namespace]) |
		request.namespace in objects.new_namespaces
		request.resource != "namespaces"
	}),
}

# Only a ClusterRole can list a URL, or exist before a namespace does.
_scope(request) := "" if request.path

else := "" if request.namespace in objects.new_namespaces

else := request.namespace

# A name that the next revision will change is left out.
_lasting(call) := object.union(call.request, {"name": ""}) if {
	_changing_name(objects.find(call.id))
} else := call.request

# Kustomize ends the names that it generates with a hash of their content.
_changing_name(doc) if {
	doc.kind in {"ConfigMap", "Secret"}
	regex.match(`-[245-9bcdfghkmt]{10}$`, doc.name)
}

# Charts put the revision, a version or a random word in the name of a Job, since a Job cannot be changed.
_changing_name(doc) if {
	doc.kind in {"Job", "Pod"}
	regex.match(`\d`, doc.name)
}

_new_namespace := concat(" ", [
	"The install creates the namespace %q, so its rights there are granted cluster-wide.",
	"Safer: create the namespace first, and pass it with --context.",
])

_holding_risk := concat(" ", [
	"RISK of holding a role's rules: the installer can use them itself.",
	"It is safer than escalate and bind, with which it could give itself any right.",
])

_call_remarks(call) := {"Rules name the objects of this install: run fix again when objects are added or renamed." |
	_lasting(call).name != ""
} | {sprintf("The resource of %s is a guess: pass its CRD with --context.", [objects.find(call.id).kind]) |
	objects.unknown_kind(call.id)
}

_special_remarks(refusal) := union({
	{sprintf("RISK of bind: the installer can give %s to anyone, itself included. %s", [role, other_way]) |
		other_way := _other_way[refusal.reason]
		refusal.instead.verb == "bind"
		role := role_label(objects.sent[refusal.id])
	},
	{"Pass --release: bind and escalate are granted on a name that holds the release's." |
		installer.settings.release_guessed
		contains(refusal.instead.name, installer.settings.release)
	},
})

_other_way := {
	"not-held": "It is safer than holding the role's rules, which the installer could then use and pass on one by one.",
	"no-role": "Pass the role with --context to see what it grants.",
	"too-early": "Safer: put the role before its binding.",
}

# METADATA
# description: How messages name the role that a binding refers to.
role_label(binding) := document.label({"kind": binding.object.roleRef.kind, "namespace": key[0], "name": key[1]}) if {
	key := subjects.role_key(binding)
}
