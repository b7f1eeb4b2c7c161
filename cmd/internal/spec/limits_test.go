package spec

import (
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func TestALimitIsTheLastSizeThatIsRead(t *testing.T) {
	atLimit := strings.Repeat("x", megabyte)
	if data, err := textLimit.ReadAll(strings.NewReader(atLimit)); err != nil || string(data) != atLimit {
		t.Errorf("%d bytes were read: %v", len(data), err)
	}
	if _, err := textLimit.ReadAll(strings.NewReader(atLimit + "x")); err == nil {
		t.Error("one byte more is read too")
	}
}

func TestAFileBeyondItsLimitIsRefusedUnread(t *testing.T) {
	file, err := os.Create(filepath.Join(t.TempDir(), "class.csv"))
	if err != nil {
		t.Fatal(err)
	}
	defer func() { _ = file.Close() }()
	if err := file.Truncate(6 * megabyte); err != nil {
		t.Fatal(err)
	}
	_, err = RosterLimit.ReadAll(file)
	if read, _ := file.Seek(0, io.SeekCurrent); err == nil || read != 0 {
		t.Errorf("%d bytes were read: %v", read, err)
	}
}
