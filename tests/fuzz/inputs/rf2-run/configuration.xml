<params><current_inferred_relationship_snapshot_files><f>a.txt</f><f/></current_inferred_relationship_snapshot_files>
<previous_inferred_relationship_snapshot_files><f>../b.txt</f></previous_inferred_relationship_snapshot_files>
<release_date>20250731</release_date><namespace>9999999</namespace><consolidated_delta_file>d.txt</consolidated_delta_file></params>
