package gradebook

import (
	"encoding/csv"
	"strings"
	"testing"
)

// The layouts are those of https://docs.moodle.org/311/en/Grade_import, and of Canvas's own export and importer.
const (
	marks = "student,file,total,out of,mean (2),pick (0.5),\"why (3, to mark)\",problems,report\n" +
		"007,a.md,2.5,2.5,2,0.5,,,\n" +
		"Ada@Example.org,b.md,0.5,2.5,0,0.5,,,\n" +
		"twice,c.md,2,2.5,2,0,,,\nTwice,d.md,0,2.5,0,0,,,\n" +
		"same,e.md,2,2.5,2,0,,,\nsame,e.ipynb,2,2.5,2,0,,,\n" +
		",f.md,2,2.5,2,0,,no student id,\n" +
		"'=1+1,g.md,2,2.5,2,0,,,\nPoints Possible,h.md,2,2.5,2,0,,,\n" +
		"broken,i.md,0,2.5,0,0,,not marked: it is corrupt,\n"
	fromCanvas = "\ufeffStudent,ID,SIS User ID,SIS Login ID,Section,Week 4 (812),Current Score\n" +
		",,,,,Manual Posting,\n    Points Possible,,,,,2.50,(read only)\n" +
		"\"One, É\",501,007,one,A,,\n\"Two, B\",502,008,ada@example.org,A,1.00,40\n\"Three, C\",7,009,three,A,,\n"
	fromMoodle = "Vorname,Nachname,ID-Nummer,Institution,Abteilung,E-Mail-Adresse,\"Kurs gesamt (Punkte)\"\n" +
		"É,One,007,,,one@example.org,-\nB,Two,008,,,ada@example.org,-\nC,same,009,,,three@example.org,-\n"
)

func run(marks, roster, title string) (files map[string]string, remarks string, err error) {
	options := Options{Assignment: title, Remark: func(sentence string) { remarks += sentence + "\n" }}
	if roster != "" {
		if options.Roster, err = ReadRoster("roster.csv", []byte(roster)); err != nil {
			return nil, "", err
		}
	}
	written, err := Files("marks.csv", []byte(marks), options)
	files = map[string]string{}
	for name, content := range written {
		files[name] = strings.TrimPrefix(string(content), "\ufeff")
	}
	return files, remarks, err
}

func TestEachStudentHasOneRowOrARemark(t *testing.T) {
	const canvasHead = "Student,ID,SIS User ID,SIS Login ID,Section,"
	for _, c := range []struct{ marks, roster, title, file, want string }{
		{marks, "", "Week 4", MoodleFile, "ID number,Week 4\n007,2.5\nAda@Example.org,0.5\nsame,2\n"},
		{marks, "", "Final Score, part 1", CanvasFile, canvasHead + "\"final score, part 1\"\nPoints Possible,,,,,2.5\n" +
			"007,,007,007,,2.5\nAda@Example.org,,Ada@Example.org,Ada@Example.org,,0.5\nsame,,same,same,,2\n"},
		{marks, fromCanvas, "week 4", CanvasFile, canvasHead + "Week 4 (812)\nPoints Possible,,,,,2.5\n" +
			"\"One, É\",501,007,one,A,2.5\n\"Two, B\",502,008,ada@example.org,A,0.5\n"},
		{marks, fromMoodle, "=Week", MoodleFile, "E-Mail-Adresse,'=Week\none@example.org,2.5\nada@example.org,0.5\n"},
		{"sep=,\nWeek 4\n\nstudent,file,mean (2)\n7.0,a.md,1\n8,b.md,2\n", fromMoodle, "T", MoodleFile,
			"E-Mail-Adresse,T\none@example.org,1\nada@example.org,2\n"},
		// As Excel in Germany saves it, once the written answers are marked.
		{"student;file;total;out of;mean (2);\"why (3, to mark)\"\r\n7;a.md;2;2;2;1,5\r\n8;b.md;;2;0,1;0,2\r\n",
			fromCanvas, "New", CanvasFile,
			canvasHead + "New\nPoints Possible,,,,,5\n\"One, É\",501,007,one,A,3.5\n\"Two, B\",502,008,ada@example.org,A,0.3\n"},
	} {
		files, _, err := run(c.marks, c.roster, c.title)
		if files[c.file] != c.want || err != nil {
			t.Errorf("got %v:\n%s\nwant:\n%s", err, files[c.file], c.want)
		}
	}
	_, remarks, _ := run(marks, "", "Week 4")
	for _, want := range []string{"out of 2.5, without what is still to mark: why", `"c.md"), since another file`,
		`"d.md"), since another file`,
		`"f.md"), since it has no`, `"g.md"), since that is no`, `"h.md"), since that is no`, `"i.md"), since it could not`} {
		if !strings.Contains(remarks, want) {
			t.Errorf("want %q in:\n%s", want, remarks)
		}
	}
}

