package gitops

import (
	"cmp"
	"crypto/sha256"
	"encoding/base64"
	"errors"
	"io"
	"os"
	"strings"

	"github.com/open-policy-agent/opa/v1/ast"
	"go.yaml.in/yaml/v3"

	"github.com/rbaclint/rbaclint/internal/load/links"
	"github.com/rbaclint/rbaclint/internal/load/tree"
	"github.com/rbaclint/rbaclint/internal/manifest"
)

// cluster is what one start has deployed so far.
type cluster struct {
	name       string
	repository repository
	inventory  inventory
	planned    map[[sha256.Size]byte]bool
}

// inventory has the objects that Flux objects refer to.
type inventory struct {
	links.Table[*manifest.Object]
}

func (i *inventory) add(object *manifest.Object, namespace string) {
	if object.Kind == "ConfigMap" || object.Kind == "Secret" || strings.HasPrefix(object.APIVersion, "source.toolkit.fluxcd.io/") {
		i.Add(object, links.RefTo(object, namespace))
	}
}

// add applies objects to the cluster, and returns those that deploy more.
func (c *cluster) add(objects []*manifest.Object, namespace, name string, level int) (requests []request) {
	beside := &inventory{}
	for _, object := range objects {
		beside.add(object, namespace)
		c.inventory.add(object, namespace)
		if Deploys(object) {
			requests = append(requests, request{tree.InNamespace(object, namespace), beside, name, level})
		}
	}
	return requests
}

// find looks among the objects that came with a request, then in the cluster. It says whether the object is there.
// If not, it returns the one object of that name in the repository's files, or nil.
func (r *Resolver) find(c *cluster, from request, ref links.Ref) (object *manifest.Object, deployed bool) {
	for _, place := range []*inventory{from.beside, &c.inventory} {
		if found := place.Find(ref, 1); len(found) > 0 {
			return found[0], true
		}
	}
	if found := r.sources.written.Find(ref, 2); len(found) == 1 {
		return found[0], false
	}
	return nil, false
}

// reference is how Flux names a source, a ConfigMap or a Secret.
type reference struct {
	Kind, Namespace, Name string
	Optional              bool
}

func (ref reference) from(object *manifest.Object) links.Ref {
	return links.Ref{Kind: ref.Kind, Namespace: cmp.Or(ref.Namespace, object.Namespace), Name: ref.Name}
}

// dataOf returns the entries of a ConfigMap, or of a Secret that is written in the clear.
func dataOf(object *manifest.Object) (data map[string]string, known bool) {
	if object == nil || tree.Get(object.Value, "sops") != nil {
		return nil, false
	}
	if object.Kind == "Secret" {
		return secretData(object)
	}
	data = map[string]string{}
	tree.Fields(tree.Get(object.Value, "data"), func(key string, value ast.Value) {
		if text, ok := value.(ast.String); ok {
			data[key] = string(text)
		} else {
			data[key] = value.String()
		}
	})
	return data, true
}

// secretData reads the Secret's file again, because the manifest reader keeps no value of a Secret.
func secretData(object *manifest.Object) (data map[string]string, known bool) {
	name := object.Locate(nil).File
	if info, err := os.Stat(name); err != nil || !info.Mode().IsRegular() || object.Streamed() {
		return nil, false
	}
	file, err := os.Open(name)
	if err != nil {
		return nil, false
	}
	defer func() { _ = file.Close() }()
	for documents := yaml.NewDecoder(file); ; {
		var secret struct {
			Kind       string
			Metadata   struct{ Name string }
			Data       map[string]string
			StringData map[string]string `yaml:"stringData"`
		}
		err := documents.Decode(&secret)
		if _, otherShape := errors.AsType[*yaml.TypeError](err); errors.Is(err, io.EOF) || (err != nil && !otherShape) {
			return nil, false
		}
		if err == nil && secret.Kind == "Secret" && secret.Metadata.Name == object.Name {
			return decodeSecret(secret.Data, secret.StringData)
		}
	}
}

func decodeSecret(encoded, plain map[string]string) (data map[string]string, known bool) {
	data = map[string]string{}
	for key, text := range encoded {
		value, err := base64.StdEncoding.DecodeString(text)
		if err != nil {
			return nil, false
		}
		data[key] = string(value)
	}
	for key, text := range plain {
		if strings.HasPrefix(text, "ENC[") {
			return nil, false
		}
		data[key] = text
	}
	return data, true
}
