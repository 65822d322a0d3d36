package snapshot

import (
	"encoding/binary"
	"fmt"
	"maps"
	"slices"

	"github.com/open-policy-agent/opa/v1/ast"
	"github.com/open-policy-agent/opa/v1/types"
)

type encoder struct {
	compiler *ast.Compiler
	tree     []byte
	strings  []string
	index    map[string]int
	last     ast.Location
	depth    int
	err      error
}

func encode(c *ast.Compiler) ([]byte, error) {
	e := &encoder{compiler: c, index: map[string]int{}}
	e.flag(replacesFunctions(c))
	e.number(len(c.Modules))
	for _, name := range slices.Sorted(maps.Keys(c.Modules)) {
		e.string(name)
		e.module(c.Modules[name])
	}
	out := binary.AppendUvarint(nil, uint64(len(e.strings)))
	for _, s := range e.strings {
		out = append(binary.AppendUvarint(out, uint64(len(s))), s...)
	}
	return append(out, e.tree...), e.err
}

// replacesFunctions reports whether a "with" names one of the policy's functions: the one case in which evaluation
// asks for the type of a rule.
func replacesFunctions(c *ast.Compiler) (found bool) {
	isFunction := func(t *ast.Term) bool {
		ref, ok := t.Value.(ast.Ref)
		if ok = ok && ref.HasPrefix(ast.DefaultRootRef); ok {
			_, ok = c.TypeEnv.GetByRef(ref).(*types.Function)
		}
		return ok
	}
	for _, module := range c.Modules {
		ast.WalkWiths(module, func(w *ast.With) bool {
			found = found || isFunction(w.Target) || isFunction(w.Value)
			return false
		})
	}
	return found
}

func (e *encoder) refuse(what string) {
	if e.err == nil {
		e.err = fmt.Errorf("%s:%d: cannot carry %s", e.last.File, e.last.Row, what)
	}
}

func (e *encoder) nest() (leave func()) {
	if e.depth++; e.depth > maxDepth {
		e.refuse(fmt.Sprintf("nesting deeper than %d", maxDepth))
	}
	return func() { e.depth-- }
}

func (e *encoder) number(n int) { e.tree = binary.AppendUvarint(e.tree, uint64(n)) }

func (e *encoder) flag(set bool) {
	if set {
		e.number(1)
	} else {
		e.number(0)
	}
}

func (e *encoder) string(s string) {
	i, ok := e.index[s]
	if !ok {
		i = len(e.strings)
		e.index[s], e.strings = i, append(e.strings, s)
	}
	e.number(i)
}

func (e *encoder) location(l *ast.Location) {
	switch {
	case l == nil:
		e.number(locationAbsent)
		return
	case l.File == e.last.File:
		e.number(locationInFile)
	default:
		e.number(locationFull)
		e.string(l.File)
	}
	e.number(l.Row)
	e.number(l.Col)
	e.last = *l
}

func (e *encoder) module(m *ast.Module) {
	e.number(int(m.RegoVersionSpan().Max()))
	e.location(m.Package.Location)
	e.terms(m.Package.Path)
	if len(m.Imports) > 0 {
		e.refuse("an import: the module is not compiled")
	}
	e.number(len(m.Rules))
	for _, rule := range m.Rules {
		e.signature(rule)
		e.apart(func() { e.definition(rule) })
		e.flag(e.exitsEarly(rule))
		e.flag(e.hasComprehensionIndex(rule))
	}
}

// apart writes a part that the decoder can skip, and read later by itself.
func (e *encoder) apart(write func()) {
	tree, last := e.tree, e.last
	e.tree, e.last = nil, ast.Location{}
	write()
	e.tree, e.last = append(binary.AppendUvarint(tree, uint64(len(e.tree))), e.tree...), last
}

// exitsEarly reports whether OPA may stop at the first solution among the rules of this name.
func (e *encoder) exitsEarly(r *ast.Rule) bool {
	index := e.compiler.RuleIndex(r.Ref().GroundPrefix())
	if index == nil {
		return false
	}
	all, err := index.AllRules(nil)
	return err == nil && all.EarlyExit
}

func (e *encoder) hasComprehensionIndex(r *ast.Rule) (found bool) {
	ast.WalkTerms(r, func(t *ast.Term) bool {
		found = found || e.compiler.ComprehensionIndex(t) != nil
		return found
	})
	return found
}

