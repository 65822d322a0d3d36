package logic

// Literal says that a variable has a value.
type Literal struct {
	Variable int
	Value    bool
}

// Cover writes c as a short list of alternatives, each a list of literals that must all hold. The list is right
// wherever possible holds. It gives up, and returns false, at more than limit alternatives.
//
// This is the irredundant sum of products of Minato and Morreale.
func (c *Cond) Cover(possible *Cond, limit int) ([][]Literal, bool) {
	search := covering{limit: limit}
	search.between(c.And(possible), c.Or(possible.Not()), nil)
	return search.found, len(search.found) <= limit
}

type covering struct {
	limit int
	found [][]Literal
}

// between covers all of lower and nothing outside upper, and returns what it covered.
func (s *covering) between(lower, upper *Cond, chosen []Literal) *Cond {
	if lower == False || len(s.found) > s.limit {
		return lower
	}
	if upper == True {
		s.found = append(s.found, append([]Literal(nil), chosen...))
		return True
	}
	first, space := lower.variable, lower.space
	if upper.variable < first {
		first, space = upper.variable, upper.space
	}
	lowerYes, lowerNo := lower.split(first)
	upperYes, upperNo := upper.split(first)
	yes := s.between(lowerYes.Without(upperNo), upperYes, append(chosen, Literal{first, true}))
	no := s.between(lowerNo.Without(upperYes), upperNo, append(chosen, Literal{first, false}))
	either := s.between(lowerYes.Without(yes).Or(lowerNo.Without(no)), upperYes.And(upperNo), chosen)
	return space.choose(first, yes.Or(either), no.Or(either))
}
