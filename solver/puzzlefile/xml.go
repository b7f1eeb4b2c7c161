package puzzlefile

import (
	"encoding/xml"
	"errors"
	"io"
	"slices"
	"strings"
)

// deepestNesting bounds the elements of XML and the lists of JSON that stand inside each other.
const deepestNesting = 32

func isXML(text string) bool { return strings.HasPrefix(strings.TrimSpace(text), "<") }

// readXML reads OpenSudoku's <game data="…">, and the text of elements such as <puzzle>.
func readXML(text string, emit emitter) {
	for piece := range strings.SplitSeq(text, "<") {
		if len(piece) > longestValue {
			emit(faultf("this XML has an element that is too long to be a puzzle").at(1))
			return
		}
	}
	decoder := xml.NewDecoder(strings.NewReader(strings.ToValidUTF8(text, "?")))
	decoder.CharsetReader = func(_ string, input io.Reader) (io.Reader, error) { return input, nil } // decoded already
	var open []string
	for len(open) <= deepestNesting {
		line, _ := decoder.InputPos()
		token, err := decoder.Token()
		if errors.Is(err, io.EOF) {
			return
		}
		var finds []find
		switch token := token.(type) {
		case nil:
			emit(fault(err).at(line))
			return
		case xml.StartElement:
			open = append(open, plainName(token.Name.Local))
			finds = readGame(token)
			if rule := ruleIn(token); rule != "" {
				emit(fault(refuseRule(rule)).at(line))
				return
			}
		case xml.EndElement:
			open = open[:len(open)-1]
		case xml.CharData:
			if len(open) > 0 && slices.Contains(puzzleNames, open[len(open)-1]) {
				finds = readValue(string(token))
			}
		}
		for _, f := range finds {
			if !emit(f.at(line)) {
				return
			}
		}
	}
	emit(faultf("this XML is nested too deeply to be a puzzle file").at(1))
}

// ruleIn names the rule that an element or one of its attributes adds, if any. Marks are more likely a player's.
func ruleIn(element xml.StartElement) string {
	if name := plainName(element.Name.Local); name != "marks" && len(element.Attr) > 0 && isUnknownRule(name, "true") {
		return name
	}
	for _, attribute := range element.Attr {
		name := plainName(attribute.Name.Local)
		if name != "marks" && isUnknownRule(name, attribute.Value) {
			return name
		}
	}
	return ""
}

func readGame(element xml.StartElement) []find {
	at := slices.IndexFunc(element.Attr, func(attribute xml.Attr) bool { return attribute.Name.Local == "data" })
	if element.Name.Local != "game" || at < 0 {
		return nil
	}
	data := strings.TrimSpace(element.Attr[at].Value)
	if strings.Contains(data, "|") {
		return []find{readSavedGame(data)}
	}
	return []find{readCells(strings.Split(data, ""))}
}

// readSavedGame reads what the OpenSudoku app exports: a line with its version, and then for each cell its
// value, its notes and whether it is editable, each followed by a bar. The givens are not editable.
func readSavedGame(data string) find {
	fields := strings.Split(strings.TrimSuffix(data, "|"), "|")
	if words := strings.Fields(fields[0]); len(words) > 0 {
		fields[0] = words[len(words)-1]
	}
	perCell := len(fields) / 81
	if len(fields)%81 != 0 || perCell < 3 {
		return faultf("this game has %d fields, not a value, a note and a mark for each of 81 cells", len(fields))
	}
	var cells []string
	for cell := range slices.Chunk(fields, perCell) {
		switch editable := cell[perCell-1]; editable {
		case "0":
			cells = append(cells, cell[0])
		case "1":
			cells = append(cells, "0")
		default:
			return faultf("this game has %s where 0 or 1 says whether a cell is editable", quoted(editable))
		}
	}
	return readCells(cells)
}
