package cluster

import (
	"context"
	"maps"
	"slices"
	"strings"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/apimachinery/pkg/util/validation"
)

// readWorkloads adds the workloads that people edit, and the Services and ConfigMaps that tell what those need.
func (s *Snapshot) readWorkloads(ctx context.Context) error {
	where := everywhere
	if s.narrow {
		where = onlyHome
	}
	services, err := s.fetch(ctx, slices.Concat(s.lists(where, "", "services"), s.lists(clusterScoped, "apiregistration.k8s.io", "apiservices")))
	if err != nil {
		return err
	}
	reads := slices.Concat(
		s.lists(where, "apps", "deployments", "statefulsets", "daemonsets", "replicasets"),
		s.lists(where, "batch", "cronjobs", "jobs"),
		s.lists(where, "", "replicationcontrollers", "pods"),
	)
	for _, r := range s.served.resources {
		if (r.Kind == "SparkApplication" || r.Kind == "ScheduledSparkApplication") && !strings.Contains(r.Resource, "/") {
			resource := schema.GroupResource{Group: r.Group, Resource: r.Resource}
			reads = append(reads, s.listing(where, resource.WithVersion(s.served.versions[resource])))
		}
	}
	refusals := len(s.Forbidden) + len(s.OnlyInHome)
	workloads, err := s.fetch(ctx, reads)
	if err != nil {
		return err
	}
	s.WorkloadsUnknown = len(workloads) == 0 && len(s.Forbidden)+len(s.OnlyInHome) > refusals
	workloads = withoutOwned(workloads)
	configMaps, err := s.fetch(ctx, s.client.configMapsOf(workloads))
	if err != nil {
		return err
	}
	return s.addAll(slices.Concat(services, workloads, configMaps))
}

// withoutOwned drops what a listed workload has stamped out, so that one fault is reported once.
func withoutOwned(workloads []unstructured.Unstructured) []unstructured.Unstructured {
	listed := map[types.UID]bool{}
	for _, w := range workloads {
		listed[w.GetUID()] = true
	}
	return slices.DeleteFunc(workloads, func(w unstructured.Unstructured) bool {
		switch w.GetKind() {
		case "Deployment", "StatefulSet", "DaemonSet", "CronJob":
			return false // An operator may own these, and they are no copy of it.
		}
		return slices.ContainsFunc(w.GetOwnerReferences(), func(owner metav1.OwnerReference) bool { return listed[owner.UID] })
	})
}

func (c *client) configMapsOf(workloads []unstructured.Unstructured) []read {
	used := map[string]read{}
	for _, w := range workloads {
		namespace := w.GetNamespace()
		findConfigMaps(w.Object["spec"], "", func(name string) {
			// Every pod mounts the root certificate. A name that is no name must not become part of a URL.
			if name == "kube-root-ca.crt" || len(validation.IsDNS1123Subdomain(name)) > 0 {
				return
			}
			used[namespace+"/"+name] = read{resource: schema.GroupResource{Resource: "configmaps"},
				run: func(ctx context.Context) ([]unstructured.Unstructured, error) {
					var item unstructured.Unstructured
					if err := c.getJSON(ctx, "/api/v1/namespaces/"+namespace+"/configmaps/"+name, &item); err != nil {
						return nil, err
					}
					return []unstructured.Unstructured{trim(item)}, nil
				}}
		})
	}
	var reads []read
	for _, key := range slices.Sorted(maps.Keys(used)) {
		reads = append(reads, used[key])
	}
	return reads
}

// findConfigMaps looks at any depth, since each kind of workload keeps its pod's fields somewhere else.
func findConfigMaps(value any, field string, found func(name string)) {
	switch value := value.(type) {
	case string:
		if field == "sparkConfigMap" {
			found(value)
		}
	case []any:
		for _, item := range value {
			findConfigMaps(item, field, found)
		}
	case map[string]any:
		switch field {
		case "configMap", "configMaps", "configMapRef", "configMapKeyRef":
			if name, ok := value["name"].(string); ok {
				found(name)
			}
		}
		for key, child := range value {
			findConfigMaps(child, key, found)
		}
	}
}
