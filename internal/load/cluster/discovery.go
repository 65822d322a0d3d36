package cluster

import (
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"slices"
	"time"

	"golang.org/x/sync/errgroup"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/rbaclint/rbaclint/internal/model"
)

// groupTimeout is short because an aggregated API with no backend can hang.
const groupTimeout = 10 * time.Second

type discovery struct {
	resources []model.Resource
	// versions has the most preferred version that serves each resource.
	versions    map[schema.GroupResource]string
	unavailable []string
	forbidden   bool
}

func (c *client) discover(ctx context.Context) (discovery, error) {
	var groups metav1.APIGroupList
	err := c.getJSON(ctx, "/apis", &groups)
	if apierrors.IsForbidden(err) {
		return discovery{forbidden: true}, nil
	}
	if err != nil {
		return discovery{}, err
	}
	versions := []schema.GroupVersion{{Version: "v1"}}
	for _, group := range groups.Groups {
		for _, version := range group.Versions {
			versions = append(versions, schema.GroupVersion{Group: group.Name, Version: version.Version})
		}
	}
	lists, failures := make([]metav1.APIResourceList, len(versions)), make([]error, len(versions))
	var requests errgroup.Group
	requests.SetLimit(parallelRequests)
	for i, version := range versions {
		requests.Go(func() error {
			limited, cancel := context.WithTimeout(ctx, groupTimeout)
			defer cancel()
			failures[i] = c.getJSON(limited, apiPath(version), &lists[i])
			return ctx.Err()
		})
	}
	if err := requests.Wait(); err != nil {
		return discovery{}, err
	}
	found := discovery{versions: map[schema.GroupResource]string{}}
	for i, version := range versions {
		if failures[i] != nil {
			found.unavailable = append(found.unavailable, version.String())
		}
		found.add(version, lists[i].APIResources)
	}
	slices.Sort(found.unavailable)
	slices.SortFunc(found.resources, func(a, b model.Resource) int {
		return cmp.Or(cmp.Compare(a.Group, b.Group), cmp.Compare(a.Resource, b.Resource))
	})
	return found, nil
}

func (d *discovery) add(version schema.GroupVersion, resources []metav1.APIResource) {
	for _, r := range resources {
		key := schema.GroupResource{Group: version.Group, Resource: r.Name}
		if _, seen := d.versions[key]; !seen {
			d.versions[key] = version.Version
			verbs := append([]string{}, r.Verbs...)
			slices.Sort(verbs)
			d.resources = append(d.resources, model.Resource{
				Group: version.Group, Resource: r.Name, Kind: r.Kind, Namespaced: r.Namespaced, Verbs: verbs,
			})
		}
	}
}

func (c *client) getJSON(ctx context.Context, path string, into any) error {
	data, err := body(ctx, c.get(path))
	if err != nil {
		return err
	}
	if err := json.Unmarshal(data, into); err != nil {
		return fmt.Errorf("%s did not answer as a Kubernetes API server does: %w", path, err)
	}
	return nil
}
