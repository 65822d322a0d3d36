package main

import (
	"encoding/json"
	"flag"
	"net/http"

	. "example.com/programs/common"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/util/strategicpatch"
	"k8s.io/component-base/config/options"
)

var secrets = flag.Bool("secrets", false, "")

func main() {
	var election options.Election
	if options.BindLeaderElectionFlags(&election, nil); election.LeaderElect {
		Must(Core.Pods("").List(Ctx, All)) // want required list pods in $cluster when --leader-elect=true
	}
	if _, err := strategicpatch.CreateTwoWayMergePatch(nil, nil, nil); err != nil {
		Must(Core.Nodes().Update(Ctx, nil, metav1.UpdateOptions{}))
	}
	http.HandleFunc("/", serve)
}

func serve(_ http.ResponseWriter, request *http.Request) {
	var order struct{ Secret *string }
	json.NewDecoder(request.Body).Decode(&order)
	if !*secrets && order.Secret != nil {
		return
	}
	if order.Secret != nil {
		Must(Core.Secrets("").List(Ctx, All)) // want likely list secrets in $cluster when --secrets=true
	}
}
