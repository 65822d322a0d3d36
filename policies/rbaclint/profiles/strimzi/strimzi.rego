package rbaclint.profiles.strimzi

_lock := {"name": "$lock", "scope": "$home", "when": {"elect": true}}

profile := {
	"title": "Strimzi",
	"source": "strimzi/strimzi-kafka-operator: ClusterOperatorConfig.java, leaderelection",
	"programs": ["cluster_operator_run.sh"],
	"daemon": ["cluster_operator_run.sh"],
	"settings": {
		"scope": {"env": ["STRIMZI_NAMESPACE"], "all": "*", "fallback": "$cluster", "narrow": "set STRIMZI_NAMESPACE to %s"},
		"elect": {"env": ["STRIMZI_LEADER_ELECTION_ENABLED"]},
		"lock": {"env": ["STRIMZI_LEADER_ELECTION_LEASE_NAME"]},
		"home": {"env": ["STRIMZI_LEADER_ELECTION_LEASE_NAMESPACE"]},
	},
	# Its Java client went from renewing with `update` to renewing with `patch`.
	"election": [
		object.union(_lock, {"verbs": ["get"], "before": "0.40.0"}),
		object.union(_lock, {"verbs": ["get", "patch"], "since": "0.40.0", "long_standing": true}),
	],
	"watches": [{"resources": ["kafkas.kafka.strimzi.io"]}],
}
