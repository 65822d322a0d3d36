# METADATA
# description: Bindings that an operator makes at run time, so that no manifest shows them.
package rbaclint.hosts.implied

import data.rbaclint.document
import data.rbaclint.subjects

# METADATA
# description: |
#   Stackable's Spark operator gives each application an account of its own name, bound to one ClusterRole. These
#   are those bindings by subject key, as documents that are not `builtin` but have no place in the input.
bindings(docs) := {subjects.key(binding.object.subjects[0], binding.namespace): binding |
	some doc in docs
	doc.group == "spark.stackable.tech"
	doc.kind == "SparkApplication"
	binding := _stackable_binding(doc)
}

_stackable_binding(doc) := {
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
}
