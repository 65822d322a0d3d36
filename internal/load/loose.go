package load

import (
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"github.com/rbaclint/rbaclint/internal/load/kustomize"
	"github.com/rbaclint/rbaclint/internal/load/links"
	"github.com/rbaclint/rbaclint/internal/load/olm"
	"github.com/rbaclint/rbaclint/internal/load/split"
	"github.com/rbaclint/rbaclint/internal/manifest"
	"github.com/rbaclint/rbaclint/internal/model"
)

// looseInstall is loose files that are applied together.
type looseInstall struct {
	files   []*looseFile
	context []*manifest.Object
	gaps    []model.Gap
	// alone says that it is one file, judged under --each.
	alone bool
}

func (l *looseInstall) read(edited map[string][]byte) ([]Install, error) {
	install := Install{Context: l.context, Repository: model.Repository{Gaps: l.gaps}}
	for _, file := range l.files {
		parsed := file.Parsed
		if text, isEdited := edited[file.path]; isEdited {
			var err error
			if parsed, err = manifest.Parse(file.path, text); err != nil {
				return nil, err
			}
		}
		install.Objects, install.Skipped = append(install.Objects, parsed.Objects...), install.Skipped+parsed.Skipped
		if file.template != nil {
			install.Unchecked = append(install.Unchecked, *file.template)
		}
	}
	if l.alone {
		install.Anchor = l.files[0].path
	}
	return []Install{install}, nil
}

func (l *looseInstall) links() (all links.Links) {
	for _, file := range l.files {
		all.Add(links.Of(olm.Spelt(file.Objects), ""))
	}
	return all
}

// looseSources groups the files into installs. Those that failed follow.
func (w *walker) looseSources(files []*looseFile, layout kustomize.Layout) (sources []Source) {
	var full, empty []*looseFile
	var failed []Source
	var namedFailures []error
	for _, file := range files {
		switch {
		case file.err != nil && file.named && !w.opts.Each:
			namedFailures = append(namedFailures, file.err)
		case file.err != nil:
			failed = append(failed, failedSource(file.found, file.err))
		case w.opts.Each:
			sources = append(sources, w.looseSource(&looseInstall{files: []*looseFile{file}, alone: true}, file.path))
		case len(file.Objects) == 0:
			empty = append(empty, file)
		default:
			full = append(full, file)
		}
	}
	if len(namedFailures) > 0 {
		// The user said that these belong together, so the rest cannot be judged without them.
		return append(failed, failedSource(found{path: w.wholeName(files), named: true}, errors.Join(namedFailures...)))
	}
	installs := w.group(full)
	w.borrowFromKustomizations(installs, layout)
	markGaps(installs, files)
	if len(installs) > 1 {
		sources = w.nameApart(installs)
		installs = nil
	}
	if len(installs) == 0 && len(empty) > 0 {
		installs = []*looseInstall{{}}
	}
	if len(installs) == 1 {
		installs[0].files = append(installs[0].files, empty...)
		sources = append(sources, w.looseSource(installs[0], w.wholeName(installs[0].files)))
	}
	return append(sources, failed...)
}

// wholeName names loose files that are all one install.
func (w *walker) wholeName(files []*looseFile) string {
	if len(files) == 1 {
		return files[0].path
	}
	names := slices.Clone(w.paths)
	if i := slices.Index(names, "-"); i >= 0 {
		names[i] = StdinName
	}
	return strings.Join(names, ", ")
}

// nameApart names each install after its folder, or after its first file where the folder has several.
func (w *walker) nameApart(installs []*looseInstall) (sources []Source) {
	inFolder := map[string]int{}
	for _, install := range installs {
		inFolder[commonFolder(install.files)]++
	}
	for _, install := range installs {
		name := commonFolder(install.files)
		if inFolder[name] > 1 {
			if name = install.files[0].path; len(install.files) > 1 {
				name += fmt.Sprintf(" and %d more", len(install.files)-1)
			}
		}
		sources = append(sources, w.looseSource(install, name))
	}
	return sources
}

