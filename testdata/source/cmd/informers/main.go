package main

import (
	"flag"

	. "example.com/programs/common"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/fields"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/watch"
	"k8s.io/client-go/dynamic"
	"k8s.io/client-go/dynamic/dynamicinformer"
	"k8s.io/client-go/informers"
	"k8s.io/client-go/tools/cache"
)

var byName = map[string]runtime.Object{"configmaps": &corev1.ConfigMap{}, "namespaces": &corev1.Namespace{}}

func main() {
	namespace := flag.String("namespace", "", "")
	selecting := flag.Bool("select", false, "")
	flag.Parse()

	factory := informers.NewSharedInformerFactoryWithOptions(Kube, 0, informers.WithNamespace(*namespace))
	pods := factory.Core().V1().Pods().Informer() // want required cache pods in --namespace?$cluster
	factory.Apps().V1().Deployments().Lister()    // want required cache deployments.apps in --namespace?$cluster
	factory.Apps().V1().DaemonSets()
	pods.AddEventHandler(cache.ResourceEventHandlerFuncs{AddFunc: func(object any) {
		pod := object.(*corev1.Pod)
		Core.Pods(pod.Namespace).Delete(Ctx, pod.Name, metav1.DeleteOptions{}) // want likely delete pods in $anywhere
	}})
	go factory.Start(nil)

	informers.NewSharedInformerFactory(Kube, 0).Batch().V1().Jobs().Informer() // want likely cache jobs.batch in $cluster

	for name, object := range byName {
		if name == "namespaces" && !*selecting {
			continue
		}
		source := cache.NewListWatchFromClient(Core.RESTClient(), name, "ops", fields.Everything()) // want required cache configmaps in ops; required cache namespaces in $cluster when --select=true
		go cache.NewSharedInformer(source, object, 0).Run(nil)
	}

	oneSecret := cache.NewListWatchFromClient(Core.RESTClient(), "secrets", "ops", fields.OneTermEqualSelector("metadata.name", "a")) // want required cache secrets in ops named $any
	go cache.NewReflector(oneSecret, nil, nil, 0).Run(nil)

	go cache.NewSharedInformer(&cache.ListWatch{
		ListFunc:  func(o metav1.ListOptions) (runtime.Object, error) { return Core.Nodes().List(Ctx, o) },   // want required list nodes in $cluster
		WatchFunc: func(o metav1.ListOptions) (watch.Interface, error) { return Core.Nodes().Watch(Ctx, o) }, // want required watch nodes in $cluster
	}, nil, 0).Run(nil)

	generic := dynamicinformer.NewDynamicSharedInformerFactory(dynamic.NewForConfigOrDie(Config), 0)
	for _, resource := range []schema.GroupVersionResource{{Group: "a.io", Resource: "ants"}, {Group: "b.io", Resource: "bees"}} {
		generic.ForResource(resource) // want required cache ants.a.io in $cluster; required cache bees.b.io in $cluster
	}
	generic.Start(nil)
}
