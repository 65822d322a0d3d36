package rbaclint.profiles["cert-manager"]

_lock := {"scope": "$lock", "since": "1.7.0", "long_standing": true}

# What its default set of controllers does.
_stock := {"when": {"image": "cert-manager-controller", "chosen": false}, "since": "1.7.0", "level": "likely"}

profile := {
	"title": "cert-manager",
	"source": "cert-manager/cert-manager v1.18.0: cmd/controller, cmd/cainjector",
	"images": ["cert-manager-controller", "cert-manager-cainjector"],
	"daemon": ["controller", "cainjector"],
	"hidden_by": ["config"],
	"since": "1.0.0",
	"settings": {
		"scope": {"flags": ["namespace"], "fallback": "$cluster", "narrow": "pass --namespace=%s"},
		"elect": {"switch": true, "flags": ["leader-elect"], "fallback": "true"},
		"lock": {"flags": ["leader-election-namespace"], "fallback": "kube-system"},
		"controllers": {"flags": ["controllers"], "repeats": true, "fallback": "*"},
		"chosen": {"flags": ["controllers"]},
		"config": {"flags": ["config", "master"]},
	},
	"election": [
		object.union(_lock, {"name": "cert-manager-controller", "when": {"elect": true, "image": "cert-manager-controller"}}),
		object.union(_lock, {
			"name": "cert-manager-cainjector-leader-election",
			"when": {"elect": true, "image": "cert-manager-cainjector"},
		}),
	],
	"watches": [
		{
			"resources": ["secrets", "certificaterequests.cert-manager.io", "issuers.cert-manager.io"],
			"when": {"image": "cert-manager-controller", "controllers": "*"},
		},
		{"resources": ["secrets"], "when": {"image": "cert-manager-cainjector"}},
		object.union(_stock, {"resources": [
			"certificates.cert-manager.io", "orders.acme.cert-manager.io", "challenges.acme.cert-manager.io",
			"ingresses.networking.k8s.io",
		]}),
	],
	"needs": [
		object.union(_stock, {
			"verbs": ["update"], "resources": ["issuers.cert-manager.io/status"],
			"scope": "$scope", "why": "readying issuers",
		}),
		object.union(_stock, {
			"verbs": ["approve"], "resources": ["signers.cert-manager.io"], "name": "$any",
			"scope": "$scope", "why": "approving requests",
		}),
	],
}
