package rbaclint.profiles.velero

profile := {
	"title": "Velero",
	"source": "vmware-tanzu/velero: pkg/cmd/server/server.go, pkg/client/factory.go",
	"images": ["velero"],
	"daemon": ["velero"],
	"when": {"word": "server"},
	"unless": {"word": ["node-agent", "restic"]},
	"since": "1.1.0",
	"settings": {
		"scope": {"flags": ["namespace", "n"], "env": ["VELERO_NAMESPACE"], "fallback": "velero"},
		"partial": {"flags": ["disable-controllers"]},
	},
	"watches": [{
		"resources": ["backups.velero.io", "restores.velero.io", "backupstoragelocations.velero.io"],
		"when": {"partial": false},
	}],
	"needs": [
		{"verbs": ["get"], "resources": ["namespaces"], "name": "$scope", "why": "its checks at start"},
		{"verbs": ["list"], "resources": ["namespaces"], "level": "likely", "why": "taking a backup"},
	],
}
