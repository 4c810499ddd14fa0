package chat

import (
	"cmp"
	"iter"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"
)

var (
	smallWords = strings.Fields("zero one two three four five six seven eight nine ten eleven twelve " +
		"thirteen fourteen fifteen sixteen seventeen eighteen nineteen")
	tensWords = strings.Fields("twenty thirty forty fifty sixty seventy eighty ninety")

	anyWord = `(?:` + strings.Join(slices.Concat(tensWords, smallWords), "|") + `|dozen|hundred|thousand|million)\b`

	// fractions are percentages, to the nearest whole one.
	fractions = map[string]string{"half": "50", "third": "33", "two thirds": "67", "quarter": "25", "three quarters": "75", "fifth": "20", "tenth": "10"}

	figurePattern = regexp.MustCompile(`(?i)(?P<date>\d{4}-\d\d-\d\d)` +
		`|\b(?P<fraction>half|two[- ]thirds|three[- ]quarters|(?:a |one[- ])(?:third|quarter|fifth|tenth)) (?:of|are|were|ha[ds]|have)\b` +
		`|(?:(?P<digits>(?:\d{1,3}(?:,\d{3})+\b|\d+)(?:\.\d+)?(?:e-\d+)?|\B\.\d+)|\b(?P<words>` + anyWord + `(?:[- ]` + anyWord + `)*))` +
		`(?P<unit>\pZ?[%％]|\pZ?(?:per ?cent|hundred|thousand|million|billion)\b|[km]\b)?`)

	dateGroup     = figurePattern.SubexpIndex("date")
	fractionGroup = figurePattern.SubexpIndex("fraction")
	digitsGroup   = figurePattern.SubexpIndex("digits")
	unitGroup     = figurePattern.SubexpIndex("unit")
	wordsGroup    = figurePattern.SubexpIndex("words")
)

// reach is how much text on each side of a figure can change its meaning, in bytes.
const reach = 80

// statedNumber is a number or a date at text[start:end].
type statedNumber struct {
	start, end int
	text       string
	// key is equal for equal figures, however they are written.
	key                      string
	decimals                 int
	isDate, inWords, percent bool
	// before and after are the text around it, in lower case.
	before, after string
}

// figuresIn finds the figures in text. Signs are ignored, since a hyphen is as
// often a range. Digits inside a name, as in HbA1c, are not a figure.
func figuresIn(text string) iter.Seq[statedNumber] {
	return func(yield func(statedNumber) bool) {
		for _, match := range figurePattern.FindAllStringSubmatchIndex(text, -1) {
			before, _ := utf8.DecodeLastRuneInString(text[:match[0]])
			if unicode.In(before, unicode.Latin) {
				continue
			}
			if !yield(parseFigure(text, match)) {
				return
			}
		}
	}
}

func parseFigure(text string, match []int) statedNumber {
	group := func(i int) string {
		if match[2*i] < 0 {
			return ""
		}
		return strings.ToLower(strings.TrimSpace(text[match[2*i]:match[2*i+1]]))
	}
	found := statedNumber{start: match[0], end: match[1]}
	switch {
	case group(dateGroup) != "":
		found.key, found.isDate = group(dateGroup), true
	case group(fractionGroup) != "":
		name := strings.TrimPrefix(strings.TrimPrefix(strings.ReplaceAll(group(fractionGroup), "-", " "), "a "), "one ")
		found.end, found.key, found.percent = match[2*fractionGroup+1], fractions[name], true
	case group(wordsGroup) != "":
		found.key, found.inWords = wordsKey(group(wordsGroup)), true
	default:
		found.key, found.decimals = digitsKey(strings.ReplaceAll(group(digitsGroup), ",", ""))
	}
	if unit := group(unitGroup); unit == "%" || unit == "％" || strings.HasPrefix(unit, "per") {
		found.percent = true
	} else {
		found.key += unit
	}
	found.text = text[found.start:found.end]
	found.before, found.after = plainly(text[max(0, found.start-reach):found.start]), plainly(text[found.end:min(len(text), found.end+reach)])
	return found
}

// plainly gives text in lower case, with every space but a line break as a plain one.
func plainly(text string) string {
	return strings.Map(func(r rune) rune {
		if r != '\n' && unicode.IsSpace(r) {
			return ' '
		}
		return unicode.ToLower(r)
	}, text)
}

func digitsKey(digits string) (key string, decimals int) {
	if strings.Contains(digits, "e") {
		value, _ := strconv.ParseFloat(digits, 64)
		digits = formatKey(value)
	}
	whole, fraction, _ := strings.Cut(digits, ".")
	return strings.TrimSuffix(cmp.Or(whole, "0")+"."+strings.TrimRight(fraction, "0"), "."), len(fraction)
}

func formatKey(value float64) string { return strconv.FormatFloat(value, 'f', -1, 64) }

// wordsKey reads numbers under a hundred. Larger ones stay words, and so unchecked.
func wordsKey(words string) string {
	if words == "dozen" {
		return "12"
	}
	sum := 0
	for word := range strings.FieldsSeq(strings.ReplaceAll(words, "-", " ")) {
		if small := slices.Index(smallWords, word); small >= 0 {
			sum += small
		} else if tens := slices.Index(tensWords, word); tens >= 0 {
			sum += 20 + 10*tens
		} else {
			return words
		}
	}
	return strconv.Itoa(sum)
}
