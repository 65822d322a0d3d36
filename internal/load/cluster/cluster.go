// Package cluster reads RBAC and workloads from a live cluster. It never writes, and never asks for a Secret.
package cluster

import (
	"context"
	"fmt"
	"slices"

	"golang.org/x/sync/errgroup"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/rbaclint/rbaclint/internal/manifest"
	"github.com/rbaclint/rbaclint/internal/model"
)

// Options chooses the cluster as kubectl's --kubeconfig and --context do.
type Options struct{ Kubeconfig, Context string }

// Snapshot is what was read from a cluster.
type Snapshot struct {
	// Name is "cluster:CONTEXT", which is also every object's file.
	Name      string
	Objects   []*manifest.Object
	Resources []model.Resource
	// Forbidden has the reads that were refused, as "resource.group", "resource" in the core group, or "discovery".
	Forbidden []string
	// Unavailable has the group versions whose discovery failed. Resources says nothing about them.
	Unavailable []string
}

// Read takes a snapshot of the cluster's RBAC and, on request, of its workloads.
func Read(ctx context.Context, opts Options, withWorkloads bool) (Snapshot, error) {
	c, err := connect(opts)
	if err != nil {
		return Snapshot{}, err
	}
	snapshot := Snapshot{Name: "cluster:" + c.context}
	if err := snapshot.read(ctx, c, withWorkloads); err != nil {
		return Snapshot{}, fmt.Errorf("%s: %w", snapshot.Name, err)
	}
	return snapshot, nil
}

func (s *Snapshot) read(ctx context.Context, c *client, withWorkloads bool) error {
	served, err := c.discover(ctx)
	if err != nil {
		return err
	}
	s.Resources, s.Unavailable = served.resources, served.unavailable
	if served.forbidden {
		s.Forbidden = append(s.Forbidden, "discovery")
	}
	reads := slices.Concat(
		c.lists("rbac.authorization.k8s.io", "clusterroles", "clusterrolebindings", "roles", "rolebindings"),
		c.lists("", "serviceaccounts"),
		c.lists("apiextensions.k8s.io", "customresourcedefinitions"),
	)
	if withWorkloads {
		reads = slices.Concat(reads, c.lists("", "services"), c.lists("apiregistration.k8s.io", "apiservices"))
	}
	items, err := s.fetch(ctx, reads)
	if err != nil {
		return err
	}
	if withWorkloads {
		workloads, err := s.fetchWorkloads(ctx, c, served)
		if err != nil {
			return err
		}
		items = append(items, workloads...)
	}
	slices.Sort(s.Forbidden)
	s.Forbidden = slices.Compact(s.Forbidden)
	for _, item := range items {
		if err := s.add(item); err != nil {
			return fmt.Errorf("%s %s: %w", item.GetKind(), item.GetName(), err)
		}
	}
	return nil
}

// read is one list or get.
type read struct {
	resource schema.GroupResource
	run      func(context.Context) ([]unstructured.Unstructured, error)
}

func (c *client) listing(resource schema.GroupVersionResource) read {
	return read{resource.GroupResource(), func(ctx context.Context) ([]unstructured.Unstructured, error) {
		return c.list(ctx, resource)
	}}
}

// lists is for built-in resources, which are all served at v1.
func (c *client) lists(group string, resources ...string) []read {
	var reads []read
	for _, resource := range resources {
		reads = append(reads, c.listing(schema.GroupVersionResource{Group: group, Version: "v1", Resource: resource}))
	}
	return reads
}

// fetch runs reads side by side, and keeps their order. It records refusals and passes over what does not exist.
func (s *Snapshot) fetch(ctx context.Context, reads []read) ([]unstructured.Unstructured, error) {
	results, refused := make([][]unstructured.Unstructured, len(reads)), make([]bool, len(reads))
	requests, ctx := errgroup.WithContext(ctx)
	requests.SetLimit(parallelRequests)
	for i, r := range reads {
		requests.Go(func() (err error) {
			results[i], err = r.run(ctx)
			refused[i] = apierrors.IsForbidden(err)
			if err != nil && !refused[i] && !apierrors.IsNotFound(err) {
				return fmt.Errorf("reading %s: %w", r.resource, err)
			}
			return nil
		})
	}
	if err := requests.Wait(); err != nil {
		return nil, err
	}
	for i, r := range reads {
		if refused[i] {
			s.Forbidden = append(s.Forbidden, r.resource.String())
		}
	}
	return slices.Concat(results...), nil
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
