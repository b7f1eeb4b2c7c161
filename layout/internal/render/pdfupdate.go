package render

import (
	"bytes"
	"crypto/sha256"
	"errors"
	"fmt"
	"io"
	"regexp"
	"slices"
	"strconv"
)

// finishPDF writes fpdf's file, with what fpdf cannot write appended to it as an incremental update.
func finishPDF(w io.Writer, plain []byte, doc Document, fonts []*subset, objects []xObject) error {
	orderBoxes(plain)
	u, err := newUpdate(plain)
	if err != nil {
		return err
	}
	if err := replacePlaceholders(u, plain, objects); err != nil {
		return err
	}
	if err := addFonts(u, fonts); err != nil {
		return err
	}
	catalog := "/Type /Catalog"
	if doc.RightToLeft {
		catalog += " /ViewerPreferences <</Direction /R2L>>"
	}
	if doc.PDFX {
		u.replace(u.info, []byte(pdfxInfo(doc)))
		u.replace(u.root, []byte("<<"+catalog+" /Pages 1 0 R "+pdfxIntent+">>"))
	} else if doc.RightToLeft {
		err = u.edit(string(u.root), "/Type /Catalog", catalog)
	}
	if err != nil {
		return err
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

	objects int // how many numbers are taken

	root, info, previousXref []byte // from the old trailer
}

func newUpdate(plain []byte) (*update, error) {
	const longestTrailer = 200
	trailer := trailerPattern.FindSubmatch(plain[max(len(plain)-longestTrailer, 0):])
	if trailer == nil {
		return nil, errors.New("the PDF's trailer could not be found")
	}
	u := &update{root: trailer[2], info: trailer[3], previousXref: trailer[4]}
	u.objects, _ = strconv.Atoi(string(trailer[1])) // The pattern has found digits.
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

// addObject returns a reference to the new object.
func (u *update) addObject(body []byte) string {
	number := strconv.Itoa(u.objects)
	u.objects++
	u.replace([]byte(number), body)
	return number + " 0 R"
}

// edit replaces a phrase in one of fpdf's objects. It finds that by fpdf's table, whose entries are of one length.
func (u *update) edit(object, old, replacement string) error {
	const entryLength = 20
	plain := u.pieces[0]
	tableStart, _ := strconv.Atoi(string(u.previousXref))
	number, _ := strconv.Atoi(object)
	entries := bytes.SplitN(plain[tableStart:], []byte("\n"), 3)[2] // after "xref" and the range of numbers
	start, _ := strconv.Atoi(string(entries[number*entryLength:][:10]))
	body, isThere := bytes.CutPrefix(plain[start:], []byte(object+" 0 obj\n"))
	body, _, _ = bytes.Cut(body, []byte("\nendobj"))
	if !isThere || !bytes.Contains(body, []byte(old)) {
		return fmt.Errorf("object %s of the PDF could not be completed", object)
	}
	u.replace([]byte(object), bytes.Replace(body, []byte(old), []byte(replacement), 1))
	return nil
}

func (u *update) writeTo(w io.Writer) error {
	u.addTrailer()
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
	u.add(fmt.Appendf(nil, "trailer\n<</Size %d /Root %s 0 R /Info %s 0 R /Prev %s /ID [<%.16x> <%.16[5]x>]>>\n",
		u.objects, u.root, u.info, u.previousXref, identifier.Sum(nil)))
	u.add(fmt.Appendf(nil, "startxref\n%d\n%%%%EOF\n", xrefStart))
}
