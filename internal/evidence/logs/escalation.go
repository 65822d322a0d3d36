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
		if i < 0 {
			i = bytes.Index(next, []byte("} {["))
		}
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
	if c.words("attempt to grant extra privileges") {
		return parseOldEscalation(p, c)
	}
	if !c.words("attempting to grant RBAC") {
		return reading{}
	}
	template := Denial{Kind: Escalation}
	h := p.head(reach)
	whole := len(h.rest)
	if !parseGranter(h, &template) {
		return reading{unread: true}
	}
	r := reading{start: p.startOf(h, whole), fallback: unlisted(template)}
	c.words("permissions not currently held:")
	for c.findRule() {
		rule, parsed := parseRuleFields(c)
		requests, plausible := expand(rule, MaxDenials-len(r.denials))
		if r.unread = !parsed || !plausible; r.unread {
			break
		}
		for _, request := range requests {
			request.Subject = template.Subject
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
		setRefused(h, d)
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
		// A logger may have put its own fields at the end of the line.
		end := bytes.IndexAny(rest, "\r\n")
		if end < 0 || containsAny(rest[:end], "attempt", "cannot", "resolution errors") {
			return false
		}
		rest = trimLeft(rest[end:], isFiller)
	}
	line, _, _ := bytes.Cut(rest, []byte("\n"))
	brace := bytes.IndexByte(line, '{')
	if brace < 0 || containsAny(line[:brace], "attempt") || !(cursor{rest[brace+1:]}).sees("APIGroups:", "NonResourceURLs:") {
		return false
	}
	c.rest = rest[brace+1:]
	return true
}

// parseRuleFields reads a rule's named lists, in any order, and its closing brace.
func parseRuleFields(c *cursor) (rule model.PolicyRule, ok bool) {
	fields := []struct {
		label string
		items *[]string
	}{
		{"APIGroups:[", &rule.APIGroups},
		{"Resources:[", &rule.Resources},
		{"NonResourceURLs:[", &rule.NonResourceURLs},
		{"ResourceNames:[", &rule.ResourceNames},
		{"Verbs:[", &rule.Verbs},
	}
	for range fields {
		for _, field := range fields {
			if c.words(field.label) {
				*field.items, _ = c.list()
				c.words(",")
			}
		}
		if c.words("}") {
			return rule, true
		}
	}
	return rule, false
}

// expand gives a request for each permission of a rule. It fails past the limit, and on what no server would print.
func expand(rule model.PolicyRule, limit int) (requests []model.Request, ok bool) {
	for _, group := range orEmpty(rule.APIGroups) {
		for _, resource := range orEmpty(rule.Resources) {
			for _, path := range orEmpty(rule.NonResourceURLs) {
				for _, name := range orEmpty(rule.ResourceNames) {
					for _, verb := range orEmpty(rule.Verbs) {
						request := model.Request{Verb: verb, Group: group, Resource: resource, Name: name, Path: path}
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

func orEmpty(items []string) []string {
	if len(items) == 0 {
		return []string{""}
	}
	return items
}
