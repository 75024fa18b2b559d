package infer

import (
	"fmt"
	"time"
)

// progress reports a long run a few times a second.
type progress struct {
	t            *thread
	title        string
	total        int // steps
	began, shown time.Time

	// Reading the clock costs more than a quick step, so it is read at intervals
	// that grow while steps are quick.
	read           time.Time
	wait, interval int
}

func newProgress(t *thread, title string, total int) *progress {
	now := time.Now()
	return &progress{t: t, title: title, total: total, began: now, shown: now, read: now}
}

// step reports whether it looked at the clock.
func (p *progress) step(done int) bool {
	if p.wait--; p.wait > 0 {
		return false
	}
	now := time.Now()
	if now.Sub(p.read) < 5*time.Millisecond {
		p.interval = min(2*p.interval+1, 256)
	} else {
		p.interval /= 2
	}
	p.read, p.wait = now, p.interval
	p.t.Tick()
	if now.Sub(p.shown) > 250*time.Millisecond && done > 0 {
		p.shown = now
		left := now.Sub(p.began).Seconds() * float64(p.total-done) / float64(done)
		p.t.ShowProgress(fmt.Sprintf("Running %s: %.0f%% done, about %.0f s to go.", p.title, 100*float64(done)/float64(p.total), left+0.5))
	}
	return true
}
