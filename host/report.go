package host

import (
	"fmt"
	"io"
	"rulehost/host/internal/report"
	"rulehost/host/internal/sim"
)

// Report is what a simulation found. Write gives all of it, from the outermost Report.
type Report struct {
	// Runs is how many games were played. Of those, Unfinished reached the limit on turns and Errors met a fault.
	Runs, Unfinished, Errors int
	WinRate                  float64
	// CI95 is the 95% interval of WinRate.
	CI95      [2]float64
	MeanTurns float64
	// Won, Lost and Fled count the runs that ended so, and MeanHealth is the whole party's at the end.
	Won, Lost, Fled int
	MeanHealth      float64
	// Vs is the variant, if there was one, and Ranked has a report for each definition of the ranked kind.
	Vs     *Report
	Ranked []*Report
	// Subject is the definition of a Ranked report, as KIND:ID. Difference is its win rate, or that of Vs, less the first's.
	Subject    string
	Difference *Difference

	whole report.Report
}

// Write lays the report out as "text", "json", "html" or "csv".
func (r *Report) Write(out io.Writer, format string) error {
	switch format {
	case "text":
		_, err := io.WriteString(out, r.whole.Text())
		return err
	case "json":
		return r.whole.JSON(out)
	case "html":
		return r.whole.HTML(out)
	case "csv":
		return r.whole.CSV(out)
	}
	return fmt.Errorf("the format of a report is text, json, html or csv, not %q", format)
}

// Difference is a mean difference, seed by seed, with its 95% interval. It is Significant when chance would give it less than 5% of the time.
type Difference struct {
	Mean        float64
	CI95        [2]float64
	Significant bool
}

func reportOf(whole report.Report) *Report {
	of := func(result sim.Result) *Report {
		r := &Report{Runs: result.Runs, Unfinished: result.Unfinished, Errors: result.ErrorCount, WinRate: result.WinRate, CI95: result.CI95,
			MeanTurns: result.MeanTurns, Won: result.Won, Lost: result.Lost, Fled: result.Fled, MeanHealth: result.MeanHealth, whole: whole}
		if result.Ranked.ID != "" {
			r.Subject = result.Ranked.Kind + ":" + result.Ranked.ID
		}
		if d := result.Difference; d != nil {
			r.Difference = &Difference{Mean: d.Wins.Mean, CI95: d.Wins.CI95, Significant: d.Wins.Significant}
		}
		return r
	}
	r := of(whole.Base.Result)
	if whole.Vs != nil {
		r.Vs = of(whole.Vs.Result)
	}
	for _, ranked := range whole.Ranked {
		r.Ranked = append(r.Ranked, of(ranked))
	}
	return r
}
