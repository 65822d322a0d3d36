package eval

import (
	"strings"

	"github.com/rbaclint/rbaclint/internal/evidence/gosource/logic"
)

func (m *Machine) callStrings(c *Call) []Value {
	if c.Type != "" {
		return nil
	}
	other, otherKnown := c.Arg(1).Text()
	var each func(Alt) Value
	switch c.Name {
	case "TrimSpace", "Trim", "TrimRight", "TrimSuffix", "TrimPrefix", "ToLower", "ToUpper":
		each = func(alt Alt) Value { return m.edited(c, alt.Atom, other, otherKnown) }
	case "Contains", "HasPrefix", "HasSuffix":
		each = func(alt Alt) Value { return m.searched(c.Name, alt.Atom, other, otherKnown).Value() }
	case "Split":
		each = func(alt Alt) Value { return m.split(alt.Atom, other) }
	case "EqualFold":
		return []Value{m.Equal(c.Arg(0).Map(folded), c.Arg(1).Map(folded)).Value()}
	case "Join":
		return []Value{m.joined(c.Arg(0), other)}
	default:
		return nil
	}
	return []Value{c.Arg(0).Map(each)}
}

func folded(alt Alt) Value {
	switch atom := alt.Atom.(type) {
	case string:
		return Just(strings.ToLower(atom))
	case Setting:
		if atom.Form == Text {
			return Just(Setting{atom.Input, Folded})
		}
	}
	return Just(alt.Atom)
}

// edited trims a text or changes its case. A setting is taken to have no spaces to trim.
func (m *Machine) edited(c *Call, atom Atom, other string, otherKnown bool) Value {
	text, known := atom.(string)
	switch {
	case c.Name == "ToLower", c.Name == "ToUpper" && !known:
		return folded(Alt{Atom: atom})
	case c.Name == "ToUpper":
		return Just(strings.ToUpper(text))
	case c.Name == "TrimSpace" && known:
		return Just(strings.TrimSpace(text))
	case c.Name == "TrimSuffix" && known && otherKnown:
		return Just(strings.TrimSuffix(text, other))
	case c.Name == "TrimPrefix" && known && otherKnown:
		return Just(strings.TrimPrefix(text, other))
	case atom == "", !known && (c.Name == "TrimSpace" || otherKnown && strings.Trim(other, " \t\r\n,\"") == ""):
		return Just(atom)
	}
	return m.Unknown(c.Result(), nil)
}

func (m *Machine) searched(function string, atom Atom, part string, partKnown bool) Truth {
	text, known := atom.(string)
	switch {
	case !partKnown || part == "":
		return Undecided
	case !known:
		return Truth{Yes: m.atomsEqual(atom, "").No, No: logic.True}
	case function == "HasPrefix":
		return Exactly(logic.Of(strings.HasPrefix(text, part)))
	case function == "HasSuffix":
		return Exactly(logic.Of(strings.HasSuffix(text, part)))
	}
	return Exactly(logic.Of(strings.Contains(text, part)))
}

func (m *Machine) split(atom Atom, separator string) Value {
	switch atom := atom.(type) {
	case string:
		if separator != "" {
			var parts []Value
			for part := range strings.SplitSeq(atom, separator) {
				parts = append(parts, Just(part))
			}
			return m.List(stringSlice, parts...)
		}
	case Setting:
		if separator == "," {
			return Choose(Exactly(m.IsSet(atom.Input)), m.Items(atom.Input), m.List(stringSlice, emptyText))
		}
	case Symbol:
		if separator == "," {
			return m.List(stringSlice, Just(atom))
		}
	}
	return m.Unknown(stringSlice, nil)
}

func (m *Machine) joined(list Value, separator string) Value {
	elements := m.Elements(list)
	var texts []string
	for _, element := range elements {
		if text, ok := element.Value.Text(); ok && !element.Present.No.Meets(m.path.When) {
			texts = append(texts, text)
		}
	}
	if text := strings.Join(texts, separator); len(texts) == len(elements) && len(text) <= maxText {
		return Just(text)
	}
	whole := m.Unknown(stringSlice.Elem(), nil)
	if len(elements) == 1 && len(elements[0].Value) == 1 && separator == "," {
		if setting, ok := elements[0].Value[0].Atom.(Setting); ok {
			whole = Just(Setting{Input: setting.Input})
		}
	}
	return Choose(m.IsEmpty(list), emptyText, whole)
}
