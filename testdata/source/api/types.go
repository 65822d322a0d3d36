// +groupName=pottery.example.com
package api

import (
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"
)

type Base struct {
	metav1.TypeMeta
	metav1.ObjectMeta
}

func (b *Base) DeepCopyObject() runtime.Object { return nil }

type Oven struct {
	Base
	Hot bool
}

// +kubebuilder:resource:path=shelves,scope=Cluster
type Shelf struct{ Base }

// Cactus has its plural in crd.yaml.
type Cactus struct{ Base }

// Atlas has a plural that can only be guessed.
type Atlas struct{ Base }
