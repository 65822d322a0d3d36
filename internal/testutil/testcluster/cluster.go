// Package testcluster runs a real kube-apiserver on loopback, for the end-to-end tests and the catalog generator.
package testcluster

import (
	"context"
	"crypto/rand"
	"crypto/rsa"
	"crypto/x509"
	"encoding/pem"
	"errors"
	"fmt"
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"k8s.io/client-go/rest"
	"k8s.io/client-go/tools/clientcmd"
	"k8s.io/client-go/tools/clientcmd/api"
)

const startTimeout = 3 * time.Minute

// Cluster is etcd, kube-apiserver with RBAC, and the ClusterRole aggregation controller.
type Cluster struct {
	// Config and Kubeconfig (a file) both authenticate as a member of system:masters.
	Config     *rest.Config
	Kubeconfig string
	dir        string
	processes  []*Process
}

// New starts a cluster that ends with the test.
func New(tb testing.TB, apiServerFlags ...string) *Cluster {
	tb.Helper()
	c, err := Start(tb.TempDir(), apiServerFlags...)
	if err != nil {
		tb.Fatal(err)
	}
	tb.Cleanup(c.Stop)
	return c
}

// Start starts a cluster with its files in dir, and returns once the built-in roles are aggregated.
func Start(dir string, apiServerFlags ...string) (*Cluster, error) {
	c := &Cluster{dir: dir, Kubeconfig: filepath.Join(dir, "kubeconfig")}
	if err := c.start(apiServerFlags); err != nil {
		c.Stop()
		return nil, err
	}
	return c, nil
}

// Stop ends the cluster's processes.
func (c *Cluster) Stop() {
	for _, p := range slices.Backward(c.processes) {
		p.Stop()
	}
}

// Kubectl runs the real kubectl as the administrator and returns all that it printed.
func (c *Cluster) Kubectl(stdin string, args ...string) (string, error) {
	cmd := exec.CommandContext(context.Background(), "kubectl",
		append([]string{"--kubeconfig", c.Kubeconfig, "--cache-dir", filepath.Join(c.dir, "cache")}, args...)...)
	cmd.Stdin = strings.NewReader(stdin)
	out, err := cmd.CombinedOutput()
	if err != nil {
		err = fmt.Errorf("kubectl %s: %w: %s", strings.Join(args, " "), err, out)
	}
	return string(out), err
}

// WriteKubeconfig writes a kubeconfig for this cluster that authenticates with token.
func (c *Cluster) WriteKubeconfig(file, token, namespace string) error {
	return clientcmd.WriteToFile(api.Config{
		Clusters:       map[string]*api.Cluster{"test": {Server: c.Config.Host, InsecureSkipTLSVerify: true}},
		AuthInfos:      map[string]*api.AuthInfo{"test": {Token: token}},
		Contexts:       map[string]*api.Context{"test": {Cluster: "test", AuthInfo: "test", Namespace: namespace}},
		CurrentContext: "test",
	}, file)
}

func (c *Cluster) start(apiServerFlags []string) error {
	var etcd, peer, server string
	for _, address := range []*string{&etcd, &peer, &server} {
		var err error
		if *address, err = FreeAddress(); err != nil {
			return err
		}
	}
	c.Config = &rest.Config{
		Host: "https://" + server, BearerToken: rand.Text(), QPS: -1,
		TLSClientConfig: rest.TLSClientConfig{Insecure: true},
	}
	key, tokens := filepath.Join(c.dir, "sa.key"), filepath.Join(c.dir, "tokens.csv")
	if err := errors.Join(
		writeKey(key),
		os.WriteFile(tokens, []byte(c.Config.BearerToken+`,admin,admin,"system:masters"`+"\n"), 0o600),
		c.WriteKubeconfig(c.Kubeconfig, c.Config.BearerToken, ""),
	); err != nil {
		return err
	}
	if err := c.run(func() error { return nil }, "etcd", "--data-dir="+filepath.Join(c.dir, "etcd"), "--unsafe-no-fsync",
		"--listen-client-urls=http://"+etcd, "--advertise-client-urls=http://"+etcd, "--listen-peer-urls=http://"+peer,
		"--initial-advertise-peer-urls=http://"+peer, "--initial-cluster=default=http://"+peer); err != nil {
		return err
	}
	_, port, _ := net.SplitHostPort(server)
	if err := c.run(c.ready, "kube-apiserver", append([]string{
		"--etcd-servers=http://" + etcd, "--secure-port=" + port, "--authorization-mode=RBAC",
		"--bind-address=127.0.0.1", "--advertise-address=127.0.0.1", "--endpoint-reconciler-type=none",
		"--token-auth-file=" + tokens, "--cert-dir=" + filepath.Join(c.dir, "certs"),
		"--service-cluster-ip-range=10.0.0.0/16", "--service-account-issuer=https://localhost",
		"--service-account-key-file=" + key, "--service-account-signing-key-file=" + key,
	}, apiServerFlags...)...); err != nil {
		return err
	}
	return c.run(c.aggregated, "kube-controller-manager", "--kubeconfig="+c.Kubeconfig, "--leader-elect=false",
		"--secure-port=0", "--controllers=clusterrole-aggregation-controller", "--kube-api-qps=500")
}

func (c *Cluster) run(ready func() error, program string, args ...string) error {
	p, err := StartProcess(c.dir, nil, program, args...)
	if err != nil {
		return err
	}
	c.processes = append(c.processes, p)
	return p.Await(startTimeout, ready)
}

func (c *Cluster) ready() error {
	_, err := c.Kubectl("", "get", "--raw", "/readyz")
	return err
}

// aggregated waits for the last hop: view reaches admin through edit.
func (c *Cluster) aggregated() error {
	out, err := c.Kubectl("", "get", "clusterrole", "admin", "-o", "jsonpath={.rules}")
	if err == nil && !strings.Contains(out, "pods/log") {
		return errors.New("the admin role is not aggregated yet")
	}
	return err
}

func writeKey(file string) error {
	key, err := rsa.GenerateKey(rand.Reader, 2048)
	if err != nil {
		return err
	}
	block := &pem.Block{Type: "RSA PRIVATE KEY", Bytes: x509.MarshalPKCS1PrivateKey(key)}
	return os.WriteFile(file, pem.EncodeToMemory(block), 0o600)
}
