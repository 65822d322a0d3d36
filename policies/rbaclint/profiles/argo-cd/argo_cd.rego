package rbaclint.profiles["argo-cd"]

profile := {
	"title": "Argo CD",
	"source": "argoproj/argo-cd: controller/appcontroller.go, server/server.go",
	"programs": ["argocd-application-controller", "argocd-server"],
	"daemon": ["argocd-application-controller", "argocd-server"],
	"settings": {
		"scope": {"flags": ["namespace", "n"], "fallback": "$own"},
		"anywhere": {"flags": ["application-namespaces"], "env": ["ARGOCD_APPLICATION_NAMESPACES"]},
	},
	"watches": [
		{"resources": ["applications.argoproj.io", "appprojects.argoproj.io", "configmaps", "secrets"]},
		{"resources": ["applications.argoproj.io"], "scope": "$cluster", "when": {"anywhere": true}},
	],
}
