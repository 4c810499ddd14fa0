package chat

import (
	"encoding/json"
	"math"
	"regexp"
	"slices"
	"strings"
)

// kind is a set of the things that a number was returned as.
type kind uint16

const (
	subjects    kind = 1 << iota // a count of people
	records                      // a count of their records, values or events
	items                        // the length of a list
	percentage                   // a share
	measure                      // a statistic, or a cell of a table
	label                        // part of a description or a value's name
	confidence                   // the level of an interval
	maskedUnder                  // the number under which counts are masked
	inYears                      // a number of days, in years
	inMonths                     // or in months
	inWeeks                      // or in weeks
)

// maxRounding is the most decimals to which prose may round a result.
const maxRounding = 6

// kinds gives what a result's keys hold. Any other number is a measure.
var kinds = map[string]kind{
	"subject_count": subjects, "uniquePatientCount": subjects, "unique_patients": subjects, "count_subjects_with_missing_values": subjects,
	"at_risk": subjects, "left_out": subjects, "events": subjects | records,
	"record_count": records, "row_count": records, "record_counts": records, "count_non_null": records, "count_missing_values": records,
	"histogram_data": records, "count": items, "total": items, "percent": percentage,
	"without": subjects, "competing_events": subjects | records, "events_after_end": subjects | records,
	"unit_count": records, "percent_missing": percentage,
}

// bookkeeping are the keys of a result whose numbers say nothing about the data.
var bookkeeping = map[string]bool{
	"limit": true, "offset": true, "next_offset": true, "paginator": true, "cap": true, "cut": true,
	"cohort_def": true, "unchanged_cohort_def": true, "table_def": true, "analysis_def": true, "entry_id": true,
	"schema": true, "example": true, "filter_input": true, "note": true, "hint": true, "usage": true,
	"url": true, "reports_url": true, "results_url": true, "csv_uri": true, "grammar": true,
}

var (
	maskedCount   = regexp.MustCompile(`^<\d+$`)
	countHeading  = regexp.MustCompile(`(?i)\bcount\b`)
	whoHeading    = regexp.MustCompile(`(?i)\b(subject|patient|person)`)
	comparedLater = regexp.MustCompile(comparison)
	quotedText    = regexp.MustCompile(`"[^"]*"`)
)

// Evidence is what the tools have returned in one conversation.
type Evidence struct {
	figures map[rounding]kind
	// phrases are the numbers in text, each with the word before it.
	phrases map[string]bool
	// tests are the names of what was measured, whose unit may be a percentage.
	tests     map[string]bool
	links     map[string]bool
	estimates []estimate
}

// rounding is a number as it reads to so many decimals.
type rounding struct {
	decimals int
	key      string
}

// exact stands for any number of decimals.
const exact = -1

// NewEvidence returns evidence for nothing.
func NewEvidence() *Evidence {
	return &Evidence{figures: map[rounding]kind{}, phrases: map[string]bool{}, tests: map[string]bool{}, links: map[string]bool{}}
}

// AllowLink lets prose link to exactly this URL.
func (e *Evidence) AllowLink(url string) { e.links[url] = true }

// Add records the figures in a result, decoded with json.Decoder.UseNumber.
func (e *Evidence) Add(result any) { e.add(result, "", measure) }

// add records a value that was found under a key.
func (e *Evidence) add(value any, key string, as kind) {
	switch value := value.(type) {
	case map[string]any:
		e.addObject(value, key, as)
	case []any:
		if key == "arms" || key == "groups" {
			e.addNumber(float64(len(value)), items)
		}
		for _, item := range value {
			e.add(item, key, as)
		}
	case json.Number:
		if number, err := value.Float64(); err == nil {
			e.addNumber(number, as)
			switch {
			case as == measure && slices.Contains([]string{"survival", "low", "high", "cumulative_incidence"}, key):
				e.addNumber(100*number, percentage)
			case key == "day", key == "median_days":
				e.addDays(number, key == "day")
			}
		}
	case string:
		e.addText(value, key)
	}
}

func (e *Evidence) addObject(object map[string]any, parent string, inherited kind) {
	e.addEstimates(object)
	for key, value := range object {
		as := kinds[key]
		switch {
		case bookkeeping[key]:
			continue
		case key == "records":
			e.addRows(object["header"], value)
			continue
		case key == "rows" && object["arms"] == nil:
			e.addRows(object["columns"], value)
			continue
		case parent == "left_out" || parent == "record_counts":
			as = inherited
		case key == "share" && object["unit_count"] != nil && object["unit_count"] != object["subject_count"]:
			as = records
		case key == "share":
			as = subjects | records
		case parent == "share" && (key == "count" || key == "of"):
			as = inherited
		case parent == "share":
			as = percentage
		case key == "count" && parent == "cells", key == "total" && object["columns"] != nil && object["rows"] != nil:
			as = subjects // the study tools have one value, or row, for each subject
		case key == "count" && parent != "":
			as = records
		}
		if as == 0 {
			as = measure
		}
		e.add(value, key, as)
	}
}

