package dictionary

import (
	"regexp"
	"slices"
	"strings"
	"sync"

	"chiron-mcp/generator/kit"
)

// identifier is one sort of value that can identify a person, and the labels
// that suggest it. A label is lower-case words with a space between them.
type identifier struct {
	what     string
	severity Severity
	// ending matches how a label ends, because that is what it is about: "home
	// phone" is a number, "phone visits" and "birth date year" are not.
	ending pattern
	// bare, if set, matches whole labels that mean it only among a subject's own fields.
	bare pattern
	// personal says that only people have one, whatever else the label mentions.
	personal bool
}

// pattern is compiled on first use, since servers link this package and never lint.
type pattern func() *regexp.Regexp

func lazily(expression string) pattern {
	return sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(expression) })
}

func ending(phrases string) pattern {
	return lazily(`(^| )(` + phrases + `)s?( (number|num|nbr|no|id|code|line|text|txt|value|raw|\d{1,2}))*$`)
}

func bare(words string) pattern { return lazily(`^(` + words + `)$`) }

const person = `patient|pt|pat|subject|participant|person|member|donor|mother|father|parent|spouse|guardian|kin|contact|guarantor|subscriber`

var identifiers = []identifier{
	{
		what: "a person's name", severity: Error, bare: bare(`(other )?names?|first|last|middle|maiden|given|family|initials|alias(es)?`),
		ending: ending(`(first|last|middle|maiden|given|family|full|legal|birth|nick|sur|fore|` + person + `)( s)? ?name|[fl]name|name (first|last|given|family)`),
	},
	{
		what: "a record or account number", severity: Error, personal: true,
		ending: ending(`mrn|med(ical)? ?rec(ord)? ?(number|num|nbr|no|id)|(chart|account|acct|policy|nhs|medicare|medicaid|beneficiary|subscriber|insurance) (number|num|nbr|no|id)`),
	},
	{
		what: "a government identifier", severity: Error, personal: true, bare: bare(`drivers`),
		ending: ending(`ssn|social ?security ?(number|num|no)|passport|driv(er|ers|er s|ing) ?licen[cs]e|national (id|identifier|insurance)|licen[cs]e plate`),
	},
	{
		what: "a birth date", severity: Error, personal: true, bare: bare(`birth|born`),
		ending: ending(`dob|birth ?(date|day|dt|datetime|date time)|date ?of ?birth`),
	},
	{
		what: "a way to contact a person", severity: Error, bare: bare(`mobile|cell|tel`),
		ending: ending(`e ?mail( ?address)?|(tele|cell)?phone|phonenumber|fax|mobile (number|no)|ip address`),
	},
	{
		what: "an address", severity: Error, bare: bare(`lat|lon|lng|latitude|longitude`),
		ending: ending(`address|addr|street|zip( ?code)?|post(al)? ?code|(home|residence) (latitude|longitude)`),
	},
	{what: "a death date", severity: Warning, personal: true, bare: bare(`dod`), ending: ending(`death ?(date|dt|datetime|date time)|date ?of ?death`)},
	{
		what: "a place smaller than a state", severity: Warning, bare: bare(`city|town|county`),
		ending: ending(`birth ?place|place of birth|(home|residence|birth) (city|town|county)|(city|town|county) of residence|census (tract|block)`),
	},
}

var (
	// notASubject matches the things and organisations that have names and addresses too.
	notASubject = lazily(`(^| )(hospital|facilit(y|ie)|clinic|site|cent(er|re)|department|organi[sz]ation|institution|pharmac(y|ie)|` +
		`pay[eo]r|insurer|sponsor|vendor|manufacturer|provider|practitioner|physician|doctor|clinician|lab|laborator(y|ie)|test|assay|drug|` +
		`med|medication|product|vaccine|procedure|diagnos[ie]s|condition|gene|organism|stud(y|ie)|trial|protocol|file)s?( |$)`)
	aSubject = lazily(`(^| )(` + person + `)( |$)`)
	// notAValue matches a label that derives from an identifier, or is a coarse part of one.
	notAValue = lazily(`(^| )(has|is|by|via|from|since|at|year|age|count|number of|(3|three) digit|zip 3)( |$)`)

	wordBoundary = lazily(`(\p{Ll})(\p{Lu}|\d)|(\p{Lu})(\d)`)
	aside        = lazily(`\([^)]*\)`)
	word         = lazily(`[\p{L}\d]+`)
)

func label(text string) string {
	spaced := wordBoundary().ReplaceAllString(text, "$1$3 $2$4")
	return strings.Join(word().FindAllString(strings.ToLower(spaced), -1), " ")
}

// unflaggedIdentifiers goes by ids and names alone. It never sees the data.
func unflaggedIdentifiers(catalog kit.Catalog) (mistakes []Mistake) {
	for i, k := range catalog.Collections {
		ofThings := i > 0 && notASubject().MatchString(label(k.ID+" "+k.Name))
		for _, c := range k.Concepts {
			if c.PHI || slices.Contains([]kit.Kind{kit.Boolean, kit.Age, kit.CurrentAge, kit.Ontology}, c.Kind) {
				continue
			}
			if found := identifierIn(c, i == 0, ofThings); found != nil {
				mistakes = append(mistakes, Mistake{"unflagged-identifier", found.severity, catalog.ID, k.ID, c.ID,
					"looks like " + found.what + " but is not flagged PHI, so de-identified users see it; " +
						"set has_phi in Chiron, or list it under phi or omit in the configuration file"})
			}
		}
	}
	return mistakes
}

func identifierIn(c kit.Concept, inRoot, ofThings bool) *identifier {
	unprefixed := c.ID[strings.LastIndex(c.ID, "__")+1:]
	labels := []string{label(unprefixed), label(c.Name), label(aside().ReplaceAllString(c.Name, ""))}
	if notAValue().MatchString(labels[1]) {
		return nil
	}
	// An id may start with the name of its dataset, so only the name can excuse a concept.
	ofThings = (ofThings || notASubject().MatchString(labels[1])) && !aSubject().MatchString(labels[1])
	for i := range identifiers {
		candidate := &identifiers[i]
		if ofThings && !candidate.personal {
			continue
		}
		for _, text := range labels {
			if !notAValue().MatchString(text) && (candidate.ending().MatchString(text) || inRoot && candidate.bare != nil && candidate.bare().MatchString(text)) {
				return candidate
			}
		}
	}
	return nil
}
