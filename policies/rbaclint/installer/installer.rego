# METADATA
# description: |
#   Who installs the judged objects, and with what. The packages below play the install through:
#
#   1. `steps` puts what the tool does in order: the install, then an upgrade, then the uninstall.
#   2. `history` says which version of each object exists at each step.
#   3. `requests` turns steps into requests, and `rights` says what the installer holds at each step.
#   4. `refusals` compares the two, and `repair` chooses what to grant.
#
#   Each step is judged as if the earlier ones had succeeded. So the first refusal is exact, and later ones are those
#   that remain once it is fixed. None of this runs in Gatekeeper.
package rbaclint.installer

import data.rbaclint.api.identities
import data.rbaclint.authorizer
import data.rbaclint.host
import data.rbaclint.subjects
import data.rbaclint.util.text

_tools := {
	"kubectl": "kubectl apply",
	"kubectl-server-side": "kubectl apply --server-side",
	"helm": "Helm",
	"helm-wait": "Helm",
	"flux": "Flux",
	"flux-helm": "Flux",
	"flux-helm-no-wait": "Flux",
}

_defaults := {
	"subject": "",
	"with": "kubectl",
	"helm_version": 4,
	"create_namespace": false,
	"namespace": "",
	"storage_namespace": "",
	"skip_crds": false,
	"release": "",
	"release_guessed": false,
	"crds": [],
	"rendered_by": "",
	"prune": true,
	"source": -1,
}

# METADATA
# description: The settings of docs/installer.md, with their defaults. Undefined where no installer is given.
settings := object.union(_defaults, host.installer)

# METADATA
# description: The installer's user name. Undefined where none is given, or where the settings are wrong.
user := identities.user(settings.subject) if _mistakes == set()

# METADATA
# description: How messages name the installer.
label := subjects.label(user)

# METADATA
# description: How messages name the program that installs.
tool := _tools[settings["with"]]

# METADATA
# description: Whether Helm does the install, from its command line or inside Flux.
uses_helm if contains(settings["with"], "helm")

# METADATA
# description: Whether the account comes from a Flux object, and not from the user.
uses_flux if tool == "Flux"

# METADATA
# description: Whether objects are written by server-side apply.
# scope: document
server_side if settings["with"] in {"kubectl-server-side", "flux"}

server_side if {
	uses_helm
	settings.helm_version == 4
}

# METADATA
# description: Whether Helm waits for the objects to be ready, and to be gone.
waits if settings["with"] in {"helm-wait", "flux-helm"}

# METADATA
# description: Says that the input knows nothing of the installer; undefined where it does.
unknown := identities.problem(settings.subject) if authorizer.own_bindings(user) == []

# METADATA
# description: What keeps the install from being judged.
problems := {{"problem": problem, "source": settings.source} | some problem in (_mistakes | _unknown_installer)}

# METADATA
# description: For the CLI, which fails `check` on an unknown installer, but still lets `fix` print all that it needs.
state := {"unknown": concat("", _unknown_installer)}

_unknown_installer contains sprintf("the installer %s; pass its RBAC with --context or --cluster", [unknown]) if {
	not uses_flux
	host.judged_by_id != {}
}

_mistakes contains sprintf("the installer has no setting %q", [key]) if {
	some key in (object.keys(settings) - object.keys(_defaults))
}

_mistakes contains sprintf("the installer's %s must be of the type %s", [key, type_name(usual)]) if {
	some key, usual in _defaults
	type_name(settings[key]) != type_name(usual)
}

_mistakes contains "the installer needs a subject: NAMESPACE/NAME, or a user" if settings.subject == ""

_mistakes contains sprintf("the installer's `with` must be one of %s", [text.joined(object.keys(_tools))]) if {
	chosen := settings["with"]
	not _tools[chosen]
}

_mistakes contains "the installer's helm_version must be 3 or 4" if {
	version := settings.helm_version
	not version in {3, 4}
}
