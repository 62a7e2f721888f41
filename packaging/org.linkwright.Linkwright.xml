<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-linkwright-project">
    <comment>Linkwright project</comment>
    <comment xml:lang="de">Linkwright-Projekt</comment>
    <sub-class-of type="application/vnd.sqlite3"/>
    <icon name="org.linkwright.Linkwright"/>
    <glob pattern="*.linkwright"/>
    <!-- An SQLite file with our application_id. -->
    <magic priority="60">
      <match type="string" offset="0" value="SQLite format 3">
        <match type="string" offset="68" value="LNKW"/>
      </match>
    </magic>
  </mime-type>
</mime-info>
