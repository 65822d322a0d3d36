package logs

import (
	"bytes"
	"slices"
	"strings"
)

const (
	inNamespace = "in the namespace"
	atCluster   = "at the cluster scope"
	// OpenShift 3 had its own words for the two.
	inProject = "in project"
	inCluster = "in the cluster"
)

// oldVerbs tell a denial from prose in the wording before Kubernetes 1.12. A verb comes before any that it starts with.
var oldVerbs = []string{
	"get", "list", "watch", "create", "update", "patch", "deletecollection", "delete", "proxy", "impersonate", "use",
}

func fitsCannot(text []byte, pos int) bool {
	ahead := glance(text, pos)
	if !ahead.words("cannot") || ahead.mayStart("set blockOwner", "set an ownerRef") {
		return true
	}
	verb := cursor{trimLeft(ahead.rest, isFiller)}
	object := cursor{trimLeft(verb.rest, func(c byte) bool { return !isSpace(c) })}
	return object.mayStart("resource", "path") ||
		verb.sees(oldVerbs...) && containsAny(text[max(0, pos-maxHead/4):pos], "User")
}

// parseCannot reads what the authorizer says:
//
//	pods "x" is forbidden: User "u" cannot get resource "pods/log" in API group "" in the namespace "n"
//	forbidden: User "u" cannot get path "/metrics"
//	deployments.apps is forbidden: User "u" cannot list deployments.apps at the cluster scope
//	User "u" cannot list all nodes in the cluster
func parseCannot(p passage) reading {
	c := p.cursor()
	if !c.words("cannot") {
		return reading{}
	}
	if c.sees("set") {
		if r := parseOwnerReference(p, *c); len(r.denials) > 0 || r.unread {
			return r
		}
	}
	d := Denial{Kind: Forbidden}
	var r reading
	afterCannot := *c
	ok := parseAction(c, &d)
	if !ok {
		*c, d = afterCannot, Denial{Kind: Forbidden}
		ok, r.restated = parseOldAction(c, &d)
	}
	h := p.head(maxHead)
	whole := len(h.rest)
	var hasSubject bool
	d.Subject, hasSubject = h.subject("User")
	if !ok || !hasSubject {
		introduced := hasSubject && (!h.unquoted || h.words("forbidden:"))
		return reading{unread: ok && afterCannot.saysResource() || introduced && (afterCannot.sees(oldVerbs...) || len(afterCannot.rest) < 16)}
	}
	if d.Path != "" {
		r.settled = true
	} else {
		plural, _, _ := strings.Cut(d.Resource, "/")
		d.Name, r.settled = h.object(strings.TrimSuffix(plural+"."+d.Group, "."))
	}
	if !d.isPlausible() {
		return reading{unread: true}
	}
	r.settled = parseReason(c, &d) && r.settled
	r.denials, r.start = []Denial{d}, p.startOf(h, whole)
	return r
}

// saysResource reports whether the words after "cannot" are the present wording, which no prose resembles.
func (c cursor) saysResource() bool {
	_, ok := c.field("resource")
	return ok && c.words("resource")
}

func parseAction(c *cursor, d *Denial) (ok bool) {
	if d.Verb, ok = c.field("resource", "path"); !ok {
		return false
	}
	if c.words("path") {
		d.Path, ok = c.field()
		return ok
	}
	if !c.words("resource") {
		return false
	}
	if d.Resource, ok = c.field("in API group"); !ok || !c.words("in API group") {
		return false
	}
	d.Group, ok = c.field(inNamespace, atCluster)
	return ok && parseScope(c, d, inNamespace, atCluster)
}

