package logs

import (
	"encoding/json"
	"fmt"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/rbaclint/rbaclint/internal/model"
)

const (
	listPods     = `pods is forbidden: User "ann" cannot list resource "pods" in API group "" in the namespace "farm"`
	annListsPods = "forbidden ann list pods ns=farm"
	forbidEvent  = `{"kind":"Event","auditID":"1","stage":"ResponseComplete","requestURI":"/api/v1/namespaces/farm/pods","verb":"list",` +
		`"user":{"username":"ann","groups":["staff"],"extra":{"name":["x"]}},"userAgent":"a \"b\" {c}","objectRef":{"resource":"pods","namespace":"farm","apiGroup":""},` +
		`"responseStatus":{"message":"pods is forbidden: User \"ann\" cannot list resource \"pods\" in API group \"\" in the namespace \"farm\"","details":{"name":"no"}},` +
		`"annotations":{"authorization.k8s.io/decision":"forbid","authorization.k8s.io/reason":""}}`
	finalizers     = `services "s" is forbidden: cannot set blockOwnerDeletion if an ownerReference refers to a resource you can't set finalizers on: `
	refusedBinding = `rolebindings.rbac.authorization.k8s.io "b" is forbidden: `
	oldGrants      = "attempt to grant extra privileges: "
	aggregation    = `clusterroles.rbac.authorization.k8s.io "sum" is forbidden: must have cluster-admin privileges to use the aggregationRule`
	grants         = `user "ann" (groups=["staff" "Night Shift"]) is attempting to grant RBAC permissions not currently held:`
)

// describe gives each denial as one line, with only what is not the default.
func describe(result Result) (lines []string) {
	for _, d := range result.Denials {
		line := fmt.Sprint(d.Kind, " ", d.Subject, " ", d.Verb, " ", d.Target())
		add := func(set bool, format string, a ...any) {
			if set {
				line += " " + fmt.Sprintf(format, a...)
			}
		}
		add(d.Name != "", "name=%s", d.Name)
		add(d.Namespace != "", "ns=%s", d.Namespace)
		add(d.ScopeUnknown, "ns=?")
		add(d.Count != 1, "x%d", d.Count)
		add(d.Line != 1, "line=%d", d.Line)
		add(d.MissingRoles != nil, "missing=%s", strings.Join(d.MissingRoles, ","))
		add(d.Groups != nil, "groups=%s", strings.Join(d.Groups, ","))
		lines = append(lines, line)
	}
	if result.Unread > 0 {
		lines = append(lines, fmt.Sprint(result.Unread, " unread"))
	}
	return lines
}

// sortedAndIndented is what `jq -S .` makes of an event.
func sortedAndIndented(event string) string {
	var fields map[string]json.RawMessage
	_ = json.Unmarshal([]byte(event), &fields)
	data, _ := json.MarshalIndent(fields, "", "  ")
	return string(data)
}

func listPodsWith(pairs ...string) string { return replacing(pairs...)(listPods) }

