package main

import (
	"encoding/json"
	"flag"
	"os"
	"strings"

	. "example.com/programs/common"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/fields"
	"k8s.io/client-go/rest"
	ctrl "sigs.k8s.io/controller-runtime"
	"sigs.k8s.io/controller-runtime/pkg/builder"
	"sigs.k8s.io/controller-runtime/pkg/cache"
	"sigs.k8s.io/controller-runtime/pkg/client"
)

func managed(options ctrl.Options) *builder.Builder {
	manager, _ := ctrl.NewManager(Config, options)
	return ctrl.NewControllerManagedBy(manager)
}

func main() {
	var listed ctrl.Options
	if namespaces := os.Getenv("WATCH"); namespaces != "" {
		listed.Cache.DefaultNamespaces = map[string]cache.Config{}
		for _, namespace := range strings.Split(namespaces, ",") {
			listed.Cache.DefaultNamespaces[strings.TrimSpace(namespace)] = cache.Config{}
		}
	}
	listed.Cache.ByObject = map[client.Object]cache.ByObject{&corev1.Secret{}: {Namespaces: map[string]cache.Config{"vault": {}}}}
	managed(listed).For(&corev1.Pod{})    // want required cache pods in WATCH?$cluster
	managed(listed).For(&corev1.Secret{}) // want required cache secrets in vault

	old := ctrl.Options{Namespace: *flag.String("namespace", "", "")}
	managed(old).For(&corev1.Service{}) // want required cache services in --namespace?$cluster

	several := ctrl.Options{NewCache: cache.MultiNamespacedCacheBuilder([]string{"a", "b"})}
	managed(several).For(&corev1.Endpoints{}) // want required cache endpoints in a; required cache endpoints in b

	custom := ctrl.Options{NewCache: func(config *rest.Config, options cache.Options) (cache.Cache, error) {
		options.DefaultNamespaces = map[string]cache.Config{"ops": {}}
		return cache.New(config, options)
	}}
	managed(custom).For(&corev1.LimitRange{}) // want required cache limitranges in ops

	var selected ctrl.Options
	selected.Cache.ByObject = map[client.Object]cache.ByObject{
		&corev1.Event{}:       {Field: fields.ParseSelectorOrDie("metadata.namespace=" + os.Getenv("NAMESPACE"))},
		&corev1.PodTemplate{}: {Field: fields.OneTermEqualSelector("metadata.namespace", "ops")},
	}
	managed(selected).For(&corev1.Event{})       // want likely cache events in $anywhere named $any
	managed(selected).For(&corev1.PodTemplate{}) // want required cache podtemplates in ops named $any

	var file struct{ Namespace string }
	json.NewDecoder(os.Stdin).Decode(&file)
	managed(ctrl.Options{Namespace: file.Namespace}).For(&corev1.ConfigMap{}) // want likely cache configmaps in $anywhere

	uncached, _ := ctrl.NewManager(Config, ctrl.Options{NewClient: func(config *rest.Config, options client.Options) (client.Client, error) {
		options.Cache = nil
		return client.New(config, options)
	}})
	Must(nil, uncached.GetClient().List(Ctx, &corev1.NodeList{})) // want required list nodes in $cluster
}
