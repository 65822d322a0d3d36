package eval

import (
	"fmt"
	"go/types"
	"strconv"
	"strings"

	"github.com/rbaclint/rbaclint/internal/evidence/gosource/logic"
)

// callStandard knows the functions of the standard library, and their common stand-ins, that decide a program's path.
func (m *Machine) callStandard(c *Call) ([]Value, bool) {
	if m.endProgram(c) {
		return nil, true
	}
	var results []Value
	switch c.Package {
	case "os":
		results = m.callOS(c)
	case "strings", "bytes":
		results = m.callStrings(c)
	case "strconv":
		results = m.callStrconv(c)
	case "fmt", "errors", "github.com/pkg/errors", "emperror.dev/errors":
		results = m.callFormatting(c)
	case "slices", "golang.org/x/exp/slices", "maps", "golang.org/x/exp/maps", "k8s.io/utils/strings/slices", "github.com/samber/lo":
		results = m.callCollections(c)
	case "reflect":
		results = m.callReflect(c)
	case "sync", "golang.org/x/sync/errgroup":
		results = m.callSync(c)
	case "cmp":
		if c.Name == "Or" {
			results = []Value{m.firstNotEmpty(c.Arg(0))}
		}
	}
	return results, results != nil
}

func (m *Machine) endProgram(c *Call) bool {
	logs := strings.Contains(c.Package, "log") || strings.Contains(c.Package, "zap")
	switch {
	case strings.Contains(c.Package, "/zerolog") && (c.Name == "Fatal" || c.Name == "Panic"):
		m.leave(failed, nil, 0)
	case len(c.Results) > 0:
		return false
	case c.Package == "os" && c.Name == "Exit" && !m.path.afterError && m.Equal(c.Arg(0), zeroNumber).Yes != logic.False:
		m.leave(stopped, nil, m.frame.born)
	case c.Package == "os" && c.Name == "Exit", logs && c.Name == "FlushAndExit":
		m.leave(failed, nil, 0)
	case logs && (strings.HasPrefix(c.Name, "Fatal") || strings.HasPrefix(c.Name, "Panic") || strings.HasPrefix(c.Name, "Exit")) && !strings.Contains(c.Name, "If"):
		m.leave(failed, nil, 0)
	default:
		return false
	}
	return true
}

// Variable is the value of the environment variables that a value names, and whether they are set.
func (m *Machine) Variable(name Value) (Value, Truth) {
	value := name.Map(func(alt Alt) Value {
		if text, ok := alt.Atom.(string); ok && text != "" {
			return Just(Setting{Input: m.Input(Input{Env: []string{text}})})
		}
		return m.Unknown(types.Typ[types.String], nil)
	})
	return value, m.IsEmpty(value).Not()
}

func (m *Machine) callOS(c *Call) []Value {
	switch c.Name {
	case "Getenv", "LookupEnv":
		if name, _ := c.Arg(0).Text(); strings.HasPrefix(name, "KUBERNETES_SERVICE_") {
			return []Value{Just(&Unknown{Type: c.Result(), NonZero: true}), Just(true)}[:len(c.Results)]
		}
		value, set := m.Variable(c.Arg(0))
		if name, _ := c.Arg(0).Text(); m.changedVariables[name] {
			value, set = m.Unknown(c.Result(), nil), Undecided
		}
		return []Value{value, set.Value()}[:len(c.Results)]
	case "Setenv", "Unsetenv":
		for _, name := range c.Arg(0).Texts() {
			m.changedVariables[name] = true
		}
	}
	return nil
}

// Words is os.Args.
func (m *Machine) Words() Value {
	return Just(&Unknown{Type: stringSlice, Origin: m.Input(Input{Words: true}), NonZero: true})
}

func isWords(value Value) bool {
	if len(value) != 1 {
		return false
	}
	input, ok := value[0].Origin().(*Input)
	return ok && input.Words
}

// Word is one of the program's arguments. Since the image may add some, its position is not trusted.
func (m *Machine) Word() Value {
	return Just(Setting{Input: m.Input(Input{Words: true})})
}

