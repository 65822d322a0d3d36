package rbaclint.profiles.gatekeeper

profile := {
	"title": "Gatekeeper",
	"source": "open-policy-agent/gatekeeper v3.23.1: pkg/controller/constrainttemplate",
	"images": ["gatekeeper"],
	"daemon": ["manager"],
	"settings": {"operation": {"flags": ["operation"], "repeats": true}},
	"when": {"operation": ["audit", "webhook"]},
	"watches": [{"resources": ["constrainttemplates.templates.gatekeeper.sh"]}],
}
