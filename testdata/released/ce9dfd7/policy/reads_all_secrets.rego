# METADATA
# title: Workload that may list every Secret
# description: Only the platform's own workloads may list Secrets across namespaces.
# custom:
#   severity: error
package rbaclint.rules.acme["reads-all-secrets"]

import data.rbaclint.authorizer
import data.rbaclint.document
import data.rbaclint.finding
import data.rbaclint.host
import data.rbaclint.subjects

findings contains finding.on(rego.metadata.chain(), workload, account.path, {
	"message": sprintf("%s may list every Secret", [document.label(workload)]),
	"cause": sprintf("%s grants it", [document.label(grant.binding)]),
	"remedy": "bind the role with a RoleBinding",
	"related": [document.at(grant.binding, [])],
}) if {
	some workload in host.judged.workload
	workload.namespace != "platform"
	account := document.account(workload)
	subject := subjects.user(workload.namespace, account.name)
	request := authorizer.normal({"subject": subject, "verb": "list", "resource": "secrets"})
	grant := authorizer.allowing(request)[0]
}
