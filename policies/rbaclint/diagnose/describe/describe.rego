# METADATA
# description: Requests in words.
package rbaclint.diagnose.describe

import data.rbaclint.catalog
import data.rbaclint.util.index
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
	verbs_by_target := index.of({[target(request), request.verb] | some request in asked})
	some verbs, shared in index.of({[sort(held), name] | some name, held in verbs_by_target})
})

# METADATA
# description: Permissions with their scopes.
requests(asked) := concat("; ", [sprintf("%s %s", [permissions(by_scope[namespace]), scope(namespace)]) |
	by_scope := index.of({[request.namespace, request] | some request in asked})
	some namespace in object.keys(by_scope)
])
