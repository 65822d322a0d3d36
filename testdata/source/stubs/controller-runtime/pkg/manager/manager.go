package manager

import (
	"context"

	"k8s.io/client-go/rest"
	"k8s.io/client-go/tools/events"
	"k8s.io/client-go/tools/record"
	"sigs.k8s.io/controller-runtime/pkg/cache"
	"sigs.k8s.io/controller-runtime/pkg/client"
)

type Manager interface {
	GetClient() client.Client
	GetAPIReader() client.Reader
	GetCache() cache.Cache
	GetFieldIndexer() client.FieldIndexer
	GetEventRecorderFor(name string) record.EventRecorder
	GetEventRecorder(name string) events.EventRecorder
	Start(context.Context) error
}

// Options has the fields of old and of new releases.
type Options struct {
	Namespace string
	Cache     cache.Options
	NewCache  cache.NewCacheFunc
	Client    client.Options
	NewClient func(*rest.Config, client.Options) (client.Client, error)
	Metrics   struct {
		BindAddress    string
		FilterProvider func(*rest.Config) error
	}

	LeaderElection                                                        bool
	LeaderElectionID, LeaderElectionNamespace, LeaderElectionResourceLock string
}

func New(config *rest.Config, options Options) (Manager, error) { return nil, nil }
