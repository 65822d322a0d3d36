package lint

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/rbaclint/rbaclint/internal/load"
	"github.com/rbaclint/rbaclint/internal/load/cluster"
	"github.com/rbaclint/rbaclint/internal/load/helm"
	"github.com/rbaclint/rbaclint/internal/manifest"
)

// surroundings is what exists already.
type surroundings struct {
	objects   []*manifest.Object
	live      cluster.Snapshot
	unchecked []load.Unchecked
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
		Stdin: opts.Stdin, Chart: helm.Options{Namespace: opts.Namespace},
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
			s.objects = append(s.objects, loaded.Objects...)
		}
	}
	if len(s.objects) == before {
		return s, fmt.Errorf("--context %s: no Kubernetes object found", strings.Join(opts.Context, ", "))
	}
	return s, nil
}

func (s *surroundings) readCluster(ctx context.Context, opts Options) (err error) {
	judged := len(opts.Paths) == 0
	if s.live, err = cluster.Read(ctx, cluster.Options{Kubeconfig: opts.Kubeconfig, Context: opts.KubeContext}, judged); err != nil {
		return err
	}
	if !judged {
		s.objects = s.live.Objects
	}
	s.complete = !slices.ContainsFunc(s.live.Forbidden, func(list string) bool {
		return list == "serviceaccounts" || strings.HasSuffix(list, ".rbac.authorization.k8s.io")
	})
	here := manifest.Location{File: s.live.Name}
	for _, list := range s.live.Forbidden {
		s.unchecked = append(s.unchecked, load.Unchecked{What: list, Why: "the cluster forbids listing them", Location: here})
		fmt.Fprintf(opts.Warnings, "rbaclint: %s: listing %s is forbidden, so they were left out\n", s.live.Name, list)
	}
	for _, group := range s.live.Unavailable {
		s.unchecked = append(s.unchecked, load.Unchecked{What: group, Why: "its discovery failed", Location: here})
	}
	if judged && len(s.live.Objects) == 0 {
		return fmt.Errorf("%s: no Kubernetes object could be read", s.live.Name)
	}
	return nil
}

// asInstall is what a command with no paths judges.
func (s surroundings) asInstall() load.Install {
	return load.Install{Name: s.live.Name, Objects: s.live.Objects}
}
