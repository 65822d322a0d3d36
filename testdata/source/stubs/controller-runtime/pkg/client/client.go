package client

import (
	"context"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/client-go/rest"
)

type (
	ObjectKey = types.NamespacedName
	Object    interface {
		metav1.Object
		runtime.Object
	}
	ObjectList interface{ runtime.Object }
	Option     interface{ apply() }
	Reader     interface {
		Get(ctx context.Context, key ObjectKey, obj Object, opts ...Option) error
		List(ctx context.Context, list ObjectList, opts ...Option) error
	}
	SubResourceWriter interface {
		Update(ctx context.Context, obj Object, opts ...Option) error
	}
	Client interface {
		Reader
		Create(ctx context.Context, obj Object, opts ...Option) error
		Update(ctx context.Context, obj Object, opts ...Option) error
		Delete(ctx context.Context, obj Object, opts ...Option) error
		DeleteAllOf(ctx context.Context, obj Object, opts ...Option) error
		Status() SubResourceWriter
		SubResource(name string) SubResourceWriter
	}
	FieldIndexer interface {
		IndexField(ctx context.Context, obj Object, field string, extract func(Object) []string) error
	}
	Options      struct{ Cache *CacheOptions }
	CacheOptions struct {
		Reader       Reader
		DisableFor   []Object
		Unstructured bool
	}
	InNamespace string
)

func (InNamespace) apply() {}

func New(config *rest.Config, options Options) (Client, error) { return nil, nil }
