package snapshot

import (
	"encoding/binary"
	"math"

	"github.com/open-policy-agent/opa/v1/ast"
)

// decoder mirrors encoder. It panics on corrupt data, and its callers recover.
type decoder struct {
	data    []byte
	strings []text
	last    *ast.Location
	depth   int
	// claimed counts the elements that all lists so far have asked room for.
	claimed, size int

	ruleSlab     slab[ast.Rule]
	headSlab     slab[ast.Head]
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

func (d *decoder) bytes() (taken []byte) {
	n := d.number()
	taken, d.data = d.data[:n], d.data[n:]
	return taken
}

func (d *decoder) signature(m *ast.Module) *ast.Rule {
	head := d.headSlab.add(ast.Head{Name: ast.Var(d.text().plain), Reference: d.terms(), Args: d.terms()})
	return d.ruleSlab.add(ast.Rule{Module: m, Head: head})
}

// definition fills in a rule that has only its signature.
func (d *decoder) definition(r *ast.Rule) {
	d.enter()
	defer d.leave()
	r.Location, r.Default, r.Head.Location = d.location(), d.flag(), d.location()
	r.Head.Key, r.Head.Value, r.Head.Assign, r.Body = d.term(), d.term(), d.flag(), d.body()
	if d.flag() {
		r.Else = d.signature(r.Module)
		d.definition(r.Else)
	}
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
