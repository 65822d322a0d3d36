# METADATA
# description: Requests in words.
package rbaclint.diagnose.describe

import data.rbaclint.catalog
import data.rbaclint.util.text

# METADATA
# description: What a request asks for, in kubectl's spelling.
target(request) := path if path := request.path

else := catalog.spell(request.group, request.resource) if not contains(request.resource, "*")

else := sprintf("the kinds that it uses of group %q", [request.group])

# METADATA
# description: The targets of several requests.
targets(asked) := text.listed({target(request) | some request in asked})

# METADATA
# description: Where a request is made.
scope(namespace) := "at the cluster scope" if namespace == ""

else := sprintf("in %q", [namespace])

# METADATA
# description: Verbs on targets, as `list, watch on pods, services; get on nodes`.
permissions(asked) := concat("; ", {sprintf("%s on %s", [text.joined(verbs), text.listed(shared)]) |
	verbs_by_target := {name: {request.verb | some request in asked; target(request) == name} |
		some name in {target(request) | some request in asked}
	}
	some verbs in verbs_by_target
	shared := {name | some name, same in verbs_by_target; same == verbs}
})

# METADATA
# description: Permissions with their scopes.
requests(asked) := concat("; ", [sprintf("%s %s", [permissions(there), scope(namespace)]) |
	some namespace in {request.namespace | some request in asked}
	there := {request | some request in asked; request.namespace == namespace}
])
