// Package chartedit edits the rules of a rendered role where the chart has them as literal text: in a template, in a
// file that a template includes, or in values.yaml.
//
// It does not follow the templates' logic. It finds every list item that reads as a rule once the actions are masked,
// gives each a verb of its own, and renders the chart. The verbs in the result show where each rule comes from. One
// piece of text may feed several roles, so the caller must render the edited chart and check what has changed.
package chartedit

import (
	"bytes"
	"errors"
	"io/fs"
	"maps"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"github.com/open-policy-agent/opa/v1/ast"

	"github.com/rbaclint/rbaclint/internal/fix/yamledit"
	"github.com/rbaclint/rbaclint/internal/manifest"
	"github.com/rbaclint/rbaclint/internal/model"
)

const (
	probeVerb   = "rbaclint-site-"
	valuesFile  = "values.yaml"
	maxFileSize = 1 << 20
)

var errNotLiteral = errors.New("the chart does not have this rule as literal text")

// Chart is the rules that are written in a chart, with the roles that they end up in.
type Chart struct {
	files []*file
	// origins has the site of each of a role's rules; nil for a rule that is computed.
	origins map[model.Object][]*site
}

// Source says how to read a chart.
type Source struct {
	Dir string
	// Edited has the files that differ from the disk.
	Edited yamledit.Files
	// Allowed tells the files that may be written.
	Allowed func(name string) bool
	// Render renders the chart with some files replaced.
	Render func(yamledit.Files) ([]*manifest.Object, error)
}

// Trace finds the rules. A chart that is an archive, or that does not render with the added verbs, has none.
func Trace(source Source) Chart {
	chart := Chart{files: readFiles(source)}
	if len(chart.files) > 0 && chart.probe(source) != nil {
		// A values schema may list the verbs that it takes.
		chart.files = slices.DeleteFunc(chart.files, func(f *file) bool { return filepath.Base(f.name) == valuesFile })
		_ = chart.probe(source) // Without origins, every edit is refused.
	}
	return chart
}

func readFiles(source Source) (files []*file) {
	// What cannot be read has no rule to edit. Links are left alone, as other charts may share their targets.
	_ = filepath.WalkDir(source.Dir+string(filepath.Separator), func(name string, entry fs.DirEntry, err error) error {
		if err != nil || !entry.Type().IsRegular() {
			return nil //nolint:nilerr // See above.
		}
		if info, err := entry.Info(); err != nil || info.Size() > maxFileSize || !source.Allowed(name) {
			return nil //nolint:nilerr // See above.
		}
		if data, err := source.Edited.Read(name); err == nil && bytes.Contains(data, []byte("verbs")) {
			if f := parseFile(name, string(data)); len(f.sites) > 0 {
				files = append(files, f)
			}
		}
		return nil
	})
	return files
}

func (c *Chart) probe(source Source) error {
	probed, sites := yamledit.Files{}, map[ast.String]*site{}
	maps.Copy(probed, source.Edited)
	for _, f := range c.files {
		edits := map[*site][]numberedEdit{}
		for _, s := range f.sites {
			verb := probeVerb + strconv.Itoa(len(sites))
			sites[ast.String(verb)] = s
			edits[s] = []numberedEdit{{Edit: yamledit.Edit{Path: firstRule.Key("verbs"), Op: yamledit.Append, Value: verb}}}
		}
		text, _ := f.rewrite(edits)
		probed[f.name] = []byte(text)
	}
	objects, err := source.Render(probed)
	c.origins = map[model.Object][]*site{}
	for _, object := range objects {
		if strings.HasSuffix(object.Kind, "Role") {
			c.origins[identity(object)] = originsOf(object, sites)
		}
	}
	return err
}

func identity(object *manifest.Object) model.Object {
	return model.Object{Kind: object.Kind, Namespace: object.Namespace, Name: object.Name}
}

func originsOf(role *manifest.Object, sites map[ast.String]*site) (origins []*site) {
	for i := 0; ; i++ {
		rule := manifest.Path{}.Key("rules").Index(i)
		if _, exists := role.Lookup(rule); !exists {
			return origins
		}
		var origin *site
		verbs, _ := role.Lookup(rule.Key("verbs"))
		if list, isList := verbs.(*ast.Array); isList {
			list.Foreach(func(verb *ast.Term) {
				if name, _ := verb.Value.(ast.String); sites[name] != nil {
					origin = sites[name]
				}
			})
		}
		origins = append(origins, origin)
	}
}

// Plan works out the new text of the files that the edits change. Their objects are rendered ones.
func (c Chart) Plan(edits []yamledit.Edit) (yamledit.Files, []yamledit.Refusal) {
	var refusals []yamledit.Refusal
	bySite, touched := map[*site][]numberedEdit{}, map[*file]bool{}
	for i, edit := range edits {
		s, moved, err := c.place(edit)
		if err != nil {
			refusals = append(refusals, yamledit.Refusal{Index: i, Reason: err.Error()})
			continue
		}
		bySite[s], touched[s.file] = append(bySite[s], numberedEdit{moved, i}), true
	}
	files := yamledit.Files{}
	for _, f := range c.files {
		if touched[f] {
			text, refused := f.rewrite(bySite)
			files[f.name], refusals = []byte(text), append(refusals, refused...)
		}
	}
	return files, refusals
}

// place finds the site of an edit, and gives the edit its path there.
func (c Chart) place(edit yamledit.Edit) (*site, yamledit.Edit, error) {
	rule := edit.Rule
	words := slices.Concat([]string{edit.Value}, rule.APIGroups, rule.Resources, rule.ResourceNames, rule.NonResourceURLs, rule.Verbs)
	if text := strings.Join(words, " "); strings.ContainsAny(text, "{}") || strings.Contains(text, maskWord) {
		return nil, edit, errors.New("a template would run the new text")
	}
	origins, path := c.origins[identity(edit.Object)], edit.Path
	if len(path) == 0 || path[0].Key != "rules" {
		return nil, edit, errors.New("in a chart, only rules are edited")
	}
	if edit.Op == yamledit.AddRule {
		if s := bestNeighbour(origins); s != nil {
			return s, edit, nil
		}
		return nil, edit, errors.New("the chart has none of this role's rules as literal text")
	}
	if len(path) < 3 || path[1].Index >= len(origins) || origins[path[1].Index] == nil {
		return nil, edit, errNotLiteral
	}
	s := origins[path[1].Index]
	edit.Path = slices.Concat(firstRule, path[2:])
	rendered, _ := edit.Object.Lookup(path)
	written, found := s.parsed.Lookup(edit.Path)
	if !found || rendered == nil || (ast.IsScalar(rendered) && rendered.Compare(written) != 0) {
		return nil, edit, errNotLiteral
	}
	if list, isList := written.(*ast.Array); isList && !s.alwaysPrintsLast(edit.Path, list) {
		return nil, edit, errNotLiteral
	}
	return s, edit, nil
}

// bestNeighbour is the last of the rules that depend on the fewest conditions. Users replace a list in values.yaml
// with their own, so that comes last.
func bestNeighbour(origins []*site) (best *site) {
	rank := func(s *site) int {
		if filepath.Base(s.file.name) == valuesFile {
			return maxFileSize
		}
		return s.depth
	}
	for _, s := range origins {
		if s != nil && s.whole() && (best == nil || rank(s) <= rank(best)) {
			best = s
		}
	}
	return best
}
