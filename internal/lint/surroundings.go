package lint

import (
	"context"
	"fmt"
	"strings"

	"github.com/rbaclint/rbaclint/internal/engine"
	"github.com/rbaclint/rbaclint/internal/load"
	"github.com/rbaclint/rbaclint/internal/load/cluster"
	"github.com/rbaclint/rbaclint/internal/load/helm"
	"github.com/rbaclint/rbaclint/internal/manifest"
)

// surroundings is what exists already.
type surroundings struct {
	// objects are consulted. judged is the cluster, or one namespace of it, for a command with no paths.
	objects, judged []*manifest.Object
	live            cluster.Snapshot
	unread          []engine.UnreadList
	readWorkloads   func() (cluster.Snapshot, error)
	unchecked       []load.Unchecked
	// complete says that the cluster gave all of its RBAC.
	complete bool
}

func readSurroundings(ctx context.Context, opts Options) (surroundings, error) {
	var s surroundings
	if opts.Cluster {
		if err := s.readCluster(ctx, opts); err != nil {
			return s, err
		}
	}
	if len(opts.Context) == 0 {
		return s, nil
	}
	sources, err := load.Discover(opts.Context, load.Options{
		Stdin: opts.Stdin, Root: opts.root.WithNamed(opts.Context...), Chart: helm.Options{Namespace: opts.Namespace},
	})
	if err != nil {
		return s, err
	}
	before := len(s.objects)
	for _, source := range sources {
		installs, err := source.Load()
		if err != nil {
			return s, err
		}
		for _, loaded := range installs {
			if loaded.ValuesSet == "" { // The others are alternatives to it.
				s.objects = append(append(s.objects, loaded.Context...), loaded.Objects...)
			}
		}
	}
	if len(s.objects) == before {
		return s, fmt.Errorf("--context %s: no Kubernetes object found", strings.Join(opts.Context, ", "))
	}
	return s, nil
}
