package cache

import (
	"k8s.io/apimachinery/pkg/fields"
	"k8s.io/client-go/rest"
	"sigs.k8s.io/controller-runtime/pkg/client"
)

type (
	Cache    interface{ client.Reader }
	Config   struct{}
	ByObject struct {
		Namespaces map[string]Config
		Field      fields.Selector
	}
	Options struct {
		DefaultNamespaces map[string]Config
		ByObject          map[client.Object]ByObject
	}
	NewCacheFunc func(*rest.Config, Options) (Cache, error)
)

func New(config *rest.Config, options Options) (Cache, error) { return nil, nil }

func MultiNamespacedCacheBuilder(namespaces []string) NewCacheFunc { return nil }
