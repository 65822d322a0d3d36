package logs

import (
	"bytes"
	"strings"
)

const unknownOwner = "*/finalizers"

// parseOwnerReference reads the two refusals of the OwnerReferencesPermissionEnforcement admission plugin.
func parseOwnerReference(p passage, c cursor) reading {
	d := Denial{Kind: OwnerReference, ScopeUnknown: true}
	h := p.head(maxHead)
	whole := len(h.rest)
	h.unquoted = !bytes.ContainsAny(h.rest[max(0, whole-len(`" is forbidden: `)):], `"'`)
	name, _ := h.object("")
	resource, group := h.resource()
	switch {
	case c.words("set blockOwnerDeletion"):
		// The plugin also fails, in other words, on an owner of an unknown kind.
		if !c.words("if an owner") {
			return reading{}
		}
		d.Verb, d.Resource = "update", unknownOwner
		c.words("Reference refers to a resource you can't set finalizers on")
	case c.words("set an ownerRef on a resource you can't delete"):
		d.Verb, d.Group, d.Resource, d.Name = "delete", group, resource, name
		if name == "" || !d.isPlausible() {
			return reading{unread: true}
		}
	default:
		return reading{}
	}
	settled := c.sees(":") && parseReason(&c, &d)
	return reading{denials: []Denial{d}, start: p.startOf(h, whole), settled: settled}
}

// nameOwner completes a denial from the fields that controller-runtime logs: the object being reconciled is the owner.
func nameOwner(d *Denial, line passage) {
	// Of several records on one line, read this message's.
	text := line.text
	if start := bytes.LastIndex(text[:line.anchor], []byte("cannot set")); start >= 0 && containsAny(text[start:line.anchor], "controllerKind") {
		text = text[start:]
	}
	kind := logField(text, "controllerKind", "reconciler kind")
	if kind == "" {
		return
	}
	named := *d
	named.Namespace, named.ScopeUnknown = logField(text, "namespace"), false
	if d.Resource == unknownOwner {
		named.Group, named.Resource = logField(text, "controllerGroup", "reconciler group"), plural(kind)+"/finalizers"
		named.Name = logField(text, "name")
	} else {
		// Only a namespaced owner tells where the object that it owns is.
		named.ScopeUnknown = named.Namespace == ""
	}
	if named.isPlausible() {
		*d = named
	}
}

// logField returns the first value of a key in JSON, logfmt or klog's `key="value"`.
func logField(text []byte, keys ...string) string {
	for _, key := range keys {
		for pos := range occurrences(text, 0, key) {
			rest := text[pos+len(key):]
			afterKey := trimLeft(rest, isQuote)
			if pos > 0 && !isFiller(text[pos-1]) || len(afterKey) == 0 {
				continue
			}
			if afterKey[0] == '=' || afterKey[0] == ':' && len(afterKey) < len(rest) {
				return scalar(afterKey[1:], afterKey[0] == ':')
			}
		}
	}
	return ""
}

// scalar reads a field's value, which has no spaces, and may be empty or without quotes.
func scalar(text []byte, mayBeSpaced bool) string {
	if mayBeSpaced {
		text = bytes.TrimLeft(text, " ")
	}
	text = trimLeft(text, isQuote)
	if end := bytes.IndexAny(text, "\"' ,}\r"); end >= 0 {
		text = text[:end]
	}
	return string(text)
}

// plural guesses a kind's resource, as kubebuilder does for regular nouns.
func plural(kind string) string {
	kind = strings.ToLower(kind)
	switch n := len(kind); {
	case kind == "endpoints":
		return kind
	case strings.HasSuffix(kind, "s"), strings.HasSuffix(kind, "x"), strings.HasSuffix(kind, "ch"), strings.HasSuffix(kind, "sh"):
		return kind + "es"
	case n > 1 && kind[n-1] == 'y' && !strings.ContainsAny(kind[n-2:n-1], "aeiou"):
		return kind[:n-1] + "ies"
	}
	return kind + "s"
}
