package draw

import (
	"bytes"
	"encoding/binary"
	"strings"
	"testing"

	"golang.org/x/image/font/gofont/goregular"
)

func TestAFontIsEmbeddedOnlyWhereItsMakerAllowsIt(t *testing.T) {
	const anyUse, restricted, printing, editing, wholeOnly, bitmapsOnly = 0, 0x2, 0x4, 0x8, 0x100, 0x200
	for flags, allowed := range map[uint16]bool{
		anyUse: true, printing: true, editing: true, restricted | printing: true,
		restricted: false, printing | wholeOnly: false, bitmapsOnly: false,
	} {
		font := bytes.Clone(goregular.TTF)
		table := binary.BigEndian.Uint32(font[bytes.Index(font, []byte("OS/2"))+8:])
		binary.BigEndian.PutUint16(font[table+8:], flags)
		_, err := UserFont(font)
		if (err == nil) != allowed || err != nil && !strings.Contains(err.Error(), "does not allow") {
			t.Errorf("with the flags %#x the error is %v", flags, err)
		}
	}
}
