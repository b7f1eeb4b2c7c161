//go:build !purego

#include "textflag.h"

// This is propagateBoxes in AVX2. boxes.go explains the layout: Y0 to Y8 hold the nine places of a box, row by row,
// and each has a 16-bit lane for each box. So one instruction works on all nine boxes and all nine digits.
// In Go's assembler the result is the last operand, and "VPANDN a, b, c" sets c to a AND NOT b.

// These shuffles give each box the value of the next box of its band, and of the one after that.
DATA next<>+0(SB)/8, $0x0706010005040302
DATA next<>+8(SB)/8, $0x0f0e09080d0c0b0a
DATA next<>+16(SB)/8, $0x0706010005040302
DATA next<>+24(SB)/8, $0x0f0e09080d0c0b0a
GLOBL next<>(SB), RODATA|NOPTR, $32

DATA afterNext<>+0(SB)/8, $0x0706030201000504
DATA afterNext<>+8(SB)/8, $0x0f0e0b0a09080d0c
DATA afterNext<>+16(SB)/8, $0x0706030201000504
DATA afterNext<>+24(SB)/8, $0x0f0e0b0a09080d0c
GLOBL afterNext<>(SB), RODATA|NOPTR, $32

// These do the same for the boxes of a stack.
#define BELOW $0xc9
#define AFTER_BELOW $0xd2

// Nine bits are set in each lane that holds a box.
DATA nine<>+0(SB)/8, $0x000001ff01ff01ff
DATA nine<>+8(SB)/8, $0x000001ff01ff01ff
DATA nine<>+16(SB)/8, $0x000001ff01ff01ff
DATA nine<>+24(SB)/8, $0
GLOBL nine<>(SB), RODATA|NOPTR, $32

// There are too few registers, so some values wait on the stack, from R8 on.
#define MINUS_ONE 32(R8)
#define LAST_SUM 64(R8)
#define IN_COLUMN_0 96(R8)
#define IN_COLUMN_1 128(R8)
#define IN_COLUMN_2 160(R8)
#define SINGLE(place) (192+32*place)(R8)

// UNION gives the digits that any of three places has.
#define UNION(a, b, c, result) \
	VPOR a, b, result; \
	VPOR c, result, result

// ONLY_IN_ONE keeps in each of three sets the digits that the other two lack. It overwrites Y12 and Y13.
#define ONLY_IN_ONE(a, b, c) \
	VPAND  a, b, Y12; \
	VPOR   a, b, Y13; \
	VPAND  c, Y13, Y13; \
	VPOR   Y13, Y12, Y12; \
	VPANDN a, Y12, a; \
	VPANDN b, Y12, b; \
	VPANDN c, Y12, c

// KEEP_VIABLE narrows the triad a, b, c. A digit can stay in it only if the band's other two rows can have the digit
// in its other two boxes, one way round or the other. It overwrites the two last operands.
#define KEEP_VIABLE(a, b, c, firstNext, firstAfter, secondNext, secondAfter, oneWay, otherWay) \
	VPAND firstNext, secondAfter, oneWay; \
	VPAND firstAfter, secondNext, otherWay; \
	VPOR  otherWay, oneWay, oneWay; \
	VPAND oneWay, a, a; \
	VPAND oneWay, b, b; \
	VPAND oneWay, c, c

// POINT takes from the column a, b, c the digits that another box of the stack has in that column alone.
#define POINT(a, b, c, onlyHere) \
	VPERMQ BELOW, onlyHere, Y12; \
	VPERMQ AFTER_BELOW, onlyHere, Y13; \
	VPOR   Y13, Y12, Y12; \
	VPANDN a, Y12, a; \
	VPANDN b, Y12, b; \
	VPANDN c, Y12, c

