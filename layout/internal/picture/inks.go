package picture

import (
	"bytes"
	"compress/zlib"
	"image"
	"image/color"
	"io"
)

// Inks turns a colour into CMYK by the plain formula, within a limit in percent. A limit of 0 is none.
func Inks(c color.RGBA, limit int) color.CMYK { return limited(inksOf(c), limit) }

func inksOf(c color.RGBA) color.CMYK {
	cyan, magenta, yellow, black := color.RGBToCMYK(c.R, c.G, c.B)
	return color.CMYK{C: cyan, M: magenta, Y: yellow, K: black}
}

// limited thins the three colours alike, which keeps the hue. Black stays, since it carries the darkness.
func limited(inks color.CMYK, limit int) color.CMYK {
	colors := int(inks.C) + int(inks.M) + int(inks.Y)
	room := limit*255/100 - int(inks.K) - 1 // One step is kept back for rounding in the file.
	if limit == 0 || colors <= room {
		return inks
	}
	thinned := func(ink uint8) uint8 { return uint8(int(ink) * room / colors) }
	return color.CMYK{C: thinned(inks.C), M: thinned(inks.M), Y: thinned(inks.Y), K: inks.K}
}

// packInks compresses without loss, since JPEG's errors could carry a pixel over the limit.
func packInks(area image.Rectangle, inksAt func(x, y int) color.CMYK, limit int) []byte {
	var packed bytes.Buffer
	packer, _ := zlib.NewWriterLevel(&packed, zlib.BestSpeed) // That level exists.
	var row []byte
	for y := area.Min.Y; y < area.Max.Y; y++ {
		row = row[:0]
		for x := area.Min.X; x < area.Max.X; x++ {
			inks := limited(inksAt(x, y), limit)
			row = append(row, inks.C, inks.M, inks.Y, inks.K)
		}
		_, _ = packer.Write(row) // Writing into memory cannot fail.
	}
	_ = packer.Close()
	return bytes.Clone(packed.Bytes())
}

func unpackInks(packed []byte, size image.Point) (image.Image, error) {
	unpacker, err := zlib.NewReader(bytes.NewReader(packed))
	if err != nil {
		return nil, err
	}
	inks := image.NewCMYK(image.Rectangle{Max: size})
	_, err = io.ReadFull(unpacker, inks.Pix)
	return inks, err
}
