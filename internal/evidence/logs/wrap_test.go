package logs

import (
	"bytes"
	"compress/gzip"
	"encoding/json"
	"fmt"
	"html"
	"net/url"
	"strconv"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"go.yaml.in/yaml/v3"
	"golang.org/x/text/encoding/unicode"
	"pgregory.net/rapid"

	"github.com/rbaclint/rbaclint/internal/model"
)

// forbiddenMessage words a request as the API server does. The e2e test holds the reader to the real one.
func forbiddenMessage(r model.Request) string {
	if r.Path != "" {
		return fmt.Sprintf("forbidden: User %q cannot %s path %q", r.Subject, r.Verb, r.Path)
	}
	object, _, _ := strings.Cut(r.Resource, "/")
	if r.Group != "" {
		object += "." + r.Group
	}
	if r.Name != "" {
		object += " " + strconv.Quote(r.Name)
	}
	scope := "at the cluster scope"
	if r.Namespace != "" {
		scope = "in the namespace " + strconv.Quote(r.Namespace)
	}
	return fmt.Sprintf("%s is forbidden: User %q cannot %s resource %q in API group %q %s", object, r.Subject, r.Verb, r.Resource, r.Group, scope)
}

func oneOf(t *rapid.T, label string, values ...string) string {
	return rapid.SampledFrom(values).Draw(t, label)
}

func anyRequest(t *rapid.T) model.Request {
	word := func(label string) string { return rapid.StringMatching(`[a-z]{2,8}(-[a-z0-9]{1,5})?`).Draw(t, label) }
	r := model.Request{
		Subject: oneOf(t, "subject", model.ServiceAccountUser(word("home"), word("account")), word("user")+"@example.com", "clusterUser"),
		Verb:    oneOf(t, "verb", "get", "list", "watch", "create", "deletecollection", "approve"),
	}
	if rapid.IntRange(0, 9).Draw(t, "path") == 9 {
		r.Path = "/" + word("path")
		return r
	}
	r.Group, r.Resource = oneOf(t, "group", "", "apps", word("group")+".example.com"), word("resource")+"s"+oneOf(t, "sub", "", "/status")
	r.Name, r.Namespace = oneOf(t, "name", "", word("name")+"-0"), oneOf(t, "namespace", "", word("namespace"))
	return r
}

func replacing(pairs ...string) func(string) string { return strings.NewReplacer(pairs...).Replace }

func jsonString(s string) string {
	data, _ := json.Marshal(s)
	return string(data)
}

