package main

import (
	"flag"
	"os"

	. "example.com/programs/common"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/client-go/dynamic"
	"k8s.io/client-go/dynamic/fake"
	"k8s.io/client-go/kubernetes"
	"k8s.io/client-go/rest"
	"k8s.io/client-go/tools/clientcmd"
)

var routes = schema.GroupVersion{Group: "route.openshift.io", Version: "v1"}.WithResource("routes")

func isOpenShift() bool {
	groups, err := Kube.Discovery().ServerGroups()
	Must(nil, err)
	for _, group := range groups.Groups {
		if group.Name == routes.Group {
			return true
		}
	}
	return false
}

func main() {
	client := dynamic.NewForConfigOrDie(Config)
	if isOpenShift() {
		Must(client.Resource(routes).Namespace("ops").List(Ctx, All)) // want likely list routes.route.openshift.io in ops after a probe
	}
	Must(client.Resource(schema.GroupVersionResource{Group: "a.io", Resource: "ants"}).List(Ctx, All)) // want required list ants.a.io in $cluster
	Must(client.Resource(schema.GroupVersionResource{Resource: os.Getenv("KIND")}).List(Ctx, All))     // want unresolved list
	Must(fake.NewSimpleDynamicClient(nil).Resource(routes).Watch(Ctx, All))

	if _, err := Kube.RESTClient().Get().AbsPath("/apis/b.io").DoRaw(Ctx); err == nil {
		Must(client.Resource(schema.GroupVersionResource{Group: "b.io", Resource: "bees"}).List(Ctx, All)) // want likely list bees.b.io in $cluster after a probe
	}
	Must(Core.RESTClient().Get().Resource("configMaps").DoRaw(Ctx)) // want required list configmaps in $cluster

	remote, _ := clientcmd.RESTConfigFromKubeConfig(nil)
	Must(kubernetes.NewForConfigOrDie(remote).CoreV1().Nodes().List(Ctx, All)) // want elsewhere list on nodes
	written := &rest.Config{Host: "b"}
	println(written.BearerTokenFile)
	Must(kubernetes.NewForConfigOrDie(written).CoreV1().Pods("").List(Ctx, All)) // want elsewhere list on pods

	acting := rest.CopyConfig(Config)
	acting.Impersonate.UserName = *flag.String("as", "", "")
	Must(kubernetes.NewForConfigOrDie(acting).CoreV1().Events("").List(Ctx, All)) // want elsewhere list on events, and 1 more; required list events in $cluster when --as=false

	target, _ := clientcmd.BuildConfigFromFlags("", *flag.String("target", "", ""))
	Must(kubernetes.NewForConfigOrDie(target).CoreV1().Secrets("").List(Ctx, All)) // want required list secrets in $cluster when --target=false
}

func init() { Must(nil, listGateways()) }

func listGateways() error {
	if _, err := Kube.Discovery().ServerResourcesForGroupVersion("gateway.networking.k8s.io/v1"); err != nil {
		return unlessAbsent(err)
	}
	gateways := schema.GroupVersionResource{Group: "gateway.networking.k8s.io", Resource: "gateways"}
	_, err := dynamic.NewForConfigOrDie(Config).Resource(gateways).List(Ctx, All) // want likely list gateways.gateway.networking.k8s.io in $cluster after a probe
	return err
}

func unlessAbsent(err error) error {
	if os.IsNotExist(err) {
		return nil
	}
	return err
}
