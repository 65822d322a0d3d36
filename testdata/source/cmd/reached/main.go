// Each request here is behind code that a careless reading would take for a dead end.
package main

import (
	"errors"
	"flag"
	"net/http"
	"os"

	. "example.com/programs/common"
	appsv1 "k8s.io/api/apps/v1"
	batchv1 "k8s.io/api/batch/v1"
	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime/schema"
	utilerrors "k8s.io/apimachinery/pkg/util/errors"
	"k8s.io/client-go/dynamic"
	"sigs.k8s.io/controller-runtime/pkg/client"
)

func main() {
	for _, work := range []func(){unlessDeleted, afterAggregate, onMismatch, nested, pastGuard, secondTurn, eachItem, byFlag} {
		http.HandleFunc("/", func(http.ResponseWriter, *http.Request) { work() })
	}
	Config.Wrap(func(http.RoundTripper) http.RoundTripper { return &transport{} })
}

type transport struct{}

func (*transport) RoundTrip(*http.Request) (*http.Response, error) {
	Core.ConfigMaps("").List(Ctx, All) // want likely list configmaps in $cluster
	return nil, nil
}

func unlessDeleted() {
	pod, _ := Core.Pods("ops").Get(Ctx, "", metav1.GetOptions{}) // want likely get pods in ops
	if pod.GetDeletionTimestamp() != nil {
		return
	}
	Core.Nodes().List(Ctx, All) // want likely list nodes in $cluster
}

func afterAggregate() {
	if err := utilerrors.NewAggregate(nil); err != nil {
		return
	}
	Core.Secrets("").List(Ctx, All) // want likely list secrets in $cluster
}

func matches() (bool, error) {
	if os.Getpid() == 1 {
		return false, errors.New("it differs")
	}
	return true, nil
}

func onMismatch() {
	if same, _ := matches(); !same {
		Core.Services("").List(Ctx, All) // want likely list services in $cluster
	}
}

func timed(work func()) { work() }

func nested() {
	timed(func() {
		timed(func() {
			timed(func() { Core.Events("").List(Ctx, All) }) // want likely list events in $cluster
		})
	})
}

var status *struct{}

func pastGuard() {
	if status == nil {
		return
	}
	Core.Endpoints("").List(Ctx, All) // want likely list endpoints in $cluster
}

func secondTurn() {
	var before map[string]bool
	for {
		for range before {
			Core.Namespaces().List(Ctx, All) // want likely list namespaces in $cluster
		}
		before = map[string]bool{"a": true}
	}
}

func eachItem() {
	direct, _ := client.New(Config, client.Options{})
	list := &appsv1.DeploymentList{}
	direct.List(Ctx, list) // want likely list deployments.apps in $cluster
	items, _ := meta.ExtractList(list)
	for _, item := range items {
		direct.Delete(Ctx, item.(client.Object)) // want likely delete deployments.apps in $anywhere
	}
	var lost *batchv1.Job
	direct.Delete(Ctx, lost) // want likely delete jobs.batch in $anywhere
}

var group = flag.String("group", "a.io", "")

func byFlag() {
	ants := schema.GroupVersionResource{Group: *group, Resource: "ants"}
	dynamic.NewForConfigOrDie(Config).Resource(ants).List(Ctx, All) // want likely list ants.a.io in $cluster when --group?a.io='a.io'; unresolved list
}
