package acceptance

import (
	"encoding/json"
	"reflect"
	"strings"
	"testing"

	rbacv1 "k8s.io/api/rbac/v1"
	"k8s.io/client-go/kubernetes"
	"k8s.io/client-go/rest"

	"github.com/rbaclint/rbaclint/internal/testutil/clitest"
)

// The generated tables come from an older server than client-go describes, and unlisted.rego has the difference.
func TestCatalogHasEveryResourceOfClientGo(t *testing.T) {
	clients := reflect.ValueOf(kubernetes.NewForConfigOrDie(&rest.Config{Host: "127.0.0.1:1"}))
	role := rbacv1.ClusterRole{}
	role.APIVersion, role.Kind, role.Name = rbacv1.SchemeGroupVersion.String(), "ClusterRole", "everything"
	for i := range clients.NumMethod() {
		name := clients.Type().Method(i).Name
		if strings.HasPrefix(name, "Extensions") || !strings.Contains(name, "V1") && !strings.Contains(name, "V2") {
			continue
		}
		client := clients.Method(i).Call(nil)[0]
		group := client.Interface().(interface{ RESTClient() rest.Interface }).RESTClient().APIVersion().Group
		if names := resourcesOf(client.Type()); len(names) > 0 {
			role.Rules = append(role.Rules, rbacv1.PolicyRule{APIGroups: []string{group}, Resources: names, Verbs: []string{"*"}})
		}
	}
	if len(role.Rules) < 30 {
		t.Fatalf("only %d API versions were found", len(role.Rules))
	}
	encoded, err := json.Marshal(role)
	if err != nil {
		t.Fatal(err)
	}
	for _, found := range clitest.Check(t, string(encoded), "-").Findings {
		t.Error(found.Message)
	}
}

// resourcesOf reads the plurals from a typed client, whose method Pods returns the client for pods.
func resourcesOf(client reflect.Type) (names []string) {
	for i := range client.NumMethod() {
		method := client.Method(i)
		if _, listed := method.Type.Out(0).MethodByName("List"); !listed {
			continue
		}
		names = append(names, strings.ToLower(method.Name))
		if _, hasStatus := method.Type.Out(0).MethodByName("UpdateStatus"); hasStatus {
			names = append(names, strings.ToLower(method.Name)+"/status")
		}
	}
	return names
}
