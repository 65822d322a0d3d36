package snapshot

import (
	"encoding/binary"
	"math"

	"github.com/open-policy-agent/opa/v1/ast"
)

// decoder mirrors encoder. It panics on corrupt data, and Decode recovers.
type decoder struct {
	data    []byte
	strings []text
	last    *ast.Location
	depth   int
	// claimed counts the elements that all lists so far have asked room for.
	claimed, size int

	termSlab     slab[ast.Term]
	listSlab     slab[*ast.Term]
	exprSlab     slab[ast.Expr]
	locationSlab slab[ast.Location]
}

// text is an entry of the string table, boxed once for all the terms that hold it.
type text struct {
	plain           string
	asString, asVar ast.Value
}

// slab hands out values from blocks: the tree has many small nodes, which all live as long as each other.
type slab[T any] struct{ free []T }

func (s *slab[T]) take(n int) []T {
	if n > len(s.free) {
		s.free = make([]T, max(n, 256))
	}
	taken := s.free[:n:n]
	s.free = s.free[n:]
	return taken
}

func (s *slab[T]) add(value T) *T {
	p := &s.take(1)[0]
	*p = value
	return p
}

// policy is what a snapshot holds.
type policy struct {
	modules map[string]*ast.Module
	// indexed has the same modules with only the rules in which the compiler indexed a comprehension.
	indexed    map[string]*ast.Module
	needsTypes bool
}

func decode(payload []byte) policy {
	d := &decoder{data: payload, size: len(payload), last: &ast.Location{}}
	d.strings = make([]text, d.length())
	for i := range d.strings {
		n := d.length()
		d.strings[i].plain, d.data = string(d.data[:n]), d.data[n:]
	}
	p := policy{modules: map[string]*ast.Module{}, indexed: map[string]*ast.Module{}, needsTypes: d.flag()}
	for range d.length() {
		name := d.text().plain
		p.modules[name], p.indexed[name] = d.module()
	}
	if len(d.data) > 0 {
		panic("bytes after the last module")
	}
	return p
}

func (d *decoder) number() int {
	n, width := binary.Uvarint(d.data)
	if width <= 0 || n > math.MaxInt32 {
		panic("bad number")
	}
	d.data = d.data[width:]
	return int(n)
}

// length reads the size of a list. Each element takes a byte at least, which bounds what bad data can allocate.
func (d *decoder) length() int {
	n := d.number()
	if d.claimed += n; n > len(d.data) || d.claimed > d.size {
		panic("a list longer than the data")
	}
	return n
}

func (d *decoder) flag() bool { return d.number() != 0 }

func (d *decoder) text() *text { return &d.strings[d.number()] }

func (d *decoder) enter() {
	if d.depth++; d.depth > maxDepth {
		panic("nested too deeply")
	}
}

func (d *decoder) leave() { d.depth-- }

func (d *decoder) location() *ast.Location {
	file := d.last.File
	switch d.number() {
	case locationAbsent:
		return nil
	case locationPrevious:
		return d.last
	case locationFull:
		file = d.text().plain
	}
	d.last = &d.locationSlab.take(1)[0]
	d.last.File, d.last.Row, d.last.Col = file, d.number(), d.number()
	return d.last
}

func (d *decoder) module() (m, indexed *ast.Module) {
	m = &ast.Module{}
	m.SetRegoVersionSpan(ast.RegoVersionSpanOf(ast.RegoVersion(d.number())))
	m.Package = &ast.Package{Location: d.location(), Path: d.terms()}
	m.Rules = make([]*ast.Rule, d.length())
	indexed = &ast.Module{Package: m.Package}
	for i := range m.Rules {
		if m.Rules[i] = d.rule(m); d.flag() {
			indexed.Rules = append(indexed.Rules, m.Rules[i])
		}
	}
	return m, indexed
}

