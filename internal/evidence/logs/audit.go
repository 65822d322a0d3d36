package logs

import (
	"bytes"
	"iter"
	"strings"
)

const decisionKey = "authorization.k8s.io/decision"

// auditEvent is an event of the API server's audit log whose decision is "forbid".
type auditEvent struct {
	start, end int
	denial     Denial
	readable   bool
	id, stage  string
}

// auditEvents yields the forbidden events that start in text[from:limit]. It goes by braces alone, so an event may be
// on one line or many, in a list, or escaped inside another record.
func auditEvents(text []byte, from, limit int) iter.Seq[*auditEvent] {
	return func(yield func(*auditEvent) bool) {
		floor := max(0, from-overlap)
		for pos := range occurrences(text, from, decisionKey) {
			earliest := max(floor, pos-overlap)
			floor = pos
			if !decides(text[pos:], "forbid") {
				continue
			}
			event := readEvent(text, earliest, pos)
			if event.start >= limit {
				return
			}
			// An event that cannot be read, such as a cloud's rewriting of one, may still hold the message.
			if event.start >= from && (event.readable || !containsAny(text[event.start:event.end], "cannot")) && !yield(event) {
				return
			}
		}
	}
}

func decides(annotation []byte, decision string) bool {
	return cursor{annotation[len(decisionKey):min(len(annotation), 64)]}.sees(":"+decision, "="+decision)
}

// isAllowedEvent reports whether a message is only quoted by an audit event, as when a controller records an Event.
func isAllowedEvent(line passage) bool {
	pos := bytes.Index(line.text[line.anchor:], []byte(decisionKey))
	return pos >= 0 && decides(line.text[line.anchor+pos:], "allow") &&
		!containsAny(line.text[line.anchor:line.anchor+pos], "auditID")
}

func readEvent(text []byte, earliest, decision int) *auditEvent {
	// The decision is two objects deep: the event's, and its annotations'.
	start := decision
	for depth := 2; depth > 0; {
		if start--; start < earliest {
			from, to := around(text, decision, "\n")
			return &auditEvent{start: max(from, earliest), end: to}
		}
		switch text[start] {
		case '{':
			depth--
		case '}':
			depth++
		}
	}
	// One event has one decision, which bounds the search for the end of a broken one.
	end := min(len(text), decision+overlap)
	if next := bytes.Index(text[decision+1:end], []byte(decisionKey)); next >= 0 {
		end = decision + 1 + next
	}
	var fields auditFields
	length, closed := walkObject(text[start:end], fields.set)
	if !closed {
		_, lineEnd := around(text, decision, "\n")
		fields = auditFields{}
		length, _ = walkObject(text[start:lineEnd], fields.set)
	}
	event := &auditEvent{start: start, end: start + length, denial: fields.denial(), id: fields.id, stage: fields.stage}
	event.readable = event.denial.Subject != "" && event.denial.isPlausible()
	return event
}

// walkObject visits the strings of an unescaped JSON object, two levels deep, and returns the object's length.
// Strings may now hold bare quotes, so a string ends only at a quote that is followed by punctuation.
func walkObject(text []byte, visit func(parent, key, value []byte)) (length int, closed bool) {
	var parent, key []byte
	depth := 0
	for i := 0; i < len(text); i++ {
		switch c := text[i]; {
		case c == '{':
			if depth++; depth == 2 {
				parent = key
			}
		case c == '}':
			if depth--; depth == 0 {
				return i + 1, true
			} else if depth == 1 {
				parent = nil
			}
		case isQuote(c):
			value, rest := cutString(text[i:])
			i = len(text) - len(rest) - 1
			if len(rest) > 0 && rest[0] == ':' {
				key = value
			} else if depth <= 2 {
				visit(parent, key, flatten(value))
			}
		}
	}
	return len(text), false
}

// cutString reads the string that text starts with. What is left starts with the punctuation after it.
func cutString(text []byte) (value, rest []byte) {
	quote := text[0]
	isSame := func(c byte) bool { return c == quote }
	isBlank := func(c byte) bool { return c == ' ' || isBreak(c) || c == quote }
	body := trimLeft(text, isSame)
	if opening := len(text) - len(body); opening%2 == 0 && endsValue(trimLeft(body, isBlank)) {
		return nil, trimLeft(body, isBlank)
	}
	for end := 0; ; {
		i := bytes.IndexByte(body[end:], quote)
		if i < 0 {
			return nil, nil
		}
		if rest = trimLeft(body[end+i:], isBlank); endsValue(rest) {
			return body[:end+i], rest
		}
		end = len(body) - len(rest)
	}
}

func endsValue(rest []byte) bool { return len(rest) == 0 || strings.IndexByte(":,]}", rest[0]) >= 0 }

type auditUser struct {
	name   string
	groups []string
}

type auditFields struct {
	id, stage, verb, uri, reason                  string
	user, impersonated                            auditUser
	group, resource, subresource, name, namespace string
}

func (f *auditFields) set(parent, key, value []byte) {
	var field *string
	switch string(parent) {
	case "":
		field = pick(key, []string{"auditID", "stage", "verb", "requestURI"}, &f.id, &f.stage, &f.verb, &f.uri)
	case "annotations":
		field = pick(key, []string{"authorization.k8s.io/reason"}, &f.reason)
	case "objectRef":
		field = pick(key, []string{"apiGroup", "resource", "subresource", "name", "namespace"},
			&f.group, &f.resource, &f.subresource, &f.name, &f.namespace)
	case "user", "impersonatedUser":
		user := &f.user
		if string(parent) != "user" {
			user = &f.impersonated
		}
		if field = pick(key, []string{"username"}, &user.name); string(key) == "groups" && len(user.groups) < maxGroups {
			user.groups = append(user.groups, string(value))
		}
	}
	if field != nil && *field == "" {
		*field = string(value)
	}
}

func pick(key []byte, keys []string, fields ...*string) *string {
	for i := range keys {
		if keys[i] == string(key) {
			return fields[i]
		}
	}
	return nil
}

func (f *auditFields) denial() Denial {
	user := f.user
	if f.impersonated.name != "" {
		user = f.impersonated
	}
	d := Denial{Kind: Forbidden, Groups: plausibleGroups(user.groups)}
	d.Subject, d.Verb = restoreBackslashes(user.name), f.verb
	parseReason(&cursor{[]byte(":" + f.reason)}, &d)
	if f.resource == "" {
		d.Path, _, _ = strings.Cut(f.uri, "?")
		return d
	}
	d.Group, d.Resource, d.Name, d.Namespace = f.group, f.resource, f.name, f.namespace
	if f.subresource != "" {
		d.Resource += "/" + f.subresource
	}
	return d
}
