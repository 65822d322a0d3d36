package bundle

import (
	"archive/tar"
	"bytes"
	"compress/gzip"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"

	"github.com/rbaclint/rbaclint/internal/policy"
)

func must(tb testing.TB, err error) {
	tb.Helper()
	if err != nil {
		tb.Fatal(err)
	}
}

func wantError(t *testing.T, err error, want string) {
	t.Helper()
	if err == nil || !strings.Contains(err.Error(), want) {
		t.Errorf("got the error %v, want %q", err, want)
	}
}

func profileOf(name string) []byte {
	return []byte("package rbaclint.profiles." + name + "\nprofile := {\"title\": \"T\", \"images\": [\"" + name + "\"]}\n")
}

var plainBundle = sync.OnceValues(func() (Bundle, error) {
	return Build(policy.Overlay{Modules: policy.Modules{"mine.rego": string(profileOf("mine"))}}, OPA, nil)
})

func built(t *testing.T) Bundle {
	b, err := plainBundle()
	must(t, err)
	return b
}

func contentOf(t *testing.T, b Bundle) files {
	content, err := unpack(bytes.NewReader(b.Archive))
	must(t, err)
	return content
}

func directory(t *testing.T, content files) string {
	dir := t.TempDir()
	for name, data := range content {
		must(t, os.MkdirAll(filepath.Dir(filepath.Join(dir, name)), 0o700))
		must(t, os.WriteFile(filepath.Join(dir, name), data, 0o600))
	}
	return dir
}

// pack writes the extra headers, without content, after the files.
func pack(tb testing.TB, content files, extra ...*tar.Header) []byte {
	var out bytes.Buffer
	deflated, _ := gzip.NewWriterLevel(&out, gzip.BestSpeed)
	archive := tar.NewWriter(deflated)
	for _, name := range content.names() {
		must(tb, archive.WriteHeader(&tar.Header{Name: name, Size: int64(len(content[name]))}))
		_, err := archive.Write(content[name])
		must(tb, err)
	}
	for _, header := range extra {
		must(tb, archive.WriteHeader(header))
	}
	must(tb, archive.Close())
	must(tb, deflated.Close())
	return out.Bytes()
}

func bundleFile(t *testing.T, content files) string {
	return filepath.Join(directory(t, files{"b.tar.gz": pack(t, content)}), "b.tar.gz")
}

func load(t *testing.T, names ...string) (policy.Modules, error) {
	own, err := (&Sources{Names: names}).Load(t.Context())
	return own.Modules, err
}