// SETTLE fills a cell with a digit that its box has only in its row and its column. If the cell then has one
// candidate, it notes that in SINGLE and adds it to Y14. Y15 is zero.
#define SETTLE(cell, place, inRow, inColumn) \
	VPAND    inColumn, inRow, Y12; \
	VPCMPEQW Y15, Y12, Y13; \
	VPAND    Y13, cell, cell; \
	VPOR     Y12, cell, cell; \
	VPADDW   MINUS_ONE, cell, Y12; \
	VPAND    cell, Y12, Y12; \
	VPCMPEQW Y15, Y12, Y12; \
	VPAND    cell, Y12, Y12; \
	VMOVDQA  Y12, SINGLE(place); \
	VPOR     Y12, Y14, Y14

// DROP_TAKEN takes from a cell the digits that fill other cells of its box.
#define DROP_TAKEN(cell, place) \
	VPANDN cell, Y14, cell; \
	VPOR   SINGLE(place), cell, cell

// REPORT stores a cell. It shifts a bit into Y9 if the cell has one candidate at most, and into Y10 if it has two at
// most. Y11 keeps the least cell, which is zero if any has no candidate.
#define REPORT(cell, place) \
	VMOVDQU  cell, (32*place)(AX); \
	VPMINUW  cell, Y11, Y11; \
	VPADDW   MINUS_ONE, cell, Y12; \
	VPAND    cell, Y12, Y12; \
	VPADDW   MINUS_ONE, Y12, Y13; \
	VPAND    Y12, Y13, Y13; \
	VPCMPEQW Y15, Y12, Y12; \
	VPCMPEQW Y15, Y13, Y13; \
	VPADDW   Y9, Y9, Y9; \
	VPSUBW   Y12, Y9, Y9; \
	VPADDW   Y10, Y10, Y10; \
	VPSUBW   Y13, Y10, Y10

// func propagateBoxes(p *boxes, left *cellsLeft) bool
TEXT ·propagateBoxes(SB), NOSPLIT, $512-17
	MOVQ    p+0(FP), AX
	LEAQ    31(SP), R8
	ANDQ    $-32, R8
	VMOVDQU 0(AX), Y0
	VMOVDQU 32(AX), Y1
	VMOVDQU 64(AX), Y2
	VMOVDQU 96(AX), Y3
	VMOVDQU 128(AX), Y4
	VMOVDQU 160(AX), Y5
	VMOVDQU 192(AX), Y6
	VMOVDQU 224(AX), Y7
	VMOVDQU 256(AX), Y8
	VPCMPEQW Y15, Y15, Y15
	VMOVDQA Y15, MINUS_ONE
	VMOVDQA Y15, LAST_SUM

