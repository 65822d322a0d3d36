package gitops

import (
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"sigs.k8s.io/kustomize/api/konfig"

	"github.com/rbaclint/rbaclint/internal/load/helm"
	"github.com/rbaclint/rbaclint/internal/load/kustomize"
	"github.com/rbaclint/rbaclint/internal/manifest"
)

func toolFor(dir string) Tool {
	if isChart, _ := helm.Probe(dir); isChart {
		return Helm
	}
	if hasKustomization(dir) {
		return Kustomize
	}
	return Plain
}

func hasKustomization(dir string) bool {
	return slices.ContainsFunc(konfig.RecognizedKustomizationFileNames(), func(name string) bool {
		return kustomize.IsKustomization(filepath.Join(dir, name)) && exists(filepath.Join(dir, name))
	})
}

func exists(path string) bool {
	_, err := os.Stat(path)
	return err == nil
}

// locate finds a path of a source. It returns "" for one that is excluded, or that it records as unseen.
func (r *Resolver) locate(d *Deployment, c *cluster, from source, path string) (string, error) {
	if unknown := r.names.Used(nil, path); len(unknown) > 0 {
		d.unseen("its path depends on "+strings.Join(slices.Sorted(maps.Values(unknown)), ", ")+", which has no value here", "")
		return "", nil
	}
	dir, err := r.sources.locate(c.repository, from, path)
	switch {
	case errors.Is(err, errElsewhere):
		d.unseen(err.Error(), "")
		return "", nil
	case err != nil:
		return "", fmt.Errorf("%s: %w", d.Object.Locate(nil), err)
	case r.opts.Excludes(dir):
		return "", nil
	}
	return dir, nil
}

// walk gives visit each file and folder below top that the user did not exclude. For a folder, visit says whether to
// enter it.
func (r *Resolver) walk(top string, visit func(path string, isDir bool) (enter bool, err error)) error {
	// The separator makes the walk enter top if that is a link.
	start := top + string(filepath.Separator)
	return filepath.WalkDir(start, func(path string, entry fs.DirEntry, err error) error {
		if err != nil || path == start {
			return err
		}
		enter := false
		if name := entry.Name(); name != ".git" && name != ".github" && !r.opts.Excludes(path) {
			enter, err = visit(path, entry.IsDir())
		}
		if err == nil && entry.IsDir() && !enter {
			return filepath.SkipDir
		}
		return err
	})
}

func (r *Resolver) readManifest(d *Deployment, path string) (manifest.Parsed, error) {
	if text, isEdited := d.edited[path]; isEdited {
		return manifest.Parse(path, text)
	}
	if err := r.opts.Root.Check(path); err != nil {
		return manifest.Parsed{}, err
	}
	if info, err := os.Stat(path); err == nil && !info.Mode().IsRegular() {
		return manifest.Parsed{}, nil
	}
	return manifest.ReadFile(path)
}

func (r *Resolver) kustomize() kustomize.Loader {
	return kustomize.Loader{Root: r.opts.Root, Unrestricted: true}
}