func (e *encoder) signature(r *ast.Rule) {
	e.string(string(r.Head.Name))
	e.terms(r.Head.Reference)
	e.terms(r.Head.Args)
}

func (e *encoder) definition(r *ast.Rule) {
	defer e.nest()()
	e.location(r.Location)
	e.flag(r.Default)
	e.location(r.Head.Location)
	e.term(r.Head.Key)
	e.term(r.Head.Value)
	e.flag(r.Head.Assign)
	e.body(r.Body)
	if e.flag(r.Else != nil); r.Else != nil {
		e.signature(r.Else)
		e.definition(r.Else)
	}
}

func (e *encoder) body(b ast.Body) {
	defer e.nest()()
	e.number(len(b))
	for _, expr := range b {
		e.expr(expr)
	}
}

func (e *encoder) expr(x *ast.Expr) {
	e.location(x.Location)
	e.number(x.Index)
	e.flag(x.Generated)
	e.flag(x.Negated)
	e.number(len(x.With))
	for _, with := range x.With {
		e.location(with.Location)
		e.term(with.Target)
		e.term(with.Value)
	}
	switch t := x.Terms.(type) {
	case *ast.Term:
		e.number(exprTerm)
		e.term(t)
	case []*ast.Term:
		e.number(exprCall)
		e.terms(t)
	case *ast.Every:
		e.number(exprEvery)
		e.location(t.Location)
		e.term(t.Key)
		e.term(t.Value)
		e.term(t.Domain)
		e.body(t.Body)
	case *ast.Not:
		e.number(exprNot)
		e.location(t.Location)
		e.operand(t.Body, t.ExplicitBody)
	case *ast.LogicalAnd:
		e.number(exprAnd)
		e.location(t.Location)
		e.operand(t.Lhs, t.ExplicitLhs)
		e.operand(t.Rhs, t.ExplicitRhs)
	case *ast.LogicalOr:
		e.number(exprOr)
		e.location(t.Location)
		e.operand(t.Lhs, t.ExplicitLhs)
		e.operand(t.Rhs, t.ExplicitRhs)
	default:
		e.refuse(fmt.Sprintf("an expression of type %T", t))
	}
}

func (e *encoder) operand(b ast.Body, explicit bool) {
	e.body(b)
	e.flag(explicit)
}

func (e *encoder) terms(terms []*ast.Term) {
	e.number(len(terms))
	for _, t := range terms {
		e.term(t)
	}
}

// term drops the column where it can, so that the terms of one row share a location.
func (e *encoder) term(t *ast.Term) {
	if t == nil {
		e.number(termAbsent)
		return
	}
	e.value(t.Value)
	if l := t.Location; l != nil && l.Row > 0 && l.Row == e.last.Row && l.File == e.last.File {
		e.number(locationPrevious)
	} else {
		e.location(l)
	}
}

func (e *encoder) value(value ast.Value) {
	defer e.nest()()
	switch v := value.(type) {
	case ast.Null:
		e.number(termNull)
	case ast.Boolean:
		if v {
			e.number(termTrue)
		} else {
			e.number(termFalse)
		}
	case ast.Number:
		e.number(termNumber)
		e.string(string(v))
	case ast.String:
		e.number(termString)
		e.string(string(v))
	case ast.Var:
		e.number(termVar)
		e.string(string(v))
	case ast.Ref:
		// A rule index orders its levels by where each reference's first term stands, column included.
		e.number(termRef)
		e.value(v[0].Value)
		e.location(v[0].Location)
		e.terms(v[1:])
	case ast.Call:
		e.number(termCall)
		e.terms(v)
	case *ast.Array:
		e.number(termArray)
		e.number(v.Len())
		v.Foreach(e.term)
	case ast.Set:
		e.number(termSet)
		e.terms(v.Slice())
	case ast.Object:
		e.number(termObject)
		e.number(v.Len())
		v.Foreach(func(key, value *ast.Term) {
			e.term(key)
			e.term(value)
		})
	case *ast.ArrayComprehension:
		e.number(termArrayComprehension)
		e.term(v.Term)
		e.body(v.Body)
	case *ast.SetComprehension:
		e.number(termSetComprehension)
		e.term(v.Term)
		e.body(v.Body)
	case *ast.ObjectComprehension:
		e.number(termObjectComprehension)
		e.term(v.Key)
		e.term(v.Value)
		e.body(v.Body)
	default:
		e.refuse(fmt.Sprintf("a term of type %T", v))
	}
}
