package revision

import (
	"bufio"
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"slices"
	"strconv"
	"strings"
)

// repository runs git in a folder. It uses only commands that read objects: those run no hook and no filter, and leave
// the index and the work tree alone.
type repository string

func (r repository) command(ctx context.Context, args ...string) (*exec.Cmd, *bytes.Buffer) {
	// The repository's own config could name a program to watch files with, or to fetch a missing object with.
	cmd := exec.CommandContext(ctx, "git", append([]string{ //nolint:gosec // A revision only follows --end-of-options.
		"-C", string(r), "--no-pager", "--no-replace-objects", "-c", "core.fsmonitor=false", "-c", "protocol.allow=never",
	}, args...)...)
	// Inside a hook, these point at the hook's repository.
	cmd.Env = slices.DeleteFunc(os.Environ(), func(variable string) bool {
		name, _, _ := strings.Cut(variable, "=")
		return name == "GIT_DIR" || name == "GIT_WORK_TREE" || name == "GIT_INDEX_FILE"
	})
	cmd.Env = append(cmd.Env, "GIT_NO_LAZY_FETCH=1", "GIT_ALLOW_PROTOCOL=none", "GIT_OPTIONAL_LOCKS=0", "GIT_TERMINAL_PROMPT=0")
	stderr := &bytes.Buffer{}
	cmd.Stderr = stderr
	return cmd, stderr
}

func gitError(err error, stderr *bytes.Buffer) error {
	if said := strings.TrimSpace(stderr.String()); said != "" {
		return fmt.Errorf("git: %s", strings.TrimPrefix(said, "fatal: "))
	}
	return fmt.Errorf("git: %w", err)
}

func (r repository) line(ctx context.Context, args ...string) (string, error) {
	cmd, stderr := r.command(ctx, args...)
	out, err := cmd.Output()
	if err != nil {
		return "", gitError(err, stderr)
	}
	return strings.TrimSuffix(string(out), "\n"), nil
}

// stream hands a command's output to read, and ends the command if read gives up.
func (r repository) stream(ctx context.Context, stdin io.Reader, read func(*bufio.Reader) error, args ...string) error {
	ctx, stop := context.WithCancel(ctx)
	defer stop()
	cmd, stderr := r.command(ctx, args...)
	cmd.Stdin = stdin
	out, err := cmd.StdoutPipe()
	if err != nil {
		return err
	}
	if err := cmd.Start(); err != nil {
		return gitError(err, stderr)
	}
	readErr := read(bufio.NewReader(out))
	if readErr != nil {
		stop()
	}
	if err := cmd.Wait(); err != nil && (readErr == nil || stderr.Len() > 0) {
		return errors.Join(readErr, gitError(err, stderr))
	}
	return readErr
}

// tree gives the id of a revision's files.
func (r repository) tree(ctx context.Context, ref string) (string, error) {
	if ref == "" || strings.HasPrefix(ref, "-") {
		return "", errors.New("this is not the name of a revision")
	}
	id, err := r.line(ctx, "rev-parse", "--verify", "--quiet", "--end-of-options", ref)
	if err != nil || !isID(id) {
		return "", errors.New("the repository has no such revision; a shallow clone must fetch it first")
	}
	if id, err = r.line(ctx, "rev-parse", "--verify", "--quiet", "--end-of-options", id+"^{commit}^{tree}"); err != nil || !isID(id) {
		return "", errors.New("this is not a commit that the repository has")
	}
	return id, nil
}

func isID(text string) bool {
	return text != "" && strings.Trim(text, "0123456789abcdef") == ""
}

// entry is a file, a link or a submodule of a tree.
type entry struct {
	mode, id, path string
}

const (
	linkMode      = "120000"
	submoduleMode = "160000"
)

func (r repository) list(ctx context.Context, tree string) (entries []entry, err error) {
	err = r.stream(ctx, nil, func(out *bufio.Reader) error {
		for len(entries) <= maxFiles {
			record, err := out.ReadString(0)
			if errors.Is(err, io.EOF) {
				return nil
			}
			found, ok := parseEntry(strings.TrimSuffix(record, "\x00"))
			if err != nil || !ok {
				return errors.Join(err, fmt.Errorf("git listed %q, which is not a file inside the repository", record))
			}
			entries = append(entries, found)
		}
		return fmt.Errorf("it has more than %d files", maxFiles)
	}, "ls-tree", "-r", "-z", "--full-tree", tree)
	return entries, err
}

// parseEntry reads "MODE TYPE ID\tPATH". A tree can be made by hand, with paths that git would not check out.
func parseEntry(record string) (entry, bool) {
	head, path, _ := strings.Cut(record, "\t")
	fields := strings.Fields(head)
	unsafe := slices.ContainsFunc(strings.Split(path, "/"), func(part string) bool {
		return part == "" || part == "." || part == ".." || strings.EqualFold(part, ".git")
	})
	if len(fields) != 3 || !isID(fields[2]) || unsafe {
		return entry{}, false
	}
	return entry{mode: fields[0], id: fields[2], path: path}, true
}

// readBlobs calls use with the content of each entry, exactly as it is stored.
func (r repository) readBlobs(ctx context.Context, entries []entry, use func(entry, *io.LimitedReader) error) error {
	var ids strings.Builder
	for _, e := range entries {
		ids.WriteString(e.id + "\n")
	}
	return r.stream(ctx, strings.NewReader(ids.String()), func(out *bufio.Reader) error {
		for _, e := range entries {
			header, _ := out.ReadString('\n')
			size, err := strconv.ParseInt(strings.TrimSpace(strings.TrimPrefix(header, e.id+" blob ")), 10, 64)
			if err != nil {
				return fmt.Errorf("the repository lacks the content of %s; a partial clone must fetch it first", e.path)
			}
			content := &io.LimitedReader{R: out, N: size}
			if err := use(e, content); err != nil {
				return err
			}
			// A line break follows the content.
			if _, err := out.Discard(int(content.N) + 1); err != nil {
				return err
			}
		}
		return nil
	}, "cat-file", "--batch", "--buffer")
}
