package cluster

import (
	"context"
	"fmt"
	"slices"

	"golang.org/x/sync/errgroup"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime/schema"
)

// reach says where a resource is listed.
type reach int

const (
	clusterScoped reach = iota
	// everywhere is all namespaces or, if that is forbidden, the home namespace.
	everywhere
	onlyHome
)

// read is one list or get.
type read struct {
	resource schema.GroupResource
	run      func(context.Context) ([]unstructured.Unstructured, error)
	// atHome, if set, is tried where run is forbidden.
	atHome func(context.Context) ([]unstructured.Unstructured, error)
}

func (s *Snapshot) listing(where reach, resource schema.GroupVersionResource) read {
	in := func(namespace string) func(context.Context) ([]unstructured.Unstructured, error) {
		return func(ctx context.Context) ([]unstructured.Unstructured, error) {
			return s.client.list(ctx, resource, namespace)
		}
	}
	r := read{resource: resource.GroupResource(), run: in("")}
	if where == onlyHome {
		r.run = in(s.Home)
	}
	if where == everywhere && s.Home != "" {
		r.atHome = in(s.Home)
	}
	return r
}

// lists is for built-in resources, which are all served at v1.
func (s *Snapshot) lists(where reach, group string, resources ...string) []read {
	var reads []read
	for _, resource := range resources {
		reads = append(reads, s.listing(where, schema.GroupVersionResource{Group: group, Version: "v1", Resource: resource}))
	}
	return reads
}

// fetch runs reads side by side, and keeps their order. It records refusals and skips what does not exist.
func (s *Snapshot) fetch(ctx context.Context, reads []read) ([]unstructured.Unstructured, error) {
	results := make([][]unstructured.Unstructured, len(reads))
	refused, narrowed := make([]bool, len(reads)), make([]bool, len(reads))
	requests, ctx := errgroup.WithContext(ctx)
	requests.SetLimit(parallelRequests)
	for i, r := range reads {
		requests.Go(func() (err error) {
			results[i], err = r.run(ctx)
			if narrowed[i] = apierrors.IsForbidden(err) && r.atHome != nil; narrowed[i] {
				results[i], err = r.atHome(ctx)
			}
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
		} else if narrowed[i] {
			s.OnlyInHome = append(s.OnlyInHome, r.resource.String())
		}
	}
	slices.Sort(s.Forbidden)
	slices.Sort(s.OnlyInHome)
	s.Forbidden = slices.Compact(s.Forbidden)
	return slices.Concat(results...), nil
}
