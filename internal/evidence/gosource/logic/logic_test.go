package logic

import (
	"slices"
	"testing"

	"pgregory.net/rapid"
)

const variables = 5

// formula draws a condition, with its truth table as the bits of a number.
func formula(t *rapid.T, space *Space, depth int) (*Cond, uint32) {
	if depth == 0 {
		variable := rapid.IntRange(0, variables-1).Draw(t, "variable")
		var table uint32
		for row := range 1 << variables {
			table |= uint32(row>>variable&1) << row
		}
		return space.Variable(variable), table
	}
	a, tableA := formula(t, space, depth-1)
	b, tableB := formula(t, space, depth-1)
	switch rapid.IntRange(0, 2).Draw(t, "operator") {
	case 0:
		return a.And(b), tableA & tableB
	case 1:
		return a.Or(b), tableA | tableB
	}
	return a.Without(b), tableA &^ tableB
}

func TestAgreesWithTruthTables(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		space := NewSpace()
		c, table := formula(t, space, 3)
		d, other := formula(t, space, 2)
		if (c == d) != (table == other) || c.Implies(d) != (table&^other == 0) {
			t.Fatal("equality or implication is wrong")
		}
		cover, _ := c.Cover(d, 1<<variables)
		for row := range 1 << variables {
			value := func(variable int) bool { return row>>variable&1 == 1 }
			at := func(table uint32, row int) bool { return table>>row&1 == 1 }
			replaced := row &^ 1
			if at(other, row) {
				replaced |= 1
			}
			covered := slices.ContainsFunc(cover, func(literals []Literal) bool {
				return !slices.ContainsFunc(literals, func(literal Literal) bool { return value(literal.Variable) != literal.Value })
			})
			switch {
			case c.Holds(value) != at(table, row):
				t.Fatalf("Holds is wrong in row %d", row)
			case at(other, row) && covered != at(table, row):
				t.Fatalf("Cover is wrong in row %d", row)
			case c.Ignoring(0).Holds(value) != (at(table, row|1) || at(table, row&^1)):
				t.Fatalf("Ignoring is wrong in row %d", row)
			case c.Replacing(0, d).Holds(value) != at(table, replaced):
				t.Fatalf("Replacing is wrong in row %d", row)
			}
		}
	})
}
