//go:build unix

package traffic

import (
	"os"
	"os/exec"
	"syscall"
)

// signalSender prepares a child, and returns what passes a signal on to it. Each must arrive once: many controllers
// take a second interrupt as the order to exit without cleaning up.
func signalSender(child *exec.Cmd, onTerminal bool) func(os.Signal) {
	if onTerminal {
		// The child stays in our process group, so that it can read the terminal, whose keys signal the whole group.
		return func(signal os.Signal) {
			if signal != os.Interrupt && signal != syscall.SIGQUIT {
				_ = child.Process.Signal(signal)
			}
		}
	}
	// In a group of its own, a signal also reaches what `make` or `go run` has started.
	child.SysProcAttr = &syscall.SysProcAttr{Setpgid: true}
	return func(signal os.Signal) {
		if number, ok := signal.(syscall.Signal); ok {
			_ = syscall.Kill(-child.Process.Pid, number)
		}
	}
}
