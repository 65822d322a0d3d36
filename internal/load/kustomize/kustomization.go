// Package kustomize builds kustomizations in-process, and traces the objects back to their files and patches. It runs
// no plugin and no program, and fetches nothing.
package kustomize

import (
	"cmp"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"sigs.k8s.io/kustomize/api/konfig"
	"sigs.k8s.io/kustomize/api/types"
	"sigs.k8s.io/yaml"

	"github.com/rbaclint/rbaclint/internal/load/boundary"
	"github.com/rbaclint/rbaclint/internal/manifest"
	"github.com/rbaclint/rbaclint/internal/manifest/yamldoc"
)

type kustomization struct {
	types.Kustomization
	// name is the file's name in dir. file is what messages blame: that file, or the object that stands in for it.
	dir, name, file string
	text            string
	document        yamldoc.Document
	isEmpty         bool
	// These two are the older patch fields.
	jsonPatches  []types.Patch
	mergePatches []types.PatchStrategicMerge
	// at is the place of everything in a kustomization that has no file.
	at manifest.Location
	// givenPatches are an Overlay's, by their index in Patches.
	givenPatches map[int]Patch
}

// IsKustomization reports whether file is one that Kustomize builds. Flux's resource of the same name is not.
func IsKustomization(file string) bool {
	if !hasKustomizationName(file) {
		return false
	}
	var head types.TypeMeta
	if data, err := readFile(file); err != nil || yaml.Unmarshal(data, &head) != nil {
		return true // Reading it in earnest will say what is wrong.
	}
	return head.APIVersion == "" || strings.HasPrefix(head.APIVersion, "kustomize.config.k8s.io/")
}

// Canonical returns the one name of a file or directory, however it is reached.
func Canonical(path string) string {
	if absolute, err := filepath.Abs(path); err == nil {
		path = absolute
	}
	if resolved, err := filepath.EvalSymlinks(path); err == nil {
		return resolved
	}
	return path
}

// readKustomization returns nil if dir has none. With an error, it returns as much as it could read.
func readKustomization(root boundary.Root, dir string) (*kustomization, error) {
	for _, name := range konfig.RecognizedKustomizationFileNames() {
		if k := (&kustomization{dir: dir, name: name, file: filepath.Join(dir, name)}); isFile(k.file) {
			return k, k.read(root)
		}
	}
	return nil, nil
}

func (k *kustomization) read(root boundary.Root) error {
	if err := root.Check(k.file); err != nil {
		return err
	}
	data, err := readFile(k.file)
	if err != nil {
		return err
	}
	k.text = string(data)
	if err := k.Unmarshal(data); err != nil {
		return fmt.Errorf("%s: %w", k.file, err)
	}
	documents, err := yamldoc.Parse(k.file, data)
	if err != nil {
		return fmt.Errorf("%s: %w", k.file, err)
	}
	if len(documents) > 0 {
		k.document = documents[0]
	}
	k.FixKustomization()
	k.isEmpty = k.CheckEmpty() != nil
	k.jsonPatches, k.mergePatches = k.PatchesJson6902, k.PatchesStrategicMerge //nolint:staticcheck // Deprecated, and still in wide use.
	return nil
}

func (k *kustomization) locate(path manifest.Path) manifest.Location {
	if k.document.Root == nil {
		return cmp.Or(k.at, manifest.Location{File: k.file})
	}
	return k.document.Locate(path)
}

// resolve returns the file or directory that an entry of k names.
func (k *kustomization) resolve(entry string) string {
	if filepath.IsAbs(entry) {
		return entry
	}
	return join(k.dir, entry)
}

// join keeps the user's spelling of dir, unless dir is a link out of which ".." leads elsewhere.
func join(dir, entry string) string {
	joined, physical := filepath.Join(dir, entry), filepath.Join(Canonical(dir), entry)
	if strings.Contains(entry, "..") && Canonical(joined) != Canonical(physical) {
		return physical
	}
	return joined
}

func (k *kustomization) plugins() []string {
	return slices.Concat(k.Generators, k.Transformers, k.Validators)
}

// dataFiles returns the entries that name patches, settings and the contents of ConfigMaps and Secrets.
func (k *kustomization) dataFiles() []string {
	entries := slices.Concat(k.Crds, k.Configurations, []string{k.OpenAPI["path"]})
	for _, patch := range slices.Concat(k.Patches, k.jsonPatches) {
		entries = append(entries, patch.Path)
	}
	for _, patch := range k.mergePatches {
		entries = append(entries, string(patch))
	}
	for _, replacement := range k.Replacements {
		entries = append(entries, replacement.Path)
	}
	for _, generator := range k.ConfigMapGenerator {
		entries = append(entries, generatorFiles(generator.KvPairSources)...)
	}
	for _, generator := range k.SecretGenerator {
		entries = append(entries, generatorFiles(generator.KvPairSources)...)
	}
	return slices.DeleteFunc(entries, func(entry string) bool { return entry == "" })
}

func generatorFiles(sources types.KvPairSources) []string {
	entries := append([]string{sources.EnvSource}, sources.EnvSources...)
	for _, source := range sources.FileSources {
		if _, file, hasKey := strings.Cut(source, "="); hasKey {
			source = file
		}
		entries = append(entries, source)
	}
	return entries
}

// pluginFiles returns the entries that the configurations of built-in plugins name. The entry is a file or inline YAML.
func (k *kustomization) pluginFiles(root boundary.Root, entry string) []string {
	data := []byte(entry)
	if file := k.resolve(entry); isFile(file) && root.Check(file) == nil {
		data, _ = readFile(file)
	}
	documents, _ := yamldoc.Parse(entry, data) // The build reports what cannot be read.
	var entries []string
	for _, document := range documents {
		var plugin builtinPlugin
		_ = document.Root.Decode(&plugin) // A field of another type leaves the rest decoded.
		entries = append(entries, plugin.files()...)
	}
	return slices.DeleteFunc(entries, func(entry string) bool { return entry == "" })
}

// builtinPlugin has every field by which a built-in plugin loads a file.
type builtinPlugin struct {
	Path                string
	Paths               []string
	TargetFilePath      string `yaml:"targetFilePath"`
	Replacements        []struct{ Path string }
	types.KvPairSources `yaml:",inline"`
}

func (p builtinPlugin) files() []string {
	entries := slices.Concat([]string{p.Path, p.TargetFilePath}, p.Paths, generatorFiles(p.KvPairSources))
	for _, replacement := range p.Replacements {
		entries = append(entries, replacement.Path)
	}
	return entries
}

func isFile(path string) bool {
	info, err := os.Stat(path)
	return err == nil && info.Mode().IsRegular()
}

func isDir(path string) bool {
	info, err := os.Stat(path)
	return err == nil && info.IsDir()
}

// readFile returns a text file as UTF-8.
func readFile(path string) ([]byte, error) {
	data, err := readBytes(path)
	if err != nil {
		return nil, err
	}
	if data, err = manifest.Decode(data); err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	return data, nil
}

func readBytes(path string) ([]byte, error) {
	if !isFile(path) {
		return nil, fmt.Errorf("%s: no such file", path)
	}
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer func() { _ = file.Close() }()
	data, err := io.ReadAll(io.LimitReader(file, manifest.MaxFileSize+1))
	if len(data) > manifest.MaxFileSize {
		return nil, fmt.Errorf("%s: larger than the limit of %d MiB", path, manifest.MaxFileSize>>20)
	}
	return data, err
}
