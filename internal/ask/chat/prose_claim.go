package chat

import (
	"regexp"
	"slices"
	"strings"
)

// The words around a figure say what it claims to be. A whole number is taken
// for a count unless they show otherwise, so a wording that is not foreseen
// here is marked rather than vouched for.
const (
	peopleNouns = `(?:subject|patient|participant|people|person|individual|wom[ae]n|m[ae]n|male|female|child|children|adult|` +
		`smoker|user|diabetic|case|control|member|death|other)s?\b`
	recordNouns = `(?:record|row|visit|encounter|admission|value|result|measurement|test|diagnosis|diagnose|prescription|procedure|note|event|stay|readmission)s?\b`
	units       = `(?:years?|yrs?|y/?o|months?|weeks?|days?|hours?|(?:person|patient)[- ]years?|py|mg|g|kg|ml|mmol|mmhg|cm|dollars?|degrees? of freedom)\b`
	months      = `january|february|march|april|may|june|july|august|september|october|november|december`
	number      = `\d[\d,.]*`
	comparison  = `(?:[<>≤≥]=?|\b(?:over|under|above|below|at least|at most|more than|less than|fewer than|older than|younger than|up to|between))`
)

var (
	peopleFollow  = regexp.MustCompile(`^(?:` + rangeEnd + `)? ((?:[\pL\d'’-]+ ){0,4}?)` + peopleNouns)
	recordsFollow = regexp.MustCompile(`^ ((?:[\pL\d'’-]+ ){0,2}?)` + recordNouns)
	// A part of a group is named, or is the subject of a verb.
	partFollows  = regexp.MustCompile(`^ (?:(?:out )?of (?:them|th[eo]se|whom|the|all|\d)|are|were|have|had|has|who|died)`)
	countLeads   = regexp.MustCompile(`\b(?:n ?=|(?:count|total|size|number)(?: of [\pL ]+?)?(?: is| was| of|:)?|there (?:are|were|is|was)|` + peopleNouns + `:)(?: about| only| exactly)? ?$`)
	unitFollows  = regexp.MustCompile(`^(?:` + rangeEnd + `)?(?:[- ]?` + units + `|s\b)`)
	boundFollows = regexp.MustCompile(`^(?:\+| (?:and|or) (?:older|over|above|under|younger)\b)`)
	ageLeads     = regexp.MustCompile(`\b(?:age[ds]?|day|years?|born in)(?: is| of| group| band)?:? ?` + comparison + `? ?(?:` + number + ` ?(?:-|–|to|and) ?<?)?$`)
	boundLeads   = regexp.MustCompile(comparison + ` ?\$?$|\$$|\bper $|` + number + ` ?(?:-|–|to) ?<?$`)
	// A bound with nothing before it to compare is on a count, as in "More than 65 smoke".
	bareBoundLeads = regexp.MustCompile(`(?:^|[.;:,\n] ?|\b(?:and|but|only|there (?:are|were)) )` + comparison + ` ?$`)
	wordFollows    = regexp.MustCompile(`^ \pL`)
	rangeFollows   = regexp.MustCompile(`^` + rangeEnd)
	measureLeads   = regexp.MustCompile(`\b(?:mean|average|median|min|minimum|max|maximum|lowest|highest|oldest|youngest|range[sd]?|quartile|iqr|sd|` +
		`deviation|sum|rate|value|score|cost|p|df|chi-square|smd|ci|hr|hazard)\b(?:[^.;,\n]|[.,]\d){0,50}$`)
	yearLeads     = regexp.MustCompile(`\b(?:in|since|from|to|until|before|after|during|by|and) $`)
	yearKey       = regexp.MustCompile(`^(?:19|20)\d\d$`)
	nounFollows   = regexp.MustCompile(`^ (?:\pL+ )?\pL+s\b`)
	intervalNamed = regexp.MustCompile(`^ (?:ci|confidence|interval)`)
	shareFollows  = regexp.MustCompile(`^\)? (?:of|are|were|is|was|have|had|has)\b`)
	// A test's name, then only words that lead to its value.
	testLeads    = regexp.MustCompile(`([\pL\d]+)(?: (?:level|value|result|is|was|of|at|least|most|over|under|above|below|about|from|ranged|to|[<>≤≥=]+|` + number + `%?))* ?$`)
	underLeads   = regexp.MustCompile(`(?:<|\b(?:fewer than|less than|under|below)) ?$`)
	spanFollows  = regexp.MustCompile(`^[- ]?(year|yr|month|week)s?\b`)
	pointFollows = regexp.MustCompile(`^-\pL+ (?:\S+ )?(?:survival|incidence)`)
	spanUnits    = map[string]kind{"year": inYears, "yr": inYears, "month": inMonths, "week": inWeeks}
	// A heading of "%", or of "n (%)", but not "95% CI".
	percentHeading  = regexp.MustCompile(`(?:^|[^\d ]) ?%|\bpercent`)
	countAndPercent = regexp.MustCompile(`\b(?:n|no\.|count|number) ?\(%\)`)
	percentRange    = regexp.MustCompile(`^` + rangeEnd + ` ?%`)
	// A number that is part of a name or a date: Table 1, ICD-10, day 0, 14 March.
	nameLeads    = regexp.MustCompile(`\b(?:table|figure|step|` + months + `) $|\b(?:icd|covid|sars-cov|phq|gad)-$`)
	monthFollows = regexp.MustCompile(`^(?:st|nd|rd|th)? (?:` + months + `) \d{4}`)
	lastWord     = regexp.MustCompile(`([\pL\d]+)[ (-]$`)
)

