package config

import (
	"strconv"

	"go.yaml.in/yaml/v3"
)

// Switch is a boolean option that may also be unset, so that a flag can turn off what the config turns on.
type Switch uint8

// The zero Switch is unset.
const (
	On Switch = iota + 1
	Off
)

// On reports whether the switch was turned on.
func (s Switch) On() bool { return s == On }

func (s *Switch) String() string { return strconv.FormatBool(s.On()) }

// Type names the value in a command's help.
func (*Switch) Type() string { return "bool" }

// IsBoolFlag says that the flag takes no argument.
func (*Switch) IsBoolFlag() bool { return true }

// Set reads a flag's value.
func (s *Switch) Set(text string) error {
	on, err := strconv.ParseBool(text)
	s.turn(on)
	return err
}

// UnmarshalYAML reads a config key's value.
func (s *Switch) UnmarshalYAML(node *yaml.Node) error {
	var on bool
	err := node.Decode(&on)
	s.turn(on)
	return err
}

func (s *Switch) turn(on bool) {
	if *s = Off; on {
		*s = On
	}
}
