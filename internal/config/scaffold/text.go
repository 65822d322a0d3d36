package scaffold

import (
	"fmt"
	"maps"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/rbaclint/rbaclint/internal/load/gitops"
)

// page is YAML with comments. Names and reasons come from the repository, so each goes through quoted or comment.
type page struct{ strings.Builder }

func (p *page) line(format string, args ...any) { fmt.Fprintf(p, format+"\n", args...) }

func (p *page) comment(indent, text string) {
	const longest = 200
	runes := []rune(strings.Join(strings.FieldsFunc(text, func(r rune) bool { return r == ' ' || !unicode.IsGraphic(r) }), " "))
	if len(runes) > longest {
		runes = append(runes[:longest], '…')
	}
	p.line("%s# %s", indent, string(runes))
}

func quoted(text string) string {
	isPlain := func(r rune) bool {
		return r < unicode.MaxASCII && (unicode.IsLetter(r) || unicode.IsDigit(r) || strings.ContainsRune("/._-=", r))
	}
	if strings.ContainsFunc(text, func(r rune) bool { return !isPlain(r) }) || text == "" || text == "-" || strings.EqualFold(text, "null") {
		return strconv.QuoteToASCII(text)
	}
	return text
}

func (p *plan) text() string {
	out := &page{}
	out.line("# Written by `rbaclint init`. With this file, `rbaclint check` needs no flag. Paths start at this file.")
	out.line("version: 1")
	p.writeInstalls(out)
	p.writeValues(out)
	if len(p.excluded) > 0 {
		out.line("\n# What is not checked, and why.\nexclude:")
	}
	for _, e := range p.excluded {
		out.comment("  ", e.why)
		out.line("  - %s", quoted(p.glob(e.path)))
	}
	if len(p.unbuilt) > 0 {
		out.line("\n# These cannot be built, and to exclude them would hide other installs. Remove the key once they are fixed.")
		for _, e := range p.unbuilt {
			out.comment("", p.relative(e.path)+": "+e.why)
		}
		out.line("allowUnchecked: true")
	}
	if p.unseen > 0 {
		out.line("\n# Releases from outside the repository: %d. `rbaclint check` prints the commands that pull their charts to here.", p.unseen)
		out.line("charts: [%s]", gitops.DefaultPullFolder)
	}
	out.line("\n# To accept today's findings, run `rbaclint check --write-baseline .rbaclint-baseline.yaml` and add:")
	out.line("# baseline: .rbaclint-baseline.yaml")
	return out.String()
}

func (p *plan) writeInstalls(out *page) {
	out.line("\n# Installs are found without this list. An entry gives one its options, such as namespace, release, valuesFiles,")
	out.line("# set, context and installer. Source is read with the Go tools, so its modules must be downloaded.")
	if slices.ContainsFunc(p.installs, func(one install) bool { return one.isEntry }) {
		out.line("installs:")
	}
	for _, one := range p.installs {
		out.comment("  ", p.relative(one.path)+": "+one.what)
		// What cannot have an entry of its own is shown as a comment.
		indent := "  # "
		if one.isEntry {
			indent = "  "
		} else if len(one.evidence.sources) == 0 {
			continue
		}
		out.line("%s- path: %s", indent, quoted(p.relative(one.path)))
		if one.matrix {
			out.line("%s  matrix: true # also with each ci/*-values.yaml", indent)
		}
		if len(one.evidence.sources) > 0 {
			out.line("%s  source:", indent)
		}
		for _, workload := range slices.Sorted(maps.Keys(one.evidence.sources)) {
			out.line("%s    - %s", indent, quoted(workload+"="+p.relative(one.evidence.sources[workload])))
		}
		if len(one.evidence.markers) > 0 {
			out.line("%s  workload: %s\n%[1]s  needsFrom: # kubebuilder markers", indent, quoted(one.evidence.workload))
		}
		for _, dir := range one.evidence.markers {
			out.line("%s    - %s", indent, quoted(p.relative(dir)))
		}
	}
}

func (p *plan) writeValues(out *page) {
	if slices.ContainsFunc(p.installs, func(one install) bool { return len(one.valuesFiles) > 0 }) {
		out.line("\n# Each set of values is checked beside the chart's defaults.\nvalues:")
	}
	for _, one := range p.installs {
		for _, file := range one.valuesFiles {
			out.line("  - name: %s\n    chart: %s\n    files: [%s]", quoted(filepath.Base(file)), quoted(p.relative(one.path)), quoted(p.relative(file)))
		}
	}
}
