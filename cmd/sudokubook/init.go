package main

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"slices"
	"strings"

	"github.com/sudokubook/sudokubook/cmd/internal/build"
	"github.com/sudokubook/sudokubook/cmd/internal/report"
	"github.com/sudokubook/sudokubook/cmd/internal/spec"
	"github.com/sudokubook/sudokubook/templates"
)

type initCommand struct {
	Template string `arg:"" optional:"" default:"booklet" help:"book, booklet, kids, large-print, newspaper, worksheet"`
}

func (c *initCommand) Run(s *streams) error {
	name := strings.ToLower(c.Template)
	if !slices.Contains(spec.Templates(), name) {
		return badCall("%v", report.Unknown("template", c.Template, spec.Templates()))
	}
	path := name + ".yaml"
	starter, err := templates.FS.ReadFile("specs/starters/" + path)
	if err != nil {
		return err
	}
	err = writeNew(path, starter)
	if errors.Is(err, fs.ErrExist) {
		return fmt.Errorf("%s already exists, and was left as it is; edit it, or move it away", path)
	}
	if err != nil {
		return fmt.Errorf("%s cannot be written: %s", path, report.Cause(err))
	}
	_, err = fmt.Fprintf(s.out, "wrote %s; edit it, then run: sudokubook build %[1]s\n", path)
	if err == nil && name == "worksheet" {
		return writeSampleClass(s)
	}
	return err
}

// writeSampleClass writes the class list that the worksheet's starter mentions, unless the user has one.
func writeSampleClass(s *streams) error {
	const path = "class.csv"
	sample, err := templates.FS.ReadFile("specs/starters/" + path)
	if err != nil {
		return err
	}
	err = writeNew(path, sample)
	switch {
	case errors.Is(err, fs.ErrExist):
		_, err = fmt.Fprintf(s.out, "%s already exists, and was left as it is\n", path)
	case err != nil:
		return fmt.Errorf("%s cannot be written: %s", path, report.Cause(err))
	default:
		_, err = fmt.Fprintf(s.out, "wrote %s, a sample class list; put your pupils' names in it\n", path)
	}
	return err
}

// writeNew writes a file whole or not at all, and fails if there is one already.
func writeNew(path string, data []byte) error {
	file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
	if err != nil {
		return err
	}
	_, err = file.Write(data)
	if err := errors.Join(err, file.Close()); err != nil {
		_ = os.Remove(path)
		return err
	}
	return nil
}

type schemaCommand struct{}

func (*schemaCommand) Run(s *streams) error {
	schema, err := build.Schema()
	if err == nil {
		_, err = s.out.Write(append(schema, '\n'))
	}
	return err
}
