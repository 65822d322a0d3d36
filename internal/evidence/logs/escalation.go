package logs

import (
	"bytes"
	"slices"

	"github.com/rbaclint/rbaclint/internal/model"
)

func fitsEscalation(text []byte, pos int) bool {
	return glance(text, pos).mayStart("attempting to grant", "attempt to grant")
}

// escalationExtent follows a list of rules for as long as it goes on.
func escalationExtent(text []byte, pos int) int {
	end := pos
	for end < pos+overlap-2*reach {
		next := text[end+1 : min(len(text), end+reach)]
		i := bytes.Index(next, []byte("Verbs"))
		if i < 0 || containsAny(next[:i], "attempt") {
			break
		}
		end += 1 + i
	}
	return sentenceExtent(text, end)
}

// parseEscalation gives a denial for each permission in:
//
//	roles.rbac.authorization.k8s.io "x" is forbidden: user "u" (groups=["g"]) is attempting to grant RBAC permissions not currently held:
//	{APIGroups:[""], Resources:["pods"], Verbs:["get" "list"]}
func parseEscalation(p passage) reading {
	c := p.cursor()
	if !c.words("attempting to grant RBAC") {
		// Before Kubernetes 1.12 the rules were printed in forms that changed with every release.
		return reading{unread: c.words("attempt to grant extra privileges")}
	}
	template := Denial{Kind: Escalation}
	h := p.head(reach)
	whole := len(h.rest)
	if !c.words("permissions not currently held:") || !parseGranter(h, &template) {
		return reading{unread: true}
	}
	r := reading{start: p.startOf(h, whole)}
	for c.findRule() {
		requests, ok := parseRule(c, template.Subject, MaxDenials-len(r.denials))
		if r.unread = !ok; r.unread {
			break
		}
		for _, request := range requests {
			template.Request = request
			r.denials = append(r.denials, template)
		}
	}
	if c.words("; resolution errors:") {
		roles, _ := parseMissingRoles(c)
		for i := range r.denials {
			r.denials[i].MissingRoles = roles
		}
	}
	r.unread = r.unread || len(r.denials) == 0
	return r
}

func parseGranter(h *head, d *Denial) (ok bool) {
	if !h.words("is") {
		return false
	}
	if start := bytes.LastIndex(h.rest, []byte("(groups=[")); start >= 0 && h.words("])") {
		groups, _ := (&cursor{slices.Concat(h.rest[min(len(h.rest), start+len("(groups=[")):], []byte("]"))}).list()
		d.Groups, h.rest = plausibleGroups(groups), h.rest[:start]
	}
	if d.Subject, ok = h.subject("user"); ok {
		// The message does not name the namespace of a Role or RoleBinding.
		kind := head{rest: h.rest[:max(0, bytes.LastIndex(h.rest, []byte(".rbac.authorization.k8s.io")))]}
		d.ScopeUnknown = !kind.words("clusterroles") && !kind.words("clusterrolebindings")
	}
	return ok
}

// findRule consumes a rule's opening brace, which may follow a prefix of any kind on the next line.
func (c *cursor) findRule() bool {
	if c.mayStart("{APIGroups:", "{NonResourceURLs:") && c.words("{") {
		return true
	}
	rest := trimLeft(c.rest, isFiller)
	if !bytes.ContainsAny(c.rest[:len(c.rest)-len(rest)], "\r\n") {
		return false
	}
	line, _, _ := bytes.Cut(rest, []byte("\n"))
	brace := bytes.IndexByte(line, '{')
	if brace < 0 || containsAny(line[:brace], "attempt") || !(cursor{rest[brace+1:]}).sees("APIGroups:", "NonResourceURLs:") {
		return false
	}
	c.rest = rest[brace+1:]
	return true
}

func parseRule(c *cursor, subject string, limit int) (requests []model.Request, ok bool) {
	list := func(label string) (items []string) {
		if c.words(label + ":[") {
			items, _ = c.list()
			c.words(",")
		}
		if len(items) == 0 {
			return []string{""}
		}
		return items
	}
	groups, resources, paths, names, verbs := list("APIGroups"), list("Resources"), list("NonResourceURLs"), list("ResourceNames"), list("Verbs")
	if !c.words("}") {
		return nil, false
	}
	for _, group := range groups {
		for _, resource := range resources {
			for _, path := range paths {
				for _, name := range names {
					for _, verb := range verbs {
						request := model.Request{Subject: subject, Verb: verb, Group: group, Resource: resource, Name: name, Path: path}
						if len(requests) == limit || !(&Denial{Request: request}).isPlausible() {
							return nil, false
						}
						requests = append(requests, request)
					}
				}
			}
		}
	}
	return requests, true
}