// addRows takes a cell for a count only if its heading says so.
func (e *Evidence) addRows(header, rows any) {
	headings, _ := header.([]any)
	var columns []kind
	for _, heading := range headings {
		text, _ := heading.(string)
		switch {
		case !countHeading.MatchString(text) || strings.Contains(text, "count("):
			columns = append(columns, measure)
		case whoHeading.MatchString(text):
			columns = append(columns, subjects)
		default:
			columns = append(columns, measure|items)
		}
	}
	list, _ := rows.([]any)
	for _, row := range list {
		cells, _ := row.([]any)
		for i, cell := range cells {
			as := measure
			if i < len(columns) {
				as = columns[i]
			}
			e.add(cell, "", as)
		}
	}
}

func (e *Evidence) addNumber(value float64, as kind) {
	value = math.Abs(value)
	e.figures[rounding{exact, formatKey(value)}] |= as
	if value == math.Trunc(value) {
		return
	}
	for decimals := range maxRounding + 1 {
		scale := math.Pow10(decimals)
		if rounded := math.Round(value*scale) / scale; rounded != 0 {
			e.figures[rounding{decimals, formatKey(rounded)}] |= as
		}
	}
}

// addDays records a span in longer units too. A fixed day is "5 years" only if it is very nearly that.
func (e *Evidence) addDays(days float64, fixed bool) {
	const daysInAYear, nearly = 365.25, 0.03
	for unit, length := range map[kind]float64{inYears: daysInAYear, inMonths: daysInAYear / 12, inWeeks: 7} {
		span := days / length
		if !fixed || math.Abs(span-math.Round(span)) <= nearly*span {
			e.addNumber(span, unit)
		}
	}
}

func (e *Evidence) addText(text, key string) {
	if maskedCount.MatchString(text) {
		e.figures[rounding{exact, text[1:]}] |= maskedUnder
		return
	}
	e.addTests(plainly(text), key)
	for found := range figuresIn(text) {
		if found.inWords {
			continue
		}
		as := label
		switch {
		case key == "warnings" && found.percent:
			as |= percentage
		case key == "warnings" && found.counts(peopleFollow):
			as |= subjects
		case key == "warnings" && found.counts(recordsFollow):
			as |= records
		}
		e.figures[rounding{exact, found.key}] |= as
		if strings.HasPrefix(found.after, " day") {
			e.addDays(found.value(), true)
		}
		if year, _, _ := strings.Cut(found.key, "-"); found.isDate {
			e.figures[rounding{exact, year}] |= label
		}
		if _, phrase := found.phrase(); phrase != "" && as == label {
			e.phrases[phrase] = true
		}
	}
}

// addTests notes what a statistic is for, and a quoted value that a description goes on to compare.
func (e *Evidence) addTests(text, key string) {
	switch key {
	case "for":
		for word := range strings.FieldsSeq(text) {
			e.tests[word] = true
		}
	case "description", "describe", "step":
		for _, at := range quotedText.FindAllStringIndex(text, -1) {
			words := strings.Fields(text[at[0]+1 : at[1]-1])
			rest, _, _ := strings.Cut(text[at[1]:], ";")
			if len(words) > 0 && comparedLater.MatchString(rest) {
				e.tests[words[len(words)-1]] = true
			}
		}
	}
}

func (e *Evidence) supports(f statedNumber) bool {
	if supported, named := e.supportsStatistic(f); named {
		return supported
	}
	return e.returnedAs(f)&e.vouchers(f) != 0
}

func (e *Evidence) returnedAs(f statedNumber) kind {
	return e.figures[rounding{exact, f.key}] | e.figures[rounding{f.decimals, f.key}]
}

// unchecked finds the figures in text that have no evidence. The heading of a table's cell is read before it.
func (e *Evidence) unchecked(heading, text string) []statedNumber {
	for url := range e.links { // its port and id are no figures
		text = strings.ReplaceAll(text, url, strings.Repeat(" ", len(url)))
	}
	figures := slices.Collect(figuresIn(text))
	for i := range figures {
		figures[i].readUnder(plainly(heading))
	}
	var unchecked []statedNumber
	for i := 0; i < len(figures); i++ {
		switch ends := e.intervalAt(text, figures, i); {
		case ends.isOne:
			if !ends.supported {
				unchecked = append(unchecked, figures[i:i+2]...)
			}
			i++
		case figures[i].isClaim() && !e.supports(figures[i]):
			unchecked = append(unchecked, figures[i])
		}
	}
	return unchecked
}
