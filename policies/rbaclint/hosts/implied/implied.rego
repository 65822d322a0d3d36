# METADATA
# description: Bindings that an operator makes at run time, so that no manifest shows them.
package rbaclint.hosts.implied

import data.rbaclint.document

# METADATA
# description: |
#   Stackable's Spark operator gives each application an account of its own name, bound to one ClusterRole. These
#   are that binding, as a document that is not `builtin` but has no place in the input.
bindings(doc) := [{
	"id": concat("/", ["implied", doc.namespace, doc.name]),
	"class": "binding",
	"group": document.rbac_group,
	"kind": "RoleBinding",
	"namespace": doc.namespace,
	"name": doc.name,
	"object": {
		"roleRef": {"kind": "ClusterRole", "name": "spark-k8s-clusterrole"},
		"subjects": [{"kind": "ServiceAccount", "name": doc.name}],
	},
} |
	doc.group == "spark.stackable.tech"
	doc.kind == "SparkApplication"
]
