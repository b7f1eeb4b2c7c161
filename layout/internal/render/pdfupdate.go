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

// finish writes fpdf's file, with what fpdf cannot write appended to it as an incremental update.
func (p *pdfWriter) finish(w io.Writer, plain []byte) error {
	orderBoxes(plain)
	u, err := newUpdate(plain)
	if err != nil {
		return err
	}
	if err := replaceContents(u, p.contents); err != nil {
		return err
	}
	fonts, err := addFonts(u, p.fonts)
	if err != nil {
		return err
	}
	objects := addXObjects(u, p.objects)
	const resourcesObject = 2 // fpdf shares it among all pages.
	u.replace(resourcesObject, fmt.Appendf(nil, "<</Font <<\n%s>>\n/XObject <<\n%s>>>>", fonts, objects))
	if err := completeCatalog(u, p.Document); err != nil {
		return err
	}
	return u.writeTo(w)
}

func completeCatalog(u *update, doc Document) error {
	catalog := "/Type /Catalog"
	if doc.RightToLeft {
		catalog += " /ViewerPreferences <</Direction /R2L>>"
	}
	if doc.PDFX {
		u.replace(u.info, []byte(pdfxInfo(doc)))
		u.replace(u.root, []byte("<<"+catalog+" /Pages 1 0 R "+pdfxIntent+">>"))
	} else if doc.RightToLeft {
		return u.edit(u.root, "/Type /Catalog", catalog)
	}
	return nil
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
	xref   []byte // where the new forms start

	objects int // how many numbers are taken

	root, info, previousXref int // from the old trailer
}

func newUpdate(plain []byte) (*update, error) {
	const longestTrailer = 200
	trailer := trailerPattern.FindSubmatch(plain[max(len(plain)-longestTrailer, 0):])
	if trailer == nil {
		return nil, errors.New("the PDF's trailer could not be found")
	}
	u := new(update)
	for i, field := range []*int{&u.objects, &u.root, &u.info, &u.previousXref} {
		*field, _ = strconv.Atoi(string(trailer[i+1])) // The pattern has found digits.
	}
	u.add(plain)
	return u, nil
}

func (u *update) add(pieces ...[]byte) {
	for _, piece := range pieces {
		u.pieces = append(u.pieces, piece)
		u.length += len(piece)
	}
}

func (u *update) replace(object int, body ...[]byte) {
	u.xref = fmt.Appendf(u.xref, "%d 1\n%010d 00000 n \n", object, u.length)
	u.add(objectStart(object))
	u.add(body...)
	u.add(objectEnd)
}

func objectStart(object int) []byte { return fmt.Appendf(nil, "%d 0 obj\n", object) }

var objectEnd = []byte("\nendobj\n")

// addObject returns a reference to the new object.
func (u *update) addObject(body ...[]byte) string {
	number := u.objects
	u.objects++
	u.replace(number, body...)
	return fmt.Sprint(number, " 0 R")
}

// stream is the body of an object that holds data. The entries are those of its dictionary, but for the length.
func stream(entries string, data []byte) [][]byte {
	return [][]byte{fmt.Appendf(nil, "<<%s /Length %d>>\nstream\n", entries, len(data)), data, []byte("\nendstream")}
}

// original gives the body of one of fpdf's objects, which must contain a phrase. It finds that by fpdf's table, whose
// entries are of one length.
func (u *update) original(object int, phrase string) ([]byte, error) {
	const entryLength = 20
	plain := u.pieces[0]
	entries := bytes.SplitN(plain[u.previousXref:], []byte("\n"), 3)[2] // after "xref" and the range of numbers
	start, _ := strconv.Atoi(string(entries[object*entryLength:][:10]))
	body, isThere := bytes.CutPrefix(plain[start:], objectStart(object))
	body, _, _ = bytes.Cut(body, objectEnd)
	if !isThere || !bytes.Contains(body, []byte(phrase)) {
		return nil, fmt.Errorf("object %d of the PDF could not be completed", object)
	}
	return body, nil
}

// edit replaces a phrase in one of fpdf's objects.
func (u *update) edit(object int, old, replacement string) error {
	body, err := u.original(object, old)
	if err != nil {
		return err
	}
	u.replace(object, bytes.Replace(body, []byte(old), []byte(replacement), 1))
	return nil
}

func (u *update) writeTo(w io.Writer) error {
	u.addTrailer()
	if buffer, grows := w.(interface{ Grow(int) }); grows {
		buffer.Grow(u.length) // A buffer that grew by doubling would take up to three times the file's size.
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
	u.add([]byte("xref\n0 1\n0000000000 65535 f \n"), u.xref)
	u.add(fmt.Appendf(nil, "trailer\n<</Size %d /Root %d 0 R /Info %d 0 R /Prev %d /ID [<%.16x> <%.16[5]x>]>>\n",
		u.objects, u.root, u.info, u.previousXref, identifier.Sum(nil)))
	u.add(fmt.Appendf(nil, "startxref\n%d\n%%%%EOF\n", xrefStart))
}
