import { describe, expect, it } from "vitest";
import { namesIn, readClassList } from "./class-list.ts";

const PUPILS = [
  ["Riva", "Luca"],
  ["Cantù", "Sara"],
  ["De Luca", "Anna"],
  ["Alunni", "Maria Chiara"],
  ["D'Angelo", "Zoë"],
  ["Scuola", "Ugo"],
  ["El Amrani", "Youssef"],
  ["Riva", "Marta"],
  ["Dalla Costa", "Gian Marco"],
  ["Hu", "Li"],
  ["Popescu", "Ștefan"],
  ["Totale", "Anna"],
] as const;
const PARENTS = ["Paolo", "Elena", "Ugo", "Rita", "Carlo", "Irene", "Omar"];

/** A list from its title, a pattern for each pupil's row and its footer, and the pattern of the names that it holds. */
function listOf(count: number, top: string, row: string, bottom: string, name: string) {
  const fill = (pattern: string) =>
    PUPILS.slice(0, count).map(([last, first], index) => {
      const values = {
        ...{ last, first, LAST: last.toUpperCase(), FIRST: first.toUpperCase() },
        n: index + 1,
        id: 10423 + ((index * 37) % 101),
        date: `${10 + index}/0${1 + (index % 9)}/2012`,
        sex: "MFF"[index % 3],
        mark: index % 4 === 1 ? "" : 5 + (index % 5),
        login: `${first[0]}${last}`.toLowerCase().replace(/[^a-z]/g, ""),
        town: ["Milano", "Monza", "Milano", "San Donato"][index % 4],
        parent: PARENTS[index % PARENTS.length],
        note: index % 5 === 1 ? "esce alle tredici" : "",
        tax: `RVILCU12B${10 + index}F205X`,
      };
      return pattern.replace(/\{(\w+)\}/g, (_, key) => values[key]);
    });
  const text = [top, ...fill(row), bottom].join("\n").replaceAll("{count}", String(count));
  return { text, names: fill(name) };
}

const [LF, FL, CAPITALS] = ["{last} {first}", "{first} {last}", "{LAST} {FIRST}"];

