package main

import (
	"context"

	appsv1 "k8s.io/api/apps/v1"
	batchv1 "k8s.io/api/batch/v1"
	corev1 "k8s.io/api/core/v1"
	policyv1 "k8s.io/api/policy/v1"
	"k8s.io/client-go/tools/events"
	ctrl "sigs.k8s.io/controller-runtime"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/controller-runtime/pkg/controller/controllerutil"
	"sigs.k8s.io/controller-runtime/pkg/handler"
	"sigs.k8s.io/controller-runtime/pkg/source"

	potteryv1 "example.com/operators/api/v1"
)

// OvenReconciler takes an Oven to the phase Ready.
type OvenReconciler struct {
	client.Client
	reader   client.Reader
	direct   client.Client
	recorder events.EventRecorder
}

// SetupWithManager starts the caches.
func (r *OvenReconciler) SetupWithManager(manager ctrl.Manager, schedules bool) error {
	budgets := &handler.TypedEnqueueRequestForObject[*policyv1.PodDisruptionBudget]{}
	builder := ctrl.NewControllerManagedBy(manager).
		For(&potteryv1.Oven{}).
		Owns(&corev1.ConfigMap{}).
		Watches(&appsv1.StatefulSet{}, &handler.EnqueueRequestForObject{}).
		WatchesRawSource(source.Kind(manager.GetCache(), &policyv1.PodDisruptionBudget{}, budgets))
	if schedules {
		builder = builder.Owns(&batchv1.CronJob{})
	}
	return builder.Complete(r)
}

// Reconcile runs every step for an Oven that is not ready.
func (r *OvenReconciler) Reconcile(ctx context.Context, request ctrl.Request) (ctrl.Result, error) {
	var oven potteryv1.Oven
	if err := r.Get(ctx, request.NamespacedName, &oven); err != nil || oven.Status.Phase == "Ready" {
		return ctrl.Result{}, client.IgnoreNotFound(err)
	}
	before := oven.DeepCopy()
	controllerutil.AddFinalizer(&oven, "pottery.example.com/cool-down")
	if err := r.Patch(ctx, &oven, client.MergeFrom(before)); err != nil {
		return ctrl.Result{}, err
	}
	for _, step := range []func(context.Context, *potteryv1.Oven) error{r.read, r.configure, r.equip, r.expose, r.sweep} {
		if err := step(ctx, &oven); err != nil {
			return ctrl.Result{}, err
		}
	}
	// The second of two equal events is sent as a patch.
	for range 2 {
		r.recorder.Eventf(&oven, nil, corev1.EventTypeNormal, "Fired", "Fire", "the oven is hot")
	}
	oven.Status.Phase = "Ready"
	return ctrl.Result{}, r.Status().Update(ctx, &oven)
}
