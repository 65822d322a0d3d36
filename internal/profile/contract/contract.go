// Package contract reads files of requests that a subject must be allowed, and must be denied.
package contract

import (
	"slices"

	"github.com/rbaclint/rbaclint/internal/config/stored"
	"github.com/rbaclint/rbaclint/internal/manifest"
)

// Line is one entry of a contract. The policy reads Text, in the syntax of the rbaclint/needs annotation.
type Line struct {
	Subject, Text string
	Allow         bool
	// Values names the set of chart values under which the line must hold; empty for the default values.
	Values   string
	Location manifest.Location
}

type document struct {
	Version   int `yaml:"version"`
	Contracts []struct {
		Subject stored.Text   `yaml:"subject"`
		Values  string        `yaml:"values"`
		Allow   []stored.Text `yaml:"allow"`
		Deny    []stored.Text `yaml:"deny"`
	} `yaml:"contracts"`
}

// Parse reads a contract file. One that would check nothing is an error.
func Parse(file stored.File) ([]Line, error) {
	var doc document
	if err := file.Decode(&doc); err != nil {
		return nil, err
	}
	if len(doc.Contracts) == 0 {
		return nil, file.Errorf(1, "the file has no contracts")
	}
	var lines []Line
	for _, contract := range doc.Contracts {
		texts := slices.Concat(contract.Allow, contract.Deny)
		if len(texts) == 0 {
			return nil, file.Errorf(contract.Subject.Line, "the contract has nothing under allow or deny")
		}
		if contract.Subject.Value == "" {
			return nil, file.Errorf(texts[0].Line, "the contract has no subject")
		}
		for i, text := range texts {
			lines = append(lines, Line{
				Subject: contract.Subject.Value, Text: text.Value, Allow: i < len(contract.Allow),
				Values: contract.Values, Location: file.Locate(text),
			})
		}
	}
	return lines, nil
}
