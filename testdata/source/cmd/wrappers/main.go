package main

import (
	"context"
	"os"
	"reflect"
	"sync"

	. "example.com/programs/common"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"sigs.k8s.io/controller-runtime/pkg/client"
)

var c, _ = client.New(Config, client.Options{})

func create(object client.Object) {
	object.SetNamespace("ops")
	c.Create(Ctx, object) // want likely create pods in ops; likely create services in ops; likely create ants.a.io in ops
}

func remove(object client.Object) { c.Delete(Ctx, object) } // want likely delete nodes in $cluster; likely delete namespaces in $cluster

func update[T any, P interface {
	*T
	client.Object
}]() {
	c.Update(Ctx, P(new(T))) // want likely update persistentvolumes in $cluster
}

type builder interface{ build() client.Object }

type serviceBuilder struct{}

func (serviceBuilder) build() client.Object { return &corev1.Service{} }

type unusedBuilder struct{}

func (unusedBuilder) build() client.Object { return &corev1.Secret{} }

type store[T client.Object] struct{ items []T }

func (s *store[T]) add(item T) { s.items = append(s.items, item) }

type worker interface{ work() }

type sweeper struct{ client client.Client }

func (s *sweeper) work() { s.client.List(Ctx, &corev1.NodeList{}) } // want likely list nodes in $cluster

func main() {
	create(&corev1.Pod{})
	for _, b := range []builder{serviceBuilder{}} {
		create(b.build())
	}
	create(&unstructured.Unstructured{Object: map[string]any{"apiVersion": "a.io/v1", "kind": "Ant"}})
	update[corev1.PersistentVolume]()

	nodes := &store[*corev1.Node]{}
	nodes.add(&corev1.Node{})
	defer remove(nodes.items[0].DeepCopy())
	remove(reflect.New(reflect.TypeOf(&corev1.Namespace{}).Elem()).Interface().(client.Object))

	// A value that passes through code out of sight is found again by its interface.
	var workers sync.Map
	workers.Store(1, &sweeper{c})
	found, _ := workers.Load(1)
	found.(worker).work()

	fromFile := &unstructured.Unstructured{}
	data, _ := os.ReadFile("object.json")
	fromFile.UnmarshalJSON(data)
	c.Create(Ctx, fromFile) // want unresolved create
}

// getter is the client's Get as older releases have it, in an interface of the program's own.
type getter interface {
	Get(ctx context.Context, key client.ObjectKey, object client.Object) error
}

func init() {
	lost, _ := context.Background().Value(1).(getter)
	lost.Get(Ctx, client.ObjectKey{Namespace: "ops"}, &corev1.Endpoints{}) // want likely get endpoints in ops
}
