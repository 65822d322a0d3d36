package helm

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"path"
	"slices"
	"strings"

	"helm.sh/helm/v4/pkg/chart/common"
	helm "helm.sh/helm/v4/pkg/chart/v2"
	"helm.sh/helm/v4/pkg/engine"

	"github.com/rbaclint/rbaclint/internal/load/boundary"
	"github.com/rbaclint/rbaclint/internal/load/helm/chartdata"
)

// executeAll runs the templates, and again without each one that a salvage leaves out.
func (c *loaded) executeAll(ctx context.Context, job rendering, chart *helm.Chart, top common.Values) ([]renderedFile, error) {
	for marked := true; ; {
		files, atFault, err := c.execute(ctx, job.salvage, chart, top, marked)
		switch {
		case err == nil || errors.Is(err, boundary.ErrLimit):
			return files, err
		case job.salvage == nil && marked:
			marked = false // Marks shift the columns in Helm's message.
		case !job.salvage.leaveOut(atFault, err):
			return nil, err
		}
		// Templates can change the values.
		if chart, top, err = c.prepare(job.release, job.layers); err != nil {
			return nil, err
		}
	}
}

// execute runs the templates once. With an error, it returns the file at fault if it can tell.
func (c *loaded) execute(ctx context.Context, s *salvage, root *helm.Chart, top common.Values, marked bool) ([]renderedFile, *chartdata.File, error) {
	sources := c.replaceTemplates(root, s, marked)
	limits := &guard{ctx: ctx}
	marks := &marker{check: func() { limits.allow(0, 0) }}
	functions := c.random.functions()
	limits.wrap(functions)
	maps.Copy(functions, marks.functions())
	if s != nil {
		maps.Copy(functions, s.functions(marks.innermost))
	}
	// With no client, lookup finds nothing.
	outputs, err := engine.Engine{CustomTemplateFuncs: functions}.RenderWithContext(ctx, root, top)
	if limits.cause != nil {
		return nil, nil, fmt.Errorf("%s: %w", marks.innermost(), limits.cause)
	}
	if err != nil {
		return nil, fileAtFault(sources, marks.innermost(), err), withoutRepeats(err)
	}
	var files []renderedFile
	for _, name := range slices.Sorted(maps.Keys(outputs)) {
		if !strings.HasSuffix(name, "NOTES.txt") {
			files = append(files, renderedFile{source: sources[name], output: outputs[name]})
		}
	}
	return files, nil, nil
}

// replaceTemplates gives a prepared chart the texts to run, and returns their files by the names that Helm uses.
func (c *loaded) replaceTemplates(root *helm.Chart, s *salvage, marked bool) map[string]*chartdata.File {
	sources := map[string]*chartdata.File{}
	for _, chart := range chartdata.Tree(root) {
		var texts []*common.File
		for _, template := range chart.Templates {
			source := c.Files[template]
			sources[path.Join(chart.ChartFullPath(), template.Name)] = source
			switch {
			case s != nil && s.leftOut[source]:
				texts = append(texts, withoutOutput(template, source)...)
			case marked && !chartdata.IsPartial(template.Name):
				texts = append(texts, &common.File{Name: template.Name, Data: c.marked.get(source, func() []byte { return withMarks(source) })})
			default:
				texts = append(texts, template)
			}
		}
		chart.Templates = texts
	}
	return sources
}

// withoutRepeats names each call once. Helm names a template that includes itself a thousand times.
func withoutRepeats(err error) error {
	const call = "error calling include: "
	steps, seen := strings.Split(err.Error(), call), map[string]bool{}
	all := len(steps)
	steps = slices.DeleteFunc(steps, func(step string) bool {
		repeated := seen[step]
		seen[step] = true
		return repeated
	})
	if len(steps) == all {
		return err
	}
	return errors.New(strings.Join(steps, call))
}

// fileAtFault returns the file that was running or, if none was, the one that Helm's error about syntax names.
func fileAtFault(sources map[string]*chartdata.File, running string, err error) *chartdata.File {
	for _, file := range sources {
		if file.Name == running {
			return file
		}
	}
	_, place, _ := strings.Cut(err.Error(), "parse error at (")
	name, _, _ := strings.Cut(place, ":")
	return sources[name]
}
