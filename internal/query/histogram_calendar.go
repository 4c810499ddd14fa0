package query

import (
	"fmt"
	"math"
	"time"
)

// maxYearBins keeps one mistyped date or age from making thousands of bins.
// Past it, a bin holds several years.
const maxYearBins = 200

const (
	fourYears = 1461 // days
	tenYears  = 3650
)

// DateAxis makes a bin of each calendar month or, over more than four years, of each year.
func DateAxis(least, greatest time.Time) Axis {
	start := time.Date(least.Year(), least.Month(), 1, 0, 0, 0, 0, time.UTC)
	months, label := 1, func(first time.Time) string { return first.Format("Jan 2006") }
	if greatest.After(least.AddDate(0, 0, fourYears)) {
		years := (greatest.Year()-least.Year())/maxYearBins + 1
		start, months = time.Date(least.Year(), time.January, 1, 0, 0, 0, 0, time.UTC), 12*years
		label = func(first time.Time) string {
			if years == 1 {
				return fmt.Sprint(first.Year())
			}
			return fmt.Sprintf("%d - %d", first.Year(), first.Year()+years-1)
		}
	}
	bins := Axis{Labels: []string{label(start)}}
	for first := start.AddDate(0, months, 0); !first.After(greatest); first = first.AddDate(0, months, 0) {
		bins.Labels, bins.Cuts = append(bins.Labels, label(first)), append(bins.Cuts, first.Format(time.DateOnly))
	}
	return bins
}

// AgeAxis bins finite ages in days by the year, the quarter, ten days or the day,
// counting from birth. Equal ages have no histogram.
func AgeAxis(least, greatest float64) Axis {
	switch span := greatest - least; {
	case span == 0:
		return Axis{}
	case max(-least, greatest) > MaxDays:
		return FloatAxis(least, greatest, math.MaxInt64)
	case span > tenYears:
		return agesByYears(least, greatest, math.Floor(span/DaysPerYear/maxYearBins)+1)
	case span > 1000:
		return agesByYears(least, greatest, 0.25)
	case span > 100:
		return agesBy(least, greatest, 10, func(_, day float64) string { return daysLabel(day) + " - " + daysLabel(day+10) })
	}
	return agesBy(least, greatest, 1, func(_, day float64) string { return daysLabel(day) })
}

func agesByYears(least, greatest, years float64) Axis {
	return agesBy(least, greatest, years*DaysPerYear, func(bin, _ float64) string {
		return yearsLabel(bin*years) + " - " + yearsLabel((bin+1)*years)
	})
}

// agesBy starts each bin on a whole day, as an age in years starts on the birthday.
func agesBy(least, greatest, width float64, label func(bin, firstDay float64) string) Axis {
	firstDay := func(bin float64) float64 { return math.Floor(bin * width) }
	bin := math.Floor(least / width)
	if firstDay(bin+1) <= least {
		bin++
	}
	bins := Axis{Labels: []string{label(bin, firstDay(bin))}}
	for bin++; firstDay(bin) <= greatest; bin++ {
		bins.Labels, bins.Cuts = append(bins.Labels, label(bin, firstDay(bin))), append(bins.Cuts, plain(firstDay(bin)))
	}
	return bins
}

func yearsLabel(years float64) string {
	if years == 0 {
		return "0"
	}
	return plain(years) + "y"
}

func daysLabel(age float64) string {
	switch years, days := AgeParts(age); {
	case days == 0:
		return yearsLabel(float64(years))
	case years == 0:
		return fmt.Sprintf("%dd", days)
	default:
		return fmt.Sprintf("%dy,%dd", years, days)
	}
}
