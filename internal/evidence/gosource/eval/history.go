package eval

import (
	"go/types"
	"hash/maphash"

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
)

// history is what earlier calls of a function showed.
type history struct {
	active, runs int
	costliest    int
	asks         bool
	results      map[callKey][]Value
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
	steps, requests := m.steps, m.library.Requests()
	code.active++
	code.runs++
	results := m.run(code, function, args, how)
	code.active--
	code.costliest = max(code.costliest, m.steps-steps)
	code.asks = code.asks || m.library.Requests() > requests
	return results
}

// shaper hashes what a call's outcome is likely to depend on.
type shaper struct {
	m *Machine
	// coarse leaves out the numbers, and the strings inside structs other than those that name a kind.
	coarse bool
}

const shapeDepth = 5

var shapeSeed = maphash.MakeSeed()

func hashOf[T comparable](value T) uint64 { return maphash.Comparable(shapeSeed, value) }

func mix(a, b uint64) uint64 { return hashOf([2]uint64{a, b}) }

func (s shaper) ofCall(function *Func, args []Value) uint64 {
	hash := s.ofFunc(function, shapeDepth)
	for _, arg := range args {
		hash = mix(hash, s.ofValue(arg, shapeDepth, true))
	}
	return hash
}

func (s shaper) ofFunc(function *Func, depth int) uint64 {
	hash := mix(hashOf(s.m.bodyOf(function)), s.ofValue(function.Receiver, depth, true))
	for _, typ := range function.instance {
		hash = mix(hash, shapeOfType(typ))
	}
	// A function literal depends on the variables around it.
	for around := function.scope; around != nil && depth > 2; around = around.outer {
		for _, cell := range around.variables {
			hash += s.ofValue(cell.value, depth-2, false)
		}
	}
	return hash
}

func (s shaper) ofValue(value Value, depth int, texts bool) (hash uint64) {
	s.m.steps++
	for _, alt := range value {
		if shape := s.ofAtom(alt.Atom, depth, texts); shape != 0 {
			hash += shape
			if !s.coarse {
				hash += mix(shape, hashOf(alt.When.And(s.m.path.When)))
			}
		}
	}
	return hash
}

func (s shaper) ofAtom(atom Atom, depth int, texts bool) (hash uint64) {
	switch atom := atom.(type) {
	case *Unknown:
		if _, basic := underlying(atom.Type).(*types.Basic); basic || atom.Type == nil {
			return 0
		}
		return mix(shapeOfType(atom.Type), hashOf(atom.Origin))
	case *Cell:
		if s.m.callbackStart > 0 && atom.born <= s.m.mainEnd {
			return hashOf(atom)
		}
		if depth <= 0 {
			return shapeOfType(atom.Type)
		}
		return mix(1, s.ofValue(atom.value, depth-1, texts))
	case *Record:
		return s.ofRecord(atom, depth)
	case *Collection:
		for _, entry := range atom.entries[:min(len(atom.entries), 32)] {
			if depth > 0 {
				hash += s.ofValue(entry.cell.value, depth-1, false)
			}
		}
		return hash
	case *Func:
		if depth <= 0 {
			return hashOf(s.m.bodyOf(atom))
		}
		return s.ofFunc(atom, depth-1)
	case string:
		if s.coarse && (!texts || len(atom) > 40) {
			return 0
		}
	case int64, position, positive, Nil:
		if s.coarse {
			return 0
		}
	}
	return hashOf(atom)
}

func (s shaper) ofRecord(record *Record, depth int) uint64 {
	hash := shapeOfType(record.Type)
	if depth <= 0 {
		return hash
	}
	for _, field := range record.fields {
		namesKind := field.name == "Kind" || field.name == "Resource" || field.name == "Namespace" || field.name[0] == '#'
		if shape := s.ofValue(field.cell.value, depth-1, namesKind); shape != 0 {
			hash += mix(hashOf(field.name), shape)
		}
	}
	return hash
}

func shapeOfType(typ types.Type) uint64 {
	named := Named(typ)
	if named == nil {
		return 2
	}
	hash := hashOf(named.Obj())
	for argument := range named.TypeArgs().Types() {
		hash = mix(hash, shapeOfType(argument))
	}
	return hash
}
