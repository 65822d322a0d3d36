// Package revision copies a git revision to a temporary folder, so that it can be read just as the work tree is.
//
// The folder mirrors the machine's layout: the copy of /src/app is TEMP/src/app. From the mirror of the working
// directory, every relative path, in a flag or in a config file, then means what it meant at that revision.
package revision

import (
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"strings"

	"github.com/rbaclint/rbaclint/internal/load/boundary"
)

// A few small objects can spell a tree of any size.
const (
	maxFiles    = 500_000
	maxBytes    = 4 << 30
	maxLinkSize = 4096
)

// Copy is the files of a revision.
type Copy struct {
	// Warnings name what the copy has from the work tree, or lacks.
	Warnings []string

	temp, top, workingDir string
	files                 *os.Root
	bytes                 int64
}

// New copies a revision of the repository that holds the path. The caller must Close it.
func New(ctx context.Context, ref, path string) (*Copy, error) {
	dir := boundary.Resolve(path)
	for !isDir(dir) && dir != filepath.Dir(dir) {
		dir = filepath.Dir(dir)
	}
	top, err := repository(dir).line(ctx, "rev-parse", "--show-toplevel")
	if err != nil {
		return nil, err
	}
	c := &Copy{top: boundary.Resolve(top), workingDir: boundary.Resolve(".")}
	tree, err := repository(c.top).tree(ctx, ref)
	if err != nil {
		return nil, err
	}
	if c.temp, err = os.MkdirTemp("", "rbaclint-base-"); err != nil {
		return nil, err
	}
	c.temp = boundary.Resolve(c.temp)
	if err := c.fill(ctx, tree); err != nil {
		return nil, errors.Join(err, c.Close())
	}
	return c, nil
}

func isDir(name string) bool {
	info, err := os.Stat(name)
	return err == nil && info.IsDir()
}

// Close removes the copy.
func (c *Copy) Close() error {
	if c.files != nil {
		_ = c.files.Close() // It has nothing to flush.
	}
	return os.RemoveAll(c.temp)
}

// Mirror gives the place of an absolute path in the temporary folder.
func (c *Copy) Mirror(absolute string) string {
	return filepath.Join(c.temp, strings.TrimPrefix(absolute, filepath.VolumeName(absolute)))
}

func (c *Copy) fill(ctx context.Context, tree string) (err error) {
	// The empty .git makes the copy its own root, as the work tree is.
	if err := os.MkdirAll(filepath.Join(c.Mirror(c.top), ".git"), 0o700); err != nil {
		return err
	}
	if c.files, err = os.OpenRoot(c.Mirror(c.top)); err != nil {
		return err
	}
	entries, err := c.extract(ctx, ".", tree)
	if err != nil {
		return err
	}
	if err := c.borrowDependencies(ctx, entries); err != nil {
		return err
	}
	if inside, err := filepath.Rel(c.top, c.workingDir); err == nil && filepath.IsLocal(inside) {
		return c.files.MkdirAll(inside, 0o700)
	}
	return os.MkdirAll(c.Mirror(c.workingDir), 0o700)
}

// extract writes a tree of the repository, or of the submodule, in dir.
func (c *Copy) extract(ctx context.Context, dir, tree string) ([]entry, error) {
	repo := repository(filepath.Join(c.top, dir))
	entries, err := repo.list(ctx, tree)
	if err != nil {
		return nil, err
	}
	var blobs []entry
	for _, e := range entries {
		if e.path = path.Join(dir, e.path); e.mode != submoduleMode {
			blobs = append(blobs, e)
		} else if _, err := os.Lstat(filepath.Join(c.top, e.path, ".git")); err == nil {
			if _, err := c.extract(ctx, e.path, e.id); err != nil {
				c.Warnings = append(c.Warnings, fmt.Sprintf("the submodule %s is left out: %s", e.path, err))
			}
		}
	}
	return blobs, repo.readBlobs(ctx, blobs, func(e entry, content *io.LimitedReader) error {
		if c.bytes += content.N; c.bytes > maxBytes {
			return fmt.Errorf("its files pass %d GiB", maxBytes>>30)
		}
		if e.mode == linkMode {
			return c.writeLink(e.path, content)
		}
		return c.writeFile(e.path, content)
	})
}

// writeFile follows no link out of the copy, and replaces nothing.
func (c *Copy) writeFile(name string, content io.Reader) error {
	const flags = os.O_WRONLY | os.O_CREATE | os.O_EXCL
	file, err := c.files.OpenFile(name, flags, 0o600)
	if errors.Is(err, fs.ErrNotExist) && c.files.MkdirAll(path.Dir(name), 0o700) == nil {
		file, err = c.files.OpenFile(name, flags, 0o600)
	}
	if errors.Is(err, fs.ErrExist) {
		// Where names ignore case, a work tree too has only one of two such files.
		return nil
	}
	if err != nil {
		return err
	}
	_, err = io.Copy(file, content)
	return errors.Join(err, file.Close())
}

// writeLink makes a link lead where it would from the work tree: to the copy of a file inside, or else to the file itself.
func (c *Copy) writeLink(name string, content io.Reader) error {
	text, err := io.ReadAll(io.LimitReader(content, maxLinkSize))
	if err != nil {
		return err
	}
	target, absolute := string(text), string(text)
	if !filepath.IsAbs(target) {
		absolute = filepath.Join(c.top, path.Dir(name), target)
	}
	if !c.holds(absolute) {
		target = absolute
	} else if filepath.IsAbs(target) {
		target = c.Mirror(absolute)
	}
	if err := c.files.MkdirAll(path.Dir(name), 0o700); err != nil {
		return err
	}
	if err := c.files.Symlink(target, name); err != nil {
		c.Warnings = append(c.Warnings, fmt.Sprintf("the link %s is left out: %s", name, err))
	}
	return nil
}

func (c *Copy) holds(absolute string) bool {
	inside, err := filepath.Rel(c.top, absolute)
	return err == nil && filepath.IsLocal(inside)
}
