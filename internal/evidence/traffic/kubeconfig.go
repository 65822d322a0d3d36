package traffic

import (
	"cmp"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"k8s.io/client-go/rest"
	"k8s.io/client-go/tools/clientcmd"
	"k8s.io/client-go/tools/clientcmd/api"
)

// Cluster is where a proxy sends requests. The program sees the same Context and Namespace as without the proxy.
type Cluster struct {
	Config             *rest.Config
	Context, Namespace string
}

// FindCluster reads the user's kubeconfig as kubectl does. Either argument may be empty.
func FindCluster(kubeconfig, context string) (Cluster, error) {
	rules := clientcmd.NewDefaultClientConfigLoadingRules()
	rules.ExplicitPath, rules.MigrationRules = kubeconfig, nil
	loader := clientcmd.NewNonInteractiveDeferredLoadingClientConfig(rules, &clientcmd.ConfigOverrides{CurrentContext: context})
	config, err := loader.ClientConfig()
	if clientcmd.IsEmptyConfig(err) {
		return Cluster{}, errors.New("no cluster is configured: pass --kubeconfig or --kube-context, or set KUBECONFIG")
	}
	if err != nil {
		return Cluster{}, fmt.Errorf("kubeconfig: %w", err)
	}
	// ClientConfig has read the same files without an error.
	raw, _ := loader.RawConfig()
	namespace, _, _ := loader.Namespace()
	return Cluster{Config: config, Context: cmp.Or(context, raw.CurrentContext, "rbaclint"), Namespace: namespace}, nil
}

// Kubeconfig is the file that points a client at the proxy.
func (p *Proxy) Kubeconfig() string {
	return filepath.Join(p.dir, "kubeconfig")
}

// Environment changes a list of NAME=VALUE so that a program started with it uses the proxy.
func (p *Proxy) Environment(inherited []string) []string {
	// In a pod, or under Helm, these would lead a client past the proxy.
	dropped := []string{
		"KUBECONFIG", "KUBECACHEDIR", "KUBERNETES_SERVICE_HOST", "KUBERNETES_SERVICE_PORT", "KUBERNETES_MASTER",
		"HELM_KUBEAPISERVER", "HELM_KUBETOKEN", "HELM_KUBECAFILE", "HELM_KUBECONTEXT", "HELM_KUBETLS_SERVER_NAME",
	}
	kept := slices.DeleteFunc(slices.Clone(inherited), func(variable string) bool {
		name, _, _ := strings.Cut(variable, "=")
		return slices.Contains(dropped, name)
	})
	// kubectl would otherwise leave a cache in the user's home for each port that a proxy ever had.
	return append(kept, "KUBECONFIG="+p.Kubeconfig(), "KUBECACHEDIR="+filepath.Join(p.dir, "cache"))
}

func (p *Proxy) writeKubeconfig(cluster Cluster, server string, authority []byte) (err error) {
	if p.dir, err = os.MkdirTemp("", "rbaclint-record-"); err != nil {
		return err
	}
	const name = "rbaclint-record"
	return clientcmd.WriteToFile(api.Config{
		Clusters:       map[string]*api.Cluster{name: {Server: server, CertificateAuthorityData: authority}},
		AuthInfos:      map[string]*api.AuthInfo{name: {Token: p.token}},
		Contexts:       map[string]*api.Context{cluster.Context: {Cluster: name, AuthInfo: name, Namespace: cluster.Namespace}},
		CurrentContext: cluster.Context,
	}, p.Kubeconfig())
}
