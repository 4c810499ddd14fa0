package demo

import (
	"fmt"
	"time"

	"chiron-mcp/internal/demo/synthetic"
)

// Departments that break a page or a spreadsheet which takes data for code.
const (
	MarkupValue  = "<img src=x onerror=alert(1)>"
	FormulaValue = "=SUM(1,2)"
)

type diagnosis struct {
	spellings, codes, drugs []string
	// percent and smokerPercent are how many subjects have it.
	percent, smokerPercent int
	// resolves is how often it ends, in percent.
	resolves int
}

func diagnoses() []diagnosis {
	return []diagnosis{
		{[]string{"Asthma", "Asthma", "Asthma", "Asthma", "ASTHMA"}, []string{"J45.20", "J45.40", "J45.909"}, []string{"Albuterol", "Fluticasone"}, 24, 30, 20},
		{[]string{"COPD"}, []string{"J44.1", "J44.9"}, []string{"Tiotropium", "Albuterol"}, 5, 35, 0},
		{[]string{diabetes}, []string{"E11.9", "E11.65"}, []string{"Metformin", "Metformin", "Insulin glargine"}, 22, 26, 5},
		{[]string{"Hypertension"}, []string{"I10"}, []string{"Lisinopril", "Amlodipine"}, 35, 45, 10},
		{[]string{"Pneumonia"}, []string{"J18.9"}, []string{"Amoxicillin"}, 12, 22, 95},
		{[]string{"Migraine"}, []string{"G43.909"}, []string{"Sumatriptan"}, 12, 12, 40},
		{[]string{"Ménière's disease"}, []string{"H81.09"}, []string{"Meclizine"}, 1, 1, 30},
	}
}

const diabetes = "Type 2 diabetes"

func (p *person) addHistory() {
	diabetic := false
	for _, d := range diagnoses() {
		percent := d.percent
		if p.smoker {
			percent = d.smokerPercent
		}
		// A diagnosis is sometimes made again.
		for has := p.chance(percent); has; has = p.chance(15) {
			p.addCondition(d)
			diabetic = diabetic || d.spellings[0] == diabetes
		}
	}
	for i := range p.count(95, 6) {
		p.addEncounter(fmt.Sprintf("E%07d-%d", p.number, i+1), diabetic)
	}
	p.addStudies()
}

func (p *person) addCondition(d diagnosis) {
	onset := p.day(2016, 2025)
	p.add("condition", synthetic.Record{
		"description": pick(p, d.spellings...), "code": p.usually(pick(p, d.codes...)),
		"related_codes": p.several(30, "Z79.899", "Z87.891", "R06.02", "R53.83"),
		"start_date":    p.usually(onset), "end_date": p.maybe(d.resolves, after(onset, 7+p.IntN(400))),
		"flare_ages": times(p.count(30, 3), func(int) any { return p.ageOn(after(onset, p.IntN(700))) }),
	})
	for range p.count(80, 2) {
		start := after(onset, p.IntN(120))
		p.add("medication", synthetic.Record{
			"name": pick(p, d.drugs...), "start_date": start, "end_date": p.maybe(60, after(start, 10+p.IntN(700))),
			"refills": p.several(80, 1, 2, 3, 5, 11, "as needed"),
		})
	}
}

func (p *person) addEncounter(id string, diabetic bool) {
	kind, start := pick(p, "Outpatient", "Outpatient", "Outpatient", "Outpatient", "Telehealth", "Emergency", "Inpatient"), p.day(2017, 2025)
	end, cents := start, 8000+p.IntN(40000)
	if kind == "Inpatient" {
		end, cents = after(start, 1+p.IntN(12)), cents*25
	}
	p.add("encounter", synthetic.Record{
		synthetic.IDKey: id, "id": id, "type": kind, "department": p.department(), "start_date": start, "end_date": p.usually(end),
		"cost":            p.usually(float64(cents) / 100),
		"reasons":         p.several(85, "Check-up", "Cough", "Chest pain", "Fatigue", "Headache", "Refill"),
		"pain_scores":     times(p.count(50, 3), func(int) any { return 1 + p.IntN(10) }),
		"copays":          p.several(60, 10.0, 12.5, 20.0, 35.0),
		"screen_positive": p.several(30, false, false, true),
		"followup_dates":  times(p.count(30, 2), func(i int) any { return after(end, 14+30*i) }),
	})
	for range p.count(60, 3) {
		p.addLab(start, diabetic)
	}
	if p.chance(30) {
		p.add("procedure", synthetic.Record{
			"name": pick(p, "Spirometry", "Chest X-ray", "Electrocardiogram", "Colonoscopy", "Vaccination"),
			"date": start, "encounter_id": p.usually(id),
		})
	}
	if p.chance(35) {
		p.addNote(end)
	}
}

func (p *person) department() any {
	if p.chance(6) {
		return pick(p, MarkupValue, FormulaValue, `Ear, nose & "throat"`)
	}
	return p.usually(pick(p, "Family medicine", "Family medicine", "Cardiology", "Pulmonology", "Endocrinology"))
}

// labTest has its usual range, and the top of its normal one, in tenths of its unit.
type labTest struct {
	name              string
	low, high, normal int
}

func (p *person) addLab(day time.Time, diabetic bool) {
	hba1c := labTest{"HbA1c", 46, 66, 56}
	if diabetic {
		hba1c.low, hba1c.high = 60, 115
	}
	test := pick(p, hba1c, hba1c, labTest{"LDL cholesterol", 550, 1900, 1300}, labTest{"Creatinine", 5, 18, 13}, labTest{"Sodium", 1320, 1480, 1450})
	if p.chance(5) {
		p.add("lab", synthetic.Record{"test": test.name, "date": day, "result": pick(p, "hemolyzed", "<0.1")})
		return
	}
	tenths := test.low + p.IntN(test.high-test.low+1)
	value := float64(tenths) / 10
	p.add("lab", synthetic.Record{
		"test": test.name, "date": p.usually(day), "value": value, "result": value, "abnormal": tenths > test.normal,
		"repeats": p.several(15, value, float64(tenths+1)/10, "hemolyzed"),
	})
}

func (p *person) addStudies() {
	for i, study := range []struct {
		name, opened  string
		size, percent int
	}{
		{"Airways registry", "2018-03-01", 120, 22},
		{"Glucose at home", "2021-09-01", 60, 12},
		{"Healthy ageing", "2023-05-01", 200, 18},
		{"Sleep pilot", "2025-02-01", 8, 1},
	} {
		if p.chance(study.percent) {
			p.add("study", synthetic.Record{
				synthetic.IDKey: fmt.Sprint("S", i+1), "name": study.name, "opened": study.opened, "target_size": study.size,
			})
		}
	}
}
