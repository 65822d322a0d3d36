// Package v1 has the Oven kind.
// +groupName=pottery.example.com
package v1

import (
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/runtime/schema"
)

// GroupVersion is where Ovens are served.
var GroupVersion = schema.GroupVersion{Group: "pottery.example.com", Version: "v1"}

// AddToScheme registers the kinds.
func AddToScheme(scheme *runtime.Scheme) error {
	scheme.AddKnownTypes(GroupVersion, &Oven{}, &OvenList{})
	metav1.AddToGroupVersion(scheme, GroupVersion)
	return nil
}

// +kubebuilder:object:root=true
// +kubebuilder:subresource:status

// Oven is what kiln reconciles.
type Oven struct {
	metav1.TypeMeta   `json:",inline"`
	metav1.ObjectMeta `json:"metadata,omitempty"`
	Status            OvenStatus `json:"status,omitempty"`
}

// OvenStatus says how far an Oven is.
type OvenStatus struct {
	Phase string `json:"phase,omitempty"`
}

// +kubebuilder:object:root=true

// OvenList is a list of Ovens.
type OvenList struct {
	metav1.TypeMeta `json:",inline"`
	metav1.ListMeta `json:"metadata,omitempty"`
	Items           []Oven `json:"items"`
}

// DeepCopy copies an Oven.
func (o *Oven) DeepCopy() *Oven {
	copied := *o
	o.DeepCopyInto(&copied.ObjectMeta)
	return &copied
}

// DeepCopyObject makes an Oven a runtime.Object.
func (o *Oven) DeepCopyObject() runtime.Object { return o.DeepCopy() }

// DeepCopyObject makes an OvenList a runtime.Object.
func (l *OvenList) DeepCopyObject() runtime.Object {
	copied := &OvenList{TypeMeta: l.TypeMeta, ListMeta: *l.DeepCopy()}
	for i := range l.Items {
		copied.Items = append(copied.Items, *l.Items[i].DeepCopy())
	}
	return copied
}
