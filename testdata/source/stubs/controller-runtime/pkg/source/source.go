package source

import (
	"sigs.k8s.io/controller-runtime/pkg/cache"
	"sigs.k8s.io/controller-runtime/pkg/client"
)

type Source interface{ Start() }

func Kind[T client.Object](cache cache.Cache, obj T) Source { return nil }
