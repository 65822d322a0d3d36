//go:build generate

// Command catalog writes the generated half of the Rego catalog: what a real kube-apiserver serves and bootstraps,
// and the well-known CRDs of crds.tsv. Run it with `make catalog`.
package main

import (
	"fmt"
	"os"
	"path/filepath"

	"github.com/rbaclint/rbaclint/internal/testutil/testcluster"
)

func main() {
	if len(os.Args) != 2 {
		fmt.Fprintln(os.Stderr, "usage: catalog DIR (policies/rbaclint/catalog)")
		os.Exit(2)
	}
	if err := run(os.Args[1]); err != nil {
		fmt.Fprintln(os.Stderr, "catalog:", err)
		os.Exit(1)
	}
}

func run(out string) error {
	dir, err := os.MkdirTemp("", "rbaclint-catalog-")
	if err != nil {
		return err
	}
	defer func() { _ = os.RemoveAll(dir) }()

	// Alpha and beta kinds are real kinds, but the roles that their feature gates add are not on a default cluster.
	everything, err := start(filepath.Join(dir, "all"), "--runtime-config=api/all=true",
		"--feature-gates=AllAlpha=true,AllBeta=true")
	if err != nil {
		return err
	}
	resources, err := servedResources(everything)
	everything.Stop()
	if err != nil {
		return err
	}
	standard, err := start(filepath.Join(dir, "default"))
	if err != nil {
		return err
	}
	defer standard.Stop()
	roles, err := bootstrapPolicy(standard)
	if err != nil {
		return err
	}
	crds, err := wellKnownResources()
	if err != nil {
		return err
	}
	for file, content := range map[string]string{
		"builtin/resources.rego": resources, "builtin/roles.rego": roles, "wellknown/resources.rego": crds,
	} {
		file = filepath.Join(out, file)
		if err := os.MkdirAll(filepath.Dir(file), 0o755); err != nil {
			return err
		}
		if err := os.WriteFile(file, []byte(content), 0o644); err != nil {
			return err
		}
	}
	return nil
}

func start(dir string, flags ...string) (*testcluster.Cluster, error) {
	if err := os.Mkdir(dir, 0o700); err != nil {
		return nil, err
	}
	return testcluster.Start(dir, flags...)
}
