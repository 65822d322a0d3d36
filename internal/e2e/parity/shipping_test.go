//go:build e2e

package parity

import (
	"bytes"
	"compress/gzip"
	"context"
	"errors"
	"fmt"
	"io"
	"log"
	"net"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/google/go-containerregistry/pkg/registry"

	"github.com/rbaclint/rbaclint/internal/cli"
	"github.com/rbaclint/rbaclint/internal/model"
	"github.com/rbaclint/rbaclint/internal/ship/bundle"
	"github.com/rbaclint/rbaclint/internal/testutil/testcluster"
	"github.com/rbaclint/rbaclint/internal/testutil/testkey"
)

var (
	broken = fixture{files: []string{filepath.Join(ownPolicy, "manifests", "broken.yaml")}}
	fixed  = fixture{files: []string{filepath.Join(ownPolicy, "manifests", "fixed.yaml")}}
)

// startRegistry returns the host and port of an empty registry.
func startRegistry(t *testing.T) string {
	t.Setenv("DOCKER_CONFIG", t.TempDir())
	server := httptest.NewServer(registry.New(registry.Logger(log.New(io.Discard, "", 0))))
	t.Cleanup(server.Close)
	return server.Listener.Addr().String()
}

// serve runs `bundle serve` for the rest of the test, and returns its host and port.
func serve(t *testing.T, flags ...string) string {
	address, err := testcluster.FreeAddress()
	must(t, err)
	ctx, stop := context.WithCancel(context.Background())
	status := make(chan int, 1)
	go func() {
		status <- cli.Run(ctx, append([]string{"bundle", "serve", "--addr", address}, flags...), nil, io.Discard, t.Output())
	}()
	t.Cleanup(func() {
		if stop(); <-status != 0 {
			t.Error("bundle serve did not end cleanly")
		}
	})
	for len(status) == 0 {
		if connection, err := new(net.Dialer).DialContext(ctx, "tcp", address); err == nil {
			must(t, connection.Close())
			return address
		}
		time.Sleep(100 * time.Millisecond)
	}
	t.Fatal("bundle serve did not start")
	return ""
}

func TestConftestPulls(t *testing.T) {
	flags := []string{"--for", "conftest", "--policy", ownPolicy}
	pushed := startRegistry(t) + "/policy/rbaclint:conftest"
	rbaclint(t, append([]string{"bundle", "push", pushed}, flags...)...)
	for name, source := range map[string]string{"HTTP": "http://" + serve(t, flags...) + bundle.BundlePath, "OCI": "oci://" + pushed} {
		t.Run(name, func(t *testing.T) {
			dir := pulled(t, source)
			for wantStatus, f := range []fixture{fixed, broken} {
				output, status := run(t, dir, "conftest", "test", "--combine", "-o", "json", f.files[0])
				want := slices.DeleteFunc(inCLI(t, f, "--policy", source), func(v result) bool { return v.Severity == model.Note })
				agree(t, "conftest", want, decode[[]conftestReport](t, output)[0].results(t))
				if status != wantStatus {
					t.Errorf("%s: exit status %d, want %d", f.files[0], status, wantStatus)
				}
			}
		})
	}
}

func TestConftestInputs(t *testing.T) {
	dir := pulled(t, "http://"+serve(t, "--for", "conftest")+bundle.BundlePath)
	write(t, filepath.Join(dir, "empty.yaml"), []byte("# nothing\n"))
	write(t, filepath.Join(dir, "list.yaml"), []byte(`# nothing
---
apiVersion: v1
kind: List
items:
  - apiVersion: rbac.authorization.k8s.io/v1
    kind: Role
    metadata: {name: app}
    rules: [{apiGroups: [""], resources: [nodes], verbs: [get]}]
`))
	for _, c := range []struct {
		args   string
		status int
		want   []string
	}{
		{"--combine -o github empty.yaml list.yaml", 0, []string{"file=list.yaml,line=1::[cluster-scoped-in-role]"}},
		{"--combine empty.yaml", 1, []string{"no Kubernetes object"}},
		{"list.yaml", 0, []string{"[cluster-scoped-in-role]", "The rest need --combine"}},
	} {
		output, status := run(t, dir, "conftest", strings.Fields("test "+c.args)...)
		for _, want := range c.want {
			if status != c.status || !bytes.Contains(output, []byte(want)) {
				t.Errorf("conftest test %s: want exit status %d and %q, got %d:\n%s", c.args, c.status, want, status, output)
			}
		}
	}
}

// startFollower starts an OPA that follows a bundle, and accepts only what key has signed.
func startFollower(t *testing.T, key testkey.Files, service, bundle string) opaServer {
	dir := t.TempDir()
	config := fmt.Appendf(nil, `
persistence_directory: %q
services: {source: {%s}}
keys: {default: {algorithm: RS256}}
bundles: {rbaclint: {service: source, signing: {keyid: default}, %s}}
`, dir, service, bundle)
	return startOPA(t, "--log-level", "debug", "--set-file", "keys.default.key="+key.Public,
		"--config-file", write(t, filepath.Join(dir, "config.yaml"), config))
}

func (s opaServer) awaitLog(t *testing.T, text string) {
	t.Helper()
	must(t, s.Await(patience, func() error {
		if !strings.Contains(s.Log(), text) {
			return fmt.Errorf("OPA has not logged %q", text)
		}
		return nil
	}))
}

