package rbaclint.catalog

_cluster := {"kind": "", "namespaced": false}

_namespaced := {"kind": "", "namespaced": true}

# Checked in a namespace or outside one, depending on the caller.
_either := {"kind": ""}

# METADATA
# description: The newest release of Kubernetes whose resources the catalog has.
version := "1.37"

# METADATA
# description: Resources that the generated table lacks, being only for authorization or newer than its server.
unlisted := {
	"": {
		"users": _cluster,
		"groups": _cluster,
		"nodes/checkpoint": _cluster,
		"nodes/configz": _cluster,
		"nodes/healthz": _cluster,
		"nodes/log": _cluster,
		"nodes/metrics": _cluster,
		"nodes/pods": _cluster,
		"nodes/spec": _cluster,
		"nodes/stats": _cluster,
		"nodes/statusz": _cluster,
	},
	"authentication.k8s.io": {
		"userextras": _cluster,
		"uids": _cluster,
		"users": _cluster,
		"groups": _cluster,
		"nodes": _cluster,
		"serviceaccounts": _namespaced,
	},
	"certificates.k8s.io": {"signers": _cluster},
	"lifecycle.k8s.io": {
		"evictionrequests": _namespaced,
		"evictionrequests/status": _namespaced,
		"evictions": _namespaced,
		"evictions/status": _namespaced,
	},
	"resource.k8s.io": {
		"resourceclaims/binding": _either,
		"resourceclaims/driver": _either,
		"devicetaintrules/status": _cluster,
		"resourcepoolstatusrequests": _cluster,
		"resourcepoolstatusrequests/status": _cluster,
	},
	"scheduling.k8s.io": {
		"workloads": _namespaced,
		"podgroups": _namespaced,
		"podgroups/status": _namespaced,
		"compositepodgroups": _namespaced,
		"compositepodgroups/status": _namespaced,
	},
	"storage.k8s.io": {"csinodes/status": _cluster},
}

# METADATA
# description: Verbs that no request carries, but that admission and the API server's own checks ask about.
special_verbs := {
	"approve",
	"assign",
	"attest",
	"bind",
	"escalate",
	"impersonate",
	"proxy",
	"request-serviceaccounts-token-audience",
	"sign",
	"unsafe-delete-ignore-read-errors",
	"use",
}

# METADATA
# description: Resources that Kubernetes no longer serves, with the release that removed them and where they went.
removed := {
	"extensions": {
		"daemonsets": {"release": "1.16", "successor": "apps"},
		"deployments": {"release": "1.16", "successor": "apps"},
		"replicasets": {"release": "1.16", "successor": "apps"},
		"networkpolicies": {"release": "1.16", "successor": "networking.k8s.io"},
		"ingresses": {"release": "1.22", "successor": "networking.k8s.io"},
		"horizontalpodautoscalers": {"release": "1.6", "successor": "autoscaling"},
		"jobs": {"release": "1.6", "successor": "batch"},
		"podsecuritypolicies": {"release": "1.16"},
		"thirdpartyresources": {"release": "1.8"},
	},
	"policy": {"podsecuritypolicies": {"release": "1.25"}},
	"settings.k8s.io": {"podpresets": {"release": "1.20"}},
	"auditregistration.k8s.io": {"auditsinks": {"release": "1.19"}},
	"admissionregistration.k8s.io": {"initializerconfigurations": {"release": "1.14"}},
	"resource.k8s.io": {
		"podschedulingcontexts": {"release": "1.32"},
		"resourceclaimparameters": {"release": "1.31"},
		"resourceclasses": {"release": "1.31"},
		"resourceclassparameters": {"release": "1.31"},
	},
}
