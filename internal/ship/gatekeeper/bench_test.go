//go:build e2e

package gatekeeper_test

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net/http"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"golang.org/x/sync/errgroup"
	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/client-go/dynamic"
	"sigs.k8s.io/yaml"

	"github.com/rbaclint/rbaclint/internal/ship/gatekeeper"
)

// A tenant has 40 objects that are synced, of which 12 are bindings. All tenants use the same names.
const objectsPerTenant = 40

func tenant(number int) []string {
	namespace := fmt.Sprintf("tenant-%d", number)
	documents := []string{elector("app-0")}
	for i := range 10 {
		name, rules := fmt.Sprintf("app-%d", i), readPods
		if i == 0 {
			rules = holdLease
		}
		documents = append(documents, account(name), role(name, rules), binding(name))
	}
	for i := range 5 {
		documents = append(documents, fmt.Sprintf(
			"{apiVersion: v1, kind: Service, metadata: {namespace: shop, name: app-%d}, spec: {clusterIP: None}}", i))
	}
	for i := range 2 {
		name := fmt.Sprintf("%s-app-%d", namespace, i)
		documents = append(documents,
			fmt.Sprintf("{apiVersion: rbac.authorization.k8s.io/v1, kind: ClusterRole, metadata: {name: %s}, rules: [%s]}", name, readNodes),
			fmt.Sprintf(`{apiVersion: rbac.authorization.k8s.io/v1, kind: ClusterRoleBinding, metadata: {name: %s},
  roleRef: {kind: ClusterRole, name: %[1]s}, subjects: [{kind: ServiceAccount, namespace: shop, name: app-%d}]}`, name, i))
	}
	for i, document := range documents {
		documents[i] = strings.ReplaceAll(document, "namespace: shop", "namespace: "+namespace)
	}
	return append([]string{fmt.Sprintf("{apiVersion: v1, kind: Namespace, metadata: {name: %s}}", namespace)}, documents...)
}

func decodeObject(document string) (*unstructured.Unstructured, error) {
	obj := &unstructured.Unstructured{}
	return obj, yaml.Unmarshal([]byte(document), &obj.Object)
}

// populate creates the tenants from one number up to another, and waits until Gatekeeper has synced them.
func (s *server) populate(b *testing.B, from, to int) {
	b.Helper()
	client := must(dynamic.NewForConfig(s.cluster.Config))(b)
	create := func(documents ...string) error {
		for _, document := range documents {
			obj, err := decodeObject(document)
			if err != nil {
				return err
			}
			resource, _ := meta.UnsafeGuessKindToResource(obj.GroupVersionKind())
			if _, err := client.Resource(resource).Namespace(obj.GetNamespace()).Create(b.Context(), obj, metav1.CreateOptions{}); err != nil {
				return err
			}
		}
		return nil
	}
	var workers errgroup.Group
	workers.SetLimit(16)
	for number := from; number < to-1; number++ {
		workers.Go(func() error { return create(tenant(number)...) })
	}
	if err := errors.Join(workers.Wait(), create(tenant(to-1)...)); err != nil {
		b.Fatal(err)
	}
	// Each kind is synced in order, so the last tenant's last binding stands for all.
	s.await(b, func() error {
		if warnings, _ := s.review(b, elector("app-9"), to-1); !strings.Contains(warnings, "app-9 lacks") {
			return fmt.Errorf("not synced yet: %s", warnings)
		}
		return nil
	})
}

