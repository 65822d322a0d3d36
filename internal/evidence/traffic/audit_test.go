package traffic

import (
	"bytes"
	"encoding/json"
	"strconv"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
)

const kiln = `"user":{"username":"system:serviceaccount:ops:kiln"}`

var events = []string{
	`{"verb":"list","requestURI":"/api/v1/pods",` + kiln + `,"objectRef":{"resource":"pods"},"responseStatus":{"code":200}}`,
	`{"verb":"get","requestURI":"/api/v1/namespaces/shop/secrets/db",` + kiln +
		`,"objectRef":{"resource":"secrets","namespace":"shop","name":"db"},"responseStatus":{"code":403}}`,
	`{"verb":"patch","requestURI":"/api/v1/namespaces/ops/services/web",` + kiln +
		`,"objectRef":{"resource":"services","namespace":"ops","name":"web"},"responseStatus":{"code":201}}`,
	`{"verb":"get","requestURI":"/apis?timeout=32s",` + kiln + `}`,
	`{"verb":"get","requestURI":"/metrics","user":{"username":"admin"},"impersonatedUser":{"username":"system:serviceaccount:ops:kiln"}}`,
	`{"verb":"delete","requestURI":"/api/v1/nodes/a","user":{"username":"admin"},"objectRef":{"resource":"nodes","name":"a"}}`,
}

func eachEvent(change func(string) string) string {
	var text strings.Builder
	for _, event := range events {
		text.WriteString(change(event))
	}
	return text.String()
}

func indent(text string) string {
	var indented bytes.Buffer
	_ = json.Indent(&indented, []byte(text), "", "  ")
	return indented.String() + "\n"
}

func auditForms() map[string]string {
	list := "[" + strings.Join(events, ",") + "]"
	return map[string]string{
		"lines":         strings.Join(events, "\n"),
		"Windows":       "\ufeff" + strings.Join(events, "\r\n"),
		"prefixed":      eachEvent(func(event string) string { return "[pod/apiserver] " + event + "\nI0101 other text\n" }),
		"indented":      eachEvent(indent),
		"quoted codes":  strings.ReplaceAll(strings.Join(events, "\n"), ":201", `:"201"`),
		"list":          list,
		"indented list": indent(list),
		"webhook":       `{"kind":"EventList","items":` + list + "}",
		"collector":     eachEvent(func(event string) string { return `{"log":` + strconv.Quote(event) + "}\n" }),
	}
}

func TestReadAuditLog(t *testing.T) {
	want := []string{
		"list pods $cluster", "get /metrics $cluster", "create services $own", "patch services $own $any", "get secrets shop $any",
	}
	for form, text := range auditForms() {
		log, err := ReadAuditLog(strings.NewReader(text))
		if err != nil || !IsAuditLog([]byte(text)) || log.Events != len(events) || log.Unread != 0 || len(log.Accounts) != 1 {
			t.Errorf("%s: %+v, %v", form, log, err)
			continue
		}
		got := log.Accounts["ops/kiln"].needs(func(namespace string) bool { return namespace == "ops" })
		if diff := cmp.Diff(want, spell(got)); diff != "" {
			t.Errorf("%s (-want +got):\n%s", form, diff)
		}
	}
}

func TestReadAuditLogCountsWhatIsCut(t *testing.T) {
	for _, form := range []string{"lines", "indented"} {
		text := auditForms()[form]
		log, err := ReadAuditLog(strings.NewReader(text[:len(text)-20]))
		if err != nil || log.Events != len(events)-1 || log.Unread != 1 {
			t.Errorf("%s: %+v, %v", form, log, err)
		}
	}
}

func FuzzReadAuditLog(f *testing.F) {
	for _, text := range auditForms() {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		log, _ := ReadAuditLog(strings.NewReader(text))
		for account := range log.Accounts {
			for _, entry := range log.Profile(account).Needs {
				if words := strings.Join(append(entry.Verbs, entry.Resources...), ""); strings.ContainsAny(words, "$* \n") {
					t.Errorf("a log put %q into a profile", words)
				}
			}
		}
	})
}
