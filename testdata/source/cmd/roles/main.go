package main

import (
	. "example.com/programs/common"
	corev1 "k8s.io/api/core/v1"
	rbacv1 "k8s.io/api/rbac/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/utils/ptr"
)

func main() {
	role := &rbacv1.Role{ObjectMeta: metav1.ObjectMeta{Name: "reader"}}
	role.Rules = append(role.Rules, rbacv1.PolicyRule{APIGroups: []string{"apps"}, Resources: []string{"*"}, Verbs: []string{"get", "list"}})
	Must(Kube.RbacV1().Roles("ops").Create(Ctx, role, metav1.CreateOptions{})) // want required create roles.rbac.authorization.k8s.io in ops; required get,list *.apps in ops roles

	for _, role := range []rbacv1.RoleRef{{Kind: "Role", Name: "reader"}, {Kind: "ClusterRole", Name: "view"}} {
		Must(Kube.RbacV1().RoleBindings("ops").Create(Ctx, &rbacv1.RoleBinding{RoleRef: role}, metav1.CreateOptions{})) // want required create rolebindings.rbac.authorization.k8s.io in ops; required bind clusterroles.rbac.authorization.k8s.io in ops bind named view
	}

	pod := &corev1.Pod{}
	pod.OwnerReferences = []metav1.OwnerReference{{APIVersion: "apps/v1", Kind: "DaemonSet", BlockOwnerDeletion: ptr.To(true)}}
	Must(Core.Pods("ops").Create(Ctx, pod, metav1.CreateOptions{})) // want required create pods in ops; likely update daemonsets.apps/finalizers in ops

	metav1.NewControllerRef(&corev1.Node{}, corev1.SchemeGroupVersion.WithKind("Node")) // want likely update nodes/finalizers in $cluster
}
