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
	dir   string
}

type usage struct{ seconds, cpuSeconds, mebibytes float64 }

type comparison struct {
	work     string
	rounds   int
	commands []command
}

// print runs the commands in turn, so that a busy spell falls on all of them, and prints each one's medians.
func (c comparison) print() error {
	used := make([][]usage, len(c.commands))
	for range c.rounds {
		for i, command := range c.commands {
			one, err := command.measure()
			if err != nil {
				return fmt.Errorf("%s: %w", command.label, err)
			}
			used[i] = append(used[i], one)
		}
	}
	first := medians(used[0])
	for i, command := range c.commands {
		u := medians(used[i])
		fmt.Printf("| %s | %s | %.3f s (%.2f×) | %.3f s (%.2f×) | %.0f MiB (%.2f×) |\n", c.work, command.label,
			u.seconds, u.seconds/first.seconds, u.cpuSeconds, u.cpuSeconds/first.cpuSeconds, u.mebibytes, u.mebibytes/first.mebibytes)
	}
	return nil
}

func (c command) measure() (usage, error) {
	cmd, start := exec.Command(c.argv[0], c.argv[1:]...), time.Now()
	cmd.Dir = c.dir
	// Exit status 1 means findings.
	if err := cmd.Run(); err != nil && cmd.ProcessState.ExitCode() != 1 {
		return usage{}, err
	}
	state := cmd.ProcessState
	used := usage{seconds: time.Since(start).Seconds(), cpuSeconds: (state.UserTime() + state.SystemTime()).Seconds()}
	resources, ok := state.SysUsage().(*syscall.Rusage)
	if !ok {
		return usage{}, errors.New("this system does not report peak memory")
	}
	if used.mebibytes = float64(resources.Maxrss) / 1024; runtime.GOOS == "darwin" {
		used.mebibytes /= 1024
	}
	return used, nil
}

func medians(all []usage) usage {
	var seconds, cpuSeconds, mebibytes []float64
	for _, u := range all {
		seconds, cpuSeconds, mebibytes = append(seconds, u.seconds), append(cpuSeconds, u.cpuSeconds), append(mebibytes, u.mebibytes)
	}
	return usage{median(seconds), median(cpuSeconds), median(mebibytes)}
}

func median(values []float64) float64 {
	return slices.Sorted(slices.Values(values))[len(values)/2]
}
