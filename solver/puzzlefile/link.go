package puzzlefile

import (
	"net/url"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/sudokubook/sudokubook/solver/sudoku"
)

var (
	linkPattern = regexp.MustCompile(`(?:https?://|www\.)[^\s"<>]+`)
	// packedData matches the long code in which some sites keep a puzzle.
	packedData = regexp.MustCompile(`[\w%+.]{60}`)
	// wikiKiller is SudokuWiki's killer: a colour for each cell, and then two figures for each cell's sum.
	wikiKiller = regexp.MustCompile(`bd=(\d{81}),(\d{162})\b`)
	// wikiBoard is SudokuWiki's board with its progress: two figures in base 36 for each cell.
	wikiBoard = regexp.MustCompile(`bd=S9B([0-9a-z]{162})\b`)
)

// pageRules lists the words in a page's name that give its puzzles more rules.
var pageRules = map[string]sudoku.Variant{
	"sudokux": sudoku.X, "sudoku-x": sudoku.X, "x-sudoku": sudoku.X, "diagonal": sudoku.X,
	"windoku": sudoku.Hyper, "hyper": sudoku.Hyper, "jigsaw": sudoku.Jigsaw, "killer": sudoku.Killer,
	"anti-knight": sudoku.AntiKnight, "antiknight": sudoku.AntiKnight, "anti-king": sudoku.AntiKing,
	"antiking": sudoku.AntiKing, "thermo": sudoku.Thermo, "kropki": sudoku.Kropki, "sandwich": sudoku.Sandwich,
	"renban": sudoku.Renban, "whisper": sudoku.Whisper, "futoshiki": sudoku.Futoshiki, "arrow-sudoku": sudoku.Arrow,
}

// readLinks reads the puzzles that the links on a line hold in themselves. It never follows one.
func readLinks(line string) (finds []find) {
	if !strings.Contains(line, "://") && !strings.Contains(line, "www.") {
		return nil
	}
	// A link beside a puzzle only names its source.
	beside := linkPattern.ReplaceAllString(line, " ")
	if slices.ContainsFunc(readGridsOnLine(withoutComment(beside)), func(f find) bool { return f.err == nil }) {
		return nil
	}
	for _, link := range linkPattern.FindAllString(line, -1) {
		finds = append(finds, readLink(link)...)
	}
	return finds
}

func readLink(link string) []find {
	if unescaped, err := url.PathUnescape(link); err == nil {
		link = unescaped
	}
	if match := wikiKiller.FindStringSubmatch(link); match != nil {
		return []find{readWikiKiller(match[1], match[2])}
	}
	finds := gridsInLink(link)
	if finds == nil && packedData.MatchString(link) {
		return []find{faultf("this link holds its puzzle in a code that is not known; " +
			"open it, and export the puzzle as 81 digits")}
	}
	page, _, _ := strings.Cut(strings.ToLower(link), "?")
	_, page, _ = strings.Cut(strings.TrimPrefix(strings.TrimPrefix(page, "https://"), "http://"), "/")
	for word, variant := range pageRules {
		if finds != nil && strings.Contains(page, word) {
			finds[0].variant |= variant
		}
	}
	if len(finds) == 1 && finds[0].variant.Has(sudoku.Killer) && finds[0].Cages == nil {
		return []find{faultf("this link is to a killer, but holds its cages in a code that is not known")}
	}
	if len(finds) > 0 && needsMarks(finds[0].variant) {
		return []find{faultf("this link is to a %s puzzle, whose marks cannot be read from it", finds[0].variant)}
	}
	return finds
}

func gridsInLink(link string) []find {
	if match := wikiBoard.FindStringSubmatch(link); match != nil {
		return []find{readWikiBoard(match[1])}
	}
	parts := strings.FieldsFunc(link, func(char rune) bool { return strings.ContainsRune("/?&=#", char) })
	var grids []string
	for _, part := range parts {
		if finds := readSoloID(part); finds != nil {
			return finds
		}
		part = strings.TrimSuffix(strings.TrimSuffix(part, ".html"), ".htm")
		for _, run := range runsOnLine(part) {
			if grid := strings.Join(run, ""); isLinkedGrid(grid) {
				grids = append(grids, grid)
			}
		}
	}
	return readGridsOnLine(strings.Join(grids, " "))
}

// isLinkedGrid tells a grid, even a damaged one, from a page's number or a checksum.
func isLinkedGrid(text string) bool {
	if len(text) < 70 {
		return sideOf(len(text)) >= 6 && consistsOf(text, "012345678.")
	}
	return consistsOf(text, cellMarks) || sideOf(len(text)) > 0
}

func readWikiKiller(colours, figures string) find {
	sums := make([]int, len(colours))
	for cell := range sums {
		sums[cell] = atoi(figures[2*cell:][:2])
	}
	f := gridOf(make(sudoku.Grid, len(colours)))
	f.Cages = cagesOf(areas(9, func(cell, next int) bool { return colours[cell] == colours[next] }), sums)
	return f
}

// readWikiBoard takes the values up to 9. Higher ones are the player's digits and candidates.
func readWikiBoard(figures string) find {
	givens := make(sudoku.Grid, len(figures)/2)
	for cell := range givens {
		value, _ := strconv.ParseInt(figures[2*cell:][:2], 36, 0)
		if value <= 9 {
			givens[cell] = uint8(value)
		}
	}
	return gridOf(givens)
}
