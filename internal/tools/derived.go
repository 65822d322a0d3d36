// Package tools derives the committed files that come from policies/.
package tools

import (
	"context"
	"fmt"
	"path"

	"github.com/rbaclint/rbaclint/internal/engine"
	"github.com/rbaclint/rbaclint/internal/policy"
	"github.com/rbaclint/rbaclint/internal/profile"
	"github.com/rbaclint/rbaclint/internal/ship/gatekeeper"
)

// GatekeeperDir holds nothing but derived files.
const GatekeeperDir = "bundle/gatekeeper"

// Files maps each derived file's path in the repository to its content. Where only the templates fail, it returns the
// other files with the error.
func Files(ctx context.Context) (map[string][]byte, error) {
	profiles, err := policy.BuiltinProfiles()
	if err == nil {
		err = engine.CheckSpelling(ctx, profiles)
	}
	if err != nil {
		return nil, err
	}
	// Foreign leaves out the library that is embedded, which may be stale.
	fresh := policy.Overlay{Parsed: profiles, Foreign: true}
	library, err := fresh.Library()
	if err != nil {
		return nil, err
	}
	encodedLibrary, err := library.Encode()
	if err != nil {
		return nil, err
	}
	e := engine.New(fresh)
	rules, err := e.Rules()
	if err != nil {
		return nil, err
	}
	described, err := e.Profiles(ctx)
	if err != nil {
		return nil, err
	}
	snapshot, err := engine.Snapshot()
	if err != nil {
		return nil, err
	}
	files := map[string][]byte{
		"bundle/policy.snapshot":         snapshot,
		"docs/rules.md":                  rulesPage(rules),
		"docs/hosts.md":                  hostsPage(rules),
		"docs/profiles.md":               profilesPage(described),
		"policies/" + policy.LibraryFile: encodedLibrary,
		"docs/profile.schema.json":       profile.Schema,
	}
	templates, err := gatekeeper.Generate(fresh, gatekeeper.Options{})
	if err != nil {
		return files, fmt.Errorf("gatekeeper: %w", err)
	}
	for name, content := range templates {
		files[path.Join(GatekeeperDir, name)] = content
	}
	return files, nil
}
