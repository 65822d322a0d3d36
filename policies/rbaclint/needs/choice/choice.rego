# METADATA
# description: |
#   Chooses the workload and the container that some evidence is for: markers, Go source or a profile. A `target` has
#   the user's choice of `workload`, or else what is known of the program: its name (`program`), that of its module
#   (`project`), and the `resources` that it asks for. Where nothing tells workloads apart, none is chosen.
# custom:
#   cli_only: only the CLI is given evidence
package rbaclint.needs.choice

import data.rbaclint.authorizer
import data.rbaclint.catalog
import data.rbaclint.diagnose.references
import data.rbaclint.document
import data.rbaclint.host
import data.rbaclint.subjects
import data.rbaclint.util.text
import data.rbaclint.workload.containers

# Names that say nothing of which project a program is.
_common_names := {"main", "cmd", "app", "manager", "controller", "controller-manager", "operator", "server", "agent"}

# METADATA
# description: The chosen workloads. There are several only where all run the target's program from one image.
workloads(target) := docs if {
	docs := _candidates(target)
	_agree(target, docs)
} else := []

_agree(_, [_])

_agree(target, docs) if {
	target.workload == ""
	every doc in docs {
		_runs(target, doc)
	}
	count({[found.spec.image, _command(found)] | some doc in docs; found := container(target, doc)}) == 1
}

_command(found) := word if word := found.spec.command[0]

else := ""

# METADATA
# description: |
#   Why no workload is chosen for the evidence of a flag; undefined where one is. It is `unrelated` where the evidence
#   may simply be for another install.
problem(target, flag) := _problem(_named(target), flag, _candidates(target)) if workloads(target) == []

_named(target) := "" if target.fixture

else := object.get(target, "workload", "")

_problem(named, flag, docs) := {"problem": _choose_among(flag, docs)} if {
	docs != []
} else := {"problem": _none_called(flag, named), "unrelated": true} if {
	named != ""
	_all != []
} else := {"problem": _choose_among(flag, _all), "unrelated": true} if {
	_all != []
} else := {"problem": sprintf("%s has no workload in the input to apply to", [flag]), "unrelated": true}

_choose_among(flag, docs) := sprintf("cannot tell which workload %s is for; pass --workload with one of: %s", [
	flag,
	_listed(docs),
])

_none_called(flag, named) := sprintf("%s is for the workload %q, which is not there; name one of: %s", [
	flag,
	named,
	_listed(_all),
])

_listed(docs) := text.joined({lower(concat("/", [doc.kind, doc.namespace, doc.name])) | some doc in docs})

_all := [doc | some doc in host.judged.workload]

_candidates(target) := [] if {
	target.fixture
} else := [doc | some doc in _all; _is_called(doc, target.workload)] if {
	target.workload != ""
} else := [doc | some doc in likely; _is_meant(target, doc, count(likely))] if {
	named := _or_all([doc | some doc in _all; not target.program in _common_names; _runs(target, doc)], _all)
	lasting := _or_all([doc | some doc in named; is_lasting(doc)], named)
	running := _or_all([doc | some doc in lasting; _runs(target, doc)], lasting)
	bound := _or_all([doc | some doc in running; references.bound(_user(doc))], running)
	likely := _or_all([doc | some doc in bound; _names_most(_rules_of(doc), _custom(target))], bound)
}

_or_all(some_docs, docs) := docs if some_docs == []

else := some_docs

_is_called(doc, pattern) if {
	some spelling in _spellings(doc)
	glob.match(lower(pattern), ["/"], spelling)
}

_spellings(doc) := {lower(concat("/", parts)) |
	some parts in [[doc.name], [doc.kind, doc.name], [doc.namespace, doc.name], [doc.kind, doc.namespace, doc.name]]
}

_user(doc) := subjects.user(doc.namespace, document.account(doc).name)

# METADATA
# description: Whether a workload keeps running, which a Job and a hook do not.
is_lasting(doc) if {
	not document.hook(doc)
	not doc.kind in {"Job", "CronJob"}
}

_runs(target, doc) if {
	some found in containers.of(doc)
	_runs_in(target, found)
}

_runs_in(target, found) if target.program == regex.replace(_command(found), `^.*/`, "")

_runs_in(target, found) if {
	containers.script_position(found)
	target.program in containers.programs(found)
}

_runs_in(target, found) if target.program in found.image.names

# Beside other installs, a workload must have the project's name, or its install the rights that the evidence asks for.
_is_meant(target, _, _) if not target.among_others

_is_meant(target, doc, _) if {
	some field in ["program", "project"]
	not target[field] in _common_names
	some found in containers.of(doc)
	target[field] in (found.image.names | {doc.name})
}

_is_meant(target, doc, _) if _names_most(_rules_of(doc), _telling(target))

# The binding may be the very thing that is broken.
_is_meant(target, _, 1) if {
	_names_most([rule | some role in host.judged.role; some rule in role.object.rules], _telling(target))
}

_rules_of(doc) := [grant.rule | some grant in authorizer.grants(_user(doc)); not grant.binding.builtin]

_asked(target) := {{"group": parsed.group, "resource": catalog.parent(parsed.resource)} |
	some spelling in target.resources
	parsed := catalog.parse(spelling)
	_may_exist(parsed)
}

_may_exist(parsed) if not catalog.builtin_group(parsed.group)

_may_exist(parsed) if catalog.serves(parsed.group, parsed.resource)

_custom(target) := {asked | some asked in _asked(target); not catalog.builtin_group(asked.group)}

# Every operator reads Secrets, so custom resources tell more, where there are any.
_telling(target) := _custom(target) if _custom(target) != set()

else := _asked(target)

_names_most(rules, wanted) if {
	wanted != set()
	count({asked | some asked in wanted; _is_named(rules, asked)}) * 2 >= count(wanted)
}

_is_named(rules, asked) if {
	some rule in rules
	authorizer.matches_group(rule, asked)
	authorizer.matches_resource(rule, asked)
}

# METADATA
# description: The container of a workload that runs the target's program; with no sign of that, its main one.
container(target, doc) := found[min(ranks)[1]] if {
	found := containers.of(doc)
	ranks := {[_rank(target, one), position] | some position, one in found}
}

_rank(target, found) := 0 if {
	found.id[1] == "containers"
	_runs_in(target, found)
} else := 1 if {
	found.id[1] == "containers"
	target.project in found.image.names
} else := 2 if {
	found.spec.name in {object.get(target, "program", ""), "manager"}
} else := 3 if {
	pod := object.get(found.owner.object, array.slice(found.path, 0, count(found.path) - 3), found.owner.object)
	found.spec.name == pod.metadata.annotations["kubectl.kubernetes.io/default-container"]
} else := 4 if {
	found.id[1] == "containers"
	not _is_sidecar(found)
} else := 5

_is_sidecar(found) if {
	some name in found.image.names
	regex.match(`(proxy|sidecar|reloader?|envoy|fluent-bit)$`, name)
}
