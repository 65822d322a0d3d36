package kube

import (
	"strings"

	"github.com/rbaclint/rbaclint/internal/evidence/gosource/eval"
)

var (
	coreEvents = Resource{Plural: "events", Kind: "Event"}
	newEvents  = Resource{Group: "events.k8s.io", Plural: "events", Kind: "Event"}
)

// callEvents knows event recorders. They create an event, and patch it when it happens again.
func (a *API) callEvents(c *eval.Call) []eval.Value {
	inRecord := c.Package == clientGo+"tools/record"
	who := handleOf(c.Origin())
	switch {
	case !inRecord && c.Package != clientGo+"tools/events" && c.Package != clientGo+"tools/internal/events" && c.Package != runtimePkg+"recorder":
		return nil
	case strings.HasPrefix(c.Name, "StartRecordingToSink"):
		a.sendsEvents = true
		return handled
	case c.Name == "NewFakeRecorder":
		return a.m.Returning(c, handle{credentials: fake})
	case c.Name != "Event" && !strings.HasSuffix(c.Name, "Eventf"):
		return nil
	case !a.sendsEvents && a.manager == nil:
		return handled
	}
	resource := newEvents
	if inRecord {
		resource = coreEvents
	}
	who = handle{credentials: who.credentials, manager: who.manager}
	a.m.Each(c.Arg(0).Except(eval.Nil{}), func(object eval.Alt) {
		namespace := a.namespaceOf(eval.Value{object})
		if about := a.kinds.ofType(object.DynamicType()); about != nil && about.ClusterScoped {
			namespace = eval.Just("default")
		}
		request := asking{who: who, resources: eval.Just(resource), scopes: a.inNamespace(namespace, "create", who), why: "its events", optional: true}
		request.verbs = []string{"create"}
		a.ask(request)
		request.verbs, request.condition = []string{"patch"}, "if the same event happens twice"
		a.ask(request)
	})
	return handled
}
