<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>org.linkwright.Linkwright</id>
  <name>Linkwright</name>
  <summary>Decide what matches what and what breaks the rules</summary>
  <summary xml:lang="de">Entscheiden, was zusammengehört und was gegen die Regeln verstößt</summary>
  <metadata_license>CC0-1.0</metadata_license>
  <project_license>GPL-3.0-or-later</project_license>
  <description>
    <p>
      Linkwright finds duplicate requirements, reconciles SNOMED CT releases, checks records against rules and links two
      versions of a graph. Engines propose, you decide, and your decisions steer the next run.
    </p>
    <p xml:lang="de">
      Linkwright findet doppelte Anforderungen, gleicht SNOMED-CT-Releases ab, prüft Datensätze gegen Regeln und verknüpft
      zwei Versionen eines Graphen. Das Programm schlägt vor, Sie entscheiden, und Ihre Entscheidungen steuern den nächsten Lauf.
    </p>
  </description>
  <launchable type="desktop-id">org.linkwright.Linkwright.desktop</launchable>
  <provides>
    <binary>linkwright</binary>
    <binary>linkwright-cli</binary>
    <mediatype>application/x-linkwright-project</mediatype>
  </provides>
  <content_rating type="oars-1.1"/>
</component>
