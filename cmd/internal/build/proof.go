package build

import (
	"maps"
	"path/filepath"
	"slices"
	"strings"
)

// This file has proofs, which are builds that write into a folder of their own and leave the lock as it is.

// chooseOutputs narrows the outputs to those of a reprint, and moves those of a proof into its folder.
func chooseOutputs(in input, outputs []*output, editions []*edition) []*output {
	if in.isReprint() {
		outputs = narrowOutputs(in, outputs, editions)
	}
	if in.options.Proof != "" {
		for _, o := range outputs {
			o.moveTo(in.files.Clean(in.options.Proof) + string(filepath.Separator))
		}
	}
	return outputs
}

// moveTo keeps the folders in an output's name, but for those that would lead out of the new folder.
func (o *output) moveTo(folder string) {
	_, prefix := filepath.Split(o.Folder) // An output that the user did not name starts in its folder.
	steps := strings.Split(filepath.ToSlash(strings.TrimPrefix(o.File, filepath.VolumeName(o.File))), "/")
	steps = slices.DeleteFunc(steps, func(step string) bool { return step == "" || step == ".." })
	o.Folder = folder + prefix
	o.File = filepath.Join(steps...)
	o.path = filepath.Clean(o.Folder + o.File)
}

// checkProof refuses a folder in which a proof would take the place of real files.
func (p *Plan) checkProof() {
	in := p.in
	isSpecFolder := identityOf(in.files, in.options.Proof) == identityOf(in.files, filepath.Dir(in.spec.Path))
	isRecorded := func(path string) bool { return p.lock.Files[path].Path != "" }
	if isSpecFolder || slices.ContainsFunc(slices.Collect(maps.Values(p.lockedPaths)), isRecorded) {
		in.log.RefuseFlag("--proof %s would overwrite the real files; name a folder of its own, as in --proof trial",
			in.options.Proof)
	}
}
