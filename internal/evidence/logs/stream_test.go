package logs

import (
	"errors"
	"fmt"
	"io"
	"math/rand/v2"
	"runtime"
	"strings"
	"testing"
	"testing/iotest"

	"github.com/google/go-cmp/cmp"
)

const ordinaryLines = `I0311 08:14:02.118204       1 controller.go:71] "Reconciled" object="farm/web-5d8b6c7f9-m2v8n" duration="1.2ms"
{"level":"info","ts":"2025-05-19T10:03:11Z","logger":"setup","msg":"synced \"web\"","namespace":"farm","reconcileID":"3c1f7a52-8d04"}
192.0.2.17 - - [22/Apr/2025:11:05:01 +0000] "GET /search?q=a%20b&page=2 HTTP/1.1" 200 512 "-" "Go-http-client/2.0"
time="2024-02-06T21:09:47Z" level=warning msg="cannot reach the cache, attempt 3" component=store
`

func TestMessagesAcrossChunks(t *testing.T) {
	for name, unit := range map[string]string{
		"lines":    listPods + "\n",
		"folded":   frame(foldAnywhere(jsonString(listPods), 43), frames[5]) + "\n" + strings.Repeat(ordinaryLines, 3),
		"events":   sortedAndIndented(forbidEvent) + "\n",
		"one line": jsonString(listPods) + strings.Repeat(" x", reach),
	} {
		repeats := 3*chunkSize/len(unit) + 1
		got := read(t, strings.Repeat(unit, repeats))
		if len(got.Denials) != 1 || got.Denials[0].Count != repeats || got.Unread > 0 || got.Lines != max(1, repeats*strings.Count(unit, "\n")) {
			t.Errorf("%s, %d times: got %q in %d lines", name, repeats, describe(got), got.Lines)
		}
	}
}

func TestDistinctDenialsAreCapped(t *testing.T) {
	var log strings.Builder
	for i := range MaxDenials + 50 {
		fmt.Fprintln(&log, listPodsWith("farm", fmt.Sprint("farm-", i)))
	}
	got := read(t, log.String()+log.String())
	if last := got.Denials[len(got.Denials)-1]; last.Line != MaxDenials || last.Count != 2 || got.Dropped != 50 {
		t.Errorf("the last denial is %+v, and %d were dropped", last, got.Dropped)
	}
}

func noise() io.Reader { return rand.NewChaCha8([32]byte{}) }

func TestMemoryDoesNotGrowWithTheLog(t *testing.T) {
	const size = 48 << 20
	for name, filler := range map[string]io.Reader{"one line": strings.NewReader(strings.Repeat("x", size)), "noise": noise()} {
		var before, after runtime.MemStats
		runtime.ReadMemStats(&before)
		got, err := Read(io.MultiReader(io.LimitReader(filler, size), strings.NewReader(" "+listPods)))
		runtime.ReadMemStats(&after)
		if allocated := after.TotalAlloc - before.TotalAlloc; err != nil || len(got.Denials) != 1 || allocated > size/2 {
			t.Errorf("%s: got %q and %v with %d bytes allocated", name, describe(got), err, allocated)
		}
	}
}

func TestReadErrorKeepsWhatCameBefore(t *testing.T) {
	archive := gzipped(listPods + "\n")
	for want, r := range map[error]io.Reader{
		io.ErrClosedPipe:    io.MultiReader(iotest.OneByteReader(strings.NewReader(listPods)), iotest.ErrReader(io.ErrClosedPipe)),
		io.ErrUnexpectedEOF: strings.NewReader(archive[:len(archive)-4]),
	} {
		got, err := Read(r)
		if diff := cmp.Diff([]string{annListsPods}, describe(got)); !errors.Is(err, want) || diff != "" {
			t.Errorf("got %v, want %v\n%s", err, want, diff)
		}
	}
}

func BenchmarkRead(b *testing.B) {
	const size = 16 << 20
	random, _ := io.ReadAll(io.LimitReader(noise(), 1<<20))
	denial := `E0702 17:41:55.603112       1 reflector.go:158] "Unhandled Error" err=` +
		jsonString("failed to list *v1.Pod: "+listPodsWith(`"ann"`, `"system:serviceaccount:farm:harvester"`)) + "\n"
	for _, test := range []struct{ name, unit string }{
		{"ordinary", ordinaryLines},
		{"one-in-a-hundred", strings.Repeat(ordinaryLines, 25) + denial},
		{"all-denials", denial},
		{"all-folded", frame(foldWords(denial, 78), frames[2]) + "\n"},
		{"audit-events", forbidEvent + "\n"},
		{"one-line", strings.ReplaceAll(ordinaryLines, "\n", " ")},
		{"noise", string(random)},
	} {
		b.Run(test.name, func(b *testing.B) {
			log := strings.Repeat(test.unit, size/len(test.unit))
			b.SetBytes(int64(len(log)))
			b.ReportAllocs()
			for b.Loop() {
				read(b, log)
			}
		})
	}
}
