# METADATA
# description: kube-webhook-certgen creates its Secret only where it finds none.
package rbaclint.sources.components["kube-webhook-certgen"]

import data.rbaclint.host
import data.rbaclint.need
import data.rbaclint.needs.components

_name := "kube-webhook-certgen"

needs contains found if {
	some container in components.running(_name)
	"create" in components.setting(container, _name, "word").values
	some namespace in components.values(container, _name, "$namespace")
	not _has_secret(container, namespace)
	some found in need.of(container, {
		"verbs": ["create"],
		"resources": ["secrets"],
		"namespaces": [namespace],
		"level": _level(container),
		"evidence": sprintf("its certificate (%s)", [components.title(container, _name)]),
	})
}

_has_secret(container, namespace) if {
	some doc in host.within("other", namespace)
	doc.kind == "Secret"
	doc.name in components.setting(container, _name, "secret").values
}

# A cluster's Secrets are not read.
_level(container) := "likely" if container.owner.object.metadata.uid

else := components.highest_level(container, _name)
