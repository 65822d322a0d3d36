package traffic

import (
	"errors"
	"os"
	"os/exec"
	"syscall"

	"golang.org/x/term"
)

// Signals are those that RunChild passes on.
var Signals = []os.Signal{os.Interrupt, syscall.SIGTERM, syscall.SIGHUP, syscall.SIGQUIT}

// RunChild runs a command to its end, and passes on the signals that arrive meanwhile. It returns the status that a
// shell would give. The error is for a command that could not be started.
func RunChild(child *exec.Cmd, signals <-chan os.Signal) (int, error) {
	stdin, isFile := child.Stdin.(*os.File)
	send := signalSender(child, isFile && term.IsTerminal(int(stdin.Fd())))
	if err := child.Start(); err != nil {
		return 0, err
	}
	ended := make(chan error, 1)
	go func() { ended <- child.Wait() }()
	for {
		select {
		case signal := <-signals:
			send(signal)
		case err := <-ended:
			if child.ProcessState == nil {
				return 0, errors.Join(errors.New("lost track of the command"), err)
			}
			if status, ok := child.ProcessState.Sys().(syscall.WaitStatus); ok && status.Signaled() {
				return 128 + int(status.Signal()), nil
			}
			return child.ProcessState.ExitCode(), nil
		}
	}
}
