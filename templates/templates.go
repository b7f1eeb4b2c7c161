// Package templates holds the data that is built into sudokubook, so that the program needs no files beside it.
//
// Read the data from [FS] with the functions of io/fs. Its folders include:
//
//   - specs: the templates that a spec can name, and in specs/starters the specs that "sudokubook init" writes
//   - themes: the looks that pages can have
//   - fonts: the built-in fonts, and the licences that must be shipped with them
//   - languages: all the text that is printed, in a YAML file for each language
//   - teaching: a small solved example of each kind, and the positions of the rules' diagrams
//   - pictures: the sets of pictures that can stand for digits, and their licence
//   - app: the browser app, and in app/starters the specs that it starts a book from
//   - player: the page, style and scripts that are joined into an HTML output
package templates
