package eval

import (
	"go/types"

	"github.com/rbaclint/rbaclint/internal/evidence/gosource/logic"
)

// Running every call would take time that is exponential in the depth of calls. So a function that is not tiny is run
// freely only a few times; then once for each shape of its arguments; then once for each of their types; then no more.
const (
	tinySteps   = 120
	freeAtStart = 24
	freeLater   = 2
	fineShapes  = 12
	quietShapes = 60
	allShapes   = 600
	// quietSteps is how much work a function gets that has made no request and returns plain data.
	quietSteps = 20_000
)

// history is what earlier calls of a function showed.
type history struct {
	active, runs     int
	costliest, spent int
	asks             bool
	results          map[callKey][]Value
}

type callKey struct {
	shape      uint64
	when, sure *logic.Cond
	how        manner
	probed     bool
}

func (m *Machine) runOrRecall(code *body, function *Func, args []Value, how manner) []Value {
	if code.active > 1 {
		return nil
	}
	if m.frame.depth >= maxDepth {
		m.Skipped[m.Site().Pos] = "calls are nested too deeply"
		return nil
	}
	free := freeAtStart
	if m.callbackStart > 0 {
		free = freeLater
	}
	if code.costliest < tinySteps || code.runs < free && m.callbackStart == 0 {
		return m.runAndMeasure(code, function, args, how)
	}
	_, probed := m.path.doubtedSince(-1)
	shapes := shaper{m: m, coarse: len(code.results) >= fineShapes}
	key := callKey{shapes.ofCall(function, args), m.path.When, m.path.Sure(), how, probed}
	if results, ok := code.results[key]; ok && code.runs >= free {
		return m.renewed(results)
	}
	if len(code.results) >= allShapes && code.asks {
		m.Skipped[m.Site().Pos] = "the function is called in too many different ways"
	}
	if !code.asks && code.spent > quietSteps && m.callbackStart > 0 && returnsOnlyData(code.signature) {
		return nil
	}
	if len(code.results) >= allShapes || len(code.results) >= quietShapes && !code.asks {
		return nil
	}
	results := m.runAndMeasure(code, function, args, how)
	if code.results == nil {
		code.results = map[callKey][]Value{}
	}
	code.results[key] = m.renewed(results)
	return results
}

// renewed copies remembered results, so that callers do not change one another's objects.
func (m *Machine) renewed(results []Value) []Value {
	copies := make([]Value, len(results))
	for i, result := range results {
		copies[i] = result.Map(func(alt Alt) Value {
			if cell, ok := alt.Atom.(*Cell); ok && m.callbackStart > 0 && cell.born > m.mainEnd {
				return m.Clone(Value{alt})
			}
			return Value{alt}
		})
	}
	return copies
}

func (m *Machine) runAndMeasure(code *body, function *Func, args []Value, how manner) []Value {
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
