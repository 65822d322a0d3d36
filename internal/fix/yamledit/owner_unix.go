//go:build unix

package yamledit

import (
	"io/fs"
	"os"
	"syscall"
)

// keepOwner spares the user a file owned by root after a run in a container. Other users may not give files away.
func keepOwner(file *os.File, original fs.FileInfo) {
	if stat, ok := original.Sys().(*syscall.Stat_t); ok {
		_ = file.Chown(int(stat.Uid), int(stat.Gid))
	}
}
