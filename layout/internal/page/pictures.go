package page

import (
	"image"

	"github.com/sudokubook/sudokubook/layout/internal/picture"
)

// finestDPI is the most that is kept of a picture, if it were as large as the whole page.
// Within the margins that comes to about 600 dpi, which is more than any printer resolves.
const finestDPI = 450

// mostPictureBytes is what a book's pictures may add to its PDF. It holds some 50 photographs of a full page.
const mostPictureBytes = 150_000_000

// PictureFile is a picture that a part of the book names.
type PictureFile struct {
	Key  string // of the spec, where its problems point
	Name string
	Read func(name string) ([]byte, error)
}

// LoadPicture prepares a picture for the book's pages, cut to a ratio of width to height unless that is 0.
// It returns nil after it has recorded a problem.
func (s *Setup) LoadPicture(file PictureFile, shape float64) *picture.Picture {
	var prepared *picture.Picture
	if s.PictureBytes() <= mostPictureBytes {
		var err error
		prepared, err = s.preparePicture(file, shape)
		if err != nil {
			s.Found.Refuse(file.Key, "the picture %s cannot be used: %v", file.Name, err)
			return nil
		}
		s.Pictures[prepared] = true
	}
	if s.PictureBytes() > mostPictureBytes {
		s.Found.Refuse(file.Key, "the book's pictures come to more than %d MB; use fewer, or scale them down",
			mostPictureBytes/1_000_000)
		return nil
	}
	return prepared
}

func (s *Setup) preparePicture(file PictureFile, shape float64) (*picture.Picture, error) {
	data, err := file.Read(file.Name)
	if err != nil {
		return nil, err
	}
	pixels := func(side Length) int { return int(side / in * finestDPI) }
	use := picture.Use{Shape: shape, Within: image.Pt(pixels(s.Trim.Width), pixels(s.Trim.Height))}
	if s.Printer.BlackOnly {
		use.Colors = picture.Grey
	}
	return picture.Prepare(data, use)
}