func (m *Machine) callStrconv(c *Call) []Value {
	if c.Name != "ParseBool" {
		return nil
	}
	invalid := c.Arg(0).test(func(alt Alt) Truth {
		switch atom := alt.Atom.(type) {
		case string:
			_, err := strconv.ParseBool(atom)
			return Exactly(logic.Of(err != nil))
		case Setting:
			return m.atomsEqual(atom, "")
		}
		return Undecided
	})
	return []Value{m.AsBool(c.Arg(0)), Choose(invalid, Just(&Unknown{Type: c.Results[1], NonZero: true}), nilValue)}
}

// AsBool reads a text as true or false.
func (m *Machine) AsBool(text Value) Value {
	return text.Map(func(alt Alt) Value {
		switch atom := alt.Atom.(type) {
		case string:
			value, _ := strconv.ParseBool(atom)
			return Just(value)
		case Setting:
			return m.Switch(atom.Input)
		}
		return Undecided.Value()
	})
}

func (m *Machine) callFormatting(c *Call) []Value {
	switch {
	case len(c.Results) == 1 && isError(c.Results[0]) && (c.Name == "New" || c.Name == "Errorf"):
		return []Value{Just(&Unknown{Type: c.Results[0], NonZero: true})}
	case len(c.Results) == 1 && isError(c.Results[0]) && (strings.HasPrefix(c.Name, "Wrap") || strings.HasPrefix(c.Name, "With")):
		return []Value{c.Arg(0)}
	case c.Name != "Sprintf":
		return nil
	}
	format, ok := c.Arg(0).Text()
	var operands []any
	for _, element := range m.Elements(c.Arg(1)) {
		text, known := element.Value.Text()
		ok, operands = ok && known, append(operands, text)
	}
	if ok && !strings.ContainsAny(format, "0123456789*") {
		if text := fmt.Sprintf(format, operands...); len(text) <= maxText {
			return []Value{Just(text)}
		}
	}
	return []Value{Just(&Unknown{Type: c.Result(), NonZero: strings.Trim(format, "%sv") != ""})}
}

func (m *Machine) callCollections(c *Call) []Value {
	switch c.Name {
	case "Contains":
		found := Exactly(logic.False)
		for _, element := range m.Elements(c.Arg(0)) {
			found = found.Or(m.Equal(element.Value, c.Arg(1)).And(element.Present))
		}
		return []Value{found.Value()}
	case "Clone", "Compact", "Uniq":
		return []Value{c.Arg(0)}
	case "Concat":
		var parts []Value
		for _, element := range m.Elements(c.Arg(0)) {
			parts = append(parts, element.Value.Under(element.Present.Yes))
		}
		return []Value{m.Concatenated(c.Result(), parts...)}
	case "ToPtr":
		return []Value{Just(m.NewCell(pointee(c.Result()), c.Arg(0)))}
	case "Copy":
		for _, element := range m.Elements(c.Arg(1)) {
			m.If(element.Present, "", func() { m.insert(c.Arg(0), element.Key, element.Value) })
		}
		return []Value{}
	}
	return nil
}

func (m *Machine) firstNotEmpty(list Value) Value {
	var chosen Value
	allEmpty := logic.True
	for _, element := range m.Elements(list) {
		empty := m.IsEmpty(element.Value)
		chosen = Join(chosen, element.Value.Except("").Under(allEmpty.And(empty.No)))
		allEmpty = allEmpty.And(empty.Yes)
	}
	return Join(chosen, emptyText.Under(allEmpty))
}

func (m *Machine) callSync(c *Call) []Value {
	switch c.Name {
	case "Do":
		m.Invoke(c.Arg(0))
	case "Go":
		m.Invoke(c.Arg(0))
		m.Later(c.Arg(0), nil, "")
	case "OnceFunc", "OnceValue", "OnceValues":
		return []Value{c.Arg(0)}
	default:
		return nil
	}
	return []Value{}
}
