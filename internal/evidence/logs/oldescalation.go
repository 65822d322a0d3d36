package logs

import (
	"bytes"

	"github.com/rbaclint/rbaclint/internal/model"
)

// parseOldEscalation reads the wording before Kubernetes 1.12, in which the user follows the rules. Releases print a
// rule with its fields' names, in one order or another, or without them:
//
//	roles.rbac.authorization.k8s.io "x" is forbidden: attempt to grant extra privileges:
//	[PolicyRule{Resources:["pods"], APIGroups:[""], Verbs:["get"]} {[get] [] [pods] [] []}] user=&{u uid [g] map[]}
func parseOldEscalation(p passage, c *cursor) reading {
	h := p.head(reach)
	whole := len(h.rest)
	template := Denial{Kind: Escalation}
	setRefused(h, &template)
	r := reading{start: p.startOf(h, whole), unread: true}
	var requests []model.Request
	if !c.words(":[") {
		return r
	}
	for !c.words("]") {
		rule, parsed := parseOldRule(c)
		more, plausible := expand(rule, MaxDenials-len(requests))
		if !parsed || !plausible {
			return r
		}
		requests = append(requests, more...)
	}
	if !parseOldUser(c, &template) {
		return r
	}
	for _, request := range requests {
		request.Subject = template.Subject
		template.Request = request
		r.denials = append(r.denials, template)
	}
	r.unread = len(requests) == 0
	return r
}

func parseOldRule(c *cursor) (rule model.PolicyRule, ok bool) {
	if c.words("PolicyRule{") {
		return parseRuleFields(c)
	}
	if !c.words("{") {
		return rule, false
	}
	for _, field := range []*[]string{&rule.Verbs, &rule.APIGroups, &rule.Resources, &rule.ResourceNames, &rule.NonResourceURLs} {
		// Kubernetes 1.5 had one more field, which was never set.
		c.words("<nil>")
		if !c.words("[") {
			return rule, false
		}
		*field, _ = c.list()
	}
	return rule, c.words("}")
}

// parseOldUser reads `user=&{NAME UID [GROUPS]`, in which the UID may be empty.
func parseOldUser(c *cursor, d *Denial) bool {
	if !c.words("user=&{") {
		return false
	}
	who, rest, found := bytes.Cut(c.rest[:min(len(c.rest), reach)], []byte("["))
	name, _, _ := bytes.Cut(trimLeft(flatten(who), isSpace), []byte(" "))
	groups, _ := (&cursor{rest}).list()
	d.Subject, d.Groups = string(name), plausibleGroups(groups)
	return found && isUser(d.Subject)
}
