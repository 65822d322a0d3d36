package logs

import (
	"cmp"
	"hash/maphash"
	"slices"

	"github.com/rbaclint/rbaclint/internal/model"
)

const (
	// maxDetailBytes bounds the groups and missing roles of all denials together.
	maxDetailBytes = 16 << 20
	maxDropped     = 500_000
	maxOpenEvents  = 4096
)

// message is a reading and its place in the log.
type message struct {
	reading
	// offset and line are the anchor's.
	offset, line, firstLine int
	// quotesStatus means that the client is printing an error's details after its text.
	quotesStatus bool
}

// tally collapses repeats.
type tally struct {
	Result
	known       map[model.Request]*sighting
	detailBytes int
	dropped     map[uint64]struct{}
	seed        maphash.Seed
	// openEvents are audit events that have been counted at their first stage.
	openEvents map[string]struct{}
	last       message
}

// sighting is where in Denials a request is, and where in the log it was last seen.
type sighting struct{ index, offset, line int }

func (t *tally) addMessage(m message) {
	if m.unread && (!t.last.unread || !t.last.isNear(m.offset, m.line)) {
		t.Unread++
	}
	if len(m.denials) == 0 && !m.unread {
		return
	}
	if !t.repeatsLast(m) {
		for _, d := range m.denials {
			seen := t.known[d.Request]
			isRepeat := seen != nil && m.isNear(seen.offset, seen.line)
			if d.Count, d.Line = 1, m.firstLine; isRepeat {
				d.Count = 0
			}
			t.add(d, m.offset, m.line)
		}
	}
	t.last = m
}

// isNear reports whether another place is in the same record of the log. A client may print one error twice in it.
func (m message) isNear(offset, line int) bool {
	return m.line == line && max(m.offset-offset, offset-m.offset) < reach
}

// repeatsLast recognises a second telling that may be on another line, or in other words.
func (t *tally) repeatsLast(m message) bool {
	if len(m.denials) == 0 || len(t.last.denials) == 0 {
		return false
	}
	now, before := m.denials[0], t.last.denials[0]
	if m.restated && !t.last.restated && m.offset-t.last.offset < maxName {
		return now.Subject == before.Subject && now.Verb == before.Verb && now.Namespace == before.Namespace
	}
	return m.quotesStatus && now.Request == before.Request && m.line-t.last.line > 0 && !t.last.quotesStatus
}

func (t *tally) addEvent(event *auditEvent, line int) {
	if !event.readable {
		t.Unread++
		return
	}
	// A watch is logged when its response starts, and again when it ends.
	if _, open := t.openEvents[event.id]; open && event.stage != "ResponseStarted" {
		delete(t.openEvents, event.id)
		return
	}
	if event.stage == "ResponseStarted" && event.id != "" && len(event.id) <= maxLabel {
		if t.openEvents == nil || len(t.openEvents) == maxOpenEvents {
			t.openEvents = map[string]struct{}{}
		}
		t.openEvents[event.id] = struct{}{}
	}
	event.denial.Count, event.denial.Line = 1, line
	t.add(event.denial, 0, 0)
}

func (t *tally) add(d Denial, offset, line int) {
	seen := t.known[d.Request]
	if seen == nil {
		if len(t.Denials) == MaxDenials {
			t.drop(d.Request)
			return
		}
		if t.known == nil {
			t.known = map[model.Request]*sighting{}
		}
		seen = &sighting{index: len(t.Denials)}
		t.known[d.Request] = seen
		t.Denials = append(t.Denials, Denial{Request: d.Request, Line: d.Line, Kind: d.Kind, ScopeUnknown: true})
	}
	seen.offset, seen.line = offset, line
	kept := &t.Denials[seen.index]
	kept.Count += d.Count
	// Of two objects that lack one permission, a cluster-scoped one asks for more.
	if kept.Refused.Kind == "" || kept.ScopeUnknown && !d.ScopeUnknown {
		kept.Refused = d.Refused
	}
	kept.Client, kept.Unlisted = cmp.Or(kept.Client, d.Client), kept.Unlisted || d.Unlisted
	kept.ScopeUnknown = kept.ScopeUnknown && d.ScopeUnknown
	kept.MissingRoles = t.merge(kept.MissingRoles, d.MissingRoles, maxRoles)
	if kept.Groups == nil {
		kept.Groups = t.merge(nil, d.Groups, maxGroups)
	}
}

func (t *tally) merge(kept, more []string, limit int) []string {
	for _, s := range more {
		if len(kept) < limit && t.detailBytes < maxDetailBytes && !slices.Contains(kept, s) {
			kept = append(kept, s)
			t.detailBytes += len(s) + 32
		}
	}
	return kept
}

func (t *tally) drop(request model.Request) {
	if t.dropped == nil {
		t.dropped, t.seed = map[uint64]struct{}{}, maphash.MakeSeed()
	}
	hash := maphash.Comparable(t.seed, request)
	if _, seen := t.dropped[hash]; seen {
		return
	}
	if t.Dropped++; len(t.dropped) < maxDropped {
		t.dropped[hash] = struct{}{}
	}
}
