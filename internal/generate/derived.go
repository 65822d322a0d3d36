// Package generate derives the committed files that come from policies/.
package generate

import (
	"context"
	"fmt"
	"path"

	"github.com/rbaclint/rbaclint/internal/engine"
	"github.com/rbaclint/rbaclint/internal/gatekeeper"
	"github.com/rbaclint/rbaclint/internal/policy"
)

// GatekeeperDir holds nothing but derived files.
const GatekeeperDir = "bundle/gatekeeper"

// Files maps each derived file's path in the repository to its content.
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
	templates, err := gatekeeper.Generate(policy.Builtin(), gatekeeper.Options{})
	if err != nil {
		return nil, fmt.Errorf("gatekeeper: %w", err)
	}
	files := map[string][]byte{
		"bundle/policy.snapshot": snapshot,
		"docs/rules.md":          rulesPage(rules),
		"docs/hosts.md":          hostsPage(rules),
		"docs/profiles.md":       profilesPage(profiles),
	}
	for name, content := range templates {
		files[path.Join(GatekeeperDir, name)] = content
	}
	return files, nil
}
