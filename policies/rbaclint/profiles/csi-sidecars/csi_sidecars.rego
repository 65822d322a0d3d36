package rbaclint.profiles["csi-sidecars"]

_names := ["csi-provisioner", "csi-attacher", "csi-resizer", "csi-snapshotter"]

_provisioner := {"image": "csi-provisioner"}

_attacher := {"image": "csi-attacher"}

_resizer := {"image": "csi-resizer"}

_snapshotter := {"image": "csi-snapshotter"}

_attachments := "volumeattachments.storage.k8s.io"

_contents := "volumesnapshotcontents.snapshot.storage.k8s.io"

_status := "volumesnapshotcontents.snapshot.storage.k8s.io/status"

_writes := [
	{"when": _provisioner, "verbs": ["create", "delete"], "resources": ["persistentvolumes"]},
	{"when": _provisioner, "verbs": ["patch"], "resources": ["persistentvolumes"], "since": "5.0.0", "level": "likely"},
	{"when": _provisioner, "verbs": ["update"], "resources": ["persistentvolumeclaims"], "level": "likely"},
	{"when": _attacher, "verbs": ["patch"], "resources": [_attachments, "persistentvolumes"], "since": "2.0.0"},
	{"when": _attacher, "verbs": ["patch"], "resources": ["volumeattachments.storage.k8s.io/status"], "since": "3.0.0"},
	{
		"when": _resizer, "verbs": ["patch"], "since": "1.0.0",
		"resources": ["persistentvolumes", "persistentvolumeclaims/status"],
	},
	{"when": _snapshotter, "verbs": ["patch"], "resources": [_contents], "since": "5.0.0"},
	{"when": _snapshotter, "verbs": ["patch"], "resources": [_status], "since": "8.0.0"},
	{"when": _snapshotter, "verbs": ["update"], "resources": [_status], "since": "3.0.0", "level": "likely"},
]

profile := {
	"title": "CSI sidecar",
	"source": "kubernetes-csi/external-{provisioner,attacher,resizer,snapshotter}: cmd, deploy/kubernetes",
	"images": _names,
	"daemon": _names,
	"hidden_by": ["server"],
	"settings": {
		"elect": {"switch": true, "flags": ["leader-election"]},
		"elect_v1": {"switch": true, "flags": ["enable-leader-election"], "before": "2.0.0"},
		"kind": {"flags": ["leader-election-type"]},
		"lock": {"flags": ["leader-election-namespace"], "fallback": "$own"},
		"in_use": {"switch": true, "flags": ["handle-volume-inuse-error"], "fallback": "true"},
		"capacity": {"switch": true, "flags": ["enable-capacity"]},
		"owner": {"env": ["NAMESPACE"], "fallback": "$own"},
		"server": {"flags": ["master"]},
	},
	"election": [
		{"scope": "$lock", "when": {"elect": true}, "since": "2.0.0", "long_standing": true},
		{"scope": "$lock", "when": {"elect": true}, "unless": _attacher, "before": "2.0.0"},
		{"scope": "$lock", "when": {"elect_v1": true, "kind": "leases"}},
		{"scope": "$lock", "when": {"elect_v1": true}, "unless": {"kind": "leases"}, "resources": ["endpoints"]},
	],
	"watches": [
		{"when": _provisioner, "resources": ["persistentvolumes", "persistentvolumeclaims", "storageclasses.storage.k8s.io"]},
		{"when": {"capacity": true}, "resources": ["csistoragecapacities.storage.k8s.io"], "scope": "$owner"},
		{"when": _attacher, "resources": [_attachments, "persistentvolumes"]},
		{"when": _resizer, "resources": ["persistentvolumes", "persistentvolumeclaims"]},
		{"when": {"image": "csi-resizer", "in_use": true}, "resources": ["pods"], "since": "1.0.0", "long_standing": true},
		{"when": _snapshotter, "resources": [_contents, "volumesnapshotclasses.snapshot.storage.k8s.io"]},
	],
	"needs": [object.union(write, {"scope": "$cluster", "long_standing": true, "why": "its writes"}) |
		some write in _writes
	],
}
