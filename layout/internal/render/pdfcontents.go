package render

import "fmt"

// A page's content is the operators that draw it. fpdf would hold those of every page as they are until the end, and
// then make a new compressor for each. So its pages stay empty. Each content is compressed here as soon as its page
// ends, which leaves far less to hold, and takes the place of the empty one in the update.

// endContent compresses the page's operators, and keeps them for the update.
func (p *pdfWriter) endContent() {
	p.endText()
	p.contents = append(p.contents, deflatedBytes(p.operators))
	p.operators = p.operators[:0]
}

// replaceContents relies on fpdf, which writes each page and then its content, from object 3 on.
func replaceContents(u *update, contents [][]byte) error {
	const firstPage = 3
	for i, content := range contents {
		page := firstPage + 2*i
		if _, err := u.original(page, fmt.Sprintf("/Contents %d 0 R", page+1)); err != nil {
			return err
		}
		u.replace(page+1, stream("/Filter /FlateDecode", content)...)
	}
	return nil
}
