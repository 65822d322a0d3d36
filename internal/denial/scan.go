package denial

import (
	"bytes"
	"cmp"
	"slices"
)

// wording is a family of messages: a word that all of them contain, and a parser that starts at that word.
type wording struct {
	anchor string
	parse  func(passage) reading
	// extent returns the end of the text that a message at pos could take up.
	extent func(text []byte, pos int) int
}

var wordings = []wording{
	{"cannot", parseCannot, sentenceExtent},
	{"attempt", parseEscalation, escalationExtent},
	{"(user=", parseKubelet, sentenceExtent},
}

// reading is what a parser made of a passage.
type reading struct {
	denials []Denial
	// start is where the message begins in the passage.
	start int
	// settled means that the lines around the passage could add nothing.
	settled bool
	// unread means that the text is, or goes on to, a denial that could not be read.
	unread bool
	// restated marks OpenShift's wording, which follows the usual one as its reason.
	restated bool
}

func (r reading) betterThan(other reading) bool {
	details := func(r reading) (n int) {
		if len(r.denials) > 0 {
			d := r.denials[0]
			n = 2*len(d.MissingRoles) + min(1, len(d.Name))
		}
		return n
	}
	rank := func(b bool) int {
		if b {
			return 1
		}
		return 0
	}
	return cmp.Or(
		cmp.Compare(len(r.denials), len(other.denials)),
		cmp.Compare(rank(r.settled), rank(other.settled)),
		cmp.Compare(details(r), details(other)),
		cmp.Compare(rank(r.unread == (len(r.denials) == 0)), rank(other.unread == (len(other.denials) == 0))),
	) > 0
}

// candidate is a place where a message may be, or where an audit event starts.
type candidate struct {
	pos     int
	wording *wording
	event   *auditEvent
}

type scanner struct {
	text []byte
	// Offsets in text: how far it has been searched, where the last audit event ends, and where line is counted to.
	scanned, eventEnd, counted int
	line                       int
	// discarded is the length of the text that came before.
	discarded  int
	candidates []candidate
	tally      tally
}

func (s *scanner) lineAt(pos int) int {
	s.line += bytes.Count(s.text[s.counted:pos], []byte("\n"))
	s.counted = pos
	return s.line
}

func (s *scanner) discard(n int) {
	s.lineAt(max(n, s.counted))
	s.text = append(s.text[:0], s.text[n:]...)
	s.scanned, s.eventEnd, s.counted, s.discarded = s.scanned-n, s.eventEnd-n, s.counted-n, s.discarded+n
}

// scan reads the messages that are anchored before limit.
func (s *scanner) scan(limit int) {
	s.candidates = s.candidates[:0]
	for event := range auditEvents(s.text, s.scanned, limit) {
		s.candidates = append(s.candidates, candidate{pos: event.start, event: event})
	}
	s.findAnchors(limit)
	slices.SortStableFunc(s.candidates, func(a, b candidate) int { return cmp.Compare(a.pos, b.pos) })
	for _, c := range s.candidates {
		switch {
		case c.event != nil:
			s.eventEnd = c.event.end
			s.tally.addEvent(c.event, s.lineAt(c.pos))
		case c.pos >= s.eventEnd:
			s.readMessage(c.wording, c.pos)
		}
	}
	s.scanned = limit
}

func (s *scanner) findAnchors(limit int) {
	add := func(pos int, w *wording) {
		if pos >= s.scanned && pos < limit {
			s.candidates = append(s.candidates, candidate{pos: pos, wording: w})
		}
	}
	// An anchor that starts before limit may end after it.
	end := min(len(s.text), limit+16)
	for i := range wordings {
		for pos := range occurrences(s.text[:end], s.scanned, wordings[i].anchor) {
			add(pos, &wordings[i])
		}
	}
	// A terminal may have folded a line in the middle of an anchor.
	for _, lineBreak := range []string{"\n", "\r"} {
		for pos := range occurrences(s.text[:end], s.scanned, lineBreak) {
			tail := s.text[max(0, pos-len("attempt")-1):pos]
			word := tail[bytes.LastIndexAny(tail, " +")+1:]
			for i, w := range wordings {
				if len(word) > 0 && len(word) < len(w.anchor) && w.anchor[:len(word)] == string(word) {
					add(pos-len(word), &wordings[i])
				}
			}
		}
	}
}

// readMessage tries the anchor's own line, and then the ways of joining it to its neighbours.
func (s *scanner) readMessage(w *wording, pos int) {
	source := ownLine(s.text, pos)
	best := w.parse(source)
	if !s.isConclusive(best, pos) {
		from, to := sentenceStart(s.text, pos), w.extent(s.text, pos)
		for _, margin := range []marginFunc{sharedPrefix, longWordPrefix, stampPrefix} {
			joined := unfold(s.text[from:to], pos-from, margin)
			if r := w.parse(joined); r.betterThan(best) {
				best, source = r, joined
			}
			if best.settled {
				break
			}
		}
	}
	if len(best.denials) > 0 {
		switch first := &best.denials[0]; first.Kind {
		case OwnerReference:
			nameOwner(first, logLine(s.text, pos))
		case Forbidden:
			if isAllowedEvent(logLine(s.text, pos)) {
				return
			}
		}
	}
	line := s.lineAt(pos)
	s.tally.addMessage(message{
		reading: best, offset: s.discarded + pos, line: line,
		firstLine:    line - bytes.Count(source.text[min(best.start, source.anchor):source.anchor], []byte("\n")),
		quotesStatus: s.tally.last.line != line && len(best.denials) > 0 && s.followsStatus(pos),
	})
}

// isConclusive saves joining lines, which is slow, for a whole message and for everyday uses of an anchor.
func (s *scanner) isConclusive(r reading, pos int) bool {
	if len(r.denials) > 0 {
		next := s.text[pos:min(len(s.text), pos+512)]
		next = next[max(0, bytes.IndexAny(next, "\r\n")):]
		return r.settled && !containsAny(next, "RBAC", "rbac.", "GKE")
	}
	near := s.text[max(0, pos-1024):min(len(s.text), pos+1024)]
	return !containsAny(near, "orbid", "system:", "API group", "RBAC", "ownerRef", "verb=")
}

// followsStatus reports whether fabric8, between the last message and pos, began to print the status a second time.
func (s *scanner) followsStatus(pos int) bool {
	last := s.tally.last.offset - s.discarded
	return last >= 0 && pos-last < reach && containsAny(s.text[last:pos], "Status(apiVersion", "StatusDetails(")
}
