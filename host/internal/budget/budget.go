// Package budget holds what scripts may use in all, over the many calls of one command or one load.
// Work is counted in Lua instructions, so that every machine stops at the same place. Time is only a
// backstop for what the count misses.
package budget

import "time"

// Ration is what one call may still use when no work is left, so that a runaway script does not silence the sound ones.
const Ration = 2000

const (
	// mostWork is about five times what bots need to play the longest shipped game.
	mostWork = 100_000_000
	longest  = 2500 * time.Millisecond
	// longestGap keeps a suspended process from using up the time.
	longestGap = time.Second
	// slowestInstruction is how long an excused instruction may have taken.
	slowestInstruction = 100 * time.Nanosecond
	// unwatched is the time after which the processor's own is looked at too, which takes a system call.
	unwatched = 50 * time.Millisecond
)

// Budget is the work and the time that are left. It belongs to one goroutine.
type Budget struct {
	// File and Line are where a script was when it ran out, if one was running.
	File string
	Line int

	work, granted  int
	elapsed, limit time.Duration
	// lastTick is zero while the clock is stopped.
	lastTick time.Duration
	// processor is the process's time when elapsed passed unwatched, moved on by what was excused since.
	processor       time.Duration
	sustained, late bool
}

func sustained(work int, limit time.Duration) Budget {
	return Budget{work: work, granted: work, limit: limit, sustained: true}
}

// ForPlay is for a person's move and all the steps that follow it by themselves.
func ForPlay() Budget { return sustained(mostWork, longest) }

// ForRun is for one simulated game. Its clock is lax, since many may share a core.
func ForRun() Budget { return sustained(mostWork, 20*time.Second) }

// ForStudy is for a hint or odds, which keep their own count and wind up once it is Low.
func ForStudy() Budget { return sustained(6*mostWork, 4500*time.Millisecond) }

// ForLoad is for all the files of a game, with their defaults and checks.
func ForLoad() Budget { return sustained(mostWork, longest) }

// ForReload is for files that are known to load in time, which many workers may be loading at once.
func ForReload() Budget { return sustained(mostWork, time.Minute) }

// ForManifest is for the lines that lead to a pack's declaration, which are run even to list it.
func ForManifest() Budget { return sustained(mostWork/200, time.Second) }

// ForShowing is for the statuses, menus and descriptions of one position, for all seats together.
// Its clock runs only between Resume and Pause.
func ForShowing() Budget {
	return Budget{work: mostWork / 4, granted: mostWork / 4, limit: time.Second}
}

// Sustained reports whether the budget is for one stretch of work, whose clock does not stop between two calls.
func (b *Budget) Sustained() bool { return b != nil && b.sustained }

// Spend takes work, or gives it back if negative.
func (b *Budget) Spend(work int) { b.work -= work }

// Left is the work that remains, or 0.
func (b *Budget) Left() int { return max(b.work, 0) }

// Used is the work that was spent.
func (b *Budget) Used() int { return b.granted - b.work }

// Excuse gives back the time that some work may have taken.
func (b *Budget) Excuse(work int) {
	before := b.elapsed
	b.elapsed = max(before-time.Duration(work)*slowestInstruction, 0)
	if b.processor != 0 {
		b.processor += before - b.elapsed
	}
}

// Empty reports whether the work or the time had run out at the last Tick. A nil budget never does.
func (b *Budget) Empty() bool { return b != nil && (b.work <= 0 || b.late) }

// Late reports whether it is the time that has run out.
func (b *Budget) Late() bool { return b.late }

// Low reports whether two thirds of the time have gone, so that it is time to conclude.
func (b *Budget) Low() bool {
	if b == nil {
		return false
	}
	b.Tick()
	return b.Empty() || b.lasted(b.limit*2/3)
}

var started = time.Now()

// Tick reads the clock, and starts it if it was stopped.
func (b *Budget) Tick() {
	now := time.Since(started)
	if b.lastTick != 0 {
		b.elapsed += min(now-b.lastTick, longestGap)
	}
	if b.lastTick = now; b.elapsed > unwatched && b.processor == 0 {
		b.processor = processorTime() - b.elapsed
	}
	b.late = b.late || b.lasted(b.limit)
}

// lasted does not count the time that a busy machine gave to other programs.
func (b *Budget) lasted(limit time.Duration) bool {
	return b.elapsed > limit && processorTime()-b.processor > limit
}

// Resume is called as a script begins.
func (b *Budget) Resume() {
	if !b.sustained || b.lastTick == 0 {
		b.Tick()
	}
}

// Pause is called as it ends.
func (b *Budget) Pause() {
	if !b.sustained {
		b.Tick()
		b.lastTick = 0
	}
}
