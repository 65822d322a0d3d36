package logs

import (
	"bytes"
	"cmp"
	"slices"
)

// wording is a family of messages: a word that all of them contain, and a parser that starts at that word.
type wording struct {
	anchor string
	// fits looks at a few words only, to turn away everyday uses of the anchor quickly.
	fits  func(text []byte, pos int) bool
	parse func(passage) reading
	// extent returns the end of the text that a message at pos could take up.
	extent func(text []byte, pos int) int
}

var wordings = []wording{
	{"cannot", fitsCannot, parseCannot, sentenceExtent},
	{"attempt", fitsEscalation, parseEscalation, escalationExtent},
	{"aggregationRule", fitsAggregation, parseAggregation, sentenceExtent},
	{"(user=", fitsKubelet, parseKubelet, sentenceExtent},
}

// reading is what a parser made of a passage.
type reading struct {
	denials []Denial
	// fallback stands for an escalation of which no permission could be read.
	fallback *Denial
	// start is where the message begins in the passage.
	start int
	// settled means that the lines around the passage could add nothing.
	settled bool
	// unread means that the text is, or goes on to, a denial that could not be read.
	unread bool
	// restated marks OpenShift's wording, which follows the usual one as its reason.
	restated bool
}

// score orders the readings of one message, by how much of it they got.
func (r reading) score() []int {
	score := []int{len(r.denials), 0, 0, 0, 0, 0}
	if r.settled {
		score[1] = 1
	}
	if len(r.denials) > 0 {
		score[2], score[3] = len(r.denials[0].MissingRoles), min(1, len(r.denials[0].Name))
	}
	// Knowing that there is a denial beats knowing nothing, and reading all of one beats reading a part.
	if r.unread == (len(r.denials) == 0) {
		score[4] = 1
	}
	if r.fallback != nil {
		score[5] = 1
	}
	return score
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
			c.event.denial.Client = clientOfEvent(c.event.denial.Request, s.text[c.event.start:c.event.end])
			s.tally.addEvent(c.event, s.lineAt(c.pos))
		case c.pos >= s.eventEnd:
			s.readMessage(c.wording, c.pos)
		}
	}
	s.scanned = limit
}

func (s *scanner) findAnchors(limit int) {
	add := func(pos int, w *wording) {
		if pos >= s.scanned && pos < limit && w.fits(s.text, pos) {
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
			tail := s.text[max(0, pos-len("aggregationRule")-1):pos]
			word := tail[lastIndex(tail, isSpace)+1:]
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
			joined := passage{s.text[from:to], pos - from}
			folded := containsAny(joined.text, "\n", "\r")
			if folded {
				joined = unfold(joined.text, joined.anchor, margin)
			}
			r := w.parse(joined)
			if slices.Compare(r.score(), best.score()) > 0 {
				best, source = r, joined
			}
			// Once the message parses, leaving more of the prefixes in could only put them into its fields.
			if len(r.denials) > 0 && !r.unread || !folded {
				break
			}
		}
	}
	if len(best.denials) == 0 && best.fallback != nil {
		best.denials, best.unread = []Denial{*best.fallback}, false
	}
	line := s.lineAt(pos)
	firstLine := line - bytes.Count(source.text[min(best.start, source.anchor):source.anchor], []byte("\n"))
	if len(best.denials) > 0 {
		switch first := &best.denials[0]; first.Kind {
		case OwnerReference:
			nameOwner(first, logLine(s.text, pos))
		case Forbidden:
			if isAllowedEvent(logLine(s.text, pos)) {
				return
			}
			first.Client = clientOf(first.Request, surroundings(s.text, pos, firstLine < line))
		}
	}
	s.tally.addMessage(message{
		reading: best, offset: s.discarded + pos, line: line, firstLine: firstLine,
		quotesStatus: s.tally.last.line != line && len(best.denials) > 0 && s.followsStatus(pos),
	})
}

// isConclusive saves joining lines, which is slow, for a whole message and for everyday uses of an anchor.
func (s *scanner) isConclusive(r reading, pos int) bool {
	if len(r.denials) > 0 {
		next := s.text[pos:min(len(s.text), pos+512)]
		if r.denials[0].MissingRoles != nil {
			return r.settled
		}
		// Before the next message, a reason can only be this one's.
		next, _, _ = bytes.Cut(next, []byte("User"))
		return r.settled && !containsAny(next, "RBAC", "rbac.", "GKE")
	}
	near := s.text[max(0, pos-1024):min(len(s.text), pos+1024)]
	return !r.unread && !containsAny(near, "orbid", "User", "API group", "RBAC", "Verbs", "Ref", "verb=")
}

// followsStatus reports whether fabric8, between the last message and pos, began to print the status a second time.
func (s *scanner) followsStatus(pos int) bool {
	last := s.tally.last.offset - s.discarded
	return last >= 0 && pos-last < reach && containsAny(s.text[last:pos], "Status(apiVersion", "StatusDetails(")
}
