package reconcile

import (
	"context"

	"k8s.io/apimachinery/pkg/types"
)

type Request struct{ types.NamespacedName }

type Reconciler interface {
	Reconcile(context.Context, Request) error
}
