//go:build unix

package load

import (
	"errors"
	"fmt"
	"os"
	"strings"
	"syscall"
	"testing"
)

func TestLinksAndPipesInAWalk(t *testing.T) {
	enter(t, map[string]string{"k8s/z.yaml": account, "elsewhere/b.yaml": account})
	if err := errors.Join(
		os.Symlink(".", "k8s/loop"), os.Symlink("z.yaml", "k8s/alias.yaml"), os.Symlink("../elsewhere", "k8s/linked"),
		syscall.Mkfifo("k8s/pipe.yaml", 0o600),
	); err != nil {
		t.Fatal(err)
	}
	expect(t, loadAll(t, Options{Each: true}, "k8s"), "k8s/z.yaml 1/0", "k8s/linked/b.yaml 1/0")

	if err := os.Symlink("absent.yaml", "k8s/dangling.yaml"); err != nil {
		t.Fatal(err)
	}
	if _, err := tryLoad(Options{}, "k8s"); err == nil || !strings.Contains(err.Error(), "dangling.yaml") {
		t.Errorf("a link that leads nowhere gave %v", err)
	}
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
