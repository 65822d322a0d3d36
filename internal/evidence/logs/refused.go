package logs

import (
	"bytes"
	"strings"

	"github.com/rbaclint/rbaclint/internal/model"
)

const rbacGroup = "rbac.authorization.k8s.io"

// A kind comes before any that it ends with.
var rbacKinds = []string{"ClusterRoleBinding", "ClusterRole", "RoleBinding", "Role"}

func resourceOf(kind string) string { return strings.ToLower(kind) + "s" }

// setRefused consumes `roles.rbac.authorization.k8s.io "NAME" is forbidden:`. The server does not name the namespace
// of a Role or a RoleBinding.
func setRefused(h *head, d *Denial) {
	d.ScopeUnknown = true
	named := *h
	group := bytes.LastIndex(h.rest, []byte("."+rbacGroup))
	if group < 0 {
		return
	}
	for _, kind := range rbacKinds {
		before := head{rest: h.rest[:group]}
		if !before.words(resourceOf(kind)) {
			continue
		}
		d.ScopeUnknown = !strings.HasPrefix(kind, "Cluster")
		if name, sure := named.object(resourceOf(kind) + "." + rbacGroup); isName(name) || sure && name == "" {
			*h, d.Refused = named, model.Object{Kind: kind, Name: name}
			if d.ScopeUnknown {
				d.Refused.Namespace = namespaceBefore(before.rest, d.Refused)
			}
		}
		return
	}
}

// namespaceBefore finds the object's namespace in what the client printed ahead of the server's message:
//
//	server-side apply failed for object NAMESPACE/NAME rbac.authorization.k8s.io/v1, Kind=Role:     Helm
//	Role/NAMESPACE/NAME dry-run failed                                                              Flux
//	Name: "NAME", Namespace: "NAMESPACE"                                                            kubectl
func namespaceBefore(text []byte, object model.Object) string {
	text = text[max(0, len(text)-clientReach):]
	if earlier := bytes.LastIndex(text, []byte("is forbidden")); earlier >= 0 {
		text = text[earlier:]
	}
	for _, frame := range [][2]string{
		{"for object ", "/" + object.Name + " "},
		{object.Kind + "/", "/" + object.Name + " "},
		{`Name: "` + object.Name + `", Namespace: "`, `"`},
	} {
		if start := bytes.LastIndex(text, []byte(frame[0])); start >= 0 {
			namespace, _, found := bytes.Cut(text[start+len(frame[0]):], []byte(frame[1]))
			if found && isDNS(string(namespace), maxLabel, "-") {
				return string(namespace)
			}
		}
	}
	return ""
}

// unlisted is the denial for a refusal whose permissions the log has lost: the write of the object itself.
func unlisted(d Denial) *Denial {
	if d.Refused.Kind == "" {
		return nil
	}
	d.Unlisted = true
	d.Verb, d.Group, d.Resource, d.Name = "create", rbacGroup, resourceOf(d.Refused.Kind), d.Refused.Name
	return &d
}

func fitsAggregation(text []byte, pos int) bool {
	return containsAny(text[max(0, pos-maxName):pos], "cluster-admin", "privileges")
}

// parseAggregation reads a message that names no subject:
//
//	clusterroles.rbac.authorization.k8s.io "x" is forbidden: must have cluster-admin privileges to use the aggregationRule
func parseAggregation(p passage) reading {
	h := p.head(maxHead)
	whole := len(h.rest)
	if !p.cursor().words("aggregationRule") || !h.words("must have cluster-admin privileges to use the") {
		return reading{}
	}
	d := Denial{Kind: Aggregation}
	setRefused(h, &d)
	d.Request = model.Request{Verb: "escalate", Group: rbacGroup, Resource: "clusterroles", Name: d.Refused.Name}
	d.ScopeUnknown = false
	return reading{denials: []Denial{d}, start: p.startOf(h, whole), settled: d.Refused.Kind != ""}
}