// encodings can be stacked in any order.
var encodings = []func(string) string{
	func(s string) string { return `E0311 08:14:02.240917 1 main.go:12] "failed" err=` + strconv.Quote(s) },
	func(s string) string { return `{"level":"error","error":` + jsonString(s) + `,"attempt":3}` },
	func(s string) string { return "<p>" + html.EscapeString(s) + "</p>" },
	func(s string) string { return "b'" + replacing(`\`, `\\`, `'`, `\'`, "\n", `\n`)(s) + "'" },
	func(s string) string { return `3,"` + strings.ReplaceAll(s, `"`, `""`) + `",error` },
	func(s string) string { return "/login?error=" + url.QueryEscape(s) },
	url.PathEscape,
	replacing(`\`, `\\`, `"`, `\u0022`, `'`, `\u0027`, "\n", `\n`),
	replacing(`\`, `\x5C`, `"`, `\x22`, "\n", `\x0A`),
	replacing(`&`, `&amp;`, `"`, `&quot;`),
	replacing("cannot", "\x1b[01;31m\x1b[Kcannot\x1b[m\x1b[K", "forbidden", "\x1b[1mforbidden\x1b[0m"),
}

func foldWords(s string, width int) string {
	var out strings.Builder
	for line := range strings.Lines(s) {
		column := 0
		for i, word := range strings.Split(line, " ") {
			if i > 0 && column+len(word) >= width {
				out.WriteByte('\n')
				column = 0
			} else if i > 0 {
				out.WriteByte(' ')
			}
			out.WriteString(word)
			column += len(word) + 1
		}
	}
	return out.String()
}

func foldAnywhere(s string, width int) string {
	var out strings.Builder
	column := 0
	for _, r := range s {
		if column++; r == '\n' {
			column = 0
		} else if column > width {
			out.WriteByte('\n')
			column = 1
		}
		out.WriteRune(r)
	}
	return out.String()
}

// frames put something around line i of n.
var frames = []func(line string, i, n int) string{
	func(line string, _, _ int) string { return line },
	func(line string, _, _ int) string { return "      " + line },
	func(line string, _, _ int) string { return "\x1b[31m│\x1b[0m " + line },
	func(line string, _, _ int) string { return "[pod/web-5d8b6c7f9-m2v8n/manager] " + line },
	func(line string, _, _ int) string { return "web-1 manager " + line },
	func(line string, i, _ int) string { return fmt.Sprintf("2025-04-22T11:05:%02d.%dZ %s", i, 997+i, line) },
	func(line string, i, _ int) string {
		return fmt.Sprintf("Apr 22 11:05:%02d node-a k3s[812]: %s", i, line)
	},
	func(line string, i, n int) string {
		return fmt.Sprintf("2025-04-22T11:05:01.%dZ stderr %c %s", 99+i, "PF"[(i+1)/n], line)
	},
}

func frame(s string, with func(string, int, int) string) string {
	lines := strings.Split(s, "\n")
	for i := range lines {
		lines[i] = with(lines[i], i, len(lines))
	}
	return strings.Join(lines, "\n")
}

func gzipped(s string) string {
	var out bytes.Buffer
	w := gzip.NewWriter(&out)
	_, _ = w.Write([]byte(s))
	_ = w.Close()
	return out.String()
}

func utf16(s string) string {
	out, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(s)
	return out
}

// wrap does to a message what clients, loggers, terminals and files do, in that order.
func wrap(t *rapid.T, s string) string {
	encode := func(most int) {
		for _, i := range rapid.SliceOfN(rapid.IntRange(0, len(encodings)-1), 0, most).Draw(t, "encodings") {
			s = encodings[i](s)
		}
	}
	quotes := oneOf(t, "quotes", `"`, `'`, "”", "")
	s = "Error: " + strings.ReplaceAll(s, `"`, quotes)
	layout, width := oneOf(t, "layout", "line", "words", "terminal", "yaml", "docker"), rapid.IntRange(30, 120).Draw(t, "width")
	if layout == "line" {
		encode(4)
	} else {
		encode(1)
	}
	switch layout {
	case "words":
		s = foldWords(s, width)
	case "terminal":
		// With no quotes, nothing shows whether the last word goes on in the next line.
		if quotes != "" {
			s = foldAnywhere(s, width)
		}
	case "yaml":
		data, _ := yaml.Marshal(map[string]string{"message": s})
		s = strings.ReplaceAll(foldWords(string(data), width), "\n", "\n  ")
	case "docker":
		s = frame(foldWords(s, width), func(line string, i, _ int) string {
			return fmt.Sprintf(`{"log":%s,"stream":"stderr","time":"2025-04-22T11:05:01.%dZ"}`, jsonString(line+"\n"), i)
		})
	}
	if layout != "docker" {
		s = frame(s, frames[rapid.IntRange(0, len(frames)-1).Draw(t, "frame")])
	}
	if layout == "words" && rapid.Bool().Draw(t, "quoted again") {
		s = encodings[1](s)
	}
	s = "starting\n" + s + "\nretrying in the background\n"
	return rapid.SampledFrom([]func(string) string{strings.Clone, replacing("\n", "\r\n"), utf16, gzipped}).Draw(t, "file")(s)
}

func expectOnce(t *rapid.T, log string, want ...Denial) {
	got := read(t, log)
	for i := range got.Denials {
		got.Denials[i].Line = 0
	}
	if diff := cmp.Diff(want, got.Denials); diff != "" || got.Unread > 0 {
		t.Fatalf("%d unread in\n%s\n%s", got.Unread, log, diff)
	}
}

func TestWrappedMessageReadsBack(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		want := Denial{Request: anyRequest(t), Count: 1, Kind: Forbidden}
		text := forbiddenMessage(want.Request)
		if rapid.Bool().Draw(t, "missing role") {
			text += `: RBAC: clusterrole.rbac.authorization.k8s.io "reader" not found`
			want.MissingRoles = []string{"ClusterRole reader"}
		}
		expectOnce(t, wrap(t, text), want)
	})
}

func TestWrappedEscalationReadsBack(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		subject, groups := anyRequest(t).Subject, []string{"system:authenticated"}
		text := fmt.Sprintf(`clusterroles.rbac.authorization.k8s.io "x" is forbidden: user %q (groups=%q) `+
			`is attempting to grant RBAC permissions not currently held:`, subject, groups)
		refused := model.Logged{Refused: model.Object{Kind: "ClusterRole", Name: "x"}}
		var want []Denial
		for i := range rapid.IntRange(1, 3).Draw(t, "rules") {
			group, resource := oneOf(t, "group", "", "apps"), []string{"pods", "nodes", "jobs/status"}[i]
			text += fmt.Sprintf("\n{APIGroups:[%q], Resources:[%q], Verbs:[\"get\" \"list\"]}", group, resource)
			for _, verb := range []string{"get", "list"} {
				request := model.Request{Subject: subject, Verb: verb, Group: group, Resource: resource}
				want = append(want, Denial{Request: request, Count: 1, Kind: Escalation, Groups: groups, Logged: refused})
			}
		}
		expectOnce(t, wrap(t, text), want...)
	})
}
