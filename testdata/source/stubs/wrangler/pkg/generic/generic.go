package generic

import metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

type ControllerInterface[Object, List any] interface {
	Get(namespace, name string, options metav1.GetOptions) (Object, error)
	UpdateStatus(Object) (Object, error)
	OnChange(name string, handle func(Object) error)
}
