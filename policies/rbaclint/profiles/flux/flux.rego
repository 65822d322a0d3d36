package rbaclint.profiles.flux

_kinds := {
	"source-controller": "gitrepositories.source.toolkit.fluxcd.io",
	"kustomize-controller": "kustomizations.kustomize.toolkit.fluxcd.io",
	"helm-controller": "helmreleases.helm.toolkit.fluxcd.io",
	"notification-controller": "receivers.notification.toolkit.fluxcd.io",
	"image-reflector-controller": "imagerepositories.image.toolkit.fluxcd.io",
	"image-automation-controller": "imageupdateautomations.image.toolkit.fluxcd.io",
}

profile := {
	"title": "Flux",
	"source": "fluxcd/source-controller v1.6.0: main.go; fluxcd/pkg: runtime",
	# Other projects have a helm-controller and a notification-controller too.
	"images": [
		"source-controller", "kustomize-controller", "fluxcd/helm-controller", "fluxcd/notification-controller",
		"image-reflector-controller", "image-automation-controller",
	],
	"daemon": object.keys(_kinds),
	"since": "0.20.0",
	"settings": {
		"scope": {
			"env": ["RUNTIME_NAMESPACE"], "fallback": "$cluster", "cluster_unless": {"all": false},
			"narrow": "pass --watch-all-namespaces=false with RUNTIME_NAMESPACE set to %s",
		},
		"all": {"switch": true, "flags": ["watch-all-namespaces"], "fallback": "true"},
		"elect": {"switch": true, "flags": ["enable-leader-election"]},
		"shard": {"flags": ["watch-label-selector"]},
	},
	"election": array.concat([{"when": {"elect": true, "shard": true}}], [lock |
		some image, _ in _kinds
		lock := {"name": concat("-", [image, "leader-election"]), "when": {"image": image, "elect": true, "shard": false}}
	]),
	"watches": [{"resources": [kind], "when": {"image": image}} | some image, kind in _kinds],
}
