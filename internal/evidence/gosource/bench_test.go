//go:build unix

package gosource

import (
	"cmp"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"syscall"
	"testing"
	"time"
)

// BenchmarkAgainstBuild compares the CPU time of the analysis with that of go build, both with an empty build cache.
// It reads the main package in RBACLINT_BENCH_SOURCE, or else a test operator, and takes minutes: use -benchtime 1x.
func BenchmarkAgainstBuild(b *testing.B) {
	dir := cmp.Or(os.Getenv("RBACLINT_BENCH_SOURCE"), filepath.Join(repository, "testdata/operators/cmd/kiln"))
	b.Setenv("GOCACHE", b.TempDir())
	b.Setenv("CGO_ENABLED", "0")
	goCommand := func(args ...string) {
		if out, err := exec.CommandContext(b.Context(), "go", append([]string{"-C", dir}, args...)...).CombinedOutput(); err != nil {
			b.Fatalf("go %s: %v\n%s", args[0], err, out)
		}
	}
	goCommand("list", "-deps", ".") // This downloads the modules.
	b.Setenv("GOCACHE", b.TempDir())

	start, _ := usage(b)
	for b.Loop() {
		if _, err := Analyze(b.Context(), Options{Dir: dir}); err != nil {
			b.Fatal(err)
		}
	}
	analysed, peak := usage(b)
	goCommand("build", "-o", filepath.Join(b.TempDir(), "program"), ".")
	built, _ := usage(b)

	analysis, build := (analysed-start).Seconds()/float64(b.N), (built - analysed).Seconds()
	b.ReportMetric(analysis, "analysis-CPU-s")
	b.ReportMetric(build, "build-CPU-s")
	b.ReportMetric(100*analysis/build, "%-of-build")
	b.ReportMetric(float64(peak>>20), "peak-MiB")
}

// usage gives the CPU time of this process and its children, and this process's peak memory in bytes.
func usage(b *testing.B) (cpu time.Duration, peak int64) {
	b.Helper()
	for _, who := range []int{syscall.RUSAGE_CHILDREN, syscall.RUSAGE_SELF} {
		var used syscall.Rusage
		if err := syscall.Getrusage(who, &used); err != nil {
			b.Fatal(err)
		}
		cpu, peak = cpu+time.Duration(used.Utime.Nano()+used.Stime.Nano()), used.Maxrss
	}
	if runtime.GOOS != "darwin" {
		peak *= 1024
	}
	return cpu, peak
}
