package main

import (
	"context"
	"flag"
	"os"

	. "example.com/programs/common"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/client-go/tools/leaderelection"
	"k8s.io/client-go/tools/leaderelection/resourcelock"
	"k8s.io/client-go/tools/record"
)

func main() {
	elect := flag.Bool("elect", true, "")
	broadcaster := record.NewBroadcaster()
	broadcaster.StartRecordingToSink(nil)
	recorder := broadcaster.NewRecorder(nil, corev1.EventSource{})
	run := func(context.Context) {
		Must(Core.Nodes().List(Ctx, All))          // want required list nodes in $cluster
		recorder.Event(&corev1.Node{}, "", "", "") // want optional create events in default; likely patch events in default
	}
	if !*elect {
		run(Ctx)
		return
	}
	leaderelection.RunOrDie(Ctx, leaderelection.LeaderElectionConfig{ // want required elect leases.coordination.k8s.io in POD_NAMESPACE?$own when --elect?true=true named kiln; optional create events in POD_NAMESPACE?$own when --elect?true=true
		Lock: &resourcelock.LeaseLock{
			LeaseMeta:  metav1.ObjectMeta{Name: "kiln", Namespace: os.Getenv("POD_NAMESPACE")},
			Client:     Kube.CoordinationV1(),
			LockConfig: resourcelock.ResourceLockConfig{EventRecorder: recorder},
		},
		Callbacks: leaderelection.LeaderCallbacks{OnStartedLeading: run},
	})
}
