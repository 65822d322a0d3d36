package eval

import (
	"go/ast"
	"go/token"
	"go/types"

	"github.com/rbaclint/rbaclint/internal/evidence/gosource/logic"
)

// Path says under what conditions the program is at the current statement.
type Path struct {
	When  *logic.Cond
	doubt *Doubt
	// afterError is true directly inside "if err != nil".
	afterError bool
}

// Doubt is a reason why a path may not be taken, though the settings allow it.
type Doubt struct {
	Reason
	// where is the settings under which the doubt exists, and since the time before which cells are affected by it.
	where *logic.Cond
	since int
	outer *Doubt
}

// Reason is a condition of the program, or else some words that start with "if" or "when".
type Reason struct {
	Test    ast.Expr
	Negated bool
	Words   string
	// Vague marks a reason that tells the reader little, such as an early return or a loop.
	Vague  bool
	Probed bool
}

// String puts the reason into words.
func (r Reason) String() string {
	if r.Test == nil {
		return r.Words
	}
	if not, ok := r.Test.(*ast.UnaryExpr); ok && not.Op == token.NOT && r.Words == "" {
		r.Test, r.Negated = not.X, !r.Negated
	}
	text := []rune(types.ExprString(r.Test))
	if len(text) > 100 {
		text = append(text[:100], '…')
	}
	if failed, tests := map[string]bool{"err != nil": true, "err == nil": false}[string(text)]; tests && r.Words == "" {
		text, r.Negated = []rune("an earlier step fails"), r.Negated == failed
	}
	switch {
	case r.Words != "":
		return r.Words + " " + string(text)
	case r.Negated:
		return "unless " + string(text)
	}
	return "if " + string(text)
}

// Path is the current path.
func (m *Machine) Path() Path { return m.path }

// Sure is the settings under which the path is certain to be taken.
func (p Path) Sure() *logic.Cond {
	doubted, _ := p.doubtedSince(-1)
	return p.When.Without(doubted)
}

// Doubts are the reasons that apply under some settings, the innermost first.
func (p Path) Doubts(under *logic.Cond) []Reason {
	var reasons []Reason
	for doubt := p.doubt; doubt != nil; doubt = doubt.outer {
		if doubt.where.Meets(under) {
			reasons = append(reasons, doubt.Reason)
		}
	}
	return reasons
}

// doubtedSince gives the settings under which the path depends on something undecided that came after a time.
func (p Path) doubtedSince(time int) (where *logic.Cond, probed bool) {
	where = logic.False
	for doubt := p.doubt; doubt != nil; doubt = doubt.outer {
		if doubt.since > time {
			where, probed = where.Or(doubt.where), probed || doubt.Probed
		}
	}
	return where, probed
}

func (p Path) doubting(where *logic.Cond, since int, reason Reason) Path {
	if where = where.And(p.When).AtLeast(); where != logic.False {
		p.doubt = &Doubt{Reason: reason, where: where, since: since, outer: p.doubt}
	}
	return p
}

// inDoubt is true where no request can be certain any more, so that precision is worth less.
func (m *Machine) inDoubt() bool { return m.path.Sure() == logic.False }

func (m *Machine) tick() int {
	m.clock++
	return m.clock
}

// arm runs something where a test may be true, and gives the settings under which it ran to its end.
func (m *Machine) arm(test Truth, reason Reason, run func()) *logic.Cond {
	before := m.path
	defer func() { m.path = before }()
	if m.path.When = before.When.And(test.Yes); m.path.When == logic.False {
		return logic.False
	}
	if m.path.When.TooComplex() {
		m.path.When, test.No = before.When, logic.True
	}
	reason.Probed = reason.Probed || test.Probed
	m.path = m.path.doubting(test.No, m.tick(), reason)
	run()
	return m.path.When
}

// If runs something where a test may be true, then goes on as before.
func (m *Machine) If(test Truth, words string, run func()) {
	exits := len(m.frame.exits)
	m.arm(test, Reason{Words: words}, run)
	m.frame.exits = m.frame.exits[:exits]
}

// IfVaguely is If for words that should be shown only where there are no better ones.
func (m *Machine) IfVaguely(test Truth, words string, run func()) {
	exits := len(m.frame.exits)
	m.arm(test, Reason{Words: words, Vague: true}, run)
	m.frame.exits = m.frame.exits[:exits]
}

// Each runs something for each alternative of a value, under the alternative's condition.
func (m *Machine) Each(value Value, run func(Alt)) {
	overlap := value.Overlap()
	for _, alt := range value {
		test := Truth{Yes: alt.When, No: overlap, Probed: alt.Probed && overlap != logic.False}
		m.arm(test, Reason{Words: "depending on a value that only run time can tell", Vague: true}, func() { run(alt) })
	}
}

// exit is a place where control left the statements that were being run.
type exit struct {
	kind exitKind
	when *logic.Cond
	// target is the statement that a break or a continue leaves.
	target *breakable
	// since is the time at which what it leaves began.
	since  int
	reason Reason
}

type exitKind int

const (
	returned exitKind = iota
	broke
	continued
	// stopped is an orderly end of the program, or a loop that never ends.
	stopped
	// failed is an end of the program with an error.
	failed
)

func (m *Machine) leave(kind exitKind, target *breakable, since int) {
	reason := Reason{Words: "unless it returns earlier"}
	if m.path.doubt != nil {
		reason = m.path.doubt.Reason
		reason.Negated = !reason.Negated
	}
	_, reason.Probed = m.path.doubtedSince(m.frame.born)
	reason.Vague = true
	m.frame.exits = append(m.frame.exits, exit{kind, m.path.When, target, since, reason})
	m.path.When = logic.False
}

// rejoin goes on after a compound statement, which began on a path, with so many exits, and ran to its end under some
// settings. Failures inside it are taken not to happen. Any other exit under the same settings casts doubt on the rest.
func (m *Machine) rejoin(before Path, exits int, reached *logic.Cond) {
	kept := m.frame.exits[:exits]
	left, failures := logic.False, logic.False
	for _, exit := range m.frame.exits[exits:] {
		if exit.kind == failed {
			failures = failures.Or(exit.when)
		} else {
			kept, left = append(kept, exit), left.Or(exit.when)
		}
	}
	m.frame.exits = kept
	m.path = before
	if m.path.When = reached.Or(failures.Without(left)); m.path.When.TooComplex() {
		m.path.When = before.When
	}
	for _, exit := range kept[exits:] {
		m.path = m.path.doubting(exit.when, exit.since, exit.reason)
	}
}
