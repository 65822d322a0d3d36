package unread

import (
	"cmp"
	"path"
	"slices"
	"strings"
	"text/template/parse"

	helm "helm.sh/helm/v4/pkg/chart/v2"
	chartutil "helm.sh/helm/v4/pkg/chart/v2/util"

	"github.com/rbaclint/rbaclint/internal/load/helm/chartdata"
)

// scope is a chart as its templates see it. A subchart has one for each of its aliases, enabled or not.
type scope struct {
	chart *helm.Chart
	// prefix leads from the top chart's values to this one's.
	prefix []string
	// dir starts the names by which Helm knows the templates.
	dir string
	// switches are the conditions and tags that enable it.
	switches  [][]string
	subcharts []*scope
	// imports are the values that its parent imports.
	imports [][]string
}

func newScope(chart *helm.Chart, prefix []string, dir string) *scope {
	s := &scope{chart: chart, prefix: prefix, dir: dir}
	for _, sub := range chart.Dependencies() {
		entries := slices.DeleteFunc(slices.Clone(chart.Metadata.Dependencies), func(entry *helm.Dependency) bool {
			return entry.Name != sub.Name() || entry.Version != "" && !chartutil.IsCompatibleRange(entry.Version, sub.Metadata.Version)
		})
		if len(entries) == 0 {
			entries = []*helm.Dependency{{}}
		}
		for _, entry := range entries {
			name := cmp.Or(entry.Alias, sub.Name())
			child := newScope(sub, s.key(name), path.Join(dir, "charts", name))
			child.switches, child.imports = s.switchesOf(entry), child.importsOf(entry)
			s.subcharts = append(s.subcharts, child)
		}
	}
	return s
}

func (s *scope) key(keys ...string) []string {
	return slices.Concat(s.prefix, keys)
}

func (s *scope) switchesOf(entry *helm.Dependency) (switches [][]string) {
	for condition := range strings.SplitSeq(entry.Condition, ",") {
		if condition = strings.TrimSpace(condition); condition != "" {
			switches = append(switches, s.key(strings.Split(condition, ".")...))
		}
	}
	for _, tag := range entry.Tags {
		switches = append(switches, []string{"tags", tag})
	}
	return switches
}

func (s *scope) importsOf(entry *helm.Dependency) (imports [][]string) {
	for _, imported := range entry.ImportValues {
		key := "exports"
		if pair, ok := imported.(map[string]any); ok {
			key, _ = pair["child"].(string)
		}
		imports = append(imports, s.key(strings.Split(key, ".")...))
	}
	return imports
}

// all returns the scopes at and below s, subcharts first.
func (s *scope) all() (scopes []*scope) {
	for _, sub := range s.subcharts {
		scopes = append(scopes, sub.all()...)
	}
	return append(scopes, s)
}

// program is all the template code of a chart.
type program struct {
	top *scope
	// definitions has what include can name: files and defines. Of several with one name, all are kept.
	definitions map[string][]*parse.Tree
	// snippets are the values and files that look like templates, any of which tpl may be given.
	snippets []*parse.Tree
	// opaque is set if a template does not parse, or is in a dependency that is missing.
	opaque bool
}

func newProgram(c *chartdata.Chart, layers []Layer) *program {
	p := &program{top: newScope(c.Top, nil, c.Top.Name()), definitions: map[string][]*parse.Tree{}, opaque: len(c.Missing) > 0}
	for _, s := range p.top.all() {
		for _, file := range s.chart.Templates {
			trees := c.Files[file].Trees()
			p.opaque = p.opaque || trees == nil
			for name, tree := range trees {
				if name == chartdata.MainTemplate {
					name = path.Join(s.dir, file.Name)
				}
				p.definitions[name] = append(p.definitions[name], tree)
			}
		}
	}
	for _, chart := range chartdata.Tree(c.Top) {
		p.addSnippets(chart.Values)
		for _, file := range chart.Files {
			if isDocumentation := strings.HasPrefix(file.Name, "README"); !isDocumentation {
				p.addSnippets(string(file.Data))
			}
		}
	}
	for _, l := range layers {
		p.addSnippets(l.Values)
	}
	return p
}

func (p *program) addSnippets(value any) {
	switch value := value.(type) {
	case values:
		for key, child := range value {
			p.addSnippets(key)
			p.addSnippets(child)
		}
	case []any:
		for _, item := range value {
			p.addSnippets(item)
		}
	case string:
		if strings.Contains(value, "{{") {
			for _, tree := range chartdata.ParseTemplate(value) {
				p.snippets = append(p.snippets, tree)
			}
		}
	}
}
