package rbaclint.sources.components.spark

import data.rbaclint.need
import data.rbaclint.subjects
import data.rbaclint.util.text
import data.rbaclint.util.versions

_account_key := "spark.kubernetes.authenticate.driver.serviceAccountName"

# Each entry holds unless one of the `unless` settings has the given value.
_submitter := [
	{"verbs": ["create"], "resources": ["pods", "services", "configmaps"], "why": "submitting the driver"},
	{
		"verbs": ["patch"], "resources": ["services", "configmaps"], "why": "submitting the driver",
		"since": "3.5.0",
	},
	{
		"verbs": ["get", "watch"], "resources": ["pods"], "any_name": true, "why": "waiting for the driver",
		"unless": {"spark.kubernetes.submission.waitAppCompletion": "false"},
	},
]

_keeps_executors := {"spark.kubernetes.executor.deleteOnTermination": "false"}

_no_config_map := {"spark.kubernetes.executor.disableConfigMap": "true"}

_cleaned_up := {
	"pods": {"unless": _keeps_executors, "first": "2.3.0"},
	"configmaps": {"unless": object.union(_keeps_executors, _no_config_map), "first": "3.1.0"},
	"services": {"unless": {"spark.kubernetes.driver.service.deleteOnTermination": "false"}, "first": "3.2.0"},
	"persistentvolumeclaims": {"unless": {"spark.kubernetes.driver.ownPersistentVolumeClaim": "false"}},
}

_clean_up := "the driver's clean-up at shutdown"

# From 3.4 Spark's client deletes by label in one request. Before, it listed and deleted one by one.
_driver := array.concat(
	[
		{"verbs": ["create", "list", "watch"], "resources": ["pods"], "why": "running executors"},
		{"verbs": ["get"], "resources": ["pods"], "any_name": true, "why": "running executors", "mode": "cluster"},
		{"verbs": ["delete"], "resources": ["pods"], "any_name": true, "why": "removing executors", "level": "likely"},
		{
			"verbs": ["create"], "resources": ["configmaps"], "why": "running executors",
			"since": "3.1.0", "long_standing": true, "unless": _no_config_map,
		},
		{"verbs": ["create"], "resources": ["persistentvolumeclaims"], "why": "on-demand volumes", "on_demand": true},
	],
	array.concat(
		[{
			"verbs": ["deletecollection"], "resources": [kind], "why": _clean_up,
			"since": "3.4.0", "long_standing": true, "unless": cleaned.unless,
		} |
			some kind, cleaned in _cleaned_up
		],
		[{
			"verbs": ["list", "delete"], "resources": [kind], "why": _clean_up,
			"since": cleaned.first, "before": "3.4.0", "unless": cleaned.unless,
		} |
			some kind, cleaned in _cleaned_up
		],
	),
)

needs contains found if {
	some job in _jobs
	_known(job)
	some [subject, entries] in _identities(job)
	some entry in entries
	_applies(job, entry)
	some found in need.of_document(job.owner, object.union(entry, {
		"subject": subject,
		"namespaces": [job.namespace],
		"path": job.path,
		"level": _level(job, entry),
		"evidence": sprintf("%s (%s)", [entry.why, trim_space(concat(" ", ["Spark", job.version]))]),
	}))
}

unchecked contains need.unchecked(job.owner, job.path, "what Spark needs", why) if {
	some job in _jobs
	not _known(job)
	why := "its namespace or its driver's account is set at run time, or in a file that the input lacks"
}

_jobs := array.concat(_submissions, _applications)

_known(job) if {
	not job.hidden
	not text.unresolved(concat("", [job.namespace, job.account]))
}

_identities(job) := [[job.submitter, _driver]] if {
	job.mode == "client"
} else := array.concat(
	[[subjects.user(job.namespace, job.account), _driver]],
	[[submitter, _submitter] | submitter := job.submitter],
)

_applies(job, entry) if {
	versions.within(job.version, entry)
	object.get(entry, "mode", job.mode) == job.mode
	true in {object.get(entry, "on_demand", false) == false, "OnDemand" in job.conf}
	every key, value in object.get(entry, "unless", {}) {
		lower(object.get(job.conf, key, "")) != value
	}
}

_level(job, entry) := "likely" if _unproven(job, entry)

else := object.get(entry, "level", "required")

_unproven(job, entry) if versions.unproven(job.version, entry)

_unproven(job, _) if job.doubtful

_unproven(job, entry) if {
	some key in job.operator_may_set
	entry.unless[key]
	not job.conf[key]
}

_unproven(job, entry) if {
	some key, _ in entry.unless
	text.unresolved(job.conf[key])
}
