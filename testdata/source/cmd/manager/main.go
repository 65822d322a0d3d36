package main

import (
	"context"
	"flag"

	"example.com/programs/api"
	. "example.com/programs/common"
	appsv1 "k8s.io/api/apps/v1"
	batchv1 "k8s.io/api/batch/v1"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/client-go/tools/events"
	ctrl "sigs.k8s.io/controller-runtime"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/controller-runtime/pkg/controller/controllerutil"
	"sigs.k8s.io/controller-runtime/pkg/metrics/filters"
	"sigs.k8s.io/controller-runtime/pkg/source"
)

type reconciler struct {
	client.Client
	reader, direct client.Reader
	recorder       events.EventRecorder
}

func main() {
	options := ctrl.Options{LeaderElectionID: "kiln", LeaderElectionResourceLock: "configmapsleases"}
	flag.BoolVar(&options.LeaderElection, "elect", false, "")
	options.Client.Cache = &client.CacheOptions{DisableFor: []client.Object{&corev1.Secret{}}}
	options.Metrics.FilterProvider = filters.WithAuthenticationAndAuthorization
	manager, err := ctrl.NewManager(Config, options) // want required elect configmaps in $own when --elect=true named kiln; required elect leases.coordination.k8s.io in $own when --elect=true named kiln; optional create events in $own when --elect=true; likely create tokenreviews.authentication.k8s.io in $cluster; likely create subjectaccessreviews.authorization.k8s.io in $cluster
	Must(nil, err)
	direct, _ := client.New(Config, client.Options{})
	r := &reconciler{manager.GetClient(), manager.GetAPIReader(), direct, manager.GetEventRecorder("kiln")}
	Must(nil, manager.GetFieldIndexer().IndexField(Ctx, &batchv1.Job{}, "", nil)) // want required cache jobs.batch in $cluster
	Must(nil, ctrl.NewControllerManagedBy(manager).
		For(&api.Oven{}).                                                  // want required cache kilns.pottery.example.com in $cluster
		Owns(&api.Shelf{}).                                                // want required cache shelves.pottery.example.com in $cluster
		Owns(&api.Cactus{}).                                               // want required cache cacti.pottery.example.com in $cluster
		Watches(&api.Atlas{}).                                             // want likely cache atlas.pottery.example.com in $cluster
		WatchesRawSource(source.Kind(manager.GetCache(), &corev1.Node{})). // want required cache nodes in $cluster
		Complete(r))
	Must(nil, manager.Start(Ctx))
}

func (r *reconciler) Reconcile(ctx context.Context, request ctrl.Request) error {
	oven := &api.Oven{}
	if err := r.Get(ctx, request.NamespacedName, oven); err != nil || !oven.Hot {
		return err
	}
	r.Get(ctx, request.NamespacedName, &corev1.Pod{})                        // want likely cache pods in $cluster
	r.Get(ctx, request.NamespacedName, &corev1.Secret{})                     // want likely get secrets in $cluster
	r.reader.Get(ctx, client.ObjectKey{Namespace: "ops"}, &corev1.Service{}) // want likely get services in ops
	r.direct.List(ctx, &corev1.LimitRangeList{}, client.InNamespace("ops"))  // want likely list limitranges in ops
	r.Status().Update(ctx, oven)                                             // want likely update kilns.pottery.example.com/status in $cluster
	r.SubResource("scale").Update(ctx, &appsv1.StatefulSet{})                // want likely update statefulsets.apps/scale in $anywhere
	r.DeleteAllOf(ctx, &batchv1.Job{}, client.InNamespace(oven.Namespace))   // want likely deletecollection jobs.batch in $cluster
	r.recorder.Eventf(oven, nil, "", "", "", "")                             // want likely create events.events.k8s.io in $cluster; likely patch events.events.k8s.io in $cluster

	monitor := &unstructured.Unstructured{}
	monitor.SetGroupVersionKind(schema.GroupVersionKind{Group: "monitoring.coreos.com", Kind: "ServiceMonitor"})
	r.Get(ctx, request.NamespacedName, monitor) // want likely get servicemonitors.monitoring.coreos.com in $cluster

	deployment := &appsv1.Deployment{ObjectMeta: metav1.ObjectMeta{Namespace: "ops"}}
	_, err := controllerutil.CreateOrUpdate(ctx, r, deployment, func() error { // want likely cache deployments.apps in $cluster; likely create deployments.apps in ops; likely update deployments.apps in ops
		return ctrl.SetControllerReference(oven, deployment) // want likely update kilns.pottery.example.com/finalizers in $cluster
	})
	return err
}