const KINDS: Record<string, [top: string, row: string, bottom: string, name: string][]> = {
  "headings in any language": [
    ["Nachname;Vorname", "{last};{first}", "", LF],
    ["Name;Vorname;Geburtsort", "{last};{first};{town}", "", LF],
    ["Klasse;Benutzername;Vorname;Familienname", "7b;{login};{first};{last}", "", FL],
    ["N°,Nom,Prénom,Né(e) le", "{n},{last},{first},{date}", "", LF],
    ["Apellidos;Nombre", "{last};{first}", "", LF],
    ["Nombre,Apellido,Correo", "{first},{last},{login}@example.org", "", FL],
    ["Lp.;Nazwisko;Imię", "{n};{last};{first}", "", LF],
    ["Sukunimi\tEtunimi\tSyntymäaika", "{last}\t{first}\t{date}", "", LF],
    ["Soyadı;Adı;Cinsiyet", "{last};{first};{sex}", "", LF],
    ["№;Фамилия;Имя", "{n};{last};{first}", "", LF],
    ["Élève;Classe", "{last} {first};5B", "", LF],
    ["Schüler", LF, "", LF],
  ],
  "headings of two levels": [
    [";Genitore;;Alunno;\nN.;Cognome;Nome;Cognome;Nome", "{n};Neri;{parent};{last};{first}", "", LF],
    ["Student,,Guardian,\nFirst name,Last name,First name,Last name", "{first},{last},{parent},{last}", "", FL],
    [";Schüler;;Mutter;\nNr.;Name;Vorname;Name;Vorname", "{n};{last};{first};{last};{parent}", "", LF],
    ["Dati alunno;;;Padre;Madre\nCognome;Nome;Nato il;Nome;Nome", "{last};{first};{date};{parent};Ada", "", LF],
    ["Cognome;Nome;Cognome genitore;Nome genitore", "{last};{first};{last};{parent}", "", LF],
    ["Parent name,Student name", "{parent} {last},{first} {last}", "", FL],
    ["Alunno;Genitore", "{last} {first};{last} {parent}", "", LF],
    ["N.;Alunno;;Nascita;\n;Cognome;Nome;Luogo;Data", "{n};{last};{first};{town};{date}", "", LF],
  ],
  "merged headings": [
    ["Alunno\t\tNato il", "{last}\t{first}\t{date}", "", LF],
    ["N.;Nominativo;;Comune", "{n};{last};{first};{town}", "", LF],
    ["Name,", "{first},{last}", "", FL],
    ["Alunni;", "{last};{first}", "", LF],
    ["Cognome e nome;Comune", "{last} {first};{town}", "", LF],
  ],
  gradebooks: [
    ["Student,ID,Quiz\nPoints Possible,,10", "{first} {last},{id},{mark}", "Class Average,,7.5", FL],
    ["Last Name,First Name,Email,Essay\n,,,12 Oct\nPoints,,,100", "{last},{first},{login}@example.org,{mark}", "", LF],
    ["Alunno;Verifica 1;Verifica 2\nData;12/10/2026;3/11/2026", "{last} {first};{mark};6,5", "Media;7,2;6,5", LF],
    ["Student,SIS Login,Section,Quiz\nMuted,,,\nOut of,,,10", "{first} {last},{login},Maths,{mark}", "", FL],
    ["Cognome;Nome;Voto;Note", "{last};{first};{mark};{note}", "Media della classe;;7;", LF],
  ],
  "a name given twice": [
    ["First Name,Last Name,Full Name", "{first},{last},{first} {last}", "", FL],
    ["Nominativo;Cognome;Nome", "{LAST} {FIRST};{last};{first}", "", CAPITALS],
    ["Surname,Forename,Preferred name", "{last},{first},{first}", "", LF],
    ["Display,Given,Family,Mail", "{first} {last},{first},{last},{login}@example.org", "", FL],
    ["", "{first} {last};{first};{last}", "", FL],
  ],
  "pupils' numbers": [
    ["Student ID,Student,Year", "S{id},{first} {last},7", "", FL],
    ["Alunno n.;Cognome;Nome", "{id};{last};{first}", "", LF],
    ["Pupil,Surname,Forename", "{id},{last},{first}", "", LF],
    ["Codice fiscale;Classe;Cognome;Nome", "{tax};2B;{LAST};{FIRST}", "", CAPITALS],
    ["Username,First name,Last name", "{login},{first},{last}", "", FL],
  ],
  "no header": [
    ["", "{last};{first}", "", LF],
    ["", "{last}, {first}", "", LF],
    ["", "Seconda\t{last}\t{first}\t{town}", "", LF],
    ["", "{n}\t{LAST}\t{FIRST}\t{date}\t{sex}", "", CAPITALS],
    ["", "{login}@example.org,{first},{last}", "", FL],
    ["| Cognome | Nome |\n|---|---|", "| {last} | {first} |", "", LF],
  ],
  numbering: [
    ["", "{n}){last} {first}", "", LF],
    ["2ª B", "{n}-{last} {first}", "", LF],
    ["", "0{n} - {last} {first}", "", LF],
    ["I miei ragazzi", "• {first} {last}", "A presto", FL],
    ["Gruppo Rosso", "{n}.{last}, {first}", "", LF],
    ["", "({n}) {last} {first}", "", LF],
    ["", "{n}.\t{last} {first}", "{count} alunni", LF],
    ["N.\nCognome\nNome", "{n}\n{last}\n{first}", "", LF],
  ],
  titles: [
    ["Allievi", "{n}\t{last}\t{first}", "", LF],
    ["Studenti", "{last}\t{first}", "", LF],
    ["Alunni", LF, "", LF],
    ["Laboratorio Robotica", "{n};{last};{first}", "", LF],
    ["I.C. Manzoni\nAnno scolastico 2026/27\nClasse 2B", LF, "", LF],
    ["Scuola Media Dante Alighieri\nElenco degli iscritti", FL, "", FL],
    ["Year 7 Maths\nTeacher: Mrs Smith", FL, "", FL],
    ["Scuola;Dante Alighieri;\nDocente;Bianchi;Maria\nN.;Cognome;Nome", "{n};{last};{first}", "", LF],
  ],
  footers: [
    [
      "N.;Cognome;Nome",
      "{n};{last};{first}",
      ";Presenti;{count}\n;Assenti;0\n;Ritirati;0\n;Firma;\n;Maria;Bianchi",
      LF,
    ],
    ["Cognome\tNome", "{last}\t{first}", "Maschi\t1\nFemmine\t2\nIl Dirigente Scolastico", LF],
    ["No.,Name", "{n},{first} {last}", ",Boys\n,Girls\n,Form Tutor\nPrinted 12/09/2026,", FL],
    ["", LF, "Totale alunni {count}\nIl coordinatore\nProf.ssa Bianchi", LF],
    ["", FL, "Total: {count}\nPage 1 of 1", FL],
    ["Nr;Name;Vorname", "{n};{last};{first}", "Summe;{count};\nStand;12.09.2026;", LF],
  ],
  "pasted from a PDF": [
    ["Istituto Comprensivo Manzoni\nCognome Nome Nato il", "{LAST} {FIRST} {date}", "Pagina 1 di 1", CAPITALS],
    ["N. Alunno Sesso Data", "{n} {LAST} {FIRST} {sex} {date}", "Milano, 12/09/2026", CAPITALS],
    ["Nr. Name Geburtsdatum Ort", "{n} {last} {first} {date} {town}", "Seite 1", LF],
    ["", "{n} {id} {LAST} {FIRST} {tax}", "Il Dirigente Scolastico", CAPITALS],
    ["Elenco", "{last} {first} 2B", "", LF],
    ["", "{n}. {first} {last} {login}@example.org", "", FL],
    ["", "{last} {first} - {town}", "", LF],
    ["", "{n} {last} {first} {sex}", "", LF],
    ["N.  Alunno    Comune    Data", "{n}   {LAST} {FIRST}    {town}    {date}", "", CAPITALS],
  ],
  "pasted from a mail": [
    ["", "{first} {last} <{login}@example.org>", "", FL],
    ["From: Maria Bianchi <mb@example.org>", 'To: "{first} {last}" <{login}@example.org>;', "Subject: trip", FL],
    ["", "{first} {last} ({login}@example.org),", "", FL],
  ],
};