var shapes = map[string][]string{
	// Clients
	`Api(ErrorResponse { status: "Failure", message: ` + jsonString(listPods) + `, reason: "Forbidden", code: 403 })`: {annListsPods},
	`#<Kubeclient::HttpError: HTTP status code 403, ` + listPods + ` for GET /api>`:                                   {annListsPods},
	"  body: {\n    message: '" + listPods + "',\n    code: 403\n  }":                                                 {annListsPods + " line=2"},
	listPodsWith(`"`, `\u{22}`):                {annListsPods},
	listPodsWith(`"`, "`\""):                   {annListsPods},
	listPodsWith(`"`, `\u0026quot;`):           {annListsPods},
	listPodsWith(`"`, `\xe2\x80\x9c`):          {annListsPods},
	listPodsWith(`"`, "\x93"):                  {annListsPods},
	listPodsWith(" ", "\u00a0"):                {annListsPods},
	listPodsWith("ann\"", "<b>ann</b>\""):      {annListsPods},
	listPodsWith("User", `^[[1mUser#033[0m`):   {annListsPods},
	listPodsWith("User", `\033[1mUser[0m`):     {annListsPods},
	utf16(listPods + "\r\n")[2:]:               {annListsPods},
	"\x00\xff\x01\x8b" + listPods + "\x02\xfe": {annListsPods},
	"failed to list pods " + listPods:          {annListsPods},
	listPodsWith(`"`, "") + ". Retrying":       {annListsPods},
	"message: \"pods is forbidden: User \\\"ann\\\" cannot list\\\n  \\ resource \\\"pods\\\" in API group \\\"\\\" in the \\\n  namespace \\\"farm\\\"\"": {annListsPods},
	"│ pods is forbidden: User \"ann\" cannot list resource \"po │\n│ ds\" in API group \"\" in the namespace \"farm\"        │":                           {annListsPods},
	`{"log":"pods is forbidden: User \"ann\" cannot list resou","stream":"stderr"}` + "\n" +
		`{"log":"rce \"pods\" in API group \"\" in the namespace \"farm\"\n","stream":"stderr"}`: {annListsPods},

	// Users
	listPodsWith(`"ann"`, `"Ann O'Neil"`):                   {"forbidden Ann O'Neil list pods ns=farm"},
	listPodsWith(`"ann"`, `"Test User"`):                    {"forbidden Test User list pods ns=farm"},
	listPodsWith(`"ann"`, `"https://id.example.com#a+b|é"`): {"forbidden https://id.example.com#a+b|é list pods ns=farm"},
	jsonString(listPodsWith(`"ann"`, `"CORP\\nora"`)):       {`forbidden CORP\nora list pods ns=farm`},

	// Wordings
	listPods + `: requires one of ["container.pods.list"] permission(s).`:           {annListsPods},
	listPods + `: GKE Warden authz [denied by managed-namespaces-limitation]`:       {"platform ann list pods ns=farm"},
	listPods + `: no opinion; RBAC: role.rbac.authorization.k8s.io "a:b" not found`: {annListsPods + " missing=Role a:b"},
	listPods + `: RBAC: [clusterrole.rbac.authorization.k8s.io "a" not found,` + "\n" + `role.rbac.authorization.k8s.io "b" not found]`: {
		annListsPods + " missing=ClusterRole a,Role b",
	},
	`User "ann" cannot list pods in project "farm"`:   {annListsPods},
	`User "ann" cannot list all nodes in the cluster`: {"forbidden ann list nodes"},
	`pods "a" is forbidden: User "ann" cannot get pods in the namespace "farm": User "ann" cannot get pods in project "farm"`: {"forbidden ann get pods name=a ns=farm"},
	`Forbidden (user=ann, verb=get, resource=nodes, subresource(s)=[pods proxy])`:                                             {"kubelet ann get nodes/pods"},
	`Authorization error (user=ann, verb=get, resource=nodes, subresource=proxy)`:                                             nil,

	// Counting
	listPods + "\n" + listPods + "\nok\n" + listPods:                                         {annListsPods + " x3"},
	listPods + ". Received status: Status(message=" + listPods + ")":                         {annListsPods},
	foldWords(listPods+". Received status: Status(apiVersion=v1, message="+listPods+")", 60): {annListsPods},
	"[" + listPods + ", " + listPodsWith("list", "watch") + "]":                              {annListsPods, "forbidden ann watch pods ns=farm"},
	"ok\n" + foldWords(listPods, 20):                                                         {annListsPods + " line=2"},

	// Audit events
	forbidEvent + "\n" + forbidEvent:                                                                                           {annListsPods + " x2 groups=staff"},
	"\n" + sortedAndIndented(forbidEvent):                                                                                      {annListsPods + " line=2 groups=staff"},
	`{"kind":"EventList","items":[` + forbidEvent + "," + forbidEvent + "]}":                                                   {annListsPods + " x2 groups=staff"},
	`{"timestamp":1,"message":` + jsonString(forbidEvent) + "}":                                                                {annListsPods + " groups=staff"},
	`1,"` + strings.ReplaceAll(forbidEvent, `"`, `""`) + `"`:                                                                   {annListsPods + " groups=staff"},
	strings.Replace(forbidEvent, "Complete", "Started", 1) + "\n" + forbidEvent:                                                {annListsPods + " groups=staff"},
	strings.Replace(forbidEvent, `"forbid"`, `"allow"`, 1):                                                                     nil,
	`{"labels":{"authorization.k8s.io/decision":"forbid"},"protoPayload":{"status":{"message":` + jsonString(listPods) + `}}}`: {annListsPods},
	`"code":403},"annotations":{"authorization.k8s.io/decision":"forbid"}}`:                                                    {"1 unread"},

	// Owner references
	`"Reconciler error" err=` + jsonString(finalizers) + ` controllerGroup="a.io" controllerKind="Policy" namespace="" name="p"`: {
		"owner-reference  update policies.a.io/finalizers name=p",
	},
	`{"reconciler group": "a.io", "reconciler kind": "Mesh", "name": "m", "namespace": "farm", "error": ` + jsonString(finalizers) + "}": {
		"owner-reference  update meshes.a.io/finalizers name=m ns=farm",
	},
	finalizers + `RBAC: clusterrole.rbac.authorization.k8s.io "a" not found, <nil>`:                                                {"owner-reference  update */finalizers ns=? missing=ClusterRole a"},
	`jobs.batch "j" is forbidden: cannot set an ownerRef on a resource you can't delete: , <nil>`:                                  {"owner-reference  delete jobs.batch name=j ns=?"},
	`pods "p" is forbidden: cannot set blockOwnerDeletion in this case because cannot find RESTMapping for APIVersion a/v1 Kind B`: nil,

	// Escalation
	`roles.rbac.authorization.k8s.io "r" is forbidden: ` + grants + "\nstep 3 > " + `{APIGroups:["*"], Resources:["*"], Verbs:["*"]}` +
		`; resolution errors: [role.rbac.authorization.k8s.io "a" not found]`: {"escalation ann * *.* ns=? missing=Role a groups=staff,Night Shift"},
	grants + "\n" + `{NonResourceURLs:["/a"], Verbs:["get"]}` + "\n" + `{APIGroups:[""], Resou`: {"escalation ann get /a ns=? groups=staff,Night Shift", "1 unread"},
	grants + `#012{APIGroups:[""], Resources:["pods"], Verbs:["get"]}` + "\n{\"next\":1}":       {"escalation ann get pods ns=? groups=staff,Night Shift"},
	grants: {"1 unread"},
	`clusterroles.rbac.authorization.k8s.io "a" is forbidden: attempt to grant extra privileges: [{[get] [] [pods] [] []}]`: {"1 unread"},
	grants + " job=déploiement\n" + `{APIGroups:[""], Resources:["pods"], Verbs:["get"]}`:                                   {"escalation ann get pods ns=? groups=staff,Night Shift"},
	refusedBinding + grants:                                 {"escalation ann create rolebindings.rbac.authorization.k8s.io name=b ns=? groups=staff,Night Shift"},
	refusedBinding + grants[:len(grants)-12] + "\nretrying": {"escalation ann create rolebindings.rbac.authorization.k8s.io name=b ns=? groups=staff,Night Shift"},
	refusedBinding + oldGrants + `[{[get] [] [pods] [] []} {[get] <nil> [] [] [] [/a]}] user=&{ann  [staff] map[]} ownerrules=[{[list] [] [pods] [] []}]`: {
		"escalation ann get pods ns=? groups=staff", "escalation ann get /a ns=? groups=staff",
	},
	refusedBinding + oldGrants + `[PolicyRule{Resources:["jobs"], ResourceNames:["j"], APIGroups:["batch"], Verbs:["*"]}] user=&{ann 1-2 [staff] map[]}`: {
		"escalation ann * jobs.batch name=j ns=? groups=staff",
	},
	aggregation:                {"aggregation  escalate clusterroles.rbac.authorization.k8s.io name=sum"},
	foldWords(aggregation, 30): {"aggregation  escalate clusterroles.rbac.authorization.k8s.io name=sum"},
	"the cluster-admin role has no aggregationRule": nil,

	// Cut short, or not what a server says
	listPods[:len(listPods)-2]:                           {"1 unread"},
	listPods[:len(listPods)-2] + `..."`:                  {"1 unread"},
	listPods[:60] + "\n" + listPodsWith("list", "watch"): {"forbidden ann watch pods ns=farm line=2", "1 unread"},
	listPods[26:]:                                      {"1 unread"},
	listPodsWith(`"farm"`, `"a: {b}"`):                 {"1 unread"},
	listPodsWith(`"ann"`, `"$(reboot)"`):               {"1 unread"},
	listPodsWith(`"ann"`, "\"a\u202eb\""):              {"1 unread"},
	listPodsWith("farm", strings.Repeat("a", 64)):      {"1 unread"},
	listPodsWith(`"ann"`, `"system:serviceaccount:a"`): {"1 unread"},
	listPodsWith(`"`, "", "farm", "fa…"):               {"1 unread"},
	"403 Forbidden: User ann cannot log in\ncannot open resource file\nattempting to connect": nil,
	"": nil,
}

