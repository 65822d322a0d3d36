// Package clientset is a typed client for Ovens, in the shape that client-gen writes.
package clientset

import (
	"context"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/runtime/serializer"
	"k8s.io/client-go/gentype"
	"k8s.io/client-go/rest"

	potteryv1 "example.com/operators/api/v1"
)

// OvenInterface has the methods for Ovens.
type OvenInterface interface {
	Get(ctx context.Context, name string, opts metav1.GetOptions) (*potteryv1.Oven, error)
	List(ctx context.Context, opts metav1.ListOptions) (*potteryv1.OvenList, error)
	Create(ctx context.Context, oven *potteryv1.Oven, opts metav1.CreateOptions) (*potteryv1.Oven, error)
	UpdateStatus(ctx context.Context, oven *potteryv1.Oven, opts metav1.UpdateOptions) (*potteryv1.Oven, error)
	Delete(ctx context.Context, name string, opts metav1.DeleteOptions) error
}

// PotteryV1Client is a client for the group.
type PotteryV1Client struct {
	restClient rest.Interface
	codec      runtime.ParameterCodec
}

// NewForConfig makes a client.
func NewForConfig(c *rest.Config) (*PotteryV1Client, error) {
	scheme := runtime.NewScheme()
	if err := potteryv1.AddToScheme(scheme); err != nil {
		return nil, err
	}
	config := *c
	config.GroupVersion, config.APIPath = &potteryv1.GroupVersion, "/apis"
	config.NegotiatedSerializer = serializer.NewCodecFactory(scheme).WithoutConversion()
	client, err := rest.RESTClientFor(&config)
	return &PotteryV1Client{client, runtime.NewParameterCodec(scheme)}, err
}

// RESTClient returns the client below.
func (c *PotteryV1Client) RESTClient() rest.Interface { return c.restClient }

// Ovens returns a client for one namespace.
func (c *PotteryV1Client) Ovens(namespace string) OvenInterface { return newOvens(c, namespace) }

type ovens struct {
	*gentype.ClientWithList[*potteryv1.Oven, *potteryv1.OvenList]
}

func newOvens(c *PotteryV1Client, namespace string) *ovens {
	return &ovens{gentype.NewClientWithList[*potteryv1.Oven, *potteryv1.OvenList](
		"ovens", c.RESTClient(), c.codec, namespace,
		func() *potteryv1.Oven { return &potteryv1.Oven{} },
		func() *potteryv1.OvenList { return &potteryv1.OvenList{} },
	)}
}