describe.each(Object.entries(KINDS))("%s", (_, lists) => {
  it.each(lists)("%j over %j, then %j", (top, row, bottom, name) => {
    for (const count of [3, 4, 7, PUPILS.length]) {
      const { text, names } = listOf(count, top, row, bottom, name);
      expect(namesIn(readClassList(text)), text).toEqual(names);
    }
  });
});

it("passes over what a PDF prints between two pages", () => {
  const { text, names } = listOf(12, "N. Cognome Nome", "{n} {LAST} {FIRST} {date}", "Pagina 2", CAPITALS);
  const paged = text.replace("\n7 ", "\nPagina 1\nIstituto Manzoni\nN. Cognome Nome\n7 ");
  expect(namesIn(readClassList(paged))).toEqual(names);
});

it.each([
  ["Riva\tLuca", ["Riva Luca"]],
  ["Riva Luca", ["Riva Luca"]],
  ["Luca", ["Luca"]],
  ["7;Alunni;Maria Chiara;Milano;1/2/2012", ["Alunni Maria Chiara"]],
  ["DE SANTIS\tAda\tRoma", ["DE SANTIS Ada"]],
  ["12 DI MAIO UGO 03/02/2014 M", ["DI MAIO UGO"]],
  ["Cognome;Nome\nDe Luca;Maria Chiara", ["De Luca Maria Chiara"]],
  ["Nr.;Nazwisko;Imię\n1;Riva;Luca", ["Riva Luca"]],
  ["Alunni;Marco\nAllievi;Luca", ["Alunni Marco", "Allievi Luca"]],
  [
    "Scuola Sara\nAllievi Luca\nAlunni Marco\nTotale Anna",
    ["Scuola Sara", "Allievi Luca", "Alunni Marco", "Totale Anna"],
  ],
  ["Della Valle;Anna Maria\nLo Russo;Ugo\nVan Dyck;Eva", ["Della Valle Anna Maria", "Lo Russo Ugo", "Van Dyck Eva"]],
  ["Apellidos;Nombre\nGarcía López;María José\nRuiz Gil;Juan", ["García López María José", "Ruiz Gil Juan"]],
  ["Nº;Apellido 1;Apellido 2;Nombre\n1;García;López;María\n2;Ruiz;Gil;Juan", ["García López María", "Ruiz Gil Juan"]],
  ["1;Riva;Luca;3;Neri;Ugo\n2;Cantù;Sara;4;Bo;Eva", ["Riva Luca", "Cantù Sara", "Neri Ugo", "Bo Eva"]],
  ["Riva;Luca\nNomi;Ugo\nNeri;Eva", ["Riva Luca", "Nomi Ugo", "Neri Eva"]],
  ["Riva;Luca;1041\nCantù;Sara;1042\nBo;Eva;1043\nNeri;Ugo;", ["Riva Luca", "Cantù Sara", "Bo Eva", "Neri Ugo"]],
  ["Luca\nSara\nAnna M.\nAnna R.", ["Luca", "Sara", "Anna M.", "Anna R."]],
  ["luca riva\nsara cantù", ["luca riva", "sara cantù"]],
  ["Luca Riva, Sara Cantù", ["Luca Riva", "Sara Cantù"]],
  ["Luca, Sara, Anna e Ugo.", ["Luca", "Sara", "Anna", "Ugo"]],
  ["Luca Riva, Sara Cantù, Ugo Neri,\nEva Galli", ["Luca Riva", "Sara Cantù", "Ugo Neri", "Eva Galli"]],
  ["A: Luca Riva <l@example.org>; x@example.org; Sara\nCantù <s@example.org>", ["Luca Riva", "Sara Cantù"]],
  ['"Riva, Luca" <l@example.org>, "Cantù, Sara" <s@example.org>', ["Riva, Luca", "Cantù, Sara"]],
  ['"Cognome,Nome"\n"Riva,Luca"\n"Cantù,Sara"', ["Riva Luca", "Cantù Sara"]],
  ["Riva;Luca;1/2/2012\nCantù;Sara;3/4/2012\nNeri;Ugo;", ["Riva Luca", "Cantù Sara", "Neri Ugo"]],
  ["Cognome;Nome", []],
  ["Cognome;Nome;Ruolo\nBianchi;Maria;Docente\nRiva;Luca;Corsista\nBo;Ada;Corsista", ["Riva Luca", "Bo Ada"]],
  ["Cognome;Nome;Note\nRiva;Luca;esce\u0007prima\nBo;Ada;", ["Riva Luca", "Bo Ada"]],
  ["1. Mario Rossi 2. Anna Bianchi", ["Mario Rossi", "Anna Bianchi"]],
  [
    "Classe 2B: 1) Mario Rossi, 2) Anna Bianchi; 3)Ugo Neri\n4) Eva Galli",
    ["Mario Rossi", "Anna Bianchi", "Ugo Neri", "Eva Galli"],
  ],
  ["1 Mario Rossi 2 Anna Bianchi 3 Ugo Neri", ["Mario Rossi", "Anna Bianchi", "Ugo Neri"]],
  ["11 Mario Rossi 12 March 2012", ["Mario Rossi"]],
  ["Bianchi;Maria;Docente\nRiva;Luca;Studente\nBo;Ada;Studente\nRiva;Paolo;Genitore", ["Riva Luca", "Bo Ada"]],
  ["Name,Role\nMary Smith,Organizer\nLuca Riva,Presenter\nAda Bo,Presenter", ["Luca Riva", "Ada Bo"]],
  ["Type,first_name,last_name\nTeacher,Mary,Smith\nStudent,Luca,Riva\nStudent,Test,Student", ["Luca Riva"]],
  [
    'Name,Roles\nMary Smith,"Teacher, Manager"\nLuca Riva,StudentEnrollment\nAda Bo,Student\nUgo Re,Designer\nDemo Student,Student',
    ["Luca Riva", "Ada Bo"],
  ],
  ["Cognome;Nome;Tipo\nRiva;Luca;Alunno\nRiva;Rita;Madre\nBo;Ada;Alunna\nBo;Ugo;Padre", ["Riva Luca", "Bo Ada"]],
  [
    "Surname,First name,Contact,Relationship\nRiva,Luca,Rita Riva,Parent\nBo,Ada,Ugo Bo,Guardian",
    ["Riva Luca", "Bo Ada"],
  ],
  ["name,firstname,lastname\nLuca.Riva,Luca,Riva\nAda.Bo,Ada,Bo", ["Luca Riva", "Ada Bo"]],
  ["name,student\nRivLuc,Luca Riva\nBoAda,Ada Bo", ["Luca Riva", "Ada Bo"]],
  ["Name,Surname,Name\nLuca,Riva,Rita Riva\nAda,Bo,Ugo Bo", ["Luca Riva", "Ada Bo"]],
  ["name,display_name\nlriva,Luca Riva\nabo,Ada Bo", ["Luca Riva", "Ada Bo"]],
  ["Cognome;Nome\nRiva;Luca\n#REF!;#N/D\nBo;Ada", ["Riva Luca", "Bo Ada"]],
  [
    "Full Name,Action\nLuca Riva,Joined\nAda Bo,Joined\nUgo Neri,Joined\nAda Bo,Left\nLuca Riva,Left\nUgo Neri,Left",
    ["Luca Riva", "Ada Bo", "Ugo Neri"],
  ],
  ["name,Surname,Given name\nRivLuc,Riva,Luca\nBoAda,Bo,Ada", ["Riva Luca", "Bo Ada"]],
  [
    "Lunedì\nCognome;Nome\nRiva;Luca\nBo;Ada\nMartedì\nCognome;Nome\nBo;Ada\nRiva;Luca\nHu;Li",
    ["Riva Luca", "Bo Ada", "Hu Li"],
  ],
])("%j", (text, names) => {
  expect(namesIn(readClassList(text))).toEqual(names);
});

it.each([40, 6])("keeps the given names of 120 pupils who share %i of them", (count) => {
  const word = (number: number) => [...String(number)].map((digit) => "aeioulmnrs"[digit]).join("");
  const rows = Array.from({ length: 120 }, (_, row) => [`Ross${word(row)}`, `Mar${word(row % count)}`]);
  expect(namesIn(readClassList(rows.map((row) => row.join(";")).join("\n")))).toEqual(rows.map((row) => row.join(" ")));
});

it("asks about the columns only where two readings remain", () => {
  const lists = ["Riva Luca;Roma\nBo Ada;Bari", "Riva;Luca\nBo;Ada", "Alunno;Comune\nRiva Luca;Roma\nBo Ada;Bari"];
  expect(lists.map((text) => readClassList(text).areColumnsDoubtful)).toEqual([true, false, false]);
});
