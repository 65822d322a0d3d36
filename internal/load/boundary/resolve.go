package boundary

import (
	"os"
	"path/filepath"
)

// maxLinks ends a circle of links. The system refuses to open such a path anyway.
const maxLinks = 255

// Resolve returns the absolute path that path leads to, with every link followed. The end of it need not exist.
func Resolve(path string) string {
	if !filepath.IsAbs(path) {
		// Join would drop "link/..", which the system reads as the parent of the link's target.
		path = workingDirectory() + string(filepath.Separator) + path
	}
	links := 0
	return follow(path, &links)
}

func follow(path string, links *int) string {
	if resolved, err := filepath.EvalSymlinks(path); err == nil {
		return resolved
	}
	for len(path) > 1 && os.IsPathSeparator(path[len(path)-1]) {
		path = path[:len(path)-1]
	}
	dir, name := filepath.Split(path)
	if dir == "" || name == "" {
		return filepath.Clean(path)
	}
	dir = follow(dir, links)
	path = filepath.Join(dir, name)
	target, err := os.Readlink(path)
	if err != nil || *links == maxLinks {
		return path
	}
	*links++
	if !filepath.IsAbs(target) {
		target = dir + string(filepath.Separator) + target
	}
	return follow(target, links)
}

// spelt makes path absolute, and follows none of its links.
func spelt(path string) string {
	if filepath.IsAbs(path) {
		return filepath.Clean(path)
	}
	return filepath.Join(workingDirectory(), path)
}

func workingDirectory() string {
	dir, err := os.Getwd()
	if err != nil {
		return "."
	}
	if resolved, err := filepath.EvalSymlinks(dir); err == nil {
		return resolved
	}
	return dir
}
