package yamledit

import (
	"bytes"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"github.com/rogpeppe/go-internal/diff"

	"github.com/rbaclint/rbaclint/internal/manifest"
)

// Change is a file's bytes before and after its edits.
type Change struct {
	File          string
	Before, After []byte
}

// Diff is the change as a unified diff, which `git apply` and `patch -p1` take when File is relative.
// A UTF-16 file is shown as UTF-8.
func (c Change) Diff() string {
	before := filepath.ToSlash(filepath.Clean(c.File))
	after := before
	if !filepath.IsAbs(c.File) {
		before, after = "a/"+before, "b/"+after
	}
	// The library's first line is a diff command, which no reader needs.
	_, unified, _ := bytes.Cut(diff.Diff(headerName(before), readable(c.Before), headerName(after), readable(c.After)), []byte("\n"))
	return string(unified)
}

// headerName spells a file's name as git does: quoted, with octal escapes, unless it is all printable ASCII.
func headerName(name string) string {
	var escaped strings.Builder
	for _, c := range []byte(name) {
		switch letter := strings.IndexByte("\a\b\t\n\v\f\r\"\\", c); {
		case letter >= 0:
			escaped.WriteString(`\` + `abtnvfr"\`[letter:letter+1])
		case c < ' ' || c > '~':
			fmt.Fprintf(&escaped, `\%03o`, c)
		default:
			escaped.WriteByte(c)
		}
	}
	switch {
	case escaped.String() != name:
		return `"` + escaped.String() + `"`
	case strings.Contains(name, " "):
		// patch takes the tab for the end of the name.
		return name + "\t"
	}
	return name
}

func readable(data []byte) []byte {
	if wide, _ := manifest.WideEncoding(data); wide != nil {
		if text, err := manifest.Decode(data); err == nil {
			return text
		}
	}
	return data
}

// Write replaces the file in one step, or not at all. It keeps the file's mode, follows symbolic links, and refuses a
// file that no longer holds Before.
func (c Change) Write() error {
	if err := c.write(); err != nil {
		return fmt.Errorf("%s was not rewritten: %w", c.File, err)
	}
	return nil
}

func (c Change) write() error {
	file, err := filepath.EvalSymlinks(c.File)
	if err != nil {
		return err
	}
	info, err := os.Stat(file)
	if err != nil {
		return err
	}
	temporary, err := os.CreateTemp(filepath.Dir(file), ".rbaclint-*")
	if err != nil {
		return err
	}
	defer os.Remove(temporary.Name()) //nolint:errcheck // After the rename there is nothing to remove.
	keepOwner(temporary, info)
	_, err = temporary.Write(c.After)
	if err := errors.Join(err, temporary.Chmod(info.Mode()), temporary.Sync(), temporary.Close()); err != nil {
		return err
	}
	// Compared last, to leave the least time for another writer.
	current, err := os.ReadFile(file)
	if err != nil {
		return err
	}
	if !bytes.Equal(current, c.Before) {
		return errors.New("it has changed since it was read")
	}
	return os.Rename(temporary.Name(), file)
}
