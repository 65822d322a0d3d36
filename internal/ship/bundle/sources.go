package bundle

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"maps"
	"os"
	"path"
	"path/filepath"
	"strings"

	"github.com/rbaclint/rbaclint/internal/policy"
	"github.com/rbaclint/rbaclint/internal/policy/extension"
)

// Sources are the places that a user's policy comes from: directories, Rego files, bundle files, URLs and oci:// references.
type Sources struct {
	Names []string
	// Verifier, if set, must pass every source.
	Verifier *Verifier
	Registry Registry
	// Token is sent to URLs as a bearer token.
	Token string
	// Notify is told what the user may not expect.
	Notify func(message string)

	// fetched keeps remote sources, so that reading again touches only the disk.
	fetched map[string]files
}

// Load returns what to lay over the built-in policy with Modules.With.
func (s *Sources) Load(ctx context.Context) (policy.Modules, error) {
	read, err := s.read(ctx)
	if err != nil {
		return nil, err
	}
	return read.vetted(ctx, s.Notify)
}

// gathered is the modules of all sources.
type gathered struct {
	// core is the built-in policy, or the one in the bundle coreFrom.
	core     policy.Modules
	coreFrom string
	// own has the paths that errors should show. None is under corePrefix.
	own policy.Modules
}

func (s *Sources) read(ctx context.Context) (*gathered, error) {
	g := &gathered{core: policy.Builtin(), own: policy.Modules{}}
	for _, name := range s.Names {
		content, err := s.content(ctx, name)
		if err == nil {
			err = s.Verifier.verify(content)
		}
		if err == nil {
			err = g.add(shown(name), content)
		}
		if err != nil {
			return nil, fmt.Errorf("policy %s: %w", shown(name), err)
		}
	}
	return g, nil
}

func (s *Sources) content(ctx context.Context, name string) (content files, err error) {
	if content, ok := s.fetched[name]; ok {
		return content, nil
	}
	switch {
	case strings.HasPrefix(name, ociScheme):
		content, err = s.Registry.pull(ctx, name)
	case isURL(name):
		content, err = download(ctx, name, s.Token)
	default:
		return readLocal(name)
	}
	if err != nil {
		return nil, err
	}
	if s.fetched == nil {
		s.fetched = map[string]files{}
	}
	s.fetched[name] = content
	return content, nil
}

func readLocal(name string) (files, error) {
	info, err := os.Stat(name)
	switch {
	case errors.Is(err, os.ErrNotExist):
		return nil, errors.New("no such file or directory (a registry's reference starts with oci://)")
	case err != nil:
		return nil, err
	case info.IsDir():
		return readDirectory(name)
	case isRego(name):
		var c collector
		err := c.addFile(filepath.Base(name), name)
		return c.files, err
	}
	file, err := os.Open(name)
	if err != nil {
		return nil, err
	}
	defer func() { _ = file.Close() }()
	return unpack(file)
}

func (g *gathered) add(source string, content files) error {
	m, err := content.manifest()
	if err != nil {
		return err
	}
	ours := m.Metadata.Stamp
	if ours != nil && ours.Format != format {
		return fmt.Errorf("it has format %d and this rbaclint reads %d; build it again with this release", ours.Format, format)
	}
	core, found := policy.Modules{}, false
	for _, name := range content.names() {
		switch {
		case isData(name) && !isEmptyData(content[name]):
			return fmt.Errorf("%s: data files do not reach every host; write the data as a Rego rule", name)
		case !isRego(name) || strings.HasSuffix(name, "_test.rego"):
			continue
		case ours == nil || !strings.HasPrefix(name, corePrefix):
			g.own[ownPath(source, name)] = string(content[name])
		case path.Dir(name) != conftestDir:
			core[name] = string(content[name])
		}
		found = true
	}
	switch {
	case !found:
		return errors.New("it holds no Rego module besides tests")
	case ours == nil:
		return nil
	case g.coreFrom != "" && !maps.Equal(core, g.core):
		return fmt.Errorf("it and %s were built by different releases", g.coreFrom)
	}
	g.core, g.coreFrom = core, source
	return nil
}

// isEmptyData is true of the data.json that OPA writes into every bundle.
func isEmptyData(content []byte) bool {
	return string(bytes.TrimSpace(content)) == "{}"
}

// ownPath keeps a user's file from taking the place of a built-in one, or of another source's.
func ownPath(source, name string) string {
	joined := strings.TrimSuffix(filepath.ToSlash(source), "/")
	if !isRego(joined) || path.Base(joined) != name {
		joined += "/" + name
	}
	if strings.HasPrefix(joined, corePrefix) {
		return "./" + joined
	}
	return joined
}

func (g *gathered) vetted(ctx context.Context, notify func(string)) (policy.Modules, error) {
	overlay := g.distinct()
	if err := extension.Vet(ctx, g.core, overlay); err != nil {
		return nil, err
	}
	builtin := policy.Builtin()
	if maps.Equal(g.core, builtin) {
		return overlay, nil
	}
	if notify != nil {
		notify(g.coreFrom + " was built by another release; its rules and profiles run in place of the built-in ones")
	}
	// A mix of two releases was never tested, so what the bundle lacks goes.
	for name := range builtin {
		overlay[name] = policy.Removed
	}
	maps.Copy(overlay, g.core)
	return overlay, nil
}

// distinct returns the user's modules, once each however many sources hold them.
func (g *gathered) distinct() policy.Modules {
	seen, modules := map[string]bool{}, policy.Modules{}
	for _, name := range g.own.Paths() {
		if !seen[g.own[name]] {
			seen[g.own[name]], modules[name] = true, g.own[name]
		}
	}
	return modules
}
