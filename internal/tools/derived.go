// Package tools derives the committed files that come from policies/.
package tools

import (
	"context"
	"fmt"
	"path"

	"github.com/rbaclint/rbaclint/internal/engine"
	"github.com/rbaclint/rbaclint/internal/policy"
	"github.com/rbaclint/rbaclint/internal/ship/gatekeeper"
)

// GatekeeperDir holds nothing but derived files.
const GatekeeperDir = "bundle/gatekeeper"

// Files maps each derived file's path in the repository to its content. Where only the templates fail, it returns the
// other files with the error.
func Files(ctx context.Context) (map[string][]byte, error) {
	e := engine.New(nil)
	rules, err := e.Rules()
	if err != nil {
		return nil, err
	}
	profiles, err := e.Profiles(ctx)
	if err != nil {
		return nil, err
	}
	snapshot, err := engine.Snapshot()
	if err != nil {
		return nil, err
	}
	files := map[string][]byte{
		"bundle/policy.snapshot": snapshot,
		"docs/rules.md":          rulesPage(rules),
		"docs/hosts.md":          hostsPage(rules),
		"docs/profiles.md":       profilesPage(profiles),
	}
	templates, err := gatekeeper.Generate(policy.Builtin(), gatekeeper.Options{})
	if err != nil {
		return files, fmt.Errorf("gatekeeper: %w", err)
	}
	for name, content := range templates {
		files[path.Join(GatekeeperDir, name)] = content
	}
	return files, nil
}
