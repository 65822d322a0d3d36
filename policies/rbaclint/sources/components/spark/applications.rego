package rbaclint.sources.components.spark

import data.rbaclint.host
import data.rbaclint.util.text

# The operator submits these, under an account that they do not name, so only the driver is judged.
_applications := [object.union(_application(doc.group, doc, path, spec), {
	"owner": doc,
	"mode": "cluster",
	"namespace": doc.namespace,
	"conf": {key: sprintf("%v", [value]) | some key, value in spec.sparkConf},
}) |
	some doc in host.judged.custom
	path := {"SparkApplication": ["spec"], "ScheduledSparkApplication": ["spec", "template"]}[doc.kind]
	spec := object.get(doc.object, path, null)
	is_object(spec)
]

_application("sparkoperator.k8s.io", _, path, spec) := object.union(
	_driver_account(path, spec, [
		["driver", "serviceAccount"],
		["sparkConf", _account_key],
		["driver", "template", "spec", "serviceAccountName"],
	]),
	{"version": _text_at(spec, ["sparkVersion"])},
)

_application("spark.apache.org", _, path, spec) := object.union(
	_driver_account(path, spec, [
		["sparkConf", _account_key],
		["driverSpec", "podTemplateSpec", "spec", "serviceAccountName"],
	]),
	{
		"version": _text_at(spec, ["runtimeVersions", "sparkVersion"]),
		# Its newer releases leave the executors to garbage collection, and the application does not name the release.
		"operator_may_set": object.keys(_keeps_executors),
	},
)

_application("spark.stackable.tech", doc, path, spec) := {
	"account": doc.name,
	"path": array.concat(path, ["sparkImage"]),
	"version": _text_at(spec, ["sparkImage", "productVersion"]),
}

# Which of two different names wins is not confirmed.
_driver_account(path, spec, fields) := {
	"account": _text_at(spec, given[0]),
	"path": array.concat(path, given[0]),
	"doubtful": count({_text_at(spec, field) | some field in given}) > 1,
} if {
	given := [field | some field in fields; _text_at(spec, field) != ""]
	given != []
} else := {"account": "default", "path": path}

_text_at(spec, field) := text.or_empty(object.get(spec, field, ""))
