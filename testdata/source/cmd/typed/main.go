package main

import (
	"log"
	"os"

	. "example.com/programs/common"
	"example.com/programs/generated"
	"example.org/rotator"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"
)

func main() {
	Must(Core.Nodes().List(Ctx, All))                                              // want required list nodes in $cluster
	Must(Core.Pods("").List(Ctx, All))                                             // want required list pods in $cluster
	Must(Core.Pods("ops").GetLogs("a", nil).Stream(Ctx))                           // want required get pods/log in ops
	Must(Kube.AppsV1().Deployments("ops").GetScale(Ctx, "a", metav1.GetOptions{})) // want required get deployments.apps/scale in ops
	Must(nil, Kube.PolicyV1().Evictions("ops").Evict(Ctx, nil))                    // want required create pods/eviction in ops
	Must(nil, Core.Services("ops").Delete(Ctx, "a", metav1.DeleteOptions{}))       // want required delete services in ops
	Must(nil, rotator.Load(Kube, "vault"))                                         // want required get secrets in vault

	Must(Core.Pods("ops").Patch(Ctx, "a", types.MergePatchType, nil, metav1.PatchOptions{}, "status")) // want required patch pods/status in ops
	Must(Core.ConfigMaps("ops").Apply(Ctx, nil, metav1.ApplyOptions{}))                                // want required patch configmaps in ops; likely create configmaps in ops

	Must(generated.NewForConfigOrDie(Config).Ovens("ops").UpdateStatus(Ctx, nil)) // want required update kilns.pottery.example.com/status in ops

	own, _ := os.ReadFile("/var/run/secrets/kubernetes.io/serviceaccount/namespace")
	Must(Core.Endpoints(string(own)).List(Ctx, All)) // want required list endpoints in $own
	host, _ := os.Hostname()
	Must(Core.LimitRanges(host).List(Ctx, All)) // want likely list limitranges in $anywhere

	if _, err := Core.Namespaces().List(Ctx, All); err != nil { // want likely list namespaces in $cluster
		log.Print("going on without them")
	}
	exec := Core.RESTClient().Post().Namespace("ops").Resource("pods").Name("a").SubResource("exec")
	log.Print(exec.URL()) // want likely create pods/exec in ops
	Core.RESTClient().Get().AbsPath("/version").Do(Ctx)
}

// neverCalled is like a test helper outside a _test.go file.
func neverCalled() {
	Must(Core.Namespaces().Create(Ctx, &corev1.Namespace{}, metav1.CreateOptions{}))
}
