package gosource

import (
	"fmt"
	"maps"
	"reflect"
	"regexp"
	"slices"
	"strings"

	"github.com/rbaclint/rbaclint/internal/evidence/gosource/eval"
	"github.com/rbaclint/rbaclint/internal/evidence/gosource/kube"
	"github.com/rbaclint/rbaclint/internal/evidence/gosource/logic"
	"github.com/rbaclint/rbaclint/internal/profile"
)

// maxAlternatives limits the entries that one need becomes.
const maxAlternatives = 8

// settings writes the machine's conditions as a profile's "when" and "unless", and names the settings that they use.
type settings struct {
	machine *eval.Machine
	used    map[string]profile.Setting
	names   map[settingKey]string
}

// settingKey is one setting of the profile. An input has several where they differ in their fallback, or where one
// entry asks two things of it.
type settingKey struct {
	kube.Reference
	copy int
}

func newSettings(machine *eval.Machine) *settings {
	return &settings{machine: machine, names: map[settingKey]string{}}
}

func (s *settings) reference(reference kube.Reference) string {
	if reference.Input == nil {
		return reference.Text
	}
	if len(reference.Input.Default) > 0 {
		reference.Text = ""
	}
	return "$" + s.name(settingKey{Reference: reference})
}

func (s *settings) name(key settingKey) string {
	input := key.Input
	if input.Words {
		return "word"
	}
	if s.names[key] != "" {
		return s.names[key]
	}
	setting := profile.Setting{Flags: input.Flags, Env: input.Env, Item: input.Item, Fallback: input.Default, Repeats: input.Repeats || input.Item != ""}
	setting.Switch = input.Switch && len(input.Flags) > 0
	base := slices.Concat(strings.Fields(input.Item), input.Flags, input.Env)[0]
	base = strings.Trim(regexp.MustCompile(`[^a-z0-9]+`).ReplaceAllString(strings.ToLower(base), "_"), "_")
	if key.Text != "" {
		setting.Fallback, base = profile.Values{key.Text}, base+"_or_"+strings.TrimPrefix(key.Text, "$")
	}
	if key.Text == "$cluster" && len(input.Flags) > 0 {
		setting.Narrow = "pass --" + input.Flags[0] + "=%s"
	} else if key.Text == "$cluster" {
		setting.Narrow = "set " + input.Env[0] + "=%s"
	}
	name := base
	for number := 2; s.isTaken(name); number++ {
		name = fmt.Sprintf("%s_%d", base, number)
	}
	if s.used == nil {
		s.used = map[string]profile.Setting{}
	}
	s.names[key], s.used[name] = name, setting
	return name
}

func (s *settings) isTaken(name string) bool {
	_, used := s.used[name]
	return used || name == "" || name == "scope" || slices.Contains(profile.ReservedSettings, name)
}

// possible rules out the answers to a condition's tests that no value can give together.
func (s *settings) possible(condition *logic.Cond) *logic.Cond {
	possible := logic.True
	var tests []eval.Test
	for _, variable := range condition.Variables() {
		tests = append(tests, s.machine.Tests()[variable])
	}
	for i, test := range tests {
		for _, earlier := range tests[:i] {
			if earlier.Input == test.Input && !test.Words {
				possible = possible.And(s.together(earlier, test)).And(s.together(test, earlier))
			}
		}
	}
	return possible
}

// together is what always holds of two tests of one input.
func (s *settings) together(a, b eval.Test) *logic.Cond {
	first, second := s.machine.Passes(a), s.machine.Passes(b)
	switch {
	case a.Kind == eval.Has && b.Kind != eval.Has && eval.IsFalse(a.Value) == (b.Kind == eval.Off):
		return first.Not().Or(second)
	case a.Kind != eval.Has && b.Kind == eval.Has, a.List:
		return logic.True
	}
	return first.And(second).Not()
}

// readable rewrites the test that an input is set, which a profile cannot ask, as "it is on or it is off". An input
// that is never read as a boolean is taken not to have a false value.
func (s *settings) readable(condition *logic.Cond) *logic.Cond {
	for _, variable := range condition.Variables() {
		if test := s.machine.Tests()[variable]; test.Kind == eval.Set {
			set := s.machine.Passes(eval.Test{Input: test.Input, Kind: eval.On})
			if test.Boolean {
				set = set.Or(s.machine.Passes(eval.Test{Input: test.Input, Kind: eval.Off}))
			}
			condition = condition.Replacing(variable, set)
		}
	}
	return condition
}

