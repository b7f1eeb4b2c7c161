package render

import (
	"bytes"
	"compress/zlib"
	"fmt"
	"io"
	"testing"
)

// Which compressor a file gets depends on the number of jobs.
func TestAUsedCompressorGivesTheBytesOfANewOne(t *testing.T) {
	for _, lines := range []int{20_000, 0, 3, 300, 20_000, 301} {
		write := func(w io.Writer) {
			for line := range lines {
				_, _ = fmt.Fprintln(w, line*line%977, "Td")
			}
		}
		var want bytes.Buffer
		fresh, _ := zlib.NewWriterLevel(&want, zlib.BestSpeed)
		write(fresh)
		if err := fresh.Close(); err != nil || !bytes.Equal(deflated(write), want.Bytes()) {
			t.Errorf("%d lines are compressed in another way (%v)", lines, err)
		}
	}
}
