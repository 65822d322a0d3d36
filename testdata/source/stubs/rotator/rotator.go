// Package rotator is a library that makes requests, and has no entry in the table of libraries.
package rotator

import (
	"context"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/client-go/kubernetes"
)

func Load(client kubernetes.Interface, namespace string) error {
	_, err := client.CoreV1().Secrets(namespace).Get(context.TODO(), "certificate", metav1.GetOptions{})
	return err
}

func Unused(client kubernetes.Interface) error {
	return client.CoreV1().Nodes().Delete(context.TODO(), "", metav1.DeleteOptions{})
}