func (d *decoder) rule(m *ast.Module) *ast.Rule {
	d.enter()
	defer d.leave()
	r := &ast.Rule{
		Module: m, Location: d.location(), Default: d.flag(),
		Head: &ast.Head{
			Location: d.location(), Name: ast.Var(d.text().plain), Reference: d.terms(), Args: d.terms(),
			Key: d.term(), Value: d.term(), Assign: d.flag(),
		},
		Body: d.body(),
	}
	if d.flag() {
		r.Else = d.rule(m)
	}
	return r
}

func (d *decoder) body() ast.Body {
	d.enter()
	defer d.leave()
	body := make(ast.Body, d.length())
	for i := range body {
		body[i] = d.expr()
	}
	return body
}

func (d *decoder) expr() *ast.Expr {
	x := d.exprSlab.add(ast.Expr{Location: d.location(), Index: d.number(), Generated: d.flag(), Negated: d.flag()})
	for range d.length() {
		x.With = append(x.With, &ast.With{Location: d.location(), Target: d.term(), Value: d.term()})
	}
	switch d.number() {
	case exprTerm:
		x.Terms = d.term()
	case exprCall:
		x.Terms = d.terms()
	case exprEvery:
		x.Terms = &ast.Every{Location: d.location(), Key: d.term(), Value: d.term(), Domain: d.term(), Body: d.body()}
	case exprNot:
		x.Terms = &ast.Not{Location: d.location(), Body: d.body(), ExplicitBody: d.flag()}
	case exprAnd:
		x.Terms = &ast.LogicalAnd{
			Location: d.location(), Lhs: d.body(), ExplicitLhs: d.flag(), Rhs: d.body(), ExplicitRhs: d.flag(),
		}
	case exprOr:
		x.Terms = &ast.LogicalOr{
			Location: d.location(), Lhs: d.body(), ExplicitLhs: d.flag(), Rhs: d.body(), ExplicitRhs: d.flag(),
		}
	default:
		panic("unknown kind of expression")
	}
	return x
}

// terms gives nil for an empty list, since OPA tells a rule from a function by whether its arguments are nil.
func (d *decoder) terms() []*ast.Term {
	if n := d.length(); n > 0 {
		return d.fill(d.listSlab.take(n))
	}
	return nil
}

func (d *decoder) fill(terms []*ast.Term) []*ast.Term {
	for i := range terms {
		terms[i] = d.term()
	}
	return terms
}

func (d *decoder) term() *ast.Term {
	kind := d.number()
	if kind == termAbsent {
		return nil
	}
	d.enter()
	t := d.termSlab.add(ast.Term{Value: d.value(kind), Location: d.location()})
	d.leave()
	return t
}

func (d *decoder) value(kind int) ast.Value {
	switch kind {
	case termNull:
		return ast.NullValue
	case termFalse, termTrue:
		return ast.InternedValue(kind == termTrue)
	case termNumber:
		return ast.Number(d.text().plain)
	case termString:
		t := d.text()
		if t.asString == nil {
			t.asString = ast.InternedValue(t.plain)
		}
		return t.asString
	case termVar:
		t := d.text()
		if t.asVar == nil {
			t.asVar = ast.InternedVarValue(t.plain)
		}
		return t.asVar
	case termRef:
		head := d.term()
		ref := ast.Ref(d.listSlab.take(1 + d.length()))
		ref[0] = head
		d.fill(ref[1:])
		return ref
	case termCall:
		return ast.Call(d.terms())
	case termArray:
		return ast.NewArray(d.terms()...)
	case termSet:
		return ast.NewSet(d.terms()...)
	case termObject:
		items := make([][2]*ast.Term, d.length())
		for i := range items {
			d.fill(items[i][:])
		}
		return ast.NewObject(items...)
	case termArrayComprehension:
		return &ast.ArrayComprehension{Term: d.term(), Body: d.body()}
	case termSetComprehension:
		return &ast.SetComprehension{Term: d.term(), Body: d.body()}
	case termObjectComprehension:
		return &ast.ObjectComprehension{Key: d.term(), Value: d.term(), Body: d.body()}
	}
	panic("unknown kind of term")
}
