package kustomize

import (
	"cmp"
	"encoding/json"
	"fmt"
	"io/fs"
	"maps"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"github.com/open-policy-agent/opa/v1/ast"
	"sigs.k8s.io/kustomize/api/konfig"
	"sigs.k8s.io/kustomize/api/types"

	"github.com/rbaclint/rbaclint/internal/manifest"
	"github.com/rbaclint/rbaclint/internal/manifest/yamldoc"
)

// Overlay is what Flux or Argo CD add to a directory. Both edit its kustomization, and do not wrap it in another: a
// namespace or a prefix replaces the one that is there, while patches and Components are added at the end.
type Overlay struct {
	Dir string
	// Files are the resources if Dir has no kustomization. If nil, they are found as Flux finds them.
	Files []string
	// Objects stand in for Dir, as for a post-renderer of a chart.
	Objects []*manifest.Object
	// At is the object that asks for the overlay. It stands in for every place that is not given.
	At                     manifest.Location
	Namespace              string
	NamespaceAt            manifest.Location
	NamePrefix, NameSuffix string
	Labels, Annotations    map[string]string
	// Components are relative to Dir.
	Components []string
	Images     []Image
	Patches    []Patch
}

// Image replaces an image's name, tag or digest.
type Image struct {
	types.Image
	At manifest.Location
}

// Patch is a strategic merge patch or a JSON patch: either Text, or the file Path below the overlay's Dir.
type Patch struct {
	Text, Path string
	Target     *types.Selector
	// At is the place of the string that holds Text.
	At manifest.Location
}

type givenPlaces struct {
	namespace manifest.Location
	// images is by the name that is replaced.
	images map[string]manifest.Location
}

// objectsDir is the directory, only in memory, that holds an overlay's Objects.
func objectsDir() string {
	return Canonical(string(filepath.Separator) + "rbaclint-objects")
}

// BuildOverlay is Build for a directory and an overlay. It writes no file.
func (l Loader) BuildOverlay(o Overlay) (manifest.Parsed, error) {
	p := newPlanner(l)
	k, err := p.kustomizationFor(o)
	if err != nil {
		return manifest.Parsed{}, err
	}
	if k.text == "" && len(k.Resources)+len(o.Components) == 0 {
		return manifest.Parsed{}, nil
	}
	k.Components = append(k.Components, o.Components...)
	k.givenPatches = map[int]Patch{}
	for _, patch := range o.Patches {
		patch.At = cmp.Or(patch.At, o.At)
		k.givenPatches[len(k.Patches)] = patch
		k.Patches = append(k.Patches, types.Patch{Patch: patch.Text, Path: patch.Path, Target: patch.Target})
	}
	top, err := p.newLayer(k)
	if err != nil {
		return manifest.Parsed{}, err
	}
	top.apply(o)
	return p.build(top)
}

// kustomizationFor returns the directory's own kustomization, or makes one.
func (p *planner) kustomizationFor(o Overlay) (*kustomization, error) {
	made := &kustomization{dir: o.Dir, name: konfig.DefaultKustomizationFileName(), at: o.At}
	made.file = cmp.Or(o.At.File, o.Dir)
	made.FixKustomization()
	if len(o.Objects) > 0 || o.Dir == "" {
		made.dir = objectsDir()
		return made, p.holdInMemory(made, o.Objects)
	}
	if err := p.Root.Check(o.Dir); err != nil {
		return nil, err
	}
	if !isDir(o.Dir) {
		return nil, fmt.Errorf("%s: no such directory", o.Dir)
	}
	if k, err := readKustomization(p.Root, o.Dir); k != nil {
		return k, err
	}
	files := o.Files
	if files == nil {
		var err error
		if files, err = p.findResources(o.Dir); err != nil {
			return nil, err
		}
	}
	for _, file := range files {
		entry, err := relativeTo(o.Dir, file)
		if err != nil {
			return nil, err
		}
		made.Resources = append(made.Resources, "./"+filepath.ToSlash(entry))
	}
	return made, nil
}

func relativeTo(dir, file string) (string, error) {
	if entry, err := filepath.Rel(dir, file); err == nil {
		return entry, nil
	}
	return filepath.Rel(Canonical(dir), Canonical(file))
}

func (p *planner) holdInMemory(k *kustomization, objects []*manifest.Object) error {
	for i, object := range objects {
		value, err := ast.JSON(object.Value)
		if err != nil {
			return err
		}
		entry := strconv.Itoa(i) + ".json"
		path := k.resolve(entry)
		if p.inMemory[path], err = json.Marshal(value); err != nil {
			return err
		}
		p.files[path], k.Resources = []*manifest.Object{object}, append(k.Resources, entry)
	}
	return nil
}

// findResources returns the YAML files below top, and in place of their files the directories with a kustomization.
// Unlike Flux, it skips a file with no object and a Component, where the build would fail.
func (p *planner) findResources(top string) (found []string, err error) {
	// The separator makes the walk enter top if that is a link.
	start := top + string(filepath.Separator)
	err = filepath.WalkDir(start, func(path string, entry fs.DirEntry, err error) error {
		switch {
		case err != nil || path == start:
			return err
		case entry.IsDir() && (entry.Name() == ".git" || entry.Name() == ".github"):
			return filepath.SkipDir
		case entry.IsDir():
			if k, _ := readKustomization(p.Root, path); k != nil {
				if k.Kind != types.ComponentKind {
					found = append(found, path)
				}
				return filepath.SkipDir
			}
		case (strings.HasSuffix(path, ".yaml") || strings.HasSuffix(path, ".yml")) && isFile(path):
			if err := p.Root.Check(path); err != nil {
				return err
			}
			parsed, err := manifest.ReadFile(path)
			if len(parsed.Objects) > 0 {
				p.files[Canonical(path)], found = parsed.Objects, append(found, path)
			}
			return err
		}
		return nil
	})
	return found, err
}

func (l *layer) apply(o Overlay) {
	if o.Namespace != "" {
		l.Namespace, l.given.namespace = o.Namespace, cmp.Or(o.NamespaceAt, o.At)
	}
	l.NamePrefix, l.NameSuffix = cmp.Or(o.NamePrefix, l.NamePrefix), cmp.Or(o.NameSuffix, l.NameSuffix)
	if len(o.Labels) > 0 {
		l.Labels = append(l.Labels, types.Label{Pairs: o.Labels})
	}
	if len(o.Annotations) > 0 {
		annotations := map[string]string{}
		maps.Copy(annotations, l.CommonAnnotations)
		maps.Copy(annotations, o.Annotations)
		l.CommonAnnotations = annotations
	}
	l.given.images = map[string]manifest.Location{}
	for _, image := range o.Images {
		l.given.images[image.Name] = cmp.Or(image.At, o.At)
		i := slices.IndexFunc(l.Images, func(own types.Image) bool { return own.Name == image.Name })
		if i < 0 {
			l.Images = append(l.Images, image.Image)
			continue
		}
		own := &l.Images[i]
		if own.NewName = cmp.Or(image.NewName, own.NewName); image.NewTag != "" || image.Digest != "" {
			own.NewTag, own.Digest = image.NewTag, image.Digest
		}
	}
}

// documents parses Text. Its places are those in the file of At, where that has the text line by line.
func (p Patch) documents() []yamldoc.Document {
	var host []byte
	if isFile(p.At.File) {
		host, _ = readFile(p.At.File) // Without it, every place is At.
	}
	documents, _ := yamldoc.ParseAt(p.Text, p.At, host) // The build reports a patch that is no YAML.
	return documents
}