// alternative is the conditions of one entry. One that is not exact holds more often than it should.
type alternative struct {
	profile.Conditions
	holds *logic.Cond
	exact bool
}

// conditions gives alternatives, of which one holds wherever the condition does.
func (s *settings) conditions(condition *logic.Cond) []alternative {
	exact := true
	cover, ok := condition.Cover(s.possible(condition), maxAlternatives)
	for !ok {
		// The tests that the program makes last are the likeliest to be details.
		variables := condition.Variables()
		condition, exact = condition.Ignoring(variables[len(variables)-1]), false
		cover, ok = condition.Cover(s.possible(condition), maxAlternatives)
	}
	var alternatives []alternative
	for _, literals := range cover {
		conditions, whole := s.conjunction(literals)
		holds := s.possible(condition)
		for _, literal := range literals {
			if test := s.machine.Passes(s.machine.Tests()[literal.Variable]); literal.Value {
				holds = holds.And(test)
			} else {
				holds = holds.Without(test)
			}
		}
		alternatives = joinedOrAdded(alternatives, alternative{conditions, holds, exact && whole})
	}
	return alternatives
}

// joinedOrAdded makes one alternative of two that differ only in the value that one setting must have.
func joinedOrAdded(alternatives []alternative, added alternative) []alternative {
	for i, old := range alternatives {
		for name, match := range added.When {
			if len(match.AnyOf) == 0 || len(old.When[name].AnyOf) == 0 || old.exact != added.exact {
				continue
			}
			others := maps.Clone(old.When)
			if others[name] = match; reflect.DeepEqual(others, added.When) && reflect.DeepEqual(old.Unless, added.Unless) {
				old.When[name] = profile.Match{AnyOf: slices.Concat(old.When[name].AnyOf, match.AnyOf)}
				alternatives[i].holds = old.holds.Or(added.holds)
				return alternatives
			}
		}
	}
	return append(alternatives, added)
}

var falseValues = append([]string{"False", "FALSE"}, eval.FalseValues...)

func (s *settings) conjunction(literals []logic.Literal) (conditions profile.Conditions, exact bool) {
	when, unless := map[string]profile.Match{}, map[string]profile.Match{}
	exact = true
	for _, literal := range literals {
		test := s.machine.Tests()[literal.Variable]
		key := settingKey{Reference: kube.Reference{Input: test.Input}}
		match := profile.Match{On: literal.Value}
		switch test.Kind {
		case eval.Has:
			match = profile.Match{AnyOf: profile.Values{test.Value}}
		case eval.Off:
			match = profile.Match{AnyOf: falseValues}
		}
		if !literal.Value && test.Kind != eval.On {
			unless[s.name(key)] = profile.Match{AnyOf: slices.Concat(unless[s.name(key)].AnyOf, match.AnyOf)}
			continue
		}
		for !test.Words && slices.Contains(slices.Collect(maps.Keys(when)), s.name(key)) {
			key.copy++
		}
		if _, taken := when[s.name(key)]; taken {
			exact = false
		} else {
			when[s.name(key)] = match
		}
	}
	if len(when) > 0 {
		conditions.When = when
	}
	if len(unless) > 0 {
		conditions.Unless = unless
	}
	return conditions, exact
}

func (s *settings) readsFlags(condition *logic.Cond) bool {
	return slices.ContainsFunc(condition.Variables(), func(variable int) bool { return len(s.machine.Tests()[variable].Flags) > 0 })
}

// holdsByDefault tells whether a condition can hold with no switch turned on, for some subcommand.
func (s *settings) holdsByDefault(condition *logic.Cond) bool {
	for _, variable := range condition.Variables() {
		if !s.machine.Tests()[variable].Boolean {
			condition = condition.Ignoring(variable)
		}
	}
	return holdsUnset(s.machine, condition)
}

// holdsUnset tells whether a condition holds for some subcommand, where no flag or variable is given.
func holdsUnset(machine *eval.Machine, condition *logic.Cond) bool {
	for _, variable := range condition.Variables() {
		if machine.Tests()[variable].Words {
			condition = condition.Ignoring(variable)
		}
	}
	return condition.Holds(func(variable int) bool {
		test := machine.Tests()[variable]
		return slices.ContainsFunc(test.Default, func(value string) bool {
			return test.Kind == eval.Has && value == test.Value || test.Kind != eval.Has && eval.IsFalse(value) == (test.Kind == eval.Off)
		})
	})
}
