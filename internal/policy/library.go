package policy

import (
	"encoding/json"
	"fmt"
	"io/fs"
	"path"

	"github.com/rbaclint/rbaclint/internal/config/stored"
	"github.com/rbaclint/rbaclint/internal/profile"
	"github.com/rbaclint/rbaclint/policies"
)

// LibraryFile is generated from the built-in profile files, so that no run has to parse them.
const LibraryFile = "rbaclint/library/data.json"

// Overlay is what a user lays over the built-in policy.
type Overlay struct {
	Modules Modules
	profile.Parsed
	// Foreign says that Modules hold another release's policy, whose profiles then replace the built-in ones.
	Foreign bool
}

// Library returns the profiles that are in force.
func (o Overlay) Library() (profile.Library, error) {
	library := profile.Library{Profiles: map[string]json.RawMessage{}, Index: map[string][]string{}}
	if !o.Foreign {
		encoded, err := policies.FS.ReadFile(LibraryFile)
		if err == nil {
			library, err = profile.DecodeLibrary(encoded)
		}
		if err != nil {
			return library, fmt.Errorf("%s: %w", LibraryFile, err)
		}
	}
	return library.With(o.Profiles)
}

// BuiltinProfiles reads the files that LibraryFile is made from.
func BuiltinProfiles() (profile.Parsed, error) {
	var all profile.Parsed
	names, err := fs.Glob(policies.FS, "rbaclint/profiles/*/*.yaml")
	if err != nil {
		return all, err
	}
	for _, name := range names {
		data, err := policies.FS.ReadFile(name)
		if err != nil {
			return all, err
		}
		file, err := stored.New(path.Join("policies", name), data)
		if err != nil {
			return all, err
		}
		parsed, err := profile.Parse(file)
		if err == nil {
			err = all.Add(file.Name, parsed)
		}
		if err != nil {
			return all, err
		}
	}
	return all, nil
}
