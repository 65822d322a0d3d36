//go:build unix

package load

import (
	"errors"
	"fmt"
	"os"
	"syscall"
	"testing"
)

func TestLinksAndPipesInAWalk(t *testing.T) {
	enter(t, map[string]string{"k8s/z.yaml": account, "elsewhere/b.yaml": account})
	if err := errors.Join(
		os.Symlink(".", "k8s/loop"), os.Symlink("z.yaml", "k8s/alias.yaml"), os.Symlink("../elsewhere", "k8s/linked"),
		os.Symlink("self.yaml", "k8s/self.yaml"), syscall.Mkfifo("k8s/pipe.yaml", 0o600),
	); err != nil {
		t.Fatal(err)
	}
	expect(t, loadAll(t, Options{Each: true}, "k8s"), "k8s/z.yaml 1/0", "k8s/linked/b.yaml 1/0", "k8s/self.yaml 0/1")
}

func TestProcessSubstitution(t *testing.T) {
	reader, writer, err := os.Pipe()
	if err != nil {
		t.Fatal(err)
	}
	defer func() { _ = reader.Close() }()
	_, err = writer.WriteString(account)
	if err := errors.Join(err, writer.Close()); err != nil {
		t.Fatal(err)
	}
	name := fmt.Sprintf("/dev/fd/%d", reader.Fd())
	expect(t, loadAll(t, Options{}, name), name+" 1/0")
}
