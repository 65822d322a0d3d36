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
	Overrides model.Overrides
	Values    []Values
	Exclude   []string
	Baseline  string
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
	Exclude  []string `yaml:"exclude"`
	Baseline string   `yaml:"baseline"`
}

// Parse reads a config file, given the names of the rules.
func Parse(file stored.File, rules []string) (Config, error) {
	var doc document
	if err := file.Decode(&doc); err != nil {
		return Config{}, err
	}
	r := reader{file: file}
	config := Config{Exclude: doc.Exclude, Baseline: r.path(doc.Baseline)}
	config.Overrides.Severities = map[string]string{}
	for rule, severity := range doc.Severities {
		r.oneOf("rule", stored.Text{Value: rule, Line: severity.Line}, rules)
		config.Overrides.Severities[rule] = r.oneOf("severity", severity, []string{"error", "warning", "note", "off"})
	}
	for _, entry := range doc.Ignore {
		line := cmp.Or(entry.Rule.Line, entry.Reason.Line, entry.Kind.Line)
		r.require(entry.Reason, line, "an ignore needs a reason")
		if r.require(entry.Rule, line, "an ignore needs a rule") {
			rule := r.oneOf("rule", entry.Rule, rules)
			config.Overrides.Ignore = append(config.Overrides.Ignore, model.Ignore{Rule: rule, Kind: entry.Kind.Value, Namespace: entry.Namespace, Name: entry.Name})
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
	slices.SortFunc(r.problems, func(a, b error) int { return cmp.Compare(a.Error(), b.Error()) })
	return config, errors.Join(r.problems...)
}

// reader gathers every problem, so that one run reports them all.
type reader struct {
	file     stored.File
	problems []error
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
	if name == "" || filepath.IsAbs(name) {
		return name
	}
	return filepath.Join(filepath.Dir(r.file.Name), filepath.FromSlash(name))
}
