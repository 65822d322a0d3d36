package kube

import (
	"bytes"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
)

const (
	maxCRDFileSize = 16 << 20
	maxFilesSeen   = 50_000
)

// listed looks a kind up among the module's CRDs, and then among those that the caller knows.
func (k *kinds) listed(key groupKind) (Resource, bool) {
	if k.crds == nil {
		k.crds = map[groupKind]Resource{}
		for _, known := range k.known {
			if !strings.Contains(known.Resource, "/") {
				k.crds[groupKind{known.Group, known.Kind}] = Resource{Group: known.Group, Plural: known.Resource, Kind: known.Kind, ClusterScoped: !known.Namespaced}
			}
		}
		k.readCRDs()
	}
	resource, ok := k.crds[key]
	return resource, ok
}

func (k *kinds) readCRDs() {
	seen := 0
	// A folder that cannot be read only leaves some plurals to be guessed.
	_ = filepath.WalkDir(k.moduleDir, func(path string, entry fs.DirEntry, err error) error {
		if seen++; err != nil || seen > maxFilesSeen {
			return fs.SkipDir
		}
		name := entry.Name()
		if entry.IsDir() && path != k.moduleDir && (name == "vendor" || name == "node_modules" || strings.HasPrefix(name, ".")) {
			return fs.SkipDir
		}
		if extension := filepath.Ext(name); entry.Type().IsRegular() && (extension == ".yaml" || extension == ".yml") {
			if info, err := entry.Info(); err == nil && info.Size() <= maxCRDFileSize {
				text, _ := os.ReadFile(path)
				for _, resource := range crdsIn(text) {
					k.crds[groupKind{resource.Group, resource.Kind}] = resource
				}
			}
		}
		return nil
	})
}

// crdsIn picks the names out of CRDs by their indentation. That also works in a Helm template, and does not pay for
// parsing their schemas.
func crdsIn(text []byte) []Resource {
	if !bytes.Contains(text, []byte("CustomResourceDefinition")) {
		return nil
	}
	var found []Resource
	var current Resource
	isCRD := false
	flush := func() {
		if isCRD && isName(current.Group) && isName(current.Kind) && isName(current.Plural) {
			found = append(found, current)
		}
		current, isCRD = Resource{}, false
	}
	first := func(field *string, value string) {
		if *field == "" {
			*field = value
		}
	}
	for line := range bytes.Lines(bytes.TrimPrefix(text, []byte("\ufeff"))) {
		if bytes.HasPrefix(line, []byte("     ")) {
			continue
		}
		key, value, _ := strings.Cut(string(line), ":")
		value, _, _ = strings.Cut(value, " #")
		value = strings.Trim(value, " \t\r\n\"'")
		switch {
		case strings.HasPrefix(key, "---"):
			flush()
		case key == "kind":
			isCRD = value == "CustomResourceDefinition"
		case key == "  group":
			first(&current.Group, value)
		case key == "    kind":
			first(&current.Kind, value)
		case key == "    plural":
			first(&current.Plural, value)
		case key == "  scope":
			current.ClusterScoped = value == "Cluster"
		}
	}
	flush()
	return found
}

// isName is true for what may be the name of a group, a kind or a resource.
func isName(text string) bool {
	const allowed = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789.-"
	return text != "" && strings.Trim(text, allowed) == ""
}
