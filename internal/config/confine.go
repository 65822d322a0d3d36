package config

import (
	"io/fs"
	"path/filepath"
	"slices"
	"strings"

	"github.com/rbaclint/rbaclint/internal/load/boundary"
)

// Confine refuses what a config may not do when it was found and not named, since a pull request can bring one: name a
// path outside the root, or reach a cluster or the network.
func (c Config) Confine(root boundary.Root) error {
	r := reader{file: c.file}
	refuse := func(key, reach string) {
		r.problems = append(r.problems, c.file.Errorf(0, "%s would reach %s; if you trust this file, name it with --config", key, reach))
	}
	if c.Cluster || c.Kubeconfig != "" || c.KubeContext != "" {
		refuse("cluster, kubeconfig or kubeContext", "a cluster")
	}
	if c.PlainHTTP || slices.ContainsFunc(c.PolicySources, isURL) {
		refuse("a policy from a URL", "the network")
	}
	for _, path := range c.paths {
		if err := checkTree(root, path); err != nil {
			r.problems = append(r.problems, c.file.Errorf(0, "%s", err))
		}
	}
	return r.err()
}

// Names reports whether the file names this path.
func (c Config) Names(path string) bool { return slices.Contains(c.paths, path) }

// checkTree checks a path and, in a folder, each link to Go or Rego. Links to manifests are left to the walk.
func checkTree(root boundary.Root, top string) error {
	if err := root.Check(top); err != nil {
		return err
	}
	return filepath.WalkDir(top+string(filepath.Separator), func(path string, entry fs.DirEntry, err error) error {
		switch {
		case err != nil:
			return nil //nolint:nilerr // Whoever reads the path reports it.
		case entry.IsDir() && (entry.Name() == ".git" || entry.Name() == "node_modules"):
			return filepath.SkipDir
		case entry.Type()&fs.ModeSymlink != 0 && slices.Contains([]string{".go", ".rego"}, filepath.Ext(path)):
			return root.Check(path)
		}
		return nil
	})
}

func isURL(name string) bool { return strings.Contains(name, "://") }
