package builder

import (
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/controller-runtime/pkg/manager"
	"sigs.k8s.io/controller-runtime/pkg/reconcile"
	"sigs.k8s.io/controller-runtime/pkg/source"
)

type Builder struct{}

func ControllerManagedBy(m manager.Manager) *Builder { return nil }

func (b *Builder) For(object client.Object) *Builder           { return b }
func (b *Builder) Owns(object client.Object) *Builder          { return b }
func (b *Builder) Watches(object client.Object) *Builder       { return b }
func (b *Builder) WatchesRawSource(src source.Source) *Builder { return b }
func (b *Builder) Complete(r reconcile.Reconciler) error       { return nil }
