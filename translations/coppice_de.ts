<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de" sourcelanguage="en">
<extra-notice>Model-translated. No native speaker has reviewed it.</extra-notice>
<context>
<name>coppice</name>
<message>
<location filename="../app/cli/commands.cpp" />
<source>--output is required, since this has no last export to repeat</source>
<translation>--output ist nötig, da es keinen letzten Export zum Wiederholen gibt</translation>
</message>
<message>
<location filename="../app/cli/commands.cpp" />
<source>its last export, %1, lies outside its own folder; give that as --output</source>
<translation>der letzte Export, %1, liegt außerhalb des eigenen Ordners; geben Sie ihn als --output an</translation>
</message>
<message>
<location filename="../app/cli/commands.cpp" />
<source>note: %1 was copied from outside the document's folder</source>
<translation>Hinweis: %1 wurde von außerhalb des Dokumentordners kopiert</translation>
</message>
<message>
<location filename="../app/cli/drag_bench.cpp" />
<source>the plant has no branch to drag</source>
<translation>die Pflanze hat keinen Ast zum Ziehen</translation>
</message>
<message>
<location filename="../app/cli/forest_commands.cpp" />
<source>%1 is off the terrain; use 0,0 to %2,%3</source>
<translation>%1 liegt außerhalb des Geländes; 0,0 bis %2,%3 verwenden</translation>
</message>
<message>
<location filename="../app/cli/forest_commands.cpp" />
<source>there is no sector %1; use whole numbers from 0,0 to %2,%3</source>
<translation>es gibt keinen Sektor %1; ganze Zahlen von 0,0 bis %2,%3 verwenden</translation>
</message>
<message>
<location filename="../app/cli/forest_commands.cpp" />
<source>caches merge into a cache; use .props</source>
<translation>Caches werden zu einem Cache zusammengeführt; .props verwenden</translation>
</message>
<message>
<location filename="../app/cli/forest_options.cpp" />
<source>the forest has no scattered plant</source>
<translation>der Wald hat keine verstreute Pflanze</translation>
</message>
<message>
<location filename="../app/cli/forest_options.cpp" />
<source>this option is for a single plant; leave it out</source>
<translation>diese Option gilt für eine einzelne Pflanze; bitte weglassen</translation>
</message>
<message>
<location filename="../app/cli/forest_options.cpp" />
<source>%1 is neither a .forest file nor a forest preset; %2</source>
<translation>%1 ist weder eine .forest-Datei noch eine Waldvorlage; %2</translation>
</message>
<message>
<location filename="../app/cli/forest_options.cpp" />
<source>note: %1</source>
<translation>Hinweis: %1</translation>
</message>
<message>
<location filename="../app/cli/forest_options.cpp" />
<source>%1 is not a pair; write two numbers and a comma, such as 10,20</source>
<translation>%1 ist kein Paar; zwei Zahlen mit Komma dazwischen schreiben, etwa 10,20</translation>
</message>
<message>
<location filename="../app/cli/forest_options.cpp" />
<source>warning: %1</source>
<translation>Warnung: %1</translation>
</message>
<message>
<location filename="../app/cli/gallery_command.cpp" />
<source>the sheet would pass the limit of %1 pixels a side; lower --size</source>
<translation>der Bogen würde die Grenze von %1 Pixeln pro Seite überschreiten; --size verringern</translation>
</message>
<message>
<location filename="../app/cli/gallery_command.cpp" />
<source>the plants labelled in red have faults</source>
<translation>die rot beschrifteten Pflanzen haben Fehler</translation>
</message>
<message>
<location filename="../app/cli/idle_options.cpp" />
<source>this option does nothing for %1; leave it out</source>
<translation>diese Option hat für %1 keine Wirkung; lassen Sie sie weg</translation>
</message>
<message>
<location filename="../app/cli/idle_options.cpp" />
<source>this option does nothing without %1</source>
<translation>diese Option hat ohne %1 keine Wirkung</translation>
</message>
<message>
<location filename="../app/cli/idle_options.cpp" />
<source>this option does nothing beside %1; give one of them</source>
<translation>diese Option hat neben %1 keine Wirkung; geben Sie nur eine an</translation>
</message>
<message>
<location filename="../app/cli/idle_options.cpp" />
<source>a leaf that is not an image</source>
<translation>ein Blatt, das kein Bild ist</translation>
</message>
<message>
<location filename="../app/cli/idle_options.cpp" />
<source>a forest</source>
<translation>einen Wald</translation>
</message>
<message>
<location filename="../app/cli/idle_options.cpp" />
<source>a forest's engine gets a folder; name one as --output, or leave this out</source>
<translation>für eine Engine wird ein Wald in einen Ordner geschrieben; geben Sie einen als --output an oder lassen Sie dies weg</translation>
</message>
<message>
<location filename="../app/cli/idle_options.cpp" />
<source>a picture</source>
<translation>ein Bild</translation>
</message>
<message>
<location filename="../app/cli/idle_options.cpp" />
<source>an imported model</source>
<translation>ein importiertes Modell</translation>
</message>
<message>
<location filename="../app/cli/leaf_commands.cpp" />
<source>the maps go beside a picture; write to a .png file</source>
<translation>die Maps werden neben einem Bild abgelegt; in eine .png-Datei schreiben</translation>
</message>
<message>
<location filename="../app/cli/options.cpp" />
<source>the plant has no branch %1; an export to .json lists their ids</source>
<translation>die Pflanze hat keinen Ast %1; ein Export nach .json listet die IDs auf</translation>
</message>
<message>
<location filename="../app/cli/options.cpp" />
<source>warning: edits.%1 does nothing, since the branch %2 is gone</source>
<translation>Warnung: edits.%1 ist wirkungslos, da der Ast %2 nicht mehr existiert</translation>
</message>
<message>
<location filename="../app/cli/options.cpp" />
<source>there is no shape %1; use 1 to %2</source>
<translation>es gibt keine Form %1; 1 bis %2 verwenden</translation>
</message>
<message>
<location filename="../app/cli/options.cpp" />
<source>the value is missing; write PATH=VALUE</source>
<translation>der Wert fehlt; PATH=VALUE schreiben</translation>
</message>
<message>
<location filename="../app/cli/options.cpp" />
<source>write NAME=bark, NAME=foliage, NAME=surface or NAME=PLANT:MATERIAL</source>
<translation>NAME=bark, NAME=foliage, NAME=surface oder NAME=PLANT:MATERIAL schreiben</translation>
</message>
<message>
<location filename="../app/cli/options.cpp" />
<source>this option is for a forest; leave it out</source>
<translation>diese Option gilt für einen Wald; bitte weglassen</translation>
</message>
<message>
<location filename="../app/cli/options.cpp" />
<source>warning: %1; a stand-in takes its place</source>
<translation>Warnung: %1; ein Platzhalter wird verwendet</translation>
</message>
<message>
<location filename="../app/cli/play_command.cpp" />
<source>end the name in %1</source>
<translation>der Name muss auf %1 enden</translation>
</message>
<message>
<location filename="../app/cli/play_command.cpp" />
<source>%1: the step at %2 s finds nothing to act on</source>
<translation>%1: der Schritt bei %2 s findet kein Ziel</translation>
</message>
<message>
<location filename="../app/cli/render_command.cpp" />
<source>pictures are PNG; end the name in .png</source>
<translation>Bilder sind PNG-Dateien; der Name muss auf .png enden</translation>
</message>
<message>
<location filename="../app/cli/render_command.cpp" />
<source>%1 is not a size; write WIDTHxHEIGHT, each from 1 to the limit of %2</source>
<translation>%1 ist keine Größe; BREITExHÖHE schreiben, jeweils von 1 bis höchstens %2</translation>
</message>
<message>
<location filename="../app/cli/writing.cpp" />
<source>nothing was written; mend that, or give --allow-missing to go on with stand-ins</source>
<translation>es wurde nichts geschrieben; beheben Sie das, oder fahren Sie mit --allow-missing und Platzhaltern fort</translation>
</message>
<message>
<location filename="../app/directing/bark_tools.cpp" />
<source>a scar needs welded wood; click thicker wood, or lower 'Weld limbs from'</source>
<translation>eine Narbe braucht verschweißtes Holz; dickeres Holz anklicken oder „Äste verschweißen ab“ senken</translation>
</message>
<message>
<location filename="../app/directing/bark_tools.cpp" />
<source>click on a scanned trunk or another obstacle</source>
<translation>einen gescannten Stamm oder ein anderes Hindernis anklicken</translation>
</message>
<message>
<location filename="../app/directing/bark_tools.cpp" />
<source>Click the bark to add one, or drag one that you have placed</source>
<translation>Auf die Rinde klicken, um eine hinzuzufügen, oder eine gesetzte ziehen</translation>
</message>
<message>
<location filename="../app/directing/bark_tools.cpp" />
<source>Drag over the bark   ·   Zoom to size the brush</source>
<translation>Über die Rinde ziehen   ·   Zoomen ändert die Pinselgröße</translation>
</message>
<message>
<location filename="../app/directing/bark_tools.cpp" />
<source>&amp;Knot</source>
<translation>&amp;Knorren</translation>
</message>
<message>
<location filename="../app/directing/bark_tools.cpp" />
<source>Branch &amp;Eye</source>
<translation>Ast&amp;auge</translation>
</message>
<message>
<location filename="../app/directing/bark_tools.cpp" />
<source>&amp;Burl</source>
<translation>&amp;Maserknolle</translation>
</message>
<message>
<location filename="../app/directing/bark_tools.cpp" />
<source>&amp;Split</source>
<translation>&amp;Riss</translation>
</message>
<message>
<location filename="../app/directing/bark_tools.cpp" />
<source>&amp;Hollow</source>
<translation>&amp;Höhlung</translation>
</message>
<message>
<location filename="../app/directing/bark_tools.cpp" />
<source>&amp;Peeled Bark</source>
<translation>Abge&amp;schälte Rinde</translation>
</message>
<message>
<location filename="../app/directing/bark_tools.cpp" />
<source>Bracket &amp;Fungi</source>
<translation>Baum&amp;pilze</translation>
</message>
<message>
<location filename="../app/directing/bark_tools.cpp" />
<source>Paint &amp;Moss</source>
<translation>&amp;Moos malen</translation>
</message>
<message>
<location filename="../app/directing/bark_tools.cpp" />
<source>Paint &amp;Lichen</source>
<translation>&amp;Flechten malen</translation>
</message>
<message>
<location filename="../app/directing/bark_tools.cpp" />
<source>Paint a &amp;Stain</source>
<translation>F&amp;leck malen</translation>
</message>
<message>
<location filename="../app/directing/bark_tools.cpp" />
<source>&amp;Clean the Bark</source>
<translation>&amp;Rinde säubern</translation>
</message>
<message>
<location filename="../app/directing/bark_tools.cpp" />
<source>Sprout from a Sca&amp;n</source>
<translation>Aus Sca&amp;n austreiben</translation>
</message>
<message>
<location filename="../app/directing/bark_tools.cpp" />
<source>Click a scanned trunk where a limb should grow</source>
<translation>Auf einen gescannten Stamm klicken, wo ein Ast wachsen soll</translation>
</message>
<message>
<location filename="../app/directing/branch_card.cpp" />
<source>The picked branch</source>
<translation>Der gewählte Ast</translation>
</message>
<message>
<location filename="../app/directing/branch_card.cpp" />
<source>%1 m long and %2 cm thick, from %3 m up</source>
<translation>%1 m lang und %2 cm dick, Ansatz in %3 m Höhe</translation>
</message>
<message>
<location filename="../app/directing/branch_card.cpp" />
<source>Branches on it: %L1   ·   Leaf cards: %L2</source>
<translation>Äste daran: %L1   ·   Blattkarten: %L2</translation>
</message>
<message>
<location filename="../app/directing/branch_tool.cpp" />
<source>Pic&amp;k</source>
<translation>&amp;Auswählen</translation>
</message>
<message>
<location filename="../app/directing/branch_tool.cpp" />
<source>&amp;Prune</source>
<translation>A&amp;bschneiden</translation>
</message>
<message>
<location filename="../app/directing/branch_tool.cpp" />
<source>Click a branch to remove it and all that it carries</source>
<translation>Einen Ast anklicken, um ihn mit allem, was er trägt, zu entfernen</translation>
</message>
<message>
<location filename="../app/directing/branch_tool.cpp" />
<source>Click where the saw should go</source>
<translation>Dort klicken, wo die Säge ansetzen soll</translation>
</message>
<message>
<location filename="../app/directing/branch_tool.cpp" />
<source>Cut to a St&amp;ub</source>
<translation>Auf &amp;Stummel kürzen</translation>
</message>
<message>
<location filename="../app/directing/branch_tool.cpp" />
<source>Snap O&amp;ff</source>
<translation>Ab&amp;knicken</translation>
</message>
<message>
<location filename="../app/directing/branch_tool.cpp" />
<source>Click where the branch should break and splinter</source>
<translation>Klicken, wo der Ast brechen und splittern soll</translation>
</message>
<message>
<location filename="../app/directing/branch_tool.cpp" />
<source>&amp;Bend</source>
<translation>B&amp;iegen</translation>
</message>
<message>
<location filename="../app/directing/branch_tool.cpp" />
<source>Drag a branch to bend it   ·   Esc: cancel</source>
<translation>Einen Ast ziehen, um ihn zu biegen   ·   Esc: abbrechen</translation>
</message>
<message>
<location filename="../app/directing/branch_tool.cpp" />
<source>&amp;Lengthen</source>
<translation>Ver&amp;längern</translation>
</message>
<message>
<location filename="../app/directing/branch_tool.cpp" />
<source>Drag along a branch: outward to lengthen it, inward to shorten it</source>
<translation>Am Ast entlang ziehen: nach außen verlängert, nach innen kürzt</translation>
</message>
<message>
<location filename="../app/directing/branch_tool.cpp" />
<source>&amp;Thicken</source>
<translation>Ver&amp;dicken</translation>
</message>
<message>
<location filename="../app/directing/branch_tool.cpp" />
<source>Drag a branch right to thicken it, left to thin it</source>
<translation>Einen Ast ziehen: nach rechts wird er dicker, nach links dünner</translation>
</message>
<message>
<location filename="../app/directing/branch_tool.cpp" />
<source>&amp;Slide and Turn</source>
<translation>&amp;Verschieben und drehen</translation>
</message>
<message>
<location filename="../app/directing/branch_tool.cpp" />
<source>Drag along the parent to slide, across it to turn   ·   Shift turns a trunk</source>
<translation>Längs zum Träger ziehen: verschieben, quer: drehen   ·   Umschalt dreht einen Stamm</translation>
</message>
<message>
<location filename="../app/directing/branch_tool.cpp" />
<source>&amp;Re-roll</source>
<translation>Neu &amp;würfeln</translation>
</message>
<message>
<location filename="../app/directing/branch_tool.cpp" />
<source>Click a branch to grow it another way</source>
<translation>Einen Ast anklicken, um ihn anders wachsen zu lassen</translation>
</message>
<message>
<location filename="../app/directing/branch_tool.cpp" />
<source>&amp;Draw</source>
<translation>&amp;Zeichnen</translation>
</message>
<message>
<location filename="../app/directing/branch_tool.cpp" />
<source>Draw a limb from a branch, or a trunk from the ground   ·   Alt+drag: orbit</source>
<translation>Einen Ast vom Holz aus oder einen Stamm vom Boden aus zeichnen   ·   Alt+Ziehen: umkreisen</translation>
</message>
<message>
<location filename="../app/directing/directing_tools.cpp" />
<source>Branch tools</source>
<translation>Astwerkzeuge</translation>
</message>
<message>
<location filename="../app/directing/directing_tools.cpp" />
<source>Show Wood &amp;Only</source>
<translation>Nur &amp;Holz zeigen</translation>
</message>
<message>
<location filename="../app/directing/directing_tools.cpp" />
<source>Pick the Pare&amp;nt</source>
<translation>&amp;Träger auswählen</translation>
</message>
<message>
<location filename="../app/directing/directing_tools.cpp" />
<source>&amp;Weathering</source>
<translation>Ver&amp;witterung</translation>
</message>
<message>
<location filename="../app/directing/directing_tools.cpp" />
<source>S&amp;cars</source>
<translation>N&amp;arben</translation>
</message>
<message>
<location filename="../app/directing/directing_tools.cpp" />
<source>&amp;Add a Shaper</source>
<translation>&amp;Former hinzufügen</translation>
</message>
<message>
<location filename="../app/directing/directing_tools.cpp" />
<source>&amp;Attractor</source>
<translation>&amp;Attraktor</translation>
</message>
<message>
<location filename="../app/directing/directing_tools.cpp" />
<source>&amp;Prevailing Wind</source>
<translation>Vorherrschender &amp;Wind</translation>
</message>
<message>
<location filename="../app/directing/directing_tools.cpp" />
<source>&amp;Wall</source>
<translation>&amp;Mauer</translation>
</message>
<message>
<location filename="../app/directing/directing_tools.cpp" />
<source>&amp;Rock</source>
<translation>&amp;Fels</translation>
</message>
<message>
<location filename="../app/directing/directing_tools.cpp" />
<source>Obstacle from a &amp;Model…</source>
<translation>&amp;Hindernis aus Modell…</translation>
</message>
<message>
<location filename="../app/directing/directing_tools.cpp" />
<source>&amp;Boulder by the Roots</source>
<translation>&amp;Felsblock an den Wurzeln</translation>
</message>
<message>
<location filename="../app/directing/directing_tools.cpp" />
<source>&amp;Scanned Trunk…</source>
<translation>Ge&amp;scannter Stamm…</translation>
</message>
<message>
<location filename="../app/directing/directing_tools.cpp" />
<source>Volume to &amp;Fill</source>
<translation>Füll&amp;volumen</translation>
</message>
<message>
<location filename="../app/directing/directing_tools.cpp" />
<source>Volume to &amp;Keep Within</source>
<translation>&amp;Begrenzungsvolumen</translation>
</message>
<message>
<location filename="../app/directing/directing_tools.cpp" />
<source>the plant has the most shapers that it can, %1; delete some</source>
<translation>die Pflanze hat bereits die Höchstzahl von %1 Formern; einige löschen</translation>
</message>
<message>
<location filename="../app/directing/directing_tools.cpp" />
<source>Add a Shaper</source>
<translation>Former hinzufügen</translation>
</message>
<message>
<location filename="../app/directing/directing_tools.cpp" />
<source>Choose a Scanned Trunk</source>
<translation>Gescannten Stamm wählen</translation>
</message>
<message>
<location filename="../app/directing/directing_tools.cpp" />
<source>Choose an Obstacle</source>
<translation>Hindernis wählen</translation>
</message>
<message>
<location filename="../app/directing/directing_tools.cpp" />
<source>Models (%1)</source>
<translation>Modelle (%1)</translation>
</message>
<message>
<location filename="../app/directing/directing_tools.cpp" />
<source>Reading the model…</source>
<translation>Modell wird gelesen…</translation>
</message>
<message>
<location filename="../app/directing/directing_tools.cpp" />
<source>The model could not be read.</source>
<translation>Das Modell konnte nicht gelesen werden.</translation>
</message>
<message>
<location filename="../app/directing/director.cpp" />
<source>Arrows move it, squares size it, and the ring turns it</source>
<translation>Pfeile verschieben, Quadrate skalieren, der Ring dreht</translation>
</message>
<message>
<location filename="../app/directing/director.cpp" />
<source>Adjust a Shaper</source>
<translation>Former anpassen</translation>
</message>
<message>
<location filename="../app/directing/director.cpp" />
<source>the plant has the most hand edits that it can, %L1; delete some</source>
<translation>die Pflanze hat bereits die Höchstzahl von %L1 Eingriffen; einige löschen</translation>
</message>
<message>
<location filename="../app/directing/director.cpp" />
<source>Delete a Shaper</source>
<translation>Former löschen</translation>
</message>
<message>
<location filename="../app/directing/director.cpp" />
<source>Delete an Edit</source>
<translation>Eingriff löschen</translation>
</message>
<message>
<location filename="../app/directing/director.cpp" />
<source>Prune</source>
<translation>Abschneiden</translation>
</message>
<message>
<location filename="../app/directing/drawing.cpp" />
<source>begin a limb on a branch, or a trunk on the ground</source>
<translation>einen Ast am Holz oder einen Stamm am Boden beginnen</translation>
</message>
<message>
<location filename="../app/directing/edits_panel.cpp" />
<source>Delete</source>
<translation>Löschen</translation>
</message>
<message>
<location filename="../app/directing/edits_panel.cpp" />
<source>Shapers and hand edits</source>
<translation>Former und Eingriffe</translation>
</message>
<message>
<location filename="../app/directing/edits_panel.cpp" />
<source>%L1 × %L2 × %L3 m</source>
<translation>%L1 × %L2 × %L3 m</translation>
</message>
<message>
<location filename="../app/directing/edits_panel.cpp" />
<source>%1 (branch gone)</source>
<translation>%1 (Ast fehlt)</translation>
</message>
<message>
<location filename="../app/directing/edits_panel.cpp" />
<source>Prune, bend or draw branches with the tools beside the view, or add a shaper. Each change is listed here, and follows the sliders.</source>
<translation>Schneiden, biegen oder zeichnen Sie Äste mit den Werkzeugen neben der Ansicht, oder fügen Sie einen Former hinzu. Jede Änderung erscheint hier und folgt den Reglern.</translation>
</message>
<message>
<location filename="../app/directing/edits_panel.cpp" />
<source>The plant no longer has this branch, so the edit does nothing. It acts again if the branch returns.</source>
<translation>Die Pflanze hat diesen Ast nicht mehr, daher ist der Eingriff wirkungslos. Er wirkt wieder, wenn der Ast zurückkehrt.</translation>
</message>
<message>
<location filename="../app/directing/edits_panel.cpp" />
<source>Switch Off</source>
<translation>Ausschalten</translation>
</message>
<message>
<location filename="../app/directing/edits_panel.cpp" />
<source>Switch On</source>
<translation>Einschalten</translation>
</message>
<message>
<location filename="../app/documents/cache_keeper.cpp" />
<source>there is not enough memory for this forest</source>
<translation>der Speicher reicht für diesen Wald nicht aus</translation>
</message>
<message>
<location filename="../app/documents/cache_keeper.cpp" />
<source>Saved the forest, and updated %1</source>
<translation>Wald gespeichert und %1 aktualisiert</translation>
</message>
<message>
<location filename="../app/documents/cache_keeper.cpp" />
<source>Saved the forest, but not its cache: %1</source>
<translation>Wald gespeichert, aber nicht sein Cache: %1</translation>
</message>
<message>
<location filename="../app/documents/document.cpp" />
<source>untitled</source>
<translation>unbenannt</translation>
</message>
<message>
<location filename="../app/documents/document.cpp" />
<source>Rename</source>
<translation>Umbenennen</translation>
</message>
<message>
<location filename="../app/documents/document.cpp" />
<source>Reload</source>
<translation>Neu laden</translation>
</message>
<message>
<location filename="../app/documents/live_plant.cpp" />
<source>there is not enough memory for this plant; lower its density</source>
<translation>der Speicher reicht für diese Pflanze nicht aus; ihre Dichte verringern</translation>
</message>
<message>
<location filename="../app/documents/live_plant.cpp" />
<source>the build was cancelled</source>
<translation>der Aufbau wurde abgebrochen</translation>
</message>
<message>
<location filename="../app/documents/plant_document.cpp" />
<source>Change %1</source>
<translation>%1 ändern</translation>
</message>
<message>
<location filename="../app/environment/environment_panel.cpp" />
<source>Change Season</source>
<translation>Jahreszeit ändern</translation>
</message>
<message>
<location filename="../app/environment/environment_player.cpp" />
<source>Play the W&amp;ind</source>
<translation>&amp;Wind abspielen</translation>
</message>
<message>
<location filename="../app/environment/environment_player.cpp" />
<source>W</source>
<translation>W</translation>
</message>
<message>
<location filename="../app/environment/environment_player.cpp" />
<source>Move the Sun</source>
<translation>Sonne bewegen</translation>
</message>
<message>
<location filename="../app/exporting/export_actions.cpp" />
<source>&amp;Export…</source>
<translation>&amp;Exportieren…</translation>
</message>
<message>
<location filename="../app/exporting/export_actions.cpp" />
<source>Ctrl+E</source>
<translation>Ctrl+E</translation>
</message>
<message>
<location filename="../app/exporting/export_actions.cpp" />
<source>Export A&amp;gain</source>
<translation>E&amp;rneut exportieren</translation>
</message>
<message>
<location filename="../app/exporting/export_actions.cpp" />
<source>F5</source>
<translation>F5</translation>
</message>
<message>
<location filename="../app/exporting/export_actions.cpp" />
<source>Export the Plant</source>
<translation>Pflanze exportieren</translation>
</message>
<message>
<location filename="../app/exporting/export_actions.cpp" />
<source>The plant could not be exported.</source>
<translation>Die Pflanze konnte nicht exportiert werden.</translation>
</message>
<message>
<location filename="../app/exporting/export_actions.cpp" />
<source>Remember the Export</source>
<translation>Export merken</translation>
</message>
<message>
<location filename="../app/exporting/export_actions.cpp" />
<source>The file could not be previewed.</source>
<translation>Die Vorschau der Datei konnte nicht angezeigt werden.</translation>
</message>
<message>
<location filename="../app/exporting/export_actions.cpp" />
<source>This copy of Coppice was built without Qt 3D, which the preview needs.</source>
<translation>Diese Version von Coppice wurde ohne Qt 3D erstellt, das die Vorschau benötigt.</translation>
</message>
<message>
<location filename="../app/exporting/export_dialog.cpp" />
<source>Export</source>
<translation>Export</translation>
</message>
<message>
<location filename="../app/exporting/export_dialog.cpp" />
<source>&amp;LODs</source>
<translation>&amp;LODs</translation>
</message>
<message>
<location filename="../app/exporting/export_dialog.cpp" />
<source>&amp;Model</source>
<translation>&amp;Modell</translation>
</message>
<message>
<location filename="../app/exporting/export_dialog.cpp" />
<source>&amp;Set</source>
<translation>&amp;Satz</translation>
</message>
<message>
<location filename="../app/exporting/export_dialog.cpp" />
<source>&amp;Textures</source>
<translation>&amp;Texturen</translation>
</message>
<message>
<location filename="../app/exporting/export_dialog.cpp" />
<source>LODs</source>
<translation>LODs</translation>
</message>
<message>
<location filename="../app/exporting/export_dialog.cpp" />
<source>Draws</source>
<translation>Drawcalls</translation>
</message>
<message>
<location filename="../app/exporting/export_dialog.cpp" />
<source>From</source>
<translation>Ab</translation>
</message>
<message>
<location filename="../app/exporting/export_dialog.cpp" />
<source>Overdraw</source>
<translation>Overdraw</translation>
</message>
<message>
<location filename="../app/exporting/export_dialog.cpp" />
<source>Silhouette</source>
<translation>Silhouette</translation>
</message>
<message>
<location filename="../app/exporting/export_dialog.cpp" />
<source>Textures</source>
<translation>Texturen</translation>
</message>
<message>
<location filename="../app/exporting/export_dialog.cpp" />
<source>Triangles</source>
<translation>Dreiecke</translation>
</message>
<message>
<location filename="../app/exporting/export_dialog.cpp" />
<source>&amp;Preview the File</source>
<translation>Datei&amp;vorschau</translation>
</message>
<message>
<location filename="../app/exporting/export_dialog.cpp" />
<source>List the &amp;Files</source>
<translation>&amp;Dateien auflisten</translation>
</message>
<message>
<location filename="../app/exporting/export_dialog.cpp" />
<source>Shows what the export would write, and what each file costs</source>
<translation>Zeigt, was der Export schreiben würde und was jede Datei kostet</translation>
</message>
<message>
<location filename="../app/exporting/export_dialog.cpp" />
<source>Opens the last glTF export in another renderer than the viewport's</source>
<translation>Öffnet den letzten glTF-Export in einem anderen Renderer als dem der Ansicht</translation>
</message>
<message>
<location filename="../app/exporting/export_dialog.cpp" />
<source>LOD %1</source>
<translation>LOD %1</translation>
</message>
<message>
<location filename="../app/exporting/export_dialog.cpp" />
<source>Impostor</source>
<translation>Impostor</translation>
</message>
<message>
<location filename="../app/exporting/export_dialog.cpp" />
<source>Shadow</source>
<translation>Schatten</translation>
</message>
<message>
<location filename="../app/exporting/export_dialog.cpp" />
<source>%1 ×</source>
<translation>%1 ×</translation>
</message>
<message>
<location filename="../app/exporting/export_dialog.cpp" />
<source>%1%2%</source>
<translation>%1%2 %</translation>
</message>
<message>
<location filename="../app/exporting/export_dialog.cpp" />
<source>%1 m</source>
<translation>%1 m</translation>
</message>
<message>
<location filename="../app/exporting/export_dialog.cpp" />
<source>Click a LOD to see it in the viewport.</source>
<translation>Ein LOD anklicken, um es in der Ansicht zu sehen.</translation>
</message>
<message>
<location filename="../app/exporting/export_dialog.cpp" />
<source>Only LOD 0 is written with these settings. Click a LOD to see it in the viewport.</source>
<translation>Mit diesen Einstellungen wird nur LOD 0 geschrieben. Ein LOD anklicken, um es in der Ansicht zu sehen.</translation>
</message>
<message>
<location filename="../app/exporting/export_dialog.cpp" />
<source>Measuring…</source>
<translation>Wird gemessen…</translation>
</message>
<message>
<location filename="../app/exporting/export_runner.cpp" />
<source>Exported %1 (%2)</source>
<translation>%1 exportiert (%2)</translation>
</message>
<message>
<location filename="../app/exporting/export_runner.cpp" />
<source>Exported to %1. Files written: %2. Unchanged: %3</source>
<translation>Exportiert nach %1. Geschriebene Dateien: %2. Unverändert: %3</translation>
</message>
<message>
<location filename="../app/exporting/export_runner.cpp" />
<source>The document says that it was last exported to %1. Export it there?</source>
<translation>Laut Dokument wurde es zuletzt nach %1 exportiert. Dorthin exportieren?</translation>
</message>
<message>
<location filename="../app/exporting/export_runner.cpp" />
<source>%1 was %2, and is now %3</source>
<translation>%1 war %2 und ist jetzt %3</translation>
</message>
<message>
<location filename="../app/exporting/export_runner.cpp" />
<source>This is not what %1 was exported as. Export it under the same name?</source>
<translation>%1 wurde mit anderen Einstellungen exportiert. Unter demselben Namen exportieren?</translation>
</message>
<message>
<location filename="../app/exporting/export_runner.cpp" />
<source>These files would be replaced:</source>
<translation>Diese Dateien würden ersetzt:</translation>
</message>
<message>
<location filename="../app/exporting/export_runner.cpp" />
<source>&amp;Export</source>
<translation>&amp;Exportieren</translation>
</message>
<message>
<location filename="../app/exporting/export_runner.cpp" />
<source>&amp;Replace</source>
<translation>E&amp;rsetzen</translation>
</message>
<message>
<location filename="../app/exporting/export_runner.cpp" />
<source>The export was cancelled</source>
<translation>Der Export wurde abgebrochen</translation>
</message>
<message>
<location filename="../app/exporting/export_runner.cpp" />
<source>Exporting %1…</source>
<translation>%1 wird exportiert…</translation>
</message>
<message>
<location filename="../app/exporting/export_runner.cpp" />
<source>The export would not match the document, for these reasons:</source>
<translation>Der Export entspräche aus diesen Gründen nicht dem Dokument:</translation>
</message>
<message>
<location filename="../app/exporting/export_runner.cpp" />
<source>Export &amp;Anyway</source>
<translation>&amp;Trotzdem exportieren</translation>
</message>
<message>
<location filename="../app/exporting/file_list.cpp" />
<source>Measuring the files…</source>
<translation>Dateien werden gemessen…</translation>
</message>
<message>
<location filename="../app/exporting/file_list.cpp" />
<source>From the camera</source>
<translation>Von der Kamera aus</translation>
</message>
<message>
<location filename="../app/exporting/file_list.cpp" />
<source>From the home view, at eye level</source>
<translation>Von der Startansicht aus, auf Augenhöhe</translation>
</message>
<message>
<location filename="../app/exporting/file_list.cpp" />
<source>The most at eye level</source>
<translation>Höchstwert auf Augenhöhe</translation>
</message>
<message>
<location filename="../app/exporting/file_list.cpp" />
<source>View</source>
<translation>Ansicht</translation>
</message>
<message>
<location filename="../app/exporting/file_list.cpp" />
<source>%1 triangles and %2 draws all round, before shadows</source>
<translation>Ringsum %1 Dreiecke und %2 Draw Calls, ohne Schatten</translation>
</message>
<message>
<location filename="../app/exporting/file_list.cpp" />
<source>Only Coppice's own view has: %1.</source>
<translation>Nur die Ansicht von Coppice zeigt: %1.</translation>
</message>
<message>
<location filename="../app/exporting/file_list.cpp" />
<source>&amp;Write the Files</source>
<translation>Dateien &amp;schreiben</translation>
</message>
<message>
<location filename="../app/exporting/file_list.cpp" />
<source>Files of the Export</source>
<translation>Dateien des Exports</translation>
</message>
<message>
<location filename="../app/exporting/file_list.cpp" />
<source>File</source>
<translation>Datei</translation>
</message>
<message>
<location filename="../app/exporting/file_list.cpp" />
<source>On the disk</source>
<translation>Auf dem Datenträger</translation>
</message>
<message>
<location filename="../app/exporting/file_list.cpp" />
<source>Size</source>
<translation>Größe</translation>
</message>
<message>
<location filename="../app/exporting/file_list.cpp" />
<source>Texture memory</source>
<translation>Texturspeicher</translation>
</message>
<message>
<location filename="../app/exporting/file_list.cpp" />
<source>Changed</source>
<translation>Geändert</translation>
</message>
<message>
<location filename="../app/exporting/file_list.cpp" />
<source>New</source>
<translation>Neu</translation>
</message>
<message>
<location filename="../app/exporting/file_list.cpp" />
<source>Unchanged</source>
<translation>Unverändert</translation>
</message>
<message>
<location filename="../app/exporting/file_list.cpp" />
<source>Files: %1, of %2 in all, in %3</source>
<translation>Dateien: %1, zusammen %2, in %3</translation>
</message>
<message>
<location filename="../app/exporting/file_list.cpp" />
<source>The loose images take %1 of texture memory, uncompressed.</source>
<translation>Die losen Bilder belegen unkomprimiert %1 Texturspeicher.</translation>
</message>
<message>
<location filename="../app/exporting/live_lods.cpp" />
<source>there is not enough memory</source>
<translation>der Speicher reicht nicht aus</translation>
</message>
<message>
<location filename="../app/exporting/lod_viewer.cpp" />
<source>LO&amp;Ds</source>
<translation>LO&amp;Ds</translation>
</message>
<message>
<location filename="../app/exporting/lod_viewer.cpp" />
<source>&amp;Impostor</source>
<translation>&amp;Impostor</translation>
</message>
<message>
<location filename="../app/exporting/lod_viewer.cpp" />
<source>LOD &amp;0</source>
<translation>LOD &amp;0</translation>
</message>
<message>
<location filename="../app/exporting/lod_viewer.cpp" />
<source>LOD &amp;1</source>
<translation>LOD &amp;1</translation>
</message>
<message>
<location filename="../app/exporting/lod_viewer.cpp" />
<source>LOD &amp;2</source>
<translation>LOD &amp;2</translation>
</message>
<message>
<location filename="../app/exporting/lod_viewer.cpp" />
<source>The Live &amp;Plant</source>
<translation>Live-&amp;Pflanze</translation>
</message>
<message>
<location filename="../app/exporting/lod_viewer.cpp" />
<source>&amp;Side by Side</source>
<translation>&amp;Nebeneinander</translation>
</message>
<message>
<location filename="../app/exporting/lod_viewer.cpp" />
<source>By &amp;Distance</source>
<translation>Nach &amp;Entfernung</translation>
</message>
<message>
<location filename="../app/exporting/lod_viewer.cpp" />
<source>LOD &amp;3</source>
<translation>LOD &amp;3</translation>
</message>
<message>
<location filename="../app/exporting/lod_viewer.cpp" />
<source>LOD &amp;4</source>
<translation>LOD &amp;4</translation>
</message>
<message>
<location filename="../app/exporting/lod_viewer.cpp" />
<source>S&amp;hadow LOD</source>
<translation>Sc&amp;hatten-LOD</translation>
</message>
<message>
<location filename="../app/exporting/lod_viewer.cpp" />
<source>&amp;Colliders</source>
<translation>&amp;Collider</translation>
</message>
<message>
<location filename="../app/exporting/lod_viewer.cpp" />
<source>Making the LODs…</source>
<translation>LODs werden erzeugt…</translation>
</message>
<message>
<location filename="../app/exporting/set_page.cpp" />
<source>Add Plants…</source>
<translation>Pflanzen hinzufügen…</translation>
</message>
<message>
<location filename="../app/exporting/set_page.cpp" />
<source>Adds other plants to the library</source>
<translation>Fügt der Bibliothek weitere Pflanzen hinzu</translation>
</message>
<message>
<location filename="../app/exporting/set_page.cpp" />
<source>Seasons</source>
<translation>Jahreszeiten</translation>
</message>
<message>
<location filename="../app/exporting/set_page.cpp" />
<source>States</source>
<translation>Zustände</translation>
</message>
<message>
<location filename="../app/exporting/set_page.cpp" />
<source>Targets</source>
<translation>Ziele</translation>
</message>
<message>
<location filename="../app/exporting/set_page.cpp" />
<source>Change the Set</source>
<translation>Satz ändern</translation>
</message>
<message>
<location filename="../app/exporting/set_page.cpp" />
<source>Add Plants to the Library</source>
<translation>Pflanzen zur Bibliothek hinzufügen</translation>
</message>
<message>
<location filename="../app/exporting/set_page.cpp" />
<source>Plants (*.tree)</source>
<translation>Pflanzen (*.tree)</translation>
</message>
<message>
<location filename="../app/exporting/set_page.cpp" />
<source>Models: %1. %2</source>
<translation>Modelle: %1. %2</translation>
</message>
<message>
<location filename="../app/forest/biome_menu.cpp" />
<source>Add a B&amp;iome</source>
<translation>B&amp;iom hinzufügen</translation>
</message>
<message>
<location filename="../app/forest/biome_menu.cpp" />
<source>From a File…</source>
<translation>Aus einer Datei…</translation>
</message>
<message>
<location filename="../app/forest/biome_menu.cpp" />
<source>Add a Biome</source>
<translation>Biom hinzufügen</translation>
</message>
<message>
<location filename="../app/forest/biome_menu.cpp" />
<source>Biomes (*.biome)</source>
<translation>Biome (*.biome)</translation>
</message>
<message>
<location filename="../app/forest/camera_actions.cpp" />
<source>&amp;Orbit</source>
<translation>&amp;Umkreisen</translation>
</message>
<message>
<location filename="../app/forest/camera_actions.cpp" />
<source>1</source>
<translation>1</translation>
</message>
<message>
<location filename="../app/forest/camera_actions.cpp" />
<source>2</source>
<translation>2</translation>
</message>
<message>
<location filename="../app/forest/camera_actions.cpp" />
<source>F&amp;ly</source>
<translation>&amp;Fliegen</translation>
</message>
<message>
<location filename="../app/forest/camera_actions.cpp" />
<source>&amp;Walk</source>
<translation>&amp;Gehen</translation>
</message>
<message>
<location filename="../app/forest/camera_actions.cpp" />
<source>3</source>
<translation>3</translation>
</message>
<message>
<location filename="../app/forest/camera_actions.cpp" />
<source>&amp;Frame the Selection</source>
<translation>Auswahl &amp;einpassen</translation>
</message>
<message>
<location filename="../app/forest/camera_actions.cpp" />
<source>F</source>
<translation>F</translation>
</message>
<message>
<location filename="../app/forest/camera_actions.cpp" />
<source>Frame &amp;All</source>
<translation>&amp;Alles einpassen</translation>
</message>
<message>
<location filename="../app/forest/camera_actions.cpp" />
<source>Shift+F</source>
<translation>Shift+F</translation>
</message>
<message>
<location filename="../app/forest/camera_actions.cpp" />
<source>Go to the &amp;Home View</source>
<translation>Zur &amp;Startansicht</translation>
</message>
<message>
<location filename="../app/forest/camera_actions.cpp" />
<source>Home</source>
<translation>Home</translation>
</message>
<message>
<location filename="../app/forest/camera_actions.cpp" />
<source>&amp;Make This the Home View</source>
<translation>Als Starta&amp;nsicht festlegen</translation>
</message>
<message>
<location filename="../app/forest/camera_actions.cpp" />
<source>Ctrl+Home</source>
<translation>Ctrl+Home</translation>
</message>
<message>
<location filename="../app/forest/camera_actions.cpp" />
<source>&amp;Sector Grid</source>
<translation>Sektor&amp;raster</translation>
</message>
<message>
<location filename="../app/forest/camera_actions.cpp" />
<source>X</source>
<translation>X</translation>
</message>
<message>
<location filename="../app/forest/camera_actions.cpp" />
<source>Normals</source>
<translation>Normalen</translation>
</message>
<message>
<location filename="../app/forest/camera_actions.cpp" />
<source>Shaded</source>
<translation>Schattiert</translation>
</message>
<message>
<location filename="../app/forest/camera_actions.cpp" />
<source>Wireframe by LOD</source>
<translation>Drahtgitter nach LOD</translation>
</message>
<message>
<location filename="../app/forest/camera_actions.cpp" />
<source>Wood Alone</source>
<translation>Nur Holz</translation>
</message>
<message>
<location filename="../app/forest/camera_actions.cpp" />
<source>Set the Home View</source>
<translation>Startansicht festlegen</translation>
</message>
<message>
<location filename="../app/forest/forest_editing.cpp" />
<source>a forest has at most %1 layers</source>
<translation>ein Wald hat höchstens %1 Ebenen</translation>
</message>
<message>
<location filename="../app/forest/forest_editing.cpp" />
<source>a layer has at most %1 variations</source>
<translation>eine Ebene hat höchstens %1 Variationen</translation>
</message>
<message>
<location filename="../app/forest/forest_editing.cpp" />
<source>a forest has at most %1 grounds</source>
<translation>ein Wald hat höchstens %1 Böden</translation>
</message>
<message>
<location filename="../app/forest/forest_editing.cpp" />
<source>layer</source>
<translation>Ebene</translation>
</message>
<message>
<location filename="../app/forest/forest_editing.cpp" />
<source>ground</source>
<translation>Boden</translation>
</message>
<message>
<location filename="../app/forest/forest_editing.cpp" />
<source>patches</source>
<translation>Flecken</translation>
</message>
<message>
<location filename="../app/forest/forest_editing.cpp" />
<source>a forest has at most %1 props</source>
<translation>ein Wald hat höchstens %1 von Hand platzierte Objekte</translation>
</message>
<message>
<location filename="../app/forest/forest_editing.cpp" />
<source>a forest needs one ground at least</source>
<translation>ein Wald braucht mindestens einen Boden</translation>
</message>
<message>
<location filename="../app/forest/forest_editing.cpp" />
<source>a layer needs one variation at least; delete or hide the layer instead</source>
<translation>eine Ebene braucht mindestens eine Variation; stattdessen die Ebene löschen oder ausblenden</translation>
</message>
<message>
<location filename="../app/forest/forest_editor.cpp" />
<source>The plant could not be opened.</source>
<translation>Die Pflanze konnte nicht geöffnet werden.</translation>
</message>
<message>
<location filename="../app/forest/forest_editor.cpp" />
<source>The forest was not changed.</source>
<translation>Der Wald wurde nicht geändert.</translation>
</message>
<message>
<location filename="../app/forest/forest_editor.cpp" />
<source>Start a new forest from this preset</source>
<translation>Einen neuen Wald aus dieser Vorlage erstellen</translation>
</message>
<message>
<location filename="../app/forest/forest_editor.cpp" />
<source>Ctrl+R</source>
<translation>Ctrl+R</translation>
</message>
<message>
<location filename="../app/forest/forest_editor.cpp" />
<source>Re&amp;build</source>
<translation>&amp;Neu aufbauen</translation>
</message>
<message>
<location filename="../app/forest/forest_editor.cpp" />
<source>Presets</source>
<translation>Vorlagen</translation>
</message>
<message>
<location filename="../app/forest/forest_editor.cpp" />
<source>Outliner</source>
<translation>Outliner</translation>
</message>
<message>
<location filename="../app/forest/forest_editor.cpp" />
<source>Inspector</source>
<translation>Inspektor</translation>
</message>
<message>
<location filename="../app/forest/forest_editor.cpp" />
<source>Environment</source>
<translation>Umgebung</translation>
</message>
<message>
<location filename="../app/forest/forest_editor.cpp" />
<source>To remove one plant, pick it with Correct Single Plants (Y). To remove all of “%1”, click it in the Outliner and press Delete.</source>
<translation>Um eine Pflanze zu entfernen, wählen Sie sie mit „Einzelne Pflanzen korrigieren“ (Y). Um „%1“ ganz zu entfernen, klicken Sie es im Outliner an und drücken Entf.</translation>
</message>
<message>
<location filename="../app/forest/forest_editor.cpp" />
<source>To remove “%1”, click it in the Outliner and press Delete.</source>
<translation>Um „%1“ zu entfernen, klicken Sie den Eintrag im Outliner an und drücken Sie Entf.</translation>
</message>
<message>
<location filename="../app/forest/forest_editor.cpp" />
<source>… and %1 more</source>
<translation>… und %1 weitere</translation>
</message>
<message>
<location filename="../app/forest/forest_editor.cpp" />
<source>The view is not up to date: %1.</source>
<translation>Die Ansicht ist nicht aktuell: %1.</translation>
</message>
<message>
<location filename="../app/forest/forest_editor.cpp" />
<source>The plants are out of date. Choose Update Vegetation (F7).</source>
<translation>Die Pflanzen sind nicht aktuell. Wählen Sie „Vegetation aktualisieren“ (F7).</translation>
</message>
<message>
<location filename="../app/forest/forest_editor.cpp" />
<source>The forest shows unsaved changes to %1. Save it in the Plant tab to keep them.</source>
<translation>Der Wald zeigt ungespeicherte Änderungen an %1. Speichern Sie im Tab „Pflanze“, um sie zu behalten.</translation>
</message>
<message>
<location filename="../app/forest/forest_editor.cpp" />
<source>Add a Plant</source>
<translation>Pflanze hinzufügen</translation>
</message>
<message>
<location filename="../app/forest/forest_figures.cpp" />
<source>Plants: %1 (meshes: %2)</source>
<translation>Pflanzen: %1 (Meshes: %2)</translation>
</message>
<message>
<location filename="../app/forest/forest_figures.cpp" />
<source>%1 × %2 m</source>
<translation>%1 × %2 m</translation>
</message>
<message>
<location filename="../app/forest/forest_inspector.cpp" />
<source>Grounds are the terrain's textures. Select one to change it, and paint it with G.</source>
<translation>Böden sind die Texturen des Geländes. Wählen Sie einen zum Ändern aus, und malen Sie ihn mit G.</translation>
</message>
<message>
<location filename="../app/forest/forest_inspector.cpp" />
<source>Each layer scatters its variations by its own rules. Upper layers claim their ground first.</source>
<translation>Jede Ebene verteilt ihre Variationen nach eigenen Regeln. Obere Ebenen belegen ihren Platz zuerst.</translation>
</message>
<message>
<location filename="../app/forest/forest_inspector.cpp" />
<source>A road levels and paints its way, and keeps plants off it. Draw one with P.</source>
<translation>Eine Straße ebnet und bemalt ihre Trasse und hält sie frei von Pflanzen. Zeichnen Sie eine mit P.</translation>
</message>
<message>
<location filename="../app/forest/forest_inspector.cpp" />
<source>A clearing (C) keeps plants out, and a lake (K) holds water. A region (N) confines the layers and biomes that name it.</source>
<translation>Eine Freifläche (C) hält Pflanzen fern, ein See (K) hält Wasser. Eine Region (N) begrenzt die Ebenen und Biome, die sie nennen.</translation>
</message>
<message>
<location filename="../app/forest/forest_inspector.cpp" />
<source>A river cuts its bed and runs downhill. Draw one with J, from its source.</source>
<translation>Ein Fluss gräbt sein Bett und fließt bergab. Zeichnen Sie ihn mit J von der Quelle aus.</translation>
</message>
<message>
<location filename="../app/forest/forest_inspector.cpp" />
<source>A biome brings a whole wood from a file of its own. Lower ones lie over those above.</source>
<translation>Ein Biom bringt einen ganzen Wald aus einer eigenen Datei mit. Untere liegen über den oberen.</translation>
</message>
<message>
<location filename="../app/forest/forest_inspector.cpp" />
<source>Pick scattered plants with Y, and remove, move, turn, scale, swap or pin them.</source>
<translation>Wählen Sie verstreute Pflanzen mit Y, um sie zu entfernen, zu verschieben, zu drehen, zu skalieren, zu tauschen oder zu fixieren.</translation>
</message>
<message>
<location filename="../app/forest/forest_inspector.cpp" />
<source>Props are placed by hand: trees and models with T, markers for the game with M.</source>
<translation>Props werden von Hand platziert: Bäume und Modelle mit T, Marker für das Spiel mit M.</translation>
</message>
<message>
<location filename="../app/forest/forest_inspector.cpp" />
<source>Search all settings</source>
<translation>Alle Einstellungen durchsuchen</translation>
</message>
<message>
<location filename="../app/forest/forest_inspector.cpp" />
<source>%1 in %2</source>
<translation>%1 in %2</translation>
</message>
<message>
<location filename="../app/forest/forest_inspector.cpp" />
<source>None</source>
<translation>Keine</translation>
</message>
<message>
<location filename="../app/forest/forest_inspector.cpp" />
<source>No setting matches.</source>
<translation>Keine Einstellung passt.</translation>
</message>
<message>
<location filename="../app/forest/forest_inspector.cpp" />
<source>These are the first matches. Type more to narrow them.</source>
<translation>Dies sind die ersten Treffer. Zum Eingrenzen weitertippen.</translation>
</message>
<message>
<location filename="../app/forest/forest_transfers.cpp" />
<source>&amp;Import Terrain…</source>
<translation>Gelände &amp;importieren…</translation>
</message>
<message>
<location filename="../app/forest/forest_transfers.cpp" />
<source>Ctrl+I</source>
<translation>Ctrl+I</translation>
</message>
<message>
<location filename="../app/forest/forest_transfers.cpp" />
<source>Import a Terrain</source>
<translation>Gelände importieren</translation>
</message>
<message>
<location filename="../app/forest/forest_transfers.cpp" />
<source>Export &amp;Heights…</source>
<translation>&amp;Höhen exportieren…</translation>
</message>
<message>
<location filename="../app/forest/forest_transfers.cpp" />
<source>Export Splat &amp;Map…</source>
<translation>Splat&amp;map exportieren…</translation>
</message>
<message>
<location filename="../app/forest/forest_transfers.cpp" />
<source>Save Layers as a &amp;Biome…</source>
<translation>Ebenen als &amp;Biom speichern…</translation>
</message>
<message>
<location filename="../app/forest/forest_transfers.cpp" />
<source>Export the Forest</source>
<translation>Wald exportieren</translation>
</message>
<message>
<location filename="../app/forest/forest_transfers.cpp" />
<source>The changes in the Plant tab are not exported until that plant is saved.</source>
<translation>Die Änderungen im Tab „Pflanze“ werden erst exportiert, wenn diese Pflanze gespeichert ist.</translation>
</message>
<message>
<location filename="../app/forest/forest_transfers.cpp" />
<source>Choose an engine for a level that runs there. You will see its files and their cost before they are written.</source>
<translation>Wählen Sie eine Engine, um ein Level zu erhalten, das dort läuft. Vor dem Schreiben sehen Sie die Dateien und ihre Kosten.</translation>
</message>
<message>
<location filename="../app/forest/forest_transfers.cpp" />
<source>Choose a Folder for the Package</source>
<translation>Ordner für das Paket wählen</translation>
</message>
<message>
<location filename="../app/forest/forest_transfers.cpp" />
<source>The file could not be exported.</source>
<translation>Die Datei konnte nicht exportiert werden.</translation>
</message>
<message>
<location filename="../app/forest/forest_transfers.cpp" />
<source>Export the Heights</source>
<translation>Höhen exportieren</translation>
</message>
<message>
<location filename="../app/forest/forest_transfers.cpp" />
<source>PNG, 16 bits (*.png)</source>
<translation>PNG, 16 Bit (*.png)</translation>
</message>
<message>
<location filename="../app/forest/forest_transfers.cpp" />
<source>TIFF, 16 bits (*.tif)</source>
<translation>TIFF, 16 Bit (*.tif)</translation>
</message>
<message>
<location filename="../app/forest/forest_transfers.cpp" />
<source>Unreal raw, 16 bits (*.r16)</source>
<translation>Unreal-Raw, 16 Bit (*.r16)</translation>
</message>
<message>
<location filename="../app/forest/forest_transfers.cpp" />
<source>Raw, in metres (*.r32)</source>
<translation>Raw, in Metern (*.r32)</translation>
</message>
<message>
<location filename="../app/forest/forest_transfers.cpp" />
<source>Unity raw, 16 bits (*.raw)</source>
<translation>Unity-Raw, 16 Bit (*.raw)</translation>
</message>
<message>
<location filename="../app/forest/forest_transfers.cpp" />
<source>Its values are metres, from %1 to %2.</source>
<translation>Die Werte sind Meter, von %1 bis %2.</translation>
</message>
<message>
<location filename="../app/forest/forest_transfers.cpp" />
<source>Black is at %1 m and white at %2 m.</source>
<translation>Schwarz liegt bei %1 m, Weiß bei %2 m.</translation>
</message>
<message>
<location filename="../app/forest/forest_transfers.cpp" />
<source>Exported %1</source>
<translation>%1 exportiert</translation>
</message>
<message>
<location filename="../app/forest/forest_transfers.cpp" />
<source>It has %1 by %2 samples, %3 m apart.</source>
<translation>Die Datei hat %1 × %2 Samples im Abstand von %3 m.</translation>
</message>
<message>
<location filename="../app/forest/forest_transfers.cpp" />
<source>Save Layers as a Biome</source>
<translation>Ebenen als Biom speichern</translation>
</message>
<message>
<location filename="../app/forest/forest_transfers.cpp" />
<source>Export the Splat Map</source>
<translation>Splatmap exportieren</translation>
</message>
<message>
<location filename="../app/forest/forest_transfers.cpp" />
<source>PNG (*.png)</source>
<translation>PNG (*.png)</translation>
</message>
<message>
<location filename="../app/forest/forest_transfers.cpp" />
<source>Exported %1: red and green are grounds' numbers, and blue blends them</source>
<translation>%1 exportiert: Rot und Grün sind die Nummern der Böden, Blau mischt sie</translation>
</message>
<message>
<location filename="../app/forest/forest_viewport.cpp" />
<source>Forest viewport</source>
<translation>Waldansicht</translation>
</message>
<message>
<location filename="../app/forest/forest_viewport.cpp" />
<source>Growing the forest…</source>
<translation>Der Wald wächst…</translation>
</message>
<message>
<location filename="../app/forest/forest_viewport.cpp" />
<source>Alt+drag</source>
<translation>Alt+Ziehen</translation>
</message>
<message>
<location filename="../app/forest/forest_viewport.cpp" />
<source>Drag</source>
<translation>Ziehen</translation>
</message>
<message>
<location filename="../app/forest/forest_viewport.cpp" />
<source>%1: orbit   ·   Right drag: pan   ·   Wheel: zoom   ·   Ctrl+drag: sun</source>
<translation>%1: umkreisen   ·   Rechts ziehen: schwenken   ·   Rad: zoomen   ·   Strg+Ziehen: Sonne</translation>
</message>
<message>
<location filename="../app/forest/forest_viewport.cpp" />
<source>WASD: fly   ·   Q, E: down, up   ·   Shift: faster   ·   Right drag: look</source>
<translation>WASD: fliegen   ·   Q, E: ab, auf   ·   Umschalt: schneller   ·   Rechts ziehen: umsehen</translation>
</message>
<message>
<location filename="../app/forest/forest_viewport.cpp" />
<source>WASD: walk   ·   Shift: run   ·   Right drag: look</source>
<translation>WASD: gehen   ·   Umschalt: rennen   ·   Rechts ziehen: umsehen</translation>
</message>
<message>
<location filename="../app/forest/forest_viewport.cpp" />
<source>Drawing…</source>
<translation>Wird gezeichnet…</translation>
</message>
<message>
<location filename="../app/forest/item_actions.cpp" />
<source>Add a &amp;Layer</source>
<translation>&amp;Ebene hinzufügen</translation>
</message>
<message>
<location filename="../app/forest/item_actions.cpp" />
<source>Ctrl+L</source>
<translation>Ctrl+L</translation>
</message>
<message>
<location filename="../app/forest/item_actions.cpp" />
<source>Add a &amp;Variation</source>
<translation>&amp;Variation hinzufügen</translation>
</message>
<message>
<location filename="../app/forest/item_actions.cpp" />
<source>Ctrl+B</source>
<translation>Ctrl+B</translation>
</message>
<message>
<location filename="../app/forest/item_actions.cpp" />
<source>Add a &amp;Ground</source>
<translation>&amp;Boden hinzufügen</translation>
</message>
<message>
<location filename="../app/forest/item_actions.cpp" />
<source>Add a Layer That Paints Ground</source>
<translation>Ebene hinzufügen, die Boden malt</translation>
</message>
<message>
<location filename="../app/forest/item_actions.cpp" />
<source>&amp;Edit This Plant</source>
<translation>Diese &amp;Pflanze bearbeiten</translation>
</message>
<message>
<location filename="../app/forest/item_actions.cpp" />
<source>Ctrl+Return</source>
<translation>Ctrl+Return</translation>
</message>
<message>
<location filename="../app/forest/item_actions.cpp" />
<source>F2</source>
<translation>F2</translation>
</message>
<message>
<location filename="../app/forest/item_actions.cpp" />
<source>Re&amp;name</source>
<translation>&amp;Umbenennen</translation>
</message>
<message>
<location filename="../app/forest/item_actions.cpp" />
<source>Ctrl+D</source>
<translation>Ctrl+D</translation>
</message>
<message>
<location filename="../app/forest/item_actions.cpp" />
<source>D&amp;uplicate</source>
<translation>&amp;Duplizieren</translation>
</message>
<message>
<location filename="../app/forest/item_actions.cpp" />
<source>Ctrl+Up</source>
<translation>Ctrl+Up</translation>
</message>
<message>
<location filename="../app/forest/item_actions.cpp" />
<source>Move U&amp;p</source>
<translation>Nach &amp;oben</translation>
</message>
<message>
<location filename="../app/forest/item_actions.cpp" />
<source>Ctrl+Down</source>
<translation>Ctrl+Down</translation>
</message>
<message>
<location filename="../app/forest/item_actions.cpp" />
<source>Move Do&amp;wn</source>
<translation>Na&amp;ch unten</translation>
</message>
<message>
<location filename="../app/forest/item_actions.cpp" />
<source>&amp;Delete</source>
<translation>&amp;Löschen</translation>
</message>
<message>
<location filename="../app/forest/item_actions.cpp" />
<source>Del</source>
<translation>Del</translation>
</message>
<message>
<location filename="../app/forest/item_actions.cpp" />
<source>Copy Layers</source>
<translation>Ebenen kopieren</translation>
</message>
<message>
<location filename="../app/forest/item_actions.cpp" />
<source>Paste Layers</source>
<translation>Ebenen einfügen</translation>
</message>
<message>
<location filename="../app/forest/item_actions.cpp" />
<source>&amp;Hide or Show the Layer</source>
<translation>Ebene aus- oder ein&amp;blenden</translation>
</message>
<message>
<location filename="../app/forest/item_actions.cpp" />
<source>&amp;Switch the Layer On or Off</source>
<translation>Ebene ein- oder au&amp;sschalten</translation>
</message>
<message>
<location filename="../app/forest/item_actions.cpp" />
<source>Reverse the River</source>
<translation>Fluss umkehren</translation>
</message>
<message>
<location filename="../app/forest/item_actions.cpp" />
<source>Keep the Layer to This Area</source>
<translation>Ebene auf diesen Bereich beschränken</translation>
</message>
<message>
<location filename="../app/forest/item_actions.cpp" />
<source>&amp;Clear Its Strokes</source>
<translation>Pinselstriche ent&amp;fernen</translation>
</message>
<message>
<location filename="../app/forest/item_actions.cpp" />
<source>Clear L&amp;ost Strokes</source>
<translation>Verwais&amp;te Pinselstriche entfernen</translation>
</message>
<message>
<location filename="../app/forest/item_actions.cpp" />
<source>&amp;Keep “%1” to This Area</source>
<translation>„%1“ auf diesen Bereich besc&amp;hränken</translation>
</message>
<message>
<location filename="../app/forest/layer_clipboard.cpp" />
<source>the clipboard holds no layers; copy some from the outliner first</source>
<translation>die Zwischenablage enthält keine Ebenen; kopieren Sie zuerst welche im Outliner</translation>
</message>
<message>
<location filename="../app/forest/map_view.cpp" />
<source>X %1   Z %2   Height %3 m</source>
<translation>X %1   Z %2   Höhe %3 m</translation>
</message>
<message>
<location filename="../app/forest/outliner.cpp" />
<source>Forest</source>
<translation>Wald</translation>
</message>
<message>
<location filename="../app/forest/outliner.cpp" />
<source>Terrain</source>
<translation>Gelände</translation>
</message>
<message>
<location filename="../app/forest/outliner.cpp" />
<source>Grounds</source>
<translation>Böden</translation>
</message>
<message>
<location filename="../app/forest/outliner.cpp" />
<source>Layers</source>
<translation>Ebenen</translation>
</message>
<message>
<location filename="../app/forest/outliner.cpp" />
<source>Roads</source>
<translation>Straßen</translation>
</message>
<message>
<location filename="../app/forest/outliner.cpp" />
<source>Areas</source>
<translation>Bereiche</translation>
</message>
<message>
<location filename="../app/forest/outliner.cpp" />
<source>Rivers</source>
<translation>Flüsse</translation>
</message>
<message>
<location filename="../app/forest/outliner.cpp" />
<source>Biomes</source>
<translation>Biome</translation>
</message>
<message>
<location filename="../app/forest/outliner.cpp" />
<source>Corrected plants</source>
<translation>Korrigierte Pflanzen</translation>
</message>
<message>
<location filename="../app/forest/outliner.cpp" />
<source>%2, %3 in %1</source>
<translation>%2, %3 in %1</translation>
</message>
<message>
<location filename="../app/forest/outliner.cpp" />
<source>Props</source>
<translation>Props</translation>
</message>
<message>
<location filename="../app/forest/outliner.cpp" />
<source>Marker</source>
<translation>Marker</translation>
</message>
<message>
<location filename="../app/forest/outliner.cpp" />
<source>Hide its plants from the view, or show them</source>
<translation>Seine Pflanzen in der Ansicht aus- oder einblenden</translation>
</message>
<message>
<location filename="../app/forest/outliner.cpp" />
<source>Switch this layer on or off</source>
<translation>Diese Ebene ein- oder ausschalten</translation>
</message>
<message>
<location filename="../app/forest/outliner.cpp" />
<source>gone</source>
<translation>fort</translation>
</message>
<message>
<location filename="../app/forest/outliner.cpp" />
<source>The rules no longer grow this plant</source>
<translation>Die Regeln lassen diese Pflanze nicht mehr wachsen</translation>
</message>
<message>
<location filename="../app/forest/plant_link.cpp" />
<source>Use the Saved Plant</source>
<translation>Gespeicherte Pflanze verwenden</translation>
</message>
<message>
<location filename="../app/forest/rules/group_menu.cpp" />
<source>Groups</source>
<translation>Gruppen</translation>
</message>
<message>
<location filename="../app/forest/rules/group_menu.cpp" />
<source>Save the Selection as a Group…</source>
<translation>Auswahl als Gruppe speichern…</translation>
</message>
<message>
<location filename="../app/forest/rules/group_menu.cpp" />
<source>Delete a Group…</source>
<translation>Gruppe löschen…</translation>
</message>
<message>
<location filename="../app/forest/rules/group_menu.cpp" />
<source>Delete a Group</source>
<translation>Gruppe löschen</translation>
</message>
<message>
<location filename="../app/forest/rules/group_menu.cpp" />
<source>Name:</source>
<translation>Name:</translation>
</message>
<message>
<location filename="../app/forest/rules/group_menu.cpp" />
<source>The group could not be deleted.</source>
<translation>Die Gruppe konnte nicht gelöscht werden.</translation>
</message>
<message>
<location filename="../app/forest/rules/group_menu.cpp" />
<source>Save as a Group</source>
<translation>Als Gruppe speichern</translation>
</message>
<message>
<location filename="../app/forest/rules/group_menu.cpp" />
<source>My group</source>
<translation>Meine Gruppe</translation>
</message>
<message>
<location filename="../app/forest/rules/group_menu.cpp" />
<source>Replace your group %1?</source>
<translation>Ihre Gruppe %1 ersetzen?</translation>
</message>
<message>
<location filename="../app/forest/rules/group_menu.cpp" />
<source>The group could not be saved.</source>
<translation>Die Gruppe konnte nicht gespeichert werden.</translation>
</message>
<message>
<location filename="../app/forest/rules/group_menu.cpp" />
<source>The group could not be opened.</source>
<translation>Die Gruppe konnte nicht geöffnet werden.</translation>
</message>
<message>
<location filename="../app/forest/rules/rule_lens.cpp" />
<source>There is no heat map: %1.</source>
<translation>Es gibt keine Heatmap: %1.</translation>
</message>
<message>
<location filename="../app/forest/rules/rule_lens.cpp" />
<source>%1: %2% chance here</source>
<translation>%1: hier %2 % Wahrscheinlichkeit</translation>
</message>
<message>
<location filename="../app/forest/rules/rule_lens.cpp" />
<source>%1: nothing grows here</source>
<translation>%1: hier wächst nichts</translation>
</message>
<message>
<location filename="../app/forest/rules/rules_panel.cpp" />
<source>Add a layer to give it rules.</source>
<translation>Fügen Sie eine Ebene hinzu, um ihr Regeln zu geben.</translation>
</message>
<message>
<location filename="../app/forest/rules/rules_panel.cpp" />
<source>Image Mask</source>
<translation>Bildmaske</translation>
</message>
<message>
<location filename="../app/forest/rules/rules_panel.cpp" />
<source>R&amp;ules</source>
<translation>&amp;Regeln</translation>
</message>
<message>
<location filename="../app/forest/rules/rules_panel.cpp" />
<source>Shift+R</source>
<translation>Shift+R</translation>
</message>
<message>
<location filename="../app/forest/rules/rules_panel.cpp" />
<source>The rules that place the selected layer's plants (Shift+R)</source>
<translation>Die Regeln, nach denen die Pflanzen der gewählten Ebene platziert werden (Umschalt+R)</translation>
</message>
<message>
<location filename="../app/forest/rules/rules_panel.cpp" />
<source>I</source>
<translation>I</translation>
</message>
<message>
<location filename="../app/forest/rules/rules_panel.cpp" />
<source>Pro&amp;be the Rules</source>
<translation>Re&amp;geln prüfen</translation>
</message>
<message>
<location filename="../app/forest/rules/rules_panel.cpp" />
<source>Manual</source>
<translation>Manuell</translation>
</message>
<message>
<location filename="../app/forest/rules/rules_panel.cpp" />
<source>Change the Update Mode</source>
<translation>Aktualisierungsmodus ändern</translation>
</message>
<message>
<location filename="../app/forest/rules/rules_panel.cpp" />
<source>Leave the plants as they are until Update Vegetation is chosen. For huge worlds.</source>
<translation>Die Pflanzen unverändert lassen, bis „Vegetation aktualisieren“ gewählt wird. Für riesige Welten.</translation>
</message>
<message>
<location filename="../app/forest/rules/rules_panel.cpp" />
<source>F7</source>
<translation>F7</translation>
</message>
<message>
<location filename="../app/forest/rules/rules_panel.cpp" />
<source>Update &amp;Vegetation</source>
<translation>Vegetation &amp;aktualisieren</translation>
</message>
<message>
<location filename="../app/forest/rules/rules_panel.cpp" />
<source>Update</source>
<translation>Aktualisieren</translation>
</message>
<message>
<location filename="../app/forest/rules/rules_panel.cpp" />
<source>Layer</source>
<translation>Ebene</translation>
</message>
<message>
<location filename="../app/forest/rules/rules_panel.cpp" />
<source>Rules</source>
<translation>Regeln</translation>
</message>
<message>
<location filename="../app/forest/terrain_import_dialog.cpp" />
<source>Import Terrain: %1</source>
<translation>Gelände importieren: %1</translation>
</message>
<message>
<location filename="../app/forest/terrain_import_dialog.cpp" />
<source>The terrain from above</source>
<translation>Das Gelände von oben</translation>
</message>
<message>
<location filename="../app/forest/terrain_import_dialog.cpp" />
<source>&amp;Extent</source>
<translation>&amp;Ausdehnung</translation>
</message>
<message>
<location filename="../app/forest/terrain_import_dialog.cpp" />
<source>From the first column of samples to the last</source>
<translation>Von der ersten Sample-Spalte bis zur letzten</translation>
</message>
<message>
<location filename="../app/forest/terrain_import_dialog.cpp" />
<source>The file's own</source>
<translation>Wie in der Datei</translation>
</message>
<message>
<location filename="../app/forest/terrain_import_dialog.cpp" />
<source>&amp;Keep the file's own heights</source>
<translation>Höhen der &amp;Datei beibehalten</translation>
</message>
<message>
<location filename="../app/forest/terrain_import_dialog.cpp" />
<source>Samples of 8 or 16 bits have no unit, and run from 0 to 255 m</source>
<translation>Samples mit 8 oder 16 Bit haben keine Einheit und reichen von 0 bis 255 m</translation>
</message>
<message>
<location filename="../app/forest/terrain_import_dialog.cpp" />
<source>&amp;Lowest height</source>
<translation>&amp;Minimale Höhe</translation>
</message>
<message>
<location filename="../app/forest/terrain_import_dialog.cpp" />
<source>The height of black, or of the lowest sample of a file in metres</source>
<translation>Die Höhe von Schwarz oder des niedrigsten Samples einer Datei in Metern</translation>
</message>
<message>
<location filename="../app/forest/terrain_import_dialog.cpp" />
<source>&amp;Highest height</source>
<translation>Ma&amp;ximale Höhe</translation>
</message>
<message>
<location filename="../app/forest/terrain_import_dialog.cpp" />
<source>The height of white, or of the highest sample of a file in metres</source>
<translation>Die Höhe von Weiß oder des höchsten Samples einer Datei in Metern</translation>
</message>
<message>
<location filename="../app/forest/terrain_import_dialog.cpp" />
<source>&amp;Flip top to bottom</source>
<translation>&amp;Vertikal spiegeln</translation>
</message>
<message>
<location filename="../app/forest/terrain_import_dialog.cpp" />
<source>Unity's raw files begin with the bottom row</source>
<translation>Raw-Dateien von Unity beginnen mit der untersten Zeile</translation>
</message>
<message>
<location filename="../app/forest/terrain_import_dialog.cpp" />
<source>&amp;Transpose</source>
<translation>&amp;Transponieren</translation>
</message>
<message>
<location filename="../app/forest/terrain_import_dialog.cpp" />
<source>&amp;Transpose each chunk</source>
<translation>Jeden Chunk &amp;transponieren</translation>
</message>
<message>
<location filename="../app/forest/terrain_import_dialog.cpp" />
<source>For terrains from before May 2024, whose chunks do not meet otherwise</source>
<translation>Für Gelände von vor Mai 2024, deren Chunks sonst nicht aneinanderpassen</translation>
</message>
<message>
<location filename="../app/forest/terrain_import_dialog.cpp" />
<source>Swaps rows and columns</source>
<translation>Vertauscht Zeilen und Spalten</translation>
</message>
<message>
<location filename="../app/forest/terrain_import_dialog.cpp" />
<source>&amp;Zero is a hole</source>
<translation>&amp;Null ist ein Loch</translation>
</message>
<message>
<location filename="../app/forest/terrain_import_dialog.cpp" />
<source>Otherwise it is the lowest ground</source>
<translation>Andernfalls ist es der tiefste Boden</translation>
</message>
<message>
<location filename="../app/forest/terrain_import_dialog.cpp" />
<source>Import</source>
<translation>Importieren</translation>
</message>
<message>
<location filename="../app/forest/terrain_import_dialog.cpp" />
<source> m</source>
<translation> m</translation>
</message>
<message>
<location filename="../app/forest/terrain_import_dialog.cpp" />
<source>&amp;Samples</source>
<translation>&amp;Samples</translation>
</message>
<message>
<location filename="../app/forest/terrain_import_dialog.cpp" />
<source>The guess is the reading that gives the smoothest ground</source>
<translation>Beim Erraten wird die Lesart gewählt, die den glattesten Boden ergibt</translation>
</message>
<message>
<location filename="../app/forest/terrain_import_dialog.cpp" />
<source>16 bits</source>
<translation>16 Bit</translation>
</message>
<message>
<location filename="../app/forest/terrain_import_dialog.cpp" />
<source>32-bit float</source>
<translation>32-Bit-Float</translation>
</message>
<message>
<location filename="../app/forest/terrain_import_dialog.cpp" />
<source>8 bits</source>
<translation>8 Bit</translation>
</message>
<message>
<location filename="../app/forest/terrain_import_dialog.cpp" />
<source>Guess</source>
<translation>Erraten</translation>
</message>
<message>
<location filename="../app/forest/terrain_import_dialog.cpp" />
<source>&amp;Byte order</source>
<translation>&amp;Bytefolge</translation>
</message>
<message>
<location filename="../app/forest/terrain_import_dialog.cpp" />
<source>The wrong one looks like noise</source>
<translation>Die falsche sieht aus wie Rauschen</translation>
</message>
<message>
<location filename="../app/forest/terrain_import_dialog.cpp" />
<source>Big-endian (Mac)</source>
<translation>Big-Endian (Mac)</translation>
</message>
<message>
<location filename="../app/forest/terrain_import_dialog.cpp" />
<source>Little-endian (Windows)</source>
<translation>Little-Endian (Windows)</translation>
</message>
<message>
<location filename="../app/forest/terrain_import_dialog.cpp" />
<source>&amp;Columns</source>
<translation>S&amp;palten</translation>
</message>
<message>
<location filename="../app/forest/terrain_import_dialog.cpp" />
<source>The samples in each row of an oblong file</source>
<translation>Die Samples pro Zeile einer nicht quadratischen Datei</translation>
</message>
<message>
<location filename="../app/forest/terrain_import_dialog.cpp" />
<source>E&amp;ncoding</source>
<translation>Ko&amp;dierung</translation>
</message>
<message>
<location filename="../app/forest/terrain_import_dialog.cpp" />
<source>Map tiles spread each height over red, green and blue</source>
<translation>Kartenkacheln verteilen jede Höhe auf Rot, Grün und Blau</translation>
</message>
<message>
<location filename="../app/forest/terrain_import_dialog.cpp" />
<source>Crop bottom</source>
<translation>Unten beschneiden</translation>
</message>
<message>
<location filename="../app/forest/terrain_import_dialog.cpp" />
<source>Crop left</source>
<translation>Links beschneiden</translation>
</message>
<message>
<location filename="../app/forest/terrain_import_dialog.cpp" />
<source>Crop right</source>
<translation>Rechts beschneiden</translation>
</message>
<message>
<location filename="../app/forest/terrain_import_dialog.cpp" />
<source>Crop top</source>
<translation>Oben beschneiden</translation>
</message>
<message>
<location filename="../app/forest/terrain_import_dialog.cpp" />
<source>%</source>
<translation>%</translation>
</message>
<message>
<location filename="../app/forest/terrain_import_dialog.cpp" />
<source>Crop</source>
<translation>Beschneiden</translation>
</message>
<message>
<location filename="../app/forest/terrain_import_dialog.cpp" />
<source>&amp;Resample</source>
<translation>Ne&amp;u abtasten</translation>
</message>
<message>
<location filename="../app/forest/terrain_import_dialog.cpp" />
<source>The samples that each row has in the end</source>
<translation>Die Stützpunkte, die jede Zeile am Ende hat</translation>
</message>
<message>
<location filename="../app/forest/terrain_import_dialog.cpp" />
<source>Reading…</source>
<translation>Wird gelesen…</translation>
</message>
<message>
<location filename="../app/forest/terrain_import_dialog.cpp" />
<source>there is not enough memory for this terrain; scale it down</source>
<translation>der Speicher reicht für dieses Gelände nicht aus; bitte verkleinern</translation>
</message>
<message>
<location filename="../app/forest/terrain_import_dialog.cpp" />
<source>The file cannot be read</source>
<translation>Die Datei kann nicht gelesen werden</translation>
</message>
<message>
<location filename="../app/forest/terrain_import_dialog.cpp" />
<source>Other chunks have faults too.</source>
<translation>Auch andere Chunks haben Fehler.</translation>
</message>
<message>
<location filename="../app/forest/terrain_import_dialog.cpp" />
<source>%1 × %2 samples, %3 bits</source>
<translation>%1 × %2 Samples, %3 Bit</translation>
</message>
<message>
<location filename="../app/forest/terrain_import_dialog.cpp" />
<source>%1 × %2 samples, %3-bit float</source>
<translation>%1 × %2 Samples, %3-Bit-Float</translation>
</message>
<message>
<location filename="../app/forest/terrain_import_dialog.cpp" />
<source>%1, big-endian</source>
<translation>%1, Big-Endian</translation>
</message>
<message>
<location filename="../app/forest/terrain_import_dialog.cpp" />
<source>%1, little-endian</source>
<translation>%1, Little-Endian</translation>
</message>
<message>
<location filename="../app/forest/terrain_import_dialog.cpp" />
<source>Heights from %1 to %2 m</source>
<translation>Höhen von %1 bis %2 m</translation>
</message>
<message>
<location filename="../app/forest/terrain_import_dialog.cpp" />
<source>No holes</source>
<translation>Keine Löcher</translation>
</message>
<message>
<location filename="../app/forest/terrain_import_dialog.cpp" />
<source>Samples in holes, shown pink: %1</source>
<translation>Samples in Löchern, rosa dargestellt: %1</translation>
</message>
<message>
<location filename="../app/forest/tools/brush_tool.cpp" />
<source>[ and ]: size</source>
<translation>[ und ]: Größe</translation>
</message>
<message>
<location filename="../app/forest/tools/brush_tool.cpp" />
<source>Drag: raise   ·   Shift+drag: lower   ·   %1</source>
<translation>Ziehen: anheben   ·   Umschalt+Ziehen: absenken   ·   %1</translation>
</message>
<message>
<location filename="../app/forest/tools/brush_tool.cpp" />
<source>Drag: smooth   ·   %1</source>
<translation>Ziehen: glätten   ·   %1</translation>
</message>
<message>
<location filename="../app/forest/tools/brush_tool.cpp" />
<source>Drag: level to the height where it begins   ·   %1</source>
<translation>Ziehen: auf die Höhe des Startpunkts einebnen   ·   %1</translation>
</message>
<message>
<location filename="../app/forest/tools/brush_tool.cpp" />
<source>Drag: paint the ground   ·   %1</source>
<translation>Ziehen: Boden malen   ·   %1</translation>
</message>
<message>
<location filename="../app/forest/tools/brush_tool.cpp" />
<source>Drag: cut a hole   ·   Shift+drag: fill it   ·   %1</source>
<translation>Ziehen: Loch schneiden   ·   Umschalt+Ziehen: füllen   ·   %1</translation>
</message>
<message>
<location filename="../app/forest/tools/brush_tool.cpp" />
<source>Drag: char the ground and its plants   ·   Shift+drag: restore   ·   %1</source>
<translation>Ziehen: Boden und Pflanzen verkohlen   ·   Umschalt+Ziehen: wiederherstellen   ·   %1</translation>
</message>
<message>
<location filename="../app/forest/tools/brush_tool.cpp" />
<source>Drag: paint the mask %1   ·   Shift+drag: the opposite   ·   %2</source>
<translation>Ziehen: Maske %1 malen   ·   Umschalt+Ziehen: umgekehrt   ·   %2</translation>
</message>
<message>
<location filename="../app/forest/tools/brush_tool.cpp" />
<source>Add a layer to paint its density</source>
<translation>Eine Ebene hinzufügen, um ihre Dichte zu malen</translation>
</message>
<message>
<location filename="../app/forest/tools/brush_tool.cpp" />
<source>Drag: thin out %1   ·   Shift+drag: restore   ·   %2</source>
<translation>Ziehen: %1 ausdünnen   ·   Umschalt+Ziehen: wiederherstellen   ·   %2</translation>
</message>
<message>
<location filename="../app/forest/tools/brush_tool.cpp" />
<source>Drag: sow %1   ·   Shift+drag: clear   ·   %2</source>
<translation>Ziehen: %1 säen   ·   Umschalt+Ziehen: entfernen   ·   %2</translation>
</message>
<message>
<location filename="../app/forest/tools/brush_tool.cpp" />
<source>Paint the Ground</source>
<translation>Boden malen</translation>
</message>
<message>
<location filename="../app/forest/tools/brush_tool.cpp" />
<source>Cut a Hole</source>
<translation>Loch schneiden</translation>
</message>
<message>
<location filename="../app/forest/tools/brush_tool.cpp" />
<source>Fill a Hole</source>
<translation>Loch füllen</translation>
</message>
<message>
<location filename="../app/forest/tools/brush_tool.cpp" />
<source>Paint a Mask</source>
<translation>Maske malen</translation>
</message>
<message>
<location filename="../app/forest/tools/brush_tool.cpp" />
<source>Paint the Density</source>
<translation>Dichte malen</translation>
</message>
<message>
<location filename="../app/forest/tools/brush_tool.cpp" />
<source>Paint a Burn</source>
<translation>Brandfläche malen</translation>
</message>
<message>
<location filename="../app/forest/tools/brush_tool.cpp" />
<source>Sculpt</source>
<translation>Modellieren</translation>
</message>
<message>
<location filename="../app/forest/tools/correction_tool.cpp" />
<source>Click a plant, or drag a lasso round several   ·   Shift: add more</source>
<translation>Pflanze anklicken oder ein Lasso um mehrere ziehen   ·   Umschalt: weitere</translation>
</message>
<message>
<location filename="../app/forest/tools/correction_tool.cpp" />
<source>Picked: %1   ·   Drag: move   ·   Delete: remove   ·   , .: turn   ·   - =: scale   ·   Enter: pin</source>
<translation>Gewählt: %1   ·   Ziehen: verschieben   ·   Entf: entfernen   ·   , .: drehen   ·   - =: skalieren   ·   Eingabe: fixieren</translation>
</message>
<message>
<location filename="../app/forest/tools/correction_tool.cpp" />
<source>Move Plants</source>
<translation>Pflanzen verschieben</translation>
</message>
<message>
<location filename="../app/forest/tools/correction_tool.cpp" />
<source>Remove Plants</source>
<translation>Pflanzen entfernen</translation>
</message>
<message>
<location filename="../app/forest/tools/correction_tool.cpp" />
<source>Pin Plants</source>
<translation>Pflanzen fixieren</translation>
</message>
<message>
<location filename="../app/forest/tools/correction_tool.cpp" />
<source>Turn Plants</source>
<translation>Pflanzen drehen</translation>
</message>
<message>
<location filename="../app/forest/tools/correction_tool.cpp" />
<source>Scale Plants</source>
<translation>Pflanzen skalieren</translation>
</message>
<message>
<location filename="../app/forest/tools/correction_tool.cpp" />
<source>Restore Plants</source>
<translation>Pflanzen wiederherstellen</translation>
</message>
<message>
<location filename="../app/forest/tools/correction_tool.cpp" />
<source>Swap Plants</source>
<translation>Pflanzen tauschen</translation>
</message>
<message>
<location filename="../app/forest/tools/curve_tool.cpp" />
<source>pebbles</source>
<translation>Kiesel</translation>
</message>
<message>
<location filename="../app/forest/tools/curve_tool.cpp" />
<source>Double click or Enter: finish   ·   Backspace: take a point back   ·   Esc: give up</source>
<translation>Doppelklick oder Eingabe: fertig   ·   Rücktaste: Punkt zurücknehmen   ·   Esc: abbrechen</translation>
</message>
<message>
<location filename="../app/forest/tools/curve_tool.cpp" />
<source>Click around the clearing, or drag to draw it</source>
<translation>Um die Freifläche herum klicken oder sie durch Ziehen zeichnen</translation>
</message>
<message>
<location filename="../app/forest/tools/curve_tool.cpp" />
<source>Click around the region, or drag to draw it</source>
<translation>Um die Region herum klicken oder sie durch Ziehen zeichnen</translation>
</message>
<message>
<location filename="../app/forest/tools/curve_tool.cpp" />
<source>Click along the road's way, or drag to draw it</source>
<translation>Entlang der Straße klicken oder sie durch Ziehen zeichnen</translation>
</message>
<message>
<location filename="../app/forest/tools/curve_tool.cpp" />
<source>Click around the lake's shore, or drag to draw it</source>
<translation>Rund um das Seeufer klicken oder es in einem Zug zeichnen</translation>
</message>
<message>
<location filename="../app/forest/tools/curve_tool.cpp" />
<source>Click along the river from its source down, or drag to draw it</source>
<translation>Von der Quelle abwärts den Fluss entlang klicken oder ihn in einem Zug zeichnen</translation>
</message>
<message>
<location filename="../app/forest/tools/curve_tool.cpp" />
<source>clearing</source>
<translation>Freifläche</translation>
</message>
<message>
<location filename="../app/forest/tools/curve_tool.cpp" />
<source>lake</source>
<translation>See</translation>
</message>
<message>
<location filename="../app/forest/tools/curve_tool.cpp" />
<source>region</source>
<translation>Region</translation>
</message>
<message>
<location filename="../app/forest/tools/curve_tool.cpp" />
<source>river</source>
<translation>Fluss</translation>
</message>
<message>
<location filename="../app/forest/tools/curve_tool.cpp" />
<source>road</source>
<translation>Straße</translation>
</message>
<message>
<location filename="../app/forest/tools/curve_tool.cpp" />
<source>Draw a Clearing</source>
<translation>Freifläche zeichnen</translation>
</message>
<message>
<location filename="../app/forest/tools/curve_tool.cpp" />
<source>Draw a Lake</source>
<translation>See zeichnen</translation>
</message>
<message>
<location filename="../app/forest/tools/curve_tool.cpp" />
<source>Draw a Region</source>
<translation>Region zeichnen</translation>
</message>
<message>
<location filename="../app/forest/tools/curve_tool.cpp" />
<source>Draw a Road</source>
<translation>Straße zeichnen</translation>
</message>
<message>
<location filename="../app/forest/tools/curve_tool.cpp" />
<source>Draw a River</source>
<translation>Fluss zeichnen</translation>
</message>
<message>
<location filename="../app/forest/tools/probe_tool.cpp" />
<source>Add a layer to probe its rules</source>
<translation>Eine Ebene hinzufügen, um ihre Regeln zu prüfen</translation>
</message>
<message>
<location filename="../app/forest/tools/probe_tool.cpp" />
<source>Click: see why %1 grows there or not   ·   Esc: put it away</source>
<translation>Klick: sehen, warum %1 dort wächst oder nicht   ·   Esc: beenden</translation>
</message>
<message>
<location filename="../app/forest/tools/prop_tool.cpp" />
<source>Click: place a marker   ·   Drag: place it and turn it</source>
<translation>Klick: Marker platzieren   ·   Ziehen: platzieren und drehen</translation>
</message>
<message>
<location filename="../app/forest/tools/prop_tool.cpp" />
<source>Click: place the plant   ·   Drag: place it and turn it</source>
<translation>Klick: Pflanze platzieren   ·   Ziehen: platzieren und drehen</translation>
</message>
<message>
<location filename="../app/forest/tools/prop_tool.cpp" />
<source>Place a Marker</source>
<translation>Marker platzieren</translation>
</message>
<message>
<location filename="../app/forest/tools/prop_tool.cpp" />
<source>Place a Plant</source>
<translation>Pflanze platzieren</translation>
</message>
<message>
<location filename="../app/forest/tools/select_tool.cpp" />
<source>Drag a point or the line: move   ·   Double click: add a point   ·   Delete: remove</source>
<translation>Punkt oder Linie ziehen: verschieben   ·   Doppelklick: Punkt hinzufügen   ·   Entf: entfernen</translation>
</message>
<message>
<location filename="../app/forest/tools/select_tool.cpp" />
<source>Drag it: move   ·   Delete: remove   ·   Ctrl+D: duplicate</source>
<translation>Ziehen: verschieben   ·   Entf: entfernen   ·   Strg+D: duplizieren</translation>
</message>
<message>
<location filename="../app/forest/tools/select_tool.cpp" />
<source>Click a plant, a marker or a line: select   ·   Double click: go there</source>
<translation>Klick auf Pflanze, Marker oder Linie: auswählen   ·   Doppelklick: dorthin</translation>
</message>
<message>
<location filename="../app/forest/tools/select_tool.cpp" />
<source>Move</source>
<translation>Verschieben</translation>
</message>
<message>
<location filename="../app/forest/tools/select_tool.cpp" />
<source>Add a Point</source>
<translation>Punkt hinzufügen</translation>
</message>
<message>
<location filename="../app/forest/tools/tool_box.cpp" />
<source>&amp;Select</source>
<translation>&amp;Auswählen</translation>
</message>
<message>
<location filename="../app/forest/tools/tool_box.cpp" />
<source>V</source>
<translation>V</translation>
</message>
<message>
<location filename="../app/forest/tools/tool_box.cpp" />
<source>Correct S&amp;ingle Plants</source>
<translation>E&amp;inzelne Pflanzen korrigieren</translation>
</message>
<message>
<location filename="../app/forest/tools/tool_box.cpp" />
<source>Y</source>
<translation>Y</translation>
</message>
<message>
<location filename="../app/forest/tools/tool_box.cpp" />
<source>&amp;Raise</source>
<translation>An&amp;heben</translation>
</message>
<message>
<location filename="../app/forest/tools/tool_box.cpp" />
<source>R</source>
<translation>R</translation>
</message>
<message>
<location filename="../app/forest/tools/tool_box.cpp" />
<source>O</source>
<translation>O</translation>
</message>
<message>
<location filename="../app/forest/tools/tool_box.cpp" />
<source>Sm&amp;ooth</source>
<translation>&amp;Glätten</translation>
</message>
<message>
<location filename="../app/forest/tools/tool_box.cpp" />
<source>F&amp;latten</source>
<translation>&amp;Einebnen</translation>
</message>
<message>
<location filename="../app/forest/tools/tool_box.cpp" />
<source>L</source>
<translation>L</translation>
</message>
<message>
<location filename="../app/forest/tools/tool_box.cpp" />
<source>Cut &amp;Holes</source>
<translation>&amp;Löcher schneiden</translation>
</message>
<message>
<location filename="../app/forest/tools/tool_box.cpp" />
<source>H</source>
<translation>H</translation>
</message>
<message>
<location filename="../app/forest/tools/tool_box.cpp" />
<source>G</source>
<translation>G</translation>
</message>
<message>
<location filename="../app/forest/tools/tool_box.cpp" />
<source>Paint &amp;Ground</source>
<translation>&amp;Boden malen</translation>
</message>
<message>
<location filename="../app/forest/tools/tool_box.cpp" />
<source>B</source>
<translation>B</translation>
</message>
<message>
<location filename="../app/forest/tools/tool_box.cpp" />
<source>Paint &amp;Density</source>
<translation>&amp;Dichte malen</translation>
</message>
<message>
<location filename="../app/forest/tools/tool_box.cpp" />
<source>Paint an Old B&amp;urn</source>
<translation>Alte Bra&amp;ndfläche malen</translation>
</message>
<message>
<location filename="../app/forest/tools/tool_box.cpp" />
<source>U</source>
<translation>U</translation>
</message>
<message>
<location filename="../app/forest/tools/tool_box.cpp" />
<source>Place a &amp;Tree or Model</source>
<translation>Ba&amp;um oder Modell platzieren</translation>
</message>
<message>
<location filename="../app/forest/tools/tool_box.cpp" />
<source>T</source>
<translation>T</translation>
</message>
<message>
<location filename="../app/forest/tools/tool_box.cpp" />
<source>M</source>
<translation>M</translation>
</message>
<message>
<location filename="../app/forest/tools/tool_box.cpp" />
<source>Place a &amp;Marker</source>
<translation>&amp;Marker platzieren</translation>
</message>
<message>
<location filename="../app/forest/tools/tool_box.cpp" />
<source>Draw a Ro&amp;ad</source>
<translation>&amp;Straße zeichnen</translation>
</message>
<message>
<location filename="../app/forest/tools/tool_box.cpp" />
<source>P</source>
<translation>P</translation>
</message>
<message>
<location filename="../app/forest/tools/tool_box.cpp" />
<source>Draw a Ri&amp;ver</source>
<translation>Fl&amp;uss zeichnen</translation>
</message>
<message>
<location filename="../app/forest/tools/tool_box.cpp" />
<source>J</source>
<translation>J</translation>
</message>
<message>
<location filename="../app/forest/tools/tool_box.cpp" />
<source>Draw a La&amp;ke</source>
<translation>S&amp;ee zeichnen</translation>
</message>
<message>
<location filename="../app/forest/tools/tool_box.cpp" />
<source>K</source>
<translation>K</translation>
</message>
<message>
<location filename="../app/forest/tools/tool_box.cpp" />
<source>C</source>
<translation>C</translation>
</message>
<message>
<location filename="../app/forest/tools/tool_box.cpp" />
<source>Draw a &amp;Clearing</source>
<translation>&amp;Freifläche zeichnen</translation>
</message>
<message>
<location filename="../app/forest/tools/tool_box.cpp" />
<source>Draw a Regio&amp;n</source>
<translation>&amp;Region zeichnen</translation>
</message>
<message>
<location filename="../app/forest/tools/tool_box.cpp" />
<source>N</source>
<translation>N</translation>
</message>
<message>
<location filename="../app/forest/tools/tool_box.cpp" />
<source>Small&amp;er Brush</source>
<translation>Pinsel ver&amp;kleinern</translation>
</message>
<message>
<location filename="../app/forest/tools/tool_box.cpp" />
<source>[</source>
<translation>[</translation>
</message>
<message>
<location filename="../app/forest/tools/tool_box.cpp" />
<source>Larger &amp;Brush</source>
<translation>&amp;Pinsel vergrößern</translation>
</message>
<message>
<location filename="../app/forest/tools/tool_box.cpp" />
<source>]</source>
<translation>]</translation>
</message>
<message>
<location filename="../app/forest/tools/tool_box.cpp" />
<source>Turn Left</source>
<translation>Nach links drehen</translation>
</message>
<message>
<location filename="../app/forest/tools/tool_box.cpp" />
<source>Turn Right</source>
<translation>Nach rechts drehen</translation>
</message>
<message>
<location filename="../app/forest/tools/tool_box.cpp" />
<source>Make Smaller</source>
<translation>Verkleinern</translation>
</message>
<message>
<location filename="../app/forest/tools/tool_box.cpp" />
<source>Make Larger</source>
<translation>Vergrößern</translation>
</message>
<message>
<location filename="../app/forest/tools/tool_box.cpp" />
<source>Swap for Another Variation</source>
<translation>Gegen eine andere Variation tauschen</translation>
</message>
<message>
<location filename="../app/forest/tools/tool_options.cpp" />
<source>Radius</source>
<translation>Radius</translation>
</message>
<message>
<location filename="../app/forest/tools/tool_options.cpp" />
<source>Strength</source>
<translation>Stärke</translation>
</message>
<message>
<location filename="../app/forest/tools/tool_options.cpp" />
<source>Density</source>
<translation>Dichte</translation>
</message>
<message>
<location filename="../app/forest/tools/tool_options.cpp" />
<source>Width</source>
<translation>Breite</translation>
</message>
<message>
<location filename="../app/forest/tools/tool_options.cpp" />
<source>Lasso those over</source>
<translation>Lasso ab Höhe</translation>
</message>
<message>
<location filename="../app/forest/tools/tool_options.cpp" />
<source>Class</source>
<translation>Klasse</translation>
</message>
<message>
<location filename="../app/forest/tools/tool_options.cpp" />
<source>Ground</source>
<translation>Boden</translation>
</message>
<message>
<location filename="../app/forest/tools/tool_options.cpp" />
<source>Biome: %1</source>
<translation>Biom: %1</translation>
</message>
<message>
<location filename="../app/forest/tools/tool_options.cpp" />
<source>Mask: %1</source>
<translation>Maske: %1</translation>
</message>
<message>
<location filename="../app/inspector/bark_chooser.cpp" />
<source>Choose a Bark</source>
<translation>Rinde wählen</translation>
</message>
<message>
<location filename="../app/inspector/curve_editor.cpp" />
<source>Click to add a point, drag to move it, right-click to remove it</source>
<translation>Klicken fügt einen Punkt hinzu, Ziehen verschiebt ihn, Rechtsklick entfernt ihn</translation>
</message>
<message>
<location filename="../app/inspector/model_notes.cpp" />
<source>The model was read, but not all that it has:</source>
<translation>Das Modell wurde gelesen, aber nicht alles, was es enthält:</translation>
</message>
<message>
<location filename="../app/inspector/number_editor.cpp" />
<source>Use a number from %1 to %2</source>
<translation>Eine Zahl von %1 bis %2 eingeben</translation>
</message>
<message>
<location filename="../app/inspector/parameter_panel.cpp" />
<source>Pick a random seed</source>
<translation>Zufälligen Seed wählen</translation>
</message>
<message>
<location filename="../app/inspector/parameter_panel.cpp" />
<source>Show the random spread and the curve along the parent</source>
<translation>Zufallsstreuung und Kurve entlang des Trägers zeigen</translation>
</message>
<message>
<location filename="../app/inspector/parameter_row.cpp" />
<source>Reset to the value that it had when opened</source>
<translation>Auf den Wert beim Öffnen zurücksetzen</translation>
</message>
<message>
<location filename="../app/inspector/plant_chooser.cpp" />
<source>Choose…</source>
<translation>Wählen…</translation>
</message>
<message>
<location filename="../app/inspector/plant_chooser.cpp" />
<source>A Plant or Model &amp;File…</source>
<translation>Pflanzen- oder Modell&amp;datei…</translation>
</message>
<message>
<location filename="../app/inspector/plant_chooser.cpp" />
<source>Choose a Plant</source>
<translation>Pflanze wählen</translation>
</message>
<message>
<location filename="../app/inspector/plant_chooser.cpp" />
<source>Plants and models (%1)</source>
<translation>Pflanzen und Modelle (%1)</translation>
</message>
<message>
<location filename="../app/inspector/plant_chooser.cpp" />
<source>Opening %1…</source>
<translation>%1 wird geöffnet…</translation>
</message>
<message>
<location filename="../app/inspector/plant_inspector.cpp" />
<source>Draw or Choose the Leaf</source>
<translation>Blatt zeichnen oder wählen</translation>
</message>
<message>
<location filename="../app/inspector/plant_inspector.cpp" />
<source>Bark</source>
<translation>Rinde</translation>
</message>
<message>
<location filename="../app/inspector/plant_inspector.cpp" />
<source>Leaf</source>
<translation>Blatt</translation>
</message>
<message>
<location filename="../app/inspector/plant_inspector.cpp" />
<source>Part</source>
<translation>Teil</translation>
</message>
<message>
<location filename="../app/inspector/plant_inspector.cpp" />
<source>Shape</source>
<translation>Form</translation>
</message>
<message>
<location filename="../app/inspector/plant_inspector.cpp" />
<source>Twig</source>
<translation>Zweig</translation>
</message>
<message>
<location filename="../app/inspector/plant_inspector.cpp" />
<source>Year</source>
<translation>Jahr</translation>
</message>
<message>
<location filename="../app/inspector/plant_inspector.cpp" />
<source>Material</source>
<translation>Material</translation>
</message>
<message>
<location filename="../app/inspector/plant_inspector.cpp" />
<source>Part: %1</source>
<translation>Teil: %1</translation>
</message>
<message>
<location filename="../app/inspector/plant_inspector.cpp" />
<source>Trunk %1 cm across</source>
<translation>Stamm %1 cm dick</translation>
</message>
<message>
<location filename="../app/inspector/plant_inspector.cpp" />
<source>Leaves %1 cm long</source>
<translation>Blätter %1 cm lang</translation>
</message>
<message>
<location filename="../app/inspector/plant_inspector.cpp" />
<source>%1: %2</source>
<translation>%1: %2</translation>
</message>
<message>
<location filename="../app/inspector/plant_inspector.cpp" />
<source>Select a part in the list of parts to shape it.</source>
<translation>Wählen Sie ein Teil in der Teileliste, um es zu formen.</translation>
</message>
<message>
<location filename="../app/inspector/plant_inspector.cpp" />
<source>No other setting matches.</source>
<translation>Keine weitere Einstellung passt.</translation>
</message>
<message>
<location filename="../app/inspector/text_editors.cpp" />
<source>Such as 0.03 * sin(20 * y) * x</source>
<translation>Etwa 0.03 * sin(20 * y) * x</translation>
</message>
<message>
<location filename="../app/inspector/text_editors.cpp" />
<source>Use generated ground</source>
<translation>Generierten Boden verwenden</translation>
</message>
<message>
<location filename="../app/inspector/text_editors.cpp" />
<source>Use no image</source>
<translation>Kein Bild verwenden</translation>
</message>
<message>
<location filename="../app/inspector/text_editors.cpp" />
<source>Terrains (%1)</source>
<translation>Gelände (%1)</translation>
</message>
<message>
<location filename="../app/inspector/text_editors.cpp" />
<source>HDR panoramas (%1)</source>
<translation>HDR-Panoramen (%1)</translation>
</message>
<message>
<location filename="../app/inspector/text_editors.cpp" />
<source>Images (%1)</source>
<translation>Bilder (%1)</translation>
</message>
<message>
<location filename="../app/inspector/text_editors.cpp" />
<source>The file could not be opened.</source>
<translation>Die Datei konnte nicht geöffnet werden.</translation>
</message>
<message>
<location filename="../app/inspector/value_editor.cpp" />
<source>The plant's own leaf</source>
<translation>Eigenes Blatt der Pflanze</translation>
</message>
<message>
<location filename="../app/inspector/value_editor.cpp" />
<source>Edit…</source>
<translation>Bearbeiten…</translation>
</message>
<message>
<location filename="../app/language.cpp" />
<source>&amp;Language</source>
<translation>&amp;Sprache</translation>
</message>
<message>
<location filename="../app/language.cpp" />
<source>The language changes when Coppice next starts.</source>
<translation>Die Sprache wechselt beim nächsten Start von Coppice.</translation>
</message>
<message>
<location filename="../app/language.cpp" />
<source>German and Japanese are model-translated.</source>
<translation>Deutsch und Japanisch sind von einem Modell übersetzt.</translation>
</message>
<message>
<location filename="../app/language.cpp" />
<source>As the System</source>
<translation>Wie das System</translation>
</message>
<message>
<location filename="../app/leaf/grips.cpp" />
<source>Stalk</source>
<translation>Stiel</translation>
</message>
<message>
<location filename="../app/leaf/grips.cpp" />
<source>Tip</source>
<translation>Spitze</translation>
</message>
<message>
<location filename="../app/leaf/leaf_file_actions.cpp" />
<source>&amp;Import a Drawing or Scan…</source>
<translation>Zeichnung oder Scan &amp;importieren…</translation>
</message>
<message>
<location filename="../app/leaf/leaf_file_actions.cpp" />
<source>Choose the &amp;Shapes…</source>
<translation>&amp;Formen wählen…</translation>
</message>
<message>
<location filename="../app/leaf/leaf_file_actions.cpp" />
<source>&amp;Export the Leaf…</source>
<translation>Blatt e&amp;xportieren…</translation>
</message>
<message>
<location filename="../app/leaf/leaf_file_actions.cpp" />
<source>Ctrl+Shift+E</source>
<translation>Ctrl+Shift+E</translation>
</message>
<message>
<location filename="../app/leaf/leaf_file_actions.cpp" />
<source>&amp;Copy as SVG</source>
<translation>Als SVG &amp;kopieren</translation>
</message>
<message>
<location filename="../app/leaf/leaf_file_actions.cpp" />
<source>&amp;Paste an Outline</source>
<translation>Umriss &amp;einfügen</translation>
</message>
<message>
<location filename="../app/leaf/leaf_file_actions.cpp" />
<source>&amp;Add to the Library…</source>
<translation>Zur &amp;Bibliothek hinzufügen…</translation>
</message>
<message>
<location filename="../app/leaf/leaf_file_actions.cpp" />
<source>Open the Library's &amp;Folder</source>
<translation>Bibliotheks&amp;ordner öffnen</translation>
</message>
<message>
<location filename="../app/leaf/leaf_file_actions.cpp" />
<source>Ctrl+Shift+C</source>
<translation>Ctrl+Shift+C</translation>
</message>
<message>
<location filename="../app/leaf/leaf_file_actions.cpp" />
<source>Ctrl+Shift+V</source>
<translation>Ctrl+Shift+V</translation>
</message>
<message>
<location filename="../app/leaf/leaf_file_actions.cpp" />
<source>Importing %1…</source>
<translation>%1 wird importiert…</translation>
</message>
<message>
<location filename="../app/leaf/leaf_file_actions.cpp" />
<source>Import a Leaf</source>
<translation>Blatt importieren</translation>
</message>
<message>
<location filename="../app/leaf/leaf_file_actions.cpp" />
<source>Found %1 leaves in %2</source>
<translation>%1 Blätter in %2 gefunden</translation>
</message>
<message>
<location filename="../app/leaf/leaf_file_actions.cpp" />
<source>The leaf is now %1</source>
<translation>Das Blatt ist jetzt %1</translation>
</message>
<message>
<location filename="../app/leaf/leaf_file_actions.cpp" />
<source>Took %1 of the %2 shapes in %3. Leaf &gt; Choose the Shapes takes others.</source>
<translation>%1 der %2 Formen aus %3 übernommen. Andere unter „Blatt &gt; Formen wählen“.</translation>
</message>
<message>
<location filename="../app/leaf/leaf_file_actions.cpp" />
<source>The card is now %1. Its cut-out and its base are in the Leaf tab.</source>
<translation>Die Karte ist jetzt %1. Ausschnitt und Ansatz stehen im Tab „Blatt“.</translation>
</message>
<message>
<location filename="../app/leaf/leaf_file_actions.cpp" />
<source>The leaf could not be imported.</source>
<translation>Das Blatt konnte nicht importiert werden.</translation>
</message>
<message>
<location filename="../app/leaf/leaf_file_actions.cpp" />
<source>Import an Image</source>
<translation>Bild importieren</translation>
</message>
<message>
<location filename="../app/leaf/leaf_file_actions.cpp" />
<source>the pasted text</source>
<translation>eingefügter Text</translation>
</message>
<message>
<location filename="../app/leaf/leaf_file_actions.cpp" />
<source>Drawings and scans (%1)</source>
<translation>Zeichnungen und Scans (%1)</translation>
</message>
<message>
<location filename="../app/leaf/leaf_file_actions.cpp" />
<source>the clipboard holds no SVG, FXG, path data or leaf file</source>
<translation>die Zwischenablage enthält weder SVG, FXG, Pfaddaten noch eine Blattdatei</translation>
</message>
<message>
<location filename="../app/leaf/leaf_file_actions.cpp" />
<source>the drawing</source>
<translation>Zeichnung</translation>
</message>
<message>
<location filename="../app/leaf/leaf_file_actions.cpp" />
<source>Export the Leaf</source>
<translation>Blatt exportieren</translation>
</message>
<message>
<location filename="../app/leaf/leaf_file_actions.cpp" />
<source>FXG outline (*.fxg)</source>
<translation>FXG-Umriss (*.fxg)</translation>
</message>
<message>
<location filename="../app/leaf/leaf_file_actions.cpp" />
<source>Flat blade (*.glb)</source>
<translation>Flache Spreite (*.glb)</translation>
</message>
<message>
<location filename="../app/leaf/leaf_file_actions.cpp" />
<source>SVG outline (*.svg)</source>
<translation>SVG-Umriss (*.svg)</translation>
</message>
<message>
<location filename="../app/leaf/leaf_file_actions.cpp" />
<source>Texture maps (*.png)</source>
<translation>Textur-Maps (*.png)</translation>
</message>
<message>
<location filename="../app/leaf/leaf_file_actions.cpp" />
<source>%1-leaf</source>
<translation>%1-Blatt</translation>
</message>
<message>
<location filename="../app/leaf/leaf_file_actions.cpp" />
<source>The leaf could not be exported.</source>
<translation>Das Blatt konnte nicht exportiert werden.</translation>
</message>
<message>
<location filename="../app/leaf/leaf_file_actions.cpp" />
<source>Add to the Library</source>
<translation>Zur Bibliothek hinzufügen</translation>
</message>
<message>
<location filename="../app/leaf/leaf_file_actions.cpp" />
<source>The name of this leaf:</source>
<translation>Name dieses Blatts:</translation>
</message>
<message>
<location filename="../app/leaf/leaf_file_actions.cpp" />
<source>The library has a leaf of this name. Replace it?</source>
<translation>Die Bibliothek enthält bereits ein Blatt mit diesem Namen. Ersetzen?</translation>
</message>
<message>
<location filename="../app/leaf/leaf_file_actions.cpp" />
<source>The leaf could not be added.</source>
<translation>Das Blatt konnte nicht hinzugefügt werden.</translation>
</message>
<message>
<location filename="../app/leaf/leaf_previews.cpp" />
<source>Blade</source>
<translation>Spreite</translation>
</message>
<message>
<location filename="../app/leaf/leaf_previews.cpp" />
<source>Twig Card</source>
<translation>Zweigkarte</translation>
</message>
<message>
<location filename="../app/leaf/leaf_previews.cpp" />
<source>Mesh</source>
<translation>Mesh</translation>
</message>
<message>
<location filename="../app/leaf/leaf_previews.cpp" />
<source>%1 vertices</source>
<translation>%1 Vertices</translation>
</message>
<message>
<location filename="../app/leaf/leaf_previews.cpp" />
<source>%1 of %2 vertices</source>
<translation>%1 von %2 Vertices</translation>
</message>
<message>
<location filename="../app/leaf/leaf_previews.cpp" />
<source>%1   ·   %2% of the area is wasted</source>
<translation>%1   ·   %2 % der Fläche ungenutzt</translation>
</message>
<message>
<location filename="../app/leaf/leaf_previews.cpp" />
<source>%L1 triangles</source>
<translation>%L1 Dreiecke</translation>
</message>
<message>
<location filename="../app/leaf/library_browser.cpp" />
<source>Search</source>
<translation>Suchen</translation>
</message>
<message>
<location filename="../app/leaf/library_browser.cpp" />
<source>Leaf library</source>
<translation>Blattbibliothek</translation>
</message>
<message>
<location filename="../app/leaf/library_browser.cpp" />
<source>leaves</source>
<translation>Blätter</translation>
</message>
<message>
<location filename="../app/leaf/library_browser.cpp" />
<source>petals</source>
<translation>Blütenblätter</translation>
</message>
<message>
<location filename="../app/leaf/library_browser.cpp" />
<source>yours</source>
<translation>eigene</translation>
</message>
<message>
<location filename="../app/leaf/node_tool.cpp" />
<source>Insert a Node</source>
<translation>Knoten einfügen</translation>
</message>
<message>
<location filename="../app/leaf/node_tool.cpp" />
<source>Change a Node</source>
<translation>Knoten ändern</translation>
</message>
<message>
<location filename="../app/leaf/node_tool.cpp" />
<source>Nudge Nodes</source>
<translation>Knoten fein verschieben</translation>
</message>
<message>
<location filename="../app/leaf/node_tool.cpp" />
<source>Drag to move   ·   Double-click: corner or smooth</source>
<translation>Ziehen: verschieben   ·   Doppelklick: eckig oder glatt</translation>
</message>
<message>
<location filename="../app/leaf/node_tool.cpp" />
<source>Drag to shape the curve   ·   Alt: this handle alone</source>
<translation>Ziehen: Kurve formen   ·   Alt: nur dieser Griff</translation>
</message>
<message>
<location filename="../app/leaf/node_tool.cpp" />
<source>Drag to bend   ·   Double-click: add a node</source>
<translation>Ziehen: biegen   ·   Doppelklick: Knoten hinzufügen</translation>
</message>
<message>
<location filename="../app/leaf/node_tool.cpp" />
<source>The leaf hangs from its stalk and points to its tip</source>
<translation>Das Blatt hängt am Stiel und weist zur Spitze</translation>
</message>
<message>
<location filename="../app/leaf/node_tool.cpp" />
<source>Drag to scale   ·   Shift: in proportion   ·   Ctrl: from the middle</source>
<translation>Ziehen: skalieren   ·   Umschalt: proportional   ·   Strg: von der Mitte</translation>
</message>
<message>
<location filename="../app/leaf/node_tool.cpp" />
<source>Drag to turn   ·   Shift: in steps of 15°</source>
<translation>Ziehen: drehen   ·   Umschalt: in 15°-Schritten</translation>
</message>
<message>
<location filename="../app/leaf/node_tool.cpp" />
<source>Drag nodes or edges   ·   Right drag: pan   ·   Wheel: zoom</source>
<translation>Knoten oder Kanten ziehen   ·   Rechts ziehen: schwenken   ·   Rad: zoomen</translation>
</message>
<message>
<location filename="../app/leaf/node_tool.cpp" />
<source>Move a Handle</source>
<translation>Griff verschieben</translation>
</message>
<message>
<location filename="../app/leaf/node_tool.cpp" />
<source>Bend an Edge</source>
<translation>Kante biegen</translation>
</message>
<message>
<location filename="../app/leaf/node_tool.cpp" />
<source>Move a Marker</source>
<translation>Marker verschieben</translation>
</message>
<message>
<location filename="../app/leaf/node_tool.cpp" />
<source>Scale Nodes</source>
<translation>Knoten skalieren</translation>
</message>
<message>
<location filename="../app/leaf/node_tool.cpp" />
<source>Turn Nodes</source>
<translation>Knoten drehen</translation>
</message>
<message>
<location filename="../app/leaf/node_tool.cpp" />
<source>Move Nodes</source>
<translation>Knoten verschieben</translation>
</message>
<message>
<location filename="../app/leaf/outline_actions.cpp" />
<source>%1 (%2)</source>
<translation>%1 (%2)</translation>
</message>
<message>
<location filename="../app/leaf/outline_actions.cpp" />
<source>Edit &amp;Nodes</source>
<translation>Knoten &amp;bearbeiten</translation>
</message>
<message>
<location filename="../app/leaf/outline_actions.cpp" />
<source>&amp;Draw a New Leaf</source>
<translation>&amp;Neues Blatt zeichnen</translation>
</message>
<message>
<location filename="../app/leaf/outline_actions.cpp" />
<source>&amp;Add a Shape</source>
<translation>&amp;Form hinzufügen</translation>
</message>
<message>
<location filename="../app/leaf/outline_actions.cpp" />
<source>Cut a &amp;Hole</source>
<translation>Loch sc&amp;hneiden</translation>
</message>
<message>
<location filename="../app/leaf/outline_actions.cpp" />
<source>&amp;Mirror</source>
<translation>&amp;Spiegeln</translation>
</message>
<message>
<location filename="../app/leaf/outline_actions.cpp" />
<source>&amp;Snap to the Grid and to Nodes</source>
<translation>An &amp;Raster und Knoten einrasten</translation>
</message>
<message>
<location filename="../app/leaf/outline_actions.cpp" />
<source>&amp;Fit the View</source>
<translation>Ansicht ein&amp;passen</translation>
</message>
<message>
<location filename="../app/leaf/outline_actions.cpp" />
<source>Select A&amp;ll Nodes</source>
<translation>&amp;Alle Knoten auswählen</translation>
</message>
<message>
<location filename="../app/leaf/outline_actions.cpp" />
<source>&amp;Insert Nodes</source>
<translation>Knoten &amp;einfügen</translation>
</message>
<message>
<location filename="../app/leaf/outline_actions.cpp" />
<source>D&amp;elete Nodes</source>
<translation>Knoten &amp;löschen</translation>
</message>
<message>
<location filename="../app/leaf/outline_actions.cpp" />
<source>Make &amp;Corners</source>
<translation>E&amp;ckig machen</translation>
</message>
<message>
<location filename="../app/leaf/outline_actions.cpp" />
<source>Shift+C</source>
<translation>Shift+C</translation>
</message>
<message>
<location filename="../app/leaf/outline_actions.cpp" />
<source>Make Sm&amp;ooth</source>
<translation>Glatt &amp;machen</translation>
</message>
<message>
<location filename="../app/leaf/outline_actions.cpp" />
<source>Shift+S</source>
<translation>Shift+S</translation>
</message>
<message>
<location filename="../app/leaf/outline_actions.cpp" />
<source>Make S&amp;traight</source>
<translation>&amp;Gerade machen</translation>
</message>
<message>
<location filename="../app/leaf/outline_actions.cpp" />
<source>Shift+L</source>
<translation>Shift+L</translation>
</message>
<message>
<location filename="../app/leaf/outline_actions.cpp" />
<source>Make &amp;Quadratic</source>
<translation>&amp;Quadratisch machen</translation>
</message>
<message>
<location filename="../app/leaf/outline_actions.cpp" />
<source>Shift+Q</source>
<translation>Shift+Q</translation>
</message>
<message>
<location filename="../app/leaf/outline_actions.cpp" />
<source>Make C&amp;ubic</source>
<translation>&amp;Kubisch machen</translation>
</message>
<message>
<location filename="../app/leaf/outline_actions.cpp" />
<source>Shift+U</source>
<translation>Shift+U</translation>
</message>
<message>
<location filename="../app/leaf/outline_actions.cpp" />
<source>Du&amp;plicate the Shape</source>
<translation>Form &amp;duplizieren</translation>
</message>
<message>
<location filename="../app/leaf/outline_actions.cpp" />
<source>Shape o&amp;r Hole</source>
<translation>Form &amp;oder Loch</translation>
</message>
<message>
<location filename="../app/leaf/outline_actions.cpp" />
<source>Shift+H</source>
<translation>Shift+H</translation>
</message>
<message>
<location filename="../app/leaf/outline_actions.cpp" />
<source>S&amp;wap Stalk and Tip</source>
<translation>Stiel und Spitze &amp;tauschen</translation>
</message>
<message>
<location filename="../app/leaf/outline_actions.cpp" />
<source>Delete Nodes</source>
<translation>Knoten löschen</translation>
</message>
<message>
<location filename="../app/leaf/outline_canvas.cpp" />
<source>Leaf outline</source>
<translation>Blattumriss</translation>
</message>
<message>
<location filename="../app/leaf/outline_canvas.cpp" />
<source>That change was not kept: %1.</source>
<translation>Diese Änderung wurde nicht übernommen: %1.</translation>
</message>
<message>
<location filename="../app/leaf/outline_model.cpp" />
<source>a hole must be smaller than the largest shape</source>
<translation>ein Loch muss kleiner sein als die größte Form</translation>
</message>
<message>
<location filename="../app/leaf/outline_model.cpp" />
<source>Draw a Leaf</source>
<translation>Blatt zeichnen</translation>
</message>
<message>
<location filename="../app/leaf/outline_model.cpp" />
<source>Add an Outline</source>
<translation>Umriss hinzufügen</translation>
</message>
<message>
<location filename="../app/leaf/outline_model.cpp" />
<source>Remove an Outline</source>
<translation>Umriss entfernen</translation>
</message>
<message>
<location filename="../app/leaf/outline_pane.cpp" />
<source>Ctrl+U</source>
<translation>Ctrl+U</translation>
</message>
<message>
<location filename="../app/leaf/outline_pane.cpp" />
<source>Source Te&amp;xt</source>
<translation>Quellte&amp;xt</translation>
</message>
<message>
<location filename="../app/leaf/outline_pane.cpp" />
<source>The leaves on a twig take these outlines in turn</source>
<translation>Die Blätter eines Zweigs verwenden diese Umrisse der Reihe nach</translation>
</message>
<message>
<location filename="../app/leaf/outline_pane.cpp" />
<source>Add a Copy of This Outline</source>
<translation>Kopie dieses Umrisses hinzufügen</translation>
</message>
<message>
<location filename="../app/leaf/outline_pane.cpp" />
<source>Remove This Outline</source>
<translation>Diesen Umriss entfernen</translation>
</message>
<message>
<location filename="../app/leaf/outline_pane.cpp" />
<source>%1 of %2</source>
<translation>%1 von %2</translation>
</message>
<message>
<location filename="../app/leaf/pen_tool.cpp" />
<source>Enter or the first node closes the shape   ·   Backspace: one step back   ·   Esc: cancel</source>
<translation>Eingabe oder erster Knoten schließt die Form   ·   Rücktaste: Schritt zurück   ·   Esc: abbrechen</translation>
</message>
<message>
<location filename="../app/leaf/pen_tool.cpp" />
<source>Click: corner   ·   Drag: curve   ·   Ctrl+click: a quadratic's control point</source>
<translation>Klick: Ecke   ·   Ziehen: Kurve   ·   Strg+Klick: quadratischer Kontrollpunkt</translation>
</message>
<message>
<location filename="../app/leaf/pen_tool.cpp" />
<source>Draw one half, from the midrib back to it.</source>
<translation>Eine Hälfte zeichnen, von der Mittelrippe und zu ihr zurück.</translation>
</message>
<message>
<location filename="../app/leaf/pen_tool.cpp" />
<source>Add a Shape</source>
<translation>Form hinzufügen</translation>
</message>
<message>
<location filename="../app/leaf/scan_question.cpp" />
<source>What Does %1 Show?</source>
<translation>Was zeigt %1?</translation>
</message>
<message>
<location filename="../app/leaf/scan_question.cpp" />
<source>Single leaves, which Coppice sets on its own twigs. Found: %1</source>
<translation>Einzelne Blätter, die Coppice an eigene Zweige setzt. Gefunden: %1</translation>
</message>
<message>
<location filename="../app/leaf/scan_question.cpp" />
<source>Use as &amp;Leaves</source>
<translation>Als B&amp;lätter verwenden</translation>
</message>
<message>
<location filename="../app/leaf/scan_question.cpp" />
<source>Whole twigs, fronds or tufts, each of which is one card. Found: %1</source>
<translation>Ganze Zweige, Wedel oder Büschel, jeweils als eine Karte. Gefunden: %1</translation>
</message>
<message>
<location filename="../app/leaf/scan_question.cpp" />
<source>Use as a &amp;Card</source>
<translation>Als &amp;Karte verwenden</translation>
</message>
<message>
<location filename="../app/leaf/scan_question.cpp" />
<source>Use It as &amp;Bark</source>
<translation>Als &amp;Rinde verwenden</translation>
</message>
<message>
<location filename="../app/leaf/scan_question.cpp" />
<source>&amp;Trace Over It</source>
<translation>&amp;Nachzeichnen</translation>
</message>
<message>
<location filename="../app/leaf/scan_question.cpp" />
<source>How the image would be cut</source>
<translation>Wie das Bild zerschnitten würde</translation>
</message>
<message>
<location filename="../app/leaf/scan_question.cpp" />
<source>The card that it would give</source>
<translation>Die Karte, die sich ergäbe</translation>
</message>
<message>
<location filename="../app/leaf/shape_chooser.cpp" />
<source>Choose the Shapes</source>
<translation>Formen wählen</translation>
</message>
<message>
<location filename="../app/leaf/shape_chooser.cpp" />
<source>&amp;All</source>
<translation>&amp;Alle</translation>
</message>
<message>
<location filename="../app/leaf/shape_chooser.cpp" />
<source>&amp;None</source>
<translation>&amp;Keine</translation>
</message>
<message>
<location filename="../app/leaf/shape_chooser.cpp" />
<source>The green shapes make up the leaf. Click a shape to add it or leave it out.</source>
<translation>Die grünen Formen bilden das Blatt. Eine Form anklicken, um sie hinzuzufügen oder wegzulassen.</translation>
</message>
<message>
<location filename="../app/leaf/source_pane.cpp" />
<source>SVG</source>
<translation>SVG</translation>
</message>
<message>
<location filename="../app/leaf/source_pane.cpp" />
<source>FXG</source>
<translation>FXG</translation>
</message>
<message>
<location filename="../app/leaf/source_pane.cpp" />
<source>Outline source</source>
<translation>Quelltext des Umrisses</translation>
</message>
<message>
<location filename="../app/leaf/source_pane.cpp" />
<source>source</source>
<translation>Quelltext</translation>
</message>
<message>
<location filename="../app/leaf/source_pane.cpp" />
<source>Edit the Source</source>
<translation>Quelltext bearbeiten</translation>
</message>
<message>
<location filename="../app/main.cpp" />
<source>The forest could not be opened.</source>
<translation>Der Wald konnte nicht geöffnet werden.</translation>
</message>
<message>
<location filename="../app/materials/material_actions.cpp" />
<source>Add a &amp;Bark</source>
<translation>&amp;Rinde hinzufügen</translation>
</message>
<message>
<location filename="../app/materials/material_actions.cpp" />
<source>Add a Bark</source>
<translation>Rinde hinzufügen</translation>
</message>
<message>
<location filename="../app/materials/material_actions.cpp" />
<source>Add a &amp;Foliage</source>
<translation>&amp;Laub hinzufügen</translation>
</message>
<message>
<location filename="../app/materials/material_actions.cpp" />
<source>Add a Foliage</source>
<translation>Laub hinzufügen</translation>
</message>
<message>
<location filename="../app/materials/material_actions.cpp" />
<source>Add a Plain &amp;Surface</source>
<translation>Einfache &amp;Oberfläche hinzufügen</translation>
</message>
<message>
<location filename="../app/materials/material_actions.cpp" />
<source>Add a Plain Surface</source>
<translation>Einfache Oberfläche hinzufügen</translation>
</message>
<message>
<location filename="../app/materials/material_actions.cpp" />
<source>Add from &amp;Another Plant…</source>
<translation>Aus &amp;anderer Pflanze hinzufügen…</translation>
</message>
<message>
<location filename="../app/materials/material_actions.cpp" />
<source>&amp;Duplicate the Material</source>
<translation>Material &amp;duplizieren</translation>
</message>
<message>
<location filename="../app/materials/material_actions.cpp" />
<source>Duplicate the Material</source>
<translation>Material duplizieren</translation>
</message>
<message>
<location filename="../app/materials/material_actions.cpp" />
<source>Re&amp;move the Material</source>
<translation>Material &amp;entfernen</translation>
</message>
<message>
<location filename="../app/materials/material_actions.cpp" />
<source>Remove the Material</source>
<translation>Material entfernen</translation>
</message>
<message>
<location filename="../app/materials/material_actions.cpp" />
<source>Re&amp;name the Material</source>
<translation>Material &amp;umbenennen</translation>
</message>
<message>
<location filename="../app/materials/material_actions.cpp" />
<source>&amp;Copy the Material</source>
<translation>Material &amp;kopieren</translation>
</message>
<message>
<location filename="../app/materials/material_actions.cpp" />
<source>&amp;Paste a Material</source>
<translation>Material ein&amp;fügen</translation>
</message>
<message>
<location filename="../app/materials/material_actions.cpp" />
<source>Put It &amp;on the Selected Part</source>
<translation>Dem gewählten Teil &amp;zuweisen</translation>
</message>
<message>
<location filename="../app/materials/material_actions.cpp" />
<source>Mi&amp;x It into the Selected Part</source>
<translation>Dem gewählten Teil bei&amp;mischen</translation>
</message>
<message>
<location filename="../app/materials/material_actions.cpp" />
<source>Add a Material</source>
<translation>Material hinzufügen</translation>
</message>
<message>
<location filename="../app/materials/material_actions.cpp" />
<source>Clipboard</source>
<translation>Zwischenablage</translation>
</message>
<message>
<location filename="../app/materials/material_actions.cpp" />
<source>Paste</source>
<translation>Einfügen</translation>
</message>
<message>
<location filename="../app/materials/material_actions.cpp" />
<source>There is no material to paste. Copy one first, from this plant or another.</source>
<translation>Es gibt kein Material zum Einfügen. Zuerst eines kopieren, aus dieser oder einer anderen Pflanze.</translation>
</message>
<message>
<location filename="../app/materials/material_actions.cpp" />
<source>Change the Materials of %1</source>
<translation>Materialien von %1 ändern</translation>
</message>
<message>
<location filename="../app/materials/material_dialog.cpp" />
<source>Plant</source>
<translation>Pflanze</translation>
</message>
<message>
<location filename="../app/materials/material_list_view.cpp" />
<source>Materials</source>
<translation>Materialien</translation>
</message>
<message>
<location filename="../app/materials/material_list_view.cpp" />
<source>%1. Drop it on a part to have that wear it, or with Shift to mix it in.</source>
<translation>%1. Auf ein Teil ziehen, um es zuzuweisen, oder mit Umschalt, um es beizumischen.</translation>
</message>
<message>
<location filename="../app/materials/mix_editor.cpp" />
<source>Weight</source>
<translation>Gewichtung</translation>
</message>
<message>
<location filename="../app/materials/mix_editor.cpp" />
<source>Mix In a Material</source>
<translation>Material beimischen</translation>
</message>
<message>
<location filename="../app/materials/mix_editor.cpp" />
<source>What this part wears</source>
<translation>Was dieses Teil trägt</translation>
</message>
<message>
<location filename="../app/materials/mix_editor.cpp" />
<source>Take this material off the part</source>
<translation>Dieses Material vom Teil nehmen</translation>
</message>
<message>
<location filename="../app/materials/mix_editor.cpp" />
<source>Its own colours</source>
<translation>Eigene Farben</translation>
</message>
<message>
<location filename="../app/parts/part_actions.cpp" />
<source>Add &amp;Branches</source>
<translation>Äs&amp;te hinzufügen</translation>
</message>
<message>
<location filename="../app/parts/part_actions.cpp" />
<source>Add &amp;Leaves</source>
<translation>&amp;Blätter hinzufügen</translation>
</message>
<message>
<location filename="../app/parts/part_actions.cpp" />
<source>Add M&amp;eshes</source>
<translation>&amp;Meshes hinzufügen</translation>
</message>
<message>
<location filename="../app/parts/part_actions.cpp" />
<source>Ctrl+M</source>
<translation>Ctrl+M</translation>
</message>
<message>
<location filename="../app/parts/part_actions.cpp" />
<source>Add Ready-made &amp;Growth</source>
<translation>Fertigen Be&amp;wuchs hinzufügen</translation>
</message>
<message>
<location filename="../app/parts/part_actions.cpp" />
<source>Add &amp;Roots</source>
<translation>&amp;Wurzeln hinzufügen</translation>
</message>
<message>
<location filename="../app/parts/part_actions.cpp" />
<source>Add &amp;Ivy</source>
<translation>&amp;Efeu hinzufügen</translation>
</message>
<message>
<location filename="../app/parts/part_actions.cpp" />
<source>Add &amp;Dead Twigs</source>
<translation>&amp;Tote Zweige hinzufügen</translation>
</message>
<message>
<location filename="../app/parts/part_actions.cpp" />
<source>&amp;Duplicate</source>
<translation>&amp;Duplizieren</translation>
</message>
<message>
<location filename="../app/parts/part_actions.cpp" />
<source>Re&amp;move</source>
<translation>Ent&amp;fernen</translation>
</message>
<message>
<location filename="../app/parts/part_actions.cpp" />
<source>&amp;Copy</source>
<translation>&amp;Kopieren</translation>
</message>
<message>
<location filename="../app/parts/part_actions.cpp" />
<source>&amp;Paste</source>
<translation>&amp;Einfügen</translation>
</message>
<message>
<location filename="../app/parts/part_actions.cpp" />
<source>&amp;Re-roll This Part</source>
<translation>Dieses Teil neu &amp;würfeln</translation>
</message>
<message>
<location filename="../app/parts/part_actions.cpp" />
<source>Re-roll %1</source>
<translation>%1 neu würfeln</translation>
</message>
<message>
<location filename="../app/parts/part_actions.cpp" />
<source>Loc&amp;k Seed</source>
<translation>&amp;Seed sperren</translation>
</message>
<message>
<location filename="../app/parts/part_actions.cpp" />
<source>Lock %1</source>
<translation>%1 sperren</translation>
</message>
<message>
<location filename="../app/parts/part_actions.cpp" />
<source>Unlock %1</source>
<translation>%1 entsperren</translation>
</message>
<message>
<location filename="../app/parts/part_actions.cpp" />
<source>&amp;Hide</source>
<translation>&amp;Ausblenden</translation>
</message>
<message>
<location filename="../app/parts/part_actions.cpp" />
<source>Hide %1</source>
<translation>%1 ausblenden</translation>
</message>
<message>
<location filename="../app/parts/part_actions.cpp" />
<source>Show %1</source>
<translation>%1 einblenden</translation>
</message>
<message>
<location filename="../app/parts/part_actions.cpp" />
<source>Move %1</source>
<translation>%1 verschieben</translation>
</message>
<message>
<location filename="../app/parts/part_actions.cpp" />
<source>Add Branches</source>
<translation>Äste hinzufügen</translation>
</message>
<message>
<location filename="../app/parts/part_actions.cpp" />
<source>Add Leaves</source>
<translation>Blätter hinzufügen</translation>
</message>
<message>
<location filename="../app/parts/part_actions.cpp" />
<source>Add Meshes</source>
<translation>Meshes hinzufügen</translation>
</message>
<message>
<location filename="../app/parts/part_actions.cpp" />
<source>Duplicate %1</source>
<translation>%1 duplizieren</translation>
</message>
<message>
<location filename="../app/parts/part_actions.cpp" />
<source>There is no part to paste. Copy one first, from this plant or another.</source>
<translation>Es gibt kein Teil zum Einfügen. Kopieren Sie zuerst eines aus dieser oder einer anderen Pflanze.</translation>
</message>
<message>
<location filename="../app/parts/part_actions.cpp" />
<source>Remove %1</source>
<translation>%1 entfernen</translation>
</message>
<message>
<location filename="../app/parts/part_list.cpp" />
<source>Parts</source>
<translation>Teile</translation>
</message>
<message>
<location filename="../app/parts/part_list.cpp" />
<source>Lock this part's seed</source>
<translation>Seed dieses Teils sperren</translation>
</message>
<message>
<location filename="../app/parts/part_list.cpp" />
<source>Show or hide this part</source>
<translation>Dieses Teil ein- oder ausblenden</translation>
</message>
<message>
<location filename="../app/parts/part_statistics.cpp" />
<source>Most on a path</source>
<translation>Max. pro Pfad</translation>
</message>
<message>
<location filename="../app/parts/part_statistics.cpp" />
<source>Paths</source>
<translation>Pfade</translation>
</message>
<message>
<location filename="../app/parts/part_statistics.cpp" />
<source>Room for</source>
<translation>Platz für</translation>
</message>
<message>
<location filename="../app/parts/part_statistics.cpp" />
<source>Segments</source>
<translation>Segmente</translation>
</message>
<message>
<location filename="../app/parts/part_statistics.cpp" />
<source>Cards</source>
<translation>Karten</translation>
</message>
<message>
<location filename="../app/parts/part_statistics.cpp" />
<source>Instances</source>
<translation>Instanzen</translation>
</message>
<message>
<location filename="../app/parts/part_statistics.cpp" />
<source>Petals</source>
<translation>Blütenblätter</translation>
</message>
<message>
<location filename="../app/parts/part_statistics.cpp" />
<source>Statistics</source>
<translation>Statistik</translation>
</message>
<message>
<location filename="../app/parts/part_statistics.cpp" />
<source>The segments that a zigzag path has room for: its length over its least segment</source>
<translation>Die Segmente, für die ein Zickzackpfad Platz hat: seine Länge geteilt durch sein kürzestes Segment</translation>
</message>
<message>
<location filename="../app/parts/part_statistics.cpp" />
<source>Of its wood and its meshes</source>
<translation>Von Holz und Meshes dieses Teils</translation>
</message>
<message>
<location filename="../app/play/play_page.cpp" />
<source>Wind</source>
<translation>Wind</translation>
</message>
<message>
<location filename="../app/play/play_page.cpp" />
<source>&amp;Keep</source>
<translation>&amp;Behalten</translation>
</message>
<message>
<location filename="../app/play/play_page.cpp" />
<source>&amp;Leave</source>
<translation>&amp;Verlassen</translation>
</message>
<message>
<location filename="../app/play/play_page.cpp" />
<source>Esc</source>
<translation>Esc</translation>
</message>
<message>
<location filename="../app/play/play_page.cpp" />
<source>Leaves play, and puts what you have done into the document</source>
<translation>Verlässt das Spiel und übernimmt das Ergebnis ins Dokument</translation>
</message>
<message>
<location filename="../app/play/play_page.cpp" />
<source>Leaves play, and the document as it was</source>
<translation>Verlässt das Spiel und lässt das Dokument unverändert</translation>
</message>
<message>
<location filename="../app/play/play_page.cpp" />
<source>&amp;Shake</source>
<translation>&amp;Schütteln</translation>
</message>
<message>
<location filename="../app/play/play_page.cpp" />
<source>Click a plant to shake it</source>
<translation>Eine Pflanze anklicken, um sie zu schütteln</translation>
</message>
<message>
<location filename="../app/play/play_page.cpp" />
<source>&amp;Pick</source>
<translation>&amp;Pflücken</translation>
</message>
<message>
<location filename="../app/play/play_page.cpp" />
<source>Click a fruit to pick it, or to gather those that lie around it</source>
<translation>Eine Frucht anklicken, um sie zu pflücken oder die umliegenden aufzusammeln</translation>
</message>
<message>
<location filename="../app/play/play_page.cpp" />
<source>&amp;Axe</source>
<translation>&amp;Axt</translation>
</message>
<message>
<location filename="../app/play/play_page.cpp" />
<source>Click a tree to deepen its notch. The fourth blow fells it</source>
<translation>Einen Baum anklicken, um seine Kerbe zu vertiefen. Der vierte Hieb fällt ihn</translation>
</message>
<message>
<location filename="../app/play/play_page.cpp" />
<source>Click a tree to fell it, or a fallen one to buck it into logs</source>
<translation>Einen Baum anklicken, um ihn zu fällen, oder einen gefällten, um ihn zu zersägen</translation>
</message>
<message>
<location filename="../app/play/play_page.cpp" />
<source>Sa&amp;w</source>
<translation>Sä&amp;ge</translation>
</message>
<message>
<location filename="../app/play/play_page.cpp" />
<source>Click a stump or a plant to grow it again from seed</source>
<translation>Einen Stumpf oder eine Pflanze anklicken, um sie neu aus Samen wachsen zu lassen</translation>
</message>
<message>
<location filename="../app/play/play_page.cpp" />
<source>S&amp;ow</source>
<translation>Sä&amp;en</translation>
</message>
<message>
<location filename="../app/play/play_page.cpp" />
<source>&amp;Blast</source>
<translation>Spre&amp;ngen</translation>
</message>
<message>
<location filename="../app/play/play_page.cpp" />
<source>Click to set off a blast there</source>
<translation>Klicken, um dort eine Explosion auszulösen</translation>
</message>
<message>
<location filename="../app/play/play_page.cpp" />
<source>&amp;Fire</source>
<translation>&amp;Feuer</translation>
</message>
<message>
<location filename="../app/play/play_page.cpp" />
<source>Click near plants to light a fire</source>
<translation>Neben Pflanzen klicken, um ein Feuer zu legen</translation>
</message>
<message>
<location filename="../app/play/play_page.cpp" />
<source>Click to put out the fire there</source>
<translation>Klicken, um das Feuer dort zu löschen</translation>
</message>
<message>
<location filename="../app/play/play_page.cpp" />
<source>Wat&amp;er</source>
<translation>&amp;Wasser</translation>
</message>
<message>
<location filename="../app/play/play_page.cpp" />
<source>&amp;Rain</source>
<translation>&amp;Regen</translation>
</message>
<message>
<location filename="../app/play/play_page.cpp" />
<source>Pa&amp;use</source>
<translation>Pa&amp;use</translation>
</message>
<message>
<location filename="../app/play/play_page.cpp" />
<source>A &amp;Month On</source>
<translation>Einen &amp;Monat weiter</translation>
</message>
<message>
<location filename="../app/play/play_page.cpp" />
<source>First or &amp;Third Person</source>
<translation>Ego- oder &amp;Third-Person-Sicht</translation>
</message>
<message>
<location filename="../app/play/play_page.cpp" />
<source>F9 comes back to this moment</source>
<translation>F9 kehrt zu diesem Moment zurück</translation>
</message>
<message>
<location filename="../app/play/play_page.cpp" />
<source>Remember T&amp;his Moment</source>
<translation>&amp;Diesen Moment merken</translation>
</message>
<message>
<location filename="../app/play/play_page.cpp" />
<source>&amp;Go Back to That Moment</source>
<translation>Zu diesem Moment &amp;zurück</translation>
</message>
<message>
<location filename="../app/play/play_page.cpp" />
<source>F9</source>
<translation>F9</translation>
</message>
<message>
<location filename="../app/play/play_page.cpp" />
<source>Backspace</source>
<translation>Backspace</translation>
</message>
<message>
<location filename="../app/play/play_page.cpp" />
<source>Start O&amp;ver</source>
<translation>V&amp;on vorn beginnen</translation>
</message>
<message>
<location filename="../app/play/play_page.cpp" />
<source>Play cannot begin: %1.</source>
<translation>Das Spiel kann nicht beginnen: %1.</translation>
</message>
<message>
<location filename="../app/play/play_view.cpp" />
<source>Play viewport</source>
<translation>Spielansicht</translation>
</message>
<message>
<location filename="../app/play/play_view.cpp" />
<source>A tree has matured</source>
<translation>Ein Baum ist ausgewachsen</translation>
</message>
<message>
<location filename="../app/play/play_view.cpp" />
<source>The tree has landed. Saw it into logs, or sow a new one at its stump</source>
<translation>Der Baum liegt. Zersägen Sie ihn, oder säen Sie an seinem Stumpf einen neuen</translation>
</message>
<message>
<location filename="../app/play/play_view.cpp" />
<source>Logs: %1</source>
<translation>Stammstücke: %1</translation>
</message>
<message>
<location filename="../app/play/play_view.cpp" />
<source>Fruit has fallen</source>
<translation>Früchte sind gefallen</translation>
</message>
<message>
<location filename="../app/play/play_view.cpp" />
<source>Getting ready to play…</source>
<translation>Spiel wird vorbereitet…</translation>
</message>
<message>
<location filename="../app/play/play_view.cpp" />
<source>WASD: walk   ·   Shift: run   ·   Drag: look   ·   1 to 8: tools   ·   Esc: leave</source>
<translation>WASD: gehen   ·   Umschalt: rennen   ·   Ziehen: umsehen   ·   1 bis 8: Werkzeuge   ·   Esc: verlassen</translation>
</message>
<message>
<location filename="../app/play/play_view.cpp" />
<source>Paused</source>
<translation>Pausiert</translation>
</message>
<message>
<location filename="../app/play/play_view.cpp" />
<source>Fruit: %1</source>
<translation>Früchte: %1</translation>
</message>
<message>
<location filename="../app/play/play_view.cpp" />
<source>Burnt: %1</source>
<translation>Verbrannt: %1</translation>
</message>
<message>
<location filename="../app/play/play_view.cpp" />
<source>Nothing there will burn</source>
<translation>Dort ist nichts Brennbares</translation>
</message>
<message>
<location filename="../app/play/play_view.cpp" />
<source>Nothing is burning there</source>
<translation>Dort brennt nichts</translation>
</message>
<message>
<location filename="../app/play/play_view.cpp" />
<source>There is no fruit there</source>
<translation>Dort sind keine Früchte</translation>
</message>
<message>
<location filename="../app/play/play_view.cpp" />
<source>Aim at the ground</source>
<translation>Auf den Boden zielen</translation>
</message>
<message>
<location filename="../app/play/play_view.cpp" />
<source>Aim at a plant</source>
<translation>Auf eine Pflanze zielen</translation>
</message>
<message>
<location filename="../app/preview/main.cpp" />
<source>OpenGL 3.2 is not available</source>
<translation>OpenGL 3.2 ist nicht verfügbar</translation>
</message>
<message>
<location filename="../app/preview/main.cpp" />
<source>Qt3D could not load it; is its glTF plugin installed?</source>
<translation>Qt3D konnte die Datei nicht laden; ist das glTF-Plugin installiert?</translation>
</message>
<message>
<location filename="../app/preview/main.cpp" />
<source>cannot show %1: %2</source>
<translation>%1 kann nicht angezeigt werden: %2</translation>
</message>
<message>
<location filename="../app/preview/main.cpp" />
<source>Shows an exported plant through Qt3D. Drag to orbit, scroll to zoom.</source>
<translation>Zeigt eine exportierte Pflanze mit Qt3D. Ziehen zum Umkreisen, Scrollen zum Zoomen.</translation>
</message>
<message>
<location filename="../app/preview/main.cpp" />
<source>Write one picture and exit.</source>
<translation>Ein Bild schreiben und beenden.</translation>
</message>
<message>
<location filename="../app/preview/main.cpp" />
<source>A .glb or .gltf.</source>
<translation>Eine .glb- oder .gltf-Datei.</translation>
</message>
<message>
<location filename="../app/preview/main.cpp" />
<source>name one .glb or .gltf file; see --help</source>
<translation>genau eine .glb- oder .gltf-Datei angeben; siehe --help</translation>
</message>
<message>
<location filename="../app/preview/main.cpp" />
<source>there is no temporary folder: %1</source>
<translation>es gibt keinen temporären Ordner: %1</translation>
</message>
<message>
<location filename="../app/preview/main.cpp" />
<source>cannot write %1: %2</source>
<translation>%1 kann nicht geschrieben werden: %2</translation>
</message>
<message>
<location filename="../app/preview/preview_window.cpp" />
<source>%1 - LOD%2 (keys %3 to %4 switch)</source>
<translation>%1 - LOD%2 (Wechsel mit den Tasten %3 bis %4)</translation>
</message>
<message>
<location filename="../app/preview/repack.cpp" />
<source>it holds no mesh with a material</source>
<translation>die Datei enthält kein Mesh mit Material</translation>
</message>
<message>
<location filename="../app/preview/repack.cpp" />
<source>its data is cut short</source>
<translation>die Daten sind unvollständig</translation>
</message>
<message>
<location filename="../app/preview/repack.cpp" />
<source>an entry of "%1" is missing</source>
<translation>ein Eintrag von "%1" fehlt</translation>
</message>
<message>
<location filename="../app/preview/repack.cpp" />
<source>a temporary copy could not be written: %1</source>
<translation>eine temporäre Kopie konnte nicht geschrieben werden: %1</translation>
</message>
<message>
<location filename="../app/preview/repack.cpp" />
<source>the preview does not read OBJ; export a .glb or .gltf to see the plant</source>
<translation>die Vorschau liest kein OBJ; als .glb oder .gltf exportieren, um die Pflanze zu sehen</translation>
</message>
<message>
<location filename="../app/preview/repack.cpp" />
<source>it is damaged, or not glTF (%1)</source>
<translation>die Datei ist beschädigt oder kein glTF (%1)</translation>
</message>
<message>
<location filename="../app/preview/repack.cpp" />
<source>it is not glTF 2</source>
<translation>die Datei ist kein glTF 2</translation>
</message>
<message>
<location filename="../app/preview/repack.cpp" />
<source>it needs the extension %1</source>
<translation>die Datei braucht die Erweiterung %1</translation>
</message>
<message>
<location filename="../app/preview/repack.cpp" />
<source>image %1 is damaged</source>
<translation>Bild %1 ist beschädigt</translation>
</message>
<message>
<location filename="../app/preview/repack.cpp" />
<source>its nodes do not form a tree</source>
<translation>die Knoten bilden keinen Baum</translation>
</message>
<message>
<location filename="../app/preview/repack.cpp" />
<source>a mesh is damaged</source>
<translation>ein Mesh ist beschädigt</translation>
</message>
<message>
<location filename="../app/scripts/script_editor.cpp" />
<source>Script</source>
<translation>Skript</translation>
</message>
<message>
<location filename="../app/scripts/script_panel.cpp" />
<source>Run</source>
<translation>Ausführen</translation>
</message>
<message>
<location filename="../app/scripts/script_panel.cpp" />
<source>Play or Pause This Part</source>
<translation>Dieses Teil abspielen oder anhalten</translation>
</message>
<message>
<location filename="../app/scripts/script_panel.cpp" />
<source>Reset This Part</source>
<translation>Dieses Teil zurücksetzen</translation>
</message>
<message>
<location filename="../app/scripts/script_panel.cpp" />
<source>Animation</source>
<translation>Animation</translation>
</message>
<message>
<location filename="../app/scripts/script_panel.cpp" />
<source>Log</source>
<translation>Protokoll</translation>
</message>
<message>
<location filename="../app/scripts/script_panel.cpp" />
<source>Errors, and what log() prints</source>
<translation>Fehler und die Ausgabe von log()</translation>
</message>
<message>
<location filename="../app/scripts/script_panel.cpp" />
<source>Select a part that is made of meshes.</source>
<translation>Wählen Sie ein Teil, das aus Meshes besteht.</translation>
</message>
<message>
<location filename="../app/scripts/script_panel.cpp" />
<source>Edit a Script</source>
<translation>Skript bearbeiten</translation>
</message>
<message>
<location filename="../app/shell/build_progress.cpp" />
<source>Cancel</source>
<translation>Abbrechen</translation>
</message>
<message>
<location filename="../app/shell/cache_action.cpp" />
<source>Clear Disk Cache</source>
<translation>Festplatten-Cache leeren</translation>
</message>
<message>
<location filename="../app/shell/cache_action.cpp" />
<source>Freed %1 of cached textures and LODs</source>
<translation>%1 an zwischengespeicherten Texturen und LODs freigegeben</translation>
</message>
<message>
<location filename="../app/shell/device_menu.cpp" />
<source>The Best That Works</source>
<translation>Das beste, das funktioniert</translation>
</message>
<message>
<location filename="../app/shell/device_menu.cpp" />
<source>&amp;Graphics Device</source>
<translation>&amp;Grafikgerät</translation>
</message>
<message>
<location filename="../app/shell/device_menu.cpp" />
<source>Drawn in software</source>
<translation>In Software gezeichnet</translation>
</message>
<message>
<location filename="../app/shell/dialogs.cpp" />
<source>All files (*)</source>
<translation>Alle Dateien (*)</translation>
</message>
<message>
<location filename="../app/shell/dialogs.cpp" />
<source>%1 is there already. Replace it?</source>
<translation>%1 ist bereits vorhanden. Ersetzen?</translation>
</message>
<message>
<location filename="../app/shell/document_files.cpp" />
<source>Autosave is failing, so a crash would lose your unsaved edits.</source>
<translation>Das automatische Sichern schlägt fehl; ein Absturz würde Ihre ungespeicherten Änderungen kosten.</translation>
</message>
<message>
<location filename="../app/shell/document_files.cpp" />
<source>Reloaded %1</source>
<translation>%1 neu geladen</translation>
</message>
<message>
<location filename="../app/shell/document_files.cpp" />
<source>Save the changes to %1?</source>
<translation>Änderungen an %1 speichern?</translation>
</message>
<message>
<location filename="../app/shell/document_files.cpp" />
<source>&amp;Don't Save</source>
<translation>&amp;Nicht speichern</translation>
</message>
<message>
<location filename="../app/shell/document_files.cpp" />
<source>Another program has changed %1, and you have unsaved edits.

If you load the file, Undo brings your edits back.</source>
<translation>Ein anderes Programm hat %1 geändert, und Sie haben ungespeicherte Änderungen.

Wenn Sie die Datei laden, holt „Rückgängig“ Ihre Änderungen zurück.</translation>
</message>
<message>
<location filename="../app/shell/document_files.cpp" />
<source>&amp;Keep My Edits</source>
<translation>Änderungen &amp;behalten</translation>
</message>
<message>
<location filename="../app/shell/document_files.cpp" />
<source>&amp;Load the File</source>
<translation>Datei &amp;laden</translation>
</message>
<message>
<location filename="../app/shell/document_files.cpp" />
<source>Another program has changed %1, and Coppice cannot read it. Saving would replace those changes.</source>
<translation>Ein anderes Programm hat %1 geändert, und Coppice kann die Datei nicht lesen. Speichern würde diese Änderungen ersetzen.</translation>
</message>
<message>
<location filename="../app/shell/document_files.cpp" />
<source>Saved %1</source>
<translation>%1 gespeichert</translation>
</message>
<message>
<location filename="../app/shell/file_actions.cpp" />
<source>Save the Plant</source>
<translation>Pflanze speichern</translation>
</message>
<message>
<location filename="../app/shell/file_actions.cpp" />
<source>The plant could not be saved.</source>
<translation>Die Pflanze konnte nicht gespeichert werden.</translation>
</message>
<message>
<location filename="../app/shell/file_actions.cpp" />
<source>The file has changed but cannot be read, so the last good plant stays.</source>
<translation>Die Datei wurde geändert, ist aber nicht lesbar. Die letzte gültige Pflanze bleibt erhalten.</translation>
</message>
<message>
<location filename="../app/shell/file_actions.cpp" />
<source>Forests (*.forest)</source>
<translation>Wälder (*.forest)</translation>
</message>
<message>
<location filename="../app/shell/file_actions.cpp" />
<source>Save the Forest</source>
<translation>Wald speichern</translation>
</message>
<message>
<location filename="../app/shell/file_actions.cpp" />
<source>The forest could not be saved.</source>
<translation>Der Wald konnte nicht gespeichert werden.</translation>
</message>
<message>
<location filename="../app/shell/file_actions.cpp" />
<source>The file has changed but cannot be read, so the last good forest stays.</source>
<translation>Die Datei wurde geändert, ist aber nicht lesbar. Der letzte gültige Wald bleibt erhalten.</translation>
</message>
<message>
<location filename="../app/shell/file_actions.cpp" />
<source>&amp;New</source>
<translation>&amp;Neu</translation>
</message>
<message>
<location filename="../app/shell/file_actions.cpp" />
<source>New &amp;Forest</source>
<translation>Neuer &amp;Wald</translation>
</message>
<message>
<location filename="../app/shell/file_actions.cpp" />
<source>&amp;Open…</source>
<translation>Ö&amp;ffnen…</translation>
</message>
<message>
<location filename="../app/shell/file_actions.cpp" />
<source>Open &amp;Recent</source>
<translation>&amp;Zuletzt geöffnet</translation>
</message>
<message>
<location filename="../app/shell/file_actions.cpp" />
<source>Reco&amp;ver Unsaved Work…</source>
<translation>Ungespeicherte Arbeit wieder&amp;herstellen…</translation>
</message>
<message>
<location filename="../app/shell/file_actions.cpp" />
<source>There is nothing to recover.</source>
<translation>Es gibt nichts wiederherzustellen.</translation>
</message>
<message>
<location filename="../app/shell/file_actions.cpp" />
<source>Coppice keeps a copy of unsaved edits, and offers it here after a crash.</source>
<translation>Coppice sichert ungespeicherte Änderungen in einer Kopie und bietet sie nach einem Absturz hier an.</translation>
</message>
<message>
<location filename="../app/shell/file_actions.cpp" />
<source>&amp;Save</source>
<translation>&amp;Speichern</translation>
</message>
<message>
<location filename="../app/shell/file_actions.cpp" />
<source>Ctrl+Shift+S</source>
<translation>Ctrl+Shift+S</translation>
</message>
<message>
<location filename="../app/shell/file_actions.cpp" />
<source>Save &amp;As…</source>
<translation>Speichern &amp;unter…</translation>
</message>
<message>
<location filename="../app/shell/file_actions.cpp" />
<source>&amp;Collect Files…</source>
<translation>Dateien sa&amp;mmeln…</translation>
</message>
<message>
<location filename="../app/shell/file_actions.cpp" />
<source>The cache could not be opened.</source>
<translation>Der Cache konnte nicht geöffnet werden.</translation>
</message>
<message>
<location filename="../app/shell/file_actions.cpp" />
<source>• %1: %L2</source>
<translation>• %1: %L2</translation>
</message>
<message>
<location filename="../app/shell/file_actions.cpp" />
<source>%1 is a cache for a game. To edit it, open the forest that it was baked from.</source>
<translation>%1 ist ein Cache für ein Spiel. Öffnen Sie zum Bearbeiten den Wald, aus dem er gebacken wurde.</translation>
</message>
<message>
<location filename="../app/shell/file_actions.cpp" />
<source>It is sound, and holds %L1 plants in %L2 of the forest's %L3 sectors.</source>
<translation>Er ist intakt und enthält %L1 Pflanzen in %L2 der %L3 Sektoren des Waldes.</translation>
</message>
<message>
<location filename="../app/shell/file_actions.cpp" />
<source>The forest was imported. These settings have no exact equal:</source>
<translation>Der Wald wurde importiert. Diese Einstellungen haben keine genaue Entsprechung:</translation>
</message>
<message>
<location filename="../app/shell/file_actions.cpp" />
<source>The plant was imported. These settings have no exact equal:</source>
<translation>Die Pflanze wurde importiert. Diese Einstellungen haben keine genaue Entsprechung:</translation>
</message>
<message>
<location filename="../app/shell/file_actions.cpp" />
<source>Coppice stopped with unsaved edits to %1.

There is a copy from %2.</source>
<translation>Coppice wurde mit ungespeicherten Änderungen an %1 beendet.

Es gibt eine Kopie vom %2.</translation>
</message>
<message>
<location filename="../app/shell/file_actions.cpp" />
<source>&amp;Recover</source>
<translation>&amp;Wiederherstellen</translation>
</message>
<message>
<location filename="../app/shell/file_actions.cpp" />
<source>&amp;Discard</source>
<translation>&amp;Verwerfen</translation>
</message>
<message>
<location filename="../app/shell/file_actions.cpp" />
<source>&amp;Later</source>
<translation>&amp;Später</translation>
</message>
<message>
<location filename="../app/shell/file_actions.cpp" />
<source>Save a Copy with Its Files</source>
<translation>Kopie mit ihren Dateien speichern</translation>
</message>
<message>
<location filename="../app/shell/file_actions.cpp" />
<source>These files would be copied from outside the document's folder:</source>
<translation>Diese Dateien würden von außerhalb des Dokumentordners kopiert:</translation>
</message>
<message>
<location filename="../app/shell/file_actions.cpp" />
<source>The files could not be collected.</source>
<translation>Die Dateien konnten nicht gesammelt werden.</translation>
</message>
<message>
<location filename="../app/shell/file_actions.cpp" />
<source>Forests (%1)</source>
<translation>Wälder (%1)</translation>
</message>
<message>
<location filename="../app/shell/file_actions.cpp" />
<source>Open a Forest</source>
<translation>Wald öffnen</translation>
</message>
<message>
<location filename="../app/shell/file_actions.cpp" />
<source>Open a Plant</source>
<translation>Pflanze öffnen</translation>
</message>
<message>
<location filename="../app/shell/file_actions.cpp" />
<source>No recent files</source>
<translation>Keine zuletzt geöffneten Dateien</translation>
</message>
<message>
<location filename="../app/shell/manual_window.cpp" />
<source>The Coppice Manual</source>
<translation>Das Coppice-Handbuch</translation>
</message>
<message>
<location filename="../app/shell/manual_window.cpp" />
<source>Find on this page</source>
<translation>Auf dieser Seite suchen</translation>
</message>
<message>
<location filename="../app/shell/manual_window.cpp" />
<source>Contents</source>
<translation>Inhalt</translation>
</message>
<message>
<location filename="../app/shell/preset_filters.cpp" />
<source>Search presets</source>
<translation>Vorlagen durchsuchen</translation>
</message>
<message>
<location filename="../app/shell/preset_filters.cpp" />
<source>Kind of plant</source>
<translation>Art der Pflanze</translation>
</message>
<message>
<location filename="../app/shell/preset_filters.cpp" />
<source>All kinds</source>
<translation>Alle Arten</translation>
</message>
<message>
<location filename="../app/shell/preset_filters.cpp" />
<source>Broadleaves</source>
<translation>Laubbäume</translation>
</message>
<message>
<location filename="../app/shell/preset_filters.cpp" />
<source>Conifers</source>
<translation>Nadelbäume</translation>
</message>
<message>
<location filename="../app/shell/preset_filters.cpp" />
<source>Palms and exotics</source>
<translation>Palmen und Exoten</translation>
</message>
<message>
<location filename="../app/shell/preset_filters.cpp" />
<source>Shrubs and bonsai</source>
<translation>Sträucher und Bonsai</translation>
</message>
<message>
<location filename="../app/shell/preset_filters.cpp" />
<source>Hero plants</source>
<translation>Hero-Pflanzen</translation>
</message>
<message>
<location filename="../app/shell/preset_filters.cpp" />
<source>Forest floor</source>
<translation>Waldboden</translation>
</message>
<message>
<location filename="../app/shell/preset_filters.cpp" />
<source>Rocks and dead wood</source>
<translation>Steine und Totholz</translation>
</message>
<message>
<location filename="../app/shell/preset_filters.cpp" />
<source>Flowers</source>
<translation>Blüten</translation>
</message>
<message>
<location filename="../app/shell/preset_filters.cpp" />
<source>Stylised</source>
<translation>Stilisiert</translation>
</message>
<message>
<location filename="../app/shell/preset_filters.cpp" />
<source>Fantasy</source>
<translation>Fantasie</translation>
</message>
<message>
<location filename="../app/shell/preset_filters.cpp" />
<source>Examples</source>
<translation>Beispiele</translation>
</message>
<message>
<location filename="../app/shell/preset_filters.cpp" />
<source>Climate</source>
<translation>Klima</translation>
</message>
<message>
<location filename="../app/shell/preset_filters.cpp" />
<source>All climates</source>
<translation>Alle Klimazonen</translation>
</message>
<message>
<location filename="../app/shell/preset_filters.cpp" />
<source>Boreal</source>
<translation>Boreal</translation>
</message>
<message>
<location filename="../app/shell/preset_filters.cpp" />
<source>Temperate</source>
<translation>Gemäßigt</translation>
</message>
<message>
<location filename="../app/shell/preset_filters.cpp" />
<source>Mediterranean</source>
<translation>Mediterran</translation>
</message>
<message>
<location filename="../app/shell/preset_filters.cpp" />
<source>Tropical</source>
<translation>Tropisch</translation>
</message>
<message>
<location filename="../app/shell/preset_filters.cpp" />
<source>Arid</source>
<translation>Trocken</translation>
</message>
<message>
<location filename="../app/shell/start_page.cpp" />
<source>Start a new plant from this preset</source>
<translation>Eine neue Pflanze aus dieser Vorlage erstellen</translation>
</message>
<message>
<location filename="../app/shell/start_page.cpp" />
<source>Start Page</source>
<translation>Startseite</translation>
</message>
<message>
<location filename="../app/shell/start_page.cpp" />
<source>New Plant</source>
<translation>Neue Pflanze</translation>
</message>
<message>
<location filename="../app/shell/start_page.cpp" />
<source>New Forest</source>
<translation>Neuer Wald</translation>
</message>
<message>
<location filename="../app/shell/start_page.cpp" />
<source>Open…</source>
<translation>Öffnen…</translation>
</message>
<message>
<location filename="../app/shell/start_page.cpp" />
<source>A First Tree in Five Minutes</source>
<translation>Erster Baum in fünf Minuten</translation>
</message>
<message>
<location filename="../app/shell/start_page.cpp" />
<source>Go to the Editor (Esc)</source>
<translation>Zum Editor (Esc)</translation>
</message>
<message>
<location filename="../app/shell/start_page.cpp" />
<source>Recent files</source>
<translation>Zuletzt verwendet</translation>
</message>
<message>
<location filename="../app/shell/start_page.cpp" />
<source>Show this page at start</source>
<translation>Diese Seite beim Start zeigen</translation>
</message>
<message>
<location filename="../app/shell/start_page.cpp" />
<source>Start from a forest</source>
<translation>Mit einem Wald beginnen</translation>
</message>
<message>
<location filename="../app/shell/start_page.cpp" />
<source>Start from a plant</source>
<translation>Mit einer Pflanze beginnen</translation>
</message>
<message>
<location filename="../app/shell/status_figures.cpp" />
<source>%1 triangles (wood %2, foliage %3)%4</source>
<translation>%1 Dreiecke (Holz %2, Laub %3)%4</translation>
</message>
<message>
<location filename="../app/shell/status_figures.cpp" />
<source>%1 triangles (wood %2, foliage %3, blossom and fruit %4)</source>
<translation>%1 Dreiecke (Holz %2, Laub %3, Blüten und Früchte %4)</translation>
</message>
<message>
<location filename="../app/shell/status_figures.cpp" />
<source>%1 triangles (meshes %2)</source>
<translation>%1 Dreiecke (Meshes %2)</translation>
</message>
<message>
<location filename="../app/shell/status_figures.cpp" />
<source>%1 m tall, %2 m wide</source>
<translation>%1 m hoch, %2 m breit</translation>
</message>
<message>
<location filename="../app/shell/status_figures.cpp" />
<source>Built in %1 ms</source>
<translation>Erzeugt in %1 ms</translation>
</message>
<message>
<location filename="../app/variations/lock_list.cpp" />
<source>What may change</source>
<translation>Was sich ändern darf</translation>
</message>
<message>
<location filename="../app/variations/lock_list.cpp" />
<source>The whole plant</source>
<translation>Die ganze Pflanze</translation>
</message>
<message>
<location filename="../app/variations/lock_list.cpp" />
<source>Change the Locks</source>
<translation>Sperren ändern</translation>
</message>
<message>
<location filename="../app/variations/preset_keeper.cpp" />
<source>Save as Preset</source>
<translation>Als Vorlage speichern</translation>
</message>
<message>
<location filename="../app/variations/preset_keeper.cpp" />
<source>My %1</source>
<translation>%1 (eigene)</translation>
</message>
<message>
<location filename="../app/variations/preset_keeper.cpp" />
<source>Replace your preset %1?</source>
<translation>Ihre Vorlage %1 ersetzen?</translation>
</message>
<message>
<location filename="../app/variations/preset_keeper.cpp" />
<source>Saving the preset…</source>
<translation>Vorlage wird gespeichert…</translation>
</message>
<message>
<location filename="../app/variations/preset_keeper.cpp" />
<source>The preset could not be saved.</source>
<translation>Die Vorlage konnte nicht gespeichert werden.</translation>
</message>
<message>
<location filename="../app/variations/preset_keeper.cpp" />
<source>Saved %1 among the presets</source>
<translation>%1 als Vorlage gespeichert</translation>
</message>
<message>
<location filename="../app/variations/preset_keeper.cpp" />
<source>&amp;Delete This Preset</source>
<translation>Diese Vorlage &amp;löschen</translation>
</message>
<message>
<location filename="../app/variations/preset_keeper.cpp" />
<source>Delete your preset %1? This cannot be undone.</source>
<translation>Ihre Vorlage %1 löschen? Dies lässt sich nicht rückgängig machen.</translation>
</message>
<message>
<location filename="../app/variations/preset_keeper.cpp" />
<source>The preset could not be deleted.</source>
<translation>Die Vorlage konnte nicht gelöscht werden.</translation>
</message>
<message>
<location filename="../app/variations/variation_actions.cpp" />
<source>&amp;Variations…</source>
<translation>&amp;Variationen…</translation>
</message>
<message>
<location filename="../app/variations/variation_actions.cpp" />
<source>Save as &amp;Preset…</source>
<translation>Als Vor&amp;lage speichern…</translation>
</message>
<message>
<location filename="../app/variations/variation_actions.cpp" />
<source>Save a Copy &amp;without Random State…</source>
<translation>&amp;Kopie ohne Zufallszustand speichern…</translation>
</message>
<message>
<location filename="../app/variations/variation_actions.cpp" />
<source>Save a Copy That Opens Differently Each Time</source>
<translation>Kopie speichern, die sich jedes Mal anders öffnet</translation>
</message>
<message>
<location filename="../app/variations/variation_browser.cpp" />
<source>Variations</source>
<translation>Variationen</translation>
</message>
<message>
<location filename="../app/variations/variation_browser.cpp" />
<source>Other &amp;Seeds</source>
<translation>Andere &amp;Seeds</translation>
</message>
<message>
<location filename="../app/variations/variation_browser.cpp" />
<source>M&amp;utations</source>
<translation>M&amp;utationen</translation>
</message>
<message>
<location filename="../app/variations/variation_browser.cpp" />
<source>Amount</source>
<translation>Ausmaß</translation>
</message>
<message>
<location filename="../app/variations/variation_browser.cpp" />
<source>&amp;More</source>
<translation>&amp;Mehr</translation>
</message>
<message>
<location filename="../app/variations/variation_browser.cpp" />
<source>Close</source>
<translation>Schließen</translation>
</message>
<message>
<location filename="../app/variations/variation_browser.cpp" />
<source>As it was</source>
<translation>Wie zuvor</translation>
</message>
<message>
<location filename="../app/variations/variation_browser.cpp" />
<source>Seed %1</source>
<translation>Seed %1</translation>
</message>
<message>
<location filename="../app/variations/variation_browser.cpp" />
<source>Mutation %1</source>
<translation>Mutation %1</translation>
</message>
<message>
<location filename="../app/variations/variation_browser.cpp" />
<source>Growing…</source>
<translation>Wächst…</translation>
</message>
<message>
<location filename="../app/variations/variation_browser.cpp" />
<source>Click one to adopt it. Undo brings the old plant back.</source>
<translation>Zum Übernehmen anklicken. „Rückgängig“ holt die alte Pflanze zurück.</translation>
</message>
<message>
<location filename="../app/variations/variation_browser.cpp" />
<source>Adopt a Variation</source>
<translation>Variation übernehmen</translation>
</message>
<message>
<location filename="../app/viewport/timeline.cpp" />
<source>Play the &amp;Growth</source>
<translation>Wa&amp;chstum abspielen</translation>
</message>
<message>
<location filename="../app/viewport/timeline.cpp" />
<source>Play the &amp;Year</source>
<translation>&amp;Jahr abspielen</translation>
</message>
<message>
<location filename="../app/viewport/timeline.cpp" />
<source>Ctrl+G</source>
<translation>Ctrl+G</translation>
</message>
<message>
<location filename="../app/viewport/timeline.cpp" />
<source>Ctrl+T</source>
<translation>Ctrl+T</translation>
</message>
<message>
<location filename="../app/viewport/timeline.cpp" />
<source>Age</source>
<translation>Alter</translation>
</message>
<message>
<location filename="../app/viewport/timeline.cpp" />
<source>Age %1%</source>
<translation>Alter %1 %</translation>
</message>
<message>
<location filename="../app/viewport/timeline.cpp" />
<source>Change Age</source>
<translation>Alter ändern</translation>
</message>
<message>
<location filename="../app/viewport/timeline.cpp" />
<source>Change Year</source>
<translation>Jahr ändern</translation>
</message>
<message>
<location filename="../app/viewport/view_actions.cpp" />
<source>&amp;Frame the Plant</source>
<translation>Pflanze &amp;einpassen</translation>
</message>
<message>
<location filename="../app/viewport/view_actions.cpp" />
<source>Look Fro&amp;m</source>
<translation>Blick &amp;von</translation>
</message>
<message>
<location filename="../app/viewport/view_actions.cpp" />
<source>&amp;Front</source>
<translation>&amp;Vorn</translation>
</message>
<message>
<location filename="../app/viewport/view_actions.cpp" />
<source>&amp;Side</source>
<translation>&amp;Seite</translation>
</message>
<message>
<location filename="../app/viewport/view_actions.cpp" />
<source>&amp;Top</source>
<translation>&amp;Oben</translation>
</message>
<message>
<location filename="../app/viewport/view_actions.cpp" />
<source>&amp;Without Perspective</source>
<translation>Ohne &amp;Perspektive</translation>
</message>
<message>
<location filename="../app/viewport/view_actions.cpp" />
<source>&amp;Normals</source>
<translation>&amp;Normalen</translation>
</message>
<message>
<location filename="../app/viewport/view_actions.cpp" />
<source>&amp;Overdraw</source>
<translation>&amp;Overdraw</translation>
</message>
<message>
<location filename="../app/viewport/view_actions.cpp" />
<source>&amp;Shaded</source>
<translation>&amp;Schattiert</translation>
</message>
<message>
<location filename="../app/viewport/view_actions.cpp" />
<source>&amp;Wireframe</source>
<translation>&amp;Drahtgitter</translation>
</message>
<message>
<location filename="../app/viewport/view_actions.cpp" />
<source>S&amp;keleton</source>
<translation>S&amp;kelett</translation>
</message>
<message>
<location filename="../app/viewport/view_actions.cpp" />
<source>Metre &amp;Grid</source>
<translation>Meter&amp;raster</translation>
</message>
<message>
<location filename="../app/viewport/view_actions.cpp" />
<source>&amp;Person for Scale</source>
<translation>&amp;Mensch als Maßstab</translation>
</message>
<message>
<location filename="../app/viewport/viewport.cpp" />
<source>Viewport</source>
<translation>Ansicht</translation>
</message>
<message>
<location filename="../app/viewport/viewport.cpp" />
<source>Drag: orbit   ·   Right drag: pan   ·   Wheel: zoom   ·   Ctrl+drag: sun</source>
<translation>Ziehen: umkreisen   ·   Rechts ziehen: schwenken   ·   Rad: zoomen   ·   Strg+Ziehen: Sonne</translation>
</message>
<message>
<location filename="../app/viewport/viewport.cpp" />
<source>Growing the plant…</source>
<translation>Die Pflanze wächst…</translation>
</message>
<message>
<location filename="../app/viewport/viewport.cpp" />
<source>Only %1 is shown   ·   I: show all</source>
<translation>Nur %1 ist sichtbar   ·   I: alles zeigen</translation>
</message>
<message>
<location filename="../app/viewport/viewport.cpp" />
<source>Layers of triangles: red 10, yellow 28, white 64</source>
<translation>Dreiecksschichten: rot 10, gelb 28, weiß 64</translation>
</message>
<message>
<location filename="../app/window/forest_workspace.cpp" />
<source>For&amp;est</source>
<translation>Wa&amp;ld</translation>
</message>
<message>
<location filename="../app/window/leaf_workspace.cpp" />
<source>Leaf Library</source>
<translation>Blattbibliothek</translation>
</message>
<message>
<location filename="../app/window/leaf_workspace.cpp" />
<source>&amp;Leaf</source>
<translation>B&amp;latt</translation>
</message>
<message>
<location filename="../app/window/main_window.cpp" />
<source>Tool Bar</source>
<translation>Werkzeugleiste</translation>
</message>
<message>
<location filename="../app/window/main_window.cpp" />
<source>&amp;File</source>
<translation>&amp;Datei</translation>
</message>
<message>
<location filename="../app/window/main_window.cpp" />
<source>&amp;Quit</source>
<translation>&amp;Beenden</translation>
</message>
<message>
<location filename="../app/window/main_window.cpp" />
<source>Ctrl+Q</source>
<translation>Ctrl+Q</translation>
</message>
<message>
<location filename="../app/window/main_window.cpp" />
<source>&amp;Part</source>
<translation>&amp;Teil</translation>
</message>
<message>
<location filename="../app/window/main_window.cpp" />
<source>&amp;Branch</source>
<translation>A&amp;st</translation>
</message>
<message>
<location filename="../app/window/main_window.cpp" />
<source>&amp;Outline</source>
<translation>&amp;Umriss</translation>
</message>
<message>
<location filename="../app/window/main_window.cpp" />
<source>Fo&amp;rest</source>
<translation>&amp;Wald</translation>
</message>
<message>
<location filename="../app/window/main_window.cpp" />
<source>&amp;Tools</source>
<translation>Werk&amp;zeuge</translation>
</message>
<message>
<location filename="../app/window/main_window.cpp" />
<source>&amp;Play</source>
<translation>S&amp;piel</translation>
</message>
<message>
<location filename="../app/window/main_window.cpp" />
<source>&amp;View</source>
<translation>&amp;Ansicht</translation>
</message>
<message>
<location filename="../app/window/main_window.cpp" />
<source>&amp;Reset the Layout</source>
<translation>La&amp;yout zurücksetzen</translation>
</message>
<message>
<location filename="../app/window/main_window.cpp" />
<source>&amp;Edit</source>
<translation>&amp;Bearbeiten</translation>
</message>
<message>
<location filename="../app/window/main_window.cpp" />
<source>&amp;Undo</source>
<translation>&amp;Rückgängig</translation>
</message>
<message>
<location filename="../app/window/main_window.cpp" />
<source>&amp;Redo</source>
<translation>&amp;Wiederholen</translation>
</message>
<message>
<location filename="../app/window/main_window.cpp" />
<source>Ctrl+Shift+Z</source>
<translation>Ctrl+Shift+Z</translation>
</message>
<message>
<location filename="../app/window/main_window.cpp" />
<source>Ctrl+Y</source>
<translation>Ctrl+Y</translation>
</message>
<message>
<location filename="../app/window/main_window.cpp" />
<source>&amp;Find a Setting</source>
<translation>Einstellung &amp;suchen</translation>
</message>
<message>
<location filename="../app/window/main_window.cpp" />
<source>&amp;Next Panel</source>
<translation>&amp;Nächstes Panel</translation>
</message>
<message>
<location filename="../app/window/main_window.cpp" />
<source>Previous Panel</source>
<translation>Vorheriges Panel</translation>
</message>
<message>
<location filename="../app/window/main_window.cpp" />
<source>Point with the Keys</source>
<translation>Mit den Tasten zeigen</translation>
</message>
<message>
<location filename="../app/window/main_window.cpp" />
<source>Arrows: move   ·   Space: click   ·   Hold Space: drag   ·   F8: stop</source>
<translation>Pfeile: bewegen   ·   Leertaste: klicken   ·   Leertaste halten: ziehen   ·   F8: beenden</translation>
</message>
<message>
<location filename="../app/window/main_window.cpp" />
<source>Coppice %1, a tree and forest editor for game artists.</source>
<translation>Coppice %1, ein Baum- und Waldeditor für Game-Artists.</translation>
</message>
<message>
<location filename="../app/window/main_window.cpp" />
<source>It is under the MIT licence. It uses Qt, © The Qt Company and others, and GEOS, © its contributors, under the GNU Lesser General Public License.</source>
<translation>Es steht unter der MIT-Lizenz. Es verwendet Qt, © The Qt Company und andere, und GEOS, © seine Mitwirkenden, unter der GNU Lesser General Public License.</translation>
</message>
<message>
<location filename="../app/window/main_window.cpp" />
<source>The licences of all its libraries are in %1.</source>
<translation>Die Lizenzen aller Bibliotheken liegen in %1.</translation>
</message>
<message>
<location filename="../app/window/main_window.cpp" />
<source>About Coppice</source>
<translation>Über Coppice</translation>
</message>
<message>
<location filename="../app/window/main_window.cpp" />
<source>&amp;Help</source>
<translation>&amp;Hilfe</translation>
</message>
<message>
<location filename="../app/window/main_window.cpp" />
<source>&amp;Manual</source>
<translation>&amp;Handbuch</translation>
</message>
<message>
<location filename="../app/window/main_window.cpp" />
<source>A &amp;First Tree in Five Minutes</source>
<translation>&amp;Erster Baum in fünf Minuten</translation>
</message>
<message>
<location filename="../app/window/main_window.cpp" />
<source>&amp;Start Page</source>
<translation>&amp;Startseite</translation>
</message>
<message>
<location filename="../app/window/main_window.cpp" />
<source>&amp;About Coppice</source>
<translation>Über &amp;Coppice</translation>
</message>
<message>
<location filename="../app/window/main_window.cpp" />
<source>%1[*] – Coppice</source>
<translation>%1[*] – Coppice</translation>
</message>
<message>
<location filename="../app/window/plant_workspace.cpp" />
<source>Pl&amp;ant</source>
<translation>P&amp;flanze</translation>
</message>
<message>
<location filename="../app/window/plant_workspace.cpp" />
<source>The plant was not changed.</source>
<translation>Die Pflanze wurde nicht geändert.</translation>
</message>
<message>
<location filename="../app/window/plant_workspace.cpp" />
<source>M&amp;aterials</source>
<translation>M&amp;aterialien</translation>
</message>
<message>
<location filename="../app/window/plant_workspace.cpp" />
<source>Edits</source>
<translation>Eingriffe</translation>
</message>
<message>
<location filename="../app/window/plant_workspace.cpp" />
<source>Nothing was changed: %1.</source>
<translation>Nichts wurde geändert: %1.</translation>
</message>
<message>
<location filename="../app/window/plant_workspace.cpp" />
<source>Fra&amp;me the Selection</source>
<translation>Auswahl ein&amp;passen</translation>
</message>
<message>
<location filename="../app/window/plant_workspace.cpp" />
<source>&amp;Isolate the Part</source>
<translation>Teil &amp;isolieren</translation>
</message>
<message>
<location filename="../app/window/plant_workspace.cpp" />
<source>R&amp;eference Picture…</source>
<translation>R&amp;eferenzbild…</translation>
</message>
<message>
<location filename="../app/window/plant_workspace.cpp" />
<source>Choose a Reference Picture</source>
<translation>Referenzbild wählen</translation>
</message>
<message>
<location filename="../app/window/plant_workspace.cpp" />
<source>Reference Picture</source>
<translation>Referenzbild</translation>
</message>
<message>
<location filename="../app/window/plant_workspace.cpp" />
<source>Play or Pause the Ani&amp;mation</source>
<translation>Animation a&amp;bspielen oder anhalten</translation>
</message>
<message>
<location filename="../app/window/plant_workspace.cpp" />
<source>Re&amp;set the Animation</source>
<translation>Animation &amp;zurücksetzen</translation>
</message>
<message>
<location filename="../app/window/plant_workspace.cpp" />
<source>All</source>
<translation>Alle</translation>
</message>
<message>
<location filename="../app/window/plant_workspace.cpp" />
<source>Scripts</source>
<translation>Skripte</translation>
</message>
<message>
<location filename="../app/window/plant_workspace.cpp" />
<source>Ctrl+J</source>
<translation>Ctrl+J</translation>
</message>
<message>
<location filename="../app/window/plant_workspace.cpp" />
<source>Mesh Scrip&amp;t</source>
<translation>Mesh-Sk&amp;ript</translation>
</message>
<message>
<location filename="../app/window/plant_workspace.cpp" />
<source>&amp;Animation Script</source>
<translation>A&amp;nimationsskript</translation>
</message>
<message>
<location filename="../app/window/plant_workspace.cpp" />
<source>Ctrl+Shift+J</source>
<translation>Ctrl+Shift+J</translation>
</message>
<message>
<location filename="../app/window/plant_workspace.cpp" />
<source>Ctrl+Shift+T</source>
<translation>Ctrl+Shift+T</translation>
</message>
<message>
<location filename="../app/window/plant_workspace.cpp" />
<source>Stat&amp;istics</source>
<translation>Stat&amp;istik</translation>
</message>
<message>
<location filename="../app/window/play_workspace.cpp" />
<source>Pla&amp;y</source>
<translation>Sp&amp;iel</translation>
</message>
<message>
<location filename="../app/window/play_workspace.cpp" />
<source>Forget What Was &amp;Played</source>
<translation>Spielergebnis &amp;verwerfen</translation>
</message>
<message>
<location filename="../app/window/play_workspace.cpp" />
<source>Forget What Was Played</source>
<translation>Spielergebnis verwerfen</translation>
</message>
<message>
<location filename="../app/window/play_workspace.cpp" />
<source>Keep the Result of Play</source>
<translation>Spielergebnis behalten</translation>
</message>
<message>
<location filename="../app/window/play_workspace.cpp" />
<source>The result is kept. Edit &gt; Forget What Was Played takes it out again.</source>
<translation>Das Ergebnis wurde übernommen. „Bearbeiten &gt; Spielergebnis verwerfen“ entfernt es wieder.</translation>
</message>
<message>
<location filename="../core/base/formula.cpp" />
<source>%1 is not a formula (%2); write one in x and y with decimal points, such as 0.1 * sin(6 * y)</source>
<translation>%1 ist keine Formel (%2); eine in x und y mit Dezimalpunkten schreiben, etwa 0.1 * sin(6 * y)</translation>
</message>
<message>
<location filename="../core/base/formula.cpp" />
<source>a comma splits it in two</source>
<translation>ein Komma teilt sie in zwei</translation>
</message>
<message>
<location filename="../core/base/parameter.cpp" />
<source>%1 has a comma; write %2 for a decimal, and thousands with no separator</source>
<translation>%1 enthält ein Komma; als Dezimalzahl %2 schreiben, Tausender ohne Trennzeichen</translation>
</message>
<message>
<location filename="../core/base/parameter.cpp" />
<source>%1 is not a number; write digits with no unit, such as 2.5</source>
<translation>%1 ist keine Zahl; Ziffern ohne Einheit schreiben, etwa 2.5</translation>
</message>
<message>
<location filename="../core/base/parameter.cpp" />
<source>%1 is out of range; use %2 to %3</source>
<translation>%1 liegt außerhalb des Bereichs; %2 bis %3 verwenden</translation>
</message>
<message>
<location filename="../core/base/parameter.cpp" />
<source>%1 has a fraction; use a whole number</source>
<translation>%1 hat Nachkommastellen; eine ganze Zahl verwenden</translation>
</message>
<message>
<location filename="../core/base/parameter.cpp" />
<source>%1 is neither true nor false; use one of those</source>
<translation>%1 ist weder true noch false; eines von beiden verwenden</translation>
</message>
<message>
<location filename="../core/base/parameter.cpp" />
<source>%1 is not one of the choices; %2</source>
<translation>%1 steht nicht zur Auswahl; %2</translation>
</message>
<message>
<location filename="../core/base/parameter.cpp" />
<source>%1 is not a colour; write six hex digits in quotes, such as "#4a7a2c"</source>
<translation>%1 ist keine Farbe; sechs Hex-Ziffern in Anführungszeichen schreiben, etwa "#4a7a2c"</translation>
</message>
<message>
<location filename="../core/base/parameter.cpp" />
<source>%1 is not a curve; write [x, y] pairs with decimal points, such as [[0, 1], [1, 0.5]]</source>
<translation>%1 ist keine Kurve; Paare [x, y] mit Dezimalpunkten schreiben, etwa [[0, 1], [1, 0.5]]</translation>
</message>
<message>
<location filename="../core/base/parameter.cpp" />
<source>the point at %1 is out of order; list the points by rising x</source>
<translation>der Punkt bei %1 steht an falscher Stelle; die Punkte nach steigendem x ordnen</translation>
</message>
<message>
<location filename="../core/base/parameter.cpp" />
<source>the curve has too many points; the limit is %1</source>
<translation>die Kurve hat zu viele Punkte; die Grenze ist %1</translation>
</message>
<message>
<location filename="../core/base/parameter.cpp" />
<source>Random spread</source>
<translation>Zufallsstreuung</translation>
</message>
<message>
<location filename="../core/base/parameter.cpp" />
<source>How much the value differs by chance: 0.2 is up to a fifth more or less.</source>
<translation>Wie stark der Wert zufällig abweicht: 0,2 ist bis zu einem Fünftel mehr oder weniger.</translation>
</message>
<message>
<location filename="../core/base/parameter.cpp" />
<source>Along the parent</source>
<translation>Entlang des Trägers</translation>
</message>
<message>
<location filename="../core/base/parameter.cpp" />
<source>Multiplies the value, from the start of the part's zone (left) to its end (right).</source>
<translation>Multipliziert den Wert, vom Anfang der Zone des Teils (links) bis zu ihrem Ende (rechts).</translation>
</message>
<message>
<location filename="../core/base/parameter.cpp" />
<source>%1 is not a random state; write two whole numbers, or nothing</source>
<translation>%1 ist kein Zufallszustand; zwei ganze Zahlen oder nichts schreiben</translation>
</message>
<message>
<location filename="../core/base/parameter_paths.h" />
<source>there is no parameter %1; %2</source>
<translation>es gibt keinen Parameter %1; %2</translation>
</message>
<message>
<location filename="../core/base/parameter_paths.h" />
<source>'coppice params' lists them</source>
<translation>'coppice params' listet sie auf</translation>
</message>
<message>
<location filename="../core/base/path_data.cpp" />
<source>the path data breaks off at %1; write commands and their numbers, such as M0 0 Q6 5 0 15 Z</source>
<translation>die Pfaddaten brechen bei %1 ab; Befehle und ihre Zahlen schreiben, etwa M0 0 Q6 5 0 15 Z</translation>
</message>
<message>
<location filename="../core/base/path_data.cpp" />
<source>the path passes the limit of %1 nodes</source>
<translation>der Pfad überschreitet die Grenze von %1 Knoten</translation>
</message>
<message>
<location filename="../core/base/scan_schema.cpp" />
<source>Opacity map</source>
<translation>Opacity-Map</translation>
</message>
<message>
<location filename="../core/base/scan_schema.cpp" />
<source>White on the leaves and black around them, for a picture with no alpha.</source>
<translation>Weiß auf den Blättern und schwarz drumherum, für ein Bild ohne Alpha.</translation>
</message>
<message>
<location filename="../core/base/scan_schema.cpp" />
<source>Normal map</source>
<translation>Normal-Map</translation>
</message>
<message>
<location filename="../core/base/scan_schema.cpp" />
<source>The scan's relief. Without one, it is guessed from the picture.</source>
<translation>Das Relief des Scans. Fehlt sie, wird es aus dem Bild geschätzt.</translation>
</message>
<message>
<location filename="../core/base/scan_schema.cpp" />
<source>DirectX normals</source>
<translation>DirectX-Normalen</translation>
</message>
<message>
<location filename="../core/base/scan_schema.cpp" />
<source>For a normal map whose green points down the image.</source>
<translation>Für eine Normal-Map, deren Grün im Bild nach unten zeigt.</translation>
</message>
<message>
<location filename="../core/base/scan_schema.cpp" />
<source>Roughness map</source>
<translation>Rauheits-Map</translation>
</message>
<message>
<location filename="../core/base/scan_schema.cpp" />
<source>White is dull. A gloss map or a packed one is known by its name.</source>
<translation>Weiß ist matt. Eine Glanz-Map oder eine gepackte Map wird am Namen erkannt.</translation>
</message>
<message>
<location filename="../core/base/scan_schema.cpp" />
<source>Height map</source>
<translation>Höhen-Map</translation>
</message>
<message>
<location filename="../core/base/scan_schema.cpp" />
<source>White is high. It gives the relief where there is no normal map.</source>
<translation>Weiß ist hoch. Sie liefert das Relief, wenn es keine Normal-Map gibt.</translation>
</message>
<message>
<location filename="../core/base/scan_schema.cpp" />
<source>Black is hidden from the sky.</source>
<translation>Schwarz ist vom Himmel abgeschirmt.</translation>
</message>
<message>
<location filename="../core/base/scan_schema.cpp" />
<source>Occlusion map</source>
<translation>Verdeckungs-Map</translation>
</message>
<message>
<location filename="../core/base/scan_schema.cpp" />
<source>Light passes where it is bright.</source>
<translation>Wo sie hell ist, dringt Licht durch.</translation>
</message>
<message>
<location filename="../core/base/scan_schema.cpp" />
<source>Translucency map</source>
<translation>Transluzenz-Map</translation>
</message>
<message>
<location filename="../core/base/scan_schema.cpp" />
<source>Hue</source>
<translation>Farbton</translation>
</message>
<message>
<location filename="../core/base/scan_schema.cpp" />
<source>Turns the scan's colours about the colour wheel.</source>
<translation>Dreht die Farben des Scans auf dem Farbkreis.</translation>
</message>
<message>
<location filename="../core/base/scan_schema.cpp" />
<source>Saturation</source>
<translation>Sättigung</translation>
</message>
<message>
<location filename="../core/base/scan_schema.cpp" />
<source>At 0 the scan is grey.</source>
<translation>Bei 0 ist der Scan grau.</translation>
</message>
<message>
<location filename="../core/base/scan_schema.cpp" />
<source>Brightness</source>
<translation>Helligkeit</translation>
</message>
<message>
<location filename="../core/base/scan_schema.cpp" />
<source>Multiplies the light that the scan reflects.</source>
<translation>Multipliziert das Licht, das der Scan zurückwirft.</translation>
</message>
<message>
<location filename="../core/base/text.cpp" />
<source>did you mean %1?</source>
<translation>meinten Sie %1?</translation>
</message>
<message>
<location filename="../core/base/text.cpp" />
<source>use one of: %1</source>
<translation>möglich sind: %1</translation>
</message>
<message>
<location filename="../core/build/forest_asset.cpp" />
<source>%1. The plants are placed afresh for now</source>
<translation>%1. Die Pflanzen werden vorerst neu platziert</translation>
</message>
<message>
<location filename="../core/build/modelled_twigs.cpp" />
<source>%1 twigs pass Nanite's limit of %2; lower the density</source>
<translation>%1 Zweige überschreiten Nanites Grenze von %2; verringern Sie die Dichte</translation>
</message>
<message>
<location filename="../core/build/plant_model.cpp" />
<source>the plant would pass the limit of %1 million vertices; %2</source>
<translation>die Pflanze würde die Grenze von %1 Millionen Vertices überschreiten; %2</translation>
</message>
<message>
<location filename="../core/build/plant_model.cpp" />
<source>give the part %1 fewer paths, segments, petals or faces</source>
<translation>dem Teil %1 weniger Pfade, Segmente, Blütenblätter oder Flächen geben</translation>
</message>
<message>
<location filename="../core/build/plant_model.cpp" />
<source>lines alone have no levels of detail; use the generic profile</source>
<translation>Linien allein haben keine Detailstufen; das generische Profil verwenden</translation>
</message>
<message>
<location filename="../core/build/plant_model.cpp" />
<source>all of the plant is out of season; choose another time of the year</source>
<translation>nichts an der Pflanze ist in dieser Jahreszeit da; eine andere Zeit im Jahr wählen</translation>
</message>
<message>
<location filename="../core/build/plant_model.cpp" />
<source>the plant has nothing to export; add a part, or show a hidden one</source>
<translation>die Pflanze hat nichts zu exportieren; ein Teil hinzufügen oder ein ausgeblendetes einblenden</translation>
</message>
<message>
<location filename="../core/build/plant_model.cpp" />
<source>the plant has no wood that is stout enough for that state; choose another</source>
<translation>die Pflanze hat kein Holz, das für diesen Zustand dick genug ist; einen anderen wählen</translation>
</message>
<message>
<location filename="../core/build/plant_model.cpp" />
<source>nothing of the plant fits into %1 triangles; raise the limit</source>
<translation>in %1 Dreiecke passt nichts von der Pflanze; erhöhen Sie die Grenze</translation>
</message>
<message>
<location filename="../core/build/prototype_builder.cpp" />
<source>the forest needs %1 different meshes, past the limit of %2, so plants would be left out; use fewer seeds, ages or variations</source>
<translation>der Wald braucht %1 verschiedene Meshes, mehr als die Grenze von %2, daher würden Pflanzen fehlen; verwenden Sie weniger Seeds, Alter oder Variationen</translation>
</message>
<message>
<location filename="../core/build/prototype_builder.cpp" />
<source>the forest's different meshes pass the limit of %1 triangles, so plants would be left out; use fewer seeds, ages or variations</source>
<translation>die verschiedenen Meshes des Waldes überschreiten die Grenze von %1 Dreiecken, daher würden Pflanzen fehlen; verwenden Sie weniger Seeds, Alter oder Variationen</translation>
</message>
<message>
<location filename="../core/export/forest_export.cpp" />
<source>the forest has no layers of its own to make a biome of</source>
<translation>der Wald hat keine eigenen Ebenen, aus denen ein Biom werden könnte</translation>
</message>
<message>
<location filename="../core/export/forest_export.cpp" />
<source>the extension names no format for a forest; use %1, or choose an engine (--profile) for a package</source>
<translation>die Endung bezeichnet kein Format für einen Wald; verwenden Sie %1 oder wählen Sie für ein Paket eine Engine (--profile)</translation>
</message>
<message>
<location filename="../core/export/forests/depfc_writer.cpp" />
<source>the forest has more models than the format's limit of %1</source>
<translation>der Wald hat mehr Modelle als die %1, die das Format erlaubt</translation>
</message>
<message>
<location filename="../core/export/forests/depfc_writer.cpp" />
<source>the path %1 is past the format's limit of %2 bytes; shorten it</source>
<translation>der Pfad %1 überschreitet die Formatgrenze von %2 Bytes; bitte kürzen</translation>
</message>
<message>
<location filename="../core/export/forests/depfc_writer.cpp" />
<source>props that stand outside the sector, where the format cannot hold them: %1</source>
<translation>platzierte Objekte außerhalb des Sektors, wo das Format sie nicht aufnehmen kann: %1</translation>
</message>
<message>
<location filename="../core/export/forests/depfc_writer.cpp" />
<source>plants whose scale is outside the format's 0.02 to 5: %1</source>
<translation>Pflanzen, deren Skalierung außerhalb der 0,02 bis 5 des Formats liegt: %1</translation>
</message>
<message>
<location filename="../core/export/formats.cpp" />
<source>glTF, binary</source>
<translation>glTF, binär</translation>
</message>
<message>
<location filename="../core/export/formats.cpp" />
<source>glTF, text</source>
<translation>glTF, Text</translation>
</message>
<message>
<location filename="../core/export/formats.cpp" />
<source>FBX</source>
<translation>FBX</translation>
</message>
<message>
<location filename="../core/export/formats.cpp" />
<source>USD</source>
<translation>USD</translation>
</message>
<message>
<location filename="../core/export/formats.cpp" />
<source>OBJ with materials</source>
<translation>OBJ mit Materialien</translation>
</message>
<message>
<location filename="../core/export/formats.cpp" />
<source>Web page</source>
<translation>Webseite</translation>
</message>
<message>
<location filename="../core/export/formats.cpp" />
<source>Skeleton</source>
<translation>Skelett</translation>
</message>
<message>
<location filename="../core/export/formats.cpp" />
<source>Rule cache</source>
<translation>Regel-Cache</translation>
</message>
<message>
<location filename="../core/export/formats.cpp" />
<source>Placements</source>
<translation>Platzierungen</translation>
</message>
<message>
<location filename="../core/export/formats.cpp" />
<source>Drag[en]gine prop fields</source>
<translation>Drag[en]gine-Prop-Felder</translation>
</message>
<message>
<location filename="../core/export/formats.cpp" />
<source>%1 or %2</source>
<translation>%1 oder %2</translation>
</message>
<message>
<location filename="../core/export/kits/engine_files.cpp" />
<source>%1 has been edited, so it was kept; delete it to get a new one</source>
<translation>%1 wurde bearbeitet und daher behalten; löschen Sie die Datei, um eine neue zu erhalten</translation>
</message>
<message>
<location filename="../core/export/leaf_export.cpp" />
<source>the extension names no format; use .svg, .fxg, .png, .glb or .gltf</source>
<translation>die Endung steht für kein Format; .svg, .fxg, .png, .glb oder .gltf verwenden</translation>
</message>
<message>
<location filename="../core/export/models/gltf_writer.cpp" />
<source>leave the terrain out, lower the triangle budget or the density, or write a .csv file</source>
<translation>das Gelände weglassen, das Dreiecksbudget oder die Dichte verringern oder eine .csv-Datei schreiben</translation>
</message>
<message>
<location filename="../core/export/models/gltf_writer.cpp" />
<source>lower the density</source>
<translation>die Dichte verringern</translation>
</message>
<message>
<location filename="../core/export/models/gltf_writer.cpp" />
<source>%1 plants pass the limit of %2 plain glTF nodes; turn on GPU instancing (export.instancing), or write a .csv file</source>
<translation>%1 Pflanzen überschreiten die Grenze von %2 einfachen glTF-Knoten; GPU-Instancing (export.instancing) einschalten oder eine .csv-Datei schreiben</translation>
</message>
<message>
<location filename="../core/export/packages/forest_package.cpp" />
<source>more or less autumn, leaf fall, blossom or fruit than the time of year brings</source>
<translation>mehr oder weniger Herbstfärbung, Laubfall, Blüte oder Frucht, als die Jahreszeit bringt</translation>
</message>
<message>
<location filename="../core/export/packages/forest_package.cpp" />
<source>the very place and shade of each plant of the ground cover</source>
<translation>den genauen Ort und Farbton jeder Pflanze des Bodenbewuchses</translation>
</message>
<message>
<location filename="../core/export/packages/forest_package.cpp" />
<source>the sky's light that crowns hide from each other</source>
<translation>das Himmelslicht, das die Kronen einander nehmen</translation>
</message>
<message>
<location filename="../core/export/packages/forest_package.cpp" />
<source>the ground's patches and leaf litter; its char is only in terrain/color.png</source>
<translation>die Flecken und die Laubstreu des Bodens; seine Brandspuren sind nur in terrain/color.png</translation>
</message>
<message>
<location filename="../core/export/packages/forest_package.cpp" />
<source>a package is a folder, and this is a file; name a folder</source>
<translation>ein Paket ist ein Ordner, dies aber ist eine Datei; geben Sie einen Ordner an</translation>
</message>
<message>
<location filename="../core/export/packages/forest_package.cpp" />
<source>ground cover from density maps needs the terrain to stand on; export that too</source>
<translation>Bodenbewuchs aus Dichtekarten braucht das Gelände; exportieren Sie es mit</translation>
</message>
<message>
<location filename="../core/export/packages/package_plants.cpp" />
<source>the forest needs %1 different meshes, past the limit of %2; use fewer seeds, ages or variations</source>
<translation>der Wald braucht %1 verschiedene Meshes, mehr als die Grenze von %2; verwenden Sie weniger Seeds, Alter oder Variationen</translation>
</message>
<message>
<location filename="../core/export/packages/package_terrain.cpp" />
<source>the engine takes no more than %1 by %2 samples, so the ground is coarser than the one that the plants stand on</source>
<translation>die Engine nimmt höchstens %1 mal %2 Höhenpunkte, daher ist der Boden gröber als der, auf dem die Pflanzen stehen</translation>
</message>
<message>
<location filename="../core/export/placement_export.cpp" />
<source>the extension names no format for placements; use %1</source>
<translation>die Endung steht für kein Platzierungsformat; %1 verwenden</translation>
</message>
<message>
<location filename="../core/export/placement_export.cpp" />
<source>this file holds several sectors, and one would take their place; bake the sector under another name</source>
<translation>diese Datei enthält mehrere Sektoren, und einer würde sie ersetzen; backen Sie den Sektor unter einem anderen Namen</translation>
</message>
<message>
<location filename="../core/export/plant_export.cpp" />
<source>an imported model has no skeleton; choose another format</source>
<translation>ein importiertes Modell hat kein Skelett; wählen Sie ein anderes Format</translation>
</message>
<message>
<location filename="../core/export/plant_export.cpp" />
<source>the extension names no format; use %1</source>
<translation>die Endung steht für kein Format; %1 verwenden</translation>
</message>
<message>
<location filename="../core/export/sets/name_template.cpp" />
<source>a name cannot hold %1; leave it out</source>
<translation>ein Name darf %1 nicht enthalten; lassen Sie es weg</translation>
</message>
<message>
<location filename="../core/export/sets/name_template.cpp" />
<source>%1 stands for nothing here; %2</source>
<translation>%1 steht hier für nichts; %2</translation>
</message>
<message>
<location filename="../core/export/sets/set_plan.cpp" />
<source>%1 names no format for models</source>
<translation>%1 nennt kein Format für Modelle</translation>
</message>
<message>
<location filename="../core/export/sets/set_plan.cpp" />
<source>two of the set's plants would be named %1; the file names must tell apart all that differs</source>
<translation>zwei Pflanzen des Satzes hießen %1; die Dateinamen müssen alles unterscheiden, was abweicht</translation>
</message>
<message>
<location filename="../core/export/sets/set_plan.cpp" />
<source>Nanite assemblies are USD; write a .usda file</source>
<translation>Nanite-Assemblies sind USD; schreiben Sie eine .usda-Datei</translation>
</message>
<message>
<location filename="../core/export/sets/set_plan.cpp" />
<source>the set's %1 models pass the limit of %2; export it in parts</source>
<translation>die %1 Modelle des Satzes überschreiten die Grenze von %2; exportieren Sie ihn in Teilen</translation>
</message>
<message>
<location filename="../core/export/sets/set_writer.cpp" />
<source>the animation stands still at its first frame; it moves in glTF or HTML of LOD 0 alone, with no triangle limit, up to 65,535 instances a part</source>
<translation>die Animation bleibt beim ersten Bild stehen; sie läuft in glTF oder HTML mit LOD 0 allein, ohne Dreiecksgrenze und bis zu 65.535 Instanzen je Teil</translation>
</message>
<message>
<location filename="../core/export/sets/set_writer.cpp" />
<source>glTF has no animation of colours, so they stay as in the first frame</source>
<translation>glTF kennt keine Animation von Farben, daher bleiben sie wie im ersten Bild</translation>
</message>
<message>
<location filename="../core/export/sets/set_writer.cpp" />
<source>this engine's shaders and scripts do not work with .%1, and were left out; write a .glb for them</source>
<translation>die Shader und Skripte dieser Engine arbeiten nicht mit .%1 und wurden weggelassen; schreiben Sie dafür eine .glb</translation>
</message>
<message>
<location filename="../core/export/sets/set_writer.cpp" />
<source>glTF cannot hold TGA, so its images are PNG</source>
<translation>glTF kann kein TGA enthalten, daher sind die Bilder PNG</translation>
</message>
<message>
<location filename="../core/export/sets/set_writer.cpp" />
<source>the file holds summer alone; all seasons need glTF or an engine's shaders</source>
<translation>die Datei enthält nur den Sommer; alle Jahreszeiten brauchen glTF oder die Shader einer Engine</translation>
</message>
<message>
<location filename="../core/export/sets/set_writer.cpp" />
<source>only glTF and USD get the bones</source>
<translation>nur glTF und USD erhalten die Knochen</translation>
</message>
<message>
<location filename="../core/export/sets/set_writer.cpp" />
<source>Nanite reduces the plant itself, so the triangle limit was not applied</source>
<translation>Nanite reduziert die Pflanze selbst, daher wurde die Dreiecksgrenze nicht angewendet</translation>
</message>
<message>
<location filename="../core/forest/biome_schema.cpp" />
<source>Biome</source>
<translation>Biom</translation>
</message>
<message>
<location filename="../core/forest/biome_schema.cpp" />
<source>A built-in biome's name, or a .biome file.</source>
<translation>Der Name eines mitgelieferten Bioms oder eine .biome-Datei.</translation>
</message>
<message>
<location filename="../core/forest/biome_schema.cpp" />
<source>Enabled</source>
<translation>Aktiv</translation>
</message>
<message>
<location filename="../core/forest/biome_schema.cpp" />
<source>Switched off, it leaves its ground to the biomes before it.</source>
<translation>Ausgeschaltet überlässt es seinen Boden den Biomen davor.</translation>
</message>
<message>
<location filename="../core/forest/biome_schema.cpp" />
<source>Seed</source>
<translation>Seed</translation>
</message>
<message>
<location filename="../core/forest/biome_schema.cpp" />
<source>Each number scatters this biome anew.</source>
<translation>Jede Zahl verstreut dieses Biom neu.</translation>
</message>
<message>
<location filename="../core/forest/biome_schema.cpp" />
<source>Keeps it to the areas of these names, parted by semicolons.</source>
<translation>Beschränkt sie auf die Bereiche mit diesen Namen, durch Semikolons getrennt.</translation>
</message>
<message>
<location filename="../core/forest/biome_schema.cpp" />
<source>Border width</source>
<translation>Grenzbreite</translation>
</message>
<message>
<location filename="../core/forest/biome_schema.cpp" />
<source>At the edge of its areas, it mingles with its neighbours this far.</source>
<translation>Am Rand seiner Bereiche mischt es sich so weit mit seinen Nachbarn.</translation>
</message>
<message>
<location filename="../core/forest/biome_schema.cpp" />
<source>Mask</source>
<translation>Maske</translation>
</message>
<message>
<location filename="../core/forest/biome_schema.cpp" />
<source>An image over the whole terrain, which is white where the biome lies.</source>
<translation>Ein Bild über das ganze Gelände, das weiß ist, wo das Biom liegt.</translation>
</message>
<message>
<location filename="../core/forest/biome_schema.cpp" />
<source>Only where painted</source>
<translation>Nur wo gemalt</translation>
</message>
<message>
<location filename="../core/forest/biome_schema.cpp" />
<source>It grows nowhere until you paint its density.</source>
<translation>Sie wächst erst dort, wo Sie ihre Dichte malen.</translation>
</message>
<message>
<location filename="../core/forest/biome_schema.cpp" />
<source>Floor</source>
<translation>Waldboden</translation>
</message>
<message>
<location filename="../core/forest/biome_schema.cpp" />
<source>Trees</source>
<translation>Bäume</translation>
</message>
<message>
<location filename="../core/forest/biome_schema.cpp" />
<source>Undergrowth</source>
<translation>Unterholz</translation>
</message>
<message>
<location filename="../core/forest/biome_schema.cpp" />
<source>Debris</source>
<translation>Totholz und Steine</translation>
</message>
<message>
<location filename="../core/forest/biome_schema.cpp" />
<source>Its sliders</source>
<translation>Seine Regler</translation>
</message>
<message>
<location filename="../core/forest/biome_schema.cpp" />
<source>Multiplies the settings that the biome has tied to it.</source>
<translation>Multipliziert die Einstellungen, die das Biom daran gebunden hat.</translation>
</message>
<message>
<location filename="../core/forest/biomes.cpp" />
<source>the biome %1 names %2, which is not an area; draw it, or take the name out</source>
<translation>das Biom %1 nennt %2, was kein Bereich ist; zeichnen Sie ihn oder entfernen Sie den Namen</translation>
</message>
<message>
<location filename="../core/forest/biomes.cpp" />
<source>the mask of the biome %1 cannot be read, so it grows nowhere; choose another</source>
<translation>die Maske des Bioms %1 ist nicht lesbar, daher wächst es nirgends; wählen Sie eine andere</translation>
</message>
<message>
<location filename="../core/forest/biomes.cpp" />
<source>the slider %1 names %2, which is not a number of a layer; write one such as canopy.density</source>
<translation>der Regler %1 nennt %2, was keine Zahl einer Ebene ist; schreiben Sie etwa canopy.density</translation>
</message>
<message>
<location filename="../core/forest/biomes.cpp" />
<source>the biome %1 brings a layer %2, and that name is taken; rename one of them</source>
<translation>das Biom %1 bringt eine Ebene %2 mit, und dieser Name ist vergeben; benennen Sie eines davon um</translation>
</message>
<message>
<location filename="../core/forest/biomes.cpp" />
<source>with its biomes the forest has %1 layers and %2 grounds, and the limits are %3 and %4; take a biome out</source>
<translation>mit seinen Biomen hat der Wald %1 Ebenen und %2 Böden, und die Grenzen sind %3 und %4; entfernen Sie ein Biom</translation>
</message>
<message>
<location filename="../core/forest/correction_schema.cpp" />
<source>Corrected plant</source>
<translation>Korrigierte Pflanze</translation>
</message>
<message>
<location filename="../core/forest/correction_schema.cpp" />
<source>The layer that grew it.</source>
<translation>Die Ebene, in der sie wuchs.</translation>
</message>
<message>
<location filename="../core/forest/correction_schema.cpp" />
<source>Grew at X</source>
<translation>Wuchs bei X</translation>
</message>
<message>
<location filename="../core/forest/correction_schema.cpp" />
<source>Where the layer grew it.</source>
<translation>Wo die Ebene sie wachsen ließ.</translation>
</message>
<message>
<location filename="../core/forest/correction_schema.cpp" />
<source>Grew at Z</source>
<translation>Wuchs bei Z</translation>
</message>
<message>
<location filename="../core/forest/correction_schema.cpp" />
<source>Removed</source>
<translation>Entfernt</translation>
</message>
<message>
<location filename="../core/forest/correction_schema.cpp" />
<source>Otherwise it is pinned, and stands here whatever the rules say.</source>
<translation>Sonst ist sie fixiert und steht hier, was immer die Regeln sagen.</translation>
</message>
<message>
<location filename="../core/forest/correction_schema.cpp" />
<source>Its place along X, from the terrain's corner.</source>
<translation>Die Position entlang X, von der Ecke des Geländes aus.</translation>
</message>
<message>
<location filename="../core/forest/correction_schema.cpp" />
<source>Z</source>
<translation>Z</translation>
</message>
<message>
<location filename="../core/forest/correction_schema.cpp" />
<source>Its place along Z, from the terrain's corner.</source>
<translation>Die Position entlang Z, von der Ecke des Geländes aus.</translation>
</message>
<message>
<location filename="../core/forest/correction_schema.cpp" />
<source>Yaw</source>
<translation>Drehung</translation>
</message>
<message>
<location filename="../core/forest/correction_schema.cpp" />
<source>Turns it counter-clockwise, seen from above.</source>
<translation>Dreht es von oben gesehen gegen den Uhrzeigersinn.</translation>
</message>
<message>
<location filename="../core/forest/correction_schema.cpp" />
<source>Scale</source>
<translation>Skalierung</translation>
</message>
<message>
<location filename="../core/forest/correction_schema.cpp" />
<source>Multiplies its size.</source>
<translation>Multipliziert die Größe.</translation>
</message>
<message>
<location filename="../core/forest/correction_schema.cpp" />
<source>Variation</source>
<translation>Variation</translation>
</message>
<message>
<location filename="../core/forest/correction_schema.cpp" />
<source>Which of the layer's variations it is, counting from 0.</source>
<translation>Welche Variation der Ebene sie ist, von 0 an gezählt.</translation>
</message>
<message>
<location filename="../core/forest/correction_schema.cpp" />
<source>Seed and form</source>
<translation>Seed und Wuchsform</translation>
</message>
<message>
<location filename="../core/forest/correction_schema.cpp" />
<source>Three times its seed variant, plus its form: 0 open, 1 edge, 2 stand.</source>
<translation>Das Dreifache ihrer Seed-Variante plus ihre Form: 0 frei, 1 Rand, 2 Bestand.</translation>
</message>
<message>
<location filename="../core/forest/correction_schema.cpp" />
<source>Shade of green</source>
<translation>Grünton</translation>
</message>
<message>
<location filename="../core/forest/correction_schema.cpp" />
<source>Each number tints its leaves a little otherwise.</source>
<translation>Jede Zahl tönt ihre Blätter etwas anders.</translation>
</message>
<message>
<location filename="../core/forest/corrections.cpp" />
<source>a forest has at most %1 corrected plants; paint the density or draw a clearing instead</source>
<translation>ein Wald hat höchstens %1 korrigierte Pflanzen; malen Sie stattdessen die Dichte oder zeichnen Sie eine Freifläche</translation>
</message>
<message>
<location filename="../core/forest/forest_parameters.cpp" />
<source>%1 cannot be a name; use 1 to %2 bytes, with none of . / : = ;</source>
<translation>%1 ist kein gültiger Name; 1 bis %2 Bytes verwenden, ohne die Zeichen . / : = ;</translation>
</message>
<message>
<location filename="../core/forest/forest_parameters.cpp" />
<source>the name %1 is kept for props; choose another</source>
<translation>der Name %1 ist für von Hand platzierte Objekte reserviert; einen anderen wählen</translation>
</message>
<message>
<location filename="../core/forest/forest_parameters.cpp" />
<source>the name %1 is taken; choose another</source>
<translation>der Name %1 ist vergeben; einen anderen wählen</translation>
</message>
<message>
<location filename="../core/forest/forest_schema.cpp" />
<source>Each number gives other hills and another stand of the same forest.</source>
<translation>Jede Zahl ergibt andere Hügel und einen anderen Bestand desselben Waldes.</translation>
</message>
<message>
<location filename="../core/forest/forest_schema.cpp" />
<source>Multiplies the age of every plant, from seedlings at 0.</source>
<translation>Multipliziert das Alter jeder Pflanze; bei 0 sind es Sämlinge.</translation>
</message>
<message>
<location filename="../core/forest/forest_schema.cpp" />
<source>How the foliage of every plant is shaded.</source>
<translation>Wie das Laub aller Pflanzen schattiert wird.</translation>
</message>
<message>
<location filename="../core/forest/forest_schema.cpp" />
<source>Look</source>
<translation>Look</translation>
</message>
<message>
<location filename="../core/forest/forest_schema.cpp" />
<source>Natural</source>
<translation>Natürlich</translation>
</message>
<message>
<location filename="../core/forest/forest_schema.cpp" />
<source>Painterly</source>
<translation>Malerisch</translation>
</message>
<message>
<location filename="../core/forest/forest_schema.cpp" />
<source>Toon</source>
<translation>Toon</translation>
</message>
<message>
<location filename="../core/forest/forest_schema.cpp" />
<source>Haze</source>
<translation>Dunst</translation>
</message>
<message>
<location filename="../core/forest/forest_schema.cpp" />
<source>How quickly the distance fades into the sky.</source>
<translation>Wie schnell die Ferne in den Himmel übergeht.</translation>
</message>
<message>
<location filename="../core/forest/forest_schema.cpp" />
<source>Sector size</source>
<translation>Sektorgröße</translation>
</message>
<message>
<location filename="../core/forest/forest_schema.cpp" />
<source>The side of the squares that bake on their own, and that a layer can be kept to.</source>
<translation>Die Seitenlänge der Quadrate, die einzeln gebacken werden und auf die sich eine Ebene beschränken lässt.</translation>
</message>
<message>
<location filename="../core/forest/forest_schema.cpp" />
<source>Update manually</source>
<translation>Manuell aktualisieren</translation>
</message>
<message>
<location filename="../core/forest/forest_schema.cpp" />
<source>The editor leaves the plants as they are until Update Vegetation is chosen. For huge worlds.</source>
<translation>Der Editor lässt die Pflanzen unverändert, bis „Vegetation aktualisieren“ gewählt wird. Für riesige Welten.</translation>
</message>
<message>
<location filename="../core/forest/forest_schema.cpp" />
<source>Home view</source>
<translation>Startansicht</translation>
</message>
<message>
<location filename="../core/forest/forest_schema.cpp" />
<source>Across</source>
<translation>Quer</translation>
</message>
<message>
<location filename="../core/forest/forest_schema.cpp" />
<source>Where the camera looks at first, as a share of the terrain along X.</source>
<translation>Wohin die Kamera anfangs blickt, als Anteil des Geländes entlang X.</translation>
</message>
<message>
<location filename="../core/forest/forest_schema.cpp" />
<source>Along</source>
<translation>Längs</translation>
</message>
<message>
<location filename="../core/forest/forest_schema.cpp" />
<source>Where the camera looks at first, as a share of the terrain along Z.</source>
<translation>Wohin die Kamera anfangs blickt, als Anteil des Geländes entlang Z.</translation>
</message>
<message>
<location filename="../core/forest/forest_schema.cpp" />
<source>The side that the camera looks from, from +Z toward +X.</source>
<translation>Die Seite, von der die Kamera blickt, von +Z in Richtung +X.</translation>
</message>
<message>
<location filename="../core/forest/forest_schema.cpp" />
<source>Pitch</source>
<translation>Neigung</translation>
</message>
<message>
<location filename="../core/forest/forest_schema.cpp" />
<source>How steeply the camera looks down.</source>
<translation>Wie steil die Kamera nach unten blickt.</translation>
</message>
<message>
<location filename="../core/forest/forest_schema.cpp" />
<source>Distance</source>
<translation>Entfernung</translation>
</message>
<message>
<location filename="../core/forest/forest_schema.cpp" />
<source>How far away the camera stands, against the terrain's extent.</source>
<translation>Wie weit die Kamera entfernt ist, relativ zur Ausdehnung des Geländes.</translation>
</message>
<message>
<location filename="../core/forest/forest_schema.cpp" />
<source>Engine</source>
<translation>Engine</translation>
</message>
<message>
<location filename="../core/forest/forest_schema.cpp" />
<source>An engine gets a package: a folder with each plant's LODs, the placements and the terrain. Without one, the export is a single file.</source>
<translation>Eine Engine erhält ein Paket: einen Ordner mit den LODs jeder Pflanze, den Platzierungen und dem Gelände. Ohne Engine ist der Export eine einzelne Datei.</translation>
</message>
<message>
<location filename="../core/forest/forest_schema.cpp" />
<source>None: a single file</source>
<translation>Keine: eine einzelne Datei</translation>
</message>
<message>
<location filename="../core/forest/forest_schema.cpp" />
<source>Generic</source>
<translation>Generisch</translation>
</message>
<message>
<location filename="../core/forest/forest_schema.cpp" />
<source>Godot</source>
<translation>Godot</translation>
</message>
<message>
<location filename="../core/forest/forest_schema.cpp" />
<source>Unity</source>
<translation>Unity</translation>
</message>
<message>
<location filename="../core/forest/forest_schema.cpp" />
<source>Unreal</source>
<translation>Unreal</translation>
</message>
<message>
<location filename="../core/forest/forest_schema.cpp" />
<source>Web</source>
<translation>Web</translation>
</message>
<message>
<location filename="../core/forest/forest_schema.cpp" />
<source>GPU instancing</source>
<translation>GPU-Instancing</translation>
</message>
<message>
<location filename="../core/forest/forest_schema.cpp" />
<source>Lists plants by EXT_mesh_gpu_instancing, which is far smaller than a node for each, but which not every engine reads.</source>
<translation>Listet Pflanzen über EXT_mesh_gpu_instancing auf. Das ist weit kleiner als ein Knoten pro Pflanze, wird aber nicht von jeder Engine gelesen.</translation>
</message>
<message>
<location filename="../core/forest/forest_schema.cpp" />
<source>Exports the ground and the water with the plants.</source>
<translation>Exportiert Boden und Wasser zusammen mit den Pflanzen.</translation>
</message>
<message>
<location filename="../core/forest/forest_schema.cpp" />
<source>Triangle limit</source>
<translation>Dreieckslimit</translation>
</message>
<message>
<location filename="../core/forest/forest_schema.cpp" />
<source>The most triangles in each plant. At 0 there is no limit.</source>
<translation>Die Höchstzahl an Dreiecken pro Pflanze. Bei 0 gibt es kein Limit.</translation>
</message>
<message>
<location filename="../core/forest/forest_schema.cpp" />
<source>LOD distance</source>
<translation>LOD-Abstand</translation>
</message>
<message>
<location filename="../core/forest/forest_schema.cpp" />
<source>In a package, scales the distances at which coarser LODs take over.</source>
<translation>Skaliert in einem Paket die Abstände, ab denen gröbere LODs übernehmen.</translation>
</message>
<message>
<location filename="../core/forest/forest_schema.cpp" />
<source>Cover as maps</source>
<translation>Bewuchs als Karten</translation>
</message>
<message>
<location filename="../core/forest/forest_schema.cpp" />
<source>A package lists no plant under 2 m, and has a density map of each kind for the game to scatter it by.</source>
<translation>Ein Paket führt keine Pflanze unter 2 m auf, sondern hat für jede Art eine Dichtekarte, nach der das Spiel sie verteilt.</translation>
</message>
<message>
<location filename="../core/forest/forest_schema.cpp" />
<source>Prop</source>
<translation>Prop</translation>
</message>
<message>
<location filename="../core/forest/forest_schema.cpp" />
<source>A preset, a .tree file or a model. With none, this is a marker.</source>
<translation>Eine Vorlage, eine .tree-Datei oder ein Modell. Ohne Angabe ist dies ein Marker.</translation>
</message>
<message>
<location filename="../core/forest/forest_schema.cpp" />
<source>What a game should make of it, such as spawn_point. It is exported with the node.</source>
<translation>Was ein Spiel daraus machen soll, etwa spawn_point. Wird mit dem Knoten exportiert.</translation>
</message>
<message>
<location filename="../core/forest/forest_schema.cpp" />
<source>Lift</source>
<translation>Höhenversatz</translation>
</message>
<message>
<location filename="../core/forest/forest_schema.cpp" />
<source>Raises it above the ground, or sinks it in.</source>
<translation>Hebt es über den Boden oder versenkt es darin.</translation>
</message>
<message>
<location filename="../core/forest/forest_schema.cpp" />
<source>Grows another individual. It is added to the plant's own seed.</source>
<translation>Lässt ein anderes Exemplar wachsen. Wird zum eigenen Seed der Pflanze addiert.</translation>
</message>
<message>
<location filename="../core/forest/forest_schema.cpp" />
<source>From a seedling at 0 to the mature plant at 1.</source>
<translation>Vom Sämling bei 0 bis zur ausgewachsenen Pflanze bei 1.</translation>
</message>
<message>
<location filename="../core/forest/forest_schema.cpp" />
<source>Footprint</source>
<translation>Standfläche</translation>
</message>
<message>
<location filename="../core/forest/forest_schema.cpp" />
<source>The radius that it keeps free of scattered plants.</source>
<translation>Der Radius, der frei von verteilten Pflanzen bleibt.</translation>
</message>
<message>
<location filename="../core/forest/layer_schema.cpp" />
<source>Switched off, the layer grows nothing and claims no ground.</source>
<translation>Ausgeschaltet lässt die Ebene nichts wachsen und belegt keinen Platz.</translation>
</message>
<message>
<location filename="../core/forest/layer_schema.cpp" />
<source>Each number scatters this layer anew.</source>
<translation>Jede Zahl verteilt diese Ebene neu.</translation>
</message>
<message>
<location filename="../core/forest/layer_schema.cpp" />
<source>Arrangement</source>
<translation>Anordnung</translation>
</message>
<message>
<location filename="../core/forest/layer_schema.cpp" />
<source>Natural has close pairs and gaps, and a change of density or spacing moves no plant. Scattered is even, as in a park.</source>
<translation>„Natürlich“ hat enge Paare und Lücken, und eine andere Dichte oder ein anderer Abstand verschiebt keine Pflanze. „Verstreut“ ist gleichmäßig wie in einem Park.</translation>
</message>
<message>
<location filename="../core/forest/layer_schema.cpp" />
<source>Scattered</source>
<translation>Verstreut</translation>
</message>
<message>
<location filename="../core/forest/layer_schema.cpp" />
<source>Rows</source>
<translation>Reihen</translation>
</message>
<message>
<location filename="../core/forest/layer_schema.cpp" />
<source>Plants to a hectare, as far as the spacing allows.</source>
<translation>Pflanzen pro Hektar, soweit der Abstand es zulässt.</translation>
</message>
<message>
<location filename="../core/forest/layer_schema.cpp" />
<source>Spacing</source>
<translation>Abstand</translation>
</message>
<message>
<location filename="../core/forest/layer_schema.cpp" />
<source>No two of its plants are closer than this. In rows, they stand about an eighth further apart.</source>
<translation>Keine zwei ihrer Pflanzen stehen enger. In Reihen stehen sie etwa ein Achtel weiter auseinander.</translation>
</message>
<message>
<location filename="../core/forest/layer_schema.cpp" />
<source>Row angle</source>
<translation>Reihenwinkel</translation>
</message>
<message>
<location filename="../core/forest/layer_schema.cpp" />
<source>The direction of the rows.</source>
<translation>Die Richtung der Reihen.</translation>
</message>
<message>
<location filename="../core/forest/layer_schema.cpp" />
<source>Evenness</source>
<translation>Gleichmäßigkeit</translation>
</message>
<message>
<location filename="../core/forest/layer_schema.cpp" />
<source>Clumped below 1, random at 1, and regular above. It is about the Clark-Evans ratio, which a wide spacing raises.</source>
<translation>Unter 1 geklumpt, bei 1 zufällig, darüber regelmäßig. Entspricht etwa dem Clark-Evans-Index, den ein weiter Abstand erhöht.</translation>
</message>
<message>
<location filename="../core/forest/layer_schema.cpp" />
<source>Clump width</source>
<translation>Horstbreite</translation>
</message>
<message>
<location filename="../core/forest/layer_schema.cpp" />
<source>The width of a clump, and of the gap beside it.</source>
<translation>Die Breite eines Horstes und der Lücke daneben.</translation>
</message>
<message>
<location filename="../core/forest/layer_schema.cpp" />
<source>Many small</source>
<translation>Viele kleine</translation>
</message>
<message>
<location filename="../core/forest/layer_schema.cpp" />
<source>At 0 all sizes and ages of a variation are as common. At 1 there are many small plants for each large one.</source>
<translation>Bei 0 sind alle Größen und Alter einer Variation gleich häufig. Bei 1 kommen viele kleine Pflanzen auf jede große.</translation>
</message>
<message>
<location filename="../core/forest/layer_schema.cpp" />
<source>Only near the camera</source>
<translation>Nur nahe der Kamera</translation>
</message>
<message>
<location filename="../core/forest/layer_schema.cpp" />
<source>For dense ground cover. It is made around the camera and never baked, and a package has it as density maps.</source>
<translation>Für dichten Bodenbewuchs. Er entsteht um die Kamera und wird nie gebacken; ein Paket enthält ihn als Dichtekarten.</translation>
</message>
<message>
<location filename="../core/forest/layer_schema.cpp" />
<source>Paints ground</source>
<translation>Malt Boden</translation>
</message>
<message>
<location filename="../core/forest/layer_schema.cpp" />
<source>The name of a ground texture to paint wherever its limits and rules allow.</source>
<translation>Der Name einer Bodentextur, die gemalt wird, wo Grenzen und Regeln es erlauben.</translation>
</message>
<message>
<location filename="../core/forest/layer_schema.cpp" />
<source>Groves and glades</source>
<translation>Haine und Lichtungen</translation>
</message>
<message>
<location filename="../core/forest/layer_schema.cpp" />
<source>Grove size</source>
<translation>Haingröße</translation>
</message>
<message>
<location filename="../core/forest/layer_schema.cpp" />
<source>The width of a patch of one variation. At 0 they mix plant by plant.</source>
<translation>Die Breite einer Gruppe aus einer Variation. Bei 0 mischen sie sich Pflanze für Pflanze.</translation>
</message>
<message>
<location filename="../core/forest/layer_schema.cpp" />
<source>Strangers</source>
<translation>Beimischung</translation>
</message>
<message>
<location filename="../core/forest/layer_schema.cpp" />
<source>The share of a grove that the other variations take.</source>
<translation>Der Anteil der anderen Variationen an einem Hain.</translation>
</message>
<message>
<location filename="../core/forest/layer_schema.cpp" />
<source>Glades</source>
<translation>Lichtungen</translation>
</message>
<message>
<location filename="../core/forest/layer_schema.cpp" />
<source>The share of the ground that wandering glades take.</source>
<translation>Der Anteil des Bodens, den gewundene Lichtungen einnehmen.</translation>
</message>
<message>
<location filename="../core/forest/layer_schema.cpp" />
<source>Glade size</source>
<translation>Lichtungsgröße</translation>
</message>
<message>
<location filename="../core/forest/layer_schema.cpp" />
<source>The width of a glade.</source>
<translation>Die Breite einer Lichtung.</translation>
</message>
<message>
<location filename="../core/forest/layer_schema.cpp" />
<source>Limits</source>
<translation>Grenzen</translation>
</message>
<message>
<location filename="../core/forest/layer_schema.cpp" />
<source>Least slope</source>
<translation>Min. Hangneigung</translation>
</message>
<message>
<location filename="../core/forest/layer_schema.cpp" />
<source>Nothing grows on flatter ground.</source>
<translation>Auf flacherem Boden wächst nichts.</translation>
</message>
<message>
<location filename="../core/forest/layer_schema.cpp" />
<source>Steepest slope</source>
<translation>Max. Hangneigung</translation>
</message>
<message>
<location filename="../core/forest/layer_schema.cpp" />
<source>Nothing grows on steeper ground.</source>
<translation>Auf steilerem Boden wächst nichts.</translation>
</message>
<message>
<location filename="../core/forest/layer_schema.cpp" />
<source>Lowest height</source>
<translation>Minimale Höhe</translation>
</message>
<message>
<location filename="../core/forest/layer_schema.cpp" />
<source>Nothing grows below this.</source>
<translation>Darunter wächst nichts.</translation>
</message>
<message>
<location filename="../core/forest/layer_schema.cpp" />
<source>Highest height</source>
<translation>Maximale Höhe</translation>
</message>
<message>
<location filename="../core/forest/layer_schema.cpp" />
<source>Nothing grows above this: the tree line.</source>
<translation>Darüber wächst nichts: die Baumgrenze.</translation>
</message>
<message>
<location filename="../core/forest/layer_schema.cpp" />
<source>Height fade</source>
<translation>Höhenübergang</translation>
</message>
<message>
<location filename="../core/forest/layer_schema.cpp" />
<source>Plants thin out over this distance inside each height limit, and dwindle at the upper one.</source>
<translation>Über diese Strecke vor jeder Höhengrenze werden die Pflanzen spärlicher, an der oberen auch kleiner.</translation>
</message>
<message>
<location filename="../core/forest/layer_schema.cpp" />
<source>Heights count from</source>
<translation>Höhen zählen ab</translation>
</message>
<message>
<location filename="../core/forest/layer_schema.cpp" />
<source>Heights that count from the terrain or the water suit any map.</source>
<translation>Höhen, die ab dem Gelände oder dem Wasser zählen, passen zu jeder Karte.</translation>
</message>
<message>
<location filename="../core/forest/layer_schema.cpp" />
<source>Zero</source>
<translation>Null</translation>
</message>
<message>
<location filename="../core/forest/layer_schema.cpp" />
<source>The terrain, in percent</source>
<translation>Gelände, in Prozent</translation>
</message>
<message>
<location filename="../core/forest/layer_schema.cpp" />
<source>The nearest water</source>
<translation>Nächstes Gewässer</translation>
</message>
<message>
<location filename="../core/forest/layer_schema.cpp" />
<source>Habitat</source>
<translation>Standort</translation>
</message>
<message>
<location filename="../core/forest/layer_schema.cpp" />
<source>Reeds stand in the shallows, and water lilies float.</source>
<translation>Schilf steht im flachen Wasser, Seerosen schwimmen.</translation>
</message>
<message>
<location filename="../core/forest/layer_schema.cpp" />
<source>On land</source>
<translation>An Land</translation>
</message>
<message>
<location filename="../core/forest/layer_schema.cpp" />
<source>Standing in water</source>
<translation>Im Wasser stehend</translation>
</message>
<message>
<location filename="../core/forest/layer_schema.cpp" />
<source>Floating</source>
<translation>Schwimmend</translation>
</message>
<message>
<location filename="../core/forest/layer_schema.cpp" />
<source>Deepest water</source>
<translation>Tiefstes Wasser</translation>
</message>
<message>
<location filename="../core/forest/layer_schema.cpp" />
<source>Nothing grows where the water is deeper.</source>
<translation>Wo das Wasser tiefer ist, wächst nichts.</translation>
</message>
<message>
<location filename="../core/forest/layer_schema.cpp" />
<source>Near others</source>
<translation>Nahe bei anderen</translation>
</message>
<message>
<location filename="../core/forest/layer_schema.cpp" />
<source>It grows only this near to a plant of an earlier layer or a prop. At 0 it grows anywhere.</source>
<translation>Wächst nur so nah an einer Pflanze einer früheren Ebene oder einem platzierten Objekt. Bei 0 wächst sie überall.</translation>
</message>
<message>
<location filename="../core/forest/layer_schema.cpp" />
<source>Coverage</source>
<translation>Abdeckung</translation>
</message>
<message>
<location filename="../core/forest/layer_schema.cpp" />
<source>Ragged border</source>
<translation>Ausgefranster Rand</translation>
</message>
<message>
<location filename="../core/forest/layer_schema.cpp" />
<source>The layer ends raggedly within this distance of the terrain's edge.</source>
<translation>Die Ebene läuft innerhalb dieses Abstands vom Geländerand unregelmäßig aus.</translation>
</message>
<message>
<location filename="../core/forest/layer_schema.cpp" />
<source>Margin</source>
<translation>Rand</translation>
</message>
<message>
<location filename="../core/forest/layer_schema.cpp" />
<source>Keeps it further from roads and clearings. Below 0 it creeps in.</source>
<translation>Hält sie weiter von Straßen und Freiflächen fern. Unter 0 wächst sie hinein.</translation>
</message>
<message>
<location filename="../core/forest/layer_schema.cpp" />
<source>Ragged edges</source>
<translation>Ausgefranste Ränder</translation>
</message>
<message>
<location filename="../core/forest/layer_schema.cpp" />
<source>How far its edge wanders along roads and clearings.</source>
<translation>Wie weit ihr Rand an Straßen und Freiflächen schwankt.</translation>
</message>
<message>
<location filename="../core/forest/layer_schema.cpp" />
<source>Grows in clearings</source>
<translation>Auch auf Freiflächen</translation>
</message>
<message>
<location filename="../core/forest/layer_schema.cpp" />
<source>Lets it grow where clearings keep other layers out.</source>
<translation>Lässt sie wachsen, wo Freiflächen andere Ebenen fernhalten.</translation>
</message>
<message>
<location filename="../core/forest/layer_schema.cpp" />
<source>Sectors</source>
<translation>Sektoren</translation>
</message>
<message>
<location filename="../core/forest/layer_schema.cpp" />
<source>Keeps it to these sectors, such as 0,0; 1,0. With no areas either, it covers the whole terrain.</source>
<translation>Beschränkt sie auf diese Sektoren, etwa 0,0; 1,0. Ohne Sektoren und Bereiche bedeckt sie das ganze Gelände.</translation>
</message>
<message>
<location filename="../core/forest/layer_schema.cpp" />
<source>A preset, a .tree file or a model.</source>
<translation>Eine Vorlage, eine .tree-Datei oder ein Modell.</translation>
</message>
<message>
<location filename="../core/forest/layer_schema.cpp" />
<source>How common it is, against the layer's other variations.</source>
<translation>Wie häufig sie ist, relativ zu den anderen Variationen der Ebene.</translation>
</message>
<message>
<location filename="../core/forest/layer_schema.cpp" />
<source>Seed variants</source>
<translation>Seed-Varianten</translation>
</message>
<message>
<location filename="../core/forest/layer_schema.cpp" />
<source>How many individuals are grown and shared out. Each costs memory.</source>
<translation>Wie viele Exemplare erzeugt und verteilt werden. Jedes kostet Speicher.</translation>
</message>
<message>
<location filename="../core/forest/layer_schema.cpp" />
<source>The radius that it claims from later layers, at scale 1.</source>
<translation>Der Radius, den sie späteren Ebenen wegnimmt, bei Skalierung 1.</translation>
</message>
<message>
<location filename="../core/forest/layer_schema.cpp" />
<source>Neighbourhood</source>
<translation>Nachbarschaft</translation>
</message>
<message>
<location filename="../core/forest/layer_schema.cpp" />
<source>Trees within this radius give it the form of a stand, an edge or the open. At 0 it keeps its own form, and crowds none.</source>
<translation>Bäume in diesem Radius geben ihr die Wuchsform von Bestand, Waldrand oder Freistand. Bei 0 behält sie ihre Form und bedrängt keine anderen.</translation>
</message>
<message>
<location filename="../core/forest/layer_schema.cpp" />
<source>Crown</source>
<translation>Krone</translation>
</message>
<message>
<location filename="../core/forest/layer_schema.cpp" />
<source>The radius that it shades for the Sunlight rule of later layers, at scale 1. 0 takes three times the footprint.</source>
<translation>Der Radius, den sie für die Regel „Sonnenlicht“ späterer Ebenen beschattet, bei Skalierung 1. Bei 0 gilt die dreifache Standfläche.</translation>
</message>
<message>
<location filename="../core/forest/layer_schema.cpp" />
<source>Variety</source>
<translation>Vielfalt</translation>
</message>
<message>
<location filename="../core/forest/layer_schema.cpp" />
<source>The age of the youngest seed variant.</source>
<translation>Das Alter der jüngsten Seed-Variante.</translation>
</message>
<message>
<location filename="../core/forest/layer_schema.cpp" />
<source>Youngest</source>
<translation>Jüngste</translation>
</message>
<message>
<location filename="../core/forest/layer_schema.cpp" />
<source>Oldest</source>
<translation>Älteste</translation>
</message>
<message>
<location filename="../core/forest/layer_schema.cpp" />
<source>The age of the oldest seed variant.</source>
<translation>Das Alter der ältesten Seed-Variante.</translation>
</message>
<message>
<location filename="../core/forest/layer_schema.cpp" />
<source>Smallest</source>
<translation>Kleinste</translation>
</message>
<message>
<location filename="../core/forest/layer_schema.cpp" />
<source>The least that a plant is scaled by.</source>
<translation>Die kleinste Skalierung einer Pflanze.</translation>
</message>
<message>
<location filename="../core/forest/layer_schema.cpp" />
<source>Largest</source>
<translation>Größte</translation>
</message>
<message>
<location filename="../core/forest/layer_schema.cpp" />
<source>The most that a plant is scaled by.</source>
<translation>Die größte Skalierung einer Pflanze.</translation>
</message>
<message>
<location filename="../core/forest/layer_schema.cpp" />
<source>Yaw from</source>
<translation>Drehung von</translation>
</message>
<message>
<location filename="../core/forest/layer_schema.cpp" />
<source>One end of the range that plants are turned in. A narrow range suits windswept trees.</source>
<translation>Das eine Ende des Bereichs, in dem Pflanzen gedreht werden. Ein enger Bereich passt zu windschiefen Bäumen.</translation>
</message>
<message>
<location filename="../core/forest/layer_schema.cpp" />
<source>Yaw to</source>
<translation>Drehung bis</translation>
</message>
<message>
<location filename="../core/forest/layer_schema.cpp" />
<source>The other end of the range that plants are turned in.</source>
<translation>Das andere Ende des Bereichs, in dem Pflanzen gedreht werden.</translation>
</message>
<message>
<location filename="../core/forest/layer_schema.cpp" />
<source>Tilt to the slope</source>
<translation>Zum Hang neigen</translation>
</message>
<message>
<location filename="../core/forest/layer_schema.cpp" />
<source>From upright at 0, as trees stand, to square on the slope at 1, as rocks lie.</source>
<translation>Von aufrecht bei 0, wie Bäume stehen, bis senkrecht zum Hang bei 1, wie Felsen liegen.</translation>
</message>
<message>
<location filename="../core/forest/layer_schema.cpp" />
<source>Sink</source>
<translation>Einsinken</translation>
</message>
<message>
<location filename="../core/forest/layer_schema.cpp" />
<source>How deep it sits in the ground, at scale 1.</source>
<translation>Wie tief sie bei Größe 1 im Boden sitzt.</translation>
</message>
<message>
<location filename="../core/forest/layer_schema.cpp" />
<source>Lying length</source>
<translation>Liegende Länge</translation>
</message>
<message>
<location filename="../core/forest/layer_schema.cpp" />
<source>A log lies this far along its own X. It follows the slope, and keeps its footprint clear of trunks all the way.</source>
<translation>Ein Stamm liegt so weit entlang seiner X-Achse. Er folgt dem Hang und hält seine Standfläche auf ganzer Länge frei von Stämmen.</translation>
</message>
<message>
<location filename="../core/forest/layer_schema.cpp" />
<source>Appearance</source>
<translation>Aussehen</translation>
</message>
<message>
<location filename="../core/forest/layer_schema.cpp" />
<source>Tint</source>
<translation>Tönung</translation>
</message>
<message>
<location filename="../core/forest/layer_schema.cpp" />
<source>Multiplies the colour of its leaves, or of all of a model. White leaves it as it is.</source>
<translation>Multipliziert die Farbe der Blätter oder eines ganzen Modells. Weiß ändert nichts.</translation>
</message>
<message>
<location filename="../core/forest/layer_schema.cpp" />
<source>Bark image</source>
<translation>Rindenbild</translation>
</message>
<message>
<location filename="../core/forest/layer_schema.cpp" />
<source>A tiling image in place of the plant's own bark.</source>
<translation>Ein kachelbares Bild anstelle der eigenen Rinde der Pflanze.</translation>
</message>
<message>
<location filename="../core/forest/layer_schema.cpp" />
<source>Leaf image</source>
<translation>Blattbild</translation>
</message>
<message>
<location filename="../core/forest/layer_schema.cpp" />
<source>An image in place of the plant's own leaf.</source>
<translation>Ein Bild anstelle des eigenen Blatts der Pflanze.</translation>
</message>
<message>
<location filename="../core/forest/layer_schema.cpp" />
<source>Drag[en]gine model</source>
<translation>Drag[en]gine-Modell</translation>
</message>
<message>
<location filename="../core/forest/layer_schema.cpp" />
<source>The path that a .depfc gives its model. Empty is /models/PLANT.demodel.</source>
<translation>Der Pfad, den eine .depfc dem Modell gibt. Leer bedeutet /models/PLANT.demodel.</translation>
</message>
<message>
<location filename="../core/forest/layer_schema.cpp" />
<source>Drag[en]gine skin</source>
<translation>Drag[en]gine-Skin</translation>
</message>
<message>
<location filename="../core/forest/layer_schema.cpp" />
<source>The path that a .depfc gives its skin. Empty is /models/PLANT.deskin.</source>
<translation>Der Pfad, den eine .depfc dem Skin gibt. Leer bedeutet /models/PLANT.deskin.</translation>
</message>
<message>
<location filename="../core/forest/layer_schema.cpp" />
<source>Physics</source>
<translation>Physik</translation>
</message>
<message>
<location filename="../core/forest/layer_schema.cpp" />
<source>Rotation per force</source>
<translation>Drehung pro Kraft</translation>
</message>
<message>
<location filename="../core/forest/layer_schema.cpp" />
<source>How far a push bends it over, and the wind leans it. It is also exported for the game.</source>
<translation>Wie weit ein Stoß sie umbiegt und der Wind sie neigt. Der Wert wird auch für das Spiel exportiert.</translation>
</message>
<message>
<location filename="../core/forest/layer_schema.cpp" />
<source>Restitution</source>
<translation>Rückstellkraft</translation>
</message>
<message>
<location filename="../core/forest/layer_schema.cpp" />
<source>How strongly it springs back from a push, and how quickly it swings in the wind. It is also exported for the game.</source>
<translation>Wie kräftig sie nach einem Stoß zurückfedert und wie schnell sie im Wind schwingt. Der Wert wird auch für das Spiel exportiert.</translation>
</message>
<message>
<location filename="../core/forest/lost_strokes.cpp" />
<source>strokes paint %1, which is neither a layer nor a painted mask; give one that name, or clear the lost strokes</source>
<translation>Pinselstriche malen %1, doch das ist weder eine Ebene noch eine gemalte Maske; geben Sie einer diesen Namen, oder entfernen Sie die verwaisten Pinselstriche</translation>
</message>
<message>
<location filename="../core/forest/rules/catalogue.cpp" />
<source>Nearby</source>
<translation>Umfeld</translation>
</message>
<message>
<location filename="../core/forest/rules/catalogue.cpp" />
<source>Maths</source>
<translation>Mathematik</translation>
</message>
<message>
<location filename="../core/forest/rules/catalogue.cpp" />
<source>Patterns</source>
<translation>Muster</translation>
</message>
<message>
<location filename="../core/forest/rules/catalogue.cpp" />
<source>Output</source>
<translation>Ausgabe</translation>
</message>
<message>
<location filename="../core/forest/rules/catalogue.cpp" />
<source>Vectors</source>
<translation>Vektoren</translation>
</message>
<message>
<location filename="../core/forest/rules/graph_editing.cpp" />
<source>a graph can have %1 nodes at most; remove some, or use another layer</source>
<translation>ein Graph kann höchstens %1 Knoten haben; einige entfernen oder eine weitere Ebene verwenden</translation>
</message>
<message>
<location filename="../core/forest/rules/graph_editing.cpp" />
<source>the node %1 has no output %2</source>
<translation>der Knoten %1 hat keinen Ausgang %2</translation>
</message>
<message>
<location filename="../core/forest/rules/graph_editing.cpp" />
<source>the node %1 has no input %2</source>
<translation>der Knoten %1 hat keinen Eingang %2</translation>
</message>
<message>
<location filename="../core/forest/rules/graph_editing.cpp" />
<source>%1 is a vector, and %2 takes a number; put a Components node between them</source>
<translation>%1 ist ein Vektor, %2 erwartet aber eine Zahl; einen Knoten „Komponenten“ dazwischensetzen</translation>
</message>
<message>
<location filename="../core/forest/rules/graph_editing.cpp" />
<source>there is no node %1</source>
<translation>es gibt keinen Knoten %1</translation>
</message>
<message>
<location filename="../core/forest/rules/graph_editing.cpp" />
<source>this link would make a cycle, in which %1 depends on itself</source>
<translation>diese Verbindung würde einen Zyklus bilden, in dem %1 von sich selbst abhängt</translation>
</message>
<message>
<location filename="../core/forest/rules/inspection.cpp" />
<source>there is no such layer</source>
<translation>diese Ebene existiert nicht</translation>
</message>
<message>
<location filename="../core/forest/rules/inspection.cpp" />
<source>The prop %1 claims this ground.</source>
<translation>Das platzierte Objekt %1 belegt diesen Platz.</translation>
</message>
<message>
<location filename="../core/forest/rules/inspection.cpp" />
<source>A plant of the layer %1 claims this ground.</source>
<translation>Eine Pflanze der Ebene %1 belegt diesen Platz.</translation>
</message>
<message>
<location filename="../core/forest/rules/inspection.cpp" />
<source>The layer is switched off.</source>
<translation>Die Ebene ist ausgeschaltet.</translation>
</message>
<message>
<location filename="../core/forest/rules/inspection.cpp" />
<source>The layer has no density, or no variation with any weight.</source>
<translation>Die Ebene hat keine Dichte oder keine Variation mit Gewichtung.</translation>
</message>
<message>
<location filename="../core/forest/rules/inspection.cpp" />
<source>This is outside the ground that the layer covers.</source>
<translation>Dies liegt außerhalb der Fläche, die die Ebene bedeckt.</translation>
</message>
<message>
<location filename="../core/forest/rules/inspection.cpp" />
<source>There is a hole in the terrain here.</source>
<translation>Hier ist ein Loch im Gelände.</translation>
</message>
<message>
<location filename="../core/forest/rules/inspection.cpp" />
<source>This is under water.</source>
<translation>Dies liegt unter Wasser.</translation>
</message>
<message>
<location filename="../core/forest/rules/inspection.cpp" />
<source>There is no water here of a depth that suits it.</source>
<translation>Hier ist kein Wasser von passender Tiefe.</translation>
</message>
<message>
<location filename="../core/forest/rules/inspection.cpp" />
<source>A road or a clearing keeps this ground open.</source>
<translation>Eine Straße oder Freifläche hält diesen Platz frei.</translation>
</message>
<message>
<location filename="../core/forest/rules/inspection.cpp" />
<source>The node %1 gives a probability of 0.</source>
<translation>Der Knoten %1 liefert die Wahrscheinlichkeit 0.</translation>
</message>
<message>
<location filename="../core/forest/rules/inspection.cpp" />
<source>%1 has no value to show; unmute it, or link something to it</source>
<translation>%1 hat keinen Wert zum Anzeigen; die Stummschaltung aufheben oder etwas damit verbinden</translation>
</message>
<message>
<location filename="../core/forest/rules/inspection.cpp" />
<source>The node %1 gives no number (NaN).</source>
<translation>Der Knoten %1 liefert keine Zahl (NaN).</translation>
</message>
<message>
<location filename="../core/forest/rules/nearby_operations.cpp" />
<source>no earlier layer has the plants that it looks for; choose others, or move that layer up</source>
<translation>keine frühere Ebene hat die gesuchten Pflanzen; andere wählen oder jene Ebene nach oben verschieben</translation>
</message>
<message>
<location filename="../core/forest/rules/nearby_operations.cpp" />
<source>there is no road or area %1; draw it, or choose another</source>
<translation>es gibt keine Straße und keinen Bereich %1; zeichnen oder etwas anderes wählen</translation>
</message>
<message>
<location filename="../core/forest/rules/node_declaration.h" />
<source>One component of the vector.</source>
<translation>Eine Komponente des Vektors.</translation>
</message>
<message>
<location filename="../core/forest/rules/node_schema.cpp" />
<source>Muted</source>
<translation>Stumm</translation>
</message>
<message>
<location filename="../core/forest/rules/node_schema.cpp" />
<source>Passes its input on unchanged.</source>
<translation>Reicht den Eingang unverändert weiter.</translation>
</message>
<message>
<location filename="../core/forest/rules/node_types.cpp" />
<source>Search radius</source>
<translation>Suchradius</translation>
</message>
<message>
<location filename="../core/forest/rules/node_types.cpp" />
<source>How far it looks. With nothing that near, the distance is this radius.</source>
<translation>Wie weit gesucht wird. Ist nichts so nah, gilt dieser Radius als Entfernung.</translation>
</message>
<message>
<location filename="../core/forest/rules/node_types.cpp" />
<source>The class of the props, letter for letter. Empty for all.</source>
<translation>Die Klasse der Props, buchstabengetreu. Leer für alle.</translation>
</message>
<message>
<location filename="../core/forest/rules/node_types.cpp" />
<source>Each number gives another pattern.</source>
<translation>Jede Zahl ergibt ein anderes Muster.</translation>
</message>
<message>
<location filename="../core/forest/rules/node_types.cpp" />
<source>How wide a patch is.</source>
<translation>Wie breit ein Fleck ist.</translation>
</message>
<message>
<location filename="../core/forest/rules/node_types.cpp" />
<source>Bearing</source>
<translation>Himmelsrichtung</translation>
</message>
<message>
<location filename="../core/forest/rules/node_types.cpp" />
<source>A direction on the map, from +Z toward +X.</source>
<translation>Eine Richtung auf der Karte, von +Z in Richtung +X.</translation>
</message>
<message>
<location filename="../core/forest/rules/node_types.cpp" />
<source>Value</source>
<translation>Wert</translation>
</message>
<message>
<location filename="../core/forest/rules/node_types.cpp" />
<source>What it works on while nothing is linked.</source>
<translation>Womit gerechnet wird, solange nichts verbunden ist.</translation>
</message>
<message>
<location filename="../core/forest/rules/node_types.cpp" />
<source>Geometry</source>
<translation>Geometrie</translation>
</message>
<message>
<location filename="../core/forest/rules/node_types.cpp" />
<source>The height of the ground, its normal, and the number of the texture that covers most of it.</source>
<translation>Die Höhe des Bodens, seine Normale und die Nummer der Textur, die ihn am meisten bedeckt.</translation>
</message>
<message>
<location filename="../core/forest/rules/node_types.cpp" />
<source>Height</source>
<translation>Höhe</translation>
</message>
<message>
<location filename="../core/forest/rules/node_types.cpp" />
<source>Normal</source>
<translation>Normale</translation>
</message>
<message>
<location filename="../core/forest/rules/node_types.cpp" />
<source>Terrain type</source>
<translation>Geländetyp</translation>
</message>
<message>
<location filename="../core/forest/rules/node_types.cpp" />
<source>Position</source>
<translation>Position</translation>
</message>
<message>
<location filename="../core/forest/rules/node_types.cpp" />
<source>The place, in metres from the terrain's first sample.</source>
<translation>Der Ort, in Metern vom ersten Sample des Geländes.</translation>
</message>
<message>
<location filename="../core/forest/rules/node_types.cpp" />
<source>Slope</source>
<translation>Hangneigung</translation>
</message>
<message>
<location filename="../core/forest/rules/node_types.cpp" />
<source>How steep the ground is, from 0 degrees to 90.</source>
<translation>Wie steil der Boden ist, von 0 bis 90 Grad.</translation>
</message>
<message>
<location filename="../core/forest/rules/node_types.cpp" />
<source>Degrees</source>
<translation>Grad</translation>
</message>
<message>
<location filename="../core/forest/rules/node_types.cpp" />
<source>Aspect</source>
<translation>Hangrichtung</translation>
</message>
<message>
<location filename="../core/forest/rules/node_types.cpp" />
<source>The bearing that a slope faces, from -180 degrees to 180; and how far it faces a chosen one, from -1 to 1. Level ground gives 0 for both.</source>
<translation>Die Richtung, in die ein Hang weist, von -180 bis 180 Grad, und wie sehr er einer gewählten zugewandt ist, von -1 bis 1. Ebener Boden ergibt für beides 0.</translation>
</message>
<message>
<location filename="../core/forest/rules/node_types.cpp" />
<source>Facing</source>
<translation>Zugewandt</translation>
</message>
<message>
<location filename="../core/forest/rules/node_types.cpp" />
<source>Curvature</source>
<translation>Krümmung</translation>
</message>
<message>
<location filename="../core/forest/rules/node_types.cpp" />
<source>How many metres the ground stands above its surroundings: positive on ridges, negative in hollows.</source>
<translation>Wie viele Meter der Boden über seiner Umgebung liegt: positiv auf Graten, negativ in Mulden.</translation>
</message>
<message>
<location filename="../core/forest/rules/node_types.cpp" />
<source>How far away the surroundings are measured.</source>
<translation>In welcher Entfernung die Umgebung gemessen wird.</translation>
</message>
<message>
<location filename="../core/forest/rules/node_types.cpp" />
<source>Sunlight</source>
<translation>Sonnenlicht</translation>
</message>
<message>
<location filename="../core/forest/rules/node_types.cpp" />
<source>A day's sun, from 0 to 1: what slopes and the shadows of hills leave, what the crowns of earlier layers and props let through, and their product.</source>
<translation>Die Sonne eines Tages, von 0 bis 1: was Hänge und Hügelschatten übrig lassen, was die Kronen früherer Ebenen und platzierter Objekte durchlassen, und das Produkt daraus.</translation>
</message>
<message>
<location filename="../core/forest/rules/node_types.cpp" />
<source>Noon bearing</source>
<translation>Mittagsrichtung</translation>
</message>
<message>
<location filename="../core/forest/rules/node_types.cpp" />
<source>Where the sun stands at noon, from +Z toward +X.</source>
<translation>Wo die Sonne mittags steht, von +Z in Richtung +X.</translation>
</message>
<message>
<location filename="../core/forest/rules/node_types.cpp" />
<source>Noon height</source>
<translation>Mittagshöhe</translation>
</message>
<message>
<location filename="../core/forest/rules/node_types.cpp" />
<source>How high the sun stands at noon.</source>
<translation>Wie hoch die Sonne mittags steht.</translation>
</message>
<message>
<location filename="../core/forest/rules/node_types.cpp" />
<source>Crown shade</source>
<translation>Kronenschatten</translation>
</message>
<message>
<location filename="../core/forest/rules/node_types.cpp" />
<source>The share of the light that one crown takes, under its middle.</source>
<translation>Der Anteil des Lichts, den eine Krone unter ihrer Mitte wegnimmt.</translation>
</message>
<message>
<location filename="../core/forest/rules/node_types.cpp" />
<source>Light</source>
<translation>Licht</translation>
</message>
<message>
<location filename="../core/forest/rules/node_types.cpp" />
<source>Terrain only</source>
<translation>Nur Gelände</translation>
</message>
<message>
<location filename="../core/forest/rules/node_types.cpp" />
<source>Canopy only</source>
<translation>Nur Kronendach</translation>
</message>
<message>
<location filename="../core/forest/rules/node_types.cpp" />
<source>Moisture</source>
<translation>Feuchtigkeit</translation>
</message>
<message>
<location filename="../core/forest/rules/node_types.cpp" />
<source>Where rain gathers as it drains: from 0 on steep ridges to 1 on valley floors, and beside rivers and lakes.</source>
<translation>Wo sich ablaufender Regen sammelt: von 0 auf steilen Graten bis 1 in Talsohlen und an Flüssen und Seen.</translation>
</message>
<message>
<location filename="../core/forest/rules/node_types.cpp" />
<source>Water</source>
<translation>Wasser</translation>
</message>
<message>
<location filename="../core/forest/rules/node_types.cpp" />
<source>The distance to the nearest river, lake or sea, and the height above it, which is negative in the water.</source>
<translation>Der Abstand zum nächsten Fluss, See oder Meer und die Höhe darüber, die im Wasser negativ ist.</translation>
</message>
<message>
<location filename="../core/forest/rules/node_types.cpp" />
<source>Relative Height</source>
<translation>Relative Höhe</translation>
</message>
<message>
<location filename="../core/forest/rules/node_types.cpp" />
<source>From 0 at the terrain's lowest place to 1 at its highest.</source>
<translation>Von 0 an der tiefsten Stelle des Geländes bis 1 an der höchsten.</translation>
</message>
<message>
<location filename="../core/forest/rules/node_types.cpp" />
<source>Ground Texture</source>
<translation>Bodentextur</translation>
</message>
<message>
<location filename="../core/forest/rules/node_types.cpp" />
<source>The share of the ground that one texture covers, from 0 to 1.</source>
<translation>Der Anteil des Bodens, den eine Textur bedeckt, von 0 bis 1.</translation>
</message>
<message>
<location filename="../core/forest/rules/node_types.cpp" />
<source>The texture's name, or its number from 0.</source>
<translation>Der Name der Textur oder ihre Nummer, ab 0 gezählt.</translation>
</message>
<message>
<location filename="../core/forest/rules/node_types.cpp" />
<source>Closest Prop</source>
<translation>Nächstes Objekt</translation>
</message>
<message>
<location filename="../core/forest/rules/node_types.cpp" />
<source>The distance and the direction to the nearest prop placed by hand.</source>
<translation>Entfernung und Richtung zum nächsten von Hand platzierten Prop.</translation>
</message>
<message>
<location filename="../core/forest/rules/node_types.cpp" />
<source>Direction</source>
<translation>Richtung</translation>
</message>
<message>
<location filename="../core/forest/rules/node_types.cpp" />
<source>Prop Count</source>
<translation>Objektanzahl</translation>
</message>
<message>
<location filename="../core/forest/rules/node_types.cpp" />
<source>How many props placed by hand lie within the radius.</source>
<translation>Wie viele von Hand platzierte Props im Radius liegen.</translation>
</message>
<message>
<location filename="../core/forest/rules/node_types.cpp" />
<source>How far it looks.</source>
<translation>Wie weit gesucht wird.</translation>
</message>
<message>
<location filename="../core/forest/rules/node_types.cpp" />
<source>Count</source>
<translation>Anzahl</translation>
</message>
<message>
<location filename="../core/forest/rules/node_types.cpp" />
<source>Closest Vegetation</source>
<translation>Nächste Vegetation</translation>
</message>
<message>
<location filename="../core/forest/rules/node_types.cpp" />
<source>The distance and the direction to the nearest plant of an earlier layer.</source>
<translation>Entfernung und Richtung zur nächsten Pflanze einer früheren Ebene.</translation>
</message>
<message>
<location filename="../core/forest/rules/node_types.cpp" />
<source>An earlier layer. Empty for all of them.</source>
<translation>Eine frühere Ebene. Leer für alle.</translation>
</message>
<message>
<location filename="../core/forest/rules/node_types.cpp" />
<source>A variation's preset, or its file's name. Empty for all of them.</source>
<translation>Die Vorlage einer Variation oder der Name ihrer Datei. Leer für alle.</translation>
</message>
<message>
<location filename="../core/forest/rules/node_types.cpp" />
<source>Road or Area</source>
<translation>Straße oder Bereich</translation>
</message>
<message>
<location filename="../core/forest/rules/node_types.cpp" />
<source>The distance on the map to the edge of a road or an area. It is negative inside.</source>
<translation>Die Entfernung auf der Karte zum Rand einer Straße oder eines Bereichs. Innerhalb ist sie negativ.</translation>
</message>
<message>
<location filename="../core/forest/rules/node_types.cpp" />
<source>A road or an area. Empty for all roads.</source>
<translation>Eine Straße oder ein Bereich. Leer für alle Straßen.</translation>
</message>
<message>
<location filename="../core/forest/rules/node_types.cpp" />
<source>Name</source>
<translation>Name</translation>
</message>
<message>
<location filename="../core/forest/rules/node_types.cpp" />
<source>Random</source>
<translation>Zufällig</translation>
</message>
<message>
<location filename="../core/forest/rules/node_types.cpp" />
<source>A number from 0 to 1 for each plant, the same on all of this node's links.</source>
<translation>Eine Zahl von 0 bis 1 für jede Pflanze, auf allen Verbindungen dieses Knotens dieselbe.</translation>
</message>
<message>
<location filename="../core/forest/rules/node_types.cpp" />
<source>Noise</source>
<translation>Rauschen</translation>
</message>
<message>
<location filename="../core/forest/rules/node_types.cpp" />
<source>Smooth patches from 0 to 1. The same settings give the same patches in every layer.</source>
<translation>Weiche Flecken von 0 bis 1. Dieselben Einstellungen ergeben in jeder Ebene dieselben Flecken.</translation>
</message>
<message>
<location filename="../core/forest/rules/node_types.cpp" />
<source>Detail</source>
<translation>Detail</translation>
</message>
<message>
<location filename="../core/forest/rules/node_types.cpp" />
<source>How many ever finer noises are added up.</source>
<translation>Wie viele immer feinere Rauschmuster addiert werden.</translation>
</message>
<message>
<location filename="../core/forest/rules/node_types.cpp" />
<source>Cells</source>
<translation>Zellen</translation>
</message>
<message>
<location filename="../core/forest/rules/node_types.cpp" />
<source>Parts the ground into cells. Gives each cell's own number from 0 to 1, and the metres to its centre and to its edge.</source>
<translation>Teilt den Boden in Zellen. Liefert die eigene Zahl jeder Zelle von 0 bis 1 sowie die Meter bis zu ihrer Mitte und zu ihrem Rand.</translation>
</message>
<message>
<location filename="../core/forest/rules/node_types.cpp" />
<source>To centre</source>
<translation>Zur Mitte</translation>
</message>
<message>
<location filename="../core/forest/rules/node_types.cpp" />
<source>To edge</source>
<translation>Zum Rand</translation>
</message>
<message>
<location filename="../core/forest/rules/node_types.cpp" />
<source>Painted Mask</source>
<translation>Gemalte Maske</translation>
</message>
<message>
<location filename="../core/forest/rules/node_types.cpp" />
<source>What the density brush has painted under a name, from 0 to 1. Any layer can read it.</source>
<translation>Was der Dichtepinsel unter einem Namen gemalt hat, von 0 bis 1. Jede Ebene kann es lesen.</translation>
</message>
<message>
<location filename="../core/forest/rules/node_types.cpp" />
<source>The name that the brush paints under.</source>
<translation>Der Name, unter dem der Pinsel malt.</translation>
</message>
<message>
<location filename="../core/forest/rules/node_types.cpp" />
<source>The value where there is no paint.</source>
<translation>Der Wert dort, wo nichts gemalt ist.</translation>
</message>
<message>
<location filename="../core/forest/rules/node_types.cpp" />
<source>Unpainted</source>
<translation>Unbemalt</translation>
</message>
<message>
<location filename="../core/forest/rules/node_types.cpp" />
<source>The brightness of an image stretched over the terrain, from 0 to 1.</source>
<translation>Die Helligkeit eines über das Gelände gestreckten Bilds, von 0 bis 1.</translation>
</message>
<message>
<location filename="../core/forest/rules/node_types.cpp" />
<source>Image</source>
<translation>Bild</translation>
</message>
<message>
<location filename="../core/forest/rules/node_types.cpp" />
<source>It lies as a heightmap does. What is transparent counts as black.</source>
<translation>Es liegt wie eine Heightmap. Transparentes zählt als Schwarz.</translation>
</message>
<message>
<location filename="../core/forest/rules/node_types.cpp" />
<source>Flip</source>
<translation>Spiegeln</translation>
</message>
<message>
<location filename="../core/forest/rules/node_types.cpp" />
<source>As the terrain follows its Flip and Transpose. On reads the rows from last to first.</source>
<translation>„Wie das Gelände“ folgt dessen Spiegeln und Transponieren. „Ein“ liest die Zeilen von der letzten zur ersten.</translation>
</message>
<message>
<location filename="../core/forest/rules/node_types.cpp" />
<source>Channel</source>
<translation>Kanal</translation>
</message>
<message>
<location filename="../core/forest/rules/node_types.cpp" />
<source>One image can hold four masks.</source>
<translation>Ein Bild kann vier Masken enthalten.</translation>
</message>
<message>
<location filename="../core/forest/rules/node_types.cpp" />
<source>Red</source>
<translation>Rot</translation>
</message>
<message>
<location filename="../core/forest/rules/node_types.cpp" />
<source>Green</source>
<translation>Grün</translation>
</message>
<message>
<location filename="../core/forest/rules/node_types.cpp" />
<source>Blue</source>
<translation>Blau</translation>
</message>
<message>
<location filename="../core/forest/rules/node_types.cpp" />
<source>Alpha</source>
<translation>Alpha</translation>
</message>
<message>
<location filename="../core/forest/rules/node_types.cpp" />
<source>Operator</source>
<translation>Operator</translation>
</message>
<message>
<location filename="../core/forest/rules/node_types.cpp" />
<source>What it works out.</source>
<translation>Was berechnet wird.</translation>
</message>
<message>
<location filename="../core/forest/rules/node_types.cpp" />
<source>Add</source>
<translation>Addieren</translation>
</message>
<message>
<location filename="../core/forest/rules/node_types.cpp" />
<source>Subtract</source>
<translation>Subtrahieren</translation>
</message>
<message>
<location filename="../core/forest/rules/node_types.cpp" />
<source>Multiply</source>
<translation>Multiplizieren</translation>
</message>
<message>
<location filename="../core/forest/rules/node_types.cpp" />
<source>Minimum</source>
<translation>Minimum</translation>
</message>
<message>
<location filename="../core/forest/rules/node_types.cpp" />
<source>Maximum</source>
<translation>Maximum</translation>
</message>
<message>
<location filename="../core/forest/rules/node_types.cpp" />
<source>Average</source>
<translation>Mittelwert</translation>
</message>
<message>
<location filename="../core/forest/rules/node_types.cpp" />
<source>Mapping</source>
<translation>Mapping</translation>
</message>
<message>
<location filename="../core/forest/rules/node_types.cpp" />
<source>Rises evenly from 0 at the lower bound to 1 at the upper. It gives 0 unless the upper is the greater.</source>
<translation>Steigt gleichmäßig von 0 an der unteren Grenze auf 1 an der oberen. Ist die obere nicht größer, ergibt sich 0.</translation>
</message>
<message>
<location filename="../core/forest/rules/node_types.cpp" />
<source>Lower bound</source>
<translation>Untergrenze</translation>
</message>
<message>
<location filename="../core/forest/rules/node_types.cpp" />
<source>The value that gives 0.</source>
<translation>Der Wert, der 0 ergibt.</translation>
</message>
<message>
<location filename="../core/forest/rules/node_types.cpp" />
<source>The value that gives 1.</source>
<translation>Der Wert, der 1 ergibt.</translation>
</message>
<message>
<location filename="../core/forest/rules/node_types.cpp" />
<source>Upper bound</source>
<translation>Obergrenze</translation>
</message>
<message>
<location filename="../core/forest/rules/node_types.cpp" />
<source>Falls from 1 to 0 instead.</source>
<translation>Fällt stattdessen von 1 auf 0.</translation>
</message>
<message>
<location filename="../core/forest/rules/node_types.cpp" />
<source>Inverted</source>
<translation>Umgekehrt</translation>
</message>
<message>
<location filename="../core/forest/rules/node_types.cpp" />
<source>Soft Range</source>
<translation>Weicher Bereich</translation>
</message>
<message>
<location filename="../core/forest/rules/node_types.cpp" />
<source>Gives 1 from low to high, and fades smoothly to 0 outside.</source>
<translation>Ergibt 1 von „Niedrig“ bis „Hoch“ und fällt außerhalb weich auf 0 ab.</translation>
</message>
<message>
<location filename="../core/forest/rules/node_types.cpp" />
<source>Low</source>
<translation>Niedrig</translation>
</message>
<message>
<location filename="../core/forest/rules/node_types.cpp" />
<source>The least value that gives 1.</source>
<translation>Der kleinste Wert, der 1 ergibt.</translation>
</message>
<message>
<location filename="../core/forest/rules/node_types.cpp" />
<source>High</source>
<translation>Hoch</translation>
</message>
<message>
<location filename="../core/forest/rules/node_types.cpp" />
<source>The greatest value that gives 1.</source>
<translation>Der größte Wert, der 1 ergibt.</translation>
</message>
<message>
<location filename="../core/forest/rules/node_types.cpp" />
<source>How far outside the range it reaches 0.</source>
<translation>Wie weit außerhalb des Bereichs 0 erreicht wird.</translation>
</message>
<message>
<location filename="../core/forest/rules/node_types.cpp" />
<source>Softness</source>
<translation>Weichheit</translation>
</message>
<message>
<location filename="../core/forest/rules/node_types.cpp" />
<source>Curve</source>
<translation>Kurve</translation>
</message>
<message>
<location filename="../core/forest/rules/node_types.cpp" />
<source>The height of a curve at the value. It is level beyond its ends.</source>
<translation>Die Höhe einer Kurve beim gegebenen Wert. Jenseits ihrer Enden verläuft sie waagerecht.</translation>
</message>
<message>
<location filename="../core/forest/rules/node_types.cpp" />
<source>Interpolation</source>
<translation>Interpolation</translation>
</message>
<message>
<location filename="../core/forest/rules/node_types.cpp" />
<source>How it runs from one point to the next.</source>
<translation>Wie sie von einem Punkt zum nächsten verläuft.</translation>
</message>
<message>
<location filename="../core/forest/rules/node_types.cpp" />
<source>Steps</source>
<translation>Stufen</translation>
</message>
<message>
<location filename="../core/forest/rules/node_types.cpp" />
<source>Linear</source>
<translation>Linear</translation>
</message>
<message>
<location filename="../core/forest/rules/node_types.cpp" />
<source>Bezier</source>
<translation>Bézier</translation>
</message>
<message>
<location filename="../core/forest/rules/node_types.cpp" />
<source>Math</source>
<translation>Mathe</translation>
</message>
<message>
<location filename="../core/forest/rules/node_types.cpp" />
<source>One operation on A, or on A and B. Angles are in degrees, a comparison gives 1 or 0, and division by zero gives 0.</source>
<translation>Eine Operation auf A oder auf A und B. Winkel sind in Grad, ein Vergleich ergibt 1 oder 0, und Division durch null ergibt 0.</translation>
</message>
<message>
<location filename="../core/forest/rules/node_types.cpp" />
<source>Divide</source>
<translation>Dividieren</translation>
</message>
<message>
<location filename="../core/forest/rules/node_types.cpp" />
<source>Power</source>
<translation>Potenz</translation>
</message>
<message>
<location filename="../core/forest/rules/node_types.cpp" />
<source>Sine</source>
<translation>Sinus</translation>
</message>
<message>
<location filename="../core/forest/rules/node_types.cpp" />
<source>Cosine</source>
<translation>Kosinus</translation>
</message>
<message>
<location filename="../core/forest/rules/node_types.cpp" />
<source>Tangent</source>
<translation>Tangens</translation>
</message>
<message>
<location filename="../core/forest/rules/node_types.cpp" />
<source>Arcsine</source>
<translation>Arkussinus</translation>
</message>
<message>
<location filename="../core/forest/rules/node_types.cpp" />
<source>Arccosine</source>
<translation>Arkuskosinus</translation>
</message>
<message>
<location filename="../core/forest/rules/node_types.cpp" />
<source>Arctangent</source>
<translation>Arkustangens</translation>
</message>
<message>
<location filename="../core/forest/rules/node_types.cpp" />
<source>Exponential</source>
<translation>Exponentialfunktion</translation>
</message>
<message>
<location filename="../core/forest/rules/node_types.cpp" />
<source>Logarithm</source>
<translation>Logarithmus</translation>
</message>
<message>
<location filename="../core/forest/rules/node_types.cpp" />
<source>Round to a multiple</source>
<translation>Auf Vielfaches runden</translation>
</message>
<message>
<location filename="../core/forest/rules/node_types.cpp" />
<source>Less or equal</source>
<translation>Kleiner oder gleich</translation>
</message>
<message>
<location filename="../core/forest/rules/node_types.cpp" />
<source>Greater or equal</source>
<translation>Größer oder gleich</translation>
</message>
<message>
<location filename="../core/forest/rules/node_types.cpp" />
<source>Equal</source>
<translation>Gleich</translation>
</message>
<message>
<location filename="../core/forest/rules/node_types.cpp" />
<source>Not equal</source>
<translation>Ungleich</translation>
</message>
<message>
<location filename="../core/forest/rules/node_types.cpp" />
<source>Result</source>
<translation>Ergebnis</translation>
</message>
<message>
<location filename="../core/forest/rules/node_types.cpp" />
<source>Multi Math</source>
<translation>Multi-Mathe</translation>
</message>
<message>
<location filename="../core/forest/rules/node_types.cpp" />
<source>One operation on any number of links. With none it gives 0.</source>
<translation>Eine Operation auf beliebig vielen Verbindungen. Ohne Verbindung ergibt sie 0.</translation>
</message>
<message>
<location filename="../core/forest/rules/node_types.cpp" />
<source>Values</source>
<translation>Werte</translation>
</message>
<message>
<location filename="../core/forest/rules/node_types.cpp" />
<source>Constant</source>
<translation>Konstant</translation>
</message>
<message>
<location filename="../core/forest/rules/node_types.cpp" />
<source>A fixed vector, or three fixed numbers.</source>
<translation>Ein fester Vektor oder drei feste Zahlen.</translation>
</message>
<message>
<location filename="../core/forest/rules/node_types.cpp" />
<source>Vector</source>
<translation>Vektor</translation>
</message>
<message>
<location filename="../core/forest/rules/node_types.cpp" />
<source>Combine</source>
<translation>Kombinieren</translation>
</message>
<message>
<location filename="../core/forest/rules/node_types.cpp" />
<source>Makes a vector of three numbers.</source>
<translation>Bildet einen Vektor aus drei Zahlen.</translation>
</message>
<message>
<location filename="../core/forest/rules/node_types.cpp" />
<source>Components</source>
<translation>Komponenten</translation>
</message>
<message>
<location filename="../core/forest/rules/node_types.cpp" />
<source>Takes a vector apart.</source>
<translation>Zerlegt einen Vektor.</translation>
</message>
<message>
<location filename="../core/forest/rules/node_types.cpp" />
<source>Vector Math</source>
<translation>Vektor-Mathe</translation>
</message>
<message>
<location filename="../core/forest/rules/node_types.cpp" />
<source>One operation on vectors. Only the dot product gives a value, which its vector repeats.</source>
<translation>Eine Operation auf Vektoren. Nur das Skalarprodukt liefert einen Wert, den sein Vektor wiederholt.</translation>
</message>
<message>
<location filename="../core/forest/rules/node_types.cpp" />
<source>Cross product</source>
<translation>Kreuzprodukt</translation>
</message>
<message>
<location filename="../core/forest/rules/node_types.cpp" />
<source>Normalize A</source>
<translation>A normalisieren</translation>
</message>
<message>
<location filename="../core/forest/rules/node_types.cpp" />
<source>Dot product</source>
<translation>Skalarprodukt</translation>
</message>
<message>
<location filename="../core/forest/rules/node_types.cpp" />
<source>Decides on each plant. The links to Probability are each held within 0 and 1, and multiplied. Variation runs from the first at 0 to the last at 1; unlinked, weights and groves choose. Age picks the seed variant that is nearest in age.</source>
<translation>Entscheidet über jede Pflanze. Die Verbindungen zu „Wahrscheinlichkeit“ werden jeweils auf 0 bis 1 begrenzt und multipliziert. „Variation“ reicht von der ersten bei 0 bis zur letzten bei 1; unverbunden entscheiden Gewichtungen und Haine. „Alter“ wählt die Seed-Variante mit dem nächstliegenden Alter.</translation>
</message>
<message>
<location filename="../core/forest/rules/node_types.cpp" />
<source>Probability</source>
<translation>Wahrscheinlichkeit</translation>
</message>
<message>
<location filename="../core/forest/rules/node_types.cpp" />
<source>The share of the layer's plants that grow.</source>
<translation>Der Anteil der Pflanzen der Ebene, der wächst.</translation>
</message>
<message>
<location filename="../core/forest/rules/node_types.cpp" />
<source>Multiplies a plant's size, by 0.01 to 4.</source>
<translation>Multipliziert die Größe einer Pflanze mit 0,01 bis 4.</translation>
</message>
<message>
<location filename="../core/forest/rules/pattern_operations.cpp" />
<source>it has no image, and gives 0; choose one</source>
<translation>er hat kein Bild und liefert 0; eines wählen</translation>
</message>
<message>
<location filename="../core/forest/rules/pattern_operations.cpp" />
<source>the image %1 cannot be read, so it gives 0; choose another</source>
<translation>das Bild %1 ist nicht lesbar, daher liefert er 0; ein anderes wählen</translation>
</message>
<message>
<location filename="../core/forest/rules/program.cpp" />
<source>the layer %1, node %2: %3</source>
<translation>Ebene %1, Knoten %2: %3</translation>
</message>
<message>
<location filename="../core/forest/rules/ready_graphs.cpp" />
<source>Grows in drifts, with open ground between.</source>
<translation>Wächst in Gruppen, mit offenem Boden dazwischen.</translation>
</message>
<message>
<location filename="../core/forest/rules/ready_graphs.cpp" />
<source>Patches</source>
<translation>Flecken</translation>
</message>
<message>
<location filename="../core/forest/rules/ready_graphs.cpp" />
<source>Thins out and dwindles toward the heights.</source>
<translation>Wird zur Höhe hin spärlicher und kleiner.</translation>
</message>
<message>
<location filename="../core/forest/rules/ready_graphs.cpp" />
<source>Tree Line</source>
<translation>Baumgrenze</translation>
</message>
<message>
<location filename="../core/forest/rules/ready_graphs.cpp" />
<source>Gentle Slopes</source>
<translation>Sanfte Hänge</translation>
</message>
<message>
<location filename="../core/forest/rules/ready_graphs.cpp" />
<source>Keeps off steep ground.</source>
<translation>Meidet steilen Boden.</translation>
</message>
<message>
<location filename="../core/forest/rules/ready_graphs.cpp" />
<source>Follows the valley floors, as willows do.</source>
<translation>Folgt den Talsohlen, wie Weiden es tun.</translation>
</message>
<message>
<location filename="../core/forest/rules/ready_graphs.cpp" />
<source>Wet Ground</source>
<translation>Feuchter Boden</translation>
</message>
<message>
<location filename="../core/forest/rules/ready_graphs.cpp" />
<source>Grows under the crowns of earlier layers.</source>
<translation>Wächst unter den Kronen früherer Ebenen.</translation>
</message>
<message>
<location filename="../core/forest/rules/ready_graphs.cpp" />
<source>Shade Lovers</source>
<translation>Schattenpflanzen</translation>
</message>
<message>
<location filename="../core/forest/rules/ready_graphs.cpp" />
<source>Keep Apart</source>
<translation>Abstand halten</translation>
</message>
<message>
<location filename="../core/forest/rules/ready_graphs.cpp" />
<source>Shuns the plants of earlier layers.</source>
<translation>Meidet die Pflanzen früherer Ebenen.</translation>
</message>
<message>
<location filename="../core/forest/rules/ready_graphs.cpp" />
<source>Around Buildings</source>
<translation>Um Gebäude</translation>
</message>
<message>
<location filename="../core/forest/rules/ready_graphs.cpp" />
<source>Leaves bare ground around the props placed by hand.</source>
<translation>Lässt den Boden um von Hand platzierte Props frei.</translation>
</message>
<message>
<location filename="../core/forest/rules/ready_graphs.cpp" />
<source>Lines the roads.</source>
<translation>Säumt die Straßen.</translation>
</message>
<message>
<location filename="../core/forest/rules/ready_graphs.cpp" />
<source>Roadside</source>
<translation>Straßenrand</translation>
</message>
<message>
<location filename="../core/forest/rules/rule_curve.cpp" />
<source>%1 is not a point; write x and y, and a comma before the next, such as "0 0, 10 0.5"</source>
<translation>%1 ist kein Punkt; x und y schreiben und ein Komma vor dem nächsten, etwa "0 0, 10 0.5"</translation>
</message>
<message>
<location filename="../core/forest/rules/rule_curve.cpp" />
<source>Points</source>
<translation>Punkte</translation>
</message>
<message>
<location filename="../core/forest/rules/rule_curve.cpp" />
<source>The x and y of each point, with commas between points. Four more numbers give a point's Bezier handles, before and after.</source>
<translation>x und y jedes Punkts, mit Kommas zwischen den Punkten. Vier weitere Zahlen geben die Béziergriffe eines Punkts an, davor und danach.</translation>
</message>
<message>
<location filename="../core/forest/rules/terrain_operations.cpp" />
<source>there is no ground texture %1; choose another</source>
<translation>es gibt keine Bodentextur %1; eine andere wählen</translation>
</message>
<message>
<location filename="../core/forest/scatter/forest_plan.cpp" />
<source>the layer %1 paints %2, which is not a ground texture; choose another</source>
<translation>die Ebene %1 malt %2, was keine Bodentextur ist; wählen Sie eine andere</translation>
</message>
<message>
<location filename="../core/forest/scatter/forest_plan.cpp" />
<source>the forest would have up to %1 million plants, past the limit of %2 million; lower the density of the layer %3, or raise its spacing</source>
<translation>der Wald hätte bis zu %1 Millionen Pflanzen, mehr als die erlaubten %2 Millionen; die Dichte der Ebene %3 verringern oder ihren Abstand erhöhen</translation>
</message>
<message>
<location filename="../core/forest/scatter/forest_plan.cpp" />
<source>the layer %1 is too dense to show whole, and is thinned to %2 million plants</source>
<translation>die Ebene %1 ist zu dicht, um sie ganz zu zeigen, und wird auf %2 Millionen Pflanzen ausgedünnt</translation>
</message>
<message>
<location filename="../core/forest/scatter/forest_plan.cpp" />
<source>the terrain has %1 sectors, past the limit of %2; raise the sector size</source>
<translation>das Gelände hat %1 Sektoren, mehr als die erlaubten %2; die Sektorgröße erhöhen</translation>
</message>
<message>
<location filename="../core/forest/scatter/forest_plan.cpp" />
<source>there is no sector %1,%2; they run from 0,0 to %3,%4</source>
<translation>es gibt keinen Sektor %1,%2; sie reichen von 0,0 bis %3,%4</translation>
</message>
<message>
<location filename="../core/forest/scatter/ground_cover.cpp" />
<source>the layer %1 grows only near the camera, so it is left out; a package with its terrain has it as density maps</source>
<translation>die Ebene %1 wächst nur nahe der Kamera und fehlt daher; ein Paket mit Gelände enthält sie als Dichtekarten</translation>
</message>
<message>
<location filename="../core/forest/scatter/layer_ground.cpp" />
<source>the layer %1 names %2, which is not a sector of the terrain; write them as 0,0; 1,0</source>
<translation>die Ebene %1 nennt %2, was kein Sektor des Geländes ist; Sektoren als 0,0; 1,0 schreiben</translation>
</message>
<message>
<location filename="../core/forest/scatter/layer_ground.cpp" />
<source>the layer %1 names %2, which is not an area; draw it, or take the name out</source>
<translation>die Ebene %1 nennt %2, was kein Bereich ist; ihn zeichnen oder den Namen entfernen</translation>
</message>
<message>
<location filename="../core/forest/scatter/layer_rules.cpp" />
<source>The slope is outside the layer's limits.</source>
<translation>Die Hangneigung liegt außerhalb der Grenzen der Ebene.</translation>
</message>
<message>
<location filename="../core/forest/scatter/layer_rules.cpp" />
<source>The ground is above the layer's height limit.</source>
<translation>Der Boden liegt über der Höhengrenze der Ebene.</translation>
</message>
<message>
<location filename="../core/forest/scatter/layer_rules.cpp" />
<source>The ground is below the layer's height limit.</source>
<translation>Der Boden liegt unter der Höhengrenze der Ebene.</translation>
</message>
<message>
<location filename="../core/forest/scatter/layer_rules.cpp" />
<source>The layer's painted density is 0 here.</source>
<translation>Die gemalte Dichte der Ebene ist hier 0.</translation>
</message>
<message>
<location filename="../core/forest/scatter/layer_rules.cpp" />
<source>This is one of the layer's glades.</source>
<translation>Dies ist eine der Lichtungen der Ebene.</translation>
</message>
<message>
<location filename="../core/forest/scatter/layer_rules.cpp" />
<source>This is in the layer's border, at the terrain's edge.</source>
<translation>Dies liegt im Randstreifen der Ebene, am Rand des Geländes.</translation>
</message>
<message>
<location filename="../core/forest/scatter/layer_rules.cpp" />
<source>No earlier plant or prop is as near as the layer needs.</source>
<translation>Keine frühere Pflanze und kein Prop ist so nah, wie die Ebene es verlangt.</translation>
</message>
<message>
<location filename="../core/forest/scatter/sector_bake.cpp" />
<source>the layer %1, node %2: it gives no number in places, so nothing grows there; keep its inputs within its range</source>
<translation>Ebene %1, Knoten %2: er liefert stellenweise keine Zahl, daher wächst dort nichts; seine Eingänge im gültigen Bereich halten</translation>
</message>
<message>
<location filename="../core/forest/shape_schema.cpp" />
<source>Water depth</source>
<translation>Wassertiefe</translation>
</message>
<message>
<location filename="../core/forest/shape_schema.cpp" />
<source>How far its bed is cut below the water.</source>
<translation>Wie weit das Bett unter dem Wasser liegt.</translation>
</message>
<message>
<location filename="../core/forest/shape_schema.cpp" />
<source>Bank width</source>
<translation>Uferbreite</translation>
</message>
<message>
<location filename="../core/forest/shape_schema.cpp" />
<source>The strip over which the shore rises to meet the land.</source>
<translation>Der Streifen, über den das Ufer zum Land ansteigt.</translation>
</message>
<message>
<location filename="../core/forest/shape_schema.cpp" />
<source>The ground texture of its bed and shore, counting from 0.</source>
<translation>Die Bodentextur von Bett und Ufer, von 0 an gezählt.</translation>
</message>
<message>
<location filename="../core/forest/shape_schema.cpp" />
<source>Area</source>
<translation>Bereich</translation>
</message>
<message>
<location filename="../core/forest/shape_schema.cpp" />
<source>Kind</source>
<translation>Art</translation>
</message>
<message>
<location filename="../core/forest/shape_schema.cpp" />
<source>A clearing keeps plants out, and a lake holds water. A region does nothing until a layer or a biome names it.</source>
<translation>Eine Freifläche hält Pflanzen fern, ein See hält Wasser. Eine Region bewirkt nichts, bis eine Ebene oder ein Biom sie nennt.</translation>
</message>
<message>
<location filename="../core/forest/shape_schema.cpp" />
<source>Clearing</source>
<translation>Freifläche</translation>
</message>
<message>
<location filename="../core/forest/shape_schema.cpp" />
<source>Region</source>
<translation>Region</translation>
</message>
<message>
<location filename="../core/forest/shape_schema.cpp" />
<source>Lake</source>
<translation>See</translation>
</message>
<message>
<location filename="../core/forest/shape_schema.cpp" />
<source>Water level</source>
<translation>Wasserspiegel</translation>
</message>
<message>
<location filename="../core/forest/shape_schema.cpp" />
<source>Above the lowest ground of its shore. A bank is raised to hold it.</source>
<translation>Über der tiefsten Stelle seines Ufers. Ein Damm wird aufgeschüttet, um ihn zu halten.</translation>
</message>
<message>
<location filename="../core/forest/shape_schema.cpp" />
<source>River</source>
<translation>Fluss</translation>
</message>
<message>
<location filename="../core/forest/shape_schema.cpp" />
<source>The width of its water.</source>
<translation>Die Breite seines Wassers.</translation>
</message>
<message>
<location filename="../core/forest/terrain_schema.cpp" />
<source>Ground texture</source>
<translation>Bodentextur</translation>
</message>
<message>
<location filename="../core/forest/terrain_schema.cpp" />
<source>What the ground brush calls it.</source>
<translation>Wie der Bodenpinsel sie nennt.</translation>
</message>
<message>
<location filename="../core/forest/terrain_schema.cpp" />
<source>The texture to synthesise.</source>
<translation>Die zu erzeugende Textur.</translation>
</message>
<message>
<location filename="../core/forest/terrain_schema.cpp" />
<source>Grass</source>
<translation>Gras</translation>
</message>
<message>
<location filename="../core/forest/terrain_schema.cpp" />
<source>Soil</source>
<translation>Erde</translation>
</message>
<message>
<location filename="../core/forest/terrain_schema.cpp" />
<source>Rock</source>
<translation>Fels</translation>
</message>
<message>
<location filename="../core/forest/terrain_schema.cpp" />
<source>Sand</source>
<translation>Sand</translation>
</message>
<message>
<location filename="../core/forest/terrain_schema.cpp" />
<source>Snow</source>
<translation>Schnee</translation>
</message>
<message>
<location filename="../core/forest/terrain_schema.cpp" />
<source>Fallen leaves</source>
<translation>Falllaub</translation>
</message>
<message>
<location filename="../core/forest/terrain_schema.cpp" />
<source>Fallen needles</source>
<translation>Nadelstreu</translation>
</message>
<message>
<location filename="../core/forest/terrain_schema.cpp" />
<source>Moss</source>
<translation>Moos</translation>
</message>
<message>
<location filename="../core/forest/terrain_schema.cpp" />
<source>Pebbles</source>
<translation>Kiesel</translation>
</message>
<message>
<location filename="../core/forest/terrain_schema.cpp" />
<source>Multiplies its colour. White leaves it as it is.</source>
<translation>Multipliziert die Farbe. Weiß ändert nichts.</translation>
</message>
<message>
<location filename="../core/forest/terrain_schema.cpp" />
<source>A tiling image of your own, in place of the synthesised one.</source>
<translation>Ein eigenes kachelbares Bild anstelle des erzeugten.</translation>
</message>
<message>
<location filename="../core/forest/terrain_schema.cpp" />
<source>How much ground one repeat of the texture covers.</source>
<translation>Wie viel Boden eine Kachel der Textur bedeckt.</translation>
</message>
<message>
<location filename="../core/forest/terrain_schema.cpp" />
<source>Road</source>
<translation>Straße</translation>
</message>
<message>
<location filename="../core/forest/terrain_schema.cpp" />
<source>The width of its surface.</source>
<translation>Die Breite der Fahrbahn.</translation>
</message>
<message>
<location filename="../core/forest/terrain_schema.cpp" />
<source>Verge</source>
<translation>Randstreifen</translation>
</message>
<message>
<location filename="../core/forest/terrain_schema.cpp" />
<source>The strip on each side that stays free of plants.</source>
<translation>Der Streifen auf jeder Seite, der frei von Pflanzen bleibt.</translation>
</message>
<message>
<location filename="../core/forest/terrain_schema.cpp" />
<source>The ground texture of its surface, counting from 0.</source>
<translation>Die Bodentextur der Fahrbahn, ab 0 gezählt.</translation>
</message>
<message>
<location filename="../core/forest/terrain_schema.cpp" />
<source>Levelling</source>
<translation>Einebnung</translation>
</message>
<message>
<location filename="../core/forest/terrain_schema.cpp" />
<source>How fully it is cut level from side to side.</source>
<translation>Wie vollständig sie quer eingeebnet wird.</translation>
</message>
<message>
<location filename="../core/forest/terrain_schema.cpp" />
<source>Brush stroke</source>
<translation>Pinselstrich</translation>
</message>
<message>
<location filename="../core/forest/terrain_schema.cpp" />
<source>Brush</source>
<translation>Pinsel</translation>
</message>
<message>
<location filename="../core/forest/terrain_schema.cpp" />
<source>What the stroke does.</source>
<translation>Was der Strich bewirkt.</translation>
</message>
<message>
<location filename="../core/forest/terrain_schema.cpp" />
<source>Raise</source>
<translation>Anheben</translation>
</message>
<message>
<location filename="../core/forest/terrain_schema.cpp" />
<source>Lower</source>
<translation>Absenken</translation>
</message>
<message>
<location filename="../core/forest/terrain_schema.cpp" />
<source>Smooth</source>
<translation>Glätten</translation>
</message>
<message>
<location filename="../core/forest/terrain_schema.cpp" />
<source>Flatten</source>
<translation>Einebnen</translation>
</message>
<message>
<location filename="../core/forest/terrain_schema.cpp" />
<source>Hole</source>
<translation>Loch</translation>
</message>
<message>
<location filename="../core/forest/terrain_schema.cpp" />
<source>Fill</source>
<translation>Füllen</translation>
</message>
<message>
<location filename="../core/forest/terrain_schema.cpp" />
<source>Burn</source>
<translation>Brand</translation>
</message>
<message>
<location filename="../core/forest/terrain_schema.cpp" />
<source>How far each dab reaches.</source>
<translation>Wie weit jeder Tupfer reicht.</translation>
</message>
<message>
<location filename="../core/forest/terrain_schema.cpp" />
<source>How much each dab does.</source>
<translation>Wie stark jeder Tupfer wirkt.</translation>
</message>
<message>
<location filename="../core/forest/terrain_schema.cpp" />
<source>The height to flatten to, the ground's index, or the density from 0 to 1.</source>
<translation>Die Zielhöhe beim Einebnen, der Index des Bodens oder die Dichte von 0 bis 1.</translation>
</message>
<message>
<location filename="../core/forest/terrain_schema.cpp" />
<source>The layer whose density it paints.</source>
<translation>Die Ebene, deren Dichte gemalt wird.</translation>
</message>
<message>
<location filename="../core/forest/terrain_schema.cpp" />
<source>As the terrain</source>
<translation>Wie das Gelände</translation>
</message>
<message>
<location filename="../core/forest/terrain_schema.cpp" />
<source>Off</source>
<translation>Aus</translation>
</message>
<message>
<location filename="../core/forest/terrain_schema.cpp" />
<source>On</source>
<translation>Ein</translation>
</message>
<message>
<location filename="../core/forest/terrain_schema.cpp" />
<source>Terrain-RGB</source>
<translation>Terrain-RGB</translation>
</message>
<message>
<location filename="../core/forest/terrain_schema.cpp" />
<source>Terrarium</source>
<translation>Terrarium</translation>
</message>
<message>
<location filename="../core/forest/terrain_schema.cpp" />
<source>A heightmap, or the terrain_config.ron of a bevy_mesh_terrain folder. With none, the ground is generated.</source>
<translation>Eine Heightmap oder die terrain_config.ron eines bevy_mesh_terrain-Ordners. Ohne Angabe wird der Boden generiert.</translation>
</message>
<message>
<location filename="../core/forest/terrain_schema.cpp" />
<source>Extent</source>
<translation>Ausdehnung</translation>
</message>
<message>
<location filename="../core/forest/terrain_schema.cpp" />
<source>From the first column of samples to the last. For a file, 0 keeps its own.</source>
<translation>Von der ersten Sample-Spalte bis zur letzten. Bei 0 behält eine Datei ihre eigene.</translation>
</message>
<message>
<location filename="../core/forest/terrain_schema.cpp" />
<source>The height of the lowest ground, or of black in a heightmap.</source>
<translation>Die Höhe des tiefsten Bodens oder von Schwarz in einer Heightmap.</translation>
</message>
<message>
<location filename="../core/forest/terrain_schema.cpp" />
<source>The height of the highest ground, or of white in a heightmap. Equal to the lowest, a file keeps its own heights.</source>
<translation>Die Höhe des höchsten Bodens oder von Weiß in einer Heightmap. Gleicht sie der minimalen, behält eine Datei ihre eigenen Höhen.</translation>
</message>
<message>
<location filename="../core/forest/terrain_schema.cpp" />
<source>Landform</source>
<translation>Landform</translation>
</message>
<message>
<location filename="../core/forest/terrain_schema.cpp" />
<source>The kind of land to generate.</source>
<translation>Die Art der zu generierenden Landschaft.</translation>
</message>
<message>
<location filename="../core/forest/terrain_schema.cpp" />
<source>Hills</source>
<translation>Hügel</translation>
</message>
<message>
<location filename="../core/forest/terrain_schema.cpp" />
<source>Mountain</source>
<translation>Gebirge</translation>
</message>
<message>
<location filename="../core/forest/terrain_schema.cpp" />
<source>Coast</source>
<translation>Küste</translation>
</message>
<message>
<location filename="../core/forest/terrain_schema.cpp" />
<source>Flat</source>
<translation>Flach</translation>
</message>
<message>
<location filename="../core/forest/terrain_schema.cpp" />
<source>Hill size</source>
<translation>Hügelgröße</translation>
</message>
<message>
<location filename="../core/forest/terrain_schema.cpp" />
<source>The distance from one hilltop to the next.</source>
<translation>Der Abstand von einer Kuppe zur nächsten.</translation>
</message>
<message>
<location filename="../core/forest/terrain_schema.cpp" />
<source>Roughness</source>
<translation>Rauheit</translation>
</message>
<message>
<location filename="../core/forest/terrain_schema.cpp" />
<source>From smooth downs at 0 to broken ground at 1.</source>
<translation>Von sanften Hügeln bei 0 bis zu zerklüftetem Boden bei 1.</translation>
</message>
<message>
<location filename="../core/forest/terrain_schema.cpp" />
<source>Samples</source>
<translation>Samples</translation>
</message>
<message>
<location filename="../core/forest/terrain_schema.cpp" />
<source>Heights along each side. More of them take finer brushes.</source>
<translation>Höhenwerte entlang jeder Seite. Mehr davon erlauben feinere Pinsel.</translation>
</message>
<message>
<location filename="../core/forest/terrain_schema.cpp" />
<source>How a raw file stores each height.</source>
<translation>Wie eine Raw-Datei jede Höhe speichert.</translation>
</message>
<message>
<location filename="../core/forest/terrain_schema.cpp" />
<source>Sample type</source>
<translation>Sample-Typ</translation>
</message>
<message>
<location filename="../core/forest/terrain_schema.cpp" />
<source>Byte order</source>
<translation>Bytefolge</translation>
</message>
<message>
<location filename="../core/forest/terrain_schema.cpp" />
<source>The order of the bytes in a raw file. The wrong one looks like noise.</source>
<translation>Die Reihenfolge der Bytes in einer Raw-Datei. Die falsche sieht aus wie Rauschen.</translation>
</message>
<message>
<location filename="../core/forest/terrain_schema.cpp" />
<source>Columns</source>
<translation>Spalten</translation>
</message>
<message>
<location filename="../core/forest/terrain_schema.cpp" />
<source>The samples in each row of a raw file. At 0 it is square.</source>
<translation>Die Samples pro Zeile einer Raw-Datei. Bei 0 ist sie quadratisch.</translation>
</message>
<message>
<location filename="../core/forest/terrain_schema.cpp" />
<source>Always square</source>
<translation>Immer quadratisch</translation>
</message>
<message>
<location filename="../core/forest/terrain_schema.cpp" />
<source>Reads a raw file without columns as a square, even if it looks oblong.</source>
<translation>Liest eine Rohdatei ohne Spaltenzahl als Quadrat, auch wenn sie länglich aussieht.</translation>
</message>
<message>
<location filename="../core/forest/terrain_schema.cpp" />
<source>Encoding</source>
<translation>Kodierung</translation>
</message>
<message>
<location filename="../core/forest/terrain_schema.cpp" />
<source>How the colours of a picture hold its heights.</source>
<translation>Wie die Farben eines Bildes seine Höhen enthalten.</translation>
</message>
<message>
<location filename="../core/forest/terrain_schema.cpp" />
<source>GeoTIFF's scale</source>
<translation>Maßstab des GeoTIFF</translation>
</message>
<message>
<location filename="../core/forest/terrain_schema.cpp" />
<source>Takes a GeoTIFF's own size and heights from its tags.</source>
<translation>Übernimmt Größe und Höhen eines GeoTIFF aus seinen Tags.</translation>
</message>
<message>
<location filename="../core/forest/terrain_schema.cpp" />
<source>Reads the rows from last to first.</source>
<translation>Liest die Zeilen von der letzten zur ersten.</translation>
</message>
<message>
<location filename="../core/forest/terrain_schema.cpp" />
<source>Swaps rows and columns.</source>
<translation>Vertauscht Zeilen und Spalten.</translation>
</message>
<message>
<location filename="../core/forest/terrain_schema.cpp" />
<source>Transpose</source>
<translation>Transponieren</translation>
</message>
<message>
<location filename="../core/forest/terrain_schema.cpp" />
<source>Zero is a hole</source>
<translation>Null ist ein Loch</translation>
</message>
<message>
<location filename="../core/forest/terrain_schema.cpp" />
<source>Cuts a hole wherever the heightmap is pure black.</source>
<translation>Schneidet überall dort ein Loch, wo die Heightmap rein schwarz ist.</translation>
</message>
<message>
<location filename="../core/forest/terrain_schema.cpp" />
<source>The share of the heightmap to cut off at that side.</source>
<translation>Der Anteil der Höhenkarte, der an dieser Seite abgeschnitten wird.</translation>
</message>
<message>
<location filename="../core/forest/terrain_schema.cpp" />
<source>Resample</source>
<translation>Neu abtasten</translation>
</message>
<message>
<location filename="../core/forest/terrain_schema.cpp" />
<source>The samples that each row has in the end. 0 keeps the file's.</source>
<translation>Die Stützpunkte, die jede Zeile am Ende hat. 0 behält die der Datei.</translation>
</message>
<message>
<location filename="../core/forest/terrain_schema.cpp" />
<source>Splat map</source>
<translation>Splatmap</translation>
</message>
<message>
<location filename="../core/forest/terrain_schema.cpp" />
<source>An image that says which ground texture lies where.</source>
<translation>Ein Bild, das angibt, welche Bodentextur wo liegt.</translation>
</message>
<message>
<location filename="../core/forest/terrain_schema.cpp" />
<source>The splat map holds</source>
<translation>Die Splat-Map enthält</translation>
</message>
<message>
<location filename="../core/forest/terrain_schema.cpp" />
<source>Indices: red and green name two grounds, and blue blends them. Weights: each channel is the share of one ground.</source>
<translation>Indizes: Rot und Grün nennen zwei Böden, und Blau mischt sie. Gewichte: Jeder Kanal ist der Anteil eines Bodens.</translation>
</message>
<message>
<location filename="../core/forest/terrain_schema.cpp" />
<source>Indices</source>
<translation>Indizes</translation>
</message>
<message>
<location filename="../core/forest/terrain_schema.cpp" />
<source>Weights</source>
<translation>Gewichte</translation>
</message>
<message>
<location filename="../core/forest/terrain_schema.cpp" />
<source>Flip the splat map</source>
<translation>Splatmap spiegeln</translation>
</message>
<message>
<location filename="../core/forest/terrain_schema.cpp" />
<source>Ground cover</source>
<translation>Bodenbedeckung</translation>
</message>
<message>
<location filename="../core/forest/terrain_schema.cpp" />
<source>Rock from</source>
<translation>Fels ab</translation>
</message>
<message>
<location filename="../core/forest/terrain_schema.cpp" />
<source>Slopes steeper than this are bare rock.</source>
<translation>Steilere Hänge sind nackter Fels.</translation>
</message>
<message>
<location filename="../core/forest/terrain_schema.cpp" />
<source>Snow line</source>
<translation>Schneegrenze</translation>
</message>
<message>
<location filename="../core/forest/terrain_schema.cpp" />
<source>Ground above this height lies under snow all year.</source>
<translation>Oberhalb dieser Höhe liegt ganzjährig Schnee.</translation>
</message>
<message>
<location filename="../core/forest/terrain_schema.cpp" />
<source>Floods the low ground with a sea or a lake.</source>
<translation>Flutet tiefen Boden mit einem Meer oder See.</translation>
</message>
<message>
<location filename="../core/forest/terrain_schema.cpp" />
<source>The height of the water's surface.</source>
<translation>Die Höhe der Wasseroberfläche.</translation>
</message>
<message>
<location filename="../core/forest/terrain_schema.cpp" />
<source>Beach</source>
<translation>Strand</translation>
</message>
<message>
<location filename="../core/forest/terrain_schema.cpp" />
<source>How far above the water the sand reaches.</source>
<translation>Wie weit der Sand über das Wasser hinaufreicht.</translation>
</message>
<message>
<location filename="../core/forest/terrain_schema.cpp" />
<source>Stacked textures</source>
<translation>Texturstapel</translation>
</message>
<message>
<location filename="../core/forest/terrain_schema.cpp" />
<source>One image that holds ground textures from top to bottom. They replace the list of grounds.</source>
<translation>Ein Bild, das Bodentexturen untereinander enthält. Sie ersetzen die Liste der Böden.</translation>
</message>
<message>
<location filename="../core/forest/terrain_schema.cpp" />
<source>Textures in the stack</source>
<translation>Texturen im Stapel</translation>
</message>
<message>
<location filename="../core/forest/terrain_schema.cpp" />
<source>How many the image holds. At 0 each is square.</source>
<translation>Wie viele das Bild enthält. Bei 0 ist jede quadratisch.</translation>
</message>
<message>
<location filename="../core/forest/terrain_schema.cpp" />
<source>Stacked size</source>
<translation>Größe im Stapel</translation>
</message>
<message>
<location filename="../core/forest/terrain_schema.cpp" />
<source>How much ground one repeat of each covers.</source>
<translation>Wie viel Boden eine Kachel jeder Textur bedeckt.</translation>
</message>
<message>
<location filename="../core/formats/file_batch.cpp" />
<source>the disk is full (%1); make room, or choose another folder</source>
<translation>der Datenträger ist voll (%1); schaffen Sie Platz, oder wählen Sie einen anderen Ordner</translation>
</message>
<message>
<location filename="../core/formats/file_batch.cpp" />
<source>cannot write the file: %1</source>
<translation>die Datei kann nicht geschrieben werden: %1</translation>
</message>
<message>
<location filename="../core/formats/file_batch.cpp" />
<source>its folder does not exist</source>
<translation>der Ordner existiert nicht</translation>
</message>
<message>
<location filename="../core/formats/file_batch.cpp" />
<source>this is a folder or a device; name a file</source>
<translation>dies ist ein Ordner oder ein Gerät; eine Datei angeben</translation>
</message>
<message>
<location filename="../core/formats/file_batch.cpp" />
<source>this file is one of the inputs, and would be replaced; choose another name or folder</source>
<translation>diese Datei ist eine der Eingaben und würde ersetzt; wählen Sie einen anderen Namen oder Ordner</translation>
</message>
<message>
<location filename="../core/formats/file_batch.cpp" />
<source>two of the files would have this name; choose another</source>
<translation>zwei der Dateien hätten diesen Namen; wählen Sie einen anderen</translation>
</message>
<message>
<location filename="../core/formats/files.cpp" />
<source>the file is larger than the limit of %1 MB</source>
<translation>die Datei ist größer als die erlaubten %1 MB</translation>
</message>
<message>
<location filename="../core/formats/files.cpp" />
<source>cannot read the file: %1</source>
<translation>die Datei kann nicht gelesen werden: %1</translation>
</message>
<message>
<location filename="../core/formats/files.cpp" />
<source>this is not UTF-8 text; save the file as UTF-8</source>
<translation>dies ist kein UTF-8-Text; speichern Sie die Datei als UTF-8</translation>
</message>
<message>
<location filename="../core/formats/files.cpp" />
<source>git has left a merge conflict here; keep one side, and delete the lines of &lt;&lt;&lt;&lt;&lt;&lt;&lt;, ======= and &gt;&gt;&gt;&gt;&gt;&gt;&gt;</source>
<translation>git hat hier einen Merge-Konflikt hinterlassen; behalten Sie eine Seite, und löschen Sie die Zeilen mit &lt;&lt;&lt;&lt;&lt;&lt;&lt;, ======= und &gt;&gt;&gt;&gt;&gt;&gt;&gt;</translation>
</message>
<message>
<location filename="../core/formats/images/stored_image.cpp" />
<source>this is not an image; use PNG, JPEG, TIFF, TGA, WebP, EXR or BMP</source>
<translation>dies ist kein Bild; verwenden Sie PNG, JPEG, TIFF, TGA, WebP, EXR oder BMP</translation>
</message>
<message>
<location filename="../core/formats/images/stored_image.cpp" />
<source>the image passes the limit of %1 pixels a side; scale it down</source>
<translation>das Bild überschreitet die Grenze von %1 Pixeln pro Seite; bitte verkleinern</translation>
</message>
<message>
<location filename="../core/formats/images/stored_image.cpp" />
<source>the image is damaged, and may have been cut short; save it again</source>
<translation>das Bild ist beschädigt und möglicherweise unvollständig; erneut speichern</translation>
</message>
<message>
<location filename="../core/formats/images/stored_image.cpp" />
<source>the image is missing</source>
<translation>das Bild fehlt</translation>
</message>
<message>
<location filename="../core/formats/js_literal.cpp" />
<source>this is not a saved path plant, which begins with '{'</source>
<translation>dies ist keine gespeicherte Pfadpflanze; eine solche beginnt mit '{'</translation>
</message>
<message>
<location filename="../core/formats/js_literal.cpp" />
<source>the file ends too soon, and may have been cut short</source>
<translation>die Datei endet zu früh und ist möglicherweise unvollständig</translation>
</message>
<message>
<location filename="../core/formats/js_literal.cpp" />
<source>%1 does not belong here; only keys, numbers, strings, arrays and objects are read</source>
<translation>%1 gehört nicht hierher; gelesen werden nur Schlüssel, Zahlen, Zeichenketten, Arrays und Objekte</translation>
</message>
<message>
<location filename="../core/formats/js_literal.cpp" />
<source>the file passes the limit of %1 values, nested %2 deep</source>
<translation>die Datei überschreitet die Grenze von %1 Werten oder %2 Verschachtelungsstufen</translation>
</message>
<message>
<location filename="../core/formats/models/assimp_reader.cpp" />
<source>points and lines</source>
<translation>Punkte und Linien</translation>
</message>
<message>
<location filename="../core/formats/models/assimp_reader.cpp" />
<source>animation</source>
<translation>Animation</translation>
</message>
<message>
<location filename="../core/formats/models/assimp_reader.cpp" />
<source>cameras</source>
<translation>Kameras</translation>
</message>
<message>
<location filename="../core/formats/models/assimp_reader.cpp" />
<source>lights</source>
<translation>Lichter</translation>
</message>
<message>
<location filename="../core/formats/models/assimp_reader.cpp" />
<source>the specular or metal map %1</source>
<translation>die Glanz- oder Metall-Map %1</translation>
</message>
<message>
<location filename="../core/formats/models/assimp_reader.cpp" />
<source>%1: the model's materials are missing</source>
<translation>%1: die Materialien des Modells fehlen</translation>
</message>
<message>
<location filename="../core/formats/models/assimp_reader.cpp" />
<source>cannot read the model: %1</source>
<translation>das Modell kann nicht gelesen werden: %1</translation>
</message>
<message>
<location filename="../core/formats/models/fbx_record.cpp" />
<source>the file would pass FBX's limit of 2 GB; set a triangle limit</source>
<translation>die Datei überschritte die FBX-Grenze von 2 GB; setzen Sie eine Dreiecksgrenze</translation>
</message>
<message>
<location filename="../core/formats/models/gltf_document.cpp" />
<source>the glTF library could not encode the file</source>
<translation>die glTF-Bibliothek konnte die Datei nicht kodieren</translation>
</message>
<message>
<location filename="../core/formats/models/gltf_document.cpp" />
<source>the file would pass glTF's limit of 4 GB; %1</source>
<translation>die Datei würde die glTF-Grenze von 4 GB überschreiten; %1</translation>
</message>
<message>
<location filename="../core/formats/models/gltf_materials.cpp" />
<source>a map of the material %1 that has texture coordinates of its own</source>
<translation>eine Map des Materials %1, die eigene Texturkoordinaten hat</translation>
</message>
<message>
<location filename="../core/formats/models/gltf_materials.cpp" />
<source>the metal of the material %1</source>
<translation>das Metall des Materials %1</translation>
</message>
<message>
<location filename="../core/formats/models/gltf_materials.cpp" />
<source>the blending of the material %1, which is cut out instead</source>
<translation>die Transparenz des Materials %1, das stattdessen ausgeschnitten wird</translation>
</message>
<message>
<location filename="../core/formats/models/gltf_meshes.cpp" />
<source>its vertices or indices are damaged; export the model again</source>
<translation>seine Eckpunkte oder Indizes sind beschädigt; exportieren Sie das Modell erneut</translation>
</message>
<message>
<location filename="../core/formats/models/gltf_reader.cpp" />
<source>all scenes but the one that the file opens with</source>
<translation>alle Szenen außer der, mit der sich die Datei öffnet</translation>
</message>
<message>
<location filename="../core/formats/models/gltf_reader.cpp" />
<source>it needs the extension %1 for its KTX2 images; export it with PNG, JPEG or WebP</source>
<translation>es braucht die Erweiterung %1 für seine KTX2-Bilder; exportieren Sie es mit PNG, JPEG oder WebP</translation>
</message>
<message>
<location filename="../core/formats/models/gltf_reader.cpp" />
<source>it needs the extension %1, which Coppice lacks; export it without that</source>
<translation>es braucht die Erweiterung %1, die Coppice fehlt; exportieren Sie es ohne sie</translation>
</message>
<message>
<location filename="../core/formats/models/gltf_reader.cpp" />
<source>the extension %1</source>
<translation>die Erweiterung %1</translation>
</message>
<message>
<location filename="../core/formats/models/gltf_source.cpp" />
<source>the file ends too soon, and may have been cut short; save it again</source>
<translation>die Datei endet zu früh und ist möglicherweise unvollständig; erneut speichern</translation>
</message>
<message>
<location filename="../core/formats/models/gltf_source.cpp" />
<source>this is not glTF 2; export it again</source>
<translation>dies ist kein glTF 2; exportieren Sie es erneut</translation>
</message>
<message>
<location filename="../core/formats/models/gltf_source.cpp" />
<source>line %1 is not valid JSON (%2)</source>
<translation>Zeile %1 ist kein gültiges JSON (%2)</translation>
</message>
<message>
<location filename="../core/formats/models/gltf_source.cpp" />
<source>%1 is missing or damaged; export the model again</source>
<translation>%1 fehlt oder ist beschädigt; exportieren Sie das Modell erneut</translation>
</message>
<message>
<location filename="../core/formats/models/gltf_source.cpp" />
<source>unpacked, the model passes the limit of %1 MB</source>
<translation>entpackt überschreitet das Modell die Grenze von %1 MB</translation>
</message>
<message>
<location filename="../core/formats/models/gltf_source.cpp" />
<source>its meshes are in %1, which is missing</source>
<translation>seine Meshes stehen in der Datei %1, die fehlt</translation>
</message>
<message>
<location filename="../core/formats/models/model_assembler.cpp" />
<source>the model passes the limit of %1 triangles or %2 materials</source>
<translation>das Modell überschreitet die Grenze von %1 Dreiecken oder %2 Materialien</translation>
</message>
<message>
<location filename="../core/formats/models/model_assembler.cpp" />
<source>left out: %1</source>
<translation>ausgelassen: %1</translation>
</message>
<message>
<location filename="../core/formats/models/model_assembler.cpp" />
<source>the detail of images beyond %1 pixels a side</source>
<translation>die Details von Bildern über %1 Pixel Seitenlänge</translation>
</message>
<message>
<location filename="../core/formats/models/model_assembler.cpp" />
<source>LOD %1, since a model has five and an impostor</source>
<translation>LOD %1, da ein Modell fünf und einen Impostor hat</translation>
</message>
<message>
<location filename="../core/formats/models/model_assembler.cpp" />
<source>the file has no triangles to draw</source>
<translation>die Datei enthält keine darstellbaren Dreiecke</translation>
</message>
<message>
<location filename="../core/formats/models/model_assembler.cpp" />
<source>a vertex is not at a finite place; the file is damaged</source>
<translation>ein Vertex hat keine endliche Position; die Datei ist beschädigt</translation>
</message>
<message>
<location filename="../core/formats/models/model_reader.cpp" />
<source>Blender's own files are not read; in Blender, choose File &gt; Export &gt; glTF 2.0</source>
<translation>Blenders eigene Dateien werden nicht gelesen; wählen Sie in Blender Datei &gt; Exportieren &gt; glTF 2.0</translation>
</message>
<message>
<location filename="../core/formats/models/model_reader.cpp" />
<source>there is no .glb, .gltf, .obj or .fbx file of this name</source>
<translation>es gibt keine .glb-, .gltf-, .obj- oder .fbx-Datei dieses Namens</translation>
</message>
<message>
<location filename="../core/formats/panorama.cpp" />
<source>this is no HDR panorama in colour; use a .hdr or .exr file</source>
<translation>dies ist kein farbiges HDR-Panorama; verwenden Sie eine .hdr- oder .exr-Datei</translation>
</message>
<message>
<location filename="../core/formats/panorama.cpp" />
<source>it is %1 by %2 pixels; a panorama is twice as wide as high, and at most %3</source>
<translation>es misst %1 mal %2 Pixel; ein Panorama ist doppelt so breit wie hoch, und höchstens %3</translation>
</message>
<message>
<location filename="../core/formats/panorama.cpp" />
<source>the panorama is damaged or cut short</source>
<translation>das Panorama ist beschädigt oder unvollständig</translation>
</message>
<message>
<location filename="../core/formats/ron.cpp" />
<source>there is more after the last bracket; remove it</source>
<translation>nach der letzten Klammer folgt noch etwas; bitte entfernen</translation>
</message>
<message>
<location filename="../core/formats/ron.cpp" />
<source>a quote is not closed</source>
<translation>ein Anführungszeichen ist nicht geschlossen</translation>
</message>
<message>
<location filename="../core/formats/ron.cpp" />
<source>the file passes the limit of %1 levels or %2 values</source>
<translation>die Datei überschreitet die Grenze von %1 Stufen oder %2 Werten</translation>
</message>
<message>
<location filename="../core/formats/ron.cpp" />
<source>a value is missing</source>
<translation>ein Wert fehlt</translation>
</message>
<message>
<location filename="../core/formats/ron.cpp" />
<source>a comma is missing before this</source>
<translation>davor fehlt ein Komma</translation>
</message>
<message>
<location filename="../core/formats/xml_reader.cpp" />
<source>this is not valid XML (%1); check its tags and quotes</source>
<translation>dies ist kein gültiges XML (%1); Tags und Anführungszeichen prüfen</translation>
</message>
<message>
<location filename="../core/formats/xml_reader.cpp" />
<source>with its entities expanded, the file passes the limit of %1 MB</source>
<translation>mit aufgelösten Entitäten überschreitet die Datei die Grenze von %1 MB</translation>
</message>
<message>
<location filename="../core/formats/xml_reader.cpp" />
<source>elements are nested deeper than the limit of %1</source>
<translation>Elemente sind tiefer als die erlaubten %1 Stufen verschachtelt</translation>
</message>
<message>
<location filename="../core/formats/xml_reader.cpp" />
<source>the file passes the limit of %1 elements</source>
<translation>die Datei überschreitet die Grenze von %1 Elementen</translation>
</message>
<message>
<location filename="../core/formats/xml_reader.cpp" />
<source>the file is empty</source>
<translation>die Datei ist leer</translation>
</message>
<message>
<location filename="../core/formats/yaml_tree.cpp" />
<source>values are nested deeper than the limit of %1</source>
<translation>Werte sind tiefer als die erlaubten %1 Stufen verschachtelt</translation>
</message>
<message>
<location filename="../core/formats/yaml_tree.cpp" />
<source>with its aliases expanded, the file passes the limit of %1 values or %2 MB</source>
<translation>mit aufgelösten Aliassen überschreitet die Datei die Grenze von %1 Werten oder %2 MB</translation>
</message>
<message>
<location filename="../core/formats/yaml_tree.cpp" />
<source>an alias refers to the value that holds it; write the value out</source>
<translation>ein Alias verweist auf den Wert, der ihn enthält; den Wert ausschreiben</translation>
</message>
<message>
<location filename="../core/formats/yaml_tree.cpp" />
<source>a second document begins here; keep one in each file</source>
<translation>hier beginnt ein zweites Dokument; nur eines pro Datei verwenden</translation>
</message>
<message>
<location filename="../core/formats/yaml_tree.cpp" />
<source>this is not valid YAML; check its punctuation</source>
<translation>dies ist kein gültiges YAML; die Zeichensetzung prüfen</translation>
</message>
<message>
<location filename="../core/formats/yaml_tree.cpp" />
<source>this is not valid YAML (%1); check its indentation, which takes spaces and not tabs, its brackets and its quotes</source>
<translation>dies ist kein gültiges YAML (%1); Einrückung (Leerzeichen, keine Tabulatoren), Klammern und Anführungszeichen prüfen</translation>
</message>
<message>
<location filename="../core/lod/imported_model.cpp" />
<source>%1 is not a share; write NAME=0.5, above 0 and up to 1</source>
<translation>%1 ist kein Anteil; NAME=0.5 schreiben, über 0 und bis 1</translation>
</message>
<message>
<location filename="../core/lod/imported_model.cpp" />
<source>the model has no material %1; %2</source>
<translation>das Modell hat kein Material %1; %2</translation>
</message>
<message>
<location filename="../core/model/up_axis.h" />
<source>As the file says</source>
<translation>Wie die Datei angibt</translation>
</message>
<message>
<location filename="../core/plant/edit/hand_editing.cpp" />
<source>no part of wood stands on the ground; add a trunk first</source>
<translation>kein Teil aus Holz steht auf dem Boden; zuerst einen Stamm hinzufügen</translation>
</message>
<message>
<location filename="../core/plant/grow/branch_ids.cpp" />
<source>%1 is not a branch's id; write one such as trunk:0/limbs:4</source>
<translation>%1 ist keine Ast-ID; eine wie trunk:0/limbs:4 schreiben</translation>
</message>
<message>
<location filename="../core/plant/grow/grow.cpp" />
<source>the plant would pass the limit of %1 million triangles; %2</source>
<translation>die Pflanze würde die Grenze von %1 Millionen Dreiecken überschreiten; %2</translation>
</message>
<message>
<location filename="../core/plant/grow/growth_limits.cpp" />
<source>lower the count, density or forks of the part %1</source>
<translation>Anzahl, Dichte oder Gabeln des Teils %1 verringern</translation>
</message>
<message>
<location filename="../core/plant/grow/growth_limits.cpp" />
<source>the plant would pass the limit of %1 million branches; %2</source>
<translation>die Pflanze würde die Grenze von %1 Millionen Ästen überschreiten; %2</translation>
</message>
<message>
<location filename="../core/plant/instancer/instancer.cpp" />
<source>the plant would pass the limit of %1 million instances; %2</source>
<translation>die Pflanze würde die Grenze von %1 Millionen Instanzen überschreiten; %2</translation>
</message>
<message>
<location filename="../core/plant/leaf/card_split.cpp" />
<source>nothing is drawn; the image is all clear, or all one colour</source>
<translation>nichts ist gezeichnet; das Bild ist ganz transparent oder einfarbig</translation>
</message>
<message>
<location filename="../core/plant/leaf/drawing.cpp" />
<source>nothing is drawn; an outline needs a visible shape, and text and linked images do not count</source>
<translation>nichts ist gezeichnet; ein Umriss braucht eine sichtbare Form, und Text und verknüpfte Bilder zählen nicht</translation>
</message>
<message>
<location filename="../core/plant/leaf/scan_split.cpp" />
<source>the image has no clear or plain ground around its leaves; give it an alpha channel or an opacity map</source>
<translation>das Bild hat um die Blätter keinen transparenten oder einfarbigen Hintergrund; einen Alphakanal oder eine Opacity-Map hinzufügen</translation>
</message>
<message>
<location filename="../core/plant/leaf/scan_split.cpp" />
<source>the image passes the limit of %1 leaves; crop it</source>
<translation>das Bild überschreitet die Grenze von %1 Blättern; bitte zuschneiden</translation>
</message>
<message>
<location filename="../core/plant/mesh/mesh_checks.cpp" />
<source>a leaf is under the ground</source>
<translation>ein Blatt liegt unter dem Boden</translation>
</message>
<message>
<location filename="../core/plant/mesh/mesh_checks.cpp" />
<source>wood has no place or no girth</source>
<translation>Holz hat keine Position oder keinen Umfang</translation>
</message>
<message>
<location filename="../core/plant/mesh/mesh_checks.cpp" />
<source>wood is under the ground</source>
<translation>Holz liegt unter dem Boden</translation>
</message>
<message>
<location filename="../core/plant/mesh/mesh_checks.cpp" />
<source>a branch is not born, grown and shed in that order</source>
<translation>ein Ast entsteht, wächst und fällt nicht in dieser Reihenfolge</translation>
</message>
<message>
<location filename="../core/plant/mesh/mesh_checks.cpp" />
<source>a branch lives without its parent</source>
<translation>ein Ast lebt ohne seinen Träger</translation>
</message>
<message>
<location filename="../core/plant/mesh/mesh_checks.cpp" />
<source>a branch floats off its parent</source>
<translation>ein Ast schwebt neben seinem Träger</translation>
</message>
<message>
<location filename="../core/plant/mesh/mesh_checks.cpp" />
<source>a branch is thicker than its parent</source>
<translation>ein Ast ist dicker als sein Träger</translation>
</message>
<message>
<location filename="../core/plant/mesh/mesh_checks.cpp" />
<source>a leaf floats</source>
<translation>ein Blatt schwebt</translation>
</message>
<message>
<location filename="../core/plant/mesh/mesh_checks.cpp" />
<source>a vertex is not finite or not in the bounds</source>
<translation>ein Vertex ist nicht endlich oder liegt außerhalb der Begrenzung</translation>
</message>
<message>
<location filename="../core/plant/mesh/mesh_checks.cpp" />
<source>a normal or tangent is not of unit length</source>
<translation>eine Normale oder Tangente hat nicht die Länge 1</translation>
</message>
<message>
<location filename="../core/plant/mesh/mesh_checks.cpp" />
<source>triangles are wound both ways</source>
<translation>Dreiecke haben uneinheitlichen Umlaufsinn</translation>
</message>
<message>
<location filename="../core/plant/mesh/mesh_checks.cpp" />
<source>wood is open</source>
<translation>Holz ist nicht geschlossen</translation>
</message>
<message>
<location filename="../core/plant/mesh/plant_skin.cpp" />
<source>lower the density, the roundness or the card corners</source>
<translation>die Dichte, die Rundheit oder die Kartenecken verringern</translation>
</message>
<message>
<location filename="../core/plant/outlines/drawing_builder.cpp" />
<source>a clone holds itself, or clones are nested deeper than the limit of %1</source>
<translation>ein Klon enthält sich selbst, oder Klone sind tiefer als die erlaubten %1 Stufen verschachtelt</translation>
</message>
<message>
<location filename="../core/plant/outlines/drawing_builder.cpp" />
<source>with its clones expanded, the drawing passes the limit of %1 shapes, %2 nodes or %3 MB; simplify it</source>
<translation>mit aufgelösten Klonen überschreitet die Zeichnung die Grenze von %1 Formen, %2 Knoten oder %3 MB; bitte vereinfachen</translation>
</message>
<message>
<location filename="../core/plant/outlines/leaf_import.cpp" />
<source>the file passes the limit of %1 leaves</source>
<translation>die Datei überschreitet die Grenze von %1 Blättern</translation>
</message>
<message>
<location filename="../core/plant/outlines/leaf_import.cpp" />
<source>left out: shape %1, since %2</source>
<translation>ausgelassen: Form %1, denn %2</translation>
</message>
<message>
<location filename="../core/plant/outlines/leaf_import.cpp" />
<source>this is neither SVG nor FXG; it begins with %1, not 'svg' or 'Graphic'</source>
<translation>dies ist weder SVG noch FXG; es beginnt mit %1 statt mit 'svg' oder 'Graphic'</translation>
</message>
<message>
<location filename="../core/plant/outlines/leaf_import.cpp" />
<source>the text is larger than the limit of %1 MB</source>
<translation>der Text ist größer als die erlaubten %1 MB</translation>
</message>
<message>
<location filename="../core/plant/outlines/leaf_library.cpp" />
<source>%1 is neither a file nor in the library; %2</source>
<translation>%1 ist weder eine Datei noch in der Bibliothek; %2</translation>
</message>
<message>
<location filename="../core/plant/outlines/svg_reader.cpp" />
<source>text; turn it into paths</source>
<translation>Text; wandeln Sie ihn in Pfade um</translation>
</message>
<message>
<location filename="../core/plant/outlines/svg_reader.cpp" />
<source>an image that is linked or damaged; embed it, or import it by itself</source>
<translation>ein verknüpftes oder beschädigtes Bild; betten Sie es ein oder importieren Sie es für sich</translation>
</message>
<message>
<location filename="../core/plant/outlines/svg_reader.cpp" />
<source>the colours of an embedded image; import it by itself to wear it</source>
<translation>die Farben eines eingebetteten Bildes; importieren Sie es für sich, damit das Blatt es trägt</translation>
</message>
<message>
<location filename="../core/plant/script/script_process.cpp" />
<source>the script was stopped at the limit of %1 seconds; look for an endless loop</source>
<translation>das Skript wurde an der Grenze von %1 Sekunden gestoppt; nach einer Endlosschleife suchen</translation>
</message>
<message>
<location filename="../core/plant/script/script_process.cpp" />
<source>the script was stopped at the limit of %1 MB of memory</source>
<translation>das Skript wurde an der Grenze von %1 MB Speicher gestoppt</translation>
</message>
<message>
<location filename="../core/plant/script/script_process.cpp" />
<source>scripts need %1, which did not start; install Coppice again</source>
<translation>Skripte brauchen %1, das nicht gestartet ist; Coppice neu installieren</translation>
</message>
<message>
<location filename="../core/plant/script/scripts.cpp" />
<source>instances times frames would pass the limit of %1 million; use fewer of either</source>
<translation>Instanzen mal Frames würden die Grenze von %1 Millionen überschreiten; eines von beiden verringern</translation>
</message>
<message>
<location filename="../core/plant/spec/body_schema.cpp" />
<source>Cylinder</source>
<translation>Zylinder</translation>
</message>
<message>
<location filename="../core/plant/spec/body_schema.cpp" />
<source>Sphere</source>
<translation>Kugel</translation>
</message>
<message>
<location filename="../core/plant/spec/body_schema.cpp" />
<source>Torus</source>
<translation>Torus</translation>
</message>
<message>
<location filename="../core/plant/spec/body_schema.cpp" />
<source>Lathe</source>
<translation>Drehkörper</translation>
</message>
<message>
<location filename="../core/plant/spec/body_schema.cpp" />
<source>Disc</source>
<translation>Scheibe</translation>
</message>
<message>
<location filename="../core/plant/spec/body_schema.cpp" />
<source>Icosahedron</source>
<translation>Ikosaeder</translation>
</message>
<message>
<location filename="../core/plant/spec/body_schema.cpp" />
<source>Leaf or petal outline</source>
<translation>Blatt- oder Blütenblattumriss</translation>
</message>
<message>
<location filename="../core/plant/spec/body_schema.cpp" />
<source>Model</source>
<translation>Modell</translation>
</message>
<message>
<location filename="../core/plant/spec/body_schema.cpp" />
<source>The mesh that is repeated.</source>
<translation>Das Mesh, das wiederholt wird.</translation>
</message>
<message>
<location filename="../core/plant/spec/body_schema.cpp" />
<source>Outline</source>
<translation>Umriss</translation>
</message>
<message>
<location filename="../core/plant/spec/body_schema.cpp" />
<source>A name from the leaf library. Empty is the plant's own leaf.</source>
<translation>Ein Name aus der Blattbibliothek. Leer steht für das eigene Blatt der Pflanze.</translation>
</message>
<message>
<location filename="../core/plant/spec/body_schema.cpp" />
<source>A glTF, OBJ or FBX file, with +Y along the segment. A script finds it in GLTF.</source>
<translation>Eine glTF-, OBJ- oder FBX-Datei, mit +Y entlang des Segments. Ein Skript findet sie in GLTF.</translation>
</message>
<message>
<location filename="../core/plant/spec/body_schema.cpp" />
<source>JavaScript that builds the mesh, its colours and its petals.</source>
<translation>JavaScript, das das Mesh, seine Farben und seine Blütenblätter erzeugt.</translation>
</message>
<message>
<location filename="../core/plant/spec/body_schema.cpp" />
<source>Length</source>
<translation>Länge</translation>
</message>
<message>
<location filename="../core/plant/spec/body_schema.cpp" />
<source>On a segment, above 1 it overlaps the next.</source>
<translation>Auf einem Segment überlappt es bei Werten über 1 das nächste.</translation>
</message>
<message>
<location filename="../core/plant/spec/body_schema.cpp" />
<source>In metres; with uniform scale, in lengths of the segment.</source>
<translation>In Metern; bei gleichmäßiger Skalierung in Segmentlängen.</translation>
</message>
<message>
<location filename="../core/plant/spec/body_schema.cpp" />
<source>Stretches it from side to side.</source>
<translation>Streckt es seitlich.</translation>
</message>
<message>
<location filename="../core/plant/spec/body_schema.cpp" />
<source>Depth</source>
<translation>Tiefe</translation>
</message>
<message>
<location filename="../core/plant/spec/body_schema.cpp" />
<source>Stretches it from front to back.</source>
<translation>Streckt es von vorn nach hinten.</translation>
</message>
<message>
<location filename="../core/plant/spec/body_schema.cpp" />
<source>Tube</source>
<translation>Ringdicke</translation>
</message>
<message>
<location filename="../core/plant/spec/body_schema.cpp" />
<source>The ring's thickness against its radius.</source>
<translation>Die Dicke des Rings relativ zu seinem Radius.</translation>
</message>
<message>
<location filename="../core/plant/spec/body_schema.cpp" />
<source>Lathe outline</source>
<translation>Drehkontur</translation>
</message>
<message>
<location filename="../core/plant/spec/body_schema.cpp" />
<source>Its radius from its base (left) to its tip (right).</source>
<translation>Der Radius von der Basis (links) bis zur Spitze (rechts).</translation>
</message>
<message>
<location filename="../core/plant/spec/body_schema.cpp" />
<source>Sides</source>
<translation>Seiten</translation>
</message>
<message>
<location filename="../core/plant/spec/body_schema.cpp" />
<source>Faces around it, or across an outline.</source>
<translation>Flächen rundherum oder quer über einen Umriss.</translation>
</message>
<message>
<location filename="../core/plant/spec/body_schema.cpp" />
<source>Rings</source>
<translation>Ringe</translation>
</message>
<message>
<location filename="../core/plant/spec/body_schema.cpp" />
<source>Faces along it. An icosahedron is divided once more for each above 1.</source>
<translation>Flächen der Länge nach. Ein Ikosaeder wird für jeden Schritt über 1 einmal mehr unterteilt.</translation>
</message>
<message>
<location filename="../core/plant/spec/body_schema.cpp" />
<source>Cup</source>
<translation>Wölbung</translation>
</message>
<message>
<location filename="../core/plant/spec/body_schema.cpp" />
<source>Lifts the sides; below 0 it lowers them.</source>
<translation>Hebt die Seiten an; unter 0 senkt es sie.</translation>
</message>
<message>
<location filename="../core/plant/spec/body_schema.cpp" />
<source>Curl</source>
<translation>Einrollen</translation>
</message>
<message>
<location filename="../core/plant/spec/body_schema.cpp" />
<source>Bows the tip down, or up if below 0.</source>
<translation>Biegt die Spitze nach unten, unter 0 nach oben.</translation>
</message>
<message>
<location filename="../core/plant/spec/body_schema.cpp" />
<source>Twist</source>
<translation>Verdrehung</translation>
</message>
<message>
<location filename="../core/plant/spec/body_schema.cpp" />
<source>From its base to its tip.</source>
<translation>Von der Basis bis zur Spitze.</translation>
</message>
<message>
<location filename="../core/plant/spec/body_schema.cpp" />
<source>Profile</source>
<translation>Profil</translation>
</message>
<message>
<location filename="../core/plant/spec/body_schema.cpp" />
<source>Multiplies its cross-section, from its base (left) to its tip (right).</source>
<translation>Multipliziert den Querschnitt, von der Basis (links) bis zur Spitze (rechts).</translation>
</message>
<message>
<location filename="../core/plant/spec/body_schema.cpp" />
<source>Position noise</source>
<translation>Positionsrauschen</translation>
</message>
<message>
<location filename="../core/plant/spec/body_schema.cpp" />
<source>Dents and bumps, which keep its seams closed.</source>
<translation>Dellen und Beulen, bei denen die Nähte geschlossen bleiben.</translation>
</message>
<message>
<location filename="../core/plant/spec/body_schema.cpp" />
<source>Normal noise</source>
<translation>Normalenrauschen</translation>
</message>
<message>
<location filename="../core/plant/spec/body_schema.cpp" />
<source>Uneven shading, with no change of shape.</source>
<translation>Ungleichmäßige Schattierung ohne Änderung der Form.</translation>
</message>
<message>
<location filename="../core/plant/spec/body_schema.cpp" />
<source>Faceted</source>
<translation>Facettiert</translation>
</message>
<message>
<location filename="../core/plant/spec/body_schema.cpp" />
<source>Shades each face flat, for a low-poly look.</source>
<translation>Schattiert jede Fläche flach, für einen Low-Poly-Look.</translation>
</message>
<message>
<location filename="../core/plant/spec/body_schema.cpp" />
<source>Colour</source>
<translation>Farbe</translation>
</message>
<message>
<location filename="../core/plant/spec/body_schema.cpp" />
<source>At its base. A model with an image of its own keeps that.</source>
<translation>An der Basis. Ein Modell mit eigenem Bild behält dieses.</translation>
</message>
<message>
<location filename="../core/plant/spec/body_schema.cpp" />
<source>At its tip, or at the rim of a disc.</source>
<translation>An der Spitze oder am Rand einer Scheibe.</translation>
</message>
<message>
<location filename="../core/plant/spec/body_schema.cpp" />
<source>Tip colour</source>
<translation>Spitzenfarbe</translation>
</message>
<message>
<location filename="../core/plant/spec/body_schema.cpp" />
<source>Change at</source>
<translation>Wechsel bei</translation>
</message>
<message>
<location filename="../core/plant/spec/body_schema.cpp" />
<source>Where the one colour gives way to the other.</source>
<translation>Wo die eine Farbe in die andere übergeht.</translation>
</message>
<message>
<location filename="../core/plant/spec/body_schema.cpp" />
<source>Marking</source>
<translation>Musterung</translation>
</message>
<message>
<location filename="../core/plant/spec/body_schema.cpp" />
<source>A painted pattern, with its relief. An outline has its veins instead.</source>
<translation>Ein gemaltes Muster mit Relief. Ein Umriss hat stattdessen seine Adern.</translation>
</message>
<message>
<location filename="../core/plant/spec/body_schema.cpp" />
<source>Ribs</source>
<translation>Rippen</translation>
</message>
<message>
<location filename="../core/plant/spec/body_schema.cpp" />
<source>Spots</source>
<translation>Tupfen</translation>
</message>
<message>
<location filename="../core/plant/spec/body_schema.cpp" />
<source>Seed head</source>
<translation>Samenstand</translation>
</message>
<message>
<location filename="../core/plant/spec/body_schema.cpp" />
<source>Grain</source>
<translation>Maserung</translation>
</message>
<message>
<location filename="../core/plant/spec/body_schema.cpp" />
<source>Marking colour</source>
<translation>Musterfarbe</translation>
</message>
<message>
<location filename="../core/plant/spec/body_schema.cpp" />
<source>Of the marking, or of the veins.</source>
<translation>Farbe der Musterung oder der Adern.</translation>
</message>
<message>
<location filename="../core/plant/spec/body_schema.cpp" />
<source>Marks around</source>
<translation>Muster rundum</translation>
</message>
<message>
<location filename="../core/plant/spec/body_schema.cpp" />
<source>How many there are side by side.</source>
<translation>Wie viele nebeneinanderliegen.</translation>
</message>
<message>
<location filename="../core/plant/spec/body_schema.cpp" />
<source>Texture</source>
<translation>Textur</translation>
</message>
<message>
<location filename="../core/plant/spec/body_schema.cpp" />
<source>An image in place of the painted surface. Its clear texels are cut out.</source>
<translation>Ein Bild anstelle der gemalten Oberfläche. Transparente Texel werden ausgeschnitten.</translation>
</message>
<message>
<location filename="../core/plant/spec/body_schema.cpp" />
<source>From wet and shiny to matt.</source>
<translation>Von nass glänzend bis matt.</translation>
</message>
<message>
<location filename="../core/plant/spec/body_schema.cpp" />
<source>Translucency</source>
<translation>Transluzenz</translation>
</message>
<message>
<location filename="../core/plant/spec/body_schema.cpp" />
<source>How freely light passes through a sheet.</source>
<translation>Wie leicht Licht durch eine dünne Fläche dringt.</translation>
</message>
<message>
<location filename="../core/plant/spec/body_schema.cpp" />
<source>Emission</source>
<translation>Emission</translation>
</message>
<message>
<location filename="../core/plant/spec/body_schema.cpp" />
<source>Light of its own. Black is none.</source>
<translation>Eigenes Leuchten. Schwarz bedeutet keines.</translation>
</message>
<message>
<location filename="../core/plant/spec/body_schema.cpp" />
<source>Each instance is multiplied by a colour between white and this.</source>
<translation>Jede Instanz wird mit einer Farbe zwischen Weiß und dieser multipliziert.</translation>
</message>
<message>
<location filename="../core/plant/spec/body_schema.cpp" />
<source>Tint by</source>
<translation>Tönen nach</translation>
</message>
<message>
<location filename="../core/plant/spec/body_schema.cpp" />
<source>Which instances get most of the tint.</source>
<translation>Welche Instanzen am stärksten getönt werden.</translation>
</message>
<message>
<location filename="../core/plant/spec/body_schema.cpp" />
<source>Place along the path</source>
<translation>Position auf dem Pfad</translation>
</message>
<message>
<location filename="../core/plant/spec/body_schema.cpp" />
<source>Order in the part</source>
<translation>Reihenfolge im Teil</translation>
</message>
<message>
<location filename="../core/plant/spec/body_schema.cpp" />
<source>Chance</source>
<translation>Zufall</translation>
</message>
<message>
<location filename="../core/plant/spec/body_schema.cpp" />
<source>Role</source>
<translation>Rolle</translation>
</message>
<message>
<location filename="../core/plant/spec/body_schema.cpp" />
<source>What exports call it. Far LODs thin out foliage, flowers and fruit, and simplify the rest.</source>
<translation>Wie es im Export heißt. Ferne LODs dünnen Laub, Blüten und Früchte aus und vereinfachen den Rest.</translation>
</message>
<message>
<location filename="../core/plant/spec/body_schema.cpp" />
<source>By its shape</source>
<translation>Nach Form</translation>
</message>
<message>
<location filename="../core/plant/spec/body_schema.cpp" />
<source>Wood</source>
<translation>Holz</translation>
</message>
<message>
<location filename="../core/plant/spec/body_schema.cpp" />
<source>Foliage</source>
<translation>Laub</translation>
</message>
<message>
<location filename="../core/plant/spec/body_schema.cpp" />
<source>Flower</source>
<translation>Blüte</translation>
</message>
<message>
<location filename="../core/plant/spec/body_schema.cpp" />
<source>Fruit</source>
<translation>Früchte</translation>
</message>
<message>
<location filename="../core/plant/spec/body_schema.cpp" />
<source>Other</source>
<translation>Sonstiges</translation>
</message>
<message>
<location filename="../core/plant/spec/body_schema.cpp" />
<source>Through the year</source>
<translation>Im Jahreslauf</translation>
</message>
<message>
<location filename="../core/plant/spec/body_schema.cpp" />
<source>When it is on the plant. By its role, foliage, flowers and fruit come and go if the plant sheds its leaves, and all else stays.</source>
<translation>Wann es an der Pflanze ist. Nach der Rolle kommen und gehen Laub, Blüten und Früchte, wenn die Pflanze ihr Laub abwirft; alles andere bleibt.</translation>
</message>
<message>
<location filename="../core/plant/spec/body_schema.cpp" />
<source>By its role</source>
<translation>Nach der Rolle</translation>
</message>
<message>
<location filename="../core/plant/spec/body_schema.cpp" />
<source>Always there</source>
<translation>Immer da</translation>
</message>
<message>
<location filename="../core/plant/spec/body_schema.cpp" />
<source>Turns and falls</source>
<translation>Verfärbt sich und fällt</translation>
</message>
<message>
<location filename="../core/plant/spec/body_schema.cpp" />
<source>There with the leaves</source>
<translation>Da, solange Laub da ist</translation>
</message>
<message>
<location filename="../core/plant/spec/body_schema.cpp" />
<source>Blooms in spring</source>
<translation>Blüht im Frühling</translation>
</message>
<message>
<location filename="../core/plant/spec/body_schema.cpp" />
<source>Ripens and drops</source>
<translation>Reift und fällt</translation>
</message>
<message>
<location filename="../core/plant/spec/body_schema.cpp" />
<source>On each segment</source>
<translation>Auf jedem Segment</translation>
</message>
<message>
<location filename="../core/plant/spec/body_schema.cpp" />
<source>Nominal height</source>
<translation>Nennhöhe</translation>
</message>
<message>
<location filename="../core/plant/spec/body_schema.cpp" />
<source>The length of the mesh that is fitted to a segment.</source>
<translation>Die Länge des Meshs, die in ein Segment eingepasst wird.</translation>
</message>
<message>
<location filename="../core/plant/spec/body_schema.cpp" />
<source>Attenuation</source>
<translation>Verjüngung</translation>
</message>
<message>
<location filename="../core/plant/spec/body_schema.cpp" />
<source>How much thinner the last segment of a path is than the first.</source>
<translation>Wie viel dünner das letzte Segment eines Pfads ist als das erste.</translation>
</message>
<message>
<location filename="../core/plant/spec/body_schema.cpp" />
<source>Uniform scale</source>
<translation>Gleichmäßig skalieren</translation>
</message>
<message>
<location filename="../core/plant/spec/body_schema.cpp" />
<source>Widens the mesh with its segment, so that it keeps its shape.</source>
<translation>Verbreitert das Mesh mit seinem Segment, sodass es seine Form behält.</translation>
</message>
<message>
<location filename="../core/plant/spec/body_schema.cpp" />
<source>Follow</source>
<translation>Ausrichten</translation>
</message>
<message>
<location filename="../core/plant/spec/body_schema.cpp" />
<source>Turns the front of each mesh to the sky, whichever way its segment points.</source>
<translation>Dreht die Vorderseite jedes Meshs zum Himmel, wohin sein Segment auch zeigt.</translation>
</message>
<message>
<location filename="../core/plant/spec/body_schema.cpp" />
<source>A second mesh on the vertices of each segment's mesh.</source>
<translation>Ein zweites Mesh auf den Vertices des Meshs jedes Segments.</translation>
</message>
<message>
<location filename="../core/plant/spec/body_schema.cpp" />
<source>Bloom</source>
<translation>Aufblühen</translation>
</message>
<message>
<location filename="../core/plant/spec/body_schema.cpp" />
<source>From a closed bud to the open flower.</source>
<translation>Von der geschlossenen Knospe bis zur offenen Blüte.</translation>
</message>
<message>
<location filename="../core/plant/spec/body_schema.cpp" />
<source>Tilt from</source>
<translation>Neigung von</translation>
</message>
<message>
<location filename="../core/plant/spec/body_schema.cpp" />
<source>From the normals, below 0 is toward the tip.</source>
<translation>Von den Normalen aus; unter 0 zur Spitze hin.</translation>
</message>
<message>
<location filename="../core/plant/spec/body_schema.cpp" />
<source>Tilt to</source>
<translation>Neigung bis</translation>
</message>
<message>
<location filename="../core/plant/spec/body_schema.cpp" />
<source>Each petal takes a tilt between the two.</source>
<translation>Jedes Blütenblatt erhält eine Neigung zwischen beiden Werten.</translation>
</message>
<message>
<location filename="../core/plant/spec/body_schema.cpp" />
<source>From the normals</source>
<translation>Von den Normalen</translation>
</message>
<message>
<location filename="../core/plant/spec/body_schema.cpp" />
<source>Otherwise all lean one way from the segment.</source>
<translation>Andernfalls neigen sich alle vom Segment aus in dieselbe Richtung.</translation>
</message>
<message>
<location filename="../core/plant/spec/body_schema.cpp" />
<source>Also uses the vertices on the axis.</source>
<translation>Verwendet auch die Vertices auf der Achse.</translation>
</message>
<message>
<location filename="../core/plant/spec/body_schema.cpp" />
<source>Centre vertices</source>
<translation>Mittlere Vertices</translation>
</message>
<message>
<location filename="../core/plant/spec/body_schema.cpp" />
<source>Skip first</source>
<translation>Erste auslassen</translation>
</message>
<message>
<location filename="../core/plant/spec/body_schema.cpp" />
<source>Vertices are counted in rings, from the tip down.</source>
<translation>Vertices werden ringweise von der Spitze abwärts gezählt.</translation>
</message>
<message>
<location filename="../core/plant/spec/body_schema.cpp" />
<source>Skip last</source>
<translation>Letzte auslassen</translation>
</message>
<message>
<location filename="../core/plant/spec/body_schema.cpp" />
<source>So many vertices at the base stay bare.</source>
<translation>So viele Vertices an der Basis bleiben frei.</translation>
</message>
<message>
<location filename="../core/plant/spec/body_schema.cpp" />
<source>Of the remaining vertices, chosen by chance.</source>
<translation>Von den übrigen Vertices, zufällig gewählt.</translation>
</message>
<message>
<location filename="../core/plant/spec/body_schema.cpp" />
<source>Share</source>
<translation>Anteil</translation>
</message>
<message>
<location filename="../core/plant/spec/body_schema.cpp" />
<source>Multiplies each petal. Its curve runs from the first vertex to the last.</source>
<translation>Multipliziert jedes Blütenblatt. Die Kurve läuft vom ersten Vertex zum letzten.</translation>
</message>
<message>
<location filename="../core/plant/spec/body_schema.cpp" />
<source>Petals shrink with the attenuation.</source>
<translation>Blütenblätter schrumpfen mit der Verjüngung.</translation>
</message>
<message>
<location filename="../core/plant/spec/body_schema.cpp" />
<source>Thin with the path</source>
<translation>Mit Pfad verjüngen</translation>
</message>
<message>
<location filename="../core/plant/spec/body_schema.cpp" />
<source>Animate</source>
<translation>Animieren</translation>
</message>
<message>
<location filename="../core/plant/spec/body_schema.cpp" />
<source>Runs the script once for each frame.</source>
<translation>Führt das Skript einmal pro Frame aus.</translation>
</message>
<message>
<location filename="../core/plant/spec/body_schema.cpp" />
<source>JavaScript that moves the part's instances and petals.</source>
<translation>JavaScript, das die Instanzen und Blütenblätter des Teils bewegt.</translation>
</message>
<message>
<location filename="../core/plant/spec/body_schema.cpp" />
<source>Frames</source>
<translation>Frames</translation>
</message>
<message>
<location filename="../core/plant/spec/body_schema.cpp" />
<source>The animation loops after so many.</source>
<translation>Nach so vielen wiederholt sich die Animation.</translation>
</message>
<message>
<location filename="../core/plant/spec/body_schema.cpp" />
<source>Frames a second</source>
<translation>Frames pro Sekunde</translation>
</message>
<message>
<location filename="../core/plant/spec/body_schema.cpp" />
<source>How fast they play.</source>
<translation>Wie schnell sie abgespielt werden.</translation>
</message>
<message>
<location filename="../core/plant/spec/body_schema.cpp" />
<source>Petal mesh</source>
<translation>Blütenblatt-Mesh</translation>
</message>
<message>
<location filename="../core/plant/spec/export_schema.cpp" />
<source>Mesh LODs</source>
<translation>Mesh-LODs</translation>
</message>
<message>
<location filename="../core/plant/spec/export_schema.cpp" />
<source>How many there are before the impostor. One that would save nothing is left out.</source>
<translation>Wie viele es vor dem Impostor gibt. Eines, das nichts einspart, entfällt.</translation>
</message>
<message>
<location filename="../core/plant/spec/export_schema.cpp" />
<source>LOD 1 limit</source>
<translation>Grenze für LOD 1</translation>
</message>
<message>
<location filename="../core/plant/spec/export_schema.cpp" />
<source>LOD 2 limit</source>
<translation>Grenze für LOD 2</translation>
</message>
<message>
<location filename="../core/plant/spec/export_schema.cpp" />
<source>LOD 3 limit</source>
<translation>Grenze für LOD 3</translation>
</message>
<message>
<location filename="../core/plant/spec/export_schema.cpp" />
<source>LOD 4 limit</source>
<translation>Grenze für LOD 4</translation>
</message>
<message>
<location filename="../core/plant/spec/export_schema.cpp" />
<source>The most triangles that this LOD may have. At 0 it gets its usual share.</source>
<translation>Die höchste Zahl an Dreiecken für dieses LOD. Bei 0 erhält es seinen üblichen Anteil.</translation>
</message>
<message>
<location filename="../core/plant/spec/export_schema.cpp" />
<source>Ends the LODs with pictures of the plant on a billboard.</source>
<translation>Schließt die LODs mit Bildern der Pflanze auf einem Billboard ab.</translation>
</message>
<message>
<location filename="../core/plant/spec/export_schema.cpp" />
<source>Shadow LOD limit</source>
<translation>Grenze für Schatten-LOD</translation>
</message>
<message>
<location filename="../core/plant/spec/export_schema.cpp" />
<source>Adds a mesh of at most this many triangles, which casts the shadows of the others. At 0 they cast their own.</source>
<translation>Fügt ein Mesh mit höchstens so vielen Dreiecken hinzu, das die Schatten der anderen wirft. Bei 0 werfen sie ihre eigenen.</translation>
</message>
<message>
<location filename="../core/plant/spec/export_schema.cpp" />
<source>Backs of leaves</source>
<translation>Blattrückseiten</translation>
</message>
<message>
<location filename="../core/plant/spec/export_schema.cpp" />
<source>Doubled cards are lit rightly by any material, for twice the triangles. Two-sided ones need the shaders that come with an engine's export.</source>
<translation>Verdoppelte Karten beleuchtet jedes Material richtig, mit doppelt so vielen Dreiecken. Zweiseitige brauchen die Shader aus dem Export für eine Engine.</translation>
</message>
<message>
<location filename="../core/plant/spec/export_schema.cpp" />
<source>As the engine needs</source>
<translation>Je nach Engine</translation>
</message>
<message>
<location filename="../core/plant/spec/export_schema.cpp" />
<source>Doubled</source>
<translation>Verdoppelt</translation>
</message>
<message>
<location filename="../core/plant/spec/export_schema.cpp" />
<source>Two-sided</source>
<translation>Zweiseitig</translation>
</message>
<message>
<location filename="../core/plant/spec/export_schema.cpp" />
<source>One draw call</source>
<translation>Ein Draw Call</translation>
</message>
<message>
<location filename="../core/plant/spec/export_schema.cpp" />
<source>Puts bark and foliage into one material, with one set of images.</source>
<translation>Legt Rinde und Laub in ein Material mit einem Satz Bilder.</translation>
</message>
<message>
<location filename="../core/plant/spec/export_schema.cpp" />
<source>Lightmap UVs</source>
<translation>Lightmap-UVs</translation>
</message>
<message>
<location filename="../core/plant/spec/export_schema.cpp" />
<source>Lays each LOD out without overlaps, in the second UV set.</source>
<translation>Legt jedes LOD ohne Überlappung im zweiten UV-Satz aus.</translation>
</message>
<message>
<location filename="../core/plant/spec/export_schema.cpp" />
<source>Bones</source>
<translation>Knochen</translation>
</message>
<message>
<location filename="../core/plant/spec/export_schema.cpp" />
<source>Skins a glTF or USD file to at most this many. At 0 there are none, or 400 for Nanite.</source>
<translation>Bindet eine glTF- oder USD-Datei an höchstens so viele. Bei 0 gibt es keine, oder 400 für Nanite.</translation>
</message>
<message>
<location filename="../core/plant/spec/export_schema.cpp" />
<source>Pivot Painter 2</source>
<translation>Pivot Painter 2</translation>
</message>
<message>
<location filename="../core/plant/spec/export_schema.cpp" />
<source>Adds the two images and the UV set that Unreal's Pivot Painter materials read.</source>
<translation>Fügt die zwei Bilder und den UV-Satz hinzu, die Unreals Pivot-Painter-Materialien lesen.</translation>
</message>
<message>
<location filename="../core/plant/spec/export_schema.cpp" />
<source>Images</source>
<translation>Bilder</translation>
</message>
<message>
<location filename="../core/plant/spec/export_schema.cpp" />
<source>Loose images lie beside the models, and a whole set shares them. A glTF holds its own, unless it is one of a set for an engine.</source>
<translation>Lose Bilder liegen neben den Modellen, und ein ganzer Satz teilt sie. Ein glTF enthält seine eigenen, außer es gehört zu einem Satz für eine Engine.</translation>
</message>
<message>
<location filename="../core/plant/spec/export_schema.cpp" />
<source>As the format needs</source>
<translation>Wie das Format es braucht</translation>
</message>
<message>
<location filename="../core/plant/spec/export_schema.cpp" />
<source>Embedded</source>
<translation>Eingebettet</translation>
</message>
<message>
<location filename="../core/plant/spec/export_schema.cpp" />
<source>Loose</source>
<translation>Lose</translation>
</message>
<message>
<location filename="../core/plant/spec/export_schema.cpp" />
<source>Image format</source>
<translation>Bildformat</translation>
</message>
<message>
<location filename="../core/plant/spec/export_schema.cpp" />
<source>glTF cannot hold TGA, and always gets PNG.</source>
<translation>glTF kann kein TGA enthalten und erhält immer PNG.</translation>
</message>
<message>
<location filename="../core/plant/spec/export_schema.cpp" />
<source>PNG</source>
<translation>PNG</translation>
</message>
<message>
<location filename="../core/plant/spec/export_schema.cpp" />
<source>TGA</source>
<translation>TGA</translation>
</message>
<message>
<location filename="../core/plant/spec/export_schema.cpp" />
<source>Channel packing</source>
<translation>Kanalbelegung</translation>
</message>
<message>
<location filename="../core/plant/spec/export_schema.cpp" />
<source>Any but glTF's adds a loose image to each material, for shaders of your own.</source>
<translation>Jede außer der von glTF fügt jedem Material ein loses Bild für eigene Shader hinzu.</translation>
</message>
<message>
<location filename="../core/plant/spec/export_schema.cpp" />
<source>glTF</source>
<translation>glTF</translation>
</message>
<message>
<location filename="../core/plant/spec/export_schema.cpp" />
<source>Unity's mask map</source>
<translation>Unitys Mask Map</translation>
</message>
<message>
<location filename="../core/plant/spec/export_schema.cpp" />
<source>Unreal's ORM</source>
<translation>Unreals ORM</translation>
</message>
<message>
<location filename="../core/plant/spec/export_schema.cpp" />
<source>Custom</source>
<translation>Eigene</translation>
</message>
<message>
<location filename="../core/plant/spec/export_schema.cpp" />
<source>What this channel of the packed image holds.</source>
<translation>Was dieser Kanal des gepackten Bildes enthält.</translation>
</message>
<message>
<location filename="../core/plant/spec/export_schema.cpp" />
<source>Black</source>
<translation>Schwarz</translation>
</message>
<message>
<location filename="../core/plant/spec/export_schema.cpp" />
<source>White</source>
<translation>Weiß</translation>
</message>
<message>
<location filename="../core/plant/spec/export_schema.cpp" />
<source>Occlusion</source>
<translation>Verdeckung</translation>
</message>
<message>
<location filename="../core/plant/spec/export_schema.cpp" />
<source>Smoothness</source>
<translation>Glätte</translation>
</message>
<message>
<location filename="../core/plant/spec/export_schema.cpp" />
<source>Opacity</source>
<translation>Deckkraft</translation>
</message>
<message>
<location filename="../core/plant/spec/export_schema.cpp" />
<source>Ages</source>
<translation>Altersstufen</translation>
</message>
<message>
<location filename="../core/plant/spec/export_schema.cpp" />
<source>Writes the plant at each of these ages, as in 0.3, 0.6, 1.</source>
<translation>Schreibt die Pflanze in jedem dieser Alter, etwa 0.3, 0.6, 1.</translation>
</message>
<message>
<location filename="../core/plant/spec/export_schema.cpp" />
<source>Writes the plant in each of these seasons, as in summer, winter.</source>
<translation>Schreibt die Pflanze in jeder dieser Jahreszeiten, etwa summer, winter.</translation>
</message>
<message>
<location filename="../core/plant/spec/export_schema.cpp" />
<source>Writes the plant in each of these states, as in standing, stump.</source>
<translation>Schreibt die Pflanze in jedem dieser Zustände, etwa standing, stump.</translation>
</message>
<message>
<location filename="../core/plant/spec/export_schema.cpp" />
<source>Writes a folder for each of these engines, which may name a format, as in godot, unity.fbx.</source>
<translation>Schreibt einen Ordner für jede dieser Engines, die ein Format nennen dürfen, etwa godot, unity.fbx.</translation>
</message>
<message>
<location filename="../core/plant/spec/export_schema.cpp" />
<source>Library</source>
<translation>Bibliothek</translation>
</message>
<message>
<location filename="../core/plant/spec/export_schema.cpp" />
<source>Other plants to write with this one, whose leaves share its atlas: presets or files, between semicolons.</source>
<translation>Weitere Pflanzen, die mit dieser geschrieben werden und deren Blätter ihren Atlas teilen: Vorlagen oder Dateien, durch Semikolons getrennt.</translation>
</message>
<message>
<location filename="../core/plant/spec/export_schema.cpp" />
<source>File names</source>
<translation>Dateinamen</translation>
</message>
<message>
<location filename="../core/plant/spec/export_schema.cpp" />
<source>A template, with any of {name}, {plant}, {age}, {seed}, {variant}, {letter}, {season} and {state}.</source>
<translation>Ein Muster mit beliebigen von {name}, {plant}, {age}, {seed}, {variant}, {letter}, {season} und {state}.</translation>
</message>
<message>
<location filename="../core/plant/spec/export_schema.cpp" />
<source>Node names</source>
<translation>Knotennamen</translation>
</message>
<message>
<location filename="../core/plant/spec/export_schema.cpp" />
<source>A template like that for files, which also takes {file}.</source>
<translation>Ein Muster wie das für Dateien, das auch {file} annimmt.</translation>
</message>
<message>
<location filename="../core/plant/spec/export_schema.cpp" />
<source>Material names</source>
<translation>Materialnamen</translation>
</message>
<message>
<location filename="../core/plant/spec/export_schema.cpp" />
<source>A template, with any of {name}, {plant}, {season}, {state} and {material}.</source>
<translation>Ein Muster mit beliebigen von {name}, {plant}, {season}, {state} und {material}.</translation>
</message>
<message>
<location filename="../core/plant/spec/export_schema.cpp" />
<source>Image names</source>
<translation>Bildnamen</translation>
</message>
<message>
<location filename="../core/plant/spec/export_schema.cpp" />
<source>A template like that for materials, which also takes {map}.</source>
<translation>Ein Muster wie das für Materialien, das auch {map} annimmt.</translation>
</message>
<message>
<location filename="../core/plant/spec/export_schema.cpp" />
<source>Generic is the finest LOD alone. An engine also gets LODs, an impostor, colliders and shaders. Nanite gets bones and modelled twigs, in USD. Blender gets an add-on that lets light through the leaves.</source>
<translation>Allgemein ist nur das feinste LOD. Eine Engine erhält auch LODs, einen Impostor, Kollisionskörper und Shader. Nanite erhält Knochen und modellierte Zweige, in USD. Blender erhält ein Add-on, das Licht durch die Blätter lässt.</translation>
</message>
<message>
<location filename="../core/plant/spec/export_schema.cpp" />
<source>Unreal with Nanite</source>
<translation>Unreal mit Nanite</translation>
</message>
<message>
<location filename="../core/plant/spec/export_schema.cpp" />
<source>Blender</source>
<translation>Blender</translation>
</message>
<message>
<location filename="../core/plant/spec/export_schema.cpp" />
<source>State</source>
<translation>Zustand</translation>
</message>
<message>
<location filename="../core/plant/spec/export_schema.cpp" />
<source>What has become of the plant. All states share its pivot, so that they fit together.</source>
<translation>Was aus der Pflanze geworden ist. Alle Zustände teilen ihren Pivot, sodass sie zusammenpassen.</translation>
</message>
<message>
<location filename="../core/plant/spec/export_schema.cpp" />
<source>Standing</source>
<translation>Stehend</translation>
</message>
<message>
<location filename="../core/plant/spec/export_schema.cpp" />
<source>Notched</source>
<translation>Eingekerbt</translation>
</message>
<message>
<location filename="../core/plant/spec/export_schema.cpp" />
<source>Stump</source>
<translation>Stumpf</translation>
</message>
<message>
<location filename="../core/plant/spec/export_schema.cpp" />
<source>Fallen</source>
<translation>Gefällt</translation>
</message>
<message>
<location filename="../core/plant/spec/export_schema.cpp" />
<source>Logs</source>
<translation>Stammstücke</translation>
</message>
<message>
<location filename="../core/plant/spec/export_schema.cpp" />
<source>Burnt</source>
<translation>Verbrannt</translation>
</message>
<message>
<location filename="../core/plant/spec/export_schema.cpp" />
<source>Fall direction</source>
<translation>Fallrichtung</translation>
</message>
<message>
<location filename="../core/plant/spec/export_schema.cpp" />
<source>The side of the notch and of the fall, from +Z toward +X.</source>
<translation>Die Seite der Kerbe und des Falls, von +Z in Richtung +X.</translation>
</message>
<message>
<location filename="../core/plant/spec/export_schema.cpp" />
<source>Notch depth</source>
<translation>Kerbtiefe</translation>
</message>
<message>
<location filename="../core/plant/spec/export_schema.cpp" />
<source>The share of the way through the trunk.</source>
<translation>Der Anteil des Wegs durch den Stamm.</translation>
</message>
<message>
<location filename="../core/plant/spec/export_schema.cpp" />
<source>From scorched leaves and a black foot to charcoal all over.</source>
<translation>Von versengten Blättern und schwarzem Stammfuß bis völlig verkohlt.</translation>
</message>
<message>
<location filename="../core/plant/spec/export_schema.cpp" />
<source>The most that the finest LOD may have. At 0 there is no limit.</source>
<translation>Die Höchstzahl für das feinste LOD. Bei 0 gibt es kein Limit.</translation>
</message>
<message>
<location filename="../core/plant/spec/export_schema.cpp" />
<source>The longest side of any image. Bark gets half of it, unless the plant has no leaves.</source>
<translation>Die längste Seite jedes Bilds. Rinde erhält die Hälfte, außer wenn die Pflanze keine Blätter hat.</translation>
</message>
<message>
<location filename="../core/plant/spec/export_schema.cpp" />
<source>The plant's own</source>
<translation>Wie in der Pflanze</translation>
</message>
<message>
<location filename="../core/plant/spec/export_schema.cpp" />
<source>256</source>
<translation>256</translation>
</message>
<message>
<location filename="../core/plant/spec/export_schema.cpp" />
<source>512</source>
<translation>512</translation>
</message>
<message>
<location filename="../core/plant/spec/export_schema.cpp" />
<source>1024</source>
<translation>1024</translation>
</message>
<message>
<location filename="../core/plant/spec/export_schema.cpp" />
<source>2048</source>
<translation>2048</translation>
</message>
<message>
<location filename="../core/plant/spec/export_schema.cpp" />
<source>4096</source>
<translation>4096</translation>
</message>
<message>
<location filename="../core/plant/spec/export_schema.cpp" />
<source>Write one level of detail alone.</source>
<translation>Nur eine Detailstufe schreiben.</translation>
</message>
<message>
<location filename="../core/plant/spec/export_schema.cpp" />
<source>LOD 0</source>
<translation>LOD 0</translation>
</message>
<message>
<location filename="../core/plant/spec/export_schema.cpp" />
<source>LOD 1</source>
<translation>LOD 1</translation>
</message>
<message>
<location filename="../core/plant/spec/export_schema.cpp" />
<source>LOD 2</source>
<translation>LOD 2</translation>
</message>
<message>
<location filename="../core/plant/spec/export_schema.cpp" />
<source>LOD 3</source>
<translation>LOD 3</translation>
</message>
<message>
<location filename="../core/plant/spec/export_schema.cpp" />
<source>LOD 4</source>
<translation>LOD 4</translation>
</message>
<message>
<location filename="../core/plant/spec/export_schema.cpp" />
<source>MSFT_lod</source>
<translation>MSFT_lod</translation>
</message>
<message>
<location filename="../core/plant/spec/export_schema.cpp" />
<source>Adds the lower LODs through this glTF extension. Blender shows them all at once.</source>
<translation>Fügt die niedrigeren LODs über diese glTF-Erweiterung hinzu. Blender zeigt alle gleichzeitig.</translation>
</message>
<message>
<location filename="../core/plant/spec/export_schema.cpp" />
<source>Switch distance</source>
<translation>Wechseldistanz</translation>
</message>
<message>
<location filename="../core/plant/spec/export_schema.cpp" />
<source>Multiplies the distances at which the LODs change, which follow the plant's size.</source>
<translation>Multipliziert die Entfernungen, bei denen die LODs wechseln. Sie richten sich nach der Größe der Pflanze.</translation>
</message>
<message>
<location filename="../core/plant/spec/export_schema.cpp" />
<source>Limbs collide from</source>
<translation>Astkollision ab</translation>
</message>
<message>
<location filename="../core/plant/spec/export_schema.cpp" />
<source>A limb gets capsules where its radius is above this.</source>
<translation>Ein Ast erhält Kapseln, wo sein Radius größer ist als dieser Wert.</translation>
</message>
<message>
<location filename="../core/plant/spec/export_schema.cpp" />
<source>All seasons</source>
<translation>Alle Jahreszeiten</translation>
</message>
<message>
<location filename="../core/plant/spec/export_schema.cpp" />
<source>A generic glTF gets the five named seasons, as material variants. An engine gets blossom and fruit too, for its shader to show in their time.</source>
<translation>Ein allgemeines glTF erhält die fünf benannten Jahreszeiten als Materialvarianten. Eine Engine erhält auch Blüten und Früchte, die ihr Shader zu ihrer Zeit zeigt.</translation>
</message>
<message>
<location filename="../core/plant/spec/export_schema.cpp" />
<source>Seeds</source>
<translation>Samen</translation>
</message>
<message>
<location filename="../core/plant/spec/export_schema.cpp" />
<source>Writes this many seeds, from the present one on, as numbered files.</source>
<translation>Schreibt so viele Seeds, vom aktuellen an, als nummerierte Dateien.</translation>
</message>
<message>
<location filename="../core/plant/spec/export_schema.cpp" />
<source>Camera in a page</source>
<translation>Kamera in Webseite</translation>
</message>
<message>
<location filename="../core/plant/spec/export_schema.cpp" />
<source>Lets the reader of an HTML page orbit and zoom.</source>
<translation>Erlaubt dem Betrachter einer HTML-Seite das Umkreisen und Zoomen.</translation>
</message>
<message>
<location filename="../core/plant/spec/export_schema.cpp" />
<source>Last file</source>
<translation>Letzte Datei</translation>
</message>
<message>
<location filename="../core/plant/spec/export_schema.cpp" />
<source>Where Export Again writes.</source>
<translation>Wohin „Erneut exportieren“ schreibt.</translation>
</message>
<message>
<location filename="../core/plant/spec/export_schema.cpp" />
<source>Imported model</source>
<translation>Importiertes Modell</translation>
</message>
<message>
<location filename="../core/plant/spec/export_schema.cpp" />
<source>A glTF, OBJ or FBX file that stands in for the parts.</source>
<translation>Eine glTF-, OBJ- oder FBX-Datei, die die Teile ersetzt.</translation>
</message>
<message>
<location filename="../core/plant/spec/export_schema.cpp" />
<source>Unit</source>
<translation>Einheit</translation>
</message>
<message>
<location filename="../core/plant/spec/export_schema.cpp" />
<source>What one unit of the model is. glTF and FBX files come in metres.</source>
<translation>Was eine Einheit des Modells ist. glTF- und FBX-Dateien liegen in Metern vor.</translation>
</message>
<message>
<location filename="../core/plant/spec/export_schema.cpp" />
<source>Metres</source>
<translation>Meter</translation>
</message>
<message>
<location filename="../core/plant/spec/export_schema.cpp" />
<source>Centimetres</source>
<translation>Zentimeter</translation>
</message>
<message>
<location filename="../core/plant/spec/export_schema.cpp" />
<source>Millimetres</source>
<translation>Millimeter</translation>
</message>
<message>
<location filename="../core/plant/spec/export_schema.cpp" />
<source>Inches</source>
<translation>Zoll</translation>
</message>
<message>
<location filename="../core/plant/spec/export_schema.cpp" />
<source>Feet</source>
<translation>Fuß</translation>
</message>
<message>
<location filename="../core/plant/spec/export_schema.cpp" />
<source>The model's axis that points to the sky.</source>
<translation>Die Achse des Modells, die zum Himmel zeigt.</translation>
</message>
<message>
<location filename="../core/plant/spec/export_schema.cpp" />
<source>Up axis</source>
<translation>Hochachse</translation>
</message>
<message>
<location filename="../core/plant/spec/export_schema.cpp" />
<source>Pivot</source>
<translation>Pivot</translation>
</message>
<message>
<location filename="../core/plant/spec/export_schema.cpp" />
<source>Stand the model on its lowest point, or keep its own origin.</source>
<translation>Das Modell auf seinen tiefsten Punkt stellen oder seinen Ursprung beibehalten.</translation>
</message>
<message>
<location filename="../core/plant/spec/export_schema.cpp" />
<source>Its own, if that is near</source>
<translation>Der eigene, wenn er nah liegt</translation>
</message>
<message>
<location filename="../core/plant/spec/export_schema.cpp" />
<source>At the foot</source>
<translation>Am Fuß</translation>
</message>
<message>
<location filename="../core/plant/spec/export_schema.cpp" />
<source>The file's origin</source>
<translation>Ursprung der Datei</translation>
</message>
<message>
<location filename="../core/plant/spec/export_schema.cpp" />
<source>Wood kept</source>
<translation>Holz behalten</translation>
</message>
<message>
<location filename="../core/plant/spec/export_schema.cpp" />
<source>The share of the triangles of opaque materials to keep.</source>
<translation>Der Anteil der Dreiecke undurchsichtiger Materialien, der erhalten bleibt.</translation>
</message>
<message>
<location filename="../core/plant/spec/export_schema.cpp" />
<source>For each material</source>
<translation>Pro Material</translation>
</message>
<message>
<location filename="../core/plant/spec/export_schema.cpp" />
<source>Multiplies that share for single materials, as in Bark=0.1; Twigs=0.5.</source>
<translation>Multipliziert diesen Anteil für einzelne Materialien, etwa Bark=0.1; Twigs=0.5.</translation>
</message>
<message>
<location filename="../core/plant/spec/export_schema.cpp" />
<source>Leaves kept</source>
<translation>Blätter behalten</translation>
</message>
<message>
<location filename="../core/plant/spec/export_schema.cpp" />
<source>The share of the leaf clusters to keep. Those that stay are enlarged.</source>
<translation>Der Anteil der Blattbüschel, der erhalten bleibt. Die verbleibenden werden vergrößert.</translation>
</message>
<message>
<location filename="../core/plant/spec/hand_schema.cpp" />
<source>Hand edit</source>
<translation>Eingriff</translation>
</message>
<message>
<location filename="../core/plant/spec/hand_schema.cpp" />
<source>Tool</source>
<translation>Werkzeug</translation>
</message>
<message>
<location filename="../core/plant/spec/hand_schema.cpp" />
<source>What was done to the branch.</source>
<translation>Was mit dem Ast gemacht wurde.</translation>
</message>
<message>
<location filename="../core/plant/spec/hand_schema.cpp" />
<source>Bend</source>
<translation>Biegen</translation>
</message>
<message>
<location filename="../core/plant/spec/hand_schema.cpp" />
<source>Lengthen</source>
<translation>Verlängern</translation>
</message>
<message>
<location filename="../core/plant/spec/hand_schema.cpp" />
<source>Thicken</source>
<translation>Verdicken</translation>
</message>
<message>
<location filename="../core/plant/spec/hand_schema.cpp" />
<source>Slide and turn</source>
<translation>Verschieben und drehen</translation>
</message>
<message>
<location filename="../core/plant/spec/hand_schema.cpp" />
<source>Re-roll</source>
<translation>Neu würfeln</translation>
</message>
<message>
<location filename="../core/plant/spec/hand_schema.cpp" />
<source>Draw</source>
<translation>Zeichnen</translation>
</message>
<message>
<location filename="../core/plant/spec/hand_schema.cpp" />
<source>Scar</source>
<translation>Narbe</translation>
</message>
<message>
<location filename="../core/plant/spec/hand_schema.cpp" />
<source>Paint</source>
<translation>Malen</translation>
</message>
<message>
<location filename="../core/plant/spec/hand_schema.cpp" />
<source>Sprout</source>
<translation>Austrieb</translation>
</message>
<message>
<location filename="../core/plant/spec/hand_schema.cpp" />
<source>An edit that is off stays in the list and does nothing.</source>
<translation>Ein ausgeschalteter Eingriff bleibt in der Liste und ist wirkungslos.</translation>
</message>
<message>
<location filename="../core/plant/spec/hand_schema.cpp" />
<source>What marks the wood there.</source>
<translation>Was das Holz dort zeichnet.</translation>
</message>
<message>
<location filename="../core/plant/spec/hand_schema.cpp" />
<source>Knot</source>
<translation>Knorren</translation>
</message>
<message>
<location filename="../core/plant/spec/hand_schema.cpp" />
<source>Branch eye</source>
<translation>Astauge</translation>
</message>
<message>
<location filename="../core/plant/spec/hand_schema.cpp" />
<source>Burl</source>
<translation>Maserknolle</translation>
</message>
<message>
<location filename="../core/plant/spec/hand_schema.cpp" />
<source>Split</source>
<translation>Riss</translation>
</message>
<message>
<location filename="../core/plant/spec/hand_schema.cpp" />
<source>Hollow</source>
<translation>Höhlung</translation>
</message>
<message>
<location filename="../core/plant/spec/hand_schema.cpp" />
<source>Peeled bark</source>
<translation>Abgeschälte Rinde</translation>
</message>
<message>
<location filename="../core/plant/spec/hand_schema.cpp" />
<source>Bracket fungi</source>
<translation>Baumpilze</translation>
</message>
<message>
<location filename="../core/plant/spec/hand_schema.cpp" />
<source>What the stroke puts on the wood.</source>
<translation>Was der Strich auf das Holz aufträgt.</translation>
</message>
<message>
<location filename="../core/plant/spec/hand_schema.cpp" />
<source>Lichen</source>
<translation>Flechten</translation>
</message>
<message>
<location filename="../core/plant/spec/hand_schema.cpp" />
<source>Stain</source>
<translation>Fleck</translation>
</message>
<message>
<location filename="../core/plant/spec/hand_schema.cpp" />
<source>Clean bark</source>
<translation>Saubere Rinde</translation>
</message>
<message>
<location filename="../core/plant/spec/hand_schema.cpp" />
<source>Place</source>
<translation>Stelle</translation>
</message>
<message>
<location filename="../core/plant/spec/hand_schema.cpp" />
<source>From base to tip: where the branch is cut, held or scarred, or where a drawn one leaves its parent. A cut at 0 takes the whole branch.</source>
<translation>Von der Basis zur Spitze: wo der Ast geschnitten, gehalten oder vernarbt ist, oder wo ein gezeichneter seinen Träger verlässt. Ein Schnitt bei 0 nimmt den ganzen Ast.</translation>
</message>
<message>
<location filename="../core/plant/spec/hand_schema.cpp" />
<source>New shoots grow from the cut into the gap.</source>
<translation>Neue Triebe wachsen von der Schnittstelle in die Lücke.</translation>
</message>
<message>
<location filename="../core/plant/spec/hand_schema.cpp" />
<source>Regrow</source>
<translation>Neuaustrieb</translation>
</message>
<message>
<location filename="../core/plant/spec/hand_schema.cpp" />
<source>Snapped off</source>
<translation>Abgebrochen</translation>
</message>
<message>
<location filename="../core/plant/spec/hand_schema.cpp" />
<source>The stub ends in splinters, and not in a saw cut.</source>
<translation>Der Stumpf endet in Splittern statt in einem Sägeschnitt.</translation>
</message>
<message>
<location filename="../core/plant/spec/hand_schema.cpp" />
<source>How much of the wood behind the held place curves. At 0 the branch hinges there.</source>
<translation>Wie viel Holz hinter der gehaltenen Stelle sich krümmt. Bei 0 knickt der Ast dort ab.</translation>
</message>
<message>
<location filename="../core/plant/spec/hand_schema.cpp" />
<source>Along X</source>
<translation>Entlang X</translation>
</message>
<message>
<location filename="../core/plant/spec/hand_schema.cpp" />
<source>How far a bend pulls, in lengths of the branch, or where a stem's foot goes, in heights of the plant.</source>
<translation>Wie weit eine Biegung zieht, in Astlängen, oder wohin der Fuß eines Stamms rückt, in Pflanzenhöhen.</translation>
</message>
<message>
<location filename="../core/plant/spec/hand_schema.cpp" />
<source>Up</source>
<translation>Nach oben</translation>
</message>
<message>
<location filename="../core/plant/spec/hand_schema.cpp" />
<source>How far a bend pulls up, in lengths of the branch.</source>
<translation>Wie weit eine Biegung nach oben zieht, in Astlängen.</translation>
</message>
<message>
<location filename="../core/plant/spec/hand_schema.cpp" />
<source>Along Z</source>
<translation>Entlang Z</translation>
</message>
<message>
<location filename="../core/plant/spec/hand_schema.cpp" />
<source>The same as along X.</source>
<translation>Wie entlang X.</translation>
</message>
<message>
<location filename="../core/plant/spec/hand_schema.cpp" />
<source>Multiplies the length, the radius, or the size of a scar or a brush. No branch grows thicker than its parent.</source>
<translation>Multipliziert die Länge, den Radius oder die Größe einer Narbe oder eines Pinsels. Kein Ast wird dicker als sein Träger.</translation>
</message>
<message>
<location filename="../core/plant/spec/hand_schema.cpp" />
<source>Stretch</source>
<translation>Streckung</translation>
</message>
<message>
<location filename="../core/plant/spec/hand_schema.cpp" />
<source>Multiplies the scar's length along the wood.</source>
<translation>Multipliziert die Länge der Narbe entlang des Holzes.</translation>
</message>
<message>
<location filename="../core/plant/spec/hand_schema.cpp" />
<source>Slide</source>
<translation>Verschiebung</translation>
</message>
<message>
<location filename="../core/plant/spec/hand_schema.cpp" />
<source>Toward the parent's tip, as a share of its length.</source>
<translation>Zur Spitze des Trägers hin, als Anteil seiner Länge.</translation>
</message>
<message>
<location filename="../core/plant/spec/hand_schema.cpp" />
<source>Turn</source>
<translation>Drehung</translation>
</message>
<message>
<location filename="../core/plant/spec/hand_schema.cpp" />
<source>About the parent, or for a scar about its branch.</source>
<translation>Um den Träger, bei einer Narbe um ihren Ast.</translation>
</message>
<message>
<location filename="../core/plant/spec/hand_schema.cpp" />
<source>Each seed grows the scar, or the branch and all that it carries, another way.</source>
<translation>Jeder Seed lässt die Narbe, oder den Ast mit allem, was er trägt, anders wachsen.</translation>
</message>
<message>
<location filename="../core/plant/spec/hand_schema.cpp" />
<source>Shaper</source>
<translation>Former</translation>
</message>
<message>
<location filename="../core/plant/spec/hand_schema.cpp" />
<source>What it does to the plant.</source>
<translation>Wie er auf die Pflanze wirkt.</translation>
</message>
<message>
<location filename="../core/plant/spec/hand_schema.cpp" />
<source>Attractor</source>
<translation>Attraktor</translation>
</message>
<message>
<location filename="../core/plant/spec/hand_schema.cpp" />
<source>Prevailing wind</source>
<translation>Vorherrschender Wind</translation>
</message>
<message>
<location filename="../core/plant/spec/hand_schema.cpp" />
<source>Obstacle</source>
<translation>Hindernis</translation>
</message>
<message>
<location filename="../core/plant/spec/hand_schema.cpp" />
<source>Volume</source>
<translation>Volumen</translation>
</message>
<message>
<location filename="../core/plant/spec/hand_schema.cpp" />
<source>A shaper that is off stays in the list and does nothing.</source>
<translation>Ein ausgeschalteter Former bleibt in der Liste und ist wirkungslos.</translation>
</message>
<message>
<location filename="../core/plant/spec/hand_schema.cpp" />
<source>Each is stretched to the width, height and depth.</source>
<translation>Jede wird auf Breite, Höhe und Tiefe gestreckt.</translation>
</message>
<message>
<location filename="../core/plant/spec/hand_schema.cpp" />
<source>Box</source>
<translation>Quader</translation>
</message>
<message>
<location filename="../core/plant/spec/hand_schema.cpp" />
<source>Ball</source>
<translation>Kugel</translation>
</message>
<message>
<location filename="../core/plant/spec/hand_schema.cpp" />
<source>Cone</source>
<translation>Kegel</translation>
</message>
<message>
<location filename="../core/plant/spec/hand_schema.cpp" />
<source>A glTF, OBJ or FBX file.</source>
<translation>Eine glTF-, OBJ- oder FBX-Datei.</translation>
</message>
<message>
<location filename="../core/plant/spec/hand_schema.cpp" />
<source>Each seed gives another rock.</source>
<translation>Jeder Seed ergibt einen anderen Felsen.</translation>
</message>
<message>
<location filename="../core/plant/spec/hand_schema.cpp" />
<source>Fill it</source>
<translation>Ausfüllen</translation>
</message>
<message>
<location filename="../core/plant/spec/hand_schema.cpp" />
<source>The crown grows out to every face. Otherwise it is only clipped to them.</source>
<translation>Die Krone wächst bis an jede Fläche. Andernfalls wird sie nur daran beschnitten.</translation>
</message>
<message>
<location filename="../core/plant/spec/hand_schema.cpp" />
<source>Fullness</source>
<translation>Fülle</translation>
</message>
<message>
<location filename="../core/plant/spec/hand_schema.cpp" />
<source>How thickly leaves cover its faces.</source>
<translation>Wie dicht Blätter die Flächen bedecken.</translation>
</message>
<message>
<location filename="../core/plant/spec/hand_schema.cpp" />
<source>Shagginess</source>
<translation>Struppigkeit</translation>
</message>
<message>
<location filename="../core/plant/spec/hand_schema.cpp" />
<source>How far twigs may stick out. At 0 it is freshly sheared.</source>
<translation>Wie weit Zweige herausragen dürfen. Bei 0 ist alles frisch geschnitten.</translation>
</message>
<message>
<location filename="../core/plant/spec/hand_schema.cpp" />
<source>Below 0 it works the other way.</source>
<translation>Unter 0 wirkt er umgekehrt.</translation>
</message>
<message>
<location filename="../core/plant/spec/hand_schema.cpp" />
<source>Range</source>
<translation>Reichweite</translation>
</message>
<message>
<location filename="../core/plant/spec/hand_schema.cpp" />
<source>Wood farther away is left alone.</source>
<translation>Weiter entferntes Holz bleibt unberührt.</translation>
</message>
<message>
<location filename="../core/plant/spec/hand_schema.cpp" />
<source>Gap</source>
<translation>Abstand</translation>
</message>
<message>
<location filename="../core/plant/spec/hand_schema.cpp" />
<source>The distance at which wood turns aside.</source>
<translation>Der Abstand, bei dem Holz ausweicht.</translation>
</message>
<message>
<location filename="../core/plant/spec/hand_schema.cpp" />
<source>Part of the plant</source>
<translation>Teil der Pflanze</translation>
</message>
<message>
<location filename="../core/plant/spec/hand_schema.cpp" />
<source>It is exported with the plant: a model in its own materials, as for a scanned trunk, and any other shape in stone.</source>
<translation>Wird mit der Pflanze exportiert: ein Modell in seinen eigenen Materialien, etwa ein gescannter Stamm, jede andere Form in Stein.</translation>
</message>
<message>
<location filename="../core/plant/spec/hand_schema.cpp" />
<source>Shown</source>
<translation>Sichtbar</translation>
</message>
<message>
<location filename="../core/plant/spec/hand_schema.cpp" />
<source>It is drawn as a plain grey shape in pictures of the plant.</source>
<translation>Wird in Bildern der Pflanze als schlichte graue Form gezeichnet.</translation>
</message>
<message>
<location filename="../core/plant/spec/hand_schema.cpp" />
<source>Of its middle, from the plant's foot.</source>
<translation>Lage der Mitte, vom Fuß der Pflanze aus.</translation>
</message>
<message>
<location filename="../core/plant/spec/hand_schema.cpp" />
<source>Of its middle, above the ground.</source>
<translation>Lage der Mitte über dem Boden.</translation>
</message>
<message>
<location filename="../core/plant/spec/hand_schema.cpp" />
<source>Along X, before it is turned.</source>
<translation>Entlang X, vor der Drehung.</translation>
</message>
<message>
<location filename="../core/plant/spec/hand_schema.cpp" />
<source>From its bottom to its top.</source>
<translation>Von der Unterkante bis zur Oberkante.</translation>
</message>
<message>
<location filename="../core/plant/spec/hand_schema.cpp" />
<source>Along Z, before it is turned.</source>
<translation>Entlang Z, vor der Drehung.</translation>
</message>
<message>
<location filename="../core/plant/spec/hand_schema.cpp" />
<source>From +Z toward +X: how it is turned, or the way that the wind blows.</source>
<translation>Von +Z in Richtung +X: wie er gedreht ist oder wohin der Wind weht.</translation>
</message>
<message>
<location filename="../core/plant/spec/leaf_outline.cpp" />
<source>the outline passes the limit of %1 nodes; simplify it</source>
<translation>der Umriss überschreitet die Grenze von %1 Knoten; bitte vereinfachen</translation>
</message>
<message>
<location filename="../core/plant/spec/leaf_outline.cpp" />
<source>nothing is drawn; an outline needs a closed shape</source>
<translation>nichts ist gezeichnet; ein Umriss braucht eine geschlossene Form</translation>
</message>
<message>
<location filename="../core/plant/spec/leaf_outline.cpp" />
<source>the stalk and the tip do not fit the outline; put one at each end</source>
<translation>Stiel und Spitze passen nicht zum Umriss; an jedes Ende eines von beiden setzen</translation>
</message>
<message>
<location filename="../core/plant/spec/leaf_schema.cpp" />
<source>Leaf length</source>
<translation>Blattlänge</translation>
</message>
<message>
<location filename="../core/plant/spec/leaf_schema.cpp" />
<source>The true length from the stalk marker to the tip, or that of a whole compound leaf.</source>
<translation>Die wahre Länge vom Stielmarker bis zur Spitze oder die eines ganzen zusammengesetzten Blatts.</translation>
</message>
<message>
<location filename="../core/plant/spec/leaf_schema.cpp" />
<source>Leaf width</source>
<translation>Blattbreite</translation>
</message>
<message>
<location filename="../core/plant/spec/leaf_schema.cpp" />
<source>Stretches the outline sideways. At 1 it is as drawn.</source>
<translation>Streckt den Umriss seitlich. Bei 1 ist er wie gezeichnet.</translation>
</message>
<message>
<location filename="../core/plant/spec/leaf_schema.cpp" />
<source>Adds a stalk below the marker, measured against the leaf's length.</source>
<translation>Fügt unter dem Marker einen Stiel an, relativ zur Blattlänge.</translation>
</message>
<message>
<location filename="../core/plant/spec/leaf_schema.cpp" />
<source>The colour of a grown leaf.</source>
<translation>Die Farbe eines ausgewachsenen Blatts.</translation>
</message>
<message>
<location filename="../core/plant/spec/leaf_schema.cpp" />
<source>Young colour</source>
<translation>Junge Farbe</translation>
</message>
<message>
<location filename="../core/plant/spec/leaf_schema.cpp" />
<source>The colour that leaves tend to near the tips of shoots.</source>
<translation>Die Farbe, zu der Blätter nahe den Triebspitzen tendieren.</translation>
</message>
<message>
<location filename="../core/plant/spec/leaf_schema.cpp" />
<source>Lighter and darker patches on the blade.</source>
<translation>Hellere und dunklere Flecken auf der Spreite.</translation>
</message>
<message>
<location filename="../core/plant/spec/leaf_schema.cpp" />
<source>Mottle</source>
<translation>Fleckung</translation>
</message>
<message>
<location filename="../core/plant/spec/leaf_schema.cpp" />
<source>Wrinkles</source>
<translation>Runzeln</translation>
</message>
<message>
<location filename="../core/plant/spec/leaf_schema.cpp" />
<source>Small bumps and hollows that break up the blade's gloss.</source>
<translation>Kleine Buckel und Mulden, die den Glanz der Blattspreite aufbrechen.</translation>
</message>
<message>
<location filename="../core/plant/spec/leaf_schema.cpp" />
<source>Blemishes</source>
<translation>Makel</translation>
</message>
<message>
<location filename="../core/plant/spec/leaf_schema.cpp" />
<source>Dry tips and edges, brown spots and holes. Some variants have more than others.</source>
<translation>Trockene Spitzen und Ränder, braune Flecken und Löcher. Manche Varianten haben mehr als andere.</translation>
</message>
<message>
<location filename="../core/plant/spec/leaf_schema.cpp" />
<source>Yellowed leaves</source>
<translation>Vergilbte Blätter</translation>
</message>
<message>
<location filename="../core/plant/spec/leaf_schema.cpp" />
<source>The share of a twig's leaves that are old and discoloured in summer.</source>
<translation>Der Anteil der Blätter eines Zweigs, die im Sommer alt und verfärbt sind.</translation>
</message>
<message>
<location filename="../core/plant/spec/leaf_schema.cpp" />
<source>Yellowed colour</source>
<translation>Vergilbte Farbe</translation>
</message>
<message>
<location filename="../core/plant/spec/leaf_schema.cpp" />
<source>The colour that those leaves tend to.</source>
<translation>Die Farbe, zu der diese Blätter neigen.</translation>
</message>
<message>
<location filename="../core/plant/spec/leaf_schema.cpp" />
<source>Pale underside</source>
<translation>Blasse Unterseite</translation>
</message>
<message>
<location filename="../core/plant/spec/leaf_schema.cpp" />
<source>How much paler the back of a leaf is. Tumbled leaves show it.</source>
<translation>Wie viel blasser die Rückseite eines Blatts ist. Verkippte Blätter zeigen sie.</translation>
</message>
<message>
<location filename="../core/plant/spec/leaf_schema.cpp" />
<source>From waxy to dull.</source>
<translation>Von wachsartig bis stumpf.</translation>
</message>
<message>
<location filename="../core/plant/spec/leaf_schema.cpp" />
<source>Variants</source>
<translation>Varianten</translation>
</message>
<message>
<location filename="../core/plant/spec/leaf_schema.cpp" />
<source>Leaves that differ in their veins, margin and mottle. Each outline gets at least one.</source>
<translation>Blätter, die sich in Adern, Rand und Fleckung unterscheiden. Jeder Umriss erhält mindestens eines.</translation>
</message>
<message>
<location filename="../core/plant/spec/leaf_schema.cpp" />
<source>Leaf margin</source>
<translation>Blattrand</translation>
</message>
<message>
<location filename="../core/plant/spec/leaf_schema.cpp" />
<source>Saw teeth on each side.</source>
<translation>Sägezähne auf jeder Seite.</translation>
</message>
<message>
<location filename="../core/plant/spec/leaf_schema.cpp" />
<source>Teeth</source>
<translation>Zähne</translation>
</message>
<message>
<location filename="../core/plant/spec/leaf_schema.cpp" />
<source>Tooth depth</source>
<translation>Zahntiefe</translation>
</message>
<message>
<location filename="../core/plant/spec/leaf_schema.cpp" />
<source>The depth of the notches against the length of a tooth.</source>
<translation>Die Tiefe der Einschnitte relativ zur Länge eines Zahns.</translation>
</message>
<message>
<location filename="../core/plant/spec/leaf_schema.cpp" />
<source>Tooth point</source>
<translation>Zahnschärfe</translation>
</message>
<message>
<location filename="../core/plant/spec/leaf_schema.cpp" />
<source>From round scallops to sharp teeth that lean toward the tip.</source>
<translation>Von rund gekerbt bis zu scharfen, zur Spitze geneigten Zähnen.</translation>
</message>
<message>
<location filename="../core/plant/spec/leaf_schema.cpp" />
<source>Lobes</source>
<translation>Lappen</translation>
</message>
<message>
<location filename="../core/plant/spec/leaf_schema.cpp" />
<source>Rounded lobes on each side.</source>
<translation>Gerundete Lappen auf jeder Seite.</translation>
</message>
<message>
<location filename="../core/plant/spec/leaf_schema.cpp" />
<source>Lobe depth</source>
<translation>Lappentiefe</translation>
</message>
<message>
<location filename="../core/plant/spec/leaf_schema.cpp" />
<source>How far the bays between lobes cut toward the midrib.</source>
<translation>Wie weit die Buchten zwischen den Lappen zur Mittelrippe hin einschneiden.</translation>
</message>
<message>
<location filename="../core/plant/spec/leaf_schema.cpp" />
<source>Waviness</source>
<translation>Welligkeit</translation>
</message>
<message>
<location filename="../core/plant/spec/leaf_schema.cpp" />
<source>Ripples the edge in and out, and up and down.</source>
<translation>Wellt den Rand nach innen und außen, oben und unten.</translation>
</message>
<message>
<location filename="../core/plant/spec/leaf_schema.cpp" />
<source>Waves</source>
<translation>Wellen</translation>
</message>
<message>
<location filename="../core/plant/spec/leaf_schema.cpp" />
<source>The ripples on each side.</source>
<translation>Die Wellen auf jeder Seite.</translation>
</message>
<message>
<location filename="../core/plant/spec/leaf_schema.cpp" />
<source>Compound leaf</source>
<translation>Zusammengesetztes Blatt</translation>
</message>
<message>
<location filename="../core/plant/spec/leaf_schema.cpp" />
<source>Form</source>
<translation>Aufbau</translation>
</message>
<message>
<location filename="../core/plant/spec/leaf_schema.cpp" />
<source>Uses the outline once, or repeats it as leaflets, needles or scales.</source>
<translation>Verwendet den Umriss einmal oder wiederholt ihn als Blättchen, Nadeln oder Schuppen.</translation>
</message>
<message>
<location filename="../core/plant/spec/leaf_schema.cpp" />
<source>Simple</source>
<translation>Einfach</translation>
</message>
<message>
<location filename="../core/plant/spec/leaf_schema.cpp" />
<source>Pinnate (feather)</source>
<translation>Gefiedert</translation>
</message>
<message>
<location filename="../core/plant/spec/leaf_schema.cpp" />
<source>Palmate (hand)</source>
<translation>Gefingert</translation>
</message>
<message>
<location filename="../core/plant/spec/leaf_schema.cpp" />
<source>Needles</source>
<translation>Nadeln</translation>
</message>
<message>
<location filename="../core/plant/spec/leaf_schema.cpp" />
<source>Scales</source>
<translation>Schuppen</translation>
</message>
<message>
<location filename="../core/plant/spec/leaf_schema.cpp" />
<source>Leaflets</source>
<translation>Blättchen</translation>
</message>
<message>
<location filename="../core/plant/spec/leaf_schema.cpp" />
<source>Leaflets, needles in a bundle, or sprigs of scales. An odd number puts one at the tip.</source>
<translation>Blättchen, Nadeln im Bündel oder Schuppenzweiglein. Bei ungerader Zahl sitzt eines an der Spitze.</translation>
</message>
<message>
<location filename="../core/plant/spec/leaf_schema.cpp" />
<source>Leaflet size</source>
<translation>Blättchengröße</translation>
</message>
<message>
<location filename="../core/plant/spec/leaf_schema.cpp" />
<source>The length of a leaflet or sprig against the whole leaf's.</source>
<translation>Die Länge eines Blättchens oder Zweigleins relativ zum ganzen Blatt.</translation>
</message>
<message>
<location filename="../core/plant/spec/leaf_schema.cpp" />
<source>Leaflet angle</source>
<translation>Blättchenwinkel</translation>
</message>
<message>
<location filename="../core/plant/spec/leaf_schema.cpp" />
<source>The angle to the leaf's axis; in a hand or bundle, that of the outermost.</source>
<translation>Der Winkel zur Blattachse; bei gefingerten Blättern oder Bündeln der des äußersten.</translation>
</message>
<message>
<location filename="../core/plant/spec/leaf_schema.cpp" />
<source>Leaflet lengths</source>
<translation>Blättchenlängen</translation>
</message>
<message>
<location filename="../core/plant/spec/leaf_schema.cpp" />
<source>Multiplies the length, from the lowest leaflets (left) to the one at the tip (right).</source>
<translation>Multipliziert die Länge, von den untersten Blättchen (links) bis zu dem an der Spitze (rechts).</translation>
</message>
<message>
<location filename="../core/plant/spec/leaf_schema.cpp" />
<source>Veins</source>
<translation>Adern</translation>
</message>
<message>
<location filename="../core/plant/spec/leaf_schema.cpp" />
<source>Pattern</source>
<translation>Muster</translation>
</message>
<message>
<location filename="../core/plant/spec/leaf_schema.cpp" />
<source>A midrib with side veins, several ribs from the base, or veins side by side.</source>
<translation>Eine Mittelrippe mit Seitenadern, mehrere Rippen von der Basis aus oder Adern nebeneinander.</translation>
</message>
<message>
<location filename="../core/plant/spec/leaf_schema.cpp" />
<source>Pinnate</source>
<translation>Fiedernervig</translation>
</message>
<message>
<location filename="../core/plant/spec/leaf_schema.cpp" />
<source>Palmate</source>
<translation>Handnervig</translation>
</message>
<message>
<location filename="../core/plant/spec/leaf_schema.cpp" />
<source>Parallel</source>
<translation>Parallelnervig</translation>
</message>
<message>
<location filename="../core/plant/spec/leaf_schema.cpp" />
<source>Side veins</source>
<translation>Seitenadern</translation>
</message>
<message>
<location filename="../core/plant/spec/leaf_schema.cpp" />
<source>The veins on each side of the midrib.</source>
<translation>Die Adern auf jeder Seite der Mittelrippe.</translation>
</message>
<message>
<location filename="../core/plant/spec/leaf_schema.cpp" />
<source>Vein angle</source>
<translation>Aderwinkel</translation>
</message>
<message>
<location filename="../core/plant/spec/leaf_schema.cpp" />
<source>The angle at which side veins leave their rib. Lobes follow it.</source>
<translation>Der Winkel, in dem Seitenadern ihre Rippe verlassen. Die Lappen folgen ihm.</translation>
</message>
<message>
<location filename="../core/plant/spec/leaf_schema.cpp" />
<source>Fine veins</source>
<translation>Feine Adern</translation>
</message>
<message>
<location filename="../core/plant/spec/leaf_schema.cpp" />
<source>How densely small veins fill the blade between the large ones.</source>
<translation>Wie dicht kleine Adern die Spreite zwischen den großen füllen.</translation>
</message>
<message>
<location filename="../core/plant/spec/leaf_schema.cpp" />
<source>Vein width</source>
<translation>Aderbreite</translation>
</message>
<message>
<location filename="../core/plant/spec/leaf_schema.cpp" />
<source>Multiplies the width of veins and stalk. Each vein is as thick as its branches need.</source>
<translation>Multipliziert die Breite von Adern und Stiel. Jede Ader ist so dick, wie ihre Verzweigungen es verlangen.</translation>
</message>
<message>
<location filename="../core/plant/spec/leaf_schema.cpp" />
<source>How much the blade puffs up between its veins.</source>
<translation>Wie stark sich die Spreite zwischen den Adern wölbt.</translation>
</message>
<message>
<location filename="../core/plant/spec/leaf_schema.cpp" />
<source>Relief</source>
<translation>Relief</translation>
</message>
<message>
<location filename="../core/plant/spec/leaf_schema.cpp" />
<source>The colour of veins and stalk.</source>
<translation>Die Farbe von Adern und Stiel.</translation>
</message>
<message>
<location filename="../core/plant/spec/leaf_schema.cpp" />
<source>Vein colour</source>
<translation>Aderfarbe</translation>
</message>
<message>
<location filename="../core/plant/spec/leaf_schema.cpp" />
<source>Blade in 3D</source>
<translation>Spreite in 3D</translation>
</message>
<message>
<location filename="../core/plant/spec/leaf_schema.cpp" />
<source>Fold</source>
<translation>Faltung</translation>
</message>
<message>
<location filename="../core/plant/spec/leaf_schema.cpp" />
<source>Lifts both halves from the midrib, or lowers them if negative.</source>
<translation>Hebt beide Hälften von der Mittelrippe aus an oder senkt sie bei negativen Werten.</translation>
</message>
<message>
<location filename="../core/plant/spec/leaf_schema.cpp" />
<source>Bows the tip back, or forward if negative.</source>
<translation>Biegt die Spitze nach hinten, bei negativen Werten nach vorn.</translation>
</message>
<message>
<location filename="../core/plant/spec/leaf_schema.cpp" />
<source>Turns the tip about the midrib.</source>
<translation>Dreht die Spitze um die Mittelrippe.</translation>
</message>
<message>
<location filename="../core/plant/spec/leaf_schema.cpp" />
<source>z = f(x, y)</source>
<translation>z = f(x, y)</translation>
</message>
<message>
<location filename="../core/plant/spec/leaf_schema.cpp" />
<source>Raises the blade by a formula, such as 0.3 * x^2. In leaf lengths: x across, and y from 0 at the stalk to 1 at the tip.</source>
<translation>Hebt die Spreite nach einer Formel an, etwa 0.3 * x^2. In Blattlängen: x quer, y von 0 am Stiel bis 1 an der Spitze.</translation>
</message>
<message>
<location filename="../core/plant/spec/leaf_schema.cpp" />
<source>Edge quality</source>
<translation>Randqualität</translation>
</message>
<message>
<location filename="../core/plant/spec/leaf_schema.cpp" />
<source>How closely the triangles of a blade follow its outline.</source>
<translation>Wie genau die Dreiecke einer Spreite ihrem Umriss folgen.</translation>
</message>
<message>
<location filename="../core/plant/spec/leaf_schema.cpp" />
<source>Longest edge</source>
<translation>Längste Kante</translation>
</message>
<message>
<location filename="../core/plant/spec/leaf_schema.cpp" />
<source>No triangle of a blade has a longer side, against the leaf's size. Shorter sides bend more smoothly.</source>
<translation>Kein Dreieck einer Spreite hat eine längere Seite, relativ zur Blattgröße. Kürzere Seiten biegen sich weicher.</translation>
</message>
<message>
<location filename="../core/plant/spec/leaf_schema.cpp" />
<source>Picture or scan</source>
<translation>Bild oder Scan</translation>
</message>
<message>
<location filename="../core/plant/spec/leaf_schema.cpp" />
<source>Picture</source>
<translation>Bild</translation>
</message>
<message>
<location filename="../core/plant/spec/leaf_schema.cpp" />
<source>An image under the outline, to trace over or to wear.</source>
<translation>Ein Bild unter dem Umriss, zum Nachzeichnen oder als Textur.</translation>
</message>
<message>
<location filename="../core/plant/spec/leaf_schema.cpp" />
<source>Use the picture</source>
<translation>Bild verwenden</translation>
</message>
<message>
<location filename="../core/plant/spec/leaf_schema.cpp" />
<source>Each outline takes the piece of the picture under it, in place of painted veins.</source>
<translation>Jeder Umriss übernimmt den Bildausschnitt darunter anstelle gemalter Adern.</translation>
</message>
<message>
<location filename="../core/plant/spec/material_list.cpp" />
<source>%1 cannot name a material; use 1 to %2 bytes, with none of . / : = ;</source>
<translation>%1 taugt nicht als Name eines Materials; 1 bis %2 Bytes verwenden, ohne . / : = ;</translation>
</message>
<message>
<location filename="../core/plant/spec/material_list.cpp" />
<source>there is already a material named %1; choose another name</source>
<translation>es gibt schon ein Material namens %1; einen anderen Namen wählen</translation>
</message>
<message>
<location filename="../core/plant/spec/material_list.cpp" />
<source>parts that name no material wear %1, so it stays under that name</source>
<translation>Teile, die kein Material nennen, tragen %1, daher bleibt es unter diesem Namen</translation>
</message>
<message>
<location filename="../core/plant/spec/material_list.cpp" />
<source>Plain surface</source>
<translation>Einfache Oberfläche</translation>
</message>
<message>
<location filename="../core/plant/spec/material_list.cpp" />
<source>the plant has no material %1; %2</source>
<translation>die Pflanze hat kein Material %1; %2</translation>
</message>
<message>
<location filename="../core/plant/spec/material_list.cpp" />
<source>the limit is %1 materials of each kind in a plant</source>
<translation>das Limit ist %1 Materialien jeder Art in einer Pflanze</translation>
</message>
<message>
<location filename="../core/plant/spec/material_mix.cpp" />
<source>the part %1 is made of cards, and %2 is not a foliage</source>
<translation>das Teil %1 besteht aus Karten, und %2 ist kein Laub</translation>
</message>
<message>
<location filename="../core/plant/spec/material_mix.cpp" />
<source>the part %1 is made of wood, and %2 is a foliage</source>
<translation>das Teil %1 besteht aus Holz, und %2 ist ein Laub</translation>
</message>
<message>
<location filename="../core/plant/spec/material_mix.cpp" />
<source>the limit is %1 entries in a mix</source>
<translation>das Limit ist %1 Einträge in einer Mischung</translation>
</message>
<message>
<location filename="../core/plant/spec/material_schema.cpp" />
<source>The colour of the whole surface.</source>
<translation>Die Farbe der ganzen Oberfläche.</translation>
</message>
<message>
<location filename="../core/plant/spec/material_schema.cpp" />
<source>A tiling image in place of the colour.</source>
<translation>Ein kachelbares Bild anstelle der Farbe.</translation>
</message>
<message>
<location filename="../core/plant/spec/material_schema.cpp" />
<source>Wears</source>
<translation>Trägt</translation>
</message>
<message>
<location filename="../core/plant/spec/material_schema.cpp" />
<source>Names of the plant's materials, each with a weight, such as foliage=3; dead=1. With none, wood wears the first bark, cards the first foliage, and meshes their own colours.</source>
<translation>Namen von Materialien der Pflanze, jeder mit einem Gewicht, etwa foliage=3; dead=1. Ohne Angabe trägt Holz die erste Rinde, Karten das erste Laub und Meshes ihre eigenen Farben.</translation>
</message>
<message>
<location filename="../core/plant/spec/material_schema.cpp" />
<source>Mixed by</source>
<translation>Gemischt nach</translation>
</message>
<message>
<location filename="../core/plant/spec/material_schema.cpp" />
<source>Weight scatters the materials by chance. Height lays them in their order from the bottom up, and shade from the sunniest place to the darkest.</source>
<translation>Gewicht verteilt die Materialien zufällig. Höhe legt sie der Reihe nach von unten nach oben, Schatten von der sonnigsten Stelle zur dunkelsten.</translation>
</message>
<message>
<location filename="../core/plant/spec/material_schema.cpp" />
<source>Shade</source>
<translation>Schatten</translation>
</message>
<message>
<location filename="../core/plant/spec/material_schema.cpp" />
<source>Blend</source>
<translation>Übergang</translation>
</message>
<message>
<location filename="../core/plant/spec/material_schema.cpp" />
<source>How gradually one material gives way to the next.</source>
<translation>Wie allmählich ein Material in das nächste übergeht.</translation>
</message>
<message>
<location filename="../core/plant/spec/part_schema.cpp" />
<source>Made of</source>
<translation>Besteht aus</translation>
</message>
<message>
<location filename="../core/plant/spec/part_schema.cpp" />
<source>Wood is a branch with bark. Cards are leafy twigs. Nothing is an unseen branch that still carries other parts. Meshes repeats a shape on each segment.</source>
<translation>„Holz“ ist ein Ast mit Rinde. Karten sind belaubte Zweige. „Nichts“ ist ein unsichtbarer Ast, der dennoch andere Teile trägt. „Meshes“ wiederholt eine Form auf jedem Segment.</translation>
</message>
<message>
<location filename="../core/plant/spec/part_schema.cpp" />
<source>Foliage cards</source>
<translation>Laubkarten</translation>
</message>
<message>
<location filename="../core/plant/spec/part_schema.cpp" />
<source>Nothing</source>
<translation>Nichts</translation>
</message>
<message>
<location filename="../core/plant/spec/part_schema.cpp" />
<source>Meshes</source>
<translation>Meshes</translation>
</message>
<message>
<location filename="../core/plant/spec/part_schema.cpp" />
<source>Grown paths answer to the crown, to light and to their weight. Zigzag ones run through random points. Vines climb wood and obstacles, and roots follow the ground.</source>
<translation>Gewachsene Pfade folgen der Krone, dem Licht und ihrem Gewicht. Zickzackpfade laufen durch Zufallspunkte. Ranken klettern an Holz und Hindernissen, Wurzeln folgen dem Boden.</translation>
</message>
<message>
<location filename="../core/plant/spec/part_schema.cpp" />
<source>Grown</source>
<translation>Gewachsen</translation>
</message>
<message>
<location filename="../core/plant/spec/part_schema.cpp" />
<source>Zigzag</source>
<translation>Zickzack</translation>
</message>
<message>
<location filename="../core/plant/spec/part_schema.cpp" />
<source>Vine</source>
<translation>Ranke</translation>
</message>
<message>
<location filename="../core/plant/spec/part_schema.cpp" />
<source>Root</source>
<translation>Wurzel</translation>
</message>
<message>
<location filename="../core/plant/spec/part_schema.cpp" />
<source>Visible</source>
<translation>Sichtbar</translation>
</message>
<message>
<location filename="../core/plant/spec/part_schema.cpp" />
<source>A hidden part, and all that it carries, is neither drawn nor exported. The rest of the plant keeps its shape.</source>
<translation>Ein ausgeblendetes Teil und alles, was es trägt, wird weder dargestellt noch exportiert. Der Rest der Pflanze behält seine Form.</translation>
</message>
<message>
<location filename="../core/plant/spec/part_schema.cpp" />
<source>Part seed</source>
<translation>Seed des Teils</translation>
</message>
<message>
<location filename="../core/plant/spec/part_schema.cpp" />
<source>Re-rolls this part alone. What it grows from stays put.</source>
<translation>Würfelt nur dieses Teil neu. Sein Träger bleibt unverändert.</translation>
</message>
<message>
<location filename="../core/plant/spec/part_schema.cpp" />
<source>Lock seed</source>
<translation>Seed sperren</translation>
</message>
<message>
<location filename="../core/plant/spec/part_schema.cpp" />
<source>Keeps this part's chance choices when the plant's seed changes.</source>
<translation>Behält die Zufallswerte dieses Teils bei, wenn sich der Seed der Pflanze ändert.</translation>
</message>
<message>
<location filename="../core/plant/spec/part_schema.cpp" />
<source>Locked to</source>
<translation>Gesperrt auf</translation>
</message>
<message>
<location filename="../core/plant/spec/part_schema.cpp" />
<source>The plant seed that this part uses while it is locked.</source>
<translation>Der Pflanzen-Seed, den dieses Teil verwendet, solange es gesperrt ist.</translation>
</message>
<message>
<location filename="../core/plant/spec/part_schema.cpp" />
<source>Placement</source>
<translation>Platzierung</translation>
</message>
<message>
<location filename="../core/plant/spec/part_schema.cpp" />
<source>How the part is arranged around its parent.</source>
<translation>Wie das Teil um seinen Träger angeordnet ist.</translation>
</message>
<message>
<location filename="../core/plant/spec/part_schema.cpp" />
<source>Spiral</source>
<translation>Spiralig</translation>
</message>
<message>
<location filename="../core/plant/spec/part_schema.cpp" />
<source>Alternate</source>
<translation>Wechselständig</translation>
</message>
<message>
<location filename="../core/plant/spec/part_schema.cpp" />
<source>Opposite</source>
<translation>Gegenständig</translation>
</message>
<message>
<location filename="../core/plant/spec/part_schema.cpp" />
<source>Whorled</source>
<translation>Quirlständig</translation>
</message>
<message>
<location filename="../core/plant/spec/part_schema.cpp" />
<source>At the tip</source>
<translation>An der Spitze</translation>
</message>
<message>
<location filename="../core/plant/spec/part_schema.cpp" />
<source>How many each parent carries, whatever its length. A pair or a whorl counts as one.</source>
<translation>Wie viele jeder Träger trägt, unabhängig von seiner Länge. Ein Paar oder Quirl zählt als eins.</translation>
</message>
<message>
<location filename="../core/plant/spec/part_schema.cpp" />
<source>Per metre</source>
<translation>Pro Meter</translation>
</message>
<message>
<location filename="../core/plant/spec/part_schema.cpp" />
<source>How many more for each metre of the parent's zone. Raising it leaves the old ones in place.</source>
<translation>Wie viele pro Meter der Zone des Trägers hinzukommen. Beim Erhöhen bleiben die bisherigen an ihrem Platz.</translation>
</message>
<message>
<location filename="../core/plant/spec/part_schema.cpp" />
<source>Zone start</source>
<translation>Zonenanfang</translation>
</message>
<message>
<location filename="../core/plant/spec/part_schema.cpp" />
<source>Where on the parent this part begins: 0 is its base and 1 its tip.</source>
<translation>Wo am Träger dieses Teil beginnt: 0 ist seine Basis, 1 seine Spitze.</translation>
</message>
<message>
<location filename="../core/plant/spec/part_schema.cpp" />
<source>Zone end</source>
<translation>Zonenende</translation>
</message>
<message>
<location filename="../core/plant/spec/part_schema.cpp" />
<source>Where on the parent this part ends. At 1, one sits on the very tip.</source>
<translation>Wo am Träger dieses Teil endet. Bei 1 sitzt eines ganz an der Spitze.</translation>
</message>
<message>
<location filename="../core/plant/spec/part_schema.cpp" />
<source>In a whorl</source>
<translation>Pro Quirl</translation>
</message>
<message>
<location filename="../core/plant/spec/part_schema.cpp" />
<source>How many stand in each ring.</source>
<translation>Wie viele in jedem Ring stehen.</translation>
</message>
<message>
<location filename="../core/plant/spec/part_schema.cpp" />
<source>Angle</source>
<translation>Winkel</translation>
</message>
<message>
<location filename="../core/plant/spec/part_schema.cpp" />
<source>How far it turns from its parent's direction, or leans from the vertical.</source>
<translation>Wie weit es von der Richtung seines Trägers oder von der Senkrechten abweicht.</translation>
</message>
<message>
<location filename="../core/plant/spec/part_schema.cpp" />
<source>Turn between</source>
<translation>Divergenzwinkel</translation>
</message>
<message>
<location filename="../core/plant/spec/part_schema.cpp" />
<source>The turn around the parent from one to the next. 137.5 spreads them most evenly.</source>
<translation>Die Drehung um den Träger von einem zum nächsten. 137,5 verteilt sie am gleichmäßigsten.</translation>
</message>
<message>
<location filename="../core/plant/spec/part_schema.cpp" />
<source>Rotation</source>
<translation>Rotation</translation>
</message>
<message>
<location filename="../core/plant/spec/part_schema.cpp" />
<source>Turns the whole arrangement around the parent.</source>
<translation>Dreht die ganze Anordnung um den Träger.</translation>
</message>
<message>
<location filename="../core/plant/spec/part_schema.cpp" />
<source>Irregularity</source>
<translation>Unregelmäßigkeit</translation>
</message>
<message>
<location filename="../core/plant/spec/part_schema.cpp" />
<source>Nudges each one out of its exact place in the pattern.</source>
<translation>Rückt jedes ein wenig von seinem genauen Platz im Muster ab.</translation>
</message>
<message>
<location filename="../core/plant/spec/part_schema.cpp" />
<source>Flatness</source>
<translation>Abflachung</translation>
</message>
<message>
<location filename="../core/plant/spec/part_schema.cpp" />
<source>Presses the directions toward level, into layers or sprays.</source>
<translation>Drückt die Richtungen zur Waagerechten, zu Etagen oder Fächern.</translation>
</message>
<message>
<location filename="../core/plant/spec/part_schema.cpp" />
<source>Keep outward</source>
<translation>Nach außen halten</translation>
</message>
<message>
<location filename="../core/plant/spec/part_schema.cpp" />
<source>Turns aside those that would head back through the middle of the crown.</source>
<translation>Lenkt die ab, die zurück durch die Mitte der Krone wachsen würden.</translation>
</message>
<message>
<location filename="../core/plant/spec/part_schema.cpp" />
<source>Rides the tip</source>
<translation>Wandert mit der Spitze</translation>
</message>
<message>
<location filename="../core/plant/spec/part_schema.cpp" />
<source>It stays at the top of its stem at every age, as a palm's fronds do. It must carry only cards, on a stem that does not fork.</source>
<translation>Bleibt in jedem Alter oben am Stamm, wie die Wedel einer Palme. Es darf nur Karten tragen, an einem Stamm ohne Gabelung.</translation>
</message>
<message>
<location filename="../core/plant/spec/part_schema.cpp" />
<source>Foot spread</source>
<translation>Fußabstand</translation>
</message>
<message>
<location filename="../core/plant/spec/part_schema.cpp" />
<source>How far from the centre the further stems stand.</source>
<translation>Wie weit die weiteren Stämme von der Mitte entfernt stehen.</translation>
</message>
<message>
<location filename="../core/plant/spec/part_schema.cpp" />
<source>Start at the bark</source>
<translation>An der Rinde beginnen</translation>
</message>
<message>
<location filename="../core/plant/spec/part_schema.cpp" />
<source>Measures its length from its parent's bark and not from its axis, so that thick wood does not swallow it.</source>
<translation>Misst die Länge ab der Rinde des Trägers statt ab seiner Achse, damit dickes Holz es nicht verschluckt.</translation>
</message>
<message>
<location filename="../core/plant/spec/part_schema.cpp" />
<source>The length, as a multiple of the measure below.</source>
<translation>Die Länge als Vielfaches des Maßes darunter.</translation>
</message>
<message>
<location filename="../core/plant/spec/part_schema.cpp" />
<source>Measured by</source>
<translation>Gemessen an</translation>
</message>
<message>
<location filename="../core/plant/spec/part_schema.cpp" />
<source>What a length of 1 means: the parent's length, the way out to the crown's edge, the plant's height, or one metre.</source>
<translation>Was die Länge 1 bedeutet: die Länge des Trägers, den Weg bis zum Kronenrand, die Höhe der Pflanze oder einen Meter.</translation>
</message>
<message>
<location filename="../core/plant/spec/part_schema.cpp" />
<source>Parent's length</source>
<translation>Länge des Trägers</translation>
</message>
<message>
<location filename="../core/plant/spec/part_schema.cpp" />
<source>Way to the crown's edge</source>
<translation>Weg zum Kronenrand</translation>
</message>
<message>
<location filename="../core/plant/spec/part_schema.cpp" />
<source>Plant's height</source>
<translation>Höhe der Pflanze</translation>
</message>
<message>
<location filename="../core/plant/spec/part_schema.cpp" />
<source>Apical dominance</source>
<translation>Apikaldominanz</translation>
</message>
<message>
<location filename="../core/plant/spec/part_schema.cpp" />
<source>Shortens those that stand nearer to the parent's tip.</source>
<translation>Kürzt diejenigen, die näher an der Spitze des Trägers stehen.</translation>
</message>
<message>
<location filename="../core/plant/spec/part_schema.cpp" />
<source>Keep in crown</source>
<translation>In Krone halten</translation>
</message>
<message>
<location filename="../core/plant/spec/part_schema.cpp" />
<source>Shortens whatever would stick out of the crown's outline.</source>
<translation>Kürzt alles, was aus dem Kronenumriss herausragen würde.</translation>
</message>
<message>
<location filename="../core/plant/spec/part_schema.cpp" />
<source>Long shoots</source>
<translation>Langtriebe</translation>
</message>
<message>
<location filename="../core/plant/spec/part_schema.cpp" />
<source>The share that grow far longer than the rest, and break the crown's outline.</source>
<translation>Der Anteil, der viel länger wird als die übrigen und den Umriss der Krone durchbricht.</translation>
</message>
<message>
<location filename="../core/plant/spec/part_schema.cpp" />
<source>Thickness</source>
<translation>Dicke</translation>
</message>
<message>
<location filename="../core/plant/spec/part_schema.cpp" />
<source>Multiplies the thickness that its load gives it. It never exceeds its parent's.</source>
<translation>Multipliziert die Dicke, die sich aus der Last ergibt. Sie übersteigt nie die des Trägers.</translation>
</message>
<message>
<location filename="../core/plant/spec/part_schema.cpp" />
<source>Fixed radius</source>
<translation>Fester Radius</translation>
</message>
<message>
<location filename="../core/plant/spec/part_schema.cpp" />
<source>The radius at its base, whatever it carries. At 0 its load sets it. It never exceeds its parent's.</source>
<translation>Der Radius an der Basis, unabhängig von der Last. Bei 0 bestimmt ihn die Last. Er übersteigt nie den des Trägers.</translation>
</message>
<message>
<location filename="../core/plant/spec/part_schema.cpp" />
<source>Girth along it</source>
<translation>Dickenverlauf</translation>
</message>
<message>
<location filename="../core/plant/spec/part_schema.cpp" />
<source>Multiplies the thickness from its own base (left) to its tip (right), as for a bottle trunk.</source>
<translation>Multipliziert die Dicke von der eigenen Basis (links) bis zur Spitze (rechts), etwa für einen Flaschenstamm.</translation>
</message>
<message>
<location filename="../core/plant/spec/part_schema.cpp" />
<source>An even bend toward the parent's direction, or away from it if negative.</source>
<translation>Eine gleichmäßige Biegung zur Richtung des Trägers hin, bei negativen Werten von ihr weg.</translation>
</message>
<message>
<location filename="../core/plant/spec/part_schema.cpp" />
<source>Sag</source>
<translation>Durchhang</translation>
</message>
<message>
<location filename="../core/plant/spec/part_schema.cpp" />
<source>How much it bows under its load. Long ones sag more; high values hang straight down.</source>
<translation>Wie stark es sich unter seiner Last biegt. Lange hängen stärker durch, bei hohen Werten senkrecht herab.</translation>
</message>
<message>
<location filename="../core/plant/spec/part_schema.cpp" />
<source>Stiffness</source>
<translation>Steifigkeit</translation>
</message>
<message>
<location filename="../core/plant/spec/part_schema.cpp" />
<source>Holds the base against the sag, so that only the outer end droops.</source>
<translation>Stützt die Basis gegen den Durchhang, sodass nur das äußere Ende hängt.</translation>
</message>
<message>
<location filename="../core/plant/spec/part_schema.cpp" />
<source>Tip rise</source>
<translation>Aufrichtung</translation>
</message>
<message>
<location filename="../core/plant/spec/part_schema.cpp" />
<source>How much the outer end turns up.</source>
<translation>Wie stark sich das äußere Ende aufrichtet.</translation>
</message>
<message>
<location filename="../core/plant/spec/part_schema.cpp" />
<source>Ground clearance</source>
<translation>Bodenabstand</translation>
</message>
<message>
<location filename="../core/plant/spec/part_schema.cpp" />
<source>How near to the ground it may sink, against the plant's height. At 0 it runs along it, like a root.</source>
<translation>Wie nah es zum Boden sinken darf, relativ zur Pflanzenhöhe. Bei 0 läuft es wie eine Wurzel darauf entlang.</translation>
</message>
<message>
<location filename="../core/plant/spec/part_schema.cpp" />
<source>Gnarl</source>
<translation>Knorrigkeit</translation>
</message>
<message>
<location filename="../core/plant/spec/part_schema.cpp" />
<source>How crookedly it wanders.</source>
<translation>Wie krumm es wächst.</translation>
</message>
<message>
<location filename="../core/plant/spec/part_schema.cpp" />
<source>Gnarl size</source>
<translation>Knickabstand</translation>
</message>
<message>
<location filename="../core/plant/spec/part_schema.cpp" />
<source>The distance from one crook to the next.</source>
<translation>Der Abstand von einer Krümmung zur nächsten.</translation>
</message>
<message>
<location filename="../core/plant/spec/part_schema.cpp" />
<source>A kink to left and right at each segment.</source>
<translation>Ein Knick nach links und rechts an jedem Segment.</translation>
</message>
<message>
<location filename="../core/plant/spec/part_schema.cpp" />
<source>S-curve</source>
<translation>S-Kurve</translation>
</message>
<message>
<location filename="../core/plant/spec/part_schema.cpp" />
<source>Swings it regularly from side to side.</source>
<translation>Lässt es regelmäßig hin und her schwingen.</translation>
</message>
<message>
<location filename="../core/plant/spec/part_schema.cpp" />
<source>Bends</source>
<translation>Bögen</translation>
</message>
<message>
<location filename="../core/plant/spec/part_schema.cpp" />
<source>How many swings there are from base to tip.</source>
<translation>Wie viele Schwünge zwischen Basis und Spitze liegen.</translation>
</message>
<message>
<location filename="../core/plant/spec/part_schema.cpp" />
<source>Winds the grain, and what it carries, about its axis.</source>
<translation>Windet die Maserung und alles, was es trägt, um seine Achse.</translation>
</message>
<message>
<location filename="../core/plant/spec/part_schema.cpp" />
<source>Smoothing</source>
<translation>Glättung</translation>
</message>
<message>
<location filename="../core/plant/spec/part_schema.cpp" />
<source>Irons out kinks without shrinking its curves.</source>
<translation>Glättet Knicke, ohne die Bögen zu verkleinern.</translation>
</message>
<message>
<location filename="../core/plant/spec/part_schema.cpp" />
<source>Segment length</source>
<translation>Segmentlänge</translation>
</message>
<message>
<location filename="../core/plant/spec/part_schema.cpp" />
<source>Shorter segments bend more smoothly and cost more triangles.</source>
<translation>Kürzere Segmente biegen sich weicher und kosten mehr Dreiecke.</translation>
</message>
<message>
<location filename="../core/plant/spec/part_schema.cpp" />
<source>Ending</source>
<translation>Ende</translation>
</message>
<message>
<location filename="../core/plant/spec/part_schema.cpp" />
<source>A leader runs on into what grows from its tip. A point tapers to nothing, and a flat end is sawn off.</source>
<translation>Ein Leittrieb setzt sich in dem fort, was aus seiner Spitze wächst. Ein spitzes Ende läuft aus, ein flaches ist abgesägt.</translation>
</message>
<message>
<location filename="../core/plant/spec/part_schema.cpp" />
<source>Leader</source>
<translation>Leittrieb</translation>
</message>
<message>
<location filename="../core/plant/spec/part_schema.cpp" />
<source>Point</source>
<translation>Spitz</translation>
</message>
<message>
<location filename="../core/plant/spec/part_schema.cpp" />
<source>Broken</source>
<translation>Abgebrochen</translation>
</message>
<message>
<location filename="../core/plant/spec/part_schema.cpp" />
<source>The share that have snapped off.</source>
<translation>Der Anteil, der abgebrochen ist.</translation>
</message>
<message>
<location filename="../core/plant/spec/part_schema.cpp" />
<source>Stub length</source>
<translation>Stummellänge</translation>
</message>
<message>
<location filename="../core/plant/spec/part_schema.cpp" />
<source>How much is left of a broken one.</source>
<translation>Wie viel von einem abgebrochenen übrig bleibt.</translation>
</message>
<message>
<location filename="../core/plant/spec/part_schema.cpp" />
<source>Forks</source>
<translation>Gabeln</translation>
</message>
<message>
<location filename="../core/plant/spec/part_schema.cpp" />
<source>How often each one divides. 0.5 means that half of them do.</source>
<translation>Wie oft sich jedes teilt. 0,5 bedeutet, dass es die Hälfte tut.</translation>
</message>
<message>
<location filename="../core/plant/spec/part_schema.cpp" />
<source>Even forks</source>
<translation>Gleiche Gabeln</translation>
</message>
<message>
<location filename="../core/plant/spec/part_schema.cpp" />
<source>It ends at the fork and goes on as equal arms, instead of passing a side arm.</source>
<translation>Es endet an der Gabel und setzt sich in gleichen Armen fort, statt einen Seitenarm abzugeben.</translation>
</message>
<message>
<location filename="../core/plant/spec/part_schema.cpp" />
<source>Fork levels</source>
<translation>Gabelstufen</translation>
</message>
<message>
<location filename="../core/plant/spec/part_schema.cpp" />
<source>Above 1, the new arms fork in their turn.</source>
<translation>Über 1 gabeln sich die neuen Arme ihrerseits.</translation>
</message>
<message>
<location filename="../core/plant/spec/part_schema.cpp" />
<source>Fork angle</source>
<translation>Gabelwinkel</translation>
</message>
<message>
<location filename="../core/plant/spec/part_schema.cpp" />
<source>The angle between the two arms.</source>
<translation>Der Winkel zwischen den beiden Armen.</translation>
</message>
<message>
<location filename="../core/plant/spec/part_schema.cpp" />
<source>First fork</source>
<translation>Erste Gabel</translation>
</message>
<message>
<location filename="../core/plant/spec/part_schema.cpp" />
<source>The lowest place for a fork: 0 is the base and 1 the tip.</source>
<translation>Die tiefste Stelle für eine Gabel: 0 ist die Basis, 1 die Spitze.</translation>
</message>
<message>
<location filename="../core/plant/spec/part_schema.cpp" />
<source>Last fork</source>
<translation>Letzte Gabel</translation>
</message>
<message>
<location filename="../core/plant/spec/part_schema.cpp" />
<source>The highest place for a fork.</source>
<translation>Die höchste Stelle für eine Gabel.</translation>
</message>
<message>
<location filename="../core/plant/spec/part_schema.cpp" />
<source>Style</source>
<translation>Stil</translation>
</message>
<message>
<location filename="../core/plant/spec/part_schema.cpp" />
<source>How many cards stand at each place. More are fuller from all sides, and cost more.</source>
<translation>Wie viele Karten an jeder Stelle stehen. Mehr wirken von allen Seiten voller und kosten mehr.</translation>
</message>
<message>
<location filename="../core/plant/spec/part_schema.cpp" />
<source>One card</source>
<translation>Eine Karte</translation>
</message>
<message>
<location filename="../core/plant/spec/part_schema.cpp" />
<source>Two, crossed</source>
<translation>Zwei, gekreuzt</translation>
</message>
<message>
<location filename="../core/plant/spec/part_schema.cpp" />
<source>Three, in a star</source>
<translation>Drei, als Stern</translation>
</message>
<message>
<location filename="../core/plant/spec/part_schema.cpp" />
<source>Four, in a ball</source>
<translation>Vier, als Kugel</translation>
</message>
<message>
<location filename="../core/plant/spec/part_schema.cpp" />
<source>Six, in a tuft</source>
<translation>Sechs, als Büschel</translation>
</message>
<message>
<location filename="../core/plant/spec/part_schema.cpp" />
<source>Pointing</source>
<translation>Ausrichtung</translation>
</message>
<message>
<location filename="../core/plant/spec/part_schema.cpp" />
<source>Which way the cards point, before they droop.</source>
<translation>Wohin die Karten zeigen, bevor sie herabhängen.</translation>
</message>
<message>
<location filename="../core/plant/spec/part_schema.cpp" />
<source>Along the branch</source>
<translation>Entlang des Asts</translation>
</message>
<message>
<location filename="../core/plant/spec/part_schema.cpp" />
<source>Out of the crown</source>
<translation>Aus der Krone heraus</translation>
</message>
<message>
<location filename="../core/plant/spec/part_schema.cpp" />
<source>Upward</source>
<translation>Aufwärts</translation>
</message>
<message>
<location filename="../core/plant/spec/part_schema.cpp" />
<source>Level</source>
<translation>Waagerecht</translation>
</message>
<message>
<location filename="../core/plant/spec/part_schema.cpp" />
<source>On older wood too</source>
<translation>Auch an altem Holz</translation>
</message>
<message>
<location filename="../core/plant/spec/part_schema.cpp" />
<source>Also clothes the branches that its parent grows from, all but the stem.</source>
<translation>Belaubt auch die Äste, aus denen der Träger wächst, alle außer dem Stamm.</translation>
</message>
<message>
<location filename="../core/plant/spec/part_schema.cpp" />
<source>At 1 the leaves have their true size.</source>
<translation>Bei 1 haben die Blätter ihre wahre Größe.</translation>
</message>
<message>
<location filename="../core/plant/spec/part_schema.cpp" />
<source>Fit to parent</source>
<translation>An Träger anpassen</translation>
</message>
<message>
<location filename="../core/plant/spec/part_schema.cpp" />
<source>Shrinks the cards on short branches, as at the top of a conifer.</source>
<translation>Verkleinert die Karten an kurzen Ästen, etwa im Wipfel eines Nadelbaums.</translation>
</message>
<message>
<location filename="../core/plant/spec/part_schema.cpp" />
<source>Droop</source>
<translation>Herabhängen</translation>
</message>
<message>
<location filename="../core/plant/spec/part_schema.cpp" />
<source>Pulls the twigs down; below 0 they reach up.</source>
<translation>Zieht die Zweige nach unten; unter 0 streben sie nach oben.</translation>
</message>
<message>
<location filename="../core/plant/spec/part_schema.cpp" />
<source>Face outward</source>
<translation>Nach außen wenden</translation>
</message>
<message>
<location filename="../core/plant/spec/part_schema.cpp" />
<source>At 0 the cards face the sky, at 1 out of the crown.</source>
<translation>Bei 0 weisen die Karten zum Himmel, bei 1 aus der Krone heraus.</translation>
</message>
<message>
<location filename="../core/plant/spec/part_schema.cpp" />
<source>Random roll</source>
<translation>Zufallsdrehung</translation>
</message>
<message>
<location filename="../core/plant/spec/part_schema.cpp" />
<source>Turns each card about its stem, so that the crown is full from all sides.</source>
<translation>Dreht jede Karte um ihren Stängel, sodass die Krone von allen Seiten voll wirkt.</translation>
</message>
<message>
<location filename="../core/plant/spec/part_schema.cpp" />
<source>Lowers the card's sides like a roof; below 0 it lifts them.</source>
<translation>Senkt die Seiten der Karte wie ein Dach; unter 0 hebt es sie an.</translation>
</message>
<message>
<location filename="../core/plant/spec/part_schema.cpp" />
<source>Bows the card's tip down, or up if below 0.</source>
<translation>Biegt die Spitze der Karte nach unten, unter 0 nach oben.</translation>
</message>
<message>
<location filename="../core/plant/spec/part_schema.cpp" />
<source>Crumple</source>
<translation>Knittern</translation>
</message>
<message>
<location filename="../core/plant/spec/part_schema.cpp" />
<source>Twists and folds each card its own way, so that none is flat or like the next.</source>
<translation>Verdreht und faltet jede Karte anders, sodass keine flach ist oder der nächsten gleicht.</translation>
</message>
<message>
<location filename="../core/plant/spec/part_schema.cpp" />
<source>Arch</source>
<translation>Bogen</translation>
</message>
<message>
<location filename="../core/plant/spec/part_schema.cpp" />
<source>Bends the card toward the ground, like a frond. It needs the twig card's segments to bend smoothly.</source>
<translation>Biegt die Karte wie einen Wedel zum Boden. Für eine weiche Biegung braucht die Zweigkarte Segmente.</translation>
</message>
<message>
<location filename="../core/plant/spec/part_schema.cpp" />
<source>Load on the wood</source>
<translation>Last auf dem Holz</translation>
</message>
<message>
<location filename="../core/plant/spec/part_schema.cpp" />
<source>How much these leaves thicken the wood that carries them. The style has no say in that.</source>
<translation>Wie sehr diese Blätter das Holz verdicken, das sie trägt. Der Stil hat darauf keinen Einfluss.</translation>
</message>
<message>
<location filename="../core/plant/spec/part_schema.cpp" />
<source>Clinging</source>
<translation>Haften</translation>
</message>
<message>
<location filename="../core/plant/spec/part_schema.cpp" />
<source>Climb</source>
<translation>Klettern</translation>
</message>
<message>
<location filename="../core/plant/spec/part_schema.cpp" />
<source>How keenly it heads upward. Below 0 it trails down.</source>
<translation>Wie stark es nach oben strebt. Unter 0 hängt es herab.</translation>
</message>
<message>
<location filename="../core/plant/spec/part_schema.cpp" />
<source>Twine</source>
<translation>Winden</translation>
</message>
<message>
<location filename="../core/plant/spec/part_schema.cpp" />
<source>How tightly it winds around wood, to one hand or the other.</source>
<translation>Wie eng es sich um Holz windet, links- oder rechtsherum.</translation>
</message>
<message>
<location filename="../core/plant/spec/part_schema.cpp" />
<source>Hang between limbs</source>
<translation>Zwischen Ästen hängen</translation>
</message>
<message>
<location filename="../core/plant/spec/part_schema.cpp" />
<source>How often it lets go of a limb and swings across to another.</source>
<translation>Wie oft es einen Ast loslässt und zu einem anderen hinüberschwingt.</translation>
</message>
<message>
<location filename="../core/plant/spec/part_schema.cpp" />
<source>Above the ground</source>
<translation>Über dem Boden</translation>
</message>
<message>
<location filename="../core/plant/spec/part_schema.cpp" />
<source>The share of its run that shows, before it goes under.</source>
<translation>Der Anteil des Verlaufs, der sichtbar ist, bevor es abtaucht.</translation>
</message>
<message>
<location filename="../core/plant/spec/part_schema.cpp" />
<source>Shade pruning</source>
<translation>Schattenauslichtung</translation>
</message>
<message>
<location filename="../core/plant/spec/part_schema.cpp" />
<source>Starves whatever grows in shade, which opens the inside of the crown.</source>
<translation>Lässt verkümmern, was im Schatten wächst, und lichtet so das Innere der Krone.</translation>
</message>
<message>
<location filename="../core/plant/spec/part_schema.cpp" />
<source>Dead wood</source>
<translation>Totholz</translation>
</message>
<message>
<location filename="../core/plant/spec/part_schema.cpp" />
<source>The share of the starved branches that stay on the plant, bare and withered.</source>
<translation>Der Anteil der verkümmerten Äste, die kahl und verdorrt an der Pflanze bleiben.</translation>
</message>
<message>
<location filename="../core/plant/spec/part_schema.cpp" />
<source>Turn to light</source>
<translation>Zum Licht wenden</translation>
</message>
<message>
<location filename="../core/plant/spec/part_schema.cpp" />
<source>How strongly it turns toward the open sky.</source>
<translation>Wie stark es sich dem offenen Himmel zuwendet.</translation>
</message>
<message>
<location filename="../core/plant/spec/part_tree.cpp" />
<source>%1 cannot name a part; use 1 to %2 bytes, with none of . / : =</source>
<translation>%1 ist kein gültiger Name für ein Teil; 1 bis %2 Bytes verwenden, ohne die Zeichen . / : =</translation>
</message>
<message>
<location filename="../core/plant/spec/part_tree.cpp" />
<source>there is already a part named %1; choose another name</source>
<translation>es gibt bereits ein Teil namens %1; einen anderen Namen wählen</translation>
</message>
<message>
<location filename="../core/plant/spec/part_tree.cpp" />
<source>the limit is %1 parts in a plant</source>
<translation>eine Pflanze kann höchstens %1 Teile haben</translation>
</message>
<message>
<location filename="../core/plant/spec/part_tree.cpp" />
<source>the limit is %1 levels of parts</source>
<translation>Teile lassen sich höchstens %1 Stufen tief verschachteln</translation>
</message>
<message>
<location filename="../core/plant/spec/part_tree.cpp" />
<source>%1 cannot carry %2; choose a part of wood that does not grow from it</source>
<translation>%1 kann %2 nicht tragen; einen Holzteil wählen, der nicht daraus wächst</translation>
</message>
<message>
<location filename="../core/plant/spec/plant_schema.cpp" />
<source>Each seed grows another individual of the same species.</source>
<translation>Jeder Seed lässt ein anderes Exemplar derselben Art wachsen.</translation>
</message>
<message>
<location filename="../core/plant/spec/plant_schema.cpp" />
<source>The height that the crown grows toward. Leaves keep their size.</source>
<translation>Die Höhe, auf die die Krone zuwächst. Blätter behalten ihre Größe.</translation>
</message>
<message>
<location filename="../core/plant/spec/plant_schema.cpp" />
<source>Multiplies the amount of foliage. The wood thickens to carry it.</source>
<translation>Multipliziert die Laubmenge. Das Holz wird dicker, um sie zu tragen.</translation>
</message>
<message>
<location filename="../core/plant/spec/plant_schema.cpp" />
<source>Painterly shades each clump as one rounded mass. Toon adds three bands of light and an ink rim.</source>
<translation>„Malerisch“ schattiert jeden Laubballen als eine runde Masse. „Toon“ fügt drei Lichtstufen und eine Tuschekontur hinzu.</translation>
</message>
<message>
<location filename="../core/plant/spec/plant_schema.cpp" />
<source>Substance</source>
<translation>Stoff</translation>
</message>
<message>
<location filename="../core/plant/spec/plant_schema.cpp" />
<source>In a forest, dead wood and rocks do not sway, and they block the walker. Rocks do not burn.</source>
<translation>Im Wald schwanken Totholz und Felsen nicht und halten den Wanderer auf. Felsen brennen nicht.</translation>
</message>
<message>
<location filename="../core/plant/spec/plant_schema.cpp" />
<source>Living plant</source>
<translation>Lebende Pflanze</translation>
</message>
<message>
<location filename="../core/plant/spec/plant_schema.cpp" />
<source>Crown width</source>
<translation>Kronenbreite</translation>
</message>
<message>
<location filename="../core/plant/spec/plant_schema.cpp" />
<source>The crown's width against the plant's height.</source>
<translation>Die Breite der Krone relativ zur Höhe der Pflanze.</translation>
</message>
<message>
<location filename="../core/plant/spec/plant_schema.cpp" />
<source>Crown base</source>
<translation>Kronenansatz</translation>
</message>
<message>
<location filename="../core/plant/spec/plant_schema.cpp" />
<source>Where the crown begins, as a share of the height.</source>
<translation>Wo die Krone beginnt, als Anteil der Höhe.</translation>
</message>
<message>
<location filename="../core/plant/spec/plant_schema.cpp" />
<source>A standard outline, or the one drawn below.</source>
<translation>Ein Standardumriss oder der unten gezeichnete.</translation>
</message>
<message>
<location filename="../core/plant/spec/plant_schema.cpp" />
<source>Crown shape</source>
<translation>Kronenform</translation>
</message>
<message>
<location filename="../core/plant/spec/plant_schema.cpp" />
<source>Drawn</source>
<translation>Gezeichnet</translation>
</message>
<message>
<location filename="../core/plant/spec/plant_schema.cpp" />
<source>Vase</source>
<translation>Vase</translation>
</message>
<message>
<location filename="../core/plant/spec/plant_schema.cpp" />
<source>Tapered cylinder</source>
<translation>Verjüngter Zylinder</translation>
</message>
<message>
<location filename="../core/plant/spec/plant_schema.cpp" />
<source>Dome</source>
<translation>Kuppel</translation>
</message>
<message>
<location filename="../core/plant/spec/plant_schema.cpp" />
<source>Flame</source>
<translation>Flamme</translation>
</message>
<message>
<location filename="../core/plant/spec/plant_schema.cpp" />
<source>Soft flame</source>
<translation>Weiche Flamme</translation>
</message>
<message>
<location filename="../core/plant/spec/plant_schema.cpp" />
<source>Spreading</source>
<translation>Ausladend</translation>
</message>
<message>
<location filename="../core/plant/spec/plant_schema.cpp" />
<source>Crown outline</source>
<translation>Kronenumriss</translation>
</message>
<message>
<location filename="../core/plant/spec/plant_schema.cpp" />
<source>The crown's width from its base (left) to its top (right).</source>
<translation>Die Breite der Krone vom Ansatz (links) bis zum Wipfel (rechts).</translation>
</message>
<message>
<location filename="../core/plant/spec/plant_schema.cpp" />
<source>Uneven outline</source>
<translation>Unebener Umriss</translation>
</message>
<message>
<location filename="../core/plant/spec/plant_schema.cpp" />
<source>Bulges and hollows in the outline, different for each seed.</source>
<translation>Wölbungen und Mulden im Umriss, bei jedem Seed anders.</translation>
</message>
<message>
<location filename="../core/plant/spec/plant_schema.cpp" />
<source>How much the seeds differ in height and width.</source>
<translation>Wie stark sich die Seeds in Höhe und Breite unterscheiden.</translation>
</message>
<message>
<location filename="../core/plant/spec/plant_schema.cpp" />
<source>Wind-swept</source>
<translation>Windschur</translation>
</message>
<message>
<location filename="../core/plant/spec/plant_schema.cpp" />
<source>Leans and shears the whole plant, as a steady wind does over the years.</source>
<translation>Neigt und schert die ganze Pflanze, wie es stetiger Wind über die Jahre tut.</translation>
</message>
<message>
<location filename="../core/plant/spec/plant_schema.cpp" />
<source>Swept toward</source>
<translation>Schurrichtung</translation>
</message>
<message>
<location filename="../core/plant/spec/plant_schema.cpp" />
<source>The way that wind blows, from +Z toward +X.</source>
<translation>Wohin dieser Wind weht, von +Z in Richtung +X.</translation>
</message>
<message>
<location filename="../core/plant/spec/plant_schema.cpp" />
<source>Growth</source>
<translation>Wachstum</translation>
</message>
<message>
<location filename="../core/plant/spec/plant_schema.cpp" />
<source>Branch time</source>
<translation>Astwuchsdauer</translation>
</message>
<message>
<location filename="../core/plant/spec/plant_schema.cpp" />
<source>How long branches take to reach their length. Quick ones make a young plant broad.</source>
<translation>Wie lange Äste brauchen, um ihre Länge zu erreichen. Schnelle machen eine junge Pflanze breit.</translation>
</message>
<message>
<location filename="../core/plant/spec/plant_schema.cpp" />
<source>Thickening lag</source>
<translation>Dickenverzug</translation>
</message>
<message>
<location filename="../core/plant/spec/plant_schema.cpp" />
<source>How late the wood gains its girth. Near 0 it is born thick, as a palm is.</source>
<translation>Wie spät das Holz an Umfang gewinnt. Nahe 0 ist es von Anfang an dick, wie bei einer Palme.</translation>
</message>
<message>
<location filename="../core/plant/spec/plant_schema.cpp" />
<source>Young leaves last</source>
<translation>Jugendlaub-Dauer</translation>
</message>
<message>
<location filename="../core/plant/spec/plant_schema.cpp" />
<source>How long the leaves of youth stay before the crown shades them out, as a share of the whole life.</source>
<translation>Wie lange die Jugendblätter bleiben, bevor der Kronenschatten sie verdrängt, als Anteil der Lebensdauer.</translation>
</message>
<message>
<location filename="../core/plant/spec/plant_schema.cpp" />
<source>Drawn up in a stand</source>
<translation>Im Bestand hochgetrieben</translation>
</message>
<message>
<location filename="../core/plant/spec/plant_schema.cpp" />
<source>How much taller and more slender it grows among close neighbours in a forest.</source>
<translation>Wie viel höher und schlanker sie zwischen nahen Nachbarn im Wald wächst.</translation>
</message>
<message>
<location filename="../core/plant/spec/plant_schema.cpp" />
<source>Foliage shading</source>
<translation>Laubschattierung</translation>
</message>
<message>
<location filename="../core/plant/spec/plant_schema.cpp" />
<source>Clump size</source>
<translation>Ballengröße</translation>
</message>
<message>
<location filename="../core/plant/spec/plant_schema.cpp" />
<source>The size of the masses that the painterly and toon looks shade, against the crown.</source>
<translation>Die Größe der Massen, die die Looks „Malerisch“ und „Toon“ schattieren, relativ zur Krone.</translation>
</message>
<message>
<location filename="../core/plant/spec/plant_schema.cpp" />
<source>Soft volume</source>
<translation>Weiches Volumen</translation>
</message>
<message>
<location filename="../core/plant/spec/plant_schema.cpp" />
<source>Lights the crown as rounded masses instead of flat cards.</source>
<translation>Beleuchtet die Krone als runde Massen statt als flache Karten.</translation>
</message>
<message>
<location filename="../core/plant/spec/plant_schema.cpp" />
<source>Upward normals</source>
<translation>Normalen nach oben</translation>
</message>
<message>
<location filename="../core/plant/spec/plant_schema.cpp" />
<source>Lights the cards as the ground is lit, so that grass blends into it.</source>
<translation>Beleuchtet die Karten wie den Boden, sodass Gras mit ihm verschmilzt.</translation>
</message>
<message>
<location filename="../core/plant/spec/plant_schema.cpp" />
<source>Edge fade</source>
<translation>Kanten ausblenden</translation>
</message>
<message>
<location filename="../core/plant/spec/plant_schema.cpp" />
<source>Fades out the cards that are seen edge-on, which would show as streaks.</source>
<translation>Blendet Karten aus, die man von der Kante sieht und die als Streifen erschienen.</translation>
</message>
<message>
<location filename="../core/plant/spec/plant_schema.cpp" />
<source>Inner shade</source>
<translation>Innenschatten</translation>
</message>
<message>
<location filename="../core/plant/spec/plant_schema.cpp" />
<source>Darkens what lies deep in the crown, in the vertex colours.</source>
<translation>Dunkelt in den Vertexfarben ab, was tief in der Krone liegt.</translation>
</message>
<message>
<location filename="../core/plant/spec/plant_schema.cpp" />
<source>Light and dark</source>
<translation>Hell und dunkel</translation>
</message>
<message>
<location filename="../core/plant/spec/plant_schema.cpp" />
<source>How much the cards differ in brightness.</source>
<translation>Wie stark sich die Karten in der Helligkeit unterscheiden.</translation>
</message>
<message>
<location filename="../core/plant/spec/plant_schema.cpp" />
<source>How much the clumps differ in hue.</source>
<translation>Wie stark sich die Laubballen im Farbton unterscheiden.</translation>
</message>
<message>
<location filename="../core/plant/spec/plant_schema.cpp" />
<source>Warm and cool</source>
<translation>Warm und kühl</translation>
</message>
<message>
<location filename="../core/plant/spec/plant_schema.cpp" />
<source>Tint at the bottom</source>
<translation>Tönung unten</translation>
</message>
<message>
<location filename="../core/plant/spec/plant_schema.cpp" />
<source>Multiplies the leaves' colour at the crown's base, and less so higher up.</source>
<translation>Multipliziert die Blattfarbe am Kronenansatz, weiter oben weniger.</translation>
</message>
<message>
<location filename="../core/plant/spec/plant_schema.cpp" />
<source>Tint at the top</source>
<translation>Tönung oben</translation>
</message>
<message>
<location filename="../core/plant/spec/plant_schema.cpp" />
<source>Multiplies the leaves' colour at the crown's top, and less so lower down.</source>
<translation>Multipliziert die Blattfarbe an der Kronenspitze, weiter unten weniger.</translation>
</message>
<message>
<location filename="../core/plant/spec/plant_schema.cpp" />
<source>Tint of shade leaves</source>
<translation>Tönung der Schattenblätter</translation>
</message>
<message>
<location filename="../core/plant/spec/plant_schema.cpp" />
<source>Multiplies the colour of the leaves deep in the crown.</source>
<translation>Multipliziert die Farbe der Blätter tief in der Krone.</translation>
</message>
<message>
<location filename="../core/plant/spec/plant_schema.cpp" />
<source>Tint of sun leaves</source>
<translation>Tönung der Sonnenblätter</translation>
</message>
<message>
<location filename="../core/plant/spec/plant_schema.cpp" />
<source>Multiplies the colour of the leaves under the open sky.</source>
<translation>Multipliziert die Farbe der Blätter unter freiem Himmel.</translation>
</message>
<message>
<location filename="../core/plant/spec/plant_schema.cpp" />
<source>How much sunlight glows through the leaves.</source>
<translation>Wie viel Sonnenlicht durch die Blätter scheint.</translation>
</message>
<message>
<location filename="../core/plant/spec/surface_schema.cpp" />
<source>The colour of the outer bark.</source>
<translation>Die Farbe der äußeren Rinde.</translation>
</message>
<message>
<location filename="../core/plant/spec/surface_schema.cpp" />
<source>Furrow colour</source>
<translation>Furchenfarbe</translation>
</message>
<message>
<location filename="../core/plant/spec/surface_schema.cpp" />
<source>The colour in furrows, dashes and scars.</source>
<translation>Die Farbe in Furchen, Lentizellen und Narben.</translation>
</message>
<message>
<location filename="../core/plant/spec/surface_schema.cpp" />
<source>Furrow depth</source>
<translation>Furchentiefe</translation>
</message>
<message>
<location filename="../core/plant/spec/surface_schema.cpp" />
<source>How deeply the bark is split. 0 is smooth bark.</source>
<translation>Wie tief die Rinde aufgerissen ist. 0 ist glatte Rinde.</translation>
</message>
<message>
<location filename="../core/plant/spec/surface_schema.cpp" />
<source>Furrow width</source>
<translation>Furchenbreite</translation>
</message>
<message>
<location filename="../core/plant/spec/surface_schema.cpp" />
<source>From hairline cracks between plates to wide valleys.</source>
<translation>Von Haarrissen zwischen Platten bis zu breiten Tälern.</translation>
</message>
<message>
<location filename="../core/plant/spec/surface_schema.cpp" />
<source>Ridges</source>
<translation>Leisten</translation>
</message>
<message>
<location filename="../core/plant/spec/surface_schema.cpp" />
<source>How many ridges or plates lie side by side in one tile.</source>
<translation>Wie viele Leisten oder Platten in einer Kachel nebeneinanderliegen.</translation>
</message>
<message>
<location filename="../core/plant/spec/surface_schema.cpp" />
<source>Ridge length</source>
<translation>Leistenlänge</translation>
</message>
<message>
<location filename="../core/plant/spec/surface_schema.cpp" />
<source>Length against width: 1 gives round scales, more gives long ridges.</source>
<translation>Länge zu Breite: 1 ergibt runde Schuppen, mehr ergibt lange Leisten.</translation>
</message>
<message>
<location filename="../core/plant/spec/surface_schema.cpp" />
<source>How much the furrows weave from side to side.</source>
<translation>Wie stark sich die Furchen hin und her schlängeln.</translation>
</message>
<message>
<location filename="../core/plant/spec/surface_schema.cpp" />
<source>Breaks the surface into small chips and layers.</source>
<translation>Bricht die Oberfläche in kleine Plättchen und Schichten auf.</translation>
</message>
<message>
<location filename="../core/plant/spec/surface_schema.cpp" />
<source>Flakes</source>
<translation>Schuppung</translation>
</message>
<message>
<location filename="../core/plant/spec/surface_schema.cpp" />
<source>Fibres</source>
<translation>Fasern</translation>
</message>
<message>
<location filename="../core/plant/spec/surface_schema.cpp" />
<source>Long strings up the stem, as on redwood and cypress.</source>
<translation>Lange Stränge entlang des Stamms, wie bei Mammutbaum und Zypresse.</translation>
</message>
<message>
<location filename="../core/plant/spec/surface_schema.cpp" />
<source>Peeling</source>
<translation>Abblättern</translation>
</message>
<message>
<location filename="../core/plant/spec/surface_schema.cpp" />
<source>How much of the outer bark has come away in thin sheets.</source>
<translation>Wie viel der äußeren Rinde sich in dünnen Lagen abgelöst hat.</translation>
</message>
<message>
<location filename="../core/plant/spec/surface_schema.cpp" />
<source>Sheet shape</source>
<translation>Lagenform</translation>
</message>
<message>
<location filename="../core/plant/spec/surface_schema.cpp" />
<source>Width against height: strips around the stem above 1, and along it below.</source>
<translation>Breite zu Höhe: über 1 Streifen um den Stamm herum, darunter längs.</translation>
</message>
<message>
<location filename="../core/plant/spec/surface_schema.cpp" />
<source>Inner colour</source>
<translation>Innenfarbe</translation>
</message>
<message>
<location filename="../core/plant/spec/surface_schema.cpp" />
<source>The colour under the peeled sheets, and of spines.</source>
<translation>Die Farbe unter der abgeschälten Rinde und die der Dornen.</translation>
</message>
<message>
<location filename="../core/plant/spec/surface_schema.cpp" />
<source>Pleats</source>
<translation>Längsrippen</translation>
</message>
<message>
<location filename="../core/plant/spec/surface_schema.cpp" />
<source>Straight ribs in one tile, with tufts of spines on their crests, as on a cactus.</source>
<translation>Gerade Rippen in einer Kachel, mit Dornenbüscheln auf dem Grat, wie bei einem Kaktus.</translation>
</message>
<message>
<location filename="../core/plant/spec/surface_schema.cpp" />
<source>Level scars in one tile, as a palm's fallen leaves leave.</source>
<translation>Waagerechte Narben pro Kachel, wie sie die abgefallenen Blätter einer Palme hinterlassen.</translation>
</message>
<message>
<location filename="../core/plant/spec/surface_schema.cpp" />
<source>From faint bands to deep steps.</source>
<translation>Von schwachen Bändern bis zu tiefen Stufen.</translation>
</message>
<message>
<location filename="../core/plant/spec/surface_schema.cpp" />
<source>Ring depth</source>
<translation>Ringtiefe</translation>
</message>
<message>
<location filename="../core/plant/spec/surface_schema.cpp" />
<source>Dashes</source>
<translation>Lentizellen</translation>
</message>
<message>
<location filename="../core/plant/spec/surface_schema.cpp" />
<source>Fine level pores, as on birch and cherry.</source>
<translation>Feine waagerechte Poren, wie bei Birke und Kirsche.</translation>
</message>
<message>
<location filename="../core/plant/spec/surface_schema.cpp" />
<source>Dark, rough bands across the stem, as on birch.</source>
<translation>Dunkle, raue Bänder quer über den Stamm, wie bei der Birke.</translation>
</message>
<message>
<location filename="../core/plant/spec/surface_schema.cpp" />
<source>Scars</source>
<translation>Narben</translation>
</message>
<message>
<location filename="../core/plant/spec/surface_schema.cpp" />
<source>How much lichen or staining covers the bark.</source>
<translation>Wie stark Flechten oder Verfärbungen die Rinde bedecken.</translation>
</message>
<message>
<location filename="../core/plant/spec/surface_schema.cpp" />
<source>Patch colour</source>
<translation>Fleckenfarbe</translation>
</message>
<message>
<location filename="../core/plant/spec/surface_schema.cpp" />
<source>The colour of the lichen or stain.</source>
<translation>Die Farbe der Flechten oder Verfärbungen.</translation>
</message>
<message>
<location filename="../core/plant/spec/surface_schema.cpp" />
<source>How much of the old bark it covers.</source>
<translation>Wie viel der alten Rinde es bedeckt.</translation>
</message>
<message>
<location filename="../core/plant/spec/surface_schema.cpp" />
<source>Moss colour</source>
<translation>Moosfarbe</translation>
</message>
<message>
<location filename="../core/plant/spec/surface_schema.cpp" />
<source>The colour of the moss.</source>
<translation>Die Farbe des Mooses.</translation>
</message>
<message>
<location filename="../core/plant/spec/surface_schema.cpp" />
<source>The colour of the smooth bark on thin wood.</source>
<translation>Die Farbe der glatten Rinde an dünnem Holz.</translation>
</message>
<message>
<location filename="../core/plant/spec/surface_schema.cpp" />
<source>From glossy to dull.</source>
<translation>Von glänzend bis stumpf.</translation>
</message>
<message>
<location filename="../core/plant/spec/surface_schema.cpp" />
<source>Bark seed</source>
<translation>Rinden-Seed</translation>
</message>
<message>
<location filename="../core/plant/spec/surface_schema.cpp" />
<source>Another image of the same bark.</source>
<translation>Ein anderes Bild derselben Rinde.</translation>
</message>
<message>
<location filename="../core/plant/spec/surface_schema.cpp" />
<source>Texture size</source>
<translation>Texturgröße</translation>
</message>
<message>
<location filename="../core/plant/spec/surface_schema.cpp" />
<source>The side of the bark images.</source>
<translation>Die Seitenlänge der Rindenbilder.</translation>
</message>
<message>
<location filename="../core/plant/spec/surface_schema.cpp" />
<source>Bark scan</source>
<translation>Rindenscan</translation>
</message>
<message>
<location filename="../core/plant/spec/surface_schema.cpp" />
<source>Scan</source>
<translation>Scan</translation>
</message>
<message>
<location filename="../core/plant/spec/surface_schema.cpp" />
<source>A tiling photograph to use in place of the painted bark. The bark size gives its width.</source>
<translation>Ein kachelbares Foto anstelle der gemalten Rinde. Die Rindengröße bestimmt seine Breite.</translation>
</message>
<message>
<location filename="../core/plant/spec/surface_schema.cpp" />
<source>Twig card</source>
<translation>Zweigkarte</translation>
</message>
<message>
<location filename="../core/plant/spec/surface_schema.cpp" />
<source>A card shows</source>
<translation>Karteninhalt</translation>
</message>
<message>
<location filename="../core/plant/spec/surface_schema.cpp" />
<source>A whole twig fills a crown with the fewest triangles. Single leaves suit fronds and small plants.</source>
<translation>Ein ganzer Zweig füllt eine Krone mit den wenigsten Dreiecken. Einzelne Blätter eignen sich für Wedel und kleine Pflanzen.</translation>
</message>
<message>
<location filename="../core/plant/spec/surface_schema.cpp" />
<source>A leafy twig</source>
<translation>Belaubter Zweig</translation>
</message>
<message>
<location filename="../core/plant/spec/surface_schema.cpp" />
<source>One leaf, flat</source>
<translation>Ein Blatt, flach</translation>
</message>
<message>
<location filename="../core/plant/spec/surface_schema.cpp" />
<source>One leaf, modelled</source>
<translation>Ein Blatt, modelliert</translation>
</message>
<message>
<location filename="../core/plant/spec/surface_schema.cpp" />
<source>A photographed twig</source>
<translation>Ein fotografierter Zweig</translation>
</message>
<message>
<location filename="../core/plant/spec/surface_schema.cpp" />
<source>Twig length</source>
<translation>Zweiglänge</translation>
</message>
<message>
<location filename="../core/plant/spec/surface_schema.cpp" />
<source>The length of the twig that one card shows.</source>
<translation>Die Länge des Zweigs, den eine Karte zeigt.</translation>
</message>
<message>
<location filename="../core/plant/spec/surface_schema.cpp" />
<source>Leaves</source>
<translation>Blätter</translation>
</message>
<message>
<location filename="../core/plant/spec/surface_schema.cpp" />
<source>Leaves on one card. Type a few thousand for needles.</source>
<translation>Blätter auf einer Karte. Für Nadeln einige Tausend eingeben.</translation>
</message>
<message>
<location filename="../core/plant/spec/surface_schema.cpp" />
<source>How the leaves stand on their stem.</source>
<translation>Wie die Blätter an ihrem Stängel stehen.</translation>
</message>
<message>
<location filename="../core/plant/spec/surface_schema.cpp" />
<source>Leaf angle</source>
<translation>Blattwinkel</translation>
</message>
<message>
<location filename="../core/plant/spec/surface_schema.cpp" />
<source>The angle between a leaf and its stem.</source>
<translation>Der Winkel zwischen einem Blatt und seinem Stängel.</translation>
</message>
<message>
<location filename="../core/plant/spec/surface_schema.cpp" />
<source>Bunching</source>
<translation>Büschelung</translation>
</message>
<message>
<location filename="../core/plant/spec/surface_schema.cpp" />
<source>Gathers the leaves at the ends of shoots.</source>
<translation>Sammelt die Blätter an den Enden der Triebe.</translation>
</message>
<message>
<location filename="../core/plant/spec/surface_schema.cpp" />
<source>Tilts each leaf its own way, to catch the light.</source>
<translation>Kippt jedes Blatt anders, damit es das Licht einfängt.</translation>
</message>
<message>
<location filename="../core/plant/spec/surface_schema.cpp" />
<source>Tumble</source>
<translation>Verkippung</translation>
</message>
<message>
<location filename="../core/plant/spec/surface_schema.cpp" />
<source>Side shoots</source>
<translation>Seitentriebe</translation>
</message>
<message>
<location filename="../core/plant/spec/surface_schema.cpp" />
<source>Shoots that leave the twig's main stem.</source>
<translation>Triebe, die vom Hauptstängel des Zweigs abgehen.</translation>
</message>
<message>
<location filename="../core/plant/spec/surface_schema.cpp" />
<source>Shoot angle</source>
<translation>Triebwinkel</translation>
</message>
<message>
<location filename="../core/plant/spec/surface_schema.cpp" />
<source>The angle between a shoot and its stem.</source>
<translation>Der Winkel zwischen einem Trieb und seinem Stängel.</translation>
</message>
<message>
<location filename="../core/plant/spec/surface_schema.cpp" />
<source>Shoot length</source>
<translation>Trieblänge</translation>
</message>
<message>
<location filename="../core/plant/spec/surface_schema.cpp" />
<source>The longest shoot against the main stem.</source>
<translation>Der längste Trieb relativ zum Hauptstängel.</translation>
</message>
<message>
<location filename="../core/plant/spec/surface_schema.cpp" />
<source>Sprigs</source>
<translation>Zweiglein</translation>
</message>
<message>
<location filename="../core/plant/spec/surface_schema.cpp" />
<source>Smaller shoots on the longest side shoot.</source>
<translation>Kleinere Triebe am längsten Seitentrieb.</translation>
</message>
<message>
<location filename="../core/plant/spec/surface_schema.cpp" />
<source>All round</source>
<translation>Rundum</translation>
</message>
<message>
<location filename="../core/plant/spec/surface_schema.cpp" />
<source>At 0 the shoots lie in one flat spray, as on a fir. At 1 they stand all round their stem.</source>
<translation>Bei 0 liegen die Triebe in einem flachen Fächer, wie bei der Tanne. Bei 1 stehen sie rund um ihren Stiel.</translation>
</message>
<message>
<location filename="../core/plant/spec/surface_schema.cpp" />
<source>New growth</source>
<translation>Neuaustrieb</translation>
</message>
<message>
<location filename="../core/plant/spec/surface_schema.cpp" />
<source>How far back from their tips the shoots have the young colour, against the twig's length.</source>
<translation>Wie weit die Triebe von der Spitze her die junge Farbe haben, im Verhältnis zur Zweiglänge.</translation>
</message>
<message>
<location filename="../core/plant/spec/surface_schema.cpp" />
<source>Crookedness</source>
<translation>Krummheit</translation>
</message>
<message>
<location filename="../core/plant/spec/surface_schema.cpp" />
<source>How much the stems wander.</source>
<translation>Wie krumm die Stängel wachsen.</translation>
</message>
<message>
<location filename="../core/plant/spec/surface_schema.cpp" />
<source>Tuft width</source>
<translation>Büschelbreite</translation>
</message>
<message>
<location filename="../core/plant/spec/surface_schema.cpp" />
<source>Above 0 there is no stem, and the leaves rise from a strip of ground this wide, against the twig's length.</source>
<translation>Über 0 gibt es keinen Stiel, und die Blätter steigen aus einem so breiten Bodenstreifen auf, im Verhältnis zur Zweiglänge.</translation>
</message>
<message>
<location filename="../core/plant/spec/surface_schema.cpp" />
<source>Stem radius</source>
<translation>Stängelradius</translation>
</message>
<message>
<location filename="../core/plant/spec/surface_schema.cpp" />
<source>The main stem's radius at its base.</source>
<translation>Der Radius des Hauptstängels an seiner Basis.</translation>
</message>
<message>
<location filename="../core/plant/spec/surface_schema.cpp" />
<source>Stem colour</source>
<translation>Stängelfarbe</translation>
</message>
<message>
<location filename="../core/plant/spec/surface_schema.cpp" />
<source>The colour of the twig's wood.</source>
<translation>Die Farbe des Zweigholzes.</translation>
</message>
<message>
<location filename="../core/plant/spec/surface_schema.cpp" />
<source>Card segments</source>
<translation>Kartensegmente</translation>
</message>
<message>
<location filename="../core/plant/spec/surface_schema.cpp" />
<source>Above 1, a card is a ribbon that can arch, with four triangles to a segment.</source>
<translation>Über 1 ist eine Karte ein biegsames Band mit vier Dreiecken pro Segment.</translation>
</message>
<message>
<location filename="../core/plant/spec/surface_schema.cpp" />
<source>Card corners</source>
<translation>Kartenecken</translation>
</message>
<message>
<location filename="../core/plant/spec/surface_schema.cpp" />
<source>More corners cut the card closer to its leaves: less overdraw, more triangles.</source>
<translation>Mehr Ecken schneiden die Karte enger um ihre Blätter zu: weniger Overdraw, mehr Dreiecke.</translation>
</message>
<message>
<location filename="../core/plant/spec/surface_schema.cpp" />
<source>Twig seed</source>
<translation>Zweig-Seed</translation>
</message>
<message>
<location filename="../core/plant/spec/surface_schema.cpp" />
<source>Other twigs of the same kind.</source>
<translation>Andere Zweige derselben Art.</translation>
</message>
<message>
<location filename="../core/plant/spec/surface_schema.cpp" />
<source>The side of the atlas, which holds four twigs or all the leaves.</source>
<translation>Die Seitenlänge des Atlas, der vier Zweige oder alle Blätter enthält.</translation>
</message>
<message>
<location filename="../core/plant/spec/view_schema.cpp" />
<source>Camera</source>
<translation>Kamera</translation>
</message>
<message>
<location filename="../core/plant/spec/view_schema.cpp" />
<source>From the target. At 0 the whole plant is framed.</source>
<translation>Vom Ziel. Bei 0 wird die ganze Pflanze eingepasst.</translation>
</message>
<message>
<location filename="../core/plant/spec/view_schema.cpp" />
<source>Of the place that it looks at.</source>
<translation>Des Punktes, auf den sie blickt.</translation>
</message>
<message>
<location filename="../core/plant/spec/view_schema.cpp" />
<source>Around the plant, from +Z toward +X.</source>
<translation>Um die Pflanze, von +Z nach +X.</translation>
</message>
<message>
<location filename="../core/plant/spec/view_schema.cpp" />
<source>Above the target.</source>
<translation>Über dem Ziel.</translation>
</message>
<message>
<location filename="../core/plant/spec/view_schema.cpp" />
<source>Orthographic</source>
<translation>Orthografisch</translation>
</message>
<message>
<location filename="../core/plant/spec/view_schema.cpp" />
<source>Without perspective.</source>
<translation>Ohne Perspektive.</translation>
</message>
<message>
<location filename="../core/plant/spec/view_schema.cpp" />
<source>Reference picture</source>
<translation>Referenzbild</translation>
</message>
<message>
<location filename="../core/plant/spec/view_schema.cpp" />
<source>A photograph or a sketch that the editor shows behind the plant. It is never exported.</source>
<translation>Ein Foto oder eine Skizze, die der Editor hinter der Pflanze zeigt. Wird nie exportiert.</translation>
</message>
<message>
<location filename="../core/plant/spec/view_schema.cpp" />
<source>Picture height</source>
<translation>Bildhöhe</translation>
</message>
<message>
<location filename="../core/plant/spec/view_schema.cpp" />
<source>From its bottom edge to its top.</source>
<translation>Von der Unterkante bis zur Oberkante.</translation>
</message>
<message>
<location filename="../core/plant/spec/view_schema.cpp" />
<source>Shift right</source>
<translation>Nach rechts verschieben</translation>
</message>
<message>
<location filename="../core/plant/spec/view_schema.cpp" />
<source>Shift up</source>
<translation>Nach oben verschieben</translation>
</message>
<message>
<location filename="../core/plant/spec/view_schema.cpp" />
<source>Of its bottom edge, from the ground.</source>
<translation>Der Unterkante, ab dem Boden.</translation>
</message>
<message>
<location filename="../core/plant/spec/view_schema.cpp" />
<source>How much it hides the sky and the ground.</source>
<translation>Wie stark es Himmel und Boden verdeckt.</translation>
</message>
<message>
<location filename="../core/plant/spec/view_schema.cpp" />
<source>Sky</source>
<translation>Himmel</translation>
</message>
<message>
<location filename="../core/plant/spec/view_schema.cpp" />
<source>The light to judge the plant in. It is never exported.</source>
<translation>Das Licht, in dem die Pflanze beurteilt wird. Es wird nie exportiert.</translation>
</message>
<message>
<location filename="../core/plant/spec/view_schema.cpp" />
<source>Clear</source>
<translation>Klar</translation>
</message>
<message>
<location filename="../core/plant/spec/view_schema.cpp" />
<source>Hazy</source>
<translation>Dunstig</translation>
</message>
<message>
<location filename="../core/plant/spec/view_schema.cpp" />
<source>Overcast</source>
<translation>Bedeckt</translation>
</message>
<message>
<location filename="../core/plant/spec/view_schema.cpp" />
<source>HDR panorama</source>
<translation>HDR-Panorama</translation>
</message>
<message>
<location filename="../core/plant/spec/view_schema.cpp" />
<source>An equirectangular .hdr or .exr file to use as the sky. It turns with the sun.</source>
<translation>Eine equirektanguläre .hdr- oder .exr-Datei als Himmel. Sie dreht sich mit der Sonne.</translation>
</message>
<message>
<location filename="../core/plant/spec/wood_schema.cpp" />
<source>Trunk diameter</source>
<translation>Stammdurchmesser</translation>
</message>
<message>
<location filename="../core/plant/spec/wood_schema.cpp" />
<source>Of the mature trunk at 1.3 m, or at a quarter of the height on a plant under 5 m. At 0 the crown's load sets it.</source>
<translation>Des ausgewachsenen Stamms in 1,3 m Höhe, bei Pflanzen unter 5 m auf einem Viertel der Höhe. Bei 0 bestimmt ihn die Last der Krone.</translation>
</message>
<message>
<location filename="../core/plant/spec/wood_schema.cpp" />
<source>How stout the wood is for the foliage that it carries.</source>
<translation>Wie kräftig das Holz im Verhältnis zum Laub ist, das es trägt.</translation>
</message>
<message>
<location filename="../core/plant/spec/wood_schema.cpp" />
<source>Branch stoutness</source>
<translation>Aststärke</translation>
</message>
<message>
<location filename="../core/plant/spec/wood_schema.cpp" />
<source>At 2 a limb has the cross-section of all its branches together. Higher values make the branches stouter against the trunk.</source>
<translation>Bei 2 hat ein Ast den Querschnitt all seiner Seitenäste zusammen. Höhere Werte machen die Äste gegenüber dem Stamm kräftiger.</translation>
</message>
<message>
<location filename="../core/plant/spec/wood_schema.cpp" />
<source>Thinnest wood</source>
<translation>Dünnstes Holz</translation>
</message>
<message>
<location filename="../core/plant/spec/wood_schema.cpp" />
<source>The least radius that a branch gets, before its part's own thickness.</source>
<translation>Der kleinste Radius, den ein Ast erhält, bevor die Dicke seines Teils wirkt.</translation>
</message>
<message>
<location filename="../core/plant/spec/wood_schema.cpp" />
<source>Mesh detail</source>
<translation>Netzdetail</translation>
</message>
<message>
<location filename="../core/plant/spec/wood_schema.cpp" />
<source>More sides around each branch, for more triangles.</source>
<translation>Mehr Seiten rund um jeden Ast, auf Kosten von mehr Dreiecken.</translation>
</message>
<message>
<location filename="../core/plant/spec/wood_schema.cpp" />
<source>Skip straight rings</source>
<translation>Gerade Ringe sparen</translation>
</message>
<message>
<location filename="../core/plant/spec/wood_schema.cpp" />
<source>Leaves out the rings at which wood bends by less than this, for fewer triangles.</source>
<translation>Lässt die Ringe weg, an denen sich das Holz um weniger als diesen Wert biegt, und spart so Dreiecke.</translation>
</message>
<message>
<location filename="../core/plant/spec/wood_schema.cpp" />
<source>Shades each face flat, for a low-poly look. Such wood has no welds, relief or scars.</source>
<translation>Schattiert jede Fläche flach, für einen Low-Poly-Look. Solches Holz hat keine verwachsenen Gabeln, kein Relief und keine Narben.</translation>
</message>
<message>
<location filename="../core/plant/spec/wood_schema.cpp" />
<source>Bark size</source>
<translation>Rindengröße</translation>
</message>
<message>
<location filename="../core/plant/spec/wood_schema.cpp" />
<source>The width of one tile of bark, painted or scanned, on the trunk and twigs alike.</source>
<translation>Die Breite einer Rindenkachel, gemalt oder gescannt, an Stamm und Zweigen gleichermaßen.</translation>
</message>
<message>
<location filename="../core/plant/spec/wood_schema.cpp" />
<source>Collars</source>
<translation>Astkragen</translation>
</message>
<message>
<location filename="../core/plant/spec/wood_schema.cpp" />
<source>The swelling where a limb leaves its parent.</source>
<translation>Die Verdickung, wo ein Ast seinen Träger verlässt.</translation>
</message>
<message>
<location filename="../core/plant/spec/wood_schema.cpp" />
<source>Weld limbs from</source>
<translation>Äste verschweißen ab</translation>
</message>
<message>
<location filename="../core/plant/spec/wood_schema.cpp" />
<source>Limbs that are thicker than this share of the trunk are one surface with their parent.</source>
<translation>Äste, die dicker sind als dieser Anteil des Stamms, bilden eine Oberfläche mit ihrem Träger.</translation>
</message>
<message>
<location filename="../core/plant/spec/wood_schema.cpp" />
<source>Sinews</source>
<translation>Wülste</translation>
</message>
<message>
<location filename="../core/plant/spec/wood_schema.cpp" />
<source>Makes thick wood sinewy and uneven instead of round.</source>
<translation>Macht dickes Holz sehnig und uneben statt rund.</translation>
</message>
<message>
<location filename="../core/plant/spec/wood_schema.cpp" />
<source>Flutes</source>
<translation>Spannrücken</translation>
</message>
<message>
<location filename="../core/plant/spec/wood_schema.cpp" />
<source>Ribs and grooves that run up the trunk.</source>
<translation>Rippen und Furchen, die den Stamm hinauflaufen.</translation>
</message>
<message>
<location filename="../core/plant/spec/wood_schema.cpp" />
<source>Flute count</source>
<translation>Zahl der Rippen</translation>
</message>
<message>
<location filename="../core/plant/spec/wood_schema.cpp" />
<source>How many ribs stand around the trunk.</source>
<translation>Wie viele Rippen um den Stamm stehen.</translation>
</message>
<message>
<location filename="../core/plant/spec/wood_schema.cpp" />
<source>Spiral grain</source>
<translation>Drehwuchs</translation>
</message>
<message>
<location filename="../core/plant/spec/wood_schema.cpp" />
<source>The angle at which the bark, the flutes and the splits wind up the stout wood.</source>
<translation>Der Winkel, in dem sich Rinde, Rippen und Risse am starken Holz hinaufwinden.</translation>
</message>
<message>
<location filename="../core/plant/spec/wood_schema.cpp" />
<source>Bark displacement</source>
<translation>Rinden-Displacement</translation>
</message>
<message>
<location filename="../core/plant/spec/wood_schema.cpp" />
<source>Raises the bark's ridges in the mesh, so that they show in the outline. At 1 they have their true height.</source>
<translation>Hebt die Rücken der Rinde im Netz an, sodass sie im Umriss sichtbar sind. Bei 1 haben sie ihre wahre Höhe.</translation>
</message>
<message>
<location filename="../core/plant/spec/wood_schema.cpp" />
<source>Fine detail up to</source>
<translation>Feines Detail bis</translation>
</message>
<message>
<location filename="../core/plant/spec/wood_schema.cpp" />
<source>Displacement, moss and scars get their finest triangles below this height, and coarser ones above.</source>
<translation>Displacement, Moos und Narben erhalten unter dieser Höhe ihre feinsten Dreiecke, darüber gröbere.</translation>
</message>
<message>
<location filename="../core/plant/spec/wood_schema.cpp" />
<source>Root flare</source>
<translation>Wurzelanlauf</translation>
</message>
<message>
<location filename="../core/plant/spec/wood_schema.cpp" />
<source>How much the trunk widens into the ground.</source>
<translation>Wie stark sich der Stamm zum Boden hin verbreitert.</translation>
</message>
<message>
<location filename="../core/plant/spec/wood_schema.cpp" />
<source>Flare height</source>
<translation>Anlaufhöhe</translation>
</message>
<message>
<location filename="../core/plant/spec/wood_schema.cpp" />
<source>How far up the flare reaches, in trunk widths.</source>
<translation>Wie hoch der Wurzelanlauf reicht, in Stammbreiten.</translation>
</message>
<message>
<location filename="../core/plant/spec/wood_schema.cpp" />
<source>Buttresses</source>
<translation>Brettwurzeln</translation>
</message>
<message>
<location filename="../core/plant/spec/wood_schema.cpp" />
<source>The ridges that run out from the foot.</source>
<translation>Die Rippen, die vom Stammfuß auslaufen.</translation>
</message>
<message>
<location filename="../core/plant/spec/wood_schema.cpp" />
<source>Young below</source>
<translation>Jung unter</translation>
</message>
<message>
<location filename="../core/plant/spec/wood_schema.cpp" />
<source>Wood thinner than this radius has smooth young bark, in a second material. At 0 there is none.</source>
<translation>Holz, das dünner ist als dieser Radius, hat glatte junge Rinde in einem zweiten Material. Bei 0 gibt es keine.</translation>
</message>
<message>
<location filename="../core/plant/spec/wood_schema.cpp" />
<source>Dark foot</source>
<translation>Dunkler Fuß</translation>
</message>
<message>
<location filename="../core/plant/spec/wood_schema.cpp" />
<source>Darkens the bark near the ground.</source>
<translation>Dunkelt die Rinde in Bodennähe ab.</translation>
</message>
<message>
<location filename="../core/plant/spec/wood_schema.cpp" />
<source>Foot height</source>
<translation>Fußhöhe</translation>
</message>
<message>
<location filename="../core/plant/spec/wood_schema.cpp" />
<source>How far up the dark foot reaches.</source>
<translation>Wie hoch der dunkle Fuß reicht.</translation>
</message>
<message>
<location filename="../core/plant/spec/wood_schema.cpp" />
<source>Knots</source>
<translation>Knorren</translation>
</message>
<message>
<location filename="../core/plant/spec/wood_schema.cpp" />
<source>The stubs of lost limbs, each in a ring of new wood.</source>
<translation>Die Stümpfe verlorener Äste, jeder in einem Ring aus neuem Holz.</translation>
</message>
<message>
<location filename="../core/plant/spec/wood_schema.cpp" />
<source>Branch eyes</source>
<translation>Astaugen</translation>
</message>
<message>
<location filename="../core/plant/spec/wood_schema.cpp" />
<source>The marks of lost limbs that have healed over.</source>
<translation>Die Male verlorener Äste, die überwallt sind.</translation>
</message>
<message>
<location filename="../core/plant/spec/wood_schema.cpp" />
<source>Burls</source>
<translation>Maserknollen</translation>
</message>
<message>
<location filename="../core/plant/spec/wood_schema.cpp" />
<source>Knobbly swellings.</source>
<translation>Knotige Schwellungen.</translation>
</message>
<message>
<location filename="../core/plant/spec/wood_schema.cpp" />
<source>Splits</source>
<translation>Risse</translation>
</message>
<message>
<location filename="../core/plant/spec/wood_schema.cpp" />
<source>Long cracks, as from frost or lightning.</source>
<translation>Lange Spalten, wie von Frost oder Blitz.</translation>
</message>
<message>
<location filename="../core/plant/spec/wood_schema.cpp" />
<source>Hollows</source>
<translation>Höhlungen</translation>
</message>
<message>
<location filename="../core/plant/spec/wood_schema.cpp" />
<source>Openings into a rotten inside.</source>
<translation>Öffnungen in ein morsches Inneres.</translation>
</message>
<message>
<location filename="../core/plant/spec/wood_schema.cpp" />
<source>Patches of bare wood.</source>
<translation>Stellen mit blankem Holz.</translation>
</message>
<message>
<location filename="../core/plant/spec/wood_schema.cpp" />
<source>Clusters of shelves.</source>
<translation>Gruppen von Konsolen.</translation>
</message>
<message>
<location filename="../core/plant/spec/wood_schema.cpp" />
<source>Scar size</source>
<translation>Narbengröße</translation>
</message>
<message>
<location filename="../core/plant/spec/wood_schema.cpp" />
<source>Against the usual size on wood of that girth.</source>
<translation>Im Verhältnis zur üblichen Größe auf Holz dieser Dicke.</translation>
</message>
<message>
<location filename="../core/plant/spec/wood_schema.cpp" />
<source>Scars up to</source>
<translation>Narben bis</translation>
</message>
<message>
<location filename="../core/plant/spec/wood_schema.cpp" />
<source>How high they are scattered, as a share of the plant's height.</source>
<translation>Wie hoch sie verstreut werden, als Anteil der Pflanzenhöhe.</translation>
</message>
<message>
<location filename="../core/plant/spec/wood_schema.cpp" />
<source>Scar seed</source>
<translation>Narben-Seed</translation>
</message>
<message>
<location filename="../core/plant/spec/wood_schema.cpp" />
<source>Each seed scatters them another way.</source>
<translation>Jeder Seed verstreut sie anders.</translation>
</message>
<message>
<location filename="../core/plant/spec/wood_schema.cpp" />
<source>Bare wood</source>
<translation>Blankes Holz</translation>
</message>
<message>
<location filename="../core/plant/spec/wood_schema.cpp" />
<source>The colour under the bark, in scars and breaks.</source>
<translation>Die Farbe unter der Rinde, in Narben und Brüchen.</translation>
</message>
<message>
<location filename="../core/plant/spec/wood_schema.cpp" />
<source>Weathering</source>
<translation>Verwitterung</translation>
</message>
<message>
<location filename="../core/plant/spec/wood_schema.cpp" />
<source>Moss cover</source>
<translation>Moosbewuchs</translation>
</message>
<message>
<location filename="../core/plant/spec/wood_schema.cpp" />
<source>Moss where the wood is damp. It never repeats, and grows on scanned bark too.</source>
<translation>Moos, wo das Holz feucht ist. Es wiederholt sich nie und wächst auch auf gescannter Rinde.</translation>
</message>
<message>
<location filename="../core/plant/spec/wood_schema.cpp" />
<source>Of the moss that grows by itself, and of what is painted.</source>
<translation>Des Mooses, das von selbst wächst, und des gemalten.</translation>
</message>
<message>
<location filename="../core/plant/spec/wood_schema.cpp" />
<source>Lichen cover</source>
<translation>Flechtenbewuchs</translation>
</message>
<message>
<location filename="../core/plant/spec/wood_schema.cpp" />
<source>Pale crusts where the wood is dry and light.</source>
<translation>Helle Krusten, wo das Holz trocken und hell ist.</translation>
</message>
<message>
<location filename="../core/plant/spec/wood_schema.cpp" />
<source>Lichen colour</source>
<translation>Flechtenfarbe</translation>
</message>
<message>
<location filename="../core/plant/spec/wood_schema.cpp" />
<source>Of the lichen that grows by itself, and of what is painted.</source>
<translation>Der Flechten, die von selbst wachsen, und der gemalten.</translation>
</message>
<message>
<location filename="../core/plant/spec/wood_schema.cpp" />
<source>Damp side</source>
<translation>Feuchte Seite</translation>
</message>
<message>
<location filename="../core/plant/spec/wood_schema.cpp" />
<source>From +Z toward +X. At 180 it faces away from the noon sun, as north does.</source>
<translation>Von +Z nach +X. Bei 180 ist sie von der Mittagssonne abgewandt, wie der Norden.</translation>
</message>
<message>
<location filename="../core/plant/spec/wood_schema.cpp" />
<source>By compass</source>
<translation>Nach Himmelsrichtung</translation>
</message>
<message>
<location filename="../core/plant/spec/wood_schema.cpp" />
<source>How much moss keeps to the damp side, and lichen to the other.</source>
<translation>Wie sehr sich Moos an die feuchte Seite hält und Flechten an die andere.</translation>
</message>
<message>
<location filename="../core/plant/spec/wood_schema.cpp" />
<source>By slope</source>
<translation>Nach Neigung</translation>
</message>
<message>
<location filename="../core/plant/spec/wood_schema.cpp" />
<source>How much both keep to wood that faces up.</source>
<translation>Wie sehr sich beide an Holz halten, das nach oben weist.</translation>
</message>
<message>
<location filename="../core/plant/spec/wood_schema.cpp" />
<source>By shade</source>
<translation>Nach Schatten</translation>
</message>
<message>
<location filename="../core/plant/spec/wood_schema.cpp" />
<source>How much moss keeps to the shade, and lichen to the light.</source>
<translation>Wie sehr sich Moos an den Schatten hält und Flechten an das Licht.</translation>
</message>
<message>
<location filename="../core/plant/spec/wood_schema.cpp" />
<source>Moss height</source>
<translation>Mooshöhe</translation>
</message>
<message>
<location filename="../core/plant/spec/wood_schema.cpp" />
<source>Moss thins out above this, and lichen takes over.</source>
<translation>Darüber wird Moos spärlich, und Flechten übernehmen.</translation>
</message>
<message>
<location filename="../core/plant/spec/wood_schema.cpp" />
<source>Stains</source>
<translation>Flecken</translation>
</message>
<message>
<location filename="../core/plant/spec/wood_schema.cpp" />
<source>Dark streaks where rain runs down from forks and scars.</source>
<translation>Dunkle Streifen, wo Regen von Gabeln und Narben herabläuft.</translation>
</message>
<message>
<location filename="../core/plant/spec/wood_schema.cpp" />
<source>Wet foot</source>
<translation>Nasser Fuß</translation>
</message>
<message>
<location filename="../core/plant/spec/wood_schema.cpp" />
<source>A dark band with a ragged edge, where the ground wets the bark.</source>
<translation>Ein dunkles Band mit ausgefranstem Rand, wo der Boden die Rinde nässt.</translation>
</message>
<message>
<location filename="../core/plant/spec/wood_schema.cpp" />
<source>Blotches</source>
<translation>Flecken</translation>
</message>
<message>
<location filename="../core/plant/spec/wood_schema.cpp" />
<source>Broad dark and green blotches that hide the bark's repeats. They cost no triangles.</source>
<translation>Breite dunkle und grüne Flecken, die die Wiederholung der Rinde verbergen. Sie kosten keine Dreiecke.</translation>
</message>
<message>
<location filename="../core/plant/spec/yearly_schema.cpp" />
<source>Leaves through the year</source>
<translation>Blätter im Jahreslauf</translation>
</message>
<message>
<location filename="../core/plant/spec/yearly_schema.cpp" />
<source>Sheds its leaves</source>
<translation>Wirft Laub ab</translation>
</message>
<message>
<location filename="../core/plant/spec/yearly_schema.cpp" />
<source>An evergreen keeps its leaves and their colour all year.</source>
<translation>Eine immergrüne Pflanze behält ihre Blätter und deren Farbe das ganze Jahr.</translation>
</message>
<message>
<location filename="../core/plant/spec/yearly_schema.cpp" />
<source>Spring colour</source>
<translation>Frühlingsfarbe</translation>
</message>
<message>
<location filename="../core/plant/spec/yearly_schema.cpp" />
<source>The colour of new leaves.</source>
<translation>Die Farbe neuer Blätter.</translation>
</message>
<message>
<location filename="../core/plant/spec/yearly_schema.cpp" />
<source>Early autumn</source>
<translation>Frühherbst</translation>
</message>
<message>
<location filename="../core/plant/spec/yearly_schema.cpp" />
<source>The colour that a leaf turns first.</source>
<translation>Die Farbe, die ein Blatt zuerst annimmt.</translation>
</message>
<message>
<location filename="../core/plant/spec/yearly_schema.cpp" />
<source>Late autumn</source>
<translation>Spätherbst</translation>
</message>
<message>
<location filename="../core/plant/spec/yearly_schema.cpp" />
<source>The colour that it has by the time it falls.</source>
<translation>Die Farbe, die es hat, wenn es fällt.</translation>
</message>
<message>
<location filename="../core/plant/spec/yearly_schema.cpp" />
<source>Blossom</source>
<translation>Blüte</translation>
</message>
<message>
<location filename="../core/plant/spec/yearly_schema.cpp" />
<source>Five-petalled flowers on each card that blooms. They show in spring.</source>
<translation>Fünfzählige Blüten auf jeder blühenden Karte. Sie erscheinen im Frühling.</translation>
</message>
<message>
<location filename="../core/plant/spec/yearly_schema.cpp" />
<source>Cards in bloom</source>
<translation>Blühende Karten</translation>
</message>
<message>
<location filename="../core/plant/spec/yearly_schema.cpp" />
<source>The share of the foliage cards that get a card of flowers.</source>
<translation>Der Anteil der Laubkarten, die eine Blütenkarte erhalten.</translation>
</message>
<message>
<location filename="../core/plant/spec/yearly_schema.cpp" />
<source>Flower size</source>
<translation>Blütengröße</translation>
</message>
<message>
<location filename="../core/plant/spec/yearly_schema.cpp" />
<source>The width of one flower.</source>
<translation>Die Breite einer Blüte.</translation>
</message>
<message>
<location filename="../core/plant/spec/yearly_schema.cpp" />
<source>The colour of the petals.</source>
<translation>Die Farbe der Blütenblätter.</translation>
</message>
<message>
<location filename="../core/plant/spec/yearly_schema.cpp" />
<source>Heart</source>
<translation>Blütenmitte</translation>
</message>
<message>
<location filename="../core/plant/spec/yearly_schema.cpp" />
<source>The colour of the flower's middle.</source>
<translation>Die Farbe der Blütenmitte.</translation>
</message>
<message>
<location filename="../core/plant/spec/yearly_schema.cpp" />
<source>Before the leaves</source>
<translation>Vor dem Laub</translation>
</message>
<message>
<location filename="../core/plant/spec/yearly_schema.cpp" />
<source>Holds the leaves back, so that the flowers open on bare wood.</source>
<translation>Hält die Blätter zurück, sodass sich die Blüten am kahlen Holz öffnen.</translation>
</message>
<message>
<location filename="../core/plant/spec/yearly_schema.cpp" />
<source>Bunches of fruit on each card, on average. It ripens in summer and falls in autumn.</source>
<translation>Fruchtbüschel je Karte, im Mittel. Sie reifen im Sommer und fallen im Herbst.</translation>
</message>
<message>
<location filename="../core/plant/spec/yearly_schema.cpp" />
<source>Fruit size</source>
<translation>Fruchtgröße</translation>
</message>
<message>
<location filename="../core/plant/spec/yearly_schema.cpp" />
<source>The width of one ripe fruit.</source>
<translation>Die Breite einer reifen Frucht.</translation>
</message>
<message>
<location filename="../core/plant/spec/yearly_schema.cpp" />
<source>Fruit length</source>
<translation>Fruchtlänge</translation>
</message>
<message>
<location filename="../core/plant/spec/yearly_schema.cpp" />
<source>Its length against its width.</source>
<translation>Ihre Länge im Verhältnis zur Breite.</translation>
</message>
<message>
<location filename="../core/plant/spec/yearly_schema.cpp" />
<source>In a bunch</source>
<translation>Je Büschel</translation>
</message>
<message>
<location filename="../core/plant/spec/yearly_schema.cpp" />
<source>How many hang from one place.</source>
<translation>Wie viele an einer Stelle hängen.</translation>
</message>
<message>
<location filename="../core/plant/spec/yearly_schema.cpp" />
<source>Fruit stalk</source>
<translation>Fruchtstiel</translation>
</message>
<message>
<location filename="../core/plant/spec/yearly_schema.cpp" />
<source>The stalk's length against the fruit's width.</source>
<translation>Die Länge des Stiels im Verhältnis zur Breite der Frucht.</translation>
</message>
<message>
<location filename="../core/plant/spec/yearly_schema.cpp" />
<source>Cones</source>
<translation>Zapfen</translation>
</message>
<message>
<location filename="../core/plant/spec/yearly_schema.cpp" />
<source>It has scales, and tapers to its end.</source>
<translation>Sie hat Schuppen und verjüngt sich zum Ende.</translation>
</message>
<message>
<location filename="../core/plant/spec/yearly_schema.cpp" />
<source>Along the card</source>
<translation>Entlang der Karte</translation>
</message>
<message>
<location filename="../core/plant/spec/yearly_schema.cpp" />
<source>How far from the base of its card a fruit may hang.</source>
<translation>Wie weit von der Basis ihrer Karte eine Frucht hängen darf.</translation>
</message>
<message>
<location filename="../core/plant/spec/yearly_schema.cpp" />
<source>Fruit colour</source>
<translation>Fruchtfarbe</translation>
</message>
<message>
<location filename="../core/plant/spec/yearly_schema.cpp" />
<source>The colour of ripe fruit.</source>
<translation>Die Farbe reifer Früchte.</translation>
</message>
<message>
<location filename="../core/plant/spec/yearly_schema.cpp" />
<source>In the wind</source>
<translation>Im Wind</translation>
</message>
<message>
<location filename="../core/plant/spec/yearly_schema.cpp" />
<source>Trunk lean</source>
<translation>Stammneigung</translation>
</message>
<message>
<location filename="../core/plant/spec/yearly_schema.cpp" />
<source>How far the whole plant bows.</source>
<translation>Wie weit sich die ganze Pflanze biegt.</translation>
</message>
<message>
<location filename="../core/plant/spec/yearly_schema.cpp" />
<source>Limb sway</source>
<translation>Astschwingen</translation>
</message>
<message>
<location filename="../core/plant/spec/yearly_schema.cpp" />
<source>How far each limb swings about its base.</source>
<translation>Wie weit jeder Ast um seine Basis schwingt.</translation>
</message>
<message>
<location filename="../core/plant/spec/yearly_schema.cpp" />
<source>Leaf flutter</source>
<translation>Blattflattern</translation>
</message>
<message>
<location filename="../core/plant/spec/yearly_schema.cpp" />
<source>How far each card swings on its twig.</source>
<translation>Wie weit jede Karte an ihrem Zweig schwingt.</translation>
</message>
<message>
<location filename="../core/plant/spec/yearly_schema.cpp" />
<source>Pace</source>
<translation>Tempo</translation>
</message>
<message>
<location filename="../core/plant/spec/yearly_schema.cpp" />
<source>How quickly it swings, for a plant of its height.</source>
<translation>Wie schnell sie für eine Pflanze ihrer Höhe schwingt.</translation>
</message>
<message>
<location filename="../core/plant/spec/zigzag_schema.cpp" />
<source>Zigzag paths</source>
<translation>Zickzackpfade</translation>
</message>
<message>
<location filename="../core/plant/spec/zigzag_schema.cpp" />
<source>Total</source>
<translation>Gesamt</translation>
</message>
<message>
<location filename="../core/plant/spec/zigzag_schema.cpp" />
<source>How many paths the whole part has.</source>
<translation>Wie viele Pfade das ganze Teil hat.</translation>
</message>
<message>
<location filename="../core/plant/spec/zigzag_schema.cpp" />
<source>Of the box that holds each path. Most end a little short of it.</source>
<translation>Länge des Quaders, der jeden Pfad enthält. Die meisten enden etwas früher.</translation>
</message>
<message>
<location filename="../core/plant/spec/zigzag_schema.cpp" />
<source>How far a vertex may stray to each side.</source>
<translation>Wie weit ein Vertex zu jeder Seite abweichen darf.</translation>
</message>
<message>
<location filename="../core/plant/spec/zigzag_schema.cpp" />
<source>Candidate vertices</source>
<translation>Vertex-Kandidaten</translation>
</message>
<message>
<location filename="../core/plant/spec/zigzag_schema.cpp" />
<source>More give shorter and more even segments.</source>
<translation>Mehr ergeben kürzere und gleichmäßigere Segmente.</translation>
</message>
<message>
<location filename="../core/plant/spec/zigzag_schema.cpp" />
<source>Least segment</source>
<translation>Kürzestes Segment</translation>
</message>
<message>
<location filename="../core/plant/spec/zigzag_schema.cpp" />
<source>A vertex nearer than this to the last is dropped. Above the length, a path has one segment.</source>
<translation>Ein Vertex, der näher am vorigen liegt, entfällt. Liegt der Wert über der Länge, hat ein Pfad nur ein Segment.</translation>
</message>
<message>
<location filename="../core/plant/spec/zigzag_schema.cpp" />
<source>Gravity</source>
<translation>Schwerkraft</translation>
</message>
<message>
<location filename="../core/plant/spec/zigzag_schema.cpp" />
<source>Bends each segment down, or up if below 0.</source>
<translation>Biegt jedes Segment nach unten, unter 0 nach oben.</translation>
</message>
<message>
<location filename="../core/plant/spec/zigzag_schema.cpp" />
<source>Tilt along X</source>
<translation>Neigung entlang X</translation>
</message>
<message>
<location filename="../core/plant/spec/zigzag_schema.cpp" />
<source>How far the top of the box leans.</source>
<translation>Wie weit sich die Oberseite des Quaders neigt.</translation>
</message>
<message>
<location filename="../core/plant/spec/zigzag_schema.cpp" />
<source>Tilt along Z</source>
<translation>Neigung entlang Z</translation>
</message>
<message>
<location filename="../core/plant/spec/zigzag_schema.cpp" />
<source>At the trunk's tip</source>
<translation>An der Stammspitze</translation>
</message>
<message>
<location filename="../core/plant/spec/zigzag_schema.cpp" />
<source>Every path begins at the trunk's last vertex, whatever its parent.</source>
<translation>Jeder Pfad beginnt am letzten Vertex des Stamms, unabhängig von seinem Träger.</translation>
</message>
<message>
<location filename="../core/plant/spec/zigzag_schema.cpp" />
<source>Start offset</source>
<translation>Startversatz</translation>
</message>
<message>
<location filename="../core/plant/spec/zigzag_schema.cpp" />
<source>Spares so many vertices at the parent's base. With either offset below 0 only the ends are used: -2 allows the first three.</source>
<translation>Lässt so viele Vertices an der Basis des Trägers frei. Ist ein Versatz unter 0, werden nur die Enden verwendet: -2 erlaubt die ersten drei.</translation>
</message>
<message>
<location filename="../core/plant/spec/zigzag_schema.cpp" />
<source>End offset</source>
<translation>Endversatz</translation>
</message>
<message>
<location filename="../core/plant/spec/zigzag_schema.cpp" />
<source>Spares so many vertices at the parent's tip. At -2, only the last two are allowed.</source>
<translation>Lässt so viele Vertices an der Spitze des Trägers frei. Bei -2 sind nur die letzten zwei erlaubt.</translation>
</message>
<message>
<location filename="../core/plant/spec/zigzag_schema.cpp" />
<source>Only the ends</source>
<translation>Nur die Enden</translation>
</message>
<message>
<location filename="../core/plant/spec/zigzag_schema.cpp" />
<source>Reads the offsets as if one were below 0, so that 0 and 0 allow the base alone.</source>
<translation>Liest die Versätze, als wäre einer unter 0, sodass 0 und 0 nur die Basis erlauben.</translation>
</message>
<message>
<location filename="../core/plant/spec/zigzag_schema.cpp" />
<source>Angle from</source>
<translation>Winkel von</translation>
</message>
<message>
<location filename="../core/plant/spec/zigzag_schema.cpp" />
<source>The least angle from the parent.</source>
<translation>Der kleinste Winkel zum Träger.</translation>
</message>
<message>
<location filename="../core/plant/spec/zigzag_schema.cpp" />
<source>Angle to</source>
<translation>Winkel bis</translation>
</message>
<message>
<location filename="../core/plant/spec/zigzag_schema.cpp" />
<source>The greatest angle from the parent.</source>
<translation>Der größte Winkel zum Träger.</translation>
</message>
<message>
<location filename="../core/plant/spec/zigzag_schema.cpp" />
<source>Azimuth from</source>
<translation>Azimut von</translation>
</message>
<message>
<location filename="../core/plant/spec/zigzag_schema.cpp" />
<source>Half of the paths leave between this and the next, around the parent.</source>
<translation>Die Hälfte der Pfade geht zwischen diesem und dem nächsten Wert ab, um den Träger herum.</translation>
</message>
<message>
<location filename="../core/plant/spec/zigzag_schema.cpp" />
<source>Azimuth to</source>
<translation>Azimut bis</translation>
</message>
<message>
<location filename="../core/plant/spec/zigzag_schema.cpp" />
<source>The end of the first range.</source>
<translation>Das Ende des ersten Bereichs.</translation>
</message>
<message>
<location filename="../core/plant/spec/zigzag_schema.cpp" />
<source>Second azimuth from</source>
<translation>Zweiter Azimut von</translation>
</message>
<message>
<location filename="../core/plant/spec/zigzag_schema.cpp" />
<source>The other half leave between this and the next.</source>
<translation>Die andere Hälfte geht zwischen diesem und dem nächsten Wert ab.</translation>
</message>
<message>
<location filename="../core/plant/spec/zigzag_schema.cpp" />
<source>Second azimuth to</source>
<translation>Zweiter Azimut bis</translation>
</message>
<message>
<location filename="../core/plant/spec/zigzag_schema.cpp" />
<source>The end of the second range.</source>
<translation>Das Ende des zweiten Bereichs.</translation>
</message>
<message>
<location filename="../core/plant/spec/zigzag_schema.cpp" />
<source>Relative azimuth</source>
<translation>Relativer Azimut</translation>
</message>
<message>
<location filename="../core/plant/spec/zigzag_schema.cpp" />
<source>Measures the azimuths from the parent's own heading.</source>
<translation>Misst die Azimute von der eigenen Richtung des Trägers aus.</translation>
</message>
<message>
<location filename="../core/plant/spec/zigzag_schema.cpp" />
<source>State of the shapes</source>
<translation>Zustand der Formen</translation>
</message>
<message>
<location filename="../core/plant/spec/zigzag_schema.cpp" />
<source>An imported plant's random state. Empty takes it from the seeds.</source>
<translation>Der Zufallszustand einer importierten Pflanze. Leer leitet ihn aus den Seeds ab.</translation>
</message>
<message>
<location filename="../core/plant/spec/zigzag_schema.cpp" />
<source>State of the sites</source>
<translation>Zustand der Ansätze</translation>
</message>
<message>
<location filename="../core/plant/spec/zigzag_schema.cpp" />
<source>The same, for the choice of vertices.</source>
<translation>Dasselbe für die Wahl der Vertices.</translation>
</message>
<message>
<location filename="../core/plant/spec/zigzag_schema.cpp" />
<source>State of the meshes</source>
<translation>Zustand der Meshes</translation>
</message>
<message>
<location filename="../core/plant/spec/zigzag_schema.cpp" />
<source>The same, for scripts and petals.</source>
<translation>Dasselbe für Skripte und Blütenblätter.</translation>
</message>
<message>
<location filename="../core/plant/spec/zigzag_schema.cpp" />
<source>Lines</source>
<translation>Linien</translation>
</message>
<message>
<location filename="../core/plant/spec/zigzag_schema.cpp" />
<source>Draws and exports the paths as lines.</source>
<translation>Zeichnet und exportiert die Pfade als Linien.</translation>
</message>
<message>
<location filename="../core/plant/spec/zigzag_schema.cpp" />
<source>Paths as lines</source>
<translation>Pfade als Linien</translation>
</message>
<message>
<location filename="../core/plant/spec/zigzag_schema.cpp" />
<source>Own colour</source>
<translation>Eigene Farbe</translation>
</message>
<message>
<location filename="../core/plant/spec/zigzag_schema.cpp" />
<source>Otherwise they have the colour of the part in the list.</source>
<translation>Andernfalls haben sie die Farbe des Teils in der Liste.</translation>
</message>
<message>
<location filename="../core/plant/spec/zigzag_schema.cpp" />
<source>Line colour</source>
<translation>Linienfarbe</translation>
</message>
<message>
<location filename="../core/plant/spec/zigzag_schema.cpp" />
<source>Lines take no light.</source>
<translation>Linien werden nicht beleuchtet.</translation>
</message>
<message>
<location filename="../core/plant/spec/zigzag_schema.cpp" />
<source>Below 1, what is behind shows through.</source>
<translation>Unter 1 scheint durch, was dahinter liegt.</translation>
</message>
<message>
<location filename="../core/plant/spec/zigzag_schema.cpp" />
<source>Line opacity</source>
<translation>Deckkraft der Linien</translation>
</message>
<message>
<location filename="../core/play/aftermath.cpp" />
<source>the sky and its clouds</source>
<translation>den Himmel und seine Wolken</translation>
</message>
<message>
<location filename="../core/play/aftermath.cpp" />
<source>the land around the terrain</source>
<translation>das Land rings um das Gelände</translation>
</message>
<message>
<location filename="../core/play/aftermath.cpp" />
<source>waves and foam</source>
<translation>Wellen und Schaum</translation>
</message>
<message>
<location filename="../core/play/aftermath.cpp" />
<source>the toon look's bands and outlines</source>
<translation>die Stufen und Umrisse des Toon-Stils</translation>
</message>
<message>
<location filename="../core/play/aftermath.cpp" />
<source>flames, embers and smoke</source>
<translation>Flammen, Glut und Rauch</translation>
</message>
<message>
<location filename="../core/play/aftermath.cpp" />
<source>fruit that was picked or has fallen</source>
<translation>gepflückte oder gefallene Früchte</translation>
</message>
<message>
<location filename="../core/play/aftermath.cpp" />
<source>just how felled trees lie, after the first %1</source>
<translation>wie genau gefällte Bäume liegen, nach den ersten %1</translation>
</message>
<message>
<location filename="../core/play/aftermath.cpp" />
<source>degrees of burn between scorched and burnt, and the char on felled trees</source>
<translation>Brandgrade zwischen versengt und verbrannt sowie die Verkohlung gefällter Bäume</translation>
</message>
<message>
<location filename="../core/play/environment_schema.cpp" />
<source>Season</source>
<translation>Jahreszeit</translation>
</message>
<message>
<location filename="../core/play/environment_schema.cpp" />
<source>From the end of winter at 0, through blossom, fruit, autumn and snow, to the thaw at 1.</source>
<translation>Vom Winterende bei 0 über Blüte, Früchte, Herbst und Schnee bis zum Tauwetter bei 1.</translation>
</message>
<message>
<location filename="../core/play/environment_schema.cpp" />
<source>Turned</source>
<translation>Verfärbt</translation>
</message>
<message>
<location filename="../core/play/environment_schema.cpp" />
<source>More or fewer leaves in autumn colours than the time of year gives.</source>
<translation>Mehr oder weniger Blätter in Herbstfarben, als die Jahreszeit vorgibt.</translation>
</message>
<message>
<location filename="../core/play/environment_schema.cpp" />
<source>Leaves fallen</source>
<translation>Laubfall</translation>
</message>
<message>
<location filename="../core/play/environment_schema.cpp" />
<source>More or fewer leaves gone than the time of year gives.</source>
<translation>Mehr oder weniger abgefallene Blätter, als die Jahreszeit vorgibt.</translation>
</message>
<message>
<location filename="../core/play/environment_schema.cpp" />
<source>More or less snow than the time of year gives.</source>
<translation>Mehr oder weniger Schnee, als die Jahreszeit vorgibt.</translation>
</message>
<message>
<location filename="../core/play/environment_schema.cpp" />
<source>More or fewer open flowers than the time of year gives.</source>
<translation>Mehr oder weniger offene Blüten, als die Jahreszeit vorgibt.</translation>
</message>
<message>
<location filename="../core/play/environment_schema.cpp" />
<source>More or less fruit than the time of year gives.</source>
<translation>Mehr oder weniger Früchte, als die Jahreszeit vorgibt.</translation>
</message>
<message>
<location filename="../core/play/environment_schema.cpp" />
<source>Rain</source>
<translation>Regen</translation>
</message>
<message>
<location filename="../core/play/environment_schema.cpp" />
<source>Wet bark darkens and turns glossy, and greens deepen.</source>
<translation>Nasse Rinde wird dunkler und glänzt, und das Grün wird satter.</translation>
</message>
<message>
<location filename="../core/play/environment_schema.cpp" />
<source>From still air at 0 to a strong wind at 1.</source>
<translation>Von Windstille bei 0 bis zu starkem Wind bei 1.</translation>
</message>
<message>
<location filename="../core/play/environment_schema.cpp" />
<source>The way that it blows, from +Z toward +X.</source>
<translation>Wohin er weht, von +Z in Richtung +X.</translation>
</message>
<message>
<location filename="../core/play/environment_schema.cpp" />
<source>Speed</source>
<translation>Geschwindigkeit</translation>
</message>
<message>
<location filename="../core/play/environment_schema.cpp" />
<source>How quickly everything swings, and gusts travel.</source>
<translation>Wie schnell alles schwingt und Böen wandern.</translation>
</message>
<message>
<location filename="../core/play/environment_schema.cpp" />
<source>Tosses the plant across the wind.</source>
<translation>Wirft die Pflanze quer zum Wind hin und her.</translation>
</message>
<message>
<location filename="../core/play/environment_schema.cpp" />
<source>Turbulence</source>
<translation>Turbulenz</translation>
</message>
<message>
<location filename="../core/play/environment_schema.cpp" />
<source>Gusts</source>
<translation>Böen</translation>
</message>
<message>
<location filename="../core/play/environment_schema.cpp" />
<source>How much the strength comes and goes.</source>
<translation>Wie stark der Wind an- und abschwillt.</translation>
</message>
<message>
<location filename="../core/play/environment_schema.cpp" />
<source>Gust front</source>
<translation>Böenfront</translation>
</message>
<message>
<location filename="../core/play/environment_schema.cpp" />
<source>A band of stronger wind that sweeps across the ground now and then.</source>
<translation>Ein Band stärkeren Winds, das ab und zu über den Boden fegt.</translation>
</message>
<message>
<location filename="../core/play/environment_schema.cpp" />
<source>Front every</source>
<translation>Front alle</translation>
</message>
<message>
<location filename="../core/play/environment_schema.cpp" />
<source>The time from one gust front to the next.</source>
<translation>Die Zeit von einer Böenfront zur nächsten.</translation>
</message>
<message>
<location filename="../core/play/environment_schema.cpp" />
<source>Daylight</source>
<translation>Tageslicht</translation>
</message>
<message>
<location filename="../core/play/environment_schema.cpp" />
<source>Time of day</source>
<translation>Tageszeit</translation>
</message>
<message>
<location filename="../core/play/environment_schema.cpp" />
<source>From sunrise at 6 to sunset at 18.</source>
<translation>Vom Sonnenaufgang um 6 bis zum Sonnenuntergang um 18 Uhr.</translation>
</message>
<message>
<location filename="../core/play/environment_schema.cpp" />
<source>Sun at noon</source>
<translation>Mittagssonne</translation>
</message>
<message>
<location filename="../core/play/environment_schema.cpp" />
<source>Tone</source>
<translation>Tonwerte</translation>
</message>
<message>
<location filename="../core/play/environment_schema.cpp" />
<source>Camera has a photograph's exposure and contrast. Neutral shows colours as they were chosen. It is never exported.</source>
<translation>„Kamera“ hat die Belichtung und den Kontrast eines Fotos. „Neutral“ zeigt die Farben so, wie sie gewählt wurden. Wird nie exportiert.</translation>
</message>
<message>
<location filename="../core/play/environment_schema.cpp" />
<source>Neutral</source>
<translation>Neutral</translation>
</message>
<message>
<location filename="../core/play/play_schema.h" />
<source>Felling and fire</source>
<translation>Fällen und Feuer</translation>
</message>
<message>
<location filename="../core/play/play_schema.h" />
<source>Cut height</source>
<translation>Schnitthöhe</translation>
</message>
<message>
<location filename="../core/play/play_schema.h" />
<source>Where the axe and the saw go in, above the uphill side. A small plant is cut lower.</source>
<translation>Wo Axt und Säge ansetzen, bergseitig gemessen. Eine kleine Pflanze wird tiefer geschnitten.</translation>
</message>
<message>
<location filename="../core/play/play_schema.h" />
<source>Log length</source>
<translation>Stücklänge</translation>
</message>
<message>
<location filename="../core/play/play_schema.h" />
<source>The lengths that a fallen tree is bucked into.</source>
<translation>Die Länge der Stücke, in die ein gefällter Baum zersägt wird.</translation>
</message>
<message>
<location filename="../core/play/play_schema.h" />
<source>Fire speed</source>
<translation>Feuertempo</translation>
</message>
<message>
<location filename="../core/play/play_schema.h" />
<source>How fast the front moves in still air.</source>
<translation>Wie schnell die Front bei Windstille vorrückt.</translation>
</message>
<message>
<location filename="../core/play/play_schema.h" />
<source>Burn time</source>
<translation>Brenndauer</translation>
</message>
<message>
<location filename="../core/play/play_schema.h" />
<source>How long a spot takes to burn through. Its embers glow for twice as long again.</source>
<translation>Wie lange eine Stelle zum Abbrennen braucht. Ihre Glut glimmt danach noch doppelt so lange.</translation>
</message>
<message>
<location filename="../core/play/play_schema.h" />
<source>Fire reach</source>
<translation>Feuerreichweite</translation>
</message>
<message>
<location filename="../core/play/play_schema.h" />
<source>The ground burns this far from a plant, or as far as its crown reaches.</source>
<translation>Der Boden brennt bis zu diesem Abstand von einer Pflanze oder so weit, wie ihre Krone reicht.</translation>
</message>
<message>
<location filename="../core/play/play_schema.h" />
<source>Fire cell</source>
<translation>Feuerzelle</translation>
</message>
<message>
<location filename="../core/play/play_schema.h" />
<source>The side of the fire's squares. Smaller ones burn along finer lines, at the same speed.</source>
<translation>Die Seitenlänge der Feuerzellen. Kleinere brennen in feineren Linien, bei gleichem Tempo.</translation>
</message>
<message>
<location filename="../core/play/play_schema.h" />
<source>Bare ground burns</source>
<translation>Kahler Boden brennt</translation>
</message>
<message>
<location filename="../core/play/play_schema.h" />
<source>Lets fire cross open ground, but for roads and clearings.</source>
<translation>Lässt Feuer offenen Boden überqueren, außer Straßen und Freiflächen.</translation>
</message>
<message>
<location filename="../core/project/collecting.cpp" />
<source>this is neither a .bin nor a .mtl file, so it is not collected</source>
<translation>dies ist weder eine .bin- noch eine .mtl-Datei und wird daher nicht gesammelt</translation>
</message>
<message>
<location filename="../core/project/collecting.cpp" />
<source>the name must end in %1</source>
<translation>der Name muss auf %1 enden</translation>
</message>
<message>
<location filename="../core/project/document_frame.cpp" />
<source>the file has no last line 'end: true', and may have been cut short; add that line to open what is left</source>
<translation>der Datei fehlt die letzte Zeile 'end: true', sie ist möglicherweise unvollständig; diese Zeile ergänzen, um den Rest zu öffnen</translation>
</message>
<message>
<location filename="../core/project/forests/biome_files.cpp" />
<source>%1 is neither a .biome file nor a built-in biome; %2</source>
<translation>%1 ist weder eine .biome-Datei noch ein mitgeliefertes Biom; %2</translation>
</message>
<message>
<location filename="../core/project/forests/biome_files.cpp" />
<source>the biomes include each other in a circle, %1; take one out of 'includes'</source>
<translation>die Biome schließen einander im Kreis ein, %1; nehmen Sie eines aus 'includes'</translation>
</message>
<message>
<location filename="../core/project/forests/biome_files.cpp" />
<source>the biome includes more than %1 others</source>
<translation>das Biom schließt mehr als %1 andere ein</translation>
</message>
<message>
<location filename="../core/project/forests/biome_files.cpp" />
<source>a forest has at most %1 biomes</source>
<translation>ein Wald hat höchstens %1 Biome</translation>
</message>
<message>
<location filename="../core/project/forests/biome_files.cpp" />
<source>the biome %1</source>
<translation>das Biom %1</translation>
</message>
<message>
<location filename="../core/project/forests/deterrain_import.cpp" />
<source>presets stand in for Drag[en]gine's models; choose each variation's plant</source>
<translation>Vorlagen ersetzen die Modelle von Drag[en]gine; die Pflanze jeder Variation wählen</translation>
</message>
<message>
<location filename="../core/project/forests/deterrain_import.cpp" />
<source>the layer %1 is renamed %2</source>
<translation>die Ebene %1 wird in %2 umbenannt</translation>
</message>
<message>
<location filename="../core/project/forests/deterrain_import.cpp" />
<source>a forest can have %1 layers of %2 variations at most</source>
<translation>ein Wald kann höchstens %1 Ebenen mit je %2 Variationen haben</translation>
</message>
<message>
<location filename="../core/project/forests/deterrain_import.cpp" />
<source>plants keep 0.5 m apart, in place of a grid of 0.5 m cells, and a probability is the share that grows; Drag[en]gine tries each cell several times, and so grows more</source>
<translation>Pflanzen halten 0,5 m Abstand, statt in einem Raster aus 0,5-m-Zellen zu stehen, und eine Wahrscheinlichkeit ist der Anteil, der wächst; Drag[en]gine versucht jede Zelle mehrmals und lässt daher mehr wachsen</translation>
</message>
<message>
<location filename="../core/project/forests/deterrain_import.cpp" />
<source>sectorSize must be 1 or more</source>
<translation>sectorSize muss mindestens 1 sein</translation>
</message>
<message>
<location filename="../core/project/forests/deterrain_import.cpp" />
<source>of %1 sectors, only this one's ground is imported</source>
<translation>von %1 Sektoren wird nur der Boden dieses einen importiert</translation>
</message>
<message>
<location filename="../core/project/forests/deterrain_import.cpp" />
<source>the holes of the visibility image are not imported</source>
<translation>die Löcher des Sichtbarkeitsbilds werden nicht importiert</translation>
</message>
<message>
<location filename="../core/project/forests/deterrain_import.cpp" />
<source>the file begins with %1, and a Drag[en]gine terrain begins with heightTerrain</source>
<translation>die Datei beginnt mit %1, ein Drag[en]gine-Gelände aber mit heightTerrain</translation>
</message>
<message>
<location filename="../core/project/forests/deterrain_import.cpp" />
<source>the terrain has no vegetation layers</source>
<translation>das Gelände hat keine Vegetationsebenen</translation>
</message>
<message>
<location filename="../core/project/forests/deterrain_rules.cpp" />
<source>closestVegetation finds nothing in Drag[en]gine, and finds the plants of earlier layers here; check its layer and its plant</source>
<translation>closestVegetation findet in Drag[en]gine nichts, hier aber die Pflanzen früherer Ebenen; Ebene und Pflanze des Knotens prüfen</translation>
</message>
<message>
<location filename="../core/project/forests/deterrain_rules.cpp" />
<source>multimath always averages in Drag[en]gine, and follows its operator here</source>
<translation>multimath bildet in Drag[en]gine immer den Mittelwert, folgt hier aber seinem Operator</translation>
</message>
<message>
<location filename="../core/project/forests/deterrain_rules.cpp" />
<source>there is no node %1; %2</source>
<translation>es gibt keinen Knoten %1; %2</translation>
</message>
<message>
<location filename="../core/project/forests/deterrain_rules.cpp" />
<source>a second link into one input has no effect, and is left out</source>
<translation>eine zweite Verbindung zum selben Eingang ist wirkungslos und wird weggelassen</translation>
</message>
<message>
<location filename="../core/project/forests/deterrain_rules.cpp" />
<source>the layer has more nodes than the limit of %1</source>
<translation>die Ebene hat mehr als die erlaubten %1 Knoten</translation>
</message>
<message>
<location filename="../core/project/forests/deterrain_rules.cpp" />
<source>%1: %2 is unknown, and becomes %3</source>
<translation>%1: %2 ist unbekannt und wird zu %3</translation>
</message>
<message>
<location filename="../core/project/forests/deterrain_rules.cpp" />
<source>the link's %1 is %2, which is none of the layer's %3 nodes; they count from 0</source>
<translation>%1 der Verbindung ist %2 und damit keiner der %3 Knoten der Ebene; sie zählen ab 0</translation>
</message>
<message>
<location filename="../core/project/forests/deterrain_rules.cpp" />
<source>the link's %1 is %2, which node %3 (%4) does not have</source>
<translation>%1 der Verbindung ist %2, was Knoten %3 (%4) nicht hat</translation>
</message>
<message>
<location filename="../core/project/forests/deterrain_rules.cpp" />
<source>the links make a cycle, in which node %1 (%2) depends on itself; remove one of them</source>
<translation>die Verbindungen bilden einen Zyklus, in dem Knoten %1 (%2) von sich selbst abhängt; eine davon entfernen</translation>
</message>
<message>
<location filename="../core/project/forests/deterrain_rules.cpp" />
<source>terrainType gives the number of a Coppice ground; textures and their masks are not imported</source>
<translation>terrainType liefert die Nummer eines Coppice-Bodens; Texturen und ihre Masken werden nicht importiert</translation>
</message>
<message>
<location filename="../core/project/forests/deterrain_rules.cpp" />
<source>the layer %1 has no result node, and is switched off</source>
<translation>die Ebene %1 hat keinen Ergebnisknoten und wird ausgeschaltet</translation>
</message>
<message>
<location filename="../core/project/forests/deterrain_rules.cpp" />
<source>a linked variation takes the nearest from 0 to 1, so that two switch at 0.5; Drag[en]gine switches them at 0.25</source>
<translation>bei verbundener Variation gilt die nächstliegende von 0 bis 1, sodass zwei bei 0,5 wechseln; Drag[en]gine wechselt bei 0,25</translation>
</message>
<message>
<location filename="../core/project/forests/deterrain_values.cpp" />
<source>further notes are left out</source>
<translation>weitere Hinweise werden weggelassen</translation>
</message>
<message>
<location filename="../core/project/forests/deterrain_values.cpp" />
<source>the element %1 is unknown in %2, and is left out</source>
<translation>das Element %1 ist in %2 unbekannt und wird weggelassen</translation>
</message>
<message>
<location filename="../core/project/forests/deterrain_values.cpp" />
<source>%1: %2 is out of range, and becomes %3</source>
<translation>%1: %2 liegt außerhalb des Bereichs und wird zu %3</translation>
</message>
<message>
<location filename="../core/project/forests/forest_files.cpp" />
<source>the file would pass the limit of %1 values or %2 MB, and could not be opened again; export the heights and splats, and use them in place of the brush strokes</source>
<translation>die Datei würde die Grenze von %1 Werten oder %2 MB überschreiten und ließe sich nicht mehr öffnen; Höhen und Splatmap exportieren und anstelle der Pinselstriche verwenden</translation>
</message>
<message>
<location filename="../core/project/forests/forest_links.cpp" />
<source>%1: there is no such plant file</source>
<translation>%1: diese Pflanzendatei existiert nicht</translation>
</message>
<message>
<location filename="../core/project/forests/forest_merge.cpp" />
<source>the merged forest</source>
<translation>der zusammengeführte Wald</translation>
</message>
<message>
<location filename="../core/project/forests/forest_merge.cpp" />
<source>both sides changed %1; make them agree on one side, and merge again</source>
<translation>beide Seiten haben %1 geändert; gleichen Sie es auf einer Seite an und führen Sie erneut zusammen</translation>
</message>
<message>
<location filename="../core/project/forests/forest_reader.cpp" />
<source>this is not a Coppice forest; a .forest file begins with 'format: 2'</source>
<translation>dies ist kein Coppice-Wald; eine .forest-Datei beginnt mit 'format: 2'</translation>
</message>
<message>
<location filename="../core/project/forests/forest_reader.cpp" />
<source>the file has no 'layers', and may have been cut short; write 'layers: {}' for a forest that has none</source>
<translation>der Datei fehlt 'layers', sie ist möglicherweise unvollständig; für einen Wald ohne Ebenen 'layers: {}' schreiben</translation>
</message>
<message>
<location filename="../core/project/forests/forest_reader.cpp" />
<source>this is not a Coppice biome; a .biome file begins with 'format: 1'</source>
<translation>dies ist kein Coppice-Biom; eine .biome-Datei beginnt mit 'format: 1'</translation>
</message>
<message>
<location filename="../core/project/forests/forest_reader.cpp" />
<source>the file has no 'layers', and may have been cut short; write 'layers: {}' for a biome that has none</source>
<translation>die Datei hat kein 'layers' und ist vielleicht abgeschnitten; schreiben Sie 'layers: {}' für ein Biom ohne Ebenen</translation>
</message>
<message>
<location filename="../core/project/forests/forest_reader.cpp" />
<source>%1 is not a place; write x and z with decimal points, and a comma before the next, such as "10 20.5, 30 40"</source>
<translation>%1 ist keine Position; x und z mit Dezimalpunkten schreiben und ein Komma vor der nächsten, etwa "10 20.5, 30 40"</translation>
</message>
<message>
<location filename="../core/project/forests/play_format.cpp" />
<source>%1 is not a place; write %2 numbers with decimal points, in brackets</source>
<translation>%1 ist keine Position; %2 Zahlen mit Dezimalpunkten in eckigen Klammern schreiben</translation>
</message>
<message>
<location filename="../core/project/forests/play_format.cpp" />
<source>the fire has too many cells; the limit is %1</source>
<translation>das Feuer hat zu viele Zellen; die Grenze ist %1</translation>
</message>
<message>
<location filename="../core/project/forests/play_format.cpp" />
<source>this is not a play script; one begins with 'format: 1'</source>
<translation>dies ist kein Spielskript; ein solches beginnt mit 'format: 1'</translation>
</message>
<message>
<location filename="../core/project/forests/play_format.cpp" />
<source>the step does nothing; add a deed, such as 'do: axe'</source>
<translation>der Schritt bewirkt nichts; eine Aktion hinzufügen, etwa 'do: axe'</translation>
</message>
<message>
<location filename="../core/project/forests/rule_files.cpp" />
<source>a position is two numbers, such as [250, 0]</source>
<translation>eine Position besteht aus zwei Zahlen, etwa [250, 0]</translation>
</message>
<message>
<location filename="../core/project/forests/rule_files.cpp" />
<source>%1 has too many entries; the limit is %2</source>
<translation>%1 hat zu viele Einträge; die Grenze ist %2</translation>
</message>
<message>
<location filename="../core/project/forests/rule_files.cpp" />
<source>the links make a cycle, in which the node %1 depends on itself; take one of them out</source>
<translation>die Verbindungen bilden einen Zyklus, in dem der Knoten %1 von sich selbst abhängt; eine davon entfernen</translation>
</message>
<message>
<location filename="../core/project/forests/rule_files.cpp" />
<source>unknown node %1; %2</source>
<translation>unbekannter Knoten %1; %2</translation>
</message>
<message>
<location filename="../core/project/forests/rule_files.cpp" />
<source>the node has no type; give it one, such as 'node: slope'</source>
<translation>der Knoten hat keinen Typ; einen angeben, etwa 'node: slope'</translation>
</message>
<message>
<location filename="../core/project/forests/rule_files.cpp" />
<source>%1 cannot name a node; use a small letter, and then small letters, digits or _</source>
<translation>%1 ist kein gültiger Knotenname; mit einem Kleinbuchstaben beginnen, danach Kleinbuchstaben, Ziffern oder _</translation>
</message>
<message>
<location filename="../core/project/forests/rule_files.cpp" />
<source>%1 is not a link; name a node, or a node and its output, such as ground.height</source>
<translation>%1 ist keine Verbindung; einen Knoten oder einen Knoten samt Ausgang angeben, etwa ground.height</translation>
</message>
<message>
<location filename="../core/project/forests/rule_files.cpp" />
<source>the input %1 takes one link; join several with a multi_math node</source>
<translation>der Eingang %1 nimmt nur eine Verbindung; mehrere mit einem multi_math-Knoten zusammenführen</translation>
</message>
<message>
<location filename="../core/project/placements/props_files.cpp" />
<source>this is not a Coppice cache, or its first bytes are damaged; bake it again</source>
<translation>dies ist kein Coppice-Cache, oder seine ersten Bytes sind beschädigt; neu backen</translation>
</message>
<message>
<location filename="../core/project/placements/props_files.cpp" />
<source>the cache is from another version of Coppice; bake it again</source>
<translation>der Cache stammt aus einer anderen Version von Coppice; neu backen</translation>
</message>
<message>
<location filename="../core/project/placements/props_files.cpp" />
<source>the cache is cut short; bake it again</source>
<translation>der Cache ist unvollständig; neu backen</translation>
</message>
<message>
<location filename="../core/project/placements/props_files.cpp" />
<source>the cache is damaged, with bytes after its end; bake it again</source>
<translation>der Cache ist beschädigt, auf sein Ende folgen weitere Bytes; neu backen</translation>
</message>
<message>
<location filename="../core/project/placements/props_files.cpp" />
<source>the cache is damaged, and a checksum does not match; bake it again</source>
<translation>der Cache ist beschädigt, eine Prüfsumme stimmt nicht; neu backen</translation>
</message>
<message>
<location filename="../core/project/placements/props_files.cpp" />
<source>the cache is damaged, and holds impossible values; bake it again</source>
<translation>der Cache ist beschädigt und enthält unmögliche Werte; neu backen</translation>
</message>
<message>
<location filename="../core/project/placements/props_files.cpp" />
<source>cannot read the file</source>
<translation>die Datei kann nicht gelesen werden</translation>
</message>
<message>
<location filename="../core/project/placements/props_files.cpp" />
<source>%1, sector %2</source>
<translation>%1, Sektor %2</translation>
</message>
<message>
<location filename="../core/project/placements/props_files.cpp" />
<source>the cache is stale, since the forest or its files have changed; bake it again</source>
<translation>der Cache ist veraltet, da sich der Wald oder seine Dateien geändert haben; neu backen</translation>
</message>
<message>
<location filename="../core/project/placements/props_files.cpp" />
<source>the cache holds only %1 of %2 sectors; bake it whole</source>
<translation>der Cache enthält nur %1 von %2 Sektoren; vollständig backen</translation>
</message>
<message>
<location filename="../core/project/placements/props_files.cpp" />
<source>the parts lack %1 of %2 sectors; bake these with --sector and add them: %3</source>
<translation>den Teilen fehlen %1 von %2 Sektoren; diese mit --sector backen und hinzufügen: %3</translation>
</message>
<message>
<location filename="../core/project/placements/props_files.cpp" />
<source>its models, tints or physics differ from those of %1; bake all parts from one file, and leave them where they were baked</source>
<translation>Modelle, Tönungen oder Physik weichen von %1 ab; alle Teile aus einer Datei backen und dort belassen, wo sie gebacken wurden</translation>
</message>
<message>
<location filename="../core/project/placements/props_files.cpp" />
<source>it is of another forest than %1, or of another state of it; bake all parts from one file, with the same options</source>
<translation>der Cache gehört zu einem anderen Wald als %1 oder zu einem anderen Stand davon; alle Teile aus einer Datei mit denselben Optionen backen</translation>
</message>
<message>
<location filename="../core/project/placements/props_files.cpp" />
<source>another part has other plants in sector %1; bake all parts with one version of Coppice</source>
<translation>ein anderes Teil hat in Sektor %1 andere Pflanzen; alle Teile mit derselben Version von Coppice backen</translation>
</message>
<message>
<location filename="../core/project/placements/props_files.cpp" />
<source>the forest is too dense to show whole, and is thinned to %1 of its %2 plants</source>
<translation>der Wald ist zu dicht, um ihn ganz zu zeigen, und wird auf %1 seiner %2 Pflanzen ausgedünnt</translation>
</message>
<message>
<location filename="../core/project/placements/props_format.cpp" />
<source>a plant of sector %1,%2 is past a cache's limit of 2,000 km from the origin; check the terrain's heights</source>
<translation>eine Pflanze in Sektor %1,%2 liegt jenseits der Cache-Grenze von 2000 km vom Ursprung; die Höhen des Geländes prüfen</translation>
</message>
<message>
<location filename="../core/project/plants/flora_fields.cpp" />
<source>this is not a colour; write Srgba((red: 0.1, green: 0.3, blue: 0.1, alpha: 1.0))</source>
<translation>dies ist keine Farbe; Srgba((red: 0.1, green: 0.3, blue: 0.1, alpha: 1.0)) schreiben</translation>
</message>
<message>
<location filename="../core/project/plants/flora_fields.cpp" />
<source>%1 is not a number</source>
<translation>%1 ist keine Zahl</translation>
</message>
<message>
<location filename="../core/project/plants/flora_fields.cpp" />
<source>%1 is not a choice here; %2</source>
<translation>%1 steht hier nicht zur Auswahl; %2</translation>
</message>
<message>
<location filename="../core/project/plants/flora_fields.cpp" />
<source>%1 is not a record; put fields in brackets, as (height: 8.0)</source>
<translation>%1 ist kein Datensatz; Felder in Klammern setzen, etwa (height: 8.0)</translation>
</message>
<message>
<location filename="../core/project/plants/flora_fields.cpp" />
<source>%1 has no field name; write decimals with a point</source>
<translation>%1 hat keinen Feldnamen; Dezimalzahlen mit Punkt schreiben</translation>
</message>
<message>
<location filename="../core/project/plants/flora_fields.cpp" />
<source>%1 is not a field here; %2</source>
<translation>%1 ist hier kein Feld; %2</translation>
</message>
<message>
<location filename="../core/project/plants/flora_fields.cpp" />
<source>%1 is given twice; remove one</source>
<translation>%1 ist doppelt angegeben; eine Angabe entfernen</translation>
</message>
<message>
<location filename="../core/project/plants/flora_import.cpp" />
<source>the same kind of tree grows, but not the same individual</source>
<translation>es wächst dieselbe Baumart, aber nicht dasselbe Exemplar</translation>
</message>
<message>
<location filename="../core/project/plants/flora_import.cpp" />
<source>each large leaf became a card that shows a sprig of small ones</source>
<translation>jedes große Blatt wurde zu einer Karte, die ein Zweiglein mit kleinen Blättern zeigt</translation>
</message>
<message>
<location filename="../core/project/plants/flora_import.cpp" />
<source>left out; Coppice has no hulls, prisms or undergrowth</source>
<translation>weggelassen; Coppice hat keine Hüllen, keine Prismen und keinen Unterwuchs</translation>
</message>
<message>
<location filename="../core/project/plants/flora_import.cpp" />
<source>matched on average; each branch is as thick as its load needs</source>
<translation>im Mittel angeglichen; jeder Ast ist so dick, wie seine Last es verlangt</translation>
</message>
<message>
<location filename="../core/project/plants/flora_import.cpp" />
<source>the sides of wood always follow its radius; see Roundness</source>
<translation>die Seitenzahl des Holzes folgt immer seinem Radius; siehe „Rundheit“</translation>
</message>
<message>
<location filename="../core/project/plants/flora_import.cpp" />
<source>became gnarl, rise, sag, angle and smoothing of about the same strength</source>
<translation>wurde zu Knorrigkeit, Aufrichtung, Durchhang, Winkel und Glättung etwa gleicher Stärke</translation>
</message>
<message>
<location filename="../core/project/plants/flora_import.cpp" />
<source>a broken branch leaves a short stub</source>
<translation>ein abgebrochener Ast hinterlässt einen kurzen Stummel</translation>
</message>
<message>
<location filename="../core/project/plants/flora_import.cpp" />
<source>wood may reach the ground, but never goes under it</source>
<translation>Holz darf den Boden erreichen, dringt aber nie in ihn ein</translation>
</message>
<message>
<location filename="../core/project/plants/flora_import.cpp" />
<source>forks and leaves are placed by part, not by radius or height</source>
<translation>Gabeln und Blätter werden nach Teil platziert, nicht nach Radius oder Höhe</translation>
</message>
<message>
<location filename="../core/project/plants/flora_import.cpp" />
<source>the nearest of Coppice's painted leaves and barks stands in for the scan</source>
<translation>das ähnlichste der gemalten Blätter und Rinden von Coppice ersetzt den Scan</translation>
</message>
<message>
<location filename="../core/project/plants/flora_import.cpp" />
<source>young bark gives way to old at one radius between the two</source>
<translation>junge Rinde geht bei einem Radius zwischen den beiden in alte über</translation>
</message>
<message>
<location filename="../core/project/plants/flora_import.cpp" />
<source>left out; there is no such setting</source>
<translation>weggelassen; es gibt keine solche Einstellung</translation>
</message>
<message>
<location filename="../core/project/plants/flora_import.cpp" />
<source>left out; age runs from 0 to 1, and the schedule follows the shape</source>
<translation>weggelassen; das Alter reicht von 0 bis 1, und der zeitliche Ablauf folgt der Form</translation>
</message>
<message>
<location filename="../core/project/plants/hand_format.cpp" />
<source>%1 is not a point; write x, y and z with decimal points, and a comma before the next, such as "0 0.2 0, 0.1 0.4 0"</source>
<translation>%1 ist kein Punkt; x, y und z mit Dezimalpunkten schreiben und ein Komma vor dem nächsten, etwa "0 0.2 0, 0.1 0.4 0"</translation>
</message>
<message>
<location filename="../core/project/plants/hand_format.cpp" />
<source>a drawn branch needs a 'stroke', and an id that ends in d and a number, such as trunk:0/limbs:d0</source>
<translation>ein gezeichneter Ast braucht einen 'stroke' und eine ID, die auf d und eine Zahl endet, etwa trunk:0/limbs:d0</translation>
</message>
<message>
<location filename="../core/project/plants/hand_format.cpp" />
<source>a sprout needs a 'stroke' of its place and its direction, and an id such as limbs:s0</source>
<translation>ein Austrieb braucht einen 'stroke' aus Ort und Richtung und eine ID wie limbs:s0</translation>
</message>
<message>
<location filename="../core/project/plants/path_plant_import.cpp" />
<source>this is not a saved path plant, which has 'max_lev' and 'html'</source>
<translation>dies ist keine gespeicherte Pfadpflanze; eine solche enthält 'max_lev' und 'html'</translation>
</message>
<message>
<location filename="../core/project/plants/path_plant_import.cpp" />
<source>the field %1 is missing; save the plant from its tool again</source>
<translation>das Feld %1 fehlt; die Pflanze in ihrem Programm erneut speichern</translation>
</message>
<message>
<location filename="../core/project/plants/path_plant_import.cpp" />
<source>%1 needs %2 numbers</source>
<translation>%1 braucht %2 Zahlen</translation>
</message>
<message>
<location filename="../core/project/plants/path_plant_import.cpp" />
<source>lower %1</source>
<translation>%1 verringern</translation>
</message>
<message>
<location filename="../core/project/plants/path_plant_import.cpp" />
<source>%1; the part has plain cylinders until its script is mended</source>
<translation>%1; das Teil hat einfache Zylinder, bis sein Skript korrigiert ist</translation>
</message>
<message>
<location filename="../core/project/plants/path_plant_import.cpp" />
<source>%1: gravity leaves an exactly vertical segment as long as it is, where the tool shortens it</source>
<translation>%1: Die Schwerkraft lässt ein genau senkrechtes Segment so lang, wie es ist, während das Werkzeug es kürzt</translation>
</message>
<message>
<location filename="../core/project/plants/path_plant_import.cpp" />
<source>%1: its animation loops after %2 frames</source>
<translation>%1: Seine Animation wiederholt sich nach %2 Bildern</translation>
</message>
<message>
<location filename="../core/project/plants/path_plant_import.cpp" />
<source>%1; the animation is switched off until its script is mended</source>
<translation>%1; die Animation ist ausgeschaltet, bis ihr Skript korrigiert ist</translation>
</message>
<message>
<location filename="../core/project/plants/path_plant_import.cpp" />
<source>the file has no random state, so this is one individual of many</source>
<translation>die Datei hat keinen Zufallszustand, daher ist dies ein Exemplar von vielen</translation>
</message>
<message>
<location filename="../core/project/plants/path_plant_import.cpp" />
<source>the colours of the background, the ground and the lights are left out</source>
<translation>die Farben von Hintergrund, Boden und Lichtern werden weggelassen</translation>
</message>
<message>
<location filename="../core/project/plants/plant_files.cpp" />
<source>%1 is neither a file nor a preset; %2</source>
<translation>%1 ist weder eine Datei noch eine Vorlage; %2</translation>
</message>
<message>
<location filename="../core/project/plants/plant_files.cpp" />
<source>the file could not be opened again: %1</source>
<translation>die Datei ließe sich nicht wieder öffnen: %1</translation>
</message>
<message>
<location filename="../core/project/plants/shaper_models.cpp" />
<source>the model has no triangles</source>
<translation>das Modell hat keine Dreiecke</translation>
</message>
<message>
<location filename="../core/project/plants/tree_reader.cpp" />
<source>this is not a Coppice plant; a .tree file begins with 'format: 2'</source>
<translation>dies ist keine Coppice-Pflanze; eine .tree-Datei beginnt mit 'format: 2'</translation>
</message>
<message>
<location filename="../core/project/plants/tree_reader.cpp" />
<source>the file has no 'parts', and may have been cut short; write 'parts: {}' for a plant that has none</source>
<translation>der Datei fehlt 'parts', sie ist möglicherweise unvollständig; für eine Pflanze ohne Teile 'parts: {}' schreiben</translation>
</message>
<message>
<location filename="../core/project/plants/tree_reader.cpp" />
<source>%1 is not a point; write two numbers with decimal points, such as [50, 12.5]</source>
<translation>%1 ist kein Punkt; zwei Zahlen mit Dezimalpunkten schreiben, etwa [50, 12.5]</translation>
</message>
<message>
<location filename="../core/project/plants/tree_reader.cpp" />
<source>a list of 1 to %1 outlines is expected here; begin each with '- path:'</source>
<translation>hier wird eine Liste mit 1 bis %1 Umrissen erwartet; jeden mit '- path:' beginnen</translation>
</message>
<message>
<location filename="../core/project/plants/tree_reader.cpp" />
<source>the material %1 has no 'kind'; write bark, foliage or surface</source>
<translation>das Material %1 hat kein 'kind'; bark, foliage oder surface schreiben</translation>
</message>
<message>
<location filename="../core/project/plants/tree_reader.cpp" />
<source>the part %1 is its own ancestor; give it another parent</source>
<translation>das Teil %1 ist sein eigener Vorfahr; ihm einen anderen Träger geben</translation>
</message>
<message>
<location filename="../core/project/plants/tree_reader.cpp" />
<source>the parent %1 is not a part; %2</source>
<translation>der Träger %1 ist kein Teil; %2</translation>
</message>
<message>
<location filename="../core/project/plants/user_presets.cpp" />
<source>the preset has no name; give it one</source>
<translation>die Vorlage hat keinen Namen; einen angeben</translation>
</message>
<message>
<location filename="../core/project/plants/user_presets.cpp" />
<source>%1 is a built-in preset; choose another name</source>
<translation>%1 ist eine mitgelieferte Vorlage; einen anderen Namen wählen</translation>
</message>
<message>
<location filename="../core/project/schema_reader.cpp" />
<source>format %1 is newer than this Coppice, which reads up to %2; update Coppice</source>
<translation>Format %1 ist neuer als dieses Coppice, das bis %2 liest; Coppice aktualisieren</translation>
</message>
<message>
<location filename="../core/project/schema_reader.cpp" />
<source>settings are expected here; write each as an indented 'key: value' line, or {} for none</source>
<translation>hier werden Einstellungen erwartet; jede als eingerückte Zeile 'key: value' schreiben oder {} für keine</translation>
</message>
<message>
<location filename="../core/project/schema_reader.cpp" />
<source>unknown key %1; %2</source>
<translation>unbekannter Schlüssel %1; %2</translation>
</message>
<message>
<location filename="../core/project/schema_reader.cpp" />
<source>the key %1 repeats line %2; keep one of them</source>
<translation>der Schlüssel %1 steht schon in Zeile %2; nur einen behalten</translation>
</message>
<message>
<location filename="../core/project/schema_reader.cpp" />
<source>%1 needs a list; begin each entry with '- ', or leave the key out</source>
<translation>%1 braucht eine Liste; jeden Eintrag mit '- ' beginnen oder den Schlüssel weglassen</translation>
</message>
<message>
<location filename="../core/project/schema_reader.cpp" />
<source>%1 must be text; put it in quotes</source>
<translation>%1 muss Text sein; in Anführungszeichen setzen</translation>
</message>
<message>
<location filename="../core/project/schema_reader.cpp" />
<source>%1 has no value; write one, such as %2</source>
<translation>%1 hat keinen Wert; einen angeben, etwa %2</translation>
</message>
<message>
<location filename="../core/project/terrain/chunked_terrain.cpp" />
<source>%1 must be two whole numbers from 2 to the limit of %2</source>
<translation>%1 muss aus zwei ganzen Zahlen von 2 bis höchstens %2 bestehen</translation>
</message>
<message>
<location filename="../core/project/terrain/chunked_terrain.cpp" />
<source>%1 must be a whole number from 1 to %2 that divides the dimensions</source>
<translation>%1 muss eine ganze Zahl von 1 bis %2 sein, durch die die Abmessungen teilbar sind</translation>
</message>
<message>
<location filename="../core/project/terrain/chunked_terrain.cpp" />
<source>%1 must be a number from 0 to %2</source>
<translation>%1 muss eine Zahl von 0 bis %2 sein</translation>
</message>
<message>
<location filename="../core/project/terrain/chunked_terrain.cpp" />
<source>it has %1 by %2 samples, and the config gives a chunk %3 by %4</source>
<translation>die Datei hat %1 × %2 Samples, laut Konfiguration hat ein Chunk aber %3 × %4</translation>
</message>
<message>
<location filename="../core/project/terrain/chunked_terrain.cpp" />
<source>%1; chunk %2 is left as a hole</source>
<translation>%1; Chunk %2 bleibt ein Loch</translation>
</message>
<message>
<location filename="../core/project/terrain/chunked_terrain.cpp" />
<source>%1; chunk %2 takes the first ground</source>
<translation>%1; Chunk %2 erhält den ersten Boden</translation>
</message>
<message>
<location filename="../core/project/terrain/chunked_terrain.cpp" />
<source>no chunk can be read: %1</source>
<translation>kein Chunk ist lesbar: %1</translation>
</message>
<message>
<location filename="../core/project/terrain/chunked_terrain.cpp" />
<source>more chunks cannot be read: %1</source>
<translation>weitere Chunks sind nicht lesbar: %1</translation>
</message>
<message>
<location filename="../core/project/terrain/heightmap.cpp" />
<source>it has %1 by %2 samples, and a terrain has from 2 to the limit of %3 a side</source>
<translation>die Datei hat %1 × %2 Samples, ein Gelände aber 2 bis höchstens %3 pro Seite</translation>
</message>
<message>
<location filename="../core/project/terrain/raw_heightmap.cpp" />
<source>this is not valid JSON (%1); mend it, or give the heightmap's columns</source>
<translation>dies ist kein gültiges JSON (%1); korrigieren Sie es oder geben Sie die Spalten der Höhenkarte an</translation>
</message>
<message>
<location filename="../core/project/terrain/raw_heightmap.cpp" />
<source>its %1 bytes are not the %2 by %3 samples of %4 bits that %5 gives</source>
<translation>ihre %1 Bytes entsprechen nicht den %2 × %3 Samples mit %4 Bit, die %5 angibt</translation>
</message>
<message>
<location filename="../core/project/terrain/raw_heightmap.cpp" />
<source>%1 by %2 samples of %3 bits take %4</source>
<translation>%1 × %2 Samples mit %3 Bit belegen %4</translation>
</message>
<message>
<location filename="../core/project/terrain/raw_heightmap.cpp" />
<source>its size, %1 bytes, makes no whole rows (%2); check the columns, or export it again</source>
<translation>die Größe von %1 Bytes ergibt keine ganzen Zeilen (%2); die Spalten prüfen oder erneut exportieren</translation>
</message>
<message>
<location filename="../core/project/terrain/raw_heightmap.cpp" />
<source>its size, %1 bytes, makes no square (%2); give the columns if it is oblong, or export it again</source>
<translation>die Größe von %1 Bytes ergibt kein Quadrat (%2); bei rechteckiger Form die Spalten angeben oder erneut exportieren</translation>
</message>
<message>
<location filename="../core/project/terrain/raw_heightmap.cpp" />
<source>its size fits %1 by %1 samples, but it looks like %2 by %3; give its columns in terrain.columns</source>
<translation>die Größe passt zu %1 mal %1 Stützpunkten, aber es sieht aus wie %2 mal %3; geben Sie die Spalten in terrain.columns an</translation>
</message>
<message>
<location filename="../core/project/terrain/raw_heightmap.cpp" />
<source>the heightmap is missing</source>
<translation>die Heightmap fehlt</translation>
</message>
<message>
<location filename="../core/project/terrain/survey_heightmaps.cpp" />
<source>the file ends before its %1 heights, and may have been cut short</source>
<translation>die Datei endet vor ihren %1 Höhen und ist vielleicht abgeschnitten</translation>
</message>
<message>
<location filename="../core/project/terrain/survey_heightmaps.cpp" />
<source>there are more than the %1 heights that ncols and nrows give</source>
<translation>es gibt mehr als die %1 Höhen, die ncols und nrows angeben</translation>
</message>
<message>
<location filename="../core/project/terrain/survey_heightmaps.cpp" />
<source>this is not an Esri grid, which begins with ncols, nrows and cellsize</source>
<translation>dies ist kein Esri-Raster, das mit ncols, nrows und cellsize beginnt</translation>
</message>
<message>
<location filename="../core/project/terrain/survey_heightmaps.cpp" />
<source>its size makes no square of 16-bit heights; it may have been cut short, or still be zipped</source>
<translation>die Größe ergibt kein Quadrat aus 16-Bit-Höhen; die Datei ist vielleicht abgeschnitten oder noch gezippt</translation>
</message>
<message>
<location filename="../core/project/terrain/survey_heightmaps.cpp" />
<source>its size on the ground follows from its name; name it as it came, such as N46E007.hgt</source>
<translation>die Größe im Gelände folgt aus dem Namen; benennen Sie die Datei wie ursprünglich, etwa N46E007.hgt</translation>
</message>
<message>
<location filename="../core/project/terrain/terrain_images.cpp" />
<source>this format changes a splat map's indices; save it as a PNG</source>
<translation>dieses Format verändert die Indizes einer Splatmap; als PNG speichern</translation>
</message>
<message>
<location filename="../core/project/terrain/terrain_images.cpp" />
<source>this looks like a map of weights, and not of indices; say which it holds in terrain.splat_type</source>
<translation>dies sieht aus wie eine Map aus Gewichten, nicht aus Indizes; geben Sie in terrain.splat_type an, was sie enthält</translation>
</message>
<message>
<location filename="../core/project/terrain/terrain_reader.cpp" />
<source>the crop leaves nothing; cut off less</source>
<translation>der Beschnitt lässt nichts übrig; schneiden Sie weniger ab</translation>
</message>
<message>
<location filename="../core/project/terrain/terrain_reader.cpp" />
<source>no sample holds a height</source>
<translation>kein Sample enthält eine Höhe</translation>
</message>
<message>
<location filename="../core/project/terrain/terrain_writer.cpp" />
<source>heights are written as .png, .tif, .r16, .raw or .r32</source>
<translation>Höhen werden als .png, .tif, .r16, .raw oder .r32 geschrieben</translation>
</message>
<message>
<location filename="../core/project/terrain/terrain_writer.cpp" />
<source>a splat map is written as .png</source>
<translation>eine Splatmap wird als .png geschrieben</translation>
</message>
<message>
<location filename="../core/terrain/texture/ground_textures.cpp" />
<source>the stack's %1 textures pass the limit of %2</source>
<translation>die %1 Texturen des Stapels überschreiten die Grenze von %2</translation>
</message>
<message>
<location filename="../core/terrain/texture/ground_textures.cpp" />
<source>the stack's %1 by %2 pixels do not divide into its textures; give their count</source>
<translation>die %1 × %2 Pixel des Stapels lassen sich nicht in seine Texturen aufteilen; deren Anzahl angeben</translation>
</message>
<message>
<location filename="../core/terrain/waters.cpp" />
<source>the river %1 is drawn uphill, from %2 m to %3 m, so it runs from its last point to its first; reverse it</source>
<translation>der Fluss %1 ist bergauf gezeichnet, von %2 m auf %3 m, und fließt daher vom letzten Punkt zum ersten; kehren Sie ihn um</translation>
</message>
<message>
<location filename="../core/terrain/waters.cpp" />
<source>the river %1 meets rising ground, and cuts %2 m deep at %3,%4 to keep running downhill; move its points into the valley</source>
<translation>der Fluss %1 trifft auf ansteigendes Gelände und schneidet bei %3,%4 %2 m tief ein, um bergab zu fließen; verschieben Sie seine Punkte ins Tal</translation>
</message>
<message>
<location filename="../core/weather/environment.cpp" />
<source>Spring</source>
<translation>Frühling</translation>
</message>
<message>
<location filename="../core/weather/environment.cpp" />
<source>Summer</source>
<translation>Sommer</translation>
</message>
<message>
<location filename="../core/weather/environment.cpp" />
<source>Autumn</source>
<translation>Herbst</translation>
</message>
<message>
<location filename="../core/weather/environment.cpp" />
<source>Winter</source>
<translation>Winter</translation>
</message>
<message>
<location filename="../core/weather/environment.cpp" />
<source>%1 is neither a season nor a fraction of the year; %2</source>
<translation>%1 ist weder eine Jahreszeit noch ein Bruchteil des Jahres; %2</translation>
</message>
<message>
<location filename="../nodes/curve_field.cpp" />
<source>Change the Curve</source>
<translation>Kurve ändern</translation>
</message>
<message>
<location filename="../nodes/curve_field.cpp" />
<source>A curve has %1 points at most</source>
<translation>Eine Kurve hat höchstens %1 Punkte</translation>
</message>
<message>
<location filename="../nodes/field_input.cpp" />
<source>Name the mask first</source>
<translation>Zuerst die Maske benennen</translation>
</message>
<message>
<location filename="../nodes/field_input.cpp" />
<source>A curve needs one point at least</source>
<translation>Eine Kurve braucht mindestens einen Punkt</translation>
</message>
<message>
<location filename="../nodes/field_input.cpp" />
<source>Remove a Point</source>
<translation>Punkt entfernen</translation>
</message>
<message>
<location filename="../nodes/field_input.cpp" />
<source>Choose an Image…</source>
<translation>Bild wählen…</translation>
</message>
<message>
<location filename="../nodes/field_input.cpp" />
<source>Any</source>
<translation>Beliebig</translation>
</message>
<message>
<location filename="../nodes/field_input.cpp" />
<source>Type a Name…</source>
<translation>Namen eingeben…</translation>
</message>
<message>
<location filename="../nodes/field_input.cpp" />
<source>Rename a Frame</source>
<translation>Rahmen umbenennen</translation>
</message>
<message>
<location filename="../nodes/field_input.cpp" />
<source>Rename a Node</source>
<translation>Knoten umbenennen</translation>
</message>
<message>
<location filename="../nodes/graph_commands.cpp" />
<source>Add %1</source>
<translation>%1 hinzufügen</translation>
</message>
<message>
<location filename="../nodes/graph_commands.cpp" />
<source>Paste Nodes</source>
<translation>Knoten einfügen</translation>
</message>
<message>
<location filename="../nodes/graph_commands.cpp" />
<source>Mute Nodes</source>
<translation>Knoten stummschalten</translation>
</message>
<message>
<location filename="../nodes/graph_commands.cpp" />
<source>Unmute Nodes</source>
<translation>Stummschaltung aufheben</translation>
</message>
<message>
<location filename="../nodes/graph_commands.cpp" />
<source>Frame</source>
<translation>Rahmen</translation>
</message>
<message>
<location filename="../nodes/graph_commands.cpp" />
<source>Frame Nodes</source>
<translation>Knoten einrahmen</translation>
</message>
<message>
<location filename="../nodes/graph_commands.cpp" />
<source>Arranging would take nodes out of their frames; delete the frames first</source>
<translation>Das Anordnen würde Knoten aus ihren Rahmen nehmen; zuerst die Rahmen löschen</translation>
</message>
<message>
<location filename="../nodes/graph_commands.cpp" />
<source>Arrange Nodes</source>
<translation>Knoten anordnen</translation>
</message>
<message>
<location filename="../nodes/link_gestures.cpp" />
<source>This node has no free input that takes the link</source>
<translation>Dieser Knoten hat keinen freien Eingang für die Verbindung</translation>
</message>
<message>
<location filename="../nodes/link_gestures.cpp" />
<source>This node has no output that suits the link</source>
<translation>Dieser Knoten hat keinen Ausgang, der zur Verbindung passt</translation>
</message>
<message>
<location filename="../nodes/link_gestures.cpp" />
<source>Link Nodes</source>
<translation>Knoten verbinden</translation>
</message>
<message>
<location filename="../nodes/link_gestures.cpp" />
<source>Unlink Nodes</source>
<translation>Knoten trennen</translation>
</message>
<message>
<location filename="../nodes/link_gestures.cpp" />
<source>Cut Links</source>
<translation>Verbindungen kappen</translation>
</message>
<message>
<location filename="../nodes/node_canvas.cpp" />
<source>Node editor</source>
<translation>Knoteneditor</translation>
</message>
<message>
<location filename="../nodes/node_editor.cpp" />
<source>Where does this layer like to grow?</source>
<translation>Wo wächst diese Ebene gern?</translation>
</message>
<message>
<location filename="../nodes/node_editor.cpp" />
<source>Pick a start, or right-click to add a node.</source>
<translation>Einen Anfang wählen oder per Rechtsklick einen Knoten hinzufügen.</translation>
</message>
<message>
<location filename="../nodes/node_editor.cpp" />
<source>Add Node</source>
<translation>Knoten hinzufügen</translation>
</message>
<message>
<location filename="../nodes/node_editor.cpp" />
<source>Shift+A</source>
<translation>Shift+A</translation>
</message>
<message>
<location filename="../nodes/node_editor.cpp" />
<source>Search for a node to add (Shift+A)</source>
<translation>Einen Knoten zum Hinzufügen suchen (Umschalt+A)</translation>
</message>
<message>
<location filename="../nodes/node_editor.cpp" />
<source>Ready-made</source>
<translation>Vorgefertigt</translation>
</message>
<message>
<location filename="../nodes/node_editor.cpp" />
<source>Node</source>
<translation>Knoten</translation>
</message>
<message>
<location filename="../nodes/node_editor.cpp" />
<source>Ctrl+X</source>
<translation>Ctrl+X</translation>
</message>
<message>
<location filename="../nodes/node_editor.cpp" />
<source>Cu&amp;t</source>
<translation>Auss&amp;chneiden</translation>
</message>
<message>
<location filename="../nodes/node_editor.cpp" />
<source>Ctrl+C</source>
<translation>Ctrl+C</translation>
</message>
<message>
<location filename="../nodes/node_editor.cpp" />
<source>Ctrl+V</source>
<translation>Ctrl+V</translation>
</message>
<message>
<location filename="../nodes/node_editor.cpp" />
<source>Shift+D</source>
<translation>Shift+D</translation>
</message>
<message>
<location filename="../nodes/node_editor.cpp" />
<source>Duplicate Nodes</source>
<translation>Knoten duplizieren</translation>
</message>
<message>
<location filename="../nodes/node_editor.cpp" />
<source>M&amp;ove</source>
<translation>&amp;Verschieben</translation>
</message>
<message>
<location filename="../nodes/node_editor.cpp" />
<source>&amp;Mute</source>
<translation>&amp;Stummschalten</translation>
</message>
<message>
<location filename="../nodes/node_editor.cpp" />
<source>Put in a &amp;Frame</source>
<translation>In &amp;Rahmen setzen</translation>
</message>
<message>
<location filename="../nodes/node_editor.cpp" />
<source>A</source>
<translation>A</translation>
</message>
<message>
<location filename="../nodes/node_editor.cpp" />
<source>Ctrl+A</source>
<translation>Ctrl+A</translation>
</message>
<message>
<location filename="../nodes/node_editor.cpp" />
<source>Select &amp;All</source>
<translation>&amp;Alles auswählen</translation>
</message>
<message>
<location filename="../nodes/node_editor.cpp" />
<source>&amp;Select None</source>
<translation>&amp;Nichts auswählen</translation>
</message>
<message>
<location filename="../nodes/node_editor.cpp" />
<source>Alt+A</source>
<translation>Alt+A</translation>
</message>
<message>
<location filename="../nodes/node_editor.cpp" />
<source>A&amp;rrange in Columns</source>
<translation>In S&amp;palten anordnen</translation>
</message>
<message>
<location filename="../nodes/node_editor.cpp" />
<source>.</source>
<translation>.</translation>
</message>
<message>
<location filename="../nodes/node_editor.cpp" />
<source>Frame &amp;Selected</source>
<translation>Auswahl &amp;einpassen</translation>
</message>
<message>
<location filename="../nodes/node_editor.cpp" />
<source>&amp;Hide the Heat Map</source>
<translation>&amp;Heatmap ausblenden</translation>
</message>
<message>
<location filename="../nodes/node_fields.cpp" />
<source>The value at which the chosen point lies.</source>
<translation>Der Wert, bei dem der gewählte Punkt liegt.</translation>
</message>
<message>
<location filename="../nodes/node_fields.cpp" />
<source>What the curve gives at the chosen point.</source>
<translation>Was die Kurve am gewählten Punkt liefert.</translation>
</message>
<message>
<location filename="../nodes/node_gestures.cpp" />
<source>Resize a Frame</source>
<translation>Rahmengröße ändern</translation>
</message>
<message>
<location filename="../nodes/node_help.cpp" />
<source>Click to add a point, and drag to move one. Type its X and Y below to go beyond the edges. On a Bezier curve, Ctrl+drag draws out a point's handles, and Shift moves one handle alone.</source>
<translation>Klicken fügt einen Punkt hinzu, Ziehen verschiebt ihn. Um über die Ränder hinauszugehen, unten X und Y eingeben. Bei einer Bézierkurve zieht Strg+Ziehen die Griffe eines Punkts heraus, und Umschalt bewegt einen Griff allein.</translation>
</message>
<message>
<location filename="../nodes/node_help.cpp" />
<source>Remove the chosen point</source>
<translation>Gewählten Punkt entfernen</translation>
</message>
<message>
<location filename="../nodes/node_help.cpp" />
<source>Paint this mask on the terrain</source>
<translation>Diese Maske auf das Gelände malen</translation>
</message>
<message>
<location filename="../nodes/node_help.cpp" />
<source>Drag to change it, or click to type.</source>
<translation>Zum Ändern ziehen oder zum Eingeben klicken.</translation>
</message>
<message>
<location filename="../nodes/node_help.cpp" />
<source>Lay this node over the terrain as a heat map (Ctrl+Shift+click for each output in turn)</source>
<translation>Diesen Knoten als Heatmap über das Gelände legen (Strg+Umschalt+Klick für jeden Ausgang der Reihe nach)</translation>
</message>
<message>
<location filename="../nodes/node_help.cpp" />
<source>A vector.</source>
<translation>Ein Vektor.</translation>
</message>
<message>
<location filename="../nodes/node_help.cpp" />
<source>Any number of numbers.</source>
<translation>Beliebig viele Zahlen.</translation>
</message>
<message>
<location filename="../nodes/node_help.cpp" />
<source>A number.</source>
<translation>Eine Zahl.</translation>
</message>
<message>
<location filename="../nodes/node_help.cpp" />
<source>In some places this gives NaN, as the logarithm of a negative number does. No plant grows there.</source>
<translation>Stellenweise ergibt dies NaN, wie der Logarithmus einer negativen Zahl. Dort wächst keine Pflanze.</translation>
</message>
<message>
<location filename="../nodes/node_painting.cpp" />
<source>%1 (muted)</source>
<translation>%1 (stumm)</translation>
</message>
<message>
<location filename="../nodes/node_painting.cpp" />
<source>Gives NaN</source>
<translation>Ergibt NaN</translation>
</message>
<message>
<location filename="../nodes/node_painting.cpp" />
<source>Stops plants here</source>
<translation>Verhindert hier Pflanzen</translation>
</message>
<message>
<location filename="../nodes/node_search.cpp" />
<source>Search for a node</source>
<translation>Knoten suchen</translation>
</message>
<message>
<location filename="../nodes/node_search.cpp" />
<source>No node matches.</source>
<translation>Kein Knoten passt.</translation>
</message>
<message>
<location filename="../presets/biomes/beech-wood.biome" />
<source>Beech wood</source>
<translation>Buchenwald</translation>
</message>
<message>
<location filename="../presets/biomes/boreal-forest.biome" />
<source>Boreal forest</source>
<translation>Borealer Wald</translation>
</message>
<message>
<location filename="../presets/biomes/desert.biome" />
<source>Desert</source>
<translation>Wüste</translation>
</message>
<message>
<location filename="../presets/biomes/maquis.biome" />
<source>Maquis</source>
<translation>Macchie</translation>
</message>
<message>
<location filename="../presets/biomes/mountain-wood.biome" />
<source>Mountain wood</source>
<translation>Bergwald</translation>
</message>
<message>
<location filename="../presets/biomes/oak-wood.biome" />
<source>Oak wood</source>
<translation>Eichenwald</translation>
</message>
<message>
<location filename="../presets/biomes/rainforest.biome" />
<source>Rainforest</source>
<translation>Regenwald</translation>
</message>
<message>
<location filename="../presets/biomes/river-meadow.biome" />
<source>River meadow</source>
<translation>Flussaue</translation>
</message>
<message>
<location filename="../presets/biomes/savanna.biome" />
<source>Savanna</source>
<translation>Savanne</translation>
</message>
<message>
<location filename="../presets/broadleaf/alder.tree" />
<source>Alder</source>
<translation>Erle</translation>
</message>
<message>
<location filename="../presets/broadleaf/apple.tree" />
<source>Apple</source>
<translation>Apfel</translation>
</message>
<message>
<location filename="../presets/broadleaf/ash.tree" />
<source>Ash</source>
<translation>Esche</translation>
</message>
<message>
<location filename="../presets/broadleaf/aspen.tree" />
<source>Aspen</source>
<translation>Espe</translation>
</message>
<message>
<location filename="../presets/broadleaf/beech.tree" />
<source>Beech</source>
<translation>Buche</translation>
</message>
<message>
<location filename="../presets/broadleaf/birch.tree" />
<source>Birch</source>
<translation>Birke</translation>
</message>
<message>
<location filename="../presets/broadleaf/cherry.tree" />
<source>Cherry</source>
<translation>Kirsche</translation>
</message>
<message>
<location filename="../presets/broadleaf/chestnut.tree" />
<source>Chestnut</source>
<translation>Edelkastanie</translation>
</message>
<message>
<location filename="../presets/broadleaf/coastal-tree.tree" />
<source>Coastal tree</source>
<translation>Küstenbaum</translation>
</message>
<message>
<location filename="../presets/broadleaf/dead-tree.tree" />
<source>Dead tree</source>
<translation>Toter Baum</translation>
</message>
<message>
<location filename="../presets/broadleaf/eucalyptus.tree" />
<source>Eucalyptus</source>
<translation>Eukalyptus</translation>
</message>
<message>
<location filename="../presets/broadleaf/hawthorn.tree" />
<source>Hawthorn</source>
<translation>Weißdorn</translation>
</message>
<message>
<location filename="../presets/broadleaf/hazel.tree" />
<source>Hazel</source>
<translation>Hasel</translation>
</message>
<message>
<location filename="../presets/broadleaf/holly.tree" />
<source>Holly</source>
<translation>Stechpalme</translation>
</message>
<message>
<location filename="../presets/broadleaf/japanese-maple.tree" />
<source>Japanese maple</source>
<translation>Fächerahorn</translation>
</message>
<message>
<location filename="../presets/broadleaf/linden.tree" />
<source>Linden</source>
<translation>Linde</translation>
</message>
<message>
<location filename="../presets/broadleaf/maple.tree" />
<source>Maple</source>
<translation>Ahorn</translation>
</message>
<message>
<location filename="../presets/broadleaf/oak.tree" />
<source>Oak</source>
<translation>Eiche</translation>
</message>
<message>
<location filename="../presets/broadleaf/olive.tree" />
<source>Olive</source>
<translation>Olive</translation>
</message>
<message>
<location filename="../presets/broadleaf/plane-tree.tree" />
<source>Plane tree</source>
<translation>Platane</translation>
</message>
<message>
<location filename="../presets/broadleaf/poplar.tree" />
<source>Poplar</source>
<translation>Pappel</translation>
</message>
<message>
<location filename="../presets/broadleaf/rowan.tree" />
<source>Rowan</source>
<translation>Eberesche</translation>
</message>
<message>
<location filename="../presets/broadleaf/willow.tree" />
<source>Willow</source>
<translation>Weide</translation>
</message>
<message>
<location filename="../presets/conifer/cedar.tree" />
<source>Cedar</source>
<translation>Zeder</translation>
</message>
<message>
<location filename="../presets/conifer/cypress.tree" />
<source>Cypress</source>
<translation>Zypresse</translation>
</message>
<message>
<location filename="../presets/conifer/fir.tree" />
<source>Fir</source>
<translation>Tanne</translation>
</message>
<message>
<location filename="../presets/conifer/juniper.tree" />
<source>Juniper</source>
<translation>Wacholder</translation>
</message>
<message>
<location filename="../presets/conifer/larch.tree" />
<source>Larch</source>
<translation>Lärche</translation>
</message>
<message>
<location filename="../presets/conifer/pine.tree" />
<source>Pine</source>
<translation>Kiefer</translation>
</message>
<message>
<location filename="../presets/conifer/redwood.tree" />
<source>Redwood</source>
<translation>Mammutbaum</translation>
</message>
<message>
<location filename="../presets/conifer/spruce.tree" />
<source>Spruce</source>
<translation>Fichte</translation>
</message>
<message>
<location filename="../presets/conifer/umbrella-pine.tree" />
<source>Umbrella pine</source>
<translation>Pinie</translation>
</message>
<message>
<location filename="../presets/examples/arching-tree.tree" />
<source>Arching tree</source>
<translation>Bogenbaum</translation>
</message>
<message>
<location filename="../presets/examples/clipped-hedge.tree" />
<source>Clipped hedge</source>
<translation>Schnitthecke</translation>
</message>
<message>
<location filename="../presets/exotic/acacia.tree" />
<source>Acacia</source>
<translation>Akazie</translation>
</message>
<message>
<location filename="../presets/exotic/bamboo.tree" />
<source>Bamboo</source>
<translation>Bambus</translation>
</message>
<message>
<location filename="../presets/exotic/banana.tree" />
<source>Banana</source>
<translation>Banane</translation>
</message>
<message>
<location filename="../presets/exotic/baobab.tree" />
<source>Baobab</source>
<translation>Baobab</translation>
</message>
<message>
<location filename="../presets/exotic/date-palm.tree" />
<source>Date palm</source>
<translation>Dattelpalme</translation>
</message>
<message>
<location filename="../presets/exotic/dragon-tree.tree" />
<source>Dragon tree</source>
<translation>Drachenbaum</translation>
</message>
<message>
<location filename="../presets/exotic/palm.tree" />
<source>Palm</source>
<translation>Palme</translation>
</message>
<message>
<location filename="../presets/exotic/saguaro.tree" />
<source>Saguaro</source>
<translation>Saguaro</translation>
</message>
<message>
<location filename="../presets/exotic/tree-fern.tree" />
<source>Tree fern</source>
<translation>Baumfarn</translation>
</message>
<message>
<location filename="../presets/fantasy/cartoon-fir.tree" />
<source>Cartoon fir</source>
<translation>Cartoon-Tanne</translation>
</message>
<message>
<location filename="../presets/fantasy/fountain.tree" />
<source>Fountain</source>
<translation>Fontäne</translation>
</message>
<message>
<location filename="../presets/floor/bilberry.tree" />
<source>Bilberry</source>
<translation>Heidelbeere</translation>
</message>
<message>
<location filename="../presets/floor/bluebell.tree" />
<source>Bluebell</source>
<translation>Hasenglöckchen</translation>
</message>
<message>
<location filename="../presets/floor/bramble.tree" />
<source>Bramble</source>
<translation>Brombeere</translation>
</message>
<message>
<location filename="../presets/floor/clover.tree" />
<source>Clover</source>
<translation>Klee</translation>
</message>
<message>
<location filename="../presets/floor/dandelion.tree" />
<source>Dandelion</source>
<translation>Löwenzahn</translation>
</message>
<message>
<location filename="../presets/floor/grass-card.tree" />
<source>Grass card</source>
<translation>Graskarte</translation>
</message>
<message>
<location filename="../presets/floor/heather.tree" />
<source>Heather</source>
<translation>Heidekraut</translation>
</message>
<message>
<location filename="../presets/floor/meadow-grass.tree" />
<source>Meadow grass</source>
<translation>Wiesengras</translation>
</message>
<message>
<location filename="../presets/floor/moss-patch.tree" />
<source>Moss patch</source>
<translation>Moospolster</translation>
</message>
<message>
<location filename="../presets/floor/nettle.tree" />
<source>Nettle</source>
<translation>Brennnessel</translation>
</message>
<message>
<location filename="../presets/floor/reed.tree" />
<source>Reed</source>
<translation>Schilf</translation>
</message>
<message>
<location filename="../presets/floor/water-lily.tree" />
<source>Water lily</source>
<translation>Seerose</translation>
</message>
<message>
<location filename="../presets/flowers/cactus.tree" />
<source>Cactus</source>
<translation>Kaktus</translation>
</message>
<message>
<location filename="../presets/flowers/daisy.tree" />
<source>Daisy</source>
<translation>Gänseblümchen</translation>
</message>
<message>
<location filename="../presets/flowers/fern.tree" />
<source>Fern</source>
<translation>Farn</translation>
</message>
<message>
<location filename="../presets/flowers/fly-agaric.tree" />
<source>Fly agaric</source>
<translation>Fliegenpilz</translation>
</message>
<message>
<location filename="../presets/flowers/forget-me-not.tree" />
<source>Forget me not</source>
<translation>Vergissmeinnicht</translation>
</message>
<message>
<location filename="../presets/flowers/lotus.tree" />
<source>Lotus</source>
<translation>Lotos</translation>
</message>
<message>
<location filename="../presets/flowers/rose.tree" />
<source>Rose</source>
<translation>Rose</translation>
</message>
<message>
<location filename="../presets/forest/alpine.forest" />
<source>Alpine</source>
<translation>Bergwald</translation>
</message>
<message>
<location filename="../presets/forest/mixed-wood.forest" />
<source>Mixed wood</source>
<translation>Mischwald</translation>
</message>
<message>
<location filename="../presets/forest/orchard.forest" />
<source>Orchard</source>
<translation>Obstgarten</translation>
</message>
<message>
<location filename="../presets/forest/scenery/bracken.tree" />
<source>Bracken</source>
<translation>Adlerfarn</translation>
</message>
<message>
<location filename="../presets/forest/scenery/cottage.tree" />
<source>Cottage</source>
<translation>Häuschen</translation>
</message>
<message>
<location filename="../presets/forest/scenery/dead-leaves.tree" />
<source>Dead leaves</source>
<translation>Totes Laub</translation>
</message>
<message>
<location filename="../presets/forest/scenery/sapling.tree" />
<source>Sapling</source>
<translation>Jungbaum</translation>
</message>
<message>
<location filename="../presets/forest/scenery/sward.tree" />
<source>Sward</source>
<translation>Grasnarbe</translation>
</message>
<message>
<location filename="../presets/forest/village.forest" />
<source>Village</source>
<translation>Dorf</translation>
</message>
<message>
<location filename="../presets/ground/boulder.tree" />
<source>Boulder</source>
<translation>Findling</translation>
</message>
<message>
<location filename="../presets/ground/dead-branch.tree" />
<source>Dead branch</source>
<translation>Toter Ast</translation>
</message>
<message>
<location filename="../presets/ground/fallen-log.tree" />
<source>Fallen log</source>
<translation>Liegender Stamm</translation>
</message>
<message>
<location filename="../presets/ground/old-stump.tree" />
<source>Old stump</source>
<translation>Alter Stumpf</translation>
</message>
<message>
<location filename="../presets/ground/stones.tree" />
<source>Stones</source>
<translation>Steine</translation>
</message>
<message>
<location filename="../presets/hero/ancient-oak.tree" />
<source>Ancient oak</source>
<translation>Uralte Eiche</translation>
</message>
<message>
<location filename="../presets/hero/ivy-wall.tree" />
<source>Ivy wall</source>
<translation>Efeumauer</translation>
</message>
<message>
<location filename="../presets/hero/lightning-pine.tree" />
<source>Lightning pine</source>
<translation>Blitzkiefer</translation>
</message>
<message>
<location filename="../presets/hero/mangrove.tree" />
<source>Mangrove</source>
<translation>Mangrove</translation>
</message>
<message>
<location filename="../presets/small/bonsai.tree" />
<source>Bonsai</source>
<translation>Bonsai</translation>
</message>
<message>
<location filename="../presets/small/shrub.tree" />
<source>Shrub</source>
<translation>Strauch</translation>
</message>
<message>
<location filename="../presets/stylised/faceted-pine.tree" />
<source>Faceted pine</source>
<translation>Facettierte Kiefer</translation>
</message>
<message>
<location filename="../presets/stylised/faceted-tree.tree" />
<source>Faceted tree</source>
<translation>Facettierter Baum</translation>
</message>
<message>
<location filename="../presets/stylised/fluffy-tree.tree" />
<source>Fluffy tree</source>
<translation>Flauschiger Baum</translation>
</message>
<message>
<location filename="../render/device_errors.h" />
<source>Pictures need a Vulkan 1.3 device (%1). Update the graphics driver, or install Mesa's software device (mesa-vulkan-drivers on Debian). Editing and exporting work without one.</source>
<translation>Bilder brauchen ein Gerät mit Vulkan 1.3 (%1). Aktualisieren Sie den Grafiktreiber, oder installieren Sie das Softwaregerät von Mesa (mesa-vulkan-drivers unter Debian). Bearbeiten und Exportieren funktionieren auch ohne.</translation>
</message>
<message>
<location filename="../render/devices.cpp" />
<source>no device is named %1; this machine has %2</source>
<translation>kein Gerät heißt %1; dieser Rechner hat %2</translation>
</message>
<message>
<location filename="../render/gpu/allocator.cpp" />
<source>the graphics device is out of memory</source>
<translation>der Speicher des Grafikgeräts ist voll</translation>
</message>
<message>
<location filename="../render/gpu/driver.cpp" />
<source>its driver has Vulkan %1.%2, and 1.3 is needed; update the driver</source>
<translation>sein Treiber hat Vulkan %1.%2, nötig ist 1.3; den Treiber aktualisieren</translation>
</message>
<message>
<location filename="../render/gpu/driver.cpp" />
<source>it computes, but cannot draw</source>
<translation>es rechnet, kann aber nicht zeichnen</translation>
</message>
<message>
<location filename="../render/gpu/driver.cpp" />
<source>no device supports Vulkan 1.3</source>
<translation>kein Gerät unterstützt Vulkan 1.3</translation>
</message>
<message>
<location filename="../render/gpu/handle.cpp" />
<source>%1 failed with Vulkan error %2</source>
<translation>%1 ist mit Vulkan-Fehler %2 fehlgeschlagen</translation>
</message>
<message>
<location filename="../render/gpu/shared_device.cpp" />
<source>drawing in software, which is slow, and not on %1</source>
<translation>es wird in Software gezeichnet, was langsam ist, und nicht auf %1</translation>
</message>
<message>
<location filename="../render/renderer.cpp" />
<source>cannot draw the plant: %1</source>
<translation>die Pflanze kann nicht dargestellt werden: %1</translation>
</message>
<message>
<location filename="../render/renderer.cpp" />
<source>cannot draw the forest: %1</source>
<translation>der Wald kann nicht dargestellt werden: %1</translation>
</message>
<message>
<location filename="../render/renderer.cpp" />
<source>the picture is too large; this device's limit is %1 pixels a side</source>
<translation>das Bild ist zu groß; die Grenze dieses Geräts liegt bei %1 Pixeln pro Seite</translation>
</message>
<message>
<location filename="../resources/outlines/leaves/cypress-spray.svg" />
<source>Cypress spray</source>
<translation>Zypressenzweig</translation>
</message>
<message>
<location filename="../resources/outlines/leaves/elm.svg" />
<source>Elm</source>
<translation>Ulme</translation>
</message>
<message>
<location filename="../resources/outlines/leaves/fig.svg" />
<source>Fig</source>
<translation>Feige</translation>
</message>
<message>
<location filename="../resources/outlines/leaves/fir-needle.svg" />
<source>Fir needle</source>
<translation>Tannennadel</translation>
</message>
<message>
<location filename="../resources/outlines/leaves/ginkgo.svg" />
<source>Ginkgo</source>
<translation>Ginkgo</translation>
</message>
<message>
<location filename="../resources/outlines/leaves/horse-chestnut.svg" />
<source>Horse chestnut</source>
<translation>Rosskastanie</translation>
</message>
<message>
<location filename="../resources/outlines/leaves/ivy.svg" />
<source>Ivy</source>
<translation>Efeu</translation>
</message>
<message>
<location filename="../resources/outlines/leaves/laurel.svg" />
<source>Laurel</source>
<translation>Lorbeer</translation>
</message>
<message>
<location filename="../resources/outlines/leaves/lime.svg" />
<source>Lime</source>
<translation>Linde</translation>
</message>
<message>
<location filename="../resources/outlines/leaves/locust.svg" />
<source>Locust</source>
<translation>Robinie</translation>
</message>
<message>
<location filename="../resources/outlines/leaves/magnolia.svg" />
<source>Magnolia</source>
<translation>Magnolie</translation>
</message>
<message>
<location filename="../resources/outlines/leaves/monstera.svg" />
<source>Monstera</source>
<translation>Monstera</translation>
</message>
<message>
<location filename="../resources/outlines/leaves/palm-frond.svg" />
<source>Palm frond</source>
<translation>Palmwedel</translation>
</message>
<message>
<location filename="../resources/outlines/leaves/pine-needles.svg" />
<source>Pine needles</source>
<translation>Kiefernnadeln</translation>
</message>
<message>
<location filename="../resources/outlines/leaves/plane.svg" />
<source>Plane</source>
<translation>Platane</translation>
</message>
<message>
<location filename="../resources/outlines/leaves/red-oak.svg" />
<source>Red oak</source>
<translation>Roteiche</translation>
</message>
<message>
<location filename="../resources/outlines/leaves/sweetgum.svg" />
<source>Sweetgum</source>
<translation>Amberbaum</translation>
</message>
<message>
<location filename="../resources/outlines/leaves/sword.svg" />
<source>Sword</source>
<translation>Schwertblatt</translation>
</message>
<message>
<location filename="../resources/outlines/leaves/tulip-tree.svg" />
<source>Tulip tree</source>
<translation>Tulpenbaum</translation>
</message>
<message>
<location filename="../resources/outlines/petals/apple-petal.svg" />
<source>Apple petal</source>
<translation>Apfelblütenblatt</translation>
</message>
<message>
<location filename="../resources/outlines/petals/cherry-petal.svg" />
<source>Cherry petal</source>
<translation>Kirschblütenblatt</translation>
</message>
<message>
<location filename="../resources/outlines/petals/daisy-petal.svg" />
<source>Daisy petal</source>
<translation>Gänseblümchen-Blütenblatt</translation>
</message>
<message>
<location filename="../resources/outlines/petals/lily-petal.svg" />
<source>Lily petal</source>
<translation>Lilienblütenblatt</translation>
</message>
<message>
<location filename="../resources/outlines/petals/lotus-petal.svg" />
<source>Lotus petal</source>
<translation>Lotosblütenblatt</translation>
</message>
<message>
<location filename="../resources/outlines/petals/pink-petal.svg" />
<source>Pink petal</source>
<translation>Nelkenblütenblatt</translation>
</message>
<message>
<location filename="../resources/outlines/petals/rose-petal.svg" />
<source>Rose petal</source>
<translation>Rosenblütenblatt</translation>
</message>
<message>
<location filename="../resources/outlines/petals/tulip-petal.svg" />
<source>Tulip petal</source>
<translation>Tulpenblütenblatt</translation>
</message>
</context>
</TS>
