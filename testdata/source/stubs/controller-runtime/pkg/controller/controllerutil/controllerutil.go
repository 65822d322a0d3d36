package controllerutil

import (
	"context"

	"sigs.k8s.io/controller-runtime/pkg/client"
)

func CreateOrUpdate(ctx context.Context, c client.Client, obj client.Object, f func() error) (string, error) {
	return "", nil
}

func SetControllerReference(owner, controlled client.Object) error { return nil }
