package render

import "fmt"

// pdfxIntent names the output intent. A registered printing condition needs no embedded profile.
const pdfxIntent = "/OutputIntents [<</Type /OutputIntent /S /GTS_PDFX\n" +
	"/OutputConditionIdentifier (CGATS TR 001) /OutputCondition (SWOP) /RegistryName (http://www.color.org)>>]"

// pdfxInfo has the keys that PDF/X-1a:2001 asks for.
func pdfxInfo(doc Document) string {
	date := "(D:" + doc.Date.UTC().Format("20060102150405") + "Z)"
	return fmt.Sprintf("<</Title <%x> /Producer (sudokubook) /CreationDate %s /ModDate %[2]s /Trapped /False\n"+
		"/GTS_PDFXVersion (PDF/X-1:2001) /GTS_PDFXConformance (PDF/X-1a:2001)>>", utf16Text(doc.Title), date)
}
