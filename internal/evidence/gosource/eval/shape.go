package eval

import (
	"go/types"
	"hash/maphash"
	"strings"
)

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
	path, _ := NameOf(record.Type)
	isObject := record.Has("ObjectMeta") && !strings.HasPrefix(path, "k8s.io/api/rbac/")
	for _, field := range record.fields {
		if isObject && field.name != "ObjectMeta" || field.name == "Labels" || field.name == "Annotations" {
			continue
		}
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
