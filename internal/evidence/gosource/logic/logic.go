// Package logic has conditions over true-or-false variables, as reduced ordered binary decision diagrams.
// Two conditions of one Space mean the same exactly when they are the same pointer.
package logic

import (
	"math"
	"slices"
)

// Cond is a condition: yes where its variable is true, and no where it is false.
type Cond struct {
	variable int
	yes, no  *Cond
	space    *Space
	negated  *Cond
	// branches counts the tests in the diagram, written out as a tree.
	branches int
}

// True and False belong to every Space.
var (
	True  = &Cond{variable: math.MaxInt}
	False = &Cond{variable: math.MaxInt}
)

// Space makes the conditions over one set of variables. It is not safe for concurrent use.
type Space struct {
	nodes map[node]*Cond
	ands  map[[2]*Cond]*Cond
}

type node struct {
	variable int
	yes, no  *Cond
}

// NewSpace returns an empty space.
func NewSpace() *Space {
	return &Space{nodes: map[node]*Cond{}, ands: map[[2]*Cond]*Cond{}}
}

// Variable is the condition that a variable is true.
func (s *Space) Variable(variable int) *Cond { return s.choose(variable, True, False) }

// Size tells how much memory the space holds, in entries.
func (s *Space) Size() int { return len(s.nodes) + len(s.ands) }

func (s *Space) choose(variable int, yes, no *Cond) *Cond {
	if yes == no {
		return yes
	}
	key := node{variable, yes, no}
	if s.nodes[key] == nil {
		s.nodes[key] = &Cond{variable: variable, yes: yes, no: no, space: s, branches: min(1+yes.branches+no.branches, math.MaxInt32)}
	}
	return s.nodes[key]
}

// Of is True or False.
func Of(value bool) *Cond {
	if value {
		return True
	}
	return False
}

// Not holds where c does not.
func (c *Cond) Not() *Cond {
	if c.space == nil {
		return Of(c == False)
	}
	if c.negated == nil {
		c.negated = c.space.choose(c.variable, c.yes.Not(), c.no.Not())
		c.negated.negated = c
	}
	return c.negated
}

// And holds where both do.
func (c *Cond) And(d *Cond) *Cond {
	switch {
	case c == d, c == False, d == True:
		return c
	case c == True, d == False:
		return d
	}
	key := [2]*Cond{c, d}
	if known := c.space.ands[key]; known != nil {
		return known
	}
	first := min(c.variable, d.variable)
	cYes, cNo := c.split(first)
	dYes, dNo := d.split(first)
	both := c.space.choose(first, cYes.And(dYes), cNo.And(dNo))
	c.space.ands[key] = both
	return both
}

// Or holds where either does.
func (c *Cond) Or(d *Cond) *Cond { return c.Not().And(d.Not()).Not() }

// Without holds where c does and d does not.
func (c *Cond) Without(d *Cond) *Cond { return c.And(d.Not()) }

// Meets tells whether both can hold at once.
func (c *Cond) Meets(d *Cond) bool { return c.And(d) != False }

// Implies tells whether d holds wherever c does.
func (c *Cond) Implies(d *Cond) bool { return c.Without(d) == False }

func (c *Cond) split(variable int) (yes, no *Cond) {
	if c.variable == variable {
		return c.yes, c.no
	}
	return c, c
}

// Holds evaluates the condition.
func (c *Cond) Holds(value func(variable int) bool) bool {
	for c.space != nil {
		if value(c.variable) {
			c = c.yes
		} else {
			c = c.no
		}
	}
	return c == True
}

// Variables are those that the condition depends on, in order.
func (c *Cond) Variables() []int {
	var variables []int
	seen := map[*Cond]bool{True: true, False: true}
	var visit func(*Cond)
	visit = func(c *Cond) {
		if !seen[c] {
			seen[c] = true
			variables = append(variables, c.variable)
			visit(c.yes)
			visit(c.no)
		}
	}
	visit(c)
	slices.Sort(variables)
	return slices.Compact(variables)
}

// Ignoring holds where c does for some value of the variable.
func (c *Cond) Ignoring(variable int) *Cond {
	done := map[*Cond]*Cond{}
	var visit func(*Cond) *Cond
	visit = func(c *Cond) *Cond {
		switch {
		case c.variable > variable:
			return c
		case c.variable == variable:
			return c.yes.Or(c.no)
		case done[c] == nil:
			done[c] = c.space.choose(c.variable, visit(c.yes), visit(c.no))
		}
		return done[c]
	}
	return visit(c)
}

// maxBranches is far more than a profile could spell out.
const maxBranches = 150

// TooComplex tells that a condition should give way to an approximation, before work on it gets out of hand.
func (c *Cond) TooComplex() bool { return c.branches > maxBranches }

// AtLeast is the condition or, if that is too complex, True.
func (c *Cond) AtLeast() *Cond {
	if c.TooComplex() {
		return True
	}
	return c
}

// AtMost is the condition or, if that is too complex, False.
func (c *Cond) AtMost() *Cond { return c.Not().AtLeast().Not() }

// Replacing puts another condition in place of a variable.
func (c *Cond) Replacing(variable int, with *Cond) *Cond {
	if c.space == nil {
		return c
	}
	holds := c.space.Variable(variable)
	return with.And(c.And(holds).Ignoring(variable)).Or(c.Without(holds).Ignoring(variable).Without(with))
}
