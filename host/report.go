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
	// WinRate and the means leave out the runs with Errors.
	WinRate float64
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
	// Scenes has the most often reached first, and Sweep a row for each value that was asked for.
	Scenes []Scene
	Sweep  []SweepRow
	// Installed names the packs that were played because they are in the user's folder.
	Installed []string

	whole report.Report
}

// Write lays the report out as "text", "json", "html" or "csv".
func (r *Report) Write(out io.Writer, format string) error {
	if format == "csv" {
		return r.whole.CSV(out)
	}
	return write(out, &r.whole, format)
}

func write(out io.Writer, document report.Document, format string) error {
	switch format {
	case "text":
		_, err := io.WriteString(out, document.Text())
		return err
	case "json":
		return report.JSON(out, document.Facts())
	case "html":
		return report.HTML(out, document)
	}
	return fmt.Errorf("the format of a report is text, json, html or, for a simulation, csv; not %q", format)
}

// SweepRow is the win rate with one Value, which is a float64, a string or a bool. It leaves out the runs with Errors.
type SweepRow struct {
	Value        any
	WinRate      float64
	CI95         [2]float64
	Runs, Errors int
}

// Scene is how one encounter went. Reached is a share of all runs, and the other figures are over the runs that reached it.
type Scene struct {
	ID            string
	Reached, Lost float64
	// HealthCost is the health that the party has less on leaving, and Damage the health that it lost, healing aside.
	HealthCost, Damage float64
	// Falls gives each hero's chance of falling there, by id.
	Falls map[string]float64
}

// Difference is a mean difference, seed by seed, with its 95% interval. It is Significant when chance would give it less than 5% of the time,
// and no run failed.
type Difference struct {
	Mean        float64
	CI95        [2]float64
	Significant bool
}

func reportOf(whole report.Report) *Report {
	of := func(result sim.Result) *Report {
		r := &Report{Runs: result.Runs, Unfinished: result.Unfinished, Errors: result.ErrorCount, WinRate: result.WinRate, CI95: result.CI95,
			MeanTurns: result.MeanTurns, Won: result.Won, Lost: result.Lost, Fled: result.Fled, MeanHealth: result.MeanHealth, whole: whole}
		for _, scene := range result.Scenes {
			r.Scenes = append(r.Scenes, Scene{scene.ID, scene.Reached, scene.Lost, scene.Cost, scene.Damage, scene.Falls})
		}
		if result.Ranked.ID != "" {
			r.Subject = result.Ranked.Kind + ":" + result.Ranked.ID
		}
		if d := result.Difference; d != nil {
			r.Difference = &Difference{Mean: d.Wins.Mean, CI95: d.Wins.CI95, Significant: d.Wins.Significant}
		}
		return r
	}
	r := of(whole.Base.Result)
	if r.Installed = whole.Installed; whole.Sweep != nil {
		for _, row := range whole.Sweep.Rows {
			r.Sweep = append(r.Sweep, SweepRow{row.Value, row.WinRate, row.CI95, row.Runs, row.Count})
		}
	}
	if whole.Vs != nil {
		r.Vs = of(whole.Vs.Result)
	}
	for _, ranked := range whole.Ranked {
		r.Ranked = append(r.Ranked, of(ranked))
	}
	return r
}
