package bundle

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"maps"
	"path"
	"path/filepath"
	"reflect"
	"slices"
	"strings"

	"github.com/rbaclint/rbaclint/internal/config/stored"
	"github.com/rbaclint/rbaclint/internal/policy"
	"github.com/rbaclint/rbaclint/internal/policy/extension"
	"github.com/rbaclint/rbaclint/internal/profile"
)

// gathered is the modules and profiles of all sources.
type gathered struct {
	// core is the built-in policy, or the one in the bundle coreFrom.
	core     policy.Modules
	coreFrom string
	// own has the paths that errors should show. None is under corePrefix.
	own policy.Modules
	// profiles are those of profile files, and shipped those in our bundles, the built-in ones among them.
	profiles profile.Parsed
	shipped  []profile.Set
}

func (g *gathered) add(source string, content files) error {
	m, err := content.manifest()
	if err != nil {
		return err
	}
	ours := m.Metadata.Stamp
	if ours != nil && ours.Format != format {
		return fmt.Errorf("it has format %d and this rbaclint reads %d; build it again with this release", ours.Format, format)
	}
	if ours != nil {
		shipped, rest, err := takeLibrary(content)
		if err != nil {
			return err
		}
		g.shipped, content = append(g.shipped, shipped), rest
	}
	core, found := policy.Modules{}, false
	for _, name := range content.names() {
		switch {
		case mayBeProfiles(name) && (profile.Is(content[name]) || isWhole(source, name)):
			if err := g.addProfiles(ownPath(source, name), content[name]); err != nil {
				return err
			}
		case isData(name) && !isEmptyData(content[name]):
			return fmt.Errorf("%s: data files do not reach every host; write the data as a Rego rule", name)
		case !isRego(name) || strings.HasSuffix(name, "_test.rego"):
			continue
		case ours == nil || !strings.HasPrefix(name, corePrefix):
			g.own[ownPath(source, name)] = string(content[name])
		case !slices.Contains([]string{conftestDir, firstConftestDir}, path.Dir(name)):
			core[name] = string(content[name])
		}
		found = true
	}
	switch {
	case !found:
		return errors.New("it holds no Rego module besides tests, and no profile file")
	case ours == nil:
		return nil
	case g.coreFrom != "" && !maps.Equal(core, g.core):
		return fmt.Errorf("it and %s were built by different releases", g.coreFrom)
	}
	g.core, g.coreFrom = core, source
	return nil
}

func (g *gathered) addProfiles(name string, data []byte) error {
	file, err := stored.New(name, data)
	if err != nil {
		return err
	}
	parsed, err := profile.Parse(file)
	if err != nil {
		return err
	}
	return g.profiles.Add(name, parsed)
}

// isWhole reports whether the source is the one file.
func isWhole(source, name string) bool {
	return filepath.Base(source) == name
}

// isEmptyData is true of the data.json that OPA writes into every bundle.
func isEmptyData(content []byte) bool {
	return string(bytes.TrimSpace(content)) == "{}"
}

// ownPath keeps a user's file from taking the place of a built-in one, or of another source's.
func ownPath(source, name string) string {
	joined := strings.TrimSuffix(filepath.ToSlash(source), "/")
	if !isWhole(source, name) {
		joined += "/" + name
	}
	if strings.HasPrefix(joined, corePrefix) {
		return "./" + joined
	}
	return joined
}

func (s *Sources) vetted(ctx context.Context, g *gathered) (policy.Overlay, error) {
	builtin, core := policy.Builtin(), g.core
	overlay := policy.Overlay{Modules: g.distinct(), Foreign: !maps.Equal(core, builtin)}
	if overlay.Foreign && s.KeepCore {
		s.notify(g.coreFrom + " was built by another release; only your own rules and its profiles are taken from it")
		overlay.Foreign, core = false, builtin
	}
	if err := extension.Vet(ctx, core, overlay.Modules); err != nil {
		return overlay, err
	}
	if s.CheckProfiles != nil {
		if err := s.CheckProfiles(ctx, g.profiles); err != nil {
			return overlay, err
		}
	}
	if overlay.Foreign {
		if len(g.profiles.Profiles) > 0 && len(g.shipped[0]) == 0 {
			return overlay, fmt.Errorf("%s was built by a release without profile files; build it again with this one", g.coreFrom)
		}
		s.notify(g.coreFrom + " was built by another release; its rules and profiles run in place of the built-in ones")
		// A mix of two releases was never tested, so what the bundle lacks goes.
		for name := range builtin {
			overlay.Modules[name] = policy.Removed
		}
		maps.Copy(overlay.Modules, core)
	}
	var err error
	overlay.Parsed, err = g.allProfiles(overlay.Foreign)
	return overlay, err
}

func (s *Sources) notify(message string) {
	if s.Notify != nil {
		s.Notify(message)
	}
}

// allProfiles lays the profile files over the bundles' profiles. Those that the base has already are left out, so that
// one bundle's change to a built-in profile does not clash with another bundle's copy of it.
func (g *gathered) allProfiles(foreign bool) (profile.Parsed, error) {
	if len(g.shipped) == 0 {
		return g.profiles, nil
	}
	library, err := policy.Overlay{Foreign: foreign}.Library()
	if err != nil {
		return profile.Parsed{}, err
	}
	base, err := library.Set()
	if err != nil {
		return profile.Parsed{}, err
	}
	var all profile.Parsed
	for _, shipped := range g.shipped {
		added := maps.Clone(shipped)
		maps.DeleteFunc(added, func(name string, p profile.Profile) bool { return reflect.DeepEqual(p, base[name]) })
		if err := all.Add(g.coreFrom, profile.Parsed{Profiles: added}); err != nil {
			return all, err
		}
	}
	maps.Copy(all.Profiles, g.profiles.Profiles)
	return all, nil
}

// distinct returns the user's modules, once each however many sources hold them.
func (g *gathered) distinct() policy.Modules {
	seen, modules := map[string]bool{}, policy.Modules{}
	for _, name := range g.own.Paths() {
		if !seen[g.own[name]] {
			seen[g.own[name]], modules[name] = true, g.own[name]
		}
	}
	return modules
}
