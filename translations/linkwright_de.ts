<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de" sourcelanguage="en">
  <extra-note>The German is model-written and has not been read by a native speaker.</extra-note>
  <context>
    <name>lw::Tr</name>
    <message>
      <source>--source %1 checks a project's own data, so it needs --project and cannot be used with -data or a feed.</source>
      <translation>--source %1 prüft die eigenen Daten eines Projekts. Es erfordert daher --project und ist nicht mit -data oder einem Feed möglich.</translation>
    </message>
    <message>
      <source>Choose what to check with --source. The project has: %1.</source>
      <translation>Wählen Sie mit --source, was geprüft werden soll. Das Projekt hat: %1.</translation>
    </message>
    <message>
      <source>Name the old and the new version, or a --project that has them.</source>
      <translation>Geben Sie die alte und die neue Version an oder mit --project ein Projekt, das sie enthält.</translation>
    </message>
    <message>
      <source>Name one graph, not %1 files.</source>
      <translation>Geben Sie einen Graphen an, nicht %1 Dateien.</translation>
    </message>
    <message>
      <source>%1 is not about a pair of items, so it cannot be left disputed.</source>
      <translation>%1 betrifft kein Paar von Elementen und kann daher nicht strittig bleiben.</translation>
    </message>
    <message>
      <source>%1 is given to both --%2 and --%3.</source>
      <translation>%1 ist sowohl bei --%2 als auch bei --%3 angegeben.</translation>
    </message>
    <message>
      <source>%1 is not about a decision, so it cannot keep a reason.</source>
      <translation>%1 betrifft keine Entscheidung, daher lässt sich keine Begründung dazu speichern.</translation>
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
      <source>The project has no baselines yet. Each import of items or links adds one.</source>
      <translation>Das Projekt hat noch keine Baselines. Jeder Import von Elementen oder Verknüpfungen legt eine an.</translation>
    </message>
    <message>
      <source>There is no baseline "%1". Give one of these, or its number: %2.</source>
      <translation>Es gibt keine Baseline „%1“. Geben Sie eine der folgenden oder ihre Nummer an: %2.</translation>
    </message>
    <message>
      <source>The requirements are the items with %1, and they are traced to %2.</source>
      <translation>Die Anforderungen sind die Elemente mit %1. Verfolgt werden ihre Verknüpfungen auf %2.</translation>
    </message>
    <message>
      <source>Requirements</source>
      <translation>Anforderungen</translation>
    </message>
    <message>
      <source>Open: suspect requirements</source>
      <translation>Offen: fragliche Anforderungen</translation>
    </message>
    <message>
      <source>Open: gaps</source>
      <translation>Offen: Lücken</translation>
    </message>
    <message>
      <source>Excused requirements</source>
      <translation>Befreite Anforderungen</translation>
    </message>
    <message>
      <source>Coverage</source>
      <translation>Abdeckung</translation>
    </message>
    <message>
      <source>Requirement</source>
      <translation>Anforderung</translation>
    </message>
    <message>
      <source>State</source>
      <translation>Zustand</translation>
    </message>
    <message>
      <source>Section</source>
      <translation>Abschnitt</translation>
    </message>
    <message>
      <source>Text</source>
      <translation>Text</translation>
    </message>
    <message>
      <source>Linked item</source>
      <translation>Verknüpftes Element</translation>
    </message>
    <message>
      <source>Its text</source>
      <translation>Dessen Text</translation>
    </message>
    <message>
      <source>Link</source>
      <translation>Verknüpfung</translation>
    </message>
    <message>
      <source>Link state</source>
      <translation>Zustand der Verknüpfung</translation>
    </message>
    <message>
      <source>Reviewer</source>
      <translation>Geprüft von</translation>
    </message>
    <message>
      <source>Date (UTC)</source>
      <translation>Datum (UTC)</translation>
    </message>
    <message>
      <source>Baseline</source>
      <translation>Baseline</translation>
    </message>
    <message>
      <source>Remarks</source>
      <translation>Anmerkungen</translation>
    </message>
    <message>
      <source>Project</source>
      <translation>Projekt</translation>
    </message>
    <message>
      <source>Written (UTC)</source>
      <translation>Erstellt (UTC)</translation>
    </message>
    <message>
      <source>Latest baseline</source>
      <translation>Neueste Baseline</translation>
    </message>
    <message>
      <source>None is recorded.</source>
      <translation>Es ist keine erfasst.</translation>
    </message>
    <message>
      <source>First set</source>
      <translation>Erste Menge</translation>
    </message>
    <message>
      <source>Second set</source>
      <translation>Zweite Menge</translation>
    </message>
    <message>
      <source>Covering links</source>
      <translation>Abdeckende Verknüpfungen</translation>
    </message>
    <message>
      <source>Summary</source>
      <comment>a sheet's name</comment>
      <translation>Zusammenfassung</translation>
    </message>
    <message>
      <source>Subject</source>
      <translation>Gegenstand</translation>
    </message>
    <message>
      <source>Value</source>
      <translation>Wert</translation>
    </message>
    <message>
      <source>Meaning</source>
      <translation>Bedeutung</translation>
    </message>
    <message>
      <source>Baselines</source>
      <comment>a sheet's name</comment>
      <translation>Baselines</translation>
    </message>
    <message>
      <source>File</source>
      <translation>Datei</translation>
    </message>
    <message>
      <source>Source</source>
      <translation>Quelle</translation>
    </message>
    <message>
      <source>Imported (UTC)</source>
      <translation>Importiert (UTC)</translation>
    </message>
    <message>
      <source>Imported by</source>
      <translation>Importiert von</translation>
    </message>
    <message>
      <source>Items</source>
      <translation>Elemente</translation>
    </message>
    <message>
      <source>Links</source>
      <translation>Verknüpfungen</translation>
    </message>
    <message>
      <source>Checksum (BLAKE2b-256)</source>
      <translation>Prüfsumme (BLAKE2b-256)</translation>
    </message>
    <message numerus="yes">
      <source>The model gave %Ln {item|items} a vector of zeros, which matches nothing by meaning.</source>
      <translation>
        <numerusform>Das Modell hat für %Ln Element einen Nullvektor geliefert, der keine Treffer nach Bedeutung ergibt.</numerusform>
        <numerusform>Das Modell hat für %Ln Elemente einen Nullvektor geliefert, der keine Treffer nach Bedeutung ergibt.</numerusform>
      </translation>
    </message>
    <message>
      <source>Enter the name of the embedding model under Advanced.</source>
      <translation>Geben Sie unter „Erweitert“ den Namen des Embedding-Modells ein.</translation>
    </message>
    <message>
      <source>Give the name of the model with --embedding-model.</source>
      <translation>Geben Sie den Namen des Modells mit --embedding-model an.</translation>
    </message>
    <message numerus="yes">
      <source>%Ln {item has|items have} no cached vector.</source>
      <translation>
        <numerusform>%Ln Element hat keinen Vektor im Cache.</numerusform>
        <numerusform>%Ln Elemente haben keinen Vektor im Cache.</numerusform>
      </translation>
    </message>
    <message>
      <source>To fetch the missing ones, choose Connect under Advanced.</source>
      <translation>Um die fehlenden abzurufen, wählen Sie unter „Erweitert“ „Verbinden“.</translation>
    </message>
    <message>
      <source>To fetch the missing ones, run similar with --embeddings and the address.</source>
      <translation>Um die fehlenden abzurufen, führen Sie similar mit --embeddings und der Adresse aus.</translation>
    </message>
    <message numerus="yes">
      <source>%Ln {text was|texts were} too long for the embeddings server, which got only the start.</source>
      <translation>
        <numerusform>%Ln Text war zu lang für den Embedding-Server, der nur den Anfang erhalten hat.</numerusform>
        <numerusform>%Ln Texte waren zu lang für den Embedding-Server, der nur den Anfang erhalten hat.</numerusform>
      </translation>
    </message>
    <message>
      <source>The vectors could not be cached, and will be fetched again. Check that there is free space and that you may write to %1, or delete that file if it is damaged.</source>
      <translation>Die Vektoren konnten nicht im Cache gespeichert werden und werden erneut abgerufen. Prüfen Sie, ob Speicherplatz frei ist und Sie in %1 schreiben dürfen, oder löschen Sie diese Datei, falls sie beschädigt ist.</translation>
    </message>
    <message>
      <source>The items were matched by their words only, not by meaning. %1</source>
      <translation>Die Elemente wurden nur nach ihren Wörtern verglichen, nicht nach Bedeutung. %1</translation>
    </message>
    <message>
      <source>The findings have no field "%1" to be grouped by. The data's fields are: %2.</source>
      <translation>Die Befunde haben kein Feld „%1“, nach dem gruppiert werden könnte. Die Felder der Daten sind: %2.</translation>
    </message>
    <message>
      <source>Rules in XML</source>
      <translation>Regeln in XML</translation>
    </message>
    <message>
      <source>Patterns in XML</source>
      <translation>Muster in XML</translation>
    </message>
    <message>
      <source>Functions</source>
      <translation>Funktionen</translation>
    </message>
    <message numerus="yes">
      <source>%Ln moved from %1 to %2</source>
      <translation>
        <numerusform>%Ln wurde von %1 nach %2 verschoben</numerusform>
        <numerusform>%Ln wurden von %1 nach %2 verschoben</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%Ln moved (mostly from %1 to %2)</source>
      <translation>
        <numerusform>%Ln wurde verschoben (meist von %1 nach %2)</numerusform>
        <numerusform>%Ln wurden verschoben (meist von %1 nach %2)</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%Ln moved out of %1</source>
      <translation>
        <numerusform>%Ln wurde aus %1 verschoben</numerusform>
        <numerusform>%Ln wurden aus %1 verschoben</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%Ln moved (mostly out of %1)</source>
      <translation>
        <numerusform>%Ln wurde verschoben (meist aus %1)</numerusform>
        <numerusform>%Ln wurden verschoben (meist aus %1)</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%Ln moved</source>
      <translation>
        <numerusform>%Ln wurde verschoben</numerusform>
        <numerusform>%Ln wurden verschoben</numerusform>
      </translation>
    </message>
    <message>
      <source>ends in the middle of the graph. The file may be cut short.</source>
      <translation>endet mitten im Graphen. Die Datei ist möglicherweise abgeschnitten.</translation>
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
      <source>"%1" cannot be written to a shard file, because it contains a space, comma, bar or bracket. Export as GraphML instead.</source>
      <translation>„%1“ kann nicht in eine Shard-Datei geschrieben werden, weil darin ein Leerzeichen, ein Komma, ein senkrechter Strich oder eine Klammer vorkommt. Exportieren Sie stattdessen als GraphML.</translation>
    </message>
    <message>
      <source>An extension's ancestors cannot be compared without its base edition. Add the base.</source>
      <translation>Die Vorfahren einer Extension lassen sich ohne ihre Basis-Edition nicht vergleichen. Fügen Sie die Basis hinzu.</translation>
    </message>
    <message>
      <source>The name of a field is longer than the limit of %1 bytes.</source>
      <translation>Der Name eines Felds ist länger als die Grenze von %1 Bytes.</translation>
    </message>
    <message>
      <source>"%1" in the column "%2" is a time without a date. Name the date's column too, as in Date,%2.</source>
      <translation>„%1“ in der Spalte „%2“ ist eine Uhrzeit ohne Datum. Geben Sie auch die Spalte des Datums an, etwa Date,%2.</translation>
    </message>
    <message>
      <source>%1: %2</source>
      <translation>%1: %2</translation>
    </message>
    <message>
      <source>contains no items. Export it again.</source>
      <translation>enthält keine Elemente. Exportieren Sie die Datei erneut.</translation>
    </message>
    <message numerus="yes">
      <source>%1: skipped %Ln {link to an item that is|links to items that are} not in this file.</source>
      <translation>
        <numerusform>%1: %Ln Verknüpfung zu einem Element, das nicht in dieser Datei steht, wurde übersprungen.</numerusform>
        <numerusform>%1: %Ln Verknüpfungen zu Elementen, die nicht in dieser Datei stehen, wurden übersprungen.</numerusform>
      </translation>
    </message>
    <message>
      <source>Nothing was merged, because this disagreement is not settled: %1</source>
      <translation>Es wurde nichts zusammengeführt, weil dieser Konflikt nicht gelöst ist: %1</translation>
    </message>
    <message>
      <source>Saving decisions</source>
      <translation>Entscheidungen werden gespeichert</translation>
    </message>
    <message>
      <source>refers to "%1", which is not in the graph. Check that the job ran on these two graphs, and that old and new are not swapped.</source>
      <translation>verweist auf „%1“, das im Graphen nicht vorkommt. Prüfen Sie, ob der Job mit diesen beiden Graphen lief und ob alte und neue Version vertauscht sind.</translation>
    </message>
    <message>
      <source>"created_at" must be a time with its zone, such as 2024-01-31T09:30:00Z.</source>
      <translation>„created_at“ muss eine Zeitangabe mit Zeitzone sein, etwa 2024-01-31T09:30:00Z.</translation>
    </message>
    <message>
      <source>The new ids could not be recorded in the project, so the release was not written.</source>
      <translation>Die neuen IDs konnten nicht im Projekt gespeichert werden, daher wurde das Release nicht geschrieben.</translation>
    </message>
    <message>
      <source>removed</source>
      <translation>entfernt</translation>
    </message>
    <message numerus="yes">
      <source>%Ln {item|items}</source>
      <translation>
        <numerusform>%Ln Element</numerusform>
        <numerusform>%Ln Elemente</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%Ln {link|links}</source>
      <translation>
        <numerusform>%Ln Verknüpfung</numerusform>
        <numerusform>%Ln Verknüpfungen</numerusform>
      </translation>
    </message>
    <message>
      <source>complete</source>
      <translation>vollständig</translation>
    </message>
    <message>
      <source>partial</source>
      <translation>Auszug</translation>
    </message>
    <message>
      <source>Name at most one baseline.</source>
      <translation>Geben Sie höchstens eine Baseline an.</translation>
    </message>
    <message>
      <source>Baseline %1 is now called "%2".</source>
      <translation>Baseline %1 heißt jetzt „%2“.</translation>
    </message>
    <message>
      <source>Lists a project's imports of requirements, or names one of them.</source>
      <translation>Listet die Anforderungsimporte eines Projekts auf oder benennt einen davon.</translation>
    </message>
    <message>
      <source>The project whose baselines are meant.</source>
      <translation>Das Projekt, um dessen Baselines es geht.</translation>
    </message>
    <message>
      <source>Give this name to the last baseline, or to the one whose number, name or file name is given.</source>
      <translation>Diesen Namen der letzten Baseline geben oder derjenigen, deren Nummer, Name oder Dateiname angegeben ist.</translation>
    </message>
    <message>
      <source>The rules, as text or in XML. The file may also be named without this option.</source>
      <translation>Die Regeln, als Text oder in XML. Die Datei kann auch ohne diese Option angegeben werden.</translation>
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
      <source>The records to check: JSON Lines, or a CSV or xlsx table.</source>
      <translation>Die zu prüfenden Datensätze: JSON Lines oder eine CSV- oder xlsx-Tabelle.</translation>
    </message>
    <message>
      <source>Where to write the findings; the default is inconsistencies.txt. - is standard output.</source>
      <translation>Zieldatei für die Befunde; Standard ist inconsistencies.txt. - ist die Standardausgabe.</translation>
    </message>
    <message>
      <source>Whether to read -data (offline), or to check the records of a feed as they arrive (online).</source>
      <translation>Ob -data gelesen wird (offline) oder die Datensätze eines Feeds beim Eintreffen geprüft werden (online).</translation>
    </message>
    <message>
      <source>The same as -datatype.</source>
      <translation>Dasselbe wie -datatype.</translation>
    </message>
    <message>
      <source>Has no effect, because link generation is always minimised. It is accepted for INFUSE's scripts.</source>
      <translation>Hat keine Wirkung, weil die Erzeugung von Verknüpfungen immer minimiert wird. Die Option wird für Skripte von INFUSE akzeptiert.</translation>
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
      <source>Also write each rule's status and counts, as JSON or, if the name ends in .xml, for JUnit.</source>
      <translation>Auch Status und Zahlen jeder Regel schreiben, als JSON oder, wenn der Name auf .xml endet, für JUnit.</translation>
    </message>
    <message>
      <source>Instead of checking, write INFUSE's rules, patterns and functions as one text.</source>
      <translation>Statt zu prüfen, die Regeln, Muster und Funktionen von INFUSE als einen Text schreiben.</translation>
    </message>
    <message>
      <source>Instead of checking, write a text of rules as INFUSE's files: this file of rules, and beside it NAME-patterns.xml and NAME.fn.</source>
      <translation>Statt zu prüfen, einen Regeltext als Dateien für INFUSE schreiben: diese Regeldatei und daneben NAME-patterns.xml und NAME.fn.</translation>
    </message>
    <message>
      <source>Write, and fail on, only the findings that pass this filter.</source>
      <translation>Nur die Befunde schreiben und als Verstoß werten, die diesem Filter entsprechen.</translation>
    </message>
    <message>
      <source>End with status 2 if a rule that is no warning fails or cannot be checked.</source>
      <translation>Mit Status 2 enden, wenn eine Regel, die keine Warnung ist, verletzt ist oder nicht geprüft werden kann.</translation>
    </message>
    <message>
      <source>Print for each rule how it was checked, and how long that took.</source>
      <translation>Für jede Regel ausgeben, wie sie geprüft wurde und wie lange das gedauert hat.</translation>
    </message>
    <message>
      <source>Instead of checking, explain why this rule passes or fails.</source>
      <translation>Statt zu prüfen erklären, warum diese Regel erfüllt oder verletzt ist.</translation>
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
      <source>Online: stop after this many seconds without a record; 0 never stops.</source>
      <translation>Online: nach so vielen Sekunden ohne Datensatz beenden; 0 beendet nie.</translation>
    </message>
    <message>
      <source>Online: also write the records that arrive, for replay.</source>
      <translation>Online: eintreffende Datensätze zum späteren Abspielen aufzeichnen.</translation>
    </message>
    <message>
      <source>Online: take the records from this file as it grows, not from UDP. - is standard input.</source>
      <translation>Online: die Datensätze aus dieser wachsenden Datei lesen, nicht über UDP. - ist die Standardeingabe.</translation>
    </message>
    <message>
      <source>Online: take the records from this file at their own pace, not from UDP.</source>
      <translation>Online: die Datensätze in ihrem eigenen Tempo aus dieser Datei nehmen statt über UDP.</translation>
    </message>
    <message>
      <source>For --replay: how many times faster than real time to play the file.</source>
      <translation>Für --replay: wie viel Mal schneller als in Echtzeit die Datei abgespielt wird.</translation>
    </message>
    <message>
      <source>The tables were checked once as a whole, so the patterns' freshness was not used. To check them as a stream, give --time COLUMN.</source>
      <translation>Die Tabellen wurden einmal als Ganzes geprüft, daher wurde die Angabe freshness der Muster nicht verwendet. Um sie als Datenstrom zu prüfen, geben Sie --time SPALTE an.</translation>
    </message>
    <message numerus="yes">
      <source>%1: %2; %Ln {finding|findings}; %3 ms; %4</source>
      <translation>
        <numerusform>%1: %2; %Ln Befund; %3 ms; %4</numerusform>
        <numerusform>%1: %2; %Ln Befunde; %3 ms; %4</numerusform>
      </translation>
    </message>
    <message>
      <source>%1 (warning)</source>
      <translation>%1 (Warnung)</translation>
    </message>
    <message>
      <source>%1 failed.</source>
      <translation>%1 ist verletzt.</translation>
    </message>
    <message numerus="yes">
      <source>%1 has %Ln {finding, at|findings, the first at} %2.</source>
      <translation>
        <numerusform>%1 hat %Ln Befund, bei %2.</numerusform>
        <numerusform>%1 hat %Ln Befunde, den ersten bei %2.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%Ln dismissed {finding does|findings do} not count.</source>
      <translation>
        <numerusform>%Ln verworfener Befund zählt nicht.</numerusform>
        <numerusform>%Ln verworfene Befunde zählen nicht.</numerusform>
      </translation>
    </message>
    <message>
      <source>Checking</source>
      <translation>Prüfung</translation>
    </message>
    <message>
      <source>--time is for rules over patterns. In a text of rules, write: stream NAME time FIELD</source>
      <translation>--time gilt für Regeln über Muster. Schreiben Sie in einem Regeltext: stream NAME time FELD</translation>
    </message>
    <message>
      <source>To give a file the name %1, write --data %1=FILE.</source>
      <translation>Um einer Datei den Namen %1 zu geben, schreiben Sie --data %1=DATEI.</translation>
    </message>
    <message>
      <source>No rule reads %1.</source>
      <translation>Keine Regel liest %1.</translation>
    </message>
    <message>
      <source>Choose a file name that ends in .xml.</source>
      <translation>Wählen Sie einen Dateinamen, der auf .xml endet.</translation>
    </message>
    <message>
      <source>XML cannot say which field holds the time, so check it with --time %1.</source>
      <translation>XML kann nicht angeben, welches Feld die Zeit enthält. Prüfen Sie daher mit --time %1.</translation>
    </message>
    <message>
      <source>Wrote %1.</source>
      <translation>%1 geschrieben.</translation>
    </message>
    <message>
      <source>-%1 is for offline mode. To play a file as a feed, use --replay.</source>
      <translation>-%1 gilt für den Offline-Modus. Mit --replay spielen Sie eine Datei als Feed ab.</translation>
    </message>
    <message>
      <source>--%1 needs all the findings at once, so it cannot be used with a feed. Use --details-out.</source>
      <translation>--%1 braucht alle Befunde auf einmal und ist daher mit einem Feed nicht möglich. Verwenden Sie --details-out.</translation>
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
      <source>--%1 filters findings, so it cannot be used with --why.</source>
      <translation>--%1 filtert Befunde und ist daher mit --why nicht möglich.</translation>
    </message>
    <message>
      <source>--%1 needs --why RULE.</source>
      <translation>--%1 erfordert --why REGEL.</translation>
    </message>
    <message>
      <source>Finds the records that break rules. Also takes INFUSE's files and flags.</source>
      <translation>Findet die Datensätze, die Regeln verletzen. Nimmt auch die Dateien und Optionen von INFUSE an.</translation>
    </message>
    <message>
      <source>is Java source. Compile it with javac, and name the .class file.</source>
      <translation>ist Java-Quelltext. Kompilieren Sie ihn mit javac und geben Sie die .class-Datei an.</translation>
    </message>
    <message>
      <source>-%1 and -%2 are two names for the same option. Give only one of them.</source>
      <translation>-%1 und -%2 sind zwei Namen für dieselbe Option. Geben Sie nur einen davon an.</translation>
    </message>
    <message>
      <source>The records were taken from the source "%1".</source>
      <translation>Die Datensätze wurden der Quelle „%1“ entnommen.</translation>
    </message>
    <message>
      <source>The project also has rules for other sources, which were not checked: %1. Choose one with --source.</source>
      <translation>Das Projekt hat auch Regeln für andere Quellen, die nicht geprüft wurden: %1. Wählen Sie eine mit --source.</translation>
    </message>
    <message>
      <source>The project uses Java classes, and a project never runs code by itself. Name them with -bfuncs and -mfuncs.</source>
      <translation>Das Projekt verwendet Java-Klassen, und ein Projekt führt nie von sich aus Code aus. Geben Sie sie mit -bfuncs und -mfuncs an.</translation>
    </message>
    <message>
      <source>Name one file of rules, and each file of data with --data.</source>
      <translation>Geben Sie eine Regeldatei an und jede Datendatei mit --data.</translation>
    </message>
    <message>
      <source>Name a file of rules, or a project with --project. See linkwright-cli check --help.</source>
      <translation>Geben Sie eine Regeldatei an oder mit --project ein Projekt. Siehe linkwright-cli check --help.</translation>
    </message>
    <message>
      <source>There are no rules to check. Name a file of them with -rules.</source>
      <translation>Es gibt keine Regeln zu prüfen. Geben Sie mit -rules eine Regeldatei an.</translation>
    </message>
    <message>
      <source>Name the rules with -rules and their functions with -bfuncs. See linkwright-cli check --help.</source>
      <translation>Geben Sie die Regeln mit -rules und ihre Funktionen mit -bfuncs an. Siehe linkwright-cli check --help.</translation>
    </message>
    <message>
      <source>The findings were written to %1.</source>
      <translation>Die Befunde wurden in %1 geschrieben.</translation>
    </message>
    <message>
      <source>Failed: %1.</source>
      <translation>Verletzt: %1.</translation>
    </message>
    <message>
      <source>Not checked: %1.</source>
      <translation>Nicht geprüft: %1.</translation>
    </message>
    <message>
      <source>Found only after the last record: %1</source>
      <translation>Erst nach dem letzten Datensatz gefunden: %1</translation>
    </message>
    <message>
      <source>The rule %1 has not been checked so far. %2</source>
      <translation>Die Regel %1 wurde bisher nicht geprüft. %2</translation>
    </message>
    <message>
      <source>These rules can check a feed of changes, but not one of raw data: %1</source>
      <translation>Diese Regeln können einen Feed von Änderungen prüfen, aber keinen von Rohdaten: %1</translation>
    </message>
    <message numerus="yes">
      <source>That is without %Ln {finding|findings} that the filter left out.</source>
      <translation>
        <numerusform>Nicht mitgezählt ist %Ln Befund, den der Filter ausgelassen hat.</numerusform>
        <numerusform>Nicht mitgezählt sind %Ln Befunde, die der Filter ausgelassen hat.</numerusform>
      </translation>
    </message>
    <message>
      <source>The details have too many rows for an xlsx sheet, so they were written to %1.</source>
      <translation>Die Details haben zu viele Zeilen für ein xlsx-Blatt und wurden daher in %1 geschrieben.</translation>
    </message>
    <message>
      <source>Nothing was checked, because every line was invalid.</source>
      <translation>Es wurde nichts geprüft, weil jede Zeile ungültig war.</translation>
    </message>
    <message>
      <source>Nothing was checked, because every datagram was invalid.</source>
      <translation>Es wurde nichts geprüft, weil alle Datagramme ungültig waren.</translation>
    </message>
    <message>
      <source>The result is incomplete, because these rules were stopped early: %1.</source>
      <translation>Das Ergebnis ist unvollständig, weil diese Regeln vorzeitig gestoppt wurden: %1.</translation>
    </message>
    <message>
      <source>Also write a table (csv, tsv or xlsx) with a row for each finding, and a column for each field. With --group-by, it has a row for each group.</source>
      <translation>Auch eine Tabelle (csv, tsv oder xlsx) mit einer Zeile je Befund und einer Spalte je Feld schreiben. Mit --group-by hat sie eine Zeile je Gruppe.</translation>
    </message>
    <message>
      <source>Count each rule's findings by the values of this field, and print the largest groups.</source>
      <translation>Die Befunde jeder Regel nach den Werten dieses Felds zählen und die größten Gruppen ausgeben.</translation>
    </message>
    <message>
      <source>no %1</source>
      <translation>ohne %1</translation>
    </message>
    <message>
      <source>%1 = %2</source>
      <translation>%1 = %2</translation>
    </message>
    <message numerus="yes">
      <source>%Ln {finding|findings}</source>
      <translation>
        <numerusform>%Ln Befund</numerusform>
        <numerusform>%Ln Befunde</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%Ln dismissed</source>
      <translation>
        <numerusform>%Ln verworfen</numerusform>
        <numerusform>%Ln verworfen</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>There {is|are} %Ln more {group|groups}.</source>
      <translation>
        <numerusform>Es gibt %Ln weitere Gruppe.</numerusform>
        <numerusform>Es gibt %Ln weitere Gruppen.</numerusform>
      </translation>
    </message>
    <message>
      <source>Some findings are kept because the filter could not be applied to them. %1</source>
      <translation>Einige Befunde bleiben erhalten, weil der Filter auf sie nicht angewendet werden konnte. %1</translation>
    </message>
    <message>
      <source>The filter names the field "%1", which no record of the feed has had.</source>
      <translation>Der Filter nennt das Feld „%1“, das kein Datensatz des Feeds hatte.</translation>
    </message>
    <message>
      <source>%1: Warning: it has changed since it was added to the project.</source>
      <translation>%1: Warnung: Die Datei hat sich geändert, seit sie dem Projekt hinzugefügt wurde.</translation>
    </message>
    <message>
      <source>--where %1 refers to a saved filter. Give a --project that has saved filters.</source>
      <translation>--where %1 verweist auf einen gespeicherten Filter. Geben Sie mit --project ein Projekt mit gespeicherten Filtern an.</translation>
    </message>
    <message>
      <source>The project has no filter named "%1". Its saved filters are: %2.</source>
      <translation>Das Projekt hat keinen Filter namens „%1“. Die gespeicherten Filter sind: %2.</translation>
    </message>
    <message>
      <source>is given for two outputs, but only one can go to standard output. Give the other a file name.</source>
      <translation>ist für zwei Ausgaben angegeben, aber nur eine kann auf die Standardausgabe gehen. Geben Sie der anderen einen Dateinamen.</translation>
    </message>
    <message>
      <source>No output is given. Add --%1 FILE, or --%1 - for standard output.</source>
      <translation>Es ist keine Ausgabe angegeben. Ergänzen Sie --%1 DATEI oder --%1 - für die Standardausgabe.</translation>
    </message>
    <message>
      <source>Wrote %1</source>
      <translation>Geschrieben: %1</translation>
    </message>
    <message>
      <source>standard output</source>
      <translation>die Standardausgabe</translation>
    </message>
    <message>
      <source>%1 The filter is written as in the window, such as 'verdict=undecided -draft', or is @NAME for one that the project has saved.</source>
      <translation>%1 Der Filter wird wie im Fenster geschrieben, etwa 'verdict=undecided -draft', oder ist @NAME für einen im Projekt gespeicherten.</translation>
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
      <source>"%1" was not expected, because this command takes only options. See linkwright-cli %2 --help.</source>
      <translation>„%1“ wurde nicht erwartet, weil dieser Befehl nur Optionen annimmt. Siehe linkwright-cli %2 --help.</translation>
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
      <source>Name two releases, the earlier first, or one release whose Full file covers at least two release dates.</source>
      <translation>Geben Sie zwei Releases an, das frühere zuerst, oder ein Release, dessen Full-Datei mindestens zwei Release-Stände umfasst.</translation>
    </message>
    <message>
      <source>Where to write the changes (csv, tsv or xlsx). - is standard output.</source>
      <translation>Zieldatei für die Änderungen (csv, tsv oder xlsx). - ist die Standardausgabe.</translation>
    </message>
    <message>
      <source>Another file of the earlier release.</source>
      <translation>Eine weitere Datei des früheren Release.</translation>
    </message>
    <message>
      <source>Another file of the later release.</source>
      <translation>Eine weitere Datei des späteren Release.</translation>
    </message>
    <message>
      <source>The base edition of two releases of an extension. If it is given twice, each release takes its own version.</source>
      <translation>Die Basis-Edition zweier Releases einer Extension. Wird sie zweimal angegeben, nimmt jedes Release seine eigene Version.</translation>
    </message>
    <message>
      <source>Use this project's decisions. If no release is named, also use its inputs and dates.</source>
      <translation>Die Entscheidungen dieses Projekts verwenden. Ist kein Release angegeben, auch seine Eingaben und Datumsangaben.</translation>
    </message>
    <message>
      <source>Lists what changed between two SNOMED CT releases, by id and by meaning.</source>
      <translation>Listet auf, was sich zwischen zwei Releases von SNOMED CT geändert hat, nach ID und nach Bedeutung.</translation>
    </message>
    <message numerus="yes">
      <source>%Ln {item|items} to %1</source>
      <translation>
        <numerusform>%Ln Element in %1</numerusform>
        <numerusform>%Ln Elemente in %1</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%Ln {link|links} to %1</source>
      <translation>
        <numerusform>%Ln Verknüpfung in %1</numerusform>
        <numerusform>%Ln Verknüpfungen in %1</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%Ln {link was|links were} not written. Give --links-out FILE to write {it|them}.</source>
      <translation>
        <numerusform>%Ln Verknüpfung wurde nicht geschrieben. Geben Sie --links-out DATEI an, um sie zu schreiben.</numerusform>
        <numerusform>%Ln Verknüpfungen wurden nicht geschrieben. Geben Sie --links-out DATEI an, um sie zu schreiben.</numerusform>
      </translation>
    </message>
    <message>
      <source>Converts items and links from any supported format to plain tables.</source>
      <translation>Wandelt Elemente und Verknüpfungen aus jedem unterstützten Format in einfache Tabellen um.</translation>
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
      <source>Scored the two graphs against each other, and wrote the best candidates to %1.</source>
      <translation>Die beiden Graphen wurden gegeneinander bewertet und die besten Kandidaten in %1 geschrieben.</translation>
    </message>
    <message>
      <source>Wrote the nodes and edges of both graphs to %1.</source>
      <translation>Die Knoten und Kanten beider Graphen wurden in %1 geschrieben.</translation>
    </message>
    <message>
      <source>Where to write the candidates, as JSON Lines. - is standard output.</source>
      <translation>Zieldatei für die Kandidaten, als JSON Lines. - ist die Standardausgabe.</translation>
    </message>
    <message>
      <source>Scores every node and edge against all those of the other graph, and keeps the best.</source>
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
      <source>has nothing for the export "%1" yet.</source>
      <translation>enthält noch nichts für den Export „%1“.</translation>
    </message>
    <message>
      <source>The export "%1" is not a list of rows, so --where cannot filter it.</source>
      <translation>Der Export „%1“ ist keine Liste von Zeilen, daher kann --where ihn nicht filtern.</translation>
    </message>
    <message>
      <source>Wrote the export "%1" to %2.</source>
      <translation>Der Export „%1“ wurde in %2 geschrieben.</translation>
    </message>
    <message>
      <source>The export is incomplete. %1</source>
      <translation>Der Export ist unvollständig. %1</translation>
    </message>
    <message>
      <source>Name one export, or give --list to see the available exports.</source>
      <translation>Geben Sie genau einen Export an oder --list, um die verfügbaren Exporte zu sehen.</translation>
    </message>
    <message>
      <source>--%1 applies only to the export %2.</source>
      <translation>--%1 gilt nur für den Export %2.</translation>
    </message>
    <message>
      <source>The export "%1" depends on no setting, so --set cannot change it. To choose its rows, use --where.</source>
      <translation>Der Export „%1“ hängt von keiner Einstellung ab, daher kann --set ihn nicht ändern. Wählen Sie seine Zeilen mit --where aus.</translation>
    </message>
    <message>
      <source>There is no export "%1". Give --list to see the available exports.</source>
      <translation>Es gibt keinen Export „%1“. Geben Sie --list an, um die verfügbaren Exporte zu sehen.</translation>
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
      <source>Write only the rows that pass this filter.</source>
      <translation>Nur die Zeilen schreiben, die diesem Filter entsprechen.</translation>
    </message>
    <message>
      <source>For reqif-update: the .reqif or .reqifz file to add the new links to. It is only read.</source>
      <translation>Für reqif-update: die .reqif- oder .reqifz-Datei, die um die neuen Verknüpfungen ergänzt werden soll. Sie wird nur gelesen.</translation>
    </message>
    <message>
      <source>List the names of the project's exports, with their formats.</source>
      <translation>Die Namen der Exporte des Projekts mit ihren Formaten auflisten.</translation>
    </message>
    <message>
      <source>KEY=VALUE: change a setting for this export only. The keys are the same as for import --set.</source>
      <translation>SCHLÜSSEL=WERT: eine Einstellung nur für diesen Export ändern. Die Schlüssel sind dieselben wie bei import --set.</translation>
    </message>
    <message>
      <source>Run the Java classes that the project's rules use. They can do anything that you can do on this computer.</source>
      <translation>Die Java-Klassen ausführen, die die Regeln des Projekts verwenden. Die Klassen können auf diesem Computer alles tun, was Sie können.</translation>
    </message>
    <message>
      <source>The node table of the old version, if its graph is an edge list or table.</source>
      <translation>Die Knotentabelle der alten Version, wenn ihr Graph eine Kantenliste oder -tabelle ist.</translation>
    </message>
    <message>
      <source>The node table of the new version.</source>
      <translation>Die Knotentabelle der neuen Version.</translation>
    </message>
    <message>
      <source>A list of the links in the old version of the requirements.</source>
      <translation>Eine Liste der Verknüpfungen in der alten Version der Anforderungen.</translation>
    </message>
    <message>
      <source>A list of the links in the new version of the requirements.</source>
      <translation>Eine Liste der Verknüpfungen in der neuen Version der Anforderungen.</translation>
    </message>
    <message>
      <source>A table of the nodes and their attributes, if the graph is an edge list or table.</source>
      <translation>Eine Tabelle der Knoten und ihrer Attribute, wenn der Graph eine Kantenliste oder -tabelle ist.</translation>
    </message>
    <message>
      <source>does not exist.</source>
      <translation>existiert nicht.</translation>
    </message>
    <message>
      <source>Give either --complete or --partial.</source>
      <translation>Geben Sie entweder --complete oder --partial an.</translation>
    </message>
    <message>
      <source>--complete, --partial and --baseline need a file to import. To name an earlier baseline, use linkwright-cli baseline.</source>
      <translation>--complete, --partial und --baseline brauchen eine zu importierende Datei. Eine frühere Baseline benennen Sie mit linkwright-cli baseline.</translation>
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
      <source>the project %1</source>
      <translation>das Projekt %1</translation>
    </message>
    <message>
      <source>the new project %1</source>
      <translation>das neue Projekt %1</translation>
    </message>
    <message numerus="yes">
      <source>%Ln {file|files}</source>
      <translation>
        <numerusform>%Ln Datei</numerusform>
        <numerusform>%Ln Dateien</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%Ln {setting|settings}</source>
      <translation>
        <numerusform>%Ln Einstellung</numerusform>
        <numerusform>%Ln Einstellungen</numerusform>
      </translation>
    </message>
    <message>
      <source>This was a dry run, so nothing was changed. It would import %1 into %2.</source>
      <translation>Dies war ein Probelauf, daher wurde nichts geändert. Der Befehl würde %1 in %2 importieren.</translation>
    </message>
    <message>
      <source>Imported %1 into %2.</source>
      <translation>%1 in %2 importiert.</translation>
    </message>
    <message>
      <source>The analysis that the files and settings are for, if their content does not show it. By default, plain tables are imported as requirements.</source>
      <translation>Die Analyse, für die die Dateien und Einstellungen bestimmt sind, falls ihr Inhalt das nicht zeigt. Einfache Tabellen werden standardmäßig als Anforderungen importiert.</translation>
    </message>
    <message>
      <source>The project to import into. It is created if it does not exist.</source>
      <translation>Das Projekt, in das importiert wird. Es wird angelegt, falls es nicht existiert.</translation>
    </message>
    <message>
      <source>ROLE=FILE: import a file in this role, instead of guessing its role. The roles are: %1.</source>
      <translation>ROLLE=DATEI: eine Datei in dieser Rolle importieren, statt ihre Rolle zu erraten. Die Rollen sind: %1.</translation>
    </message>
    <message>
      <source>KEY=VALUE: store a setting in the project. The key is the name of an option of the analysis's command. An empty value restores the default.</source>
      <translation>SCHLÜSSEL=WERT: eine Einstellung im Projekt speichern. Der Schlüssel ist der Name einer Option im Befehl der Analyse. Ein leerer Wert stellt den Standard wieder her.</translation>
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
    <message numerus="yes">
      <source>Wrote %Ln {item|items} to %1.</source>
      <translation>
        <numerusform>%Ln Element wurde in %1 geschrieben.</numerusform>
        <numerusform>%Ln Elemente wurden in %1 geschrieben.</numerusform>
      </translation>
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
      <source>Agree that the items' names and texts are sent to the address of --embeddings, although it is on another computer.</source>
      <translation>Zustimmen, dass die Namen und Texte der Elemente an die Adresse von --embeddings gesendet werden, obwohl sie zu einem anderen Computer gehört.</translation>
    </message>
    <message>
      <source>--%1 needs --embeddings with the server's address.</source>
      <translation>--%1 braucht --embeddings mit der Adresse des Servers.</translation>
    </message>
    <message>
      <source>--%1 and --%2 cannot be used together. Leave one out.</source>
      <translation>--%1 und --%2 lassen sich nicht zusammen verwenden. Lassen Sie eine der Optionen weg.</translation>
    </message>
    <message>
      <source>--embeddings would send the items' names and texts to %1, which is another computer. Nothing was sent. Give --%2 to agree.</source>
      <translation>--embeddings würde die Namen und Texte der Elemente an %1 senden, also an einen anderen Computer. Es wurde nichts gesendet. Geben Sie --%2 an, um zuzustimmen.</translation>
    </message>
    <message>
      <source>There is no disagreement "%1". It is already settled, or one of the copies has changed. Run the merge without it to list the current disagreements.</source>
      <translation>Es gibt keinen Konflikt „%1“. Er ist schon gelöst, oder eine der Kopien hat sich geändert. Führen Sie den Befehl ohne ihn aus, um die aktuellen Konflikte aufzulisten.</translation>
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
      <source>Name one project or pack to merge, and give the project to merge it into with --project.</source>
      <translation>Geben Sie genau ein Projekt oder Paket an und mit --project das Projekt, in das es übernommen werden soll.</translation>
    </message>
    <message numerus="yes">
      <source>Nothing was merged, because %Ln {disagreement is|disagreements are} not settled. Give --mine ID or --theirs ID for each, or --keep mine or --keep theirs for the rest.</source>
      <translation>
        <numerusform>Es wurde nichts zusammengeführt, weil %Ln Konflikt nicht gelöst ist. Geben Sie je Konflikt --mine ID oder --theirs ID an, oder für alle übrigen --keep mine oder --keep theirs.</numerusform>
        <numerusform>Es wurde nichts zusammengeführt, weil %Ln Konflikte nicht gelöst sind. Geben Sie je Konflikt --mine ID oder --theirs ID an, oder für alle übrigen --keep mine oder --keep theirs.</numerusform>
      </translation>
    </message>
    <message>
      <source>This was a dry run, so nothing was changed.</source>
      <translation>Dies war ein Probelauf, daher wurde nichts geändert.</translation>
    </message>
    <message>
      <source>Nothing was merged into %1.</source>
      <translation>In %1 wurde nichts übernommen.</translation>
    </message>
    <message>
      <source>Merged %1 into %2.</source>
      <translation>%1 wurde mit %2 zusammengeführt.</translation>
    </message>
    <message numerus="yes">
      <source>Merged %1 into %2, and settled %Ln {disagreement|disagreements}.</source>
      <translation>
        <numerusform>%1 wurde mit %2 zusammengeführt; dabei wurde %Ln Konflikt gelöst.</numerusform>
        <numerusform>%1 wurde mit %2 zusammengeführt; dabei wurden %Ln Konflikte gelöst.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%Ln {pair is|pairs are} left disputed.</source>
      <translation>
        <numerusform>%Ln Paar bleibt strittig.</numerusform>
        <numerusform>%Ln Paare bleiben strittig.</numerusform>
      </translation>
    </message>
    <message>
      <source>Merges a colleague's project or pack into yours, or lists the disagreements.</source>
      <translation>Führt das Projekt oder Paket einer anderen Person mit Ihrem zusammen oder listet die Konflikte auf.</translation>
    </message>
    <message>
      <source>The project to merge into. If a disagreement is not settled, nothing is merged and the status is 2.</source>
      <translation>Das Projekt, in das übernommen wird. Ist ein Konflikt nicht gelöst, wird nichts zusammengeführt, und der Status ist 2.</translation>
    </message>
    <message>
      <source>The id of a disagreement in which to keep your version.</source>
      <translation>Die ID eines Konflikts, bei dem Ihre Version behalten wird.</translation>
    </message>
    <message>
      <source>The id of a disagreement in which to take your colleague's version.</source>
      <translation>Die ID eines Konflikts, bei dem die Version der anderen Person übernommen wird.</translation>
    </message>
    <message>
      <source>The id of a disagreement on a pair that is to be left without a verdict, marked as disputed.</source>
      <translation>Die ID eines Konflikts um ein Paar, das ohne Urteil bleiben und als strittig markiert werden soll.</translation>
    </message>
    <message>
      <source>ID=TEXT: why that decision is settled so, which is added to its note. Without an id, it is the reason for all other decisions.</source>
      <translation>ID=TEXT: warum der Konflikt um diese Entscheidung so gelöst wird; der Text wird an ihre Notiz angefügt. Ohne ID gilt die Begründung für alle übrigen Entscheidungen.</translation>
    </message>
    <message>
      <source>Whose version to keep in all other disagreements, or to leave all other pairs disputed.</source>
      <translation>Wessen Version bei allen übrigen Konflikten behalten wird, oder dass alle übrigen Paare strittig bleiben.</translation>
    </message>
    <message>
      <source>The project has no rule called %1.</source>
      <translation>Das Projekt hat keine Regel namens %1.</translation>
    </message>
    <message>
      <source>No record of the project's data has a field called %1.</source>
      <translation>Kein Datensatz in den Daten des Projekts hat ein Feld namens %1.</translation>
    </message>
    <message numerus="yes">
      <source>%Ln {cause is|causes are} muted.</source>
      <translation>
        <numerusform>%Ln Ursache ist stummgeschaltet.</numerusform>
        <numerusform>%Ln Ursachen sind stummgeschaltet.</numerusform>
      </translation>
    </message>
    <message>
      <source>Name the field and its value, as in sensor=17.</source>
      <translation>Geben Sie das Feld und seinen Wert an, etwa sensor=17.</translation>
    </message>
    <message>
      <source>There is no such mute. Give the same --rule and --source as when it was made; without a cause, this command lists the mutes.</source>
      <translation>Diese Stummschaltung gibt es nicht. Geben Sie --rule und --source so an wie beim Anlegen; ohne Ursache listet dieser Befehl die Stummschaltungen auf.</translation>
    </message>
    <message>
      <source>Findings in which %1 count again.</source>
      <translation>Befunde mit „%1“ zählen wieder.</translation>
    </message>
    <message>
      <source>Findings of %1 in which %2 are dismissed from now on.</source>
      <translation>Befunde (%1) mit „%2“ werden ab jetzt verworfen.</translation>
    </message>
    <message>
      <source>Dismisses the present and later findings of one cause, or lists what is muted.</source>
      <translation>Verwirft die jetzigen und späteren Befunde einer Ursache oder listet auf, was stummgeschaltet ist.</translation>
    </message>
    <message>
      <source>The project that keeps the mutes.</source>
      <translation>Das Projekt, das die Stummschaltungen speichert.</translation>
    </message>
    <message>
      <source>Why the findings of FIELD=VALUE do not count.</source>
      <translation>Warum die Befunde mit FELD=WERT nicht zählen.</translation>
    </message>
    <message>
      <source>Mute the cause only for the rule of this name.</source>
      <translation>Die Ursache nur für die Regel dieses Namens stummschalten.</translation>
    </message>
    <message>
      <source>End the mute, so that its findings count again.</source>
      <translation>Die Stummschaltung aufheben, sodass ihre Befunde wieder zählen.</translation>
    </message>
    <message>
      <source>This was a dry run, so nothing was changed. The release of %1 would become the previous release.</source>
      <translation>Dies war ein Probelauf, daher wurde nichts geändert. Das Release vom %1 würde zum vorigen Release.</translation>
    </message>
    <message>
      <source>The release of %1 is now the previous release. Import the next classifier's output.</source>
      <translation>Das Release vom %1 ist jetzt das vorige Release. Importieren Sie die nächste Klassifikatorausgabe.</translation>
    </message>
    <message>
      <source>Makes the RF2 release that a project wrote last its previous release.</source>
      <translation>Macht das RF2-Release, das ein Projekt zuletzt geschrieben hat, zu seinem vorigen Release.</translation>
    </message>
    <message>
      <source>The project that wrote the release.</source>
      <translation>Das Projekt, das das Release geschrieben hat.</translation>
    </message>
    <message>
      <source>-data is for offline mode. To play a file as a feed, use --replay.</source>
      <translation>-data gilt für den Offline-Modus. Mit --replay spielen Sie eine Datei als Feed ab.</translation>
    </message>
    <message>
      <source>The stream %1 comes from the feed, so --data can only name tables beside it. To take the stream from a file, use --follow or --replay.</source>
      <translation>Der Datenstrom %1 kommt aus dem Feed, daher kann --data nur Tabellen daneben angeben. Um den Datenstrom aus einer Datei zu lesen, verwenden Sie --follow oder --replay.</translation>
    </message>
    <message>
      <source>A table can be replayed only if its rows have times. Name its time column with --time.</source>
      <translation>Eine Tabelle lässt sich nur abspielen, wenn ihre Zeilen Zeitangaben haben. Geben Sie die Zeitspalte mit --time an.</translation>
    </message>
    <message>
      <source>--%1 cannot be used with --follow.</source>
      <translation>--%1 ist nicht zusammen mit --follow möglich.</translation>
    </message>
    <message>
      <source>Listening on %1, UDP port %2.</source>
      <translation>Empfang auf %1, UDP-Port %2.</translation>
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
      <source>How many threads to use; 0 uses one for each core.</source>
      <translation>Wie viele Threads verwendet werden; 0 verwendet einen je Kern.</translation>
    </message>
    <message>
      <source>Also print routine notes, such as the files that were read and written.</source>
      <translation>Auch Routinehinweise ausgeben, etwa die gelesenen und geschriebenen Dateien.</translation>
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
      <source>Give either --out FILE.zip to write the pack, or --list to see what it would contain.</source>
      <translation>Geben Sie entweder --out DATEI.zip an, um das Paket zu schreiben, oder --list, um zu sehen, was es enthalten würde.</translation>
    </message>
    <message>
      <source>Wrote the pack %1, but some inputs had to be left out.</source>
      <translation>Das Paket %1 wurde geschrieben, aber einige Eingaben mussten ausgelassen werden.</translation>
    </message>
    <message>
      <source>Wrote the pack %1.</source>
      <translation>Das Paket %1 wurde geschrieben.</translation>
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
      <source>Only list what the pack would contain.</source>
      <translation>Nur auflisten, was das Paket enthalten würde.</translation>
    </message>
    <message>
      <source>Include SNOMED CT files and terms. The recipient needs a licence.</source>
      <translation>Dateien und Bezeichnungen von SNOMED CT einschließen. Der Empfänger braucht eine Lizenz.</translation>
    </message>
    <message>
      <source>The probability that a node is changed.</source>
      <translation>Die Wahrscheinlichkeit, mit der ein Knoten geändert wird.</translation>
    </message>
    <message>
      <source>The same seed gives the same copy.</source>
      <translation>Derselbe Startwert ergibt dieselbe Kopie.</translation>
    </message>
    <message>
      <source>Wrote a perturbed copy of the graph to %1, and its true links to %2.</source>
      <translation>Eine veränderte Kopie des Graphen wurde in %1 geschrieben, ihre Referenz in %2.</translation>
    </message>
    <message>
      <source>Makes a randomly changed copy of a graph with new ids, and a file of the true links.</source>
      <translation>Erzeugt eine zufällig veränderte Kopie eines Graphen mit neuen IDs und eine Referenzdatei mit den wahren Verknüpfungen.</translation>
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
      <source>is a pack, not a project. Unpack it first with linkwright-cli unpack.</source>
      <translation>ist ein Paket, kein Projekt. Entpacken Sie es zuerst mit linkwright-cli unpack.</translation>
    </message>
    <message>
      <source>The author's name to record. The default is the name in the window's preferences, or else the login name.</source>
      <translation>Der Name, der als Autor vermerkt wird. Standard ist der Name in den Optionen des Fensters, sonst der Anmeldename.</translation>
    </message>
    <message>
      <source>Say what would change, and change nothing.</source>
      <translation>Anzeigen, was sich ändern würde, und nichts ändern.</translation>
    </message>
    <message>
      <source>was not written. Choose a file name that ends in .%1.</source>
      <translation>wurde nicht geschrieben. Wählen Sie einen Dateinamen, der auf .%1 endet.</translation>
    </message>
    <message>
      <source>cannot be changed. %1 Run this command again when the project can be written, or run it on a copy.</source>
      <translation>kann nicht geändert werden. %1 Führen Sie den Befehl erneut aus, sobald das Projekt beschreibbar ist, oder wenden Sie ihn auf eine Kopie an.</translation>
    </message>
    <message>
      <source>Name the service that issued the ids with --ids https://HOST/api.</source>
      <translation>Geben Sie mit --ids https://HOST/api den Dienst an, der die IDs vergeben hat.</translation>
    </message>
    <message numerus="yes">
      <source>The release has %Ln {id|ids} from %1. Publishing cannot be undone, so nothing was sent. Add --confirm to publish what is not published yet.</source>
      <translation>
        <numerusform>Das Release hat %Ln ID von %1. Das Veröffentlichen lässt sich nicht rückgängig machen, daher wurde nichts gesendet. Mit --confirm veröffentlichen Sie, was noch nicht veröffentlicht ist.</numerusform>
        <numerusform>Das Release hat %Ln IDs von %1. Das Veröffentlichen lässt sich nicht rückgängig machen, daher wurde nichts gesendet. Mit --confirm veröffentlichen Sie, was noch nicht veröffentlicht ist.</numerusform>
      </translation>
    </message>
    <message>
      <source>The address of the service that issued the ids.</source>
      <translation>Die Adresse des Dienstes, der die IDs vergeben hat.</translation>
    </message>
    <message>
      <source>The project that issued the ids. The service's address is taken from it.</source>
      <translation>Das Projekt, das die IDs vergeben hat. Ihm wird die Adresse des Dienstes entnommen.</translation>
    </message>
    <message>
      <source>Publish the ids. Without this, they are only counted.</source>
      <translation>Die IDs veröffentlichen. Ohne diese Option werden sie nur gezählt.</translation>
    </message>
    <message>
      <source>Tells the Component Identifier Service that a release's new ids are published.</source>
      <translation>Meldet dem Component Identifier Service, dass die neuen IDs eines Release veröffentlicht sind.</translation>
    </message>
    <message>
      <source>The folder to write the release to. Without it, the changes are only reported, and no ids are needed.</source>
      <translation>Der Ordner, in den das Release geschrieben wird. Ohne ihn werden die Änderungen nur gemeldet, und es sind keine IDs nötig.</translation>
    </message>
    <message>
      <source>Where to write the change report (csv, tsv or xlsx).</source>
      <translation>Zieldatei für den Änderungsbericht (csv, tsv oder xlsx).</translation>
    </message>
    <message>
      <source>Where to list the extension's rows that a newer base edition affects.</source>
      <translation>Wohin die Zeilen der Extension geschrieben werden, die eine neuere Basis-Edition betrifft.</translation>
    </message>
    <message>
      <source>Apply this project's inputs, settings and decisions, and keep issued ids in it.</source>
      <translation>Eingaben, Einstellungen und Entscheidungen dieses Projekts anwenden und vergebene IDs darin speichern.</translation>
    </message>
    <message>
      <source>Write the release even if it inactivates more than 100 rows and more than 10% of the active rows.</source>
      <translation>Das Release auch dann schreiben, wenn es mehr als 100 Zeilen und mehr als 10 % der aktiven Zeilen inaktiviert.</translation>
    </message>
    <message>
      <source>CHECK=NOTE: write the release despite the errors of this check. The note says why.</source>
      <translation>PRÜFUNG=NOTIZ: das Release trotz der Fehler dieser Prüfung schreiben. Die Notiz nennt den Grund.</translation>
    </message>
    <message>
      <source>A RunConfiguration.xml to run. All three stages run, unless you choose some with -R, -G or -C.</source>
      <translation>Eine auszuführende RunConfiguration.xml. Alle drei Phasen laufen, sofern Sie nicht einzelne mit -R, -G oder -C wählen.</translation>
    </message>
    <message>
      <source>Run the stage that reconciles and writes the working file.</source>
      <translation>Die Phase ausführen, die abgleicht und die Arbeitsdatei schreibt.</translation>
    </message>
    <message>
      <source>Run the stage that gives new ids to the rows of the working file.</source>
      <translation>Die Phase ausführen, die den Zeilen der Arbeitsdatei neue IDs gibt.</translation>
    </message>
    <message>
      <source>Run the stage that writes the Snapshot and Delta from the working file.</source>
      <translation>Die Phase ausführen, die aus der Arbeitsdatei Snapshot und Delta schreibt.</translation>
    </message>
    <message>
      <source>--waive takes CHECK=NOTE, with a note that says why. The checks are: %1.</source>
      <translation>--waive erwartet PRÜFUNG=NOTIZ, mit einer Begründung als Notiz. Die Prüfungen sind: %1.</translation>
    </message>
    <message>
      <source>A project and a run configuration each have their own inputs, date and source of ids, so they cannot be used together. To write the project's release, leave out --config and the stages, and give --out DIR.</source>
      <translation>Ein Projekt und eine Laufkonfiguration haben jeweils eigene Eingaben, ein eigenes Datum und eine eigene ID-Quelle und lassen sich daher nicht zusammen verwenden. Um das Release des Projekts zu schreiben, lassen Sie --config und die Phasen weg und geben Sie --out ORDNER an.</translation>
    </message>
    <message>
      <source>--%1 cannot be used with a run configuration, which names its own files. Leave it out.</source>
      <translation>--%1 ist mit einer Laufkonfiguration nicht möglich, da diese ihre Dateien selbst nennt. Lassen Sie die Option weg.</translation>
    </message>
    <message>
      <source>Wrote the release to %1. %2</source>
      <translation>Das Release wurde in %1 geschrieben. %2</translation>
    </message>
    <message>
      <source>Name the previous release with --previous and the classifier's output with --current, or give --config. See linkwright-cli reconcile --help.</source>
      <translation>Geben Sie das vorherige Release mit --previous und die Klassifikatorausgabe mit --current an, oder verwenden Sie --config. Siehe linkwright-cli reconcile --help.</translation>
    </message>
    <message>
      <source>--where filters the reports of a review. Give --report-out FILE or --hierarchy-out FILE, and leave out --out, since a release is always written whole.</source>
      <translation>--where filtert die Berichte einer Prüfung. Geben Sie --report-out DATEI oder --hierarchy-out DATEI an und lassen Sie --out weg, denn ein Release wird immer vollständig geschrieben.</translation>
    </message>
    <message>
      <source>The mode is set to compare two published releases, so there is no release to write. If the later one is a classifier's output, give --mode reconcile.</source>
      <translation>Der Modus ist auf den Vergleich zweier veröffentlichter Releases eingestellt, daher gibt es kein Release zu schreiben. Ist das spätere eine Klassifikatorausgabe, geben Sie --mode reconcile an.</translation>
    </message>
    <message>
      <source>A release consists of several files. Name a folder for them with --out DIR.</source>
      <translation>Ein Release besteht aus mehreren Dateien. Geben Sie dafür mit --out ORDNER einen Ordner an.</translation>
    </message>
    <message>
      <source>Gives a classifier's SNOMED CT relationships their published ids, and writes the release.</source>
      <translation>Gibt den SNOMED-CT-Beziehungen eines Klassifikators ihre veröffentlichten IDs und schreibt das Release.</translation>
    </message>
    <message>
      <source>The file that records the issued ids. By default they are kept in the project, or else in %1 beside the release.</source>
      <translation>Die Datei, in der die vergebenen IDs verzeichnet werden. Standardmäßig stehen sie im Projekt, sonst in %1 neben dem Release.</translation>
    </message>
    <message>
      <source>Where to write every finding of the validation.</source>
      <translation>Zieldatei für alle Befunde der Validierung.</translation>
    </message>
    <message>
      <source>Where to write the ancestors that each concept loses and gains (csv, tsv or xlsx).</source>
      <translation>Wohin die Vorfahren geschrieben werden, die jedes Konzept verliert und gewinnt (csv, tsv oder xlsx).</translation>
    </message>
    <message>
      <source>List only the concepts that pass this filter in the change and hierarchy reports. "&lt;&lt; ID" keeps a concept and its descendants, and "&lt; ID" only the descendants.</source>
      <translation>In den Berichten über Änderungen und Hierarchie nur die Konzepte aufführen, die diesem Filter entsprechen. „&lt;&lt; ID“ behält ein Konzept und seine Nachkommen, „&lt; ID“ nur die Nachkommen.</translation>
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
      <source>is needed to write the PDF, but cannot be started: %1</source>
      <translation>wird zum Schreiben des PDF benötigt, kann aber nicht gestartet werden: %1</translation>
    </message>
    <message>
      <source>could not write the PDF: %1</source>
      <translation>konnte das PDF nicht schreiben: %1</translation>
    </message>
    <message>
      <source>No output is given. Add --out report.html, --out report.pdf, or both.</source>
      <translation>Es ist keine Ausgabe angegeben. Ergänzen Sie --out report.html, --out report.pdf oder beides.</translation>
    </message>
    <message>
      <source>Wrote the report to %1.</source>
      <translation>Der Bericht wurde in %1 geschrieben.</translation>
    </message>
    <message>
      <source>Wrote the report to %1, but it is incomplete.</source>
      <translation>Der Bericht wurde in %1 geschrieben, ist aber unvollständig.</translation>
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
      <source>The IP address to listen on. Any address other than loopback needs a token.</source>
      <translation>Die IP-Adresse, auf der empfangen wird. Jede Adresse außer Loopback erfordert ein Token.</translation>
    </message>
    <message>
      <source>The file with the token that every request must include. LINKWRIGHT_TOKEN can be set instead.</source>
      <translation>Die Datei mit dem Token, das jede Anfrage enthalten muss. Stattdessen kann LINKWRIGHT_TOKEN gesetzt werden.</translation>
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
      <source>--text is empty. Give it the words to look for.</source>
      <translation>--text ist leer. Geben Sie die gesuchten Wörter an.</translation>
    </message>
    <message>
      <source>was scored with %1. Leave out the options that differ from those, or run the Spark job again.</source>
      <translation>wurde mit %1 bewertet. Lassen Sie die davon abweichenden Optionen weg oder führen Sie den Spark-Job erneut aus.</translation>
    </message>
    <message>
      <source>No threshold is set, so the one that the window suggests was used. Give --threshold 0 to list more pairs.</source>
      <translation>Es ist keine Schwelle gesetzt, daher wurde die vom Fenster vorgeschlagene verwendet. Geben Sie --threshold 0 an, um mehr Paare aufzulisten.</translation>
    </message>
    <message numerus="yes">
      <source>Found %Ln {match|matches} among %1.</source>
      <translation>
        <numerusform>Die Suche über %1 ergab %Ln Treffer.</numerusform>
        <numerusform>Die Suche über %1 ergab %Ln Treffer.</numerusform>
      </translation>
    </message>
    <message>
      <source>--new compares the items that a project's last import added, so it needs --project.</source>
      <translation>--new vergleicht die Elemente, die der letzte Import eines Projekts hinzugefügt hat, und braucht daher --project.</translation>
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
      <source>Use this project's settings, and list the next best match in place of each pair that is already decided. Without files, list the project's pairs to review.</source>
      <translation>Die Einstellungen dieses Projekts verwenden und anstelle jedes schon entschiedenen Paars den nächstbesten Treffer auflisten. Ohne Dateien werden die zu prüfenden Paare des Projekts aufgelistet.</translation>
    </message>
    <message>
      <source>The output of the Spark job similar. Matches are taken from it, and its settings are used.</source>
      <translation>Die Ausgabe des Spark-Jobs similar. Ihr werden die Treffer entnommen, und ihre Einstellungen gelten.</translation>
    </message>
    <message>
      <source>Lists the most similar items for each item, best first.</source>
      <translation>Listet zu jedem Element die ähnlichsten Elemente auf, die besten zuerst.</translation>
    </message>
    <message>
      <source>Write only the pairs that pass this filter.</source>
      <translation>Nur die Paare schreiben, die diesem Filter entsprechen.</translation>
    </message>
    <message>
      <source>How many similar nodes to list for each node.</source>
      <translation>Wie viele ähnliche Knoten je Knoten aufgelistet werden.</translation>
    </message>
    <message>
      <source>No two nodes are similar by edges in this direction. Try --direction both.</source>
      <translation>Nach den Kanten in dieser Richtung sind keine zwei Knoten ähnlich. Versuchen Sie --direction both.</translation>
    </message>
    <message numerus="yes">
      <source>Wrote %Ln {pair|pairs} of similar nodes to %1.</source>
      <translation>
        <numerusform>%Ln Paar ähnlicher Knoten wurde in %1 geschrieben.</numerusform>
        <numerusform>%Ln Paare ähnlicher Knoten wurden in %1 geschrieben.</numerusform>
      </translation>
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
      <source>Records</source>
      <translation>Datensätze</translation>
    </message>
    <message>
      <source>Remark</source>
      <translation>Anmerkung</translation>
    </message>
    <message>
      <source>The filter leaves out every finding, but no record of the data meets its term %1. Correct the filter.</source>
      <translation>Der Filter lässt jeden Befund weg, aber kein Datensatz erfüllt seine Bedingung %1. Korrigieren Sie den Filter.</translation>
    </message>
    <message>
      <source>Warning: %1</source>
      <translation>Warnung: %1</translation>
    </message>
    <message>
      <source>No record of the data meets the term %1.</source>
      <translation>Kein Datensatz erfüllt die Bedingung %1.</translation>
    </message>
    <message>
      <source>The data suggests no rules.</source>
      <translation>Die Daten legen keine Regeln nahe.</translation>
    </message>
    <message numerus="yes">
      <source>The data suggests %Ln {rule|rules}. Keep what must always hold.</source>
      <translation>
        <numerusform>Die Daten legen %Ln Regel nahe. Behalten Sie, was immer gelten muss.</numerusform>
        <numerusform>Die Daten legen %Ln Regeln nahe. Behalten Sie, was immer gelten muss.</numerusform>
      </translation>
    </message>
    <message>
      <source>Prints the rules that some tables suggest, as the text of a .rules file.</source>
      <translation>Gibt die Regeln, die Tabellen nahelegen, als Text einer .rules-Datei aus.</translation>
    </message>
    <message>
      <source>Write the rules to this file instead.</source>
      <translation>Die Regeln stattdessen in diese Datei schreiben.</translation>
    </message>
    <message>
      <source>Leave out the rules that this .rules file has.</source>
      <translation>Die Regeln weglassen, die diese .rules-Datei schon hat.</translation>
    </message>
    <message numerus="yes">
      <source>Measured the method on perturbed copies of the graph, and wrote %Ln {row|rows} to %1.</source>
      <translation>
        <numerusform>Die Methode wurde an veränderten Kopien des Graphen gemessen, und %Ln Zeile wurde in %1 geschrieben.</numerusform>
        <numerusform>Die Methode wurde an veränderten Kopien des Graphen gemessen, und %Ln Zeilen wurden in %1 geschrieben.</numerusform>
      </translation>
    </message>
    <message>
      <source>Measures a tracing method on perturbed copies of a graph.</source>
      <translation>Misst eine Vergleichsmethode an veränderten Kopien eines Graphen.</translation>
    </message>
    <message>
      <source>Where to write the means and standard deviations for each level of perturbation (csv, tsv or xlsx).</source>
      <translation>Zieldatei für die Mittelwerte und Standardabweichungen jeder Störungsstufe (csv, tsv oder xlsx).</translation>
    </message>
    <message>
      <source>The true links, for measuring the result: a golden YAML file, a table of links, or two columns of ids.</source>
      <translation>Die wahren Verknüpfungen (Referenz), an denen das Ergebnis gemessen wird: eine Golden-YAML-Datei, eine Tabelle von Verknüpfungen oder zwei Spalten mit IDs.</translation>
    </message>
    <message>
      <source>Pairs of nodes that are known to match, in any format that --truth takes. They are always kept.</source>
      <translation>Knotenpaare, die bekanntermaßen zusammengehören, in einem der Formate von --truth. Diese Paare bleiben immer erhalten.</translation>
    </message>
    <message>
      <source>The output of cross, or of that Spark job. The method considers its pairs beside those that it finds itself.</source>
      <translation>Die Ausgabe von cross oder des gleichnamigen Spark-Jobs. Die Methode berücksichtigt deren Paare neben den selbst gefundenen.</translation>
    </message>
    <message>
      <source>Another tool's links. They are scored against --truth, and no method is run.</source>
      <translation>Die Verknüpfungen eines anderen Werkzeugs. Diese werden an --truth gemessen, und es läuft keine Methode.</translation>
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
      <source>Where to write the counts of the changes, of each move and of each edited attribute (csv, tsv or xlsx).</source>
      <translation>Wohin die Anzahl der Änderungen, jeder Verschiebung und jedes bearbeiteten Attributs geschrieben wird (csv, tsv oder xlsx).</translation>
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
      <source>Links: %L1 unchanged, %L2 modified, %L3 removed and %L4 added.</source>
      <translation>Verknüpfungen: %L1 unverändert, %L2 geändert, %L3 entfernt und %L4 hinzugefügt.</translation>
    </message>
    <message>
      <source>Edges: %L1 unchanged, %L2 modified, %L3 removed and %L4 added.</source>
      <translation>Kanten: %L1 unverändert, %L2 geändert, %L3 entfernt und %L4 hinzugefügt.</translation>
    </message>
    <message>
      <source>Metrics need the true links. Name their file with --truth FILE.</source>
      <translation>Metriken erfordern die wahren Verknüpfungen. Geben Sie die Referenzdatei mit --truth DATEI an.</translation>
    </message>
    <message>
      <source>--where filters the links, so it needs --out FILE or --fail-on-findings.</source>
      <translation>--where filtert die Verknüpfungen und braucht daher --out DATEI oder --fail-on-findings.</translation>
    </message>
    <message>
      <source>--score gives only metrics. Write them with --metrics-out, and leave out the other outputs and --fail-on-findings.</source>
      <translation>--score liefert nur Kennzahlen. Schreiben Sie diese mit --metrics-out, und lassen Sie die anderen Ausgaben und --fail-on-findings weg.</translation>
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
      <source>The other tool's links were scored against the true links.</source>
      <translation>Die Verknüpfungen des anderen Werkzeugs wurden an der Referenz gemessen.</translation>
    </message>
    <message>
      <source>Add columns for each link's evidence, its next best candidates, whether it was fixed in advance, its amount of change and its move.</source>
      <translation>Fügt für jede Verknüpfung Spalten hinzu: ihre Belege, die nächstbesten Kandidaten, ob sie vorab festgelegt war, den Umfang der Änderung und die Verschiebung.</translation>
    </message>
    <message>
      <source>End with status 2 if a node or edge has changed, or only one version has an attribute. With --where, only the nodes and edges that pass the filter count.</source>
      <translation>Endet mit Status 2, wenn sich ein Knoten oder eine Kante geändert hat oder nur eine Version ein Attribut hat. Mit --where zählen nur die Knoten und Kanten, die den Filter passieren.</translation>
    </message>
    <message>
      <source>Use this project's settings and decisions. Without files, trace its graphs.</source>
      <translation>Die Einstellungen und Entscheidungen dieses Projekts verwenden. Ohne Dateien werden seine Graphen verglichen.</translation>
    </message>
    <message>
      <source>Links two versions of a graph, or two exports of a requirement set, and says what changed.</source>
      <translation>Verknüpft zwei Versionen eines Graphen oder zwei Exporte einer Anforderungssammlung und nennt die Änderungen.</translation>
    </message>
    <message>
      <source>Keep only the links that pass this filter, for --out and --fail-on-findings.</source>
      <translation>Behält für --out und --fail-on-findings nur die Verknüpfungen, die diesen Filter passieren.</translation>
    </message>
    <message>
      <source>Name one pack to unpack. To choose the folder, give --out DIR.</source>
      <translation>Geben Sie genau ein Paket zum Entpacken an. Den Ordner wählen Sie mit --out ORDNER.</translation>
    </message>
    <message>
      <source>Unpacked %1 into the folder %2.</source>
      <translation>%1 wurde in den Ordner %2 entpackt.</translation>
    </message>
    <message>
      <source>Unpacks a pack into a new folder, and prints its project's path.</source>
      <translation>Entpackt ein Paket in einen neuen Ordner und gibt den Pfad seines Projekts aus.</translation>
    </message>
    <message>
      <source>The folder to create. By default it is named after the pack, in the current folder.</source>
      <translation>Der anzulegende Ordner. Standardmäßig heißt er wie das Paket und liegt im aktuellen Ordner.</translation>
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
      <source>--%1 is not an option of this job or its method. Their options are: %2.</source>
      <translation>--%1 ist keine Option dieses Jobs oder seiner Methode. Deren Optionen sind: %2.</translation>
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
      <source>Finds duplicate issues, checks SNOMED CT releases and rules on records, and compares graphs.

Example: linkwright issues.csv</source>
      <translation>Findet doppelte Issues, prüft Releases von SNOMED CT und Regeln für Datensätze und vergleicht Graphen.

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
      <source>This program is only meant to be started by linkwright-cli. See linkwright-cli report --help.</source>
      <translation>Dieses Programm soll nur von linkwright-cli gestartet werden. Siehe linkwright-cli report --help.</translation>
    </message>
    <message>
      <source>%1 must be a single value, not a list, an object or empty.</source>
      <translation>%1 muss ein einzelner Wert sein, also keine Liste, kein Objekt und nicht leer.</translation>
    </message>
    <message>
      <source>%1 must be true or false, not "%2".</source>
      <translation>%1 muss true oder false sein, nicht „%2“.</translation>
    </message>
    <message>
      <source>must contain exactly one JSON object.</source>
      <translation>muss genau ein JSON-Objekt enthalten.</translation>
    </message>
    <message>
      <source>The key "%1" is ignored. The keys of this file are: %2.</source>
      <translation>Der Schlüssel „%1“ wird ignoriert. Die Schlüssel dieser Datei sind: %2.</translation>
    </message>
    <message>
      <source>is not a configuration folder. It must contain at least one of these files: %1.</source>
      <translation>ist kein Konfigurationsordner. Er muss mindestens eine dieser Dateien enthalten: %1.</translation>
    </message>
    <message>
      <source>The token must have 16 to 1024 ASCII characters, with no space or percent sign.</source>
      <translation>Das Token muss aus 16 bis 1024 ASCII-Zeichen bestehen, ohne Leerzeichen und Prozentzeichen.</translation>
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
      <source>Other machines can reach %1, so the service needs an access token. Use --token-file, or set LINKWRIGHT_TOKEN.</source>
      <translation>Andere Computer können %1 erreichen, daher braucht der Dienst ein Zugriffstoken. Verwenden Sie --token-file oder setzen Sie LINKWRIGHT_TOKEN.</translation>
    </message>
    <message>
      <source>Cannot listen on port %1 of %2. The port may be in use, or the address may not belong to this machine.</source>
      <translation>Auf Port %1 von %2 ist kein Empfang möglich. Vielleicht ist der Port belegt, oder die Adresse gehört nicht zu diesem Computer.</translation>
    </message>
    <message>
      <source>was created by a newer version of Linkwright and was not changed. Use that version, or choose another folder with --data.</source>
      <translation>wurde von einer neueren Version von Linkwright angelegt und bleibt unverändert. Verwenden Sie jene Version oder wählen Sie mit --data einen anderen Ordner.</translation>
    </message>
    <message>
      <source>cannot be created or used as the data folder. Choose another folder with --data.</source>
      <translation>lässt sich nicht als Datenordner anlegen oder verwenden. Wählen Sie mit --data einen anderen Ordner.</translation>
    </message>
    <message>
      <source>is in use by another running service. Stop that service, or choose another folder with --data.</source>
      <translation>wird von einem anderen laufenden Dienst verwendet. Beenden Sie diesen Dienst oder wählen Sie mit --data einen anderen Ordner.</translation>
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
      <source>The project's data has too many records. Rules can check at most %1.</source>
      <translation>Die Daten des Projekts haben zu viele Datensätze. Regeln können höchstens %1 prüfen.</translation>
    </message>
    <message>
      <source>Only %1 of %2 concepts are checked, with all their rows: those that change or point to an inactive concept.</source>
      <translation>Nur %1 von %2 Konzepten werden geprüft, mit allen ihren Zeilen: die, die sich ändern oder auf ein inaktives Konzept verweisen.</translation>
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
      <source>Recognise items that have a new id in the file by their wording and links. They get the new id and keep their decisions.</source>
      <translation>Elemente, die in der Datei eine neue ID haben, an Wortlaut und Verknüpfungen erkennen. Diese Elemente erhalten die neue ID und behalten ihre Entscheidungen.</translation>
    </message>
    <message>
      <source>Coverage was not checked.</source>
      <translation>Die Abdeckung wurde nicht geprüft.</translation>
    </message>
    <message>
      <source>No sets are chosen in Similarity, so the items with %1 count as high-level.</source>
      <translation>Unter „Ähnlichkeit“ sind keine Mengen gewählt, daher gelten die Elemente mit %1 als übergeordnet.</translation>
    </message>
    <message>
      <source>All are in the category "%1".</source>
      <translation>Alle gehören zur Kategorie „%1“.</translation>
    </message>
    <message>
      <source>The first %1 of %2 are shown.</source>
      <translation>Die ersten %1 von %2 werden angezeigt.</translation>
    </message>
    <message>
      <source>To review</source>
      <translation>Zu prüfen</translation>
    </message>
    <message>
      <source>Suspect</source>
      <translation>Fraglich</translation>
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
      <source>Disputed</source>
      <translation>Strittig</translation>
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
      <source>replaced by the decision on %1 and %2</source>
      <translation>ersetzt durch die Entscheidung zu %1 und %2</translation>
    </message>
    <message>
      <source>Only a pair of items can be left disputed. Choose one side for this disagreement: %1</source>
      <translation>Nur ein Paar von Elementen kann strittig bleiben. Wählen Sie bei diesem Konflikt eine Seite: %1</translation>
    </message>
    <message>
      <source>Only a decision keeps a reason. Give none for this disagreement: %1</source>
      <translation>Nur zu einer Entscheidung wird eine Begründung gespeichert. Geben Sie für diesen Konflikt keine an: %1</translation>
    </message>
    <message>
      <source>"%1" is not the role of an input. The roles are: %2.</source>
      <translation>„%1“ ist keine Rolle einer Eingabe. Die Rollen sind: %2.</translation>
    </message>
    <message>
      <source>These files are for several analyses: %1. Import the files of one analysis at a time.</source>
      <translation>Diese Dateien gehören zu mehreren Analysen: %1. Importieren Sie jeweils nur die Dateien einer Analyse.</translation>
    </message>
    <message>
      <source>The setting %1 is given more than once. Give it one value.</source>
      <translation>Die Einstellung %1 ist mehrfach angegeben. Geben Sie nur einen Wert an.</translation>
    </message>
    <message>
      <source>%1: the setting %2 is now %3</source>
      <translation>%1: Die Einstellung %2 ist jetzt %3</translation>
    </message>
    <message>
      <source>%1: the input "%2" is now %3</source>
      <translation>%1: Die Eingabe „%2“ ist jetzt %3</translation>
    </message>
    <message>
      <source>%1: %2 is no longer an input</source>
      <translation>%1: %2 ist keine Eingabe mehr</translation>
    </message>
    <message>
      <source>Give a setting as KEY=VALUE, such as top=5.</source>
      <translation>Geben Sie eine Einstellung als SCHLÜSSEL=WERT an, etwa top=5.</translation>
    </message>
    <message>
      <source>%1 has no setting "%2". Its settings are: %3.</source>
      <translation>%1 hat keine Einstellung „%2“. Die Einstellungen sind: %3.</translation>
    </message>
    <message>
      <source>--follow-renumbered applies only to requirements, but these files are for %1.</source>
      <translation>--follow-renumbered gilt nur für Anforderungen, aber diese Dateien gehören zu „%1“.</translation>
    </message>
    <message>
      <source>--source applies only to requirements, but these files are for %1.</source>
      <translation>--source gilt nur für Anforderungen, aber diese Dateien gehören zu „%1“.</translation>
    </message>
    <message>
      <source>--complete, --partial and --baseline apply only to requirements, but these files are for %1.</source>
      <translation>--complete, --partial und --baseline gelten nur für Anforderungen, diese Dateien sind aber für %1.</translation>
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
      <source>This entry cannot be restored, because it is about %1. Decide again on the items under their current ids.</source>
      <translation>Dieser Eintrag lässt sich nicht wiederherstellen, weil er %1 betrifft. Entscheiden Sie erneut über die Elemente unter ihren aktuellen IDs.</translation>
    </message>
    <message>
      <source>(left out of the pack)</source>
      <translation>(nicht im Paket enthalten)</translation>
    </message>
    <message>
      <source>added</source>
      <translation>hinzugefügt</translation>
    </message>
    <message>
      <source>restored</source>
      <translation>wiederhergestellt</translation>
    </message>
    <message>
      <source>changed</source>
      <translation>geändert</translation>
    </message>
    <message>
      <source>link added</source>
      <translation>Verknüpfung hinzugefügt</translation>
    </message>
    <message>
      <source>link removed</source>
      <translation>Verknüpfung entfernt</translation>
    </message>
    <message numerus="yes">
      <source>%Ln {item was|items were} added</source>
      <translation>
        <numerusform>%Ln Element wurde hinzugefügt</numerusform>
        <numerusform>%Ln Elemente wurden hinzugefügt</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%Ln {item|items} changed</source>
      <translation>
        <numerusform>%Ln Element wurde geändert</numerusform>
        <numerusform>%Ln Elemente wurden geändert</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%Ln {item was|items were} removed upstream</source>
      <translation>
        <numerusform>%Ln Element wurde im Quellsystem entfernt</numerusform>
        <numerusform>%Ln Elemente wurden im Quellsystem entfernt</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%Ln {item|items} came back</source>
      <translation>
        <numerusform>%Ln Element ist wieder vorhanden</numerusform>
        <numerusform>%Ln Elemente sind wieder vorhanden</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%Ln {link was|links were} added</source>
      <translation>
        <numerusform>%Ln Verknüpfung wurde hinzugefügt</numerusform>
        <numerusform>%Ln Verknüpfungen wurden hinzugefügt</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%Ln {link was|links were} removed upstream</source>
      <translation>
        <numerusform>%Ln Verknüpfung wurde im Quellsystem entfernt</numerusform>
        <numerusform>%Ln Verknüpfungen wurden im Quellsystem entfernt</numerusform>
      </translation>
    </message>
    <message>
      <source>%1.</source>
      <translation>%1.</translation>
    </message>
    <message numerus="yes">
      <source>%Ln {change|changes} to attributes that are not watched, such as dates and authors, {is|are} not counted.</source>
      <translation>
        <numerusform>%Ln Änderung an nicht überwachten Attributen, etwa Datum und Autor, wird nicht gezählt.</numerusform>
        <numerusform>%Ln Änderungen an nicht überwachten Attributen, etwa Datum und Autor, werden nicht gezählt.</numerusform>
      </translation>
    </message>
    <message>
      <source>No item and no imported link has changed.</source>
      <translation>Kein Element und keine importierte Verknüpfung hat sich geändert.</translation>
    </message>
    <message>
      <source>Changes in the Last Update</source>
      <translation>Änderungen der letzten Aktualisierung</translation>
    </message>
    <message numerus="yes">
      <source>%Ln {relation is|relations are} added to the original.</source>
      <translation>
        <numerusform>%Ln Beziehung wird dem Original hinzugefügt.</numerusform>
        <numerusform>%Ln Beziehungen werden dem Original hinzugefügt.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%Ln of them {leads|lead} to an object of another ReqIF file.</source>
      <translation>
        <numerusform>%Ln davon führt zu einem Objekt einer anderen ReqIF-Datei.</numerusform>
        <numerusform>%Ln davon führen zu einem Objekt einer anderen ReqIF-Datei.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%Ln accepted {link is|links are} left out, because the original lacks an end.</source>
      <translation>
        <numerusform>%Ln angenommene Verknüpfung wird ausgelassen, weil im Original eines ihrer Enden fehlt.</numerusform>
        <numerusform>%Ln angenommene Verknüpfungen werden ausgelassen, weil im Original eines ihrer Enden fehlt.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>The file still has %Ln {link|links} that you rejected or cleared. Remove {it|them} in the tool that it came from: %1.</source>
      <translation>
        <numerusform>Die Datei enthält noch %Ln Verknüpfung, die Sie abgelehnt oder deren Urteil Sie aufgehoben haben. Entfernen Sie diese in dem Werkzeug, aus dem die Datei stammt: %1.</numerusform>
        <numerusform>Die Datei enthält noch %Ln Verknüpfungen, die Sie abgelehnt oder deren Urteil Sie aufgehoben haben. Entfernen Sie diese in dem Werkzeug, aus dem die Datei stammt: %1.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%Ln suspect {link is|links are} left out until you decide again.</source>
      <translation>
        <numerusform>%Ln fragliche Verknüpfung wird ausgelassen, bis Sie erneut entscheiden.</numerusform>
        <numerusform>%Ln fragliche Verknüpfungen werden ausgelassen, bis Sie erneut entscheiden.</numerusform>
      </translation>
    </message>
    <message>
      <source>New Links into the Original ReqIF</source>
      <translation>Neue Verknüpfungen ins Original-ReqIF</translation>
    </message>
    <message>
      <source>ReqIF</source>
      <translation>ReqIF</translation>
    </message>
    <message>
      <source>ReqIF archive</source>
      <translation>ReqIF-Archiv</translation>
    </message>
    <message>
      <source>XML</source>
      <translation>XML</translation>
    </message>
    <message>
      <source>Name the ReqIF file to add the links to with --into ORIGINAL.</source>
      <translation>Geben Sie mit --into ORIGINAL die ReqIF-Datei an, die um die Verknüpfungen ergänzt werden soll.</translation>
    </message>
    <message>
      <source>has none of the project's items. Choose the file that they were imported from.</source>
      <translation>enthält keines der Elemente des Projekts. Wählen Sie die Datei, aus der sie importiert wurden.</translation>
    </message>
    <message>
      <source>The original has no type of relation called "%1", so that type is added. Your tool may ask what to map it to.</source>
      <translation>Das Original hat keinen Beziehungstyp namens „%1“, daher wird dieser Typ hinzugefügt. Ihr Werkzeug fragt möglicherweise, welchem Typ er entspricht.</translation>
    </message>
    <message>
      <source>Since</source>
      <translation>Seit</translation>
    </message>
    <message>
      <source>The baseline since which changes are listed, by its name, file name or number (0 is the time before the first). By default, each source and list of links shows its own last update.</source>
      <translation>Die Baseline, seit der Änderungen aufgelistet werden, angegeben als Name, Dateiname oder Nummer (0 ist die Zeit vor der ersten). Standardmäßig zeigt jede Quelle und jede Verknüpfungsliste ihre eigene letzte Aktualisierung.</translation>
    </message>
    <message>
      <source>Baselines</source>
      <translation>Baselines</translation>
    </message>
    <message>
      <source>Id</source>
      <translation>ID</translation>
    </message>
    <message>
      <source>Change</source>
      <translation>Änderung</translation>
    </message>
    <message>
      <source>Attribute</source>
      <translation>Attribut</translation>
    </message>
    <message>
      <source>Old value</source>
      <translation>Alter Wert</translation>
    </message>
    <message>
      <source>New value</source>
      <translation>Neuer Wert</translation>
    </message>
    <message>
      <source>Watched</source>
      <translation>Überwacht</translation>
    </message>
    <message>
      <source>Says whether such a change makes trace links suspect.</source>
      <translation>Gibt an, ob eine solche Änderung Verknüpfungen fraglich macht.</translation>
    </message>
    <message>
      <source>This import made the change.</source>
      <translation>Von diesem Import stammt die Änderung.</translation>
    </message>
    <message numerus="yes">
      <source>%Ln {change|changes}</source>
      <translation>
        <numerusform>%Ln Änderung</numerusform>
        <numerusform>%Ln Änderungen</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%Ln suspect {link is|links are} left out until you decide on {it|them} again.</source>
      <translation>
        <numerusform>%Ln fragliche Verknüpfung wird ausgelassen, bis Sie erneut darüber entscheiden.</numerusform>
        <numerusform>%Ln fragliche Verknüpfungen werden ausgelassen, bis Sie erneut darüber entscheiden.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%Ln {duplicate is|duplicates are} left out, because you rejected {its|their} pair with the item to keep.</source>
      <translation>
        <numerusform>%Ln Duplikat wird ausgelassen, weil Sie sein Paar mit dem zu behaltenden Element abgelehnt haben.</numerusform>
        <numerusform>%Ln Duplikate werden ausgelassen, weil Sie jeweils ihr Paar mit dem zu behaltenden Element abgelehnt haben.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%Ln {duplicate is|duplicates are} left out, because the other item is not in the project.</source>
      <translation>
        <numerusform>%Ln Duplikat wird ausgelassen, weil das andere Element nicht im Projekt ist.</numerusform>
        <numerusform>%Ln Duplikate werden ausgelassen, weil das andere Element nicht im Projekt ist.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%Ln {duplicate is|duplicates are} linked in the tracker already.</source>
      <translation>
        <numerusform>%Ln Duplikat ist im Tracker bereits verknüpft.</numerusform>
        <numerusform>%Ln Duplikate sind im Tracker bereits verknüpft.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%Ln {duplicate is|duplicates are} closed already.</source>
      <translation>
        <numerusform>%Ln Duplikat ist bereits geschlossen.</numerusform>
        <numerusform>%Ln Duplikate sind bereits geschlossen.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%Ln {duplicate is|duplicates are} left out, because two sources hold the same issue.</source>
      <translation>
        <numerusform>%Ln Duplikat wird ausgelassen, weil zwei Quellen denselben Vorgang enthalten.</numerusform>
        <numerusform>%Ln Duplikate werden ausgelassen, weil zwei Quellen denselben Vorgang enthalten.</numerusform>
      </translation>
    </message>
    <message>
      <source>was not written, because there is no duplicate to export. %1</source>
      <translation>wurde nicht geschrieben, weil es kein Duplikat zu exportieren gibt. %1</translation>
    </message>
    <message numerus="yes">
      <source>%Ln open {issue is a duplicate|issues are duplicates} of one that is closed or was removed upstream. If that matter is not settled, choose another item to keep in Clusters.</source>
      <translation>
        <numerusform>%Ln offener Vorgang ist ein Duplikat eines Vorgangs, der geschlossen ist oder im Quellsystem entfernt wurde. Ist die Sache nicht erledigt, wählen Sie unter „Cluster“ ein anderes Element zum Behalten.</numerusform>
        <numerusform>%Ln offene Vorgänge sind Duplikate eines Vorgangs, der geschlossen ist oder im Quellsystem entfernt wurde. Ist die Sache nicht erledigt, wählen Sie unter „Cluster“ ein anderes Element zum Behalten.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>The export has %Ln {duplicate|duplicates}. %1</source>
      <translation>
        <numerusform>Der Export enthält %Ln Duplikat. %1</numerusform>
        <numerusform>Der Export enthält %Ln Duplikate. %1</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%Ln {duplicate is|duplicates are} left out, because an id such as "%1" is not a Jira key like ABC-12. Import the issues with their column "Issue key".</source>
      <translation>
        <numerusform>%Ln Duplikat wird ausgelassen, weil eine ID wie „%1“ kein Jira-Schlüssel wie ABC-12 ist. Importieren Sie die Vorgänge mit ihrer Spalte „Issue key“.</numerusform>
        <numerusform>%Ln Duplikate werden ausgelassen, weil eine ID wie „%1“ kein Jira-Schlüssel wie ABC-12 ist. Importieren Sie die Vorgänge mit ihrer Spalte „Issue key“.</numerusform>
      </translation>
    </message>
    <message>
      <source>Duplicates for Jira's Importer</source>
      <translation>Duplikate für den Jira-Import</translation>
    </message>
    <message>
      <source>In Jira's External System Import, map the third column to the link "Duplicate", and leave the last one out.</source>
      <translation>Ordnen Sie in Jiras „External System Import“ die dritte Spalte der Verknüpfung „Duplicate“ zu und lassen Sie die letzte aus.</translation>
    </message>
    <message numerus="yes">
      <source>%Ln {duplicate is|duplicates are} left out, because an item such as "%1" has neither the number nor the address of a GitHub issue.</source>
      <translation>
        <numerusform>%Ln Duplikat wird ausgelassen, weil ein Element wie „%1“ weder die Nummer noch die Adresse eines GitHub-Issues hat.</numerusform>
        <numerusform>%Ln Duplikate werden ausgelassen, weil ein Element wie „%1“ weder die Nummer noch die Adresse eines GitHub-Issues hat.</numerusform>
      </translation>
    </message>
    <message>
      <source>Duplicates as gh Commands</source>
      <translation>Duplikate als gh-Befehle</translation>
    </message>
    <message>
      <source>Shell script</source>
      <translation>Shell-Skript</translation>
    </message>
    <message>
      <source>Read the script, and then run it with sh to close the issues on GitHub.</source>
      <translation>Lesen Sie das Skript und führen Sie es dann mit sh aus, um die Issues auf GitHub zu schließen.</translation>
    </message>
    <message>
      <source>Covered</source>
      <translation>Abgedeckt</translation>
    </message>
    <message>
      <source>Gap</source>
      <translation>Lücke</translation>
    </message>
    <message>
      <source>Orphan</source>
      <translation>Verwaist</translation>
    </message>
    <message>
      <source>Excused</source>
      <translation>Befreit</translation>
    </message>
    <message>
      <source>It has an accepted link of a covering type to an item of the other set, and no suspect one.</source>
      <translation>Das Element hat eine angenommene Verknüpfung eines abdeckenden Typs zu einem Element der anderen Menge und keine fragliche.</translation>
    </message>
    <message>
      <source>One of its links or its excuse needs another look, because something has changed since it was decided.</source>
      <translation>Eine Verknüpfung oder die Befreiung des Elements muss erneut geprüft werden, weil sich seit der Entscheidung etwas geändert hat.</translation>
    </message>
    <message>
      <source>It has no covering link and no excuse.</source>
      <translation>Das Element hat weder eine abdeckende Verknüpfung noch eine Befreiung.</translation>
    </message>
    <message>
      <source>A reviewer has given a reason why it needs no link.</source>
      <translation>Eine Person hat begründet, warum das Element keine Verknüpfung braucht.</translation>
    </message>
    <message>
      <source>The %1 of %2 has changed.</source>
      <translation>Das Attribut „%1“ von %2 hat sich geändert.</translation>
    </message>
    <message>
      <source>The link with %1 is disputed.</source>
      <translation>Die Verknüpfung mit %1 ist strittig.</translation>
    </message>
    <message numerus="yes">
      <source>The {link|links} with %1 {was|were} rejected.</source>
      <translation>
        <numerusform>Die Verknüpfung mit %1 wurde abgelehnt.</numerusform>
        <numerusform>Die Verknüpfungen mit %1 wurden abgelehnt.</numerusform>
      </translation>
    </message>
    <message>
      <source>%1 was removed upstream.</source>
      <translation>%1 wurde im Quellsystem entfernt.</translation>
    </message>
    <message>
      <source>Before that, it was excused: %1</source>
      <translation>Zuvor war das Element befreit: %1</translation>
    </message>
    <message numerus="yes">
      <source>%Ln {gap has|gaps have} only links of a type that does not cover (%1). %2</source>
      <translation>
        <numerusform>%Ln Lücke hat nur Verknüpfungen eines Typs, der nicht abdeckt (%1). %2</numerusform>
        <numerusform>%Ln Lücken haben nur Verknüpfungen eines Typs, der nicht abdeckt (%1). %2</numerusform>
      </translation>
    </message>
    <message>
      <source>Choose the types under Covering Links.</source>
      <translation>Wählen Sie die Typen unter „Abdeckende Verknüpfungen“.</translation>
    </message>
    <message>
      <source>Name the types that cover with --set covering=TYPE,TYPE.</source>
      <translation>Geben Sie die abdeckenden Typen mit --set covering=TYP,TYP an.</translation>
    </message>
    <message numerus="yes">
      <source>%Ln {is|are} suspect</source>
      <translation>
        <numerusform>%Ln ist fraglich</numerusform>
        <numerusform>%Ln sind fraglich</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%Ln {is a gap|are gaps}</source>
      <translation>
        <numerusform>%Ln ist eine Lücke</numerusform>
        <numerusform>%Ln sind Lücken</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%Ln {is|are} excused</source>
      <translation>
        <numerusform>%Ln ist befreit</numerusform>
        <numerusform>%Ln sind befreit</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%Ln of %1 {is|are} covered</source>
      <translation>
        <numerusform>%Ln von %1 ist abgedeckt</numerusform>
        <numerusform>%Ln von %1 sind abgedeckt</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%Ln {requirement|requirements}</source>
      <translation>
        <numerusform>%Ln Anforderung</numerusform>
        <numerusform>%Ln Anforderungen</numerusform>
      </translation>
    </message>
    <message>
      <source>%1; %2.</source>
      <translation>%1; %2.</translation>
    </message>
    <message numerus="yes">
      <source>%Ln {pair is|pairs are} disputed, and {does|do} not cover.</source>
      <translation>
        <numerusform>%Ln Paar ist strittig und zählt nicht zur Abdeckung.</numerusform>
        <numerusform>%Ln Paare sind strittig und zählen nicht zur Abdeckung.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%Ln of %1 in the second set {is an orphan|are orphans}.</source>
      <translation>
        <numerusform>Die zweite Menge hat %1; davon ist %Ln verwaist.</numerusform>
        <numerusform>Die zweite Menge hat %1; davon sind %Ln verwaist.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%Ln {item is|items are} in neither set.</source>
      <translation>
        <numerusform>%Ln Element gehört zu keiner der beiden Mengen.</numerusform>
        <numerusform>%Ln Elemente gehören zu keiner der beiden Mengen.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%Ln {excuse was|excuses were} given for another set, and {does|do} not count here.</source>
      <translation>
        <numerusform>%Ln Befreiung wurde für eine andere Menge erteilt und zählt hier nicht.</numerusform>
        <numerusform>%Ln Befreiungen wurden für eine andere Menge erteilt und zählen hier nicht.</numerusform>
      </translation>
    </message>
    <message>
      <source>Coverage by section</source>
      <translation>Abdeckung nach Abschnitt</translation>
    </message>
    <message>
      <source>(no section)</source>
      <translation>(kein Abschnitt)</translation>
    </message>
    <message>
      <source>Reason</source>
      <translation>Begründung</translation>
    </message>
    <message>
      <source>%1, %2</source>
      <translation>%1 gilt: %2</translation>
    </message>
    <message>
      <source>The others are %1.</source>
      <translation>Die übrigen sind %1.</translation>
    </message>
    <message>
      <source>The next are %1.</source>
      <translation>Die nächsten sind %1.</translation>
    </message>
    <message>
      <source>Open: disputed pairs</source>
      <translation>Offen: strittige Paare</translation>
    </message>
    <message>
      <source>Pair</source>
      <translation>Koppeln</translation>
    </message>
    <message>
      <source>What changed since the baseline %1</source>
      <translation>Änderungen seit der Baseline %1</translation>
    </message>
    <message>
      <source>What changed in each source's last update</source>
      <translation>Änderungen bei der letzten Aktualisierung jeder Quelle</translation>
    </message>
    <message>
      <source>What all imports changed</source>
      <translation>Änderungen durch alle Importe</translation>
    </message>
    <message>
      <source>Item</source>
      <translation>Element</translation>
    </message>
    <message>
      <source>Before</source>
      <translation>Vorher</translation>
    </message>
    <message>
      <source>After</source>
      <translation>Nachher</translation>
    </message>
    <message>
      <source>Not quoted, because the item was edited or deleted in the project.</source>
      <translation>Nicht zitiert, weil das Element im Projekt bearbeitet oder gelöscht wurde.</translation>
    </message>
    <message>
      <source>Not quoted.</source>
      <translation>Nicht zitiert.</translation>
    </message>
    <message>
      <source>Files that were reviewed</source>
      <translation>Geprüfte Dateien</translation>
    </message>
    <message>
      <source>Each import is a baseline. The latest comes first.</source>
      <translation>Jeder Import ist eine Baseline. Die neueste steht zuerst.</translation>
    </message>
    <message>
      <source>Imported</source>
      <translation>Importiert</translation>
    </message>
    <message>
      <source>partial, so what it lacked was kept</source>
      <translation>Auszug, daher wurde behalten, was darin fehlte</translation>
    </message>
    <message>
      <source>Orphans in the second set</source>
      <translation>Verwaiste Elemente der zweiten Menge</translation>
    </message>
    <message>
      <source>Excused items of the second set</source>
      <translation>Befreite Elemente der zweiten Menge</translation>
    </message>
    <message>
      <source>Trace Matrix</source>
      <translation>Traceability-Matrix</translation>
    </message>
    <message>
      <source>Coverage of the Second Set</source>
      <translation>Abdeckung der zweiten Menge</translation>
    </message>
    <message>
      <source>It needs two sets. Choose them with --set from=FIELD=VALUE and --set to=FIELD=VALUE.</source>
      <translation>Dafür sind zwei Mengen nötig. Wählen Sie sie mit --set from=FELD=WERT und --set to=FELD=WERT.</translation>
    </message>
    <message>
      <source>The headings above the requirement.</source>
      <translation>Die Überschriften über der Anforderung.</translation>
    </message>
    <message>
      <source>Title</source>
      <translation>Titel</translation>
    </message>
    <message>
      <source>Linked to</source>
      <translation>Verknüpft mit</translation>
    </message>
    <message>
      <source>The items of the other set that have a covering link to it.</source>
      <translation>Die Elemente der anderen Menge, die eine abdeckende Verknüpfung zu diesem haben.</translation>
    </message>
    <message>
      <source>Why the requirement is suspect or excused.</source>
      <translation>Warum die Anforderung fraglich oder befreit ist.</translation>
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
      <source>satisfied by</source>
      <translation>erfüllt durch</translation>
    </message>
    <message>
      <source>verified by</source>
      <translation>verifiziert durch</translation>
    </message>
    <message>
      <source>blocked by</source>
      <translation>blockiert durch</translation>
    </message>
    <message>
      <source>required by</source>
      <translation>erfordert von</translation>
    </message>
    <message>
      <source>the second %1 the first</source>
      <translation>das zweite %1 das erste</translation>
    </message>
    <message>
      <source>Score</source>
      <translation>Score</translation>
    </message>
    <message>
      <source>How likely the two belong together, judged by their wording, their context and your decisions.</source>
      <translation>Wie wahrscheinlich die beiden zusammengehören, gemessen an ihrem Wortlaut, ihrem Kontext und Ihren Entscheidungen.</translation>
    </message>
    <message>
      <source>Wording</source>
      <translation>Wortlaut</translation>
    </message>
    <message>
      <source>How alike the wording is, from 0 to 1.</source>
      <translation>Wie ähnlich der Wortlaut ist, von 0 bis 1.</translation>
    </message>
    <message>
      <source>How the first item is linked to the second.</source>
      <translation>Wie das erste Element mit dem zweiten verknüpft ist.</translation>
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
      <source>Copies</source>
      <translation>Kopien</translation>
    </message>
    <message>
      <source>How many nearly identical items the row stands for.</source>
      <translation>Für wie viele fast identische Elemente die Zeile steht.</translation>
    </message>
    <message>
      <source>%1 +%L2</source>
      <translation>%1 +%L2</translation>
    </message>
    <message>
      <source>recurring</source>
      <translation>wiederkehrend</translation>
    </message>
    <message>
      <source>A pair passes a term if either of its items does, so two terms may be met by different items.</source>
      <translation>Ein Paar erfüllt eine Bedingung, wenn eines seiner Elemente sie erfüllt. Zwei Bedingungen können also von verschiedenen Elementen erfüllt werden.</translation>
    </message>
    <message numerus="yes">
      <source>%Ln {pair|pairs}</source>
      <translation>
        <numerusform>%Ln Paar</numerusform>
        <numerusform>%Ln Paare</numerusform>
      </translation>
    </message>
    <message>
      <source>Item removed</source>
      <translation>Element entfernt</translation>
    </message>
    <message>
      <source>Imported from %1</source>
      <translation>Importiert aus %1</translation>
    </message>
    <message>
      <source>Trace matrix</source>
      <comment>a sheet's name</comment>
      <translation>Traceability-Matrix</translation>
    </message>
    <message>
      <source>Second set</source>
      <comment>a sheet's name</comment>
      <translation>Zweite Menge</translation>
    </message>
    <message>
      <source>Writing</source>
      <translation>Schreiben</translation>
    </message>
    <message>
      <source>Pairs at or above the Threshold</source>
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
      <source>This is the file of the earlier baseline %1, which %2 has superseded. Importing it rolls the project back to that older state. To return, import %3 again.</source>
      <translation>Dies ist die Datei der früheren Baseline %1, die durch %2 abgelöst wurde. Ihr Import setzt das Projekt auf diesen älteren Stand zurück. Um zum neueren zurückzukehren, importieren Sie %3 erneut.</translation>
    </message>
    <message>
      <source>Complete export</source>
      <translation>Vollständiger Export</translation>
    </message>
    <message>
      <source>The file is a complete export, so the items and links that it lacks are marked as removed upstream. By default, that is so if it has most of its source's items.</source>
      <translation>Die Datei ist ein vollständiger Export, daher werden Elemente und Verknüpfungen, die darin fehlen, als im Quellsystem entfernt markiert. Standardmäßig gilt das, wenn sie die meisten Elemente ihrer Quelle enthält.</translation>
    </message>
    <message>
      <source>The file is only an extract, so the items and links that it lacks stay as they are.</source>
      <translation>Die Datei ist nur ein Auszug, daher bleiben Elemente und Verknüpfungen, die darin fehlen, unverändert.</translation>
    </message>
    <message>
      <source>Name of the baseline</source>
      <translation>Name der Baseline</translation>
    </message>
    <message>
      <source>Each import is remembered as a baseline. Without this name, it goes by that of its file.</source>
      <translation>Jeder Import wird als Baseline festgehalten. Ohne diesen Namen heißt sie wie ihre Datei.</translation>
    </message>
    <message numerus="yes">
      <source>%Ln {item is|items are} new.</source>
      <translation>
        <numerusform>%Ln Element ist neu.</numerusform>
        <numerusform>%Ln Elemente sind neu.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%Ln {item has|items have} changed.</source>
      <translation>
        <numerusform>%Ln Element hat sich geändert.</numerusform>
        <numerusform>%Ln Elemente haben sich geändert.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>In %Ln of the changed items, the file replaces your own edit.</source>
      <translation>
        <numerusform>Bei %Ln der geänderten Elemente ersetzt die Datei Ihre eigene Bearbeitung.</numerusform>
        <numerusform>Bei %Ln der geänderten Elemente ersetzt die Datei Ihre eigene Bearbeitung.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%Ln {item is|items are} unchanged.</source>
      <translation>
        <numerusform>%Ln Element ist unverändert.</numerusform>
        <numerusform>%Ln Elemente sind unverändert.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%Ln {item|items} that you deleted {stays|stay} deleted.</source>
      <translation>
        <numerusform>%Ln Element, das Sie gelöscht haben, bleibt gelöscht.</numerusform>
        <numerusform>%Ln Elemente, die Sie gelöscht haben, bleiben gelöscht.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%Ln {item is|items are} marked as removed upstream.</source>
      <translation>
        <numerusform>%Ln Element wird als im Quellsystem entfernt markiert.</numerusform>
        <numerusform>%Ln Elemente werden als im Quellsystem entfernt markiert.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%Ln {item is|items are} not in this file and {is|are} kept.</source>
      <translation>
        <numerusform>%Ln Element steht nicht in dieser Datei und bleibt erhalten.</numerusform>
        <numerusform>%Ln Elemente stehen nicht in dieser Datei und bleiben erhalten.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%Ln {object has|objects have} a new ReqIF identifier, but {is|are} still known by the same id.</source>
      <translation>
        <numerusform>%Ln Objekt hat eine neue ReqIF-Kennung, ist aber weiter unter derselben ID bekannt.</numerusform>
        <numerusform>%Ln Objekte haben eine neue ReqIF-Kennung, sind aber weiter unter derselben ID bekannt.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%Ln {item gets|items get} a new id.</source>
      <translation>
        <numerusform>%Ln Element erhält eine neue ID.</numerusform>
        <numerusform>%Ln Elemente erhalten eine neue ID.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%Ln of the new ids {is a guess|are guesses}, so the decisions on {that item|those items} become suspect.</source>
      <translation>
        <numerusform>%Ln der neuen IDs ist nur vermutet, daher werden die Entscheidungen zu diesem Element fraglich.</numerusform>
        <numerusform>%Ln der neuen IDs sind nur vermutet, daher werden die Entscheidungen zu diesen Elementen fraglich.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%Ln {id is|ids are} reused for {another item|other items}; the earlier {item is|items are} kept under an id with a ~.</source>
      <translation>
        <numerusform>%Ln ID wird für ein anderes Element wiederverwendet; das frühere Element bleibt unter einer ID mit ~ erhalten.</numerusform>
        <numerusform>%Ln IDs werden für andere Elemente wiederverwendet; die früheren Elemente bleiben unter einer ID mit ~ erhalten.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%Ln {decision moves|decisions move} to the new ids.</source>
      <translation>
        <numerusform>%Ln Entscheidung wird auf die neuen IDs übertragen.</numerusform>
        <numerusform>%Ln Entscheidungen werden auf die neuen IDs übertragen.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%Ln {decision is|decisions are} replaced by another on the same pair.</source>
      <translation>
        <numerusform>%Ln Entscheidung wird durch eine andere zum selben Paar ersetzt.</numerusform>
        <numerusform>%Ln Entscheidungen werden jeweils durch eine andere zum selben Paar ersetzt.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%Ln {decision is|decisions are} kept and marked suspect.</source>
      <translation>
        <numerusform>%Ln Entscheidung bleibt erhalten und wird als fraglich markiert.</numerusform>
        <numerusform>%Ln Entscheidungen bleiben erhalten und werden als fraglich markiert.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%Ln {link is|links are} new.</source>
      <translation>
        <numerusform>%Ln Verknüpfung ist neu.</numerusform>
        <numerusform>%Ln Verknüpfungen sind neu.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%Ln of the new links {leads|lead} to an item that is not in the project.</source>
      <translation>
        <numerusform>%Ln der neuen Verknüpfungen führt zu einem Element, das nicht im Projekt ist.</numerusform>
        <numerusform>%Ln der neuen Verknüpfungen führen zu einem Element, das nicht im Projekt ist.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%Ln {link is|links are} already in the project.</source>
      <translation>
        <numerusform>%Ln Verknüpfung ist schon im Projekt.</numerusform>
        <numerusform>%Ln Verknüpfungen sind schon im Projekt.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%Ln {link is|links are} marked as removed upstream.</source>
      <translation>
        <numerusform>%Ln Verknüpfung wird als im Quellsystem entfernt markiert.</numerusform>
        <numerusform>%Ln Verknüpfungen werden als im Quellsystem entfernt markiert.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%Ln {link|links} that {was|were} removed upstream {comes|come} back.</source>
      <translation>
        <numerusform>%Ln im Quellsystem entfernte Verknüpfung ist wieder vorhanden.</numerusform>
        <numerusform>%Ln im Quellsystem entfernte Verknüpfungen sind wieder vorhanden.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%Ln {link is|links are} not in this file and {is|are} kept.</source>
      <translation>
        <numerusform>%Ln Verknüpfung fehlt in dieser Datei und wird behalten.</numerusform>
        <numerusform>%Ln Verknüpfungen fehlen in dieser Datei und werden behalten.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%Ln {link is|links are} skipped, because you decided otherwise.</source>
      <translation>
        <numerusform>%Ln Verknüpfung wird übersprungen, weil Sie anders entschieden haben.</numerusform>
        <numerusform>%Ln Verknüpfungen werden übersprungen, weil Sie anders entschieden haben.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%Ln {link is|links are} skipped, because {it is undecided or links|they are undecided or link} an item to itself.</source>
      <translation>
        <numerusform>%Ln Verknüpfung wird übersprungen, weil sie offen ist oder ein Element mit sich selbst verknüpft.</numerusform>
        <numerusform>%Ln Verknüpfungen werden übersprungen, weil sie offen sind oder ein Element mit sich selbst verknüpfen.</numerusform>
      </translation>
    </message>
    <message>
      <source>The file is taken as a complete export. If it is an extract, untick "Complete export".</source>
      <translation>Die Datei gilt als vollständiger Export. Wenn sie ein Auszug ist, entfernen Sie das Kreuz bei „Vollständiger Export“.</translation>
    </message>
    <message>
      <source>The file is taken as a complete export. If it is an extract, import it again with --partial.</source>
      <translation>Die Datei gilt als vollständiger Export. Wenn sie ein Auszug ist, importieren Sie sie erneut mit --partial.</translation>
    </message>
    <message>
      <source>The file is taken as partial. If it is the whole export, tick "Complete export".</source>
      <translation>Die Datei gilt als Auszug. Wenn sie der ganze Export ist, kreuzen Sie „Vollständiger Export“ an.</translation>
    </message>
    <message>
      <source>The file is taken as partial. If it is the whole export, import it again with --complete.</source>
      <translation>Die Datei gilt als Auszug. Wenn sie der ganze Export ist, importieren Sie sie erneut mit --complete.</translation>
    </message>
    <message>
      <source>%1 may have had the id %2, but another item fits as well.</source>
      <translation>%1 hatte vielleicht die ID %2, aber ein anderes Element passt ebenso gut.</translation>
    </message>
    <message>
      <source>%1 had the id %2, and was reworded.</source>
      <translation>%1 hatte die ID %2 und wurde umformuliert.</translation>
    </message>
    <message>
      <source>%1 had the id %2.</source>
      <translation>%1 hatte die ID %2.</translation>
    </message>
    <message>
      <source>The id %1 now belongs to another item. The earlier item keeps its decisions under the id %2.</source>
      <translation>Die ID %1 gehört jetzt zu einem anderen Element. Das frühere Element behält seine Entscheidungen unter der ID %2.</translation>
    </message>
    <message numerus="yes">
      <source>Warning: The source "%1" has %Ln of these ids with other wording, so the file starts a new source, and the project will have {that item|those items} twice. If the file is a newer export, import it into "%1" instead.</source>
      <translation>
        <numerusform>Warnung: Die Quelle „%1“ hat %Ln dieser IDs mit anderem Wortlaut. Daher beginnt die Datei eine neue Quelle, und das Projekt wird dieses Element doppelt enthalten. Falls die Datei ein neuerer Export ist, importieren Sie sie stattdessen in „%1“.</numerusform>
        <numerusform>Warnung: Die Quelle „%1“ hat %Ln dieser IDs mit anderem Wortlaut. Daher beginnt die Datei eine neue Quelle, und das Projekt wird diese Elemente doppelt enthalten. Falls die Datei ein neuerer Export ist, importieren Sie sie stattdessen in „%1“.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>The sheet "%1" has %Ln {link|links}.</source>
      <translation>
        <numerusform>Das Blatt „%1“ hat %Ln Verknüpfung.</numerusform>
        <numerusform>Das Blatt „%1“ hat %Ln Verknüpfungen.</numerusform>
      </translation>
    </message>
    <message>
      <source>The sheet "%1" belongs to the source "%2". %3</source>
      <translation>Das Blatt „%1“ gehört zur Quelle „%2“. %3</translation>
    </message>
    <message>
      <source>The file has no items and no links.</source>
      <translation>Die Datei enthält weder Elemente noch Verknüpfungen.</translation>
    </message>
    <message>
      <source>seems to contain the items of the source %1 under new ids. Give --follow-renumbered to update that source, or --source with a new name to keep both.</source>
      <translation>scheint die Elemente der Quelle %1 unter neuen IDs zu enthalten. Geben Sie --follow-renumbered an, um diese Quelle zu aktualisieren, oder --source mit einem neuen Namen, um beide zu behalten.</translation>
    </message>
    <message>
      <source>%1, and %2. Decisions stay with their ids, because --follow-renumbered was not given.</source>
      <translation>%1, und %2. Die Entscheidungen bleiben bei ihren IDs, weil --follow-renumbered nicht angegeben wurde.</translation>
    </message>
    <message numerus="yes">
      <source>%Ln {item seems|items seem} to have a new id</source>
      <translation>
        <numerusform>%Ln Element scheint eine neue ID zu haben</numerusform>
        <numerusform>%Ln Elemente scheinen eine neue ID zu haben</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%Ln {id seems|ids seem} to be reused for another item</source>
      <translation>
        <numerusform>%Ln ID scheint für ein anderes Element wiederverwendet zu werden</numerusform>
        <numerusform>%Ln IDs scheinen für ein anderes Element wiederverwendet zu werden</numerusform>
      </translation>
    </message>
    <message>
      <source>The items belong to the source "%1".</source>
      <translation>Die Elemente gehören zur Quelle „%1“.</translation>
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
      <source>%1; changed %2</source>
      <translation>%1; geändert: %2</translation>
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
      <source>a link refers to %1, which several items have as their ReqIF.ForeignID. Write its source and a colon before it, or use the item's IDENTIFIER.</source>
      <translation>eine Verknüpfung verweist auf %1, doch mehrere Elemente haben diese ReqIF.ForeignID. Stellen Sie die Quelle und einen Doppelpunkt voran oder verwenden Sie den IDENTIFIER des Elements.</translation>
    </message>
    <message>
      <source>a link refers to the id %1, which both the sources %2 and %3 have. Choose the source that it belongs to, or write it as %2:%1.</source>
      <translation>eine Verknüpfung verweist auf die ID %1, die in beiden Quellen %2 und %3 vorkommt. Wählen Sie die zugehörige Quelle oder schreiben Sie die ID als %2:%1.</translation>
    </message>
    <message>
      <source>Comparing links</source>
      <translation>Verknüpfungen werden verglichen</translation>
    </message>
    <message>
      <source>none of the ids in its links, such as %1, belongs to an item of the project. Import the items first, or choose the columns that contain their ids. %2</source>
      <translation>keine der IDs in den Verknüpfungen, etwa %1, gehört zu einem Element des Projekts. Importieren Sie zuerst die Elemente oder wählen Sie die Spalten, die deren IDs enthalten. %2</translation>
    </message>
    <message>
      <source>If it is a graph, import it in Graph Trace.</source>
      <translation>Ist es ein Graph, importieren Sie ihn unter „Graphvergleich“.</translation>
    </message>
    <message>
      <source>If it is a graph, import it with --for trace.</source>
      <translation>Ist es ein Graph, importieren Sie ihn mit --for trace.</translation>
    </message>
    <message>
      <source>Deleted</source>
      <translation>Gelöscht</translation>
    </message>
    <message>
      <source>uses different ids for the items of %1: your %2 is its %3. Import the newer export into the copy that lacks it, following the renumbered items, and then merge again.</source>
      <translation>verwendet andere IDs für die Elemente von %1: Ihr %2 heißt dort %3. Importieren Sie den neueren Export mit „Umnummerierten Elementen folgen“ in die Kopie, der er fehlt, und führen Sie dann erneut zusammen.</translation>
    </message>
    <message>
      <source>has your source %1 under the name %2, so its items would be added twice. Export its decisions and links, and import that file instead.</source>
      <translation>enthält Ihre Quelle %1 unter dem Namen %2, sodass deren Elemente doppelt hinzugefügt würden. Exportieren Sie dort die Entscheidungen und Verknüpfungen und importieren Sie stattdessen diese Datei.</translation>
    </message>
    <message numerus="yes">
      <source>The other copy has %Ln new {item|items}.</source>
      <translation>
        <numerusform>Die andere Kopie hat %Ln neues Element.</numerusform>
        <numerusform>Die andere Kopie hat %Ln neue Elemente.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%Ln {item was|items were} edited only in the other copy.</source>
      <translation>
        <numerusform>%Ln Element wurde nur in der anderen Kopie bearbeitet.</numerusform>
        <numerusform>%Ln Elemente wurden nur in der anderen Kopie bearbeitet.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>The other copy has %Ln further {baseline|baselines}.</source>
      <translation>
        <numerusform>Die andere Kopie hat %Ln weitere Baseline.</numerusform>
        <numerusform>Die andere Kopie hat %Ln weitere Baselines.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>Your colleague has named %Ln of your baselines.</source>
      <translation>
        <numerusform>Die andere Person hat %Ln Ihrer Baselines benannt.</numerusform>
        <numerusform>Die andere Person hat %Ln Ihrer Baselines benannt.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%Ln {item is|items are} updated from your colleague's newer export.</source>
      <translation>
        <numerusform>%Ln Element wird aus dem neueren Export der anderen Person aktualisiert.</numerusform>
        <numerusform>%Ln Elemente werden aus dem neueren Export der anderen Person aktualisiert.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%Ln {item stays as it is|items stay as they are}, because your colleague has an older export.</source>
      <translation>
        <numerusform>%Ln Element bleibt unverändert, weil die andere Person einen älteren Export hat.</numerusform>
        <numerusform>%Ln Elemente bleiben unverändert, weil die andere Person einen älteren Export hat.</numerusform>
      </translation>
    </message>
    <message>
      <source>%1 of %2</source>
      <translation>%1 von %2</translation>
    </message>
    <message numerus="yes">
      <source>%Ln rejected {pair is|pairs are} still in one cluster, because other accepted links connect the items.</source>
      <translation>
        <numerusform>%Ln abgelehntes Paar liegt weiterhin im selben Cluster, weil andere angenommene Verknüpfungen die Elemente verbinden.</numerusform>
        <numerusform>%Ln abgelehnte Paare liegen weiterhin im selben Cluster, weil andere angenommene Verknüpfungen die Elemente verbinden.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>among %Ln {item|items}</source>
      <translation>
        <numerusform>unter %Ln Element</numerusform>
        <numerusform>unter %Ln Elementen</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>from %1 to %Ln {other|others}</source>
      <translation>
        <numerusform>für %1 gegenüber %Ln anderen</numerusform>
        <numerusform>für %1 gegenüber %Ln anderen</numerusform>
      </translation>
    </message>
    <message>
      <source>No pair %1 reaches the threshold.</source>
      <translation>Kein Paar %1 erreicht die Schwelle.</translation>
    </message>
    <message>
      <source>You have rejected every pair %1 that reaches the threshold.</source>
      <translation>Sie haben jedes Paar %1 abgelehnt, das die Schwelle erreicht.</translation>
    </message>
    <message numerus="yes">
      <source>There {is|are} %Ln similar {pair|pairs} %1</source>
      <translation>
        <numerusform>Es gibt %Ln ähnliches Paar %1</numerusform>
        <numerusform>Es gibt %Ln ähnliche Paare %1</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>There {is|are} %Ln possible {link|links} %1</source>
      <translation>
        <numerusform>Es gibt %Ln mögliche Verknüpfung %1</numerusform>
        <numerusform>Es gibt %Ln mögliche Verknüpfungen %1</numerusform>
      </translation>
    </message>
    <message>
      <source>%1; none is left to review.</source>
      <translation>%1; alles ist geprüft.</translation>
    </message>
    <message numerus="yes">
      <source>%1; %Ln {is|are} left to review.</source>
      <translation>
        <numerusform>%1; %Ln ist noch zu prüfen.</numerusform>
        <numerusform>%1; %Ln sind noch zu prüfen.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>Only each item's best {match is|%Ln matches are} considered.</source>
      <translation>
        <numerusform>Je Element wird nur %Ln Treffer berücksichtigt, der beste.</numerusform>
        <numerusform>Je Element werden nur die %Ln besten Treffer berücksichtigt.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%Ln {pair scores|pairs score} below the threshold of %L1.</source>
      <translation>
        <numerusform>%Ln Paar liegt unter der Schwelle von %L1.</numerusform>
        <numerusform>%Ln Paare liegen unter der Schwelle von %L1.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%L1 nearly identical items form %Ln {group|groups} of copies, and one pair stands for each group.</source>
      <translation>
        <numerusform>%L1 fast identische Elemente bilden %Ln Gruppe von Kopien; für die Gruppe steht ein Paar.</numerusform>
        <numerusform>%L1 fast identische Elemente bilden %Ln Gruppen von Kopien; für jede Gruppe steht ein Paar.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%Ln of %L1 items {is|are} in no listed pair.</source>
      <translation>
        <numerusform>%Ln von %L1 Elementen kommt in keinem aufgeführten Paar vor.</numerusform>
        <numerusform>%Ln von %L1 Elementen kommen in keinem aufgeführten Paar vor.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%Ln {item is|items are} recurring work, and {is|are} not proposed.</source>
      <translation>
        <numerusform>%Ln Element ist eine wiederkehrende Aufgabe und wird nicht vorgeschlagen.</numerusform>
        <numerusform>%Ln Elemente sind wiederkehrende Aufgaben und werden nicht vorgeschlagen.</numerusform>
      </translation>
    </message>
    <message>
      <source>Groups of Copies</source>
      <translation>Gruppen von Kopien</translation>
    </message>
    <message>
      <source>Candidates from Spark</source>
      <translation>Kandidaten von Spark</translation>
    </message>
    <message>
      <source>Pairs</source>
      <translation>Paare</translation>
    </message>
    <message numerus="yes">
      <source>In %Ln {item|items}, text that was deleted or replaced is left out, and only its checksum is packed.</source>
      <translation>
        <numerusform>Bei %Ln Element wird gelöschter oder ersetzter Text ausgelassen und nur seine Prüfsumme gepackt.</numerusform>
        <numerusform>Bei %Ln Elementen wird gelöschter oder ersetzter Text ausgelassen und nur seine Prüfsumme gepackt.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>In %Ln {item|items}, the password in a URL is replaced by ***.</source>
      <translation>
        <numerusform>Bei %Ln Element wird das Passwort in einer URL durch *** ersetzt.</numerusform>
        <numerusform>Bei %Ln Elementen wird das Passwort in einer URL durch *** ersetzt.</numerusform>
      </translation>
    </message>
    <message>
      <source>Pairs by score</source>
      <translation>Paare nach Score</translation>
    </message>
    <message>
      <source>Pairs that score at least the threshold of %1.</source>
      <translation>Paare, deren Score mindestens die Schwelle von %1 erreicht.</translation>
    </message>
    <message>
      <source>Settled by other decisions</source>
      <translation>Durch andere Entscheidungen geklärt</translation>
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
      <source>Candidate</source>
      <translation>Kandidat</translation>
    </message>
    <message>
      <source>Sources</source>
      <translation>Quellen</translation>
    </message>
    <message>
      <source>The items are stored in the project. A source's checksum covers its items' ids, names and texts.</source>
      <translation>Die Elemente sind im Projekt gespeichert. Die Prüfsumme einer Quelle umfasst die IDs, Namen und Texte ihrer Elemente.</translation>
    </message>
    <message>
      <source>Edited</source>
      <translation>Bearbeitet</translation>
    </message>
    <message>
      <source>There are no items.</source>
      <translation>Es gibt keine Elemente.</translation>
    </message>
    <message>
      <source>Among %1, %2 and %3. %4</source>
      <translation>Das Projekt hat %1; %2 und %3. %4</translation>
    </message>
    <message numerus="yes">
      <source>%Ln {pair was|pairs were} accepted</source>
      <translation>
        <numerusform>%Ln Paar wurde angenommen</numerusform>
        <numerusform>%Ln Paare wurden angenommen</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%Ln {was|were} rejected</source>
      <translation>
        <numerusform>%Ln abgelehnt</numerusform>
        <numerusform>%Ln abgelehnt</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>There {is|are} %Ln {cluster|clusters}.</source>
      <translation>
        <numerusform>Es gibt %Ln Cluster.</numerusform>
        <numerusform>Es gibt %Ln Cluster.</numerusform>
      </translation>
    </message>
    <message>
      <source>Watched attributes</source>
      <translation>Überwachte Attribute</translation>
    </message>
    <message>
      <source>A change of this attribute makes trace links suspect, although it looks like bookkeeping.</source>
      <translation>Eine Änderung dieses Attributs macht Verknüpfungen fraglich, obwohl es nach Verwaltungsdaten aussieht.</translation>
    </message>
    <message>
      <source>Ignored attributes</source>
      <translation>Ignorierte Attribute</translation>
    </message>
    <message>
      <source>A change of this attribute does not make trace links suspect.</source>
      <translation>Eine Änderung dieses Attributs macht Verknüpfungen nicht fraglich.</translation>
    </message>
    <message>
      <source>No item has an attribute called "%1". The attributes are: %2.</source>
      <translation>Kein Element hat ein Attribut namens „%1“. Die Attribute sind: %2.</translation>
    </message>
    <message>
      <source>"%1"</source>
      <translation>„%1“</translation>
    </message>
    <message>
      <source>%1 has lost an attribute.</source>
      <translation>%1 hat ein Attribut verloren.</translation>
    </message>
    <message>
      <source>The %1 of %2 was set to %3.</source>
      <translation>Das Attribut „%1“ von %2 wurde auf %3 gesetzt.</translation>
    </message>
    <message>
      <source>The %1 of %2 was cleared.</source>
      <translation>Das Attribut „%1“ von %2 wurde geleert.</translation>
    </message>
    <message>
      <source>The %1 of %2 changed from %3 to %4.</source>
      <translation>Bei %2 wurde das Attribut „%1“ von %3 in %4 geändert.</translation>
    </message>
    <message>
      <source>The %1 of %2 changed to %3.</source>
      <translation>Bei %2 wurde das Attribut „%1“ in %3 geändert.</translation>
    </message>
    <message>
      <source>%1 was reworded after this was decided.</source>
      <translation>%1 wurde nach dieser Entscheidung umformuliert.</translation>
    </message>
    <message>
      <source>The link "%1" was removed upstream.</source>
      <translation>Die Verknüpfung „%1“ wurde im Quellsystem entfernt.</translation>
    </message>
    <message>
      <source>This decision may have been made on other items that had these ids.</source>
      <translation>Diese Entscheidung galt möglicherweise anderen Elementen, die diese IDs hatten.</translation>
    </message>
    <message>
      <source>An excuse needs a reason.</source>
      <translation>Eine Befreiung braucht eine Begründung.</translation>
    </message>
    <message>
      <source>Not excused</source>
      <translation>Nicht befreit</translation>
    </message>
    <message>
      <source>Excused from a link to %1</source>
      <translation>Von einer Verknüpfung zu %1 befreit</translation>
    </message>
    <message>
      <source>%1 is no longer in the project.</source>
      <translation>%1 ist nicht mehr im Projekt.</translation>
    </message>
    <message>
      <source>The source %1 already has an item with the id %2. Choose another id.</source>
      <translation>Die Quelle %1 hat schon ein Element mit der ID %2. Wählen Sie eine andere ID.</translation>
    </message>
    <message>
      <source>%1 was deleted before the project was packed, so this copy does not have its text. Import its file again, and then restore it.</source>
      <translation>%1 wurde gelöscht, bevor das Projekt gepackt wurde, daher fehlt sein Text in dieser Kopie. Importieren Sie seine Datei erneut und stellen Sie es dann wieder her.</translation>
    </message>
    <message>
      <source>Chosen to keep</source>
      <translation>Zum Behalten gewählt</translation>
    </message>
    <message>
      <source>No longer chosen to keep</source>
      <translation>Nicht mehr zum Behalten gewählt</translation>
    </message>
    <message numerus="yes">
      <source>In %Ln {cluster|clusters}, more than one item was chosen to keep, and the latest choice counts.</source>
      <translation>
        <numerusform>In %Ln Cluster wurde mehr als ein Element zum Behalten gewählt; es gilt die letzte Wahl.</numerusform>
        <numerusform>In %Ln Clustern wurde mehr als ein Element zum Behalten gewählt; es gilt die letzte Wahl.</numerusform>
      </translation>
    </message>
    <message>
      <source>%1 is similar to %2</source>
      <translation>%1 ähnelt %2</translation>
    </message>
    <message>
      <source>%1 and %2 are recurring work, not duplicates</source>
      <translation>%1 und %2 sind wiederkehrende Aufgaben, keine Duplikate</translation>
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
      <source>In your colleague's copy it reads:</source>
      <translation>In der Kopie der anderen Person lautet der Text:</translation>
    </message>
    <message>
      <source>%1 and %2</source>
      <translation>%1 und %2</translation>
    </message>
    <message>
      <source>Rejected for the whole cluster</source>
      <translation>Für den ganzen Cluster abgelehnt</translation>
    </message>
    <message>
      <source>%1 (also linked: %2)</source>
      <translation>%1 (außerdem verknüpft: %2)</translation>
    </message>
    <message>
      <source>%1 and %2 (their ids at that time)</source>
      <translation>%1 und %2 (damalige IDs)</translation>
    </message>
    <message>
      <source>Not in the project</source>
      <translation>Nicht im Projekt</translation>
    </message>
    <message>
      <source>The imported links say that %1 is the high level. Choose Swap the Sets.</source>
      <translation>Die importierten Verknüpfungen weisen %1 als übergeordnet aus. Wählen Sie „Mengen tauschen“.</translation>
    </message>
    <message>
      <source>The imported links say that %1 is the high level. Swap the settings from and to.</source>
      <translation>Die importierten Verknüpfungen weisen %1 als übergeordnet aus. Vertauschen Sie die Einstellungen from und to.</translation>
    </message>
    <message>
      <source>Reading items</source>
      <translation>Elemente werden gelesen</translation>
    </message>
    <message>
      <source>The server's vectors have %1 numbers, but earlier ones of the model "%2" have %3, so it runs another model now. Give that model's name, or delete %4.</source>
      <translation>Die Vektoren des Servers haben %1 Zahlen, frühere des Modells „%2“ aber %3. Er verwendet also jetzt ein anderes Modell. Geben Sie dessen Namen an oder löschen Sie %4.</translation>
    </message>
    <message>
      <source>Name</source>
      <translation>Name</translation>
    </message>
    <message>
      <source>Created</source>
      <translation>Erstellt</translation>
    </message>
    <message>
      <source>When the item was created, in UTC.</source>
      <translation>Wann das Element erstellt wurde, in UTC.</translation>
    </message>
    <message>
      <source>Component</source>
      <translation>Komponente</translation>
    </message>
    <message>
      <source>Accept as</source>
      <translation>Annehmen als</translation>
    </message>
    <message>
      <source>The type of link that Accept records. Only "similar" and "duplicates" join items into a cluster.</source>
      <translation>Der Typ der Verknüpfung, den „Annehmen“ speichert. Nur „ähnlich“ und „dupliziert“ verbinden Elemente zu einem Cluster.</translation>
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
      <source>Embeddings server</source>
      <translation>Embedding-Server</translation>
    </message>
    <message>
      <source>Also match by meaning, with sentence vectors from this OpenAI-compatible address, such as http://localhost:11434 for Ollama. A key is taken from the environment variable LINKWRIGHT_EMBEDDINGS_KEY.</source>
      <translation>Auch nach Bedeutung vergleichen, mit Satzvektoren von dieser OpenAI-kompatiblen Adresse, etwa http://localhost:11434 für Ollama. Ein Schlüssel wird aus der Umgebungsvariablen LINKWRIGHT_EMBEDDINGS_KEY gelesen.</translation>
    </message>
    <message>
      <source>Embedding model</source>
      <translation>Embedding-Modell</translation>
    </message>
    <message>
      <source>The server's name for the model, such as all-minilm. Vectors are cached under this name.</source>
      <translation>Der Name des Modells auf dem Server, etwa all-minilm. Unter diesem Namen werden die Vektoren im Cache gespeichert.</translation>
    </message>
    <message numerus="yes">
      <source>There are too many pairs to score them all, so each item's closest %Ln {match was|matches were} scored.</source>
      <translation>
        <numerusform>Es gibt zu viele Paare, um alle zu bewerten, daher wurde je Element nur %Ln Treffer bewertet, der ähnlichste.</numerusform>
        <numerusform>Es gibt zu viele Paare, um alle zu bewerten, daher wurden je Element nur die %Ln ähnlichsten Treffer bewertet.</numerusform>
      </translation>
    </message>
    <message>
      <source>The candidates from Spark are not used, because every pair is scored on this computer.</source>
      <translation>Die Kandidaten von Spark werden nicht verwendet, weil jedes Paar auf diesem Computer bewertet wird.</translation>
    </message>
    <message>
      <source>The candidates from Spark are not used, because they were scored with other settings: %1.</source>
      <translation>Die Kandidaten von Spark werden nicht verwendet, weil sie mit anderen Einstellungen bewertet wurden: %1.</translation>
    </message>
    <message>
      <source>The candidates from Spark are not used. %1</source>
      <translation>Die Kandidaten von Spark werden nicht verwendet. %1</translation>
    </message>
    <message>
      <source>Learn from decisions</source>
      <translation>Aus Entscheidungen lernen</translation>
    </message>
    <message>
      <source>Reorder the undecided pairs by what the accepted and rejected ones have in common.</source>
      <translation>Die offenen Paare danach neu ordnen, was die angenommenen und die abgelehnten jeweils gemeinsam haben.</translation>
    </message>
    <message>
      <source>Leave out</source>
      <translation>Auslassen</translation>
    </message>
    <message>
      <source>Items that pass this filter, such as status=closed, are compared with no other.</source>
      <translation>Elemente, die diesen Filter erfüllen, etwa status=closed, werden mit keinem anderen verglichen.</translation>
    </message>
    <message>
      <source>Leaving out "%1" leaves no items to compare. Change that filter.</source>
      <translation>Wird „%1“ ausgelassen, bleiben keine Elemente zum Vergleichen. Ändern Sie diesen Filter.</translation>
    </message>
    <message>
      <source>The filter for the items to leave out cannot be used. %1</source>
      <translation>Der Filter für die auszulassenden Elemente ist nicht verwendbar. %1</translation>
    </message>
    <message>
      <source>No item passes "%1", so none is left out.</source>
      <translation>Kein Element erfüllt „%1“, daher wird keines ausgelassen.</translation>
    </message>
    <message numerus="yes">
      <source>%Ln {item is|items are} left out of the search by "%1".</source>
      <translation>
        <numerusform>%Ln Element wird durch „%1“ von der Suche ausgenommen.</numerusform>
        <numerusform>%Ln Elemente werden durch „%1“ von der Suche ausgenommen.</numerusform>
      </translation>
    </message>
    <message>
      <source>Nothing was compared, because there is only one item.</source>
      <translation>Es wurde nichts verglichen, weil es nur ein Element gibt.</translation>
    </message>
    <message>
      <source>Nothing was compared, because only new items were asked for and the last import added none.</source>
      <translation>Es wurde nichts verglichen, weil nur neue Elemente verlangt waren und der letzte Import keine hinzugefügt hat.</translation>
    </message>
    <message>
      <source>Nothing was compared, because all items of one set were removed upstream.</source>
      <translation>Es wurde nichts verglichen, weil alle Elemente einer Menge im Quellsystem entfernt wurden.</translation>
    </message>
    <message numerus="yes">
      <source>%Ln of your last %L1 {was|were} accepted.</source>
      <translation>
        <numerusform>Von Ihren letzten %L1 wurde %Ln angenommen.</numerusform>
        <numerusform>Von Ihren letzten %L1 wurden %Ln angenommen.</numerusform>
      </translation>
    </message>
    <message>
      <source>An estimated %L1 to %L2 links are still to be found.</source>
      <translation>Schätzungsweise %L1 bis %L2 Verknüpfungen sind noch zu finden.</translation>
    </message>
    <message>
      <source>The types of link that cover a requirement, separated by commas. By default they are the type that Accept records, and those that say that one item refines, satisfies, implements, verifies, traces to or derives from another.</source>
      <translation>Die Verknüpfungstypen, die eine Anforderung abdecken, durch Kommas getrennt. Standardmäßig sind das der Typ, den „Annehmen“ speichert, und die Typen, nach denen ein Element ein anderes verfeinert, erfüllt, implementiert oder verifiziert, darauf zurückgeht oder daraus abgeleitet ist.</translation>
    </message>
    <message>
      <source>all other items</source>
      <translation>alle anderen Elemente</translation>
    </message>
    <message>
      <source>The first set has no items.</source>
      <translation>Die erste Menge hat keine Elemente.</translation>
    </message>
    <message>
      <source>The second set has no item that is not in the first.</source>
      <translation>Die zweite Menge hat kein Element, das nicht auch in der ersten ist.</translation>
    </message>
    <message>
      <source>Reading cached vectors</source>
      <translation>Vektoren werden aus dem Cache gelesen</translation>
    </message>
    <message>
      <source>Queue: %1</source>
      <translation>Arbeitsliste: %1</translation>
    </message>
    <message>
      <source>unchanged</source>
      <translation>unverändert</translation>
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
      <source>id missing</source>
      <translation>mit fehlender ID</translation>
    </message>
    <message>
      <source>only renumbered</source>
      <translation>nur umnummeriert</translation>
    </message>
    <message>
      <source>%1 %2</source>
      <translation>%1 %2</translation>
    </message>
    <message>
      <source>Is a</source>
      <translation>Is a</translation>
    </message>
    <message>
      <source>Concept</source>
      <translation>Konzept</translation>
    </message>
    <message>
      <source>Term</source>
      <translation>Bezeichnung</translation>
    </message>
    <message>
      <source>The concept's name in the description files.</source>
      <translation>Der Name des Konzepts in den Beschreibungsdateien.</translation>
    </message>
    <message>
      <source>Changes</source>
      <translation>Änderungen</translation>
    </message>
    <message>
      <source>What happens to the concept as a whole, and how many of its relationships change in which way.</source>
      <translation>Was mit dem Konzept als Ganzem geschieht und wie viele seiner Beziehungen sich auf welche Weise ändern.</translation>
    </message>
    <message>
      <source>Ancestors lost</source>
      <translation>Vorfahren verloren</translation>
    </message>
    <message>
      <source>How many of the concept's ancestors in the previous release are no longer its ancestors.</source>
      <translation>Wie viele Vorfahren des Konzepts im vorigen Release keine Vorfahren mehr sind.</translation>
    </message>
    <message>
      <source>Gained</source>
      <translation>Gewonnen</translation>
    </message>
    <message>
      <source>How many ancestors the concept has now that it did not have in the previous release.</source>
      <translation>Wie viele Vorfahren das Konzept jetzt hat, die es im vorigen Release nicht hatte.</translation>
    </message>
    <message>
      <source>Descendants</source>
      <translation>Nachkommen</translation>
    </message>
    <message>
      <source>If the concept moves in the hierarchy: how many of its descendants lose or gain ancestors.</source>
      <translation>Wenn das Konzept in der Hierarchie verschoben wird: wie viele seiner Nachkommen Vorfahren verlieren oder gewinnen.</translation>
    </message>
    <message>
      <source>Change to the concept</source>
      <translation>Änderung des Konzepts</translation>
    </message>
    <message>
      <source>Kind of change</source>
      <translation>Art der Änderung</translation>
    </message>
    <message>
      <source>How it was matched</source>
      <translation>Art der Zuordnung</translation>
    </message>
    <message>
      <source>Module</source>
      <translation>Modul</translation>
    </message>
    <message>
      <source>The modules of the changed relationships.</source>
      <translation>Die Module der geänderten Beziehungen.</translation>
    </message>
    <message>
      <source>Type</source>
      <translation>Typ</translation>
    </message>
    <message>
      <source>The types of the changed relationships.</source>
      <translation>Die Typen der geänderten Beziehungen.</translation>
    </message>
    <message>
      <source>Destination</source>
      <translation>Ziel</translation>
    </message>
    <message>
      <source>The destinations of the changed relationships.</source>
      <translation>Die Ziele der geänderten Beziehungen.</translation>
    </message>
    <message>
      <source>Neither release has a concept with the id %1.</source>
      <translation>Keines der beiden Releases hat ein Konzept mit der ID %1.</translation>
    </message>
    <message>
      <source>A concept passes a term if any of its changed relationships does, so two terms may be met by different ones.</source>
      <translation>Ein Konzept erfüllt eine Bedingung, wenn eine seiner geänderten Beziehungen sie erfüllt. Zwei Bedingungen können also von verschiedenen Beziehungen erfüllt werden.</translation>
    </message>
    <message numerus="yes">
      <source>%Ln {concept|concepts}</source>
      <translation>
        <numerusform>%Ln Konzept</numerusform>
        <numerusform>%Ln Konzepte</numerusform>
      </translation>
    </message>
    <message>
      <source>Concepts by kind of change</source>
      <translation>Konzepte nach Art der Änderung</translation>
    </message>
    <message>
      <source>Concepts</source>
      <translation>Konzepte</translation>
    </message>
    <message>
      <source>Concepts whose ancestors change</source>
      <translation>Konzepte, deren Vorfahren sich ändern</translation>
    </message>
    <message>
      <source>Those that change their top-level hierarchy come first, and then those that affect the most descendants.</source>
      <translation>Zuerst stehen die Konzepte, die ihre Haupthierarchie wechseln, dann die mit den meisten betroffenen Nachkommen.</translation>
    </message>
    <message>
      <source>Ancestors gained</source>
      <translation>Vorfahren gewonnen</translation>
    </message>
    <message>
      <source>Descendants affected</source>
      <translation>Betroffene Nachkommen</translation>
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
    <message numerus="yes">
      <source>The other copy has %Ln new {entry|entries} in its ledger of issued ids.</source>
      <translation>
        <numerusform>Die andere Kopie hat %Ln neuen Eintrag in ihrem Register vergebener IDs.</numerusform>
        <numerusform>Die andere Kopie hat %Ln neue Einträge in ihrem Register vergebener IDs.</numerusform>
      </translation>
    </message>
    <message>
      <source>must be writable, because the issued ids are recorded in it. %1 Try again when it can be written.</source>
      <translation>muss beschreibbar sein, weil die vergebenen IDs darin verzeichnet werden. %1 Versuchen Sie es erneut, sobald die Datei beschreibbar ist.</translation>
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
      <source>Base edition</source>
      <translation>Basis-Edition</translation>
    </message>
    <message>
      <source>Classifier output or later release</source>
      <translation>Ausgabe oder späteres Release</translation>
    </message>
    <message>
      <source>Additional relationships</source>
      <translation>Zusätzliche Beziehungen</translation>
    </message>
    <message>
      <source>Other files of the new release</source>
      <translation>Übrige Release-Dateien</translation>
    </message>
    <message>
      <source>Beta release</source>
      <translation>Beta-Release</translation>
    </message>
    <message>
      <source>The previous release is missing. Add it to the inputs.</source>
      <translation>Das vorherige Release fehlt. Fügen Sie es den Eingaben hinzu.</translation>
    </message>
    <message>
      <source>The list of reserved ids is not packed, so that two people never assign the same ids from it.</source>
      <translation>Die Liste reservierter IDs wird nicht gepackt, damit nie zwei Personen dieselben IDs daraus vergeben.</translation>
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
    <message numerus="yes">
      <source>No relationship of the %Ln {concept|concepts} changes.</source>
      <translation>
        <numerusform>Bei %Ln Konzept ändert sich keine einzige Beziehung.</numerusform>
        <numerusform>Bei %Ln Konzepten ändert sich keine einzige Beziehung.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%Ln of %L1 concepts {changes|change}, but no relationship does.</source>
      <translation>
        <numerusform>%Ln von %L1 Konzepten ändert sich, aber keine Beziehung.</numerusform>
        <numerusform>%Ln von %L1 Konzepten ändern sich, aber keine Beziehung.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%Ln new {relationship|relationships}</source>
      <translation>
        <numerusform>%Ln neue Beziehung</numerusform>
        <numerusform>%Ln neue Beziehungen</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%Ln inactivated</source>
      <translation>
        <numerusform>%Ln inaktivierte</numerusform>
        <numerusform>%Ln inaktivierte</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%Ln otherwise changed</source>
      <translation>
        <numerusform>%Ln anders geänderte</numerusform>
        <numerusform>%Ln anders geänderte</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%Ln of %L1 concepts {changes|change}, with %2.</source>
      <translation>
        <numerusform>%Ln von %L1 Konzepten ändert sich: %2.</numerusform>
        <numerusform>%Ln von %L1 Konzepten ändern sich: %2.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%Ln {concept changes its|concepts change their} top-level hierarchy.</source>
      <translation>
        <numerusform>%Ln Konzept wechselt seine Haupthierarchie.</numerusform>
        <numerusform>%Ln Konzepte wechseln ihre Haupthierarchie.</numerusform>
      </translation>
    </message>
    <message>
      <source>Ancestors were not compared, because the base edition is missing.</source>
      <translation>Die Vorfahren wurden nicht verglichen, weil die Basis-Edition fehlt.</translation>
    </message>
    <message numerus="yes">
      <source>%Ln {concept lies|concepts lie} on or below an is-a cycle, so {its|their} ancestors were not compared.</source>
      <translation>
        <numerusform>%Ln Konzept liegt in oder unter einem Is-a-Zyklus, daher wurden seine Vorfahren nicht verglichen.</numerusform>
        <numerusform>%Ln Konzepte liegen in oder unter einem Is-a-Zyklus, daher wurden ihre Vorfahren nicht verglichen.</numerusform>
      </translation>
    </message>
    <message>
      <source>No is-a leads to the root concept %1, so top-level hierarchies were not checked.</source>
      <translation>Keine Is-a-Beziehung führt zum Wurzelkonzept %1, daher wurden die Haupthierarchien nicht geprüft.</translation>
    </message>
    <message>
      <source>What the base itself has moved is not counted. To see that too, run linkwright-cli compare on the previous and the written release, with --base for each base.</source>
      <translation>Was die Basis selbst verschoben hat, wird nicht gezählt. Um auch das zu sehen, führen Sie linkwright-cli compare für das vorige und das geschriebene Release aus, mit --base für jede Basis.</translation>
    </message>
    <message>
      <source>New, retired and redefined concepts are only found if both releases have a concept file.</source>
      <translation>Neue, inaktivierte und neu definierte Konzepte werden nur gefunden, wenn beide Releases eine Konzeptdatei haben.</translation>
    </message>
    <message>
      <source>Renamed concepts are only found if both releases have a description file.</source>
      <translation>Umbenannte Konzepte werden nur gefunden, wenn beide Releases eine Beschreibungsdatei haben.</translation>
    </message>
    <message>
      <source>Add a classifier's output to reconcile it with the previous release.</source>
      <translation>Fügen Sie eine Klassifikatorausgabe hinzu, um sie mit dem vorigen Release abzugleichen.</translation>
    </message>
    <message numerus="yes">
      <source>The base of %1 affects %Ln {relationship|relationships} of the extension.</source>
      <translation>
        <numerusform>Die Basis vom %1 betrifft %Ln Beziehung der Extension.</numerusform>
        <numerusform>Die Basis vom %1 betrifft %Ln Beziehungen der Extension.</numerusform>
      </translation>
    </message>
    <message>
      <source>There is no concept file, so rows on retired concepts cannot be found.</source>
      <translation>Es gibt keine Konzeptdatei, daher lassen sich Zeilen zu inaktivierten Konzepten nicht finden.</translation>
    </message>
    <message>
      <source>Nothing was compared yet. Add a classifier's output or a later release.</source>
      <translation>Es wurde noch nichts verglichen. Fügen Sie eine Klassifikatorausgabe oder ein späteres Release hinzu.</translation>
    </message>
    <message>
      <source>The release of %1 is compared with that of %2.</source>
      <translation>Das Release vom %1 wird mit dem vom %2 verglichen.</translation>
    </message>
    <message numerus="yes">
      <source>The later release has %Ln {error|errors}.</source>
      <translation>
        <numerusform>Das spätere Release hat %Ln Fehler.</numerusform>
        <numerusform>Das spätere Release hat %Ln Fehler.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%Ln {error blocks|errors block} writing the release until {it is|they are} corrected or waived.</source>
      <translation>
        <numerusform>%Ln Fehler verhindert das Schreiben des Release, bis er behoben oder zugelassen ist.</numerusform>
        <numerusform>%Ln Fehler verhindern das Schreiben des Release, bis sie behoben oder zugelassen sind.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>The validation has %Ln {warning|warnings}.</source>
      <translation>
        <numerusform>Die Validierung hat %Ln Warnung ergeben.</numerusform>
        <numerusform>Die Validierung hat %Ln Warnungen ergeben.</numerusform>
      </translation>
    </message>
    <message>
      <source>There is no concept file, so it was not checked that the concepts exist and are active.</source>
      <translation>Es gibt keine Konzeptdatei, daher wurde nicht geprüft, ob die Konzepte existieren und aktiv sind.</translation>
    </message>
    <message>
      <source>The new release's concept file is missing, so it was not checked that the concepts exist, and an inactive one may be only a warning.</source>
      <translation>Die Konzeptdatei des neuen Release fehlt. Daher wurde nicht geprüft, ob die Konzepte existieren, und ein inaktives ergibt möglicherweise nur eine Warnung.</translation>
    </message>
    <message>
      <source>There is no description file, so concepts have only their ids. To see their terms, add one under Inputs.</source>
      <translation>Es gibt keine Beschreibungsdatei, daher haben die Konzepte nur ihre IDs. Um ihre Bezeichnungen zu sehen, fügen Sie unter „Eingaben“ eine hinzu.</translation>
    </message>
    <message>
      <source>There is no description file, so concepts have only their ids.</source>
      <translation>Es gibt keine Beschreibungsdatei, daher haben die Konzepte nur ihre IDs.</translation>
    </message>
    <message>
      <source>Changed rows by kind</source>
      <translation>Geänderte Zeilen nach Art</translation>
    </message>
    <message>
      <source>Not shown are %1 and %2.</source>
      <translation>Nicht gezeigt werden %1 und %2.</translation>
    </message>
    <message numerus="yes">
      <source>%Ln unchanged {row|rows}</source>
      <translation>
        <numerusform>%Ln unveränderte Zeile</numerusform>
        <numerusform>%Ln unveränderte Zeilen</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%Ln {row|rows} whose group is only renumbered</source>
      <translation>
        <numerusform>%Ln Zeile, deren Gruppe nur umnummeriert ist</numerusform>
        <numerusform>%Ln Zeilen, deren Gruppe nur umnummeriert ist</numerusform>
      </translation>
    </message>
    <message>
      <source>Rows</source>
      <translation>Zeilen</translation>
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
      <source>Changed concepts</source>
      <translation>Geänderte Konzepte</translation>
    </message>
    <message>
      <source>Concepts that are still to review come first.</source>
      <translation>Konzepte, die noch zu prüfen sind, stehen zuerst.</translation>
    </message>
    <message>
      <source>Changed rows</source>
      <translation>Geänderte Zeilen</translation>
    </message>
    <message>
      <source>A classifier's output is reconciled with the release of %1.</source>
      <translation>Eine Klassifikatorausgabe wird mit dem Release vom %1 abgeglichen.</translation>
    </message>
    <message>
      <source>%1, and %2.</source>
      <translation>%1, und %2.</translation>
    </message>
    <message numerus="yes">
      <source>%Ln {concept changes|concepts change}</source>
      <translation>
        <numerusform>%Ln Konzept ändert sich</numerusform>
        <numerusform>%Ln Konzepte ändern sich</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%Ln {error is|errors are} open</source>
      <translation>
        <numerusform>%Ln Fehler ist offen</numerusform>
        <numerusform>%Ln Fehler sind offen</numerusform>
      </translation>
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
      <source>is missing, or has changed since it was written. Put it back, or import the published release as the previous release.</source>
      <translation>fehlt oder wurde seit dem Schreiben geändert. Stellen Sie die Datei wieder her oder importieren Sie das veröffentlichte Release als voriges Release.</translation>
    </message>
    <message>
      <source>has written no production release in this cycle. Write one first.</source>
      <translation>hat in diesem Zyklus kein Produktions-Release geschrieben. Schreiben Sie zuerst eines.</translation>
    </message>
    <message numerus="yes">
      <source>%Ln new {id is|ids are} not published at the service yet. You can still publish {it|them} afterwards.</source>
      <translation>
        <numerusform>%Ln neue ID ist beim Dienst noch nicht veröffentlicht. Sie können sie auch später noch veröffentlichen.</numerusform>
        <numerusform>%Ln neue IDs sind beim Dienst noch nicht veröffentlicht. Sie können sie auch später noch veröffentlichen.</numerusform>
      </translation>
    </message>
    <message>
      <source>Sign-offs of RF2 releases</source>
      <translation>Freigaben von RF2-Releases</translation>
    </message>
    <message>
      <source>Release</source>
      <translation>Release</translation>
    </message>
    <message>
      <source>Written by</source>
      <translation>Geschrieben von</translation>
    </message>
    <message>
      <source>Sign-off</source>
      <translation>Freigabe</translation>
    </message>
    <message>
      <source>Files of the written releases</source>
      <translation>Dateien der geschriebenen Releases</translation>
    </message>
    <message>
      <source>Change Report</source>
      <translation>Änderungsbericht</translation>
    </message>
    <message>
      <source>Ancestors Lost and Gained</source>
      <translation>Verlorene und gewonnene Vorfahren</translation>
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
      <source>Upgrade of the Base</source>
      <translation>Upgrade der Basis</translation>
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
      <source>Split</source>
      <comment>as a past decision</comment>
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
      <source>After the upgrade</source>
      <translation>Nach dem Upgrade</translation>
    </message>
    <message>
      <source>Relationship</source>
      <translation>Beziehung</translation>
    </message>
    <message>
      <source>Replacements</source>
      <translation>Ersatz</translation>
    </message>
    <message>
      <source>What the base offers in place of the retired concept.</source>
      <translation>Was die Basis anstelle des inaktivierten Konzepts anbietet.</translation>
    </message>
    <message>
      <source>In this release</source>
      <translation>In diesem Release</translation>
    </message>
    <message>
      <source>What this release does with the row.</source>
      <translation>Was dieses Release mit der Zeile macht.</translation>
    </message>
    <message numerus="yes">
      <source>%Ln {relationship|relationships}</source>
      <translation>
        <numerusform>%Ln Beziehung</numerusform>
        <numerusform>%Ln Beziehungen</numerusform>
      </translation>
    </message>
    <message>
      <source>An error blocks writing the release until it is corrected or waived.</source>
      <translation>Ein Fehler verhindert das Schreiben des Release, bis er behoben oder zugelassen ist.</translation>
    </message>
    <message>
      <source>Running Java</source>
      <translation>Java wird ausgeführt</translation>
    </message>
    <message>
      <source>The connection to the window cannot be opened.</source>
      <translation>Die Verbindung zum Fenster lässt sich nicht öffnen.</translation>
    </message>
    <message>
      <source>%1 · %2</source>
      <translation>%1 · %2</translation>
    </message>
    <message>
      <source>Muted</source>
      <translation>Stummgeschaltet</translation>
    </message>
    <message>
      <source>Not muted</source>
      <translation>Nicht stummgeschaltet</translation>
    </message>
    <message>
      <source>%1 · %2 (their ids at that time)</source>
      <translation>%1 · %2 (damalige IDs)</translation>
    </message>
    <message>
      <source>only a moment</source>
      <translation>nur einen Moment</translation>
    </message>
    <message>
      <source>after the last record</source>
      <translation>nach dem letzten Datensatz</translation>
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
      <source>Last edit</source>
      <translation>Änderung</translation>
    </message>
    <message>
      <source>Whether your last edit of the rules added or removed the finding.</source>
      <translation>Ob Ihre letzte Änderung der Regeln den Befund hinzugefügt oder entfernt hat.</translation>
    </message>
    <message>
      <source>Rule</source>
      <translation>Regel</translation>
    </message>
    <message>
      <source>Began</source>
      <translation>Beginn</translation>
    </message>
    <message>
      <source>When the rule began to fail, by the records' own times in UTC.</source>
      <translation>Ab wann die Regel verletzt war, nach den Zeitangaben der Datensätze in UTC.</translation>
    </message>
    <message>
      <source>Lasted</source>
      <translation>Dauer</translation>
    </message>
    <message>
      <source>How long the records stayed in the rule's windows together.</source>
      <translation>Wie lange die Datensätze gemeinsam in den Fenstern der Regel lagen.</translation>
    </message>
    <message>
      <source>The keys of a group, or the value that could not be read.</source>
      <translation>Die Schlüssel einer Gruppe oder der Wert, der nicht gelesen werden konnte.</translation>
    </message>
    <message>
      <source>Line</source>
      <translation>Zeile</translation>
    </message>
    <message>
      <source>The lines of the records in their files.</source>
      <translation>Die Zeilen der Datensätze in ihren Dateien.</translation>
    </message>
    <message>
      <source>The muted cause that dismisses the finding.</source>
      <translation>Die stummgeschaltete Ursache, die den Befund verwirft.</translation>
    </message>
    <message>
      <source>%1 (satisfied)</source>
      <translation>%1 (erfüllt)</translation>
    </message>
    <message>
      <source>%1 s</source>
      <translation>%1 s</translation>
    </message>
    <message>
      <source>muted</source>
      <translation>stummgeschaltet</translation>
    </message>
    <message>
      <source>A finding passes a term if any of its records does, so two terms may be met by different records.</source>
      <translation>Ein Befund erfüllt eine Bedingung, wenn einer seiner Datensätze sie erfüllt. Zwei Bedingungen können also von verschiedenen Datensätzen erfüllt werden.</translation>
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
      <source>The rules cannot keep up with the feed. Simplify a rule whose plan uses no index, or slow the feed down.</source>
      <translation>Die Regeln können mit dem Feed nicht Schritt halten. Vereinfachen Sie eine Regel, deren Plan keinen Index verwendet, oder verlangsamen Sie den Feed.</translation>
    </message>
    <message>
      <source>Muted (%1): %2</source>
      <translation>Stummgeschaltet (%1): %2</translation>
    </message>
    <message>
      <source>%1 has a value that was withheld</source>
      <translation>%1 hat einen zurückgehaltenen Wert</translation>
    </message>
    <message>
      <source>%1 is empty</source>
      <translation>%1 ist leer</translation>
    </message>
    <message>
      <source>all rules</source>
      <translation>alle Regeln</translation>
    </message>
    <message>
      <source>Give a reason, so that others can tell why these findings do not count.</source>
      <translation>Geben Sie einen Grund an, damit andere erkennen, warum diese Befunde nicht zählen.</translation>
    </message>
    <message>
      <source>An empty value can be muted only for one rule.</source>
      <translation>Ein leerer Wert lässt sich nur für eine einzelne Regel stummschalten.</translation>
    </message>
    <message>
      <source>%1: line %2 (%3)</source>
      <translation>%1: Zeile %2 (%3)</translation>
    </message>
    <message>
      <source>the data as a whole</source>
      <translation>die Daten als Ganzes</translation>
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
      <source>The project has no data to check. Import a data file, or listen to a feed.</source>
      <translation>Das Projekt hat keine Daten zu prüfen. Importieren Sie eine Datendatei oder empfangen Sie einen Feed.</translation>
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
      <source>No record matches the pattern %1.</source>
      <translation>Kein Datensatz passt zum Muster %1.</translation>
    </message>
    <message>
      <source>The data contains no records.</source>
      <translation>Die Daten enthalten keine Datensätze.</translation>
    </message>
    <message numerus="yes">
      <source>%Ln by %1</source>
      <translation>
        <numerusform>%Ln von %1</numerusform>
        <numerusform>%Ln von %1</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>some by %Ln more {rule|rules}</source>
      <translation>
        <numerusform>einige von %Ln weiteren Regel</numerusform>
        <numerusform>einige von %Ln weiteren Regeln</numerusform>
      </translation>
    </message>
    <message>
      <source>Records were skipped because a field is empty or a window reaches past the end of the data: %1.</source>
      <translation>Datensätze wurden übersprungen, weil ein Feld leer ist oder ein Fenster über das Ende der Daten hinausreicht: %1.</translation>
    </message>
    <message>
      <source>passed</source>
      <translation>erfüllt</translation>
    </message>
    <message>
      <source>failed</source>
      <translation>verletzt</translation>
    </message>
    <message>
      <source>not checked</source>
      <translation>nicht geprüft</translation>
    </message>
    <message>
      <source>Nothing was checked, because there are no rules yet.</source>
      <translation>Es wurde nichts geprüft, weil es noch keine Regeln gibt.</translation>
    </message>
    <message numerus="yes">
      <source>%Ln {rule|rules}</source>
      <translation>
        <numerusform>%Ln Regel</numerusform>
        <numerusform>%Ln Regeln</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%Ln {record|records}</source>
      <translation>
        <numerusform>%Ln Datensatz</numerusform>
        <numerusform>%Ln Datensätze</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%Ln of %1 failed, with %2 in %3</source>
      <translation>
        <numerusform>%Ln von %1 ist verletzt; es gibt %2 für %3</numerusform>
        <numerusform>%Ln von %1 sind verletzt; es gibt %2 für %3</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%Ln of %1 passed on %2</source>
      <translation>
        <numerusform>%Ln von %1 ist für %2 erfüllt</numerusform>
        <numerusform>%Ln von %1 sind für %2 erfüllt</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%1; %Ln {was|were} not checked.</source>
      <translation>
        <numerusform>%1; %Ln Regel wurde nicht geprüft.</numerusform>
        <numerusform>%1; %Ln Regeln wurden nicht geprüft.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%Ln failed {rule is only a warning|rules are only warnings}.</source>
      <translation>
        <numerusform>%Ln verletzte Regel ist nur eine Warnung.</numerusform>
        <numerusform>%Ln verletzte Regeln sind nur Warnungen.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>{The rule could not|None of the %Ln rules could} be checked on %1.</source>
      <translation>
        <numerusform>%Ln Regel konnte für %1 nicht geprüft werden.</numerusform>
        <numerusform>Keine der %Ln Regeln konnte für %1 geprüft werden.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>There {is|are} %Ln {finding|findings} all the same.</source>
      <translation>
        <numerusform>Dennoch gibt es %Ln Befund.</numerusform>
        <numerusform>Dennoch gibt es %Ln Befunde.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%Ln {record was|records were} invalid or dropped.</source>
      <translation>
        <numerusform>%Ln Datensatz war ungültig oder wurde verworfen.</numerusform>
        <numerusform>%Ln Datensätze waren ungültig oder wurden verworfen.</numerusform>
      </translation>
    </message>
    <message>
      <source>Findings with Their Records</source>
      <translation>Befunde mit ihren Datensätzen</translation>
    </message>
    <message>
      <source>Findings by Field</source>
      <translation>Befunde nach Feldern</translation>
    </message>
    <message>
      <source>Result in INFUSE's Format</source>
      <translation>Ergebnis im INFUSE-Format</translation>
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
      <source>A check needs both rules and data.</source>
      <translation>Eine Prüfung braucht Regeln und Daten.</translation>
    </message>
    <message>
      <source>The rules use Java classes, which were not allowed to run. Allow them for this report or export (on the command line, with --run-java).</source>
      <translation>Die Regeln verwenden Java-Klassen, die nicht ausgeführt werden durften. Erlauben Sie sie für diesen Bericht oder Export (auf der Befehlszeile mit --run-java).</translation>
    </message>
    <message>
      <source>Records: %1</source>
      <translation>Datensätze: %1</translation>
    </message>
    <message>
      <source>Text: %1</source>
      <translation>Text: %1</translation>
    </message>
    <message numerus="yes">
      <source>%Ln {text|texts} of rules {was|were} written only in the other copy.</source>
      <translation>
        <numerusform>%Ln Regeltext wurde nur in der anderen Kopie geschrieben.</numerusform>
        <numerusform>%Ln Regeltexte wurden nur in der anderen Kopie geschrieben.</numerusform>
      </translation>
    </message>
    <message>
      <source>While the feed runs, only its latest findings are listed and counted.</source>
      <translation>Solange der Feed läuft, werden nur seine neuesten Befunde aufgeführt und gezählt.</translation>
    </message>
    <message>
      <source>Result of each rule</source>
      <translation>Ergebnis jeder Regel</translation>
    </message>
    <message>
      <source>Checked</source>
      <translation>Geprüft</translation>
    </message>
    <message>
      <source>Skipped</source>
      <translation>Übersprungen</translation>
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
      <source>Dismissed findings are not listed.</source>
      <translation>Verworfene Befunde sind nicht aufgeführt.</translation>
    </message>
    <message>
      <source>satisfied</source>
      <translation>erfüllt</translation>
    </message>
    <message>
      <source>Checking %1 on %2 gave %3, of which %4.</source>
      <translation>Die Prüfung von %1 für %2 ergab %3; davon %4.</translation>
    </message>
    <message numerus="yes">
      <source>%Ln {was|were} dismissed</source>
      <translation>
        <numerusform>wurde %Ln verworfen</numerusform>
        <numerusform>wurden %Ln verworfen</numerusform>
      </translation>
    </message>
    <message>
      <source>is a second file of the same kind. Import only one file of rules and one of patterns.</source>
      <translation>ist eine zweite Datei derselben Art. Importieren Sie nur eine Datei mit Regeln und eine mit Mustern.</translation>
    </message>
    <message>
      <source>would replace the rules of the .rules file. Import one of the two.</source>
      <translation>würde die Regeln der .rules-Datei ersetzen. Importieren Sie nur eine der beiden Dateien.</translation>
    </message>
    <message>
      <source>is not a file of rules (.rules or &lt;rules&gt;), patterns (&lt;patterns&gt;) or functions (.fn or a compiled .class).</source>
      <translation>ist keine Datei mit Regeln (.rules oder &lt;rules&gt;), Mustern (&lt;patterns&gt;) oder Funktionen (.fn oder eine kompilierte .class).</translation>
    </message>
    <message>
      <source>The text of %1 was copied into the project's rules.</source>
      <translation>Der Text von %1 wurde in die Regeln des Projekts übernommen.</translation>
    </message>
    <message>
      <source>While a feed runs, only its latest findings are listed. To export all of them, wait until it has ended.</source>
      <translation>Solange ein Feed läuft, werden nur seine neuesten Befunde aufgeführt. Um alle zu exportieren, warten Sie, bis er beendet ist.</translation>
    </message>
    <message>
      <source>No item counts as high-level, so the rules on high-level items check nothing. Choose the two sets in Similarity.</source>
      <translation>Kein Element gilt als übergeordnet, daher prüfen die Regeln für übergeordnete Elemente nichts. Wählen Sie die beiden Mengen unter „Ähnlichkeit“.</translation>
    </message>
    <message>
      <source>The XML below has an error and was not converted. Rewrite it as text, or import a mended file. %1</source>
      <translation>Das folgende XML hat einen Fehler und wurde nicht umgewandelt. Schreiben Sie es als Text neu oder importieren Sie eine korrigierte Datei. %1</translation>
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
      <source>The connection to linkwright-cli was lost. Check whether the disk is full.</source>
      <translation>Die Verbindung zu linkwright-cli ist abgebrochen. Prüfen Sie, ob der Datenträger voll ist.</translation>
    </message>
    <message numerus="yes">
      <source>%Ln {was|were} renamed</source>
      <translation>
        <numerusform>%Ln wurde umbenannt</numerusform>
        <numerusform>%Ln wurden umbenannt</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%Ln {was|were} rewired</source>
      <translation>
        <numerusform>%Ln wurde neu verbunden</numerusform>
        <numerusform>%Ln wurden neu verbunden</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%Ln {was|were} edited</source>
      <translation>
        <numerusform>%Ln wurde bearbeitet</numerusform>
        <numerusform>%Ln wurden bearbeitet</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%Ln {was|were} removed</source>
      <translation>
        <numerusform>%Ln entfernt</numerusform>
        <numerusform>%Ln entfernt</numerusform>
      </translation>
    </message>
    <message>
      <source>none changed</source>
      <translation>keiner hat sich geändert</translation>
    </message>
    <message numerus="yes">
      <source>Of %Ln {node|nodes}, %1.</source>
      <translation>
        <numerusform>Von %Ln Knoten: %1.</numerusform>
        <numerusform>Von %Ln Knoten: %1.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>Of %Ln {node|nodes}, %1; %2.</source>
      <translation>
        <numerusform>Von %Ln Knoten %1; %2.</numerusform>
        <numerusform>Von %Ln Knoten %1; %2.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%Ln {was|were} added</source>
      <translation>
        <numerusform>%Ln kam hinzu</numerusform>
        <numerusform>%Ln kamen hinzu</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%Ln to %1</source>
      <translation>
        <numerusform>%Ln nach %1</numerusform>
        <numerusform>%Ln nach %1</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%Ln from %1 to %2</source>
      <translation>
        <numerusform>%Ln von %1 nach %2</numerusform>
        <numerusform>%Ln von %1 nach %2</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%Ln further {move|moves}</source>
      <translation>
        <numerusform>%Ln weitere Verschiebung</numerusform>
        <numerusform>%Ln weitere Verschiebungen</numerusform>
      </translation>
    </message>
    <message>
      <source>Moved: %1.</source>
      <translation>Verschoben: %1.</translation>
    </message>
    <message numerus="yes">
      <source>%1 in %Ln {node|nodes}</source>
      <translation>
        <numerusform>%1 in %Ln Knoten</numerusform>
        <numerusform>%1 in %Ln Knoten</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%1 in %Ln {edge|edges}</source>
      <translation>
        <numerusform>%1 in %Ln Kante</numerusform>
        <numerusform>%1 in %Ln Kanten</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%Ln further {attribute|attributes}</source>
      <translation>
        <numerusform>%Ln weiteres Attribut</numerusform>
        <numerusform>%Ln weitere Attribute</numerusform>
      </translation>
    </message>
    <message>
      <source>Edited: %1.</source>
      <translation>Bearbeitet: %1.</translation>
    </message>
    <message>
      <source>Unchanged</source>
      <translation>Unverändert</translation>
    </message>
    <message>
      <source>Moved</source>
      <translation>Verschoben</translation>
    </message>
    <message>
      <source>Renamed</source>
      <translation>Umbenannt</translation>
    </message>
    <message>
      <source>Rewired</source>
      <translation>Neu verbunden</translation>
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
      <source>(no module)</source>
      <translation>(kein Modul)</translation>
    </message>
    <message numerus="yes">
      <source>%Ln {node has|nodes have} another id, which is no change, since these ids are not taken for names.</source>
      <translation>
        <numerusform>%Ln Knoten hat eine andere ID. Das ist keine Änderung, weil diese IDs nicht als Namen gelten.</numerusform>
        <numerusform>%Ln Knoten haben eine andere ID. Das ist keine Änderung, weil diese IDs nicht als Namen gelten.</numerusform>
      </translation>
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
      <source>What became of it. Several changes can go together.</source>
      <translation>Was daraus geworden ist. Mehrere Änderungen können zusammenkommen.</translation>
    </message>
    <message>
      <source>Confidence</source>
      <translation>Konfidenz</translation>
    </message>
    <message>
      <source>The estimated chance that the row is right.</source>
      <translation>Die geschätzte Wahrscheinlichkeit, dass die Zeile stimmt.</translation>
    </message>
    <message>
      <source>For a pair this is its score. For a removed or added node it is 1 minus the score of its best candidate.</source>
      <translation>Bei einem Paar ist dies sein Score. Bei einem entfernten oder hinzugefügten Knoten ist es 1 minus der Score seines besten Kandidaten.</translation>
    </message>
    <message>
      <source>Amount</source>
      <translation>Umfang</translation>
    </message>
    <message>
      <source>How much changed: one for a move, a new name, each edited attribute and each changed edge.</source>
      <translation>Wie viel sich geändert hat: je eins für eine Verschiebung, einen neuen Namen, jedes bearbeitete Attribut und jede geänderte Kante.</translation>
    </message>
    <message>
      <source>Move</source>
      <translation>Verschiebung</translation>
    </message>
    <message>
      <source>Where a node moved from and to.</source>
      <translation>Von wo nach wo ein Knoten verschoben wurde.</translation>
    </message>
    <message>
      <source>Edited in</source>
      <translation>Bearbeitet in</translation>
    </message>
    <message>
      <source>The attributes that were edited.</source>
      <translation>Die Attribute, die bearbeitet wurden.</translation>
    </message>
    <message>
      <source>The module, package or folder of a node, in either version.</source>
      <translation>Das Modul, das Paket oder der Ordner eines Knotens, in einer der beiden Versionen.</translation>
    </message>
    <message>
      <source>Label</source>
      <translation>Einstufung</translation>
    </message>
    <message>
      <source>Matched means that every attribute that is compared is equal.</source>
      <translation>„Passend“ heißt, dass alle verglichenen Attribute gleich sind.</translation>
    </message>
    <message>
      <source>Evidence</source>
      <translation>Indizien</translation>
    </message>
    <message>
      <source>Truth</source>
      <translation>Referenz</translation>
    </message>
    <message>
      <source>Whether the file of true links has this very link.</source>
      <translation>Ob die Referenzdatei genau diese Verknüpfung enthält.</translation>
    </message>
    <message>
      <source>True change</source>
      <translation>Wahre Änderung</translation>
    </message>
    <message>
      <source>What the file of true links says became of it.</source>
      <translation>Was laut Referenzdatei daraus geworden ist.</translation>
    </message>
    <message>
      <source>Kind</source>
      <translation>Art</translation>
    </message>
    <message>
      <source>node</source>
      <translation>Knoten</translation>
    </message>
    <message>
      <source>edge</source>
      <translation>Kante</translation>
    </message>
    <message>
      <source>forced</source>
      <translation>erzwungen</translation>
    </message>
    <message>
      <source>Nothing was checked. %1 Correct the filter.</source>
      <translation>Es wurde nichts geprüft. %1 Korrigieren Sie den Filter.</translation>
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
      <source>Old version</source>
      <translation>Alte Version</translation>
    </message>
    <message>
      <source>New version</source>
      <translation>Neue Version</translation>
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
      <source>A trace needs an old and a new version of a graph.</source>
      <translation>Ein Graphvergleich braucht eine alte und eine neue Version eines Graphen.</translation>
    </message>
    <message>
      <source>is a third file of its kind, so its role is not clear. Choose its role with Add under Inputs.</source>
      <translation>ist eine dritte Datei dieser Art, daher ist ihre Rolle unklar. Wählen Sie die Rolle unter „Eingaben“ mit „Hinzufügen“.</translation>
    </message>
    <message>
      <source>is a third file of its kind, so its role is not clear. Give its role with --input ROLE=FILE.</source>
      <translation>ist eine dritte Datei dieser Art, daher ist ihre Rolle unklar. Geben Sie die Rolle mit --input ROLLE=DATEI an.</translation>
    </message>
    <message>
      <source>True links</source>
      <translation>Referenz</translation>
    </message>
    <message>
      <source>Nodes of the old version</source>
      <translation>Knoten der alten Version</translation>
    </message>
    <message>
      <source>Nodes of the new version</source>
      <translation>Knoten der neuen Version</translation>
    </message>
    <message>
      <source>Links of the old version</source>
      <translation>Alte Verknüpfungen</translation>
    </message>
    <message>
      <source>Links of the new version</source>
      <translation>Neue Verknüpfungen</translation>
    </message>
    <message>
      <source>Known pairs (anchors)</source>
      <translation>Bekannte Paare (Anker)</translation>
    </message>
    <message>
      <source>Another tool's links</source>
      <translation>Verknüpfungen eines anderen Werkzeugs</translation>
    </message>
    <message numerus="yes">
      <source>%Ln {is|are} unchanged</source>
      <translation>
        <numerusform>ist %Ln unverändert</numerusform>
        <numerusform>sind %Ln unverändert</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%Ln {was|were} changed</source>
      <translation>
        <numerusform>%Ln geändert</numerusform>
        <numerusform>%Ln geändert</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>Of %Ln {item|items}, %1; %2.</source>
      <translation>
        <numerusform>Von %Ln Element %1; %2.</numerusform>
        <numerusform>Von %Ln Elementen %1; %2.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%Ln {was|were} reworded</source>
      <translation>
        <numerusform>%Ln wurde umformuliert</numerusform>
        <numerusform>%Ln wurden umformuliert</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%Ln {was|were} renumbered</source>
      <translation>
        <numerusform>%Ln wurde umnummeriert</numerusform>
        <numerusform>%Ln wurden umnummeriert</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%Ln {was|were} edited in other columns</source>
      <translation>
        <numerusform>%Ln wurde in anderen Spalten bearbeitet</numerusform>
        <numerusform>%Ln wurden in anderen Spalten bearbeitet</numerusform>
      </translation>
    </message>
    <message>
      <source>Of the changed items, %1.</source>
      <translation>Geänderte Elemente: %1.</translation>
    </message>
    <message numerus="yes">
      <source>%Ln of your decisions {is|are} suspect and not applied, because the nodes have changed or gone.</source>
      <translation>
        <numerusform>%Ln Ihrer Entscheidungen ist fraglich und wird nicht angewendet, weil sich die Knoten geändert haben oder fehlen.</numerusform>
        <numerusform>%Ln Ihrer Entscheidungen sind fraglich und werden nicht angewendet, weil sich die Knoten geändert haben oder fehlen.</numerusform>
      </translation>
    </message>
    <message>
      <source>This method gives scores, not confidences, and calls a node removed or added whenever it finds no partner for it.</source>
      <translation>Diese Methode liefert Scores, keine Konfidenzen, und nennt einen Knoten entfernt oder hinzugefügt, sobald sie keinen Partner für ihn findet.</translation>
    </message>
    <message numerus="yes">
      <source>%Ln {row has|rows have} a confidence below %L1.</source>
      <translation>
        <numerusform>%Ln Zeile hat eine Konfidenz unter %L1.</numerusform>
        <numerusform>%Ln Zeilen haben eine Konfidenz unter %L1.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>The new version keeps %L1 of %Ln {link|links} and adds %L2.</source>
      <translation>
        <numerusform>Die neue Version behält %L1 von %Ln Verknüpfung und fügt %L2 hinzu.</numerusform>
        <numerusform>Die neue Version behält %L1 von %Ln Verknüpfungen und fügt %L2 hinzu.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>The new version keeps %L1 of %Ln {edge|edges} and adds %L2.</source>
      <translation>
        <numerusform>Die neue Version behält %L1 von %Ln Kante und fügt %L2 hinzu.</numerusform>
        <numerusform>Die neue Version behält %L1 von %Ln Kanten und fügt %L2 hinzu.</numerusform>
      </translation>
    </message>
    <message>
      <source>Nodes and edges by label</source>
      <translation>Knoten und Kanten nach Einstufung</translation>
    </message>
    <message>
      <source>Nodes</source>
      <translation>Knoten</translation>
    </message>
    <message>
      <source>Edges</source>
      <translation>Kanten</translation>
    </message>
    <message>
      <source>Moves</source>
      <translation>Verschiebungen</translation>
    </message>
    <message>
      <source>From</source>
      <translation>Von</translation>
    </message>
    <message>
      <source>To</source>
      <translation>Nach</translation>
    </message>
    <message>
      <source>Edited attributes</source>
      <translation>Bearbeitete Attribute</translation>
    </message>
    <message>
      <source>Nodes by confidence</source>
      <translation>Knoten nach Konfidenz</translation>
    </message>
    <message>
      <source>Nodes by score</source>
      <translation>Knoten nach Score</translation>
    </message>
    <message>
      <source>Against the true links</source>
      <translation>Vergleich mit der Referenz</translation>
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
      <source>The doubtful links come first, and then the largest changes.</source>
      <translation>Die zweifelhaften Verknüpfungen stehen zuerst, dann die größten Änderungen.</translation>
    </message>
    <message numerus="yes">
      <source>%Ln {decision is|decisions are} suspect and not applied, because the nodes have changed or gone.</source>
      <translation>
        <numerusform>%Ln Entscheidung ist fraglich und wird nicht angewendet, weil sich die Knoten geändert haben oder fehlen.</numerusform>
        <numerusform>%Ln Entscheidungen sind fraglich und werden nicht angewendet, weil sich die Knoten geändert haben oder fehlen.</numerusform>
      </translation>
    </message>
    <message>
      <source>This export writes two files, so it cannot go to standard output. Name a file.</source>
      <translation>Dieser Export schreibt zwei Dateien und kann daher nicht auf die Standardausgabe gehen. Nennen Sie eine Datei.</translation>
    </message>
    <message>
      <source>already exists, and would be replaced. Choose another name.</source>
      <translation>existiert bereits und würde ersetzt. Wählen Sie einen anderen Namen.</translation>
    </message>
    <message>
      <source>Metrics</source>
      <translation>Metriken</translation>
    </message>
    <message>
      <source>Text (name and value)</source>
      <translation>Text (Name und Wert)</translation>
    </message>
    <message>
      <source>SimRank within the Old Version</source>
      <translation>SimRank innerhalb der alten Version</translation>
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
      <source>Summary of Changes</source>
      <translation>Zusammenfassung der Änderungen</translation>
    </message>
    <message>
      <source>Merged Graph</source>
      <translation>Zusammengeführter Graph</translation>
    </message>
    <message>
      <source>Perturbed Copy of the Old Version, with True Links</source>
      <translation>Veränderte Kopie der alten Version, mit Referenz</translation>
    </message>
    <message>
      <source>Sweep Figures</source>
      <translation>Werte der Messreihe</translation>
    </message>
    <message>
      <source>is a list of links, which can only be used with an export of requirements. Remove it, or set "Files contain" to requirements.</source>
      <translation>ist eine Liste von Verknüpfungen, die nur mit einem Export von Anforderungen verwendet werden kann. Entfernen Sie sie oder stellen Sie „Dateien enthalten“ auf „Anforderungen“.</translation>
    </message>
    <message>
      <source>is a list of links, which can only be used with an export of requirements. Leave it out, or give --read-as requirements.</source>
      <translation>ist eine Liste von Verknüpfungen, die nur mit einem Export von Anforderungen verwendet werden kann. Lassen Sie sie weg oder geben Sie --read-as requirements an.</translation>
    </message>
    <message>
      <source>is a node table, which can only be used with an edge list or an edge table. Leave it out.</source>
      <translation>ist eine Knotentabelle, die nur mit einer Kantenliste oder Kantentabelle verwendet werden kann. Lassen Sie sie weg.</translation>
    </message>
    <message>
      <source>is only one export of the requirements. Add both the old and the new version.</source>
      <translation>ist nur ein einzelner Export der Anforderungen. Fügen Sie die alte und die neue Version hinzu.</translation>
    </message>
    <message>
      <source>Items were linked by their wording, their links and the columns that stay the same.</source>
      <translation>Die Elemente wurden anhand ihres Wortlauts, ihrer Verknüpfungen und der gleich bleibenden Spalten verknüpft.</translation>
    </message>
    <message>
      <source>%1 does not use the candidates.</source>
      <translation>%1 verwendet die Kandidaten nicht.</translation>
    </message>
    <message numerus="yes">
      <source>%Ln {pair|pairs} of nodes {was|were} taken from the candidates.</source>
      <translation>
        <numerusform>%Ln Knotenpaar wurde den Kandidaten entnommen.</numerusform>
        <numerusform>%Ln Knotenpaare wurden den Kandidaten entnommen.</numerusform>
      </translation>
    </message>
    <message>
      <source>There is not enough memory to finish. Close other programs, or use a smaller input.</source>
      <translation>Der Arbeitsspeicher reicht nicht aus. Schließen Sie andere Programme oder verwenden Sie eine kleinere Eingabe.</translation>
    </message>
    <message>
      <source>Internal error: %1</source>
      <translation>Interner Fehler: %1</translation>
    </message>
    <message>
      <source>Write %1 with a decimal point and without a thousands separator, not as "%2".</source>
      <translation>Schreiben Sie %1 mit Dezimalpunkt und ohne Tausendertrennzeichen, nicht als „%2“.</translation>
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
      <source>The input is not a report from this version of Linkwright. Use linkwright-cli report.</source>
      <translation>Die Eingabe ist kein Bericht dieser Version von Linkwright. Verwenden Sie linkwright-cli report.</translation>
    </message>
    <message>
      <source>Matching nodes</source>
      <translation>Knoten werden zugeordnet</translation>
    </message>
    <message>
      <source>Checking alternatives</source>
      <translation>Alternativen werden geprüft</translation>
    </message>
    <message>
      <source>Most nodes were matched by an id, a name or attributes that identify them, and the rest by their neighbours.</source>
      <translation>Die meisten Knoten wurden über eine ID, einen Namen oder eindeutige Attribute zugeordnet, die übrigen über ihre Nachbarn.</translation>
    </message>
    <message>
      <source>The attributes hardly tell nodes apart, so nodes were matched by comparing their neighbourhoods.</source>
      <translation>Die Attribute unterscheiden die Knoten kaum, daher wurden die Knoten durch Vergleich ihrer Nachbarschaften zugeordnet.</translation>
    </message>
    <message>
      <source>Nodes with a distinctive id or neighbourhood were matched first, and the rest through their neighbours.</source>
      <translation>Knoten mit einer markanten ID oder Nachbarschaft wurden zuerst zugeordnet, die übrigen über ihre Nachbarn.</translation>
    </message>
    <message>
      <source>Estimating confidence</source>
      <translation>Konfidenz wird geschätzt</translation>
    </message>
    <message>
      <source>Only %1% of the edges were kept and few nodes are identified by an id or attributes, so every confidence was lowered. Check that the files are two versions of the same graph, and whether edge directions should be ignored.</source>
      <translation>Nur %1% der Kanten blieben erhalten, und wenige Knoten sind durch eine ID oder Attribute bestimmt. Daher wurde jede Konfidenz gesenkt. Prüfen Sie, ob die Dateien zwei Versionen desselben Graphen sind und ob Kantenrichtungen ignoriert werden sollten.</translation>
    </message>
    <message>
      <source>Comparing neighbourhoods</source>
      <translation>Nachbarschaften werden verglichen</translation>
    </message>
    <message>
      <source>The new version has no attribute "%1". Check the spelling.</source>
      <translation>Die neue Version hat kein Attribut „%1“. Prüfen Sie die Schreibweise.</translation>
    </message>
    <message>
      <source>The old version has no attribute "%1". Check the spelling.</source>
      <translation>Die alte Version hat kein Attribut „%1“. Prüfen Sie die Schreibweise.</translation>
    </message>
    <message>
      <source>The attribute "%1" contains no numbers, so its tolerance has no effect.</source>
      <translation>Das Attribut „%1“ enthält keine Zahlen, daher hat seine Toleranz keine Wirkung.</translation>
    </message>
    <message>
      <source>Only one of the graphs is directed, so edge directions are ignored.</source>
      <translation>Nur einer der Graphen ist gerichtet, daher werden die Kantenrichtungen ignoriert.</translation>
    </message>
    <message>
      <source>Indexing</source>
      <translation>Indizieren</translation>
    </message>
    <message>
      <source>These attributes were not used to match nodes, because nodes with equal values share no more edges than by chance: %1. To use one anyway, give it a weight.</source>
      <translation>Diese Attribute wurden nicht zum Zuordnen verwendet, weil Knoten mit gleichen Werten nicht mehr Kanten gemeinsam haben, als der Zufall erwarten lässt: %1. Um eines dennoch zu verwenden, geben Sie ihm ein Gewicht.</translation>
    </message>
    <message>
      <source>These attributes were not compared, because they seem to describe the drawing or the file: %1. If one of them is data, set it to be compared.</source>
      <translation>Diese Attribute wurden nicht verglichen, weil sie die Zeichnung oder die Datei zu beschreiben scheinen: %1. Enthält eines davon Daten, wählen Sie es zum Vergleichen aus.</translation>
    </message>
    <message>
      <source>These attributes were not compared, because only one version has them: %1. If one was renamed, map its old name to its new name.</source>
      <translation>Diese Attribute wurden nicht verglichen, weil nur eine Version sie hat: %1. Wurde eines umbenannt, ordnen Sie dem alten Namen den neuen zu.</translation>
    </message>
    <message>
      <source>Has no edges.</source>
      <translation>Hat keine Kanten.</translation>
    </message>
    <message numerus="yes">
      <source>Gained %Ln {edge|edges}.</source>
      <translation>
        <numerusform>%Ln Kante kam hinzu.</numerusform>
        <numerusform>%Ln Kanten kamen hinzu.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>Kept %1 of %Ln {edge|edges}.</source>
      <translation>
        <numerusform>Hat %1 von %Ln Kante behalten.</numerusform>
        <numerusform>Hat %1 von %Ln Kanten behalten.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>Kept %1 of %Ln {edge|edges} and gained %2.</source>
      <translation>
        <numerusform>Hat %1 von %Ln Kante behalten und %2 hinzubekommen.</numerusform>
        <numerusform>Hat %1 von %Ln Kanten behalten und %2 hinzubekommen.</numerusform>
      </translation>
    </message>
    <message>
      <source>Pinned by you or by an anchor.</source>
      <translation>Von Ihnen oder durch einen Anker fixiert.</translation>
    </message>
    <message>
      <source>You rejected the removal of %1, so it was paired with its best unpaired candidate.</source>
      <translation>Sie haben das Entfernen von %1 abgelehnt, daher wurde der Knoten mit seinem besten freien Kandidaten gekoppelt.</translation>
    </message>
    <message>
      <source>You rejected the addition of %1, so it was paired with an unpaired candidate.</source>
      <translation>Sie haben das Hinzufügen von %1 abgelehnt, daher wurde der Knoten mit einem freien Kandidaten gekoppelt.</translation>
    </message>
    <message>
      <source>You rejected pairing it with %1.</source>
      <translation>Sie haben die Kopplung mit %1 abgelehnt.</translation>
    </message>
    <message>
      <source>Run the trace again to look for another match.</source>
      <translation>Führen Sie den Graphvergleich erneut aus, um ein anderes Gegenstück zu suchen.</translation>
    </message>
    <message>
      <source>Choose its match yourself.</source>
      <translation>Wählen Sie das Gegenstück selbst.</translation>
    </message>
    <message>
      <source>You rejected its addition, but the old version has no unpaired candidate for it.</source>
      <translation>Sie haben das Hinzufügen abgelehnt, aber die alte Version hat keinen freien Kandidaten dafür.</translation>
    </message>
    <message>
      <source>You rejected its removal, but the new version has no unpaired candidate for it.</source>
      <translation>Sie haben das Entfernen abgelehnt, aber die neue Version hat keinen freien Kandidaten dafür.</translation>
    </message>
    <message>
      <source>Its proposed match was taken by a pin. Run the trace again to look for another match.</source>
      <translation>Das vorgeschlagene Gegenstück ist anderweitig fixiert. Führen Sie den Graphvergleich erneut aus, um ein anderes zu suchen.</translation>
    </message>
    <message>
      <source>Nothing else in the old version is both similar enough and unpaired.</source>
      <translation>Nichts anderes in der alten Version ist ähnlich genug und noch frei.</translation>
    </message>
    <message>
      <source>Nothing else in the new version is both similar enough and unpaired.</source>
      <translation>Nichts anderes in der neuen Version ist ähnlich genug und noch frei.</translation>
    </message>
    <message>
      <source>No counterpart was found, but it may be a changed node of the old version.</source>
      <translation>Es wurde kein Gegenstück gefunden, aber er kann ein geänderter Knoten der alten Version sein.</translation>
    </message>
    <message>
      <source>No counterpart was found, but it may live on in the new version as a changed node.</source>
      <translation>Es wurde kein Gegenstück gefunden, aber er kann als geänderter Knoten in der neuen Version weiterbestehen.</translation>
    </message>
    <message>
      <source>No similar counterpart was found in the old version.</source>
      <translation>In der alten Version wurde kein ähnliches Gegenstück gefunden.</translation>
    </message>
    <message>
      <source>No similar counterpart was found in the new version.</source>
      <translation>In der neuen Version wurde kein ähnliches Gegenstück gefunden.</translation>
    </message>
    <message>
      <source>Its candidates in the old version are not similar enough or already paired.</source>
      <translation>Die Kandidaten in der alten Version sind nicht ähnlich genug oder schon gekoppelt.</translation>
    </message>
    <message>
      <source>Its candidates in the new version are not similar enough or already paired.</source>
      <translation>Die Kandidaten in der neuen Version sind nicht ähnlich genug oder schon gekoppelt.</translation>
    </message>
    <message>
      <source>Same id.</source>
      <translation>Gleiche ID.</translation>
    </message>
    <message>
      <source>Paired by name: the %1 is similar, or changed as those of other nodes did.</source>
      <translation>Über den Namen zugeordnet: %1 ist ähnlich oder hat sich wie bei anderen Knoten geändert.</translation>
    </message>
    <message>
      <source>All compared attributes are equal.</source>
      <translation>Alle verglichenen Attribute sind gleich.</translation>
    </message>
    <message>
      <source>Differs in %1.</source>
      <translation>Abweichung in %1.</translation>
    </message>
    <message>
      <source>Both versions have this edge between the matched nodes.</source>
      <translation>Beide Versionen haben diese Kante zwischen den zugeordneten Knoten.</translation>
    </message>
    <message>
      <source>The old version has no matching edge.</source>
      <translation>Die alte Version hat keine entsprechende Kante.</translation>
    </message>
    <message>
      <source>The new version has no matching edge.</source>
      <translation>Die neue Version hat keine entsprechende Kante.</translation>
    </message>
    <message>
      <source>It is one of %1 nodes that are indistinguishable by symmetry, so the choice among them is arbitrary.</source>
      <translation>Dies ist einer von %1 Knoten, die wegen einer Symmetrie nicht unterscheidbar sind; die Wahl unter ihnen ist daher willkürlich.</translation>
    </message>
    <message>
      <source>has more content after the end of its graph. Put each graph in a file of its own.</source>
      <translation>hat nach dem Ende des Graphen weiteren Inhalt. Speichern Sie jeden Graphen in einer eigenen Datei.</translation>
    </message>
    <message>
      <source>is nested deeper than the limit of %1 levels.</source>
      <translation>ist tiefer verschachtelt als die Grenze von %1 Ebenen.</translation>
    </message>
    <message>
      <source>has the wrong kind of edge here. Use -&gt; in a digraph and -- in a graph.</source>
      <translation>hat hier die falsche Art von Kante. Verwenden Sie -&gt; in einem digraph und -- in einem graph.</translation>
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
      <source>is not valid DOT: expected a name, but found "%1". Put names in quotes.</source>
      <translation>ist kein gültiges DOT: Erwartet wurde ein Name, nicht „%1“. Setzen Sie Namen in Anführungszeichen.</translation>
    </message>
    <message>
      <source>is not valid DOT: the name that starts with %1 must be in straight quotes.</source>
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
      <source>this line has an edge type but no target node. Add the target, or remove the type.</source>
      <translation>diese Zeile hat einen Kantentyp, aber keinen Zielknoten. Ergänzen Sie das Ziel oder entfernen Sie den Typ.</translation>
    </message>
    <message>
      <source>this line has more words than the edges below it. If it is a title, put # in front of it. If it is an edge, set "Header line" to (none).</source>
      <translation>diese Zeile hat mehr Wörter als die Kanten darunter. Ist sie ein Titel, setzen Sie # davor. Ist sie eine Kante, stellen Sie „Kopfzeile“ auf (keine).</translation>
    </message>
    <message>
      <source>this line has more words than the edges below it. If it is a title, put # in front of it. If it is an edge, set --header to none.</source>
      <translation>diese Zeile hat mehr Wörter als die Kanten darunter. Ist sie ein Titel, setzen Sie # davor. Ist sie eine Kante, setzen Sie --header auf none.</translation>
    </message>
    <message>
      <source>%1: line %2 was read as one edge from its first word to its second, with the other words as attributes. If it is a list of neighbours, rename the file to end in .adjlist or .sif.</source>
      <translation>%1: Zeile %2 wurde als eine Kante vom ersten zum zweiten Wort gelesen, mit den übrigen Wörtern als Attributen. Ist sie eine Liste von Nachbarn, geben Sie der Datei die Endung .adjlist oder .sif.</translation>
    </message>
    <message>
      <source>is not in a supported graph format. Export it as GraphML or an edge list.</source>
      <translation>hat kein unterstütztes Graphformat. Exportieren Sie den Graphen als GraphML oder als Kantenliste.</translation>
    </message>
    <message>
      <source>Line %1 gives the units of the columns, so it was skipped.</source>
      <translation>Zeile %1 nennt die Einheiten der Spalten und wurde daher übersprungen.</translation>
    </message>
    <message>
      <source>it is unclear whether the line "%1" is a header or data. Set "Header line" to (none) if it is data, or else to its line number, such as 1.</source>
      <translation>es ist unklar, ob die Zeile „%1“ eine Kopfzeile ist oder Daten enthält. Stellen Sie „Kopfzeile“ bei Daten auf (keine), sonst auf die Zeilennummer, etwa 1.</translation>
    </message>
    <message>
      <source>it is unclear whether the line "%1" is a header or data. Set --header to none if it is data, or else to its line number, such as 1.</source>
      <translation>es ist unklar, ob die Zeile „%1“ eine Kopfzeile ist oder Daten enthält. Setzen Sie --header bei Daten auf none, sonst auf die Zeilennummer, etwa 1.</translation>
    </message>
    <message>
      <source>is XML, but not GEXF. Export the graph as GEXF or GraphML.</source>
      <translation>ist XML, aber kein GEXF. Exportieren Sie den Graphen als GEXF oder GraphML.</translation>
    </message>
    <message>
      <source>Reading</source>
      <translation>Einlesen</translation>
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
      <source>this line does not belong in a golden YAML file. Use the file as NetGameSim wrote it.</source>
      <translation>diese Zeile gehört nicht in eine Golden-YAML-Datei. Verwenden Sie die Datei so, wie NetGameSim sie geschrieben hat.</translation>
    </message>
    <message>
      <source>is XML, but not GraphML. Export the graph as GraphML.</source>
      <translation>ist XML, aber kein GraphML. Exportieren Sie den Graphen als GraphML.</translation>
    </message>
    <message>
      <source>has a hyperedge, which is not supported. Export the graph with ordinary edges.</source>
      <translation>enthält eine Hyperkante; das wird nicht unterstützt. Exportieren Sie den Graphen mit gewöhnlichen Kanten.</translation>
    </message>
    <message>
      <source>refers to another file for part of its graph. Export the graph as one file.</source>
      <translation>verweist für einen Teil des Graphen auf eine andere Datei. Exportieren Sie den Graphen als eine einzige Datei.</translation>
    </message>
    <message>
      <source>has the id "%1", which is written as "%2" elsewhere. Save the ids as whole numbers or as text, so that each node has only one id.</source>
      <translation>enthält die ID „%1“, die an anderer Stelle als „%2“ geschrieben ist. Speichern Sie die IDs als ganze Zahlen oder als Text, damit jeder Knoten nur eine ID hat.</translation>
    </message>
    <message>
      <source>is not a regular file (it may be a pipe or a device). Save its content to a file first.</source>
      <translation>ist keine reguläre Datei (vielleicht eine Pipe oder ein Gerät). Speichern Sie den Inhalt zuerst in einer Datei.</translation>
    </message>
    <message numerus="yes">
      <source>%1: %Ln {node is not in the node table and has|nodes are not in the node table and have} no attributes ({its id is|the first is} "%2").</source>
      <translation>
        <numerusform>%1: %Ln Knoten steht nicht in der Knotentabelle und hat keine Attribute (seine ID ist „%2“).</numerusform>
        <numerusform>%1: %Ln Knoten stehen nicht in der Knotentabelle und haben keine Attribute (der erste ist „%2“).</numerusform>
      </translation>
    </message>
    <message>
      <source>%1: the column "%2" says that the edges are undirected.</source>
      <translation>%1: Laut der Spalte „%2“ sind die Kanten ungerichtet.</translation>
    </message>
    <message>
      <source>is a shard file, which already contains both versions. Do not combine it with files in other formats.</source>
      <translation>ist eine Shard-Datei, die schon beide Versionen enthält. Kombinieren Sie sie nicht mit Dateien anderer Formate.</translation>
    </message>
    <message>
      <source>is a NetGameSim golden file, not a graph. Import it as "True links".</source>
      <translation>ist eine Golden-Datei von NetGameSim, kein Graph. Importieren Sie sie als „Referenz“.</translation>
    </message>
    <message>
      <source>is a NetGameSim golden file, not a graph. Give it with --truth.</source>
      <translation>ist eine Golden-Datei von NetGameSim, kein Graph. Geben Sie sie mit --truth an.</translation>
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
      <source>Pajek</source>
      <translation>Pajek</translation>
    </message>
    <message>
      <source>Cytoscape JSON</source>
      <translation>Cytoscape-JSON</translation>
    </message>
    <message>
      <source>node-link JSON</source>
      <translation>Node-Link-JSON</translation>
    </message>
    <message>
      <source>NetGameSim JSON</source>
      <translation>NetGameSim-JSON</translation>
    </message>
    <message>
      <source>GEXF</source>
      <translation>GEXF</translation>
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
      <source>a node table can only be used with an edge list or an edge table. Leave it out.</source>
      <translation>eine Knotentabelle kann nur mit einer Kantenliste oder Kantentabelle verwendet werden. Lassen Sie sie weg.</translation>
    </message>
    <message>
      <source>contains no nodes. Export it again.</source>
      <translation>enthält keine Knoten. Exportieren Sie die Datei erneut.</translation>
    </message>
    <message>
      <source>Source column</source>
      <translation>Quellspalte</translation>
    </message>
    <message>
      <source>The column of an edge table with the id of the node that each edge starts at.</source>
      <translation>Die Spalte einer Kantentabelle mit der ID des Knotens, bei dem die Kante beginnt.</translation>
    </message>
    <message>
      <source>Target column</source>
      <translation>Zielspalte</translation>
    </message>
    <message>
      <source>The column of an edge table with the id of the node that each edge points to.</source>
      <translation>Die Spalte einer Kantentabelle mit der ID des Knotens, auf den die Kante zeigt.</translation>
    </message>
    <message>
      <source>Id column</source>
      <translation>ID-Spalte</translation>
    </message>
    <message>
      <source>The column that contains the ids, in a node table or an export of requirements.</source>
      <translation>Die Spalte mit den IDs, in einer Knotentabelle oder einem Export von Anforderungen.</translation>
    </message>
    <message>
      <source>contains only one graph. A trace needs two: the old and the new version.</source>
      <translation>enthält nur einen Graphen. Ein Graphvergleich braucht zwei: die alte und die neue Version.</translation>
    </message>
    <message>
      <source>it is not version 5 of Java serialization</source>
      <translation>Es ist nicht Version 5 der Java-Serialisierung</translation>
    </message>
    <message>
      <source>it refers to an object that is not in the file</source>
      <translation>Die Datei verweist auf ein Objekt, das sie nicht enthält</translation>
    </message>
    <message>
      <source>it contains data that NetGameSim does not write</source>
      <translation>Die Datei enthält Daten, die NetGameSim nicht schreibt</translation>
    </message>
    <message>
      <source>an object has no class</source>
      <translation>Ein Objekt hat keine Klasse</translation>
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
      <source>there is more content after the edges</source>
      <translation>auf die Kanten folgt weiterer Inhalt</translation>
    </message>
    <message>
      <source>is not in NetGameSim's JSON format (an array of nodes, then an array of edges): %1.</source>
      <translation>hat nicht das JSON-Format von NetGameSim (ein Array von Knoten, dann ein Array von Kanten): %1.</translation>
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
      <source>a node has no "id", or an edge has no "fromNode" or "toNode"</source>
      <translation>einem Knoten fehlt „id“, oder einer Kante fehlt „fromNode“ oder „toNode“</translation>
    </message>
    <message>
      <source>two nodes have the id %1</source>
      <translation>zwei Knoten haben die ID %1</translation>
    </message>
    <message>
      <source>"%1" is not in the old version. Check that this file belongs to these two graphs, and that old and new are not swapped.</source>
      <translation>„%1“ kommt in der alten Version nicht vor. Prüfen Sie, ob diese Datei zu diesen beiden Graphen gehört und ob alte und neue Version vertauscht sind.</translation>
    </message>
    <message>
      <source>"%1" is not in the new version. Check that this file belongs to these two graphs, and that old and new are not swapped.</source>
      <translation>„%1“ kommt in der neuen Version nicht vor. Prüfen Sie, ob diese Datei zu diesen beiden Graphen gehört und ob alte und neue Version vertauscht sind.</translation>
    </message>
    <message>
      <source>disagrees with the graphs on whether node %1 was removed. Use a golden file only with the graphs from the same NetGameSim run, with their ids unchanged.</source>
      <translation>widerspricht den Graphen darin, ob der Knoten %1 entfernt wurde. Verwenden Sie eine Golden-Datei nur mit den Graphen aus demselben Lauf von NetGameSim und mit unveränderten IDs.</translation>
    </message>
    <message>
      <source>must have the columns kind, original, perturbed and label, or just two columns: the old ids and the new ids.</source>
      <translation>muss die Spalten kind, original, perturbed und label haben oder nur zwei Spalten: die alten und die neuen IDs.</translation>
    </message>
    <message>
      <source>%1: the line "%2" contains no node ids, so it was read as the header.</source>
      <translation>%1: Die Zeile „%2“ enthält keine Knoten-IDs und wurde daher als Kopfzeile gelesen.</translation>
    </message>
    <message>
      <source>"%1" appears in more than one row. Keep only one of them.</source>
      <translation>„%1“ kommt in mehreren Zeilen vor. Behalten Sie nur eine davon.</translation>
    </message>
    <message>
      <source>the ids in this row do not fit the label "%1". A removed row has only an old id, an added row has only a new id, and every other row has both.</source>
      <translation>die IDs in dieser Zeile passen nicht zum Label „%1“. Eine Zeile mit removed hat nur eine alte ID, eine mit added nur eine neue, und jede andere hat beide.</translation>
    </message>
    <message>
      <source>lists no nodes. Export it again, or leave it out.</source>
      <translation>nennt keine Knoten. Exportieren Sie die Datei erneut oder lassen Sie sie weg.</translation>
    </message>
    <message>
      <source>is an adjacency matrix in which two nodes have the same name. Give each node its own.</source>
      <translation>ist eine Adjazenzmatrix, in der zwei Knoten denselben Namen haben. Geben Sie jedem Knoten einen eigenen.</translation>
    </message>
    <message>
      <source>this row of the matrix has more values than there are nodes.</source>
      <translation>diese Zeile der Matrix hat mehr Werte, als es Knoten gibt.</translation>
    </message>
    <message>
      <source>%1 was read as an adjacency matrix, with edges from each row's node to each column's.</source>
      <translation>%1 wurde als Adjazenzmatrix gelesen, mit Kanten vom Knoten jeder Zeile zum Knoten jeder Spalte.</translation>
    </message>
    <message>
      <source>looks like a matrix, but its rows and its columns are not the same nodes. If it is a table of edges, set "Source column" and "Target column".</source>
      <translation>sieht wie eine Matrix aus, aber Zeilen und Spalten sind nicht dieselben Knoten. Falls es eine Kantentabelle ist, setzen Sie „Quellspalte“ und „Zielspalte“.</translation>
    </message>
    <message>
      <source>looks like a matrix, but its rows and its columns are not the same nodes. If it is a table of edges, name its columns with --source and --target.</source>
      <translation>sieht wie eine Matrix aus, aber Zeilen und Spalten sind nicht dieselben Knoten. Falls es eine Kantentabelle ist, nennen Sie ihre Spalten mit --source und --target.</translation>
    </message>
    <message>
      <source>is not a NetGameSim graph: a node has no id.</source>
      <translation>ist kein NetGameSim-Graph: Ein Knoten hat keine ID.</translation>
    </message>
    <message>
      <source>%1 does not say whether its edges are directed. They were read as going from source to target.</source>
      <translation>%1 gibt nicht an, ob die Kanten gerichtet sind. Sie wurden als Kanten von source nach target gelesen.</translation>
    </message>
    <message>
      <source>"%1" must be a list.</source>
      <translation>„%1“ muss eine Liste sein.</translation>
    </message>
    <message>
      <source>is networkx's adjacency JSON, which cannot be imported. Write the graph with node_link_data().</source>
      <translation>ist das Adjazenz-JSON von networkx, das nicht importiert werden kann. Schreiben Sie den Graphen mit node_link_data().</translation>
    </message>
    <message>
      <source>has no list of "links" or "edges". Add one, even if it is empty.</source>
      <translation>hat keine Liste „links“ oder „edges“. Fügen Sie eine hinzu, auch wenn sie leer ist.</translation>
    </message>
    <message>
      <source>this node or edge has no "%1". Give it one.</source>
      <translation>diesem Knoten oder dieser Kante fehlt „%1“. Ergänzen Sie die Angabe.</translation>
    </message>
    <message>
      <source>is a %1 diagram, which cannot be imported. Save the graph as DOT, GraphML or an edge list.</source>
      <translation>ist ein %1-Diagramm und kann nicht importiert werden. Speichern Sie den Graphen als DOT, GraphML oder Kantenliste.</translation>
    </message>
    <message>
      <source>is in the format %1, which cannot be imported. Save the graph as GraphML, GEXF or an edge list.</source>
      <translation>hat das Format %1, das nicht importiert werden kann. Speichern Sie den Graphen als GraphML, GEXF oder Kantenliste.</translation>
    </message>
    <message>
      <source>has rows of different lengths, as Gephi's adjacency lists do. If it is one, rename it to end in .adjlist. If each row is one edge, set "Header line".</source>
      <translation>hat unterschiedlich lange Zeilen, wie die Adjazenzlisten von Gephi. Falls es eine ist, geben Sie der Datei die Endung .adjlist. Falls jede Zeile eine Kante ist, setzen Sie „Kopfzeile“.</translation>
    </message>
    <message>
      <source>has rows of different lengths, as Gephi's adjacency lists do. If it is one, rename it to end in .adjlist. If each row is one edge, set --header.</source>
      <translation>hat unterschiedlich lange Zeilen, wie die Adjazenzlisten von Gephi. Falls es eine ist, geben Sie der Datei die Endung .adjlist. Falls jede Zeile eine Kante ist, setzen Sie --header.</translation>
    </message>
    <message>
      <source>the section "%1" cannot be read here. In Pajek, save one network as a .net file.</source>
      <translation>der Abschnitt „%1“ kann hier nicht gelesen werden. Speichern Sie in Pajek ein einzelnes Netzwerk als .net-Datei.</translation>
    </message>
    <message>
      <source>*Vertices must be followed by the number of nodes.</source>
      <translation>Auf *Vertices muss die Anzahl der Knoten folgen.</translation>
    </message>
    <message>
      <source>has more than the limit of %1 nodes.</source>
      <translation>überschreitet die Grenze von %1 Knoten.</translation>
    </message>
    <message>
      <source>the matrix that ends here does not have a row for each node.</source>
      <translation>die Matrix, die hier endet, hat nicht für jeden Knoten eine Zeile.</translation>
    </message>
    <message>
      <source>is not a Pajek network: it must start with *Vertices.</source>
      <translation>ist kein Pajek-Netzwerk: Es muss mit *Vertices beginnen.</translation>
    </message>
    <message>
      <source>this line is not one of the numbered nodes that *Vertices announces.</source>
      <translation>diese Zeile ist keiner der nummerierten Knoten, die *Vertices ankündigt.</translation>
    </message>
    <message>
      <source>this line needs the numbers of two nodes.</source>
      <translation>diese Zeile braucht die Nummern zweier Knoten.</translation>
    </message>
    <message>
      <source>this row of the matrix does not have a number for each node.</source>
      <translation>diese Zeile der Matrix hat nicht für jeden Knoten eine Zahl.</translation>
    </message>
    <message>
      <source>no node has the number "%1".</source>
      <translation>kein Knoten hat die Nummer „%1“.</translation>
    </message>
    <message>
      <source>has more than the limit of %1 edges.</source>
      <translation>überschreitet die Grenze von %1 Kanten.</translation>
    </message>
    <message>
      <source>two nodes have the id "%1". Give each node its own id.</source>
      <translation>zwei Knoten haben die ID „%1“. Geben Sie jedem Knoten eine eigene ID.</translation>
    </message>
    <message>
      <source>%1: only some edges are directed, so edge directions are ignored.</source>
      <translation>%1: Nur einige Kanten sind gerichtet, daher werden die Kantenrichtungen ignoriert.</translation>
    </message>
    <message>
      <source>"%1" is not a valid shard record for a node or an edge. Generate the shard files again.</source>
      <translation>„%1“ ist kein gültiger Shard-Datensatz für einen Knoten oder eine Kante. Erzeugen Sie die Shard-Dateien erneut.</translation>
    </message>
    <message>
      <source>has no "|" between the records of the two graphs. Check that all the files are shard files.</source>
      <translation>hat kein „|“ zwischen den Datensätzen der beiden Graphen. Prüfen Sie, ob alle Dateien Shard-Dateien sind.</translation>
    </message>
    <message>
      <source>Shard files cannot store these attributes: %1. Export as GraphML to keep them.</source>
      <translation>Shard-Dateien können diese Attribute nicht speichern: %1. Exportieren Sie als GraphML, um sie zu behalten.</translation>
    </message>
    <message>
      <source>Shard files cannot record that edges are undirected.</source>
      <translation>Shard-Dateien können nicht festhalten, dass Kanten ungerichtet sind.</translation>
    </message>
    <message>
      <source>has no column "%1". Its columns are: %2.</source>
      <translation>hat keine Spalte „%1“. Die Spalten sind: %2.</translation>
    </message>
    <message>
      <source>the column "%1" is empty in this row. Fill it in, or remove the row.</source>
      <translation>die Spalte „%1“ ist in dieser Zeile leer. Füllen Sie sie aus oder entfernen Sie die Zeile.</translation>
    </message>
    <message>
      <source>Edges were read as going from the column "%1" to the column "%2".</source>
      <translation>Die Kanten wurden so gelesen, dass sie von der Spalte „%1“ zur Spalte „%2“ führen.</translation>
    </message>
    <message>
      <source>needs a source column and a target column. Set "Source column" and "Target column". Its columns are: %1.</source>
      <translation>braucht eine Quellspalte und eine Zielspalte. Stellen Sie „Quellspalte“ und „Zielspalte“ ein. Die Spalten sind: %1.</translation>
    </message>
    <message>
      <source>needs a source column and a target column. Name them with --source and --target. Its columns are: %1.</source>
      <translation>braucht eine Quellspalte und eine Zielspalte. Geben Sie sie mit --source und --target an. Die Spalten sind: %1.</translation>
    </message>
    <message>
      <source>The ids were taken from the column "%1".</source>
      <translation>Die IDs wurden der Spalte „%1“ entnommen.</translation>
    </message>
    <message>
      <source>n/a</source>
      <translation>k. A.</translation>
    </message>
    <message>
      <source>Strict F1 %1</source>
      <translation>Strenges F1 %1</translation>
    </message>
    <message>
      <source>ACC %1 (a perfect answer gets %2)</source>
      <translation>ACC %1 (bestenfalls %2)</translation>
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
      <source>pinned links correct: %1 of %2</source>
      <translation>richtige fixierte Verknüpfungen: %1 von %2</translation>
    </message>
    <message>
      <source>the truth covers only some nodes</source>
      <translation>die Referenz deckt nur einige Knoten ab</translation>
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
      <source>%1 could mean more than one edge. Write %2 or %3.</source>
      <translation>%1 kann mehr als eine Kante meinen. Schreiben Sie %2 oder %3.</translation>
    </message>
    <message>
      <source>Scoring</source>
      <translation>Bewerten</translation>
    </message>
    <message>
      <source>Threshold for matched</source>
      <translation>Schwelle für „passend“</translation>
    </message>
    <message>
      <source>The lowest score at which two nodes with equal attributes are paired and labelled matched. Below it, they count as removed and added. The default depends on the method.</source>
      <translation>Der niedrigste Score, bei dem zwei Knoten mit gleichen Attributen gekoppelt werden und als passend gelten. Darunter gelten sie als entfernt und hinzugefügt. Der Standard hängt von der Methode ab.</translation>
    </message>
    <message>
      <source>Threshold for modified</source>
      <translation>Schwelle für „geändert“</translation>
    </message>
    <message>
      <source>The lowest score at which two nodes with different attributes are paired and labelled modified. Below it, they count as removed and added. The default depends on the method.</source>
      <translation>Der niedrigste Score, bei dem zwei Knoten mit abweichenden Attributen gekoppelt werden und als geändert gelten. Darunter gelten sie als entfernt und hinzugefügt. Der Standard hängt von der Methode ab.</translation>
    </message>
    <message>
      <source>map must be OLD=NEW, an attribute's names in the old and the new version, not "%1".</source>
      <translation>map muss die Form ALT=NEU haben, mit den Namen eines Attributs in der alten und der neuen Version, nicht „%1“.</translation>
    </message>
    <message>
      <source>%1 must be NAME=NUMBER, where the number is 0 or more (at most 100 for a weight), not "%2".</source>
      <translation>%1 muss die Form NAME=ZAHL haben, mit einer Zahl ab 0 (bei einem Gewicht höchstens 100), nicht „%2“.</translation>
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
      <source>How the nodes of the old version are matched with those of the new version. Align suits most graphs; SimRank and Jaccard are classic methods to compare it with.</source>
      <translation>Wie die Knoten der alten Version denen der neuen zugeordnet werden. Align eignet sich für die meisten Graphen; SimRank und Jaccard sind klassische Methoden zum Vergleich.</translation>
    </message>
    <message>
      <source>Ignore edge directions</source>
      <translation>Richtungen ignorieren</translation>
    </message>
    <message>
      <source>Treat every edge as undirected. Otherwise edge lists and tables are read as directed.</source>
      <translation>Jede Kante als ungerichtet behandeln. Sonst werden Kantenlisten und -tabellen als gerichtet gelesen.</translation>
    </message>
    <message>
      <source>Match nodes by id</source>
      <translation>Knoten nach ID zuordnen</translation>
    </message>
    <message>
      <source>Whether the same id in both versions means the same node. By default, ids are trusted only as far as attributes and edges confirm them. They can also be always used, or ignored.</source>
      <translation>Ob dieselbe ID in beiden Versionen denselben Knoten meint. Standardmäßig gelten IDs nur, soweit Attribute und Kanten sie bestätigen. Die IDs können auch immer verwendet oder ignoriert werden.</translation>
    </message>
    <message>
      <source>automatic</source>
      <translation>automatisch</translation>
    </message>
    <message>
      <source>always</source>
      <translation>immer</translation>
    </message>
    <message>
      <source>never</source>
      <translation>nie</translation>
    </message>
    <message>
      <source>An attribute to leave out of the comparison. Write node:NAME or edge:NAME to leave it out only for nodes or only for edges.</source>
      <translation>Ein Attribut, das nicht verglichen werden soll. Schreiben Sie node:NAME oder edge:NAME, um es nur bei Knoten oder nur bei Kanten auszulassen.</translation>
    </message>
    <message>
      <source>An attribute to compare although it is ignored by default, such as a coordinate.</source>
      <translation>Ein Attribut, das verglichen werden soll, obwohl es standardmäßig ignoriert wird, etwa eine Koordinate.</translation>
    </message>
    <message>
      <source>OLD=NEW: an attribute that was renamed in the new version.</source>
      <translation>ALT=NEU: ein Attribut, das in der neuen Version umbenannt wurde.</translation>
    </message>
    <message>
      <source>NAME=NUMBER: how much an attribute counts when nodes are matched. The default is 1.</source>
      <translation>NAME=ZAHL: wie stark ein Attribut beim Zuordnen der Knoten zählt. Standard ist 1.</translation>
    </message>
    <message>
      <source>NAME=NUMBER: how far two values of a numeric attribute may differ and still count as equal.</source>
      <translation>NAME=ZAHL: wie weit zwei Werte eines numerischen Attributs abweichen dürfen und noch als gleich gelten.</translation>
    </message>
    <message>
      <source>A text attribute in which a similar spelling, and not only an equal one, counts towards a match.</source>
      <translation>Ein Textattribut, bei dem nicht nur die gleiche, sondern auch eine ähnliche Schreibweise für eine Zuordnung spricht.</translation>
    </message>
    <message>
      <source>Decay factor</source>
      <translation>Dämpfungsfaktor</translation>
    </message>
    <message>
      <source>SimRank: the share of two nodes' similarity that is passed on to their neighbours.</source>
      <translation>SimRank: der Anteil der Ähnlichkeit zweier Knoten, der an ihre Nachbarn weitergegeben wird.</translation>
    </message>
    <message>
      <source>Maximum rounds</source>
      <translation>Max. Runden</translation>
    </message>
    <message>
      <source>SimRank: the maximum number of rounds. It stops earlier once no score changes by more than 0.0001.</source>
      <translation>SimRank: die Höchstzahl der Runden. Die Berechnung endet früher, sobald sich kein Score um mehr als 0,0001 ändert.</translation>
    </message>
    <message>
      <source>Edges to follow</source>
      <translation>Verfolgte Kanten</translation>
    </message>
    <message>
      <source>SimRank: whether nodes are compared by the neighbours on their incoming edges, their outgoing edges, or both.</source>
      <translation>SimRank: ob Knoten anhand der Nachbarn an ihren eingehenden Kanten, ihren ausgehenden Kanten oder beiden verglichen werden.</translation>
    </message>
    <message>
      <source>both directions</source>
      <translation>beide Richtungen</translation>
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
      <source>Copies per level</source>
      <translation>Kopien je Stufe</translation>
    </message>
    <message>
      <source>How many randomly changed (perturbed) copies of the graph to test at each level.</source>
      <translation>Wie viele zufällig veränderte (gestörte) Kopien des Graphen je Stufe getestet werden.</translation>
    </message>
    <message>
      <source>Number of levels</source>
      <translation>Anzahl der Stufen</translation>
    </message>
    <message>
      <source>How many levels of perturbation to test, evenly spaced up to the highest level.</source>
      <translation>Wie viele Störungsstufen getestet werden, in gleichen Abständen bis zur höchsten Stufe.</translation>
    </message>
    <message>
      <source>Highest level</source>
      <translation>Höchste Stufe</translation>
    </message>
    <message>
      <source>The highest level of perturbation to test. A level is the probability that a node or one of its edges is changed.</source>
      <translation>Die höchste getestete Störungsstufe. Eine Stufe ist die Wahrscheinlichkeit, mit der ein Knoten oder eine seiner Kanten geändert wird.</translation>
    </message>
    <message>
      <source>Testing on perturbed copies</source>
      <translation>Veränderte Kopien werden getestet</translation>
    </message>
    <message>
      <source>The graph is too large to score every pair of nodes, so only each node's best candidates were kept. The true scores may be higher.</source>
      <translation>Der Graph ist zu groß, um jedes Knotenpaar zu bewerten, daher wurden nur die besten Kandidaten jedes Knotens behalten. Die wahren Scores können höher sein.</translation>
    </message>
    <message>
      <source>In the attribute "%1", %2 and %3 count as different, as version numbers would. If they are quantities, give the attribute a tolerance of 0.</source>
      <translation>Im Attribut „%1“ gelten %2 und %3 als verschieden, wie bei Versionsnummern. Sind es Zahlenwerte, geben Sie dem Attribut eine Toleranz von 0.</translation>
    </message>
    <message>
      <source>Spreading the anchors</source>
      <translation>Anker werden ausgebreitet</translation>
    </message>
    <message>
      <source>Computing SimRank</source>
      <translation>SimRank wird berechnet</translation>
    </message>
    <message numerus="yes">
      <source>SimRank started from %Ln {anchor (a known pair|anchors (known pairs} of nodes).</source>
      <translation>
        <numerusform>SimRank ging von %Ln Anker (einem bekannten Knotenpaar) aus.</numerusform>
        <numerusform>SimRank ging von %Ln Ankern (bekannten Knotenpaaren) aus.</numerusform>
      </translation>
    </message>
    <message>
      <source>SimRank found no anchors (known pairs of nodes to start from), so every score is 0. Pin a few links, or use the Align method.</source>
      <translation>SimRank hat keine Anker (bekannte Knotenpaare als Ausgangspunkt) gefunden, daher ist jeder Score 0. Fixieren Sie einige Verknüpfungen oder verwenden Sie die Methode Align.</translation>
    </message>
    <message>
      <source>The graphs are too large to score every pair of nodes, so only each node's best candidates were kept.</source>
      <translation>Die Graphen sind zu groß, um jedes Knotenpaar zu bewerten, daher wurden nur die besten Kandidaten jedes Knotens behalten.</translation>
    </message>
    <message>
      <source>returned a vector of more than %L1 numbers.</source>
      <translation>hat einen Vektor mit mehr als %L1 Zahlen geliefert.</translation>
    </message>
    <message>
      <source>returned a vector that is not a list of numbers.</source>
      <translation>hat einen Vektor geliefert, der keine Liste von Zahlen ist.</translation>
    </message>
    <message>
      <source>did not answer as an OpenAI-compatible server does. Check the address, which usually ends in /v1/embeddings.</source>
      <translation>hat nicht wie ein OpenAI-kompatibler Server geantwortet. Prüfen Sie die Adresse; sie endet meist auf /v1/embeddings.</translation>
    </message>
    <message numerus="yes">
      <source>returned %Ln {vector|vectors} for %1.</source>
      <translation>
        <numerusform>hat %Ln Vektor für %1 geliefert.</numerusform>
        <numerusform>hat %Ln Vektoren für %1 geliefert.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%Ln {text|texts}</source>
      <translation>
        <numerusform>%Ln Text</numerusform>
        <numerusform>%Ln Texte</numerusform>
      </translation>
    </message>
    <message>
      <source>did not say which vector belongs to which text.</source>
      <translation>hat nicht angegeben, welcher Vektor zu welchem Text gehört.</translation>
    </message>
    <message>
      <source>returned vectors of different lengths.</source>
      <translation>hat Vektoren unterschiedlicher Länge geliefert.</translation>
    </message>
    <message>
      <source>The address of the embeddings server must look like http://localhost:11434 or https://HOST/v1/embeddings.</source>
      <translation>Die Adresse des Embedding-Servers muss die Form http://localhost:11434 oder https://HOST/v1/embeddings haben.</translation>
    </message>
    <message>
      <source>The address of the embeddings server must not contain a user name, password or query, because it is stored and displayed. Put a key in the environment variable %1.</source>
      <translation>Die Adresse des Embedding-Servers darf weder Benutzername noch Passwort noch Abfrageparameter enthalten, weil sie gespeichert und angezeigt wird. Hinterlegen Sie einen Schlüssel in der Umgebungsvariablen %1.</translation>
    </message>
    <message>
      <source>%1 contains a space or another character that a key cannot have.</source>
      <translation>%1 enthält ein Leerzeichen oder ein anderes Zeichen, das in einem Schlüssel nicht vorkommen darf.</translation>
    </message>
    <message>
      <source>%1 would receive the key unencrypted, so nothing was sent. Use its https address, or unset %2.</source>
      <translation>%1 würde den Schlüssel unverschlüsselt erhalten, daher wurde nichts gesendet. Verwenden Sie die https-Adresse oder entfernen Sie die Variable %2.</translation>
    </message>
    <message>
      <source>Fetching vectors from %1</source>
      <translation>Vektoren werden von %1 abgerufen</translation>
    </message>
    <message>
      <source>gave no usable answer: %1.</source>
      <translation>hat keine brauchbare Antwort gegeben: %1.</translation>
    </message>
    <message>
      <source>answered with a redirect, which Linkwright does not follow. Use the server's direct address.</source>
      <translation>hat mit einer Weiterleitung geantwortet, der Linkwright nicht folgt. Verwenden Sie die direkte Adresse des Servers.</translation>
    </message>
    <message>
      <source>refused access (status %1). If it needs a key, put that in the environment variable %2.</source>
      <translation>hat den Zugriff verweigert (Status %1). Falls ein Schlüssel nötig ist, hinterlegen Sie ihn in der Umgebungsvariablen %2.</translation>
    </message>
    <message>
      <source>refused the key in %2 (status %1).</source>
      <translation>hat den Schlüssel in %2 zurückgewiesen (Status %1).</translation>
    </message>
    <message>
      <source>answered with status %1.</source>
      <translation>hat mit Status %1 geantwortet.</translation>
    </message>
    <message>
      <source>answered with status %1: "%2".</source>
      <translation>hat mit Status %1 geantwortet: „%2“.</translation>
    </message>
    <message>
      <source>Id pattern</source>
      <translation>ID-Muster</translation>
    </message>
    <message>
      <source>In a Word or Markdown document, a regular expression for the ids with which items begin, such as REQ-\d+. Without one, codes such as REQ-12 are recognised. With "none", each paragraph with "shall" or "must" is an item.</source>
      <translation>In einem Word- oder Markdown-Dokument ein regulärer Ausdruck für die IDs, mit denen Elemente beginnen, etwa REQ-\d+. Ohne Angabe werden Kennungen wie REQ-12 erkannt. Mit „none“ ist jeder Absatz mit „shall“ oder „must“ ein Element.</translation>
    </message>
    <message>
      <source>The id pattern "%1" is not a regular expression: %2.</source>
      <translation>Das ID-Muster „%1“ ist kein regulärer Ausdruck: %2.</translation>
    </message>
    <message numerus="yes">
      <source>%Ln {item has the id of another item|items have the ids of other items} and got a number added, as in "R1 (2)"</source>
      <translation>
        <numerusform>%Ln Element hat die ID eines anderen Elements und erhielt eine Nummer wie in „R1 (2)“</numerusform>
        <numerusform>%Ln Elemente haben die IDs anderer Elemente und erhielten eine Nummer wie in „R1 (2)“</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>Left out %Ln further {mention|mentions} of an item's id</source>
      <translation>
        <numerusform>%Ln weitere Nennung der ID eines Elements wurde ausgelassen</numerusform>
        <numerusform>%Ln weitere Nennungen der ID eines Elements wurden ausgelassen</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>Left out %Ln {paragraph or row that belongs|paragraphs or rows that belong} to no item.</source>
      <translation>
        <numerusform>%Ln Absatz oder Zeile gehört zu keinem Element und wurde ausgelassen.</numerusform>
        <numerusform>%Ln Absätze oder Zeilen gehören zu keinem Element und wurden ausgelassen.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%Ln of these {says|say} "shall" or "must", but {has|have} no id.</source>
      <translation>
        <numerusform>%Ln davon enthält „shall“ oder „must“, hat aber keine ID.</numerusform>
        <numerusform>%Ln davon enthalten „shall“ oder „must“, haben aber keine ID.</numerusform>
      </translation>
    </message>
    <message>
      <source>Left out line %1: "%2"</source>
      <translation>Zeile %1 wurde ausgelassen: „%2“</translation>
    </message>
    <message>
      <source>has no paragraph, heading or table row that begins with an id of this pattern.</source>
      <translation>hat keinen Absatz, keine Überschrift und keine Tabellenzeile, die mit einer ID dieses Musters beginnt.</translation>
    </message>
    <message>
      <source>has no paragraph that begins with an id such as REQ-12, and none with "shall" or "must".</source>
      <translation>hat keinen Absatz, der mit einer ID wie REQ-12 beginnt, und keinen mit „shall“ oder „must“.</translation>
    </message>
    <message>
      <source>Under "Id pattern", say how its items begin, such as \d+(\.\d+)* for numbers.</source>
      <translation>Geben Sie unter „ID-Muster“ an, wie die Elemente beginnen, etwa \d+(\.\d+)* für Nummern.</translation>
    </message>
    <message>
      <source>Say how its items begin, such as --id-pattern '\d+(\.\d+)*' for numbers.</source>
      <translation>Geben Sie an, wie die Elemente beginnen, etwa --id-pattern '\d+(\.\d+)*' für Nummern.</translation>
    </message>
    <message numerus="yes">
      <source>Read %Ln {item that begins|items that begin} with an id, such as %1.</source>
      <translation>
        <numerusform>%Ln Element, das mit einer ID wie %1 beginnt, wurde gelesen.</numerusform>
        <numerusform>%Ln Elemente, die mit einer ID wie %1 beginnen, wurden gelesen.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>Read %Ln {paragraph|paragraphs} with "shall" or "must" as {an item|items}.</source>
      <translation>
        <numerusform>%Ln Absatz mit „shall“ oder „must“ wurde als Element gelesen.</numerusform>
        <numerusform>%Ln Absätze mit „shall“ oder „must“ wurden als Elemente gelesen.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>Left out %Ln {paragraph that is|paragraphs that are} struck out or deleted</source>
      <translation>
        <numerusform>%Ln durchgestrichener oder gelöschter Absatz wurde ausgelassen</numerusform>
        <numerusform>%Ln durchgestrichene oder gelöschte Absätze wurden ausgelassen</numerusform>
      </translation>
    </message>
    <message>
      <source>GitHub issues</source>
      <translation>GitHub-Issues</translation>
    </message>
    <message>
      <source>Reading records</source>
      <translation>Datensätze werden gelesen</translation>
    </message>
    <message numerus="yes">
      <source>Skipped %Ln pull {request|requests}</source>
      <translation>
        <numerusform>%Ln Pull-Request wurde übersprungen</numerusform>
        <numerusform>%Ln Pull-Requests wurden übersprungen</numerusform>
      </translation>
    </message>
    <message>
      <source>The ids were taken from the column "%1", because "%2" does not tell the issues apart.</source>
      <translation>Die IDs stammen aus der Spalte „%1“, weil „%2“ die Vorgänge nicht unterscheidet.</translation>
    </message>
    <message>
      <source>The file contains no items or links.</source>
      <translation>Die Datei enthält weder Elemente noch Verknüpfungen.</translation>
    </message>
    <message>
      <source>files ending in .%1 cannot be imported. Save it in one of these formats: %2.</source>
      <translation>Dateien mit der Endung .%1 können nicht importiert werden. Speichern Sie die Datei in einem dieser Formate: %2.</translation>
    </message>
    <message numerus="yes">
      <source>Turned the HTML or wiki markup of %Ln {item|items} into plain text</source>
      <translation>
        <numerusform>Das HTML oder Wiki-Markup von %Ln Element wurde in reinen Text umgewandelt</numerusform>
        <numerusform>Das HTML oder Wiki-Markup von %Ln Elementen wurde in reinen Text umgewandelt</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>Dropped struck or deleted text from %Ln {item|items}</source>
      <translation>
        <numerusform>Aus %Ln Element wurde durchgestrichener oder gelöschter Text entfernt</numerusform>
        <numerusform>Aus %Ln Elementen wurde durchgestrichener oder gelöschter Text entfernt</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>Wrote raised text as a power, such as 10^5, in %Ln {item|items}</source>
      <translation>
        <numerusform>In %Ln Element wurde hochgestellter Text als Potenz wie 10^5 geschrieben</numerusform>
        <numerusform>In %Ln Elementen wurde hochgestellter Text als Potenz wie 10^5 geschrieben</numerusform>
      </translation>
    </message>
    <message>
      <source>Skipped line %1, which is a footer and not an item.</source>
      <translation>Zeile %1 wurde übersprungen, weil sie eine Fußzeile und kein Element ist.</translation>
    </message>
    <message numerus="yes">
      <source>Skipped %Ln {row|rows} with no id, name or text</source>
      <translation>
        <numerusform>%Ln Zeile ohne ID, Name und Text wurde übersprungen</numerusform>
        <numerusform>%Ln Zeilen ohne ID, Name und Text wurden übersprungen</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%Ln {item has|items have} no name or text</source>
      <translation>
        <numerusform>%Ln Element hat weder Name noch Text</numerusform>
        <numerusform>%Ln Elemente haben weder Name noch Text</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%Ln {row has|rows have} no id and got one made from the text, so editing the text will change the id</source>
      <translation>
        <numerusform>%Ln Zeile hat keine ID und erhielt eine aus dem Text gebildete, sodass eine Änderung des Texts die ID ändert</numerusform>
        <numerusform>%Ln Zeilen haben keine ID und erhielten eine aus dem Text gebildete, sodass eine Änderung des Texts die ID ändert</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>Found %Ln {heading or free text|headings or free texts}, which {is|are} neither ranked nor counted.</source>
      <translation>
        <numerusform>%Ln Überschrift oder freien Text gefunden. Solche Objekte werden weder bewertet noch gezählt.</numerusform>
        <numerusform>%Ln Überschriften oder freie Texte gefunden. Solche Objekte werden weder bewertet noch gezählt.</numerusform>
      </translation>
    </message>
    <message>
      <source>the id "%1" is already used by a different item on line %2. Give each item its own id, or choose another id column (or none).</source>
      <translation>die ID „%1“ wird schon von einem anderen Element in Zeile %2 verwendet. Geben Sie jedem Element eine eigene ID oder wählen Sie eine andere ID-Spalte (oder keine).</translation>
    </message>
    <message numerus="yes">
      <source>Skipped %Ln {row that repeats|rows that repeat} an earlier item exactly</source>
      <translation>
        <numerusform>%Ln Zeile, die ein früheres Element genau wiederholt, wurde übersprungen</numerusform>
        <numerusform>%Ln Zeilen, die ein früheres Element genau wiederholen, wurden übersprungen</numerusform>
      </translation>
    </message>
    <message>
      <source>has no column that looks like names or texts. Under "Text column", choose one of: %1.</source>
      <translation>hat keine Spalte, die nach Namen oder Texten aussieht. Wählen Sie unter „Textspalte“ eine von diesen: %1.</translation>
    </message>
    <message>
      <source>has no column that looks like names or texts. Choose the text column from: %1.</source>
      <translation>hat keine Spalte, die nach Namen oder Texten aussieht. Wählen Sie die Textspalte aus diesen: %1.</translation>
    </message>
    <message>
      <source>The names were taken from the column "%1".</source>
      <translation>Die Namen stammen aus der Spalte „%1“.</translation>
    </message>
    <message>
      <source>The dates were taken from the column "%1".</source>
      <translation>Die Datumsangaben stammen aus der Spalte „%1“.</translation>
    </message>
    <message>
      <source>a record must be an object with named values, such as {"id": "R-1", "text": "…"}.</source>
      <translation>ein Datensatz muss ein Objekt mit benannten Werten sein, etwa {"id": "R-1", "text": "…"}.</translation>
    </message>
    <message>
      <source>The export is incomplete: it holds %L1 of the %L2 records that it says there are. Export all its pages.</source>
      <translation>Der Export ist unvollständig: Er enthält %L1 der %L2 Datensätze, die er nennt. Exportieren Sie alle Seiten.</translation>
    </message>
    <message>
      <source>The export is incomplete: its last page says that more follow. Export all its pages.</source>
      <translation>Der Export ist unvollständig: Laut seiner letzten Seite folgen weitere. Exportieren Sie alle Seiten.</translation>
    </message>
    <message>
      <source>The export says that its results are incomplete, because the search ran out of time. Export it again with a narrower search.</source>
      <translation>Laut dem Export sind die Ergebnisse unvollständig, weil die Suche zu lange dauerte. Exportieren Sie erneut mit einer engeren Suche.</translation>
    </message>
    <message>
      <source>the export is incomplete, because the server answered with an error here ("%1"). Export it again, or delete the error message to read the rest.</source>
      <translation>der Export ist unvollständig, weil der Server hier mit einem Fehler geantwortet hat („%1“). Exportieren Sie erneut, oder löschen Sie die Fehlermeldung, um den Rest zu lesen.</translation>
    </message>
    <message>
      <source>is not a JSON array or object.</source>
      <translation>ist weder ein JSON-Array noch ein JSON-Objekt.</translation>
    </message>
    <message>
      <source>Skipped the list "%1", because only the longest list in the file is read.</source>
      <translation>Die Liste „%1“ wurde übersprungen, weil nur die längste Liste der Datei gelesen wird.</translation>
    </message>
    <message>
      <source>"%1" in the column "%2" is not a verdict. Write accepted, rejected or undecided, or choose another status column (or none).</source>
      <translation>„%1“ in der Spalte „%2“ ist kein Urteil. Schreiben Sie accepted, rejected oder undecided oder wählen Sie eine andere Statusspalte (oder keine).</translation>
    </message>
    <message>
      <source>"%1" in the column "%2" is not a score. Write a number such as 0.75, or choose another score column (or none).</source>
      <translation>„%1“ in der Spalte „%2“ ist kein Score. Schreiben Sie eine Zahl wie 0.75 oder wählen Sie eine andere Score-Spalte (oder keine).</translation>
    </message>
    <message numerus="yes">
      <source>Skipped %Ln {link|links} marked as deleted</source>
      <translation>
        <numerusform>%Ln als gelöscht markierte Verknüpfung wurde übersprungen</numerusform>
        <numerusform>%Ln als gelöscht markierte Verknüpfungen wurden übersprungen</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>Skipped %Ln {link|links} overruled by another entry for the same pair</source>
      <translation>
        <numerusform>%Ln Verknüpfung wurde übersprungen, weil ein anderer Eintrag für dasselbe Paar Vorrang hat</numerusform>
        <numerusform>%Ln Verknüpfungen wurden übersprungen, weil ein anderer Eintrag für dasselbe Paar Vorrang hat</numerusform>
      </translation>
    </message>
    <message>
      <source>a list of links needs a "from" column and a "to" column. Choose them from: %1.</source>
      <translation>eine Liste von Verknüpfungen braucht eine Von-Spalte und eine Nach-Spalte. Wählen Sie sie aus diesen: %1.</translation>
    </message>
    <message>
      <source>Reading links</source>
      <translation>Verknüpfungen werden gelesen</translation>
    </message>
    <message>
      <source>One column writes its ids like 15.0 and the other like 15, so the ".0" was removed.</source>
      <translation>Eine Spalte schreibt ihre IDs wie 15.0 und die andere wie 15, daher wurde „.0“ entfernt.</translation>
    </message>
    <message numerus="yes">
      <source>Skipped %Ln {link|links} with an empty "from" or "to" id</source>
      <translation>
        <numerusform>%Ln Verknüpfung mit leerer Von- oder Nach-ID wurde übersprungen</numerusform>
        <numerusform>%Ln Verknüpfungen mit leerer Von- oder Nach-ID wurden übersprungen</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>Skipped %Ln {link|links} from an item to itself</source>
      <translation>
        <numerusform>%Ln Verknüpfung eines Elements mit sich selbst wurde übersprungen</numerusform>
        <numerusform>%Ln Verknüpfungen eines Elements mit sich selbst wurden übersprungen</numerusform>
      </translation>
    </message>
    <message>
      <source>The column that contains each item's id. Without one, ids are generated from the texts.</source>
      <translation>Die Spalte mit der ID jedes Elements. Ohne sie werden die IDs aus den Texten gebildet.</translation>
    </message>
    <message>
      <source>Name column</source>
      <translation>Namensspalte</translation>
    </message>
    <message>
      <source>The column that contains each item's title or summary.</source>
      <translation>Die Spalte mit dem Titel oder der Zusammenfassung jedes Elements.</translation>
    </message>
    <message>
      <source>Text column</source>
      <translation>Textspalte</translation>
    </message>
    <message>
      <source>The column that contains each item's text or description.</source>
      <translation>Die Spalte mit dem Text oder der Beschreibung jedes Elements.</translation>
    </message>
    <message>
      <source>Date column</source>
      <translation>Datumsspalte</translation>
    </message>
    <message>
      <source>The column that contains the date on which each item was created.</source>
      <translation>Die Spalte mit dem Datum, an dem das Element erstellt wurde.</translation>
    </message>
    <message>
      <source>Component column</source>
      <translation>Komponentenspalte</translation>
    </message>
    <message>
      <source>The column that contains each item's components, separated by semicolons.</source>
      <translation>Die Spalte mit den Komponenten jedes Elements, durch Semikolons getrennt.</translation>
    </message>
    <message>
      <source>From column</source>
      <translation>Von-Spalte</translation>
    </message>
    <message>
      <source>In a list of links, the column with the id of the item that each link starts at.</source>
      <translation>In einer Liste von Verknüpfungen die Spalte mit der ID des Elements, bei dem die Verknüpfung beginnt.</translation>
    </message>
    <message>
      <source>To column</source>
      <translation>Nach-Spalte</translation>
    </message>
    <message>
      <source>In a list of links, the column with the id of the item that each link points to.</source>
      <translation>In einer Liste von Verknüpfungen die Spalte mit der ID des Elements, auf das die Verknüpfung zeigt.</translation>
    </message>
    <message>
      <source>Link type column</source>
      <translation>Typspalte</translation>
    </message>
    <message>
      <source>In a list of links, the column with each link's type, such as duplicates or refines.</source>
      <translation>In einer Liste von Verknüpfungen die Spalte mit dem Typ jeder Verknüpfung, etwa duplicates oder refines.</translation>
    </message>
    <message>
      <source>Status column</source>
      <translation>Statusspalte</translation>
    </message>
    <message>
      <source>In a list of links, the column with each link's verdict: accepted, rejected or undecided. Without one, all links are imported as accepted.</source>
      <translation>In einer Liste von Verknüpfungen die Spalte mit dem Urteil zu jeder Verknüpfung: accepted, rejected oder undecided. Ohne sie werden alle Verknüpfungen als angenommen importiert.</translation>
    </message>
    <message>
      <source>Score column</source>
      <translation>Score-Spalte</translation>
    </message>
    <message>
      <source>In a list of links, the column with each link's score.</source>
      <translation>In einer Liste von Verknüpfungen die Spalte mit dem Score jeder Verknüpfung.</translation>
    </message>
    <message>
      <source>Note column</source>
      <translation>Notizspalte</translation>
    </message>
    <message>
      <source>In a list of links, the column with a note on each link.</source>
      <translation>In einer Liste von Verknüpfungen die Spalte mit einer Notiz zu jeder Verknüpfung.</translation>
    </message>
    <message>
      <source>The column "%1" contains no recognisable dates, so it was imported as text.</source>
      <translation>Die Spalte „%1“ enthält keine erkennbaren Datumsangaben und wurde daher als Text importiert.</translation>
    </message>
    <message>
      <source>The items have names but no texts. If the column "%1" holds their texts, choose it as the text column.</source>
      <translation>Die Elemente haben Namen, aber keine Texte. Falls die Spalte „%1“ ihre Texte enthält, wählen Sie sie als Textspalte.</translation>
    </message>
    <message>
      <source>The texts were taken from the column "%1".</source>
      <translation>Die Texte wurden der Spalte „%1“ entnommen.</translation>
    </message>
    <message>
      <source>File contains</source>
      <translation>Datei enthält</translation>
    </message>
    <message>
      <source>Whether the file contains items (with any links of their own) or only a list of links between items.</source>
      <translation>Ob die Datei Elemente enthält (samt etwaigen eigenen Verknüpfungen) oder nur eine Liste von Verknüpfungen zwischen Elementen.</translation>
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
      <source>Default link type</source>
      <translation>Standardtyp</translation>
    </message>
    <message>
      <source>The type given to links that have no type in the file, such as duplicates or refines.</source>
      <translation>Der Typ für Verknüpfungen, die in der Datei keinen haben, etwa duplicates oder refines.</translation>
    </message>
    <message>
      <source>(none)</source>
      <translation>(keine)</translation>
    </message>
    <message numerus="yes">
      <source>Skipped %Ln {requirement|requirements} without an id</source>
      <translation>
        <numerusform>%Ln Anforderung ohne ID wurde übersprungen</numerusform>
        <numerusform>%Ln Anforderungen ohne ID wurden übersprungen</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>Skipped %Ln {requirement|requirements} marked as deleted</source>
      <translation>
        <numerusform>%Ln als gelöscht markierte Anforderung wurde übersprungen</numerusform>
        <numerusform>%Ln als gelöscht markierte Anforderungen wurden übersprungen</numerusform>
      </translation>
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
      <source>these results cannot be written as %1. Choose a file name that ends in %2.</source>
      <translation>diese Ergebnisse lassen sich nicht als %1 schreiben. Wählen Sie einen Dateinamen, der auf %2 endet.</translation>
    </message>
    <message>
      <source>It uses the repository %1.</source>
      <translation>Es verwendet das Repository %1.</translation>
    </message>
    <message>
      <source>Set %1 to the address of the repository that the source “%2” came from.</source>
      <translation>Setzen Sie %1 auf die Adresse des Repositorys, aus dem die Quelle „%2“ stammt.</translation>
    </message>
    <message numerus="yes">
      <source>This script closes %Ln {issue as a duplicate|issues as duplicates} on GitHub. Read it before you run it.</source>
      <translation>
        <numerusform>Dieses Skript schließt auf GitHub %Ln Issue als Duplikat. Lesen Sie es, bevor Sie es ausführen.</numerusform>
        <numerusform>Dieses Skript schließt auf GitHub %Ln Issues als Duplikate. Lesen Sie es, bevor Sie es ausführen.</numerusform>
      </translation>
    </message>
    <message>
      <source>It stops at the first failure. It can be run again, because gh leaves closed issues alone.</source>
      <translation>Es bricht beim ersten Fehler ab. Es kann erneut ausgeführt werden, weil gh geschlossene Issues unverändert lässt.</translation>
    </message>
    <message>
      <source>%1 “%2” duplicates %3 “%4”.</source>
      <translation>%1 „%2“ dupliziert %3 „%4“.</translation>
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
      <source>is not ReqIF. Choose the .reqif or .reqifz file that your tool exported.</source>
      <translation>ist kein ReqIF. Wählen Sie die .reqif- oder .reqifz-Datei, die Ihr Werkzeug exportiert hat.</translation>
    </message>
    <message>
      <source>items can only be written as a table. Choose a file name that ends in .csv, .tsv or .xlsx.</source>
      <translation>Elemente lassen sich nur als Tabelle schreiben. Wählen Sie einen Dateinamen, der auf .csv, .tsv oder .xlsx endet.</translation>
    </message>
    <message>
      <source>has no element %1 to add to. Export it again as UTF-8.</source>
      <translation>hat kein XML-Element %1, das sich ergänzen ließe. Exportieren Sie die Datei erneut als UTF-8.</translation>
    </message>
    <message>
      <source>StrictDoc's Excel export names only the first parent of a requirement. Its ReqIF export has them all.</source>
      <translation>Der Excel-Export von StrictDoc nennt nur die erste übergeordnete Anforderung. Sein ReqIF-Export enthält alle.</translation>
    </message>
    <message>
      <source>has more than the limit of %1 records. Split it into several files.</source>
      <translation>überschreitet die Grenze von %1 Datensätzen. Teilen Sie den Inhalt auf mehrere Dateien auf.</translation>
    </message>
    <message>
      <source>is XML, but not ReqIF. Export it as ReqIF, CSV or xlsx.</source>
      <translation>ist XML, aber kein ReqIF. Exportieren Sie als ReqIF, CSV oder xlsx.</translation>
    </message>
    <message>
      <source>contains no .reqif file. Export it again.</source>
      <translation>enthält keine .reqif-Datei. Exportieren Sie die Datei erneut.</translation>
    </message>
    <message>
      <source>was given twice. Give each file only once.</source>
      <translation>wurde zweimal angegeben. Geben Sie jede Datei nur einmal an.</translation>
    </message>
    <message>
      <source>Sheet "%1"</source>
      <translation>Blatt „%1“</translation>
    </message>
    <message>
      <source>Import this sheet as a source of its own.</source>
      <translation>Dieses Blatt als eigene Quelle importieren.</translation>
    </message>
    <message>
      <source>the need "%1" is not an object with named values. Build the file again.</source>
      <translation>der Need „%1“ ist kein Objekt mit benannten Werten. Erzeugen Sie die Datei erneut.</translation>
    </message>
    <message numerus="yes">
      <source>Read the version "%1", and skipped %Ln other {version|versions}.</source>
      <translation>
        <numerusform>Die Version „%1“ wurde gelesen, und %Ln andere Version wurde übersprungen.</numerusform>
        <numerusform>Die Version „%1“ wurde gelesen, und %Ln andere Versionen wurden übersprungen.</numerusform>
      </translation>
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
      <source>Comparing meanings</source>
      <translation>Bedeutungen werden verglichen</translation>
    </message>
    <message>
      <source>Wording and context</source>
      <translation>Wortlaut und Kontext</translation>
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
      <source>How the similarity of two items is scored. The default method compares words and spelling, and takes dates and components into account. The others reproduce OpenReq's scores.</source>
      <translation>Wie die Ähnlichkeit zweier Elemente bewertet wird. Die Standardmethode vergleicht Wörter und Schreibweise und berücksichtigt Datum und Komponenten. Die anderen bilden die Scores von OpenReq nach.</translation>
    </message>
    <message>
      <source>Several sources have an item "%1". Put the source in front of the id, as in "%2:%1".</source>
      <translation>Mehrere Quellen haben ein Element „%1“. Setzen Sie die Quelle vor die ID, etwa „%2:%1“.</translation>
    </message>
    <message>
      <source>There is no item with the id "%1".</source>
      <translation>Es gibt kein Element mit der ID „%1“.</translation>
    </message>
    <message>
      <source>Matches per item</source>
      <translation>Treffer je Element</translation>
    </message>
    <message>
      <source>How many of the most similar items to list for each item. With 0, all that reach the threshold are listed.</source>
      <translation>Wie viele der ähnlichsten Elemente je Element aufgelistet werden. Bei 0 werden alle aufgelistet, die die Schwelle erreichen.</translation>
    </message>
    <message>
      <source>Score threshold</source>
      <translation>Score-Schwelle</translation>
    </message>
    <message>
      <source>Pairs with a score below this value, from 0 to 1, are not listed.</source>
      <translation>Paare mit einem Score unter diesem Wert (0 bis 1) werden nicht aufgelistet.</translation>
    </message>
    <message>
      <source>Score every pair</source>
      <translation>Jedes Paar bewerten</translation>
    </message>
    <message>
      <source>Compare every item with every other, instead of only the likely candidates. This misses no match, but is slow on large sets.</source>
      <translation>Jedes Element mit jedem anderen vergleichen statt nur mit den wahrscheinlichen Kandidaten. So entgeht kein Treffer, aber bei großen Mengen ist es langsam.</translation>
    </message>
    <message>
      <source>From</source>
      <comment>a set of items</comment>
      <translation>Für</translation>
    </message>
    <message>
      <source>Find matches only for the items that meet this condition, written as FIELD=VALUE.</source>
      <translation>Treffer nur für die Elemente suchen, die diese Bedingung erfüllen, geschrieben als FELD=WERT.</translation>
    </message>
    <message>
      <source>To</source>
      <comment>a set of items</comment>
      <translation>Unter</translation>
    </message>
    <message>
      <source>Look for matches only among the items that meet this condition, written as FIELD=VALUE.</source>
      <translation>Treffer nur unter den Elementen suchen, die diese Bedingung erfüllen, geschrieben als FELD=WERT.</translation>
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
      <source>Only new items</source>
      <translation>Nur neue Elemente</translation>
    </message>
    <message>
      <source>Find matches only for the items that the project's last import added, among all items.</source>
      <translation>Nur für die Elemente, die der letzte Import des Projekts hinzugefügt hat, Treffer unter allen Elementen suchen.</translation>
    </message>
    <message>
      <source>Find matches only for the item with this id.</source>
      <translation>Treffer nur für das Element mit dieser ID suchen.</translation>
    </message>
    <message>
      <source>Find the items that are most similar to this text.</source>
      <translation>Die Elemente suchen, die diesem Text am ähnlichsten sind.</translation>
    </message>
    <message>
      <source>they were created less than a day apart</source>
      <translation>die beiden im Abstand von weniger als einem Tag erstellt wurden</translation>
    </message>
    <message numerus="yes">
      <source>they were created %Ln {day|days} apart</source>
      <translation>
        <numerusform>die beiden im Abstand von %Ln Tag erstellt wurden</numerusform>
        <numerusform>die beiden im Abstand von %Ln Tagen erstellt wurden</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>they were created %Ln {month|months} apart</source>
      <translation>
        <numerusform>die beiden im Abstand von %Ln Monat erstellt wurden</numerusform>
        <numerusform>die beiden im Abstand von %Ln Monaten erstellt wurden</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>they were created %Ln {year|years} apart</source>
      <translation>
        <numerusform>die beiden im Abstand von %Ln Jahr erstellt wurden</numerusform>
        <numerusform>die beiden im Abstand von %Ln Jahren erstellt wurden</numerusform>
      </translation>
    </message>
    <message>
      <source>these items are in other pairs that you have decided</source>
      <translation>diese Elemente in anderen Paaren vorkommen, über die Sie entschieden haben</translation>
    </message>
    <message>
      <source>you have tended to accept pairs with such titles</source>
      <translation>Sie Paare mit solchen Titeln bisher eher angenommen haben</translation>
    </message>
    <message>
      <source>you have tended to reject pairs with such titles</source>
      <translation>Sie Paare mit solchen Titeln bisher eher abgelehnt haben</translation>
    </message>
    <message>
      <source>few other items resemble these two</source>
      <translation>nur wenige andere Elemente diesen beiden ähneln</translation>
    </message>
    <message>
      <source>many other items are worded like these</source>
      <translation>viele andere Elemente ähnlich formuliert sind</translation>
    </message>
    <message>
      <source>each is among the other's closest matches</source>
      <translation>jedes zu den besten Treffern des anderen gehört</translation>
    </message>
    <message>
      <source>they have closer matches</source>
      <translation>die beiden bessere Treffer haben</translation>
    </message>
    <message>
      <source>the words of one title recur in the other item</source>
      <translation>die Wörter des einen Titels im anderen Element vorkommen</translation>
    </message>
    <message>
      <source>few words of either title recur in the other item</source>
      <translation>nur wenige Wörter der Titel im jeweils anderen Element vorkommen</translation>
    </message>
    <message>
      <source>a creation date is missing</source>
      <translation>ein Erstellungsdatum fehlt</translation>
    </message>
    <message>
      <source>they share a component</source>
      <translation>die beiden eine gemeinsame Komponente haben</translation>
    </message>
    <message>
      <source>they share no component</source>
      <translation>die beiden keine gemeinsame Komponente haben</translation>
    </message>
    <message>
      <source>they may be two tasks of one plan</source>
      <translation>sie könnten zwei Aufgaben eines Plans sein</translation>
    </message>
    <message>
      <source>they are the only two with this wording</source>
      <translation>nur diese beiden so formuliert sind</translation>
    </message>
    <message>
      <source>such close copies are often recurring work</source>
      <translation>so ähnliche Kopien oft wiederkehrende Aufgaben sind</translation>
    </message>
    <message>
      <source>they are close in meaning</source>
      <translation>sich die beiden inhaltlich nahe sind</translation>
    </message>
    <message>
      <source>other pairs are closer in meaning</source>
      <translation>sich andere Paare inhaltlich näher sind</translation>
    </message>
    <message>
      <source>Weighing pairs</source>
      <translation>Paare werden gewichtet</translation>
    </message>
    <message>
      <source>the second item resembles one that is accepted for the first</source>
      <translation>das zweite Element einem ähnelt, das für das erste angenommen wurde</translation>
    </message>
    <message>
      <source>the second item resembles one that was rejected for the first</source>
      <translation>das zweite Element einem ähnelt, das für das erste abgelehnt wurde</translation>
    </message>
    <message>
      <source>the second item stands near one that is accepted for the first</source>
      <translation>das zweite Element nahe bei einem steht, das für das erste angenommen wurde</translation>
    </message>
    <message>
      <source>a link is accepted between items that stand near these two</source>
      <translation>eine Verknüpfung zwischen Nachbarn dieser beiden Elemente angenommen wurde</translation>
    </message>
    <message>
      <source>these two have few other good matches</source>
      <translation>diese beiden nur wenige andere gute Treffer haben</translation>
    </message>
    <message>
      <source>these two have many other good matches</source>
      <translation>diese beiden viele andere gute Treffer haben</translation>
    </message>
    <message>
      <source>items like the second also match the first</source>
      <translation>Elemente, die dem zweiten ähneln, ebenfalls zum ersten passen</translation>
    </message>
    <message>
      <source>items like the second hardly match the first</source>
      <translation>Elemente, die dem zweiten ähneln, kaum zum ersten passen</translation>
    </message>
    <message>
      <source>the second text is long</source>
      <translation>der zweite Text lang ist</translation>
    </message>
    <message>
      <source>the second text is short</source>
      <translation>der zweite Text kurz ist</translation>
    </message>
    <message>
      <source>There are more than %1 pairs. Lower the number of matches per item, or raise the score threshold.</source>
      <translation>Es gibt mehr als %1 Paare. Senken Sie die Zahl der Treffer je Element oder erhöhen Sie die Score-Schwelle.</translation>
    </message>
    <message>
      <source>Ordering the matrix</source>
      <translation>Matrix wird geordnet</translation>
    </message>
    <message>
      <source>Favour close dates</source>
      <translation>Zeitliche Nähe bevorzugen</translation>
    </message>
    <message>
      <source>Rank a pair lower the more time passed between the creation of its two items.</source>
      <translation>Ein Paar umso niedriger einstufen, je mehr Zeit zwischen der Erstellung seiner beiden Elemente liegt.</translation>
    </message>
    <message>
      <source>Favour same component</source>
      <translation>Komponente berücksichtigen</translation>
    </message>
    <message>
      <source>Rank a pair slightly lower if its two items have no component in common.</source>
      <translation>Ein Paar etwas niedriger einstufen, wenn seine beiden Elemente keine gemeinsame Komponente haben.</translation>
    </message>
    <message>
      <source>Finding terms</source>
      <translation>Terme werden gesucht</translation>
    </message>
    <message>
      <source>Weighting terms</source>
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
      <source>No item has a value in the field %1.</source>
      <translation>Kein Element hat einen Wert im Feld %1.</translation>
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
      <source>Include item texts</source>
      <translation>Texte einbeziehen</translation>
    </message>
    <message>
      <source>Compare the items' texts as well as their names. Otherwise only the names are compared.</source>
      <translation>Neben den Namen der Elemente auch ihre Texte vergleichen. Sonst werden nur die Namen verglichen.</translation>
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
      <source>Minimum term weight</source>
      <translation>Mindestgewicht der Terme</translation>
    </message>
    <message>
      <source>With 100 items or more, ignore terms whose tf-idf weight is below this value. OpenReq uses 10.</source>
      <translation>Ab 100 Elementen Terme ignorieren, deren tf-idf-Gewicht unter diesem Wert liegt. OpenReq verwendet 10.</translation>
    </message>
    <message>
      <source>Smoothing</source>
      <translation>Glättung</translation>
    </message>
    <message>
      <source>With fewer than 100 items, give some weight even to terms that occur in every item.</source>
      <translation>Bei weniger als 100 Elementen auch den Termen etwas Gewicht geben, die in jedem Element vorkommen.</translation>
    </message>
    <message>
      <source>Topic terms per item</source>
      <translation>Thementerme je Element</translation>
    </message>
    <message>
      <source>How many of an item's highest-weighted terms count as its topic. Topics are compared first, and then the other terms.</source>
      <translation>Wie viele der am höchsten gewichteten Terme eines Elements als sein Thema gelten. Zuerst werden die Themen verglichen, dann die übrigen Terme.</translation>
    </message>
    <message>
      <source>Minimum topic score</source>
      <translation>Mindestscore des Themas</translation>
    </message>
    <message>
      <source>The other terms of two items are compared only if their topic terms score more than this.</source>
      <translation>Die übrigen Terme zweier Elemente werden nur verglichen, wenn der Score ihrer Thementerme über diesem Wert liegt.</translation>
    </message>
    <message>
      <source>Weight of other terms</source>
      <translation>Gewicht übriger Terme</translation>
    </message>
    <message>
      <source>The share of the score, from 0 to 1, that comes from the terms outside the topic.</source>
      <translation>Der Anteil des Scores (0 bis 1), der von den Termen außerhalb des Themas stammt.</translation>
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
      <source>The language of the items. Its word endings are ignored (stemming), so that "print" matches "printing". Texts in other languages are still compared.</source>
      <translation>Die Sprache der Elemente. Ihre Wortendungen werden ignoriert (Stemming), sodass „drucken“ zu „Druck“ passt. Texte in anderen Sprachen werden trotzdem verglichen.</translation>
    </message>
    <message>
      <source>None (no stemming)</source>
      <translation>Keine (kein Stemming)</translation>
    </message>
    <message>
      <source>The installed libstemmer has no stemmer for %1. Choose another language.</source>
      <translation>Die installierte libstemmer hat keinen Stemmer für %1. Wählen Sie eine andere Sprache.</translation>
    </message>
    <message>
      <source>This row removes a relationship but has no id. Give it the id of the published row.</source>
      <translation>Diese Zeile entfernt eine Beziehung, hat aber keine ID. Geben Sie ihr die ID der veröffentlichten Zeile.</translation>
    </message>
    <message>
      <source>Id %1 is not in the previous release. Use the release that the classifier ran on. For an extension, also add the release that it is based on.</source>
      <translation>Die ID %1 kommt im vorherigen Release nicht vor. Verwenden Sie das Release, mit dem der Klassifikator lief. Fügen Sie bei einer Extension auch das Release hinzu, auf dem sie aufbaut.</translation>
    </message>
    <message>
      <source>The new id %1 has a wrong check digit.</source>
      <translation>Die neue ID %1 hat eine falsche Prüfziffer.</translation>
    </message>
    <message>
      <source>Id %1 was published with a different source, type, destination or characteristic type. These must never change for an id.</source>
      <translation>Die ID %1 wurde mit anderer Quelle, anderem Typ, anderem Ziel oder anderem Characteristic Type veröffentlicht. Diese Angaben dürfen sich für eine ID nie ändern.</translation>
    </message>
    <message>
      <source>New concept</source>
      <translation>Neues Konzept</translation>
    </message>
    <message>
      <source>The previous release does not have this concept.</source>
      <translation>Das vorige Release hat dieses Konzept nicht.</translation>
    </message>
    <message>
      <source>Retired</source>
      <translation>Inaktiviertes Konzept</translation>
    </message>
    <message>
      <source>The concept was active in the previous release and is now inactive.</source>
      <translation>Das Konzept war im vorigen Release aktiv und ist jetzt inaktiv.</translation>
    </message>
    <message>
      <source>Reactivated concept</source>
      <translation>Reaktiviertes Konzept</translation>
    </message>
    <message>
      <source>The concept was inactive in the previous release and is active again.</source>
      <translation>Das Konzept war im vorigen Release inaktiv und ist wieder aktiv.</translation>
    </message>
    <message>
      <source>Redefined</source>
      <translation>Neu definiert</translation>
    </message>
    <message>
      <source>The concept was primitive and is now defined, or the reverse.</source>
      <translation>Das Konzept war primitiv und ist jetzt definiert, oder umgekehrt.</translation>
    </message>
    <message>
      <source>The concept has another fully specified name.</source>
      <translation>Das Konzept hat einen anderen Fully Specified Name.</translation>
    </message>
    <message>
      <source>Lost a parent</source>
      <translation>Oberkonzept verloren</translation>
    </message>
    <message>
      <source>A former parent is no longer an ancestor of the concept.</source>
      <translation>Ein früheres Oberkonzept ist kein Vorfahre des Konzepts mehr.</translation>
    </message>
    <message>
      <source>Redundant parent</source>
      <translation>Redundantes Oberkonzept</translation>
    </message>
    <message>
      <source>An is-a was inactivated, but that parent is still an ancestor through another one.</source>
      <translation>Eine Is-a-Beziehung wurde inaktiviert, aber das Oberkonzept ist über eine andere weiterhin ein Vorfahre.</translation>
    </message>
    <message>
      <source>Changed top level</source>
      <translation>Andere Haupthierarchie</translation>
    </message>
    <message>
      <source>The concept leaves or enters a top-level hierarchy.</source>
      <translation>Das Konzept verlässt eine Haupthierarchie oder kommt in eine hinzu.</translation>
    </message>
    <message>
      <source>Through an ancestor</source>
      <translation>Über einen Vorfahren</translation>
    </message>
    <message>
      <source>The concept keeps its parents, but loses or gains ancestors because one of its ancestors has moved.</source>
      <translation>Das Konzept behält seine Oberkonzepte, verliert oder gewinnt aber Vorfahren, weil einer seiner Vorfahren verschoben wurde.</translation>
    </message>
    <message>
      <source>a date must have eight digits (YYYYMMDD)</source>
      <translation>ein Datum muss acht Ziffern haben (JJJJMMTT)</translation>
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
      <source>The release needs a date. Enter it under "Release date" as YYYYMMDD.</source>
      <translation>Das Release braucht ein Datum. Geben Sie es unter „Release-Datum“ als JJJJMMTT ein.</translation>
    </message>
    <message>
      <source>The release needs a date. Give it with --date YYYYMMDD.</source>
      <translation>Das Release braucht ein Datum. Geben Sie es mit --date JJJJMMTT an.</translation>
    </message>
    <message>
      <source>The release date %1 must be later than %2, the latest date of the previous release.</source>
      <translation>Das Release-Datum %1 muss nach %2 liegen, dem letzten Datum des vorherigen Release.</translation>
    </message>
    <message>
      <source>Matching relationships</source>
      <translation>Beziehungen werden zugeordnet</translation>
    </message>
    <message>
      <source>The new release says that it is built on version %1 of the module %2, but the base edition that is given is of %3. Give the base of %1, or correct the module dependency file.</source>
      <translation>Das neue Release gibt an, auf Version %1 des Moduls %2 aufzubauen, aber die angegebene Basis-Edition ist vom %3. Geben Sie die Basis vom %1 an oder korrigieren Sie die Datei der Modulabhängigkeiten.</translation>
    </message>
    <message>
      <source>The previous release was built on version %1 of the module %2, but the base edition that is given is older, of %3. Give the base of %1 or a later one.</source>
      <translation>Das vorige Release baute auf Version %1 des Moduls %2 auf, aber die angegebene Basis-Edition ist älter, vom %3. Geben Sie die Basis vom %1 oder eine spätere an.</translation>
    </message>
    <message numerus="yes">
      <source>Namespace %1 would write %Ln {row|rows} in a module that is not its own. Add the extension's previous release, or name its module under "Extension module" (on the command line, --extension-module).</source>
      <translation>
        <numerusform>Der Namensraum %1 würde %Ln Zeile in ein fremdes Modul schreiben. Fügen Sie das vorige Release der Extension hinzu oder geben Sie ihr Modul unter „Extension-Modul“ an (in der Befehlszeile mit --extension-module).</numerusform>
        <numerusform>Der Namensraum %1 würde %Ln Zeilen in ein fremdes Modul schreiben. Fügen Sie das vorige Release der Extension hinzu oder geben Sie ihr Modul unter „Extension-Modul“ an (in der Befehlszeile mit --extension-module).</numerusform>
      </translation>
    </message>
    <message>
      <source>The namespace is set to %1, but none of the extension's modules or published relationships has it. The main module has the namespace %2.</source>
      <translation>Als Namensraum ist %1 gesetzt, aber kein Modul und keine veröffentlichte Beziehung der Extension hat ihn. Das Hauptmodul hat den Namensraum %2.</translation>
    </message>
    <message>
      <source>The previous release is an extension, but its base edition is missing. Add it under Inputs (on the command line, --base).</source>
      <translation>Das vorige Release ist eine Extension, aber seine Basis-Edition fehlt. Fügen Sie sie unter „Eingaben“ hinzu (in der Befehlszeile mit --base).</translation>
    </message>
    <message>
      <source>The base edition has no concept file, so the extension was not checked for rows on retired concepts. Give the whole base.</source>
      <translation>Die Basis-Edition hat keine Konzeptdatei, daher wurde die Extension nicht auf Zeilen an inaktivierten Konzepten geprüft. Geben Sie die ganze Basis an.</translation>
    </message>
    <message>
      <source>Output seems to be changes only</source>
      <translation>Ausgabe enthält wohl nur Änderungen</translation>
    </message>
    <message>
      <source>Output seems to be complete</source>
      <translation>Ausgabe ist wohl vollständig</translation>
    </message>
    <message>
      <source>Previous release is incomplete</source>
      <translation>Vorheriges Release unvollständig</translation>
    </message>
    <message>
      <source>File missing from previous release</source>
      <translation>Datei fehlt im vorherigen Release</translation>
    </message>
    <message>
      <source>File missing from classifier output</source>
      <translation>Datei fehlt in der Klassifikatorausgabe</translation>
    </message>
    <message>
      <source>Unusually many inactivations</source>
      <translation>Ungewöhnlich viele Inaktivierungen</translation>
    </message>
    <message>
      <source>Inputs may be swapped</source>
      <translation>Eingaben vielleicht vertauscht</translation>
    </message>
    <message>
      <source>Equivalent concepts</source>
      <translation>Äquivalente Konzepte</translation>
    </message>
    <message>
      <source>Extension writes in a module of its base</source>
      <translation>Extension schreibt in ein Modul ihrer Basis</translation>
    </message>
    <message>
      <source>Namespace is not the extension's</source>
      <translation>Namensraum gehört nicht zur Extension</translation>
    </message>
    <message>
      <source>Wrong or missing base edition</source>
      <translation>Falsche oder fehlende Basis-Edition</translation>
    </message>
    <message>
      <source>Row overtaken by the base</source>
      <translation>Zeile von der Basis überholt</translation>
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
      <source>Duplicate relationship in a group</source>
      <translation>Beziehung doppelt in einer Gruppe</translation>
    </message>
    <message>
      <source>Is-a inside a role group</source>
      <translation>Is-a in einer Rollengruppe</translation>
    </message>
    <message>
      <source>Concept has no parent</source>
      <translation>Konzept ohne Oberkonzept</translation>
    </message>
    <message>
      <source>Is-a cycle</source>
      <translation>Is-a-Zyklus</translation>
    </message>
    <message>
      <source>Top-level hierarchy changed</source>
      <translation>Haupthierarchie gewechselt</translation>
    </message>
    <message>
      <source>Reference to unknown concept</source>
      <translation>Verweis auf unbekanntes Konzept</translation>
    </message>
    <message>
      <source>Reference to inactive concept</source>
      <translation>Verweis auf inaktives Konzept</translation>
    </message>
    <message>
      <source>Missing module dependency</source>
      <translation>Fehlende Modulabhängigkeit</translation>
    </message>
    <message>
      <source>File or row of another date</source>
      <translation>Datei oder Zeile mit anderem Datum</translation>
    </message>
    <message>
      <source>Row without a date</source>
      <translation>Zeile ohne Datum</translation>
    </message>
    <message>
      <source>Row that is not valid RF2</source>
      <translation>Zeile ist kein gültiges RF2</translation>
    </message>
    <message>
      <source>Published package would be replaced</source>
      <translation>Veröffentlichtes Paket würde ersetzt</translation>
    </message>
    <message>
      <source>File missing from the package</source>
      <translation>Datei fehlt im Paket</translation>
    </message>
    <message>
      <source>Concept missing from the package</source>
      <translation>Konzept fehlt im Paket</translation>
    </message>
    <message>
      <source>Published rows missing from the package</source>
      <translation>Veröffentlichte Zeilen fehlen im Paket</translation>
    </message>
    <message>
      <source>Row in another's module</source>
      <translation>Zeile in fremdem Modul</translation>
    </message>
    <message>
      <source>Delta is not the difference</source>
      <translation>Delta ist nicht die Differenz</translation>
    </message>
    <message>
      <source>Duplicate id in a file</source>
      <translation>ID doppelt in einer Datei</translation>
    </message>
    <message>
      <source>Id used for different relationships</source>
      <translation>ID für verschiedene Beziehungen</translation>
    </message>
    <message>
      <source>Wrong check digit</source>
      <translation>Falsche Prüfziffer</translation>
    </message>
    <message>
      <source>New version with no change</source>
      <translation>Neue Version ohne Änderung</translation>
    </message>
    <message>
      <source>Published row deleted</source>
      <translation>Veröffentlichte Zeile gelöscht</translation>
    </message>
    <message>
      <source>Published row altered</source>
      <translation>Veröffentlichte Zeile verändert</translation>
    </message>
    <message>
      <source>Backdated row</source>
      <translation>Rückdatierte Zeile</translation>
    </message>
    <message>
      <source>Full, Snapshot and Delta disagree</source>
      <translation>Full, Snapshot und Delta weichen ab</translation>
    </message>
    <message>
      <source>The classifier's output seems to list only changes, but it was read as complete. That would inactivate %1 of %2 active rows. Turn on "Changes-only output" (on the command line, --changes-only).</source>
      <translation>Die Klassifikatorausgabe scheint nur Änderungen aufzuführen, wurde aber als vollständig gelesen. Das würde %1 von %2 aktiven Zeilen inaktivieren. Schalten Sie „Nur Änderungen“ ein (auf der Befehlszeile --changes-only).</translation>
    </message>
    <message>
      <source>The classifier's output repeats most of the previous release, but it was read as a list of changes. Turn off "Changes-only output" (on the command line, leave out --changes-only).</source>
      <translation>Die Klassifikatorausgabe wiederholt den größten Teil des vorherigen Release, wurde aber als Liste von Änderungen gelesen. Schalten Sie „Nur Änderungen“ aus (auf der Befehlszeile lassen Sie --changes-only weg).</translation>
    </message>
    <message>
      <source>The previous release seems to be a Delta or otherwise incomplete, so relationships that are already published would get new ids. Use its Snapshot or Full file.</source>
      <translation>Das vorherige Release scheint ein Delta oder anderweitig unvollständig zu sein, sodass schon veröffentlichte Beziehungen neue IDs erhalten würden. Verwenden Sie seine Snapshot- oder Full-Datei.</translation>
    </message>
    <message>
      <source>The previous release is missing its relationship file or its concrete values file, so all rows of that kind would get new ids. Add the missing file.</source>
      <translation>Dem vorherigen Release fehlt die Beziehungsdatei oder die Datei der konkreten Werte, sodass alle Zeilen dieser Art neue IDs erhalten würden. Fügen Sie die fehlende Datei hinzu.</translation>
    </message>
    <message>
      <source>The classifier's output is missing its relationship file or its concrete values file, so all rows of that kind would be inactivated. Add the missing file.</source>
      <translation>Der Klassifikatorausgabe fehlt die Beziehungsdatei oder die Datei der konkreten Werte, sodass alle Zeilen dieser Art inaktiviert würden. Fügen Sie die fehlende Datei hinzu.</translation>
    </message>
    <message>
      <source>Every row of the classifier's output or later release is dated before the previous release (%1), so changes may appear reversed. Check whether the inputs are swapped, or set "Previous release as of" (on the command line, --previous-as-of).</source>
      <translation>Jede Zeile der Klassifikatorausgabe oder des späteren Release ist älter als das vorherige Release (%1), daher können Änderungen umgekehrt erscheinen. Prüfen Sie, ob die Eingaben vertauscht sind, oder stellen Sie „Vorheriger Stand“ ein (auf der Befehlszeile --previous-as-of).</translation>
    </message>
    <message>
      <source>%1 of %2 active rows would be inactivated. Check that the classifier's output is complete. If this is intended, accept this finding under Findings (on the command line, --allow-mass-inactivation).</source>
      <translation>%1 von %2 aktiven Zeilen würden inaktiviert. Prüfen Sie, ob die Klassifikatorausgabe vollständig ist. Ist das beabsichtigt, lassen Sie diesen Befund unter „Befunde“ zu (auf der Befehlszeile --allow-mass-inactivation).</translation>
    </message>
    <message>
      <source>The change to %1 was rejected. Have the concept corrected and classified again, or accept the change.</source>
      <translation>Die Änderung an %1 wurde abgelehnt. Lassen Sie das Konzept korrigieren und neu klassifizieren oder nehmen Sie die Änderung an.</translation>
    </message>
    <message>
      <source>A manual pairing or split on %1 was not applied, because its group or row has changed or no longer exists.</source>
      <translation>Eine manuelle Kopplung oder Trennung bei %1 wurde nicht angewendet, weil sich ihre Gruppe oder Zeile geändert hat oder nicht mehr existiert.</translation>
    </message>
    <message>
      <source>%1 has the relationship to %2 twice in one group.</source>
      <translation>%1 hat die Beziehung zu %2 zweimal in einer Gruppe.</translation>
    </message>
    <message>
      <source>The is-a relationship from %1 to %2 is inside a role group. It must be in group 0.</source>
      <translation>Die Is-a-Beziehung von %1 zu %2 steht in einer Rollengruppe. Sie muss in Gruppe 0 stehen.</translation>
    </message>
    <message>
      <source>%1 has no active is-a relationship.</source>
      <translation>%1 hat keine aktive Is-a-Beziehung.</translation>
    </message>
    <message>
      <source>%1 has no active is-a relationship. If the concept has been inactivated, add the new release's concept file.</source>
      <translation>%1 hat keine aktive Is-a-Beziehung. Wurde das Konzept inaktiviert, fügen Sie die Konzeptdatei des neuen Release hinzu.</translation>
    </message>
    <message>
      <source>An active relationship of %1 refers to %2, which is not in any concept file.</source>
      <translation>Eine aktive Beziehung von %1 verweist auf %2, das in keiner Konzeptdatei steht.</translation>
    </message>
    <message>
      <source>An active relationship of %1 refers to the inactive concept %2.</source>
      <translation>Eine aktive Beziehung von %1 verweist auf das inaktive Konzept %2.</translation>
    </message>
    <message>
      <source>A relationship of %1 is in a module that does not depend on the module of the concept %2. Add that dependency to the module dependency file.</source>
      <translation>Eine Beziehung von %1 liegt in einem Modul, das nicht vom Modul des Konzepts %2 abhängt. Ergänzen Sie diese Abhängigkeit in der Datei der Modulabhängigkeiten.</translation>
    </message>
    <message>
      <source>Id %1 appears more than once in the same file. Its latest row is used.</source>
      <translation>Die ID %1 kommt in derselben Datei mehrfach vor. Ihre neueste Zeile wird verwendet.</translation>
    </message>
    <message>
      <source>Id %1 was published for relationships that differ in source, type or destination.</source>
      <translation>Die ID %1 wurde für Beziehungen veröffentlicht, die sich in Quelle, Typ oder Ziel unterscheiden.</translation>
    </message>
    <message>
      <source>The published id %1 has a wrong check digit.</source>
      <translation>Die veröffentlichte ID %1 hat eine falsche Prüfziffer.</translation>
    </message>
    <message>
      <source>Id %1 has a version that differs from the previous one only in its date.</source>
      <translation>Die ID %1 hat eine Version, die sich von der vorherigen nur im Datum unterscheidet.</translation>
    </message>
    <message>
      <source>The Full and Snapshot files disagree about the latest row of id %1.</source>
      <translation>Die Full- und die Snapshot-Datei widersprechen sich bei der neuesten Zeile der ID %1.</translation>
    </message>
    <message numerus="yes">
      <source>%Ln {row|rows} of this file of %1 {is|are} missing from the later release. A published row may be inactivated, but never deleted.</source>
      <translation>
        <numerusform>%Ln Zeile dieser Datei vom %1 fehlt im späteren Release. Eine veröffentlichte Zeile darf inaktiviert, aber nie gelöscht werden.</numerusform>
        <numerusform>%Ln Zeilen dieser Datei vom %1 fehlen im späteren Release. Eine veröffentlichte Zeile darf inaktiviert, aber nie gelöscht werden.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%Ln {row differs|rows differ} from the release of %1 without having a later date. A change needs the date of the new release.</source>
      <translation>
        <numerusform>%Ln Zeile weicht vom Release vom %1 ab, ohne ein späteres Datum zu haben. Eine Änderung braucht das Datum des neuen Release.</numerusform>
        <numerusform>%Ln Zeilen weichen vom Release vom %1 ab, ohne ein späteres Datum zu haben. Eine Änderung braucht das Datum des neuen Release.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%Ln {row is|rows are} dated %1 or earlier, but {was|were} not in that release. A new row needs the date of the release that first publishes it.</source>
      <translation>
        <numerusform>%Ln Zeile ist auf den %1 oder früher datiert, war aber nicht in jenem Release. Eine neue Zeile braucht das Datum des Release, das sie zuerst veröffentlicht.</numerusform>
        <numerusform>%Ln Zeilen sind auf den %1 oder früher datiert, waren aber nicht in jenem Release. Eine neue Zeile braucht das Datum des Release, das sie zuerst veröffentlicht.</numerusform>
      </translation>
    </message>
    <message>
      <source>has no relationship file, so it cannot be the base edition.</source>
      <translation>hat keine Beziehungsdatei und kann daher nicht die Basis-Edition sein.</translation>
    </message>
    <message>
      <source>is an extension, so it cannot be the base of the International Edition. Swap the base edition and the previous release.</source>
      <translation>ist eine Extension und kann daher nicht die Basis der International Edition sein. Tauschen Sie die Basis-Edition und das vorige Release.</translation>
    </message>
    <message>
      <source>has no relationship file, and a zip inside a folder is not opened. Choose the zip itself, such as %1.</source>
      <translation>hat keine Beziehungsdatei, und ein Zip in einem Ordner wird nicht geöffnet. Wählen Sie das Zip selbst, etwa %1.</translation>
    </message>
    <message>
      <source>contains stated relationships, but only inferred relationships are reconciled. Use the sct2_Relationship file instead.</source>
      <translation>enthält deklarierte Beziehungen (stated), aber nur abgeleitete (inferred) werden abgeglichen. Verwenden Sie stattdessen die Datei sct2_Relationship.</translation>
    </message>
    <message>
      <source>has no file named like sct2_Relationship_Snapshot_INT_20260101.txt. If your relationship file has a different name, choose that file directly.</source>
      <translation>enthält keine Datei mit einem Namen wie sct2_Relationship_Snapshot_INT_20260101.txt. Heißt Ihre Beziehungsdatei anders, wählen Sie sie direkt aus.</translation>
    </message>
    <message>
      <source>This row is dated after %1, and a Snapshot cannot be read as of an earlier date. Use the Full file instead.</source>
      <translation>Diese Zeile ist jünger als %1, und ein Snapshot lässt sich nicht zu einem früheren Stand lesen. Verwenden Sie stattdessen die Full-Datei.</translation>
    </message>
    <message>
      <source>%1: Warning: there is no Full file to go with it, so the earlier versions of its rows are unknown.</source>
      <translation>%1: Warnung: Es gibt keine zugehörige Full-Datei, daher sind die früheren Versionen der Zeilen unbekannt.</translation>
    </message>
    <message>
      <source>%1: Warning: a Delta contains only part of a release. Add the Snapshot too.</source>
      <translation>%1: Warnung: Ein Delta enthält nur einen Teil eines Release. Fügen Sie auch den Snapshot hinzu.</translation>
    </message>
    <message>
      <source>has no rows dated %1 or earlier. Its earliest date is %2.</source>
      <translation>hat keine Zeilen vom %1 oder früher. Das früheste Datum ist %2.</translation>
    </message>
    <message numerus="yes">
      <source>%Ln {row|rows} of the classifier's output {was ignored, because it is|were ignored, because they are} not inferred.</source>
      <translation>
        <numerusform>%Ln Zeile der Klassifikatorausgabe wurde ignoriert, weil sie nicht abgeleitet ist.</numerusform>
        <numerusform>%Ln Zeilen der Klassifikatorausgabe wurden ignoriert, weil sie nicht abgeleitet sind.</numerusform>
      </translation>
    </message>
    <message>
      <source>The later release is an extension without its base edition, so what it says about concepts of the base was not checked.</source>
      <translation>Das spätere Release ist eine Extension ohne ihre Basis-Edition, daher wurden seine Angaben zu Konzepten der Basis nicht geprüft.</translation>
    </message>
    <message>
      <source>The base is later than the earlier release, so what the upgrade changes is not shown. On the command line, give --base for each of the two bases.</source>
      <translation>Die Basis ist neuer als das frühere Release, daher wird nicht gezeigt, was das Upgrade ändert. Geben Sie in der Befehlszeile --base für jede der beiden Basen an.</translation>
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
      <source>This is not UTF-8 text. If it is an RF2 file, save it as UTF-8. If it is an archive, use a .zip file.</source>
      <translation>Dies ist kein UTF-8-Text. Ist es eine RF2-Datei, speichern Sie sie als UTF-8. Ist es ein Archiv, verwenden Sie eine .zip-Datei.</translation>
    </message>
    <message>
      <source>The lines end in a carriage return (CR) only. Save the file with CR LF or LF line endings.</source>
      <translation>Die Zeilen enden nur mit einem Wagenrücklauf (CR). Speichern Sie die Datei mit den Zeilenenden CR LF oder LF.</translation>
    </message>
    <message>
      <source>The header must have these columns, separated by tabs: %1. This file's header is "%2".</source>
      <translation>Die Kopfzeile muss diese Spalten haben, durch Tabulatoren getrennt: %1. Die Kopfzeile dieser Datei ist „%2“.</translation>
    </message>
    <message>
      <source>This line is several megabytes long, so this cannot be an RF2 file.</source>
      <translation>Diese Zeile ist mehrere Megabyte lang, daher kann dies keine RF2-Datei sein.</translation>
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
      <source>lines that end in LF instead of CR LF</source>
      <translation>Zeilen, die mit LF statt CR LF enden</translation>
    </message>
    <message>
      <source>empty lines</source>
      <translation>Leerzeilen</translation>
    </message>
    <message>
      <source>no line ending after the last row</source>
      <translation>kein Zeilenende nach der letzten Zeile</translation>
    </message>
    <message>
      <source>different capitalisation in the header</source>
      <translation>andere Groß- und Kleinschreibung in der Kopfzeile</translation>
    </message>
    <message numerus="yes">
      <source>%1: read %Ln {row|rows}.</source>
      <translation>
        <numerusform>%1: %Ln Zeile wurde gelesen.</numerusform>
        <numerusform>%1: %Ln Zeilen wurden gelesen.</numerusform>
      </translation>
    </message>
    <message>
      <source>%1 Warning: the file is not strict RF2, because it has %2.</source>
      <translation>%1 Warnung: Die Datei ist kein strenges RF2. Abweichungen: %2.</translation>
    </message>
    <message numerus="yes">
      <source>%Ln {row is|rows are} not valid RF2. Each needs a value for every column, 0 or 1 under active, dates such as 20250131, and text in UTF-8.</source>
      <translation>
        <numerusform>%Ln Zeile ist kein gültiges RF2. Jede braucht einen Wert für jede Spalte, 0 oder 1 unter active, Datumsangaben wie 20250131 und Text in UTF-8.</numerusform>
        <numerusform>%Ln Zeilen sind kein gültiges RF2. Jede braucht einen Wert für jede Spalte, 0 oder 1 unter active, Datumsangaben wie 20250131 und Text in UTF-8.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%Ln {row repeats|rows repeat} the id of another row of this file.</source>
      <translation>
        <numerusform>%Ln Zeile wiederholt die ID einer anderen Zeile dieser Datei.</numerusform>
        <numerusform>%Ln Zeilen wiederholen die ID einer anderen Zeile dieser Datei.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%Ln {row has|rows have} no effectiveTime. Give {it|them} the date of the release.</source>
      <translation>
        <numerusform>%Ln Zeile hat keine effectiveTime. Geben Sie ihr das Datum des Release.</numerusform>
        <numerusform>%Ln Zeilen haben keine effectiveTime. Geben Sie ihnen das Datum des Release.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%Ln {row has|rows have} a date that cannot be in this file of the release of %1, such as %2.</source>
      <translation>
        <numerusform>%Ln Zeile hat ein Datum, das in dieser Datei des Release vom %1 nicht vorkommen kann, etwa %2.</numerusform>
        <numerusform>%Ln Zeilen haben ein Datum, das in dieser Datei des Release vom %1 nicht vorkommen kann, etwa %2.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%Ln {row is|rows are} dated between the previous release of %1 and this one, such as %2. If a release came in between, use that as the previous release.</source>
      <translation>
        <numerusform>%Ln Zeile ist zwischen dem vorigen Release vom %1 und diesem datiert, etwa %2. Wenn dazwischen ein Release lag, verwenden Sie dieses als voriges Release.</numerusform>
        <numerusform>%Ln Zeilen sind zwischen dem vorigen Release vom %1 und diesem datiert, etwa %2. Wenn dazwischen ein Release lag, verwenden Sie dieses als voriges Release.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%Ln {row|rows} of this release {is|are} in the International module %1. An extension writes only in its own modules.</source>
      <translation>
        <numerusform>%Ln Zeile dieses Release steht im internationalen Modul %1. Eine Extension schreibt nur in ihre eigenen Module.</numerusform>
        <numerusform>%Ln Zeilen dieses Release stehen im internationalen Modul %1. Eine Extension schreibt nur in ihre eigenen Module.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%Ln {row is|rows are} in a module that is not the extension's, such as %1.</source>
      <translation>
        <numerusform>%Ln Zeile steht in einem Modul, das nicht zur Extension gehört, etwa %1.</numerusform>
        <numerusform>%Ln Zeilen stehen in einem Modul, das nicht zur Extension gehört, etwa %1.</numerusform>
      </translation>
    </message>
    <message>
      <source>This file and its %1 differ in their rows of %2.</source>
      <translation>Diese Datei und die zugehörige Datei „%1“ unterscheiden sich in ihren Zeilen vom %2.</translation>
    </message>
    <message>
      <source>An edition holds its base too. Add the base to the new release's other files, or write an extension zip.</source>
      <translation>Eine Edition enthält auch ihre Basis. Fügen Sie die Basis den weiteren Dateien des neuen Release hinzu oder schreiben Sie ein Extension-Zip.</translation>
    </message>
    <message>
      <source>Give the complete file.</source>
      <translation>Geben Sie die vollständige Datei an.</translation>
    </message>
    <message numerus="yes">
      <source>The package lacks %Ln {concept|concepts} that it needs, such as %1. %2</source>
      <translation>
        <numerusform>Dem Paket fehlt %Ln benötigtes Konzept, etwa %1. %2</numerusform>
        <numerusform>Dem Paket fehlen %Ln benötigte Konzepte, etwa %1. %2</numerusform>
      </translation>
    </message>
    <message>
      <source>%1: Warning: no row has the sourceEffectiveTime %2, so a terminology server may not recognise this version.</source>
      <translation>%1: Warnung: Keine Zeile hat die sourceEffectiveTime %2, daher erkennt ein Terminologieserver diese Version möglicherweise nicht.</translation>
    </message>
    <message>
      <source>Checking the other files</source>
      <translation>Weitere Dateien prüfen</translation>
    </message>
    <message>
      <source>The zip has no Snapshot or Full of the concepts, so it cannot be loaded by itself. To complete it, add them to the new release's other files.</source>
      <translation>Das Zip hat weder Snapshot noch Full der Konzepte und lässt sich daher nicht allein laden. Fügen Sie diese den weiteren Dateien des neuen Release hinzu.</translation>
    </message>
    <message>
      <source>The previous release has this file, but the zip has no new version of it. Add that to the new release's other files.</source>
      <translation>Das vorige Release hat diese Datei, aber das Zip hat keine neue Version davon. Fügen Sie diese den weiteren Dateien des neuen Release hinzu.</translation>
    </message>
    <message>
      <source>The extension published row %1 in the module %2, which is not one of its own, so the extension zip would lose it.</source>
      <translation>Die Extension hat die Zeile %1 im Modul %2 veröffentlicht, das nicht zu ihren eigenen gehört. Im Extension-Zip ginge sie daher verloren.</translation>
    </message>
    <message>
      <source>The extension published the concept %1 on %2, but the previous release has none of its relationships, so their ids could be given out again. Add the extension's previous release.</source>
      <translation>Die Extension hat das Konzept %1 am %2 veröffentlicht, aber das vorige Release hat keine seiner Beziehungen, sodass deren IDs erneut vergeben werden könnten. Fügen Sie das vorige Release der Extension hinzu.</translation>
    </message>
    <message>
      <source>Id %1 was written twice.</source>
      <translation>Die ID %1 wurde zweimal geschrieben.</translation>
    </message>
    <message>
      <source>The written Full and Snapshot disagree about id %1.</source>
      <translation>Die geschriebenen Full- und Snapshot-Dateien widersprechen sich bei der ID %1.</translation>
    </message>
    <message>
      <source>Id %1 was written for another relationship than it had.</source>
      <translation>Die ID %1 wurde für eine andere Beziehung geschrieben als bisher.</translation>
    </message>
    <message>
      <source>Row %1 is dated after the release.</source>
      <translation>Die Zeile %1 ist später datiert als das Release.</translation>
    </message>
    <message>
      <source>Row %1 has the date of the release, but is not in the Delta.</source>
      <translation>Die Zeile %1 hat das Datum des Release, steht aber nicht im Delta.</translation>
    </message>
    <message>
      <source>The written Delta has %1 rows instead of %2.</source>
      <translation>Das geschriebene Delta hat %1 statt %2 Zeilen.</translation>
    </message>
    <message>
      <source>Row %1 of the Delta does not have the date of the release.</source>
      <translation>Die Zeile %1 des Deltas hat nicht das Datum des Release.</translation>
    </message>
    <message>
      <source>Row %1 of the Delta is the same as in the previous release.</source>
      <translation>Die Zeile %1 des Deltas ist dieselbe wie im vorigen Release.</translation>
    </message>
    <message>
      <source>Row %1 is inactive, but was never published.</source>
      <translation>Die Zeile %1 ist inaktiv, wurde aber nie veröffentlicht.</translation>
    </message>
    <message>
      <source>Row %1 has a modifier other than Some.</source>
      <translation>Die Zeile %1 hat einen anderen Modifikator als Some.</translation>
    </message>
    <message>
      <source>This file is dated %1, but the release is dated %2. Correct the release date, or give the files of this release.</source>
      <translation>Diese Datei ist auf den %1 datiert, das Release aber auf den %2. Korrigieren Sie das Datum des Release oder geben Sie die Dateien dieses Release an.</translation>
    </message>
    <message>
      <source>The release date %1 is not later than %2, the date in the names of the published files.</source>
      <translation>Das Datum des Release, %1, liegt nicht nach %2, dem Datum in den Namen der veröffentlichten Dateien.</translation>
    </message>
    <message>
      <source>Without the base edition, the zip cannot be checked for retired parents, cycles, or relationships that the base has already. Add the base edition.</source>
      <translation>Ohne die Basis-Edition lässt sich das Zip nicht auf inaktivierte Oberkonzepte, Zyklen oder Beziehungen prüfen, die die Basis schon hat. Fügen Sie die Basis-Edition hinzu.</translation>
    </message>
    <message>
      <source>contains more files than the limit of %1. Choose the folder that contains only the release.</source>
      <translation>überschreitet die Grenze von %1 Dateien. Wählen Sie den Ordner, der nur das Release enthält.</translation>
    </message>
    <message>
      <source>%1: skipped, because an archive inside a folder or zip is not opened. To read it, add it as a separate input.</source>
      <translation>%1: übersprungen, weil ein Archiv in einem Ordner oder einer ZIP-Datei nicht geöffnet wird. Um es zu lesen, fügen Sie es als eigene Eingabe hinzu.</translation>
    </message>
    <message>
      <source>does not exist. Check the name, or choose the file again if it was moved.</source>
      <translation>existiert nicht. Prüfen Sie den Namen oder wählen Sie die Datei erneut, falls sie verschoben wurde.</translation>
    </message>
    <message>
      <source>%1: skipped, because another release type (Full, Snapshot or Delta) of the same file was read instead. To read it, add it as a separate input.</source>
      <translation>%1: übersprungen, weil stattdessen ein anderer Release-Typ (Full, Snapshot oder Delta) derselben Datei gelesen wurde. Um die Datei zu lesen, fügen Sie sie als eigene Eingabe hinzu.</translation>
    </message>
    <message>
      <source>is inside %1, whose whole content is copied into the release. Choose a folder outside it.</source>
      <translation>liegt in %1, dessen gesamter Inhalt in das Release kopiert wird. Wählen Sie einen Ordner außerhalb davon.</translation>
    </message>
    <message>
      <source>has the same date as the new release but would not be overwritten, so the two would be mixed. Remove it, or choose another folder.</source>
      <translation>hat dasselbe Datum wie das neue Release, würde aber nicht überschrieben, sodass sich beide vermischen würden. Entfernen Sie die Datei oder wählen Sie einen anderen Ordner.</translation>
    </message>
    <message>
      <source>appears twice among the new release's other files. Remove one of the two.</source>
      <translation>kommt unter den übrigen Dateien des neuen Release zweimal vor. Entfernen Sie eine der beiden.</translation>
    </message>
    <message>
      <source>is not a regular file, so the release could not be read back and checked.</source>
      <translation>ist keine gewöhnliche Datei, daher konnte das Release nicht zurückgelesen und geprüft werden.</translation>
    </message>
    <message>
      <source>Copying %1</source>
      <translation>%1 wird kopiert</translation>
    </message>
    <message>
      <source>A row must have %1 columns, separated by tabs. This one has %2.</source>
      <translation>Eine Zeile muss %1 Spalten haben, durch Tabulatoren getrennt. Diese hat %2.</translation>
    </message>
    <message>
      <source>%1: skipped, because the base of %2 is read instead.</source>
      <translation>%1: übersprungen, weil stattdessen die Basis vom %2 gelesen wird.</translation>
    </message>
    <message>
      <source>Writing relationships</source>
      <translation>Beziehungen werden geschrieben</translation>
    </message>
    <message>
      <source>a published row must have a value here. Unpublished rows belong in the classifier's output</source>
      <translation>eine veröffentlichte Zeile muss hier einen Wert haben. Unveröffentlichte Zeilen gehören in die Klassifikatorausgabe</translation>
    </message>
    <message>
      <source>an additional relationship must have an id, and an unknown date or module must be left empty</source>
      <translation>eine zusätzliche Beziehung muss eine ID haben, und ein unbekanntes Datum oder Modul muss leer bleiben</translation>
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
      <source>a spreadsheet program has rounded this SCTID. Use the original file instead</source>
      <translation>eine Tabellenkalkulation hat diese SCTID gerundet. Verwenden Sie stattdessen die Originaldatei</translation>
    </message>
    <message>
      <source>it must be an SCTID, which has 6 to 18 digits and does not start with 0</source>
      <translation>erlaubt ist eine SCTID, die 6 bis 18 Ziffern hat und nicht mit 0 beginnt</translation>
    </message>
    <message>
      <source>A row must have 10 columns, separated by tabs. This one has %1.</source>
      <translation>Eine Zeile muss 10 Spalten haben, durch Tabulatoren getrennt. Diese hat %1.</translation>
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
      <source>The root element of a run configuration must be &lt;params&gt;.</source>
      <translation>Das Wurzelelement einer Laufkonfiguration muss &lt;params&gt; sein.</translation>
    </message>
    <message>
      <source>Expected &lt;%1&gt;, not &lt;%2&gt;.</source>
      <translation>Erwartet wurde &lt;%1&gt;, nicht &lt;%2&gt;.</translation>
    </message>
    <message>
      <source>Column %1 is "%2", which is not an SCTID.</source>
      <translation>Die Spalte %1 enthält „%2“; das ist keine SCTID.</translation>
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
      <source>Comparing the hierarchies</source>
      <translation>Hierarchien vergleichen</translation>
    </message>
    <message>
      <source>%1 is its own parent. Remove that is-a relationship.</source>
      <translation>%1 ist sein eigenes Oberkonzept. Entfernen Sie diese Is-a-Beziehung.</translation>
    </message>
    <message numerus="yes">
      <source>The is-a relationships of %Ln {concept|concepts} form a cycle, in which each is a child of the next: %1. Remove one of them.</source>
      <translation>
        <numerusform>Die Is-a-Beziehungen von %Ln Konzept bilden einen Zyklus, in dem jedes ein Unterkonzept des nächsten ist: %1. Entfernen Sie eine davon.</numerusform>
        <numerusform>Die Is-a-Beziehungen von %Ln Konzepten bilden einen Zyklus, in dem jedes ein Unterkonzept des nächsten ist: %1. Entfernen Sie eine davon.</numerusform>
      </translation>
    </message>
    <message>
      <source>%1 changes its top-level hierarchy from %2 to %3.</source>
      <translation>%1 wechselt seine Haupthierarchie von %2 zu %3.</translation>
    </message>
    <message>
      <source>%L1 more</source>
      <translation>%L1 weitere</translation>
    </message>
    <message numerus="yes">
      <source>That affects %Ln {descendant|descendants}: %1.</source>
      <translation>
        <numerusform>Das betrifft %Ln Nachkommen: %1.</numerusform>
        <numerusform>Das betrifft %Ln Nachkommen: %1.</numerusform>
      </translation>
    </message>
    <message>
      <source>%L1 new</source>
      <translation>%L1 neu</translation>
    </message>
    <message>
      <source>%L1 retired</source>
      <translation>%L1 inaktiviert</translation>
    </message>
    <message>
      <source>%L1 reactivated</source>
      <translation>%L1 reaktiviert</translation>
    </message>
    <message>
      <source>%L1 redefined</source>
      <translation>%L1 neu definiert</translation>
    </message>
    <message>
      <source>%L1 renamed</source>
      <translation>%L1 umbenannt</translation>
    </message>
    <message>
      <source>Concepts: %1.</source>
      <translation>Konzepte: %1.</translation>
    </message>
    <message numerus="yes">
      <source>%Ln {concept loses|concepts lose} ancestors</source>
      <translation>
        <numerusform>%Ln Konzept verliert Vorfahren</numerusform>
        <numerusform>%Ln Konzepte verlieren Vorfahren</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%Ln {gains|gain} some</source>
      <translation>
        <numerusform>%Ln gewinnt welche</numerusform>
        <numerusform>%Ln gewinnen welche</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%Ln further {concept changes|concepts change} only through an ancestor.</source>
      <translation>
        <numerusform>%Ln weiteres Konzept ändert sich nur über einen Vorfahren.</numerusform>
        <numerusform>%Ln weitere Konzepte ändern sich nur über einen Vorfahren.</numerusform>
      </translation>
    </message>
    <message>
      <source>Id %1 has a row dated %2 that the earlier release lacks, although it covers that date. A new row must have the date of the release that first publishes it.</source>
      <translation>Die ID %1 hat eine Zeile vom %2, die im früheren Release fehlt, obwohl es dieses Datum abdeckt. Eine neue Zeile muss das Datum des Release haben, das sie zuerst veröffentlicht.</translation>
    </message>
    <message>
      <source>Concept %1 is missing from the later release. A published concept may be inactivated, but never deleted.</source>
      <translation>Das Konzept %1 fehlt im späteren Release. Ein veröffentlichtes Konzept darf inaktiviert, aber nie gelöscht werden.</translation>
    </message>
    <message>
      <source>The row of id %1 dated %2 is missing from the later release. A published row may be followed by an inactive one, but never deleted.</source>
      <translation>Die Zeile der ID %1 vom %2 fehlt im späteren Release. Auf eine veröffentlichte Zeile darf eine inaktive folgen, aber sie darf nie gelöscht werden.</translation>
    </message>
    <message>
      <source>The row of id %1 dated %2 differs from the published one in %3. A change needs a new row with the new release's date.</source>
      <translation>Die Zeile der ID %1 vom %2 weicht in %3 von der veröffentlichten ab. Eine Änderung braucht eine neue Zeile mit dem Datum des neuen Release.</translation>
    </message>
    <message>
      <source>This line of the ledger of issued ids is damaged. Restore the file from a backup.</source>
      <translation>Diese Zeile des Registers vergebener IDs ist beschädigt. Stellen Sie die Datei aus einer Sicherung wieder her.</translation>
    </message>
    <message>
      <source>is not a ledger of issued ids. Choose another file for the ledger.</source>
      <translation>ist kein Register vergebener IDs. Wählen Sie eine andere Datei für das Register.</translation>
    </message>
    <message>
      <source>It cannot be locked</source>
      <translation>Die Datei lässt sich nicht sperren</translation>
    </message>
    <message>
      <source>is in use by another run of Linkwright. Wait for that run to finish.</source>
      <translation>wird von einem anderen Lauf von Linkwright verwendet. Warten Sie, bis dieser Lauf beendet ist.</translation>
    </message>
    <message>
      <source>is in use on the computer %1. If you are sure that it is no longer in use, delete %2.</source>
      <translation>wird auf dem Computer %1 verwendet. Wenn Sie sicher sind, dass das nicht mehr zutrifft, löschen Sie %2.</translation>
    </message>
    <message numerus="yes">
      <source>did not return %1 of the %Ln {id|ids} requested. Try again to continue; no id will be issued twice.</source>
      <translation>
        <numerusform>hat %1 von %Ln angeforderten ID nicht geliefert. Versuchen Sie es erneut, um fortzufahren; keine ID wird doppelt vergeben.</numerusform>
        <numerusform>hat %1 von %Ln angeforderten IDs nicht geliefert. Versuchen Sie es erneut, um fortzufahren; keine ID wird doppelt vergeben.</numerusform>
      </translation>
    </message>
    <message>
      <source>did not return the status of every id. Try again to continue.</source>
      <translation>hat nicht den Status jeder ID geliefert. Versuchen Sie es erneut, um fortzufahren.</translation>
    </message>
    <message>
      <source>has not published the ids. Try again to continue.</source>
      <translation>hat die IDs nicht veröffentlicht. Versuchen Sie es erneut, um fortzufahren.</translation>
    </message>
    <message>
      <source>Publishing ids</source>
      <translation>IDs werden veröffentlicht</translation>
    </message>
    <message numerus="yes">
      <source>Marked %Ln {id|ids} as published.</source>
      <translation>
        <numerusform>%Ln ID wurde als veröffentlicht markiert.</numerusform>
        <numerusform>%Ln IDs wurden als veröffentlicht markiert.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%Ln {id was|ids were} published already.</source>
      <translation>
        <numerusform>%Ln ID war schon veröffentlicht.</numerusform>
        <numerusform>%Ln IDs waren schon veröffentlicht.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%Ln deprecated {id was|ids were} left alone.</source>
      <translation>
        <numerusform>%Ln ausgemusterte ID blieb unverändert.</numerusform>
        <numerusform>%Ln ausgemusterte IDs blieben unverändert.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>cannot publish %Ln {id|ids} of the release, and may issue {it|them} again. The first, %1, is %2 instead of Assigned. Have {it|them} registered, and publish again. %3</source>
      <translation>
        <numerusform>kann %Ln ID des Release nicht veröffentlichen und vergibt sie möglicherweise erneut. Die erste, %1, hat den Status %2 statt Assigned. Lassen Sie sie registrieren und veröffentlichen Sie erneut. %3</numerusform>
        <numerusform>kann %Ln IDs des Release nicht veröffentlichen und vergibt sie möglicherweise erneut. Die erste, %1, hat den Status %2 statt Assigned. Lassen Sie sie registrieren und veröffentlichen Sie erneut. %3</numerusform>
      </translation>
    </message>
    <message>
      <source>did not return a job number for %1. Check the service's address.</source>
      <translation>hat für %1 keine Auftragsnummer geliefert. Prüfen Sie die Adresse des Dienstes.</translation>
    </message>
    <message>
      <source>reports that job %1 failed: "%2". Check the namespace and try again.</source>
      <translation>meldet, dass der Auftrag %1 fehlgeschlagen ist: „%2“. Prüfen Sie den Namensraum und versuchen Sie es erneut.</translation>
    </message>
    <message>
      <source>did not finish job %1 in time. Try again to continue; no id will be issued twice.</source>
      <translation>hat den Auftrag %1 nicht rechtzeitig abgeschlossen. Versuchen Sie es erneut, um fortzufahren; keine ID wird doppelt vergeben.</translation>
    </message>
    <message>
      <source>The counter cannot start at "%1". Enter an item number rather than a whole id: 3 to 15 digits, or 1 to 8 digits if you use a namespace.</source>
      <translation>Der Zähler kann nicht bei „%1“ beginnen. Geben Sie statt einer ganzen ID eine laufende Nummer ein: 3 bis 15 Ziffern, mit einem Namensraum 1 bis 8 Ziffern.</translation>
    </message>
    <message>
      <source>The counter has run out of item numbers. Start it at a lower number.</source>
      <translation>Der Zähler hat keine laufenden Nummern mehr. Lassen Sie ihn bei einer kleineren Nummer beginnen.</translation>
    </message>
    <message>
      <source>each line must contain one id of 6 to 18 digits</source>
      <translation>jede Zeile muss genau eine ID mit 6 bis 18 Ziffern enthalten</translation>
    </message>
    <message>
      <source>it is in the list twice</source>
      <translation>sie steht doppelt in der Liste</translation>
    </message>
    <message>
      <source>%1 cannot be used as a new id: %2.</source>
      <translation>%1 kann nicht als neue ID verwendet werden: %2.</translation>
    </message>
    <message>
      <source>has too few unused ids: the release needs %1, and the list has %2 left. Add more ids to the list.</source>
      <translation>hat zu wenige unbenutzte IDs: Das Release braucht %1, und die Liste hat noch %2. Ergänzen Sie die Liste um weitere IDs.</translation>
    </message>
    <message>
      <source>The release needs a source of new ids. Choose one under "New ids from".</source>
      <translation>Das Release braucht eine Quelle für neue IDs. Wählen Sie eine unter „Neue IDs aus“.</translation>
    </message>
    <message>
      <source>The release needs a source of new ids. Give --ids counter:FIRST_ITEM, --ids list:FILE, or --ids with the https address of a Component Identifier Service.</source>
      <translation>Das Release braucht eine Quelle für neue IDs. Geben Sie --ids counter:ERSTE_NUMMER, --ids list:DATEI oder --ids mit der https-Adresse eines Component Identifier Service an.</translation>
    </message>
    <message>
      <source>Assigning new ids</source>
      <translation>Neue IDs werden vergeben</translation>
    </message>
    <message>
      <source>the ledger of issued ids lists it for another relationship</source>
      <translation>das Register vergebener IDs führt sie für eine andere Beziehung</translation>
    </message>
    <message>
      <source>The answer to a request did not contain exactly one valid id.</source>
      <translation>Die Antwort auf eine Anfrage enthielt nicht genau eine gültige ID.</translation>
    </message>
    <message>
      <source>it is already in use</source>
      <translation>sie wird bereits verwendet</translation>
    </message>
    <message>
      <source>%1 Try again to request another id. The valid ids that were received are kept.</source>
      <translation>%1 Versuchen Sie es erneut, um eine andere ID anzufordern. Die bereits empfangenen gültigen IDs bleiben erhalten.</translation>
    </message>
    <message>
      <source>no ledger of issued ids shows that the service issued it; keep the ledger next to the release that it belongs to</source>
      <translation>kein Register vergebener IDs zeigt, dass der Dienst sie vergeben hat; bewahren Sie das Register neben dem zugehörigen Release auf</translation>
    </message>
    <message>
      <source>no ledger of issued ids shows that the service issued it; name its ledger with --ledger</source>
      <translation>kein Register vergebener IDs zeigt, dass der Dienst sie vergeben hat; geben Sie das Register mit --ledger an</translation>
    </message>
    <message>
      <source>it was issued by another source, %1</source>
      <translation>sie wurde von einer anderen Quelle vergeben, nämlich %1</translation>
    </message>
    <message>
      <source>it was issued for another relationship</source>
      <translation>sie wurde für eine andere Beziehung vergeben</translation>
    </message>
    <message>
      <source>Enter the address of a Component Identifier Service, which ends in /api, or choose a counter or a list under "New ids from".</source>
      <translation>Geben Sie die Adresse eines Component Identifier Service ein, die auf /api endet, oder wählen Sie unter „Neue IDs aus“ einen Zähler oder eine Liste.</translation>
    </message>
    <message>
      <source>Give --ids counter:FIRST_ITEM, --ids list:FILE, or --ids with the address of a Component Identifier Service, which ends in /api.</source>
      <translation>Geben Sie --ids counter:ERSTE_NUMMER, --ids list:DATEI oder --ids mit der Adresse eines Component Identifier Service an, die auf /api endet.</translation>
    </message>
    <message>
      <source>%1 looks like the old SOAP id service, which Linkwright does not support, so nothing was sent. %2</source>
      <translation>%1 sieht nach dem alten SOAP-Dienst für IDs aus, den Linkwright nicht unterstützt, daher wurde nichts gesendet. %2</translation>
    </message>
    <message>
      <source>The address of the id service must look like https://HOST/api.</source>
      <translation>Die Adresse des ID-Dienstes muss die Form https://HOST/api haben.</translation>
    </message>
    <message>
      <source>The address of the id service must not contain a user name, password or query, because it is stored and displayed. Use %1, and enter the user name and password separately.</source>
      <translation>Die Adresse des ID-Dienstes darf weder Benutzername noch Passwort noch Abfrageparameter enthalten, weil sie gespeichert und angezeigt wird. Verwenden Sie %1 und geben Sie Benutzername und Passwort getrennt ein.</translation>
    </message>
    <message>
      <source>%1 would receive the password unencrypted, so nothing was sent. Use its https address. Plain HTTP is allowed only for a service on this computer.</source>
      <translation>%1 würde das Passwort unverschlüsselt erhalten, daher wurde nichts gesendet. Verwenden Sie die https-Adresse. Einfaches HTTP ist nur für einen Dienst auf diesem Computer erlaubt.</translation>
    </message>
    <message>
      <source>The id service needs a user name and a password. Enter both in the Write Release dialog.</source>
      <translation>Der ID-Dienst braucht einen Benutzernamen und ein Passwort. Geben Sie beides im Dialog „Release schreiben“ ein.</translation>
    </message>
    <message>
      <source>The id service needs a user name and a password. Give --user, and set the environment variable LINKWRIGHT_CIS_PASSWORD.</source>
      <translation>Der ID-Dienst braucht einen Benutzernamen und ein Passwort. Geben Sie --user an und setzen Sie die Umgebungsvariable LINKWRIGHT_CIS_PASSWORD.</translation>
    </message>
    <message>
      <source>did not return a login token. Check that the address ends in /api.</source>
      <translation>hat kein Anmeldetoken geliefert. Prüfen Sie, ob die Adresse auf /api endet.</translation>
    </message>
    <message>
      <source>cannot be reached: %1. Try again to continue; no id will be issued twice.</source>
      <translation>ist nicht erreichbar: %1. Versuchen Sie es erneut, um fortzufahren; keine ID wird doppelt vergeben.</translation>
    </message>
    <message>
      <source>answered %1 with something other than JSON. Check the address.</source>
      <translation>hat auf %1 nicht mit JSON geantwortet. Prüfen Sie die Adresse.</translation>
    </message>
    <message>
      <source>Try again to continue; no id will be issued twice.</source>
      <translation>Versuchen Sie es erneut, um fortzufahren; keine ID wird doppelt vergeben.</translation>
    </message>
    <message>
      <source>Check the user name and the password.</source>
      <translation>Prüfen Sie den Benutzernamen und das Passwort.</translation>
    </message>
    <message>
      <source>Check that this user has permission to use the namespace.</source>
      <translation>Prüfen Sie, ob dieser Benutzer den Namensraum verwenden darf.</translation>
    </message>
    <message>
      <source>Linkwright does not follow redirects. Use the service's direct address.</source>
      <translation>Linkwright folgt keinen Weiterleitungen. Verwenden Sie die direkte Adresse des Dienstes.</translation>
    </message>
    <message>
      <source>refused the login with status %1. %2</source>
      <translation>hat die Anmeldung mit dem Status %1 abgelehnt. %2</translation>
    </message>
    <message>
      <source>answered %1 with status %2: "%3". %4</source>
      <translation>hat auf %1 mit Status %2 geantwortet: „%3“. %4</translation>
    </message>
    <message>
      <source>Paired manually</source>
      <translation>Manuell gekoppelt</translation>
    </message>
    <message>
      <source>A reviewer paired these rows, overriding the automatic matching.</source>
      <translation>Eine Person hat diese Zeilen gekoppelt und damit die automatische Zuordnung ersetzt.</translation>
    </message>
    <message>
      <source>Kept as published</source>
      <translation>Bleibt wie veröffentlicht</translation>
    </message>
    <message>
      <source>The previous release already has this relationship, and its row does not need to change.</source>
      <translation>Das vorherige Release enthält diese Beziehung bereits, und ihre Zeile muss sich nicht ändern.</translation>
    </message>
    <message>
      <source>Kept its id and group (same date)</source>
      <translation>ID und Gruppe behalten (gleiches Datum)</translation>
    </message>
    <message>
      <source>It matches an active published row with the same source, type, destination, group and date.</source>
      <translation>Die Zeile entspricht einer aktiven veröffentlichten Zeile in Quelle, Typ, Ziel, Gruppe und Datum.</translation>
    </message>
    <message>
      <source>Kept its id and group</source>
      <translation>ID und Gruppe behalten</translation>
    </message>
    <message>
      <source>It matches an active published row with the same source, type, destination and group.</source>
      <translation>Die Zeile entspricht einer aktiven veröffentlichten Zeile in Quelle, Typ, Ziel und Gruppe.</translation>
    </message>
    <message>
      <source>Kept its id; moved to another group (same date)</source>
      <translation>ID behalten; Gruppe gewechselt (gleiches Datum)</translation>
    </message>
    <message>
      <source>It matches an active published row in another group with the same source, type, destination and date.</source>
      <translation>Die Zeile entspricht einer aktiven veröffentlichten Zeile einer anderen Gruppe in Quelle, Typ, Ziel und Datum.</translation>
    </message>
    <message>
      <source>Kept its id; moved to another group</source>
      <translation>ID behalten; Gruppe gewechselt</translation>
    </message>
    <message>
      <source>It matches an active published row in another group with the same source, type and destination.</source>
      <translation>Die Zeile entspricht einer aktiven veröffentlichten Zeile einer anderen Gruppe in Quelle, Typ und Ziel.</translation>
    </message>
    <message>
      <source>Reactivated in its old group (same date)</source>
      <translation>In alter Gruppe reaktiviert (gleiches Datum)</translation>
    </message>
    <message>
      <source>It matches an inactive published row with the same source, type, destination, group and date.</source>
      <translation>Die Zeile entspricht einer inaktiven veröffentlichten Zeile in Quelle, Typ, Ziel, Gruppe und Datum.</translation>
    </message>
    <message>
      <source>Reactivated in its old group</source>
      <translation>In alter Gruppe reaktiviert</translation>
    </message>
    <message>
      <source>It matches an inactive published row with the same source, type, destination and group.</source>
      <translation>Die Zeile entspricht einer inaktiven veröffentlichten Zeile in Quelle, Typ, Ziel und Gruppe.</translation>
    </message>
    <message>
      <source>Reactivated in another group (same date)</source>
      <translation>In anderer Gruppe reaktiviert (gleiches Datum)</translation>
    </message>
    <message>
      <source>It matches an inactive published row in another group with the same source, type, destination and date.</source>
      <translation>Die Zeile entspricht einer inaktiven veröffentlichten Zeile einer anderen Gruppe in Quelle, Typ, Ziel und Datum.</translation>
    </message>
    <message>
      <source>Reactivated in another group</source>
      <translation>In anderer Gruppe reaktiviert</translation>
    </message>
    <message>
      <source>It matches an inactive published row in another group with the same source, type and destination.</source>
      <translation>Die Zeile entspricht einer inaktiven veröffentlichten Zeile einer anderen Gruppe in Quelle, Typ und Ziel.</translation>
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
      <source>Same relationship, different id</source>
      <translation>Gleiche Beziehung, andere ID</translation>
    </message>
    <message>
      <source>The two rows have the same source, type and destination, but different ids.</source>
      <translation>Die beiden Zeilen stimmen in Quelle, Typ und Ziel überein, haben aber verschiedene IDs.</translation>
    </message>
    <message>
      <source>Has no counterpart</source>
      <translation>Ohne Gegenstück</translation>
    </message>
    <message>
      <source>The other input has no unmatched row with the same source, type and destination.</source>
      <translation>Die andere Eingabe hat keine noch freie Zeile, die in Quelle, Typ und Ziel übereinstimmt.</translation>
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
      <source>Only the number of the row's role group has changed.</source>
      <translation>Nur die Nummer der Rollengruppe dieser Zeile hat sich geändert.</translation>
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
      <source>The relationship was active in the previous release and is now inactive.</source>
      <translation>Die Beziehung war im vorherigen Release aktiv und ist jetzt inaktiv.</translation>
    </message>
    <message>
      <source>Reactivated</source>
      <translation>Reaktiviert</translation>
    </message>
    <message>
      <source>An inactive relationship becomes active again and keeps its id.</source>
      <translation>Eine inaktive Beziehung wird wieder aktiv und behält ihre ID.</translation>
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
      <source>The row keeps its id, but its module or modifier changes.</source>
      <translation>Die Zeile behält ihre ID, aber ihr Modul oder Modifier ändert sich.</translation>
    </message>
    <message>
      <source>Additional</source>
      <translation>Zusätzlich</translation>
    </message>
    <message>
      <source>A relationship with the characteristic type Additional is new or has changed.</source>
      <translation>Eine Beziehung mit dem Characteristic Type „Additional“ ist neu oder hat sich geändert.</translation>
    </message>
    <message>
      <source>Id replaced</source>
      <translation>ID ersetzt</translation>
    </message>
    <message>
      <source>The relationship's id was retired, and the same relationship continues under another id.</source>
      <translation>Die ID der Beziehung wurde stillgelegt, und dieselbe Beziehung besteht unter einer anderen ID weiter.</translation>
    </message>
    <message>
      <source>Id missing</source>
      <translation>ID fehlt</translation>
    </message>
    <message>
      <source>An id that was published in the previous release is missing from the later release.</source>
      <translation>Eine ID, die im vorherigen Release veröffentlicht war, fehlt im späteren Release.</translation>
    </message>
    <message>
      <source>Concept %1 has more role groups than the limit of %2. Check the relationshipGroup column.</source>
      <translation>Das Konzept %1 überschreitet die Grenze von %2 Rollengruppen. Prüfen Sie die Spalte relationshipGroup.</translation>
    </message>
    <message>
      <source>another concept</source>
      <translation>ein anderes Konzept</translation>
    </message>
    <message>
      <source>The classifier found %1 to be equivalent to %2. Have their definitions corrected and classified again.</source>
      <translation>Laut Klassifikator sind %1 und %2 äquivalent. Lassen Sie die Definitionen korrigieren und erneut klassifizieren.</translation>
    </message>
    <message>
      <source>This row has no id yet. Run the stage -G first to assign ids.</source>
      <translation>Diese Zeile hat noch keine ID. Führen Sie zuerst die Phase -G aus, um IDs zu vergeben.</translation>
    </message>
    <message>
      <source>Id %1 is used by more than one row.</source>
      <translation>Die ID %1 wird von mehr als einer Zeile verwendet.</translation>
    </message>
    <message>
      <source>Id %1 has two different rows with the same date. The other row is at %2:%3. Remove the wrong one.</source>
      <translation>Die ID %1 hat zwei verschiedene Zeilen mit demselben Datum. Die andere Zeile steht in %2:%3. Entfernen Sie die falsche.</translation>
    </message>
    <message>
      <source>Sorting rows by id</source>
      <translation>Zeilen werden nach ID sortiert</translation>
    </message>
    <message>
      <source>Waived (%1)</source>
      <translation>Zugelassen (%1)</translation>
    </message>
    <message numerus="yes">
      <source>%1, %2: %Ln {finding.|findings. The first is:} %3</source>
      <translation>
        <numerusform>%1, %2: %Ln Befund. %3</numerusform>
        <numerusform>%1, %2: %Ln Befunde. Der erste ist: %3</numerusform>
      </translation>
    </message>
    <message>
      <source>Correct each error, or waive it with a note under Findings.</source>
      <translation>Beheben Sie jeden Fehler oder lassen Sie ihn unter „Befunde“ mit einer Notiz zu.</translation>
    </message>
    <message>
      <source>Correct each error, or waive it with a note (--waive %1=NOTE).</source>
      <translation>Beheben Sie jeden Fehler oder lassen Sie ihn mit einer Notiz zu (--waive %1=NOTIZ).</translation>
    </message>
    <message numerus="yes">
      <source>%1 Nothing was written, because %Ln {error is|errors are} still open. %2</source>
      <translation>
        <numerusform>%1 Es wurde nichts geschrieben, weil noch %Ln Fehler offen ist. %2</numerusform>
        <numerusform>%1 Es wurde nichts geschrieben, weil noch %Ln Fehler offen sind. %2</numerusform>
      </translation>
    </message>
    <message>
      <source>Indexing concepts</source>
      <translation>Konzepte werden indiziert</translation>
    </message>
    <message>
      <source>The concrete values %1 and %2 have the same checksum, so Linkwright cannot tell them apart.</source>
      <translation>Die konkreten Werte %1 und %2 haben dieselbe Prüfsumme, daher kann Linkwright sie nicht unterscheiden.</translation>
    </message>
    <message>
      <source>Every row of the working file already has an id.</source>
      <translation>Jede Zeile der Arbeitsdatei hat bereits eine ID.</translation>
    </message>
    <message>
      <source>&lt;partition&gt; is %1, but relationships of namespace %2 have partition %3.</source>
      <translation>&lt;partition&gt; ist %1, aber Beziehungen des Namensraums %2 haben die Partition %3.</translation>
    </message>
    <message>
      <source>%1 cannot be used as a new id: %2. Run the stage -R again before you switch to another source of ids.</source>
      <translation>%1 kann nicht als neue ID verwendet werden: %2. Führen Sie die Phase -R erneut aus, bevor Sie zu einer anderen ID-Quelle wechseln.</translation>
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
      <source>Enter the namespace of the new ids under "Namespace", or 0 for International.</source>
      <translation>Geben Sie unter „Namensraum“ den Namensraum der neuen IDs ein oder 0 für International.</translation>
    </message>
    <message>
      <source>Give the namespace of the new ids with --namespace, or 0 for International.</source>
      <translation>Geben Sie mit --namespace den Namensraum der neuen IDs an oder 0 für International.</translation>
    </message>
    <message>
      <source>has the name of an extension's file, but no namespace is set. %1</source>
      <translation>heißt wie die Datei einer Extension, aber es ist kein Namensraum gesetzt. %1</translation>
    </message>
    <message>
      <source>Some new rows are in the extension module %1, but no namespace is set. %2</source>
      <translation>Einige neue Zeilen liegen im Extension-Modul %1, aber es ist kein Namensraum gesetzt. %2</translation>
    </message>
    <message>
      <source>The ids of the release of %1 in this folder are published, and this package differs from it. Start the next release instead.</source>
      <translation>Die IDs des Release vom %1 in diesem Ordner sind veröffentlicht, und dieses Paket weicht davon ab. Beginnen Sie stattdessen das nächste Release.</translation>
    </message>
    <message>
      <source>contains no id that the ledger of issued ids lists as issued by %1. Check the service's address, the namespace and the ledger.</source>
      <translation>enthält keine ID, die laut dem Register vergebener IDs von %1 stammt. Prüfen Sie die Adresse des Dienstes, den Namensraum und das Register.</translation>
    </message>
    <message numerus="yes">
      <source>Assigned %Ln new {id|ids}</source>
      <translation>
        <numerusform>%Ln neue ID vergeben</numerusform>
        <numerusform>%Ln neue IDs vergeben</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>reused %Ln {id|ids} from an earlier run</source>
      <translation>
        <numerusform>%Ln ID aus einem früheren Lauf wiederverwendet</numerusform>
        <numerusform>%Ln IDs aus einem früheren Lauf wiederverwendet</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>kept %Ln {id|ids} from the beta release</source>
      <translation>
        <numerusform>%Ln ID aus dem Beta-Release beibehalten</numerusform>
        <numerusform>%Ln IDs aus dem Beta-Release beibehalten</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>Warning: %Ln {row was|rows were} given a different id earlier, by another source of ids.</source>
      <translation>
        <numerusform>Warnung: %Ln Zeile hat früher von einer anderen ID-Quelle eine andere ID erhalten.</numerusform>
        <numerusform>Warnung: %Ln Zeilen haben früher von einer anderen ID-Quelle eine andere ID erhalten.</numerusform>
      </translation>
    </message>
    <message>
      <source>%1 "%2" is not a valid SCTID. Enter the module's concept id, and check it for typing errors.</source>
      <translation>%1 „%2“ ist keine gültige SCTID. Geben Sie die Konzept-ID des Moduls ein und prüfen Sie sie auf Tippfehler.</translation>
    </message>
    <message>
      <source>%1 "%2" may contain only letters and digits, because it becomes part of a file name.</source>
      <translation>%1 „%2“ darf nur Buchstaben und Ziffern enthalten, weil der Wert Teil eines Dateinamens wird.</translation>
    </message>
    <message>
      <source>The last published release, as a relationship file, a folder or a release zip.</source>
      <translation>Das zuletzt veröffentlichte Release, als Beziehungsdatei, Ordner oder Release-Zip.</translation>
    </message>
    <message>
      <source>The edition that an extension is built on, such as the International Edition. For an upgrade, give the new version, with or without the old one.</source>
      <translation>Die Edition, auf der eine Extension aufbaut, etwa die International Edition. Geben Sie für ein Upgrade die neue Version an, mit oder ohne die alte.</translation>
    </message>
    <message>
      <source>Classifier output</source>
      <translation>Klassifikatorausgabe</translation>
    </message>
    <message>
      <source>The inferred relationships that the classifier produced, as a relationship file, a folder or a zip.</source>
      <translation>Die abgeleiteten Beziehungen, die der Klassifikator erzeugt hat, als Beziehungsdatei, Ordner oder ZIP-Datei.</translation>
    </message>
    <message>
      <source>A file of relationships with the characteristic type Additional. A row replaces the published row with the same id, or is added if its id is new.</source>
      <translation>Eine Datei von Beziehungen mit dem Characteristic Type „Additional“. Eine Zeile ersetzt die veröffentlichte Zeile mit derselben ID oder wird hinzugefügt, wenn ihre ID neu ist.</translation>
    </message>
    <message>
      <source>New release's other files</source>
      <translation>Übrige Dateien des neuen Release</translation>
    </message>
    <message>
      <source>The new release's concept, description and other files, one by one or as a folder or zip. They are used to validate the relationships and to show terms, and are copied into the release that is written.</source>
      <translation>Die Konzept-, Beschreibungs- und übrigen Dateien des neuen Release, einzeln oder als Ordner oder ZIP-Datei. Mit ihnen werden die Beziehungen validiert und die Bezeichnungen angezeigt, und sie werden in das geschriebene Release kopiert.</translation>
    </message>
    <message>
      <source>Previous release as of</source>
      <translation>Vorheriger Stand</translation>
    </message>
    <message>
      <source>Use the previous release as it was on this date (YYYYMMDD). This needs its Full file.</source>
      <translation>Das vorherige Release mit dem Stand dieses Datums verwenden (JJJJMMTT). Das erfordert seine Full-Datei.</translation>
    </message>
    <message>
      <source>Later release as of</source>
      <translation>Späterer Stand</translation>
    </message>
    <message>
      <source>Use the later release as it was on this date (YYYYMMDD). This needs its Full file.</source>
      <translation>Das spätere Release mit dem Stand dieses Datums verwenden (JJJJMMTT). Das erfordert seine Full-Datei.</translation>
    </message>
    <message>
      <source>Changes-only output</source>
      <translation>Nur Änderungen</translation>
    </message>
    <message>
      <source>Turn this on if the classifier's output lists only the relationships that were added, removed or moved, as the SNOMED OWL Toolkit's does. Otherwise, a published relationship that is missing from the output is inactivated.</source>
      <translation>Schalten Sie dies ein, wenn die Klassifikatorausgabe nur die hinzugefügten, entfernten oder verschobenen Beziehungen aufführt, wie beim SNOMED OWL Toolkit. Sonst wird eine veröffentlichte Beziehung inaktiviert, wenn sie in der Ausgabe fehlt.</translation>
    </message>
    <message>
      <source>Keep ids in their group</source>
      <translation>IDs an Gruppe binden</translation>
    </message>
    <message>
      <source>When a relationship moves to another role group, inactivate its published row and give it a new id. Otherwise, the relationship keeps its id when it moves.</source>
      <translation>Wechselt eine Beziehung in eine andere Rollengruppe, wird ihre veröffentlichte Zeile inaktiviert, und sie erhält eine neue ID. Sonst behält die Beziehung beim Wechsel ihre ID.</translation>
    </message>
    <message>
      <source>Extension module</source>
      <translation>Extension-Modul</translation>
    </message>
    <message>
      <source>The concept id of the module in which an extension changes concepts of its base. By default, this is the largest module of the extension's previous release.</source>
      <translation>Die Konzept-ID des Moduls, in dem eine Extension Konzepte ihrer Basis ändert. Standardmäßig ist es das größte Modul im vorigen Release der Extension.</translation>
    </message>
    <message>
      <source>Module for new rows</source>
      <translation>Modul für neue Zeilen</translation>
    </message>
    <message>
      <source>The concept id of the module that a new row gets if the classifier's output gives it none. By default, it gets the module of its source concept, or else the core module.</source>
      <translation>Die Konzept-ID des Moduls, das eine neue Zeile erhält, wenn die Klassifikatorausgabe keines angibt. Standardmäßig erhält sie das Modul ihres Quellkonzepts, sonst das Kernmodul.</translation>
    </message>
    <message>
      <source>Release date</source>
      <translation>Release-Datum</translation>
    </message>
    <message>
      <source>The effective date of the new release (YYYYMMDD). It must be later than the previous release.</source>
      <translation>Das Gültigkeitsdatum des neuen Release (JJJJMMTT). Es muss nach dem des vorherigen Release liegen.</translation>
    </message>
    <message>
      <source>New ids from</source>
      <translation>Neue IDs aus</translation>
    </message>
    <message>
      <source>Where the ids of new relationships come from: a counter (counter:FIRST_ITEM), a file that lists unused ids (list:FILE), or the address of a Component Identifier Service.</source>
      <translation>Woher die IDs neuer Beziehungen kommen: ein Zähler (counter:ERSTE_NUMMER), eine Datei mit unbenutzten IDs (list:DATEI) oder die Adresse eines Component Identifier Service.</translation>
    </message>
    <message>
      <source>User name</source>
      <translation>Benutzername</translation>
    </message>
    <message>
      <source>Your user name at the Component Identifier Service. On the command line, the password is read from the environment variable LINKWRIGHT_CIS_PASSWORD.</source>
      <translation>Ihr Benutzername beim Component Identifier Service. Auf der Befehlszeile wird das Passwort aus der Umgebungsvariablen LINKWRIGHT_CIS_PASSWORD gelesen.</translation>
    </message>
    <message>
      <source>Namespace</source>
      <translation>Namensraum</translation>
    </message>
    <message>
      <source>The seven-digit namespace in which new ids are created, or 0 for the International Edition. By default, it is taken from the previous release.</source>
      <translation>Der siebenstellige Namensraum, in dem neue IDs entstehen, oder 0 für die International Edition. Standardmäßig wird er dem vorigen Release entnommen.</translation>
    </message>
    <message>
      <source>An alpha or beta version of this release. New relationships keep the ids that they were given in it.</source>
      <translation>Eine Alpha- oder Beta-Version dieses Release. Neue Beziehungen behalten die IDs, die sie darin erhalten haben.</translation>
    </message>
    <message>
      <source>Package as</source>
      <translation>Ausgeben als</translation>
    </message>
    <message>
      <source>Whether to write separate files, a zip of the whole edition, or a zip that contains only the extension's modules.</source>
      <translation>Ob Einzeldateien geschrieben werden, eine ZIP-Datei der ganzen Edition oder eine ZIP-Datei nur mit den Modulen der Extension.</translation>
    </message>
    <message>
      <source>Separate files</source>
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
      <source>Release status</source>
      <translation>Release-Status</translation>
    </message>
    <message>
      <source>Whether this is a production release or a pre-release. The file names of an alpha or beta release begin with "x".</source>
      <translation>Ob dies ein Produktions-Release oder eine Vorabversion ist. Die Dateinamen eines Alpha- oder Beta-Release beginnen mit „x“.</translation>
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
      <source>Other modules to include</source>
      <translation>Weitere Module</translation>
    </message>
    <message>
      <source>The concept ids of further modules that belong to the extension, separated by commas. Those of its packages and of its namespace are known already.</source>
      <translation>Die Konzept-IDs weiterer Module der Extension, durch Kommas getrennt. Die Module ihrer Pakete und ihres Namensraums sind schon bekannt.</translation>
    </message>
    <message>
      <source>Edition in file names</source>
      <translation>Edition in Dateinamen</translation>
    </message>
    <message>
      <source>The country code and namespace in the file names, such as US1000124. By default, they are taken from the previous release.</source>
      <translation>Ländercode und Namensraum in den Dateinamen, etwa US1000124. Standardmäßig werden sie dem vorherigen Release entnommen.</translation>
    </message>
    <message>
      <source>Product in zip name</source>
      <translation>Produkt im ZIP-Namen</translation>
    </message>
    <message>
      <source>The product name in the name of the zip, such as International. By default, it is taken from the previous release.</source>
      <translation>Der Produktname im Namen der ZIP-Datei, etwa International. Standardmäßig wird er dem vorherigen Release entnommen.</translation>
    </message>
    <message>
      <source>The namespace must be seven digits, or 0 for International, not "%1".</source>
      <translation>Der Namensraum muss sieben Ziffern haben oder 0 für International sein, nicht „%1“.</translation>
    </message>
    <message>
      <source>An extension zip needs the extension's module, or the changes to rows of the base release would be lost. %1</source>
      <translation>Ein Extension-ZIP braucht das Modul der Extension, sonst gingen die Änderungen an Zeilen des Basis-Release verloren. %1</translation>
    </message>
    <message>
      <source>Fill in "Extension module" under Settings.</source>
      <translation>Füllen Sie unter „Einstellungen“ das Feld „Extension-Modul“ aus.</translation>
    </message>
    <message>
      <source>Give it with --extension-module ID.</source>
      <translation>Geben Sie es mit --extension-module ID an.</translation>
    </message>
    <message numerus="yes">
      <source>%L1 of %Ln new {id|ids} published at the service.</source>
      <translation>
        <numerusform>%L1 von %Ln neuen ID beim Dienst veröffentlicht.</numerusform>
        <numerusform>%L1 von %Ln neuen IDs beim Dienst veröffentlicht.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%Ln new {id|ids} from a counter or list.</source>
      <translation>
        <numerusform>%Ln neue ID aus einem Zähler oder einer Liste.</numerusform>
        <numerusform>%Ln neue IDs aus einem Zähler oder einer Liste.</numerusform>
      </translation>
    </message>
    <message>
      <source>%1 and %2.</source>
      <translation>%1 und %2.</translation>
    </message>
    <message numerus="yes">
      <source>%Ln waived {error|errors}</source>
      <translation>
        <numerusform>%Ln zugelassener Fehler</numerusform>
        <numerusform>%Ln zugelassene Fehler</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%Ln {warning|warnings}</source>
      <translation>
        <numerusform>%Ln Warnung</numerusform>
        <numerusform>%Ln Warnungen</numerusform>
      </translation>
    </message>
    <message>
      <source>%1, %2 and %3.</source>
      <translation>%1, %2 und %3.</translation>
    </message>
    <message>
      <source>Apart from what the base has moved, %1, %2 and %3.</source>
      <translation>Abgesehen von dem, was die Basis verschoben hat: %1, %2 und %3.</translation>
    </message>
    <message numerus="yes">
      <source>%Ln {changes its|change their} top-level hierarchy</source>
      <translation>
        <numerusform>%Ln wechselt seine Haupthierarchie</numerusform>
        <numerusform>%Ln wechseln ihre Haupthierarchie</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%L1 of %Ln changed {concept|concepts} not reviewed.</source>
      <translation>
        <numerusform>%L1 von %Ln geänderten Konzept nicht geprüft.</numerusform>
        <numerusform>%L1 von %Ln geänderten Konzepten nicht geprüft.</numerusform>
      </translation>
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
      <source>All steps</source>
      <translation>Alle Schritte</translation>
    </message>
    <message numerus="yes">
      <source>%Ln {row has|rows have} a different group number than the classifier gave.</source>
      <translation>
        <numerusform>%Ln Zeile hat eine andere Gruppennummer als vom Klassifikator vergeben.</numerusform>
        <numerusform>%Ln Zeilen haben eine andere Gruppennummer als vom Klassifikator vergeben.</numerusform>
      </translation>
    </message>
    <message>
      <source>%L1 unchanged</source>
      <translation>%L1 unverändert</translation>
    </message>
    <message>
      <source>%L1 renumbered</source>
      <translation>%L1 umnummeriert</translation>
    </message>
    <message>
      <source>%L1 inactivated</source>
      <translation>%L1 inaktiviert</translation>
    </message>
    <message>
      <source>%L1 regrouped</source>
      <translation>%L1 umgruppiert</translation>
    </message>
    <message>
      <source>%L1 with a changed module</source>
      <translation>%L1 mit geändertem Modul</translation>
    </message>
    <message>
      <source>%L1 additional</source>
      <translation>%L1 zusätzlich</translation>
    </message>
    <message>
      <source>%L1 with a replaced id</source>
      <translation>%L1 mit ersetzter ID</translation>
    </message>
    <message>
      <source>%L1 with a missing id</source>
      <translation>%L1 mit fehlender ID</translation>
    </message>
    <message numerus="yes">
      <source>Found %Ln {change|changes} in %1.</source>
      <translation>
        <numerusform>Für %1 wurde %Ln Änderung gefunden.</numerusform>
        <numerusform>Für %1 wurden %Ln Änderungen gefunden.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>The Delta has %Ln {row|rows} for %1.</source>
      <translation>
        <numerusform>Das Delta hat %Ln Zeile für %1.</numerusform>
        <numerusform>Das Delta hat %Ln Zeilen für %1.</numerusform>
      </translation>
    </message>
    <message>
      <source>Rows: %1.</source>
      <translation>Zeilen: %1.</translation>
    </message>
    <message>
      <source>Replaced by</source>
      <translation>Ersetzt durch</translation>
    </message>
    <message>
      <source>Same as</source>
      <translation>Gleich wie</translation>
    </message>
    <message>
      <source>Possibly equivalent to</source>
      <translation>Möglicherweise äquivalent zu</translation>
    </message>
    <message>
      <source>Alternative</source>
      <translation>Alternative</translation>
    </message>
    <message>
      <source>Was a</source>
      <translation>War ein</translation>
    </message>
    <message>
      <source>Possibly replaced by</source>
      <translation>Möglicherweise ersetzt durch</translation>
    </message>
    <message>
      <source>Partially equivalent to</source>
      <translation>Teilweise äquivalent zu</translation>
    </message>
    <message>
      <source>active in group %1</source>
      <translation>aktiv in Gruppe %1</translation>
    </message>
    <message>
      <source>inactive</source>
      <translation>inaktiv</translation>
    </message>
    <message>
      <source>On a retired concept</source>
      <translation>Zu einem inaktivierten Konzept</translation>
    </message>
    <message>
      <source>Overtaken by the base</source>
      <translation>Von der Basis überholt</translation>
    </message>
    <message>
      <source>Hides a change of the base</source>
      <translation>Verdeckt eine Änderung der Basis</translation>
    </message>
    <message>
      <source>Now also in the base</source>
      <translation>Jetzt auch in der Basis</translation>
    </message>
    <message>
      <source>The base has retired %1, which row %2 of the extension names.</source>
      <translation>Die Basis hat %1 inaktiviert, und die Zeile %2 der Extension nennt dieses Konzept.</translation>
    </message>
    <message>
      <source>The base has the relationship of row %1 too, under the id %2.</source>
      <translation>Die Basis hat die Beziehung der Zeile %1 ebenfalls, unter der ID %2.</translation>
    </message>
    <message>
      <source>The base made row %1 %2 on %3, but the extension's later version keeps it %4.</source>
      <translation>Die Basis hat die Zeile %1 am %3 auf „%2“ gesetzt, aber die spätere Version der Extension belässt sie auf „%4“.</translation>
    </message>
    <message>
      <source>The base took over row %1 on %2, as the extension had it.</source>
      <translation>Die Basis hat die Zeile %1 am %2 so übernommen, wie die Extension sie hatte.</translation>
    </message>
    <message>
      <source>The extension had made row %1 %2. The base's version of %3 is later, and makes it %4.</source>
      <translation>Die Extension hatte die Zeile %1 auf „%2“ gesetzt. Die Version der Basis vom %3 ist neuer und setzt sie auf „%4“.</translation>
    </message>
    <message numerus="yes">
      <source>The extension has the namespace %1 and %Ln {module|modules}, and its base is of %2.</source>
      <translation>
        <numerusform>Die Extension hat den Namensraum %1 und %Ln Modul, und ihre Basis ist vom %2.</numerusform>
        <numerusform>Die Extension hat den Namensraum %1 und %Ln Module, und ihre Basis ist vom %2.</numerusform>
      </translation>
    </message>
    <message>
      <source>The previous release has no row in the extension's modules, so this counts as its first release. If it is not, add the extension's previous release.</source>
      <translation>Das vorige Release hat keine Zeile in den Modulen der Extension, daher gilt dieses als ihr erstes Release. Wenn das nicht stimmt, fügen Sie das vorige Release der Extension hinzu.</translation>
    </message>
    <message numerus="yes">
      <source>%Ln {row|rows} on retired concepts</source>
      <translation>
        <numerusform>%Ln Zeile zu inaktivierten Konzepten</numerusform>
        <numerusform>%Ln Zeilen zu inaktivierten Konzepten</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%Ln overtaken {row|rows}</source>
      <translation>
        <numerusform>%Ln überholte Zeile</numerusform>
        <numerusform>%Ln überholte Zeilen</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%Ln duplicated {relationship|relationships}</source>
      <translation>
        <numerusform>%Ln doppelte Beziehung</numerusform>
        <numerusform>%Ln doppelte Beziehungen</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%Ln {row that hides|rows that hide} a change</source>
      <translation>
        <numerusform>%Ln Zeile, die eine Änderung verdeckt</numerusform>
        <numerusform>%Ln Zeilen, die eine Änderung verdecken</numerusform>
      </translation>
    </message>
    <message>
      <source>After the upgrade from the base of %1, the extension has %2.</source>
      <translation>Nach dem Upgrade von der Basis vom %1 hat die Extension %2.</translation>
    </message>
    <message>
      <source>On this base, the extension has %1.</source>
      <translation>Auf dieser Basis hat die Extension %1.</translation>
    </message>
    <message>
      <source>A column holds more than the limit of 4 GiB of text. Split the data into several files.</source>
      <translation>Eine Spalte enthält mehr als die Grenze von 4 GiB Text. Teilen Sie die Daten auf mehrere Dateien auf.</translation>
    </message>
    <message>
      <source>The line is longer than the limit of %1 MiB. Put each record on a line of its own.</source>
      <translation>Die Zeile überschreitet die Grenze von %1 MiB. Schreiben Sie jeden Datensatz in eine eigene Zeile.</translation>
    </message>
    <message>
      <source>is larger than the limit of %1 MiB. Split it into several files.</source>
      <translation>überschreitet die Grenze von %1 MiB. Teilen Sie den Inhalt auf mehrere Dateien auf.</translation>
    </message>
    <message>
      <source>The line is not valid UTF-8. Save the file as UTF-8.</source>
      <translation>Die Zeile ist kein gültiges UTF-8. Speichern Sie die Datei als UTF-8.</translation>
    </message>
    <message>
      <source>The line does not fit the columns of the table.</source>
      <translation>Die Zeile passt nicht zu den Spalten der Tabelle.</translation>
    </message>
    <message>
      <source>is compressed, so it cannot be followed as it grows.</source>
      <translation>ist komprimiert und kann daher nicht beim Wachsen verfolgt werden.</translation>
    </message>
    <message>
      <source>The data is not a whole JSON array of objects, nor does each line hold one JSON object.</source>
      <translation>Die Daten sind weder ein vollständiges JSON-Array von Objekten, noch enthält jede Zeile ein JSON-Objekt.</translation>
    </message>
    <message>
      <source>The JSON on this line is nested deeper than the limit of %1 levels.</source>
      <translation>Das JSON in dieser Zeile ist tiefer verschachtelt als die Grenze von %1 Ebenen.</translation>
    </message>
    <message>
      <source>The line is not a JSON object. Each line must hold one whole record.</source>
      <translation>Die Zeile ist kein JSON-Objekt. Jede Zeile muss genau einen vollständigen Datensatz enthalten.</translation>
    </message>
    <message>
      <source>The record has no valid time in the field "%1".</source>
      <translation>Der Datensatz hat im Feld „%1“ keine gültige Zeit.</translation>
    </message>
    <message>
      <source>There is more text after the JSON object. Put each record on a line of its own.</source>
      <translation>Auf das JSON-Objekt folgt weiterer Text. Schreiben Sie jeden Datensatz in eine eigene Zeile.</translation>
    </message>
    <message>
      <source>This line is a change to a pattern, but the data is being read as raw data. Check the setting "JSON lines contain" (on the command line, --datatype).</source>
      <translation>Diese Zeile ist eine Änderung an einem Muster, aber die Daten werden als Rohdaten gelesen. Prüfen Sie die Einstellung „JSON-Zeilen enthalten“ (auf der Befehlszeile --datatype).</translation>
    </message>
    <message>
      <source>A line of raw data needs a "timestamp" and a "fields" object.</source>
      <translation>Eine Zeile mit Rohdaten braucht einen „timestamp“ und ein Objekt „fields“.</translation>
    </message>
    <message>
      <source>"%1" is not a valid timestamp. Write it like 2024-05-06 08:00:00:250.</source>
      <translation>„%1“ ist kein gültiger Zeitstempel. Schreiben Sie ihn wie 2024-05-06 08:00:00:250.</translation>
    </message>
    <message>
      <source>This line is raw data, but the data is being read as changes to patterns. Check the setting "JSON lines contain" (on the command line, --datatype).</source>
      <translation>Diese Zeile enthält Rohdaten, aber die Daten werden als Änderungen an Mustern gelesen. Prüfen Sie die Einstellung „JSON-Zeilen enthalten“ (auf der Befehlszeile --datatype).</translation>
    </message>
    <message>
      <source>A change needs a "changeType" of +, - or u.</source>
      <translation>Eine Änderung braucht als „changeType“ +, - oder u.</translation>
    </message>
    <message>
      <source>A change needs a "patternId", and a "context" with a "contextId" that has no line breaks.</source>
      <translation>Eine Änderung braucht eine „patternId“ und einen „context“ mit einer „contextId“ ohne Zeilenumbrüche.</translation>
    </message>
    <message>
      <source>Looking at the columns</source>
      <translation>Spalten untersuchen</translation>
    </message>
    <message>
      <source>cannot be read again, because it is longer than %1 MiB or the folder for temporary files is full.</source>
      <translation>kann nicht erneut gelesen werden, weil die Eingabe länger als %1 MiB oder der Ordner für temporäre Dateien voll ist.</translation>
    </message>
    <message>
      <source>%1 The data was read whole to be sorted, because line %2 has an earlier time than the line before.</source>
      <translation>%1 Die Daten wurden zum Sortieren vollständig gelesen, weil Zeile %2 eine frühere Zeit hat als die Zeile davor.</translation>
    </message>
    <message>
      <source>has another kind of records than %1, so it cannot follow that file.</source>
      <translation>hat eine andere Art von Datensätzen als %1 und kann daher nicht auf diese Datei folgen.</translation>
    </message>
    <message>
      <source>This row has no time in the column "%1". Fill in the time, or remove the row.</source>
      <translation>Diese Zeile hat in der Spalte „%1“ keine Zeit. Tragen Sie die Zeit ein oder entfernen Sie die Zeile.</translation>
    </message>
    <message>
      <source>Checking rules</source>
      <translation>Regeln werden geprüft</translation>
    </message>
    <message>
      <source>This finding cannot be explained, because the records from that time are no longer in memory.</source>
      <translation>Dieser Befund lässt sich nicht erklären, weil die Datensätze aus jener Zeit nicht mehr im Arbeitsspeicher sind.</translation>
    </message>
    <message>
      <source>%1 is missing</source>
      <translation>%1 fehlt</translation>
    </message>
    <message numerus="yes">
      <source>the condition is met by %1 of %Ln {record|records}</source>
      <translation>
        <numerusform>die Bedingung ist für %1 von %Ln Datensatz erfüllt</numerusform>
        <numerusform>die Bedingung ist für %1 von %Ln Datensätzen erfüllt</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>the condition fails for %1 of %Ln {record|records}</source>
      <translation>
        <numerusform>die Bedingung ist für %1 von %Ln Datensatz nicht erfüllt</numerusform>
        <numerusform>die Bedingung ist für %1 von %Ln Datensätzen nicht erfüllt</numerusform>
      </translation>
    </message>
    <message>
      <source>the record chosen for %1 has already left the window %2; %3</source>
      <translation>der für %1 gewählte Datensatz hat das Fenster %2 schon verlassen; %3</translation>
    </message>
    <message>
      <source>the record chosen for %1 does not belong to %2; %3</source>
      <translation>der für %1 gewählte Datensatz gehört nicht zu %2; %3</translation>
    </message>
    <message>
      <source>%1 contains no records</source>
      <translation>%1 enthält keine Datensätze</translation>
    </message>
    <message>
      <source>the record chosen for %1 is %2; %3</source>
      <translation>der für %1 gewählte Datensatz ist %2; %3</translation>
    </message>
    <message>
      <source>%3; the example shown for %1 is %2</source>
      <translation>%3; das für %1 gezeigte Beispiel ist %2</translation>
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
      <source>The rule %1 has no variable called %2. Its variables are: %3.</source>
      <translation>Die Regel %1 hat keine Variable namens %2. Ihre Variablen sind: %3.</translation>
    </message>
    <message>
      <source>Explaining the result</source>
      <translation>Ergebnis wird erklärt</translation>
    </message>
    <message>
      <source>There is no pattern called %1.</source>
      <translation>Es gibt kein Muster namens %1.</translation>
    </message>
    <message>
      <source>the records of the group</source>
      <translation>die Datensätze der Gruppe</translation>
    </message>
    <message>
      <source>empty</source>
      <translation>leer</translation>
    </message>
    <message numerus="yes">
      <source>%Ln {record|records} of %1</source>
      <translation>
        <numerusform>%Ln Datensatz aus %1</numerusform>
        <numerusform>%Ln Datensätze aus %1</numerusform>
      </translation>
    </message>
    <message>
      <source>there is no such record in %1</source>
      <translation>in %1 gibt es keinen solchen Datensatz</translation>
    </message>
    <message>
      <source>no record of %1 in that time meets: %2</source>
      <translation>kein Datensatz von %1 in dieser Zeit erfüllt: %2</translation>
    </message>
    <message>
      <source>no record of %1 meets: %2</source>
      <translation>kein Datensatz aus %1 erfüllt: %2</translation>
    </message>
    <message>
      <source>no record of %1 breaks it</source>
      <translation>kein Datensatz aus %1 verletzt es</translation>
    </message>
    <message>
      <source>%1 is the group of %2</source>
      <translation>%1 ist die Gruppe mit %2</translation>
    </message>
    <message>
      <source>%1 is %2</source>
      <translation>%1 ist %2</translation>
    </message>
    <message>
      <source>%1, which is not in this set</source>
      <translation>%1, nicht in dieser Menge enthalten</translation>
    </message>
    <message>
      <source>the group has one record</source>
      <translation>die Gruppe hat einen Datensatz</translation>
    </message>
    <message>
      <source>There is no data called %1.</source>
      <translation>Es gibt keine Daten namens %1.</translation>
    </message>
    <message>
      <source>every value can be read</source>
      <translation>jeder Wert ist lesbar</translation>
    </message>
    <message>
      <source>%1 is also defined in %2. Rename one of them.</source>
      <translation>%1 ist auch in %2 definiert. Benennen Sie eines davon um.</translation>
    </message>
    <message>
      <source>The rule %1 has no form in XML, which can only range over patterns.</source>
      <translation>Die Regel %1 hat keine Form in XML, das nur über Muster quantifizieren kann.</translation>
    </message>
    <message>
      <source>The rule %1 has no form in XML, which has no warnings.</source>
      <translation>Die Regel %1 hat keine Form in XML, das keine Warnungen kennt.</translation>
    </message>
    <message>
      <source>The stream %1 has no form in XML, whose data is one stream with one field for the time.</source>
      <translation>Der Datenstrom %1 hat keine Form in XML, dessen Daten ein einziger Datenstrom mit einem Feld für die Zeit sind.</translation>
    </message>
    <message>
      <source>%1 has no form in XML, which has no aggregates, no quantifiers in functions, and no functions beside a Java class.</source>
      <translation>%1 hat keine Form in XML, das keine Aggregate, keine Quantoren in Funktionen und keine Funktionen neben einer Java-Klasse kennt.</translation>
    </message>
    <message>
      <source>JSON lines contain</source>
      <translation>JSON-Zeilen enthalten</translation>
    </message>
    <message>
      <source>Whether each line of the JSON data is a record with a timestamp (INFUSE's rawData), or a change that adds, updates or removes a record in a pattern. By default, this is detected from the first line.</source>
      <translation>Ob jede Zeile der JSON-Daten ein Datensatz mit Zeitstempel ist (rawData bei INFUSE) oder eine Änderung, die einen Datensatz in einem Muster hinzufügt, aktualisiert oder entfernt. Standardmäßig wird das an der ersten Zeile erkannt.</translation>
    </message>
    <message>
      <source>Detect automatically</source>
      <translation>Automatisch erkennen</translation>
    </message>
    <message>
      <source>Records (raw data)</source>
      <translation>Datensätze (Rohdaten)</translation>
    </message>
    <message>
      <source>Changes to patterns</source>
      <translation>Änderungen an Mustern</translation>
    </message>
    <message>
      <source>Time column</source>
      <translation>Zeitspalte</translation>
    </message>
    <message>
      <source>The column or field that gives each row's time, or a date's and a time's as Date,Time. If you choose one, the rows are checked as a stream, in order of time, and a file without it is a lookup table. Otherwise, each file is a table and the rules are checked once.</source>
      <translation>Die Spalte oder das Feld mit der Zeit jeder Zeile, oder Datum und Uhrzeit als Date,Time. Wenn Sie eine wählen, werden die Zeilen als Datenstrom in zeitlicher Reihenfolge geprüft, und eine Datei ohne sie ist eine Nachschlagetabelle. Sonst ist jede Datei eine Tabelle, und die Regeln werden einmal geprüft.</translation>
    </message>
    <message>
      <source>There is no record called "%1".</source>
      <translation>Es gibt keinen Datensatz namens „%1“.</translation>
    </message>
    <message numerus="yes">
      <source>The {setting|settings} %1 {has|have} no effect on this data.</source>
      <translation>
        <numerusform>Die Einstellung %1 hat bei diesen Daten keine Wirkung.</numerusform>
        <numerusform>Die Einstellungen %1 haben bei diesen Daten keine Wirkung.</numerusform>
      </translation>
    </message>
    <message>
      <source>has the same name as another table, %1. Rename one of the files.</source>
      <translation>hat denselben Namen wie eine andere Tabelle, %1. Benennen Sie eine der Dateien um.</translation>
    </message>
    <message numerus="yes">
      <source>{The table|The tables} %1 {has|have} no times, so rules can look up {its|their} rows beside the stream.</source>
      <translation>
        <numerusform>Die Tabelle %1 hat keine Zeiten, daher können Regeln ihre Zeilen neben dem Datenstrom nachschlagen.</numerusform>
        <numerusform>Die Tabellen %1 haben keine Zeiten, daher können Regeln ihre Zeilen neben dem Datenstrom nachschlagen.</numerusform>
      </translation>
    </message>
    <message>
      <source>holds INFUSE's lines, which cannot be checked together with the other data. Only raw data can have plain tables beside it.</source>
      <translation>enthält Zeilen von INFUSE, die sich nicht zusammen mit den anderen Daten prüfen lassen. Nur neben Rohdaten können einfache Tabellen stehen.</translation>
    </message>
    <message numerus="yes">
      <source>%Ln {line has|lines have} an earlier time than the line before, {at|first at} %1:%2. Records are checked in the order of their lines, so sort the data by time if this is not intended.</source>
      <translation>
        <numerusform>%Ln Zeile hat eine frühere Zeit als die Zeile davor, in %1:%2. Datensätze werden in der Reihenfolge ihrer Zeilen geprüft; sortieren Sie die Daten also nach der Zeit, falls das nicht beabsichtigt ist.</numerusform>
        <numerusform>%Ln Zeilen haben eine frühere Zeit als die Zeile davor, zuerst in %1:%2. Datensätze werden in der Reihenfolge ihrer Zeilen geprüft; sortieren Sie die Daten also nach der Zeit, falls das nicht beabsichtigt ist.</numerusform>
      </translation>
    </message>
    <message>
      <source>has more than the limit of %1 records that can be kept in memory. To check data of any length, use the command linkwright-cli check.</source>
      <translation>überschreitet die Grenze von %1 Datensätzen, die im Arbeitsspeicher gehalten werden können. Um Daten beliebiger Länge zu prüfen, verwenden Sie den Befehl linkwright-cli check.</translation>
    </message>
    <message>
      <source>There is no record on line "%1".</source>
      <translation>In Zeile „%1“ steht kein Datensatz.</translation>
    </message>
    <message>
      <source>Several files have a record on line %1. Add the file's name, as in %2:%1.</source>
      <translation>Mehrere Dateien haben einen Datensatz in Zeile %1. Ergänzen Sie den Namen der Datei, etwa %2:%1.</translation>
    </message>
    <message>
      <source>&lt;%1&gt; may contain only one &lt;%2&gt;. Remove the other.</source>
      <translation>&lt;%1&gt; darf nur ein &lt;%2&gt; enthalten. Entfernen Sie das andere.</translation>
    </message>
    <message>
      <source>&lt;%1&gt; needs a &lt;%2&gt; element.</source>
      <translation>&lt;%1&gt; braucht ein Element &lt;%2&gt;.</translation>
    </message>
    <message>
      <source>&lt;%1&gt; must contain one line of text.</source>
      <translation>&lt;%1&gt; muss genau eine Zeile Text enthalten.</translation>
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
      <source>The id %1 is already used on line %2. Choose a different id.</source>
      <translation>Die ID %1 wird schon in Zeile %2 verwendet. Wählen Sie eine andere ID.</translation>
    </message>
    <message>
      <source>&lt;%1&gt; cannot contain &lt;%2&gt;. The allowed elements are: %3.</source>
      <translation>&lt;%1&gt; darf kein &lt;%2&gt; enthalten. Erlaubt sind die Elemente: %3.</translation>
    </message>
    <message>
      <source>The &lt;type&gt; of &lt;freshness&gt; must be time or number, not %1.</source>
      <translation>Der &lt;type&gt; von &lt;freshness&gt; muss time oder number sein, nicht %1.</translation>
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
      <source>The &lt;type&gt; of &lt;matcher&gt; must be primaryKey or function, not %1.</source>
      <translation>Der &lt;type&gt; von &lt;matcher&gt; muss primaryKey oder function sein, nicht %1.</translation>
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
      <source>unknown</source>
      <translation>unbekannt</translation>
    </message>
    <message numerus="yes">
      <source>%1 (%Ln {record|records})</source>
      <translation>
        <numerusform>%1 (%Ln Datensatz)</numerusform>
        <numerusform>%1 (%Ln Datensätze)</numerusform>
      </translation>
    </message>
    <message>
      <source>Patterns take the records of all streams together, so these need the same time field.</source>
      <translation>Muster nehmen die Datensätze aller Datenströme gemeinsam auf, daher brauchen diese dasselbe Zeitfeld.</translation>
    </message>
    <message>
      <source>Standard input can be read only once, so it cannot serve both rules over patterns and rules over data. Save it as a file.</source>
      <translation>Die Standardeingabe lässt sich nur einmal lesen und kann daher nicht zugleich Regeln über Muster und Regeln über Daten dienen. Speichern Sie sie als Datei.</translation>
    </message>
    <message>
      <source>&lt;%1&gt; must contain one formula, not %2.</source>
      <translation>&lt;%1&gt; muss genau eine Formel enthalten, nicht %2.</translation>
    </message>
    <message>
      <source>&lt;%1&gt; must contain two formulas, not %2. To combine more, put one &lt;%1&gt; inside another.</source>
      <translation>&lt;%1&gt; muss zwei Formeln enthalten, nicht %2. Um mehr zu verbinden, setzen Sie ein &lt;%1&gt; in ein anderes.</translation>
    </message>
    <message>
      <source>Expected &lt;param&gt;, not &lt;%1&gt;.</source>
      <translation>Erwartet wurde &lt;param&gt;, nicht &lt;%1&gt;.</translation>
    </message>
    <message>
      <source>Each &lt;param&gt; needs a different whole number as its pos attribute.</source>
      <translation>Jedes &lt;param&gt; braucht eine andere ganze Zahl als Attribut pos.</translation>
    </message>
    <message>
      <source>&lt;%1&gt; is not a formula. Use forall, exists, and, or, implies, not or bfunc.</source>
      <translation>&lt;%1&gt; ist keine Formel. Verwenden Sie forall, exists, and, or, implies, not oder bfunc.</translation>
    </message>
    <message>
      <source>cannot be used with a text of rules, which holds its own patterns and functions.</source>
      <translation>ist nicht zusammen mit einem Regeltext möglich, der seine Muster und Funktionen selbst enthält.</translation>
    </message>
    <message>
      <source>is larger than the limit of %1 MiB for rules, patterns or functions.</source>
      <translation>überschreitet die Grenze von %1 MiB für Regeln, Muster oder Funktionen.</translation>
    </message>
    <message>
      <source>In %1, %2 are never empty.</source>
      <translation>In %1 sind %2 nie leer.</translation>
    </message>
    <message>
      <source>In %1, %2 is unique.</source>
      <translation>In %1 ist %2 eindeutig.</translation>
    </message>
    <message numerus="yes">
      <source>In %1, %2 is unique, except in %Ln {row|rows}.</source>
      <translation>
        <numerusform>In %1 ist %2 eindeutig, außer in %Ln Zeile.</numerusform>
        <numerusform>In %1 ist %2 eindeutig, außer in %Ln Zeilen.</numerusform>
      </translation>
    </message>
    <message>
      <source>In %1, every %2 is found in %3 as %4.</source>
      <translation>In %1 findet sich jeder Wert von %2 in %3 als %4.</translation>
    </message>
    <message numerus="yes">
      <source>In %1, every %2 is found in %3 as %4, except in %Ln {row|rows}.</source>
      <translation>
        <numerusform>In %1 findet sich jeder Wert von %2 in %3 als %4, außer in %Ln Zeile.</numerusform>
        <numerusform>In %1 findet sich jeder Wert von %2 in %3 als %4, außer in %Ln Zeilen.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>In %1, %2 has %Ln {value|values}.</source>
      <translation>
        <numerusform>In %1 hat %2 %Ln Wert.</numerusform>
        <numerusform>In %1 hat %2 %Ln Werte.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%Ln {row has|rows have} a rare one instead, such as "%1".</source>
      <translation>
        <numerusform>%Ln Zeile hat stattdessen einen seltenen, etwa „%1“.</numerusform>
        <numerusform>%Ln Zeilen haben stattdessen einen seltenen, etwa „%1“.</numerusform>
      </translation>
    </message>
    <message>
      <source>In %1, %2 lies between %3 and %4.</source>
      <translation>In %1 liegt %2 zwischen %3 und %4.</translation>
    </message>
    <message>
      <source>The time must be more than 0.</source>
      <translation>Die Zeit muss größer als 0 sein.</translation>
    </message>
    <message>
      <source>Unit of time</source>
      <translation>Zeiteinheit</translation>
    </message>
    <message>
      <source>Milliseconds</source>
      <translation>Millisekunden</translation>
    </message>
    <message>
      <source>Seconds</source>
      <translation>Sekunden</translation>
    </message>
    <message>
      <source>Minutes</source>
      <translation>Minuten</translation>
    </message>
    <message>
      <source>Hours</source>
      <translation>Stunden</translation>
    </message>
    <message>
      <source>Days</source>
      <translation>Tage</translation>
    </message>
    <message>
      <source>Fill in "%1".</source>
      <translation>Füllen Sie „%1“ aus.</translation>
    </message>
    <message>
      <source>and</source>
      <translation>und</translation>
    </message>
    <message>
      <source>(no further field)</source>
      <translation>(kein weiteres Feld)</translation>
    </message>
    <message>
      <source>Time field of %1</source>
      <translation>Zeitfeld von %1</translation>
    </message>
    <message>
      <source>Time of day</source>
      <translation>Uhrzeit</translation>
    </message>
    <message>
      <source>(the date alone)</source>
      <translation>(nur das Datum)</translation>
    </message>
    <message>
      <source>Name of the rule</source>
      <translation>Name der Regel</translation>
    </message>
    <message>
      <source>A rule's name consists of the letters A to Z, digits and underscores, and is no keyword.</source>
      <translation>Der Name einer Regel besteht aus den Buchstaben A bis Z, Ziffern und Unterstrichen und ist kein Schlüsselwort.</translation>
    </message>
    <message>
      <source>There is already a rule called %1.</source>
      <translation>Es gibt schon eine Regel namens %1.</translation>
    </message>
    <message>
      <source>Field</source>
      <translation>Feld</translation>
    </message>
    <message>
      <source>(all records)</source>
      <translation>(alle Datensätze)</translation>
    </message>
    <message>
      <source>has the value</source>
      <translation>hat den Wert</translation>
    </message>
    <message>
      <source>Enter the value that %1 has in those records.</source>
      <translation>Geben Sie den Wert ein, den %1 in diesen Datensätzen hat.</translation>
    </message>
    <message>
      <source>Minimum</source>
      <translation>Minimum</translation>
    </message>
    <message>
      <source>Maximum</source>
      <translation>Maximum</translation>
    </message>
    <message>
      <source>Enter a minimum, a maximum or both.</source>
      <translation>Geben Sie ein Minimum, ein Maximum oder beides ein.</translation>
    </message>
    <message>
      <source>The minimum is greater than the maximum.</source>
      <translation>Das Minimum ist größer als das Maximum.</translation>
    </message>
    <message>
      <source>Allowed values</source>
      <translation>Erlaubte Werte</translation>
    </message>
    <message>
      <source>Separate the values with commas, as in: open, paid. Put a value that contains a comma in quotes.</source>
      <translation>Trennen Sie die Werte mit Kommas, etwa: offen, bezahlt. Setzen Sie einen Wert, der ein Komma enthält, in Anführungszeichen.</translation>
    </message>
    <message>
      <source>Enter the allowed values, separated by commas.</source>
      <translation>Geben Sie die erlaubten Werte durch Kommas getrennt ein.</translation>
    </message>
    <message>
      <source>Regular expression</source>
      <translation>Regulärer Ausdruck</translation>
    </message>
    <message>
      <source>It must match the whole value, as [A-Z]{2}\d+ does DE123.</source>
      <translation>Er muss auf den ganzen Wert passen, wie [A-Z]{2}\d+ auf DE123.</translation>
    </message>
    <message>
      <source>Enter a regular expression that matches the whole value.</source>
      <translation>Geben Sie einen regulären Ausdruck ein, der auf den ganzen Wert passt.</translation>
    </message>
    <message>
      <source>The regular expression is not valid: %1.</source>
      <translation>Der reguläre Ausdruck ist ungültig: %1.</translation>
    </message>
    <message>
      <source>Key field</source>
      <translation>Schlüsselfeld</translation>
    </message>
    <message>
      <source>Look it up in</source>
      <translation>Nachschlagen in</translation>
    </message>
    <message>
      <source>Field of %1</source>
      <translation>Feld von %1</translation>
    </message>
    <message>
      <source>Every record would match itself. Choose another table or another field.</source>
      <translation>Jeder Datensatz würde zu sich selbst passen. Wählen Sie eine andere Tabelle oder ein anderes Feld.</translation>
    </message>
    <message>
      <source>Field to agree on</source>
      <translation>Übereinstimmendes Feld</translation>
    </message>
    <message>
      <source>Records with the same key always agree on it. Choose another field.</source>
      <translation>Datensätze mit demselben Schlüssel stimmen darin immer überein. Wählen Sie ein anderes Feld.</translation>
    </message>
    <message>
      <source>Only records whose</source>
      <translation>Nur Datensätze, deren Feld</translation>
    </message>
    <message>
      <source>For each</source>
      <translation>Für jedes</translation>
    </message>
    <message>
      <source>(all records together)</source>
      <translation>(alle Datensätze zusammen)</translation>
    </message>
    <message>
      <source>Measure</source>
      <translation>Messgröße</translation>
    </message>
    <message>
      <source>The number of records</source>
      <translation>Die Zahl der Datensätze</translation>
    </message>
    <message>
      <source>The sum of a field</source>
      <translation>Die Summe eines Felds</translation>
    </message>
    <message>
      <source>Must be</source>
      <translation>Muss sein</translation>
    </message>
    <message>
      <source>At most</source>
      <translation>Höchstens</translation>
    </message>
    <message>
      <source>At least</source>
      <translation>Mindestens</translation>
    </message>
    <message>
      <source>Limit</source>
      <translation>Grenze</translation>
    </message>
    <message>
      <source>Over</source>
      <translation>Über</translation>
    </message>
    <message>
      <source>All the data</source>
      <translation>Alle Daten</translation>
    </message>
    <message>
      <source>A sliding window of time</source>
      <translation>Ein gleitendes Zeitfenster</translation>
    </message>
    <message>
      <source>Length of the window</source>
      <translation>Länge des Fensters</translation>
    </message>
    <message>
      <source>From one record to the next</source>
      <translation>Von einem Datensatz zum nächsten</translation>
    </message>
    <message>
      <source>It never falls</source>
      <translation>Es fällt nie</translation>
    </message>
    <message>
      <source>It always rises</source>
      <translation>Es steigt immer</translation>
    </message>
    <message>
      <source>It never rises</source>
      <translation>Es steigt nie</translation>
    </message>
    <message>
      <source>It always changes</source>
      <translation>Es ändert sich immer</translation>
    </message>
    <message>
      <source>It changes by at most a limit</source>
      <translation>Es ändert sich höchstens um eine Grenze</translation>
    </message>
    <message>
      <source>Requests are records whose</source>
      <translation>Anfragen sind Datensätze, deren Feld</translation>
    </message>
    <message>
      <source>Answers are in</source>
      <translation>Antworten stehen in</translation>
    </message>
    <message>
      <source>Answers are records whose</source>
      <translation>Antworten sind Datensätze, deren Feld</translation>
    </message>
    <message>
      <source>Key field of the answer</source>
      <translation>Schlüsselfeld der Antwort</translation>
    </message>
    <message>
      <source>Say by which field's value requests and answers differ.</source>
      <translation>Geben Sie an, durch den Wert welches Felds sich Anfragen und Antworten unterscheiden.</translation>
    </message>
    <message>
      <source>Answered within</source>
      <translation>Beantwortet innerhalb von</translation>
    </message>
    <message>
      <source>A field is not empty</source>
      <translation>Ein Feld ist nicht leer</translation>
    </message>
    <message>
      <source>A number is within a range</source>
      <translation>Eine Zahl liegt in einem Bereich</translation>
    </message>
    <message>
      <source>A field has one of the allowed values</source>
      <translation>Ein Feld hat einen der erlaubten Werte</translation>
    </message>
    <message>
      <source>A field matches a regular expression</source>
      <translation>Ein Feld passt zu einem regulären Ausdruck</translation>
    </message>
    <message>
      <source>No two records have the same key</source>
      <translation>Keine zwei Datensätze haben den gleichen Schlüssel</translation>
    </message>
    <message>
      <source>A value is in another table (foreign key)</source>
      <translation>Ein Wert steht in einer anderen Tabelle (Fremdschlüssel)</translation>
    </message>
    <message>
      <source>A value is not in another table</source>
      <translation>Ein Wert steht nicht in einer anderen Tabelle</translation>
    </message>
    <message>
      <source>Records with the same key agree on a field</source>
      <translation>Datensätze mit gleichem Schlüssel stimmen in einem Feld überein</translation>
    </message>
    <message>
      <source>A count or sum keeps to a limit</source>
      <translation>Eine Anzahl oder Summe hält eine Grenze ein</translation>
    </message>
    <message>
      <source>A record fits the previous one</source>
      <translation>Ein Datensatz passt zum vorigen</translation>
    </message>
    <message>
      <source>A request is answered in time</source>
      <translation>Eine Anfrage wird rechtzeitig beantwortet</translation>
    </message>
    <message>
      <source>Kind of rule</source>
      <translation>Art der Regel</translation>
    </message>
    <message>
      <source>Check records in</source>
      <translation>Datensätze prüfen in</translation>
    </message>
    <message>
      <source>The function %1 threw an exception on %2: %3</source>
      <translation>Die Funktion %1 hat bei %2 eine Ausnahme ausgelöst: %3</translation>
    </message>
    <message>
      <source>cannot be used: %1. It must be a public class in the default package, with a public constructor that takes no arguments, and the method %2.</source>
      <translation>kann nicht verwendet werden: %1. Erforderlich ist eine öffentliche Klasse im Standardpaket mit einem öffentlichen Konstruktor ohne Argumente und der Methode %2.</translation>
    </message>
    <message>
      <source>cannot be read: there is no such file.</source>
      <translation>kann nicht gelesen werden: Die Datei existiert nicht.</translation>
    </message>
    <message>
      <source>A .class file needs Java, but Java was not found on the PATH. Install a Java runtime, such as default-jre-headless, or set JAVA_HOME.</source>
      <translation>Eine .class-Datei erfordert Java, aber Java wurde im PATH nicht gefunden. Installieren Sie eine Java-Laufzeitumgebung, etwa default-jre-headless, oder setzen Sie JAVA_HOME.</translation>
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
      <source>The installed Java is too old. Set JAVA_HOME to Java 11 or newer.</source>
      <translation>Das installierte Java ist zu alt. Setzen Sie JAVA_HOME auf Java 11 oder neuer.</translation>
    </message>
    <message>
      <source>an exception whose message could not be read</source>
      <translation>eine Ausnahme, deren Meldung nicht gelesen werden konnte</translation>
    </message>
    <message>
      <source>needs Java, but this copy of Linkwright was built without Java support. Install a JDK, such as default-jdk-headless, and rebuild Linkwright, or write the functions in a .fn file.</source>
      <translation>erfordert Java, aber dieses Linkwright wurde ohne Java-Unterstützung gebaut. Installieren Sie ein JDK, etwa default-jdk-headless, und bauen Sie Linkwright neu, oder schreiben Sie die Funktionen in eine .fn-Datei.</translation>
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
      <source>With its function calls expanded, this expression exceeds the limit of %1 operations. Simplify it.</source>
      <translation>Mit eingesetzten Funktionsaufrufen überschreitet dieser Ausdruck die Grenze von %1 Operationen. Vereinfachen Sie ihn.</translation>
    </message>
    <message>
      <source>With their calls expanded, all functions together exceed the limit of %1 operations. Simplify them.</source>
      <translation>Mit eingesetzten Aufrufen überschreiten alle Funktionen zusammen die Grenze von %1 Operationen. Vereinfachen Sie sie.</translation>
    </message>
    <message>
      <source>The regular expression must be constant. It cannot depend on a record.</source>
      <translation>Der reguläre Ausdruck muss konstant sein. Er darf nicht von einem Datensatz abhängen.</translation>
    </message>
    <message>
      <source>A %1 cannot be compared as a whole. Compare its fields or items instead.</source>
      <translation>Ein Wert vom Typ „%1“ lässt sich nicht als Ganzes vergleichen. Vergleichen Sie stattdessen seine Felder oder Elemente.</translation>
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
      <source>A %1 and a %2 cannot be combined here. Both values must have the same type.</source>
      <translation>Die Typen „%1“ und „%2“ lassen sich hier nicht kombinieren. Beide Werte müssen denselben Typ haben.</translation>
    </message>
    <message>
      <source>A rule over patterns can only use "for all" and "exists", over patterns and outside functions. To use more, let the whole rule range over a table or a stream.</source>
      <translation>Eine Regel über Muster kann nur „for all“ und „exists“ verwenden, über Muster und außerhalb von Funktionen. Für mehr lassen Sie die ganze Regel über eine Tabelle oder einen Datenstrom laufen.</translation>
    </message>
    <message>
      <source>The rule has more than the limit of %1 quantifiers. Split it into several rules.</source>
      <translation>Die Regel überschreitet die Grenze von %1 Quantoren. Teilen Sie sie in mehrere Regeln auf.</translation>
    </message>
    <message>
      <source>The variable %1 already stands for another record. Give it another name.</source>
      <translation>Die Variable %1 steht schon für einen anderen Datensatz. Geben Sie ihr einen anderen Namen.</translation>
    </message>
    <message>
      <source>A key can depend on one record only, not on %1 too.</source>
      <translation>Ein Schlüssel kann nur von einem Datensatz abhängen, nicht auch von %1.</translation>
    </message>
    <message>
      <source>The length of a window must be a constant time, such as 5 s.</source>
      <translation>Die Länge eines Fensters muss eine konstante Zeit sein, etwa 5 s.</translation>
    </message>
    <message>
      <source>A window lies before or after another record, and %1 is none.</source>
      <translation>Ein Fenster liegt vor oder nach einem anderen Datensatz, und %1 ist keiner.</translation>
    </message>
    <message>
      <source>A window needs the times of the records. Declare them with: stream %1 time FIELD</source>
      <translation>Ein Fenster braucht die Zeiten der Datensätze. Deklarieren Sie sie mit: stream %1 time FELD</translation>
    </message>
    <message>
      <source>A number or a date such as "2025-01-31" is needed here, not "%1". To order texts, use compare(a, b).</source>
      <translation>Hier ist eine Zahl oder ein Datum wie "2025-01-31" nötig, nicht „%1“. Um Texte zu ordnen, verwenden Sie compare(a, b).</translation>
    </message>
    <message>
      <source>The records of the group %1 may differ in "%2". Use an aggregate, such as max(x.%2 for x in %1).</source>
      <translation>Die Datensätze der Gruppe %1 können sich in „%2“ unterscheiden. Verwenden Sie ein Aggregat, etwa max(x.%2 for x in %1).</translation>
    </message>
    <message>
      <source>%1 is defined in terms of itself: %2.</source>
      <translation>%1 ist durch sich selbst definiert: %2.</translation>
    </message>
    <message>
      <source>%1 is a function. Call it with its arguments in parentheses.</source>
      <translation>%1 ist eine Funktion. Rufen Sie sie mit ihren Argumenten in Klammern auf.</translation>
    </message>
    <message>
      <source>For a field, write %1.%2. For a text, write "%2".</source>
      <translation>Für ein Feld schreiben Sie %1.%2. Für einen Text schreiben Sie "%2".</translation>
    </message>
    <message>
      <source>%1 is not a parameter or a constant.</source>
      <translation>%1 ist weder ein Parameter noch eine Konstante.</translation>
    </message>
    <message>
      <source>An aggregate names its records, as in count(x in orders) or sum(x.amount for x in orders).</source>
      <translation>Ein Aggregat nennt seine Datensätze, etwa count(x in orders) oder sum(x.amount for x in orders).</translation>
    </message>
    <message>
      <source>There is no function called %1.</source>
      <translation>Es gibt keine Funktion namens %1.</translation>
    </message>
    <message numerus="yes">
      <source>The function %1(%2) cannot be called with %Ln {argument|arguments}.</source>
      <translation>
        <numerusform>Die Funktion %1(%2) kann nicht mit %Ln Argument aufgerufen werden.</numerusform>
        <numerusform>Die Funktion %1(%2) kann nicht mit %Ln Argumenten aufgerufen werden.</numerusform>
      </translation>
    </message>
    <message>
      <source>To test that a field is not empty, write has(x.field).</source>
      <translation>Um zu prüfen, dass ein Feld nicht leer ist, schreiben Sie has(x.field).</translation>
    </message>
    <message>
      <source>Expected %1, but reached the end of the text.</source>
      <translation>Erwartet wurde %1, aber der Text ist zu Ende.</translation>
    </message>
    <message>
      <source>To compare two values, write ==.</source>
      <translation>Um zwei Werte zu vergleichen, schreiben Sie ==.</translation>
    </message>
    <message>
      <source>To test that two values differ, write !=.</source>
      <translation>Um zu prüfen, dass sich zwei Werte unterscheiden, schreiben Sie !=.</translation>
    </message>
    <message>
      <source>A comment starts with //.</source>
      <translation>Ein Kommentar beginnt mit //.</translation>
    </message>
    <message>
      <source>A list stands in square brackets, as in [1, 2].</source>
      <translation>Eine Liste steht in eckigen Klammern, etwa [1, 2].</translation>
    </message>
    <message>
      <source>Expected %1, not "%2".</source>
      <translation>Erwartet wurde %1, nicht „%2“.</translation>
    </message>
    <message>
      <source>the name of a table or a stream</source>
      <translation>der Name einer Tabelle oder eines Datenstroms</translation>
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
      <source>%1 is already defined on line %2. Rename one of them.</source>
      <translation>%1 ist schon in Zeile %2 definiert. Benennen Sie eine der Definitionen um.</translation>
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
      <source>Put a date in quotes, as in "2025-01-31".</source>
      <translation>Setzen Sie ein Datum in Anführungszeichen, etwa "2025-01-31".</translation>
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
      <source>"all" or "each"</source>
      <translation>„all“ oder „each“</translation>
    </message>
    <message>
      <source>a name for the group</source>
      <translation>ein Name für die Gruppe</translation>
    </message>
    <message>
      <source>a variable, as in "for all x in orders"</source>
      <translation>eine Variable, wie in „for all x in orders“</translation>
    </message>
    <message>
      <source>a variable</source>
      <translation>eine Variable</translation>
    </message>
    <message>
      <source>previous() needs a variable that this "for all" takes from a set, and %1 is none.</source>
      <translation>previous() braucht eine Variable, die dieses „for all“ aus einer Menge nimmt, und %1 ist keine.</translation>
    </message>
    <message>
      <source>To count records, write count(x in orders where ...).</source>
      <translation>Um Datensätze zu zählen, schreiben Sie count(x in orders where ...).</translation>
    </message>
    <message>
      <source>There is no aggregate called %1.</source>
      <translation>Es gibt kein Aggregat namens %1.</translation>
    </message>
    <message>
      <source>a unit of time (ms, s, min, h or d)</source>
      <translation>eine Zeiteinheit (ms, s, min, h oder d)</translation>
    </message>
    <message>
      <source>"before" or "after"</source>
      <translation>„before“ oder „after“</translation>
    </message>
    <message>
      <source>a rule, a stream, a pattern, a constant or a function</source>
      <translation>eine Regel, ein Datenstrom, ein Muster, eine Konstante oder eine Funktion</translation>
    </message>
    <message>
      <source>a time or a number of records</source>
      <translation>eine Zeit oder eine Zahl von Datensätzen</translation>
    </message>
    <message>
      <source>A pattern is a window already, so it cannot be used with "within".</source>
      <translation>Ein Muster ist schon ein Fenster und lässt sich daher nicht mit „within“ verwenden.</translation>
    </message>
    <message>
      <source>This rule ranges over patterns, and there is no pattern called %1.</source>
      <translation>Diese Regel läuft über Muster, und es gibt kein Muster namens %1.</translation>
    </message>
    <message>
      <source>This expression is nested deeper than the limit of %1 levels. To test for many alternatives, use "in" with a list.</source>
      <translation>Dieser Ausdruck ist tiefer verschachtelt als die Grenze von %1 Ebenen. Um viele Alternativen zu testen, verwenden Sie „in“ mit einer Liste.</translation>
    </message>
    <message>
      <source>This quoted text contains an invalid escape or control character. Escapes are written as in JSON, so write a backslash as \\.</source>
      <translation>Dieser Text in Anführungszeichen enthält eine ungültige Escape-Sequenz oder ein Steuerzeichen. Escape-Sequenzen werden wie in JSON geschrieben, ein Backslash also als \\.</translation>
    </message>
    <message>
      <source>This text has no closing quote.</source>
      <translation>Diesem Text fehlt das schließende Anführungszeichen.</translation>
    </message>
    <message>
      <source>The character %1 is not allowed here.</source>
      <translation>Das Zeichen %1 ist hier nicht erlaubt.</translation>
    </message>
    <message>
      <source>Put a text in straight double quotes, as in "paid".</source>
      <translation>Setzen Sie einen Text in gerade doppelte Anführungszeichen, etwa "paid".</translation>
    </message>
    <message>
      <source>Put such a name in quotes, as in x["Order date"].</source>
      <translation>Setzen Sie einen solchen Namen in Anführungszeichen, etwa x["Order date"].</translation>
    </message>
    <message>
      <source>The texts and lists that the functions create exceed the limit of %1 MiB. Use concat and split less often, or on shorter values.</source>
      <translation>Die Texte und Listen, die die Funktionen erzeugen, überschreiten die Grenze von %1 MiB. Verwenden Sie concat und split seltener oder mit kürzeren Werten.</translation>
    </message>
    <message numerus="yes">
      <source>%Ln invalid {line was|lines were} skipped. {The reason|The latest reason}: %1</source>
      <translation>
        <numerusform>%Ln ungültige Zeile wurde übersprungen. Der Grund: %1</numerusform>
        <numerusform>%Ln ungültige Zeilen wurden übersprungen. Der letzte Grund: %1</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%Ln invalid {datagram was|datagrams were} skipped. {The reason|The latest reason}: %1</source>
      <translation>
        <numerusform>%Ln ungültiges Datagramm wurde übersprungen. Der Grund: %1</numerusform>
        <numerusform>%Ln ungültige Datagramme wurden übersprungen. Der letzte Grund: %1</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%Ln {datagram was|datagrams were} dropped, because data arrived faster than it could be checked.</source>
      <translation>
        <numerusform>%Ln Datagramm ging verloren, weil die Daten schneller eintrafen, als sie geprüft werden konnten.</numerusform>
        <numerusform>%Ln Datagramme gingen verloren, weil die Daten schneller eintrafen, als sie geprüft werden konnten.</numerusform>
      </translation>
    </message>
    <message>
      <source>can be followed only if its records have times. Declare it as a stream, or name its time column with --time.</source>
      <translation>kann nur verfolgt werden, wenn die Datensätze Zeiten haben. Deklarieren Sie die Datei als Datenstrom oder geben Sie ihre Zeitspalte mit --time an.</translation>
    </message>
    <message>
      <source>A feed brings one stream, but the rules declare a second one here.</source>
      <translation>Ein Feed liefert einen Datenstrom, aber die Regeln deklarieren hier einen zweiten.</translation>
    </message>
    <message>
      <source>The rules do not say which data the feed brings. Declare it, with the field that holds its time, as in: stream log time ts</source>
      <translation>Die Regeln sagen nicht, welche Daten der Feed liefert. Deklarieren Sie sie mit dem Feld, das die Zeit enthält, etwa: stream log time ts</translation>
    </message>
    <message>
      <source>The rule %1 needs the whole stream, so it is judged only when the feed ends. To have it judged meanwhile, give it a window with "within".</source>
      <translation>Die Regel %1 braucht den ganzen Datenstrom und wird daher erst am Ende des Feeds geprüft. Damit sie schon vorher geprüft wird, geben Sie ihr mit „within“ ein Fenster.</translation>
    </message>
    <message>
      <source>port %1</source>
      <translation>Port %1</translation>
    </message>
    <message>
      <source>The address is not a valid IP address</source>
      <translation>Die Adresse ist keine gültige IP-Adresse</translation>
    </message>
    <message>
      <source>Cannot listen on %1, port %2: %3.</source>
      <translation>Kein Empfang auf %1, Port %2 möglich: %3.</translation>
    </message>
    <message>
      <source>Checking algorithm</source>
      <translation>Prüfalgorithmus</translation>
    </message>
    <message>
      <source>The algorithm that checks the rules, named as in INFUSE. All of them give the same findings, and the default is the fastest.</source>
      <translation>Der Algorithmus, der die Regeln prüft, benannt wie in INFUSE. Alle liefern dieselben Befunde, und der Standard ist der schnellste.</translation>
    </message>
    <message>
      <source>Max. findings per rule</source>
      <translation>Max. Befunde je Regel</translation>
    </message>
    <message>
      <source>Checking of a rule stops when it has more findings than this. Its findings so far are kept, and the other rules continue.</source>
      <translation>Die Prüfung einer Regel endet, wenn sie mehr Befunde hat als hier angegeben. Die bisherigen Befunde bleiben erhalten, und die anderen Regeln laufen weiter.</translation>
    </message>
    <message>
      <source>The rule %1 was stopped, because all rules together exceeded the limit of %2 findings. Make the rules with the most findings more specific, or raise "Max. findings per rule" (on the command line, --max-findings).</source>
      <translation>Die Regel %1 wurde gestoppt, weil alle Regeln zusammen die Grenze von %2 Befunden überschritten haben. Fassen Sie die Regeln mit den meisten Befunden enger oder erhöhen Sie „Max. Befunde je Regel“ (auf der Befehlszeile --max-findings).</translation>
    </message>
    <message>
      <source>The rule %1 was stopped at the limit of %2 findings. Make the rule more specific, or raise "Max. findings per rule" (on the command line, --max-findings).</source>
      <translation>Die Regel %1 wurde an der Grenze von %2 Befunden gestoppt. Fassen Sie die Regel enger oder erhöhen Sie „Max. Befunde je Regel“ (auf der Befehlszeile --max-findings).</translation>
    </message>
    <message>
      <source>a computed value</source>
      <translation>einen berechneten Wert</translation>
    </message>
    <message>
      <source>looked up by %1 (hash index)</source>
      <translation>über %1 gesucht (Hash-Index)</translation>
    </message>
    <message>
      <source>looked up by %1 (range index)</source>
      <translation>über %1 gesucht (Bereichsindex)</translation>
    </message>
    <message>
      <source>passed over where they agree in %1</source>
      <translation>übergangen, wo sie in %1 übereinstimmen</translation>
    </message>
    <message>
      <source> and </source>
      <translation> und </translation>
    </message>
    <message>
      <source> or </source>
      <translation> oder </translation>
    </message>
    <message>
      <source>filtered as they arrive</source>
      <translation>beim Eintreffen gefiltert</translation>
    </message>
    <message>
      <source>looked up by %1 (grid index)</source>
      <translation>über %1 gesucht (Gitterindex)</translation>
    </message>
    <message>
      <source>all tried in turn (no index, which can be slow)</source>
      <translation>alle der Reihe nach durchprobiert (ohne Index, was langsam sein kann)</translation>
    </message>
    <message>
      <source>checked one by one</source>
      <translation>einzeln geprüft</translation>
    </message>
    <message>
      <source>taken from a sliding window</source>
      <translation>aus einem gleitenden Fenster genommen</translation>
    </message>
    <message>
      <source>grouped in one pass</source>
      <translation>in einem Durchlauf gruppiert</translation>
    </message>
    <message>
      <source>aggregated in one pass</source>
      <translation>in einem Durchlauf aggregiert</translation>
    </message>
    <message>
      <source>records for %1 are %2</source>
      <translation>Datensätze für %1 werden %2</translation>
    </message>
    <message>
      <source>the whole stream is kept, and judged at its end</source>
      <translation>der ganze Datenstrom wird behalten und an seinem Ende geprüft</translation>
    </message>
    <message>
      <source>The rule %1 may have to try all of %2 for each record, so ten times the rows can take a hundred times as long. An equality, two bounds or a window would let it use an index.</source>
      <translation>Die Regel %1 muss möglicherweise für jeden Datensatz ganz %2 durchsuchen, sodass zehnmal so viele Zeilen hundertmal so lange dauern können. Mit einer Gleichheit, zwei Schranken oder einem Fenster könnte sie einen Index nutzen.</translation>
    </message>
    <message>
      <source>The function %1 is used here, but no file that defines it was given. Add a .fn or .class file.</source>
      <translation>Die Funktion %1 wird hier verwendet, aber es wurde keine Datei angegeben, die sie definiert. Fügen Sie eine .fn- oder .class-Datei hinzu.</translation>
    </message>
    <message>
      <source>There is no function called %1 in %2.</source>
      <translation>In %2 gibt es keine Funktion namens %1.</translation>
    </message>
    <message>
      <source>The function %1 must return true or false, because a rule or a pattern calls it.</source>
      <translation>Die Funktion %1 muss true oder false liefern, weil eine Regel oder ein Muster sie aufruft.</translation>
    </message>
    <message>
      <source>The pattern %1 needs a &lt;freshness&gt; element, which says how long a record of the stream stays in its window.</source>
      <translation>Das Muster %1 braucht ein Element &lt;freshness&gt;, das angibt, wie lange ein Datensatz des Datenstroms in seinem Fenster bleibt.</translation>
    </message>
    <message>
      <source>There is no table called %1. The tables are: %2.</source>
      <translation>Es gibt keine Tabelle namens %1. Die Tabellen sind: %2.</translation>
    </message>
    <message>
      <source>There is no stream called %1.</source>
      <translation>Es gibt keinen Datenstrom namens %1.</translation>
    </message>
    <message>
      <source>Patterns take the records of all streams together. Write "of everything", and tell them apart with "where".</source>
      <translation>Muster nehmen die Datensätze aller Datenströme gemeinsam auf. Schreiben Sie „of everything“ und unterscheiden Sie sie mit „where“.</translation>
    </message>
    <message>
      <source>There is no pattern or table called %1. The tables are: %2.</source>
      <translation>Es gibt weder ein Muster noch eine Tabelle namens %1. Die Tabellen sind: %2.</translation>
    </message>
    <message>
      <source>The variable %1 is not declared by an enclosing &lt;forall&gt; or &lt;exists&gt;.</source>
      <translation>Die Variable %1 wird von keinem umgebenden &lt;forall&gt; oder &lt;exists&gt; deklariert.</translation>
    </message>
    <message>
      <source>The variable %1 is already declared by an enclosing &lt;forall&gt; or &lt;exists&gt;. Give it another name.</source>
      <translation>Die Variable %1 wird schon von einem umgebenden &lt;forall&gt; oder &lt;exists&gt; deklariert. Geben Sie ihr einen anderen Namen.</translation>
    </message>
    <message>
      <source>The rule %1 does not range over any data.</source>
      <translation>Die Regel %1 läuft über keine Daten.</translation>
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
      <source>The rule %1 was not checked. %2</source>
      <translation>Die Regel %1 wurde nicht geprüft. %2</translation>
    </message>
    <message numerus="yes">
      <source>The field "%1" is missing in %Ln of %2.</source>
      <translation>
        <numerusform>Das Feld „%1“ fehlt in %Ln Datensatz (insgesamt %2).</numerusform>
        <numerusform>Das Feld „%1“ fehlt in %Ln Datensätzen (insgesamt %2).</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>The field "%1" is not a number in %Ln of %2.</source>
      <translation>
        <numerusform>Das Feld „%1“ ist in %Ln Datensatz keine Zahl (insgesamt %2).</numerusform>
        <numerusform>Das Feld „%1“ ist in %Ln Datensätzen keine Zahl (insgesamt %2).</numerusform>
      </translation>
    </message>
    <message>
      <source>The rule %1 failed, at the end of the data or earlier, but no particular records caused the failure, so it is not listed as a finding.</source>
      <translation>Die Regel %1 war am Ende der Daten oder früher verletzt, aber keine bestimmten Datensätze sind die Ursache, daher wird dies nicht als Befund aufgeführt.</translation>
    </message>
    <message numerus="yes">
      <source>%Ln more</source>
      <translation>
        <numerusform>%Ln weitere</numerusform>
        <numerusform>%Ln weitere</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>No record matches {the pattern|the %Ln patterns} %1, so rules on {it|them} have nothing to check.</source>
      <translation>
        <numerusform>Zu %Ln Muster (%1) passt kein Datensatz, daher haben Regeln dafür nichts zu prüfen.</numerusform>
        <numerusform>Zu %Ln Mustern (%1) passt kein Datensatz, daher haben Regeln dafür nichts zu prüfen.</numerusform>
      </translation>
    </message>
    <message>
      <source>Did you mean "%1"?</source>
      <translation>Meinten Sie „%1“?</translation>
    </message>
    <message>
      <source>Choose from: %1.</source>
      <translation>Zur Wahl stehen: %1.</translation>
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
      <source>%1 such that %2</source>
      <translation>%1, für das gilt: %2</translation>
    </message>
    <message>
      <source>The rule needs a number or a date, and gets "%1".</source>
      <translation>Die Regel braucht eine Zahl oder ein Datum und erhält „%1“.</translation>
    </message>
    <message>
      <source>The field "%1" holds "%2", which is not a date.</source>
      <translation>Das Feld „%1“ enthält „%2“, was kein Datum ist.</translation>
    </message>
    <message>
      <source>The field "%1" holds "%2", which is not a number.</source>
      <translation>Das Feld „%1“ enthält „%2“, was keine Zahl ist.</translation>
    </message>
    <message>
      <source>The records that the rules' windows hold exceed the limit of 4 GiB in one field.</source>
      <translation>Die Datensätze in den Fenstern der Regeln überschreiten in einem Feld die Grenze von 4 GiB.</translation>
    </message>
    <message>
      <source>The records of the stream %1 have no times.</source>
      <translation>Die Datensätze des Datenstroms %1 haben keine Zeiten.</translation>
    </message>
    <message>
      <source>The rule %1 needs the whole stream, and the feed has passed the limit of %L2 records that are kept for that. Give the rule a window, or check the data as a file.</source>
      <translation>Die Regel %1 braucht den ganzen Datenstrom, und der Feed hat die Grenze von %L2 Datensätzen überschritten, die dafür behalten werden. Geben Sie der Regel ein Fenster oder prüfen Sie die Daten als Datei.</translation>
    </message>
    <message>
      <source>No record of %1 has the field "%2".</source>
      <translation>Kein Datensatz aus %1 hat das Feld „%2“.</translation>
    </message>
    <message>
      <source>It needs the whole stream, so it is judged when the feed ends.</source>
      <translation>Sie braucht den ganzen Datenstrom und wird daher am Ende des Feeds geprüft.</translation>
    </message>
    <message>
      <source>The table %1 has no records.</source>
      <translation>Die Tabelle %1 hat keine Datensätze.</translation>
    </message>
    <message numerus="yes">
      <source>{Its one record was|All of its %Ln records were} skipped, because of an empty field or an open window.</source>
      <translation>
        <numerusform>Ihr einziger Datensatz wurde wegen eines leeren Felds oder eines offenen Fensters übersprungen.</numerusform>
        <numerusform>Alle ihre %Ln Datensätze wurden wegen eines leeren Felds oder eines offenen Fensters übersprungen.</numerusform>
      </translation>
    </message>
    <message>
      <source>There is no record of %1 that the rule applies to.</source>
      <translation>Es gibt in %1 keinen Datensatz, für den die Regel gilt.</translation>
    </message>
    <message>
      <source>No record of %1 has a partner in %2.</source>
      <translation>Kein Datensatz aus %1 hat ein Gegenstück in %2.</translation>
    </message>
    <message numerus="yes">
      <source>Gained %Ln {link|links}.</source>
      <translation>
        <numerusform>%Ln Verknüpfung kam hinzu.</numerusform>
        <numerusform>%Ln Verknüpfungen kamen hinzu.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>Kept %1 of %Ln {link|links}.</source>
      <translation>
        <numerusform>Hat %1 von %Ln Verknüpfung behalten.</numerusform>
        <numerusform>Hat %1 von %Ln Verknüpfungen behalten.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>Kept %1 of %Ln {link|links} and gained %2.</source>
      <translation>
        <numerusform>Hat %1 von %Ln Verknüpfung behalten und %2 hinzubekommen.</numerusform>
        <numerusform>Hat %1 von %Ln Verknüpfungen behalten und %2 hinzubekommen.</numerusform>
      </translation>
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
      <source>The wording is the same.</source>
      <translation>Der Wortlaut ist gleich.</translation>
    </message>
    <message>
      <source>The wording differs (text similarity %1).</source>
      <translation>Der Wortlaut weicht ab (Textähnlichkeit %1).</translation>
    </message>
    <message>
      <source>It is one of %1 indistinguishable items, so the pairing among them is arbitrary.</source>
      <translation>Dies ist eines von %1 nicht unterscheidbaren Elementen; die Kopplung unter ihnen ist daher willkürlich.</translation>
    </message>
    <message>
      <source>Files contain</source>
      <translation>Dateien enthalten</translation>
    </message>
    <message>
      <source>Whether the two files are versions of a graph or exports of a set of requirements.</source>
      <translation>Ob die beiden Dateien Versionen eines Graphen oder Exporte einer Anforderungssammlung sind.</translation>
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
      <source>The other copy has nothing new for this project.</source>
      <translation>Die andere Kopie enthält nichts Neues für dieses Projekt.</translation>
    </message>
    <message>
      <source>The other project did not begin as a copy of this one. Items count as the same if they have the same source and id.</source>
      <translation>Das andere Projekt ist nicht als Kopie von diesem entstanden. Elemente gelten als dieselben, wenn Quelle und ID gleich sind.</translation>
    </message>
    <message numerus="yes">
      <source>%Ln {difference is|differences are} not listed, because you kept your version in an earlier merge.</source>
      <translation>
        <numerusform>%Ln Unterschied ist nicht aufgeführt, weil Sie bei einem früheren Zusammenführen Ihre Version behalten haben.</numerusform>
        <numerusform>%Ln Unterschiede sind nicht aufgeführt, weil Sie bei einem früheren Zusammenführen Ihre Version behalten haben.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>The other copy has %Ln new history {entry|entries}.</source>
      <translation>
        <numerusform>Die andere Kopie hat %Ln neuen Eintrag im Verlauf.</numerusform>
        <numerusform>Die andere Kopie hat %Ln neue Einträge im Verlauf.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>The other copy has %Ln new {verdict|verdicts} for %1.</source>
      <translation>
        <numerusform>Die andere Kopie hat %Ln neues Urteil für „%1“.</numerusform>
        <numerusform>Die andere Kopie hat %Ln neue Urteile für „%1“.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>Your colleague has seen and changed %Ln of your verdicts.</source>
      <translation>
        <numerusform>Die andere Person hat %Ln Ihrer Urteile gesehen und geändert.</numerusform>
        <numerusform>Die andere Person hat %Ln Ihrer Urteile gesehen und geändert.</numerusform>
      </translation>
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
    <message numerus="yes">
      <source>The other copy has %Ln {setting|settings} that you have not set.</source>
      <translation>
        <numerusform>Die andere Kopie hat %Ln Einstellung, die Sie nicht gesetzt haben.</numerusform>
        <numerusform>Die andere Kopie hat %Ln Einstellungen, die Sie nicht gesetzt haben.</numerusform>
      </translation>
    </message>
    <message>
      <source>The other copy adds an input to %1: %2</source>
      <translation>Die andere Kopie fügt zu „%1“ eine Eingabe hinzu: %2</translation>
    </message>
    <message>
      <source>the file %1 in it cannot be unpacked: %2. Make room on the disk, or choose another folder.</source>
      <translation>die enthaltene Datei %1 kann nicht entpackt werden: %2. Schaffen Sie Platz auf dem Datenträger oder wählen Sie einen anderen Ordner.</translation>
    </message>
    <message>
      <source>contains more files than the limit of %1.</source>
      <translation>überschreitet die Grenze von %1 Dateien.</translation>
    </message>
    <message>
      <source>was not unpacked, because the file %1 in it would be written outside the target folder.</source>
      <translation>wurde nicht entpackt, weil die enthaltene Datei %1 außerhalb des Zielordners geschrieben würde.</translation>
    </message>
    <message>
      <source>is not a pack, because it contains no Linkwright project.</source>
      <translation>ist kein Paket, weil die Datei kein Linkwright-Projekt enthält.</translation>
    </message>
    <message>
      <source>contains several projects. Extract it with a zip tool, and open one of them.</source>
      <translation>enthält mehrere Projekte. Entpacken Sie die Datei mit einem ZIP-Programm und öffnen Sie eines davon.</translation>
    </message>
    <message>
      <source>already exists. Choose a new folder.</source>
      <translation>existiert bereits. Wählen Sie einen neuen Ordner.</translation>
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
      <source>The file is missing.</source>
      <translation>Die Datei fehlt.</translation>
    </message>
    <message>
      <source>SNOMED CT is licensed, so the recipient must use their own copy.</source>
      <translation>SNOMED CT ist lizenzpflichtig, daher muss der Empfänger seine eigene Kopie verwenden.</translation>
    </message>
    <message>
      <source>It contains a password.</source>
      <translation>Die Datei enthält ein Passwort.</translation>
    </message>
    <message>
      <source>is too large for a pack, in which a file can have up to 4 GiB. Send it separately, and pack the project without it.</source>
      <translation>ist zu groß für ein Paket, in dem eine Datei bis zu 4 GiB haben darf. Senden Sie die Datei getrennt und packen Sie das Projekt ohne sie.</translation>
    </message>
    <message>
      <source>The folder is empty.</source>
      <translation>Der Ordner ist leer.</translation>
    </message>
    <message>
      <source>It has changed since it was added to the project, and is packed as it is now.</source>
      <translation>Die Datei hat sich geändert, seit sie dem Projekt hinzugefügt wurde, und wird im jetzigen Stand gepackt.</translation>
    </message>
    <message>
      <source>The history names SNOMED CT concepts by their ids alone, without their terms.</source>
      <translation>Der Verlauf nennt Konzepte von SNOMED CT nur mit ihren IDs, ohne Bezeichnungen.</translation>
    </message>
    <message>
      <source>In a rule or a setting, the password in a URL is replaced by ***.</source>
      <translation>In einer Regel oder Einstellung wird das Passwort in einer URL durch *** ersetzt.</translation>
    </message>
    <message numerus="yes">
      <source>In %Ln {note|notes}, the password in a URL is replaced by ***.</source>
      <translation>
        <numerusform>In %Ln Notiz wird das Passwort in einer URL durch *** ersetzt.</numerusform>
        <numerusform>In %Ln Notizen wird das Passwort in einer URL durch *** ersetzt.</numerusform>
      </translation>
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
      <source>The project, with %1 and %2.</source>
      <translation>Das Projekt; es enthält %1 und %2.</translation>
    </message>
    <message numerus="yes">
      <source>%Ln history {entry|entries}</source>
      <translation>
        <numerusform>%Ln Eintrag im Verlauf</numerusform>
        <numerusform>%Ln Einträge im Verlauf</numerusform>
      </translation>
    </message>
    <message>
      <source>%1 or %2</source>
      <translation>%1 oder %2</translation>
    </message>
    <message>
      <source>was not written. Choose a file name that ends in %1.</source>
      <translation>wurde nicht geschrieben. Wählen Sie einen Dateinamen, der auf %1 endet.</translation>
    </message>
    <message>
      <source>is a folder. Choose a file in it.</source>
      <translation>ist ein Ordner. Wählen Sie eine Datei darin.</translation>
    </message>
    <message>
      <source>could not be read to its end. Try again.</source>
      <translation>konnte nicht bis zum Ende gelesen werden. Versuchen Sie es erneut.</translation>
    </message>
    <message>
      <source>is a gzip file that is damaged or cut short. Copy or pack it again.</source>
      <translation>ist eine beschädigte oder abgeschnittene gzip-Datei. Kopieren oder packen Sie sie erneut.</translation>
    </message>
    <message>
      <source>unpacks to more than the limit of %1 MiB. Split it into several files.</source>
      <translation>überschreitet entpackt die Grenze von %1 MiB. Teilen Sie den Inhalt auf mehrere Dateien auf.</translation>
    </message>
    <message>
      <source>Encoding</source>
      <translation>Kodierung</translation>
    </message>
    <message>
      <source>The character encoding of a CSV or JSON file, such as windows-1252. It is ignored if the file starts with a byte-order mark.</source>
      <translation>Die Zeichenkodierung einer CSV- oder JSON-Datei, etwa windows-1252. Die Angabe wird ignoriert, wenn die Datei mit einer Byte-Order-Mark beginnt.</translation>
    </message>
    <message>
      <source>The encoding "%1" is unknown. Use a name such as UTF-8, windows-1252 or Shift_JIS.</source>
      <translation>Die Kodierung „%1“ ist unbekannt. Verwenden Sie einen Namen wie UTF-8, windows-1252 oder Shift_JIS.</translation>
    </message>
    <message>
      <source>is not valid %1. Save the file as UTF-8, or choose its encoding under "Encoding", such as windows-1252.</source>
      <translation>ist kein gültiges %1. Speichern Sie die Datei als UTF-8 oder wählen Sie unter „Kodierung“ ihre Kodierung, etwa windows-1252.</translation>
    </message>
    <message>
      <source>is not valid %1. Save the file as UTF-8, or give its encoding with --encoding, such as windows-1252.</source>
      <translation>ist kein gültiges %1. Speichern Sie die Datei als UTF-8 oder geben Sie ihre Kodierung mit --encoding an, etwa windows-1252.</translation>
    </message>
    <message>
      <source>is part of a Doorstop tree, which cannot be read. Export each document with "doorstop export PREFIX items.xlsx", and use that file.</source>
      <translation>gehört zu einem Doorstop-Baum, der nicht gelesen werden kann. Exportieren Sie jedes Dokument mit „doorstop export PREFIX items.xlsx“ und verwenden Sie diese Datei.</translation>
    </message>
    <message>
      <source>is compressed. Unpack it, and import the unpacked file.</source>
      <translation>ist komprimiert. Entpacken Sie die Datei und importieren Sie die entpackte Datei.</translation>
    </message>
    <message>
      <source>is an Excel 97-2003 workbook (.xls), which cannot be read. Save it as .xlsx or CSV.</source>
      <translation>ist eine Arbeitsmappe von Excel 97-2003 (.xls), die nicht gelesen werden kann. Speichern Sie sie als .xlsx oder CSV.</translation>
    </message>
    <message>
      <source>is a binary Excel workbook (.xlsb), which cannot be read. Save it as .xlsx or CSV.</source>
      <translation>ist eine binäre Excel-Arbeitsmappe (.xlsb), die nicht gelesen werden kann. Speichern Sie sie als .xlsx oder CSV.</translation>
    </message>
    <message>
      <source>is an OpenDocument spreadsheet (.ods), which cannot be read. Save it as .xlsx or CSV.</source>
      <translation>ist eine OpenDocument-Tabelle (.ods), die nicht gelesen werden kann. Speichern Sie sie als .xlsx oder CSV.</translation>
    </message>
    <message>
      <source>is a Parquet, Avro, ORC or Arrow file, which cannot be read. Export it as CSV.</source>
      <translation>ist eine Parquet-, Avro-, ORC- oder Arrow-Datei, die nicht gelesen werden kann. Exportieren Sie sie als CSV.</translation>
    </message>
    <message>
      <source>is a Numbers spreadsheet, which cannot be read. Export it as .xlsx or CSV.</source>
      <translation>ist eine Numbers-Tabelle, die nicht gelesen werden kann. Exportieren Sie sie als .xlsx oder CSV.</translation>
    </message>
    <message>
      <source>is a Word 97-2003, OpenDocument or RTF text, which cannot be read. Save it as .docx.</source>
      <translation>ist ein Text im Format Word 97-2003, OpenDocument oder RTF, der nicht gelesen werden kann. Speichern Sie ihn als .docx.</translation>
    </message>
    <message>
      <source>is a PDF, which cannot be read. Use the document or table that it was made from.</source>
      <translation>ist ein PDF, das nicht gelesen werden kann. Verwenden Sie das Dokument oder die Tabelle, aus der es erzeugt wurde.</translation>
    </message>
    <message>
      <source>is a StrictDoc document (.sdoc), which cannot be read. Export it with "strictdoc export --formats=reqif-sdoc" or "--formats=excel", and use that file.</source>
      <translation>ist ein StrictDoc-Dokument (.sdoc), das nicht gelesen werden kann. Exportieren Sie es mit „strictdoc export --formats=reqif-sdoc“ oder „--formats=excel“ und verwenden Sie diese Datei.</translation>
    </message>
    <message>
      <source>is Jira's XML export, which cannot be read. In Jira, export the issues as CSV with all fields.</source>
      <translation>ist Jiras XML-Export, der nicht gelesen werden kann. Exportieren Sie die Vorgänge in Jira als CSV mit allen Feldern.</translation>
    </message>
    <message>
      <source>is an Excel 2003 XML spreadsheet, which cannot be read. Save it as .xlsx or CSV.</source>
      <translation>ist eine XML-Tabelle von Excel 2003, die nicht gelesen werden kann. Speichern Sie sie als .xlsx oder CSV.</translation>
    </message>
    <message>
      <source>is an Office 97-2003 file (.xls or .doc) under another name, or has a password. Save it as .xlsx or .docx without a password.</source>
      <translation>ist eine Datei von Office 97-2003 (.xls oder .doc) unter anderem Namen oder hat ein Kennwort. Speichern Sie sie ohne Kennwort als .xlsx oder .docx.</translation>
    </message>
    <message>
      <source>changed while it was being read. Try again when the other program has finished writing it.</source>
      <translation>hat sich während des Lesens geändert. Versuchen Sie es erneut, wenn das andere Programm mit dem Schreiben fertig ist.</translation>
    </message>
    <message>
      <source>declares XML entities, which are not supported. Remove its DOCTYPE.</source>
      <translation>deklariert XML-Entitäten, die nicht unterstützt werden. Entfernen Sie den DOCTYPE.</translation>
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
      <source>is an input and would be overwritten. Choose another name.</source>
      <translation>ist eine Eingabe und würde überschrieben. Wählen Sie einen anderen Namen.</translation>
    </message>
    <message>
      <source>would be written twice. Give each output its own file name.</source>
      <translation>würde zweimal geschrieben. Geben Sie jeder Ausgabe einen eigenen Dateinamen.</translation>
    </message>
    <message>
      <source>Choose another location.</source>
      <translation>Wählen Sie einen anderen Ort.</translation>
    </message>
    <message>
      <source>Remove the write protection, or choose another location.</source>
      <translation>Heben Sie den Schreibschutz auf oder wählen Sie einen anderen Ort.</translation>
    </message>
    <message>
      <source>Create its folder first, or choose another folder.</source>
      <translation>Legen Sie zuerst den Ordner an oder wählen Sie einen anderen Ordner.</translation>
    </message>
    <message>
      <source>Free some disk space, or choose another location.</source>
      <translation>Geben Sie Speicherplatz frei oder wählen Sie einen anderen Ort.</translation>
    </message>
    <message>
      <source>cannot be written: %1. %2</source>
      <translation>kann nicht geschrieben werden: %1. %2</translation>
    </message>
    <message>
      <source>The numbers in the column "%1" were converted to plain form, with a leading minus sign if negative and no thousands separators.</source>
      <translation>Die Zahlen in der Spalte „%1“ wurden in die einfache Form umgewandelt: ohne Tausendertrennzeichen und, wenn negativ, mit vorangestelltem Minuszeichen.</translation>
    </message>
    <message>
      <source>In the column "%1", commas were read as decimal separators and points as thousands separators.</source>
      <translation>In der Spalte „%1“ wurden Kommas als Dezimaltrennzeichen und Punkte als Tausendertrennzeichen gelesen.</translation>
    </message>
    <message>
      <source>The dates in the column "%1" were rewritten as year-month-day.</source>
      <translation>Die Datumsangaben in der Spalte „%1“ wurden als Jahr-Monat-Tag geschrieben.</translation>
    </message>
    <message>
      <source>The column "%1" was left as it is written, because its points or commas could be decimal or thousands separators. Choose the "Decimal separator".</source>
      <translation>Die Spalte „%1“ blieb unverändert, weil ihre Punkte oder Kommas Dezimal- oder Tausendertrennzeichen sein können. Wählen Sie das „Dezimaltrennzeichen“.</translation>
    </message>
    <message>
      <source>The column "%1" was left as it is written, because its points or commas could be decimal or thousands separators. Set --decimal to point or comma.</source>
      <translation>Die Spalte „%1“ blieb unverändert, weil ihre Punkte oder Kommas Dezimal- oder Tausendertrennzeichen sein können. Setzen Sie --decimal auf point oder comma.</translation>
    </message>
    <message>
      <source>The dates in the column "%1" could have the day or the month first, so they were read as text. Write them all in one order, and choose it under "Date order".</source>
      <translation>Die Datumsangaben in der Spalte „%1“ können mit dem Tag oder dem Monat beginnen und wurden daher als Text gelesen. Schreiben Sie alle in einer Reihenfolge und wählen Sie diese unter „Datumsreihenfolge“.</translation>
    </message>
    <message>
      <source>The dates in the column "%1" could have the day or the month first, so they were read as text. Write them all in one order, and give it with --date-order.</source>
      <translation>Die Datumsangaben in der Spalte „%1“ können mit dem Tag oder dem Monat beginnen und wurden daher als Text gelesen. Schreiben Sie alle in einer Reihenfolge und geben Sie diese mit --date-order an.</translation>
    </message>
    <message>
      <source>Decimal separator</source>
      <translation>Dezimaltrennzeichen</translation>
    </message>
    <message>
      <source>The decimal separator in an ambiguous number such as 1.400 or 1,400. By default it is detected from the other numbers in the table.</source>
      <translation>Das Dezimaltrennzeichen in einer mehrdeutigen Zahl wie 1.400 oder 1,400. Standardmäßig wird es an den anderen Zahlen der Tabelle erkannt.</translation>
    </message>
    <message>
      <source>point</source>
      <translation>Punkt</translation>
    </message>
    <message>
      <source>comma</source>
      <translation>Komma</translation>
    </message>
    <message>
      <source>ends in the middle of this row, which has %1 of the %2 values. Export or download the file again. If it is complete, add a line end to its last line.</source>
      <translation>endet mitten in dieser Zeile, die %1 der %2 Werte hat. Exportieren oder laden Sie die Datei erneut. Ist sie vollständig, schließen Sie ihre letzte Zeile mit einem Zeilenende ab.</translation>
    </message>
    <message>
      <source>a value starts here that is longer than the limit of %1 MiB. Look for a quote that is never closed.</source>
      <translation>hier beginnt ein Wert, der länger ist als die Grenze von %1 MiB. Suchen Sie nach einem Anführungszeichen, das nie geschlossen wird.</translation>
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
      <source>Each line was read as one row and quotes as text, because the quotes in this file do not enclose values.</source>
      <translation>Jede Zeile wurde als ein Datensatz gelesen und Anführungszeichen als Text, weil die Anführungszeichen in dieser Datei keine Werte umschließen.</translation>
    </message>
    <message numerus="yes">
      <source>%Ln quoted {value spans|values span} lines that look like rows. Check for a stray quote</source>
      <translation>
        <numerusform>%Ln Wert in Anführungszeichen reicht über Zeilen, die wie Datensätze aussehen. Suchen Sie nach einem überzähligen Anführungszeichen</numerusform>
        <numerusform>%Ln Werte in Anführungszeichen reichen über Zeilen, die wie Datensätze aussehen. Suchen Sie nach einem überzähligen Anführungszeichen</numerusform>
      </translation>
    </message>
    <message>
      <source>the quoted value that starts here has more text after its closing quote. Check for a missing quote, and write each quote inside a value twice ("").</source>
      <translation>auf den Wert in Anführungszeichen, der hier beginnt, folgt nach dem schließenden Anführungszeichen weiterer Text. Prüfen Sie, ob ein Anführungszeichen fehlt, und schreiben Sie jedes Anführungszeichen innerhalb eines Werts doppelt ("").</translation>
    </message>
    <message>
      <source>a quote opens here and is never closed. Close it, or export the file again if it was cut short.</source>
      <translation>hier beginnt ein Anführungszeichen, das nie geschlossen wird. Schließen Sie es oder exportieren Sie die Datei erneut, falls sie abgeschnitten ist.</translation>
    </message>
    <message>
      <source>Separator</source>
      <translation>Trennzeichen</translation>
    </message>
    <message>
      <source>The character that separates the values in a CSV file.</source>
      <translation>Das Zeichen, das die Werte in einer CSV-Datei trennt.</translation>
    </message>
    <message>
      <source>"%1" in the column "%2" has its day and month in a different order than the dates above it, or than "Date order" says. Write all dates in the same order.</source>
      <translation>„%1“ in der Spalte „%2“ hat Tag und Monat in anderer Reihenfolge als die Datumsangaben darüber oder als „Datumsreihenfolge“ vorgibt. Schreiben Sie alle Datumsangaben in derselben Reihenfolge.</translation>
    </message>
    <message>
      <source>"%1" in the column "%2" has its day and month in a different order than the dates above it, or than --date-order says. Write all dates in the same order.</source>
      <translation>„%1“ in der Spalte „%2“ hat Tag und Monat in anderer Reihenfolge als die Datumsangaben darüber oder als --date-order vorgibt. Schreiben Sie alle Datumsangaben in derselben Reihenfolge.</translation>
    </message>
    <message>
      <source>"%1" in the column "%2" is not a date. Write it like 2024-01-31, or choose another date column (or none).</source>
      <translation>„%1“ in der Spalte „%2“ ist kein Datum. Schreiben Sie es wie 2024-01-31 oder wählen Sie eine andere Datumsspalte (oder keine).</translation>
    </message>
    <message>
      <source>Date order</source>
      <translation>Datumsreihenfolge</translation>
    </message>
    <message>
      <source>The order of day, month and year in an ambiguous date such as 01/02/2024. By default it is detected from the other dates in the table.</source>
      <translation>Die Reihenfolge von Tag, Monat und Jahr in einem mehrdeutigen Datum wie 01/02/2024. Standardmäßig wird sie an den anderen Datumsangaben der Tabelle erkannt.</translation>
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
      <source>"%1" in the column "%2" can be read as more than one date. Choose the order of day, month and year under "Date order".</source>
      <translation>„%1“ in der Spalte „%2“ lässt sich als mehr als ein Datum lesen. Wählen Sie die Reihenfolge von Tag, Monat und Jahr unter „Datumsreihenfolge“.</translation>
    </message>
    <message>
      <source>"%1" in the column "%2" can be read as more than one date. Set --date-order to dmy (day first), mdy (month first) or ymd.</source>
      <translation>„%1“ in der Spalte „%2“ lässt sich als mehr als ein Datum lesen. Setzen Sie --date-order auf dmy (Tag zuerst), mdy (Monat zuerst) oder ymd.</translation>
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
      <source>a value is missing. Check for an extra comma.</source>
      <translation>Ein Wert fehlt. Suchen Sie nach einem überzähligen Komma.</translation>
    </message>
    <message>
      <source>"%1" is not a JSON value. JSON does not allow comments, NaN or surrounding text.</source>
      <translation>„%1“ ist kein JSON-Wert. JSON erlaubt weder Kommentare noch NaN noch umgebenden Text.</translation>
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
      <source>Skipped line %1, which contains totals.</source>
      <translation>Zeile %1 wurde übersprungen, weil sie Summen enthält.</translation>
    </message>
    <message>
      <source>the id "%1" was rounded by a spreadsheet program. Go back to the original file, and open that column as text.</source>
      <translation>die ID „%1“ wurde von einer Tabellenkalkulation gerundet. Kehren Sie zur Originaldatei zurück und öffnen Sie diese Spalte als Text.</translation>
    </message>
    <message>
      <source>a cell contains the spreadsheet error "%1" instead of an id. Correct it, or empty the cell.</source>
      <translation>eine Zelle enthält statt einer ID den Tabellenfehler „%1“. Korrigieren oder leeren Sie die Zelle.</translation>
    </message>
    <message>
      <source>%1 (line %2).</source>
      <translation>%1 (Zeile %2).</translation>
    </message>
    <message>
      <source>%1 (first on line %2).</source>
      <translation>%1 (zuerst in Zeile %2).</translation>
    </message>
    <message>
      <source>the table has more than the limit of %1 columns. Export it with fewer columns.</source>
      <translation>die Tabelle überschreitet die Grenze von %1 Spalten. Exportieren Sie sie mit weniger Spalten.</translation>
    </message>
    <message>
      <source>is not a text table. If it is in UTF-16, choose UTF-16LE or UTF-16BE under "Encoding".</source>
      <translation>ist keine Texttabelle. Ist die Datei in UTF-16, wählen Sie unter „Kodierung“ UTF-16LE oder UTF-16BE.</translation>
    </message>
    <message>
      <source>is not a text table. If it is in UTF-16, set --encoding to UTF-16LE or UTF-16BE.</source>
      <translation>ist keine Texttabelle. Ist die Datei in UTF-16, setzen Sie --encoding auf UTF-16LE oder UTF-16BE.</translation>
    </message>
    <message numerus="yes">
      <source>Skipped %Ln repeated header {line|lines}</source>
      <translation>
        <numerusform>%Ln wiederholte Kopfzeile wurde übersprungen</numerusform>
        <numerusform>%Ln wiederholte Kopfzeilen wurden übersprungen</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%Ln more {table was|tables were} read below the first, by {its|their} own column names</source>
      <translation>
        <numerusform>Unter der ersten Tabelle wurde %Ln weitere nach ihren eigenen Spaltennamen gelesen</numerusform>
        <numerusform>Unter der ersten Tabelle wurden %Ln weitere nach ihren eigenen Spaltennamen gelesen</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>Skipped %Ln {title|titles} between tables</source>
      <translation>
        <numerusform>%Ln Titel zwischen Tabellen wurde übersprungen</numerusform>
        <numerusform>%Ln Titel zwischen Tabellen wurden übersprungen</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%Ln {row has|rows have} more values than the header has columns. The extra values were kept; check for shifted columns</source>
      <translation>
        <numerusform>%Ln Zeile hat mehr Werte, als die Kopfzeile Spalten hat. Die überzähligen Werte wurden behalten; prüfen Sie, ob Spalten verschoben sind</numerusform>
        <numerusform>%Ln Zeilen haben mehr Werte, als die Kopfzeile Spalten hat. Die überzähligen Werte wurden behalten; prüfen Sie, ob Spalten verschoben sind</numerusform>
      </translation>
    </message>
    <message>
      <source>a second table with other columns starts here. Give both tables the same column names, or choose %1 or %2 under "Header line" to read one of them.</source>
      <translation>hier beginnt eine zweite Tabelle mit anderen Spalten. Geben Sie beiden Tabellen dieselben Spaltennamen, oder wählen Sie %1 oder %2 unter „Kopfzeile“, um eine davon zu lesen.</translation>
    </message>
    <message>
      <source>a second table with other columns starts here. Give both tables the same column names, or set --header to %1 or %2 to read one of them.</source>
      <translation>hier beginnt eine zweite Tabelle mit anderen Spalten. Geben Sie beiden Tabellen dieselben Spaltennamen, oder setzen Sie --header auf %1 oder %2, um eine davon zu lesen.</translation>
    </message>
    <message>
      <source>The table that starts on line %1 has other columns and was not read.</source>
      <translation>Die Tabelle, die in Zeile %1 beginnt, hat andere Spalten und wurde nicht gelesen.</translation>
    </message>
    <message>
      <source>this line looks like column names, but the lines above it look like a table too. Under "Header line", choose the line that has the column names, or (none).</source>
      <translation>diese Zeile sieht wie Spaltennamen aus, aber auch die Zeilen darüber sehen wie eine Tabelle aus. Wählen Sie unter „Kopfzeile“ die Zeile mit den Spaltennamen oder (keine).</translation>
    </message>
    <message>
      <source>this line looks like column names, but the lines above it look like a table too. Set --header to the number of the line that has the column names, or to none.</source>
      <translation>diese Zeile sieht wie Spaltennamen aus, aber auch die Zeilen darüber sehen wie eine Tabelle aus. Setzen Sie --header auf die Nummer der Zeile mit den Spaltennamen oder auf none.</translation>
    </message>
    <message>
      <source>no row starts on line %1. Choose another line under "Header line".</source>
      <translation>in Zeile %1 beginnt keine Tabellenzeile. Wählen Sie unter „Kopfzeile“ eine andere Zeile.</translation>
    </message>
    <message>
      <source>--header must be auto, none, or the number of a line on which a row starts, not "%1".</source>
      <translation>--header muss auto, none oder die Nummer einer Zeile sein, in der eine Tabellenzeile beginnt, nicht „%1“.</translation>
    </message>
    <message>
      <source>Header line</source>
      <translation>Kopfzeile</translation>
    </message>
    <message>
      <source>The number of the line that contains the column names, or none if the table has no header. By default (auto) it is detected.</source>
      <translation>Die Nummer der Zeile mit den Spaltennamen oder none, wenn die Tabelle keine Kopfzeile hat. Standardmäßig (auto) wird sie erkannt.</translation>
    </message>
    <message>
      <source>contains no table. Export it again.</source>
      <translation>enthält keine Tabelle. Exportieren Sie die Datei erneut.</translation>
    </message>
    <message>
      <source>The table has no header line, so every line was read as data.</source>
      <translation>Die Tabelle hat keine Kopfzeile, daher wurden alle Zeilen als Daten gelesen.</translation>
    </message>
    <message>
      <source>The column names are on line %1. The lines above it were skipped.</source>
      <translation>Die Spaltennamen stehen in Zeile %1. Die Zeilen darüber wurden übersprungen.</translation>
    </message>
    <message>
      <source>the table has more than the limit of %1 rows or %2 values. Split it into several files.</source>
      <translation>die Tabelle überschreitet die Grenze von %1 Zeilen oder %2 Werten. Teilen Sie sie auf mehrere Dateien auf.</translation>
    </message>
    <message>
      <source>cannot be written, because its temporary copy in %1 is incomplete. Free some space on that disk.</source>
      <translation>kann nicht geschrieben werden, weil die temporäre Kopie in %1 unvollständig ist. Geben Sie auf diesem Datenträger Speicherplatz frei.</translation>
    </message>
    <message>
      <source>the text in the column "%1" is longer than the %2 characters that fit in an xlsx cell. Export as CSV instead.</source>
      <translation>der Text in der Spalte „%1“ ist länger als die %2 Zeichen, die in eine xlsx-Zelle passen. Exportieren Sie stattdessen als CSV.</translation>
    </message>
    <message>
      <source>an xlsx sheet can have at most %1 rows and %2 columns. Export as CSV instead.</source>
      <translation>ein xlsx-Blatt kann höchstens %1 Zeilen und %2 Spalten haben. Exportieren Sie stattdessen als CSV.</translation>
    </message>
    <message>
      <source>Choose another under "Sheet", or tick "Read several sheets".</source>
      <translation>Wählen Sie unter „Blatt“ ein anderes, oder kreuzen Sie „Mehrere Blätter lesen“ an.</translation>
    </message>
    <message>
      <source>Choose others with --sheet or --all-sheets.</source>
      <translation>Wählen Sie andere mit --sheet oder --all-sheets.</translation>
    </message>
    <message>
      <source>Only the sheet "%1" was read, and not these: %2. %3</source>
      <translation>Nur das Blatt „%1“ wurde gelesen, diese nicht: %2. %3</translation>
    </message>
    <message>
      <source>These sheets are hidden or do not look like data, so they were not read: %1.</source>
      <translation>Diese Blätter sind ausgeblendet oder sehen nicht wie Daten aus und wurden daher nicht gelesen: %1.</translation>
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
      <source>The name or number of the sheet to read from an xlsx file. By default the sheet that contains the data is detected.</source>
      <translation>Der Name oder die Nummer des Blatts, das aus einer xlsx-Datei gelesen wird. Standardmäßig wird das Blatt mit den Daten erkannt.</translation>
    </message>
    <message>
      <source>Read several sheets</source>
      <translation>Mehrere Blätter lesen</translation>
    </message>
    <message>
      <source>Read every visible sheet of an xlsx file that contains items or links, each as a source of its own.</source>
      <translation>Jedes sichtbare Blatt einer xlsx-Datei lesen, das Elemente oder Verknüpfungen enthält, jedes als eigene Quelle.</translation>
    </message>
    <message numerus="yes">
      <source>%Ln {formula has no saved result and was|formulas have no saved result and were} read as empty. Save the file in a spreadsheet program to calculate {it|them}</source>
      <translation>
        <numerusform>%Ln Formel hat kein gespeichertes Ergebnis und wurde als leer gelesen. Speichern Sie die Datei in einer Tabellenkalkulation, um die Formel zu berechnen</numerusform>
        <numerusform>%Ln Formeln haben kein gespeichertes Ergebnis und wurden als leer gelesen. Speichern Sie die Datei in einer Tabellenkalkulation, um die Formeln zu berechnen</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>Skipped %Ln {row that is|rows that are} struck out</source>
      <translation>
        <numerusform>%Ln durchgestrichene Zeile wurde übersprungen</numerusform>
        <numerusform>%Ln durchgestrichene Zeilen wurden übersprungen</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>Struck-out text was left out of %Ln {row|rows}</source>
      <translation>
        <numerusform>In %Ln Zeile wurde durchgestrichener Text ausgelassen</numerusform>
        <numerusform>In %Ln Zeilen wurde durchgestrichener Text ausgelassen</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>Raised text was written as in 10^5 in %Ln {row|rows}</source>
      <translation>
        <numerusform>In %Ln Zeile wurde hochgestellter Text wie in 10^5 geschrieben</numerusform>
        <numerusform>In %Ln Zeilen wurde hochgestellter Text wie in 10^5 geschrieben</numerusform>
      </translation>
    </message>
    <message>
      <source>a cell refers to a text that is missing from the workbook, so the file is damaged. Export it again.</source>
      <translation>eine Zelle verweist auf einen Text, der in der Arbeitsmappe fehlt, die Datei ist also beschädigt. Exportieren Sie sie erneut.</translation>
    </message>
    <message>
      <source>has more than the limit of %1 values. Split it into several files.</source>
      <translation>überschreitet die Grenze von %1 Werten. Teilen Sie den Inhalt auf mehrere Dateien auf.</translation>
    </message>
    <message>
      <source>is not a valid zip archive, although its file type requires one. It may be cut short, protected by a password, or in another format. Export it again.</source>
      <translation>ist kein gültiges ZIP-Archiv, obwohl der Dateityp eines erfordert. Die Datei ist vielleicht abgeschnitten, durch ein Passwort geschützt oder hat ein anderes Format. Exportieren Sie sie erneut.</translation>
    </message>
    <message>
      <source>is incomplete: %1 is missing from the archive. Export it again.</source>
      <translation>ist unvollständig: %1 fehlt im Archiv. Exportieren Sie die Datei erneut.</translation>
    </message>
    <message>
      <source>%1 in this archive is damaged or protected by a password. Export it again.</source>
      <translation>%1 in diesem Archiv ist beschädigt oder durch ein Passwort geschützt. Exportieren Sie das Archiv erneut.</translation>
    </message>
    <message>
      <source>would be too large for a zip archive. Write the files to a folder instead.</source>
      <translation>wäre zu groß für ein ZIP-Archiv. Schreiben Sie die Dateien stattdessen in einen Ordner.</translation>
    </message>
    <message>
      <source>%L1 to %L2</source>
      <translation>%L1 bis %L2</translation>
    </message>
    <message>
      <source>This list has no field "%1". Its fields are: %2. To search for %3 as a text, put it in quotes.</source>
      <translation>Diese Liste hat kein Feld „%1“. Die Felder sind: %2. Um %3 als Text zu suchen, setzen Sie es in Anführungszeichen.</translation>
    </message>
    <message>
      <source>Both this list and your data have a field "%1". Write %2 for the list's, or %3 for your data's.</source>
      <translation>Sowohl diese Liste als auch Ihre Daten haben ein Feld „%1“. Schreiben Sie %2 für das der Liste oder %3 für das Ihrer Daten.</translation>
    </message>
    <message>
      <source>The field %1 is never "%2". Its values are: %3.</source>
      <translation>Das Feld %1 ist nie „%2“. Seine Werte sind: %3.</translation>
    </message>
    <message>
      <source>Write a concept's id after &lt; or &lt;&lt;, as in: &lt;&lt; 404684003. To search for %1 as a text, put it in quotes.</source>
      <translation>Schreiben Sie nach &lt; oder &lt;&lt; die ID eines Konzepts, etwa: &lt;&lt; 404684003. Um %1 als Text zu suchen, setzen Sie es in Anführungszeichen.</translation>
    </message>
    <message>
      <source>Nothing in this list has "%1".</source>
      <translation>Nichts in dieser Liste enthält „%1“.</translation>
    </message>
    <message>
      <source>The dates in the field %1 do not show whether the day or the month comes first, so they cannot be compared.</source>
      <translation>Die Datumsangaben im Feld %1 zeigen nicht, ob der Tag oder der Monat zuerst steht, und lassen sich daher nicht vergleichen.</translation>
    </message>
    <message>
      <source>No value of the field %1 can be compared with %2.</source>
      <translation>Kein Wert des Felds %1 lässt sich mit %2 vergleichen.</translation>
    </message>
    <message>
      <source>Nothing in this list has "%1" in the field %2.</source>
      <translation>Nichts in dieser Liste hat „%1“ im Feld %2.</translation>
    </message>
    <message numerus="yes">
      <source>%Ln {value|values} of the field %1 cannot be compared with %2.</source>
      <translation>
        <numerusform>%Ln Wert des Felds %1 lässt sich nicht mit %2 vergleichen.</numerusform>
        <numerusform>%Ln Werte des Felds %1 lassen sich nicht mit %2 vergleichen.</numerusform>
      </translation>
    </message>
    <message>
      <source>The filter keeps %L1 of %2.</source>
      <translation>Die Liste hat %2; der Filter behält davon %L1.</translation>
    </message>
    <message>
      <source>OR needs a condition on each side, as in: crash OR freeze.</source>
      <translation>OR braucht auf jeder Seite eine Bedingung, etwa: Absturz OR Hänger.</translation>
    </message>
    <message>
      <source>Write what to leave out after the minus or NOT, as in: -draft.</source>
      <translation>Schreiben Sie hinter das Minus oder NOT, was ausgelassen werden soll, etwa: -Entwurf.</translation>
    </message>
    <message>
      <source>The filter has more than %1 levels of brackets.</source>
      <translation>Der Filter hat mehr als %1 Klammerebenen.</translation>
    </message>
    <message>
      <source>A bracket is not closed. To search for a bracket, put it in quotes.</source>
      <translation>Eine Klammer ist nicht geschlossen. Um eine Klammer zu suchen, setzen Sie sie in Anführungszeichen.</translation>
    </message>
    <message>
      <source>Write a value after %1 or, to search for this text, put it in quotes.</source>
      <translation>Schreiben Sie hinter %1 einen Wert oder setzen Sie den Text in Anführungszeichen, um ihn zu suchen.</translation>
    </message>
    <message>
      <source>The filter is longer than %L1 characters.</source>
      <translation>Der Filter ist länger als %L1 Zeichen.</translation>
    </message>
    <message numerus="yes">
      <source>%Ln {row|rows}</source>
      <translation>
        <numerusform>%Ln Zeile</numerusform>
        <numerusform>%Ln Zeilen</numerusform>
      </translation>
    </message>
    <message>
      <source>%1 needs a number, or a date such as 2024, 2024-03 or 2024-03-25.</source>
      <translation>%1 braucht eine Zahl oder ein Datum wie 2024, 2024-03 oder 2024-03-25.</translation>
    </message>
    <message>
      <source>has more than the limit of %1 paragraphs. Split it into several files.</source>
      <translation>hat mehr als die erlaubten %1 Absätze. Teilen Sie die Datei in mehrere auf.</translation>
    </message>
    <message>
      <source>has HTML that is nested deeper than the limit of %1 levels.</source>
      <translation>enthält HTML, das tiefer als die erlaubten %1 Ebenen verschachtelt ist.</translation>
    </message>
    <message>
      <source>has a text with more than the limit of %1 HTML tags.</source>
      <translation>enthält einen Text mit mehr als den erlaubten %1 HTML-Tags.</translation>
    </message>
    <message>
      <source>cannot be read as Markdown.</source>
      <translation>kann nicht als Markdown gelesen werden.</translation>
    </message>
    <message>
      <source>is not a Word document. Save it from Word as .docx.</source>
      <translation>ist kein Word-Dokument. Speichern Sie es in Word als .docx.</translation>
    </message>
    <message numerus="yes">
      <source>Left out %Ln {footnote or endnote|footnotes or endnotes}</source>
      <translation>
        <numerusform>%Ln Fuß- oder Endnote wurde ausgelassen</numerusform>
        <numerusform>%Ln Fuß- oder Endnoten wurden ausgelassen</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>Left out the hidden text of %Ln {paragraph|paragraphs}</source>
      <translation>
        <numerusform>Der ausgeblendete Text von %Ln Absatz wurde ausgelassen</numerusform>
        <numerusform>Der ausgeblendete Text von %Ln Absätzen wurde ausgelassen</numerusform>
      </translation>
    </message>
    <message>
      <source>the answer is larger than %1 MiB</source>
      <translation>die Antwort ist größer als %1 MiB</translation>
    </message>
    <message>
      <source>the request timed out</source>
      <translation>die Antwort kam nicht rechtzeitig</translation>
    </message>
    <message>
      <source>Agreement between reviewers</source>
      <translation>Übereinstimmung der Prüfenden</translation>
    </message>
    <message>
      <source>Only what both judged in the same wording counts, as they judged it before seeing each other's verdict. Cohen's kappa is 1 if they always accept and reject alike, and 0 if they do so no more often than by chance.</source>
      <translation>Es zählt nur, was beide im selben Wortlaut beurteilt haben, und zwar so, wie sie urteilten, bevor sie das Urteil der anderen Person sahen. Cohens Kappa ist 1, wenn sie immer übereinstimmend annehmen und ablehnen, und 0, wenn sie das nicht öfter als zufällig tun.</translation>
    </message>
    <message>
      <source>Reviewers</source>
      <translation>Prüfende</translation>
    </message>
    <message>
      <source>Judged by both</source>
      <translation>Von beiden beurteilt</translation>
    </message>
    <message>
      <source>Agreed</source>
      <translation>Einig</translation>
    </message>
    <message>
      <source>Agreement</source>
      <translation>Übereinstimmung</translation>
    </message>
    <message>
      <source>Kappa</source>
      <translation>Kappa</translation>
    </message>
    <message>
      <source>%1%</source>
      <translation>%1 %</translation>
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
      <source>Decisions</source>
      <translation>Entscheidungen</translation>
    </message>
    <message>
      <source>All current decisions, latest first.</source>
      <translation>Alle geltenden Entscheidungen, die neuesten zuerst.</translation>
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
      <source>The current decisions, including suspect ones. An excuse or a confirmed finding counts as accepted, and a dismissed finding as rejected.</source>
      <translation>Die aktuellen Entscheidungen, auch die fraglichen. Eine Befreiung oder ein bestätigter Befund zählt als angenommen, ein verworfener Befund als abgelehnt.</translation>
    </message>
    <message>
      <source>Note only</source>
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
      <source>It is missing or unreadable. The checksum is from when it was added to the project.</source>
      <translation>Die Datei fehlt oder ist nicht lesbar. Die Prüfsumme stammt vom Zeitpunkt, als sie dem Projekt hinzugefügt wurde.</translation>
    </message>
    <message>
      <source>It has changed since it was added to the project.</source>
      <translation>Die Datei hat sich geändert, seit sie dem Projekt hinzugefügt wurde.</translation>
    </message>
    <message>
      <source>%1 has changed since it was added to the project. The results are based on the file as it is now.</source>
      <translation>Die Datei %1 hat sich geändert, seit sie dem Projekt hinzugefügt wurde. Die Ergebnisse beruhen auf ihrem jetzigen Stand.</translation>
    </message>
    <message>
      <source>Origin</source>
      <translation>Herkunft</translation>
    </message>
    <message>
      <source>Key</source>
      <translation>Schlüssel</translation>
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
      <source>The title of the report. The default is the project's name.</source>
      <translation>Der Titel des Berichts. Standard ist der Name des Projekts.</translation>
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
      <source>Changes since</source>
      <translation>Änderungen seit</translation>
    </message>
    <message>
      <source>The baseline since which changes are listed, by its name, file name or number. By default, each source and list of links shows its own last update.</source>
      <translation>Die Baseline, seit der Änderungen aufgelistet werden, angegeben als Name, Dateiname oder Nummer. Standardmäßig zeigt jede Quelle und jede Verknüpfungsliste ihre eigene letzte Aktualisierung.</translation>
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
      <source>Run Java classes</source>
      <translation>Java-Klassen ausführen</translation>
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
      <source>contains nothing to report on. Import something first.</source>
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
      <source>Appendix</source>
      <translation>Anhang</translation>
    </message>
    <message>
      <source>was not written. Choose a file name that ends in .html or .pdf.</source>
      <translation>wurde nicht geschrieben. Wählen Sie einen Dateinamen, der auf .html oder .pdf endet.</translation>
    </message>
    <message>
      <source>is not the output of the job "%1". Choose the folder that the job wrote.</source>
      <translation>ist nicht die Ausgabe des Jobs „%1“. Wählen Sie den Ordner, den der Job geschrieben hat.</translation>
    </message>
    <message>
      <source>the part that starts here is a duplicate or comes from another run of the job. Copy the job's output again, into an empty folder.</source>
      <translation>der Teil, der hier beginnt, ist doppelt oder stammt aus einem anderen Lauf des Jobs. Kopieren Sie die Ausgabe des Jobs erneut, in einen leeren Ordner.</translation>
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
      <source>"parts" must have at least one entry, and at least twice as many as "end_parts" says.</source>
      <translation>„parts“ muss mindestens einen Eintrag haben und mindestens doppelt so viele, wie „end_parts“ angibt.</translation>
    </message>
    <message>
      <source>this record's "parts" or "end_parts" do not match those of the record on line %1. Write the records of both graphs with one command.</source>
      <translation>„parts“ oder „end_parts“ dieses Datensatzes passen nicht zu denen des Datensatzes in Zeile %1. Schreiben Sie die Datensätze beider Graphen mit einem einzigen Befehl.</translation>
    </message>
    <message>
      <source>contains none of the current items. Check that the Spark job ran on the records of these items, as they are now.</source>
      <translation>enthält keines der aktuellen Elemente. Prüfen Sie, ob der Spark-Job mit den Datensätzen dieser Elemente in ihrem jetzigen Stand lief.</translation>
    </message>
    <message>
      <source>no --%1</source>
      <translation>ohne --%1</translation>
    </message>
    <message numerus="yes">
      <source>%Ln of the %1 items {is new or has|are new or have} changed since the Spark job ran, so {its|their} matches were searched for on this machine.</source>
      <translation>
        <numerusform>%Ln der %1 Elemente ist neu oder hat sich seit dem Spark-Job geändert, daher wurden seine Treffer auf diesem Computer gesucht.</numerusform>
        <numerusform>%Ln der %1 Elemente sind neu oder haben sich seit dem Spark-Job geändert, daher wurden ihre Treffer auf diesem Computer gesucht.</numerusform>
      </translation>
    </message>
    <message>
      <source>The Spark job ran on a different set of items, which gives words different weights, so a better match may be missing.</source>
      <translation>Der Spark-Job lief mit einer anderen Menge von Elementen, wodurch Wörter anders gewichtet werden. Daher kann ein besserer Treffer fehlen.</translation>
    </message>
    <message>
      <source>The Spark job kept only pairs that score at least %1.</source>
      <translation>Der Spark-Job hat nur Paare mit einem Score von mindestens %1 behalten.</translation>
    </message>
    <message numerus="yes">
      <source>The Spark job left too few candidates for %Ln {item|items}, so {its|their} matches were searched for on this machine.</source>
      <translation>
        <numerusform>Der Spark-Job hat für %Ln Element zu wenige Kandidaten geliefert, daher wurden seine Treffer auf diesem Computer gesucht.</numerusform>
        <numerusform>Der Spark-Job hat für %Ln Elemente zu wenige Kandidaten geliefert, daher wurden ihre Treffer auf diesem Computer gesucht.</numerusform>
      </translation>
    </message>
    <message>
      <source>"%1" is missing or has the wrong type. See the manual's page on Spark for the format.</source>
      <translation>„%1“ fehlt oder hat den falschen Typ. Das Format steht im Handbuch auf der Seite zu Spark.</translation>
    </message>
    <message>
      <source>this line is not a JSON object in UTF-8. Give the Spark job a file written by the item-records or graph-records command.</source>
      <translation>diese Zeile ist kein JSON-Objekt in UTF-8. Geben Sie dem Spark-Job eine Datei, die der Befehl item-records oder graph-records geschrieben hat.</translation>
    </message>
    <message>
      <source>"%1" is not a field of this job's records. The fields are: %2.</source>
      <translation>„%1“ ist kein Feld der Datensätze dieses Jobs. Die Felder sind: %2.</translation>
    </message>
    <message>
      <source>--top 0 would keep nearly every pair. Set --threshold as well.</source>
      <translation>--top 0 würde fast jedes Paar behalten. Setzen Sie zusätzlich --threshold.</translation>
    </message>
    <message>
      <source>The worker's input ended too early. This command is meant to be started by the Spark job, not by hand.</source>
      <translation>Die Eingabe des Workers endete zu früh. Dieser Befehl soll vom Spark-Job gestartet werden, nicht von Hand.</translation>
    </message>
    <message>
      <source>The worker's input</source>
      <translation>Eingabe des Workers</translation>
    </message>
    <message>
      <source>is in use by another program. Wait until that program has finished, and try again.</source>
      <translation>wird von einem anderen Programm verwendet. Warten Sie, bis dieses Programm fertig ist, und versuchen Sie es erneut.</translation>
    </message>
    <message>
      <source>is write-protected, or its folder is write-protected or full. Check the permissions and the free space, and try again.</source>
      <translation>ist schreibgeschützt, oder der Ordner ist schreibgeschützt oder voll. Prüfen Sie die Berechtigungen und den freien Speicherplatz und versuchen Sie es erneut.</translation>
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
      <source>is damaged: a decision contains the unknown value "%1".</source>
      <translation>ist beschädigt: Eine Entscheidung enthält den unbekannten Wert „%1“.</translation>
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
      <source>%1 cannot be given the id %2, because the items have changed. Import the file again.</source>
      <translation>%1 kann die ID %2 nicht erhalten, weil sich die Elemente geändert haben. Importieren Sie die Datei erneut.</translation>
    </message>
    <message>
      <source>was not written. %1 Choose another place.</source>
      <translation>wurde nicht geschrieben. %1 Wählen Sie einen anderen Ort.</translation>
    </message>
    <message>
      <source>Nothing was changed. %1 Use Save As to continue in a copy.</source>
      <translation>Es wurde nichts geändert. %1 Verwenden Sie „Speichern unter“, um in einer Kopie weiterzuarbeiten.</translation>
    </message>
    <message>
      <source>Nothing was changed. %1 Try again, or work on a copy of the project.</source>
      <translation>Es wurde nichts geändert. %1 Versuchen Sie es erneut oder arbeiten Sie mit einer Kopie des Projekts.</translation>
    </message>
    <message>
      <source>The project's file has been moved, replaced or deleted.</source>
      <translation>Die Projektdatei wurde verschoben, ersetzt oder gelöscht.</translation>
    </message>
    <message>
      <source>Another program has changed the project, so it must be opened again.</source>
      <translation>Ein anderes Programm hat das Projekt geändert, daher muss es erneut geöffnet werden.</translation>
    </message>
    <message>
      <source>already exists.</source>
      <translation>existiert bereits.</translation>
    </message>
    <message>
      <source>there is no such project file.</source>
      <translation>diese Projektdatei existiert nicht.</translation>
    </message>
    <message>
      <source>The project was opened read-only.</source>
      <translation>Das Projekt wurde schreibgeschützt geöffnet.</translation>
    </message>
    <message>
      <source>cannot be copied, because %1 is full. Free some space there.</source>
      <translation>kann nicht kopiert werden, weil %1 voll ist. Geben Sie dort Speicherplatz frei.</translation>
    </message>
    <message>
      <source>The project is open on the computer %1. If you are sure that it is closed there, delete %2.</source>
      <translation>Das Projekt ist auf dem Computer %1 geöffnet. Wenn Sie sicher sind, dass es dort geschlossen ist, löschen Sie %2.</translation>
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
      <source>was created by another program in the meantime. Try again.</source>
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
      <source>was saved by a newer Linkwright (in format %1; this version reads formats up to %2) and has been left untouched. Update Linkwright to open it.</source>
      <translation>wurde von einem neueren Linkwright gespeichert (im Format %1; diese Version liest Formate bis %2) und bleibt unverändert. Aktualisieren Sie Linkwright, um das Projekt zu öffnen.</translation>
    </message>
    <message>
      <source>Keep %1</source>
      <translation>%1 behalten</translation>
    </message>
    <message>
      <source>Take %1 out of the Cluster</source>
      <translation>%1 aus dem Cluster nehmen</translation>
    </message>
    <message>
      <source>+%1</source>
      <translation>+%1</translation>
    </message>
    <message numerus="yes">
      <source>This item is in a cluster of %Ln {item|items}. Double-click to open that cluster.</source>
      <translation>
        <numerusform>Dieses Element liegt in einem Cluster mit %Ln Element. Ein Doppelklick öffnet diesen Cluster.</numerusform>
        <numerusform>Dieses Element liegt in einem Cluster mit %Ln Elementen. Ein Doppelklick öffnet diesen Cluster.</numerusform>
      </translation>
    </message>
    <message>
      <source>Keep</source>
      <translation>Behalten</translation>
    </message>
    <message>
      <source>This item was chosen as the one to keep.</source>
      <translation>Dieses Element wurde zum Behalten gewählt.</translation>
    </message>
    <message>
      <source>This item is kept unless you choose another with a right click.</source>
      <translation>Dieses Element wird behalten, sofern Sie nicht per Rechtsklick ein anderes wählen.</translation>
    </message>
    <message>
      <source>Cluster Graph</source>
      <translation>Clustergraph</translation>
    </message>
    <message>
      <source>Show rejected links</source>
      <translation>Abgelehnte anzeigen</translation>
    </message>
    <message>
      <source>Show the whole graph</source>
      <translation>Ganzen Graphen anzeigen</translation>
    </message>
    <message>
      <source>Add an item by its id or words</source>
      <translation>Element per ID oder Wort holen</translation>
    </message>
    <message>
      <source>Puts the item on the graph, so that you can link to it.</source>
      <translation>Holt das Element in den Graphen, damit Sie es verknüpfen können.</translation>
    </message>
    <message>
      <source>Add an item, and drag to it to link the two.</source>
      <translation>Holen Sie ein Element und ziehen Sie zum Verknüpfen dorthin.</translation>
    </message>
    <message>
      <source>%1 of the %2 members are drawn.</source>
      <translation>Dargestellt sind %1 der %2 Mitglieder.</translation>
    </message>
    <message>
      <source>Nothing is left to decide here. %1 opens the next cluster.</source>
      <translation>Hier ist alles entschieden. %1 öffnet den nächsten Cluster.</translation>
    </message>
    <message>
      <source>Drag a card to move it, or onto another to link them.</source>
      <translation>Ziehen Sie eine Karte, um sie zu verschieben, oder auf eine andere, um beide zu verknüpfen.</translation>
    </message>
    <message>
      <source>No item has the id or the words "%1".</source>
      <translation>Kein Element hat die ID oder die Wörter „%1“.</translation>
    </message>
    <message>
      <source>How many items accepted links have joined in this cluster.</source>
      <translation>Wie viele Elemente durch angenommene Verknüpfungen in diesem Cluster verbunden sind.</translation>
    </message>
    <message>
      <source>Proposals</source>
      <translation>Vorschläge</translation>
    </message>
    <message>
      <source>How many other items and clusters are proposed to join it.</source>
      <translation>Wie viele andere Elemente und Cluster zur Aufnahme vorgeschlagen sind.</translation>
    </message>
    <message>
      <source>First item</source>
      <translation>Erstes Element</translation>
    </message>
    <message>
      <source>To keep</source>
      <translation>Zu behalten</translation>
    </message>
    <message>
      <source>The item that stands for the cluster.</source>
      <translation>Das Element, das für den Cluster steht.</translation>
    </message>
    <message>
      <source>The title of the item to keep.</source>
      <translation>Der Titel des zu behaltenden Elements.</translation>
    </message>
    <message>
      <source>Cluster List</source>
      <translation>Clusterliste</translation>
    </message>
    <message>
      <source>Filter clusters and items</source>
      <translation>Cluster und Elemente filtern</translation>
    </message>
    <message>
      <source>No cluster or item has such a link.</source>
      <translation>Kein Cluster und kein Element hat eine solche Verknüpfung.</translation>
    </message>
    <message>
      <source>The proposed and the decided links. Lists every cluster and item that has one.</source>
      <translation>Die vorgeschlagenen und die entschiedenen Verknüpfungen. Listet alle Cluster und Elemente auf, die eine haben.</translation>
    </message>
    <message>
      <source>The proposed links, and those whose verdict is suspect. Lists the clusters and items that have one.</source>
      <translation>Die vorgeschlagenen Verknüpfungen und die mit fraglichem Urteil. Listet die Cluster und Elemente auf, die eine haben.</translation>
    </message>
    <message>
      <source>The accepted links. Lists the clusters and items that have one.</source>
      <translation>Die angenommenen Verknüpfungen. Listet die Cluster und Elemente auf, die eine haben.</translation>
    </message>
    <message>
      <source>The rejected links. Lists the clusters and items that have one.</source>
      <translation>Die abgelehnten Verknüpfungen. Listet die Cluster und Elemente auf, die eine haben.</translation>
    </message>
    <message>
      <source>Links in which a text has changed since they were decided.</source>
      <translation>Verknüpfungen, bei denen sich seit der Entscheidung ein Text geändert hat.</translation>
    </message>
    <message>
      <source>A cluster is two or more items that you accepted as similar or as duplicates.</source>
      <translation>Ein Cluster besteht aus zwei oder mehr Elementen, die Sie als ähnlich oder als Duplikate angenommen haben.</translation>
    </message>
    <message>
      <source>Group related requirements</source>
      <translation>Verwandte Anforderungen gruppieren</translation>
    </message>
    <message>
      <source>See which items belong together, and accept, reject or draw the links between them.</source>
      <translation>Sehen Sie, welche Elemente zusammengehören, und nehmen Sie Verknüpfungen an, lehnen Sie sie ab oder ziehen Sie neue.</translation>
    </message>
    <message>
      <source>Filter the cluster's links</source>
      <translation>Verknüpfungen des Clusters filtern</translation>
    </message>
    <message>
      <source>This cluster has no links, and no proposal reaches the threshold.</source>
      <translation>Dieser Cluster hat keine Verknüpfungen, und kein Vorschlag erreicht die Schwelle.</translation>
    </message>
    <message>
      <source>Graph</source>
      <translation>Graph</translation>
    </message>
    <message>
      <source>Link %1 to %2</source>
      <translation>%1 mit %2 verknüpfen</translation>
    </message>
    <message>
      <source>Open the Cluster of %1</source>
      <translation>Cluster von %1 öffnen</translation>
    </message>
    <message>
      <source>Show Only the Links of %1</source>
      <translation>Nur die Verknüpfungen von %1 anzeigen</translation>
    </message>
    <message>
      <source>No items form a cluster yet</source>
      <translation>Noch bilden keine Elemente einen Cluster</translation>
    </message>
    <message numerus="yes">
      <source>%L1 of %L2 items form %Ln {cluster|clusters}</source>
      <translation>
        <numerusform>%L1 von %L2 Elementen bilden %Ln Cluster</numerusform>
        <numerusform>%L1 von %L2 Elementen bilden %Ln Cluster</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%1; %Ln {link is|links are} left to review.</source>
      <translation>
        <numerusform>%1; %Ln Verknüpfung ist noch zu prüfen.</numerusform>
        <numerusform>%1; %Ln Verknüpfungen sind noch zu prüfen.</numerusform>
      </translation>
    </message>
    <message>
      <source>Only items that you accept as similar or as duplicates form clusters.</source>
      <translation>Nur Elemente, die Sie als ähnlich oder als Duplikate annehmen, bilden Cluster.</translation>
    </message>
    <message>
      <source>Finding proposals</source>
      <translation>Vorschläge werden gesucht</translation>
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
      <source>was written, but is incomplete. %1</source>
      <translation>wurde geschrieben, ist aber unvollständig. %1</translation>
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
      <source>Merged %1 into this project. %2</source>
      <translation>%1 wurde mit diesem Projekt zusammengeführt. %2</translation>
    </message>
    <message>
      <source>Open Pack</source>
      <translation>Paket öffnen</translation>
    </message>
    <message>
      <source>%1 holds the project %2. Opening it unpacks it into this new folder:
%3</source>
      <translation>%1 enthält das Projekt %2. Beim Öffnen wird es in diesen neuen Ordner entpackt:
%3</translation>
    </message>
    <message>
      <source>Unpack and Open</source>
      <translation>Entpacken und öffnen</translation>
    </message>
    <message>
      <source>This pack has been unpacked before. That copy, with any decisions made in it since, is at:
%1</source>
      <translation>Dieses Paket wurde schon einmal entpackt. Jene Kopie liegt mit allen seither darin getroffenen Entscheidungen hier:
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
      <source>Reading…</source>
      <translation>Wird gelesen…</translation>
    </message>
    <message>
      <source>Disagreements</source>
      <translation>Konflikte</translation>
    </message>
    <message>
      <source>Second item</source>
      <translation>Zweites Element</translation>
    </message>
    <message>
      <source>Merge</source>
      <translation>Zusammenführen</translation>
    </message>
    <message>
      <source>Reading was cancelled.</source>
      <translation>Das Lesen wurde abgebrochen.</translation>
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
      <source>Leave Disputed (D)</source>
      <translation>Strittig lassen (D)</translation>
    </message>
    <message>
      <source>Your reason (N), which is added to the decision's note</source>
      <translation>Ihre Begründung (N), die an die Notiz der Entscheidung angefügt wird</translation>
    </message>
    <message>
      <source>The pair gets neither verdict, and is listed as disputed until somebody decides again.</source>
      <translation>Das Paar erhält keines der beiden Urteile und gilt als strittig, bis jemand erneut entscheidet.</translation>
    </message>
    <message>
      <source>There are no disagreements.</source>
      <translation>Es gibt keine Konflikte.</translation>
    </message>
    <message>
      <source>Every disagreement is settled. Undo takes the whole merge back.</source>
      <translation>Alle Konflikte sind gelöst. „Rückgängig“ nimmt das gesamte Zusammenführen zurück.</translation>
    </message>
    <message numerus="yes">
      <source>%Ln {disagreement is|disagreements are} left to settle, out of %1. Select several to settle them at once.</source>
      <translation>
        <numerusform>%Ln von %1 Konflikten ist noch zu lösen. Wählen Sie mehrere aus, um sie auf einmal zu lösen.</numerusform>
        <numerusform>%Ln von %1 Konflikten sind noch zu lösen. Wählen Sie mehrere aus, um sie auf einmal zu lösen.</numerusform>
      </translation>
    </message>
    <message>
      <source>Include SNOMED CT files and terms (the recipient must have a licence)</source>
      <translation>Dateien und Bezeichnungen von SNOMED CT einschließen (der Empfänger braucht eine Lizenz)</translation>
    </message>
    <message>
      <source>Contents</source>
      <translation>Inhalt</translation>
    </message>
    <message>
      <source>Size</source>
      <translation>Größe</translation>
    </message>
    <message>
      <source>What it is</source>
      <translation>Beschreibung</translation>
    </message>
    <message>
      <source>Copied from</source>
      <translation>Kopiert aus</translation>
    </message>
    <message>
      <source>A pack is one zip file with the project and its inputs, which Linkwright opens on any computer. Passwords are left out.</source>
      <translation>Ein Paket ist eine ZIP-Datei mit dem Projekt und seinen Eingaben, die Linkwright auf jedem Computer öffnet. Passwörter werden ausgelassen.</translation>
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
    <message numerus="yes">
      <source>The pack holds %Ln {file|files}, %1 before compression.</source>
      <translation>
        <numerusform>Das Paket enthält %Ln Datei, unkomprimiert %1.</numerusform>
        <numerusform>Das Paket enthält %Ln Dateien, unkomprimiert %1.</numerusform>
      </translation>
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
      <source>The report runs every analysis of this project again and puts the results in one file: the inputs with their checksums, the settings, charts and findings, and who decided what.</source>
      <translation>Der Bericht führt jede Analyse dieses Projekts erneut aus und fasst die Ergebnisse in einer Datei zusammen: die Eingaben mit ihren Prüfsummen, die Einstellungen, Diagramme und Befunde und wer was entschieden hat.</translation>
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
      <source>The PDF could not be created.</source>
      <translation>Das PDF konnte nicht erstellt werden.</translation>
    </message>
    <message>
      <source>Page %1 of %2</source>
      <translation>Seite %1 von %2</translation>
    </message>
    <message>
      <source>Each import is a baseline. Type in the first column to name one.</source>
      <translation>Jeder Import ist eine Baseline. In der ersten Spalte können Sie ihr einen Namen geben.</translation>
    </message>
    <message>
      <source>A trace link becomes suspect when the wording or a ticked attribute of either end changes.</source>
      <translation>Eine Verknüpfung wird fraglich, wenn sich an einem ihrer Enden der Wortlaut oder ein angekreuztes Attribut ändert.</translation>
    </message>
    <message>
      <source>By</source>
      <translation>Von</translation>
    </message>
    <message>
      <source>Complete</source>
      <translation>Vollständig</translation>
    </message>
    <message>
      <source>Checksum</source>
      <translation>Prüfsumme</translation>
    </message>
    <message>
      <source>Attributes that make a link suspect</source>
      <translation>Attribute, die eine Verknüpfung fraglich machen</translation>
    </message>
    <message>
      <source>Change Baselines</source>
      <translation>Baselines ändern</translation>
    </message>
    <message>
      <source>(empty)</source>
      <translation>(leer)</translation>
    </message>
    <message>
      <source>%1: %2 → %3</source>
      <translation>%1: %2 → %3</translation>
    </message>
    <message>
      <source>%1 had the id %2 before.</source>
      <translation>%1 hatte zuvor die ID %2.</translation>
    </message>
    <message>
      <source>%1 keeps its id.</source>
      <translation>%1 behält seine ID.</translation>
    </message>
    <message>
      <source>Its old id</source>
      <translation>Alte ID</translation>
    </message>
    <message>
      <source>%1 is new.</source>
      <translation>%1 ist neu.</translation>
    </message>
    <message>
      <source>%1 is not in this file. It is kept, and marked as removed upstream.</source>
      <translation>%1 fehlt in dieser Datei. Das Element wird behalten und als im Quellsystem entfernt markiert.</translation>
    </message>
    <message>
      <source>The id %1 now seems to belong to another item. The old item keeps its decisions under the id %2.</source>
      <translation>Die ID %1 scheint jetzt zu einem anderen Element zu gehören. Das alte Element behält seine Entscheidungen unter der ID %2.</translation>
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
      <source>Keep the Selected Item</source>
      <translation>Gewähltes Element behalten</translation>
    </message>
    <message>
      <source>Select a copy to compare it with the kept item. Untick any that does not duplicate it.</source>
      <translation>Wählen Sie eine Kopie, um sie mit dem behaltenen Element zu vergleichen. Ist sie kein Duplikat davon, entfernen Sie ihr Kreuz.</translation>
    </message>
    <message>
      <source>kept</source>
      <translation>behalten</translation>
    </message>
    <message>
      <source>already a duplicate</source>
      <translation>bereits ein Duplikat</translation>
    </message>
    <message>
      <source>closed</source>
      <translation>geschlossen</translation>
    </message>
    <message numerus="yes">
      <source>Accepting records %Ln {item as a duplicate|items as duplicates} of %1.</source>
      <translation>
        <numerusform>„Annehmen“ speichert %Ln Element als Duplikat von %1.</numerusform>
        <numerusform>„Annehmen“ speichert %Ln Elemente als Duplikate von %1.</numerusform>
      </translation>
    </message>
    <message>
      <source>Rejecting keeps the row's two items in separate clusters.</source>
      <translation>„Ablehnen“ hält die beiden Elemente der Zeile in getrennten Clustern.</translation>
    </message>
    <message>
      <source>Rejecting marks the group as recurring work, and no copy of it is proposed again.</source>
      <translation>„Ablehnen“ markiert die Gruppe als wiederkehrende Aufgabe, und keine Kopie davon wird erneut vorgeschlagen.</translation>
    </message>
    <message>
      <source>Other columns</source>
      <translation>Weitere Spalten</translation>
    </message>
    <message>
      <source>A source is the tracker or document that the items come from, and ids are unique within it. A newer export updates the items of its own source and never those of another.</source>
      <translation>Eine Quelle ist der Tracker oder das Dokument, aus dem die Elemente stammen; innerhalb einer Quelle sind IDs eindeutig. Ein neuerer Export aktualisiert die Elemente seiner eigenen Quelle und nie die einer anderen.</translation>
    </message>
    <message>
      <source>Add as %1</source>
      <translation>Als %1 hinzufügen</translation>
    </message>
    <message>
      <source>Update %1</source>
      <translation>%1 aktualisieren</translation>
    </message>
    <message>
      <source>Name of the source</source>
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
      <source>Left out</source>
      <translation>Ausgelassen</translation>
    </message>
    <message>
      <source>Import</source>
      <translation>Importieren</translation>
    </message>
    <message>
      <source>How the file is read</source>
      <translation>Wie die Datei gelesen wird</translation>
    </message>
    <message numerus="yes">
      <source>%1 · %2 · %Ln {row|rows}</source>
      <translation>
        <numerusform>%1 · %2 · %Ln Zeile</numerusform>
        <numerusform>%1 · %2 · %Ln Zeilen</numerusform>
      </translation>
    </message>
    <message>
      <source>Text that belongs to no item and is left out</source>
      <translation>Text, der zu keinem Element gehört und ausgelassen wird</translation>
    </message>
    <message>
      <source>removed upstream</source>
      <translation>im Quellsystem entfernt</translation>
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
      <source>Only the start of the text is shown, but all of it was compared. To read the rest, right-click and choose Edit.</source>
      <translation>Nur der Anfang des Texts wird angezeigt, verglichen wurde aber der ganze. Um den Rest zu lesen, klicken Sie mit der rechten Maustaste und wählen Sie „Bearbeiten“.</translation>
    </message>
    <message>
      <source>Copy the Selected Text</source>
      <translation>Markierten Text kopieren</translation>
    </message>
    <message>
      <source>Copy the Id</source>
      <translation>ID kopieren</translation>
    </message>
    <message>
      <source>Matching by meaning</source>
      <translation>Vergleich nach Bedeutung</translation>
    </message>
    <message>
      <source>Disconnect</source>
      <translation>Trennen</translation>
    </message>
    <message>
      <source>Connect</source>
      <translation>Verbinden</translation>
    </message>
    <message>
      <source>OpenReq's methods match by words only.</source>
      <translation>Die Methoden von OpenReq vergleichen nur nach Wörtern.</translation>
    </message>
    <message>
      <source>New and changed texts are sent to this server.</source>
      <translation>Neue und geänderte Texte werden an diesen Server gesendet.</translation>
    </message>
    <message>
      <source>Nothing is sent. Only cached vectors are used.</source>
      <translation>Es wird nichts gesendet. Nur Vektoren aus dem Cache werden verwendet.</translation>
    </message>
    <message>
      <source>The names and texts of this project's items will be sent to %1, which is another computer. So will those that you add or change, until you disconnect or close the project.</source>
      <translation>Die Namen und Texte der Elemente dieses Projekts werden an %1 gesendet, also an einen anderen Computer. Das gilt auch für alle, die Sie hinzufügen oder ändern, bis Sie die Verbindung trennen oder das Projekt schließen.</translation>
    </message>
    <message>
      <source>They will travel unencrypted.</source>
      <translation>Sie werden unverschlüsselt übertragen.</translation>
    </message>
    <message>
      <source>Your key in LINKWRIGHT_EMBEDDINGS_KEY will be sent too.</source>
      <translation>Auch Ihr Schlüssel in LINKWRIGHT_EMBEDDINGS_KEY wird gesendet.</translation>
    </message>
    <message>
      <source>Send Texts to Another Computer</source>
      <translation>Texte an einen anderen Computer senden</translation>
    </message>
    <message>
      <source>Send</source>
      <translation>Senden</translation>
    </message>
    <message>
      <source>Words that are struck through were removed, and those that are underlined were added.</source>
      <translation>Durchgestrichene Wörter wurden entfernt, unterstrichene hinzugefügt.</translation>
    </message>
    <message>
      <source>What changed since you decided</source>
      <translation>Änderungen seit Ihrer Entscheidung</translation>
    </message>
    <message>
      <source>The score runs from 0 to 1 and orders the list. It follows from the wording and the reasons below.</source>
      <translation>Der Score reicht von 0 bis 1 und bestimmt die Reihenfolge der Liste. Er ergibt sich aus dem Wortlaut und den folgenden Gründen.</translation>
    </message>
    <message>
      <source>The words that add most to the score come first.</source>
      <translation>Die Wörter, die am meisten zum Score beitragen, stehen zuerst.</translation>
    </message>
    <message>
      <source>Type and direction of the link</source>
      <translation>Typ und Richtung der Verknüpfung</translation>
    </message>
    <message>
      <source>Find Items Like %1</source>
      <translation>Ähnliche Elemente zu %1 suchen</translation>
    </message>
    <message>
      <source>Edit %1…</source>
      <translation>%1 bearbeiten…</translation>
    </message>
    <message numerus="yes">
      <source>%Ln {copy|copies}</source>
      <translation>
        <numerusform>%Ln Kopie</numerusform>
        <numerusform>%Ln Kopien</numerusform>
      </translation>
    </message>
    <message>
      <source>Score %1</source>
      <translation>Score %1</translation>
    </message>
    <message>
      <source>This pair has no score</source>
      <translation>Dieses Paar hat keinen Score</translation>
    </message>
    <message>
      <source>No pair selected</source>
      <translation>Kein Paar ausgewählt</translation>
    </message>
    <message>
      <source>An imported file says: %1</source>
      <translation>Laut einer importierten Datei: %1</translation>
    </message>
    <message numerus="yes">
      <source>Your decision applies to {the selected pair|all %Ln selected pairs}.</source>
      <translation>
        <numerusform>Ihre Entscheidung gilt für %Ln ausgewähltes Paar.</numerusform>
        <numerusform>Ihre Entscheidung gilt für alle %Ln ausgewählten Paare.</numerusform>
      </translation>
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
    <message numerus="yes">
      <source>%1 (%Ln {pair|pairs})</source>
      <translation>
        <numerusform>%1 (%Ln Paar)</numerusform>
        <numerusform>%1 (%Ln Paare)</numerusform>
      </translation>
    </message>
    <message>
      <source>%1 (%2, %3)</source>
      <translation>%1 (%2, %3)</translation>
    </message>
    <message numerus="yes">
      <source>%1 (%Ln {copy|copies})</source>
      <translation>
        <numerusform>%1 (%Ln Kopie)</numerusform>
        <numerusform>%1 (%Ln Kopien)</numerusform>
      </translation>
    </message>
    <message>
      <source>%1 (removed upstream)</source>
      <translation>%1 (im Quellsystem entfernt)</translation>
    </message>
    <message>
      <source>The wording is identical.</source>
      <translation>Der Wortlaut ist identisch.</translation>
    </message>
    <message>
      <source>The words that differ are underlined.</source>
      <translation>Abweichende Wörter sind unterstrichen.</translation>
    </message>
    <message>
      <source>The texts share no words.</source>
      <translation>Die Texte haben keine gemeinsamen Wörter.</translation>
    </message>
    <message>
      <source>Words in common: %1.</source>
      <translation>Gemeinsame Wörter: %1.</translation>
    </message>
    <message>
      <source>The wording is %1% alike.</source>
      <translation>Der Wortlaut ist zu %1 % ähnlich.</translation>
    </message>
    <message>
      <source>%1: × %2</source>
      <translation>%1: × %2</translation>
    </message>
    <message>
      <source>%1 higher, because %2.</source>
      <translation>Um %1 höher, weil %2.</translation>
    </message>
    <message>
      <source>%1 lower, because %2.</source>
      <translation>Um %1 niedriger, weil %2.</translation>
    </message>
    <message>
      <source>The pair ranks higher because %1.</source>
      <translation>Das Paar steht weiter oben, weil %1.</translation>
    </message>
    <message>
      <source>It ranks lower because %1.</source>
      <translation>Es steht weiter unten, weil %1.</translation>
    </message>
    <message>
      <source>Only the first text contains %1.</source>
      <translation>Nur der erste Text enthält %1.</translation>
    </message>
    <message>
      <source>Only the second text contains %1.</source>
      <translation>Nur der zweite Text enthält %1.</translation>
    </message>
    <message>
      <source>Your text</source>
      <translation>Ihr Text</translation>
    </message>
    <message>
      <source>Decide again to confirm it.</source>
      <translation>Entscheiden Sie zur Bestätigung erneut.</translation>
    </message>
    <message>
      <source>Rejecting splits no cluster, because other links join the two items.</source>
      <translation>Ablehnen trennt keinen Cluster, weil andere Verknüpfungen die beiden Elemente verbinden.</translation>
    </message>
    <message>
      <source>Rejecting splits a cluster of %1 items into groups of %2 and %3.</source>
      <translation>Ablehnen trennt einen Cluster mit %1 Elementen in Gruppen der Größen %2 und %3.</translation>
    </message>
    <message>
      <source>Both are already in one cluster of %1 items.</source>
      <translation>Beide liegen schon im selben Cluster mit %1 Elementen.</translation>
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
      <source>Accepting puts these two items in a new cluster.</source>
      <translation>Annehmen bringt diese beiden Elemente in einen neuen Cluster.</translation>
    </message>
    <message>
      <source>Accepting adds %1 to a cluster of %2 items.</source>
      <translation>Annehmen fügt %1 einem Cluster mit %2 Elementen hinzu.</translation>
    </message>
    <message>
      <source>Comparing</source>
      <translation>Vergleichen</translation>
    </message>
    <message>
      <source>CSV, Excel, Word, Markdown, ReqIF, OpenReq JSON and the exports of Jira, GitHub, GitLab and Azure DevOps</source>
      <translation>CSV, Excel, Word, Markdown, ReqIF, OpenReq-JSON und die Exporte von Jira, GitHub, GitLab und Azure DevOps</translation>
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
      <source>Swap the Sets</source>
      <translation>Mengen tauschen</translation>
    </message>
    <message>
      <source>The imported links say that the second set is the high level.</source>
      <translation>Die importierten Verknüpfungen weisen die zweite Menge als übergeordnet aus.</translation>
    </message>
    <message>
      <source>Baselines…</source>
      <translation>Baselines…</translation>
    </message>
    <message>
      <source>Compare</source>
      <translation>Vergleichen</translation>
    </message>
    <message>
      <source>Every item with every other</source>
      <translation>Jedes Element mit jedem</translation>
    </message>
    <message>
      <source>Each item with older ones</source>
      <translation>Jedes Element mit älteren</translation>
    </message>
    <message>
      <source>One set with another</source>
      <translation>Eine Menge mit einer anderen</translation>
    </message>
    <message>
      <source>First set (high level)</source>
      <translation>Erste Menge (übergeordnet)</translation>
    </message>
    <message>
      <source>Each of these items gets its best matches.</source>
      <translation>Jedes dieser Elemente erhält seine besten Treffer.</translation>
    </message>
    <message>
      <source>Second set (low level)</source>
      <translation>Zweite Menge (untergeordnet)</translation>
    </message>
    <message>
      <source>The matches are sought among these items.</source>
      <translation>Die Treffer werden unter diesen Elementen gesucht.</translation>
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
      <source>Only the group number of these relationships has changed. Click this bar to list their concepts.</source>
      <translation>Bei diesen Beziehungen hat sich nur die Gruppennummer geändert. Ein Klick auf diesen Balken listet ihre Konzepte auf.</translation>
    </message>
    <message>
      <source>Click to list these findings.</source>
      <translation>Ein Klick listet diese Befunde auf.</translation>
    </message>
    <message>
      <source>Relationships</source>
      <translation>Beziehungen</translation>
    </message>
    <message>
      <source>Modules</source>
      <translation>Module</translation>
    </message>
    <message>
      <source>Validation findings</source>
      <translation>Befunde der Validierung</translation>
    </message>
    <message>
      <source>Overview</source>
      <translation>Übersicht</translation>
    </message>
    <message>
      <source>Where the changes lie</source>
      <translation>Wo die Änderungen liegen</translation>
    </message>
    <message numerus="yes">
      <source>%Ln {concept is|concepts are} affected in %1. Click to list {it|them}.</source>
      <translation>
        <numerusform>In %1 ist %Ln Konzept betroffen. Klicken Sie, um es aufzulisten.</numerusform>
        <numerusform>In %1 sind %Ln Konzepte betroffen. Klicken Sie, um sie aufzulisten.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%Ln smaller {branch|branches}</source>
      <translation>
        <numerusform>%Ln kleinerer Zweig</numerusform>
        <numerusform>%Ln kleinere Zweige</numerusform>
      </translation>
    </message>
    <message>
      <source>Relationships: %1</source>
      <translation>Beziehungen: %1</translation>
    </message>
    <message>
      <source>%1 · Relationships: %2</source>
      <translation>%1 · Beziehungen: %2</translation>
    </message>
    <message>
      <source>Split</source>
      <translation>Trennen</translation>
    </message>
    <message>
      <source>Reset Matching</source>
      <translation>Zurücksetzen</translation>
    </message>
    <message>
      <source>Matches the two selected groups or rows with each other. Select one on each side; two rows must have the same type and destination.</source>
      <translation>Ordnet die beiden ausgewählten Gruppen oder Zeilen einander zu. Wählen Sie auf jeder Seite eine aus; zwei Zeilen müssen denselben Typ und dasselbe Ziel haben.</translation>
    </message>
    <message>
      <source>Keeps the two selected groups or rows from being matched with each other.</source>
      <translation>Verhindert, dass die beiden ausgewählten Gruppen oder Zeilen einander zugeordnet werden.</translation>
    </message>
    <message>
      <source>Takes back everything that you paired or split in this concept.</source>
      <translation>Nimmt alles zurück, was Sie in diesem Konzept gekoppelt oder getrennt haben.</translation>
    </message>
    <message>
      <source>Show Only This Concept and Its Descendants</source>
      <translation>Nur dieses Konzept und seine Nachkommen zeigen</translation>
    </message>
    <message>
      <source>Copy the Relationship's Id</source>
      <translation>ID der Beziehung kopieren</translation>
    </message>
    <message>
      <source>Show Only Changes with This Destination</source>
      <translation>Nur Änderungen mit diesem Ziel anzeigen</translation>
    </message>
    <message>
      <source>Previous release (%1)</source>
      <translation>Vorheriges Release (%1)</translation>
    </message>
    <message>
      <source>Later release (%1)</source>
      <translation>Späteres Release (%1)</translation>
    </message>
    <message>
      <source>New release</source>
      <translation>Neues Release</translation>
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
      <source>The concept has changed since this was decided. Decide again to confirm it.</source>
      <translation>Das Konzept hat sich seit der Entscheidung geändert. Entscheiden Sie erneut, um sie zu bestätigen.</translation>
    </message>
    <message numerus="yes">
      <source>Your decision applies to {the selected row|all %Ln selected rows}.</source>
      <translation>
        <numerusform>Ihre Entscheidung gilt für %Ln ausgewählte Zeile.</numerusform>
        <numerusform>Ihre Entscheidung gilt für alle %Ln ausgewählten Zeilen.</numerusform>
      </translation>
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
    <message numerus="yes">
      <source>%1 (%Ln {row|rows})</source>
      <translation>
        <numerusform>%1 (%Ln Zeile)</numerusform>
        <numerusform>%1 (%Ln Zeilen)</numerusform>
      </translation>
    </message>
    <message>
      <source>Path from the root</source>
      <translation>Pfad von der Wurzel</translation>
    </message>
    <message>
      <source>Other ancestors lost</source>
      <translation>Weitere verlorene Vorfahren</translation>
    </message>
    <message>
      <source>Other ancestors gained</source>
      <translation>Weitere gewonnene Vorfahren</translation>
    </message>
    <message>
      <source>lost</source>
      <translation>verloren</translation>
    </message>
    <message>
      <source>gained</source>
      <translation>gewonnen</translation>
    </message>
    <message>
      <source>It is no longer an ancestor of this concept.</source>
      <translation>Es ist kein Vorfahre dieses Konzepts mehr.</translation>
    </message>
    <message>
      <source>It was not an ancestor of this concept in the previous release.</source>
      <translation>Es war im vorigen Release kein Vorfahre dieses Konzepts.</translation>
    </message>
    <message>
      <source>moved</source>
      <translation>verschoben</translation>
    </message>
    <message>
      <source>The parents of this ancestor change.</source>
      <translation>Die Oberkonzepte dieses Vorfahren ändern sich.</translation>
    </message>
    <message>
      <source>It was renamed from "%1" to "%2".</source>
      <translation>Es wurde von „%1“ in „%2“ umbenannt.</translation>
    </message>
    <message>
      <source>It was primitive and is now defined.</source>
      <translation>Es war primitiv und ist jetzt definiert.</translation>
    </message>
    <message>
      <source>It was defined and is now primitive.</source>
      <translation>Es war definiert und ist jetzt primitiv.</translation>
    </message>
    <message>
      <source>It changes only through an ancestor, and needs no verdict of its own.</source>
      <translation>Es ändert sich nur über einen Vorfahren und braucht kein eigenes Urteil.</translation>
    </message>
    <message>
      <source>Ancestors: %L1 lost, %L2 gained.</source>
      <translation>Vorfahren: %L1 verloren, %L2 gewonnen.</translation>
    </message>
    <message numerus="yes">
      <source>%Ln {descendant is|descendants are} affected.</source>
      <translation>
        <numerusform>%Ln Nachkomme ist betroffen.</numerusform>
        <numerusform>%Ln Nachkommen sind betroffen.</numerusform>
      </translation>
    </message>
    <message>
      <source>It gets a new id when the release is written.</source>
      <translation>Sie erhält beim Schreiben des Release eine neue ID.</translation>
    </message>
    <message>
      <source>Its id is %1.</source>
      <translation>Die ID ist %1.</translation>
    </message>
    <message>
      <source>You split it from the row on the other side.</source>
      <translation>Sie haben die Zeile von der auf der anderen Seite getrennt.</translation>
    </message>
    <message>
      <source>It replaces id %1.</source>
      <translation>Sie ersetzt die ID %1.</translation>
    </message>
    <message>
      <source>It moves from the module %2 to %1.</source>
      <translation>Die Zeile wechselt vom Modul %2 zu %1.</translation>
    </message>
    <message>
      <source>A relationship with the same type and destination stays active under another id.</source>
      <translation>Eine Beziehung mit demselben Typ und Ziel bleibt unter einer anderen ID aktiv.</translation>
    </message>
    <message>
      <source>It was added and inactivated between the two releases.</source>
      <translation>Die Zeile wurde zwischen den beiden Releases hinzugefügt und inaktiviert.</translation>
    </message>
    <message>
      <source>It is not an inferred relationship, so it stays in the release unchanged.</source>
      <translation>Dies ist keine abgeleitete Beziehung, daher bleibt sie unverändert im Release.</translation>
    </message>
    <message>
      <source>It has been inactive since %1, and was in group %2.</source>
      <translation>Die Zeile ist seit %1 inaktiv und stand in Gruppe %2.</translation>
    </message>
    <message>
      <source>Its id is %1. %2</source>
      <translation>Die ID ist %1. %2</translation>
    </message>
    <message>
      <source>not inferred</source>
      <translation>nicht abgeleitet</translation>
    </message>
    <message numerus="yes">
      <source>Hide %Ln long-inactive {row|rows}</source>
      <translation>
        <numerusform>%Ln seit Langem inaktive Zeile ausblenden</numerusform>
        <numerusform>%Ln seit Langem inaktive Zeilen ausblenden</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>Show %Ln long-inactive {row|rows}</source>
      <translation>
        <numerusform>%Ln seit Langem inaktive Zeile zeigen</numerusform>
        <numerusform>%Ln seit Langem inaktive Zeilen zeigen</numerusform>
      </translation>
    </message>
    <message>
      <source>These rows were inactive already, and have the type and destination of a new row. Pair one with that row to use its id again.</source>
      <translation>Diese Zeilen waren schon inaktiv und haben Typ und Ziel einer neuen Zeile. Koppeln Sie eine mit dieser Zeile, um ihre ID wieder zu verwenden.</translation>
    </message>
    <message>
      <source>This parent is still an ancestor, through another one.</source>
      <translation>Dieses Oberkonzept ist über ein anderes weiterhin ein Vorfahre.</translation>
    </message>
    <message>
      <source>now redundant</source>
      <translation>jetzt redundant</translation>
    </message>
    <message>
      <source>paired by you</source>
      <translation>von Ihnen gekoppelt</translation>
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
      <source>Previous and current role groups</source>
      <translation>Vorherige und aktuelle Rollengruppen</translation>
    </message>
    <message>
      <source>Reconciling</source>
      <translation>Abgleichen</translation>
    </message>
    <message numerus="yes">
      <source>A published release with %Ln relationship {row|rows}, dated up to %1.</source>
      <translation>
        <numerusform>Ein veröffentlichtes Release mit %Ln Beziehungszeile, datiert bis %1.</numerusform>
        <numerusform>Ein veröffentlichtes Release mit %Ln Beziehungszeilen, datiert bis %1.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>A classifier's complete output, with %Ln {row|rows}.</source>
      <translation>
        <numerusform>Eine vollständige Klassifikatorausgabe mit %Ln Zeile.</numerusform>
        <numerusform>Eine vollständige Klassifikatorausgabe mit %Ln Zeilen.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>A classifier's output of changes only, with %Ln {row|rows}.</source>
      <translation>
        <numerusform>Eine Klassifikatorausgabe nur der Änderungen, mit %Ln Zeile.</numerusform>
        <numerusform>Eine Klassifikatorausgabe nur der Änderungen, mit %Ln Zeilen.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%Ln {file|files} without relationships.</source>
      <translation>
        <numerusform>%Ln Datei ohne Beziehungen.</numerusform>
        <numerusform>%Ln Dateien ohne Beziehungen.</numerusform>
      </translation>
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
      <source>You also need to import the previous release.</source>
      <translation>Sie müssen auch das vorherige Release importieren.</translation>
    </message>
    <message>
      <source>Until a classifier's output is added, you see what this base means for the extension.</source>
      <translation>Bis eine Klassifikatorausgabe hinzukommt, sehen Sie, was diese Basis für die Extension bedeutet.</translation>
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
      <source>This replaces %1. Your decisions are kept.</source>
      <translation>Dies ersetzt %1. Ihre Entscheidungen bleiben erhalten.</translation>
    </message>
    <message>
      <source>The run configuration's date, namespace and id service are taken too, but no password.</source>
      <translation>Datum, Namensraum und ID-Dienst der Laufkonfiguration werden ebenfalls übernommen, aber kein Passwort.</translation>
    </message>
    <message numerus="yes">
      <source>%Ln active {relationship|relationships}</source>
      <translation>
        <numerusform>%Ln aktive Beziehung</numerusform>
        <numerusform>%Ln aktive Beziehungen</numerusform>
      </translation>
    </message>
    <message>
      <source>Version %1 is used</source>
      <translation>Version %1 wird verwendet</translation>
    </message>
    <message>
      <source>%1 with the base</source>
      <translation>%1 mit der Basis</translation>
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
      <source>Start Next Release…</source>
      <translation>Nächstes Release beginnen…</translation>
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
      <source>The release before the latest</source>
      <translation>Vorletzter</translation>
    </message>
    <message>
      <source>The concepts whose relationships, status or name change. A group that only gets another number does not count.</source>
      <translation>Die Konzepte, deren Beziehungen, Status oder Name sich ändern. Eine Gruppe, die nur eine andere Nummer erhält, zählt nicht.</translation>
    </message>
    <message>
      <source>Changed concepts that you have not reviewed yet, and those whose verdict is suspect.</source>
      <translation>Geänderte Konzepte, die Sie noch nicht geprüft haben, und solche mit fraglichem Urteil.</translation>
    </message>
    <message>
      <source>Concepts whose changes are as they should be.</source>
      <translation>Konzepte, deren Änderungen so richtig sind.</translation>
    </message>
    <message>
      <source>Concepts that the authors have to correct. They block writing the release.</source>
      <translation>Konzepte, die die Autoren korrigieren müssen. Diese Konzepte verhindern das Schreiben des Release.</translation>
    </message>
    <message>
      <source>Concepts that have changed again since they were decided.</source>
      <translation>Konzepte, die sich seit der Entscheidung erneut geändert haben.</translation>
    </message>
    <message>
      <source>With descendants</source>
      <translation>Mit Nachkommen</translation>
    </message>
    <message>
      <source>The changed concepts, and after them those that lose or gain ancestors only because an ancestor has moved. Those need no verdict.</source>
      <translation>Die geänderten Konzepte und danach jene, die nur deshalb Vorfahren verlieren oder gewinnen, weil ein Vorfahre verschoben wurde. Diese brauchen kein Urteil.</translation>
    </message>
    <message>
      <source>Matched by you</source>
      <translation>Selbst zugeordnet</translation>
    </message>
    <message>
      <source>Concepts in which you paired or split groups or rows.</source>
      <translation>Konzepte, in denen Sie Gruppen oder Zeilen gekoppelt oder getrennt haben.</translation>
    </message>
    <message>
      <source>What the validation found. An error blocks writing the release until it is corrected or waived.</source>
      <translation>Was die Validierung gefunden hat. Ein Fehler verhindert das Schreiben des Release, bis er behoben oder zugelassen ist.</translation>
    </message>
    <message>
      <source>All concepts</source>
      <translation>Alle Konzepte</translation>
    </message>
    <message>
      <source>Lists every concept, whether it changes or not.</source>
      <translation>Listet jedes Konzept auf, ob es sich ändert oder nicht.</translation>
    </message>
    <message>
      <source>Upgrade</source>
      <translation>Upgrade</translation>
    </message>
    <message>
      <source>The extension's rows that its new base has retired, overtaken or duplicated.</source>
      <translation>Die Zeilen der Extension, die ihre neue Basis inaktiviert, überholt oder verdoppelt hat.</translation>
    </message>
    <message>
      <source>Check a SNOMED CT release</source>
      <translation>SNOMED-CT-Release prüfen</translation>
    </message>
    <message>
      <source>See what changes between two releases, or give a classifier's output its published ids and write the release.</source>
      <translation>Sehen Sie, was sich zwischen zwei Releases ändert, oder geben Sie einer Klassifikatorausgabe ihre veröffentlichten IDs und schreiben Sie das Release.</translation>
    </message>
    <message>
      <source>RF2 relationship files, folders and release zips</source>
      <translation>RF2-Beziehungsdateien, Ordner und Release-ZIPs</translation>
    </message>
    <message>
      <source>Filter by id, term or &lt;&lt; id</source>
      <translation>Nach ID, Bezeichnung oder &lt;&lt; ID filtern</translation>
    </message>
    <message>
      <source>Charts</source>
      <translation>Diagramme</translation>
    </message>
    <message>
      <source>The base affects no row of the extension.</source>
      <translation>Die Basis betrifft keine Zeile der Extension.</translation>
    </message>
    <message>
      <source>Add the previous release under Inputs.</source>
      <translation>Fügen Sie unter „Eingaben“ das vorherige Release hinzu.</translation>
    </message>
    <message>
      <source>There is no result yet.</source>
      <translation>Es gibt noch kein Ergebnis.</translation>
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
      <source>There are no such concepts.</source>
      <translation>Es gibt keine solchen Konzepte.</translation>
    </message>
    <message>
      <source>Write Release</source>
      <translation>Release schreiben</translation>
    </message>
    <message>
      <source>The release is still being written. Wait for it, or cancel it.</source>
      <translation>Das Release wird noch geschrieben. Warten Sie oder brechen Sie ab.</translation>
    </message>
    <message>
      <source>Writing the release</source>
      <translation>Release wird geschrieben</translation>
    </message>
    <message numerus="yes">
      <source>Wrote the release to %1, in %Ln {file|files}. %2</source>
      <translation>
        <numerusform>Das Release wurde in %1 geschrieben und umfasst %Ln Datei. %2</numerusform>
        <numerusform>Das Release wurde in %1 geschrieben und umfasst %Ln Dateien. %2</numerusform>
      </translation>
    </message>
    <message>
      <source>Reading the release</source>
      <translation>Release wird gelesen</translation>
    </message>
    <message>
      <source>Start Next Release</source>
      <translation>Nächstes Release beginnen</translation>
    </message>
    <message>
      <source>Password</source>
      <translation>Passwort</translation>
    </message>
    <message>
      <source>The password is never saved</source>
      <translation>Das Passwort wird nie gespeichert</translation>
    </message>
    <message>
      <source>The ids of each source are remembered separately, so those of a trial run never end up in a real release.</source>
      <translation>Die IDs jeder Quelle werden getrennt verzeichnet, sodass die eines Testlaufs nie in ein echtes Release gelangen.</translation>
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
      <source>The counter starts at this number. It is the part of an id before the namespace, partition and check digit.</source>
      <translation>Der Zähler beginnt bei dieser Nummer. Sie ist der Teil einer ID vor Namensraum, Partition und Prüfziffer.</translation>
    </message>
    <message>
      <source>A text file with one unused id on each line.</source>
      <translation>Eine Textdatei mit einer unbenutzten ID je Zeile.</translation>
    </message>
    <message>
      <source>Address</source>
      <translation>Adresse</translation>
    </message>
    <message>
      <source>The address of the service, such as https://HOST/api.</source>
      <translation>Die Adresse des Dienstes, etwa https://HOST/api.</translation>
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
      <source>Write</source>
      <translation>Schreiben</translation>
    </message>
    <message>
      <source>Reports</source>
      <translation>Berichte</translation>
    </message>
    <message>
      <source>Two reports are written beside the release: the changes with their ids, and the findings with their waivers.</source>
      <translation>Neben das Release werden zwei Berichte geschrieben: die Änderungen mit ihren IDs und die Befunde mit ihren Zulassungen.</translation>
    </message>
    <message>
      <source>None</source>
      <translation>Keine</translation>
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
      <source>The Delta has %1 and needs %2. %3</source>
      <translation>Das Delta hat %1 und braucht %2. %3</translation>
    </message>
    <message numerus="yes">
      <source>%Ln new {id|ids}</source>
      <translation>
        <numerusform>%Ln neue ID</numerusform>
        <numerusform>%Ln neue IDs</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%Ln changed {concept is|concepts are} left to review.</source>
      <translation>
        <numerusform>%Ln geändertes Konzept ist noch zu prüfen.</numerusform>
        <numerusform>%Ln geänderte Konzepte sind noch zu prüfen.</numerusform>
      </translation>
    </message>
    <message>
      <source>Folder for the Release</source>
      <translation>Ordner für das Release</translation>
    </message>
    <message>
      <source>The result is out of date. Close this dialog and choose Analysis › Run Again.</source>
      <translation>Das Ergebnis ist veraltet. Schließen Sie diesen Dialog und wählen Sie „Analyse › Erneut ausführen“.</translation>
    </message>
    <message numerus="yes">
      <source>%Ln {error blocks|errors block} the release. Correct {it|each}, or waive it with a note under Findings.</source>
      <translation>
        <numerusform>%Ln Fehler verhindert das Release. Beheben Sie ihn oder lassen Sie ihn unter „Befunde“ mit einer Notiz zu.</numerusform>
        <numerusform>%Ln Fehler verhindern das Release. Beheben Sie sie oder lassen Sie sie unter „Befunde“ mit einer Notiz zu.</numerusform>
      </translation>
    </message>
    <message>
      <source>Enter the release date.</source>
      <translation>Geben Sie das Release-Datum ein.</translation>
    </message>
    <message>
      <source>Choose a source under "New ids from", and fill in the field below it.</source>
      <translation>Wählen Sie unter „Neue IDs aus“ eine Quelle und füllen Sie das Feld darunter aus.</translation>
    </message>
    <message>
      <source>Choose a folder for the release.</source>
      <translation>Wählen Sie einen Ordner für das Release.</translation>
    </message>
    <message>
      <source>Enter your user name and password for the id service.</source>
      <translation>Geben Sie Ihren Benutzernamen und Ihr Passwort für den ID-Dienst ein.</translation>
    </message>
    <message numerus="yes">
      <source>%1 has %Ln {id|ids} from %2, counting those of earlier releases. Publish what is not published there yet? This cannot be undone.</source>
      <translation>
        <numerusform>%1 hat %Ln ID von %2, einschließlich derer früherer Releases. Soll veröffentlicht werden, was dort noch nicht veröffentlicht ist? Das lässt sich nicht rückgängig machen.</numerusform>
        <numerusform>%1 hat %Ln IDs von %2, einschließlich derer früherer Releases. Soll veröffentlicht werden, was dort noch nicht veröffentlicht ist? Das lässt sich nicht rückgängig machen.</numerusform>
      </translation>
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
      <source>The release of %1 becomes the previous release. The base edition stays, and the other inputs of this cycle are removed from the project.</source>
      <translation>Das Release vom %1 wird zum vorigen Release. Die Basis-Edition bleibt, und die anderen Eingaben dieses Zyklus werden aus dem Projekt entfernt.</translation>
    </message>
    <message>
      <source>Start</source>
      <translation>Beginnen</translation>
    </message>
    <message>
      <source>None (no time order)</source>
      <translation>Keine (ohne Zeitfolge)</translation>
    </message>
    <message>
      <source>Table</source>
      <translation>Tabelle</translation>
    </message>
    <message>
      <source>There are no records.</source>
      <translation>Es gibt keine Datensätze.</translation>
    </message>
    <message>
      <source>The stream</source>
      <translation>Der Datenstrom</translation>
    </message>
    <message numerus="yes">
      <source>%Ln {record is|records are} read as one stream.</source>
      <translation>
        <numerusform>%Ln Datensatz wird als ein Datenstrom gelesen.</numerusform>
        <numerusform>%Ln Datensätze werden als ein Datenstrom gelesen.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%Ln {record is|records are} read.</source>
      <translation>
        <numerusform>%Ln Datensatz wird gelesen.</numerusform>
        <numerusform>%Ln Datensätze werden gelesen.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>Rules can refer to the {table|tables} %1.</source>
      <translation>
        <numerusform>Regeln können sich auf die Tabelle %1 beziehen.</numerusform>
        <numerusform>Regeln können sich auf die Tabellen %1 beziehen.</numerusform>
      </translation>
    </message>
    <message>
      <source>The rule as a sentence</source>
      <translation>Die Regel als Satz</translation>
    </message>
    <message>
      <source>Save the rules to their file</source>
      <translation>Die Regeln in ihrer Datei speichern</translation>
    </message>
    <message>
      <source>Choose + Rule, or type a rule such as: %1</source>
      <translation>Wählen Sie „+ Regel“ oder schreiben Sie eine Regel wie: %1</translation>
    </message>
    <message>
      <source>The results are those of the last valid text.</source>
      <translation>Die Ergebnisse sind die des letzten gültigen Texts.</translation>
    </message>
    <message>
      <source>Save Rules</source>
      <translation>Regeln speichern</translation>
    </message>
    <message>
      <source>Saving</source>
      <translation>Speichern</translation>
    </message>
    <message>
      <source>Rules as Text</source>
      <translation>Regeln als Text</translation>
    </message>
    <message>
      <source>Rules for INFUSE</source>
      <translation>Regeln für INFUSE</translation>
    </message>
    <message>
      <source>Patterns for INFUSE</source>
      <translation>Muster für INFUSE</translation>
    </message>
    <message>
      <source>Functions for INFUSE's Rules</source>
      <translation>Funktionen für die Regeln von INFUSE</translation>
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
      <source>Explain a rule for other records…</source>
      <translation>Regel für andere Datensätze erklären…</translation>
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
      <source>Shows the finding's first record in the tab that it comes from, where you can correct it. Pressing Enter in the list does the same.</source>
      <translation>Zeigt den ersten Datensatz des Befunds in dem Tab, aus dem er stammt und in dem Sie ihn korrigieren können. Die Eingabetaste in der Liste bewirkt dasselbe.</translation>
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
      <source>Select a finding to see its records, and why they break the rule.</source>
      <translation>Wählen Sie einen Befund aus, um seine Datensätze zu sehen und warum sie die Regel verletzen.</translation>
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
      <source>Your last edit removed this finding. The explanation uses the rule as it was before.</source>
      <translation>Ihre letzte Änderung hat diesen Befund entfernt. Die Erklärung verwendet die Regel in ihrer vorherigen Form.</translation>
    </message>
    <message numerus="yes">
      <source>Your decision applies to {the selected finding|all %Ln selected findings}.</source>
      <translation>
        <numerusform>Ihre Entscheidung gilt für %Ln ausgewählten Befund.</numerusform>
        <numerusform>Ihre Entscheidung gilt für alle %Ln ausgewählten Befunde.</numerusform>
      </translation>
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
      <source>This is how the rule stands at the end of the data.</source>
      <translation>Dies ist der Stand der Regel am Ende der Daten.</translation>
    </message>
    <message>
      <source>This is how the rule stands when the last of these records has arrived.</source>
      <translation>Dies ist der Stand der Regel, nachdem der letzte dieser Datensätze eingetroffen ist.</translation>
    </message>
    <message>
      <source>(missing)</source>
      <translation>(fehlt)</translation>
    </message>
    <message>
      <source>skipped</source>
      <translation>übersprungen</translation>
    </message>
    <message>
      <source>The records behind %1</source>
      <translation>Die Datensätze hinter %1</translation>
    </message>
    <message>
      <source>Time</source>
      <translation>Zeit</translation>
    </message>
    <message>
      <source>This finding lasted only a moment, at %1.</source>
      <translation>Dieser Befund bestand nur einen Moment lang (%1).</translation>
    </message>
    <message>
      <source>It began at %1.</source>
      <translation>Der Befund begann bei %1.</translation>
    </message>
    <message>
      <source>It ended at %1.</source>
      <translation>Er endete bei %1.</translation>
    </message>
    <message>
      <source>It has not ended.</source>
      <translation>Er besteht weiter.</translation>
    </message>
    <message>
      <source>It began only after the last record, as the remaining records left their windows.</source>
      <translation>Er begann erst nach dem letzten Datensatz, als die übrigen Datensätze ihre Fenster verließen.</translation>
    </message>
    <message>
      <source>The data as a whole breaks %1</source>
      <translation>Die Daten als Ganzes verletzen %1</translation>
    </message>
    <message numerus="yes">
      <source>{This record breaks|These records break} %1</source>
      <translation>
        <numerusform>Dieser Datensatz verletzt %1</numerusform>
        <numerusform>Diese Datensätze verletzen %1</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>{This record satisfies|These records satisfy} %1</source>
      <translation>
        <numerusform>Dieser Datensatz erfüllt %1</numerusform>
        <numerusform>Diese Datensätze erfüllen %1</numerusform>
      </translation>
    </message>
    <message>
      <source>UDP port</source>
      <translation>UDP-Port</translation>
    </message>
    <message>
      <source>Linkwright listens on this port, for senders on this computer only (127.0.0.1). Enter 0 to use any free port.</source>
      <translation>Linkwright empfängt auf diesem Port, und zwar nur von Absendern auf diesem Computer (127.0.0.1). Geben Sie 0 ein, um einen freien Port zu verwenden.</translation>
    </message>
    <message>
      <source>Replay speed (×)</source>
      <translation>Abspieltempo (×)</translation>
    </message>
    <message>
      <source>How many times faster than real time the records are replayed. At 60, an hour takes a minute.</source>
      <translation>Wie viel Mal schneller als in Echtzeit die Datensätze abgespielt werden. Bei 60 dauert eine Stunde eine Minute.</translation>
    </message>
    <message>
      <source>Listening on port %1</source>
      <translation>Empfang auf Port %1</translation>
    </message>
    <message>
      <source>Following %1</source>
      <translation>%1 wird verfolgt</translation>
    </message>
    <message>
      <source>Replaying</source>
      <translation>Wird abgespielt</translation>
    </message>
    <message numerus="yes">
      <source>%1. %Ln {record has|records have} arrived.</source>
      <translation>
        <numerusform>%1. %Ln Datensatz ist eingetroffen.</numerusform>
        <numerusform>%1. %Ln Datensätze sind eingetroffen.</numerusform>
      </translation>
    </message>
    <message>
      <source>Records are kept but not checked until you choose Run the Classes.</source>
      <translation>Die Datensätze werden behalten, aber erst geprüft, wenn Sie „Klassen ausführen“ wählen.</translation>
    </message>
    <message>
      <source>Records are kept but not checked until this is corrected: %1</source>
      <translation>Die Datensätze werden behalten, aber erst geprüft, wenn dies behoben ist: %1</translation>
    </message>
    <message>
      <source>Until you stop the feed, the rules that you edited last are checked only from record %1 on.</source>
      <translation>Bis Sie den Feed stoppen, werden die zuletzt bearbeiteten Regeln erst ab Datensatz %1 geprüft.</translation>
    </message>
    <message>
      <source>The file was emptied or replaced while it was followed, so the list now has only the records that it still holds. To see the earlier findings again, import the rotated file too.</source>
      <translation>Die Datei wurde geleert oder ersetzt, während sie verfolgt wurde. Die Liste hat daher nur noch die Datensätze, die sie jetzt enthält. Importieren Sie auch die rotierte Datei, um die früheren Befunde wieder zu sehen.</translation>
    </message>
    <message>
      <source>%1 The project keeps its earlier data. The received records are in %2.</source>
      <translation>%1 Das Projekt behält seine bisherigen Daten. Die empfangenen Datensätze stehen in %2.</translation>
    </message>
    <message>
      <source>The project keeps its earlier data, because this tab can load at most %1 records. The received records are in %2, which you can check with linkwright-cli check.</source>
      <translation>Das Projekt behält seine bisherigen Daten, weil dieser Tab höchstens %1 Datensätze laden kann. Die empfangenen Datensätze stehen in %2 und lassen sich mit linkwright-cli check prüfen.</translation>
    </message>
    <message>
      <source>Use the Recording</source>
      <translation>Aufzeichnung verwenden</translation>
    </message>
    <message>
      <source>The recording is incomplete. %1</source>
      <translation>Die Aufzeichnung ist unvollständig. %1</translation>
    </message>
    <message>
      <source>The project keeps its earlier data. The received records are in %1.</source>
      <translation>Das Projekt behält seine bisherigen Daten. Die empfangenen Datensätze stehen in %1.</translation>
    </message>
    <message>
      <source>The project was closed while listening. The received records are in %1. Import that file to check them.</source>
      <translation>Das Projekt wurde während des Empfangs geschlossen. Die empfangenen Datensätze stehen in %1. Importieren Sie diese Datei, um sie zu prüfen.</translation>
    </message>
    <message>
      <source>Muted Causes</source>
      <translation>Stummgeschaltete Ursachen</translation>
    </message>
    <message>
      <source>Lists the causes whose findings are dismissed automatically.</source>
      <translation>Listet die Ursachen auf, deren Befunde automatisch verworfen werden.</translation>
    </message>
    <message numerus="yes">
      <source>%Ln muted {cause|causes}</source>
      <translation>
        <numerusform>%Ln stumme Ursache</numerusform>
        <numerusform>%Ln stumme Ursachen</numerusform>
      </translation>
    </message>
    <message>
      <source>Unmute %1</source>
      <translation>Stummschaltung von %1 aufheben</translation>
    </message>
    <message>
      <source>Unmute</source>
      <translation>Aufheben</translation>
    </message>
    <message>
      <source>Mute %1…</source>
      <translation>%1 stummschalten…</translation>
    </message>
    <message>
      <source>Mute Findings With</source>
      <translation>Befunde stummschalten mit</translation>
    </message>
    <message>
      <source>%1…</source>
      <translation>%1…</translation>
    </message>
    <message>
      <source>Mute a Cause</source>
      <translation>Ursache stummschalten</translation>
    </message>
    <message>
      <source>For</source>
      <translation>Für</translation>
    </message>
    <message>
      <source>The rule %1</source>
      <translation>Die Regel %1</translation>
    </message>
    <message>
      <source>All rules</source>
      <translation>Alle Regeln</translation>
    </message>
    <message>
      <source>Why these findings do not count</source>
      <translation>Warum diese Befunde nicht zählen</translation>
    </message>
    <message>
      <source>Dismiss the findings in which %1</source>
      <translation>Die Befunde mit „%1“ verwerfen</translation>
    </message>
    <message>
      <source>Mute</source>
      <translation>Stummschalten</translation>
    </message>
    <message numerus="yes">
      <source>This applies to %Ln {finding|findings} now, and to those that later data or a feed brings. A finding that you have confirmed stays confirmed.</source>
      <translation>
        <numerusform>Das gilt jetzt für %Ln Befund und für alle, die spätere Daten oder ein Feed bringen. Ein Befund, den Sie bestätigt haben, bleibt bestätigt.</numerusform>
        <numerusform>Das gilt jetzt für %Ln Befunde und für alle, die spätere Daten oder ein Feed bringen. Ein Befund, den Sie bestätigt haben, bleibt bestätigt.</numerusform>
      </translation>
    </message>
    <message>
      <source>Mute %1</source>
      <translation>%1 stummschalten</translation>
    </message>
    <message>
      <source>Cause</source>
      <translation>Ursache</translation>
    </message>
    <message>
      <source>Muted by</source>
      <translation>Stummgeschaltet von</translation>
    </message>
    <message>
      <source>These records may be out of date, because their source has no current result (%1: %2). %3</source>
      <translation>Diese Datensätze sind vielleicht veraltet, weil ihre Quelle kein aktuelles Ergebnis hat (%1: %2). %3</translation>
    </message>
    <message>
      <source>Record</source>
      <translation>Datensatz</translation>
    </message>
    <message>
      <source>The record's time, in UTC.</source>
      <translation>Die Zeit des Datensatzes, in UTC.</translation>
    </message>
    <message>
      <source>New Rule</source>
      <translation>Neue Regel</translation>
    </message>
    <message>
      <source>Writes a rule from a template.</source>
      <translation>Schreibt eine Regel nach einer Vorlage.</translation>
    </message>
    <message>
      <source>Suggest</source>
      <translation>Vorschlagen</translation>
    </message>
    <message>
      <source>Lists rules that the data suggests, such as a unique key.</source>
      <translation>Listet Regeln auf, die die Daten nahelegen, etwa einen eindeutigen Schlüssel.</translation>
    </message>
    <message>
      <source>Add Suggested Rules</source>
      <translation>Vorgeschlagene Regeln hinzufügen</translation>
    </message>
    <message>
      <source>Text to be added</source>
      <translation>Text, der hinzugefügt wird</translation>
    </message>
    <message>
      <source>Add Rule</source>
      <translation>Regel hinzufügen</translation>
    </message>
    <message>
      <source>This rule is a warning, so it does not fail a run.</source>
      <translation>Diese Regel ist eine Warnung und lässt daher keinen Lauf scheitern.</translation>
    </message>
    <message numerus="yes">
      <source>The rule has %Ln {finding|findings}. It checked %1 and skipped %2.</source>
      <translation>
        <numerusform>Die Regel hat %Ln Befund. Geprüft: %1, übersprungen: %2.</numerusform>
        <numerusform>Die Regel hat %Ln Befunde. Geprüft: %1, übersprungen: %2.</numerusform>
      </translation>
    </message>
    <message>
      <source>Checking %1 took %2 ms. How its records are looked up: %3</source>
      <translation>Die Prüfung von %1 dauerte %2 ms. So werden die Datensätze gesucht: %3</translation>
    </message>
    <message>
      <source>The records or groups that the rule could judge.</source>
      <translation>Die Datensätze oder Gruppen, die die Regel beurteilen konnte.</translation>
    </message>
    <message>
      <source>The records that the rule could not judge, because a field is empty or a window reaches past the end of the data.</source>
      <translation>Die Datensätze, die die Regel nicht beurteilen konnte, weil ein Feld leer ist oder ein Fenster über das Ende der Daten hinausreicht.</translation>
    </message>
    <message>
      <source>Choose a rule to list only its findings.</source>
      <translation>Wählen Sie eine Regel, um nur ihre Befunde aufzulisten.</translation>
    </message>
    <message>
      <source>No record matches this pattern.</source>
      <translation>Kein Datensatz passt zu diesem Muster.</translation>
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
      <source>Checks records as they arrive over UDP, and keeps them.</source>
      <translation>Prüft Datensätze, sobald sie über UDP eintreffen, und behält sie.</translation>
    </message>
    <message>
      <source>Follow</source>
      <translation>Verfolgen</translation>
    </message>
    <message>
      <source>Checks the stream's file from its start, and then as it grows.</source>
      <translation>Prüft die Datei des Datenstroms von Anfang an und dann, während sie wächst.</translation>
    </message>
    <message>
      <source>Replay</source>
      <translation>Abspielen</translation>
    </message>
    <message>
      <source>Replays the loaded records as if they were arriving now, at the chosen speed.</source>
      <translation>Spielt die geladenen Datensätze im gewählten Tempo so ab, als träfen sie jetzt ein.</translation>
    </message>
    <message>
      <source>Stop</source>
      <translation>Stopp</translation>
    </message>
    <message>
      <source>Ends the feed. Records that came over UDP are kept.</source>
      <translation>Beendet den Feed. Über UDP empfangene Datensätze bleiben erhalten.</translation>
    </message>
    <message>
      <source>Live feed</source>
      <translation>Live-Feed</translation>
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
      <source>A finding is a set of records that breaks a rule. INFUSE calls it an inconsistency.</source>
      <translation>Ein Befund ist eine Menge von Datensätzen, die eine Regel verletzt. INFUSE nennt das eine Inkonsistenz.</translation>
    </message>
    <message>
      <source>Findings that you have not reviewed yet, and those whose verdict is suspect.</source>
      <translation>Befunde, die Sie noch nicht geprüft haben, und solche mit fraglichem Urteil.</translation>
    </message>
    <message>
      <source>Findings that you confirmed as real faults.</source>
      <translation>Befunde, die Sie als wirkliche Fehler bestätigt haben.</translation>
    </message>
    <message>
      <source>Findings that you dismissed. They fail no rule, and the result file leaves them out.</source>
      <translation>Befunde, die Sie verworfen haben. Diese gelten nicht als Verletzung einer Regel und fehlen in der Ergebnisdatei.</translation>
    </message>
    <message>
      <source>Findings whose rule or records have changed since they were decided.</source>
      <translation>Befunde, deren Regel oder Datensätze sich seit der Entscheidung geändert haben.</translation>
    </message>
    <message>
      <source>Added by your edit</source>
      <translation>Neu durch Änderung</translation>
    </message>
    <message>
      <source>Findings that appeared with your last edit of the rules.</source>
      <translation>Befunde, die durch Ihre letzte Änderung der Regeln hinzugekommen sind.</translation>
    </message>
    <message>
      <source>Findings that went away with your last edit of the rules.</source>
      <translation>Befunde, die durch Ihre letzte Änderung der Regeln weggefallen sind.</translation>
    </message>
    <message>
      <source>%1 (Incomplete)</source>
      <translation>%1 (unvollständig)</translation>
    </message>
    <message>
      <source>Find records that break your rules</source>
      <translation>Regelverstöße in Daten finden</translation>
    </message>
    <message>
      <source>Write rules for tables or a stream, and see while you type which records break them, and why.</source>
      <translation>Schreiben Sie Regeln für Tabellen oder einen Datenstrom und sehen Sie schon beim Tippen, welche Datensätze sie verletzen und warum.</translation>
    </message>
    <message>
      <source>Rules as text, CSV, Excel, JSON lines (also gzipped), and INFUSE's files</source>
      <translation>Regeln als Text, CSV, Excel, JSON-Zeilen (auch mit gzip) und die Dateien von INFUSE</translation>
    </message>
    <message>
      <source>Hide momentary findings</source>
      <translation>Flüchtige ausblenden</translation>
    </message>
    <message>
      <source>Hides the findings that lasted only a moment: they began and ended while one record arrived or one window moved on.</source>
      <translation>Blendet die Befunde aus, die nur einen Moment bestanden: Sie begannen und endeten, während ein Datensatz eintraf oder ein Fenster weiterrückte.</translation>
    </message>
    <message>
      <source>Filter by any field, such as speed&gt;100</source>
      <translation>Nach Feldern filtern, etwa speed&gt;100</translation>
    </message>
    <message>
      <source>Editor</source>
      <translation>Editor</translation>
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
      <source>Nothing has been checked yet.</source>
      <translation>Es wurde noch nichts geprüft.</translation>
    </message>
    <message>
      <source>There are no findings so far. The list keeps the latest %1.</source>
      <translation>Bisher gibt es keine Befunde. Die Liste behält die neuesten %1.</translation>
    </message>
    <message>
      <source>There are no rules yet.</source>
      <translation>Es gibt noch keine Regeln.</translation>
    </message>
    <message>
      <source>There are no such findings.</source>
      <translation>Es gibt keine solchen Befunde.</translation>
    </message>
    <message>
      <source>Line %1: %2</source>
      <translation>Zeile %1: %2</translation>
    </message>
    <message>
      <source>Looking through the data…</source>
      <translation>Die Daten werden durchsucht…</translation>
    </message>
    <message>
      <source>Suggested Rules</source>
      <translation>Vorgeschlagene Regeln</translation>
    </message>
    <message>
      <source>Add All</source>
      <translation>Alle hinzufügen</translation>
    </message>
    <message>
      <source>Looking through the data</source>
      <translation>Daten durchsuchen</translation>
    </message>
    <message>
      <source>The search was cancelled.</source>
      <translation>Die Suche wurde abgebrochen.</translation>
    </message>
    <message>
      <source>The data suggests no further rules.</source>
      <translation>Die Daten legen keine weiteren Regeln nahe.</translation>
    </message>
    <message>
      <source>This is what the data shows today. Add the rules that must always hold.</source>
      <translation>Das zeigen die Daten heute. Fügen Sie die Regeln hinzu, die immer gelten müssen.</translation>
    </message>
    <message>
      <source>Add</source>
      <translation>Hinzufügen</translation>
    </message>
    <message>
      <source>Findings over Time</source>
      <translation>Befunde im Zeitverlauf</translation>
    </message>
    <message>
      <source>The bars count the listed findings by when they began. Click to select the nearest one.</source>
      <translation>Die Balken zählen die aufgeführten Befunde nach ihrem Beginn. Ein Klick wählt den nächstgelegenen aus.</translation>
    </message>
    <message>
      <source>When they began (UTC)</source>
      <translation>Beginn (UTC)</translation>
    </message>
    <message>
      <source>Line at which they began</source>
      <translation>Zeile des Beginns</translation>
    </message>
    <message>
      <source>Explain a Rule</source>
      <translation>Regel erklären</translation>
    </message>
    <message>
      <source>Enter a record for each of the rule's variables, such as R-12 or items:R-12. Show the Records lists their names. If you leave a field empty, an example record is used.</source>
      <translation>Geben Sie für jede Variable der Regel einen Datensatz ein, etwa R-12 oder items:R-12. „Datensätze anzeigen“ listet ihre Namen auf. Bleibt ein Feld leer, wird ein Beispieldatensatz verwendet.</translation>
    </message>
    <message>
      <source>Enter the line of a record for each of the rule's variables, such as 12, or orders:12 if there are several files. If you leave a field empty, an example record is used.</source>
      <translation>Geben Sie für jede Variable der Regel die Zeile eines Datensatzes ein, etwa 12, bei mehreren Dateien orders:12. Bleibt ein Feld leer, wird ein Beispieldatensatz verwendet.</translation>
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
    <message numerus="yes">
      <source>%Ln more {note|notes}</source>
      <translation>
        <numerusform>%Ln weiterer Hinweis</numerusform>
        <numerusform>%Ln weitere Hinweise</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%Ln more {warning|warnings and notes}</source>
      <translation>
        <numerusform>%Ln weitere Warnung</numerusform>
        <numerusform>%Ln weitere Warnungen und Hinweise</numerusform>
      </translation>
    </message>
    <message>
      <source>Warnings and Notes</source>
      <translation>Warnungen und Hinweise</translation>
    </message>
    <message>
      <source>Adds files to this analysis.</source>
      <translation>Fügt dieser Analyse Dateien hinzu.</translation>
    </message>
    <message>
      <source>Import Files…</source>
      <translation>Dateien importieren…</translation>
    </message>
    <message>
      <source>Advanced</source>
      <translation>Erweitert</translation>
    </message>
    <message>
      <source>%1 is no longer there. Locate it under Inputs.</source>
      <translation>%1 ist nicht mehr vorhanden. Suchen Sie die Datei unter „Eingaben“.</translation>
    </message>
    <message>
      <source>%1 has changed since you added it. The results are those of the file as it is now.</source>
      <translation>Die Datei %1 hat sich geändert, seit Sie sie hinzugefügt haben. Die Ergebnisse gelten für ihren jetzigen Stand.</translation>
    </message>
    <message>
      <source>Remove %1</source>
      <translation>%1 entfernen</translation>
    </message>
    <message>
      <source>The file is missing. Locate it…</source>
      <translation>Die Datei fehlt. Suchen…</translation>
    </message>
    <message>
      <source>The file has changed. Accept it as it is now.</source>
      <translation>Die Datei wurde geändert. Jetzigen Stand übernehmen.</translation>
    </message>
    <message>
      <source>Replace…</source>
      <translation>Ersetzen…</translation>
    </message>
    <message>
      <source>Remove</source>
      <translation>Entfernen</translation>
    </message>
    <message>
      <source>Copy the Path</source>
      <translation>Pfad kopieren</translation>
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
      <source>Let the picture fill the tab</source>
      <translation>Das Bild den Tab füllen lassen</translation>
    </message>
    <message>
      <source>Inputs and settings</source>
      <translation>Eingaben und Einstellungen</translation>
    </message>
    <message>
      <source>Folds this part away to give the list its room, or brings it back.</source>
      <translation>Klappt diesen Teil ein, damit die Liste mehr Platz hat, oder wieder aus.</translation>
    </message>
    <message>
      <source>Hide %1</source>
      <translation>%1 ausblenden</translation>
    </message>
    <message>
      <source>Show %1</source>
      <translation>%1 einblenden</translation>
    </message>
    <message>
      <source>Exporting</source>
      <translation>Exportieren</translation>
    </message>
    <message>
      <source>Exported to %1</source>
      <translation>Exportiert nach %1</translation>
    </message>
    <message>
      <source>Export %1</source>
      <translation>Exportieren: %1</translation>
    </message>
    <message>
      <source>Choose the Original</source>
      <translation>Original wählen</translation>
    </message>
    <message>
      <source>Find a Command</source>
      <translation>Befehl suchen</translation>
    </message>
    <message>
      <source>Type a part of the command's name</source>
      <translation>Geben Sie einen Teil des Befehlsnamens ein</translation>
    </message>
    <message>
      <source>Commands</source>
      <translation>Befehle</translation>
    </message>
    <message>
      <source>&amp;Export</source>
      <translation>&amp;Exportieren</translation>
    </message>
    <message>
      <source>Show</source>
      <translation>Anzeigen</translation>
    </message>
    <message>
      <source>Restore</source>
      <translation>Wiederherstellen</translation>
    </message>
    <message>
      <source>What the history lists</source>
      <translation>Was der Verlauf auflistet</translation>
    </message>
    <message>
      <source>Selects the row that this decision is about, so that you can decide again.</source>
      <translation>Wählt die Zeile aus, die diese Entscheidung betrifft, damit Sie erneut entscheiden können.</translation>
    </message>
    <message>
      <source>Makes the selected decisions count again. The history gets a new entry for each.</source>
      <translation>Lässt die ausgewählten Entscheidungen wieder gelten. Der Verlauf erhält für jede einen neuen Eintrag.</translation>
    </message>
    <message>
      <source>Nothing has been recorded yet.</source>
      <translation>Es wurde noch nichts verzeichnet.</translation>
    </message>
    <message>
      <source>Whether this decision still counts, which it does until a later one replaces it.</source>
      <translation>Ob diese Entscheidung noch gilt. Sie gilt, bis eine spätere sie ersetzt.</translation>
    </message>
    <message>
      <source>The settings that differed from their defaults.</source>
      <translation>Die Einstellungen, die vom Standard abwichen.</translation>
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
      <source>Your latest typing could not be saved in the project. To keep it, free some disk space or choose File › Save As.</source>
      <translation>Ihre letzte Eingabe konnte nicht im Projekt gespeichert werden. Um sie zu behalten, geben Sie Speicherplatz frei oder wählen Sie „Datei › Speichern unter“.</translation>
    </message>
    <message>
      <source>Discard It</source>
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
      <source>%1 You can look at the results and export them. To change anything, choose File › Save As.</source>
      <translation>%1 Sie können die Ergebnisse ansehen und exportieren. Um etwas zu ändern, wählen Sie „Datei › Speichern unter“.</translation>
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
      <source>Not saved</source>
      <translation>Nicht gespeichert</translation>
    </message>
    <message>
      <source>Read-only</source>
      <translation>Schreibgeschützt</translation>
    </message>
    <message>
      <source>Saving…</source>
      <translation>Wird gespeichert…</translation>
    </message>
    <message>
      <source>Saved in an untitled project</source>
      <translation>In unbenanntem Projekt gespeichert</translation>
    </message>
    <message>
      <source>Saved</source>
      <translation>Gespeichert</translation>
    </message>
    <message>
      <source>&amp;Theme</source>
      <translation>&amp;Farbschema</translation>
    </message>
    <message>
      <source>Follow the &amp;System</source>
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

Linkwright proposes matches and findings, you accept or reject them, and the next run respects your decisions.

Free software under the GNU General Public License, version 3 or later.</source>
      <translation>Linkwright %1

Linkwright schlägt Treffer und Befunde vor, Sie nehmen sie an oder lehnen sie ab, und der nächste Lauf beachtet Ihre Entscheidungen.

Freie Software unter der GNU General Public License, Version 3 oder neuer.</translation>
    </message>
    <message>
      <source>Your name, for the record of your decisions:</source>
      <translation>Ihr Name, der bei Ihren Entscheidungen vermerkt wird:</translation>
    </message>
    <message>
      <source>Use this name</source>
      <translation>Namen verwenden</translation>
    </message>
    <message>
      <source>Preferences</source>
      <translation>Optionen</translation>
    </message>
    <message>
      <source>Your name, which is recorded with your decisions</source>
      <translation>Ihr Name, der bei Entscheidungen vermerkt wird</translation>
    </message>
    <message>
      <source>Language (takes effect after a restart)</source>
      <translation>Sprache (gilt nach einem Neustart)</translation>
    </message>
    <message>
      <source>Same as the system</source>
      <translation>Wie das System</translation>
    </message>
    <message>
      <source>%1 (translated by a language model)</source>
      <translation>%1 (von einem Sprachmodell übersetzt)</translation>
    </message>
    <message>
      <source>Reset Shortcuts</source>
      <translation>Kürzel zurücksetzen</translation>
    </message>
    <message>
      <source>Keyboard shortcuts</source>
      <translation>Tastenkürzel</translation>
    </message>
    <message>
      <source>Remove the shortcut for %1</source>
      <translation>Tastenkürzel für „%1“ entfernen</translation>
    </message>
    <message>
      <source>%1 and %2 both have the shortcut %3. Change one of them.</source>
      <translation>„%1“ und „%2“ haben beide das Tastenkürzel %3. Ändern Sie eines davon.</translation>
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
      <source>Open a project</source>
      <translation>Projekt öffnen</translation>
    </message>
    <message>
      <source>Go on with your own, or with a zip that a colleague sent.</source>
      <translation>Arbeiten Sie an Ihrem eigenen weiter oder an einer ZIP-Datei, die Sie erhalten haben.</translation>
    </message>
    <message>
      <source>Try the sample project</source>
      <translation>Beispielprojekt ausprobieren</translation>
    </message>
    <message>
      <source>It fills all five tabs with invented data.</source>
      <translation>Es füllt alle fünf Tabs mit erfundenen Daten.</translation>
    </message>
    <message>
      <source>Read the manual</source>
      <translation>Handbuch lesen</translation>
    </message>
    <message>
      <source>It explains every tab, file format and command.</source>
      <translation>Es erklärt alle Tabs, Dateiformate und Befehle (auf Englisch).</translation>
    </message>
    <message>
      <source>Start with your own files</source>
      <translation>Mit eigenen Dateien beginnen</translation>
    </message>
    <message>
      <source>Projects</source>
      <translation>Projekte</translation>
    </message>
    <message>
      <source>What would you like to do?</source>
      <translation>Was möchten Sie tun?</translation>
    </message>
    <message>
      <source>Choose a task, or drop your files anywhere in this window.</source>
      <translation>Wählen Sie eine Aufgabe, oder ziehen Sie Ihre Dateien in dieses Fenster.</translation>
    </message>
    <message>
      <source>Start page</source>
      <translation>Startseite</translation>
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
      <source>Changed item</source>
      <translation>Geändertes Element</translation>
    </message>
    <message>
      <source>Before each source's last update</source>
      <translation>Vor der letzten Aktualisierung jeder Quelle</translation>
    </message>
    <message>
      <source>Before the first baseline</source>
      <translation>Vor der ersten Baseline</translation>
    </message>
    <message>
      <source>%1: %2 changed</source>
      <translation>%1: %2 geändert</translation>
    </message>
    <message>
      <source>Links and best candidates</source>
      <translation>Verknüpfungen und beste Kandidaten</translation>
    </message>
    <message>
      <source>Candidates</source>
      <translation>Kandidaten</translation>
    </message>
    <message>
      <source>Find another candidate by its id or words</source>
      <translation>Weiteren Kandidaten nach ID oder Wörtern suchen</translation>
    </message>
    <message>
      <source>Select a requirement to see its links and candidates.</source>
      <translation>Wählen Sie eine Anforderung, um ihre Verknüpfungen und Kandidaten zu sehen.</translation>
    </message>
    <message>
      <source>No item of the other set shares a word with it. Find one by its id or by other words.</source>
      <translation>Kein Element der anderen Menge hat ein Wort mit diesem gemeinsam. Suchen Sie eines nach seiner ID oder nach anderen Wörtern.</translation>
    </message>
    <message>
      <source>The candidates have not been found yet.</source>
      <translation>Die Kandidaten wurden noch nicht ermittelt.</translation>
    </message>
    <message>
      <source>Every requirement of the set, in the order of its document.</source>
      <translation>Alle Anforderungen der Menge in der Reihenfolge ihres Dokuments.</translation>
    </message>
    <message>
      <source>Requirement List</source>
      <translation>Anforderungsliste</translation>
    </message>
    <message>
      <source>Orphans</source>
      <translation>Verwaiste</translation>
    </message>
    <message>
      <source>Queue</source>
      <translation>Arbeitsliste</translation>
    </message>
    <message>
      <source>Lists each requirement of the first set, and whether the second set covers it.</source>
      <translation>Listet jede Anforderung der ersten Menge auf und zeigt, ob die zweite Menge sie abdeckt.</translation>
    </message>
    <message>
      <source>Turns the view round: lists each item of the second set, and whether it traces to the first.</source>
      <translation>Kehrt die Ansicht um: listet jedes Element der zweiten Menge auf und zeigt, ob es sich zur ersten zurückverfolgen lässt.</translation>
    </message>
    <message>
      <source>Lists the pairs that reach the threshold, the items, and what has changed since a baseline.</source>
      <translation>Listet die Paare auf, die die Schwelle erreichen, die Elemente und die Änderungen seit einer Baseline.</translation>
    </message>
    <message>
      <source>Covering Links</source>
      <translation>Abdeckende Verknüpfungen</translation>
    </message>
    <message>
      <source>Chooses the types of link that cover a requirement.</source>
      <translation>Legt fest, welche Verknüpfungstypen eine Anforderung abdecken.</translation>
    </message>
    <message>
      <source>Restore the Default</source>
      <translation>Standard wiederherstellen</translation>
    </message>
    <message>
      <source>No requirement is in this state.</source>
      <translation>Keine Anforderung ist in diesem Zustand.</translation>
    </message>
    <message numerus="yes">
      <source>%1 is covered by %Ln {link|links}.</source>
      <translation>
        <numerusform>%1 ist durch %Ln Verknüpfung abgedeckt.</numerusform>
        <numerusform>%1 ist durch %Ln Verknüpfungen abgedeckt.</numerusform>
      </translation>
    </message>
    <message>
      <source>%1 is suspect. %2</source>
      <translation>%1 ist fraglich. %2</translation>
    </message>
    <message>
      <source>%1 has no covering link. %2</source>
      <translation>%1 hat keine abdeckende Verknüpfung. %2</translation>
    </message>
    <message>
      <source>%1 was excused by %2 on %3: %4</source>
      <translation>%1 wurde am %3 von %2 befreit: %4</translation>
    </message>
    <message>
      <source>Withdraw Excuse</source>
      <translation>Befreiung aufheben</translation>
    </message>
    <message>
      <source>Why does it need no link? Press Enter to excuse it, or Esc to go back</source>
      <translation>Warum ist keine Verknüpfung nötig? Die Eingabetaste befreit das Element, Esc bricht ab</translation>
    </message>
    <message>
      <source>Excuse</source>
      <translation>Befreien</translation>
    </message>
    <message numerus="yes">
      <source>%1 (%Ln {requirement|requirements})</source>
      <translation>
        <numerusform>%1 (%Ln Anforderung)</numerusform>
        <numerusform>%1 (%Ln Anforderungen)</numerusform>
      </translation>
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
      <source>Delete</source>
      <translation>Löschen</translation>
    </message>
    <message numerus="yes">
      <source>%Ln {Item|Items}</source>
      <translation>
        <numerusform>%Ln Element</numerusform>
        <numerusform>%Ln Elemente</numerusform>
      </translation>
    </message>
    <message>
      <source>Restore %1</source>
      <translation>%1 wiederherstellen</translation>
    </message>
    <message>
      <source>Delete %1</source>
      <translation>%1 löschen</translation>
    </message>
    <message numerus="yes">
      <source>%Ln {item|items} of the first set</source>
      <translation>
        <numerusform>%Ln Element der ersten Menge</numerusform>
        <numerusform>%Ln Elemente der ersten Menge</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%Ln {item|items} of the second set</source>
      <translation>
        <numerusform>%Ln Element der zweiten Menge</numerusform>
        <numerusform>%Ln Elemente der zweiten Menge</numerusform>
      </translation>
    </message>
    <message>
      <source>The pairs that reach the threshold, and every pair that has a verdict.</source>
      <translation>Die Paare, die die Schwelle erreichen, und alle Paare mit einem Urteil.</translation>
    </message>
    <message>
      <source>The pairs that you have not decided on yet, and those whose verdict is suspect.</source>
      <translation>Die Paare, über die Sie noch nicht entschieden haben, und solche mit fraglichem Urteil.</translation>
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
      <source>Pairs in which a text has changed since they were decided.</source>
      <translation>Paare, bei denen sich seit der Entscheidung ein Text geändert hat.</translation>
    </message>
    <message>
      <source>Nearly identical</source>
      <translation>Fast identisch</translation>
    </message>
    <message>
      <source>Pairs that differ in a few words at most and have no further copy, whatever their scores.</source>
      <translation>Paare, die sich höchstens in wenigen Wörtern unterscheiden und keine weitere Kopie haben, unabhängig von ihrem Score.</translation>
    </message>
    <message>
      <source>Groups of copies</source>
      <translation>Gruppen von Kopien</translation>
    </message>
    <message>
      <source>Groups of three or more nearly identical items, the largest first. Each takes one decision.</source>
      <translation>Gruppen aus drei oder mehr fast identischen Elementen, die größte zuerst. Für jede genügt eine Entscheidung.</translation>
    </message>
    <message>
      <source>Lists the items themselves, to look through, edit or delete.</source>
      <translation>Listet die Elemente selbst auf, zum Durchsehen, Bearbeiten oder Löschen.</translation>
    </message>
    <message>
      <source>Deleted items</source>
      <translation>Gelöschte Elemente</translation>
    </message>
    <message>
      <source>Deleted items can be restored with their decisions.</source>
      <translation>Gelöschte Elemente lassen sich mit ihren Entscheidungen wiederherstellen.</translation>
    </message>
    <message>
      <source>Lists what imports have changed since a baseline, with the old and new values.</source>
      <translation>Listet auf, was Importe seit einer Baseline geändert haben, mit den alten und neuen Werten.</translation>
    </message>
    <message>
      <source>Similarity</source>
      <translation>Ähnlichkeit</translation>
    </message>
    <message>
      <source>Find duplicate issues</source>
      <translation>Doppelte Issues finden</translation>
    </message>
    <message>
      <source>Find the issues or requirements that say the same thing, or that trace to each other.</source>
      <translation>Finden Sie die Issues oder Anforderungen, die dasselbe aussagen oder aufeinander zurückgehen.</translation>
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
      <source>Matrix</source>
      <translation>Matrix</translation>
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
      <source>Find items like this id or text</source>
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
      <source>Nothing has changed since this baseline.</source>
      <translation>Seit dieser Baseline hat sich nichts geändert.</translation>
    </message>
    <message>
      <source>There are no such items.</source>
      <translation>Es gibt keine solchen Elemente.</translation>
    </message>
    <message>
      <source>No pair reaches the threshold. Lower it to see more.</source>
      <translation>Kein Paar erreicht die Schwelle. Senken Sie sie, um mehr zu sehen.</translation>
    </message>
    <message>
      <source>There are no such pairs.</source>
      <translation>Es gibt keine solchen Paare.</translation>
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
      <source>Attribute of</source>
      <translation>Attribut von</translation>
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
      <source>A node or edge counts as matched only if all ticked attributes are equal; otherwise it is modified. Numbers may differ by their tolerance. A weight above 1 makes an attribute count more in finding pairs. If the new version calls an attribute differently, enter that name under "Renamed to".</source>
      <translation>Ein Knoten oder eine Kante gilt nur als passend, wenn alle angehakten Attribute gleich sind, sonst als geändert. Zahlen dürfen um ihre Toleranz abweichen. Mit einem Gewicht über 1 zählt ein Attribut bei der Suche nach Paaren stärker. Heißt ein Attribut in der neuen Version anders, tragen Sie diesen Namen unter „Umbenannt in“ ein.</translation>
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
      <source>‹ Back</source>
      <translation>‹ Zurück</translation>
    </message>
    <message>
      <source>How the picture is folded</source>
      <translation>Wie das Bild zusammengefasst wird</translation>
    </message>
    <message>
      <source>Fold automatically</source>
      <translation>Automatisch zusammenfassen</translation>
    </message>
    <message>
      <source>Fold by neighbourhood</source>
      <translation>Nach Nachbarschaft zusammenfassen</translation>
    </message>
    <message>
      <source>Fold by %1</source>
      <translation>Nach %1 zusammenfassen</translation>
    </message>
    <message>
      <source>None of the listed nodes is here.</source>
      <translation>Keiner der aufgelisteten Knoten ist hier.</translation>
    </message>
    <message>
      <source>Nothing has changed.</source>
      <translation>Nichts hat sich geändert.</translation>
    </message>
    <message>
      <source>In %1.</source>
      <translation>In %1.</translation>
    </message>
    <message>
      <source>A ring counts listed nodes; click it to open it.</source>
      <translation>Ein Ring zählt aufgelistete Knoten; ein Klick öffnet ihn.</translation>
    </message>
    <message>
      <source>A ring counts changed nodes; click it to open it.</source>
      <translation>Ein Ring zählt geänderte Knoten; ein Klick öffnet ihn.</translation>
    </message>
    <message numerus="yes">
      <source>%Ln changed {edge or move is|edges or moves are} not drawn.</source>
      <translation>
        <numerusform>%Ln geänderte Kante oder Verschiebung ist nicht gezeichnet.</numerusform>
        <numerusform>%Ln geänderte Kanten oder Verschiebungen sind nicht gezeichnet.</numerusform>
      </translation>
    </message>
    <message>
      <source>Open</source>
      <translation>Öffnen</translation>
    </message>
    <message>
      <source>List Its Nodes</source>
      <translation>Knoten auflisten</translation>
    </message>
    <message numerus="yes">
      <source>and %Ln more</source>
      <translation>
        <numerusform>und %Ln weitere</numerusform>
        <numerusform>und %Ln weitere</numerusform>
      </translation>
    </message>
    <message>
      <source>gone</source>
      <translation>entfallen</translation>
    </message>
    <message numerus="yes">
      <source>%Ln moved out</source>
      <translation>
        <numerusform>%Ln wegverschoben</numerusform>
        <numerusform>%Ln wegverschoben</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%Ln further {group|groups}</source>
      <translation>
        <numerusform>%Ln weitere Gruppe</numerusform>
        <numerusform>%Ln weitere Gruppen</numerusform>
      </translation>
    </message>
    <message>
      <source>Links changed</source>
      <translation>Verknüpfungen geändert</translation>
    </message>
    <message>
      <source>Reworded or edited</source>
      <translation>Umformuliert oder bearbeitet</translation>
    </message>
    <message>
      <source>Picture of the Changes</source>
      <translation>Bild der Änderungen</translation>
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
      <source>Share, from 0 to 1</source>
      <translation>Anteil, von 0 bis 1</translation>
    </message>
    <message>
      <source>Best possible accuracy</source>
      <translation>Bestmögliche Genauigkeit</translation>
    </message>
    <message>
      <source>Methods</source>
      <translation>Methoden</translation>
    </message>
    <message>
      <source>Share of nodes</source>
      <translation>Anteil der Knoten</translation>
    </message>
    <message>
      <source>Sure rows</source>
      <translation>Sichere Zeilen</translation>
    </message>
    <message>
      <source>Doubtful rows</source>
      <translation>Zweifelhafte Zeilen</translation>
    </message>
    <message>
      <source>All methods</source>
      <translation>Alle Methoden</translation>
    </message>
    <message>
      <source>Other tool</source>
      <translation>Anderes Werkzeug</translation>
    </message>
    <message>
      <source>Threshold</source>
      <translation>Schwelle</translation>
    </message>
    <message>
      <source>How much the copy was changed (perturbation level)</source>
      <translation>Wie stark die Kopie verändert wurde (Störungsstufe)</translation>
    </message>
    <message>
      <source>Round of SimRank</source>
      <translation>Runde von SimRank</translation>
    </message>
    <message>
      <source>Change in score</source>
      <translation>Änderung des Scores</translation>
    </message>
    <message>
      <source>Largest change</source>
      <translation>Größte Änderung</translation>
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
      <source>The comparison was cancelled. Open this chart again to restart it.</source>
      <translation>Der Vergleich wurde abgebrochen. Öffnen Sie dieses Diagramm erneut, um ihn neu zu starten.</translation>
    </message>
    <message>
      <source>Strict F1: the mean F1 over the kinds of change, for nodes and edges. A link is right only if both its sides are.
ACC (accuracy): the share of all links that are rightly matched. It is highest when nothing has changed.
BTLR (bad traceability link ratio): the share of all links that are wrongly matched.
VPR (verification precision ratio): the share of all links that are rightly matched or rightly not matched.
Node accuracy: the share of the true node pairs that were found.
Links that you accepted are counted separately.</source>
      <translation>Strenges F1: das mittlere F1 über die Arten der Änderung, für Knoten und Kanten. Eine Verknüpfung ist nur richtig, wenn beide Seiten stimmen.
ACC (Genauigkeit): der Anteil aller Verknüpfungen, die zu Recht als passend gelten. Er ist am höchsten, wenn sich nichts geändert hat.
BTLR (Fehlerquote): der Anteil aller Verknüpfungen, die zu Unrecht als passend gelten.
VPR (Präzision): der Anteil aller Verknüpfungen, die zu Recht als passend oder zu Recht als nicht passend gelten.
Knotengenauigkeit: der Anteil der wahren Knotenpaare, die gefunden wurden.
Verknüpfungen, die Sie angenommen haben, werden getrennt gezählt.</translation>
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
    <message numerus="yes">
      <source>%Ln {node|nodes}</source>
      <translation>
        <numerusform>%Ln Knoten</numerusform>
        <numerusform>%Ln Knoten</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%Ln {edge|edges}</source>
      <translation>
        <numerusform>%Ln Kante</numerusform>
        <numerusform>%Ln Kanten</numerusform>
      </translation>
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
      <source>    First item: %1 “%2”</source>
      <translation>    Erstes Element: %1 „%2“</translation>
    </message>
    <message>
      <source>A trace needs an old and a new version. Import the other one next.</source>
      <translation>Ein Graphvergleich braucht eine alte und eine neue Version. Importieren Sie als Nächstes die andere.</translation>
    </message>
    <message>
      <source>What the files contain</source>
      <translation>Inhalt der Dateien</translation>
    </message>
    <message>
      <source>Not used</source>
      <translation>Nicht verwendet</translation>
    </message>
    <message>
      <source>The true links cover only some of the nodes.</source>
      <translation>Die Referenz deckt nur einige der Knoten ab.</translation>
    </message>
    <message>
      <source>The true links cover every node.</source>
      <translation>Die Referenz deckt alle Knoten ab.</translation>
    </message>
    <message>
      <source>Same content</source>
      <translation>Gleicher Inhalt</translation>
    </message>
    <message>
      <source>Click a node to select it. Scroll to zoom, drag to move, double-click to fit.</source>
      <translation>Ein Klick wählt einen Knoten aus. Scrollen zoomt, Ziehen verschiebt, ein Doppelklick passt die Ansicht ein.</translation>
    </message>
    <message>
      <source>The file of true links says: %1.</source>
      <translation>Laut Referenzdatei: %1.</translation>
    </message>
    <message>
      <source>The file of true links says: %1, paired with %2.</source>
      <translation>Laut Referenzdatei: %1, gekoppelt mit %2.</translation>
    </message>
    <message>
      <source>Neighbourhoods</source>
      <translation>Nachbarschaften</translation>
    </message>
    <message>
      <source>%1, with confidence %2</source>
      <translation>%1, mit Konfidenz %2</translation>
    </message>
    <message>
      <source>%1, with score %2</source>
      <translation>%1, mit Score %2</translation>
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
      <source>Finding other candidates</source>
      <translation>Weitere Kandidaten werden gesucht</translation>
    </message>
    <message>
      <source>Other candidates and their scores. Click one to use it:</source>
      <translation>Weitere Kandidaten und ihre Scores. Ein Klick übernimmt einen:</translation>
    </message>
    <message>
      <source>Pair with another item, by its name or id</source>
      <translation>Einem anderen Element zuordnen, über Name oder ID</translation>
    </message>
    <message>
      <source>Pair with another node, by its name or id</source>
      <translation>Einem anderen Knoten zuordnen, über Name oder ID</translation>
    </message>
    <message>
      <source>%1 (accepted for another node)</source>
      <translation>%1 (für einen anderen Knoten angenommen)</translation>
    </message>
    <message>
      <source>The nodes have changed since "%1" was decided. Decide again to confirm it.</source>
      <translation>Die Knoten haben sich seit der Entscheidung „%1“ geändert. Entscheiden Sie erneut, um sie zu bestätigen.</translation>
    </message>
    <message>
      <source>Accepting this takes back your decision "%1".</source>
      <translation>Annehmen nimmt Ihre Entscheidung „%1“ zurück.</translation>
    </message>
    <message>
      <source>A decision on an edge applies to its nodes. Accepting it accepts both, and rejecting it rejects the less certain one.</source>
      <translation>Eine Entscheidung über eine Kante gilt für ihre Knoten. Annehmen nimmt beide an, Ablehnen lehnt den unsichereren ab.</translation>
    </message>
    <message numerus="yes">
      <source>Your decision applies to {the selected link|all %Ln selected links}.</source>
      <translation>
        <numerusform>Ihre Entscheidung gilt für %Ln ausgewählte Verknüpfung.</numerusform>
        <numerusform>Ihre Entscheidung gilt für alle %Ln ausgewählten Verknüpfungen.</numerusform>
      </translation>
    </message>
    <message>
      <source>The old version has nothing, or more than one thing, called "%1".</source>
      <translation>In der alten Version heißt nichts oder mehr als eines „%1“.</translation>
    </message>
    <message>
      <source>The new version has nothing, or more than one thing, called "%1".</source>
      <translation>In der neuen Version heißt nichts oder mehr als eines „%1“.</translation>
    </message>
    <message>
      <source>Pair (%1, %2)</source>
      <translation>Koppeln (%1, %2)</translation>
    </message>
    <message>
      <source>Pair with %1</source>
      <translation>Mit %1 koppeln</translation>
    </message>
    <message>
      <source>Scores</source>
      <translation>Scores</translation>
    </message>
    <message>
      <source>Scores of Equal Pairs</source>
      <translation>Scores gleicher Paare</translation>
    </message>
    <message>
      <source>Matched pairs</source>
      <translation>Passende Paare</translation>
    </message>
    <message>
      <source>Scores of Differing Pairs</source>
      <translation>Scores abweichender Paare</translation>
    </message>
    <message>
      <source>Modified pairs</source>
      <translation>Geänderte Paare</translation>
    </message>
    <message>
      <source>Click a bar to select a pair. Drag the threshold to split weaker pairs into a removed and an added node.</source>
      <translation>Ein Klick auf einen Balken wählt ein Paar aus. Ziehen Sie die Schwelle, um schwächere Paare in einen entfernten und einen hinzugefügten Knoten zu trennen.</translation>
    </message>
    <message>
      <source>Agreement of the Methods</source>
      <translation>Übereinstimmung der Methoden</translation>
    </message>
    <message>
      <source>This is the share of the old version's nodes to which the methods give the same partner, or none. Where they disagree, at least one is wrong.</source>
      <translation>Dies ist der Anteil der Knoten der alten Version, denen die Methoden denselben Partner oder keinen geben. Wo sie uneins sind, irrt mindestens eine.</translation>
    </message>
    <message>
      <source>Earlier runs</source>
      <translation>Frühere Läufe</translation>
    </message>
    <message>
      <source>Earlier Runs</source>
      <translation>Frühere Läufe</translation>
    </message>
    <message>
      <source>These are the latest runs in this project. The History panel lists their settings.</source>
      <translation>Dies sind die letzten Läufe in diesem Projekt. Der Bereich „Verlauf“ nennt ihre Einstellungen.</translation>
    </message>
    <message>
      <source>SimRank Convergence</source>
      <translation>SimRank-Konvergenz</translation>
    </message>
    <message>
      <source>SimRank repeats until its scores settle. The line shows the most that any score changed in each round.</source>
      <translation>SimRank rechnet, bis seine Scores stabil sind. Die Linie zeigt für jede Runde die größte Änderung eines Scores.</translation>
    </message>
    <message>
      <source>Heat map</source>
      <translation>Heatmap</translation>
    </message>
    <message>
      <source>SimRank Heat Map</source>
      <translation>SimRank-Heatmap</translation>
    </message>
    <message>
      <source>Select a node that has a partner or a neighbour in the other version.</source>
      <translation>Wählen Sie einen Knoten, der in der anderen Version einen Partner oder einen Nachbarn hat.</translation>
    </message>
    <message>
      <source>These are SimRank's scores between the selected node and its neighbours in both versions, going by edges alone and by the links of the nodes around them.</source>
      <translation>Dies sind die SimRank-Scores zwischen dem gewählten Knoten und seinen Nachbarn in beiden Versionen, allein nach den Kanten und den Verknüpfungen der umliegenden Knoten.</translation>
    </message>
    <message>
      <source>Sweep</source>
      <translation>Messreihe</translation>
    </message>
    <message>
      <source>Metrics by Perturbation</source>
      <translation>Metriken nach Störung</translation>
    </message>
    <message>
      <source>Run Sweep</source>
      <translation>Messreihe starten</translation>
    </message>
    <message>
      <source>A sweep makes copies of the old version with more and more random changes, hides their ids, and measures how well the chosen method finds the changes.</source>
      <translation>Eine Messreihe erzeugt Kopien der alten Version mit immer mehr zufälligen Änderungen, verbirgt ihre IDs und misst, wie gut die gewählte Methode die Änderungen findet.</translation>
    </message>
    <message>
      <source>Strict F1, previous sweep (%1)</source>
      <translation>Strenges F1, vorherige Messreihe (%1)</translation>
    </message>
    <message>
      <source>The copies at the dotted line come nearest to your new version in how much has changed. On those, %1 got %2% of the links right, without the help of ids. Bars reach one standard deviation either way.</source>
      <translation>Die Kopien an der gepunkteten Linie kommen Ihrer neuen Version im Ausmaß der Änderungen am nächsten. Bei ihnen waren mit %1 ohne Hilfe der IDs %2% der Verknüpfungen richtig. Die Balken reichen je eine Standardabweichung nach oben und unten.</translation>
    </message>
    <message>
      <source>Sweeping</source>
      <translation>Messreihe läuft</translation>
    </message>
    <message>
      <source>Tracing</source>
      <translation>Graphen werden verglichen</translation>
    </message>
    <message>
      <source>Picture</source>
      <translation>Bild</translation>
    </message>
    <message>
      <source>Against the true links: %1</source>
      <translation>Gemessen an der Referenz: %1</translation>
    </message>
    <message>
      <source>Choose which attributes are compared, and give them a weight, a tolerance or their new name.</source>
      <translation>Wählen Sie, welche Attribute verglichen werden, und geben Sie ihnen ein Gewicht, eine Toleranz oder ihren neuen Namen.</translation>
    </message>
    <message>
      <source>Choose Attributes…</source>
      <translation>Attribute auswählen…</translation>
    </message>
    <message numerus="yes">
      <source>Attributes (%Ln {rule|rules})…</source>
      <translation>
        <numerusform>Attribute (%Ln Regel)…</numerusform>
        <numerusform>Attribute (%Ln Regeln)…</numerusform>
      </translation>
    </message>
    <message>
      <source>All</source>
      <translation>Alle</translation>
    </message>
    <message>
      <source>A link says what became of one node or edge. The doubtful come first, and then the largest changes.</source>
      <translation>Eine Verknüpfung sagt, was aus einem Knoten oder einer Kante geworden ist. Die zweifelhaften stehen zuerst, dann die größten Änderungen.</translation>
    </message>
    <message>
      <source>Doubtful links that you have not reviewed yet, and those whose verdict is suspect.</source>
      <translation>Zweifelhafte Verknüpfungen, die Sie noch nicht geprüft haben, und solche, deren Urteil fraglich ist.</translation>
    </message>
    <message>
      <source>Links that you accepted, or that came as known pairs. Every later run keeps them.</source>
      <translation>Verknüpfungen, die Sie angenommen haben oder die als bekannte Paare vorlagen. Jeder spätere Lauf behält sie bei.</translation>
    </message>
    <message>
      <source>Links that you rejected. Other links have taken their places.</source>
      <translation>Verknüpfungen, die Sie abgelehnt haben. Andere Verknüpfungen sind an ihre Stelle getreten.</translation>
    </message>
    <message>
      <source>Links whose nodes have changed since they were decided.</source>
      <translation>Verknüpfungen, deren Knoten sich seit der Entscheidung geändert haben.</translation>
    </message>
    <message>
      <source>These are the same in both versions.</source>
      <translation>Diese sind in beiden Versionen gleich.</translation>
    </message>
    <message>
      <source>These are in another module, class, file or folder.</source>
      <translation>Diese liegen in einem anderen Modul, einer anderen Klasse, Datei oder einem anderen Ordner.</translation>
    </message>
    <message>
      <source>These have another name.</source>
      <translation>Diese haben einen anderen Namen.</translation>
    </message>
    <message>
      <source>These lost, gained or changed an edge that starts at them.</source>
      <translation>Diese haben eine von ihnen ausgehende Kante verloren, gewonnen oder geändert.</translation>
    </message>
    <message>
      <source>These have another name or text.</source>
      <translation>Diese haben einen anderen Namen oder Text.</translation>
    </message>
    <message>
      <source>These have another id.</source>
      <translation>Diese haben eine andere ID.</translation>
    </message>
    <message>
      <source>These differ in an attribute or column, apart from their names.</source>
      <translation>Diese unterscheiden sich in einem Attribut oder einer Spalte, abgesehen von ihren Namen.</translation>
    </message>
    <message>
      <source>Only the old version has these.</source>
      <translation>Diese kommen nur in der alten Version vor.</translation>
    </message>
    <message>
      <source>Only the new version has these.</source>
      <translation>Diese kommen nur in der neuen Version vor.</translation>
    </message>
    <message>
      <source>Wrong</source>
      <translation>Falsch</translation>
    </message>
    <message>
      <source>The file of true links says otherwise.</source>
      <translation>Die Referenzdatei sagt etwas anderes.</translation>
    </message>
    <message>
      <source>Compare two versions of a graph</source>
      <translation>Zwei Graphversionen vergleichen</translation>
    </message>
    <message>
      <source>See which node became which, and what changed, between two versions of a graph or of a requirement set.</source>
      <translation>Sehen Sie für zwei Versionen eines Graphen oder einer Anforderungssammlung, welcher Knoten zu welchem wurde und was sich geändert hat.</translation>
    </message>
    <message>
      <source>GraphML, GEXF, GML, DOT, Pajek, JSON, NetGameSim, edge lists, tables, matrices, and exports of a requirement set</source>
      <translation>GraphML, GEXF, GML, DOT, Pajek, JSON, NetGameSim, Kantenlisten, Tabellen, Matrizen und Exporte einer Anforderungsmenge</translation>
    </message>
    <message>
      <source>List nodes or edges</source>
      <translation>Knoten oder Kanten auflisten</translation>
    </message>
    <message>
      <source>Add an old and a new version under Inputs.</source>
      <translation>Fügen Sie unter „Eingaben“ eine alte und eine neue Version hinzu.</translation>
    </message>
    <message>
      <source>There are no such links.</source>
      <translation>Es gibt keine solchen Verknüpfungen.</translation>
    </message>
    <message>
      <source>There is nothing to measure, because every link that the true links cover is already accepted.</source>
      <translation>Es gibt nichts zu messen, weil alle Verknüpfungen, die die Referenz abdeckt, schon angenommen sind.</translation>
    </message>
    <message>
      <source>Metrics by Method</source>
      <translation>Metriken nach Methode</translation>
    </message>
    <message>
      <source>The best possible accuracy (ACC) is %1. Every method starts from the pairs whose wording is equal and unique.</source>
      <translation>Die bestmögliche Genauigkeit (ACC) ist %1. Jede Methode geht von den Paaren aus, deren Wortlaut gleich und eindeutig ist.</translation>
    </message>
    <message>
      <source>The best possible accuracy (ACC) is %1. The other methods ran with their default settings.</source>
      <translation>Die bestmögliche Genauigkeit (ACC) ist %1. Die anderen Methoden liefen mit ihren Standardeinstellungen.</translation>
    </message>
    <message>
      <source>Thresholds</source>
      <translation>Schwellen</translation>
    </message>
    <message>
      <source>Metrics by Threshold</source>
      <translation>Metriken nach Schwelle</translation>
    </message>
    <message>
      <source>Both thresholds are set to each value in turn; the dotted lines show yours. Click to list the wrong links.</source>
      <translation>Beide Schwellen werden der Reihe nach auf jeden Wert gesetzt; die gepunkteten Linien zeigen Ihre. Ein Klick listet die falschen Verknüpfungen auf.</translation>
    </message>
    <message>
      <source>Change found for nodes</source>
      <translation>Gefundene Änderung (Knoten)</translation>
    </message>
    <message>
      <source>Change found for edges</source>
      <translation>Gefundene Änderung (Kanten)</translation>
    </message>
    <message>
      <source>Wrong
partner</source>
      <translation>Falscher
Partner</translation>
    </message>
    <message>
      <source>Confusion</source>
      <translation>Fehlermatrix</translation>
    </message>
    <message>
      <source>Confusion Matrix</source>
      <translation>Konfusionsmatrix</translation>
    </message>
    <message>
      <source>Click a cell to list its links. Of all links (RTL %7), the good ones (GTL %5) are rightly matched (ATL %1) or rightly not matched (DTL %4). The bad ones (BTL %6) are wrongly matched (WTL %3) or wrongly not matched (CTL %2).</source>
      <translation>Ein Klick auf eine Zelle listet ihre Verknüpfungen auf. Von allen Verknüpfungen (RTL %7) gelten die guten (GTL %5) zu Recht als passend (ATL %1) oder zu Recht als nicht passend (DTL %4). Die schlechten (BTL %6) gelten zu Unrecht als passend (WTL %3) oder zu Unrecht als nicht passend (CTL %2).</translation>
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
      <source>&amp;Group Rows…</source>
      <translation>Zeilen &amp;gruppieren…</translation>
    </message>
    <message>
      <source>Choose C&amp;olumns…</source>
      <translation>&amp;Spalten auswählen…</translation>
    </message>
    <message>
      <source>Find a Co&amp;mmand…</source>
      <translation>&amp;Befehl suchen…</translation>
    </message>
    <message>
      <source>&amp;Preferences…</source>
      <translation>&amp;Optionen…</translation>
    </message>
    <message>
      <source>St&amp;art Page</source>
      <translation>&amp;Startseite</translation>
    </message>
    <message>
      <source>Inputs and &amp;Settings</source>
      <translation>&amp;Eingaben und Einstellungen</translation>
    </message>
    <message>
      <source>Hide or Show the &amp;Picture</source>
      <translation>&amp;Bild aus- oder einblenden</translation>
    </message>
    <message>
      <source>&amp;Enlarge the Picture</source>
      <translation>Bild ver&amp;größern</translation>
    </message>
    <message>
      <source>&amp;History</source>
      <translation>&amp;Verlauf</translation>
    </message>
    <message>
      <source>R&amp;un Again</source>
      <translation>Erneut aus&amp;führen</translation>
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
      <source>&amp;Excuse</source>
      <translation>Befre&amp;ien</translation>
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
      <source>of which suspect</source>
      <translation>davon fraglich</translation>
    </message>
    <message>
      <source>These have no verdict and need none, because the method is sure of them.</source>
      <translation>Diese haben kein Urteil und brauchen keines, weil die Methode sich ihrer sicher ist.</translation>
    </message>
    <message>
      <source>Sure</source>
      <translation>Sicher</translation>
    </message>
    <message>
      <source>… The rest of the text is not shown.</source>
      <translation>… Der Rest des Texts wird nicht angezeigt.</translation>
    </message>
    <message>
      <source>How the wording changed</source>
      <translation>Änderungen am Wortlaut</translation>
    </message>
    <message>
      <source>You can also drop files anywhere in this window. This tab reads %1.</source>
      <translation>Sie können Dateien auch in dieses Fenster ziehen. Dieser Tab liest %1.</translation>
    </message>
    <message>
      <source>Import Your Files…</source>
      <translation>Eigene Dateien importieren…</translation>
    </message>
    <message>
      <source>Try the Sample</source>
      <translation>Beispiel ausprobieren</translation>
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
      <source>+%1 more</source>
      <translation>+%1 weitere</translation>
    </message>
    <message numerus="yes">
      <source>%Ln more {link is|links are} in the list, and not drawn.</source>
      <translation>
        <numerusform>%Ln weitere Verknüpfung steht in der Liste und wird nicht dargestellt.</numerusform>
        <numerusform>%Ln weitere Verknüpfungen stehen in der Liste und werden nicht dargestellt.</numerusform>
      </translation>
    </message>
    <message>
      <source>Each dot is a pair of items; the stronger its colour, the higher its score. Click one to select it. Scroll or double-click to zoom, and drag to move.</source>
      <translation>Jeder Punkt ist ein Paar von Elementen; je kräftiger die Farbe, desto höher der Score. Ein Klick wählt ein Paar aus. Scrollen oder ein Doppelklick zoomt, Ziehen verschiebt.</translation>
    </message>
    <message>
      <source>A ring marks an accepted link, and a triangle a suspect one.</source>
      <translation>Ein Ring markiert eine angenommene Verknüpfung, ein Dreieck eine fragliche.</translation>
    </message>
    <message>
      <source>Drag to move the threshold. Click a bar to select a row with that score.</source>
      <translation>Ziehen Sie, um die Schwelle zu verschieben. Ein Klick auf einen Balken wählt eine Zeile mit diesem Score aus.</translation>
    </message>
    <message>
      <source>Threshold %1</source>
      <translation>Schwelle %1</translation>
    </message>
    <message>
      <source>The curve flattens as fewer of the pairs that you review are accepted.</source>
      <translation>Die Kurve flacht ab, je weniger der geprüften Paare Sie annehmen.</translation>
    </message>
    <message>
      <source>Reviewed</source>
      <translation>Geprüft</translation>
    </message>
    <message>
      <source>Filter</source>
      <translation>Filter</translation>
    </message>
    <message>
      <source>All the words must occur. Put "a phrase" in quotes, and write -word to leave rows out.
Name a field as in status:open, score&gt;0.5 or created&gt;=2020-06. Join alternatives with OR.
Ctrl+Space lists the fields.</source>
      <translation>Alle Wörter müssen vorkommen. Setzen Sie "eine Wortfolge" in Anführungszeichen und schreiben Sie -Wort, um Zeilen auszulassen.
Nennen Sie ein Feld wie in status:open, score&gt;0.5 oder created&gt;=2020-06. Verbinden Sie Alternativen mit OR.
Strg+Leertaste listet die Felder auf.</translation>
    </message>
    <message>
      <source>Saved filters and fields</source>
      <translation>Gespeicherte Filter und Felder</translation>
    </message>
    <message>
      <source>Delete a Saved Filter</source>
      <translation>Gespeicherten Filter löschen</translation>
    </message>
    <message>
      <source>Save This Filter…</source>
      <translation>Diesen Filter speichern…</translation>
    </message>
    <message>
      <source>Insert a Field</source>
      <translation>Feld einfügen</translation>
    </message>
    <message>
      <source>Save Filter</source>
      <translation>Filter speichern</translation>
    </message>
    <message>
      <source>Save the filter in this project under the name:</source>
      <translation>Den Filter in diesem Projekt unter diesem Namen speichern:</translation>
    </message>
    <message>
      <source>Group</source>
      <translation>Gruppieren</translation>
    </message>
    <message>
      <source>Choose the columns</source>
      <translation>Spalten auswählen</translation>
    </message>
    <message>
      <source>Filter of %1</source>
      <translation>Filter für %1</translation>
    </message>
    <message>
      <source>Folds the rows that share a value into groups, each of which takes one decision.</source>
      <translation>Fasst Zeilen mit gleichem Wert zu Gruppen zusammen, über die Sie jeweils auf einmal entscheiden.</translation>
    </message>
    <message numerus="yes">
      <source>The filter hides {the only row|all %Ln rows}.</source>
      <translation>
        <numerusform>Der Filter blendet %Ln Zeile aus, die einzige.</numerusform>
        <numerusform>Der Filter blendet alle %Ln Zeilen aus.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%Ln {group|groups} by %1</source>
      <translation>
        <numerusform>%Ln Gruppe nach %1</numerusform>
        <numerusform>%Ln Gruppen nach %1</numerusform>
      </translation>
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
      <source>Copy This Cell</source>
      <translation>Diese Zelle kopieren</translation>
    </message>
    <message numerus="yes">
      <source>Copy {This Row|These %Ln Rows}</source>
      <translation>
        <numerusform>%Ln Zeile kopieren</numerusform>
        <numerusform>Diese %Ln Zeilen kopieren</numerusform>
      </translation>
    </message>
    <message>
      <source>Group By</source>
      <translation>Gruppieren nach</translation>
    </message>
    <message>
      <source>Columns</source>
      <translation>Spalten</translation>
    </message>
    <message>
      <source>Show Only Rows with %1</source>
      <translation>Nur Zeilen mit %1 anzeigen</translation>
    </message>
    <message>
      <source>Hide Rows with %1</source>
      <translation>Zeilen mit %1 ausblenden</translation>
    </message>
    <message>
      <source>Show Only Rows with the Same</source>
      <translation>Nur Zeilen mit gleichem Wert anzeigen</translation>
    </message>
    <message>
      <source>Open All Groups</source>
      <translation>Alle Gruppen öffnen</translation>
    </message>
    <message>
      <source>Close All Groups</source>
      <translation>Alle Gruppen schließen</translation>
    </message>
    <message>
      <source>No Groups</source>
      <translation>Keine Gruppen</translation>
    </message>
    <message>
      <source>Wrap Long Texts</source>
      <translation>Lange Texte umbrechen</translation>
    </message>
    <message>
      <source>Sort Ascending</source>
      <translation>Aufsteigend sortieren</translation>
    </message>
    <message>
      <source>Sort Descending</source>
      <translation>Absteigend sortieren</translation>
    </message>
    <message>
      <source>Group by %1</source>
      <translation>Nach %1 gruppieren</translation>
    </message>
    <message>
      <source>Press Enter to save the note, or Esc to discard it</source>
      <translation>Die Eingabetaste speichert die Notiz, Esc verwirft sie</translation>
    </message>
    <message>
      <source>(no value)</source>
      <translation>(kein Wert)</translation>
    </message>
    <message>
      <source>%1, %2 to review</source>
      <translation>%1, %2 zu prüfen</translation>
    </message>
  </context>
</TS>
