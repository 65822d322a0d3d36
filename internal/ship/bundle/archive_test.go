package bundle

import (
	"archive/tar"
	"bytes"
	"fmt"
	"io/fs"
	"testing"
)

func TestUnpackRefuses(t *testing.T) {
	many, half := files{}, make([]byte, maxBytes/2+1)
	for i := range maxFiles + 1 {
		many[fmt.Sprint(i)] = nil
	}
	whole := pack(t, files{"a.rego": profileOf("a")})
	for _, c := range []struct {
		want    string
		archive []byte
	}{
		{"not a bundle", []byte("<html>sign in</html>")},
		{"damaged", whole[:len(whole)-4]},
		{"leads out", pack(t, files{"a/../../b.rego": nil})},
		{"twice", pack(t, files{"/a.rego": nil, "./a.rego": nil})},
		{"not a regular file", pack(t, nil, &tar.Header{Name: "a.rego", Typeflag: tar.TypeSymlink, Linkname: "b"})},
		{"at most", pack(t, many)},
		{"at most", pack(t, files{"a": half, "b": half})},
	} {
		_, err := unpack(bytes.NewReader(c.archive))
		wantError(t, err, c.want)
	}
}

func FuzzUnpack(f *testing.F) {
	f.Add(pack(f, files{"/a/b.rego": profileOf("a"), manifestFile: []byte("{}")}))
	f.Fuzz(func(t *testing.T, archive []byte) {
		content, _ := unpack(bytes.NewReader(archive))
		for name := range content {
			if !fs.ValidPath(name) {
				t.Errorf("unpacked %q", name)
			}
		}
	})
}
