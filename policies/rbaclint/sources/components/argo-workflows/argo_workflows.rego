package rbaclint.sources.components["argo-workflows"]

import data.rbaclint.authorizer
import data.rbaclint.host
import data.rbaclint.need
import data.rbaclint.subjects
import data.rbaclint.util.text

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
	not authorizer.allows(need.request_on_any(subject, "patch", "pods", doc.namespace))
	[step | some step in spec.templates; object.filter(step, {"serviceAccountName", "executor"}) != {}] == []
} else := "likely"
