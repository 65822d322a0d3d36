package manifest

import (
	"bytes"
	"errors"
	"io"
	"io/fs"
	"os"
)

// Parsed is what one file holds.
type Parsed struct {
	Objects []*Object
	// Skipped counts the documents that are neither empty nor Kubernetes objects.
	Skipped int
}

// Parse reads the objects in data, which it neither changes nor keeps. Every error is an *Error.
func Parse(file string, data []byte) (Parsed, error) {
	loader := newLoader(file)
	return loader.load(data)
}

// Read parses a stream, and stops reading it at the size limit.
func Read(file string, r io.Reader) (Parsed, error) {
	parsed, err := read(file, r, 0)
	for _, object := range parsed.Objects {
		object.streamed = true
	}
	return parsed, err
}

// ReadFile parses the file of that name.
func ReadFile(file string) (Parsed, error) {
	opened, err := os.Open(file)
	if err != nil {
		return Parsed{}, readError(file, err)
	}
	defer opened.Close() //nolint:errcheck // It was only read.
	info, err := opened.Stat()
	if err != nil {
		return Parsed{}, readError(file, err)
	}
	if info.Size() > MaxFileSize {
		return Parsed{}, tooLarge(file)
	}
	return read(file, opened, info.Size())
}

func read(file string, r io.Reader, expectedSize int64) (Parsed, error) {
	buffer := bytes.NewBuffer(make([]byte, 0, expectedSize+bytes.MinRead))
	if _, err := buffer.ReadFrom(io.LimitReader(r, MaxFileSize+1)); err != nil {
		return Parsed{}, readError(file, err)
	}
	return Parse(file, buffer.Bytes())
}

func readError(file string, err error) *Error {
	if pathError, ok := errors.AsType[*fs.PathError](err); ok {
		err = pathError.Err
	}
	return &Error{File: file, Cause: err.Error()}
}