func (s opaServer) runsOwnRule(t *testing.T) bool {
	found := ask[answer](t, s, "check", broken.question(t)).Findings
	return slices.ContainsFunc(found, func(v result) bool { return v.Rule == "reads-all-secrets" })
}

// awaitUpdate expects the user's rule to arrive once publish has run.
func (s opaServer) awaitUpdate(t *testing.T, publish func()) {
	t.Helper()
	if s.runsOwnRule(t) {
		t.Fatal("the rule runs before it is published")
	}
	publish()
	must(t, s.Await(patience, func() error {
		if !s.runsOwnRule(t) {
			return errors.New("the update has not arrived")
		}
		return nil
	}))
}

const (
	polling     = "polling: {min_delay_seconds: 1, max_delay_seconds: 1}"
	notModified = "server replied with not modified"
)

func TestOPAFollowsBundleServe(t *testing.T) {
	key, dir := testkey.RSA(t), t.TempDir()
	write(t, filepath.Join(dir, "ledger-sync.yaml"), read(t, filepath.Join(ownPolicy, "ledger-sync.yaml")))
	address := serve(t, "--policy", dir, "--signing-key", key.Private, "--tls-cert", key.Certificate, "--tls-key", key.Private,
		"--token-file", write(t, filepath.Join(t.TempDir(), "token"), []byte("sesame\n")))
	service := fmt.Sprintf(`url: "https://%s", tls: {ca_cert: %q}, credentials: {bearer: {token: sesame}}`, address, key.Certificate)
	resource := "resource: " + bundle.BundlePath

	poller := startFollower(t, key, service, resource+", "+polling)
	agree(t, "OPA", inCLI(t, broken, "--policy", dir), ask[answer](t, poller, "check", broken.question(t)).Findings)
	poller.awaitLog(t, notModified)

	// Its next ordinary poll is an hour away, so only long polling can bring it the update, even after a 304.
	waiter := startFollower(t, key, service,
		resource+", polling: {min_delay_seconds: 3600, max_delay_seconds: 3600, long_polling_timeout_seconds: 2}")
	waiter.awaitLog(t, notModified)
	waiter.awaitUpdate(t, func() {
		must(t, os.CopyFS(filepath.Join(dir, "rules"), os.DirFS(filepath.Join(ownPolicy, "rbaclint", "rules"))))
	})
}

func TestOPAFollowsRegistry(t *testing.T) {
	key, host := testkey.RSA(t), startRegistry(t)
	reference, file := host+"/policy/rbaclint:opa", filepath.Join(t.TempDir(), "bundle.tar.gz")
	rbaclint(t, "bundle", "push", reference, "--signing-key", key.Private)
	opa := startFollower(t, key, fmt.Sprintf(`url: "http://%s", type: oci`, host), fmt.Sprintf("resource: %q, %s", reference, polling))

	q := fixed.question(t)
	for _, namespace := range []string{"books", ""} {
		q.Requests = append(q.Requests, model.Request{
			Subject: model.ServiceAccountUser("books", "ledger-sync"), Verb: "list", Resource: "secrets", Namespace: namespace,
		})
	}
	if allowed := ask[[]bool](t, opa, "allowed", q); !slices.Equal(allowed, []bool{true, false}) {
		t.Errorf("allowed = %v, want true in the namespace and false outside", allowed)
	}
	if empty := ask[answer](t, opa, "check", question{}); len(empty.Problems) != 1 || empty.Summary.Objects != 0 {
		t.Errorf("an input with no object gives %+v, want one problem", empty)
	}

	rbaclint(t, "bundle", "build", "-o", file, "--signing-key", key.Private, "--policy", ownPolicy)
	opa.awaitUpdate(t, func() { rbaclint(t, "bundle", "push", reference, "--file", file) })

	rbaclint(t, "bundle", "push", reference, "--file", write(t, file, tampered(t, read(t, file))))
	opa.awaitLog(t, "digest mismatch")
	if !opa.runsOwnRule(t) {
		t.Error("OPA activated the tampered bundle")
	}
}

func TestOPAFollowsStaticHost(t *testing.T) {
	key, dir := testkey.RSA(t), t.TempDir()
	file := filepath.Join(dir, "rbaclint.tar.gz")
	rbaclint(t, "bundle", "build", "-o", file, "--signing-key", key.Private, "--policy", ownPolicy)
	static := httptest.NewServer(http.FileServer(http.Dir(dir)))
	t.Cleanup(static.Close)
	opa := startFollower(t, key, fmt.Sprintf("url: %q", static.URL), "resource: rbaclint.tar.gz, "+polling)

	write(t, file, tampered(t, read(t, file)))
	opa.awaitLog(t, "digest mismatch")
	if !opa.runsOwnRule(t) {
		t.Error("OPA activated the tampered bundle")
	}
}

// tampered switches the user's rule off, and keeps the archive well-formed.
func tampered(t *testing.T, archive []byte) []byte {
	inflated, err := gzip.NewReader(bytes.NewReader(archive))
	must(t, err)
	content, err := io.ReadAll(inflated)
	must(t, err)
	var out bytes.Buffer
	deflated := gzip.NewWriter(&out)
	_, err = deflated.Write(bytes.Replace(content, []byte(`!= "platform"`), []byte(`== "platform"`), 1))
	must(t, err)
	must(t, deflated.Close())
	return out.Bytes()
}
