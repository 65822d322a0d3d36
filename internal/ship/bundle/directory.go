package bundle

import (
	"bytes"
	"fmt"
	"io"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"github.com/rbaclint/rbaclint/internal/profile"
)

// readDirectory reads the files that mean something in a bundle. It follows links and skips hidden entries, as a
// mounted ConfigMap requires.
func readDirectory(dir string) (files, error) {
	var c collector
	err := c.walk(dir, "", map[string]bool{})
	return c.files, err
}

func (c *collector) walk(dir, prefix string, seen map[string]bool) error {
	resolved, err := filepath.EvalSymlinks(dir)
	if err != nil || seen[resolved] {
		return err
	}
	seen[resolved] = true
	entries, err := os.ReadDir(dir)
	if err != nil {
		return err
	}
	for _, entry := range entries {
		file, name := filepath.Join(dir, entry.Name()), path.Join(prefix, entry.Name())
		describesBundle := name == manifestFile || name == signaturesFile
		if strings.HasPrefix(entry.Name(), ".") && !describesBundle {
			continue
		}
		if info, statErr := os.Stat(file); statErr == nil && info.IsDir() {
			err = c.walk(file, name, seen)
		} else if describesBundle || isRego(name) || isData(name) || holdsProfiles(file) {
			err = c.addFile(name, file)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

func (c *collector) addFile(name, file string) error {
	// Opening a named pipe would block.
	if info, err := os.Stat(file); err == nil && !info.Mode().IsRegular() {
		return fmt.Errorf("%s is not a regular file", file)
	}
	opened, err := os.Open(file)
	if err != nil {
		return err
	}
	defer func() { _ = opened.Close() }()
	return c.add(name, opened)
}

// holdsProfiles tells a profile file from the manifests and other YAML that may lie beside it.
func holdsProfiles(file string) bool {
	if info, err := os.Stat(file); !mayBeProfiles(file) || err != nil || !info.Mode().IsRegular() {
		return false
	}
	opened, err := os.Open(file)
	if err != nil {
		// Reading it will say why.
		return true
	}
	defer func() { _ = opened.Close() }()
	const head = 64 << 10
	data, err := io.ReadAll(io.LimitReader(opened, head))
	return err != nil || profile.Is(bytes.ToValidUTF8(data, nil)) || profile.Is(data)
}

func mayBeProfiles(name string) bool {
	return slices.Contains([]string{".yaml", ".yml", ".json"}, strings.ToLower(path.Ext(name))) && name != signaturesFile
}

func isRego(name string) bool { return strings.HasSuffix(name, ".rego") }

func isData(name string) bool {
	return slices.Contains([]string{"data.json", "data.yaml", "data.yml"}, path.Base(name))
}
