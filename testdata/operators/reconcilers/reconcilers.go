// Package reconcilers has helpers in which the kind of an object is no longer written.
package reconcilers

import (
	"context"

	"sigs.k8s.io/controller-runtime/pkg/client"
)

// Ensure creates an object of any kind, unless it exists.
func Ensure(ctx context.Context, c client.Client, object client.Object) error {
	return client.IgnoreAlreadyExists(c.Create(ctx, object))
}

// Remove deletes an object of the kind T, if it exists.
func Remove[T any, P interface {
	*T
	client.Object
}](ctx context.Context, c client.Client, key client.ObjectKey) error {
	object := P(new(T))
	object.SetNamespace(key.Namespace)
	object.SetName(key.Name)
	return client.IgnoreNotFound(c.Delete(ctx, object))
}

// Reset is for tests, and no program calls it.
func Reset(ctx context.Context, c client.Client, kinds ...client.Object) error {
	for _, kind := range kinds {
		if err := c.DeleteAllOf(ctx, kind); err != nil {
			return err
		}
	}
	return nil
}
