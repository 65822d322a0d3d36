package load

import (
	"bufio"
	"bytes"
	"cmp"
	"fmt"
	"io"
	"os"
	"runtime"

	"golang.org/x/sync/errgroup"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"github.com/rbaclint/rbaclint/internal/manifest"
)

// StdinName stands for standard input in findings.
const StdinName = "<stdin>"

// longestLine is as much of a line as is held in memory to tell what an unparsable file is.
const longestLine = 1 << 20

type looseFile struct {
	path string
	// stream is set for standard input.
	stream io.Reader
	// named is set if the user gave this very file, and did not just point at its directory.
	named bool
	// skip is set for a file that is counted without being read.
	skip bool
	// edited, if not nil, is read in place of the file.
	edited []byte
}

func readFiles(files []looseFile) (manifest.Parsed, error) {
	results, failures := make([]manifest.Parsed, len(files)), make([]error, len(files))
	var readers errgroup.Group
	readers.SetLimit(runtime.GOMAXPROCS(0))
	for i, file := range files {
		readers.Go(func() error {
			results[i], failures[i] = file.read()
			return failures[i]
		})
	}
	if readers.Wait() != nil {
		return manifest.Parsed{}, cmp.Or(failures...) // The first by order, not by time.
	}
	var all manifest.Parsed
	for _, parsed := range results {
		all.Objects = append(all.Objects, parsed.Objects...)
		all.Skipped += parsed.Skipped
	}
	return all, nil
}

func (f looseFile) read() (manifest.Parsed, error) {
	if f.skip {
		return manifest.Parsed{Skipped: 1}, nil
	}
	if f.edited != nil {
		return manifest.Parse(f.path, f.edited)
	}
	if f.stream != nil {
		return manifest.Read(f.path, f.stream)
	}
	parsed, err := manifest.ReadFile(f.path)
	if err == nil {
		return parsed, nil
	}
	switch look, ok := glance(f.path); {
	case ok && !f.named && (!look.apiVersion || !look.kind):
		return manifest.Parsed{Skipped: 1}, nil
	case look.template:
		err = fmt.Errorf("%w (if this is a template, name its chart's directory, or leave it out with --exclude)", err)
	}
	return manifest.Parsed{}, err
}

// appearance is what shows in the text of a file that cannot be parsed.
type appearance struct{ apiVersion, kind, template bool }

func glance(path string) (look appearance, ok bool) {
	// A pipe cannot be read twice.
	if info, err := os.Stat(path); err != nil || !info.Mode().IsRegular() {
		return look, false
	}
	file, err := os.Open(path)
	if err != nil {
		return look, false
	}
	defer func() { _ = file.Close() }()
	lines := bufio.NewReaderSize(transform.NewReader(file, unicode.BOMOverride(transform.Nop)), longestLine)
	for {
		line, _, err := lines.ReadLine()
		if err != nil {
			return look, err == io.EOF
		}
		look.apiVersion = look.apiVersion || bytes.Contains(line, []byte("apiVersion"))
		look.kind = look.kind || bytes.Contains(line, []byte("kind"))
		look.template = look.template || bytes.Contains(line, []byte("{{"))
	}
}
