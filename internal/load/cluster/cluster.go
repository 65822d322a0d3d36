// Package cluster reads RBAC and workloads from a live cluster. It never writes, and never asks for a Secret.
package cluster

import (
	"context"
	"fmt"
	"slices"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/rbaclint/rbaclint/internal/manifest"
	"github.com/rbaclint/rbaclint/internal/model"
)

// Options chooses the cluster as kubectl's --kubeconfig and --context do.
type Options struct {
	Kubeconfig, Context string
	// Namespace is read where a list of all namespaces is forbidden. By default it is the kubeconfig's.
	Namespace string
	// Narrow reads the workloads of Namespace alone. RBAC is read everywhere, as any binding may name its accounts.
	Narrow bool
}

// Snapshot is what was read from a cluster.
type Snapshot struct {
	// Name is "cluster:CONTEXT", which is also every object's file.
	Name      string
	Objects   []*manifest.Object
	Resources []model.Resource
	// Forbidden has the reads that were refused, as "resource.group", "resource" in the core group, or "discovery".
	Forbidden []string
	// OnlyInHome has the lists, spelt the same way, that were allowed in the namespace Home and not in all.
	OnlyInHome []string
	Home       string
	// Unavailable has the group versions whose discovery failed. Resources says nothing about them.
	Unavailable []string
	// WorkloadsUnknown is set if no workload was read, and a list of them was forbidden.
	WorkloadsUnknown bool

	client *client
	served discovery
	narrow bool
}

// Read takes a snapshot of the cluster's RBAC and, on request, of its workloads.
func Read(ctx context.Context, opts Options, withWorkloads bool) (Snapshot, error) {
	c, err := connect(opts)
	if err != nil {
		return Snapshot{}, err
	}
	s := Snapshot{Name: "cluster:" + c.context, Home: c.home, client: c, narrow: opts.Narrow}
	if err = s.readRBAC(ctx); err == nil && withWorkloads {
		err = s.readWorkloads(ctx)
	}
	if err != nil {
		return Snapshot{}, fmt.Errorf("%s: %w", s.Name, err)
	}
	return s, nil
}

// Workloads reads the workloads later, for a snapshot that was taken without them. It returns only what it adds.
func (s Snapshot) Workloads(ctx context.Context) (Snapshot, error) {
	s.Objects, s.Forbidden, s.OnlyInHome = nil, nil, nil
	if err := s.readWorkloads(ctx); err != nil {
		return Snapshot{}, fmt.Errorf("%s: %w", s.Name, err)
	}
	return s, nil
}

func (s *Snapshot) readRBAC(ctx context.Context) (err error) {
	if s.served, err = s.client.discover(ctx); err != nil {
		return err
	}
	s.Resources, s.Unavailable = s.served.resources, s.served.unavailable
	if s.served.forbidden {
		s.Forbidden = append(s.Forbidden, "discovery")
	}
	const rbac = "rbac.authorization.k8s.io"
	items, err := s.fetch(ctx, slices.Concat(
		s.lists(clusterScoped, rbac, "clusterroles", "clusterrolebindings"),
		s.lists(everywhere, rbac, "roles", "rolebindings"),
		s.lists(everywhere, "", "serviceaccounts"),
		s.lists(clusterScoped, "apiextensions.k8s.io", "customresourcedefinitions"),
	))
	if err != nil {
		return err
	}
	return s.addAll(items)
}

func (s *Snapshot) addAll(items []unstructured.Unstructured) error {
	for _, item := range items {
		if err := s.add(item); err != nil {
			return fmt.Errorf("%s %s: %w", item.GetKind(), item.GetName(), err)
		}
	}
	return nil
}

func (s *Snapshot) add(item unstructured.Unstructured) error {
	data, err := item.MarshalJSON()
	if err != nil {
		return err
	}
	parsed, err := manifest.Parse(s.Name, data)
	if err != nil {
		return err
	}
	nowhere := manifest.Location{File: s.Name}
	for _, object := range parsed.Objects {
		object.Origin = func(manifest.Path, manifest.Location) manifest.Location { return nowhere }
	}
	s.Objects = append(s.Objects, parsed.Objects...)
	return nil
}