func TestADoubtfulTableIsRefused(t *testing.T) {
	const head = "student,file,total,mean (2),\"why (3, to mark)\"\n"
	for why, c := range map[string][2]string{
		`"b" ("b.md") has "" under ` + "`why`": {head + "a,a.md,2,2,1\nb,b.md,2,2,\n"},
		`has "33" under`:                       {head + "a,a.md,2,2,33\n"},
		`has "good" under`:                     {head + "a,a.md,2,2,good\n"},
		"a `total` of 4, but marks that add":   {head + "a,a.md,4,2,1\n"},
		"not the table that":                   {fromCanvas},
		"not a gradebook exported":             {marks, marks},
		"has no SIS User ID":                   {marks, "Student,ID,Section\nA,1,B\n"},
	} {
		if _, _, err := run(c[0], c[1], "T"); err == nil || !strings.Contains(err.Error(), why) {
			t.Errorf("got %v, want %s", err, why)
		}
	}
}

func FuzzFiles(f *testing.F) {
	f.Add(marks, fromCanvas)
	f.Add(marks, fromMoodle)
	f.Add(marks, "")
	f.Fuzz(func(t *testing.T, marks, roster string) {
		files, _, err := run(marks, roster, "T")
		if err != nil && strings.Contains(err.Error(), "Drawbook failed") {
			t.Fatal(err)
		}
		for _, text := range files {
			rows, err := csv.NewReader(strings.NewReader(text)).ReadAll()
			if err != nil {
				t.Fatalf("%v in %q", err, text)
			}
			for _, row := range rows {
				for _, cell := range row {
					if strings.IndexAny(cell, "=+@") == 0 {
						t.Errorf("%q is a formula", cell)
					}
				}
			}
		}
	})
}

func TestAnIDIsFoundHoweverItWasTypedOrSaved(t *testing.T) {
	const moodle = "Total (Real),Email address,ID number,Last name,First name\n" +
		"7,one@example.org,20231234,One,É\n8,two@example.org,AB-12,Two,B\n,three@example.org,20230000,Three,C\n9,,55,Four,D\n"
	const canvas = "section,sis user id,id,student\nA,20231234,501.0,One\n"
	for typed, want := range map[string]string{
		"２０２３１２３４": "one@", `"20,231,234"`: "one@", "2023-1234": "one@", "20231234.00": "one@", "2.0231234E+07": "one@",
		"\u200b20231234": "one@", "<ONE@example.org>": "one@", "ab12": "two@",
		"2.023E+07": "no such id", "7": "no such id", "Two": "no such id", "one@example.com": "no such id", "55": "no email address",
	} {
		files, remarks, err := run("Student,file,mean (2)\n"+typed+",a.md,1\n", moodle, "T")
		if !strings.Contains(files[MoodleFile]+remarks, want) || err != nil {
			t.Errorf("%s: want %q, got %q, %q, %v", typed, want, files, remarks, err)
		}
	}
	files, _, err := run("student,file,mean (2)\n20231234,a.md,1\n", canvas, "T")
	if want := "Student,ID,SIS User ID,Section,T\nPoints Possible,,,,2\nOne,501,20231234,A,1\n"; files[CanvasFile] != want {
		t.Errorf("got %q, %v", files, err)
	}
}
