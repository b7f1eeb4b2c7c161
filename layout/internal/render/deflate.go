package render

import (
	"bytes"
	"compress/zlib"
	"io"
	"sync"
)

// A compressor has tables of about a megabyte, which take longer to make than a page or a font takes to compress.
// So compressors are used again. One that is reset gives the same bytes as a new one.
var compressors = sync.Pool{New: func() any {
	compressor, _ := zlib.NewWriterLevel(nil, zlib.BestSpeed) // Only an unknown level fails.
	return compressor
}}

// deflated compresses all that write writes, in zlib's format. Those writes go into memory, and cannot fail.
func deflated(write func(io.Writer)) []byte {
	var packed bytes.Buffer
	compressor := compressors.Get().(*zlib.Writer)
	defer compressors.Put(compressor)
	compressor.Reset(&packed)
	write(compressor)
	_ = compressor.Close()
	return packed.Bytes()
}

func deflatedBytes(data []byte) []byte {
	return deflated(func(w io.Writer) { _, _ = w.Write(data) })
}
