package bundle

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"github.com/rbaclint/rbaclint/internal/policy"
	"github.com/rbaclint/rbaclint/internal/profile"
)

// Sources are the places that a user's policy comes from: directories, Rego files, profile files, bundle files, URLs
// and oci:// references.
type Sources struct {
	Names []string
	// Verifier, if set, must pass every source.
	Verifier *Verifier
	Registry Registry
	// Token is sent to URLs as a bearer token.
	Token string
	// Notify is told what the user may not expect.
	Notify func(message string)
	// CheckProfiles, if set, has the last word on the profile files.
	CheckProfiles func(context.Context, profile.Parsed) error
	// KeepCore takes only the user's own part of another release's bundle, for the hosts whose adapter is this release's.
	KeepCore bool

	// fetched keeps remote sources, so that reading again touches only the disk.
	fetched map[string]files
}

// Load returns what to lay over the built-in policy.
func (s *Sources) Load(ctx context.Context) (policy.Overlay, error) {
	read, err := s.read(ctx)
	if err != nil {
		return policy.Overlay{}, err
	}
	return s.vetted(ctx, read)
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
	case isRego(name) || mayBeProfiles(name):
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
