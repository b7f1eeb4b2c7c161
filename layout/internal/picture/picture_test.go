package picture

import (
	"bytes"
	"image"
	"image/color"
	"image/draw"
	"image/jpeg"
	"math/rand/v2"
	"os"
	"slices"
	"strings"
	"testing"
)

func pixelsOf(t *testing.T, file []byte, use Use) image.Image {
	t.Helper()
	prepared, err := Prepare(file, use)
	if err != nil {
		t.Fatal(err)
	}
	pixels, err := prepared.Pixels()
	if err != nil || pixels.Bounds().Size() != prepared.Size {
		t.Fatalf("a picture of %v does not decode to that size: %v", prepared.Size, err)
	}
	return pixels
}

// photo is 64 by 32 pixels as the sensor saw it: white, with a black square at the top left.
func photo(t *testing.T, orientation byte) []byte {
	pixels := image.NewGray(image.Rect(0, 0, 64, 32))
	draw.Draw(pixels, pixels.Rect, image.White, image.Point{}, draw.Src)
	draw.Draw(pixels, image.Rect(0, 0, 16, 16), image.Black, image.Point{}, draw.Src)
	var file bytes.Buffer
	if err := jpeg.Encode(&file, pixels, nil); err != nil {
		t.Fatal(err)
	}
	exif := []byte("\xff\xe1\x00\x22Exif\x00\x00MM\x00\x2a\x00\x00\x00\x08" +
		"\x00\x01\x01\x12\x00\x03\x00\x00\x00\x01\x00" + string(orientation) + "\x00\x00\x00\x00\x00\x00")
	return slices.Insert(file.Bytes(), 2, exif...)
}

func TestAPhotoIsTurnedUpright(t *testing.T) {
	// EXIF's table says where the first row and the first column of each orientation belong.
	for orientation, want := range map[byte]struct{ size, square image.Point }{
		1: {image.Pt(64, 32), image.Pt(8, 8)},
		2: {image.Pt(64, 32), image.Pt(56, 8)},
		3: {image.Pt(64, 32), image.Pt(56, 24)},
		4: {image.Pt(64, 32), image.Pt(8, 24)},
		5: {image.Pt(32, 64), image.Pt(8, 8)},
		6: {image.Pt(32, 64), image.Pt(24, 8)},
		7: {image.Pt(32, 64), image.Pt(24, 56)},
		8: {image.Pt(32, 64), image.Pt(8, 56)},
	} {
		pixels := pixelsOf(t, photo(t, orientation), Use{Colors: Grey}).(*image.Gray)
		if pixels.Rect.Size() != want.size || pixels.GrayAt(want.square.X, want.square.Y).Y > 20 {
			t.Errorf("orientation %d gives %v, and its square is not at %v", orientation, pixels.Rect, want.square)
		}
	}
}

func TestAPictureIsCutAndShrunkButNeverEnlarged(t *testing.T) {
	for use, want := range map[Use]image.Point{
		{Shape: 1}:                   {32, 32},
		{Shape: 4}:                   {64, 16},
		{Within: image.Pt(32, 32)}:   {32, 16},
		{Within: image.Pt(100, 100)}: {64, 32},
	} {
		if got := pixelsOf(t, photo(t, 1), use).Bounds().Size(); got != want {
			t.Errorf("%+v gives %v, not %v", use, got, want)
		}
	}
}

func TestCopiesShareOnePicture(t *testing.T) {
	first, _ := Prepare(photo(t, 1), Use{})
	second, _ := Prepare(photo(t, 1), Use{})
	turned, _ := Prepare(photo(t, 3), Use{})
	if first == nil || first != second || first == turned {
		t.Errorf("two copies and another picture are at %p, %p and %p", first, second, turned)
	}
}

// The file has three patches: black ink alone, a designer's own mix, and 400% of ink.
func TestACMYKFileKeepsItsInks(t *testing.T) {
	file, err := os.ReadFile("testdata/cmyk.jpg")
	if err != nil {
		t.Fatal(err)
	}
	pixels := pixelsOf(t, file, Use{KeepCMYK: true, InkLimit: 240}).(*image.CMYK)
	for patch, want := range []color.CMYK{
		{K: 255}, {C: 153, M: 102, Y: 102, K: 128}, {C: 118, M: 118, Y: 118, K: 255},
	} {
		if got := pixels.CMYKAt(16*patch+8, 8); got != want {
			t.Errorf("patch %d is %v, not %v", patch+1, got, want)
		}
	}
}

func TestNoColourPassesTheInkLimit(t *testing.T) {
	random := rand.New(rand.NewPCG(5, 6))
	for range 100_000 {
		c := color.RGBA{R: uint8(random.IntN(256)), G: uint8(random.IntN(256)), B: uint8(random.IntN(256))}
		percent := func(inks color.CMYK) float64 {
			return (float64(inks.C) + float64(inks.M) + float64(inks.Y) + float64(inks.K)) / 2.55
		}
		plain, within := Inks(c, 0), Inks(c, 240)
		if percent(within) > 240 || percent(plain) < 239 && within != plain {
			t.Fatalf("%v is %v, and within the limit %v", c, plain, within)
		}
	}
}

func TestWhatCannotBeDecodedIsRefusedWithItsCause(t *testing.T) {
	good := string(photo(t, 1))
	cmykHeader := "\xff\xd8\xff\xc2\x00\x14\x08\x17\x70\x17\x70\x04\x01\x11\x00\x02\x11\x00\x03\x11\x00\x04\x11\x00" +
		"\xff\xda\x00\x02"
	for file, want := range map[string]string{
		"GIF89a\x01\x00\x01\x00\x00\x00\x00": "not a PNG or JPEG",
		good[:len(good)-8]:                   "damaged",
		cmykHeader:                           "save it as a baseline JPEG",
		strings.Replace(good, "\x08\x00\x20\x00\x40", "\x08\x20\x00\x40\x00", 1): "at 16384 by 8192 pixels",
	} {
		if _, err := Prepare([]byte(file), Use{}); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("the error is %v, which lacks %q", err, want)
		}
	}
}
