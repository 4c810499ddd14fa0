package edit

import (
	"encoding/json"
	"math"
	"slices"
	"strings"

	"chiron-mcp/internal/chiron/cohortdef"
	"chiron-mcp/internal/query"
)

// The forms that choose among values or bound a number.

const noCategories = "Please select at least one value."

// flagged starts an entry with the two flags that most forms have.
func flagged(f *fields) (entry object, orMissing bool) {
	orMissing = f.flag(missingField)
	return object{excludeField: f.flag(excludeField), missingField: orMissing}, orMissing
}

// categories reads the selection. No value is nil.
func categories(f *fields) []any {
	selected := []any{}
	for _, item := range f.list(categoriesField) {
		if text := f.textIn(categoriesField, item); text != "" {
			selected = append(selected, text)
		} else {
			selected = append(selected, nil)
		}
	}
	return selected
}

// orNull honours include_null_and_missing where Chiron reads only a null category.
func orNull(f *fields, selected []any) []any {
	if f.flag(missingField) && !slices.Contains(selected, nil) {
		selected = append(selected, nil)
	}
	f.demand(len(selected) > 0, noCategories)
	return selected
}

func readCategory(f *fields) object {
	return object{excludeField: f.flag(excludeField), "categories": orNull(f, categories(f))}
}

func readBoolean(f *fields) object {
	var selected []any
	for _, item := range f.list(categoriesField) {
		if truth, ok := cohortdef.ParseBoolean(item); ok {
			selected = append(selected, truth)
		} else if item == "" {
			selected = append(selected, nil)
		} else {
			f.fail(`%s may hold only "True", "False", and "" for no value.`, categoriesField)
		}
	}
	entry := object{"categories": orNull(f, selected)}
	if f.flag(excludeField) {
		entry[excludeField] = true
	}
	return entry
}

// setRange stores a range, and reports whether it has a bound.
func setRange(f *fields, entry object, low, high *query.Number, stored func(*query.Number) any) bool {
	if low != nil && high != nil && low.Float() > high.Float() {
		f.fail("The minimum is greater than the maximum, so nothing could match.")
	}
	entry["min"], entry["max"] = nil, nil
	if low != nil {
		entry["min"] = stored(low)
	}
	if high != nil {
		entry["max"] = stored(high)
	}
	return low != nil || high != nil
}

func asWritten(number *query.Number) any { return json.Number(number.String()) }

// asFloat writes 5 as 5.0, as Chiron does, unless a float could not hold it.
func asFloat(number *query.Number) any {
	if text := number.String(); !strings.ContainsAny(text, ".e") && math.Abs(number.Float()) < 1<<53 {
		return json.Number(text + ".0")
	}
	return asWritten(number)
}

func readBounds(f *fields, entry object) bool {
	low, high := f.number(minField, "The min value must be a number."), f.number(maxField, "The max value must be a number.")
	return setRange(f, entry, low, high, asFloat)
}

func readNumber(f *fields) object {
	entry, orMissing := flagged(f)
	f.demand(readBounds(f, entry) || orMissing, "Please enter a minimum or maximum value.")
	return entry
}

func readNumberOrCategory(f *fields) object {
	entry, orMissing := flagged(f)
	bounded, selected := readBounds(f, entry), categories(f)
	f.demand(bounded || len(selected) > 0 || orMissing, "Please select a date range or non-numeric value.")
	// Here Chiron overlooks a null category, but obeys the flag.
	entry[missingField] = orMissing || slices.Contains(selected, nil)
	entry["categories"] = slices.DeleteFunc(selected, func(category any) bool { return category == nil })
	return entry
}

func readAge(f *fields) object {
	entry, orMissing := flagged(f)
	bounded := setRange(f, entry, ageInDays(f, "cd_age_min"), ageInDays(f, "cd_age_max"), asWritten)
	f.demand(bounded || orMissing, "Please enter a minimum or maximum age.")
	return entry
}

func ageInDays(f *fields, prefix string) *query.Number {
	yearKey, dayKey := prefix+"_year", prefix+"_day"
	years := parsed(f, yearKey, yearKey+" must be a number of years.", func(text string) (float64, bool) {
		number, err := query.ParseNumber(text)
		days := math.Floor(number.Float() * query.DaysPerYear)
		return days, err == nil && math.Abs(days) <= query.MaxDays
	})
	days := f.integer(dayKey, notAnInteger(dayKey))
	if years == nil && days == nil {
		return nil
	}
	return new(query.Whole(int64(orZero(years)) + int64(orZero(days))))
}

func orZero[T any](value *T) (held T) {
	if value != nil {
		held = *value
	}
	return held
}
