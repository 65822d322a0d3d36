package bundle

import (
	"archive/tar"
	"compress/gzip"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"maps"
	"path"
	"slices"
	"strings"
)

// The built-in policy is under 1 MiB in some 150 files.
const (
	maxBytes = 32 << 20
	maxFiles = 4096
)

var errTooLarge = fmt.Errorf("a policy may have at most %d files and %d MiB", maxFiles, maxBytes>>20)

// files is a policy's content by slash-separated, relative path.
type files map[string][]byte

func (f files) names() []string {
	return slices.Sorted(maps.Keys(f))
}

// collector gathers files within the limits.
type collector struct {
	files files
	size  int
}

func (c *collector) add(name string, r io.Reader) error {
	name = path.Clean(strings.TrimLeft(name, "/"))
	if !fs.ValidPath(name) {
		return fmt.Errorf("%q leads out of the bundle", name)
	}
	if _, taken := c.files[name]; taken {
		return fmt.Errorf("it holds %q twice", name)
	}
	content, err := readAtMost(r, maxBytes-c.size)
	if err != nil {
		return err
	}
	if len(c.files) == maxFiles {
		return errTooLarge
	}
	if c.files == nil {
		c.files = files{}
	}
	c.files[name] = content
	c.size += len(content)
	return nil
}

func readAtMost(r io.Reader, limit int) ([]byte, error) {
	content, err := io.ReadAll(io.LimitReader(r, int64(limit)+1))
	if len(content) > limit {
		return nil, errTooLarge
	}
	return content, err
}

// unpack reads a gzipped tar into memory. OPA's own reader limits each file, but not their sum.
func unpack(r io.Reader) (files, error) {
	inflated, err := gzip.NewReader(io.LimitReader(r, maxBytes))
	if err != nil {
		return nil, fmt.Errorf("not a bundle (a gzipped tar): %w", err)
	}
	var c collector
	// The collector counts content; this limit also ends a stream of nothing but headers.
	archive := tar.NewReader(io.LimitReader(inflated, 2*maxBytes))
	for entries := 0; entries <= 2*maxFiles; entries++ {
		header, err := archive.Next()
		switch {
		case errors.Is(err, io.EOF):
			// The checksum comes last.
			if _, err := readAtMost(inflated, maxBytes); err != nil {
				return nil, fmt.Errorf("damaged bundle: %w", err)
			}
			return c.files, nil
		case err != nil:
			return nil, fmt.Errorf("damaged bundle: %w", err)
		case header.Typeflag == tar.TypeReg:
			if err := c.add(header.Name, archive); err != nil {
				return nil, err
			}
		case header.Typeflag != tar.TypeDir && header.Typeflag != tar.TypeXGlobalHeader:
			return nil, fmt.Errorf("%q is not a regular file", header.Name)
		}
	}
	return nil, errTooLarge
}
