package load

import (
	"maps"
	"slices"
	"strings"

	"github.com/open-policy-agent/opa/v1/ast"

	"github.com/rbaclint/rbaclint/internal/load/tree"
	"github.com/rbaclint/rbaclint/internal/manifest"
)

// fewCRDs is as many as every install is given. Of more, it gets those that it could mean, which keeps a run linear.
const fewCRDs = 16

const crdKind = "CustomResourceDefinition"

// crdIndex has one CRD for each name in a run.
type crdIndex struct {
	byName map[string]*sharedCRD
	// byWord has them by group and by plural.
	byWord map[string][]*sharedCRD
}

type sharedCRD struct {
	object  *manifest.Object
	fixture bool
	// disputed says that installs give it different scopes, so that it proves nothing.
	disputed bool
}

// add must see the fixtures last. Of several versions of a CRD it keeps the one that has most subresources.
func (c *crdIndex) add(install Install) {
	if c.byName == nil {
		c.byName, c.byWord = map[string]*sharedCRD{}, map[string][]*sharedCRD{}
	}
	for _, object := range install.Objects {
		if object.Kind != crdKind || scopeOf(object) == "" {
			continue
		}
		switch known := c.byName[object.Name]; {
		case known == nil:
			known = &sharedCRD{object: object, fixture: install.Fixture}
			c.byName[object.Name] = known
			for _, word := range []string{tree.Text(object.Value, "spec", "group"), tree.Text(object.Value, "spec", "names", "plural")} {
				c.byWord[word] = append(c.byWord[word], known)
			}
		case install.Fixture && !known.fixture:
		case scopeOf(object) != scopeOf(known.object):
			known.disputed = true
		case subresources(object) > subresources(known.object):
			known.object = object
		}
	}
}

func scopeOf(crd *manifest.Object) string { return tree.Text(crd.Value, "spec", "scope") }

func subresources(crd *manifest.Object) int {
	names := map[string]bool{}
	for _, holder := range append(tree.Items(crd.Value, "spec", "versions"), tree.Get(crd.Value, "spec")) {
		tree.Fields(tree.Get(holder, "subresources"), func(name string, _ ast.Value) { names[name] = true })
	}
	return len(names)
}

// forInstall returns the CRDs that neither the install nor the given context has, by name.
func (c *crdIndex) forInstall(install Install, given []*manifest.Object, all bool) (crds []*manifest.Object) {
	chosen := map[string]*sharedCRD{}
	if all || len(c.byName) <= fewCRDs {
		maps.Copy(chosen, c.byName)
	} else {
		for word := range groupsAndResources(install.Objects) {
			for _, crd := range c.byWord[word] {
				chosen[crd.object.Name] = crd
			}
		}
	}
	for _, object := range slices.Concat(install.Objects, given) {
		if object.Kind == crdKind {
			delete(chosen, object.Name)
		}
	}
	for _, name := range slices.Sorted(maps.Keys(chosen)) {
		if !chosen[name].disputed {
			crds = append(crds, chosen[name].object)
		}
	}
	return crds
}

// groupsAndResources returns those that the objects' rules, types and declared needs name.
func groupsAndResources(objects []*manifest.Object) map[string]bool {
	words := map[string]bool{}
	for _, object := range objects {
		if tree.Get(object.Value, "spec", "serviceAccountName") != nil || tree.Get(object.Value, "spec", "serviceAccount") != nil {
			group, _, _ := strings.Cut(object.APIVersion, "/")
			words[group] = true
		}
		for _, rule := range tree.Items(object.Value, "rules") {
			for _, word := range slices.Concat(tree.Texts(rule, "apiGroups"), tree.Texts(rule, "resources")) {
				word, _, _ = strings.Cut(word, "/")
				words[word] = true
			}
		}
		declared := tree.Text(object.Value, "metadata", "annotations", "rbaclint/needs")
		for word := range strings.FieldsFuncSeq(declared, func(r rune) bool { return strings.ContainsRune(" ,;/\n", r) }) {
			resource, group, _ := strings.Cut(word, ".")
			words[resource], words[group] = true, true
		}
	}
	return words
}
