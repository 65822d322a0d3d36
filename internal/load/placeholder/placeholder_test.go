package placeholder

import (
	"fmt"
	"testing"

	"k8s.io/apimachinery/pkg/util/validation"

	"github.com/rbaclint/rbaclint/internal/manifest"
)

func pod(t testing.TB, namespace, argument string) []*manifest.Object {
	t.Helper()
	text := fmt.Sprintf("{apiVersion: v1, kind: Pod, metadata: {name: a, namespace: %q}, spec: {args: [%q]}}", namespace, argument)
	parsed, err := manifest.Parse("pod.yaml", []byte(text))
	if err != nil {
		t.Skip(err)
	}
	return parsed.Objects
}

func TestOnlyNamesMakeATemplate(t *testing.T) {
	for _, mark := range []string{"{{ .NS }}", "$NS", "${NS}", "$(NS)", "@NS@", "%s", "<name>", "__NS__", "REPLACE_NAMESPACE"} {
		if found, at := In(pod(t, mark, "")); len(found) != 1 || found[0] != mark || at.Line != 1 {
			t.Errorf("%s as a namespace gave %q at %s", mark, found, at)
		}
		if found, _ := In(pod(t, "shop", mark)); len(found) > 0 {
			t.Errorf("%s as an argument gave %q", mark, found)
		}
	}
	if found, _ := In(pod(t, "Shop", "")); len(found) > 0 {
		t.Errorf("a mistaken capital gave %q", found)
	}
}

func FuzzFill(f *testing.F) {
	f.Add("${NS}")
	f.Add("<your namespace>")
	f.Fuzz(func(t *testing.T, text string) {
		var names Names
		objects := pod(t, text, "")
		found, _ := In(objects)
		filled := names.Fill(objects)
		if len(found) != 1 || found[0] != text {
			return
		}
		if name := filled[0].Namespace; len(validation.IsDNS1123Label(name)) > 0 || names.Used(filled)[name] != text {
			t.Errorf("%q became %q", text, name)
		}
	})
}
