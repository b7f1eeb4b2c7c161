package logic

import "github.com/sudokubook/sudokubook/solver/sudoku"

// The types of marks that share their techniques.
var (
	parities   = typesOf(sudoku.Odd, sudoku.Even)
	knights    = typesOf(sudoku.KnightApart)
	kings      = typesOf(sudoku.KingApart)
	unmarked   = typesOf(sudoku.NotConsecutive, sudoku.NoDot, sudoku.NoXV)
	dots       = typesOf(sudoku.WhiteDot, sudoku.BlackDot)
	xvs        = typesOf(sudoku.SumTen, sudoku.SumFive)
	signs      = typesOf(sudoku.Less)
	thermos    = typesOf(sudoku.ThermoLine)
	arrows     = typesOf(sudoku.ArrowLine)
	whispers   = typesOf(sudoku.WhisperLine)
	renbans    = typesOf(sudoku.RenbanLine)
	results    = typesOf(sudoku.Add, sudoku.Subtract, sudoku.Multiply, sudoku.Divide)
	sandwiches = typesOf(sudoku.SandwichSum)
	skylines   = typesOf(sudoku.Skyline)

	lockable = dots | xvs | signs | thermos | arrows | whispers | renbans | results
)

var (
	byFilled     = supported(firstGlance, nil)
	byCandidates = supported(fitView, nil)
)

func markRung(name sudoku.Technique, rating sudoku.Rating, types typeSet, find func(typeSet) finder) rung {
	return rung{name: name, rating: rating, marks: types, find: find(types)}
}

// markLadder has the techniques for marks. They are our own extension of the scale. What can be read from a mark and
// its filled digits is easy, what needs pencil marks is medium, and what reaches beyond the mark is hard.
var markLadder = []rung{
	markRung("parity", 13, parities, parity),
	markRung("knight-move", 13, knights, aroundFilled),
	markRung("king-move", 13, kings, aroundFilled),
	markRung("dot-partner", 13, dots, byFilled),
	markRung("xv-partner", 13, xvs, byFilled),
	markRung("neighbour-rule", 13, unmarked, aroundFilled),
	markRung("sign-limit", 13, signs, byFilled),
	markRung("thermo-range", 13, thermos, byFilled),
	markRung("arrow-sum", 13, arrows, byFilled),
	markRung("whisper-gap", 13, whispers, byFilled),
	markRung("renban-range", 13, renbans, byFilled),
	markRung("cage-arithmetic", 13, results, byFilled),
	markRung("sandwich-crusts", 13, sandwiches, supported(firstGlance, crustDigits)),
	markRung("skyline-edge", 13, skylines, skylineEdge),
	markRung("sandwich-filling", 14, sandwiches, supported(secondGlance, placedSandwich)),
	markRung("skyline-count", 14, skylines, supported(secondGlance, beforeTallest(2))),
	markRung("mark-single", 14, lockable|parities|sandwiches|skylines, markSingle),
	markRung("parity-count", 20, parities, parityCount),
	markRung("dot-fit", 21, dots, byCandidates),
	markRung("xv-fit", 21, xvs, byCandidates),
	markRung("neighbour-fit", 21, unmarked, byCandidates),
	markRung("sign-chain", 21, signs, byCandidates),
	markRung("thermo-fit", 21, thermos, byCandidates),
	markRung("arrow-fit", 21, arrows, byCandidates),
	markRung("whisper-fit", 21, whispers, byCandidates),
	markRung("renban-fit", 21, renbans, byCandidates),
	markRung("arithmetic-fit", 21, results, byCandidates),
	markRung("sandwich-fit", 21, sandwiches, supported(fitView, crustsThenFilling)),
	markRung("skyline-fit", 21, skylines, supported(fitView, beforeTallest(4))),
	markRung("mark-pointing", 27, knights|kings|unmarked, markPointing),
	markRung("mark-lock", 29, lockable, markLock),
	markRung("sandwich-line", 31, sandwiches, supported(lineView, nil)),
	markRung("skyline-line", 31, skylines, supported(lineView, nil)),
}
