// Package route keeps its group in a variable, beside the empty group of an older API.
package route

import (
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/runtime/schema"
)

var (
	GroupName    = "route.example.org"
	GroupVersion = schema.GroupVersion{Group: GroupName, Version: "v1"}
	older        = schema.GroupVersion{Group: "", Version: "v1"}
)

type Route struct {
	metav1.TypeMeta
	metav1.ObjectMeta
}

type RouteList struct {
	metav1.TypeMeta
	metav1.ListMeta
}

func (*RouteList) DeepCopyObject() runtime.Object { return nil }
