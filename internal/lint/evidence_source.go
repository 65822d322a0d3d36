package lint

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"runtime/debug"
	"slices"
	"strconv"
	"strings"
	"sync"

	"golang.org/x/mod/modfile"
	"golang.org/x/mod/module"

	"github.com/rbaclint/rbaclint/internal/config"
	"github.com/rbaclint/rbaclint/internal/engine"
	"github.com/rbaclint/rbaclint/internal/evidence/gosource"
	"github.com/rbaclint/rbaclint/internal/evidence/markers"
	"github.com/rbaclint/rbaclint/internal/manifest"
	"github.com/rbaclint/rbaclint/internal/model"
	"github.com/rbaclint/rbaclint/internal/profile"
)

// Analyses reads each Go program once, however many installs it is for and however often a command opens its input.
type Analyses struct {
	// Skip says that the command has no use for needs.
	Skip bool
	// Progress, if set, is told what is being done, and then "" at the end of each program.
	Progress func(stage string)
	// Analyze is gosource.Analyze, unless a test sets it.
	Analyze func(context.Context, gosource.Options) (gosource.Result, error)

	// mutex also keeps two programs from being in memory at once.
	mutex    sync.Mutex
	programs map[string]*Program
}

// Program is a Go program that was read.
type Program struct {
	// Dir is the folder as the user wrote it.
	Dir               string
	Calls, Understood int
	Unread            []UnreadPart

	result  gosource.Result
	project string
	markers []model.PolicyRule
	// profile has each `from` as a path from the working directory, and files has the real file of each such path.
	profile profile.Profile
	files   map[string]string
}

// UnreadPart is a call or a package whose requests are not in the program's profile.
type UnreadPart struct {
	// Kind is "unresolved" or "other-credentials" for a call, "broken" for a package, or "markers".
	Kind     string            `json:"kind"`
	What     string            `json:"what"`
	Why      string            `json:"why"`
	Location manifest.Location `json:"location"`
}

func (part UnreadPart) what() string {
	switch part.Kind {
	case "broken":
		return "all of the package " + part.What
	case "markers":
		return part.What
	}
	return fmt.Sprintf("the call at %s (%s)", part.Location, part.What)
}

func (part UnreadPart) remedy() string {
	switch part.Kind {
	case "broken":
		return "make the package build; `go vet` shows all of its errors"
	case "markers":
		return "correct the marker"
	case "other-credentials":
		return "grant it to the identity that the call uses"
	}
	return "declare the request in the rbaclint/needs annotation"
}

// readSources turns entries of the form [WORKLOAD=]DIR into profiles.
func (w *Workspace) readSources(ctx context.Context, entries []string) (given []givenProfile, err error) {
	if w.opts.Analyses.Skip {
		return nil, nil
	}
	for _, entry := range entries {
		workload, dir := config.SplitSource(entry)
		if err := w.Engine.Require("needs.assigned", "--source"); err != nil {
			return nil, err
		}
		program, err := w.opts.Analyses.read(ctx, dir, w.knownKinds)
		if err != nil {
			// The error starts with the folder.
			return nil, fmt.Errorf("--source %w", err)
		}
		w.evidence.programs.Store(program, true)
		given = append(given, givenProfile{key: "--source " + entry, profile: program.profile, path: dir, program: program, fact: engine.GivenProfile{
			Profile: &program.profile, Flag: "--source", Markers: program.markers,
			Target: &engine.Target{Workload: workload, Program: program.result.Program, Project: program.project},
		}})
	}
	return given, nil
}

// Programs lists the Go programs that the installs so far were given.
func (w *Workspace) Programs() (programs []*Program) {
	for program := range w.evidence.programs.Range {
		programs = append(programs, program.(*Program))
	}
	slices.SortFunc(programs, func(a, b *Program) int { return strings.Compare(a.Dir, b.Dir) })
	return programs
}

// knownKinds has the catalog's kinds, and those of --context and --cluster. The analysis finds the module's own CRDs.
func (w *Workspace) knownKinds(ctx context.Context) ([]model.Resource, error) {
	return w.Engine.Kinds(ctx, engine.Input{Context: w.around.objects, Facts: engine.Facts{Discovered: w.around.live.Resources}})
}

