//go:build unix

package traffic

import (
	"bufio"
	"os"
	"os/exec"
	"syscall"
	"testing"
)

func TestRunChildPassesSignalsOn(t *testing.T) {
	for script, want := range map[string]int{
		`trap "exit 7" TERM; sh -c "echo ready; exec sleep 60" & wait`: 7,
		`echo ready; exec sleep 60`:                                    128 + int(syscall.SIGTERM),
	} {
		child := exec.CommandContext(t.Context(), "sh", "-c", script)
		out, err := child.StdoutPipe()
		if err != nil {
			t.Fatal(err)
		}
		signals := make(chan os.Signal)
		go func() {
			_, _ = bufio.NewReader(out).ReadString('\n')
			signals <- syscall.SIGTERM
		}()
		if status, err := RunChild(child, signals); status != want || err != nil {
			t.Errorf("%s: status %d, %v; want %d", script, status, err, want)
		}
	}
}
