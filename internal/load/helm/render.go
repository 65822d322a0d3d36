package helm

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"maps"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"unicode"

	"helm.sh/helm/v4/pkg/chart/common"
	commonutil "helm.sh/helm/v4/pkg/chart/common/util"
	helm "helm.sh/helm/v4/pkg/chart/v2"
	chartutil "helm.sh/helm/v4/pkg/chart/v2/util"
	"helm.sh/helm/v4/pkg/engine"

	"github.com/rbaclint/rbaclint/internal/manifest"
)

// release is what a chart sees of its surroundings.
type release struct {
	options      common.ReleaseOptions
	capabilities *common.Capabilities
}

func newRelease(opts Options) (release, error) {
	r := release{capabilities: common.DefaultCapabilities.Copy(), options: common.ReleaseOptions{
		Name: cmp.Or(opts.Release, DefaultRelease), Namespace: cmp.Or(opts.Namespace, DefaultNamespace),
		Revision: 1, IsInstall: true,
	}}
	if err := chartutil.ValidateReleaseName(r.options.Name); err != nil {
		return r, fmt.Errorf("--release %q: %w", r.options.Name, err)
	}
	version, err := common.ParseKubeVersion(cmp.Or(opts.KubeVersion, DefaultKubeVersion))
	if err != nil {
		return r, fmt.Errorf("--kube-version: %w", err)
	}
	r.capabilities.KubeVersion = *version
	r.capabilities.APIVersions = slices.Concat(r.capabilities.APIVersions, opts.APIVersions)
	return r, nil
}

// prepare resolves the dependencies and the values, on a copy of the chart.
func (c *loaded) prepare(r release, layers []*layer) (*helm.Chart, common.Values, error) {
	given, err := merge(layers)
	if err != nil {
		return nil, nil, err
	}
	chart := clone(c.root)
	if err := chartutil.ProcessDependencies(chart, given); err != nil {
		return nil, nil, err
	}
	top, err := commonutil.ToRenderValuesWithSchemaValidation(chart, given, r.options, r.capabilities, true)
	return chart, top, err
}

// valuesOf returns .Values of a prepared chart.
func valuesOf(top common.Values) values {
	all, _ := top["Values"].(common.Values)
	return all
}

// render returns what `helm template --include-crds` prints.
func (c *loaded) render(r release, name string, layers []*layer) (Variant, error) {
	variant := Variant{Name: name, ChartName: c.root.Name(), Namespace: r.options.Namespace}
	chart, top, err := c.prepare(r, layers)
	if err != nil {
		return variant, err
	}
	partial, err := c.validate(chart, valuesOf(top))
	if err != nil {
		return variant, err
	}
	if len(partial) > 0 && name == "" {
		variant.Unchecked = []Unchecked{{
			What:     "part of the values schema of " + strings.Join(partial, ", "),
			Why:      "it refers to another document, which is not fetched",
			Location: manifest.Location{File: filepath.Join(c.path, MetadataFile)},
		}}
	}
	files, err := c.execute(chart, top, true)
	if err != nil {
		// Marks shift the columns in Helm's message.
		if chart, top, err = c.prepare(r, layers); err == nil {
			files, err = c.execute(chart, top, false)
		}
	}
	if err != nil {
		return variant, err
	}
	var crds []renderedFile
	for _, crd := range chart.CRDObjects() {
		crds = append(crds, renderedFile{source: c.files[crd.File], verbatim: true})
	}
	// Aliases of one subchart ship the same CRDs, and Helm installs them once.
	slices.SortStableFunc(crds, func(a, b renderedFile) int { return cmp.Compare(a.source.name, b.source.name) })
	for _, file := range append(slices.Compact(crds), files...) {
		parsed := c.parsed.get(file, file.parse)
		if parsed.err != nil {
			return variant, parsed.err
		}
		variant.Objects = append(variant.Objects, parsed.Objects...)
		variant.Skipped += parsed.Skipped
	}
	return variant, nil
}

func (c *loaded) execute(root *helm.Chart, top common.Values, withMarks bool) ([]renderedFile, error) {
	sources := map[string]*sourceFile{}
	for _, chart := range tree(root) {
		chart.Templates = slices.Clone(chart.Templates)
		for i, template := range chart.Templates {
			source := c.files[template]
			sources[path.Join(chart.ChartFullPath(), template.Name)] = source
			if withMarks && !isPartial(template.Name) {
				chart.Templates[i] = &common.File{Name: template.Name, Data: source.marked()}
			}
		}
	}
	// With no client, lookup finds nothing.
	renderer := engine.Engine{CustomTemplateFuncs: withMarkFunctions(c.random.functions())}
	outputs, err := renderer.RenderWithContext(context.Background(), root, top)
	if err != nil {
		return nil, err
	}
	var files []renderedFile
	for _, name := range slices.Sorted(maps.Keys(outputs)) {
		if !strings.HasSuffix(name, "NOTES.txt") {
			files = append(files, renderedFile{source: sources[name], output: outputs[name]})
		}
	}
	return files, nil
}

func isPartial(name string) bool {
	return strings.HasPrefix(path.Base(name), "_")
}

// renderedFile is a template's output with its marks, or a file that is installed verbatim.
type renderedFile struct {
	source   *sourceFile
	output   string
	verbatim bool
}

type parsedFile struct {
	manifest.Parsed
	err error
}

func (f renderedFile) parse() (result parsedFile) {
	if f.verbatim {
		result.Parsed, result.err = manifest.Parse(f.source.name, f.source.data)
		return result
	}
	m := cutMarks(f.source, f.output)
	for _, document := range splitDocuments(m.output) {
		// Helm ends every document with a newline, which a block scalar at its end keeps.
		text := strings.TrimSuffix(m.output[document.start:document.end], "\n") + "\n"
		parsed, err := manifest.Parse(f.source.name, []byte(text))
		if failed, ok := errors.AsType[*manifest.Error](err); ok {
			err = m.explain(document.start, failed)
		}
		if err != nil {
			return parsedFile{err: err}
		}
		for _, object := range parsed.Objects {
			object.Origin = func(_ manifest.Path, rendered manifest.Location) manifest.Location {
				return m.locate(document.start, rendered)
			}
		}
		result.Objects = append(result.Objects, parsed.Objects...)
		result.Skipped += parsed.Skipped
	}
	return result
}

// explain moves a parse error from the output's line to the template's.
func (m *sourceMap) explain(base int, failed *manifest.Error) error {
	line := m.output[base+offsetOf(m.output[base:], failed.Line, 1):]
	indent := len(line) - len(strings.TrimLeft(line, " "))
	at := m.locate(base, manifest.Location{Line: failed.Line, Column: indent + 1})
	return &manifest.Error{File: at.File, Line: at.Line, Cause: "the rendered YAML is invalid: " + failed.Cause}
}

type extent struct{ start, end int }

// splitDocuments splits as Helm does, which is laxer than YAML: "---apiVersion: v1" starts a document, and a
// document's first line may be indented.
func splitDocuments(output string) []extent {
	var documents []extent
	add := func(start, end int) {
		if text := strings.TrimLeftFunc(output[start:end], unicode.IsSpace); text != "" {
			documents = append(documents, extent{end - len(text), end})
		}
	}
	start := len(output) - len(strings.TrimLeftFunc(output, unicode.IsSpace))
	offset := start
	for line := range strings.Lines(output[start:]) {
		if strings.HasPrefix(line, "---") {
			add(start, offset)
			start = offset + len("---")
		}
		offset += len(line)
	}
	add(start, len(output))
	return documents
}
