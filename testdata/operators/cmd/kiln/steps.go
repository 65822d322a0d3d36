package main

import (
	"context"
	"errors"

	appsv1 "k8s.io/api/apps/v1"
	batchv1 "k8s.io/api/batch/v1"
	corev1 "k8s.io/api/core/v1"
	rbacv1 "k8s.io/api/rbac/v1"
	storagev1 "k8s.io/api/storage/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime/schema"
	applycorev1 "k8s.io/client-go/applyconfigurations/core/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/controller-runtime/pkg/controller/controllerutil"

	potteryv1 "example.com/operators/api/v1"
	"example.com/operators/reconcilers"
)

var networkPolicyKind = schema.GroupVersionKind{Group: "networking.k8s.io", Version: "v1", Kind: "NetworkPolicy"}

// read has a cached read, and each kind of direct one.
func (r *OvenReconciler) read(ctx context.Context, oven *potteryv1.Oven) error {
	key := client.ObjectKeyFromObject(oven)
	return errors.Join(
		client.IgnoreNotFound(r.Get(ctx, key, &corev1.PersistentVolumeClaim{})),
		client.IgnoreNotFound(r.Get(ctx, key, &corev1.Secret{})),
		client.IgnoreNotFound(r.reader.Get(ctx, key, &corev1.LimitRange{})),
		r.direct.List(ctx, &storagev1.StorageClassList{}),
	)
}

// configure changes its ConfigMap once, so that both of CreateOrUpdate's writes are made.
func (r *OvenReconciler) configure(ctx context.Context, oven *potteryv1.Oven) error {
	for _, heat := range []string{"warm", "hot"} {
		settings := &corev1.ConfigMap{ObjectMeta: named(oven)}
		_, err := controllerutil.CreateOrUpdate(ctx, r.Client, settings, func() error {
			settings.Data = map[string]string{"heat": heat}
			return controllerutil.SetControllerReference(oven, settings, r.Scheme())
		})
		if err != nil {
			return err
		}
	}
	return nil
}

// equip gives the Oven an account with a role, which the operator may grant only if it holds the same.
func (r *OvenReconciler) equip(ctx context.Context, oven *potteryv1.Oven) error {
	for _, object := range equipment(oven) {
		if err := reconcilers.Ensure(ctx, r.Client, object); err != nil {
			return err
		}
	}
	return nil
}

func equipment(oven *potteryv1.Oven) []client.Object {
	return []client.Object{
		&corev1.ServiceAccount{ObjectMeta: named(oven)},
		&rbacv1.Role{ObjectMeta: named(oven), Rules: []rbacv1.PolicyRule{
			{APIGroups: []string{""}, Resources: []string{"podtemplates"}, Verbs: []string{"get", "list"}},
		}},
		&rbacv1.RoleBinding{
			ObjectMeta: named(oven),
			RoleRef:    rbacv1.RoleRef{APIGroup: rbacv1.GroupName, Kind: "Role", Name: oven.Name},
			Subjects:   []rbacv1.Subject{{Kind: "ServiceAccount", Name: oven.Name, Namespace: oven.Namespace}},
		},
	}
}

// expose has a server-side apply, and an object without a Go type.
func (r *OvenReconciler) expose(ctx context.Context, oven *potteryv1.Oven) error {
	service := applycorev1.Service(oven.Name, oven.Namespace).WithSpec(applycorev1.ServiceSpec().WithClusterIP("None"))
	if err := r.Apply(ctx, service, client.FieldOwner("kiln")); err != nil {
		return err
	}
	policy := &unstructured.Unstructured{}
	policy.SetGroupVersionKind(networkPolicyKind)
	policy.SetNamespace(oven.Namespace)
	policy.SetName(oven.Name)
	return reconcilers.Ensure(ctx, r.Client, policy)
}

func (r *OvenReconciler) sweep(ctx context.Context, oven *potteryv1.Oven) error {
	return errors.Join(
		r.DeleteAllOf(ctx, &batchv1.Job{}, client.InNamespace(oven.Namespace), client.MatchingLabels{"oven": oven.Name}),
		reconcilers.Remove[appsv1.DaemonSet](ctx, r.Client, client.ObjectKeyFromObject(oven)),
	)
}

func named(oven *potteryv1.Oven) metav1.ObjectMeta {
	return metav1.ObjectMeta{Namespace: oven.Namespace, Name: oven.Name}
}
