package gitops

import (
	"fmt"
	"strings"

	"sigs.k8s.io/kustomize/api/types"

	"github.com/rbaclint/rbaclint/internal/load/kustomize"
	"github.com/rbaclint/rbaclint/internal/load/tree"
	"github.com/rbaclint/rbaclint/internal/manifest"
)

// patch is how Flux and Argo CD both write a Kustomize patch.
type patch struct {
	Patch, Path string
	Target      *types.Selector
}

// patchesAt places the patches of the list at path in an object.
func patchesAt(object *manifest.Object, path manifest.Path, patches []patch) (placed []kustomize.Patch) {
	for i, p := range patches {
		at := object.Locate(path.Index(i).Key("patch"))
		placed = append(placed, kustomize.Patch{Text: p.Patch, Path: p.Path, Target: p.Target, At: at})
	}
	return placed
}

func imagesAt(object *manifest.Object, path manifest.Path, images []types.Image) (placed []kustomize.Image) {
	for i, image := range images {
		placed = append(placed, kustomize.Image{Image: image, At: object.Locate(path.Index(i))})
	}
	return placed
}

// parseImage reads an argument of `kustomize edit set image`: [OLD=]NAME[:TAG][@DIGEST].
func parseImage(text string) (image types.Image) {
	old, name, renamed := strings.Cut(text, "=")
	if !renamed {
		name = old
	}
	name, image.Digest, _ = strings.Cut(name, "@")
	if colon := strings.LastIndex(name, ":"); colon > strings.LastIndex(name, "/") {
		name, image.NewTag = name[:colon], name[colon+1:]
	}
	if image.Name = name; renamed {
		image.Name, image.NewName = old, name
	}
	return image
}

// specOf reads an object's spec into the fields that matter here.
func specOf[T any](object *manifest.Object) (spec T, err error) {
	value := tree.Get(object.Value, "spec")
	if value == nil {
		return spec, nil
	}
	if spec, err = manifest.Convert[T](value); err != nil {
		err = fmt.Errorf("%s: the spec of %s is not valid: %w", object.Locate(tree.Path("spec")), Label(object), err)
	}
	return spec, err
}

func failedPlan(next request, err error) plan {
	return plan{request: next, build: func(*Deployment) error { return err }}
}
