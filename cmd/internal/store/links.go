package store

import (
	"cmp"
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"strings"
)

const separator = string(filepath.Separator)

// On Windows, ".." drops the name before it. Elsewhere it leads to the folder above the one that a link leads to,
// so a path cannot be cleaned without a look at the disk.
const dotsFollowLinks = runtime.GOOS != "windows"

// brokenLinkError is for a path that leads through a link to nowhere. It is no [fs.ErrNotExist], because the file
// may well exist, on a drive that is not plugged in.
type brokenLinkError struct{ link, target string }

func (e brokenLinkError) Error() string {
	return fmt.Sprintf("%s is a link to %s, which cannot be reached; plug in its drive, or remove the link",
		e.link, e.target)
}

// locate gives the absolute path, free of links, of the place that a path leads to. No file need be there yet.
// If a link on the way is broken, it gives that error together with the place that the link names.
func locate(path string) (string, error) {
	if !dotsFollowLinks {
		path, _ = filepath.Abs(path)
	}
	if working, err := os.Getwd(); err == nil && !filepath.IsAbs(path) {
		path = working + separator + path
	}
	return followLinks(path)
}

func followLinks(path string) (string, error) {
	if resolved, err := filepath.EvalSymlinks(path); err == nil {
		return resolved, nil
	}
	folder, name := filepath.Split(strings.TrimRight(path, separator))
	if folder == "" || name == "" {
		return path, nil
	}
	folder, broken := followLinks(folder)
	place := filepath.Join(folder, name)
	if resolved, err := filepath.EvalSymlinks(place); err == nil {
		return resolved, broken
	}
	target, err := os.Readlink(place)
	if err != nil {
		return place, broken
	}
	broken = cmp.Or[error](broken, brokenLinkError{link: place, target: target})
	if filepath.IsAbs(target) {
		return filepath.Clean(target), broken
	}
	return filepath.Join(folder, target), broken
}

// leavesALink reports whether a ".." of the path follows the name of a link.
func leavesALink(path string) bool {
	walked := ""
	for name := range strings.SplitAfterSeq(path, separator) {
		if strings.TrimSuffix(name, separator) == ".." && isLink(filepath.Clean(walked)) {
			return true
		}
		walked += name
	}
	return false
}

func isLink(path string) bool {
	_, err := os.Readlink(path)
	return err == nil
}
