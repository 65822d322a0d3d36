# METADATA
# description: Whether a workload's pods get a token for their account.
package rbaclint.workload.tokens

import data.rbaclint.authorizer
import data.rbaclint.document
import data.rbaclint.host
import data.rbaclint.subjects
import data.rbaclint.workload.containers

# METADATA
# description: Whether the pods have neither their account's token nor any other credentials.
missing(workload) if {
	switched_off_on(workload)
	not _brings_credentials(workload)
}

# METADATA
# description: The workload or account on which automountServiceAccountToken is false, if it is.
switched_off_on(workload) := workload if {
	_pod(workload).automountServiceAccountToken == false
} else := account if {
	object.get(_pod(workload), "automountServiceAccountToken", null) == null
	account := host.find("account", workload.namespace, document.account(workload).name)
	account.object.automountServiceAccountToken == false
}

# METADATA
# description: Whether an account is granted something that no workload has a token for. `use` takes no token.
unused_grants(namespace, name) if {
	some grant in authorizer.grants(subjects.user(namespace, name))
	grant.binding.object.subjects[_].name == name
	grant.rule.verbs != ["use"]
	every workload in host.runs_as(namespace, name) {
		missing(workload)
	}
}

_pod(workload) := object.get(workload.object, document.pod_path(workload.kind), {})

_brings_credentials(workload) if _pod(workload).volumes[_].projected.sources[_].serviceAccountToken

_brings_credentials(workload) if {
	some container in containers.of(workload)
	some mount in container.spec.volumeMounts
	regex.match(`^(/var)?/run/secrets(/kubernetes.io|/?$)|kubeconfig|\.kube`, mount.mountPath)
}

_brings_credentials(workload) if {
	some container in containers.of(workload)
	containers.other_identity(container)
}
