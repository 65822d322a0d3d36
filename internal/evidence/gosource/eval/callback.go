package eval

import (
	"go/types"
	"maps"
	"slices"
	"strings"

	"github.com/rbaclint/rbaclint/internal/evidence/gosource/logic"
)

// callback is a function that a library may call at any time.
type callback struct {
	function *Func
	args     []Value
	path     Path
	caller   *frame
	words    string
}

type callbackKey struct {
	shape uint64
	when  *logic.Cond
}

const maxCallbacks = 20_000

// Later has a function run after main, under the current path's conditions. The words say when it runs.
func (m *Machine) Later(function Value, args []Value, words string) {
	for _, alt := range function {
		target, ok := alt.Atom.(*Func)
		if !ok || m.bodyOf(target) == nil || len(m.callbacks) >= maxCallbacks {
			continue
		}
		path := m.path
		path.When = path.When.And(alt.When)
		key := callbackKey{shaper{m: m, coarse: m.callbackStart > 0}.ofCall(target, args), path.When}
		if m.queued[key] || path.When == logic.False {
			continue
		}
		m.queued[key] = true
		caller := *m.frame
		caller.depth = min(caller.depth, maxDepth/4)
		m.callbacks = append(m.callbacks, &callback{target, args, path, &caller, words})
	}
}

// runCallbacks runs each callback twice, since one may read what a later one stores.
func (m *Machine) runCallbacks() {
	m.mainEnd = m.tick()
	for round := range 2 {
		m.secondRound = round == 1
		for _, code := range slices.AppendSeq(slices.Collect(maps.Values(m.bodies)), maps.Values(m.literals)) {
			if code.asks {
				code.results = nil
			}
		}
		for i := 0; i < len(m.callbacks); i++ {
			m.runCallback(m.callbacks[i])
		}
	}
}

func (m *Machine) runCallback(c *callback) {
	words := c.words
	if name := m.bodyOf(c.function).name; words == "" && name != "" {
		words = "when " + name + " runs"
	} else if words == "" {
		words = "when a callback runs"
	}
	m.callbackStart, m.frame = m.tick(), c.caller
	m.frame.exits = nil
	m.path = c.path.doubting(logic.True, m.callbackStart, Reason{Words: words})
	results := m.applyOne(c.function, c.args, manner{}, nil)
	// The library may call what it gets back, such as the handler of a route.
	declared := m.SignatureOf(c.function).Results()
	for i, result := range results[:min(len(results), declared.Len())] {
		if typ := declared.At(i).Type(); !isError(typ) {
			m.HandOver(result, typ)
		}
	}
}

// HandOver says that a library holds a value, of a parameter's or field's type, and may call the functions in it.
func (m *Machine) HandOver(value Value, typ types.Type) { m.handOver(value, typ, 6) }

func (m *Machine) handOver(value Value, typ types.Type, depth int) {
	if depth == 0 {
		return
	}
	for _, alt := range value {
		switch alt.Atom.(type) {
		case string, bool, int64, Nil, Setting, Symbol:
			continue
		}
		m.handOverMethods(alt, typ)
		switch atom := alt.Atom.(type) {
		case *Func:
			m.Later(Value{alt}, nil, "")
		case *Unknown:
			if atom.target != nil {
				m.handOver(atom.target.value.Under(alt.When), nil, depth-1)
			}
		case *Cell:
			m.handOver(atom.value.Under(alt.When), nil, depth-1)
		case *Collection:
			for _, entry := range atom.entries {
				m.handOver(entry.cell.value.Under(alt.When.And(entry.may)), entry.cell.Type, depth-1)
			}
		case *Record:
			m.handOverFields(atom, alt.When, depth)
		}
	}
}

// handOverMethods queues those of an interface's methods that the program implements.
func (m *Machine) handOverMethods(alt Alt, typ types.Type) {
	iface, ok := underlying(typ).(*types.Interface)
	named := Named(alt.DynamicType())
	if !ok || named == nil || !m.isFollowed(named.Obj()) || isInterface(named) {
		return
	}
	for method := range iface.Methods() {
		m.Later(m.OwnMethod(Value{alt}, method.Name()), nil, "")
	}
}

// handOverFields looks only into the library's own structs, and not into those that are mere data.
func (m *Machine) handOverFields(record *Record, when *logic.Cond, depth int) {
	named := Named(record.Type)
	if named == nil || named.Obj().Pkg() == nil || m.isFollowed(named.Obj()) || strings.HasPrefix(named.Obj().Pkg().Path(), "k8s.io/api/") {
		return
	}
	for _, field := range record.fields {
		m.handOver(field.cell.value.Under(when), field.cell.Type, depth-1)
	}
}
