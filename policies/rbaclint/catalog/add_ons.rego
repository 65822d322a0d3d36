package rbaclint.catalog

# METADATA
# description: |
#   The resources of a group that no CRD defines: an aggregated API server serves them, or a program only asks the
#   authorizer about them. OpenShift's are from openshift/openshift-apiserver, its storage and its bootstrap policy.
add_on_resources(group) := {name: _scopes[scope] |
	some scope, names in _add_ons[group]
	some name in split(names, " ")
}

_scopes := {"cluster": _cluster, "namespaced": _namespaced, "either": _either}

_add_ons := {
	"cert-manager.io": {"either": "signers"},
	"metrics.k8s.io": {"cluster": "nodes", "namespaced": "pods"},
	"monitoring.coreos.com": {"namespaced": "alertmanagers/api prometheuses/api"},
	"apps.openshift.io": {"namespaced": concat(" ", [
		"deploymentconfigs deploymentconfigs/instantiate deploymentconfigs/log deploymentconfigs/rollback",
		"deploymentconfigs/scale deploymentconfigs/status",
	])},
	"build.openshift.io": {"namespaced": concat(" ", [
		"buildconfigs buildconfigs/instantiate buildconfigs/instantiatebinary buildconfigs/webhooks buildlogs builds",
		"builds/clone builds/custom builds/details builds/docker builds/jenkinspipeline builds/log",
		"builds/optimizeddocker builds/source",
	])},
	"image.openshift.io": {
		"cluster": "images imagesignatures registry/metrics",
		"namespaced": concat(" ", [
			"imagestreamimages imagestreamimports imagestreammappings imagestreams imagestreams/layers",
			"imagestreams/secrets imagestreams/status imagestreamtags imagetags",
		]),
	},
	"project.openshift.io": {"cluster": "projectrequests", "either": "projects"},
	"quota.openshift.io": {"namespaced": "appliedclusterresourcequotas"},
	"route.openshift.io": {"cluster": "routers/metrics", "namespaced": "routes/custom-host"},
	"security.openshift.io": {
		"cluster": "rangeallocations",
		"namespaced": "podsecuritypolicyreviews podsecuritypolicyselfsubjectreviews podsecuritypolicysubjectreviews",
	},
	"template.openshift.io": {
		"cluster": "brokertemplateinstances",
		"namespaced": "processedtemplates templateinstances templateinstances/status templates",
	},
	"user.openshift.io": {"cluster": "groups identities systemgroups systemusers useridentitymappings users"},
}
