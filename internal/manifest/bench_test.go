package manifest

import (
	"fmt"
	"runtime"
	"strings"
	"testing"
)

func BenchmarkReadFile(b *testing.B) {
	for name, pattern := range map[string]string{"installs": "*.yaml", "cert-manager": "cert-manager.yaml"} {
		b.Run(name, func(b *testing.B) {
			files := corpusFiles(b, pattern)
			b.ReportAllocs()
			for b.Loop() {
				for _, file := range files {
					if _, err := ReadFile(file); err != nil {
						b.Fatal(err)
					}
				}
			}
		})
	}
}

// BenchmarkParseCluster also reports the memory that stays in use for each object.
func BenchmarkParseCluster(b *testing.B) {
	const objects = 9000
	const rule = `{"apiGroups": [""], "resources": ["pods", "services"], "verbs": ["get", "list", "watch"]}`
	for name, format := range map[string]string{
		"yaml": "---\napiVersion: rbac.authorization.k8s.io/v1\nkind: Role\nmetadata:\n  name: r\n  namespace: t%d\nrules:\n" +
			strings.Repeat("- "+rule+"\n", 4),
		"json": `{"apiVersion": "rbac.authorization.k8s.io/v1", "kind": "Role", "metadata": {"name": "r", "namespace": "t%d"},` +
			`"rules": [` + strings.Repeat(rule+",", 3) + rule + "]}\n",
	} {
		b.Run(name, func(b *testing.B) {
			var data []byte
			for i := range objects {
				data = fmt.Appendf(data, format, i)
			}
			b.SetBytes(int64(len(data)))
			before := heapInUse()
			var parsed Parsed
			for b.Loop() {
				parsed = mustParse(b, string(data))
			}
			b.ReportMetric(float64(heapInUse()-before)/objects, "kept-B/object")
			runtime.KeepAlive(parsed)
			runtime.KeepAlive(data)
		})
	}
}

func heapInUse() int64 {
	var stats runtime.MemStats
	runtime.GC()
	runtime.ReadMemStats(&stats)
	return int64(stats.HeapAlloc)
}

func mustParse(tb testing.TB, text string) Parsed {
	tb.Helper()
	parsed, err := Parse("f.yaml", []byte(text))
	if err != nil {
		tb.Fatal(err)
	}
	return parsed
}
