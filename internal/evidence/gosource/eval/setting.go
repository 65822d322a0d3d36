package eval

import (
	"slices"
	"strings"

	"github.com/rbaclint/rbaclint/internal/evidence/gosource/logic"
)

// Input is something that the manifest gives a program: a flag, a variable, or the words of its command line.
type Input struct {
	Flags, Env []string
	// Item is the key whose value this is, in a list of KEY=VALUE.
	Item    string
	Default []string
	Switch  bool
	Repeats bool
	// Words is true for the words of the command line, which name the subcommand.
	Words bool
	// List is true once the program has split it at commas, and Boolean once it has read it as true or false.
	List, Boolean bool
}

// Setting is the value of an Input, in the form in which the program holds it.
type Setting struct {
	*Input
	Form Form
}

// Form says how a Setting was made from its Input.
type Form int

// The forms of a setting.
const (
	Text Form = iota
	// Folded is the text with its letters in one case.
	Folded
	// Item is any one of the values in a list. It equals a string if the list has that string.
	Item
)

// Test is one of the variables that conditions are made of.
type Test struct {
	*Input
	Kind TestKind
	// Value is the one that Has looks for.
	Value string
}

// TestKind is what a Test asks.
type TestKind int

// An input is Set if it is not empty. Then it is Off if its value is a false one, and On otherwise.
const (
	Set TestKind = iota
	On
	Off
	Has
)

// FalseValues turn an input off, in any case of letters.
var FalseValues = []string{"false", "f", "0", "no", "off"}

// IsFalse tells whether a value turns an input off.
func IsFalse(value string) bool { return slices.Contains(FalseValues, strings.ToLower(value)) }

// Input gives the one Input that has a description.
func (m *Machine) Input(input Input) *Input {
	for _, known := range m.inputs {
		if slices.Equal(known.Flags, input.Flags) && slices.Equal(known.Env, input.Env) && known.Item == input.Item &&
			slices.Equal(known.Default, input.Default) && known.Switch == input.Switch && known.Words == input.Words {
			return known
		}
	}
	m.inputs = append(m.inputs, &input)
	return &input
}

// Tests are the variables of conditions, by number.
func (m *Machine) Tests() []Test { return m.tests }

// Passes is the condition that a test holds.
func (m *Machine) Passes(test Test) *logic.Cond {
	if m.passes[test] == nil {
		m.passes[test] = m.space.Variable(len(m.tests))
		m.tests = append(m.tests, test)
	}
	return m.passes[test]
}

// IsOn is the condition that an input has a value that is not a false one.
func (m *Machine) IsOn(input *Input) *logic.Cond {
	if input.Switch {
		return m.Passes(Test{Input: input, Kind: On})
	}
	return m.IsSet(input).And(m.Passes(Test{Input: input, Kind: On}))
}

// IsSet is the condition that an input is not empty.
func (m *Machine) IsSet(input *Input) *logic.Cond {
	if len(input.Default) > 0 {
		return logic.True
	}
	return m.Passes(Test{Input: input, Kind: Set})
}

// HasValue is the condition that an input is a value or, as a list, holds it.
func (m *Machine) HasValue(input *Input, value string) *logic.Cond {
	if input.Words {
		return m.Passes(Test{Input: input, Kind: Has, Value: value})
	}
	input.Boolean = input.Boolean || IsFalse(value)
	return m.IsSet(input).And(m.Passes(Test{Input: input, Kind: Has, Value: value}))
}

func (m *Machine) settingEquals(setting Setting, value string) *logic.Cond {
	switch {
	case value == "" && setting.Words:
		return logic.False
	case value == "":
		return m.IsSet(setting.Input).Not()
	case setting.Form != Folded:
		return m.HasValue(setting.Input, value)
	}
	lower, upper := strings.ToLower(value), strings.ToUpper(value)
	title := strings.ToUpper(lower[:1]) + lower[1:]
	return m.HasValue(setting.Input, lower).Or(m.HasValue(setting.Input, upper)).Or(m.HasValue(setting.Input, title))
}

// Switch is the value of an input that is read as true or false.
func (m *Machine) Switch(input *Input) Value {
	input.Boolean = true
	return Exactly(m.IsOn(input)).Value()
}

// Items is the slice of an input's comma-separated values. An empty input gives an empty slice.
func (m *Machine) Items(input *Input) Value {
	input.List = true
	list := m.List(stringSlice)
	m.push(list[0].Atom.(*Collection), Just(Setting{input, Item}), m.IsSet(input), m.IsSet(input))
	return list
}
