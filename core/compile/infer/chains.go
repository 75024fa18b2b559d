package infer

import (
	"cmp"
	"runtime"
	"sync"

	"drawbook/core/base/fault"
	"drawbook/core/compile/model"
	"drawbook/core/lang/interp"
	"drawbook/core/num/mcmc"
)

// run runs the chains one after another, until it sees that other cores would
// finish them sooner. compiled is nil if the target needs the interpreter.
func (p *plan) run(t *thread, target mcmc.Target, compiled *model.Density, jobs []mcmc.Job) []*mcmc.Chain {
	chains, meter := make([]*mcmc.Chain, len(jobs)), newProgress(t, p.method.Title, len(jobs)*p.Steps())
	helpers := t.Helpers()
	if helpers == nil {
		helpers = goroutines{}
	}
	cores := min(cmp.Or(p.cores, mostChains), helpers.Cores())
	for i := 0; i < len(jobs); {
		if chains[i] != nil {
			i++
			continue
		}
		var tasks [][]byte
		chains[i] = fault.Must(jobs[i].Run(target, func(steps int) bool {
			if meter.step(i*p.Steps()+steps) && compiled != nil && p.worthSharing(meter, len(jobs)-i, steps, cores) {
				tasks, compiled = pack(compiled, jobs[i:]), nil
			}
			return tasks == nil
		}))
		if tasks != nil {
			p.share(helpers, tasks, cores, chains, meter)
		}
	}
	return chains
}

// worthSharing weighs the time left against that of starting helpers and
// beginning the present chain again, unless the cell has asked for cores.
func (p *plan) worthSharing(meter *progress, left, steps, cores int) bool {
	const startUp = 0.5 // seconds
	rounds := (left + cores - 1) / cores
	if p.cores > 0 {
		return rounds < left
	}
	return meter.pace*float64((left-rounds)*p.Steps()-steps) > startUp
}

func pack(d *model.Density, jobs []mcmc.Job) (tasks [][]byte) {
	for _, job := range jobs {
		task := d.Task(job)
		if task == nil {
			return nil
		}
		tasks = append(tasks, task)
	}
	return tasks
}

// share fills in the last chains, except any that fail.
func (p *plan) share(helpers interp.Helpers, tasks [][]byte, cores int, chains []*mcmc.Chain, meter *progress) {
	first := len(chains) - len(tasks)
	done, taken := first*p.Steps(), make([]int, len(tasks))
	results := helpers.Run(tasks, min(cores, len(tasks)), func(task, steps int) {
		done, taken[task] = done+steps-taken[task], steps
		meter.wait = 0
		meter.step(done)
	})
	for i, result := range results {
		if len(result) > 0 {
			chains[first+i] = model.ChainOf(result)
		}
	}
}

// goroutines are the helpers of a native program.
type goroutines struct{}

func (goroutines) Cores() int { return runtime.GOMAXPROCS(0) }

func (goroutines) Run(tasks [][]byte, cores int, _ func(task, steps int)) [][]byte {
	results, slots := make([][]byte, len(tasks)), make(chan struct{}, cores)
	var running sync.WaitGroup
	for i, task := range tasks {
		slots <- struct{}{}
		running.Go(func() {
			results[i], _ = model.RunTask(task, func(int) {}) // the cell runs a failed chain again, and meets the error itself
			<-slots
		})
	}
	running.Wait()
	return results
}
