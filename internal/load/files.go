package load

import (
	"fmt"
	"io"
	"os"
	"path"
	"runtime"
	"slices"
	"strings"

	"github.com/open-policy-agent/opa/v1/ast"
	"golang.org/x/sync/errgroup"

	"github.com/rbaclint/rbaclint/internal/load/placeholder"
	"github.com/rbaclint/rbaclint/internal/load/tree"
	"github.com/rbaclint/rbaclint/internal/manifest"
)

// StdinName stands for standard input in findings.
const StdinName = "<stdin>"

// looseFile is a file that belongs to no chart and no kustomization.
type looseFile struct {
	found
	// stream is set for standard input.
	stream io.Reader
	// skip is set for a file that is counted without being read.
	skip bool

	// Once it is read, a file has objects, or is a template, or failed.
	manifest.Parsed
	template *Unchecked
	err      error
	// text is kept for a template or a broken file that may hold RBAC.
	text string
}

func readFiles(files []*looseFile) {
	var readers errgroup.Group
	readers.SetLimit(runtime.GOMAXPROCS(0))
	for _, file := range files {
		readers.Go(func() error {
			file.read()
			return nil
		})
	}
	_ = readers.Wait() // Each failure is kept with its file.
}

func (f *looseFile) read() {
	switch {
	case f.skip:
		f.Skipped = 1
		return
	case f.stream != nil:
		f.Parsed, f.err = manifest.Read(f.path, f.stream)
		return
	}
	if f.Parsed, f.err = manifest.ReadFile(f.path); f.err != nil {
		f.explainFailure()
	} else if !f.named {
		if marks, at := placeholder.In(f.Objects); len(marks) > 0 {
			f.text, _ = readText(f.path)
			f.skipAsTemplate(marks[0], at)
		}
	}
}

// explainFailure tells a broken manifest from a template, and from a file that is no manifest.
func (f *looseFile) explainFailure() {
	f.Parsed = manifest.Parsed{}
	text, ok := readText(f.path)
	if !ok {
		return
	}
	if !f.named && (!strings.Contains(text, "apiVersion") || !strings.Contains(text, "kind")) {
		f.Skipped, f.err = 1, nil
		return
	}
	f.text = text
	number := 0
	for line := range strings.Lines(text) {
		number++
		mark := placeholder.InLine(line)
		switch {
		case mark == "":
		case f.named && strings.Contains(line, "{{"):
			f.err = fmt.Errorf("%w (if this is a template, name its chart's directory, or leave it out with --exclude)", f.err)
			return
		case !f.named && (strings.HasPrefix(mark, "{") || isNear(f.err, number) || strings.TrimSpace(line) == mark):
			f.skipAsTemplate(mark, manifest.Location{File: f.path, Line: number, Excerpt: strings.TrimRight(line, "\r\n")})
			return
		}
	}
}

// isNear reports whether a placeholder on that line can be the cause. $VAR in a script elsewhere excuses nothing.
func isNear(err error, line int) bool {
	failure, ok := err.(*manifest.Error) //nolint:errorlint // ReadFile returns it unwrapped.
	return ok && line >= failure.Line-1 && line <= failure.Line+1
}

func (f *looseFile) skipAsTemplate(mark string, at manifest.Location) {
	f.Parsed, f.err = manifest.Parsed{}, nil
	f.template = &Unchecked{What: "the template " + f.path, Why: "it has the placeholder " + mark, Location: at}
}

func readText(name string) (text string, ok bool) {
	// A pipe cannot be read twice.
	if info, err := os.Stat(name); err != nil || !info.Mode().IsRegular() {
		return "", false
	}
	file, err := os.Open(name)
	if err != nil {
		return "", false
	}
	defer func() { _ = file.Close() }()
	data, err := io.ReadAll(io.LimitReader(file, manifest.MaxFileSize))
	if decoded, err := manifest.Decode(data); err == nil {
		data = decoded
	}
	return string(data), err == nil
}

// skipPatches skips the found files that hold only workloads with no image. Those are patches that nothing uses now.
func skipPatches(files []*looseFile) {
	isWhole := func(object *manifest.Object) bool {
		containers := tree.Items(object.Value, "spec", "template", "spec", "containers")
		return len(containers) == 0 || slices.ContainsFunc(containers, func(c ast.Value) bool { return tree.Get(c, "image") != nil })
	}
	for _, file := range files {
		if !file.named && len(file.Objects) > 0 && !slices.ContainsFunc(file.Objects, isWhole) {
			file.Parsed = manifest.Parsed{Skipped: len(file.Objects)}
		}
	}
}

// isTestAssertion reports whether a file is named as KUTTL and Chainsaw name the partial objects that a test waits for.
func isTestAssertion(file found) bool {
	words := strings.FieldsFunc(path.Base(file.below), func(r rune) bool { return r < 'a' || r > 'z' })
	return file.isFixture("") && slices.ContainsFunc(words, func(word string) bool {
		return word == "assert" || word == "asserts" || word == "errors"
	})
}
