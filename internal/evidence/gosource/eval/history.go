package eval

import (
	"cmp"
	"fmt"
	"go/types"

	"github.com/rbaclint/rbaclint/internal/evidence/gosource/logic"
)

// Running every call would take time that is exponential in the depth of calls. So a function that is not tiny is run
// freely only a few times, on paths that are certain; otherwise once for each shape of its arguments; then once for each of their types; then no more.
const (
	tinySteps    = 120
	freeAtStart  = 24
	freeAnywhere = 3
	fineShapes   = 12
	quietShapes  = 60
	allShapes    = 600
	// quietSteps is how much work a function gets that has made no request and returns plain data.
	quietSteps = 20_000
	// maxNesting is how often a helper that runs a function, such as a timer or a retry, may be inside itself.
	maxNesting = 5
)

// history is what earlier calls of a function showed.
type history struct {
	active, runs     int
	costliest, spent int
	asks             bool
	results          map[callKey]outcome
	types            map[uint64]bool
}

// meets notes the types and functions that a call is given, and tells whether they are new. New ones may lead to code
// that nothing else does, however quiet the function has been.
func (h *history) meets(types uint64) bool {
	if h.types[types] || len(h.types) >= allShapes {
		return false
	}
	if h.types == nil {
		h.types = map[uint64]bool{}
	}
	h.types[types] = true
	return true
}

// outcome is the results of a call, and the time at which it began.
type outcome struct {
	results []Value
	start   int
}

type callKey struct {
	shape      uint64
	when, sure *logic.Cond
	how        manner
	probed     bool
}

func (m *Machine) runOrRecall(code *body, function *Func, args []Value, how manner) []Value {
	if code.active >= maxNesting {
		return nil
	}
	isNew := code.meets(m.typesOfCall(function, args))
	if code.active > 1 && !isNew {
		return nil
	}
	if m.frame.depth >= maxDepth {
		m.Skipped[m.Site().Pos] = "calls are nested too deeply"
		return nil
	}
	if isNew || code.costliest < tinySteps || code.runs < freeAtStart && !m.inDoubt() {
		return m.runAndMeasure(code, function, args, how)
	}
	_, probed := m.path.doubtedSince(-1)
	shapes := shaper{m: m, coarse: len(code.results) >= fineShapes}
	key := callKey{shapes.ofCall(function, args), m.path.When, m.path.Sure(), how, probed}
	if known, ok := code.results[key]; ok && code.runs >= freeAnywhere {
		return m.renewed(known.results, known.start)
	}
	if len(code.results) >= allShapes && code.asks {
		m.Skipped[m.Site().Pos] = "the function is called in too many different ways"
	}
	if !code.asks && code.spent > quietSteps && m.inDoubt() && returnsOnlyData(code.signature) {
		return nil
	}
	if len(code.results) >= allShapes || len(code.results) >= quietShapes && !code.asks {
		return nil
	}
	start := m.clock
	results := m.runAndMeasure(code, function, args, how)
	if code.results == nil {
		code.results = map[callKey]outcome{}
	}
	code.results[key] = outcome{m.renewed(results, start), start}
	return results
}

// renewed copies the objects that a call made after a time, so that callers do not change one another's objects.
func (m *Machine) renewed(results []Value, made int) []Value {
	copies := make([]Value, len(results))
	for i, result := range results {
		copies[i] = result.Map(func(alt Alt) Value {
			if cell, ok := alt.Atom.(*Cell); ok && cell.born > made {
				return m.Clone(Value{alt})
			}
			return Value{alt}
		})
	}
	return copies
}

func (m *Machine) runAndMeasure(code *body, function *Func, args []Value, how manner) []Value {
	path, caller, active := m.path, m.frame, code.active
	defer func() {
		// Code that does not type-check can break what the machine relies on. The rest of the program is still read.
		if problem := recover(); problem != nil {
			m.Skipped[cmp.Or(m.Site().Pos, code.block.Pos())] = fmt.Sprint("the analysis failed here: ", problem)
			m.frame, code.active = caller, active
			m.path = path.doubting(logic.True, m.tick(), Reason{Words: "after code that could not be read", Vague: true})
		}
	}()
	steps, requests, callbacks := m.steps, m.library.Requests(), len(m.callbacks)
	code.active++
	code.runs++
	results := m.run(code, function, args, how)
	code.active--
	code.costliest = max(code.costliest, m.steps-steps)
	code.spent += m.steps - steps
	code.asks = code.asks || m.library.Requests() > requests || len(m.callbacks) > callbacks
	return results
}

// returnsOnlyData is false for a function whose results may hide their type or their kind.
func returnsOnlyData(signature *types.Signature) bool {
	for result := range signature.Results().Variables() {
		typ := result.Type()
		if _, element := elementTypes(typ); element != nil {
			typ = element
		}
		if _, isFunction := typ.Underlying().(*types.Signature); isFunction || isInterface(typ) && !isError(typ) || namesAKind(typ) {
			return false
		}
	}
	return true
}