round:
	// Each band's rows and boxes must share out every digit.
	UNION(Y3, Y4, Y5, Y10)
	UNION(Y6, Y7, Y8, Y12)
	VPSHUFB next<>(SB), Y10, Y9
	VPSHUFB afterNext<>(SB), Y10, Y10
	VPSHUFB next<>(SB), Y12, Y11
	VPSHUFB afterNext<>(SB), Y12, Y12
	UNION(Y0, Y1, Y2, Y15)
	KEEP_VIABLE(Y0, Y1, Y2, Y9, Y10, Y11, Y12, Y13, Y14)
	VPSHUFB next<>(SB), Y15, Y13
	VPSHUFB afterNext<>(SB), Y15, Y14
	KEEP_VIABLE(Y3, Y4, Y5, Y13, Y14, Y11, Y12, Y12, Y11)
	KEEP_VIABLE(Y6, Y7, Y8, Y13, Y14, Y9, Y10, Y10, Y9)

	// A box that lacks a digit is a dead end.
	UNION(Y0, Y3, Y6, Y9)
	UNION(Y1, Y4, Y7, Y10)
	UNION(Y2, Y5, Y8, Y11)
	UNION(Y9, Y10, Y11, Y12)
	VPTEST nine<>(SB), Y12
	JCC    deadEnd

	// Where a box has a digit in one column only, the other boxes of its stack lose it there.
	ONLY_IN_ONE(Y9, Y10, Y11)
	VMOVDQA Y9, IN_COLUMN_0
	VMOVDQA Y10, IN_COLUMN_1
	VMOVDQA Y11, IN_COLUMN_2
	POINT(Y0, Y3, Y6, Y9)
	POINT(Y1, Y4, Y7, Y10)
	POINT(Y2, Y5, Y8, Y11)

	// Hidden and naked singles are filled.
	UNION(Y0, Y1, Y2, Y9)
	UNION(Y3, Y4, Y5, Y10)
	UNION(Y6, Y7, Y8, Y11)
	ONLY_IN_ONE(Y9, Y10, Y11)
	VPXOR Y14, Y14, Y14
	VPXOR Y15, Y15, Y15
	SETTLE(Y0, 0, Y9, IN_COLUMN_0)
	SETTLE(Y1, 1, Y9, IN_COLUMN_1)
	SETTLE(Y2, 2, Y9, IN_COLUMN_2)
	SETTLE(Y3, 3, Y10, IN_COLUMN_0)
	SETTLE(Y4, 4, Y10, IN_COLUMN_1)
	SETTLE(Y5, 5, Y10, IN_COLUMN_2)
	SETTLE(Y6, 6, Y11, IN_COLUMN_0)
	SETTLE(Y7, 7, Y11, IN_COLUMN_1)
	SETTLE(Y8, 8, Y11, IN_COLUMN_2)
	DROP_TAKEN(Y0, 0)
	DROP_TAKEN(Y1, 1)
	DROP_TAKEN(Y2, 2)
	DROP_TAKEN(Y3, 3)
	DROP_TAKEN(Y4, 4)
	DROP_TAKEN(Y5, 5)
	DROP_TAKEN(Y6, 6)
	DROP_TAKEN(Y7, 7)
	DROP_TAKEN(Y8, 8)

	// Candidates only ever go, so nothing has changed if each box's sum of them is as it was.
	VPADDW  Y0, Y1, Y12
	VPADDW  Y2, Y3, Y13
	VPADDW  Y4, Y12, Y12
	VPADDW  Y5, Y13, Y13
	VPADDW  Y6, Y12, Y12
	VPADDW  Y7, Y13, Y13
	VPADDW  Y8, Y12, Y12
	VPADDW  Y13, Y12, Y12
	VPXOR   LAST_SUM, Y12, Y13
	VMOVDQA Y12, LAST_SUM
	VPTEST  Y13, Y13
	JNE     round

	// The digits that fill a cell must be just those that have one place in their box. If not, two cells need one
	// digit, or two digits need one cell.
	UNION(Y9, Y10, Y11, Y9)
	VMOVDQA IN_COLUMN_0, Y10
	UNION(IN_COLUMN_1, Y10, IN_COLUMN_2, Y10)
	VPAND   Y10, Y9, Y9
	VPXOR   Y14, Y9, Y9
	VPTEST  Y9, Y9
	JNE     deadEnd

	VPXOR   Y10, Y10, Y10
	VMOVDQA MINUS_ONE, Y11
	REPORT(Y8, 8)
	REPORT(Y7, 7)
	REPORT(Y6, 6)
	REPORT(Y5, 5)
	REPORT(Y4, 4)
	REPORT(Y3, 3)
	REPORT(Y2, 2)
	REPORT(Y1, 1)
	REPORT(Y0, 0)
	VPCMPEQW Y15, Y11, Y11
	VPTEST   nine<>(SB), Y11
	JNE      deadEnd

	MOVQ    left+8(FP), BX
	VPANDN  Y10, Y9, Y10
	VPANDN  nine<>(SB), Y9, Y9
	VMOVDQU Y9, 0(BX)
	VMOVDQU Y10, 32(BX)
	VZEROUPPER
	MOVB    $1, ret+16(FP)
	RET

deadEnd:
	VZEROUPPER
	MOVB $0, ret+16(FP)
	RET
