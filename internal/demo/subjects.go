package demo

import (
	"fmt"
	"iter"
	"maps"
	"math/rand/v2"
	"slices"
	"time"

	"chiron-mcp/internal/demo/synthetic"
)

const seed = 20260101

// loadDay is when ages were worked out. Every date in the data is earlier.
var loadDay = time.Date(2026, time.January, 1, 0, 0, 0, 0, time.UTC)

// person is a subject in the making, with a stream of random numbers of its own.
type person struct {
	*rand.Rand
	number int // from 1
	born   time.Time
	smoker bool
	siteA  bool
	synthetic.Subject
}

func generate(subjects int) iter.Seq[synthetic.Subject] {
	return func(yield func(synthetic.Subject) bool) {
		for number := 1; number <= subjects; number++ {
			p := person{Rand: rand.New(rand.NewPCG(seed, uint64(number))), number: number}
			p.register()
			if !p.chance(4) { // a few have no records at all
				p.addHistory()
			}
			p.leave()
			if !yield(p.Subject) {
				return
			}
		}
	}
}

func (p *person) register() {
	p.born = p.day(1928, 2008)
	p.smoker, p.siteA = p.chance(28), p.chance(55)
	id, mrn := fmt.Sprintf("P%07d", p.number), fmt.Sprintf("MRN-7%07dX", p.number)
	enrolled := p.day(2012, 2016)
	p.Records, p.Identifiers = synthetic.Records{}, map[string]string{"id": id, "mrn": mrn}
	p.Values = record("subject", synthetic.Record{
		synthetic.IDKey: fmt.Sprintf("%08X%012X", p.Uint32(), p.number),
		"id":            id, "mrn": mrn, "last_name": lastName(p.number), "birth_date": p.born,
		"former_ids":        times(p.count(10, 2), func(i int) any { return fmt.Sprintf("Q%07d%c", p.number, 'a'+i) }),
		"zip":               p.usually(fmt.Sprintf("009%02d-%04d", p.IntN(8), 7701+p.IntN(3))),
		"gender":            p.usually(pick(p, "F", "M")),
		"race":              p.several(94, "White", "White", "White", "Black", "Black", "Asian", "Native American", "Other"),
		"language":          p.language(),
		"age":               currentAge(loadDay.Year() - p.born.Year() - 1),
		"household_ages":    times(p.count(50, 3), func(int) any { return currentAge(1 + p.IntN(97)) }),
		"age_at_enrollment": p.usually(p.ageOn(enrolled)),
		"enrollment_year":   enrolled.Year(),
		"children":          p.usually(pick[any](p, 0, 0, 1, 1, 2, 2, 3, 4, "declined")),
		"smoker":            p.usually(p.smoker),
		"income":            p.usually(float64(500 * (30 + p.IntN(300)))),
		"site_a":            p.siteA,
		"site_b":            p.usually(!p.siteA || p.chance(20)),
	})
}

// leave ends a subject's time under observation, some while after its last record.
func (p *person) leave() {
	last := time.Date(2017, time.January, 2, 0, 0, 0, 0, time.UTC)
	for _, records := range p.Records {
		for _, values := range records {
			for _, value := range values {
				if day, ok := value.(time.Time); ok && day.After(last) {
					last = day
				}
			}
		}
	}
	last, risk := after(last, p.IntN(365)), (loadDay.Year()-p.born.Year())/3
	if p.smoker {
		risk *= 2
	}
	maps.Copy(p.Values, record("subject", synthetic.Record{"last_contact_date": last, "death_date": p.maybe(risk, last)}))
}

func currentAge(years int) any {
	if years > 89 {
		return "90 and above"
	}
	return years
}

// language has two rare values, whose counts are masked. One is never seen at site A.
func (p *person) language() any {
	switch {
	case p.number%100 == 7:
		return "Icelandic"
	case p.number%60 == 11 && !p.siteA:
		return "Tigrinya"
	}
	return p.usually(pick(p, "English", "English", "English", "English", "English", "Spanish", "Spanish", "Mandarin"))
}

// lastName is made up, so that it occurs nowhere else by chance.
func lastName(number int) string {
	first := []string{"Quen", "Zor", "Vex", "Thrum", "Yal", "Krev", "Oss", "Wrax", "Jeb", "Ulm", "Fyn"}
	middle := []string{"a", "e", "i", "o", "u", "ara", "eli"}
	last := []string{"wick", "thorpe", "quist", "brook", "mond", "gast", "holm", "vane", "dray", "lusk", "pell", "stow", "firth"}
	return first[number%len(first)] + middle[number%len(middle)] + last[number%len(last)]
}

// record keys a collection's values by concept id, and drops those that are missing.
func record(collection string, values synthetic.Record) synthetic.Record {
	qualified := make(synthetic.Record, len(values))
	for key, value := range values {
		if key != synthetic.IDKey {
			key = ConceptID(collection, key)
		}
		if value != nil {
			qualified[key] = value
		}
	}
	return qualified
}

func (p *person) add(collection string, values synthetic.Record) {
	p.Records[collection] = append(p.Records[collection], record(collection, values))
}

func (p *person) chance(percent int) bool { return p.IntN(100) < percent }

// maybe returns the value that often, and otherwise no value.
func (p *person) maybe(percent int, value any) any {
	if p.chance(percent) {
		return value
	}
	return nil
}

func (p *person) usually(value any) any { return p.maybe(95, value) }

// count is, that often, a number from 1 to most, and otherwise 0.
func (p *person) count(percent, most int) int {
	if p.chance(percent) {
		return 1 + p.IntN(most)
	}
	return 0
}

// several returns, that often, one or two different options.
func (p *person) several(percent int, options ...any) any {
	values := []any{pick(p, options...)}
	if p.chance(25) {
		values = slices.Compact(append(values, pick(p, options...)))
	}
	return p.maybe(percent, values)
}

func pick[T any](p *person, options ...T) T { return options[p.IntN(len(options))] }

// times returns a list of n values, or no value if n is 0.
func times(n int, value func(i int) any) any {
	if n == 0 {
		return nil
	}
	values := make([]any, n)
	for i := range values {
		values[i] = value(i)
	}
	return values
}

// day is a date in those years. Like [after], it is never the first or last day
// of a month, so that a PHI date cannot be mistaken for the bound of a year.
func (p *person) day(firstYear, lastYear int) time.Time {
	return time.Date(firstYear+p.IntN(lastYear-firstYear+1), time.Month(1+p.IntN(12)), 2+p.IntN(26), 0, 0, 0, 0, time.UTC)
}

// after is a date about that many days later, but before the load.
func after(start time.Time, days int) time.Time {
	day := start.AddDate(0, 0, days)
	for day.Day() == 1 || day.Day() > 27 || !day.Before(loadDay) {
		day = day.AddDate(0, 0, -1)
	}
	return day
}

// ageOn is the subject's age in days.
func (p *person) ageOn(day time.Time) float64 { return day.Sub(p.born).Hours() / 24 }