func (w *walker) looseSource(install *looseInstall, name string) Source {
	s := Source{Name: name, Path: install.files[0].path, Kind: Files, loose: install, Fixture: true, test: true}
	full := slices.DeleteFunc(slices.Clone(install.files), func(file *looseFile) bool { return len(file.Objects) == 0 })
	if len(full) > 0 {
		s.Path = full[0].path
	}
	if len(full) > 1 {
		s.Path = commonFolder(full)
	}
	for _, file := range full {
		s.Named, s.Fixture = s.Named || file.named, s.Fixture && file.isFixture("")
		s.test = s.test && file.isTest("")
	}
	s.entry = w.opts.entryFor(s.Path)
	return s.unread()
}

func commonFolder(files []*looseFile) string {
	dir := filepath.Dir(files[0].path)
	for _, file := range files {
		for dir != filepath.Dir(dir) && !strings.HasPrefix(file.path, dir+string(filepath.Separator)) {
			dir = filepath.Dir(dir)
		}
	}
	return dir
}

// group takes the user's word where there is one: the files below an entry of the config are one install, and so are
// several paths of which each holds at most one.
func (w *walker) group(files []*looseFile) (installs []*looseInstall) {
	var rest []*looseFile
	// The entry of a kustomization says nothing about the loose files around it.
	isKustomization := map[string]bool{}
	for _, dir := range w.kustomizations {
		if entry := w.opts.entryFor(dir.path).Path; entry != "" && kustomize.Canonical(entry) == kustomize.Canonical(dir.path) {
			isKustomization[entry] = true
		}
	}
	entries, byStart := map[string]*looseInstall{}, make([][]*looseFile, len(w.paths))
	for _, file := range files {
		entry := w.opts.entryFor(file.path).Path
		if entry == "" || isKustomization[entry] {
			rest, byStart[file.start] = append(rest, file), append(byStart[file.start], file)
			continue
		}
		if entries[entry] == nil {
			entries[entry] = &looseInstall{}
			installs = append(installs, entries[entry])
		}
		entries[entry].files = append(entries[entry].files, file)
	}
	holdsSeveral := func(files []*looseFile) bool { return len(splitFiles(files)) > 1 }
	if len(rest) > 0 && len(w.paths) > 1 && !slices.ContainsFunc(byStart, holdsSeveral) {
		return append(installs, &looseInstall{files: rest})
	}
	return append(installs, splitFiles(rest)...)
}

// splitFiles keeps the files that the user named together, as if they were one.
func splitFiles(files []*looseFile) (installs []*looseInstall) {
	if len(files) == 1 {
		return []*looseInstall{{files: files}}
	}
	var members [][]*looseFile
	var given []split.File
	named := -1
	for _, file := range files {
		if file.named && named >= 0 {
			members[named], given[named].Objects = append(members[named], file), append(given[named].Objects, olm.Spelt(file.Objects)...)
			continue
		}
		if file.named {
			named = len(given)
		}
		members = append(members, []*looseFile{file})
		objects := olm.Spelt(file.Objects)
		given = append(given, split.File{
			Path: fmt.Sprintf("%d/%s", file.start, file.below), Objects: objects, Bundle: len(objects) > len(file.Objects),
		})
	}
	for _, part := range split.Files(given) {
		install := &looseInstall{context: part.Context}
		for _, i := range part.Files {
			install.files = append(install.files, members[i]...)
		}
		if part.Undecided {
			install.gaps = []model.Gap{{Why: "several files could hold its RBAC; name those that go together", RBAC: true}}
		}
		installs = append(installs, install)
	}
	return installs
}

// borrowFromKustomizations lets loose files consult the manifests beside them that a kustomization uses too.
func (w *walker) borrowFromKustomizations(installs []*looseInstall, layout kustomize.Layout) {
	beside, pools := map[string][]*looseFile{}, map[string]*links.Pool{}
	for _, file := range w.used {
		if layout.IsResource(file.path) {
			beside[filepath.Dir(file.path)] = append(beside[filepath.Dir(file.path)], file)
		}
	}
	for _, install := range installs {
		dir := filepath.Dir(install.files[0].path)
		if len(beside[dir]) == 0 {
			continue
		}
		if pools[dir] == nil {
			pools[dir] = &links.Pool{}
			readFiles(beside[dir])
			for _, file := range beside[dir] {
				pools[dir].Add(file.Objects, "")
			}
		}
		own := install.links()
		if own.Add(links.Of(install.context, "")); len(own.Missing()) > 0 {
			install.context = append(install.context, pools[dir].For(own)...)
		}
	}
}
