//go:build e2e

package parity

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"path/filepath"
	"slices"
	"testing"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/util/yaml"

	"github.com/rbaclint/rbaclint/internal/model"
)

// A result is the part of a finding that every host gives.
type result struct {
	Rule     string          `json:"rule"`
	Severity model.Severity  `json:"severity"`
	Object   model.Object    `json:"object"`
	Denied   []model.Request `json:"denied"`
}

type question struct {
	Objects   []json.RawMessage `json:"objects"`
	Namespace string            `json:"namespace,omitempty"`
	Requests  []model.Request   `json:"requests,omitempty"`
}

type answer struct {
	Findings  []result
	Namespace string
	Summary   model.Summary
	Problems  []struct{ Problem string }
}

func (f fixture) question(t *testing.T) question {
	q := question{Namespace: f.namespace}
	for _, file := range f.files {
		documents := yaml.NewYAMLToJSONDecoder(bytes.NewReader(read(t, file)))
		for {
			var document json.RawMessage
			err := documents.Decode(&document)
			if errors.Is(err, io.EOF) {
				break
			}
			must(t, err)
			if len(document) > 0 {
				q.Objects = append(q.Objects, document)
			}
		}
	}
	return q
}

func inCLI(t *testing.T, f fixture, flags ...string) []result {
	args := slices.Concat([]string{"check", "-o", "json", "-n", f.namespace}, flags, f.files)
	return decode[answer](t, rbaclint(t, args...)).Findings
}

// allInCLI judges with one run the fixtures that --each can tell apart.
func allInCLI(t *testing.T, fixtures []fixture, flags ...string) map[string][]result {
	found, names := map[string][]result{}, map[string]string{}
	args := append([]string{"check", "-o", "json", "--each"}, flags...)
	for _, f := range fixtures {
		if len(f.files) > 1 || f.namespace != "" {
			found[f.name] = inCLI(t, f, flags...)
		} else {
			args, names[f.files[0]] = append(args, f.files[0]), f.name
		}
	}
	if len(names) == 0 {
		return found
	}
	type located struct {
		result
		Location struct{ File string }
	}
	for _, v := range decode[struct{ Findings []located }](t, rbaclint(t, args...)).Findings {
		file, err := filepath.Abs(v.Location.File)
		must(t, err)
		found[names[file]] = append(found[names[file]], v.result)
	}
	return found
}

// conftestReport is what `conftest test -o json` says of one file.
type conftestReport struct {
	Filename           string
	Failures, Warnings []struct{ Metadata result }
}

func (r conftestReport) results(t *testing.T) (all []result) {
	for i, reported := range slices.Concat(r.Failures, r.Warnings) {
		if denied := i < len(r.Failures); denied != (reported.Metadata.Severity == model.Error) {
			t.Errorf("%s: denied is %v for %+v", r.Filename, denied, reported.Metadata)
		}
		all = append(all, reported.Metadata)
	}
	return all
}

// pulled returns a working directory into which conftest has pulled a bundle.
func pulled(t *testing.T, source string) string {
	dir := t.TempDir()
	run(t, dir, "conftest", "pull", source)
	return dir
}

// inConftest judges many fixtures with one start for each namespace. conftest takes each item of a JSON list as an
// input, so a list that holds what `conftest parse --combine` prints is judged just as --combine would have it.
func inConftest(t *testing.T, fixtures []fixture, flags ...string) map[string][]result {
	scratch := t.TempDir()
	rbaclint(t, append([]string{"bundle", "build", "--for", "conftest", "-o", filepath.Join(scratch, "bundle.tar.gz")}, flags...)...)
	static := httptest.NewServer(http.FileServer(http.Dir(scratch)))
	defer static.Close()
	dir := pulled(t, static.URL+"/bundle.tar.gz")

	batches, names := map[string][]string{}, map[string]string{}
	for i, f := range fixtures {
		combined, _ := run(t, dir, "conftest", append([]string{"parse", "--combine"}, f.files...)...)
		file := write(t, filepath.Join(scratch, fmt.Sprint(i, ".json")), fmt.Appendf(nil, "[%s]", combined))
		batches[f.namespace], names[file] = append(batches[f.namespace], file), f.name
	}
	found := map[string][]result{}
	for namespace, files := range batches {
		write(t, filepath.Join(dir, "options.yaml"), fmt.Appendf(nil, "rbaclint_options: {namespace: %q, notes: true}", namespace))
		output, _ := run(t, dir, "conftest", append([]string{"test", "-o", "json", "-d", "options.yaml"}, files...)...)
		for _, report := range decode[[]conftestReport](t, output) {
			found[names[report.Filename]] = report.results(t)
		}
	}
	if len(found) != len(fixtures) {
		t.Fatalf("conftest reported on %d of %d fixtures", len(found), len(fixtures))
	}
	return found
}

// Every cluster has some RBAC. With none, the templates would say only that nothing is synced.
const bystander = `{"apiVersion": "rbac.authorization.k8s.io/v1", "kind": "ClusterRole", "metadata": {"name": "parity-bystander"}}`

// inGator judges the objects as a cluster would hold them: out of their Lists, and each in its namespace.
func inGator(t *testing.T, templates string, objects []json.RawMessage, namespace string) (all []result) {
	stream := []byte(bystander)
	place := func(item runtime.Object) error {
		object, _ := item.(*unstructured.Unstructured)
		clusterScoped := []string{"ClusterRole", "ClusterRoleBinding", "CustomResourceDefinition", "APIService", "Namespace"}
		if slices.Contains(clusterScoped, object.GetKind()) {
			object.SetNamespace("")
		} else if object.GetNamespace() == "" {
			object.SetNamespace(namespace)
		}
		stream = fmt.Appendf(stream, "\n---\n%s", encode(t, object))
		return nil
	}
	for _, document := range objects {
		decoded, _, err := unstructured.UnstructuredJSONScheme.Decode(document, nil, nil)
		must(t, err)
		if list, ok := decoded.(*unstructured.UnstructuredList); ok {
			must(t, list.EachListItem(place))
		} else {
			must(t, place(decoded))
		}
	}
	file := write(t, filepath.Join(t.TempDir(), "objects.yaml"), append([]byte("# YAML\n"), stream...))
	output, _ := run(t, "", "gator", "test", "-o", "json", "-f", templates, "-f", file)
	for _, violation := range decode[[]struct{ Metadata struct{ Details result } }](t, output) {
		all = append(all, violation.Metadata.Details)
	}
	return all
}