func (a *Analyses) read(ctx context.Context, dir string, knownKinds func(context.Context) ([]model.Resource, error)) (*Program, error) {
	a.mutex.Lock()
	defer a.mutex.Unlock()
	if program := a.programs[absolute(dir)]; program != nil {
		return program, nil
	}
	if info, err := os.Stat(dir); err != nil {
		return nil, fmt.Errorf("%s: %w", dir, errors.Unwrap(err))
	} else if !info.IsDir() {
		return nil, fmt.Errorf("%s: it is a file; give the folder of the main package", dir)
	}
	kinds, err := knownKinds(ctx)
	if err != nil {
		return nil, err
	}
	analyze := a.Analyze
	if analyze == nil {
		analyze = gosource.Analyze
	}
	result, err := analyze(ctx, gosource.Options{Dir: dir, Resources: kinds, Progress: a.Progress})
	if a.Progress != nil {
		a.Progress("")
	}
	if err != nil {
		return nil, err
	}
	// The syntax trees would otherwise count against the memory that a rendering may take.
	debug.FreeOSMemory()
	if a.programs == nil {
		a.programs = map[string]*Program{}
	}
	a.programs[absolute(dir)] = newProgram(dir, result)
	return a.programs[absolute(dir)], nil
}

func newProgram(dir string, result gosource.Result) *Program {
	p := &Program{Dir: dir, Calls: result.Calls, Understood: result.Understood, result: result, files: map[string]string{}}
	p.project = projectName(result.ModuleDir)
	p.profile = withEntries(result.Profile, func(entry *profile.Entry) { entry.From = p.spell(entry.From) })
	for _, call := range result.Unresolved {
		p.Unread = append(p.Unread, UnreadPart{"unresolved", call.What, call.Why, p.locate(p.spell(call.From))})
	}
	for _, call := range result.Elsewhere {
		p.Unread = append(p.Unread, UnreadPart{"other-credentials", call.What, call.Why, p.locate(p.spell(call.From))})
	}
	for _, broken := range result.Broken {
		p.Unread = append(p.Unread, UnreadPart{"broken", broken.Package, "it does not type-check: " + broken.Why, p.locate(p.spell(broken.From))})
	}
	p.readMarkers()
	return p
}

// readMarkers reads the whole module's markers, as controller-gen does, if the program's own files have any.
func (p *Program) readMarkers() {
	hasMarker := func(file string) bool {
		found, err := markers.Read(file)
		return len(found) > 0 || err != nil
	}
	if !slices.ContainsFunc(p.result.Files, hasMarker) {
		return
	}
	found, err := markers.Read(p.result.ModuleDir)
	if err != nil {
		first, _, _ := strings.Cut(err.Error(), "\n")
		why := strings.TrimPrefix(first, p.result.ModuleDir+string(filepath.Separator))
		p.Unread = append(p.Unread, UnreadPart{"markers", "its kubebuilder markers", why, manifest.Location{File: p.Dir}})
	}
	for _, marker := range found {
		p.markers = append(p.markers, marker.Rule())
	}
}

// projectName is the last element of a module's path, without a major version.
func projectName(moduleDir string) string {
	text, _ := os.ReadFile(filepath.Join(moduleDir, "go.mod"))
	prefix, _, _ := module.SplitPathVersion(modfile.ModulePath(text))
	return strings.ToLower(prefix[strings.LastIndex(prefix, "/")+1:])
}

func cutLine(from string) (file string, line int) {
	colon := strings.LastIndex(from, ":")
	line, err := strconv.Atoi(from[colon+1:])
	if colon < 0 || err != nil {
		return from, 0
	}
	return from[:colon], line
}

// spell turns an absolute FILE:LINE into one that starts as the user wrote the folder.
func (p *Program) spell(from string) string {
	file, line := cutLine(from)
	spelt := file
	if below, err := filepath.Rel(absolute(p.Dir), file); err == nil && isSameFile(filepath.Join(p.Dir, below), file) {
		spelt = filepath.Join(p.Dir, below)
	}
	p.files[spelt] = file
	return manifest.Location{File: spelt, Line: line}.String()
}

func isSameFile(a, b string) bool {
	first, err := os.Stat(a)
	second, otherErr := os.Stat(b)
	return err == nil && otherErr == nil && os.SameFile(first, second)
}

// locate finds a place that spell gave. It is the zero Location for any other.
func (p *Program) locate(from string) manifest.Location {
	spelt, line := cutLine(from)
	file, known := p.files[spelt]
	if !known {
		return manifest.Location{}
	}
	location := manifest.Location{File: spelt, Line: line}
	// A //line comment can name any file, and only the program's own may be quoted.
	if _, isOwn := slices.BinarySearch(p.result.Files, file); isOwn && line > 0 {
		text, _ := os.ReadFile(file)
		if lines := bytes.SplitN(text, []byte("\n"), line+1); len(lines) >= line {
			location.Excerpt = strings.TrimSuffix(string(lines[line-1]), "\r")
		}
	}
	return location
}
