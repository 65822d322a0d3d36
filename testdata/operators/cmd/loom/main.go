// Loom is a test operator on client-go.
package main

import (
	"context"
	"flag"
	"log"
	"os"
	"os/signal"
	"syscall"
	"time"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/client-go/dynamic"
	"k8s.io/client-go/kubernetes"
	"k8s.io/client-go/kubernetes/scheme"
	typedcorev1 "k8s.io/client-go/kubernetes/typed/core/v1"
	"k8s.io/client-go/tools/clientcmd"
	"k8s.io/client-go/tools/leaderelection"
	"k8s.io/client-go/tools/leaderelection/resourcelock"
	"k8s.io/client-go/tools/record"

	"example.com/operators/clientset"
)

func main() {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	defer stop()
	config, err := clientcmd.BuildConfigFromFlags("", os.Getenv("KUBECONFIG"))
	must(err)
	config.QPS, config.Burst = 100, 100
	pottery, err := clientset.NewForConfig(config)
	must(err)
	l := &loom{kube: kubernetes.NewForConfigOrDie(config), dynamic: dynamic.NewForConfigOrDie(config), pottery: pottery}
	if len(os.Args) < 2 {
		log.Fatal("usage: loom run|uninstall")
	}
	switch os.Args[1] {
	case "run":
		run(ctx, l)
	case "uninstall":
		must(l.kube.CoreV1().Namespaces().Delete(ctx, "loom", metav1.DeleteOptions{}))
	}
}

func run(ctx context.Context, l *loom) {
	flags := flag.NewFlagSet("run", flag.ExitOnError)
	flags.StringVar(&l.namespace, "namespace", metav1.NamespaceAll, "watch only this namespace")
	must(flags.Parse(os.Args[2:]))

	broadcaster := record.NewBroadcaster()
	broadcaster.StartRecordingToSink(&typedcorev1.EventSinkImpl{Interface: l.kube.CoreV1().Events("")})
	l.recorder = broadcaster.NewRecorder(scheme.Scheme, corev1.EventSource{Component: "loom"})

	leaderelection.RunOrDie(ctx, leaderelection.LeaderElectionConfig{
		Lock: &resourcelock.LeaseLock{
			LeaseMeta:  metav1.ObjectMeta{Namespace: os.Getenv("POD_NAMESPACE"), Name: "loom-lock"},
			Client:     l.kube.CoordinationV1(),
			LockConfig: resourcelock.ResourceLockConfig{Identity: "loom"},
		},
		LeaseDuration: time.Minute, RenewDeadline: 30 * time.Second, RetryPeriod: time.Second,
		Callbacks: leaderelection.LeaderCallbacks{OnStartedLeading: l.watch, OnStoppedLeading: func() {}},
	})
}

func must(err error) {
	if err != nil {
		log.Fatal(err)
	}
}
