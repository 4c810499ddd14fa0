package prose

import (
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

	anyWord = `(?:` + strings.Join(slices.Concat(tensWords, smallWords), "|") + `|hundred|thousand|million)`

	people       = ` (?:subject|patient|participant|people|person|wom[ae]n|m[ae]n|child(?:ren)?)s?\b`
	peopleFollow = regexp.MustCompile(`(?i)^` + people)

	// A number in words is a figure only if it counts people: "two ways" is not one.
	figurePattern = regexp.MustCompile(`(?i)(?P<date>\d{4}-\d\d-\d\d)` +
		`|(?P<digits>(?:\d{1,3}(?:,\d{3})+\b|\d+)(?:\.\d+)?)(?P<unit> ?%| ?(?:percent|hundred|thousand|million|billion)\b|[km]\b)?` +
		`|\b(?P<words>` + anyWord + `(?:[- ]` + anyWord + `)*)` + people)

	dateGroup   = figurePattern.SubexpIndex("date")
	digitsGroup = figurePattern.SubexpIndex("digits")
	unitGroup   = figurePattern.SubexpIndex("unit")
	wordsGroup  = figurePattern.SubexpIndex("words")
)

// figure is a number or a date at text[start:end].
type figure struct {
	start, end int
	// key is equal for equal figures, however they are written.
	key      string
	decimals int
	use      use
}

// use is a set of the things that a number can be written as.
type use uint8

const (
	asNumber use = 1 << iota
	asPercent
	asPeople
)

// figuresIn finds the figures in text. Signs are ignored, since a hyphen is as
// often a range. Digits inside a name, as in HbA1c, are not a figure.
func figuresIn(text string) iter.Seq[figure] {
	return func(yield func(figure) bool) {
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

func parseFigure(text string, match []int) figure {
	group := func(i int) string {
		if match[2*i] < 0 {
			return ""
		}
		return strings.ToLower(strings.TrimSpace(text[match[2*i]:match[2*i+1]]))
	}
	found := figure{start: match[0], end: match[1], use: asNumber}
	switch {
	case group(dateGroup) != "":
		found.key = group(dateGroup)
	case group(wordsGroup) != "":
		found.end, found.key = match[2*wordsGroup+1], wordsKey(group(wordsGroup))
	default:
		whole, fraction, _ := strings.Cut(strings.ReplaceAll(group(digitsGroup), ",", ""), ".")
		found.key = strings.TrimSuffix(whole+"."+strings.TrimRight(fraction, "0"), ".")
		found.decimals = len(fraction)
		if unit := group(unitGroup); unit == "%" || unit == "percent" {
			found.use = asPercent
		} else {
			found.key += unit
		}
	}
	if peopleFollow.MatchString(text[found.end:]) && found.use == asNumber {
		found.use = asPeople
	}
	return found
}

// wordsKey reads numbers under a hundred. Larger ones stay words, and so unchecked.
func wordsKey(words string) string {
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
