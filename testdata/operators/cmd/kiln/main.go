// Kiln is a test operator on controller-runtime.
package main

import (
	"context"
	"flag"
	"log"
	"os"

	batchv1 "k8s.io/api/batch/v1"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/client-go/kubernetes/scheme"
	"k8s.io/klog/v2"
	ctrl "sigs.k8s.io/controller-runtime"
	"sigs.k8s.io/controller-runtime/pkg/cache"
	"sigs.k8s.io/controller-runtime/pkg/client"
	metrics "sigs.k8s.io/controller-runtime/pkg/metrics/server"

	potteryv1 "example.com/operators/api/v1"
)

func main() {
	elect := flag.Bool("leader-elect", false, "hold a Lease")
	namespace := flag.String("namespace", "", "watch only this namespace")
	schedules := flag.Bool("enable-schedules", false, "also watch CronJobs")
	flag.Parse()
	ctrl.SetLogger(klog.Background())
	must(potteryv1.AddToScheme(scheme.Scheme))

	options := ctrl.Options{
		Metrics:                 metrics.Options{BindAddress: "0"},
		LeaderElection:          *elect,
		LeaderElectionID:        "kiln-lock",
		LeaderElectionNamespace: os.Getenv("POD_NAMESPACE"),
		Client:                  client.Options{Cache: &client.CacheOptions{DisableFor: []client.Object{&corev1.Secret{}}}},
	}
	if *namespace != "" {
		options.Cache.DefaultNamespaces = map[string]cache.Config{*namespace: {}}
	}
	manager, err := ctrl.NewManager(ctrl.GetConfigOrDie(), options)
	must(err)
	must(setupControllers(manager, *schedules))
	must(manager.Start(ctrl.SetupSignalHandler()))
}

func setupControllers(manager ctrl.Manager, schedules bool) error {
	direct, err := client.New(manager.GetConfig(), client.Options{})
	if err != nil {
		return err
	}
	err = manager.GetFieldIndexer().IndexField(context.Background(), &batchv1.Job{}, "oven", func(job client.Object) []string {
		return []string{job.GetLabels()["oven"]}
	})
	if err != nil {
		return err
	}
	reconciler := &OvenReconciler{
		Client: manager.GetClient(), reader: manager.GetAPIReader(), direct: direct, recorder: manager.GetEventRecorder("kiln"),
	}
	return reconciler.SetupWithManager(manager, schedules)
}

func must(err error) {
	if err != nil {
		log.Fatal(err)
	}
}
