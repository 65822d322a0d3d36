// Each request here is behind code that a careless reading would take for a dead end.
package main

import (
	"errors"
	"net/http"
	"os"

	. "example.com/programs/common"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	utilerrors "k8s.io/apimachinery/pkg/util/errors"
)

func main() {
	for _, work := range []func(){unlessDeleted, afterAggregate, onMismatch, nested, pastGuard} {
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
