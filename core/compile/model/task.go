package model

import (
	"drawbook/core/base/fault"
	"drawbook/core/jit/ir"
	"drawbook/core/num/mcmc"
)

// Task packs one chain for RunTask to run elsewhere, with the same draws. It
// returns nil if the chain needs something that only this program has, such as
// a cell's own proposal.
func (d *Density) Task(job mcmc.Job) []byte {
	w := &wire{}
	w.task(d, &job)
	if w.stuck {
		return nil
	}
	return w.bytes
}

// RunTask returns the chain, packed for ChainOf. It reports progress about a hundred times.
func RunTask(task []byte, progress func(steps int)) (result []byte, err *fault.Error) {
	err = fault.Catch(func() {
		d, job, out := &Density{function: &ir.Func{}}, mcmc.Job{}, &wire{}
		(&wire{bytes: task, reading: true}).task(d, &job)
		target := d.TargetFor(fault.Must(mcmc.FindMethod(job.Method)), func() {})
		out.data(fault.Must(job.Run(target, func(steps int) bool {
			if steps%(1+job.Length.Steps()/100) == 0 {
				progress(steps)
			}
			return true
		})))
		result = out.bytes
	})
	return result, err
}

// ChainOf unpacks the result of RunTask.
func ChainOf(result []byte) *mcmc.Chain {
	c := &mcmc.Chain{}
	(&wire{bytes: result, reading: true}).data(c)
	return c
}

func (w *wire) task(d *Density, job *mcmc.Job) {
	w.buffer(&d.continuous)
	w.buffer(&d.whole)
	w.buffer(&d.value)
	w.block(&d.function.Body)
	w.data(job)
}
