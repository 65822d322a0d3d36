package report

import (
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/rbaclint/rbaclint/internal/model"
)

func crossRequests(base model.Request, verbs, resources string) []model.Request {
	var requests []model.Request
	for base.Resource = range strings.FieldsSeq(resources) {
		for base.Verb = range strings.FieldsSeq(verbs) {
			requests = append(requests, base)
		}
	}
	return requests
}

func TestDenied(t *testing.T) {
	lock := model.Request{Group: "coordination.k8s.io", Name: "my-lock", Namespace: "tst"}
	for name, test := range map[string]struct {
		requests []model.Request
		want     []string
	}{
		"none":         {nil, nil},
		"six targets":  {crossRequests(model.Request{}, "watch list list", "f e d c b a"), []string{"list, watch on a, b, c, d, e, f at the cluster scope"}},
		"more targets": {crossRequests(model.Request{}, "list", "a b c d e f g h"), []string{"list on a, b, c, d, e, f (+2) at the cluster scope"}},
		"verb sets": {
			slices.Concat(crossRequests(lock, "update get", "leases"), crossRequests(model.Request{Namespace: "tst"}, "bind create get", "pods/log")),
			[]string{`get, create, bind on pods/log in "tst"`, `get, update on leases.coordination.k8s.io "my-lock" in "tst"`},
		},
		"scopes": {
			[]model.Request{{Verb: "get", Resource: "pods", Namespace: "a"}, {Verb: "get", Path: "/metrics"}, {Verb: "get", Resource: "pods"}},
			[]string{"get on pods at the cluster scope", "get on /metrics", `get on pods in "a"`},
		},
		"one subject": {[]model.Request{{Subject: "a", Verb: "get", Path: "/x"}}, []string{"get on /x"}},
		"subjects": {
			[]model.Request{{Subject: "b", Verb: "get", Path: "/x"}, {Subject: "a", Verb: "get", Path: "/x"}},
			[]string{"get on /x for a", "get on /x for b"},
		},
	} {
		if diff := cmp.Diff(test.want, Denied(test.requests)); diff != "" {
			t.Errorf("%s: %s", name, diff)
		}
	}
}
