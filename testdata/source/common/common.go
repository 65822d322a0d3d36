// Package common has what the test programs share.
package common

import (
	"context"
	"log"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/client-go/kubernetes"
	"k8s.io/client-go/rest"
)

var (
	Ctx    = context.Background()
	All    = metav1.ListOptions{}
	Config = config()
	Kube   = kubernetes.NewForConfigOrDie(Config)
	Core   = Kube.CoreV1()
)

func config() *rest.Config {
	config, err := rest.InClusterConfig()
	Must(config, err)
	return config
}

func Must(_ any, err error) {
	if err != nil {
		log.Fatal(err)
	}
}
