//go:build !unix

package traffic

import (
	"os"
	"os/exec"
)

// signalSender returns what passes a signal on. The console sends Ctrl-C to the child itself, and no other can be sent.
func signalSender(child *exec.Cmd, _ bool) func(os.Signal) {
	return func(signal os.Signal) {
		if signal != os.Interrupt {
			_ = child.Process.Kill()
		}
	}
}
