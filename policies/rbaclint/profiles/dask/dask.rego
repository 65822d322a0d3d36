package rbaclint.profiles.dask

_handled := [
	"daskclusters.kubernetes.dask.org", "daskworkergroups.kubernetes.dask.org", "daskjobs.kubernetes.dask.org",
	"daskautoscalers.kubernetes.dask.org", "pods", "services",
]

profile := {
	"title": "Dask operator",
	"source": "dask/dask-kubernetes 2024.9.0: dask_kubernetes/operator; nolar/kopf 1.37.2: kopf/cli.py",
	"images": ["dask-kubernetes-operator"],
	"since": "2023.3.0",
	"settings": {"scope": {"kopf": true}},
	"needs": [
		{"verbs": ["list", "watch", "patch"], "resources": _handled, "scope": "$scope", "why": "its kopf handlers"},
		{
			"verbs": ["create"], "scope": "$scope", "why": "its kopf handlers",
			"resources": ["services", "pods", "daskclusters.kubernetes.dask.org", "daskworkergroups.kubernetes.dask.org"],
		},
		{
			"verbs": ["create", "list", "delete"], "resources": ["deployments.apps"],
			"scope": "$scope", "since": "2024.9.0", "why": "its kopf handlers",
		},
		{
			"verbs": ["list", "watch"], "resources": ["customresourcedefinitions.apiextensions.k8s.io"],
			"level": "optional", "why": "noticing new CRDs, which kopf can do without",
		},
	],
}
