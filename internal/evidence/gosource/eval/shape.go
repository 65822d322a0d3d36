package eval

import (
	"go/ast"
	"go/types"
	"hash/maphash"
	"slices"
	"strings"
)

// shaper hashes what a call's outcome is likely to depend on.
type shaper struct {
	m *Machine
	// coarse leaves out the numbers, and the strings inside structs other than those that name a kind.
	coarse bool
	left   *int
}

const (
	shapeDepth = 5
	shapeSize  = 100
)

var shapeSeed = maphash.MakeSeed()

func hashOf[T comparable](value T) uint64 { return maphash.Comparable(shapeSeed, value) }

func mix(a, b uint64) uint64 { return hashOf([2]uint64{a, b}) }

func (s shaper) ofCall(function *Func, args []Value) uint64 {
	hash := s.ofFunc(function, shapeDepth)
	for _, arg := range args {
		hash = mix(hash, s.ofArgument(arg, shapeDepth))
	}
	return hash
}

func (s shaper) ofFunc(function *Func, depth int) uint64 {
	hash := mix(hashOf(s.m.bodyOf(function)), s.ofArgument(function.Receiver, depth))
	for _, typ := range function.instance {
		hash = mix(hash, shapeOfType(typ))
	}
	// A function literal depends on the variables around it.
	for _, variable := range function.literal.uses() {
		if cell := function.scope.find(variable); cell != nil {
			hash = mix(hash, s.ofArgument(cell.value, depth-1))
		}
	}
	return hash
}

// typesOfCall hashes the code that a call may dispatch to: the types with methods and the functions that it is given.
func (m *Machine) typesOfCall(function *Func, args []Value) uint64 {
	hash := m.typesAround(function, 2)
	for _, arg := range args {
		hash = mix(hash, m.typesIn(arg, 2))
	}
	return hash
}

func (m *Machine) typesAround(function *Func, depth int) uint64 {
	hash := mix(hashOf(m.bodyOf(function)), m.typesIn(function.Receiver, depth))
	for _, variable := range function.literal.uses() {
		if cell := function.scope.find(variable); cell != nil {
			hash = mix(hash, m.typesIn(cell.value, depth))
		}
	}
	return hash
}

// typesIn does not depend on the order of the alternatives, or on how many have one type.
func (m *Machine) typesIn(value Value, depth int) (hash uint64) {
	var seen []uint64
	for _, alt := range value {
		var one uint64
		if function, ok := alt.Atom.(*Func); ok && depth > 0 {
			one = m.typesAround(function, depth-1)
		} else if named := Named(alt.DynamicType()); named != nil && named.NumMethods() > 0 {
			one = shapeOfType(named)
		}
		if !slices.Contains(seen, one) {
			seen, hash = append(seen, one), hash+one
		}
	}
	return hash
}

// uses lists the variables that a function literal has from around it.
func (b *body) uses() []types.Object {
	if b == nil {
		return nil
	}
	if b.outerVariables == nil {
		b.outerVariables = []types.Object{}
		ast.Inspect(b.block, func(node ast.Node) bool {
			if name, ok := node.(*ast.Ident); ok {
				variable, ok := b.info.Uses[name].(*types.Var)
				if ok && !variable.IsField() && variable.Pos() < b.block.Pos() && !slices.Contains(b.outerVariables, types.Object(variable)) {
					b.outerVariables = append(b.outerVariables, variable)
				}
			}
			return true
		})
	}
	return b.outerVariables
}

// ofArgument looks at only so much of a value, or hashing would cost more than the call that it saves.
func (s shaper) ofArgument(value Value, depth int) uint64 {
	if s.left == nil {
		s.left = new(shapeSize)
	}
	return s.ofValue(value, depth, true)
}

func (s shaper) ofValue(value Value, depth int, texts bool) (hash uint64) {
	s.m.steps++
	if *s.left -= len(value); *s.left < 0 {
		// Types still count, so that the end of a long list of objects is not overlooked.
		depth = min(depth, 0)
	}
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