// review calls the webhook as the API server does, and returns its warnings and how long it took.
func (s *server) review(b *testing.B, document string, tenant int) (string, time.Duration) {
	b.Helper()
	obj := must(decodeObject(strings.ReplaceAll(document, "namespace: shop", fmt.Sprintf("namespace: tenant-%d", tenant))))(b)
	body := fmt.Appendf(nil, `{"apiVersion": "admission.k8s.io/v1", "kind": "AdmissionReview", "request": {"uid": "1",
		"operation": "CREATE", "kind": %s, "namespace": %q, "name": %q, "userInfo": {"username": "admin"}, "object": %s}}`,
		must(json.Marshal(metav1.GroupVersionKind(obj.GroupVersionKind())))(b), obj.GetNamespace(), obj.GetName(), must(obj.MarshalJSON())(b))
	request := must(http.NewRequestWithContext(b.Context(), http.MethodPost, s.url, bytes.NewReader(body)))(b)
	request.Header.Set("Content-Type", "application/json")
	start := time.Now()
	response, err := s.client.Do(request)
	if err != nil {
		b.Fatal(err)
	}
	defer func() { _ = response.Body.Close() }()
	answer := must(io.ReadAll(response.Body))(b)
	took := time.Since(start)
	var review struct {
		Response struct {
			Allowed  bool
			Warnings []string
		}
	}
	if err := json.Unmarshal(answer, &review); err != nil || !review.Response.Allowed {
		b.Fatalf("%v: %s", err, answer)
	}
	return strings.Join(review.Response.Warnings, "\n"), took
}

// measure reports percentiles of reviews that give a finding of the rule, or none if the rule is empty.
func (s *server) measure(b *testing.B, name, document, rule string) {
	b.Helper()
	b.Run(name, func(b *testing.B) {
		const reviewsPerOp = 100
		var times []time.Duration
		for b.Loop() {
			for range reviewsPerOp {
				warnings, took := s.review(b, document, 0)
				if !strings.Contains(warnings, rule) || rule == "" && warnings != "" {
					b.Fatalf("want %q, got: %s", rule, warnings)
				}
				times = append(times, took)
			}
		}
		slices.Sort(times)
		b.ReportMetric(0, "ns/op")
		b.ReportMetric(times[(len(times)-1)*50/100].Seconds()*1000, "p50-ms")
		b.ReportMetric(times[(len(times)-1)*99/100].Seconds()*1000, "p99-ms")
	})
}

// BenchmarkGatekeeper shares one cluster between its rows; run it with -benchtime 1x. The API server's own roles and
// bindings, about 140, come on top of the counts in the names.
func BenchmarkGatekeeper(b *testing.B) {
	s := startGatekeeper(b, newCluster(b), "webhook", "--operation=webhook", "--operation=status", "--operation=generate")
	s.install(b, gatekeeper.Options{})
	tenants := 0
	for _, size := range []int{100, 10_000} {
		wanted := (size + objectsPerTenant - 1) / objectsPerTenant
		s.populate(b, tenants, wanted)
		tenants = wanted
		s.measure(b, fmt.Sprintf("Role/clean/%d", size), role("new", holdLease), "")
		s.measure(b, fmt.Sprintf("Role/faulty/%d", size),
			role("app-1", readNodes+", "+misplaced+`, {apiGroups: [example.com], resources: [widgets], verbs: [get]}`), "[wrong-group]")
	}
	s.measure(b, "Deployment/clean/10000", elector("app-0"), "")
	s.measure(b, "Deployment/faulty/10000", elector("app-1"), "[leader-election]")

	s.Stop()
	auditor := startGatekeeper(b, s.cluster, "audit", "--operation=audit", "--operation=status", "--audit-interval=15")
	// A pass that began before Gatekeeper was ready saw only part of the inventory.
	ready := len(auditor.Log())
	b.Run("Audit/10000", func(b *testing.B) {
		complete := regexp.MustCompile(`(?s)audit_started.*?audit_finished.*?"duration":"([^"]+)"`)
		var found []string
		auditor.await(b, func() error {
			if found = complete.FindStringSubmatch(auditor.Log()[ready:]); found == nil {
				return errors.New("no audit pass has ended")
			}
			return nil
		})
		b.ReportMetric(0, "ns/op")
		b.ReportMetric(must(time.ParseDuration(found[1]))(b).Seconds(), "s/pass")
	})
}
