package render

import (
	"crypto/sha256"
	"errors"
	"fmt"
	"io"
	"regexp"
	"slices"

	"github.com/sudokubook/sudokubook/layout/internal/picture"
)

// finishPDF writes fpdf's file, with what fpdf cannot write appended to it as an incremental update.
func finishPDF(w io.Writer, plain []byte, doc Document, pictures []*picture.Picture) error {
	orderBoxes(plain)
	u, err := newUpdate(plain)
	if err != nil {
		return err
	}
	if err := replacePlaceholders(u, plain, pictures); err != nil {
		return err
	}
	if doc.PDFX {
		u.replace(u.info, []byte(pdfxInfo(doc)))
		u.replace(u.root, []byte(pdfxCatalog))
	}
	return u.writeTo(w)
}

var boxesPattern = regexp.MustCompile(`(/BleedBox \[[\d. ]+\]\n)(/TrimBox \[[\d. ]+\]\n)`)

// orderBoxes puts each page's TrimBox first, in place. fpdf writes them in the order of a map, which varies.
func orderBoxes(plain []byte) {
	for _, boxes := range boxesPattern.FindAllSubmatch(plain, -1) {
		copy(boxes[0], slices.Concat(boxes[2], boxes[1]))
	}
}

var trailerPattern = regexp.MustCompile(
	`/Size (\d+)\s+/Root (\d+) 0 R\s+/Info (\d+) 0 R\s+>>\s+startxref\s+(\d+)\s+%%EOF\s*$`)

// update replaces objects of a finished PDF, by appending their new forms to it.
type update struct {
	pieces [][]byte // of the whole file, which are not joined since pictures make them large
	length int
	xref   string // where the new forms start

	size, root, info, previousXref []byte // from the old trailer
}

func newUpdate(plain []byte) (*update, error) {
	const longestTrailer = 200
	trailer := trailerPattern.FindSubmatch(plain[max(len(plain)-longestTrailer, 0):])
	if trailer == nil {
		return nil, errors.New("the PDF's trailer could not be found")
	}
	u := &update{size: trailer[1], root: trailer[2], info: trailer[3], previousXref: trailer[4]}
	u.add(plain)
	return u, nil
}

func (u *update) add(pieces ...[]byte) {
	for _, piece := range pieces {
		u.pieces = append(u.pieces, piece)
		u.length += len(piece)
	}
}

func (u *update) replace(object []byte, body ...[]byte) {
	u.xref += fmt.Sprintf("%s 1\n%010d 00000 n \n", object, u.length)
	u.add(object, []byte(" 0 obj\n"))
	u.add(body...)
	u.add([]byte("\nendobj\n"))
}

func (u *update) writeTo(w io.Writer) error {
	if u.xref != "" {
		u.addTrailer()
	}
	for _, piece := range u.pieces {
		if _, err := w.Write(piece); err != nil {
			return err
		}
	}
	return nil
}

func (u *update) addTrailer() {
	identifier := sha256.New()
	for _, piece := range u.pieces {
		identifier.Write(piece)
	}
	xrefStart := u.length
	u.add([]byte("xref\n0 1\n0000000000 65535 f \n" + u.xref))
	u.add(fmt.Appendf(nil, "trailer\n<</Size %s /Root %s 0 R /Info %s 0 R /Prev %s /ID [<%.16x> <%.16[5]x>]>>\n",
		u.size, u.root, u.info, u.previousXref, identifier.Sum(nil)))
	u.add(fmt.Appendf(nil, "startxref\n%d\n%%%%EOF\n", xrefStart))
}
