package profile

import (
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"go.yaml.in/yaml/v3"

	"github.com/rbaclint/rbaclint/internal/config/stored"
	"github.com/rbaclint/rbaclint/internal/suggest"
)

// ReservedSettings are the names that every profile has, or that a reference such as $cluster uses.
var ReservedSettings = []string{"word", "image", "own", "cluster", "any", "anywhere", "granted"}

// references checks what a schema cannot: that one part of a profile names another that is there.
type references struct {
	profile  Profile
	node     *yaml.Node
	problems *[]problem
}

func (r references) report(path []string, format string, args ...any) {
	*r.problems = append(*r.problems, problem{descend(r.node, path...), fmt.Sprintf(format, args...)})
}

func below(path []string, steps ...string) []string { return slices.Concat(path, steps) }

func (r references) check() {
	p := r.profile
	if p.Title == "" {
		r.report([]string{"title"}, "it has no title")
	}
	if len(p.keys()) == 0 && p.Recognised == "" {
		r.report(nil, "the profile has no images, accounts, programs, flags or granted, so it matches nothing")
	}
	if len(p.GenericImages) > 0 && p.Signs == nil {
		r.report([]string{"generic_images"}, "generic_images needs signs")
	}
	if p.NoRequests && (p.Aggregated || len(p.Election)+len(p.Watches)+len(p.Needs) > 0) {
		r.report([]string{"no_requests"}, "a profile with no_requests cannot have needs")
	}
	if p.ConfigText != "" && len(p.Settings[p.Config].Flags) == 0 {
		r.report([]string{"config_text"}, "config_text needs a config that a flag gives")
	}
	r.checkConditions(nil, p.Conditions)
	r.checkPattern([]string{"config_text"}, p.ConfigText)
	r.checkPattern([]string{"includes"}, p.Includes)
	r.checkSettingName([]string{"config"}, p.Config)
	for _, name := range p.HiddenBy {
		r.checkSettingName([]string{"hidden_by"}, name)
	}
	for name, setting := range p.Settings {
		if slices.Contains(ReservedSettings, name) {
			r.report([]string{"settings", name}, "%q has a meaning of its own in a profile; give the setting another name", name)
		}
		r.checkSetting([]string{"settings", name}, setting)
	}
	for list, entries := range p.lists() {
		for i, entry := range entries {
			r.checkEntry([]string{list, strconv.Itoa(i)}, entry)
		}
	}
}

func (r references) checkSetting(path []string, s Setting) {
	r.checkConditions(path, s.Conditions)
	for name := range s.ClusterUnless {
		r.checkSettingName(below(path, "cluster_unless"), name)
	}
	for _, pattern := range []string{s.Pattern, s.Matching, s.Text, s.Mount} {
		r.checkPattern(path, pattern)
	}
	if (s.Key != nil || s.Text != "") && r.profile.Config == "" {
		r.report(path, "key and text need the profile's config")
	}
	if s.ClusterUnless != nil && s.Narrow == "" {
		r.report(path, "cluster_unless needs narrow")
	}
}

var standardVerbs = []string{"get", "list", "watch", "create", "update", "patch", "delete", "deletecollection"}

func (r references) checkEntry(path []string, e Entry) {
	r.checkConditions(path, e.Conditions)
	r.checkSettingName(below(path, "only"), e.Only)
	if e.Scope != "$granted" || r.profile.Granted == nil {
		r.checkReference(path, "scope", e.Scope, "$own", "$cluster", "$anywhere")
	}
	r.checkReference(path, "name", e.Name, "$own", "$any")
	r.checkReference(path, "object", e.Object)
	for i, verb := range e.Verbs {
		if slices.Contains(standardVerbs, verb) {
			continue
		}
		// An API server may ask about any verb, so only one that is nearly a standard one is a mistake.
		if meant, near := suggest.Nearest(verb, standardVerbs); near {
			r.report(below(path, "verbs", strconv.Itoa(i)), "unknown verb %q; did you mean %q?", verb, meant)
		}
	}
}

func (r references) checkReference(path []string, key, value string, special ...string) {
	name, isReference := strings.CutPrefix(value, "$")
	if _, known := r.profile.Settings[name]; !isReference || known || slices.Contains(special, value) {
		return
	}
	for _, name := range slices.Sorted(maps.Keys(r.profile.Settings)) {
		special = append(special, "$"+name)
	}
	r.report(below(path, key), "%s %q names no setting%s", key, value, stored.Hint(value, special))
}

func (r references) checkConditions(path []string, c Conditions) {
	for name := range c.When {
		r.checkSettingName(below(path, "when", name), name)
	}
	for name := range c.Unless {
		r.checkSettingName(below(path, "unless", name), name)
	}
}

// checkSettingName passes the empty name of an absent key, and the two settings that every profile has.
func (r references) checkSettingName(path []string, name string) {
	if _, known := r.profile.Settings[name]; known || name == "" || name == "word" || name == "image" {
		return
	}
	known := append(slices.Sorted(maps.Keys(r.profile.Settings)), "word", "image")
	r.report(path, "%q names no setting%s", name, stored.Hint(name, known))
}

func (r references) checkPattern(path []string, pattern string) {
	if pattern == "" {
		return
	}
	if _, err := regexp.Compile(pattern); err != nil {
		r.report(path, "%v", err)
	}
}

func (p Profile) lists() map[string][]Entry {
	return map[string][]Entry{"election": p.Election, "watches": p.Watches, "needs": p.Needs}
}