const rangeEnd = ` ?(?:-|–|to) ?<?` + number

// linking words end a noun phrase, and never name a thing.
var linking = strings.Fields("a an the and or of in on at by for from to with without among who that is are was were has have had than " +
	"all only about over under above below least most between per")

func isLinking(word string) bool { return slices.Contains(linking, word) }

// personTime keeps a unit of time from being read as people.
var personTime = strings.NewReplacer("person-year", "year", "patient-year", "year", "person year", "year", "patient year", "year")

// counts reports whether a noun of the pattern follows, with only its own modifiers between.
func (f statedNumber) counts(pattern *regexp.Regexp) bool {
	match := pattern.FindStringSubmatch(personTime.Replace(f.after))
	return match != nil && !slices.ContainsFunc(strings.Fields(match[1]), isLinking)
}

// phrase is the figure with the word before it, as in "type 2".
func (f statedNumber) phrase() (word, phrase string) {
	if match := lastWord.FindStringSubmatch(f.before); match != nil {
		return match[1], match[1] + " " + f.key
	}
	return "", ""
}

// readUnder reads the figure after its cell's heading, if it has one, and finds a percent sign that it shares.
func (f *statedNumber) readUnder(heading string) {
	headed := percentHeading.MatchString(heading)
	if countAndPercent.MatchString(heading) {
		headed = strings.HasSuffix(f.before, "(")
	}
	f.percent = f.percent || headed || percentRange.MatchString(f.after) && !yearKey.MatchString(f.key)
	f.before = heading + f.before
}

// isClaim is false of a name, and of a number in words that counts nobody, as in "two ways".
func (f statedNumber) isClaim() bool {
	switch {
	case f.value() <= 31 && f.decimals == 0 && !f.percent && (nameLeads.MatchString(f.before) || monthFollows.MatchString(f.after)):
		return f.counts(peopleFollow)
	case f.key == "0" && strings.HasSuffix(f.before, "day "):
		return false
	case !f.inWords || f.percent:
		return true
	case unitFollows.MatchString(f.after):
		return false
	case f.key == "1": // "one of the commonest", "no one has"
		return strings.HasPrefix(f.after, " of them") || f.counts(peopleFollow) && !strings.HasPrefix(f.after, " other")
	}
	return f.counts(peopleFollow) || partFollows.MatchString(f.after) || countLeads.MatchString(f.before) && !nounFollows.MatchString(f.after)
}

// vouchers are the kinds of evidence that can support a figure.
func (e *Evidence) vouchers(f statedNumber) kind {
	word, phrase := f.phrase()
	quoted := e.phrases[phrase]
	people := f.counts(peopleFollow)
	span := spanFollows.FindStringSubmatch(f.after)
	isYear := yearKey.MatchString(f.text) && e.returnedAs(f)&(measure|label) != 0
	switch {
	case f.isDate:
		return label
	case f.percent:
		return e.percentVouchers(f)
	case underLeads.MatchString(f.before) && e.returnedAs(f)&maskedUnder != 0:
		return maskedUnder
	case span != nil && pointFollows.MatchString(f.after):
		return spanUnits[span[1]]
	case span != nil:
		return spanUnits[span[1]] | measure | label
	case isYear && (!people || yearLeads.MatchString(f.before)):
		return measure | label
	case f.decimals > 0 && !people:
		return measure | label | percentage
	case unitFollows.MatchString(f.after), quoted && !isLinking(word):
		return measure | label
	case ageLeads.MatchString(f.before) && !people, boundFollows.MatchString(f.after) && !people:
		return measure | label
	case yearKey.MatchString(f.key) && yearLeads.MatchString(f.before) && !people:
		return measure | label | subjects
	case people:
		return subjects
	case f.counts(recordsFollow) && quoted: // "at least 2 visits"
		return label
	case f.counts(recordsFollow):
		return records | items
	case bareBoundLeads.MatchString(f.before) && wordFollows.MatchString(f.after) && !rangeFollows.MatchString(f.after):
		return subjects | records
	case partFollows.MatchString(f.after) && !boundLeads.MatchString(f.before), countLeads.MatchString(f.before) && !nounFollows.MatchString(f.after):
		return subjects | records
	case partFollows.MatchString(f.after) && !strings.Contains(f.after[:min(len(f.after), 8)], " of "): // "those over 65 are"
		return subjects | records | label
	case partFollows.MatchString(f.after):
		return subjects | records
	case measureLeads.MatchString(f.before):
		return measure | label | subjects
	case boundLeads.MatchString(f.before), rangeFollows.MatchString(f.after), yearKey.MatchString(f.key):
		return measure | label | subjects | records
	case nounFollows.MatchString(f.after):
		return subjects | records | items
	}
	return subjects | records
}

// percentVouchers allows for a test whose unit is a percentage, as in "HbA1c over 6.5%".
func (e *Evidence) percentVouchers(f statedNumber) kind {
	if intervalNamed.MatchString(f.after) {
		return confidence
	}
	if test := testLeads.FindStringSubmatch(f.before); test != nil && e.tests[test[1]] && !shareFollows.MatchString(f.after) {
		return measure | label
	}
	return percentage
}
