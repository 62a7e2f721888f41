<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de" sourcelanguage="en">
  <extra-note>The German is model-written and has not been read by a native speaker.</extra-note>
  <context>
    <name>lw::Tr</name>
    <message>
      <source>--source %1 checks a project's own data. It needs --project, and takes no other data.</source>
      <translation>--source %1 prüft die eigenen Daten eines Projekts. Es braucht --project und nimmt keine weiteren Daten an.</translation>
    </message>
    <message>
      <source>Say what to check with --source. The project has: %1.</source>
      <translation>Geben Sie mit --source an, was geprüft werden soll. Das Projekt enthält: %1.</translation>
    </message>
    <message>
      <source>Name the original and the perturbed graph, or a --project that has them.</source>
      <translation>Geben Sie Original und Variante an oder mit --project ein Projekt, das sie enthält.</translation>
    </message>
    <message>
      <source>Name one graph, not %1 files.</source>
      <translation>Geben Sie einen Graphen an, nicht %1 Dateien.</translation>
    </message>
    <message>
      <source>There is no disagreement "%1". It is settled already, or a side has changed. Run the merge without it to list those that there are.</source>
      <translation>Es gibt keinen Konflikt „%1“. Er ist bereits gelöst, oder eine Seite hat sich geändert. Wiederholen Sie das Zusammenführen ohne ihn, um die vorhandenen aufzulisten.</translation>
    </message>
    <message>
      <source>%1 is given to both --mine and --theirs.</source>
      <translation>%1 ist sowohl bei --mine als auch bei --theirs angegeben.</translation>
    </message>
    <message>
      <source>yes</source>
      <translation>ja</translation>
    </message>
    <message>
      <source>no</source>
      <translation>nein</translation>
    </message>
    <message>
      <source>Verdict</source>
      <translation>Urteil</translation>
    </message>
    <message>
      <source>When</source>
      <translation>Wann</translation>
    </message>
    <message>
      <source>Who</source>
      <translation>Wer</translation>
    </message>
    <message>
      <source>Decision</source>
      <translation>Entscheidung</translation>
    </message>
    <message>
      <source>On</source>
      <translation>Gegenstand</translation>
    </message>
    <message>
      <source>Note</source>
      <translation>Notiz</translation>
    </message>
    <message>
      <source>How</source>
      <translation>Wie</translation>
    </message>
    <message>
      <source>Stands</source>
      <translation>Gilt</translation>
    </message>
    <message>
      <source>Analysis</source>
      <translation>Analyse</translation>
    </message>
    <message>
      <source>Result</source>
      <translation>Ergebnis</translation>
    </message>
    <message>
      <source>Settings</source>
      <translation>Einstellungen</translation>
    </message>
    <message>
      <source>%1 for the relationship %2, from %3</source>
      <translation>%1 für die Beziehung %2, aus %3</translation>
    </message>
    <message>
      <source>One relationship has two ids</source>
      <translation>Eine Beziehung hat zwei IDs</translation>
    </message>
    <message>
      <source>One id is given to two relationships</source>
      <translation>Eine ID ist an zwei Beziehungen vergeben</translation>
    </message>
    <message>
      <source>New entries in the ledger of issued ids: %1.</source>
      <translation>Neue Einträge im Register der vergebenen IDs: %1.</translation>
    </message>
    <message>
      <source>ends before its graph does. The file may be cut short.</source>
      <translation>endet vor dem Ende des Graphen. Die Datei ist möglicherweise abgeschnitten.</translation>
    </message>
    <message>
      <source>a record does not end, so the file may be cut short</source>
      <translation>ein Datensatz endet nicht, die Datei ist also möglicherweise abgeschnitten</translation>
    </message>
    <message>
      <source>a record is not an object</source>
      <translation>ein Datensatz ist kein Objekt</translation>
    </message>
    <message>
      <source>Shard text cannot hold "%1", as it has a space, comma, bar or bracket. Export GraphML instead.</source>
      <translation>Shard-Text kann „%1“ nicht aufnehmen, da es ein Leerzeichen, ein Komma, einen senkrechten Strich oder eine Klammer enthält. Exportieren Sie stattdessen GraphML.</translation>
    </message>
    <message>
      <source>%1: %2</source>
      <translation>%1: %2</translation>
    </message>
    <message>
      <source>holds no items. Export it again.</source>
      <translation>enthält keine Elemente. Exportieren Sie die Datei erneut.</translation>
    </message>
    <message>
      <source>%1: links to items that it does not hold, left out: %2.</source>
      <translation>%1: ausgelassene Verknüpfungen zu nicht enthaltenen Elementen: %2.</translation>
    </message>
    <message>
      <source>Nothing was merged, as this disagreement is not settled: %1</source>
      <translation>Es wurde nichts zusammengeführt, da dieser Konflikt nicht gelöst ist: %1</translation>
    </message>
    <message>
      <source>names "%1", which its graph does not have. Check that the job ran on these graphs, in this order.</source>
      <translation>nennt „%1“, was im zugehörigen Graphen nicht vorkommt. Prüfen Sie, ob der Job mit diesen Graphen in dieser Reihenfolge lief.</translation>
    </message>
    <message>
      <source>"created_at" must be a time with its zone, such as 2024-01-31T09:30:00Z.</source>
      <translation>„created_at“ muss eine Zeitangabe mit Zeitzone sein, etwa 2024-01-31T09:30:00Z.</translation>
    </message>
    <message>
      <source>The issued ids cannot be kept in the project, so nothing was written.</source>
      <translation>Die vergebenen IDs können nicht im Projekt gespeichert werden, daher wurde nichts geschrieben.</translation>
    </message>
    <message>
      <source>The rules, in XML.</source>
      <translation>Die Regeln, in XML.</translation>
    </message>
    <message>
      <source>The patterns, in XML. Plain tables need none.</source>
      <translation>Die Muster, in XML. Einfache Tabellen brauchen keine.</translation>
    </message>
    <message>
      <source>The rules' functions: a .fn file, or a Java .class.</source>
      <translation>Die Funktionen der Regeln: eine .fn-Datei oder eine Java-Klasse (.class).</translation>
    </message>
    <message>
      <source>The patterns' functions, if they are not in the .fn file of -bfuncs.</source>
      <translation>Die Funktionen der Muster, falls sie nicht in der .fn-Datei von -bfuncs stehen.</translation>
    </message>
    <message>
      <source>Lines of JSON, or a CSV or xlsx table.</source>
      <translation>JSON-Zeilen oder eine CSV- oder xlsx-Tabelle.</translation>
    </message>
    <message>
      <source>Where to write the findings, if not to inconsistencies.txt. - is standard output.</source>
      <translation>Zieldatei für die Befunde, falls nicht inconsistencies.txt. - ist die Standardausgabe.</translation>
    </message>
    <message>
      <source>Whether to read -data, or to check a feed as it comes.</source>
      <translation>Ob -data gelesen oder ein Feed laufend geprüft wird.</translation>
    </message>
    <message>
      <source>The same as -datatype.</source>
      <translation>Dasselbe wie -datatype.</translation>
    </message>
    <message>
      <source>Accepted; link generation is always minimised.</source>
      <translation>Wird akzeptiert; es werden immer so wenige Verknüpfungen wie möglich erzeugt.</translation>
    </message>
    <message>
      <source>Take the rules, data and settings that no option names from this project, and leave out the findings that were dismissed in it.</source>
      <translation>Regeln, Daten und Einstellungen, die keine Option nennt, aus diesem Projekt nehmen und die darin verworfenen Befunde auslassen.</translation>
    </message>
    <message>
      <source>The same as -incs.</source>
      <translation>Dasselbe wie -incs.</translation>
    </message>
    <message>
      <source>Also write a table (csv, tsv or xlsx) of the findings with their times, and their records' files, lines and fields.</source>
      <translation>Zusätzlich eine Tabelle (csv, tsv oder xlsx) der Befunde schreiben, mit ihren Zeiten und den Dateien, Zeilen und Feldern ihrer Datensätze.</translation>
    </message>
    <message>
      <source>End with status 2 if a rule is violated, or is false without links.</source>
      <translation>Mit Status 2 enden, wenn eine Regel verletzt oder ohne Verknüpfungen falsch ist.</translation>
    </message>
    <message>
      <source>Say for each rule how it was checked, and in what time.</source>
      <translation>Für jede Regel angeben, wie und in welcher Zeit sie geprüft wurde.</translation>
    </message>
    <message>
      <source>Instead of checking, show how this rule comes to its truth.</source>
      <translation>Statt zu prüfen, zeigen, wie diese Regel zu ihrem Wahrheitswert kommt.</translation>
    </message>
    <message>
      <source>For --why: a variable and its record's line or name, as v1=12.</source>
      <translation>Für --why: eine Variable und die Zeile oder der Name ihres Datensatzes, etwa v1=12.</translation>
    </message>
    <message>
      <source>Online: the UDP port; 0 takes a free one.</source>
      <translation>Online: der UDP-Port; 0 wählt einen freien.</translation>
    </message>
    <message>
      <source>Online: the IP address to listen on.</source>
      <translation>Online: die IP-Adresse, auf der empfangen wird.</translation>
    </message>
    <message>
      <source>Online: end after so many seconds of silence; 0 is never.</source>
      <translation>Online: nach so vielen Sekunden ohne Daten enden; 0 heißt nie.</translation>
    </message>
    <message>
      <source>Online: also write the records that arrive, for replay.</source>
      <translation>Online: eintreffende Datensätze zum späteren Abspielen aufzeichnen.</translation>
    </message>
    <message>
      <source>Online: take the records from this file at their own pace, not from UDP.</source>
      <translation>Online: die Datensätze in ihrem eigenen Tempo aus dieser Datei nehmen statt über UDP.</translation>
    </message>
    <message>
      <source>For --replay: so many times as fast.</source>
      <translation>Für --replay: um diesen Faktor schneller.</translation>
    </message>
    <message>
      <source>Plain tables are checked once, and freshness is not used. For a stream, give --time COLUMN.</source>
      <translation>Einfache Tabellen werden einmal geprüft, und freshness wird nicht verwendet. Geben Sie für einen Datenstrom --time SPALTE an.</translation>
    </message>
    <message>
      <source>%1: %2 at the end; findings: %3; %4 ms; %5</source>
      <translation>%1: am Ende %2; Befunde: %3; %4 ms; %5</translation>
    </message>
    <message>
      <source>true</source>
      <translation>wahr</translation>
    </message>
    <message>
      <source>false</source>
      <translation>falsch</translation>
    </message>
    <message>
      <source>Checking</source>
      <translation>Prüfung</translation>
    </message>
    <message>
      <source>Findings that were dismissed, and are left out: %1.</source>
      <translation>Verworfene und daher ausgelassene Befunde: %1.</translation>
    </message>
    <message>
      <source>Records: %1. Findings: %2.</source>
      <translation>Datensätze: %1. Befunde: %2.</translation>
    </message>
    <message>
      <source>-%1 is for offline mode. To play a file as a feed, use --replay.</source>
      <translation>-%1 gilt für den Offline-Modus. Mit --replay spielen Sie eine Datei als Feed ab.</translation>
    </message>
    <message>
      <source>--%1 needs -mode online.</source>
      <translation>--%1 erfordert -mode online.</translation>
    </message>
    <message>
      <source>Name the data with -data FILE, or listen for it with -mode online.</source>
      <translation>Geben Sie die Daten mit -data DATEI an oder empfangen Sie sie mit -mode online.</translation>
    </message>
    <message>
      <source>--%1 needs --why RULE.</source>
      <translation>--%1 erfordert --why REGEL.</translation>
    </message>
    <message>
      <source>Finds the records that break first-order rules. Takes INFUSE's files and flags.</source>
      <translation>Findet die Datensätze, die prädikatenlogische Regeln verletzen. Versteht die Dateien und Optionen von INFUSE.</translation>
    </message>
    <message>
      <source>is Java source. Compile it with javac, and name the .class file.</source>
      <translation>ist Java-Quelltext. Kompilieren Sie ihn mit javac und geben Sie die .class-Datei an.</translation>
    </message>
    <message>
      <source>-%1 and -%2 are one option. Give only one of them.</source>
      <translation>-%1 und -%2 sind dieselbe Option. Geben Sie nur eine davon an.</translation>
    </message>
    <message>
      <source>Checking the source %1.</source>
      <translation>Die Quelle %1 wird geprüft.</translation>
    </message>
    <message>
      <source>The project also has rules for these, which --source chooses: %1.</source>
      <translation>Das Projekt hat auch Regeln für diese Quellen, wählbar mit --source: %1.</translation>
    </message>
    <message>
      <source>The project uses Java classes, and a project never runs code by itself. Name them with -bfuncs and -mfuncs.</source>
      <translation>Das Projekt verwendet Java-Klassen, und ein Projekt führt nie von sich aus Code aus. Geben Sie sie mit -bfuncs und -mfuncs an.</translation>
    </message>
    <message>
      <source>Name the rules with -rules and their functions with -bfuncs. See linkwright-cli check --help.</source>
      <translation>Geben Sie die Regeln mit -rules und ihre Funktionen mit -bfuncs an. Siehe linkwright-cli check --help.</translation>
    </message>
    <message>
      <source>There are no rules to check. Name a file of them with -rules.</source>
      <translation>Es gibt keine Regeln zu prüfen. Geben Sie mit -rules eine Regeldatei an.</translation>
    </message>
    <message>
      <source>Only in the final drain: %1</source>
      <translation>Erst im Nachlauf: %1</translation>
    </message>
    <message>
      <source>Only changes can be checked, not raw data: %1</source>
      <translation>Nur Änderungen können geprüft werden, keine Rohdaten: %1</translation>
    </message>
    <message>
      <source>A table has no pace to replay. Name its time column with --time.</source>
      <translation>Eine Tabelle hat kein Tempo zum Abspielen. Geben Sie ihre Zeitspalte mit --time an.</translation>
    </message>
    <message>
      <source>Listening on %1, UDP port %2.</source>
      <translation>Empfang auf %1, UDP-Port %2.</translation>
    </message>
    <message>
      <source>The details are too many for an xlsx sheet, and are in %1.</source>
      <translation>Die Details sind zu umfangreich für ein xlsx-Blatt und stehen in %1.</translation>
    </message>
    <message>
      <source>Nothing was checked, as every datagram was bad.</source>
      <translation>Es wurde nichts geprüft, da alle Datagramme fehlerhaft waren.</translation>
    </message>
    <message>
      <source>The result lacks the later findings of: %1.</source>
      <translation>Im Ergebnis fehlen die späteren Befunde von: %1.</translation>
    </message>
    <message>
      <source>%1: Warning: it has changed since it was chosen in the project.</source>
      <translation>%1: Warnung: wurde seit der Auswahl im Projekt geändert.</translation>
    </message>
    <message>
      <source>is named for two outputs. Give each its own file.</source>
      <translation>ist für zwei Ausgaben angegeben. Geben Sie jeder eine eigene Datei.</translation>
    </message>
    <message>
      <source>Say where to write with --%1 FILE, or --%1 - for standard output.</source>
      <translation>Geben Sie das Ziel mit --%1 DATEI an, oder mit --%1 - die Standardausgabe.</translation>
    </message>
    <message>
      <source>Show this text.</source>
      <translation>Diesen Text anzeigen.</translation>
    </message>
    <message>
      <source>%1 See linkwright-cli %2 --help.</source>
      <translation>%1 Siehe linkwright-cli %2 --help.</translation>
    </message>
    <message>
      <source>Usage: linkwright-cli %1 %2
%3
Example:
  linkwright-cli %1 %4
</source>
      <translation>Aufruf: linkwright-cli %1 %2
%3
Beispiel:
  linkwright-cli %1 %4
</translation>
    </message>
    <message>
      <source>"%1" belongs to no option. See linkwright-cli %2 --help.</source>
      <translation>„%1“ gehört zu keiner Option. Siehe linkwright-cli %2 --help.</translation>
    </message>
    <message>
      <source>Name a file to read, as in: linkwright-cli %1 %2</source>
      <translation>Geben Sie eine Eingabedatei an, etwa: linkwright-cli %1 %2</translation>
    </message>
    <message>
      <source>--%1 is given more than once. Give it one value.</source>
      <translation>--%1 ist mehrfach angegeben. Geben Sie nur einen Wert an.</translation>
    </message>
    <message>
      <source>Name two releases, the earlier first, or one whose Full file has two dates.</source>
      <translation>Geben Sie zwei Releases an, das frühere zuerst, oder eines, dessen Full-Datei zwei Stichtage enthält.</translation>
    </message>
    <message>
      <source>Where to write the changes (csv, tsv or xlsx). - is standard output.</source>
      <translation>Zieldatei für die Änderungen (csv, tsv oder xlsx). - ist die Standardausgabe.</translation>
    </message>
    <message>
      <source>A further file of the earlier release.</source>
      <translation>Eine weitere Datei des früheren Release.</translation>
    </message>
    <message>
      <source>A further file of the later release.</source>
      <translation>Eine weitere Datei des späteren Release.</translation>
    </message>
    <message>
      <source>Apply this project's decisions, and its inputs and dates unless releases are named.</source>
      <translation>Entscheidungen dieses Projekts anwenden, ebenso seine Eingaben und Stichtage, sofern keine Releases angegeben sind.</translation>
    </message>
    <message>
      <source>Lists what changed between two SNOMED CT releases, by id and by meaning.</source>
      <translation>Listet auf, was sich zwischen zwei Releases von SNOMED CT geändert hat, nach ID und nach Bedeutung.</translation>
    </message>
    <message>
      <source>Links that --links-out FILE would write: %1.</source>
      <translation>Verknüpfungen, die --links-out DATEI schreiben würde: %1.</translation>
    </message>
    <message>
      <source>Writes the items and links of any format that is read as plain tables.</source>
      <translation>Schreibt die Elemente und Verknüpfungen jedes lesbaren Formats als einfache Tabellen.</translation>
    </message>
    <message>
      <source>Where to write the items (csv, tsv or xlsx), or the links of a file without items. - is standard output.</source>
      <translation>Zieldatei für die Elemente (csv, tsv oder xlsx) oder für die Verknüpfungen einer Datei ohne Elemente. - ist die Standardausgabe.</translation>
    </message>
    <message>
      <source>Where to write the links (csv, tsv, xlsx, json or reqif).</source>
      <translation>Zieldatei für die Verknüpfungen (csv, tsv, xlsx, json oder reqif).</translation>
    </message>
    <message>
      <source>A project whose settings apply. Without files, its graphs are read.</source>
      <translation>Ein Projekt, dessen Einstellungen gelten. Ohne Dateien werden seine Graphen gelesen.</translation>
    </message>
    <message>
      <source>Where to write the candidates, as JSON Lines. - is standard output.</source>
      <translation>Zieldatei für die Kandidaten, als JSON Lines. - ist die Standardausgabe.</translation>
    </message>
    <message>
      <source>Scores every node and edge against all of the other graph's, and keeps the best.</source>
      <translation>Bewertet jeden Knoten und jede Kante gegen alle des anderen Graphen und behält die besten.</translation>
    </message>
    <message>
      <source>Where to write the records, as JSON Lines. - is standard output.</source>
      <translation>Zieldatei für die Datensätze, als JSON Lines. - ist die Standardausgabe.</translation>
    </message>
    <message>
      <source>Writes two graphs of any format as the records of the Spark job cross.</source>
      <translation>Schreibt zwei Graphen beliebigen Formats als Datensätze für den Spark-Job cross.</translation>
    </message>
    <message>
      <source>%1 (%2)</source>
      <translation>%1 (%2)</translation>
    </message>
    <message>
      <source>Project</source>
      <translation>Projekt</translation>
    </message>
    <message>
      <source>has nothing for the export "%1" yet.</source>
      <translation>enthält noch nichts für den Export „%1“.</translation>
    </message>
    <message>
      <source>The export is incomplete. %1</source>
      <translation>Der Export ist unvollständig. %1</translation>
    </message>
    <message>
      <source>Name one export, or give --list to see which there are.</source>
      <translation>Nennen Sie genau einen Export oder geben Sie --list an, um zu sehen, welche es gibt.</translation>
    </message>
    <message>
      <source>There is no export "%1". Give --list to see which there are.</source>
      <translation>Es gibt keinen Export „%1“. Geben Sie --list an, um zu sehen, welche es gibt.</translation>
    </message>
    <message>
      <source>Writes one of the exports that the window has for a project, or lists them.</source>
      <translation>Schreibt einen der Exporte, die das Fenster für ein Projekt anbietet, oder listet sie auf.</translation>
    </message>
    <message>
      <source>The project whose inputs, settings and decisions give the result.</source>
      <translation>Das Projekt, dessen Eingaben, Einstellungen und Entscheidungen das Ergebnis liefern.</translation>
    </message>
    <message>
      <source>Where to write. The ending chooses the format, and - is standard output.</source>
      <translation>Zieldatei. Die Endung bestimmt das Format, und - ist die Standardausgabe.</translation>
    </message>
    <message>
      <source>List the names of the project's exports, with their formats.</source>
      <translation>Die Namen der Exporte des Projekts mit ihren Formaten auflisten.</translation>
    </message>
    <message>
      <source>KEY=VALUE: a setting for this export alone, named as for import.</source>
      <translation>SCHLÜSSEL=WERT: eine Einstellung nur für diesen Export, benannt wie beim Befehl import.</translation>
    </message>
    <message>
      <source>Run the Java classes that the project's rules use. They can do whatever you can.</source>
      <translation>Die Java-Klassen ausführen, die die Regeln des Projekts verwenden. Die Klassen dürfen alles, was auch Sie dürfen.</translation>
    </message>
    <message>
      <source>The original graph's node table, beside its edge list or table.</source>
      <translation>Die Knotentabelle des Originals, zu seiner Kantenliste oder -tabelle.</translation>
    </message>
    <message>
      <source>The perturbed graph's node table.</source>
      <translation>Die Knotentabelle der Variante.</translation>
    </message>
    <message>
      <source>A list of links that goes with the earlier export of requirements.</source>
      <translation>Eine Verknüpfungsliste zum früheren Export der Anforderungen.</translation>
    </message>
    <message>
      <source>A list of links that goes with the later export.</source>
      <translation>Eine Verknüpfungsliste zum späteren Export.</translation>
    </message>
    <message>
      <source>A table of nodes and their attributes, beside an edge list or table.</source>
      <translation>Eine Tabelle der Knoten und ihrer Attribute, zu einer Kantenliste oder -tabelle.</translation>
    </message>
    <message>
      <source>does not exist.</source>
      <translation>existiert nicht.</translation>
    </message>
    <message>
      <source>--input takes ROLE=FILE, as in previous=january.zip.</source>
      <translation>--input erwartet ROLLE=DATEI, etwa previous=january.zip.</translation>
    </message>
    <message>
      <source>Name files to import, or settings with --set. See linkwright-cli import --help.</source>
      <translation>Geben Sie zu importierende Dateien an oder mit --set Einstellungen. Siehe linkwright-cli import --help.</translation>
    </message>
    <message>
      <source>The analysis that the files and settings are for, where their content does not say. Plain tables count as requirements.</source>
      <translation>Die Analyse, für die Dateien und Einstellungen bestimmt sind, falls der Inhalt es nicht verrät. Einfache Tabellen gelten als Anforderungen.</translation>
    </message>
    <message>
      <source>The project to add to. It is made if it does not exist.</source>
      <translation>Das zu ergänzende Projekt. Es wird angelegt, falls es nicht existiert.</translation>
    </message>
    <message>
      <source>ROLE=FILE: an input whose role is not to be guessed. The roles are: %1.</source>
      <translation>ROLLE=DATEI: eine Eingabe, deren Rolle nicht erraten werden soll. Die Rollen sind: %1.</translation>
    </message>
    <message>
      <source>KEY=VALUE: a setting to keep, named as the option of the analysis's command. Without a value, it goes back to its default.</source>
      <translation>SCHLÜSSEL=WERT: eine zu speichernde Einstellung, benannt wie die Option im Befehl der Analyse. Ohne Wert gilt wieder der Standard.</translation>
    </message>
    <message>
      <source>The source that the requirements belong to. Otherwise a file updates the source that it is an export of, or starts a new one.</source>
      <translation>Die Quelle, zu der die Anforderungen gehören. Sonst aktualisiert eine Datei die Quelle, deren Export sie ist, oder legt eine neue an.</translation>
    </message>
    <message>
      <source>Adds requirements, another analysis's inputs, or settings to a project.</source>
      <translation>Fügt einem Projekt Anforderungen, Eingaben einer anderen Analyse oder Einstellungen hinzu.</translation>
    </message>
    <message>
      <source>Name either files to read or a --project. See linkwright-cli item-records --help.</source>
      <translation>Geben Sie entweder Eingabedateien oder mit --project ein Projekt an. Siehe linkwright-cli item-records --help.</translation>
    </message>
    <message>
      <source>there are no items to compare.</source>
      <translation>es gibt keine Elemente zu vergleichen.</translation>
    </message>
    <message>
      <source>Writes items of any format as the records of the Spark job similar.</source>
      <translation>Schreibt Elemente beliebigen Formats als Datensätze für den Spark-Job similar.</translation>
    </message>
    <message>
      <source>A project whose items are written, in place of files.</source>
      <translation>Ein Projekt, dessen Elemente geschrieben werden, anstelle von Dateien.</translation>
    </message>
    <message>
      <source>Usage: linkwright-cli COMMAND FILE... [options]

Commands:
%1
linkwright-cli COMMAND --help lists its options and gives an example.
linkwright-cli --version shows the version.
</source>
      <translation>Aufruf: linkwright-cli BEFEHL DATEI... [Optionen]

Befehle:
%1
linkwright-cli BEFEHL --help zeigt die Optionen des Befehls und ein Beispiel.
linkwright-cli --version zeigt die Version.
</translation>
    </message>
    <message>
      <source>"%1" is not a command. See linkwright-cli --help.</source>
      <translation>„%1“ ist kein Befehl. Siehe linkwright-cli --help.</translation>
    </message>
    <message>
      <source>Mine:   %1</source>
      <translation>Meine:  %1</translation>
    </message>
    <message>
      <source>Theirs: %1</source>
      <translation>Andere: %1</translation>
    </message>
    <message>
      <source>Name one copy to merge in, and the project that takes it with --project.</source>
      <translation>Geben Sie genau eine Kopie zum Zusammenführen an und mit --project das Projekt, das sie aufnimmt.</translation>
    </message>
    <message>
      <source>Nothing was merged. Disagreements to settle: %1. Give --mine ID or --theirs ID for each, or --keep mine or --keep theirs for the rest.</source>
      <translation>Es wurde nichts zusammengeführt. Zu lösende Konflikte: %1. Geben Sie für jeden --mine ID oder --theirs ID an, oder für die übrigen --keep mine oder --keep theirs.</translation>
    </message>
    <message>
      <source>This was a dry run: nothing was changed.</source>
      <translation>Dies war ein Probelauf: Es wurde nichts geändert.</translation>
    </message>
    <message>
      <source>Merged into %1. Disagreements settled: %2.</source>
      <translation>In %1 zusammengeführt. Gelöste Konflikte: %2.</translation>
    </message>
    <message>
      <source>Merges a colleague's project or pack in, or lists the disagreements.</source>
      <translation>Führt das Projekt oder Paket einer anderen Person mit Ihrem zusammen oder listet die Konflikte auf.</translation>
    </message>
    <message>
      <source>The project that takes it. While a disagreement is not settled, nothing is merged and the status is 2.</source>
      <translation>Das aufnehmende Projekt. Solange ein Konflikt ungelöst ist, wird nichts zusammengeführt, und der Status ist 2.</translation>
    </message>
    <message>
      <source>The id of a disagreement in which the project's side stays.</source>
      <translation>Die ID eines Konflikts, bei dem die Seite des Projekts bleibt.</translation>
    </message>
    <message>
      <source>The id of one in which the colleague's side is taken.</source>
      <translation>Die ID eines Konflikts, bei dem die andere Seite übernommen wird.</translation>
    </message>
    <message>
      <source>The side that wins all other disagreements.</source>
      <translation>Die Seite, die bei allen übrigen Konflikten gilt.</translation>
    </message>
    <message>
      <source>path</source>
      <translation>Pfad</translation>
    </message>
    <message>
      <source>value</source>
      <translation>Wert</translation>
    </message>
    <message>
      <source>number</source>
      <translation>Zahl</translation>
    </message>
    <message>
      <source>One of: %1.</source>
      <translation>Mögliche Werte: %1.</translation>
    </message>
    <message>
      <source>May be repeated.</source>
      <translation>Mehrfach möglich.</translation>
    </message>
    <message>
      <source>On unless --no-%1 is given.</source>
      <translation>Aktiv, sofern nicht --no-%1 angegeben ist.</translation>
    </message>
    <message>
      <source>Default: %1.</source>
      <translation>Standard: %1.</translation>
    </message>
    <message>
      <source>How many threads to use; 0 is one for each core.</source>
      <translation>Anzahl der Threads; 0 heißt einer je Kern.</translation>
    </message>
    <message>
      <source>FILE... [options]</source>
      <translation>DATEI... [Optionen]</translation>
    </message>
    <message>
      <source>[FILE...] [options]</source>
      <translation>[DATEI...] [Optionen]</translation>
    </message>
    <message>
      <source>[options]</source>
      <translation>[Optionen]</translation>
    </message>
    <message>
      <source>[NAME] [options]</source>
      <translation>[NAME] [Optionen]</translation>
    </message>
    <message>
      <source>--%1 is not an option of the method %2. Leave it out, or choose another --method.</source>
      <translation>--%1 ist keine Option der Methode %2. Lassen Sie sie weg oder wählen Sie mit --method eine andere Methode.</translation>
    </message>
    <message>
      <source>Give either --out FILE.zip to write the pack, or --list to see what it would hold.</source>
      <translation>Geben Sie entweder --out DATEI.zip an, um das Paket zu schreiben, oder --list, um zu sehen, was es enthielte.</translation>
    </message>
    <message>
      <source>Written: %1</source>
      <translation>Geschrieben: %1</translation>
    </message>
    <message>
      <source>Writes a project and its inputs as one zip, and lists what is in it.</source>
      <translation>Schreibt ein Projekt und seine Eingaben in eine ZIP-Datei und listet deren Inhalt auf.</translation>
    </message>
    <message>
      <source>The project to pack. If an input is missing or holds a password, it is left out and the status is 2.</source>
      <translation>Das zu packende Projekt. Fehlt eine Eingabe oder enthält sie ein Passwort, wird sie ausgelassen, und der Status ist 2.</translation>
    </message>
    <message>
      <source>Where to write the zip.</source>
      <translation>Zieldatei für das ZIP-Archiv.</translation>
    </message>
    <message>
      <source>Only list what the pack would hold.</source>
      <translation>Nur auflisten, was das Paket enthielte.</translation>
    </message>
    <message>
      <source>Include SNOMED CT files and terms. The recipient needs a licence.</source>
      <translation>Dateien und Bezeichnungen von SNOMED CT einschließen. Der Empfänger braucht eine Lizenz.</translation>
    </message>
    <message>
      <source>The chance that a node is touched.</source>
      <translation>Die Wahrscheinlichkeit, dass ein Knoten betroffen ist.</translation>
    </message>
    <message>
      <source>The same seed gives the same copy.</source>
      <translation>Derselbe Startwert ergibt dieselbe Kopie.</translation>
    </message>
    <message>
      <source>was not written, as the copy is GraphML. Let its name end in .graphml.</source>
      <translation>wurde nicht geschrieben, da die Kopie GraphML ist. Lassen Sie den Namen auf .graphml enden.</translation>
    </message>
    <message>
      <source>Makes a changed copy of a graph with hidden ids, and its truth.</source>
      <translation>Erzeugt eine veränderte Kopie eines Graphen mit verborgenen IDs und ihre Referenz.</translation>
    </message>
    <message>
      <source>Where to write the copy, as GraphML.</source>
      <translation>Zieldatei für die Kopie, als GraphML.</translation>
    </message>
    <message>
      <source>Where to write which node became which (csv, tsv or xlsx).</source>
      <translation>Zieldatei für die Angabe, welcher Knoten zu welchem wurde (csv, tsv oder xlsx).</translation>
    </message>
    <message>
      <source>Name the project with --project FILE.</source>
      <translation>Geben Sie das Projekt mit --project DATEI an.</translation>
    </message>
    <message>
      <source>is a pack. Get its project with linkwright-cli unpack.</source>
      <translation>ist ein Paket. Sein Projekt erhalten Sie mit linkwright-cli unpack.</translation>
    </message>
    <message>
      <source>The name to record, if not the one in the window's preferences or the login name.</source>
      <translation>Der festzuhaltende Name, falls nicht der aus den Optionen des Fensters oder der Anmeldename.</translation>
    </message>
    <message>
      <source>Say what would change, and change nothing.</source>
      <translation>Anzeigen, was sich ändern würde, und nichts ändern.</translation>
    </message>
    <message>
      <source>was not written. Let its name end in .%1.</source>
      <translation>wurde nicht geschrieben. Verwenden Sie die Endung .%1.</translation>
    </message>
    <message>
      <source>cannot be changed. %1 Run this again once it can, or on a copy.</source>
      <translation>kann nicht geändert werden. %1 Wiederholen Sie den Aufruf, sobald es möglich ist, oder mit einer Kopie.</translation>
    </message>
    <message>
      <source>Ids that would be marked as published at %1: %2. That cannot be taken back, so nothing was sent. Add --confirm to do it.</source>
      <translation>IDs, die bei %1 als veröffentlicht markiert würden: %2. Das lässt sich nicht zurücknehmen, daher wurde nichts gesendet. Fügen Sie --confirm hinzu, um es zu tun.</translation>
    </message>
    <message>
      <source>Ids published: %1.</source>
      <translation>Veröffentlichte IDs: %1.</translation>
    </message>
    <message>
      <source>The address of the service that issued the ids.</source>
      <translation>Die Adresse des Dienstes, der die IDs vergeben hat.</translation>
    </message>
    <message>
      <source>The project that issued the ids, and knows the service.</source>
      <translation>Das Projekt, das die IDs vergeben hat und den Dienst kennt.</translation>
    </message>
    <message>
      <source>Publish them. Without this, they are only counted.</source>
      <translation>Die IDs veröffentlichen. Ohne diese Option werden sie nur gezählt.</translation>
    </message>
    <message>
      <source>Tells the Component Identifier Service that a release's new ids are published.</source>
      <translation>Meldet dem Component Identifier Service, dass die neuen IDs eines Release veröffentlicht sind.</translation>
    </message>
    <message>
      <source>The folder for the release. Without it, the run is a review and needs no ids.</source>
      <translation>Der Ordner für das Release. Ohne ihn dient der Lauf nur der Durchsicht und braucht keine IDs.</translation>
    </message>
    <message>
      <source>Where to write the change report (csv, tsv or xlsx).</source>
      <translation>Zieldatei für den Änderungsbericht (csv, tsv oder xlsx).</translation>
    </message>
    <message>
      <source>Apply this project's inputs, settings and decisions, and keep issued ids in it.</source>
      <translation>Eingaben, Einstellungen und Entscheidungen dieses Projekts anwenden und vergebene IDs darin speichern.</translation>
    </message>
    <message>
      <source>Confirm that more than 10% and 100 of the active rows are inactivated.</source>
      <translation>Bestätigen, dass mehr als 10 % und mehr als 100 der aktiven Zeilen inaktiviert werden.</translation>
    </message>
    <message>
      <source>CHECK=NOTE: write in spite of that check's errors, for this reason.</source>
      <translation>PRÜFUNG=NOTIZ: trotz der Fehler dieser Prüfung schreiben, mit dieser Begründung.</translation>
    </message>
    <message>
      <source>A RunConfiguration.xml, whose stages are run; all three unless some are named.</source>
      <translation>Eine RunConfiguration.xml, deren Phasen ausgeführt werden; alle drei, wenn keine angegeben ist.</translation>
    </message>
    <message>
      <source>The stage that reconciles, and writes the working file.</source>
      <translation>Die Phase, die abgleicht und die Arbeitsdatei schreibt.</translation>
    </message>
    <message>
      <source>The stage that gives the working file its new ids.</source>
      <translation>Die Phase, die der Arbeitsdatei ihre neuen IDs gibt.</translation>
    </message>
    <message>
      <source>The stage that writes Snapshot and Delta from the working file.</source>
      <translation>Die Phase, die Snapshot und Delta aus der Arbeitsdatei schreibt.</translation>
    </message>
    <message>
      <source>--waive takes CHECK=NOTE, with a note that says why. The checks are: %1.</source>
      <translation>--waive erwartet PRÜFUNG=NOTIZ, mit einer Begründung als Notiz. Die Prüfungen sind: %1.</translation>
    </message>
    <message>
      <source>A project and a run configuration each have their own inputs, date and source of ids, so they do not go together. To write the project's release, leave out --config and the stages, and give --out DIR.</source>
      <translation>Ein Projekt und eine Laufkonfiguration haben je eigene Eingaben, ein eigenes Datum und eine eigene ID-Quelle und passen daher nicht zusammen. Um das Release des Projekts zu schreiben, lassen Sie --config und die Phasen weg und geben Sie --out ORDNER an.</translation>
    </message>
    <message>
      <source>--%1 does not go with a run configuration, which names its own files.</source>
      <translation>--%1 passt nicht zu einer Laufkonfiguration, die ihre Dateien selbst nennt.</translation>
    </message>
    <message>
      <source>Name the previous release with --previous and the classifier's output with --current, or give --config. See linkwright-cli reconcile --help.</source>
      <translation>Geben Sie das vorherige Release mit --previous und die Klassifikatorausgabe mit --current an, oder verwenden Sie --config. Siehe linkwright-cli reconcile --help.</translation>
    </message>
    <message>
      <source>The mode is to compare two published releases, so there is no release to write. If the later one is a classifier's output, give --mode reconcile.</source>
      <translation>In diesem Modus werden zwei veröffentlichte Releases verglichen, daher ist kein Release zu schreiben. Wenn das spätere eine Klassifikatorausgabe ist, geben Sie --mode reconcile an.</translation>
    </message>
    <message>
      <source>A release is several files. Name their folder with --out DIR.</source>
      <translation>Ein Release besteht aus mehreren Dateien. Geben Sie deren Ordner mit --out ORDNER an.</translation>
    </message>
    <message>
      <source>Gives a classifier's SNOMED CT relationships their published ids, and writes the release.</source>
      <translation>Gibt den SNOMED-CT-Beziehungen eines Klassifikators ihre veröffentlichten IDs und schreibt das Release.</translation>
    </message>
    <message>
      <source>Compared: %1 with %2.</source>
      <translation>Verglichen: %1 mit %2.</translation>
    </message>
    <message>
      <source>The file that remembers issued ids, if not the project or %1 beside the release.</source>
      <translation>Die Datei, die vergebene IDs festhält, falls nicht das Projekt oder %1 neben dem Release.</translation>
    </message>
    <message>
      <source>Where to write every finding of the validation.</source>
      <translation>Zieldatei für alle Befunde der Validierung.</translation>
    </message>
    <message>
      <source>End with status 2 if the validation finds anything.</source>
      <translation>Mit Status 2 enden, wenn die Validierung etwas findet.</translation>
    </message>
    <message>
      <source>Printing</source>
      <translation>Drucken</translation>
    </message>
    <message>
      <source>writes the PDF, and cannot be started: %1</source>
      <translation>schreibt das PDF und kann nicht gestartet werden: %1</translation>
    </message>
    <message>
      <source>could not write the PDF: %1</source>
      <translation>konnte das PDF nicht schreiben: %1</translation>
    </message>
    <message>
      <source>Say where to write with --out report.html, --out report.pdf, or both.</source>
      <translation>Geben Sie das Ziel mit --out report.html, --out report.pdf oder beidem an.</translation>
    </message>
    <message>
      <source>The project to report on. If one of its analyses cannot be run, the report says so and the status is 2.</source>
      <translation>Das Projekt für den Bericht. Lässt sich eine seiner Analysen nicht ausführen, vermerkt der Bericht das, und der Status ist 2.</translation>
    </message>
    <message>
      <source>Where to write the report (html or pdf). - is standard output, as HTML.</source>
      <translation>Zieldatei für den Bericht (html oder pdf). - ist die Standardausgabe, als HTML.</translation>
    </message>
    <message>
      <source>Writes a project's review report, as HTML or PDF.</source>
      <translation>Schreibt den Prüfbericht eines Projekts als HTML oder PDF.</translation>
    </message>
    <message>
      <source>The folder for models and jobs. Without it, database_path in config.json, or else ./data.</source>
      <translation>Der Ordner für Modelle und Aufträge. Ohne Angabe gilt database_path in config.json, sonst ./data.</translation>
    </message>
    <message>
      <source>The folder that holds config.json, config_tfidf.json and config_tfidf_double.json.</source>
      <translation>Der Ordner mit config.json, config_tfidf.json und config_tfidf_double.json.</translation>
    </message>
    <message>
      <source>The port to listen on; 0 takes a free one.</source>
      <translation>Der Port, auf dem empfangen wird; 0 wählt einen freien.</translation>
    </message>
    <message>
      <source>The IP address to listen on. Any but loopback needs a token.</source>
      <translation>Die IP-Adresse, auf der empfangen wird. Jede außer Loopback braucht ein Token.</translation>
    </message>
    <message>
      <source>The file with the token that every request must bring. LINKWRIGHT_TOKEN may hold it instead.</source>
      <translation>Die Datei mit dem Token, das jede Anfrage mitbringen muss. Es kann stattdessen in LINKWRIGHT_TOKEN stehen.</translation>
    </message>
    <message>
      <source>A name by which clients call the service, besides localhost and its address.</source>
      <translation>Ein Name, unter dem Clients den Dienst aufrufen, neben localhost und seiner Adresse.</translation>
    </message>
    <message>
      <source>A HOST or HOST:PORT that callbacks may go to, besides loopback.</source>
      <translation>Ein HOST oder HOST:PORT, an den Callbacks gehen dürfen, neben Loopback.</translation>
    </message>
    <message>
      <source>cannot be started: %1</source>
      <translation>kann nicht gestartet werden: %1</translation>
    </message>
    <message>
      <source>Serves the REST protocol of OpenReq's similarity detection.</source>
      <translation>Stellt das REST-Protokoll der Ähnlichkeitserkennung von OpenReq bereit.</translation>
    </message>
    <message>
      <source>--%1 and --%2 do not go together. Leave one out.</source>
      <translation>--%1 und --%2 schließen sich aus. Lassen Sie eine Option weg.</translation>
    </message>
    <message>
      <source>--text is empty. Give it the words to look for.</source>
      <translation>--text ist leer. Geben Sie die gesuchten Wörter an.</translation>
    </message>
    <message>
      <source>was scored with %1. Leave out the options that differ, or run the job again.</source>
      <translation>wurde mit %1 bewertet. Lassen Sie die abweichenden Optionen weg oder führen Sie den Job erneut aus.</translation>
    </message>
    <message>
      <source>The threshold is %1, as the window suggests it. Give --threshold 0 to list more.</source>
      <translation>Die Schwelle ist %1, wie vom Fenster vorgeschlagen. Geben Sie --threshold 0 an, um mehr aufzulisten.</translation>
    </message>
    <message>
      <source>Name a file to read, or a --project that has items. See linkwright-cli similar --help.</source>
      <translation>Geben Sie eine Eingabedatei an oder mit --project ein Projekt mit Elementen. Siehe linkwright-cli similar --help.</translation>
    </message>
    <message>
      <source>Where to write the pairs (csv, tsv, xlsx or json). - is standard output.</source>
      <translation>Zieldatei für die Paare (csv, tsv, xlsx oder json). - ist die Standardausgabe.</translation>
    </message>
    <message>
      <source>A project whose settings apply, and whose decided pairs give their places to the next best. Without files, the pairs are those that it has to review.</source>
      <translation>Ein Projekt, dessen Einstellungen gelten und dessen entschiedene Paare den nächstbesten Platz machen. Ohne Dateien werden seine zu prüfenden Paare aufgelistet.</translation>
    </message>
    <message>
      <source>The output of the Spark job similar. Neighbours are taken from it, and its settings apply.</source>
      <translation>Die Ausgabe des Spark-Jobs similar. Die Nachbarn werden ihr entnommen, und ihre Einstellungen gelten.</translation>
    </message>
    <message>
      <source>Lists the items that are most like each item, best first.</source>
      <translation>Listet zu jedem Element die ähnlichsten Elemente auf, die besten zuerst.</translation>
    </message>
    <message>
      <source>How many similar nodes to list for each.</source>
      <translation>Wie viele ähnliche Knoten je Knoten aufgelistet werden.</translation>
    </message>
    <message>
      <source>No two nodes are similar by edges in this direction. Try --direction both.</source>
      <translation>Nach den Kanten in dieser Richtung sind keine zwei Knoten ähnlich. Versuchen Sie --direction both.</translation>
    </message>
    <message>
      <source>Lists the nodes of one graph that are most like each node, by SimRank.</source>
      <translation>Listet zu jedem Knoten eines Graphen die nach SimRank ähnlichsten Knoten auf.</translation>
    </message>
    <message>
      <source>Where to write the pairs (csv, tsv or xlsx). - is standard output.</source>
      <translation>Zieldatei für die Paare (csv, tsv oder xlsx). - ist die Standardausgabe.</translation>
    </message>
    <message>
      <source>Measures a tracing method on perturbed copies of a graph.</source>
      <translation>Misst eine Vergleichsmethode an veränderten Kopien eines Graphen.</translation>
    </message>
    <message>
      <source>Where to write each level's means and deviations (csv, tsv or xlsx).</source>
      <translation>Zieldatei für die Mittelwerte und Abweichungen jeder Stufe (csv, tsv oder xlsx).</translation>
    </message>
    <message>
      <source>A golden YAML file, a table of links, or two columns of ids. Gives metrics.</source>
      <translation>Eine Golden-YAML-Datei, eine Tabelle mit Verknüpfungen oder zwei Spalten mit IDs. Ermöglicht Metriken.</translation>
    </message>
    <message>
      <source>Node pairs that are known, in any form that a truth may have. They are pinned.</source>
      <translation>Bekannte Knotenpaare, in jeder Form, die eine Referenz haben kann. Sie werden fixiert.</translation>
    </message>
    <message>
      <source>The output of cross, or of that Spark job. The method considers its pairs beside those that it finds itself.</source>
      <translation>Die Ausgabe von cross oder des gleichnamigen Spark-Jobs. Die Methode berücksichtigt deren Paare neben den selbst gefundenen.</translation>
    </message>
    <message>
      <source>Another tool's links. They are scored against the truth, and no method runs.</source>
      <translation>Die Verknüpfungen eines anderen Werkzeugs. Sie werden an der Referenz gemessen, und keine Methode läuft.</translation>
    </message>
    <message>
      <source>Where to write the links (csv, tsv or xlsx). - is standard output.</source>
      <translation>Zieldatei für die Verknüpfungen (csv, tsv oder xlsx). - ist die Standardausgabe.</translation>
    </message>
    <message>
      <source>Where to write the metrics: a table (csv, tsv or xlsx), or else lines of a name and a value.</source>
      <translation>Zieldatei für die Metriken: eine Tabelle (csv, tsv oder xlsx), sonst Zeilen aus Name und Wert.</translation>
    </message>
    <message>
      <source>Where to write the merged, labelled graph as GraphML.</source>
      <translation>Zieldatei für den zusammengeführten Graphen mit Labels, als GraphML.</translation>
    </message>
    <message>
      <source>A folder in which to write both graphs as nodes.shards and edges.shards.</source>
      <translation>Ein Ordner, in den beide Graphen als nodes.shards und edges.shards geschrieben werden.</translation>
    </message>
    <message>
      <source>%1: %2 matched, %3 modified, %4 removed, %5 added.</source>
      <translation>%1: %2 passend, %3 geändert, %4 entfernt, %5 hinzugefügt.</translation>
    </message>
    <message>
      <source>Nodes</source>
      <translation>Knoten</translation>
    </message>
    <message>
      <source>Links</source>
      <translation>Verknüpfungen</translation>
    </message>
    <message>
      <source>Edges</source>
      <translation>Kanten</translation>
    </message>
    <message>
      <source>Metrics need a truth. Name it with --truth FILE.</source>
      <translation>Metriken erfordern eine Referenz. Geben Sie sie mit --truth DATEI an.</translation>
    </message>
    <message>
      <source>--score gives only metrics. Write them with --metrics-out, and leave out the other outputs.</source>
      <translation>--score liefert nur Metriken. Schreiben Sie sie mit --metrics-out und lassen Sie die anderen Ausgaben weg.</translation>
    </message>
    <message>
      <source>Every edge runs from a lower id to a higher one, as in the file of an undirected graph.</source>
      <translation>Jede Kante führt von einer kleineren ID zu einer größeren, wie in der Datei eines ungerichteten Graphen.</translation>
    </message>
    <message>
      <source>The edges were read as directed. If they are not, add --undirected.</source>
      <translation>Die Kanten wurden als gerichtet gelesen. Sind sie es nicht, ergänzen Sie --undirected.</translation>
    </message>
    <message>
      <source>Decisions left out because their nodes have changed or gone: %1.</source>
      <translation>Ausgelassene Entscheidungen, deren Knoten geändert wurden oder fehlen: %1.</translation>
    </message>
    <message>
      <source>Add each link's evidence and runners-up, and whether it is pinned.</source>
      <translation>Zu jeder Verknüpfung Indizien und Alternativen ausgeben, und ob sie fixiert ist.</translation>
    </message>
    <message>
      <source>A project whose settings and pins apply. Without files, its graphs are traced.</source>
      <translation>Ein Projekt, dessen Einstellungen und Fixierungen gelten. Ohne Dateien werden seine Graphen verglichen.</translation>
    </message>
    <message>
      <source>Links two versions of a graph, or two exports of a requirement set, and says what changed.</source>
      <translation>Verknüpft zwei Versionen eines Graphen oder zwei Exporte einer Anforderungssammlung und nennt die Änderungen.</translation>
    </message>
    <message>
      <source>Name one pack, and with --out a folder for it.</source>
      <translation>Geben Sie genau ein Paket an und mit --out einen Ordner dafür.</translation>
    </message>
    <message>
      <source>Unpacks a pack into a new folder, and prints its project's path.</source>
      <translation>Entpackt ein Paket in einen neuen Ordner und gibt den Pfad seines Projekts aus.</translation>
    </message>
    <message>
      <source>The new folder, if not one here with the pack's name.</source>
      <translation>Der neue Ordner, falls nicht einer hier mit dem Namen des Pakets.</translation>
    </message>
    <message>
      <source>What the records are: items, or nodes and edges.</source>
      <translation>Was die Datensätze sind: Elemente oder Knoten und Kanten.</translation>
    </message>
    <message>
      <source>Whether to survey one block or to score a pair of blocks.</source>
      <translation>Ob ein Block gesichtet oder ein Paar von Blöcken bewertet wird.</translation>
    </message>
    <message>
      <source>--%1 is not an option of this job or its method. They are: %2.</source>
      <translation>--%1 ist keine Option dieses Jobs oder seiner Methode. Die Optionen sind: %2.</translation>
    </message>
    <message>
      <source>cannot be read: %1</source>
      <translation>kann nicht gelesen werden: %1</translation>
    </message>
    <message>
      <source>Scores blocks of records for the Spark job, which starts it.</source>
      <translation>Bewertet Blöcke von Datensätzen für den Spark-Job, der diesen Befehl startet.</translation>
    </message>
    <message>
      <source>A workbench for deciding what matches what.

Example: linkwright issues.csv</source>
      <translation>Eine Arbeitsumgebung, um zu entscheiden, was wozu passt.

Beispiel: linkwright issues.csv</translation>
    </message>
    <message>
      <source>FILE</source>
      <translation>DATEI</translation>
    </message>
    <message>
      <source>A project to open, or files to import. Without any, the last project opens.</source>
      <translation>Ein zu öffnendes Projekt oder zu importierende Dateien. Ohne Angabe wird das letzte Projekt geöffnet.</translation>
    </message>
    <message>
      <source>[FILE...]</source>
      <translation>[DATEI...]</translation>
    </message>
    <message>
      <source>This program serves linkwright-cli. See linkwright-cli report --help.</source>
      <translation>Dies ist ein Hilfsprogramm von linkwright-cli. Siehe linkwright-cli report --help.</translation>
    </message>
    <message>
      <source>%1 must have one value.</source>
      <translation>%1 muss genau einen Wert haben.</translation>
    </message>
    <message>
      <source>%1 must be true or false, not "%2".</source>
      <translation>%1 muss true oder false sein, nicht „%2“.</translation>
    </message>
    <message>
      <source>must hold one JSON object.</source>
      <translation>muss genau ein JSON-Objekt enthalten.</translation>
    </message>
    <message>
      <source>"%1" has no effect. The keys of this file are: %2.</source>
      <translation>„%1“ hat keine Wirkung. Die Schlüssel dieser Datei sind: %2.</translation>
    </message>
    <message>
      <source>is not a folder with any of these files: %1.</source>
      <translation>ist kein Ordner mit einer dieser Dateien: %1.</translation>
    </message>
    <message>
      <source>A token has 16 to 1024 ASCII characters, and no space or percent sign.</source>
      <translation>Ein Token hat 16 bis 1024 ASCII-Zeichen und weder Leer- noch Prozentzeichen.</translation>
    </message>
    <message>
      <source>"%1" is not of the form HOST or HOST:PORT.</source>
      <translation>„%1“ hat nicht die Form HOST oder HOST:PORT.</translation>
    </message>
    <message>
      <source>"%1" is not an IP address, such as 127.0.0.1 or ::1.</source>
      <translation>„%1“ ist keine IP-Adresse wie 127.0.0.1 oder ::1.</translation>
    </message>
    <message>
      <source>Other machines can reach %1, so it needs a token. Give --token-file, or set LINKWRIGHT_TOKEN.</source>
      <translation>Andere Rechner können %1 erreichen, daher ist ein Token nötig. Geben Sie --token-file an oder setzen Sie LINKWRIGHT_TOKEN.</translation>
    </message>
    <message>
      <source>Cannot listen on port %1 of %2. It may be in use, or not this machine's address.</source>
      <translation>Auf Port %1 von %2 kann nicht empfangen werden. Vielleicht ist er belegt, oder die Adresse gehört nicht zu diesem Rechner.</translation>
    </message>
    <message>
      <source>was made by a newer Linkwright and has been left untouched.</source>
      <translation>stammt von einem neueren Linkwright und wurde nicht verändert.</translation>
    </message>
    <message>
      <source>cannot be made or used as the data folder. Choose another with --data.</source>
      <translation>kann nicht als Datenordner angelegt oder verwendet werden. Wählen Sie mit --data einen anderen.</translation>
    </message>
    <message>
      <source>is in use by another service. Stop that one, or choose another --data.</source>
      <translation>wird von einem anderen Dienst verwendet. Beenden Sie diesen oder wählen Sie mit --data einen anderen Ordner.</translation>
    </message>
    <message>
      <source>CSV</source>
      <translation>CSV</translation>
    </message>
    <message>
      <source>Excel</source>
      <translation>Excel</translation>
    </message>
    <message>
      <source>TSV</source>
      <translation>TSV</translation>
    </message>
    <message>
      <source>The project's data has more than the limit of %1 records that rules can check.</source>
      <translation>Die Daten des Projekts überschreiten die Grenze von %1 Datensätzen, die Regeln prüfen können.</translation>
    </message>
    <message>
      <source>Only the concepts that change or point to an inactive one are checked, with all their rows: %1 of %2.</source>
      <translation>Geprüft werden nur die Konzepte, die sich ändern oder auf ein inaktives verweisen, mit all ihren Zeilen: %1 von %2.</translation>
    </message>
    <message>
      <source>Without the new release's concept file, it is not known which concepts are active.</source>
      <translation>Ohne die Konzeptdatei des neuen Release ist nicht bekannt, welche Konzepte aktiv sind.</translation>
    </message>
    <message>
      <source>Follow renumbered items</source>
      <translation>Umnummerierten Elementen folgen</translation>
    </message>
    <message>
      <source>Find the items that the file has under other ids, by their wording and links, and give them those ids along with their decisions.</source>
      <translation>Elemente, die in der Datei andere IDs haben, anhand von Wortlaut und Verknüpfungen finden und samt ihren Entscheidungen auf diese IDs umstellen.</translation>
    </message>
    <message>
      <source>All are: %1.</source>
      <translation>Für alle gilt: %1.</translation>
    </message>
    <message>
      <source>Shown: the first %1 of %2.</source>
      <translation>Angezeigt: die ersten %1 von %2.</translation>
    </message>
    <message>
      <source>To review</source>
      <translation>Zu prüfen</translation>
    </message>
    <message>
      <source>Another look</source>
      <translation>Erneut prüfen</translation>
    </message>
    <message>
      <source>Accepted</source>
      <translation>Angenommen</translation>
    </message>
    <message>
      <source>Rejected</source>
      <translation>Abgelehnt</translation>
    </message>
    <message>
      <source>Undecided</source>
      <translation>Offen</translation>
    </message>
    <message>
      <source>moved to %1 and %2</source>
      <translation>übertragen auf %1 und %2</translation>
    </message>
    <message>
      <source>moved to %1</source>
      <translation>verschoben zu %1</translation>
    </message>
    <message>
      <source>moved from %1 and %2</source>
      <translation>übertragen von %1 und %2</translation>
    </message>
    <message>
      <source>moved from %1</source>
      <translation>verschoben von %1</translation>
    </message>
    <message>
      <source>given up for the decision on %1 and %2</source>
      <translation>aufgegeben zugunsten der Entscheidung über %1 und %2</translation>
    </message>
    <message>
      <source>"%1" is not the role of an input. The roles are: %2.</source>
      <translation>„%1“ ist keine Rolle einer Eingabe. Die Rollen sind: %2.</translation>
    </message>
    <message>
      <source>These files are for several analyses: %1. Import those of one at a time.</source>
      <translation>Diese Dateien gehören zu mehreren Analysen: %1. Importieren Sie sie für jede Analyse getrennt.</translation>
    </message>
    <message>
      <source>The setting %1 is given more than once. Give it one value.</source>
      <translation>Die Einstellung %1 ist mehrfach angegeben. Geben Sie nur einen Wert an.</translation>
    </message>
    <message>
      <source>%1, setting %2: %3</source>
      <translation>%1, Einstellung %2: %3</translation>
    </message>
    <message>
      <source>%1, input %2: %3</source>
      <translation>%1, Eingabe %2: %3</translation>
    </message>
    <message>
      <source>%1, no longer an input: %2</source>
      <translation>%1, keine Eingabe mehr: %2</translation>
    </message>
    <message>
      <source>A setting is given as KEY=VALUE.</source>
      <translation>Eine Einstellung wird als SCHLÜSSEL=WERT angegeben.</translation>
    </message>
    <message>
      <source>%1 has no setting "%2". Its settings are: %3.</source>
      <translation>%1 hat keine Einstellung „%2“. Die Einstellungen sind: %3.</translation>
    </message>
    <message>
      <source>Only requirements can follow a renumbering, and these files are for %1.</source>
      <translation>Nur Anforderungen können einer Umnummerierung folgen, und diese Dateien gehören zu „%1“.</translation>
    </message>
    <message>
      <source>Only requirements have a source, and these files are for %1.</source>
      <translation>Nur Anforderungen haben eine Quelle, und diese Dateien gehören zu „%1“.</translation>
    </message>
    <message>
      <source>Note: %1</source>
      <translation>Notiz: %1</translation>
    </message>
    <message>
      <source>undo</source>
      <translation>rückgängig gemacht</translation>
    </message>
    <message>
      <source>redo</source>
      <translation>wiederholt</translation>
    </message>
    <message>
      <source>imported from %1</source>
      <translation>importiert aus %1</translation>
    </message>
    <message>
      <source>History</source>
      <translation>Verlauf</translation>
    </message>
    <message>
      <source>Runs</source>
      <translation>Läufe</translation>
    </message>
    <message>
      <source>This entry is about %1. Decide on the items under their present ids.</source>
      <translation>Dieser Eintrag betrifft %1. Entscheiden Sie über die Elemente unter ihren jetzigen IDs.</translation>
    </message>
    <message>
      <source>Items</source>
      <translation>Elemente</translation>
    </message>
    <message>
      <source>Pairs from the Threshold Up</source>
      <translation>Paare ab der Schwelle</translation>
    </message>
    <message>
      <source>Decisions and Links</source>
      <translation>Entscheidungen und Verknüpfungen</translation>
    </message>
    <message>
      <source>Clusters</source>
      <translation>Cluster</translation>
    </message>
    <message>
      <source>Items: %1.</source>
      <translation>Elemente: %1.</translation>
    </message>
    <message>
      <source>%1 new</source>
      <translation>%1 neu</translation>
    </message>
    <message>
      <source>%1 changed</source>
      <translation>%1 geändert</translation>
    </message>
    <message>
      <source>%1 of those in place of your own edit</source>
      <translation>davon %1 anstelle Ihrer eigenen Bearbeitung</translation>
    </message>
    <message>
      <source>%1 unchanged</source>
      <translation>%1 unverändert</translation>
    </message>
    <message>
      <source>%1 of all those deleted by you and left so</source>
      <translation>%1 von all diesen von Ihnen gelöscht und so belassen</translation>
    </message>
    <message>
      <source>%1 not in this file and kept</source>
      <translation>%1 nicht in dieser Datei und beibehalten</translation>
    </message>
    <message>
      <source>Ids: %1.</source>
      <translation>IDs: %1.</translation>
    </message>
    <message>
      <source>%1 renumbered</source>
      <translation>%1 umnummeriert</translation>
    </message>
    <message>
      <source>%1 of those by a guess (decisions on them need another look)</source>
      <translation>%1 davon nur vermutet (Entscheidungen dazu sind erneut zu prüfen)</translation>
    </message>
    <message>
      <source>%1 reused (the earlier item is kept under an id with a ~)</source>
      <translation>%1 wiederverwendet (das frühere Element bleibt unter einer ID mit ~ erhalten)</translation>
    </message>
    <message>
      <source>Decisions: %1.</source>
      <translation>Entscheidungen: %1.</translation>
    </message>
    <message>
      <source>%1 moved along</source>
      <translation>%1 übertragen</translation>
    </message>
    <message>
      <source>%1 given up for another on the same pair</source>
      <translation>%1 zugunsten einer anderen zum selben Paar aufgegeben</translation>
    </message>
    <message>
      <source>%1 kept and marked for another look</source>
      <translation>%1 beibehalten und erneut zu prüfen</translation>
    </message>
    <message>
      <source>Links: %1.</source>
      <translation>Verknüpfungen: %1.</translation>
    </message>
    <message>
      <source>%1 of those to an item that is not in the project</source>
      <translation>davon %1 zu einem Element, das nicht im Projekt ist</translation>
    </message>
    <message>
      <source>%1 known already</source>
      <translation>%1 schon bekannt</translation>
    </message>
    <message>
      <source>%1 left out because you decided otherwise</source>
      <translation>%1 ausgelassen, weil Sie anders entschieden haben</translation>
    </message>
    <message>
      <source>%1 left out as deciding nothing</source>
      <translation>%1 ausgelassen, da ohne Entscheidung</translation>
    </message>
    <message>
      <source>%1 was perhaps %2; another item would fit too.</source>
      <translation>%1 war vielleicht %2; auch ein anderes Element würde passen.</translation>
    </message>
    <message>
      <source>%1 was %2, and is reworded.</source>
      <translation>%1 war %2 und ist umformuliert.</translation>
    </message>
    <message>
      <source>%1 was %2.</source>
      <translation>%1 war %2.</translation>
    </message>
    <message>
      <source>%1 is taken for another item. The earlier one keeps its decisions as %2.</source>
      <translation>%1 gilt als anderes Element. Das frühere behält seine Entscheidungen als %2.</translation>
    </message>
    <message>
      <source>The file has no items and no links.</source>
      <translation>Die Datei enthält weder Elemente noch Verknüpfungen.</translation>
    </message>
    <message>
      <source>seems to be the source %1 under other ids. Give --follow-renumbered to update that, or --source with a new name to keep both.</source>
      <translation>scheint die Quelle %1 mit anderen IDs zu sein. Geben Sie --follow-renumbered an, um diese zu aktualisieren, oder --source mit einem neuen Namen, um beide zu behalten.</translation>
    </message>
    <message>
      <source>Items that seem to have other ids: %1; ids that seem to name other items: %2. Decisions stay with their ids, since --follow-renumbered was not given.</source>
      <translation>Elemente, die wohl andere IDs haben: %1; IDs, die wohl andere Elemente bezeichnen: %2. Die Entscheidungen bleiben bei ihren IDs, da --follow-renumbered nicht angegeben wurde.</translation>
    </message>
    <message>
      <source>Requirements of the source %1.</source>
      <translation>Anforderungen der Quelle %1.</translation>
    </message>
    <message>
      <source>new, id reused</source>
      <translation>neu, ID wiederverwendet</translation>
    </message>
    <message>
      <source>perhaps %1</source>
      <translation>vielleicht %1</translation>
    </message>
    <message>
      <source>was %1</source>
      <translation>war %1</translation>
    </message>
    <message>
      <source>%1; other %2</source>
      <translation>%1; abweichend: %2</translation>
    </message>
    <message>
      <source>%1 is no longer in the project.</source>
      <translation>%1 ist nicht mehr im Projekt.</translation>
    </message>
    <message>
      <source>%1 has an item %2 already. Choose another id.</source>
      <translation>%1 hat bereits ein Element %2. Wählen Sie eine andere ID.</translation>
    </message>
    <message>
      <source>%1 was deleted before the project was packed, so its words are not here. Import its file again, and restore it then.</source>
      <translation>%1 wurde gelöscht, bevor das Projekt gepackt wurde; sein Wortlaut fehlt daher. Importieren Sie seine Datei erneut und stellen Sie es dann wieder her.</translation>
    </message>
    <message>
      <source>name</source>
      <translation>Name</translation>
    </message>
    <message>
      <source>text</source>
      <translation>Text</translation>
    </message>
    <message>
      <source>date</source>
      <translation>Datum</translation>
    </message>
    <message>
      <source>component</source>
      <translation>Komponente</translation>
    </message>
    <message>
      <source>Comparing items</source>
      <translation>Elemente werden verglichen</translation>
    </message>
    <message>
      <source>new</source>
      <translation>neu</translation>
    </message>
    <message>
      <source>Accept as</source>
      <translation>Annehmen als</translation>
    </message>
    <message>
      <source>The link that Accept records. Only similar and duplicates merge clusters.</source>
      <translation>Die Verknüpfung, die „Annehmen“ festhält. Nur „ähnlich“ und „dupliziert“ führen Cluster zusammen.</translation>
    </message>
    <message>
      <source>first</source>
      <translation>Erstes</translation>
    </message>
    <message>
      <source>second</source>
      <translation>Zweites</translation>
    </message>
    <message>
      <source>%1 is similar to %2</source>
      <translation>%1 ähnelt %2</translation>
    </message>
    <message>
      <source>%1 conflicts with %2</source>
      <translation>%1 widerspricht %2</translation>
    </message>
    <message>
      <source>%1 %2 %3</source>
      <translation>%1 %2 %3</translation>
    </message>
    <message>
      <source>a link names %1, which both %2 and %3 have. Choose the source it belongs to, or write it as %2:%1.</source>
      <translation>eine Verknüpfung nennt %1, das sowohl in %2 als auch in %3 vorkommt. Wählen Sie die zugehörige Quelle oder schreiben Sie %2:%1.</translation>
    </message>
    <message>
      <source>Comparing links</source>
      <translation>Verknüpfungen werden verglichen</translation>
    </message>
    <message>
      <source>its links name no item of the project, such as %1. Import the items first, or choose the columns that hold their ids. If it is a graph, import it in Graph Trace, or with --for trace.</source>
      <translation>die Verknüpfungen nennen kein Element des Projekts, sondern etwa %1. Importieren Sie zuerst die Elemente oder wählen Sie die Spalten mit deren IDs. Ist es ein Graph, importieren Sie ihn in Graphvergleich oder mit --for trace.</translation>
    </message>
    <message>
      <source>%1 (not in the project)</source>
      <translation>%1 (nicht im Projekt)</translation>
    </message>
    <message>
      <source>%1 (deleted)</source>
      <translation>%1 (gelöscht)</translation>
    </message>
    <message>
      <source>%1 “%2”</source>
      <translation>%1 „%2“</translation>
    </message>
    <message>
      <source>%1 and %2</source>
      <translation>%1 und %2</translation>
    </message>
    <message>
      <source>%1 (beside %2)</source>
      <translation>%1 (neben %2)</translation>
    </message>
    <message>
      <source>%1 and %2, as numbered then</source>
      <translation>%1 und %2 nach damaliger Nummerierung</translation>
    </message>
    <message>
      <source>Not in the project</source>
      <translation>Nicht im Projekt</translation>
    </message>
    <message>
      <source>Deleted</source>
      <translation>Gelöscht</translation>
    </message>
    <message>
      <source>numbers the items of %1 in another way: your %2 is its %3. Import the newer export into the copy that lacks it, following the renumbered items, and merge then.</source>
      <translation>nummeriert die Elemente von %1 anders: Ihr %2 ist dort %3. Importieren Sie den neueren Export in die Kopie, der er fehlt, folgen Sie dabei den umnummerierten Elementen und führen Sie erst dann zusammen.</translation>
    </message>
    <message>
      <source>has your source %1 under the name %2, so its items would come in twice. Export its decisions and links, and import that file.</source>
      <translation>enthält Ihre Quelle %1 unter dem Namen %2, sodass die Elemente doppelt vorkämen. Exportieren Sie dort die Entscheidungen und Verknüpfungen und importieren Sie diese Datei.</translation>
    </message>
    <message>
      <source>%1 of %2</source>
      <translation>%1 von %2</translation>
    </message>
    <message>
      <source>New items: %1.</source>
      <translation>Neue Elemente: %1.</translation>
    </message>
    <message>
      <source>Items that only they have edited: %1.</source>
      <translation>Elemente, die nur die andere Seite bearbeitet hat: %1.</translation>
    </message>
    <message>
      <source>Rejected pairs that lie in one cluster all the same, through other links: %1.</source>
      <translation>Abgelehnte Paare, die über andere Verknüpfungen dennoch in einem Cluster liegen: %1.</translation>
    </message>
    <message>
      <source>Requirements</source>
      <translation>Anforderungen</translation>
    </message>
    <message>
      <source>Candidates from Spark</source>
      <translation>Kandidaten von Spark</translation>
    </message>
    <message>
      <source>Pairs</source>
      <translation>Paare</translation>
    </message>
    <message>
      <source>Items with only checksums in place of their deleted or replaced words: %1.</source>
      <translation>Elemente, bei denen nur Prüfsummen an der Stelle gelöschter oder ersetzter Wörter stehen: %1.</translation>
    </message>
    <message>
      <source>Items in which an address's password is replaced by ***: %1.</source>
      <translation>Elemente, in denen das Passwort einer Adresse durch *** ersetzt wird: %1.</translation>
    </message>
    <message>
      <source>Pairs by score</source>
      <translation>Paare nach Score</translation>
    </message>
    <message>
      <source>From the threshold of %1 up.</source>
      <translation>Ab der Schwelle von %1.</translation>
    </message>
    <message>
      <source>Within one cluster</source>
      <translation>Im selben Cluster</translation>
    </message>
    <message>
      <source>Links by type</source>
      <translation>Verknüpfungen nach Typ</translation>
    </message>
    <message>
      <source>Items that were accepted as saying the same, largest group first.</source>
      <translation>Elemente, die als gleichbedeutend angenommen wurden, die größte Gruppe zuerst.</translation>
    </message>
    <message>
      <source>Members</source>
      <translation>Mitglieder</translation>
    </message>
    <message>
      <source>and %1 more</source>
      <translation>und %1 weitere</translation>
    </message>
    <message>
      <source>Pairs to review</source>
      <translation>Zu prüfende Paare</translation>
    </message>
    <message>
      <source>Best first.</source>
      <translation>Die besten zuerst.</translation>
    </message>
    <message>
      <source>Score</source>
      <translation>Score</translation>
    </message>
    <message>
      <source>Item</source>
      <translation>Element</translation>
    </message>
    <message>
      <source>Candidate</source>
      <translation>Kandidat</translation>
    </message>
    <message>
      <source>Sources</source>
      <translation>Quellen</translation>
    </message>
    <message>
      <source>The items lie in the project. A source's checksum is of their ids, names and texts.</source>
      <translation>Die Elemente liegen im Projekt. Die Prüfsumme einer Quelle umfasst ihre IDs, Namen und Texte.</translation>
    </message>
    <message>
      <source>Source</source>
      <translation>Quelle</translation>
    </message>
    <message>
      <source>Edited</source>
      <translation>Bearbeitet</translation>
    </message>
    <message>
      <source>Checksum (BLAKE2b-256)</source>
      <translation>Prüfsumme (BLAKE2b-256)</translation>
    </message>
    <message>
      <source>There are no items.</source>
      <translation>Es gibt keine Elemente.</translation>
    </message>
    <message>
      <source>Items: %1. Pairs accepted: %2, rejected: %3. Clusters: %4.</source>
      <translation>Elemente: %1. Paare angenommen: %2, abgelehnt: %3. Cluster: %4.</translation>
    </message>
    <message>
      <source>The candidates from Spark are not used, as every pair is scored here.</source>
      <translation>Die Kandidaten von Spark werden nicht verwendet, da hier jedes Paar bewertet wird.</translation>
    </message>
    <message>
      <source>The candidates from Spark are not used, as they were scored with other settings: %1.</source>
      <translation>Die Kandidaten von Spark werden nicht verwendet, da sie mit anderen Einstellungen bewertet wurden: %1.</translation>
    </message>
    <message>
      <source>The candidates from Spark are not used. %1</source>
      <translation>Die Kandidaten von Spark werden nicht verwendet. %1</translation>
    </message>
    <message>
      <source>Sorting pairs</source>
      <translation>Paare werden sortiert</translation>
    </message>
    <message>
      <source>Is a</source>
      <translation>Is a</translation>
    </message>
    <message>
      <source>The rows that were judged are not stored with this verdict, so they cannot be shown.</source>
      <translation>Die beurteilten Zeilen sind bei diesem Urteil nicht gespeichert und lassen sich daher nicht zeigen.</translation>
    </message>
    <message>
      <source>The same rows change as then. What differs is their groups, ids or modules, or a row that stays.</source>
      <translation>Es ändern sich dieselben Zeilen wie damals. Anders sind ihre Gruppen, IDs oder Module, oder eine Zeile, die bleibt.</translation>
    </message>
    <message>
      <source>Only then: %1</source>
      <translation>Nur damals: %1</translation>
    </message>
    <message>
      <source>Only now: %1</source>
      <translation>Nur jetzt: %1</translation>
    </message>
    <message>
      <source>keeps the issued ids, and so must be writable. %1 Run this again once it is.</source>
      <translation>bewahrt die vergebenen IDs auf und muss daher beschreibbar sein. %1 Wiederholen Sie den Aufruf, sobald das der Fall ist.</translation>
    </message>
    <message>
      <source>RF2 Release</source>
      <translation>RF2-Release</translation>
    </message>
    <message>
      <source>Previous release</source>
      <translation>Vorheriges Release</translation>
    </message>
    <message>
      <source>Classifier output, or later release</source>
      <translation>Klassifikatorausgabe oder späteres Release</translation>
    </message>
    <message>
      <source>Additional rows</source>
      <translation>Zusätzliche Zeilen</translation>
    </message>
    <message>
      <source>New release's other files</source>
      <translation>Übrige Dateien des neuen Release</translation>
    </message>
    <message>
      <source>Beta release</source>
      <translation>Beta-Release</translation>
    </message>
    <message>
      <source>Concepts</source>
      <translation>Konzepte</translation>
    </message>
    <message>
      <source>The previous release is still needed.</source>
      <translation>Das vorherige Release fehlt noch.</translation>
    </message>
    <message>
      <source>The list of reserved ids is not packed, so that two people never draw from it.</source>
      <translation>Die Liste reservierter IDs wird nicht gepackt, damit nie zwei Personen daraus IDs beziehen.</translation>
    </message>
    <message>
      <source>Task</source>
      <translation>Aufgabe</translation>
    </message>
    <message>
      <source>Reconcile a classifier's output with the previous release, or compare two published releases.</source>
      <translation>Eine Klassifikatorausgabe mit dem vorherigen Release abgleichen oder zwei veröffentlichte Releases vergleichen.</translation>
    </message>
    <message>
      <source>Reconcile</source>
      <translation>Abgleichen</translation>
    </message>
    <message>
      <source>Compare releases</source>
      <translation>Releases vergleichen</translation>
    </message>
    <message>
      <source>Changed rows by kind</source>
      <translation>Geänderte Zeilen nach Art</translation>
    </message>
    <message>
      <source>Rows that stay as they are: %1. Rows whose group is only renumbered: %2.</source>
      <translation>Unveränderte Zeilen: %1. Zeilen, deren Gruppe nur umnummeriert ist: %2.</translation>
    </message>
    <message>
      <source>Rows</source>
      <translation>Zeilen</translation>
    </message>
    <message>
      <source>Changed rows by matching step</source>
      <translation>Geänderte Zeilen nach Zuordnungsschritt</translation>
    </message>
    <message>
      <source>Findings of the validation</source>
      <translation>Befunde der Validierung</translation>
    </message>
    <message>
      <source>Errors first. An error blocks writing until it is corrected or waived.</source>
      <translation>Fehler zuerst. Ein Fehler verhindert das Schreiben, bis er behoben oder zugelassen ist.</translation>
    </message>
    <message>
      <source>Severity</source>
      <translation>Schwere</translation>
    </message>
    <message>
      <source>Check</source>
      <translation>Prüfung</translation>
    </message>
    <message>
      <source>Finding</source>
      <translation>Befund</translation>
    </message>
    <message>
      <source>Error</source>
      <translation>Fehler</translation>
    </message>
    <message>
      <source>Waived</source>
      <translation>Zugelassen</translation>
    </message>
    <message>
      <source>Warning</source>
      <translation>Warnung</translation>
    </message>
    <message>
      <source>Needs another look</source>
      <translation>Erneut zu prüfen</translation>
    </message>
    <message>
      <source>Changed concepts</source>
      <translation>Geänderte Konzepte</translation>
    </message>
    <message>
      <source>Those to review first.</source>
      <translation>Die zu prüfenden zuerst.</translation>
    </message>
    <message>
      <source>Concept</source>
      <translation>Konzept</translation>
    </message>
    <message>
      <source>Changed rows</source>
      <translation>Geänderte Zeilen</translation>
    </message>
    <message>
      <source>The release of %1 is compared with that of %2.</source>
      <translation>Das Release vom %1 wird mit dem vom %2 verglichen.</translation>
    </message>
    <message>
      <source>A classifier's output is reconciled with the release of %1.</source>
      <translation>Eine Klassifikatorausgabe wird mit dem Release vom %1 abgeglichen.</translation>
    </message>
    <message>
      <source>Changed concepts: %1. Open errors: %2.</source>
      <translation>Geänderte Konzepte: %1. Offene Fehler: %2.</translation>
    </message>
    <message>
      <source>Open errors</source>
      <translation>Offene Fehler</translation>
    </message>
    <message>
      <source>Warnings</source>
      <translation>Warnungen</translation>
    </message>
    <message>
      <source>Change Report</source>
      <translation>Änderungsbericht</translation>
    </message>
    <message>
      <source>Rejected Changes, for the Authors</source>
      <translation>Abgelehnte Änderungen für die Autoren</translation>
    </message>
    <message>
      <source>Findings</source>
      <translation>Befunde</translation>
    </message>
    <message>
      <source>Matching Steps</source>
      <translation>Zuordnungsschritte</translation>
    </message>
    <message>
      <source>Override withdrawn</source>
      <translation>Vorgabe zurückgezogen</translation>
    </message>
    <message>
      <source>Paired</source>
      <translation>Gekoppelt</translation>
    </message>
    <message>
      <source>Parted</source>
      <translation>Getrennt</translation>
    </message>
    <message>
      <source>Not waived</source>
      <translation>Nicht zugelassen</translation>
    </message>
    <message>
      <source>After the release of %1</source>
      <translation>Nach dem Release vom %1</translation>
    </message>
    <message>
      <source>Running Java</source>
      <translation>Java wird ausgeführt</translation>
    </message>
    <message>
      <source>The exchange with the window cannot begin.</source>
      <translation>Der Austausch mit dem Fenster kann nicht beginnen.</translation>
    </message>
    <message>
      <source>%1 · %2</source>
      <translation>%1 · %2</translation>
    </message>
    <message>
      <source>%1 · %2, as numbered then</source>
      <translation>%1 · %2, nach damaliger Nummerierung</translation>
    </message>
    <message>
      <source>Confirmed</source>
      <translation>Bestätigt</translation>
    </message>
    <message>
      <source>Dismissed</source>
      <translation>Verworfen</translation>
    </message>
    <message>
      <source>The Java classes have not run. To allow it, choose Run the Classes under Inputs.</source>
      <translation>Die Java-Klassen wurden nicht ausgeführt. Um es zu erlauben, wählen Sie unter „Eingaben“ „Klassen ausführen“.</translation>
    </message>
    <message>
      <source>is needed to run Java, and cannot be started: %1</source>
      <translation>wird zum Ausführen von Java benötigt und kann nicht gestartet werden: %1</translation>
    </message>
    <message>
      <source>The process that ran the Java classes crashed.</source>
      <translation>Der Prozess, der die Java-Klassen ausführte, ist abgestürzt.</translation>
    </message>
    <message>
      <source>The rules cannot keep up with the feed. Change one whose plan has no index.</source>
      <translation>Die Regeln halten mit dem Feed nicht Schritt. Ändern Sie eine, deren Plan keinen Index hat.</translation>
    </message>
    <message>
      <source>%1: line %2 (%3)</source>
      <translation>%1: Zeile %2 (%3)</translation>
    </message>
    <message>
      <source>Files or a feed</source>
      <translation>Dateien oder Feed</translation>
    </message>
    <message>
      <source>RF2 release</source>
      <translation>RF2-Release</translation>
    </message>
    <message>
      <source>Trace links</source>
      <translation>Verknüpfungen des Graphvergleichs</translation>
    </message>
    <message>
      <source>Records</source>
      <translation>Datensätze</translation>
    </message>
    <message>
      <source>What to check: data files, or the project's own requirements, RF2 release or trace links. Each has rules of its own.</source>
      <translation>Was geprüft wird: Datendateien oder aus dem Projekt selbst die Anforderungen, das RF2-Release oder die Verknüpfungen des Graphvergleichs. Für jedes gelten eigene Regeln.</translation>
    </message>
    <message>
      <source>Unchanged concepts too</source>
      <translation>Auch unveränderte Konzepte</translation>
    </message>
    <message>
      <source>Check all the concepts of an RF2 release, and not only those that change.</source>
      <translation>Alle Konzepte eines RF2-Release prüfen, nicht nur die geänderten.</translation>
    </message>
    <message>
      <source>There is no data yet. Import some, or choose Listen.</source>
      <translation>Es gibt noch keine Daten. Importieren Sie welche oder wählen Sie „Empfangen“.</translation>
    </message>
    <message>
      <source>The project has no requirements. Import some in Similarity.</source>
      <translation>Das Projekt hat keine Anforderungen. Importieren Sie welche unter „Ähnlichkeit“.</translation>
    </message>
    <message>
      <source>The project has no RF2 release. Import one in RF2 Release.</source>
      <translation>Das Projekt hat kein RF2-Release. Importieren Sie eines unter „RF2-Release“.</translation>
    </message>
    <message>
      <source>The project has no trace links. Import two graphs in Graph Trace.</source>
      <translation>Das Projekt hat keine Verknüpfungen aus einem Graphvergleich. Importieren Sie zwei Graphen unter „Graphvergleich“.</translation>
    </message>
    <message>
      <source>Inconsistencies with Their Records</source>
      <translation>Inkonsistenzen mit ihren Datensätzen</translation>
    </message>
    <message>
      <source>Result in INFUSE's Format</source>
      <translation>Ergebnis im INFUSE-Format</translation>
    </message>
    <message>
      <source>Text</source>
      <translation>Text</translation>
    </message>
    <message>
      <source>Rules</source>
      <translation>Regeln</translation>
    </message>
    <message>
      <source>Data</source>
      <translation>Daten</translation>
    </message>
    <message>
      <source>Java predicates</source>
      <translation>Java-Prädikate</translation>
    </message>
    <message>
      <source>Java matchers</source>
      <translation>Java-Matcher</translation>
    </message>
    <message>
      <source>Inconsistencies</source>
      <translation>Inkonsistenzen</translation>
    </message>
    <message>
      <source>It needs both rules and data.</source>
      <translation>Die Analyse braucht Regeln und Daten.</translation>
    </message>
    <message>
      <source>The rules use Java classes, which run only when you ask for that with --run-java.</source>
      <translation>Die Regeln verwenden Java-Klassen, die nur ausgeführt werden, wenn Sie es mit --run-java verlangen.</translation>
    </message>
    <message>
      <source>Records: %1</source>
      <translation>Datensätze: %1</translation>
    </message>
    <message>
      <source>Text: %1</source>
      <translation>Text: %1</translation>
    </message>
    <message>
      <source>Texts of rules, patterns or functions that only they have written: %1.</source>
      <translation>Texte von Regeln, Mustern oder Funktionen, die nur die andere Seite geschrieben hat: %1.</translation>
    </message>
    <message>
      <source>Findings by rule</source>
      <translation>Befunde nach Regel</translation>
    </message>
    <message>
      <source>Findings over time</source>
      <translation>Befunde im Zeitverlauf</translation>
    </message>
    <message>
      <source>By when they began, from %1 to %2.</source>
      <translation>Nach ihrem Beginn, von %1 bis %2.</translation>
    </message>
    <message>
      <source>line %1</source>
      <translation>Zeile %1</translation>
    </message>
    <message>
      <source>Without those that were dismissed.</source>
      <translation>Ohne die verworfenen.</translation>
    </message>
    <message>
      <source>Rule</source>
      <translation>Regel</translation>
    </message>
    <message>
      <source>satisfied</source>
      <translation>erfüllt</translation>
    </message>
    <message>
      <source>Rules: %1. Records: %2. Findings: %3, of which dismissed: %4.</source>
      <translation>Regeln: %1. Datensätze: %2. Befunde: %3, davon verworfen: %4.</translation>
    </message>
    <message>
      <source>is neither &lt;rules&gt;, &lt;patterns&gt;, a .fn file nor a compiled .class.</source>
      <translation>ist weder &lt;rules&gt; noch &lt;patterns&gt;, eine .fn-Datei oder eine kompilierte .class-Datei.</translation>
    </message>
    <message>
      <source>is a second file of its kind. Open one of them.</source>
      <translation>ist die zweite Datei ihrer Art. Öffnen Sie nur eine davon.</translation>
    </message>
    <message>
      <source>%1: the project has the file's text now.</source>
      <translation>%1: Das Projekt enthält jetzt den Text der Datei.</translation>
    </message>
    <message>
      <source>A feed's list has only the latest findings. Export once it has ended, to have all.</source>
      <translation>Die Liste eines Feeds enthält nur die neuesten Befunde. Exportieren Sie nach seinem Ende, um alle zu erhalten.</translation>
    </message>
    <message>
      <source>No item counts as high-level, so the rules on those check nothing. Fit isHighLevel in Functions to your columns.</source>
      <translation>Kein Element gilt als übergeordnet, daher prüfen die Regeln dafür nichts. Passen Sie isHighLevel unter „Funktionen“ an Ihre Spalten an.</translation>
    </message>
    <message>
      <source>Patterns</source>
      <translation>Muster</translation>
    </message>
    <message>
      <source>Functions</source>
      <translation>Funktionen</translation>
    </message>
    <message>
      <source>Typing</source>
      <translation>Eingabe</translation>
    </message>
    <message>
      <source>Typing (%1)</source>
      <translation>Eingabe (%1)</translation>
    </message>
    <message>
      <source>The exchange with linkwright-cli broke off. Is the disk full?</source>
      <translation>Der Austausch mit linkwright-cli ist abgebrochen. Ist der Datenträger voll?</translation>
    </message>
    <message>
      <source>Node %1 was added</source>
      <translation>Knoten %1 wurde hinzugefügt</translation>
    </message>
    <message>
      <source>Node %1 was removed</source>
      <translation>Knoten %1 wurde entfernt</translation>
    </message>
    <message>
      <source>Node %1 became %2</source>
      <translation>Knoten %1 wurde zu %2</translation>
    </message>
    <message>
      <source>Graph Trace</source>
      <translation>Graphvergleich</translation>
    </message>
    <message>
      <source>Matched</source>
      <translation>Passend</translation>
    </message>
    <message>
      <source>Modified</source>
      <translation>Geändert</translation>
    </message>
    <message>
      <source>Removed</source>
      <translation>Entfernt</translation>
    </message>
    <message>
      <source>Added</source>
      <translation>Hinzugefügt</translation>
    </message>
    <message>
      <source>It needs an original and a perturbed graph.</source>
      <translation>Die Analyse braucht ein Original und eine Variante.</translation>
    </message>
    <message>
      <source>is a third file of its kind. Give its role with --input ROLE=FILE.</source>
      <translation>ist die dritte Datei ihrer Art. Geben Sie ihre Rolle mit --input ROLLE=DATEI an.</translation>
    </message>
    <message>
      <source>Earlier export</source>
      <translation>Früherer Export</translation>
    </message>
    <message>
      <source>Original graph</source>
      <translation>Original</translation>
    </message>
    <message>
      <source>Later export</source>
      <translation>Späterer Export</translation>
    </message>
    <message>
      <source>Perturbed graph</source>
      <translation>Variante</translation>
    </message>
    <message>
      <source>Truth</source>
      <translation>Referenz</translation>
    </message>
    <message>
      <source>Original node table</source>
      <translation>Knotentabelle des Originals</translation>
    </message>
    <message>
      <source>Perturbed node table</source>
      <translation>Knotentabelle der Variante</translation>
    </message>
    <message>
      <source>Earlier export's links</source>
      <translation>Frühere Verknüpfungen</translation>
    </message>
    <message>
      <source>Later export's links</source>
      <translation>Spätere Verknüpfungen</translation>
    </message>
    <message>
      <source>Anchors</source>
      <translation>Anker</translation>
    </message>
    <message>
      <source>Another tool's links</source>
      <translation>Verknüpfungen eines anderen Werkzeugs</translation>
    </message>
    <message>
      <source>Links by label</source>
      <translation>Verknüpfungen nach Label</translation>
    </message>
    <message>
      <source>Nodes by confidence</source>
      <translation>Knoten nach Konfidenz</translation>
    </message>
    <message>
      <source>Against the truth</source>
      <translation>Vergleich mit der Referenz</translation>
    </message>
    <message>
      <source>Kind</source>
      <translation>Art</translation>
    </message>
    <message>
      <source>Label</source>
      <translation>Label</translation>
    </message>
    <message>
      <source>In the truth</source>
      <translation>In der Referenz</translation>
    </message>
    <message>
      <source>Precision</source>
      <translation>Präzision</translation>
    </message>
    <message>
      <source>Recall</source>
      <translation>Recall</translation>
    </message>
    <message>
      <source>F1</source>
      <translation>F1</translation>
    </message>
    <message>
      <source>Nodes that changed</source>
      <translation>Geänderte Knoten</translation>
    </message>
    <message>
      <source>Least certain first.</source>
      <translation>Die unsichersten zuerst.</translation>
    </message>
    <message>
      <source>Original</source>
      <translation>Original</translation>
    </message>
    <message>
      <source>Perturbed</source>
      <translation>Variante</translation>
    </message>
    <message>
      <source>Confidence</source>
      <translation>Konfidenz</translation>
    </message>
    <message>
      <source>This export writes two files, so it cannot go to standard output. Name a file.</source>
      <translation>Dieser Export schreibt zwei Dateien und kann daher nicht auf die Standardausgabe gehen. Nennen Sie eine Datei.</translation>
    </message>
    <message>
      <source>exists already, and would be replaced. Choose another name.</source>
      <translation>existiert bereits und würde ersetzt. Wählen Sie einen anderen Namen.</translation>
    </message>
    <message>
      <source>Metrics</source>
      <translation>Metriken</translation>
    </message>
    <message>
      <source>Lines of a name and a value</source>
      <translation>Zeilen aus Name und Wert</translation>
    </message>
    <message>
      <source>SimRank within the Original</source>
      <translation>SimRank innerhalb des Originals</translation>
    </message>
    <message>
      <source>Shard Files</source>
      <translation>Shard-Dateien</translation>
    </message>
    <message>
      <source>Folder of shards</source>
      <translation>Ordner mit Shards</translation>
    </message>
    <message>
      <source>GraphML</source>
      <translation>GraphML</translation>
    </message>
    <message>
      <source>Links with Evidence</source>
      <translation>Verknüpfungen mit Indizien</translation>
    </message>
    <message>
      <source>Merged Graph</source>
      <translation>Zusammengeführter Graph</translation>
    </message>
    <message>
      <source>Perturbed Copy of the Original, with Its Truth</source>
      <translation>Gestörte Kopie des Originals mit Referenz</translation>
    </message>
    <message>
      <source>Sweep Figures</source>
      <translation>Werte der Messreihe</translation>
    </message>
    <message>
      <source>a list of links goes only with an export of requirements. Leave it out, or set the "read-as" option to requirements.</source>
      <translation>eine Verknüpfungsliste passt nur zu einem Anforderungsexport. Lassen Sie sie weg oder setzen Sie die Option „read-as“ auf requirements.</translation>
    </message>
    <message>
      <source>a node table goes only with an edge list or an edge table. Leave it out.</source>
      <translation>eine Knotentabelle passt nur zu einer Kantenliste oder Kantentabelle. Lassen Sie sie weg.</translation>
    </message>
    <message>
      <source>is one export. Name the earlier and the later one.</source>
      <translation>ist nur ein Export. Geben Sie den früheren und den späteren an.</translation>
    </message>
    <message>
      <source>Items were linked by their wording, their links and the columns that stay the same.</source>
      <translation>Die Elemente wurden anhand ihres Wortlauts, ihrer Verknüpfungen und der gleich bleibenden Spalten verknüpft.</translation>
    </message>
    <message>
      <source>%1 does not use the candidates.</source>
      <translation>%1 verwendet die Kandidaten nicht.</translation>
    </message>
    <message>
      <source>Pairs of nodes taken from the candidates: %1.</source>
      <translation>Aus den Kandidaten übernommene Knotenpaare: %1.</translation>
    </message>
    <message>
      <source>There is not enough memory for this.</source>
      <translation>Dafür reicht der Arbeitsspeicher nicht aus.</translation>
    </message>
    <message>
      <source>Internal error: %1</source>
      <translation>Interner Fehler: %1</translation>
    </message>
    <message>
      <source>Write %1 with a decimal point and no sign between thousands, not as "%2".</source>
      <translation>Schreiben Sie %1 mit Dezimalpunkt und ohne Tausenderzeichen, nicht als „%2“.</translation>
    </message>
    <message>
      <source>%1 must be a whole number from %2 to %3, not "%4".</source>
      <translation>%1 muss eine ganze Zahl von %2 bis %3 sein, nicht „%4“.</translation>
    </message>
    <message>
      <source>%1 must be a number from %2 to %3, not "%4".</source>
      <translation>%1 muss eine Zahl von %2 bis %3 sein, nicht „%4“.</translation>
    </message>
    <message>
      <source>%1 must be one of %2, not "%3".</source>
      <translation>%1 muss einer der Werte %2 sein, nicht „%3“.</translation>
    </message>
    <message>
      <source>"%1" can be read in two ways. Write %2 or %3.</source>
      <translation>„%1“ lässt sich auf zwei Arten lesen. Schreiben Sie %2 oder %3.</translation>
    </message>
    <message>
      <source>"%1" is not a number. Write it like %2.</source>
      <translation>„%1“ ist keine Zahl. Schreiben Sie sie wie %2.</translation>
    </message>
    <message>
      <source>This is no report of this version of Linkwright. Use linkwright-cli report.</source>
      <translation>Dies ist kein Bericht dieser Version von Linkwright. Verwenden Sie linkwright-cli report.</translation>
    </message>
    <message>
      <source>Linking</source>
      <translation>Verknüpfen</translation>
    </message>
    <message>
      <source>Weighing alternatives</source>
      <translation>Alternativen werden abgewogen</translation>
    </message>
    <message>
      <source>Only %1% of the edges are conserved and attributes say little, so every confidence is lowered. Check that the graphs are versions of one, and whether directions should be ignored.</source>
      <translation>Nur %1 % der Kanten sind erhalten, und Attribute sagen wenig aus, daher wird jede Konfidenz gesenkt. Prüfen Sie, ob die Graphen Versionen desselben Graphen sind und ob Richtungen ignoriert werden sollten.</translation>
    </message>
    <message>
      <source>Most nodes were linked by what identifies them, the rest by their neighbours.</source>
      <translation>Die meisten Knoten wurden anhand eindeutiger Merkmale verknüpft, die übrigen anhand ihrer Nachbarn.</translation>
    </message>
    <message>
      <source>Attributes say little here, so links come from neighbourhood consensus.</source>
      <translation>Attribute sagen hier wenig aus, daher beruhen die Verknüpfungen auf dem Konsens der Nachbarschaften.</translation>
    </message>
    <message>
      <source>Links were grown from the nodes that ids or surroundings single out.</source>
      <translation>Die Verknüpfungen gehen von den Knoten aus, die durch ID oder Umgebung eindeutig sind.</translation>
    </message>
    <message>
      <source>Rating links</source>
      <translation>Verknüpfungen werden bewertet</translation>
    </message>
    <message>
      <source>Comparing neighbourhoods</source>
      <translation>Nachbarschaften werden verglichen</translation>
    </message>
    <message>
      <source>The perturbed graph has no attribute "%1". Check its spelling.</source>
      <translation>Die Variante hat kein Attribut „%1“. Prüfen Sie die Schreibweise.</translation>
    </message>
    <message>
      <source>The original graph has no attribute "%1". Check its spelling.</source>
      <translation>Das Original hat kein Attribut „%1“. Prüfen Sie die Schreibweise.</translation>
    </message>
    <message>
      <source>"%1" holds no numbers, so its tolerance has no effect.</source>
      <translation>„%1“ enthält keine Zahlen, daher hat die Toleranz keine Wirkung.</translation>
    </message>
    <message>
      <source>Only one of the graphs is directed, so directions are ignored.</source>
      <translation>Nur einer der Graphen ist gerichtet, daher werden Richtungen ignoriert.</translation>
    </message>
    <message>
      <source>Indexing</source>
      <translation>Indizieren</translation>
    </message>
    <message>
      <source>Not taken as evidence, because nodes with equal values share edges only by chance: %1. Give an attribute a weight to trust it anyway.</source>
      <translation>Nicht als Indiz gewertet, weil Knoten mit gleichen Werten nur zufällig Kanten gemeinsam haben: %1. Geben Sie einem Attribut ein Gewicht, um ihm trotzdem zu vertrauen.</translation>
    </message>
    <message>
      <source>Not compared, as they seem to be about the drawing or the file: %1. Name one with the "compare" option if it is data.</source>
      <translation>Nicht verglichen, da sie wohl die Zeichnung oder die Datei betreffen: %1. Nennen Sie ein Attribut in der Option „compare“, falls es Daten enthält.</translation>
    </message>
    <message>
      <source>Attributes that only one graph has are not compared: %1. Map them if they were renamed.</source>
      <translation>Attribute, die nur ein Graph hat, werden nicht verglichen: %1. Ordnen Sie sie zu, falls sie umbenannt wurden.</translation>
    </message>
    <message>
      <source>Pinned.</source>
      <translation>Fixiert.</translation>
    </message>
    <message>
      <source>Forced: you rejected that %1 was removed, and this is its best free candidate.</source>
      <translation>Erzwungen: Sie haben abgelehnt, dass %1 entfernt wurde, und dies ist der beste freie Kandidat.</translation>
    </message>
    <message>
      <source>Forced: you rejected that %1 was added, and this is a free candidate for it.</source>
      <translation>Erzwungen: Sie haben abgelehnt, dass %1 hinzugefügt wurde, und dies ist ein freier Kandidat dafür.</translation>
    </message>
    <message>
      <source>You rejected pairing it with %1.</source>
      <translation>Sie haben die Kopplung mit %1 abgelehnt.</translation>
    </message>
    <message>
      <source>Run again to look for another partner.</source>
      <translation>Ein neuer Lauf sucht einen anderen Partner.</translation>
    </message>
    <message>
      <source>Pair it with one yourself.</source>
      <translation>Koppeln Sie den Knoten selbst mit einem.</translation>
    </message>
    <message>
      <source>You rejected that it was added, but no candidate is free.</source>
      <translation>Sie haben „hinzugefügt“ abgelehnt, aber kein Kandidat ist frei.</translation>
    </message>
    <message>
      <source>You rejected that it was removed, but no candidate is free.</source>
      <translation>Sie haben „entfernt“ abgelehnt, aber kein Kandidat ist frei.</translation>
    </message>
    <message>
      <source>A pin took its proposed partner. Run again to look for another.</source>
      <translation>Eine Fixierung hat den vorgeschlagenen Partner belegt. Starten Sie einen neuen Lauf, um einen anderen zu suchen.</translation>
    </message>
    <message>
      <source>No other candidate was free and good enough.</source>
      <translation>Kein anderer Kandidat war frei und gut genug.</translation>
    </message>
    <message>
      <source>No candidate.</source>
      <translation>Kein Kandidat.</translation>
    </message>
    <message>
      <source>No candidate was free and good enough.</source>
      <translation>Kein Kandidat war frei und gut genug.</translation>
    </message>
    <message>
      <source>Same id.</source>
      <translation>Gleiche ID.</translation>
    </message>
    <message>
      <source>Attributes are equal.</source>
      <translation>Die Attribute sind gleich.</translation>
    </message>
    <message>
      <source>Differs in %1.</source>
      <translation>Abweichung in %1.</translation>
    </message>
    <message>
      <source>Its ends are linked.</source>
      <translation>Ihre Enden sind verknüpft.</translation>
    </message>
    <message>
      <source>No such edge joins its ends' counterparts.</source>
      <translation>Keine solche Kante verbindet die Gegenstücke ihrer Enden.</translation>
    </message>
    <message>
      <source>Edges: %1 of %2 conserved, %3 new.</source>
      <translation>Kanten: %1 von %2 erhalten, %3 neu.</translation>
    </message>
    <message>
      <source>One of %1 nodes that symmetry makes indistinguishable.</source>
      <translation>Einer von %1 Knoten, die wegen Symmetrie ununterscheidbar sind.</translation>
    </message>
    <message>
      <source>goes on after its graph. Put each graph in a file of its own.</source>
      <translation>geht nach dem Graphen weiter. Speichern Sie jeden Graphen in einer eigenen Datei.</translation>
    </message>
    <message>
      <source>nests deeper than the limit of %1 levels.</source>
      <translation>ist tiefer verschachtelt als die erlaubten %1 Ebenen.</translation>
    </message>
    <message>
      <source>has the wrong kind of edge here. A digraph takes -&gt;, and a graph takes --.</source>
      <translation>hat hier die falsche Art von Kante. Zu digraph gehört -&gt;, zu graph gehört --.</translation>
    </message>
    <message>
      <source>a node has an empty id. Give it one.</source>
      <translation>ein Knoten hat eine leere ID. Geben Sie ihm eine.</translation>
    </message>
    <message>
      <source>is not valid DOT: "%1" is missing here.</source>
      <translation>ist kein gültiges DOT: Hier fehlt „%1“.</translation>
    </message>
    <message>
      <source>ends before its closing brace. The file may be cut short.</source>
      <translation>endet vor der schließenden geschweiften Klammer. Die Datei ist möglicherweise abgeschnitten.</translation>
    </message>
    <message>
      <source>is not valid DOT: a name must stand where "%1" does. Put names in quotes.</source>
      <translation>ist kein gültiges DOT: Anstelle von „%1“ muss ein Name stehen. Setzen Sie Namen in Anführungszeichen.</translation>
    </message>
    <message>
      <source>is not valid DOT: the name that starts with %1 must stand in straight quotes.</source>
      <translation>ist kein gültiges DOT: Der Name, der mit %1 beginnt, muss in geraden Anführungszeichen stehen.</translation>
    </message>
    <message>
      <source>a quote opens here and is never closed. Close it, or export the file again.</source>
      <translation>hier beginnt ein Anführungszeichen, das nie geschlossen wird. Schließen Sie es oder exportieren Sie die Datei erneut.</translation>
    </message>
    <message>
      <source>an HTML label opens here and is never closed. Close it, or export the file again.</source>
      <translation>hier beginnt ein HTML-Label, das nie geschlossen wird. Schließen Sie es oder exportieren Sie die Datei erneut.</translation>
    </message>
    <message>
      <source>names a kind of edge but no node that it leads to.</source>
      <translation>nennt eine Kantenart, aber keinen Zielknoten.</translation>
    </message>
    <message>
      <source>this line has more words than the edges below it. If it is a title, put # in front of it. If it is an edge, set the "header" option to none.</source>
      <translation>diese Zeile hat mehr Wörter als die Kanten darunter. Ist sie ein Titel, stellen Sie ihr # voran. Ist sie eine Kante, setzen Sie die Option „header“ auf none.</translation>
    </message>
    <message>
      <source>%1: line %2 is read as one edge from its first word to its second, and the rest as its attributes. If it lists neighbours, let the file's name end in .adjlist or .sif.</source>
      <translation>%1: Zeile %2 wird als eine Kante vom ersten zum zweiten Wort gelesen, der Rest als ihre Attribute. Falls sie Nachbarn auflistet, lassen Sie den Dateinamen auf .adjlist oder .sif enden.</translation>
    </message>
    <message>
      <source>is in no format that holds a graph here. Export it as GraphML or an edge list.</source>
      <translation>hat kein Format, aus dem sich hier ein Graph lesen lässt. Exportieren Sie den Graphen als GraphML oder Kantenliste.</translation>
    </message>
    <message>
      <source>nothing tells whether the line "%1" names the columns or is data. Set the "header" option to none if it is data, or else to its line number, such as 1.</source>
      <translation>es ist nicht erkennbar, ob die Zeile „%1“ die Spalten benennt oder Daten enthält. Setzen Sie die Option „header“ bei Daten auf none, sonst auf die Zeilennummer, etwa 1.</translation>
    </message>
    <message>
      <source>is not valid GML: "[" is missing here.</source>
      <translation>ist kein gültiges GML: Hier fehlt „[“.</translation>
    </message>
    <message>
      <source>is not valid GML: a key has no value.</source>
      <translation>ist kein gültiges GML: Ein Schlüssel hat keinen Wert.</translation>
    </message>
    <message>
      <source>the node or edge that ends here has no "%1". Give it one.</source>
      <translation>dem Knoten oder der Kante davor fehlt „%1“. Ergänzen Sie die Angabe.</translation>
    </message>
    <message>
      <source>two nodes have the id "%1". Give each its own.</source>
      <translation>zwei Knoten haben die ID „%1“. Geben Sie jedem eine eigene.</translation>
    </message>
    <message>
      <source>is not a line of a golden file. Use the file as NetGameSim wrote it.</source>
      <translation>ist keine Zeile einer Golden-Datei. Verwenden Sie die Datei so, wie NetGameSim sie geschrieben hat.</translation>
    </message>
    <message>
      <source>is XML, but not GraphML. Export the graph as GraphML.</source>
      <translation>ist XML, aber kein GraphML. Exportieren Sie den Graphen als GraphML.</translation>
    </message>
    <message>
      <source>%1: only some edges are directed, so directions are ignored.</source>
      <translation>%1: Nur manche Kanten sind gerichtet, daher werden Richtungen ignoriert.</translation>
    </message>
    <message>
      <source>has a hyperedge. Export the graph with ordinary edges.</source>
      <translation>enthält eine Hyperkante. Exportieren Sie den Graphen mit gewöhnlichen Kanten.</translation>
    </message>
    <message>
      <source>this node or edge has no "%1". Give it one.</source>
      <translation>diesem Knoten oder dieser Kante fehlt „%1“. Ergänzen Sie die Angabe.</translation>
    </message>
    <message>
      <source>keeps a part of its graph in another file. Export it as one file.</source>
      <translation>hält einen Teil des Graphen in einer anderen Datei. Exportieren Sie ihn als eine Datei.</translation>
    </message>
    <message>
      <source>Reading</source>
      <translation>Einlesen</translation>
    </message>
    <message>
      <source>Writing</source>
      <translation>Schreiben</translation>
    </message>
    <message>
      <source>has the id "%1", which is "%2" elsewhere. Save the ids as whole numbers or as text, so that a node has one id.</source>
      <translation>hat die ID „%1“, die anderswo „%2“ lautet. Speichern Sie die IDs als ganze Zahlen oder als Text, damit ein Knoten nur eine ID hat.</translation>
    </message>
    <message>
      <source>is not an ordinary file. Save it as one first.</source>
      <translation>ist keine gewöhnliche Datei. Speichern Sie den Inhalt zuerst als Datei.</translation>
    </message>
    <message>
      <source>is a %1 diagram, which is not read. Save the graph as DOT, GraphML or an edge list.</source>
      <translation>ist ein %1-Diagramm, das nicht gelesen wird. Speichern Sie den Graphen als DOT, GraphML oder Kantenliste.</translation>
    </message>
    <message>
      <source>%1: nodes that the node table lacks, read without attributes: %2 (the first is "%3").</source>
      <translation>%1: Knoten, die in der Knotentabelle fehlen und ohne Attribute gelesen wurden: %2 (der erste ist „%3“).</translation>
    </message>
    <message>
      <source>%1: the column "%2" says that the edges are undirected.</source>
      <translation>%1: Laut der Spalte „%2“ sind die Kanten ungerichtet.</translation>
    </message>
    <message>
      <source>is a shard file, which holds both graphs. Name only shard files.</source>
      <translation>ist eine Shard-Datei, die beide Graphen enthält. Geben Sie nur Shard-Dateien an.</translation>
    </message>
    <message>
      <source>is a golden file, not a graph. Name it as the truth.</source>
      <translation>ist eine Golden-Datei, kein Graph. Geben Sie sie als Referenz an.</translation>
    </message>
    <message>
      <source>NetGameSim binary</source>
      <translation>NetGameSim (binär)</translation>
    </message>
    <message>
      <source>DOT</source>
      <translation>DOT</translation>
    </message>
    <message>
      <source>GML</source>
      <translation>GML</translation>
    </message>
    <message>
      <source>shards</source>
      <translation>Shards</translation>
    </message>
    <message>
      <source>golden YAML</source>
      <translation>Golden-YAML</translation>
    </message>
    <message>
      <source>NetGameSim JSON</source>
      <translation>NetGameSim-JSON</translation>
    </message>
    <message>
      <source>table</source>
      <translation>Tabelle</translation>
    </message>
    <message>
      <source>edge list</source>
      <translation>Kantenliste</translation>
    </message>
    <message>
      <source>has more than the limit of %1 edges.</source>
      <translation>überschreitet die Grenze von %1 Kanten.</translation>
    </message>
    <message>
      <source>Source column</source>
      <translation>Quellspalte</translation>
    </message>
    <message>
      <source>The column of an edge table that holds where an edge starts.</source>
      <translation>Die Spalte einer Kantentabelle, die angibt, wo eine Kante beginnt.</translation>
    </message>
    <message>
      <source>Target column</source>
      <translation>Zielspalte</translation>
    </message>
    <message>
      <source>The column of an edge table that holds where an edge ends.</source>
      <translation>Die Spalte einer Kantentabelle, die angibt, wo eine Kante endet.</translation>
    </message>
    <message>
      <source>Id column</source>
      <translation>ID-Spalte</translation>
    </message>
    <message>
      <source>The column of a node table, or of an export of requirements, that holds the ids.</source>
      <translation>Die Spalte einer Knotentabelle oder eines Anforderungsexports, die die IDs enthält.</translation>
    </message>
    <message>
      <source>holds no nodes. Export it again.</source>
      <translation>enthält keine Knoten. Exportieren Sie die Datei erneut.</translation>
    </message>
    <message>
      <source>is one graph. Name the original and the perturbed one.</source>
      <translation>ist nur ein Graph. Geben Sie Original und Variante an.</translation>
    </message>
    <message>
      <source>it is not version 5 of Java serialization</source>
      <translation>Es ist nicht Version 5 der Java-Serialisierung</translation>
    </message>
    <message>
      <source>it refers to something that was never written</source>
      <translation>Die Datei verweist auf etwas, das nie geschrieben wurde</translation>
    </message>
    <message>
      <source>it holds something that NetGameSim does not write</source>
      <translation>Die Datei enthält etwas, das NetGameSim nicht schreibt</translation>
    </message>
    <message>
      <source>an object lacks its class</source>
      <translation>Einem Objekt fehlt seine Klasse</translation>
    </message>
    <message>
      <source>it is cut short</source>
      <translation>Die Datei ist abgeschnitten</translation>
    </message>
    <message>
      <source>cannot be read at byte %1: %2. Copy or generate the file again.</source>
      <translation>kann bei Byte %1 nicht gelesen werden: %2. Kopieren oder erzeugen Sie die Datei erneut.</translation>
    </message>
    <message>
      <source>is larger than the limit of %1 MiB.</source>
      <translation>überschreitet die Grenze von %1 MiB.</translation>
    </message>
    <message>
      <source>more follows the edges</source>
      <translation>auf die Kanten folgt noch etwas</translation>
    </message>
    <message>
      <source>is not NetGameSim's JSON, an array of nodes and then an array of edges: %1.</source>
      <translation>ist kein NetGameSim-JSON, also ein Array von Knoten und dann ein Array von Kanten: %1.</translation>
    </message>
    <message>
      <source>an array must start here</source>
      <translation>hier muss ein Array beginnen</translation>
    </message>
    <message>
      <source>a comma or bracket is missing, so the file may be cut short</source>
      <translation>ein Komma oder eine Klammer fehlt, die Datei ist also möglicherweise abgeschnitten</translation>
    </message>
    <message>
      <source>a node lacks its "id", or an edge its "fromNode" or "toNode"</source>
      <translation>einem Knoten fehlt „id“ oder einer Kante „fromNode“ oder „toNode“</translation>
    </message>
    <message>
      <source>two nodes have the id %1</source>
      <translation>zwei Knoten haben die ID %1</translation>
    </message>
    <message>
      <source>"%1" is not in the original graph. Check that the file is about these graphs, in this order.</source>
      <translation>„%1“ kommt im Original nicht vor. Prüfen Sie, ob die Datei zu diesen Graphen in dieser Reihenfolge gehört.</translation>
    </message>
    <message>
      <source>"%1" is not in the perturbed graph. Check that the file is about these graphs, in this order.</source>
      <translation>„%1“ kommt in der Variante nicht vor. Prüfen Sie, ob die Datei zu diesen Graphen in dieser Reihenfolge gehört.</translation>
    </message>
    <message>
      <source>disagrees with the graphs on whether node %1 was removed. A golden file needs the graphs of its own run, with their ids unchanged.</source>
      <translation>widerspricht den Graphen darin, ob Knoten %1 entfernt wurde. Eine Golden-Datei braucht die Graphen ihres eigenen Laufs mit unveränderten IDs.</translation>
    </message>
    <message>
      <source>must have the columns kind, original, perturbed and label, or just two: original and perturbed ids.</source>
      <translation>muss die Spalten kind, original, perturbed und label haben oder nur zwei: die IDs in Original und Variante.</translation>
    </message>
    <message>
      <source>%1: the line "%2" names no nodes, and is taken for the header.</source>
      <translation>%1: Die Zeile „%2“ nennt keine Knoten und gilt als Kopfzeile.</translation>
    </message>
    <message>
      <source>"%1" has a row already. Keep one of them.</source>
      <translation>„%1“ hat schon eine Zeile. Behalten Sie nur eine davon.</translation>
    </message>
    <message>
      <source>has the wrong sides for "%1". Only removed has no perturbed item, and only added has no original one.</source>
      <translation>hat die falschen Seiten für „%1“. Nur bei removed fehlt das Element der Variante, und nur bei added das des Originals.</translation>
    </message>
    <message>
      <source>names no nodes. Export it again, or leave it out.</source>
      <translation>nennt keine Knoten. Exportieren Sie die Datei erneut oder lassen Sie sie weg.</translation>
    </message>
    <message>
      <source>is not a NetGameSim graph: a node has no id.</source>
      <translation>ist kein NetGameSim-Graph: Ein Knoten hat keine ID.</translation>
    </message>
    <message>
      <source>"%1" is neither a node's nor an edge's shard record. Write the shards again.</source>
      <translation>„%1“ ist kein Shard-Datensatz eines Knotens oder einer Kante. Schreiben Sie die Shards erneut.</translation>
    </message>
    <message>
      <source>has no "|" between the two graphs' records. Name only shard files.</source>
      <translation>hat kein „|“ zwischen den Datensätzen der beiden Graphen. Geben Sie nur Shard-Dateien an.</translation>
    </message>
    <message>
      <source>Shard files have no place for these attributes: %1. Export GraphML to keep them.</source>
      <translation>Shard-Dateien haben keinen Platz für diese Attribute: %1. Exportieren Sie GraphML, um sie zu behalten.</translation>
    </message>
    <message>
      <source>Shard files cannot say that edges are undirected.</source>
      <translation>Shard-Dateien können nicht angeben, dass Kanten ungerichtet sind.</translation>
    </message>
    <message>
      <source>has no column "%1". Its columns are: %2.</source>
      <translation>hat keine Spalte „%1“. Die Spalten sind: %2.</translation>
    </message>
    <message>
      <source>has nothing under "%1". Fill it in, or remove the row.</source>
      <translation>hat keinen Wert unter „%1“. Ergänzen Sie ihn oder entfernen Sie die Zeile.</translation>
    </message>
    <message>
      <source>Edges are read as going from "%1" to "%2".</source>
      <translation>Kanten werden von „%1“ nach „%2“ gelesen.</translation>
    </message>
    <message>
      <source>needs a column for sources and one for targets. Name them with the "source" and "target" options. Its columns are: %1.</source>
      <translation>braucht eine Quell- und eine Zielspalte. Geben Sie sie mit den Optionen „source“ und „target“ an. Die Spalten sind: %1.</translation>
    </message>
    <message>
      <source>Ids are read from "%1".</source>
      <translation>IDs werden aus „%1“ gelesen.</translation>
    </message>
    <message>
      <source>n/a</source>
      <translation>k. A.</translation>
    </message>
    <message>
      <source>Strict %1</source>
      <translation>Streng %1</translation>
    </message>
    <message>
      <source>ACC %1 (perfect: %2)</source>
      <translation>ACC %1 (perfekt: %2)</translation>
    </message>
    <message>
      <source>BTLR %1</source>
      <translation>BTLR %1</translation>
    </message>
    <message>
      <source>VPR %1</source>
      <translation>VPR %1</translation>
    </message>
    <message>
      <source>node accuracy %1</source>
      <translation>Knotengenauigkeit %1</translation>
    </message>
    <message>
      <source>pinned: %1 of %2 right</source>
      <translation>fixiert: %1 von %2 richtig</translation>
    </message>
    <message>
      <source>partial truth</source>
      <translation>Teilreferenz</translation>
    </message>
    <message>
      <source>has more than the limit of %1 nodes.</source>
      <translation>überschreitet die Grenze von %1 Knoten.</translation>
    </message>
    <message>
      <source>has more than the limit of %1 attributes.</source>
      <translation>überschreitet die Grenze von %1 Attributen.</translation>
    </message>
    <message>
      <source>has more than the limit of %1 attribute values. Export it with fewer attributes.</source>
      <translation>überschreitet die Grenze von %1 Attributwerten. Exportieren Sie den Graphen mit weniger Attributen.</translation>
    </message>
    <message>
      <source>%1 names more than one edge. Write %2 or %3.</source>
      <translation>%1 bezeichnet mehr als eine Kante. Schreiben Sie %2 oder %3.</translation>
    </message>
    <message>
      <source>Scoring</source>
      <translation>Bewerten</translation>
    </message>
    <message>
      <source>Matched from</source>
      <translation>Passend ab</translation>
    </message>
    <message>
      <source>The least score that links two equal nodes. The default depends on the method.</source>
      <translation>Der kleinste Score, der zwei gleiche Knoten verknüpft. Der Standard hängt von der Methode ab.</translation>
    </message>
    <message>
      <source>Modified from</source>
      <translation>Geändert ab</translation>
    </message>
    <message>
      <source>The least score that links two nodes that differ. The default depends on the method.</source>
      <translation>Der kleinste Score, der zwei abweichende Knoten verknüpft. Der Standard hängt von der Methode ab.</translation>
    </message>
    <message>
      <source>map must be OLD=NEW, two names of an attribute, not "%1".</source>
      <translation>map muss die Form ALT=NEU mit zwei Namen eines Attributs haben, nicht „%1“.</translation>
    </message>
    <message>
      <source>%1 must be NAME=NUMBER, with a number from 0 (a weight up to 100), not "%2".</source>
      <translation>%1 muss die Form NAME=ZAHL mit einer Zahl ab 0 haben (ein Gewicht bis 100), nicht „%2“.</translation>
    </message>
    <message>
      <source>Align</source>
      <translation>Align</translation>
    </message>
    <message>
      <source>SimRank</source>
      <translation>SimRank</translation>
    </message>
    <message>
      <source>Jaccard</source>
      <translation>Jaccard</translation>
    </message>
    <message>
      <source>Method</source>
      <translation>Methode</translation>
    </message>
    <message>
      <source>How nodes are linked.</source>
      <translation>Wie Knoten verknüpft werden.</translation>
    </message>
    <message>
      <source>Ignore directions</source>
      <translation>Richtungen ignorieren</translation>
    </message>
    <message>
      <source>Take every edge as undirected. Edge lists and tables are otherwise read as directed.</source>
      <translation>Jede Kante als ungerichtet behandeln. Kantenlisten und -tabellen werden sonst als gerichtet gelesen.</translation>
    </message>
    <message>
      <source>Equal ids</source>
      <translation>Gleiche IDs</translation>
    </message>
    <message>
      <source>Whether equal ids count as evidence as far as attributes and structure bear them out, always mean the same node, or mean nothing.</source>
      <translation>Ob gleiche IDs als Indiz zählen, soweit Attribute und Struktur sie bestätigen, immer denselben Knoten bezeichnen oder nichts bedeuten.</translation>
    </message>
    <message>
      <source>if borne out</source>
      <translation>wenn bestätigt</translation>
    </message>
    <message>
      <source>same node</source>
      <translation>derselbe Knoten</translation>
    </message>
    <message>
      <source>mean nothing</source>
      <translation>ohne Bedeutung</translation>
    </message>
    <message>
      <source>An attribute not to compare. Write node:NAME or edge:NAME to mean only one.</source>
      <translation>Ein Attribut, das nicht verglichen wird. Mit node:NAME oder edge:NAME gilt das nur für Knoten oder Kanten.</translation>
    </message>
    <message>
      <source>An attribute to compare that is ignored by default, such as a coordinate.</source>
      <translation>Ein zu vergleichendes Attribut, das standardmäßig ignoriert wird, etwa eine Koordinate.</translation>
    </message>
    <message>
      <source>OLD=NEW: an attribute that has another name in the perturbed graph.</source>
      <translation>ALT=NEU: ein Attribut, das in der Variante anders heißt.</translation>
    </message>
    <message>
      <source>NAME=NUMBER: how much an attribute counts as evidence; 1 is usual.</source>
      <translation>NAME=ZAHL: wie stark ein Attribut als Indiz zählt; üblich ist 1.</translation>
    </message>
    <message>
      <source>NAME=NUMBER: how far two numbers may differ and still be equal.</source>
      <translation>NAME=ZAHL: wie weit zwei Zahlen abweichen dürfen, um noch als gleich zu gelten.</translation>
    </message>
    <message>
      <source>A text attribute whose similar spellings count as evidence.</source>
      <translation>Ein Textattribut, bei dem ähnliche Schreibweisen als Indiz zählen.</translation>
    </message>
    <message>
      <source>Decay</source>
      <translation>Dämpfung</translation>
    </message>
    <message>
      <source>SimRank: the share of similarity that passes along an edge.</source>
      <translation>SimRank: der Anteil der Ähnlichkeit, der über eine Kante weitergegeben wird.</translation>
    </message>
    <message>
      <source>Rounds</source>
      <translation>Runden</translation>
    </message>
    <message>
      <source>SimRank: the most rounds. It ends sooner once no score changes by more than 0.0001.</source>
      <translation>SimRank: die Höchstzahl der Runden. Es endet früher, sobald sich kein Score um mehr als 0,0001 ändert.</translation>
    </message>
    <message>
      <source>Neighbours</source>
      <translation>Nachbarn</translation>
    </message>
    <message>
      <source>SimRank: which neighbours make two nodes similar.</source>
      <translation>SimRank: welche Nachbarn zwei Knoten ähnlich machen.</translation>
    </message>
    <message>
      <source>in and out</source>
      <translation>ein- und ausgehend</translation>
    </message>
    <message>
      <source>incoming</source>
      <translation>eingehend</translation>
    </message>
    <message>
      <source>outgoing</source>
      <translation>ausgehend</translation>
    </message>
    <message>
      <source>Seeds</source>
      <translation>Startwerte</translation>
    </message>
    <message>
      <source>How many perturbed copies to make at each level.</source>
      <translation>Wie viele veränderte Kopien je Stufe erzeugt werden.</translation>
    </message>
    <message>
      <source>Levels</source>
      <translation>Stufen</translation>
    </message>
    <message>
      <source>How many levels of perturbation to try.</source>
      <translation>Wie viele Störungsstufen probiert werden.</translation>
    </message>
    <message>
      <source>Up to</source>
      <translation>Bis</translation>
    </message>
    <message>
      <source>The highest level: the chance that a node is touched.</source>
      <translation>Die höchste Stufe: die Wahrscheinlichkeit, dass ein Knoten betroffen ist.</translation>
    </message>
    <message>
      <source>Sweeping</source>
      <translation>Messreihe läuft</translation>
    </message>
    <message>
      <source>The full matrix would not fit, so each node keeps only its best candidates, and scores are lower bounds.</source>
      <translation>Die volle Matrix wäre zu groß, daher behält jeder Knoten nur seine besten Kandidaten, und die Scores sind untere Schranken.</translation>
    </message>
    <message>
      <source>In "%1", %2 is taken to differ from %3, as versions do. Give the attribute a tolerance of 0 if they are quantities.</source>
      <translation>In „%1“ gilt %2 als verschieden von %3, wie bei Versionen. Geben Sie dem Attribut die Toleranz 0, falls es Zahlenwerte sind.</translation>
    </message>
    <message>
      <source>Computing SimRank</source>
      <translation>SimRank wird berechnet</translation>
    </message>
    <message>
      <source>Anchors: %1.</source>
      <translation>Anker: %1.</translation>
    </message>
    <message>
      <source>SimRank found no anchors, so every score is 0. Pin a few links, or use align.</source>
      <translation>SimRank hat keine Anker gefunden, daher ist jeder Score 0. Fixieren Sie einige Verknüpfungen oder verwenden Sie align.</translation>
    </message>
    <message>
      <source>The full matrix would not fit, so each node kept only its best candidates.</source>
      <translation>Die volle Matrix wäre zu groß, daher hat jeder Knoten nur seine besten Kandidaten behalten.</translation>
    </message>
    <message>
      <source>Excel workbook</source>
      <translation>Excel-Arbeitsmappe</translation>
    </message>
    <message>
      <source>Tab-separated text</source>
      <translation>Tabulatorgetrennter Text</translation>
    </message>
    <message>
      <source>OpenReq JSON</source>
      <translation>OpenReq-JSON</translation>
    </message>
    <message>
      <source>ReqIF relations</source>
      <translation>ReqIF-Relationen</translation>
    </message>
    <message>
      <source>these results cannot be written as %1. End the name in one of: %2.</source>
      <translation>diese Ergebnisse können nicht als %1 geschrieben werden. Verwenden Sie eine dieser Endungen: %2.</translation>
    </message>
    <message>
      <source>GitHub issues</source>
      <translation>GitHub-Issues</translation>
    </message>
    <message>
      <source>Reading records</source>
      <translation>Datensätze werden gelesen</translation>
    </message>
    <message>
      <source>Pull requests, skipped</source>
      <translation>Pull-Requests, übersprungen</translation>
    </message>
    <message>
      <source>It holds no items or links.</source>
      <translation>Die Datei enthält weder Elemente noch Verknüpfungen.</translation>
    </message>
    <message>
      <source>is compressed. Unpack it, and import what it holds.</source>
      <translation>ist komprimiert. Entpacken Sie die Datei, und importieren Sie ihren Inhalt.</translation>
    </message>
    <message>
      <source>files ending in .%1 are not read. Save it as one of: %2.</source>
      <translation>Dateien mit der Endung .%1 werden nicht gelesen. Speichern Sie in einem dieser Formate: %2.</translation>
    </message>
    <message>
      <source>Line %1 is no item but a footer, and was skipped.</source>
      <translation>Zeile %1 ist kein Element, sondern eine Fußzeile, und wurde übersprungen.</translation>
    </message>
    <message>
      <source>Rows with no id, name or text, skipped</source>
      <translation>Zeilen ohne ID, Name und Text, übersprungen</translation>
    </message>
    <message>
      <source>Items with no name or text</source>
      <translation>Elemente ohne Name und Text</translation>
    </message>
    <message>
      <source>Rows without an id, given one made from their text (an edit to the text changes it)</source>
      <translation>Zeilen ohne ID, die eine aus ihrem Text gebildete erhalten (sie ändert sich mit dem Text)</translation>
    </message>
    <message>
      <source>the id "%1" is also that of a different item on line %2. Give each its own id, or choose another column or none for the ids.</source>
      <translation>die ID „%1“ gehört auch zu einem anderen Element in Zeile %2. Geben Sie jedem eine eigene ID oder wählen Sie für die IDs eine andere Spalte oder keine (none).</translation>
    </message>
    <message>
      <source>Exact repeats of an earlier item, taken once</source>
      <translation>Exakte Wiederholungen eines früheren Elements, einmal übernommen</translation>
    </message>
    <message>
      <source>has no column that seems to hold names or texts. Choose the text among: %1.</source>
      <translation>hat keine Spalte, die Namen oder Texte zu enthalten scheint. Wählen Sie den Text aus: %1.</translation>
    </message>
    <message>
      <source>Reading items</source>
      <translation>Elemente werden gelesen</translation>
    </message>
    <message>
      <source>a record must be an object with named values, such as {"id": "R-1", "text": "…"}.</source>
      <translation>ein Datensatz muss ein Objekt mit benannten Werten sein, etwa {"id": "R-1", "text": "…"}.</translation>
    </message>
    <message>
      <source>is not a JSON array or object.</source>
      <translation>ist weder ein JSON-Array noch ein JSON-Objekt.</translation>
    </message>
    <message>
      <source>Only the longest list was read; "%1" was skipped.</source>
      <translation>Nur die längste Liste wurde gelesen; „%1“ wurde übersprungen.</translation>
    </message>
    <message>
      <source>"%1" in the column "%2" is not a verdict. Write accepted, rejected or undecided, or choose another column or none for the status.</source>
      <translation>„%1“ in der Spalte „%2“ ist kein Urteil. Schreiben Sie accepted, rejected oder undecided, oder wählen Sie für den Status eine andere Spalte oder keine (none).</translation>
    </message>
    <message>
      <source>"%1" in the column "%2" is not a score. Write a number such as 0.75, or choose another column or none for the scores.</source>
      <translation>„%1“ in der Spalte „%2“ ist kein Score. Schreiben Sie eine Zahl wie 0.75 oder wählen Sie für die Scores eine andere Spalte oder keine (none).</translation>
    </message>
    <message>
      <source>Links marked as deleted, skipped</source>
      <translation>Als gelöscht markierte Verknüpfungen, übersprungen</translation>
    </message>
    <message>
      <source>Links that another entry on the same pair overrules, skipped</source>
      <translation>Verknüpfungen, vor denen ein anderer Eintrag zum selben Paar Vorrang hat, übersprungen</translation>
    </message>
    <message>
      <source>a list of links needs a column for each end. Choose from and to among: %1.</source>
      <translation>eine Verknüpfungsliste braucht für jedes Ende eine Spalte. Wählen Sie „Von“ (from) und „Nach“ (to) aus: %1.</translation>
    </message>
    <message>
      <source>Reading links</source>
      <translation>Verknüpfungen werden gelesen</translation>
    </message>
    <message>
      <source>One column spells its ids as 15.0 and the other as 15, so ".0" was dropped.</source>
      <translation>Eine Spalte schreibt ihre IDs als 15.0, die andere als 15; daher wurde „.0“ entfernt.</translation>
    </message>
    <message>
      <source>Links that lack an end, skipped</source>
      <translation>Verknüpfungen, denen ein Ende fehlt, übersprungen</translation>
    </message>
    <message>
      <source>Links from an item to itself, skipped</source>
      <translation>Verknüpfungen eines Elements mit sich selbst, übersprungen</translation>
    </message>
    <message>
      <source>Id</source>
      <translation>ID</translation>
    </message>
    <message>
      <source>The column of ids. With none, ids are made from the texts.</source>
      <translation>Die Spalte mit den IDs. Ohne sie (none) werden IDs aus den Texten gebildet.</translation>
    </message>
    <message>
      <source>Name</source>
      <translation>Name</translation>
    </message>
    <message>
      <source>The column of titles or summaries.</source>
      <translation>Die Spalte mit den Titeln oder Zusammenfassungen.</translation>
    </message>
    <message>
      <source>The column of texts or descriptions.</source>
      <translation>Die Spalte mit den Texten oder Beschreibungen.</translation>
    </message>
    <message>
      <source>Created</source>
      <translation>Erstellt</translation>
    </message>
    <message>
      <source>The column of creation dates.</source>
      <translation>Die Spalte mit dem Erstellungsdatum.</translation>
    </message>
    <message>
      <source>Component</source>
      <translation>Komponente</translation>
    </message>
    <message>
      <source>The column of components, several parted by semicolons.</source>
      <translation>Die Spalte mit den Komponenten, mehrere durch Semikolons getrennt.</translation>
    </message>
    <message>
      <source>From</source>
      <translation>Von</translation>
    </message>
    <message>
      <source>In a list of links, the column of ids that they start at.</source>
      <translation>In einer Verknüpfungsliste die Spalte mit den Ausgangs-IDs.</translation>
    </message>
    <message>
      <source>To</source>
      <translation>Nach</translation>
    </message>
    <message>
      <source>In a list of links, the column of ids that they end at.</source>
      <translation>In einer Verknüpfungsliste die Spalte mit den Ziel-IDs.</translation>
    </message>
    <message>
      <source>Type</source>
      <translation>Typ</translation>
    </message>
    <message>
      <source>In a list of links, the column of their types.</source>
      <translation>In einer Verknüpfungsliste die Spalte mit den Typen.</translation>
    </message>
    <message>
      <source>In a list of links, the column of verdicts. With none, all are accepted.</source>
      <translation>In einer Verknüpfungsliste die Spalte mit den Urteilen. Ohne sie (none) gelten alle als angenommen.</translation>
    </message>
    <message>
      <source>In a list of links, the column of scores.</source>
      <translation>In einer Verknüpfungsliste die Spalte mit den Scores.</translation>
    </message>
    <message>
      <source>In a list of links, the column of notes.</source>
      <translation>In einer Verknüpfungsliste die Spalte mit den Notizen.</translation>
    </message>
    <message>
      <source>No value in the column "%1" reads as a date, so it is kept as text.</source>
      <translation>Kein Wert der Spalte „%1“ ist als Datum lesbar, daher bleibt sie Text.</translation>
    </message>
    <message>
      <source>The ids were taken from the column "%1".</source>
      <translation>Die IDs wurden der Spalte „%1“ entnommen.</translation>
    </message>
    <message>
      <source>The texts were taken from the column "%1".</source>
      <translation>Die Texte wurden der Spalte „%1“ entnommen.</translation>
    </message>
    <message>
      <source>The file holds</source>
      <translation>Die Datei enthält</translation>
    </message>
    <message>
      <source>Whether to take the file's items with their links, or to read it as a list of links.</source>
      <translation>Ob die Elemente der Datei samt Verknüpfungen übernommen werden oder die Datei als Verknüpfungsliste gelesen wird.</translation>
    </message>
    <message>
      <source>automatic</source>
      <translation>automatisch</translation>
    </message>
    <message>
      <source>items</source>
      <translation>Elemente</translation>
    </message>
    <message>
      <source>links</source>
      <translation>Verknüpfungen</translation>
    </message>
    <message>
      <source>Type if none is named</source>
      <translation>Typ, falls keiner genannt</translation>
    </message>
    <message>
      <source>The type of the links that name none, such as duplicates or refines.</source>
      <translation>Der Typ der Verknüpfungen, die keinen nennen, etwa duplicates oder refines.</translation>
    </message>
    <message>
      <source>(none)</source>
      <translation>(keine)</translation>
    </message>
    <message>
      <source>Requirements without an id, skipped</source>
      <translation>Anforderungen ohne ID, übersprungen</translation>
    </message>
    <message>
      <source>Requirements marked as deleted, skipped</source>
      <translation>Als gelöscht markierte Anforderungen, übersprungen</translation>
    </message>
    <message>
      <source>is past the limit of %1 records. Split it into several files.</source>
      <translation>überschreitet die Grenze von %1 Datensätzen. Teilen Sie den Inhalt auf mehrere Dateien auf.</translation>
    </message>
    <message>
      <source>is XML, but not ReqIF. Export it as ReqIF, CSV or xlsx.</source>
      <translation>ist XML, aber kein ReqIF. Exportieren Sie als ReqIF, CSV oder xlsx.</translation>
    </message>
    <message>
      <source>holds no .reqif file. Export it again.</source>
      <translation>enthält keine .reqif-Datei. Exportieren Sie erneut.</translation>
    </message>
    <message>
      <source>Accepted links</source>
      <translation>Angenommene Verknüpfungen</translation>
    </message>
    <message>
      <source>Linked items</source>
      <translation>Verknüpfte Elemente</translation>
    </message>
    <message>
      <source>is named twice. Name each file once.</source>
      <translation>ist doppelt angegeben. Geben Sie jede Datei nur einmal an.</translation>
    </message>
    <message>
      <source>items are written as a table. End the name in csv, tsv or xlsx.</source>
      <translation>Elemente werden als Tabelle geschrieben. Verwenden Sie die Endung csv, tsv oder xlsx.</translation>
    </message>
    <message>
      <source>similar</source>
      <translation>ähnlich</translation>
    </message>
    <message>
      <source>duplicates</source>
      <translation>dupliziert</translation>
    </message>
    <message>
      <source>refines</source>
      <translation>verfeinert</translation>
    </message>
    <message>
      <source>requires</source>
      <translation>erfordert</translation>
    </message>
    <message>
      <source>conflicts</source>
      <translation>widerspricht</translation>
    </message>
    <message>
      <source>Words, spelling and context</source>
      <translation>Wörter, Schreibweise, Kontext</translation>
    </message>
    <message>
      <source>OpenReq tf-idf</source>
      <translation>OpenReq tf-idf</translation>
    </message>
    <message>
      <source>OpenReq double tf-idf</source>
      <translation>OpenReq doppeltes tf-idf</translation>
    </message>
    <message>
      <source>How two items are scored.</source>
      <translation>Wie zwei Elemente bewertet werden.</translation>
    </message>
    <message>
      <source>Several sources have an item "%1". Name one, as in "%2:%1".</source>
      <translation>Mehrere Quellen haben ein Element „%1“. Geben Sie eine an, etwa „%2:%1“.</translation>
    </message>
    <message>
      <source>There is no item "%1".</source>
      <translation>Es gibt kein Element „%1“.</translation>
    </message>
    <message>
      <source>How many neighbours to list for each item; 0 lists all that reach the threshold.</source>
      <translation>Wie viele Nachbarn je Element aufgelistet werden; 0 listet alle auf, die die Schwelle erreichen.</translation>
    </message>
    <message>
      <source>Threshold</source>
      <translation>Schwelle</translation>
    </message>
    <message>
      <source>The lowest ranking score to list.</source>
      <translation>Der niedrigste Score, der noch aufgelistet wird.</translation>
    </message>
    <message>
      <source>Score every pair</source>
      <translation>Jedes Paar bewerten</translation>
    </message>
    <message>
      <source>Score every pair, not only those that the index suggests. Slow on large sets.</source>
      <translation>Jedes Paar bewerten, nicht nur die vom Index vorgeschlagenen. Bei großen Mengen langsam.</translation>
    </message>
    <message>
      <source>From</source>
      <comment>a set of items</comment>
      <translation>Für</translation>
    </message>
    <message>
      <source>Find neighbours only for the items with FIELD=VALUE.</source>
      <translation>Nachbarn nur für die Elemente mit FELD=WERT suchen.</translation>
    </message>
    <message>
      <source>To</source>
      <comment>a set of items</comment>
      <translation>Unter</translation>
    </message>
    <message>
      <source>Look for neighbours only among the items with FIELD=VALUE.</source>
      <translation>Nachbarn nur unter den Elementen mit FELD=WERT suchen.</translation>
    </message>
    <message>
      <source>Only earlier items</source>
      <translation>Nur frühere Elemente</translation>
    </message>
    <message>
      <source>Compare each item only with those created before it.</source>
      <translation>Jedes Element nur mit den vor ihm erstellten vergleichen.</translation>
    </message>
    <message>
      <source>Find neighbours only for the item with this id.</source>
      <translation>Nachbarn nur für das Element mit dieser ID suchen.</translation>
    </message>
    <message>
      <source>Find the items that are most like this text.</source>
      <translation>Die Elemente suchen, die diesem Text am ähnlichsten sind.</translation>
    </message>
    <message>
      <source>There are more than %1 pairs. Ask for fewer neighbours, or raise the threshold.</source>
      <translation>Es gibt mehr als %1 Paare. Verlangen Sie weniger Nachbarn oder erhöhen Sie die Schwelle.</translation>
    </message>
    <message>
      <source>Ordering the matrix</source>
      <translation>Matrix wird geordnet</translation>
    </message>
    <message>
      <source>Days apart: %1</source>
      <translation>Abstand in Tagen: %1</translation>
    </message>
    <message>
      <source>A date is missing</source>
      <translation>Ein Datum fehlt</translation>
    </message>
    <message>
      <source>No shared component</source>
      <translation>Keine gemeinsame Komponente</translation>
    </message>
    <message>
      <source>Nearly identical texts</source>
      <translation>Fast identische Texte</translation>
    </message>
    <message>
      <source>Favour items close in time</source>
      <translation>Zeitliche Nähe bevorzugen</translation>
    </message>
    <message>
      <source>Rank a pair lower the further apart its items were created.</source>
      <translation>Ein Paar umso niedriger einstufen, je weiter die Erstellung seiner Elemente auseinanderliegt.</translation>
    </message>
    <message>
      <source>Favour a shared component</source>
      <translation>Gleiche Komponente bevorzugen</translation>
    </message>
    <message>
      <source>Rank a pair slightly lower if its items share no component.</source>
      <translation>Ein Paar etwas niedriger einstufen, wenn seine Elemente keine gemeinsame Komponente haben.</translation>
    </message>
    <message>
      <source>Finding terms</source>
      <translation>Terme werden gesucht</translation>
    </message>
    <message>
      <source>Weighing terms</source>
      <translation>Terme werden gewichtet</translation>
    </message>
    <message>
      <source>"%1" is not of the form FIELD=VALUE. The fields are: %2.</source>
      <translation>„%1“ hat nicht die Form FELD=WERT. Die Felder sind: %2.</translation>
    </message>
    <message>
      <source>There is no field "%1". The fields are: %2.</source>
      <translation>Es gibt kein Feld „%1“. Die Felder sind: %2.</translation>
    </message>
    <message>
      <source>No item has a value for %1.</source>
      <translation>Kein Element hat einen Wert für %1.</translation>
    </message>
    <message>
      <source>No item has "%1" as its %2. The values are: %3.</source>
      <translation>Kein Element hat „%1“ im Feld %2. Die Werte sind: %3.</translation>
    </message>
    <message>
      <source>Sorting terms</source>
      <translation>Terme werden sortiert</translation>
    </message>
    <message>
      <source>Different components</source>
      <translation>Verschiedene Komponenten</translation>
    </message>
    <message>
      <source>Compare texts</source>
      <translation>Texte vergleichen</translation>
    </message>
    <message>
      <source>Read each item's text as well as its name.</source>
      <translation>Neben dem Namen jedes Elements auch seinen Text lesen.</translation>
    </message>
    <message>
      <source>Use components</source>
      <translation>Komponenten verwenden</translation>
    </message>
    <message>
      <source>Multiply the score by 0.33 if the two items have different components.</source>
      <translation>Den Score mit 0,33 multiplizieren, wenn die beiden Elemente verschiedene Komponenten haben.</translation>
    </message>
    <message>
      <source>Cut-off</source>
      <translation>Mindestgewicht</translation>
    </message>
    <message>
      <source>With 100 items or more, ignore terms that weigh less than this. OpenReq uses 10.</source>
      <translation>Ab 100 Elementen Terme mit geringerem Gewicht ignorieren. OpenReq verwendet 10.</translation>
    </message>
    <message>
      <source>Smoothing</source>
      <translation>Glättung</translation>
    </message>
    <message>
      <source>With fewer than 100 items, give some weight even to terms that all of them have.</source>
      <translation>Bei weniger als 100 Elementen auch Termen etwas Gewicht geben, die in allen vorkommen.</translation>
    </message>
    <message>
      <source>Topics</source>
      <translation>Themen</translation>
    </message>
    <message>
      <source>How many of an item's heaviest terms are its topics.</source>
      <translation>Wie viele der gewichtigsten Terme eines Elements seine Themen sind.</translation>
    </message>
    <message>
      <source>Topic cut-off</source>
      <translation>Themenschwelle</translation>
    </message>
    <message>
      <source>The other terms count only if the topics score more than this.</source>
      <translation>Die übrigen Terme zählen nur, wenn der Score der Themen darüber liegt.</translation>
    </message>
    <message>
      <source>Weight of other terms</source>
      <translation>Gewicht übriger Terme</translation>
    </message>
    <message>
      <source>The share of the score that the other terms decide.</source>
      <translation>Der Anteil des Scores, den die übrigen Terme bestimmen.</translation>
    </message>
    <message>
      <source>There is no text pipeline "%1".</source>
      <translation>Es gibt keine Text-Pipeline „%1“.</translation>
    </message>
    <message>
      <source>Arabic</source>
      <translation>Arabisch</translation>
    </message>
    <message>
      <source>Armenian</source>
      <translation>Armenisch</translation>
    </message>
    <message>
      <source>Basque</source>
      <translation>Baskisch</translation>
    </message>
    <message>
      <source>Catalan</source>
      <translation>Katalanisch</translation>
    </message>
    <message>
      <source>Danish</source>
      <translation>Dänisch</translation>
    </message>
    <message>
      <source>Dutch</source>
      <translation>Niederländisch</translation>
    </message>
    <message>
      <source>English</source>
      <translation>Englisch</translation>
    </message>
    <message>
      <source>Finnish</source>
      <translation>Finnisch</translation>
    </message>
    <message>
      <source>French</source>
      <translation>Französisch</translation>
    </message>
    <message>
      <source>German</source>
      <translation>Deutsch</translation>
    </message>
    <message>
      <source>Greek</source>
      <translation>Griechisch</translation>
    </message>
    <message>
      <source>Hindi</source>
      <translation>Hindi</translation>
    </message>
    <message>
      <source>Hungarian</source>
      <translation>Ungarisch</translation>
    </message>
    <message>
      <source>Indonesian</source>
      <translation>Indonesisch</translation>
    </message>
    <message>
      <source>Irish</source>
      <translation>Irisch</translation>
    </message>
    <message>
      <source>Italian</source>
      <translation>Italienisch</translation>
    </message>
    <message>
      <source>Lithuanian</source>
      <translation>Litauisch</translation>
    </message>
    <message>
      <source>Nepali</source>
      <translation>Nepalesisch</translation>
    </message>
    <message>
      <source>Norwegian</source>
      <translation>Norwegisch</translation>
    </message>
    <message>
      <source>Portuguese</source>
      <translation>Portugiesisch</translation>
    </message>
    <message>
      <source>Romanian</source>
      <translation>Rumänisch</translation>
    </message>
    <message>
      <source>Russian</source>
      <translation>Russisch</translation>
    </message>
    <message>
      <source>Serbian</source>
      <translation>Serbisch</translation>
    </message>
    <message>
      <source>Spanish</source>
      <translation>Spanisch</translation>
    </message>
    <message>
      <source>Swedish</source>
      <translation>Schwedisch</translation>
    </message>
    <message>
      <source>Tamil</source>
      <translation>Tamil</translation>
    </message>
    <message>
      <source>Turkish</source>
      <translation>Türkisch</translation>
    </message>
    <message>
      <source>Yiddish</source>
      <translation>Jiddisch</translation>
    </message>
    <message>
      <source>Language</source>
      <translation>Sprache</translation>
    </message>
    <message>
      <source>The language whose word endings are ignored. Any script is indexed.</source>
      <translation>Die Sprache, deren Wortendungen ignoriert werden. Indiziert wird jede Schrift.</translation>
    </message>
    <message>
      <source>None</source>
      <translation>Keine</translation>
    </message>
    <message>
      <source>The installed libstemmer has no stemmer for %1. Choose another language.</source>
      <translation>Die installierte libstemmer hat keinen Stemmer für %1. Wählen Sie eine andere Sprache.</translation>
    </message>
    <message>
      <source>A removal needs the id of the published row.</source>
      <translation>Zum Entfernen wird die ID der veröffentlichten Zeile gebraucht.</translation>
    </message>
    <message>
      <source>Id %1 is not in the previous release. Give the release that was classified, with its base if it is an extension.</source>
      <translation>Die ID %1 ist nicht im vorherigen Release. Geben Sie das klassifizierte Release an, bei einer Extension samt ihrer Basis.</translation>
    </message>
    <message>
      <source>The new id %1 has a wrong check digit.</source>
      <translation>Die neue ID %1 hat eine falsche Prüfziffer.</translation>
    </message>
    <message>
      <source>Id %1 is published with another source, type, destination or characteristic type, and an id never changes these.</source>
      <translation>Die ID %1 ist mit anderer Quelle, anderem Typ, Ziel oder Merkmalstyp veröffentlicht, und diese ändern sich bei einer ID nie.</translation>
    </message>
    <message>
      <source>a date is eight digits, YYYYMMDD</source>
      <translation>ein Datum hat acht Ziffern, JJJJMMTT</translation>
    </message>
    <message>
      <source>it has a time of day; write only %1</source>
      <translation>es enthält eine Uhrzeit; schreiben Sie nur %1</translation>
    </message>
    <message>
      <source>there is no month %1 (the order is YYYYMMDD)</source>
      <translation>es gibt keinen Monat %1 (die Reihenfolge ist JJJJMMTT)</translation>
    </message>
    <message>
      <source>month %1 of %2 has no day %3</source>
      <translation>der Monat %1 des Jahres %2 hat keinen Tag %3</translation>
    </message>
    <message>
      <source>%1 "%2" is not a date: %3.</source>
      <translation>%1 „%2“ ist kein Datum: %3.</translation>
    </message>
    <message>
      <source>A release needs its date (--date YYYYMMDD).</source>
      <translation>Ein Release braucht ein Datum (--date JJJJMMTT).</translation>
    </message>
    <message>
      <source>The release date %1 must be later than %2, the latest date of the previous release.</source>
      <translation>Das Release-Datum %1 muss nach %2 liegen, dem letzten Datum des vorherigen Release.</translation>
    </message>
    <message>
      <source>Matching</source>
      <translation>Zuordnen</translation>
    </message>
    <message>
      <source>Changes read as complete</source>
      <translation>Änderungen als vollständig gelesen</translation>
    </message>
    <message>
      <source>Complete output read as changes</source>
      <translation>Vollständige Ausgabe als Änderungen gelesen</translation>
    </message>
    <message>
      <source>Previous release is only a part</source>
      <translation>Vorheriges Release unvollständig</translation>
    </message>
    <message>
      <source>Previous release lacks a file</source>
      <translation>Datei fehlt im vorherigen Release</translation>
    </message>
    <message>
      <source>Classifier output lacks a file</source>
      <translation>Datei fehlt in der Klassifikatorausgabe</translation>
    </message>
    <message>
      <source>Mass inactivation</source>
      <translation>Masseninaktivierung</translation>
    </message>
    <message>
      <source>Current side is the earlier</source>
      <translation>Aktuelle Seite ist die ältere</translation>
    </message>
    <message>
      <source>Rejected change</source>
      <translation>Abgelehnte Änderung</translation>
    </message>
    <message>
      <source>Override no longer applies</source>
      <translation>Vorgabe greift nicht mehr</translation>
    </message>
    <message>
      <source>Triple twice in a group</source>
      <translation>Tripel doppelt in einer Gruppe</translation>
    </message>
    <message>
      <source>Is-a in a group</source>
      <translation>Is-a in einer Gruppe</translation>
    </message>
    <message>
      <source>No is-a</source>
      <translation>Kein Is-a</translation>
    </message>
    <message>
      <source>Unknown concept</source>
      <translation>Unbekanntes Konzept</translation>
    </message>
    <message>
      <source>Inactive concept</source>
      <translation>Inaktives Konzept</translation>
    </message>
    <message>
      <source>Missing module dependency</source>
      <translation>Fehlende Modulabhängigkeit</translation>
    </message>
    <message>
      <source>Id twice in a file</source>
      <translation>ID doppelt in einer Datei</translation>
    </message>
    <message>
      <source>Id with two triples</source>
      <translation>ID mit zwei Tripeln</translation>
    </message>
    <message>
      <source>Wrong check digit</source>
      <translation>Falsche Prüfziffer</translation>
    </message>
    <message>
      <source>Version without a change</source>
      <translation>Version ohne Änderung</translation>
    </message>
    <message>
      <source>Full, Snapshot and Delta disagree</source>
      <translation>Full, Snapshot und Delta weichen ab</translation>
    </message>
    <message>
      <source>The classifier's output looks like changes only, but was read as complete, which would inactivate %1 of %2 active rows. Choose the changes-only form (--changes-only).</source>
      <translation>Die Klassifikatorausgabe scheint nur Änderungen zu enthalten, wurde aber als vollständig gelesen. Das würde %1 von %2 aktiven Zeilen inaktivieren. Wählen Sie „Nur Änderungen“ (--changes-only).</translation>
    </message>
    <message>
      <source>The classifier's output restates most of the release, but was read as changes only. Choose the complete form (leave out --changes-only).</source>
      <translation>Die Klassifikatorausgabe wiederholt den Großteil des Release, wurde aber als „Nur Änderungen“ gelesen. Wählen Sie die vollständige Form (ohne --changes-only).</translation>
    </message>
    <message>
      <source>The previous release looks like a Delta or another part of one, so published rows would get new ids. Give its Snapshot or Full file.</source>
      <translation>Das vorherige Release scheint nur ein Delta oder ein anderer Teil zu sein, sodass veröffentlichte Zeilen neue IDs erhielten. Geben Sie seine Snapshot- oder Full-Datei an.</translation>
    </message>
    <message>
      <source>The previous release lacks its concrete values file or its relationship file, so all such rows would get new ids. Give both files.</source>
      <translation>Im vorherigen Release fehlt die Datei der konkreten Werte oder die Beziehungsdatei, sodass alle solchen Zeilen neue IDs erhielten. Geben Sie beide Dateien an.</translation>
    </message>
    <message>
      <source>The classifier's output lacks its concrete values file or its relationship file, so all such rows would be inactivated. Give both files.</source>
      <translation>In der Klassifikatorausgabe fehlt die Datei der konkreten Werte oder die Beziehungsdatei, sodass alle solchen Zeilen inaktiviert würden. Geben Sie beide Dateien an.</translation>
    </message>
    <message>
      <source>No current row is as late as %1, the date of the previous release, so changes may appear reversed. Check the order of the inputs, or set Previous as of.</source>
      <translation>Alle aktuellen Zeilen sind älter als %1, das Datum des vorherigen Release, daher können Änderungen umgekehrt erscheinen. Prüfen Sie die Reihenfolge der Eingaben oder setzen Sie „Vorheriger Stand“.</translation>
    </message>
    <message>
      <source>%1 of %2 active rows would be inactivated. Check that the classifier's output is complete, or confirm it by accepting this finding under Findings (on the command line, --allow-mass-inactivation).</source>
      <translation>%1 von %2 aktiven Zeilen würden inaktiviert. Prüfen Sie, ob die Klassifikatorausgabe vollständig ist, oder bestätigen Sie es, indem Sie diesen Befund unter „Befunde“ annehmen (in der Befehlszeile --allow-mass-inactivation).</translation>
    </message>
    <message>
      <source>The change to %1 was rejected. Have it corrected and classified again, or approve it.</source>
      <translation>Die Änderung an %1 wurde abgelehnt. Lassen Sie sie korrigieren und neu klassifizieren oder nehmen Sie sie an.</translation>
    </message>
    <message>
      <source>An override on %1 names a group or row that is no longer there to pair.</source>
      <translation>Eine Vorgabe zu %1 nennt eine Gruppe oder Zeile, die es nicht mehr gibt.</translation>
    </message>
    <message>
      <source>%1 has the relationship to %2 twice in one group.</source>
      <translation>%1 hat die Beziehung zu %2 zweimal in einer Gruppe.</translation>
    </message>
    <message>
      <source>The is-a from %1 to %2 is not in group 0.</source>
      <translation>Das Is-a von %1 zu %2 ist nicht in Gruppe 0.</translation>
    </message>
    <message>
      <source>%1 has no active is-a.</source>
      <translation>%1 hat kein aktives Is-a.</translation>
    </message>
    <message>
      <source>%1 has no active is-a. If it is retired, give the new release's concept file.</source>
      <translation>%1 hat kein aktives Is-a. Falls das Konzept inaktiviert wurde, geben Sie die Konzeptdatei des neuen Release an.</translation>
    </message>
    <message>
      <source>An active row of %1 names %2, which is in no concept file.</source>
      <translation>Eine aktive Zeile von %1 nennt %2, das in keiner Konzeptdatei steht.</translation>
    </message>
    <message>
      <source>An active row of %1 names the inactive concept %2.</source>
      <translation>Eine aktive Zeile von %1 nennt das inaktive Konzept %2.</translation>
    </message>
    <message>
      <source>A row of %1 names %2, on whose module its own does not depend.</source>
      <translation>Eine Zeile von %1 nennt %2, von dessen Modul ihr eigenes nicht abhängt.</translation>
    </message>
    <message>
      <source>Id %1 is in one file more than once. Its latest row counts.</source>
      <translation>Die ID %1 steht mehrfach in einer Datei. Es zählt ihre neueste Zeile.</translation>
    </message>
    <message>
      <source>Id %1 was published with different triples.</source>
      <translation>Die ID %1 wurde mit verschiedenen Tripeln veröffentlicht.</translation>
    </message>
    <message>
      <source>The published id %1 has a wrong check digit.</source>
      <translation>Die veröffentlichte ID %1 hat eine falsche Prüfziffer.</translation>
    </message>
    <message>
      <source>A version of id %1 differs from the one before only in its date.</source>
      <translation>Eine Version der ID %1 unterscheidet sich von der vorigen nur im Datum.</translation>
    </message>
    <message>
      <source>The latest row of id %1 is not in both the Full and the Snapshot file.</source>
      <translation>Die neueste Zeile der ID %1 steht nicht sowohl in der Full- als auch in der Snapshot-Datei.</translation>
    </message>
    <message>
      <source>holds stated relationships, a retired file that is not reconciled. Give the sct2_Relationship file.</source>
      <translation>enthält Stated Relationships, eine ausgemusterte Datei, die nicht abgeglichen wird. Geben Sie die Datei sct2_Relationship an.</translation>
    </message>
    <message>
      <source>has no file named like sct2_Relationship_Snapshot_INT_20260101.txt. Name a relationship file itself if it is called otherwise.</source>
      <translation>enthält keine Datei mit einem Namen wie sct2_Relationship_Snapshot_INT_20260101.txt. Geben Sie eine anders benannte Beziehungsdatei direkt an.</translation>
    </message>
    <message>
      <source>The row is later than %1, and a Snapshot cannot be read as of an earlier date. Give the Full file.</source>
      <translation>Die Zeile ist neuer als %1, und ein Snapshot lässt sich nicht zu einem früheren Stichtag lesen. Geben Sie die Full-Datei an.</translation>
    </message>
    <message>
      <source>%1: Warning: it has no Full file, so a new Full lacks its earlier versions.</source>
      <translation>%1: Warnung: Es gibt keine Full-Datei, daher fehlen einer neuen Full-Datei die früheren Versionen.</translation>
    </message>
    <message>
      <source>%1: Warning: a Delta holds only part of a release. Give the Snapshot too.</source>
      <translation>%1: Warnung: Ein Delta enthält nur einen Teil eines Release. Geben Sie auch den Snapshot an.</translation>
    </message>
    <message>
      <source>has no row as early as %1. Its first date is %2.</source>
      <translation>hat keine Zeile vom %1 oder früher. Das erste Datum ist %2.</translation>
    </message>
    <message>
      <source>Rows of the classifier's output that are ignored, as they are not inferred: %1.</source>
      <translation>Ignorierte Zeilen der Klassifikatorausgabe, die nicht abgeleitet sind: %1.</translation>
    </message>
    <message>
      <source>Reading %1</source>
      <translation>%1 wird gelesen</translation>
    </message>
    <message>
      <source>is empty. Export or download it again.</source>
      <translation>ist leer. Exportieren Sie die Datei erneut oder laden Sie sie erneut herunter.</translation>
    </message>
    <message>
      <source>This is not UTF-8 text. If it is an RF2 file, save it as UTF-8; if it is an archive, give it as a .zip.</source>
      <translation>Dies ist kein UTF-8-Text. Speichern Sie eine RF2-Datei als UTF-8; geben Sie ein Archiv als .zip an.</translation>
    </message>
    <message>
      <source>The lines end in CR alone. Save the file with CR LF or LF.</source>
      <translation>Die Zeilen enden nur mit CR. Speichern Sie die Datei mit CR LF oder LF.</translation>
    </message>
    <message>
      <source>The header must be these columns, separated by tabs: %1. It is "%2".</source>
      <translation>Die Kopfzeile muss aus diesen Spalten bestehen, durch Tabulatoren getrennt: %1. Sie lautet „%2“.</translation>
    </message>
    <message>
      <source>The line is megabytes long. This is not an RF2 file.</source>
      <translation>Die Zeile ist mehrere Megabyte lang. Dies ist keine RF2-Datei.</translation>
    </message>
    <message>
      <source>has more rows than the limit of %1.</source>
      <translation>überschreitet die Grenze von %1 Zeilen.</translation>
    </message>
    <message>
      <source>a byte-order mark</source>
      <translation>Byte-Order-Mark</translation>
    </message>
    <message>
      <source>lines that end in bare LF</source>
      <translation>Zeilenenden nur mit LF</translation>
    </message>
    <message>
      <source>empty lines</source>
      <translation>Leerzeilen</translation>
    </message>
    <message>
      <source>no line end after the last row</source>
      <translation>kein Zeilenende nach der letzten Zeile</translation>
    </message>
    <message>
      <source>a header in another letter case</source>
      <translation>Kopfzeile in anderer Groß-/Kleinschreibung</translation>
    </message>
    <message>
      <source>%1: rows read: %2.</source>
      <translation>%1: gelesene Zeilen: %2.</translation>
    </message>
    <message>
      <source>%1 Warning: not strict RF2, as it has %2.</source>
      <translation>%1 Warnung: kein striktes RF2 (%2).</translation>
    </message>
    <message>
      <source>holds more files than the limit of %1. Name the release's own folder.</source>
      <translation>überschreitet die Grenze von %1 Dateien. Geben Sie den Ordner des Release selbst an.</translation>
    </message>
    <message>
      <source>%1: an archive inside a folder or zip is not opened. Name it itself to have it read.</source>
      <translation>%1: Ein Archiv in einem Ordner oder ZIP-Archiv wird nicht geöffnet. Geben Sie es direkt an, damit es gelesen wird.</translation>
    </message>
    <message>
      <source>does not exist. Check the name, or choose the file again if it was moved.</source>
      <translation>existiert nicht. Prüfen Sie den Namen oder wählen Sie die Datei erneut, falls sie verschoben wurde.</translation>
    </message>
    <message>
      <source>%1: not read, as a file of another type beside it is. Name it itself to have it read.</source>
      <translation>%1: nicht gelesen, da daneben eine Datei anderen Typs gelesen wird. Geben Sie die Datei direkt an, damit sie gelesen wird.</translation>
    </message>
    <message>
      <source>lies within %1, all of which is copied into the release. Choose a folder outside it.</source>
      <translation>liegt in %1, das vollständig in das Release kopiert wird. Wählen Sie einen Ordner außerhalb.</translation>
    </message>
    <message>
      <source>has this release's date, but would not be replaced. Remove it, or choose another folder.</source>
      <translation>trägt das Datum dieses Release, würde aber nicht ersetzt. Entfernen Sie die Datei oder wählen Sie einen anderen Ordner.</translation>
    </message>
    <message>
      <source>is among the new release's files twice. Give it once.</source>
      <translation>kommt unter den Dateien des neuen Release doppelt vor. Geben Sie die Datei nur einmal an.</translation>
    </message>
    <message>
      <source>Copying %1</source>
      <translation>%1 wird kopiert</translation>
    </message>
    <message>
      <source>a published row must have one. Unpublished rows belong in the classifier's output</source>
      <translation>eine veröffentlichte Zeile braucht hier einen Wert. Unveröffentlichte Zeilen gehören in die Klassifikatorausgabe</translation>
    </message>
    <message>
      <source>an additional row must have its id, and a date or module that is not known stays empty</source>
      <translation>eine zusätzliche Zeile braucht ihre ID, und ein unbekanntes Datum oder Modul bleibt leer</translation>
    </message>
    <message>
      <source>it must be 1 or 0</source>
      <translation>erlaubt ist 1 oder 0</translation>
    </message>
    <message>
      <source>it must be a whole number from 0 to %1</source>
      <translation>erlaubt ist eine ganze Zahl von 0 bis %1</translation>
    </message>
    <message>
      <source>it must be a number after #, or UTF-8 text in double quotes</source>
      <translation>erlaubt ist eine Zahl nach # oder UTF-8-Text in doppelten Anführungszeichen</translation>
    </message>
    <message>
      <source>a spreadsheet has rounded this SCTID. Go back to the file as it was before</source>
      <translation>eine Tabellenkalkulation hat diese SCTID gerundet. Verwenden Sie die ursprüngliche Datei</translation>
    </message>
    <message>
      <source>it must be an SCTID: 6 to 18 digits, the first not 0</source>
      <translation>erlaubt ist eine SCTID: 6 bis 18 Ziffern, die erste nicht 0</translation>
    </message>
    <message>
      <source>A row has 10 columns, separated by tabs. This one has %1.</source>
      <translation>Eine Zeile hat 10 durch Tabulatoren getrennte Spalten. Diese hat %1.</translation>
    </message>
    <message>
      <source>%1 is "%2": %3.</source>
      <translation>%1 ist „%2“: %3.</translation>
    </message>
    <message>
      <source>needs a value in &lt;%1&gt; for this stage.</source>
      <translation>braucht für diese Phase einen Wert in &lt;%1&gt;.</translation>
    </message>
    <message>
      <source>The root element of a run configuration is &lt;params&gt;.</source>
      <translation>Das Wurzelelement einer Laufkonfiguration ist &lt;params&gt;.</translation>
    </message>
    <message>
      <source>Expected &lt;%1&gt;, not &lt;%2&gt;.</source>
      <translation>Erwartet wurde &lt;%1&gt;, nicht &lt;%2&gt;.</translation>
    </message>
    <message>
      <source>Column %1 is "%2", which is no SCTID.</source>
      <translation>Spalte %1 enthält „%2“, und das ist keine SCTID.</translation>
    </message>
    <message>
      <source>A row has %1 columns, separated by tabs. This one has %2.</source>
      <translation>Eine Zeile hat %1 durch Tabulatoren getrennte Spalten. Diese hat %2.</translation>
    </message>
    <message>
      <source>effectiveTime is "%1": %2.</source>
      <translation>effectiveTime ist „%1“: %2.</translation>
    </message>
    <message>
      <source>active is "%1": it must be 1 or 0.</source>
      <translation>active ist „%1“: erlaubt ist 1 oder 0.</translation>
    </message>
    <message>
      <source>The ledger of issued ids is damaged here. Restore it from a copy.</source>
      <translation>Das Register der vergebenen IDs ist hier beschädigt. Stellen Sie es aus einer Kopie wieder her.</translation>
    </message>
    <message>
      <source>is not a ledger of issued ids. Choose another name.</source>
      <translation>ist kein Register vergebener IDs. Wählen Sie einen anderen Namen.</translation>
    </message>
    <message>
      <source>It cannot be locked</source>
      <translation>Die Datei lässt sich nicht sperren</translation>
    </message>
    <message>
      <source>is in use by another run. Wait for that to end.</source>
      <translation>wird von einem anderen Lauf verwendet. Warten Sie, bis er beendet ist.</translation>
    </message>
    <message>
      <source>is in use on the computer %1. If it no longer is, delete %2.</source>
      <translation>wird auf dem Rechner %1 verwendet. Falls nicht mehr, löschen Sie %2.</translation>
    </message>
    <message>
      <source>gave too few ids. Asked for: %1. Missing: %2. Run again to go on; no id is drawn twice.</source>
      <translation>hat zu wenige IDs geliefert. Angefordert: %1. Fehlend: %2. Ein neuer Lauf setzt hier fort; keine ID wird doppelt bezogen.</translation>
    </message>
    <message>
      <source>Publishing ids</source>
      <translation>IDs werden veröffentlicht</translation>
    </message>
    <message>
      <source>answered %1 without the number of a job. Check the address.</source>
      <translation>hat auf %1 ohne Auftragsnummer geantwortet. Prüfen Sie die Adresse.</translation>
    </message>
    <message>
      <source>reports that job %1 failed: "%2". Check the namespace, and run again.</source>
      <translation>meldet, dass Auftrag %1 fehlgeschlagen ist: „%2“. Prüfen Sie den Namensraum und starten Sie einen neuen Lauf.</translation>
    </message>
    <message>
      <source>has not finished job %1 in time. Run again to go on; no id is drawn twice.</source>
      <translation>hat Auftrag %1 nicht rechtzeitig abgeschlossen. Ein neuer Lauf setzt hier fort; keine ID wird doppelt bezogen.</translation>
    </message>
    <message>
      <source>A counter cannot start at "%1". Give an item number, not a whole id: 3 to 15 digits, or 1 to 8 with a namespace.</source>
      <translation>Ein Zähler kann nicht bei „%1“ beginnen. Geben Sie eine laufende Nummer an, keine ganze ID: 3 bis 15 Ziffern, mit Namensraum 1 bis 8.</translation>
    </message>
    <message>
      <source>The counter has run out of item numbers. Start it at a lower one.</source>
      <translation>Dem Zähler sind die laufenden Nummern ausgegangen. Lassen Sie ihn bei einer niedrigeren beginnen.</translation>
    </message>
    <message>
      <source>a line holds one id of 6 to 18 digits</source>
      <translation>eine Zeile enthält genau eine ID mit 6 bis 18 Ziffern</translation>
    </message>
    <message>
      <source>it is in the list twice</source>
      <translation>sie steht doppelt in der Liste</translation>
    </message>
    <message>
      <source>%1 cannot be a new id: %2.</source>
      <translation>%1 kann keine neue ID sein: %2.</translation>
    </message>
    <message>
      <source>has too few unused ids. Needed: %1. Left: %2. Add more to it.</source>
      <translation>hat zu wenige unbenutzte IDs. Benötigt: %1. Übrig: %2. Ergänzen Sie weitere.</translation>
    </message>
    <message>
      <source>A release needs a source of ids, and none is assumed: --ids counter:FIRST_ITEM, --ids list:FILE, or --ids with the https address of a Component Identifier Service.</source>
      <translation>Ein Release braucht eine Quelle für IDs, und es gibt keinen Standard: --ids counter:ERSTE_NUMMER, --ids list:DATEI oder --ids mit der https-Adresse eines Component Identifier Service.</translation>
    </message>
    <message>
      <source>Drawing ids</source>
      <translation>IDs werden bezogen</translation>
    </message>
    <message>
      <source>the ledger holds it for another triple</source>
      <translation>das Register führt sie für ein anderes Tripel</translation>
    </message>
    <message>
      <source>A request was answered with something other than one id.</source>
      <translation>Eine Anfrage wurde nicht mit genau einer ID beantwortet.</translation>
    </message>
    <message>
      <source>it is in use</source>
      <translation>sie wird bereits verwendet</translation>
    </message>
    <message>
      <source>%1 Run again to ask for another; the usable ids are kept.</source>
      <translation>%1 Ein neuer Lauf fordert eine andere an; die brauchbaren IDs bleiben erhalten.</translation>
    </message>
    <message>
      <source>no ledger shows that the service issued it; name its ledger with --ledger</source>
      <translation>kein Register belegt, dass der Dienst sie vergeben hat; geben Sie ihr Register mit --ledger an</translation>
    </message>
    <message>
      <source>it came from %1</source>
      <translation>sie stammt von %1</translation>
    </message>
    <message>
      <source>it was issued for another triple</source>
      <translation>sie wurde für ein anderes Tripel vergeben</translation>
    </message>
    <message>
      <source>%1 is taken for the old SOAP id service, which Linkwright does not speak; nothing was sent. Give --ids counter:FIRST_ITEM, --ids list:FILE, or --ids with the address of a Component Identifier Service, which ends in /api.</source>
      <translation>%1 scheint der alte SOAP-ID-Dienst zu sein, den Linkwright nicht unterstützt; es wurde nichts gesendet. Verwenden Sie --ids counter:ERSTE_NUMMER, --ids list:DATEI oder --ids mit der Adresse eines Component Identifier Service, die auf /api endet.</translation>
    </message>
    <message>
      <source>The address of the id service must look like https://HOST/api.</source>
      <translation>Die Adresse des ID-Dienstes muss die Form https://HOST/api haben.</translation>
    </message>
    <message>
      <source>The address of the id service is stored and shown, so it may hold no user, password or query. Give %1, and the user and password apart.</source>
      <translation>Die Adresse des ID-Dienstes wird gespeichert und angezeigt und darf daher weder Benutzer noch Passwort oder Abfrage enthalten. Geben Sie %1 an, Benutzer und Passwort getrennt davon.</translation>
    </message>
    <message>
      <source>%1 would get the password in the clear; nothing was sent. Use its https address. Plain HTTP is only for a service on this computer.</source>
      <translation>%1 erhielte das Passwort im Klartext; es wurde nichts gesendet. Verwenden Sie die https-Adresse. Unverschlüsseltes HTTP ist nur für einen Dienst auf diesem Computer erlaubt.</translation>
    </message>
    <message>
      <source>The id service needs a user and a password. On the command line, give --user and set the environment variable LINKWRIGHT_CIS_PASSWORD.</source>
      <translation>Der ID-Dienst braucht Benutzer und Passwort. Geben Sie in der Befehlszeile --user an und setzen Sie die Umgebungsvariable LINKWRIGHT_CIS_PASSWORD.</translation>
    </message>
    <message>
      <source>gave no token at the login. Check that the address ends in /api.</source>
      <translation>hat bei der Anmeldung kein Token geliefert. Prüfen Sie, ob die Adresse auf /api endet.</translation>
    </message>
    <message>
      <source>no answer came in time</source>
      <translation>die Antwort kam nicht rechtzeitig</translation>
    </message>
    <message>
      <source>cannot be reached: %1. Run again to go on; no id is drawn twice.</source>
      <translation>ist nicht erreichbar: %1. Ein neuer Lauf setzt hier fort; keine ID wird doppelt bezogen.</translation>
    </message>
    <message>
      <source>answered %1 with something other than JSON. Check the address.</source>
      <translation>hat auf %1 nicht mit JSON geantwortet. Prüfen Sie die Adresse.</translation>
    </message>
    <message>
      <source>Run again to go on; no id is drawn twice.</source>
      <translation>Ein neuer Lauf setzt hier fort; keine ID wird doppelt bezogen.</translation>
    </message>
    <message>
      <source>Check the user and the password.</source>
      <translation>Prüfen Sie Benutzer und Passwort.</translation>
    </message>
    <message>
      <source>Check that the user has the right to this namespace.</source>
      <translation>Prüfen Sie, ob der Benutzer für diesen Namensraum berechtigt ist.</translation>
    </message>
    <message>
      <source>A redirect is not followed. Give the service's own address.</source>
      <translation>Weiterleitungen werden nicht verfolgt. Geben Sie die Adresse des Dienstes selbst an.</translation>
    </message>
    <message>
      <source>answered %1 with status %2: "%3". %4</source>
      <translation>hat auf %1 mit Status %2 geantwortet: „%3“. %4</translation>
    </message>
    <message>
      <source>Pinned</source>
      <translation>Fixiert</translation>
    </message>
    <message>
      <source>The analyst paired these rows.</source>
      <translation>Diese Zeilen wurden manuell gekoppelt.</translation>
    </message>
    <message>
      <source>As published</source>
      <translation>Wie bisher</translation>
    </message>
    <message>
      <source>The row can stay exactly as it was published.</source>
      <translation>Die Zeile kann genau so bleiben, wie sie veröffentlicht wurde.</translation>
    </message>
    <message>
      <source>Step 1: same date and group</source>
      <translation>Schritt 1: Datum und Gruppe gleich</translation>
    </message>
    <message>
      <source>An active row has the same triple, date and group.</source>
      <translation>Eine aktive Zeile stimmt in Tripel, Datum und Gruppe überein.</translation>
    </message>
    <message>
      <source>Step 3: same group</source>
      <translation>Schritt 3: Gruppe gleich</translation>
    </message>
    <message>
      <source>An active row has the same triple and group.</source>
      <translation>Eine aktive Zeile stimmt in Tripel und Gruppe überein.</translation>
    </message>
    <message>
      <source>Step 2: same date</source>
      <translation>Schritt 2: Datum gleich</translation>
    </message>
    <message>
      <source>An active row has the same triple and date.</source>
      <translation>Eine aktive Zeile stimmt in Tripel und Datum überein.</translation>
    </message>
    <message>
      <source>Step 4: same triple only</source>
      <translation>Schritt 4: nur Tripel gleich</translation>
    </message>
    <message>
      <source>An active row has the same triple.</source>
      <translation>Eine aktive Zeile hat dasselbe Tripel.</translation>
    </message>
    <message>
      <source>Step 1, inactive: same date and group</source>
      <translation>Schritt 1 inaktiv: Datum und Gruppe gleich</translation>
    </message>
    <message>
      <source>An inactive row has the same triple, date and group.</source>
      <translation>Eine inaktive Zeile stimmt in Tripel, Datum und Gruppe überein.</translation>
    </message>
    <message>
      <source>Step 3, inactive: same group</source>
      <translation>Schritt 3 inaktiv: Gruppe gleich</translation>
    </message>
    <message>
      <source>An inactive row has the same triple and group.</source>
      <translation>Eine inaktive Zeile stimmt in Tripel und Gruppe überein.</translation>
    </message>
    <message>
      <source>Step 2, inactive: same date</source>
      <translation>Schritt 2 inaktiv: Datum gleich</translation>
    </message>
    <message>
      <source>An inactive row has the same triple and date.</source>
      <translation>Eine inaktive Zeile stimmt in Tripel und Datum überein.</translation>
    </message>
    <message>
      <source>Step 4, inactive: same triple only</source>
      <translation>Schritt 4 inaktiv: nur Tripel gleich</translation>
    </message>
    <message>
      <source>An inactive row has the same triple.</source>
      <translation>Eine inaktive Zeile hat dasselbe Tripel.</translation>
    </message>
    <message>
      <source>Same id</source>
      <translation>Gleiche ID</translation>
    </message>
    <message>
      <source>Both rows have the same id.</source>
      <translation>Beide Zeilen haben dieselbe ID.</translation>
    </message>
    <message>
      <source>Same triple</source>
      <translation>Gleiches Tripel</translation>
    </message>
    <message>
      <source>The rows have the same triple under different ids.</source>
      <translation>Die Zeilen haben dasselbe Tripel unter verschiedenen IDs.</translation>
    </message>
    <message>
      <source>No match</source>
      <translation>Nicht zugeordnet</translation>
    </message>
    <message>
      <source>No row on the other side is left for it.</source>
      <translation>Auf der anderen Seite ist keine Zeile dafür übrig.</translation>
    </message>
    <message>
      <source>Unchanged</source>
      <translation>Unverändert</translation>
    </message>
    <message>
      <source>The row stays as it was published.</source>
      <translation>Die Zeile bleibt, wie sie veröffentlicht wurde.</translation>
    </message>
    <message>
      <source>Renumbered</source>
      <translation>Umnummeriert</translation>
    </message>
    <message>
      <source>Only the number of the row's group differs.</source>
      <translation>Nur die Gruppennummer der Zeile ist anders.</translation>
    </message>
    <message>
      <source>New</source>
      <translation>Neu</translation>
    </message>
    <message>
      <source>The row has an id that was not published before.</source>
      <translation>Die Zeile hat eine bisher unveröffentlichte ID.</translation>
    </message>
    <message>
      <source>Inactivated</source>
      <translation>Inaktiviert</translation>
    </message>
    <message>
      <source>The published row is no longer wanted.</source>
      <translation>Die veröffentlichte Zeile wird nicht mehr gebraucht.</translation>
    </message>
    <message>
      <source>Reactivated</source>
      <translation>Reaktiviert</translation>
    </message>
    <message>
      <source>An inactive row comes back under its old id.</source>
      <translation>Eine inaktive Zeile kehrt unter ihrer alten ID zurück.</translation>
    </message>
    <message>
      <source>Regrouped</source>
      <translation>Umgruppiert</translation>
    </message>
    <message>
      <source>The row keeps its id and moves to another group.</source>
      <translation>Die Zeile behält ihre ID und wechselt in eine andere Gruppe.</translation>
    </message>
    <message>
      <source>Module changed</source>
      <translation>Modul geändert</translation>
    </message>
    <message>
      <source>The row keeps its id; its module or modifier changes.</source>
      <translation>Die Zeile behält ihre ID; ihr Modul oder Modifikator ändert sich.</translation>
    </message>
    <message>
      <source>Additional</source>
      <translation>Zusätzlich</translation>
    </message>
    <message>
      <source>An additional relationship is new or differs.</source>
      <translation>Eine zusätzliche Beziehung ist neu oder weicht ab.</translation>
    </message>
    <message>
      <source>Id replaced</source>
      <translation>ID ersetzt</translation>
    </message>
    <message>
      <source>One id was given up and another says the same.</source>
      <translation>Eine ID wurde aufgegeben, und eine andere sagt dasselbe aus.</translation>
    </message>
    <message>
      <source>Id lost</source>
      <translation>ID verloren</translation>
    </message>
    <message>
      <source>The later release lacks a published id.</source>
      <translation>Im späteren Release fehlt eine veröffentlichte ID.</translation>
    </message>
    <message>
      <source>Concept %1 has more role groups than the limit of %2. Check the relationshipGroup column.</source>
      <translation>Das Konzept %1 überschreitet die Grenze von %2 Rollengruppen. Prüfen Sie die Spalte relationshipGroup.</translation>
    </message>
    <message>
      <source>The row has no id yet. Run the stage -G first.</source>
      <translation>Die Zeile hat noch keine ID. Führen Sie zuerst die Phase -G aus.</translation>
    </message>
    <message>
      <source>Id %1 is on two rows.</source>
      <translation>Die ID %1 steht in zwei Zeilen.</translation>
    </message>
    <message>
      <source>Id %1 has two different rows of one date; the other is at %2:%3. Remove the wrong one.</source>
      <translation>Die ID %1 hat zwei verschiedene Zeilen mit demselben Datum; die andere steht bei %2:%3. Entfernen Sie die falsche.</translation>
    </message>
    <message>
      <source>Ordering ids</source>
      <translation>IDs werden sortiert</translation>
    </message>
    <message>
      <source>Waived (%1)</source>
      <translation>Zugelassen (%1)</translation>
    </message>
    <message>
      <source>%1, %2: %3. First: %4</source>
      <translation>%1, %2: %3. Erster Fall: %4</translation>
    </message>
    <message>
      <source>%1 Nothing was written. Open errors: %2. Correct them, or waive them with a note (--waive %3=NOTE).</source>
      <translation>%1 Es wurde nichts geschrieben. Offene Fehler: %2. Korrigieren Sie sie oder lassen Sie sie mit einer Notiz zu (--waive %3=NOTIZ).</translation>
    </message>
    <message>
      <source>Indexing concepts</source>
      <translation>Konzepte werden indiziert</translation>
    </message>
    <message>
      <source>The values %1 and %2 have the same checksum and cannot be told apart.</source>
      <translation>Die Werte %1 und %2 haben dieselbe Prüfsumme und lassen sich nicht unterscheiden.</translation>
    </message>
    <message>
      <source>Every row of the working file has an id.</source>
      <translation>Jede Zeile der Arbeitsdatei hat eine ID.</translation>
    </message>
    <message>
      <source>&lt;partition&gt; is %1, but relationships of namespace %2 have partition %3.</source>
      <translation>&lt;partition&gt; ist %1, aber Beziehungen des Namensraums %2 haben die Partition %3.</translation>
    </message>
    <message>
      <source>%1 cannot be a new id: %2. Run the stage -R again before using another source.</source>
      <translation>%1 kann keine neue ID sein: %2. Führen Sie die Phase -R erneut aus, bevor Sie eine andere Quelle verwenden.</translation>
    </message>
    <message>
      <source>does not exist. Run the stage -R first.</source>
      <translation>existiert nicht. Führen Sie zuerst die Phase -R aus.</translation>
    </message>
    <message>
      <source>Warning: logs/log.txt cannot be written.</source>
      <translation>Warnung: logs/log.txt kann nicht geschrieben werden.</translation>
    </message>
    <message>
      <source>Give the namespace of the new ids (--namespace), or 0 for International.</source>
      <translation>Geben Sie den Namensraum der neuen IDs an (--namespace), oder 0 für International.</translation>
    </message>
    <message>
      <source>is named as an extension's file. %1</source>
      <translation>ist wie die Datei einer Extension benannt. %1</translation>
    </message>
    <message>
      <source>New rows are in %1, an extension's module. %2</source>
      <translation>Neue Zeilen liegen in %1, dem Modul einer Extension. %2</translation>
    </message>
    <message>
      <source>has no id that %1 is on record as having issued for it. Check the address, the namespace and the ledger.</source>
      <translation>enthält keine ID, die laut Register von %1 dafür vergeben wurde. Prüfen Sie Adresse, Namensraum und Register.</translation>
    </message>
    <message>
      <source>Ids drawn: %1. Remembered from an earlier run: %2. Adopted from the beta release: %3.</source>
      <translation>Bezogene IDs: %1. Aus einem früheren Lauf: %2. Aus dem Beta-Release übernommen: %3.</translation>
    </message>
    <message>
      <source>Warning: rows that had another id from another source before: %1.</source>
      <translation>Warnung: Zeilen, die zuvor eine andere ID aus einer anderen Quelle hatten: %1.</translation>
    </message>
    <message>
      <source>%1 "%2" is not an SCTID with a right check digit. Give the module's concept id.</source>
      <translation>%1 „%2“ ist keine SCTID mit richtiger Prüfziffer. Geben Sie die Konzept-ID des Moduls an.</translation>
    </message>
    <message>
      <source>%1 "%2" is part of a file name, and may have only letters and digits.</source>
      <translation>%1 „%2“ ist Teil eines Dateinamens und darf nur Buchstaben und Ziffern enthalten.</translation>
    </message>
    <message>
      <source>The last published release: a relationship file, a folder or a release zip. Give an extension together with its base.</source>
      <translation>Das zuletzt veröffentlichte Release: eine Beziehungsdatei, ein Ordner oder ein Release-ZIP. Geben Sie eine Extension zusammen mit ihrer Basis an.</translation>
    </message>
    <message>
      <source>Classifier output</source>
      <translation>Klassifikatorausgabe</translation>
    </message>
    <message>
      <source>The classifier's output: a relationship file, a folder or a zip.</source>
      <translation>Die Ausgabe des Klassifikators: eine Beziehungsdatei, ein Ordner oder ein ZIP-Archiv.</translation>
    </message>
    <message>
      <source>Additional relationships</source>
      <translation>Zusätzliche Beziehungen</translation>
    </message>
    <message>
      <source>A file whose additional relationships replace or join the published ones.</source>
      <translation>Eine Datei, deren zusätzliche Beziehungen die veröffentlichten ersetzen oder ergänzen.</translation>
    </message>
    <message>
      <source>The new release's other files, loose or as a folder or zip. Its concepts are checked against, its terms shown, and all of it is copied into the output.</source>
      <translation>Die übrigen Dateien des neuen Release, einzeln, als Ordner oder als ZIP-Archiv. Gegen ihre Konzepte wird geprüft, ihre Bezeichnungen werden angezeigt, und alles wird in die Ausgabe kopiert.</translation>
    </message>
    <message>
      <source>Previous as of</source>
      <translation>Vorheriger Stand</translation>
    </message>
    <message>
      <source>Read the previous release from its Full file as of this date, YYYYMMDD.</source>
      <translation>Das vorherige Release aus seiner Full-Datei zu diesem Stichtag lesen, JJJJMMTT.</translation>
    </message>
    <message>
      <source>Current as of</source>
      <translation>Stand aktuell</translation>
    </message>
    <message>
      <source>Read the current side from a Full file as of this date, YYYYMMDD.</source>
      <translation>Die aktuelle Seite aus einer Full-Datei zu diesem Stichtag lesen, JJJJMMTT.</translation>
    </message>
    <message>
      <source>Changes only</source>
      <translation>Nur Änderungen</translation>
    </message>
    <message>
      <source>The classifier's output lists only additions, removals and moves, as that of the SNOMED OWL Toolkit does.</source>
      <translation>Die Klassifikatorausgabe enthält nur Hinzugefügtes, Entferntes und Verschobenes, wie die des SNOMED OWL Toolkit.</translation>
    </message>
    <message>
      <source>Fixed groups</source>
      <translation>Feste Gruppen</translation>
    </message>
    <message>
      <source>An id never moves to another group: such a row is inactivated and gets a new id.</source>
      <translation>Eine ID wechselt nie die Gruppe: Eine solche Zeile wird inaktiviert und erhält eine neue ID.</translation>
    </message>
    <message>
      <source>Extension module</source>
      <translation>Extension-Modul</translation>
    </message>
    <message>
      <source>Put every changed row in this module, so that base rows are overridden.</source>
      <translation>Jede geänderte Zeile diesem Modul zuweisen, sodass Zeilen der Basis überschrieben werden.</translation>
    </message>
    <message>
      <source>Default module</source>
      <translation>Standardmodul</translation>
    </message>
    <message>
      <source>The module of a new row that comes without one.</source>
      <translation>Das Modul einer neuen Zeile, die keines mitbringt.</translation>
    </message>
    <message>
      <source>Release date</source>
      <translation>Release-Datum</translation>
    </message>
    <message>
      <source>The date of the new release, YYYYMMDD.</source>
      <translation>Das Datum des neuen Release, JJJJMMTT.</translation>
    </message>
    <message>
      <source>Ids from</source>
      <translation>IDs aus</translation>
    </message>
    <message>
      <source>Where new ids come from: counter:FIRST_ITEM, list:FILE, or the address of a Component Identifier Service.</source>
      <translation>Woher neue IDs kommen: counter:ERSTE_NUMMER, list:DATEI oder die Adresse eines Component Identifier Service.</translation>
    </message>
    <message>
      <source>User</source>
      <translation>Benutzer</translation>
    </message>
    <message>
      <source>The user of the id service. The command line takes the password from the environment variable LINKWRIGHT_CIS_PASSWORD.</source>
      <translation>Der Benutzer des ID-Dienstes. Die Befehlszeile entnimmt das Passwort der Umgebungsvariablen LINKWRIGHT_CIS_PASSWORD.</translation>
    </message>
    <message>
      <source>Namespace</source>
      <translation>Namensraum</translation>
    </message>
    <message>
      <source>The seven digits of the new ids' namespace, or 0 for International. An extension must give one.</source>
      <translation>Die sieben Ziffern des Namensraums der neuen IDs, oder 0 für International. Bei einer Extension ist die Angabe Pflicht.</translation>
    </message>
    <message>
      <source>A pre-release whose new ids are adopted.</source>
      <translation>Ein Vorab-Release, dessen neue IDs übernommen werden.</translation>
    </message>
    <message>
      <source>Package</source>
      <translation>Paket</translation>
    </message>
    <message>
      <source>Loose files, a zip of the whole edition, or a zip of only the extension's modules.</source>
      <translation>Einzeldateien, ein ZIP-Archiv der ganzen Edition oder eines nur mit den Modulen der Extension.</translation>
    </message>
    <message>
      <source>Loose files</source>
      <translation>Einzeldateien</translation>
    </message>
    <message>
      <source>Edition zip</source>
      <translation>Editions-ZIP</translation>
    </message>
    <message>
      <source>Extension zip</source>
      <translation>Extension-ZIP</translation>
    </message>
    <message>
      <source>Status</source>
      <translation>Status</translation>
    </message>
    <message>
      <source>The files of an alpha or beta release have names that begin with x.</source>
      <translation>Die Dateinamen eines Alpha- oder Beta-Release beginnen mit x.</translation>
    </message>
    <message>
      <source>Production</source>
      <translation>Produktion</translation>
    </message>
    <message>
      <source>Beta</source>
      <translation>Beta</translation>
    </message>
    <message>
      <source>Alpha</source>
      <translation>Alpha</translation>
    </message>
    <message>
      <source>Own modules</source>
      <translation>Eigene Module</translation>
    </message>
    <message>
      <source>More modules that an extension zip holds, separated by commas.</source>
      <translation>Weitere Module, die ein Extension-ZIP enthält, durch Kommas getrennt.</translation>
    </message>
    <message>
      <source>Edition</source>
      <translation>Edition</translation>
    </message>
    <message>
      <source>Country and namespace in the files' names, such as US1000124, if not as before.</source>
      <translation>Land und Namensraum in den Dateinamen, etwa US1000124, falls anders als bisher.</translation>
    </message>
    <message>
      <source>Product</source>
      <translation>Produkt</translation>
    </message>
    <message>
      <source>The product in the zip's name, if not as before.</source>
      <translation>Das Produkt im Namen des ZIP-Archivs, falls anders als bisher.</translation>
    </message>
    <message>
      <source>The namespace must be seven digits, or 0 for International, not "%1".</source>
      <translation>Der Namensraum muss sieben Ziffern haben oder 0 für International sein, nicht „%1“.</translation>
    </message>
    <message>
      <source>An extension zip needs the extension's module (--extension-module ID), or it would lose the changes to base rows.</source>
      <translation>Ein Extension-ZIP braucht das Modul der Extension (--extension-module ID), sonst gingen die Änderungen an Zeilen der Basis verloren.</translation>
    </message>
    <message>
      <source>its check digit is wrong</source>
      <translation>ihre Prüfziffer ist falsch</translation>
    </message>
    <message>
      <source>its partition is %1, not %2</source>
      <translation>ihre Partition ist %1, nicht %2</translation>
    </message>
    <message>
      <source>it is not in namespace %1</source>
      <translation>sie liegt nicht im Namensraum %1</translation>
    </message>
    <message>
      <source>Previous</source>
      <translation>Vorher</translation>
    </message>
    <message>
      <source>Current</source>
      <translation>Aktuell</translation>
    </message>
    <message>
      <source>Matched</source>
      <comment>rows</comment>
      <translation>Zugeordnet</translation>
    </message>
    <message>
      <source>Is-a</source>
      <translation>Is-a</translation>
    </message>
    <message>
      <source>Step</source>
      <translation>Schritt</translation>
    </message>
    <message>
      <source>offered</source>
      <translation>angeboten</translation>
    </message>
    <message>
      <source>is-a</source>
      <translation>Is-a</translation>
    </message>
    <message>
      <source>unmatched</source>
      <translation>übrig</translation>
    </message>
    <message>
      <source>ms</source>
      <translation>ms</translation>
    </message>
    <message>
      <source>Whole run</source>
      <translation>Ganzer Lauf</translation>
    </message>
    <message>
      <source>Rows whose group was renumbered: %1.</source>
      <translation>Zeilen, deren Gruppe umnummeriert wurde: %1.</translation>
    </message>
    <message>
      <source>%1: %2.</source>
      <translation>%1: %2.</translation>
    </message>
    <message>
      <source>Changes: %1. Concepts changed: %2.</source>
      <translation>Änderungen: %1. Geänderte Konzepte: %2.</translation>
    </message>
    <message>
      <source>Delta rows: %1. Concepts changed: %2.</source>
      <translation>Delta-Zeilen: %1. Geänderte Konzepte: %2.</translation>
    </message>
    <message>
      <source>The records of that time are no longer in memory.</source>
      <translation>Die Datensätze dieses Zeitpunkts sind nicht mehr im Speicher.</translation>
    </message>
    <message>
      <source>%1 is missing</source>
      <translation>%1 fehlt</translation>
    </message>
    <message>
      <source>true for %1 of %2</source>
      <translation>wahr für %1 von %2</translation>
    </message>
    <message>
      <source>false for %1 of %2</source>
      <translation>falsch für %1 von %2</translation>
    </message>
    <message>
      <source>the record chosen for %1 has left %2 by then; %3</source>
      <translation>der für %1 gewählte Datensatz hat %2 dann schon verlassen; %3</translation>
    </message>
    <message>
      <source>the record chosen for %1 does not belong to %2; %3</source>
      <translation>der für %1 gewählte Datensatz gehört nicht zu %2; %3</translation>
    </message>
    <message>
      <source>%1 is empty</source>
      <translation>%1 ist leer</translation>
    </message>
    <message>
      <source>%1 is %2; %3</source>
      <translation>%1 ist %2; %3</translation>
    </message>
    <message>
      <source>%3; for example, %1 is %2</source>
      <translation>%3; zum Beispiel: %1 ist %2</translation>
    </message>
    <message>
      <source>There is no record %1.</source>
      <translation>Es gibt keinen Datensatz %1.</translation>
    </message>
    <message>
      <source>There is no rule called %1.</source>
      <translation>Es gibt keine Regel namens %1.</translation>
    </message>
    <message>
      <source>The rule %1 has no variable %2. It has: %3.</source>
      <translation>Die Regel %1 hat keine Variable %2. Sie hat: %3.</translation>
    </message>
    <message>
      <source>Explaining</source>
      <translation>Erklärung wird erstellt</translation>
    </message>
    <message>
      <source>There is no pattern called %1.</source>
      <translation>Es gibt kein Muster namens %1.</translation>
    </message>
    <message>
      <source>The rule %1 was stopped at the limit of %2 findings. Narrow it, or raise max-findings.</source>
      <translation>Die Regel %1 wurde an der Grenze von %2 Befunden gestoppt. Fassen Sie sie enger oder erhöhen Sie max-findings.</translation>
    </message>
    <message>
      <source>The rule %1 was stopped, as all rules together passed the limit of %2 findings. Narrow those that find most, or raise max-findings.</source>
      <translation>Die Regel %1 wurde gestoppt, da alle Regeln zusammen die Grenze von %2 Befunden überschritten haben. Schränken Sie die mit den meisten Befunden ein oder erhöhen Sie max-findings.</translation>
    </message>
    <message>
      <source>Kind of lines</source>
      <translation>Art der Zeilen</translation>
    </message>
    <message>
      <source>What lines of JSON hold; auto goes by the first.</source>
      <translation>Was JSON-Zeilen enthalten; auto richtet sich nach der ersten.</translation>
    </message>
    <message>
      <source>Raw data</source>
      <translation>Rohdaten</translation>
    </message>
    <message>
      <source>Changes</source>
      <translation>Änderungen</translation>
    </message>
    <message>
      <source>Time column</source>
      <translation>Zeitspalte</translation>
    </message>
    <message>
      <source>Makes CSV or xlsx data a stream, sorted by this column. Without it, each file is a plain table, and the rules are checked once.</source>
      <translation>Macht CSV- oder xlsx-Daten zu einem nach dieser Spalte sortierten Datenstrom. Ohne sie ist jede Datei eine einfache Tabelle, und die Regeln werden einmal geprüft.</translation>
    </message>
    <message>
      <source>is no table, as the other data is. Check the two kinds apart.</source>
      <translation>ist anders als die übrigen Daten keine Tabelle. Prüfen Sie die beiden Arten getrennt.</translation>
    </message>
    <message>
      <source>There is no record called "%1".</source>
      <translation>Es gibt keinen Datensatz namens „%1“.</translation>
    </message>
    <message>
      <source>These options have no effect on this data: %1.</source>
      <translation>Diese Optionen haben bei diesen Daten keine Wirkung: %1.</translation>
    </message>
    <message>
      <source>The line is longer than the limit of %1 MiB. Put each record on a line of its own.</source>
      <translation>Die Zeile überschreitet die Grenze von %1 MiB. Schreiben Sie jeden Datensatz in eine eigene Zeile.</translation>
    </message>
    <message>
      <source>Lines on which time goes back: %1, first at %2:%3. Records are checked in the order of their lines; sort them by time if that is not meant.</source>
      <translation>Zeilen, in denen die Zeit zurückspringt: %1, zuerst bei %2:%3. Datensätze werden in der Reihenfolge ihrer Zeilen geprüft; sortieren Sie sie nach der Zeit, falls das nicht gewollt ist.</translation>
    </message>
    <message>
      <source>has more than the limit of %1 records that are held in memory. linkwright-cli check reads any length.</source>
      <translation>überschreitet die Grenze von %1 Datensätzen, die im Speicher gehalten werden. linkwright-cli check liest beliebig viele.</translation>
    </message>
    <message>
      <source>There is no record on line "%1".</source>
      <translation>In Zeile „%1“ steht kein Datensatz.</translation>
    </message>
    <message>
      <source>Several files have a line %1. Name one, as in %2:%1.</source>
      <translation>Mehrere Dateien haben eine Zeile %1. Geben Sie eine an, etwa %2:%1.</translation>
    </message>
    <message>
      <source>&lt;%1&gt; has a second &lt;%2&gt;. Remove one.</source>
      <translation>&lt;%1&gt; hat ein zweites &lt;%2&gt;. Entfernen Sie eines.</translation>
    </message>
    <message>
      <source>&lt;%1&gt; needs a &lt;%2&gt;.</source>
      <translation>&lt;%1&gt; braucht ein &lt;%2&gt;.</translation>
    </message>
    <message>
      <source>&lt;%1&gt; needs one line of text.</source>
      <translation>&lt;%1&gt; braucht eine Zeile Text.</translation>
    </message>
    <message>
      <source>&lt;%1&gt; needs the attribute %2="...".</source>
      <translation>&lt;%1&gt; braucht das Attribut %2="...".</translation>
    </message>
    <message>
      <source>Expected &lt;%1&gt;, not &lt;%2&gt;. Is this the right file?</source>
      <translation>Erwartet wurde &lt;%1&gt;, nicht &lt;%2&gt;. Ist das die richtige Datei?</translation>
    </message>
    <message>
      <source>The id %1 is already used on line %2. Give each its own.</source>
      <translation>Die ID %1 wird schon in Zeile %2 verwendet. Vergeben Sie jede ID nur einmal.</translation>
    </message>
    <message>
      <source>The line nests deeper than the limit of %1 levels.</source>
      <translation>Die Zeile ist tiefer verschachtelt als die erlaubten %1 Ebenen.</translation>
    </message>
    <message>
      <source>Something follows the JSON object. Put each record on a line of its own.</source>
      <translation>Auf das JSON-Objekt folgt noch etwas. Schreiben Sie jeden Datensatz in eine eigene Zeile.</translation>
    </message>
    <message>
      <source>This line is a change, but the data is read as rawData.</source>
      <translation>Diese Zeile ist eine Änderung, aber die Daten werden als rawData gelesen.</translation>
    </message>
    <message>
      <source>A line of raw data needs a "timestamp" and an object of "fields".</source>
      <translation>Eine Zeile mit Rohdaten braucht einen „timestamp“ und ein Objekt „fields“.</translation>
    </message>
    <message>
      <source>"%1" is not a time like 2024-05-06 08:00:00:250.</source>
      <translation>„%1“ ist keine Zeitangabe wie 2024-05-06 08:00:00:250.</translation>
    </message>
    <message>
      <source>This line is raw data, but the data is read as changes.</source>
      <translation>Diese Zeile enthält Rohdaten, aber die Daten werden als Änderungen gelesen.</translation>
    </message>
    <message>
      <source>A change needs a "changeType" of +, - or u.</source>
      <translation>Eine Änderung braucht als „changeType“ +, - oder u.</translation>
    </message>
    <message>
      <source>A change needs a "patternId", and a "context" with a "contextId" of one line.</source>
      <translation>Eine Änderung braucht eine „patternId“ und einen „context“ mit einer einzeiligen „contextId“.</translation>
    </message>
    <message>
      <source>The line is not valid UTF-8. Save the file as UTF-8.</source>
      <translation>Die Zeile ist kein gültiges UTF-8. Speichern Sie die Datei als UTF-8.</translation>
    </message>
    <message>
      <source>The line is not a JSON object. Each line must hold one whole record.</source>
      <translation>Die Zeile ist kein JSON-Objekt. Jede Zeile muss genau einen vollständigen Datensatz enthalten.</translation>
    </message>
    <message>
      <source>The commas in "%1" were read as decimal points.</source>
      <translation>Die Kommas in „%1“ wurden als Dezimalzeichen gelesen.</translation>
    </message>
    <message>
      <source>The numbers in "%1" were read with a leading minus and no sign between thousands.</source>
      <translation>Die Zahlen in „%1“ wurden mit vorangestelltem Minus und ohne Tausenderzeichen gelesen.</translation>
    </message>
    <message>
      <source>The commas in "%1" may be decimal signs or part thousands, so it was read as text. Save it with a decimal point and no sign between thousands.</source>
      <translation>Die Kommas in „%1“ können Dezimal- oder Tausenderzeichen sein; die Spalte wurde daher als Text gelesen. Speichern Sie sie mit Dezimalpunkt und ohne Tausenderzeichen.</translation>
    </message>
    <message>
      <source>&lt;%1&gt; has no &lt;%2&gt;. Use one of: %3.</source>
      <translation>&lt;%1&gt; hat kein &lt;%2&gt;. Verwenden Sie eines von: %3.</translation>
    </message>
    <message>
      <source>The type of freshness is time or number, not %1.</source>
      <translation>Der Typ von freshness ist time oder number, nicht %1.</translation>
    </message>
    <message>
      <source>The value must be a whole number of milliseconds, 0 or more.</source>
      <translation>Der Wert muss eine ganze Zahl von Millisekunden sein, mindestens 0.</translation>
    </message>
    <message>
      <source>The value must be a whole number of records, 1 or more.</source>
      <translation>Der Wert muss eine ganze Zahl von Datensätzen sein, mindestens 1.</translation>
    </message>
    <message>
      <source>The type of a matcher is primaryKey or function, not %1.</source>
      <translation>Der Typ eines Matchers ist primaryKey oder function, nicht %1.</translation>
    </message>
    <message>
      <source>&lt;%1&gt; takes one formula, not %2.</source>
      <translation>&lt;%1&gt; erwartet eine Formel, nicht %2.</translation>
    </message>
    <message>
      <source>&lt;%1&gt; takes two formulas, not %2. To join more, nest it.</source>
      <translation>&lt;%1&gt; erwartet zwei Formeln, nicht %2. Verschachteln Sie es, um mehr zu verbinden.</translation>
    </message>
    <message>
      <source>Expected &lt;param&gt;, not &lt;%1&gt;.</source>
      <translation>Erwartet wurde &lt;param&gt;, nicht &lt;%1&gt;.</translation>
    </message>
    <message>
      <source>Each &lt;param&gt; needs a whole number of its own as pos.</source>
      <translation>Jedes &lt;param&gt; braucht als pos eine eigene ganze Zahl.</translation>
    </message>
    <message>
      <source>&lt;%1&gt; is not a formula. Use forall, exists, and, or, implies, not or bfunc.</source>
      <translation>&lt;%1&gt; ist keine Formel. Verwenden Sie forall, exists, and, or, implies, not oder bfunc.</translation>
    </message>
    <message>
      <source>is larger than the limit of %1 MiB for rules, patterns or functions.</source>
      <translation>überschreitet die Grenze von %1 MiB für Regeln, Muster oder Funktionen.</translation>
    </message>
    <message>
      <source>The dates in "%1" leave the order of day and month open, so parseTime does not read them. Save them like 2024-01-31.</source>
      <translation>Die Datumsangaben in „%1“ lassen die Reihenfolge von Tag und Monat offen, daher liest parseTime sie nicht. Speichern Sie sie wie 2024-01-31.</translation>
    </message>
    <message>
      <source>has the name of another table, %1. Rename one of them.</source>
      <translation>hat den Namen einer anderen Tabelle, %1. Benennen Sie eine davon um.</translation>
    </message>
    <message>
      <source>The row has no time in "%1". Give it one, or remove it.</source>
      <translation>Die Zeile hat keine Zeitangabe in „%1“. Ergänzen Sie sie oder entfernen Sie die Zeile.</translation>
    </message>
    <message>
      <source>Give it a name that is not in use.</source>
      <translation>Wählen Sie einen Namen, der noch nicht vergeben ist.</translation>
    </message>
    <message>
      <source>Fill in every field.</source>
      <translation>Füllen Sie alle Felder aus.</translation>
    </message>
    <message>
      <source>Table</source>
      <translation>Tabelle</translation>
    </message>
    <message>
      <source>Keeps</source>
      <translation>Behält</translation>
    </message>
    <message>
      <source>Each record for a time</source>
      <translation>Jeden Datensatz eine Zeit lang</translation>
    </message>
    <message>
      <source>The latest records</source>
      <translation>Die neuesten Datensätze</translation>
    </message>
    <message>
      <source>Seconds</source>
      <translation>Sekunden</translation>
    </message>
    <message>
      <source>Takes</source>
      <translation>Nimmt auf</translation>
    </message>
    <message>
      <source>Every record</source>
      <translation>Jeden Datensatz</translation>
    </message>
    <message>
      <source>Records with certain values in a field</source>
      <translation>Datensätze mit bestimmten Werten in einem Feld</translation>
    </message>
    <message>
      <source>Records that a function accepts</source>
      <translation>Datensätze, die eine Funktion akzeptiert</translation>
    </message>
    <message>
      <source>Separated by semicolons.</source>
      <translation>Durch Semikolons getrennt.</translation>
    </message>
    <message>
      <source>Field</source>
      <translation>Feld</translation>
    </message>
    <message>
      <source>Values (a; b)</source>
      <translation>Werte (a; b)</translation>
    </message>
    <message>
      <source>Function</source>
      <translation>Funktion</translation>
    </message>
    <message>
      <source>Extra arguments</source>
      <translation>Weitere Argumente</translation>
    </message>
    <message>
      <source>Every record has a number within bounds</source>
      <translation>Jeder Datensatz hat eine Zahl innerhalb von Grenzen</translation>
    </message>
    <message>
      <source>Every record has a partner with the same key</source>
      <translation>Jeder Datensatz hat einen Partner mit gleichem Schlüssel</translation>
    </message>
    <message>
      <source>No record has a partner with the same key</source>
      <translation>Kein Datensatz hat einen Partner mit gleichem Schlüssel</translation>
    </message>
    <message>
      <source>Records with the same key agree on a field</source>
      <translation>Datensätze mit gleichem Schlüssel stimmen in einem Feld überein</translation>
    </message>
    <message>
      <source>No two records have the same key</source>
      <translation>Keine zwei Datensätze haben den gleichen Schlüssel</translation>
    </message>
    <message>
      <source>Records of</source>
      <translation>Datensätze aus</translation>
    </message>
    <message>
      <source>Partners in</source>
      <translation>Partner in</translation>
    </message>
    <message>
      <source>Key</source>
      <translation>Schlüssel</translation>
    </message>
    <message>
      <source>Partner's key</source>
      <translation>Partnerschlüssel</translation>
    </message>
    <message>
      <source>At least</source>
      <translation>Mindestens</translation>
    </message>
    <message>
      <source>At most</source>
      <translation>Höchstens</translation>
    </message>
    <message>
      <source>Every record would be its own partner. Choose other partners or another key, or the rule that no two records have the same key.</source>
      <translation>Jeder Datensatz wäre sein eigener Partner. Wählen Sie andere Partner, einen anderen Schlüssel oder die Regel, dass keine zwei Datensätze denselben Schlüssel haben.</translation>
    </message>
    <message>
      <source>A rule ranges over a pattern, and there is none yet. Add one with New Pattern.</source>
      <translation>Eine Regel bezieht sich auf ein Muster, und es gibt noch keines. Legen Sie mit „Neues Muster“ eines an.</translation>
    </message>
    <message>
      <source>New Pattern</source>
      <translation>Neues Muster</translation>
    </message>
    <message>
      <source>New Rule</source>
      <translation>Neue Regel</translation>
    </message>
    <message>
      <source>%1 failed on %2: %3</source>
      <translation>%1 ist bei %2 fehlgeschlagen: %3</translation>
    </message>
    <message>
      <source>cannot be used: %1. It must be a public class in no package, with a public constructor without arguments and the method %2.</source>
      <translation>ist nicht verwendbar: %1. Nötig ist eine öffentliche Klasse ohne Paket mit einem öffentlichen Konstruktor ohne Argumente und der Methode %2.</translation>
    </message>
    <message>
      <source>cannot be read: there is no such file.</source>
      <translation>kann nicht gelesen werden: Die Datei existiert nicht.</translation>
    </message>
    <message>
      <source>A .class file needs Java, and there is none on the PATH. Install one, such as default-jre-headless, or set JAVA_HOME.</source>
      <translation>Eine .class-Datei erfordert Java, und im PATH gibt es keines. Installieren Sie eines, etwa default-jre-headless, oder setzen Sie JAVA_HOME.</translation>
    </message>
    <message>
      <source>A Java function called System.exit(%1).</source>
      <translation>Eine Java-Funktion hat System.exit(%1) aufgerufen.</translation>
    </message>
    <message>
      <source>Java cannot be loaded: %1. Set JAVA_HOME to Java 11 or newer.</source>
      <translation>Java kann nicht geladen werden: %1. Setzen Sie JAVA_HOME auf Java 11 oder neuer.</translation>
    </message>
    <message>
      <source>Java did not start (status %1).</source>
      <translation>Java wurde nicht gestartet (Status %1).</translation>
    </message>
    <message>
      <source>This Java is too old. Set JAVA_HOME to Java 11 or newer.</source>
      <translation>Dieses Java ist zu alt. Setzen Sie JAVA_HOME auf Java 11 oder neuer.</translation>
    </message>
    <message>
      <source>an exception that cannot describe itself</source>
      <translation>eine Ausnahme, die sich nicht selbst beschreiben kann</translation>
    </message>
    <message>
      <source>needs Java, and this Linkwright was built without it. Install a JDK, such as default-jdk-headless, and build again; or write the functions in a .fn file.</source>
      <translation>erfordert Java, und dieses Linkwright wurde ohne Java gebaut. Installieren Sie ein JDK, etwa default-jdk-headless, und bauen Sie es neu, oder schreiben Sie die Funktionen in eine .fn-Datei.</translation>
    </message>
    <message>
      <source>list</source>
      <translation>Liste</translation>
    </message>
    <message>
      <source>list of %1</source>
      <translation>Liste von %1</translation>
    </message>
    <message>
      <source>bool</source>
      <translation>Wahrheitswert</translation>
    </message>
    <message>
      <source>context</source>
      <translation>Datensatz</translation>
    </message>
    <message>
      <source>nothing</source>
      <translation>nichts</translation>
    </message>
    <message>
      <source>Written out in full, this is longer than the limit of %1 operations. Simplify it.</source>
      <translation>Voll ausgeschrieben überschreitet dies die Grenze von %1 Operationen. Vereinfachen Sie es.</translation>
    </message>
    <message>
      <source>Written out in full, all functions together are longer than the limit of %1 operations. Simplify them.</source>
      <translation>Voll ausgeschrieben überschreiten alle Funktionen zusammen die Grenze von %1 Operationen. Vereinfachen Sie sie.</translation>
    </message>
    <message>
      <source>The regular expression must be constant.</source>
      <translation>Der reguläre Ausdruck muss konstant sein.</translation>
    </message>
    <message>
      <source>The regular expression is not valid: %1.</source>
      <translation>Der reguläre Ausdruck ist ungültig: %1.</translation>
    </message>
    <message>
      <source>A %1 cannot be compared. Compare its fields or items.</source>
      <translation>Der Typ „%1“ lässt sich nicht vergleichen. Vergleichen Sie seine Felder oder Elemente.</translation>
    </message>
    <message>
      <source>"in" looks for a number, text or bool in a list, not for a %1 in a %2.</source>
      <translation>„in“ sucht eine Zahl, einen Text oder einen Wahrheitswert in einer Liste, nicht den Typ „%1“ im Typ „%2“.</translation>
    </message>
    <message>
      <source>A %1 is needed here, not a %2.</source>
      <translation>Hier wird der Typ „%1“ gebraucht, nicht „%2“.</translation>
    </message>
    <message>
      <source>A %1 and a %2 do not go together here.</source>
      <translation>Die Typen „%1“ und „%2“ passen hier nicht zusammen.</translation>
    </message>
    <message>
      <source>%1 is defined in terms of itself: %2.</source>
      <translation>%1 ist durch sich selbst definiert: %2.</translation>
    </message>
    <message>
      <source>%1 is a function. Give it its arguments in brackets.</source>
      <translation>%1 ist eine Funktion. Geben Sie ihre Argumente in Klammern an.</translation>
    </message>
    <message>
      <source>%1 is not a parameter or a constant.</source>
      <translation>%1 ist weder ein Parameter noch eine Konstante.</translation>
    </message>
    <message>
      <source>There is no function called %1.</source>
      <translation>Es gibt keine Funktion namens %1.</translation>
    </message>
    <message>
      <source>Wrong number of arguments (%1) for %2(%3).</source>
      <translation>Falsche Anzahl von Argumenten (%1) für %2(%3).</translation>
    </message>
    <message>
      <source>%1 is already defined on line %2. Rename one of them.</source>
      <translation>%1 ist schon in Zeile %2 definiert. Benennen Sie eine der Definitionen um.</translation>
    </message>
    <message>
      <source>Expected %1, but the text ends.</source>
      <translation>Erwartet wurde %1, aber der Text endet.</translation>
    </message>
    <message>
      <source>Expected %1, not "%2".</source>
      <translation>Erwartet wurde %1, nicht „%2“.</translation>
    </message>
    <message>
      <source>a definition, such as near(a, b) = ...</source>
      <translation>eine Definition wie near(a, b) = ...</translation>
    </message>
    <message>
      <source>a parameter's name</source>
      <translation>ein Parametername</translation>
    </message>
    <message>
      <source>Two parameters are called %1.</source>
      <translation>Zwei Parameter heißen %1.</translation>
    </message>
    <message>
      <source>a name</source>
      <translation>ein Name</translation>
    </message>
    <message>
      <source>a field's name</source>
      <translation>ein Feldname</translation>
    </message>
    <message>
      <source>a value</source>
      <translation>ein Wert</translation>
    </message>
    <message>
      <source>"," or "%1"</source>
      <translation>„,“ oder „%1“</translation>
    </message>
    <message>
      <source>This nests deeper than the limit of %1 levels. For many alternatives, use "in" and a list.</source>
      <translation>Dies ist tiefer verschachtelt als die erlaubten %1 Ebenen. Verwenden Sie für viele Alternativen „in“ und eine Liste.</translation>
    </message>
    <message>
      <source>This text is not spelt as in JSON. Write a backslash as \\.</source>
      <translation>Dieser Text ist nicht wie in JSON geschrieben. Schreiben Sie einen Backslash als \\.</translation>
    </message>
    <message>
      <source>This text has no closing quote.</source>
      <translation>Diesem Text fehlt das schließende Anführungszeichen.</translation>
    </message>
    <message>
      <source>The character %1 has no meaning here.</source>
      <translation>Das Zeichen %1 hat hier keine Bedeutung.</translation>
    </message>
    <message>
      <source>The functions make texts and lists of more than the limit of %1 MiB. Use concat and split on less.</source>
      <translation>Die Funktionen erzeugen Texte und Listen über der Grenze von %1 MiB. Wenden Sie concat und split auf weniger an.</translation>
    </message>
    <message>
      <source>port %1</source>
      <translation>Port %1</translation>
    </message>
    <message>
      <source>That is not an IP address</source>
      <translation>Das ist keine IP-Adresse</translation>
    </message>
    <message>
      <source>Cannot listen on %1, port %2: %3.</source>
      <translation>Kein Empfang auf %1, Port %2 möglich: %3.</translation>
    </message>
    <message>
      <source>Bad datagrams: %1. The latest: %2</source>
      <translation>Fehlerhafte Datagramme: %1. Zuletzt: %2</translation>
    </message>
    <message>
      <source>Datagrams dropped, as they came faster than they could be checked: %1.</source>
      <translation>Ausgelassene Datagramme, die schneller eintrafen, als sie geprüft werden konnten: %1.</translation>
    </message>
    <message>
      <source>Approach</source>
      <translation>Verfahren</translation>
    </message>
    <message>
      <source>How to check. All give the same findings; the default is the fastest.</source>
      <translation>Wie geprüft wird. Alle Verfahren liefern dieselben Befunde; der Standard ist das schnellste.</translation>
    </message>
    <message>
      <source>Limit per rule</source>
      <translation>Grenze je Regel</translation>
    </message>
    <message>
      <source>A rule with more findings than this is stopped.</source>
      <translation>Eine Regel mit mehr Befunden wird gestoppt.</translation>
    </message>
    <message>
      <source>a computed value</source>
      <translation>berechneten Wert</translation>
    </message>
    <message>
      <source>filtered on arrival</source>
      <translation>beim Eintreffen gefiltert</translation>
    </message>
    <message>
      <source>hash index on %1</source>
      <translation>Hash-Index auf %1</translation>
    </message>
    <message>
      <source>range index on %1</source>
      <translation>Bereichsindex auf %1</translation>
    </message>
    <message>
      <source>grid index on %1</source>
      <translation>Gitterindex auf %1</translation>
    </message>
    <message>
      <source>no index, so every record is tried</source>
      <translation>kein Index, daher wird jeder Datensatz probiert</translation>
    </message>
    <message>
      <source>each record</source>
      <translation>jeder Datensatz</translation>
    </message>
    <message>
      <source> and </source>
      <translation> und </translation>
    </message>
    <message>
      <source>no index</source>
      <translation>kein Index</translation>
    </message>
    <message>
      <source>index</source>
      <translation>Index</translation>
    </message>
    <message>
      <source>filter</source>
      <translation>Filter</translation>
    </message>
    <message>
      <source>scan</source>
      <translation>Durchlauf</translation>
    </message>
    <message>
      <source>%1 is a function, but no file of such functions was given.</source>
      <translation>%1 ist eine Funktion, aber es wurde keine Datei mit solchen Funktionen angegeben.</translation>
    </message>
    <message>
      <source>There is no function called %1 in %2.</source>
      <translation>In %2 gibt es keine Funktion namens %1.</translation>
    </message>
    <message>
      <source>%1 must give true or false, as a rule or a pattern calls it.</source>
      <translation>%1 muss true oder false liefern, da eine Regel oder ein Muster die Funktion aufruft.</translation>
    </message>
    <message>
      <source>The pattern %1 needs a &lt;freshness&gt;, to say how long it keeps a record of a stream.</source>
      <translation>Das Muster %1 braucht ein &lt;freshness&gt;, das angibt, wie lange es einen Datensatz eines Datenstroms behält.</translation>
    </message>
    <message>
      <source>There is no table called %1. The tables are: %2.</source>
      <translation>Es gibt keine Tabelle namens %1. Die Tabellen sind: %2.</translation>
    </message>
    <message>
      <source>There is no pattern or table called %1. The tables are: %2.</source>
      <translation>Es gibt weder ein Muster noch eine Tabelle namens %1. Die Tabellen sind: %2.</translation>
    </message>
    <message>
      <source>The variable %1 is not bound by a forall or exists around it.</source>
      <translation>Die Variable %1 ist durch kein umgebendes forall oder exists gebunden.</translation>
    </message>
    <message>
      <source>The variable %1 is already bound around this place. Give it another name.</source>
      <translation>Die Variable %1 ist an dieser Stelle schon gebunden. Geben Sie ihr einen anderen Namen.</translation>
    </message>
    <message>
      <source>The rule has more than the limit of %1 quantifiers. Split it.</source>
      <translation>Die Regel überschreitet die Grenze von %1 Quantoren. Teilen Sie sie auf.</translation>
    </message>
    <message>
      <source>No record has the field "%1".</source>
      <translation>Kein Datensatz hat das Feld „%1“.</translation>
    </message>
    <message>
      <source>No row of the table %1 has the field "%2".</source>
      <translation>Keine Zeile der Tabelle %1 hat das Feld „%2“.</translation>
    </message>
    <message>
      <source>The data holds no records.</source>
      <translation>Die Daten enthalten keine Datensätze.</translation>
    </message>
    <message>
      <source>Records without the field "%1": %2 of %3.</source>
      <translation>Datensätze ohne das Feld „%1“: %2 von %3.</translation>
    </message>
    <message>
      <source>Records whose "%1" is not a number: %2 of %3.</source>
      <translation>Datensätze, in denen „%1“ keine Zahl ist: %2 von %3.</translation>
    </message>
    <message>
      <source>The rule %1 is, or turned, false with no records to show for it.</source>
      <translation>Die Regel %1 ist oder wurde falsch, ohne dass Datensätze das belegen.</translation>
    </message>
    <message>
      <source>Patterns that match nothing: %1 and %2 more.</source>
      <translation>Muster ohne Treffer: %1 und %2 weitere.</translation>
    </message>
    <message>
      <source>Patterns that match nothing: %1.</source>
      <translation>Muster ohne Treffer: %1.</translation>
    </message>
    <message>
      <source>for all %1 in %2</source>
      <translation>für alle %1 in %2</translation>
    </message>
    <message>
      <source>there is %1 in %2</source>
      <translation>es gibt %1 in %2</translation>
    </message>
    <message>
      <source>and</source>
      <translation>und</translation>
    </message>
    <message>
      <source>or</source>
      <translation>oder</translation>
    </message>
    <message>
      <source>implies</source>
      <translation>impliziert</translation>
    </message>
    <message>
      <source>not</source>
      <translation>nicht</translation>
    </message>
    <message>
      <source>%1, %2</source>
      <translation>%1 gilt: %2</translation>
    </message>
    <message>
      <source>%1 such that %2</source>
      <translation>%1, für das gilt: %2</translation>
    </message>
    <message>
      <source>Reworded</source>
      <translation>Umformuliert</translation>
    </message>
    <message>
      <source>Items: %1 unchanged, %2 reworded, %3 renumbered, %4 edited in other columns, %5 removed, %6 added.</source>
      <translation>Elemente: %1 unverändert, %2 umformuliert, %3 umnummeriert, %4 in anderen Spalten bearbeitet, %5 entfernt, %6 hinzugefügt.</translation>
    </message>
    <message>
      <source>Same wording.</source>
      <translation>Gleicher Wortlaut.</translation>
    </message>
    <message>
      <source>Text similarity %1.</source>
      <translation>Textähnlichkeit %1.</translation>
    </message>
    <message>
      <source>Links: %1 of %2 kept, %3 new.</source>
      <translation>Verknüpfungen: %1 von %2 erhalten, %3 neu.</translation>
    </message>
    <message>
      <source>One of %1 items that nothing tells apart.</source>
      <translation>Eines von %1 ununterscheidbaren Elementen.</translation>
    </message>
    <message>
      <source>The files hold</source>
      <translation>Inhalt der Dateien</translation>
    </message>
    <message>
      <source>Whether the two files are graphs, or exports of a requirement set.</source>
      <translation>Ob die beiden Dateien Graphen oder Exporte einer Anforderungssammlung sind.</translation>
    </message>
    <message>
      <source>graphs</source>
      <translation>Graphen</translation>
    </message>
    <message>
      <source>requirements</source>
      <translation>Anforderungen</translation>
    </message>
    <message>
      <source>Setting</source>
      <translation>Einstellung</translation>
    </message>
    <message>
      <source>Inputs</source>
      <translation>Eingaben</translation>
    </message>
    <message>
      <source>Issued id</source>
      <translation>Vergebene ID</translation>
    </message>
    <message>
      <source>It has nothing new for this project.</source>
      <translation>Die Kopie enthält nichts Neues für dieses Projekt.</translation>
    </message>
    <message>
      <source>It did not begin as a copy of this project. Items are the same where their sources and ids are.</source>
      <translation>Das andere Projekt ist nicht als Kopie von diesem entstanden. Elemente gelten als dieselben, wenn Quelle und ID übereinstimmen.</translation>
    </message>
    <message>
      <source>Differences in which you kept your side in an earlier merge: %1.</source>
      <translation>Unterschiede, bei denen Sie beim früheren Zusammenführen Ihre Seite behalten haben: %1.</translation>
    </message>
    <message>
      <source>New entries in the history: %1.</source>
      <translation>Neue Einträge im Verlauf: %1.</translation>
    </message>
    <message>
      <source>Verdicts that come in for %1: %2.</source>
      <translation>Hinzukommende Urteile für „%1“: %2.</translation>
    </message>
    <message>
      <source>Verdicts of yours that they have seen and changed: %1.</source>
      <translation>Urteile von Ihnen, die die andere Seite gesehen und geändert hat: %1.</translation>
    </message>
    <message>
      <source>Pairings that exclude each other</source>
      <translation>Kopplungen, die einander ausschließen</translation>
    </message>
    <message>
      <source>%1 (default)</source>
      <translation>%1 (Standard)</translation>
    </message>
    <message>
      <source>Not set</source>
      <translation>Nicht gesetzt</translation>
    </message>
    <message>
      <source>%1: %2 (%3)</source>
      <translation>%1: %2 (%3)</translation>
    </message>
    <message>
      <source>No inputs</source>
      <translation>Keine Eingaben</translation>
    </message>
    <message>
      <source>Settings that only they have: %1.</source>
      <translation>Einstellungen, die nur die andere Seite hat: %1.</translation>
    </message>
    <message>
      <source>An input comes in for %1: %2</source>
      <translation>Hinzukommende Eingabe für „%1“: %2</translation>
    </message>
    <message>
      <source>its part %1 cannot be unpacked: %2. Make room on the disk, or choose another folder.</source>
      <translation>der Teil %1 kann nicht entpackt werden: %2. Schaffen Sie Platz auf dem Datenträger, oder wählen Sie einen anderen Ordner.</translation>
    </message>
    <message>
      <source>holds more files than the limit of %1.</source>
      <translation>überschreitet die Grenze von %1 Dateien.</translation>
    </message>
    <message>
      <source>was not unpacked, as its part %1 would lie outside its folder.</source>
      <translation>wurde nicht entpackt, da der Teil %1 außerhalb des Ordners läge.</translation>
    </message>
    <message>
      <source>is no pack: it holds no Linkwright project.</source>
      <translation>ist kein Paket: Die Datei enthält kein Linkwright-Projekt.</translation>
    </message>
    <message>
      <source>holds several projects. Unpack it, and open one of them.</source>
      <translation>enthält mehrere Projekte. Entpacken Sie die Datei und öffnen Sie eines davon.</translation>
    </message>
    <message>
      <source>exists already. Name a new folder.</source>
      <translation>existiert bereits. Geben Sie einen neuen Ordner an.</translation>
    </message>
    <message>
      <source>Unpacking</source>
      <translation>Entpacken</translation>
    </message>
    <message>
      <source>Its folder cannot be written to.</source>
      <translation>In den Ordner des Projekts kann nicht geschrieben werden.</translation>
    </message>
    <message>
      <source>A Linkwright project with its inputs. Open this zip in Linkwright, or unpack it.</source>
      <translation>Ein Linkwright-Projekt mit seinen Eingaben. Öffnen Sie diese ZIP-Datei in Linkwright oder entpacken Sie sie.</translation>
    </message>
    <message>
      <source>Packing</source>
      <translation>Packen</translation>
    </message>
    <message>
      <source>A sample that comes with Linkwright.</source>
      <translation>Ein Beispiel, das Linkwright beiliegt.</translation>
    </message>
    <message>
      <source>It is no longer there.</source>
      <translation>Nicht mehr vorhanden.</translation>
    </message>
    <message>
      <source>SNOMED CT is licensed. The recipient locates their own copy.</source>
      <translation>SNOMED CT ist lizenzpflichtig. Der Empfänger wählt seine eigene Kopie aus.</translation>
    </message>
    <message>
      <source>It holds a password.</source>
      <translation>Enthält ein Passwort.</translation>
    </message>
    <message>
      <source>is too large for a pack, which takes up to 4 GiB. Send it by itself, and pack the project without it.</source>
      <translation>ist zu groß für ein Paket, das bis zu 4 GiB fasst. Senden Sie die Eingabe gesondert und packen Sie das Projekt ohne sie.</translation>
    </message>
    <message>
      <source>The folder is empty.</source>
      <translation>Der Ordner ist leer.</translation>
    </message>
    <message>
      <source>It has changed since it was chosen, and is packed as it is now.</source>
      <translation>Wurde seit der Auswahl geändert und wird im jetzigen Stand gepackt.</translation>
    </message>
    <message>
      <source>The history names SNOMED CT concepts by their ids alone, without their terms.</source>
      <translation>Der Verlauf nennt Konzepte von SNOMED CT nur mit ihren IDs, ohne Bezeichnungen.</translation>
    </message>
    <message>
      <source>In a rule or a setting, an address's password is replaced by ***.</source>
      <translation>In einer Regel oder Einstellung wird das Passwort einer Adresse durch *** ersetzt.</translation>
    </message>
    <message>
      <source>Notes in which an address's password is replaced by ***: %1.</source>
      <translation>Notizen, in denen das Passwort einer Adresse durch *** ersetzt wird: %1.</translation>
    </message>
    <message>
      <source>In the pack:</source>
      <translation>Im Paket:</translation>
    </message>
    <message>
      <source>Left out:</source>
      <translation>Ausgelassen:</translation>
    </message>
    <message>
      <source>From %1</source>
      <translation>Aus %1</translation>
    </message>
    <message>
      <source>The project. Items: %1. Entries in the history: %2.</source>
      <translation>Das Projekt. Elemente: %1. Einträge im Verlauf: %2.</translation>
    </message>
    <message>
      <source>comma</source>
      <translation>Komma</translation>
    </message>
    <message>
      <source>semicolon</source>
      <translation>Semikolon</translation>
    </message>
    <message>
      <source>tab</source>
      <translation>Tabulator</translation>
    </message>
    <message>
      <source>pipe</source>
      <translation>senkrechter Strich</translation>
    </message>
    <message>
      <source>a value starts here that is longer than the limit of %1 MiB. Look for a quote that is never closed.</source>
      <translation>hier beginnt ein Wert, der länger ist als die Grenze von %1 MiB. Suchen Sie nach einem Anführungszeichen, das nie geschlossen wird.</translation>
    </message>
    <message>
      <source>Separator</source>
      <translation>Trennzeichen</translation>
    </message>
    <message>
      <source>What stands between the values of a CSV file.</source>
      <translation>Was zwischen den Werten einer CSV-Datei steht.</translation>
    </message>
    <message>
      <source>a quoted value starts here and does not end at its closing quote. Close the quote, and write each quote inside the value twice.</source>
      <translation>hier beginnt ein Wert in Anführungszeichen, der nicht am schließenden Anführungszeichen endet. Schließen Sie es und verdoppeln Sie jedes Anführungszeichen im Wert.</translation>
    </message>
    <message>
      <source>a quote opens here and is never closed. Close it, or export the file again if it was cut short.</source>
      <translation>hier beginnt ein Anführungszeichen, das nie geschlossen wird. Schließen Sie es oder exportieren Sie die Datei erneut, falls sie abgeschnitten ist.</translation>
    </message>
    <message>
      <source>"%1" in the column "%2" has day and month in another order than the dates above it or the "date-order" option. Write all dates alike.</source>
      <translation>„%1“ in der Spalte „%2“ hat Tag und Monat in anderer Reihenfolge als die Datumsangaben darüber oder die Option „date-order“. Schreiben Sie alle Datumsangaben einheitlich.</translation>
    </message>
    <message>
      <source>"%1" in the column "%2" is not a date. Write it like 2024-01-31, or choose another column or none for the dates.</source>
      <translation>„%1“ in der Spalte „%2“ ist kein Datum. Schreiben Sie es wie 2024-01-31 oder wählen Sie für das Datum eine andere Spalte oder keine (none).</translation>
    </message>
    <message>
      <source>Date order</source>
      <translation>Datumsreihenfolge</translation>
    </message>
    <message>
      <source>How to read a date such as 01/02/2024 when its column does not show.</source>
      <translation>Wie ein Datum wie 01/02/2024 zu lesen ist, wenn es aus seiner Spalte nicht hervorgeht.</translation>
    </message>
    <message>
      <source>day, month, year</source>
      <translation>Tag, Monat, Jahr</translation>
    </message>
    <message>
      <source>month, day, year</source>
      <translation>Monat, Tag, Jahr</translation>
    </message>
    <message>
      <source>year, month, day</source>
      <translation>Jahr, Monat, Tag</translation>
    </message>
    <message>
      <source>"%1" in the column "%2" can be read as more than one date. Set the "date-order" option to dmy (day first), mdy (month first) or ymd.</source>
      <translation>„%1“ in der Spalte „%2“ ist als Datum mehrdeutig. Setzen Sie die Option „date-order“ auf dmy (Tag zuerst), mdy (Monat zuerst) oder ymd.</translation>
    </message>
    <message>
      <source>was not written. Let its name end in one of: %1.</source>
      <translation>wurde nicht geschrieben. Verwenden Sie eine dieser Endungen: %1.</translation>
    </message>
    <message>
      <source>is larger than the limit of %1 MiB. Split it into several files.</source>
      <translation>überschreitet die Grenze von %1 MiB. Teilen Sie den Inhalt auf mehrere Dateien auf.</translation>
    </message>
    <message>
      <source>is a folder. Choose a file in it.</source>
      <translation>ist ein Ordner. Wählen Sie eine Datei darin.</translation>
    </message>
    <message>
      <source>Encoding</source>
      <translation>Kodierung</translation>
    </message>
    <message>
      <source>The encoding of a CSV or JSON file without a byte-order mark, such as windows-1252.</source>
      <translation>Die Kodierung einer CSV- oder JSON-Datei ohne Byte-Order-Mark, etwa windows-1252.</translation>
    </message>
    <message>
      <source>The encoding "%1" is unknown. Use a name such as UTF-8, windows-1252 or Shift_JIS.</source>
      <translation>Die Kodierung „%1“ ist unbekannt. Verwenden Sie einen Namen wie UTF-8, windows-1252 oder Shift_JIS.</translation>
    </message>
    <message>
      <source>is not valid %1. Save the file as UTF-8, or name its encoding with the "encoding" option, such as windows-1252.</source>
      <translation>ist kein gültiges %1. Speichern Sie die Datei als UTF-8 oder geben Sie ihre Kodierung mit der Option „encoding“ an, etwa windows-1252.</translation>
    </message>
    <message>
      <source>is not valid JSON: %1</source>
      <translation>ist kein gültiges JSON: %1</translation>
    </message>
    <message>
      <source>"%1" is missing here.</source>
      <translation>Hier fehlt „%1“.</translation>
    </message>
    <message>
      <source>a value is missing. Remove any spare comma.</source>
      <translation>Ein Wert fehlt. Entfernen Sie überzählige Kommas.</translation>
    </message>
    <message>
      <source>"%1" is no value. JSON has no comments, NaN or text around it.</source>
      <translation>„%1“ ist kein Wert. JSON kennt keine Kommentare, kein NaN und keinen umgebenden Text.</translation>
    </message>
    <message>
      <source>a string does not end on its line. The file may be cut short.</source>
      <translation>Eine Zeichenkette endet nicht in ihrer Zeile. Die Datei ist möglicherweise abgeschnitten.</translation>
    </message>
    <message>
      <source>it ends inside an array or object. The file may be cut short.</source>
      <translation>Die Datei endet mitten in einem Array oder Objekt. Sie ist möglicherweise abgeschnitten.</translation>
    </message>
    <message>
      <source>%1 cannot be read (%2).</source>
      <translation>%1 kann nicht gelesen werden (%2).</translation>
    </message>
    <message>
      <source>is an input and would be overwritten. Choose another name.</source>
      <translation>ist eine Eingabe und würde überschrieben. Wählen Sie einen anderen Namen.</translation>
    </message>
    <message>
      <source>would be written twice. Give each output its own name.</source>
      <translation>würde zweimal geschrieben. Geben Sie jeder Ausgabe einen eigenen Namen.</translation>
    </message>
    <message>
      <source>Line %1 holds totals, and was skipped.</source>
      <translation>Zeile %1 enthält Summen und wurde übersprungen.</translation>
    </message>
    <message>
      <source>a spreadsheet has rounded the id "%1". Go back to the file as it was before, and open that column as text.</source>
      <translation>eine Tabellenkalkulation hat die ID „%1“ gerundet. Nehmen Sie die Datei, wie sie vorher war, und öffnen Sie diese Spalte als Text.</translation>
    </message>
    <message>
      <source>the spreadsheet error "%1" stands in place of an id. Correct it, or empty the cell.</source>
      <translation>der Tabellenfehler „%1“ steht anstelle einer ID. Beheben Sie ihn, oder leeren Sie die Zelle.</translation>
    </message>
    <message>
      <source>changed while it was being read. Try again once it is complete.</source>
      <translation>hat sich beim Lesen geändert. Versuchen Sie es erneut, sobald die Datei vollständig ist.</translation>
    </message>
    <message>
      <source>%1: %2 (first on line %3).</source>
      <translation>%1: %2 (zuerst in Zeile %3).</translation>
    </message>
    <message>
      <source>the table is past the limit of %1 columns. Export fewer.</source>
      <translation>die Tabelle überschreitet die Grenze von %1 Spalten. Exportieren Sie weniger.</translation>
    </message>
    <message>
      <source>header must be auto, none, or the number of a line on which a row starts, not "%1".</source>
      <translation>header muss auto, none oder die Nummer einer Zeile sein, in der eine Tabellenzeile beginnt, nicht „%1“.</translation>
    </message>
    <message>
      <source>is not a table of text. If it is in UTF-16, say so with the "encoding" option: UTF-16LE or UTF-16BE.</source>
      <translation>ist keine Texttabelle. Falls die Datei in UTF-16 vorliegt, geben Sie das mit der Option „encoding“ an: UTF-16LE oder UTF-16BE.</translation>
    </message>
    <message>
      <source>Header line</source>
      <translation>Kopfzeile</translation>
    </message>
    <message>
      <source>The line of a table that names its columns: a number, none, or auto.</source>
      <translation>Die Zeile einer Tabelle, die ihre Spalten benennt: eine Nummer, none oder auto.</translation>
    </message>
    <message>
      <source>holds no table. Export it again.</source>
      <translation>enthält keine Tabelle. Exportieren Sie die Datei erneut.</translation>
    </message>
    <message>
      <source>No line names the columns, so all are read as data.</source>
      <translation>Keine Zeile benennt die Spalten, daher werden alle als Daten gelesen.</translation>
    </message>
    <message>
      <source>The column names are on line %1; what is above was skipped.</source>
      <translation>Die Spaltennamen stehen in Zeile %1; alles darüber wurde übersprungen.</translation>
    </message>
    <message>
      <source>Repeats of the header, skipped</source>
      <translation>Wiederholte Kopfzeilen, übersprungen</translation>
    </message>
    <message>
      <source>Rows with values past the last named column, which are kept; check that none is shifted</source>
      <translation>Zeilen mit Werten hinter der letzten benannten Spalte, die erhalten bleiben; prüfen Sie, ob keine verschoben ist</translation>
    </message>
    <message>
      <source>the table is past the limit of %1 rows or %2 values. Split it into several files.</source>
      <translation>die Tabelle überschreitet die Grenze von %1 Zeilen oder %2 Werten. Teilen Sie sie auf mehrere Dateien auf.</translation>
    </message>
    <message>
      <source>Choose another place.</source>
      <translation>Wählen Sie einen anderen Ort.</translation>
    </message>
    <message>
      <source>Lift the write protection, or choose another place.</source>
      <translation>Heben Sie den Schreibschutz auf, oder wählen Sie einen anderen Ort.</translation>
    </message>
    <message>
      <source>Make its folder first, or choose another.</source>
      <translation>Legen Sie zuerst den Ordner an, oder wählen Sie einen anderen.</translation>
    </message>
    <message>
      <source>Make room on its disk, or choose another place.</source>
      <translation>Schaffen Sie Platz auf dem Datenträger, oder wählen Sie einen anderen Ort.</translation>
    </message>
    <message>
      <source>cannot be written: %1. %2</source>
      <translation>kann nicht geschrieben werden: %1. %2</translation>
    </message>
    <message>
      <source>The sheet "%1" was read. The "sheet" option chooses another: %2.</source>
      <translation>Das Blatt „%1“ wurde gelesen. Die Option „sheet“ wählt ein anderes: %2.</translation>
    </message>
    <message>
      <source>has no sheet "%1". Its sheets are: %2.</source>
      <translation>hat kein Blatt „%1“. Die Blätter sind: %2.</translation>
    </message>
    <message>
      <source>Sheet</source>
      <translation>Blatt</translation>
    </message>
    <message>
      <source>The name or number of the sheet to read from an xlsx file; else the one with the data.</source>
      <translation>Name oder Nummer des Blatts, das aus einer xlsx-Datei gelesen wird; sonst das mit den Daten.</translation>
    </message>
    <message>
      <source>unpacks to more than the limit of %1 MiB. Split it into several files.</source>
      <translation>überschreitet entpackt die Grenze von %1 MiB. Teilen Sie den Inhalt auf mehrere Dateien auf.</translation>
    </message>
    <message>
      <source>is past the limit of %1 values.</source>
      <translation>überschreitet die Grenze von %1 Werten.</translation>
    </message>
    <message>
      <source>Formulas without a result, read as empty until a spreadsheet program saves the file</source>
      <translation>Formeln ohne Ergebnis, als leer gelesen, bis eine Tabellenkalkulation die Datei speichert</translation>
    </message>
    <message>
      <source>a cell names a text that the file lacks. Export it again.</source>
      <translation>eine Zelle verweist auf einen Text, der in der Datei fehlt. Exportieren Sie die Datei erneut.</translation>
    </message>
    <message>
      <source>the text in the column "%1" is longer than the %2 characters that an xlsx cell holds. Write CSV instead.</source>
      <translation>der Text in der Spalte „%1“ ist länger als die %2 Zeichen, die eine xlsx-Zelle fasst. Schreiben Sie stattdessen CSV.</translation>
    </message>
    <message>
      <source>cannot be written, as its draft in %1 was cut short. Make room on that disk.</source>
      <translation>kann nicht geschrieben werden, da der Entwurf in %1 abgeschnitten wurde. Schaffen Sie auf diesem Datenträger Platz.</translation>
    </message>
    <message>
      <source>an xlsx sheet holds at most %1 rows and %2 columns. Write CSV instead.</source>
      <translation>ein xlsx-Blatt fasst höchstens %1 Zeilen und %2 Spalten. Schreiben Sie stattdessen CSV.</translation>
    </message>
    <message>
      <source>declares XML entities, which are not read. Remove its DOCTYPE.</source>
      <translation>deklariert XML-Entitäten, die nicht gelesen werden. Entfernen Sie den DOCTYPE.</translation>
    </message>
    <message>
      <source>The entity '%1' is not declared.</source>
      <translation>Die Entität „%1“ ist nicht deklariert.</translation>
    </message>
    <message>
      <source>The XML is not well-formed here: %1 Look for a tag that is not closed, a bare &amp; or &lt;, or a control character.</source>
      <translation>Das XML ist hier nicht wohlgeformt: %1 Suchen Sie nach einem nicht geschlossenen Tag, einem bloßen &amp; oder &lt; oder einem Steuerzeichen.</translation>
    </message>
    <message>
      <source>is not the zip archive that its ending promises. It may be cut short, protected by a password, or of another format. Export it again.</source>
      <translation>ist trotz der Endung kein ZIP-Archiv. Die Datei ist möglicherweise abgeschnitten, passwortgeschützt oder in einem anderen Format. Exportieren Sie sie erneut.</translation>
    </message>
    <message>
      <source>lacks its part %1. Export it again.</source>
      <translation>der Bestandteil %1 fehlt. Exportieren Sie die Datei erneut.</translation>
    </message>
    <message>
      <source>its part %1 is damaged or protected by a password. Export it again.</source>
      <translation>der Bestandteil %1 ist beschädigt oder passwortgeschützt. Exportieren Sie die Datei erneut.</translation>
    </message>
    <message>
      <source>would be too large for a zip. Write loose files.</source>
      <translation>wäre zu groß für ein ZIP-Archiv. Schreiben Sie Einzeldateien.</translation>
    </message>
    <message>
      <source>also %1</source>
      <translation>auch %1</translation>
    </message>
    <message>
      <source>%1 had decided otherwise</source>
      <translation>%1 hatte anders entschieden</translation>
    </message>
    <message>
      <source>Subject</source>
      <translation>Gegenstand</translation>
    </message>
    <message>
      <source>Decisions</source>
      <translation>Entscheidungen</translation>
    </message>
    <message>
      <source>All that stand, latest first.</source>
      <translation>Alle geltenden, die neuesten zuerst.</translation>
    </message>
    <message>
      <source>Decided by</source>
      <translation>Entschieden von</translation>
    </message>
    <message>
      <source>Decisions from files</source>
      <translation>Entscheidungen aus Dateien</translation>
    </message>
    <message>
      <source>Imported from</source>
      <translation>Importiert aus</translation>
    </message>
    <message>
      <source>Who decided what</source>
      <translation>Wer was entschieden hat</translation>
    </message>
    <message>
      <source>The decisions that stand, including suspect ones. A confirmed finding counts as accepted, a dismissed one as rejected.</source>
      <translation>Die geltenden Entscheidungen, auch die erneut zu prüfenden. Ein bestätigter Befund zählt als angenommen, ein verworfener als abgelehnt.</translation>
    </message>
    <message>
      <source>Only noted</source>
      <translation>Nur Notiz</translation>
    </message>
    <message>
      <source>Last decision</source>
      <translation>Letzte Entscheidung</translation>
    </message>
    <message>
      <source>imported by %1</source>
      <translation>importiert von %1</translation>
    </message>
    <message>
      <source>Role</source>
      <translation>Rolle</translation>
    </message>
    <message>
      <source>File</source>
      <translation>Datei</translation>
    </message>
    <message>
      <source>It is missing or unreadable. The checksum is of the file as it was chosen.</source>
      <translation>Fehlt oder ist nicht lesbar. Die Prüfsumme gilt für die Datei zum Zeitpunkt der Auswahl.</translation>
    </message>
    <message>
      <source>It has changed since it was chosen.</source>
      <translation>Wurde seit der Auswahl geändert.</translation>
    </message>
    <message>
      <source>%1 has changed since it was chosen. The results are of the file as it is now.</source>
      <translation>%1 wurde seit der Auswahl geändert. Die Ergebnisse gelten für den jetzigen Stand der Datei.</translation>
    </message>
    <message>
      <source>Value</source>
      <translation>Wert</translation>
    </message>
    <message>
      <source>Origin</source>
      <translation>Herkunft</translation>
    </message>
    <message>
      <source>suggested</source>
      <translation>Vorschlag</translation>
    </message>
    <message>
      <source>default</source>
      <translation>Standard</translation>
    </message>
    <message>
      <source>chosen</source>
      <translation>gewählt</translation>
    </message>
    <message>
      <source>%1 could not be run: %2</source>
      <translation>„%1“ konnte nicht ausgeführt werden: %2</translation>
    </message>
    <message>
      <source>This analysis could not be run, so its findings are missing: %1</source>
      <translation>Diese Analyse konnte nicht ausgeführt werden, daher fehlen ihre Befunde: %1</translation>
    </message>
    <message>
      <source>It could not be run.</source>
      <translation>Die Analyse konnte nicht ausgeführt werden.</translation>
    </message>
    <message>
      <source>Title</source>
      <translation>Titel</translation>
    </message>
    <message>
      <source>The report's title, if not the project's name.</source>
      <translation>Der Titel des Berichts, falls nicht der Name des Projekts.</translation>
    </message>
    <message>
      <source>Rows in each list</source>
      <translation>Zeilen je Liste</translation>
    </message>
    <message>
      <source>How many findings a list shows. People's decisions are always listed in full.</source>
      <translation>Wie viele Befunde eine Liste zeigt. Entscheidungen von Personen werden immer vollständig aufgeführt.</translation>
    </message>
    <message>
      <source>Show SNOMED CT terms</source>
      <translation>Bezeichnungen von SNOMED CT anzeigen</translation>
    </message>
    <message>
      <source>Show SNOMED CT's terms beside its ids. The readers need a licence.</source>
      <translation>Die Bezeichnungen von SNOMED CT neben den IDs anzeigen. Die Leser brauchen eine Lizenz.</translation>
    </message>
    <message>
      <source>Run the rules' Java classes</source>
      <translation>Java-Klassen der Regeln ausführen</translation>
    </message>
    <message>
      <source>Review report</source>
      <translation>Prüfbericht</translation>
    </message>
    <message>
      <source>Written by %1 on %2 with Linkwright %3. All times are UTC.</source>
      <translation>Erstellt von %1 am %2 mit Linkwright %3. Alle Zeiten in UTC.</translation>
    </message>
    <message>
      <source>en</source>
      <comment>the code of this translation's language</comment>
      <translation>de</translation>
    </message>
    <message>
      <source>holds nothing to report on. Import something first.</source>
      <translation>enthält nichts für einen Bericht. Importieren Sie zuerst etwas.</translation>
    </message>
    <message>
      <source>Nothing has been decided yet.</source>
      <translation>Es wurde noch nichts entschieden.</translation>
    </message>
    <message>
      <source>This report quotes SNOMED CT. Give it only to those who have a licence.</source>
      <translation>Dieser Bericht zitiert SNOMED CT. Geben Sie ihn nur an Personen mit einer Lizenz weiter.</translation>
    </message>
    <message>
      <source>SNOMED CT is licensed, so its concepts are named by their ids alone.</source>
      <translation>SNOMED CT ist lizenzpflichtig, daher werden die Konzepte nur mit ihren IDs genannt.</translation>
    </message>
    <message>
      <source>Summary</source>
      <translation>Zusammenfassung</translation>
    </message>
    <message>
      <source>is not the output of the job "%1". Choose the folder that the job wrote.</source>
      <translation>ist nicht die Ausgabe des Jobs „%1“. Wählen Sie den Ordner, den der Job geschrieben hat.</translation>
    </message>
    <message>
      <source>starts a part of another run, or repeats one. Copy the job's output again, into an empty folder.</source>
      <translation>beginnt einen Teil eines anderen Laufs oder wiederholt einen Teil. Kopieren Sie die Ausgabe des Jobs erneut in einen leeren Ordner.</translation>
    </message>
    <message>
      <source>has only %1 of the job's %2 parts. Choose the whole folder, or copy it again.</source>
      <translation>enthält nur %1 der %2 Teile des Jobs. Wählen Sie den ganzen Ordner oder kopieren Sie ihn erneut.</translation>
    </message>
    <message>
      <source>is cut short or damaged. Copy the job's output again.</source>
      <translation>ist abgeschnitten oder beschädigt. Kopieren Sie die Ausgabe des Jobs erneut.</translation>
    </message>
    <message>
      <source>How many candidates to keep for each node and edge.</source>
      <translation>Wie viele Kandidaten je Knoten und Kante behalten werden.</translation>
    </message>
    <message>
      <source>"kind" must be node or edge, and "side" original or perturbed.</source>
      <translation>„kind“ muss node oder edge sein und „side“ original oder perturbed.</translation>
    </message>
    <message>
      <source>needs "parts": at least one, and at least twice "end_parts".</source>
      <translation>braucht „parts“: mindestens einen Teil und mindestens doppelt so viele wie „end_parts“.</translation>
    </message>
    <message>
      <source>has other parts than the record on line %1. Write the records of both graphs with one command.</source>
      <translation>hat andere Teile als der Datensatz in Zeile %1. Schreiben Sie die Datensätze beider Graphen mit einem einzigen Befehl.</translation>
    </message>
    <message>
      <source>lists none of these items as they are now. Check that the job ran on their records.</source>
      <translation>nennt keines dieser Elemente im jetzigen Stand. Prüfen Sie, ob der Job mit ihren Datensätzen lief.</translation>
    </message>
    <message>
      <source>no --%1</source>
      <translation>ohne --%1</translation>
    </message>
    <message>
      <source>Items that are new or have changed since the Spark job ran, and were searched for here: %1 of %2.</source>
      <translation>Seit dem Spark-Job neue oder geänderte Elemente, für die hier gesucht wurde: %1 von %2.</translation>
    </message>
    <message>
      <source>The Spark job ran on another set of items, in which words weigh otherwise, so a better neighbour may be missing.</source>
      <translation>Der Spark-Job lief mit einer anderen Menge von Elementen, in der Wörter anders gewichtet sind; daher kann ein besserer Nachbar fehlen.</translation>
    </message>
    <message>
      <source>The Spark job kept only pairs that score at least %1.</source>
      <translation>Der Spark-Job hat nur Paare mit einem Score von mindestens %1 behalten.</translation>
    </message>
    <message>
      <source>Items that were searched for here, as the Spark job left too few candidates: %1.</source>
      <translation>Elemente, für die hier gesucht wurde, da der Spark-Job zu wenige Kandidaten lieferte: %1.</translation>
    </message>
    <message>
      <source>"%1" is missing or of the wrong type. The manual's page on Spark gives the format.</source>
      <translation>„%1“ fehlt oder hat den falschen Typ. Das Format steht auf der Handbuchseite zu Spark.</translation>
    </message>
    <message>
      <source>is not a JSON object in UTF-8 on one line. Spark reads the records that item-records or graph-records writes.</source>
      <translation>ist kein einzeiliges JSON-Objekt in UTF-8. Spark liest die Datensätze, die item-records oder graph-records schreibt.</translation>
    </message>
    <message>
      <source>"%1" is no member of this job's records. They have: %2.</source>
      <translation>„%1“ ist kein Feld der Datensätze dieses Jobs. Die Felder sind: %2.</translation>
    </message>
    <message>
      <source>--top 0 would keep nearly every pair. Give a --threshold too.</source>
      <translation>--top 0 würde fast jedes Paar behalten. Geben Sie auch --threshold an.</translation>
    </message>
    <message>
      <source>The worker's input ends too early. It is meant to be started by the Spark job.</source>
      <translation>Die Eingabe des Workers endet zu früh. Er ist dafür gedacht, vom Spark-Job gestartet zu werden.</translation>
    </message>
    <message>
      <source>The worker's input</source>
      <translation>Eingabe des Workers</translation>
    </message>
    <message>
      <source>is in use by another program. Wait for that to end, and try again.</source>
      <translation>wird von einem anderen Programm verwendet. Warten Sie dessen Ende ab, und versuchen Sie es erneut.</translation>
    </message>
    <message>
      <source>is protected, or its folder is protected or full. Mend that, and try again.</source>
      <translation>ist geschützt, oder der Ordner ist geschützt oder voll. Beheben Sie das, und versuchen Sie es erneut.</translation>
    </message>
    <message>
      <source>its disk has failed, or is full. Check it or free some space, and try again.</source>
      <translation>der Datenträger ist ausgefallen oder voll. Prüfen Sie ihn oder schaffen Sie Platz, und versuchen Sie es erneut.</translation>
    </message>
    <message>
      <source>the disk is full. Free some space and try again.</source>
      <translation>der Datenträger ist voll. Geben Sie Speicherplatz frei und versuchen Sie es erneut.</translation>
    </message>
    <message>
      <source>is not a Linkwright project.</source>
      <translation>ist kein Linkwright-Projekt.</translation>
    </message>
    <message>
      <source>is damaged: a stored value cannot be read.</source>
      <translation>ist beschädigt: Ein gespeicherter Wert kann nicht gelesen werden.</translation>
    </message>
    <message>
      <source>is damaged: a decision holds the unknown word "%1".</source>
      <translation>ist beschädigt: Eine Entscheidung enthält das unbekannte Wort „%1“.</translation>
    </message>
    <message>
      <source>Saving decisions</source>
      <translation>Entscheidungen werden gespeichert</translation>
    </message>
    <message>
      <source>Checking %1</source>
      <translation>%1 wird geprüft</translation>
    </message>
    <message>
      <source>Opening</source>
      <translation>Öffnen</translation>
    </message>
    <message>
      <source>Saving items</source>
      <translation>Elemente werden gespeichert</translation>
    </message>
    <message>
      <source>%1 cannot get the id %2, as the items have changed. Import the file again.</source>
      <translation>%1 kann die ID %2 nicht erhalten, da sich die Elemente geändert haben. Importieren Sie die Datei erneut.</translation>
    </message>
    <message>
      <source>was not written. %1 Choose another place.</source>
      <translation>wurde nicht geschrieben. %1 Wählen Sie einen anderen Ort.</translation>
    </message>
    <message>
      <source>Nothing was changed. %1 Use Save As to go on in a copy.</source>
      <translation>Es wurde nichts geändert. %1 Mit „Speichern unter“ arbeiten Sie in einer Kopie weiter.</translation>
    </message>
    <message>
      <source>The project's file has been moved, replaced or deleted.</source>
      <translation>Die Projektdatei wurde verschoben, ersetzt oder gelöscht.</translation>
    </message>
    <message>
      <source>Another program has changed the project, which must be opened again.</source>
      <translation>Ein anderes Programm hat das Projekt geändert; es muss neu geöffnet werden.</translation>
    </message>
    <message>
      <source>exists already.</source>
      <translation>existiert bereits.</translation>
    </message>
    <message>
      <source>there is no such project file.</source>
      <translation>diese Projektdatei existiert nicht.</translation>
    </message>
    <message>
      <source>The project was opened for reading.</source>
      <translation>Das Projekt wurde zum Lesen geöffnet.</translation>
    </message>
    <message>
      <source>must be brought up to date before it can be read. %1</source>
      <translation>muss aktualisiert werden, bevor es gelesen werden kann. %1</translation>
    </message>
    <message>
      <source>cannot be copied, as %1 is full. Free some space there.</source>
      <translation>kann nicht kopiert werden, da %1 voll ist. Schaffen Sie dort Platz.</translation>
    </message>
    <message>
      <source>The project is open on the computer %1. If it no longer is, delete %2.</source>
      <translation>Das Projekt ist auf dem Rechner %1 geöffnet. Falls nicht mehr, löschen Sie %2.</translation>
    </message>
    <message>
      <source>The project is being served by linkwright-cli serve.</source>
      <translation>Das Projekt wird gerade von linkwright-cli serve bereitgestellt.</translation>
    </message>
    <message>
      <source>The project is being changed by linkwright-cli.</source>
      <translation>Das Projekt wird gerade von linkwright-cli geändert.</translation>
    </message>
    <message>
      <source>The project is open in another window.</source>
      <translation>Das Projekt ist in einem anderen Fenster geöffnet.</translation>
    </message>
    <message>
      <source>was made by another program meanwhile. Try again.</source>
      <translation>wurde inzwischen von einem anderen Programm angelegt. Versuchen Sie es erneut.</translation>
    </message>
    <message>
      <source>The file is write-protected.</source>
      <translation>Die Datei ist schreibgeschützt.</translation>
    </message>
    <message>
      <source>Its disk is full.</source>
      <translation>Der Datenträger ist voll.</translation>
    </message>
    <message>
      <source>was saved by a newer Linkwright (format %1, where this one reads up to %2) and has been left untouched. Update Linkwright to open it.</source>
      <translation>wurde mit einem neueren Linkwright gespeichert (Format %1; dieses liest bis %2) und bleibt unverändert. Aktualisieren Sie Linkwright, um das Projekt zu öffnen.</translation>
    </message>
    <message>
      <source>+%1</source>
      <translation>+%1</translation>
    </message>
    <message>
      <source>In a cluster of %1. A double click opens it.</source>
      <translation>In einem Cluster der Größe %1. Ein Doppelklick öffnet ihn.</translation>
    </message>
    <message>
      <source>Size</source>
      <translation>Größe</translation>
    </message>
    <message>
      <source>Items joined by accepted similar or duplicates links.</source>
      <translation>Elemente, die durch angenommene Verknüpfungen vom Typ „ähnlich“ oder „dupliziert“ verbunden sind.</translation>
    </message>
    <message>
      <source>Could join</source>
      <translation>Anwärter</translation>
    </message>
    <message>
      <source>How many other items and clusters a pair in the queue would join it with.</source>
      <translation>Mit wie vielen anderen Elementen und Clustern ein Paar der Prüfliste ihn verbinden würde.</translation>
    </message>
    <message>
      <source>Cluster</source>
      <translation>Cluster</translation>
    </message>
    <message>
      <source>Its first item.</source>
      <translation>Sein erstes Element.</translation>
    </message>
    <message>
      <source>%1 %2</source>
      <translation>%1 %2</translation>
    </message>
    <message>
      <source>All</source>
      <translation>Alle</translation>
    </message>
    <message>
      <source>The clusters, and the single items that have a proposal or a link.</source>
      <translation>Die Cluster und die einzelnen Elemente, die einen Vorschlag oder eine Verknüpfung haben.</translation>
    </message>
    <message>
      <source>Pairs in the queue that would join two clusters or items, and links that need another look. Lists those that have one.</source>
      <translation>Paare der Prüfliste, die zwei Cluster oder Elemente verbinden würden, und erneut zu prüfende Verknüpfungen. Listet die auf, die eines haben.</translation>
    </message>
    <message>
      <source>Accepted links. Lists the clusters and items that have one.</source>
      <translation>Angenommene Verknüpfungen. Listet die Cluster und Elemente auf, die eine haben.</translation>
    </message>
    <message>
      <source>Rejected links. Lists the clusters and items that have one.</source>
      <translation>Abgelehnte Verknüpfungen. Listet die Cluster und Elemente auf, die eine haben.</translation>
    </message>
    <message>
      <source>Links whose text has changed since they were decided.</source>
      <translation>Verknüpfungen, deren Text sich seit der Entscheidung geändert hat.</translation>
    </message>
    <message>
      <source>Two or more items joined by accepted similar or duplicates links.</source>
      <translation>Zwei oder mehr Elemente, die durch angenommene Verknüpfungen vom Typ „ähnlich“ oder „dupliziert“ verbunden sind.</translation>
    </message>
    <message>
      <source>See which items belong together, and accept, reject or draw the links between them.</source>
      <translation>Sehen Sie, welche Elemente zusammengehören, und nehmen Sie Verknüpfungen an, lehnen Sie sie ab oder ziehen Sie neue.</translation>
    </message>
    <message>
      <source>Cluster Graph</source>
      <translation>Clustergraph</translation>
    </message>
    <message>
      <source>Rejected links</source>
      <translation>Abgelehnte Verknüpfungen</translation>
    </message>
    <message>
      <source>Cluster List</source>
      <translation>Clusterliste</translation>
    </message>
    <message>
      <source>Filter clusters</source>
      <translation>Cluster filtern</translation>
    </message>
    <message>
      <source>None.</source>
      <translation>Keine.</translation>
    </message>
    <message>
      <source>Filter this cluster's links</source>
      <translation>Verknüpfungen dieses Clusters filtern</translation>
    </message>
    <message>
      <source>No links, and no proposals from the threshold up.</source>
      <translation>Keine Verknüpfungen und keine Vorschläge ab der Schwelle.</translation>
    </message>
    <message>
      <source>Show the whole graph</source>
      <translation>Ganzen Graphen anzeigen</translation>
    </message>
    <message>
      <source>Bring in an item by id or words</source>
      <translation>Element per ID oder Wort holen</translation>
    </message>
    <message>
      <source>Puts the item on the graph, so that you can link to it.</source>
      <translation>Holt das Element in den Graphen, damit Sie es verknüpfen können.</translation>
    </message>
    <message>
      <source>Link %1 to %2</source>
      <translation>%1 mit %2 verknüpfen</translation>
    </message>
    <message>
      <source>Bring in an item, and drag to it to link them.</source>
      <translation>Holen Sie ein Element hinzu und ziehen Sie dorthin, um beide zu verknüpfen.</translation>
    </message>
    <message>
      <source>All decided. %1 opens the next cluster.</source>
      <translation>Alles entschieden. %1 öffnet den nächsten Cluster.</translation>
    </message>
    <message>
      <source>Drag from item to item to link them.</source>
      <translation>Zum Verknüpfen ziehen.</translation>
    </message>
    <message>
      <source>No item has the id or the words "%1".</source>
      <translation>Kein Element hat die ID oder die Wörter „%1“.</translation>
    </message>
    <message>
      <source>Finding proposals</source>
      <translation>Vorschläge werden gesucht</translation>
    </message>
    <message>
      <source>Review Re&amp;port…</source>
      <translation>Prüfbe&amp;richt…</translation>
    </message>
    <message>
      <source>Pac&amp;k Project…</source>
      <translation>Projekt &amp;packen…</translation>
    </message>
    <message>
      <source>&amp;Merge a Copy…</source>
      <translation>&amp;Kopie zusammenführen…</translation>
    </message>
    <message>
      <source>was written, but has gaps. %1</source>
      <translation>wurde geschrieben, hat aber Lücken. %1</translation>
    </message>
    <message>
      <source>Review Report</source>
      <translation>Prüfbericht</translation>
    </message>
    <message>
      <source>Writing the report</source>
      <translation>Bericht wird geschrieben</translation>
    </message>
    <message>
      <source>Pack Project</source>
      <translation>Projekt packen</translation>
    </message>
    <message>
      <source>Linkwright packs</source>
      <translation>Linkwright-Pakete</translation>
    </message>
    <message>
      <source>Merge a Copy</source>
      <translation>Kopie zusammenführen</translation>
    </message>
    <message>
      <source>Linkwright projects and packs</source>
      <translation>Linkwright-Projekte und -Pakete</translation>
    </message>
    <message>
      <source>Merge %1</source>
      <translation>%1 zusammenführen</translation>
    </message>
    <message>
      <source>Merged: %1. %2</source>
      <translation>Zusammengeführt: %1. %2</translation>
    </message>
    <message>
      <source>Open Pack</source>
      <translation>Paket öffnen</translation>
    </message>
    <message>
      <source>%1 holds the project %2. To be opened, it is unpacked into a new folder:
%3</source>
      <translation>%1 enthält das Projekt %2. Zum Öffnen wird es in einen neuen Ordner entpackt:
%3</translation>
    </message>
    <message>
      <source>Unpack and Open</source>
      <translation>Entpacken und öffnen</translation>
    </message>
    <message>
      <source>An earlier copy, with whatever was decided in it since, is at:
%1</source>
      <translation>Eine frühere Kopie mit allem, was seither darin entschieden wurde, liegt unter:
%1</translation>
    </message>
    <message>
      <source>Open Earlier Copy</source>
      <translation>Frühere Kopie öffnen</translation>
    </message>
    <message>
      <source>Merge into This Project…</source>
      <translation>Mit diesem Projekt zusammenführen…</translation>
    </message>
    <message>
      <source>Mine</source>
      <translation>Meine</translation>
    </message>
    <message>
      <source>Theirs</source>
      <translation>Andere</translation>
    </message>
    <message>
      <source>Settled</source>
      <translation>Gelöst</translation>
    </message>
    <message>
      <source>Keep</source>
      <translation>Behalten</translation>
    </message>
    <message>
      <source>Reading…</source>
      <translation>Wird gelesen…</translation>
    </message>
    <message>
      <source>Disagreements</source>
      <translation>Konflikte</translation>
    </message>
    <message>
      <source>Merge</source>
      <translation>Zusammenführen</translation>
    </message>
    <message>
      <source>Cancelled.</source>
      <translation>Abgebrochen.</translation>
    </message>
    <message>
      <source>Keep Mine (M)</source>
      <translation>Meine behalten (M)</translation>
    </message>
    <message>
      <source>Take Theirs (T)</source>
      <translation>Andere übernehmen (T)</translation>
    </message>
    <message>
      <source>There are no disagreements.</source>
      <translation>Es gibt keine Konflikte.</translation>
    </message>
    <message>
      <source>Every disagreement is settled. Undo takes the whole merge back.</source>
      <translation>Alle Konflikte sind gelöst. „Rückgängig“ nimmt das gesamte Zusammenführen zurück.</translation>
    </message>
    <message>
      <source>Disagreements to settle: %1 of %2. Select several to settle them at once.</source>
      <translation>Zu lösende Konflikte: %1 von %2. Wählen Sie mehrere aus, um sie auf einmal zu lösen.</translation>
    </message>
    <message>
      <source>Include SNOMED CT files and terms: the recipient has a licence</source>
      <translation>Dateien und Bezeichnungen von SNOMED CT einschließen: Der Empfänger hat eine Lizenz</translation>
    </message>
    <message>
      <source>Contents</source>
      <translation>Inhalt</translation>
    </message>
    <message>
      <source>What it is</source>
      <translation>Beschreibung</translation>
    </message>
    <message>
      <source>One zip with the project and its inputs, which Linkwright opens on any computer. Passwords stay behind.</source>
      <translation>Eine ZIP-Datei mit dem Projekt und seinen Eingaben, die Linkwright auf jedem Rechner öffnet. Passwörter werden ausgelassen.</translation>
    </message>
    <message>
      <source>Pack…</source>
      <translation>Packen…</translation>
    </message>
    <message>
      <source>Left out. %1</source>
      <translation>Ausgelassen. %1</translation>
    </message>
    <message>
      <source>In the pack</source>
      <translation>Im Paket</translation>
    </message>
    <message>
      <source>Files: %1. Size before compression: %2.</source>
      <translation>Dateien: %1. Größe vor der Komprimierung: %2.</translation>
    </message>
    <message>
      <source>Format</source>
      <translation>Format</translation>
    </message>
    <message>
      <source>Web page (HTML)</source>
      <translation>Webseite (HTML)</translation>
    </message>
    <message>
      <source>PDF</source>
      <translation>PDF</translation>
    </message>
    <message>
      <source>One file with every analysis of this project, run afresh: its inputs and their checksums, settings, charts and findings, and who decided what.</source>
      <translation>Eine Datei mit allen Analysen dieses Projekts, neu ausgeführt: Eingaben samt Prüfsummen, Einstellungen, Diagramme und Befunde und wer was entschieden hat.</translation>
    </message>
    <message>
      <source>Write…</source>
      <translation>Schreiben…</translation>
    </message>
    <message>
      <source>No page has these words. The manual is in English.</source>
      <translation>Keine Seite enthält diese Wörter. Das Handbuch ist englisch.</translation>
    </message>
    <message>
      <source>Manual</source>
      <translation>Handbuch</translation>
    </message>
    <message>
      <source>Search the manual</source>
      <translation>Handbuch durchsuchen</translation>
    </message>
    <message>
      <source>Pages</source>
      <translation>Seiten</translation>
    </message>
    <message>
      <source>Back</source>
      <translation>Zurück</translation>
    </message>
    <message>
      <source>The PDF could not be started.</source>
      <translation>Das PDF konnte nicht angelegt werden.</translation>
    </message>
    <message>
      <source>Page %1 of %2</source>
      <translation>Seite %1 von %2</translation>
    </message>
    <message>
      <source>Its earlier id</source>
      <translation>Frühere ID</translation>
    </message>
    <message>
      <source>%1 is new.</source>
      <translation>%1 ist neu.</translation>
    </message>
    <message>
      <source>%1 keeps its id.</source>
      <translation>%1 behält seine ID.</translation>
    </message>
    <message>
      <source>It Is Another Item</source>
      <translation>Anderes Element</translation>
    </message>
    <message>
      <source>It Is the Same Item</source>
      <translation>Dasselbe Element</translation>
    </message>
    <message>
      <source>Further columns</source>
      <translation>Weitere Spalten</translation>
    </message>
    <message>
      <source>Ids are unique within a source. A newer export of a source updates its items; another source's items are never touched.</source>
      <translation>IDs sind innerhalb einer Quelle eindeutig. Ein neuerer Export einer Quelle aktualisiert ihre Elemente; die Elemente anderer Quellen bleiben unberührt.</translation>
    </message>
    <message>
      <source>New: %1</source>
      <translation>Neu: %1</translation>
    </message>
    <message>
      <source>Update: %1</source>
      <translation>Aktualisieren: %1</translation>
    </message>
    <message>
      <source>Source's name</source>
      <translation>Name der Quelle</translation>
    </message>
    <message>
      <source>Decisions name an item by its source and id, so this cannot be changed later.</source>
      <translation>Entscheidungen nennen ein Element mit Quelle und ID; der Name lässt sich daher später nicht ändern.</translation>
    </message>
    <message>
      <source>Preview</source>
      <translation>Vorschau</translation>
    </message>
    <message>
      <source>Import</source>
      <translation>Importieren</translation>
    </message>
    <message>
      <source>How the file is read</source>
      <translation>Wie die Datei gelesen wird</translation>
    </message>
    <message>
      <source>%1 · %2 · rows: %3</source>
      <translation>%1 · %2 · Zeilen: %3</translation>
    </message>
    <message>
      <source>Reading was cancelled.</source>
      <translation>Das Lesen wurde abgebrochen.</translation>
    </message>
    <message>
      <source>Change</source>
      <translation>Änderung</translation>
    </message>
    <message>
      <source>No date</source>
      <translation>Kein Datum</translation>
    </message>
    <message>
      <source>Add Item</source>
      <translation>Element hinzufügen</translation>
    </message>
    <message>
      <source>Edit %1</source>
      <translation>%1 bearbeiten</translation>
    </message>
    <message>
      <source>Separated by semicolons</source>
      <translation>Durch Semikolons getrennt</translation>
    </message>
    <message>
      <source>d MMM yyyy</source>
      <translation>d. MMM yyyy</translation>
    </message>
    <message>
      <source>Components</source>
      <translation>Komponenten</translation>
    </message>
    <message>
      <source>An item needs an id and a source.</source>
      <translation>Ein Element braucht eine ID und eine Quelle.</translation>
    </message>
    <message>
      <source>An item needs a name or a text.</source>
      <translation>Ein Element braucht einen Namen oder einen Text.</translation>
    </message>
    <message>
      <source>Add %1</source>
      <translation>%1 hinzufügen</translation>
    </message>
    <message>
      <source>The text goes on. All of it is compared, and Edit shows all of it.</source>
      <translation>Der Text geht weiter. Verglichen wird der ganze Text, und „Bearbeiten“ zeigt ihn vollständig.</translation>
    </message>
    <message>
      <source>Since the pair was decided, what is struck through went and what is underlined came.</source>
      <translation>Seit der Entscheidung über das Paar ist Durchgestrichenes entfallen und Unterstrichenes hinzugekommen.</translation>
    </message>
    <message>
      <source>What changed in it since the decision</source>
      <translation>Was sich daran seit der Entscheidung geändert hat</translation>
    </message>
    <message>
      <source>First item</source>
      <translation>Erstes Element</translation>
    </message>
    <message>
      <source>Second item</source>
      <translation>Zweites Element</translation>
    </message>
    <message>
      <source>The text score is how alike the wording is. The score that ranks the pair is that, weighed by the factors below.</source>
      <translation>Der Text-Score gibt an, wie ähnlich der Wortlaut ist. Mit den Faktoren unten gewichtet, ergibt er den Score, der den Rang des Paars bestimmt.</translation>
    </message>
    <message>
      <source>Each word's share of what the shared words add to the text score.</source>
      <translation>Der Anteil jedes Worts am Beitrag der gemeinsamen Wörter zum Text-Score.</translation>
    </message>
    <message>
      <source>Type and direction of the link</source>
      <translation>Typ und Richtung der Verknüpfung</translation>
    </message>
    <message>
      <source>Score %1 · text %2</source>
      <translation>Score %1 · Text %2</translation>
    </message>
    <message>
      <source>Not scored</source>
      <translation>Nicht bewertet</translation>
    </message>
    <message>
      <source>No pair selected</source>
      <translation>Kein Paar ausgewählt</translation>
    </message>
    <message>
      <source>Imported: %1</source>
      <translation>Importiert: %1</translation>
    </message>
    <message>
      <source>A decision applies to all %1 selected pairs.</source>
      <translation>Eine Entscheidung gilt für alle %1 ausgewählten Paare.</translation>
    </message>
    <message>
      <source>Change Link</source>
      <translation>Verknüpfung ändern</translation>
    </message>
    <message>
      <source>Clear Verdict</source>
      <translation>Urteil aufheben</translation>
    </message>
    <message>
      <source>Accept</source>
      <translation>Annehmen</translation>
    </message>
    <message>
      <source>Reject</source>
      <translation>Ablehnen</translation>
    </message>
    <message>
      <source>%1 (%2 pairs)</source>
      <translation>%1 (%2 Paare)</translation>
    </message>
    <message>
      <source>%1 (%2, %3)</source>
      <translation>%1 (%2, %3)</translation>
    </message>
    <message>
      <source>%1 %2%</source>
      <translation>%1 %2 %</translation>
    </message>
    <message>
      <source>No shared words</source>
      <translation>Keine gemeinsamen Wörter</translation>
    </message>
    <message>
      <source>Shared: %1</source>
      <translation>Gemeinsam: %1</translation>
    </message>
    <message>
      <source>%1 (×%2)</source>
      <translation>%1 (×%2)</translation>
    </message>
    <message>
      <source>Negation differs: %1</source>
      <translation>Verneinung weicht ab: %1</translation>
    </message>
    <message>
      <source>Numbers differ: %1</source>
      <translation>Zahlen weichen ab: %1</translation>
    </message>
    <message>
      <source>Your text</source>
      <translation>Ihr Text</translation>
    </message>
    <message>
      <source>It is not certain that this was decided on these very items. Decide again to confirm it.</source>
      <translation>Es ist nicht sicher, dass die Entscheidung genau diesen Elementen galt. Entscheiden Sie erneut, um sie zu bestätigen.</translation>
    </message>
    <message>
      <source>Reworded since this was decided: %1. Decide again to confirm it.</source>
      <translation>Seit der Entscheidung umformuliert: %1. Entscheiden Sie erneut, um sie zu bestätigen.</translation>
    </message>
    <message>
      <source>Rejecting splits nothing: other links join the two.</source>
      <translation>Ablehnen teilt nichts: Andere Verknüpfungen verbinden die beiden.</translation>
    </message>
    <message>
      <source>Rejecting splits a cluster of %1 into %2 and %3.</source>
      <translation>Ablehnen teilt einen Cluster der Größe %1 in %2 und %3.</translation>
    </message>
    <message>
      <source>Both are already in one cluster of %1.</source>
      <translation>Beide sind schon in einem Cluster der Größe %1.</translation>
    </message>
    <message>
      <source>This type of link merges no clusters.</source>
      <translation>Dieser Verknüpfungstyp führt keine Cluster zusammen.</translation>
    </message>
    <message>
      <source>Accepting puts %1 and %2, which you rejected, in one cluster.</source>
      <translation>Annehmen bringt %1 und %2, die Sie als Paar abgelehnt haben, in einen Cluster.</translation>
    </message>
    <message>
      <source>Accepting merges clusters of %1 and %2 items.</source>
      <translation>Annehmen vereint Cluster der Größen %1 und %2.</translation>
    </message>
    <message>
      <source>Accepting starts a cluster of 2.</source>
      <translation>Annehmen bildet einen Cluster der Größe 2.</translation>
    </message>
    <message>
      <source>Accepting adds %1 to a cluster of %2.</source>
      <translation>Annehmen fügt %1 einem Cluster der Größe %2 hinzu.</translation>
    </message>
    <message>
      <source>The ranking score: the text score, weighed by closeness in time and a shared component.</source>
      <translation>Der Score für die Rangfolge: der Text-Score, gewichtet nach zeitlicher Nähe und gemeinsamer Komponente.</translation>
    </message>
    <message>
      <source>The text score: how alike the wording is, from 0 to 1.</source>
      <translation>Der Text-Score: wie ähnlich der Wortlaut ist, von 0 bis 1.</translation>
    </message>
    <message>
      <source>Link</source>
      <translation>Verknüpfung</translation>
    </message>
    <message>
      <source>First</source>
      <translation>Erstes</translation>
    </message>
    <message>
      <source>Member</source>
      <translation>Mitglied</translation>
    </message>
    <message>
      <source>First title</source>
      <translation>Erster Titel</translation>
    </message>
    <message>
      <source>Second</source>
      <translation>Zweites</translation>
    </message>
    <message>
      <source>Second title</source>
      <translation>Zweiter Titel</translation>
    </message>
    <message>
      <source>duplicated by</source>
      <translation>dupliziert durch</translation>
    </message>
    <message>
      <source>refined by</source>
      <translation>verfeinert durch</translation>
    </message>
    <message>
      <source>required by</source>
      <translation>erfordert von</translation>
    </message>
    <message>
      <source>%1 (reversed)</source>
      <translation>%1 (umgekehrt)</translation>
    </message>
    <message>
      <source>Comparing</source>
      <translation>Vergleichen</translation>
    </message>
    <message>
      <source>CSV, Excel, Jira, ReqIF, GitHub issues or OpenReq JSON</source>
      <translation>CSV, Excel, Jira, ReqIF, GitHub-Issues oder OpenReq-JSON</translation>
    </message>
    <message>
      <source>Change Inputs</source>
      <translation>Eingaben ändern</translation>
    </message>
    <message>
      <source>Import %1</source>
      <translation>%1 importieren</translation>
    </message>
    <message>
      <source>Open Sample</source>
      <translation>Beispiel öffnen</translation>
    </message>
    <message>
      <source>Scope</source>
      <translation>Umfang</translation>
    </message>
    <message>
      <source>Queue</source>
      <translation>Prüfliste</translation>
    </message>
    <message>
      <source>Ranking</source>
      <translation>Rangfolge</translation>
    </message>
    <message>
      <source>%1 (items: %2)</source>
      <translation>%1 (Elemente: %2)</translation>
    </message>
    <message>
      <source>Compare</source>
      <translation>Vergleichen</translation>
    </message>
    <message>
      <source>All pairs</source>
      <translation>Alle Paare</translation>
    </message>
    <message>
      <source>Each with earlier items</source>
      <translation>Jedes mit früheren</translation>
    </message>
    <message>
      <source>One set with another</source>
      <translation>Eine Menge mit einer anderen</translation>
    </message>
    <message>
      <source>First (high level)</source>
      <translation>Erste (übergeordnet)</translation>
    </message>
    <message>
      <source>Each of these items gets its best matches.</source>
      <translation>Jedes dieser Elemente erhält seine besten Treffer.</translation>
    </message>
    <message>
      <source>Second (low level)</source>
      <translation>Zweite (untergeordnet)</translation>
    </message>
    <message>
      <source>The items among which matches are sought.</source>
      <translation>Die Elemente, unter denen Treffer gesucht werden.</translation>
    </message>
    <message>
      <source>All items</source>
      <translation>Alle Elemente</translation>
    </message>
    <message>
      <source>Only renumbered</source>
      <translation>Nur umnummeriert</translation>
    </message>
    <message>
      <source>Rows whose group has another number, and no more. They are listed only when this is chosen.</source>
      <translation>Zeilen, deren Gruppe lediglich eine andere Nummer hat. Sie werden nur aufgelistet, wenn dies gewählt ist.</translation>
    </message>
    <message>
      <source>%1. Errors: %2. Warnings: %3.</source>
      <translation>%1. Fehler: %2. Warnungen: %3.</translation>
    </message>
    <message>
      <source>Rows by change</source>
      <translation>Zeilen nach Änderung</translation>
    </message>
    <message>
      <source>By matching step</source>
      <translation>Nach Zuordnungsschritt</translation>
    </message>
    <message>
      <source>By module</source>
      <translation>Nach Modul</translation>
    </message>
    <message>
      <source>Findings by check</source>
      <translation>Befunde nach Prüfung</translation>
    </message>
    <message>
      <source>Overview</source>
      <translation>Übersicht</translation>
    </message>
    <message>
      <source>Pair</source>
      <translation>Koppeln</translation>
    </message>
    <message>
      <source>Part</source>
      <translation>Trennen</translation>
    </message>
    <message>
      <source>Drop Overrides</source>
      <translation>Vorgaben löschen</translation>
    </message>
    <message>
      <source>Select a group on each side, or two rows of one triple, and make them belong together.</source>
      <translation>Wählen Sie auf jeder Seite eine Gruppe oder zwei Zeilen eines Tripels aus, um sie einander zuzuordnen.</translation>
    </message>
    <message>
      <source>Keep the two selected groups, or rows, from being matched.</source>
      <translation>Verhindert, dass die beiden ausgewählten Gruppen oder Zeilen einander zugeordnet werden.</translation>
    </message>
    <message>
      <source>Let the matching decide alone on this concept again.</source>
      <translation>Überlässt dieses Konzept wieder ganz der automatischen Zuordnung.</translation>
    </message>
    <message>
      <source>Previous (%1)</source>
      <translation>Vorher (%1)</translation>
    </message>
    <message>
      <source>Later (%1)</source>
      <translation>Später (%1)</translation>
    </message>
    <message>
      <source>Nothing selected</source>
      <translation>Nichts ausgewählt</translation>
    </message>
    <message>
      <source>To waive this error, accept it and say why.</source>
      <translation>Um diesen Fehler zuzulassen, nehmen Sie ihn an und begründen Sie es.</translation>
    </message>
    <message>
      <source>%1 · No term: add a description file under Inputs.</source>
      <translation>%1 · Keine Bezeichnung: Fügen Sie unter „Eingaben“ eine Description-Datei hinzu.</translation>
    </message>
    <message>
      <source>It has changed since this was decided. Decide again.</source>
      <translation>Seit der Entscheidung geändert. Entscheiden Sie erneut.</translation>
    </message>
    <message>
      <source>A decision applies to all %1 selected rows.</source>
      <translation>Eine Entscheidung gilt für alle %1 ausgewählten Zeilen.</translation>
    </message>
    <message>
      <source>previous group %1</source>
      <translation>vorherige Gruppe %1</translation>
    </message>
    <message>
      <source>id %1 (%2)</source>
      <translation>ID %1 (%2)</translation>
    </message>
    <message>
      <source>Withdraw Waiver</source>
      <translation>Zulassung zurückziehen</translation>
    </message>
    <message>
      <source>Waive</source>
      <translation>Zulassen</translation>
    </message>
    <message>
      <source>%1 (%2 rows)</source>
      <translation>%1 (%2 Zeilen)</translation>
    </message>
    <message>
      <source>only renumbered</source>
      <translation>nur umnummeriert</translation>
    </message>
    <message>
      <source>unchanged</source>
      <translation>unverändert</translation>
    </message>
    <message>
      <source>Term</source>
      <translation>Bezeichnung</translation>
    </message>
    <message>
      <source>From the description files, if the inputs have any.</source>
      <translation>Aus den Beschreibungsdateien, sofern die Eingaben welche enthalten.</translation>
    </message>
    <message>
      <source>It gets a new id when the release is written.</source>
      <translation>Sie erhält beim Schreiben des Release eine neue ID.</translation>
    </message>
    <message>
      <source>Id %1.</source>
      <translation>ID %1.</translation>
    </message>
    <message>
      <source>The analyst parted it from the row on the other side.</source>
      <translation>Sie wurde manuell von der Zeile auf der anderen Seite getrennt.</translation>
    </message>
    <message>
      <source>It replaces id %1.</source>
      <translation>Sie ersetzt die ID %1.</translation>
    </message>
    <message>
      <source>Module: %1, was %2.</source>
      <translation>Modul: %1, vorher %2.</translation>
    </message>
    <message>
      <source>Module: %1.</source>
      <translation>Modul: %1.</translation>
    </message>
    <message>
      <source>The triple stays active under another id.</source>
      <translation>Das Tripel bleibt unter einer anderen ID aktiv.</translation>
    </message>
    <message>
      <source>It came and went between the two.</source>
      <translation>Sie kam zwischen den beiden Releases hinzu und entfiel wieder.</translation>
    </message>
    <message>
      <source>It is not inferred, and is carried along unchanged.</source>
      <translation>Sie ist nicht abgeleitet und wird unverändert übernommen.</translation>
    </message>
    <message>
      <source>Inactive since %1, in group %2.</source>
      <translation>Inaktiv seit %1, in Gruppe %2.</translation>
    </message>
    <message>
      <source>Id %1. %2</source>
      <translation>ID %1. %2</translation>
    </message>
    <message>
      <source>carried</source>
      <translation>übernommen</translation>
    </message>
    <message>
      <source>pinned</source>
      <translation>fixiert</translation>
    </message>
    <message>
      <source>Inactive</source>
      <translation>Inaktiv</translation>
    </message>
    <message>
      <source>Ungrouped</source>
      <translation>Ohne Gruppe</translation>
    </message>
    <message>
      <source>Group %1</source>
      <translation>Gruppe %1</translation>
    </message>
    <message>
      <source>The classifier numbered it %1.</source>
      <translation>Der Klassifikator gab ihr die Nummer %1.</translation>
    </message>
    <message>
      <source>renumbered</source>
      <translation>umnummeriert</translation>
    </message>
    <message>
      <source>inactivated</source>
      <translation>inaktiviert</translation>
    </message>
    <message>
      <source>reactivated</source>
      <translation>reaktiviert</translation>
    </message>
    <message>
      <source>regrouped</source>
      <translation>umgruppiert</translation>
    </message>
    <message>
      <source>module changed</source>
      <translation>mit anderem Modul</translation>
    </message>
    <message>
      <source>additional</source>
      <translation>zusätzlich</translation>
    </message>
    <message>
      <source>id replaced</source>
      <translation>ID ersetzt</translation>
    </message>
    <message>
      <source>id lost</source>
      <translation>ID verloren</translation>
    </message>
    <message>
      <source>An error blocks writing until it is corrected or waived.</source>
      <translation>Ein Fehler verhindert das Schreiben, bis er korrigiert oder zugelassen ist.</translation>
    </message>
    <message>
      <source>Previous and current role groups</source>
      <translation>Vorherige und aktuelle Rollengruppen</translation>
    </message>
    <message>
      <source>Reconciling</source>
      <translation>Abgleichen</translation>
    </message>
    <message>
      <source>Published, up to %1. Relationship rows: %2.</source>
      <translation>Veröffentlicht, bis %1. Beziehungszeilen: %2.</translation>
    </message>
    <message>
      <source>Classifier output in the complete form. Rows: %1.</source>
      <translation>Klassifikatorausgabe in vollständiger Form. Zeilen: %1.</translation>
    </message>
    <message>
      <source>Classifier output with changes only. Rows: %1.</source>
      <translation>Klassifikatorausgabe nur mit Änderungen. Zeilen: %1.</translation>
    </message>
    <message>
      <source>No relationships. Files: %1.</source>
      <translation>Keine Beziehungen. Dateien: %1.</translation>
    </message>
    <message>
      <source>Import RF2 Files</source>
      <translation>RF2-Dateien importieren</translation>
    </message>
    <message>
      <source>Role of %1</source>
      <translation>Rolle von %1</translation>
    </message>
    <message>
      <source>Until a classifier's output is added, the release is compared with its own earlier dates.</source>
      <translation>Bis eine Klassifikatorausgabe hinzukommt, wird das Release mit seinen eigenen früheren Ständen verglichen.</translation>
    </message>
    <message>
      <source>The classifier's output will be reconciled with the previous release.</source>
      <translation>Die Klassifikatorausgabe wird mit dem vorherigen Release abgeglichen.</translation>
    </message>
    <message>
      <source>The two releases will be compared.</source>
      <translation>Die beiden Releases werden verglichen.</translation>
    </message>
    <message>
      <source>This takes the place of %1; decisions are kept.</source>
      <translation>Dies ersetzt %1; Entscheidungen bleiben erhalten.</translation>
    </message>
    <message>
      <source>Write Release…</source>
      <translation>Release schreiben…</translation>
    </message>
    <message>
      <source>Publish Ids…</source>
      <translation>IDs veröffentlichen…</translation>
    </message>
    <message>
      <source>Show the files read</source>
      <translation>Gelesene Dateien anzeigen</translation>
    </message>
    <message>
      <source>Latest</source>
      <translation>Neuester</translation>
    </message>
    <message>
      <source>The date before</source>
      <translation>Der Stand davor</translation>
    </message>
    <message>
      <source>Changed</source>
      <translation>Geändert</translation>
    </message>
    <message>
      <source>The concepts with a real change. Mere renumbering is none.</source>
      <translation>Die Konzepte mit einer echten Änderung. Bloßes Umnummerieren ist keine.</translation>
    </message>
    <message>
      <source>Those of them that have no verdict on what they are now.</source>
      <translation>Diejenigen davon, zu deren jetzigem Stand es kein Urteil gibt.</translation>
    </message>
    <message>
      <source>Changes that are as they should be.</source>
      <translation>Änderungen, die so richtig sind.</translation>
    </message>
    <message>
      <source>Changes for the authors to correct. They block writing.</source>
      <translation>Änderungen, die die Autoren korrigieren sollen. Sie verhindern das Schreiben.</translation>
    </message>
    <message>
      <source>Decided concepts that have changed since.</source>
      <translation>Entschiedene Konzepte, die sich seither geändert haben.</translation>
    </message>
    <message>
      <source>Overridden</source>
      <translation>Mit Vorgabe</translation>
    </message>
    <message>
      <source>Concepts in which groups or rows were paired or parted.</source>
      <translation>Konzepte, in denen Gruppen oder Zeilen gekoppelt oder getrennt wurden.</translation>
    </message>
    <message>
      <source>What the validation found. Errors block writing until they are waived.</source>
      <translation>Was die Validierung gefunden hat. Fehler verhindern das Schreiben, bis sie zugelassen sind.</translation>
    </message>
    <message>
      <source>Every concept, changed or not.</source>
      <translation>Alle Konzepte, ob geändert oder nicht.</translation>
    </message>
    <message>
      <source>Give a classifier's SNOMED CT relationships their published ids, review what really changed, and write the release.</source>
      <translation>Geben Sie den SNOMED-CT-Beziehungen eines Klassifikators ihre veröffentlichten IDs, prüfen Sie, was sich wirklich geändert hat, und schreiben Sie das Release.</translation>
    </message>
    <message>
      <source>RF2 relationship files, folders or release zips</source>
      <translation>RF2-Beziehungsdateien, Ordner oder Release-ZIPs</translation>
    </message>
    <message>
      <source>Filter by id or term</source>
      <translation>Nach ID oder Bezeichnung filtern</translation>
    </message>
    <message>
      <source>Add the previous release under Inputs.</source>
      <translation>Fügen Sie unter „Eingaben“ das vorherige Release hinzu.</translation>
    </message>
    <message>
      <source>No results yet.</source>
      <translation>Noch keine Ergebnisse.</translation>
    </message>
    <message>
      <source>The validation found nothing.</source>
      <translation>Die Validierung hat nichts gefunden.</translation>
    </message>
    <message>
      <source>Add the classifier's output, or a later release, under Inputs.</source>
      <translation>Fügen Sie unter „Eingaben“ die Klassifikatorausgabe oder ein späteres Release hinzu.</translation>
    </message>
    <message>
      <source>Release</source>
      <translation>Release</translation>
    </message>
    <message>
      <source>%1 · open errors: %2</source>
      <translation>%1 · offene Fehler: %2</translation>
    </message>
    <message>
      <source>The release is still being written. Wait for it, or cancel it.</source>
      <translation>Das Release wird noch geschrieben. Warten Sie oder brechen Sie ab.</translation>
    </message>
    <message>
      <source>Writing the release</source>
      <translation>Release wird geschrieben</translation>
    </message>
    <message>
      <source>The release is in %1. Files: %2. %3</source>
      <translation>Das Release liegt in %1. Dateien: %2. %3</translation>
    </message>
    <message>
      <source>Reading the release</source>
      <translation>Release wird gelesen</translation>
    </message>
    <message>
      <source>Password</source>
      <translation>Passwort</translation>
    </message>
    <message>
      <source>Not stored</source>
      <translation>Wird nicht gespeichert</translation>
    </message>
    <message>
      <source>New ids from</source>
      <translation>Neue IDs aus</translation>
    </message>
    <message>
      <source>Each source's ids are remembered apart, so a rehearsal's never reach a real release.</source>
      <translation>Die IDs jeder Quelle werden getrennt geführt, sodass die eines Probelaufs nie in ein echtes Release gelangen.</translation>
    </message>
    <message>
      <source>Choose…</source>
      <translation>Auswählen…</translation>
    </message>
    <message>
      <source>A counter</source>
      <translation>Zähler</translation>
    </message>
    <message>
      <source>A list in a file</source>
      <translation>Liste in einer Datei</translation>
    </message>
    <message>
      <source>A Component Identifier Service</source>
      <translation>Component Identifier Service</translation>
    </message>
    <message>
      <source>First item number</source>
      <translation>Erste laufende Nummer</translation>
    </message>
    <message>
      <source>The id without namespace, partition and check digit.</source>
      <translation>Die ID ohne Namensraum, Partition und Prüfziffer.</translation>
    </message>
    <message>
      <source>The path of a text file with one id a line.</source>
      <translation>Der Pfad einer Textdatei mit einer ID je Zeile.</translation>
    </message>
    <message>
      <source>Address</source>
      <translation>Adresse</translation>
    </message>
    <message>
      <source>Such as https://HOST/api.</source>
      <translation>Zum Beispiel https://HOST/api.</translation>
    </message>
    <message>
      <source>Choose the folder</source>
      <translation>Ordner auswählen</translation>
    </message>
    <message>
      <source>Folder</source>
      <translation>Ordner</translation>
    </message>
    <message>
      <source>Write Release</source>
      <translation>Release schreiben</translation>
    </message>
    <message>
      <source>Write</source>
      <translation>Schreiben</translation>
    </message>
    <message>
      <source>Reports</source>
      <translation>Berichte</translation>
    </message>
    <message>
      <source>The changes with their ids, and the findings with their waivers.</source>
      <translation>Die Änderungen mit ihren IDs und die Befunde mit ihren Zulassungen.</translation>
    </message>
    <message>
      <source>YYYYMMDD</source>
      <translation>JJJJMMTT</translation>
    </message>
    <message>
      <source>0 for International</source>
      <translation>0 für International</translation>
    </message>
    <message>
      <source>As in the previous release</source>
      <translation>Wie im vorherigen Release</translation>
    </message>
    <message>
      <source>Choose the file</source>
      <translation>Datei auswählen</translation>
    </message>
    <message>
      <source>List of Ids</source>
      <translation>Liste der IDs</translation>
    </message>
    <message>
      <source>Text files</source>
      <translation>Textdateien</translation>
    </message>
    <message>
      <source>Delta rows: %1. New ids needed: %2. Changed concepts not yet reviewed: %3.</source>
      <translation>Delta-Zeilen: %1. Benötigte neue IDs: %2. Noch nicht geprüfte geänderte Konzepte: %3.</translation>
    </message>
    <message>
      <source>Folder for the Release</source>
      <translation>Ordner für das Release</translation>
    </message>
    <message>
      <source>The result is out of date. Run the reconciliation first.</source>
      <translation>Das Ergebnis ist veraltet. Führen Sie zuerst den Abgleich aus.</translation>
    </message>
    <message>
      <source>Open errors: %1. Under Findings, correct each or waive it with a note.</source>
      <translation>Offene Fehler: %1. Korrigieren Sie jeden oder lassen Sie ihn unter „Befunde“ mit einer Notiz zu.</translation>
    </message>
    <message>
      <source>Give the release its date.</source>
      <translation>Geben Sie dem Release sein Datum.</translation>
    </message>
    <message>
      <source>Choose where new ids come from, and fill in the field below that.</source>
      <translation>Wählen Sie, woher neue IDs kommen, und füllen Sie das Feld darunter aus.</translation>
    </message>
    <message>
      <source>Choose a folder for the release.</source>
      <translation>Wählen Sie einen Ordner für das Release.</translation>
    </message>
    <message>
      <source>The service needs a user and a password.</source>
      <translation>Der Dienst braucht Benutzer und Passwort.</translation>
    </message>
    <message>
      <source>New ids in the release last written: %1. Mark them as published at %2? That cannot be taken back.</source>
      <translation>Neue IDs im zuletzt geschriebenen Release: %1. Sollen sie bei %2 als veröffentlicht markiert werden? Das lässt sich nicht zurücknehmen.</translation>
    </message>
    <message>
      <source>Publish Ids</source>
      <translation>IDs veröffentlichen</translation>
    </message>
    <message>
      <source>Publish</source>
      <translation>Veröffentlichen</translation>
    </message>
    <message>
      <source>None: plain tables</source>
      <translation>Keine: einfache Tabellen</translation>
    </message>
    <message>
      <source>Records: %1, as one stream.</source>
      <translation>Datensätze: %1, als ein Datenstrom.</translation>
    </message>
    <message>
      <source>Records: %1. Each table is a pattern: %2.</source>
      <translation>Datensätze: %1. Jede Tabelle ist ein Muster: %2.</translation>
    </message>
    <message>
      <source>No record matches this pattern.</source>
      <translation>Kein Datensatz passt zu diesem Muster.</translation>
    </message>
    <message>
      <source>Editors</source>
      <translation>Editoren</translation>
    </message>
    <message>
      <source>Which editor</source>
      <translation>Editor auswählen</translation>
    </message>
    <message>
      <source>The rule as a sentence</source>
      <translation>Die Regel als Satz</translation>
    </message>
    <message>
      <source>Save this text to its file</source>
      <translation>Diesen Text in seiner Datei speichern</translation>
    </message>
    <message>
      <source>Pattern</source>
      <translation>Muster</translation>
    </message>
    <message>
      <source>Start with + Pattern, which says what records a rule looks at. Then choose + Rule.</source>
      <translation>Beginnen Sie mit + Muster; es sagt, welche Datensätze eine Regel betrachtet. Wählen Sie dann + Regel.</translation>
    </message>
    <message>
      <source>Choose + Rule to write a first rule from a template.</source>
      <translation>Wählen Sie + Regel, um eine erste Regel aus einer Vorlage zu schreiben.</translation>
    </message>
    <message>
      <source>The results are those of the last valid text.</source>
      <translation>Die Ergebnisse sind die des letzten gültigen Texts.</translation>
    </message>
    <message>
      <source>%1: %2
Plan: %3</source>
      <translation>%1: %2
Plan: %3</translation>
    </message>
    <message>
      <source>Save %1</source>
      <translation>%1 speichern</translation>
    </message>
    <message>
      <source>Saving</source>
      <translation>Speichern</translation>
    </message>
    <message>
      <source>Show in Clusters</source>
      <translation>In „Cluster“ anzeigen</translation>
    </message>
    <message>
      <source>Show in RF2 Release</source>
      <translation>In „RF2-Release“ anzeigen</translation>
    </message>
    <message>
      <source>Show in Graph Trace</source>
      <translation>In „Graphvergleich“ anzeigen</translation>
    </message>
    <message>
      <source>Ask why a rule held…</source>
      <translation>Fragen, warum eine Regel galt…</translation>
    </message>
    <message>
      <source>Con&amp;firm</source>
      <translation>B&amp;estätigen</translation>
    </message>
    <message>
      <source>&amp;Dismiss</source>
      <translation>&amp;Verwerfen</translation>
    </message>
    <message>
      <source>Why</source>
      <translation>Warum</translation>
    </message>
    <message>
      <source>Selects the first record there, where a decision can mend it. So does Enter in the list.</source>
      <translation>Wählt den ersten Datensatz dort aus, wo eine Entscheidung ihn korrigieren kann. Dasselbe tut die Eingabetaste in der Liste.</translation>
    </message>
    <message>
      <source>Confirm</source>
      <translation>Bestätigen</translation>
    </message>
    <message>
      <source>Dismiss</source>
      <translation>Verwerfen</translation>
    </message>
    <message>
      <source>Select an inconsistency to see its records, and why they break the rule.</source>
      <translation>Wählen Sie eine Inkonsistenz, um ihre Datensätze zu sehen und warum sie die Regel verletzen.</translation>
    </message>
    <message>
      <source>%1 is violated</source>
      <translation>%1 ist verletzt</translation>
    </message>
    <message>
      <source>%1 is satisfied</source>
      <translation>%1 ist erfüllt</translation>
    </message>
    <message>
      <source>The rule, its patterns or its functions have changed since this was decided. Decide again to confirm it.</source>
      <translation>Die Regel, ihre Muster oder ihre Funktionen haben sich seit der Entscheidung geändert. Entscheiden Sie erneut, um sie zu bestätigen.</translation>
    </message>
    <message>
      <source>The rule or these records have changed since this was decided. Decide again to confirm it.</source>
      <translation>Die Regel oder diese Datensätze haben sich seit der Entscheidung geändert. Entscheiden Sie erneut, um sie zu bestätigen.</translation>
    </message>
    <message>
      <source>The last edit removed it. It is explained by the rule as it was.</source>
      <translation>Die letzte Bearbeitung hat sie entfernt. Erklärt wird sie mit der früheren Fassung der Regel.</translation>
    </message>
    <message>
      <source>A decision applies to all %1 that are selected.</source>
      <translation>Eine Entscheidung gilt für alle %1 ausgewählten.</translation>
    </message>
    <message>
      <source>Working out why…</source>
      <translation>Grund wird ermittelt…</translation>
    </message>
    <message>
      <source>%1, for the chosen records</source>
      <translation>%1, für die gewählten Datensätze</translation>
    </message>
    <message>
      <source>At the end of the data.</source>
      <translation>Am Ende der Daten.</translation>
    </message>
    <message>
      <source>Once the last of them has arrived.</source>
      <translation>Sobald der letzte davon eingetroffen ist.</translation>
    </message>
    <message>
      <source>%1 inconsistencies</source>
      <translation>%1 Inkonsistenzen</translation>
    </message>
    <message>
      <source>(missing)</source>
      <translation>(fehlt)</translation>
    </message>
    <message>
      <source>Time</source>
      <translation>Zeit</translation>
    </message>
    <message>
      <source>Line</source>
      <translation>Zeile</translation>
    </message>
    <message>
      <source>Momentary, at %1: it held only between two changes.</source>
      <translation>Flüchtig (%1): Sie bestand nur zwischen zwei Änderungen.</translation>
    </message>
    <message>
      <source>Began %1</source>
      <translation>Beginn: %1</translation>
    </message>
    <message>
      <source>Ended %1</source>
      <translation>Ende: %1</translation>
    </message>
    <message>
      <source>It has not ended.</source>
      <translation>Sie besteht weiter.</translation>
    </message>
    <message>
      <source>Caused only by the final drain, as the patterns emptied after the last record.</source>
      <translation>Erst im Nachlauf entstanden, als sich die Muster nach dem letzten Datensatz leerten.</translation>
    </message>
    <message>
      <source>momentary</source>
      <translation>flüchtig</translation>
    </message>
    <message>
      <source>in the drain</source>
      <translation>im Nachlauf</translation>
    </message>
    <message>
      <source>to the end</source>
      <translation>bis zum Ende</translation>
    </message>
    <message>
      <source>to line %1</source>
      <translation>bis Zeile %1</translation>
    </message>
    <message>
      <source>%1 s</source>
      <translation>%1 s</translation>
    </message>
    <message>
      <source>Last edit</source>
      <translation>Änderung</translation>
    </message>
    <message>
      <source>Whether the last edit added or removed it.</source>
      <translation>Ob die letzte Bearbeitung sie hinzugefügt oder entfernt hat.</translation>
    </message>
    <message>
      <source>Began</source>
      <translation>Beginn</translation>
    </message>
    <message>
      <source>By the records' own times, in UTC.</source>
      <translation>Nach den Zeitangaben der Datensätze, in UTC.</translation>
    </message>
    <message>
      <source>Held</source>
      <translation>Dauer</translation>
    </message>
    <message>
      <source>A momentary one held only between the changes that one record or one deadline causes. One in the drain began only as the patterns emptied after the last record.</source>
      <translation>Eine flüchtige Inkonsistenz bestand nur zwischen den Änderungen, die ein Datensatz oder ein Fristablauf auslöst. Eine im Nachlauf begann erst, als sich die Muster nach dem letzten Datensatz leerten.</translation>
    </message>
    <message>
      <source>added</source>
      <translation>hinzugefügt</translation>
    </message>
    <message>
      <source>removed</source>
      <translation>entfernt</translation>
    </message>
    <message>
      <source>%1 (satisfied)</source>
      <translation>%1 (erfüllt)</translation>
    </message>
    <message>
      <source>UDP port</source>
      <translation>UDP-Port</translation>
    </message>
    <message>
      <source>On this computer only (127.0.0.1). 0 takes a free one.</source>
      <translation>Nur auf diesem Computer (127.0.0.1). 0 wählt einen freien Port.</translation>
    </message>
    <message>
      <source>Replay speed (×)</source>
      <translation>Abspieltempo (×)</translation>
    </message>
    <message>
      <source>So many times as fast as the records' own times.</source>
      <translation>Um diesen Faktor schneller als die Zeitangaben der Datensätze.</translation>
    </message>
    <message>
      <source>Listening on port %1</source>
      <translation>Empfang auf Port %1</translation>
    </message>
    <message>
      <source>Replaying</source>
      <translation>Wird abgespielt</translation>
    </message>
    <message>
      <source>%1. Records: %2.</source>
      <translation>%1. Datensätze: %2.</translation>
    </message>
    <message>
      <source>They are only recorded until you choose Run the Classes.</source>
      <translation>Sie werden nur aufgezeichnet, bis Sie „Klassen ausführen“ wählen.</translation>
    </message>
    <message>
      <source>They are only recorded until this is mended: %1</source>
      <translation>Sie werden nur aufgezeichnet, bis dies behoben ist: %1</translation>
    </message>
    <message>
      <source>The rules that were edited last apply from record %1 on, until you stop.</source>
      <translation>Die zuletzt bearbeiteten Regeln gelten ab Datensatz %1, bis Sie stoppen.</translation>
    </message>
    <message>
      <source>%1 The data stays as it was. What was heard is in %2.</source>
      <translation>%1 Die Daten bleiben unverändert. Das Empfangene steht in %2.</translation>
    </message>
    <message>
      <source>The data stays as it was, as the window holds at most %1 records. What was heard is in %2, which linkwright-cli check reads.</source>
      <translation>Die Daten bleiben unverändert, da das Fenster höchstens %1 Datensätze fasst. Das Empfangene steht in %2 und lässt sich mit linkwright-cli check lesen.</translation>
    </message>
    <message>
      <source>Use the Recording</source>
      <translation>Aufzeichnung verwenden</translation>
    </message>
    <message>
      <source>Not all that came is in the recording. %1</source>
      <translation>Nicht alles Empfangene ist in der Aufzeichnung enthalten. %1</translation>
    </message>
    <message>
      <source>The data stays as it was. What was heard is in %1.</source>
      <translation>Die Daten bleiben unverändert. Das Empfangene steht in %1.</translation>
    </message>
    <message>
      <source>The project was closed while listening. What was heard is in %1. Import it to check it.</source>
      <translation>Das Projekt wurde während des Empfangs geschlossen. Das Empfangene steht in %1. Importieren Sie die Datei, um es zu prüfen.</translation>
    </message>
    <message>
      <source>These records are not the latest (%1: %2). %3</source>
      <translation>Diese Datensätze sind nicht aktuell (%1: %2). %3</translation>
    </message>
    <message>
      <source>Record</source>
      <translation>Datensatz</translation>
    </message>
    <message>
      <source>In UTC.</source>
      <translation>In UTC.</translation>
    </message>
    <message>
      <source>Each rule</source>
      <translation>Einzelne Regeln</translation>
    </message>
    <message>
      <source>At end</source>
      <translation>Am Ende</translation>
    </message>
    <message>
      <source>Found</source>
      <translation>Gefunden</translation>
    </message>
    <message>
      <source>Plan</source>
      <translation>Plan</translation>
    </message>
    <message>
      <source>The rule's truth at the end of the data.</source>
      <translation>Der Wahrheitswert der Regel am Ende der Daten.</translation>
    </message>
    <message>
      <source>The milliseconds that checking it took.</source>
      <translation>Die Dauer ihrer Prüfung in Millisekunden.</translation>
    </message>
    <message>
      <source>How its records are found. The whole plan stands under the editor.</source>
      <translation>Wie die Datensätze der Regel gefunden werden. Der ganze Plan steht unter dem Editor.</translation>
    </message>
    <message>
      <source>stopped</source>
      <translation>gestoppt</translation>
    </message>
    <message>
      <source>%1: %2 at the end of the data, checked in %3 ms.
Plan: %4</source>
      <translation>%1: %2 am Ende der Daten, geprüft in %3 ms.
Plan: %4</translation>
    </message>
    <message>
      <source>All rules</source>
      <translation>Alle Regeln</translation>
    </message>
    <message>
      <source>Choose a rule to list only its inconsistencies.</source>
      <translation>Wählen Sie eine Regel, um nur ihre Inkonsistenzen aufzulisten.</translation>
    </message>
    <message>
      <source>Run the Classes…</source>
      <translation>Klassen ausführen…</translation>
    </message>
    <message>
      <source>Java classes run only once you agree.</source>
      <translation>Java-Klassen werden erst nach Ihrer Zustimmung ausgeführt.</translation>
    </message>
    <message>
      <source>Show the Records…</source>
      <translation>Datensätze anzeigen…</translation>
    </message>
    <message>
      <source>Lists the records as the rules see them, with all their fields.</source>
      <translation>Listet die Datensätze so auf, wie die Regeln sie sehen, mit allen Feldern.</translation>
    </message>
    <message>
      <source>Listen</source>
      <translation>Empfangen</translation>
    </message>
    <message>
      <source>Checks records as they arrive over UDP, and records them.</source>
      <translation>Prüft Datensätze, sobald sie über UDP eintreffen, und zeichnet sie auf.</translation>
    </message>
    <message>
      <source>Replay</source>
      <translation>Abspielen</translation>
    </message>
    <message>
      <source>Plays the data as a feed, at the chosen speed.</source>
      <translation>Spielt die Daten im gewählten Tempo als Feed ab.</translation>
    </message>
    <message>
      <source>Stop</source>
      <translation>Stopp</translation>
    </message>
    <message>
      <source>Ends the feed. What was heard becomes the data.</source>
      <translation>Beendet den Feed. Das Empfangene wird zu den Daten.</translation>
    </message>
    <message>
      <source>Live</source>
      <translation>Live</translation>
    </message>
    <message>
      <source>Records: %1.</source>
      <translation>Datensätze: %1.</translation>
    </message>
    <message>
      <source>Run Java Classes</source>
      <translation>Java-Klassen ausführen</translation>
    </message>
    <message>
      <source>A Java class can do anything that you can on this computer. Run these only if you trust whoever made them.

%1</source>
      <translation>Eine Java-Klasse kann auf diesem Computer alles tun, was Sie können. Führen Sie diese Klassen nur aus, wenn Sie ihren Urhebern vertrauen.

%1</translation>
    </message>
    <message>
      <source>Run</source>
      <translation>Ausführen</translation>
    </message>
    <message>
      <source>The inconsistencies of the chosen rule, or of all.</source>
      <translation>Die Inkonsistenzen der gewählten Regel oder aller Regeln.</translation>
    </message>
    <message>
      <source>Those that have no verdict, or need another look.</source>
      <translation>Inkonsistenzen, die kein Urteil haben oder erneut zu prüfen sind.</translation>
    </message>
    <message>
      <source>Those that are real faults.</source>
      <translation>Die wirklichen Fehler.</translation>
    </message>
    <message>
      <source>Those that are no faults. The result file leaves them out.</source>
      <translation>Die, die keine Fehler sind. Die Ergebnisdatei lässt sie weg.</translation>
    </message>
    <message>
      <source>Decided, but the rule, its patterns or its functions have changed since.</source>
      <translation>Entschieden, aber die Regel, ihre Muster oder ihre Funktionen haben sich seither geändert.</translation>
    </message>
    <message>
      <source>Found only since the last edit.</source>
      <translation>Erst seit der letzten Bearbeitung gefunden.</translation>
    </message>
    <message>
      <source>No longer found since the last edit.</source>
      <translation>Seit der letzten Bearbeitung nicht mehr gefunden.</translation>
    </message>
    <message>
      <source>%1 (Incomplete)</source>
      <translation>%1 (unvollständig)</translation>
    </message>
    <message>
      <source>Write rules over a stream or tables of records, and see while you type which records break them, and why.</source>
      <translation>Schreiben Sie Regeln über einen Datenstrom oder Tabellen und sehen Sie schon beim Tippen, welche Datensätze sie verletzen und warum.</translation>
    </message>
    <message>
      <source>INFUSE's rules, patterns and data, .fn or Java functions, CSV or Excel</source>
      <translation>Regeln, Muster und Daten von INFUSE, .fn- oder Java-Funktionen, CSV oder Excel</translation>
    </message>
    <message>
      <source>Hide momentary</source>
      <translation>Flüchtige ausblenden</translation>
    </message>
    <message>
      <source>Those that held only between the changes that one record or one deadline causes.</source>
      <translation>Inkonsistenzen, die nur zwischen den Änderungen bestanden, die ein Datensatz oder ein Fristablauf auslöst.</translation>
    </message>
    <message>
      <source>Filter, by any field of the records too</source>
      <translation>Filtern, auch nach Feldern der Datensätze</translation>
    </message>
    <message>
      <source>Or check what this project holds:</source>
      <translation>Oder prüfen Sie, was dieses Projekt enthält:</translation>
    </message>
    <message>
      <source>Files</source>
      <translation>Dateien</translation>
    </message>
    <message>
      <source>Nothing so far. The list keeps the latest %1.</source>
      <translation>Bisher nichts. Die Liste behält die neuesten %1.</translation>
    </message>
    <message>
      <source>There are no rules yet.</source>
      <translation>Es gibt noch keine Regeln.</translation>
    </message>
    <message>
      <source>Inconsistencies over Time</source>
      <translation>Inkonsistenzen im Zeitverlauf</translation>
    </message>
    <message>
      <source>When the listed inconsistencies began. Click to select the nearest.</source>
      <translation>Wann die aufgelisteten Inkonsistenzen begannen. Ein Klick wählt die nächstgelegene aus.</translation>
    </message>
    <message>
      <source>Ask Why</source>
      <translation>Nach dem Grund fragen</translation>
    </message>
    <message>
      <source>Name a record as Show the Records does, with or without its table: items:R-12 or R-12. A variable that is left empty is shown with an example.</source>
      <translation>Benennen Sie einen Datensatz wie unter „Datensätze anzeigen“, mit oder ohne Tabelle: items:R-12 oder R-12. Eine leer gelassene Variable wird mit einem Beispiel gezeigt.</translation>
    </message>
    <message>
      <source>Name a record by its line in the data: 12, or orders:12 if there are several files. A variable that is left empty is shown with an example.</source>
      <translation>Geben Sie einen Datensatz durch seine Zeile in den Daten an: 12, bei mehreren Dateien orders:12. Für eine leer gelassene Variable wird ein Beispiel gezeigt.</translation>
    </message>
    <message>
      <source>Record for %1</source>
      <translation>Datensatz für %1</translation>
    </message>
    <message>
      <source>Line of %1</source>
      <translation>Zeile von %1</translation>
    </message>
    <message>
      <source>Out of date</source>
      <translation>Veraltet</translation>
    </message>
    <message>
      <source>%1…</source>
      <translation>%1…</translation>
    </message>
    <message>
      <source>&amp;Export</source>
      <translation>&amp;Exportieren</translation>
    </message>
    <message>
      <source>Export %1</source>
      <translation>Exportieren: %1</translation>
    </message>
    <message>
      <source>Exporting</source>
      <translation>Exportieren</translation>
    </message>
    <message>
      <source>Show</source>
      <translation>Anzeigen</translation>
    </message>
    <message>
      <source>Put Back in Force</source>
      <translation>Wieder in Kraft setzen</translation>
    </message>
    <message>
      <source>What the history lists</source>
      <translation>Was der Verlauf auflistet</translation>
    </message>
    <message>
      <source>Select what was decided on, so that you can decide again.</source>
      <translation>Wählt den Gegenstand der Entscheidung aus, damit Sie erneut entscheiden können.</translation>
    </message>
    <message>
      <source>Make the selected decisions stand again, as new entries.</source>
      <translation>Setzt die ausgewählten Entscheidungen als neue Einträge wieder in Kraft.</translation>
    </message>
    <message>
      <source>Nothing yet.</source>
      <translation>Noch nichts.</translation>
    </message>
    <message>
      <source>Whether it is the latest decision on its subject.</source>
      <translation>Ob es die neueste Entscheidung zu ihrem Gegenstand ist.</translation>
    </message>
    <message>
      <source>Those that were set; the others had their defaults.</source>
      <translation>Die gesetzten Einstellungen; die übrigen hatten ihren Standardwert.</translation>
    </message>
    <message>
      <source>%1 is no longer there. Locate it under Inputs.</source>
      <translation>%1 ist nicht mehr vorhanden. Suchen Sie die Datei unter „Eingaben“.</translation>
    </message>
    <message>
      <source>Choose: %1</source>
      <translation>Auswählen: %1</translation>
    </message>
    <message>
      <source>Remove %1</source>
      <translation>%1 entfernen</translation>
    </message>
    <message>
      <source>Missing: locate it…</source>
      <translation>Fehlt: suchen…</translation>
    </message>
    <message>
      <source>Changed: accept it as it is now</source>
      <translation>Geändert: jetzigen Stand übernehmen</translation>
    </message>
    <message>
      <source>Progress</source>
      <translation>Fortschritt</translation>
    </message>
    <message>
      <source>Cancel</source>
      <translation>Abbrechen</translation>
    </message>
    <message>
      <source>Not Saved</source>
      <translation>Nicht gespeichert</translation>
    </message>
    <message>
      <source>What you typed last could not be put in the project. To keep it, make room on the disk or use Save As.</source>
      <translation>Ihre letzte Eingabe konnte nicht im Projekt gespeichert werden. Um sie zu behalten, schaffen Sie Platz auf dem Datenträger oder verwenden Sie „Speichern unter“.</translation>
    </message>
    <message>
      <source>Drop It</source>
      <translation>Eingabe verwerfen</translation>
    </message>
    <message>
      <source>Waiting until everything is written…</source>
      <translation>Warten, bis alles geschrieben ist…</translation>
    </message>
    <message>
      <source>Import &amp;Folder…</source>
      <translation>&amp;Ordner importieren…</translation>
    </message>
    <message>
      <source>Analyses</source>
      <translation>Analysen</translation>
    </message>
    <message>
      <source>Sample</source>
      <translation>Beispiel</translation>
    </message>
    <message>
      <source>Files for %1</source>
      <translation>Dateien für „%1“</translation>
    </message>
    <message>
      <source>Exported to %1</source>
      <translation>Exportiert nach %1</translation>
    </message>
    <message>
      <source>%1 You can look and export; to change anything, use Save As.</source>
      <translation>%1 Sie können ansehen und exportieren; verwenden Sie für Änderungen „Speichern unter“.</translation>
    </message>
    <message>
      <source>Copied: %1</source>
      <translation>Kopiert: %1</translation>
    </message>
    <message>
      <source>&amp;Undo</source>
      <translation>&amp;Rückgängig</translation>
    </message>
    <message>
      <source>&amp;Undo %1</source>
      <translation>&amp;Rückgängig: %1</translation>
    </message>
    <message>
      <source>&amp;Redo</source>
      <translation>&amp;Wiederholen</translation>
    </message>
    <message>
      <source>&amp;Redo %1</source>
      <translation>&amp;Wiederholen: %1</translation>
    </message>
    <message>
      <source>not saved</source>
      <translation>nicht gespeichert</translation>
    </message>
    <message>
      <source>read-only</source>
      <translation>schreibgeschützt</translation>
    </message>
    <message>
      <source>saving…</source>
      <translation>wird gespeichert…</translation>
    </message>
    <message>
      <source>saved, untitled</source>
      <translation>gespeichert, unbenannt</translation>
    </message>
    <message>
      <source>saved</source>
      <translation>gespeichert</translation>
    </message>
    <message>
      <source>&amp;Theme</source>
      <translation>&amp;Farbschema</translation>
    </message>
    <message>
      <source>As the &amp;System</source>
      <translation>Wie das &amp;System</translation>
    </message>
    <message>
      <source>&amp;Light</source>
      <translation>&amp;Hell</translation>
    </message>
    <message>
      <source>&amp;Dark</source>
      <translation>&amp;Dunkel</translation>
    </message>
    <message>
      <source>Tool Bar</source>
      <translation>Symbolleiste</translation>
    </message>
    <message>
      <source>&amp;File</source>
      <translation>&amp;Datei</translation>
    </message>
    <message>
      <source>&amp;Edit</source>
      <translation>&amp;Bearbeiten</translation>
    </message>
    <message>
      <source>&amp;View</source>
      <translation>&amp;Ansicht</translation>
    </message>
    <message>
      <source>&amp;Analysis</source>
      <translation>A&amp;nalyse</translation>
    </message>
    <message>
      <source>&amp;Help</source>
      <translation>&amp;Hilfe</translation>
    </message>
    <message>
      <source>About Linkwright</source>
      <translation>Über Linkwright</translation>
    </message>
    <message>
      <source>Linkwright %1

Engines propose, you decide, and your decisions steer the next run.

Free software under the GNU General Public License, version 3 or later.</source>
      <translation>Linkwright %1

Algorithmen schlagen vor, Sie entscheiden, und Ihre Entscheidungen lenken den nächsten Lauf.

Freie Software unter der GNU General Public License, Version 3 oder später.</translation>
    </message>
    <message>
      <source>Preferences</source>
      <translation>Optionen</translation>
    </message>
    <message>
      <source>Your name, as the history records it</source>
      <translation>Ihr Name im Verlauf</translation>
    </message>
    <message>
      <source>Language, from the next start</source>
      <translation>Sprache, ab dem nächsten Start</translation>
    </message>
    <message>
      <source>As the system</source>
      <translation>Wie das System</translation>
    </message>
    <message>
      <source>%1 (model-written)</source>
      <translation>%1 (von einem Sprachmodell übersetzt)</translation>
    </message>
    <message>
      <source>Default Keys</source>
      <translation>Standardtasten</translation>
    </message>
    <message>
      <source>Keys</source>
      <translation>Tasten</translation>
    </message>
    <message>
      <source>No key for %1</source>
      <translation>Keine Taste für „%1“</translation>
    </message>
    <message>
      <source>%1 and %2 both have the key %3. Change one of them.</source>
      <translation>„%1“ und „%2“ haben beide die Taste %3. Ändern Sie eine der Belegungen.</translation>
    </message>
    <message>
      <source>Linkwright projects</source>
      <translation>Linkwright-Projekte</translation>
    </message>
    <message>
      <source>Open &amp;Recent</source>
      <translation>&amp;Zuletzt geöffnet</translation>
    </message>
    <message>
      <source>Open Project</source>
      <translation>Projekt öffnen</translation>
    </message>
    <message>
      <source>Save Project As</source>
      <translation>Projekt speichern unter</translation>
    </message>
    <message>
      <source>project</source>
      <translation>Projekt</translation>
    </message>
    <message>
      <source>None yet</source>
      <translation>Noch keine</translation>
    </message>
    <message>
      <source>Untitled</source>
      <translation>Unbenannt</translation>
    </message>
    <message>
      <source>Unicode</source>
      <translation>Unicode</translation>
    </message>
    <message>
      <source>Western European</source>
      <translation>Westeuropäisch</translation>
    </message>
    <message>
      <source>Central European</source>
      <translation>Mitteleuropäisch</translation>
    </message>
    <message>
      <source>Baltic</source>
      <translation>Baltisch</translation>
    </message>
    <message>
      <source>Cyrillic</source>
      <translation>Kyrillisch</translation>
    </message>
    <message>
      <source>Hebrew</source>
      <translation>Hebräisch</translation>
    </message>
    <message>
      <source>Thai</source>
      <translation>Thailändisch</translation>
    </message>
    <message>
      <source>Vietnamese</source>
      <translation>Vietnamesisch</translation>
    </message>
    <message>
      <source>Chinese</source>
      <translation>Chinesisch</translation>
    </message>
    <message>
      <source>Japanese</source>
      <translation>Japanisch</translation>
    </message>
    <message>
      <source>Korean</source>
      <translation>Koreanisch</translation>
    </message>
    <message>
      <source>Inputs and settings</source>
      <translation>Eingaben und Einstellungen</translation>
    </message>
    <message>
      <source>New here? The sample project fills all five tabs with invented data to try them on.</source>
      <translation>Neu hier? Das Beispielprojekt füllt alle fünf Registerkarten mit erfundenen Daten zum Ausprobieren.</translation>
    </message>
    <message>
      <source>Saving a copy</source>
      <translation>Kopie wird gespeichert</translation>
    </message>
    <message>
      <source>Undoing</source>
      <translation>Wird rückgängig gemacht</translation>
    </message>
    <message>
      <source>Redoing</source>
      <translation>Wird wiederholt</translation>
    </message>
    <message>
      <source>Find Similar</source>
      <translation>Ähnliche suchen</translation>
    </message>
    <message>
      <source>Edit…</source>
      <translation>Bearbeiten…</translation>
    </message>
    <message>
      <source>Restore</source>
      <translation>Wiederherstellen</translation>
    </message>
    <message>
      <source>Delete</source>
      <translation>Löschen</translation>
    </message>
    <message>
      <source>%1 Items</source>
      <translation>%1 Elemente</translation>
    </message>
    <message>
      <source>Restore %1</source>
      <translation>%1 wiederherstellen</translation>
    </message>
    <message>
      <source>Delete %1</source>
      <translation>%1 löschen</translation>
    </message>
    <message>
      <source>The pairs found, from the threshold up.</source>
      <translation>Die gefundenen Paare ab der Schwelle.</translation>
    </message>
    <message>
      <source>Those of the pairs that have no verdict and are not in one cluster already, and all that need another look.</source>
      <translation>Die Paare, die kein Urteil haben und nicht schon in einem Cluster sind, und alle, die erneut zu prüfen sind.</translation>
    </message>
    <message>
      <source>Every accepted pair, whatever its score.</source>
      <translation>Alle angenommenen Paare, unabhängig vom Score.</translation>
    </message>
    <message>
      <source>Every rejected pair, whatever its score.</source>
      <translation>Alle abgelehnten Paare, unabhängig vom Score.</translation>
    </message>
    <message>
      <source>Decided pairs in which a text has changed since.</source>
      <translation>Entschiedene Paare, in denen sich seither ein Text geändert hat.</translation>
    </message>
    <message>
      <source>The items, to look through, edit or delete.</source>
      <translation>Die Elemente, zum Durchsehen, Bearbeiten oder Löschen.</translation>
    </message>
    <message>
      <source>Deleted items, which can be restored with their decisions.</source>
      <translation>Gelöschte Elemente, die sich samt ihren Entscheidungen wiederherstellen lassen.</translation>
    </message>
    <message>
      <source>Similarity</source>
      <translation>Ähnlichkeit</translation>
    </message>
    <message>
      <source>Find the requirements or issues that say the same thing, and decide on them one by one.</source>
      <translation>Finden Sie die Anforderungen oder Issues, die dasselbe aussagen, und entscheiden Sie Paar für Paar.</translation>
    </message>
    <message>
      <source>Score Matrix</source>
      <translation>Score-Matrix</translation>
    </message>
    <message>
      <source>Score Histogram</source>
      <translation>Score-Histogramm</translation>
    </message>
    <message>
      <source>Show the whole matrix</source>
      <translation>Ganze Matrix anzeigen</translation>
    </message>
    <message>
      <source>Zoom to the selected pair</source>
      <translation>Auf das ausgewählte Paar zoomen</translation>
    </message>
    <message>
      <source>Find items like an id or a text</source>
      <translation>Ähnliches zu ID oder Text suchen</translation>
    </message>
    <message>
      <source>Compares one item, or whatever you type, with all items.</source>
      <translation>Vergleicht ein Element oder Ihre Eingabe mit allen Elementen.</translation>
    </message>
    <message>
      <source>Add an item</source>
      <translation>Element hinzufügen</translation>
    </message>
    <message>
      <source>No items.</source>
      <translation>Keine Elemente.</translation>
    </message>
    <message>
      <source>No pair reaches the threshold. Lower it to see more.</source>
      <translation>Kein Paar erreicht die Schwelle. Senken Sie sie, um mehr zu sehen.</translation>
    </message>
    <message>
      <source>Attributes</source>
      <translation>Attribute</translation>
    </message>
    <message>
      <source>Rules on attributes</source>
      <translation>Regeln für Attribute</translation>
    </message>
    <message>
      <source>Of</source>
      <translation>Von</translation>
    </message>
    <message>
      <source>Renamed to</source>
      <translation>Umbenannt in</translation>
    </message>
    <message>
      <source>Weight</source>
      <translation>Gewicht</translation>
    </message>
    <message>
      <source>Tolerance</source>
      <translation>Toleranz</translation>
    </message>
    <message>
      <source>Similar spellings</source>
      <translation>Ähnliche Schreibweisen</translation>
    </message>
    <message>
      <source>Two items are matched only if all ticked attributes are equal, numbers within their tolerance. The weight scales an attribute as evidence; 1 is usual. Give the new name of one that was renamed.</source>
      <translation>Zwei Elemente gelten nur als passend, wenn alle angehakten Attribute gleich sind, Zahlen im Rahmen ihrer Toleranz. Das Gewicht bestimmt, wie stark ein Attribut als Indiz zählt; üblich ist 1. Geben Sie bei einem umbenannten Attribut den neuen Namen an.</translation>
    </message>
    <message>
      <source>nodes</source>
      <translation>Knoten</translation>
    </message>
    <message>
      <source>edges</source>
      <translation>Kanten</translation>
    </message>
    <message>
      <source>Accuracy (ACC)</source>
      <translation>Genauigkeit (ACC)</translation>
    </message>
    <message>
      <source>Wrong links (BTLR)</source>
      <translation>Fehlerquote (BTLR)</translation>
    </message>
    <message>
      <source>Precision (VPR)</source>
      <translation>Präzision (VPR)</translation>
    </message>
    <message>
      <source>Strict F1</source>
      <translation>Strenges F1</translation>
    </message>
    <message>
      <source>ACC if perfect</source>
      <translation>ACC, wenn perfekt</translation>
    </message>
    <message>
      <source>Other tool</source>
      <translation>Anderes Werkzeug</translation>
    </message>
    <message>
      <source>Perturbation level</source>
      <translation>Störungsstufe</translation>
    </message>
    <message>
      <source>Round</source>
      <translation>Runde</translation>
    </message>
    <message>
      <source>largest change</source>
      <translation>größte Änderung</translation>
    </message>
    <message>
      <source>Share of nodes</source>
      <translation>Anteil der Knoten</translation>
    </message>
    <message>
      <source>Wrong
partner</source>
      <translation>Falscher
Partner</translation>
    </message>
    <message>
      <source>True label</source>
      <translation>Wahres Label</translation>
    </message>
    <message>
      <source>Label given to nodes</source>
      <translation>Vergebenes Label (Knoten)</translation>
    </message>
    <message>
      <source>Label given to edges</source>
      <translation>Vergebenes Label (Kanten)</translation>
    </message>
    <message>
      <source>Edges are</source>
      <translation>Kanten sind</translation>
    </message>
    <message>
      <source>Edge lists and tables do not say whether an edge from A to B is also one from B to A.</source>
      <translation>Kantenlisten und -tabellen geben nicht an, ob eine Kante von A nach B auch eine von B nach A ist.</translation>
    </message>
    <message>
      <source>directed: from source to target</source>
      <translation>gerichtet: von der Quelle zum Ziel</translation>
    </message>
    <message>
      <source>undirected</source>
      <translation>ungerichtet</translation>
    </message>
    <message>
      <source>%1 · nodes: %2 · edges: %3</source>
      <translation>%1 · Knoten: %2 · Kanten: %3</translation>
    </message>
    <message>
      <source>    Node attributes: %1</source>
      <translation>    Knotenattribute: %1</translation>
    </message>
    <message>
      <source>    Edge attributes: %1</source>
      <translation>    Kantenattribute: %1</translation>
    </message>
    <message>
      <source>    First edge: from %1 to %2</source>
      <translation>    Erste Kante: von %1 nach %2</translation>
    </message>
    <message>
      <source>%1 · items: %2 · links: %3</source>
      <translation>%1 · Elemente: %2 · Verknüpfungen: %3</translation>
    </message>
    <message>
      <source>    First item: %1 “%2”</source>
      <translation>    Erstes Element: %1 „%2“</translation>
    </message>
    <message>
      <source>A trace needs an earlier and a later export. Import what is missing next.</source>
      <translation>Ein Vergleich braucht einen früheren und einen späteren Export. Importieren Sie als Nächstes, was fehlt.</translation>
    </message>
    <message>
      <source>A trace needs an original and a perturbed graph. Import what is missing next.</source>
      <translation>Ein Graphvergleich braucht ein Original und eine Variante. Importieren Sie als Nächstes, was fehlt.</translation>
    </message>
    <message>
      <source>What they hold</source>
      <translation>Inhalt</translation>
    </message>
    <message>
      <source>Not used</source>
      <translation>Nicht verwendet</translation>
    </message>
    <message>
      <source>The truth covers some of the nodes.</source>
      <translation>Die Referenz deckt einen Teil der Knoten ab.</translation>
    </message>
    <message>
      <source>The truth covers every node.</source>
      <translation>Die Referenz deckt alle Knoten ab.</translation>
    </message>
    <message>
      <source>Same content</source>
      <translation>Gleicher Inhalt</translation>
    </message>
    <message>
      <source>Reworded or edited</source>
      <translation>Umformuliert oder bearbeitet</translation>
    </message>
    <message>
      <source>Click a node to select it. Scroll to zoom, drag to move, double-click to fit.</source>
      <translation>Ein Klick wählt einen Knoten aus. Scrollen zoomt, Ziehen verschiebt, ein Doppelklick passt die Ansicht ein.</translation>
    </message>
    <message>
      <source>Earlier</source>
      <translation>Früher</translation>
    </message>
    <message>
      <source>Later</source>
      <translation>Später</translation>
    </message>
    <message>
      <source>Instead, %1 is paired with %2.</source>
      <translation>Stattdessen ist %1 mit %2 gekoppelt.</translation>
    </message>
    <message>
      <source>Instead, %1 has no counterpart.</source>
      <translation>Stattdessen hat %1 kein Gegenstück.</translation>
    </message>
    <message>
      <source>In the truth: %1.</source>
      <translation>In der Referenz: %1.</translation>
    </message>
    <message>
      <source>In the truth: %1, with %2.</source>
      <translation>In der Referenz: %1, mit %2.</translation>
    </message>
    <message>
      <source>Neighbourhoods</source>
      <translation>Nachbarschaften</translation>
    </message>
    <message>
      <source>%1 · confidence %2</source>
      <translation>%1 · Konfidenz %2</translation>
    </message>
    <message>
      <source>No link selected</source>
      <translation>Keine Verknüpfung ausgewählt</translation>
    </message>
    <message>
      <source>Column</source>
      <translation>Spalte</translation>
    </message>
    <message>
      <source>Attribute</source>
      <translation>Attribut</translation>
    </message>
    <message>
      <source>Finding runners-up</source>
      <translation>Alternativen werden gesucht</translation>
    </message>
    <message>
      <source>Runners-up, with scores. Click one to pair:</source>
      <translation>Alternativen mit Score. Ein Klick koppelt:</translation>
    </message>
    <message>
      <source>Pair with another item, by its id</source>
      <translation>Mit anderem Element koppeln, nach ID</translation>
    </message>
    <message>
      <source>Pair with another node, by its id</source>
      <translation>Mit anderem Knoten koppeln (ID)</translation>
    </message>
    <message>
      <source>%1 (pinned elsewhere)</source>
      <translation>%1 (anderswo fixiert)</translation>
    </message>
    <message>
      <source>The nodes have changed since "%1" was decided. Decide again to put it in force.</source>
      <translation>Die Knoten haben sich seit der Entscheidung über „%1“ geändert. Entscheiden Sie erneut, um sie in Kraft zu setzen.</translation>
    </message>
    <message>
      <source>Accepting it withdraws your pin "%1".</source>
      <translation>Das Annehmen hebt Ihre Fixierung „%1“ auf.</translation>
    </message>
    <message>
      <source>Edges follow their nodes. Accepting pins both ends; rejecting rejects the less certain one.</source>
      <translation>Kanten folgen ihren Knoten. Annehmen fixiert beide Enden; Ablehnen lehnt das weniger sichere ab.</translation>
    </message>
    <message>
      <source>A decision applies to all %1 selected links.</source>
      <translation>Eine Entscheidung gilt für alle %1 ausgewählten Verknüpfungen.</translation>
    </message>
    <message>
      <source>The earlier version has nothing with the id "%1".</source>
      <translation>Die frühere Fassung hat nichts mit der ID „%1“.</translation>
    </message>
    <message>
      <source>The later version has nothing with the id "%1".</source>
      <translation>Die spätere Fassung hat nichts mit der ID „%1“.</translation>
    </message>
    <message>
      <source>Pair (%1, %2)</source>
      <translation>Koppeln (%1, %2)</translation>
    </message>
    <message>
      <source>%1 links</source>
      <translation>%1 Verknüpfungen</translation>
    </message>
    <message>
      <source>Matched means equal in every attribute that is compared.</source>
      <translation>„Passend“ heißt gleich in jedem verglichenen Attribut.</translation>
    </message>
    <message>
      <source>A pair's score. For a removed or added node, 1 minus the score of its best candidate.</source>
      <translation>Der Score eines Paars. Bei einem entfernten oder hinzugefügten Knoten 1 minus der Score seines besten Kandidaten.</translation>
    </message>
    <message>
      <source>Evidence</source>
      <translation>Indizien</translation>
    </message>
    <message>
      <source>Whether the truth has this very link.</source>
      <translation>Ob die Referenz genau diese Verknüpfung enthält.</translation>
    </message>
    <message>
      <source>right</source>
      <translation>richtig</translation>
    </message>
    <message>
      <source>wrong</source>
      <translation>falsch</translation>
    </message>
    <message>
      <source>forced</source>
      <translation>erzwungen</translation>
    </message>
    <message>
      <source>Pair with %1</source>
      <translation>Mit %1 koppeln</translation>
    </message>
    <message>
      <source>Tracing</source>
      <translation>Graphen werden verglichen</translation>
    </message>
    <message>
      <source>Against the truth: %1</source>
      <translation>Gegen die Referenz: %1</translation>
    </message>
    <message>
      <source>Items with a confidence under %1: %2</source>
      <translation>Elemente mit Konfidenz unter %1: %2</translation>
    </message>
    <message>
      <source>Edges conserved: %1 of %2 · nodes with a confidence under %3: %4</source>
      <translation>Erhaltene Kanten: %1 von %2 · Knoten mit Konfidenz unter %3: %4</translation>
    </message>
    <message>
      <source>Strict: the mean F1 of each label of nodes and edges; a link is right only with both its sides.
ACC (accuracy): right matched links, as a share of all links. Doing nothing wins it.
BTLR (bad traceability link ratio): wrong matched links, as a share of all links.
VPR (verification precision ratio): links rightly accepted or discarded, as a share of all.
Node accuracy: the share of the true node pairs that were found.
Pinned links are counted apart.</source>
      <translation>Streng: das mittlere F1 aller Labels von Knoten und Kanten; eine Verknüpfung ist nur richtig, wenn beide Seiten stimmen.
ACC (accuracy): richtige passende Verknüpfungen als Anteil an allen. Nichtstun schneidet hier am besten ab.
BTLR (bad traceability link ratio): falsche passende Verknüpfungen als Anteil an allen.
VPR (verification precision ratio): zu Recht angenommene oder verworfene Verknüpfungen als Anteil an allen.
Knotengenauigkeit: der Anteil der wahren Knotenpaare, die gefunden wurden.
Fixierte Verknüpfungen werden getrennt gezählt.</translation>
    </message>
    <message>
      <source>Run Sweep</source>
      <translation>Messreihe starten</translation>
    </message>
    <message>
      <source>Both Graphs</source>
      <translation>Beide Graphen</translation>
    </message>
    <message>
      <source>Scores of Equal Pairs</source>
      <translation>Scores gleicher Paare</translation>
    </message>
    <message>
      <source>Equal pairs (matched)</source>
      <translation>Gleiche Paare (passend)</translation>
    </message>
    <message>
      <source>Scores of Differing Pairs</source>
      <translation>Scores abweichender Paare</translation>
    </message>
    <message>
      <source>Differing pairs (modified)</source>
      <translation>Abweichende Paare (geändert)</translation>
    </message>
    <message>
      <source>Confusion Matrix</source>
      <translation>Konfusionsmatrix</translation>
    </message>
    <message>
      <source>Metrics by Method</source>
      <translation>Metriken nach Methode</translation>
    </message>
    <message>
      <source>Metrics by Threshold</source>
      <translation>Metriken nach Schwelle</translation>
    </message>
    <message>
      <source>Metrics by Perturbation</source>
      <translation>Metriken nach Störung</translation>
    </message>
    <message>
      <source>SimRank Convergence</source>
      <translation>SimRank-Konvergenz</translation>
    </message>
    <message>
      <source>Earlier Runs</source>
      <translation>Frühere Läufe</translation>
    </message>
    <message>
      <source>Graphs</source>
      <translation>Graphen</translation>
    </message>
    <message>
      <source>Scores</source>
      <translation>Scores</translation>
    </message>
    <message>
      <source>Methods</source>
      <translation>Methoden</translation>
    </message>
    <message>
      <source>Thresholds</source>
      <translation>Schwellen</translation>
    </message>
    <message>
      <source>Sweep</source>
      <translation>Messreihe</translation>
    </message>
    <message>
      <source>Confusion</source>
      <translation>Fehlermatrix</translation>
    </message>
    <message>
      <source>Convergence</source>
      <translation>Konvergenz</translation>
    </message>
    <message>
      <source>Picture</source>
      <translation>Bild</translation>
    </message>
    <message>
      <source>A sweep perturbs a graph and rewords nothing, so it says nothing about comparing requirements.</source>
      <translation>Eine Messreihe stört einen Graphen und formuliert nichts um; über den Vergleich von Anforderungen sagt sie daher nichts aus.</translation>
    </message>
    <message>
      <source>This chart needs a truth. Choose one under Inputs, or measure the method on perturbed copies of the original under Sweep.</source>
      <translation>Dieses Diagramm braucht eine Referenz. Wählen Sie unter „Eingaben“ eine aus oder messen Sie die Methode unter „Messreihe“ an veränderten Kopien des Originals.</translation>
    </message>
    <message>
      <source>There is nothing to measure: every link that the truth knows is pinned.</source>
      <translation>Es gibt nichts zu messen: Jede Verknüpfung, die die Referenz kennt, ist fixiert.</translation>
    </message>
    <message>
      <source>The latest runs in this project. The History panel lists their settings.</source>
      <translation>Die letzten Läufe in diesem Projekt. Ihre Einstellungen stehen im Verlauf.</translation>
    </message>
    <message>
      <source>The graphs are too large to draw whole. Select a link to see its neighbourhood.</source>
      <translation>Die Graphen sind zu groß, um sie ganz zu zeichnen. Wählen Sie eine Verknüpfung aus, um ihre Nachbarschaft zu sehen.</translation>
    </message>
    <message>
      <source>The selected link's neighbourhood: the graphs are too large to draw whole.</source>
      <translation>Die Nachbarschaft der ausgewählten Verknüpfung: Die Graphen sind zu groß, um sie ganz zu zeichnen.</translation>
    </message>
    <message>
      <source>Drag a threshold. A pair below it is taken apart: one node removed, one added.</source>
      <translation>Ziehen Sie eine Schwelle. Ein Paar darunter wird aufgelöst: ein Knoten entfernt, einer hinzugefügt.</translation>
    </message>
    <message>
      <source>Running the other methods…</source>
      <translation>Die anderen Methoden laufen…</translation>
    </message>
    <message>
      <source>Comparing methods</source>
      <translation>Methoden werden verglichen</translation>
    </message>
    <message>
      <source>Cancelled. Open this page again to go on.</source>
      <translation>Abgebrochen. Öffnen Sie diese Seite erneut, um fortzufahren.</translation>
    </message>
    <message>
      <source>A perfect answer gets ACC %1. Every method starts from the pairs whose wording is equal and unique.</source>
      <translation>Eine perfekte Antwort erreicht ACC %1. Jede Methode geht von den Paaren aus, deren Wortlaut gleich und eindeutig ist.</translation>
    </message>
    <message>
      <source>A perfect answer gets ACC %1. The other methods have their default settings.</source>
      <translation>Eine perfekte Antwort erreicht ACC %1. Die anderen Methoden verwenden ihre Standardeinstellungen.</translation>
    </message>
    <message>
      <source>With both thresholds at each value. The dotted lines are where they stand.</source>
      <translation>Beide Schwellen stehen jeweils auf demselben Wert. Die gepunkteten Linien zeigen ihren jetzigen Stand.</translation>
    </message>
    <message>
      <source>Strict F1 before (%1)</source>
      <translation>Strenges F1 zuvor (%1)</translation>
    </message>
    <message>
      <source>A sweep perturbs the original graph at several levels, hides its ids, and measures how well the chosen method finds the changes.</source>
      <translation>Eine Messreihe stört das Original in mehreren Stufen, verbirgt seine IDs und misst, wie gut die gewählte Methode die Änderungen findet.</translation>
    </message>
    <message>
      <source>%1 as it was set when the sweep ran: means over the seeds, with one standard deviation either way.</source>
      <translation>%1 mit den Einstellungen beim Lauf der Messreihe: Mittelwerte über die Startwerte, mit einer Standardabweichung nach oben und unten.</translation>
    </message>
    <message>
      <source>Nodes and edges that are called matched: %1 rightly (ATL), %3 wrongly (WTL). The others: %4 rightly (DTL), %2 wrongly (CTL). Good %5 (GTL), bad %6 (BTL), all %7 (RTL).</source>
      <translation>Als passend geltende Knoten und Kanten: %1 zu Recht (ATL), %3 zu Unrecht (WTL). Die übrigen: %4 zu Recht (DTL), %2 zu Unrecht (CTL). Gut %5 (GTL), schlecht %6 (BTL), alle %7 (RTL).</translation>
    </message>
    <message>
      <source>The most that any SimRank score changed in each round.</source>
      <translation>Die größte Änderung eines SimRank-Scores in jeder Runde.</translation>
    </message>
    <message>
      <source>Ignore, map or weight an attribute, or give it a tolerance.</source>
      <translation>Ein Attribut ignorieren, zuordnen, gewichten oder mit einer Toleranz versehen.</translation>
    </message>
    <message>
      <source>Comparison</source>
      <translation>Vergleich</translation>
    </message>
    <message>
      <source>Attributes…</source>
      <translation>Attribute…</translation>
    </message>
    <message>
      <source>Attributes (rules: %1)…</source>
      <translation>Attribute (Regeln: %1)…</translation>
    </message>
    <message>
      <source>Every link, the least certain first.</source>
      <translation>Alle Verknüpfungen, die unsichersten zuerst.</translation>
    </message>
    <message>
      <source>Those that are pinned, by you or as anchors.</source>
      <translation>Die fixierten, von Ihnen oder als Anker.</translation>
    </message>
    <message>
      <source>The links that you rejected. Others have taken their places.</source>
      <translation>Die Verknüpfungen, die Sie abgelehnt haben. Andere sind an ihre Stelle getreten.</translation>
    </message>
    <message>
      <source>Decided, but the nodes have changed since.</source>
      <translation>Entschieden, aber die Knoten haben sich seither geändert.</translation>
    </message>
    <message>
      <source>Has a counterpart that is equal in every attribute that is compared.</source>
      <translation>Hat ein Gegenstück, das in jedem verglichenen Attribut gleich ist.</translation>
    </message>
    <message>
      <source>Has a counterpart with other attributes.</source>
      <translation>Hat ein Gegenstück mit anderen Attributen.</translation>
    </message>
    <message>
      <source>Has the same id, wording and columns.</source>
      <translation>ID, Wortlaut und Spalten sind gleich.</translation>
    </message>
    <message>
      <source>Has another name or text.</source>
      <translation>Hat einen anderen Namen oder Text.</translation>
    </message>
    <message>
      <source>Has another id.</source>
      <translation>Hat eine andere ID.</translation>
    </message>
    <message>
      <source>Differs in a column other than id, name and text.</source>
      <translation>Weicht in einer anderen Spalte als ID, Name und Text ab.</translation>
    </message>
    <message>
      <source>Only the earlier version has it.</source>
      <translation>Nur in der früheren Fassung.</translation>
    </message>
    <message>
      <source>Only the later version has it.</source>
      <translation>Nur in der späteren Fassung.</translation>
    </message>
    <message>
      <source>Wrong</source>
      <translation>Falsch</translation>
    </message>
    <message>
      <source>The truth says otherwise.</source>
      <translation>Die Referenz sagt etwas anderes.</translation>
    </message>
    <message>
      <source>Open two versions of a graph, and learn which node and edge became which, what changed, and how far to trust it.</source>
      <translation>Öffnen Sie zwei Versionen eines Graphen und erfahren Sie, was aus jedem Knoten und jeder Kante wurde, was sich geändert hat und wie verlässlich das ist.</translation>
    </message>
    <message>
      <source>NetGameSim, GraphML, GML, DOT, edge lists, node and edge tables, or two exports of a requirement set</source>
      <translation>NetGameSim, GraphML, GML, DOT, Kantenlisten, Knoten- und Kantentabellen oder zwei Exporte einer Anforderungssammlung</translation>
    </message>
    <message>
      <source>List nodes or edges</source>
      <translation>Knoten oder Kanten auflisten</translation>
    </message>
    <message>
      <source>No results yet. A trace needs an original and a perturbed graph.</source>
      <translation>Noch keine Ergebnisse. Ein Graphvergleich braucht ein Original und eine Variante.</translation>
    </message>
    <message>
      <source>Message</source>
      <translation>Meldung</translation>
    </message>
    <message>
      <source>Dismiss</source>
      <comment>a message</comment>
      <translation>Schließen</translation>
    </message>
    <message>
      <source>&amp;New Project</source>
      <translation>&amp;Neues Projekt</translation>
    </message>
    <message>
      <source>&amp;Open…</source>
      <translation>Ö&amp;ffnen…</translation>
    </message>
    <message>
      <source>Save &amp;As…</source>
      <translation>Speichern &amp;unter…</translation>
    </message>
    <message>
      <source>&amp;Import…</source>
      <translation>&amp;Importieren…</translation>
    </message>
    <message>
      <source>&amp;Quit</source>
      <translation>&amp;Beenden</translation>
    </message>
    <message>
      <source>&amp;Copy Rows</source>
      <translation>Zeilen &amp;kopieren</translation>
    </message>
    <message>
      <source>&amp;Filter</source>
      <translation>&amp;Filtern</translation>
    </message>
    <message>
      <source>&amp;Preferences…</source>
      <translation>&amp;Optionen…</translation>
    </message>
    <message>
      <source>&amp;Settings</source>
      <translation>&amp;Einstellungen</translation>
    </message>
    <message>
      <source>&amp;History</source>
      <translation>&amp;Verlauf</translation>
    </message>
    <message>
      <source>R&amp;un</source>
      <translation>Aus&amp;führen</translation>
    </message>
    <message>
      <source>Copy Command &amp;Line</source>
      <translation>&amp;Befehlszeile kopieren</translation>
    </message>
    <message>
      <source>&amp;Accept</source>
      <translation>&amp;Annehmen</translation>
    </message>
    <message>
      <source>&amp;Reject</source>
      <translation>Ab&amp;lehnen</translation>
    </message>
    <message>
      <source>&amp;Note</source>
      <translation>&amp;Notiz</translation>
    </message>
    <message>
      <source>&amp;Clear Verdict</source>
      <translation>&amp;Urteil aufheben</translation>
    </message>
    <message>
      <source>Ne&amp;xt Undecided</source>
      <translation>Nächste &amp;offene Zeile</translation>
    </message>
    <message>
      <source>&amp;Manual</source>
      <translation>&amp;Handbuch</translation>
    </message>
    <message>
      <source>Open &amp;Sample Project</source>
      <translation>&amp;Beispielprojekt öffnen</translation>
    </message>
    <message>
      <source>&amp;About Linkwright</source>
      <translation>Über &amp;Linkwright</translation>
    </message>
    <message>
      <source>%1 of %2 reviewed</source>
      <translation>%1 von %2 geprüft</translation>
    </message>
    <message>
      <source>Look again</source>
      <translation>Erneut prüfen</translation>
    </message>
    <message>
      <source>… The text goes on.</source>
      <translation>… Der Text geht weiter.</translation>
    </message>
    <message>
      <source>How the wording changed</source>
      <translation>Änderungen am Wortlaut</translation>
    </message>
    <message>
      <source>Or drop a file anywhere in this window: %1.</source>
      <translation>Oder ziehen Sie eine Datei in dieses Fenster: %1.</translation>
    </message>
    <message>
      <source>Import…</source>
      <translation>Importieren…</translation>
    </message>
    <message>
      <source>Open sample</source>
      <translation>Beispiel öffnen</translation>
    </message>
    <message>
      <source>cannot be written: %1</source>
      <translation>kann nicht geschrieben werden: %1</translation>
    </message>
    <message>
      <source>PNG</source>
      <translation>PNG</translation>
    </message>
    <message>
      <source>All files (*)</source>
      <translation>Alle Dateien (*)</translation>
    </message>
    <message>
      <source>All %1 items</source>
      <translation>Alle %1 Elemente</translation>
    </message>
    <message>
      <source>%1 of %2 items</source>
      <translation>%1 von %2 Elementen</translation>
    </message>
    <message>
      <source>The wheel or a double click zooms, dragging pans, and a click selects a pair.</source>
      <translation>Mausrad oder Doppelklick zoomt, Ziehen verschiebt, ein Klick wählt ein Paar aus.</translation>
    </message>
    <message>
      <source>Drag to move the threshold.</source>
      <translation>Ziehen Sie, um die Schwelle zu verschieben.</translation>
    </message>
    <message>
      <source>Threshold %1</source>
      <translation>Schwelle %1</translation>
    </message>
    <message>
      <source>Filter of %1</source>
      <translation>Filter für %1</translation>
    </message>
    <message>
      <source>Filter</source>
      <translation>Filter</translation>
    </message>
    <message>
      <source>All the words must occur. Write "a phrase" in quotes, and field:word for one field.</source>
      <translation>Alle Wörter müssen vorkommen. Schreiben Sie "eine Wortfolge" in Anführungszeichen und Feld:Wort für ein einzelnes Feld.</translation>
    </message>
    <message>
      <source>Nothing passes the filter.</source>
      <translation>Nichts entspricht dem Filter.</translation>
    </message>
    <message>
      <source>Copying</source>
      <translation>Kopieren</translation>
    </message>
    <message>
      <source>%1 as Shown</source>
      <translation>%1 wie angezeigt</translation>
    </message>
    <message>
      <source>Enter keeps the note, Esc drops it</source>
      <translation>Eingabetaste speichert die Notiz, Esc verwirft sie</translation>
    </message>
    <message>
      <source>Settled by others</source>
      <translation>Durch andere geklärt</translation>
    </message>
  </context>
</TS>
