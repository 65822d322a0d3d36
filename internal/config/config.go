// Package config reads .rbaclint.yaml.
package config

import (
	"cmp"
	"errors"
	"path/filepath"
	"slices"

	"github.com/rbaclint/rbaclint/internal/config/stored"
	"github.com/rbaclint/rbaclint/internal/load/helm"
	"github.com/rbaclint/rbaclint/internal/model"
)

// FileName is looked for in the working directory, and in a lone directory that is checked.
const FileName = ".rbaclint.yaml"

// Values is a named set of values, for one chart or, with no Chart, for all.
type Values struct {
	helm.ValueSet
	Chart string
}

// Config is a config file, with its paths made relative to the working directory.
type Config struct {
	// InstallOptions here are for every install.
	InstallOptions
	RunOptions
	// Paths are what is read when the command line names none.
	Paths     []string
	Installs  []Install
	Overrides model.Overrides
	Values    []Values

	file stored.File
	// rules are the rule names that the file uses.
	rules []stored.Text
	// paths are all that it names.
	paths []string
}

// Install is the options for the installs at or below a path.
type Install struct {
	Path string
	InstallOptions
}

type document struct {
	Version    int                    `yaml:"version"`
	Severities map[string]stored.Text `yaml:"severities"`
	Ignore     []struct {
		Rule      stored.Text `yaml:"rule"`
		Kind      stored.Text `yaml:"kind"`
		Namespace string      `yaml:"namespace"`
		Name      string      `yaml:"name"`
		Reason    stored.Text `yaml:"reason"`
	} `yaml:"ignore"`
	External []struct {
		Kind      stored.Text `yaml:"kind"`
		Namespace string      `yaml:"namespace"`
		Name      stored.Text `yaml:"name"`
	} `yaml:"external"`
	Values []struct {
		Name      stored.Text `yaml:"name"`
		Chart     string      `yaml:"chart"`
		Files     []string    `yaml:"files"`
		Set       []string    `yaml:"set"`
		SetString []string    `yaml:"setString"`
	} `yaml:"values"`
	Paths    []string `yaml:"paths"`
	Installs []struct {
		Path           stored.Text `yaml:"path"`
		InstallOptions `yaml:",inline"`
	} `yaml:"installs"`
	InstallOptions `yaml:",inline"`
	RunOptions     `yaml:",inline"`
}

// Parse reads a config file, given the names of the rules. With nil for those, call CheckRules once they are known.
func Parse(file stored.File, rules []string) (Config, error) {
	var doc document
	if err := file.Decode(&doc); err != nil {
		return Config{}, err
	}
	r := reader{file: file}
	config := Config{file: file, InstallOptions: r.installOptions(doc.InstallOptions, 0), RunOptions: r.runOptions(doc.RunOptions)}
	config.Paths = r.paths(doc.Paths)
	listed := map[string]bool{}
	for _, entry := range doc.Installs {
		if listed[filepath.Clean(entry.Path.Value)] {
			r.problems = append(r.problems, file.Errorf(entry.Path.Line, "%s is listed twice; for more sets of values, use the key values", entry.Path.Value))
		}
		listed[filepath.Clean(entry.Path.Value)] = true
		r.require(entry.Path, entry.Path.Line, "an install needs a path")
		config.Installs = append(config.Installs, Install{r.path(entry.Path.Value), r.installOptions(entry.InstallOptions, entry.Path.Line)})
	}
	config.Overrides.Severities = map[string]string{}
	for rule, severity := range doc.Severities {
		config.rules = append(config.rules, stored.Text{Value: rule, Line: severity.Line})
		config.Overrides.Severities[rule] = r.oneOf("severity", severity, []string{"error", "warning", "note", "off"})
	}
	for _, entry := range doc.Ignore {
		line := cmp.Or(entry.Rule.Line, entry.Reason.Line, entry.Kind.Line)
		r.require(entry.Reason, line, "an ignore needs a reason")
		if r.require(entry.Rule, line, "an ignore needs a rule") {
			config.rules = append(config.rules, entry.Rule)
			config.Overrides.Ignore = append(config.Overrides.Ignore, model.Ignore{Rule: entry.Rule.Value, Kind: entry.Kind.Value, Namespace: entry.Namespace, Name: entry.Name})
		}
	}
	for _, entry := range doc.External {
		entry.Kind.Line = cmp.Or(entry.Kind.Line, entry.Name.Line)
		kind := r.oneOf("kind", entry.Kind, []string{"ClusterRole", "Role", "ServiceAccount"})
		r.require(entry.Name, entry.Kind.Line, "an external object needs a name")
		config.Overrides.External = append(config.Overrides.External, model.External{Kind: kind, Namespace: entry.Namespace, Name: entry.Name.Value})
	}
	for _, entry := range doc.Values {
		r.require(entry.Name, 0, "a set of values needs a name")
		set := Values{helm.ValueSet{Name: entry.Name.Value, Set: entry.Set, SetString: entry.SetString}, r.path(entry.Chart)}
		for _, name := range entry.Files {
			set.Files = append(set.Files, r.path(name))
		}
		if slices.ContainsFunc(config.Values, func(v Values) bool { return v.Name == set.Name && v.Chart == set.Chart }) {
			r.problems = append(r.problems, file.Errorf(entry.Name.Line, "there are two sets of values named %q", set.Name))
		}
		config.Values = append(config.Values, set)
	}
	if rules != nil {
		r.checkRules(config.rules, rules)
	}
	config.paths = r.named
	return config, r.err()
}

// NamesRules reports whether there is anything for CheckRules to check.
func (c Config) NamesRules() bool { return len(c.rules) > 0 }

// CheckRules refuses the names of rules that do not exist.
func (c Config) CheckRules(known []string) error {
	r := reader{file: c.file}
	r.checkRules(c.rules, known)
	return r.err()
}

// reader gathers every problem, so that one run reports them all.
type reader struct {
	file     stored.File
	problems []error
	// named has each path that was read.
	named []string
}

func (r *reader) err() error {
	slices.SortFunc(r.problems, func(a, b error) int { return cmp.Compare(a.Error(), b.Error()) })
	return errors.Join(r.problems...)
}

func (r *reader) checkRules(used []stored.Text, known []string) {
	for _, rule := range used {
		r.oneOf("rule", rule, known)
	}
}

func (r *reader) oneOf(what string, text stored.Text, known []string) string {
	if !slices.Contains(known, text.Value) {
		r.problems = append(r.problems, r.file.Errorf(text.Line, "unknown %s %q%s", what, text.Value, stored.Hint(text.Value, known)))
	}
	return text.Value
}

func (r *reader) require(text stored.Text, line int, problem string) bool {
	if text.Value == "" {
		r.problems = append(r.problems, r.file.Errorf(line, "%s", problem))
	}
	return text.Value != ""
}

func (r *reader) path(name string) string {
	if name == "" {
		return ""
	}
	if !filepath.IsAbs(name) {
		name = filepath.Join(filepath.Dir(r.file.Name), filepath.FromSlash(name))
	}
	r.named = append(r.named, name)
	return name
}
