package lint

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"github.com/rbaclint/rbaclint/internal/engine"
	"github.com/rbaclint/rbaclint/internal/manifest"
	"github.com/rbaclint/rbaclint/internal/model"
	"github.com/rbaclint/rbaclint/internal/profile"
)

// Alone makes an install for each piece of the run's evidence, for a command that has no manifests. Each has one
// workload with no arguments and no rights. No setting is known then, so every request that some setting leads to counts.
func (w *Workspace) Alone(ctx context.Context) (installs []*Install, err error) {
	analysed, err := w.readSources(ctx, w.opts.Source)
	if err != nil {
		return nil, err
	}
	if len(w.evidence.shared.contracts) > 0 {
		return nil, errors.New("a contract is about manifests; give their PATH")
	}
	if rules := w.evidence.shared.rules; len(rules) > 0 {
		install, err := w.standIn(w.opts.Namespace, "controller-manager")
		if err != nil {
			return nil, err
		}
		install.addReference(rules, engine.Target{})
		installs = append(installs, install)
	}
	for _, given := range slices.Concat(w.evidence.shared.profiles, analysed) {
		namespace := cmp.Or(w.opts.Namespace, strings.TrimSuffix(given.fact.Account, "/"+path.Base(given.fact.Account)))
		install, err := w.standIn(namespace, given.name())
		if err != nil {
			return nil, err
		}
		open := underEverySetting(given.profile)
		given.fact.Profile, given.fact.Target, given.fact.Images = &open, &engine.Target{}, nil
		install.addProfile(given, install.source(manifest.Location{File: given.path}), engine.Target{})
		installs = append(installs, install)
	}
	return installs, nil
}

func (w *Workspace) standIn(namespace, name string) (*Install, error) {
	quoted, err := json.Marshal(name)
	if err != nil {
		return nil, err
	}
	parsed, err := manifest.Parse("", fmt.Appendf(nil, `{"apiVersion": "apps/v1", "kind": "Deployment", "metadata": {"name": %[1]s},
		"spec": {"template": {"spec": {"serviceAccountName": %[1]s, "containers": [{"name": "main"}]}}}}`, quoted))
	install := &Install{Input: engine.Input{Objects: parsed.Objects, Context: w.around.objects, Namespace: cmp.Or(namespace, "default")}}
	install.Input.Facts.Discovered = w.around.live.Resources
	return install, err
}

// underEverySetting takes the conditions off a profile's entries, and gives each scope and name its default.
func underEverySetting(p profile.Profile) profile.Profile {
	open := withEntries(p, func(entry *profile.Entry) {
		if words := conditionWords(p, *entry); words != "" {
			entry.Condition = strings.TrimSuffix("if "+words+", and "+entry.Condition, ", and ")
		}
		entry.Conditions, entry.Probe, entry.Only = profile.Conditions{}, false, ""
		entry.Scope, entry.Name = defaultOf(p, entry.Scope, "$anywhere"), defaultOf(p, entry.Name, "$any")
	})
	for i, lock := range open.Election {
		if lock.Scope == "$anywhere" {
			open.Election[i].Scope = "$own"
		}
	}
	open.Conditions, open.Config, open.HiddenBy, open.Releases = profile.Conditions{}, "", nil, nil
	return open
}

// defaultOf follows a reference to a setting to that setting's fallback.
func defaultOf(p profile.Profile, value, unknown string) string {
	for range len(p.Settings) + 1 {
		setting, isSetting := p.Settings[strings.TrimPrefix(value, "$")]
		if !isSetting || !strings.HasPrefix(value, "$") {
			return value
		}
		if len(setting.Fallback) != 1 {
			break
		}
		value = setting.Fallback[0]
	}
	return unknown
}

func conditionWords(p profile.Profile, entry profile.Entry) string {
	var parts []string
	add := func(matches map[string]profile.Match, verb string) {
		for _, key := range slices.Sorted(maps.Keys(matches)) {
			value := strings.Join(matches[key].AnyOf, " or ")
			if value == "" && matches[key].On {
				value = "on"
			}
			parts = append(parts, settingWords(key, p.Settings[key])+verb+cmp.Or(value, "off"))
		}
	}
	add(entry.When, " is ")
	add(entry.Unless, " is not ")
	if entry.Probe {
		parts = append(parts, "the cluster serves its API")
	}
	return strings.Join(parts, ", and ")
}

func settingWords(key string, setting profile.Setting) string {
	switch {
	case key == "word":
		return "the subcommand"
	case setting.Item != "":
		return setting.Item
	case len(setting.Flags) > 0:
		return "--" + setting.Flags[0]
	case len(setting.Env) > 0:
		return "$" + setting.Env[0]
	}
	return key
}

// name is what to call the evidence's program where no manifest names it.
func (given givenProfile) name() string {
	switch {
	case given.fact.Account != "":
		return path.Base(given.fact.Account)
	case given.program == nil:
		return strings.TrimPrefix(given.key, given.path+":")
	case slices.Contains([]string{"main", "cmd", "manager", "controller", "operator"}, given.program.result.Program):
		return cmp.Or(given.program.project, given.program.result.Program)
	}
	return strings.ReplaceAll(strings.ToLower(given.program.result.Program), "_", "-")
}

// GivenProfiles returns the profiles that were applied to a workload, as a profile file should have them: with a way to
// recognise the workload, and with no path of this machine.
func (install *Install) GivenProfiles(workload engine.Workload) profile.Set {
	set := profile.Set{}
	for _, given := range install.evidence.profiles {
		container, isApplied := workload.Given[given.key]
		if !isApplied {
			continue
		}
		name, made := given.name(), given.profile
		switch {
		case given.program != nil:
			made = given.program.shippedProfile(name, container)
		case given.fact.UniqueName && name != "default":
			made.Accounts = []string{name}
		case given.fact.Account != "":
			name, made.Accounts = strings.ReplaceAll(given.fact.Account, "/", "-"), []string{given.fact.Account}
		}
		set[name] = made
	}
	return set
}

func (p *Program) shippedProfile(name string, container engine.Container) profile.Profile {
	made := withEntries(p.result.Profile, func(entry *profile.Entry) {
		if below, err := filepath.Rel(p.result.ModuleDir, entry.From); err == nil {
			entry.From = filepath.ToSlash(below)
		}
	})
	made.Source, made.Images = p.result.Package, []string{cmp.Or(model.ImageName(container.Image), name)}
	// The image may hold other programs, which a hook or an init container runs.
	if command := path.Base(cmp.Or(container.Command, p.result.Program)); container.Image != "" && !strings.HasSuffix(command, "sh") {
		made.Daemon = []string{command}
	}
	return made
}
