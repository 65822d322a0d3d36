package lint

import (
	"context"

	"github.com/rbaclint/rbaclint/internal/config/stored"
	"github.com/rbaclint/rbaclint/internal/profile"
)

// addProfiles gives the engine the profile files that the config lists, and those that were read for --needs-from.
func (w *Workspace) addProfiles(ctx context.Context, files []stored.File) error {
	for _, name := range w.opts.Profiles {
		file, err := stored.Open(name)
		if err != nil {
			return err
		}
		files = append(files, file)
	}
	var all profile.Parsed
	for _, file := range files {
		parsed, err := profile.Parse(file)
		if err == nil {
			err = all.Add(file.Name, parsed)
		}
		if err != nil {
			return err
		}
	}
	if len(files) == 0 {
		return nil
	}
	return w.Engine.AddProfiles(ctx, files[0].Name, all)
}
