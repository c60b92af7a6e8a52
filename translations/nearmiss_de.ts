<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de_DE" sourcelanguage="en_GB">
<context>
    <name>ActorClipboard</name>
    <message>
        <source>Cu&amp;t Actors</source>
        <translation>Akteure a&amp;usschneiden</translation>
    </message>
    <message>
        <source>C&amp;opy Actors with Their Events</source>
        <translation>Akteure mit ihren Ereignissen k&amp;opieren</translation>
    </message>
    <message>
        <source>Pa&amp;ste Actors</source>
        <translation>Akteure ein&amp;fügen</translation>
    </message>
    <message>
        <source>There are no actors to paste. Ctrl+C copies the selected ones.</source>
        <translation>Es gibt keine Akteure zum Einfügen. Strg+C kopiert die gewählten.</translation>
    </message>
    <message>
        <source>Paste Actors</source>
        <translation>Akteure einfügen</translation>
    </message>
    <message>
        <source>Pasted %1.</source>
        <translation>%1 eingefügt.</translation>
    </message>
    <message>
        <source>Events: %1.</source>
        <translation>Ereignisse: %1.</translation>
    </message>
    <message>
        <source>Events that now lack an actor: %1.</source>
        <translation>Ereignisse, denen nun ein Akteur fehlt: %1.</translation>
    </message>
    <message>
        <source>Events with a changed trigger: %1.</source>
        <translation>Ereignisse mit geändertem Auslöser: %1.</translation>
    </message>
    <message>
        <source>Parameters that the new places replace: %1.</source>
        <translation>Parameter, die durch die neuen Orte ersetzt werden: %1.</translation>
    </message>
    <message>
        <source>Delete Actors</source>
        <translation>Akteure löschen</translation>
    </message>
    <message>
        <source>Copying failed</source>
        <translation>Kopieren fehlgeschlagen</translation>
    </message>
</context>
<context>
    <name>ActorList</name>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Tempo</translation>
    </message>
    <message>
        <source>Driven by</source>
        <translation>Fahrer</translation>
    </message>
    <message>
        <source>absent</source>
        <translation>abwesend</translation>
    </message>
    <message>
        <source>Actors</source>
        <translation>Akteure</translation>
    </message>
</context>
<context>
    <name>AddTool</name>
    <message>
        <source>Click to add an actor, or drag to aim it. It snaps to its lane unless Shift is held. Right-drag pans.</source>
        <translation>Klicken fügt einen Akteur hinzu, Ziehen richtet ihn aus. Ohne Umschalt rastet er auf dem Fahrstreifen ein. Rechts ziehen verschiebt die Ansicht.</translation>
    </message>
    <message>
        <source>Add Actor</source>
        <translation>Akteur hinzufügen</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Hinzufügen</translation>
    </message>
    <message>
        <source>Add actors</source>
        <translation>Akteure hinzufügen</translation>
    </message>
</context>
<context>
    <name>Arguments</name>
    <message>
        <source>An editor for driving edge cases.</source>
        <translation>Ein Editor für Grenzfälle im Straßenverkehr.</translation>
    </message>
    <message>
        <source>Where the models run: auto, cpu or cuda.</source>
        <translation>Wo die Modelle laufen: auto, cpu oder cuda.</translation>
    </message>
    <message>
        <source>A scenario or a map to open, or a folder to review.</source>
        <translation>Ein Szenario oder eine Karte zum Öffnen oder ein Ordner zur Freigabe.</translation>
    </message>
</context>
<context>
    <name>Autosave</name>
    <message>
        <source>Keeping a copy for recovery failed</source>
        <translation>Die Sicherungskopie ist fehlgeschlagen</translation>
    </message>
</context>
<context>
    <name>Banner</name>
    <message>
        <source>Close  (Esc)</source>
        <translation>Schließen  (Esc)</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
</context>
<context>
    <name>BlockWriter</name>
    <message>
        <source>Parameters</source>
        <translation>Parameter</translation>
    </message>
    <message>
        <source>Parameter</source>
        <translation>Parameter</translation>
    </message>
    <message>
        <source>Make this number a parameter, with a slider</source>
        <translation>Diese Zahl zu einem Parameter mit Schieberegler machen</translation>
    </message>
    <message>
        <source>Pick another place</source>
        <translation>Einen anderen Ort wählen</translation>
    </message>
    <message>
        <source>Replace…</source>
        <translation>Ersetzen…</translation>
    </message>
    <message>
        <source>All its fields, and replacing or deleting it</source>
        <translation>Alle Felder, Ersetzen und Löschen</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Löschen</translation>
    </message>
    <message>
        <source>and</source>
        <translation>und</translation>
    </message>
    <message>
        <source>or when</source>
        <translation>oder wenn</translation>
    </message>
    <message>
        <source>Add a condition</source>
        <translation>Eine Bedingung hinzufügen</translation>
    </message>
    <message>
        <source>Add a condition that has to hold as well</source>
        <translation>Eine Bedingung hinzufügen, die ebenfalls gelten muss</translation>
    </message>
    <message>
        <source>or</source>
        <translation>oder</translation>
    </message>
    <message>
        <source>Add a condition that is enough by itself</source>
        <translation>Eine Bedingung hinzufügen, die allein genügt</translation>
    </message>
    <message>
        <source>whoever triggers it</source>
        <translation>der auslösende Akteur</translation>
    </message>
    <message>
        <source>whoever triggers it and</source>
        <translation>der auslösende Akteur und</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Umbenennen</translation>
    </message>
    <message>
        <source>Settings, renaming and deleting</source>
        <translation>Einstellungen, Umbenennen und Löschen</translation>
    </message>
    <message>
        <source>At the start</source>
        <translation>Zu Beginn</translation>
    </message>
    <message>
        <source>Action</source>
        <translation>Aktion</translation>
    </message>
    <message>
        <source>Events</source>
        <translation>Ereignisse</translation>
    </message>
    <message>
        <source>Event</source>
        <translation>Ereignis</translation>
    </message>
    <message>
        <source>An event says who does what, and when. Without one, the traffic model drives everybody.</source>
        <translation>Ein Ereignis sagt, wer wann was tut. Ohne Ereignis fährt das Verkehrsmodell alle Akteure.</translation>
    </message>
    <message>
        <source>at the start:</source>
        <translation>zu Beginn:</translation>
    </message>
    <message>
        <source>as its group begins:</source>
        <translation>mit Beginn seiner Gruppe:</translation>
    </message>
    <message>
        <source>then, once</source>
        <translation>dann, sobald</translation>
    </message>
    <message>
        <source>when</source>
        <translation>wenn</translation>
    </message>
    <message>
        <source>action</source>
        <translation>Aktion</translation>
    </message>
    <message>
        <source>Add an action that begins at the same time</source>
        <translation>Eine Aktion hinzufügen, die gleichzeitig beginnt</translation>
    </message>
    <message>
        <source>then</source>
        <translation>dann</translation>
    </message>
    <message>
        <source>Add an event that follows this one</source>
        <translation>Ein Ereignis hinzufügen, das auf dieses folgt</translation>
    </message>
    <message>
        <source>never</source>
        <translation>nie</translation>
    </message>
    <message>
        <source>%1, %2 times</source>
        <translation>%1, %2-mal</translation>
    </message>
    <message>
        <source>Go to the moment when it began</source>
        <translation>Zu dem Moment springen, in dem es begann</translation>
    </message>
    <message>
        <source>begins when</source>
        <translation>beginnt, wenn</translation>
    </message>
    <message>
        <source>stops when</source>
        <translation>stoppt, wenn</translation>
    </message>
    <message>
        <source>End</source>
        <translation>Ende</translation>
    </message>
    <message>
        <source>when the events are over</source>
        <translation>wenn die Ereignisse vorbei sind</translation>
    </message>
    <message>
        <source>stop trigger</source>
        <translation>Stopp-Auslöser</translation>
    </message>
    <message>
        <source>Criteria</source>
        <translation>Kriterien</translation>
    </message>
    <message>
        <source>Criterion</source>
        <translation>Kriterium</translation>
    </message>
    <message>
        <source>variable</source>
        <translation>Variable</translation>
    </message>
    <message>
        <source>unused</source>
        <translation>unbenutzt</translation>
    </message>
    <message>
        <source>Its unit, renaming and deleting</source>
        <translation>Einheit, Umbenennen und Löschen</translation>
    </message>
    <message>
        <source>An end of its range</source>
        <translation>Eine Grenze des Wertebereichs</translation>
    </message>
    <message>
        <source>It has no range here. Click to give it one</source>
        <translation>Hier ist der Wertebereich offen. Klicken Sie, um ihn festzulegen</translation>
    </message>
</context>
<context>
    <name>CameraView</name>
    <message>
        <source>Video model</source>
        <translation>Videomodell</translation>
    </message>
    <message>
        <source>Export Clip from Here…</source>
        <translation>Clip ab hier exportieren…</translation>
    </message>
    <message>
        <source>Export All as Clips…</source>
        <translation>Alles als Clips exportieren…</translation>
    </message>
    <message>
        <source>Select an actor that is on the road now, to look through its camera.</source>
        <translation>Wählen Sie einen Akteur, der gerade auf der Straße ist, um durch seine Kamera zu sehen.</translation>
    </message>
    <message>
        <source>Control Video</source>
        <translation>Steuervideo</translation>
    </message>
</context>
<context>
    <name>CampaignView</name>
    <message>
        <source>None</source>
        <translation>Keine</translation>
    </message>
    <message>
        <source>%1 (cases: %2)</source>
        <translation>%1 (Fälle: %2)</translation>
    </message>
    <message>
        <source>All of them</source>
        <translation>Alle</translation>
    </message>
    <message>
        <source>Passed: %1. Failed: %2. Errors: %3.</source>
        <translation>Bestanden: %1. Nicht bestanden: %2. Fehler: %3.</translation>
    </message>
    <message>
        <source>Driver and time: %1</source>
        <translation>Fahrer und Zeit: %1</translation>
    </message>
    <message>
        <source>Newly failing: %1. Newly an error: %2. Fixed: %3. Compared with %4</source>
        <translation>Neu nicht bestanden: %1. Neu mit Fehler: %2. Behoben: %3. Verglichen mit %4</translation>
    </message>
    <message>
        <source>Run the campaign again: %1.</source>
        <translation>Starten Sie die Kampagne erneut: %1.</translation>
    </message>
    <message>
        <source>Campaign</source>
        <translation>Kampagne</translation>
    </message>
    <message>
        <source>A folder or a file; may be empty with a suite</source>
        <translation>Ein Ordner oder eine Datei; darf bei einer Testsuite leer sein</translation>
    </message>
    <message>
        <source>Vary each parameter over its declared range</source>
        <translation>Jeden Parameter über seinen deklarierten Wertebereich variieren</translation>
    </message>
    <message>
        <source>A new folder, or that of results to show</source>
        <translation>Ein neuer Ordner oder einer mit Ergebnissen zum Anzeigen</translation>
    </message>
    <message>
        <source>The results of an earlier campaign; may be empty</source>
        <translation>Die Ergebnisse einer früheren Kampagne; darf leer sein</translation>
    </message>
    <message>
        <source>Case</source>
        <translation>Fall</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>Änderung</translation>
    </message>
    <message>
        <source>Verdict</source>
        <translation>Beurteilung</translation>
    </message>
    <message>
        <source>Reason</source>
        <translation>Grund</translation>
    </message>
    <message>
        <source>The campaign failed</source>
        <translation>Die Kampagne ist fehlgeschlagen</translation>
    </message>
    <message>
        <source>Scenarios (*.nearmiss *.xosc)</source>
        <translation>Szenarien (*.nearmiss *.xosc)</translation>
    </message>
    <message>
        <source>More than one shows the cases in which the planner&apos;s result varies</source>
        <translation>Mehr als ein Lauf zeigt die Fälle, in denen das Ergebnis des Planers schwankt</translation>
    </message>
    <message>
        <source>Scenarios</source>
        <translation>Szenarien</translation>
    </message>
    <message>
        <source>Ready-made suite</source>
        <translation>Fertige Testsuite</translation>
    </message>
    <message>
        <source>Ego&apos;s driver</source>
        <translation>Fahrer des Egos</translation>
    </message>
    <message>
        <source>Planner command</source>
        <translation>Planer-Befehl</translation>
    </message>
    <message>
        <source>Runs of each case</source>
        <translation>Läufe je Fall</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>Ergebnisse</translation>
    </message>
    <message>
        <source>Compare against</source>
        <translation>Vergleichen mit</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>Starten</translation>
    </message>
    <message>
        <source>Review the Failures</source>
        <translation>Nicht bestandene Fälle prüfen</translation>
    </message>
    <message>
        <source>Open the Report</source>
        <translation>Bericht öffnen</translation>
    </message>
    <message>
        <source>Choose a folder of scenarios, or a ready-made suite.</source>
        <translation>Wählen Sie einen Ordner mit Szenarien oder eine fertige Testsuite.</translation>
    </message>
    <message>
        <source>Type the planner&apos;s command, or choose another driver.</source>
        <translation>Geben Sie den Befehl des Planers ein, oder wählen Sie einen anderen Fahrer.</translation>
    </message>
    <message>
        <source>Choose a folder for the results.</source>
        <translation>Wählen Sie einen Ordner für die Ergebnisse.</translation>
    </message>
    <message>
        <source>The campaign was cancelled. Run goes on from where it was.</source>
        <translation>Die Kampagne wurde abgebrochen. „Starten“ setzt sie an derselben Stelle fort.</translation>
    </message>
    <message>
        <source>Testing</source>
        <translation>Testen</translation>
    </message>
    <message>
        <source>The campaign has finished.</source>
        <translation>Die Kampagne ist abgeschlossen.</translation>
    </message>
    <message>
        <source>Reading</source>
        <translation>Lesen</translation>
    </message>
</context>
<context>
    <name>CaseGallery</name>
    <message>
        <source>Click one, and then set its numbers in the Request panel.</source>
        <translation>Einen anklicken und dann seine Zahlen im Bereich „Anfrage“ einstellen.</translation>
    </message>
    <message>
        <source>Generating…</source>
        <translation>Wird erzeugt…</translation>
    </message>
</context>
<context>
    <name>ChecksPanel</name>
    <message>
        <source>Not done</source>
        <translation>Nicht umgesetzt</translation>
    </message>
    <message>
        <source>Assumed</source>
        <translation>Angenommen</translation>
    </message>
    <message>
        <source>Scene made from</source>
        <translation>Szene erzeugt aus</translation>
    </message>
    <message>
        <source>Motion made from</source>
        <translation>Bewegung erzeugt aus</translation>
    </message>
    <message>
        <source>Findings</source>
        <translation>Befunde</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Go to this moment  (N goes to the next)</source>
        <translation>Zu diesem Moment springen  (N springt zum nächsten)</translation>
    </message>
    <message>
        <source>The last edit is not simulated yet</source>
        <translation>Die letzte Änderung ist noch nicht simuliert</translation>
    </message>
    <message>
        <source>There are no actors to check</source>
        <translation>Es gibt keine Akteure zu prüfen</translation>
    </message>
    <message>
        <source>Asked and measured</source>
        <translation>Verlangt und gemessen</translation>
    </message>
    <message>
        <source>%1: asked %2; measured %3</source>
        <translation>%1: verlangt %2; gemessen %3</translation>
    </message>
    <message>
        <source>“%1”</source>
        <translation>„%1“</translation>
    </message>
    <message>
        <source>seed %1</source>
        <translation>Seed %1</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>Checks</source>
        <translation>Prüfung</translation>
    </message>
    <message>
        <source>Compared Motion</source>
        <translation>Vergleichsbewegung</translation>
    </message>
    <message>
        <source>Driven Paths</source>
        <translation>Gefahrene Pfade</translation>
    </message>
    <message>
        <source>Names</source>
        <translation>Namen</translation>
    </message>
    <message>
        <source>No collision, road departure, wrong way, red light or impossible motion</source>
        <translation>Keine Kollision, kein Abkommen von der Straße, keine Falschfahrt, kein Rotlichtverstoß, keine unmögliche Bewegung</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Ergebnis</translation>
    </message>
    <message>
        <source>Go to this moment</source>
        <translation>Zu diesem Moment springen</translation>
    </message>
    <message>
        <source>%1: impact, closing at %2. The delta-v of %3 is %4.</source>
        <translation>%1: Aufprall mit einer Differenzgeschwindigkeit von %2. Das Delta-v von %3 beträgt %4.</translation>
    </message>
    <message>
        <source>%1: impact, closing at %2. The delta-v of %3 is %4, and that of %5 is %6.</source>
        <translation>%1: Aufprall mit einer Differenzgeschwindigkeit von %2. Das Delta-v von %3 beträgt %4, das von %5 beträgt %6.</translation>
    </message>
</context>
<context>
    <name>Chooser</name>
    <message>
        <source>Click in the view, or type to search</source>
        <translation>In die Ansicht klicken oder zum Suchen tippen</translation>
    </message>
    <message>
        <source>Type to search</source>
        <translation>Zum Suchen tippen</translation>
    </message>
    <message>
        <source>The story stays as it was</source>
        <translation>Die Story bleibt, wie sie war</translation>
    </message>
</context>
<context>
    <name>Composer</name>
    <message>
        <source>Click the place</source>
        <translation>Klicken Sie auf den Ort</translation>
    </message>
    <message>
        <source>Click the traffic light</source>
        <translation>Klicken Sie auf die Ampel</translation>
    </message>
    <message>
        <source>Leave it out</source>
        <translation>Weglassen</translation>
    </message>
    <message>
        <source>Click the actor: %1</source>
        <translation>Klicken Sie auf den Akteur: %1</translation>
    </message>
    <message>
        <source>one more</source>
        <translation>ein weiterer</translation>
    </message>
    <message>
        <source>Add one more actor…</source>
        <translation>Weiteren Akteur hinzufügen…</translation>
    </message>
    <message>
        <source>Take out %1</source>
        <translation>%1 herausnehmen</translation>
    </message>
</context>
<context>
    <name>DetailsPanel</name>
    <message>
        <source>Make It the Ego</source>
        <translation>Zum Ego machen</translation>
    </message>
    <message>
        <source>s</source>
        <translation>s</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>Typ</translation>
    </message>
    <message>
        <source>Select an actor to see and change its values.</source>
        <translation>Wählen Sie einen Akteur, um seine Werte zu sehen und zu ändern.</translation>
    </message>
    <message>
        <source>Appears at</source>
        <translation>Erscheint bei</translation>
    </message>
    <message>
        <source>Start Time</source>
        <translation>Startzeit</translation>
    </message>
    <message>
        <source>m</source>
        <translation>m</translation>
    </message>
    <message>
        <source>Start speed</source>
        <translation>Starttempo</translation>
    </message>
    <message>
        <source>Start x</source>
        <translation>Start x</translation>
    </message>
    <message>
        <source>Start y</source>
        <translation>Start y</translation>
    </message>
    <message>
        <source>Heading</source>
        <translation>Richtung</translation>
    </message>
    <message>
        <source>°</source>
        <translation>°</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>Länge</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>Breite</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>Höhe</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Rename Actor</source>
        <translation>Akteur umbenennen</translation>
    </message>
    <message>
        <source>The ego is the vehicle under test. The present one becomes ordinary traffic</source>
        <translation>Das Ego ist das Testfahrzeug. Das bisherige wird zu gewöhnlichem Verkehr</translation>
    </message>
    <message>
        <source>Change the Ego</source>
        <translation>Ego wechseln</translation>
    </message>
    <message>
        <source>Change %1</source>
        <translation>%1 ändern</translation>
    </message>
    <message>
        <source>Actors: %1</source>
        <translation>Akteure: %1</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>Details</translation>
    </message>
    <message>
        <source>Make a Parameter</source>
        <translation>Zum Parameter machen</translation>
    </message>
    <message>
        <source>“%1” is now a parameter. Its slider is in the Story panel.</source>
        <translation>„%1“ ist nun ein Parameter. Sein Schieberegler ist im Bereich „Story“.</translation>
    </message>
    <message>
        <source>This number is %1. The Story panel has its parameters.</source>
        <translation>Diese Zahl ist %1. Ihre Parameter stehen im Bereich „Story“.</translation>
    </message>
    <message>
        <source>Make this number a parameter, with a slider</source>
        <translation>Diese Zahl zu einem Parameter mit Schieberegler machen</translation>
    </message>
    <message>
        <source>kg</source>
        <translation>kg</translation>
    </message>
    <message>
        <source>It decides the delta-v in an impact. Until you change it, it follows the type and the size.</source>
        <translation>Sie bestimmt das Delta-v bei einem Aufprall. Bis Sie sie ändern, richtet sie sich nach Typ und Größe.</translation>
    </message>
    <message>
        <source>Mass</source>
        <translation>Masse</translation>
    </message>
    <message>
        <source>3D model</source>
        <translation>3D-Modell</translation>
    </message>
</context>
<context>
    <name>DirectionPanel</name>
    <message>
        <source>Rare behaviours, to drag onto an actor:</source>
        <translation>Seltene Verhaltensweisen zum Ziehen auf einen Akteur:</translation>
    </message>
    <message>
        <source>Sentence</source>
        <translation>Satz</translation>
    </message>
    <message>
        <source>Say in English what the actor does, and press Enter  (D)</source>
        <translation>Auf Englisch sagen, was der Akteur tut, und die Eingabetaste drücken  (D)</translation>
    </message>
    <message>
        <source>Say</source>
        <translation>Anweisen</translation>
    </message>
    <message>
        <source>Sa&amp;y What It Does</source>
        <translation>&amp;Sagen, was er tut</translation>
    </message>
    <message>
        <source>Change When the Direction Starts</source>
        <translation>Beginn der Anweisung ändern</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>Clear Direction</source>
        <translation>Anweisung entfernen</translation>
    </message>
    <message>
        <source>&amp;What Else Could It Do?</source>
        <translation>&amp;Was könnte er sonst tun?</translation>
    </message>
    <message>
        <source>What Else Could It Do?</source>
        <translation>Was könnte er sonst tun?</translation>
    </message>
    <message>
        <source>Pick among what others did in a like place  (W)</source>
        <translation>Unter dem wählen, was andere an einem ähnlichen Ort taten  (W)</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Mehr</translation>
    </message>
    <message>
        <source>&amp;Sample a New Behaviour</source>
        <translation>&amp;Neues Verhalten ziehen</translation>
    </message>
    <message>
        <source>&amp;Move Like</source>
        <translation>&amp;Bewegen wie</translation>
    </message>
    <message>
        <source>Select an actor to direct it</source>
        <translation>Einen Akteur zum Anweisen auswählen</translation>
    </message>
    <message>
        <source>Tell %1: “cut in, then brake hard”</source>
        <translation>%1 anweisen: „cut in, then brake hard“</translation>
    </message>
    <message>
        <source>Direct</source>
        <translation>Regie</translation>
    </message>
    <message>
        <source>Sentences and Behaviours</source>
        <translation>Sätze und Verhaltensweisen</translation>
    </message>
    <message>
        <source>follows a sketch</source>
        <translation>folgt einer Skizze</translation>
    </message>
    <message>
        <source>plays a recorded motion</source>
        <translation>spielt eine aufgezeichnete Bewegung ab</translation>
    </message>
    <message>
        <source>Direction</source>
        <translation>Anweisung</translation>
    </message>
    <message>
        <source>Which of the actor&apos;s directions is edited</source>
        <translation>Welche Anweisung des Akteurs bearbeitet wird</translation>
    </message>
    <message>
        <source>Remove this direction</source>
        <translation>Diese Anweisung entfernen</translation>
    </message>
    <message>
        <source>No direction yet</source>
        <translation>Noch keine Anweisung</translation>
    </message>
    <message>
        <source>Add another direction</source>
        <translation>Eine weitere Anweisung hinzufügen</translation>
    </message>
</context>
<context>
    <name>DriverChoice</name>
    <message>
        <source>the story, or else the traffic model</source>
        <translation>die Story, sonst das Verkehrsmodell</translation>
    </message>
</context>
<context>
    <name>EquipmentPanel</name>
    <message>
        <source>These settings are for a planner. Choose one in the Test panel.</source>
        <translation>Diese Einstellungen gelten für einen Planer. Wählen Sie einen im Bereich „Test“.</translation>
    </message>
    <message>
        <source>Ahead of centre</source>
        <translation>Vor der Mitte</translation>
    </message>
    <message>
        <source>Left of centre</source>
        <translation>Links der Mitte</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>Höhe</translation>
    </message>
    <message>
        <source>Turned left by</source>
        <translation>Nach links gedreht</translation>
    </message>
    <message>
        <source>Field of view</source>
        <translation>Sichtfeld</translation>
    </message>
    <message>
        <source>Range</source>
        <translation>Reichweite</translation>
    </message>
    <message>
        <source>Sensor delay</source>
        <translation>Sensorlatenz</translation>
    </message>
    <message>
        <source>Position noise</source>
        <translation>Positionsrauschen</translation>
    </message>
    <message>
        <source>Speed noise</source>
        <translation>Temporauschen</translation>
    </message>
    <message>
        <source>Dropouts</source>
        <translation>Aussetzer</translation>
    </message>
    <message>
        <source>Actuator delay</source>
        <translation>Aktorlatenz</translation>
    </message>
    <message>
        <source>Jerk limit</source>
        <translation>Max. Ruck</translation>
    </message>
    <message>
        <source>Steering rate limit</source>
        <translation>Max. Lenkrate</translation>
    </message>
    <message>
        <source>What the driver sees</source>
        <translation>Was der Fahrer sieht</translation>
    </message>
    <message>
        <source>What the sensors detect</source>
        <translation>Was die Sensoren erfassen</translation>
    </message>
    <message>
        <source>Everything</source>
        <translation>Alles</translation>
    </message>
    <message>
        <source>The planner gets</source>
        <translation>Der Planer erhält</translation>
    </message>
    <message>
        <source>Change Perception</source>
        <translation>Wahrnehmung ändern</translation>
    </message>
    <message>
        <source>Add a sensor</source>
        <translation>Einen Sensor hinzufügen</translation>
    </message>
    <message>
        <source>Remove this sensor</source>
        <translation>Diesen Sensor entfernen</translation>
    </message>
    <message>
        <source>Sensor</source>
        <translation>Sensor</translation>
    </message>
    <message>
        <source>Remove Sensor</source>
        <translation>Sensor entfernen</translation>
    </message>
    <message>
        <source>Camera</source>
        <translation>Kamera</translation>
    </message>
    <message>
        <source>Lidar</source>
        <translation>Lidar</translation>
    </message>
    <message>
        <source>Radar</source>
        <translation>Radar</translation>
    </message>
    <message>
        <source>Fog shortens the range of a camera and of a lidar, and night that of a camera</source>
        <translation>Nebel verkürzt die Reichweite von Kamera und Lidar, Nacht die der Kamera</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Art</translation>
    </message>
    <message>
        <source>Change Sensor</source>
        <translation>Sensor ändern</translation>
    </message>
    <message>
        <source>No limit</source>
        <translation>Unbegrenzt</translation>
    </message>
    <message>
        <source>0 removes the limit</source>
        <translation>0 hebt die Grenze auf</translation>
    </message>
    <message>
        <source>Change Actuators</source>
        <translation>Aktoren ändern</translation>
    </message>
    <message>
        <source>Add Sensor</source>
        <translation>Sensor hinzufügen</translation>
    </message>
    <message>
        <source>Sensors</source>
        <translation>Sensoren</translation>
    </message>
</context>
<context>
    <name>EventCommands</name>
    <message>
        <source>Change %1</source>
        <translation>%1 ändern</translation>
    </message>
    <message>
        <source>%1: a number sets the parameter %2</source>
        <translation>%1: Eine Zahl setzt den Parameter %2</translation>
    </message>
    <message>
        <source>%1: a number, a parameter or an expression</source>
        <translation>%1: eine Zahl, ein Parameter oder ein Ausdruck</translation>
    </message>
    <message>
        <source>Use the plain number here</source>
        <translation>Hier die feste Zahl verwenden</translation>
    </message>
    <message>
        <source>Make a Parameter</source>
        <translation>Zum Parameter machen</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Ersetzen</translation>
    </message>
    <message>
        <source>Replace it with</source>
        <translation>Ersetzen durch</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Löschen</translation>
    </message>
    <message>
        <source>Delete Event</source>
        <translation>Ereignis löschen</translation>
    </message>
    <message>
        <source>Events that waited for the deleted one, and now have its trigger: %1.</source>
        <translation>Ereignisse, die auf das gelöschte warteten und nun dessen Auslöser haben: %1.</translation>
    </message>
    <message>
        <source>Show or hide all its fields</source>
        <translation>Alle Felder ein- oder ausblenden</translation>
    </message>
    <message>
        <source>Replace…</source>
        <translation>Ersetzen…</translation>
    </message>
    <message>
        <source>Add a condition with “and”…</source>
        <translation>Bedingung mit „und“ hinzufügen…</translation>
    </message>
    <message>
        <source>Add an action…</source>
        <translation>Aktion hinzufügen…</translation>
    </message>
    <message>
        <source>Show or hide its settings</source>
        <translation>Einstellungen ein- oder ausblenden</translation>
    </message>
    <message>
        <source>Rename…</source>
        <translation>Umbenennen…</translation>
    </message>
    <message>
        <source>Duplicate Event</source>
        <translation>Ereignis duplizieren</translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation>Duplizieren</translation>
    </message>
    <message>
        <source>Add %1</source>
        <translation>%1 hinzufügen</translation>
    </message>
    <message>
        <source>Add Condition</source>
        <translation>Bedingung hinzufügen</translation>
    </message>
    <message>
        <source>when</source>
        <translation>wenn</translation>
    </message>
    <message>
        <source>and</source>
        <translation>und</translation>
    </message>
    <message>
        <source>Add Action</source>
        <translation>Aktion hinzufügen</translation>
    </message>
    <message>
        <source>at the start</source>
        <translation>zu Beginn</translation>
    </message>
    <message>
        <source>at the start:</source>
        <translation>zu Beginn:</translation>
    </message>
    <message>
        <source>then</source>
        <translation>dann</translation>
    </message>
    <message>
        <source>Add Event</source>
        <translation>Ereignis hinzufügen</translation>
    </message>
    <message>
        <source>It passes if</source>
        <translation>Zum Bestehen muss gelten</translation>
    </message>
    <message>
        <source>Add Criterion</source>
        <translation>Kriterium hinzufügen</translation>
    </message>
</context>
<context>
    <name>EventWording</name>
    <message>
        <source>never: %1</source>
        <translation>nie: %1</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>%1 began at %2. %3</source>
        <translation>%1 begann bei %2. %3</translation>
    </message>
    <message>
        <source>It never began.</source>
        <translation>Es hat nie begonnen.</translation>
    </message>
    <message>
        <source>It never began: %1</source>
        <translation>Es hat nie begonnen: %1</translation>
    </message>
    <message>
        <source>The planner drives the ego instead.</source>
        <translation>Stattdessen fährt der Planer das Ego.</translation>
    </message>
</context>
<context>
    <name>ExtendTool</name>
    <message>
        <source>Pull a road&apos;s end to where the road should go, or click it for one more stretch. Shift+F shows the whole road.</source>
        <translation>Ziehen Sie ein Straßenende dorthin, wo die Straße hinführen soll, oder klicken Sie es für ein weiteres Stück an. Umschalt+F zeigt die ganze Straße.</translation>
    </message>
    <message>
        <source>Extend Road</source>
        <translation>Straße verlängern</translation>
    </message>
    <message>
        <source>Extend</source>
        <translation>Verlängern</translation>
    </message>
    <message>
        <source>Generate more road beyond one that ends</source>
        <translation>Mehr Straße hinter einem Straßenende erzeugen</translation>
    </message>
</context>
<context>
    <name>FileCommands</name>
    <message>
        <source>“%1” exists. Replace it?</source>
        <translation>„%1“ existiert bereits. Ersetzen?</translation>
    </message>
    <message>
        <source>Compare With</source>
        <translation>Vergleichen mit</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Öffnen</translation>
    </message>
    <message>
        <source>This scenario is in no folder yet.</source>
        <translation>Dieses Szenario liegt noch in keinem Ordner.</translation>
    </message>
    <message>
        <source>There is no further file in this folder.</source>
        <translation>In diesem Ordner gibt es keine weitere Datei.</translation>
    </message>
    <message>
        <source>File %1 of %2</source>
        <translation>Datei %1 von %2</translation>
    </message>
    <message>
        <source>No Recent Files</source>
        <translation>Keine zuletzt geöffneten Dateien</translation>
    </message>
    <message>
        <source>Another program has changed “%1”. Replace it?</source>
        <translation>Ein anderes Programm hat „%1“ geändert. Ersetzen?</translation>
    </message>
    <message>
        <source>Save As</source>
        <translation>Speichern unter</translation>
    </message>
    <message>
        <source>Saving failed</source>
        <translation>Speichern fehlgeschlagen</translation>
    </message>
    <message>
        <source>a saved scenario&apos;s name ends in .nearmiss; Export writes the other formats</source>
        <translation>der Name eines gespeicherten Szenarios endet auf .nearmiss; andere Formate schreibt „Exportieren“</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>%1 gespeichert</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exportieren</translation>
    </message>
    <message>
        <source>Exporting failed</source>
        <translation>Export fehlgeschlagen</translation>
    </message>
    <message>
        <source>the last edit has not been simulated yet</source>
        <translation>die letzte Änderung ist noch nicht simuliert</translation>
    </message>
    <message>
        <source>Exporting</source>
        <translation>Exportieren</translation>
    </message>
    <message>
        <source>Exported %1 to %2</source>
        <translation>%1 nach %2 exportiert</translation>
    </message>
    <message>
        <source>it would overwrite %1, which this scenario was opened from; choose another name</source>
        <translation>das würde %1 überschreiben, woraus dieses Szenario geöffnet wurde; wählen Sie einen anderen Namen</translation>
    </message>
    <message>
        <source>Save the changes to “%1”?</source>
        <translation>Änderungen an „%1“ speichern?</translation>
    </message>
    <message>
        <source>Untitled</source>
        <translation>Unbenannt</translation>
    </message>
    <message>
        <source>Recovered</source>
        <translation>Wiederhergestellt</translation>
    </message>
    <message>
        <source>Nearmiss scenario</source>
        <translation>Nearmiss-Szenario</translation>
    </message>
    <message>
        <source>Picture of this frame</source>
        <translation>Bild dieses Frames</translation>
    </message>
    <message>
        <source>Video</source>
        <translation>Video</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>Alle Dateien (*)</translation>
    </message>
    <message>
        <source>A file format could not be loaded</source>
        <translation>Ein Dateiformat konnte nicht geladen werden</translation>
    </message>
    <message>
        <source>The moment of the video, in seconds:</source>
        <translation>Zeitpunkt im Video, in Sekunden:</translation>
    </message>
    <message>
        <source>Folder of frames</source>
        <translation>Ordner mit Einzelbildern</translation>
    </message>
    <message>
        <source>Scenarios, maps and photos</source>
        <translation>Szenarien, Karten und Fotos</translation>
    </message>
    <message>
        <source>Photos and videos</source>
        <translation>Fotos und Videos</translation>
    </message>
    <message>
        <source>Faults in this export: %1. The view shows the first.

%2

Export it anyway?</source>
        <translation>Fehler in diesem Export: %1. Die Ansicht zeigt den ersten.

%2

Trotzdem exportieren?</translation>
    </message>
    <message>
        <source>Open with Options</source>
        <translation>Mit Optionen öffnen</translation>
    </message>
    <message>
        <source>Opening failed</source>
        <translation>Öffnen fehlgeschlagen</translation>
    </message>
    <message>
        <source>Saved %1. Its motion is not ready, and is simulated when it is opened</source>
        <translation>%1 gespeichert. Die Bewegung ist noch nicht fertig und wird beim Öffnen simuliert</translation>
    </message>
    <message>
        <source>Prompt or report</source>
        <translation>Prompt oder Bericht</translation>
    </message>
</context>
<context>
    <name>FillTool</name>
    <message>
        <source>Drag a circle to generate the traffic in it. The ego stays, as does whoever is locked or directed.</source>
        <translation>Ziehen Sie einen Kreis, um den Verkehr darin zu erzeugen. Das Ego bleibt, ebenso alle gesperrten oder gelenkten Akteure.</translation>
    </message>
    <message>
        <source>Keep who is there</source>
        <translation>Vorhandene behalten</translation>
    </message>
    <message>
        <source>Traffic</source>
        <translation>Verkehr</translation>
    </message>
    <message>
        <source>Traffic, such as &quot;dense, with buses&quot;</source>
        <translation>Verkehr auf Englisch, etwa „dense, with buses“</translation>
    </message>
    <message>
        <source>Fill Area</source>
        <translation>Bereich füllen</translation>
    </message>
    <message>
        <source>Fill</source>
        <translation>Füllen</translation>
    </message>
    <message>
        <source>Generate the traffic in an area again, or add to it</source>
        <translation>Den Verkehr in einem Bereich neu erzeugen oder ergänzen</translation>
    </message>
</context>
<context>
    <name>FindGallery</name>
    <message>
        <source>The avoidable and most critical come first. Click one to work on it.</source>
        <translation>Vermeidbare und kritischste zuerst. Klicken Sie auf eines, um daran zu arbeiten.</translation>
    </message>
    <message>
        <source>Searching…</source>
        <translation>Suchen…</translation>
    </message>
    <message>
        <source>Searching… %1%</source>
        <translation>Suchen… %1 %</translation>
    </message>
    <message>
        <source>Searching</source>
        <translation>Suchen</translation>
    </message>
    <message>
        <source>Search Results</source>
        <translation>Suchergebnisse</translation>
    </message>
    <message>
        <source>contact at %1</source>
        <translation>Kontakt mit %1</translation>
    </message>
    <message>
        <source>%1 at %2: %3, %4</source>
        <translation>%1 bei %2: %3, %4</translation>
    </message>
    <message>
        <source>avoidable</source>
        <translation>vermeidbar</translation>
    </message>
    <message>
        <source>not avoidable</source>
        <translation>nicht vermeidbar</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Suche</translation>
    </message>
</context>
<context>
    <name>LibraryList</name>
    <message>
        <source>Double-click it, or drag it onto an actor</source>
        <translation>Doppelklicken oder auf einen Akteur ziehen</translation>
    </message>
</context>
<context>
    <name>LightChoice</name>
    <message>
        <source>Off</source>
        <translation>Aus</translation>
    </message>
    <message>
        <source>Green</source>
        <translation>Grün</translation>
    </message>
    <message>
        <source>Amber</source>
        <translation>Gelb</translation>
    </message>
    <message>
        <source>Red</source>
        <translation>Rot</translation>
    </message>
</context>
<context>
    <name>LightsTool</name>
    <message>
        <source>This road has no traffic lights.</source>
        <translation>Diese Straße hat keine Ampeln.</translation>
    </message>
    <message>
        <source>Click a light or its stop line. It shows the chosen colour from the playhead on.</source>
        <translation>Klicken Sie auf eine Ampel oder ihre Haltlinie. Ab dem Abspielkopf zeigt sie die gewählte Farbe.</translation>
    </message>
    <message>
        <source>Switch Light</source>
        <translation>Ampel schalten</translation>
    </message>
    <message>
        <source>Lights</source>
        <translation>Ampeln</translation>
    </message>
    <message>
        <source>Switch traffic lights</source>
        <translation>Ampeln schalten</translation>
    </message>
</context>
<context>
    <name>MainWindow</name>
    <message>
        <source>Main</source>
        <translation>Hauptleiste</translation>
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
        <source>&amp;Scenario</source>
        <translation>&amp;Szenario</translation>
    </message>
    <message>
        <source>&amp;Tools</source>
        <translation>&amp;Werkzeuge</translation>
    </message>
    <message>
        <source>&amp;Playback</source>
        <translation>W&amp;iedergabe</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Ansicht</translation>
    </message>
    <message>
        <source>Nearmiss ended without saving your work of %1. Open it now? Cancel keeps it for the next start.</source>
        <translation>Nearmiss wurde beendet, ohne Ihre Arbeit vom %1 zu speichern. Jetzt öffnen? „Abbrechen“ bewahrt sie bis zum nächsten Start auf.</translation>
    </message>
    <message>
        <source>&amp;New</source>
        <translation>&amp;Neu</translation>
    </message>
    <message>
        <source>Start an empty scenario</source>
        <translation>Ein leeres Szenario beginnen</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>Ö&amp;ffnen…</translation>
    </message>
    <message>
        <source>Open &amp;Recent</source>
        <translation>&amp;Zuletzt geöffnet</translation>
    </message>
    <message>
        <source>Open Ne&amp;xt in Folder</source>
        <translation>Nä&amp;chste im Ordner öffnen</translation>
    </message>
    <message>
        <source>Open &amp;Previous in Folder</source>
        <translation>&amp;Vorige im Ordner öffnen</translation>
    </message>
    <message>
        <source>Open the Exa&amp;mple</source>
        <translation>Be&amp;ispiel öffnen</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>&amp;Speichern</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation>Speichern &amp;unter…</translation>
    </message>
    <message>
        <source>&amp;Export…</source>
        <translation>&amp;Exportieren…</translation>
    </message>
    <message>
        <source>Export as OpenSCENARIO or another format</source>
        <translation>Als OpenSCENARIO oder in einem anderen Format exportieren</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Beenden</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Rückgängig</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>&amp;Wiederholen</translation>
    </message>
    <message>
        <source>&amp;Undo %1</source>
        <translation>&amp;Rückgängig: %1</translation>
    </message>
    <message>
        <source>&amp;Redo %1</source>
        <translation>&amp;Wiederholen: %1</translation>
    </message>
    <message>
        <source>Select &amp;All</source>
        <translation>&amp;Alle auswählen</translation>
    </message>
    <message>
        <source>&amp;Cancel or Deselect</source>
        <translation>A&amp;bbrechen oder Auswahl aufheben</translation>
    </message>
    <message>
        <source>&amp;Plugins…</source>
        <translation>&amp;Plugins…</translation>
    </message>
    <message>
        <source>&amp;Describe a Scene</source>
        <translation>Szene &amp;beschreiben</translation>
    </message>
    <message>
        <source>Generate &amp;Another Variant</source>
        <translation>&amp;Weitere Variante erzeugen</translation>
    </message>
    <message>
        <source>Pick Among &amp;Variants…</source>
        <translation>Aus &amp;Varianten wählen…</translation>
    </message>
    <message>
        <source>&amp;Simulate with This Length and Seed</source>
        <translation>Mit dieser Dauer und diesem Seed &amp;simulieren</translation>
    </message>
    <message>
        <source>&amp;Compare with This Motion</source>
        <translation>Mit dieser Bewegung ver&amp;gleichen</translation>
    </message>
    <message>
        <source>Later edits are compared with this motion.</source>
        <translation>Spätere Änderungen werden mit dieser Bewegung verglichen.</translation>
    </message>
    <message>
        <source>Compare with a &amp;File…</source>
        <translation>Mit einer &amp;Datei vergleichen…</translation>
    </message>
    <message>
        <source>&amp;Reset the Layout</source>
        <translation>Anordnung &amp;zurücksetzen</translation>
    </message>
    <message>
        <source>%1[*] – Nearmiss</source>
        <translation>%1[*] – Nearmiss</translation>
    </message>
    <message>
        <source>A plugin could not start</source>
        <translation>Ein Plugin konnte nicht starten</translation>
    </message>
    <message>
        <source>Open a scenario, a map or a photo</source>
        <translation>Ein Szenario, eine Karte oder ein Foto öffnen</translation>
    </message>
    <message>
        <source>Open &amp;with Options…</source>
        <translation>Mit &amp;Optionen öffnen…</translation>
    </message>
    <message>
        <source>Choose the &amp;Reader…</source>
        <translation>Text&amp;leser wählen…</translation>
    </message>
</context>
<context>
    <name>MetricsPanel</name>
    <message>
        <source>Negative in reverse.</source>
        <translation>Rückwärts negativ.</translation>
    </message>
    <message>
        <source>Along the heading. Negative when braking.</source>
        <translation>In Fahrtrichtung. Beim Bremsen negativ.</translation>
    </message>
    <message>
        <source>How fast the acceleration changes.</source>
        <translation>Wie schnell sich die Beschleunigung ändert.</translation>
    </message>
    <message>
        <source>The least distance to another actor&apos;s box.</source>
        <translation>Der kleinste Abstand zur Box eines anderen Akteurs.</translation>
    </message>
    <message>
        <source>Time to collision: until the boxes touch, if both keep their velocities.</source>
        <translation>Zeit bis zur Kollision: bis sich die Boxen berühren, wenn beide ihre Geschwindigkeit beibehalten.</translation>
    </message>
    <message>
        <source>Post-encroachment time: from one actor&apos;s leaving the place where two paths cross to the other&apos;s entering it.</source>
        <translation>Post-Encroachment Time: vom Verlassen des Kreuzungsbereichs zweier Pfade durch einen Akteur bis zum Eintritt des anderen.</translation>
    </message>
    <message>
        <source>The gap to the actor ahead, bumper to bumper, divided by the speed.</source>
        <translation>Die Lücke zum Vorausfahrenden, von Stoßstange zu Stoßstange, geteilt durch die Geschwindigkeit.</translation>
    </message>
    <message>
        <source>Deceleration rate to avoid a crash: closing speed² / (2 × gap).</source>
        <translation>Nötige Verzögerung, um einen Unfall zu vermeiden: Annäherungsgeschwindigkeit² / (2 × Lücke).</translation>
    </message>
    <message>
        <source>The gap to the actor ahead, less the safe distance of Responsibility-Sensitive Safety.</source>
        <translation>Die Lücke zum Vorausfahrenden abzüglich des Sicherheitsabstands nach Responsibility-Sensitive Safety.</translation>
    </message>
    <message>
        <source>Metrics</source>
        <translation>Kennwerte</translation>
    </message>
    <message>
        <source>Drag to scrub, or click the text below the plot to go to the worst moment. Right-click sets the threshold. The grey curve is the compared motion.</source>
        <translation>Ziehen spult, ein Klick auf den Text unter dem Diagramm springt zum kritischsten Moment. Rechtsklick setzt den Schwellenwert. Die graue Kurve ist die Vergleichsbewegung.</translation>
    </message>
    <message>
        <source>Threshold of %1</source>
        <translation>Schwellenwert für %1</translation>
    </message>
    <message>
        <source>Select an actor to see how near it comes to a crash.</source>
        <translation>Wählen Sie einen Akteur, um zu sehen, wie nah er einem Unfall kommt.</translation>
    </message>
    <message>
        <source>undefined throughout</source>
        <translation>durchgehend undefiniert</translation>
    </message>
    <message>
        <source>peak %1 at %2</source>
        <translation>Spitze %1 bei %2</translation>
    </message>
    <message>
        <source>worst %1 at %2</source>
        <translation>Extrem %1 bei %2</translation>
    </message>
</context>
<context>
    <name>ModelField</name>
    <message>
        <source>Show the built-in shape</source>
        <translation>Die eingebaute Form zeigen</translation>
    </message>
    <message>
        <source>Choose a 3D Model</source>
        <translation>3D-Modell wählen</translation>
    </message>
    <message>
        <source>glTF models (*.glb *.gltf)</source>
        <translation>glTF-Modelle (*.glb *.gltf)</translation>
    </message>
    <message>
        <source>Change the 3D Model</source>
        <translation>3D-Modell ändern</translation>
    </message>
    <message>
        <source>Built-in…</source>
        <translation>Eingebaut…</translation>
    </message>
    <message>
        <source>Choose a glTF file for the 3D view</source>
        <translation>Eine glTF-Datei für die 3D-Ansicht wählen</translation>
    </message>
</context>
<context>
    <name>Offering</name>
    <message>
        <source>Give Behaviour</source>
        <translation>Verhalten zuweisen</translation>
    </message>
    <message>
        <source>Click what %1 should do. Its path has a dot for each second.</source>
        <translation>Anklicken, was %1 tun soll. Der Pfad hat einen Punkt je Sekunde.</translation>
    </message>
    <message>
        <source>What Else Could It Do?</source>
        <translation>Was könnte er sonst tun?</translation>
    </message>
    <message>
        <source>%1 (collides)</source>
        <translation>%1 (kollidiert)</translation>
    </message>
    <message>
        <source>Applied, with a warning</source>
        <translation>Übernommen, mit einer Warnung</translation>
    </message>
    <message>
        <source>Matching behaviours</source>
        <translation>Verhaltensweisen werden abgeglichen</translation>
    </message>
    <message>
        <source>No alternative fits</source>
        <translation>Keine Alternative passt</translation>
    </message>
    <message>
        <source>Nothing else in the behaviour bank fits this actor&apos;s place and speed. Try a later start, a sentence or a sketch.</source>
        <translation>Nichts anderes in der Verhaltensbank passt zu Ort und Geschwindigkeit dieses Akteurs. Versuchen Sie einen späteren Beginn, einen Satz oder eine Skizze.</translation>
    </message>
</context>
<context>
    <name>ParameterCommands</name>
    <message>
        <source>A parameter, which sliders and sweeps vary</source>
        <translation>Ein Parameter, den Schieberegler und Parameterstudien variieren</translation>
    </message>
    <message>
        <source>A variable, which actions set and conditions test</source>
        <translation>Eine Variable, die Aktionen setzen und Bedingungen prüfen</translation>
    </message>
    <message>
        <source>Add Parameter</source>
        <translation>Parameter hinzufügen</translation>
    </message>
    <message>
        <source>Its name and first value, such as “count = 0”</source>
        <translation>Name und Anfangswert, etwa „count = 0“</translation>
    </message>
    <message>
        <source>Its name and value, such as “gap = 30 m”</source>
        <translation>Name und Wert, etwa „gap = 30 m“</translation>
    </message>
    <message>
        <source>Its name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Rename Parameter</source>
        <translation>Parameter umbenennen</translation>
    </message>
    <message>
        <source>The value of %1</source>
        <translation>Der Wert von %1</translation>
    </message>
    <message>
        <source>The least that sliders and sweeps give it</source>
        <translation>Der kleinste Wert für Schieberegler und Parameterstudien</translation>
    </message>
    <message>
        <source>The most that sliders and sweeps give it</source>
        <translation>Der größte Wert für Schieberegler und Parameterstudien</translation>
    </message>
    <message>
        <source>Change %1</source>
        <translation>%1 ändern</translation>
    </message>
    <message>
        <source>Change Range</source>
        <translation>Wertebereich ändern</translation>
    </message>
    <message>
        <source>Delete Parameter</source>
        <translation>Parameter löschen</translation>
    </message>
    <message>
        <source>What used “%1” keeps its value as a plain number.</source>
        <translation>Wo „%1“ verwendet wurde, bleibt sein Wert als feste Zahl stehen.</translation>
    </message>
    <message>
        <source>Rename…</source>
        <translation>Umbenennen…</translation>
    </message>
    <message>
        <source>Show it in another unit…</source>
        <translation>In anderer Einheit anzeigen…</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Löschen</translation>
    </message>
    <message>
        <source>The unit of %1</source>
        <translation>Die Einheit von %1</translation>
    </message>
    <message>
        <source>Change Unit</source>
        <translation>Einheit ändern</translation>
    </message>
</context>
<context>
    <name>PathField</name>
    <message>
        <source>Choose a Folder</source>
        <translation>Ordner wählen</translation>
    </message>
    <message>
        <source>Choose a File</source>
        <translation>Datei wählen</translation>
    </message>
</context>
<context>
    <name>PhotoView</name>
    <message>
        <source>m</source>
        <translation>m</translation>
    </message>
    <message>
        <source>Camera height</source>
        <translation>Kamerahöhe</translation>
    </message>
    <message>
        <source>Field of view</source>
        <translation>Bildwinkel</translation>
    </message>
    <message>
        <source>Green is seen and orange guessed. Speeds are assumed. Drag the horizon to correct it.</source>
        <translation>Grün ist gesehen, Orange geschätzt. Geschwindigkeiten sind angenommen. Ziehen Sie den Horizont, um ihn zu korrigieren.</translation>
    </message>
    <message>
        <source>Drop a dashcam photo or video here to make a scenario of it.</source>
        <translation>Legen Sie hier ein Dashcam-Foto oder -Video ab, um daraus ein Szenario zu machen.</translation>
    </message>
    <message>
        <source>%1: seen, at an assumed %2</source>
        <translation>%1: gesehen, mit angenommenen %2</translation>
    </message>
    <message>
        <source>%1: guessed, at an assumed %2</source>
        <translation>%1: geschätzt, mit angenommenen %2</translation>
    </message>
    <message>
        <source>Photo</source>
        <translation>Foto</translation>
    </message>
</context>
<context>
    <name>PhraseMenu</name>
    <message>
        <source>That Is Right</source>
        <translation>Das stimmt</translation>
    </message>
    <message>
        <source>Pass It Over</source>
        <translation>Übergehen</translation>
    </message>
    <message>
        <source>It Means</source>
        <translation>Es bedeutet</translation>
    </message>
    <message>
        <source>It Is an Action of %1</source>
        <translation>Es ist eine Aktion von %1</translation>
    </message>
    <message>
        <source>It Is %1 Who Does That</source>
        <translation>Das tut %1</translation>
    </message>
    <message>
        <source>The Kind of %1</source>
        <translation>Die Art von %1</translation>
    </message>
    <message>
        <source>The Place of %1</source>
        <translation>Der Ort von %1</translation>
    </message>
    <message>
        <source>The Side of %1</source>
        <translation>Die Seite von %1</translation>
    </message>
    <message>
        <source>Make %1 the Ego</source>
        <translation>%1 zum Ego machen</translation>
    </message>
    <message>
        <source>Remove %1</source>
        <translation>%1 entfernen</translation>
    </message>
    <message>
        <source>It Is Another Road User</source>
        <translation>Es ist ein weiterer Verkehrsteilnehmer</translation>
    </message>
    <message>
        <source>%1, for the scene</source>
        <translation>%1, für die Szene</translation>
    </message>
    <message>
        <source>%1, for %2: %3</source>
        <translation>%1, für %2: %3</translation>
    </message>
    <message>
        <source>%1, for %2</source>
        <translation>%1, für %2</translation>
    </message>
</context>
<context>
    <name>PluginBrowser</name>
    <message>
        <source>Loads on first use</source>
        <translation>Lädt bei Bedarf</translation>
    </message>
    <message>
        <source>Running</source>
        <translation>Läuft</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>Aus</translation>
    </message>
    <message>
        <source>Failed</source>
        <translation>Fehlgeschlagen</translation>
    </message>
    <message>
        <source>Plugins</source>
        <translation>Plugins</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Suchen</translation>
    </message>
    <message>
        <source>Plugin</source>
        <translation>Plugin</translation>
    </message>
    <message>
        <source>State</source>
        <translation>Zustand</translation>
    </message>
    <message>
        <source>Needs</source>
        <translation>Benötigt</translation>
    </message>
    <message>
        <source>Description</source>
        <translation>Beschreibung</translation>
    </message>
    <message>
        <source>Turning a plugin on or off takes effect at the next start.</source>
        <translation>Das Ein- oder Ausschalten eines Plugins wirkt ab dem nächsten Start.</translation>
    </message>
    <message>
        <source>Version %1, in %2</source>
        <translation>Version %1, in %2</translation>
    </message>
</context>
<context>
    <name>Preferences</name>
    <message>
        <source>The System&apos;s</source>
        <translation>Wie das System</translation>
    </message>
    <message>
        <source>The language changes at the next start.</source>
        <translation>Die Sprache ändert sich beim nächsten Start.</translation>
    </message>
    <message>
        <source>The translations are model-written</source>
        <translation>Die Übersetzungen stammen von einem Sprachmodell</translation>
    </message>
    <message>
        <source>Speeds in &amp;mph</source>
        <translation>Geschwindigkeit in &amp;mph</translation>
    </message>
    <message>
        <source>&amp;Light Theme</source>
        <translation>&amp;Helles Design</translation>
    </message>
    <message>
        <source>L&amp;anguage</source>
        <translation>&amp;Sprache</translation>
    </message>
</context>
<context>
    <name>PromptBar</name>
    <message>
        <source>Keep this road</source>
        <translation>Straße behalten</translation>
    </message>
    <message>
        <source>s</source>
        <translation>s</translation>
    </message>
    <message>
        <source>Prompt</source>
        <translation>Prompt</translation>
    </message>
    <message>
        <source>Generate only the traffic, on the road that is open</source>
        <translation>Nur den Verkehr erzeugen, auf der geöffneten Straße</translation>
    </message>
    <message>
        <source>The same prompt and seed give the same scenario</source>
        <translation>Derselbe Prompt und derselbe Seed ergeben dasselbe Szenario</translation>
    </message>
    <message>
        <source>Generate</source>
        <translation>Erzeugen</translation>
    </message>
    <message>
        <source>Variants…</source>
        <translation>Varianten…</translation>
    </message>
    <message>
        <source>Generate six variants, and pick one  (Ctrl+Shift+G)</source>
        <translation>Sechs Varianten erzeugen und eine wählen  (Strg+Umschalt+G)</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>Seed</translation>
    </message>
    <message>
        <source>Simulate</source>
        <translation>Simulieren</translation>
    </message>
    <message>
        <source>Drive the same actors again, with this length and seed  (F5)</source>
        <translation>Dieselben Akteure mit dieser Dauer und diesem Seed erneut fahren lassen  (F5)</translation>
    </message>
    <message>
        <source>Traffic model</source>
        <translation>Verkehrsmodell</translation>
    </message>
    <message>
        <source>The traffic model: SMART predicts the next move, and VBD is a diffusion model</source>
        <translation>Das Verkehrsmodell: SMART sagt die nächste Bewegung voraus, VBD ist ein Diffusionsmodell</translation>
    </message>
    <message>
        <source>Keep this photo</source>
        <translation>Dieses Foto behalten</translation>
    </message>
    <message>
        <source>The least length. The scenario goes on until its story is over</source>
        <translation>Die Mindestdauer. Das Szenario läuft weiter, bis seine Story zu Ende ist</translation>
    </message>
    <message>
        <source>At least</source>
        <translation>Mindestens</translation>
    </message>
    <message>
        <source>Describe a scene, such as “a truck cuts in 20 m ahead and brakes”, or paste a crash report</source>
        <translation>Beschreiben Sie eine Szene auf Englisch, etwa „a truck cuts in 20 m ahead and brakes“, oder fügen Sie einen Unfallbericht ein</translation>
    </message>
    <message>
        <source>Generate via %1</source>
        <translation>Über %1 erzeugen</translation>
    </message>
    <message>
        <source>Make a new scenario from the prompt  (Enter). Shift+Enter starts a new line</source>
        <translation>Ein neues Szenario aus dem Prompt erzeugen  (Eingabe). Umschalt+Eingabe beginnt eine neue Zeile</translation>
    </message>
</context>
<context>
    <name>QueueFilter</name>
    <message>
        <source>Name, reason, reviewer or note</source>
        <translation>Name, Grund, Prüfer oder Notiz</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Ergebnis</translation>
    </message>
    <message>
        <source>Any result</source>
        <translation>Jedes Ergebnis</translation>
    </message>
    <message>
        <source>Not passed</source>
        <translation>Alle außer bestanden</translation>
    </message>
    <message>
        <source>Failed</source>
        <translation>Nicht bestanden</translation>
    </message>
    <message>
        <source>Not tested as asked</source>
        <translation>Nicht wie verlangt geprüft</translation>
    </message>
    <message>
        <source>Passed</source>
        <translation>Bestanden</translation>
    </message>
    <message>
        <source>Changed result</source>
        <translation>Geändertes Ergebnis</translation>
    </message>
    <message>
        <source>Verdict</source>
        <translation>Beurteilung</translation>
    </message>
    <message>
        <source>Any verdict</source>
        <translation>Jede Beurteilung</translation>
    </message>
    <message>
        <source>To review</source>
        <translation>Zu prüfen</translation>
    </message>
    <message>
        <source>Approved</source>
        <translation>Freigegeben</translation>
    </message>
    <message>
        <source>Rejected</source>
        <translation>Abgelehnt</translation>
    </message>
    <message>
        <source>Lapsed</source>
        <translation>Verfallen</translation>
    </message>
</context>
<context>
    <name>QueueList</name>
    <message>
        <source>Review queue</source>
        <translation>Freigabeliste</translation>
    </message>
</context>
<context>
    <name>QueuePanel</name>
    <message>
        <source>%1 cannot be shown: %2</source>
        <translation>%1 kann nicht angezeigt werden: %2</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Reading the folder failed</source>
        <translation>Lesen des Ordners fehlgeschlagen</translation>
    </message>
    <message>
        <source>Review a Folder…</source>
        <translation>Ordner prüfen…</translation>
    </message>
    <message>
        <source>Review a Folder</source>
        <translation>Ordner prüfen</translation>
    </message>
    <message>
        <source>Read the Queue Again</source>
        <translation>Liste neu einlesen</translation>
    </message>
    <message>
        <source>Write the Hand-over Summary…</source>
        <translation>Übergabeprotokoll schreiben…</translation>
    </message>
    <message>
        <source>Close the Queue</source>
        <translation>Liste schließen</translation>
    </message>
    <message>
        <source>Filter the Queue</source>
        <translation>Liste filtern</translation>
    </message>
    <message>
        <source>Reading</source>
        <translation>Lesen</translation>
    </message>
    <message>
        <source>Hand-over Summary</source>
        <translation>Übergabeprotokoll</translation>
    </message>
    <message>
        <source>Web page (*.html)</source>
        <translation>Webseite (*.html)</translation>
    </message>
    <message>
        <source>“%1” exists. Replace it?</source>
        <translation>„%1“ existiert bereits. Ersetzen?</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>%1 gespeichert</translation>
    </message>
    <message>
        <source>There is no further scenario in the queue.</source>
        <translation>Die Liste enthält kein weiteres Szenario.</translation>
    </message>
    <message>
        <source>Open a folder of scenarios or a campaign&apos;s results, to review them one by one.</source>
        <translation>Öffnen Sie einen Ordner mit Szenarien oder die Ergebnisse einer Kampagne, um sie nacheinander zu prüfen.</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 von %2</translation>
    </message>
    <message>
        <source>%1 listed</source>
        <translation>%1 aufgelistet</translation>
    </message>
    <message>
        <source>%1: %2 approved, %3 rejected, %4 to review</source>
        <translation>%1: %2 freigegeben, %3 abgelehnt, %4 zu prüfen</translation>
    </message>
    <message>
        <source>Run the campaign again: %1.</source>
        <translation>Starten Sie die Kampagne erneut: %1.</translation>
    </message>
    <message>
        <source>Queue</source>
        <translation>Freigabeliste</translation>
    </message>
</context>
<context>
    <name>ReadOptionsDialog</name>
    <message>
        <source>Open with Options</source>
        <translation>Mit Optionen öffnen</translation>
    </message>
    <message>
        <source>Fields that are left empty follow from “%1”.</source>
        <translation>Leer gelassene Felder ergeben sich aus „%1“.</translation>
    </message>
</context>
<context>
    <name>ReaderChoice</name>
    <message>
        <source>Reader</source>
        <translation>Textleser</translation>
    </message>
    <message>
        <source>Prompts and reports are read on this machine. To have a language model read them, give the address of its OpenAI-compatible API, without a password or a query. Each text is then sent there, and nowhere else. A key is taken from the environment variable NEARMISS_READER_KEY.</source>
        <translation>Prompts und Berichte werden auf diesem Rechner gelesen. Soll ein Sprachmodell sie lesen, geben Sie die Adresse seiner OpenAI-kompatiblen API an, ohne Passwort und Abfrageparameter. Jeder Text wird dann dorthin gesendet und nirgendwo sonst. Ein Schlüssel wird der Umgebungsvariablen NEARMISS_READER_KEY entnommen.</translation>
    </message>
    <message>
        <source>Empty for the built-in reader, or such as %1</source>
        <translation>Leer für den eingebauten Textleser, sonst etwa %1</translation>
    </message>
    <message>
        <source>May be empty if the server has only one</source>
        <translation>Darf leer sein, wenn der Server nur eines hat</translation>
    </message>
    <message>
        <source>Address</source>
        <translation>Adresse</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>Modell</translation>
    </message>
</context>
<context>
    <name>ReadingView</name>
    <message>
        <source>scene</source>
        <translation>Szene</translation>
    </message>
    <message>
        <source>The scenario is right all the same, so its result may be a pass</source>
        <translation>Das Szenario stimmt trotzdem und darf daher als bestanden gelten</translation>
    </message>
    <message>
        <source>Accept</source>
        <translation>Akzeptieren</translation>
    </message>
    <message>
        <source>The text, as it was read</source>
        <translation>Der Text, wie er gelesen wurde</translation>
    </message>
    <message>
        <source>Wait for the work in hand, or cancel it.</source>
        <translation>Warten Sie auf den laufenden Vorgang, oder brechen Sie ihn ab.</translation>
    </message>
    <message>
        <source>Correcting failed</source>
        <translation>Korrigieren fehlgeschlagen</translation>
    </message>
    <message>
        <source>Correct the Reading</source>
        <translation>Lesart korrigieren</translation>
    </message>
</context>
<context>
    <name>ReportsDialog</name>
    <message>
        <source>A folder of text files, or a JSON Lines file</source>
        <translation>Ein Ordner mit Textdateien oder eine JSON-Lines-Datei</translation>
    </message>
    <message>
        <source>Scenarios that are there already are kept</source>
        <translation>Bereits vorhandene Szenarien bleiben erhalten</translation>
    </message>
    <message>
        <source>Each report is sent to %1.</source>
        <translation>Jeder Bericht wird an %1 gesendet.</translation>
    </message>
    <message>
        <source>Read Reports</source>
        <translation>Berichte lesen</translation>
    </message>
    <message>
        <source>JSON Lines (*.jsonl *.ndjson)</source>
        <translation>JSON Lines (*.jsonl *.ndjson)</translation>
    </message>
    <message>
        <source>Report</source>
        <translation>Bericht</translation>
    </message>
    <message>
        <source>Why it needs a look</source>
        <translation>Warum er zu prüfen ist</translation>
    </message>
    <message>
        <source>Parties</source>
        <translation>Beteiligte</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>Starten</translation>
    </message>
    <message>
        <source>Reports</source>
        <translation>Berichte</translation>
    </message>
    <message>
        <source>Folder for the scenarios</source>
        <translation>Ordner für die Szenarien</translation>
    </message>
    <message>
        <source>Reading</source>
        <translation>Lesen</translation>
    </message>
    <message>
        <source>Reports: %1. Needing a look: %2. Double-click one to open it in the review queue.</source>
        <translation>Berichte: %1. Zu prüfen: %2. Ein Doppelklick öffnet einen in der Freigabeliste.</translation>
    </message>
</context>
<context>
    <name>RequestPanel</name>
    <message>
        <source>Request</source>
        <translation>Anfrage</translation>
    </message>
    <message>
        <source>Standard Cases</source>
        <translation>Standardfälle</translation>
    </message>
    <message>
        <source>Generate a scenario to see and change what its prompt was understood to ask.</source>
        <translation>Ein Szenario erzeugen, um zu sehen und zu ändern, wie sein Prompt verstanden wurde.</translation>
    </message>
    <message>
        <source>Scene</source>
        <translation>Szene</translation>
    </message>
    <message>
        <source>Ask for more</source>
        <translation>Mehr verlangen</translation>
    </message>
    <message>
        <source>another road user</source>
        <translation>weiterer Verkehrsteilnehmer</translation>
    </message>
    <message>
        <source>Remove this road user</source>
        <translation>Diesen Verkehrsteilnehmer entfernen</translation>
    </message>
    <message>
        <source>Leave this open</source>
        <translation>Dies offenlassen</translation>
    </message>
    <message>
        <source>Assumed, since the prompt leaves it open</source>
        <translation>Angenommen, da der Prompt es offenlässt</translation>
    </message>
    <message>
        <source>Read Many Reports…</source>
        <translation>Viele Berichte lesen…</translation>
    </message>
</context>
<context>
    <name>ReviewKeeper</name>
    <message>
        <source>Saving the review failed</source>
        <translation>Speichern der Beurteilung fehlgeschlagen</translation>
    </message>
</context>
<context>
    <name>ReviewPanel</name>
    <message>
        <source>Review</source>
        <translation>Freigabe</translation>
    </message>
    <message>
        <source>Note on this frame and actor  (M)</source>
        <translation>Notiz zu diesem Frame und Akteur  (M)</translation>
    </message>
    <message>
        <source>Click a note to go to it. Double-click changes it, and right-click removes it</source>
        <translation>Ein Klick springt zur Notiz. Doppelklick ändert sie, Rechtsklick entfernt sie</translation>
    </message>
    <message>
        <source>Approve</source>
        <translation>Freigeben</translation>
    </message>
    <message>
        <source>Reject</source>
        <translation>Ablehnen</translation>
    </message>
    <message>
        <source>Pin a Note</source>
        <translation>Notiz anheften</translation>
    </message>
    <message>
        <source>Remove Note</source>
        <translation>Notiz entfernen</translation>
    </message>
    <message>
        <source>This rollout has no verdict.</source>
        <translation>Dieser Ablauf ist nicht beurteilt.</translation>
    </message>
    <message>
        <source>Approved, until the next edit.</source>
        <translation>Freigegeben, bis zur nächsten Änderung.</translation>
    </message>
    <message>
        <source>Rejected, until the next edit.</source>
        <translation>Abgelehnt, bis zur nächsten Änderung.</translation>
    </message>
    <message>
        <source>Reviewer</source>
        <translation>Prüfer</translation>
    </message>
    <message>
        <source>The name that your verdicts and notes carry</source>
        <translation>Der Name, den Ihre Beurteilungen und Notizen tragen</translation>
    </message>
    <message>
        <source>Name the Reviewer</source>
        <translation>Prüfer angeben</translation>
    </message>
</context>
<context>
    <name>ReviewWords</name>
    <message>
        <source>%1, %2</source>
        <translation>%1, %2</translation>
    </message>
    <message>
        <source>Signed: %1</source>
        <translation>Gezeichnet: %1</translation>
    </message>
    <message>
        <source>The approval (%1) has lapsed: %2.</source>
        <translation>Die Freigabe (%1) ist verfallen: %2.</translation>
    </message>
    <message>
        <source>The rejection (%1) has lapsed: %2.</source>
        <translation>Die Ablehnung (%1) ist verfallen: %2.</translation>
    </message>
    <message>
        <source>Approved</source>
        <translation>Freigegeben</translation>
    </message>
    <message>
        <source>Rejected</source>
        <translation>Abgelehnt</translation>
    </message>
    <message>
        <source>Lapsed</source>
        <translation>Verfallen</translation>
    </message>
</context>
<context>
    <name>RoadOptions</name>
    <message>
        <source>m</source>
        <translation>m</translation>
    </message>
    <message>
        <source>Lanes in the direction of drawing</source>
        <translation>Fahrstreifen in Zeichenrichtung</translation>
    </message>
    <message>
        <source>Oncoming lanes; 0 makes a one-way road</source>
        <translation>Fahrstreifen der Gegenrichtung; 0 ergibt eine Einbahnstraße</translation>
    </message>
    <message>
        <source>Lane width</source>
        <translation>Fahrstreifenbreite</translation>
    </message>
    <message>
        <source>Speed limit</source>
        <translation>Tempolimit</translation>
    </message>
    <message>
        <source>Left-Hand Traffic</source>
        <translation>Linksverkehr</translation>
    </message>
    <message>
        <source>More…</source>
        <translation>Mehr…</translation>
    </message>
    <message>
        <source>Lanes</source>
        <translation>Spuren</translation>
    </message>
    <message>
        <source>Driving</source>
        <translation>Fahrstreifen</translation>
    </message>
    <message>
        <source>Cycle</source>
        <translation>Radfahrstreifen</translation>
    </message>
    <message>
        <source>Pavement</source>
        <translation>Gehweg</translation>
    </message>
    <message>
        <source>Parking</source>
        <translation>Parkstreifen</translation>
    </message>
    <message>
        <source>Shoulder</source>
        <translation>Seitenstreifen</translation>
    </message>
    <message>
        <source>Median</source>
        <translation>Mittelstreifen</translation>
    </message>
    <message>
        <source>Verge</source>
        <translation>Bankett</translation>
    </message>
    <message>
        <source>No Sign</source>
        <translation>Kein Schild</translation>
    </message>
    <message>
        <source>Give Way</source>
        <translation>Vorfahrt gewähren</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Stopp</translation>
    </message>
    <message>
        <source>Traffic Lights</source>
        <translation>Ampeln</translation>
    </message>
    <message>
        <source>Change Lanes</source>
        <translation>Fahrstreifen ändern</translation>
    </message>
    <message>
        <source>Change Speed Limit</source>
        <translation>Tempolimit ändern</translation>
    </message>
    <message>
        <source>No limit</source>
        <translation>Unbegrenzt</translation>
    </message>
    <message>
        <source>Lane</source>
        <translation>Fahrstreifen</translation>
    </message>
    <message>
        <source>Road</source>
        <translation>Straße</translation>
    </message>
    <message>
        <source>Junction</source>
        <translation>Knotenpunkt</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Keine</translation>
    </message>
    <message>
        <source>Solid</source>
        <translation>Durchgezogen</translation>
    </message>
    <message>
        <source>Broken</source>
        <translation>Unterbrochen</translation>
    </message>
    <message>
        <source>Double</source>
        <translation>Doppelt</translation>
    </message>
    <message>
        <source>Kerb</source>
        <translation>Bordstein</translation>
    </message>
    <message>
        <source>Solid yellow</source>
        <translation>Gelb durchgezogen</translation>
    </message>
    <message>
        <source>Broken yellow</source>
        <translation>Gelb unterbrochen</translation>
    </message>
    <message>
        <source>Double yellow</source>
        <translation>Gelb doppelt</translation>
    </message>
    <message>
        <source>Change Marking</source>
        <translation>Markierung ändern</translation>
    </message>
    <message>
        <source>Change Lane Width</source>
        <translation>Fahrstreifenbreite ändern</translation>
    </message>
    <message>
        <source>Change Lane Type</source>
        <translation>Fahrstreifentyp ändern</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>Typ</translation>
    </message>
    <message>
        <source>Outer line</source>
        <translation>Äußere Linie</translation>
    </message>
    <message>
        <source>Add Lane</source>
        <translation>Fahrstreifen hinzufügen</translation>
    </message>
    <message>
        <source>Add Inner Lane</source>
        <translation>Inneren Fahrstreifen hinzufügen</translation>
    </message>
    <message>
        <source>Add Other Lane</source>
        <translation>Anderen Streifen hinzufügen</translation>
    </message>
    <message>
        <source>Remove Lane</source>
        <translation>Fahrstreifen entfernen</translation>
    </message>
    <message>
        <source>Change Height</source>
        <translation>Höhe ändern</translation>
    </message>
    <message>
        <source>Height here</source>
        <translation>Höhe hier</translation>
    </message>
    <message>
        <source>Centre line</source>
        <translation>Mittellinie</translation>
    </message>
    <message>
        <source>Sign Here</source>
        <translation>Beschilderung hier</translation>
    </message>
    <message>
        <source>Add Crossing</source>
        <translation>Überweg hinzufügen</translation>
    </message>
    <message>
        <source>Remove Crossing</source>
        <translation>Überweg entfernen</translation>
    </message>
    <message>
        <source>Split Road</source>
        <translation>Straße teilen</translation>
    </message>
    <message>
        <source>Join with Next Road</source>
        <translation>Mit nächster Straße verbinden</translation>
    </message>
    <message>
        <source>New Roads Have Pavements</source>
        <translation>Neue Straßen haben Gehwege</translation>
    </message>
    <message>
        <source>New Roads Bridge Others</source>
        <translation>Neue Straßen überbrücken andere</translation>
    </message>
    <message>
        <source>Change Driving Side</source>
        <translation>Fahrseite ändern</translation>
    </message>
    <message>
        <source>Turns from This Lane</source>
        <translation>Fahrtrichtungen von diesem Fahrstreifen</translation>
    </message>
    <message>
        <source>Turns from This Road</source>
        <translation>Fahrtrichtungen von dieser Straße</translation>
    </message>
    <message>
        <source>Left Turn</source>
        <translation>Links abbiegen</translation>
    </message>
    <message>
        <source>Straight On</source>
        <translation>Geradeaus</translation>
    </message>
    <message>
        <source>Right Turn</source>
        <translation>Rechts abbiegen</translation>
    </message>
    <message>
        <source>U-Turn</source>
        <translation>Wenden</translation>
    </message>
    <message>
        <source>Add Left-Turn Lane</source>
        <translation>Linksabbiegestreifen hinzufügen</translation>
    </message>
    <message>
        <source>Add Right-Turn Lane</source>
        <translation>Rechtsabbiegestreifen hinzufügen</translation>
    </message>
    <message>
        <source>Add Acceleration Lane</source>
        <translation>Einfädelungsstreifen hinzufügen</translation>
    </message>
</context>
<context>
    <name>RoadTool</name>
    <message>
        <source>Delete</source>
        <translation>Löschen</translation>
    </message>
    <message>
        <source>Delete the selected road</source>
        <translation>Die gewählte Straße löschen</translation>
    </message>
    <message>
        <source>Move Road</source>
        <translation>Straße verschieben</translation>
    </message>
    <message>
        <source>Draw Road</source>
        <translation>Straße zeichnen</translation>
    </message>
    <message>
        <source>Road %1</source>
        <translation>Straße %1</translation>
    </message>
    <message>
        <source>Delete Road</source>
        <translation>Straße löschen</translation>
    </message>
    <message>
        <source>Road</source>
        <translation>Straße</translation>
    </message>
    <message>
        <source>Draw roads, and change their lanes, shape and signs</source>
        <translation>Straßen zeichnen und ihre Fahrstreifen, Form und Schilder ändern</translation>
    </message>
    <message>
        <source>Drag to draw a road (Shift: a straight one). Click a lane to change it or its road, and drag the dots to move it. Shift+click selects the stretch up to there.</source>
        <translation>Ziehen zeichnet eine Straße (Umschalt: eine gerade). Klicken Sie auf einen Fahrstreifen, um ihn oder seine Straße zu ändern, und ziehen Sie die Punkte, um sie zu verschieben. Umschalt+Klick wählt den Abschnitt bis dorthin.</translation>
    </message>
    <message>
        <source>Junction %1, road %2</source>
        <translation>Knotenpunkt %1, Straße %2</translation>
    </message>
    <message>
        <source>Road %1, lane %2, s = %3 m</source>
        <translation>Straße %1, Fahrstreifen %2, s = %3 m</translation>
    </message>
</context>
<context>
    <name>RulerTool</name>
    <message>
        <source>Ruler</source>
        <translation>Lineal</translation>
    </message>
    <message>
        <source>Measure a distance and a heading</source>
        <translation>Distanz und Richtung messen</translation>
    </message>
    <message>
        <source>Drag, or click two points, to measure between them.</source>
        <translation>Ziehen Sie, oder klicken Sie zwei Punkte an, um dazwischen zu messen.</translation>
    </message>
</context>
<context>
    <name>Runtime</name>
    <message>
        <source>--device is auto, cpu or cuda, not &quot;{1}&quot;</source>
        <translation>--device ist auto, cpu oder cuda, nicht „{1}“</translation>
    </message>
    <message>
        <source>4 or more</source>
        <translation>4 oder mehr</translation>
    </message>
    <message>
        <source>Builds the traffic corpus from recorded traffic and from SUMO runs on real and procedural roads.</source>
        <translation>Baut den Verkehrskorpus aus aufgezeichnetem Verkehr und SUMO-Läufen auf echten und prozeduralen Straßen.</translation>
    </message>
    <message>
        <source>CUDA was asked for, but cannot be used: {1}</source>
        <translation>CUDA wurde verlangt, ist aber nicht nutzbar: {1}</translation>
    </message>
    <message>
        <source>CommonRoad has no heights, so each actor has the usual one of its type.</source>
        <translation>CommonRoad kennt keine Höhen, daher hat jeder Akteur die für seinen Typ übliche.</translation>
    </message>
    <message>
        <source>Draws a scenario from above, as a picture or a video.</source>
        <translation>Zeichnet ein Szenario von oben, als Bild oder Video.</translation>
    </message>
    <message>
        <source>Draws, bends and times the paths that actors follow.</source>
        <translation>Zeichnet und biegt die Pfade der Akteure und legt ihren Zeitverlauf fest.</translation>
    </message>
    <message>
        <source>Editor</source>
        <translation>Bearbeitung</translation>
    </message>
    <message>
        <source>File formats</source>
        <translation>Dateiformate</translation>
    </message>
    <message>
        <source>Fitting the road</source>
        <translation>Straße wird eingepasst</translation>
    </message>
    <message>
        <source>Lists, selects, adds, moves and edits actors.</source>
        <translation>Listet Akteure auf, wählt, ergänzt, verschiebt und bearbeitet sie.</translation>
    </message>
    <message>
        <source>Loading the scene model</source>
        <translation>Szenenmodell wird geladen</translation>
    </message>
    <message>
        <source>Models</source>
        <translation>Modelle</translation>
    </message>
    <message>
        <source>Not asked for: {1}.</source>
        <translation>Nicht vorgegeben: {1:t}.</translation>
    </message>
    <message>
        <source>Not read from the map, but kept in its OpenDRIVE export: {1}.</source>
        <translation>Nicht aus der Karte gelesen, aber im OpenDRIVE-Export erhalten: {1:t}.</translation>
    </message>
    <message>
        <source>Not understood: &quot;{1}&quot;.</source>
        <translation>Nicht verstanden: „{1}“.</translation>
    </message>
    <message>
        <source>OpenCV has no H.264 encoder</source>
        <translation>OpenCV hat keinen H.264-Encoder</translation>
    </message>
    <message>
        <source>Placing the actors</source>
        <translation>Akteure werden platziert</translation>
    </message>
    <message>
        <source>Reading the prompt</source>
        <translation>Prompt wird gelesen</translation>
    </message>
    <message>
        <source>Rendering</source>
        <translation>Darstellung</translation>
    </message>
    <message>
        <source>Sampling the scene</source>
        <translation>Szene wird erzeugt</translation>
    </message>
    <message>
        <source>Sets the traffic lights, the weather and the time of day.</source>
        <translation>Stellt Ampeln, Wetter und Tageszeit ein.</translation>
    </message>
    <message>
        <source>Simulating</source>
        <translation>Simulation läuft</translation>
    </message>
    <message>
        <source>T-junction</source>
        <translation>Einmündung</translation>
    </message>
    <message>
        <source>The ego is a typical car at the start of the planning problem, whose goal is not used. It has no recorded track, so it appears once the scenario is simulated.</source>
        <translation>Das Ego ist ein typischer Pkw am Start des Planungsproblems, dessen Ziel nicht verwendet wird. Es hat keine aufgezeichnete Spur und erscheint daher erst nach der Simulation.</translation>
    </message>
    <message>
        <source>The map has no timings for its traffic lights, so the arms of each junction get green in turn.</source>
        <translation>Die Karte enthält keine Ampelzeiten, daher erhalten die Arme jedes Knotenpunkts reihum Grün.</translation>
    </message>
    <message>
        <source>The map&apos;s lanes were held, and actors were generated around x = {1} m, y = {2} m.</source>
        <translation>Die Fahrstreifen der Karte blieben fest, und Akteure wurden um x = {1} m, y = {2} m erzeugt.</translation>
    </message>
    <message>
        <source>The model drew the road within {1} m of the centre. Its ends were continued geometrically by {2} m, so that it lasts for the rollout.</source>
        <translation>Das Modell hat die Straße im Umkreis von {1} m gezeichnet. Ihre Enden wurden geometrisch um {2} m verlängert, damit sie für den Ablauf reicht.</translation>
    </message>
    <message>
        <source>The prompt names no road or traffic that this version understands, so the seed alone chose the scene.</source>
        <translation>Der Prompt nennt keine Straße und keinen Verkehr, die diese Version versteht; die Szene hat allein der Seed bestimmt.</translation>
    </message>
    <message>
        <source>The road was not continued further, so actors may reach its end before the rollout does.</source>
        <translation>Die Straße wurde nicht weiter verlängert; Akteure können ihr Ende vor dem Ende des Ablaufs erreichen.</translation>
    </message>
    <message>
        <source>The scene was edited after it was checked against its prompt.</source>
        <translation>Die Szene wurde nach der Prüfung gegen ihren Prompt bearbeitet.</translation>
    </message>
    <message>
        <source>The sketch of {1} has no times, so it is followed at {2} m/s, and slower through curves.</source>
        <translation>Die Skizze von {1} hat keine Zeiten und wird daher mit {2} m/s abgefahren, in Kurven langsamer.</translation>
    </message>
    <message>
        <source>The sketch of {1} is not feasible: {2}.</source>
        <translation>Die Skizze von {1} ist nicht fahrbar: {2:t}.</translation>
    </message>
    <message>
        <source>The sketch of {1} leads backwards, so it is driven in reverse.</source>
        <translation>Die Skizze von {1} führt nach hinten und wird daher rückwärts gefahren.</translation>
    </message>
    <message>
        <source>The sketch of {1} was not followed: no part of it lies ahead of where and when the actor starts.</source>
        <translation>Der Skizze von {1} wurde nicht gefolgt: Kein Teil davon liegt räumlich und zeitlich vor dem Start des Akteurs.</translation>
    </message>
    <message>
        <source>There is no road, so they go straight on.</source>
        <translation>Es gibt keine Straße, daher fahren sie geradeaus.</translation>
    </message>
    <message>
        <source>Tracks CSV</source>
        <translation>Spuren als CSV</translation>
    </message>
    <message>
        <source>Training</source>
        <translation>Modelltraining</translation>
    </message>
    <message>
        <source>Undirected actors drive safely: the guard replaced {1} of the traffic model&apos;s {2} tokens.</source>
        <translation>Ungelenkte Akteure fahren sicher: Der Wächter hat {1} von {2} Tokens des Verkehrsmodells ersetzt.</translation>
    </message>
    <message>
        <source>Undirected actors have no destination: the seed chooses their turns.</source>
        <translation>Ungelenkte Akteure haben kein Ziel: Der Seed bestimmt, wo sie abbiegen.</translation>
    </message>
    <message>
        <source>Writes the report as one web page with pictures.</source>
        <translation>Schreibt den Bericht als eine Webseite mit Bildern.</translation>
    </message>
    <message>
        <source>&quot;{1}&quot; has the wrong type</source>
        <translation>„{1}“ hat den falschen Typ</translation>
    </message>
    <message>
        <source>&quot;{1}&quot; is missing</source>
        <translation>„{1}“ fehlt</translation>
    </message>
    <message>
        <source>&quot;{1}&quot; is not a known value</source>
        <translation>„{1}“ ist kein bekannter Wert</translation>
    </message>
    <message>
        <source>&quot;{1}&quot; is not a topic of prompts</source>
        <translation>„{1}“ ist kein Thema für Prompts</translation>
    </message>
    <message>
        <source>&quot;{1}&quot; is not a value of &quot;{2}&quot;</source>
        <translation>„{1}“ ist kein Wert von „{2}“</translation>
    </message>
    <message>
        <source>a crossing has an impossible position or width</source>
        <translation>ein Überweg hat eine unmögliche Lage oder Breite</translation>
    </message>
    <message>
        <source>a lane is not between 0 and {1} m wide</source>
        <translation>ein Fahrstreifen ist nicht zwischen 0 und {1} m breit</translation>
    </message>
    <message>
        <source>a lane section starts before the road, at s = {1}</source>
        <translation>ein Fahrstreifenabschnitt beginnt vor der Straße, bei s = {1}</translation>
    </message>
    <message>
        <source>a note is not between 0 and {1} s</source>
        <translation>eine Notiz liegt nicht zwischen 0 und {1} s</translation>
    </message>
    <message>
        <source>a rollout can resume only from one of its own earlier frames</source>
        <translation>ein Ablauf kann nur bei einem eigenen früheren Frame fortgesetzt werden</translation>
    </message>
    <message>
        <source>a rollout does not last between 0 and {1} s</source>
        <translation>ein Ablauf dauert nicht zwischen 0 und {1} s</translation>
    </message>
    <message>
        <source>a rollout lasts between 0 and {1} s, not {2}</source>
        <translation>ein Ablauf dauert zwischen 0 und {1} s, nicht {2}</translation>
    </message>
    <message>
        <source>a rollout lasts between 0 and {1} s, not {2} s</source>
        <translation>ein Ablauf dauert zwischen 0 und {1} s, nicht {2} s</translation>
    </message>
    <message>
        <source>a traffic model has a width from 1 to {1} and from 1 to {2} layers</source>
        <translation>ein Verkehrsmodell hat eine Breite von 1 bis {1} und 1 bis {2} Schichten</translation>
    </message>
    <message>
        <source>a {1} has no id</source>
        <translation>einem Element der Art „{1}“ fehlt die ID</translation>
    </message>
    <message>
        <source>acceleration</source>
        <translation>Beschleunigung</translation>
    </message>
    <message>
        <source>actor &quot;{1}&quot; does not start between 0 and {2} s</source>
        <translation>Akteur „{1}“ startet nicht zwischen 0 und {2} s</translation>
    </message>
    <message>
        <source>actor &quot;{1}&quot; has a side of {2} m; sides are above 0 and at most {3} m</source>
        <translation>Akteur „{1}“ hat eine Seite von {2} m; Seiten sind größer als 0 und höchstens {3} m lang</translation>
    </message>
    <message>
        <source>actor &quot;{1}&quot; has an impossible position or speed at {2} s</source>
        <translation>Akteur „{1}“ hat bei {2} s eine unmögliche Position oder Geschwindigkeit</translation>
    </message>
    <message>
        <source>an actor&apos;s id is empty or has a control character</source>
        <translation>die ID eines Akteurs ist leer oder enthält ein Steuerzeichen</translation>
    </message>
    <message>
        <source>another actor is called &quot;{1}&quot;</source>
        <translation>ein anderer Akteur heißt bereits „{1}“</translation>
    </message>
    <message>
        <source>arms</source>
        <translation>Arme</translation>
    </message>
    <message>
        <source>as wide as the main road</source>
        <translation>so breit wie die Hauptstraße</translation>
    </message>
    <message>
        <source>at {1} s it needs {2} m/s² of {3}, and the limit is {4} m/s²</source>
        <translation>bei {1} s braucht sie {2} m/s² {3:t}, die Grenze liegt bei {4} m/s²</translation>
    </message>
    <message>
        <source>at {1} s it turns with a radius of {2} m, and the limit is {3} m</source>
        <translation>bei {1} s hat sie einen Kurvenradius von {2} m, die Grenze liegt bei {3} m</translation>
    </message>
    <message>
        <source>bend</source>
        <translation>Kurve</translation>
    </message>
    <message>
        <source>braking</source>
        <translation>Verzögerung</translation>
    </message>
    <message>
        <source>cannot be read: {1}</source>
        <translation>kann nicht gelesen werden: {1}</translation>
    </message>
    <message>
        <source>cannot be written: {1}</source>
        <translation>kann nicht geschrieben werden: {1}</translation>
    </message>
    <message>
        <source>cornering</source>
        <translation>Querbeschleunigung</translation>
    </message>
    <message>
        <source>country</source>
        <translation>Landstraße</translation>
    </message>
    <message>
        <source>crossroads</source>
        <translation>Kreuzung</translation>
    </message>
    <message>
        <source>dense</source>
        <translation>dicht</translation>
    </message>
    <message>
        <source>directions</source>
        <translation>Richtungen</translation>
    </message>
    <message>
        <source>does not apply</source>
        <translation>trifft nicht zu</translation>
    </message>
    <message>
        <source>driving side</source>
        <translation>Fahrseite</translation>
    </message>
    <message>
        <source>empty</source>
        <translation>leer</translation>
    </message>
    <message>
        <source>flat</source>
        <translation>eben</translation>
    </message>
    <message>
        <source>gentle</source>
        <translation>sanft</translation>
    </message>
    <message>
        <source>has a tensor of the unsupported type {1}</source>
        <translation>hat einen Tensor des nicht unterstützten Typs {1}</translation>
    </message>
    <message>
        <source>has format version {1}, and this Nearmiss reads up to {2}; open it with a newer one</source>
        <translation>hat die Formatversion {1}, dieses Nearmiss liest bis {2}; öffnen Sie die Datei mit einem neueren</translation>
    </message>
    <message>
        <source>has no extension, such as .{1}, to tell its format by</source>
        <translation>hat keine Endung wie .{1}, an der das Format zu erkennen wäre</translation>
    </message>
    <message>
        <source>has no points below its header on line {1}</source>
        <translation>hat keine Punkte unter der Kopfzeile in Zeile {1}</translation>
    </message>
    <message>
        <source>has no roads</source>
        <translation>enthält keine Straßen</translation>
    </message>
    <message>
        <source>hill</source>
        <translation>Steigung</translation>
    </message>
    <message>
        <source>in &quot;{1}&quot;, {2}</source>
        <translation>in „{1}“: {2:t}</translation>
    </message>
    <message>
        <source>is cut off inside the tensor {1}</source>
        <translation>bricht im Tensor {1} ab</translation>
    </message>
    <message>
        <source>is cut off, or is not the UTF-16 that it starts as</source>
        <translation>ist abgeschnitten oder nicht das UTF-16, als das sie beginnt</translation>
    </message>
    <message>
        <source>is damaged: its checksum does not match</source>
        <translation>ist beschädigt: Die Prüfsumme stimmt nicht</translation>
    </message>
    <message>
        <source>is damaged: the tensor {1} does not have its stated size</source>
        <translation>ist beschädigt: Der Tensor {1} hat nicht die angegebene Größe</translation>
    </message>
    <message>
        <source>is empty</source>
        <translation>ist leer</translation>
    </message>
    <message>
        <source>is empty or cut off: it ends after {1} bytes</source>
        <translation>ist leer oder abgeschnitten: Sie endet nach {1} Bytes</translation>
    </message>
    <message>
        <source>is nested more than {1} deep</source>
        <translation>ist tiefer als {1} Ebenen verschachtelt</translation>
    </message>
    <message>
        <source>is not CommonRoad: its root element is &lt;{1}&gt;</source>
        <translation>ist kein CommonRoad: Das Wurzelelement ist &lt;{1}&gt;</translation>
    </message>
    <message>
        <source>is not OpenDRIVE: its root element is &lt;{1}&gt;</source>
        <translation>ist kein OpenDRIVE: Das Wurzelelement ist &lt;{1}&gt;</translation>
    </message>
    <message>
        <source>is not a BERT vocabulary: it lacks {1}</source>
        <translation>ist kein BERT-Vokabular: {1} fehlt</translation>
    </message>
    <message>
        <source>is not a Nearmiss scenario</source>
        <translation>ist kein Nearmiss-Szenario</translation>
    </message>
    <message>
        <source>is not a regular file</source>
        <translation>ist keine gewöhnliche Datei</translation>
    </message>
    <message>
        <source>is not a safetensors file, or is cut off</source>
        <translation>ist keine safetensors-Datei oder ist abgeschnitten</translation>
    </message>
    <message>
        <source>is not the vocabulary of {1}</source>
        <translation>ist nicht das Vokabular von {1}</translation>
    </message>
    <message>
        <source>is not valid JSON at byte {1}</source>
        <translation>ist ab Byte {1} kein gültiges JSON</translation>
    </message>
    <message>
        <source>is read-only</source>
        <translation>ist schreibgeschützt</translation>
    </message>
    <message>
        <source>is {1} MB, and the limit is {2} MB</source>
        <translation>ist {1} MB groß, die Grenze liegt bei {2} MB</translation>
    </message>
    <message>
        <source>it has no lane section</source>
        <translation>sie hat keinen Fahrstreifenabschnitt</translation>
    </message>
    <message>
        <source>it has no reference line</source>
        <translation>sie hat keine Referenzlinie</translation>
    </message>
    <message>
        <source>it has {1} lanes, and the limit is {2}</source>
        <translation>sie hat {1} Fahrstreifen, die Grenze liegt bei {2}</translation>
    </message>
    <message>
        <source>its curve at s = {1} has an impossible position or shape</source>
        <translation>ihre Kurve bei s = {1} hat eine unmögliche Lage oder Form</translation>
    </message>
    <message>
        <source>its curve at s = {1} is {2} m long; a road is between 0 and {3} km long</source>
        <translation>ihre Kurve bei s = {1} ist {2} m lang; eine Straße ist zwischen 0 und {3} km lang</translation>
    </message>
    <message>
        <source>its folder cannot be made: {1}</source>
        <translation>ihr Ordner kann nicht angelegt werden: {1}</translation>
    </message>
    <message>
        <source>its lanes at s = {1} repeat an id, are out of order, or include lane 0</source>
        <translation>ihre Fahrstreifen bei s = {1} wiederholen eine ID, sind falsch geordnet oder enthalten Fahrstreifen 0</translation>
    </message>
    <message>
        <source>its road would replace {1}, which Nearmiss did not write or which was changed since; export under another name, or move that file</source>
        <translation>ihre Straße würde {1} ersetzen, das nicht von Nearmiss stammt oder seither geändert wurde; exportieren Sie unter anderem Namen oder verschieben Sie diese Datei</translation>
    </message>
    <message>
        <source>its {1} from s = {2} is not a number, or goes beyond {3} m</source>
        <translation>ihr Verlauf „{1}“ ab s = {2} ist keine Zahl oder überschreitet {3} m</translation>
    </message>
    <message>
        <source>jam</source>
        <translation>Stau</translation>
    </message>
    <message>
        <source>junction</source>
        <translation>Knotenpunkt</translation>
    </message>
    <message>
        <source>lane {1} has a speed limit of {2} m/s</source>
        <translation>Fahrstreifen {1} hat ein Tempolimit von {2} m/s</translation>
    </message>
    <message>
        <source>lanes</source>
        <translation>Fahrstreifen</translation>
    </message>
    <message>
        <source>lanes in each direction</source>
        <translation>Fahrstreifen je Richtung</translation>
    </message>
    <message>
        <source>layout</source>
        <translation>Straßenform</translation>
    </message>
    <message>
        <source>left</source>
        <translation>links</translation>
    </message>
    <message>
        <source>line {1}: the column &quot;{2}&quot; must be called {3} and be in {4}</source>
        <translation>Zeile {1}: Die Spalte „{2}“ muss {3} heißen und in {4} angegeben sein</translation>
    </message>
    <message>
        <source>line {1}: the comma in &quot;{2}&quot; may mark decimals or thousands; write it as in 1234.5</source>
        <translation>Zeile {1}: Das Komma in „{2}“ kann Dezimal- oder Tausendertrenner sein; schreiben Sie die Zahl wie 1234.5</translation>
    </message>
    <message>
        <source>line {1}: there are two columns for {2}</source>
        <translation>Zeile {1}: Es gibt zwei Spalten für {2}</translation>
    </message>
    <message>
        <source>line {1}: there are {2} values for {3} columns; between commas, write decimals with a point</source>
        <translation>Zeile {1}: {2} Werte für {3} Spalten; schreiben Sie Dezimalzahlen zwischen Kommas mit Punkt</translation>
    </message>
    <message>
        <source>line {1}: time is &quot;{2}&quot;, which is not later than the row before</source>
        <translation>Zeile {1}: Die Zeit „{2}“ liegt nicht nach der vorigen Zeile</translation>
    </message>
    <message>
        <source>line {1}: {2} is &quot;{3}&quot;, which is not a number such as 12{4}5</source>
        <translation>Zeile {1}: {2} ist „{3}“, was keine Zahl wie 12{4}5 ist</translation>
    </message>
    <message>
        <source>line {1}: {2} is missing</source>
        <translation>Zeile {1}: {2} fehlt</translation>
    </message>
    <message>
        <source>merge</source>
        <translation>Auffahrt</translation>
    </message>
    <message>
        <source>moderate</source>
        <translation>mäßig</translation>
    </message>
    <message>
        <source>motorway</source>
        <translation>Autobahn</translation>
    </message>
    <message>
        <source>no lights</source>
        <translation>keine Ampeln</translation>
    </message>
    <message>
        <source>no point was reached during the rollout</source>
        <translation>während des Ablaufs wurde kein Punkt erreicht</translation>
    </message>
    <message>
        <source>none</source>
        <translation>keine</translation>
    </message>
    <message>
        <source>none of the sampled roads could be fitted ({1}); try another seed</source>
        <translation>keine der erzeugten Straßen ließ sich einpassen ({1:t}); versuchen Sie einen anderen Seed</translation>
    </message>
    <message>
        <source>not simulated</source>
        <translation>nicht simuliert</translation>
    </message>
    <message>
        <source>one lane each way</source>
        <translation>ein Fahrstreifen je Richtung</translation>
    </message>
    <message>
        <source>one window opens one file, and {1} were given</source>
        <translation>ein Fenster öffnet eine Datei, angegeben wurden {1}</translation>
    </message>
    <message>
        <source>one-way</source>
        <translation>Einbahn</translation>
    </message>
    <message>
        <source>open road</source>
        <translation>freie Strecke</translation>
    </message>
    <message>
        <source>other</source>
        <translation>andere</translation>
    </message>
    <message>
        <source>point {1} of the sketch is at {2} s; times must rise, between 0 and {3} s</source>
        <translation>Punkt {1} der Skizze liegt bei {2} s; die Zeiten müssen steigen, zwischen 0 und {3} s</translation>
    </message>
    <message>
        <source>priority</source>
        <translation>Vorfahrt</translation>
    </message>
    <message>
        <source>recorded</source>
        <translation>aufgezeichnet</translation>
    </message>
    <message>
        <source>right</source>
        <translation>rechts</translation>
    </message>
    <message>
        <source>road {1} has no length</source>
        <translation>Straße {1} hat keine Länge</translation>
    </message>
    <message>
        <source>road {1}: {2}</source>
        <translation>Straße {1}: {2:t}</translation>
    </message>
    <message>
        <source>roundabout</source>
        <translation>Kreisverkehr</translation>
    </message>
    <message>
        <source>setting</source>
        <translation>Umfeld</translation>
    </message>
    <message>
        <source>sharp</source>
        <translation>scharf</translation>
    </message>
    <message>
        <source>sharpness</source>
        <translation>Krümmung</translation>
    </message>
    <message>
        <source>side road</source>
        <translation>Nebenstraße</translation>
    </message>
    <message>
        <source>signal &quot;{1}&quot; has no id or an impossible position</source>
        <translation>Signal „{1}“ hat keine ID oder eine unmögliche Lage</translation>
    </message>
    <message>
        <source>signal {1} has a phase of impossible length</source>
        <translation>Signal {1} hat eine Phase von unmöglicher Länge</translation>
    </message>
    <message>
        <source>sketch adapter</source>
        <translation>Skizzenadapter</translation>
    </message>
    <message>
        <source>sketch of {1}</source>
        <translation>Skizze von {1}</translation>
    </message>
    <message>
        <source>slope</source>
        <translation>Neigung</translation>
    </message>
    <message>
        <source>some</source>
        <translation>vorhanden</translation>
    </message>
    <message>
        <source>sparse</source>
        <translation>gering</translation>
    </message>
    <message>
        <source>stays put</source>
        <translation>steht</translation>
    </message>
    <message>
        <source>stop signs</source>
        <translation>Stoppschilder</translation>
    </message>
    <message>
        <source>straight</source>
        <translation>gerade</translation>
    </message>
    <message>
        <source>tensors of the type {1} cannot be stored</source>
        <translation>Tensoren des Typs {1} lassen sich nicht speichern</translation>
    </message>
    <message>
        <source>the lanes are too long: the limits are {1} km each and {2} km in all</source>
        <translation>die Fahrstreifen sind zu lang: Die Grenzen liegen bei je {1} km und insgesamt {2} km</translation>
    </message>
    <message>
        <source>the map has no driving lane to put traffic on</source>
        <translation>die Karte hat keinen Fahrstreifen für Verkehr</translation>
    </message>
    <message>
        <source>the map has no roads</source>
        <translation>die Karte enthält keine Straßen</translation>
    </message>
    <message>
        <source>the program {1} cannot be started: {2}</source>
        <translation>das Programm {1} lässt sich nicht starten: {2}</translation>
    </message>
    <message>
        <source>the prompt is empty, and there is no map</source>
        <translation>der Prompt ist leer, und es gibt keine Karte</translation>
    </message>
    <message>
        <source>the prompt is empty; describe a scene, such as &quot;busy crossroads&quot;</source>
        <translation>der Prompt ist leer; beschreiben Sie eine Szene auf Englisch, etwa „busy crossroads“</translation>
    </message>
    <message>
        <source>the road has no driving lane that is long and wide enough for a car</source>
        <translation>die Straße hat keinen Fahrstreifen, der für einen Pkw lang und breit genug ist</translation>
    </message>
    <message>
        <source>the s values of its {1} are impossible or out of order</source>
        <translation>die s-Werte von „{1}“ sind unmöglich oder falsch geordnet</translation>
    </message>
    <message>
        <source>the scenario has no road to write</source>
        <translation>das Szenario hat keine Straße, die sich schreiben ließe</translation>
    </message>
    <message>
        <source>the scene model&apos;s output is not finite; its weights are damaged</source>
        <translation>die Ausgabe des Szenenmodells ist nicht endlich; seine Gewichte sind beschädigt</translation>
    </message>
    <message>
        <source>the sketch has an impossible position</source>
        <translation>die Skizze enthält eine unmögliche Position</translation>
    </message>
    <message>
        <source>the sketch has no points</source>
        <translation>die Skizze hat keine Punkte</translation>
    </message>
    <message>
        <source>the sketch has times for only some of its points</source>
        <translation>die Skizze hat nur für einen Teil ihrer Punkte Zeiten</translation>
    </message>
    <message>
        <source>the sketch of &quot;{1}&quot; is {2} km long, counted from the actor, and the limit is {3} km; are its points in world metres?</source>
        <translation>die Skizze von „{1}“ ist vom Akteur aus {2} km lang, die Grenze liegt bei {3} km; sind ihre Punkte in Weltmetern angegeben?</translation>
    </message>
    <message>
        <source>the style bev writes .png and .mp4 files</source>
        <translation>der Stil bev schreibt .png- und .mp4-Dateien</translation>
    </message>
    <message>
        <source>the text is not valid UTF-8</source>
        <translation>der Text ist kein gültiges UTF-8</translation>
    </message>
    <message>
        <source>the text is too long: the limit is {1} word pieces, or about 180 words</source>
        <translation>der Text ist zu lang: Die Grenze liegt bei {1} Wortteilen oder etwa 180 Wörtern</translation>
    </message>
    <message>
        <source>the time of day is not between 00:00 and 23:59</source>
        <translation>die Tageszeit liegt nicht zwischen 00:00 und 23:59</translation>
    </message>
    <message>
        <source>the track of &quot;{1}&quot; is empty or lies outside its rollout</source>
        <translation>die Spur von „{1}“ ist leer oder liegt außerhalb ihres Ablaufs</translation>
    </message>
    <message>
        <source>the track of &quot;{1}&quot; is repeated or has no actor</source>
        <translation>die Spur von „{1}“ ist doppelt oder hat keinen Akteur</translation>
    </message>
    <message>
        <source>the traffic model&apos;s output is not a number: its weights are damaged</source>
        <translation>die Ausgabe des Verkehrsmodells ist keine Zahl: Seine Gewichte sind beschädigt</translation>
    </message>
    <message>
        <source>the weights are for another model: the tensor {1} is missing or has another shape</source>
        <translation>die Gewichte gehören zu einem anderen Modell: Der Tensor {1} fehlt oder hat eine andere Form</translation>
    </message>
    <message>
        <source>there are {1} actors, and the limit is {2}</source>
        <translation>es gibt {1} Akteure, die Grenze liegt bei {2}</translation>
    </message>
    <message>
        <source>there are {1} km of lanes, and the limit is {2} km</source>
        <translation>es gibt {1} km Fahrstreifen, die Grenze liegt bei {2} km</translation>
    </message>
    <message>
        <source>there are {1} lanes, and the limit is {2}</source>
        <translation>es gibt {1} Fahrstreifen, die Grenze liegt bei {2}</translation>
    </message>
    <message>
        <source>there are {1} roads, and the limit is {2}</source>
        <translation>es gibt {1} Straßen, die Grenze liegt bei {2}</translation>
    </message>
    <message>
        <source>there is no actor &quot;{1}&quot;: the scenario has no actors</source>
        <translation>es gibt keinen Akteur „{1}“: Das Szenario hat keine Akteure</translation>
    </message>
    <message>
        <source>there is no actor &quot;{1}&quot;; the actors are {2}</source>
        <translation>es gibt keinen Akteur „{1}“; die Akteure sind {2}</translation>
    </message>
    <message>
        <source>there is no display (DISPLAY is not set); the program nearmiss works without one</source>
        <translation>es gibt keine Anzeige (DISPLAY ist nicht gesetzt); das Programm nearmiss kommt ohne aus</translation>
    </message>
    <message>
        <source>there is no frame {1}: the rollout has frames 0 to {2}</source>
        <translation>es gibt keinen Frame {1}: Der Ablauf hat die Frames 0 bis {2}</translation>
    </message>
    <message>
        <source>there is no lane to make a road of</source>
        <translation>es gibt keinen Fahrstreifen, aus dem sich eine Straße machen ließe</translation>
    </message>
    <message>
        <source>there is no {1} &quot;{2}&quot;; the plugins offer: {3}</source>
        <translation>„{2}“ ({1}) gibt es nicht; die Plugins bieten: {3}</translation>
    </message>
    <message>
        <source>this LibTorch cannot use the GPU; build with a CUDA LibTorch, or give --device cpu</source>
        <translation>dieses LibTorch kann die GPU nicht nutzen; bauen Sie mit einem CUDA-LibTorch oder geben Sie --device cpu an</translation>
    </message>
    <message>
        <source>this needs the data sets: give --data FOLDER or set NEARMISS_DATA</source>
        <translation>dafür werden die Datensätze benötigt: Geben Sie --data ORDNER an oder setzen Sie NEARMISS_DATA</translation>
    </message>
    <message>
        <source>timed</source>
        <translation>mit Zeiten</translation>
    </message>
    <message>
        <source>town</source>
        <translation>Stadt</translation>
    </message>
    <message>
        <source>traffic</source>
        <translation>Verkehr</translation>
    </message>
    <message>
        <source>traffic lights</source>
        <translation>Ampeln</translation>
    </message>
    <message>
        <source>traffic model</source>
        <translation>Verkehrsmodell</translation>
    </message>
    <message>
        <source>two actors have the id &quot;{1}&quot;</source>
        <translation>zwei Akteure haben die ID „{1}“</translation>
    </message>
    <message>
        <source>two {1}s have the id &quot;{2}&quot;</source>
        <translation>zwei Elemente der Art „{1}“ haben die ID „{2}“</translation>
    </message>
    <message>
        <source>two-way</source>
        <translation>Gegenverkehr</translation>
    </message>
    <message>
        <source>untimed</source>
        <translation>ohne Zeiten</translation>
    </message>
    <message>
        <source>with {1} actors a rollout lasts at most {2} s</source>
        <translation>mit {1} Akteuren dauert ein Ablauf höchstens {2} s</translation>
    </message>
    <message>
        <source>{1} ({2} vehicles within {3} m, {4} for each 100 m of lane)</source>
        <translation>{1:t} ({2} Fahrzeuge im Umkreis von {3} m, {4} je 100 m Fahrstreifen)</translation>
    </message>
    <message>
        <source>{1} accelerates at more than 1 g</source>
        <translation>{1} beschleunigt mit mehr als 1 g</translation>
    </message>
    <message>
        <source>{1} and {2} collide</source>
        <translation>{1} und {2} kollidieren</translation>
    </message>
    <message>
        <source>{1} can be read, but not written</source>
        <translation>{1:t} lässt sich lesen, aber nicht schreiben</translation>
    </message>
    <message>
        <source>{1} can be written, but not read</source>
        <translation>{1:t} lässt sich schreiben, aber nicht lesen</translation>
    </message>
    <message>
        <source>{1} does not reach the end of its sketch, which takes until {2} s.</source>
        <translation>{1} erreicht das Ende der Skizze nicht; das würde bis {2} s dauern.</translation>
    </message>
    <message>
        <source>{1} drives the wrong way</source>
        <translation>{1} fährt in die falsche Richtung</translation>
    </message>
    <message>
        <source>{1} found no lane in its direction, and braked.</source>
        <translation>{1} hat keinen Fahrstreifen in Fahrtrichtung gefunden und gebremst.</translation>
    </message>
    <message>
        <source>{1} is too large, or not a whole number</source>
        <translation>{1} ist zu groß oder keine ganze Zahl</translation>
    </message>
    <message>
        <source>{1} leaves the road</source>
        <translation>{1} kommt von der Straße ab</translation>
    </message>
    <message>
        <source>{1} m on average, {2} m at worst</source>
        <translation>im Mittel {1} m, höchstens {2} m</translation>
    </message>
    <message>
        <source>{1} runs a red light</source>
        <translation>{1} fährt über Rot</translation>
    </message>
    <message>
        <source>{1} slides sideways</source>
        <translation>{1} rutscht seitwärts</translation>
    </message>
    <message>
        <source>{1} until {2} s, then {3}</source>
        <translation>{1:t} bis {2} s, dann {3:t}</translation>
    </message>
    <message>
        <source>{1} {2} point(s), within {3} m on average</source>
        <translation>{1} Punkt(e) {2:t}, im Mittel auf {3} m genau</translation>
    </message>
    <message>
        <source>{1}, over the {2} point(s) that the rollout covers</source>
        <translation>{1:t}, über die {2} Punkt(e), die der Ablauf abdeckt</translation>
    </message>
    <message>
        <source>{1}: cannot be made: {2}</source>
        <translation>{1}: kann nicht angelegt werden: {2}</translation>
    </message>
    <message>
        <source>{1}: these weights are missing; restore them, point NEARMISS_WEIGHTS at a folder that has them, or make them with `nearmiss train all`</source>
        <translation>{1}: Diese Gewichte fehlen; stellen Sie sie wieder her, setzen Sie NEARMISS_WEIGHTS auf einen Ordner, der sie enthält, oder erzeugen Sie sie mit `nearmiss train all`</translation>
    </message>
    <message>
        <source>{1}: was trained with another autoencoder; `nearmiss train scene-diffusion` trains it again</source>
        <translation>{1}: wurde mit einem anderen Autoencoder trainiert; `nearmiss train scene-diffusion` trainiert es neu</translation>
    </message>
    <message>
        <source>&lt;{1}&gt; {2}</source>
        <translation>&lt;{1}&gt; {2:t}</translation>
    </message>
    <message>
        <source>Downloading {1} (once)</source>
        <translation>{1} wird heruntergeladen (einmalig)</translation>
    </message>
    <message>
        <source>Links to roads or junctions that the map lacks lead nowhere ({1}).</source>
        <translation>Verknüpfungen zu Straßen oder Knotenpunkten, die der Karte fehlen, führen ins Leere ({1}).</translation>
    </message>
    <message>
        <source>has a {1} that is not between 0 and {2} s</source>
        <translation>hat einen Wert {1}, der nicht zwischen 0 und {2} s liegt</translation>
    </message>
    <message>
        <source>has bounds of {1} and {2} points; they need the same number, two or more</source>
        <translation>hat Ränder mit {1} und {2} Punkten; beide brauchen gleich viele, mindestens zwei</translation>
    </message>
    <message>
        <source>has no &lt;{1}&gt;</source>
        <translation>hat kein &lt;{1}&gt;</translation>
    </message>
    <message>
        <source>has no line, arc, spiral, poly3 or paramPoly3</source>
        <translation>hat weder line, arc, spiral, poly3 noch paramPoly3</translation>
    </message>
    <message>
        <source>has no rectangle, circle or polygon</source>
        <translation>hat weder rectangle, circle noch polygon</translation>
    </message>
    <message>
        <source>has no timeStepSize, such as 0.1</source>
        <translation>hat keine timeStepSize, etwa 0.1</translation>
    </message>
    <message>
        <source>has no {1}</source>
        <translation>hat kein {1}</translation>
    </message>
    <message>
        <source>has {1}=&quot;{2}&quot;, which is not a number such as -1.75</source>
        <translation>hat {1}=&quot;{2}&quot;, was keine Zahl wie -1.75 ist</translation>
    </message>
    <message>
        <source>has {1}=&quot;{2}&quot;, which is not a small whole number</source>
        <translation>hat {1}=&quot;{2}&quot;, was keine kleine ganze Zahl ist</translation>
    </message>
    <message>
        <source>is not between 0 and {1} s</source>
        <translation>liegt nicht zwischen 0 und {1} s</translation>
    </message>
    <message>
        <source>is not later than the state before it</source>
        <translation>liegt nicht nach dem vorigen Zustand</translation>
    </message>
    <message>
        <source>it is not installed</source>
        <translation>es ist nicht installiert</translation>
    </message>
    <message>
        <source>it is switched off</source>
        <translation>es ist ausgeschaltet</translation>
    </message>
    <message>
        <source>it needs {1}: {2}</source>
        <translation>es benötigt {1}: {2:t}</translation>
    </message>
    <message>
        <source>it was built for plugin API {1}, and this is API {2}</source>
        <translation>es wurde für die Plugin-API {1} gebaut, dies ist API {2}</translation>
    </message>
    <message>
        <source>its module {1} failed to start: {2}</source>
        <translation>sein Modul {1} konnte nicht starten: {2:t}</translation>
    </message>
    <message>
        <source>signals other than vehicle lights, stop and give way</source>
        <translation>andere Signale als Fahrzeugampeln, Halt und Vorfahrt gewähren</translation>
    </message>
    <message>
        <source>that did not register it</source>
        <translation>es hat dies nicht registriert</translation>
    </message>
    <message>
        <source>the plugin in {1} has the same name</source>
        <translation>das Plugin in {1} hat denselben Namen</translation>
    </message>
    <message>
        <source>the plugins that it needs form a cycle</source>
        <translation>die benötigten Plugins bilden einen Kreis</translation>
    </message>
    <message>
        <source>the {1} &quot;{2}&quot; is in the plugin {3}, but {4}</source>
        <translation>„{2}“ ({1}) gehört zum Plugin {3}, aber {4:t}</translation>
    </message>
    <message>
        <source>is cut off or is not XML ({1})</source>
        <translation>ist abgeschnitten oder kein XML ({1})</translation>
    </message>
    <message>
        <source>line {1}: {2}</source>
        <translation>Zeile {1}: {2:t}</translation>
    </message>
    <message>
        <source>Report with pictures</source>
        <translation>Bericht mit Bildern</translation>
    </message>
    <message>
        <source>animal</source>
        <translation>Tier</translation>
    </message>
    <message>
        <source>bicycle</source>
        <translation>Fahrrad</translation>
    </message>
    <message>
        <source>bus</source>
        <translation>Bus</translation>
    </message>
    <message>
        <source>motorbike</source>
        <translation>Motorrad</translation>
    </message>
    <message>
        <source>object</source>
        <translation>Objekt</translation>
    </message>
    <message>
        <source>pedestrian</source>
        <translation>Fußgänger</translation>
    </message>
    <message>
        <source>truck</source>
        <translation>Lkw</translation>
    </message>
    <message>
        <source>van</source>
        <translation>Transporter</translation>
    </message>
    <message>
        <source>{1} appears only after the end, so it is in no export.</source>
        <translation>{1} erscheint erst nach dem Ende und ist daher in keinem Export.</translation>
    </message>
    <message>
        <source>Directs actors by sentence, and offers other and rare behaviours for them.</source>
        <translation>Weist Akteure per Satz an und bietet andere und seltene Verhaltensweisen für sie an.</translation>
    </message>
    <message>
        <source>Drives traffic with a next-token or a diffusion model, and directs actors by sketch, sentence or behaviour.</source>
        <translation>Fährt den Verkehr mit einem Next-Token- oder Diffusionsmodell und weist Akteure per Skizze, Satz oder Verhalten an.</translation>
    </message>
    <message>
        <source>Gaps in a track are bridged in a straight line, and speeds under 0.3 m/s are taken for standing.</source>
        <translation>Lücken einer Spur werden geradlinig überbrückt, und Geschwindigkeiten unter 0,3 m/s gelten als Stillstand.</translation>
    </message>
    <message>
        <source>Part of the sentence for {1} asks for something that a sentence cannot do. Sketch it.</source>
        <translation>Ein Teil des Satzes für {1} verlangt etwas, das ein Satz nicht kann. Skizzieren Sie es.</translation>
    </message>
    <message>
        <source>Reads Argoverse 2 motion forecasting scenarios with their maps.</source>
        <translation>Liest Argoverse-2-Szenarien zur Bewegungsvorhersage samt Karten.</translation>
    </message>
    <message>
        <source>Reads the scenario records of the Waymo Open Motion Dataset.</source>
        <translation>Liest die Szenario-Datensätze des Waymo Open Motion Dataset.</translation>
    </message>
    <message>
        <source>Scenario {1}. The road is fitted to its lanes&apos; centres, which have no widths; each actor has its mean size.</source>
        <translation>Szenario {1}. Die Straße ist an die Mittellinien der Fahrstreifen angepasst, die keine Breiten haben; jeder Akteur hat seine mittlere Größe.</translation>
    </message>
    <message>
        <source>The map&apos;s markings, drivable areas and crossings were not read. It has no lights, signs or speed limits.</source>
        <translation>Markierungen, befahrbare Flächen und Überwege der Karte wurden nicht gelesen. Sie hat keine Ampeln, Schilder oder Tempolimits.</translation>
    </message>
    <message>
        <source>The map&apos;s markings, road edges and crossings were not read.</source>
        <translation>Markierungen, Fahrbahnränder und Überwege der Karte wurden nicht gelesen.</translation>
    </message>
    <message>
        <source>The numbers in the sentence for {1} were not applied. A sketch takes exact speeds and times.</source>
        <translation>Die Zahlen im Satz für {1} wurden nicht angewendet. Eine Skizze nimmt genaue Geschwindigkeiten und Zeiten an.</translation>
    </message>
    <message>
        <source>This behaviour does not fit {1} here: {2}.</source>
        <translation>Dieses Verhalten passt hier nicht zu {1}: {2:t}.</translation>
    </message>
    <message>
        <source>This is only the file&apos;s first scenario. `nearmiss unpack` writes each to a file of its own.</source>
        <translation>Dies ist nur das erste Szenario der Datei. `nearmiss unpack` schreibt jedes in eine eigene Datei.</translation>
    </message>
    <message>
        <source>&quot;{1}&quot; has left the map by {2} s</source>
        <translation>„{1}“ hat die Karte bei {2} s bereits verlassen</translation>
    </message>
    <message>
        <source>&quot;{1}&quot; has no second of motion from {2} s on</source>
        <translation>„{1}“ hat ab {2} s keine volle Sekunde Bewegung</translation>
    </message>
    <message>
        <source>a turn of {1}° to the left</source>
        <translation>eine Drehung um {1}° nach links</translation>
    </message>
    <message>
        <source>a turn of {1}° to the right</source>
        <translation>eine Drehung um {1}° nach rechts</translation>
    </message>
    <message>
        <source>behaviour adapter</source>
        <translation>Verhaltensadapter</translation>
    </message>
    <message>
        <source>behaviour of {1}</source>
        <translation>Verhalten von {1}</translation>
    </message>
    <message>
        <source>between {1} and {2} m/s</source>
        <translation>zwischen {1} und {2} m/s</translation>
    </message>
    <message>
        <source>brakes hard</source>
        <translation>bremst stark</translation>
    </message>
    <message>
        <source>cannot be read as Parquet: {1}</source>
        <translation>kann nicht als Parquet gelesen werden: {1}</translation>
    </message>
    <message>
        <source>changes lane</source>
        <translation>wechselt den Fahrstreifen</translation>
    </message>
    <message>
        <source>changes lane to the left</source>
        <translation>wechselt nach links</translation>
    </message>
    <message>
        <source>changes lane to the right</source>
        <translation>wechselt nach rechts</translation>
    </message>
    <message>
        <source>crosses the road</source>
        <translation>überquert die Straße</translation>
    </message>
    <message>
        <source>does not have 10 frames a second</source>
        <translation>hat nicht 10 Bilder pro Sekunde</translation>
    </message>
    <message>
        <source>does not hold scenario records; the data set&apos;s tf_example and perception files are not read</source>
        <translation>enthält keine Szenario-Datensätze; die tf_example- und Wahrnehmungsdateien des Datensatzes werden nicht gelesen</translation>
    </message>
    <message>
        <source>drives the wrong way</source>
        <translation>fährt in Gegenrichtung</translation>
    </message>
    <message>
        <source>from {1} to {2} m/s</source>
        <translation>von {1} auf {2} m/s</translation>
    </message>
    <message>
        <source>from {1} to {2} m/s, at up to {3} m/s²</source>
        <translation>von {1} auf {2} m/s, mit bis zu {3} m/s²</translation>
    </message>
    <message>
        <source>has a lane boundary without points</source>
        <translation>hat eine Fahrstreifengrenze ohne Punkte</translation>
    </message>
    <message>
        <source>has a lane of more than {1} km</source>
        <translation>hat einen Fahrstreifen von mehr als {1} km</translation>
    </message>
    <message>
        <source>has a record of {1} MB, and the limit is {2} MB</source>
        <translation>hat einen Datensatz von {1} MB, und die Grenze ist {2} MB</translation>
    </message>
    <message>
        <source>has empty cells in the column {1}</source>
        <translation>hat leere Zellen in der Spalte {1}</translation>
    </message>
    <message>
        <source>has {1} rows, and a scenario has from 1 to {2}</source>
        <translation>hat {1} Zeilen, und ein Szenario hat 1 bis {2}</translation>
    </message>
    <message>
        <source>is cut off in record {1}</source>
        <translation>bricht in Datensatz {1} ab</translation>
    </message>
    <message>
        <source>is damaged in record {1}, or is not an uncompressed TFRecord file</source>
        <translation>ist in Datensatz {1} beschädigt oder keine unkomprimierte TFRecord-Datei</translation>
    </message>
    <message>
        <source>is not a behaviour bank</source>
        <translation>ist keine Verhaltensbank</translation>
    </message>
    <message>
        <source>is not an Argoverse 2 map: {1}</source>
        <translation>ist keine Argoverse-2-Karte: {1}</translation>
    </message>
    <message>
        <source>is not an Argoverse 2 motion forecasting scenario: it has no column {1}</source>
        <translation>ist kein Argoverse-2-Szenario zur Bewegungsvorhersage: Die Spalte {1} fehlt</translation>
    </message>
    <message>
        <source>it leaves the lanes of its direction</source>
        <translation>es verlässt die Fahrstreifen der eigenen Richtung</translation>
    </message>
    <message>
        <source>it leaves the road</source>
        <translation>es verlässt die Straße</translation>
    </message>
    <message>
        <source>it needs a speed of about {1} m/s</source>
        <translation>es braucht eine Geschwindigkeit von etwa {1} m/s</translation>
    </message>
    <message>
        <source>it runs a red light</source>
        <translation>es überfährt eine rote Ampel</translation>
    </message>
    <message>
        <source>it runs into {1}</source>
        <translation>es stößt mit {1} zusammen</translation>
    </message>
    <message>
        <source>it runs off the end of the map</source>
        <translation>es führt über das Ende der Karte hinaus</translation>
    </message>
    <message>
        <source>keeps its lane</source>
        <translation>hält den Fahrstreifen</translation>
    </message>
    <message>
        <source>keeps its speed</source>
        <translation>hält die Geschwindigkeit</translation>
    </message>
    <message>
        <source>moves as {1} did</source>
        <translation>bewegt sich wie {1}</translation>
    </message>
    <message>
        <source>no oncoming lane was driven on</source>
        <translation>kein Gegenfahrstreifen wurde befahren</translation>
    </message>
    <message>
        <source>no road was crossed</source>
        <translation>keine Straße wurde überquert</translation>
    </message>
    <message>
        <source>no stop line was passed at red</source>
        <translation>keine Haltelinie wurde bei Rot überfahren</translation>
    </message>
    <message>
        <source>not understood, so the traffic model drives</source>
        <translation>nicht verstanden, daher fährt das Verkehrsmodell</translation>
    </message>
    <message>
        <source>reverses</source>
        <translation>fährt rückwärts</translation>
    </message>
    <message>
        <source>runs the light</source>
        <translation>fährt bei Rot</translation>
    </message>
    <message>
        <source>sentence adapter</source>
        <translation>Satzadapter</translation>
    </message>
    <message>
        <source>sentence for {1}</source>
        <translation>Satz für {1}</translation>
    </message>
    <message>
        <source>sentence for {1}, second step</source>
        <translation>Satz für {1}, zweiter Schritt</translation>
    </message>
    <message>
        <source>slows down</source>
        <translation>wird langsamer</translation>
    </message>
    <message>
        <source>speeds up</source>
        <translation>beschleunigt</translation>
    </message>
    <message>
        <source>stops</source>
        <translation>hält an</translation>
    </message>
    <message>
        <source>the direction of &quot;{1}&quot; does not start between 0 and {2} s</source>
        <translation>die Anweisung für „{1}“ beginnt nicht zwischen 0 und {2} s</translation>
    </message>
    <message>
        <source>the step before it was not finished in time</source>
        <translation>der vorige Schritt war nicht rechtzeitig beendet</translation>
    </message>
    <message>
        <source>the {1} adapter is needed, and was not loaded</source>
        <translation>der Adapter „{1}“ wird gebraucht und wurde nicht geladen</translation>
    </message>
    <message>
        <source>there are {1} tracks, and the limit is {2}</source>
        <translation>es gibt {1} Spuren, und die Grenze ist {2}</translation>
    </message>
    <message>
        <source>there is no behaviour &quot;{1}&quot; for this actor; there are {2} and {3}</source>
        <translation>es gibt kein Verhalten „{1}“ für diesen Akteur; es gibt {2} und {3}</translation>
    </message>
    <message>
        <source>this road makes another manoeuvre of it</source>
        <translation>diese Straße macht ein anderes Manöver daraus</translation>
    </message>
    <message>
        <source>track {1} has a state outside 0 to {2} s</source>
        <translation>Spur {1} hat einen Zustand außerhalb von 0 bis {2} s</translation>
    </message>
    <message>
        <source>track {1} has a state that is not a number</source>
        <translation>Spur {1} hat einen Zustand, der keine Zahl ist</translation>
    </message>
    <message>
        <source>turns left</source>
        <translation>biegt links ab</translation>
    </message>
    <message>
        <source>turns off</source>
        <translation>biegt ab</translation>
    </message>
    <message>
        <source>turns right</source>
        <translation>biegt rechts ab</translation>
    </message>
    <message>
        <source>{1} m in reverse</source>
        <translation>{1} m rückwärts</translation>
    </message>
    <message>
        <source>{1}, and {2}</source>
        <translation>{1:t} und {2:t}</translation>
    </message>
    <message>
        <source>{1}: is not {2}, which Nearmiss&apos;s models were trained with</source>
        <translation>{1}: ist nicht {2}, womit die Modelle von Nearmiss trainiert wurden</translation>
    </message>
    <message>
        <source>A prompt cannot make this: &quot;{1}&quot;.</source>
        <translation>Ein Prompt kann dies nicht erzeugen: „{1}“.</translation>
    </message>
    <message>
        <source>A {1} of {2} is not feasible, so it is {3}.</source>
        <translation>{1:t} von {2} ist nicht machbar und beträgt daher {3}.</translation>
    </message>
    <message>
        <source>Assumed for {1}: {2}.</source>
        <translation>Angenommen für {1}: {2:t}.</translation>
    </message>
    <message>
        <source>Changed for {1}: {2} is {3}, and was {4}.</source>
        <translation>Geändert für {1}: {2:t} ist {3:t} und war {4:t}.</translation>
    </message>
    <message>
        <source>Euro NCAP, car to car</source>
        <translation>Euro NCAP, Pkw gegen Pkw</translation>
    </message>
    <message>
        <source>Euro NCAP, pedestrians and cyclists</source>
        <translation>Euro NCAP, Fußgänger und Radfahrer</translation>
    </message>
    <message>
        <source>Laying out the event</source>
        <translation>Das Ereignis wird angelegt</translation>
    </message>
    <message>
        <source>No protocol of {1} is known for this case, so it is {2}.</source>
        <translation>Für diesen Fall ist kein Protokoll von {1} bekannt, daher gilt {2}.</translation>
    </message>
    <message>
        <source>Oncoming traffic contradicts a one-way road, so the road is two-way.</source>
        <translation>Gegenverkehr widerspricht einer Einbahnstraße, daher hat die Straße zwei Richtungen.</translation>
    </message>
    <message>
        <source>The ego moves exactly as asked until {1} s. From then on the traffic model drives it, and reacts.</source>
        <translation>Das Ego bewegt sich bis {1} s genau wie verlangt. Danach fährt es das Verkehrsmodell und reagiert.</translation>
    </message>
    <message>
        <source>The ego moves exactly as asked, and does not react.</source>
        <translation>Das Ego bewegt sich genau wie verlangt und reagiert nicht.</translation>
    </message>
    <message>
        <source>The event cannot happen on the layout that was asked for, so it has another.</source>
        <translation>Das Ereignis ist auf der verlangten Straßenform nicht möglich, daher hat es eine andere.</translation>
    </message>
    <message>
        <source>The event needs {1} lanes in the ego&apos;s direction, which contradicts the road that was asked for. It has {2}.</source>
        <translation>Das Ereignis braucht {1} Fahrstreifen in Richtung des Egos, was der verlangten Straße widerspricht. Sie hat {2}.</translation>
    </message>
    <message>
        <source>The prompt seems to hold a manoeuvre or a number that was not understood.</source>
        <translation>Der Prompt scheint ein Manöver oder eine Zahl zu enthalten, die nicht verstanden wurde.</translation>
    </message>
    <message>
        <source>The {1} could not be changed by that much: it was {2}.</source>
        <translation>{1:t} ließ sich nicht so stark ändern: Der Wert war {2:t}.</translation>
    </message>
    <message>
        <source>The {1} was left out: {2}.</source>
        <translation>{1:t} wurde weggelassen: {2:t}.</translation>
    </message>
    <message>
        <source>UN R157</source>
        <translation>UN R157</translation>
    </message>
    <message>
        <source>Weather and light were not understood. Set them in the World panel.</source>
        <translation>Wetter und Licht wurden nicht verstanden. Stellen Sie sie im Bereich „Welt“ ein.</translation>
    </message>
    <message>
        <source>What the prompt leaves open is from {1}.</source>
        <translation>Was der Prompt offenlässt, stammt aus {1}.</translation>
    </message>
    <message>
        <source>&quot;{1}&quot; changes a scenario, and none is open. Which scenario do you mean? Describe it first</source>
        <translation>„{1}“ ändert ein Szenario, und keines ist geöffnet. Welches Szenario ist gemeint? Beschreiben Sie es zuerst</translation>
    </message>
    <message>
        <source>&quot;{1}&quot; finds nothing to change in the open scenario; name a value, as in &quot;same, but 10 m and a bus&quot;</source>
        <translation>„{1}“ findet im geöffneten Szenario nichts zu ändern; nennen Sie einen Wert, wie in „same, but 10 m and a bus“</translation>
    </message>
    <message>
        <source>a pedestrian crosses</source>
        <translation>ein Fußgänger quert</translation>
    </message>
    <message>
        <source>a prompt has at most {1} follow-ups</source>
        <translation>ein Prompt hat höchstens {1} Folgeanweisungen</translation>
    </message>
    <message>
        <source>a request has from 1 to {1} road users or groups</source>
        <translation>eine Anfrage hat 1 bis {1} Verkehrsteilnehmer oder Gruppen</translation>
    </message>
    <message>
        <source>a slower car cuts in</source>
        <translation>ein langsamerer Pkw schert ein</translation>
    </message>
    <message>
        <source>accelerate</source>
        <translation>beschleunigen</translation>
    </message>
    <message>
        <source>action</source>
        <translation>Aktion</translation>
    </message>
    <message>
        <source>adult at a turn</source>
        <translation>Erwachsener beim Abbiegen</translation>
    </message>
    <message>
        <source>adult behind a reversing car</source>
        <translation>Erwachsener hinter einem rückwärtsfahrenden Pkw</translation>
    </message>
    <message>
        <source>adult from the near side</source>
        <translation>Erwachsener von der nahen Seite</translation>
    </message>
    <message>
        <source>ahead</source>
        <translation>voraus</translation>
    </message>
    <message>
        <source>ambulance</source>
        <translation>Krankenwagen</translation>
    </message>
    <message>
        <source>behind</source>
        <translation>dahinter</translation>
    </message>
    <message>
        <source>beside</source>
        <translation>daneben</translation>
    </message>
    <message>
        <source>brake</source>
        <translation>bremsen</translation>
    </message>
    <message>
        <source>brake hard</source>
        <translation>stark bremsen</translation>
    </message>
    <message>
        <source>braking car</source>
        <translation>bremsender Pkw</translation>
    </message>
    <message>
        <source>car</source>
        <translation>Pkw</translation>
    </message>
    <message>
        <source>change lane</source>
        <translation>Fahrstreifen wechseln</translation>
    </message>
    <message>
        <source>child</source>
        <translation>Kind</translation>
    </message>
    <message>
        <source>child from behind parked cars</source>
        <translation>Kind hinter parkenden Pkw</translation>
    </message>
    <message>
        <source>clear</source>
        <translation>klar</translation>
    </message>
    <message>
        <source>clearance</source>
        <translation>lichter Abstand</translation>
    </message>
    <message>
        <source>close lane</source>
        <translation>Fahrstreifen sperren</translation>
    </message>
    <message>
        <source>cone</source>
        <translation>Leitkegel</translation>
    </message>
    <message>
        <source>contact</source>
        <translation>Kontakt</translation>
    </message>
    <message>
        <source>count</source>
        <translation>Anzahl</translation>
    </message>
    <message>
        <source>crest</source>
        <translation>Kuppe</translation>
    </message>
    <message>
        <source>cross</source>
        <translation>queren</translation>
    </message>
    <message>
        <source>crossing car</source>
        <translation>querender Pkw</translation>
    </message>
    <message>
        <source>cut in</source>
        <translation>einscheren</translation>
    </message>
    <message>
        <source>cut out</source>
        <translation>ausscheren</translation>
    </message>
    <message>
        <source>cycle lane</source>
        <translation>Radfahrstreifen</translation>
    </message>
    <message>
        <source>cyclist ahead</source>
        <translation>Radfahrer voraus</translation>
    </message>
    <message>
        <source>cyclist from the near side</source>
        <translation>Radfahrer von der nahen Seite</translation>
    </message>
    <message>
        <source>dawn</source>
        <translation>Morgendämmerung</translation>
    </message>
    <message>
        <source>day</source>
        <translation>Tag</translation>
    </message>
    <message>
        <source>daylight</source>
        <translation>Tageslicht</translation>
    </message>
    <message>
        <source>dog</source>
        <translation>Hund</translation>
    </message>
    <message>
        <source>drift</source>
        <translation>abkommen</translation>
    </message>
    <message>
        <source>dry</source>
        <translation>trocken</translation>
    </message>
    <message>
        <source>duration</source>
        <translation>Dauer</translation>
    </message>
    <message>
        <source>dusk</source>
        <translation>Abenddämmerung</translation>
    </message>
    <message>
        <source>exact manoeuvre</source>
        <translation>exaktes Manöver</translation>
    </message>
    <message>
        <source>far</source>
        <translation>fern</translation>
    </message>
    <message>
        <source>faster by</source>
        <translation>schneller um</translation>
    </message>
    <message>
        <source>filter</source>
        <translation>durchschlängeln</translation>
    </message>
    <message>
        <source>final speed</source>
        <translation>Endtempo</translation>
    </message>
    <message>
        <source>fire engine</source>
        <translation>Feuerwehr</translation>
    </message>
    <message>
        <source>fog</source>
        <translation>Nebel</translation>
    </message>
    <message>
        <source>gap</source>
        <translation>Abstand</translation>
    </message>
    <message>
        <source>go back</source>
        <translation>umkehren</translation>
    </message>
    <message>
        <source>head-on</source>
        <translation>frontal</translation>
    </message>
    <message>
        <source>headway</source>
        <translation>Zeitlücke</translation>
    </message>
    <message>
        <source>hesitate</source>
        <translation>zögern</translation>
    </message>
    <message>
        <source>hidden cyclist from the near side</source>
        <translation>verdeckter Radfahrer von der nahen Seite</translation>
    </message>
    <message>
        <source>hide</source>
        <translation>verdecken</translation>
    </message>
    <message>
        <source>icy</source>
        <translation>vereist</translation>
    </message>
    <message>
        <source>impact</source>
        <translation>Treffpunkt</translation>
    </message>
    <message>
        <source>keep</source>
        <translation>weiterfahren</translation>
    </message>
    <message>
        <source>kerb</source>
        <translation>Straßenrand</translation>
    </message>
    <message>
        <source>kind</source>
        <translation>Art</translation>
    </message>
    <message>
        <source>lateral speed</source>
        <translation>Quertempo</translation>
    </message>
    <message>
        <source>manner</source>
        <translation>Weise</translation>
    </message>
    <message>
        <source>near</source>
        <translation>nah</translation>
    </message>
    <message>
        <source>near miss</source>
        <translation>Beinaheunfall</translation>
    </message>
    <message>
        <source>night</source>
        <translation>Nacht</translation>
    </message>
    <message>
        <source>no contact</source>
        <translation>kein Kontakt</translation>
    </message>
    <message>
        <source>no reaction</source>
        <translation>keine Reaktion</translation>
    </message>
    <message>
        <source>no yield</source>
        <translation>Vorfahrt missachten</translation>
    </message>
    <message>
        <source>not seen</source>
        <translation>nicht beobachtet</translation>
    </message>
    <message>
        <source>oncoming</source>
        <translation>entgegenkommend</translation>
    </message>
    <message>
        <source>open door</source>
        <translation>Tür öffnen</translation>
    </message>
    <message>
        <source>outcome</source>
        <translation>Ausgang</translation>
    </message>
    <message>
        <source>overcast</source>
        <translation>bedeckt</translation>
    </message>
    <message>
        <source>overtake</source>
        <translation>überholen</translation>
    </message>
    <message>
        <source>park</source>
        <translation>parken</translation>
    </message>
    <message>
        <source>pet</source>
        <translation>PET</translation>
    </message>
    <message>
        <source>pickup</source>
        <translation>Pick-up</translation>
    </message>
    <message>
        <source>place</source>
        <translation>Ort</translation>
    </message>
    <message>
        <source>police</source>
        <translation>Polizei</translation>
    </message>
    <message>
        <source>pull out</source>
        <translation>anfahren</translation>
    </message>
    <message>
        <source>pull over</source>
        <translation>an den Rand fahren</translation>
    </message>
    <message>
        <source>rain</source>
        <translation>Regen</translation>
    </message>
    <message>
        <source>ramp</source>
        <translation>Auffahrt</translation>
    </message>
    <message>
        <source>rate</source>
        <translation>Beschleunigung</translation>
    </message>
    <message>
        <source>reverse</source>
        <translation>rückwärtsfahren</translation>
    </message>
    <message>
        <source>run red</source>
        <translation>bei Rot fahren</translation>
    </message>
    <message>
        <source>running adult from the far side</source>
        <translation>laufender Erwachsener von der fernen Seite</translation>
    </message>
    <message>
        <source>second action</source>
        <translation>zweite Aktion</translation>
    </message>
    <message>
        <source>semi</source>
        <translation>Sattelzug</translation>
    </message>
    <message>
        <source>side</source>
        <translation>Seite</translation>
    </message>
    <message>
        <source>slow</source>
        <translation>verlangsamen</translation>
    </message>
    <message>
        <source>slower by</source>
        <translation>langsamer um</translation>
    </message>
    <message>
        <source>slower car</source>
        <translation>langsamerer Pkw</translation>
    </message>
    <message>
        <source>snow</source>
        <translation>Schnee</translation>
    </message>
    <message>
        <source>speed</source>
        <translation>Tempo</translation>
    </message>
    <message>
        <source>spin</source>
        <translation>schleudern</translation>
    </message>
    <message>
        <source>stand</source>
        <translation>stehen</translation>
    </message>
    <message>
        <source>start</source>
        <translation>Beginn</translation>
    </message>
    <message>
        <source>stationary car</source>
        <translation>stehender Pkw</translation>
    </message>
    <message>
        <source>stop and go</source>
        <translation>Stop-and-go</translation>
    </message>
    <message>
        <source>stop distance</source>
        <translation>Bremsweg</translation>
    </message>
    <message>
        <source>sudden</source>
        <translation>plötzlich</translation>
    </message>
    <message>
        <source>surface</source>
        <translation>Fahrbahn</translation>
    </message>
    <message>
        <source>tailgate</source>
        <translation>drängeln</translation>
    </message>
    <message>
        <source>take turns</source>
        <translation>nacheinander fahren</translation>
    </message>
    <message>
        <source>the ego cannot do that here: {1}</source>
        <translation>das Ego kann das hier nicht: {1:t}</translation>
    </message>
    <message>
        <source>the junction has no such way</source>
        <translation>die Kreuzung hat keinen solchen Weg</translation>
    </message>
    <message>
        <source>the lane is blocked</source>
        <translation>der Fahrstreifen ist blockiert</translation>
    </message>
    <message>
        <source>the leader brakes at 1 g</source>
        <translation>der Vorausfahrende bremst mit 1 g</translation>
    </message>
    <message>
        <source>the leader uncovers an obstacle</source>
        <translation>der Vorausfahrende gibt ein Hindernis frei</translation>
    </message>
    <message>
        <source>the request&apos;s &quot;{1}&quot; is out of place or out of range</source>
        <translation>„{1:t}“ ist in der Anfrage fehl am Platz oder außerhalb des Bereichs</translation>
    </message>
    <message>
        <source>the road has no junction there</source>
        <translation>die Straße hat dort keine Kreuzung</translation>
    </message>
    <message>
        <source>the road has no lane on that side</source>
        <translation>die Straße hat auf dieser Seite keinen Fahrstreifen</translation>
    </message>
    <message>
        <source>the road has no oncoming lane</source>
        <translation>die Straße hat keinen Gegenfahrstreifen</translation>
    </message>
    <message>
        <source>the road has no such lane for the ego</source>
        <translation>die Straße hat keinen solchen Fahrstreifen für das Ego</translation>
    </message>
    <message>
        <source>the road is too short</source>
        <translation>die Straße ist zu kurz</translation>
    </message>
    <message>
        <source>third action</source>
        <translation>dritte Aktion</translation>
    </message>
    <message>
        <source>to left</source>
        <translation>nach links</translation>
    </message>
    <message>
        <source>to right</source>
        <translation>nach rechts</translation>
    </message>
    <message>
        <source>towards</source>
        <translation>Richtung</translation>
    </message>
    <message>
        <source>ttc</source>
        <translation>TTC</translation>
    </message>
    <message>
        <source>turn across an oncoming car</source>
        <translation>Abbiegen vor Gegenverkehr</translation>
    </message>
    <message>
        <source>turn left</source>
        <translation>links abbiegen</translation>
    </message>
    <message>
        <source>turn right</source>
        <translation>rechts abbiegen</translation>
    </message>
    <message>
        <source>weather</source>
        <translation>Wetter</translation>
    </message>
    <message>
        <source>weave</source>
        <translation>Schlangenlinien fahren</translation>
    </message>
    <message>
        <source>wet</source>
        <translation>nass</translation>
    </message>
    <message>
        <source>wrong way</source>
        <translation>falsch fahren</translation>
    </message>
    <message>
        <source>yes</source>
        <translation>ja</translation>
    </message>
    <message>
        <source>zebra</source>
        <translation>Zebrastreifen</translation>
    </message>
    <message>
        <source>{1} for {2}</source>
        <translation>{1:t} für {2}</translation>
    </message>
    <message>
        <source>{1} generated actor(s) were then left out, to make room for those that are locked or directed.</source>
        <translation>{1} erzeugte(r) Akteur(e) wurde(n) dann weggelassen, um Platz für gesperrte oder angewiesene zu schaffen.</translation>
    </message>
    <message>
        <source>{1} was left out, since another is where the log has it appear.</source>
        <translation>{1} wurde weggelassen, da ein anderer dort ist, wo die Aufzeichnung ihn erscheinen lässt.</translation>
    </message>
    <message>
        <source>Changed: {1} is {2}, and was {3}.</source>
        <translation>Geändert: {1:t} ist {2:t} und war {3:t}.</translation>
    </message>
    <message>
        <source>Taken out of the event&apos;s way: {1}.</source>
        <translation>Aus dem Weg des Ereignisses genommen: {1}.</translation>
    </message>
    <message>
        <source>Prompts are read as English, which &quot;{1}&quot; is not.</source>
        <translation>Prompts werden als Englisch gelesen, was „{1}“ nicht ist.</translation>
    </message>
    <message>
        <source>Extending the road</source>
        <translation>Straße wird verlängert</translation>
    </message>
    <message>
        <source>Extends a road by pulling on its end, and fills an area with traffic.</source>
        <translation>Verlängert eine Straße durch Ziehen an ihrem Ende und füllt einen Bereich mit Verkehr.</translation>
    </message>
    <message>
        <source>Generates a road and its actors from a prompt, or actors on a map, and extends roads, by latent diffusion.</source>
        <translation>Erzeugt per latenter Diffusion eine Straße samt Akteuren aus einem Prompt oder Akteure auf einer Karte und verlängert Straßen.</translation>
    </message>
    <message>
        <source>Loading the vision models</source>
        <translation>Bildmodelle werden geladen</translation>
    </message>
    <message>
        <source>Looking for road users</source>
        <translation>Verkehrsteilnehmer werden gesucht</translation>
    </message>
    <message>
        <source>Looking for the road</source>
        <translation>Straße wird gesucht</translation>
    </message>
    <message>
        <source>Makes a scenario from a dashcam photo, and shows it over the photo.</source>
        <translation>Macht aus einem Dashcam-Foto ein Szenario und zeigt es über dem Foto.</translation>
    </message>
    <message>
        <source>No painted lane was found, so all lanes are the model&apos;s guess. The road in view is level.</source>
        <translation>Es wurde kein markierter Fahrstreifen gefunden, daher schätzt das Modell alle Fahrstreifen. Die sichtbare Straße ist eben.</translation>
    </message>
    <message>
        <source>No {1} was added, for lack of room.</source>
        <translation>Aus Platzmangel nicht hinzugefügt: {1:t}.</translation>
    </message>
    <message>
        <source>Of the features of a road, only a median, turn lanes, a crest, cycle lanes and a zebra crossing can be asked for.</source>
        <translation>An Straßenmerkmalen lassen sich nur Mittelstreifen, Abbiegestreifen, eine Kuppe, Radfahrstreifen und ein Zebrastreifen anfordern.</translation>
    </message>
    <message>
        <source>Renders lanes and boxes through a camera, as control video for Wan and Cosmos.</source>
        <translation>Zeichnet Fahrstreifen und Quader durch eine Kamera, als Steuervideo für Wan und Cosmos.</translation>
    </message>
    <message>
        <source>Seen in the photo: {1}.</source>
        <translation>Auf dem Foto zu sehen: {1}.</translation>
    </message>
    <message>
        <source>The camera is estimated to be {1} m above the road.</source>
        <translation>Die Kamera ist schätzungsweise {1} m über der Straße.</translation>
    </message>
    <message>
        <source>The camera&apos;s field of view is taken to be {1}°. Distances ahead are only as right as that.</source>
        <translation>Als Bildwinkel der Kamera sind {1}° angenommen. Entfernungen nach vorn stimmen nur so gut wie dieser Wert.</translation>
    </message>
    <message>
        <source>The ego&apos;s lane lies on the painted one. The other lanes are the model&apos;s guess, and the road in view is level.</source>
        <translation>Der Fahrstreifen des Egos liegt auf dem markierten. Die anderen schätzt das Modell, und die sichtbare Straße ist eben.</translation>
    </message>
    <message>
        <source>The prompt asks for a kind of place that this version cannot make. It makes straight roads, bends, T-junctions, crossroads, roundabouts, merges, exits and lane drops.</source>
        <translation>Der Prompt verlangt einen Ort, den diese Version nicht erzeugen kann. Sie erzeugt Geraden, Kurven, Einmündungen, Kreuzungen, Kreisverkehre, Auffahrten, Ausfahrten und Fahrstreifenreduktionen.</translation>
    </message>
    <message>
        <source>The prompt gives numbers, or names someone whom the photo does not show, so its event was laid out with actors of its own. The ego may start elsewhere than the camera.</source>
        <translation>Der Prompt enthält Zahlen oder nennt jemanden, den das Foto nicht zeigt. Sein Ereignis wurde daher mit eigenen Akteuren angelegt. Das Ego kann woanders starten als die Kamera.</translation>
    </message>
    <message>
        <source>The road is not all that the prompt asks for: from a photo, it is a level open road, a T-junction or a crossroads.</source>
        <translation>Die Straße ist nicht ganz wie verlangt: Aus einem Foto wird eine ebene freie Strecke, eine Einmündung oder eine Kreuzung.</translation>
    </message>
    <message>
        <source>Within {1} m of x = {2} m, y = {3} m, {4} actor(s) were then removed and {5} generated.</source>
        <translation>Im Umkreis von {1} m um x = {2} m, y = {3} m wurden danach {4} Akteur(e) entfernt und {5} erzeugt.</translation>
    </message>
    <message>
        <source>&quot;{1}&quot; is not a key of a camera</source>
        <translation>„{1}“ ist kein Schlüssel einer Kamera</translation>
    </message>
    <message>
        <source>&quot;{1}&quot; names no density or kind of road user; try &quot;heavy traffic with buses&quot;</source>
        <translation>„{1}“ nennt weder eine Dichte noch eine Art von Verkehrsteilnehmern; versuchen Sie „heavy traffic with buses“</translation>
    </message>
    <message>
        <source>a camera is between {1} and {2} m above the road, not {3}</source>
        <translation>eine Kamera ist zwischen {1} und {2} m über der Straße, nicht {3}</translation>
    </message>
    <message>
        <source>a field of view is between {1} and {2} degrees, not {3}</source>
        <translation>ein Bildwinkel liegt zwischen {1} und {2} Grad, nicht bei {3}</translation>
    </message>
    <message>
        <source>a kept file has a character above U+00FF</source>
        <translation>eine eingebettete Datei enthält ein Zeichen über U+00FF</translation>
    </message>
    <message>
        <source>a point lies more than {1} m from the origin</source>
        <translation>ein Punkt liegt mehr als {1} m vom Ursprung entfernt</translation>
    </message>
    <message>
        <source>a rig is an array of 1 to {1} cameras</source>
        <translation>ein Rig ist eine Liste von 1 bis {1} Kameras</translation>
    </message>
    <message>
        <source>a road is extended by up to {1} m at a time, not by {2}</source>
        <translation>eine Straße wird um höchstens {1} m auf einmal verlängert, nicht um {2}</translation>
    </message>
    <message>
        <source>a scenario is made from a photo or on a map, not both</source>
        <translation>ein Szenario entsteht aus einem Foto oder auf einer Karte, nicht aus beidem</translation>
    </message>
    <message>
        <source>an area has a radius of up to {1} m, not {2}</source>
        <translation>ein Bereich hat einen Radius von höchstens {1} m, nicht {2}</translation>
    </message>
    <message>
        <source>angle</source>
        <translation>Winkel</translation>
    </message>
    <message>
        <source>camera {1} is more than 1000 m from its actor</source>
        <translation>Kamera {1} ist mehr als 1000 m von ihrem Akteur entfernt</translation>
    </message>
    <message>
        <source>each camera needs a name of letters, digits, - and _, since it goes into a file&apos;s name</source>
        <translation>jede Kamera braucht einen Namen aus Buchstaben, Ziffern, - und _, da er Teil eines Dateinamens wird</translation>
    </message>
    <message>
        <source>every road of this map leads to another, so there is no end to extend</source>
        <translation>jede Straße dieser Karte führt zu einer anderen, es gibt also kein Ende zum Verlängern</translation>
    </message>
    <message>
        <source>exit</source>
        <translation>Ausfahrt</translation>
    </message>
    <message>
        <source>extension</source>
        <translation>Verlängerung</translation>
    </message>
    <message>
        <source>has no driving lane ahead of its camera</source>
        <translation>hat keinen Fahrstreifen vor der Kamera</translation>
    </message>
    <message>
        <source>has {1} distortion coefficients, which no model of OpenCV has</source>
        <translation>hat {1} Verzeichnungskoeffizienten, was zu keinem Modell von OpenCV passt</translation>
    </message>
    <message>
        <source>is for pictures of {1}×{2}, and this one has another shape, {3}×{4}</source>
        <translation>gilt für Bilder mit {1}×{2}, und dieses hat ein anderes Format, {3}×{4}</translation>
    </message>
    <message>
        <source>is from an earlier version; `nearmiss train scene` trains it again</source>
        <translation>stammt aus einer früheren Version; `nearmiss train scene` trainiert es neu</translation>
    </message>
    <message>
        <source>is no video, so it has no frame at {1} s</source>
        <translation>ist kein Video und hat daher kein Bild bei {1} s</translation>
    </message>
    <message>
        <source>is not a JPEG, PNG or WebP picture, or is damaged</source>
        <translation>ist kein JPEG-, PNG- oder WebP-Bild oder ist beschädigt</translation>
    </message>
    <message>
        <source>is not a video that can be read; it may be damaged</source>
        <translation>ist kein lesbares Video; es ist vielleicht beschädigt</translation>
    </message>
    <message>
        <source>is {1}×{2} pixels; a photo has at least {3} each way, and is at most {4} times as wide as it is high</source>
        <translation>hat {1}×{2} Pixel; ein Foto hat in jeder Richtung mindestens {3} und ist höchstens {4}-mal so breit wie hoch</translation>
    </message>
    <message>
        <source>its focal length or centre does not fit a picture of {1}×{2}</source>
        <translation>Brennweite oder Bildmitte passen nicht zu einem Bild mit {1}×{2}</translation>
    </message>
    <message>
        <source>lane drop</source>
        <translation>Fahrstreifenreduktion</translation>
    </message>
    <message>
        <source>median</source>
        <translation>Mittelstreifen</translation>
    </message>
    <message>
        <source>name a folder of .nearmiss files with photos: --set photos=FOLDER</source>
        <translation>nennen Sie einen Ordner mit .nearmiss-Dateien mit Fotos: --set photos=FOLDER</translation>
    </message>
    <message>
        <source>none of the sampled roads passes under the camera; try another seed</source>
        <translation>keine der erzeugten Straßen verläuft unter der Kamera; versuchen Sie einen anderen Seed</translation>
    </message>
    <message>
        <source>skewed</source>
        <translation>schiefwinklig</translation>
    </message>
    <message>
        <source>square</source>
        <translation>rechtwinklig</translation>
    </message>
    <message>
        <source>staggered</source>
        <translation>versetzt</translation>
    </message>
    <message>
        <source>that would be more than {1} frames</source>
        <translation>das wären mehr als {1} Bilder</translation>
    </message>
    <message>
        <source>the camera&apos;s actor never appears in the rollout</source>
        <translation>der Akteur der Kamera kommt in der Simulation nicht vor</translation>
    </message>
    <message>
        <source>the fov of camera {1} is not between 1 and 170 degrees</source>
        <translation>der Bildwinkel von Kamera {1} liegt nicht zwischen 1 und 170 Grad</translation>
    </message>
    <message>
        <source>the horizon lies between 0 and 0.95 of the way down the picture, not {1}</source>
        <translation>der Horizont liegt zwischen 0 und 0,95 der Bildhöhe von oben, nicht bei {1}</translation>
    </message>
    <message>
        <source>the photo&apos;s camera is impossible</source>
        <translation>die Kamera des Fotos ist unmöglich</translation>
    </message>
    <message>
        <source>the scenario was not made from a photo</source>
        <translation>das Szenario wurde nicht aus einem Foto erzeugt</translation>
    </message>
    <message>
        <source>the scenario&apos;s photo is damaged</source>
        <translation>das Foto des Szenarios ist beschädigt</translation>
    </message>
    <message>
        <source>the style bev has no camera, clips or frames; wan and cosmos do</source>
        <translation>der Stil bev hat keine Kamera, Clips oder Einzelbilder; wan und cosmos haben sie</translation>
    </message>
    <message>
        <source>the style photo writes .png files</source>
        <translation>der Stil photo schreibt .png-Dateien</translation>
    </message>
    <message>
        <source>the style {1} writes .png and .mp4 files</source>
        <translation>der Stil {1} schreibt .png- und .mp4-Dateien</translation>
    </message>
    <message>
        <source>the terms of camera {1} are not between -1 and 1</source>
        <translation>die Terme von Kamera {1} liegen nicht zwischen -1 und 1</translation>
    </message>
    <message>
        <source>there is no driving lane in that area</source>
        <translation>in diesem Bereich gibt es keinen Fahrstreifen</translation>
    </message>
    <message>
        <source>there is no ego to fill in around; name the area&apos;s centre</source>
        <translation>es gibt kein Ego, um das herum gefüllt werden könnte; nennen Sie die Mitte des Bereichs</translation>
    </message>
    <message>
        <source>this generator needs a photo</source>
        <translation>dieser Generator braucht ein Foto</translation>
    </message>
    <message>
        <source>turn lanes</source>
        <translation>Abbiegestreifen</translation>
    </message>
    <message>
        <source>two cameras are called {1}</source>
        <translation>zwei Kameras heißen {1}</translation>
    </message>
    <message>
        <source>{1} is there from {2} to {3} s, and a {4} {5} needs {6} to {7} s; simulate for longer, or choose another time</source>
        <translation>{1} ist von {2} bis {3} s da, und gebraucht werden für {4} ({5}) {6} bis {7} s; simulieren Sie länger oder wählen Sie eine andere Zeit</translation>
    </message>
    <message>
        <source>{1}: holds no .nearmiss file with a photo</source>
        <translation>{1}: enthält keine .nearmiss-Datei mit Foto</translation>
    </message>
    <message>
        <source>{1}: no road was found in it; use a photo that looks along a road from a vehicle</source>
        <translation>{1}: Darauf wurde keine Straße gefunden; nehmen Sie ein Foto, das aus einem Fahrzeug eine Straße entlang blickt</translation>
    </message>
    <message>
        <source>--task {1}/{2}: tasks count from 0 to one less than their number</source>
        <translation>--task {1}/{2}: Aufgaben zählen von 0 bis eins weniger als ihre Anzahl</translation>
    </message>
    <message>
        <source>&lt;{1}&gt; is not played: {2}.</source>
        <translation>&lt;{1}&gt; wird nicht abgespielt: {2}.</translation>
    </message>
    <message>
        <source>ACC with emergency braking</source>
        <translation>ACC mit Notbremsung</translation>
    </message>
    <message>
        <source>Argoverse 2 has no sizes, so each actor has the usual one of its type.</source>
        <translation>Argoverse 2 enthält keine Maße; jeder Akteur hat die üblichen seines Typs.</translation>
    </message>
    <message>
        <source>Drives the ego without reacting, by cruise control, as UN R157&apos;s careful driver, or by your own program.</source>
        <translation>Fährt das Ego ohne Reaktion, mit Abstandsregler, als umsichtiger Fahrer nach UN R157 oder mit Ihrem Programm.</translation>
    </message>
    <message>
        <source>Each two-way lanelet ({1}) is split into a half for each direction.</source>
        <translation>Jedes Lanelet mit Gegenverkehr ({1}) wird in eine Hälfte je Richtung geteilt.</translation>
    </message>
    <message>
        <source>Lanes that the road leaves by more than 10 cm: {1}. The worst places are {2}.</source>
        <translation>Fahrstreifen, von denen die Straße um mehr als 10 cm abweicht: {1}. Die schlechtesten Stellen sind {2}.</translation>
    </message>
    <message>
        <source>Lights run their usual durations. Where the turns from a lane have lights of their own, the lane has the one for going straight.</source>
        <translation>Ampeln laufen mit ihren üblichen Zeiten. Haben die Abbieger eines Fahrstreifens eigene Ampeln, gilt die für geradeaus.</translation>
    </message>
    <message>
        <source>Looking for ideas</source>
        <translation>Ansätze suchen</translation>
    </message>
    <message>
        <source>Only {1} of the {2} differ from each other. More --attempts may find more.</source>
        <translation>Nur {1} der {2} unterscheiden sich voneinander. Mehr --attempts finden vielleicht mehr.</translation>
    </message>
    <message>
        <source>OpenSCENARIO 1.0 for CARLA</source>
        <translation>OpenSCENARIO 1.0 für CARLA</translation>
    </message>
    <message>
        <source>OpenSCENARIO 1.0, exact replay</source>
        <translation>OpenSCENARIO 1.0, exakte Wiedergabe</translation>
    </message>
    <message>
        <source>OpenSCENARIO 1.1, exact replay</source>
        <translation>OpenSCENARIO 1.1, exakte Wiedergabe</translation>
    </message>
    <message>
        <source>OpenSCENARIO 1.1, test with a free ego</source>
        <translation>OpenSCENARIO 1.1, Test mit freiem Ego</translation>
    </message>
    <message>
        <source>OpenSCENARIO 1.2, exact replay</source>
        <translation>OpenSCENARIO 1.2, exakte Wiedergabe</translation>
    </message>
    <message>
        <source>OpenSCENARIO 1.2, test with a free ego</source>
        <translation>OpenSCENARIO 1.2, Test mit freiem Ego</translation>
    </message>
    <message>
        <source>OpenSCENARIO 1.3, exact replay</source>
        <translation>OpenSCENARIO 1.3, exakte Wiedergabe</translation>
    </message>
    <message>
        <source>OpenSCENARIO 1.3, test with a free ego</source>
        <translation>OpenSCENARIO 1.3, Test mit freiem Ego</translation>
    </message>
    <message>
        <source>PET (s)</source>
        <translation>PET (s)</translation>
    </message>
    <message>
        <source>PROJ does not accept &quot;{1}&quot;</source>
        <translation>PROJ akzeptiert „{1}“ nicht</translation>
    </message>
    <message>
        <source>Reads CommonRoad 2018b and 2020a maps with their recorded traffic, and writes 2020a.</source>
        <translation>Liest CommonRoad-Karten (2018b, 2020a) mit ihrem aufgezeichneten Verkehr und schreibt 2020a.</translation>
    </message>
    <message>
        <source>Reads SUMO networks.</source>
        <translation>Liest SUMO-Netze.</translation>
    </message>
    <message>
        <source>SUMO network</source>
        <translation>SUMO-Netz</translation>
    </message>
    <message>
        <source>Searching</source>
        <translation>Suchen</translation>
    </message>
    <message>
        <source>Slurm&apos;s tasks did {1} of {2}; their logs are in {3}, and the same command goes on</source>
        <translation>Slurms Aufgaben haben {1} von {2} erledigt; ihre Protokolle liegen in {3}, und derselbe Befehl macht weiter</translation>
    </message>
    <message>
        <source>Sweeping</source>
        <translation>Varianten rechnen</translation>
    </message>
    <message>
        <source>TTC (s)</source>
        <translation>TTC (s)</translation>
    </message>
    <message>
        <source>The light {1} is none of the map&apos;s lights for vehicles, so it is not switched.</source>
        <translation>Die Ampel {1} ist keine Fahrzeugampel der Karte und wird nicht geschaltet.</translation>
    </message>
    <message>
        <source>The road is fitted to the map&apos;s lanes, with the usual markings. {1}% of their centres are kept within 10 cm.</source>
        <translation>Die Straße ist an die Fahrstreifen der Karte angepasst, mit den üblichen Markierungen. {1} % ihrer Mittellinien bleiben auf 10 cm erhalten.</translation>
    </message>
    <message>
        <source>The road is that of {1}.</source>
        <translation>Die Straße stammt aus {1}.</translation>
    </message>
    <message>
        <source>There is no distribution.xosc: {1}.</source>
        <translation>Es gibt keine distribution.xosc: {1}.</translation>
    </message>
    <message>
        <source>There is no road, since no {1} is beside the tracks.</source>
        <translation>Es gibt keine Straße, da neben den Trajektorien keine {1} liegt.</translation>
    </message>
    <message>
        <source>These types are taken for cars: {1}.</source>
        <translation>Diese Typen gelten als Pkw: {1}.</translation>
    </message>
    <message>
        <source>This is variant {1} of {2}: {3}.</source>
        <translation>Dies ist Variante {1} von {2}: {3}.</translation>
    </message>
    <message>
        <source>Time 0 is the file&apos;s {1} s.</source>
        <translation>Zeit 0 entspricht {1} s in der Datei.</translation>
    </message>
    <message>
        <source>UN R157&apos;s careful driver</source>
        <translation>umsichtiger Fahrer nach UN R157</translation>
    </message>
    <message>
        <source>Waiting for Slurm</source>
        <translation>Warten auf Slurm</translation>
    </message>
    <message>
        <source>&quot;{1}&quot; in an expression is not a number</source>
        <translation>„{1}“ in einem Ausdruck ist keine Zahl</translation>
    </message>
    <message>
        <source>&quot;{1}&quot; is not ttc, pet or clearance</source>
        <translation>„{1}“ ist nicht ttc, pet oder clearance</translation>
    </message>
    <message>
        <source>a collision</source>
        <translation>eine Kollision</translation>
    </message>
    <message>
        <source>a grid needs a step, as in 10:40:5</source>
        <translation>ein Raster braucht eine Schrittweite, wie in 10:40:5</translation>
    </message>
    <message>
        <source>a near miss</source>
        <translation>ein Beinaheunfall</translation>
    </message>
    <message>
        <source>a range is FROM:TO:STEP, rises, and has at most {1} values</source>
        <translation>ein Bereich ist VON:BIS:SCHRITT, steigt und hat höchstens {1} Werte</translation>
    </message>
    <message>
        <source>a test needs an actor called ego that is there from the start; rename one, or simulate first</source>
        <translation>ein Test braucht einen Akteur namens ego, der von Anfang an da ist; benennen Sie einen um oder simulieren Sie zuerst</translation>
    </message>
    <message>
        <source>an ego that keeps its lane and its speed does not meet {1}</source>
        <translation>ein Ego, das Spur und Tempo hält, trifft nicht auf {1}</translation>
    </message>
    <message>
        <source>an expression cannot be read from &quot;{1}&quot; on</source>
        <translation>ein Ausdruck ist ab „{1}“ nicht lesbar</translation>
    </message>
    <message>
        <source>an expression has at most {1} characters</source>
        <translation>ein Ausdruck hat höchstens {1} Zeichen</translation>
    </message>
    <message>
        <source>an expression has no finite value</source>
        <translation>ein Ausdruck hat keinen endlichen Wert</translation>
    </message>
    <message>
        <source>avoids it</source>
        <translation>vermeidet es</translation>
    </message>
    <message>
        <source>clearance (m)</source>
        <translation>Abstand (m)</translation>
    </message>
    <message>
        <source>collides</source>
        <translation>kollidiert</translation>
    </message>
    <message>
        <source>does not have 1 to {1} values</source>
        <translation>hat nicht 1 bis {1} Werte</translation>
    </message>
    <message>
        <source>error</source>
        <translation>Fehler</translation>
    </message>
    <message>
        <source>fail</source>
        <translation>nicht bestanden</translation>
    </message>
    <message>
        <source>has &quot;{1}&quot; where a number belongs</source>
        <translation>enthält „{1}“, wo eine Zahl hingehört</translation>
    </message>
    <message>
        <source>has a shape that is not made of x,y pairs</source>
        <translation>hat eine Form, die nicht aus x,y-Paaren besteht</translation>
    </message>
    <message>
        <source>has a weight that is not above 0</source>
        <translation>hat ein Gewicht, das nicht über 0 liegt</translation>
    </message>
    <message>
        <source>has more than the limit of {1} states, at ten a second</source>
        <translation>hat bei zehn je Sekunde mehr als die erlaubten {1} Zustände</translation>
    </message>
    <message>
        <source>has no lat and lon in degrees</source>
        <translation>hat kein lat und lon in Grad</translation>
    </message>
    <message>
        <source>has no row that names the columns x and y; its first row could be &quot;{1}&quot;</source>
        <translation>hat keine Zeile, die die Spalten x und y nennt; die erste Zeile könnte „{1}“ lauten</translation>
    </message>
    <message>
        <source>has {1} variants, and the limit is {2}</source>
        <translation>hat {1} Varianten; erlaubt sind {2}</translation>
    </message>
    <message>
        <source>has {1}=&quot;{2}&quot;, which is not a usable number</source>
        <translation>hat {1}=&quot;{2}&quot;, was keine brauchbare Zahl ist</translation>
    </message>
    <message>
        <source>impact (m/s)</source>
        <translation>Aufprall (m/s)</translation>
    </message>
    <message>
        <source>is a SUMO network, whose name has to end in .net.xml</source>
        <translation>ist ein SUMO-Netz, dessen Name auf .net.xml enden muss</translation>
    </message>
    <message>
        <source>is a catalog, and no scenario; open one that uses it</source>
        <translation>ist ein Katalog und kein Szenario; öffnen Sie eines, das ihn verwendet</translation>
    </message>
    <message>
        <source>is cut off, or is damaged gzip</source>
        <translation>ist abgeschnitten oder ein beschädigtes gzip</translation>
    </message>
    <message>
        <source>is in catalog entries that refer to each other without end</source>
        <translation>steht in Katalogeinträgen, die endlos aufeinander verweisen</translation>
    </message>
    <message>
        <source>is longer than the limit of {1} km</source>
        <translation>ist länger als die erlaubten {1} km</translation>
    </message>
    <message>
        <source>is not Lanelet2: its root element is &lt;{1}&gt;</source>
        <translation>ist kein Lanelet2: Das Wurzelelement ist &lt;{1}&gt;</translation>
    </message>
    <message>
        <source>is not OpenSCENARIO: its root element is &lt;{1}&gt;</source>
        <translation>ist kein OpenSCENARIO: Das Wurzelelement ist &lt;{1}&gt;</translation>
    </message>
    <message>
        <source>is not a SUMO network: its root element is &lt;{1}&gt;</source>
        <translation>ist kein SUMO-Netz: Das Wurzelelement ist &lt;{1}&gt;</translation>
    </message>
    <message>
        <source>is not between 0 and {1} m long</source>
        <translation>ist nicht zwischen 0 und {1} m lang</translation>
    </message>
    <message>
        <source>is not supported</source>
        <translation>wird nicht unterstützt</translation>
    </message>
    <message>
        <source>is past the limit of {1} elements from catalogs</source>
        <translation>überschreitet die Grenze von {1} Elementen aus Katalogen</translation>
    </message>
    <message>
        <source>is past the limit of {1} elements, nested {2} deep</source>
        <translation>überschreitet die Grenze von {1} Elementen in {2} Ebenen</translation>
    </message>
    <message>
        <source>it answered with what is not a number</source>
        <translation>er antwortete mit etwas, das keine Zahl ist</translation>
    </message>
    <message>
        <source>it cannot be started: {1}</source>
        <translation>er lässt sich nicht starten: {1}</translation>
    </message>
    <message>
        <source>it has no command; give one with --planner</source>
        <translation>er hat keinen Befehl; geben Sie einen mit --planner an</translation>
    </message>
    <message>
        <source>it needs values of 0 or more</source>
        <translation>es braucht Werte ab 0</translation>
    </message>
    <message>
        <source>it wrote more than 1 MiB for one answer</source>
        <translation>er schrieb mehr als 1 MiB für eine Antwort</translation>
    </message>
    <message>
        <source>lane {1} of road {2} ends {3} m from the next</source>
        <translation>Fahrstreifen {1} der Straße {2} endet {3} m vom nächsten entfernt</translation>
    </message>
    <message>
        <source>lane {1} of road {2} leads against the traffic</source>
        <translation>Fahrstreifen {1} der Straße {2} führt in den Gegenverkehr</translation>
    </message>
    <message>
        <source>leads in a circle</source>
        <translation>führt im Kreis</translation>
    </message>
    <message>
        <source>names road {1}, which the map does not have</source>
        <translation>nennt die Straße {1}, die die Karte nicht hat</translation>
    </message>
    <message>
        <source>names the map {1}, which is not there; put {2} beside the scenario</source>
        <translation>nennt die Karte {1}, die fehlt; legen Sie {2} neben das Szenario</translation>
    </message>
    <message>
        <source>names {1} of the catalog {2}, which is in none of the catalogs&apos; folders</source>
        <translation>nennt {1} aus dem Katalog {2}, was in keinem Katalogordner steht</translation>
    </message>
    <message>
        <source>names {1}, which is no entity</source>
        <translation>nennt {1}, was keine Entität ist</translation>
    </message>
    <message>
        <source>names {1}, which the file does not have</source>
        <translation>nennt {1}, was die Datei nicht enthält</translation>
    </message>
    <message>
        <source>nearest</source>
        <translation>nächster</translation>
    </message>
    <message>
        <source>needs a road, and the scenario has none</source>
        <translation>braucht eine Straße, und das Szenario hat keine</translation>
    </message>
    <message>
        <source>needs an order from 2 to 20, and that many more knots than control points, in rising order</source>
        <translation>braucht eine Ordnung von 2 bis 20 und so viele Knoten mehr als Kontrollpunkte, aufsteigend</translation>
    </message>
    <message>
        <source>needs one left and one right way</source>
        <translation>braucht eine linke und eine rechte Linie</translation>
    </message>
    <message>
        <source>no actor that is not locked can reach the ego within {1} s; add one nearer to it</source>
        <translation>kein ungesperrter Akteur erreicht das Ego innerhalb von {1} s; setzen Sie einen näher heran</translation>
    </message>
    <message>
        <source>note</source>
        <translation>Hinweis</translation>
    </message>
    <message>
        <source>nothing is varied</source>
        <translation>nichts wird variiert</translation>
    </message>
    <message>
        <source>nothing that is varied is a parameter of a test export</source>
        <translation>nichts Variiertes ist ein Parameter eines Testexports</translation>
    </message>
    <message>
        <source>nothing was found; try another seed, or more traffic near the ego</source>
        <translation>nichts gefunden; versuchen Sie einen anderen Seed oder mehr Verkehr nahe dem Ego</translation>
    </message>
    <message>
        <source>only a scenario that was made from a prompt can move to another map</source>
        <translation>nur ein aus einem Prompt erzeugtes Szenario kann auf eine andere Karte wechseln</translation>
    </message>
    <message>
        <source>pass</source>
        <translation>bestanden</translation>
    </message>
    <message>
        <source>repeats the name {1}</source>
        <translation>wiederholt den Namen {1}</translation>
    </message>
    <message>
        <source>result</source>
        <translation>Ergebnis</translation>
    </message>
    <message>
        <source>road {1} ends inside its junction</source>
        <translation>Straße {1} endet in ihrem Knotenpunkt</translation>
    </message>
    <message>
        <source>road {1} has a gap or a kink</source>
        <translation>Straße {1} hat eine Lücke oder einen Knick</translation>
    </message>
    <message>
        <source>sbatch refused the job: {1}</source>
        <translation>sbatch hat den Auftrag abgelehnt: {1}</translation>
    </message>
    <message>
        <source>search</source>
        <translation>Suche</translation>
    </message>
    <message>
        <source>storyboard</source>
        <translation>Storyboard</translation>
    </message>
    <message>
        <source>the ego does not appear within {1} s</source>
        <translation>das Ego erscheint nicht innerhalb von {1} s</translation>
    </message>
    <message>
        <source>the ego starts in reverse, and planners drive forwards</source>
        <translation>das Ego startet rückwärts, und Planer fahren vorwärts</translation>
    </message>
    <message>
        <source>the goal &quot;{1}&quot; is not near-miss, collision, or a range such as ttc=0.5:1</source>
        <translation>das Ziel „{1}“ ist nicht near-miss, collision oder ein Bereich wie ttc=0.5:1</translation>
    </message>
    <message>
        <source>the grid has {1} variants, and the limit is {2}</source>
        <translation>das Raster hat {1} Varianten; erlaubt sind {2}</translation>
    </message>
    <message>
        <source>the parameter ${1} is not declared</source>
        <translation>der Parameter ${1} ist nicht deklariert</translation>
    </message>
    <message>
        <source>the planner failed at {1} s: {2}</source>
        <translation>der Planer fiel bei {1} s aus: {2}</translation>
    </message>
    <message>
        <source>the {1} could not be placed</source>
        <translation>{1} konnte nicht platziert werden</translation>
    </message>
    <message>
        <source>there is no actor called ego for the planner to drive</source>
        <translation>es gibt keinen Akteur namens ego, den der Planer fahren könnte</translation>
    </message>
    <message>
        <source>there is no function {1} of {2} value(s)</source>
        <translation>es gibt keine Funktion {1} mit {2} Wert(en)</translation>
    </message>
    <message>
        <source>unpacks to more than the limit of {1} MiB</source>
        <translation>ist entpackt größer als die erlaubten {1} MiB</translation>
    </message>
    <message>
        <source>variant</source>
        <translation>Variante</translation>
    </message>
    <message>
        <source>your planner</source>
        <translation>Ihr Planer</translation>
    </message>
    <message>
        <source>{1} from {2} to {3}</source>
        <translation>{1} von {2} bis {3}</translation>
    </message>
    <message>
        <source>{1} has no profile &quot;{2}&quot;; it has {3}</source>
        <translation>{1} hat kein Profil „{2}“; es gibt {3}</translation>
    </message>
    <message>
        <source>{1} has no profiles</source>
        <translation>{1} hat keine Profile</translation>
    </message>
    <message>
        <source>{1} is added again after it was deleted, which is left out.</source>
        <translation>{1} wird nach dem Löschen erneut hinzugefügt; das entfällt.</translation>
    </message>
    <message>
        <source>{1} is never put anywhere, so it is left out.</source>
        <translation>{1} wird nie platziert und entfällt.</translation>
    </message>
    <message>
        <source>{1} is not where the rollout has it at {2} s</source>
        <translation>{1} ist bei {2} s nicht dort, wo der Ablauf es hat</translation>
    </message>
    <message>
        <source>{1} is varied twice</source>
        <translation>{1} wird zweimal variiert</translation>
    </message>
    <message>
        <source>{1} m from {2} at {3} s</source>
        <translation>{1} m von {2} bei {3} s</translation>
    </message>
    <message>
        <source>{1} rollouts did not give {2}; try more --attempts, another --seed, or more traffic near the ego</source>
        <translation>{1} Abläufe ergaben nicht {2}; versuchen Sie mehr --attempts, einen anderen --seed oder mehr Verkehr nahe dem Ego</translation>
    </message>
    <message>
        <source>{1}: &lt;{2}&gt; {3}</source>
        <translation>{1}: &lt;{2}&gt; {3:t}</translation>
    </message>
    <message>
        <source>{1}: &quot;{2}&quot; is not a number such as 12.5</source>
        <translation>{1}: „{2}“ ist keine Zahl wie 12.5</translation>
    </message>
    <message>
        <source>{1}: a range rises from 0 or more</source>
        <translation>{1}: Ein Bereich steigt ab 0 oder mehr</translation>
    </message>
    <message>
        <source>{1}: cannot be written</source>
        <translation>{1}: kann nicht geschrieben werden</translation>
    </message>
    <message>
        <source>Shows a scenario over its photo, and corrects the camera.</source>
        <translation>Zeigt ein Szenario über seinem Foto und korrigiert die Kamera.</translation>
    </message>
    <message>
        <source>A prompt cannot send anyone down the exit. A sketch can.</source>
        <translation>Ein Prompt kann niemanden in die Ausfahrt schicken. Eine Skizze kann es.</translation>
    </message>
    <message>
        <source>Actors that the photo does not show are guessed. Every speed is assumed, and so is who is parked.</source>
        <translation>Akteure, die das Foto nicht zeigt, sind geraten. Jedes Tempo ist angenommen, und auch, wer parkt.</translation>
    </message>
    <message>
        <source>Against a planner, the recording is replayed. Only those who follow the ego react to it.</source>
        <translation>Gegen einen Planer wird die Aufzeichnung abgespielt. Nur wer dem Ego folgt, reagiert darauf.</translation>
    </message>
    <message>
        <source>Of the prompt for an area, only the density and the kinds of road user beside cars are used.</source>
        <translation>Vom Prompt für einen Bereich zählen nur die Dichte und die Arten von Verkehrsteilnehmern neben Pkw.</translation>
    </message>
    <message>
        <source>The ego starts at {1} km/h. A prompt such as &quot;we drive at 110 km/h&quot; changes that, and the traffic with it.</source>
        <translation>Das Ego startet mit {1} km/h. Ein Prompt wie „we drive at 110 km/h“ ändert das, und den Verkehr mit.</translation>
    </message>
    <message>
        <source>Timing</source>
        <translation>Zeitmessung</translation>
    </message>
    <message>
        <source>&quot;seconds&quot; is from 0.1 to {1}</source>
        <translation>„seconds“ reicht von 0.1 bis {1}</translation>
    </message>
    <message>
        <source>camera {1} has terms, so its model has to be &quot;{2}&quot;</source>
        <translation>Kamera {1} hat Terme, also muss ihr Modell „{2}“ sein</translation>
    </message>
    <message>
        <source>has no frame at {1} s{2}</source>
        <translation>hat kein Bild bei {1} s{2}</translation>
    </message>
    <message>
        <source>has {1} distortion coefficients, and a fisheye has 4</source>
        <translation>hat {1} Verzeichnungskoeffizienten, und ein Fischauge hat 4</translation>
    </message>
    <message>
        <source>is damaged: a denoiser cannot be {1} wide</source>
        <translation>ist beschädigt: Ein Entrauscher kann nicht {1} breit sein</translation>
    </message>
    <message>
        <source>it answered &quot;{1}&quot;, and not a line such as {{2}}.{3}</source>
        <translation>er antwortete „{1}“ und keine Zeile wie {{2}}.{3}</translation>
    </message>
    <message>
        <source>it did not answer within {1} s; does it flush its output?{2}</source>
        <translation>er antwortete nicht binnen {1} s; leert er seinen Ausgabepuffer?{2}</translation>
    </message>
    <message>
        <source>names lane {1}, which its road does not have there</source>
        <translation>nennt Spur {1}, die seine Straße dort nicht hat</translation>
    </message>
    <message>
        <source>netconvert found no road</source>
        <translation>netconvert fand keine Straße</translation>
    </message>
    <message>
        <source>sumo did not say how fast it was</source>
        <translation>sumo nannte seine Geschwindigkeit nicht</translation>
    </message>
    <message>
        <source>the map has room for 1 to {1} cars, not {2}</source>
        <translation>die Karte hat Platz für 1 bis {1} Autos, nicht {2}</translation>
    </message>
    <message>
        <source>the rollouts did not run on the GPU</source>
        <translation>die Rollouts liefen nicht auf der GPU</translation>
    </message>
    <message>
        <source>the terms of camera {1} fold its picture back at {2} degrees from its axis</source>
        <translation>die Terme von Kamera {1} klappen ihr Bild bei {2} Grad von der Achse um</translation>
    </message>
    <message>
        <source>there has to be at least 1 prompt</source>
        <translation>es muss mindestens 1 Prompt geben</translation>
    </message>
    <message>
        <source>{1} does not give {2}</source>
        <translation>{1} ergibt nicht {2}</translation>
    </message>
    <message>
        <source>{1} failed: {2}</source>
        <translation>{1} schlug fehl: {2}</translation>
    </message>
    <message>
        <source>{1} is left from another render; remove it, or choose another name</source>
        <translation>{1} stammt von einem anderen Rendern; entfernen Sie es oder wählen Sie einen anderen Namen</translation>
    </message>
    <message>
        <source>a batch has at most {1} actor-frames</source>
        <translation>ein Stapel hat höchstens {1} Akteur-Frames</translation>
    </message>
    <message>
        <source>a seed is a whole number</source>
        <translation>ein Seed ist eine ganze Zahl</translation>
    </message>
    <message>
        <source>a trajectory has more than the limit of {1} points</source>
        <translation>eine Trajektorie hat mehr als die erlaubten {1} Punkte</translation>
    </message>
    <message>
        <source>has a lane id that is not a whole number</source>
        <translation>hat eine Fahrstreifen-ID, die keine ganze Zahl ist</translation>
    </message>
    <message>
        <source>it has no length</source>
        <translation>sie hat keine Länge</translation>
    </message>
    <message>
        <source>has an object with more than {1} keys</source>
        <translation>hat ein Objekt mit mehr als {1} Schlüsseln</translation>
    </message>
    <message>
        <source>two linked lanes are more than {1} km apart</source>
        <translation>zwei verbundene Fahrstreifen liegen mehr als {1} km auseinander</translation>
    </message>
    <message>
        <source>&lt;{1}&gt; is left out: {2}.</source>
        <translation>&lt;{1}&gt; wird weggelassen: {2:t}.</translation>
    </message>
    <message>
        <source>&lt;{1}&gt; is left out: {2}. The same holds at {3}.</source>
        <translation>&lt;{1}&gt; wird weggelassen: {2:t}. Dasselbe gilt bei {3:t}.</translation>
    </message>
    <message>
        <source>A catalog cannot be read: {1}.</source>
        <translation>Ein Katalog kann nicht gelesen werden: {1:t}.</translation>
    </message>
    <message>
        <source>A lane change names a lane that the road does not have there, and goes to the road&apos;s edge or centre line instead: {1}.</source>
        <translation>Ein Fahrstreifenwechsel nennt einen Fahrstreifen, den die Straße dort nicht hat, und führt stattdessen zu ihrem Rand oder ihrer Mittellinie: {1:t}.</translation>
    </message>
    <message>
        <source>A rate of {1} is not feasible on this road, whose grip allows {2}.</source>
        <translation>Eine Beschleunigung von {1} ist auf dieser Straße nicht machbar; ihre Haftung erlaubt {2}.</translation>
    </message>
    <message>
        <source>A speed is to change at a rate of 0, so it stays as it is: {1}.</source>
        <translation>Eine Geschwindigkeit soll sich mit einer Rate von 0 ändern und bleibt daher, wie sie ist: {1:t}.</translation>
    </message>
    <message>
        <source>A trajectory has a &lt;Timing&gt; but no times, and is followed at the entity&apos;s own speed: {1}.</source>
        <translation>Eine Trajektorie hat ein &lt;Timing&gt;, aber keine Zeiten, und wird mit der eigenen Geschwindigkeit der Entität abgefahren: {1:t}.</translation>
    </message>
    <message>
        <source>A trajectory with followingMode=&quot;follow&quot; is kept to exactly: {1}.</source>
        <translation>Eine Trajektorie mit followingMode=&quot;follow&quot; wird exakt eingehalten: {1:t}.</translation>
    </message>
    <message>
        <source>A trajectory&apos;s times are multiplied by its scale, and its offset is added. esmini divides and subtracts: {1}.</source>
        <translation>Die Zeiten einer Trajektorie werden mit ihrem scale multipliziert, und ihr offset wird addiert. esmini dividiert und subtrahiert: {1:t}.</translation>
    </message>
    <message>
        <source>A value is given for a parameter that is not declared: {1}.</source>
        <translation>Für einen nicht deklarierten Parameter ist ein Wert angegeben: {1}.</translation>
    </message>
    <message>
        <source>Also not read: {1}.</source>
        <translation>Ebenfalls nicht gelesen: {1}.</translation>
    </message>
    <message>
        <source>An entity has no name, and is called &quot;unnamed&quot;: {1}.</source>
        <translation>Eine Entität hat keinen Namen und heißt daher „unnamed“: {1:t}.</translation>
    </message>
    <message>
        <source>Checking the earlier results</source>
        <translation>Frühere Ergebnisse werden geprüft</translation>
    </message>
    <message>
        <source>Each box is placed as if its rear axle were where it usually is.</source>
        <translation>Jede Box wird so platziert, als läge ihre Hinterachse an der üblichen Stelle.</translation>
    </message>
    <message>
        <source>Either measured, to smooth and correct it, or exact</source>
        <translation>Entweder measured, um die Bewegung zu glätten und zu korrigieren, oder exact</translation>
    </message>
    <message>
        <source>Euro NCAP&apos;s &quot;{1}&quot; is not among the standard cases, which are {2}</source>
        <translation>„{1}“ von Euro NCAP gehört nicht zu den Standardfällen; diese sind {2}</translation>
    </message>
    <message>
        <source>Faulty &lt;{1}&gt; elements were left out ({2}): {3}.</source>
        <translation>Fehlerhafte &lt;{1}&gt;-Elemente wurden weggelassen ({2}): {3:t}.</translation>
    </message>
    <message>
        <source>Frames a second, such as 25, if the times count frames</source>
        <translation>Frames pro Sekunde, etwa 25, falls die Zeiten Frames zählen</translation>
    </message>
    <message>
        <source>Gaps in these tracks are bridged: {1}.</source>
        <translation>Lücken in diesen Trajektorien werden überbrückt: {1:t}.</translation>
    </message>
    <message>
        <source>It was read with the options {1}.</source>
        <translation>Die Datei wurde mit den Optionen {1} gelesen.</translation>
    </message>
    <message>
        <source>Its positions are in {1}.</source>
        <translation>Die Positionen sind in {1} angegeben.</translation>
    </message>
    <message>
        <source>Lanelets without a speed limit ({1}) have the German one for their kind and location.</source>
        <translation>Lanelets ohne Tempolimit ({1}) erhalten das in Deutschland für ihre Art und Lage geltende.</translation>
    </message>
    <message>
        <source>Lanes whose speed limit the road does not keep: {1}. The first are at {2}.</source>
        <translation>Fahrstreifen, deren Tempolimit die Straße nicht übernimmt: {1}. Die ersten liegen bei {2}.</translation>
    </message>
    <message>
        <source>Longitudes and latitudes are projected with {1}.</source>
        <translation>Längen- und Breitengrade werden mit {1} projiziert.</translation>
    </message>
    <message>
        <source>More elements are left out for faults at {1}.</source>
        <translation>Weitere Elemente werden wegen Fehlern bei {1:t} weggelassen.</translation>
    </message>
    <message>
        <source>No road leads to these waypoints, so they are left out: {1}.</source>
        <translation>Zu diesen Wegpunkten führt keine Straße, daher werden sie weggelassen: {1:t}.</translation>
    </message>
    <message>
        <source>Noise in these tracks is smoothed: {1}.</source>
        <translation>Das Rauschen in diesen Trajektorien wird geglättet: {1:t}.</translation>
    </message>
    <message>
        <source>Not read as the file means it: {1}.</source>
        <translation>Nicht so gelesen, wie die Datei es meint: {1:t}.</translation>
    </message>
    <message>
        <source>Not read from the file: {1}.</source>
        <translation>Nicht aus der Datei gelesen: {1:t}.</translation>
    </message>
    <message>
        <source>One of m/s, km/h, mph, ft/s, cm/s and knots</source>
        <translation>Eines von m/s, km/h, mph, ft/s, cm/s und knots</translation>
    </message>
    <message>
        <source>One of rad, deg, compass, rad-clockwise, deg-clockwise and compass-rad</source>
        <translation>Eines von rad, deg, compass, rad-clockwise, deg-clockwise und compass-rad</translation>
    </message>
    <message>
        <source>One of s, ms, us and ns</source>
        <translation>Eines von s, ms, us und ns</translation>
    </message>
    <message>
        <source>Only the rate and the types are read from {1}.</source>
        <translation>Aus {1} werden nur die Bildrate und die Typen gelesen.</translation>
    </message>
    <message>
        <source>Persons are left out while they ride in a vehicle.</source>
        <translation>Personen werden weggelassen, solange sie in einem Fahrzeug mitfahren.</translation>
    </message>
    <message>
        <source>Rows that lie far off their track were left out: {1}.</source>
        <translation>Zeilen, die weit abseits ihrer Trajektorie liegen, wurden weggelassen: {1:t}.</translation>
    </message>
    <message>
        <source>Rows that were left out: {1}. The first is on {2}.</source>
        <translation>Weggelassene Zeilen: {1}. Die erste ist {2:t}.</translation>
    </message>
    <message>
        <source>Stop lines that the road lacks or moves by more than 3 m: {1}. The first are at {2}.</source>
        <translation>Haltlinien, die der Straße fehlen oder die sie um mehr als 3 m verschiebt: {1}. Die ersten liegen bei {2}.</translation>
    </message>
    <message>
        <source>The column &quot;{1}&quot; is not used: it fits the motion in no unit.</source>
        <translation>Die Spalte „{1}“ wird nicht verwendet: Sie passt in keiner Einheit zur Bewegung.</translation>
    </message>
    <message>
        <source>The column &quot;{1}&quot; is taken for frames, {2} a second.</source>
        <translation>Die Spalte „{1}“ wird als Frames gelesen, {2} pro Sekunde.</translation>
    </message>
    <message>
        <source>The column &quot;{1}&quot; is taken to be in {2}.</source>
        <translation>Für die Spalte „{1}“ wird als Einheit {2:t} angenommen.</translation>
    </message>
    <message>
        <source>The column of headings, or none</source>
        <translation>Die Spalte der Richtungen, oder none</translation>
    </message>
    <message>
        <source>The column of heights of the ground, or none</source>
        <translation>Die Spalte der Geländehöhen, oder none</translation>
    </message>
    <message>
        <source>The column of heights, or none</source>
        <translation>Die Spalte der Höhen, oder none</translation>
    </message>
    <message>
        <source>The column of ids, or none for a single track</source>
        <translation>Die Spalte der IDs, oder none für eine einzelne Trajektorie</translation>
    </message>
    <message>
        <source>The column of lengths, or none</source>
        <translation>Die Spalte der Längen, oder none</translation>
    </message>
    <message>
        <source>The column of speeds, or none</source>
        <translation>Die Spalte der Geschwindigkeiten, oder none</translation>
    </message>
    <message>
        <source>The column of times or frames, by its name or number</source>
        <translation>Die Spalte der Zeiten oder Frames, mit Name oder Nummer</translation>
    </message>
    <message>
        <source>The column of types, or none</source>
        <translation>Die Spalte der Typen, oder none</translation>
    </message>
    <message>
        <source>The column of widths, or none</source>
        <translation>Die Spalte der Breiten, oder none</translation>
    </message>
    <message>
        <source>The column of x, or of longitudes</source>
        <translation>Die Spalte für x oder die Längengrade</translation>
    </message>
    <message>
        <source>The column of y, or of latitudes</source>
        <translation>Die Spalte für y oder die Breitengrade</translation>
    </message>
    <message>
        <source>The columns, axes and reference point are taken for those of {1}.</source>
        <translation>Spalten, Achsen und Bezugspunkt werden wie bei {1} angenommen.</translation>
    </message>
    <message>
        <source>The file gives no size for {1}, so a typical one is used.</source>
        <translation>Die Datei nennt keine Größe für {1}, daher wird eine typische verwendet.</translation>
    </message>
    <message>
        <source>The file has no tracks.</source>
        <translation>Die Datei enthält keine Trajektorien.</translation>
    </message>
    <message>
        <source>The file has version {1}, and is read as one from 1.0 to 1.4.</source>
        <translation>Die Datei hat die Version {1} und wird wie eine der Versionen 1.0 bis 1.4 gelesen.</translation>
    </message>
    <message>
        <source>The file of the road, such as town.xodr, or none</source>
        <translation>Die Datei der Straße, etwa town.xodr, oder none</translation>
    </message>
    <message>
        <source>The headings of these tracks contradict their positions, and follow from those instead: {1}.</source>
        <translation>Die Richtungen dieser Trajektorien widersprechen ihren Positionen und werden stattdessen aus diesen abgeleitet: {1:t}.</translation>
    </message>
    <message>
        <source>The headings of these tracks contradict their positions: {1}.</source>
        <translation>Die Richtungen dieser Trajektorien widersprechen ihren Positionen: {1:t}.</translation>
    </message>
    <message>
        <source>The id of the track that is the ego</source>
        <translation>Die ID der Trajektorie, die das Ego ist</translation>
    </message>
    <message>
        <source>The manoeuvre of {1} needs more than the road&apos;s grip of {2} g, so it is followed only as far as that allows.</source>
        <translation>Das Manöver von {1} braucht mehr als die Fahrbahnhaftung von {2} g und wird daher nur so weit ausgeführt, wie diese es erlaubt.</translation>
    </message>
    <message>
        <source>The map&apos;s coordinates are metres east and north of latitude {1}, longitude {2}.</source>
        <translation>Die Koordinaten der Karte sind Meter östlich und nördlich von Breitengrad {1}, Längengrad {2}.</translation>
    </message>
    <message>
        <source>The map&apos;s coordinates are metres of UTM from easting {1}, northing {2}.</source>
        <translation>Die Koordinaten der Karte sind UTM-Meter ab Ostwert {1}, Nordwert {2}.</translation>
    </message>
    <message>
        <source>The map&apos;s coordinates are metres of UTM from latitude {1}, longitude {2}.</source>
        <translation>Die Koordinaten der Karte sind UTM-Meter ab Breitengrad {1}, Längengrad {2}.</translation>
    </message>
    <message>
        <source>The maxAcceleration or maxDeceleration of their &lt;Performance&gt; makes these change speed more slowly than an action asks for: {1}.</source>
        <translation>Wegen maxAcceleration oder maxDeceleration ihrer &lt;Performance&gt; ändern diese ihre Geschwindigkeit langsamer, als eine Aktion verlangt: {1}.</translation>
    </message>
    <message>
        <source>The maxSpeed of their &lt;Performance&gt; keeps these below the speed that an action asks for: {1}.</source>
        <translation>Wegen maxSpeed ihrer &lt;Performance&gt; bleiben diese unter der Geschwindigkeit, die eine Aktion verlangt: {1}.</translation>
    </message>
    <message>
        <source>The origin of a Lanelet2 map, such as 49.0,8.4</source>
        <translation>Der Ursprung einer Lanelet2-Karte, etwa 49.0,8.4</translation>
    </message>
    <message>
        <source>The projection of a Lanelet2 map: utm or local</source>
        <translation>Die Projektion einer Lanelet2-Karte: utm oder local</translation>
    </message>
    <message>
        <source>The prompt names none of the standard cases of {1}, so no value is from that protocol.</source>
        <translation>Der Prompt nennt keinen der Standardfälle von {1}, daher stammt kein Wert aus diesem Protokoll.</translation>
    </message>
    <message>
        <source>The rear axle of {1} is not at x = 0. Positions are taken as those of the rear axle, as in esmini.</source>
        <translation>Die Hinterachse von {1} liegt nicht bei x = 0. Positionen gelten wie in esmini als die der Hinterachse.</translation>
    </message>
    <message>
        <source>The speeds of these tracks contradict their positions, and follow from those instead: {1}.</source>
        <translation>Die Geschwindigkeiten dieser Trajektorien widersprechen ihren Positionen und werden stattdessen aus diesen abgeleitet: {1:t}.</translation>
    </message>
    <message>
        <source>The speeds of these tracks contradict their positions: {1}.</source>
        <translation>Die Geschwindigkeiten dieser Trajektorien widersprechen ihren Positionen: {1:t}.</translation>
    </message>
    <message>
        <source>The types of these follow from their size and speed: {1}.</source>
        <translation>Bei diesen ergibt sich der Typ aus Größe und Geschwindigkeit: {1:t}.</translation>
    </message>
    <message>
        <source>There is no road.</source>
        <translation>Es gibt keine Straße.</translation>
    </message>
    <message>
        <source>These columns were not read: {1}.</source>
        <translation>Diese Spalten wurden nicht gelesen: {1}.</translation>
    </message>
    <message>
        <source>These have no type, and are taken for cars: {1}.</source>
        <translation>Diese haben keinen Typ und gelten als Pkw: {1:t}.</translation>
    </message>
    <message>
        <source>These have the usual size of their type: {1}.</source>
        <translation>Diese haben die für ihren Typ übliche Größe: {1:t}.</translation>
    </message>
    <message>
        <source>These ids go on somewhere else after a jump or a long gap, as new actors with #2, #3 and so on: {1}.</source>
        <translation>Diese IDs setzen sich nach einem Sprung oder einer langen Lücke anderswo fort, als neue Akteure mit #2, #3 und so weiter: {1:t}.</translation>
    </message>
    <message>
        <source>These parameters break their constraints, and are used as they are: {1}.</source>
        <translation>Diese Parameter verletzen ihre Einschränkungen und werden unverändert verwendet: {1}.</translation>
    </message>
    <message>
        <source>These positions lie past the end of their road or lane, and are put at that end: {1}.</source>
        <translation>Diese Positionen liegen hinter dem Ende ihrer Straße oder ihres Fahrstreifens und werden an dieses Ende gesetzt: {1:t}.</translation>
    </message>
    <message>
        <source>These positions lie past their route&apos;s last waypoint, further along its lane: {1}.</source>
        <translation>Diese Positionen liegen hinter dem letzten Wegpunkt ihrer Route, weiter entlang seines Fahrstreifens: {1:t}.</translation>
    </message>
    <message>
        <source>These positions name a lane that the road does not have, and are put at its edge: {1}.</source>
        <translation>Diese Positionen nennen einen Fahrstreifen, den die Straße nicht hat, und werden an deren Rand gesetzt: {1:t}.</translation>
    </message>
    <message>
        <source>These properties are not read: {1}.</source>
        <translation>Diese Eigenschaften werden nicht gelesen: {1}.</translation>
    </message>
    <message>
        <source>These stand without a heading, and face along their lane: {1}.</source>
        <translation>Diese stehen ohne Richtungsangabe und werden entlang ihres Fahrstreifens ausgerichtet: {1:t}.</translation>
    </message>
    <message>
        <source>These stand without a heading, and face along x since no lane or traffic is near: {1}.</source>
        <translation>Diese stehen ohne Richtungsangabe und werden entlang x ausgerichtet, da weder Fahrstreifen noch Verkehr in der Nähe sind: {1:t}.</translation>
    </message>
    <message>
        <source>These stand without a heading, and face as the nearest traffic does: {1}.</source>
        <translation>Diese stehen ohne Richtungsangabe und werden wie der nächstgelegene Verkehr ausgerichtet: {1:t}.</translation>
    </message>
    <message>
        <source>These states of a light are not known, and count as off: {1}.</source>
        <translation>Diese Zustände einer Ampel sind unbekannt und gelten als ausgeschaltet: {1}.</translation>
    </message>
    <message>
        <source>These stop at once where their lanes end: {1}.</source>
        <translation>Diese halten sofort an, wo ihre Fahrstreifen enden: {1}.</translation>
    </message>
    <message>
        <source>What x and y are of: centre, front, rear, rear-axle or corner</source>
        <translation>Worauf sich x und y beziehen: centre, front, rear, rear-axle oder corner</translation>
    </message>
    <message>
        <source>Where a lanelet has several ways on one side ({1}), they are joined end to end.</source>
        <translation>Hat ein Lanelet auf einer Seite mehrere Ways ({1}), werden sie aneinandergefügt.</translation>
    </message>
    <message>
        <source>Where x and y are 0: a latitude and a longitude, as 49.0,8.4, or a UTM easting and northing</source>
        <translation>Wo x und y 0 sind: Breiten- und Längengrad, wie 49.0,8.4, oder UTM-Ostwert und -Nordwert</translation>
    </message>
    <message>
        <source>Where y points: up as on a map, or down as in a picture</source>
        <translation>Wohin y zeigt: up wie auf einer Karte oder down wie in einem Bild</translation>
    </message>
    <message>
        <source>Which one to open, if the file holds several</source>
        <translation>Welche geöffnet wird, falls die Datei mehrere enthält</translation>
    </message>
    <message>
        <source>With no road to follow, these drive straight on, where esmini leaves them standing: {1}.</source>
        <translation>Ohne Straße, der sie folgen könnten, fahren diese geradeaus weiter, während esmini sie stehen lässt: {1}.</translation>
    </message>
    <message>
        <source>With no road to follow, these stop where their trajectories end, as in esmini: {1}.</source>
        <translation>Ohne Straße, der sie folgen könnten, halten diese wie in esmini am Ende ihrer Trajektorien: {1}.</translation>
    </message>
    <message>
        <source>With no route through a junction, these take the straightest way, where another player may turn: {1}.</source>
        <translation>Ohne Route durch einen Knotenpunkt nehmen diese den geradesten Weg, wo ein anderer Player abbiegen könnte: {1}.</translation>
    </message>
    <message>
        <source>&quot;{1}&quot; names none of the standard cases of {2}; name one, or say what happens</source>
        <translation>„{1}“ nennt keinen der Standardfälle von {2}; nennen Sie einen oder beschreiben Sie, was geschieht</translation>
    </message>
    <message>
        <source>adult walking ahead</source>
        <translation>vorausgehender Erwachsener</translation>
    </message>
    <message>
        <source>an impact location of {1} cannot be made; {2} is its mirror image</source>
        <translation>ein Treffpunkt von {1} lässt sich nicht erzeugen; {2} ist sein Spiegelbild</translation>
    </message>
    <message>
        <source>and {1} more</source>
        <translation>und {1} weitere</translation>
    </message>
    <message>
        <source>areas</source>
        <translation>Flächen</translation>
    </message>
    <message>
        <source>arrow lights, which govern every turn from their lanes</source>
        <translation>Pfeilampeln, die für alle Fahrtrichtungen ihrer Fahrstreifen gelten</translation>
    </message>
    <message>
        <source>cannot be used: {1}</source>
        <translation>ist nicht verwendbar: {1:t}</translation>
    </message>
    <message>
        <source>changes of speed limit within a lane section, which takes the limit at its middle</source>
        <translation>Wechsel des Tempolimits innerhalb eines Fahrstreifenabschnitts, der das Limit seiner Mitte erhält</translation>
    </message>
    <message>
        <source>contact with {1} at {2} s and {3} m/s</source>
        <translation>Kontakt mit {1} bei {2} s und {3} m/s</translation>
    </message>
    <message>
        <source>could not be opened again: {1}</source>
        <translation>ließe sich nicht wieder öffnen: {1:t}</translation>
    </message>
    <message>
        <source>crossings, walking areas and other edges that are not roads</source>
        <translation>Überwege, Gehflächen und andere Kanten, die keine Straßen sind</translation>
    </message>
    <message>
        <source>crosswalks that do not lie across their road</source>
        <translation>Fußgängerüberwege, die nicht quer über ihrer Straße liegen</translation>
    </message>
    <message>
        <source>cyclist from the far side</source>
        <translation>Radfahrer von der fernen Seite</translation>
    </message>
    <message>
        <source>degrees anticlockwise from x</source>
        <translation>Grad gegen den Uhrzeigersinn ab x</translation>
    </message>
    <message>
        <source>degrees clockwise from north</source>
        <translation>Grad im Uhrzeigersinn ab Norden</translation>
    </message>
    <message>
        <source>degrees clockwise from x</source>
        <translation>Grad im Uhrzeigersinn ab x</translation>
    </message>
    <message>
        <source>geographic references with a further transformation</source>
        <translation>Georeferenzen mit einer weiteren Transformation</translation>
    </message>
    <message>
        <source>has a bound of one point</source>
        <translation>hat einen Rand aus nur einem Punkt</translation>
    </message>
    <message>
        <source>has a side that is not from 0 to {1} m</source>
        <translation>hat eine Seite, die nicht zwischen 0 und {1} m lang ist</translation>
    </message>
    <message>
        <source>has a state after the limit of {1} s</source>
        <translation>hat einen Zustand nach der Grenze von {1} s</translation>
    </message>
    <message>
        <source>has a width and a height but no length, as boxes in a picture have, so it is not known which point x and y give</source>
        <translation>hat wie Boxen in einem Bild Breite und Höhe, aber keine Länge; daher ist unbekannt, welchen Punkt x und y angeben</translation>
    </message>
    <message>
        <source>has fx, and lacks cx or cy</source>
        <translation>hat fx, aber cx oder cy fehlt</translation>
    </message>
    <message>
        <source>has lanelets, but none that is a lane of a road</source>
        <translation>enthält Lanelets, aber keines ist ein Fahrstreifen einer Straße</translation>
    </message>
    <message>
        <source>has more than the limit of {1} kinds of attribute</source>
        <translation>überschreitet die Grenze von {1} Arten von Attributen</translation>
    </message>
    <message>
        <source>has more than the limit of {1} obstacles</source>
        <translation>überschreitet die Grenze von {1} Hindernissen</translation>
    </message>
    <message>
        <source>has more than the limit of {1} tracks</source>
        <translation>überschreitet die Grenze von {1} Trajektorien</translation>
    </message>
    <message>
        <source>has more than {1} values</source>
        <translation>hat mehr als {1} Werte</translation>
    </message>
    <message>
        <source>has no actors</source>
        <translation>hat keine Akteure</translation>
    </message>
    <message>
        <source>has no camera_matrix, K or fx, nor KITTI&apos;s P2</source>
        <translation>hat weder camera_matrix, K oder fx noch P2 von KITTI</translation>
    </message>
    <message>
        <source>has no column &quot;{1}&quot; with values</source>
        <translation>hat keine Spalte „{1}“ mit Werten</translation>
    </message>
    <message>
        <source>has no column &quot;{1}&quot;; it has {2}</source>
        <translation>hat keine Spalte „{1}“; vorhanden sind {2}</translation>
    </message>
    <message>
        <source>has no column of ids, which tracks need, among {1}; a path for one actor is opened as its sketch</source>
        <translation>hat unter {1} keine Spalte mit IDs, die Trajektorien brauchen; ein Pfad für einen Akteur wird als dessen Skizze geöffnet</translation>
    </message>
    <message>
        <source>has no column of times or frames, which tracks need, among {1}; a path for one actor is opened as its sketch</source>
        <translation>hat unter {1} keine Spalte mit Zeiten oder Frames, die Trajektorien brauchen; ein Pfad für einen Akteur wird als dessen Skizze geöffnet</translation>
    </message>
    <message>
        <source>has no column that names recordings</source>
        <translation>hat keine Spalte, die Aufzeichnungen benennt</translation>
    </message>
    <message>
        <source>has no elementId</source>
        <translation>hat keine elementId</translation>
    </message>
    <message>
        <source>has no id</source>
        <translation>hat keine id</translation>
    </message>
    <message>
        <source>has no local_x and local_y, as the other nodes have</source>
        <translation>hat anders als die übrigen Knoten kein local_x und local_y</translation>
    </message>
    <message>
        <source>has no points</source>
        <translation>hat keine Punkte</translation>
    </message>
    <message>
        <source>has no row that names the columns x and y, as &quot;time,id,x,y&quot; does; line {1} has {2}</source>
        <translation>hat keine Zeile, die wie „time,id,x,y“ die Spalten x und y benennt; Zeile {1} enthält {2}</translation>
    </message>
    <message>
        <source>has no track &quot;{1}&quot;; it has {2}</source>
        <translation>hat keine Trajektorie „{1}“; vorhanden sind {2:t}</translation>
    </message>
    <message>
        <source>has no usable position</source>
        <translation>hat keine verwendbare Position</translation>
    </message>
    <message>
        <source>has no vehicle or person with an id, x and y</source>
        <translation>enthält kein Fahrzeug und keine Person mit id, x und y</translation>
    </message>
    <message>
        <source>has only local_x and local_y, to which an origin or a projection does not apply</source>
        <translation>hat nur local_x und local_y, für die weder ein Ursprung noch eine Projektion gilt</translation>
    </message>
    <message>
        <source>has the id of another</source>
        <translation>hat die ID eines anderen Elements</translation>
    </message>
    <message>
        <source>has the id of another lane</source>
        <translation>hat die ID eines anderen Fahrstreifens</translation>
    </message>
    <message>
        <source>has the id of another lane of its section</source>
        <translation>hat die ID eines anderen Fahrstreifens im selben Abschnitt</translation>
    </message>
    <message>
        <source>has the id of another road</source>
        <translation>hat die ID einer anderen Straße</translation>
    </message>
    <message>
        <source>has the speed limit &quot;{1}&quot;, which is not a speed above 0</source>
        <translation>hat das Tempolimit „{1}“, was keine Geschwindigkeit über 0 ist</translation>
    </message>
    <message>
        <source>has the unit {1}, which is not m/s, km/h or mph</source>
        <translation>hat die Einheit {1}, die weder m/s noch km/h noch mph ist</translation>
    </message>
    <message>
        <source>has ways with the role {1} that do not meet</source>
        <translation>hat Ways mit der Rolle {1}, die nicht aneinander anschließen</translation>
    </message>
    <message>
        <source>has {1} cameras, such as {2} and {3}; keep only the one that took the photo</source>
        <translation>enthält {1} Kameras, etwa {2} und {3}; behalten Sie nur die, mit der das Foto aufgenommen wurde</translation>
    </message>
    <message>
        <source>holding lines at no light or sign</source>
        <translation>Haltlinien ohne Ampel oder Schild</translation>
    </message>
    <message>
        <source>impossible curves under 1 mm long, which became lines</source>
        <translation>unmögliche Kurven unter 1 mm Länge, die zu Geraden wurden</translation>
    </message>
    <message>
        <source>in {1}: {2}</source>
        <translation>in {1}: {2}</translation>
    </message>
    <message>
        <source>is in the draft format before OpenSCENARIO 1.0; convert it to 1.0 or later</source>
        <translation>liegt im Entwurfsformat vor OpenSCENARIO 1.0 vor; konvertieren Sie die Datei in 1.0 oder neuer</translation>
    </message>
    <message>
        <source>is nested more than {1} levels deep</source>
        <translation>ist tiefer als {1} Ebenen verschachtelt</translation>
    </message>
    <message>
        <source>is not SUMO&apos;s floating car data: its root element is &lt;{1}&gt;</source>
        <translation>enthält keine Floating Car Data von SUMO: Das Wurzelelement ist &lt;{1}&gt;</translation>
    </message>
    <message>
        <source>is not text in UTF-8, UTF-16 or Windows-1252; save it as UTF-8</source>
        <translation>ist kein Text in UTF-8, UTF-16 oder Windows-1252; speichern Sie die Datei als UTF-8</translation>
    </message>
    <message>
        <source>is too far from the origin</source>
        <translation>ist zu weit vom Ursprung entfernt</translation>
    </message>
    <message>
        <source>is too long</source>
        <translation>ist zu lang</translation>
    </message>
    <message>
        <source>its format has no options, so &quot;{1}&quot; does not apply</source>
        <translation>das Format hat keine Optionen, daher ist „{1}“ nicht anwendbar</translation>
    </message>
    <message>
        <source>its lens model is {1}, and only OpenCV&apos;s pinhole and fisheye models are read</source>
        <translation>das Objektivmodell ist {1}, gelesen werden aber nur das Lochkamera- und das Fischaugenmodell von OpenCV</translation>
    </message>
    <message>
        <source>its positions are longitudes and latitudes, and its map has no geographic reference</source>
        <translation>die Positionen sind Längen- und Breitengrade, und die Karte hat keine Georeferenz</translation>
    </message>
    <message>
        <source>its times span {1} s, and the limit is {2} s; they may not be in seconds</source>
        <translation>die Zeiten umfassen {1} s, die Grenze liegt bei {2} s; vielleicht sind sie nicht in Sekunden angegeben</translation>
    </message>
    <message>
        <source>its traffic would move at {1} m/s, so the columns &quot;{2}&quot; and &quot;{3}&quot; are not in the units that they seem</source>
        <translation>der Verkehr würde sich mit {1} m/s bewegen, also haben die Spalten „{2}“ und „{3}“ andere Einheiten, als es scheint</translation>
    </message>
    <message>
        <source>its vehicles are too wide for the column &quot;{1}&quot; to be in metres</source>
        <translation>die Fahrzeuge sind zu breit, als dass die Spalte „{1}“ in Metern angegeben sein könnte</translation>
    </message>
    <message>
        <source>its {1} has &quot;{2}&quot;, which is not a number</source>
        <translation>{1} enthält „{2}“, was keine Zahl ist</translation>
    </message>
    <message>
        <source>its {1} has {2} numbers in place of {3}</source>
        <translation>{1} hat {2} Zahlen statt {3}</translation>
    </message>
    <message>
        <source>joins {1} to {2}, and the map lacks one of them</source>
        <translation>verbindet {1} mit {2}, und eines davon fehlt der Karte</translation>
    </message>
    <message>
        <source>junctions with the id of another, which were merged with it</source>
        <translation>Knotenpunkte mit der ID eines anderen, die mit diesem zusammengeführt wurden</translation>
    </message>
    <message>
        <source>lanelets of an unknown subtype, which became roads</source>
        <translation>Lanelets mit unbekanntem subtype, die zu Straßen wurden</translation>
    </message>
    <message>
        <source>lanelets that are not lanes</source>
        <translation>Lanelets, die keine Fahrstreifen sind</translation>
    </message>
    <message>
        <source>lanelets that nobody may use</source>
        <translation>Lanelets, die niemand benutzen darf</translation>
    </message>
    <message>
        <source>lanelets with several lights, which take one of them</source>
        <translation>Lanelets mit mehreren Ampeln, die eine davon erhalten</translation>
    </message>
    <message>
        <source>lanelets with several speed limits, which take the first</source>
        <translation>Lanelets mit mehreren Tempolimits, die das erste erhalten</translation>
    </message>
    <message>
        <source>lanes for trains, ships and the like</source>
        <translation>Fahrstreifen für Züge, Schiffe und Ähnliches</translation>
    </message>
    <message>
        <source>lanes in junctions that join no lanes that are read</source>
        <translation>Fahrstreifen in Knotenpunkten, die keine gelesenen Fahrstreifen verbinden</translation>
    </message>
    <message>
        <source>lanes of other types, which became verge</source>
        <translation>Fahrstreifen anderer Typen, die zu Randstreifen wurden</translation>
    </message>
    <message>
        <source>lies far from its road</source>
        <translation>liegt weit abseits der zugehörigen Straße</translation>
    </message>
    <message>
        <source>lights that govern no lane</source>
        <translation>Ampeln, die für keinen Fahrstreifen gelten</translation>
    </message>
    <message>
        <source>line {1}: has a key that is not a name</source>
        <translation>Zeile {1}: hat einen Schlüssel, der kein Name ist</translation>
    </message>
    <message>
        <source>line {1}: is cut off or is not YAML or JSON ({2})</source>
        <translation>Zeile {1}: ist abgeschnitten oder weder YAML noch JSON ({2})</translation>
    </message>
    <message>
        <source>line {1}: it is cut off</source>
        <translation>Zeile {1}: Sie ist abgeschnitten</translation>
    </message>
    <message>
        <source>line {1}: it is of another recording</source>
        <translation>Zeile {1}: Sie gehört zu einer anderen Aufzeichnung</translation>
    </message>
    <message>
        <source>moves a trailer that is connected</source>
        <translation>bewegt einen angekuppelten Anhänger</translation>
    </message>
    <message>
        <source>names a position that no road leads to</source>
        <translation>nennt eine Position, zu der keine Straße führt</translation>
    </message>
    <message>
        <source>names a signal that the map lacks</source>
        <translation>nennt ein Signal, das der Karte fehlt</translation>
    </message>
    <message>
        <source>names {1}, which has no position</source>
        <translation>nennt {1}, was keine Position hat</translation>
    </message>
    <message>
        <source>names {1}, which is no {2}</source>
        <translation>nennt {1}, was kein Element der Art {2} ist</translation>
    </message>
    <message>
        <source>names {1}, which is not declared</source>
        <translation>nennt {1}, was nicht deklariert ist</translation>
    </message>
    <message>
        <source>needs a &lt;TrailerHitch&gt; on the vehicle and a &lt;TrailerCoupler&gt; on the trailer</source>
        <translation>braucht ein &lt;TrailerHitch&gt; am Fahrzeug und ein &lt;TrailerCoupler&gt; am Anhänger</translation>
    </message>
    <message>
        <source>obstacles of other types, which became cars or buses</source>
        <translation>Hindernisse anderer Typen, die zu Pkw oder Bussen wurden</translation>
    </message>
    <message>
        <source>obstacles that appear with their trajectory, which begins long after their initial state</source>
        <translation>Hindernisse, die erst mit ihrer Trajektorie erscheinen, da diese lange nach ihrem Anfangszustand beginnt</translation>
    </message>
    <message>
        <source>occupancy sets, whose obstacles have a first state only</source>
        <translation>Belegungsmengen, deren Hindernisse nur einen Anfangszustand haben</translation>
    </message>
    <message>
        <source>one of its recordings has to be chosen; the column &quot;{1}&quot; has {2}</source>
        <translation>eine der Aufzeichnungen muss gewählt werden; die Spalte „{1}“ enthält {2}</translation>
    </message>
    <message>
        <source>puts no entity anywhere: {1}</source>
        <translation>platziert keine einzige Entität: {1:t}</translation>
    </message>
    <message>
        <source>radians anticlockwise from x</source>
        <translation>Radiant gegen den Uhrzeigersinn ab x</translation>
    </message>
    <message>
        <source>radians clockwise from north</source>
        <translation>Radiant im Uhrzeigersinn ab Norden</translation>
    </message>
    <message>
        <source>radians clockwise from x</source>
        <translation>Radiant im Uhrzeigersinn ab x</translation>
    </message>
    <message>
        <source>references to signals that are not read</source>
        <translation>Verweise auf Signale, die nicht gelesen werden</translation>
    </message>
    <message>
        <source>reserved lanes, which all traffic drives</source>
        <translation>Sonderfahrstreifen, die der gesamte Verkehr befährt</translation>
    </message>
    <message>
        <source>road boundaries that are not straight</source>
        <translation>Straßenbegrenzungen, die nicht gerade sind</translation>
    </message>
    <message>
        <source>road marks that are drawn as another kind</source>
        <translation>Fahrbahnmarkierungen, die als eine andere Art gezeichnet werden</translation>
    </message>
    <message>
        <source>road {1}</source>
        <translation>Straße {1}</translation>
    </message>
    <message>
        <source>roads that are as long as their curves, and not as they say</source>
        <translation>Straßen, die so lang sind wie ihre Kurven und nicht wie angegeben</translation>
    </message>
    <message>
        <source>rules of other kinds</source>
        <translation>Regeln anderer Art</translation>
    </message>
    <message>
        <source>rules that no lane refers to</source>
        <translation>Regeln, auf die kein Fahrstreifen verweist</translation>
    </message>
    <message>
        <source>shapes that became the box around them</source>
        <translation>Formen, die zu ihrer umschließenden Box wurden</translation>
    </message>
    <message>
        <source>signal programs that a later one replaces</source>
        <translation>Signalprogramme, die ein späteres ersetzt</translation>
    </message>
    <message>
        <source>signals that face no lane</source>
        <translation>Signale, die keinem Fahrstreifen zugewandt sind</translation>
    </message>
    <message>
        <source>signs other than speed limits, stop and give way</source>
        <translation>andere Schilder als Tempolimit, Halt und Vorfahrt gewähren</translation>
    </message>
    <message>
        <source>speed limits of an unknown value</source>
        <translation>Tempolimits mit unbekanntem Wert</translation>
    </message>
    <message>
        <source>that needs a new road, on which {1} could not stay; unlock it and remove its direction, or write a new prompt</source>
        <translation>das braucht eine neue Straße, auf der {1} nicht bleiben könnte; entsperren Sie den Akteur und entfernen Sie seine Anweisung, oder schreiben Sie einen neuen Prompt</translation>
    </message>
    <message>
        <source>the catalogs&apos; folders have more than {1} files</source>
        <translation>die Katalogordner enthalten mehr als {1} Dateien</translation>
    </message>
    <message>
        <source>the column &quot;{1}&quot; counts frames, and nothing says how many make a second</source>
        <translation>die Spalte „{1}“ zählt Frames, und es ist nicht angegeben, wie viele eine Sekunde ergeben</translation>
    </message>
    <message>
        <source>the column &quot;{1}&quot; is not in radians, and nothing moves to show where its angles start</source>
        <translation>die Spalte „{1}“ steht nicht im Bogenmaß, und nichts bewegt sich, woran der Nullpunkt ihrer Winkel zu erkennen wäre</translation>
    </message>
    <message>
        <source>the column &quot;{1}&quot; is {2} times the speed at which the positions move, so a unit is not what it seems</source>
        <translation>die Spalte „{1}“ beträgt das {2}-Fache der Geschwindigkeit, mit der sich die Positionen bewegen, also ist eine Einheit anders, als es scheint</translation>
    </message>
    <message>
        <source>the column &quot;{1}&quot; may count frames or parts of a second: in seconds, the traffic would move at only {2} m/s</source>
        <translation>die Spalte „{1}“ zählt vielleicht Frames oder Sekundenbruchteile: In Sekunden würde sich der Verkehr mit nur {2} m/s bewegen</translation>
    </message>
    <message>
        <source>the columns &quot;{1}&quot; and &quot;{2}&quot; look like degrees of longitude and latitude, not metres</source>
        <translation>die Spalten „{1}“ und „{2}“ sehen nach Längen- und Breitengraden aus, nicht nach Metern</translation>
    </message>
    <message>
        <source>the ego appears later, and ScenarioRunner has it there from the start</source>
        <translation>das Ego erscheint später, bei ScenarioRunner ist es aber von Anfang an da</translation>
    </message>
    <message>
        <source>the ego did not reach {1}: it came no nearer than {2} m</source>
        <translation>das Ego hat {1} nicht erreicht: Es kam nicht näher als {2} m</translation>
    </message>
    <message>
        <source>the ego was driven by a program, whose command is never saved; give it again in the Test panel, or choose another driver</source>
        <translation>das Ego wurde von einem Programm gefahren, dessen Befehl nie gespeichert wird; geben Sie ihn im Bereich „Test“ erneut an oder wählen Sie einen anderen Fahrer</translation>
    </message>
    <message>
        <source>the first {1} s are cut off, since CommonRoad starts when the ego appears</source>
        <translation>die ersten {1} s werden abgeschnitten, da CommonRoad beginnt, wenn das Ego erscheint</translation>
    </message>
    <message>
        <source>the id &quot;{1}&quot; is empty or another&apos;s without its outer spaces; rename the actor</source>
        <translation>die ID „{1}“ ist ohne ihre äußeren Leerzeichen leer oder die eines anderen; benennen Sie den Akteur um</translation>
    </message>
    <message>
        <source>the option {1} is &quot;{2}&quot;, which is none of {3}</source>
        <translation>die Option {1} ist „{2}“, was keiner der Werte {3} ist</translation>
    </message>
    <message>
        <source>the option {1} is for the file of the option map</source>
        <translation>die Option {1} gilt für die Datei der Option map</translation>
    </message>
    <message>
        <source>the options rate and time-unit exclude each other</source>
        <translation>die Optionen rate und time-unit schließen einander aus</translation>
    </message>
    <message>
        <source>the origin &quot;{1}&quot; is not two numbers such as 49.0,8.4</source>
        <translation>der Ursprung „{1}“ besteht nicht aus zwei Zahlen wie 49.0,8.4</translation>
    </message>
    <message>
        <source>the origin is neither a latitude and a longitude, nor a UTM easting and northing near the map</source>
        <translation>der Ursprung ist weder ein Breiten- und Längengrad noch ein UTM-Ostwert und -Nordwert nahe der Karte</translation>
    </message>
    <message>
        <source>the projection &quot;{1}&quot; is not utm or local</source>
        <translation>die Projektion „{1}“ ist weder utm noch local</translation>
    </message>
    <message>
        <source>the rate &quot;{1}&quot; is not a number such as 25</source>
        <translation>die Bildrate „{1}“ ist keine Zahl wie 25</translation>
    </message>
    <message>
        <source>the results of an interrupted run no longer came out the same</source>
        <translation>die Ergebnisse eines unterbrochenen Laufs fielen nicht mehr gleich aus</translation>
    </message>
    <message>
        <source>the road&apos;s header has an offset, which players add to every position</source>
        <translation>der header der Straße hat einen offset, den Player zu jeder Position addieren</translation>
    </message>
    <message>
        <source>the unit of the column &quot;{1}&quot; is not known</source>
        <translation>die Einheit der Spalte „{1}“ ist unbekannt</translation>
    </message>
    <message>
        <source>there are more than the limit of {1} actors</source>
        <translation>die Grenze von {1} Akteuren ist überschritten</translation>
    </message>
    <message>
        <source>turns whose light has no program, and is left out</source>
        <translation>Abbiegebeziehungen, deren Ampel kein Programm hat und weggelassen wird</translation>
    </message>
    <message>
        <source>two-way lanelets that are used one way</source>
        <translation>Lanelets mit Gegenverkehr, die nur in einer Richtung genutzt werden</translation>
    </message>
    <message>
        <source>uncertain values, which were taken at their middle</source>
        <translation>unsichere Werte, für die ihre Mitte genommen wurde</translation>
    </message>
    <message>
        <source>unknown values, which were passed over</source>
        <translation>unbekannte Werte, die übergangen wurden</translation>
    </message>
    <message>
        <source>utm, as the Lanelet2 library has it, or local, for true metres east and north</source>
        <translation>utm, wie in der Lanelet2-Bibliothek, oder local für echte Meter nach Osten und Norden</translation>
    </message>
    <message>
        <source>would be larger than the {1} MB that can be opened again; shorten it or remove actors</source>
        <translation>wäre größer als die {1} MB, die sich wieder öffnen lassen; kürzen Sie das Szenario oder entfernen Sie Akteure</translation>
    </message>
    <message>
        <source>would make a vehicle pull itself</source>
        <translation>würde ein Fahrzeug sich selbst ziehen lassen</translation>
    </message>
    <message>
        <source>{1} accelerates at more than the road&apos;s grip of {2} g</source>
        <translation>{1} beschleunigt stärker, als die Fahrbahnhaftung von {2} g erlaubt</translation>
    </message>
    <message>
        <source>{1} and {2} are not a longitude and a latitude</source>
        <translation>{1} und {2} sind kein Längen- und Breitengrad</translation>
    </message>
    <message>
        <source>{1} and {2} more</source>
        <translation>{1} und {2} weitere</translation>
    </message>
    <message>
        <source>{1} at {2} s</source>
        <translation>{1:t} bei {2} s</translation>
    </message>
    <message>
        <source>{1} has no option &quot;{2}&quot;; it has {3}</source>
        <translation>{1:t} hat keine Option „{2}“; vorhanden sind {3}</translation>
    </message>
    <message>
        <source>{1} is not in the cache {2}, and could not be downloaded from Hugging Face ({3}); without a network, set {4} to a folder that holds its {5}</source>
        <translation>{1} ist nicht im Cache {2} und ließ sich nicht von Hugging Face herunterladen ({3}); setzen Sie ohne Netz {4} auf einen Ordner mit {5}</translation>
    </message>
    <message>
        <source>{1} is the ego, since it has the property type=ego_vehicle.</source>
        <translation>{1} ist das Ego, da es die Eigenschaft type=ego_vehicle hat.</translation>
    </message>
    <message>
        <source>{1} is too far from the origin for CARLA&apos;s 32-bit coordinates</source>
        <translation>{1} ist für die 32-Bit-Koordinaten von CARLA zu weit vom Ursprung entfernt</translation>
    </message>
    <message>
        <source>{1} of {2} results are from an earlier run of this command</source>
        <translation>{1} von {2} Ergebnissen stammen aus einem früheren Lauf dieses Befehls</translation>
    </message>
    <message>
        <source>{1} was not read: {2}.</source>
        <translation>{1} wurde nicht gelesen: {2:t}.</translation>
    </message>
    <message>
        <source>{1} would be laid out anew, and lose the direction that you gave it; remove that first</source>
        <translation>{1} würde neu angelegt und verlöre Ihre Anweisung; entfernen Sie diese zuerst</translation>
    </message>
    <message>
        <source>{1}, and so have {2} other rows</source>
        <translation>{1:t}, ebenso {2} weitere Zeilen</translation>
    </message>
    <message>
        <source>{1}: is an input, and the output would not hold all that it does; choose another name</source>
        <translation>{1}: ist eine Eingabedatei, und die Ausgabe enthielte nicht alles, was darin steht; wählen Sie einen anderen Namen</translation>
    </message>
    <message>
        <source>{1}: its format has no options</source>
        <translation>{1}: Das Format hat keine Optionen</translation>
    </message>
    <message>
        <source>{1}: the planner has changed during the run; start again, so that all results are of one planner</source>
        <translation>{1}: Der Planer hat sich während des Laufs geändert; starten Sie neu, damit alle Ergebnisse von demselben Planer stammen</translation>
    </message>
    <message>
        <source>{1}: {2}, not {3}</source>
        <translation>{1:t}: {2:t}, nicht {3:t}</translation>
    </message>
    <message>
        <source>{1}=&quot;{2}&quot; of &lt;{3}&gt; is not read: {4}.</source>
        <translation>{1}=&quot;{2}&quot; von &lt;{3}&gt; wird nicht gelesen: {4:t}.</translation>
    </message>
    <message>
        <source>A trajectory&apos;s relative times do not begin at 0, so its entity waits at the first vertex. esmini sets off at once: {1}.</source>
        <translation>Die relativen Zeiten einer Trajektorie beginnen nicht bei 0, daher wartet ihre Entität am ersten Stützpunkt. esmini fährt sofort los: {1}.</translation>
    </message>
    <message>
        <source>By their headings, these drive in reverse all the way: {1}.</source>
        <translation>Nach ihrer Ausrichtung fahren diese die ganze Strecke rückwärts: {1}.</translation>
    </message>
    <message>
        <source>Headings that flip by half a turn were turned back: {1}.</source>
        <translation>Ausrichtungen, die um eine halbe Drehung umspringen, wurden zurückgedreht: {1}.</translation>
    </message>
    <message>
        <source>Links to lanes that the map lacks lead nowhere ({1}): {2}.</source>
        <translation>Verknüpfungen zu Fahrstreifen, die der Karte fehlen, führen ins Leere ({1}): {2:t}.</translation>
    </message>
    <message>
        <source>One of m, ft, cm, mm, km, in, and deg for longitude and latitude</source>
        <translation>Eines von m, ft, cm, mm, km, in sowie deg für Längen- und Breitengrad</translation>
    </message>
    <message>
        <source>The file gives no unit for x and y, so they are taken for metres.</source>
        <translation>Die Datei nennt keine Einheit für x und y, daher gelten sie als Meter.</translation>
    </message>
    <message>
        <source>The map {1} is not there, so the scenario is played without a road.</source>
        <translation>Die Karte {1} fehlt, daher wird das Szenario ohne Straße abgespielt.</translation>
    </message>
    <message>
        <source>The y axis is taken to point up, as on a map. If it points down, as in CARLA or a picture, left and right are swapped.</source>
        <translation>Es wird angenommen, dass die y-Achse wie auf einer Karte nach oben zeigt. Zeigt sie wie in CARLA oder einem Bild nach unten, sind links und rechts vertauscht.</translation>
    </message>
    <message>
        <source>These approach a speed that changes meanwhile, and take the time that its first value needs. esmini works the time out anew: {1}.</source>
        <translation>Diese nähern sich einer Geschwindigkeit, die sich währenddessen ändert, und brauchen die Zeit für deren ersten Wert. esmini berechnet die Zeit neu: {1}.</translation>
    </message>
    <message>
        <source>These change their size, and have the median one: {1}.</source>
        <translation>Diese ändern ihre Größe und erhalten den Median: {1}.</translation>
    </message>
    <message>
        <source>These change their type, and have the one of most rows: {1}.</source>
        <translation>Diese ändern ihren Typ und erhalten den der meisten Zeilen: {1}.</translation>
    </message>
    <message>
        <source>These go round their closed trajectories again, which esmini does not: {1}.</source>
        <translation>Diese durchlaufen ihre geschlossenen Trajektorien erneut, was esmini nicht tut: {1}.</translation>
    </message>
    <message>
        <source>These types are told by one of their words: {1}.</source>
        <translation>Diese Typen werden an einem ihrer Wörter erkannt: {1}.</translation>
    </message>
    <message>
        <source>driving lanes without a width, which nobody drives</source>
        <translation>Fahrstreifen ohne Breite, die niemand befährt</translation>
    </message>
    <message>
        <source>from lane {1} of road {2}</source>
        <translation>von Fahrstreifen {1} der Straße {2}</translation>
    </message>
    <message>
        <source>its pedestrians would walk at {1} m/s</source>
        <translation>ihre Fußgänger gingen mit {1} m/s</translation>
    </message>
    <message>
        <source>its shortest car would be {1} m long</source>
        <translation>ihr kürzester Pkw wäre {1} m lang</translation>
    </message>
    <message>
        <source>its tracks climb more steeply than any road, so the column &quot;{1}&quot; may not be their height</source>
        <translation>ihre Spuren steigen steiler als jede Straße, daher ist die Spalte „{1}“ vielleicht nicht ihre Höhe</translation>
    </message>
    <message>
        <source>its vehicles would drive at {1} m/s</source>
        <translation>ihre Fahrzeuge führen mit {1} m/s</translation>
    </message>
    <message>
        <source>lanes under the wrong side, which lie where their ids say</source>
        <translation>Fahrstreifen unter der falschen Seite, die dort liegen, wo ihre IDs es sagen</translation>
    </message>
    <message>
        <source>no two rows have the same value in the column &quot;{1}&quot;, so it does not name tracks</source>
        <translation>keine zwei Zeilen haben in der Spalte „{1}“ denselben Wert, also benennt sie keine Spuren</translation>
    </message>
    <message>
        <source>roads whose curves do not meet, so that their lanes jump</source>
        <translation>Straßen, deren Kurvenstücke nicht aneinander anschließen, sodass ihre Fahrstreifen springen</translation>
    </message>
    <message>
        <source>the column &quot;{1}&quot; is in feet</source>
        <translation>die Spalte „{1}“ ist in Fuß</translation>
    </message>
    <message>
        <source>the column &quot;{1}&quot; turns against the motion, so either it counts clockwise or the y axis points down</source>
        <translation>die Spalte „{1}“ dreht gegen die Bewegung, also zählt sie im Uhrzeigersinn oder die y-Achse zeigt nach unten</translation>
    </message>
    <message>
        <source>the columns &quot;{1}&quot; and &quot;{2}&quot; have different units</source>
        <translation>die Spalten „{1}“ und „{2}“ haben verschiedene Einheiten</translation>
    </message>
    <message>
        <source>the ego is off its route at {1} s</source>
        <translation>das Ego hat bei {1} s seine Route verlassen</translation>
    </message>
    <message>
        <source>the ego was not in position when {1} acted, at {2} s</source>
        <translation>das Ego war nicht in Position, als {1} bei {2} s handelte</translation>
    </message>
    <message>
        <source>the results in {1} no longer come out the same, so they may be of two planners; delete that folder to start afresh</source>
        <translation>die Ergebnisse in {1} fallen nicht mehr gleich aus und stammen vielleicht von zwei Planern; löschen Sie diesen Ordner, um neu zu beginnen</translation>
    </message>
    <message>
        <source>the rollout ends before {1} has acted</source>
        <translation>der Ablauf endet, bevor {1} gehandelt hat</translation>
    </message>
    <message>
        <source>where the map ends, the ego is {1} s from a contact with {2}</source>
        <translation>wo die Karte endet, ist das Ego {1} s von einem Kontakt mit {2} entfernt</translation>
    </message>
    <message>
        <source>{1} of {2} vehicles are off the road, so the tracks and the map may not have the same origin, unit or y axis.</source>
        <translation>{1} von {2} Fahrzeugen sind neben der Straße, daher haben Spuren und Karte vielleicht nicht denselben Ursprung, dieselbe Einheit oder y-Achse.</translation>
    </message>
    <message>
        <source>{1}, so the columns &quot;{2}&quot; and &quot;{3}&quot; may not be in metres</source>
        <translation>{1:t}, daher sind die Spalten „{2}“ und „{3}“ vielleicht nicht in Metern</translation>
    </message>
    <message>
        <source>none of its longitudes and latitudes can be projected</source>
        <translation>keiner ihrer Längen- und Breitengrade lässt sich projizieren</translation>
    </message>
    <message>
        <source>{1} row(s) were left out, since their longitude and latitude cannot be projected.</source>
        <translation>{1} Zeile(n) wurden ausgelassen, da sich ihr Längen- und Breitengrad nicht projizieren lässt.</translation>
    </message>
    <message>
        <source>({1}, {2}) from {3}</source>
        <translation>({1}, {2}) relativ zu {3}</translation>
    </message>
    <message>
        <source>A Nearmiss rollout for CARLA&apos;s ScenarioRunner.</source>
        <translation>Ein Nearmiss-Ablauf für den ScenarioRunner von CARLA.</translation>
    </message>
    <message>
        <source>An &lt;Orientation&gt; after an &lt;InRoutePosition&gt; counts, though esmini ignores it: {1}.</source>
        <translation>Eine &lt;Orientation&gt; nach einer &lt;InRoutePosition&gt; wird berücksichtigt, obwohl esmini sie ignoriert: {1:t}.</translation>
    </message>
    <message>
        <source>Exact replay of a Nearmiss rollout.</source>
        <translation>Exakte Wiedergabe eines Nearmiss-Ablaufs.</translation>
    </message>
    <message>
        <source>Lays out the event of a prompt or a standard case on a road, and writes it as a story.</source>
        <translation>Legt das Ereignis eines Prompts oder Standardfalls auf einer Straße an und schreibt es als Story.</translation>
    </message>
    <message>
        <source>OpenSCENARIO 1.{1} has no single element for &quot;{2}&quot; with this {3}</source>
        <translation>OpenSCENARIO 1.{1} hat kein einzelnes Element für „{2}“ mit dieser Angabe: {3:t}</translation>
    </message>
    <message>
        <source>OpenSCENARIO as it was opened, with the edits</source>
        <translation>OpenSCENARIO wie geöffnet, mit den Änderungen</translation>
    </message>
    <message>
        <source>Opens ASAM OpenSCENARIO 1.0 to 1.4 as a story, and writes it as it came, as an exact replay or as a test.</source>
        <translation>Öffnet ASAM OpenSCENARIO 1.0 bis 1.4 als Story und schreibt es in der ursprünglichen Form, als exakte Wiedergabe oder als Test.</translation>
    </message>
    <message>
        <source>Searches for near misses and collisions, and sweeps a scenario&apos;s parameters.</source>
        <translation>Sucht Beinaheunfälle und Kollisionen und variiert die Parameter eines Szenarios.</translation>
    </message>
    <message>
        <source>Shows and edits the events, parameters and criteria as sentences.</source>
        <translation>Zeigt und bearbeitet die Ereignisse, Parameter und Kriterien als Sätze.</translation>
    </message>
    <message>
        <source>Test made of a Nearmiss story: the ego is left to the system under test.</source>
        <translation>Test aus einer Nearmiss-Story: Das Ego bleibt dem zu testenden System überlassen.</translation>
    </message>
    <message>
        <source>The criteria in the file&apos;s comment cannot be read: {1}.</source>
        <translation>Die Kriterien im Kommentar der Datei können nicht gelesen werden: {1:t}.</translation>
    </message>
    <message>
        <source>The ego is driven by a planner from start to end: {1}. The story only gives the route.</source>
        <translation>Das Ego wird von Anfang bis Ende von einem Planer gefahren: {1:t}. Die Story gibt nur die Route vor.</translation>
    </message>
    <message>
        <source>The start that you gave {1} was not kept, since it now follows the request.</source>
        <translation>Der Start, den Sie {1} gegeben haben, wurde nicht beibehalten, da er nun der Anfrage folgt.</translation>
    </message>
    <message>
        <source>The story had not stopped after {1} s, so it was cut off there.</source>
        <translation>Die Story war nach {1} s nicht zu Ende und wurde dort abgebrochen.</translation>
    </message>
    <message>
        <source>The variants of a sweep.</source>
        <translation>Die Varianten einer Parameterstudie.</translation>
    </message>
    <message>
        <source>These actions are left out: {1}.</source>
        <translation>Diese Aktionen werden weggelassen: {1:t}.</translation>
    </message>
    <message>
        <source>These change speed more slowly than an action asks for, since their brakes or the grip of their tyres allow no more: {1}.</source>
        <translation>Diese ändern ihr Tempo langsamer, als eine Aktion verlangt, da ihre Bremsen oder die Haftung ihrer Reifen nicht mehr zulassen: {1}.</translation>
    </message>
    <message>
        <source>These conditions never hold: {1}.</source>
        <translation>Diese Bedingungen sind nie erfüllt: {1:t}.</translation>
    </message>
    <message>
        <source>These do not affect the tracks, and are not shown: {1}.</source>
        <translation>Diese wirken sich nicht auf die Trajektorien aus und werden nicht angezeigt: {1}.</translation>
    </message>
    <message>
        <source>These events and criteria were not kept, since their actors have gone: {1}.</source>
        <translation>Diese Ereignisse und Kriterien wurden nicht beibehalten, da ihre Akteure nicht mehr da sind: {1}.</translation>
    </message>
    <message>
        <source>These events name an actor that has gone, and need another: {1}.</source>
        <translation>Diese Ereignisse nennen einen Akteur, der nicht mehr da ist, und brauchen einen anderen: {1}.</translation>
    </message>
    <message>
        <source>These events never began: {1}.</source>
        <translation>Diese Ereignisse haben nie begonnen: {1}.</translation>
    </message>
    <message>
        <source>These events stay as you edited them, and do not follow the request: {1}.</source>
        <translation>Diese Ereignisse bleiben, wie Sie sie bearbeitet haben, und folgen nicht der Anfrage: {1}.</translation>
    </message>
    <message>
        <source>These move sideways more slowly than an action asks for, since their tyres allow no more: {1}.</source>
        <translation>Diese bewegen sich langsamer zur Seite, als eine Aktion verlangt, da ihre Reifen nicht mehr zulassen: {1}.</translation>
    </message>
    <message>
        <source>These parameters lie outside their ranges, and are used as they are: {1}.</source>
        <translation>Diese Parameter liegen außerhalb ihres Wertebereichs und werden unverändert verwendet: {1}.</translation>
    </message>
    <message>
        <source>These points are left out: {1}.</source>
        <translation>Diese Punkte werden weggelassen: {1:t}.</translation>
    </message>
    <message>
        <source>These positions lie past the end of their lane, and so off the road: {1}.</source>
        <translation>Diese Positionen liegen hinter dem Ende ihres Fahrstreifens und damit abseits der Straße: {1:t}.</translation>
    </message>
    <message>
        <source>These slow down for a bend, since their tyres would not hold: {1}.</source>
        <translation>Diese werden für eine Kurve langsamer, da ihre Reifen sonst die Haftung verlören: {1}.</translation>
    </message>
    <message>
        <source>&quot;{1}&quot; as it is used here needs OpenSCENARIO 1.{2} or later</source>
        <translation>„{1}“ erfordert in dieser Verwendung OpenSCENARIO 1.{2} oder neuer</translation>
    </message>
    <message>
        <source>&quot;{1}&quot; has no field &quot;{2}&quot;</source>
        <translation>„{1}“ hat kein Feld „{2}“</translation>
    </message>
    <message>
        <source>&quot;{1}&quot; has no part &quot;{2}&quot;</source>
        <translation>„{1}“ hat keinen Teil „{2}“</translation>
    </message>
    <message>
        <source>&quot;{1}&quot; is no name for a parameter: use the letters A to Z, digits and _, and begin with a letter</source>
        <translation>„{1}“ ist kein Name für einen Parameter: Verwenden Sie die Buchstaben A bis Z, Ziffern und _, und beginnen Sie mit einem Buchstaben</translation>
    </message>
    <message>
        <source>&quot;{1}&quot; is not a known key</source>
        <translation>„{1}“ ist kein bekannter Schlüssel</translation>
    </message>
    <message>
        <source>&quot;{1}&quot; is not a number</source>
        <translation>„{1}“ ist keine Zahl</translation>
    </message>
    <message>
        <source>&quot;{1}&quot; is not a number such as 12.5</source>
        <translation>„{1}“ ist keine Zahl wie 12.5</translation>
    </message>
    <message>
        <source>&quot;{1}&quot; is not known here</source>
        <translation>„{1}“ ist hier nicht bekannt</translation>
    </message>
    <message>
        <source>&quot;{1}&quot; is not one of {2}</source>
        <translation>„{1}“ ist keines von {2}</translation>
    </message>
    <message>
        <source>&quot;{1}&quot; is towed by &quot;{2}&quot;, which does not exist</source>
        <translation>„{1}“ wird von „{2}“ gezogen, das es nicht gibt</translation>
    </message>
    <message>
        <source>&quot;{1}&quot; is towed by itself</source>
        <translation>„{1}“ wird von sich selbst gezogen</translation>
    </message>
    <message>
        <source>&quot;{1}&quot; is written as a track, which no parameter changes</source>
        <translation>„{1}“ wird als Trajektorie geschrieben, die kein Parameter ändert</translation>
    </message>
    <message>
        <source>&quot;{1}&quot; lacks its motion, or has that of another kind</source>
        <translation>„{1}“ hat keine Bewegung oder die einer anderen Art</translation>
    </message>
    <message>
        <source>&quot;{1}&quot; lacks its {2}</source>
        <translation>bei „{1}“ fehlt „{2}“</translation>
    </message>
    <message>
        <source>&quot;{1}&quot; never held</source>
        <translation>„{1}“ war nie erfüllt</translation>
    </message>
    <message>
        <source>&quot;{1}&quot; never held; the nearest was {2}</source>
        <translation>„{1}“ war nie erfüllt; der nächste Wert war {2}</translation>
    </message>
    <message>
        <source>&quot;{1}&quot; waits for a rising edge, but was true from its first test</source>
        <translation>„{1}“ wartet auf eine steigende Flanke, war aber schon bei der ersten Prüfung erfüllt</translation>
    </message>
    <message>
        <source>a NURBS of order {1}</source>
        <translation>ein NURBS der Ordnung {1}</translation>
    </message>
    <message>
        <source>a clothoid of {1}</source>
        <translation>eine Klothoide von {1}</translation>
    </message>
    <message>
        <source>a group cannot be deleted; delete its conditions or its events</source>
        <translation>eine Gruppe lässt sich nicht löschen; löschen Sie ihre Bedingungen oder ihre Ereignisse</translation>
    </message>
    <message>
        <source>a number is needed here</source>
        <translation>hier wird eine Zahl benötigt</translation>
    </message>
    <message>
        <source>a pedestrian</source>
        <translation>einen Fußgänger</translation>
    </message>
    <message>
        <source>a polyline</source>
        <translation>ein Polygonzug</translation>
    </message>
    <message>
        <source>a recorded path</source>
        <translation>ein aufgezeichneter Pfad</translation>
    </message>
    <message>
        <source>a route</source>
        <translation>eine Route</translation>
    </message>
    <message>
        <source>a story has at most {1} events, groups and parameters</source>
        <translation>eine Story hat höchstens {1} Ereignisse, Gruppen und Parameter</translation>
    </message>
    <message>
        <source>a trigger would need more than the limit of {1} groups of conditions in OpenSCENARIO</source>
        <translation>ein Auslöser bräuchte in OpenSCENARIO mehr als die zulässigen {1} Bedingungsgruppen</translation>
    </message>
    <message>
        <source>a value lies beyond {1}</source>
        <translation>ein Wert liegt jenseits von {1}</translation>
    </message>
    <message>
        <source>a vehicle</source>
        <translation>ein Fahrzeug</translation>
    </message>
    <message>
        <source>absolute</source>
        <translation>absolut</translation>
    </message>
    <message>
        <source>achieved at {1} s</source>
        <translation>erreicht bei {1} s</translation>
    </message>
    <message>
        <source>action {1} of {2} {3}</source>
        <translation>Aktion {1} von {2} {3:t}</translation>
    </message>
    <message>
        <source>actor</source>
        <translation>Akteur</translation>
    </message>
    <message>
        <source>after</source>
        <translation>nach</translation>
    </message>
    <message>
        <source>ahead of</source>
        <translation>davor</translation>
    </message>
    <message>
        <source>all</source>
        <translation>alle</translation>
    </message>
    <message>
        <source>amber</source>
        <translation>Gelb</translation>
    </message>
    <message>
        <source>an edit cannot be written into the file that it was opened from: {1}. Undo that edit, or export with the profile replay or test</source>
        <translation>eine Änderung lässt sich nicht in die ursprünglich geöffnete Datei schreiben: {1:t}. Machen Sie diese Änderung rückgängig, oder exportieren Sie mit dem Profil replay oder test</translation>
    </message>
    <message>
        <source>an event needs a name</source>
        <translation>ein Ereignis braucht einen Namen</translation>
    </message>
    <message>
        <source>an object</source>
        <translation>ein Objekt</translation>
    </message>
    <message>
        <source>another event is called &quot;{1}&quot;</source>
        <translation>ein anderes Ereignis heißt bereits „{1}“</translation>
    </message>
    <message>
        <source>another parameter is called &quot;{1}&quot;</source>
        <translation>ein anderer Parameter heißt bereits „{1}“</translation>
    </message>
    <message>
        <source>any</source>
        <translation>mindestens einen</translation>
    </message>
    <message>
        <source>anything</source>
        <translation>irgendetwas</translation>
    </message>
    <message>
        <source>anywhere</source>
        <translation>irgendwo</translation>
    </message>
    <message>
        <source>appears</source>
        <translation>erscheint</translation>
    </message>
    <message>
        <source>at least</source>
        <translation>mindestens</translation>
    </message>
    <message>
        <source>at most</source>
        <translation>höchstens</translation>
    </message>
    <message>
        <source>at the end, {1} is still waiting at a clear junction</source>
        <translation>am Ende wartet {1} noch an einem freien Knotenpunkt</translation>
    </message>
    <message>
        <source>at the end, {1} is {2} s from a contact with {3}</source>
        <translation>am Ende ist {1} noch {2} s von einem Kontakt mit {3} entfernt</translation>
    </message>
    <message>
        <source>begins</source>
        <translation>beginnt</translation>
    </message>
    <message>
        <source>begins when {1} is not in the scene</source>
        <translation>beginnt, während {1} nicht in der Szene ist</translation>
    </message>
    <message>
        <source>both</source>
        <translation>beides</translation>
    </message>
    <message>
        <source>boxes</source>
        <translation>Boxen</translation>
    </message>
    <message>
        <source>brake lights</source>
        <translation>Bremslicht</translation>
    </message>
    <message>
        <source>brakes at {1}</source>
        <translation>bremst mit {1}</translation>
    </message>
    <message>
        <source>changes into the lane of {1} at {2}</source>
        <translation>wechselt mit {2} auf den Fahrstreifen von {1}</translation>
    </message>
    <message>
        <source>changes into the lane of {1} in {2}</source>
        <translation>wechselt in {2} auf den Fahrstreifen von {1}</translation>
    </message>
    <message>
        <source>changes lane to the left at {1}</source>
        <translation>wechselt mit {1} den Fahrstreifen nach links</translation>
    </message>
    <message>
        <source>changes lane to the left in {1}</source>
        <translation>wechselt in {1} den Fahrstreifen nach links</translation>
    </message>
    <message>
        <source>changes lane to the right at {1}</source>
        <translation>wechselt mit {1} den Fahrstreifen nach rechts</translation>
    </message>
    <message>
        <source>changes lane to the right in {1}</source>
        <translation>wechselt in {1} den Fahrstreifen nach rechts</translation>
    </message>
    <message>
        <source>changes speed to that of {1} plus {2} at {3}</source>
        <translation>ändert das Tempo mit {3} auf das von {1} plus {2}</translation>
    </message>
    <message>
        <source>changes speed to that of {1} times {2} plus {3}</source>
        <translation>ändert das Tempo auf das von {1} mal {2} plus {3}</translation>
    </message>
    <message>
        <source>changes speed to {1} at {2}</source>
        <translation>ändert das Tempo mit {2} auf {1}</translation>
    </message>
    <message>
        <source>changes speed to {1} in {2}</source>
        <translation>ändert das Tempo in {2} auf {1}</translation>
    </message>
    <message>
        <source>changes speed to {1} over {2}</source>
        <translation>ändert das Tempo über eine Strecke von {2} auf {1}</translation>
    </message>
    <message>
        <source>changes to lane {1}</source>
        <translation>wechselt auf Fahrstreifen {1}</translation>
    </message>
    <message>
        <source>changes to {1} lane(s) left of {2}</source>
        <translation>wechselt auf {1} Fahrstreifen links von {2}</translation>
    </message>
    <message>
        <source>changes {1} lane(s) to the left</source>
        <translation>wechselt um {1} Fahrstreifen nach links</translation>
    </message>
    <message>
        <source>clothoids</source>
        <translation>Klothoiden</translation>
    </message>
    <message>
        <source>contact between two frames, with {1} at {2} s</source>
        <translation>Kontakt zwischen zwei Frames, mit {1} bei {2} s</translation>
    </message>
    <message>
        <source>contact on</source>
        <translation>Kontaktstelle</translation>
    </message>
    <message>
        <source>couples the trailer {1}</source>
        <translation>kuppelt den Anhänger {1} an</translation>
    </message>
    <message>
        <source>cross centre</source>
        <translation>Mittellinie überfahren</translation>
    </message>
    <message>
        <source>cubic</source>
        <translation>kubisch</translation>
    </message>
    <message>
        <source>doubtful</source>
        <translation>unsicher</translation>
    </message>
    <message>
        <source>drac</source>
        <translation>DRAC</translation>
    </message>
    <message>
        <source>driveway</source>
        <translation>Grundstückszufahrt</translation>
    </message>
    <message>
        <source>ego</source>
        <translation>Ego</translation>
    </message>
    <message>
        <source>either</source>
        <translation>beide</translation>
    </message>
    <message>
        <source>ends</source>
        <translation>endet</translation>
    </message>
    <message>
        <source>equal to</source>
        <translation>gleich</translation>
    </message>
    <message>
        <source>every event of the test happens</source>
        <translation>jedes Ereignis des Tests findet statt</translation>
    </message>
    <message>
        <source>falling</source>
        <translation>fallend</translation>
    </message>
    <message>
        <source>fifth action</source>
        <translation>fünfte Aktion</translation>
    </message>
    <message>
        <source>finds no lane there for {1}</source>
        <translation>findet dort keinen Fahrstreifen für {1}</translation>
    </message>
    <message>
        <source>follows a behaviour</source>
        <translation>folgt einem Verhalten</translation>
    </message>
    <message>
        <source>follows a path</source>
        <translation>folgt einem Pfad</translation>
    </message>
    <message>
        <source>follows a sentence</source>
        <translation>folgt einem Satz</translation>
    </message>
    <message>
        <source>follows a sketch</source>
        <translation>folgt einer Skizze</translation>
    </message>
    <message>
        <source>follows a speed profile</source>
        <translation>folgt einem Geschwindigkeitsprofil</translation>
    </message>
    <message>
        <source>fourth action</source>
        <translation>vierte Aktion</translation>
    </message>
    <message>
        <source>from</source>
        <translation>davor oder dahinter</translation>
    </message>
    <message>
        <source>front</source>
        <translation>Front</translation>
    </message>
    <message>
        <source>goes straight on</source>
        <translation>fährt geradeaus</translation>
    </message>
    <message>
        <source>green</source>
        <translation>Grün</translation>
    </message>
    <message>
        <source>has a body</source>
        <translation>hat einen Körper</translation>
    </message>
    <message>
        <source>has begun</source>
        <translation>begonnen hat</translation>
    </message>
    <message>
        <source>has ended</source>
        <translation>beendet ist</translation>
    </message>
    <message>
        <source>has the unknown state &quot;{1}&quot;</source>
        <translation>hat den unbekannten Zustand „{1}“</translation>
    </message>
    <message>
        <source>hazard lights</source>
        <translation>Warnblinker</translation>
    </message>
    <message>
        <source>heading</source>
        <translation>Ausrichtung</translation>
    </message>
    <message>
        <source>in the file, {1} neither stops nor waits for the events of other actors</source>
        <translation>in der Datei stoppt {1} die Ereignisse anderer Akteure nicht und wartet nicht auf sie</translation>
    </message>
    <message>
        <source>in the parameter {1}, {2}</source>
        <translation>im Parameter {1}: {2:t}</translation>
    </message>
    <message>
        <source>in {1} &quot;{2}&quot;, {3}</source>
        <translation>{1:t} „{2}“: {3:t}</translation>
    </message>
    <message>
        <source>in {1}, {2}</source>
        <translation>{1:t}: {2:t}</translation>
    </message>
    <message>
        <source>indicate</source>
        <translation>blinken</translation>
    </message>
    <message>
        <source>indicates left for {1}</source>
        <translation>blinkt {1} lang links</translation>
    </message>
    <message>
        <source>indicates right for {1}</source>
        <translation>blinkt {1} lang rechts</translation>
    </message>
    <message>
        <source>is cut off or is not XML</source>
        <translation>ist abgeschnitten oder kein XML</translation>
    </message>
    <message>
        <source>is handed back to the traffic model</source>
        <translation>wird an das Verkehrsmodell zurückgegeben</translation>
    </message>
    <message>
        <source>is multiplied by</source>
        <translation>wird multipliziert mit</translation>
    </message>
    <message>
        <source>is put at {1}</source>
        <translation>wird platziert bei {1:t}</translation>
    </message>
    <message>
        <source>is running</source>
        <translation>läuft</translation>
    </message>
    <message>
        <source>is set to</source>
        <translation>wird gesetzt auf</translation>
    </message>
    <message>
        <source>is skipped</source>
        <translation>übersprungen wird</translation>
    </message>
    <message>
        <source>is stopped</source>
        <translation>gestoppt wird</translation>
    </message>
    <message>
        <source>is waiting</source>
        <translation>wartet</translation>
    </message>
    <message>
        <source>is {1} long and {2} wide</source>
        <translation>ist {1} lang und {2} breit</translation>
    </message>
    <message>
        <source>it does not leave the road</source>
        <translation>es kommt nicht von der Straße ab</translation>
    </message>
    <message>
        <source>it has no declared range, so give its values, as in {1}=10:40:5</source>
        <translation>es ist kein Wertebereich festgelegt; geben Sie daher die Werte an, etwa {1}=10:40:5</translation>
    </message>
    <message>
        <source>it has not been simulated yet</source>
        <translation>es wurde noch nicht simuliert</translation>
    </message>
    <message>
        <source>it needs values</source>
        <translation>es braucht Werte</translation>
    </message>
    <message>
        <source>it passes no stop line at red</source>
        <translation>es überfährt keine Haltlinie bei Rot</translation>
    </message>
    <message>
        <source>it picks another map in place of the one that you have edited; undo that edit first</source>
        <translation>es wählt eine andere Karte anstelle der von Ihnen bearbeiteten; machen Sie diese Änderung zuerst rückgängig</translation>
    </message>
    <message>
        <source>it picks something else in place of {1}, which you have edited; undo that edit first</source>
        <translation>es wählt etwas anderes anstelle von {1}, das Sie bearbeitet haben; machen Sie diese Änderung zuerst rückgängig</translation>
    </message>
    <message>
        <source>it travels {1} m</source>
        <translation>es legt {1} m zurück</translation>
    </message>
    <message>
        <source>it waits for {1}</source>
        <translation>es wartet auf „{1}“</translation>
    </message>
    <message>
        <source>it was skipped, since another event was running</source>
        <translation>es wurde übersprungen, da ein anderes Ereignis lief</translation>
    </message>
    <message>
        <source>its actor is not there at that time</source>
        <translation>sein Akteur ist zu dieser Zeit nicht da</translation>
    </message>
    <message>
        <source>its conditions never held at the same time</source>
        <translation>seine Bedingungen waren nie gleichzeitig erfüllt</translation>
    </message>
    <message>
        <source>its file is in {1}, which lacks a letter of one of the new names; choose another name</source>
        <translation>die Datei ist in {1} kodiert, worin ein Buchstabe eines der neuen Namen fehlt; wählen Sie einen anderen Namen</translation>
    </message>
    <message>
        <source>its trigger has no condition</source>
        <translation>sein Auslöser hat keine Bedingung</translation>
    </message>
    <message>
        <source>its version has no role, such as that of {1}</source>
        <translation>ihre Version kennt keine Rollen wie die von {1}</translation>
    </message>
    <message>
        <source>jerk</source>
        <translation>Ruck</translation>
    </message>
    <message>
        <source>keeps a headway of {1} {2} {3}</source>
        <translation>hält eine Zeitlücke von {1} zu {3}, {2:t}</translation>
    </message>
    <message>
        <source>keeps its speed and its lane</source>
        <translation>hält Tempo und Fahrstreifen</translation>
    </message>
    <message>
        <source>keeps {1} to the {2} of {3}</source>
        <translation>hält {1} Querabstand zu {3}, {2:t}</translation>
    </message>
    <message>
        <source>keeps {1} {2} {3}</source>
        <translation>hält {1} Abstand zu {3}, {2:t}</translation>
    </message>
    <message>
        <source>lacks its {1}</source>
        <translation>hat keine Angabe für „{1}“</translation>
    </message>
    <message>
        <source>lane {1} of road {2} at {3}</source>
        <translation>Fahrstreifen {1} der Straße {2} bei {3}</translation>
    </message>
    <message>
        <source>lanes {1} to {2}</source>
        <translation>Fahrstreifen {1} bis {2}</translation>
    </message>
    <message>
        <source>lateral</source>
        <translation>quer</translation>
    </message>
    <message>
        <source>leave road</source>
        <translation>von der Straße abkommen</translation>
    </message>
    <message>
        <source>leaves its {1} to the traffic model</source>
        <translation>überlässt {1:t} dem Verkehrsmodell</translation>
    </message>
    <message>
        <source>leaves the scene</source>
        <translation>verlässt die Szene</translation>
    </message>
    <message>
        <source>left indicator</source>
        <translation>Blinker links</translation>
    </message>
    <message>
        <source>left side</source>
        <translation>linke Seite</translation>
    </message>
    <message>
        <source>less than</source>
        <translation>kleiner als</translation>
    </message>
    <message>
        <source>light {1} shows {2}</source>
        <translation>Ampel {1} auf {2:t} steht</translation>
    </message>
    <message>
        <source>light {1} turns {2}</source>
        <translation>Ampel {1} schaltet auf {2:t}</translation>
    </message>
    <message>
        <source>linear</source>
        <translation>linear</translation>
    </message>
    <message>
        <source>longitudinal</source>
        <translation>längs</translation>
    </message>
    <message>
        <source>lose control</source>
        <translation>Kontrolle verlieren</translation>
    </message>
    <message>
        <source>more than</source>
        <translation>größer als</translation>
    </message>
    <message>
        <source>moves to {1} left of its lane&apos;s middle</source>
        <translation>zieht auf {1} links der Fahrstreifenmitte</translation>
    </message>
    <message>
        <source>moves to {1} left of its lane&apos;s middle in {2}</source>
        <translation>zieht in {2} auf {1} links der Fahrstreifenmitte</translation>
    </message>
    <message>
        <source>moves to {1} left of {2}</source>
        <translation>zieht auf {1} links von {2}</translation>
    </message>
    <message>
        <source>names no entity</source>
        <translation>nennt keine Entität</translation>
    </message>
    <message>
        <source>names nobody</source>
        <translation>nennt niemanden</translation>
    </message>
    <message>
        <source>no actor is faster than {1} m/s</source>
        <translation>kein Akteur ist schneller als {1} m/s</translation>
    </message>
    <message>
        <source>no nearer than {1} m, to {2} at {3} s</source>
        <translation>nicht näher als {1} m, zu {2} bei {3} s</translation>
    </message>
    <message>
        <source>nobody else is there</source>
        <translation>sonst ist niemand da</translation>
    </message>
    <message>
        <source>not equal to</source>
        <translation>ungleich</translation>
    </message>
    <message>
        <source>not tested</source>
        <translation>nicht geprüft</translation>
    </message>
    <message>
        <source>not understood</source>
        <translation>nicht verstanden</translation>
    </message>
    <message>
        <source>nothing has been simulated yet</source>
        <translation>es wurde noch nichts simuliert</translation>
    </message>
    <message>
        <source>off</source>
        <translation>aus</translation>
    </message>
    <message>
        <source>on</source>
        <translation>ein</translation>
    </message>
    <message>
        <source>open</source>
        <translation>offen</translation>
    </message>
    <message>
        <source>opens its {1} door</source>
        <translation>öffnet die Tür {1:t}</translation>
    </message>
    <message>
        <source>override</source>
        <translation>verdrängen</translation>
    </message>
    <message>
        <source>parallel</source>
        <translation>parallel</translation>
    </message>
    <message>
        <source>party 10</source>
        <translation>Beteiligter 10</translation>
    </message>
    <message>
        <source>party 11</source>
        <translation>Beteiligter 11</translation>
    </message>
    <message>
        <source>party 12</source>
        <translation>Beteiligter 12</translation>
    </message>
    <message>
        <source>party 2</source>
        <translation>Beteiligter 2</translation>
    </message>
    <message>
        <source>party 3</source>
        <translation>Beteiligter 3</translation>
    </message>
    <message>
        <source>party 4</source>
        <translation>Beteiligter 4</translation>
    </message>
    <message>
        <source>party 5</source>
        <translation>Beteiligter 5</translation>
    </message>
    <message>
        <source>party 6</source>
        <translation>Beteiligter 6</translation>
    </message>
    <message>
        <source>party 7</source>
        <translation>Beteiligter 7</translation>
    </message>
    <message>
        <source>party 8</source>
        <translation>Beteiligter 8</translation>
    </message>
    <message>
        <source>party 9</source>
        <translation>Beteiligter 9</translation>
    </message>
    <message>
        <source>passed over</source>
        <translation>übergangen</translation>
    </message>
    <message>
        <source>path</source>
        <translation>Pfad</translation>
    </message>
    <message>
        <source>places are nested more than {1} deep</source>
        <translation>Orte sind mehr als {1} Ebenen tief verschachtelt</translation>
    </message>
    <message>
        <source>plays a recorded motion</source>
        <translation>spielt eine aufgezeichnete Bewegung ab</translation>
    </message>
    <message>
        <source>point {1} of a recorded path does not have a time, x, y, z, heading and pitch</source>
        <translation>Punkt {1} eines aufgezeichneten Pfads besteht nicht aus Zeit, x, y, z, Ausrichtung und Nickwinkel</translation>
    </message>
    <message>
        <source>reaches {1} as {2} reaches {3}</source>
        <translation>erreicht {1:t} zur selben Zeit, zu der {2} {3:t} erreicht</translation>
    </message>
    <message>
        <source>rear</source>
        <translation>Heck</translation>
    </message>
    <message>
        <source>red</source>
        <translation>Rot</translation>
    </message>
    <message>
        <source>reference points</source>
        <translation>Bezugspunkten</translation>
    </message>
    <message>
        <source>relative</source>
        <translation>relativ</translation>
    </message>
    <message>
        <source>relative to</source>
        <translation>relativ zu</translation>
    </message>
    <message>
        <source>right indicator</source>
        <translation>Blinker rechts</translation>
    </message>
    <message>
        <source>right side</source>
        <translation>rechte Seite</translation>
    </message>
    <message>
        <source>rises by</source>
        <translation>steigt um</translation>
    </message>
    <message>
        <source>rising</source>
        <translation>steigend</translation>
    </message>
    <message>
        <source>road</source>
        <translation>Straße</translation>
    </message>
    <message>
        <source>road {1} at {2}, {3} to the left</source>
        <translation>Straße {1} bei {2}, {3} nach links</translation>
    </message>
    <message>
        <source>roadside</source>
        <translation>Seitenraum</translation>
    </message>
    <message>
        <source>rss_margin</source>
        <translation>RSS-Reserve</translation>
    </message>
    <message>
        <source>shut</source>
        <translation>geschlossen</translation>
    </message>
    <message>
        <source>shuts its {1} door</source>
        <translation>schließt die Tür {1:t}</translation>
    </message>
    <message>
        <source>sinusoidal</source>
        <translation>sinusförmig</translation>
    </message>
    <message>
        <source>skip</source>
        <translation>überspringen</translation>
    </message>
    <message>
        <source>some text is needed here</source>
        <translation>hier wird ein Text benötigt</translation>
    </message>
    <message>
        <source>speed limit</source>
        <translation>Tempolimit</translation>
    </message>
    <message>
        <source>spins by {1} in {2}</source>
        <translation>dreht sich in {2} um {1}</translation>
    </message>
    <message>
        <source>starts at {1}</source>
        <translation>startet mit {1}</translation>
    </message>
    <message>
        <source>steering</source>
        <translation>Lenkung</translation>
    </message>
    <message>
        <source>step</source>
        <translation>sprunghaft</translation>
    </message>
    <message>
        <source>strikes</source>
        <translation>trifft</translation>
    </message>
    <message>
        <source>swerve</source>
        <translation>ausweichen</translation>
    </message>
    <message>
        <source>swerves {1} to the left at {2}</source>
        <translation>weicht mit {2} um {1} nach links aus</translation>
    </message>
    <message>
        <source>swerves {1} to the left in {2}</source>
        <translation>weicht in {2} um {1} nach links aus</translation>
    </message>
    <message>
        <source>switches its {1} {2}</source>
        <translation>schaltet {1:t} {2:t}</translation>
    </message>
    <message>
        <source>takes a headway of {1} {2} {3}</source>
        <translation>nimmt eine Zeitlücke von {1} zu {3} ein, {2:t}</translation>
    </message>
    <message>
        <source>takes a route</source>
        <translation>nimmt eine Route</translation>
    </message>
    <message>
        <source>takes its place {1} {2} {3}</source>
        <translation>nimmt {1} Abstand zu {3} ein, {2:t}</translation>
    </message>
    <message>
        <source>takes the speed {1} at once</source>
        <translation>nimmt sofort das Tempo {1} an</translation>
    </message>
    <message>
        <source>takes the way to {1}</source>
        <translation>nimmt den Weg zum Ziel {1:t}</translation>
    </message>
    <message>
        <source>that needs a new road, on which &quot;{1}&quot; could not stay; remove it, or write a new prompt</source>
        <translation>das erfordert eine neue Straße, auf der „{1}“ nicht bleiben könnte; entfernen Sie es, oder schreiben Sie einen neuen Prompt</translation>
    </message>
    <message>
        <source>the TTC of {1} to {2} is {3} {4}</source>
        <translation>die TTC von {1} zu {2} {3:t} {4} ist</translation>
    </message>
    <message>
        <source>the acceleration of {1} is {2} {3}</source>
        <translation>die Beschleunigung von {1} {2:t} {3} ist</translation>
    </message>
    <message>
        <source>the action &quot;{1}&quot; is left out of the file</source>
        <translation>die Aktion „{1}“ wird in der Datei weggelassen</translation>
    </message>
    <message>
        <source>the behaviour does not have {1} points within its reach</source>
        <translation>das Verhalten hat nicht {1} Punkte innerhalb seiner Reichweite</translation>
    </message>
    <message>
        <source>the clipboard holds no actors</source>
        <translation>die Zwischenablage enthält keine Akteure</translation>
    </message>
    <message>
        <source>the comment &quot;Nearmiss story&quot; cannot be read: {1}</source>
        <translation>der Kommentar „Nearmiss story“ kann nicht gelesen werden: {1:t}</translation>
    </message>
    <message>
        <source>the condition &quot;{1}&quot; never holds in the file</source>
        <translation>die Bedingung „{1}“ ist in der Datei nie erfüllt</translation>
    </message>
    <message>
        <source>the criteria</source>
        <translation>Kriterien</translation>
    </message>
    <message>
        <source>the direction of &quot;{1}&quot; never starts, since its trigger does not fire</source>
        <translation>die Anweisung für „{1}“ beginnt nie, da ihr Auslöser nicht anspricht</translation>
    </message>
    <message>
        <source>the distance from {1} to {2} is {3} {4}</source>
        <translation>der Abstand von {1} zu {2:t} {3:t} {4} ist</translation>
    </message>
    <message>
        <source>the ego was not in position when {1} began, at {2} s</source>
        <translation>das Ego war nicht in Position, als {1} bei {2} s begann</translation>
    </message>
    <message>
        <source>the ego was nowhere near {1} when {2} began, at {3} s</source>
        <translation>das Ego war weit von {1} entfernt, als {2} bei {3} s begann</translation>
    </message>
    <message>
        <source>the end of a range is a plain number</source>
        <translation>die Grenze eines Wertebereichs ist eine feste Zahl</translation>
    </message>
    <message>
        <source>the event</source>
        <translation>Ereignis</translation>
    </message>
    <message>
        <source>the event &quot;{1}&quot; does not happen between 0 and {2} s</source>
        <translation>das Ereignis „{1}“ findet nicht zwischen 0 und {2} s statt</translation>
    </message>
    <message>
        <source>the event &quot;{1}&quot; waits for itself</source>
        <translation>das Ereignis „{1}“ wartet auf sich selbst</translation>
    </message>
    <message>
        <source>the file that it was opened from is not kept in it</source>
        <translation>die ursprünglich geöffnete Datei ist darin nicht enthalten</translation>
    </message>
    <message>
        <source>the group</source>
        <translation>Gruppe</translation>
    </message>
    <message>
        <source>the group &quot;{1}&quot; is in itself, or nested more than {2} deep</source>
        <translation>die Gruppe „{1}“ enthält sich selbst oder ist mehr als {2} Ebenen tief verschachtelt</translation>
    </message>
    <message>
        <source>the group {1} has no place in OpenSCENARIO, where only an act has triggers and only a maneuver group repeats</source>
        <translation>die Gruppe {1} lässt sich in OpenSCENARIO nicht abbilden, wo nur ein Act Auslöser hat und nur eine ManeuverGroup sich wiederholt</translation>
    </message>
    <message>
        <source>the heading of {1} is {2}, within {3}</source>
        <translation>die Ausrichtung von {1} bis auf {3} genau {2} beträgt</translation>
    </message>
    <message>
        <source>the headway of {1} to {2} is {3} {4}</source>
        <translation>die Zeitlücke von {1} zu {2} {3:t} {4} ist</translation>
    </message>
    <message>
        <source>the initial actions</source>
        <translation>Anfangsaktionen</translation>
    </message>
    <message>
        <source>the lamps of &quot;{1}&quot; are not in the order of their frames</source>
        <translation>die Leuchten von „{1}“ stehen nicht in der Reihenfolge ihrer Frames</translation>
    </message>
    <message>
        <source>the lanes around {1} are clear for {2} ahead and {3} behind</source>
        <translation>die Fahrstreifen um {1} nach vorn {2} und nach hinten {3} frei sind</translation>
    </message>
    <message>
        <source>the manoeuvre does not last between 0 and {1} s</source>
        <translation>das Manöver dauert nicht zwischen 0 und {1} s</translation>
    </message>
    <message>
        <source>the manoeuvre has an impossible position or speed</source>
        <translation>das Manöver hat eine unmögliche Position oder Geschwindigkeit</translation>
    </message>
    <message>
        <source>the parameter {1} cannot be {2}: {3}</source>
        <translation>der Parameter {1} kann nicht {2} sein: {3:t}</translation>
    </message>
    <message>
        <source>the parameter {1} is a number of 0 or more</source>
        <translation>der Parameter {1} ist eine Zahl ab 0</translation>
    </message>
    <message>
        <source>the parameter {1} is a number, and &quot;{2}&quot; is none</source>
        <translation>der Parameter {1} ist eine Zahl, und „{2}“ ist keine</translation>
    </message>
    <message>
        <source>the parameter {1} is defined by itself: {2}</source>
        <translation>der Parameter {1} ist durch sich selbst definiert: {2}</translation>
    </message>
    <message>
        <source>the place</source>
        <translation>Ort</translation>
    </message>
    <message>
        <source>the prompt tells it to run one</source>
        <translation>der Prompt verlangt, dass es über Rot fährt</translation>
    </message>
    <message>
        <source>the range of the parameter {1} does not go from a lower to a higher number</source>
        <translation>der Wertebereich des Parameters {1} reicht nicht von einer kleineren zu einer größeren Zahl</translation>
    </message>
    <message>
        <source>the request&apos;s &quot;{1}&quot; has to name another of its parties</source>
        <translation>„{1:t}“ muss in der Anfrage einen anderen Beteiligten nennen</translation>
    </message>
    <message>
        <source>the rollout ended before &quot;{1}&quot;</source>
        <translation>der Ablauf endete, bevor „{1}“ eintrat</translation>
    </message>
    <message>
        <source>the rollout ended first</source>
        <translation>der Ablauf endete vorher</translation>
    </message>
    <message>
        <source>the rollout ends before {1} can achieve its goal</source>
        <translation>der Ablauf endet, bevor {1} das Ziel erreichen kann</translation>
    </message>
    <message>
        <source>the rollout ends before {1} is over</source>
        <translation>der Ablauf endet, bevor {1} vorbei ist</translation>
    </message>
    <message>
        <source>the rollout ends first</source>
        <translation>der Ablauf endet vorher</translation>
    </message>
    <message>
        <source>the scenario has no criteria</source>
        <translation>das Szenario hat keine Kriterien</translation>
    </message>
    <message>
        <source>the scenario was not opened from OpenSCENARIO; export it with another profile</source>
        <translation>das Szenario wurde nicht aus OpenSCENARIO geöffnet; exportieren Sie es mit einem anderen Profil</translation>
    </message>
    <message>
        <source>the sentence is empty, or longer than {1} bytes</source>
        <translation>der Satz ist leer oder länger als {1} Bytes</translation>
    </message>
    <message>
        <source>the speed of {1} is {2} {3}</source>
        <translation>das Tempo von {1} {2:t} {3} ist</translation>
    </message>
    <message>
        <source>the speed of {1} less that of {2} is {3} {4}</source>
        <translation>das Tempo von {1} abzüglich dessen von {2} {3:t} {4} ist</translation>
    </message>
    <message>
        <source>the stop trigger</source>
        <translation>Stopp-Auslöser</translation>
    </message>
    <message>
        <source>the story places {1} by a road or by another actor; make a parameter of that place in the Story panel</source>
        <translation>die Story platziert {1} relativ zu einer Straße oder einem anderen Akteur; machen Sie diesen Ort im Bereich „Story“ zu einem Parameter</translation>
    </message>
    <message>
        <source>the time from {1} to {2} is {3} {4}</source>
        <translation>die Zeit von {1} bis {2:t} {3:t} {4} ist</translation>
    </message>
    <message>
        <source>the time is {1} {2}</source>
        <translation>die Zeit {1:t} {2} ist</translation>
    </message>
    <message>
        <source>the time reaches {1}</source>
        <translation>die Zeit {1} erreicht</translation>
    </message>
    <message>
        <source>the trailer {1} is named after its vehicle</source>
        <translation>der Anhänger {1} ist nach seinem Zugfahrzeug benannt</translation>
    </message>
    <message>
        <source>the variable</source>
        <translation>Variable</translation>
    </message>
    <message>
        <source>there are no actors yet; press A to add one</source>
        <translation>es gibt noch keine Akteure; fügen Sie mit A einen hinzu</translation>
    </message>
    <message>
        <source>there are no events</source>
        <translation>es gibt keine Ereignisse</translation>
    </message>
    <message>
        <source>there is a value where an object belongs</source>
        <translation>anstelle eines Objekts steht ein Wert</translation>
    </message>
    <message>
        <source>there is no actor &quot;{1}&quot;</source>
        <translation>es gibt keinen Akteur „{1}“</translation>
    </message>
    <message>
        <source>there is no event &quot;{1}&quot;</source>
        <translation>es gibt kein Ereignis „{1}“</translation>
    </message>
    <message>
        <source>there is no event to wait for yet</source>
        <translation>es gibt noch kein Ereignis, auf das sich warten ließe</translation>
    </message>
    <message>
        <source>there is no group &quot;{1}&quot;</source>
        <translation>es gibt keine Gruppe „{1}“</translation>
    </message>
    <message>
        <source>there is no parameter &quot;{1}&quot;: the scenario has none</source>
        <translation>es gibt keinen Parameter „{1}“: Das Szenario hat keine</translation>
    </message>
    <message>
        <source>there is no parameter &quot;{1}&quot;; the parameters are {2}</source>
        <translation>es gibt keinen Parameter „{1}“; die Parameter sind {2}</translation>
    </message>
    <message>
        <source>there is no parameter &quot;{1}&quot;; the scenario has none</source>
        <translation>es gibt keinen Parameter „{1}“; das Szenario hat keine</translation>
    </message>
    <message>
        <source>there is no parameter &quot;{1}&quot;; the scenario has {2}</source>
        <translation>es gibt keinen Parameter „{1}“; das Szenario hat {2}</translation>
    </message>
    <message>
        <source>there is no road to leave</source>
        <translation>es gibt keine Straße, von der man abkommen könnte</translation>
    </message>
    <message>
        <source>there is no unit &quot;{1}&quot;; the units are {2}</source>
        <translation>es gibt keine Einheit „{1}“; die Einheiten sind {2}</translation>
    </message>
    <message>
        <source>there is no variable &quot;{1}&quot;</source>
        <translation>es gibt keine Variable „{1}“</translation>
    </message>
    <message>
        <source>there is no variable yet; add one under Parameters</source>
        <translation>es gibt noch keine Variable; fügen Sie unter „Parameter“ eine hinzu</translation>
    </message>
    <message>
        <source>these events wait for each other, so none can begin: {1}</source>
        <translation>diese Ereignisse warten aufeinander, sodass keines beginnen kann: {1}</translation>
    </message>
    <message>
        <source>this number has no unit, so it cannot be in {1}</source>
        <translation>diese Zahl hat keine Einheit und kann daher nicht in {1} angegeben werden</translation>
    </message>
    <message>
        <source>this number is in {1}, so it cannot be in {2}</source>
        <translation>diese Zahl ist in {1} und kann daher nicht in {2} angegeben werden</translation>
    </message>
    <message>
        <source>this road has no traffic lights</source>
        <translation>diese Straße hat keine Ampeln</translation>
    </message>
    <message>
        <source>turn off</source>
        <translation>abbiegen</translation>
    </message>
    <message>
        <source>two events are called &quot;{1}&quot;</source>
        <translation>zwei Ereignisse heißen „{1}“</translation>
    </message>
    <message>
        <source>two parameters are called &quot;{1}&quot;</source>
        <translation>zwei Parameter heißen „{1}“</translation>
    </message>
    <message>
        <source>u turn</source>
        <translation>wenden</translation>
    </message>
    <message>
        <source>uncouples its trailer</source>
        <translation>kuppelt den Anhänger ab</translation>
    </message>
    <message>
        <source>used</source>
        <translation>verwendet</translation>
    </message>
    <message>
        <source>vehicle</source>
        <translation>Fahrzeug</translation>
    </message>
    <message>
        <source>vertical</source>
        <translation>vertikal</translation>
    </message>
    <message>
        <source>whole</source>
        <translation>gesamt</translation>
    </message>
    <message>
        <source>world</source>
        <translation>Welt</translation>
    </message>
    <message>
        <source>write it as in ttc=1</source>
        <translation>schreiben Sie es wie ttc=1</translation>
    </message>
    <message>
        <source>{1} accelerates at no more than {2}</source>
        <translation>{1} beschleunigt mit höchstens {2}</translation>
    </message>
    <message>
        <source>{1} achieves its goal at {2} s, and not by {3} s</source>
        <translation>{1} erreicht das Ziel bei {2} s und nicht bis {3} s</translation>
    </message>
    <message>
        <source>{1} after {2}</source>
        <translation>{1} nach {2}</translation>
    </message>
    <message>
        <source>{1} ahead of {2}, {3} lane(s) to the left</source>
        <translation>{1} vor {2}, {3} Fahrstreifen nach links</translation>
    </message>
    <message>
        <source>{1} along a path</source>
        <translation>{1} entlang eines Pfads</translation>
    </message>
    <message>
        <source>{1} along a route</source>
        <translation>{1} entlang einer Route</translation>
    </message>
    <message>
        <source>{1} along the road from {2}, {3} lane(s) to the left</source>
        <translation>{1} entlang der Straße ab {2}, {3} Fahrstreifen nach links</translation>
    </message>
    <message>
        <source>{1} along the road from {2}, {3} to the left</source>
        <translation>{1} entlang der Straße ab {2}, {3} nach links</translation>
    </message>
    <message>
        <source>{1} and {2} never meet</source>
        <translation>{1} und {2} begegnen sich nie</translation>
    </message>
    <message>
        <source>{1} appears only after the end</source>
        <translation>{1} erscheint erst nach dem Ende</translation>
    </message>
    <message>
        <source>{1} brakes at no more than {2}</source>
        <translation>{1} bremst mit höchstens {2}</translation>
    </message>
    <message>
        <source>{1} breaks its constraints, so a player may refuse the file</source>
        <translation>{1} verletzt seine Einschränkungen, sodass ein Player die Datei ablehnen kann</translation>
    </message>
    <message>
        <source>{1} cannot be measured against itself; choose another actor</source>
        <translation>{1} lässt sich nicht gegen sich selbst messen; wählen Sie einen anderen Akteur</translation>
    </message>
    <message>
        <source>{1} cannot vary with the map, on which only the prompt is laid out</source>
        <translation>{1} lässt sich nicht zusammen mit der Karte variieren, auf der nur der Prompt angelegt wird</translation>
    </message>
    <message>
        <source>{1} comes to a stop</source>
        <translation>{1} kommt zum Stehen</translation>
    </message>
    <message>
        <source>{1} comes to a stop by {2}</source>
        <translation>{1} kommt bis {2} zum Stehen</translation>
    </message>
    <message>
        <source>{1} comes within {2} of {3}</source>
        <translation>{1} kommt bis auf {2} heran an {3:t}</translation>
    </message>
    <message>
        <source>{1} comes within {2} of {3} by {4}</source>
        <translation>{1} kommt spätestens bei {4} bis auf {2} heran an {3:t}</translation>
    </message>
    <message>
        <source>{1} does not appear</source>
        <translation>{1} erscheint nicht</translation>
    </message>
    <message>
        <source>{1} does not stop: it slows to {2} m/s</source>
        <translation>{1} hält nicht an, sondern verlangsamt auf {2} m/s</translation>
    </message>
    <message>
        <source>{1} drives no faster than {2}</source>
        <translation>{1} fährt nicht schneller als {2}</translation>
    </message>
    <message>
        <source>{1} drives no slower than {2}</source>
        <translation>{1} fährt nicht langsamer als {2}</translation>
    </message>
    <message>
        <source>{1} drives on unless something is in its way</source>
        <translation>{1} fährt weiter, solange nichts im Weg ist</translation>
    </message>
    <message>
        <source>{1} has a jerk of at most {2}</source>
        <translation>{1} hat einen Ruck von höchstens {2}</translation>
    </message>
    <message>
        <source>{1} has a trigger, which only an act can have</source>
        <translation>{1} hat einen Auslöser, den nur ein Act haben kann</translation>
    </message>
    <message>
        <source>{1} has been at the end of the road for {2}</source>
        <translation>{1} seit {2} am Ende der Straße ist</translation>
    </message>
    <message>
        <source>{1} has been off the road for {2}</source>
        <translation>{1} seit {2} abseits der Straße ist</translation>
    </message>
    <message>
        <source>{1} has no contact</source>
        <translation>{1} hat keinen Kontakt</translation>
    </message>
    <message>
        <source>{1} has no contact with {2}</source>
        <translation>{1} hat keinen Kontakt mit {2}</translation>
    </message>
    <message>
        <source>{1} has stood for {2}</source>
        <translation>{1} seit {2} steht</translation>
    </message>
    <message>
        <source>{1} has travelled {2}</source>
        <translation>{1} {2} zurückgelegt hat</translation>
    </message>
    <message>
        <source>{1} is &quot;{2}&quot;, and has to be one of: {3}</source>
        <translation>{1} ist „{2}“, muss aber eines hiervon sein: {3}</translation>
    </message>
    <message>
        <source>{1} is &quot;{2}&quot;, which is not a number</source>
        <translation>{1} ist „{2}“, und das ist keine Zahl</translation>
    </message>
    <message>
        <source>{1} is not measured against another actor</source>
        <translation>{1:t} wird nicht gegen einen anderen Akteur gemessen</translation>
    </message>
    <message>
        <source>{1} is put at {2}</source>
        <translation>{1} wird platziert bei {2:t}</translation>
    </message>
    <message>
        <source>{1} is undefined throughout</source>
        <translation>{1:t} ist durchgehend undefiniert</translation>
    </message>
    <message>
        <source>{1} is within {2} of {3}</source>
        <translation>{1} höchstens {2} von {3:t} entfernt ist</translation>
    </message>
    <message>
        <source>{1} is written as its present value, since its function needs OpenSCENARIO 1.3</source>
        <translation>{1} wird mit dem aktuellen Wert geschrieben, da seine Funktion OpenSCENARIO 1.3 erfordert</translation>
    </message>
    <message>
        <source>{1} is {2} {3}</source>
        <translation>{1} {2:t} {3} ist</translation>
    </message>
    <message>
        <source>{1} is {2} {3}, at {4} s</source>
        <translation>{1:t} beträgt {2} {3} bei {4:t} s</translation>
    </message>
    <message>
        <source>{1} is {2}, and cannot be negative</source>
        <translation>{1} ist {2}, darf aber nicht negativ sein</translation>
    </message>
    <message>
        <source>{1} is {2}, which is not a whole number</source>
        <translation>{1} ist {2}, und das ist keine ganze Zahl</translation>
    </message>
    <message>
        <source>{1} is {2}, which is too large</source>
        <translation>{1} ist {2}, und das ist zu groß</translation>
    </message>
    <message>
        <source>{1} keeps a DRAC of at most {2}</source>
        <translation>{1} hält eine DRAC von höchstens {2} ein</translation>
    </message>
    <message>
        <source>{1} keeps a DRAC of at most {2} to {3}</source>
        <translation>{1} hält zu {3} eine DRAC von höchstens {2} ein</translation>
    </message>
    <message>
        <source>{1} keeps a PET of at least {2}</source>
        <translation>{1} hält eine PET von mindestens {2} ein</translation>
    </message>
    <message>
        <source>{1} keeps a PET of at least {2} to {3}</source>
        <translation>{1} hält zu {3} eine PET von mindestens {2} ein</translation>
    </message>
    <message>
        <source>{1} keeps a TTC of at least {2}</source>
        <translation>{1} hält eine TTC von mindestens {2} ein</translation>
    </message>
    <message>
        <source>{1} keeps a TTC of at least {2} to {3}</source>
        <translation>{1} hält zu {3} eine TTC von mindestens {2} ein</translation>
    </message>
    <message>
        <source>{1} keeps a headway of at least {2}</source>
        <translation>{1} hält eine Zeitlücke von mindestens {2} ein</translation>
    </message>
    <message>
        <source>{1} keeps a headway of at least {2} to {3}</source>
        <translation>{1} hält zu {3} eine Zeitlücke von mindestens {2} ein</translation>
    </message>
    <message>
        <source>{1} keeps an RSS margin of at least {2}</source>
        <translation>{1} hält eine RSS-Reserve von mindestens {2} ein</translation>
    </message>
    <message>
        <source>{1} keeps an RSS margin of at least {2} to {3}</source>
        <translation>{1} hält zu {3} eine RSS-Reserve von mindestens {2} ein</translation>
    </message>
    <message>
        <source>{1} keeps {2} clear</source>
        <translation>{1} hält {2} Abstand</translation>
    </message>
    <message>
        <source>{1} keeps {2} clear of {3}</source>
        <translation>{1} hält {2} Abstand zu {3}</translation>
    </message>
    <message>
        <source>{1} leaves the scene</source>
        <translation>{1} verlässt die Szene</translation>
    </message>
    <message>
        <source>{1} misses its goal by {2} m</source>
        <translation>{1} verfehlt das Ziel um {2} m</translation>
    </message>
    <message>
        <source>{1} never appears</source>
        <translation>{1} erscheint nie</translation>
    </message>
    <message>
        <source>{1} never appears, so it is in no export.</source>
        <translation>{1} erscheint nie und ist daher in keinem Export enthalten.</translation>
    </message>
    <message>
        <source>{1} never began, so the file has no track for &quot;{2}&quot;</source>
        <translation>{1} hat nie begonnen, daher enthält die Datei keine Trajektorie für „{2}“</translation>
    </message>
    <message>
        <source>{1} never began: {2}</source>
        <translation>{1} hat nie begonnen: {2:t}</translation>
    </message>
    <message>
        <source>{1} never begins with an ego that keeps its lane and its speed</source>
        <translation>{1} beginnt nie, wenn das Ego Fahrstreifen und Tempo hält</translation>
    </message>
    <message>
        <source>{1} never moves</source>
        <translation>{1} bewegt sich nie</translation>
    </message>
    <message>
        <source>{1} of {2} event(s) began</source>
        <translation>{1} von {2} Ereignis(sen) begonnen</translation>
    </message>
    <message>
        <source>{1} reaches {2}, within {3}</source>
        <translation>{1} den Ort {2:t} bis auf {3} erreicht</translation>
    </message>
    <message>
        <source>{1} runs no red light</source>
        <translation>{1} fährt nicht über Rot</translation>
    </message>
    <message>
        <source>{1} stands from {2} s with nothing in its way</source>
        <translation>{1} steht ab {2} s, obwohl nichts im Weg ist</translation>
    </message>
    <message>
        <source>{1} stays on the road</source>
        <translation>{1} bleibt auf der Straße</translation>
    </message>
    <message>
        <source>{1} touches {2}</source>
        <translation>{1} {2:t} berührt</translation>
    </message>
    <message>
        <source>{1} travels {2}</source>
        <translation>{1} legt {2} zurück</translation>
    </message>
    <message>
        <source>{1} travels {2} by {3}</source>
        <translation>{1} legt bis {3} eine Strecke von {2} zurück</translation>
    </message>
    <message>
        <source>{1} was deleted, and a &lt;{2}&gt; that is not played names it</source>
        <translation>{1} wurde gelöscht, wird aber von einem nicht abgespielten &lt;{2}&gt; genannt</translation>
    </message>
    <message>
        <source>{1} was not done as asked: {2}</source>
        <translation>{1} wurde nicht wie verlangt ausgeführt: {2:t}</translation>
    </message>
    <message>
        <source>{1}, above {2}</source>
        <translation>{1:t}, über {2}</translation>
    </message>
    <message>
        <source>{1}, below {2}</source>
        <translation>{1:t}, unter {2}</translation>
    </message>
    <message>
        <source>{1}, to {2}</source>
        <translation>{1:t}, zu {2}</translation>
    </message>
    <message>
        <source>{1}, which is not played</source>
        <translation>{1:t} (wird nicht abgespielt)</translation>
    </message>
    <message>
        <source>It was not understood {1}.</source>
        <translation>Nicht verstanden wurde, {1:t}.</translation>
    </message>
    <message>
        <source>Read with little confidence: &quot;{1}&quot;.</source>
        <translation>Mit geringer Sicherheit gelesen: „{1}“.</translation>
    </message>
    <message>
        <source>The text contradicts itself: {1}.</source>
        <translation>Der Text widerspricht sich: {1:t}.</translation>
    </message>
    <message>
        <source>&quot;{1}&quot; does not belong in a request, or has the wrong type</source>
        <translation>„{1}“ gehört nicht in eine Anfrage oder hat den falschen Typ</translation>
    </message>
    <message>
        <source>&quot;{1}&quot; is not the title of a standard case</source>
        <translation>„{1}“ ist kein Titel eines Standardfalls</translation>
    </message>
    <message>
        <source>a request is a JSON object with &quot;scene&quot; and &quot;parties&quot;</source>
        <translation>eine Anfrage ist ein JSON-Objekt mit &quot;scene&quot; und &quot;parties&quot;</translation>
    </message>
    <message>
        <source>a road user stands still, and has a speed</source>
        <translation>ein Verkehrsteilnehmer steht und hat eine Geschwindigkeit</translation>
    </message>
    <message>
        <source>from which side the other road user comes</source>
        <translation>von welcher Seite der andere Verkehrsteilnehmer kommt</translation>
    </message>
    <message>
        <source>it has both a contact and none</source>
        <translation>es gibt einen Kontakt und zugleich keinen</translation>
    </message>
    <message>
        <source>it is both day and night</source>
        <translation>es ist zugleich Tag und Nacht</translation>
    </message>
    <message>
        <source>the directions of travel do not fit the faces that touch</source>
        <translation>die Fahrtrichtungen passen nicht zu den Seiten, die sich berühren</translation>
    </message>
    <message>
        <source>the text describes no traffic event: nobody in it was understood to do anything on a road</source>
        <translation>der Text beschreibt kein Verkehrsereignis: Es wurde niemand erkannt, der etwas auf einer Straße tut</translation>
    </message>
    <message>
        <source>the text is too long: the limit is {1} words and marks, or about twenty pages</source>
        <translation>der Text ist zu lang: Die Grenze liegt bei {1} Wörtern und Satzzeichen, etwa zwanzig Seiten</translation>
    </message>
    <message>
        <source>what the road user that is struck was doing</source>
        <translation>was der getroffene Verkehrsteilnehmer tat</translation>
    </message>
    <message>
        <source>where the other road user starts</source>
        <translation>wo der andere Verkehrsteilnehmer startet</translation>
    </message>
    <message>
        <source>which of two oncoming road users leaves its lane</source>
        <translation>welcher von zwei entgegenkommenden Verkehrsteilnehmern seinen Fahrstreifen verlässt</translation>
    </message>
    <message>
        <source>who strikes whom</source>
        <translation>wer wen trifft</translation>
    </message>
    <message>
        <source>{1} cannot be unpacked: {2}</source>
        <translation>{1} lässt sich nicht entpacken: {2}</translation>
    </message>
    <message>
        <source>{1} is missing; docs/training.md lists the data sets</source>
        <translation>{1} fehlt; docs/training.md nennt die Datensätze</translation>
    </message>
    <message>
        <source>{1}: &quot;{2}&quot; has to be a list of at most {3}</source>
        <translation>{1}: „{2}“ muss eine Liste mit höchstens {3} Einträgen sein</translation>
    </message>
    <message>
        <source>{1}: &quot;{2}&quot; has to be a number that is not negative, and a count a whole one</source>
        <translation>{1}: „{2}“ muss eine nicht negative Zahl sein, eine Anzahl zudem ganzzahlig</translation>
    </message>
    <message>
        <source>{1}: &quot;{2}&quot; has to be one of these texts: {3}</source>
        <translation>{1}: „{2}“ muss einer dieser Texte sein: {3}</translation>
    </message>
    <message>
        <source>{1}: &quot;{2}&quot; is not one of its fields</source>
        <translation>{1}: „{2}“ ist keines seiner Felder</translation>
    </message>
    <message>
        <source>{1}: has to be an object</source>
        <translation>{1}: muss ein Objekt sein</translation>
    </message>
    <message>
        <source>the ego had slowed down before {1} began, at {2} s</source>
        <translation>das Ego hatte verzögert, bevor {1} bei {2} s begann</translation>
    </message>
    <message>
        <source>--only {1}: no scenario or case has such a name</source>
        <translation>--only {1}: kein Szenario und kein Fall heißt so</translation>
    </message>
    <message>
        <source>--param {1}: write it as NAME=VALUE</source>
        <translation>--param {1}: schreiben Sie es als NAME=WERT</translation>
    </message>
    <message>
        <source>--vary {1}: only a sweep varies the map</source>
        <translation>--vary {1}: nur eine Parameterstudie variiert die Karte</translation>
    </message>
    <message>
        <source>A case fails if a criterion is violated. It is an error, and not tested, if its scenario cannot be read, if the planner breaks down, or if the rollout is not the test that was asked for. Otherwise it passes.</source>
        <translation>Ein Fall ist nicht bestanden, wenn ein Kriterium verletzt wird. Er gilt als Fehler und als nicht geprüft, wenn sein Szenario nicht lesbar ist, der Planer ausfällt oder der Ablauf nicht der verlangte Test ist. Sonst ist er bestanden.</translation>
    </message>
    <message>
        <source>A cell of a map is blue only if all its cases pass, and orange if any fails, deeper with their share.</source>
        <translation>Eine Zelle einer Karte ist nur blau, wenn alle ihre Fälle bestehen, und orange, wenn einer nicht besteht, umso kräftiger, je größer deren Anteil ist.</translation>
    </message>
    <message>
        <source>A failure is avoidable if the careful driver passes the same case. The hash is the start of the SHA-256 of the scenario&apos;s file, or of its suite&apos;s.</source>
        <translation>Ein Versagen ist vermeidbar, wenn der umsichtige Fahrer denselben Fall besteht. Der Hash ist der Anfang des SHA-256 der Datei des Szenarios oder seiner Testsuite.</translation>
    </message>
    <message>
        <source>A requirement is met if each criterion that names it passes in every case that was run.</source>
        <translation>Eine Anforderung ist erfüllt, wenn jedes Kriterium, das sie nennt, in jedem ausgeführten Fall besteht.</translation>
    </message>
    <message>
        <source>A second run of the result did not fail in the same way, so the planner&apos;s results vary.</source>
        <translation>Ein zweiter Lauf des Ergebnisses versagte nicht auf dieselbe Weise; die Ergebnisse des Planers schwanken also.</translation>
    </message>
    <message>
        <source>All lights of junction {1} were removed.</source>
        <translation>Alle Ampeln des Knotenpunkts {1} wurden entfernt.</translation>
    </message>
    <message>
        <source>Asking the language model</source>
        <translation>Sprachmodell wird befragt</translation>
    </message>
    <message>
        <source>At junctions with no sign or light ({1}), the lesser roads give way: {2}.</source>
        <translation>An Knotenpunkten ohne Schild oder Ampel ({1}) sind die untergeordneten Straßen wartepflichtig: {2}.</translation>
    </message>
    <message>
        <source>At {1} s: {2}. Faint: {3} s before.</source>
        <translation>Bei {1} s: {2:t}. Blass: {3} s zuvor.</translation>
    </message>
    <message>
        <source>Bridges and tunnels that cross other roads ({1}) lie 6 m above or below them: {2}.</source>
        <translation>Brücken und Tunnel, die andere Straßen kreuzen ({1}), liegen 6 m darüber oder darunter: {2}.</translation>
    </message>
    <message>
        <source>Cases that name no requirement: {1}.</source>
        <translation>Fälle, die keine Anforderung nennen: {1}.</translation>
    </message>
    <message>
        <source>Cases that pass and have no review are not listed: {1}.</source>
        <translation>Bestandene Fälle ohne Beurteilung sind nicht aufgeführt: {1}.</translation>
    </message>
    <message>
        <source>Checking the result</source>
        <translation>Ergebnis wird geprüft</translation>
    </message>
    <message>
        <source>Compared by their names with the {1} in {2}, finished at {3}.</source>
        <translation>Anhand der Namen verglichen mit {1} in {2}, abgeschlossen am {3}.</translation>
    </message>
    <message>
        <source>Crossings inside junctions ({1}) were left out: {2}.</source>
        <translation>Überwege innerhalb von Knotenpunkten ({1}) wurden weggelassen: {2}.</translation>
    </message>
    <message>
        <source>Draws roads, and edits the lanes, shape, signs and junctions of any road.</source>
        <translation>Zeichnet Straßen und bearbeitet Fahrstreifen, Form, Schilder und Knotenpunkte jeder Straße.</translation>
    </message>
    <message>
        <source>Each case was run {1} times, and the result varies in {2}.</source>
        <translation>Jeder Fall lief {1}-mal; das Ergebnis schwankt bei: {2}.</translation>
    </message>
    <message>
        <source>Each case&apos;s command is to be run in the folder named above. cases.jsonl has the SHA-256 of every file that a case was read from.</source>
        <translation>Der Befehl jedes Falls ist im oben genannten Ordner auszuführen. cases.jsonl enthält den SHA-256 jeder Datei, aus der ein Fall gelesen wurde.</translation>
    </message>
    <message>
        <source>Each scenario has its failures first, and then its errors and its passes, each by how critical they are.</source>
        <translation>Bei jedem Szenario stehen zuerst die nicht bestandenen Fälle, dann die Fehler und die bestandenen, jeweils nach Kritikalität.</translation>
    </message>
    <message>
        <source>Editing roads</source>
        <translation>Straßen werden bearbeitet</translation>
    </message>
    <message>
        <source>Every case has the result that it had.</source>
        <translation>Jeder Fall hat dasselbe Ergebnis wie zuvor.</translation>
    </message>
    <message>
        <source>Failures that are alike form a group. Groups with the most avoidable ones come first.</source>
        <translation>Ähnliche Versagensfälle bilden eine Gruppe. Die Gruppen mit den meisten vermeidbaren stehen zuerst.</translation>
    </message>
    <message>
        <source>From {1} s, the planner put the ego where its tyres could not take it, so it followed as far as they allow.</source>
        <translation>Ab {1} s setzte der Planer das Ego dorthin, wohin seine Reifen es nicht bringen konnten; es folgte daher, soweit sie es zulassen.</translation>
    </message>
    <message>
        <source>Holes in the coverage: {1} with untested values, and {2} of road, road user or condition with no case.</source>
        <translation>Lücken in der Abdeckung: {1} mit ungeprüften Werten und {2} von Straße, Verkehrsteilnehmer oder Bedingung ohne Fall.</translation>
    </message>
    <message>
        <source>How many metres around it to keep; 300 if there is a place</source>
        <translation>Wie viele Meter im Umkreis erhalten bleiben; 300, wenn ein Ort angegeben ist</translation>
    </message>
    <message>
        <source>How many metres of an OpenStreetMap map to keep</source>
        <translation>Wie viele Meter einer OpenStreetMap-Karte erhalten bleiben</translation>
    </message>
    <message>
        <source>In {1}.</source>
        <translation>In {1}.</translation>
    </message>
    <message>
        <source>It begins {1} s later than it did.</source>
        <translation>Es beginnt {1} s später als zuvor.</translation>
    </message>
    <message>
        <source>It is no longer checked against its prompt.</source>
        <translation>Es wird nicht mehr gegen seinen Prompt geprüft.</translation>
    </message>
    <message>
        <source>It states none.</source>
        <translation>Er gibt keine an.</translation>
    </message>
    <message>
        <source>It stopped at its limit of rollouts. Shrinking the result may reduce it further.</source>
        <translation>Die Höchstzahl an Abläufen wurde erreicht. Erneutes Reduzieren kann das Ergebnis weiter verkleinern.</translation>
    </message>
    <message>
        <source>It was shrunk from {1} actors and {2} s, with this failure: {3}.</source>
        <translation>Es wurde aus {1} Akteuren und {2} s reduziert, mit diesem Versagen: {3:t}.</translation>
    </message>
    <message>
        <source>Listing the folder</source>
        <translation>Ordner wird aufgelistet</translation>
    </message>
    <message>
        <source>Looking for parameters</source>
        <translation>Parameter werden gesucht</translation>
    </message>
    <message>
        <source>Looking for scenarios</source>
        <translation>Szenarien werden gesucht</translation>
    </message>
    <message>
        <source>Makes roads and scenery of OpenStreetMap extracts.</source>
        <translation>Erzeugt Straßen und Szenerie aus OpenStreetMap-Auszügen.</translation>
    </message>
    <message>
        <source>Minor roads ({1}) were left out, and the option roads=all keeps them: {2}.</source>
        <translation>Untergeordnete Straßen ({1}) wurden weggelassen; die Option roads=all behält sie: {2}.</translation>
    </message>
    <message>
        <source>No criterion names a requirement.</source>
        <translation>Kein Kriterium nennt eine Anforderung.</translation>
    </message>
    <message>
        <source>None: all motion was scripted or the driver&apos;s.</source>
        <translation>Keine: Alle Bewegung war vorgegeben oder kam vom Fahrer.</translation>
    </message>
    <message>
        <source>Numbers that were rounded: {1}.</source>
        <translation>Gerundete Zahlen: {1}.</translation>
    </message>
    <message>
        <source>OSI trace</source>
        <translation>OSI-Trace</translation>
    </message>
    <message>
        <source>On two-way ways with an odd number of lanes ({1}), the middle one is for turning: {2}.</source>
        <translation>Auf Wegen mit Gegenverkehr und ungerader Fahrstreifenzahl ({1}) dient der mittlere zum Abbiegen: {2}.</translation>
    </message>
    <message>
        <source>On two-way ways with an odd number of lanes ({1}), the way&apos;s own direction has one more: {2}.</source>
        <translation>Auf Wegen mit Gegenverkehr und ungerader Fahrstreifenzahl ({1}) hat die Richtung des Wegs einen mehr: {2}.</translation>
    </message>
    <message>
        <source>On ways with lanes for buses or other chosen vehicles ({1}), all traffic uses those: {2}.</source>
        <translation>Auf Wegen mit Sonderfahrstreifen für Busse oder andere Fahrzeuge ({1}) nutzt sie der gesamte Verkehr: {2}.</translation>
    </message>
    <message>
        <source>Only a case that passes or fails covers anything. Its road is that of the 3 s before its key moment, and its road users are those within 10 m or 4 s of the ego.</source>
        <translation>Nur ein bestandener oder nicht bestandener Fall deckt etwas ab. Seine Straße ist die der 3 s vor seinem Schlüsselmoment, und seine Verkehrsteilnehmer sind die innerhalb von 10 m oder 4 s um das Ego.</translation>
    </message>
    <message>
        <source>Only the cases that locate the boundary were run. The results of {1} more are estimates, which count nowhere.</source>
        <translation>Nur die Fälle, die die Grenze bestimmen, wurden ausgeführt. Die Ergebnisse von {1} weiteren sind Schätzungen, die nirgends zählen.</translation>
    </message>
    <message>
        <source>OpenSSL has no SHA-256</source>
        <translation>OpenSSL hat kein SHA-256</translation>
    </message>
    <message>
        <source>Pavements and cycle tracks that are mapped apart from their ways ({1}) lie directly beside them: {2}.</source>
        <translation>Geh- und Radwege, die getrennt von ihren Straßen erfasst sind ({1}), liegen direkt daneben: {2}.</translation>
    </message>
    <message>
        <source>Places and shapes buildings, walls, hedges, trees and other scenery.</source>
        <translation>Platziert und formt Gebäude, Mauern, Hecken, Bäume und andere Szenerie.</translation>
    </message>
    <message>
        <source>Reading the reports</source>
        <translation>Berichte werden gelesen</translation>
    </message>
    <message>
        <source>Reading the scenarios</source>
        <translation>Szenarien werden gelesen</translation>
    </message>
    <message>
        <source>Reads ASAM OpenDRIVE 1.4 to 1.9 roads, and writes 1.7 or the opened file with its edits.</source>
        <translation>Liest Straßen in ASAM OpenDRIVE 1.4 bis 1.9 und schreibt 1.7 oder die geöffnete Datei mit ihren Änderungen.</translation>
    </message>
    <message>
        <source>Reads and writes Lanelet2 maps.</source>
        <translation>Liest und schreibt Lanelet2-Karten.</translation>
    </message>
    <message>
        <source>Reads and writes tracks as CSV, and reads sketches, GPX and SUMO&apos;s floating car data.</source>
        <translation>Liest und schreibt Spuren als CSV und liest Skizzen, GPX und Floating-Car-Daten von SUMO.</translation>
    </message>
    <message>
        <source>Reads prompts and reports with a language model of yours, once you name its endpoint.</source>
        <translation>Liest Prompts und Berichte mit Ihrem eigenen Sprachmodell, sobald Sie dessen Endpunkt angeben.</translation>
    </message>
    <message>
        <source>Removing actors and events</source>
        <translation>Akteure und Ereignisse werden entfernt</translation>
    </message>
    <message>
        <source>Reproducing the failure</source>
        <translation>Versagen wird reproduziert</translation>
    </message>
    <message>
        <source>Road {1} was shortened by {2} m to make room at junction {3}.</source>
        <translation>Straße {1} wurde um {2} m gekürzt, um am Knotenpunkt {3} Platz zu schaffen.</translation>
    </message>
    <message>
        <source>Roads with nodes that the file lacks ({1}) end at those: {2}.</source>
        <translation>Straßen mit Knoten, die in der Datei fehlen ({1}), enden an diesen: {2}.</translation>
    </message>
    <message>
        <source>Rollouts advance in steps of 0.1 s. Road users are boxes whose braking and cornering are held to the road&apos;s grip. A planner is given lists of objects, and no sensor&apos;s raw data.</source>
        <translation>Abläufe schreiten in Schritten von 0,1 s voran. Verkehrsteilnehmer sind Boxen, deren Bremsen und Kurvenfahrt durch den Kraftschluss begrenzt sind. Ein Planer erhält Objektlisten und keine Sensorrohdaten.</translation>
    </message>
    <message>
        <source>Rounding numbers</source>
        <translation>Zahlen werden gerundet</translation>
    </message>
    <message>
        <source>Scenarios: {1}. Still to review: {2}.</source>
        <translation>Szenarien: {1}. Noch zu prüfen: {2}.</translation>
    </message>
    <message>
        <source>Scenery that reached onto a lane or a pavement ({1}) was cut back, moved aside or left out: {2}.</source>
        <translation>Szenerie, die auf einen Fahrstreifen oder Gehweg ragte ({1}), wurde beschnitten, versetzt oder weggelassen: {2}.</translation>
    </message>
    <message>
        <source>Scenery without a height ({1}) has the usual one: {2}.</source>
        <translation>Szenerie ohne Höhe ({1}) hat die übliche: {2}.</translation>
    </message>
    <message>
        <source>Shades what an actor cannot see, and edits the ego&apos;s sensors and actuators.</source>
        <translation>Schattiert, was ein Akteur nicht sehen kann, und bearbeitet Sensoren und Aktoren des Egos.</translation>
    </message>
    <message>
        <source>Shows a picture to trace over, a ruler, and latitude and longitude.</source>
        <translation>Zeigt ein Bild zum Nachzeichnen, ein Lineal sowie Breiten- und Längengrad.</translation>
    </message>
    <message>
        <source>Shows checks, findings and criticality plots, and keeps notes, sign-offs and the review queue.</source>
        <translation>Zeigt Prüfungen, Befunde und Kritikalitätsdiagramme und verwaltet Notizen, Freigaben und die Freigabeliste.</translation>
    </message>
    <message>
        <source>Shows the scenario in 3D, and renders that as a picture or a video.</source>
        <translation>Zeigt das Szenario in 3D und rendert es als Bild oder Video.</translation>
    </message>
    <message>
        <source>Shows what a prompt was understood to ask, to be corrected, and the standard cases. Reads many reports at once.</source>
        <translation>Zeigt zum Korrigieren, wie ein Prompt verstanden wurde, und die Standardfälle. Liest viele Berichte auf einmal.</translation>
    </message>
    <message>
        <source>Since the campaign of {1}: {2} newly failing, {3} newly not tested, {4} fixed, {5} no longer run.</source>
        <translation>Seit der Kampagne vom {1}: {2} neu nicht bestanden, {3} neu nicht geprüft, {4} behoben, {5} nicht mehr ausgeführt.</translation>
    </message>
    <message>
        <source>Speed limits that hold only at times ({1}) were not read: {2}.</source>
        <translation>Nur zeitweise geltende Tempolimits ({1}) wurden nicht gelesen: {2}.</translation>
    </message>
    <message>
        <source>Starting later</source>
        <translation>Beginn wird nach hinten verlegt</translation>
    </message>
    <message>
        <source>Streets in a town that say nothing of pavements ({1}) have them, 2 m wide: {2}.</source>
        <translation>Innerortsstraßen ohne Angabe zu Gehwegen ({1}) haben welche von 2 m Breite: {2}.</translation>
    </message>
    <message>
        <source>Testing</source>
        <translation>Testen</translation>
    </message>
    <message>
        <source>Tests one driver in folders of scenarios and in ready-made suites, and writes the evidence.</source>
        <translation>Testet einen Fahrer in Ordnern mit Szenarien und in fertigen Testsuiten und schreibt die Nachweise.</translation>
    </message>
    <message>
        <source>The careful driver is the careful and competent human driver of UN Regulation No. 157, which only brakes. It drives each failed case from its start. How it follows a leader, and notices crossing traffic, is Nearmiss&apos;s own. A failure that it does not avoid is still a failure here.</source>
        <translation>Der umsichtige Fahrer ist der umsichtige und kompetente menschliche Fahrer der UN-Regelung Nr. 157, der nur bremst. Er fährt jeden nicht bestandenen Fall von Beginn an. Wie er einem Vorausfahrenden folgt und Querverkehr bemerkt, legt Nearmiss selbst fest. Ein Versagen, das er nicht vermeidet, bleibt hier ein Versagen.</translation>
    </message>
    <message>
        <source>The command names none.</source>
        <translation>Der Befehl nennt keine.</translation>
    </message>
    <message>
        <source>The first {1} are listed.</source>
        <translation>Die ersten {1} sind aufgeführt.</translation>
    </message>
    <message>
        <source>The ground is level, as OpenStreetMap has no heights.</source>
        <translation>Der Boden ist eben, da OpenStreetMap keine Höhen enthält.</translation>
    </message>
    <message>
        <source>The latitude and longitude around which to crop an OpenStreetMap map</source>
        <translation>Breiten- und Längengrad, um die eine OpenStreetMap-Karte zugeschnitten wird</translation>
    </message>
    <message>
        <source>The latitude and longitude to crop around, such as 52.4751, 13.4295</source>
        <translation>Breiten- und Längengrad der Mitte des Ausschnitts, etwa 52.4751, 13.4295</translation>
    </message>
    <message>
        <source>The map is cropped to {1} m around there.</source>
        <translation>Die Karte ist auf {1} m um diesen Ort zugeschnitten.</translation>
    </message>
    <message>
        <source>The model of {1}, {2}: {3}</source>
        <translation>Das Modell von {1}, {2}: {3:t}</translation>
    </message>
    <message>
        <source>The new road is road {1}.</source>
        <translation>Die neue Straße ist Straße {1}.</translation>
    </message>
    <message>
        <source>The rest of road {1} is now road {2}.</source>
        <translation>Der Rest von Straße {1} ist jetzt Straße {2}.</translation>
    </message>
    <message>
        <source>The road was not changed, because it was opened, edited, extended or made from a photo. A new prompt makes another.</source>
        <translation>Die Straße wurde nicht geändert, weil sie geöffnet, bearbeitet, verlängert oder aus einem Foto erzeugt wurde. Ein neuer Prompt erzeugt eine andere.</translation>
    </message>
    <message>
        <source>The side that traffic keeps to on an OpenStreetMap map: left or right</source>
        <translation>Die Fahrseite auf einer OpenStreetMap-Karte: left oder right</translation>
    </message>
    <message>
        <source>The side that traffic keeps to: left or right</source>
        <translation>Die Fahrseite: left oder right</translation>
    </message>
    <message>
        <source>The text gave a road and its traffic, but no event.</source>
        <translation>Der Text nannte eine Straße und ihren Verkehr, aber kein Ereignis.</translation>
    </message>
    <message>
        <source>The text was read by a language model of the user&apos;s choice.</source>
        <translation>Der Text wurde von einem Sprachmodell nach Wahl des Benutzers gelesen.</translation>
    </message>
    <message>
        <source>The user has accepted this: {1}</source>
        <translation>Der Benutzer hat dies akzeptiert: {1:t}</translation>
    </message>
    <message>
        <source>There are none.</source>
        <translation>Es gibt keine.</translation>
    </message>
    <message>
        <source>These actors have lost their lane, and start in the next: {1}.</source>
        <translation>Diese Akteure haben ihren Fahrstreifen verloren und starten im benachbarten: {1}.</translation>
    </message>
    <message>
        <source>These actors now start off the road: {1}.</source>
        <translation>Diese Akteure starten jetzt abseits der Straße: {1}.</translation>
    </message>
    <message>
        <source>These are the {1} most critical. table.csv and cases.jsonl have all.</source>
        <translation>Dies sind die {1} kritischsten. table.csv und cases.jsonl enthalten alle.</translation>
    </message>
    <message>
        <source>These cases did not test the driver. They count as neither a pass nor a failure, and cover nothing.</source>
        <translation>Diese Fälle haben den Fahrer nicht geprüft. Sie zählen weder als bestanden noch als nicht bestanden und decken nichts ab.</translation>
    </message>
    <message>
        <source>These follow the tracks that they had among the others: {1}.</source>
        <translation>Diese folgen den Spuren, die sie im Verkehr mit den anderen hatten: {1}.</translation>
    </message>
    <message>
        <source>These lights were timed anew, to take turns with the new one: {1}.</source>
        <translation>Diese Ampeln wurden neu geschaltet, um sich mit der neuen abzuwechseln: {1}.</translation>
    </message>
    <message>
        <source>These results are out of date: {1}.</source>
        <translation>Diese Ergebnisse sind veraltet: {1:t}.</translation>
    </message>
    <message>
        <source>Things on the roads that have no effect here ({1}) were left out: {2}.</source>
        <translation>Dinge auf den Straßen, die hier keine Wirkung haben ({1}), wurden weggelassen: {2}.</translation>
    </message>
    <message>
        <source>This is a part of the scenarios&apos; values: {1} further combinations were not run.</source>
        <translation>Dies ist ein Teil der Werte der Szenarien: {1} weitere Kombinationen wurden nicht ausgeführt.</translation>
    </message>
    <message>
        <source>This rollout has an impact, which only the CPU computes, so it was made there.</source>
        <translation>Dieser Ablauf enthält einen Aufprall, den nur die CPU berechnet, und wurde daher dort erzeugt.</translation>
    </message>
    <message>
        <source>This scenery was in the road&apos;s way, and was cut or removed: {1}.</source>
        <translation>Diese Szenerie stand der Straße im Weg und wurde beschnitten oder entfernt: {1}.</translation>
    </message>
    <message>
        <source>Times rollouts, scenes, metrics, rendering and sight on this machine.</source>
        <translation>Misst die Rechenzeit von Abläufen, Szenen, Kennwerten, Darstellung und Sicht auf diesem Rechner.</translation>
    </message>
    <message>
        <source>Turn arrows that do not match their way&apos;s number of lanes ({1}) were not read: {2}.</source>
        <translation>Richtungspfeile, die nicht zur Fahrstreifenzahl ihres Wegs passen ({1}), wurden nicht gelesen: {2}.</translation>
    </message>
    <message>
        <source>Turn restrictions that hold only at times or for other vehicles, or are incomplete ({1}), were not read: {2}.</source>
        <translation>Abbiegebeschränkungen, die nur zeitweise oder für andere Fahrzeuge gelten oder unvollständig sind ({1}), wurden nicht gelesen: {2}.</translation>
    </message>
    <message>
        <source>Turn restrictions that lead through several junctions ({1}) are not obeyed: {2}.</source>
        <translation>Abbiegebeschränkungen über mehrere Knotenpunkte ({1}) werden nicht befolgt: {2}.</translation>
    </message>
    <message>
        <source>Two-way ways with one lane ({1}) have a narrow lane each way: {2}.</source>
        <translation>Einstreifige Wege mit Gegenverkehr ({1}) haben je Richtung einen schmalen Fahrstreifen: {2}.</translation>
    </message>
    <message>
        <source>UN R157&apos;s careful driver avoids {1} of the {2}, which fall into {3}.</source>
        <translation>Der umsichtige Fahrer nach UN R157 vermeidet {1} von {2}, aufgeteilt in {3}.</translation>
    </message>
    <message>
        <source>Ways that are no roads ({1}) were left out: {2}.</source>
        <translation>Wege, die keine Straßen sind ({1}), wurden weggelassen: {2}.</translation>
    </message>
    <message>
        <source>Ways with no speed limit at all ({1}) have 130 km/h: {2}.</source>
        <translation>Auf Wegen ohne jede Geschwindigkeitsbegrenzung ({1}) gelten 130 km/h: {2}.</translation>
    </message>
    <message>
        <source>Ways without a number of lanes ({1}) have that of the same street, or else the usual one: {2}.</source>
        <translation>Wege ohne Fahrstreifenzahl ({1}) haben die derselben Straße, sonst die übliche: {2}.</translation>
    </message>
    <message>
        <source>Ways without a speed limit ({1}) have that of similar ways, or else the usual one: {2}.</source>
        <translation>Wege ohne Angabe des Tempolimits ({1}) haben das ähnlicher Wege, sonst das übliche: {2}.</translation>
    </message>
    <message>
        <source>Ways without a width ({1}) have lanes of the usual one: {2}.</source>
        <translation>Wege ohne Breite ({1}) haben Fahrstreifen üblicher Breite: {2}.</translation>
    </message>
    <message>
        <source>Which roads of an OpenStreetMap map to keep: main, streets or all</source>
        <translation>Welche Straßen einer OpenStreetMap-Karte erhalten bleiben: main, streets oder all</translation>
    </message>
    <message>
        <source>Which to keep: main, streets, or all, with driveways and parking aisles</source>
        <translation>Welche erhalten bleiben: main, streets oder all, mit Zufahrten und Parkplatzgassen</translation>
    </message>
    <message>
        <source>Writes ASAM OSI traces, and lets an OSMP FMU drive the ego.</source>
        <translation>Schreibt ASAM-OSI-Traces und lässt eine OSMP-FMU das Ego fahren.</translation>
    </message>
    <message>
        <source>Writing the report</source>
        <translation>Bericht wird geschrieben</translation>
    </message>
    <message>
        <source>&quot;{1}&quot; after the FMU is not of the form NAME=VALUE</source>
        <translation>„{1}“ nach der FMU hat nicht die Form NAME=WERT</translation>
    </message>
    <message>
        <source>&quot;{1}&quot; has to be a list</source>
        <translation>„{1}“ muss eine Liste sein</translation>
    </message>
    <message>
        <source>&quot;{1}&quot; has to be a text</source>
        <translation>„{1}“ muss ein Text sein</translation>
    </message>
    <message>
        <source>&quot;{1}&quot; is none of {2}</source>
        <translation>„{1}“ ist keines von {2}</translation>
    </message>
    <message>
        <source>a boundary is found from at most {1} runs</source>
        <translation>eine Grenze wird aus höchstens {1} Läufen bestimmt</translation>
    </message>
    <message>
        <source>a crossing is {1} to {2} m wide</source>
        <translation>ein Überweg ist {1} bis {2} m breit</translation>
    </message>
    <message>
        <source>a lane needs a length</source>
        <translation>ein Fahrstreifen braucht eine Länge</translation>
    </message>
    <message>
        <source>a lane of road {1} ends too far from the next, on road {2}, to be linked to it</source>
        <translation>ein Fahrstreifen von Straße {1} endet zu weit vom nächsten auf Straße {2}, um mit ihm verknüpft zu werden</translation>
    </message>
    <message>
        <source>a list may hold only numbers and texts</source>
        <translation>eine Liste darf nur Zahlen und Texte enthalten</translation>
    </message>
    <message>
        <source>a new road has two points or more, a speed limit, and 1 to {1} lanes in the direction of drawing, which are {2} to {3} m wide</source>
        <translation>eine neue Straße hat mindestens zwei Punkte, ein Tempolimit und in Zeichenrichtung 1 bis {1} Fahrstreifen von {2} bis {3} m Breite</translation>
    </message>
    <message>
        <source>a planner</source>
        <translation>ein Planer</translation>
    </message>
    <message>
        <source>a point is moved by {1} km at most</source>
        <translation>ein Punkt wird um höchstens {1} km verschoben</translation>
    </message>
    <message>
        <source>a program&apos;s output cannot be opened: {1}</source>
        <translation>die Ausgabe eines Programms lässt sich nicht öffnen: {1}</translation>
    </message>
    <message>
        <source>a road has 0 to {1} driving lanes on each side</source>
        <translation>eine Straße hat auf jeder Seite 0 bis {1} Fahrstreifen</translation>
    </message>
    <message>
        <source>a road user has at most {1} actions; pass one over first</source>
        <translation>ein Verkehrsteilnehmer hat höchstens {1} Aktionen; übergehen Sie zuerst eine</translation>
    </message>
    <message>
        <source>a sensor cannot be called &quot;{1}&quot;; it needs a name without a point, a comma or an equals sign</source>
        <translation>ein Sensor kann nicht „{1}“ heißen; er braucht einen Namen ohne Punkt, Komma und Gleichheitszeichen</translation>
    </message>
    <message>
        <source>a sensor has no &quot;{1}&quot;; it has {2}</source>
        <translation>ein Sensor hat kein „{1}“; er hat {2}</translation>
    </message>
    <message>
        <source>a shape is too tangled to be worked with</source>
        <translation>eine Form ist zu verschlungen, um sie zu verarbeiten</translation>
    </message>
    <message>
        <source>a speed limit is {1} to {2} km/h</source>
        <translation>ein Tempolimit beträgt {1} bis {2} km/h</translation>
    </message>
    <message>
        <source>a suite has at most {1} values</source>
        <translation>eine Testsuite hat höchstens {1} Werte</translation>
    </message>
    <message>
        <source>a taper is {1} to {2} m long</source>
        <translation>eine Verziehung ist {1} bis {2} m lang</translation>
    </message>
    <message>
        <source>a turn lane is for turning left, right or round</source>
        <translation>ein Abbiegestreifen dient zum Links- oder Rechtsabbiegen oder zum Wenden</translation>
    </message>
    <message>
        <source>actor &quot;{1}&quot; has a mass of {2} kg; a mass is from {3} to {4} kg</source>
        <translation>Akteur „{1}“ hat eine Masse von {2} kg; eine Masse liegt zwischen {3} und {4} kg</translation>
    </message>
    <message>
        <source>barrier</source>
        <translation>Schutzplanke</translation>
    </message>
    <message>
        <source>begins after {1} has crashed</source>
        <translation>beginnt, nachdem {1} verunfallt ist</translation>
    </message>
    <message>
        <source>building</source>
        <translation>Gebäude</translation>
    </message>
    <message>
        <source>camera</source>
        <translation>Kamera</translation>
    </message>
    <message>
        <source>cannot be read as a picture ({1})</source>
        <translation>ist nicht als Bild lesbar ({1})</translation>
    </message>
    <message>
        <source>cannot be read as glTF: {1}</source>
        <translation>ist nicht als glTF lesbar: {1:t}</translation>
    </message>
    <message>
        <source>cannot be unpacked: {1}</source>
        <translation>lässt sich nicht entpacken: {1:t}</translation>
    </message>
    <message>
        <source>does not exist, or is no file</source>
        <translation>existiert nicht oder ist keine Datei</translation>
    </message>
    <message>
        <source>does not say where it is</source>
        <translation>enthält keine Angabe zur Lage</translation>
    </message>
    <message>
        <source>driver for the ego&apos;s sensors and actuators</source>
        <translation>Fahrer für die Sensoren und Aktoren des Egos</translation>
    </message>
    <message>
        <source>each of &quot;vary&quot; has to give parameters their values</source>
        <translation>jeder Eintrag von „vary“ muss Parametern ihre Werte geben</translation>
    </message>
    <message>
        <source>each piece of scenery needs an id of its own, and &quot;{1}&quot; is none</source>
        <translation>jedes Szenerieobjekt braucht eine eigene ID, und „{1}“ ist keine</translation>
    </message>
    <message>
        <source>ends below its start</source>
        <translation>endet unter seinem Anfang</translation>
    </message>
    <message>
        <source>everything</source>
        <translation>alles</translation>
    </message>
    <message>
        <source>fixed</source>
        <translation>behoben</translation>
    </message>
    <message>
        <source>give a folder, a scenario or a suite to test</source>
        <translation>geben Sie einen Ordner, ein Szenario oder eine Testsuite zum Testen an</translation>
    </message>
    <message>
        <source>has a negative {1}</source>
        <translation>hat einen negativen Wert für {1}</translation>
    </message>
    <message>
        <source>has an impossible length or distance</source>
        <translation>hat eine unmögliche Länge oder Distanz</translation>
    </message>
    <message>
        <source>has more than the limit of {1} km of road</source>
        <translation>hat mehr als die zulässigen {1} km Straße</translation>
    </message>
    <message>
        <source>has more than the limit of {1} pieces of scenery</source>
        <translation>hat mehr als die zulässigen {1} Szenerieobjekte</translation>
    </message>
    <message>
        <source>has more than {1} reports; split it</source>
        <translation>hat mehr als {1} Berichte; teilen Sie die Eingabe auf</translation>
    </message>
    <message>
        <source>has more than {1} triangles</source>
        <translation>hat mehr als {1} Dreiecke</translation>
    </message>
    <message>
        <source>has neither roads of OpenStreetMap nor lanelets</source>
        <translation>enthält weder OpenStreetMap-Straßen noch Lanelets</translation>
    </message>
    <message>
        <source>has next to no values in its range</source>
        <translation>hat in seinem Wertebereich so gut wie keine Werte</translation>
    </message>
    <message>
        <source>has no OSI messages, so it is no OSMP model</source>
        <translation>hat keine OSI-Nachrichten und ist daher kein OSMP-Modell</translation>
    </message>
    <message>
        <source>has no key &quot;{1}&quot;; it has {2}</source>
        <translation>hat keinen Schlüssel „{1}“; vorhanden sind {2}</translation>
    </message>
    <message>
        <source>has no pixels</source>
        <translation>hat keine Pixel</translation>
    </message>
    <message>
        <source>has no reports</source>
        <translation>enthält keine Berichte</translation>
    </message>
    <message>
        <source>has no shape</source>
        <translation>hat keine Form</translation>
    </message>
    <message>
        <source>has no street for cars</source>
        <translation>enthält keine Straße für Autos</translation>
    </message>
    <message>
        <source>has no street within {1} m of that place</source>
        <translation>enthält keine Straße im Umkreis von {1} m um diesen Ort</translation>
    </message>
    <message>
        <source>has no text</source>
        <translation>enthält keinen Text</translation>
    </message>
    <message>
        <source>has no track whose points have times; a planned route says where, but not when</source>
        <translation>hat keine Spur, deren Punkte Zeiten haben; eine geplante Route sagt wo, aber nicht wann</translation>
    </message>
    <message>
        <source>has no variable {1}, which a planner needs; it has {2}</source>
        <translation>hat keine Variable {1}, die ein Planer braucht; vorhanden sind {2}</translation>
    </message>
    <message>
        <source>has no weights to draw by</source>
        <translation>hat keine Gewichte, nach denen gezogen werden kann</translation>
    </message>
    <message>
        <source>has no width and centre line</source>
        <translation>hat keine Breite und Mittellinie</translation>
    </message>
    <message>
        <source>has no {1} at its top, so it is no FMU</source>
        <translation>hat auf oberster Ebene kein {1} und ist daher keine FMU</translation>
    </message>
    <message>
        <source>has no {1}; build it for Linux</source>
        <translation>hat kein {1}; bauen Sie sie für Linux</translation>
    </message>
    <message>
        <source>has no {1}; it has binaries for {2}</source>
        <translation>hat kein {1}; Binärdateien gibt es für {2}</translation>
    </message>
    <message>
        <source>has the columns time, id, lat, lon and type, and no others</source>
        <translation>hat die Spalten time, id, lat, lon und type und keine weiteren</translation>
    </message>
    <message>
        <source>has to be an object with the keys {1}</source>
        <translation>muss ein Objekt mit den Schlüsseln {1} sein</translation>
    </message>
    <message>
        <source>has too few corners</source>
        <translation>hat zu wenige Ecken</translation>
    </message>
    <message>
        <source>hedge</source>
        <translation>Hecke</translation>
    </message>
    <message>
        <source>hidden behind</source>
        <translation>verdeckt durch</translation>
    </message>
    <message>
        <source>holds more than {1} GB or {2} files</source>
        <translation>enthält mehr als {1} GB oder {2} Dateien</translation>
    </message>
    <message>
        <source>holds the path &quot;{1}&quot;, which does not stay inside it</source>
        <translation>enthält den Pfad „{1}“, der aus dem Archiv hinausführt</translation>
    </message>
    <message>
        <source>holes in the outlines of objects</source>
        <translation>Löcher in den Umrissen von Objekten</translation>
    </message>
    <message>
        <source>how it ends</source>
        <translation>wie es ausgeht</translation>
    </message>
    <message>
        <source>is neither a JSON object nor a text</source>
        <translation>ist weder ein JSON-Objekt noch ein Text</translation>
    </message>
    <message>
        <source>is no ZIP archive, or is damaged ({1})</source>
        <translation>ist kein ZIP-Archiv oder ist beschädigt ({1})</translation>
    </message>
    <message>
        <source>is not GPX: its root element is &lt;{1}&gt;</source>
        <translation>ist kein GPX: das Wurzelelement ist &lt;{1}&gt;</translation>
    </message>
    <message>
        <source>is not a .gltf or .glb file</source>
        <translation>ist keine .gltf- oder .glb-Datei</translation>
    </message>
    <message>
        <source>is not a review that Nearmiss wrote</source>
        <translation>ist keine von Nearmiss geschriebene Beurteilung</translation>
    </message>
    <message>
        <source>is not a text file; save its text as .txt</source>
        <translation>ist keine Textdatei; speichern Sie den Text als .txt</translation>
    </message>
    <message>
        <source>is not for co-simulation; export it as such</source>
        <translation>ist nicht für Co-Simulation; exportieren Sie sie dafür</translation>
    </message>
    <message>
        <source>is of FMI version &quot;{1}&quot;, and not of 2 or 3</source>
        <translation>hat die FMI-Version „{1}“ und nicht 2 oder 3</translation>
    </message>
    <message>
        <source>is repeated too often</source>
        <translation>wird zu oft wiederholt</translation>
    </message>
    <message>
        <source>it cannot be checked without the Review plugin</source>
        <translation>ohne das Plugin „Review“ lässt es sich nicht prüfen</translation>
    </message>
    <message>
        <source>it crashed with signal {1} ({2}).</source>
        <translation>er ist mit Signal {1} ({2}) abgestürzt.</translation>
    </message>
    <message>
        <source>it did not answer within {1} s.{2}</source>
        <translation>er hat nicht innerhalb von {1} s geantwortet.{2}</translation>
    </message>
    <message>
        <source>it does not fail with this driver, and is not tested: {1}</source>
        <translation>es versagt mit diesem Fahrer nicht und ist nicht geprüft: {1:t}</translation>
    </message>
    <message>
        <source>it does not follow the schema</source>
        <translation>sie entspricht nicht dem Schema</translation>
    </message>
    <message>
        <source>it ended without an answer.</source>
        <translation>er endete ohne Antwort.</translation>
    </message>
    <message>
        <source>it has left by then</source>
        <translation>er hat die Szene dann schon verlassen</translation>
    </message>
    <message>
        <source>it has no parameter &quot;{1}&quot;; it has {2}</source>
        <translation>sie hat keinen Parameter „{1}“; vorhanden sind {2}</translation>
    </message>
    <message>
        <source>it has no parameters</source>
        <translation>es gibt keine Parameter</translation>
    </message>
    <message>
        <source>it has too many phrases</source>
        <translation>sie enthält zu viele Textstellen</translation>
    </message>
    <message>
        <source>it needs desktop OpenGL 3.2, and this display offers {1}.{2}</source>
        <translation>benötigt wird Desktop-OpenGL 3.2, und diese Anzeige bietet {1}.{2}</translation>
    </message>
    <message>
        <source>it passes with this driver, so there is no failure to keep</source>
        <translation>es besteht mit diesem Fahrer, also gibt es kein Versagen, das zu erhalten wäre</translation>
    </message>
    <message>
        <source>it was cut off; give the model a longer context</source>
        <translation>sie wurde abgeschnitten; geben Sie dem Modell einen längeren Kontext</translation>
    </message>
    <message>
        <source>it wrote more than 64 MiB for one answer</source>
        <translation>er schrieb mehr als 64 MiB für eine Antwort</translation>
    </message>
    <message>
        <source>its TrafficUpdate has no position, velocity or acceleration for the host vehicle</source>
        <translation>sein TrafficUpdate enthält weder Position noch Geschwindigkeit noch Beschleunigung für das Host-Fahrzeug</translation>
    </message>
    <message>
        <source>its TrafficUpdate has no update for the host vehicle, whose id is {1}</source>
        <translation>sein TrafficUpdate enthält keine Aktualisierung für das Host-Fahrzeug mit der ID {1}</translation>
    </message>
    <message>
        <source>its objects have more than {1} points</source>
        <translation>die Objekte haben mehr als {1} Punkte</translation>
    </message>
    <message>
        <source>its parameter {1} is a number, and &quot;{2}&quot; is none</source>
        <translation>der Parameter {1} ist eine Zahl, und „{2}“ ist keine</translation>
    </message>
    <message>
        <source>its parameter {1} is a whole number from {2} to {3}, and not {4}</source>
        <translation>der Parameter {1} ist eine ganze Zahl von {2} bis {3}, nicht {4}</translation>
    </message>
    <message>
        <source>its parameter {1} is true or false, and not &quot;{2}&quot;</source>
        <translation>der Parameter {1} ist true oder false, nicht „{2}“</translation>
    </message>
    <message>
        <source>its pixels have no size</source>
        <translation>die Pixel haben keine Größe</translation>
    </message>
    <message>
        <source>its values break the scenario&apos;s constraints</source>
        <translation>seine Werte verletzen die Einschränkungen des Szenarios</translation>
    </message>
    <message>
        <source>its version has no mass of a vehicle, such as that of {1}</source>
        <translation>ihre Version kennt keine Fahrzeugmasse wie die von {1}</translation>
    </message>
    <message>
        <source>its {1} is no OSI message</source>
        <translation>sein {1} ist keine OSI-Nachricht</translation>
    </message>
    <message>
        <source>lane {1} of road {2} is under {3} m wide; widen it first</source>
        <translation>Fahrstreifen {1} von Straße {2} ist schmaler als {3} m; verbreitern Sie ihn zuerst</translation>
    </message>
    <message>
        <source>lidar</source>
        <translation>Lidar</translation>
    </message>
    <message>
        <source>lies away from this map; if it is in a national grid, put a .prj file that names it beside it</source>
        <translation>liegt abseits dieser Karte; liegt es in einem Landeskoordinatensystem, legen Sie eine .prj-Datei daneben, die es nennt</translation>
    </message>
    <message>
        <source>line of sight</source>
        <translation>Sichtlinie</translation>
    </message>
    <message>
        <source>lists no &quot;scenarios&quot;</source>
        <translation>führt keine „scenarios“ auf</translation>
    </message>
    <message>
        <source>more than {1} roads meet at node {2}</source>
        <translation>mehr als {1} Straßen treffen sich am Knoten {2}</translation>
    </message>
    <message>
        <source>needs either a &quot;prompt&quot; or a &quot;file&quot;</source>
        <translation>braucht entweder „prompt“ oder „file“</translation>
    </message>
    <message>
        <source>new case</source>
        <translation>neuer Fall</translation>
    </message>
    <message>
        <source>newly an error</source>
        <translation>neu mit Fehler</translation>
    </message>
    <message>
        <source>newly fails</source>
        <translation>neu nicht bestanden</translation>
    </message>
    <message>
        <source>no road leaves the junction that way from road {1}</source>
        <translation>von Straße {1} aus verlässt keine Straße den Knotenpunkt in diese Richtung</translation>
    </message>
    <message>
        <source>no scenario declares a range for a parameter &quot;{1}&quot;</source>
        <translation>kein Szenario deklariert einen Wertebereich für einen Parameter „{1}“</translation>
    </message>
    <message>
        <source>no scenario has a parameter &quot;{1}&quot;; `nearmiss report` lists those of one</source>
        <translation>kein Szenario hat einen Parameter „{1}“; `nearmiss report` listet die eines Szenarios auf</translation>
    </message>
    <message>
        <source>no such lane of road {1} leads into the junction</source>
        <translation>kein solcher Fahrstreifen von Straße {1} führt in den Knotenpunkt</translation>
    </message>
    <message>
        <source>no traffic on road {1} goes that way</source>
        <translation>auf Straße {1} fährt kein Verkehr in diese Richtung</translation>
    </message>
    <message>
        <source>nobody can be replayed</source>
        <translation>niemand lässt sich als Aufzeichnung abspielen</translation>
    </message>
    <message>
        <source>now tested</source>
        <translation>jetzt geprüft</translation>
    </message>
    <message>
        <source>objects other than crossings and scenery</source>
        <translation>andere Objekte als Überwege und Szenerie</translation>
    </message>
    <message>
        <source>objects whose size changes along the road, which got their mean size</source>
        <translation>Objekte, deren Größe sich entlang der Straße ändert und die ihre mittlere Größe erhielten</translation>
    </message>
    <message>
        <source>on which words of the text the language model has drawn</source>
        <translation>auf welche Wörter des Textes sich das Sprachmodell gestützt hat</translation>
    </message>
    <message>
        <source>one-way {1} {2}</source>
        <translation>Einbahn {1} {2}</translation>
    </message>
    <message>
        <source>parked row</source>
        <translation>Parkreihe</translation>
    </message>
    <message>
        <source>pole</source>
        <translation>Mast</translation>
    </message>
    <message>
        <source>radar</source>
        <translation>Radar</translation>
    </message>
    <message>
        <source>road {1} ends there already</source>
        <translation>Straße {1} endet dort bereits</translation>
    </message>
    <message>
        <source>road {1} has a crossing there already</source>
        <translation>Straße {1} hat dort bereits einen Überweg</translation>
    </message>
    <message>
        <source>road {1} has no crossing there</source>
        <translation>Straße {1} hat dort keinen Überweg</translation>
    </message>
    <message>
        <source>road {1} has no junction with connecting roads at that end</source>
        <translation>Straße {1} hat an diesem Ende keinen Knotenpunkt mit Verbindungsstraßen</translation>
    </message>
    <message>
        <source>road {1} has no lane {2} there</source>
        <translation>Straße {1} hat dort keinen Fahrstreifen {2}</translation>
    </message>
    <message>
        <source>road {1} is part of junction {2}, which is fitted to its arms; edit one of those</source>
        <translation>Straße {1} gehört zum Knotenpunkt {2}, der an seine Arme angepasst wird; bearbeiten Sie einen davon</translation>
    </message>
    <message>
        <source>road {1} is {2} m long, so it has no s = {3}</source>
        <translation>Straße {1} ist {2} m lang und hat daher kein s = {3}</translation>
    </message>
    <message>
        <source>road {1} would be steeper than {2}%</source>
        <translation>Straße {1} wäre steiler als {2} %</translation>
    </message>
    <message>
        <source>road {1} would bend too tightly for its width</source>
        <translation>Straße {1} wäre für ihre Breite zu eng gekrümmt</translation>
    </message>
    <message>
        <source>road {1} would double back on itself</source>
        <translation>Straße {1} würde in sich selbst zurücklaufen</translation>
    </message>
    <message>
        <source>road {1} would have no lane left; delete it instead</source>
        <translation>Straße {1} hätte keinen Fahrstreifen mehr; löschen Sie sie stattdessen</translation>
    </message>
    <message>
        <source>road {1} would run into road {2}</source>
        <translation>Straße {1} würde in Straße {2} hineinlaufen</translation>
    </message>
    <message>
        <source>roads {1} and {2} are linked, and cannot be one road since their s runs opposite ways</source>
        <translation>die Straßen {1} und {2} sind verknüpft und können keine einzelne Straße werden, da ihr s entgegengesetzt verläuft</translation>
    </message>
    <message>
        <source>roads {1} and {2} are not linked, and have no two open ends to join</source>
        <translation>die Straßen {1} und {2} sind nicht verknüpft und haben keine zwei offenen Enden zum Verbinden</translation>
    </message>
    <message>
        <source>scenery</source>
        <translation>Szenerie</translation>
    </message>
    <message>
        <source>scenery &quot;{1}&quot; has an impossible position</source>
        <translation>Szenerieobjekt „{1}“ hat eine unmögliche Position</translation>
    </message>
    <message>
        <source>scenery &quot;{1}&quot; has more than {2} corners</source>
        <translation>Szenerieobjekt „{1}“ hat mehr als {2} Ecken</translation>
    </message>
    <message>
        <source>scenery &quot;{1}&quot; needs a height and a width of up to {2} m</source>
        <translation>Szenerieobjekt „{1}“ braucht eine Höhe und eine Breite von bis zu {2} m</translation>
    </message>
    <message>
        <source>scenery &quot;{1}&quot; needs one rise for each point, or none</source>
        <translation>Szenerieobjekt „{1}“ braucht für jeden Punkt einen Höhenversatz oder gar keinen</translation>
    </message>
    <message>
        <source>scenery &quot;{1}&quot; needs three corners, or a point and a width</source>
        <translation>Szenerieobjekt „{1}“ braucht drei Ecken oder einen Punkt und eine Breite</translation>
    </message>
    <message>
        <source>sensors</source>
        <translation>Sensoren</translation>
    </message>
    <message>
        <source>shelter</source>
        <translation>Wartehäuschen</translation>
    </message>
    <message>
        <source>shows another place than this map</source>
        <translation>zeigt einen anderen Ort als diese Karte</translation>
    </message>
    <message>
        <source>signals that are invalidated</source>
        <translation>für ungültig erklärte Signale</translation>
    </message>
    <message>
        <source>squeue does not answer, and the same command goes on once it does: {1}</source>
        <translation>squeue antwortet nicht; derselbe Befehl macht weiter, sobald es antwortet: {1}</translation>
    </message>
    <message>
        <source>such a lane is {1} to {2} m wide</source>
        <translation>ein solcher Streifen ist {1} bis {2} m breit</translation>
    </message>
    <message>
        <source>temporary lane layers and links to them, in place of which the permanent lanes are driven</source>
        <translation>temporäre Fahrstreifenebenen und Verknüpfungen dorthin, statt derer die dauerhaften Fahrstreifen befahren werden</translation>
    </message>
    <message>
        <source>that stretch of road {1} is too short for a taper</source>
        <translation>dieser Abschnitt von Straße {1} ist zu kurz für eine Verziehung</translation>
    </message>
    <message>
        <source>the OpenGL driver does not start</source>
        <translation>der OpenGL-Treiber startet nicht</translation>
    </message>
    <message>
        <source>the OpenGL driver gave no picture</source>
        <translation>der OpenGL-Treiber lieferte kein Bild</translation>
    </message>
    <message>
        <source>the condition &quot;{1}&quot; is written as the distance at which it held in the rollout</source>
        <translation>die Bedingung „{1:t}“ wird als die Distanz geschrieben, bei der sie im Ablauf erfüllt war</translation>
    </message>
    <message>
        <source>the condition &quot;{1}&quot; is written as the times at which it held in the rollout</source>
        <translation>die Bedingung „{1:t}“ wird als die Zeiten geschrieben, zu denen sie im Ablauf erfüllt war</translation>
    </message>
    <message>
        <source>the driving side of an OpenDRIVE map cannot be changed</source>
        <translation>die Fahrseite einer OpenDRIVE-Karte lässt sich nicht ändern</translation>
    </message>
    <message>
        <source>the ego has no sensor called &quot;{1}&quot;</source>
        <translation>das Ego hat keinen Sensor namens „{1}“</translation>
    </message>
    <message>
        <source>the ego has {1} sensors, and the limit is {2}</source>
        <translation>das Ego hat {1} Sensoren, zulässig sind {2}</translation>
    </message>
    <message>
        <source>the ego is to perceive by sensors, but has none</source>
        <translation>das Ego soll über Sensoren wahrnehmen, hat aber keine</translation>
    </message>
    <message>
        <source>the file of the case {1} lies outside the results&apos; folder</source>
        <translation>die Datei des Falls {1} liegt außerhalb des Ergebnisordners</translation>
    </message>
    <message>
        <source>the file of this reviewed case is missing</source>
        <translation>die Datei dieses beurteilten Falls fehlt</translation>
    </message>
    <message>
        <source>the impact of &quot;{1}&quot; and &quot;{2}&quot; lies outside its rollout</source>
        <translation>der Aufprall von „{1}“ und „{2}“ liegt außerhalb seines Ablaufs</translation>
    </message>
    <message>
        <source>the language model&apos;s answer cannot be used: {1}</source>
        <translation>die Antwort des Sprachmodells ist nicht verwendbar: {1:t}</translation>
    </message>
    <message>
        <source>the map&apos;s projection is longer than {1} characters</source>
        <translation>die Projektion der Karte ist länger als {1} Zeichen</translation>
    </message>
    <message>
        <source>the new road is longer than {1} km</source>
        <translation>die neue Straße ist länger als {1} km</translation>
    </message>
    <message>
        <source>the new road is shorter than {1} m</source>
        <translation>die neue Straße ist kürzer als {1} m</translation>
    </message>
    <message>
        <source>the new road lies wholly in a junction; draw it longer, or further from the others</source>
        <translation>die neue Straße liegt ganz in einem Knotenpunkt; zeichnen Sie sie länger oder weiter von den anderen entfernt</translation>
    </message>
    <message>
        <source>the new road runs along another; let roads cross, or draw them further apart</source>
        <translation>die neue Straße verläuft entlang einer anderen; lassen Sie Straßen sich kreuzen, oder zeichnen Sie sie weiter auseinander</translation>
    </message>
    <message>
        <source>the new road would leave nothing of the road that it meets</source>
        <translation>die neue Straße ließe von der Straße, auf die sie trifft, nichts übrig</translation>
    </message>
    <message>
        <source>the option {1} is &quot;{2}&quot;, and not one of {3}</source>
        <translation>die Option {1} ist „{2}“ und keines von {3}</translation>
    </message>
    <message>
        <source>the picture cannot be encoded</source>
        <translation>das Bild lässt sich nicht kodieren</translation>
    </message>
    <message>
        <source>the place &quot;{1}&quot; is not a latitude and a longitude such as 52.4751,13.4295</source>
        <translation>der Ort „{1}“ ist kein Breiten- und Längengrad wie 52.4751,13.4295</translation>
    </message>
    <message>
        <source>the planner has changed</source>
        <translation>der Planer hat sich geändert</translation>
    </message>
    <message>
        <source>the planner&apos;s file {1} has changed since it drove</source>
        <translation>die Datei {1} des Planers hat sich seit seiner Fahrt geändert</translation>
    </message>
    <message>
        <source>the radius &quot;{1}&quot; is not a number of metres from {2} to {3}</source>
        <translation>der Radius „{1}“ ist keine Meterzahl von {2} bis {3}</translation>
    </message>
    <message>
        <source>the road at x = {1}, y = {2} has no latitude and longitude</source>
        <translation>die Straße bei x = {1}, y = {2} hat keinen Breiten- und Längengrad</translation>
    </message>
    <message>
        <source>the road cannot go on from that end, since other roads or scenery are in its way</source>
        <translation>die Straße lässt sich an diesem Ende nicht fortsetzen, da andere Straßen oder Szenerie im Weg sind</translation>
    </message>
    <message>
        <source>the road has no oncoming lane to turn into</source>
        <translation>die Straße hat keinen Gegenfahrstreifen, in den gewendet werden kann</translation>
    </message>
    <message>
        <source>the road has no room for it there</source>
        <translation>die Straße hat dort keinen Platz dafür</translation>
    </message>
    <message>
        <source>the roads would not fit together: {1}</source>
        <translation>die Straßen würden nicht zusammenpassen: {1:t}</translation>
    </message>
    <message>
        <source>the scenario cannot be opened</source>
        <translation>das Szenario lässt sich nicht öffnen</translation>
    </message>
    <message>
        <source>the scenario has changed</source>
        <translation>das Szenario hat sich geändert</translation>
    </message>
    <message>
        <source>the scenery has more than {1} points, or is more than {2} km long</source>
        <translation>die Szenerie hat mehr als {1} Punkte oder ist länger als {2} km</translation>
    </message>
    <message>
        <source>the story needs them</source>
        <translation>die Story braucht sie</translation>
    </message>
    <message>
        <source>the story or the traffic model</source>
        <translation>die Story oder das Verkehrsmodell</translation>
    </message>
    <message>
        <source>the story uses light {1}; take it out of the story first</source>
        <translation>die Story verwendet Ampel {1}; nehmen Sie sie zuerst aus der Story</translation>
    </message>
    <message>
        <source>the stretch of road {1} from {2} to {3} m is empty</source>
        <translation>der Abschnitt von Straße {1} von {2} bis {3} m ist leer</translation>
    </message>
    <message>
        <source>the style 3d cannot draw: {1}; without a desktop, run it under xvfb-run</source>
        <translation>der Stil 3d kann nicht zeichnen: {1:t}; führen Sie ihn ohne Desktop unter xvfb-run aus</translation>
    </message>
    <message>
        <source>the style 3d has no rig, clips or frames; wan and cosmos do</source>
        <translation>der Stil 3d hat weder Kamera-Rig noch Clips noch Einzelbilder; wan und cosmos haben sie</translation>
    </message>
    <message>
        <source>the style 3d writes .png and .mp4 files</source>
        <translation>der Stil 3d schreibt .png- und .mp4-Dateien</translation>
    </message>
    <message>
        <source>the text describes no traffic event, as the language model reads it</source>
        <translation>der Text beschreibt nach Lesart des Sprachmodells kein Verkehrsereignis</translation>
    </message>
    <message>
        <source>the text has {1} bytes, and the limit is {2}</source>
        <translation>der Text hat {1} Bytes, zulässig sind {2}</translation>
    </message>
    <message>
        <source>the turn from road {1} to road {2} would be too tight to drive</source>
        <translation>die Kurve von Straße {1} in Straße {2} wäre zu eng zum Befahren</translation>
    </message>
    <message>
        <source>there are none</source>
        <translation>es gibt keine</translation>
    </message>
    <message>
        <source>there is no junction {1}</source>
        <translation>es gibt keinen Knotenpunkt {1}</translation>
    </message>
    <message>
        <source>there is no road {1}, nor any other</source>
        <translation>es gibt keine Straße {1} und auch keine andere</translation>
    </message>
    <message>
        <source>there is no road {1}; the roads are {2}</source>
        <translation>es gibt keine Straße {1}; die Straßen sind {2}</translation>
    </message>
    <message>
        <source>there is no rollout to give a verdict on</source>
        <translation>es gibt keinen Ablauf zu beurteilen</translation>
    </message>
    <message>
        <source>there is no room for a junction so near junction {1}</source>
        <translation>so nah am Knotenpunkt {1} ist kein Platz für einen Knotenpunkt</translation>
    </message>
    <message>
        <source>there is no room for a junction so near the end of road {1}</source>
        <translation>so nah am Ende von Straße {1} ist kein Platz für einen Knotenpunkt</translation>
    </message>
    <message>
        <source>there is no suite &quot;{1}&quot;; there are {2}</source>
        <translation>es gibt keine Testsuite „{1}“; vorhanden sind {2}</translation>
    </message>
    <message>
        <source>there would be no room for {1} in the next lane; move it first</source>
        <translation>im benachbarten Fahrstreifen wäre kein Platz für {1}; verschieben Sie den Akteur zuerst</translation>
    </message>
    <message>
        <source>this cluster allows no job arrays; submit the command with --task instead</source>
        <translation>dieser Cluster erlaubt keine Job-Arrays; reichen Sie den Befehl stattdessen mit --task ein</translation>
    </message>
    <message>
        <source>this display offers no OpenGL</source>
        <translation>diese Anzeige bietet kein OpenGL</translation>
    </message>
    <message>
        <source>traffic in lane {1} of road {2} would have no way on</source>
        <translation>der Verkehr auf Fahrstreifen {1} von Straße {2} käme nicht weiter</translation>
    </message>
    <message>
        <source>traffic on road {1} needs at least one turn</source>
        <translation>der Verkehr auf Straße {1} braucht mindestens eine Fahrtrichtung</translation>
    </message>
    <message>
        <source>tree</source>
        <translation>Baum</translation>
    </message>
    <message>
        <source>two scenarios are called &quot;{1}&quot;</source>
        <translation>zwei Szenarien heißen „{1}“</translation>
    </message>
    <message>
        <source>two sensors are called &quot;{1}&quot;</source>
        <translation>zwei Sensoren heißen „{1}“</translation>
    </message>
    <message>
        <source>under way at the contact</source>
        <translation>beim Kontakt noch im Gange</translation>
    </message>
    <message>
        <source>wall</source>
        <translation>Mauer</translation>
    </message>
    <message>
        <source>was written by a newer Nearmiss; update this one</source>
        <translation>wurde von einem neueren Nearmiss geschrieben; aktualisieren Sie dieses</translation>
    </message>
    <message>
        <source>with the {1} of {2}, there are more than {3} cases; take some with --sample</source>
        <translation>mit den {1} von {2} sind es mehr als {3} Fälle; wählen Sie mit --sample einige aus</translation>
    </message>
    <message>
        <source>would be larger than {1} GB; shorten the rollout or remove actors</source>
        <translation>wäre größer als {1} GB; kürzen Sie den Ablauf, oder entfernen Sie Akteure</translation>
    </message>
    <message>
        <source>write the constraint &quot;{1}&quot; as in &quot;$gap &gt; 2 * $speed&quot;</source>
        <translation>schreiben Sie die Einschränkung „{1}“ wie in „$gap &gt; 2 * $speed“</translation>
    </message>
    <message>
        <source>{1} .{2} file(s) were not run; name each one that is a scenario.</source>
        <translation>{1} .{2}-Datei(en) wurden nicht ausgeführt; nennen Sie jede, die ein Szenario ist, einzeln.</translation>
    </message>
    <message>
        <source>{1} answered with more than {2} MB</source>
        <translation>{1} antwortete mit mehr als {2} MB</translation>
    </message>
    <message>
        <source>{1} answered with status {2}: {3}</source>
        <translation>{1} antwortete mit Status {2}: {3}</translation>
    </message>
    <message>
        <source>{1} combinations break its constraints, and are no cases.</source>
        <translation>{1} Kombinationen verletzen seine Einschränkungen und sind keine Fälle.</translation>
    </message>
    <message>
        <source>{1} has changed since it was tested</source>
        <translation>{1} hat sich seit dem Test geändert</translation>
    </message>
    <message>
        <source>{1} has more than {2} variants</source>
        <translation>{1} hat mehr als {2} Varianten</translation>
    </message>
    <message>
        <source>{1} has no rollout: {2}</source>
        <translation>{1} hat keinen Ablauf: {2:t}</translation>
    </message>
    <message>
        <source>{1} is from {2} to {3} {4}, not {5}</source>
        <translation>{1} liegt zwischen {2} und {3} {4}, nicht bei {5}</translation>
    </message>
    <message>
        <source>{1} is given twice</source>
        <translation>{1} ist zweimal angegeben</translation>
    </message>
    <message>
        <source>{1} is not there at {2} s; choose another time or another camera</source>
        <translation>{1} ist bei {2} s nicht da; wählen Sie eine andere Zeit oder Kamera</translation>
    </message>
    <message>
        <source>{1} is of another planner, scenario, option or build, and can be deleted.</source>
        <translation>{1} stammt von einem anderen Planer, Szenario, Build oder einer anderen Option und kann gelöscht werden.</translation>
    </message>
    <message>
        <source>{1} is of another text, and was kept. Remove it to read this one.</source>
        <translation>{1} stammt von einem anderen Text und wurde behalten. Entfernen Sie die Datei, um diesen zu lesen.</translation>
    </message>
    <message>
        <source>{1} needs values, and as many as those that vary together with it</source>
        <translation>{1} braucht Werte, und zwar so viele wie die Parameter, die mit ihm zusammen variieren</translation>
    </message>
    <message>
        <source>{1} of {2}: {3} passed, {4} failed, {5} not tested.</source>
        <translation>{1} aus {2}: {3} bestanden, {4} nicht bestanden, {5} nicht geprüft.</translation>
    </message>
    <message>
        <source>{1} was cut short when {2} and {3} collided</source>
        <translation>{1} wurde abgebrochen, als {2} und {3} kollidierten</translation>
    </message>
    <message>
        <source>{1} was not saved, and its result is no longer the same</source>
        <translation>{1} wurde nicht gespeichert, und das Ergebnis ist nicht mehr dasselbe</translation>
    </message>
    <message>
        <source>{1} was not saved, and its scenario has changed since</source>
        <translation>{1} wurde nicht gespeichert, und das Szenario hat sich seither geändert</translation>
    </message>
    <message>
        <source>{1} was not saved, and this planner is not the one that was tested</source>
        <translation>{1} wurde nicht gespeichert, und dieser Planer ist nicht der getestete</translation>
    </message>
    <message>
        <source>{1} was not saved; give the planner&apos;s command again to simulate it</source>
        <translation>{1} wurde nicht gespeichert; geben Sie zum Simulieren den Befehl des Planers erneut an</translation>
    </message>
    <message>
        <source>{1}: asked {2}; measured {3}.</source>
        <translation>{1:t}: verlangt {2:t}; gemessen {3:t}.</translation>
    </message>
    <message>
        <source>{1}: cannot be read</source>
        <translation>{1}: ist nicht lesbar</translation>
    </message>
    <message>
        <source>{1}: has changed; is another run writing to this folder?</source>
        <translation>{1}: hat sich geändert; schreibt ein anderer Lauf in diesen Ordner?</translation>
    </message>
    <message>
        <source>{1}: has more than {2} scenarios; choose a folder inside it</source>
        <translation>{1}: enthält mehr als {2} Szenarien; wählen Sie einen Unterordner</translation>
    </message>
    <message>
        <source>{1}: has no .nearmiss or OpenSCENARIO files, and no results of a campaign</source>
        <translation>{1}: enthält weder .nearmiss- oder OpenSCENARIO-Dateien noch Ergebnisse einer Kampagne</translation>
    </message>
    <message>
        <source>{1}: has no case {2}</source>
        <translation>{1}: hat keinen Fall {2}</translation>
    </message>
    <message>
        <source>{1}: has {2} cases, but the campaign had {3}</source>
        <translation>{1}: hat {2} Fälle, die Kampagne hatte aber {3}</translation>
    </message>
    <message>
        <source>{1}: holds no .nearmiss, .xosc or {2} file; name files of other formats one by one</source>
        <translation>{1}: enthält keine .nearmiss-, .xosc- oder {2}-Datei; nennen Sie Dateien anderer Formate einzeln</translation>
    </message>
    <message>
        <source>{1}: holds no results of `nearmiss test`, which has to have run to its end</source>
        <translation>{1}: enthält keine Ergebnisse von `nearmiss test`, das bis zum Ende gelaufen sein muss</translation>
    </message>
    <message>
        <source>{1}: is not a folder</source>
        <translation>{1}: ist kein Ordner</translation>
    </message>
    <message>
        <source>{1}: is the campaign&apos;s own report; choose another name</source>
        <translation>{1}: ist der Bericht der Kampagne selbst; wählen Sie einen anderen Namen</translation>
    </message>
    <message>
        <source>{1}: many reports become a folder of scenarios, so name a folder</source>
        <translation>{1}: aus vielen Berichten wird ein Ordner mit Szenarien; nennen Sie daher einen Ordner</translation>
    </message>
    <message>
        <source>{1}: there is no such file or folder</source>
        <translation>{1}: diese Datei oder diesen Ordner gibt es nicht</translation>
    </message>
    <message>
        <source>does not see</source>
        <translation>sieht nicht</translation>
    </message>
    <message>
        <source>sees</source>
        <translation>sieht</translation>
    </message>
    <message>
        <source>the stretch of road that moves with a point must be at least 1 m long</source>
        <translation>das Straßenstück, das sich mit einem Punkt bewegt, muss mindestens 1 m lang sein</translation>
    </message>
</context>
<context>
    <name>SceneView</name>
    <message>
        <source>3D View</source>
        <translation>3D-Ansicht</translation>
    </message>
    <message>
        <source>3D is off: %1. Press 1 for the bird&apos;s-eye view.</source>
        <translation>3D ist aus: %1. Taste 1 zeigt die Draufsicht.</translation>
    </message>
    <message>
        <source>Orbit</source>
        <translation>Orbit</translation>
    </message>
    <message>
        <source>Chase</source>
        <translation>Verfolger</translation>
    </message>
    <message>
        <source>Driver</source>
        <translation>Fahrer</translation>
    </message>
    <message>
        <source>The camera. Chase and Driver go with the selected actor  (O)</source>
        <translation>Die Kamera. Verfolger und Fahrer begleiten den gewählten Akteur  (O)</translation>
    </message>
    <message>
        <source>Next Camera</source>
        <translation>Nächste Kamera</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Exportieren…</translation>
    </message>
    <message>
        <source>Export this view as a picture or a video</source>
        <translation>Diese Ansicht als Bild oder Video exportieren</translation>
    </message>
    <message>
        <source>A 3D model could not be shown</source>
        <translation>Ein 3D-Modell konnte nicht angezeigt werden</translation>
    </message>
    <message>
        <source>Drag to look around. A double click looks ahead.</source>
        <translation>Ziehen Sie, um sich umzusehen. Ein Doppelklick richtet den Blick nach vorn.</translation>
    </message>
    <message>
        <source>Drag turns, and right-drag pans. Select a thing to move it.</source>
        <translation>Ziehen dreht, rechts ziehen verschiebt die Ansicht. Wählen Sie etwas aus, um es zu verschieben.</translation>
    </message>
    <message>
        <source>Change Scenery</source>
        <translation>Szenerie ändern</translation>
    </message>
    <message>
        <source>Move Actors</source>
        <translation>Akteure verschieben</translation>
    </message>
</context>
<context>
    <name>SceneryTool</name>
    <message>
        <source>Scenery</source>
        <translation>Szenerie</translation>
    </message>
    <message>
        <source>Place buildings, hedges, trees and other scenery</source>
        <translation>Gebäude, Hecken, Bäume und andere Szenerie platzieren</translation>
    </message>
    <message>
        <source>Click to place scenery, or drag to draw it. A click on scenery picks it, unless Shift is held. Right-drag pans.</source>
        <translation>Klicken platziert Szenerie, Ziehen zeichnet sie. Ohne Umschalt wählt ein Klick auf Szenerie sie aus. Rechts ziehen verschiebt die Ansicht.</translation>
    </message>
    <message>
        <source>Drag %1 to move it, a dot to shape it, or the outer dot to turn it. Ctrl+click removes a dot.</source>
        <translation>Ziehen Sie %1 zum Verschieben, einen Punkt zum Formen oder den äußeren Punkt zum Drehen. Strg+Klick entfernt einen Punkt.</translation>
    </message>
    <message>
        <source>Kind of scenery</source>
        <translation>Art der Szenerie</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>Höhe</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>Breite</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Löschen</translation>
    </message>
    <message>
        <source>Delete the picked scenery</source>
        <translation>Die gewählte Szenerie löschen</translation>
    </message>
    <message>
        <source>Delete Scenery</source>
        <translation>Szenerie löschen</translation>
    </message>
    <message>
        <source>Change Scenery</source>
        <translation>Szenerie ändern</translation>
    </message>
    <message>
        <source>Add Scenery</source>
        <translation>Szenerie hinzufügen</translation>
    </message>
    <message>
        <source>m</source>
        <translation>m</translation>
    </message>
</context>
<context>
    <name>SearchPanel</name>
    <message>
        <source>Test</source>
        <translation>Test</translation>
    </message>
    <message>
        <source>A near miss</source>
        <translation>Ein Beinaheunfall</translation>
    </message>
    <message>
        <source>A collision</source>
        <translation>Eine Kollision</translation>
    </message>
    <message>
        <source>TTC from 0.5 to 1 s</source>
        <translation>TTC von 0,5 bis 1 s</translation>
    </message>
    <message>
        <source>PET under 1 s</source>
        <translation>PET unter 1 s</translation>
    </message>
    <message>
        <source>Ego&apos;s driver</source>
        <translation>Fahrer des Egos</translation>
    </message>
    <message>
        <source>Planner command</source>
        <translation>Planer-Befehl</translation>
    </message>
    <message>
        <source>Search for</source>
        <translation>Suchen nach</translation>
    </message>
    <message>
        <source>Make It More Dangerous…</source>
        <translation>Gefährlicher machen…</translation>
    </message>
    <message>
        <source>Sweep…</source>
        <translation>Parameterstudie…</translation>
    </message>
    <message>
        <source>This needs an actor called ego.</source>
        <translation>Dafür ist ein Akteur namens ego nötig.</translation>
    </message>
    <message>
        <source>Wait for the work in hand, or cancel it.</source>
        <translation>Warten Sie die laufende Arbeit ab oder brechen Sie sie ab.</translation>
    </message>
    <message>
        <source>Press Enter in Planner command first, or choose another driver.</source>
        <translation>Drücken Sie zuerst im Planer-Befehl die Eingabetaste, oder wählen Sie einen anderen Fahrer.</translation>
    </message>
    <message>
        <source>python3 planner.py, or stack.fmu</source>
        <translation>python3 planner.py oder stack.fmu</translation>
    </message>
    <message>
        <source>Shrink the Failure</source>
        <translation>Versagensfall reduzieren</translation>
    </message>
    <message>
        <source>Shrunk from %1 actors to %2, and from %3 s to %4 s. Ctrl+Z brings back what was here before.</source>
        <translation>Von %1 auf %2 Akteure und von %3 s auf %4 s reduziert. Strg+Z holt den vorigen Stand zurück.</translation>
    </message>
    <message>
        <source>Shrink</source>
        <translation>Reduzieren</translation>
    </message>
    <message>
        <source>Shrinking</source>
        <translation>Reduzieren</translation>
    </message>
</context>
<context>
    <name>SelectTool</name>
    <message>
        <source>Select</source>
        <translation>Auswählen</translation>
    </message>
    <message>
        <source>Select, move and turn actors</source>
        <translation>Akteure auswählen, verschieben und drehen</translation>
    </message>
    <message>
        <source>Describe a scene above and press Enter, or press R to draw a road.</source>
        <translation>Beschreiben Sie oben eine Szene und drücken Sie Eingabe, oder zeichnen Sie mit R eine Straße.</translation>
    </message>
    <message>
        <source>Describe the traffic above and press Enter, or press A to add actors yourself.</source>
        <translation>Beschreiben Sie oben den Verkehr und drücken Sie Eingabe, oder fügen Sie mit A selbst Akteure hinzu.</translation>
    </message>
    <message>
        <source>Space plays. Click an actor to select it; Ctrl+click or Ctrl+drag selects more. Drag to pan, and scroll to zoom.</source>
        <translation>Leertaste spielt ab. Ein Klick wählt einen Akteur, Strg+Klick oder Strg+Ziehen weitere. Ziehen verschiebt, Scrollen zoomt.</translation>
    </message>
    <message>
        <source>Space plays. S draws a path for %1. Drag its start to move it (Shift: without snapping), or the dot to turn it.</source>
        <translation>Leertaste spielt ab. S zeichnet einen Pfad für %1. Ziehen am Start verschiebt (Umschalt: ohne Einrasten), Ziehen am Punkt dreht.</translation>
    </message>
    <message>
        <source>Lock</source>
        <translation>Sperren</translation>
    </message>
    <message>
        <source>Keep these actors, and the road, when generating again</source>
        <translation>Diese Akteure und die Straße beim erneuten Erzeugen behalten</translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation>Duplizieren</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Löschen</translation>
    </message>
    <message>
        <source>Delete the selected actors</source>
        <translation>Die gewählten Akteure löschen</translation>
    </message>
    <message>
        <source>Turn Actor</source>
        <translation>Akteur drehen</translation>
    </message>
    <message>
        <source>Move Actors</source>
        <translation>Akteure verschieben</translation>
    </message>
    <message>
        <source>Unlock</source>
        <translation>Entsperren</translation>
    </message>
    <message>
        <source>Duplicate Actors</source>
        <translation>Akteure duplizieren</translation>
    </message>
    <message>
        <source>Add a copy behind each selected actor, without its events</source>
        <translation>Hinter jedem gewählten Akteur eine Kopie ohne dessen Ereignisse hinzufügen</translation>
    </message>
</context>
<context>
    <name>SideEffects</name>
    <message>
        <source>Events deleted too: %1.</source>
        <translation>Ebenfalls gelöschte Ereignisse: %1.</translation>
    </message>
    <message>
        <source>Events that now lack an actor: %1.</source>
        <translation>Ereignisse, denen nun ein Akteur fehlt: %1.</translation>
    </message>
    <message>
        <source>Events with a changed trigger: %1.</source>
        <translation>Ereignisse mit geändertem Auslöser: %1.</translation>
    </message>
    <message>
        <source>Criteria deleted too: %1.</source>
        <translation>Ebenfalls gelöschte Kriterien: %1.</translation>
    </message>
    <message>
        <source>The stop trigger has changed.</source>
        <translation>Der Stopp-Auslöser hat sich geändert.</translation>
    </message>
    <message>
        <source>Parameters that are no longer used: %1.</source>
        <translation>Nicht mehr verwendete Parameter: %1.</translation>
    </message>
    <message>
        <source>“%1”</source>
        <translation>„%1“</translation>
    </message>
    <message>
        <source>%1 and %2 more</source>
        <translation>%1 und %2 weitere</translation>
    </message>
</context>
<context>
    <name>SightOverlay</name>
    <message>
        <source>Hidden from the Selected Actor</source>
        <translation>Für den gewählten Akteur verdeckt</translation>
    </message>
</context>
<context>
    <name>SketchTool</name>
    <message>
        <source>Sketch</source>
        <translation>Skizze</translation>
    </message>
    <message>
        <source>Draw a path for one actor; the others react</source>
        <translation>Einen Pfad für einen Akteur zeichnen; die anderen reagieren</translation>
    </message>
    <message>
        <source>Drawn Paths</source>
        <translation>Gezeichnete Pfade</translation>
    </message>
    <message>
        <source>Drag from an actor to draw its path.</source>
        <translation>Ziehen Sie von einem Akteur aus, um seinen Pfad zu zeichnen.</translation>
    </message>
    <message>
        <source>Drag from %1 or any other actor to draw its path, or click the points that it should pass. Right-drag pans.</source>
        <translation>Ziehen Sie von %1 oder einem anderen Akteur aus einen Pfad, oder klicken Sie seine Wegpunkte. Rechts ziehen verschiebt die Ansicht.</translation>
    </message>
    <message>
        <source>Space plays. Drag a point to bend the path of %1, click to extend it, Ctrl+click to remove a point, or draw it anew.</source>
        <translation>Leertaste spielt ab. Ziehen an einem Punkt biegt den Pfad von %1, ein Klick verlängert ihn, Strg+Klick entfernt einen Punkt.</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>Remove the path, and let the traffic model drive</source>
        <translation>Den Pfad entfernen und das Verkehrsmodell fahren lassen</translation>
    </message>
    <message>
        <source>Clear Path</source>
        <translation>Pfad entfernen</translation>
    </message>
    <message>
        <source>Load…</source>
        <translation>Laden…</translation>
    </message>
    <message>
        <source>Read the path from a CSV file with the columns x, y and optionally time</source>
        <translation>Den Pfad aus einer CSV-Datei mit den Spalten x, y und optional time lesen</translation>
    </message>
    <message>
        <source>Draw Path</source>
        <translation>Pfad zeichnen</translation>
    </message>
    <message>
        <source>Bend Path</source>
        <translation>Pfad biegen</translation>
    </message>
    <message>
        <source>Add Point</source>
        <translation>Punkt hinzufügen</translation>
    </message>
    <message>
        <source>Remove Point</source>
        <translation>Punkt entfernen</translation>
    </message>
    <message>
        <source>Time Path</source>
        <translation>Zeitverlauf festlegen</translation>
    </message>
    <message>
        <source>Load Path</source>
        <translation>Pfad laden</translation>
    </message>
    <message>
        <source>Paths (*.csv);;All files (*)</source>
        <translation>Pfade (*.csv);;Alle Dateien (*)</translation>
    </message>
    <message>
        <source>From the Playhead</source>
        <translation>Ab dem Abspielkopf</translation>
    </message>
    <message>
        <source>Draw a path that starts at the playhead, and keep what the actor does until then</source>
        <translation>Einen Pfad zeichnen, der am Abspielkopf beginnt, und beibehalten, was der Akteur bis dahin tut</translation>
    </message>
</context>
<context>
    <name>Stage</name>
    <message>
        <source>Frame the Action</source>
        <translation>Geschehen einpassen</translation>
    </message>
    <message>
        <source>Frame the Whole Road</source>
        <translation>Ganze Straße einpassen</translation>
    </message>
    <message>
        <source>Follow the Selected Actor</source>
        <translation>Dem gewählten Akteur folgen</translation>
    </message>
    <message>
        <source>Zoom In</source>
        <translation>Vergrößern</translation>
    </message>
    <message>
        <source>Zoom Out</source>
        <translation>Verkleinern</translation>
    </message>
    <message>
        <source>The motion is from before the last edit. Simulate now</source>
        <translation>Die Bewegung stammt von vor der letzten Änderung. Jetzt simulieren</translation>
    </message>
    <message>
        <source>Click in the view, or choose from the list. Drag pans, and Esc cancels.</source>
        <translation>Klicken Sie in die Ansicht, oder wählen Sie aus der Liste. Ziehen verschiebt die Ansicht, Esc bricht ab.</translation>
    </message>
</context>
<context>
    <name>StartRow</name>
    <message>
        <source>s</source>
        <translation>s</translation>
    </message>
    <message>
        <source>Now</source>
        <translation>Jetzt</translation>
    </message>
    <message>
        <source>m</source>
        <translation>m</translation>
    </message>
    <message>
        <source>Start of the direction</source>
        <translation>Beginn der Anweisung</translation>
    </message>
    <message>
        <source>From</source>
        <translation>Ab</translation>
    </message>
    <message>
        <source>After the one before</source>
        <translation>Nach der vorigen</translation>
    </message>
    <message>
        <source>Ego within</source>
        <translation>Ego näher als</translation>
    </message>
    <message>
        <source>As the story says</source>
        <translation>Wie in der Story</translation>
    </message>
    <message>
        <source>When the direction starts. The Story panel has more triggers</source>
        <translation>Wann die Anweisung beginnt. Der Bereich „Story“ bietet weitere Auslöser</translation>
    </message>
    <message>
        <source>Until then, an earlier direction or the traffic model drives</source>
        <translation>Bis dahin fährt eine frühere Anweisung oder das Verkehrsmodell</translation>
    </message>
    <message>
        <source>Start at the playhead</source>
        <translation>Am Abspielkopf beginnen</translation>
    </message>
    <message>
        <source>The distance between the ego&apos;s box and the other actor&apos;s</source>
        <translation>Der Abstand zwischen der Box des Egos und der des anderen Akteurs</translation>
    </message>
    <message>
        <source>The actor that the ego comes near</source>
        <translation>Der Akteur, dem sich das Ego nähert</translation>
    </message>
</context>
<context>
    <name>StoryPanel</name>
    <message>
        <source>Story</source>
        <translation>Story</translation>
    </message>
    <message>
        <source>Parameters</source>
        <translation>Parameter</translation>
    </message>
    <message>
        <source>Add an &amp;Event…</source>
        <translation>&amp;Ereignis hinzufügen…</translation>
    </message>
    <message>
        <source>Filter</source>
        <translation>Filter</translation>
    </message>
    <message>
        <source>Show only what has these words, such as an actor&apos;s name</source>
        <translation>Nur zeigen, was diese Wörter enthält, etwa den Namen eines Akteurs</translation>
    </message>
    <message>
        <source>The last edit is not simulated yet</source>
        <translation>Die letzte Änderung ist noch nicht simuliert</translation>
    </message>
    <message>
        <source>Every criterion is met</source>
        <translation>Jedes Kriterium ist erfüllt</translation>
    </message>
</context>
<context>
    <name>StoryWords</name>
    <message>
        <source>action</source>
        <translation>Aktion</translation>
    </message>
    <message>
        <source>actor</source>
        <translation>Akteur</translation>
    </message>
    <message>
        <source>actors</source>
        <translation>Akteure</translation>
    </message>
    <message>
        <source>whoever triggers it acts too</source>
        <translation>der auslösende Akteur handelt mit</translation>
    </message>
    <message>
        <source>ahead</source>
        <translation>voraus</translation>
    </message>
    <message>
        <source>measured along</source>
        <translation>gemessen entlang</translation>
    </message>
    <message>
        <source>angle</source>
        <translation>Winkel</translation>
    </message>
    <message>
        <source>axes</source>
        <translation>Achsen</translation>
    </message>
    <message>
        <source>rear axle behind</source>
        <translation>Hinterachse dahinter</translation>
    </message>
    <message>
        <source>behind</source>
        <translation>dahinter</translation>
    </message>
    <message>
        <source>measured between</source>
        <translation>gemessen zwischen</translation>
    </message>
    <message>
        <source>shift</source>
        <translation>Verschiebung</translation>
    </message>
    <message>
        <source>centre ahead</source>
        <translation>Mitte nach vorn</translation>
    </message>
    <message>
        <source>centre to the left</source>
        <translation>Mitte nach links</translation>
    </message>
    <message>
        <source>cornering</source>
        <translation>Querbeschleunigung</translation>
    </message>
    <message>
        <source>coupler</source>
        <translation>Zugöse</translation>
    </message>
    <message>
        <source>curvature</source>
        <translation>Krümmung</translation>
    </message>
    <message>
        <source>delay</source>
        <translation>Verzögerungszeit</translation>
    </message>
    <message>
        <source>direction</source>
        <translation>Richtung</translation>
    </message>
    <message>
        <source>distance</source>
        <translation>Distanz</translation>
    </message>
    <message>
        <source>fires on the edge</source>
        <translation>auslösende Flanke</translation>
    </message>
    <message>
        <source>end curvature</source>
        <translation>Endkrümmung</translation>
    </message>
    <message>
        <source>end time</source>
        <translation>Endzeit</translation>
    </message>
    <message>
        <source>entry</source>
        <translation>Eintrag</translation>
    </message>
    <message>
        <source>event</source>
        <translation>Ereignis</translation>
    </message>
    <message>
        <source>factor</source>
        <translation>Faktor</translation>
    </message>
    <message>
        <source>from</source>
        <translation>von</translation>
    </message>
    <message>
        <source>group</source>
        <translation>Gruppe</translation>
    </message>
    <message>
        <source>heading</source>
        <translation>Ausrichtung</translation>
    </message>
    <message>
        <source>relative heading</source>
        <translation>relative Ausrichtung</translation>
    </message>
    <message>
        <source>headway</source>
        <translation>Zeitlücke</translation>
    </message>
    <message>
        <source>height</source>
        <translation>Höhe</translation>
    </message>
    <message>
        <source>hitch</source>
        <translation>Anhängerkupplung</translation>
    </message>
    <message>
        <source>lacks an actor</source>
        <translation>Akteur fehlt</translation>
    </message>
    <message>
        <source>closed</source>
        <translation>geschlossen</translation>
    </message>
    <message>
        <source>continuous</source>
        <translation>fortlaufend</translation>
    </message>
    <message>
        <source>within limits</source>
        <translation>innerhalb der Grenzen</translation>
    </message>
    <message>
        <source>optional</source>
        <translation>optional</translation>
    </message>
    <message>
        <source>knot</source>
        <translation>Knoten</translation>
    </message>
    <message>
        <source>lamp</source>
        <translation>Leuchte</translation>
    </message>
    <message>
        <source>lane</source>
        <translation>Fahrstreifen</translation>
    </message>
    <message>
        <source>lanes</source>
        <translation>Fahrstreifen</translation>
    </message>
    <message>
        <source>length</source>
        <translation>Länge</translation>
    </message>
    <message>
        <source>light</source>
        <translation>Ampel</translation>
    </message>
    <message>
        <source>most acceleration</source>
        <translation>max. Beschleunigung</translation>
    </message>
    <message>
        <source>most braking</source>
        <translation>max. Verzögerung</translation>
    </message>
    <message>
        <source>most braking jerk</source>
        <translation>max. Bremsruck</translation>
    </message>
    <message>
        <source>most jerk</source>
        <translation>max. Ruck</translation>
    </message>
    <message>
        <source>top speed</source>
        <translation>Höchsttempo</translation>
    </message>
    <message>
        <source>model</source>
        <translation>Modell</translation>
    </message>
    <message>
        <source>name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>holds for</source>
        <translation>gilt für</translation>
    </message>
    <message>
        <source>offset</source>
        <translation>Versatz</translation>
    </message>
    <message>
        <source>operation</source>
        <translation>Operation</translation>
    </message>
    <message>
        <source>order</source>
        <translation>Ordnung</translation>
    </message>
    <message>
        <source>other actor</source>
        <translation>anderer Akteur</translation>
    </message>
    <message>
        <source>other place</source>
        <translation>Ort des anderen</translation>
    </message>
    <message>
        <source>other tolerance</source>
        <translation>Toleranz des anderen</translation>
    </message>
    <message>
        <source>other actors</source>
        <translation>andere Akteure</translation>
    </message>
    <message>
        <source>path</source>
        <translation>Pfad</translation>
    </message>
    <message>
        <source>pitch</source>
        <translation>Nickwinkel</translation>
    </message>
    <message>
        <source>place</source>
        <translation>Ort</translation>
    </message>
    <message>
        <source>point</source>
        <translation>Punkt</translation>
    </message>
    <message>
        <source>priority</source>
        <translation>Priorität</translation>
    </message>
    <message>
        <source>rate</source>
        <translation>Änderungsrate</translation>
    </message>
    <message>
        <source>runs at most</source>
        <translation>max. Durchläufe</translation>
    </message>
    <message>
        <source>road</source>
        <translation>Straße</translation>
    </message>
    <message>
        <source>route</source>
        <translation>Route</translation>
    </message>
    <message>
        <source>rule</source>
        <translation>Vergleich</translation>
    </message>
    <message>
        <source>segment</source>
        <translation>Segment</translation>
    </message>
    <message>
        <source>sentence</source>
        <translation>Satz</translation>
    </message>
    <message>
        <source>shape</source>
        <translation>Verlauf</translation>
    </message>
    <message>
        <source>side</source>
        <translation>Seite</translation>
    </message>
    <message>
        <source>skips</source>
        <translation>überspringt</translation>
    </message>
    <message>
        <source>speed</source>
        <translation>Tempo</translation>
    </message>
    <message>
        <source>state</source>
        <translation>Zustand</translation>
    </message>
    <message>
        <source>steady distance</source>
        <translation>Strecke mit konstantem Tempo</translation>
    </message>
    <message>
        <source>steady time</source>
        <translation>Zeit mit konstantem Tempo</translation>
    </message>
    <message>
        <source>time</source>
        <translation>Zeit</translation>
    </message>
    <message>
        <source>time offset</source>
        <translation>Zeitversatz</translation>
    </message>
    <message>
        <source>time scale</source>
        <translation>Zeitfaktor</translation>
    </message>
    <message>
        <source>timing</source>
        <translation>Zeitbezug</translation>
    </message>
    <message>
        <source>to</source>
        <translation>bis</translation>
    </message>
    <message>
        <source>tolerance</source>
        <translation>Toleranz</translation>
    </message>
    <message>
        <source>turn</source>
        <translation>Drehung</translation>
    </message>
    <message>
        <source>turns evenly</source>
        <translation>dreht gleichmäßig</translation>
    </message>
    <message>
        <source>type</source>
        <translation>Typ</translation>
    </message>
    <message>
        <source>value</source>
        <translation>Wert</translation>
    </message>
    <message>
        <source>variable</source>
        <translation>Variable</translation>
    </message>
    <message>
        <source>weight</source>
        <translation>Gewicht</translation>
    </message>
    <message>
        <source>what</source>
        <translation>was</translation>
    </message>
    <message>
        <source>other is</source>
        <translation>der andere ist</translation>
    </message>
    <message>
        <source>width</source>
        <translation>Breite</translation>
    </message>
    <message>
        <source>with oncoming lanes</source>
        <translation>mit Gegenfahrstreifen</translation>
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
        <source>and</source>
        <translation>und</translation>
    </message>
    <message>
        <source>or</source>
        <translation>oder</translation>
    </message>
    <message>
        <source>requirement ids</source>
        <translation>Anforderungs-IDs</translation>
    </message>
</context>
<context>
    <name>SweepDialog</name>
    <message>
        <source>Give a range such as 10:40:5, or a list such as 60 80 100, for one or more.</source>
        <translation>Geben Sie für einen oder mehrere Werte einen Bereich wie 10:40:5 oder eine Liste wie 60 80 100 an.</translation>
    </message>
    <message>
        <source>Sweep</source>
        <translation>Parameterstudie</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>Seed</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>Starten</translation>
    </message>
    <message>
        <source>Save Results…</source>
        <translation>Ergebnisse speichern…</translation>
    </message>
    <message>
        <source>Sweeping</source>
        <translation>Varianten rechnen</translation>
    </message>
    <message>
        <source>Variants: %1. Double-click one to work on it.</source>
        <translation>Varianten: %1. Doppelklicken Sie auf eine, um daran zu arbeiten.</translation>
    </message>
    <message>
        <source>Simulating</source>
        <translation>Simulieren</translation>
    </message>
    <message>
        <source>This folder holds the results of a sweep. Replace them?</source>
        <translation>Dieser Ordner enthält die Ergebnisse einer Parameterstudie. Ersetzen?</translation>
    </message>
    <message>
        <source>Exporting</source>
        <translation>Exportieren</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>%1 gespeichert</translation>
    </message>
    <message>
        <source>Whole Range</source>
        <translation>Ganzer Bereich</translation>
    </message>
    <message>
        <source>A comma in “%1” could part two values or mark decimals. Use spaces and points.</source>
        <translation>Ein Komma in „%1“ könnte zwei Werte trennen oder Dezimalstellen abtrennen. Verwenden Sie Leerzeichen und Punkte.</translation>
    </message>
    <message>
        <source>Run only the variants that locate the boundary</source>
        <translation>Nur die Varianten rechnen, die die Grenze bestimmen</translation>
    </message>
</context>
<context>
    <name>Timeline</name>
    <message>
        <source>Go to Start</source>
        <translation>Zum Anfang</translation>
    </message>
    <message>
        <source>Previous Frame</source>
        <translation>Voriger Frame</translation>
    </message>
    <message>
        <source>Play or Pause</source>
        <translation>Abspielen oder anhalten</translation>
    </message>
    <message>
        <source>Next Frame</source>
        <translation>Nächster Frame</translation>
    </message>
    <message>
        <source>Go to End</source>
        <translation>Zum Ende</translation>
    </message>
    <message>
        <source>Back One Second</source>
        <translation>Eine Sekunde zurück</translation>
    </message>
    <message>
        <source>Forward One Second</source>
        <translation>Eine Sekunde vor</translation>
    </message>
    <message>
        <source>Next Finding or Note</source>
        <translation>Nächster Befund oder nächste Notiz</translation>
    </message>
    <message>
        <source>Previous Finding or Note</source>
        <translation>Voriger Befund oder vorige Notiz</translation>
    </message>
    <message>
        <source>Most Critical Moment</source>
        <translation>Kritischster Moment</translation>
    </message>
    <message>
        <source>Go to the selected actor&apos;s contact, or its least TTC or PET</source>
        <translation>Zur Kollision des gewählten Akteurs springen, oder zu seiner kleinsten TTC oder PET</translation>
    </message>
    <message>
        <source>%1 of %2   ·   frame %3</source>
        <translation>%1 von %2   ·   Frame %3</translation>
    </message>
    <message>
        <source>Loop</source>
        <translation>Schleife</translation>
    </message>
    <message>
        <source>Loop. Shift+drag on the timeline loops a part</source>
        <translation>Schleife. Umschalt+Ziehen auf der Zeitleiste wiederholt einen Abschnitt</translation>
    </message>
    <message>
        <source>Playback speed</source>
        <translation>Abspieltempo</translation>
    </message>
    <message>
        <source>%1×</source>
        <translation>%1×</translation>
    </message>
    <message>
        <source>There are no findings or notes.</source>
        <translation>Es gibt keine Befunde oder Notizen.</translation>
    </message>
    <message>
        <source>Select an actor that shares the scene with another.</source>
        <translation>Wählen Sie einen Akteur, der nicht allein in der Szene ist.</translation>
    </message>
    <message>
        <source>%1 of %2 between %3 and %4</source>
        <translation>%1 von %2 zwischen %3 und %4</translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>Zeitleiste</translation>
    </message>
</context>
<context>
    <name>TimingOptions</name>
    <message>
        <source>s</source>
        <translation>s</translation>
    </message>
    <message>
        <source>m/s²</source>
        <translation>m/s²</translation>
    </message>
    <message>
        <source>At its own pace</source>
        <translation>Im eigenen Tempo</translation>
    </message>
    <message>
        <source>At a speed of</source>
        <translation>Mit dem Tempo</translation>
    </message>
    <message>
        <source>To arrive after</source>
        <translation>Ankunft nach</translation>
    </message>
    <message>
        <source>Braking to a stop</source>
        <translation>Bremsen bis zum Stand</translation>
    </message>
    <message>
        <source>How fast the actor follows its path</source>
        <translation>Wie schnell der Akteur seinem Pfad folgt</translation>
    </message>
    <message>
        <source>The actor changes smoothly from its starting speed to this one</source>
        <translation>Der Akteur wechselt gleichmäßig von seinem Starttempo zu diesem</translation>
    </message>
    <message>
        <source>The time from the actor&apos;s start to the end of the path</source>
        <translation>Die Zeit vom Start des Akteurs bis zum Ende des Pfads</translation>
    </message>
    <message>
        <source>The actor keeps its starting speed, then brakes this hard to stand at the end of the path</source>
        <translation>Der Akteur hält sein Starttempo und bremst dann so stark, dass er am Ende des Pfads steht</translation>
    </message>
</context>
<context>
    <name>TrackView</name>
    <message>
        <source>Tracks</source>
        <translation>Spuren</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Tempo</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 s</translation>
    </message>
    <message>
        <source>The ego&apos;s driver cannot see it from %1 to %2</source>
        <translation>Der Fahrer des Egos kann ihn von %1 bis %2 nicht sehen</translation>
    </message>
</context>
<context>
    <name>TriggerOverlay</name>
    <message>
        <source>Triggers</source>
        <translation>Auslöser</translation>
    </message>
</context>
<context>
    <name>Underlay</name>
    <message>
        <source>Click two points of the picture, and type the distance between them.</source>
        <translation>Klicken Sie zwei Punkte des Bildes an, und geben Sie deren Distanz ein.</translation>
    </message>
    <message>
        <source>The picture has its true size, but its place on this map is not known. Drag it there.</source>
        <translation>Das Bild hat seine wahre Größe, aber seine Lage auf dieser Karte ist unbekannt. Ziehen Sie es dorthin.</translation>
    </message>
    <message>
        <source>Load Underlay</source>
        <translation>Hintergrundbild laden</translation>
    </message>
    <message>
        <source>Loading the underlay</source>
        <translation>Laden des Hintergrundbilds</translation>
    </message>
    <message>
        <source>Remove Underlay</source>
        <translation>Hintergrundbild entfernen</translation>
    </message>
</context>
<context>
    <name>UnderlayOverlay</name>
    <message>
        <source>Underlay</source>
        <translation>Hintergrundbild</translation>
    </message>
</context>
<context>
    <name>UnderlayTool</name>
    <message>
        <source>Underlay</source>
        <translation>Hintergrundbild</translation>
    </message>
    <message>
        <source>Show an aerial picture or a sketch to trace over</source>
        <translation>Ein Luftbild oder eine Skizze zum Nachzeichnen zeigen</translation>
    </message>
    <message>
        <source>Load a GeoTIFF, a picture with a world file, or any picture or sketch.</source>
        <translation>Laden Sie ein GeoTIFF, ein Bild mit World-Datei oder ein beliebiges Bild oder eine Skizze.</translation>
    </message>
    <message>
        <source>Click two points and type their true distance to scale the picture. Drag it to move it.</source>
        <translation>Klicken Sie zwei Punkte an, und geben Sie ihre wahre Distanz ein, um das Bild zu skalieren. Ziehen verschiebt es.</translation>
    </message>
    <message>
        <source>Load…</source>
        <translation>Laden…</translation>
    </message>
    <message>
        <source>Load a picture to trace over</source>
        <translation>Ein Bild zum Nachzeichnen laden</translation>
    </message>
    <message>
        <source>m</source>
        <translation>m</translation>
    </message>
    <message>
        <source>Distance</source>
        <translation>Distanz</translation>
    </message>
    <message>
        <source>Turn</source>
        <translation>Drehung</translation>
    </message>
    <message>
        <source>Turn Underlay</source>
        <translation>Hintergrundbild drehen</translation>
    </message>
    <message>
        <source>Opacity</source>
        <translation>Deckkraft</translation>
    </message>
    <message>
        <source>Fade Underlay</source>
        <translation>Deckkraft des Hintergrundbilds ändern</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>Remove the underlay</source>
        <translation>Das Hintergrundbild entfernen</translation>
    </message>
    <message>
        <source>Move Underlay</source>
        <translation>Hintergrundbild verschieben</translation>
    </message>
    <message>
        <source>Load Underlay</source>
        <translation>Hintergrundbild laden</translation>
    </message>
    <message>
        <source>Pictures</source>
        <translation>Bilder</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>Alle Dateien (*)</translation>
    </message>
    <message>
        <source>Scale Underlay</source>
        <translation>Hintergrundbild skalieren</translation>
    </message>
</context>
<context>
    <name>VariantPicker</name>
    <message>
        <source>Variants</source>
        <translation>Varianten</translation>
    </message>
    <message>
        <source>Generating…</source>
        <translation>Wird erzeugt…</translation>
    </message>
    <message>
        <source>Click the one to work on.</source>
        <translation>Klicken Sie auf die Variante, mit der Sie arbeiten möchten.</translation>
    </message>
    <message>
        <source>Seed %1, actors: %2</source>
        <translation>Seed %1, Akteure: %2</translation>
    </message>
    <message>
        <source>%1, not all as asked</source>
        <translation>%1, nicht alles wie verlangt</translation>
    </message>
</context>
<context>
    <name>Viewport</name>
    <message>
        <source>Bird&apos;s-eye view</source>
        <translation>Draufsicht</translation>
    </message>
    <message>
        <source>Describe a scene above, press R to draw a road, or drop a map or a scenario here.</source>
        <translation>Beschreiben Sie oben eine Szene, zeichnen Sie mit R eine Straße, oder ziehen Sie eine Karte oder ein Szenario hierher.</translation>
    </message>
    <message>
        <source>x %1 m   y %2 m</source>
        <translation>x %1 m   y %2 m</translation>
    </message>
    <message>
        <source>lat %1°   lon %2°</source>
        <translation>Breite %1°   Länge %2°</translation>
    </message>
</context>
<context>
    <name>Views</name>
    <message>
        <source>Bird&apos;s-Eye View</source>
        <translation>Draufsicht</translation>
    </message>
    <message>
        <source>Side by Side</source>
        <translation>Nebeneinander</translation>
    </message>
</context>
<context>
    <name>Wording</name>
    <message>
        <source>Car</source>
        <translation>Pkw</translation>
    </message>
    <message>
        <source>Van</source>
        <translation>Transporter</translation>
    </message>
    <message>
        <source>Truck</source>
        <translation>Lkw</translation>
    </message>
    <message>
        <source>Bus</source>
        <translation>Bus</translation>
    </message>
    <message>
        <source>Motorbike</source>
        <translation>Motorrad</translation>
    </message>
    <message>
        <source>Bicycle</source>
        <translation>Fahrrad</translation>
    </message>
    <message>
        <source>Pedestrian</source>
        <translation>Fußgänger</translation>
    </message>
    <message>
        <source>Animal</source>
        <translation>Tier</translation>
    </message>
    <message>
        <source>Object</source>
        <translation>Objekt</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Geschwindigkeit</translation>
    </message>
    <message>
        <source>Acceleration</source>
        <translation>Beschleunigung</translation>
    </message>
    <message>
        <source>Jerk</source>
        <translation>Ruck</translation>
    </message>
    <message>
        <source>Clearance</source>
        <translation>Abstand</translation>
    </message>
    <message>
        <source>TTC</source>
        <translation>TTC</translation>
    </message>
    <message>
        <source>PET</source>
        <translation>PET</translation>
    </message>
    <message>
        <source>Headway</source>
        <translation>Zeitlücke</translation>
    </message>
    <message>
        <source>DRAC</source>
        <translation>DRAC</translation>
    </message>
    <message>
        <source>RSS margin</source>
        <translation>RSS-Reserve</translation>
    </message>
    <message>
        <source>%1 m/s²</source>
        <translation>%1 m/s²</translation>
    </message>
    <message>
        <source>%1 m/s³</source>
        <translation>%1 m/s³</translation>
    </message>
    <message>
        <source>%1 m</source>
        <translation>%1 m</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 s</translation>
    </message>
    <message>
        <source>Not tested</source>
        <translation>Nicht geprüft</translation>
    </message>
    <message>
        <source>Pass</source>
        <translation>Bestanden</translation>
    </message>
    <message>
        <source>Fail</source>
        <translation>Nicht bestanden</translation>
    </message>
</context>
<context>
    <name>WorkIndicator</name>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Stop, and leave the scenario as it is  (Esc)</source>
        <translation>Anhalten und das Szenario unverändert lassen  (Esc)</translation>
    </message>
</context>
<context>
    <name>WorldPanel</name>
    <message>
        <source>World</source>
        <translation>Umgebung</translation>
    </message>
    <message>
        <source>Its phases run from the start, over and over. The Lights tool shows which light is which</source>
        <translation>Ihre Phasen laufen von Beginn an immer wieder ab. Das Ampelwerkzeug zeigt, welche Ampel welche ist</translation>
    </message>
    <message>
        <source>Traffic light</source>
        <translation>Ampel</translation>
    </message>
    <message>
        <source>Add a Phase</source>
        <translation>Phase hinzufügen</translation>
    </message>
    <message>
        <source>Clear</source>
        <comment>weather</comment>
        <translation>Klar</translation>
    </message>
    <message>
        <source>Overcast</source>
        <translation>Bedeckt</translation>
    </message>
    <message>
        <source>Rain</source>
        <translation>Regen</translation>
    </message>
    <message>
        <source>Fog</source>
        <translation>Nebel</translation>
    </message>
    <message>
        <source>Snow</source>
        <translation>Schnee</translation>
    </message>
    <message>
        <source>Weather</source>
        <translation>Wetter</translation>
    </message>
    <message>
        <source>Time of day</source>
        <translation>Tageszeit</translation>
    </message>
    <message>
        <source>Change Weather</source>
        <translation>Wetter ändern</translation>
    </message>
    <message>
        <source>Change Time of Day</source>
        <translation>Tageszeit ändern</translation>
    </message>
    <message>
        <source>s</source>
        <translation>s</translation>
    </message>
    <message>
        <source>Remove this phase</source>
        <translation>Diese Phase entfernen</translation>
    </message>
    <message>
        <source>Phase %1</source>
        <translation>Phase %1</translation>
    </message>
    <message>
        <source>Change Phases</source>
        <translation>Phasen ändern</translation>
    </message>
    <message>
        <source>Dry</source>
        <translation>Trocken</translation>
    </message>
    <message>
        <source>Wet</source>
        <translation>Nass</translation>
    </message>
    <message>
        <source>Icy</source>
        <translation>Vereist</translation>
    </message>
    <message>
        <source>Road surface</source>
        <translation>Fahrbahn</translation>
    </message>
    <message>
        <source>Change Road Surface</source>
        <translation>Fahrbahn ändern</translation>
    </message>
    <message>
        <source>Limits how hard everybody can brake and corner</source>
        <translation>Begrenzt, wie stark alle bremsen und Kurven fahren können</translation>
    </message>
    <message>
        <source>Shown in 3D and exported. Fog and night shorten what a planner sees</source>
        <translation>Wird in 3D gezeigt und exportiert. Nebel und Nacht verkürzen die Sicht eines Planers</translation>
    </message>
</context>
<context>
    <name>nearmiss::editor::Session</name>
    <message>
        <source>A plugin could not start</source>
        <translation>Ein Plugin konnte nicht starten</translation>
    </message>
    <message>
        <source>%1 failed</source>
        <translation>%1 fehlgeschlagen</translation>
    </message>
    <message>
        <source>The edit has voided the verdict.</source>
        <translation>Durch die Änderung ist die Beurteilung verfallen.</translation>
    </message>
    <message>
        <source>Generate</source>
        <translation>Erzeugen</translation>
    </message>
    <message>
        <source>Generated. Ctrl+Z brings back what was here before.</source>
        <translation>Erzeugt. Strg+Z holt den vorigen Stand zurück.</translation>
    </message>
    <message>
        <source>Opening</source>
        <translation>Öffnen</translation>
    </message>
    <message>
        <source>The outlines and the grey curves show the other rollout.</source>
        <translation>Die Umrisse und die grauen Kurven zeigen den anderen Ablauf.</translation>
    </message>
    <message>
        <source>Generating</source>
        <translation>Erzeugen</translation>
    </message>
    <message>
        <source>Simulating</source>
        <translation>Simulation</translation>
    </message>
    <message>
        <source>Simulate</source>
        <translation>Simulieren</translation>
    </message>
    <message>
        <source>The motion is the same. Another seed gives another one.</source>
        <translation>Die Bewegung ist dieselbe. Ein anderer Seed ergibt eine andere.</translation>
    </message>
    <message>
        <source>%1 was cancelled, because the scenario changed.</source>
        <translation>%1 wurde abgebrochen, weil sich das Szenario geändert hat.</translation>
    </message>
    <message>
        <source>Exporting</source>
        <translation>Exportieren</translation>
    </message>
    <message>
        <source>Another task cancelled it.</source>
        <translation>Eine andere Aufgabe hat den Vorgang abgebrochen.</translation>
    </message>
</context>
</TS>
