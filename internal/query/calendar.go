package query

import (
	"math"
	"time"
)

const secondsPerDay = 24 * 60 * 60

// DayOf returns a midnight in UTC as days since 1970.
func DayOf(date time.Time) int64 { return date.Unix() / secondsPerDay }

// YearsBetween counts whole calendar years, toward zero. The anniversary of
// 29 February is 1 March.
func YearsBetween(from, to time.Time) int64 {
	if to.Before(from) {
		return -YearsBetween(to, from)
	}
	years := to.Year() - from.Year()
	if to.Month() < from.Month() || to.Month() == from.Month() && to.Day() < from.Day() {
		years--
	}
	return int64(years)
}

// DaysPerYear converts ages, which are stored in days.
const DaysPerYear = 365.25

// FirstDay returns the age in days at which an age in years starts.
func FirstDay(years int64) int64 { return int64(math.Floor(float64(years) * DaysPerYear)) }

// CompletedYears is the inverse of [FirstDay].
func CompletedYears(days float64) int64 {
	return int64(math.Ceil((math.Floor(days)+1)/DaysPerYear)) - 1
}

// AgeInYears converts an age in days. On a birthday the plain quotient may fall
// just short of the completed years, so it is raised to them.
func AgeInYears(days float64) float64 {
	return max(days/DaysPerYear, math.Ceil((math.Floor(days)+1)/DaysPerYear)-1)
}

// AgeParts splits a finite age in days. Both parts of a negative age are negative.
func AgeParts(days float64) (years, rest int64) {
	if days < 0 {
		years, rest = AgeParts(-days)
		return -years, -rest
	}
	years = int64(days / DaysPerYear)
	rest = int64(days) - FirstDay(years)
	if rest >= 365 {
		return years + 1, rest - 365
	}
	return years, rest
}
