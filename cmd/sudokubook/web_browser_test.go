package main

import (
	"testing"
)

func TestWebsiteBuildsABook(t *testing.T) {
	address := startWebsite(t)
	tab := openAppIn(t, startChromium(t), newProject(t, ""), address)
	if got := tab.mustCall(`(await call("build", await call("create", {starter: "booklet"}))).isBuilt`); got != "true" {
		t.Errorf("isBuilt is %s", got)
	}
}