func TestShapes(t *testing.T) {
	for log, want := range shapes {
		if diff := cmp.Diff(want, describe(read(t, log))); diff != "" {
			t.Errorf("%s\n%s", log, diff)
		}
	}
}

func TestWhatTheLogSaysAroundAMessage(t *testing.T) {
	patch := listPodsWith("list", "patch", "pods is", `pods "p" is`)
	escalation := refusedBinding + grants + "\n" + `{APIGroups:[""], Resources:["pods"], Verbs:["get"]}`
	inFarm := model.Logged{Refused: model.Object{Kind: "RoleBinding", Namespace: "farm", Name: "b"}}
	informer := "reflector.go:140] Failed to watch *v1.Pod: "
	for log, want := range map[string]model.Logged{
		informer + listPods:                         {Client: model.Informer},
		foldWords(informer+listPods, 40):            {Client: model.Informer},
		"failed to list /v1, Kind=Pod: " + listPods: {Client: model.Informer},
		strings.Replace(forbidEvent, `/pods"`, `/pods?limit=500\u0026resourceVersion=0"`, 1): {Client: model.Informer},
		forbidEvent: {},
		"Error from server (Forbidden): " + listPods:                         {},
		"failed to list pods: " + listPodsWith(`"ann"`, `"informer"`):        {},
		informer + "timeout\n" + listPods:                                    {},
		"query: failed to query with labels: " + listPods:                    {Client: model.HelmStorage},
		"server-side apply failed for object farm/p /v1, Kind=Pod: " + patch: {Client: model.ServerSideApply},
		"Error from server (Forbidden): " + patch:                            {Client: model.Kubectl},
		patch:      {},
		escalation: {Refused: model.Object{Kind: "RoleBinding", Name: "b"}},
		"server-side apply failed for object farm/b rbac.authorization.k8s.io/v1, Kind=RoleBinding: " + escalation: inFarm,
		"RoleBinding/farm/b dry-run failed (Forbidden): " + escalation:                                             inFarm,
	} {
		if got := read(t, log).Denials; len(got) != 1 || got[0].Logged != want {
			t.Errorf("%s\ngot %+v, want %+v", log, got, want)
		}
	}
}

func FuzzRead(f *testing.F) {
	for log := range shapes {
		f.Add(log)
	}
	for _, log := range samples(f) {
		f.Add(log)
	}
	f.Fuzz(func(t *testing.T, log string) {
		result, _ := Read(strings.NewReader(log))
		for _, d := range result.Denials {
			fields := fmt.Sprint(d.Request, d.Groups, d.MissingRoles)
			if strings.ContainsFunc(fields, func(r rune) bool { return r < ' ' || r == '"' || r == 0x7f || r == '\ufffd' }) ||
				d.Verb == "" || d.Target() == "" || d.Count < 1 || d.Line < 1 || d.Line > result.Lines {
				t.Errorf("%#v, in %d lines", d, result.Lines)
			}
		}
	})
}
