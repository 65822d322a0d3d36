package main

import (
	"encoding/json"
	"flag"
	"net/http"

	. "example.com/programs/common"
	"example.org/route"
	"github.com/rs/zerolog/log"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/util/strategicpatch"
	"k8s.io/client-go/tools/clientcmd"
	"k8s.io/component-base/config/options"
	"sigs.k8s.io/controller-runtime/pkg/client"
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
	repair := policy("none")
	if flag.Var(&repair, "repair", ""); repair == "evict" {
		Must(Core.Events("").List(Ctx, All)) // want required list events in $cluster when --repair='evict'
	}
	_, err := Core.Services("").List(Ctx, All) // want required list services in $cluster
	log.Info().Msg("listed")
	if err != nil {
		log.Fatal().Msg("cannot list")
	}
	direct, _ := client.New(Config, client.Options{})
	Must(nil, direct.List(Ctx, &route.RouteList{})) // want required list routes.route.example.org in $cluster
	http.HandleFunc("/", serve)
	http.HandleFunc("/copy", copyToMember)
	http.HandleFunc("/join", join)
}

type policy string

func (p *policy) String() string { return string(*p) }

func (p *policy) Set(text string) error {
	*p = policy(text)
	return nil
}

var member client.Client

func copyToMember(http.ResponseWriter, *http.Request) {
	member.Create(Ctx, &corev1.ConfigMap{}) // want elsewhere create on configmaps
}

func join(http.ResponseWriter, *http.Request) {
	config, _ := clientcmd.RESTConfigFromKubeConfig(nil)
	member, _ = client.New(config, client.Options{})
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
