package cluster

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"time"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/runtime/serializer"
	"k8s.io/apimachinery/pkg/util/validation"
	_ "k8s.io/client-go/plugin/pkg/client/auth" // A kubeconfig may name the auth provider oidc, as kubectl allows.
	"k8s.io/client-go/rest"
	"k8s.io/client-go/tools/clientcmd"
)

const (
	requestTimeout   = 30 * time.Second
	parallelRequests = 8
	// pageSize is below kubectl's 500 because one CRD can weigh a megabyte.
	pageSize = 200
	// listAttempts bounds the restarts of a list whose continue token has expired.
	listAttempts = 3
)

// client can only GET.
type client struct {
	rest    *rest.RESTClient
	context string
	// home is the namespace to read where a list of all namespaces is forbidden.
	home string
}

func connect(opts Options) (*client, error) {
	rules := clientcmd.NewDefaultClientConfigLoadingRules()
	rules.ExplicitPath = opts.Kubeconfig
	rules.MigrationRules = nil // They would write to the user's home.
	loader := clientcmd.NewNonInteractiveDeferredLoadingClientConfig(rules, &clientcmd.ConfigOverrides{CurrentContext: opts.Context})
	config, err := loader.ClientConfig()
	if clientcmd.IsEmptyConfig(err) {
		return nil, errors.New("no cluster is configured: pass --kubeconfig or --kube-context, or set KUBECONFIG")
	}
	if err != nil {
		return nil, fmt.Errorf("kubeconfig: %w", err)
	}
	c := &client{context: opts.Context}
	if raw, err := loader.RawConfig(); err == nil && c.context == "" {
		c.context = raw.CurrentContext
	}
	if c.context == "" {
		c.context = "in-cluster"
	}
	if c.home = opts.Namespace; c.home == "" {
		c.home, _, _ = loader.Namespace() // With no name, nothing more is tried.
	}
	if len(validation.IsDNS1123Label(c.home)) > 0 {
		c.home = ""
	}
	statusOnly := runtime.NewScheme()
	metav1.AddToGroupVersion(statusOnly, schema.GroupVersion{Version: "v1"})
	config.NegotiatedSerializer = serializer.NewCodecFactory(statusOnly).WithoutConversion()
	config.UserAgent = "rbaclint"
	config.Timeout = requestTimeout
	config.QPS, config.Burst = 100, 300
	config.WarningHandler = rest.NoWarnings{}
	if c.rest, err = rest.UnversionedRESTClientFor(config); err != nil {
		return nil, fmt.Errorf("kubeconfig: %w", err)
	}
	return c, nil
}

func (c *client) get(path ...string) *rest.Request {
	return c.rest.Get().AbsPath(path...)
}

func body(ctx context.Context, request *rest.Request) ([]byte, error) {
	result := request.Do(ctx)
	data, _ := result.Raw()
	return data, result.Error() // Unlike Raw's error, this one has the server's own message.
}

// list reads every page of a resource in a namespace, or in all of them for "".
func (c *client) list(ctx context.Context, resource schema.GroupVersionResource, namespace string) ([]unstructured.Unstructured, error) {
	path := []string{apiPath(resource.GroupVersion()), resource.Resource}
	if namespace != "" {
		path = slices.Insert(path, 1, "namespaces", namespace)
	}
	var items []unstructured.Unstructured
	for token, attempt := "", 1; ; {
		request := c.get(path...).Param("limit", strconv.Itoa(pageSize))
		if token != "" {
			request.Param("continue", token)
		}
		data, err := body(ctx, request)
		if apierrors.IsResourceExpired(err) && attempt < listAttempts {
			items, token = nil, ""
			attempt++
			continue
		}
		if err != nil {
			return nil, err
		}
		var page unstructured.UnstructuredList
		if err := page.UnmarshalJSON(data); err != nil {
			return nil, errors.New("the answer is not a Kubernetes list")
		}
		for _, item := range page.Items {
			items = append(items, trim(item))
		}
		if token = page.GetContinue(); token == "" {
			return items, nil
		}
	}
}

func apiPath(version schema.GroupVersion) string {
	if version.Group == "" {
		return "/api/" + version.Version
	}
	return "/apis/" + version.String()
}

// trim drops the bulk that no rule reads.
func trim(item unstructured.Unstructured) unstructured.Unstructured {
	unstructured.RemoveNestedField(item.Object, "status")
	unstructured.RemoveNestedField(item.Object, "metadata", "managedFields")
	unstructured.RemoveNestedField(item.Object, "metadata", "annotations", "kubectl.kubernetes.io/last-applied-configuration")
	if item.GetKind() == "CustomResourceDefinition" {
		field, _, _ := unstructured.NestedFieldNoCopy(item.Object, "spec", "versions")
		versions, _ := field.([]any)
		for _, version := range versions {
			if fields, ok := version.(map[string]any); ok {
				delete(fields, "schema")
			}
		}
	}
	return item
}
