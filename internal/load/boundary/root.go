// Package boundary keeps untrusted input, such as a pull request, within bounds: which files it may reach, and how
// much time and memory it may take.
//
// A path is judged by where it leads once every link is followed. The files are taken to stand still during a run: a
// program that swaps a link between the check and the read is not guarded against.
package boundary

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
)

// Root is the folders that input may reach. The zero Root allows every path.
type Root struct {
	// dirs are absolute and hold no link.
	dirs []string
}

// At returns the root that is exactly these folders.
func At(dirs ...string) Root {
	var r Root
	for _, dir := range dirs {
		if dir = Resolve(dir); !slices.Contains(r.dirs, dir) {
			r.dirs = append(r.dirs, dir)
		}
	}
	return r
}

// Find returns the root of a run. If flag, the value of --root, is set, it is that folder. Otherwise it is the git
// work trees around the working directory and the paths. A path in no work tree adds itself and the working directory.
func Find(flag string, paths []string) (Root, error) {
	if flag != "" {
		if info, err := os.Stat(flag); err != nil || !info.IsDir() {
			return Root{}, fmt.Errorf("--root %s: no such directory", flag)
		}
		return At(flag), nil
	}
	here := Resolve(".")
	var dirs []string
	if tree := workTree(here); tree != "" {
		dirs = append(dirs, tree)
	}
	if len(paths) == 0 {
		paths = []string{"."}
	}
	for _, path := range paths {
		dirs = append(dirs, rootsOf(path, here)...)
	}
	return At(dirs...), nil
}

func rootsOf(path, here string) []string {
	if path == "-" {
		path = "."
	}
	// The path as it is spelt comes first, so that a link in a work tree cannot choose another root.
	for _, spelling := range []string{spelt(path), Resolve(path)} {
		if tree := workTree(spelling); tree != "" {
			return []string{tree}
		}
	}
	switch filepath.Base(path) {
	case "Chart.yaml", "kustomization.yaml", "kustomization.yml", "Kustomization":
		path = filepath.Dir(path) // Each of these stands for its folder.
	}
	// Containers often start in "/", which would put the whole machine inside the root.
	if here == filepath.Dir(here) {
		return []string{path}
	}
	return []string{path, here}
}

// workTree returns the top of the git work tree that holds path, or "". A folder that is reached through a link in
// another work tree belongs to that one.
func workTree(path string) (tree string) {
	throughLink := false
	for dir := path; ; dir = filepath.Dir(dir) {
		if _, err := os.Lstat(filepath.Join(dir, ".git")); err == nil && (tree == "" || throughLink) {
			tree, throughLink = dir, false
		}
		if info, err := os.Lstat(dir); err == nil && info.Mode()&os.ModeSymlink != 0 && tree != "" {
			throughLink = true
		}
		if dir == filepath.Dir(dir) {
			return tree
		}
	}
}

// With returns a root that also holds dirs, such as a folder of charts that the user named.
func (r Root) With(dirs ...string) Root {
	if len(r.dirs) == 0 {
		return r
	}
	return At(slices.Concat(r.dirs, dirs)...)
}

// WithNamed returns a root that also holds those of paths that the user typed as places outside it.
func (r Root) WithNamed(paths ...string) Root {
	wider := r
	for _, path := range paths {
		if path != "-" && r.Check(path) != nil && r.Dir(path) == "" && r.CheckNamed(path) == nil {
			wider = wider.With(rootsOf(path, Resolve("."))...)
		}
	}
	return wider
}

// Dir returns the outermost of the root's folders that holds path, or "".
func (r Root) Dir(path string) (outermost string) {
	path = Resolve(path)
	for _, dir := range r.dirs {
		if _, inside := below(dir, path); inside && (outermost == "" || len(dir) < len(outermost)) {
			outermost = dir
		}
	}
	return outermost
}

// Check returns an *Error unless path leads to a place inside the root and not under .git. The path need not exist,
// so it serves for a file that is about to be written.
func (r Root) Check(path string) error {
	if len(r.dirs) == 0 {
		return nil
	}
	refusal := &Error{Path: path, Target: Resolve(path), Roots: r.dirs}
	for _, dir := range r.dirs {
		rest, inside := below(dir, refusal.Target)
		if inside && !isUnderGit(rest) {
			return nil
		}
		refusal.UnderGit = refusal.UnderGit || inside
	}
	return refusal
}

// CheckNamed is Check for a path that the user typed. That may lie anywhere, but if it is spelt as a place inside the
// root, no link may lead it out.
func (r Root) CheckNamed(path string) error {
	asTyped := spelt(path)
	if asTyped == Resolve(path) {
		return nil
	}
	for dir := filepath.Dir(asTyped); dir != filepath.Dir(dir); dir = filepath.Dir(dir) {
		if slices.Contains(r.dirs, Resolve(dir)) {
			return r.Check(path)
		}
	}
	return nil
}

// below returns the part of path under dir.
func below(dir, path string) (rest string, inside bool) {
	rest, err := filepath.Rel(dir, path)
	return rest, err == nil && filepath.IsLocal(rest)
}

func isUnderGit(path string) bool {
	return slices.ContainsFunc(strings.Split(filepath.ToSlash(path), "/"), func(name string) bool {
		return strings.EqualFold(name, ".git") // Some file systems ignore case.
	})
}

// Error says that a path is out of bounds.
type Error struct {
	// Path is as it was given, and Target is where it leads.
	Path, Target string
	UnderGit     bool
	Roots        []string
}

func (e *Error) Error() string {
	subject := e.Path + " is"
	if spelt(e.Path) != e.Target {
		subject = fmt.Sprintf("%s leads through a link to %s, which is", e.Path, e.Target)
	}
	if e.UnderGit {
		return subject + " under .git, where rbaclint reads and writes nothing"
	}
	return fmt.Sprintf("%s outside the root %s (if you trust the input, pass a wider --root)", subject, strings.Join(e.Roots, ", "))
}
