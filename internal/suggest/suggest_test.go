package suggest

import "testing"

func TestNearest(t *testing.T) {
	candidates := []string{"rbac", "kopfArgs", "watch-scope", "pots", "pods", "serviceAccount", "é"}
	for word, want := range map[string]string{
		"kopOfArgs":      "kopfArgs",
		"SERVICEACCOUNT": "serviceAccount",
		"rbca":           "rbac",
		"watchscope":     "watch-scope",
		"pots":           "pots",
		"poxs":           "pods",
		"service":        "",
		"rb":             "",
		"":               "",
	} {
		if got, ok := Nearest(word, candidates); got != want || ok != (want != "") {
			t.Errorf("Nearest(%q) = %q, %t; want %q", word, got, ok, want)
		}
	}
}
