package helm

import (
	"errors"
	"fmt"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"text/template"

	"helm.sh/helm/v4/pkg/chart/common"

	"github.com/rbaclint/rbaclint/internal/load/boundary"
	"github.com/rbaclint/rbaclint/internal/load/helm/chartdata"
	"github.com/rbaclint/rbaclint/internal/manifest"
)

// Placeholder stands in for a required value in a chart that is rendered partly. It is a valid name and namespace.
const Placeholder = "value-not-given"

// maxLeftOut bounds the templates that are left out one by one, each at the cost of a rendering.
const maxLeftOut = 200

// salvage is the state of a rendering that goes on where Helm would stop. A missing required value becomes the
// Placeholder, `fail` prints nothing, and a template that still does not render is left out.
type salvage struct {
	// gaps are what is missing for good, and guesses are the calls of required and fail in the latest attempt.
	gaps, guesses []Unchecked
	leftOut       map[*chartdata.File]bool
}

// renderOrSalvage returns errors that name the chart.
func (c *loaded) renderOrSalvage(job rendering) (variant Variant, err error) {
	s := &salvage{gaps: c.obstacles(job.release), leftOut: map[*chartdata.File]bool{}}
	if len(s.gaps) > 0 {
		err = fmt.Errorf("%s: %w", c.Path, errors.New(s.gaps[0].Why))
	} else if variant, err = c.render(job); err != nil {
		err = fmt.Errorf("%s does not render with %s: %w", c.Path, describe(job.layers), err)
	}
	if err == nil || !job.partly || errors.Is(err, boundary.ErrLimit) {
		return variant, err
	}
	job.salvage = s
	variant, failure := c.render(job)
	if errors.Is(failure, boundary.ErrLimit) {
		return Variant{}, fmt.Errorf("%s: %w", c.Path, failure)
	}
	if failure != nil || len(variant.Objects) == 0 {
		return Variant{}, err
	}
	missing := slices.Concat(s.gaps, s.guesses)
	if len(missing) == 0 { // The templates depend on chance, or on each other.
		return Variant{}, err
	}
	variant.Unchecked, variant.Partial = append(variant.Unchecked, missing...), missing[0].Why
	if len(missing) > 1 {
		variant.Partial += fmt.Sprintf(" (and %d more)", len(missing)-1)
	}
	for file := range s.leftOut {
		variant.MissingRBAC = variant.MissingRBAC || chartdata.WritesRBAC(string(file.Data))
	}
	return variant, nil
}

// leaveOut reports whether another attempt, without the file, is worth making. A nil salvage makes none.
func (s *salvage) leaveOut(file *chartdata.File, cause error) bool {
	if s == nil || file == nil || s.leftOut[file] || len(s.leftOut) == maxLeftOut {
		return false
	}
	s.leftOut[file] = true
	s.gaps = append(s.gaps, Unchecked{
		What: "the template " + filepath.Base(file.Name), Location: manifest.Location{File: file.Name},
		Why: "it does not render: " + strings.Join(strings.Fields(cause.Error()), " "),
	})
	return true
}

// functions returns the lenient forms of required and fail, for one attempt.
func (s *salvage) functions(running func() string) template.FuncMap {
	s.guesses = nil
	note := func(what, why string) {
		guess := Unchecked{What: what, Why: strings.Join(strings.Fields(why), " "), Location: manifest.Location{File: running()}}
		if !slices.ContainsFunc(s.guesses, func(known Unchecked) bool { return known.Why == guess.Why }) {
			s.guesses = append(s.guesses, guess)
		}
	}
	return template.FuncMap{
		"required": func(message string, value any) any {
			if text, isText := value.(string); value != nil && (!isText || text != "") {
				return value
			}
			note("what depends on a required value", "the chart requires a value (give it with -f or --set): "+message)
			return Placeholder
		},
		"fail": func(message string) string {
			note("what depends on a value that the chart refuses", "the chart refuses its values (give others with -f or --set): "+message)
			return ""
		},
	}
}

// withoutOutput returns templates that stand in for one that is left out. Other files can still include it, and get
// nothing, and can still use what it defines.
func withoutOutput(template *common.File, file *chartdata.File) []*common.File {
	empty := &common.File{Name: template.Name, Data: []byte(`{{""}}`)}
	if len(file.Trees()) < 2 {
		return []*common.File{empty}
	}
	dir, base := path.Split(template.Name)
	return []*common.File{empty, {Name: dir + "_" + base + ".defines", Data: file.Data}}
}
