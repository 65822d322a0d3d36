package main

import (
	"context"
	"errors"

	corev1 "k8s.io/api/core/v1"
	policyv1 "k8s.io/api/policy/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/client-go/kubernetes"
	"k8s.io/client-go/tools/clientcmd"

	potteryv1 "example.com/operators/api/v1"
)

var (
	cronJobs = schema.GroupVersionResource{Group: "batch", Version: "v1", Resource: "cronjobs"}
	routes   = schema.GroupVersionResource{Group: "route.openshift.io", Version: "v1", Resource: "routes"}
)

// weave makes each request once. The server authorizes a request before it looks for the object, so few need exist.
func (l *loom) weave(ctx context.Context, pattern *corev1.ConfigMap) error {
	namespace, name := pattern.Namespace, pattern.Name
	pods := l.kube.CoreV1().Pods(namespace)
	owner := metav1.NewControllerRef(pattern, corev1.SchemeGroupVersion.WithKind("ConfigMap"))
	thread := &corev1.Secret{ObjectMeta: metav1.ObjectMeta{Name: name, OwnerReferences: []metav1.OwnerReference{*owner}}}
	// The second of two equal events is sent as a patch.
	for range 2 {
		l.recorder.Event(pattern, corev1.EventTypeNormal, "Weaving", "the shuttle moves")
	}
	return errors.Join(
		found(l.kube.CoreV1().Secrets(namespace).Create(ctx, thread, metav1.CreateOptions{})),
		found(l.kube.AppsV1().Deployments(namespace).GetScale(ctx, name, metav1.GetOptions{})),
		found(pods.GetLogs(name, &corev1.PodLogOptions{}).DoRaw(ctx)),
		found(pods.UpdateStatus(ctx, &corev1.Pod{ObjectMeta: metav1.ObjectMeta{Name: name}}, metav1.UpdateOptions{})),
		found(nil, pods.EvictV1(ctx, &policyv1.Eviction{ObjectMeta: metav1.ObjectMeta{Name: name, Namespace: namespace}})),
		pods.DeleteCollection(ctx, metav1.DeleteOptions{}, metav1.ListOptions{LabelSelector: "loom=loose-end"}),
		found(nil, l.dynamic.Resource(cronJobs).Namespace(namespace).Delete(ctx, name, metav1.DeleteOptions{})),
		l.fire(ctx, namespace, name),
		l.publish(ctx, namespace),
		l.mirror(ctx, pattern),
		found(l.kube.CoreV1().ConfigMaps(namespace).Patch(ctx, name, types.MergePatchType,
			[]byte(`{"metadata":{"annotations":{"woven":"true"}}}`), metav1.PatchOptions{})),
	)
}

// fire uses the project's own clientset.
func (l *loom) fire(ctx context.Context, namespace, name string) error {
	ovens := l.pottery.Ovens(namespace)
	oven, err := ovens.Create(ctx, &potteryv1.Oven{ObjectMeta: metav1.ObjectMeta{Name: name}}, metav1.CreateOptions{})
	if err != nil {
		return err
	}
	oven.Status.Phase = "Ready"
	return found(ovens.UpdateStatus(ctx, oven, metav1.UpdateOptions{}))
}

// publish asks for Routes only where discovery shows them.
func (l *loom) publish(ctx context.Context, namespace string) error {
	if _, err := l.kube.Discovery().ServerResourcesForGroupVersion("route.openshift.io/v1"); err != nil {
		return found(nil, err)
	}
	return found(l.dynamic.Resource(routes).Namespace(namespace).List(ctx, metav1.ListOptions{}))
}

// mirror acts on another cluster, with the credentials that the pattern holds.
func (l *loom) mirror(ctx context.Context, pattern *corev1.ConfigMap) error {
	if pattern.Data["kubeconfig"] == "" {
		return nil
	}
	config, err := clientcmd.RESTConfigFromKubeConfig([]byte(pattern.Data["kubeconfig"]))
	if err != nil {
		return err
	}
	return found(kubernetes.NewForConfigOrDie(config).AppsV1().ReplicaSets(pattern.Namespace).List(ctx, metav1.ListOptions{}))
}

func found(_ any, err error) error {
	if apierrors.IsNotFound(err) {
		return nil
	}
	return err
}
