//go:build generate

package main

import (
	"errors"
	"fmt"
	"os/exec"
	"runtime"
	"slices"
	"syscall"
	"time"
)

type command struct {
	label string
	argv  []string
}

type comparison struct {
	work     string
	rounds   int
	commands []command
}

// print runs the commands in turn, so that a busy spell falls on all of them, and prints each one's medians.
func (c comparison) print() error {
	seconds, mebibytes := make([][]float64, len(c.commands)), make([][]float64, len(c.commands))
	for range c.rounds {
		for i, command := range c.commands {
			elapsed, peak, err := command.measure()
			if err != nil {
				return fmt.Errorf("%s: %w", command.label, err)
			}
			seconds[i], mebibytes[i] = append(seconds[i], elapsed), append(mebibytes[i], peak)
		}
	}
	for i, command := range c.commands {
		elapsed, peak := median(seconds[i]), median(mebibytes[i])
		fmt.Printf("| %s | %s | %.3f s | %.0f MiB | %.2f× | %.2f× |\n",
			c.work, command.label, elapsed, peak, elapsed/median(seconds[0]), peak/median(mebibytes[0]))
	}
	return nil
}

func (c command) measure() (seconds, mebibytes float64, err error) {
	cmd, start := exec.Command(c.argv[0], c.argv[1:]...), time.Now()
	// Exit status 1 means findings.
	if err := cmd.Run(); err != nil && cmd.ProcessState.ExitCode() != 1 {
		return 0, 0, err
	}
	seconds = time.Since(start).Seconds()
	usage, ok := cmd.ProcessState.SysUsage().(*syscall.Rusage)
	if !ok {
		return 0, 0, errors.New("this system does not report peak memory")
	}
	if mebibytes = float64(usage.Maxrss) / 1024; runtime.GOOS == "darwin" {
		mebibytes /= 1024
	}
	return seconds, mebibytes, nil
}

func median(values []float64) float64 {
	return slices.Sorted(slices.Values(values))[len(values)/2]
}