func parseOldAction(c *cursor, d *Denial) (ok, openShift bool) {
	i := slices.IndexFunc(oldVerbs, c.words)
	if i < 0 || len(c.rest) == 0 || !isFiller(c.rest[0]) {
		return false, false
	}
	d.Verb = oldVerbs[i]
	if rest := trimLeft(c.rest, isFiller); bytes.HasPrefix(rest, []byte("all")) && len(rest) > 3 && isFiller(rest[3]) {
		c.rest = rest[3:]
	}
	target, ok := c.field(inNamespace, atCluster, inProject, inCluster)
	target, subresource, _ := strings.Cut(target, "/")
	d.Resource, d.Group, _ = strings.Cut(target, ".")
	if subresource != "" {
		d.Resource += "/" + subresource
	}
	if openShift = c.sees(inProject, inCluster); openShift {
		return ok && parseScope(c, d, inProject, inCluster), true
	}
	return ok && parseScope(c, d, inNamespace, atCluster), false
}

func parseScope(c *cursor, d *Denial, namespaced, clusterWide string) (ok bool) {
	if !c.words(namespaced) {
		return c.words(clusterWide)
	}
	d.Namespace, ok = c.field()
	return ok
}

// parseReason reads what follows the request. It returns false if that may go on in the next line.
func parseReason(c *cursor, d *Denial) (whole bool) {
	if !c.words(":") {
		return true
	}
	if c.sees("GKE Warden", "GKEAutopilot") {
		d.Kind = Platform
		return true
	}
	if !c.words("RBAC:") {
		// Another authorizer may have given its reason first.
		line, _, _ := bytes.Cut(c.rest, []byte("\n"))
		line, _, _ = bytes.Cut(line, []byte("cannot"))
		other, _, found := bytes.Cut(line, []byte("RBAC:"))
		if !found {
			return len(line) > len(" GKEAutopilot")
		}
		c.rest = c.rest[len(other)+len("RBAC:"):]
	}
	d.MissingRoles, whole = parseMissingRoles(c)
	return whole
}

// parseMissingRoles reads one error, or a bracketed list of them: role.rbac.authorization.k8s.io "x" not found.
func parseMissingRoles(c *cursor) (roles []string, whole bool) {
	several := c.words("[")
	for len(roles) < maxRoles {
		kind := "Role "
		if c.words("cluster") {
			kind = "ClusterRole "
		}
		if !c.words("role.rbac.authorization.k8s.io") {
			break
		}
		name, ok := c.field("not found")
		if !ok || !isName(name) || !c.words("not found") {
			break
		}
		roles = append(roles, kind+name)
		if !several || c.words("]") {
			return roles, true
		}
		c.words(",")
	}
	return roles, false
}

func fitsKubelet(text []byte, pos int) bool {
	return containsAny(text[max(0, pos-len("Forbidden ")):pos], "Forbidden") || containsAny(text[pos:min(len(text), pos+maxName)], "subresource")
}

// parseKubelet reads: Forbidden (user=u, verb=get, resource=nodes, subresource(s)=[pods proxy]).
// Any one of the subresources would do, and the first is the narrowest.
func parseKubelet(p passage) reading {
	c, h := p.cursor(), p.head(64)
	whole := len(h.rest)
	if !c.words("(user=") || !h.words("Forbidden") {
		return reading{}
	}
	user, rest, _ := bytes.Cut(c.rest, []byte(","))
	c.rest = rest
	d := Denial{Kind: Kubelet}
	d.Subject = string(flatten(user))
	field := func(label, next string) (value string) {
		if c.words(label) {
			value, _ = c.field(next)
		}
		return value
	}
	d.Verb, d.Resource = field("verb=", ","), field(", resource=", ",")
	subresource := field(", subresource=", ")")
	ended := c.words(")")
	if c.words(", subresource(s)=[") {
		var all []string
		if all, ended = c.list(); len(all) > 0 {
			subresource = all[0]
		}
	}
	if subresource != "" {
		d.Resource += "/" + subresource
	}
	if !ended || d.Subject == "" || !d.isPlausible() {
		return reading{unread: true}
	}
	return reading{denials: []Denial{d}, start: p.startOf(h, whole), settled: true}
}
