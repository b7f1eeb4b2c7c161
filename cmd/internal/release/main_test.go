package main

import (
	"os"
	"regexp"
	"slices"
	"testing"
)

func TestEveryZipThatTheManualNamesIsReleased(t *testing.T) {
	manual, err := os.ReadFile("../../../docs/app.md")
	if err != nil {
		t.Fatal(err)
	}
	named := regexp.MustCompile(`sudokubook-[\w-]+\.zip`).FindAllString(string(manual), -1)
	if len(named) == 0 {
		t.Fatal("the manual names no zip")
	}
	for _, zip := range named {
		if !slices.ContainsFunc(allPlatforms, func(platform string) bool { return archiveName(platform) == zip }) {
			t.Errorf("%s is not released", zip)
		}
	}
}
