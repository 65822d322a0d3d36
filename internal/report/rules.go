package report

import (
	"fmt"
	"io"
	"slices"
	"strings"
	"text/tabwriter"

	"github.com/rbaclint/rbaclint/internal/engine"
	"github.com/rbaclint/rbaclint/internal/model"
)

// Catalogue is what the policy can find, and the components that it knows.
type Catalogue struct {
	Rules    []model.Rule     `json:"rules"`
	Profiles []engine.Profile `json:"profiles"`
}

// Text lists the rules and the profiles.
func (c Catalogue) Text(w io.Writer) error {
	table := tabwriter.NewWriter(w, 0, 0, 2, ' ', 0)
	fmt.Fprintln(table, "RULE\tGROUP\tSEVERITY\tFINDS")
	for _, rule := range c.Rules {
		fmt.Fprintf(table, "%s\t%s\t%s\t%s\n", Visible(rule.Name), Visible(rule.Group), rule.Severity, Visible(rule.Title))
	}
	fmt.Fprintln(table, "\nPROFILE\tRECOGNISED BY")
	for _, profile := range c.Profiles {
		fmt.Fprintf(table, "%s\t%s\n", Visible(profile.Name), Visible(Recognition(profile)))
	}
	return table.Flush()
}

// Recognition says how a profile's component is told.
func Recognition(profile engine.Profile) string {
	var ways []string
	if len(profile.Images) > 0 {
		ways = append(ways, "image "+strings.Join(profile.Images, ", "))
	}
	if len(profile.GenericImages) > 0 {
		ways = append(ways, "with a second sign, image "+strings.Join(profile.GenericImages, ", "))
	}
	if len(profile.Programs) > 0 {
		ways = append(ways, "command "+strings.Join(profile.Programs, ", "))
	}
	if profile.Recognised != "" {
		ways = append(ways, profile.Recognised)
	}
	return strings.Join(ways, "; ")
}

// Rule writes one rule's explanation and example.
func Rule(w io.Writer, rule model.Rule, colour bool) error {
	p := newPage(w, colour)
	fmt.Fprintf(p, "%s (%s, %s): %s\n\n", p.paint(bold, Visible(rule.Name)), Visible(rule.Group), rule.Severity, Visible(rule.Title))
	p.block("", rule.Description)
	if rule.Broken != "" {
		fmt.Fprintln(p, "\n"+p.paint(bold, "Example, with its fix:"))
		p.block("  ", ExampleDiff(rule))
	}
	return p.Flush()
}

func (p page) block(indent, text string) {
	for line := range strings.Lines(text) {
		fmt.Fprintln(p, indent+Visible(strings.TrimSuffix(line, "\n")))
	}
}

// ExampleDiff shows a rule's whole example, with the lines that its fix removes and adds marked as in a diff.
func ExampleDiff(rule model.Rule) string {
	broken, fixed := slices.Collect(strings.Lines(rule.Broken)), slices.Collect(strings.Lines(rule.Fixed))
	head, tail, shorter := 0, 0, min(len(broken), len(fixed))
	for head < shorter && broken[head] == fixed[head] {
		head++
	}
	for tail < shorter-head && broken[len(broken)-1-tail] == fixed[len(fixed)-1-tail] {
		tail++
	}
	var out strings.Builder
	mark := func(sign string, lines []string) {
		for _, line := range lines {
			out.WriteString(sign + line)
		}
	}
	mark(" ", broken[:head])
	mark("-", broken[head:len(broken)-tail])
	mark("+", fixed[head:len(fixed)-tail])
	mark(" ", broken[len(broken)-tail:])
	return out.String()
}
