package rbaclint.profiles["argo-workflows"]

import data.rbaclint.authorizer
import data.rbaclint.host
import data.rbaclint.need
import data.rbaclint.subjects
import data.rbaclint.util.text

_always := ["pods", "workflows.argoproj.io", "workflowtemplates.argoproj.io", "cronworkflows.argoproj.io"]

_later := [
	"configmaps", "workflowtasksets.argoproj.io", "workflowtaskresults.argoproj.io",
	"workflowartifactgctasks.argoproj.io",
]

profile := {
	"title": "Argo Workflows",
	"source": "argoproj/argo-workflows v3.6.0: cmd/workflow-controller/main.go, docs/workflow-rbac.md",
	"images": ["workflow-controller", "argo-workflow-controller", "argocli"],
	"recognised": "a Workflow, CronWorkflow or WorkflowTemplate that names its account",
	"daemon": ["workflow-controller", "argo"],
	"since": "2.5.0",
	"settings": {
		"scope": {
			"flags": ["managed-namespace"], "env": ["ARGO_MANAGED_NAMESPACE"], "fallback": "$home",
			"cluster_unless": {"namespaced": true}, "narrow": "pass --namespaced --managed-namespace=%s",
		},
		"namespaced": {"switch": true, "flags": ["namespaced"], "env": ["ARGO_NAMESPACED"]},
		"home": {"flags": ["namespace", "n"], "fallback": "$own"},
		"alone": {"env": ["LEADER_ELECTION_DISABLE"]},
	},
	# The Lease's name ends in an instance ID from the controller's ConfigMap.
	"election": [{
		"scope": "$home", "unless": {"alone": true, "image": "argocli"},
		"since": "3.0.0", "long_standing": true,
	}],
	"watches": [
		{"resources": ["workflows.argoproj.io"], "when": {"image": "argocli", "word": "server"}, "level": "likely"},
		{"resources": _always, "unless": {"image": "argocli"}},
		{"resources": _later, "unless": {"image": "argocli"}, "since": "3.4.0", "long_standing": true},
	],
}

_specs := {"Workflow": ["spec"], "WorkflowTemplate": ["spec"], "CronWorkflow": ["spec", "workflowSpec"]}

needs contains found if {
	some doc in host.judged.custom
	doc.group == "argoproj.io"
	spec := object.get(doc.object, _specs[doc.kind], {})
	not spec.executor.serviceAccountName
	regex.match(`^[-.a-z0-9]+$`, text.or_empty(spec.serviceAccountName))
	subject := subjects.user(doc.namespace, spec.serviceAccountName)
	some found in need.of_document(doc, {
		"verbs": ["create", "patch"], "resources": ["workflowtaskresults.argoproj.io"], "subject": subject,
		"path": array.concat(_specs[doc.kind], ["serviceAccountName"]),
		"level": _level(doc, spec, subject),
		"evidence": "reporting each step's result (Argo Workflows)",
	})
}

# Older executors patch their pod instead.
_level(doc, spec, subject) := "required" if {
	doc.kind != "WorkflowTemplate"
	not authorizer.allows(need.lock_request(subject, "patch", "pods", doc.namespace))
	[step | some step in spec.templates; object.filter(step, {"serviceAccountName", "executor"}) != {}] == []
} else := "likely"
