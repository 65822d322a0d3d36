package main

import (
	"context"
	"os"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/fields"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/watch"
	"k8s.io/client-go/dynamic"
	"k8s.io/client-go/dynamic/dynamicinformer"
	"k8s.io/client-go/informers"
	"k8s.io/client-go/kubernetes"
	"k8s.io/client-go/tools/cache"
	"k8s.io/client-go/tools/record"

	"example.com/operators/clientset"
)

type loom struct {
	kube      kubernetes.Interface
	dynamic   dynamic.Interface
	pottery   *clientset.PotteryV1Client
	recorder  record.EventRecorder
	namespace string
}

var watchedResources = []schema.GroupVersionResource{
	{Group: "networking.k8s.io", Version: "v1", Resource: "ingresses"},
	{Group: "autoscaling", Version: "v2", Resource: "horizontalpodautoscalers"},
}

var watchedByName = map[string]runtime.Object{
	"limitranges":    &corev1.LimitRange{},
	"resourcequotas": &corev1.ResourceQuota{},
}

// watch starts an informer in each of the ways that client-go has.
func (l *loom) watch(ctx context.Context) {
	factory := informers.NewSharedInformerFactoryWithOptions(l.kube, 0, informers.WithNamespace(l.namespace))
	_, err := factory.Core().V1().ConfigMaps().Informer().AddEventHandler(cache.ResourceEventHandlerFuncs{AddFunc: func(added any) {
		if pattern, ok := added.(*corev1.ConfigMap); ok && pattern.Labels["loom"] == "weave" {
			must(l.weave(ctx, pattern))
		}
	}})
	must(err)
	factory.Core().V1().Nodes().Lister()
	if os.Getenv("LOOM_VOLUMES") == "true" {
		factory.Core().V1().PersistentVolumes().Informer()
	}
	factory.Start(ctx.Done())

	untyped := dynamicinformer.NewFilteredDynamicSharedInformerFactory(l.dynamic, 0, l.namespace, nil)
	for _, resource := range watchedResources {
		untyped.ForResource(resource)
	}
	untyped.Start(ctx.Done())

	for resource, kind := range watchedByName {
		source := cache.NewListWatchFromClient(l.kube.CoreV1().RESTClient(), resource, l.namespace, fields.Everything())
		go cache.NewSharedInformer(source, kind, 0).RunWithContext(ctx)
	}

	cache.NewSharedInformer(&cache.ListWatch{
		ListWithContextFunc: func(ctx context.Context, options metav1.ListOptions) (runtime.Object, error) {
			return l.kube.CoreV1().Services(l.namespace).List(ctx, options)
		},
		WatchFuncWithContext: func(ctx context.Context, options metav1.ListOptions) (watch.Interface, error) {
			return l.kube.CoreV1().Services(l.namespace).Watch(ctx, options)
		},
	}, &corev1.Service{}, 0).RunWithContext(ctx)
}
