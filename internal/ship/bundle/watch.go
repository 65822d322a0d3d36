package bundle

import (
	"context"
	"encoding/json"
	"fmt"
	"time"

	"github.com/rbaclint/rbaclint/internal/profile"
)

// Recipe says how to build a bundle.
type Recipe struct {
	Sources *Sources
	Host    Host
	Signer  *Signer
	// built identifies what the last build read.
	built string
}

// Build reads the sources and builds the bundle.
func (r *Recipe) Build(ctx context.Context) (Bundle, error) {
	read, err := r.Sources.read(ctx)
	r.built = state(read, err)
	if err != nil {
		return Bundle{}, err
	}
	own, err := r.Sources.vetted(ctx, read)
	if err != nil {
		return Bundle{}, err
	}
	return Build(own, r.Host, r.Signer)
}

// Watch reports a new build, or its failure, after each change to the local sources, until ctx ends. It polls, since
// file events miss the swapped links of a mounted ConfigMap. A change must stand for one interval, so that an edit
// to several files is taken whole.
func (r *Recipe) Watch(ctx context.Context, interval time.Duration, report func(Bundle, error)) {
	previous := r.built
	for {
		select {
		case <-ctx.Done():
			return
		case <-time.After(interval):
		}
		now := state(r.Sources.read(ctx))
		if now == previous && now != r.built {
			report(r.Build(ctx))
		}
		previous = now
	}
}

func state(read *gathered, err error) string {
	if err != nil {
		return err.Error()
	}
	profiles, err := json.Marshal(append([]profile.Set{read.profiles.Profiles}, read.shipped...))
	return fmt.Sprintf("%x %x %s %v", read.core.Digest(), read.own.Digest(), profiles, err)
}
